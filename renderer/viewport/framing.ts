import { allowedZoom, type Camera, DEFAULT_ZOOM, fitCamera } from '../../src/draw/camera';
import { clearOfCards, isFloor, subjectBounds } from '../../src/draw/framing';
import { objectBounds } from '../../src/draw/geometry';
import type { Moment } from '../../src/draw/kind';
import { paintOrder } from '../../src/draw/paint';
import { cameraBounds } from '../../src/draw/surroundings/framing';
import { type Bounds, boundsCenter, uniteBounds } from '../../src/math/bounds';
import type { SceneObject } from '../../src/scene/kinds';
import { isOnScreen } from '../../src/scene/kinds/cards';
import { documentStore, showsAnother } from '../editor/document';
import { sceneIndex } from '../editor/scene-index';
import { currentCamera, setCamera } from '../editor/view';
import { currentMoment } from '../playback/moment';

/** Where the floor of an empty scene lies, as a share of the canvas's height below its middle. */
const HORIZON = 0.34;

/** How much of the canvas's width a short floor fills. */
const BENCH_SHARE = 0.96;

/** The view of a new scene. A floor that is too short to fill it, as a bench is, sets its scale. */
function zoomToStart(floor: Bounds | null): void {
  const { width, height } = currentCamera();
  const filling = floor ? (BENCH_SHARE * width) / (floor.maxX - floor.minX) : 0;
  const zoom = allowedZoom(Math.max(DEFAULT_ZOOM, filling));
  setCamera({ center: [zoom > DEFAULT_ZOOM ? boundsCenter(floor!)[0] : 0, (HORIZON * height) / zoom], zoom });
}

function show(bounds: Bounds): void {
  const { width, height, zoom: old } = currentCamera();
  const isPoint = bounds.minX === bounds.maxX && bounds.minY === bounds.maxY;
  const zoom = isPoint ? old : allowedZoom(fitCamera(bounds, width, height).zoom);
  setCamera(
    clearOfCards({ ...currentMoment(), camera: { center: boundsCenter(bounds), zoom, width, height } }, bounds),
  );
}

const placeOf = (object: SceneObject, moment: Moment): Bounds | null =>
  (!object.hidden &&
    !isOnScreen(object) &&
    (moment.frame ? objectBounds(object, moment) : sceneIndex.boundsOf(object.id))) ||
  null;

export function zoomToObjects(ids: readonly string[]): void {
  const moment = currentMoment();
  const bounds = ids.map((id) => placeOf(moment.scene.objects[id], moment)).reduce(uniteBounds, null);
  if (bounds) show(bounds);
}

export const zoomToFit = (): void => fitMoment(currentMoment());

function fitMoment(moment: Moment): void {
  const bounds = subjectBounds(moment, (object) => placeOf(object, moment));
  // Only a floor at y = 0, as in a new scene.
  const inWorld = bounds?.maxY === 0 ? paintOrder(moment.scene).filter((object) => placeOf(object, moment)) : [];
  const isBare = inWorld.length === 1 && isFloor(inWorld[0], bounds!);
  if (bounds && !isBare) show(bounds);
  else zoomToStart(bounds);
}

/** The camera that the last loaded document was given. While it is still the one in use, a resize fits it again. */
let firstView: Camera | undefined = currentCamera();

function showWhole(): void {
  setCamera({ angle: undefined, shift: undefined });
  const { width, height } = currentCamera();
  // The frame on screen may still be one of the level that has been left.
  const moment = { ...currentMoment(), scene: documentStore.getState().scene, frame: null };
  const followed = cameraBounds(moment.scene, width, height);
  if (followed) setCamera(fitCamera(followed, width, height, 0));
  else fitMoment(moment);
  firstView = currentCamera();
}

/** Keeps the same height of the world in view, so that opening a panel beneath hides nothing. */
export function resizeView(width: number, height: number): void {
  const old = currentCamera();
  const isUntouched = old === firstView && documentStore.getState().history.length === 0 && !currentMoment().frame;
  setCamera({ width, height, zoom: allowedZoom((old.zoom * height) / old.height) });
  if (isUntouched) showWhole();
}

documentStore.subscribe((now, previous) => showsAnother(now, previous) && showWhole());
