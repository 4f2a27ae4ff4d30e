import type { Entity } from './entity';

/** The shapes of one body. */
export interface Assembly {
  members: Entity[];
  fixed: boolean;
}

/** The two shapes that a fixation joins. A missing one is the background. */
export type Fixation = [Entity | undefined, Entity | undefined];

const isFixed = (shape: Entity | undefined): boolean =>
  !shape || shape.type === 'Plane' || shape.flag('glued') || shape.optionalNumber('body') === 0;

/**
 * Shapes that share a `body` are one, and so are those that a fixation joins: files that other programs write have only
 * the fixations. Whatever is fixed to the background has body 0 there, and stays apart here.
 */
export function assemble(solids: Entity[], fixations: Fixation[]): Assembly[] {
  const assemblies = new Map(solids.map((shape): [Entity, Assembly] => [shape, { members: [shape], fixed: false }]));
  const join = (first: Entity, second: Entity): void => {
    const both = [first, second].map((shape) => assemblies.get(shape) as Assembly);
    const [larger, smaller] = both.sort((a, b) => b.members.length - a.members.length);
    if (larger === smaller) return;
    larger.fixed ||= smaller.fixed;
    for (const member of smaller.members) {
      larger.members.push(member);
      assemblies.set(member, larger);
    }
  };
  const fix = (shape: Entity | undefined): void => {
    const assembly = shape && assemblies.get(shape);
    if (assembly) assembly.fixed = true;
  };

  const firstOfBody = new Map<number, Entity>();
  for (const shape of solids) {
    const body = shape.number('body');
    if (isFixed(shape)) fix(shape);
    if (body === 0) continue;
    join(firstOfBody.get(body) ?? shape, shape);
    if (!firstOfBody.has(body)) firstOfBody.set(body, shape);
  }
  for (const [first, second] of fixations) {
    if (isFixed(first) || isFixed(second)) [first, second].forEach(fix);
    else join(first as Entity, second as Entity);
  }

  // Joining has shuffled the members, whose order is that of painting.
  const all = [...new Set(assemblies.values())];
  for (const assembly of all) assembly.members = [];
  for (const [shape, { members }] of assemblies) members.push(shape);
  return all;
}
