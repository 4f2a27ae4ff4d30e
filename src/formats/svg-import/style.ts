// The few style properties that decide what becomes of a shape, from attributes, style sheets and `style`.
import type { Element } from '@xmldom/xmldom';
import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { attribute } from './xml';

extend([names]);

const INHERITED = [
  'fill',
  'fill-rule',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'color',
  'visibility',
] as const;
const OWN = [
  'display',
  'opacity',
  'stop-color',
  'clip-path',
  'mask',
  'transform',
  'transform-origin',
  'transform-box',
] as const;
const PROPERTIES: readonly string[] = [...INHERITED, ...OWN];

export type Style = Partial<Record<(typeof INHERITED | typeof OWN)[number], string>>;

interface Rule {
  /** From the outermost ancestor to the element itself, each as its tokens: `rect`, `.red`, `#first`. */
  steps: string[][];
  /** Specificity, and then the place in the sheet. */
  rank: number;
  style: Style;
}

const withoutComments = (css: string): string => css.replace(/\/\*[^]*?(\*\/|$)/g, '');

/** Fonts, animations, imports and the rules for print or a dark screen, with whatever blocks they hold. */
function withoutAtRules(css: string): string {
  let [kept, depth, skipping] = ['', 0, false];
  // The address of a web font has semicolons of its own.
  for (const piece of css.split(/(url\([^()]*\)|[@{};])/)) {
    if (piece === '@' && depth === 0) skipping = true;
    if (!skipping) kept += piece;
    if (piece === '{') depth++;
    if (piece === '}') depth = Math.max(depth - 1, 0);
    if (depth === 0 && (piece === '}' || piece === ';')) skipping = false;
  }
  return kept;
}

/** CSS's keywords may be in any case, but the ids in its addresses may not. */
const normalised = (value: string): string => (/^[a-z]+$/i.test(value) ? value.toLowerCase() : value);

export const isZero = (value = ''): boolean => parseFloat(value) === 0;

function parseDeclarations(text: string): Style {
  const pairs = withoutComments(text)
    .split(';')
    .map((declaration) => declaration.split(':').map((token) => token.replace('!important', '').trim()));
  return Object.fromEntries(pairs.filter(([name, value]) => PROPERTIES.includes(name) && value));
}

function tokensOf(element: Element): string[] {
  const classes = attribute(element, 'class')?.trim().split(/\s+/) ?? [];
  return ['*', element.localName ?? '', `#${attribute(element, 'id') ?? ''}`, ...classes.map((name) => `.${name}`)];
}

function matches({ steps }: Rule, element: Element): boolean {
  const fits = (step: string[], candidate: Element): boolean =>
    step.every((token) => tokensOf(candidate).includes(token));
  let step = steps.length - 1;
  if (!fits(steps[step--], element)) return false;
  for (let node = element.parentNode; step >= 0 && node?.nodeType === element.ELEMENT_NODE; node = node.parentNode) {
    if (fits(steps[step], node as Element)) step--;
  }
  return step < 0;
}

/** Knows selectors of types, classes, ids and descendants, which are those that drawing programs write. */
export class StyleSheet {
  /** By the last token of the selector, so that an element is tried only against rules that might match it. */
  private readonly rules = new Map<string, Rule[]>();
  private readonly ownStyles = new Map<Element, Style>();

  constructor(css: string) {
    const blocks = withoutAtRules(withoutComments(css)).split('}');
    blocks.forEach((block, place) => {
      const [selectors, declarations = ''] = block.split('{');
      const style = parseDeclarations(declarations);
      for (const selector of selectors.split(',')) this.add(selector.trim(), style, place / blocks.length);
    });
  }

  private add(selector: string, style: Style, place: number): void {
    if (!/^[\p{L}\p{N}_.#*>\s-]+$/u.test(selector)) return;
    const steps = selector.split(/[\s>]+/).map((step) => step.split(/(?=[.#])/));
    const tokens = steps.flat();
    const rank = tokens.reduce((sum, token) => sum + ({ '#': 10_000, '.': 100, '*': 0 }[token[0]] ?? 1), place);
    const key = tokens[tokens.length - 1];
    if (!this.rules.has(key)) this.rules.set(key, []);
    this.rules.get(key)?.push({ steps, rank, style });
  }

  private ownStyle(element: Element): Style {
    const attributes = Array.from(element.attributes).filter(({ name }) => PROPERTIES.includes(name));
    const rules = tokensOf(element).flatMap((token) => this.rules.get(token) ?? []);
    const entries = [
      ...attributes.map(({ name, value }) => [name, value.trim()]),
      ...rules
        .filter((rule) => matches(rule, element))
        .sort((a, b) => a.rank - b.rank)
        .flatMap(({ style }) => Object.entries(style)),
      ...Object.entries(parseDeclarations(attribute(element, 'style') ?? '')),
    ];
    const given = entries.map(([name, value]) => [name, normalised(value)]);
    return Object.fromEntries(given.filter(([, value]) => value && value !== 'inherit'));
  }

  styleOf(element: Element, parent: Style = {}): Style {
    if (!this.ownStyles.has(element)) this.ownStyles.set(element, this.ownStyle(element));
    const style = { ...this.ownStyles.get(element) };
    for (const name of INHERITED) style[name] ??= parent[name];
    if (isZero(parent.opacity)) style.opacity = '0';
    return style;
  }
}

export const isPainted = (paint: string): boolean => paint !== 'none' && colord(paint).alpha() > 0;

/** `#rrggbb`, if the text is a colour. */
export function parseColor(text: string): string | undefined {
  const color = colord(text);
  return color.isValid() ? color.alpha(1).toHex() : undefined;
}
