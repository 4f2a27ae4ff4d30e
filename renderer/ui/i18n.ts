import i18next from 'i18next';
import { create } from 'zustand';
import { joinLabels, type Message, type MessageValues } from '../../src/scene/message';
import { usePreferences } from './preferences';

export type Language = 'en' | 'zh';

const chinese = import.meta.glob<Record<string, string>>('./strings/zh/*.json', { eager: true, import: 'default' });

void i18next.init({
  lng: 'en',
  resources: { zh: { translation: Object.assign({}, ...Object.values(chinese)) } },
  // The English sentence is the key, so its full stops and colons separate nothing.
  keySeparator: false,
  nsSeparator: false,
  fallbackLng: false,
  initAsync: false,
  saveMissing: true,
  saveMissingTo: 'current',
  missingKeyHandler([language], _, english) {
    if (language === 'zh' && /[A-Za-z][a-z]/.test(english)) console.warn(`No Chinese for: ${english}`);
  },
  interpolation: { escapeValue: false },
});

/** An inspector asks for hundreds of labels each time that it is drawn, and i18next is slow to look one up. */
const plainTexts = new Map<string, string>();
i18next.on('languageChanged', () => plainTexts.clear());

export const useLanguage = create<Language>(() => 'en');

/** Translates an English sentence. Placeholders are `{{name}}`. Call it when showing text, never at import time. */
export function t(english: string, values?: MessageValues): string {
  if (values) return i18next.t(english, { replace: values });
  if (!plainTexts.has(english)) plainTexts.set(english, i18next.t(english));
  return plainTexts.get(english)!;
}

/** The space in “0.2 m”, at which a line must not break. */
const BEFORE_UNIT = /(?<=\d) (?=(?:m|s|N\/m)\b)/g;

export function translateMessage({ template, values, cause, labels = {} }: Message): string {
  const named = Object.entries(labels).map(([key, path]) => [key, joinLabels(path.map((label) => t(label)))]);
  const text = t(template, { ...values, ...Object.fromEntries(named) }).replace(BEFORE_UNIT, '\u00a0');
  return cause ? `${text} ${translateMessage(cause)}` : text;
}

/** Keeps the language as the preferences, or else the system, have it. */
export function followLanguage(): void {
  const apply = (): void => {
    const { language: chosen } = usePreferences.getState();
    const language = chosen !== 'system' ? chosen : navigator.language.startsWith('zh') ? 'zh' : 'en';
    if (language !== i18next.language) void i18next.changeLanguage(language);
    document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
    useLanguage.setState(language, true);
  };
  apply();
  usePreferences.subscribe(apply);
  window.addEventListener('languagechange', apply);
}
