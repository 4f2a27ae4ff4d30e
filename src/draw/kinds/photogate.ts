import { add, type Vec2 } from '../../math/vec2';
import type { Photogate } from '../../scene/kinds/photogate';
import { toScreen } from '../camera';
import { lineFigure } from '../figure';
import type { DrawKind } from '../kind';
import { paintDisplay, spokenDisplay } from '../readouts/displays';
import { inPicture, polar, traceLine } from '../trace';

/** In pixels: half the width and the depth of the housing at each end. */
const HOUSING: Vec2 = [7, 4];

const endsOf = ({ position, beam }: Photogate): Vec2[] => [position, add(position, beam)];

export const photogateDrawing: DrawKind<Photogate> = {
  layer: 'connectors',
  figures: (gate) => [lineFigure(endsOf(gate), 4)],
  spoken: spokenDisplay,
  paintLegend: paintDisplay,
  paint(gate, context) {
    const { painter, camera, theme, readings, textScale = 1 } = context;
    const ends = endsOf(gate).map((end) => toScreen(camera, end));
    const heading = Math.atan2(ends[1][1] - ends[0][1], ends[1][0] - ends[0][0]);
    const isBlocked = readings?.values.get(`${gate.id}.blocked`) === 1;
    const light = gate.color ?? theme.danger;
    painter.begin();
    traceLine(context, ends);
    painter.stroke(light, isBlocked ? 2.5 : 1.25, isBlocked ? undefined : [4, 4]);
    ends.forEach((end, place) => {
      if (!inPicture(camera, ...end, 20)) return;
      const [across, depth] = HOUSING.map((side) => side * textScale);
      const middle = polar(end, place === 0 ? -depth : depth, heading);
      painter.tile(...middle, depth, across, heading, theme.metal);
      painter.dot(...middle, 2.2 * textScale, isBlocked ? light : theme.paper);
    });
  },
};
