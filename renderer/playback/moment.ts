import type { Moment } from '../../src/draw/kind';
import { currentScene } from '../editor/document';
import { currentReadings } from './readings-store';
import { currentFrame } from './store';

export const currentMoment = (): Moment => ({
  scene: currentScene(),
  frame: currentFrame(),
  readings: currentReadings(),
});
