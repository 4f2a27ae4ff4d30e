// Sets fields and variables for a program, by the means that rules use.
import { describeAt } from '../scene/describe';
import { formatPath, parsePath } from '../scene/field-path';
import { checkedValue } from '../scene/file/read-value';
import { variablesSetByRules, withHostNames } from '../scene/formula/changing';
import type { Body } from '../scene/kinds/body';
import { type Owner, ownerType } from '../scene/references';
import { findObject, hasObject } from '../scene/scene';
import { isSettable, isStateField, settableFields, STATE_FIELDS, type StateName } from '../scene/settable';
import { checkedNumber, unknownName, wrongSort } from './arguments';
import type { HostedRun } from './hosted-run';
import { type BodyIds, isCopyId } from './ids';

type Change = [field: string, value: number | string | boolean];

/**
 * A run is built for what can change in it: a length needs a winch, and a variable a list of the fields that follow it.
 * So the first time that a program sets one, the run is built again and goes on from where it is.
 */
function rebuildFor(hosted: HostedRun, names: string[]): void {
  const { simulation } = hosted;
  const set = simulation.run.live.save().map(([id, field]) => `${id}.${field}`);
  hosted.simulation = simulation.continueAs(withHostNames(simulation.scene, [...names, ...set]));
}

/** For a change whose faults show only once it has been made. */
function undoingFaults(hosted: HostedRun, change: () => void): void {
  const before = hosted.save();
  try {
    change();
  } catch (error) {
    hosted.load(before);
    throw error;
  }
}

function setVariable(hosted: HostedRun, id: string, value: number): void {
  undoingFaults(hosted, () => {
    if (!variablesSetByRules(hosted.simulation.scene).has(id)) rebuildFor(hosted, [id]);
    const { formulas, settings } = hosted.simulation.run;
    formulas.setVariable(id, value);
    settings.follow();
  });
}

/** A vector is set number by number. */
function changesOf(owner: Owner, id: string, field: string, given: unknown): Change[] {
  const path = parsePath(field);
  const type = describeAt(ownerType(owner), owner, path)?.type;
  if (!type)
    throw unknownName(
      'field',
      `${id}.${field}`,
      settableFields(owner).map((known) => `${id}.${known}`),
    );
  const value = checkedValue(type, given, id, path) as Change[1] | number[];
  const changes: Change[] = Array.isArray(value)
    ? value.map((item, place) => [formatPath([...path, place]), item])
    : [[formatPath(path), value]];
  if (changes.length === 0 || changes.some(([each, item]) => typeof item === 'object' || !isSettable(owner, each)))
    throw new Error(`${id}.${field} cannot be set during a run. Give it to loadScene, in the option set.`);
  return changes;
}

function setFields(hosted: HostedRun, id: string, changes: Change[]): void {
  const { winches, assembly } = hosted.simulation.run;
  const names = changes.map(([field]) => `${id}.${field}`).filter((name) => winches.lacking.has(name));
  const change = (): void => {
    if (names.length > 0) rebuildFor(hosted, names);
    const { settings } = hosted.simulation.run;
    for (const [field, value] of changes) settings.set(id, field, value);
    settings.checkChanged();
  };
  if (names.length > 0 || assembly.objects.get(id)?.checkFields) undoingFaults(hosted, change);
  else change();
}

/** A body's state and its own variables may be named as they are measured: `ball.vx`, `pig.health`. */
function fieldCalled(body: Body | undefined, name: string): string {
  if (body && Object.hasOwn(STATE_FIELDS, name)) return STATE_FIELDS[name as StateName];
  return Object.hasOwn(body?.variables ?? {}, name) ? `variables.${name}` : name;
}

export function set(hosted: HostedRun, ids: BodyIds, name: string, value: unknown): void {
  if (typeof name !== 'string')
    throw wrongSort('set: the name', "a field's or a variable's, such as 'ball.mass'", name);
  const { assembly, registry, live } = hosted.simulation.run;
  const { scene } = assembly;
  const [id, ...rest] = name.split('.');
  const field = fieldCalled(findObject(scene, id.split('#')[0], 'body'), rest.join('.'));
  if (findObject(scene, id, 'variable') && ['', 'value'].includes(field)) {
    const number = checkedNumber(id, value);
    return hosted.perform((run) => setVariable(run, id, number));
  }
  if (id !== 'world' && !isCopyId(id) && !hasObject(scene, id))
    throw unknownName('object', id, ['world', ...scene.order]);
  if (field === '') throw new Error(`Name a field of ${id}, as in ball.mass.`);
  // Moving a body leaves its copies where they are.
  if (isCopyId(id) || (isStateField(field) && findObject(scene, id, 'body') && ids.find(id) >= 0)) {
    const index = ids.get(id);
    const changes = changesOf(registry.bodyOf(index)!, id, field, value);
    return hosted.perform(({ simulation }) =>
      changes.forEach((change) => simulation.run.settings.setOne(index, ...change)),
    );
  }
  const changes = changesOf(live.called(id), id, field, value);
  hosted.perform((run) => setFields(run, id, changes));
}
