import { expect, type Locator, type Page } from '@playwright/test';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** The first number in a text, as a meter prints it: `−1.5×10⁻⁴ m`. */
export function numberIn(text: string): number {
  const [, mantissa, power = '⁰'] = /(−?\d[\d.]*)(?:×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?/.exec(text) ?? [];
  const exponent = [...power].map((sign) => (sign === '⁻' ? '-' : SUPERSCRIPTS.indexOf(sign))).join('');
  return Number(`${mantissa?.replace('−', '-')}e${exponent}`);
}

/** The transport, the timeline and the plots by real pointer and key events, and what the canvas says. */
export class Instruments {
  readonly track: Locator;

  private constructor(readonly page: Page) {
    this.track = page.locator('.timeline-track');
  }

  /** From now on, notes the text that each canvas has been given since it was last cleared. */
  static async watch(page: Page): Promise<Instruments> {
    await page.evaluate(() => {
      const prototype = CanvasRenderingContext2D.prototype;
      const { fillText, clearRect } = prototype;
      prototype.clearRect = function (...area) {
        this.canvas.writings = [];
        this.canvas.places = {};
        clearRect.apply(this, area);
      };
      prototype.fillText = function (text, ...place) {
        (this.canvas.writings ??= []).push(text);
        (this.canvas.places ??= {})[text] ??= place[0];
        fillText.call(this, text, ...place);
      };
    });
    return new Instruments(page);
  }

  writings(within = this.page.getByTestId('viewport')): Promise<string[]> {
    return within.locator('canvas').evaluateAll((canvases) => canvases.flatMap((canvas) => canvas.writings ?? []));
  }

  async expectOnCanvas(...texts: string[]): Promise<void> {
    await expect.poll(() => this.writings()).toEqual(expect.arrayContaining(texts));
  }

  /** What the meter with this title shows. */
  async meter(title: string): Promise<string | undefined> {
    const writings = await this.writings();
    return writings.includes(title) ? writings[writings.indexOf(title) + 1] : undefined;
  }

  async expectMeter(title: string, text: string): Promise<void> {
    await expect.poll(() => this.meter(title)).toBe(text);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async type(name: string, text: string | number): Promise<void> {
    await this.page.getByRole('textbox', { name, exact: true }).click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.type(String(text));
    await this.page.keyboard.press('Enter');
  }

  /** Goes through a menu that is open, and its submenus. */
  async pick(...labels: string[]): Promise<void> {
    for (const name of labels) {
      await this.page.getByRole('menu').last().getByText(name, { exact: true }).click();
    }
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  /** Plots a quantity of the selection, or of the world, or puts a meter of it on the canvas. */
  async measure(instrument: 'Plot' | 'Meter', quantity: string): Promise<void> {
    await this.page.locator('aside.inspector').getByRole('button', { name: instrument, exact: true }).click();
    await this.pick(quantity);
  }

  async expectStep(step: number): Promise<void> {
    await expect(this.track).toHaveAttribute('data-step', String(step), { timeout: 60_000 });
    await expect(this.button('Play')).toBeVisible();
  }

  async step(): Promise<number> {
    return Number(await this.track.getAttribute('data-step'));
  }

  async runTo(time: number, stepsPerUnit = 60): Promise<void> {
    await this.type('Time', time);
    await this.expectStep(Math.round(time * stepsPerUnit));
  }

  /** Clicks the timeline at a share of the run. */
  async scrub(share: number): Promise<void> {
    const box = (await this.track.boundingBox())!;
    await this.page.mouse.click(box.x + 6 + share * (box.width - 12), box.y + box.height / 2);
  }

  plot(title: string): Locator {
    return this.page.getByRole('region', { name: `Plot: ${title}`, exact: true });
  }

  /** Where values of x lie on the screen, from two numbers that are written along a plot's linear axis. */
  async alongPlot(title: string, first: number, second: number): Promise<(x: number) => [number, number]> {
    const canvas = this.plot(title).locator('canvas');
    const box = (await canvas.boundingBox())!;
    const [from, to] = await canvas.evaluate((own, ticks) => ticks.map((tick) => own.places[tick]), [first, second]);
    return (x) => [box.x + from + ((x - first) / (second - first)) * (to - from), box.y + box.height / 3];
  }

  figure(title: string, name: 'Slope' | 'Area' | 'Mean' | 'Period'): Locator {
    return this.plot(title).getByLabel(name, { exact: true });
  }
}
