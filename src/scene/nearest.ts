import { distance } from 'fastest-levenshtein';

/** Longer texts are no mistyped names, and comparing them would be slow. */
const MAX_NAME_LENGTH = 100;

/** The `count` candidates that are spelled most like `name`, the nearest first. */
export function nearestNames(name: string, candidates: Iterable<string>, count = 1): string[] {
  const fold = (text: string): string => text.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const typed = fold(name);
  const scored = Array.from(candidates, (candidate) => {
    const known = fold(candidate);
    // As a share of the longer name, or else every short name would be near every other.
    return { candidate, score: distance(typed, known) / Math.max(typed.length, known.length) };
  });
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}
