import { walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { allCommands } from '../../renderer/commands/registry';
import { installCommands } from '../../renderer/menus';
import { pageHtml } from '../../renderer/panels/manual/html';
import { linkedPlace, PAGE_NAMES, pageOf } from '../../renderer/panels/manual/pages';
import { searchManual } from '../../renderer/panels/manual/search';
import { placeOf } from '../../renderer/panels/manual/topics';
import { dockTabs, sideTabs } from '../../renderer/panels/slots';
import { tools } from '../../renderer/pointer/tools';
import { KINDS } from '../../src/scene/kinds';
import { JOINT_TYPES } from '../../src/scene/kinds/joint/types';

// Test files share their modules, and another may have installed them.
if (allCommands().length === 0) installCommands();

const address = (place) => place && `${place.page}#${pageOf(place.page, 'en').sections[place.section].anchor}`;
const allPages = [...new Set(PAGE_NAMES.flatMap((name) => [pageOf(name, 'en'), pageOf(name, 'zh')]))];

test('the manual starts with the guide, and leaves out the pages for developers', () => {
  expect(PAGE_NAMES[0]).toBe('guide');
  expect(PAGE_NAMES.filter((name) => ['architecture', 'development', 'README'].includes(name))).toEqual([]);
});

test('every tool, kind and panel has a place: its title as a heading, as the first cell of a row, or in bold', () => {
  const others = [...Object.values(KINDS), ...Object.values(JOINT_TYPES), ...sideTabs, ...dockTabs];
  const topics = [
    ...tools.map(({ title }) => ({ title, isTool: true })),
    ...[...others, { title: 'World' }, { title: 'Timeline' }].map(({ title }) => ({ title })),
  ];
  expect(topics.filter((topic) => !placeOf(topic))).toEqual([]);
});

test.each([
  ['Ramp', true, 'guide#bodies'],
  ['Rope', true, 'guide#connectors-and-joints'],
  ['Rope', false, 'guide#ropes'],
  ['Vortex', true, 'motion-and-games#tools'],
  ['Body', false, 'guide#bodies'],
])('%s (tool: %s) is at %s', (title, isTool, expected) => {
  expect(address(placeOf({ title, isTool }))).toBe(expected);
});

test('every link to a page for users leads somewhere, and every picture is bundled', () => {
  const broken = [];
  for (const page of allPages) {
    walkTokens(
      page.sections.flatMap(({ tokens }) => tokens),
      ({ type, href }) => {
        const leaves = /^[a-z]+:|\.json$|architecture|development|README|CHANGELOG/.test(href);
        if (type === 'link' && !leaves && !linkedPlace(href, page.name)) broken.push(`${page.name}: ${href}`);
      },
    );
    const html = pageHtml(page);
    broken.push(...(html.match(/<img src="(undefined)?"|<a href="([a-z]+:|[^"]*\.json)/g) ?? []));
  }
  expect(broken).toEqual([]);
});

test('a translation has the headings and table rows of its English, in the same order', () => {
  const outline = ({ sections }) =>
    sections.map(({ depth, tokens }) => ({ depth, rows: tokens.flatMap(({ rows }) => rows ?? []).length }));
  const translated = allPages.filter(({ language }) => language === 'zh');
  expect(translated.length).toBeGreaterThan(0);
  for (const page of translated) expect(outline(page), page.name).toEqual(outline(pageOf(page.name, 'en')));
  expect(linkedPlace('library.md#参考', 'guide')).toEqual(linkedPlace('../library.md#reference', 'guide'));
});

test.each([
  ['pulleys', 'en', 'guide#pulleys'],
  ['how do I make a capstan', 'en', 'guide#ropes'],
  ['crash', 'en', 'files#after-a-crash'],
  ['ball', 'en', 'guide#bodies'],
  ['游戏循环', 'zh', 'library#a-game-loop'],
  ['怎么按场景的步长推进', 'zh', 'library#a-game-loop'],
  ['滑轮', 'zh', 'guide#pulleys'],
  ['光电门', 'zh', 'apparatus#photogate'],
  ['受力图', 'zh', 'measuring#force-diagrams'],
  ['game loop', 'zh', 'library#a-game-loop'],
])('a search for %s (%s) leads to %s', (query, language, expected) => {
  expect(address(searchManual(query, language)[0]?.place)).toBe(expected);
});

test('a search for nothing, or for what is not there, finds nothing', () => {
  expect(['', ' ', '(*[', 'xyzzy'].flatMap((query) => searchManual(query, 'en'))).toEqual([]);
});
