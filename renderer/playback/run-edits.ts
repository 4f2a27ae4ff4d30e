import { carryEdit, differenceOf } from '../../src/scene/difference';
import { renameObject } from '../../src/scene/edit';
import { differsPhysically } from '../../src/scene/instruments';
import { referencesOf } from '../../src/scene/references';
import { hasObject, type Scene } from '../../src/scene/scene';
import { makeChange } from '../editor/change';
import {
  currentScene,
  currentSelection,
  divertEdits,
  documentStore,
  edit,
  type EditTarget,
  type HistoryEntry,
  redo,
  select,
  showScene,
  undo,
} from '../editor/document';
import { useReadings } from './readings-store';

export const KEEP_EDITS = { label: 'Keep the run’s edits' };

interface Edit {
  before: Scene;
  after: Scene;
}

interface UndoableEdit extends Edit {
  entry: HistoryEntry;
  /** Whether it went into the design's history as well. */
  inDesign: boolean;
}

function withEdit(scene: Scene, { before, after }: Edit): Scene {
  return scene === before ? after : makeChange(scene, (draft) => carryEdit(draft, before, after)).scene;
}

/** An edit of what is only watched or shown belongs to the design, unless it names something that only the run has. */
function suitsDesign({ before, after }: Edit, design: Scene): boolean {
  if (differsPhysically(before, after)) return false;
  const willExist = (id: string): boolean => hasObject(design, id) || !hasObject(before, id);
  return differenceOf(before, after).objects.every(
    (object) => willExist(object.id) && referencesOf(object).every(({ target }) => willExist(target)),
  );
}

/** The old and new id, if all that happened to the order is that one id gave way to another. */
function renaming({ before, after }: Edit): [from: string, to: string] | undefined {
  if (before.order === after.order || before.order.length !== after.order.length) return undefined;
  const [place, ...others] = before.order.flatMap((id, index) => (after.order[index] === id ? [] : [index]));
  return place !== undefined && others.length === 0 ? [before.order[place], after.order[place]] : undefined;
}

export interface RunControls {
  reset(): void;
  /** Runs the design afresh as far as the moment on screen. */
  rerun(between: () => void): void;
}

/**
 * Takes the document's edits while there is a run. Those that change the physics belong to the run, and go when it is
 * reset. Plots, meters, notes and the like go into the design too, and are shown at every moment of the run.
 */
export class RunEdits implements EditTarget {
  private readonly done: UndoableEdit[] = [];
  private readonly undone: UndoableEdit[] = [];
  private readonly designEdits: Edit[] = [];
  /** How many of `designEdits` each of the run's scenes already has. */
  private readonly designEditsIn = new WeakMap<Scene, number>();
  /** The shown scene as of the last finished edit. */
  private settled = currentScene();
  /** While this is set, the document's shown scene changes only in passing. */
  visitingDesign = false;

  constructor(private readonly controls: RunControls) {
    divertEdits(this);
  }

  /** Call it with each scene that is sent to the run. */
  note(scene: Scene): void {
    this.designEditsIn.set(scene, this.designEdits.length);
  }

  /** Shows one of the run's scenes, as when the timeline passes an edit. */
  revisit(scene: Scene): void {
    this.show(this.designEdits.slice(this.designEditsIn.get(scene) ?? 0).reduce(withEdit, scene));
  }

  commit(entry: HistoryEntry, after: Scene): void {
    const made = { before: this.settled, after };
    const { design } = documentStore.getState();
    const renamed = renaming(made);
    // A run knows objects by their ids, and would take this one for a newcomer.
    if (
      renamed &&
      hasObject(design, renamed[0]) &&
      !hasObject(design, renamed[1]) &&
      differsPhysically(made.before, after)
    ) {
      return this.controls.rerun(() =>
        edit(entry.label, (draft) => {
          renameObject(draft, ...renamed);
          return [renamed[1]];
        }),
      );
    }
    if (suitsDesign(made, design)) {
      this.inDesign(made, () => edit(entry.label, (draft) => carryEdit(draft, made.before, after)));
    }
    this.done.push({ ...made, entry, inDesign: documentStore.getState().design !== design });
    this.undone.length = 0;
    this.show(after);
  }

  steps(): { done: number; undone: number } {
    return { done: this.done.length, undone: this.undone.length };
  }

  undo(): void {
    const last = this.done.pop();
    if (last) {
      this.undone.push(last);
      this.repeat({ before: last.after, after: last.before }, last.inDesign && undo, last.entry.selectionBefore);
    } else if (documentStore.getState().position > 0) {
      this.controls.reset();
      undo();
    }
  }

  redo(): void {
    const next = this.undone.pop();
    if (!next) return;
    this.done.push(next);
    this.repeat(next, next.inDesign && redo, next.entry.selectionAfter);
  }

  /** Makes the run's edits part of the design, as one undo step. The run goes on. */
  keep(): void {
    const shown = this.settled;
    this.inDesign(null, () => adoptScene(KEEP_EDITS.label, shown));
    this.done.length = this.undone.length = 0;
    this.show(shown);
  }

  private repeat(made: Edit, inDesign: false | (() => void), selection: readonly string[]): void {
    const shown = withEdit(this.settled, made);
    if (inDesign) this.inDesign(made, inDesign);
    this.show(shown);
    select(selection);
  }

  private inDesign(made: Edit | null, change: () => void): void {
    const [scene, selection] = [currentScene(), currentSelection()];
    this.visitingDesign = true;
    divertEdits(null);
    change();
    divertEdits(this);
    showScene(scene);
    select(selection);
    this.visitingDesign = false;
    if (made) this.designEdits.push(made);
  }

  private show(scene: Scene): void {
    this.settled = scene;
    showScene(scene);
    useReadings.setState({ edited: differsPhysically(documentStore.getState().design, scene) });
  }
}

/** Makes the design equal to a scene, as one undo step. */
export function adoptScene(label: string, scene: Scene): void {
  const { design } = documentStore.getState();
  edit(label, (draft) => carryEdit(draft, design, scene));
}
