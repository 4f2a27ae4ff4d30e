// The actions that go to another level, spawn a whole part, and finish a race.
import { cos, sin } from '../../../math/portable';
import type { ActionOf } from '../../../scene/kinds/rule/actions';
import { Levels } from '../../systems/game/levels';
import { Parts } from '../../systems/parts';
import { SimRanking } from '../ranking';
import { type Compiler, onEach } from './acting';
import { countSpawn } from './spawning';

export const goToLevel: Compiler<ActionOf<'level'>> =
  ({ level, seconds }, { run }) =>
  () =>
    run.assembly.system(Levels)!.goTo(level, seconds);

export const spawnPart: Compiler<ActionOf<'spawn-part'>> = ({ part }, compiling) => {
  const { rule, run, formula } = compiling;
  const [x, y, speed, degrees] = ['x', 'y', 'speed', 'degrees'].map(formula);
  return () => {
    const parts = run.assembly.system(Parts);
    if (!parts?.sizeOf(part)) return rule.made([]);
    countSpawn(compiling);
    const [size, angle] = [speed!(), (degrees!() * Math.PI) / 180];
    rule.made(parts.spawn(part, [x?.(), y?.()], [size * cos(angle), size * sin(angle)]).bodies);
  };
};

export const finish: Compiler<ActionOf<'finish'>> = onEach((_, { run }) => {
  const rankings = run.assembly.objectsOf(SimRanking);
  return (index) => rankings.forEach((ranking) => ranking.finish(index, run.context.clock));
});
