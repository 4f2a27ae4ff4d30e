import type { Evaluate } from '../../scene/formula';
import { nameOf } from '../../scene/kind';
import { bodyBounds, bodyContains } from '../../scene/kinds/body/geometry';
import type { Ranking } from '../../scene/kinds/cards';
import { RANKED_QUANTITIES, takesPart } from '../../scene/kinds/ranking';
import { originalId } from '../../scene/part-copies';
import { hasObject } from '../../scene/scene';
import { RANKING_ROW } from '../blocks';
import type { Prototype } from '../instances/registry';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import type { System } from '../system';
import { eventQuantity } from './rule/acting';

/** A body, or with a serial, one of its copies. `time` is NaN until it finishes, and `value` without a formula. */
interface Entrant {
  id: string;
  serial: number;
  time: number;
  value: number;
}

/** The step is searched for the instant of an arrival at this many points, and then halved this often. */
const SAMPLES = 16;
const HALVINGS = 24;

export class SimRanking implements SimObject {
  /** In order. It is replaced and never changed, so saving needs no copy. */
  private finished: readonly Entrant[] = [];
  private entrants: Prototype[] = [];
  private places = new Map<string, number>();
  private valueOfIt?: Evaluate;
  private it = -1;

  constructor(
    private readonly ranking: Ranking,
    private readonly run: RunServices,
  ) {
    if (ranking.finish !== undefined) run.events.listen();
  }

  connect(): void {
    const { ranking, run } = this;
    this.entrants = [...run.registry.allPrototypes()].filter(({ body }) => takesPart(ranking, body));
    this.places = new Map(run.assembly.scene.order.map((id, place) => [id, place]));
    if (ranking.by === undefined) return;
    const ofIt = RANKED_QUANTITIES.map((name) => [`it.${name}`, () => eventQuantity(run, this.it, name)]);
    this.valueOfIt = run.formulas.compilerFor(ranking.id)('by', ranking.by, Object.fromEntries(ofIt), () => this.it);
  }

  quantities(): QuantitiesOf<'ranking'> {
    return {
      finished: () => this.finished.length,
      remaining: () => this.racing().length,
      time: () => this.finished[0]?.time ?? 0,
    };
  }

  /** The name of the first to finish or, until one has, of the leader. */
  winner(): string {
    const first = this.finished[0] ?? (this.valueOfIt && this.standings()[0]);
    return first ? nameOf(this.run.assembly.scene.objects[originalId(first.id)]) : '';
  }

  /** Only a body's first finish counts. */
  finish(index: number, time: number): void {
    const body = this.run.registry.prototypeOf(index)?.body;
    if (!body || !takesPart(this.ranking, body) || this.hasFinished(index)) return;
    const entrant = { id: body.id, serial: this.serialOf(index), time, value: NaN };
    this.finished = [...this.finished, entrant].sort((a, b) => a.time - b.time);
  }

  /** Once the step's events are known. */
  watchFinish(): void {
    const { finish } = this.ranking;
    const { events, context } = this.run;
    for (let place = 0; finish !== undefined && place < events.count; place++) {
      const { type, a, b, idA, idB, impulse, time } = events.at(place);
      if (type !== 'contact' || (idA !== finish && idB !== finish)) continue;
      const [goal, body] = idA === finish ? [a, b] : [b, a];
      this.finish(body, time - context.startedAt - (impulse > 0 ? 0 : this.sinceArrival(body, goal)));
    }
  }

  block(): Float64Array {
    const rows = this.standings().slice(0, this.ranking.rows);
    const block = new Float64Array(1 + rows.length * RANKING_ROW.size);
    block[0] = rows.length;
    rows.forEach(({ id, serial, time, value }, row) => {
      const at = 1 + row * RANKING_ROW.size;
      block[at + RANKING_ROW.place] = this.places.get(id)!;
      block[at + RANKING_ROW.serial] = serial;
      block[at + RANKING_ROW.time] = time;
      block[at + RANKING_ROW.value] = value;
    });
    return block;
  }

  save(): readonly Entrant[] {
    return this.finished;
  }

  load(saved: readonly Entrant[]): void {
    this.finished = saved;
  }

  carryFrom(previous: SimRanking): void {
    this.finished = previous.finished.filter(({ id }) => hasObject(this.run.assembly.scene, id));
  }

  private serialOf(index: number): number {
    return this.run.registry.existingInstance(index)?.state.serial ?? 0;
  }

  private hasFinished(index: number): boolean {
    const [id, serial] = [this.run.registry.prototypeOf(index)!.body.id, this.serialOf(index)];
    return this.finished.some((entrant) => entrant.serial === serial && entrant.id === id);
  }

  private racing(): number[] {
    const { registry } = this.run;
    return this.entrants.flatMap((each) => registry.membersOf(each)).filter((index) => !this.hasFinished(index));
  }

  private standings(): Entrant[] {
    const racing = this.racing().map((index): Entrant => {
      this.it = index;
      const { id } = this.run.registry.prototypeOf(index)!.body;
      return { id, serial: this.serialOf(index), time: NaN, value: this.valueOfIt?.() ?? NaN };
    });
    const rank = ({ value }: Entrant): number => (Number.isNaN(value) ? -Infinity : value);
    return [...this.finished, ...racing.sort((a, b) => rank(b) - rank(a) || 0)];
  }

  /**
   * How long before the end of the step a body reached a region, so that a close race is not a tie. It is taken back
   * along its velocity as the largest disc that fits its bounds, which is exact for a marble.
   */
  private sinceArrival(index: number, goal: number): number {
    const { registry, context } = this.run;
    const { bodies, settings } = context.engine;
    const [own, region] = [index, goal].map((each) => registry.prototypeOf(each)?.body);
    if (!own || !region) return 0;
    const bounds = bodyBounds({ ...own, angle: 0 });
    const radius = bounds ? Math.min(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) / 2 : 0;
    const { x, y, angle } = bodies.poseOf(goal);
    const { centerX, centerY, vx, vy } = bodies.motionOf(index);
    const touchedAt = (ago: number): boolean =>
      bodyContains({ ...region, position: [x, y], angle }, [centerX - vx * ago, centerY - vy * ago], radius);
    let span = settings.timeStep / SAMPLES;
    let ago = settings.timeStep - span;
    while (ago > span / 2 && !touchedAt(ago)) ago -= span;
    for (let round = 0; round < HALVINGS; round++) if (touchedAt(ago + (span /= 2))) ago += span;
    return ago;
  }
}

/** Lets the rankings see the step's arrivals before the rules do. */
export class Finishes implements System {
  readonly stopsWithGame = true;

  constructor(private readonly rankings: readonly SimRanking[]) {}

  afterStep(): void {
    for (let place = 0; place < this.rankings.length; place++) this.rankings[place].watchFinish();
  }
}
