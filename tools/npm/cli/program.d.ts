// The script that Emscripten writes beside the program, as far as it is used here.

export interface Stream {
  /** Node's descriptor. */
  nfd: number;
  fd: number;
  path: string;
  seekable: boolean;
  tty?: boolean;
}

export interface Status {
  mode: number;
  ino: number | bigint;
}

/** The system calls go through these functions, which throw `ErrnoError`. */
export interface FileSystem {
  ErrnoError: new (errno: number) => { errno: number | undefined };
  getStream(descriptor: number): Stream;
  cwd(): string;
  open(path: string, flags: number, mode: number): Stream;
  close(stream: Stream): void;
  read(stream: Stream, heap: Int8Array, at: number, length: number, position?: number): number;
  write(stream: Stream, heap: Int8Array, at: number, length: number, position?: number): number;
  stat(path: string, ofLink?: boolean): Status;
  fstat(descriptor: number): Status;
  lookupPath(path: string, options?: object): object;
  readlink(path: string): string;
  readdir(path: string): string[];
  mkdir(path: string, mode: number): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  chmod(path: string, mode: number, ofLink?: boolean): void;
  rename(from: string, to: string): void;
}

export interface Program {
  FS: FileSystem;
  ERRNO_CODES: Record<'EAGAIN' | 'EINVAL' | 'EIO' | 'ENAMETOOLONG' | 'ENOLCK' | 'EPIPE', number>;
  /** Returns the exit status. */
  callMain(args: string[]): number;
}

export default function start(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void): void;
}): Promise<Program>;
