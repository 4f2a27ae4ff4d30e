import { UNSET_FLOAT } from '../../../math/unboxed';
import type { ForceField } from '../../../scene/kinds/field';
import type { Probe } from './probe';

/** Where a field acts, and how a moving point meets that place's edge. */
export class Region {
  shape: 'everywhere' | 'box' | 'circle' = 'everywhere';
  x = UNSET_FLOAT;
  y = UNSET_FLOAT;
  /** Of a circle, both are its radius. */
  halfWidth = UNSET_FLOAT;
  halfHeight = UNSET_FLOAT;
  /** From `measureShare`: the share of the probe's path that lies inside, and the middle of that part, in s from now. */
  share = UNSET_FLOAT;
  middle = UNSET_FLOAT;
  /** For `limitToEdge`: how far outside the edge is taken to lie. */
  margin = UNSET_FLOAT;
  /** A distance to a side, how fast it is closing, how fast that grows, and from these the time until it has closed. */
  private gap = UNSET_FLOAT;
  private speed = UNSET_FLOAT;
  private acceleration = UNSET_FLOAT;
  private time = UNSET_FLOAT;

  load({ position, region }: ForceField): void {
    this.x = position[0];
    this.y = position[1];
    this.shape = region?.type ?? 'everywhere';
    this.halfWidth = !region ? Infinity : region.type === 'box' ? region.width / 2 : region.radius;
    this.halfHeight = !region ? Infinity : region.type === 'box' ? region.height / 2 : region.radius;
  }

  /** The path is straight, from `probe.before` seconds ago until `probe.after` from now. It may be a point. */
  measureShare(probe: Probe): void {
    this.share = 1;
    this.middle = 0;
    if (this.shape === 'everywhere') return;
    const { vx, vy, before, after } = probe;
    const x = probe.x - this.x;
    const y = probe.y - this.y;
    const squaredSpeed = vx * vx + vy * vy;
    const beyond =
      this.shape === 'circle'
        ? x * x + y * y - this.halfWidth * this.halfWidth
        : Math.max(Math.abs(x) - this.halfWidth, Math.abs(y) - this.halfHeight);
    if (before + after === 0 || squaredSpeed === 0) {
      this.share = beyond <= 0 ? 1 : 0;
      return;
    }
    let from = -before;
    let to = after;
    if (this.shape === 'circle') {
      const nearest = -(x * vx + y * vy) / squaredSpeed;
      const half = Math.sqrt(nearest * nearest - beyond / squaredSpeed);
      from = Math.max(from, nearest - half);
      to = Math.min(to, nearest + half);
    }
    for (let axis = 0; axis < 2 && this.shape === 'box'; axis++) {
      const offset = axis === 0 ? x : y;
      const speed = axis === 0 ? vx : vy;
      const half = axis === 0 ? this.halfWidth : this.halfHeight;
      if (speed !== 0) {
        from = Math.max(from, -offset / speed - half / Math.abs(speed));
        to = Math.min(to, -offset / speed + half / Math.abs(speed));
      } else if (Math.abs(offset) > half) to = -Infinity;
    }
    this.share = to > from ? (to - from) / (before + after) : 0;
    if (this.share > 0 && this.share < 1) this.middle = (from + to) / 2;
  }

  /** Lowers `probe.clearance` to the soonest that it could cross the edge, if it kept its acceleration. */
  limitToEdge(probe: Probe): void {
    if (this.shape === 'box') this.reachBox(probe);
    else if (this.shape === 'circle') this.reachCircle(probe);
    else return;
    if (this.time < probe.clearance) probe.clearance = this.time;
  }

  /** To leave, it must cross any one side; to enter, every side that it lies beyond. */
  private reachBox(probe: Probe): void {
    let leaving = Infinity;
    let entering = -1;
    for (let side = 0; side < 4; side++) {
      const sign = side & 1 ? 1 : -1;
      const offset = side < 2 ? probe.x - this.x : probe.y - this.y;
      const beyond = sign * offset - (side < 2 ? this.halfWidth : this.halfHeight) - this.margin;
      const toward = beyond > 0 ? -sign : sign;
      this.gap = Math.abs(beyond);
      this.speed = toward * (side < 2 ? probe.vx : probe.vy);
      this.acceleration = toward * (side < 2 ? probe.ax : probe.ay);
      this.closeGap();
      if (beyond > 0) entering = Math.max(entering, this.time);
      else leaving = Math.min(leaving, this.time);
    }
    this.time = entering < 0 ? leaving : entering;
  }

  /** To enter, it must cross the nearest tangent. Inside, the gap is (R² − r²)/2, which is smooth at the centre too. */
  private reachCircle(probe: Probe): void {
    const { vx, vy } = probe;
    const x = probe.x - this.x;
    const y = probe.y - this.y;
    const radius = this.halfWidth + this.margin;
    const r = Math.sqrt(x * x + y * y);
    const outward = x * vx + y * vy;
    const pushed = x * probe.ax + y * probe.ay;
    this.gap = r > radius ? r * (r - radius) : ((radius - r) * (radius + r)) / 2;
    this.speed = r > radius ? -outward : outward;
    this.acceleration = r > radius ? -pushed : pushed + vx * vx + vy * vy;
    this.closeGap();
  }

  /** The first root of speed·t + acceleration·t²/2 = gap. */
  private closeGap(): void {
    const { gap, speed, acceleration } = this;
    const arrival = Math.sqrt(speed * speed + 2 * acceleration * gap);
    if (speed > 0 && arrival >= 0) this.time = (2 * gap) / (speed + arrival);
    else this.time = acceleration > 0 ? (arrival - speed) / acceleration : Infinity;
  }
}
