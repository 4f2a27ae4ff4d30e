import { ridingPoint } from '../../../src/draw/kinds/pivot';
import { distance, length, subtract, type Vec2 } from '../../../src/math/vec2';
import { addObject } from '../../../src/scene/edit';
import type { SweptArea } from '../../../src/scene/kinds/swept-area';
import { bodyMass } from '../../../src/scene/mass';
import { message, PlumbError } from '../../../src/scene/message';
import { canCarryFrame, designCenter } from '../../../src/scene/reference-frame';
import { findObject, objectsOfKind, type Scene } from '../../../src/scene/scene';
import { currentScene } from '../../editor/document';
import { significant } from '../../editor/rounding';
import { isDrag } from '../../tools/dragging';
import { dragEdit } from '../../tools/gestures';
import { objectsAt } from '../../tools/picking';
import type { Mark, Pointer, Tool } from '../../tools/tool';
import { type EditorKind, offCanvas, toolIcon } from '../kind';
import { ridingPointAt, thenSelecting } from './pivot';

type Focus = Pick<SweptArea, 'position' | 'rides' | 'center'>;

const SECTORS_IN_A_TURN = 12;

const moverAt = (pointer: Pointer, except?: string): string | undefined =>
  objectsAt(pointer).find((object) => object.id !== except && canCarryFrame(object))?.id;

function focusAt(pointer: Pointer): Focus {
  const center = objectsAt(pointer).find(({ kind }) => kind === 'centerOfMass');
  return center ? { position: [0, 0], center: center.id } : ridingPointAt(pointer).fields;
}

/** What a body most likely goes round: the heaviest other body under mutual gravity, or else the nearest field. */
function likelyFocus(scene: Scene, id: string): Focus | undefined {
  const others = scene.world.attraction ? objectsOfKind(scene, 'body').filter((body) => body.id !== id) : [];
  const [heaviest] = others.toSorted((a, b) => bodyMass(b).mass - bodyMass(a).mass);
  if (heaviest) return { position: [0, 0], rides: heaviest.id };
  const place = designCenter(scene, id) ?? [0, 0];
  const poles = objectsOfKind(scene, 'field').map(({ position }) => position);
  const [position] = poles.toSorted((a, b) => distance(a, place) - distance(b, place));
  return position && { position };
}

/** A twelfth of the orbit that it starts on, or else of a circle at its starting speed, or else half a second of watching. */
function handyInterval(scene: Scene, id: string, focus: Focus): number {
  const { attraction, playbackSpeed, timeStep } = scene.world;
  const body = findObject(scene, id, 'body');
  const place = focus.center ? designCenter(scene, focus.center) : ridingPoint(focus, { scene, frame: null });
  let period = NaN;
  if (body && place) {
    const hub = objectsOfKind(scene, 'body').find(
      (other) => other.id === focus.rides || (other !== body && distance(other.position, place) === 0),
    );
    const radius = distance(body.position, place);
    const speed = length(subtract(body.velocity, hub?.velocity ?? ([0, 0] as Vec2)));
    const pull = attraction && hub ? attraction.G * (bodyMass(hub).mass + bodyMass(body).mass) : speed * speed * radius;
    const semiMajorAxis = 1 / (2 / radius - (speed * speed) / pull);
    period = 2 * Math.PI * Math.sqrt(semiMajorAxis ** 3 / pull);
  }
  const isSound = period > SECTORS_IN_A_TURN * timeStep && Number.isFinite(period);
  return significant(isSound ? period / SECTORS_IN_A_TURN : Math.max(playbackSpeed, 60 * timeStep) / 2, 3);
}

const sweptAreaTool: Tool = {
  id: 'sweptArea',
  title: 'Swept areas',
  hint: 'Drag from a point or a sun to the body that goes round it, or just click that body.',
  icon: 'M4 20L21 15A18 18 0 0 0 9 3zM4 20L16.7 7.3',
  slot: 'rulers',
  group: 'measure',
  worksInRun: true,
  hover: (pointer) => ({ marks: ridingPointAt(pointer).marks }),
  press(start) {
    const scene = currentScene();
    const [pressed, dragFocus] = [moverAt(start), focusAt(start)];
    let marks: Mark[] = [];
    const options = { label: 'Add swept areas', onClick: true, snaps: false, marks: () => marks };
    return thenSelecting(
      dragEdit(options, (draft, pointer) => {
        const isDragged = isDrag(start, pointer);
        const body = isDragged ? moverAt(pointer, dragFocus.center ?? dragFocus.rides) : pressed;
        const focus = isDragged ? dragFocus : body === undefined ? undefined : likelyFocus(scene, body);
        marks = [{ type: 'line', points: [start.point, pointer.point], dashed: true }];
        if (body !== undefined && focus) {
          marks = [{ type: 'outline', id: body }];
          const interval = handyInterval(scene, body, focus);
          return [addObject(draft, { kind: 'sweptArea', body, interval, ...focus }, 'areas')];
        }
        if (pointer.pressed) return undefined;
        throw new PlumbError(message('Drag from the point that a body goes round, and let go on the body.'));
      }),
    );
  },
};

export const sweptAreaEditing: EditorKind<SweptArea> = {
  ...offCanvas,
  icon: () => toolIcon(sweptAreaTool),
  tools: [sweptAreaTool],
};
