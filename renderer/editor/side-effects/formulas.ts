import { plainScene } from '../../../src/scene/edit/draft';
import { parsePath, valueAt } from '../../../src/scene/field-path';
import { checkFormulas, numberTypeAt, ownerOf, writeChanges } from '../../../src/scene/formula/apply';
import type { Owner } from '../../../src/scene/references';
import type { Scene } from '../../../src/scene/scene';
import { type Edit, touchedOwners } from './edit';

/** A number that was dragged or typed takes over from its formula, which would otherwise snap it back. */
function dropOverruledFormulas(draft: Scene, id: string, before: Owner | undefined, after: Owner): void {
  const all = Object.entries(after.formulas ?? {});
  const kept = all.filter(([key, text]) => {
    const path = parsePath(key);
    if (before?.formulas?.[key] !== text) return true;
    return numberTypeAt(after, path) !== undefined && valueAt(before, path) === valueAt(after, path);
  });
  if (kept.length === all.length) return;
  if (kept.length > 0) ownerOf(draft, id).formulas = Object.fromEntries(kept);
  else delete ownerOf(draft, id).formulas;
}

/** Keeps numbers in step with their formulas. The scene is searched only if the edit could have changed one. */
export function updateFormulas(draft: Scene, edit: Edit): void {
  const { before, after } = edit;
  let stale = before.world.seed !== after.world.seed;
  for (const id of touchedOwners(edit)) {
    const owner = ownerOf(after, id);
    const earlier = ownerOf(before, id) as Owner | undefined;
    dropOverruledFormulas(draft, id, earlier, owner);
    stale ||= ('kind' in owner && owner.kind === 'variable') || owner.formulas !== earlier?.formulas;
  }
  if (stale) writeChanges(draft, checkFormulas(plainScene(draft)).changes);
}
