// An export is handed to others, so it must not hold more than it shows.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fitCamera } from '../../src/draw/camera';
import { subjectBounds } from '../../src/draw/framing';
import { spokenReadings } from '../../src/draw/readouts/spoken';
import { THEMES } from '../../src/draw/theme';
import { exportPage } from '../../src/formats/page';
import { pageScene } from '../../src/formats/page-scene';
import { exportSvg } from '../../src/formats/svg-export';
import { LocalPlayback } from '../../src/playback/local-playback';
import { editScene } from '../../src/scene/edit/draft';
import { parseScene, serializeScene } from '../../src/scene/file';
import { glueBodies } from '../../src/scene/operations/glue';
import { contentsOf, NO_PLAYER } from './page-support';

const picture = (mark) => `data:image/png;base64,iVBORw0KGgoA${mark}`;
const disc = [{ type: 'circle', radius: 0.3 }];
const secret = { custom: { answer: 'SECRET' }, mine: 'SECRET' };

const objects = [
  { id: 'SECRET_hint', kind: 'note', text: 'SECRET {SECRET_answer}', hidden: true },
  { id: 'SECRET_answer', kind: 'variable', formulas: { value: 'random() * k' } },
  { id: 'SECRET_rule', kind: 'rule', enabled: false, when: { type: 'start' }, do: [{ type: 'win', text: 'SECRET' }] },
  { id: 'SECRET_meter', kind: 'meter', formula: 'ball.x', hidden: true },
  { id: 'SECRET_plot', kind: 'plot', curves: [{ formula: 'ball.x' }], hidden: true },
  {
    id: 'SECRET_path',
    kind: 'path',
    points: [
      [0, 0],
      [1, 1],
    ],
    hidden: true,
  },
  { id: 'SECRET_sweep', kind: 'sweep', measures: 'ball.x' },
  { id: 'SECRET_run', kind: 'keptRun' },
  { id: 'SECRET_group', kind: 'group' },
  { id: 'SECRET_image', kind: 'image', data: picture('SECRET') },
  { id: 'unseen', kind: 'image', data: picture('SECRET00') },
  { id: 'face', kind: 'image', name: 'SECRET', data: picture('SHOWN') },
  { id: 'k', kind: 'variable', name: 'Speed', value: 2 },
  { id: 'noise', kind: 'variable', name: 'SECRET', formulas: { value: 'k + random() + t' } },
  { id: 'slider', kind: 'variableSlider', variable: 'k' },
  { id: 'label', kind: 'note', text: 'Noise: {noise}', position: [0, 3] },
  {
    id: 'track',
    kind: 'path',
    points: [
      [3, 0],
      [3, 5],
    ],
    hidden: true,
  },
  { id: 'lift', kind: 'body', motion: 'kinematic', shapes: disc, follow: { path: 'track' } },
  { id: 'wall', kind: 'body', motion: 'static', hidden: true, shapes: disc, sprite: { image: 'unseen' } },
  {
    id: 'ball',
    kind: 'body',
    name: 'SECRET',
    group: 'SECRET_group',
    position: [0.1, 1],
    shapes: [{ ...disc[0], name: 'SECRET', ...secret }],
    sprite: { image: 'face', mine: 'SECRET' },
    formulas: { 'force.0': 'noise' },
    ...secret,
  },
  { id: 'kick', kind: 'rule', when: { type: 'start' }, do: [{ type: 'launch', body: 'ball', speed: '1' }] },
];
const lesson = parseScene(JSON.stringify({ format: 'plumb', author: 'SECRET', world: secret, objects }));

const pageOf = (scene) => contentsOf(exportPage(scene, NO_PLAYER, { title: 'Lesson' }));
const sceneIn = (page) => JSON.parse(page).scene;

function played(scene) {
  const playback = new LocalPlayback(scene);
  playback.advance(12 * scene.world.timeStep);
  const still = playback.still();
  const camera = fitCamera(subjectBounds(still), 800, 500);
  return {
    hash: playback.timeline.experiment.main.stateHash(),
    picture: exportSvg({ ...still, camera, theme: THEMES.light }, ''),
    spoken: spokenReadings(still, ({ text }) => text),
  };
}

test('a page holds nothing that it neither shows nor runs', () => {
  const page = pageOf(lesson);
  expect(page.match(/.{0,40}SECRET/g)).toBeNull();
  expect(page).toContain(picture('SHOWN'));
  expect(played(sceneIn(page))).toEqual(played(lesson));
});

test('nor what a glued body remembers of its pieces', () => {
  const piece = { id: 'SECRET_piece', kind: 'body', name: 'SECRET', position: [0.5, 1], shapes: disc, ...secret };
  const apart = parseScene(JSON.stringify({ format: 'plumb', objects: [...objects, piece] }));
  const [glued] = editScene(apart, (draft) => void glueBodies(draft, ['ball', piece.id]));
  expect(pageOf(glued).match(/.{0,40}SECRET/g)).toBeNull();
  expect(played(sceneIn(pageOf(glued)))).toEqual(played(glued));
});

test.each(readdirSync('examples').filter((name) => name.endsWith('.plumb')))(
  'the page of %s runs to the same bits, and looks and reads the same',
  (name) => {
    const scene = parseScene(readFileSync(`examples/${name}`));
    const given = JSON.parse(JSON.stringify(parseScene(serializeScene(pageScene(scene)))));
    expect(played(given)).toEqual(played(scene));
  },
);

test('an SVG image holds no note or picture that is out of view', () => {
  const aside = [
    { id: 'aside', kind: 'note', text: 'SECRET', position: [40, 0] },
    { id: 'edge', kind: 'note', text: 'Half in view, and so written whole', position: [-5, 0] },
    { id: 'beyond', kind: 'body', position: [4.9, 0], shapes: disc, sprite: { image: 'unseen' } },
  ];
  const world = { background: { image: 'SECRET_image', center: [0, 50] } };
  const scene = parseScene(JSON.stringify({ format: 'plumb', world, objects: [...objects, ...aside] }));
  const camera = { center: [0, 1], zoom: 100, width: 800, height: 600 };
  const svg = exportSvg({ scene, frame: null, camera, theme: THEMES.light }, 'Lesson');
  expect(svg.match(/.{0,40}SECRET/g)).toBeNull();
  expect(svg).toContain(picture('SHOWN'));
  expect(svg).toContain('Half in view');
});
