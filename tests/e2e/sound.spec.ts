import { writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { inChromium } from './support/browser';
import { decodeAudio, sineWav, takePeak, tapSpeakers } from './support/sound';

const FALL = Math.sqrt((2 * 2) / 9.81);

const objects = [
  {
    id: 'floor',
    kind: 'body',
    motion: 'static',
    position: [0, -0.25],
    shapes: [{ type: 'box', width: 8, height: 0.5 }],
  },
  { id: 'ball', kind: 'body', position: [-3, 2.25], restitution: 0.5, shapes: [{ type: 'circle', radius: 0.25 }] },
  { id: 'later', kind: 'rule', when: { type: 'timer', seconds: 1.95, repeat: false }, do: [] },
];

test('a scene is heard in the editor, its video and its page, until it is muted', async ({ launch }) => {
  const plumb = await launch({ scene: { objects } });
  const { page } = plumb;
  await expect.poll(() => plumb.title()).toContain('scene');
  await tapSpeakers(page);

  writeFileSync(plumb.file('broken.mp3'), 'This is no sound.');
  await plumb.drop(['broken.mp3']);
  await expect(page.getByText('broken.mp3 is not a WAV, MP3, Ogg, FLAC, AAC or WebM sound')).toBeVisible();
  writeFileSync(plumb.file('long.wav'), sineWav(440, 301, 3000));
  await plumb.drop(['long.wav']);
  await expect(page.getByText('long.wav lasts over 5 minutes')).toBeVisible();
  expect(await plumb.title()).toBe('scene — Plumb');

  await plumb.menu('playback.toggle');
  await expect(page.locator('.status-bar')).toContainText(/t = (0\.[7-9]|[1-9])/);
  await plumb.menu('playback.reset');
  expect(await page.evaluate(() => window.devices), 'a file that asks for no sound opens no device').toBe(0);

  await plumb.menu('sound.impacts');
  writeFileSync(plumb.file('hum.wav'), sineWav(500, 0.2));
  await plumb.drop(['hum.wav']);
  await expect(page.getByRole('button', { name: 'Listen' })).toBeVisible();
  await page.getByRole('treeitem', { name: /later/ }).click();
  await page.getByRole('button', { name: 'Add an action' }).click();
  await page.getByRole('menuitem', { name: 'Play a sound' }).click();
  await page.getByRole('combobox', { name: 'Loop as music' }).click();
  await page.getByRole('option', { name: 'over and over, as music' }).click();

  await plumb.menu('playback.toggle');
  await expect.poll(() => takePeak(page)).toBeGreaterThan(0.05);
  await expect(page.locator('.status-bar')).toContainText(/t = [2-9]/);
  await page.getByRole('button', { name: 'Mute' }).click();
  await expect.poll(() => page.waitForTimeout(150).then(() => takePeak(page))).toBe(0);
  await plumb.menu('playback.reset');

  await plumb.menu('export.video');
  for (const [name, value] of Object.entries({ Width: 160, Height: 90, 'Frame rate': 10, Duration: 2.5 })) {
    await page.getByRole('dialog').getByLabel(name, { exact: true }).fill(String(value));
    await page.keyboard.press('Tab');
  }
  const video = await plumb.exported('film.mp4', () => page.getByRole('button', { name: 'Export' }).click());
  const [left, right] = await decodeAudio(page, video);
  const peak = (samples, from, to) => Math.max(...samples.subarray(from * 48_000, to * 48_000).map(Math.abs));
  const onset = (after) => left.findIndex((sample, at) => at > after * 48_000 && Math.abs(sample) > 0.03) / 48_000;
  expect(left.length / 48_000).toBeCloseTo(2.5, 1);
  // An AAC encoder may put up to 2,112 samples of its own first.
  expect(onset(0)).toBeCloseTo(FALL, 1);
  expect(onset(1.1) - onset(0)).toBeCloseTo(FALL, 2);
  expect(peak(left, 0.6, 0.8)).toBeGreaterThan(1.2 * peak(left, 1.2, 1.4));
  expect(peak(left, 0.6, 0.8)).toBeGreaterThan(1.5 * peak(right, 0.6, 0.8));
  // Half the range, at the gain of music, shared between two channels. It has looped twice by then.
  expect(peak(right, 2.4, 2.45)).toBeCloseTo(0.5 * 0.4 * Math.SQRT1_2, 1);

  await plumb.exported('toy.html', () => plumb.menu('export.page'));
  await inChromium({}, async (browser, open) => {
    await open(plumb.file('toy.html'));
    await tapSpeakers(browser);
    await browser.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(browser.getByRole('textbox', { name: 'Time' })).toHaveValue(/^[2-9]\.[3-9]/);
    await takePeak(browser);
    await expect.poll(() => takePeak(browser)).toBeCloseTo(0.5 * 0.4 * Math.SQRT1_2, 1);
    await browser.getByRole('button', { name: 'Mute' }).click();
    await expect.poll(() => browser.waitForTimeout(150).then(() => takePeak(browser))).toBe(0);
    await browser.reload();
    await expect(browser.getByRole('button', { name: 'Unmute' })).toBeVisible();
  });
});
