// The words that bodies carry on the canvas.
import { nameOf } from './kind';
import type { SceneObject } from './kinds';
import type { Body } from './kinds/body';
import type { SoftBody } from './kinds/soft';
import { objectFilter, type Scene } from './scene';

type Labelled = Body | SoftBody;

const mayHaveLabel = (object: SceneObject): object is Labelled =>
  (object.kind === 'body' || object.kind === 'softBody') && !object.hidden;

/** Scenery that was never given a name has none worth showing. */
const isWorthNaming = (object: Labelled): boolean =>
  object.showName || object.name !== undefined || object.kind === 'softBody' || object.motion !== 'static';

const askingForLabels = objectFilter((object) => mayHaveLabel(object) && object.showName);
const worthNaming = objectFilter((object) => mayHaveLabel(object) && isWorthNaming(object));

/** Those that show a label, in the scene's order. */
export const labelledObjects = (scene: Scene): Labelled[] =>
  (scene.world.showNames ? worthNaming : askingForLabels)(scene) as Labelled[];

export const labelOf = (object: Labelled): string => nameOf(object);
