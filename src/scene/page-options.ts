// What the author lets students do and see in an exported page.
import { z } from 'zod';
import { field, identifier, off } from './fields';
import { rectangle } from './rectangle';

const allowed = z.boolean().default(true);

const permissions = {
  grab: field(allowed, { label: 'Drag bodies', help: 'A locked body can never be dragged.' }),
  scissors: field(off, {
    label: 'Cut ropes and springs',
    help: 'A swipe cuts ropes, strings, cloth and springs that are not locked, and drags nothing.',
  }),
  knife: field(off, { label: 'Cut bodies', help: 'A swipe cuts loose bodies that are not locked, and drags nothing.' }),
  pan: field(allowed, { label: 'Pan and zoom' }),
  timeline: field(allowed, { label: 'Rewind', help: 'By the timeline, a step back or a typed time.' }),
  frame: field(allowed, { label: 'Choose the frame of reference' }),
  fits: field(allowed, { label: 'Fit curves' }),
  csv: field(allowed, { label: 'Save data as CSV' }),
};

export type Permission = keyof typeof permissions;
export const PERMISSIONS = Object.keys(permissions) as Permission[];

export const pageOptionsSchema = z.strictObject({
  ...permissions,
  leftOut: field(z.array(identifier).optional(), {
    label: 'Not in the page',
    help: 'Objects that the editor shows and the page does not.',
    reference: { kinds: [], onDelete: 'field' },
  }),
  view: field(z.strictObject(rectangle).optional(), {
    label: 'Opens on',
    help: 'Left out, the whole scene.',
  }),
});

export type PageOptions = z.output<typeof pageOptionsSchema>;

export const pageField = field(pageOptionsSchema.optional(), {
  label: 'Student’s page',
  section: 'Student’s page',
  help: 'What students may do and see in an exported page. Left out, everything but cutting.',
});

export const pageAllows = ({ page }: { page?: PageOptions }, permission: Permission): boolean =>
  page?.[permission] ?? (permission !== 'scissors' && permission !== 'knife');
