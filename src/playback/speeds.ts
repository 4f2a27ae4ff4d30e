import { type Duration, durationFor } from '../draw/durations';
import { formatReading } from '../draw/text';
import type { MessageValues } from '../scene/message';
import type { World } from '../scene/world';

type Translate = (english: string, values?: MessageValues) => string;

/** Simulated seconds for each real one. */
export const SPEEDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, Infinity];
export const SLOWEST = SPEEDS[0];

/** The listed speeds are multiples of the scene's own, so that they suit a solar system too. */
export function speedChoices(sceneSpeed: number): number[] {
  return SPEEDS.map((factor) => factor * sceneSpeed);
}

/** The unit that a scene's clock counts in. */
export const clockUnit = ({ playbackSpeed, timeStep }: World): Duration =>
  durationFor(Math.max(playbackSpeed, 60 * timeStep));

export function durationText(seconds: number, t: Translate, digits = 4): string {
  const unit = durationFor(Math.abs(seconds));
  return formatReading(seconds / unit.seconds, t(unit.label), digits);
}

export function speedText(speed: number, t: Translate): string {
  if (speed === Infinity) return t('Fastest');
  if (durationFor(speed).seconds > 1) return t('{{duration}} a second', { duration: durationText(speed, t, 3) });
  return `${Number(speed.toPrecision(speed < 1 ? 2 : 3))}×`;
}
