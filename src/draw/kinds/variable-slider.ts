import { clamp } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import type { VariableSlider } from '../../scene/kinds/cards';
import type { Variable } from '../../scene/kinds/variable';
import { findObject } from '../../scene/scene';
import { type Camera, toScreen } from '../camera';
import type { Moment } from '../kind';
import { cardDrawing, PADDING } from './card';
import { roundScale } from '../readouts/round';
import { estimateWidth, formatReading, shorten } from '../text';
import { withAlpha } from '../theme';
import { cameraAtStart } from '../following';

const WIDTH = 15;
const KNOB = 0.55;
const TRACK = { left: PADDING + KNOB, width: WIDTH - 2 * (PADDING + KNOB), y: 2.7, height: 0.3 };

export interface SliderRange {
  min: number;
  max: number;
  step: number;
}

/** Limits that are left out are made up round the value, and the step is about a hundredth of the way. */
export function sliderRange({ value, min: least, max: greatest, step }: Variable): SliderRange {
  const reach = roundScale(2 * Math.abs(value));
  const min = least ?? Math.min(value < 0 ? -reach : 0, greatest === undefined ? 0 : greatest - reach);
  const max = greatest !== undefined && greatest > min ? greatest : Math.max(value < 0 ? 0 : reach, min + reach);
  return { min, max, step: step ?? Number(`1e${Math.floor(Math.log10((max - min) / 40))}`) };
}

/** The value of the knob at a fraction of the track, on a whole step. */
export function sliderValueAt({ min, max, step }: SliderRange, fraction: number): number {
  return clamp(Number((min + Math.round((fraction * (max - min)) / step) * step).toPrecision(12)), min, max);
}

/** Where the knob runs, and its radius, in pixels. */
export function sliderTrack(slider: VariableSlider, camera: Camera): { from: Vec2; to: Vec2; radius: number } {
  const [x, y] = toScreen(cameraAtStart(camera), slider.position);
  const em = slider.textSize * camera.zoom;
  const at = (along: number): Vec2 => [x + along * em, y + TRACK.y * em];
  return { from: at(TRACK.left), to: at(TRACK.left + TRACK.width), radius: KNOB * em };
}

/** A rule may have changed the variable since the scene set it. */
export function shownValue(variable: Variable, { frame, readings }: Moment): number {
  const isCurrent = frame && findObject(frame.scene, variable.id, 'variable')?.value === variable.value;
  return (isCurrent ? readings?.values.get(variable.id) : undefined) ?? variable.value;
}

export const variableSliderDrawing = cardDrawing<VariableSlider>({
  size: () => [WIDTH, 3.9],
  paint(slider, surface) {
    const { scene, theme } = surface.context;
    const variable = findObject(scene, slider.variable, 'variable');
    if (!variable) return;
    const value = shownValue(variable, surface.context);
    const text = formatReading(value, variable.unit, 5);
    const title = shorten(slider.name ?? variable.name ?? variable.id, (WIDTH - 2.5 - estimateWidth(text)) / 0.9);
    surface.text(title, [PADDING, 1.2], { color: theme.muted, size: 0.9 });
    surface.text(text, [WIDTH - PADDING, 1.2], { color: theme.ink, bold: true, align: 'right' });

    const { min, max } = sliderRange(variable);
    const filled = clamp((value - min) / (max - min), 0, 1) * TRACK.width;
    const corner: Vec2 = [TRACK.left, TRACK.y - TRACK.height / 2];
    surface.box(corner, [TRACK.width, TRACK.height], 1, withAlpha(theme.muted, 0.3));
    surface.box(corner, [filled, TRACK.height], 1, theme.accent);
    surface.box([TRACK.left + filled - KNOB, TRACK.y - KNOB], [2 * KNOB, 2 * KNOB], KNOB, theme.accent, theme.paper);
  },
});
