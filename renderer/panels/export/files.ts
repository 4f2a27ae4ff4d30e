import { exportPage } from '../../../src/formats/page';
import type { PackedPlayer } from '../../../src/formats/page-packing';
import { exportSvg } from '../../../src/formats/svg-export';
import { documentStore } from '../../editor/document';
import { exportFile } from '../../host/files';
import { t, useLanguage } from '../../ui/i18n';
import { announce, currentView, exportTitle, paintView } from './view';

/** Image pixels for each of the canvas's: sharp in print and on dense screens. */
const PNG_SCALE = 2;

export async function saveSvg(): Promise<void> {
  const view = currentView();
  const contents = (fileName: string): string => exportSvg(view, exportTitle(fileName));
  announce(await exportFile({ type: { name: t('SVG image'), extensions: ['svg'] }, contents }));
}

export async function savePng(): Promise<void> {
  const view = currentView();
  const canvas = new OffscreenCanvas(
    Math.round(view.camera.width * PNG_SCALE),
    Math.round(view.camera.height * PNG_SCALE),
  );
  paintView(canvas, view);
  const contents = async (): Promise<Uint8Array> => new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  announce(await exportFile({ type: { name: t('PNG image'), extensions: ['png'] }, contents }));
}

export async function currentPage(fileName: string): Promise<string> {
  const { default: player } = await import('../../../out/player/player.json?raw');
  const settings = { title: exportTitle(fileName), language: useLanguage.getState() };
  return exportPage(documentStore.getState().design, JSON.parse(player) as PackedPlayer, settings);
}

/** False if the user cancelled. */
export async function savePage(): Promise<boolean> {
  const file = await exportFile({ type: { name: t('Web page'), extensions: ['html'] }, contents: currentPage });
  announce(file);
  return file !== null;
}
