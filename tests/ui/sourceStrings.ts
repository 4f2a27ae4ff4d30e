// Finds every English sentence that the editor may show, and where it is written.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseSync } from 'vite';
import { reworded } from '../../renderer/panels/gallery/wording';
import { kindType, worldType } from '../../src/scene/describe';
import { parseScene } from '../../src/scene/file';
import { KIND_NAMES } from '../../src/scene/kinds';
import { optionTitle } from '../../src/scene/option-titles';

const root = path.join(import.meta.dirname, '../..');
const TEXT_NAMES = /^(title|label|help|hint|section)$|(Hint|HINT)$/;
const TEXT_CALLS =
  /^(t|message|edit\w*|\w+Edit|changeOwners|changeBodies|insertScene|sketching|placing|placingCard|connecting|pairing)$/;
const SPOKEN_ATTRIBUTES = ['aria-label', 'title', 'placeholder', 'label', 'alt'];

export function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`)
    .filter((name) => pattern.test(name))
    .sort();
}

export const read = (file: string) => readFileSync(path.join(root, file), 'utf8');

/** Symbols such as x and RK4 read the same in any language. */
const hasWords = (text: string) => /[A-Za-z][a-z]/.test(text.replace(/\{\{\w+\}\}/g, ''));

function walk(node, visit) {
  if (typeof node !== 'object' || node === null) return;
  if (typeof node.type === 'string') visit(node);
  for (const child of Object.values(node)) walk(child, visit);
}

function literals(node): string[] {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return [node.quasis[0].value.cooked];
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(literals);
  if (node?.type === 'LogicalExpression') return [node.left, node.right].flatMap(literals);
  return node?.type === 'ParenthesizedExpression' ? literals(node.expression) : [];
}

export function scanSource(file: string, source: string) {
  const found = { translated: [], untranslated: [], all: [] };
  walk(parseSync(file, source).program, (node) => {
    found.all.push(...literals(node));
    if (node.type === 'CallExpression' && TEXT_CALLS.test(node.callee.name ?? '')) {
      const isSentence = ['t', 'message'].includes(node.callee.name);
      const given = node.arguments.slice(0, isSentence ? 1 : 2).flatMap(literals);
      found.translated.push(...given.filter((text) => isSentence || /^[A-Z]/.test(text)));
    }
    if (node.type === 'Property' && TEXT_NAMES.test(node.key.name ?? ''))
      found.translated.push(...literals(node.value));
    if (node.type === 'VariableDeclarator' && TEXT_NAMES.test(node.id.name ?? ''))
      found.translated.push(...literals(node.init));
    if (node.type === 'JSXText') found.untranslated.push(node.value.trim());
    if (node.type === 'JSXAttribute' && SPOKEN_ATTRIBUTES.includes(node.name.name))
      found.untranslated.push(...literals(node.value));
  });
  return { ...found, translated: found.translated.filter(hasWords), untranslated: found.untranslated.filter(hasWords) };
}

function schemaStrings(type): string[] {
  if (type.type === 'choice')
    return type.options.filter((option) => option !== null).map((option) => optionTitle(String(option)));
  if (type.type === 'block') {
    return type.fields.flatMap(({ key, label, help, section, value }) => [
      ...(label === key ? [] : [label]),
      help ?? '',
      section ?? '',
      ...schemaStrings(value),
    ]);
  }
  const inner = type.variants?.values() ?? type.options ?? type.items ?? (type.item ? [type.item] : []);
  return [...inner].flatMap(schemaStrings);
}

/** By file. The command line speaks English only. */
export function scanProject() {
  const files = ['src', 'renderer', 'main'].flatMap((folder) => filesIn(folder, /(?<!\.d)\.tsx?$/));
  const scans = new Map(
    files.filter((file) => !file.startsWith('src/cli/')).map((file) => [file, scanSource(file, read(file))]),
  );
  for (const kind of ['world', ...KIND_NAMES]) {
    const translated = schemaStrings(kind === 'world' ? worldType : kindType(kind)).filter(hasWords);
    scans.set(`the fields of ${kind}`, { translated, untranslated: [], all: translated });
  }
  for (const file of filesIn('examples', /\.plumb$/)) {
    const all = [];
    reworded(parseScene(read(file)), (text) => (all.push(text), text));
    scans.set(file, { translated: all.filter(hasWords), untranslated: [], all });
  }
  return scans;
}
