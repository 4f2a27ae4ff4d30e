import type { PointerEvent, MouseEventHandler, ReactNode } from 'react';
import { evaluateFormula, FormulaError } from '../../src/scene/formula';
import { t, translateMessage } from './i18n';
import { addSteps, formatNumber, fromShown, normalizeNumberText, shownUnit, stepFor, toShown } from './numbers';
import { Row } from './Row';
import { type Gesture, scrub } from './scrub';
import { TextInput } from './TextInput';

export interface NumberProps {
  /** Already translated. */
  label: string;
  /** In SI. Undefined when it is left out or mixed. */
  value: number | undefined;
  /** In SI; `rad` is shown and typed in degrees. */
  unit?: string;
  /** The value in effect while this one is left out. */
  fallback?: number;
  placeholder?: string;
  /** It stands for several different values, so there is none to scrub from. */
  mixed?: boolean;
  min?: number;
  max?: number;
  /** The value must be greater than this. */
  above?: number;
  below?: number;
  integer?: boolean;
  /** Returns the reason if it refuses the value. */
  onChange: (value: number) => string | undefined | void;
  /** Lets the field be emptied. */
  onClear?: () => string | undefined | void;
  /** Brackets the changes of one scrub, so that they can be one undo step. */
  gesture?: Gesture;
  /** A letter inside the box, which scrubs as a label does. */
  prefix?: string;
  hideUnit?: boolean;
  onContextMenu?: MouseEventHandler;
  /** The formula that the value comes from, shown while the box has the focus. */
  formula?: string;
  /** Why that formula gives no value now. */
  formulaProblem?: string;
  /** Offered the text first. If it is a formula of the scene's variables, returns how that went. */
  onFormula?: (text: string) => { refusal: string | undefined } | undefined;
}

function outOfRange(value: number, { min, max, above, below, integer, unit }: NumberProps): string | undefined {
  const shown = (limit: number): string => formatNumber(toShown(limit, unit));
  if (!Number.isFinite(value)) return t('That is not a finite number.');
  if (integer && !Number.isInteger(value)) return t('Enter a whole number.');
  if (above !== undefined && value <= above) return t('Must be more than {{limit}}.', { limit: shown(above) });
  if (below !== undefined && value >= below) return t('Must be less than {{limit}}.', { limit: shown(below) });
  if (min !== undefined && value < min) return t('Must be at least {{limit}}.', { limit: shown(min) });
  if (max !== undefined && value > max) return t('Must be at most {{limit}}.', { limit: shown(max) });
  return undefined;
}

/** Changes the value by a number of steps from where it stood when these props were made. */
function stepBy(steps: number, props: NumberProps): void {
  if (props.mixed) return;
  const { unit, integer, min = -Infinity, max = Infinity } = props;
  const start = toShown(props.value ?? props.fallback ?? 0, unit);
  const stepped = fromShown(addSteps(start, steps, stepFor(start, unit, integer)), unit);
  const value = Math.min(max, Math.max(min, integer ? Math.round(stepped) : stepped));
  if (!outOfRange(value, props)) props.onChange(value);
}

function scrubbing(props: NumberProps): {
  onPointerDown: (event: PointerEvent<HTMLElement>) => void;
  'data-scrub': '';
} {
  return { onPointerDown: (event) => scrub(event, (steps) => stepBy(steps, props), props.gesture), 'data-scrub': '' };
}

/** A longer number makes the two boxes of a vector take a line each. */
const MAX_NARROW_CHARACTERS = 8;

/** The box alone. */
export function NumberInput(props: NumberProps): ReactNode {
  const { value, unit, fallback, prefix, formula, onClear } = props;
  // A box with a prefix is one of two in its row, and has less room.
  const brief = (number: number): string => {
    const shown = toShown(number, unit);
    return formatNumber(shown, Math.abs(shown) >= 1e7 ? 6 : prefix ? 4 : 5);
  };
  const isWide = prefix !== undefined && brief(value ?? fallback ?? 0).length > MAX_NARROW_CHARACTERS;
  const commit = (typed: string): string | undefined | void => {
    const text = normalizeNumberText(typed, unit);
    if (text === '') return onClear ? onClear() : t('Enter a number.');
    if (unit && /^[-+]?[\d.,]+ +\p{L}+$/u.test(text))
      return t('Enter a number in {{unit}}, or a formula with *.', { unit: shownUnit(unit)! });
    try {
      const asFormula = props.onFormula?.(text);
      if (asFormula) return asFormula.refusal;
      const next = fromShown(evaluateFormula(text), unit);
      return outOfRange(next, props) ?? props.onChange(next);
    } catch (error) {
      if (error instanceof FormulaError) return translateMessage(error.problem);
      throw error;
    }
  };
  return (
    <TextInput
      className={`number ${formula === undefined ? '' : 'formula'} ${isWide ? 'wide' : ''}`}
      problem={props.formulaProblem}
      label={props.label}
      value={value === undefined ? '' : brief(value)}
      editValue={formula ?? (value === undefined ? '' : String(toShown(value, unit)))}
      placeholder={fallback === undefined ? props.placeholder : brief(fallback)}
      onCommit={commit}
      onContextMenu={props.onContextMenu}
      onStep={(steps) => stepBy(steps, props)}
      before={
        prefix && (
          <span className="input-prefix" {...scrubbing(props)}>
            {prefix}
          </span>
        )
      }
      after={
        <>
          {formula !== undefined && !prefix && (
            <span className="input-badge" title={formula}>
              ƒ
            </span>
          )}
          {unit && !props.hideUnit && <span className="input-unit">{shownUnit(unit)}</span>}
        </>
      }
    />
  );
}

/** A row whose label scrubs the value. */
export function NumberField({
  help,
  children,
  ...props
}: NumberProps & { help?: string; children?: ReactNode }): ReactNode {
  return (
    <Row label={props.label} help={help} labelProps={scrubbing(props)}>
      <NumberInput {...props} />
      {children}
    </Row>
  );
}
