import { roundUp } from '../../../../src/draw/round-up';
import { boundsAround } from '../../../../src/math/bounds';
import { FEWEST_TEETH, gearOutline, MAX_TEETH, pitchRadius } from '../../../../src/math/gear';
import { clamp } from '../../../../src/math/portable';
import { distance, toWorld } from '../../../../src/math/vec2';
import { addGear, gearBeside, gearOf, type PlacedGear } from '../../../../src/scene/operations/gears';
import { currentScene } from '../../../editor/document';
import { sceneIndex } from '../../../editor/scene-index';
import { targetsAt } from '../../../tools/attaching';
import { isDrag } from '../../../tools/dragging';
import { dragEdit } from '../../../tools/gestures';
import type { Dimension, Mark, Pointer, Tool } from '../../../tools/tool';

const CLICKED_TEETH = 16;
/** In pixels: the least module of a new train, and how far from a gear's rim a new one still meshes with it. */
const MIN_MODULE = 5;
const MESHING_REACH = 130;

/** The gear whose rim is nearest, if one is near. */
function mateFor({ point, pixel, alt }: Pointer): PlacedGear | undefined {
  if (alt) return undefined;
  const { objects } = currentScene();
  const gap = (gear: PlacedGear): number => distance(gear.position, point) - pitchRadius(gear);
  const nearby = sceneIndex
    .search(boundsAround(point, MESHING_REACH * pixel))
    .flatMap((id) => gearOf(objects[id]) ?? []);
  return nearby.filter((gear) => gap(gear) < MESHING_REACH * pixel).sort((a, b) => gap(a) - gap(b))[0];
}

const wholeTeeth = (teeth: number): number => clamp(Math.round(teeth), FEWEST_TEETH, MAX_TEETH);

/** Beside a mate, the pointer gives the centre and the size follows. Alone, the press gives the centre. */
function plan(start: Pointer, pointer: Pointer, mate: PlacedGear | undefined): PlacedGear {
  const { typed } = pointer;
  if (mate) {
    const radius = distance(mate.position, pointer.point) - pitchRadius(mate);
    return gearBeside(mate, wholeTeeth(typed.teeth ?? (2 * radius) / mate.module), pointer.snapped);
  }
  const module = typed.module ?? roundUp(MIN_MODULE * start.pixel, [1, 1.5, 2, 3, 4, 5, 8]);
  const dragged = isDrag(start, pointer) ? (2 * distance(start.snapped, pointer.point)) / module : CLICKED_TEETH;
  return { position: start.snapped, angle: 0, module, teeth: wholeTeeth(typed.teeth ?? dragged) };
}

const mateMarks = (mate: PlacedGear | undefined): Mark[] => (mate?.id ? [{ type: 'outline', id: mate.id }] : []);

export const gearTool: Tool = {
  id: 'gear',
  title: 'Gear',
  hint: 'Drag from the centre, or click. Beside another gear it meshes, unless Alt is held. Type the number of teeth.',
  icon: 'M10 3h4l.5 2.7 1.7 1 2.6-.9 2 3.4-2.1 1.8v2l2.1 1.8-2 3.4-2.6-.9-1.7 1L14 21h-4l-.5-2.7-1.7-1-2.6.9-2-3.4 2.1-1.8v-2L3.2 9.2l2-3.4 2.6.9 1.7-1zM12 12h.01',
  key: 'G',
  group: 'bodies',
  slot: 'shapes',
  hover(pointer) {
    const mate = mateFor(pointer);
    const gear = plan(pointer, pointer, mate);
    const points = gearOutline(gear).map((point) => toWorld(gear, point));
    return { marks: [...mateMarks(mate), { type: 'line', points, closed: true }] };
  },
  press(start) {
    const mate = mateFor(start);
    const carrier = targetsAt(start).find((target) => target.kind === 'body' && !gearOf(target));
    let gear = plan(start, start, mate);
    const dimensions = (): Dimension[] => [
      { key: 'teeth', label: 'Teeth', unit: '', value: gear.teeth, below: MAX_TEETH + 1 },
      ...(mate ? [] : [{ key: 'module', label: 'Module', unit: 'm', value: gear.module }]),
    ];
    return dragEdit(
      { label: 'Draw a gear', onClick: true, dimensions, marks: () => mateMarks(mate) },
      (draft, pointer) => {
        gear = plan(start, pointer, mate);
        return [addGear(draft, gear, carrier?.id, mate)];
      },
    );
  },
};
