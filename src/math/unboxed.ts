// Two idioms keep a warm step from allocating. V8 boxes a fractional number on the heap whenever it is passed to or
// returned from a function that is not inlined, or stored in a field that may also hold something else. So:
//
// - A hot function that works out a number does not return it. It leaves it in a field, or in a small typed array
//   beside it, which the caller reads before the next call.
// - A field that will hold fractions starts as `UNSET_FLOAT`.
//
// A third is for speed alone. V8 checks a typed array's type, length and address at every access, unless the array is a
// constant of the module that loops over it, and not an export or an import. Such a loop runs five times as fast.

/**
 * The first value of a field that is always written before it matters. Any fraction would do: V8 lays out a field by its
 * first value, and one that starts as an integer makes it change the object's layout and discard optimised code later.
 */
export const UNSET_FLOAT = 0.5;
