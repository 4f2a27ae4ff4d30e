import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { message } from '../../scene/message';
import { runRow } from '../../sim/experiments/sweep';
import { runCount, type SweepOutcome, type SweepPlan } from '../../sim/experiments/sweep-plan';

/** Rows may be started this far ahead of the one that is awaited, so that one long run does not idle the other cores. */
const LOOK_AHEAD = 1024;

/** Built beside the command line's own file. */
const WORKER_FILE = 'sweep-worker.js';

/** Threads that each take the next row when they are free. A thread that dies fails its row and is replaced. */
class Pool {
  private readonly workers = new Set<Worker>();
  private readonly queue: { row: number; resolve(outcome: SweepOutcome): void }[] = [];
  private readonly idle: Worker[] = [];

  constructor(
    private readonly plan: SweepPlan,
    private readonly size: number,
  ) {}

  run(row: number): Promise<SweepOutcome> {
    return new Promise((resolve) => {
      this.queue.push({ row, resolve });
      void this.serve();
    });
  }

  async close(): Promise<void> {
    this.queue.length = 0;
    await Promise.all([...this.workers].map((worker) => worker.terminate()));
  }

  private async serve(): Promise<void> {
    if (this.idle.length === 0 && this.workers.size >= this.size) return;
    const task = this.queue.shift();
    if (!task) return;
    const worker = this.idle.pop() ?? new Worker(new URL(WORKER_FILE, import.meta.url), { workerData: this.plan });
    this.workers.add(worker);
    try {
      worker.postMessage(task.row);
      const [outcome] = await once(worker, 'message');
      this.idle.push(worker);
      task.resolve(outcome as SweepOutcome);
    } catch (error) {
      this.workers.delete(worker);
      const reason = (error as Error).message;
      task.resolve({ problem: message('The simulation failed: {{reason}}. The design is unharmed.', { reason }) });
    }
    void this.serve();
  }
}

/** Every row's outcome, in order, from as many runs at a time as `jobs` allows. */
export async function* sweepOutcomes(plan: SweepPlan, jobs: number): AsyncGenerator<SweepOutcome> {
  const total = runCount(plan.variations);
  if (jobs === 1 || total === 1) {
    for (let row = 0; row < total; row++) yield runRow(plan, row);
    return;
  }
  const pool = new Pool(plan, jobs);
  const started: Promise<SweepOutcome>[] = [];
  try {
    for (let row = 0; row < total; row++) {
      while (started.length < LOOK_AHEAD && row + started.length < total) started.push(pool.run(row + started.length));
      yield await (started.shift() as Promise<SweepOutcome>);
    }
  } finally {
    await pool.close();
  }
}
