// Measured data that is dropped, pasted or picked. It goes on a plot, which is made if there is none to take it.
import type { ReactNode } from 'react';
import type { DecimalMark } from '../../../src/formats/measured/cells';
import type { Measurements } from '../../../src/formats/measured/read';
import { SCENE_EXTENSIONS } from '../../../src/bridge/channels';
import { addObject } from '../../../src/scene/edit';
import { refuseIfTooLarge } from '../../../src/scene/limits';
import { message, PlumbError } from '../../../src/scene/message';
import { findObject } from '../../../src/scene/scene';
import { currentScene, currentSelection, edit, select } from '../../editor/document';
import { readClipboard } from '../../host/clipboard';
import { pickFile, protectImport } from '../../host/files';
import { showData, unitMismatches } from '../../kinds/data-set/showing';
import { Button } from '../../ui/Button';
import { Dialog, type DialogProps, openDialog } from '../../ui/Dialog';
import { t, translateMessage } from '../../ui/i18n';
import { showDockTab } from '../../ui/tabs';
import { showError, toast } from '../../ui/toast';
import { withoutExtension } from '../fileSession';
import { readInWorker } from './measured-reading';
import type { Doubt } from './measured-worker';

const EXTENSIONS = ['csv', 'tsv', 'txt', 'dat', 'tab'];
const WORKBOOKS = ['xlsx', 'xls', 'ods', 'numbers'];
const ADD = { label: 'Add measured data' };

interface MarkProps extends DialogProps {
  doubt: Doubt;
  answer(decimal: DecimalMark | undefined): void;
}

function MarkDialog({ doubt: { cell, mark, problem }, answer, onClose }: MarkProps): ReactNode {
  const close = (decimal?: DecimalMark): void => {
    answer(decimal);
    onClose();
  };
  const footer = (
    <>
      <Button onClick={() => close(mark === '.' ? ',' : '.')}>
        {t('Thousands: {{value}}', { value: cell.replace(mark, '') })}
      </Button>
      <Button onClick={() => close(mark)}>{t('Decimals: {{value}}', { value: cell.replace(mark, '.') })}</Button>
    </>
  );
  return (
    <Dialog title={t('Decimals or thousands?')} footer={footer} onClose={() => close()}>
      <p>{translateMessage(problem)}</p>
    </Dialog>
  );
}

/** Undefined if the user cancels. */
async function read(source: Uint8Array | string, decimal?: DecimalMark): Promise<Measurements | undefined> {
  const outcome = await readInWorker({ source, decimal });
  if (!outcome || 'found' in outcome) return outcome?.found;
  if ('problem' in outcome) throw new PlumbError(outcome.problem);
  const { doubt } = outcome;
  const mark = await new Promise<DecimalMark | undefined>((answer) => openDialog(MarkDialog, { doubt, answer }));
  return mark && read(source, mark);
}

/** True if it was added. If it cannot be, the user is told why, and the scene is as it was. */
async function addData(name: string, load: () => Promise<Uint8Array | string>, plotId?: string): Promise<boolean> {
  try {
    const found = await read(await load());
    if (!found) return false;
    const { columns, rowCount, notes } = found;
    const scene = currentScene();
    const plot = findObject(scene, plotId, 'plot');
    let [id, summary] = ['', ''];
    edit(ADD.label, (draft) => {
      id = addObject(draft, { kind: 'dataSet', name: withoutExtension(name), columns }, 'data');
      const choice = showData(draft, { id, columns }, scene, plot);
      if (plot) notes.push(...unitMismatches({ id, columns }, choice, plot, scene));
      summary = t('{{y}} against {{x}}. Rows: {{rows}}.', {
        y: choice.y,
        x: choice.x,
        rows: rowCount.toLocaleString('en'),
      });
    });
    select([id]);
    showDockTab('plots');
    toast([summary, ...notes.map(translateMessage)].join(' '), { lasting: notes.length > 0 });
    return true;
  } catch (error) {
    if (!(error instanceof PlumbError)) throw error;
    const reason = translateMessage(error.problem);
    toast(t('{{name}} was not added. {{reason}}', { name, reason }), { tone: 'error', lasting: true });
    return false;
  }
}

const plotAround = (target: unknown): string | undefined =>
  (target instanceof Element && target.closest('[data-plot]')?.getAttribute('data-plot')) || undefined;

/** The plot that is under the pointer, has the focus, or is selected. */
function plotInHand(): string | undefined {
  const selected = findObject(currentScene(), currentSelection()[0], 'plot');
  return plotAround(document.querySelector('[data-plot]:hover')) ?? plotAround(document.activeElement) ?? selected?.id;
}

export async function importData(plotId = plotInHand()): Promise<void> {
  const file = await pickFile({ name: t('Measured data'), extensions: EXTENSIONS });
  if (file && (await addData(file.name, async () => file.bytes, plotId))) await protectImport(file);
}

/** Cells from a spreadsheet, as against a word or a piece of JSON. */
export const looksLikeData = (text: string): boolean =>
  /\d.*[\r\n]+.*\d|\d\t/.test(text.slice(0, 5000)) && !/^\s*[{<]|"format"\s*:/.test(text);

export async function pasteData(plotId = plotInHand(), text?: string): Promise<void> {
  await addData(t('Pasted data'), async () => text ?? readClipboard(), plotId);
}

const extensionOf = ({ name }: File): string => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

async function bytesOf(file: File): Promise<Uint8Array> {
  if (WORKBOOKS.includes(extensionOf(file))) {
    throw new PlumbError(message('Save the sheet as CSV, or copy its cells and paste them here.'));
  }
  refuseIfTooLarge(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Takes those of the dropped files that are data, and gives back the rest. On a plot, all but scenes are. */
export function takeDroppedData(files: File[], target: EventTarget | null): File[] {
  const plotId = plotAround(target);
  const isData = (file: File): boolean =>
    plotId ? !SCENE_EXTENSIONS.includes(extensionOf(file)) : [...EXTENSIONS, ...WORKBOOKS].includes(extensionOf(file));
  const addEach = async (): Promise<void> => {
    for (const file of files.filter(isData)) await addData(file.name, () => bytesOf(file), plotId);
  };
  addEach().catch(showError);
  return files.filter((file) => !isData(file));
}
