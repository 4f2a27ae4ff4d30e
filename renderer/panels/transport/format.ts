import { durationText, speedText } from '../../../src/playback/speeds';
import { t } from '../../ui/i18n';

export const formatDuration = (seconds: number, digits?: number): string => durationText(seconds, t, digits);
export const formatSpeed = (speed: number): string => speedText(speed, t);
