import { message, PlumbError, type Problem } from '../../src/scene/message';
import type { Answer, Job, Question, ReplyOf, RequestOf } from './protocol';

/** Workers answer in slices of well under a second, but building a huge scene cannot be sliced. */
export const TIMEOUT_MILLISECONDS = 30_000;

function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'simulation' });
}

/** A worker that is started when first needed and has one request outstanding. One that crashes or hangs is replaced. */
export class WorkerLink {
  private worker?: Worker;
  private waiting?: { settle(answer: Answer): void; watchdog: ReturnType<typeof setTimeout> };

  get busy(): boolean {
    return this.waiting !== undefined;
  }

  /** Starts the worker ahead of its first request. */
  start(): Worker {
    if (this.worker) return this.worker;
    const worker = (this.worker = startWorker());
    const died = (): void => this.fail(message('The simulation stopped unexpectedly. The design is unharmed.'));
    worker.onmessage = (event: MessageEvent<Answer>) => this.settle(event.data);
    worker.onmessageerror = died;
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    return worker;
  }

  /** Rejects with a `PlumbError`. Call it only when not `busy`. */
  call<J extends Job>(job: J, request: RequestOf<J>): Promise<ReplyOf<J>> {
    return new Promise((resolve, reject) => {
      this.start().postMessage({ job, request } satisfies Question<J>);
      const hung = (): void => this.fail(message('The simulation stopped answering. The design is unharmed.'));
      this.waiting = {
        watchdog: setTimeout(hung, TIMEOUT_MILLISECONDS),
        settle: (answer) =>
          'reply' in answer ? resolve(answer.reply as ReplyOf<J>) : reject(new PlumbError(answer.failure)),
      };
    });
  }

  /** Ends the worker at once. An outstanding call is never answered. */
  stop(): void {
    clearTimeout(this.waiting?.watchdog);
    this.waiting = undefined;
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
  }

  private settle(answer: Answer): void {
    const { waiting } = this;
    this.waiting = undefined;
    clearTimeout(waiting?.watchdog);
    waiting?.settle(answer);
  }

  private fail(failure: Problem): void {
    this.settle({ failure });
    this.stop();
  }
}
