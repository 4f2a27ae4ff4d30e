// The only script that a page holds as it is. It unpacks the page's contents and its player, and starts that.
import { decompress } from 'lzma1';
import { readBytes } from '../../src/formats/page-packing';

async function load(): Promise<void> {
  const [contents, player] = ['contents', 'player'].map((id) => document.getElementById(id)!);
  const stream = new Blob([readBytes(contents.textContent)]).stream().pipeThrough(new DecompressionStream('gzip'));
  contents.textContent = await new Response(stream).text();
  const script = document.createElement('script');
  script.textContent = new TextDecoder().decode(decompress(readBytes(player.textContent)));
  document.body.append(script);
}

void load();
