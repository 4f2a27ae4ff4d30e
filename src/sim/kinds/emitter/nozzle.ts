import { cos, hypot, sin } from '../../../math/portable';
import type { Random } from '../../../math/random';
import type { Emitter } from '../../../scene/kinds/emitter';

/** Draws the place and velocity of each birth from an emitter's spread. */
export class Nozzle {
  /** The last birth, in the world. */
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** How long ago the next birth was, s. */
  ago = 0;
  /** The frame that the emitter is in: that of the body that it rides, or else the world's. */
  readonly carrier = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, omega: 0 };

  constructor(
    private readonly emitter: Emitter,
    private readonly random: Random,
  ) {}

  /** A birth `ago` seconds back, where the carrier then was, so that a moving emitter leaves an even stream. */
  draw(): void {
    const { position, velocity, spread, inherit } = this.emitter;
    const { carrier, ago } = this;
    const turned = carrier.angle - carrier.omega * ago;
    const c = turned === 0 ? 1 : cos(turned);
    const s = turned === 0 ? 0 : sin(turned);
    const localX = position[0] + this.departure(spread?.position[0]);
    const localY = position[1] + this.departure(spread?.position[1]);
    const armX = c * localX - s * localY;
    const armY = s * localX + c * localY;
    this.x = carrier.x - carrier.vx * ago + armX;
    this.y = carrier.y - carrier.vy * ago + armY;

    const speed = hypot(velocity[0], velocity[1]);
    const faster = this.departure(spread?.speed);
    const alongX = speed > 0 ? velocity[0] + (faster * velocity[0]) / speed : faster;
    const alongY = speed > 0 ? velocity[1] + (faster * velocity[1]) / speed : 0;
    const aim = turned + this.departure(spread?.angle);
    const aimCos = aim === 0 ? 1 : cos(aim);
    const aimSin = aim === 0 ? 0 : sin(aim);
    this.vx = aimCos * alongX - aimSin * alongY + inherit * (carrier.vx - carrier.omega * armY);
    this.vy = aimSin * alongX + aimCos * alongY + inherit * (carrier.vy + carrier.omega * armX);
  }

  private departure(spread = 0): number {
    if (spread === 0) return 0;
    return (
      spread * (this.emitter.spread?.distribution === 'normal' ? this.random.normal() : this.random.between(-1, 1))
    );
  }
}
