import { create } from 'zustand';
import { sliderRange, sliderTrack, sliderValueAt } from '../../src/draw/kinds/variable-slider';
import { bodyPose } from '../../src/draw/placement';
import { segmentDistance } from '../../src/math/polygon';
import { distance, toLocal, toWorld, type Vec2 } from '../../src/math/vec2';
import { addObject, type NewObject, removeValue } from '../../src/scene/edit';
import { isInstrument } from '../../src/scene/instruments';
import type { VariableSlider } from '../../src/scene/kinds/cards';
import type { Variable } from '../../src/scene/kinds/variable';
import { anchorOn } from '../../src/scene/layout';
import { findObject, type Scene } from '../../src/scene/scene';
import { quantitiesOf } from '../../src/sim/measure/quantities';
import { beginEdit, currentScene, currentSelection } from '../editor/document';
import { significant, tidyPoint } from '../editor/rounding';
import { currentCamera, setTool } from '../editor/view';
import { currentMoment } from '../playback/moment';
import { currentFrame } from '../playback/store';
import { type Attachment, attachmentAt, attachmentMarks, bodyAt } from './attaching';
import { dragEdit } from './gestures';
import { linking } from './linking';
import { objectsAt } from './picking';
import { selectTool } from './select';
import type { Gesture, Hover, Pointer, Tool, Widget } from './tool';

const TEXT_PIXELS = 15;
/** From the pointer to the corner of a meter that is put on an object, in pixels. */
const METER_OFFSET: Vec2 = [40, 80];

/** The id of the note whose text is being typed on the canvas. */
export const useEditedNote = create<string | null>(() => null);

/** A new card looks the same size at any zoom. */
export const cardTextSize = (): number => significant(TEXT_PIXELS / currentCamera().zoom, 2);

/** In a run, a body is held where it now is, and anything else is left to the world. */
function holdAt(pointer: Pointer): Attachment {
  if (!currentFrame()) return attachmentAt(pointer);
  const body = bodyAt(pointer);
  const pose = body && bodyPose(body, currentMoment());
  if (!body || !pose) return { anchor: { point: tidyPoint(pointer.point) }, point: pointer.point };
  const local = toLocal(pose, pointer.point);
  const held = distance(local, [0, 0]) < 2 * pointer.reach * pointer.pixel ? ([0, 0] as Vec2) : local;
  return { target: body, anchor: anchorOn(currentScene(), body, toWorld(body, held)), point: toWorld(pose, held) };
}

const hoverHold = (pointer: Pointer): Hover => ({ marks: attachmentMarks(holdAt(pointer)) });

/** A click places it, and a drag carries it to its place. */
function placing(label: string, make: (pointer: Pointer) => NewObject, placed?: (id: string) => void): Gesture {
  const drag = dragEdit({ label, onClick: true, snaps: false }, (draft, pointer) => [addObject(draft, make(pointer))]);
  return {
    ...drag,
    release(pointer) {
      drag.release(pointer);
      // Not from within the gesture, which a change of tool would cancel.
      queueMicrotask(() => setTool('select'));
      placed?.(currentSelection()[0]);
    },
  };
}

const cardAt = (point: Vec2): { position: Vec2; textSize: number } => ({
  position: tidyPoint(point),
  textSize: cardTextSize(),
});

function measurableAt(pointer: Pointer): string | undefined {
  return objectsAt(pointer).find(
    (object) =>
      quantitiesOf(currentScene(), object.id).length > 0 && !(object.kind === 'body' && object.motion === 'static'),
  )?.id;
}

function usualQuantity(id: string | undefined): string {
  if (id === undefined) return 't';
  return `${id}.${findObject(currentScene(), id, 'body') ? 'speed' : quantitiesOf(currentScene(), id)[0].name}`;
}

const measuring = { group: 'measure', worksInRun: true } as const;
const LABELS = {
  meter: { label: 'Add a meter' },
  note: { label: 'Add a note' },
  energy: { label: 'Add energy bars' },
  protractor: { label: 'Add a protractor' },
  slide: { label: 'Move a slider' },
};

export const meterTool: Tool = {
  id: 'meter',
  title: 'Meter',
  hint: 'Click a body for its speed, a connector for its force, or empty space for a clock. Change its formula in the inspector.',
  icon: 'M3.3 19a10 10 0 1 1 17.4 0M12 14l4-4',
  key: 'Q',
  slot: 'cards',
  snaps: false,
  ...measuring,
  hover(pointer) {
    const id = measurableAt(pointer);
    return id === undefined ? undefined : { marks: [{ type: 'outline', id }] };
  },
  press(start) {
    const id = measurableAt(start);
    return placing(LABELS.meter.label, ({ point: [x, y], pixel, dragged }) => {
      const [dx, dy] = id === undefined || dragged ? [0, 0] : METER_OFFSET;
      return { kind: 'meter', formula: usualQuantity(id), ...cardAt([x + dx * pixel, y + dy * pixel]) };
    });
  },
};

export const energyBarsTool: Tool = {
  id: 'energyBars',
  title: 'Energy bars',
  hint: 'Click to place bars of the scene’s energy by kind.',
  icon: 'M4 4v16M8 6.5h11M8 12h5M8 17.5h8',
  key: 'Shift+Q',
  slot: 'cards',
  snaps: false,
  ...measuring,
  press: () => placing(LABELS.energy.label, ({ point }) => ({ kind: 'energyBars', ...cardAt(point) })),
};

export const noteTool: Tool = {
  id: 'note',
  title: 'Note',
  hint: 'Click to write a note. Double-click a note to change it.',
  icon: 'M4 4h16v10l-6 6H4zM20 14h-6v6M8 9h8',
  key: 'Shift+N',
  slot: 'cards',
  snaps: false,
  ...measuring,
  press: () =>
    placing(
      LABELS.note.label,
      ({ point }) => ({ kind: 'note', ...cardAt(point) }),
      (id) => useEditedNote.setState(id, true),
    ),
};

export const rulerTool: Tool = {
  id: 'ruler',
  title: 'Ruler',
  hint: 'Drag between two points to measure the distance. An end on a body follows it.',
  icon: 'M3 16L16 3l5 5L8 21zM7.5 11.5l2 2M10.5 8.5l2 2M13.5 5.5l2 2',
  key: 'I',
  slot: 'rulers',
  ...measuring,
  hover: hoverHold,
  press(start) {
    const { anchor: a } = holdAt(start);
    return linking(start, { label: 'Add a ruler' }, (draft, pointer) => [
      addObject(draft, { kind: 'ruler', a, b: holdAt(pointer).anchor }),
    ]);
  },
};

export const protractorTool: Tool = {
  id: 'protractor',
  title: 'Protractor',
  hint: 'Click the corner of an angle, then a point on each of its two sides.',
  icon: 'M21 20H3L15 4M12 20a9 9 0 0 0-3.6-7.2',
  key: 'Shift+I',
  slot: 'rulers',
  ...measuring,
  hover: hoverHold,
  press(start) {
    const transaction = beginEdit(LABELS.protractor.label);
    const fixed = [holdAt(start)];
    let next = fixed[0];
    const move = (pointer: Pointer): void => {
      next = holdAt(pointer);
      const [vertex, a, b] = [...fixed, next].map(({ anchor }) => anchor);
      if (b) transaction.update((draft) => [addObject(draft, { kind: 'protractor', vertex, a, b })]);
    };
    return {
      move,
      press: move,
      release(pointer) {
        if (fixed.some(({ point }) => distance(point, next.point) < pointer.reach * pointer.pixel)) return 'continue';
        return fixed.push(next) < 3 ? 'continue' : transaction.commit();
      },
      cancel: () => transaction.cancel(),
      marks: () => [{ type: 'line', points: [fixed[0].point, next.point], guide: true }, ...attachmentMarks(next)],
    };
  },
};

function knobAt(pointer: Pointer): VariableSlider | undefined {
  const [top] = objectsAt(pointer);
  if (top?.kind !== 'variableSlider') return undefined;
  const { from, to, radius } = sliderTrack(top, currentCamera());
  return segmentDistance(pointer.screen, from, to) <= radius + pointer.reach / 2 ? top : undefined;
}

/** Limits that were left out are written down, or they would shift with the value. */
export function slideVariable(draft: Scene, variable: Variable, value: number): void {
  const { min, max } = sliderRange(variable);
  const target = draft.objects[variable.id] as Variable;
  if (variable.formulas?.value !== undefined) removeValue(target, ['formulas', 'value']);
  Object.assign(target, { value, min, max });
}

export const sliderKnobs: Widget = {
  hover: (pointer) => knobAt(pointer) && { cursor: 'pointer', hint: 'Drag to change the variable.' },
  press(start) {
    const slider = knobAt(start);
    const variable = findObject(currentScene(), slider?.variable, 'variable');
    if (!slider || !variable) return undefined;
    return dragEdit({ ...LABELS.slide, onClick: true, snaps: false, cursor: 'grabbing' }, (draft, { screen }) => {
      const { from, to } = sliderTrack(slider, currentCamera());
      slideVariable(draft, variable, sliderValueAt(sliderRange(variable), (screen[0] - from[0]) / (to[0] - from[0])));
    });
  },
};

function instrumentAt(pointer: Pointer): ReturnType<typeof objectsAt>[number] | undefined {
  const [top] = objectsAt(pointer);
  return top && !top.locked && isInstrument(top) ? top : undefined;
}

/** A double click opens a note. In a run, when nothing else can be moved, instruments still can. */
export const instrumentCards: Widget = {
  hover: (pointer) => (currentFrame() && instrumentAt(pointer) ? { cursor: 'move' } : undefined),
  press(pointer) {
    const top = instrumentAt(pointer);
    if (top?.kind !== 'note' || pointer.clicks !== 2)
      return top && currentFrame() ? selectTool.press(pointer) : undefined;
    return { snaps: false, move() {}, cancel() {}, release: () => useEditedNote.setState(top.id, true) };
  },
};
