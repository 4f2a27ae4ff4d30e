import { length } from '../../math/vec2';
import type { EnergyBars } from '../../scene/kinds/cards';
import { bodyMass } from '../../scene/mass';
import { objectsOfKind, type Scene } from '../../scene/scene';

const weights = new WeakMap<Scene, number>();

/** Of everything that the design sets moving. */
function totalWeight(scene: Scene): number {
  let weight = weights.get(scene);
  if (weight === undefined) {
    const masses = objectsOfKind(scene, 'body', 'rope', 'cloth').map((object) => {
      if (object.kind !== 'body') return object.mass;
      return object.motion === 'dynamic' && !object.template ? bodyMass(object).mass * object.gravityScale : 0;
    });
    weights.set(scene, (weight = length(scene.world.gravity) * masses.reduce((sum, mass) => sum + mass, 0)));
  }
  return weight;
}

/** What energy bars read. `negative` tells them whether they need room below zero. */
export function energyFormulas(
  { zeroHeight }: EnergyBars,
  scene: Scene,
): Record<'kinetic' | 'gravitational' | 'elastic' | 'lost' | 'negative', string> {
  const gravitational = `world.gravitational${zeroHeight === 0 ? '' : ` - ${zeroHeight * totalWeight(scene)}`}`;
  return {
    kinetic: 'world.kinetic',
    gravitational,
    elastic: 'world.elastic',
    lost: 'world.lost',
    negative: `min(0, ${gravitational}, world.lost)`,
  };
}
