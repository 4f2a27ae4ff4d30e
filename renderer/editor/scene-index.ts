import RBush from 'rbush';
import { objectBounds } from '../../src/draw/geometry';
import { GLYPH_MARGIN } from '../../src/draw/kind';
import { drawingOf } from '../../src/draw/kinds';
import { layerOf } from '../../src/draw/paint';
import { type Bounds, growBounds } from '../../src/math/bounds';
import type { SceneObject } from '../../src/scene/kinds';
import { ranksIn } from '../../src/scene/order';
import { referencesOf } from '../../src/scene/references';
import { createScene, hasObject, type Scene } from '../../src/scene/scene';

interface Entry extends Bounds {
  id: string;
  /** How many pixels beyond its bounds it may be drawn. */
  pixels: number;
}

/** The places in which the objects that stand still have changed. */
type Damage = Entry[] | 'everywhere';

/** More than this is never repainted piecemeal, and must not pile up while nothing takes it. */
const MAX_DAMAGE = 20_000;

/** Beyond this share of the scene, building the tree afresh is quicker than changing it. */
const REBUILD_SHARE = 0.25;

const overlap = (a: Bounds, b: Bounds, gap = 0): boolean =>
  a.minX - b.maxX <= gap && b.minX - a.maxX <= gap && a.minY - b.maxY <= gap && b.minY - a.maxY <= gap;

/** Finds the design's objects by place and by what they refer to. It follows edits at a cost that is theirs alone. */
class SceneIndex {
  /** What the open transaction has touched, and whatever hangs on that. These stay out of the tree until it ends. */
  readonly moving = new Set<string>();

  private scene: Scene = createScene();
  private restingScene = this.scene;
  private built = false;
  private damage: Damage = 'everywhere';
  private readonly tree = new RBush<Entry>();
  private readonly entries = new Map<string, Entry>();
  private readonly unbounded = new Set<string>();
  private readonly overreaching = new Set<string>();
  private readonly targets = new Map<string, string[]>();
  private readonly referrers = new Map<string, Set<string>>();

  /** `changed` holds the objects that differ from the last scene's, or is null if any might. */
  follow(scene: Scene, changed: ReadonlySet<string> | null, editing: boolean): void {
    const previous = this.scene;
    this.scene = scene;
    // Ropes sag with gravity.
    if (scene !== previous && (!changed || scene.world.gravity !== previous.world.gravity)) this.built = false;
    const isReordered = scene.order !== this.restingScene.order && scene.objects === this.restingScene.objects;
    if (isReordered) this.damage = 'everywhere';
    if (!editing) this.restingScene = scene;
    if (!this.built) {
      this.moving.clear();
      this.damage = 'everywhere';
      if (!editing) return;
      this.build();
    }
    if (scene !== previous && changed) this.loosen(changed);
    if (!editing && this.moving.size > 0) this.settle();
  }

  /** The objects that name this one. */
  referrersOf(id: string): string[] {
    this.build();
    return [...(this.referrers.get(id) ?? [])];
  }

  /** Every object that may reach into `area`, except the moving ones, in no order. */
  restingIn(area: Bounds): string[] {
    this.build();
    return [...this.tree.search(area).map((entry) => entry.id), ...this.unbounded];
  }

  /** Those drawn in the area, at `pixel` metres a pixel, of which a picture can be kept: they stand still, and paint only within their bounds. */
  keptIn(area: Bounds, pixel: number): string[] {
    this.build();
    const ids = this.tree
      .search(growBounds(area, GLYPH_MARGIN * pixel))
      .filter((entry) => overlap(entry, area, entry.pixels * pixel))
      .map((entry) => entry.id);
    return this.overreaching.size === 0 ? ids : ids.filter((id) => !this.overreaching.has(id));
  }

  /** All the others, wherever they are. */
  liveIds(): string[] {
    this.build();
    return [...this.unbounded, ...this.overreaching, ...this.movingIds()];
  }

  /** Where a kept picture has gone out of date since the last call. */
  takeDamage(): Damage {
    const { damage } = this;
    this.damage = [];
    return damage;
  }

  private movingIds(): string[] {
    return [...this.moving].filter((id) => hasObject(this.scene, id));
  }

  search(area: Bounds): string[] {
    const moving = this.movingIds().filter((id) => {
      const bounds = drawingOf(this.scene.objects[id]).margin !== undefined && this.boundsOf(id);
      return !bounds || overlap(bounds, area);
    });
    return [...this.restingIn(area), ...moving];
  }

  boundsOf(id: string): Bounds | null {
    const known = this.built ? this.entries.get(id) : undefined;
    return known ?? objectBounds(this.scene.objects[id], { scene: this.scene, frame: null });
  }

  /** Those of the objects that are not hidden, from the back to the front. */
  inPaintOrder(ids: readonly string[]): SceneObject[] {
    const ranks = ranksIn(this.restingScene.order);
    return ids
      .map((id) => this.scene.objects[id])
      .filter((object) => !object.hidden)
      .map((object) => ({ object, layer: layerOf(object), rank: ranks.get(object.id) ?? Number.MAX_VALUE }))
      .sort((a, b) => a.layer - b.layer || a.rank - b.rank)
      .map(({ object }) => object);
  }

  private build(): void {
    if (this.built) return;
    this.built = true;
    for (const collection of [this.tree, this.entries, this.unbounded, this.overreaching, this.targets, this.referrers])
      collection.clear();
    for (const id of this.scene.order) this.link(id);
    this.place(this.scene.order);
  }

  private noteDamage(id: string): void {
    const entry = this.entries.get(id);
    if (entry && this.damage !== 'everywhere' && this.damage.push(entry) > MAX_DAMAGE) this.damage = 'everywhere';
  }

  private link(id: string): void {
    for (const target of this.targets.get(id) ?? []) {
      this.referrers.get(target)?.delete(id);
      if (this.referrers.get(target)?.size === 0) this.referrers.delete(target);
    }
    this.targets.delete(id);
    if (!hasObject(this.scene, id)) return;
    const targets = referencesOf(this.scene.objects[id]).map(({ target }) => target);
    if (targets.length > 0) this.targets.set(id, targets);
    for (const target of targets) this.referrers.set(target, (this.referrers.get(target) ?? new Set()).add(id));
  }

  private place(ids: Iterable<string>): void {
    const added: Entry[] = [];
    for (const id of ids) {
      if (!hasObject(this.scene, id)) continue;
      const object = this.scene.objects[id];
      const { margin, overreaches } = drawingOf(object);
      if (margin === undefined) {
        this.unbounded.add(id);
        continue;
      }
      const bounds = this.boundsOf(id);
      if (bounds) added.push({ ...bounds, id, pixels: margin });
      if (overreaches?.(object)) this.overreaching.add(id);
    }
    for (const entry of added) this.entries.set(entry.id, entry);
    this.tree.load(added);
  }

  private loosen(changed: ReadonlySet<string>): void {
    const fresh = new Set([...changed].filter((id) => !this.moving.has(id)));
    if (fresh.size === 0) return;
    // Iterating a set also visits what is added on the way.
    for (const id of fresh) for (const referrer of this.referrers.get(id) ?? []) fresh.add(referrer);
    const rebuild = fresh.size > REBUILD_SHARE * this.entries.size;
    for (const id of fresh) {
      const entry = this.entries.get(id);
      if (entry && !rebuild) this.tree.remove(entry);
      this.noteDamage(id);
      this.entries.delete(id);
      this.unbounded.delete(id);
      this.overreaching.delete(id);
      this.moving.add(id);
    }
    if (rebuild) this.tree.clear().load([...this.entries.values()]);
  }

  private settle(): void {
    for (const id of this.moving) this.link(id);
    this.place(this.moving);
    for (const id of this.moving) this.noteDamage(id);
    this.moving.clear();
  }
}

/** Of the scene on screen; the document store keeps it current. */
export const sceneIndex = new SceneIndex();
