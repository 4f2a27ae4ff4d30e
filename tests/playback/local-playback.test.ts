import { expect, it } from 'vitest';
import { bodyPose } from '../../src/draw/placement';
import { LocalPlayback } from '../../src/playback/local-playback';
import { createScene } from '../../src/scene/scene';
import { Timeline } from '../../src/sim/timeline/timeline';

const ball = { id: 'ball', kind: 'body', velocity: [3, 0], shapes: [{ type: 'circle', radius: 0.5 }] };
const scene = createScene([ball], { gravity: [0, 0] });

it.each([24, 60, 144])('shows the exact time of each frame at %d a second', (rate) => {
  const playback = new LocalPlayback(scene);
  for (let frame = 0; frame <= rate; frame++) {
    playback.advance(frame / rate);
    expect(bodyPose(scene.objects.ball, playback.still(frame / rate)).position[0]).toBeCloseTo((3 * frame) / rate, 9);
  }
  expect(playback.timeline.steps).toBe(60);
});

it('repeats a recorded grab, to the bit', () => {
  const played = new Timeline(scene);
  played.seekStep(10);
  played.input({ type: 'grab', point: [0.5, 0], radius: 0.1 });
  played.input({ type: 'drag', point: [0, 4] });
  played.seekStep(60);
  const playback = new LocalPlayback(scene, structuredClone(played.events));
  playback.advance(1);
  expect(bodyPose(scene.objects.ball, playback.still()).position[1]).toBeGreaterThan(3);
  expect(playback.timeline.experiment.main.stateHash()).toBe(played.experiment.main.stateHash());
});
