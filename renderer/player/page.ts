// What the page holds. Text only ever enters the page as text nodes.
import { THEMES, type Theme } from '../../src/draw/theme';
import type { PageContents } from '../../src/formats/page';
import { type Message, message, type MessageValues } from '../../src/scene/message';
import { pageAllows, type Permission } from '../../src/scene/page-options';

export const contents = JSON.parse(document.getElementById('contents')!.textContent) as PageContents;

export const allows = (permission: Permission): boolean => pageAllows(contents.scene.world, permission);

export function t(english: string, values: MessageValues = {}): string {
  const { words } = contents;
  return message(Object.hasOwn(words, english) ? words[english] : english, values).text;
}

export const translate = ({ template, values, cause }: Message): string =>
  cause ? `${t(template, values)} ${translate(cause)}` : t(template, values);

export const darkness = matchMedia('(prefers-color-scheme: dark)');
export const currentTheme = (): Theme => (darkness.matches ? THEMES.dark : THEMES.light);

/** Setting it anew would drop a selection in it, and have a screen reader say it again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
