import type { Evaluate } from '../../../scene/formula';
import type { Action, ActionOf } from '../../../scene/kinds/rule/actions';
import { OUTCOME } from '../../blocks';
import type { RunServices } from '../../services';
import { type ActingRule, type Compiler, onEach, targetsOf } from './acting';
import { finish, goToLevel, spawnPart } from './levels';
import { attach, attachToPoint, attachToPointer, cut, release } from './attaching';
import { changeField } from './setting';
import { glide, impulse, launch, progress, teleport, velocity } from './moving';
import { playSound, stopMusic, tone } from './sounding';
import { shatter } from './shattering';
import { burst, spawn } from './spawning';
import { compileText } from './texts';

const setVariable: Compiler<ActionOf<'add' | 'set'>> = ({ variable, type }, { run: { formulas }, formula }) => {
  const value = formula('value')!;
  return () => formulas.setVariable(variable, value() + (type === 'add' ? formulas.valueOf(variable) : 0));
};

const end: Compiler<ActionOf<'win' | 'lose'>> = ({ type }, { run, text }) => {
  const words = text('text');
  return () => run.game.end(type === 'win' ? OUTCOME.won : OUTCOME.lost, words());
};

const COMPILERS: { [Type in Action['type']]: Compiler<ActionOf<Type>> } = {
  add: setVariable,
  set: setVariable,
  'set-field': changeField,
  'add-field': changeField,
  impulse,
  velocity,
  launch,
  teleport,
  attach,
  'attach-point': attachToPoint,
  'attach-pointer': attachToPointer,
  release,
  cut,
  spawn,
  'spawn-part': spawnPart,
  level: goToLevel,
  finish,
  remove: onEach((_, { run }) => run.registry.remove.bind(run.registry)),
  shatter,
  respawn(action, { run, targets }) {
    const bodies = targets(action, true);
    return () => bodies().forEach((index) => run.registry.respawn(index));
  },
  burst,
  glide,
  progress,
  message(action, { run, text }) {
    const words = text('text');
    return () => run.game.show(words(), action.seconds, action.typed);
  },
  flash({ color }, { run }) {
    return () => run.game.flash(color);
  },
  tone,
  sound: playSound,
  'stop-music': stopMusic,
  win: end,
  lose: end,
  restart(_, { rule, run }) {
    return () => void (run.game.restartBy = rule.id);
  },
};

/** `field` is the action's place in its rule, for naming a mistake. */
export function compileAction(action: Action, field: string, rule: ActingRule, run: RunServices): () => void {
  const texts = action as unknown as Record<string, string | undefined>;
  return (COMPILERS[action.type] as Compiler<Action>)(action, {
    rule,
    run,
    formula(key): Evaluate | undefined {
      const text = texts[key];
      return text === undefined ? undefined : rule.compile(`${field}.${key}`, text);
    },
    scoped: (key, own) => rule.compile(`${field}.${key}`, texts[key]!, own),
    text: (key) => compileText(texts[key] ?? '', `${field}.${key}`, rule, run),
    targets: (target, evenRemoved) => targetsOf(target, rule, run, evenRemoved),
  });
}
