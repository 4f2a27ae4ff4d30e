import { hypot } from '../../math/portable';
import type { SweptArea } from '../../scene/kinds/swept-area';
import { matterIds } from '../../scene/reference-frame';
import { SWEPT_BLOCK } from '../blocks';
import { Members, WithMembers } from '../frames/members';
import { RidingPoint } from '../frames/riding-point';
import { RAY, Sectors } from '../frames/sectors';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';

export class SimSweptArea extends WithMembers implements SimObject {
  protected readonly parts: [body: Members, center: Members];
  protected readonly state: Float64Array;
  private readonly focus: RidingPoint | Members;
  private readonly sectors: Sectors;
  /** The line from the focus to the body, by `RAY`, at the start and at the end of a step. */
  private readonly from = new Float64Array(RAY.size);
  private readonly to = new Float64Array(RAY.size);

  constructor(swept: SweptArea, run: RunServices) {
    super();
    const { scene } = run.assembly;
    const center = new Members(run, swept.center === undefined ? [] : matterIds(scene, swept.center));
    this.parts = [new Members(run, matterIds(scene, swept.body)), center];
    this.focus = swept.center === undefined ? new RidingPoint(run.context, swept) : center;
    this.sectors = new Sectors(swept.interval, scene.world.timeStep);
    this.state = this.sectors.state;
  }

  quantities(): QuantitiesOf<'sweptArea'> {
    const now = (): Float64Array => this.aim(new Float64Array(RAY.size));
    return {
      sectorArea: () => this.sectors.lastArea,
      sweptArea: () => this.sectors.total,
      arealVelocity() {
        const [x, y, vx, vy] = now();
        return Math.abs(x * vy - y * vx) / 2;
      },
      distance() {
        const [x, y] = now();
        return hypot(x, y);
      },
    };
  }

  override beforeStep(): void {
    this.aim(this.from);
  }

  afterStep(): void {
    this.sectors.sweep(this.from, this.aim(this.to));
  }

  frameSize(): number {
    return SWEPT_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    const [body, focus] = [this.parts[0].measure(), this.focus.measure()];
    values[at + SWEPT_BLOCK.focusX] = focus.x;
    values[at + SWEPT_BLOCK.focusY] = focus.y;
    values[at + SWEPT_BLOCK.x] = body.x;
    values[at + SWEPT_BLOCK.y] = body.y;
  }

  block(): Float64Array {
    return this.sectors.shown();
  }

  private aim(ray: Float64Array): Float64Array {
    const body = this.parts[0].measure();
    const focus = this.focus.measure();
    ray[RAY.x] = body.x - focus.x;
    ray[RAY.y] = body.y - focus.y;
    ray[RAY.vx] = body.vx - focus.vx;
    ray[RAY.vy] = body.vy - focus.vy;
    return ray;
  }
}
