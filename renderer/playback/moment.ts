import type { Moment } from '../../src/draw/kind';
import { withLooksOf } from '../../src/scene/instruments';
import type { Scene } from '../../src/scene/scene';
import { documentStore } from '../editor/document';
import { currentCamera } from '../editor/view';
import { usePresenting } from '../ui/tabs';
import { currentRun } from './controls';
import { currentReadings } from './readings-store';
import { currentFrame } from './store';

let past: { design: Scene; earlier: Scene; scene: Scene } | undefined;

/** The design, or after a rewind to before an edit, the scene that was run then. */
function shownScene(): Scene {
  const { scene: design, editing } = documentStore.getState();
  const earlier = editing || (currentRun()?.nextEdit ?? null) === null ? undefined : currentFrame()?.scene;
  if (!earlier) past = undefined;
  else if (past?.design !== design || past.earlier !== earlier)
    past = { design, earlier, scene: withLooksOf(design, earlier) };
  return past?.scene ?? design;
}

const PRESENTING_TEXT_SCALE = 1.6;

export const currentMoment = (): Moment => ({
  scene: shownScene(),
  frame: currentFrame(),
  readings: currentReadings(),
  camera: currentCamera(),
  textScale: usePresenting.getState() ? PRESENTING_TEXT_SCALE : 1,
});
