import { parentPort, workerData } from 'node:worker_threads';
import { runRow } from '../../sim/experiments/sweep';
import type { SweepPlan } from '../../sim/experiments/sweep-plan';

parentPort?.on('message', (row: number) => parentPort?.postMessage(runRow(workerData as SweepPlan, row)));
