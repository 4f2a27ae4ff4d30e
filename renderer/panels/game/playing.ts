// What a game needs of the editor while it plays: the keyboard, the pointer and the camera.
import type { Camera } from '../../../src/draw/camera';
import { handedOver } from '../../../src/draw/following';
import { followingCamera } from '../../../src/draw/surroundings/backdrop';
import { usesKeys } from '../../../src/playback/game-input';
import { sameData } from '../../../src/scene/field-path';
import { isImageData } from '../../../src/scene/image-data';
import { objectsOfKind } from '../../../src/scene/scene';
import { interceptKeys } from '../../commands/dispatch';
import { keyPressOf, listenForReleases } from '../../dom/game-keys';
import { currentScene, documentStore, showsAnother } from '../../editor/document';
import { objectName } from '../../editor/naming';
import { currentCamera, setCamera, viewStore } from '../../editor/view';
import { loadImage } from '../../dom/images';
import { gameInput, pause } from '../../playback/controls';
import { currentMoment } from '../../playback/moment';
import { onFrame, usePlayback } from '../../playback/store';
import { t } from '../../ui/i18n';
import { toast } from '../../ui/toast';

/** Above the shortcuts, and below a gesture that is under way. */
const SCENE_KEY_PRIORITY = 50;

function captureKeys(): void {
  const isKeyGame = (): boolean => usePlayback.getState().status === 'playing' && usesKeys(currentScene());
  interceptKeys((event) => {
    if (event.code === 'Escape' && isKeyGame()) pause();
    return gameInput()?.keyDown(keyPressOf(event)) ?? false;
  }, SCENE_KEY_PRIORITY);
  listenForReleases(gameInput);
  usePlayback.subscribe(({ status }, previous) => {
    // A list or a slider that has the focus would keep the arrow keys for itself.
    if (status !== previous.status && isKeyGame()) document.querySelector<HTMLElement>('.viewport-surface')?.focus();
  });
}

function sendPointer(): void {
  onFrame(() => {
    const { pointer } = viewStore.getState();
    if (pointer) gameInput()?.movePointer(pointer);
  });
}

/** The camera's height sets the zoom only as the run starts. Reset brings back the view that the design had. */
function followWithCamera(): void {
  let designView: Pick<Camera, 'center' | 'zoom'> | undefined;
  documentStore.subscribe((now, previous) => showsAnother(now, previous) && (designView = undefined));
  /** The frame of reference that the run was last shown in. */
  let shownIn: { frame?: object } | undefined;
  onFrame(() => {
    const moment = currentMoment();
    const camera = currentCamera();
    const before = shownIn;
    shownIn = moment.frame ? { frame: moment.frame.scene.world.frame } : undefined;
    const isSwitch = before && shownIn && !sameData(before.frame, shownIn.frame);
    const following = followingCamera(isSwitch ? handedOver(camera, moment) : camera, moment, designView !== undefined);
    if (!moment.frame && designView) {
      setCamera({ ...following, ...designView });
      designView = undefined;
    } else if (following !== camera) {
      if (moment.frame) designView ??= { center: camera.center, zoom: camera.zoom };
      setCamera(following);
    }
  });
}

/** The checks of a file see only a picture's first bytes. Whether the rest is whole takes a decoder to find out. */
function reportDamagedImages(): void {
  documentStore.subscribe(({ generation, scene }, previous) => {
    if (generation === previous.generation) return;
    for (const image of objectsOfKind(scene, 'image').filter(({ data }) => isImageData(data))) {
      void loadImage(image.data).then((size) => {
        if (!size)
          toast(t('{{id}}: the picture is missing or damaged, so a placeholder is shown.', { id: objectName(image) }));
      });
    }
  });
}

export function connectGameInput(): void {
  captureKeys();
  sendPointer();
  followWithCamera();
  reportDamagedImages();
}
