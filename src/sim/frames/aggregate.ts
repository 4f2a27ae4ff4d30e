import type { List } from '../../math/table';
import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import type { Engine } from '../../physics';

/** Some of the engine's bodies, taken as one. With no mass, its place and velocity are NaN. */
export class Aggregate {
  mass = UNSET;
  /** Of the centre of mass. */
  x = UNSET;
  y = UNSET;
  vx = UNSET;
  vy = UNSET;
  /** The moment of inertia and the angular momentum about the centre, and the kinetic energy as seen from it. */
  inertia = UNSET;
  spin = UNSET;
  internal = UNSET;
  /** Changes when one of the bodies is put elsewhere at a stroke. */
  jumps = 0;

  /** In two passes, since sums about the origin would lose a molecule's spin to the rounding of its place. */
  measure({ bodies }: Engine, { items, count }: List): this {
    this.mass = this.x = this.y = this.vx = this.vy = this.inertia = this.spin = this.internal = 0;
    this.jumps = 0;
    for (let place = 0; place < count; place++) {
      const { mass } = bodies.bulkOf(items[place]);
      const motion = bodies.motionOf(items[place]);
      this.mass += mass;
      // A running mean gives a single body's own values to the bit, so that it is exactly at rest in its own frame.
      const share = this.mass > 0 ? mass / this.mass : 0;
      this.x += share * (motion.centerX - this.x);
      this.y += share * (motion.centerY - this.y);
      this.vx += share * (motion.vx - this.vx);
      this.vy += share * (motion.vy - this.vy);
      this.jumps += bodies.jumpsOf(items[place]);
    }
    for (let place = 0; place < count; place++) {
      const { mass, inertia } = bodies.bulkOf(items[place]);
      const { centerX, centerY, vx, vy, omega } = bodies.motionOf(items[place]);
      const dx = centerX - this.x;
      const dy = centerY - this.y;
      const ux = vx - this.vx;
      const uy = vy - this.vy;
      this.inertia += inertia + mass * (dx * dx + dy * dy);
      this.spin += inertia * omega + mass * (dx * uy - dy * ux);
      this.internal += (inertia * omega * omega + mass * (ux * ux + uy * uy)) / 2;
    }
    if (this.mass === 0) this.x = this.y = this.vx = this.vy = NaN;
    return this;
  }

  get px(): number {
    return this.mass > 0 ? this.mass * this.vx : 0;
  }

  get py(): number {
    return this.mass > 0 ? this.mass * this.vy : 0;
  }

  get kinetic(): number {
    return this.mass > 0 ? this.internal + (this.px * this.vx + this.py * this.vy) / 2 : 0;
  }
}

export type Lump = Pick<Aggregate, 'mass' | 'x' | 'y' | 'vx' | 'vy' | 'inertia' | 'spin' | 'internal'>;

/** One of the engine's bodies by itself. */
export function lumpOf({ bodies }: Engine, body: number): Lump {
  const { mass, inertia } = bodies.bulkOf(body);
  const { centerX: x, centerY: y, vx, vy, omega } = bodies.motionOf(body);
  return { mass, x, y, vx, vy, inertia, spin: inertia * omega, internal: (inertia * omega * omega) / 2 };
}
