import { formatReading } from '../../../src/draw/text';
import { durationFor } from '../../../src/playback/speeds';
import { t } from '../../ui/i18n';

export function formatDuration(seconds: number, digits = 4): string {
  const unit = durationFor(Math.abs(seconds));
  return formatReading(seconds / unit.seconds, t(unit.label), digits);
}

export function formatSpeed(speed: number): string {
  if (speed === Infinity) return t('Fastest');
  if (durationFor(speed).seconds > 1) return t('{{duration}} a second', { duration: formatDuration(speed, 3) });
  return `${Number(speed.toPrecision(speed < 1 ? 2 : 3))}×`;
}
