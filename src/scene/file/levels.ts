// The levels of a file. Its own world and objects are the first, so a reader that knows of no levels finds that one.
import { type Container, type FieldPath, isBlock } from '../field-path';
import { identifier } from '../fields';
import { MAX_LEVELS } from '../levels';
import { type Message, message, PlumbError } from '../message';
import type { Level, Scene } from '../scene';
import { unknownFieldsOf } from '../user-data';

const KEYS = ['id', 'name', 'world', 'objects'];

/** Reads the world and the objects of the block at `place`. Undefined if it has refused them. */
type ReadPart = (block: Container, place: FieldPath) => Scene | undefined;

function refuse(problem: Message): never {
  throw new PlumbError(problem);
}

function readLevel(data: unknown, index: number, first: Scene, read: ReadPart): Level | undefined {
  const place = `levels[${index}]`;
  if (!isBlock(data) || !identifier.safeParse(data.id).success || !['string', 'undefined'].includes(typeof data.name))
    return refuse(message('{{place}} must be an object with an id, and a name that is text if it has one.', { place }));
  const strays = Object.entries(data).filter(([key]) => !KEYS.includes(key));
  const level: Level = { id: data.id as string };
  if (data.name !== undefined) level.name = data.name as string;
  if (strays.length > 0) level.unknownFields = Object.fromEntries(strays);
  if (index === 0) {
    if (data.world === undefined && data.objects === undefined) return level;
    refuse(message('levels[0] takes no world and no objects: the first level has those of the file itself.'));
  }
  const entries = data.objects ?? [];
  const isOwn = (entry: unknown): boolean => typeof entry !== 'string';
  const own = read({ world: data.world, objects: entries }, ['levels', index]);
  if (!own) return undefined;
  const isShared = (id: string): boolean => Object.hasOwn(first.objects, id) && first.objects[id].shared === true;
  const objects = (entries as (string | { id: string })[]).map((entry) => {
    const id = typeof entry === 'string' ? entry : entry.id;
    if (!isOwn(entry))
      return isShared(id) ? id : refuse(message('{{place}} lists {{id}}, which is no shared object.', { place, id }));
    if (isShared(id)) refuse(message('{{place}}: duplicate id. Another object is called {{id}}.', { place, id }));
    if (own.objects[id].shared)
      refuse(message('{{place}}: {{id}} is shared, so it belongs among the file’s own objects.', { place, id }));
    return own.objects[id];
  });
  return { ...level, contents: { world: own.world, objects } };
}

/** Throws a `PlumbError` if the list is malformed. */
export function readLevels(data: unknown, first: Scene, read: ReadPart): Level[] | undefined {
  if (!Array.isArray(data) || data.length === 0 || data.length > MAX_LEVELS)
    refuse(message('levels must be a list of 1 to {{limit}} levels.', { limit: MAX_LEVELS }));
  const levels: Level[] = [];
  for (const [index, each] of data.entries()) {
    const level = readLevel(each, index, first, read);
    if (!level) return undefined;
    if (levels.some(({ id }) => id === level.id)) refuse(message('Two levels have the id {{id}}.', { id: level.id }));
    levels.push(level);
  }
  return levels;
}

/** `saved` gives a world or an object the form that it has in a file. */
export function levelData(
  level: Level,
  saved: (owner: Scene['world'] | Scene['objects'][string]) => Container,
): Container {
  const { id, name, contents } = level;
  return {
    id,
    ...(name !== undefined && { name }),
    ...(contents && {
      world: saved(contents.world),
      objects: contents.objects.map((entry) => (typeof entry === 'string' ? entry : saved(entry))),
    }),
    ...unknownFieldsOf(level),
  };
}
