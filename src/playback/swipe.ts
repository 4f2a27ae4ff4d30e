import { distance, dot, normalize, subtract, type Vec2 } from '../math/vec2';
import { pageAllows } from '../scene/page-options';
import type { Scene } from '../scene/scene';
import type { SimInput } from '../sim/input';
import { idsOutOfReach } from '../sim/systems/grab';

/** The cosine of the turn after which a swipe counts as a new stroke of the knife. */
const STRAIGHT = 0.7;

interface Game {
  readonly scene: Scene;
  readonly playing: boolean;
  send(event: SimInput): void;
}

/** Whether a drag in this game cuts, in place of pulling things about. */
export const takesSwipes = ({ scene: { world }, playing }: Omit<Game, 'send'>): boolean =>
  playing && (pageAllows(world, 'scissors') || pageAllows(world, 'knife'));

/** Returns what to call as the pointer moves on. Each thing is cut as soon as the pointer has passed through it. */
export function beginSwipe(game: Game, start: Vec2): (to: Vec2) => void {
  let [from, since] = [start, start];
  return (to) => {
    if (!game.playing || distance(since, to) === 0) return;
    const { scene } = game;
    const except = idsOutOfReach(scene);
    if (dot(normalize(subtract(since, from)), normalize(subtract(to, since))) < STRAIGHT) from = since;
    if (pageAllows(scene.world, 'scissors')) game.send({ type: 'cut', from: since, to, except });
    if (pageAllows(scene.world, 'knife')) game.send({ type: 'slice', from, since, to, except });
    since = to;
  };
}
