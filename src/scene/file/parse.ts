import { checkScene, type Finding, MAX_FINDINGS } from '../checks';
import { kindType, type ValueType, worldType } from '../describe';
import { type Container, isBlock, setOwn } from '../field-path';
import { applyFormulas } from '../formula/apply';
import { type Kind, KIND_NAMES, type SceneObject } from '../kinds';
import { refuseIfTooMany } from '../limits';
import { type Message, message, PlumbError } from '../message';
import type { Scene, UnknownField } from '../scene';
import type { World } from '../world';
import { parseJson } from './json';
import { migrate } from './migrate';
import { isFiniteData, readValue, type StrayField, strayMessage } from './read-value';
import { excerpt, refusal } from './refusal';
import { decodeText } from './text';

/** There is a scene unless a finding is fatal. */
export interface Examined {
  scene?: Scene;
  findings: Finding[];
}

const TOP_LEVEL = ['format', 'version', 'world', 'objects'];
const ANY_KIND: ValueType = { type: 'choice', options: KIND_NAMES };

class SceneReader {
  readonly findings: Finding[] = [];
  private readonly unknownFields: UnknownField[] = [];
  private readonly objects: Scene['objects'] = {};
  private readonly order: string[] = [];
  private refusals = 0;

  read(file: Container): Scene | undefined {
    const strayKeys = Object.keys(file).filter((key) => !TOP_LEVEL.includes(key));
    for (const key of strayKeys) this.keep('', { path: [key], value: file[key], known: TOP_LEVEL });
    const { world: givenWorld = {}, objects = [] } = file;
    const world = isBlock(givenWorld)
      ? this.readOwner(worldType, givenWorld, 'world')
      : this.refuse(refusal(worldType, givenWorld, 'scene', 'world'));
    if (!Array.isArray(objects))
      return this.refuse(refusal({ type: 'list', item: worldType }, objects, 'scene', 'objects'));
    refuseIfTooMany(objects.length);
    for (let index = 0; index < objects.length && this.refusals < MAX_FINDINGS; index++) {
      this.readObject(objects[index], `objects[${index}]`);
    }
    if (this.refusals > 0) return undefined;
    const scene: Scene = { world: world as World, objects: this.objects, order: this.order };
    return this.unknownFields.length > 0 ? { ...scene, unknownFields: this.unknownFields } : scene;
  }

  private refuse(problem: Message): undefined {
    this.refusals++;
    this.findings.push({ ...problem, severity: 'fatal' });
    return undefined;
  }

  private keep(owner: string, stray: StrayField): void {
    const { path, value } = stray;
    const name = owner || 'scene';
    if (!isFiniteData(value)) return this.refuse(strayMessage(name, stray));
    this.unknownFields.push({ owner, path: [...path], value });
    // Text editors read `$schema` to find the JSON Schema.
    if (this.unknownFields.length > MAX_FINDINGS || (owner === '' && path[0] === '$schema')) return;
    const objectId = owner === '' || owner === 'world' ? undefined : owner;
    this.findings.push({ ...strayMessage(name, stray), severity: 'warning', objectId, path });
  }

  private readOwner(type: ValueType, data: Container, name: string): unknown {
    const reading = readValue(type, data, name);
    if (!reading.ok) return this.refuse(reading.problem);
    for (const stray of reading.strays) this.keep(name, stray);
    return reading.value;
  }

  private readObject(data: unknown, place: string): void {
    if (!isBlock(data)) {
      return this.refuse(message('{{place}} must be an object, {…}, not {{found}}.', { place, found: excerpt(data) }));
    }
    const name = typeof data.id === 'string' && data.id !== '' ? data.id : place;
    if (name === 'world') return this.refuse(message('{{place}}: the id world is reserved.', { place }));
    if (Object.hasOwn(this.objects, name)) {
      return this.refuse(message('{{place}}: duplicate id. Another object is called {{id}}.', { place, id: name }));
    }
    if (!KIND_NAMES.includes(data.kind as Kind)) {
      return this.refuse(refusal(ANY_KIND, data.kind, name, 'kind'));
    }
    const object = this.readOwner(kindType(data.kind as Kind), data, name) as SceneObject | undefined;
    if (!object) return;
    setOwn(this.objects, object.id, object);
    this.order.push(object.id);
  }
}

/** All that is wrong with the parsed JSON of a scene file. A foreign or newer file throws a `PlumbError`. */
export function examineData(data: unknown): Examined {
  const reader = new SceneReader();
  const asSaved = reader.read(migrate(data));
  // First, so that the checks see the numbers that will run.
  const scene = asSaved && applyFormulas(asSaved);
  const findings = scene ? [...reader.findings, ...checkScene(scene)] : reader.findings;
  return findings.some(({ severity }) => severity === 'fatal') ? { findings } : { scene, findings };
}

/** The scene, or the first reason why there is none. */
export function sceneOrThrow({ scene, findings }: Examined, report?: (finding: Finding) => void): Scene {
  if (!scene) throw new PlumbError(findings.find(({ severity }) => severity === 'fatal') as Finding);
  for (const finding of findings) report?.(finding);
  return scene;
}

/** Reads a `.plumb` file, or throws a `PlumbError`. Faults that do not stop it from opening go to `report`. */
export function parseScene(source: string | Uint8Array, report?: (finding: Finding) => void): Scene {
  const data = parseJson(decodeText(source), report && ((problem) => report({ ...problem, severity: 'warning' })));
  return sceneOrThrow(examineData(data), report);
}
