import { ChevronDown, ChevronRight, Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { lerp, type Vec2 } from '../../../src/math/vec2';
import { cloneData, formatPath, valueAt } from '../../../src/scene/field-path';
import { Button, IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { shownUnit } from '../../ui/numbers';
import { Row } from '../../ui/Row';
import { helpOf, itemBinding, MIXED, shared } from '../binding';
import { FieldView } from '../Fields';
import { initialValue } from '../initial';
import { type Binding, type ControlProps, inspectedAs } from '../subject';
import { changeOwners, showRefusal, writeValue } from '../write';
import { MixedRow } from './basic';
import { isVector, VectorInputs } from './NumberControl';

const PAGE = 24;

function addItem({ subject, path, type, field }: Binding): string | undefined {
  if (type.type !== 'list') return undefined;
  return changeOwners(subject, field.label, (owner) => {
    const items = (valueAt(owner, path) ?? []) as unknown[];
    let item = initialValue(subject.scene, type.item, field);
    if (isVector(type.item) && field.unit === 'm' && items.length > 1) {
      // Halfway back to the first point leaves a closed outline as it was.
      item = lerp(items.at(-1) as Vec2, items[0] as Vec2, 0.5);
    }
    const index = items.length;
    writeValue(owner, [...path, index], cloneData(item), subject);
    inspectedAs(subject, owner).afterSplice?.(owner, formatPath(path), index, 'added');
  });
}

function removeItem({ subject, path, field }: Binding, index: number): string | undefined {
  return changeOwners(subject, field.label, (owner) => {
    const isLast = (valueAt(owner, path) as unknown[]).length === 1;
    writeValue(owner, isLast && field.optional ? path : [...path, index], undefined, subject);
    inspectedAs(subject, owner).afterSplice?.(owner, formatPath(path), index, 'removed');
  });
}

/** A list, or a tuple that is no vector. Lists of points start folded, since the canvas is the place to edit them. */
export function ListControl({ binding }: ControlProps): ReactNode {
  const { subject, path, type, field, label } = binding;
  const isGeometry = type.type === 'list' && (isVector(type.item) || type.item.type === 'list');
  const [limit, setLimit] = useState(isGeometry ? 0 : PAGE);
  const length = shared(subject, (owner) => (valueAt(owner, path) as unknown[] | undefined)?.length ?? 0);
  if (length === MIXED || (type.type !== 'list' && type.type !== 'tuple')) return <MixedRow binding={binding} />;
  const { min = 0, max = Infinity } = type.type === 'list' ? type : { min: length, max: length };

  const items = Array.from({ length: Math.min(length, limit) }, (_, index) =>
    itemBinding(binding, index, type.type === 'list' ? type.item : type.items[index], `${label} ${index + 1}`),
  );
  const add = (): void => {
    showRefusal(addItem(binding));
    setLimit(Math.max(limit, PAGE));
  };
  return (
    <div role="group" aria-label={label}>
      <Row label={label} unit={shownUnit(field.unit)} help={helpOf(binding)}>
        {length === 0 ? (
          <em className="muted row-note">{t('None')}</em>
        ) : (
          <button
            type="button"
            className="list-toggle"
            aria-expanded={limit > 0}
            aria-label={`${label}: ${length}`}
            onClick={() => setLimit(limit > 0 ? 0 : PAGE)}
          >
            {limit > 0 ? <ChevronDown size={12} /> : <ChevronRight size={12} />}
            {length}
          </button>
        )}
        {length < max && <IconButton small icon={Plus} label={t('Add to {{list}}', { list: label })} onClick={add} />}
      </Row>
      {items.map((item, index) => (
        <div key={index} className="list-item">
          {isVector(item.type) ? (
            <div className="row-controls">
              <span className="list-index">{index + 1}</span>
              <VectorInputs binding={item} />
            </div>
          ) : (
            <FieldView binding={item} />
          )}
          {length > min && (
            <IconButton
              small
              icon={Minus}
              label={t('Remove {{item}}', { item: item.label })}
              onClick={() => showRefusal(removeItem(binding, index))}
            />
          )}
        </div>
      ))}
      {limit > 0 && length > limit && (
        <Button variant="quiet" onClick={() => setLimit(limit * 2)}>
          {t('Show more')}
        </Button>
      )}
    </div>
  );
}
