import type { Variable } from '../../scene/kinds/variable';
import type { Quantities, SimObject } from '../object';
import type { RunServices } from '../services';

/** The run's formulas keep its value. */
export class SimVariable implements SimObject {
  private readonly value: () => number;

  constructor({ id }: Variable, { formulas }: RunServices) {
    this.value = () => formulas.valueOf(id);
  }

  quantities(): Quantities {
    return { value: this.value };
  }

  frameSize(): number {
    return 1;
  }

  writeFrame(values: Float64Array, at: number): void {
    values[at] = this.value();
  }
}
