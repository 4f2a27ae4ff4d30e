import { SORT_INTERVAL, SORT_MIN_CONTACTS } from '../tuning';
import type { State } from '../world/state';
import { List } from '../../math/table';
import { Contacts, KEY } from './table';

const { SHAPE_A, KEY_WIDTH } = KEY;

const spare = new Contacts();
const places = new List();

/**
 * Now and then sorts the contacts by their first shape. As they come and go their order turns random, and the solver then
 * misses the cache on nearly every body that it reads.
 */
export function tidyContacts({ contacts, shapes, steps }: State): void {
  const { keys, count } = contacts;
  if (steps % SORT_INTERVAL !== 0 || count < SORT_MIN_CONTACTS) return;
  let isSorted = true;
  for (let key = KEY_WIDTH; key < count * KEY_WIDTH && isSorted; key += KEY_WIDTH)
    isSorted = keys[key + SHAPE_A] >= keys[key - KEY_WIDTH + SHAPE_A];
  if (isSorted) return;

  spare.resize(count);
  places.resize(shapes.count + 1);
  const next = places.items.fill(0, 0, places.count);
  for (let contact = 0; contact < count; contact++) next[keys[contact * KEY_WIDTH + SHAPE_A] + 1]++;
  for (let shape = 1; shape < places.count; shape++) next[shape] += next[shape - 1];
  for (let contact = 0; contact < count; contact++)
    spare.copy(next[keys[contact * KEY_WIDTH + SHAPE_A]]++, contacts, contact);
  for (let contact = 0; contact < count; contact++) contacts.copy(contact, spare, contact);
}
