export const FIT_MODELS = ['line', 'parabola', 'power', 'exponential', 'dampedSine'] as const;

export type FitModel = (typeof FIT_MODELS)[number];
