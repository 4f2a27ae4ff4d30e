import { VERTEX } from '../../math/hull';
import { NEAR_MARGIN, SPARE_ROOM } from '../tuning';
import { MOTION } from '../world/bodies';
import { createContact, mayCollide } from '../contacts/create';
import { BOX, boxesOverlap, FORM } from '../world/shapes';
import type { State } from '../world/state';
import { bytes, floats, List, Table } from '../../math/table';
import { BoxTree } from './tree';

const { MIN_X, MIN_Y, MAX_X, MAX_Y, BOX_WIDTH } = BOX;
const { X, Y, VERTEX_WIDTH } = VERTEX;
const { STATIC } = MOTION;
const { HULL, LINK } = FORM;

class Changes extends Table {
  changed = bytes();
  oldBox = floats(BOX_WIDTH);
}

/**
 * Keeps one contact for each pair of overlapping boxes. A pair is new exactly when its boxes overlap now and did not
 * before, so there is no table of pairs to look in, and shapes that stay inside their boxes cost nothing.
 */
export class BroadPhase {
  private readonly fixed = new BoxTree();
  private readonly moving = new BoxTree();
  private readonly soft = new BoxTree();
  private readonly changes = new Changes();
  private readonly changed = new List();
  private readonly found = new List();
  private readonly needed = new Float64Array(BOX_WIDTH);
  private known = 0;

  constructor(private readonly state: State) {}

  /** Call it when the tables have been restored. */
  forget(): void {
    this.known = 0;
    this.fixed.clear();
    this.moving.clear();
    this.soft.clear();
  }

  hasChanged(shape: number): boolean {
    return this.changes.changed[shape] === 1;
  }

  /** Begins a round of `fit`, `findPairs` and `hasChanged`. */
  begin(): void {
    const { changes, changed } = this;
    changes.resize(this.state.shapes.count);
    for (let place = 0; place < changed.count; place++) changes.changed[changed.items[place]] = 0;
    changed.count = 0;
    for (; this.known < changes.count; this.known++) this.treeOf(this.known).add(this.known);
  }

  /** Makes the boxes of a body's shapes hold all that it can reach in this step. */
  fit(body: number): void {
    const { bodies, shapes } = this.state;
    for (let shape = bodies.firstShape[body]; shape >= 0; shape = shapes.next[shape]) {
      const meetsNothing = (shapes.collidesWith[shape] === 0 || shapes.layers[shape] === 0) && shapes.group[shape] <= 0;
      if (!shapes.enabled[shape] || meetsNothing) continue;
      this.needed[MIN_X] = this.needed[MIN_Y] = Infinity;
      this.needed[MAX_X] = this.needed[MAX_Y] = -Infinity;
      this.include(shape, body);
      if (shapes.form[shape] === LINK) this.include(shape, shapes.otherBody[shape]);
      this.renewBox(shape, body);
    }
  }

  /** Returns whether any box has changed in this round. */
  findPairs(): boolean {
    const { state, changed, found } = this;
    if (changed.count === 0) return false;
    const { box, form, fixed } = state.shapes;
    this.fixed.update(box);
    this.moving.update(box);
    let softIsCurrent = false;
    for (let place = 0; place < changed.count; place++) {
      const shape = changed.items[place];
      found.count = 0;
      if (!fixed[shape]) this.fixed.query(box, shape, found);
      this.moving.query(box, shape, found);
      if (form[shape] === HULL) {
        if (!softIsCurrent) this.soft.update(box);
        softIsCurrent = true;
        this.soft.query(box, shape, found);
      }
      this.keepNew(shape);
      for (let index = 0; index < found.count; index++) createContact(state, shape, found.items[index]);
    }
    return true;
  }

  /** Leaves in `found` the new partners of `shape`, in an order that owes nothing to the trees. */
  private keepNew(shape: number): void {
    const { changed, oldBox } = this.changes;
    const { items, count } = this.found;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const other = items[index];
      if (changed[other] && other <= shape) continue;
      // A tree may still hold the box of a shape that has been taken out.
      if (!boxesOverlap(this.state.shapes.box, shape, this.state.shapes.box, other)) continue;
      if (boxesOverlap(oldBox, shape, changed[other] ? oldBox : this.state.shapes.box, other)) continue;
      if (!mayCollide(this.state, shape, other)) continue;
      let place = kept++;
      for (; place > 0 && items[place - 1] > other; place--) items[place] = items[place - 1];
      items[place] = other;
    }
    this.found.count = kept;
  }

  private treeOf(shape: number): BoxTree {
    const { form, fixed } = this.state.shapes;
    if (form[shape] !== HULL) return this.soft;
    return fixed[shape] ? this.fixed : this.moving;
  }

  private include(shape: number, body: number): void {
    const { bodies, shapes, vertices, scratch, settings } = this.state;
    const c = bodies.cos[body];
    const s = bodies.sin[body];
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    const first = shapes.firstVertex[shape] * VERTEX_WIDTH;
    for (let at = first; at < first + shapes.vertexCount[shape] * VERTEX_WIDTH; at += VERTEX_WIDTH) {
      const x = c * vertices.values[at + X] - s * vertices.values[at + Y];
      const y = s * vertices.values[at + X] + c * vertices.values[at + Y];
      if (x < minX) minX = x;
      if (x > maxX) maxX = x;
      if (y < minY) minY = y;
      if (y > maxY) maxY = y;
    }
    const dx = scratch.roams[body] ? 0 : bodies.vx[body] * settings.timeStep;
    const dy = scratch.roams[body] ? 0 : bodies.vy[body] * settings.timeStep;
    const size = bodies.motion[body] === STATIC ? 0 : bodies.size[body];
    const all =
      shapes.radius[shape] + NEAR_MARGIN * size + Math.max(0, scratch.travel[body] - Math.sqrt(dx * dx + dy * dy));
    const { needed } = this;
    needed[MIN_X] = Math.min(needed[MIN_X], bodies.x[body] + minX - all + Math.min(dx, 0));
    needed[MIN_Y] = Math.min(needed[MIN_Y], bodies.y[body] + minY - all + Math.min(dy, 0));
    needed[MAX_X] = Math.max(needed[MAX_X], bodies.x[body] + maxX + all + Math.max(dx, 0));
    needed[MAX_Y] = Math.max(needed[MAX_Y], bodies.y[body] + maxY + all + Math.max(dy, 0));
  }

  /** Keeps the old box if it holds what is needed and is not far too large. */
  private renewBox(shape: number, body: number): void {
    const { bodies, shapes, scratch } = this.state;
    const { needed } = this;
    const { box } = shapes;
    const at = shape * BOX_WIDTH;
    const spare = bodies.motion[body] === STATIC ? 0 : SPARE_ROOM * bodies.size[body] + scratch.travel[body] / 4;
    const left = needed[MIN_X] - box[at + MIN_X];
    const below = needed[MIN_Y] - box[at + MIN_Y];
    const right = box[at + MAX_X] - needed[MAX_X];
    const above = box[at + MAX_Y] - needed[MAX_Y];
    if (left >= 0 && below >= 0 && right >= 0 && above >= 0 && left + below + right + above <= 8 * spare) return;
    if (!this.changes.changed[shape]) {
      this.changes.changed[shape] = 1;
      for (let side = at; side < at + BOX_WIDTH; side++) this.changes.oldBox[side] = box[side];
      this.changed.push(shape);
      this.treeOf(shape).stale = true;
    }
    box[at + MIN_X] = needed[MIN_X] - spare;
    box[at + MIN_Y] = needed[MIN_Y] - spare;
    box[at + MAX_X] = needed[MAX_X] + spare;
    box[at + MAX_Y] = needed[MAX_Y] + spare;
  }
}
