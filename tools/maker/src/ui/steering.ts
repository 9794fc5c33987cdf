// Turns keys and touches into input for the yard.

import type { Point } from 'libsprite';

import type { YardInput } from '../model.ts';

/** By the place of each key, so that WASD is the same cluster on any layout. */
const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 },
  KeyA: { x: -1, y: 0 }, KeyD: { x: 1, y: 0 }, KeyW: { x: 0, y: -1 }, KeyS: { x: 0, y: 1 },
};
const ATTACK_KEYS = ['Space', 'Enter'];

export class Steering {
  readonly #held = new Set<string>();
  #run = false;
  #attack = false;
  #goal?: Point;

  key(event: KeyboardEvent): void {
    const down = event.type === 'keydown';
    this.#run = event.shiftKey;
    if (!down) this.#held.delete(event.code);
    if (!down || event.ctrlKey || event.metaKey || event.altKey) return;
    if (ATTACK_KEYS.includes(event.code)) this.attack();
    else if (event.code in HEADINGS) this.#held.add(event.code);
    else return;
    this.#goal = undefined;
    event.preventDefault();
  }

  /** In pixels of the canvas. The figure goes on until it is there. */
  goTo(goal: Point): void {
    this.#goal = goal;
  }

  attack(): void {
    this.#attack = true;
  }

  releaseKeys(): void {
    this.#held.clear();
    this.#run = false;
  }

  /** An attack is given once. */
  take(): YardInput {
    const along = (axis: 'x' | 'y') => Math.sign([...this.#held].reduce((sum, code) => sum + HEADINGS[code][axis], 0));
    const input = { heading: { x: along('x'), y: along('y') }, goal: this.#goal, run: this.#run, attack: this.#attack };
    this.#attack = false;
    return input;
  }
}
