import { z } from 'zod';
import { field, nonNegative, off, positive } from '../../fields';
import { NO_KEY } from '../../inputs';

/** A key by its place on the keyboard, as `KeyboardEvent.code` names it, so that WASD is the same on any layout. */
export const keyField = (label: string, code: string): z.ZodDefault<z.ZodString> =>
  field(z.string().min(1).default(code), { label, control: 'key' });

const left = keyField('Left', 'ArrowLeft');
const right = keyField('Right', 'ArrowRight');
const speed = field(nonNegative.default(5), { label: 'Speed', unit: 'm/s' });
const acceleration = field(positive.optional(), {
  label: 'Acceleration',
  unit: 'm/s²',
  help: 'Left out, it starts and stops at once.',
});
const axis = field(z.enum(['both', 'x', 'y']).default('both'), { label: 'Moves along' });

const topDown = {
  speed,
  acceleration,
  axis,
  left,
  right,
  up: keyField('Up', 'ArrowUp'),
  down: keyField('Down', 'ArrowDown'),
};

/** Left out, a platformer's steps are this share of its height, and it pushes with so many times its weight. */
export const STEP_SHARE = 0.25;
export const PUSH_WEIGHTS = 5;

const platforming = {
  shortestJump: field(nonNegative.optional(), {
    label: 'Shortest jump',
    unit: 'm',
    help: 'Once the key is let go, it rises no more than this. Left out, every jump has its full height.',
  }),
  steepestSlope: field(nonNegative.max(1.5).default(Math.PI / 3), {
    label: 'Steepest slope',
    unit: 'rad',
    help: 'It stands, runs and jumps on ground up to this steep, and slides down the rest.',
  }),
  stepHeight: field(nonNegative.optional(), {
    label: 'Step height',
    unit: 'm',
    help: 'It walks up onto what is no higher. Left out, a quarter of its own height.',
  }),
  snapDistance: field(nonNegative.optional(), {
    label: 'Ground snap',
    unit: 'm',
    help: 'It keeps to ground that falls away by this much. At 0 it flies off crests. Left out, a quarter of its height, or its step height if that is more.',
  }),
  coyoteTime: field(nonNegative.default(0.1), {
    label: 'Coyote time',
    unit: 's',
    help: 'It can still jump for this long after it runs off an edge.',
  }),
  jumpBuffer: field(nonNegative.default(0.1), {
    label: 'Jump buffer',
    unit: 's',
    help: 'A press of the key this long before it lands still makes it jump.',
  }),
  pushForce: field(nonNegative.optional(), {
    label: 'Pushing force',
    unit: 'N',
    help: 'The most with which it pushes a loose body along. Left out, five times its weight.',
  }),
};

export const controlSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('eight-way'), ...topDown }),
  z.strictObject({ type: z.literal('four-way'), ...topDown }),
  z.strictObject({
    type: z.literal('platformer'),
    speed,
    acceleration,
    jumpHeight: field(nonNegative.default(1.5), { label: 'Jump height', unit: 'm' }),
    ...platforming,
    left,
    right,
    jump: keyField('Jump', 'ArrowUp'),
    drop: keyField('Drop through', 'ArrowDown'),
  }),
  z.strictObject({
    type: z.literal('thrust'),
    thrust: field(nonNegative.default(15), { label: 'Thrust', unit: 'm/s²' }),
    turnSpeed: field(nonNegative.default(3), { label: 'Turning speed', unit: 'rad/s' }),
    nose: field(z.enum(['up', 'right', 'down', 'left']).default('up'), { label: 'Nose points' }),
    left,
    right,
    forward: keyField('Forward', 'ArrowUp'),
    back: keyField('Back', 'ArrowDown'),
  }),
  z.strictObject({ type: z.literal('pointer'), speed, axis }),
]);

const toggling = { section: 'Toggles', help: 'One press switches it on, and the next off.' };

export const motorKeys = field(
  z
    .strictObject({
      forward: keyField('Forward', 'ArrowRight'),
      back: keyField('Back', 'ArrowLeft'),
      brakeKey: field(z.string().min(1).default(NO_KEY), {
        label: 'Brake',
        control: 'key',
        help: 'A motor that brakes when released runs free by it instead.',
      }),
      brake: field(off, { label: 'Brake when released', help: 'Otherwise it runs free.' }),
      runs: field(off, {
        label: 'Run when released',
        help: 'It runs forward by itself, unless it brakes when released.',
      }),
      forwardToggles: field(off, { label: 'Forward key', ...toggling }),
      backToggles: field(off, { label: 'Back key', ...toggling }),
      brakeToggles: field(off, { label: 'Brake key', ...toggling }),
    })
    .optional(),
  { label: 'Keys', help: 'Left out, the motor always runs.' },
);

export type MotorKeys = NonNullable<z.output<typeof motorKeys>>;
export type Control = z.output<typeof controlSchema>;
export type ControlOf<Type extends Control['type']> = Extract<Control, { type: Type }>;

export function keysOf(control: Control): string[] {
  switch (control.type) {
    case 'eight-way':
    case 'four-way':
      return [control.left, control.right, control.up, control.down];
    case 'platformer':
      return [control.left, control.right, control.jump, control.drop];
    case 'thrust':
      return [control.left, control.right, control.forward, control.back];
    case 'pointer':
      return [];
  }
}

const OPPOSITES = [
  { left: 'right', right: 'left' },
  { up: 'down', down: 'up' },
] as const;

/** A ship's nose points the other way once the body is flipped along it. `axis` is 0 for x. */
export function mirroredControl(control: Control, axis: 0 | 1): Control {
  if (control.type !== 'thrust') return control;
  const opposites: Partial<Record<string, typeof control.nose>> = OPPOSITES[axis];
  return { ...control, nose: opposites[control.nose] ?? control.nose };
}
