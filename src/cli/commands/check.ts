import type { Command } from 'commander';
import { runFindings } from '../../sim/measure/mistakes';
import { blamingFile } from '../errors';
import { loadSceneFile, settleFindings } from '../input';
import { Output } from '../output';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say what is wrong with a scene file, if anything')
    .argument('<file>', 'a .plumb file')
    .action(async (file: string) => {
      const scene = await loadSceneFile(file);
      settleFindings(
        file,
        blamingFile(file, () => runFindings(scene)),
      );
      const { order } = scene;
      const output = await Output.open(undefined, file);
      await output.write(`${file}: ok, ${order.length} ${order.length === 1 ? 'object' : 'objects'}\n`);
    });
}
