import { z } from 'zod';
import { length } from '../../math/vec2';
import type { FieldPath } from '../field-path';
import { commonFields, field, id, identifier, name, nonNegative, number, positive, zeroVector } from '../fields';
import { formulasInTemplate } from '../formula/names';
import { defineKind, type Lookup } from '../kind';
import { type Message, message } from '../message';
import { stopwatchFields } from './stopwatch';
import { questionField } from './question';
import { RANKED_QUANTITIES, rankingFields } from './ranking';

/** In pixels. */
export const SCREEN_TEXT_SIZE = 14;

export const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;

const inPixels = { unit: 'px', dimension: '1', geometry: 'none' } as const;

const screenSchema = z.strictObject({
  corner: field(z.enum(CORNERS).default('top-left'), {
    label: 'Corner',
  }),
  offset: field(z.tuple([nonNegative, nonNegative]).optional(), {
    label: 'Offset',
    ...inPixels,
    help: 'Inwards from its corner. Left out, it stacks there with the others, in the scene’s order.',
  }),
  textSize: field(positive.default(SCREEN_TEXT_SIZE), {
    label: 'Text size',
    ...inPixels,
    help: 'The whole card scales with it.',
  }),
});

export const cardFields = {
  screen: field(screenSchema.optional(), {
    label: 'On the screen',
    geometry: 'none',
    help: 'It keeps its place and size however the view moves. Left out, it lies in the world and zooms with it.',
  }),
  position: field(zeroVector, { label: 'Position', unit: 'm', help: 'Of its top left corner.', geometry: 'point' }),
  textSize: field(positive.default(0.16), {
    label: 'Text size',
    unit: 'm',
    help: 'The whole card scales with it.',
    geometry: 'height',
  }),
  ...commonFields,
};

const meterSchema = z.strictObject({
  id,
  kind: z.literal('meter'),
  name,
  formula: field(z.string().default('t'), {
    label: 'Formula',
    control: 'formula',
    help: 'A quantity, or a formula of any.',
  }),
  unit: field(z.string().optional(), { label: 'Unit', help: 'Left out, that of the quantities.' }),
  digits: field(z.int().min(1).max(15).default(4), { label: 'Significant digits' }),
  ...cardFields,
});

const noteSchema = z.strictObject({
  id,
  kind: z.literal('note'),
  name,
  text: field(z.string().default(''), {
    label: 'Text',
    control: 'template',
    help: 'A formula in braces, such as {ball.speed}, shows its value.',
  }),
  lineLength: field(z.int().min(4).max(400).default(40), { label: 'Line length', help: 'In letters, roughly.' }),
  question: questionField,
  ...cardFields,
});

const energyBarsSchema = z.strictObject({
  id,
  kind: z.literal('energyBars'),
  name,
  zeroHeight: field(number.default(0), {
    label: 'Zero height',
    dimension: '1',
    unit: 'm',
    help: 'The height that gravitational energy is counted from.',
    geometry: 'none',
  }),
  ...cardFields,
});

const variableSliderSchema = z.strictObject({
  id,
  kind: z.literal('variableSlider'),
  name,
  variable: field(identifier, { label: 'Variable', reference: { kinds: ['variable'], onDelete: 'object' } }),
  ...cardFields,
});

const stopwatchSchema = z.strictObject({ id, kind: z.literal('stopwatch'), name, ...stopwatchFields, ...cardFields });

const rankingSchema = z.strictObject({ id, kind: z.literal('ranking'), name, ...rankingFields, ...cardFields });

export type Ranking = z.output<typeof rankingSchema>;
export type Meter = z.output<typeof meterSchema>;
export type Note = z.output<typeof noteSchema>;
export type EnergyBars = z.output<typeof energyBarsSchema>;
export type VariableSlider = z.output<typeof variableSliderSchema>;
export type Stopwatch = z.output<typeof stopwatchSchema>;
export type Card = Meter | Note | EnergyBars | VariableSlider | Stopwatch | Ranking;

type ScreenPlace = z.output<typeof screenSchema>;
export type Corner = ScreenPlace['corner'];
export type ScreenCard = Card & { screen: ScreenPlace };

export const isOnScreen = <Object extends object>(object: Object): object is Object & ScreenCard =>
  'screen' in object && object.screen !== undefined;

function idleInCard({ screen }: { screen?: ScreenPlace }, [key, inner]: FieldPath): Message | undefined {
  if (!screen) return undefined;
  if (key === 'position' || key === 'textSize') return message('The card is on the screen, not in the world.');
  return key === 'screen' && inner === 'offset' && !screen.offset ? message('The card is stacked.') : undefined;
}

/** What energy bars read. `negative` tells them whether they need room below zero. */
export function energyFormulas(
  { zeroHeight }: EnergyBars,
  lookup: Lookup,
): Record<'kinetic' | 'gravitational' | 'elastic' | 'dissipated' | 'work' | 'negative', string> {
  const atZero = (): number => zeroHeight * (length(lookup.world.gravity) * lookup.gravitatingMass());
  const gravitational = `world.gravitational${zeroHeight === 0 ? '' : ` - ${atZero()}`}`;
  return {
    kinetic: 'world.kinetic',
    gravitational,
    elastic: 'world.elastic',
    dissipated: 'world.dissipated',
    work: 'world.work',
    negative: `min(0, ${gravitational}, world.work)`,
  };
}

const card = {
  role: 'instrument',
  check: null,
  problem: null,
  anchors: null,
  quantities: {},
  idleBecause: idleInCard,
} as const;

export const meterKind = defineKind(meterSchema, {
  ...card,
  title: 'Meter',
  watch: ({ formula }) => ({ formulas: [formula] }),
});

export const noteKind = defineKind(noteSchema, {
  ...card,
  title: 'Note',
  watch: ({ text, question }) => ({ formulas: [...formulasInTemplate(text), ...(question ? [question.answer] : [])] }),
});

export const energyBarsKind = defineKind(energyBarsSchema, {
  ...card,
  title: 'Energy bars',
  watch: (bars, lookup) => ({ formulas: Object.values(energyFormulas(bars, lookup)) }),
});

export const variableSliderKind = defineKind(variableSliderSchema, {
  ...card,
  title: 'Variable slider',
  watch: ({ variable }) => ({ formulas: [variable] }),
});

/** Unlike the other cards it has a state of its own in a run, which rules can read. */
export const stopwatchKind = defineKind(stopwatchSchema, {
  ...card,
  title: 'Stopwatch',
  role: 'model',
  check: (stopwatch, report, lookup) => lookup.checkLiveFormulas(stopwatch, report),
  quantities: { time: { label: 'Time', unit: 's' }, running: { label: 'Running' } },
  isCheckedByRun: ({ start, stop }) => start.type === 'condition' || stop.type === 'condition',
  isWatching: () => true,
  watch: ({ id }) => ({ formulas: [`${id}.time`, `${id}.running`] }),
});

/** It too has a state in a run: who has finished, and when. */
export const rankingKind = defineKind(rankingSchema, {
  ...card,
  title: 'Ranking',
  role: 'model',
  check: (ranking, report, lookup) => lookup.checkLiveFormulas(ranking, report),
  quantities: {
    finished: { label: 'Finished' },
    remaining: { label: 'Still racing' },
    time: { label: 'Winning time', unit: 's' },
  },
  formulaNames: () => RANKED_QUANTITIES.map((quantity) => `it.${quantity}`),
  isCheckedByRun: ({ by }) => by !== undefined,
  isWatching: () => true,
});
