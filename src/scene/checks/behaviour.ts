import { type FieldPath, formatPath } from '../field-path';
import { checkFormula, splitTemplate } from '../formula';
import { inField } from '../formula/apply';
import type { Body } from '../kinds/body';
import type { Emitter } from '../kinds/emitter';
import type { ForceField } from '../kinds/field';
import type { Image } from '../kinds/image';
import type { Rule } from '../kinds/rule';
import type { Action } from '../kinds/rule/actions';
import { checkingScope } from '../formula/live-names';
import { isImageData } from '../image-data';
import { settableFields } from '../settable';
import { rolesOf } from '../kinds/rule/triggers';
import { message } from '../message';
import { formulasOf } from '../references';
import { findObject, type Scene } from '../scene';
import type { Report } from './finding';

/** The formulas that a run evaluates as it goes. Those of numeric fields have a check of their own. */
export function checkLiveFormulas(object: Body | ForceField | Rule, report: Report, scene: Scene): void {
  for (const { path, source, template } of formulasOf(object)) {
    if (path[0] === 'formulas') continue;
    const texts = template ? splitTemplate(source).filter((_, place) => place % 2 === 1) : [source];
    for (const text of texts) {
      const mistake = checkFormula(text, checkingScope(scene, object, path));
      if (mistake) report('error', path, inField(mistake.problem, object.id, formatPath(path)));
    }
  }
}

export function checkBodyBehaviour(body: Body, report: Report, scene: Scene): void {
  const { id, motion, drive, follow, control, speedLimit } = body;
  if (drive || follow) checkLiveFormulas(body, report, scene);
  if (drive && motion !== 'kinematic') {
    report('warning', ['drive'], message('{{id}}: drive has no effect unless motion is kinematic.', { id }));
  } else if (drive && follow) {
    report('warning', ['drive'], message('{{id}}: drive has no effect while it follows a path.', { id }));
  }
  if (control && (motion === 'static' || drive || follow)) {
    report('warning', ['control'], message('{{id}}: a player cannot steer a static or driven body.', { id }));
  } else if (control?.type === 'platformer' && motion !== 'dynamic') {
    report('warning', ['control'], message('{{id}}: only a dynamic body can jump.', { id }));
  }
  if (speedLimit?.max !== undefined && speedLimit.min > speedLimit.max) {
    report('error', ['speedLimit'], message('{{id}}: its least speed is above its greatest.', { id }));
  }
}

export function checkEmitter({ id, copies }: Emitter, report: Report, scene: Scene): void {
  if (findObject(scene, copies, 'body')?.motion !== 'static') return;
  report('warning', ['copies'], message('{{id}}: it copies a static body, so the copies will not move.', { id }));
}

export function checkImage({ id, data }: Image, report: Report): void {
  if (isImageData(data)) return;
  report('warning', ['data'], message('{{id}}: the picture is missing or damaged, so a placeholder is shown.', { id }));
}

function checkAction(rule: Rule, action: Action, path: FieldPath, report: Report, scene: Scene): void {
  const values = { id: rule.id, field: formatPath(path) };
  if (action.type === 'set-field') {
    const owner = action.object === undefined ? scene.world : scene.objects[action.object];
    if (owner && !settableFields(owner).includes(action.field)) {
      const target = `${action.object ?? 'world'}.${action.field}`;
      report(
        'error',
        path,
        message('{{id}}: {{field}} sets {{target}}, which a run cannot change.', { ...values, target }),
      );
    }
  }
  const hasTarget = ['impulse', 'velocity', 'launch', 'remove', 'respawn', 'glide', 'progress'].includes(action.type);
  const { body, tag, role = 'it' } = action as Partial<Extract<Action, { type: 'remove' }>>;
  const needed = action.type === 'burst' ? action.at : hasTarget && !body && !tag ? role : undefined;
  if (needed && !rolesOf(rule.when).includes(needed)) {
    report(
      'warning',
      path,
      message('{{id}}: {{field}} acts on a body that its event does not have. Choose one.', values),
    );
  }
  if (action.type === 'progress' && body !== undefined && !findObject(scene, body, 'body')?.follow) {
    report('warning', path, message('{{id}}: {{field}} sets the progress of a body that follows no path.', values));
  }
}

export function checkRule(rule: Rule, report: Report, scene: Scene): void {
  if (!rule.enabled) return;
  checkLiveFormulas(rule, report, scene);
  rule.do.forEach((action, index) => checkAction(rule, action, ['do', index], report, scene));
}
