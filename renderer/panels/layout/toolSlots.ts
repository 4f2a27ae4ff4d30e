import { type Tool, TOOL_GROUPS } from '../../tools/tool';

export const SLOT_HEIGHT = 30;
export const GROUP_GAP = 9;

/** How the buttons of a short strip are shared out: a newcomer's first tools keep theirs the longest. */
const SHARES: Record<Tool['group'], number> = {
  pick: 2,
  bodies: 6,
  connectors: 4,
  joints: 2,
  soft: 2,
  effects: 1.6,
  measure: 1.5,
};

/** The tools that share one button. */
export type ToolSlot = Tool[];

function declaredSlots(tools: readonly Tool[]): ToolSlot[] {
  const slots = new Map<string, ToolSlot>();
  for (const tool of tools) slots.set(tool.slot ?? tool.id, [...(slots.get(tool.slot ?? tool.id) ?? []), tool]);
  return [...slots.values()];
}

/**
 * The strip's buttons, by group. Where the strip is too short for them all, the last two of the group furthest over its share share
 * one, until they fit.
 */
export function arrangeTools(tools: readonly Tool[], height: number): ToolSlot[][] {
  const groups = TOOL_GROUPS.map((group) => declaredSlots(tools.filter((tool) => tool.group === group))).filter(
    (slots) => slots.length > 0,
  );
  const room = Math.max(groups.length, Math.floor((height - GROUP_GAP * (groups.length - 1)) / SLOT_HEIGHT));
  const excess = (slots: ToolSlot[]): number => (slots.length > 1 ? slots.length / SHARES[slots[0][0].group] : 0);
  while (groups.flat().length > room) {
    const fullest = groups.reduce((most, slots) => (excess(slots) >= excess(most) ? slots : most));
    fullest.push(fullest.splice(-2).flat());
  }
  return groups;
}
