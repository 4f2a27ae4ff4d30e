import { z } from 'zod';
import type { Report } from '../../checks/finding';
import { type FieldPath, formatPath } from '../../field-path';
import { commonFields, field, id, name, nonNegative, off } from '../../fields';
import { PLAY_AGAIN_KEY, readsPointer } from '../../inputs';
import { defineKind, type Lookup } from '../../kind';
import { message } from '../../message';
import { NOTES } from '../../notes';
import type { Body } from '../body';
import type { SoftBody } from '../soft';
import { type Action, actionSchema, changesField } from './actions';
import { EVENT_NAMES } from './names';
import { candidates, rolesAt, rolesNeededBy } from './roles';
import { triggerSchema } from './triggers';

const ruleSchema = z.strictObject({
  id,
  kind: z.literal('rule'),
  name,
  when: field(triggerSchema, { label: 'When', control: 'none', settable: true }),
  do: field(
    z.array(actionSchema).default(() => []),
    { label: 'Do', control: 'none', settable: true },
  ),
  if: field(z.string().optional(), { label: 'Only if', dimension: '1', control: 'formula', help: 'Left out, always.' }),
  cooldown: field(nonNegative.default(0), {
    label: 'Cool-down',
    unit: 's',
    help: 'How long it ignores events after it has acted.',
    settable: true,
  }),
  once: field(off, { label: 'Only once' }),
  enabled: field(z.boolean().default(true), { label: 'Enabled' }),
  ...commonFields,
});

export type Rule = z.output<typeof ruleSchema>;

function checkAction(rule: Rule, action: Action, path: FieldPath, report: Report, lookup: Lookup): void {
  const values = { id: rule.id, field: formatPath(path) };
  if (changesField(action) && !action.object && (action.tag ?? action.role)) {
    const bodies = [...lookup.all<Body>('body'), ...lookup.all<SoftBody>('softBody')];
    const meant = candidates(bodies, rule, action);
    if (!meant.some(({ id }) => lookup.settableFields(id).includes(action.field))) {
      const problem = message('{{id}}: {{field}} changes {{target}}, which none of its bodies has.', {
        ...values,
        target: action.field,
      });
      report('warning', path, problem);
    }
  } else if (changesField(action)) {
    const exists = action.object === undefined || lookup.has(action.object);
    if (exists && !lookup.settableFields(action.object).includes(action.field)) {
      const target = `${action.object ?? 'world'}.${action.field}`;
      report(
        'error',
        path,
        message('{{id}}: {{field}} sets {{target}}, which a run cannot change.', { ...values, target }),
      );
    }
  }
  const roles = rolesAt(rule, path[1] as number);
  if (rolesNeededBy(action).some((role) => !roles.includes(role))) {
    report(
      'warning',
      path,
      message('{{id}}: {{field}} acts on a body that its event does not have. Choose one.', values),
    );
  }
  if (action.type === 'progress' && action.body !== undefined && !lookup.find<Body>(action.body, 'body')?.follow) {
    report('warning', path, message('{{id}}: {{field}} sets the progress of a body that follows no path.', values));
  }
}

function checkRule(rule: Rule, report: Report, lookup: Lookup): void {
  if (!rule.enabled) return;
  lookup.checkLiveFormulas(rule, report);
  const { id, when } = rule;
  // A step that was typed to a few digits, such as 0.0166, is still one step.
  if (when.type === 'timer' && when.repeat && when.seconds < 0.9 * lookup.world.timeStep) {
    const problem = message('{{id}}: its timer is shorter than the time step, so it acts only once in each step.', {
      id,
    });
    report('warning', ['when', 'seconds'], problem);
  }
  rule.do.forEach((action, index) => checkAction(rule, action, ['do', index], report, lookup));
}

const isTyping = ({ when }: Rule): boolean => when.type === 'typing';

export const ruleKind = defineKind(ruleSchema, {
  title: 'Rule',
  role: 'model',
  check: checkRule,
  problem: null,
  anchors: null,
  quantities: {
    count: { label: 'Times acted' },
    progress: { label: 'Progress', when: isTyping },
    mistakes: { label: 'Wrong keys', when: isTyping },
  },
  isCheckedByRun: () => true,
  formulaNames: ([field, , key]) =>
    field === 'when' ? [] : [...EVENT_NAMES, ...(key === 'pitch' ? NOTES.keys() : [])],
  inputs(rule) {
    const { when, enabled } = rule;
    const drags = when.type === 'click' && when.phase !== 'press';
    const pointer = drags || readsPointer(rule) || rule.do.some(({ type }) => type === 'attach-pointer');
    if (!enabled) return { pointer };
    const codes = when.type === 'key' ? [when.key] : [];
    if (rule.do.some(({ type }) => type === 'win' || type === 'lose' || type === 'level')) codes.push(PLAY_AGAIN_KEY);
    return { codes, characters: when.type === 'typing', clicks: when.type === 'click', pointer };
  },
});
