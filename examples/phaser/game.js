import * as Phaser from 'phaser';
import { createSimulation, loadScene } from 'plumb';
import { makePictures, paintLandscape } from './art.js';
import levelText from './level.plumb?raw';

// Plumb has metres, with y up and angles counter-clockwise. Phaser has pixels, with y down and angles clockwise.
const [WIDTH, HEIGHT, PIXELS_A_METRE] = [960, 540, 60];
const screenX = (x) => WIDTH / 2 + x * PIXELS_A_METRE;
const screenY = (y) => HEIGHT / 2 - (y - 3) * PIXELS_A_METRE;
const MAX_ACORNS = 8;

const level = loadScene(levelText);
const designs = new Map(level.objects.map((object) => [object.id, object]));
const berryCount = level.objects.filter(({ tag }) => tag === 'berry').length;
export const simulation = createSimulation(level);
const start = simulation.snapshot();

class Play extends Phaser.Scene {
  /** By the id of a body or a copy. */
  sprites = new Map();
  acorns = [];
  facing = 1;
  owed = 0;

  create() {
    makePictures(this);
    // Rays find the hill's true curve.
    const ground = Array.from({ length: 161 }, (_, place) => {
      const x = place / 10 - 8;
      const hit = simulation.castRay([x, 8], [x, -2], (id) => id === 'hill');
      return { x: screenX(x), y: screenY(hit?.point[1] ?? -2) };
    });
    paintLandscape(this, ground);
    this.cord = this.add.graphics();
    const style = { fontFamily: 'sans-serif', fontSize: 24, color: '#22303c' };
    this.score = this.add.text(20, 16, '', style);
    const keys = '← → run     ↑ jump     Space throw     R start again';
    this.add.text(WIDTH / 2, HEIGHT - 28, keys, { ...style, fontSize: 18, color: '#fff1dc' }).setOrigin(0.5);

    this.input.keyboard.addCapture('LEFT,RIGHT,UP,SPACE');
    this.input.keyboard.on('keydown', ({ code, repeat }) => repeat || this.press(code));
    this.input.keyboard.on('keyup', ({ code }) => simulation.setKey(code, false));
    // Keys that are let go in another window are never heard of.
    this.game.events.on('blur', () => ['ArrowLeft', 'ArrowRight'].forEach((code) => simulation.setKey(code, false)));
  }

  press(code) {
    simulation.setKey(code, true);
    if (code === 'ArrowLeft' || code === 'ArrowRight') this.facing = code === 'ArrowLeft' ? -1 : 1;
    if (code === 'Space') this.throwAcorn();
    if (code === 'KeyR') {
      simulation.restore(start);
      this.acorns = [];
    }
  }

  throwAcorn() {
    const { x, y, vx } = simulation.body('hero');
    const position = [x + 0.6 * this.facing, y + 0.3];
    this.acorns.push(simulation.spawn('acorn', { position, velocity: [vx + 10 * this.facing, 6] }));
    const oldest = this.acorns.length > MAX_ACORNS && this.acorns.shift();
    if (oldest && simulation.has(oldest)) simulation.remove(oldest);
  }

  update(_, milliseconds) {
    this.owed += Math.min(milliseconds / 1000, 0.1);
    for (; this.owed >= level.timeStep; this.owed -= level.timeStep) {
      simulation.step();
      for (const { type, a, b } of simulation.events) {
        if (type === 'contact' && (a === 'hero' || b === 'hero')) this.touch(a === 'hero' ? b : a);
      }
    }
    this.show();
  }

  touch(id) {
    if (designs.get(id)?.tag !== 'berry' || !simulation.has(id)) return;
    simulation.remove(id);
    simulation.set('berries', simulation.measure('berries') + 1);
  }

  show() {
    for (const { id, source, x, y, angle } of simulation.bodies) {
      const { custom, shapes } = designs.get(source);
      if (!custom?.picture) continue;
      if (!this.sprites.has(id)) {
        const { radius, width = 2 * radius, height = 2 * radius } = shapes[0];
        const sprite = this.add.image(0, 0, custom.picture);
        this.sprites.set(id, sprite.setDisplaySize(width * PIXELS_A_METRE, height * PIXELS_A_METRE));
      }
      this.sprites.get(id).setPosition(screenX(x), screenY(y)).setRotation(-angle);
    }
    for (const [id, sprite] of this.sprites) {
      if (simulation.has(id)) continue;
      sprite.destroy();
      this.sprites.delete(id);
    }
    this.sprites.get('hero')?.setFlipX(this.facing < 0);

    const { points } = simulation.mesh('cord');
    this.cord.clear().lineStyle(3, 0x6b4423).beginPath();
    for (let at = 0; at < points.length; at += 2) this.cord.lineTo(screenX(points[at]), screenY(points[at + 1]));
    this.cord.strokePath();

    const berries = simulation.measure('berries');
    this.score.setText(berries === berryCount ? 'You have them all!' : `Berries: ${berries} of ${berryCount}`);
  }
}

export const game = new Phaser.Game({
  type: Phaser.CANVAS,
  backgroundColor: '#cdeaf7',
  scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Play,
});
