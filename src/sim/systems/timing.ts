import { UNSET_FLOAT } from '../../math/unboxed';
import { objectsOfKind, type Scene } from '../../scene/scene';
import type { Instance } from '../instances/instance';
import type { Prototype } from '../instances/registry';
import { SimPhotogate } from '../kinds/photogate';
import { Passage } from '../kinds/photogate/passage';
import { Silhouette } from '../kinds/photogate/silhouette';
import { SimStopwatch } from '../kinds/stopwatch';
import type { RunServices } from '../services';
import type { System } from '../system';

export const hasTimers = (scene: Scene): boolean => objectsOfKind(scene, 'photogate', 'stopwatch').length > 0;

/** Works the photogates, and then the stopwatches that they may start and stop. */
export class Timing implements System {
  private readonly gates: SimPhotogate[];
  private readonly watches: SimStopwatch[];
  private readonly passage: Passage;
  private readonly silhouettes = new WeakMap<Prototype | Instance, Silhouette>();
  /** The game's clock at the start of the step. */
  private began = UNSET_FLOAT;

  constructor(private readonly run: RunServices) {
    this.gates = run.assembly.objectsOf(SimPhotogate);
    this.watches = run.assembly.objectsOf(SimStopwatch);
    this.passage = new Passage(run.assembly.engine);
  }

  /** What lies in a new gate's beam blocks it, but has not been seen to enter. */
  resume(): void {
    this.passage.noteStarts();
    this.scan(0);
    for (const gate of this.gates) if (!gate.isCarried) gate.state.blocked = Number(gate.beam.covering > 0);
  }

  beforeStep(): void {
    this.began = this.run.context.clock;
    if (this.gates.length > 0) this.passage.noteStarts();
    for (let place = 0; place < this.watches.length; place++) this.watches[place].follow(this.began);
  }

  afterStep(): void {
    const { gates, watches } = this;
    this.scan(this.run.assembly.engine.settings.timeStep);
    for (let place = 0; place < gates.length; place++) gates[place].read(this.began);
    for (let place = 0; place < gates.length; place++) gates[place].timeInterval();
    for (let place = 0; place < watches.length; place++) watches[place].follow(this.began);
  }

  private scan(duration: number): void {
    const { gates, passage } = this;
    const { registry, assembly } = this.run;
    const { bodies } = assembly.engine;
    for (let place = 0; place < gates.length; place++) gates[place].beam.clear();
    for (let body = 0; body < bodies.count && gates.length > 0; body++) {
      const prototype = bodies.isPresent(body) && !bodies.isStatic(body) && registry.prototypeOf(body);
      if (!prototype) continue;
      const instance = registry.existingInstance(body);
      const owner = instance?.state.piece ? instance : prototype;
      let silhouette = this.silhouettes.get(owner);
      if (!silhouette) this.silhouettes.set(owner, (silhouette = new Silhouette(owner.body)));
      for (let place = 0; place < gates.length; place++) {
        const { beam, gate } = gates[place];
        if (gate.body !== undefined && gate.body !== prototype.body.id) continue;
        passage.follow(body);
        beam.thickness = bodies.bulkOf(body).size;
        beam.growth = registry.existingInstance(body)?.state.scale ?? 1;
        if (!beam.isNear(passage, silhouette, duration)) continue;
        passage.findBlow(body);
        beam.scan(passage, silhouette, duration);
      }
    }
  }
}
