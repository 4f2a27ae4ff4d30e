// The built library in a real browser: the example game, served as its README says, and drawing.
import { expect, test } from '@playwright/test';
import path from 'node:path';
import { createServer } from 'vite';
import { inChromium } from './support/browser';

const root = path.resolve(import.meta.dirname, '../..');
let server;
let baseURL;

test.beforeAll(async () => {
  server = await createServer({
    root: path.join(root, 'examples/phaser'),
    cacheDir: test.info().outputPath('vite'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  await server.listen();
  baseURL = server.resolvedUrls.local[0];
});
test.afterAll(() => server.close());

test('the Phaser game is played with the keyboard, and started again', () =>
  inChromium({ baseURL, offline: false, viewport: { width: 960, height: 540 } }, async (page) => {
    await page.goto('/');
    const module = await page.evaluateHandle(`import('/game.js')`);
    const measure = (formula) => module.evaluate(({ simulation }, text) => simulation.measure(text), formula);
    const until = (formula) => expect.poll(() => measure(formula), { intervals: [30], timeout: 20_000 });
    const shown = () =>
      module.evaluate(({ game }) => {
        const [{ sprites, score }] = game.scene.scenes;
        return { ids: [...sprites.keys()], heroX: sprites.get('hero').x, score: score.text };
      });
    await until('t').toBeGreaterThan(0.2);
    await page.keyboard.down('ArrowRight');
    await until('berries').toBe(2);
    await page.keyboard.up('ArrowRight');
    await until('hero.speed').toBeLessThan(0.01);
    expect(await shown()).toMatchObject({
      heroX: expect.closeTo(480 + 60 * (await measure('hero.x')), 0),
      score: 'Berries: 2 of 4',
      ids: expect.not.arrayContaining(['berry1']),
    });

    const standing = await measure('hero.y');
    await page.keyboard.press('Space');
    await page.keyboard.down('ArrowUp');
    await until('hero.y').toBeGreaterThan(standing + 0.5);
    expect((await shown()).ids).toContain('acorn#1');
    await page.screenshot({ path: test.info().outputPath('game.png') });
    await page.keyboard.up('ArrowUp');

    await page.keyboard.press('KeyR');
    await expect.poll(shown).toMatchObject({ score: 'Berries: 0 of 4', ids: expect.not.arrayContaining(['acorn#1']) });
    expect(await measure('hero.x')).toBeCloseTo(-6.5, 1);
  }));

test('plumb/draw paints bodies, copies, sprites and textures where they are', () =>
  inChromium({ baseURL, offline: false }, async (page) => {
    await page.route('**/blank', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
    );
    await page.goto('/blank');
    const library = `/@fs/${path.join(root, 'out/library').replaceAll(path.sep, '/')}`;
    const modules = await page.evaluateHandle(
      `Promise.all([import('${library}/plumb.js'), import('${library}/draw.js')])`,
    );
    const seen = await modules.evaluate(async ([{ createSimulation, loadScene }, { createRenderer }]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 200 });
      const context = canvas.getContext('2d');
      const picture = (id, fillStyle) => {
        Object.assign(context, { fillStyle }).fillRect(0, 0, 400, 200);
        return { id, kind: 'image', data: canvas.toDataURL() };
      };
      const box = (id, x, look) => ({
        id,
        kind: 'body',
        position: [x, 0],
        shapes: [{ type: 'box', width: 1, height: 1 }],
        ...look,
      });
      const objects = [
        picture('green', '#00ff00'),
        picture('blue', '#0000ff'),
        box('sprite', -1.5, { sprite: { image: 'green' } }),
        box('textured', 0, { texture: { image: 'blue' }, template: true }),
      ];
      const world = { gravity: [0, 0], background: { color: '#ff0000' } };
      const simulation = createSimulation(loadScene({ format: 'plumb', version: 1, world, objects }));
      const renderer = await createRenderer(simulation, canvas);
      simulation.spawn('textured', { position: [0, 0], velocity: [1.5, 0] });
      for (let step = 0; step < 60; step++) simulation.step();
      renderer.draw({ center: [0, 0], zoom: 80 });
      const colorAt = (x) => [...context.getImageData(...renderer.toCanvas([x, 0.2]), 1, 1).data.slice(0, 3)];
      return { colors: [-1.5, 0, 1.5].map(colorAt), corner: renderer.toWorld([0, 0]) };
    });
    expect(seen).toEqual({
      colors: [
        [0, 255, 0],
        [255, 0, 0],
        [0, 0, 255],
      ],
      corner: [-2.5, 1.25],
    });
  }));
