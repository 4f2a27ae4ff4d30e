import { defineConfig } from '@playwright/test';
import endToEnd from './playwright.config';

export default defineConfig({ ...endToEnd, testDir: '../tests/pictures', testMatch: '*.picture.ts' });
