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
