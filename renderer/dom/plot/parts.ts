// The small pieces of a plot's view. They are updated in place, many times a second, and keep the focus meanwhile.
import type { Figure } from '../../../src/draw/plot/figures';
import type { Line } from '../../../src/draw/plot/lines';
import { element } from '../element';

const LENS = 'M3 11a8 8 0 1 0 16 0a8 8 0 1 0-16 0M21 21l-4.3-4.3M8 11h6';

/** Strokes in a square of 24. */
const ICONS = {
  zoomIn: `${LENS}M11 8v6`,
  zoomOut: LENS,
  clear: 'M6 6l12 12M18 6L6 18',
  residuals: 'M2 12h20M6 12V6M11 12v6M16 12V4M20 12v4',
  save: 'M12 3v12M7 10l5 5l5-5M4 20h16',
  keep: 'M8 3h8M9 3v7l-4 6h14l-4-6V3M12 16v6',
  discard: 'M3 6h18M9 6V3h6v3M6 6v15h12V6',
};

export function iconButton(icon: keyof typeof ICONS, label: string, press: () => void): HTMLButtonElement {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.appendChild(path).setAttribute('d', ICONS[icon]);
  const button = element('button', { type: 'button', class: 'plot-button', title: label, 'aria-label': label }, svg);
  button.addEventListener('click', press);
  return button;
}

/** Setting the same text again would drop a selection of it, and make a screen reader repeat it. */
export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** In text sizes, of a digit. */
const DIGIT_WIDTH = 0.56;

/** A number that keeps changing keeps the most room that it has needed, so that its row does not wrap and unwrap. */
function setNumber(node: HTMLElement, text: string): void {
  setText(node, text);
  node.style.minWidth = `${Math.max(parseFloat(node.style.minWidth) || 0, DIGIT_WIDTH * Math.max(text.length, 10))}em`;
}

/** Gives `parent` this many children, and gives those. */
function childrenOf(parent: Element, count: number, make: (index: number) => HTMLElement): HTMLElement[] {
  while (parent.children.length > count) parent.lastElementChild!.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return [...parent.children] as HTMLElement[];
}

export function showFigures(list: HTMLElement, figures: readonly Figure[], isChanging?: boolean): void {
  list.hidden = figures.length === 0;
  childrenOf(list, figures.length, () => element('div', {}, element('dt'), element('dd'))).forEach((row, index) => {
    const [name, value, meaning] = figures[index];
    setText(row.children[0], name);
    const number = row.children[1] as HTMLElement;
    if (!isChanging) number.style.minWidth = '';
    (isChanging ? setNumber : setText)(number, value);
    number.setAttribute('aria-label', name);
    row.title = meaning ?? '';
  });
}

export interface LegendEntry {
  line: Line;
  isPicked: boolean;
  reading?: string;
}

/** Each entry is a button whose value is its line's key. */
export function showLegend(legend: HTMLElement, entries: readonly LegendEntry[]): void {
  const make = (): HTMLElement =>
    element('button', { type: 'button', class: 'plot-legend-entry' }, element('span'), element('span'));
  childrenOf(legend, entries.length, make).forEach((button, index) => {
    const { line, isPicked, reading } = entries[index];
    const [swatch, name, output] = [...button.children] as HTMLElement[];
    Object.assign(button, { value: line.key, title: line.label });
    button.setAttribute('aria-pressed', String(isPicked));
    swatch.className = `series-swatch ${line.style ?? (line.dash ? 'dashed' : '')}`;
    swatch.style.color = line.color;
    setText(name, line.label);
    if (reading === undefined) output?.remove();
    else setNumber(output ?? button.appendChild(element('output', { 'aria-live': 'off' })), reading);
  });
}
