import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './support';
import { inChromium } from './support/browser';
import { Canvas } from './support/canvas';
import { Instruments } from './support/measuring';

const example = (name) => JSON.parse(readFileSync(new URL(`../../examples/${name}.plumb`, import.meta.url), 'utf8'));
const PATIENT = { timeout: 30_000 };

function inspectorOf(page) {
  const within = page.locator('aside.inspector');
  return {
    within,
    async open(section) {
      const title = within.getByRole('button', { name: section, exact: true });
      if ((await title.getAttribute('aria-expanded')) === 'false') await title.click();
    },
    tick: (name) => within.getByRole('checkbox', { name, exact: true }).click(),
    async choose(name, option) {
      await within.getByRole('combobox', { name, exact: true }).last().click();
      await page.getByRole('option', { name: option, exact: true }).click();
    },
    async type(name, text) {
      await within.getByRole('textbox', { name, exact: true }).last().click();
      await page.keyboard.press('ControlOrMeta+A');
      await page.keyboard.type(String(text));
      await page.keyboard.press('Enter');
    },
    async addRule(when) {
      await page.getByRole('button', { name: 'Add a rule' }).click();
      if (when) await this.choose('When', when);
    },
    async addAction(name) {
      await within.getByRole('button', { name: 'Add an action' }).click();
      await page.getByRole('menuitem', { name, exact: true }).click();
    },
  };
}

test('the paddle game is built from an empty scene, and lost and won with real keys', async ({ launch }) => {
  test.slow();
  const plumb = await launch({ size: [1400, 900] });
  const { page } = plumb;
  const [canvas, instruments, inspector] = [new Canvas(page), await Instruments.watch(page), inspectorOf(page)];

  await canvas.click([3, -0.25]);
  await page.keyboard.press('Delete');
  await inspector.type('Gravity y', 0);
  await plumb.menu('tool.edges');
  await canvas.drag([
    [-3, 0],
    [3, 4],
  ]);
  await inspector.open('Game');
  await inspector.choose('Bottom', 'Respawn');

  await canvas.tool('b');
  await canvas.drag([
    [-2, 0.25],
    [2, 0.5],
  ]);
  await inspector.type('Id', 'paddle');
  await inspector.choose('Motion', 'Kinematic');
  await inspector.tick('Player control');
  await inspector.choose('Moves along', 'x');
  await inspector.within.getByRole('button', { name: /^Right key/ }).click();
  await page.keyboard.press('c');
  await expect(inspector.within.getByRole('button', { name: 'Right key: C' })).toBeVisible();

  await canvas.tool('c');
  await canvas.click([-2.5, 3]);
  await inspector.type('Id', 'ball');
  await inspector.type('Velocity y', -4);

  await page.getByRole('tab', { name: 'Rules' }).click();
  await inspector.addRule();
  await inspector.choose('Other body', 'paddle');
  await inspector.addAction('Add to a variable');
  await inspector.addAction('Launch at an angle');
  await inspector.type('Direction in degrees', 'randm(88, 90)');
  await expect(inspector.within.getByRole('alert')).toContainText('at character 1. Did you mean “random”?');
  await expect(inspector.within.locator('mark')).toHaveText('randm');
  await plumb.screenshot('rule-mistake');
  await inspector.type('Direction in degrees', 'random(88, 90)');

  await inspector.addRule('An edge is reached');
  await inspector.choose('Side', 'the bottom edge');
  await inspector.addAction('Add to a variable');
  await inspector.choose('Variable', 'New variable');
  await inspector.type('Amount', -1);
  for (const [formula, ending] of [
    ['score >= 2', 'Win'],
    ['lives == 0', 'Lose'],
  ]) {
    await inspector.addRule('A formula becomes true');
    await inspector.type('Formula', formula);
    await inspector.addAction(ending);
  }
  await expect(page.locator('.rule-card').first()).toHaveText(
    /When ball touches paddle.*add 1 to score.*launch that ball/,
  );

  // The ball falls beside the paddle, three times.
  await canvas.tool('Space');
  await expect.poll(() => instruments.writings(), PATIENT).toContain('Game over');
  expect(await instruments.meter('lives')).toBe('0');

  // The scene's key wins over the circle tool's, and a lost focus lets it go.
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect.poll(() => instruments.writings(), PATIENT).toContain('You win!');
  expect([await instruments.meter('score'), await instruments.meter('lives')]).toEqual(['2', '3']);
  await plumb.screenshot('paddle-won');
  await page.keyboard.press('c');
  await expect(page.getByRole('button', { name: 'Circle', exact: true })).toHaveAttribute('aria-pressed', 'false');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await page.keyboard.press('Enter');
  await expect.poll(() => instruments.writings(), PATIENT).toContain('Game over');
  await page.keyboard.up('ArrowLeft');

  await page.keyboard.press('Escape');
  await expect(instruments.button('Play')).toBeVisible();
  expect((await plumb.savedScene()).objects.filter(({ kind }) => kind === 'rule')).toHaveLength(4);
});

test('the typing race is won by typing, and the camera follows the platformer’s fox', async ({ launch }) => {
  const race = example('typing-race');
  const plumb = await launch({ scene: race });
  const { page } = plumb;
  const [canvas, instruments] = [new Canvas(page), await Instruments.watch(page)];
  await expect(page.getByRole('treeitem', { name: /fox/ }).first()).toBeVisible();
  await instruments.button('Play').click();
  await expect(page.getByText('Keys go to the scene.')).toBeVisible();
  await page.keyboard.type('the qz');
  await instruments.expectOnCanvas('the q');
  await instruments.expectMeter('Slips', '1');
  await page.keyboard.type(race.objects.find(({ id }) => id === 'letters').when.text.slice(5));
  await expect.poll(() => instruments.writings(), PATIENT).toContain('You win!');
  await page.keyboard.press('Escape');

  writeFileSync(plumb.file('platformer.plumb'), JSON.stringify(example('platformer')));
  await plumb.open(plumb.file('platformer.plumb'));
  await instruments.expectMeter('Lives', '3');
  const design = await canvas.camera();
  await canvas.tool('Space');
  await expect(instruments.button('Pause')).toBeVisible();
  await page.keyboard.down('ArrowRight');
  await instruments.expectMeter('Coins', '1');
  await expect.poll(async () => (await canvas.camera()).center[0], PATIENT).toBeGreaterThan(design.center[0] + 0.2);
  await page.keyboard.up('ArrowRight');
  await instruments.button('Reset').click();
  await expect.poll(() => canvas.camera()).toEqual(design);
});

test('Ctrl is a game key, in the editor and in an exported page alike', async ({ launch }) => {
  const counter = (id, key, on, y) => [
    { id, kind: 'variable' },
    { id: `${id}Meter`, kind: 'meter', formula: id, position: [0, y] },
    { id: `${id}Rule`, kind: 'rule', when: { type: 'key', key, on }, do: [{ type: 'add', variable: id, value: '1' }] },
  ];
  const objects = [
    ...counter('shots', 'ControlLeft', 'press', 3),
    ...counter('turns', 'ArrowLeft', 'press', 2),
    ...counter('releases', 'ArrowLeft', 'release', 1),
  ];
  const plumb = await launch({ scene: { objects } });
  const playOn = async (page, expectCount) => {
    const play = page.getByRole('button', { name: 'Play', exact: true });
    await play.click();
    await page.keyboard.down('ControlLeft');
    await page.keyboard.down('ArrowLeft');
    await expectCount('shots', '1');
    await expectCount('turns', '1');
    await page.keyboard.up('ControlLeft');
    // The pause lets go of the arrow, and its next repeat takes hold again.
    await page.keyboard.press('Escape');
    await play.click();
    await expectCount('releases', '1');
    await page.keyboard.down('ArrowLeft');
    await expectCount('turns', '2');
    await page.keyboard.up('ArrowLeft');
    await expectCount('releases', '2');
  };
  const instruments = await Instruments.watch(plumb.page);
  await playOn(plumb.page, (name, count) => instruments.expectMeter(name, count));
  await plumb.page.keyboard.press('Escape');
  await plumb.exported('game.html', () => plumb.menu('export.page'));
  await inChromium({}, async (tab, open) => {
    await open(plumb.file('game.html'));
    await playOn(tab, (name, count) => expect(tab.getByText(`${name}: ${count}`)).toBeAttached());
  });
});

test('missing and corrupt images give messages and placeholders, and a new picture is stored in the scene', async ({
  launch,
}) => {
  const body = (id, x, image) => ({
    id,
    kind: 'body',
    position: [x, 0],
    shapes: [{ type: 'box', width: 1, height: 1 }],
    sprite: { image },
  });
  const sound = example('platformer').objects.find(({ id }) => id === 'crateFace').data;
  const plumb = await launch({
    scene: {
      objects: [
        body('lost', 0, 'gone'),
        body('torn', 2, 'cut'),
        { id: 'cut', kind: 'image', data: sound.slice(0, 50) },
      ],
    },
  });
  const { page } = plumb;
  const [canvas, inspector] = [new Canvas(page), inspectorOf(page)];
  await expect(page.getByText('cut: the picture is missing or damaged').first()).toBeVisible();
  await expect(page.getByText('lost: sprite.image names gone, which does not exist.').first()).toBeVisible();
  await plumb.screenshot('placeholders');
  await page.keyboard.press('Escape');

  await canvas.click([0, 0.2]);
  await inspector.open('Trail and sprite');
  writeFileSync(plumb.file('crate.png'), Buffer.from(sound.split(',')[1], 'base64'));
  await plumb.choose('crate.png');
  await inspector.choose('Image', 'From a file…');
  await expect(inspector.within.getByRole('combobox', { name: 'Image' })).toHaveText('crate');
  expect((await plumb.savedScene()).objects.at(-1)).toMatchObject({ kind: 'image', data: sound, pixelated: true });
});
