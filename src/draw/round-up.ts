/** The least of 1, 2 or 5 times a power of ten that is no less than `least`. */
export function roundUp(least: number, digits: readonly number[] = [1, 2, 5]): number {
  const exponent = Math.floor(Math.log10(least));
  const digit = digits.find((candidate) => candidate * 10 ** exponent >= least * (1 - 1e-9)) ?? 10;
  return Number(`${digit}e${exponent}`);
}
