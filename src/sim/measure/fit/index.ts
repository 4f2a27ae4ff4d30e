export { describeFit } from './describe';
export { type Fit, fit, isFit } from './fit';
