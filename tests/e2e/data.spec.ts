import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from './support';
import { Instruments } from './support/measuring';

const FALL = {
  objects: [
    { id: 'ball', kind: 'body', position: [0, 2] },
    { id: 'height', kind: 'plot', curves: [{ formula: 'ball.y' }] },
  ],
};

test('measurements are dropped on a plot, and trials are recorded in a table', async ({ launch, folder }) => {
  const plumb = await launch({ scene: FALL });
  const { page } = plumb;
  const instruments = await Instruments.watch(page);
  const saved = async (kind) => (await plumb.savedScene()).objects.filter((object) => object.kind === kind);
  const rows = [0, 100, 200, 300, 400, 500, 600].map((ms) => `${ms};${(200 - 490.5e-6 * ms * ms).toFixed(2)};4`);
  const text = ['Fallversuch', 'Zeit (ms);y (cm);Δy (cm)', ...rows].join('\r\n').replaceAll('.', ',');
  await writeFile(path.join(folder, 'fall.csv'), text);
  await writeFile(path.join(folder, 'bad.csv'), text.replace('300;', '3OO;'));
  const box = (await page.locator('[data-plot=height]').boundingBox())!;
  const onPlot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };

  await test.step('a bad cell is named, and a good file is shown beside the run', async () => {
    await plumb.drop(['bad.csv'], onPlot);
    await expect(page.getByText('Row 6, column A (Zeit): “3OO” is not a number.')).toBeVisible();
    await plumb.drop(['fall.csv'], onPlot);
    await expect(page.locator('[data-plot=height]').getByRole('button', { name: 'fall' })).toBeVisible();
    expect((await saved('plot'))[0].series).toEqual([{ source: 'data1', x: 'Zeit', y: 'y', yError: 'Δy' }]);
    await instruments.runTo(0.5);
    await plumb.menu('edit.undo');
    expect(await saved('dataSet')).toEqual([]);
  });

  await test.step('pasted cells that are in doubt are asked about, and get a plot of their own', async () => {
    await plumb.app.evaluate(({ clipboard }) => clipboard.writeText('n\tF\n1\t1,250\n2\t2,500\n'));
    await page.getByTestId('viewport').hover();
    await plumb.menu('edit.paste');
    await instruments.button('Thousands: 1250').click();
    await expect(page.locator('[data-plot]')).toHaveCount(2);
    expect((await saved('dataSet'))[0].columns[1]).toEqual({ name: 'F', values: '1250,2500' });
  });

  await test.step('a long file is read, and fitted, in other threads', async () => {
    const long = Array.from({ length: 30_000 }, (_, i) => `${i},${3 * i + 7}`);
    await writeFile(path.join(folder, 'long.csv'), ['n,m', ...long].join('\n'));
    await plumb.drop(['long.csv'], { ...onPlot, x: box.x + box.width / 4 });
    const plot = page.locator('[data-plot=height]');
    await plot.getByRole('button', { name: 'long' }).click();
    await plot.getByRole('combobox', { name: 'Fit' }).selectOption('line');
    await expect(plot).toContainText(/3\.000000.*7\.000000/);
  });

  await test.step('a table records trials, works out a column, and fits it', async () => {
    await instruments.button('Table').click();
    await instruments.button('New table').click();
    await instruments.button('Add a column').click();
    await instruments.pick('Typed in, or a formula of other columns');
    await expect(page.getByRole('group', { name: 'Column' }).getByRole('textbox', { name: 'Name' })).toBeFocused();
    await page.keyboard.type('t2');
    await page.keyboard.press('Tab');
    await page.keyboard.type('t^2\n');
    await instruments.button('Done').click();
    for (const time of [0.2, 0.4, 0.6, 1]) {
      await instruments.runTo(time);
      await page.keyboard.press('ControlOrMeta+Enter');
    }
    await instruments.button('Delete row 4').click();
    await instruments.button('Reset').click();
    await page.getByRole('combobox', { name: 'Column along x' }).selectOption('t2');
    await page.getByRole('combobox', { name: 'Column along y' }).selectOption('y');
    await page.locator('.trials .plot').getByRole('combobox', { name: 'Fit' }).selectOption('line');
    await expect(page.locator('.trials .plot')).toContainText(/A−4\.905000 m\/s²/);
    const csv = await plumb.exported('trials.csv', async () => {
      await instruments.button('Export, delete or add a table').click();
      await instruments.pick('Export CSV…');
    });
    expect(csv.toString()).toMatch(/^\uFEFFt \(s\),y \(m\),t2 \(s²\)\n0\.2\d*,1\.803\d+,0\.04/);
    expect((await saved('table'))[0]).toMatchObject({ x: 't2', y: 'y', fit: 'line', rows: { length: 3 } });
  });
});
