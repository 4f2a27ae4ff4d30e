import type { Still } from '../../src/draw/still';
import { Player } from '../../src/playback/player';
import type { Scene } from '../../src/scene/scene';
import { allows } from './page';

/** How long one animation frame may spend on stepping, in milliseconds. */
const SLICE = 24;

/** Drives a `Player` by animation frames, which it asks for only while something changes. */
export class FrameLoop {
  readonly player: Player;
  private readonly painters: ((still: Still) => void)[] = [];
  private isAwake = false;

  /** Throws a `PlumbError` if the scene cannot be run. */
  constructor(design: Scene) {
    this.player = new Player(design, () => this.wake(), undefined, allows('timeline'));
  }

  onFrame(paint: (still: Still) => void): void {
    this.painters.push(paint);
  }

  wake(): void {
    if (!this.isAwake) requestAnimationFrame((now) => this.tick(now));
    this.isAwake = true;
  }

  private tick(now: number): void {
    this.isAwake = false;
    const deadline = performance.now() + SLICE;
    const still = this.player.advance(now / 1000, () => performance.now() < deadline);
    for (const paint of this.painters) paint(still);
  }
}
