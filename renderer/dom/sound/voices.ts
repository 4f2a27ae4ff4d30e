// Starts voices in Web Audio. The speakers and a video's soundtrack both go through here, so they sound alike.
import type { Voice } from '../../../src/playback/sound/mixer';
import { SAMPLE_RATE, synthesise, type Wave } from '../../../src/playback/sound/synthesis';

/** The limiter takes up to this many times the full range. */
const HEADROOM = 4;
/** It changes nothing below the knee, and stays under the ceiling, which leaves room for a lossy encoder's error. */
const KNEE = 0.7;
const CEILING = 0.92;

const LIMITING = Float32Array.from({ length: 2049 }, (_, index) => {
  const input = HEADROOM * (index / 1024 - 1);
  const over = Math.abs(input) - KNEE;
  return over <= 0 ? input : Math.sign(input) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
});

/** What voices are played into. It has no memory, so it delays nothing, and a track can be rendered in pieces. */
export function limitedOutput(context: BaseAudioContext): GainNode {
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve: LIMITING })).connect(context.destination);
  return input;
}

/** Tones by formula may all differ. */
const MAX_KEPT = 96;
const buffers = new Map<string, AudioBuffer>();

export function bufferOf(wave: Wave): AudioBuffer {
  const key = Object.values(wave).join();
  let buffer = buffers.get(key);
  if (!buffer) {
    const samples = synthesise(wave);
    buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
  }
  // A map keeps its order of insertion, so the first is the one that was used longest ago.
  buffers.delete(key);
  buffers.set(key, buffer);
  if (buffers.size > MAX_KEPT) buffers.delete(buffers.keys().next().value!);
  return buffer;
}

export interface Playing {
  source: AudioBufferSourceNode;
  volume: AudioParam;
}

/** `at` is on the context's clock. One that is `late` by some seconds starts that far in. */
export function startVoice(
  output: AudioNode,
  buffer: AudioBuffer,
  { at, rate, gain, pan }: Omit<Voice, 'wave'>,
  { late = 0, loop = false } = {},
): Playing {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: rate });
  const level = new GainNode(context, { gain });
  const panner = new StereoPannerNode(context, { pan });
  source.connect(level).connect(panner).connect(output);
  // Or they would stay in the graph until they are collected.
  source.addEventListener('ended', () => panner.disconnect());
  source.start(at, loop ? late % buffer.duration : late * rate);
  return { source, volume: level.gain };
}
