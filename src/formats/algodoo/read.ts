// Algodoo and Phun scenes. A `.phn` file is a Thyme script that adds each thing in turn; a `.phz` is a zip that holds one.
import { applyFormulas } from '../../scene/formula/apply';
import { refuseIfTooMany } from '../../scene/limits';
import { message } from '../../scene/message';
import { type Imported, SceneBuilder } from '../import/builder';
import { assemble, type Fixation } from './assemblies';
import { addBodies, membersByBody, SOLID_TYPES } from './bodies';
import { addFixation, addHinge, addSpring } from './connectors';
import { Entity } from './entity';
import { Layers } from './layers';
import { addLooks, type FindTexture } from './looks';
import { omissions } from './omissions';
import { addRemovals } from './removals';
import { Spots } from './spots';
import { reportLoose, type Surroundings } from './surroundings';
import { addThrust } from './thrust';
import { parseThyme, type Properties, type Statement } from './thyme';
import { readAir, readAttraction, readEdges, readFileInfo, readSettings, readSky, stepsPerSecond } from './world';

function addTracer(pen: Entity, around: Surroundings): void {
  const shape = around.spots.carrying(pen)?.shape;
  const body = shape && around.placed.get(shape);
  if (!body) return reportLoose(pen, around);
  const duration = pen.clamped('fadeTime', Infinity);
  if (around.layers.isHidden(pen)) return pen.dismissAll();
  body.trail = {
    style: 'line',
    duration: duration > 0 && duration < Infinity ? duration : undefined,
    color: pen.color(),
  };
  around.builder.report.add(
    (v) => message("Approximated: tracers, as trails of each body's origin ({{count}}): {{names}}.", v),
    body.id,
  );
}

const ATTACHMENT_READERS = new Map<string, (entity: Entity, around: Surroundings) => void>([
  ['Hinge', addHinge],
  ['Fixjoint', addFixation],
  ['Spring', addSpring],
  ['Pen', addTracer],
  // Its spring reads where it is.
  ['LineEndPoint', (end) => end.dismiss('geom', 'relPoint', 'layer')],
]);

const KNOWN_TYPES = [
  ...SOLID_TYPES,
  ...ATTACHMENT_READERS.keys(),
  'Plane',
  'Thruster',
  'Group',
  'Layer',
  'Contact',
  'Widget',
];
/** Thyme ignores case, and people who type scripts make use of that. */
const SPELLINGS = new Map([...KNOWN_TYPES, 'LaserPen'].map((type) => [type.toLowerCase(), type]));

/** The height of Algodoo's window in pixels, which its zoom is relative to, is not saved. */
const USUAL_WINDOW_HEIGHT = 720;

export function isAlgodooText(text: string): boolean {
  const head = text.slice(0, 1 << 16);
  return (
    /^\s*\/\/ *(FileVersion|Phun|Algodoo)/.test(head) ||
    /^[ \t]*(Scene\.add\w+ *[({]|(FileInfo|Sim) *(->|\.))/im.test(head)
  );
}

/** Counts before anything is built. */
function checkObjectCount(text: string): void {
  const additions = /Scene\.add(Box|Circle|Polygon|Plane|Hinge|Spring)/gi;
  for (let count = 1; additions.test(text); count++) refuseIfTooMany(count);
}

/** What the statements add, and what they set, by its name in lower case. */
function entitiesOf(statements: Statement[]): { added: Entity[]; settings: Map<string, Entity> } {
  const added: Entity[] = [];
  const blocks = new Map<string, Statement>();
  for (const { target, properties } of statements) {
    const type = /^Scene\.add(\w+)$/i.exec(target)?.[1];
    if (type) {
      added.push(new Entity(SPELLINGS.get(type.toLowerCase()) ?? type, properties));
      continue;
    }
    const block = blocks.get(target.toLowerCase()) ?? { target, properties: new Map() as Properties };
    blocks.set(target.toLowerCase(), block);
    for (const [name, value] of properties) block.properties.set(name, value);
  }
  const settings = new Map(
    Array.from(blocks, ([key, { target, properties }]) => [key, new Entity(target || 'Scene', properties)]),
  );
  return { added, settings };
}

/** The four planes that Algodoo puts round every scene. Any other killer plane is a thing of the scene's own. */
function worldEdges(planes: Entity[]): Entity[] {
  const killers = planes.filter((plane) => plane.flag('killer') && Math.hypot(...plane.vector('pos')) >= 100);
  const sides = killers.map((plane) => String(plane.vector('pos').map((value) => Math.sign(Math.round(value)))));
  return ['-1,0', '1,0', '0,-1', '0,1'].every((side) => sides.includes(side)) && killers.length === 4 ? killers : [];
}

/** Algodoo keeps the selection and what the camera follows as groups with those names. */
function readGroups(groups: Entity[], camera: Entity, { placed, builder }: Surroundings): void {
  const bodies = new Map(Array.from(placed, ([shape, body]) => [shape.number('entityID'), body]));
  for (const group of groups) {
    const name = group.text('name');
    const members = [...new Set(group.numbers('entityIDs').flatMap((id) => bodies.get(id) ?? []))];
    if (name === 'tracked' && members.length > 0) {
      const zoom = camera.number('zoom');
      builder.world.camera = {
        follow: members[0].id,
        height: zoom > 0 ? Math.ceil(USUAL_WINDOW_HEIGHT / zoom) : undefined,
      };
    } else if (name === 'selected' || members.length < 2) {
      continue;
    } else if (members.some((body) => body.group !== undefined)) {
      builder.report.add((v) => message('Left out: groups that share a body with another ({{count}}).', v));
    } else {
      const { id } = builder.add({ ...builder.identify(name || undefined, 'group'), kind: 'group' });
      for (const body of members) body.group = id;
    }
  }
}

export function importAlgodoo(text: string, findTexture: FindTexture = () => undefined): Imported {
  checkObjectCount(text);
  const { added, settings } = entitiesOf(parseThyme(text));
  const entities = added.toSorted((a, b) => a.number('zDepth') - b.number('zDepth'));
  const ofType = (...types: string[]): Entity[] => entities.filter(({ type }) => types.includes(type));
  const settingsOf = (target: string): Entity => settings.get(target.toLowerCase()) ?? new Entity(target, new Map());

  const builder = new SceneBuilder();
  const edges = worldEdges(ofType('Plane'));
  const planes = ofType('Plane').filter((plane) => !edges.includes(plane));
  const solids = ofType(...SOLID_TYPES);
  const layers = new Layers(ofType('Layer'));
  const spots = new Spots([...solids, ...planes], ofType('LineEndPoint'));
  const fixations = ofType('Fixjoint').flatMap((entity): Fixation[] => {
    const ends = spots.ends(entity);
    return ends ? [{ entity, shapes: [ends[0].shape, ends[1].shape] }] : [];
  });
  const placed = addBodies(assemble(solids, fixations, layers), planes, layers, builder);

  const [sim, fileInfo] = [settingsOf('Sim'), settingsOf('FileInfo')];
  const members = membersByBody(placed);
  const around = { builder, placed, members, spots, layers, sim, stepsPerSecond: stepsPerSecond(sim, fileInfo) };
  for (const entity of entities) ATTACHMENT_READERS.get(entity.type)?.(entity, around);
  addLooks(around, findTexture);
  addThrust(ofType('Thruster'), around);
  readEdges(edges, builder);
  addRemovals(around);
  readSettings(around);
  readAir(around);
  readAttraction(around);
  readSky(settingsOf('App.Background'), builder);
  readFileInfo(fileInfo, builder);
  readGroups(ofType('Group'), settingsOf('Scene.Camera'), around);

  const { scene, report } = builder.finish();
  const unknown = new Set(entities.filter(({ type }) => !KNOWN_TYPES.includes(type)));
  const { losses, details } = omissions([...entities, ...settings.values()], unknown);
  return { scene: applyFormulas(scene), report: [...losses, ...report, ...details] };
}
