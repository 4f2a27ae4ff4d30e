// Fills an island's equations with gradients, from its joints' rows and its ropes' contacts.
import type { Poses } from '../world/bodies';
import { CONTACT, KEY, POINT } from '../contacts/table';
import type { State } from '../world/state';
import { measure, MEASURED, measured } from './coordinates';
import { type Equations, SLOTS } from './equations';
import { LAW } from './table';

const { VALUE, GRADIENT_A } = MEASURED;

/** Sets the gradient of equation `index` at `poses`, and leaves its C in `measured`. */
export function lineariseRow(state: State, poses: Poses, equations: Equations, index: number): void {
  const { rows } = state;
  const { gradient } = equations;
  const row = equations.source[index];
  const at = 3 * SLOTS * index;
  let others = -rows.rest[row];
  if (rows.term[row] >= 0) {
    measure(state, poses, rows.term[row]);
    others += rows.ratio[row] * measured[VALUE];
    for (let entry = 0; entry < 6; entry++) gradient[at + 6 + entry] = rows.ratio[row] * measured[GRADIENT_A + entry];
  }
  measure(state, poses, row);
  for (let entry = 0; entry < 6; entry++) gradient[at + entry] = measured[GRADIENT_A + entry];

  measured[VALUE] += others;
}

/** The slots are the rigid body, the node, and for a link its other node. */
export function lineariseContact(state: State, equations: Equations, index: number): void {
  const { bodies } = state;
  const { keys, values } = state.contacts;
  const { gradient, body } = equations;
  const contact = equations.source[index];
  const at = contact * CONTACT.CONTACT_WIDTH;
  const point = at + CONTACT.FIRST_POINT;
  const isNormal = equations.law[index] === LAW.CONTACT;
  const present = keys[contact * KEY.KEY_WIDTH + KEY.POINT_COUNT] > 0 ? 1 : 0;
  const dx = present * (isNormal ? values[at + CONTACT.NORMAL_X] : -values[at + CONTACT.NORMAL_Y]);
  const dy = present * (isNormal ? values[at + CONTACT.NORMAL_Y] : values[at + CONTACT.NORMAL_X]);
  const arm = present * values[isNormal ? point + POINT.ARM_A : at + CONTACT.TANGENT_ARM_A];
  const fraction = values[at + CONTACT.FRACTION];
  const first = 3 * SLOTS * index;
  gradient[first] = -dx;
  gradient[first + 1] = -dy;
  gradient[first + 2] = -arm;
  gradient[first + 3] = (1 - fraction) * dx;
  gradient[first + 4] = (1 - fraction) * dy;
  gradient[first + 6] = fraction * dx;
  gradient[first + 7] = fraction * dy;
  gradient[first + 5] = gradient[first + 8] = 0;
  const a = body[SLOTS * index];
  const b = body[SLOTS * index + 1];
  measured[VALUE] =
    values[point + POINT.BASE] +
    dx * (bodies.x[b] - bodies.x[a]) +
    dy * (bodies.y[b] - bodies.y[a]) -
    arm * bodies.angle[a];
}
