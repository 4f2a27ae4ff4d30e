// A page opens on the whole scene, and the design alone does not say how far a spring will stretch or a ball will fly.
import { subjectBounds } from '../draw/framing';
import { objectBounds } from '../draw/geometry';
import { type Bounds, uniteBounds } from '../math/bounds';
import { PlumbError } from '../scene/message';
import { objectsOfKind, type Scene } from '../scene/scene';
import { FrameView } from '../sim/frame';
import { Simulation } from '../sim/simulation';

/** In seconds of playing. */
const LOOK_AHEAD = 5;
/** Steps times the engine's bodies. A larger scene is not run, which keeps every export quick. */
const MOST_WORK = 8000;
/** How many times the bodies are looked at. */
const SAMPLES = 100;
/** A body that gets further from the scene than this many times its size has left, and is not made room for. */
const FARTHEST = 1.5;

function pathBounds(scene: Scene): (Bounds | null)[] {
  const { playbackSpeed, timeStep } = scene.world;
  const steps = (LOOK_AHEAD * playbackSpeed) / timeStep;
  const movers = objectsOfKind(scene, 'body').filter(({ hidden, motion }) => !hidden && motion !== 'static');
  const paths: (Bounds | null)[] = movers.map(() => null);
  if (movers.length === 0 || movers.length * steps > MOST_WORK) return paths;
  const run = new Simulation(scene);
  while (run.steps < steps && !run.problem && run.assembly.engine.counters().bodies * steps <= MOST_WORK) {
    run.step();
    if (run.steps % Math.ceil(steps / SAMPLES) !== 0) continue;
    const moment = { scene, frame: new FrameView(scene, run.frame()) };
    movers.forEach((body, index) => (paths[index] = uniteBounds(paths[index], objectBounds(body, moment))));
  }
  return paths;
}

/** Where the bodies go early in a run, if they leave the picture of the design. Null where the author has set the view. */
export function roomToMove(scene: Scene): Bounds | null {
  const { page, camera, edges } = scene.world;
  const subject = page?.view || camera || edges ? null : subjectBounds({ scene, frame: null });
  if (!subject) return null;
  const beyond = (path: Bounds): number =>
    Math.max(subject.minX - path.minX, subject.minY - path.minY, path.maxX - subject.maxX, path.maxY - subject.maxY);
  const reach = FARTHEST * Math.max(subject.maxX - subject.minX, subject.maxY - subject.minY);
  try {
    return pathBounds(scene)
      .filter((path) => path && beyond(path) > 0 && beyond(path) <= reach)
      .reduce(uniteBounds, null);
  } catch (error) {
    // The page itself says why the scene cannot be run.
    if (error instanceof PlumbError) return null;
    throw error;
  }
}
