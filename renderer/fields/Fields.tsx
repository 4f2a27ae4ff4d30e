import './fields.css';
import { createContext, createElement, type ReactNode, useContext } from 'react';
import { t } from '../ui/i18n';
import { Section } from '../ui/Section';
import { MIXED, shared } from './binding';
import { type Binding, type Control, type ControlProps, inspectedAs, kindNameOf } from './subject';

/** Gives a field its control, or null if it has none. A context, since controls hold fields that hold controls. */
export const ControlChooser = createContext<(binding: Binding) => Control | null>(() => null);

export function FieldView({ binding }: ControlProps): ReactNode {
  const control = useContext(ControlChooser)(binding);
  return control && createElement(control, { binding });
}

export function FieldRows({ bindings }: { bindings: Binding[] }): ReactNode {
  return bindings.map((binding) => <FieldView key={binding.path.join()} binding={binding} />);
}

interface FieldsProps {
  bindings: Binding[];
  /** Inside a block or a card. */
  nested?: boolean;
  /** Shown between the basic fields and the folded ones. */
  children?: ReactNode;
}

/** In the order in which they are shown, each with the title of the section that it is folded into, if it is. */
function arranged(bindings: Binding[]): [Binding, string | undefined][] {
  const [first] = bindings;
  const isOwnerOfOneKind = first?.path.length === 1 && shared(first.subject, kindNameOf) !== MIXED;
  const owner = first?.subject.owners[0];
  const leads = isOwnerOfOneKind ? inspectedAs(first.subject, owner).leads?.(owner) : undefined;
  if (!leads) return bindings.map((binding) => [binding, binding.field.section]);
  const leading = leads.flatMap((key) => bindings.filter(({ field }) => field.key === key));
  const others = bindings.filter((binding) => !leading.includes(binding));
  return [
    ...leading.map((binding): [Binding, undefined] => [binding, undefined]),
    ...others.map((binding): [Binding, string] => [binding, binding.field.section ?? 'Advanced']),
  ];
}

/** The basic fields, then the rest in sections that fold away. */
export function Fields({ bindings, nested, children }: FieldsProps): ReactNode {
  const choose = useContext(ControlChooser);
  const shown = arranged(bindings.filter((binding) => choose(binding) !== null));
  const inSection = (title?: string): Binding[] =>
    shown.flatMap(([binding, section]) => (section === title ? binding : []));
  const titles = [...new Set(shown.flatMap(([, section]) => section ?? []))];
  const basic = <FieldRows bindings={inSection()} />;
  return (
    <>
      {nested || inSection().length === 0 ? basic : <div className="inspector-block">{basic}</div>}
      {children}
      {titles.map((title) => (
        <Section key={title} id={title} title={t(title)} nested={nested}>
          <FieldRows bindings={inSection(title)} />
        </Section>
      ))}
    </>
  );
}
