import { Marked, Renderer, type Tokens } from 'marked';
import { linkedPlace, type Page, plainText } from './pages';

const pictures = import.meta.glob<string>(['../../../docs/images/*', '!**/{editor.png,layers.svg}'], {
  eager: true,
  query: '?url',
  import: 'default',
});

/** In letters. */
const WORDY_ROW = 60;

const pictureAt = (href: string): string => pictures[`../../../docs/${href.replace(/^\.\.\//, '')}`];

/** Each section is a `<section>`. A link within the manual keeps its address, for `linkedPlace`. */
export function pageHtml({ name, sections }: Page): string {
  const { link, image, table, text } = Renderer.prototype;
  const marked = new Marked({
    renderer: {
      // The editor opens nothing outside itself, so any other link is text, with an address that can be copied.
      link(token) {
        if (linkedPlace(token.href, name)) return link.call(this, token);
        const isUnsaid = /^[a-z]+:/.test(token.href) && token.href !== token.text;
        const address = isUnsaid ? [{ type: 'text', raw: '', text: ` (${token.href})` }] : [];
        return this.parser.parseInline([...token.tokens, ...address]);
      },
      image(token) {
        return image.call(this, { ...token, href: pictureAt(token.href) });
      },
      html(token) {
        return text.call(this, { type: 'text', raw: token.raw, text: token.text });
      },
      // In a narrow panel a row of much text is stacked.
      table(token: Tokens.Table) {
        const isWordy = token.rows.some((row) => row.map((cell) => plainText(cell.tokens)).join().length > WORDY_ROW);
        return table.call(this, token).replace('<table>', isWordy ? '<table class="wordy">' : '<table>');
      },
    },
  });
  return sections.map(({ tokens }) => `<section>${marked.parser(tokens)}</section>`).join('');
}
