import { visibleBounds } from '../../src/draw/camera';
import { sceneBounds } from '../../src/draw/geometry';
import { boundsCenter, boundsContain } from '../../src/math/bounds';
import { currentCamera, setCamera } from '../editor/view';
import { currentMoment } from '../playback/moment';

/** Pans to the objects if their middle is off the canvas. */
export function revealObjects(ids: readonly string[]): void {
  const bounds = sceneBounds(currentMoment(), ids);
  if (bounds && !boundsContain(visibleBounds(currentCamera()), boundsCenter(bounds)))
    setCamera({ center: boundsCenter(bounds) });
}
