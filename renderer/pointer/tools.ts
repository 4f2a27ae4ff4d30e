import { allEditorKinds } from '../kinds';
import { type Tool, TOOL_GROUPS } from '../tools/tool';
import { scissorsTool } from './grab';
import { panTool } from './pan';
import { selectTool } from './select';

const place = ({ group }: Tool): number => TOOL_GROUPS.indexOf(group);

/** In the toolbar's order: by group, and within one as the table of kinds has them. */
export const tools: readonly Tool[] = [
  selectTool,
  panTool,
  scissorsTool,
  ...allEditorKinds.flatMap((kind) => kind.tools),
].sort((a, b) => place(a) - place(b));
