// What happens to a cloth once in each step.
import { PART } from '../codes';
import { floats, ints, Table } from '../../math/table';
import { UnionFind } from '../../math/union-find';
import { disableShape } from '../world/edits';
import type { State } from '../world/state';
import { clothEnergy } from '../world/totals';
import { markEdges, spanIsWhole, weaveEnd } from './grid';

/** For each node: its piece. For the node that names a piece: sums over the piece. */
class Pieces extends Table {
  piece = ints();
  nodes = floats();
  pins = ints();
  x = floats();
  y = floats();
  vx = floats();
  vy = floats();
  spin = floats();
  moment = floats();
}

const pieces = new Pieces();
const joined = new UnionFind();

export function tearLink(state: State, cloth: number, link: number): void {
  const { links } = state;
  links.intact[link] = links.tension[link] = 0;
  state.cloths.tears[cloth]++;
  state.noteBreak(PART.CLOTH_LINK, link);
  if (links.shape[link] >= 0) disableShape(state, links.shape[link]);
}

/** Call it after tearing links. */
export function tearUnsupportedLinks(state: State, cloth: number): void {
  const end = state.cloths.firstLink[cloth] + state.cloths.linkCount[cloth];
  for (let link = weaveEnd(state, cloth); link < end; link++) {
    if (state.links.intact[link] && !spanIsWhole(state, cloth, link)) tearLink(state, cloth, link);
  }
  markEdges(state, cloth);
}

/** Sets the cloth's stretch from its weave. */
export function measureStretch(state: State, cloth: number): void {
  const { x, y } = state.bodies;
  const { a, b, length, intact } = state.links;
  let worst = 0;
  for (let link = state.cloths.firstLink[cloth], end = weaveEnd(state, cloth); link < end; link++) {
    const dx = x[b[link]] - x[a[link]];
    const dy = y[b[link]] - y[a[link]];
    if (intact[link]) worst = Math.max(worst, (dx * dx + dy * dy) / (length[link] * length[link]));
  }
  state.cloths.stretch[cloth] = Math.max(0, Math.sqrt(worst) - 1);
}

/** Once the step stands. */
function keepStep(state: State, cloth: number): void {
  const { cloths } = state;
  const { yielded, yielding } = state.links;
  for (let link = cloths.firstLink[cloth], end = weaveEnd(state, cloth); link < end; link++)
    yielded[link] = yielding[link];
  cloths.substeps[cloth] = cloths.taken[cloth];
  cloths.calmFor[cloth] = cloths.wanted[cloth] > 0 ? 0 : cloths.calmFor[cloth] + state.settings.timeStep;
  cloths.wanted[cloth] = 0;
}

function tear(state: State, cloth: number): void {
  const { cloths, links } = state;
  const tearsBefore = cloths.tears[cloth];
  for (let link = cloths.firstLink[cloth], end = weaveEnd(state, cloth); link < end; link++) {
    if (links.tension[link] > cloths.tearForce[cloth]) tearLink(state, cloth, link);
  }
  if (cloths.tears[cloth] > tearsBefore) tearUnsupportedLinks(state, cloth);
}

function findPieces(state: State, cloth: number): void {
  const { cloths, links } = state;
  const first = cloths.firstNode[cloth];
  pieces.resize(cloths.columns[cloth] * cloths.rows[cloth]);
  pieces.piece.fill(0, 0, pieces.count);
  if (cloths.tears[cloth] === 0) return;
  joined.reset(pieces.count);
  for (let link = cloths.firstLink[cloth], end = weaveEnd(state, cloth); link < end; link++) {
    if (links.intact[link]) joined.join(links.a[link] - first, links.b[link] - first);
  }
  for (let node = 0; node < pieces.count; node++) pieces.piece[node] = joined.find(node);
}

/** Draws each node's velocity towards its piece's rigid motion, which keeps the piece's momentum and angular momentum. */
function damp(state: State, cloth: number): void {
  const { x, y, vx, vy, inverseMass } = state.bodies;
  const first = state.cloths.firstNode[cloth];
  findPieces(state, cloth);
  const { piece, nodes, count } = pieces;
  pieces.pins.fill(0, 0, count);
  for (let node = 0; node < count; node++) {
    nodes[node] =
      pieces.x[node] =
      pieces.y[node] =
      pieces.vx[node] =
      pieces.vy[node] =
      pieces.spin[node] =
      pieces.moment[node] =
        0;
  }
  for (let node = 0; node < count; node++) {
    if (inverseMass[first + node] === 0) {
      pieces.pins[piece[node]]++;
      continue;
    }
    nodes[piece[node]]++;
    pieces.x[piece[node]] += x[first + node];
    pieces.y[piece[node]] += y[first + node];
    pieces.vx[piece[node]] += vx[first + node];
    pieces.vy[piece[node]] += vy[first + node];
  }
  const decay = state.cloths.damping[cloth] * state.settings.timeStep;
  // The first pass sums each piece's angular momentum, and the second uses it.
  for (let pass = 0; pass < 2; pass++) {
    for (let node = 0; node < count; node++) {
      const body = first + node;
      const own = piece[node];
      if (inverseMass[body] === 0) continue;
      // Two pins leave a piece no rigid motion but rest.
      const share = pieces.pins[own] > 1 ? 0 : 1 / nodes[own];
      const armX = x[body] - pieces.x[own] * share;
      const armY = y[body] - pieces.y[own] * share;
      if (pass === 0) {
        pieces.spin[own] += armX * vy[body] - armY * vx[body];
        pieces.moment[own] += armX * armX + armY * armY;
        continue;
      }
      const omega = share * pieces.moment[own] > 0 ? pieces.spin[own] / pieces.moment[own] : 0;
      vx[body] += ((pieces.vx[own] * share - omega * armY - vx[body]) * decay) / (1 + decay);
      vy[body] += ((pieces.vy[own] * share + omega * armX - vy[body]) * decay) / (1 + decay);
    }
  }
}

/** What `damp` comes to for a whole cloth on two pins or more. Returns false for any other. */
function dampTowardsRest(state: State, cloth: number): boolean {
  const { cloths } = state;
  const { vx, vy, inverseMass } = state.bodies;
  const first = cloths.firstNode[cloth];
  const end = first + cloths.columns[cloth] * cloths.rows[cloth];
  let pins = 0;
  for (let node = first; node < end && pins < 2; node++) if (inverseMass[node] === 0) pins++;
  if (pins < 2 || cloths.tears[cloth] > 0) return false;
  const kept = 1 / (1 + cloths.damping[cloth] * state.settings.timeStep);
  for (let node = first; node < end; node++) {
    vx[node] *= kept;
    vy[node] *= kept;
  }
  return true;
}

/** Adds its kinetic energy to the heat, or takes it off. To return that energy would allocate. */
function bookKineticEnergy({ cloths, ledger, bodies: { mass, vx, vy } }: State, cloth: number, sign: 1 | -1): void {
  let twice = 0;
  for (let node = cloths.firstNode[cloth], end = node + cloths.columns[cloth] * cloths.rows[cloth]; node < end; node++)
    twice += mass[node] * (vx[node] * vx[node] + vy[node] * vy[node]);
  ledger.dissipated[0] += (sign * twice) / 2;
}

function isAwake({ cloths, bodies }: State, cloth: number): boolean {
  for (let node = cloths.firstNode[cloth], end = node + cloths.columns[cloth] * cloths.rows[cloth]; node < end; node++)
    if (bodies.inverseMass[node] > 0) return !bodies.asleep[node];
  return false;
}

/** The kernel books all that a cloth's links take from the motion as heat, so what they store is set against that. */
export function beginClothSteps(state: State): void {
  for (let cloth = 0; cloth < state.cloths.count; cloth++) state.cloths.stored[cloth] = clothEnergy(state, cloth);
}

export function finishClothSteps(state: State): void {
  const { cloths } = state;
  for (let cloth = 0; cloth < cloths.count; cloth++) {
    if (!isAwake(state, cloth)) continue;
    keepStep(state, cloth);
    if (cloths.tearForce[cloth] < Infinity) tear(state, cloth);
    state.ledger.dissipated[0] += cloths.stored[cloth] - clothEnergy(state, cloth);
    if (cloths.damping[cloth] > 0) {
      bookKineticEnergy(state, cloth, 1);
      if (!dampTowardsRest(state, cloth)) damp(state, cloth);
      bookKineticEnergy(state, cloth, -1);
    }
    measureStretch(state, cloth);
  }
}
