import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { tidy, tidyPoint } from '../../../src/math/tidy';
import { findObject } from '../../../src/scene/scene';
import { type Layer, layerSchema } from '../../../src/scene/surroundings';
import type { World } from '../../../src/scene/world';
import { findImage } from '../../dom/images';
import { currentCamera } from '../../editor/view';
import { fieldBindings, valueOf } from '../../fields/binding';
import { type AssignImage, ImageControl, ImagePicker } from '../../fields/controls/ImageControl';
import { FieldRows } from '../../fields/Fields';
import type { ControlProps } from '../../fields/subject';
import { changeOwners, showRefusal, writeValue } from '../../fields/write';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';

/** A card for each layer of the background. A new one begins with the choice of its image, and fills the view's height. */
export function LayersControl({ binding }: ControlProps): ReactNode {
  const { subject, path, field, type } = binding;
  const layers = (valueOf<Layer[]>(binding) ?? []) as Layer[];
  const add: AssignImage = (owner, image, picture) => {
    const shape = picture ??
      findImage(findObject(subject.scene, image, 'image')?.data ?? '') ?? { width: 1, height: 1 };
    const camera = currentCamera();
    const height = Number((camera.height / camera.zoom).toPrecision(2));
    const center = tidyPoint([0, Number(camera.center[1].toPrecision(2))]);
    // Each is nearer than the last, by a third of the way to the bodies.
    const parallax = Number(((2 * (layers.at(-1)?.parallax ?? -0.2) + 1) / 3).toFixed(2));
    const layer = layerSchema.parse({
      image,
      parallax,
      center,
      width: tidy((height * shape.width) / shape.height),
      height,
    });
    (owner as World).background!.layers = [...layers, layer];
  };
  const remove = (index: number): void =>
    showRefusal(
      changeOwners(subject, field.label, (owner) =>
        writeValue(owner, layers.length === 1 ? path : [...path, index], undefined, subject),
      ),
    );
  const hasRoom = type.type === 'list' && layers.length < (type.max ?? Infinity);
  return (
    <>
      {layers.map((_, index) => {
        const [image, ...others] = fieldBindings(subject, [...path, index]);
        const title = t('Parallax layer {{number}}', { number: index + 1 });
        return (
          <div key={index} className="card" role="group" aria-label={title}>
            <Row label={title}>
              <IconButton
                small
                icon={Minus}
                label={t('Remove {{item}}', { item: title })}
                onClick={() => remove(index)}
              />
            </Row>
            <ImageControl binding={image} />
            <FieldRows bindings={others} />
          </div>
        );
      })}
      {hasRoom && <ImagePicker binding={{ ...binding, label: t('Add a layer') }} id={undefined} assign={add} />}
    </>
  );
}
