import './fields.css';
import { createContext, createElement, type ReactNode, useContext } from 'react';
import { t } from '../ui/i18n';
import { Section } from '../ui/Section';
import type { Binding, Control, ControlProps } from './subject';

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

/** The basic fields, then the rest in sections that fold away. */
export function Fields({ bindings, nested, children }: FieldsProps): ReactNode {
  const choose = useContext(ControlChooser);
  const shown = bindings.filter((binding) => choose(binding) !== null);
  const inSection = (title?: string): Binding[] => shown.filter(({ field }) => field.section === title);
  const titles = [...new Set(shown.flatMap(({ field }) => field.section ?? []))];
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
