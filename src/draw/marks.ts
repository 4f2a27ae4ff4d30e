import type { World } from '../scene/world';
import type { Moment } from './kind';

export type Mark = keyof NonNullable<World['hideInPlay']>;

/** Whether a game leaves this mark of the editor's out of its picture. The design always shows them all. */
export const hides = ({ scene, frame }: Moment, mark: Mark): boolean =>
  frame !== null && scene.world.hideInPlay?.[mark] === true;
