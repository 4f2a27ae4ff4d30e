// Sprites as R.U.B.E.'s images, which name picture files beside the scene.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { toWorld } from '../../math/vec2';
import { type Container, isBlock } from '../../scene/field-path';
import { isImageData } from '../../scene/image-data';
import type { Body } from '../../scene/kinds/body';
import { spriteBox } from '../../scene/kinds/body/art';
import type { Sprite } from '../../scene/kinds/body/look';
import type { Image } from '../../scene/kinds/image';
import { message } from '../../scene/message';
import { findObject, objectsOfKind, type Scene } from '../../scene/scene';
import { pictureHeader } from '../import/picture';
import type { Report } from '../report';
import { type Custom, keptIn, listIn } from './kept';
import { isScenery } from './lower';
import { vector } from './write-custom';

export interface PictureFile {
  /** Within the folder `images`, beside the scene. */
  name: string;
  bytes: Uint8Array;
}

/** Makes a PNG, as a data URL, of one cell of an image. Only a host that can decode pictures has one. */
export type Still = (image: Image, cell: number) => string | undefined;

type Written = PictureFile & { aspect: number };

/** FNV-1a. A file is named by what it holds, so that an export never has to write over another picture. */
function digest(bytes: Uint8Array): string {
  const hash = bytes.reduce((so, byte) => Math.imul(so ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

const keptRecords = (custom: Custom): Container[] => listIn(keptIn(custom), 'image').filter(isBlock);

export class ImageWriter {
  readonly records: Container[] = [];
  /** The ids of the images that have a file. */
  readonly filed = new Set<string>();
  private readonly written = new Map<string, Written | undefined>();

  /** `bodies` are those of the file, in its order. */
  constructor(
    private readonly scene: Scene,
    bodies: readonly Body[],
    private readonly report: Report,
    private readonly still?: Still,
  ) {
    const indices = new Map(bodies.map(({ id }, index) => [id, index]));
    const all = objectsOfKind(scene, 'body');
    // An image in the world whose picture was found has become a body, which is written in its stead.
    const shown = new Set(
      all.filter((body) => isScenery(body) && this.pictureOf(body)).map(({ custom }) => keptIn(custom).file),
    );
    this.keep(
      keptRecords(scene.world.custom).filter(({ file }) => !shown.has(file)),
      -1,
      'world',
    );
    all.forEach((body, order) => this.addBody(body, indices.get(body.id) ?? -1, order));
  }

  get files(): PictureFile[] {
    return [...this.written.values()].flatMap((file) => (file ? { name: file.name, bytes: file.bytes } : []));
  }

  private keep(records: Container[], body: number, owner: string): void {
    if (records.length === 0) return;
    this.report.add(
      (v) => message('Images are written as they were imported, without changes made here ({{count}}): {{names}}.', v),
      owner,
    );
    this.records.push(...records.map((record) => ({ ...record, body })));
  }

  private fileOf(image: Image, cell: number): Written | undefined {
    const key = `${image.id} ${cell}`;
    if (this.written.has(key)) return this.written.get(key);
    // The loaders know neither sprite sheets nor SVG.
    const isSvg = image.data.startsWith('data:image/svg');
    // An import joined several images into this one. A game may know each by name, so their records are kept instead.
    if (isSvg && keptIn(image.custom).scenery) return undefined;
    const isPlain = image.columns * image.rows === 1 && !isSvg;
    const data = (isPlain ? image.data : this.still?.(image, cell)) ?? '';
    const bytes = isImageData(data) ? decoded(data) : undefined;
    const header = bytes && pictureHeader(bytes);
    const stem = image.id.replace(/[^\w-]/g, '').slice(0, 40) || 'image';
    const file = header && {
      name: `${stem}-${digest(bytes)}.${header.type.slice('image/'.length)}`,
      bytes,
      aspect: header.width / header.height,
    };
    this.written.set(key, file);
    if (file) this.filed.add(image.id);
    return file;
  }

  private pictureOf({ sprite }: Body): [Image, Written] | undefined {
    const image = findObject(this.scene, sprite?.image, 'image');
    const file = image && this.fileOf(image, sprite?.frames?.[0] ?? 0);
    return file && [image, file];
  }

  private addBody(body: Body, index: number, order: number): void {
    const { sprite, id } = body;
    const kept = keptRecords(body.custom);
    const [image, file] = this.pictureOf(body) ?? [];
    if (!sprite || !image || !file) {
      if (sprite && kept.length === 0 && !isScenery(body))
        this.report.add(
          (v) =>
            message(
              'Left out: sprites that are missing, or are sheets or SVG, which only the editor can export ({{count}}): {{names}}.',
              v,
            ),
          id,
        );
      return this.keep(kept, index, id);
    }
    if (image.columns * image.rows > 1 || sprite.clipped || sprite.upright || sprite.facing !== 'none')
      this.report.add(
        (v) =>
          message(
            'Approximated: sprites, as whole, still pictures that turn with their bodies ({{count}}): {{names}}.',
            v,
          ),
        id,
      );
    const base = kept.length === 1 ? kept[0] : { name: id };
    const { colorTint: _tint, ...rest } = base as Container;
    const renderOrder = kept.length === 1 ? kept[0].renderOrder : (keptIn(body.custom).renderOrder ?? order);
    this.records.push({
      ...rest,
      ...placement(body, sprite, file, index < 0),
      renderOrder,
      filter: image.pixelated ? 0 : 1,
      body: index,
    });
  }
}

function decoded(data: string): Uint8Array | undefined {
  try {
    return fromBase64(data.slice(data.indexOf(',') + 1).replace(/\s/g, ''));
  } catch {
    return undefined;
  }
}

/** Its scale is its height in metres. Some loaders go by the corners, and others by the arrays for OpenGL. */
function placement(body: Body, sprite: Sprite, file: Written, isInWorld: boolean): Container {
  const { center, size } = spriteBox(body, sprite);
  const pose = isInWorld
    ? { position: toWorld(body, center), angle: body.angle + sprite.angle }
    : { position: center, angle: sprite.angle };
  const [x, y] = [(sprite.flipped ? -size[0] : size[0]) / 2, size[1] / 2];
  const corners = [toWorld(pose, [-x, -y]), toWorld(pose, [x, -y]), toWorld(pose, [x, y]), toWorld(pose, [-x, y])];
  return {
    file: `images/${file.name}`,
    center: vector(pose.position),
    angle: pose.angle,
    scale: size[1],
    aspectScale: size[0] / size[1] / file.aspect || 1,
    flip: sprite.flipped,
    opacity: sprite.opacity,
    corners: { x: corners.map((corner) => corner[0]), y: corners.map((corner) => corner[1]) },
    glDrawElements: [0, 1, 2, 2, 3, 0],
    glTexCoordPointer: [0, 0, 1, 0, 1, 1, 0, 1],
    glVertexPointer: corners.flat(),
  };
}
