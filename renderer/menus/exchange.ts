import { Import } from 'lucide-react';
import { SCENE_EXTENSIONS } from '../../src/bridge/channels';
import { exportBox2d } from '../../src/formats/box2d/write';
import type { PictureFile } from '../../src/formats/box2d/write-images';
import type { Finding } from '../../src/scene/checks';
import type { Image } from '../../src/scene/kinds/image';
import { objectsOfKind } from '../../src/scene/scene';
import type { Command } from '../commands/command';
import { readFile } from '../desktop/import/readFile';
import { ReportDialog, showReport } from '../desktop/ReportDialog';
import { findImage, loadImage } from '../dom/images';
import { currentSelection, documentStore } from '../editor/document';
import { insertScene } from '../editor/insert';
import { exportFile, pickFile, protectImport } from '../host/files';
import { openDialog } from '../ui/Dialog';
import { t } from '../ui/i18n';
import { toast } from '../ui/toast';
import { zoomToObjects } from '../viewport/framing';

/** The objects keep their coordinates, so that drawings made for one level line up. */
async function importIntoScene(): Promise<void> {
  const file = await pickFile({ name: t('Scenes and drawings'), extensions: SCENE_EXTENSIONS });
  const opened = file && (await readFile(file));
  if (!opened) return;
  insertScene('Import', opened.scene);
  zoomToObjects(currentSelection());
  showReport(file.name, opened);
  await protectImport(file);
}

function stillOf({ data, columns, rows }: Image, cell: number): string | undefined {
  const picture = findImage(data);
  if (!picture) return undefined;
  const [width, height] = [Math.ceil(picture.width / columns), Math.ceil(picture.height / rows)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const [left, top] = [(cell % columns) * width, Math.floor(cell / columns) * height];
  canvas.getContext('2d')!.drawImage(picture, -left, -top, columns * width, rows * height);
  return canvas.toDataURL();
}

async function exportAsBox2d(): Promise<void> {
  let report: Finding[] = [];
  let files: PictureFile[] = [];
  const contents = async (): Promise<string> => {
    const { design } = documentStore.getState();
    await Promise.all(objectsOfKind(design, 'image').map(({ data }) => loadImage(data)));
    const exported = exportBox2d(design, stillOf);
    ({ report, files } = exported);
    return exported.text;
  };
  const name = await exportFile({
    type: { name: t('Box2D JSON'), extensions: ['json'] },
    contents,
    pictures: () => files,
  });
  if (name === null) return;
  if (report.length === 0) toast(t('{{name}} was exported with nothing left out.', { name }));
  else {
    const summary = t('Box2D cannot express these things, so they were left out or approximated.');
    openDialog(ReportDialog, { title: t('Exported {{name}}', { name }), summary, report });
  }
}

export const exchangeCommands: Command[] = [
  {
    id: 'file.import',
    title: 'Import into this scene…',
    icon: Import,
    menu: 'file',
    group: 'export',
    keys: ['Mod+I'],
    editingOnly: true,
    run: importIntoScene,
  },
  { id: 'export.box2d', title: 'Box2D JSON…', menu: 'file', group: 'export', section: 'Export', run: exportAsBox2d },
];
