// Test files share their modules, and run in any order, so each test leaves the language as it found it.
import i18next from 'i18next';
import { afterEach } from 'vitest';

afterEach(async () => {
  if (i18next.language === 'zh') await i18next.changeLanguage('en');
});
