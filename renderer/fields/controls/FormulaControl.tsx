import { type ReactNode, useState } from 'react';
import { checkFormula, type FormulaError, splitTemplate } from '../../../src/scene/formula';
import { checkingScope } from '../../../src/scene/formula/live-names';
import { quantitiesOf } from '../../../src/sim/measure/quantities';
import { t, translateMessage } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { TextInput } from '../../ui/TextInput';
import { helpOf, MIXED, valueOf } from '../binding';
import type { Binding, ControlProps } from '../subject';
import { setValue } from '../write';

interface Mistake {
  formula: string;
  error: FormulaError;
}

function mistakeIn(text: string, { subject, path, field }: Binding): Mistake | undefined {
  const { scene, owners } = subject;
  const scope = checkingScope(scene, owners[0], path, (id) => quantitiesOf(scene, id).map(({ name }) => name));
  const formulas = field.control === 'template' ? splitTemplate(text).filter((_, place) => place % 2 === 1) : [text];
  for (const formula of formulas) {
    const error = checkFormula(formula, scope);
    if (error) return { formula, error };
  }
  return undefined;
}

/** The formula again, with the character at fault marked. */
function MarkedMistake({ formula, error: { span } }: Mistake): ReactNode {
  return (
    <code className="formula-mistake" aria-hidden>
      {formula.slice(0, span.start)}
      <mark>{formula.slice(span.start, span.end) || ' '}</mark>
      {formula.slice(span.end)}
    </code>
  );
}

/** A box for a formula, or for text with formulas in braces. A wrong one is refused. */
export function FormulaInput({ binding, placeholder }: ControlProps & { placeholder?: string }): ReactNode {
  const { field, label } = binding;
  const value = valueOf<string>(binding);
  const [refused, setRefused] = useState<Mistake>();
  const commit = (text: string): string | undefined => {
    const isLeftOut = field.optional && text.trim() === '';
    const mistake = isLeftOut ? undefined : mistakeIn(text, binding);
    setRefused(mistake);
    return mistake ? translateMessage(mistake.error.problem) : setValue(binding, isLeftOut ? undefined : text);
  };
  // A formula that was right goes wrong when something that it names is deleted.
  const standing = typeof value === 'string' ? mistakeIn(value, binding) : undefined;
  const shown = refused ?? standing;
  return (
    <>
      <TextInput
        label={label}
        className={field.control === 'formula' ? 'formula-text' : undefined}
        value={typeof value === 'string' ? value : ''}
        placeholder={value === MIXED ? t('Mixed') : placeholder}
        problem={standing && translateMessage(standing.error.problem)}
        onCommit={commit}
      />
      {shown && <MarkedMistake {...shown} />}
    </>
  );
}

export function FormulaControl({ binding }: ControlProps): ReactNode {
  return (
    <Row label={binding.label} unit={binding.field.unit} help={helpOf(binding)}>
      <FormulaInput binding={binding} placeholder={binding.field.optional ? t('None') : undefined} />
    </Row>
  );
}
