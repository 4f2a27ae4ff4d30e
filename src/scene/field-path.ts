/** The way from an object, or from the world, to one of its values: `['shapes', 0, 'radius']`. */
export type FieldPath = readonly (string | number)[];

export type Container = Record<string | number, unknown>;

export function isBlock(value: unknown): value is Container {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function formatPath(path: FieldPath): string {
  return path.join('.');
}

/** Reads `shapes.0.radius` and `shapes[0].radius` alike. */
export function parsePath(text: string): FieldPath {
  const keys = text.replace(/\[(\d+)\]/g, '.$1').split('.');
  return keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

export function valueAt(root: unknown, path: FieldPath): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Container)[key];
  }
  return value;
}

/** Plain assignment to `__proto__` would replace the prototype instead. */
export function setOwn(container: Container, key: string | number, value: unknown): void {
  if (key !== '__proto__') container[key] = value;
  else Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Whatever holds the value must exist. `undefined` removes the field or the list's item. */
export function setValueAt(root: unknown, path: FieldPath, value: unknown): void {
  const container = valueAt(root, path.slice(0, -1)) as Container;
  const key = path[path.length - 1];
  if (value !== undefined) setOwn(container, key, value);
  else if (Array.isArray(container)) container.splice(Number(key), 1);
  else delete container[key];
}

/** A deep copy of JSON data, which unlike `structuredClone` also reads drafts. */
export function cloneData<Data>(data: Data): Data {
  if (Array.isArray(data)) return data.map(cloneData) as Data;
  if (!isBlock(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, cloneData(value)])) as Data;
}

/** Whether two pieces of JSON data are equal, in whatever order their keys are. */
export function sameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b);
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameData(item, b[i]));
  if (Array.isArray(a) || Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => sameData((a as Container)[key], (b as Container)[key]))
  );
}

/** A copy with one value changed, which shares all else. Where the path leads nowhere, nothing changes. */
export function withValue<Held>(held: Held, [key, ...rest]: FieldPath, value: unknown): Held {
  if (key === undefined) return value as Held;
  if (typeof held !== 'object' || held === null) return held;
  const inner = withValue((held as Container)[key], rest, value);
  return Array.isArray(held) ? (held.with(Number(key), inner) as Held) : { ...held, [key]: inner };
}
