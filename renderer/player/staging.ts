// Which cards the canvas paints, and which stand in the panel beside it, where they are legible and cover nothing.
import { fitCamera } from '../../src/draw/camera';
import { subjectBounds } from '../../src/draw/framing';
import { drawingOf } from '../../src/draw/kinds';
import type { PageContents } from '../../src/formats/page';
import { type Bounds, uniteBounds } from '../../src/math/bounds';
import { type Card, isOnScreen } from '../../src/scene/kinds/cards';
import { everyLevel, openLevel } from '../../src/scene/levels';
import { objectFilter, type Scene } from '../../src/scene/scene';
import { rectangleBounds } from '../../src/scene/surroundings';

/** In pixels. */
const LEGIBLE = 11;
/** A note no longer than this labels what it lies beside, and so stays there. */
const LABEL_LETTERS = 20;

export const cardsOf = objectFilter((object) => !object.hidden && !!drawingOf(object).cardSize) as (
  scene: Scene,
) => Card[];

/** They are worked by a finger or a keyboard, or have no place in the world. */
const needsPanel = (card: Card): boolean =>
  isOnScreen(card) || !['meter', 'note', 'energyBars'].includes(card.kind) || 'question' in card;

function withCards(scene: Scene, cards: readonly Card[]): Scene {
  if (cards.length === 0) return scene;
  return { ...scene, objects: { ...scene.objects, ...Object.fromEntries(cards.map((card) => [card.id, card])) } };
}

const hidden = (card: Card): Card => ({ ...card, hidden: true });

/** The arrangement of a scene for a canvas of about this size, in pixels. */
export class Staging {
  readonly inPanel = new Set<string>();
  /** What the view opens on, and the pixels that it leaves round that. */
  readonly subject: Bounds | null;
  readonly margin: number;
  private readonly changed: Card[];
  private readonly painted = new WeakMap<Scene, Scene>();

  constructor(
    { scene, rooms }: PageContents,
    readonly level: string | undefined,
    width: number,
    height: number,
  ) {
    const design = openLevel(scene, level);
    const room = rooms[everyLevel(scene).indexOf(design)];
    const { page, camera } = design.world;
    const subjectWith = (cards: Card[]): Bounds | null =>
      page?.view
        ? rectangleBounds(page.view)
        : uniteBounds(room, subjectBounds({ scene: withCards(design, cards), frame: null }));
    const zoomWith = (cards: Card[]): number =>
      camera?.height ? height / camera.height : fitCamera(subjectWith(cards), width, height, this.margin).zoom;
    this.margin = page?.view ? 0 : Math.min(24, width / 30);

    // A ranking is part of the game's picture.
    const cards = cardsOf(design).filter(({ kind }) => kind !== 'ranking');
    const zoom = zoomWith(cards.filter(needsPanel).map(hidden));
    const small = cards.filter((card) => needsPanel(card) || card.textSize * zoom < LEGIBLE);
    const labels = small.filter(
      (card) => card.kind === 'note' && !needsPanel(card) && card.text.length <= LABEL_LETTERS,
    );
    const moved = small.filter((card) => !labels.includes(card)).map(hidden);
    const least = LEGIBLE / zoomWith(moved);
    this.changed = [...moved, ...labels.map((card) => ({ ...card, textSize: Math.max(card.textSize, least) }))];
    this.subject = subjectWith(this.changed);
    for (const { id } of moved) this.inPanel.add(id);
  }

  /** The scene as the canvas paints it. */
  onCanvas(scene: Scene): Scene {
    if (!this.painted.has(scene)) this.painted.set(scene, withCards(scene, this.changed));
    return this.painted.get(scene)!;
  }
}
