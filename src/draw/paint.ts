import { mapSpan } from '../math/span-geometry';
import type { SceneObject } from '../scene/kinds';
import { isOnScreen } from '../scene/kinds/cards';
import type { Scene } from '../scene/scene';
import { toScreen } from './camera';
import { objectFigures } from './geometry';
import { LAYERS, type PaintContext } from './kind';
import { drawingOf } from './kinds';
import { spawnedObjects } from './part-copies';
import { paintDiagrams } from './readouts/diagrams';
import { paintNames } from './readouts/names';
import { cardBoxes, placedCard, screenCards } from './screen-cards';
import { paintBackdrop, backgroundTheme } from './surroundings/backdrop';
import { paintHud } from './hud/paint';
import { withAlpha } from './theme';
import { capsuleRing, traceDisc, traceLine, traceRing } from './trace';
import { traceSpans } from './trace-spans';
import { paintFrameAxes } from './reference-frame';

/** Objects on a higher layer are painted, and picked, over those on a lower one. */
export const layerOf = (object: SceneObject): number =>
  LAYERS.indexOf(isOnScreen(object) ? 'screen' : drawingOf(object).layer);

const paintOrders = new WeakMap<Scene, SceneObject[]>();

function inLayers(scene: Scene, isShown: (object: SceneObject) => boolean): SceneObject[] {
  const layers = LAYERS.map((): SceneObject[] => []);
  for (const id of scene.order) {
    const object = scene.objects[id];
    if (isShown(object)) layers[layerOf(object)].push(object);
  }
  return ([] as SceneObject[]).concat(...layers);
}

/** The objects that are not hidden, in the design or at a moment of a run, from the back to the front. */
export function paintOrder(scene: Scene, frame?: PaintContext['frame']): readonly SceneObject[] {
  if (frame?.hidesOrShows) return inLayers(scene, (object) => frame.shows(object));
  if (!paintOrders.has(scene))
    paintOrders.set(
      scene,
      inLayers(scene, ({ hidden }) => !hidden),
    );
  return paintOrders.get(scene)!;
}

/** Paints these objects and nothing else, over whatever is there. */
export function paintObjects(context: PaintContext, objects: readonly SceneObject[]): void {
  context.painter.crowd(() => {
    for (const object of objects) drawingOf(object).paint(context.frame?.live(object) ?? object, context);
    for (const object of objects) drawingOf(object).paintLegend?.(context.frame?.live(object) ?? object, context);
  });
}

export function paintScreenCards(context: PaintContext): void {
  for (const card of screenCards(context.scene)) drawingOf(card).paint(placedCard(card, context), context);
}

/**
 * Paints the scene's backdrop, its objects, names, arrows, the cards on the screen and a game's score, without clearing.
 * `paintContents` stands in for the painting of every object.
 */
export function paintScene(
  context: PaintContext,
  paintContents = (themed: PaintContext): void => paintObjects(themed, paintOrder(themed.scene, themed.frame)),
): void {
  const covered = [...cardBoxes(context).values()];
  const themed = { ...context, covered, theme: backgroundTheme(context.scene.world, context.theme) };
  paintBackdrop(themed);
  paintContents(themed);
  const spawned = spawnedObjects(themed);
  if (spawned.objects.length > 0)
    paintObjects(
      { ...themed, scene: spawned.scene },
      spawned.objects.sort((a, b) => layerOf(a) - layerOf(b)),
    );
  paintFrameAxes(themed);
  paintDiagrams(themed, paintNames(themed));
  paintScreenCards(themed);
  paintHud(themed);
}

/** Outlines an object, as when it is selected or under the pointer. */
export function paintHighlight(context: PaintContext, object: SceneObject, color: string, width = 2): void {
  const { painter, camera } = context;
  for (const figure of objectFigures(object, context).filter(({ inner }) => !inner)) {
    const rings = figure.rings.map((ring) => ring.map((point) => toScreen(camera, point)));
    const radius = Math.max(figure.radius * camera.zoom, (figure.pixels ?? 0) + 1.5);
    const isCapsule = figure.radius > 0 && rings.length === 1 && rings[0].length === 2;
    const isLine = !figure.filled && !isCapsule && rings.some((ring) => ring.length > 1);
    painter.begin();
    for (const [index, ring] of rings.entries()) {
      const spans = figure.spans?.[index].map((span) => mapSpan(span, (point) => toScreen(camera, point), true));
      if (spans) traceSpans(context, spans, figure.filled);
      else if (figure.filled) traceRing(context, ring);
      else if (isCapsule) traceRing(context, capsuleRing(ring[0], ring[1], radius));
      else if (isLine) traceLine(context, ring);
      else traceDisc(context, ring[0], radius);
    }
    if (isLine) painter.stroke(withAlpha(color, 0.35), 2 * radius + width);
    else painter.stroke(color, width);
  }
}
