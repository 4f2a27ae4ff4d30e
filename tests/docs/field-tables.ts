// The reference tables of docs/file-format.md, as Markdown.
import { endFields } from '../../src/scene/anchor';
import { describe, kindType, worldType } from '../../src/scene/describe';
import { color, commonFields, identifier } from '../../src/scene/fields';
import { notation } from '../../src/scene/file/refusal';
import { KIND_NAMES } from '../../src/scene/kinds';
import { shapeSchema } from '../../src/scene/shape';

/** The name of the section that describes this type once for all its uses, if there is one. */
const sharedAs = (type, field) => (field?.control === 'anchor' ? 'anchor' : type === describe(shapeSchema) && 'shape');

const COMMON_KEYS = ['id', 'name', ...Object.keys(commonFields)];

const code = (text) => `\`${text}\``;

function typeText(type, field) {
  if (sharedAs(type, field)) return `[${sharedAs(type, field)}](#${sharedAs(type, field)})`;
  if (type.type === 'list') return `list of ${typeText(type.item, field)}`;
  if (type.type === 'choice') return type.options.map(code).join(', ');
  if (type.type === 'either') return type.options.map((option) => typeText(option, field)).join(' or ');
  if (type.type === 'tuple') return code(notation(type).replaceAll('[number, number]', '[x, y]'));
  if (type.type === 'number') {
    const noun = type.integer ? 'integer' : 'number';
    if (type.min !== undefined && type.max !== undefined) return `${noun}, ${type.min} to ${type.max}`;
    return type.min === undefined ? noun : `${noun} ${type.aboveMin ? '>' : '≥'} ${type.min}`;
  }
  if (type.type !== 'string') return { variants: 'block', record: 'map' }[type.type] ?? type.type;
  if (field.reference) return `id of ${field.reference.kinds.join(', ') || 'any object'}`;
  if (type.pattern === describe(color).pattern) return 'colour';
  if (type.pattern === describe(identifier).pattern) return 'id';
  return { formula: 'formula', template: 'text with `{formulas}`', key: 'key code' }[field.control] ?? 'text';
}

function defaultText({ makeDefault, optional }) {
  if (!makeDefault) return optional ? '' : 'required';
  return code(JSON.stringify(makeDefault()).replace(/,(?! )/g, ', '));
}

/** One row for each field. `only` lists the variants that have it, unless all do. */
function rowsOf(type, prefix, skipped = []) {
  if (type.type === 'list') return sharedAs(type.item) ? [] : rowsOf(type.item, `${prefix.slice(0, -1)}[].`);
  if (type.type === 'variants') return variantRows(type, prefix, skipped);
  const fields = (type.fields ?? []).filter(({ key }) => !skipped.includes(key));
  return fields.flatMap((field) => {
    const meaning = `${field.label}${field.unit ? `, in ${field.unit}` : ''}. ${field.help ?? ''}`.trim();
    const row = {
      cells: [code(prefix + field.key), typeText(field.value, field), defaultText(field), meaning],
      only: [],
    };
    return [row, ...(sharedAs(field.value, field) ? [] : rowsOf(field.value, `${prefix}${field.key}.`))];
  });
}

function variantRows({ key, variants }, prefix, skipped) {
  const rows = new Map();
  for (const [name, variant] of variants) {
    for (const { cells } of rowsOf(variant, prefix, [...skipped, key])) {
      if (!rows.has(cells.join())) rows.set(cells.join(), { cells, only: [] });
      rows.get(cells.join()).only.push(name);
    }
  }
  const shared = [...rows.values()].filter(({ only }) => only.length === variants.size);
  const tag = { cells: [code(prefix + key), [...variants.keys()].map(code).join(', '), 'required', ''], only: [] };
  return [
    tag,
    ...shared.map((row) => ({ ...row, only: [] })),
    ...[...rows.values()].filter((row) => !shared.includes(row)),
  ];
}

function section(title, rows) {
  if (rows.length === 0) return `### ${title}\n\nIt has only the fields of every object.\n`;
  const lines = rows.map(({ cells: [name, type, fallback, meaning], only }) => {
    const cells = [name, type, fallback, only.length > 0 ? `_${only.join(', ')}_: ${meaning}` : meaning];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  // Padding every row to the longest would make one change rewrite the whole table.
  const head = '<!-- prettier-ignore -->\n| Field | Type | Default | Meaning |\n| --- | --- | --- | --- |';
  return `### ${title}\n\n${head}\n${lines.join('\n')}\n`;
}

export function fieldTables() {
  const common = { fields: kindType('body').fields.filter(({ key }) => COMMON_KEYS.includes(key)) };
  return [
    section('World', rowsOf(worldType, '')),
    section('Every object', rowsOf(common, '')),
    section('Anchor', rowsOf(describe(endFields.a), '')),
    section('Shape', rowsOf(describe(shapeSchema), '')),
    ...KIND_NAMES.map((kind) => section(code(kind), rowsOf(kindType(kind), '', [...COMMON_KEYS, 'kind']))),
  ].join('\n');
}
