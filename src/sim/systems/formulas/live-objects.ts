import { cloneData, parsePath, setValueAt, valueAt } from '../../../scene/field-path';
import { ownerOf } from '../../../scene/formula/apply';
import { changingFields, isHosted } from '../../../scene/formula/changing';
import type { Owner } from '../../../scene/references';
import type { Scene } from '../../../scene/scene';
import type { FieldValue } from '../../../scene/settable';
import type { Override } from '../../frame';
import type { System } from '../../system';

/** The objects as the run has them. Those that it may change are copies, which the rest of the run reads as it goes. */
export class LiveObjects implements System {
  private readonly copies = new Map<string, Owner>();
  private readonly overrides = new Map<string, Override>();
  private readonly changing: Map<string, Set<string>>;

  constructor(private readonly scene: Scene) {
    this.changing = changingFields(scene);
    const ids = isHosted(scene) ? ['world', ...scene.order] : this.changing.keys();
    for (const id of ids) this.copies.set(id, cloneData(ownerOf(scene, id)));
  }

  /** Whether a rule or a formula may set this field. */
  mayChange(id: string, field: string): boolean {
    return this.changing.get(id)?.has(field) ?? false;
  }

  get<Live extends Owner>(design: Live): Live {
    return (this.copies.get('id' in design ? design.id : 'world') ?? design) as Live;
  }

  called(id: string): Owner {
    return this.get(ownerOf(this.scene, id));
  }

  override(id: string, field: string, value: FieldValue): void {
    setValueAt(this.called(id), parsePath(field), value);
    this.overrides.set(`${id} ${field}`, [id, field, value]);
  }

  save(): Override[] {
    return [...this.overrides.values()];
  }

  /** What the engine keeps of these fields comes back with its own snapshot. */
  load(saved: Override[]): void {
    for (const [id, field] of this.overrides.values()) {
      const path = parsePath(field);
      setValueAt(this.called(id), path, valueAt(ownerOf(this.scene, id), path));
    }
    this.overrides.clear();
    for (const override of saved) this.override(...override);
  }
}
