import { UNSET_FLOAT } from '../../math/unboxed';
import { TREE_MAX_GROWTH, TREE_MAX_LOOSE, TREE_MAX_SPATIAL_DEPTH } from '../tuning';
import { BOX, boxesOverlap } from '../world/shapes';
import { floats, ints, List, Table } from '../../math/table';

const { MIN_X, MIN_Y, MAX_X, MAX_Y, BOX_WIDTH } = BOX;

/** In depth-first order: a node's first child follows it, and `skip` is the node after its last descendant. */
class Nodes extends Table {
  box = floats(BOX_WIDTH);
  skip = ints();
  /** −1 for a branch. */
  shape = ints();
}

/** A bounding volume hierarchy. Its shape affects speed only, so snapshots leave it out. */
export class BoxTree {
  private readonly members = new List();
  private readonly nodes = new Nodes();
  private built = 0;
  private girth = UNSET_FLOAT;
  private girthWhenBuilt = UNSET_FLOAT;
  /** Set it when a member's box has changed. */
  stale = false;

  clear(): void {
    this.members.count = this.nodes.count = this.built = 0;
  }

  add(shape: number): void {
    this.members.push(shape);
  }

  update(boxes: Float64Array): void {
    const crowded = this.members.count - this.built > TREE_MAX_LOOSE;
    if (this.stale && !crowded) this.refit(boxes);
    this.stale = false;
    if (!crowded && this.girth <= TREE_MAX_GROWTH * this.girthWhenBuilt) return;
    this.built = this.members.count;
    this.nodes.resize(Math.max(0, 2 * this.built - 1));
    if (this.built > 0) this.build(boxes, 0, 0, this.built, 0);
    this.refit(boxes);
    this.girthWhenBuilt = this.girth;
  }

  /** Appends the members whose boxes overlap `shape`'s. */
  query(boxes: Float64Array, shape: number, found: List): void {
    const minX = boxes[shape * BOX_WIDTH + MIN_X];
    const minY = boxes[shape * BOX_WIDTH + MIN_Y];
    const maxX = boxes[shape * BOX_WIDTH + MAX_X];
    const maxY = boxes[shape * BOX_WIDTH + MAX_Y];
    const { box, skip, shape: leaf, count } = this.nodes;
    for (let node = 0; node < count;) {
      const at = node * BOX_WIDTH;
      if (box[at + MIN_X] <= maxX && box[at + MAX_X] >= minX && box[at + MIN_Y] <= maxY && box[at + MAX_Y] >= minY) {
        if (leaf[node] >= 0) found.push(leaf[node]);
        node++;
      } else node = skip[node];
    }
    const { items, count: memberCount } = this.members;
    for (let loose = this.built; loose < memberCount; loose++) {
      if (boxesOverlap(boxes, shape, boxes, items[loose])) found.push(items[loose]);
    }
  }

  private refit(boxes: Float64Array): void {
    const { box, skip, shape, count } = this.nodes;
    let girth = 0;
    for (let node = count - 1; node >= 0; node--) {
      const at = node * BOX_WIDTH;
      if (shape[node] >= 0) {
        for (let side = 0; side < BOX_WIDTH; side++) box[at + side] = boxes[shape[node] * BOX_WIDTH + side];
        continue;
      }
      const first = at + BOX_WIDTH;
      const second = skip[node + 1] * BOX_WIDTH;
      box[at + MIN_X] = Math.min(box[first + MIN_X], box[second + MIN_X]);
      box[at + MIN_Y] = Math.min(box[first + MIN_Y], box[second + MIN_Y]);
      box[at + MAX_X] = Math.max(box[first + MAX_X], box[second + MAX_X]);
      box[at + MAX_Y] = Math.max(box[first + MAX_Y], box[second + MAX_Y]);
      const halfPerimeter = box[at + MAX_X] - box[at + MIN_X] + box[at + MAX_Y] - box[at + MIN_Y];
      if (halfPerimeter > 0) girth += halfPerimeter;
    }
    this.girth = girth;
  }

  private build(boxes: Float64Array, node: number, start: number, end: number, depth: number): void {
    const { skip, shape } = this.nodes;
    skip[node] = node + 2 * (end - start) - 1;
    shape[node] = end - start === 1 ? this.members.items[start] : -1;
    if (end - start === 1) return;
    let middle = depth < TREE_MAX_SPATIAL_DEPTH && end - start > 2 ? this.partition(boxes, start, end) : start;
    if (middle === start || middle === end) middle = (start + end) >> 1;
    this.build(boxes, node + 1, start, middle, depth + 1);
    this.build(boxes, node + 2 * (middle - start), middle, end, depth + 1);
  }

  /** Splits at the middle of the longer side of the members' centres. An empty box's centre is NaN and goes last. */
  private partition(boxes: Float64Array, start: number, end: number): number {
    const { items } = this.members;
    let leastX = Infinity;
    let leastY = Infinity;
    let mostX = -Infinity;
    let mostY = -Infinity;
    for (let place = start; place < end; place++) {
      const at = items[place] * BOX_WIDTH;
      const x = boxes[at + MIN_X] + boxes[at + MAX_X];
      const y = boxes[at + MIN_Y] + boxes[at + MAX_Y];
      if (x < leastX) leastX = x;
      if (x > mostX) mostX = x;
      if (y < leastY) leastY = y;
      if (y > mostY) mostY = y;
    }
    const axis = mostX - leastX > mostY - leastY ? 0 : 1;
    const pivot = axis === 0 ? (leastX + mostX) / 2 : (leastY + mostY) / 2;
    let middle = start;
    for (let place = start; place < end; place++) {
      const member = items[place];
      if (!(boxes[member * BOX_WIDTH + MIN_X + axis] + boxes[member * BOX_WIDTH + MAX_X + axis] < pivot)) continue;
      items[place] = items[middle];
      items[middle++] = member;
    }
    return middle;
  }
}
