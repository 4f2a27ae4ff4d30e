const FOCUSABLE = ':is(button, input, [tabindex]):not(:disabled, [tabindex="-1"])';

let lastRegion: Element | null = null;
/** Outside the manual, which is asked about it. */
let lastFocused: Element | null = null;

/** A shortcut takes the focus from a text field before it runs, so the region that had it is remembered. */
export function noteRegion(event: { target: Element }): void {
  lastRegion = event.target.closest('[data-region]') ?? lastRegion;
  if (!event.target.closest('.manual, .top-bar, [role=dialog]')) lastFocused = event.target;
}

/** The part of the window, of this sort, that was last worked in. */
export const lastFocusedIn = (selector: string): HTMLElement | null => lastFocused?.closest(selector) ?? null;

/** Moves the focus to the first control of the next or the previous region of the window. */
export function focusRegion(direction: 1 | -1): void {
  const firstControl = (region: Element): HTMLElement | null =>
    region.matches(FOCUSABLE)
      ? (region as HTMLElement)
      : (region.querySelector('[role=tree]') ?? region.querySelector(FOCUSABLE));
  const regions = [...document.querySelectorAll('[data-region]')].filter(firstControl);
  const next = regions.at((regions.indexOf(lastRegion!) + direction) % regions.length);
  if (next) firstControl(next)?.focus({ focusVisible: true } as FocusOptions);
}
