import { onSettingChange, storedSettings, storeSetting } from '../host/settings';
import { type Preferences, preferencesSchema, usePreferences } from '../ui/preferences';

/** Other open windows follow these at once. Each keeps its own arrangement of panels. */
const SHARED_KEYS = ['theme', 'language', 'muted'] as const;

/** Starts from the preferences of the last launch, and stores each change. */
export function rememberPreferences(): void {
  let stored = preferencesSchema.parse(storedSettings());
  usePreferences.setState(stored);

  usePreferences.subscribe((current) => {
    for (const key of Object.keys(current) as (keyof Preferences)[]) {
      if (current[key] !== stored[key]) storeSetting({ key, value: current[key] });
    }
    stored = current;
  });

  onSettingChange((change) => {
    const key = SHARED_KEYS.find((shared) => shared === change.key);
    if (!key) return;
    stored = { ...stored, [key]: preferencesSchema.shape[key].parse(change.value) };
    usePreferences.setState(stored);
  });
}
