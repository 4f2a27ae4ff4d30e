// What a column of a table measures: a formula that may hold summaries of the run, such as `period(bob.x)`.
import { namesInFormula } from './names';
import { type HasId, tokenize } from './tokens';

export const TRIAL_SUMMARIES = ['max', 'min', 'mean', 'period', 'slope', 'area'] as const;

export type TrialSummary = (typeof TRIAL_SUMMARIES)[number];

export interface TrialMeasure {
  /** The formula, with each summary's `name` in its place. */
  outer: string;
  summaries: { name: string; summary: TrialSummary; operand: string }[];
  /** The formulas that it needs the present values of. */
  readings: string[];
}

export function trialMeasure(text: string, hasId: HasId): TrialMeasure {
  const tokens = tokenize(text, hasId);
  const summaries: TrialMeasure['summaries'] = [];
  let outer = '';
  let copied = 0;
  for (let place = 0; place < tokens.length; place++) {
    const summary = TRIAL_SUMMARIES.find((each) => each === tokens[place].text);
    if (!summary || tokens[place + 1].text !== '(') continue;
    let end = place + 2;
    // With a comma of its own, it is the ordinary function of several values.
    for (let depth = 1; end < tokens.length && !(depth === 1 && /^[,)]$/.test(tokens[end].text)); end++) {
      depth += tokens[end].text === '(' ? 1 : tokens[end].text === ')' ? -1 : 0;
    }
    if (tokens[end]?.text !== ')') continue;
    const [from, to] = [tokens[place].start, tokens[end].end];
    const name = `_${summaries.length}`;
    summaries.push({ name, summary, operand: text.slice(tokens[place + 1].end, tokens[end].start).trim() });
    // Padded, so that a mistake further on is reported where it was typed.
    outer += text.slice(copied, from) + name.padEnd(to - from);
    [copied, place] = [to, end];
  }
  outer += text.slice(copied);
  const others = namesInFormula(outer, hasId).filter((name) => !summaries.some((each) => each.name === name));
  return { outer, summaries, readings: summaries.length > 0 ? others : [text] };
}
