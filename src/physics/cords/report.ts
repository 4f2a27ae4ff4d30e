// Where a cord is, and what it bears.
import type { Sense, Station } from '../../math/cord';
import { cos, sin } from '../../math/portable';
import { add, rotate } from '../../math/vec2';
import { LAW } from '../codes';
import type { ForceList } from '../forces/list';
import type { State } from '../world/state';
import { measureSpans } from './lifting';
import { stationsOf, touchedBefore } from './reeving';
import type { Cord } from './table';

/**
 * Its guides, each with the angle that is wrapped on it. A drum has the sense in which it is now wound, and one that is
 * unwound is the point of its knot.
 */
export function presentStations(state: State, cord: Cord): Required<Station>[] {
  measureSpans(state, cord);
  const { heading, knot, lifted } = state.guides;
  return stationsOf(state, cord).map((station, place) => {
    const guide = cord.firstGuide + place;
    const arrival = place > 0 ? heading[cord.firstGuide + touchedBefore(state, cord, place)] : 0;
    if (place > 0 && place < cord.guides.length - 1)
      return { ...station, wrap: lifted[guide] ? NaN : station.sense * (heading[guide] - arrival) };
    if (Number.isNaN(knot[guide])) return { ...station, wrap: 0 };
    const tied = state.bodies.angle[cord.guides[place].body] + knot[guide];
    const turn = place > 0 ? tied - arrival - Math.PI : heading[guide] - tied;
    const wrap = Math.abs(turn) - Math.PI / 2;
    if (wrap >= -1e-9) return { ...station, sense: Math.sign(turn) as Sense, wrap: Math.max(0, wrap) };
    return { center: add(station.center, rotate([station.radius, 0], tied)), radius: 0, sense: 0, wrap: 0 };
  });
}

/** In the span after the guide at this place, with the loads that `loaded` has found. */
export function tensionAfter(state: State, loaded: State, cord: Cord, place: number): number {
  let row = cord.firstRow + place;
  while (row > cord.firstRow && loaded.rows.law[row] === LAW.TERM) row--;
  return state.joints.intact[cord.joint] ? 0 - loaded.rows.force[row] : 0;
}

/** The pull of each span that touches the body, at the point where it does. */
export function listCordPulls(state: State, loaded: State, cord: Cord, body: number, list: ForceList): void {
  measureSpans(state, cord);
  const { heading, span, startX, startY, next, lifted } = state.guides;
  for (let place = 0; place < cord.guides.length - 1; place++) {
    const guide = cord.firstGuide + place;
    for (let end = 0; end < 2 && !lifted[guide]; end++) {
      if (cord.guides[end === 0 ? place : next[guide] - cord.firstGuide].body !== body) continue;
      const pull = list.add('cord', cord.joint, 2 * place + end);
      pull.amount = tensionAfter(state, loaded, cord, place);
      pull.x = (1 - 2 * end) * cos(heading[guide]);
      pull.y = (1 - 2 * end) * sin(heading[guide]);
      pull.armX = startX[guide] - end * span[guide] * pull.x - state.bodies.x[body];
      pull.armY = startY[guide] - end * span[guide] * pull.y - state.bodies.y[body];
      pull.lever();
    }
  }
}
