import { z } from 'zod';
import { field, nonNegative } from '../fields';

const questionSchema = z.strictObject({
  answer: field(z.string().default('1'), {
    label: 'Answer',
    control: 'formula',
    help: 'A number, or a formula of variables and of quantities as they are at that moment.',
  }),
  unit: field(z.string().optional(), { label: 'Unit', help: 'Left out, that of the quantities.' }),
  tolerance: field(nonNegative.default(2), {
    label: 'Tolerance',
    dimension: '1',
    help: 'How far from the answer a number may be, either way.',
  }),
  toleranceIn: field(z.enum(['percent', 'absolute']).default('percent'), {
    label: 'Tolerance as',
    help: 'A percentage of the answer, or an amount in its unit.',
  }),
  hint: field(z.string().optional(), { label: 'Hint', help: 'Shown after a wrong answer.' }),
  explanation: field(z.string().optional(), { label: 'Explanation', help: 'Shown after a right answer.' }),
});

export type Question = z.output<typeof questionSchema>;

export const questionField = field(questionSchema.optional(), {
  label: 'Ask for a number',
  help: 'The note gets a box for an answer, and checks it.',
});
