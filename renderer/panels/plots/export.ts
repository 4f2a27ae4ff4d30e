import { CanvasPainter } from '../../../src/draw/canvas-painter';
import { type ChartPicture, paintChartPicture } from '../../../src/draw/readouts/plot';
import { THEMES } from '../../../src/draw/theme';
import { csvRow, markedForSpreadsheets } from '../../../src/formats/csv';
import { exportFile } from '../../host/files';
import { t } from '../../ui/i18n';
import { useTheme } from '../../ui/theme';
import { showError } from '../../ui/toast';

/** Fit for a handout. It is saved with two pixels for each of these. */
const PICTURE = { left: 0, top: 0, width: 1000, height: 620, fontSize: 17 };
const SHARPNESS = 2;

export function exportCsv(name: string, rows: () => Iterable<(string | number | null)[]>): void {
  const type = { name: t('CSV table'), extensions: ['csv'] };
  exportFile({ name, type, contents: () => markedForSpreadsheets(Array.from(rows(), csvRow).join('')) }).catch(
    showError,
  );
}

async function pngOf(picture: ChartPicture): Promise<Uint8Array> {
  const theme = THEMES[useTheme.getState()];
  const canvas = new OffscreenCanvas(SHARPNESS * PICTURE.width, SHARPNESS * PICTURE.height);
  const context = canvas.getContext('2d')!;
  context.fillStyle = theme.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SHARPNESS, SHARPNESS);
  paintChartPicture(picture, { ...PICTURE, painter: new CanvasPainter(context), theme });
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/png' })).arrayBuffer());
}

export function exportPlotPng(name: string, picture: ChartPicture): void {
  const type = { name: t('PNG image'), extensions: ['png'] };
  exportFile({ name, type, contents: () => pngOf(picture) }).catch(showError);
}
