// A small yard in which to walk the character about, with some of the cast to spar with.

import { Animator, builtin, builtinNames, type Look, type Point, type Rect } from 'libsprite';

import type { StageRequest, YardInput, YardStatus } from '../model.ts';
import { styled } from './measures.ts';
import { drawOverlays } from './overlays.ts';
import { drawScenery, drawShot, HORIZON } from './yard-scenery.ts';

/** In design units: the side of a square with the yard's area, and the gap at its edges. */
const SIDE = 330;
const MARGIN = 22;
/** The camera looks down at the ground, so that depth is foreshortened. */
const DEPTH = 0.5;
/** Units a second, for a body whose clips have no stride. */
const LEAST_SPEED = { walk: 45, run: 110 };
/** A goal that is nearer than the first is reached, and one beyond the second is run to. */
const GOAL = { reached: 5, far: 70 };
/** How far apart in depth a blow still lands. */
const REACH = 26;
/** Of what a bow, a gun or a spell sends: units a second, and its size. */
const SHOT = { speed: 260, radius: 3.5 };
const HITS_TO_FALL = 3;
const SECONDS_DOWN = 2.5;
/** As shares of the ground. */
const PARTNER_PLACES: Point[] = [{ x: 0.78, y: 0.55 }, { x: 0.06, y: 0.3 }, { x: 0.95, y: 0.1 }];

interface Actor {
  look: Look;
  animator: Animator;
  /** As shares of the ground, so that it stays in the yard when that changes shape. */
  place: Point;
}

interface Partner extends Actor {
  wounds: number;
  secondsDown: number;
}

interface Shot {
  /** On the ground below it. */
  at: Point;
  height: number;
  velocity: Point;
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export class Yard {
  readonly #hero: Actor;
  readonly #partners: Partner[];
  /** Those whom the current attack has hit. */
  readonly #struck = new Set<Partner>();
  readonly #shots = new Set<Shot>();
  #ground: Rect = { x: 0, y: 0, width: 1, height: 1 };
  #hits = 0;

  private constructor(hero: Look, partners: Look[]) {
    this.#hero = { look: hero, animator: new Animator(hero), place: { x: 0.4, y: 0.55 } };
    this.#partners = partners.map((look, seed) => {
      const partner = { look, animator: new Animator(look, 'idle', { seed }), place: PARTNER_PLACES[seed], wounds: 0, secondsDown: 0 };
      partner.animator.facing = partner.place.x > 0.5 ? 'down_left' : 'down_right';
      return partner;
    });
  }

  static async open(hero: Look): Promise<Yard> {
    const partners = await Promise.all((await builtinNames()).slice(-PARTNER_PLACES.length).map((name) => builtin(name)));
    return new Yard(hero, partners.map((character) => character.look()));
  }

  #position({ place }: Actor): Point {
    return { x: this.#ground.x + place.x * this.#ground.width, y: this.#ground.y + place.y * this.#ground.height };
  }

  #steer({ heading, goal, run, attack }: YardInput, scale: number, seconds: number): void {
    const { animator, place } = this.#hero;
    if (animator.clip === 'attack' && !animator.finished) return;
    if (attack) {
      this.#struck.clear();
      return animator.play('attack', { restart: true });
    }
    const here = this.#position(this.#hero);
    const way = goal ? { x: goal.x / scale - here.x, y: (goal.y / scale - here.y) / DEPTH } : heading;
    const distance = Math.hypot(way.x, way.y);
    if (distance <= (goal ? GOAL.reached : 0)) return animator.play('idle');

    const gait = run || (goal && distance > (animator.clip === 'run' ? GOAL.far / 2 : GOAL.far)) ? 'run' : 'walk';
    const speed = Math.max(animator.look.clip(gait).strideSpeed, LEAST_SPEED[gait]);
    const velocity = { x: speed * way.x / distance, y: DEPTH * speed * way.y / distance };
    animator.play(gait);
    animator.setVelocity(velocity.x, velocity.y);
    place.x = Math.min(1, Math.max(0, place.x + velocity.x * seconds / this.#ground.width));
    place.y = Math.min(1, Math.max(0, place.y + velocity.y * seconds / this.#ground.height));
  }

  /** Wounds those whom a box meets, from a place on the ground. Returns whether there were any. */
  #strike(blow: Rect, from: Point): boolean {
    const met = this.#partners.filter((partner) => {
      const there = this.#position(partner);
      const { body } = partner.animator.anatomy(there).boxes;
      return body && !this.#struck.has(partner) && partner.wounds < HITS_TO_FALL && Math.abs(there.y - from.y) <= REACH && overlap(blow, body);
    });
    for (const partner of met) {
      this.#struck.add(partner);
      this.#hits++;
      partner.animator.play(++partner.wounds < HITS_TO_FALL ? 'hurt' : 'die', { restart: true });
      if (partner.wounds < HITS_TO_FALL) partner.animator.queue('idle');
    }
    return met.length > 0;
  }

  #fight(events: readonly string[], seconds: number): void {
    const { animator } = this.#hero;
    const here = this.#position(this.#hero);
    const { boxes, sockets: { muzzle } } = animator.anatomy(here);
    if (boxes.attack) this.#strike(boxes.attack, here);
    if (events.includes('release') && muzzle) {
      const along = (less: string, more: string) => Number(animator.facing.includes(more)) - Number(animator.facing.includes(less));
      const [x, y] = [along('left', 'right'), along('up', 'down')];
      const speed = SHOT.speed / Math.hypot(x, y);
      this.#shots.add({ at: { x: muzzle.x, y: here.y }, height: here.y - muzzle.y, velocity: { x: speed * x, y: DEPTH * speed * y } });
    }
    for (const shot of this.#shots) {
      const { at, height, velocity } = shot;
      Object.assign(at, { x: at.x + velocity.x * seconds, y: at.y + velocity.y * seconds });
      // It meets whatever stands below it, so that the tall can hit the small.
      const box = { x: at.x - SHOT.radius, y: at.y - height, width: 2 * SHOT.radius, height };
      if (this.#strike(box, at) || Math.hypot(at.x - here.x, at.y - here.y) > 2 * SIDE) this.#shots.delete(shot);
    }
  }

  #revive(seconds: number): void {
    for (const partner of this.#partners) {
      if (partner.wounds < HITS_TO_FALL || (partner.secondsDown += seconds) < SECONDS_DOWN) continue;
      Object.assign(partner, { wounds: 0, secondsDown: 0 });
      partner.animator.play('spawn');
      partner.animator.queue('idle');
    }
  }

  /** Moves everything on, and draws it. */
  play(context: OffscreenCanvasRenderingContext2D, hero: Look, request: StageRequest, input: YardInput): YardStatus {
    const { viewport: { width, height, density }, seconds, pixelScale, overlays } = request;
    const fit = Math.sqrt(width * height) / SIDE;
    const { scale } = styled(hero, fit, pixelScale);
    const actors = [this.#hero, ...this.#partners];
    const top = HORIZON * height / scale + MARGIN / 2;
    this.#ground = { x: MARGIN, y: top, width: width / scale - 2 * MARGIN, height: height / scale - top - MARGIN / 2 };
    this.#hero.look = hero;
    for (const actor of actors) actor.animator.look = styled(actor.look, fit, pixelScale).look;

    this.#steer(input, scale, seconds);
    const [events] = actors.map(({ animator }) => animator.advance(seconds));
    this.#fight(events, seconds);
    this.#revive(seconds);

    drawScenery(context, scale);
    for (const actor of actors.sort((a, b) => a.place.y - b.place.y)) {
      const { x, y } = this.#position(actor);
      const placement = { x: x * scale, y: y * scale, scale, shadow: 0.2 };
      actor.animator.draw(context, placement);
      drawOverlays(context, actor.animator.anatomy(placement), actor === this.#hero ? overlays : { ...overlays, joints: false, sockets: false }, density);
    }
    for (const shot of this.#shots) drawShot(context, { x: shot.at.x, y: shot.at.y - shot.height }, SHOT.radius, scale);
    const { clip, facing } = this.#hero.animator;
    return { clip, facing, hits: this.#hits };
  }
}
