import { message } from '../message';
import { FormulaError, type Span } from './error';

/** `invalid` is a character that the language has no use for. */
export interface Token extends Span {
  type: 'number' | 'name' | 'symbol' | 'invalid' | 'end';
  text: string;
}

/** Says whether an object has this id. An id may hold hyphens, and only this tells them from minus signs. */
export type HasId = (id: string) => boolean;

const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?/y;
const WORD = /[\p{L}_][\p{L}\p{N}_]*/uy;
const HYPHENATED = /[\p{L}_][\p{L}\p{N}_-]*/uy;
const MEMBERS = /(?:\.[\p{L}_][\p{L}\p{N}_]*)*/uy;
const SYMBOL = /\*\*|<=|>=|==|!=|&&|\|\||[-+*/%^<>=!?:(),×·÷−≤≥≠（），]/y;
const SPACE = /\s*/y;
const MAX_HYPHENATED_LENGTH = 200;

/** Other spellings, among them what a textbook prints and what a Chinese keyboard types. */
const SPELLINGS = new Map(
  Object.entries({
    '**': '^',
    '=': '==',
    '×': '*',
    '·': '*',
    '÷': '/',
    '−': '-',
    '≤': '<=',
    '≥': '>=',
    '≠': '!=',
    '（': '(',
    '）': ')',
    '，': ',',
    and: '&&',
    or: '||',
  }),
);

function matchAt(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0] ?? '';
}

/** The longest hyphenated run that is an id, or else the plain word. */
function idAt(text: string, start: number, word: string, hasId: HasId | undefined): string {
  if (!hasId) return word;
  const run = matchAt(HYPHENATED, text, start).slice(0, MAX_HYPHENATED_LENGTH);
  for (let end = run.length; end > word.length; end = run.lastIndexOf('-', end - 1)) {
    if (hasId(run.slice(0, end))) return run.slice(0, end);
  }
  return word;
}

function tokenAt(text: string, start: number, hasId: HasId | undefined): Token {
  const token = (type: Token['type'], source: string): Token => ({
    type,
    text: SPELLINGS.get(source) ?? source,
    start,
    end: start + source.length,
  });
  const number = matchAt(NUMBER, text, start);
  if (number) return token('number', number);
  const word = matchAt(WORD, text, start);
  if (word) {
    const id = idAt(text, start, word, hasId);
    const [, quantity, source, ...more] = matchAt(MEMBERS, text, start + id.length).split('.');
    const head = quantity === undefined ? id : `${id}.${quantity}`;
    // A third part is an id again: the source in `block.normalForce.left-wall`.
    const tail = source && more.length === 0 ? [idAt(text, start + head.length + 1, source, hasId)] : [source, ...more];
    const name = source === undefined ? head : [head, ...tail].join('.');
    return token(name === 'and' || name === 'or' || name === 'not' ? 'symbol' : 'name', name);
  }
  const symbol = matchAt(SYMBOL, text, start);
  return symbol ? token('symbol', symbol) : token('invalid', String.fromCodePoint(text.codePointAt(start) ?? 0));
}

/** Never fails, so that names can be rewritten even in a formula that has a mistake. The last token is `end`. */
export function tokenize(text: string, hasId?: HasId): Token[] {
  const tokens: Token[] = [];
  let place = matchAt(SPACE, text, 0).length;
  while (place < text.length) {
    const token = tokenAt(text, place, hasId);
    tokens.push(token);
    place = token.end + matchAt(SPACE, text, token.end).length;
  }
  tokens.push({ type: 'end', text: '', start: text.length, end: text.length });
  return tokens;
}

export function unexpected(token: Token, source: string): FormulaError {
  const at = token.start + 1;
  return new FormulaError(
    token.type === 'end'
      ? message('A value is missing at character {{at}}.', { at })
      : message('“{{text}}” is out of place at character {{at}}.', { text: source.slice(token.start, token.end), at }),
    token,
  );
}
