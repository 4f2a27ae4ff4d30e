import { checkLevels } from '../checks';
import { fieldsOf, type ValueType } from '../describe';
import { type Container, isBlock, sameData, setOwn } from '../field-path';
import { type AnyObject, nameOf } from '../kind';
import { firstLevel } from '../levels';
import { LIMITS, refuseIfTooMany } from '../limits';
import { PlumbError } from '../message';
import { type Owner, ownerType } from '../references';
import type { Scene } from '../scene';
import { unknownFieldsOf } from '../user-data';
import { formatJson } from './format-json';
import { levelData } from './levels';
import { FORMAT_VERSION } from './migrate';
import { readValue } from './read-value';
import { addSizes, fitsFile, frameSize, MEASURES, objectSize, pastLimit, roughSize, type Size } from './size';

/** Whoever reads a file looks for these, so they are written even at their defaults. */
const ALWAYS_WRITTEN = ['gravity', 'position'];

/** A name that has since become a field's, as a circle's `width` does when it is made a box, is that field's. */
function withUnknownFields(saved: Container, block: object, isKnown: (key: string) => boolean): Container {
  for (const [key, value] of Object.entries(unknownFieldsOf(block) ?? {})) if (!isKnown(key)) setOwn(saved, key, value);
  return saved;
}

/** The value with its fields in the schema's order, less those at their defaults, and then its unknown ones. */
function toSaved(type: ValueType, value: unknown): unknown {
  if (Array.isArray(value)) return type.type === 'list' ? value.map((item) => toSaved(type.item, item)) : value;
  const fields = isBlock(value) ? fieldsOf(type, value) : [];
  if (fields.length === 0) return value;
  const saved: Container = {};
  for (const { key, value: inner, makeDefault } of fields) {
    const held = (value as Container)[key];
    const isDefault = makeDefault && !ALWAYS_WRITTEN.includes(key) && sameData(held, makeDefault());
    if (held !== undefined && !isDefault) saved[key] = toSaved(inner, held);
  }
  return withUnknownFields(saved, value as Container, (key) => fields.some((field) => field.key === key));
}

/** Writing a value that could not be read again would lose the whole scene. */
export function savedOwner(owner: Owner): Container {
  const objectId = 'id' in owner ? owner.id : undefined;
  const saved = toSaved(ownerType(owner), owner);
  const reading = readValue(ownerType(owner), saved, objectId ?? 'world');
  if (!reading.ok) throw new PlumbError({ ...reading.problem, objectId });
  return saved as Container;
}

/** The data of the scene's file. It shares its vectors with the scene. */
export function sceneData(open: Scene): Container {
  const scene = firstLevel(open);
  const world = savedOwner(scene.world);
  const objects = scene.order.map((id) => savedOwner(scene.objects[id]));
  const levels = scene.levels && { levels: scene.levels.map((level) => levelData(level, savedOwner)) };
  const file = { format: 'plumb', version: FORMAT_VERSION, world, objects, ...levels };
  return withUnknownFields(file, scene, (key) => Object.hasOwn(file, key));
}

function refuseIfPastLimit(file: Container): void {
  if (fitsFile(roughSize(file, 1))) return;
  const objects = (file.objects as AnyObject[]).map((saved): [string, Size] => [nameOf(saved), objectSize(saved)]);
  const parts: [string, Size][] = [['world', frameSize(file)], ...objects];
  const total = parts.map(([, size]) => size).reduce(addSizes);
  const passed = MEASURES.find((measure) => total[measure] > LIMITS[measure]);
  if (passed) throw new PlumbError(pastLimit(passed, parts));
}

/** The same scene always gives the same text. Throws a `PlumbError` rather than write a file that would not open. */
export function serializeScene(scene: Scene): string {
  refuseIfTooMany(scene.order.length);
  const file = sceneData(scene);
  refuseIfPastLimit(file);
  const fatal = checkLevels(scene).find(({ severity }) => severity === 'fatal');
  if (fatal) throw new PlumbError(fatal);
  return formatJson(file);
}
