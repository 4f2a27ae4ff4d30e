import { cross } from '../../math/vec2';
import type { Pivot } from '../../scene/kinds/pivot';
import type { MomentQuantity } from '../../scene/moment-quantities';
import { findObject, type Scene } from '../../scene/scene';
import { type AppliedForce, appliedForces } from '../forces';
import type { Aggregate } from '../frames/aggregate';
import { Members, WithMembers } from '../frames/members';
import { RidingPoint } from '../frames/riding-point';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';

export interface TurningForce extends AppliedForce {
  /** The id of the body that it acts on. */
  on: string;
  /** About the pivot, with its couple. Anticlockwise is positive. */
  moment: number;
}

/** Whether it comes from among the members, and so has its opposite there. A pulley or a gear also leans on the world. */
function isInternal(scene: Scene, source: string | undefined, members: ReadonlySet<string | undefined>): boolean {
  if (source === undefined) return false;
  const link = findObject(scene, source, 'spring') ?? findObject(scene, source, 'joint');
  if (!link) return members.has(source);
  if (link.kind === 'joint' && (link.type === 'pulley' || link.type === 'gear')) return false;
  return [link.a, link.b].every(({ object }) => object !== undefined && members.has(object));
}

export class SimPivot extends WithMembers implements SimObject {
  readonly point: RidingPoint;
  protected readonly parts: [Members];
  protected readonly state = new Float64Array();

  constructor(
    pivot: Pivot,
    private readonly run: RunServices,
  ) {
    super();
    this.parts = [new Members(run, pivot.members)];
    this.point = new RidingPoint(run.context, pivot);
  }

  /** The forces on its members from outside. */
  forces(): TurningForce[] {
    const { assembly } = this.run;
    const indices = this.parts[0].indices();
    const ids = new Set(indices.map((index) => assembly.idOfBody(index)));
    const { x, y } = this.point.measure();
    return indices.flatMap((index) =>
      appliedForces(assembly, index)
        .filter(({ sourceId }) => !isInternal(assembly.scene, sourceId, ids))
        .map((each) => ({
          ...each,
          on: assembly.idOfBody(index) ?? '',
          moment: cross([each.point[0] - x, each.point[1] - y], each.force) + each.couple,
        })),
    );
  }

  quantities(): QuantitiesOf<'pivot'> {
    const sum = (share: (moment: number) => number): number =>
      this.forces().reduce((total, { moment }) => total + share(moment), 0);
    return {
      moment: () => sum((moment) => moment),
      anticlockwise: () => sum((moment) => Math.max(0, moment)),
      clockwise: () => sum((moment) => Math.max(0, -moment)),
      angularMomentum: () =>
        this.about(({ spin, mass, vx, vy }, dx, dy) => {
          return spin + mass * (dx * (vy - this.point.vy) - dy * (vx - this.point.vx));
        }),
      momentOfInertia: () => this.about(({ inertia, mass }, dx, dy) => inertia + mass * (dx * dx + dy * dy)),
    };
  }

  momentReader({ type, source }: MomentQuantity): () => number {
    return () =>
      this.forces()
        .filter((each) => each.type === type && (source === undefined || source === (each.sourceId ?? each.on)))
        .reduce((sum, { moment }) => sum + moment, 0);
  }

  /** `read` gets the members as one, and the way from the pivot to their centre of mass. */
  private about(read: (whole: Aggregate, dx: number, dy: number) => number): number {
    const whole = this.parts[0].measure();
    const { x, y } = this.point.measure();
    return whole.mass > 0 ? read(whole, whole.x - x, whole.y - y) : 0;
  }
}
