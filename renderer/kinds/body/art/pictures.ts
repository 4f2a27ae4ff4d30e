// A picture that is dropped, pasted or chosen. It becomes a body, or dresses the one that it lands on.
import { ImagePlus } from 'lucide-react';
import { tidyPoint } from '../../../../src/math/tidy';
import { scale, type Vec2 } from '../../../../src/math/vec2';
import { plainScene } from '../../../../src/scene/edit/draft';
import type { Body } from '../../../../src/scene/kinds/body';
import { areaBox } from '../../../../src/scene/kinds/body/art';
import { spriteSchema, type Texture, textureSchema } from '../../../../src/scene/kinds/body/look';
import type { Image } from '../../../../src/scene/kinds/image';
import { findObject, type Scene } from '../../../../src/scene/scene';
import { currentScene, currentSelection, edit } from '../../../editor/document';
import { pastePoint } from '../../../editor/insert';
import { currentCamera } from '../../../editor/view';
import { pickPicture, type Picture, storePicture } from '../../../fields/controls/pictureFile';
import { dropFormulas } from '../../../fields/write';
import { handySize } from '../../../tools/defaults';
import { objectsAt } from '../../../tools/picking';
import type { KindCommand } from '../../kind';
import { addBody } from '../sketching';
import { isCutOut, traceSprite } from './tracing';

const ADD = { label: 'Add a picture' };

/** A new body's longer side, in the sizes that a click draws. */
const NEW_SIZE = 2;
/** A new body's tolerance, as a share of its longer side. */
const TOLERANCE = 0.006;
/** A picture that would be distorted by more than this factor is tiled, and not stretched. */
const MOST_DISTORTION = 1.5;
/** In pixels: how near to a chain a picture must land. */
const REACH = 4;

const usualSize = (): number => NEW_SIZE * handySize(1 / currentCamera().zoom);

/** The picture's shape, at the greatest size that fits in a box. */
function fitted({ width, height }: Pick<Picture, 'width' | 'height'>, [across, up]: Vec2): Vec2 {
  return tidyPoint(scale([width, height], Math.min(across / width, up / height)));
}

/** Stretched over a body that has about its shape, and otherwise tiled. */
export function suitedTexture(body: Body, image: string, picture: Pick<Picture, 'width' | 'height'>): Texture {
  const [width, height] = areaBox(body.shapes).size;
  const isTerrain = body.shapes.some(({ type }) => type === 'chain');
  const isLine = body.shapes.every((shape) => shape.type === 'chain' && shape.fillBelow === undefined);
  const distortion = Math.abs(Math.log((width * picture.height) / (height * picture.width)));
  const fit = !isTerrain && distortion < Math.log(MOST_DISTORTION) ? 'stretched' : 'tiled';
  const tile = isTerrain ? usualSize() / (isLine ? 4 : 1) : Math.min(width, height, usualSize());
  return textureSchema.parse({ image, fit, size: fitted(picture, [Infinity, tile]) });
}

/** A figure with a clear ground becomes the sprite of a body that moves. Anything else is a texture. */
function dress(body: Body, image: Image, picture: Picture, scene: Scene): void {
  const isFigure = body.motion !== 'static' && !body.texture && isCutOut(image);
  if (body.sprite || body.shapes.length === 0 || isFigure) {
    const room = body.sprite?.size ?? (body.shapes.length > 0 ? areaBox(body.shapes).size : scale([1, 1], usualSize()));
    // Shapes that are traced will follow the picture, so it need not keep within them.
    const side = Math.max(...room);
    const size = fitted(picture, body.outlineTolerance === undefined && Math.min(...room) > 0 ? room : [side, side]);
    dropFormulas(body, ['sprite']);
    body.sprite = spriteSchema.parse({ image: image.id, size });
    return traceSprite(body, scene);
  }
  dropFormulas(body, ['texture']);
  body.texture = suitedTexture(body, image.id, picture);
  for (const shape of body.shapes) delete shape.texture;
}

/** A body that already shows the picture is passed over, so that pasting twice makes two. */
function takesPicture(body: Body | undefined, { data }: Picture): body is Body {
  const shown = findObject(currentScene(), (body?.sprite ?? body?.texture)?.image, 'image');
  return body !== undefined && !body.locked && shown?.data !== data;
}

export function bodiesAt(point: Vec2): string[] {
  const found = objectsAt({ point, pixel: 1 / currentCamera().zoom, reach: REACH });
  return found.flatMap(({ id, kind }) => (kind === 'body' ? id : [])).slice(0, 1);
}

/** Dresses the bodies, or if there are none makes one at the point. Throws a `PlumbError`, having changed nothing. */
export function addPicture(picture: Picture, point: Vec2, onto: readonly string[]): void {
  const dressed = onto.filter((id) => takesPicture(findObject(currentScene(), id, 'body'), picture));
  edit(ADD.label, (draft) => {
    const imageId = storePicture(draft, picture);
    const scene = plainScene(draft);
    for (const id of dressed) dress(draft.objects[id] as Body, scene.objects[imageId] as Image, picture, scene);
    if (dressed.length > 0) return dressed;
    const side = usualSize();
    const sprite = { image: imageId, size: fitted(picture, [side, side]) };
    const outlineTolerance = Number((TOLERANCE * side).toPrecision(2));
    const position = point.map((along) => Number(along.toFixed(Math.max(0, 2 - Math.floor(Math.log10(side)))))) as Vec2;
    const id = addBody(draft, { name: picture.name || undefined, position, sprite, outlineTolerance }, 'picture');
    traceSprite(draft.objects[id] as Body, scene);
    return [id];
  });
}

async function choosePicture(onto: readonly string[]): Promise<void> {
  const point = pastePoint();
  const picture = await pickPicture();
  if (picture) addPicture(picture, point, onto);
}

const inMenu = { icon: ImagePlus, menu: 'object', group: 'games' } as const;

export const pictureCommands: KindCommand[] = [
  { ...inMenu, id: 'object.picture', title: 'Add a picture…', context: 'canvas', run: () => choosePicture([]) },
  {
    ...inMenu,
    id: 'object.dress',
    title: 'Dress with a picture…',
    context: 'selection',
    enabled: () => currentSelection().some((id) => findObject(currentScene(), id, 'body')),
    run: () => choosePicture(currentSelection()),
  },
];
