// A table of trials beside its plot, for the editor and for an exported page.
import './table.css';
import { csvRow, markedForSpreadsheets } from '../../../src/formats/csv';
import { nameOf } from '../../../src/scene/kind';
import type { Table, TableColumn } from '../../../src/scene/kinds/table';
import { type Message, message, PlumbError } from '../../../src/scene/message';
import type { Scene } from '../../../src/scene/scene';
import { addColumn, tableCells, trialRow } from '../../../src/sim/measure/trials';
import { workedColumns } from '../../../src/sim/measure/worked-columns';
import { element } from '../element';
import { ColumnForm } from './column-form';
import { button } from './controls';
import { Graph } from './graph';
import type { Change, TableHost } from './host';
import { Rows } from './rows';

const LABELS = { record: { label: 'Record a row' }, add: { label: 'Add a column' } };

export class TableView {
  /** Where a host that designs tables puts its own way to add a column. */
  readonly slot = element('span', { class: 'trials-bar' });
  private readonly rows: Rows;
  private readonly form: ColumnForm;
  private readonly graph: Graph;
  private readonly recordButton: HTMLButtonElement;
  private readonly notice = element('p', { class: 'trials-notice', role: 'status' });
  private readonly scroller = element('div', { class: 'trials-rows' });
  private readonly root: HTMLElement;
  private shown?: { table: Table; scene: Scene };

  constructor(
    parent: HTMLElement,
    private readonly host: TableHost,
  ) {
    const { t } = host;
    this.form = new ColumnForm(host, this.change);
    this.rows = new Rows(host, this.change, (index) => this.form.open(index));
    this.graph = new Graph(host, this.change);
    this.recordButton = button(t(LABELS.record.label), () => this.record(), { class: 'trials-button primary' });
    const bar = element('div', { class: 'trials-bar' }, this.recordButton, this.slot);
    if (!host.canDesign) this.slot.append(button(t(LABELS.add.label), () => this.addColumn({ name: 'A' })));
    if (host.saveCsv) bar.append(button(t('Save CSV'), () => this.save()));
    this.scroller.append(this.rows.element);
    const sheet = element('div', { class: 'trials-sheet' }, bar, this.form.element, this.scroller, this.notice);
    this.root = parent.appendChild(element('div', { class: 'trials' }, sheet, this.graph.element));
  }

  show(table: Table, scene: Scene): void {
    this.shown = { table, scene };
    this.rows.element.setAttribute('aria-label', nameOf(table));
    this.recordButton.disabled = table.columns.length === 0;
    for (const part of [this.rows, this.form, this.graph]) part.show(table, scene);
    const faulty = workedColumns(table, scene).find(({ mistake }) => mistake);
    if (faulty) {
      const { name, mistake: cause } = faulty;
      this.tell({ ...message('The column {{name}} cannot be worked out.', { name }), cause }, true);
    } else if (table.columns.length === 0) this.tell(message('Add a column for each thing that you vary or measure.'));
    else if (table.rows.length === 0)
      this.tell(message('Run a trial, and record a row. Click a heading to change it.'));
    else this.tell(undefined);
  }

  /** Adds a row for the moment on screen. */
  record(): void {
    const { table, scene } = this.shown ?? {};
    if (!table?.columns.length || !scene) return;
    let blank: TableColumn | undefined;
    const isMade = this.change(LABELS.record.label, ({ rows }) => {
      const row = trialRow(table, scene, this.host.moment());
      blank = table.columns.find(({ measure }, index) => measure && row[index] === null);
      rows.push(row);
    });
    if (!isMade) return;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    if (!table.columns.some(({ measure }) => measure))
      this.scroller.querySelector<HTMLElement>('tr:last-child input')?.focus();
    if (blank) this.tell(message('{{name}} has no value yet, so its cell is blank.', { name: blank.name }));
  }

  /** And opens it, to be named. */
  addColumn(column: TableColumn): void {
    const index = this.shown?.table.columns.length;
    if (this.change(LABELS.add.label, (table) => addColumn(table, column))) this.form.open(index);
  }

  destroy(): void {
    this.graph.destroy();
    this.root.remove();
  }

  private readonly change: Change = (label, recipe) => {
    try {
      this.host.change(label, recipe);
      return true;
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      this.tell(error.problem, true);
      return false;
    }
  };

  private tell(sentence: Message | undefined, isFault = false): void {
    this.notice.textContent = sentence ? this.host.translate(sentence) : '';
    this.notice.classList.toggle('fault', isFault);
  }

  private save(): void {
    const { table, scene } = this.shown!;
    this.host.saveCsv?.(nameOf(table), markedForSpreadsheets(tableCells(table, scene).map(csvRow).join('')));
  }
}
