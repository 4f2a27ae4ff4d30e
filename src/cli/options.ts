// Parsers for the options that several commands share.
import { InvalidArgumentError, Option } from 'commander';
import type { Override } from '../scene/edit/override';
import { parseJson } from '../scene/file/json';
import { lostQuotesHint } from './quoting';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Stricter than `Number`, which reads an empty text as 0 and knows hexadecimal. */
export function parseNumber(text: string): number {
  const value = DECIMAL.test(text.trim()) ? Number(text) : NaN;
  if (!Number.isFinite(value)) throw new InvalidArgumentError('It must be a number, such as 2.5 or 1e-3.');
  return value;
}

export function parseSeconds(text: string): number {
  const seconds = parseNumber(text);
  if (seconds < 0) throw new InvalidArgumentError('It must not be negative.');
  return seconds;
}

export function parsePositive(text: string): number {
  const value = parseNumber(text);
  if (value <= 0) throw new InvalidArgumentError('It must be above 0.');
  return value;
}

/** Splits at the commas outside brackets, so that `a.x,max(b.x,0)` is two. The option may be repeated. */
export function parseList(text: string, earlier: readonly string[] = []): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (character === ',' && depth <= 0) items.push('');
    else items[items.length - 1] += character;
  }
  if (items.some((item) => item.trim() === '')) throw new InvalidArgumentError('An item of the list is empty.');
  return [...earlier, ...items.map((item) => item.trim())];
}

/** A shell strips the quotes from `"rk4"`, so what cannot start JSON is taken as text. */
function parseValue(text: string): unknown {
  if (DECIMAL.test(text)) return Number(text);
  if (!/^([[{"]|$|(true|false|null)$)/.test(text)) return text;
  try {
    return parseJson(text);
  } catch {
    throw new InvalidArgumentError(`The value after = is not valid JSON.${lostQuotesHint(text)}`);
  }
}

function parseOverride(text: string, earlier: readonly Override[] = []): Override[] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('It must read id.field=JSON, as in ball.mass=2.');
  return [...earlier, [text.slice(0, equals).trim(), parseValue(text.slice(equals + 1).trim())]];
}

export function setOption(): Option {
  return new Option('--set <id.field=JSON>', 'change a field for this run; may be repeated').argParser(parseOverride);
}

export const levelOption = (): Option => new Option('--level <name>', 'a level, by its name or its number from 1');
