import i18next from 'i18next';
import { expect, test } from 'vitest';
import { allCommands } from '../../renderer/commands/registry';
import { commandSearch } from '../../renderer/commands/search';
import words from '../../renderer/commands/words.json';
import { select } from '../../renderer/editor/document';
import { installCommands } from '../../renderer/menus';
import { tools } from '../../renderer/pointer/tools';
import { ball, start } from '../editor/driver';

// Test files share their modules, and another may have installed them.
if (allCommands().length === 0) installCommands();
start([ball('a', [0, 0]), ball('b', [0.5, 0])]);
select(['a', 'b']);

const BEST = {
  graph: 'panel.plots',
  charts: 'panel.plots',
  'add a graph': 'panel.plots',
  'graph speed': 'plot.speed',
  text: 'tool.text',
  label: 'tool.note',
  string: 'tool.string',
  wheel: 'tool.wheel',
  ball: 'tool.circle',
  glue: 'shape.glue',
  timer: 'tool.stopwatch',
  inelastic: 'object.sticky',
  csv: 'file.importData',
  erase: 'edit.delete',
  ramp: 'tool.ramp',
  'draw an inclined plane': 'tool.ramp',
  rect: 'tool.box',
  'slow motion': 'playback.slower',
  save: 'file.save',
  'new window': 'file.newWindow',
  'dark mode': 'theme.dark',
  sprnig: 'tool.spring',
  画一个小球: 'tool.circle',
  斜面: 'tool.ramp',
  受力分析: 'measure.forces',
};

test.each(['en', 'zh'])('ordinary words of both languages find their command first (%s)', async (language) => {
  await i18next.changeLanguage(language);
  const search = commandSearch(allCommands().filter(({ keysOnly }) => !keysOnly));
  expect(Object.fromEntries(Object.keys(BEST).map((query) => [query, search(query)[0]?.id]))).toEqual(BEST);
  for (const word of ['text', '文字'])
    expect(
      search(word)
        .slice(0, 3)
        .map(({ id }) => id),
    ).toEqual(expect.arrayContaining(['tool.note', 'tool.text']));
  expect(['xyzzy', '(*['].flatMap(search)).toEqual([]);
});

test('every tool has other words in both languages, and no words are left over from a command that has gone', () => {
  expect(tools.filter(({ id }) => !/^[a-z].*\p{sc=Han}/u.test(words[`tool.${id}`] ?? '')).map(({ id }) => id)).toEqual(
    [],
  );
  const known = allCommands().flatMap(({ id, section }) => [id, section]);
  expect(Object.keys(words).filter((key) => !known.includes(key))).toEqual([]);
});
