import type { Batch } from '../step/batch';
import type { State } from '../world/state';
import { floats, ints, Table } from '../../math/table';
import * as layout from './layout';

const { X, Y, WEIGHT, NODE_WIDTH, LENGTH, FROM_SHARE, TO_SHARE, PULLED, THREAD_WIDTH } = layout;

class Nodes extends Table {
  values = floats(NODE_WIDTH);
}

class Threads extends Table {
  /** Offsets of its two nodes. */
  ends = ints(2);
  link = ints();
  values = floats(THREAD_WIDTH);
}

/**
 * One cloth's whole links, packed for a step. A link of stretch C moves each end by C·w/(wa + wb + compliance/h²), w being
 * an inverse mass. That is extended position-based dynamics, and the force is the move times the mass over h².
 */
export class Weave {
  readonly nodes = new Nodes();
  readonly threads = new Threads();
  /** How many threads, from the first, do not stretch. */
  rigidCount = 0;

  /** Sets all but the nodes' positions. */
  load(state: State, batch: Batch, cloth: number): void {
    const { cloths, links } = state;
    const { inverseMass } = state.bodies;
    const { nodes, threads } = this;
    const first = cloths.firstNode[cloth];
    nodes.resize(cloths.columns[cloth] * cloths.rows[cloth]);
    for (let node = 0; node < nodes.count; node++) nodes.values[node * NODE_WIDTH + WEIGHT] = inverseMass[first + node];
    threads.resize(cloths.linkCount[cloth]);
    const { ends, values, link: linkOf } = threads;
    const { a, b, intact, compliance, length } = links;
    const inverseSquaredH = 1 / (batch.h * batch.h);
    let count = 0;
    let rigidCount = 0;
    for (let link = cloths.firstLink[cloth], end = link + cloths.linkCount[cloth]; link < end; link++) {
      const weight = inverseMass[a[link]] + inverseMass[b[link]];
      if (!intact[link] || weight === 0) continue;
      const share = 1 / (weight + compliance[link] * inverseSquaredH);
      linkOf[count] = link;
      ends[2 * count] = (a[link] - first) * NODE_WIDTH;
      ends[2 * count + 1] = (b[link] - first) * NODE_WIDTH;
      values[count * THREAD_WIDTH + LENGTH] = length[link];
      values[count * THREAD_WIDTH + FROM_SHARE] = inverseMass[a[link]] * share;
      values[count * THREAD_WIDTH + TO_SHARE] = inverseMass[b[link]] * share;
      values[count * THREAD_WIDTH + PULLED] = 0;
      count++;
      if (compliance[link] === 0) rigidCount = count;
    }
    threads.count = count;
    this.rigidCount = rigidCount;
  }

  /**
   * For a link that hardly stretches, (d − l)/d is (d² − l²)/(d² + l²) to second order, which saves the square root.
   * kernels/assembly/cloth.ts does the same arithmetic, and must be changed with it.
   */
  solve(): void {
    const nodes = this.nodes.values;
    const { ends, values, count } = this.threads;
    const { rigidCount } = this;
    for (let thread = 0; thread < count; thread++) {
      const at = thread * THREAD_WIDTH;
      const from = ends[2 * thread];
      const to = ends[2 * thread + 1];
      const fromX = nodes[from + X];
      const fromY = nodes[from + Y];
      const toX = nodes[to + X];
      const toY = nodes[to + Y];
      const dx = toX - fromX;
      const dy = toY - fromY;
      const squared = dx * dx + dy * dy;
      const length = values[at + LENGTH];
      let pull = 0;
      if (thread < rigidCount) pull = (squared - length * length) / (squared + length * length);
      else if (squared > 0) pull = 1 - length / Math.sqrt(squared);
      const fromPull = values[at + FROM_SHARE] * pull;
      const toPull = values[at + TO_SHARE] * pull;
      nodes[from + X] = fromX + fromPull * dx;
      nodes[from + Y] = fromY + fromPull * dy;
      nodes[to + X] = toX - toPull * dx;
      nodes[to + Y] = toY - toPull * dy;
      values[at + PULLED] += pull;
    }
  }

  /** Sets each link's tension to its mean over the step. */
  storeTensions(state: State, batch: Batch): void {
    const { ends, values, link, count } = this.threads;
    const nodes = this.nodes.values;
    const { tension } = state.links;
    const perSubstep = 1 / (batch.h * batch.h * batch.substeps);
    for (let thread = 0; thread < count; thread++) {
      const at = thread * THREAD_WIDTH;
      const from = ends[2 * thread];
      const to = ends[2 * thread + 1];
      const dx = nodes[to + X] - nodes[from + X];
      const dy = nodes[to + Y] - nodes[from + Y];
      const mass = (values[at + FROM_SHARE] + values[at + TO_SHARE]) / (nodes[from + WEIGHT] + nodes[to + WEIGHT]);
      tension[link[thread]] = values[at + PULLED] * Math.sqrt(dx * dx + dy * dy) * mass * perSubstep;
    }
  }
}
