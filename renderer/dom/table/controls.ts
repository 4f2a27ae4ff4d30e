import { element } from '../element';

export function button(text: string, press: () => void, attributes: Record<string, string> = {}): HTMLButtonElement {
  const made = element('button', { type: 'button', class: 'trials-button', ...attributes }, text);
  made.addEventListener('click', press);
  return made;
}

/** Applied on Enter or on leaving it. Escape takes back what was typed. */
export function textBox(label: string, commit: (text: string) => void): HTMLInputElement {
  const input = element('input', { 'aria-label': label, spellcheck: 'false', autocomplete: 'off' });
  input.addEventListener('change', () => commit(input.value.trim()));
  input.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    input.value = input.defaultValue;
    input.blur();
  });
  return input;
}

/** What is being typed stays, unless the value beneath it has changed. */
export function showText(input: HTMLInputElement, text: string): void {
  if (input !== document.activeElement || text !== input.defaultValue) input.value = text;
  input.defaultValue = text;
}

export function picker(label: string, choose: (value: string) => void): HTMLSelectElement {
  const select = element('select', { 'aria-label': label });
  select.addEventListener('change', () => choose(select.value));
  return select;
}

export function showOptions(select: HTMLSelectElement, options: [value: string, text: string][], chosen: string): void {
  select.replaceChildren(...options.map(([value, text]) => element('option', { value }, text)));
  select.value = chosen;
}
