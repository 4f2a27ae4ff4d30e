import './timeline.css';
import type { TimelineMark } from '../../src/playback/protocol';
import { durationText } from '../../src/playback/speeds';
import { element } from './element';

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export interface TimelineHost {
  t(english: string): string;
  goToTime(time: number): void;
  stepBy(count: number): void;
}

export interface TimelineState {
  /** The present moment, or the one that the run is hurrying to. */
  time: number;
  endTime: number;
  marks: readonly TimelineMark[];
  disabled: boolean;
}

/** The track that a run is rewound by, in the editor and in a page. It fills an element of the class `timeline-track`. */
export class TimelineTrack {
  private readonly input = element('input', { type: 'range', min: '0', step: 'any' });
  private readonly ticks = element('div');
  private marks?: readonly TimelineMark[];

  constructor(
    private readonly track: HTMLElement,
    private readonly host: TimelineHost,
  ) {
    track.replaceChildren(this.ticks, this.input);
    this.input.addEventListener('input', () => host.goToTime(this.input.valueAsNumber));
    // The browser would move by a hundredth of the run.
    this.input.addEventListener('keydown', (event) => {
      if (!Object.hasOwn(STEP_KEYS, event.key)) return;
      event.preventDefault();
      host.stepBy(STEP_KEYS[event.key] * (event.shiftKey ? 10 : 1));
    });
  }

  show({ time, endTime, marks, disabled }: TimelineState): void {
    const { input, track, host } = this;
    const shown = Math.min(time, endTime);
    Object.assign(input, { max: endTime, value: shown, disabled });
    input.setAttribute('aria-label', host.t('Timeline'));
    input.setAttribute('aria-valuetext', durationText(shown, host.t));
    track.style.setProperty('--end', String(endTime || 1));
    track.style.setProperty('--at', String(shown / (endTime || 1)));
    if (marks === this.marks) return;
    this.marks = marks;
    this.ticks.replaceChildren(
      ...marks.map((mark) => element('span', { class: `timeline-mark ${mark.type}`, style: `--time: ${mark.time}` })),
    );
  }
}
