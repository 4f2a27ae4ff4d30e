import type { Patch } from 'immer';
import { createStore } from 'zustand/vanilla';
import { applyPatches } from '../../src/scene/edit/draft';
import { expandGroups } from '../../src/scene/groups';
import { levelOf, openLevel, sourceOf } from '../../src/scene/levels';
import { hasObject, type Scene } from '../../src/scene/scene';
import { type Change, makeChange, patchedIds, type Recipe } from './change';
import { newScene } from './new-scene';
import { refuseUnsavable } from './savable';
import { sceneIndex } from './scene-index';

export interface HistoryEntry {
  /** English, translated where it is shown. */
  label: string;
  /** The level that it was made in, if there were any. */
  level?: string;
  patches: readonly Patch[];
  inverse: readonly Patch[];
  selectionBefore: readonly string[];
  selectionAfter: readonly string[];
}

export interface DocumentState {
  /** What is shown and edited. It follows a gesture as it goes. */
  scene: Scene;
  /** The design as of its last finished edit: what Save writes and Reset returns to. */
  design: Scene;
  /** Ids of objects that exist in `scene`. A group is selected by way of its members. */
  selection: readonly string[];
  history: readonly HistoryEntry[];
  /** How many entries of the history are in effect. */
  position: number;
  dirty: boolean;
  /** Whether a transaction is open. */
  editing: boolean;
  /** The objects in which `scene` differs from the one before it, or null if any might. */
  changed: ReadonlySet<string> | null;
  /** Counts the documents loaded into this window. */
  generation: number;
}

export interface Transaction {
  /** Replaces the previous update: each starts from the scene as it was when the transaction began. */
  update(recipe: Recipe): void;
  /**
   * Makes one undo step, or none if nothing changed. A gesture that has turned into another gives its label. An edit
   * that could not be saved is cancelled, with a `PlumbError`.
   */
  commit(label?: string): void;
  cancel(): void;
  /** False once it has ended, which an undo, another edit or a newly loaded document also brings about. */
  readonly open: boolean;
}

const firstScene = newScene();

export const documentStore = createStore<DocumentState>(() => ({
  scene: firstScene,
  design: firstScene,
  selection: [],
  history: [],
  position: 0,
  dirty: false,
  editing: false,
  changed: null,
  generation: 0,
}));

const { getState, setState } = documentStore;

// The first subscriber, so that every other finds the index current.
sceneIndex.follow(firstScene, null, false);
documentStore.subscribe(({ scene, changed, editing }) => sceneIndex.follow(scene, changed, editing));

/** Where in the history the design on disk stands, if undo or redo can still reach it. */
let savedPosition: number | null = 0;
let transaction: Transaction | null = null;

/** Whether the canvas has gone over to another document, or to another of its levels. */
export const showsAnother = (now: DocumentState, before: DocumentState): boolean =>
  now.generation !== before.generation ||
  (!!now.scene.levels && !!before.scene.levels && levelOf(now.scene) !== levelOf(before.scene));

export const currentScene = (): Scene => getState().scene;
export const currentSelection = (): readonly string[] => getState().selection;

const sameIds = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((id, index) => id === b[index]);

/** Keeps the old array where it can, so that subscribers see a change only when there is one. */
function selectable(scene: Scene, ids: readonly string[]): readonly string[] {
  const kept = [...new Set(expandGroups(scene, ids))].filter((id) => hasObject(scene, id));
  const old = currentSelection();
  return sameIds(kept, old) ? old : kept;
}

export function select(ids: readonly string[]): void {
  const selection = selectable(currentScene(), ids);
  if (selection !== currentSelection()) setState({ selection });
}

/** Starts a gesture's edit. One is open at a time: this cancels any other. */
export function beginEdit(firstLabel: string): Transaction {
  cancelEdit();
  const { scene: base, selection: selectionBefore } = getState();
  const unchanged: Change = { scene: base, patches: [], inverse: [] };
  let latest = unchanged;

  function show(change: Change, editing: boolean): void {
    const changed = patchedIds([...latest.patches, ...change.patches]);
    // A tool adds its object afresh on each update. Keeping the equal array keeps all that is cached by it.
    if (editing && change.scene.order !== base.order && sameIds(change.scene.order, latest.scene.order)) {
      change.scene.order = latest.scene.order;
    }
    latest = change;
    const selection = selectable(change.scene, change.selection ?? selectionBefore);
    setState({ scene: change.scene, selection, changed, editing });
  }

  const own: Transaction = {
    get open() {
      return transaction === own;
    },
    update(recipe) {
      if (own.open) show(makeChange(base, recipe), true);
    },
    commit(label = firstLabel) {
      if (!own.open) return;
      try {
        if (latest.patches.length > 0) refuseUnsavable(base, latest.scene);
      } catch (error) {
        own.cancel();
        throw error;
      }
      transaction = null;
      const { scene, patches, inverse } = latest;
      if (patches.length === 0) setState({ editing: false });
      else
        record(
          {
            label,
            level: levelOf(base) ?? levelOf(scene),
            patches,
            inverse,
            selectionBefore,
            selectionAfter: currentSelection(),
          },
          scene,
        );
    },
    cancel() {
      if (!own.open) return;
      transaction = null;
      show(unchanged, false);
    },
  };
  transaction = own;
  return own;
}

/** Takes back the gesture under way, if there is one. */
export function cancelEdit(): void {
  transaction?.cancel();
}

/** One edit, as one undo step. If the recipe throws, nothing changes. */
export function edit(label: string, recipe: Recipe): void {
  const once = beginEdit(label);
  try {
    once.update(recipe);
    once.commit();
  } finally {
    once.cancel();
  }
}

function record(entry: HistoryEntry, scene: Scene): void {
  const { history, position } = getState();
  if (savedPosition !== null && savedPosition > position) savedPosition = null;
  setState({
    design: scene,
    history: [...history.slice(0, position), entry],
    position: position + 1,
    dirty: true,
    editing: false,
  });
}

/** Undoes or redoes until this many entries are in effect. */
export function goToHistory(wanted: number): void {
  cancelEdit();
  const { design, history, position: from } = getState();
  const position = Math.max(0, Math.min(history.length, wanted));
  if (position === from) return;
  const back = position < from;
  const entries = back ? history.slice(position, from).reverse() : history.slice(from, position);
  const patchesOf = (entry: HistoryEntry): readonly Patch[] => (back ? entry.inverse : entry.patches);
  let scene = design;
  // Each run of edits is taken back in the level that it was made in.
  for (let first = 0, last = 1; first < entries.length; last++) {
    if (last < entries.length && entries[last].level === entries[first].level) continue;
    scene = applyPatches(openLevel(scene, entries[first].level), entries.slice(first, last).flatMap(patchesOf));
    first = last;
  }
  const isOneLevel = entries.every(({ level }) => level === levelOf(design));
  const selection = selectable(scene, back ? history[position].selectionBefore : history[position - 1].selectionAfter);
  setState({
    scene,
    design: scene,
    selection,
    position,
    dirty: position !== savedPosition,
    changed: isOneLevel ? patchedIds(entries.flatMap(patchesOf)) : null,
  });
}

/** Opens another level. That is no edit: the file would be the same. */
export function showLevel(id: string | undefined): void {
  if (id === levelOf(getState().design)) return;
  cancelEdit();
  const scene = openLevel(getState().design, id);
  setState({ scene, design: scene, selection: [], changed: null });
}

export function canUndo(): boolean {
  const { position, editing } = getState();
  return editing || position > 0;
}

export function canRedo(): boolean {
  return getState().position < getState().history.length;
}

/** In mid-gesture, this takes back the gesture alone. */
export function undo(): void {
  if (getState().editing) cancelEdit();
  else goToHistory(getState().position - 1);
}

export function redo(): void {
  goToHistory(getState().position + 1);
}

/** Replaces the document and forgets the history. Recovered and imported scenes start `dirty`. */
export function loadDocument(scene: Scene, { dirty = false } = {}): void {
  cancelEdit();
  savedPosition = dirty ? null : 0;
  const generation = getState().generation + 1;
  setState({ scene, design: scene, selection: [], history: [], position: 0, dirty, changed: null, generation });
}

/** `written` is the design that went to disk. Edits made while it was being written leave the document dirty. */
export function markSaved(written: Scene): void {
  const { design, position } = getState();
  savedPosition = sourceOf(written) === sourceOf(design) ? position : null;
  setState({ dirty: savedPosition === null });
}

/** For when the file on disk no longer holds the design. */
export function markUnsaved(): void {
  savedPosition = null;
  setState({ dirty: true });
}
