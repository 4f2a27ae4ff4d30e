import type { KeyboardEvent } from 'react';
import { expandGroups } from '../../../src/scene/groups';
import { currentScene, currentSelection, select } from '../../editor/document';
import { revealObjects } from '../../viewport/reveal';
import type { OutlineRow } from './rows';
import { setOpened, useOutline } from './state';

interface Modifiers {
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
}

export function isRowSelected(id: string): boolean {
  const selected = selectionSet(currentSelection());
  return expandGroups(currentScene(), [id]).every((member) => selected.has(member));
}

const selectionSets = new WeakMap<readonly string[], Set<string>>();

export function selectionSet(selection: readonly string[]): Set<string> {
  if (!selectionSets.has(selection)) selectionSets.set(selection, new Set(selection));
  return selectionSets.get(selection)!;
}

/** Shift selects a range, and Ctrl or ⌘ adds or removes one row. */
export function selectRow(rows: readonly OutlineRow[], index: number, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
  const { id } = rows[index];
  const { anchor } = useOutline.getState();
  const from = shiftKey ? rows.findIndex((row) => row.id === anchor) : -1;
  useOutline.setState({ cursor: id, anchor: from < 0 ? id : anchor });
  if (from >= 0) return select(rows.slice(Math.min(from, index), Math.max(from, index) + 1).map((row) => row.id));
  if (!ctrlKey && !metaKey) return select([id]);
  const members = new Set(expandGroups(currentScene(), [id]));
  select(isRowSelected(id) ? currentSelection().filter((other) => !members.has(other)) : [...currentSelection(), id]);
}

const PAGE_ROWS = 15;

export function pressKey(rows: readonly OutlineRow[], event: KeyboardEvent): void {
  const index = rows.findIndex(({ id }) => id === useOutline.getState().cursor);
  const row = rows[index] as OutlineRow | undefined;
  const parent = rows.findLastIndex((other, place) => place < index && other.depth < (row?.depth ?? 0));
  const moves: Record<string, number> = {
    ArrowUp: index - 1,
    ArrowDown: index + 1,
    PageUp: index - PAGE_ROWS,
    PageDown: index + PAGE_ROWS,
    Home: 0,
    End: rows.length - 1,
    ArrowLeft: parent < 0 ? index : parent,
    ArrowRight: row?.open ? index + 1 : index,
  };
  if (rows.length === 0 || !(event.key in moves || event.key === 'Enter')) return;
  event.preventDefault();
  if (event.key === 'Enter') revealObjects(currentSelection());
  else if (row?.open === true && event.key === 'ArrowLeft') setOpened([row.id], false);
  else if (row?.open === false && event.key === 'ArrowRight') setOpened([row.id], true);
  else
    selectRow(rows, Math.max(0, Math.min(rows.length - 1, moves[event.key])), {
      shiftKey: event.shiftKey,
      ctrlKey: false,
      metaKey: false,
    });
}
