// The actions that move bodies.
import { cos, sin } from '../../../math/portable';
import type { ActionOf } from '../../../scene/kinds/rule/actions';
import type { RunServices } from '../../services';
import { Follower } from '../../systems/drives/follower';
import { type Compiler, eventQuantity, onEach } from './acting';

export function setVelocity({ registry, context }: RunServices, index: number, vx: number, vy: number): void {
  const { bodies } = context.engine;
  const soft = registry.softs.get(index);
  if (soft) return soft.setVelocity(vx, vy);
  if (bodies.isStatic(index)) return;
  bodies.setVelocity(index, vx, vy);
  registry.tellMotion(index);
}

export const impulse = onEach((_, { run, formula }) => {
  const [x, y] = ['x', 'y'].map(formula);
  return (index) => {
    const [vx, vy, mass] = ['vx', 'vy', 'mass'].map((name) => eventQuantity(run, index, name));
    setVelocity(run, index, vx + (x?.() ?? 0) / mass, vy + (y?.() ?? 0) / mass);
  };
});

export const velocity = onEach((_, { run, formula }) => {
  const [x, y] = ['x', 'y'].map(formula);
  return (index) => {
    const [vx, vy] = ['vx', 'vy'].map((name) => eventQuantity(run, index, name));
    setVelocity(run, index, x?.() ?? vx, y?.() ?? vy);
  };
});

export const launch = onEach((_, { run, formula }) => {
  const [speed, degrees] = ['speed', 'degrees'].map(formula);
  return (index) => {
    const [size, angle] = [speed?.() ?? 0, ((degrees?.() ?? 0) * Math.PI) / 180];
    setVelocity(run, index, size * cos(angle), size * sin(angle));
  };
});

export const glide = onEach((_, { run, formula }) => {
  const [x, y, speed] = ['x', 'y', 'speed'].map(formula);
  return (index) => run.registry.glide(index, x?.() ?? 0, y?.() ?? 0, speed?.() ?? 0);
});

export const progress = onEach((_, { run, formula }) => {
  const value = formula('value');
  return (index) => {
    const motion = run.registry.existingInstance(index)?.motion;
    if (motion instanceof Follower) motion.glideTo(value?.() ?? 0);
  };
});

/** What is joined to it goes along, so it is moved once however many of its group are meant. */
export const teleport: Compiler<ActionOf<'teleport'>> = (action, { run, formula, targets }) => {
  const [x, y] = ['x', 'y'].map(formula);
  const meant = targets(action);
  const { bodies } = run.context.engine;
  return () => {
    for (const [index, jumps] of meant().map((each) => [each, bodies.jumpsOf(each)])) {
      if (bodies.jumpsOf(index) !== jumps) continue;
      const [toX, toY] = [x?.() ?? eventQuantity(run, index, 'x'), y?.() ?? eventQuantity(run, index, 'y')];
      run.registry.teleport(index, toX, toY, undefined, action.stop);
    }
  };
};
