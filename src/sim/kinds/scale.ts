import { hypot } from '../../math/portable';
import type { Scale } from '../../scene/kinds/scale';
import { objectsOfKind } from '../../scene/scene';
import type { Assembly } from '../assembly';
import { forcesNow } from '../forces';
import { sourceOf } from '../forces/sources';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import { SimBody } from './body';

/** What a scale's kilograms are marked for in a scene that has no gravity, m/s². */
const STANDARD_GRAVITY = 9.80665;
/** The cosine of the steepest face that counts as the top of a pan. A wall at its side does not. */
const TOP_FACE = 0.05;

export class SimScale implements SimObject {
  private readonly assembly: Assembly;
  /** The connectors between its pan and a body that is free to weigh on it. */
  private readonly ties = new Set<string | undefined>();

  constructor(
    private readonly scale: Scale,
    { assembly }: RunServices,
  ) {
    this.assembly = assembly;
    const { scene } = assembly;
    const free = new Set(objectsOfKind(scene, 'body').flatMap(({ id, motion }) => (motion === 'dynamic' ? [id] : [])));
    for (const { id, a, b } of objectsOfKind(scene, 'spring', 'joint', 'rope')) {
      const other = a.object === scale.on ? b.object : b.object === scale.on ? a.object : undefined;
      if (other !== undefined && free.has(other)) this.ties.add(id);
    }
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

  /**
   * Along the pan's own downward direction, from whatever presses on its top, has stuck to it or is tied to it.
   * What holds it up does not count.
   */
  private loadOn(pan: number): number {
    const { items, count } = forcesNow(this.assembly, pan);
    const { cos, sin } = this.assembly.engine.bodies.poseOf(pan);
    let load = 0;
    let isOnTop = false;
    let pull = 0;
    for (let place = 0; place < count; place++) {
      const { type, source, partner, amount, x, y } = items[place];
      const downward = x * sin - y * cos;
      // A contact's friction follows its normal force in the list.
      if (type === 'normal') isOnTop = downward > TOP_FACE;
      if (isOnTop && (type === 'normal' || type === 'friction')) load += amount * downward;
      else if (partner >= 0 || this.ties.has(sourceOf(this.assembly, items[place]))) pull += amount * downward;
      // The rows of one joint lie together, and only their sum tells a load from a support.
      if (place + 1 < count && items[place + 1].type === type && items[place + 1].source === source) continue;
      load += Math.max(0, pull);
      pull = 0;
    }
    return load;
  }
}
