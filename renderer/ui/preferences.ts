import { z } from 'zod';
import { create } from 'zustand';

const pixels = z.number().min(80).max(2000);

/** Each entry falls back on its own, so one damaged value costs no other. */
export const preferencesSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  language: z.enum(['system', 'en', 'zh']).catch('system'),
  sideOpen: z.boolean().catch(true),
  sideTab: z.string().catch(''),
  sideWidth: pixels.catch(232),
  inspectorOpen: z.boolean().catch(true),
  inspectorWidth: pixels.catch(288),
  dockOpen: z.boolean().catch(false),
  dockTab: z.string().catch(''),
  dockHeight: pixels.catch(230),
  toolNames: z.boolean().catch(false),
  /** `instead` of the side panel, which comes back when the manual is closed. */
  manual: z.enum(['closed', 'beside', 'instead']).catch('closed'),
  manualWidth: pixels.catch(380),
  muted: z.boolean().catch(false),
  offerExamples: z.boolean().catch(true),
  /** The inspector's sections that the user has opened or folded, by title. */
  sections: z.record(z.string(), z.boolean()).catch({}),
});

export type Preferences = z.output<typeof preferencesSchema>;

/** What is remembered from one launch to the next. */
export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}));
