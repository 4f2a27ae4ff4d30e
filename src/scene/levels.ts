// A scene is always one level, the open one, so that nothing which edits, draws or runs it need know of the others.
// They are put away in `scene.levels`. The objects that are `shared` stay in the scene whichever level is open.
import { message, PlumbError } from './message';
import { hasObject, type Level, objectFilter, type Scene } from './scene';

export const MAX_LEVELS = 200;

export const sharedObjects = objectFilter((object) => object.shared === true);

/** The id of the open level, in a scene that has levels. */
export const levelOf = (scene: Scene): string | undefined => scene.levels?.find(({ contents }) => !contents)?.id;

/** What is put away of a scene when another level opens. */
export function contentsOf({ world, order, objects }: Scene): NonNullable<Level['contents']> {
  return { world, objects: order.map((id) => (objects[id].shared ? id : objects[id])) };
}

/** A level on its own, with the shared objects of `scene`. Those to which it gives no place come last. */
export function sceneOfContents(scene: Scene, { world, objects }: NonNullable<Level['contents']>): Scene {
  const shared = scene.order.map((id) => scene.objects[id]).filter((object) => object.shared);
  const listed = objects.flatMap((entry) => {
    if (typeof entry !== 'string') return entry;
    return hasObject(scene, entry) && scene.objects[entry].shared ? scene.objects[entry] : [];
  });
  const all = new Map([...listed, ...shared].map((object) => [object.id, object]));
  return { world, objects: Object.fromEntries(all), order: [...all.keys()] };
}

const sources = new WeakMap<Scene, Scene>();
const opened = new WeakMap<Scene, Map<string, Scene>>();

/** The same for a scene and for all the levels that were opened from it. */
export const sourceOf = (scene: Scene): Scene => sources.get(scene) ?? scene;

/** The same document with another level open; always the same object. With no such level, the scene as it is. */
export function openLevel(scene: Scene, id: string | undefined): Scene {
  const source = sourceOf(scene);
  const { levels } = source;
  const wanted = levels?.find((level) => level.id === id);
  if (!levels || !wanted) return scene;
  if (!wanted.contents) return source;
  const known = opened.get(source) ?? new Map<string, Scene>();
  opened.set(source, known);
  if (!known.has(wanted.id)) {
    const swapped = levels.map(({ contents, ...level }): Level =>
      level.id === id ? level : { ...level, contents: contents ?? contentsOf(source) },
    );
    const next = { ...source, ...sceneOfContents(source, wanted.contents), levels: swapped };
    sources.set(next, source);
    known.set(wanted.id, next);
  }
  return known.get(wanted.id)!;
}

export const firstLevel = (scene: Scene): Scene => openLevel(scene, scene.levels?.[0].id);

/** Each level as a scene, in their order. */
export const everyLevel = (scene: Scene): Scene[] => scene.levels?.map(({ id }) => openLevel(scene, id)) ?? [scene];

/** Changes every level alike. The shared objects are those that the open one is left with. */
export function mapLevels(scene: Scene, change: (level: Scene) => Scene): Scene {
  const open = change(scene);
  if (!scene.levels) return open;
  const levels = scene.levels.map((level) =>
    level.contents ? { ...level, contents: contentsOf(change(sceneOfContents(scene, level.contents))) } : level,
  );
  return { ...open, levels };
}

/** Opens the level with this name, id or number, counted from 1. Throws a `PlumbError` if there is none. */
export function levelCalled(scene: Scene, wanted: string | number): Scene {
  const { levels = [{ id: 'level1' }] } = scene;
  const byName = levels.find(({ name }) => name === wanted) ?? levels.find(({ id }) => id === wanted);
  const level = byName ?? levels[Number(wanted) - 1];
  if (level) return openLevel(scene, level.id);
  const known = levels.map(({ id, name }, place) => `${place + 1} (${name ?? id})`).join(', ');
  throw new PlumbError(message('There is no level {{wanted}}. The levels are: {{known}}.', { wanted, known }));
}
