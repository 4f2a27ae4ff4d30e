// The plots and the tables, which are the editor's own views.
import '../dom/plot/plot.css';
import './tables.css';
import { shownPlots } from '../../src/draw/readouts/plot';
import type { Theme } from '../../src/draw/theme';
import type { Table } from '../../src/scene/kinds/table';
import { findObject, objectsOfKind, type Scene } from '../../src/scene/scene';
import { element } from '../dom/element';
import { PlotGrid } from '../dom/plot/grid';
import { TableView } from '../dom/table/view';
import type { FrameLoop } from './frame-loop';
import { allows, contents, currentTheme, t, translate } from './page';
import { Tables } from './tables';

/** In pixels. */
const TEXT_SIZE = 12;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  element('a', { href, download: name.endsWith('.csv') ? name : `${name}.csv` }).click();
  // Safari reads it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const save = allows('csv') ? download : undefined;

function plots(loop: FrameLoop, tables: Tables): HTMLElement[] {
  const { player } = loop;
  const count = shownPlots(contents.scene).length;
  if (count === 0) return [];
  const grid = new PlotGrid({
    t,
    seek: allows('timeline') ? (time) => player.run.goToTime(time) : undefined,
    save,
    fits: allows('fits'),
    keepsRuns: true,
    explain: (_, mistake) => translate(mistake),
  });
  grid.element.style.setProperty('--count', String(count));
  loop.onFrame(({ scene, readings, frame }) => {
    const { traces, run } = player;
    const moment = { time: frame?.time, playing: run.playing };
    grid.show({ scene: tables.in(scene), traces, readings, ...moment, theme: currentTheme(), fontSize: TEXT_SIZE });
  });
  return [grid.element];
}

function trials(table: Table, loop: FrameLoop, tables: Tables): HTMLElement {
  const { player } = loop;
  const box = element('section', { class: 'table', 'aria-label': table.name || t('Table') });
  let shown: { scene: Scene; theme: Theme } | undefined;
  const show = (): void => {
    box.hidden = !findObject(player.run.scene, table.id, 'table');
    if (box.hidden) return;
    const [scene, theme] = [tables.in(player.run.scene), currentTheme()];
    if (shown?.scene !== scene || shown.theme !== theme) view.show(scene.objects[table.id] as Table, scene);
    shown = { scene, theme };
  };
  const view: TableView = new TableView(box, {
    t,
    translate,
    change(_, recipe) {
      tables.change(table, recipe);
      show();
      loop.wake();
    },
    moment: () => ({
      time: player.run.latest?.frames[0].time,
      readings: player.run.latest?.readings ?? null,
      traces: player.traces,
    }),
    theme: currentTheme,
    saveCsv: save,
    canDesign: false,
    fits: allows('fits'),
    fontSize: () => TEXT_SIZE,
  });
  loop.onFrame(show);
  return box;
}

export function resultViews(loop: FrameLoop): HTMLElement[] {
  const tables = new Tables();
  addEventListener('beforeunload', (event) => tables.isTouched && event.preventDefault());
  const shown = objectsOfKind(contents.scene, 'table').filter(({ hidden }) => !hidden);
  return [...plots(loop, tables), ...shown.map((table) => trials(table, loop, tables))];
}
