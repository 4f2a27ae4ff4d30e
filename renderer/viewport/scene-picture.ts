import { type Camera, visibleBounds } from '../../src/draw/camera';
import type { PaintContext } from '../../src/draw/kind';
import { layerOf, paintObjects, paintOrder, paintScene } from '../../src/draw/paint';
import { documentStore } from '../editor/document';
import { sceneIndex } from '../editor/scene-index';
import { KeptPicture } from './kept-picture';
import { paintGridOnBackground } from './paint-grid';

/** Up to this many objects in view are simply painted on every frame. */
const MAX_PAINTED_AFRESH = 400;

let kept: KeptPicture | undefined;
/** The view that was last found crowded. Counting it again after each edit would cost as much as the scene is large. */
let crowdedView: Camera | undefined;

documentStore.subscribe(({ generation }, previous) => {
  if (generation !== previous.generation) kept = undefined;
});

/** Returns whether the picture is final. */
function paintContents(staged: PaintContext, canvas: CanvasRenderingContext2D): boolean {
  const { scene, frame, camera } = staged;
  paintGridOnBackground(staged);
  if (frame || !kept || camera !== crowdedView) {
    const still = frame ? [] : sceneIndex.keptIn(visibleBounds(camera), 1 / camera.zoom);
    if (still.length <= MAX_PAINTED_AFRESH) {
      kept = undefined;
      paintObjects(
        staged,
        frame ? paintOrder(scene, frame) : sceneIndex.inPaintOrder([...still, ...sceneIndex.liveIds()]),
      );
      return true;
    }
    crowdedView = camera;
  }
  const live = sceneIndex.inPaintOrder(sceneIndex.liveIds());
  paintObjects(
    staged,
    live.filter((object) => layerOf(object) === 0),
  );
  kept ??= new KeptPicture(staged);
  const isFinal = kept.showOn(canvas, staged);
  paintObjects(
    staged,
    live.filter((object) => layerOf(object) > 0),
  );
  return isFinal;
}

/** Returns whether the picture is final, or else needs more frames. */
export function paintScenePicture(context: PaintContext, canvas: CanvasRenderingContext2D): boolean {
  let isFinal = true;
  paintScene(context, (staged) => {
    isFinal = paintContents(staged, canvas);
  });
  return isFinal;
}
