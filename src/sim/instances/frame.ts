import { findObject } from '../../scene/scene';
import { BODY_BLOCK, FIRST_SLOT, LOOK, SLOT_COUNT, SLOT_SIZE } from '../blocks';
import type { Instance } from './instance';
import type { InstanceRegistry, Prototype } from './registry';
import type { Context } from '../context';
import { FACING, spriteCell } from './sprite-frames';

function writeLook(instance: Instance | undefined, context: Context, block: Float64Array, at: number): void {
  block[at + LOOK.scale] = instance?.state.scale ?? 1;
  const sprite = instance?.body.sprite;
  const sheet = findObject(context.scene, sprite?.image, 'image');
  if (!sprite || !sheet) return;
  const { facing, running, animated, flight } = instance.state;
  block[at + LOOK.cell] = spriteCell(sprite, sheet, facing, running, animated, flight || undefined);
  block[at + LOOK.flipped] = Number(sprite.facing === 'mirror' && facing === FACING.left);
}

/** What follows BODY_BLOCK for a body, as blocks.ts lays it out. Most bodies have nothing. */
export function prototypeBlock(
  { body, model, slots }: Prototype,
  registry: InstanceRegistry,
  context: Context,
): Float64Array | undefined {
  const original = registry.existingInstance(model);
  if (slots.length === 0 && !body.sprite && !body.trail && (original?.state.scale ?? 1) === 1) return undefined;
  const members = body.trail ? [original, ...slots] : [];
  let next = FIRST_SLOT + slots.length * SLOT_SIZE;
  let outlineAt = members.reduce((size, instance) => size + 1 + 2 * (instance?.trail?.count ?? 0), next);
  const block = new Float64Array(
    slots.reduce((size, instance) => size + 1 + (instance?.state.piece?.outline.length ?? -1), outlineAt),
  );
  writeLook(original, context, block, 0);
  block[SLOT_COUNT] = slots.length;
  slots.forEach((instance, slot) => {
    const at = FIRST_SLOT + slot * SLOT_SIZE;
    if (!instance) return;
    context.engine.bodies.write(instance.index, block, at, BODY_BLOCK);
    // A new copy in an old slot must not be drawn on its way from where the last one was.
    block[at + BODY_BLOCK.jumps] += instance.state.serial * 0x10000;
    writeLook(instance, context, block, at);
    const outline = instance.state.piece?.outline;
    if (!outline) return;
    block[at + LOOK.outline] = outlineAt;
    block[outlineAt] = outline.length;
    block.set(outline, outlineAt + 1);
    outlineAt += 1 + outline.length;
  });
  for (const instance of members) next = instance?.trail?.write(block, next) ?? next + 1;
  return block.subarray(BODY_BLOCK.size);
}
