import { expect, type Locator } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../../build/setup/commands.js';
import { test as base } from '../../e2e/support';
import { Workshop } from '../../e2e/support/building';
import type { LaunchOptions } from '../../e2e/support/launch';
import { Instruments } from '../../e2e/support/measuring';
import { type Box, DENSITY, type Point, pointerPath, type Shot } from './figure';

/** The size of one picture of a gesture, in pixels. Three fit across a page. */
const TILE = { width: 280, height: 230 };

/** The preferences that leave the window to the canvas. */
export const CANVAS_ONLY = { sideOpen: false, inspectorOpen: false };

/** The app, with the steps that pictures of it are made from. */
export class Studio extends Workshop {
  instruments!: Instruments;
  private scenes = 0;

  /** Opens a file with this content, in place of whatever has been drawn. */
  async open(name: string, content: string | Buffer): Promise<void> {
    writeFileSync(this.plumb.file(name), content);
    if ((await this.plumb.title()).includes('•')) await this.plumb.answer('Don’t save');
    await this.plumb.open(name);
  }

  async openScene(scene: object, name = `Scene ${++this.scenes}`): Promise<void> {
    await this.open(`${name}.plumb`, JSON.stringify({ format: 'plumb', version: 1, ...scene }));
  }

  /** Opens an example, less the objects with these ids. */
  async openExample(name: string, ...without: string[]): Promise<void> {
    const scene = JSON.parse(readFileSync(path.join(projectRoot, 'examples', `${name}.plumb`), 'utf8'));
    await this.openScene({ ...scene, objects: scene.objects.filter(({ id }) => !without.includes(id)) }, name);
  }

  /** Pinches until a metre is `zoom` pixels, and drags `center` to the middle of the canvas. */
  async look(center: Point, zoom: number): Promise<void> {
    const { mouse, keyboard } = this.page;
    await this.settle();
    const { x, y, width, height } = await this.boxOf(this.canvas.element);
    const middle: Point = [x + width / 2, y + height / 2];
    await mouse.move(...middle);
    await keyboard.down('Control');
    await expect(async () => {
      const excess = Math.log((await this.canvas.camera()).zoom / zoom);
      if (Math.abs(excess) > 0.005) await mouse.wheel(0, Math.max(-35, Math.min(35, 100 * excess)));
      await this.settle();
      expect(Math.abs(excess)).toBeLessThanOrEqual(0.005);
    }).toPass({ intervals: [0], timeout: 30_000 });
    await keyboard.up('Control');
    const camera = await this.canvas.camera();
    await mouse.down({ button: 'middle' });
    await mouse.move(
      middle[0] + (camera.center[0] - center[0]) * camera.zoom,
      middle[1] - (camera.center[1] - center[1]) * camera.zoom,
    );
    await mouse.up({ button: 'middle' });
    await this.settle();
  }

  /** The smallest box of whole pixels round these elements. */
  async boxOf(...elements: (Locator | string)[]): Promise<Box> {
    const boxes = await Promise.all(
      elements.map(async (each) => (await (typeof each === 'string' ? this.page.locator(each) : each).boundingBox())!),
    );
    const x = Math.round(Math.min(...boxes.map((box) => box.x)));
    const y = Math.round(Math.min(...boxes.map((box) => box.y)));
    const width = Math.round(Math.max(...boxes.map((box) => box.x + box.width))) - x;
    return { x, y, width, height: Math.round(Math.max(...boxes.map((box) => box.y + box.height))) - y };
  }

  /** These elements, with no focus ring and nothing under the pointer. */
  async shoot(...elements: (Locator | string)[]): Promise<Shot> {
    await this.page.mouse.move(400, 2);
    await this.page.evaluate(() => (document.activeElement as HTMLElement).blur());
    return this.capture(await this.boxOf(...elements));
  }

  /** Opens a scene whose objects lie round the origin, for pictures of gestures. */
  async openTile(objects: object[]): Promise<void> {
    await this.openScene({ objects });
    await this.look([0, 0], 80);
  }

  /** Puts the tool down and clears the selection. */
  async deselect(): Promise<void> {
    await this.canvas.tool('v');
    await this.plumb.menu('edit.selectNone');
  }

  /** The middle of the canvas, with the path that the pointer has taken. */
  async tile(caption: string, route: Point[] = []): Promise<Shot> {
    const { x, y, width, height } = await this.boxOf(this.canvas.element);
    const corner = { x: Math.round(x + (width - TILE.width) / 2), y: Math.round(y + (height - TILE.height) / 2) };
    const marks = route.length > 0 ? [pointerPath(await this.canvas.locate(...route))] : [];
    return { ...(await this.capture({ ...corner, ...TILE })), marks, caption };
  }

  /** A drag along `route`, pictured just before the release. */
  async dragTile(caption: string, route: Point[], beforePicture?: () => Promise<unknown>): Promise<Shot> {
    let shot!: Shot;
    const beforeRelease = async () => {
      await beforePicture?.();
      shot = await this.tile(caption, route);
    };
    await this.canvas.drag(route, { beforeRelease });
    return shot;
  }

  /** Previews and plots arrive from a worker, so this waits until the picture has stopped changing. */
  async capture(box: Box): Promise<Shot> {
    const window = await this.plumb.window();
    let png = Buffer.alloc(0);
    await expect(async () => {
      const before = png;
      // Playwright's own screenshot makes the display report its real pointer, which would spoil a drag.
      const text = await window.evaluate(
        async (it, area) => (await it.capturePage(area)).toPNG().toString('base64'),
        box,
      );
      png = Buffer.from(text, 'base64');
      expect(png.equals(before), 'the picture is still').toBe(true);
    }).toPass({ intervals: [400], timeout: 30_000 });
    return { png, box };
  }

  private settle(): Promise<unknown> {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
}

type Start = (size: LaunchOptions['size'], preferences?: LaunchOptions['preferences']) => Promise<Studio>;

export const picture = base.extend<{ start: Start }>({
  start: ({ launch }, provide) =>
    provide(async (size, preferences) => {
      const plumb = await launch({
        size,
        args: [`--force-device-scale-factor=${DENSITY}`],
        preferences: { theme: 'light', offerExamples: false, ...preferences },
      });
      const studio = new Studio(plumb);
      studio.instruments = await Instruments.watch(plumb.page);
      return studio;
    }),
});
