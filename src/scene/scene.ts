import type { z } from 'zod';
import { withDefaults } from './file/read-value';
import { type Kind, KINDS, type ObjectInput, type ObjectOf, type SceneObject } from './kinds';
import { inOrder } from './order';
import { isSharded, objectSearch } from './shards';
import { type World, worldSchema } from './world';

/** One level of a game. The open one has no `contents`, as they are the scene's own. */
export interface Level {
  id: string;
  name?: string;
  /** A shared object is listed by its id. */
  contents?: { world: World; objects: (SceneObject | string)[] };
  unknownFields?: Record<string, unknown>;
}

/** The document: immutable, with every default filled in. `order` alone says how objects are drawn, run and saved. */
export interface Scene {
  world: World;
  objects: Record<string, SceneObject>;
  order: string[];
  /** In the order in which they are played, if there are several: see levels.ts. */
  levels?: Level[];
  /** What the top level of the file held and no schema knows. Any block within it holds its own in the same way. */
  unknownFields?: Record<string, unknown>;
}

/** Unlike a look into `objects`, this is not fooled by an id such as `toString`. */
export function hasObject(scene: Scene, id: string): boolean {
  return Object.hasOwn(scene.objects, id);
}

/** Without the megabytes of samples that it may hold for the plots, which a run never reads. */
export function withoutSamples(object: SceneObject): SceneObject {
  if (object.kind === 'keptRun') return { ...object, curves: [] };
  return object.kind === 'dataSet' ? { ...object, columns: [] } : object;
}

/** The scene as a worker is sent it: data that can be cloned. An edited scene's `objects` is a proxy. */
export function sendable(scene: Scene): Scene {
  return { ...scene, objects: Object.fromEntries(scene.order.map((id) => [id, withoutSamples(scene.objects[id])])) };
}

/** Fills in the defaults of an object that the program itself wrote. */
export function createObject<Input extends ObjectInput>(input: Input): ObjectOf<Input['kind']> {
  return withDefaults(KINDS[input.kind].schema, input, input.id) as ObjectOf<Input['kind']>;
}

export function createScene(objects: readonly ObjectInput[] = [], world: z.input<typeof worldSchema> = {}): Scene {
  return {
    world: withDefaults(worldSchema, world, 'world'),
    objects: Object.fromEntries(objects.map((input) => [input.id, createObject(input)])),
    order: objects.map((input) => input.id),
  };
}

/** The object with this id, if it exists and is of this kind. */
export function findObject<K extends Kind>(scene: Scene, id: string | undefined, kind: K): ObjectOf<K> | undefined {
  const object = id === undefined ? undefined : scene.objects[id];
  return object?.kind === kind ? (object as ObjectOf<K>) : undefined;
}

/**
 * Most edits keep the order's array, and with it these lists. A scene that was never edited has all of its kinds listed
 * in one pass; an edited one is searched for each kind that is wanted.
 */
interface KnownKinds {
  count: number;
  ids: Map<Kind, string[]>;
  whole: boolean;
  /** Those that it was last found true of. */
  objects: Scene['objects'];
}

const idsByKind = new WeakMap<readonly string[], KnownKinds>();

const searchByKind = objectSearch((object) => [object.kind]);

const SOFT = new Set<Kind>(['softBody']);

/** An object keeps its kind for as long as the order stays, except when a body is made soft or rigid. */
function hasSameKinds(known: KnownKinds, objects: Scene['objects']): boolean {
  if (known.objects === objects) return true;
  if (!isSharded(objects)) return false;
  const [was, now] = [known.ids.get('softBody') ?? [], searchByKind(objects, SOFT)];
  known.objects = objects;
  return was.length === now.size && was.every((id) => now.has(id));
}

function idsOfKind(scene: Scene, kind: Kind): string[] {
  const { order, objects } = scene;
  let known = idsByKind.get(order);
  if (known?.count !== order.length || !hasSameKinds(known, objects)) {
    idsByKind.set(order, (known = { count: order.length, ids: new Map(), whole: !isSharded(objects), objects }));
    if (!known.whole) known.ids.set('softBody', inOrder(order, searchByKind(objects, SOFT)));
    for (const id of known.whole ? order : []) {
      if (!known.ids.get(objects[id].kind)?.push(id)) known.ids.set(objects[id].kind, [id]);
    }
  }
  if (!known.whole && !known.ids.has(kind)) known.ids.set(kind, inOrder(order, searchByKind(objects, new Set([kind]))));
  return known.ids.get(kind) ?? [];
}

/** Kind by kind, and each kind in the scene's order. */
export function objectsOfKind<K extends Kind>(scene: Scene, ...kinds: K[]): ObjectOf<K>[] {
  return kinds.flatMap((kind) => idsOfKind(scene, kind).map((id) => scene.objects[id] as ObjectOf<K>));
}

/** Makes a list of the objects that pass a test, in the scene's order. After an edit it tests only a few again. */
export function objectFilter(passes: (object: SceneObject) => boolean): (scene: Scene) => SceneObject[] {
  const search = objectSearch((object) => (passes(object) ? [true] : []));
  return ({ order, objects }) =>
    isSharded(objects)
      ? inOrder(order, search(objects, new Set([true]))).map((id) => objects[id])
      : order.map((id) => objects[id]).filter(passes);
}
