/** Simulated seconds for each real one. */
export const SPEEDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, Infinity];
export const SLOWEST = SPEEDS[0];

export const DURATIONS = [
  { label: 's', seconds: 1 },
  { label: 'min', seconds: 60 },
  { label: 'h', seconds: 3600 },
  { label: 'days', seconds: 86_400 },
  { label: 'years', seconds: 365.25 * 86_400 },
] as const;

export type Duration = (typeof DURATIONS)[number];

/** Seconds, as far as anybody would count them, and beyond that hours, days or years. */
export function durationFor(seconds: number): Duration {
  const [second, , hour, day, year] = DURATIONS;
  return seconds < 10_000 ? second : seconds < 3 * day.seconds ? hour : seconds < 5 * year.seconds ? day : year;
}

/** The listed speeds are multiples of the scene's own, so that they suit a solar system too. */
export function speedChoices(sceneSpeed: number): number[] {
  return SPEEDS.map((factor) => factor * sceneSpeed);
}
