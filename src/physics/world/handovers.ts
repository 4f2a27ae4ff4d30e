// When a body is broken up, each end of a joint or a spring that it held goes to one of its pieces. These have its frame.
import type { Vec2 } from '../../math/vec2';
import { BOND, COORDINATE, LAW } from '../codes';
import type { Attachment } from '../joints/create';
import type { State } from './state';

const SIDES = [
  ['a', 'armAX', 'armAY'],
  ['b', 'armBX', 'armBY'],
] as const;

function endAt(state: State, place: number, side: number): Attachment {
  const [table, at] = place < 0 ? [state.springs, -1 - place] : [state.rows, place];
  const [body, x, y] = SIDES[side].map((column) => table[column][at]);
  return { body, arm: [x, y] };
}

function setEnd(state: State, place: number, side: number, { body, arm }: Attachment): void {
  const [table, at] = place < 0 ? [state.springs, -1 - place] : [state.rows, place];
  if (place >= 0 && state.rows.coordinate[at] === COORDINATE.OFFSET_X) state.bodies.hinges[body]++;
  [body, ...arm].forEach((value, column) => (table[SIDES[side][column]][at] = value));
}

/** `heirAt` is given a point of the body's frame. It names a piece, or −1 to leave that end where it is. */
export function handOver(state: State, body: number, heirAt: (point: Vec2) => number, grabJoint: number): void {
  const { rows, springs, joints, bodies, handovers, cords } = state;
  // A cord is reeved round the bodies that it was built with.
  const reeved = cords.filter(({ guides }) => guides.some((guide) => guide.body === body)).map(({ joint }) => joint);
  // The rows of one end go to one piece. Those of a weld's pin lie at its other end, so the last, which never does, decides.
  const heirs = new Map<string, number>();
  for (let place = rows.count - 1; place >= -springs.count; place--) {
    const [table, at] = place < 0 ? [springs, -1 - place] : [rows, place];
    if (table.a[at] !== body && table.b[at] !== body) continue;
    if (place >= 0 && (joints.bond[rows.joint[at]] !== BOND.NONE || reeved.includes(rows.joint[at]))) continue;
    for (const side of [0, 1]) {
      const end = endAt(state, place, side);
      const [x, y] = [end.arm[0] + bodies.centerX[body], end.arm[1] + bodies.centerY[body]];
      if (end.body !== body) continue;
      const key = place < 0 || rows.law[at] === LAW.TERM ? `${place} alone ${side}` : `${rows.joint[at]} ${side}`;
      const heir = heirs.get(key) ?? heirAt([x, y]);
      heirs.set(key, heir);
      if (heir < 0) continue;
      setEnd(state, place, side, { body: heir, arm: [x - bodies.centerX[heir], y - bodies.centerY[heir]] });
      if (bodies.model[body] !== body || (place >= 0 && rows.joint[at] === grabJoint)) continue;
      const record = handovers.add();
      handovers.place[record] = place;
      handovers.side[record] = side;
      handovers.body[record] = body;
      [handovers.armX[record], handovers.armY[record]] = end.arm;
    }
  }
}

/** Returns the ends that a piece holds to the body that it came from, whose joints are idle for as long as it is absent. */
export function handBack(state: State, piece: number): void {
  const { handovers } = state;
  for (let record = handovers.count - 1; record >= 0; record--) {
    const { place, side, body, armX, armY } = handovers;
    if (endAt(state, place[record], side[record]).body !== piece) continue;
    setEnd(state, place[record], side[record], { body: body[record], arm: [armX[record], armY[record]] });
    handovers.count--;
    for (const column of [place, side, body, armX, armY]) column[record] = column[handovers.count];
  }
}

/** Where an end that a joint, or −1 less a spring, was built with is now held. */
export function presentEnd(state: State, connector: number, end: Attachment): Attachment {
  const { handovers, rows } = state;
  for (let record = 0; record < handovers.count; record++) {
    const place = handovers.place[record];
    if (handovers.body[record] !== end.body || (place < 0 ? place : rows.joint[place]) !== connector) continue;
    const { body, arm } = endAt(state, place, handovers.side[record]);
    return { body, arm: [end.arm[0] + arm[0] - handovers.armX[record], end.arm[1] + arm[1] - handovers.armY[record]] };
  }
  return end;
}
