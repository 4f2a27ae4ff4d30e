/** A number as a game shows it: whole numbers in full, others to two decimals or three digits. */
export function formatValue(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e15) return String(value);
  const size = Math.abs(value);
  return size >= 0.1 && size < 1e6 ? value.toFixed(2) : value.toPrecision(3);
}
