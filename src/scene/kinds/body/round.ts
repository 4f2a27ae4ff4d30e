// A round body that stands for a hoop, a sphere or a shell, and turns as one does.
import type { Finding } from '../../checks/finding';
import { type AnyObject, nameOf, warningAbout } from '../../kind';
import { type Massive, roundShape } from '../../mass';
import { message } from '../../message';

export function roundnessProblem(body: AnyObject & Massive): Finding | undefined {
  if (!body.inertiaOf) return undefined;
  const name = nameOf(body);
  if (!roundShape(body)) {
    return warningAbout(
      body,
      message(
        '{{name}} is not one circle, so it cannot turn as a disc, hoop, sphere or shell. Make it a circle, or type its inertia.',
        { name },
      ),
    );
  }
  if (body.inertia === undefined) return undefined;
  return warningAbout(
    body,
    message('{{name}} has a typed inertia, which is used and does not follow its mass. Empty its inertia.', { name }),
  );
}
