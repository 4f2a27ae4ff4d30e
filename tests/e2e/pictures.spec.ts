import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../build/setup/commands.js';
import { fitCamera, toScreen, visibleBounds } from '../../src/draw/camera';
import { expect, test } from './support';
import { inChromium } from './support/browser';
import { Workshop } from './support/building';
import { describeVideo, findColor, MAGENTA } from './support/video';

const HOSTILE = `</script><img src=x onerror="alert(1)"><!--`;
const slider = { id: 'knob', kind: 'variableSlider', variable: 'speed', position: [-4, 5] };
const circle = (radius) => [{ type: 'circle', radius }];

// The red ball floats at a constant speed, so that a picture shows the time at which it was taken.
const objects = [
  {
    id: 'floor',
    kind: 'body',
    motion: 'static',
    position: [0, -0.25],
    shapes: [{ type: 'box', width: 10, height: 0.5 }],
  },
  { id: 'speed', kind: 'variable', value: 1, min: 0, max: 2 },
  {
    id: 'red',
    kind: 'body',
    color: '#ff0000',
    position: [-4, 3],
    shapes: circle(0.3),
    gravityScale: 0,
    velocity: [1, 0],
    formulas: { 'velocity.0': 'speed' },
    trail: {},
  },
  { id: 'bob', kind: 'body', position: [4, 2], shapes: circle(0.2), mass: 2, showForces: true },
  { id: 'cord', kind: 'rope', a: { point: [3, 2.4] }, b: { object: 'bob' }, segments: 8 },
  { id: 'runner', kind: 'body', position: [-3, 0.3], shapes: circle(0.3), control: { type: 'platformer' } },
  { id: 'meter', kind: 'meter', name: HOSTILE, formula: 'red.x', position: [1, 5] },
  { id: 'plot', kind: 'plot', name: HOSTILE, curves: [{ formula: 'bob.x' }] },
  { id: 'progress', kind: 'plot', curves: [{ formula: 'red.x', color: '#ff00ff' }] },
  { id: 'place', kind: 'meter', formula: 'runner.x', position: [-4, 2] },
  slider,
];

test('a scene goes out as pictures, videos and a page that plays it', async ({ launch }) => {
  const plumb = await launch({ scene: { objects }, size: [1280, 720] });
  const { page, canvas } = new Workshop(plumb);
  await page.getByRole('textbox', { name: 'Time', exact: true }).fill('2');
  await page.keyboard.press('Enter');
  const track = page.locator('[data-state-hash]');
  await expect(track).toHaveAttribute('data-step', '120');
  await expect(track).toHaveAttribute('data-state-hash', /./);
  const appHash = await track.getAttribute('data-state-hash');
  const camera = await canvas.camera();

  const svg = await plumb.exported('still.svg', () => plumb.menu('export.svg'));
  const png = await plumb.exported('still.png', () => plumb.menu('export.png'));
  const html = await plumb.exported('page.html', () => plumb.menu('export.page'));
  expect(String(svg)).toContain('Weight 19.62 N');
  expect(png.readUInt32BE(16)).toBe(Math.round(2 * camera.width));

  const film = async (name, format, seconds, plots = false) => {
    await plumb.menu('export.video');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox', { name: 'Format' }).click();
    await page.getByRole('option', { name: format }).click();
    for (const [field, value] of Object.entries({ Width: 480, Height: 270, 'Frame rate': 10, Duration: seconds })) {
      await dialog.getByRole('textbox', { name: field }).fill(String(value));
      await page.keyboard.press('Tab');
    }
    await dialog.getByRole('checkbox', { name: 'Plots' }).setChecked(plots);
    await plumb.screenshot('video-settings');
    await plumb.choose(name);
    await dialog.getByRole('button', { name: 'Export' }).click();
  };
  const videos = {};
  for (const [extension, format] of Object.entries({ webm: 'WebM', mp4: 'MP4' })) {
    await film(`film.${extension}`, format, 2);
    await expect(page.getByText(`Exported film.${extension}.`)).toBeVisible({ timeout: 60_000 });
    videos[extension] = readFileSync(plumb.file(`film.${extension}`));
    expect(await describeVideo(videos[extension])).toEqual({
      format,
      size: [480, 270],
      frames: 20,
      seconds: expect.closeTo(2, 2),
    });
  }
  await film('plotted.webm', 'WebM', 2, true);
  await expect(page.getByText('Exported plotted.webm.')).toBeVisible({ timeout: 60_000 });
  await film('abandoned.mp4', 'MP4', 3600, true);
  await expect(page.getByText(/^Frame \d\d+ of 36000$/)).toBeVisible();
  await plumb.screenshot('video-progress');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await plumb.quit();
  expect(existsSync(plumb.file('abandoned.mp4'))).toBe(false);

  const convert = (name) =>
    execFileSync(process.execPath, [
      path.join(projectRoot, 'out/cli/plumb.js'),
      'convert',
      plumb.file('scene.plumb'),
      plumb.file(name),
    ]);
  convert('converted.html');
  convert('converted.svg');
  expect(readFileSync(plumb.file('converted.html')).equals(html)).toBe(true);
  expect(readFileSync(plumb.file('converted.svg'), 'utf8')).toContain('Weight 19.62 N');

  await inChromium({ viewport: { width: 900, height: 700 }, hasTouch: true }, async (tab, open) => {
    const redAt = (view, seconds) => {
      const [x, y] = toScreen(view, [-4 + seconds, 3]);
      return [x / view.width, y / view.height].map((fraction) => expect.closeTo(fraction, 2));
    };
    expect(await findColor(tab, svg, 'image/svg+xml')).toEqual(redAt(camera, 2));
    expect(await findColor(tab, png, 'image/png')).toEqual(redAt(camera, 2));
    for (const [extension, bytes] of Object.entries(videos)) {
      expect(await findColor(tab, bytes, `video/${extension}`, 1.55)).toEqual(
        redAt(fitCamera(visibleBounds(camera), 480, 270, 0), 1.5),
      );
    }
    // The second of two plots is a straight line, which lengthens as the film goes on.
    const curveAt = (seconds) =>
      findColor(tab, readFileSync(plumb.file('plotted.webm')), 'video/webm', seconds, MAGENTA);
    const [early, late] = [await curveAt(0.55), await curveAt(1.95)];
    expect(early[0]).toBeGreaterThan(0.5);
    expect(late[0]).toBeGreaterThan(early[0] + 0.05);
    expect(late[1]).toBeGreaterThan(0.7);

    await open(plumb.file('page.html'), '#t=2');
    await expect(tab.locator('body')).toHaveAttribute('data-state-hash', appHash);
    await expect(tab.locator('.plot').getByRole('slider', { name: HOSTILE })).toBeVisible();
    await expect(tab.locator('img')).toHaveCount(0);
    await tab.screenshot({ path: path.join(projectRoot, 'test-results/screenshots/page.png') });

    await tab.getByRole('button', { name: 'Reset' }).click();
    await tab.getByRole('slider', { name: 'speed' }).tap({ position: { x: 2, y: 18 } });
    await expect(tab.getByRole('slider', { name: 'speed' })).toHaveValue('0');

    const reading = async (name) =>
      parseFloat((await tab.getByText(`${name}:`).textContent()).slice(name.length + 1).replace('−', '-'));
    await tab.getByRole('button', { name: 'Play' }).click();
    await tab.keyboard.down('ArrowRight');
    await expect.poll(() => reading('Position x of runner'), { intervals: [20] }).toBeGreaterThan(-2);
    await tab.keyboard.up('ArrowRight');
    await tab.getByRole('button', { name: 'ArrowLeft' }).hover();
    await tab.mouse.down();
    await expect.poll(() => reading('Position x of runner'), { intervals: [20] }).toBeLessThan(-2.5);
    await tab.mouse.up();
    expect(await reading(HOSTILE)).toBe(-4);
  });
});

test('a page or an SVG takes the name of its scene, or of its file while the scene has none', async ({ launch }) => {
  const plumb = await launch();
  const titleOf = async (name: string, command: string): Promise<string | undefined> =>
    /<title>([^<]*)/.exec(String(await plumb.exported(name, () => plumb.menu(command))))?.[1];
  expect(await titleOf('Lesson 1.2.html', 'export.page')).toBe('Lesson 1.2');
  expect(await titleOf('Ramp.svg', 'export.svg')).toBe('Ramp');
  await plumb.saveAs('Friction.plumb');
  expect(await titleOf('index.html', 'export.page')).toBe('Friction');
});
