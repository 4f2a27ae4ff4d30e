import { evaluateFormula, FormulaError } from '../../src/scene/formula';
import type { Dimension } from '../tools/tool';
import { fromShown, normalizeNumberText } from '../ui/numbers';
import type { ShownDimension } from './feedback';

const FIRST_CHARACTER = /^[\d.,-]$/;
/** Enough for 6.67e-11, 1/3 and 2*pi. */
const LATER_CHARACTER = /^[\d.,\-+*/()epi]$/;

/** Far beyond any real size or mass, and small enough that areas and inertias stay finite. */
const LARGEST = 1e50;

export const startsNumber = (key: string): boolean => FIRST_CHARACTER.test(key);

function parse(text: string, { unit, signed, below = LARGEST }: Dimension): number | undefined {
  try {
    const value = fromShown(evaluateFormula(normalizeNumberText(text, unit)), unit);
    return value < below && value > (signed ? -LARGEST : 1 / LARGEST) ? value : undefined;
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

/** The exact values that the user types over a gesture's dimensions. */
export class Typing {
  started = false;
  private readonly texts = new Map<string, string>();
  private place = 0;

  /** Returns whether the key was one of its own. Tab goes to the next dimension, and ° moves a number to the angle. */
  take(key: string, shift: boolean, dimensions: readonly Dimension[]): boolean {
    const current = dimensions[this.place]?.key;
    if (current === undefined) return false;
    const text = this.texts.get(current) ?? '';
    const anglePlace = dimensions.findIndex(({ unit }) => unit === 'rad');
    if (key === 'Tab') {
      this.place = (this.place + (shift ? dimensions.length - 1 : 1)) % dimensions.length;
    } else if (key === 'Backspace' && text !== '') {
      this.write(current, text.slice(0, -1));
    } else if ((key === '°' || key === 'd') && text !== '' && anglePlace >= 0) {
      this.write(current, '');
      this.place = anglePlace;
      this.write(dimensions[anglePlace].key, text);
    } else if ((text === '' ? FIRST_CHARACTER : LATER_CHARACTER).test(key)) {
      this.write(current, text + key);
    } else {
      return false;
    }
    this.started = true;
    return true;
  }

  values(dimensions: readonly Dimension[]): Record<string, number> {
    return Object.fromEntries(
      dimensions.flatMap((dimension) => {
        const text = this.texts.get(dimension.key);
        const value = text === undefined ? undefined : parse(text, dimension);
        return value === undefined ? [] : [[dimension.key, value]];
      }),
    );
  }

  shown(dimensions: readonly Dimension[]): ShownDimension[] {
    return dimensions.map((dimension, place) => {
      const text = this.texts.get(dimension.key);
      const refused = text !== undefined && parse(text, dimension) === undefined;
      return { ...dimension, text, active: place === this.place, refused };
    });
  }

  private write(key: string, text: string): void {
    if (text === '') this.texts.delete(key);
    else this.texts.set(key, text);
  }
}
