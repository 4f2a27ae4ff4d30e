import { hypot } from '../../math/portable';
import type { CenterOfMass } from '../../scene/kinds/center-of-mass';
import { CENTER_BLOCK } from '../blocks';
import type { Aggregate } from '../frames/aggregate';
import { Members, WithMembers } from '../frames/members';
import { TrailRecord } from '../instances/trail';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';

export class SimCenterOfMass extends WithMembers implements SimObject {
  private readonly members: Members;
  protected readonly parts: [Members];
  protected readonly state: Float64Array;
  private readonly trail?: TrailRecord;

  constructor(center: CenterOfMass, run: RunServices) {
    super();
    this.members = new Members(run, center.members);
    this.parts = [this.members];
    this.trail = center.trail && new TrailRecord(center.trail, run.assembly.scene.world, run.frame);
    this.state = this.trail?.state ?? new Float64Array();
  }

  quantities(): QuantitiesOf<'centerOfMass'> {
    const { members } = this;
    return {
      x: () => members.measure().x,
      y: () => members.measure().y,
      vx: () => members.measure().vx,
      vy: () => members.measure().vy,
      speed: () => hypot(members.measure().vx, members.measure().vy),
      ax: () => members.acceleration()[0],
      ay: () => members.acceleration()[1],
      acceleration: () => hypot(...members.acceleration()),
      mass: () => members.measure().mass,
      px: () => members.measure().px,
      py: () => members.measure().py,
      kinetic: () => members.measure().kinetic,
      internalKinetic: () => members.measure().internal,
      angularMomentum: () => members.measure().spin,
    };
  }

  aggregate(): Aggregate {
    return this.members.measure();
  }

  override beforeStep(): void {
    super.beforeStep();
    const { trail } = this;
    if (!trail) return;
    const { x, y, jumps } = this.members.measure();
    trail.noteJumps(jumps);
    trail.record(x, y);
  }

  frameSize(): number {
    return CENTER_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    const { mass, jumps, x, y } = this.members.measure();
    values[at + CENTER_BLOCK.present] = Number(mass > 0);
    values[at + CENTER_BLOCK.jumps] = jumps;
    if (mass === 0) return;
    values[at + CENTER_BLOCK.x] = x;
    values[at + CENTER_BLOCK.y] = y;
  }

  block(): Float64Array | undefined {
    const block = this.trail && new Float64Array(1 + 2 * this.trail.count);
    if (block) this.trail?.write(block, 0);
    return block;
  }
}
