import type { EngineSnapshot } from '../../physics/engine';
import { cloneData } from '../../scene/field-path';
import type { Evaluate } from '../../scene/formula';
import type { Joint } from '../../scene/kinds/joint';
import { message, PlumbError } from '../../scene/message';
import { objectsOfKind } from '../../scene/scene';
import type { Assembly } from '../assembly';
import type { SimInput } from '../input';
import type { Part } from '../part';
import * as acting from '../instances/behaviour';
import type { Game } from './game/actions';
import { addToObjects } from './additions';
import { Attraction } from './gravitation/attraction';
import { InstanceRegistry } from '../instances/registry';
import { carryInstances } from '../instances/carry';
import { Context } from './context';
import { WorldEdges } from './edges/edges';
import { Emitting } from './emitters/emitter';
import { FieldForce } from './fields/generator';
import { lawOf } from './fields/laws';
import { Formulas } from './formulas/formulas';
import { Merging } from './gravitation/merging';
import type { Surroundings } from './emitters/particles';
import { isPlayerEvent, PLAY_AGAIN_KEY } from './controls/player-input';
import { Rules } from './game/rules';
import { LiveObjects, Settings } from './formulas/settings';
import { Stage } from './game/game';
import { Touches } from './game/touches';

/** A game that starts again this often in a row, each time within two steps, is taken to have run away. */
const MAX_HASTY_RESTARTS = 20;
/** In seconds: a click that soon after the end was still meant for the game. */
const CLICK_GRACE = 0.5;

type SavedGame = ReturnType<Living['saveGame']>;

/**
 * All that makes a scene more than passive physics: driven and steered bodies, edges, fields, attraction, emitters,
 * variables and rules. They act on each other within a step, so one part runs them, in a fixed order.
 */
export class Living implements Part {
  private readonly context: Context;
  private readonly formulas: Formulas;
  private readonly live: LiveObjects;
  private readonly registry: InstanceRegistry;
  private readonly stage: Stage;
  private readonly settings: Settings;
  private readonly game: Game;
  private readonly rules: Rules;
  private readonly emitters: Emitting[];
  private readonly fields: FieldForce[] = [];
  private readonly surroundings: Surroundings;
  private readonly keyedMotors: Joint[];
  private attraction: Attraction | undefined;
  private merging: Merging | undefined;
  private edges: WorldEdges | undefined;
  private touches: Touches | undefined;
  private beginning: { engine: EngineSnapshot; game: SavedGame } | undefined;
  private hastyRestarts = 0;

  constructor(assembly: Assembly) {
    const { scene } = assembly;
    const context = (this.context = new Context(assembly));
    const live = (this.live = new LiveObjects(context));
    const formulas = (this.formulas = new Formulas(context));
    const registry = (this.registry = new InstanceRegistry(
      context,
      formulas,
      objectsOfKind(scene, 'body').map((body) => live.get(body)),
    ));
    const stage = (this.stage = new Stage(context, registry));
    const settings = (this.settings = new Settings(context, live, registry));
    this.surroundings = { world: live.get(scene.world), fields: this.fields, clock: 0 };
    this.emitters = objectsOfKind(scene, 'emitter').map(
      (emitter) => new Emitting(live.get(emitter), context, registry, this.surroundings),
    );
    const emitters = new Map(this.emitters.map((emitting) => [emitting.emitter.id, emitting]));
    this.game = { context, registry, formulas, settings, stage, emitters, asked: { restartBy: undefined, spawns: 0 } };
    this.rules = new Rules(objectsOfKind(scene, 'rule'), this.game);
    this.keyedMotors = objectsOfKind(scene, 'joint').filter((joint) => 'motor' in joint && joint.motor?.keys);
    addToObjects(this.game, this.rules, live);
  }

  /** Formulas are compiled only now, as they may name the quantities of any part. */
  connect(): void {
    const { context, registry, formulas, rules } = this;
    const { scene, engine } = context;
    const { attraction, edges } = this.live.get(scene.world);
    for (const design of objectsOfKind(scene, 'field')) {
      const field = this.live.get(design);
      this.fields.push(new FieldForce(field, lawOf(field, formulas.compilerFor(field.id)), context, registry));
    }
    this.attraction = attraction && new Attraction(engine, attraction);
    this.merging = attraction?.merge ? new Merging(context, registry, attraction) : undefined;
    engine.generators.push(...this.fields, ...(this.attraction ? [this.attraction] : []));
    this.edges = edges && new WorldEdges(edges, context, registry);
    this.touches = rules.needTouches ? new Touches(context, registry) : undefined;
    registry.start();
    formulas.compileVariables();
    this.settings.compileFollowers(formulas);
    for (const rule of rules.all) rule.prepare();
    for (const joint of this.keyedMotors) this.settings.runMotor(joint);
    this.stage.moveCamera(true);
    if (rules.canRestart) this.beginning = { engine: engine.snapshot(), game: this.saveGame() };
  }

  resume(): void {
    const { assembly, engine } = this.context;
    for (const force of this.fields) assembly.owners.generators[engine.generators.indexOf(force)] = force.field.id;
    this.formulas.refresh();
  }

  /** For meters and plots. */
  formula(text: string): Evaluate {
    return this.formulas.observe(text);
  }

  potentialEnergy(): number {
    return this.fields.reduce((sum, force) => sum + force.energy(), this.attraction?.energy() ?? 0);
  }

  input(event: SimInput): void {
    if (isPlayerEvent(event)) this.context.input.take(event);
  }

  beforeStep(): void {
    const { context, registry, stage } = this;
    const { input, engine } = context;
    this.game.asked.spawns = 0;
    const isClicked = input.clicks.length > 0 && context.clock - stage.state.endedAt > CLICK_GRACE;
    if (stage.hasEnded && (isClicked || input.pressed.includes(PLAY_AGAIN_KEY))) this.restart();
    else this.rules.beforeStep();
    this.finishActions();
    if (stage.hasEnded) {
      // Everything stops where it is, as the engine leaves sleeping bodies alone.
      engine.bodies.asleep.fill(1, 0, engine.bodies.count);
    } else {
      for (let index = 0; index < registry.instances.length; index++)
        acting.beforeStep(registry.instances[index], registry, context);
      for (let index = 0; index < this.keyedMotors.length; index++) this.settings.runMotor(this.keyedMotors[index]);
      this.edges?.beforeStep();
      this.merging?.beforeStep();
    }
    input.endStep();
  }

  afterStep(): void {
    const { context, registry, emitters } = this;
    this.surroundings.clock = context.clock;
    for (let index = 0; index < emitters.length; index++) emitters[index].moveParticles();
    if (!this.stage.hasEnded) {
      for (let index = 0; index < registry.instances.length; index++)
        acting.afterStep(registry.instances[index], registry, context);
      this.touches?.update();
      this.edges?.afterStep();
      this.merging?.afterStep();
      for (let index = 0; index < emitters.length; index++) emitters[index].emit();
    }
    this.formulas.refresh();
    this.rules.afterStep();
    context.events.length = 0;
    this.finishActions();
    for (let index = 0; index < registry.instances.length; index++) acting.endStep(registry.instances[index], context);
    this.stage.moveCamera();
  }

  save(): unknown {
    const { input, startedAt } = this.context;
    return { game: this.saveGame(), input: cloneData({ ...input }), startedAt, hastyRestarts: this.hastyRestarts };
  }

  load(saved: unknown): void {
    const { game, input, startedAt, hastyRestarts } = saved as {
      game: SavedGame;
      input: object;
      startedAt: number;
      hastyRestarts: number;
    };
    Object.assign(this.context.input, cloneData(input));
    this.context.startedAt = startedAt;
    this.hastyRestarts = hastyRestarts;
    this.loadGame(game, false);
  }

  carryFrom(old: Living): void {
    const { context } = this;
    Object.assign(context.input, cloneData({ ...old.context.input }));
    context.startedAt = old.context.startedAt;
    this.stage.state = { ...old.stage.state };
    this.formulas.carryOn(old.formulas);
    const renumbered = carryInstances(old.game, this.game);
    if (old.edges) this.edges?.carryOn(old.edges, renumbered);
    if (old.touches) this.touches?.carryOn(old.touches, renumbered);
    for (const emitting of this.emitters) {
      const before = old.game.emitters.get(emitting.emitter.id);
      if (before) emitting.restore(before.save());
    }
    const oldRules = new Map(old.rules.all.map((rule) => [rule.id, rule]));
    for (const rule of this.rules.all) rule.carryOn(oldRules.get(rule.id));
    this.formulas.refresh();
    this.settings.carryOn(old.settings);
    if (!old.context.scene.world.camera) this.stage.moveCamera(true);
  }

  private readonly forget = (index: number): void => {
    const { grab } = this.context.assembly;
    this.touches?.forget(index);
    this.edges?.forget(index);
    if (grab.body === index) grab.release();
  };

  private finishActions(): void {
    const { asked } = this.game;
    const id = asked.restartBy;
    asked.restartBy = undefined;
    this.settings.follow();
    this.registry.sweep(this.forget);
    if (id === undefined) return;
    this.hastyRestarts = this.context.clock < 2.5 * this.context.scene.world.timeStep ? this.hastyRestarts + 1 : 0;
    if (this.hastyRestarts < MAX_HASTY_RESTARTS) return this.restart();
    const problem = message('{{id}} restarts the scene as soon as it starts. Change when it acts.', { id });
    throw new PlumbError({ ...problem, objectId: id });
  }

  /** The run's time goes on, and so do its random numbers, or every game would be the same. */
  private restart(): void {
    const { engine, assembly } = this.context;
    if (!this.beginning) return;
    const { steps, time, evaluations } = engine;
    const jumps = engine.bodies.jumps.slice();
    assembly.grab.release();
    engine.restore({ ...this.beginning.engine, evaluations });
    engine.resumeAt(steps, time);
    this.context.startedAt = time;
    this.loadGame(this.beginning.game, true);
    for (let body = 0; body < engine.bodies.count; body++) engine.bodies.jumps[body] = jumps[body] + 1;
    this.formulas.refresh();
    this.stage.moveCamera(true);
  }

  // oxlint-disable-next-line typescript/explicit-function-return-type -- its type is the sum of its parts'
  private saveGame() {
    return {
      formulas: this.formulas.save(),
      settings: this.settings.save(),
      registry: this.registry.save(),
      stage: { ...this.stage.state },
      edges: this.edges?.save(),
      touches: this.touches?.save(),
      emitters: this.emitters.map((emitting) => emitting.save()),
      rules: this.rules.all.map((rule) => rule.save()),
    };
  }

  private loadGame(saved: SavedGame, keepsChance: boolean): void {
    this.formulas.restore(saved.formulas);
    this.settings.restore(saved.settings);
    this.registry.restore(saved.registry);
    this.stage.state = { ...saved.stage };
    if (saved.edges) this.edges?.restore(saved.edges);
    if (saved.touches) this.touches?.restore(saved.touches);
    this.emitters.forEach((emitting, index) => emitting.restore(saved.emitters[index], keepsChance));
    this.rules.all.forEach((rule, index) => rule.restore(saved.rules[index], keepsChance));
    this.game.asked.restartBy = undefined;
    this.context.events.length = 0;
  }
}
