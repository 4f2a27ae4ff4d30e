// Picture files that are dropped or pasted.
import { toWorldPoint } from '../../../src/draw/camera';
import { refuseIfTooHeavy } from '../../../src/formats/import/picture';
import { add, type Vec2 } from '../../../src/math/vec2';
import { PlumbError } from '../../../src/scene/message';
import { currentCamera } from '../../editor/view';
import { readPicture } from '../../fields/controls/pictureFile';
import { pasteIntoPage } from '../../host/clipboard';
import { addPicture, bodiesAt } from '../../kinds/body/art/pictures';
import { t, translateMessage } from '../../ui/i18n';
import { usePresenting } from '../../ui/tabs';
import { showError, toast } from '../../ui/toast';

/** An SVG file is a drawing, whose shapes are imported. */
const isPicture = ({ name }: File): boolean => /\.(png|jpe?g|gif|webp|bmp|avif|heic|tiff?)$/i.test(name);

/** In pixels: from each of several pictures to the next. */
const SPACING = 200;
/** In milliseconds. The paste is sent before the request for it is answered, but by another route. */
const PASTE_WAIT = 200;

async function addFiles(files: File[], point: Vec2, onto: string[]): Promise<void> {
  for (const [index, file] of files.entries()) {
    try {
      refuseIfTooHeavy(file.name, file.size);
      const picture = await readPicture(file.name, new Uint8Array(await file.arrayBuffer()));
      addPicture(picture, add(point, [(index * SPACING) / currentCamera().zoom, 0]), index === 0 ? onto : []);
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      toast(t('Nothing was added. {{reason}}', { reason: translateMessage(error.problem) }), {
        tone: 'error',
        lasting: true,
      });
    }
  }
}

/** Takes those of the dropped files that are pictures, and gives back the rest. Off the canvas they go to its middle. */
export function takeDroppedPictures(files: File[], { target, clientX, clientY }: DragEvent): File[] {
  const corner = target instanceof Element ? target.closest('.viewport')?.getBoundingClientRect() : undefined;
  const camera = currentCamera();
  const point = corner ? toWorldPoint(camera, [clientX - corner.left, clientY - corner.top]) : camera.center;
  if (!usePresenting.getState())
    addFiles(files.filter(isPicture), point, corner ? bodiesAt(point) : []).catch(showError);
  return files.filter((file) => !isPicture(file));
}

/** False if the clipboard holds none. Only a paste event shows a page the clipboard's files. */
export async function pastePictures(point: Vec2): Promise<boolean> {
  const listening = new AbortController();
  const pasted = await new Promise<File[]>((resolve, reject) => {
    const take = (event: ClipboardEvent): void => {
      event.preventDefault();
      resolve([...(event.clipboardData?.files ?? [])].filter(isPicture));
    };
    window.addEventListener('paste', take, { signal: listening.signal });
    pasteIntoPage().then(() => setTimeout(resolve, PASTE_WAIT, []), reject);
  }).finally(() => listening.abort());
  await addFiles(pasted, point, bodiesAt(point));
  return pasted.length > 0;
}
