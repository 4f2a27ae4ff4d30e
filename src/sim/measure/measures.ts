type Summary = 'max' | 'min' | 'mean';

/** Splits at the commas that are outside brackets. */
export function splitList(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    depth += character === '(' ? 1 : character === ')' ? -1 : 0;
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

function closesEarly(text: string): boolean {
  let depth = 0;
  return [...text].some((character) => (depth += character === '(' ? 1 : character === ')' ? -1 : 0) < 0);
}

/** `max(a, b)` and `max(a) - min(b)` are plain formulas: a summary is the whole measure, and has one operand. */
export function parseMeasure(measure: string): { summary?: Summary; formula: string } {
  const [, summary, inner] = /^\s*(max|min|mean)\s*\((.*)\)\s*$/s.exec(measure) ?? [];
  const isSummary = inner !== undefined && !closesEarly(inner) && splitList(inner).length === 1;
  return isSummary ? { summary: summary as Summary, formula: inner } : { formula: measure };
}
