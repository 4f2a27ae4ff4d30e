import './rule.css';
import { ArrowDown, ArrowUp, Ellipsis, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { describe, type VariantsType } from '../../../src/scene/describe';
import { removeValue } from '../../../src/scene/edit';
import { cloneData, type FieldPath } from '../../../src/scene/field-path';
import type { Rule } from '../../../src/scene/kinds/rule';
import type { Action } from '../../../src/scene/kinds/rule/actions';
import { type Trigger, triggerSchema } from '../../../src/scene/kinds/rule/triggers';
import type { Scene } from '../../../src/scene/scene';
import { asVariant } from '../../fields/initial';
import type { Subject } from '../../fields/subject';
import { changeOwners, dropFormulas, showRefusal } from '../../fields/write';
import { Button, IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Menu, type MenuEntry } from '../../ui/Menu';
import { Select } from '../../ui/Select';
import { newAction } from './ruleEdits';
import { sentencePieces } from './sentences';
import { Slot } from './Slots';
import { ACTION_WORDS, TRIGGER_WORDS } from './wordings';

/** The actions that begin a new group in the menu. */
const GROUP_STARTS = ['impulse', 'attach', 'spawn', 'glide', 'message', 'win'];

function changeRule(subject: Subject, apply: (rule: Rule, draft: Scene) => void): void {
  showRefusal(changeOwners(subject, 'Edit a rule', (rule, draft) => apply(rule as Rule, draft)));
}

function Sentence({ subject, path, pieces }: { subject: Subject; path: FieldPath; pieces: string[] }): ReactNode {
  return (
    <div className="rule-sentence">
      {pieces.map((piece, place) =>
        place % 2 === 1 ? (
          <Slot key={piece} subject={subject} path={path} slot={piece} />
        ) : (
          piece.trim() && (
            <span key={place} className={/^[,，]/.test(piece) ? 'rule-mark' : undefined}>
              {piece.trim()}
            </span>
          )
        ),
      )}
    </div>
  );
}

/** A formula on a numeric field is kept under its action's number, so it has to move with the action. */
function swapActions(rule: Rule, a: number, b: number): void {
  [rule.do[a], rule.do[b]] = [cloneData(rule.do[b]), cloneData(rule.do[a])];
  if (!rule.formulas) return;
  const moved = (key: string): string =>
    key.replace(new RegExp(`^do\\.(${a}|${b})\\.`), (_, at) => `do.${a + b - at}.`);
  rule.formulas = Object.fromEntries(Object.entries(rule.formulas).map(([key, text]) => [moved(key), text]));
}

function ActionCard({ subject, index }: { subject: Subject; index: number }): ReactNode {
  const actions = (subject.owners[0] as Rule).do;
  const wording = ACTION_WORDS[actions[index].type];
  const swapWith = (other: number) => (): void => changeRule(subject, (rule) => swapActions(rule, index, other));
  const entries = (): MenuEntry[] => [
    { label: t('Move up'), icon: ArrowUp, disabled: index === 0, run: swapWith(index - 1) },
    { label: t('Move down'), icon: ArrowDown, disabled: index === actions.length - 1, run: swapWith(index + 1) },
    { label: t('Delete'), icon: Trash2, run: () => changeRule(subject, (rule) => removeValue(rule, ['do', index])) },
  ];
  return (
    <div className="rule-clause" role="group" aria-label={t(wording.label)}>
      <Sentence subject={subject} path={['do', index]} pieces={sentencePieces(wording)} />
      <Menu entries={entries} align="end">
        <IconButton small icon={Ellipsis} label={t('Move or delete this action')} />
      </Menu>
    </div>
  );
}

/** The rule as a sentence whose every blank is a control. */
export function RuleSection({ subject }: { subject: Subject }): ReactNode {
  if (subject.owners.length !== 1) return null;
  const { when, do: actions } = subject.owners[0] as Rule;
  const pieces = sentencePieces(TRIGGER_WORDS[when.type]);
  const setTrigger = (type: string): void =>
    changeRule(subject, (rule) => {
      rule.when = asVariant(subject.scene, describe(triggerSchema) as VariantsType, when, type) as Trigger;
      dropFormulas(rule, ['when']);
    });
  const offered = (): MenuEntry[] =>
    Object.entries(ACTION_WORDS).flatMap(([type, { label }]): MenuEntry[] => [
      ...(GROUP_STARTS.includes(type) ? (['separator'] as const) : []),
      {
        label: t(label),
        run: () =>
          changeRule(subject, (rule, draft) => void rule.do.push(newAction(draft, rule, type as Action['type']))),
      },
    ]);
  const triggers = Object.entries(TRIGGER_WORDS).map(([value, { label }]) => ({ value, label: t(label) }));
  return (
    <div className="inspector-block rule-editor">
      <div className="rule-heading">
        <h3>{t('When')}</h3>
        <Select label={t('When')} value={when.type} options={triggers} onChange={setTrigger} />
      </div>
      {pieces.length > 1 && (
        <div className="rule-clause" role="group" aria-label={t('Event')}>
          <Sentence key={when.type} subject={subject} path={['when']} pieces={pieces} />
        </div>
      )}
      <div className="rule-heading">
        <h3>{t('Do')}</h3>
        <Menu entries={offered} align="end">
          <Button icon={Plus}>{t('Add an action')}</Button>
        </Menu>
      </div>
      {actions.map(({ type }, index) => (
        <ActionCard key={`${index} ${type}`} subject={subject} index={index} />
      ))}
    </div>
  );
}
