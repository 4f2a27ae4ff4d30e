// The quantities and the frame values that living things give the scene's objects.
import { objectsOfKind } from '../../scene/scene';
import type { Game } from './game/actions';
import { FIELD_BLOCK, OUTCOME } from './blocks';
import { prototypeBlock } from '../instances/frame';
import { Follower } from './drives/follower';
import type { Rules } from './game/rules';
import type { LiveObjects } from './formulas/settings';

function addToBodies({ context, registry }: Game): void {
  const { scene, assembly } = context;
  const spawned = objectsOfKind(scene, 'rule').flatMap((rule) =>
    rule.do.map((action) => action.type === 'spawn' && action.body),
  );
  const copied = new Set([...objectsOfKind(scene, 'emitter').map(({ copies }) => copies), ...spawned]);
  for (const prototype of registry.allPrototypes()) {
    const { body, model } = prototype;
    const isPlain = !body.sprite && !body.trail && !body.follow && !scene.world.attraction?.merge;
    const isCopied = body.template || copied.has(body.id);
    if (isPlain && !isCopied) continue;
    const progress = (): number => {
      const motion = registry.existingInstance(model)?.motion;
      return motion instanceof Follower ? motion.progress : 0;
    };
    assembly.additions.set(body.id, {
      block: () => prototypeBlock(prototype, registry, context),
      quantities: {
        ...(body.follow && { progress }),
        ...(isCopied && { copies: () => registry.membersOf(prototype).filter((index) => index !== model).length }),
      },
    });
  }
}

export function addToObjects(game: Game, rules: Rules, live: LiveObjects): void {
  const { context, formulas, stage, emitters } = game;
  const { additions } = context.assembly;
  addToBodies(game);
  additions.set('world', {
    block: () => stage.block(),
    quantities: { outcome: () => (stage.state.outcome === OUTCOME.lost ? -1 : stage.state.outcome) },
  });
  for (const { id } of objectsOfKind(context.scene, 'variable')) {
    additions.set(id, {
      block: () => Float64Array.of(formulas.valueOf(id)),
      quantities: { value: () => formulas.valueOf(id) },
    });
  }
  for (const [id, emitting] of emitters) {
    const quantities = { born: () => emitting.born, alive: () => emitting.alive, dropped: () => emitting.dropped };
    additions.set(id, { block: () => emitting.block(), quantities });
  }
  for (const rule of rules.all) {
    const typing = { progress: () => rule.state.typed / rule.letters.length || 0, mistakes: () => rule.state.mistakes };
    const quantities = { count: () => rule.state.count, ...(rule.rule.when.type === 'typing' && typing) };
    additions.set(rule.id, { block: () => rule.block(), quantities });
  }
  for (const design of objectsOfKind(context.scene, 'field')) {
    const field = live.get(design);
    const block = (): Float64Array => {
      const values = new Float64Array(FIELD_BLOCK.size);
      values.set(field.position, FIELD_BLOCK.x);
      if ('strength' in field) values[FIELD_BLOCK.strength] = field.strength;
      if ('vector' in field) values.set(field.vector, FIELD_BLOCK.vectorX);
      return values;
    };
    if (field !== design) additions.set(field.id, { block, quantities: {} });
  }
}
