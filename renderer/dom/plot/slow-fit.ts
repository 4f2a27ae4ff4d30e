import type { Message } from '../../../src/scene/message';
import type { FitJob, SolvedFit } from '../../../src/sim/measure/fit/fit';
import type { PlotHost } from './host';

/** The one fit that a view waits for. It is given up when the view is shown without asking for it. */
export class SlowFit {
  private awaited?: { ticket: object; abort: AbortController };
  private isWanted = false;

  constructor(
    private readonly solve: NonNullable<PlotHost['solveFit']>,
    private readonly repaint: () => void,
  ) {}

  /** `ticket` is the same for as long as the same fit is asked for. */
  readonly ask = (ticket: object, job: FitJob, keep: (solved: SolvedFit | Message) => void): void => {
    this.isWanted = true;
    if (this.awaited?.ticket === ticket) return;
    this.awaited?.abort.abort();
    this.awaited = { ticket, abort: new AbortController() };
    this.solve(job, this.awaited.abort.signal, (solved) => {
      keep(solved);
      this.repaint();
    });
  };

  /** Comes after each time that the view is shown. */
  settle(): void {
    if (!this.isWanted) {
      this.awaited?.abort.abort();
      this.awaited = undefined;
    }
    this.isWanted = false;
  }
}
