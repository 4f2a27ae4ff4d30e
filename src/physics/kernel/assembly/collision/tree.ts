import { TREE_MAX_GROWTH, TREE_MAX_LOOSE, TREE_MAX_SPATIAL_DEPTH } from '../../../tuning';
import { List, Pool } from '../memory';
import { shapes } from '../tables';
import { add, both, first, second, sub } from '../vectors';

/** Its two corners. Inside out when it holds nothing. */
@unmanaged
export class Box {
  least: v128;
  most: v128;

  @inline
  overlaps(other: Box): bool {
    return i64x2.all_true(v128.and(f64x2.le(this.least, other.most), f64x2.le(other.least, this.most)));
  }
}

export function boxOf(shape: i32): Box {
  return changetype<Box>(changetype<usize>(shapes.box) + <usize>shape * offsetof<Box>());
}

/** In depth-first order: a node's first child follows it, and `skip` is the node after its last descendant. */
@unmanaged
class Node extends Box {
  skip: i32;
  /** −1 for a branch. */
  shape: i32;
  padding: f64;
}

/** A bounding volume hierarchy over shapes' boxes. Its form affects speed only, so snapshots leave it out. */
@unmanaged
export class BoxTree {
  /** Set it when a member's box has changed. */
  isStale: bool = false;
  private members: List<i32> = new List<i32>();
  private nodes: Pool<Node> = new Pool<Node>();
  private built: i32 = 0;
  private girth: f64 = 0;
  private girthWhenBuilt: f64 = 0;

  clear(): void {
    this.members.count = this.nodes.count = this.built = 0;
  }

  add(shape: i32): void {
    this.members.push(shape);
  }

  update(): void {
    const hasManyLoose = this.members.count - this.built > TREE_MAX_LOOSE;
    if (this.isStale && !hasManyLoose) this.refit();
    this.isStale = false;
    if (!hasManyLoose && this.girth <= TREE_MAX_GROWTH * this.girthWhenBuilt) return;
    this.built = this.members.count;
    this.nodes.reset(2 * this.built);
    this.nodes.count = max(0, 2 * this.built - 1);
    if (this.built > 0) this.build(0, 0, this.built, 0);
    this.refit();
    this.girthWhenBuilt = this.girth;
  }

  /** Appends the members whose boxes overlap this one. */
  query(box: Box, found: List<i32>): void {
    const nodes = this.nodes;
    for (let index = 0, count = nodes.count; index < count;) {
      const node = nodes[index];
      const overlaps = node.overlaps(box);
      if (overlaps && node.shape >= 0) found.push(node.shape);
      index = select(index + 1, node.skip, overlaps);
    }
    for (let loose = this.built; loose < this.members.count; loose++) {
      if (boxOf(this.members[loose]).overlaps(box)) found.push(this.members[loose]);
    }
  }

  private refit(): void {
    const nodes = this.nodes;
    let sides = both(0);
    for (let index = nodes.count - 1; index >= 0; index--) {
      const node = nodes[index];
      if (node.shape >= 0) {
        node.least = boxOf(node.shape).least;
        node.most = boxOf(node.shape).most;
        continue;
      }
      const one = nodes[index + 1];
      const two = nodes[one.skip];
      node.least = f64x2.pmin(one.least, two.least);
      node.most = f64x2.pmax(one.most, two.most);
      sides = add(sides, f64x2.pmax(both(0), sub(node.most, node.least)));
    }
    this.girth = first(sides) + second(sides);
  }

  private build(index: i32, start: i32, end: i32, depth: i32): void {
    const node = this.nodes[index];
    node.skip = index + 2 * (end - start) - 1;
    node.shape = end - start === 1 ? this.members[start] : -1;
    if (end - start === 1) return;
    let middle = depth < TREE_MAX_SPATIAL_DEPTH && end - start > 2 ? this.partition(start, end) : start;
    if (middle === start || middle === end) middle = (start + end) >> 1;
    this.build(index + 1, start, middle, depth + 1);
    this.build(index + 2 * (middle - start), middle, end, depth + 1);
  }

  /** Splits at the middle of the longer side of the members' centres. An empty box's centre is NaN and goes last. */
  private partition(start: i32, end: i32): i32 {
    const members = this.members.items;
    let least = both(Infinity);
    let most = both(-Infinity);
    for (let place = start; place < end; place++) {
      const centre = add(boxOf(members[place]).least, boxOf(members[place]).most);
      least = f64x2.pmin(least, centre);
      most = f64x2.pmax(most, centre);
    }
    const axis = first(most) - first(least) > second(most) - second(least) ? 1 : 2;
    const pivot = f64x2.mul(add(least, most), both(0.5));
    let middle = start;
    for (let place = start; place < end; place++) {
      const member = members[place];
      const isBelow = i64x2.bitmask(f64x2.lt(add(boxOf(member).least, boxOf(member).most), pivot)) & axis;
      if (!isBelow) continue;
      members[place] = members[middle];
      members[middle++] = member;
    }
    return middle;
  }
}
