import type { Run } from '../../src/playback/run';
import { Speaker } from '../dom/sound/speaker';
import { documentStore } from '../editor/document';
import { currentCamera } from '../editor/view';
import { usePreferences } from '../ui/preferences';
import { storedSounds } from './sound-files';

export const speaker = new Speaker(storedSounds);

export function playSoundsOf(run: Run): void {
  speaker.follow(run, documentStore.getState().design, currentCamera(), usePreferences.getState().muted);
}
