// Plays every clip of the sheet, from the same images and numbers that an engine gets.

// In the page, that file's text stands in place of this line.
import { facings, facingToward, Outfit } from './sprite-pixi.js';

/**
 * @typedef {{x: number, y: number, w: number, h: number}} Rect
 * @typedef {object} Frame
 * @property {Rect} frame
 * @property {Rect} spriteSourceSize
 * @property {{w: number, h: number}} sourceSize
 * @property {{x: number, y: number}} anchor
 * @property {number} duration
 * @property {string[]} events
 * @property {Record<string, {x: number, y: number}>} sockets
 * @property {Record<string, Rect>} boxes
 * @property {number[][]} [layers]
 */

/**
 * @typedef {object} Page
 * @property {Record<string, Frame>} frames
 * @property {Record<string, string[]>} animations
 * @property {Record<string, {loop: boolean, duration: number}>} clips
 * @property {number} [directions]
 * @property {Record<string, string>} [mirrors]
 * @property {Record<string, import('./sprite-pixi.js').Gear>} [gear]
 * @property {{image: string, size: {w: number, h: number}, scale: string, pixelArt?: boolean}} meta
 */

/**
 * One clip in one facing.
 * @typedef {{frames: Frame[], image: HTMLImageElement, loop: boolean, duration: number}} Strip
 */

/** How long a one-shot rests on its last frame before it is shown again, in milliseconds. */
const REST = 700;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} [text]
 */
function add(parent, tag, text = '') {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

/**
 * Adds a card, and returns its picture area and the small line of its caption.
 * @param {Element} parent
 * @param {string} title
 * @param {string} facts
 */
function addCard(parent, title, facts) {
  const figure = add(parent, 'figure');
  const stage = add(figure, 'div');
  stage.className = 'stage';
  const caption = add(figure, 'figcaption');
  add(caption, 'b', title);
  add(caption, 'small', facts);
  return { stage, caption };
}

/**
 * @param {CanvasRenderingContext2D} context With its origin at the feet.
 * @param {Frame} frame
 * @param {number} pixel The size of a screen pixel.
 */
function drawMarks(context, frame, pixel) {
  context.lineWidth = pixel;
  context.strokeStyle = '#e5484d';
  for (const box of Object.values(frame.boxes)) context.strokeRect(box.x, box.y, box.w, box.h);
  context.fillStyle = '#0090ff';
  for (const { x, y } of Object.values(frame.sockets)) {
    context.fillRect(x - 2 * pixel, y - 2 * pixel, 4 * pixel, 4 * pixel);
  }
  context.fillStyle = '#30a46c';
  context.fillRect(-8 * pixel, -pixel, 16 * pixel, 2 * pixel);
  context.fillRect(-pixel, -8 * pixel, 2 * pixel, 16 * pixel);
}

/** @type {Page[]} */
const pages = JSON.parse(find('#pages').textContent ?? '');
const { directions, mirrors = {}, gear = {} } = pages[0];
const outfits = new Map(Object.entries(gear).map(([wearer, own]) => [wearer, new Outfit(wearer, own)]));
const resolution = Number(pages[0].meta.scale);

/** @type {Map<string, Strip>} */
const strips = new Map();
for (const page of pages) {
  const { image: file, size } = page.meta;
  const image = add(addCard(find('footer'), file, `${size.w} x ${size.h} pixels`).stage, 'img');
  image.alt = file;
  image.src = encodeURIComponent(file);
  for (const [key, facts] of Object.entries(page.clips)) {
    strips.set(key, { ...facts, image, frames: page.animations[key].map((name) => page.frames[name]) });
  }
}

/**
 * What shows a clip in the chosen facing, and whether to flip it.
 * @param {string} motion The clip's key, without a facing.
 */
function stripFor(motion) {
  const outfit = outfits.get(Outfit.for(gear, motion)?.wearer ?? '');
  const key = (outfit?.armed(motion) ?? motion) + (directions ? `/${find('#facing').value}` : '');
  return { .../** @type {Strip} */ (strips.get(mirrors[key] ?? key)), key, mirrored: key in mirrors, outfit };
}

/** Adds a box for each separate item, which puts it on every character that has it. */
function addItemBoxes() {
  const all = [...outfits.values()];
  const boxes = [...new Set(all.flatMap((outfit) => Object.keys(outfit.gear.items)))].map((item) => {
    const label = add(find('#items'), 'label');
    const box = Object.assign(add(label, 'input'), { type: 'checkbox', value: item });
    label.append(item);
    box.onchange = () => {
      for (const outfit of all) if (Object.hasOwn(outfit.gear.items, item)) outfit.set(item, box.checked);
      check();
    };
    return box;
  });
  const check = () => boxes.forEach((box) => (box.checked = all.some((outfit) => outfit.worn.has(box.value))));
  check();
  if (boxes.length === 0) find('#items').remove();
}

/**
 * While a picture is pressed, every character faces from the middle of that picture toward the pointer.
 * @param {HTMLCanvasElement} canvas
 */
function turnByPointer(canvas) {
  canvas.style.cursor = 'crosshair';
  canvas.onpointerdown = canvas.onpointermove = (event) => {
    if (event.buttons === 0) return;
    canvas.setPointerCapture(event.pointerId);
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const side = find('#flip').checked ? -1 : 1;
    const movement = { x: side * (event.clientX - x - width / 2), y: event.clientY - y - height / 2 };
    find('#facing').value = facingToward(movement, find('#facing').value, directions);
  };
}

class Player {
  /** @param {string} motion */
  constructor(motion) {
    const { frames, loop } = stripFor(motion);
    this.motion = motion;
    this.frames = frames;
    this.loop = loop;
    this.index = 0;
    this.time = 0;
    this.shown = '';
    const { stage, caption } = addCard(find('main'), motion, '');
    this.facts = /** @type {Element} */ (caption.lastElementChild);
    this.canvas = add(stage, 'canvas');
    this.status = add(caption, 'small');
    if (directions) turnByPointer(this.canvas);
  }

  /** @param {number} milliseconds */
  advance(milliseconds) {
    // A weapon has its own times.
    this.frames = stripFor(this.motion).frames;
    this.index = Math.min(this.index, this.frames.length - 1);
    this.time += milliseconds;
    for (;;) {
      const resting = !this.loop && this.index === this.frames.length - 1;
      const duration = this.frames[this.index].duration + (resting ? REST : 0);
      if (this.time < duration) return;
      this.step(this.time - duration);
    }
  }

  /** @param {number} time Into the next frame. */
  step(time) {
    this.index = (this.index + 1) % this.frames.length;
    this.time = time;
  }

  restart() {
    this.index = 0;
    this.time = 0;
  }

  /** @param {{zoom: number, flip: boolean, marks: boolean}} view */
  draw({ zoom, flip, marks }) {
    const { key, frames, image, mirrored, outfit, duration, loop } = stripFor(this.motion);
    const state = [key, this.index, zoom, flip, marks, devicePixelRatio, ...outfit?.worn ?? []].join();
    const context = this.canvas.getContext('2d');
    if (state === this.shown || !context || image.naturalWidth === 0) return;
    this.shown = state;
    const frame = frames[this.index];
    const { frame: rect, spriteSourceSize: offset, sourceSize: size, anchor } = frame;
    const scale = (zoom / resolution) * devicePixelRatio;
    this.canvas.width = Math.ceil(size.w * scale);
    this.canvas.height = Math.ceil(size.h * scale);
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    const [x, y] = [Math.round(anchor.x * size.w), Math.round(anchor.y * size.h)];
    context.setTransform(flip !== mirrored ? -scale : scale, 0, 0, scale, x * scale, y * scale);
    context.imageSmoothingEnabled = !pages[0].meta.pixelArt;
    context.drawImage(image, rect.x, rect.y, rect.w, rect.h, offset.x - x, offset.y - y, rect.w, rect.h);
    for (const [across, down, w, h, left, top] of outfit?.layers(frame) ?? [])
      context.drawImage(image, across, down, w, h, left, top, w, h);
    this.facts.textContent = `${duration} ms, ${loop ? 'loops' : 'plays once'}`;
    if (marks) drawMarks(context, frame, devicePixelRatio / scale);
    this.status.textContent = [`frame ${this.index + 1} of ${this.frames.length}`, ...frame.events].join(', ');
  }
}

if (directions) {
  for (const facing of facings(directions)) add(find('#facing'), 'option', facing);
} else {
  find('#turning').remove();
}
addItemBoxes();
const armed = Object.values(gear).flatMap(({ items }) => Object.values(items).flatMap(({ character }) => character ?? []));
const unarmed = [...strips.keys()].filter((key) => !armed.some((character) => key.startsWith(`${character}/`)));
const motions = new Set(unarmed.map((key) => (directions ? key.slice(0, key.lastIndexOf('/')) : key)));
const players = [...motions].map((motion) => new Player(motion));

find('h1').textContent = document.title;
find('#pause').checked = matchMedia('(prefers-reduced-motion: reduce)').matches;
find('#step').onclick = () => {
  find('#pause').checked = true;
  for (const player of players) player.step(0);
};
find('#restart').onclick = () => players.forEach((player) => player.restart());
find('#background').oninput = () => document.body.style.setProperty('--stage', find('#background').value);

/** @type {number | undefined} */
let before;

/** @param {number} now */
function tick(now) {
  // A hidden tab gets no ticks, and should not race to catch up.
  const elapsed = find('#pause').checked ? 0 : Math.min(now - (before ?? now), 250) * Number(find('#speed').value);
  before = now;
  const view = { zoom: Number(find('#zoom').value), flip: find('#flip').checked, marks: find('#marks').checked };
  for (const player of players) {
    player.advance(elapsed);
    player.draw(view);
  }
  requestAnimationFrame(tick);
}
requestAnimationFrame(tick);
