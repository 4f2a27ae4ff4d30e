import type { ReactNode } from 'react';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { fieldBinding } from '../../fields/binding';
import { FieldView } from '../../fields/Fields';
import { subjectOf } from '../../kinds';

/** For a group that a rule spawns. */
export function CopiesRow({ scene, group }: { scene: Scene; group: string }): ReactNode {
  const isSpawned = objectsOfKind(scene, 'rule').some((rule) =>
    rule.do.some((action) => action.type === 'spawn-part' && action.part === group),
  );
  return (
    isSpawned && (
      <div className="inspector-block">
        <FieldView binding={fieldBinding(subjectOf(scene, [group]), ['copies'])!} />
      </div>
    )
  );
}
