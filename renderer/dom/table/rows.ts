// The table's cells. They are updated in place, so that the focus stays where Tab or a click has just put it.
import { formatReading } from '../../../src/draw/text';
import type { Table } from '../../../src/scene/kinds/table';
import type { Scene } from '../../../src/scene/scene';
import { tableCells, typedCell } from '../../../src/sim/measure/trials';
import { element } from '../element';
import { button, showText, textBox } from './controls';
import type { Change, TableHost } from './host';

const LABELS = { type: { label: 'Type in a table' }, remove: { label: 'Delete a row' } };
const DIGITS = 5;

export class Rows {
  private readonly head = element('tr');
  private readonly body = element('tbody');
  readonly element = element('table', {}, element('thead', {}, this.head), this.body);
  private layout?: string;

  constructor(
    private readonly host: TableHost,
    private readonly change: Change,
    private readonly openColumn: (index: number) => void,
  ) {}

  show(table: Table, scene: Scene): void {
    const { head, body } = this;
    const [headings, ...rows] = tableCells(table, scene);
    const layout = JSON.stringify([headings, table.columns]);
    if (layout !== this.layout) {
      this.layout = layout;
      const titles = table.columns.map(({ measure, formula }, index) => {
        const title = formula ?? measure ?? this.host.t('Typed in');
        const open = button(String(headings[index]), () => this.openColumn(index), { title, class: '' });
        return element('th', { scope: 'col' }, open);
      });
      head.replaceChildren(element('td'), ...titles, element('td'));
      body.replaceChildren();
    }
    while (body.rows.length > rows.length) body.deleteRow(-1);
    while (body.rows.length < rows.length) body.append(this.makeRow(table, body.rows.length));
    rows.forEach((row, place) =>
      row.forEach((value, index) => {
        const cell = body.rows[place].cells[index + 1];
        if (cell.firstChild instanceof HTMLInputElement) showText(cell.firstChild, String(value ?? ''));
        else
          cell.textContent = typeof value === 'number' ? formatReading(value, undefined, DIGITS, true) : (value ?? '–');
      }),
    );
  }

  private makeRow({ columns }: Table, place: number): HTMLTableRowElement {
    const { t } = this.host;
    const row = place + 1;
    const cells = columns.map(({ name, measure, formula }, index) => {
      if (measure || formula) return element('td');
      const input = textBox(t('{{name}} in row {{row}}', { name, row }), (text) =>
        this.change(LABELS.type.label, ({ rows }) => {
          while (rows[place].length < index) rows[place].push(null);
          rows[place][index] = typedCell(text);
        }),
      );
      input.addEventListener('keydown', ({ key, isComposing }) => {
        const step = key === 'ArrowUp' ? -1 : Number(key === 'Enter' || key === 'ArrowDown');
        if (step !== 0 && !isComposing) this.body.rows[place + step]?.cells[index + 1].querySelector('input')?.select();
      });
      return element('td', {}, input);
    });
    const label = t('Delete row {{row}}', { row });
    const remove = button('×', () => this.change(LABELS.remove.label, ({ rows }) => void rows.splice(place, 1)), {
      class: 'trials-remove',
      title: label,
      'aria-label': label,
    });
    return element('tr', {}, element('th', { scope: 'row' }, String(row)), ...cells, element('td', {}, remove));
  }
}
