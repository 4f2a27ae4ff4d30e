import { expect, test } from 'vitest';
import { meterTitle } from '../../src/draw/kinds/meter';
import { paintScene } from '../../src/draw/paint';
import { displays, spokenDisplay } from '../../src/draw/readouts/displays';
import { boxesOverlap } from '../../src/draw/readouts/label-layout';
import { cardBoxes } from '../../src/draw/screen-cards';
import { SvgPainter } from '../../src/draw/svg-painter';
import { THEMES } from '../../src/draw/theme';
import { box, Run } from '../sim/systems/support';

const gate = { id: 'gate', kind: 'photogate', position: [0, 0], beam: [0, 0.5] };
const scale = { id: 'scale', kind: 'scale', on: 'pan' };
const readings = {
  values: new Map([
    ['scale.force', 0.001226],
    ['scale.mass', 0.000125],
  ]),
  mistakes: new Map(),
};

/** The context in which the scene's objects are painted. */
function staged(scene, more = {}) {
  const camera = { center: [0, 0], zoom: 100, width: 800, height: 600 };
  let context;
  const given = { scene, frame: null, painter: new SvgPainter(), camera, theme: THEMES.light };
  paintScene(given, (themed) => (context = themed));
  return { ...context, ...more };
}

test('a gate’s display keeps clear of a card on the screen', () => {
  const context = staged(Run.of([gate, { id: 'watch', kind: 'stopwatch', screen: { offset: [340, 140] } }]).scene);
  expect(boxesOverlap(displays(context).get('gate').box, cardBoxes(context).get('watch'))).toBe(false);
});

test('a scale shows grams where the scene does, and has room for both of its readings', () => {
  const objects = [box('pan', [0, 0], 1, 0.1), scale];
  const inGrams = { scene: Run.of(objects, { massUnit: 'g' }).scene, readings };
  expect(spokenDisplay(scale, inGrams, ({ text }) => text)).toEqual(['scale: 0.001226 N 0.1250 g']);
  const context = staged(Run.of(objects).scene, { readings });
  const { box: room, rows } = displays(context).get('scale');
  expect(room.maxX - room.minX).toBeGreaterThan(
    context.painter.textWidth(rows[0].join('   '), { bold: true, size: 12 }),
  );
});

test('a meter names its quantity in words, whatever that is changed to', () => {
  const { scene } = Run.of([box('a', [0, 0], 1, 1, { name: 'Cart' })]);
  const titles = ['a.speed', 'a.dragForce', 'world.kinetic', '2*a.x'].map((formula) => meterTitle({ formula }, scene));
  expect(titles).toEqual(['Speed of Cart', 'Drag force on Cart', 'Kinetic energy', '2*a.x']);
});
