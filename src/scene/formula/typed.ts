// Numbers as people type them, before they are read as formulas.

/** Angles are saved in radians and shown in degrees. */
export function shownUnit(unit: string | undefined): string | undefined {
  return unit === 'rad' ? '°' : unit;
}

/** The other units that a field accepts, each as the arithmetic that turns it into the unit that is shown. */
const OTHER_UNITS = new Map<string, Record<string, string>>([
  ['m', { mm: '/1000', cm: '/100', km: '*1000' }],
  ['kg', { g: '/1000', t: '*1000' }],
  ['g', { mg: '/1000', kg: '*1000' }],
  ['kg/m³', { 'g/cm3': '*1000', 'g/ml': '*1000', 'g/mL': '*1000' }],
  ['Pa', { hPa: '*100', kPa: '*1000', MPa: '*1e6', GPa: '*1e9', bar: '*1e5' }],
  ['s', { ms: '/1000', min: '*60', h: '*3600', d: '*86400' }],
  ['N', { kN: '*1000' }],
  ['m/s', { 'cm/s': '/100', 'km/h': '/3.6', 'km/s': '*1000' }],
  ['N/m', { 'N/cm': '*100', 'kN/m': '*1000' }],
  ['rad', { deg: '', rad: '*180/pi' }],
  ['rad/s', { '°/s': '*pi/180', rpm: '*pi/30' }],
]);

/** Undoes the habits of people and of input methods: a typed unit, and full-width characters. */
export function normalizeNumberText(text: string, unit?: string): string {
  const plain = text.normalize('NFKC').replaceAll('。', '.').replaceAll('−', '-').trim();
  const [, number, suffix] = /^([-+]?[\d.,]+(?:e[-+]?\d+)?)\s*(.*)$/i.exec(plain) ?? [];
  if (number === undefined || unit === undefined) return plain;
  if (suffix === shownUnit(unit)?.normalize('NFKC')) return number;
  const conversion = Object.entries(OTHER_UNITS.get(unit) ?? {}).find(([other]) => other === suffix)?.[1];
  return conversion === undefined ? plain : number + conversion;
}
