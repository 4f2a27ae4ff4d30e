import { hypot } from '../../math/portable';
import type { Scale } from '../../scene/kinds/scale';
import type { Assembly } from '../assembly';
import { forcesNow } from '../forces';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import { SimBody } from './body';

/** What a scale's kilograms are marked for in a scene that has no gravity, m/s². */
const STANDARD_GRAVITY = 9.80665;
/** The cosine of the steepest face that counts as the top of a pan. A wall at its side does not. */
const TOP_FACE = 0.05;

export class SimScale implements SimObject {
  private readonly assembly: Assembly;

  constructor(
    private readonly scale: Scale,
    { assembly }: RunServices,
  ) {
    this.assembly = assembly;
  }

  quantities(): QuantitiesOf<'scale'> {
    const { assembly } = this;
    const { settings } = assembly.engine;
    const holder = assembly.objects.get(this.scale.on);
    const force = holder instanceof SimBody ? () => this.loadOn(holder.index) : holder?.quantities?.().force;
    return {
      force,
      mass: force && (() => force() / (hypot(settings.gravityX, settings.gravityY) || STANDARD_GRAVITY)),
    };
  }

  /** Along the pan's own downward direction, from whatever presses on its top. What holds it up does not count. */
  private loadOn(pan: number): number {
    const { items, count } = forcesNow(this.assembly, pan);
    const { cos, sin } = this.assembly.engine.bodies.poseOf(pan);
    let load = 0;
    let isOnTop = false;
    for (let place = 0; place < count; place++) {
      const { type, amount, x, y } = items[place];
      const downward = x * sin - y * cos;
      // A contact's friction follows its normal force in the list.
      if (type === 'normal') isOnTop = downward > TOP_FACE;
      if (isOnTop && (type === 'normal' || type === 'friction')) load += amount * downward;
    }
    return load;
  }
}
