// The words for what fills the slots of a rule's sentence.
import { describeAt } from '../../../src/scene/describe';
import { parsePath } from '../../../src/scene/field-path';
import type { Action } from '../../../src/scene/kinds/rule/actions';
import type { Trigger } from '../../../src/scene/kinds/rule/triggers';
import { type Owner, ownerType } from '../../../src/scene/references';
import { hasObject, type Scene } from '../../../src/scene/scene';
import { levelName, objectName } from '../../editor/naming';
import { keyName } from '../../fields/controls/KeyControl';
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
  if (!none || (role && clause[role])) return roleWords(scene, when, clause[role!]);
  if (clause.type !== 'click') return t(none.label);
  return clause.phase === 'release' ? t('the pointer') : t('anywhere');
}

export function ownerIn(scene: Scene, clause: Clause): Owner {
  return typeof clause.object === 'string' && hasObject(scene, clause.object)
    ? scene.objects[clause.object]
    : scene.world;
}

/** Such as "Drive › Radius" or "Position x". */
export function fieldWords(owner: Owner, field: string): string {
  const path = parsePath(field);
  const step = (key: string | number, depth: number): string => {
    const holder = describeAt(ownerType(owner), owner, path.slice(0, depth))?.type;
    if (typeof key === 'number') return ` ${holder?.type === 'list' ? key + 1 : 'xy'[key]}`;
    const label = describeAt(ownerType(owner), owner, path.slice(0, depth + 1))?.field.label;
    return (depth > 0 ? ' › ' : '') + (label ? t(label) : key);
  };
  return path.map(step).join('');
}

/** What a slot says while its field is left out. */
export const leftOutWords = (slot: string): string => t('same {{axis}}', { axis: slot });

export function levelWords({ levels = [] }: Scene, id: unknown): string {
  if (typeof id !== 'string') return t('the next level');
  const place = levels.findIndex((level) => level.id === id);
  return place < 0 ? id : levelName(levels[place], place);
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
  if (slot === 'object') return typeof value === 'string' ? nameIn(scene, value) : t('the world');
  if (slot === 'sound') return typeof value === 'string' ? nameIn(scene, value) : t('(choose a sound)');
  if (typeof value === 'number') return `${value}\u00a0s`;
  if (typeof value !== 'string') return leftOutWords(slot);
  if (slot === 'key') return keyName(value);
  if (slot === 'field') return fieldWords(ownerIn(scene, clause), value);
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
