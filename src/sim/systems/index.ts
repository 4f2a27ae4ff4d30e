import { spawnedParts } from '../../scene/part-copies';
import { isHosted } from '../../scene/formula/changing';
import { WorkBooking } from '../forces/work';
import { Finishes, SimRanking } from '../kinds/ranking';
import type { RunServices } from '../services';
import type { System } from '../system';
import { KeyedMotors } from './controls/motors';
import { WorldEdges } from './edges/edges';
import { Walls } from './edges/walls';
import { Emission, ParticleMotion } from './emitters';
import { hasLevels, Levels } from './game/levels';
import { Restart } from './game/restart';
import { Rules } from './game/rules';
import { Touches } from './game/touches';
import { Gears } from './gears';
import { PointerGrab } from './grab';
import { Attraction } from './gravitation/attraction';
import { Merging } from './gravitation/merging';
import { DrivenByOthers, Instances, Trails } from './instances';
import type { Objects } from './objects';
import { Knife } from './pieces/knife';
import { Parts } from './parts';
import { Pushes } from './pushes';
import { Servos } from './servos';
import { hasTimers, Timing } from './timing';

/**
 * Everything that a run does besides stepping the engine. Systems act on each other within a step, so their order is
 * part of the result. One that the scene has no use for is left out.
 */
export function createSystems(run: RunServices, objects: Objects): System[] {
  const { assembly, context, registry } = run;
  const { attraction, edges } = run.live.get(assembly.scene.world);
  const walls = edges && new Walls(edges, context, registry);
  const restart = new Restart(run);
  const rules = new Rules(run, restart);
  const rankings = assembly.objectsOf(SimRanking);
  return [
    // What the rest read as they load or carry over.
    context,
    run.events,
    run.game.jukebox,
    run.live,
    new WorkBooking(run.work),
    // Before whatever records a trail in it.
    run.frame,
    objects,
    run.formulas,
    // What moves bodies and particles. Walls stand in the engine before any template leaves it.
    new PointerGrab(assembly),
    attraction && new Attraction(assembly.engine, attraction),
    walls,
    new ParticleMotion(assembly),
    new Instances(run),
    run.holds,
    run.pieces,
    run.shattering,
    new Knife(assembly, registry, run.pieces),
    spawnedParts(assembly.scene).size > 0 && new Parts(run),
    new KeyedMotors(assembly),
    new Servos(assembly),
    new Gears(assembly),
    run.winches,
    // What finds the step's events, and makes and removes bodies.
    new Touches(run),
    hasTimers(assembly.scene) && new Timing(run),
    rankings.length > 0 && new Finishes(rankings),
    walls && new WorldEdges(walls, context, registry, run.events),
    attraction?.merge && new Merging(context, registry, attraction, run.events),
    new Emission(assembly),
    // What acts on those events, and then what follows the outcome.
    run.game,
    rules,
    hasLevels(assembly.scene) && new Levels(context, run.formulas, run.game),
    run.settings,
    isHosted(assembly.scene) && new Pushes(run),
    new DrivenByOthers(run),
    new Trails(run),
    run.camera,
    // It sees the bodies as the engine is about to.
    run.work,
    // Last, as it keeps the state that all the others have made by the time that the run begins.
    restart,
  ].filter((system) => typeof system === 'object');
}
