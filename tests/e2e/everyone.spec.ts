import fc from 'fast-check';
import { KIND_NAMES } from '../../src/scene/kinds';
import { fileData } from '../scene/arbitrary';
import { expect, test } from './support';
import { Canvas } from './support/canvas';
import { accessibilityFaults, layoutFaults } from './support/looks';
import { Panels } from './support/panels';

const ball = { id: 'ball', kind: 'body', position: [0, 2], shapes: [{ type: 'circle', radius: 0.5 }] };

/** One object of each kind with every optional field set, named so that the outline's rows can be told apart. */
function everyKind() {
  const { world, objects } = fc.sample(fileData(true), { seed: 2, numRuns: 1 })[0];
  return { world, objects: objects.map((object) => ({ ...object, name: object.kind, group: undefined })) };
}

for (const [theme, language] of [
  ['light', 'en'],
  ['dark', 'zh'],
]) {
  test(`every panel is accessible, fits 1280 × 720 and is translated: ${theme}, ${language}`, async ({ launch }) => {
    const plumb = await launch({ scene: everyKind(), size: [1280, 720], preferences: { theme, language } });
    const { page } = plumb;
    const panels = new Panels(page);
    const faults = new Set();
    page.on('console', (entry) => entry.text().startsWith('No Chinese') && faults.add(entry.text()));
    const look = async (within?: string) => {
      for (const fault of [...(await accessibilityFaults(page, within)), ...(await layoutFaults(page))])
        faults.add(fault);
    };
    const unfoldAll = async () => {
      const folded = panels.inspector.locator('.section-title[aria-expanded=false]');
      while ((await folded.count()) > 0)
        await folded.evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    };

    await expect(page.getByRole('treeitem').first()).toBeVisible();
    // The scene makes no physical sense, and opening it says so.
    if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
    await unfoldAll();
    await look();
    // From the top of the outline down, since it makes only the rows that are nearly in view.
    for (const kind of KIND_NAMES.toReversed()) {
      await panels.select(kind);
      await unfoldAll();
      await expect(page.locator('.panel-error')).toBeHidden();
      if (['body', 'joint', 'rule', 'plot'].includes(kind)) await look('aside.inspector');
      else for (const fault of await layoutFaults(page)) faults.add(fault);
    }
    for (const [tabs, within] of [
      ['.side-panel .tab', '.side-panel'],
      ['.dock-bar > .tab', '.dock-content'],
    ]) {
      for (const tab of await page.locator(tabs).all()) {
        await tab.click();
        await look(within);
      }
    }
    for (const command of ['help.palette', 'help.shortcuts', 'object.savePart', 'export.video', 'export.studentPage']) {
      await plumb.menu(command);
      await expect(page.getByRole('dialog')).toBeVisible();
      await look('[role=dialog]');
      const shortcuts = await page.getByRole('dialog').locator('kbd').allTextContents();
      expect(
        shortcuts.filter((keys, index) => shortcuts.indexOf(keys) < index),
        'shortcuts of two commands',
      ).toEqual([]);
      await page.keyboard.press('Escape');
    }
    expect([...faults]).toEqual([]);

    // The two checks must be able to fail.
    await page
      .locator('.top-bar')
      .evaluate((bar) => Object.assign(bar.style, { color: 'var(--field)', width: '200px' }));
    expect((await accessibilityFaults(page, '.top-bar')).join()).toContain('color-contrast');
    expect(await layoutFaults(page)).not.toEqual([]);
  });
}

test('shortcuts, input methods, languages and a failing panel', async ({ launch }) => {
  const crowd = Array.from({ length: 10_000 }, (_, index) => ({ id: `dot${index}`, kind: 'body', hidden: true }));
  const plumb = await launch({ scene: { objects: [...crowd, ball] }, size: [1280, 720] });
  const { page } = plumb;
  const panels = new Panels(page);
  const devtools = await page.context().newCDPSession(page);
  const pressOnLayout = async (key, code, modifiers = 0) => {
    for (const type of ['rawKeyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
  };
  const toolInHand = page.locator('.tool[aria-pressed=true]');
  const CONTROL = process.platform === 'darwin' ? 4 : 2;

  await test.step('the outline makes only the rows in view', async () => {
    await panels.select('ball');
    await page.keyboard.press('End');
    await expect(panels.row('dot0')).toBeInViewport();
    expect(await page.getByRole('treeitem').count()).toBeLessThan(50);
    await page.keyboard.press('Home');
  });

  await test.step('no shortcut fires while typing or composing', async () => {
    await panels.field('Name').click();
    await page.keyboard.type('c b?');
    await page.keyboard.press('Backspace');
    await devtools.send('Input.imeSetComposition', { text: 'qiu', selectionStart: 3, selectionEnd: 3 });
    await pressOnLayout('Enter', 'Enter');
    await expect(panels.field('Name')).toBeFocused();
    await devtools.send('Input.insertText', { text: '球' });
    await page.keyboard.press('Enter');
    await expect(panels.row('c b球')).toBeVisible();
    await expect(toolInHand).toHaveAccessibleName('Select');
  });

  await test.step('shortcuts work on Russian and French layouts', async () => {
    await pressOnLayout('я', 'KeyZ', CONTROL);
    await expect(panels.row('ball')).toBeVisible();
    await pressOnLayout('н', 'KeyY', CONTROL);
    await expect(panels.row('c b球')).toBeVisible();
    await pressOnLayout('z', 'KeyW', CONTROL);
    await expect(panels.row('ball')).toBeVisible();
    await pressOnLayout('с', 'KeyC');
    await expect(toolInHand).toHaveAccessibleName('Circle');
  });

  await test.step('an error in one panel leaves the others, and the scene can be saved', async () => {
    await page.evaluate(() => {
      const { trim } = String.prototype;
      String.prototype.trim = function () {
        if (String(this) === 'sabotage') throw new Error('A planted fault');
        return trim.call(this);
      };
    });
    await page.getByRole('searchbox').fill('sabotage');
    await expect(page.locator('.side-panel')).toContainText('This panel stopped working');
    await panels.type('Mass', 7);
    await expect(new Canvas(page).element).toBeVisible();
    expect((await plumb.savedScene()).objects.at(-1).mass).toBe(7);
  });

  await test.step('the language changes at once, and is remembered with the theme and the panels', async () => {
    await page.getByRole('button', { name: 'View, theme and language' }).click();
    await page.getByRole('menuitem', { name: 'Language' }).click();
    await page.getByRole('menuitemcheckbox', { name: '简体中文' }).click();
    await expect(panels.field('质量')).toHaveValue('7');
    await plumb.menu('视图', '主题', '深色');
    await panels.tab('部件');
    await plumb.quit();
    const again = (await launch()).page;
    await expect(again.getByRole('tab', { name: '部件', selected: true })).toBeVisible();
    await expect(again.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
});

test('a ball is drawn, set up, played and saved by keyboard alone', async ({ launch }) => {
  const plumb = await launch({ size: [1280, 720] });
  const { page } = plumb;
  const panels = new Panels(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const reach = async (target, key) => {
    for (let presses = 0; presses < 60 && !(await target.evaluate((own) => own.matches(':focus-within'))); presses++)
      await press(key);
    await expect(target).toBeFocused();
  };

  await reach(new Canvas(page).element, 'F6');
  await press('c', 'ArrowUp', 'Enter', ...Array(4).fill('ArrowRight'), 'Enter');
  await expect(page.getByRole('treeitem')).toHaveCount(2);
  await press('F6', 'F6');
  await reach(panels.field('Restitution'), 'Tab');
  await page.keyboard.type('0.9');
  await press('Enter', 'Space');
  await expect(page.locator('.status-bar')).toContainText(/t = [1-9]/);
  await press('Space');
  await expect(page.getByRole('button', { name: 'Redo' })).toBeDisabled();
  await plumb.choose('keys.plumb');
  await press('ControlOrMeta+S');
  await expect.poll(() => plumb.title()).toBe('keys — Plumb');
  expect((await plumb.savedScene()).objects.at(-1)).toMatchObject({ restitution: 0.9, shapes: [{ type: 'circle' }] });
});
