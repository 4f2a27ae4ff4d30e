import type { Theme } from '../../../src/draw/theme';
import type { Table } from '../../../src/scene/kinds/table';
import type { Message, MessageValues } from '../../../src/scene/message';
import type { TrialMoment } from '../../../src/sim/measure/trials';

/** What a table's view needs of the editor, or of an exported page. */
export interface TableHost {
  t(english: string, values?: MessageValues): string;
  translate(message: Message): string;
  /** Applies `recipe` to a draft or a copy of the table, and shows the result. The recipe may throw a `PlumbError`. */
  change(label: string, recipe: (table: Table) => void): void;
  moment(): TrialMoment;
  theme(): Theme;
  /** Given, the table has a button that saves it. */
  saveCsv?(name: string, text: string): void;
  /** Whether what is measured can be changed. Columns of typed values and of formulas can always be added. */
  canDesign: boolean;
  /** False leaves out fits. */
  fits?: boolean;
  /** The least size of the plot's text, in pixels. */
  fontSize?(): number | undefined;
}

/** Makes a change, and tells the user if it is refused. True if it was made. */
export type Change = (label: string, recipe: (table: Table) => void) => boolean;
