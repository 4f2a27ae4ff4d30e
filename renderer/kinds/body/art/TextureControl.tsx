import type { ReactNode } from 'react';
import type { Body } from '../../../../src/scene/kinds/body';
import { findObject } from '../../../../src/scene/scene';
import { findImage } from '../../../dom/images';
import { shared } from '../../../fields/binding';
import { BlockControl } from '../../../fields/controls/BlockControl';
import { type AssignImage, ImagePicker } from '../../../fields/controls/ImageControl';
import { NumberControl } from '../../../fields/controls/NumberControl';
import type { ControlProps } from '../../../fields/subject';
import { writeValue } from '../../../fields/write';
import { suitedTexture } from './pictures';

/** A texture begins with the choice of its image. */
export function TextureControl({ binding }: ControlProps): ReactNode {
  const { subject, path } = binding;
  if (shared(subject, (owner) => (owner as Body).texture !== undefined) !== false)
    return <BlockControl binding={binding} />;
  const assign: AssignImage = (owner, image, picture) => {
    const size = picture ?? findImage(findObject(subject.scene, image, 'image')?.data ?? '') ?? { width: 1, height: 1 };
    writeValue(owner, path, suitedTexture(owner as Body, image!, size), subject);
  };
  return <ImagePicker binding={binding} id={undefined} assign={assign} />;
}

/** Only a sprite can be traced. */
export function ToleranceControl({ binding }: ControlProps): ReactNode {
  return (binding.subject.owners as Body[]).every(({ sprite }) => sprite) && <NumberControl binding={binding} />;
}
