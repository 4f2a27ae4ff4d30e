import { kindOf, KINDS, type SceneObject } from './kinds';
import { JOINT_TYPES } from './kinds/joint/types';

/** Values of the file whose title is not simply the same words. */
const OPTION_TITLES: Record<string, { title: string }> = {
  ...KINDS,
  ...JOINT_TYPES,
  euler: { title: 'Explicit Euler' },
  'semi-implicit': { title: 'Semi-implicit Euler' },
  rk4: { title: 'RK4' },
  'adams-bashforth': { title: 'Adams-Bashforth' },
  pingpong: { title: 'Ping-pong' },
  'eight-way': { title: 'Eight-way' },
  'four-way': { title: 'Four-way' },
  // Alone, these words have other senses in the editor, and so other translations.
  normal: { title: 'Normal (Gaussian)' },
  open: { title: 'No edge' },
  power: { title: 'Power law' },
  kg: { title: 'Kilograms' },
  g: { title: 'Grams' },
  x: { title: 'x' },
  y: { title: 'y' },
};

/** The English title of a kind or of one of a field's options: `inverse-square` is "Inverse square". */
export function optionTitle(option: string): string {
  if (Object.hasOwn(OPTION_TITLES, option)) return OPTION_TITLES[option].title;
  const words = option.replace(/-|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The English title of what the object is: its kind, or for a joint its type. */
export function objectTitle(object: SceneObject): string {
  const kind = kindOf(object);
  return kind.titleOf?.(object) ?? kind.title;
}
