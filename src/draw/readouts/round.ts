/** The least of 1, 1.5, 2, 3, 5 and 10 times a power of ten that is not below `value`. */
export function roundScale(value: number): number {
  if (!(value > 0)) return 1;
  const power = 10 ** Math.floor(Math.log10(value));
  return Number((([1, 1.5, 2, 3, 5].find((step) => step * power >= value * (1 - 1e-9)) ?? 10) * power).toPrecision(2));
}
