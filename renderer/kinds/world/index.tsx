import type { ReactNode } from 'react';
import { frameChoices } from '../../../src/scene/reference-frame';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { surroundingsFields } from '../../../src/scene/surroundings';
import { CommandButton } from '../../commands/CommandButton';
import { ImageControl } from '../../fields/controls/ImageControl';
import type { Subject } from '../../fields/subject';
import type { WorldEditing } from '../kind';
import { IntegratorControl } from './IntegratorControl';
import { LayersControl } from './LayersControl';
import { spaceCommands } from './space';
import { edgesTool, regionTool } from './tools';

function SpacePresetSection({ subject }: { subject: Subject }): ReactNode {
  if (subject.scene.world.attraction) return null;
  return (
    <div className="inspector-block preset-buttons">
      <CommandButton id="world.spacePreset" titled />
    </div>
  );
}

function bodyToFollow(scene: Scene): { id: string } | undefined {
  const bodies = objectsOfKind(scene, 'body').filter(({ template }) => !template);
  return (
    bodies.findLast(({ control }) => control) ??
    bodies.findLast(({ motion }) => motion === 'dynamic') ??
    objectsOfKind(scene, 'softBody').at(-1) ??
    bodies.findLast(({ motion }) => motion === 'kinematic')
  );
}

export const worldEditing: WorldEditing = {
  tools: [edgesTool, regionTool],
  commands: spaceCommands,
  sections: { middle: [SpacePresetSection] },
  controls: { 'background.image': ImageControl, 'background.layers': LayersControl, integrator: IntegratorControl },
  suited(_, key, scene) {
    const carrier = key === 'frame' ? frameChoices(scene).at(0) : undefined;
    if (carrier) return { object: carrier.id, turning: false };
    const followed = key === 'camera' ? bodyToFollow(scene) : undefined;
    return followed && surroundingsFields.camera.parse({ follow: followed.id });
  },
};
