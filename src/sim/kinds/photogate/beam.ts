// Finds the instants within a step at which bodies enter and leave a beam. Time goes forward by as much as the body
// surely needs to reach or clear it, so nothing is too thin or too fast to be seen.
import { cos, sin } from '../../../math/portable';
import { UNSET_FLOAT } from '../../../math/unboxed';
import type { Vec2 } from '../../../math/vec2';
import type { Passage } from './passage';
import { beamEnds, type Silhouette, SPECK } from './silhouette';

/** In m: a beam this near to an outline only touches it, and is moved this far to each side to tell. */
const TOUCH = 1e-12;
const ASIDE = 1e-8;
/** Of a body's thickness: the least way between two looks at it, and the narrowest gap that lets the light by. */
const LEAST_WAY = 1e-3;
/** A body that skims the beam gets so many close looks, and then as many again for the rest of the step. */
const MAX_LOOKS = 200;
const BISECTIONS = 44;

export interface Crossing {
  /** Into the step. */
  time: number;
  enters: boolean;
  /** The time in which the body goes the least way. Another's crossing within that is at the same instant. */
  blur: number;
  /** Of the body's centre of mass. */
  x: number;
  y: number;
  /** Which way it goes through. */
  isForward: boolean;
}

export class Beam {
  /** Of the step, in the order of time. */
  readonly crossings: Crossing[] = [];
  /** The bodies that were in it as the step began. */
  covering = 0;
  /** The bodies that all but touch it, as the step begins and as it ends. It lies in the seam between two such. */
  brushingAtStart = 0;
  brushingAtEnd = 0;
  /** Of the body in hand: its thickness, and how much it has grown by merging. */
  thickness = UNSET_FLOAT;
  growth = UNSET_FLOAT;

  constructor(
    private readonly start: Vec2,
    private readonly along: Vec2,
  ) {}

  clear(): void {
    this.covering = this.brushingAtStart = this.brushingAtEnd = 0;
    if (this.crossings.length > 0) this.crossings.length = 0;
  }

  /** Whether the body that `passage` follows can have come near. */
  isNear({ now, fastest }: Passage, { reach }: Silhouette, timeStep: number): boolean {
    const { start, along } = this;
    const range = this.growth * reach + fastest * timeStep;
    const offX = Math.abs(now[0] - start[0] - along[0] / 2) - Math.abs(along[0]) / 2;
    return offX <= range && Math.abs(now[1] - start[1] - along[1] / 2) - Math.abs(along[1]) / 2 <= range;
  }

  /** Where `passage` has put the body. */
  isBlocked(passage: Passage, silhouette: Silhouette): boolean {
    this.measure(passage, silhouette, 0);
    const { margin } = silhouette;
    if (Math.abs(margin) > TOUCH) return margin < 0;
    // It lies along an edge, which leaves it clear, or through corners, which may not.
    this.measure(passage, silhouette, -1);
    if (silhouette.margin > 0) return false;
    this.measure(passage, silhouette, 1);
    return silhouette.margin < 0;
  }

  scan(passage: Passage, silhouette: Silhouette, timeStep: number): void {
    const speed = passage.fastest + passage.fastestSpin * silhouette.swing * this.growth;
    const leastWay = LEAST_WAY * Math.max(this.thickness, SPECK);
    let isBlocked = this.isBlocked(passage, silhouette);
    if (isBlocked) this.covering++;
    else if (this.growth * silhouette.margin < leastWay) this.brushingAtStart++;
    for (let time = 0, looks = 0; time < timeStep && speed > 0; looks++) {
      const safe = Math.max(leastWay, this.growth * Math.abs(silhouette.margin)) / speed;
      const next = Math.min(timeStep, time + Math.max(safe, looks < MAX_LOOKS ? 0 : timeStep / MAX_LOOKS));
      passage.goTo(next);
      if (this.isBlocked(passage, silhouette) !== isBlocked) {
        isBlocked = !isBlocked;
        this.pinDown(passage, silhouette, [time, next], isBlocked, leastWay / speed);
        passage.goTo(next);
        this.measure(passage, silhouette, 0);
      }
      time = next;
    }
    if (!isBlocked && this.growth * silhouette.margin < leastWay) this.brushingAtEnd++;
  }

  private pinDown(
    passage: Passage,
    silhouette: Silhouette,
    [before, after]: Vec2,
    enters: boolean,
    blur: number,
  ): void {
    for (let round = 0; round < BISECTIONS; round++) {
      const middle = (before + after) / 2;
      passage.goTo(middle);
      if (this.isBlocked(passage, silhouette) === enters) after = middle;
      else before = middle;
    }
    const [x, y, , vx, vy, omega] = passage.now;
    // The spokes of a wheel go through while its centre stands still.
    const onlyTurns = Math.abs(vx) + Math.abs(vy) < LEAST_WAY * Math.abs(omega) * silhouette.swing;
    const isForward = onlyTurns ? omega > 0 : this.along[0] * vy > this.along[1] * vx;
    const later = this.crossings.findIndex(({ time }) => time > after);
    this.crossings.splice(later < 0 ? this.crossings.length : later, 0, { time: after, enters, blur, x, y, isForward });
  }

  /** With the beam where it is, or a hair to one `side`. */
  private measure({ now }: Passage, silhouette: Silhouette, side: number): void {
    const { start, along, growth } = this;
    const c = cos(now[2]) / growth;
    const s = sin(now[2]) / growth;
    const aside = (side * ASIDE) / Math.sqrt(along[0] * along[0] + along[1] * along[1]) || 0;
    for (let end = 0; end < 2; end++) {
      const x = start[0] + end * along[0] - aside * along[1] - now[0];
      const y = start[1] + end * along[1] + aside * along[0] - now[1];
      beamEnds[2 * end] = c * x + s * y;
      beamEnds[2 * end + 1] = c * y - s * x;
    }
    silhouette.measure();
  }
}
