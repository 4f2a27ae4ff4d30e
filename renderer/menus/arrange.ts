import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  CopyPlus,
} from 'lucide-react';
import { sceneBounds } from '../../src/draw/geometry';
import { type Bounds, boundsCenter, boundsOfPoints } from '../../src/math/bounds';
import type { Vec2 } from '../../src/math/vec2';
import { collapseGroups, expandGroups } from '../../src/scene/groups';
import { anchorPoint, isConnector } from '../../src/scene/layout';
import { withWholeMechanisms } from '../../src/scene/mechanism/connected';
import { keepJoints } from '../../src/scene/mechanism/posing';
import { alignOffsets, type Axis, byMechanism, distributeOffsets } from '../../src/scene/operations/align';
import { mirrorObjects, mountsOf, moveEach } from '../../src/scene/operations/transform';
import type { Command } from '../commands/command';
import { currentScene, edit } from '../editor/document';
import { perSelection } from '../editor/per-selection';
import { pixelsOf, shiftOnScreen } from '../editor/screen-cards';
import { RepeatDialog } from '../panels/repeat/RepeatDialog';
import { currentMoment } from '../playback/moment';
import { designSelection } from '../tools/design';
import { openDialog } from '../ui/Dialog';

const boundsOf = (ids: readonly string[]): Bounds | null => sceneBounds({ scene: currentScene(), frame: null }, ids);

/** What moves as one: a whole group, or an object. Connectors are left to follow what they hold. */
const unitsOfDesign = perSelection((scene) =>
  collapseGroups(scene, designSelection()).filter((id) => !isConnector(scene.objects[id])),
);
const selectedUnits = (): readonly string[] => (designSelection().length > 0 ? unitsOfDesign() : []);

type Face = Pick<Command, 'id' | 'title' | 'icon' | 'keys'>;

const inMenu = { menu: 'object', group: 'arrange', context: 'selection' } as const;

function shifting(face: Face, fewest: number, offsetsOf: (boxes: Bounds[]) => Vec2[]): Command {
  const run = (): void => {
    const scene = currentScene();
    const view = currentMoment();
    const each = selectedUnits().map((unit) => expandGroups(scene, [unit]));
    const merged = byMechanism(scene, each);
    // The parts of a single mechanism can only be arranged within it.
    const isWithin = merged.length === 1;
    const units = (isWithin ? each.map((ids) => ({ ids, carried: ids })) : merged).flatMap(({ ids, carried }) => {
      const box = sceneBounds(view, ids);
      return box ? [{ carried, box }] : [];
    });
    if (units.length < fewest) return;
    const offsets = offsetsOf(units.map(({ box }) => box));
    const moves = units.map(({ carried }, index) => [carried, offsets[index]] as const);
    const hasJoints = designSelection().some((id) => scene.objects[id].kind === 'joint');
    edit(face.title, (draft) => {
      moveEach(draft, moves);
      for (const [ids, shift] of moves) shiftOnScreen(draft, view, [...ids], pixelsOf(shift));
      if (isWithin && !hasJoints) keepJoints(draft, scene);
    });
  };
  return { ...face, ...inMenu, section: 'Align', enabled: () => selectedUnits().length >= fewest, run };
}

const aligning = (face: Face, axis: Axis, place: number): Command =>
  shifting(face, 2, (boxes) => alignOffsets(boxes, axis, place));
const distributing = (face: Face, axis: Axis): Command => shifting(face, 3, (boxes) => distributeOffsets(boxes, axis));

function onSelection(
  face: Face,
  act: (ids: readonly string[], bounds: Bounds) => void,
  chosen = designSelection,
): Command {
  const run = (): void => {
    const ids = chosen();
    const bounds = boundsOf(ids);
    if (bounds) act(ids, bounds);
  };
  return { ...face, ...inMenu, enabled: () => designSelection().length > 0, run };
}

const mirroring = (face: Face, flip: 'x' | 'y'): Command =>
  onSelection(
    face,
    (ids, bounds) => {
      const mounts = mountsOf(currentScene(), ids).map((end) => anchorPoint(currentScene(), end));
      const pivot = boundsCenter(boundsOfPoints(mounts) ?? bounds);
      edit(face.title, (draft) => mirrorObjects(draft, ids, flip, pivot));
    },
    () => withWholeMechanisms(currentScene(), designSelection()),
  );

// prettier-ignore
export const arrangeCommands: Command[] = [
  aligning({ id: 'align.left', title: 'Align left edges', icon: AlignStartVertical }, 0, 0),
  aligning({ id: 'align.center', title: 'Align centres', icon: AlignCenterVertical }, 0, 0.5),
  aligning({ id: 'align.right', title: 'Align right edges', icon: AlignEndVertical }, 0, 1),
  aligning({ id: 'align.top', title: 'Align tops', icon: AlignStartHorizontal }, 1, 1),
  aligning({ id: 'align.middle', title: 'Align middles', icon: AlignCenterHorizontal }, 1, 0.5),
  aligning({ id: 'align.bottom', title: 'Align bottoms', icon: AlignEndHorizontal }, 1, 0),
  distributing({ id: 'distribute.across', title: 'Distribute across', icon: AlignHorizontalSpaceBetween }, 0),
  distributing({ id: 'distribute.down', title: 'Distribute down', icon: AlignVerticalSpaceBetween }, 1),
  mirroring({ id: 'mirror.across', title: 'Mirror left to right', icon: CaretsToAxisDashedVertical, keys: ['Mod+Shift+X'] }, 'x'),
  mirroring({ id: 'mirror.down', title: 'Mirror top to bottom', icon: CaretsToAxisDashedHorizontal, keys: ['Mod+Shift+Y'] }, 'y'),
  onSelection({ id: 'object.repeat', title: 'Repeat…', icon: CopyPlus, keys: ['Mod+Shift+D'] }, (ids, bounds) => openDialog(RepeatDialog, { ids, bounds })),
];
