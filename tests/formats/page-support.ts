import { gunzipSync } from 'node:zlib';
import { readBytes } from '../../src/formats/page-packing';

export const NO_PLAYER = { script: '', loader: '', words: {} };

/** The JSON that a page's player is given. */
export const contentsOf = (page: string) =>
  String(gunzipSync(readBytes(/id="contents">(.*?)<\/script>/.exec(page)[1])));
