// Sparse LU of a matrix of 3×3 blocks, one block row for each body. It does not pivot: the order is the pattern's.
import { Pool } from '../memory';
import { add, both, first, mul, pack, scale, second, sub } from '../vectors';
import { Pattern } from './ordering';

/** Rows and columns are x, y and t, for turn. The upper two rows are kept by columns. */
@unmanaged
export class Block {
  columnX: v128;
  columnY: v128;
  columnT: v128;
  tx: f64;
  ty: f64;
  tt: f64;
  padding: f64;

  @inline
  get bottom(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Block>('tx'));
  }

  @inline
  set bottom(value: v128) {
    v128.store(changetype<usize>(this), value, offsetof<Block>('tx'));
  }

  /** An entry of the upper two rows. */
  @inline
  at(row: usize, column: usize): f64 {
    return load<f64>(changetype<usize>(this) + 16 * column + 8 * row);
  }

  /** Adds left·rightᵀ. */
  @inline
  addOuter(left: v128, leftTurn: f64, right: v128, rightTurn: f64): void {
    this.columnX = add(this.columnX, mul(left, f64x2.shuffle(right, right, 0, 0)));
    this.columnY = add(this.columnY, mul(left, f64x2.shuffle(right, right, 1, 1)));
    this.columnT = add(this.columnT, scale(left, rightTurn));
    this.bottom = add(this.bottom, scale(right, leftTurn));
    this.tt += leftTurn * rightTurn;
  }

  /** Its upper two rows times a vector. */
  @inline
  times(x: f64, y: f64, turn: f64): v128 {
    return add(add(scale(this.columnX, x), scale(this.columnY, y)), scale(this.columnT, turn));
  }

  /** Subtracts left·rightᵀ. */
  @inline
  subtractProduct(left: Block, right: Block): void {
    const x = sub(this.columnX, left.times(right.at(0, 0), right.at(0, 1), right.at(0, 2)));
    const y = sub(this.columnY, left.times(right.at(1, 0), right.at(1, 1), right.at(1, 2)));
    const turn = sub(this.columnT, left.times(right.tx, right.ty, right.tt));
    const bottom = sub(this.bottom, right.times(left.tx, left.ty, left.tt));
    this.tt -= left.tx * right.tx + left.ty * right.ty + left.tt * right.tt;
    this.columnX = x;
    this.columnY = y;
    this.columnT = turn;
    this.bottom = bottom;
  }
}

@unmanaged
export class Triple {
  linear: v128;
  turn: f64;
  padding: f64;
}

/** The diagonal; the entries below it; and the transposes of those above it. */
export const pivots = new Pool<Block>();
export const lower = new Pool<Block>();
export const upper = new Pool<Block>();
/** The right-hand side, and then the solution. */
export const vector = new Pool<Triple>();

/** Leaves each pivot as its own L and U, with the inverses of U's diagonal. A symmetric matrix needs no `upper` filled in. */
export function factorise(pattern: Pattern, isSymmetric: bool): void {
  const rowOf = pattern.rowOf;
  const columnStart = pattern.columnStart;
  const count = pattern.nodeCount;
  const diagonal = pivots.records;
  const belows = lower.records;
  const aboves = upper.records;
  for (let column = 0; column < count; column++) {
    const pivot = diagonal[column];
    const inverseX = 1 / pivot.at(0, 0);
    const xy = pivot.at(0, 1);
    const xt = pivot.at(0, 2);
    const yx = pivot.at(1, 0) * inverseX;
    const tx = pivot.tx * inverseX;
    const inverseY = 1 / (pivot.at(1, 1) - yx * xy);
    const yt = pivot.at(1, 2) - yx * xt;
    const ty = (pivot.ty - tx * xy) * inverseY;
    const inverseT = 1 / (pivot.tt - tx * xt - ty * yt);
    pivot.columnX = pack(inverseX, yx);
    pivot.columnY = pack(xy, inverseY);
    pivot.columnT = pack(xt, yt);
    pivot.tx = tx;
    pivot.ty = ty;
    pivot.tt = inverseT;

    const start = columnStart[column];
    const end = columnStart[column + 1];
    for (let entry = start; entry < end; entry++) {
      const below = belows[entry];
      const above = aboves[entry];
      const source = isSymmetric ? below : above;
      above.columnX = source.columnX;
      above.columnY = sub(source.columnY, scale(source.columnX, yx));
      above.columnT = sub(sub(source.columnT, scale(source.columnX, tx)), scale(above.columnY, ty));
      above.tx = source.tx;
      above.ty = source.ty - source.tx * yx;
      above.tt = source.tt - source.tx * tx - above.ty * ty;
      below.columnX = scale(below.columnX, inverseX);
      below.columnY = scale(sub(below.columnY, scale(below.columnX, xy)), inverseY);
      below.columnT = scale(sub(sub(below.columnT, scale(below.columnX, xt)), scale(below.columnY, yt)), inverseT);
      below.tx *= inverseX;
      below.ty = (below.ty - below.tx * xy) * inverseY;
      below.tt = (below.tt - below.tx * xt - below.ty * yt) * inverseT;
    }
    for (let entry = start; entry < end; entry++) {
      const row = rowOf[entry];
      diagonal[row].subtractProduct(belows[entry], aboves[entry]);
      for (let later = entry + 1, target = columnStart[row]; later < end; later++) {
        while (rowOf[target] !== rowOf[later]) target++;
        belows[target].subtractProduct(belows[later], aboves[entry]);
        if (!isSymmetric) aboves[target].subtractProduct(aboves[later], belows[entry]);
      }
    }
  }
}

/** Replaces `vector` by the solution. */
export function substitute(pattern: Pattern): void {
  const rowOf = pattern.rowOf;
  const columnStart = pattern.columnStart;
  const count = pattern.nodeCount;
  const diagonal = pivots.records;
  const belows = lower.records;
  const aboves = upper.records;
  const triples = vector.records;
  for (let column = 0; column < count; column++) {
    const pivot = diagonal[column];
    const own = triples[column];
    const x = first(own.linear);
    const y = second(own.linear) - pivot.at(1, 0) * x;
    const turn = own.turn - pivot.tx * x - pivot.ty * y;
    own.linear = pack(x, y);
    own.turn = turn;
    for (let entry = columnStart[column], end = columnStart[column + 1]; entry < end; entry++) {
      const block = belows[entry];
      const other = triples[rowOf[entry]];
      other.linear = sub(other.linear, block.times(x, y, turn));
      other.turn -= block.tx * x + block.ty * y + block.tt * turn;
    }
  }
  for (let column = count - 1; column >= 0; column--) {
    const pivot = diagonal[column];
    const own = triples[column];
    let linear = own.linear;
    let turn = own.turn;
    for (let entry = columnStart[column], end = columnStart[column + 1]; entry < end; entry++) {
      const block = aboves[entry];
      const other = triples[rowOf[entry]];
      const x = mul(block.columnX, other.linear);
      const y = mul(block.columnY, other.linear);
      const t = mul(block.columnT, other.linear);
      const sums = add(f64x2.shuffle(x, y, 0, 2), f64x2.shuffle(x, y, 1, 3));
      linear = sub(linear, add(sums, mul(block.bottom, both(other.turn))));
      turn -= first(t) + second(t) + block.tt * other.turn;
    }
    turn *= pivot.tt;
    const y = (second(linear) - pivot.at(1, 2) * turn) * pivot.at(1, 1);
    own.linear = pack((first(linear) - pivot.at(0, 1) * y - pivot.at(0, 2) * turn) * pivot.at(0, 0), y);
    own.turn = turn;
  }
}
