import type { Command } from 'commander';
import { paceProblem } from '../../scene/steps';
import { WarningLog } from '../../sim/warnings';
import { blamingFile, UsageError, warn } from '../errors';
import { loadSceneFile } from '../input';
import { levelOption } from '../options';
import { TerminalPlayer } from '../terminal/player';

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('play a scene in the terminal, with its keys and its score')
    .argument('<file>', 'a .plumb file')
    .addOption(levelOption())
    .action(async (file: string, { level }: { level?: string }) => {
      if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
        throw new UsageError(
          'plumb play needs a terminal for both its input and its output. For numbers, use plumb run.',
        );
      }
      if (file === '-') throw new UsageError('plumb play reads its keys from standard input, so it needs a file.');
      const scene = await loadSceneFile(file, [], level);
      const pace = paceProblem(scene.world);
      if (pace) warn(file, pace);
      const warnings = new WarningLog();
      try {
        await blamingFile(file, () => new TerminalPlayer(scene, warnings)).play();
      } finally {
        // Until now the picture has had the screen.
        for (const warning of warnings.all) warn(file, warning);
      }
    });
}
