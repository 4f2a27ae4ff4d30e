import { distance, type Vec2 } from '../../math/vec2';
import type { Scene } from '../../scene/scene';
import { Simulation } from '../simulation';
import { Reader } from '../measure/reader';
import type { Preview, PreviewPath } from '../measure/readings';
import type { KeepGoing } from '../timeline/timeline';
import { watchlistOf } from '../measure/watchlist';

/** Of watching, at the scene's playback speed. */
const PREVIEW_SECONDS = 3;
const GHOSTS = 9;
const MAX_STEPS = 4000;

function tracer(simulation: Simulation, id: string): { path: PreviewPath; note(withGhost: boolean): void } {
  const [seenX, seenY, angle, speed] = ['x', 'y', 'angle', 'speed'].map((name) => simulation.formula(`${id}.${name}`));
  // In a frame of reference the path is the one that the run will show, drawn where the frame starts.
  const [startX, startY] = simulation.reference?.place().start ?? [0, 0];
  const [x, y] = [(): number => startX + seenX(), (): number => startY + seenY()];
  const path: PreviewPath = { id, lines: [[[x(), y()]]], ghosts: [] };
  let last = { position: path.lines[0][0], speed: speed(), travel: 0 };
  function note(withGhost: boolean): void {
    const position: Vec2 = [x(), y()];
    const travel = distance(position, last.position);
    if (!Number.isFinite(travel)) return;
    const possible = Math.max(last.travel, Math.max(last.speed, speed()) * simulation.scene.world.timeStep);
    const jumped = possible > 0 && travel > 8 * possible;
    if (jumped) path.lines.push([]);
    path.lines[path.lines.length - 1].push(position);
    if (withGhost) path.ghosts.push({ position, angle: angle() });
    last = { position, speed: speed(), travel: jumped ? 0 : travel };
  }
  return { path, note };
}

/** Runs the real simulation, so Play follows the paths exactly. A slow scene gets shorter paths. */
export function previewOf(scene: Scene, bodies: readonly string[], keepGoing: KeepGoing): Preview {
  const simulation = new Simulation(scene);
  const readings = new Reader().read(simulation, watchlistOf(scene));
  const tracers = bodies.map((id) => tracer(simulation, id));
  const { playbackSpeed, timeStep } = scene.world;
  const steps = bodies.length > 0 ? Math.min(MAX_STEPS, Math.ceil((PREVIEW_SECONDS * playbackSpeed) / timeStep)) : 0;
  const ghostInterval = Math.max(1, Math.round(steps / GHOSTS));
  for (let step = 1; step <= steps && keepGoing(); step++) {
    simulation.step();
    if (simulation.problem) break;
    for (const { note } of tracers) note(step % ghostInterval === 0);
  }
  return { readings, paths: tracers.map(({ path }) => path) };
}
