import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../build/setup/commands.js';
import { layersDiagram } from '../pictures/diagrams/layers';

const filesIn = (folder: string) =>
  readdirSync(path.join(projectRoot, folder)).map((name) => path.join(projectRoot, folder, name));

const prose = (page: string) => readFileSync(page, 'utf8').replace(/^ *```[^]*?```/gm, '');

/** As GitHub makes them: a heading that is repeated gets a number. */
function anchorsOf(page: string): string[] {
  const slugs = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

const links = [...filesIn('.'), ...filesIn('docs'), ...filesIn('docs/zh-CN')]
  .filter((file) => file.endsWith('.md'))
  .flatMap((page) =>
    [...prose(page).matchAll(/(!?)\[([^\]]*)\]\((?![a-z]+:)([^)#\s]*)(?:#([^)\s]*))?\)/g)].map(
      ([source, bang, text, target, anchor]) => ({
        where: `${path.relative(projectRoot, page)}: ${source}`,
        isImage: bang === '!',
        text,
        file: target ? path.resolve(path.dirname(page), target) : page,
        anchor,
      }),
    ),
  );

const whereFails = (check: (link: (typeof links)[number]) => boolean) =>
  links.filter((link) => !check(link)).map(({ where }) => where);

test('every relative link leads to a file, and to a heading in it', () => {
  expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(10);
  expect(whereFails(({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)))).toEqual(
    [],
  );
});

test('every image is used, and is described for those who cannot see it', () => {
  expect(filesIn('docs/images').filter((image) => !links.some(({ file }) => file === image))).toEqual([]);
  expect(whereFails(({ isImage, text }) => !isImage || text.trim() !== '')).toEqual([]);
});

test('the picture of the layers matches the import rules (`npm run pictures -- diagrams` redraws it)', () => {
  expect(readFileSync(path.join(projectRoot, 'docs/images/layers.svg'), 'utf8')).toBe(layersDiagram());
});
