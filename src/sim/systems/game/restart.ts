import type { EngineSnapshot } from '../../../physics';
import { message, PlumbError } from '../../../scene/message';
import { SimRule } from '../../kinds/rule';
import type { RunServices } from '../../services';
import { Saver, type System } from '../../system';

/** A game that starts again this often in a row, each time within two steps, is taken to have run away. */
const MAX_HASTY_RESTARTS = 20;

/** Takes a game back to its beginning. The run's time goes on. */
export class Restart implements System {
  private beginning: { engine: EngineSnapshot; systems: unknown[] } | undefined;
  private hastyRestarts = 0;

  constructor(private readonly run: RunServices) {}

  /** The first call comes once the joints have been assembled. */
  resume(): void {
    const { assembly } = this.run;
    if (this.beginning || !assembly.objectsOf(SimRule).some((rule) => rule.canRestart)) return;
    this.beginning = { engine: assembly.engine.snapshot(), systems: new Saver(assembly.systems).save() };
  }

  /** `id` is the rule that asks for it. */
  byRule(id: string): void {
    const { context } = this.run;
    this.hastyRestarts = context.clock < 2.5 * context.scene.world.timeStep ? this.hastyRestarts + 1 : 0;
    if (this.hastyRestarts < MAX_HASTY_RESTARTS) return this.now();
    const problem = message('{{id}} restarts the scene as soon as it starts. Change when it acts.', { id });
    throw new PlumbError({ ...problem, objectId: id });
  }

  now(): void {
    const { assembly, formulas, camera } = this.run;
    const { engine } = assembly;
    if (!this.beginning) return;
    engine.grab.release();
    engine.restart(this.beginning.engine);
    new Saver(assembly.systems).load(this.beginning.systems, true);
    formulas.refresh();
    camera.snap();
  }

  save(): number {
    return this.hastyRestarts;
  }

  load(saved: number, isRestart: boolean): void {
    if (!isRestart) this.hastyRestarts = saved;
  }
}
