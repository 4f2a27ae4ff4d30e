// An exported page is handed to others, so it holds only what it shows or runs.
import { isInstrument } from '../scene/instruments';
import { kindOf, type SceneObject } from '../scene/kinds';
import { takesPart } from '../scene/kinds/ranking';
import { labelledObjects } from '../scene/labels';
import { contentsOf, everyLevel, sceneOfContents, sharedObjects } from '../scene/levels';
import { spawnedParts } from '../scene/part-copies';
import { frameChoices, offersFrames } from '../scene/reference-frame';
import { namedIds, type Owner, referencesOf } from '../scene/references';
import { objectsOfKind, type Scene } from '../scene/scene';
import { withoutUserData } from '../scene/user-data';
import { mysteryMask } from './page-mysteries';

/** Any other object is in the page only if something that is there names it. */
function isNeeded(object: SceneObject, scene: Scene): boolean {
  switch (object.kind) {
    case 'dataSet':
    case 'group':
    case 'image':
    case 'keptRun':
    case 'sound':
    case 'sweep':
      return false;
    case 'comparison':
      return object === objectsOfKind(scene, 'comparison')[0];
    case 'variable':
      return object.shared === true || (object.onScreen && !object.hidden);
    case 'rule':
      return object.enabled;
    case 'path':
      return !object.hidden;
    default:
      return !(object.hidden && isInstrument(object));
  }
}

/** The objects whose names are shown: by an instrument's title or legend, as an arrow's source, a label or a frame. */
function titledIn(scene: Scene, objects: readonly SceneObject[]): Set<string> {
  const visible = objects.filter(({ hidden }) => !hidden);
  const titling = visible.filter((object) =>
    object.kind === 'meter' || object.kind === 'variableSlider' ? !object.name : object.kind === 'plot',
  );
  const hasArrows = visible.some((object) => object.kind === 'pivot' || ('showForces' in object && object.showForces));
  const sources = hasArrows ? visible.filter((object) => kindOf(object).role === 'model') : [];
  const frames = offersFrames(scene) ? frameChoices(scene) : [];
  const ranked = objectsOfKind(scene, 'ranking').flatMap((ranking) =>
    objectsOfKind(scene, 'body').filter((body) => takesPart(ranking, body)),
  );
  return new Set([
    ...ranked.map(({ id }) => id),
    ...(scene.world.frame ? [scene.world.frame.object] : []),
    ...titling.flatMap((object) => namedIds(scene, object)),
    ...[...sources, ...frames, ...labelledObjects(scene)].map(({ id }) => id),
  ]);
}

function showsName(object: SceneObject, titled: ReadonlySet<string>): boolean {
  if (titled.has(object.id)) return true;
  if (object.hidden || object.kind === 'comparison') return false;
  if (object.kind === 'variable') return object.onScreen;
  // An emitter is named when it runs out of copies, and a body's arrows are read out under its name.
  return object.kind === 'emitter' || (kindOf(object).isWatching?.(object) ?? isInstrument(object));
}

/** A copy without what serves only the editor, or the user's own programs. */
function bareObject(original: SceneObject, design: Scene): SceneObject {
  const object = withoutUserData(original);
  if (spawnedParts(design).size === 0) delete object.group;
  if (object.kind === 'group') delete object.link;
  if (object.kind !== 'body') return object;
  delete object.glued;
  for (const shape of object.shapes) {
    delete shape.name;
    delete shape.piece;
  }
  return object;
}

/** A copy in which what students are not to see is hidden. */
function forStudents(design: Scene): Scene {
  const world = withoutUserData(design.world);
  const leftOut = new Set(world.page?.leftOut);
  delete world.page?.leftOut;
  const mask = mysteryMask(design);
  const objects = design.order.map((id) => bareObject(design.objects[id], design));
  for (const object of objects) {
    object.hidden ||= leftOut.has(object.id);
    mask(object);
  }
  return { world, objects: Object.fromEntries(objects.map((object) => [object.id, object])), order: design.order };
}

/** The part of a scene that looks the same in a page, and runs to the same bits. */
export function pageScene(design: Scene): Scene {
  const levels = everyLevel(design).map(pageLevel);
  if (!design.levels) return levels[0];
  // A shared object is kept if any level needs it, and as fully as any does.
  const shared = new Map<string, SceneObject>();
  for (const object of levels.flatMap(sharedObjects)) {
    const isEmptied = 'data' in object && object.data === '' && shared.has(object.id);
    if (!isEmptied) shared.set(object.id, { ...shared.get(object.id), ...object } as SceneObject);
  }
  const sharing = { ...levels[0], objects: Object.fromEntries(shared), order: [...shared.keys()] };
  return {
    ...sceneOfContents(sharing, contentsOf(levels[0])),
    levels: design.levels.map(({ id }, place) => (place === 0 ? { id } : { id, contents: contentsOf(levels[place]) })),
  };
}

function pageLevel(design: Scene): Scene {
  const scene = forStudents(design);
  const { world } = scene;
  const kept = new Map<string, SceneObject>();
  const keep = (id: string): unknown => kept.has(id) || kept.set(id, scene.objects[id]);
  scene.order.filter((id) => isNeeded(scene.objects[id], scene)).forEach(keep);
  namedIds(scene, world).forEach(keep);
  // The loop also comes to those that it adds.
  for (const object of kept.values()) namedIds(scene, object).forEach(keep);

  const objects = [...kept.values()];
  const visible: Owner[] = [world, ...objects.filter(({ hidden }) => !hidden)];
  const seen = new Set(visible.flatMap(referencesOf).map(({ target }) => target));
  const titled = titledIn(scene, objects);
  for (const object of objects) {
    if (!showsName(object, titled)) delete object.name;
    // A hidden body's animation still counts the frames of its sheet.
    if (object.kind === 'image' && !seen.has(object.id)) object.data = '';
  }
  return { world, objects: Object.fromEntries(kept), order: scene.order.filter((id) => kept.has(id)) };
}
