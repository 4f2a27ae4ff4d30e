const MEGABYTE = 1024 * 1024;
const USUAL_MEGABYTES = 40;
const MAX_MEGABYTES = 96;

/** A scene whose checkpoints are huge may take more than usual, so as to have this many. */
const WANTED_CHECKPOINTS = 24;

/** The most memory that a run's checkpoints may take, given that of its largest. Both are in bytes. */
export function historyBudget(checkpointBytes: number): number {
  const wanted = Math.ceil((WANTED_CHECKPOINTS * checkpointBytes) / MEGABYTE);
  return Math.min(MAX_MEGABYTES, Math.max(USUAL_MEGABYTES, wanted)) * MEGABYTE;
}
