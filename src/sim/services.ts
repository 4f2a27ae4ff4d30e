import { frameObject } from '../scene/reference-frame';
import type { Assembly } from './assembly';
import { Context } from './context';
import { StepEvents } from './events';
import { WorkAccounts } from './forces/work';
import { ReferenceFrame } from './frames/reference-frame';
import { seenFrom } from './frames/seen';
import { InstanceRegistry } from './instances/registry';
import { Formulas } from './systems/formulas/formulas';
import type { LiveObjects } from './systems/formulas/live-objects';
import { Settings } from './systems/formulas/settings';
import { FollowCamera } from './systems/game/camera';
import { Game } from './systems/game/game';
import { Holds } from './systems/game/holds';
import { Pieces } from './systems/pieces/pieces';
import { Shattering } from './systems/pieces/shattering';
import { Winches } from './systems/winches';

/** What the objects and the systems of one run may call on. */
export interface RunServices {
  /** The scene, the engine and the other objects. */
  assembly: Assembly;
  /** The game's clock, the player's input and the step's events. */
  context: Context;
  /** The contacts, blows and breaks of the last step, once something listens. */
  events: StepEvents;
  /** The scene's objects with whatever rules and formulas have set. */
  live: LiveObjects;
  formulas: Formulas;
  settings: Settings;
  /** The bodies and their copies. */
  registry: InstanceRegistry;
  /** What bodies have shattered or been cut into. */
  pieces: Pieces;
  shattering: Shattering;
  /** What moves the lengths and limits that change. */
  winches: Winches;
  /** The work that each force has done on the bodies for which that is asked. */
  work: WorkAccounts;
  game: Game;
  /** What rules have attached. */
  holds: Holds;
  camera: FollowCamera;
  /** What instruments read the run in, if not the ground. */
  frame?: ReferenceFrame;
}

export function createServices(assembly: Assembly): RunServices {
  const context = new Context(assembly);
  const { live } = assembly;
  const formulas = new Formulas(context);
  const registry = new InstanceRegistry(context, formulas);
  const settings = new Settings(context, formulas);
  const camera = new FollowCamera(context, registry);
  const events = new StepEvents(assembly, registry);
  const pieces = new Pieces(assembly, registry, settings);
  const carrier = frameObject(assembly.scene);
  const frame = carrier && new ReferenceFrame({ assembly, registry }, carrier.id);
  registry.frame = frame;
  if (frame) formulas.seen = (name) => seenFrom(frame, assembly, name);
  return {
    assembly,
    context,
    events,
    live,
    formulas,
    settings,
    registry,
    pieces,
    shattering: new Shattering(assembly, registry, events, pieces),
    winches: new Winches(context, formulas),
    work: new WorkAccounts(context),
    game: new Game(context),
    holds: new Holds(context, registry),
    camera,
    frame,
  };
}
