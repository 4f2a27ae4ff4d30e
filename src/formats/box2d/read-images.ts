// R.U.B.E.'s images become sprites. Their records are also kept as they are, for the export.
import { spriteBox } from '../../scene/kinds/body/art';
import { subtract } from '../../math/vec2';
import type { Container } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import { spriteSchema } from '../../scene/kinds/body/look';
import { LIMITS } from '../../scene/limits';
import { message } from '../../scene/message';
import type { SceneBuilder } from '../import/builder';
import { collage, isTinted, type Layer } from './collage';
import { KEPT } from './kept';
import type { Record2d } from './record';

/** A picture file that a scene names. */
export interface Picture {
  /** The name, as the scene has it. */
  file: string;
  /** A data URL. */
  data: string;
  /** In pixels. */
  width: number;
  height: number;
}

/** The share of a scene file that its pictures may fill. */
const ROOM = 0.8 * LIMITS.bytes;
/** A sprite hides its body's shapes only if it spans this share of their box, so that a tree does not hide the ground. */
const COVERING = 0.5;
/** b2dJson's number for the filter that keeps pixels sharp. */
const NEAREST = 0;

/** Marks an object that is made only to show an image, which the export has no need of. */
const SCENERY = { [KEPT]: { scenery: true } };

type Placed = Layer & { file: string; order: number };

/** Its scale is its height in metres. */
function place(record: Record2d, { file, data, width, height }: Picture): Placed | undefined {
  const [scale, aspect] = [record.number('scale', 1), record.number('aspectScale', 1)];
  const size: Layer['size'] = [Math.abs((scale * aspect * width) / height), Math.abs(scale)];
  if (!size.every((side) => side > 0 && side < Infinity)) return undefined;
  const [red = 255, green = 255, blue = 255, alpha = 255] = record.numbers('colorTint');
  return {
    file,
    data,
    size,
    center: record.vector('center'),
    angle: record.number('angle') + (scale < 0 ? Math.PI : 0),
    flipped: record.flag('flip') !== aspect < 0,
    opacity: Math.min(1, Math.max(0, (record.number('opacity', 1) * alpha) / 255)),
    tint: [red / 255, green / 255, blue / 255],
    pixelated: record.number('filter', 1) === NEAREST,
    order: record.number('renderOrder'),
  };
}

export class Images {
  /** By the number of their body, or undefined for those that stand in the world. */
  private readonly owners = new Map<number | undefined, { records: Container[]; layers: Placed[] }>();
  private readonly stored = new Map<string, string>();
  private room = ROOM;

  constructor(
    records: Record2d[],
    bodyKeys: Set<number>,
    pictures: readonly Picture[],
    private readonly builder: SceneBuilder,
  ) {
    const found = new Map(pictures.map((picture) => [picture.file, picture]));
    for (const record of records) {
      const number = record.number('body', -1);
      const key = bodyKeys.has(number) ? number : undefined;
      const owner = this.owners.get(key) ?? { records: [], layers: [] };
      this.owners.set(key, owner);
      owner.records.push(Object.fromEntries(Object.entries(record.data).filter(([name]) => !/^(id|body)$/.test(name))));
      const file = record.text('file') ?? record.place;
      const picture = found.get(file);
      const layer = picture && place(record, picture);
      if (layer) owner.layers.push(layer);
      else this.leaveOut(file);
    }
    for (const { layers } of this.owners.values()) layers.sort((a, b) => a.order - b.order);
  }

  recordsOf(key: number | undefined): Container[] {
    return this.owners.get(key)?.records ?? [];
  }

  /** Plumb paints bodies in their order, so they are added in that of their topmost images. */
  addInOrder(bodies: [number, Record2d][], addBody: (key: number, record: Record2d) => Body): void {
    const layersOf = (key: number | undefined): Placed[] => this.owners.get(key)?.layers ?? [];
    const turns = [
      ...layersOf(undefined).map((layer) => ({ layers: [layer], add: () => this.addScenery(layer) })),
      ...bodies.map(([key, record]) => ({ layers: layersOf(key), add: () => addBody(key, record) })),
    ].sort((a, b) => (a.layers.at(-1)?.order ?? 0) - (b.layers.at(-1)?.order ?? 0));
    const added = turns.map(({ add }) => add());
    turns.forEach(({ layers }, index) => layers.length > 0 && this.dress(added[index], layers));
  }

  private leaveOut(file: string): void {
    this.builder.report.add(
      (v) =>
        message(
          'Left out: images that are missing, too large, or not in or beside the folder of the scene ({{count}}): {{names}}.',
          v,
        ),
      file.replace(/.*[\\/]/, ''),
    );
  }

  private addScenery({ file, order }: Placed): Body {
    const { builder } = this;
    const identity = builder.identify(`${stemOf(file)} scenery`, 'scenery');
    return builder.add({
      ...identity,
      kind: 'body',
      motion: 'static',
      custom: { [KEPT]: { scenery: true, file, renderOrder: order } },
    });
  }

  /** The id of the image with this picture, unless the scene has no room for it. */
  private store({ data, pixelated }: Layer, name: string): string | undefined {
    const { builder, stored } = this;
    if (!stored.has(data) && data.length <= this.room) {
      this.room -= data.length;
      stored.set(
        data,
        builder.add({ ...builder.identify(`${name} image`, 'image'), kind: 'image', data, pixelated, custom: SCENERY })
          .id,
      );
    }
    return stored.get(data);
  }

  private dress(body: Body, layers: Placed[]): void {
    const isPlain = layers.length === 1 && !isTinted(layers[0]);
    const layer = isPlain ? layers[0] : collage(layers);
    const image = this.store(layer, isPlain ? stemOf(layers[0].file) : body.id);
    if (image === undefined) return layers.forEach(({ file }) => this.leaveOut(file));
    const sprite = spriteSchema.parse({ image });
    const shapes = spriteBox(body, sprite);
    const { size, center, angle, flipped, opacity } = layer;
    const area = layers.reduce((sum, { size: [width, height] }) => sum + width * height, 0);
    const showShapes = body.shapes.length > 0 && area < COVERING * shapes.size[0] * shapes.size[1];
    body.sprite = { ...sprite, size, offset: subtract(center, shapes.center), angle, flipped, opacity, showShapes };
  }
}

const stemOf = (file: string): string => file.replace(/.*[\\/]|\.\w+$/g, '');
