import { withDifference } from '../../src/scene/difference';
import { PlumbError, type Problem } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import { Reader } from '../../src/sim/measure/reader';
import { Recorder } from '../../src/sim/measure/recorder';
import { type KeepGoing, type Recording, Timeline } from '../../src/sim/timeline/timeline';
import type { Watchlist } from '../../src/sim/measure/watchlist';
import type { Frames, Goal, RunReply, RunRequest, SentEvent, TimelineMark } from './protocol';

/** Events closer together than this share of the run make one mark on the timeline. */
const MARK_SPACING = 1 / 400;

/** The worker's side of a run. */
export class Session {
  private readonly timeline: Timeline;
  private readonly recorder: Recorder;
  private readonly reader = new Reader();
  private readonly versions = new WeakMap<Scene, number>();
  private watchlist: Watchlist = { formulas: [], bodies: [], curves: [] };

  constructor(design: Scene) {
    this.timeline = new Timeline(design);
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
      frames: this.frames(),
      version: this.versions.get(main.scene) ?? 0,
      filling: recorder.isFilling,
      endTime: timeline.endTime,
      history: { used: timeline.bytes, budget: timeline.budget },
      marks: events.length > 0 ? this.marks() : undefined,
      problem: refusal ?? main.problem,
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

  private pursue(goal: Goal, keepGoing: KeepGoing): Pick<RunReply, 'arrived' | 'earlier'> {
    const { timeline } = this;
    if (goal.type === 'step') return { arrived: timeline.seekStep(goal.step, keepGoing) };
    if (goal.type === 'time') return { arrived: timeline.seekTime(goal.time, keepGoing) };

    const first = timeline.steps;
    if (!timeline.stepUntil(() => timeline.time + timeline.timeStep >= goal.time, keepGoing)) return { arrived: false };
    if (timeline.time >= goal.time) return { arrived: true };
    // The picture lies between the last two steps. The client has the earlier one already if only one is taken.
    const earlier = timeline.steps > first ? this.frames() : undefined;
    const { scene } = timeline.experiment.main;
    timeline.step();
    return { arrived: true, earlier: scene === timeline.experiment.main.scene ? earlier : undefined };
  }

  private frames(): Frames {
    const { main, comparisonRun } = this.timeline.experiment;
    return [main.frame(), ...(comparisonRun?.runs ?? []).map((run) => run.frame())];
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
