import { expect, test } from './support';
import { accessibilityFaults } from './support/looks';
import { Instruments, numberIn } from './support/measuring';

test('a plot is built by picking, fitted over a range, given limits, enlarged and saved', async ({ launch }) => {
  const ball = { id: 'ball', name: 'Red ball', kind: 'body', position: [0, 10], velocity: [2, 0] };
  const height = { id: 'height', kind: 'plot', name: 'Fall', curves: [{ formula: 'ball.x' }] };
  const plumb = await launch({ scene: { objects: [ball, height] }, size: [1280, 720] });
  const { page } = plumb;
  const instruments = await Instruments.watch(page);
  const plot = instruments.plot('Fall');
  await instruments.runTo(1);

  await instruments.button('Plot settings').click();
  await instruments.button('Add a curve').click();
  await instruments.pick('Red ball', 'Position y');
  await instruments.type('Vertical axis: From', 1);
  await instruments.type('Vertical axis: To', 0);
  await expect(page.getByText('An axis must end after it starts.')).toBeVisible();
  await instruments.type('Vertical axis: To', 100);
  await page.getByRole('group', { name: 'Vertical axis' }).getByRole('checkbox').click();
  await page.keyboard.press('Escape');
  await expect.poll(() => instruments.writings(plot)).toEqual(expect.arrayContaining(['Position (m)', '10', '100']));

  // The keys choose a range, as one edit, and the fit is of the curve that is picked.
  await plot.getByRole('button', { name: 'Position y of Red ball' }).click();
  await plot.getByRole('slider').press('Home');
  await page.keyboard.down('Shift');
  for (let press = 0; press < 3; press++) await page.keyboard.press('PageDown');
  await page.keyboard.up('Shift');
  await expect(plot.getByLabel('Chosen range', { exact: true })).toHaveText('0 s to 0.5 s');
  await plot.getByRole('combobox', { name: 'Fit' }).selectOption('Parabola');
  await expect.poll(async () => numberIn(await plot.getByLabel('A', { exact: true }).innerText())).toBe(-4.905);
  await instruments.button('Residuals').click();

  await instruments.button('New plot').click();
  await instruments.pick('Red ball', 'Speed');
  await instruments.button('Enlarge the plots').click();
  await expect(page.getByTestId('viewport')).toBeHidden();
  await expect.poll(() => instruments.writings(plot)).toContain('Residual (m)');
  await page.mouse.move(...(await instruments.alongPlot('Fall', 0.2, 0.8))(0.5));
  const speed = instruments.plot('Speed of Red ball').locator('output');
  await expect(speed).toHaveText(`${Math.hypot(2, 9.81 / 2).toFixed(3)} m/s`);
  expect(await accessibilityFaults(page, '.dock-panel')).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('viewport')).toBeVisible();

  expect((await plumb.savedScene()).objects[1]).toMatchObject({
    yAxis: { min: 1, max: 100, log: true },
    range: [0, expect.closeTo(0.5, 9)],
    fit: { model: 'parabola', line: 'curves.1', residuals: true },
  });
});
