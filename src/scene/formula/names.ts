import { type HasId, type Token, tokenize } from './tokens';

/** The parts of a name that stand for objects: a variable, `ball` in `ball.x`, or both ends of `ball.normalForce.floor`. */
const isObjectPart = (_: string, place: number): boolean => place === 0 || place === 2;

/** The names that are read as values, which leaves out those of functions. */
function valueNames(text: string, hasId: HasId | undefined): Token[] {
  return tokenize(text, hasId).filter((token, place, all) => token.type === 'name' && all[place + 1].text !== '(');
}

/** The whole names that a formula reads, such as `t`, `k` and `ball.x`. */
export function namesInFormula(text: string, hasId: HasId): string[] {
  return valueNames(text, hasId).map((token) => token.text);
}

/** The ids of the objects that a formula uses, each once. */
export function idsInFormula(text: string, hasId: HasId): string[] {
  const parts = valueNames(text, hasId).flatMap((token) => token.text.split('.').filter(isObjectPart));
  return [...new Set(parts)].filter(hasId);
}

/**
 * The formula with objects renamed, and all else as it was typed. `rename` gives the new id, or undefined. It is told
 * whether the name stands alone, as only a variable's does: the `x` in `x + x.vx` is not the body called x.
 */
export function renameInFormula(
  text: string,
  rename: (id: string, alone: boolean) => string | undefined,
  hasId?: HasId,
): string {
  let result = '';
  let copied = 0;
  for (const token of valueNames(text, hasId)) {
    const parts = token.text.split('.');
    const renamed = parts.map((part, place) => (isObjectPart(part, place) && rename(part, parts.length === 1)) || part);
    result += text.slice(copied, token.start) + renamed.join('.');
    copied = token.end;
  }
  return result + text.slice(copied);
}

/** Splits text such as `Score: {score}` into literal pieces, at the even places, and formulas, at the odd. */
export function splitTemplate(text: string): string[] {
  return text.split(/\{([^{}]+)\}/);
}

export const formulasInTemplate = (text: string): string[] => splitTemplate(text).filter((_, place) => place % 2 === 1);

/** Changes each formula between braces. */
export function mapTemplate(text: string, change: (formula: string) => string): string {
  return splitTemplate(text)
    .map((piece, place) => (place % 2 === 0 ? piece : `{${change(piece)}}`))
    .join('');
}
