import type { Scene } from '../../scene/scene';
import type { SoundMaterial } from '../../scene/sound-fields';

/** What an object sounds like: what it says, or else the material that its numbers are most like. */
export function materialOf(scene: Scene, id: string): SoundMaterial | 'silent' {
  const body = scene.objects[id];
  if (body?.kind === 'softBody') return 'rubber';
  if (body?.kind !== 'body') return 'wood';
  if (body.soundsLike) return body.soundsLike;
  // In kg/m³. Steel has 7,850, and glass and most rock about 2,500.
  const density = body.density / scene.world.depth;
  if (density >= 4000) return 'metal';
  if (density >= 1900) return body.restitution >= 0.5 ? 'glass' : 'stone';
  if (body.restitution >= 0.7 && body.friction >= 0.4) return 'rubber';
  return body.friction <= 0.1 && body.restitution < 0.3 ? 'ice' : 'wood';
}
