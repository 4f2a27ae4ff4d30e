import { withDifference } from '../../src/scene/difference';
import { message, PlumbError, type Problem } from '../../src/scene/message';
import { createScene } from '../../src/scene/scene';
import { previewOf } from '../../src/sim/experiments/preview';
import { SweepRun } from '../../src/sim/experiments/sweep';
import type { KeepGoing } from '../../src/sim/timeline/timeline';
import type { Answer, Job, Jobs, Question, ReplyOf } from './protocol';
import { Session } from '../../src/playback/session';

/** How long a worker keeps at one request, in milliseconds. Playing is short, since Pause waits for it. */
const SLICES = { play: 20, seek: 120, preview: 150, sweep: 250 };

function createJobs(now: () => number): Jobs {
  const slice = (milliseconds: number): KeepGoing => {
    const deadline = now() + milliseconds;
    return () => now() < deadline;
  };
  let session: Session | undefined;
  let previewed = createScene();
  let sweep: SweepRun | undefined;
  return {
    run(request) {
      if (request.start) session = new Session(request.start);
      return session!.handle(request, slice(request.goal?.type === 'play' ? SLICES.play : SLICES.seek));
    },
    recording: () => session!.recording(),
    forget() {
      session = undefined;
      return null;
    },
    preview({ difference, bodies }) {
      previewed = withDifference(previewed, difference);
      return previewOf(previewed, bodies, slice(SLICES.preview));
    },
    sweep(request) {
      if (request) sweep = new SweepRun(request);
      return sweep!.advance(slice(SLICES.sweep));
    },
  };
}

function problemOf(error: unknown): Problem {
  if (error instanceof PlumbError) return error.problem;
  const reason = error instanceof Error ? error.message : String(error);
  return message('The simulation failed: {{reason}}. The design is unharmed.', { reason });
}

/** The whole of a worker's behaviour, apart from its messages and its clock. */
export function answerer(now: () => number): (question: Question) => Answer {
  const jobs = createJobs(now);
  return ({ job, request }) => {
    try {
      return { reply: (jobs[job] as (request: unknown) => ReplyOf<Job>)(request) };
    } catch (error) {
      return { failure: problemOf(error) };
    }
  };
}

/** The large arrays of an answer, which are handed over instead of copied. */
export function buffersOf(answer: Answer): Transferable[] {
  if (!('reply' in answer) || !answer.reply || !('samples' in answer.reply)) return [];
  const { frames, earlier = [], samples } = answer.reply;
  return [
    ...[...frames, ...earlier].map((frame) => frame.values.buffer),
    ...samples.map(({ triples }) => triples.buffer),
  ];
}
