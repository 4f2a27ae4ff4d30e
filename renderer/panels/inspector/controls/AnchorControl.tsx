import type { ReactNode } from 'react';
import { toLocal } from '../../../../src/math/vec2';
import type { Anchor } from '../../../../src/scene/anchor';
import { valueAt } from '../../../../src/scene/field-path';
import { bodyContains } from '../../../../src/scene/kinds/body/geometry';
import { anchorPoint } from '../../../../src/scene/layout';
import type { Owner } from '../../../../src/scene/references';
import type { Scene } from '../../../../src/scene/scene';
import { t } from '../../../ui/i18n';
import { Row } from '../../../ui/Row';
import { type Binding, type ControlProps, fieldBindings, kindOf, MIXED, shared } from '../binding';
import { FieldRows } from '../Fields';
import { showRefusal, updateValue } from '../write';
import { ObjectPicker } from './ReferenceControl';

const jointType = (owner: Owner): string => ('kind' in owner && owner.kind === 'joint' ? owner.type : '');

/** The end on another object. It stays where it is if it can, and a pivot always does. */
function reattached(scene: Scene, anchor: Anchor, id: string | undefined, isPivot: boolean): Anchor {
  const point = anchorPoint(scene, anchor);
  const target = id === undefined ? undefined : scene.objects[id];
  if (!target) return { point };
  if (target.kind === 'rope') return { object: id, at: 1 };
  if (target.kind === 'cloth') return { object: id, at: [0.5, 1] };
  const stays = target.kind === 'body' && (isPivot || bodyContains(target, point));
  return stays ? { object: id, point: toLocal(target, point) } : { object: id };
}

/** The fields that mean something for an end on this kind of thing. */
function usefulFields(binding: Binding, targetKind: string): Binding[] {
  const isRope = binding.subject.owners.every((owner) => kindOf(owner) === 'rope');
  return fieldBindings(binding.subject, binding.path).flatMap((inner) => {
    const { type, field } = inner;
    if (field.key === 'point') return targetKind === 'world' || targetKind === 'body' ? inner : [];
    if (field.key === 'free') return isRope && targetKind === 'world' ? inner : [];
    if (field.key !== 'at' || type.type !== 'either' || !['rope', 'cloth'].includes(targetKind)) return [];
    return { ...inner, type: type.options[targetKind === 'rope' ? 0 : 1], field: { ...field, optional: false } };
  });
}

export function AnchorControl({ binding }: ControlProps): ReactNode {
  const { subject, path, label } = binding;
  const { scene, owners } = subject;
  const targetOf = (owner: Owner): string | undefined => (valueAt(owner, path) as Anchor | undefined)?.object;
  const targetKind = shared(subject, (owner): string => scene.objects[targetOf(owner) ?? '']?.kind ?? 'world');
  const isTrack = path[0] === 'a' && owners.some((owner) => jointType(owner) === 'rail');
  const attach = (id: string | undefined): string | undefined =>
    updateValue<Anchor>(binding, (anchor, owner) =>
      anchor.object === id
        ? anchor
        : reattached(scene, anchor, id, ['hinge', 'weld', 'wheel'].includes(jointType(owner))),
    );
  return (
    <div role="group" aria-label={label}>
      <Row label={label}>
        <ObjectPicker
          scene={scene}
          label={label}
          kinds={isTrack ? ['path'] : ['body', 'rope', 'cloth']}
          value={shared(subject, targetOf)}
          none={isTrack ? undefined : t('World')}
          except={owners}
          onChange={(id) => showRefusal(attach(id))}
        />
      </Row>
      <div className="indented">
        {targetKind !== MIXED && <FieldRows bindings={usefulFields(binding, targetKind)} />}
      </div>
    </div>
  );
}
