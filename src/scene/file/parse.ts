import { checkLevels, type Finding, MAX_FINDINGS } from '../checks';
import { kindType, type ValueType, worldType } from '../describe';
import { type Container, type FieldPath, isBlock, setOwn, valueAt } from '../field-path';
import { applyFormulas } from '../formula/apply';
import { type Kind, KIND_NAMES, type SceneObject } from '../kinds';
import { mapLevels } from '../levels';
import { refuseIfTooMany } from '../limits';
import { type Message, message, PlumbError } from '../message';
import type { Scene } from '../scene';
import { withPlainNumbers } from '../user-data';
import type { World } from '../world';
import { parseJson, parseVerbatim } from './json';
import { readLevels } from './levels';
import { migrate } from './migrate';
import { withCordsOnWheels } from './pulleys';
import { type FileSource, isFiniteData, readValue, type StrayField, strayMessage } from './read-value';
import { excerpt, refusal } from './refusal';
import { decodeText } from './text';

/** There is a scene unless a finding is fatal. */
export interface Examined {
  scene?: Scene;
  findings: Finding[];
}

const TOP_LEVEL = ['format', 'version', 'world', 'objects', 'levels'];
const ANY_KIND: ValueType = { type: 'choice', options: KIND_NAMES };

class SceneReader {
  readonly findings: Finding[] = [];
  private refusals = 0;
  private strays = 0;

  constructor(private readonly source: FileSource) {}

  read(file: Container): Scene | undefined {
    const strayKeys = Object.keys(file).filter((key) => !TOP_LEVEL.includes(key));
    for (const key of strayKeys) this.noteStray('', { path: [key], value: file[key], known: TOP_LEVEL });
    const first = this.readPart(file, []);
    if (!first) return undefined;
    const levels =
      file.levels === undefined ? undefined : readLevels(file.levels, first, (...part) => this.readPart(...part));
    if (this.refusals > 0) return undefined;
    const scene = levels ? { ...first, levels } : first;
    const strays = strayKeys.map((key) => [key, this.source.verbatim([key], file[key])]);
    return strays.length > 0 ? { ...scene, unknownFields: Object.fromEntries(strays) } : scene;
  }

  /** The world and the objects of the file, or of the level at `place`. */
  private readPart(block: Container, place: FieldPath): Scene | undefined {
    const { world: givenWorld = {}, objects = [] } = block;
    const world = isBlock(givenWorld)
      ? this.readOwner(worldType, givenWorld, 'world', [...place, 'world'])
      : this.refuse(refusal(worldType, givenWorld, 'scene', 'world'));
    if (!Array.isArray(objects))
      return this.refuse(refusal({ type: 'list', item: worldType }, objects, 'scene', 'objects'));
    refuseIfTooMany(objects.length);
    const scene: Scene = { world: world as World, objects: {}, order: [] };
    for (let index = 0; index < objects.length && this.refusals < MAX_FINDINGS; index++) {
      const isShared = place.length > 0 && typeof objects[index] === 'string';
      if (!isShared) this.readObject(objects[index], index, place, scene);
    }
    return this.refusals > 0 ? undefined : scene;
  }

  private refuse(problem: Message): undefined {
    this.refusals++;
    this.findings.push({ ...problem, severity: 'fatal' });
    return undefined;
  }

  private noteStray(owner: string, stray: StrayField): void {
    const { path, value } = stray;
    const name = owner || 'scene';
    if (!isFiniteData(value)) return this.refuse(strayMessage(name, stray));
    // Text editors read `$schema` to find the JSON Schema.
    if (++this.strays > MAX_FINDINGS || (owner === '' && path[0] === '$schema')) return;
    const objectId = owner === '' || owner === 'world' ? undefined : owner;
    this.findings.push({ ...strayMessage(name, stray), severity: 'warning', objectId, path });
  }

  private readOwner(type: ValueType, data: Container, name: string, place: FieldPath): unknown {
    const verbatim: FileSource['verbatim'] = (path, value) => this.source.verbatim([...place, ...path], value);
    const reading = readValue(type, data, name, [], { verbatim });
    if (!reading.ok) return this.refuse(reading.problem);
    for (const stray of reading.strays) this.noteStray(name, stray);
    return reading.value;
  }

  private readObject(data: unknown, index: number, within: FieldPath, scene: Scene): void {
    const place = `${within.length > 0 ? `levels[${within[1]}].` : ''}objects[${index}]`;
    if (!isBlock(data)) {
      return this.refuse(message('{{place}} must be an object, {…}, not {{found}}.', { place, found: excerpt(data) }));
    }
    const name = typeof data.id === 'string' && data.id !== '' ? data.id : place;
    if (name === 'world') return this.refuse(message('{{place}}: the id world is reserved.', { place }));
    if (Object.hasOwn(scene.objects, name)) {
      return this.refuse(message('{{place}}: duplicate id. Another object is called {{id}}.', { place, id: name }));
    }
    if (!KIND_NAMES.includes(data.kind as Kind)) {
      return this.refuse(refusal(ANY_KIND, data.kind, name, 'kind'));
    }
    const object = this.readOwner(kindType(data.kind as Kind), data, name, [...within, 'objects', index]) as
      SceneObject | undefined;
    if (!object) return;
    setOwn(scene.objects, object.id, object);
    scene.order.push(object.id);
  }
}

const hasNumbers = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(hasNumbers) : typeof value === 'number';

/** Parses the text a second time, but only if users' data in it turns out to have numbers. */
function sourceOf(text: string, version: unknown): FileSource {
  let second: { data?: Container } | undefined;
  const readAgain = (): Container | undefined => {
    const data = parseVerbatim(text) as Container | undefined;
    return data && migrate({ ...data, version });
  };
  return {
    verbatim: (path, value) => (hasNumbers(value) && valueAt((second ??= { data: readAgain() }).data, path)) || value,
  };
}

/** All that is wrong with the parsed JSON of a scene file. A foreign or newer file throws a `PlumbError`. */
export function examineData(data: unknown, source: FileSource = { verbatim: (_, value) => value }): Examined {
  const reader = new SceneReader(source);
  const asSaved = reader.read(migrate(data));
  // First, so that the checks see the numbers that will run.
  const scene = asSaved && mapLevels(asSaved, (level) => withCordsOnWheels(applyFormulas(level)));
  const findings = scene ? [...reader.findings, ...checkLevels(scene)] : reader.findings;
  return findings.some(({ severity }) => severity === 'fatal') ? { findings } : { scene, findings };
}

/** The same for the file itself. What `warn` is told of is not among the findings. */
export function examineScene(source: string | Uint8Array, warn?: (finding: Finding) => void): Examined {
  const text = decodeText(source);
  const data = parseJson(text, warn && ((problem) => warn({ ...problem, severity: 'warning' })));
  return examineData(data, sourceOf(text, valueAt(data, ['version'])));
}

/** The scene, or the first reason why there is none. */
export function sceneOrThrow({ scene, findings }: Examined, report?: (finding: Finding) => void): Scene {
  if (!scene) throw new PlumbError(findings.find(({ severity }) => severity === 'fatal') as Finding);
  for (const finding of findings) report?.(finding);
  return scene;
}

/** Reads a `.plumb` file, or throws a `PlumbError`. Faults that do not stop it from opening go to `report`. */
export function parseScene(source: string | Uint8Array, report?: (finding: Finding) => void): Scene {
  return sceneOrThrow(examineScene(source, report), report);
}

/** An object that a scene keeps as data, in the form that a file has, or undefined if that is no object. */
export function savedObject(data: unknown): SceneObject | undefined {
  if (!isBlock(data) || !KIND_NAMES.includes(data.kind as Kind)) return undefined;
  // As data, its own numbers kept their digits too, such as the 1.0 that another program wrote for 1.
  const verbatim: FileSource['verbatim'] = (path) => valueAt(data, path);
  const reading = readValue(kindType(data.kind as Kind), withPlainNumbers(data), 'object', [], { verbatim });
  return reading.ok ? (reading.value as SceneObject) : undefined;
}
