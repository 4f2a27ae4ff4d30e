import type { Batch } from '../step/batch';
import { advancePackedCloth } from '../kernels/packed-cloth';
import type { State } from '../world/state';
import { finishClothStep } from './cloth-step';
import * as layout from './layout';
import { Weave } from './weave';

const { X, Y, WEIGHT, LAST_X, LAST_Y, NODE_WIDTH } = layout;
const { FALL_X, FALL_Y, BLOWN_X, BLOWN_Y, LINEAR_DECAY, QUADRATIC_DECAY, MAX_DECAY, AIR_WIDTH } = layout;
const weave = new Weave();
const air = new Float64Array(AIR_WIDTH);

/** Whether the batch is one cloth that nothing touches, holds or drives but its pins, gravity and the air. */
export function isLoneCloth(state: State, batch: Batch): boolean {
  if (batch.cloths.end - batch.cloths.start !== 1 || state.generators.length > 0) return false;
  return batch.clothContacts.isEmpty && batch.rows.isEmpty && batch.springs.isEmpty && batch.grounded.isEmpty;
}

function describeAir({ bodies, settings }: State, batch: Batch): void {
  const { h } = batch;
  // All its nodes are alike, so any free one speaks for them.
  const sample = batch.bodies.items[batch.bodies.start];
  air[LINEAR_DECAY] = bodies.linearDrag[sample] * bodies.inverseMass[sample] * h;
  air[QUADRATIC_DECAY] = bodies.quadraticDrag[sample] * bodies.inverseMass[sample];
  air[MAX_DECAY] = batch.fastestDecay * h;
  air[FALL_X] = settings.gravityX * h * h;
  air[FALL_Y] = settings.gravityY * h * h;
  air[BLOWN_X] = settings.windX * h;
  air[BLOWN_Y] = settings.windY * h;
}

/** A kick and a drift. kernels/assembly/cloth.ts does the same arithmetic, and must be changed with it. */
function moveNodes(state: State, batch: Batch, first: number, substep: number): void {
  const { x, y, ax, ay } = state.bodies;
  const { values, count } = weave.nodes;
  const { h } = batch;
  const linear = air[LINEAR_DECAY];
  const quadratic = air[QUADRATIC_DECAY];
  const mostDecay = air[MAX_DECAY];
  const kick = substep === 0 ? 0.5 : 1;
  const isLast = substep === batch.substeps - 1;
  for (let node = 0, at = 0; node < count; node++, at += NODE_WIDTH) {
    if (values[at + WEIGHT] === 0) continue;
    const movedX = values[at + X] - values[at + LAST_X];
    const movedY = values[at + Y] - values[at + LAST_Y];
    const airX = movedX - air[BLOWN_X];
    const airY = movedY - air[BLOWN_Y];
    const decay = quadratic > 0 ? linear + quadratic * Math.sqrt(airX * airX + airY * airY) : linear;
    const gainX = air[FALL_X] - (decay < mostDecay ? decay : mostDecay) * airX;
    const gainY = air[FALL_Y] - (decay < mostDecay ? decay : mostDecay) * airY;
    values[at + LAST_X] = values[at + X];
    values[at + LAST_Y] = values[at + Y];
    values[at + X] += movedX + kick * gainX;
    values[at + Y] += movedY + kick * gainY;
    if (!isLast) continue;
    ax[first + node] = gainX / (h * h);
    ay[first + node] = gainY / (h * h);
    // Where it would have gone without its links.
    x[first + node] = values[at + X];
    y[first + node] = values[at + Y];
  }
}

/**
 * The pipeline's substep for a cloth on its own, where it comes down to one pass over the nodes and one over the links.
 * A node's velocity is its last move over h, and the two half kicks between drifts become one.
 */
export function advanceLoneCloth(state: State, batch: Batch): void {
  const { x, y, vx, vy, ax, ay, clothKick } = state.bodies;
  const cloth = batch.cloths.items[batch.cloths.start];
  const first = state.cloths.firstNode[cloth];
  const { h } = batch;

  weave.load(state, batch, cloth);
  const { values, count } = weave.nodes;
  for (let node = 0, at = 0; node < count; node++, at += NODE_WIDTH) {
    values[at + X] = x[first + node];
    values[at + Y] = y[first + node];
    values[at + LAST_X] = values[at + X] - h * (vx[first + node] - clothKick[3 * (first + node)]);
    values[at + LAST_Y] = values[at + Y] - h * (vy[first + node] - clothKick[3 * (first + node) + 1]);
  }

  describeAir(state, batch);
  // The last substep also records accelerations, so it is never the kernels'.
  const last = batch.substeps - 1;
  for (let substep = advancePackedCloth(state.kernels, weave, air, last) ? last : 0; substep <= last; substep++) {
    moveNodes(state, batch, first, substep);
    weave.solve();
  }

  for (let node = 0, at = 0; node < count; node++, at += NODE_WIDTH) {
    if (values[at + WEIGHT] === 0) continue;
    const body = first + node;
    clothKick[3 * body] = (values[at + X] - x[body]) / (2 * h);
    clothKick[3 * body + 1] = (values[at + Y] - y[body]) / (2 * h);
    x[body] = values[at + X];
    y[body] = values[at + Y];
    vx[body] = (values[at + X] - values[at + LAST_X]) / h + (h / 2) * ax[body] + clothKick[3 * body];
    vy[body] = (values[at + Y] - values[at + LAST_Y]) / h + (h / 2) * ay[body] + clothKick[3 * body + 1];
  }
  weave.storeTensions(state, batch);
  finishClothStep(state, cloth);
  state.evaluations += batch.substeps;
}
