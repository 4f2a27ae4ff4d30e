// A contact's numbers lie together in one record, since the kernel reads nearly all of them at once.
// kernel/assembly/records.ts declares and explains the fields.
import { floats, ints, Table } from '../../math/table';
import { CONTACT, KEY } from '../kernel/layout.generated';

/** One record for each pair of shapes that may collide and whose boxes overlap, in the order of their finding. */
export class Contacts extends Table {
  keys = ints(KEY.WIDTH);
  values = floats(CONTACT.WIDTH);

  /** `from` is not before it. */
  copy(contact: number, from: number): void {
    if (contact === from) return;
    this.keys.copyWithin(contact * KEY.WIDTH, from * KEY.WIDTH, (from + 1) * KEY.WIDTH);
    this.values.copyWithin(contact * CONTACT.WIDTH, from * CONTACT.WIDTH, (from + 1) * CONTACT.WIDTH);
  }
}
