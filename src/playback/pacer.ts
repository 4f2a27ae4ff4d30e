/** After a stall, or in a throttled window, the scene goes on from where it was and does not hurry to catch up. */
const MAX_FRAME_SECONDS = 0.2;
const MEASURING_SECONDS = 1;
/** A speed this close to the one asked for counts as reached. It leaves room for a measurement that is two frames out. */
const CLOSE_ENOUGH = 0.95;

/** Turns the time of animation frames into the simulated time to show, and measures the speed really reached. */
export class Pacer {
  /** The simulated time that the run should have reached. */
  target = 0;
  reachedSpeed = 0;
  lagging = false;
  private lastFrame?: number;
  private measuring?: { seconds: number; time: number; speed: number };

  restart(time: number): void {
    this.target = time;
    this.reachedSpeed = 0;
    this.lagging = false;
    this.lastFrame = this.measuring = undefined;
  }

  /** `simulated` is how far the run has got, and `timeStep` its step. */
  advance(seconds: number, speed: number, simulated: number, timeStep: number): void {
    const elapsed = Math.min(seconds - (this.lastFrame ?? seconds), MAX_FRAME_SECONDS);
    this.lastFrame = seconds;
    if (this.target === Infinity) this.target = simulated;
    this.measure(seconds, speed, Math.min(this.target, simulated));
    // A simulation that falls behind does not catch up: the scene slows, and the steps stay whole and equal.
    const furthest = simulated + Math.max(MAX_FRAME_SECONDS * speed, timeStep);
    this.target = speed === Infinity ? Infinity : Math.min(this.target + elapsed * speed, furthest);
  }

  private measure(seconds: number, speed: number, time: number): void {
    const start = this.measuring;
    if (start?.speed === speed) {
      if (seconds - start.seconds < MEASURING_SECONDS) return;
      this.reachedSpeed = (time - start.time) / (seconds - start.seconds);
      this.lagging = speed !== Infinity && this.reachedSpeed < CLOSE_ENOUGH * speed;
    } else {
      this.reachedSpeed = 0;
      this.lagging = false;
    }
    this.measuring = { seconds, time, speed };
  }
}
