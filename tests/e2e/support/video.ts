import type { Page } from '@playwright/test';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';

/** What the container says of itself. */
export async function describeVideo(bytes: Buffer) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = (await input.getPrimaryVideoTrack())!;
  return {
    format: (await input.getFormat()).name,
    size: [await track.getDisplayWidth(), await track.getDisplayHeight()],
    frames: (await track.computePacketStats()).packetCount,
    // An audio track ends on a whole packet, a little after the picture.
    seconds: await track.computeDuration(),
  };
}

/** The least and the greatest of red, green and blue. A thin line comes out of a small video washed out. */
const RED = [
  [200, 255],
  [0, 50],
  [0, 50],
];
export const MAGENTA = [
  [200, 255],
  [0, 170],
  [200, 255],
];

/** Decodes the picture or the video's frame in the browser, and gives the middle of its pixels of a colour as fractions of its size. */
export function findColor(
  page: Page,
  bytes: Buffer,
  type: string,
  seconds = 0,
  color = RED,
): Promise<[number, number]> {
  return page.evaluate(
    async ([url, isVideo, seconds, color]) => {
      const media = Object.assign(document.createElement(isVideo ? 'video' : 'img'), { src: url });
      const event = (name) => new Promise((resolve, reject) => ((media[name] = resolve), (media.onerror = reject)));
      await event(isVideo ? 'onloadeddata' : 'onload');
      if (isVideo) await ((media.currentTime = seconds), event('onseeked'));
      const [width, height] = isVideo ? [media.videoWidth, media.videoHeight] : [media.width, media.height];
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(media, 0, 0);
      // A busy machine can report the seek before it has a frame, and then draws nothing at all.
      for (let tries = 0; isVideo && tries < 200 && context.getImageData(0, 0, 1, 1).data[3] === 0; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 25));
        context.drawImage(media, 0, 0);
      }
      const { data } = context.getImageData(0, 0, width, height);
      let [x, y, count] = [0, 0, 0];
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (color.some(([least, most], i) => data[4 * pixel + i] < least || data[4 * pixel + i] > most)) continue;
        [x, y, count] = [x + (pixel % width) + 0.5, y + Math.floor(pixel / width) + 0.5, count + 1];
      }
      return [x / count / width, y / count / height];
    },
    [`data:${type};base64,${bytes.toString('base64')}`, type.startsWith('video'), seconds, color] as const,
  );
}
