import { expect, it } from 'vitest';
import { paintScene } from '../../src/draw/paint';
import { SvgPainter } from '../../src/draw/svg-painter';
import { THEMES } from '../../src/draw/theme';
import { box, floor, Run } from '../sim/systems/support';

it('the key to a stress is painted over the load, and in view while its body is', () => {
  const jelly = box('jelly', [0, 0.5], 2, 1, { kind: 'softBody', showStress: true });
  const run = Run.of([floor(), jelly, box('load', [0, 1.25], 1, 0.5, { color: '#123456' })]).steps(5);
  const painter = new SvgPainter();
  const camera = { center: [4.5, 0], zoom: 100, width: 800, height: 600 };
  paintScene({ scene: run.scene, frame: run.view, painter, camera, theme: THEMES.light });
  const svg = painter.finish(800, 600, 'test');
  expect(svg).toContain('#123456');
  expect(svg.indexOf('Pa')).toBeGreaterThan(svg.lastIndexOf('#123456'));
  expect(Number(/<text[^>]* x="([^"]+)"[^>]*>0</.exec(svg)[1])).toBeGreaterThan(0);
});
