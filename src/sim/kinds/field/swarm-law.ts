import { inverseCubeInCore } from '../../../math/inverse-square';
import { type ColumnFormula, compileOverColumns } from '../../../scene/formula';
import type { Drag, Law } from './law';
import { Probe } from './probe';
import { EDGE_HORIZON, swarm, SWARM_SIZE } from './swarm';

const { x, y, vx, vy, time, subject, h, isCrossing, clearance, fx, fy, damping } = swarm;
/** Where the force of the laws of place starts in `fx` and `fy`. */
const OF_PLACE = SWARM_SIZE;
/** The points that a law acts on: those of `items` from `start` up to `end`. The first half of it lists them all. */
const items = Int32Array.from({ length: 2 * SWARM_SIZE }, (_, place) => place);
const selection = { items, start: 0, end: 0 };

function selectAll(): void {
  selection.start = 0;
  selection.end = swarm.count;
}

/** To every point. */
export function addAir(air: Drag): void {
  selectAll();
  addDrag(air);
}

function addDrag({ linear, quadratic, flowX, flowY }: Drag): void {
  const { start, end } = selection;
  for (let n = start; n < end; n++) {
    const point = items[n];
    const slipX = vx[point] - flowX;
    const slipY = vy[point] - flowY;
    const bySpeed = quadratic * Math.sqrt(slipX * slipX + slipY * slipY);
    fx[point] -= (linear + bySpeed) * slipX;
    fy[point] -= (linear + bySpeed) * slipY;
    damping[point] += linear + 2 * bySpeed;
  }
}

/** A law for a whole swarm. What is rare, a crossing or a random number, is left to the law itself, a point at a time. */
export class SwarmLaw {
  private readonly probe = new Probe();
  /** Where its force goes in the swarm's. */
  private readonly offset: number;
  private readonly formulaX: ColumnFormula | undefined;
  private readonly formulaY: ColumnFormula | undefined;

  constructor(readonly law: Law) {
    const { field, scope, feelsVelocity } = law;
    this.offset = feelsVelocity ? 0 : OF_PLACE;
    if (field.type !== 'formula') return;
    [this.formulaX, this.formulaY] = [field.x, field.y].map((text) =>
      compileOverColumns(
        text,
        { x, y, vx, vy, t: time },
        { ...scope, resolve: (name) => (name === 'mass' ? () => swarm.mass : scope.resolve?.(name)) },
      ),
    );
  }

  add(): void {
    const { law, formulaX, formulaY } = this;
    if (law.region.shape === 'everywhere') selectAll();
    else this.selectInside();
    if (selection.start === selection.end) return;
    if (law.type === 'uniform') this.addUniform();
    else if (law.type === 'drag') addDrag(law.drag);
    else if (law.type !== 'formula') this.addRadial();
    else if (formulaX && formulaY) this.addFormulas(formulaX, formulaY);
    else for (let n = selection.start; n < selection.end; n++) this.addSingly(items[n]);
  }

  /** Lowers the `clearance` of the points that could come to the edge within the horizon, at these accelerations. */
  limitToEdge(ax: Float64Array, ay: Float64Array): void {
    const { probe } = this;
    const { region } = this.law;
    if (region.shape === 'everywhere') return;
    const { x: centerX, y: centerY, halfWidth, halfHeight } = region;
    const isRound = region.shape === 'circle';
    const { count } = swarm;
    region.margin = 0;
    for (let point = 0; point < count; point++) {
      const dx = x[point] - centerX;
      const dy = y[point] - centerY;
      const beyond = isRound
        ? Math.sqrt(dx * dx + dy * dy) - halfWidth
        : Math.max(Math.abs(dx) - halfWidth, Math.abs(dy) - halfHeight);
      const horizon = EDGE_HORIZON * h[point];
      const speed = Math.abs(vx[point]) + Math.abs(vy[point]) + horizon * (Math.abs(ax[point]) + Math.abs(ay[point]));
      if (Math.abs(beyond) > speed * horizon) continue;
      this.aim(point);
      probe.ax = ax[point];
      probe.ay = ay[point];
      probe.clearance = clearance[point];
      region.limitToEdge(probe);
      clearance[point] = probe.clearance;
    }
  }

  /** Those that are crossing are not selected, but given their force at once. */
  private selectInside(): void {
    const { count } = swarm;
    const { x: centerX, y: centerY, halfWidth, halfHeight, shape } = this.law.region;
    const isRound = shape === 'circle';
    let end = (selection.start = SWARM_SIZE);
    for (let point = 0; point < count; point++) {
      const dx = x[point] - centerX;
      const dy = y[point] - centerY;
      const beyond = isRound
        ? dx * dx + dy * dy - halfWidth * halfWidth
        : Math.max(Math.abs(dx) - halfWidth, Math.abs(dy) - halfHeight);
      items[end] = point;
      end += +(beyond <= 0) & (isCrossing[point] ^ 1);
    }
    selection.end = end;
    for (let point = 0; point < count && swarm.anyCrossing; point++) if (isCrossing[point]) this.addSingly(point);
  }

  private addUniform(): void {
    const { law, offset } = this;
    const { start, end } = selection;
    const factor = law.isPerMass ? swarm.mass : 1;
    const { vectorX, vectorY } = law;
    for (let n = start; n < end; n++) {
      fx[offset + items[n]] += factor * vectorX;
      fy[offset + items[n]] += factor * vectorY;
    }
  }

  private addRadial(): void {
    const { law, offset } = this;
    const { start, end } = selection;
    const { x: centerX, y: centerY } = law.region;
    const { mass } = swarm;
    const strength = law.isPerMass ? mass * law.strength : law.strength;
    const core = Math.abs(strength / mass) * law.coreVolume;
    const isCentral = law.type === 'central';
    const isSpring = law.falloff === 'spring';
    const isConstant = law.falloff === 'constant';
    for (let n = start; n < end; n++) {
      const point = items[n];
      const dx = x[point] - centerX;
      const dy = y[point] - centerY;
      const squared = dx * dx + dy * dy;
      if (squared === 0) continue;
      let perMetre = strength;
      if (isConstant) perMetre /= Math.sqrt(squared);
      else if (!isSpring) {
        const cube = squared * Math.sqrt(squared);
        perMetre *= cube < core ? inverseCubeInCore(cube, core) : 1 / cube;
      }
      fx[offset + point] -= perMetre * (isCentral ? dx : dy);
      fy[offset + point] -= perMetre * (isCentral ? dy : -dx);
    }
  }

  private addFormulas(formulaX: ColumnFormula, formulaY: ColumnFormula): void {
    const { offset } = this;
    const { start, end } = selection;
    const factor = this.law.isPerMass ? swarm.mass : 1;
    formulaX.evaluate(selection);
    formulaY.evaluate(selection);
    const { values: alongX } = formulaX;
    const { values: alongY } = formulaY;
    for (let n = start; n < end; n++) {
      const point = items[n];
      fx[offset + point] += factor * alongX[point];
      fy[offset + point] += factor * alongY[point];
    }
  }

  private addSingly(point: number): void {
    const { probe } = this;
    const span = isCrossing[point] * h[point];
    this.aim(point);
    probe.time = time[point];
    probe.subject = subject[point];
    probe.mass = swarm.mass;
    probe.before = swarm.fraction * span;
    probe.after = span - probe.before;
    probe.clear();
    this.law.addTo(probe);
    fx[this.offset + point] += probe.fx;
    fy[this.offset + point] += probe.fy;
    damping[point] += probe.damping;
  }

  private aim(point: number): void {
    const { probe } = this;
    probe.x = x[point];
    probe.y = y[point];
    probe.vx = vx[point];
    probe.vy = vy[point];
  }
}
