// One column of a table against another.
import { type Plot, plotKind } from '../../../src/scene/kinds/plot';
import type { Table } from '../../../src/scene/kinds/table';
import type { Scene } from '../../../src/scene/scene';
import { workedColumns } from '../../../src/sim/measure/worked-columns';
import { element } from '../element';
import { PlotGrid } from '../plot/grid';
import { picker, showOptions } from './controls';
import type { Change, TableHost } from './host';

const LABELS = { choose: { label: 'Choose what a table plots' }, fit: { label: 'Fit a table' } };

const [PLOT_ID, TABLE_ID] = ['trials-plot', 'trials'];

type Role = 'x' | 'y' | 'yError';

export class Graph {
  readonly element: HTMLElement;
  private readonly grid: PlotGrid;
  private readonly pickers: Record<Role, HTMLSelectElement>;
  /** What the table does not save. */
  private view: { range?: Plot['range']; residuals?: boolean; columns?: string } = {};
  private shown?: { table: Table; scene: Scene };

  constructor(
    private readonly host: TableHost,
    change: Change,
  ) {
    const { t, fits } = host;
    const choose = (key: Role | 'fit', label: string, value: string | undefined): boolean =>
      change(label, (table) => void (value ? Object.assign(table, { [key]: value }) : delete table[key]));
    const pickerOf = (role: Role, label: string): HTMLSelectElement =>
      picker(label, (name) => choose(role, LABELS.choose.label, name));
    this.pickers = {
      y: pickerOf('y', t('Column along y')),
      x: pickerOf('x', t('Column along x')),
      yError: pickerOf('yError', t('Error bars of y')),
    };
    this.grid = new PlotGrid({
      t,
      fits,
      change: (_, changes) => {
        if ('range' in changes) this.view.range = changes.range;
        if ('fit' in changes) this.view.residuals = changes.fit?.residuals;
        const { table, scene } = this.shown!;
        if ('fit' in changes && changes.fit?.model !== table.fit) choose('fit', LABELS.fit.label, changes.fit?.model);
        else this.show(table, scene);
      },
    });
    const { x, y, yError } = this.pickers;
    const choices = element('span', { class: 'trials-bar' }, y, element('span', {}, t('against')), x, yError);
    this.grid.slotOf(PLOT_ID).append(choices);
    this.element = element('div', { class: 'trials-graph' }, this.grid.element);
  }

  show(table: Table, scene: Scene): void {
    const { host, pickers } = this;
    this.shown = { table, scene };
    const names = table.columns.map(({ name }) => name);
    this.element.hidden = names.length < 2;
    if (names.length < 2) return;
    const chosen = (role: Role): string | undefined => names.find((name) => name === table[role]);
    const [x, y, yError] = [chosen('x') ?? names[0], chosen('y') ?? names.at(-1)!, chosen('yError')];
    const options = names.map((name): [string, string] => [name, name]);
    showOptions(pickers.x, options, x);
    showOptions(pickers.y, options, y);
    const errors = names.map((name): [string, string] => [name, `± ${name}`]);
    showOptions(pickers.yError, [['', host.t('No error bars')], ...errors], yError ?? '');
    // A range means nothing along another column.
    if (this.view.columns !== x) this.view = { ...this.view, columns: x, range: undefined };

    const units = workedColumns(table, scene).map(({ unit }) => unit);
    const source = {
      ...table,
      id: TABLE_ID,
      columns: table.columns.map((column, index) => ({ ...column, unit: units[index] })),
    };
    const plot = plotKind.schema.parse({
      id: PLOT_ID,
      kind: 'plot',
      series: [{ source: TABLE_ID, x, y, yError, name: y }],
      range: this.view.range,
      fit: table.fit && { model: table.fit, residuals: this.view.residuals },
    });
    this.grid.show({
      scene: { world: scene.world, objects: { [TABLE_ID]: source, [PLOT_ID]: plot }, order: [TABLE_ID, PLOT_ID] },
      traces: new Map(),
      compact: !table.fit,
      theme: host.theme(),
      fontSize: host.fontSize?.(),
    });
  }

  destroy(): void {
    this.grid.destroy();
  }
}
