// How a query is taken apart, for the command search and the manual alike.

/** They say that something is wanted, and not what. */
const FILLERS = new Set(
  `a an the to of in on for my it is i do can how what add new make create insert draw put use tool
  的 了 个 一 一个 把 我 想 要 怎么 怎样 如何 添加 加 新建 创建 插入 画 做 工具`.split(/\s+/),
);

// Chinese has no spaces, and is parted by the browser's dictionary.
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** In lower case, without punctuation. */
export function wordsOf(text: string): string[] {
  return [...segmenter.segment(text.toLowerCase())].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
}

/** Without the fillers, unless it has nothing else. */
export function keyWordsOf(query: string): string[] {
  const words = wordsOf(query);
  const telling = words.filter((word) => !FILLERS.has(word));
  return telling.length > 0 ? telling : words;
}

/** The source of a pattern for a word. One in Latin letters must start a word, and may be a plural. */
export function patternFor(word: string): string {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return /^[a-z]/.test(word) ? `(?<![a-z])${escaped.replace(/(?<=[a-z]{2}[^s])s$/, 's?')}` : escaped;
}
