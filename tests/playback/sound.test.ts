import { describe, expect, it } from 'vitest';
import { fitCamera } from '../../src/draw/camera';
import { pageScene } from '../../src/formats/page-scene';
import { Player } from '../../src/playback/player';
import { asksForSound } from '../../src/playback/sound/cues';
import { Ear } from '../../src/playback/sound/ear';
import { materialOf } from '../../src/playback/sound/materials';
import { Mixer } from '../../src/playback/sound/mixer';
import { SAMPLE_RATE, synthesise } from '../../src/playback/sound/synthesis';
import { parseScene, serializeScene } from '../../src/scene/file';
import { differsPhysically } from '../../src/scene/instruments';
import { createScene } from '../../src/scene/scene';
import { SOUND_MATERIALS, WAVEFORMS } from '../../src/scene/sound-fields';
import { Simulation } from '../../src/sim/simulation';
import { labBench, newScene } from '../../renderer/editor/new-scene';
import { materialFields, MATERIALS } from '../../renderer/kinds/body/inspector/materials';

const G = 9.81;
const ON = { impactSounds: {} };
const floor = (size = 1) => ({
  id: 'floor',
  kind: 'body',
  motion: 'static',
  position: [0, -size / 2],
  shapes: [{ type: 'box', width: 200 * size, height: size }],
});
/** `drop` is the gap beneath it. */
const ball = (id, x, drop, more = {}, radius = 0.25) => ({
  id,
  kind: 'body',
  position: [x, drop + radius],
  shapes: [{ type: 'circle', radius }],
  ...more,
});
const rule = (when, ...actions) => ({ id: 'rule', kind: 'rule', when, do: actions });
const song = { id: 'song', kind: 'sound', data: 'data:audio/wav;base64,UklGRg==' };
const cameraOf = (half) => fitCamera({ minX: -half, maxX: half, minY: -half, maxY: half }, 800, 800, 0);

function listen(scene, seconds, half = 10) {
  const [run, ear, mixer] = [new Simulation(scene), new Ear(), new Mixer()];
  const [cues, voices] = [[], []];
  while (run.time < seconds && !run.problem) {
    ear.beforeStep(run);
    run.step();
    ear.afterStep(run);
    const heard = ear.take(run).cues;
    cues.push(...heard);
    voices.push(...mixer.mix(heard, scene, cameraOf(half), (time) => time));
  }
  expect(run.problem).toBeNull();
  return { cues, voices, run };
}

/** The amplitude at one frequency. */
function amplitudeAt(samples, frequency) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, index) => {
    real += sample * Math.cos((2 * Math.PI * frequency * index) / SAMPLE_RATE);
    imaginary += sample * Math.sin((2 * Math.PI * frequency * index) / SAMPLE_RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

describe('impacts', () => {
  it('come at the instants of a bouncing ball, each fainter, and end when it rests', () => {
    const { cues } = listen(createScene([floor(), ball('ball', 0, 2, { restitution: 0.5 })], ON), 4);
    const fall = Math.sqrt(4 / G);
    [1, 2, 2.5].forEach((falls, bounce) => expect(cues[bounce].time).toBeCloseTo(falls * fall, 2));
    cues.slice(1).forEach(({ loudness }, before) => expect(loudness).toBeLessThan(cues[before].loudness));
    expect(cues.at(-1).time).toBeLessThan(3 * fall);
  });

  it.each([0.01, 100])('are as loud in a scene %s times the size, and within hearing', (size) => {
    const at = (k) =>
      listen(
        createScene([floor(k), ball('ball', 0, 2 * k, {}, k / 4)], { ...ON, timeStep: Math.sqrt(k) / 60 }),
        Math.sqrt(k),
      ).cues[0];
    const [plain, scaled] = [at(1), at(size)];
    expect(scaled.loudness).toBeCloseTo(plain.loudness, 2);
    const pitch = ({ bodies }) => bodies.find(({ id }) => id === 'ball').pitch;
    expect(Math.sign(pitch(plain) - pitch(scaled))).toBe(Math.sign(size - 1));
    expect(Math.abs(Math.log2(pitch(scaled)))).toBeLessThan(1);
  });

  it('are lower for a larger body, louder for a heavier one, and come from their side', () => {
    const bodies = [ball('small', -8, 1, {}, 0.1), ball('large', 8, 1, {}, 0.8)];
    const { cues, voices } = listen(createScene([floor(), ...bodies], ON), 1);
    const [small, large] = ['small', 'large'].map((id) => cues.find((cue) => cue.bodies[1].id === id));
    expect(large.bodies[1].pitch).toBeLessThan(small.bodies[1].pitch / 1.5);
    expect(large.loudness).toBeGreaterThan(small.loudness);
    expect(voices.map(({ pan }) => Math.round(1.5 * pan))).toEqual([1, 1, -1, -1]);
  });

  it('are not made by resting, sliding, or rolling round a bowl of facets', () => {
    const points = Array.from({ length: 61 }, (_, at) => (at / 60 - 0.5) * Math.PI).map((angle) => [
      30 + 4 * Math.sin(angle),
      5 - 4 * Math.cos(angle),
    ]);
    const box = (id, x, y, more) => ({
      id,
      kind: 'body',
      position: [x, y],
      shapes: [{ type: 'box', width: 1, height: 1 }],
      ...more,
    });
    const objects = [
      floor(),
      ...[0, 1, 2, 3].map((row) => box(`box${row}`, -20, 0.5 + row)),
      box('slider', -10, 0.5, { velocity: [4, 0] }),
      ball('roller', 0, 0, { velocity: [3, 0] }),
      { id: 'bowl', kind: 'body', motion: 'static', shapes: [{ type: 'chain', points }] },
      ball('rider', 0, 0, { position: [30 - 3.748 * Math.sin(1.2), 5 - 3.748 * Math.cos(1.2)] }),
    ];
    expect(listen(createScene(objects, { ...ON, sleep: false }), 4).cues).toEqual([]);
  });

  it('stay few, and their peaks within range, when hundreds come at once', () => {
    const balls = Array.from({ length: 300 }, (_, at) => ball(`ball${at}`, 0.6 * at - 90, 5, { restitution: 0.5 }));
    const { voices } = listen(createScene([floor(), ...balls], ON), 1.2, 100);
    expect(voices.length).toBeGreaterThan(2);
    expect(voices.length).toBeLessThan(30);
    expect(voices.reduce((sum, { gain }) => sum + gain, 0)).toBeLessThan(1);
  });

  it('include a connector that breaks, and nothing of a silent body', () => {
    const tie = {
      id: 'tie',
      kind: 'spring',
      a: { point: [0, 4] },
      b: { object: 'ball' },
      stiffness: 50,
      breakForce: 0.1,
    };
    const { voices } = listen(createScene([floor(), ball('ball', 0, 2, { soundsLike: 'silent' }), tie], ON), 2);
    expect(voices.map(({ wave }) => wave.type)).toEqual(['snap']);
  });

  it('include one for a soft body as it lands, and not one for each node', () => {
    const tyre = ball('tyre', 0, 1, { kind: 'softBody', velocity: [2, 0] }, 0.5);
    const { cues, voices } = listen(createScene([floor(), tyre], ON), 0.55);
    expect(cues.map(({ time }) => time)).toEqual([expect.closeTo(Math.sqrt(2 / G), 1)]);
    expect(voices.map(({ wave }) => wave.material)).toContain('rubber');
  });

  it('include a body that shatters, as its own material', () => {
    const vase = ball('vase', 0, 2, { soundsLike: 'glass', shatter: { speed: 3 } });
    const { voices } = listen(createScene([floor(), vase], ON), 0.7);
    expect(voices[0]).toMatchObject({
      wave: { type: 'shatter', material: 'glass' },
      at: expect.closeTo(Math.sqrt(4 / G), 1),
    });
  });

  it.each(MATERIALS)('of the preset $title sound like it', (material) => {
    const { world } = createScene();
    const scene = createScene([ball('ball', 0, 0, Object.fromEntries(materialFields(material, world)))]);
    expect(materialOf(scene, 'ball')).toBe(material.title.toLowerCase().replace('steel', 'metal'));
  });
});

describe('synthesis', () => {
  it('gives any two materials a pitch or a length that is half as great again', () => {
    const traits = SOUND_MATERIALS.map((material) => {
      const samples = synthesise({ type: 'blow', material, isHard: true });
      const crossings = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
      expect(Math.max(...samples.map(Math.abs))).toBeCloseTo(1, 6);
      expect(Math.abs(samples.at(-1))).toBeLessThan(0.01);
      return [crossings / samples.length, samples.length];
    });
    const apart = (a, b) => Math.max(...a.map((value, trait) => Math.max(value / b[trait], b[trait] / value)));
    traits.forEach((a, index) => traits.slice(0, index).forEach((b) => expect(apart(a, b)).toBeGreaterThan(1.5)));
  });

  it('gives each waveform the harmonics of its Fourier series', () => {
    const expected = { sine: [0, 0], triangle: [0, 1 / 9], square: [0, 1 / 3], sawtooth: [1 / 2, 1 / 3] };
    for (const waveform of WAVEFORMS.filter((name) => name in expected)) {
      const samples = synthesise({ type: 'tone', frequency: 440, seconds: 0.5, waveform });
      expect(samples).toHaveLength(SAMPLE_RATE / 2);
      const [first, ...others] = [440, 880, 1320].map((frequency) => amplitudeAt(samples, frequency));
      others.forEach((amplitude, at) => expect(amplitude / first).toBeCloseTo(expected[waveform][at], 2));
    }
  });
});

describe('rules', () => {
  it('play notes and formulas, in a scene without impact sounds', () => {
    const tones = ['A4', 'C4', 'Bb3 * 2^rule.count', '-5'].map((pitch) => ({ type: 'tone', pitch }));
    const objects = [floor(), ball('ball', 0, 1), rule({ type: 'timer', seconds: 0.5, repeat: false }, ...tones)];
    const { cues } = listen(parseScene(serializeScene(createScene(objects))), 1);
    expect(cues.map(({ frequency }) => frequency.toFixed(2))).toEqual(['440.00', '261.63', '466.16']);
    expect(cues[0].time).toBeCloseTo(0.5, 9);
  });

  it('keep their random numbers when a sound draws some', () => {
    const launch = { type: 'launch', body: 'ball' };
    const run = (...actions) =>
      listen(createScene([ball('ball', 0, 0), rule({ type: 'timer', seconds: 0.1 }, ...actions)]), 0.5);
    const heard = run({ type: 'tone', pitch: 'random(200, 900)' }, launch);
    expect(heard.run.stateHash()).toBe(run(launch).run.stateHash());
    expect(new Set(heard.cues.map(({ frequency }) => frequency)).size).toBe(heard.cues.length);
  });

  it('take into a page the sounds that they play, and no other', () => {
    const objects = [song, { ...song, id: 'unused' }, rule({ type: 'start' }, { type: 'sound', sound: 'song' })];
    expect(pageScene(createScene(objects)).objects).toEqual({
      song: expect.objectContaining(song),
      rule: expect.anything(),
    });
  });
});

describe('a run', () => {
  const music = rule({ type: 'timer', seconds: 0.5, repeat: false }, { type: 'sound', sound: 'song', loop: true });
  const objects = [floor(), ball('ball', 0, 2, { restitution: 0.5 }), ball('other', 0.1, 4), song, music];

  function host(listening) {
    let clock = 0;
    const player = new Player(createScene(objects, ON), () => {}, undefined, true);
    player.run.listening = listening;
    const pass = (seconds) =>
      Array.from({ length: 60 * seconds }).flatMap(() => {
        player.advance((clock += 1 / 60), () => true);
        return player.run.takeHeard() ?? [];
      });
    return { run: player.run, pass };
  }

  it('is heard as it plays and plays again, not on the way to a moment, and keeps its hash', () => {
    const [{ run, pass }, deaf] = [host({ impacts: true }), host(undefined)];
    const cuesOf = (heard) => heard.flatMap(({ cues }) => cues).filter(({ time }) => time < 1.4);
    run.play();
    const first = pass(1.5);
    expect(cuesOf(first).length).toBeGreaterThan(1);
    expect(first.at(-1).music).toEqual({ sound: 'song', volume: 1, since: expect.closeTo(0.5, 9) });
    run.goToTime(3);
    deaf.run.goToTime(3);
    expect([...pass(0.1), ...deaf.pass(0.1)]).toEqual([]);
    expect(run.latest.stateHash).toBe(deaf.run.latest.stateHash);
    run.goToTime(0.2);
    run.play();
    const again = pass(1.5);
    expect(again[0].music).toBeUndefined();
    expect(cuesOf(again)).toEqual(cuesOf(first));
  });

  it('is not edited by how things sound', () => {
    const scene = createScene(objects, ON);
    const quiet = {
      ...scene,
      world: createScene().world,
      objects: { ...scene.objects, ball: { ...scene.objects.ball, soundsLike: 'glass' } },
    };
    expect(differsPhysically(scene, quiet)).toBe(false);
  });

  it('asks for sound in a new scene, but not on the lab bench or in a file that says nothing', () => {
    const old = parseScene('{"format":"plumb","version":1,"objects":[]}');
    expect([newScene(), labBench(), old].map(asksForSound)).toEqual([true, false, false]);
  });
});
