import { cloneData } from '../../src/scene/field-path';
import type { SceneObject } from '../../src/scene/kinds';
import type { Table } from '../../src/scene/kinds/table';
import { objectsOfKind, type Scene } from '../../src/scene/scene';

/** The tables as the student has filled them in. They are no part of the run, so they outlast a reset. */
export class Tables {
  private readonly changed = new Map<string, Table>();
  private merged?: { from: Scene; scene: Scene };

  get isTouched(): boolean {
    return this.changed.size > 0;
  }

  change(table: Table, recipe: (table: Table) => void): void {
    const copy = cloneData(this.changed.get(table.id) ?? table);
    recipe(copy);
    this.changed.set(table.id, copy);
    this.merged = undefined;
  }

  /** The scene with these tables. A column's formula may name a variable, so mysteries have no value in it. */
  in(from: Scene): Scene {
    if (this.merged?.from === from) return this.merged.scene;
    const mysteries = objectsOfKind(from, 'variable').filter(({ mystery }) => mystery);
    const own: SceneObject[] = [...this.changed.values(), ...mysteries.map((one) => ({ ...one, value: NaN }))];
    const objects = { ...from.objects, ...Object.fromEntries(own.map((object) => [object.id, object])) };
    this.merged = { from, scene: { ...from, objects } };
    return this.merged.scene;
  }
}
