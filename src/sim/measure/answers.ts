// Marks what a student types into a note that asks for a number.
import { evaluateFormula, FormulaError } from '../../scene/formula';
import { changingVariables } from '../../scene/formula/changing';
import { namesInFormula } from '../../scene/formula/names';
import { normalizeNumberText } from '../../scene/formula/typed';
import { variableScope } from '../../scene/formula/variables';
import type { Question } from '../../scene/kinds/question';
import { findObject, hasObject, type Scene } from '../../scene/scene';
import { unitOf } from './quantities';
import type { Readings } from './readings';

/** `unreadable` is said of what was typed, and `unknown` of the answer, as while a photogate has timed nothing. */
export type Verdict = 'right' | 'wrong' | 'unreadable' | 'unknown';

/** The share of a number that rounding may put it off by, so that one at the very edge of the tolerance is within it. */
const ROUNDING = 1e-12;

export const answerUnit = ({ unit, answer }: Question, scene: Scene): string | undefined =>
  unit ?? unitOf(answer, scene);

function valueOf(formula: string, scene?: Scene): number {
  try {
    return evaluateFormula(formula, scene && variableScope(scene));
  } catch (error) {
    if (error instanceof FormulaError) return NaN;
    throw error;
  }
}

/** The answer, if it is the same all through a run. It needs no reading, which would take a tiny number for noise. */
export function fixedAnswer({ answer }: Question, scene: Scene): number | undefined {
  const changing = changingVariables(scene);
  const names = namesInFormula(answer, (id) => hasObject(scene, id));
  const changes = (name: string): boolean =>
    findObject(scene, name, 'variable') ? changing.has(name) : name === 't' || name.includes('.');
  return names.some(changes) ? undefined : valueOf(answer, scene);
}

/** Also as a textbook prints it, such as 6.67 × 10⁻¹¹ N, or in a like unit, such as 25 cm for metres. NaN if it is no number. */
export function readAnswer(typed: string, unit: string | undefined): number {
  const plain = (text: string): string =>
    text
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, (power) => `^${power}`)
      .normalize('NFKC')
      .trim();
  const [text, ending] = [plain(typed), plain(unit ?? '')];
  const number = text.endsWith(ending) ? text.slice(0, text.length - ending.length) : text;
  const bare = /\p{L}$/u.test(number) ? text : number;
  // A field in radians takes degrees, and an answer does not.
  return valueOf(normalizeNumberText(bare.replace(/x\s*(?=10\s*\^)/i, '*'), unit === 'rad' ? undefined : unit));
}

export function markAnswer(typed: string, question: Question, scene: Scene, readings?: Readings | null): Verdict {
  const given = readAnswer(typed, answerUnit(question, scene));
  if (Number.isNaN(given)) return 'unreadable';
  const answer = fixedAnswer(question, scene) ?? readings?.values.get(question.answer) ?? NaN;
  if (!Number.isFinite(answer)) return 'unknown';
  const { tolerance, toleranceIn } = question;
  const allowed = toleranceIn === 'percent' ? (Math.abs(answer) * tolerance) / 100 : tolerance;
  return Math.abs(given - answer) <= allowed + ROUNDING * (allowed + Math.abs(answer)) ? 'right' : 'wrong';
}
