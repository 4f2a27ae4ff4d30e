// Steps are whole and equal, and pictures are due at any time. So a run goes just past that time, and is shown between
// its last two steps.
import { clamp } from '../math/portable';
import type { Scene } from '../scene/scene';
import { type Frame, FrameView } from '../sim/frame';
import type { KeepGoing, Timeline } from '../sim/timeline/timeline';

/** The scene's own run, then each run that it is compared with. */
export type Frames = [own: Frame, ...compared: Frame[]];

export function framesOf({ experiment: { main, comparisonRun } }: Timeline): Frames {
  return [main.frame(), ...(comparisonRun?.runs ?? []).map((run) => run.frame())];
}

export interface Arrival {
  /** False if `keepGoing` cut the move short. */
  arrived: boolean;
  /** The frames of one step earlier. There are none across an edit, which changes their layout. */
  earlier?: Frames;
}

/**
 * Goes on to the first step at or after `time`. A caller that `hasPresent`, the frames of the step that the run is at,
 * is not given them again.
 */
export function stepPast(timeline: Timeline, time: number, keepGoing?: KeepGoing, hasPresent = false): Arrival {
  const first = timeline.steps;
  if (!timeline.stepUntil(() => timeline.time + timeline.timeStep >= time, keepGoing)) return { arrived: false };
  if (timeline.time >= time) return { arrived: true };
  const earlier = hasPresent && timeline.steps === first ? undefined : framesOf(timeline);
  const { scene } = timeline.experiment.main;
  timeline.step();
  return { arrived: true, earlier: scene === timeline.experiment.main.scene ? earlier : undefined };
}

/** How far `time` lies from one step to the next, between 0 and 1. */
export function blendAt(time: number, [earlier]: Frames, [later]: Frames): number {
  const span = later.time - earlier.time;
  return span > 0 ? clamp((time - earlier.time) / span, 0, 1) : 1;
}

export function viewsBetween(
  scene: Scene,
  earlier: Frames,
  later: Frames,
  blend: number,
): { frame: FrameView; compared: FrameView[] } {
  const [frame, ...compared] = later.map((next, run) => new FrameView(scene, earlier[run], next, blend));
  return { frame, compared };
}
