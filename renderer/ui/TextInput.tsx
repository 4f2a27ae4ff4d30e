import {
  type KeyboardEvent,
  type MouseEventHandler,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useTyping } from './typing';

export interface TextInputProps {
  /** Its accessible name, already translated. */
  label: string;
  value: string;
  /** What it holds while it has the focus, if that differs: a number in full, or its formula. */
  editValue?: string;
  placeholder?: string;
  /** Called on Enter or on leaving, and only if the text was changed. Returns the reason if it refuses the text. */
  onCommit: (text: string) => string | undefined | void;
  /** Called when the focus leaves, whether or not anything changed. */
  onDone?: () => void;
  /** The up and down arrows: ±1, times ten with Shift and a tenth with Alt. */
  onStep?: (steps: number) => void;
  /** What is wrong with the value as it stands. */
  problem?: string;
  before?: ReactNode;
  after?: ReactNode;
  autoFocus?: boolean;
  className?: string;
  onContextMenu?: MouseEventHandler;
}

/** A line of text that is applied as a whole. A refused text stays, with the reason, until it is corrected or escaped. */
export function TextInput(props: TextInputProps): ReactNode {
  const { label, value, editValue = value, onCommit, onStep, className = '' } = props;
  const input = useRef<HTMLInputElement>(null);
  const errorId = useId();
  const [focused, setFocused] = useState(false);
  const [typed, setTyped] = useState<{ text: string; error?: string }>();
  // What was typed is applied by the handler of the moment it was typed: a click that changes the selection comes
  // before the blur, and may even remove this input.
  const pending = useRef<() => boolean>(undefined);

  const commit = (): boolean => pending.current?.() ?? true;
  const discard = (): void => {
    pending.current = undefined;
    setTyped(undefined);
  };
  const type = (text: string): void => {
    setTyped({ text });
    pending.current = () => {
      pending.current = undefined;
      const error = text === editValue ? undefined : onCommit(text);
      setTyped(error ? { text, error } : undefined);
      return !error;
    };
  };

  useTyping(typed && typed.text !== editValue ? { label, text: typed.text, finish: commit, discard } : undefined);
  useLayoutEffect(() => () => queueMicrotask(() => pending.current?.()), []);
  useLayoutEffect(() => {
    if (focused && !pending.current) input.current?.select();
  }, [focused]);

  // A refused text gives way when the value changes by other means, such as undo.
  const [lastValue, setLastValue] = useState(editValue);
  if (lastValue !== editValue) {
    setLastValue(editValue);
    if (typed?.error) setTyped(undefined);
  }

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && !typed?.error && commit()) event.currentTarget.blur();
    if (event.key === 'Escape') {
      discard();
      event.currentTarget.blur();
    }
    if (onStep && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault();
      if (typed) commit();
      else onStep((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1));
    }
  };

  const error = typed ? typed.error : props.problem;
  return (
    <>
      <label className={`input ${error ? 'invalid' : ''} ${className}`} onContextMenu={props.onContextMenu}>
        {props.before}
        <input
          ref={input}
          aria-label={label}
          aria-invalid={error !== undefined}
          aria-describedby={error ? errorId : undefined}
          value={typed?.text ?? (focused ? editValue : value)}
          placeholder={props.placeholder}
          autoFocus={props.autoFocus}
          spellCheck={false}
          autoComplete="off"
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          onFocus={() => setFocused(true)}
          onBlur={() => {
            setFocused(false);
            if (commit()) props.onDone?.();
          }}
        />
        {props.after}
      </label>
      {error && (
        <p id={errorId} className="input-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
