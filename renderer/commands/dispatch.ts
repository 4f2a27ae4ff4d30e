import type { Command } from './command';
import { chordsOf, normalizeKeys } from './keys';
import { allCommands, isEnabled, runCommand } from './registry';

/** Returns true if it has used the key. */
type KeyHandler = (event: KeyboardEvent) => boolean;

const interceptors: { handle: KeyHandler; priority: number }[] = [];

/**
 * Offers key presses to a handler before any shortcut, the highest priority first: a playing scene's keys, or a tool
 * in mid-gesture. It sees none that belong to a text field, a menu or a dialog. Returns the function that removes it.
 */
export function interceptKeys(handle: KeyHandler, priority = 0): () => void {
  const entry = { handle, priority };
  interceptors.push(entry);
  interceptors.sort((a, b) => b.priority - a.priority);
  return () => {
    if (interceptors.includes(entry)) interceptors.splice(interceptors.indexOf(entry), 1);
  };
}

export function isTypingIn(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=color]), [contenteditable]')
  );
}

const WIDGET_KEYS = /^( |Enter|Tab|Arrow.*|Home|End|Page.*)$/;
const POPUPS = '[role=dialog], [role=alertdialog], [role=menu], [role=listbox]:not([data-inline])';
const WIDGETS = 'button, summary, a, input, select, [role=tab], [role=separator], [role=combobox]';

/** Whether the user last moved the focus with the pointer. Space then plays, and does not press that button again. */
let pointerPlacedFocus = true;

function notePlacement(byPointer: boolean): void {
  if (byPointer === pointerPlacedFocus) return;
  pointerPlacedFocus = byPointer;
  document.documentElement.toggleAttribute('data-keyboard-focus', !byPointer);
}

function widgetUses(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  if (target.closest(POPUPS)) return true;
  if (target.closest('[role=document]') && chordsOf(event).includes(normalizeKeys('Mod+C'))) return true;
  if (!WIDGET_KEYS.test(key) || event.ctrlKey || event.metaKey) return false;
  if (target.matches('[role=tree], [role=listbox], [role=slider], [type=range], [role=document]')) return key !== ' ';
  return target.matches(WIDGETS) && (key === 'Tab' || !pointerPlacedFocus);
}

function commandFor(event: KeyboardEvent): Command | undefined {
  for (const chord of chordsOf(event)) {
    const bound = allCommands().filter((command) => command.keys?.some((keys) => normalizeKeys(keys) === chord));
    if (bound.length > 0) return bound.find(isEnabled);
  }
  return undefined;
}

function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Tab' || event.key === 'F6') notePlacement(false);
  if (event.isComposing || event.key === 'Process') return;
  if (widgetUses(event)) return;
  const typing = isTypingIn(event.target);
  if (!typing && interceptors.some(({ handle }) => handle(event))) return consume(event);

  const command = commandFor(event);
  if (!command || (typing && !command.whileTyping)) return;
  consume(event);
  if (typing) (event.target as HTMLElement).blur();
  if (!event.repeat || command.repeats) runCommand(command.id);
}

export function listenForShortcuts(): void {
  // On the document, so that a gesture which listens on the window hears a key first.
  document.addEventListener('keydown', onKeyDown, true);
  document.addEventListener('pointerdown', () => notePlacement(true), true);
}
