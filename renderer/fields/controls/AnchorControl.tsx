import type { ReactNode } from 'react';
import type { Anchor } from '../../../src/scene/anchor';
import { valueAt } from '../../../src/scene/field-path';
import { type Kind, KIND_NAMES } from '../../../src/scene/kinds';
import { anchorPoint } from '../../../src/scene/layout';
import type { Owner } from '../../../src/scene/references';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { fieldBindings, MIXED, shared } from '../binding';
import { FieldRows } from '../Fields';
import { type Binding, type ControlProps, type EndRules, inspectedAs, type Subject } from '../subject';
import { showRefusal, updateValue } from '../write';
import { ObjectPicker } from './ReferenceControl';

/** The end on another object, or in the world. */
function reattached({ scene, kinds }: Subject, anchor: Anchor, id: string | undefined, isPivot = false): Anchor {
  const point = anchorPoint(scene, anchor);
  const target = id === undefined ? undefined : scene.objects[id];
  return target ? { object: id, ...kinds[target.kind].grip?.start(target, point, isPivot) } : { point };
}

/** The fields that mean something for an end on this kind of thing. */
function usefulFields({ subject, path }: Binding, targetKind: Kind | 'world', mayBeFree: boolean): Binding[] {
  const fields = fieldBindings(subject, path);
  if (targetKind === 'world')
    return fields.filter(({ field }) => field.key === 'point' || (field.key === 'free' && mayBeFree));
  const { grip } = subject.kinds[targetKind];
  return fields
    .filter(({ field }) => field.key === grip?.field)
    .map((inner) => {
      const { type, field } = inner;
      if (type.type !== 'either' || grip?.option === undefined) return inner;
      return { ...inner, type: type.options[grip.option], field: { ...field, optional: false } };
    });
}

export function AnchorControl({ binding }: ControlProps): ReactNode {
  const { subject, path, label } = binding;
  const { scene, owners } = subject;
  const targetOf = (owner: Owner): string | undefined => (valueAt(owner, path) as Anchor | undefined)?.object;
  const targetKind = shared(subject, (owner): Kind | 'world' => scene.objects[targetOf(owner) ?? '']?.kind ?? 'world');
  const rulesOf = (owner: Owner): EndRules => inspectedAs(subject, owner).end?.(owner, String(path[0])) ?? {};
  const track = owners.map(rulesOf).find((rules) => rules.track)?.track;
  const mayBeFree = owners.every((owner) => rulesOf(owner).mayBeFree);
  const attach = (id: string | undefined): string | undefined =>
    updateValue<Anchor>(binding, (anchor, owner) =>
      anchor.object === id ? anchor : reattached(subject, anchor, id, rulesOf(owner).isPivot),
    );
  return (
    <div role="group" aria-label={label}>
      <Row label={label}>
        <ObjectPicker
          subject={subject}
          label={label}
          kinds={track ? [track] : KIND_NAMES.filter((kind) => subject.kinds[kind].grip)}
          value={shared(subject, targetOf)}
          none={track ? undefined : t('World')}
          except={owners}
          onChange={(id) => showRefusal(attach(id))}
        />
      </Row>
      <div className="indented">
        {targetKind !== MIXED && <FieldRows bindings={usefulFields(binding, targetKind, mayBeFree)} />}
      </div>
    </div>
  );
}
