import { toLocal } from '../../../src/math/vec2';
import { addObject } from '../../../src/scene/edit';
import { findObject, type Scene } from '../../../src/scene/scene';
import type { Bond } from '../../../src/sim/frame';

/** A design has no bonds, so what has stuck together is welded as the draft now has it. */
export function weldBonds(draft: Scene, bonds: readonly Bond[]): void {
  for (const { holder, held } of bonds) {
    const [base, body] = [holder, held].map((id) => findObject(draft, id, 'body'));
    if (!body || (holder && !base)) continue;
    const a = base ? { object: base.id, point: toLocal(base, body.position) } : { point: body.position };
    addObject(draft, { kind: 'joint', type: 'weld', a, b: { object: held } }, 'weld');
  }
}
