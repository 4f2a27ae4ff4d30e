import { openLevel } from '../scene/levels';
import { PlumbError } from '../scene/message';
import { Context } from './context';
import { Simulation } from './simulation';
import { Saver } from './system';
import { Levels } from './systems/game/levels';

/** The start of a level, at the moment that another run has reached and with its keys and shared variables. */
export function enter(level: string, previous: Simulation): Simulation {
  const next = new Simulation(openLevel(previous.scene, level));
  const { steps, time } = previous;
  const { engine, systems } = next.assembly;
  const start = next.snapshot();
  next.restore({ ...start, engine: { ...start.engine, steps, time }, unloadedAt: steps });
  engine.setTimeStep(engine.settings.timeStep);
  next.assembly.system(Context)!.carryFrom(previous.assembly.system(Context)!);
  next.assembly.system(Levels)!.arriveFrom(previous.assembly.system(Levels)!);
  // A level begins as it does after a restart.
  const saver = new Saver(systems);
  saver.load(saver.save(), true);
  next.jukebox.carryFrom(previous.jukebox);
  return next;
}

/** Call it after each step. It gives the run to go on with: this one, or that of the level to which a rule has sent it. */
export function onward(simulation: Simulation): Simulation {
  const level = simulation.scene.levels && !simulation.problem && simulation.assembly.system(Levels)?.due;
  if (!level) return simulation;
  try {
    return enter(level, simulation);
  } catch (error) {
    if (!(error instanceof PlumbError)) throw error;
    simulation.problem = error.problem;
    return simulation;
  }
}
