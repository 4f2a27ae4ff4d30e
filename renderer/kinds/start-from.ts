import { deleteObjects } from '../../src/scene/edit';
import { editScene } from '../../src/scene/edit/draft';
import type { Message } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import type { FrameView } from '../../src/sim/frame';
import { editorKindOf } from '.';

/**
 * A design that starts where a run stands, without what the run has broken or removed. `caveats` name what a design
 * cannot hold.
 */
export function sceneAtMoment(design: Scene, frame: FrameView): { scene: Scene; caveats: Message[] } {
  const gone: string[] = [];
  const caveats = new Map<string, Message>();
  const [scene] = editScene(design, (draft) => {
    for (const id of design.order) {
      const { startFrom } = editorKindOf(design.objects[id]);
      const outcome = startFrom && frame.select(id) ? startFrom(draft.objects[id], frame, design) : undefined;
      if (outcome === 'gone') gone.push(id);
      else if (outcome) caveats.set(outcome.text, outcome);
    }
    if (gone.length > 0) deleteObjects(draft, gone);
  });
  return { scene, caveats: [...caveats.values()] };
}
