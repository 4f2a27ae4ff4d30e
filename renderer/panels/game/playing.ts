// What a game needs of the editor while it plays: the keyboard, the pointer and the camera.
import type { Camera } from '../../../src/draw/camera';
import { followingCamera } from '../../../src/draw/surroundings/backdrop';
import { sameData } from '../../../src/scene/field-path';
import { isImageData } from '../../../src/scene/image-data';
import { objectsOfKind } from '../../../src/scene/scene';
import { usesKeys, wantedInputsOf, wantsKey } from '../../../src/sim/systems/controls/player-input';
import { interceptKeys } from '../../commands/dispatch';
import { currentScene, documentStore } from '../../editor/document';
import { objectName } from '../../editor/naming';
import { currentCamera, setCamera, viewStore } from '../../editor/view';
import { pause, sendInput } from '../../playback/controls';
import { currentMoment } from '../../playback/moment';
import { onFrame, usePlayback } from '../../playback/store';
import { t } from '../../ui/i18n';
import { toast } from '../../ui/toast';
import { measurePicture } from '../inspector/controls/pictureFile';

/** Above the shortcuts, and below a gesture that is under way. */
const SCENE_KEY_PRIORITY = 50;

const isPlaying = (): boolean => usePlayback.getState().status === 'playing';

function captureKeys(): void {
  const held = new Set<string>();
  /** After a rewind the run may hold keys that the player does not. */
  let isInStep = true;

  function releaseAll(): void {
    if (held.size > 0) sendInput({ type: 'release-keys' });
    held.clear();
  }

  interceptKeys((event) => {
    const { code, key } = event;
    if (!isPlaying() || !usesKeys(currentScene())) return false;
    if (code === 'Escape') pause();
    const text = Array.from(key).length === 1 ? key : undefined;
    const isShortcut =
      (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph') && !/^(Control|Meta)/.test(code);
    if (isShortcut || !wantsKey(currentScene(), code, text)) return false;
    if (event.repeat) return true;
    if (!isInStep) sendInput({ type: 'release-keys' });
    isInStep = true;
    held.add(code);
    sendInput({ type: 'key', code, down: true, text });
    return true;
  }, SCENE_KEY_PRIORITY);
  window.addEventListener(
    'keyup',
    ({ code }) => held.delete(code) && sendInput({ type: 'key', code, down: false }),
    true,
  );
  window.addEventListener('blur', releaseAll);
  usePlayback.subscribe(({ status }, previous) => {
    if (status === previous.status) return;
    releaseAll();
    isInStep = previous.status === 'design';
    // A list or a slider that has the focus would keep the arrow keys for itself.
    if (status === 'playing' && usesKeys(currentScene()))
      document.querySelector<HTMLElement>('.viewport-surface')?.focus();
  });
}

/** Once a frame at most, as every input is recorded for replay. */
function sendPointer(): void {
  let sent: unknown;
  onFrame(() => {
    const { pointer } = viewStore.getState();
    if (!isPlaying()) sent = undefined;
    else if (pointer && !sameData(pointer, sent) && wantedInputsOf(currentScene()).pointer) {
      sent = pointer;
      sendInput({ type: 'pointer', point: pointer });
    }
  });
}

/** The camera's height sets the zoom only as the run starts. Reset brings back the view that the design had. */
function followWithCamera(): void {
  let designView: Pick<Camera, 'center' | 'zoom'> | undefined;
  documentStore.subscribe(({ generation }, previous) => generation !== previous.generation && (designView = undefined));
  onFrame(() => {
    const moment = currentMoment();
    const camera = currentCamera();
    const following = followingCamera(camera, moment, designView !== undefined);
    if (following !== camera) {
      designView ??= { center: camera.center, zoom: camera.zoom };
      setCamera(following);
    } else if (!moment.frame && designView) {
      setCamera(designView);
      designView = undefined;
    }
  });
}

/** The checks of a file see only a picture's first bytes. Whether the rest is whole takes a decoder to find out. */
function reportDamagedImages(): void {
  documentStore.subscribe(({ generation, scene }, previous) => {
    if (generation === previous.generation) return;
    for (const image of objectsOfKind(scene, 'image').filter(({ data }) => isImageData(data))) {
      void measurePicture(image.data).then((size) => {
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
