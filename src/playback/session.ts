import { withDifference } from '../scene/difference';
import { levelOf, sourceOf } from '../scene/levels';
import { PlumbError, type Problem } from '../scene/message';
import type { Scene } from '../scene/scene';
import { probe } from '../sim/measure/probe';
import { Reader } from '../sim/measure/reader';
import { Recorder } from '../sim/measure/recorder';
import { type Recording, scenesOf } from '../sim/timeline/recording';
import { type KeepGoing, Timeline } from '../sim/timeline/timeline';
import type { Watchlist } from '../sim/measure/watchlist';
import { type Arrival, framesOf, stepPast } from './frames';
import type { Goal, RunReply, RunRequest, SentEvent, TimelineMark } from './protocol';
import type { Heard, Listening } from './sound/cues';
import { Ear } from './sound/ear';

/** Events closer together than this share of the run make one mark on the timeline. */
const MARK_SPACING = 1 / 400;

/** The side of a run that simulates. It answers the requests of a `Run`. */
export class Session {
  private timeline: Timeline;
  private recorder: Recorder;
  /** The run on its way from the start again, for work that was first asked for in mid-run. */
  private retake?: { timeline: Timeline; recorder: Recorder };
  private readonly reader = new Reader();
  private readonly versions = new WeakMap<Scene, number>();
  private watchlist: Watchlist = { formulas: [], bodies: [], curves: [] };
  private lastSent: Scene;
  private sentCount = 0;
  /** Why the last edit cannot be run. The run stands still until another mends that. */
  private refusal?: Problem;
  private areMarksStale = true;

  /** A `historyBudget` of 0 suits a run that never goes back. Throws a `PlumbError` if the scene cannot be run. */
  constructor(start: Recording, historyBudget?: number) {
    this.lastSent = start.design;
    for (const scene of scenesOf(start)) this.number(scene);
    this.timeline = new Timeline(start.design, historyBudget, [...start.events]);
    this.recorder = new Recorder(this.timeline);
  }

  handle({ watchlist, events, goal, listening }: RunRequest, keepGoing: KeepGoing): RunReply {
    if (watchlist || events.length > 0) this.retake = undefined;
    if (watchlist) {
      this.watchlist = watchlist;
      this.recorder.setCurves(watchlist.curves);
    }
    for (const event of events) this.record(event);
    const isReady = this.catchUp(keepGoing);
    const { timeline, recorder } = this;
    const moved = goal && isReady && !this.refusal ? this.pursue(goal, keepGoing, listening) : { arrived: isReady };
    if (isReady) recorder.fillIn(keepGoing);
    const { main, comparisonRun } = timeline.experiment;
    const { nextEdit } = timeline;
    const readings = this.reader.read(main, this.watchlist);
    // An instrument may name what a later edit adds.
    if (nextEdit !== null) readings.mistakes.clear();
    return {
      ...moved,
      frames: framesOf(timeline),
      version: this.versions.get(sourceOf(main.scene)) ?? 0,
      level: levelOf(main.scene),
      nextEdit,
      newcomers: [...main.assembly.newcomers],
      filling: recorder.isFilling || timeline.lacksWork,
      endTime: timeline.endTime,
      history: { used: timeline.bytes, budget: timeline.budget },
      ...this.takeMarks(),
      problem: this.refusal ?? main.problem,
      warnings: main.warnings(),
      stateHash: goal?.type === 'play' ? '' : main.stateHash(),
      readings,
      standings: comparisonRun?.standings() ?? [],
      samples: recorder.take(),
    };
  }

  recording(): Recording {
    return { design: this.timeline.design, events: this.timeline.events };
  }

  /** False while the run waits for a retake to get as far as it has. */
  private catchUp(keepGoing: KeepGoing): boolean {
    const { timeline, watchlist } = this;
    // Compiling a formula is what asks for the work that it names.
    for (const formula of watchlist.formulas) probe(timeline.experiment.main, formula);
    if (!timeline.lacksWork) return true;
    if (!this.retake) {
      const again = timeline.retake();
      this.retake = { timeline: again, recorder: new Recorder(again) };
      this.retake.recorder.setCurves(watchlist.curves);
    }
    if (!this.retake.timeline.seekStep(timeline.endStep, keepGoing)) return false;
    ({ timeline: this.timeline, recorder: this.recorder } = this.retake);
    this.retake = undefined;
    return this.timeline.seekStep(timeline.steps);
  }

  private number(scene: Scene): Scene {
    this.versions.set(sourceOf(scene), this.sentCount++);
    return (this.lastSent = scene);
  }

  private record(event: SentEvent): void {
    const { timeline } = this;
    try {
      if (event.type === 'edit') {
        timeline.record({ type: 'edit', scene: this.number(withDifference(this.lastSent, event.difference)) });
        this.refusal = undefined;
      } else if (!timeline.input(event)) return;
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      this.refusal = error.problem;
      return;
    }
    this.recorder.eventRecorded();
    this.areMarksStale = true;
  }

  private pursue(goal: Goal, keepGoing: KeepGoing, listening?: Listening): Arrival & { heard?: Heard } {
    const { timeline } = this;
    if (goal.type === 'step') return { arrived: timeline.seekStep(goal.step, keepGoing) };
    if (goal.type === 'time') return { arrived: timeline.seekTime(goal.time, keepGoing) };
    const { experiment } = timeline;
    const ear = (experiment.listener = listening && new Ear(listening));
    const arrival = stepPast(timeline, goal.time, keepGoing, true);
    experiment.listener = undefined;
    return { ...arrival, heard: ear?.take(experiment.main) };
  }

  private takeMarks(): Pick<RunReply, 'marks' | 'edits'> {
    if (!this.areMarksStale) return {};
    this.areMarksStale = false;
    const { events, endTime } = this.timeline;
    const last = { edit: -Infinity, input: -Infinity };
    const marks: TimelineMark[] = [];
    const edits: RunReply['edits'] = [];
    for (const { time, event } of events) {
      const type = event.type === 'edit' ? 'edit' : 'input';
      if (time - last[type] > endTime * MARK_SPACING) marks.push({ time: (last[type] = time), type });
      if (event.type === 'edit') edits.push({ time, version: this.versions.get(sourceOf(event.scene)) ?? 0 });
    }
    return { marks, edits };
  }
}
