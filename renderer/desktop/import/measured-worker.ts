// Reads one file of measurements, away from the window's thread.
import type { DecimalMark } from '../../../src/formats/measured/cells';
import { DoubtfulNumber, type Measurements, readMeasurements } from '../../../src/formats/measured/read';
import { type Message, PlumbError } from '../../../src/scene/message';

export interface ReadingJob {
  source: Uint8Array | string;
  decimal?: DecimalMark;
}

export type Doubt = Pick<DoubtfulNumber, 'cell' | 'mark' | 'problem'>;

/** Shares of the file that are read, and then one of the others. */
export type ReadingNews = { done: number } | { found: Measurements } | { doubt: Doubt } | { problem: Message };

const tell = (news: ReadingNews): void => self.postMessage(news);

self.onmessage = ({ data: { source, decimal } }: MessageEvent<ReadingJob>) => {
  try {
    tell({ found: readMeasurements(source, decimal, (done) => tell({ done })) });
  } catch (error) {
    if (!(error instanceof PlumbError)) throw error;
    const { problem } = error;
    tell(error instanceof DoubtfulNumber ? { doubt: { cell: error.cell, mark: error.mark, problem } } : { problem });
  }
};
