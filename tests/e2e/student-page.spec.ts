import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseScene } from '../../src/scene/file';
import { Simulation } from '../../src/sim/simulation';
import { expect, test } from './support';
import { inChromium } from './support/browser';
import { inFirefox } from './support/firefox';

const MASS = 0.7319;
const disc = [{ type: 'circle', radius: 0.25 }];
const objects = [
  { id: 'm', kind: 'variable', value: MASS, unit: 'kg', mystery: true },
  { id: 'k', kind: 'variable', name: 'Stiffness', value: 20, unit: 'N/m', min: 10, max: 40, step: 1 },
  { id: 'bob', kind: 'body', name: 'Bob', position: [0, 2], shapes: disc, mass: MASS, formulas: { mass: 'm' } },
  {
    id: 'coil',
    kind: 'spring',
    a: { point: [0, 3.5] },
    b: { object: 'bob' },
    stiffness: 20,
    formulas: { stiffness: 'k' },
  },
  {
    id: 'task',
    kind: 'note',
    screen: {},
    text: 'A mass of {m} kg hangs on a spring. What is the period of its swing?',
    question: { answer: '2*pi*sqrt(m/k)', unit: 's', hint: 'Time ten swings.', explanation: 'T = 2π√(m/k).' },
  },
  { id: 'knob', kind: 'variableSlider', variable: 'k', screen: {} },
  { id: 'height', kind: 'meter', name: 'Height', formula: 'bob.y', screen: {} },
  { id: 'key', kind: 'meter', name: 'For the teacher', formula: 'coil.force', screen: {} },
  { id: 'bars', kind: 'energyBars', screen: { corner: 'top-right' } },
  { id: 'graph', kind: 'plot', curves: [{ formula: 'bob.y' }] },
  {
    id: 'trials',
    kind: 'table',
    columns: [
      { name: 'K', measure: 'k' },
      { name: 'T', measure: 'period(bob.y)' },
    ],
  },
];
const lesson = { format: 'plumb', version: 1, world: { page: { leftOut: ['key'] } }, objects };

function converted(name: string, scene: object, ...options: string[]): string {
  const [input, output] = ['plumb', 'html'].map((extension) => test.info().outputPath(`${name}.${extension}`));
  writeFileSync(input, JSON.stringify(scene));
  execFileSync(process.execPath, ['out/cli/plumb.js', 'convert', input, output, ...options]);
  return output;
}

function hashAfter(steps: number): string {
  const simulation = new Simulation(parseScene(JSON.stringify(lesson)));
  for (let step = 0; step < steps; step++) simulation.step();
  return simulation.stateHash();
}

async function answer(page: Page, text: string, verdict: string) {
  await page.getByRole('textbox', { name: 'Your answer (s)' }).fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('form', { name: /What is the period/ }).getByRole('status')).toHaveText(verdict);
}

/** 2π√(m/k) is 1.202 s at 20 N/m, and 0.850 s at 40. */
async function workThrough(page: Page) {
  const body = page.locator('body');
  await page.getByRole('textbox', { name: 'Time', exact: true }).fill('3');
  await page.keyboard.press('Enter');
  await expect(body).toHaveAttribute('data-state-hash', hashAfter(180));
  await page.getByRole('button', { name: 'Step back' }).click();
  await expect(body).toHaveAttribute('data-state-hash', hashAfter(179));
  await page.getByRole('button', { name: 'Record a row' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save CSV', exact: true }).last().click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^20,1\.20\d*\r?$/m);
  await page.screenshot({ path: 'test-results/screenshots/page-table.png' });
  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await expect(body).toHaveAttribute('data-state-hash', hashAfter(0));

  await expect(page.getByText('A mass of ? kg')).toBeVisible();
  await expect(page.getByText('For the teacher')).toHaveCount(0);
  await answer(page, '1.3', 'Not quite. Try again. Time ten swings.');
  await answer(page, '1,2', 'That is right. T = 2π√(m/k).');
  await page.getByRole('slider', { name: 'Stiffness' }).press('End');
  await expect(page.getByText('That is right.')).toHaveCount(0);
  await answer(page, '850 ms', 'That is right. T = 2π√(m/k).');
}

test('a lesson is worked in Firefox, to the same bits as in Node', async () => {
  await inFirefox(converted('lesson', lesson), async (page) => {
    const enter = async (selector: string, text: string) => {
      await page.locator(selector).click();
      await page.keyboard.type(`${text}\n`);
    };
    const reaches = (steps: number) => page.waitForSelector(`body[data-state-hash="${hashAfter(steps)}"]`);
    await reaches(0);
    await enter('[aria-label="Time"]', '3');
    await reaches(180);
    await page.locator('[aria-label="Step back"]').click();
    await reaches(179);
    await enter('.answer input', '1,2');
    await page.waitForSelector('.answer[data-verdict="right"]');
    await page.locator('button::-p-text(Record a row)').click();
    await page.waitForSelector('.trials tbody tr');
    await page.screenshot({ path: 'test-results/screenshots/page-firefox.png' });
  });
});

test('and in Chromium on a phone, where it is legible either way up, in Chinese and in the dark', async () => {
  const [english, chinese] = [converted('lesson', lesson), converted('弹簧', lesson, '--language', 'zh')];
  for (const file of [english, chinese]) {
    expect(readFileSync(file).length).toBeLessThan(600_000);
    expect(readFileSync(file, 'utf8')).not.toMatch(/7319|sqrt\(m/);
  }
  await inChromium({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }, async (page, open) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await open(chinese, '#t=4');
    await expect(page.getByRole('button', { name: '检查' })).toBeVisible();
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [1366, 768],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(async () => (await page.getByRole('application').boundingBox()).width)
        .toBeGreaterThan(width / 2);
      expect((await page.getByRole('application').boundingBox()).height).toBeGreaterThan(height / 3);
      for (const control of await page.locator(':is(footer, aside) :is(button, input, select)').all()) {
        const box = await control.boundingBox();
        expect([box.height >= 32, box.x >= 0, box.x + box.width <= width]).toEqual([true, true, true]);
      }
      await page.screenshot({ path: `test-results/screenshots/page-zh-${width}.png` });
    }
    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize({ width: 360, height: 640 });
    await open(english);
    await workThrough(page);
    await page.screenshot({ path: 'test-results/screenshots/page-phone.png' });
  });
});

test('the author answers in the editor, chooses what students get, and previews it', async ({ launch }) => {
  const plumb = await launch({ scene: { objects }, size: [1280, 720] });
  const { page } = plumb;
  await answer(page, 'soon', 'Type a number, such as 1.5 or 6.7e-11.');
  await answer(page, '1.21', 'That is right. T = 2π√(m/k).');
  await plumb.screenshot('question');

  await plumb.menu('export.studentPage');
  for (const name of ['Rewind', 'Meter: For the teacher', 'Bob']) await page.getByRole('checkbox', { name }).click();
  await plumb.screenshot('student-page');
  const opened = plumb.app.waitForEvent('window');
  await page.getByRole('button', { name: 'Preview as a student' }).click();
  const preview = await opened;
  await expect(preview.getByText('Height:')).toBeVisible();
  await expect(preview.getByText('For the teacher')).toHaveCount(0);
  await expect(preview.getByRole('slider', { name: 'Timeline' })).toHaveCount(0);
  expect((await new AxeBuilder({ page: preview }).setLegacyMode().analyze()).violations).toEqual([]);
  await preview.close();

  await page.getByRole('button', { name: 'Close' }).last().click();
  const saved = await plumb.savedScene();
  expect(saved.world.page).toEqual({ timeline: false, leftOut: ['key'] });
  expect(saved.objects.find(({ id }) => id === 'bob').locked).toBe(true);
});
