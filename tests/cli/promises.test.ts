// Other people's scripts depend on these. A line may be added here, but never changed or removed.
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { subcommands } from '../../src/cli/commands';

function usage(command: Command): string[] {
  const operands = command.registeredArguments.map(({ required, variadic }) =>
    variadic ? 'many' : required ? 'one' : 'maybe',
  );
  const flags = command.options.map(({ long, required, mandatory, argChoices, defaultValue }) =>
    [
      long,
      required && (argChoices?.join('|') ?? 'VALUE'),
      mandatory && 'needed',
      defaultValue !== undefined && `= ${JSON.stringify(defaultValue)}`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  return [operands.join(' '), ...flags];
}

test('the commands keep their operands, flags and defaults', () => {
  const program = new Command();
  for (const add of subcommands) add(program);
  expect(Object.fromEntries(program.commands.map((command) => [command.name(), usage(command)]))).toEqual({
    run: [
      'one',
      '--time VALUE needed',
      '--every VALUE',
      '--measure VALUE',
      '--set VALUE',
      '--level VALUE',
      '--out VALUE',
    ],
    sweep: [
      'one',
      '--vary VALUE needed',
      '--time VALUE needed',
      '--measure VALUE needed',
      '--until VALUE',
      '--set VALUE',
      '--level VALUE',
      '--jobs VALUE',
      '--out VALUE',
    ],
    check: ['one'],
    convert: [
      'one one',
      '--as bodies|terrain|paths = "bodies"',
      '--scale VALUE = 100',
      '--language en|zh = "en"',
      '--level VALUE',
    ],
    open: ['many'],
    play: ['one', '--level VALUE'],
  });
});
