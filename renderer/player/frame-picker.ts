import type { Player } from '../../src/playback/player';
import { frameChoices, isFrameTurning } from '../../src/scene/reference-frame';
import { element } from '../dom/element';
import { contents, t } from './page';

/** The frames of reference that students may choose. Only the scene's own is offered turning, if it turns. */
export function framePicker(player: Player, onChange: () => void): HTMLElement {
  const { scene } = contents;
  const picker = element('select', { 'aria-label': t('Frame of reference') });
  const choices = frameChoices(scene).flatMap(({ id: object, name }) => {
    const isOwn = scene.world.frame?.object === object;
    const turns = isOwn && isFrameTurning(scene);
    const still = {
      label: t('Seen from {{name}}', { name }),
      frame: { object, turning: false },
      chosen: isOwn && !turns,
    };
    const label = t('Seen from {{name}}, turning with it', { name });
    return turns ? [still, { label, frame: { object, turning: true }, chosen: true }] : [still];
  });
  picker.append(new Option(t('Seen from the ground')));
  for (const { label, chosen } of choices) picker.append(new Option(label, undefined, chosen, chosen));
  picker.addEventListener('change', () => {
    player.setFrame(choices[picker.selectedIndex - 1]?.frame);
    onChange();
  });
  return picker;
}
