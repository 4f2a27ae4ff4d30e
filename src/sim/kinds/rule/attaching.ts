// The actions that take hold of bodies and let them go.
import { hypot } from '../../../math/portable';
import { GROUND } from '../../../physics';
import type { ActionOf } from '../../../scene/kinds/rule/actions';
import { holderOf } from '../../../scene/kinds/rule/roles';
import { type Compiler, eventQuantity, onEach } from './acting';

/** Of several bodies that could hold it, the nearest does. */
export const attach = onEach<ActionOf<'attach'>>((action, { run, targets }) => {
  const holders = targets(holderOf(action));
  return (index) => {
    const gap = (other: number): number =>
      hypot(
        ...(['x', 'y'].map((axis) => eventQuantity(run, other, axis) - eventQuantity(run, index, axis)) as [
          number,
          number,
        ]),
      );
    const [nearest] = holders()
      .filter((other) => other !== index)
      .sort((a, b) => gap(a) - gap(b));
    if (nearest !== undefined) run.holds.tie(index, nearest);
  };
});

export const attachToPoint = onEach((_, { run, formula }) => {
  const [x, y] = ['x', 'y'].map(formula);
  return (index) => {
    const [fromX, fromY] = ['x', 'y'].map((axis) => eventQuantity(run, index, axis));
    const [toX, toY] = [x?.() ?? fromX, y?.() ?? fromY];
    run.holds.unpin(index);
    if (toX !== fromX || toY !== fromY) run.registry.teleport(index, toX, toY, undefined, true);
    run.holds.tie(index, GROUND);
  };
});

export const attachToPointer = onEach((_, { run, formula }) => {
  const reach = formula('reach');
  return (index) => run.holds.drag(index, reach && Math.max(0, reach()));
});

export const release = onEach((_, { run }) => run.holds.release.bind(run.holds));

/** What a spring held is lost as heat. */
export const cut: Compiler<ActionOf<'cut'>> = ({ connector }, { run: { assembly } }) => {
  const { engine } = assembly;
  return () => {
    const stored = engine.totals.elasticEnergy();
    assembly.objects.get(connector)?.sever?.();
    engine.finishCuts();
    engine.ledger.addHeat(stored - engine.totals.elasticEnergy());
  };
};
