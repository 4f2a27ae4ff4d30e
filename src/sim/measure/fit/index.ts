export { describeFit, type FitDescription, type FitNames, type FitRow } from './describe';
export { type Fit, fit, isFit, type Parameter } from './fit';
