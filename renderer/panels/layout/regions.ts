const FOCUSABLE = ':is(button, input, [tabindex]):not(:disabled, [tabindex="-1"])';

let lastRegion: Element | null = null;

/** A shortcut takes the focus from a text field before it runs, so the region that had it is remembered. */
export function noteRegion(event: { target: Element }): void {
  lastRegion = event.target.closest('[data-region]') ?? lastRegion;
}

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
