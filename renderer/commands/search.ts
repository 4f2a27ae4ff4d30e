import { distance } from 'fastest-levenshtein';
import { t } from '../ui/i18n';
import { keyWordsOf, patternFor, wordsOf } from '../ui/words';
import { COMMAND_MENUS, type Command } from './command';
import { fullTitle } from './entries';
import { isEnabled } from './registry';
import WORDS from './words.json';

// Each entry of words.json is a list of what people call a command, in every language and the likeliest first. Its key is
// the command's id, or the title of a submenu for all that is in it.
const listed = (key: string): string[] => (WORDS as Record<string, string>)[key]?.split(', ') ?? [];

export const otherWordsFor = ({ id }: Command): string[] => listed(id);

/** For how a query fits. A later word in a list costs a point, a `tool` wins a tie, and a command that is off loses `disabled`. */
const SCORE = {
  title: 100,
  firstWords: 90,
  word: 80,
  titleStart: 70,
  wordStart: 50,
  anywhere: 30,
  inside: 10,
  tool: 0.5,
  disabled: 25,
};

const plain = (text: string): string => wordsOf(text).join(' ');

interface Entry {
  command: Command;
  /** In the language in use, and in English. */
  titles: string[];
  words: string[];
  everything: string;
  isOff: boolean;
}

function entryOf(command: Command): Entry {
  const { title, section = '', menu } = command;
  const titles = [t(title), title, fullTitle(command)].map(plain);
  const words = otherWordsFor(command).map(plain);
  const everything = [...titles, ...words, section, ...listed(section), t(COMMAND_MENUS[menu].title)];
  return { command, titles, words, everything: everything.join('\n').toLowerCase(), isOff: !isEnabled(command) };
}

function scoreOf({ command, titles, words, everything }: Entry, query: string, patterns: RegExp[]): number {
  const is = (name: string): boolean => name === query || `${name}s` === query;
  if (titles.some(is)) return SCORE.title;
  if (titles.some((title) => title.startsWith(`${query} `))) return SCORE.firstWords;
  if (words.some(is)) return SCORE.word - words.findIndex(is) + (command.menu === 'tools' ? SCORE.tool : 0);
  if (titles.some((title) => title.startsWith(query))) return SCORE.titleStart;
  if (patterns.every((pattern) => pattern.test(titles.join('\n')))) return SCORE.wordStart + 1;
  if (words.some((word) => word.startsWith(query))) return SCORE.wordStart;
  if (patterns.every((pattern) => pattern.test(everything))) return SCORE.anywhere;
  return titles.some((title) => title.includes(query)) ? SCORE.inside : 0;
}

function ranked(entries: readonly Entry[], words: string[]): Command[] {
  const patterns = words.map((word) => new RegExp(patternFor(word)));
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry, words.join(' '), patterns) }))
    .filter(({ score }) => score > 0)
    .map(({ entry, score }) => ({ command: entry.command, score: score - (entry.isOff ? SCORE.disabled : 0) }))
    .sort((a, b) => b.score - a.score)
    .map(({ command }) => command);
}

/** A word that is one slip from one that the commands know becomes that word. Two letters swapped count as one. */
function respelt(word: string, known: readonly string[]): string {
  const letters = (text: string): string => [...text].sort().join('');
  const isNear = (other: string): boolean =>
    distance(word, other) <= (other.length === word.length && letters(other) === letters(word) ? 2 : 1);
  return word.length < 4 || known.includes(word) ? word : (known.find(isNear) ?? word);
}

/** Gives a search of these commands as they are now. It answers with the best first, and with all for an empty query. */
export function commandSearch(commands: readonly Command[]): (query: string) => Command[] {
  const entries = commands.map(entryOf);
  const known = [...new Set(entries.flatMap(({ everything }) => everything.split(/\s/)))];
  return (query) => {
    if (query.trim() === '') return entries.toSorted((a, b) => Number(a.isOff) - Number(b.isOff)).map((e) => e.command);
    if (wordsOf(query).length === 0) return [];
    const found = [...new Set([wordsOf, keyWordsOf].flatMap((split) => ranked(entries, split(query))))];
    return found.length > 0
      ? found
      : ranked(
          entries,
          keyWordsOf(query).map((word) => respelt(word, known)),
        );
  };
}
