import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueAt } from '../../../../src/scene/field-path';
import type { Body } from '../../../../src/scene/kinds/body';
import { optionTitle } from '../../../../src/scene/option-titles';
import type { Shape } from '../../../../src/scene/shape';
import { fieldBindings, helpOf, MIXED, shared } from '../../../fields/binding';
import { MixedRow } from '../../../fields/controls/basic';
import { replaceBlock } from '../../../fields/controls/BlockControl';
import { FieldRows, Fields } from '../../../fields/Fields';
import type { Binding, ControlProps } from '../../../fields/subject';
import { changeOwners, showRefusal, writeValue } from '../../../fields/write';
import { IconButton } from '../../../ui/Button';
import { t } from '../../../ui/i18n';
import { Menu } from '../../../ui/Menu';
import { Row } from '../../../ui/Row';
import { Section } from '../../../ui/Section';
import { Select } from '../../../ui/Select';
import { convertShape, SHAPE_TYPES, shapeBeside } from './shapes';

/** A body traced from a drawing may have hundreds of shapes. Beyond this many, each starts folded. */
const MAX_OPEN = 3;

function changeBodies({ subject }: Binding, label: string, apply: (body: Body) => void): void {
  showRefusal(changeOwners(subject, label, (owner) => apply(owner as Body)));
}

function shapeFields({ subject }: Binding, index: number): Binding[] {
  return fieldBindings(subject, ['shapes', index]).filter(({ field }) => field.key !== 'type');
}

function TypeSelect({ binding, index }: ControlProps & { index: number }): ReactNode {
  const type = shared(binding.subject, (owner) => (owner as Body).shapes[index].type);
  const convert = (next: Shape['type']): void =>
    changeBodies(binding, 'Shape', (body) =>
      replaceBlock(body, ['shapes', index], convertShape(body.shapes[index], next)),
    );
  return (
    <Select
      label={t('Shape')}
      value={type === MIXED ? undefined : type}
      placeholder={t('Mixed')}
      options={SHAPE_TYPES.map((value) => ({ value, label: t(optionTitle(value)) }))}
      onChange={convert}
    />
  );
}

function AddShape({ binding }: ControlProps): ReactNode {
  const add = (type: Shape['type']): void =>
    changeBodies(binding, 'Add a shape', (body) => void body.shapes.push(shapeBeside(body.shapes, type)));
  return (
    <Menu
      align="end"
      entries={() => SHAPE_TYPES.map((type) => ({ label: t(optionTitle(type)), run: () => add(type) }))}
    >
      <IconButton small icon={Plus} label={t('Add a shape')} />
    </Menu>
  );
}

function RemoveShape({ binding, index }: ControlProps & { index: number }): ReactNode {
  const remove = (): void =>
    changeBodies(binding, 'Remove a shape', (body) => writeValue(body, ['shapes', index], undefined, binding.subject));
  return <IconButton small icon={Minus} label={t('Remove shape {{number}}', { number: index + 1 })} onClick={remove} />;
}

/** The sizes of a body's only shape stand among the body's own fields. A compound body has a card for each shape. */
export function ShapesControl({ binding }: ControlProps): ReactNode {
  const count = shared(binding.subject, (owner) => (valueAt(owner, binding.path) as Shape[]).length);
  if (count === MIXED) return <MixedRow binding={binding} />;
  if (count === 1) {
    return (
      <>
        <Row label={t('Shape')}>
          <TypeSelect binding={binding} index={0} />
          <AddShape binding={binding} />
          <RemoveShape binding={binding} index={0} />
        </Row>
        <FieldRows bindings={shapeFields(binding, 0).filter(({ field }) => !field.section)} />
      </>
    );
  }
  return (
    <>
      <Row label={binding.label} help={helpOf(binding)}>
        <span className="muted row-note">{count === 0 ? t('Point mass') : count}</span>
        <AddShape binding={binding} />
      </Row>
      {Array.from({ length: count }, (_, index) => {
        const title = t('Shape {{number}}', { number: index + 1 });
        return (
          <div key={index} className="card" role="group" aria-label={title}>
            <Section
              nested
              id={`Shape ${index + 1}`}
              title={title}
              startsOpen={count <= MAX_OPEN}
              actions={<RemoveShape binding={binding} index={index} />}
            >
              <ShapeCard binding={binding} index={index} />
            </Section>
          </div>
        );
      })}
    </>
  );
}

function ShapeCard({ binding, index }: ControlProps & { index: number }): ReactNode {
  return (
    <>
      <Row label={t('Shape')}>
        <TypeSelect binding={binding} index={index} />
      </Row>
      <Fields nested bindings={shapeFields(binding, index)} />
    </>
  );
}

/** The rest of an only shape's fields, out of the way. */
export function OnlyShapeSection({ subject }: Pick<Binding, 'subject'>): ReactNode {
  if (!subject.owners.every((owner) => 'shapes' in owner && owner.shapes.length === 1)) return null;
  const bindings = fieldBindings(subject, ['shapes', 0]).filter(({ field }) => field.section);
  return (
    <Section id="Shape" title={t('Shape details')}>
      <Fields nested bindings={bindings} />
    </Section>
  );
}
