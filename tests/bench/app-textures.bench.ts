// 500 textured bodies with sound, stirred in a bin and played in the real app.
import { SOUND_MATERIALS } from '../../src/scene/sound-fields';
import { bricks, pngUrl } from '../e2e/support/png';
import { check } from './app/measure';
import { play } from './app/play';
import { busyScene } from './app/scenes';

const SECONDS = 10;

const { world, objects } = busyScene(500, 2);
const bodies = objects.filter(({ kind }) => kind === 'body');
const textured = bodies.map((body, index) => ({
  ...body,
  soundsLike: SOUND_MATERIALS[index % SOUND_MATERIALS.length],
  texture: { image: 'bricks', fit: index % 2 === 0 ? 'tiled' : 'stretched', size: [0.3, 0.3] },
}));

async function measure(all: object[], more = {}): Promise<{ speed: number; frames: number; voices: number }> {
  const samples = await play(
    { world: { ...world, ...more }, objects: all },
    'real',
    (taken) => taken.at(-1)!.clock - taken[0].clock >= SECONDS,
  );
  const perSecond = (key: string) =>
    (samples.at(-1)[key] - samples[0][key]) / (samples.at(-1).clock - samples[0].clock);
  return { speed: perSecond('simulated'), frames: perSecond('frames'), voices: perSecond('voices') };
}

console.log(
  `500 bodies stirred in a bin for ${SECONDS} s, half of them tiled and half stretched, with sound; then plain and silent.`,
);
const dressed = await measure([{ id: 'bricks', kind: 'image', data: pngUrl(bricks) }, ...textured], {
  impactSounds: {},
});
const plain = await measure(bodies);
console.log(`Drawn at ${dressed.frames.toFixed(0)} frames a second, and ${plain.frames.toFixed(0)} when plain.`);
console.log(`Plain and silent, it plays at ${plain.speed.toFixed(3)} of real time.`);
check(
  'Voices started in a second',
  dressed.voices.toFixed(0),
  'some, and none when silent',
  dressed.voices > 0 && plain.voices === 0,
);
// The status bar shows the time only about ten times a second, which is worth 2% over this run.
check('Simulated seconds for each real one', dressed.speed.toFixed(3), 'real time', dressed.speed >= 0.98);
