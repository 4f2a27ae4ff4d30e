import { fitCamera } from '../draw/camera';
import { clearOfCards, subjectBounds } from '../draw/framing';
import { LocalPlayback } from '../playback/local-playback';
import { THEMES } from '../draw/theme';
import { exportPage, type PageSettings } from '../formats/page';
import type { PackedPlayer } from '../formats/page-packing';
import { exportSvg } from '../formats/svg-export';
import type { Scene } from '../scene/scene';
import { watchlistOf } from '../sim/measure/watchlist';

const WIDTH = 1280;
const HEIGHT = 720;

/** The design, with what its meters and arrows read at the start. */
export function writeSvg(scene: Scene, title: string): { text: string } {
  const { formulas, bodies } = watchlistOf(scene);
  const readings = formulas.length + bodies.length > 0 ? new LocalPlayback(scene).still().readings : null;
  const moment = { scene, frame: null, readings };
  const camera = clearOfCards({ ...moment, camera: fitCamera(subjectBounds(moment), WIDTH, HEIGHT) });
  return { text: exportSvg({ ...moment, camera, theme: THEMES.light }, title) };
}

export async function writePage(
  scene: Scene,
  title: string,
  language: PageSettings['language'],
): Promise<{ text: string }> {
  const { default: player } = await import('../../out/player/player.json?raw');
  return { text: exportPage(scene, JSON.parse(player) as PackedPlayer, { title, language }) };
}
