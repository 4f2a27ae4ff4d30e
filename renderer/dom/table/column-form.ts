// The form in which one column is named and defined.
import { TRIAL_SUMMARIES, trialMeasure, type TrialSummary } from '../../../src/scene/formula/trial';
import type { Table } from '../../../src/scene/kinds/table';
import { hasObject, type Scene } from '../../../src/scene/scene';
import { defineColumn, removeColumn, renameColumn } from '../../../src/sim/measure/trials';
import { workedColumns } from '../../../src/sim/measure/worked-columns';
import { element } from '../element';
import { button, picker, showOptions, showText, textBox } from './controls';
import type { Change, TableHost } from './host';

const LABELS = { change: { label: 'Change a column' }, remove: { label: 'Delete the column' } };

const SUMMARIES: Record<TrialSummary, { label: string }> = {
  max: { label: 'Greatest in the run' },
  min: { label: 'Least in the run' },
  mean: { label: 'Mean over the run' },
  period: { label: 'Period' },
  slope: { label: 'Slope against time' },
  area: { label: 'Area against time' },
};

/** A measure as one summary of a quantity, or as no summary of it. Undefined for any other. */
function takenApart(measure: string, scene: Scene): { summary: string; operand: string } | undefined {
  const { outer, summaries } = trialMeasure(measure, (id) => hasObject(scene, id));
  if (summaries.length === 0) return { summary: '', operand: measure };
  return outer.trim() === summaries[0].name ? summaries[0] : undefined;
}

export class ColumnForm {
  readonly element: HTMLElement;
  private readonly name: HTMLInputElement;
  private readonly definition: HTMLInputElement;
  private readonly unit: HTMLInputElement;
  private readonly summary: HTMLSelectElement;
  private readonly remove: HTMLButtonElement;
  private index?: number;
  private shown?: { table: Table; scene: Scene };

  constructor(
    private readonly host: TableHost,
    change: Change,
  ) {
    const { t } = host;
    const edit = (recipe: (table: Table, index: number) => void): void => {
      const { index } = this;
      if (index !== undefined) change(LABELS.change.label, (table) => recipe(table, index));
    };
    const define = (text: string): void =>
      edit((table, index) => defineColumn(table, index, text, host.canDesign ? this.shown?.scene : undefined));
    this.name = textBox(t('Name'), (text) => edit((table, index) => renameColumn(table, index, text)));
    this.definition = textBox(t('Formula'), define);
    this.definition.placeholder = t('T^2, or blank to type values');
    this.unit = textBox(t('Unit'), (text) =>
      edit(({ columns }, index) => void (text ? (columns[index].unit = text) : delete columns[index].unit)),
    );
    this.summary = picker(t('What to record'), (summary) => {
      const { operand } = takenApart(this.definition.value, this.shown!.scene)!;
      define(summary ? `${summary}(${operand})` : operand);
    });
    this.remove = button(t(LABELS.remove.label), () => {
      const index = this.index!;
      this.open(undefined);
      change(LABELS.remove.label, (table) => removeColumn(table, index));
    });
    const labelled = (input: HTMLElement): HTMLElement =>
      element('label', {}, element('span', {}, input.getAttribute('aria-label')!), input);
    this.element = element(
      'div',
      { class: 'trials-form', role: 'group', 'aria-label': t('Column'), hidden: '' },
      ...[this.name, this.definition, this.unit].map(labelled),
      element(
        'div',
        {},
        this.summary,
        this.remove,
        button(t('Done'), () => this.open(undefined)),
      ),
    );
  }

  open(index: number | undefined): void {
    this.index = index;
    if (this.shown) this.show(this.shown.table, this.shown.scene);
    if (index !== undefined) this.name.select();
  }

  show(table: Table, scene: Scene): void {
    const { t, canDesign } = this.host;
    this.shown = { table, scene };
    const column = this.index === undefined ? undefined : table.columns.at(this.index);
    this.element.hidden = !column;
    if (!column) return void (this.index = undefined);
    showText(this.name, column.name);
    showText(this.definition, column.formula ?? column.measure ?? '');
    showText(this.unit, column.unit ?? '');
    this.unit.placeholder = workedColumns(table, scene)[this.index!].unit ?? '';
    const isFixed = !canDesign && column.measure !== undefined;
    for (const control of [this.definition, this.unit, this.remove]) control.disabled = isFixed;
    const parts = canDesign && column.measure ? takenApart(column.measure, scene) : undefined;
    this.summary.hidden = !parts;
    const summaries = TRIAL_SUMMARIES.map((summary): [string, string] => [summary, t(SUMMARIES[summary].label)]);
    showOptions(this.summary, [['', t('Value at the moment')], ...summaries], parts?.summary ?? '');
  }
}
