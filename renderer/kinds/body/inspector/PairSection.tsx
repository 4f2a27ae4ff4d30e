import type { ReactNode } from 'react';
import { addObject, deleteObjects } from '../../../../src/scene/edit';
import { plainScene } from '../../../../src/scene/edit/draft';
import type { Body } from '../../../../src/scene/kinds/body';
import type { Pair } from '../../../../src/scene/kinds/pair';
import { createObject, objectsOfKind, type Scene } from '../../../../src/scene/scene';
import { objectName } from '../../../editor/naming';
import { fieldBindings } from '../../../fields/binding';
import { FieldRows } from '../../../fields/Fields';
import type { Subject } from '../../../fields/subject';
import { t } from '../../../ui/i18n';
import { Section } from '../../../ui/Section';

const COEFFICIENTS = ['friction', 'staticFriction', 'restitution'] as const;

function findPair(scene: Scene, a: string, b: string): Pair | undefined {
  return objectsOfKind(scene, 'pair').findLast(
    (pair) => (pair.a === a && pair.b === b) || (pair.a === b && pair.b === a),
  );
}

/** The pair object comes into being with its first value, and goes with its last. */
function pairSubject({ scene, kinds }: Subject, a: string, b: string): Subject {
  return {
    scene,
    kinds,
    owners: [findPair(scene, a, b) ?? createObject({ id: 'pair', kind: 'pair', a, b })],
    change(draft, apply) {
      const id = findPair(plainScene(draft), a, b)?.id ?? addObject(draft, { kind: 'pair', a, b });
      const pair = draft.objects[id] as Pair;
      apply(pair);
      if (COEFFICIENTS.every((key) => pair[key] === undefined)) deleteObjects(draft, [id]);
    },
  };
}

export function PairSection({ subject }: { subject: Subject }): ReactNode {
  if (subject.owners.length !== 2) return null;
  const [a, b] = subject.owners as Body[];
  const title = t('Between these two');
  const bindings = fieldBindings(pairSubject(subject, a.id, b.id)).filter(({ field }) =>
    COEFFICIENTS.some((key) => key === field.key),
  );
  return (
    <div className="pair-section" role="group" aria-label={title}>
      <Section id="Pair" title={title} startsOpen>
        <FieldRows bindings={bindings} />
        <p className="inspector-note">
          {t('Values typed here hold only where {{a}} meets {{b}}.', { a: objectName(a), b: objectName(b) })}
        </p>
      </Section>
    </div>
  );
}
