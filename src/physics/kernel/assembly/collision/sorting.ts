// As contacts come and go their order turns random, and a solve then misses the cache on nearly every body that it
// reads. So now and then they are sorted by their first shape. That keeps an island's order its own.
import { List, Pool } from '../memory';
import { Contact, ContactKey } from '../records';
import { contactAt, contacts, keyAt, shapes } from '../tables';

const starts = new List<i32>();
const places = new List<i32>();
const keys = new Pool<ContactKey>();
const values = new Pool<Contact>();

export function copyContact(toKey: ContactKey, to: Contact, fromKey: ContactKey, from: Contact): void {
  memory.copy(changetype<usize>(toKey), changetype<usize>(fromKey), offsetof<ContactKey>());
  for (let offset: usize = 0; offset < offsetof<Contact>(); offset += 8)
    store<u64>(changetype<usize>(to) + offset, load<u64>(changetype<usize>(from) + offset));
}

export function sortContacts(): void {
  starts.zero(shapes.count + 1);
  places.resize(contacts.count);
  for (let index = 0; index < contacts.count; index++) starts[keyAt(index).shapeA + 1] += 1;
  for (let shape = 1; shape < starts.count; shape++) starts[shape] += starts[shape - 1];
  for (let index = 0; index < contacts.count; index++) places[(starts[keyAt(index).shapeA] += 1) - 1] = index;
  // Each cycle of the permutation is followed round, with one contact set aside.
  keys.reset(1);
  values.reset(1);
  for (let start = 0; start < contacts.count; start++) {
    if (places[start] === start) continue;
    copyContact(keys[0], values[0], keyAt(start), contactAt(start));
    let place = start;
    while (places[place] !== start) {
      const from = places[place];
      copyContact(keyAt(place), contactAt(place), keyAt(from), contactAt(from));
      places[place] = place;
      place = from;
    }
    copyContact(keyAt(place), contactAt(place), keys[0], values[0]);
    places[place] = place;
  }
}
