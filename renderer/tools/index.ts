import { boxTool, capsuleTool, circleTool, pointMassTool, rampTool } from './bodies';
import { clothTool } from './cloth';
import { rodTool, ropeTool, springTool, stringTool } from './connectors';
import { gearTool } from './drawing/gear';
import { knifeTool } from './drawing/knife';
import { regularPolygonTool } from './drawing/regular';
import { brushTool, freehandTool } from './drawing/strokes';
import { scissorsTool } from './grab';
import { energyBarsTool, meterTool, noteTool, protractorTool, rulerTool } from './instruments';
import { effectTools } from './effects';
import { gearJointTool, pulleyTool } from './machines';
import { panTool } from './pan';
import { hingeTool, sliderTool, weldTool, wheelTool } from './pins';
import { chainTool, pathTool, polygonTool } from './polylines';
import { followTool, railTool } from './riding';
import { selectTool } from './select';
import type { Tool } from './tool';

/** In the toolbar's order. */
export const tools: readonly Tool[] = [
  selectTool,
  panTool,
  scissorsTool,
  circleTool,
  boxTool,
  rampTool,
  polygonTool,
  freehandTool,
  brushTool,
  knifeTool,
  capsuleTool,
  regularPolygonTool,
  gearTool,
  pointMassTool,
  chainTool,
  springTool,
  ropeTool,
  rodTool,
  stringTool,
  pulleyTool,
  hingeTool,
  weldTool,
  sliderTool,
  wheelTool,
  gearJointTool,
  railTool,
  clothTool,
  pathTool,
  followTool,
  ...effectTools,
  meterTool,
  energyBarsTool,
  rulerTool,
  protractorTool,
  noteTool,
];
