import type { ReactNode } from 'react';
import { spriteSchema } from '../../../../src/scene/kinds/body/look';
import { shared } from '../../../fields/binding';
import { BlockControl } from '../../../fields/controls/BlockControl';
import { type AssignImage, ImagePicker } from '../../../fields/controls/ImageControl';
import type { ControlProps } from '../../../fields/subject';
import { writeValue } from '../../../fields/write';

/** A sprite begins with the choice of its image. */
export function SpriteControl({ binding }: ControlProps): ReactNode {
  const { subject, path } = binding;
  if (shared(subject, (owner) => 'sprite' in owner && owner.sprite !== undefined) !== false)
    return <BlockControl binding={binding} />;
  const assign: AssignImage = (owner, image) => writeValue(owner, path, spriteSchema.parse({ image }), subject);
  return <ImagePicker binding={binding} id={undefined} assign={assign} />;
}
