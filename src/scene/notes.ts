import { pow } from '../math/portable';

const SEMITONES_FROM_A = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS = { '': 0, s: 1, b: -1 };

/** In Hz, by names such as `C4`, `Fs4` and `Bb3`: equal temperament, with A4 at 440. */
export const NOTES: ReadonlyMap<string, number> = new Map(
  Array.from({ length: 9 }, (_, octave) =>
    Object.entries(SEMITONES_FROM_A).flatMap(([letter, semitones]) =>
      Object.entries(ACCIDENTALS).map(
        ([sign, shift]) => [`${letter}${sign}${octave}`, 440 * pow(2, octave - 4 + (semitones + shift) / 12)] as const,
      ),
    ),
  ).flat(),
);
