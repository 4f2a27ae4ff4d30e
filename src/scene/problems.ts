// What would spoil a run, found before it starts. Unlike the checks, none of this stops a scene from opening.
import { distance } from '../math/vec2';
import { type Bounds, growBounds } from '../math/bounds';
import { checkOwner, type Finding } from './checks';
import { closestMeeting } from './contact';
import { nameOf, rounded, warningAbout } from './kind';
import { kindOf } from './kinds';
import type { Body } from './kinds/body';
import { bodyBounds } from './kinds/body/geometry';
import { loadOf, massProblem } from './kinds/connector';
import { lookupIn } from './lookup';
import { message } from './message';
import type { Owner } from './references';
import { objectFilter, type Scene } from './scene';

/** Of the smaller body's thickness: less overlap than this is never seen. */
export const OVERLAP_SHARE = 0.03;

/** A formula may be 0 only at the start. */
const hasDrag = ({ air, formulas }: Body | Scene['world']): boolean =>
  Boolean(air?.linear || air?.quadratic || formulas?.['air.linear'] || formulas?.['air.quadratic']);

const bodiesWithDrag = objectFilter((object) => object.kind === 'body' && hasDrag(object));

/** Wind acts only through drag: the world's, or a body's own. */
export function airProblem(scene: Scene): Finding | undefined {
  if (!scene.world.air || hasDrag(scene.world) || bodiesWithDrag(scene).length > 0) return undefined;
  const text = message(
    'The air has no drag, so neither it nor its wind moves anything. Give it a linear or quadratic drag.',
  );
  return { ...text, severity: 'warning' };
}

export interface PlacedBody extends Bounds {
  body: Body;
  thickness: number;
}

/** Where the body could meet another at the start, if it starts where the design has it. */
export function placedBody(body: Body): PlacedBody | undefined {
  const bounds = !body.template && !body.follow && !body.drive && bodyBounds(body);
  if (!bounds) return undefined;
  const thickness = Math.min(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
  return { ...growBounds(bounds, OVERLAP_SHARE * thickness), body, thickness: thickness || Infinity };
}

/** `a` is the earlier in the scene's order. */
export function meetingProblem(a: PlacedBody, b: PlacedBody): Finding | undefined {
  if (a.body.motion !== 'dynamic' && b.body.motion !== 'dynamic') return undefined;
  const slack = OVERLAP_SHARE * Math.min(a.thickness, b.thickness);
  const meeting = Number.isFinite(slack) ? closestMeeting(a.body, b.body, slack) : undefined;
  if (!meeting) return undefined;
  if (meeting.gap >= -slack) return massProblem([a.body, b.body].flatMap(loadOf));
  const [moving, other] = b.body.motion === 'dynamic' ? [b.body, a.body] : [a.body, b.body];
  const values = { name: nameOf(moving), other: nameOf(other), depth: rounded(-meeting.gap) };
  const isRace =
    other.motion === 'dynamic' && distance(moving.position, other.position) < Math.min(a.thickness, b.thickness) / 2;
  if (isRace) {
    const sentence = message(
      '{{name}} overlaps {{other}} by {{depth}} m. Move them apart, or select both and choose Race in lanes.',
      values,
    );
    return warningAbout(moving, sentence);
  }
  return warningAbout(moving, message('{{name}} overlaps {{other}} by {{depth}} m. Move them apart.', values));
}

/** What is wrong with one object, or with the world's own fields. */
export function ownerProblems(scene: Scene, owner: Owner): Finding[] {
  const findings: Finding[] = [];
  checkOwner(scene, owner, findings);
  if (findings.length > 0 || !('kind' in owner)) return findings;
  const problem = kindOf(owner).problem?.(owner, lookupIn(scene));
  return problem ? [problem] : [];
}
