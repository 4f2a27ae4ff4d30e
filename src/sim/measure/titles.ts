// Formulas in words: `ball.speed` is “Speed of Red ball”.
import { parseForceQuantity } from '../../scene/force-quantities';
import { type Token, tokenize } from '../../scene/formula/tokens';
import { nameOf } from '../../scene/kind';
import type { MessageValues } from '../../scene/message';
import { findObject, hasObject, type Scene } from '../../scene/scene';
import { superscript } from '../../scene/units';
import { ALL_QUANTITIES, quantityLabel } from './quantities';

/** From English into the user's language. */
export type Translate = (english: string, values?: MessageValues) => string;

const SIGNS = new Map(Object.entries({ '*': '·', '-': '−', pi: 'π', sqrt: '√', '<=': '≤', '>=': '≥', '!=': '≠' }));

function nameTitle(name: string, scene: Scene, t: Translate): string | undefined {
  const [id, ...rest] = name.split('.');
  const isThere = id === 'world' || hasObject(scene, id);
  // The curve of a deleted object keeps a name until Undo brings it back.
  const usual = isThere ? undefined : ALL_QUANTITIES.find((each) => each.name === rest.join('.'));
  const quantity = usual ? t(usual.label) : quantityLabel(scene, name, t);
  if (!quantity) return findObject(scene, name, 'variable')?.name || undefined;
  if (id === 'world') return quantity;
  const values = { quantity, name: isThere ? nameOf(scene.objects[id]) : id };
  const force =
    findObject(scene, id, 'body') && parseForceQuantity(rest.join('.'), (source) => hasObject(scene, source));
  const isExerted = force !== undefined && (force.type !== 'weight' || /work|power/.test(force.aspect));
  return isExerted ? t('{{quantity}} on {{name}}', values) : t('{{quantity}} of {{name}}', values);
}

/** The formula as it was typed, with the names of its quantities put in and its signs as a textbook prints them. */
export function formulaTitle(formula: string, scene: Scene, t: Translate): string {
  // The unit says that it is in degrees.
  const text = formula.trim().replace(/^deg\(([^()]+)\)$/, '$1');
  if (text === 't') return t('Time');
  const tokens = tokenize(text, (id) => hasObject(scene, id));
  const isRaising = (place: number): boolean => tokens[place]?.text === '^' && /^\d+$/.test(tokens[place + 1].text);
  const written = ({ type, text: own, start, end }: Token, place: number): string => {
    if (isRaising(place)) return '';
    if (isRaising(place - 1)) return superscript(Number(own));
    const gap = text.slice(tokens[place - 1]?.end ?? 0, start);
    const title = type === 'name' ? nameTitle(own, scene, t) : undefined;
    if (title === undefined) return gap + (SIGNS.get(own) ?? text.slice(start, end));
    return gap + (tokens[place + 1].text === '^' ? `(${title})` : title);
  };
  return tokens.map(written).join('');
}

export function withUnit(title: string, unit: string | undefined): string {
  return !unit ? title : title === '' ? unit : `${title} (${unit})`;
}
