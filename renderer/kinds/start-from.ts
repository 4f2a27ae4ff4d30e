import { differenceOf } from '../../src/scene/difference';
import { deleteObjects } from '../../src/scene/edit';
import { plainScene } from '../../src/scene/edit/draft';
import { type Message, message } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import { STATE_FIELDS, STATE_NAMES } from '../../src/scene/settable';
import type { FrameView } from '../../src/sim/frame';
import { editorKindOf } from '.';
import { weldBonds } from './body/bonds';

const MAX_NAMED_FORMULAS = 6;

/** Makes the design start where a run stands, without what the run has broken or removed. Says what it cannot hold. */
export function startFromMoment(draft: Scene, frame: FrameView): Message[] {
  const design = plainScene(draft);
  const gone: string[] = [];
  const caveats = new Map<string, Message>();
  for (const id of design.order) {
    const { startFrom } = editorKindOf(design.objects[id]);
    const isInRun = frame.select(id) && frame.scene.objects[id].kind === design.objects[id].kind;
    const outcome = startFrom && isInRun ? startFrom(draft.objects[id], frame, design) : undefined;
    if (outcome === 'gone') gone.push(id);
    else if (outcome) caveats.set(outcome.text, outcome);
  }
  if (gone.length > 0) deleteObjects(draft, gone);
  const { bonds } = frame.current;
  if (bonds) weldBonds(draft, bonds);
  return [...caveats.values(), ...(bonds ? [message('What has stuck together starts welded.')] : [])];
}

/** A sentence on the formulas that an edit has replaced by numbers, if there are any. */
export function replacedFormulas(before: Scene, after: Scene): Message[] {
  const replaced = differenceOf(before, after).objects.flatMap(({ id, formulas }) =>
    Object.entries(before.objects[id]?.formulas ?? {})
      .filter(([field]) => formulas?.[field] === undefined)
      .map(
        ([field, formula]) => `${id}.${STATE_NAMES.find((name) => STATE_FIELDS[name] === field) ?? field} = ${formula}`,
      ),
  );
  if (replaced.length === 0) return [];
  const formulas =
    replaced.slice(0, MAX_NAMED_FORMULAS).join('; ') + (replaced.length > MAX_NAMED_FORMULAS ? '; …' : '');
  return [message('Numbers have replaced these formulas: {{formulas}}. Undo brings them back.', { formulas })];
}
