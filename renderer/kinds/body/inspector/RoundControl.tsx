import type { ReactNode } from 'react';
import type { Body } from '../../../../src/scene/kinds/body';
import { roundShape } from '../../../../src/scene/mass';
import { ChoiceControl } from '../../../fields/controls/basic';
import type { ControlProps } from '../../../fields/subject';

/** Only a circle can stand for a hoop or a sphere. Any other body that says so keeps the field, to be put right. */
export function RoundControl({ binding }: ControlProps): ReactNode {
  const bodies = binding.subject.owners as Body[];
  const applies = bodies.every((body) => roundShape(body)) || bodies.some(({ inertiaOf }) => inertiaOf);
  return applies && <ChoiceControl binding={binding} />;
}
