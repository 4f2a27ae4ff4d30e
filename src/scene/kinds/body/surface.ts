import type { Finding } from '../../checks/finding';
import { type AnyObject, nameOf, warningAbout } from '../../kind';
import { message } from '../../message';

interface Surface extends AnyObject {
  friction?: number;
  staticFriction?: number;
  restitution?: number;
}

export function surfaceProblem(object: Surface): Finding | undefined {
  const name = nameOf(object);
  const { friction = 0, staticFriction = Infinity, restitution = 0 } = object;
  if (restitution > 1) {
    return warningAbout(
      object,
      message('{{name}} has a restitution above 1, so each bounce gains energy. Lower it to 1 or less.', { name }),
    );
  }
  if (staticFriction >= friction) return undefined;
  return warningAbout(
    object,
    message('{{name}} has less static than kinetic friction, so the kinetic is used. Raise the static.', { name }),
  );
}
