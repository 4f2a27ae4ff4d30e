import type { ReactNode } from 'react';
import { spokenReadings } from '../../src/draw/readouts/spoken';
import { useReadings } from '../playback/readings-store';
import { currentFrame } from '../playback/store';
import { t, translateMessage } from '../ui/i18n';
import { useCalmDocument } from './useCalmDocument';

export function SpokenReadings(): ReactNode {
  const { scene } = useCalmDocument();
  const readings = useReadings((state) => state.readings);
  const lines = spokenReadings({ scene, frame: currentFrame(), readings }, translateMessage);
  if (lines.length === 0) return null;
  return (
    <ul className="visually-hidden" aria-label={t('Readings on the canvas')}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
