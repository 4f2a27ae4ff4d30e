import type { Command } from '../commands/command';
import { savePage, savePng, saveSvg } from '../panels/export/files';
import { PageDialog } from '../panels/export/PageDialog';
import { VideoDialog } from '../panels/export/VideoDialog';
import { openDialog } from '../ui/Dialog';

const exporting = { menu: 'file', group: 'export', section: 'Export' } as const;

export const pictureCommands: Command[] = [
  { ...exporting, id: 'export.svg', title: 'SVG image…', run: saveSvg },
  { ...exporting, id: 'export.png', title: 'PNG image…', run: savePng },
  { ...exporting, id: 'export.video', title: 'Video…', run: () => openDialog(VideoDialog) },
  { ...exporting, id: 'export.page', title: 'Web page…', run: savePage },
  { ...exporting, id: 'export.studentPage', title: 'Student’s page…', run: () => openDialog(PageDialog) },
];
