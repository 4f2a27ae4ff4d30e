import type { Trace } from '../../sim/measure/trace';

const known = new WeakMap<Trace, Map<string, { question: string; result: unknown }>>();

/** Keeps the result of a pass over a trace for as long as the same is `asked`. A trace has one result in each slot. */
export function remembered<Result>(trace: Trace, slot: string, asked: unknown, work: () => Result): Result {
  const question = JSON.stringify(asked);
  const slots = known.get(trace) ?? new Map();
  known.set(trace, slots);
  if (slots.get(slot)?.question !== question) slots.set(slot, { question, result: work() });
  return slots.get(slot).result;
}
