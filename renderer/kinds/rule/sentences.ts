// The words for what fills the slots of a rule's sentence.
import { describeAt } from '../../../src/scene/describe';
import { parsePath } from '../../../src/scene/field-path';
import { ownersMeant } from '../../../src/scene/formula/changing';
import type { Rule } from '../../../src/scene/kinds/rule';
import type { Action, FieldAction } from '../../../src/scene/kinds/rule/actions';
import type { Trigger } from '../../../src/scene/kinds/rule/triggers';
import { optionTitle } from '../../../src/scene/option-titles';
import { type Owner, ownerType } from '../../../src/scene/references';
import { hasObject, type Scene } from '../../../src/scene/scene';
import { isSettable } from '../../../src/scene/settable';
import { levelName, objectName } from '../../editor/naming';
import { keyName } from '../../fields/controls/KeyControl';
import { layerWords } from '../../fields/controls/LayersControl';
import { t } from '../../ui/i18n';
import { CHOICE_WORDS, type Wording } from './wordings';

interface BodyFields {
  body: string;
  tag: string;
  /** A trigger's slots have none. */
  role?: string;
  /** What it says with all three left out, if not the event's first body. */
  none?: { label: string };
}

/** The fields behind each slot that chooses bodies. */
export const BODY_SLOTS: Record<string, BodyFields | undefined> = {
  who: { body: 'body', tag: 'tag', none: { label: 'any body' } },
  whom: { body: 'other', tag: 'otherTag', none: { label: 'any body' } },
  target: { body: 'body', tag: 'tag', role: 'role' },
  holder: { body: 'other', tag: 'otherTag', role: 'otherRole' },
  object: { body: 'object', tag: 'tag', role: 'role', none: { label: 'the world' } },
  at: { body: 'body', tag: 'tag', role: 'at', none: { label: 'its own place' } },
};

export type Clause = Record<string, unknown> & { type: string };

const MARK = '\u0000';

/** The translated sentence: words at the even places, and slots at the odd. */
export function sentencePieces({ title }: Wording): string[] {
  const slots = Array.from(title.matchAll(/\{\{(\w+)\}\}/g), ([, slot]) => [slot, MARK + slot + MARK]);
  return t(title, Object.fromEntries(slots)).split(MARK);
}

export const nameIn = (scene: Scene, id: string): string => (hasObject(scene, id) ? objectName(scene.objects[id]) : id);

/** A body of the rule's event, by the name that the event gives it where it has one. */
export function roleWords(scene: Scene, when: Clause, role: unknown): string {
  if (role === 'copy') return t('the new copy');
  const [body, tag] = role === 'other' ? [when.other, when.otherTag] : [when.body, when.tag];
  if (typeof body === 'string') return t('that {{name}}', { name: nameIn(scene, body) });
  if (typeof tag === 'string') return t('that {{name}}', { name: tag });
  return role === 'other' ? t('the second body') : t('the first body');
}

/** The words for each value of a slot that offers a fixed choice. */
export function choiceWords(slot: string): { value: unknown; words: string }[] | undefined {
  return CHOICE_WORDS[slot]?.map(({ value, label }) => ({ value, words: t(label) }));
}

export function bodyWords(scene: Scene, when: Trigger, clause: Clause, slot: string): string {
  const { body, tag, role, none } = BODY_SLOTS[slot]!;
  if (typeof clause[body] === 'string') return nameIn(scene, clause[body]);
  if (typeof clause[tag] === 'string')
    return role ? t('every {{tag}}', { tag: clause[tag] }) : t('any {{tag}}', { tag: clause[tag] });
  if (!none || (role && clause[role]))
    return roleWords(scene, when, clause[role!] ?? (slot === 'holder' ? 'other' : 'it'));
  if (clause.type !== 'click') return t(none.label);
  return clause.phase === 'release' ? t('the pointer') : t('anywhere');
}

/** What an action on a field is about. Of several bodies, it is the first that has the field. */
export function ownerIn(scene: Scene, rule: Pick<Rule, 'when' | 'do'>, clause: Clause): Owner {
  const owners = ownersMeant(scene, rule, clause as FieldAction);
  return owners.find((owner) => isSettable(owner, String(clause.field))) ?? owners[0] ?? scene.world;
}

/** Such as "Drive › Radius" or "Position x". */
export function fieldWords(owner: Owner, field: string): string {
  const path = parsePath(field);
  if (path[0] === 'variables') return String(path[1]);
  const step = (key: string | number, depth: number): string => {
    const holder = describeAt(ownerType(owner), owner, path.slice(0, depth))?.type;
    if (typeof key === 'number') return ` ${holder?.type === 'list' ? key + 1 : 'xy'[key]}`;
    const label = describeAt(ownerType(owner), owner, path.slice(0, depth + 1))?.field.label;
    return (depth > 0 ? ' › ' : '') + (label ? t(label) : key);
  };
  return path.map(step).join('');
}

/** What a slot says while its field is left out. */
export const leftOutWords = (slot: string): string => (slot === 'reach' ? '∞' : t('same {{axis}}', { axis: slot }));

export function levelWords({ levels = [] }: Scene, id: unknown): string {
  if (typeof id !== 'string') return t('the next level');
  const place = levels.findIndex((level) => level.id === id);
  return place < 0 ? id : levelName(levels[place], place);
}

/** The words for an action's fixed value. */
function fixedWords(owner: Owner, { field, to }: Clause): string {
  const found = describeAt(ownerType(owner), owner, parsePath(String(field)));
  if (typeof to === 'boolean') return to ? t('yes') : t('no');
  if (found?.field.control === 'layers') return layerWords(Number(to));
  if (found?.type.type === 'choice') return t(optionTitle(String(to)));
  return typeof to === 'number' || found?.field.control === 'color' ? String(to) : `“${String(to)}”`;
}

function slotWords(scene: Scene, when: Trigger, clause: Clause, slot: string): string {
  const value = clause[slot];
  if (BODY_SLOTS[slot]) return bodyWords(scene, when, clause, slot);
  const choice = choiceWords(slot)?.find((option) => option.value === value);
  if (choice) return choice.words;
  if (slot === 'color') return '';
  if (slot === 'connector') return typeof value === 'string' ? nameIn(scene, value) : t('any connector');
  if (slot === 'level') return levelWords(scene, value);
  if (slot === 'part') return nameIn(scene, String(value));
  if (slot === 'value' && clause.to !== undefined) return fixedWords(ownerIn(scene, { when, do: [] }, clause), clause);
  if (slot === 'sound') return typeof value === 'string' ? nameIn(scene, value) : t('(choose a sound)');
  if (typeof value === 'number') return `${value}\u00a0s`;
  if (typeof value !== 'string') return leftOutWords(slot);
  if (slot === 'key') return keyName(value);
  if (slot === 'field') return fieldWords(ownerIn(scene, { when, do: [] }, clause), value);
  if (slot === 'text') return `“${value}”`;
  return ['body', 'variable', 'emitter'].includes(slot) ? nameIn(scene, value) : value;
}

/** A clause as plain words, with the filled slots at the odd places. */
export function clauseWords(scene: Scene, when: Trigger, clause: Trigger | Action, wording: Wording): string[] {
  const isSilent = 'text' in clause && clause.text === '' && (clause.type === 'win' || clause.type === 'lose');
  if (isSilent) return [t(wording.label).toLowerCase()];
  return sentencePieces(wording).map((piece, place) =>
    place % 2 === 0 ? piece : slotWords(scene, when, clause, piece),
  );
}
