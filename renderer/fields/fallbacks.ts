import { type FieldPath, valueAt } from '../../src/scene/field-path';
import type { Owner } from '../../src/scene/references';
import { inspectedAs, type Subject } from './subject';

/** The value in effect while an optional field is left out. */
export function fallbackAt(owner: Owner, path: FieldPath, subject: Subject): unknown {
  const { fallbacks, inheritsFrom } = inspectedAs(subject, owner);
  const source = inheritsFrom?.(path);
  if (source) return valueAt(owner, source) ?? fallbackAt(owner, source, subject);
  const [key, ...rest] = path;
  if ((key === 'a' || key === 'b') && rest[0] === 'point') return valueAt([0, 0], rest.slice(1));
  return valueAt(fallbacks?.[key]?.(owner, subject.scene), rest);
}

const ABSENCES: { title: string; keys: string[] }[] = [
  { title: 'Never', keys: ['breakForce', 'tearForce', 'every'] },
  { title: 'Unlimited', keys: ['maxForce', 'maxTorque', 'acceleration'] },
  { title: 'Inextensible', keys: ['stiffness'] },
  { title: 'None', keys: ['min', 'max', 'radiusY', 'fillBelow', 'outlineTolerance'] },
  { title: 'Auto', keys: [] },
];

/** The English word for an optional number that is left out and has no value in effect. */
export function absenceTitle(key: string): string {
  return (ABSENCES.find(({ keys }) => keys.includes(key)) ?? ABSENCES.at(-1)!).title;
}
