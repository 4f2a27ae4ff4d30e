// The rules that no single field's schema can state.
import { formatPath } from '../field-path';
import { checkFormulas } from '../formula/apply';
import { unfollowedFormulas } from '../formula/changing';
import { kindOf } from '../kinds';
import { lookupIn } from '../lookup';
import { message } from '../message';
import { nearestNames } from '../nearest';
import { type FoundReference, type Owner, referencesOf } from '../references';
import { hasObject, type Scene } from '../scene';
import type { Finding, Report } from './finding';
import { checkWholeScene } from './whole-scene';
import { openLevel } from '../levels';

export type { Finding } from './finding';

/** More would bury the first, and suggesting a name for each costs a search of the whole scene. */
export const MAX_FINDINGS = 20;

function checkReference(id: string, reference: FoundReference, report: Report, scene: Scene): void {
  const { path, target, kinds, onDelete } = reference;
  const fits = (other: string): boolean => kinds.length === 0 || kinds.includes(scene.objects[other].kind);
  if (hasObject(scene, target) && fits(target)) return;
  const values = { id, field: formatPath(path), target };
  const severity = onDelete === 'nothing' ? 'warning' : 'fatal';
  if (hasObject(scene, target)) {
    const found = { ...values, kind: scene.objects[target].kind, kinds: kinds.join(', ') };
    const problem = message('{{id}}: {{field}} names {{target}}, of kind {{kind}}, but needs: {{kinds}}.', found);
    return report(severity, path, problem);
  }
  const others = severity === 'fatal' ? scene.order.filter((other) => other !== id && fits(other)) : [];
  const [nearest] = nearestNames(target, others);
  const problem = nearest
    ? message('{{id}}: {{field}} names {{target}}, which does not exist. The nearest is {{nearest}}.', {
        ...values,
        nearest,
      })
    : message('{{id}}: {{field}} names {{target}}, which does not exist.', values);
  report(severity, path, problem);
}

function reportOn(owner: Owner, findings: Finding[]): Report {
  const objectId = 'id' in owner ? owner.id : undefined;
  return (severity, path, problem) => findings.push({ ...problem, severity, objectId, path });
}

export function checkReferences(scene: Scene, owner: Owner, findings: Finding[]): void {
  const report = reportOn(owner, findings);
  const most = findings.length + MAX_FINDINGS;
  for (const reference of referencesOf(owner)) {
    if (findings.length < most) checkReference('id' in owner ? owner.id : 'world', reference, report, scene);
  }
}

/** Adds what is wrong with one owner, leaving out the limits that hold for the scene as a whole. */
export function checkOwner(scene: Scene, owner: Owner, findings: Finding[]): void {
  checkReferences(scene, owner, findings);
  if ('kind' in owner) kindOf(owner).check?.(owner, reportOn(owner, findings), lookupIn(scene));
}

/** What is wrong with the scene. It stops early once there is plenty that is fatal. */
export function checkScene(scene: Scene): Finding[] {
  const findings = checkWholeScene(scene);
  let fatal = 0;
  for (const owner of [scene.world, ...scene.order.map((id) => scene.objects[id])]) {
    const before = findings.length;
    checkOwner(scene, owner, findings);
    for (let i = before; i < findings.length; i++) if (findings[i].severity === 'fatal') fatal++;
    if (fatal >= MAX_FINDINGS) break;
  }
  const mistakes = checkFormulas(scene).problems.map((problem): Finding => ({ ...problem, severity: 'error' }));
  return [...findings, ...mistakes, ...unfollowedFormulas(scene)];
}

/** What is wrong with any of its levels. What is found in one that is not open says which. */
export function checkLevels(scene: Scene): Finding[] {
  const findings = checkScene(scene);
  const told = new Set(findings.map(({ text }) => text));
  for (const { id, name, contents } of scene.levels ?? []) {
    for (const { severity, text } of contents ? checkScene(openLevel(scene, id)) : []) {
      if (!told.has(text))
        findings.push({ ...message('In the level {{level}}: {{text}}', { level: name ?? id, text }), severity });
    }
  }
  return findings;
}
