// An emitter acts twice in a step, with the edges and merging in between.
import type { Assembly } from '../assembly';
import { SimEmitter } from '../kinds/emitter';
import type { System } from '../system';

/** Light particles go on moving after a game has ended. */
export class ParticleMotion implements System {
  private readonly emitters: SimEmitter[];

  constructor(assembly: Assembly) {
    this.emitters = assembly.objectsOf(SimEmitter);
  }

  afterStep(): void {
    for (let index = 0; index < this.emitters.length; index++) this.emitters[index].moveParticles();
  }
}

export class Emission implements System {
  readonly stopsWithGame = true;
  private readonly emitters: SimEmitter[];

  constructor(assembly: Assembly) {
    this.emitters = assembly.objectsOf(SimEmitter);
  }

  afterStep(): void {
    for (let index = 0; index < this.emitters.length; index++) this.emitters[index].emit();
  }
}
