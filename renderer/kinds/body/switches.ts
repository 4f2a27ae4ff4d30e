import type { Body } from '../../../src/scene/kinds/body';
import { findObject } from '../../../src/scene/scene';
import { currentScene, currentSelection, edit } from '../../editor/document';
import type { KindCommand } from '../kind';

function movingBody(id: string): Body | undefined {
  const body = findObject(currentScene(), id, 'body');
  return body?.motion === 'static' ? undefined : body;
}

/** A command that ticks something for the selected bodies, or unticks it if they all have it. */
function bodySwitch(
  id: string,
  title: string,
  isOn: (body: Body) => boolean,
  set: (body: Body, on: boolean) => void,
): KindCommand {
  const enabled = (): boolean => currentSelection().some(movingBody);
  const isOff = (body: Body | undefined): boolean => body !== undefined && !isOn(body);
  const checked = (): boolean => enabled() && !currentSelection().some((selected) => isOff(movingBody(selected)));
  return {
    id,
    title,
    menu: 'object',
    group: 'place',
    enabled,
    checked,
    run() {
      const on = !checked();
      const ids = currentSelection().filter(movingBody);
      edit(title, (draft) => ids.forEach((selected) => set(draft.objects[selected] as Body, on)));
    },
  };
}

export const stickyCommand = bodySwitch(
  'object.sticky',
  'Sticky',
  (body) => body.sticky,
  (body, on) => (body.sticky = on),
);

function arrows(...parts: Parameters<typeof bodySwitch>): KindCommand {
  return { ...bodySwitch(...parts), group: 'measure', context: 'selection', section: 'Arrows' };
}

const ARROWS = {
  showForces: { id: 'measure.forces', title: 'Show forces' },
  showVelocity: { id: 'measure.velocity', title: 'Show velocity' },
  showAcceleration: { id: 'measure.acceleration', title: 'Show acceleration' },
};

const COMPONENTS = {
  xy: { id: 'measure.componentsXy', title: 'Components along x and y' },
  surface: { id: 'measure.componentsSurface', title: 'Components along the surface' },
};

export const arrowCommands = [
  ...(['showForces', 'showVelocity', 'showAcceleration'] as const).map((key) =>
    arrows(
      ARROWS[key].id,
      ARROWS[key].title,
      (body) => body[key],
      (body, on) => (body[key] = on),
    ),
  ),
  ...(['xy', 'surface'] as const).map((axes) =>
    arrows(
      COMPONENTS[axes].id,
      COMPONENTS[axes].title,
      (body) => body.showComponents === axes,
      (body, on) => {
        body.showComponents = on ? axes : 'none';
        body.showForces ||= on && !body.showVelocity && !body.showAcceleration;
      },
    ),
  ),
];
