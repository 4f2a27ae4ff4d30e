import { SAMPLE_RATE } from '../../../src/playback/sound/synthesis';
import { isSoundData } from '../../../src/scene/kinds/sound';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';

export type Decode = (bytes: Uint8Array<ArrayBuffer>) => Promise<AudioBuffer>;

/** It needs no gesture and opens no device. */
export const decodeSound: Decode = (bytes) =>
  new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);

const bytesOf = (data: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(data.slice(data.indexOf(',') + 1)), (character) => character.charCodeAt(0));

/** A scene's stored sounds, each decoded once. */
export class StoredSounds {
  private decoded = new Map<string, Promise<AudioBuffer | undefined>>();

  constructor(private readonly decode: Decode = decodeSound) {}

  /** Undefined if it is damaged. */
  get(data: string): Promise<AudioBuffer | undefined> {
    const decode = async (): Promise<AudioBuffer | undefined> =>
      isSoundData(data) ? this.decode(bytesOf(data)) : undefined;
    const buffer = this.decoded.get(data) ?? decode().catch(() => undefined);
    this.decoded.set(data, buffer);
    return buffer;
  }

  /** Starts to decode those of this scene, and forgets any other. */
  prepare(scene: Scene): void {
    this.decoded = new Map(objectsOfKind(scene, 'sound').map(({ data }) => [data, this.get(data)]));
  }
}
