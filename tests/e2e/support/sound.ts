import type { Page } from '@playwright/test';

/** A WAV file of a sine wave at half of the full range. */
export function sineWav(frequency: number, seconds: number, rate = 8000): Buffer {
  const samples = Int16Array.from(
    { length: seconds * rate },
    (_, index) => 16384 * Math.sin((2 * Math.PI * frequency * index) / rate),
  );
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  head.writeUInt32LE(36 + samples.byteLength, 4);
  // The format's length; PCM in one channel; samples and bytes a second; bytes and bits a sample.
  [16, 0x10001, rate, 2 * rate, 0x100002].forEach((word, index) => head.writeUInt32LE(word, 16 + 4 * index));
  head.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([head, Buffer.from(samples.buffer)]);
}

/** From now on, notes the greatest sample of whatever the page sends to the speakers. */
export function tapSpeakers(page: Page): Promise<void> {
  return page.evaluate(() => {
    const connect = AudioNode.prototype.connect;
    Object.assign(window, { devices: 0, peak: 0 });
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode && target.context instanceof AudioContext) {
        const tap = target.context.createScriptProcessor(2048);
        tap.onaudioprocess = ({ inputBuffer }) =>
          (window.peak = Math.max(window.peak, ...inputBuffer.getChannelData(0).map(Math.abs)));
        connect.call(connect.call(this, tap), target);
        window.devices++;
      }
      return connect.call(this, target);
    };
  });
}

/** Since this was last asked. */
export const takePeak = (page: Page): Promise<number> => page.evaluate(() => [window.peak, (window.peak = 0)][0]);

/** The left and right channels of a video or a sound file, at 48 kHz. */
export async function decodeAudio(page: Page, bytes: Buffer): Promise<Float32Array[]> {
  const channels = await page.evaluate(async (base64) => {
    const buffer = await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(Uint8Array.fromBase64(base64).buffer);
    return [0, 1].map((channel) => new Uint8Array(buffer.getChannelData(channel).buffer).toBase64());
  }, bytes.toString('base64'));
  return channels.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer));
}
