import './inspector/body.css';
import { Box } from 'lucide-react';
import { figureBounds } from '../../../src/draw/figure';
import { bodyOutline } from '../../../src/draw/placement';
import { paletteColor } from '../../../src/draw/theme';
import { uniteBounds } from '../../../src/math/bounds';
import { toLocal } from '../../../src/math/vec2';
import type { Body } from '../../../src/scene/kinds/body';
import { controlSchema } from '../../../src/scene/kinds/body/control';
import { bodyContains } from '../../../src/scene/kinds/body/geometry';
import { labelSchema } from '../../../src/scene/kinds/body/look';
import { bodyMass } from '../../../src/scene/mass';
import { type Shape, stretchesFreely } from '../../../src/scene/shape';
import { ImageControl } from '../../fields/controls/ImageControl';
import { dropFormulas } from '../../fields/write';
import { activePoint } from '../../tools/curve-handles';
import type { SelectionFrame } from '../../tools/selection-frame';
import type { Tool } from '../../tools/tool';
import { type EditorKind, toolIcon } from '../kind';
import { radiiSection } from '../RadiiSection';
import { IntegratorNote } from '../world/IntegratorControl';
import { pictureCommands } from './art/pictures';
import { TextEditor } from './art/TextEditor';
import { TextureControl, ToleranceControl } from './art/TextureControl';
import { traceSprite } from './art/tracing';
import { canBeCarried, carrying } from './carrying';
import { bodyCommands } from './commands';
import { restNearby } from './flush';
import { CoefficientControl } from './inspector/CoefficientControl';
import { MaterialControl } from './inspector/MaterialControl';
import { OrbitSection } from './inspector/OrbitSection';
import { PairSection } from './inspector/PairSection';
import { RaceSection } from './inspector/RaceSection';
import { RoundControl } from './inspector/RoundControl';
import { OnlyShapeSection, ShapesControl } from './inspector/ShapesControl';
import { SpriteControl } from './inspector/SpriteControl';
import { TouchingSection } from './inspector/TouchingSection';
import { VariablesControl } from './inspector/VariablesControl';
import { centerHandle, falls, keepOneMover } from './motion';
import { centerOfMass, rimOf, worldOutline } from './outline';
import { editedCurves, hasOutlinePoints, shapePointHandles, spliceHandles, straighten } from './points';
import { startBodyFrom } from './start-from';
import { gearTool } from './tools/gear';
import { knifeTool } from './tools/knife';
import { chainTool, polygonTool } from './tools/polylines';
import { regularPolygonTool } from './tools/regular';
import { boxTool, capsuleTool, circleTool, pointMassTool, rampTool } from './tools/simple';
import { brushTool, freehandTool } from './tools/strokes';
import { textTool } from './tools/text';
import { trackTool } from './tools/track';
import { velocityHandles, velocityMarks } from './velocity';

const SHAPE_TOOLS: Record<Shape['type'], Tool> = {
  circle: circleTool,
  box: boxTool,
  capsule: capsuleTool,
  polygon: polygonTool,
  chain: chainTool,
};

const toolOf = (shape: Shape): Tool => (shape.type === 'chain' && shape.smooth ? trackTool : SHAPE_TOOLS[shape.type]);

function bodyFrame(body: Body): SelectionFrame | undefined {
  const { position, angle, shapes } = body;
  const box = bodyOutline(body).cores.map(figureBounds).reduce(uniteBounds, null);
  // The frame would be in the way of a point's Bézier handles.
  if (!box || activePoint() !== undefined) return undefined;
  return {
    position,
    angle,
    box,
    free: shapes.every((shape) => stretchesFreely(shape, shapes.length === 1)),
    padded: shapes.some(({ type }) => type === 'chain'),
    round: rimOf(body) !== undefined,
    pivot: centerOfMass(body),
  };
}

const SURFACE = ['friction', 'staticFriction', 'restitution', 'sticky'];
const LOOK = ['color', 'showName'];
const LEADS: Record<Body['motion'], string[]> = {
  dynamic: [
    'mass',
    ...SURFACE,
    'velocity',
    'shapes',
    'inertiaOf',
    'motion',
    'position',
    'angle',
    'angularVelocity',
    'density',
    ...LOOK,
  ],
  kinematic: ['velocity', 'angularVelocity', ...SURFACE, 'shapes', 'motion', 'position', 'angle', 'follow', ...LOOK],
  static: [...SURFACE, 'shapes', 'motion', 'position', 'angle', 'density', ...LOOK],
};

export const bodyEditing: EditorKind<Body> = {
  icon: ({ shapes }) => (shapes.length > 0 ? toolIcon(toolOf(shapes[0])) : Box),
  tools: [
    circleTool,
    boxTool,
    rampTool,
    polygonTool,
    trackTool,
    freehandTool,
    brushTool,
    knifeTool,
    capsuleTool,
    regularPolygonTool,
    gearTool,
    textTool,
    pointMassTool,
    chainTool,
  ],
  commands: [...bodyCommands, ...pictureCommands],
  overlay: TextEditor,

  handles: (body, { scene, pixel }) => [
    ...shapePointHandles(body, pixel),
    ...velocityHandles(body, scene, pixel),
    ...(body.drive?.type === 'circle' ? [centerHandle(body, body.drive)] : []),
  ],
  frame: bodyFrame,
  outline: worldOutline,
  startFrom: startBodyFrom,
  marks: velocityMarks,
  opensPoints: hasOutlinePoints,
  coversEnds: true,
  isScenery: ({ motion }) => motion === 'static',
  restNearby,
  carry: (body) => (canBeCarried(body) ? (start) => carrying(body, start) : undefined),

  isInspectedFirst: true,
  leads: ({ motion, outlineTolerance }) => [
    ...(outlineTolerance === undefined ? [] : ['outlineTolerance']),
    ...LEADS[motion],
  ],
  sections: {
    top: [RaceSection, PairSection, IntegratorNote, OrbitSection],
    middle: [radiiSection(editedCurves), OnlyShapeSection],
    bottom: [TouchingSection],
  },
  controls: {
    friction: CoefficientControl,
    staticFriction: CoefficientControl,
    restitution: CoefficientControl,
    inertiaOf: RoundControl,
    shapes: ShapesControl,
    variables: VariablesControl,
    density: MaterialControl,
    sprite: SpriteControl,
    'sprite.image': ImageControl,
    texture: TextureControl,
    'texture.image': ImageControl,
    outlineTolerance: ToleranceControl,
  },
  fallbacks: {
    mass: (body) => bodyMass(body).mass,
    inertia: (body) => bodyMass(body).inertia,
    centerOfMass: (body) => bodyMass(body).center,
    staticFriction: (body) => body.friction,
    groundFriction: (_, scene) => scene.world.groundFriction,
    color: (body) => (body.motion === 'static' ? undefined : paletteColor(body.id)),
  },
  // A shape takes from its body whatever it does not override.
  inheritsFrom: (path) => (path[0] === 'shapes' && path.length === 3 ? [path[2]] : undefined),
  suited: (body, key, scene) =>
    key === 'label'
      ? labelSchema.parse({ text: body.name ?? body.id })
      : key === 'control' && falls(scene, body)
        ? controlSchema.parse({ type: 'platformer' })
        : undefined,
  afterWrite(body, key, scene) {
    if (key === 'outlineTolerance') traceSprite(body, scene);
    keepOneMover(body, key);
    // Each decides the inertia, so the one that has just been given stands.
    if (key === 'inertia') delete body.inertiaOf;
    if (key !== 'inertiaOf') return;
    delete body.inertia;
    dropFormulas(body, ['inertia']);
  },
  afterInnerWrite: straighten,
  afterSplice: spliceHandles,
  grip: {
    field: 'point',
    start: (body, point, isPivot) => (isPivot || bodyContains(body, point) ? { point: toLocal(body, point) } : {}),
  },
};
