// A body's own variables, such as its health. In a run each copy has a set of its own.
import { z } from 'zod';
import type { Report } from '../../checks/finding';
import { field } from '../../fields';
import { FORCE_QUANTITY_NAMES } from '../../force-quantities';
import { message } from '../../message';

export const variablesField = field(z.record(z.string(), z.number()).optional(), {
  label: 'Own variables',
  section: 'Game',
  dimension: '1',
  help: 'Numbers such as its health. Each copy has its own, which rules read as it.health and change as fields.',
  settable: true,
});

/** What a message shows with `{ball.name}`. */
export const NAME = 'name';

/** `quantities` are those that every body has. */
export function checkVariables(
  { id, variables = {} }: { id: string; variables?: Record<string, number> },
  quantities: object,
  report: Report,
): void {
  for (const name of Object.keys(variables)) {
    const isTaken = name in quantities || name === NAME || FORCE_QUANTITY_NAMES.includes(name);
    if (!isTaken && /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) continue;
    const problem = message(
      '{{id}}: “{{name}}” cannot name a variable of its own. Use one word that is none of its quantities, such as health.',
      { id, name },
    );
    report('error', ['variables', name], problem);
  }
}
