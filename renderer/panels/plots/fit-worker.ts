// Makes one fit, away from the window's thread.
import { type FitJob, solveFit } from '../../../src/sim/measure/fit/fit';

self.onmessage = ({ data }: MessageEvent<FitJob>) => self.postMessage(solveFit(...data));
