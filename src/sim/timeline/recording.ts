import type { Scene } from '../../scene/scene';
import type { RunEvent } from './experiment';

/** An event takes effect on arrival at its step, so the moment `step` already shows it. */
export interface RecordedEvent {
  step: number;
  time: number;
  event: RunEvent;
}

/** All that it takes to play a run again. */
export interface Recording {
  /** As it was when the run began. */
  design: Scene;
  events: RecordedEvent[];
}

/** The one that it began with, and then that of each edit. */
export function scenesOf({ design, events }: Recording): Scene[] {
  return [design, ...events.flatMap(({ event }) => (event.type === 'edit' ? [event.scene] : []))];
}

/** The same run, with each of its scenes changed alike, and the ids of its input to match. */
export function mapRecording(
  { design, events }: Recording,
  changeScene: (scene: Scene) => Scene,
  changeId: (id: string) => string = (id) => id,
): Recording {
  const change = (event: RunEvent): RunEvent => {
    if (event.type === 'edit') return { ...event, scene: changeScene(event.scene) };
    if (event.type === 'stopwatch') return { ...event, id: changeId(event.id) };
    if (event.type !== 'place') return event;
    return {
      ...event,
      placements: event.placements.map((placement) => ({ ...placement, id: changeId(placement.id) })),
    };
  };
  return { design: changeScene(design), events: events.map((each) => ({ ...each, event: change(each.event) })) };
}
