// Plain values. Time is seconds. Lengths are design units: a character is about 64 tall, its origin is between its
// feet, and y points down.

/** `down` is toward the viewer. */
export type Facing = 'right' | 'down_right' | 'down' | 'down_left' | 'left' | 'up_left' | 'up' | 'up_right';

export type Body = 'biped' | 'quadruped' | 'crawler' | 'flyer' | 'blob';

export type Kind = 'creature' | 'person' | 'monster';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** What a file holds. A string is its text. */
export type FileContent = string | Uint8Array | ArrayBuffer | Blob;

/** By relative path, such as "parts/arm.png". */
export type Files = Readonly<Record<string, FileContent>>;

export interface FrameOptions {
  /** Pixels to a design unit; 1 by default. */
  scale?: number;
  facing?: Facing;
  /** Mirrors it, so that what faces right faces left. */
  flip?: boolean;
  /** Shuts the eyes. */
  blink?: boolean;
  /** Colours the figure, while its ink stays dark. The colour's alpha is the strength, as in "#44ee2280". */
  tint?: string;
  /** Whitens the figure. Its ink stays dark up to 0.8, and at 1 all is white. */
  flash?: number;
}

/** Where and how a character is drawn. */
export interface Placement extends FrameOptions {
  /** Where the feet go. */
  x?: number;
  y?: number;
  /** Height about the feet; the width is its inverse. */
  stretch?: number;
  alpha?: number;
  /** Radians about the feet, clockwise. */
  rotation?: number;
  /** Puts the feet on a whole pixel, which is sharper; true by default. */
  snap?: boolean;
  /** Opacity of the ground shadow; 0.25 suits most scenes. */
  shadow?: number;
  /** How far the ground is below `y`. The shadow lies there. */
  altitude?: number;
}

/** A picture that is trimmed to its ink. `new ImageData(frame.data, frame.width)` takes it as it is. */
export interface Frame {
  width: number;
  height: number;
  /** Rows of R, G, B and A, with straight alpha. */
  data: Uint8ClampedArray<ArrayBuffer>;
  /** Where the feet are, in pixels from the top left. They may be outside the frame. */
  pivotX: number;
  pivotY: number;
  /** Pixels to a design unit: the scale that was asked for, unless that would give over 4 million pixels. */
  density: number;
  pixelArt: boolean;
}

/** A joint or a socket. */
export interface Marker extends Point {
  /** Radians, clockwise. */
  angle: number;
  /** Toward the viewer. What is below 0 is behind the trunk. */
  depth: number;
  /** What is attached here is mirrored, before it is turned by `angle`. */
  flip: boolean;
  /** The joint that it hangs on; empty for the root. */
  parent: string;
}

/** What a game needs to know of a pose, where the placement puts it. */
export interface Anatomy {
  joints: Record<string, Marker>;
  sockets: Record<string, Marker>;
  /** Only those that are active in the pose. */
  boxes: Partial<Record<string, Rect>>;
}

/** What is used of the 2D context of a canvas, on screen or off. */
export interface CanvasContext {
  globalAlpha: number;
  imageSmoothingEnabled: boolean;
  getTransform(): { a: number; b: number; c: number; d: number; e: number; f: number };
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  drawImage(image: never, x: number, y: number): void;
}

export type WasmFile = 'runtime.wasm' | 'extras.wasm';

/** A file of the package's `dist` folder that the library loads. */
export type PartFile = WasmFile | `cast/${string}.txt`;

/** Where a file is, or its bytes. By default it is beside the library's script. */
export type Locator = (file: PartFile) => string | URL | ArrayBuffer | Uint8Array<ArrayBuffer> | undefined;
