import type { RunEvent } from './experiment';

function isRelease(event: RunEvent): boolean {
  return ['release', 'release-keys', 'lift'].includes(event.type) || (event.type === 'key' && !event.down);
}

/** Letting go, and moving the pointer. */
export function isPassive(event: RunEvent): boolean {
  return isRelease(event) || event.type === 'drag' || event.type === 'pointer';
}

/** Each way of letting go that occurs among the events, once. */
export function releasesIn(events: readonly RunEvent[]): RunEvent[] {
  return [...new Map(events.filter(isRelease).map((event) => [JSON.stringify(event), event])).values()];
}
