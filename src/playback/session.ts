import { withDifference } from '../scene/difference';
import { PlumbError, type Problem } from '../scene/message';
import type { Scene } from '../scene/scene';
import { Reader } from '../sim/measure/reader';
import { Recorder } from '../sim/measure/recorder';
import { type KeepGoing, type Recording, Timeline } from '../sim/timeline/timeline';
import type { Watchlist } from '../sim/measure/watchlist';
import { type Arrival, framesOf, stepPast } from './frames';
import type { Goal, RunReply, RunRequest, SentEvent, TimelineMark } from './protocol';

/** Events closer together than this share of the run make one mark on the timeline. */
const MARK_SPACING = 1 / 400;

/** The side of a run that simulates. It answers the requests of a `Run`. */
export class Session {
  private readonly timeline: Timeline;
  private readonly recorder: Recorder;
  private readonly reader = new Reader();
  private readonly versions = new WeakMap<Scene, number>();
  private watchlist: Watchlist = { formulas: [], bodies: [], curves: [] };

  /** A `historyBudget` of 0 suits a run that never goes back. Throws a `PlumbError` if the scene cannot be run. */
  constructor(design: Scene, historyBudget?: number) {
    this.timeline = new Timeline(design, historyBudget);
    this.recorder = new Recorder(this.timeline);
  }

  handle({ watchlist, events, goal }: RunRequest, keepGoing: KeepGoing): RunReply {
    const { timeline, recorder } = this;
    if (watchlist) {
      this.watchlist = watchlist;
      recorder.setCurves(watchlist.curves);
    }
    const refusal = events.map((event) => this.record(event)).find(Boolean);
    const moved = goal && !refusal ? this.pursue(goal, keepGoing) : { arrived: true };
    recorder.fillIn(keepGoing);
    const { main, comparisonRun } = timeline.experiment;
    return {
      ...moved,
      frames: framesOf(timeline),
      version: this.versions.get(main.scene) ?? 0,
      filling: recorder.isFilling,
      endTime: timeline.endTime,
      history: { used: timeline.bytes, budget: timeline.budget },
      marks: events.length > 0 ? this.marks() : undefined,
      problem: refusal ?? main.problem,
      warnings: main.warnings(),
      stateHash: goal?.type === 'play' ? '' : main.stateHash(),
      readings: this.reader.read(main, this.watchlist, timeline.justEdited),
      standings: comparisonRun?.standings() ?? [],
      samples: recorder.take(),
    };
  }

  recording(): Recording {
    return { design: this.timeline.design, events: this.timeline.events };
  }

  /** Returns why an edit cannot be run, if it cannot. */
  private record(event: SentEvent): Problem | undefined {
    const { timeline } = this;
    try {
      if (event.type === 'edit') {
        const scene = withDifference(timeline.experiment.main.scene, event.difference);
        this.versions.set(scene, event.version);
        timeline.record({ type: 'edit', scene });
      } else if (!timeline.input(event)) return undefined;
    } catch (error) {
      if (error instanceof PlumbError) return error.problem;
      throw error;
    }
    this.recorder.eventRecorded();
    return undefined;
  }

  private pursue(goal: Goal, keepGoing: KeepGoing): Arrival {
    const { timeline } = this;
    if (goal.type === 'step') return { arrived: timeline.seekStep(goal.step, keepGoing) };
    if (goal.type === 'time') return { arrived: timeline.seekTime(goal.time, keepGoing) };
    return stepPast(timeline, goal.time, keepGoing, true);
  }

  private marks(): TimelineMark[] {
    const { events, endTime } = this.timeline;
    const last = { edit: -Infinity, input: -Infinity };
    const marks: TimelineMark[] = [];
    for (const { time, event } of events) {
      const type = event.type === 'edit' ? 'edit' : 'input';
      if (time - last[type] > endTime * MARK_SPACING) marks.push({ time: (last[type] = time), type });
    }
    return marks;
  }
}
