import { colord } from 'colord';
import { kindOf } from '../../scene/kinds';
import { hasObject, type Scene } from '../../scene/scene';
import { seriesColor } from '../readouts/ghosts';
import { mixColors, paletteColor, type Theme } from '../theme';

/** Of the greatest difference in red, green and blue together, which is 441. */
const MIN_DIFFERENCE = 70;
const SERIES_COUNT = 8;
/** The brightness past which a thin line is lost against the panel. */
const FAINT = { light: 0.58, dark: 0.45 };

/** The colour that an object has on the canvas, made strong enough for a thin line. */
export function colorOfObject(scene: Scene, id: string | undefined, theme: Theme): string | undefined {
  if (id === undefined || !hasObject(scene, id)) return undefined;
  const object = scene.objects[id];
  const own = object.color?.slice(0, 7) ?? (kindOf(object).takesPaletteColor?.(object) ? paletteColor(id) : undefined);
  if (own === undefined) return undefined;
  const brightness = colord(own).brightness();
  return theme.dark
    ? mixColors(own, '#ffffff', Math.max(0, (FAINT.dark - brightness) / (1 - brightness)))
    : mixColors(own, '#000000', Math.max(0, 1 - FAINT.light / brightness));
}

function differ(a: string, b: string): boolean {
  const [first, second] = [colord(a).rgba, colord(b).rgba];
  return Math.hypot(first.r - second.r, first.g - second.g, first.b - second.b) >= MIN_DIFFERENCE;
}

/** Hands out the colours of one plot's lines, so that no two are alike. */
export class Inks {
  /** `taken` are those that the user chose. */
  constructor(
    private readonly theme: Theme,
    private readonly taken: string[],
  ) {}

  /** The one that is wanted if it is free, or else the first free one of the usual colours from `start` on. */
  take(wanted: string | undefined, start = 0): string {
    const usual = Array.from({ length: SERIES_COUNT }, (_, index) => seriesColor(start + index, this.theme));
    const isFree = (color: string): boolean => this.taken.every((other) => differ(color, other));
    const color = [...(wanted ? [wanted] : []), ...usual].find(isFree) ?? usual[this.taken.length % SERIES_COUNT];
    this.taken.push(color);
    return color;
  }
}
