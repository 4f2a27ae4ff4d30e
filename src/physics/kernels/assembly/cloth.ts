// `moveNodes` of lone-cloth.ts and `Weave.solve`, operation for operation, with x and y in the two lanes.
import {
  BLOWN_X,
  FALL_X,
  FROM_SHARE,
  LAST_X,
  LENGTH,
  LINEAR_DECAY,
  MAX_DECAY,
  NODE_WIDTH,
  PULLED,
  QUADRATIC_DECAY,
  THREAD_WIDTH,
  TO_SHARE,
  WEIGHT,
  X,
} from '../../particles/layout';
import { add, both, mul, read, readOne, sub, write, writeOne } from './vectors';

function squaredLength(vector: v128): f64 {
  const squares = mul(vector, vector);
  return f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
}

export function moveNodes(air: i32, nodes: i32, count: i32, isHalfKick: bool): void {
  const kick = both(isHalfKick ? 0.5 : 1);
  const fall = read(air, FALL_X);
  const blown = read(air, BLOWN_X);
  const linear = readOne(air, LINEAR_DECAY);
  const quadratic = readOne(air, QUADRATIC_DECAY);
  const most = readOne(air, MAX_DECAY);
  for (let node = nodes, end = nodes + 8 * NODE_WIDTH * count; node < end; node += 8 * NODE_WIDTH) {
    if (readOne(node, WEIGHT) === 0) continue;
    const position = read(node, X);
    const moved = sub(position, read(node, LAST_X));
    const throughAir = sub(moved, blown);
    const decay = quadratic > 0 ? linear + quadratic * sqrt(squaredLength(throughAir)) : linear;
    const gain = sub(fall, mul(f64x2.pmin(both(most), both(decay)), throughAir));
    write(node, LAST_X, position);
    write(node, X, add(position, add(moved, mul(kick, gain))));
  }
}

export function solveThreads(nodes: i32, ends: i32, threads: i32, count: i32, rigidCount: i32): void {
  for (let index = 0; index < count; index++) {
    const thread = threads + 8 * THREAD_WIDTH * index;
    const from = nodes + 8 * load<i32>(ends + 8 * index);
    const to = nodes + 8 * load<i32>(ends + 8 * index, 4);
    const start = read(from, X);
    const end = read(to, X);
    const span = sub(end, start);
    const squared = squaredLength(span);
    const length = readOne(thread, LENGTH);
    let pull: f64 = 0;
    if (index < rigidCount) pull = (squared - length * length) / (squared + length * length);
    else if (squared > 0) pull = 1 - length / sqrt(squared);
    write(from, X, add(start, mul(both(readOne(thread, FROM_SHARE) * pull), span)));
    write(to, X, sub(end, mul(both(readOne(thread, TO_SHARE) * pull), span)));
    writeOne(thread, PULLED, readOne(thread, PULLED) + pull);
  }
}
