// The submenus that offer a body's forces, and their work and power.
import {
  type Aspect,
  FORCE_TYPES,
  type ForceQuantity,
  forceQuantityName,
  type ForceType,
  isInertial,
} from '../../../src/scene/force-quantities';
import type { Pivot } from '../../../src/scene/kinds/pivot';
import { type MomentQuantity, momentQuantityName } from '../../../src/scene/moment-quantities';
import { findObject } from '../../../src/scene/scene';
import { type ForceSource, forceSources, possibleForces } from '../../../src/sim/measure/force-sources';
import { quantityLabel } from '../../../src/sim/measure/quantities';
import { currentScene } from '../../editor/document';
import { objectName } from '../../editor/naming';
import { t } from '../../ui/i18n';
import type { MenuEntry } from '../../ui/Menu';

const MAX_SOURCES = 20;

type Choose = (formulas: string[]) => void;

const formulasOf = (ids: readonly string[], quantities: readonly ForceQuantity[]): string[] =>
  ids.flatMap((id) => quantities.map((quantity) => `${id}.${forceQuantityName(quantity)}`));

function entryFor(ids: readonly string[], quantity: ForceQuantity, choose: Choose): MenuEntry {
  const formulas = formulasOf(ids, [quantity]);
  return {
    label: quantityLabel(currentScene(), formulas[0], t) ?? formulas[0],
    shortcut: forceQuantityName(quantity),
    run: () => choose(formulas),
  };
}

function sourceEntries(id: string, { object, types }: ForceSource, choose: Choose, takesSeveral: boolean): MenuEntry[] {
  const source = object.id;
  const entry = (type: ForceQuantity['type'], aspect: Aspect): MenuEntry =>
    entryFor([id], { type, aspect, source }, choose);
  const parts = types.length > 1 ? types : [];
  const bothWays = (aspect: Aspect): string[] => [
    ...formulasOf([id], [{ type: 'net', aspect, source }]),
    ...formulasOf([source], [{ type: 'net', aspect, source: id }]),
  ];
  const thirdLaw: MenuEntry[] = [
    { label: t('Each on the other, along x'), run: () => choose(bothWays('x')) },
    { label: t('Each on the other, along y'), run: () => choose(bothWays('y')) },
  ];
  return [
    entry('net', 'size'),
    ...parts.map((type) => entry(type, 'size')),
    entry('net', 'x'),
    entry('net', 'y'),
    'separator',
    ...(takesSeveral && object.kind === 'body' ? thirdLaw : []),
    'separator',
    entry('net', 'work'),
    ...parts.map((type) => entry(type, 'work')),
    entry('net', 'power'),
  ];
}

/** The moment of each force that the pivot's members can have from outside. */
function momentEntries({ id, members }: Pivot, choose: Choose): MenuEntry[] {
  const scene = currentScene();
  const moments = members.slice(0, MAX_SOURCES).flatMap((member): MomentQuantity[] => {
    const body = findObject(scene, member, 'body');
    if (!body) return [];
    const sources = forceSources(scene, body).filter(({ object }) => !members.includes(object.id));
    const unsourced = possibleForces(scene, body, []).filter((type) => !['normal', 'friction', 'grab'].includes(type));
    return [
      ...unsourced.map((type) => ({ type, source: member })),
      ...sources
        .slice(0, MAX_SOURCES)
        .flatMap(({ object, types }) => types.map((type) => ({ type, source: object.id }))),
    ];
  });
  const entries = Array.from(new Set(moments.map(momentQuantityName)), (name) => ({
    label: quantityLabel(scene, `${id}.${name}`, t) ?? name,
    run: () => choose([`${id}.${name}`]),
  }));
  return entries.length > 0 ? [{ label: t('Each force'), entries }, 'separator'] : [];
}

/** For the bodies among these objects. The sources are those of the first, with any others that are chosen on top. */
export function forceEntries(chosen: readonly string[], choose: Choose, takesSeveral = true): MenuEntry[] {
  const scene = currentScene();
  const ids = chosen.filter((id) => findObject(scene, id, 'body'));
  const body = findObject(scene, ids[0], 'body');
  const pivot = findObject(scene, chosen[0], 'pivot');
  if (!body) return pivot ? momentEntries(pivot, choose) : [];
  const sources = forceSources(scene, body);
  const types = [...possibleForces(scene, body, sources), 'net' as const];
  const list = (aspect: Aspect): MenuEntry[] => types.map((type) => entryFor(ids, { type, aspect }, choose));
  const isPushed = body.torque !== 0 || body.force.some((along) => along !== 0);
  const usual = types.filter((type) => type !== 'grab' && (type !== 'applied' || isPushed));
  const together = (aspect: Aspect): MenuEntry =>
    !takesSeveral
      ? 'separator'
      : {
          label: t('All together'),
          run: () =>
            choose(
              formulasOf(
                [body.id],
                usual.map((type) => ({ type, aspect })),
              ),
            ),
        };
  const isChosen = ({ object }: ForceSource): number => Number(chosen.includes(object.id));
  const from = sources
    .toSorted((a, b) => isChosen(b) - isChosen(a))
    .slice(0, MAX_SOURCES)
    .map((source) => ({
      label: objectName(source.object),
      entries: sourceEntries(body.id, source, choose, takesSeveral),
    }));
  const components = [
    { label: t('Along x'), entries: list('x') },
    { label: t('Along y'), entries: list('y') },
  ];
  const inertial = (Object.keys(FORCE_TYPES) as ForceType[])
    .filter(isInertial)
    .map((type) => entryFor(ids, { type, aspect: 'size' }, choose));
  const other = entryFor(ids, { type: 'other', aspect: 'work' }, choose);
  return [
    { label: t('Forces'), entries: [...list('size'), 'separator', together('size'), ...components] },
    ...(from.length > 0 ? [{ label: t('Force from'), entries: from }] : []),
    ...(scene.world.frame ? [{ label: t('Inertial forces'), entries: inertial }] : []),
    { label: t('Work'), entries: [...list('work'), other, 'separator', together('work')] },
    { label: t('Power'), entries: [...list('power'), 'separator', together('power')] },
    'separator',
  ];
}
