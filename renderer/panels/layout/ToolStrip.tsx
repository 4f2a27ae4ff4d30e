import { ChevronsLeft, ChevronsRight } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { shortcutOf } from '../../commands/entries';
import { findCommand, runCommand } from '../../commands/registry';
import { setTool, viewStore } from '../../editor/view';
import { tools } from '../../pointer/tools';
import type { Tool } from '../../tools/tool';
import { t } from '../../ui/i18n';
import { type MenuAction, openContextMenu } from '../../ui/Menu';
import { usePreferences } from '../../ui/preferences';
import { Tooltip } from '../../ui/Tooltip';
import { arrangeTools, type ToolSlot } from './toolSlots';

function describeTool(tool: Tool): MenuAction {
  const command = findCommand(`tool.${tool.id}`);
  return { label: t(tool.title), icon: command?.icon, shortcut: shortcutOf(command), run: () => setTool(tool.id) };
}

/** Shows the tool of its slot that was used last. The arrow beside it, or a right click, lists the others. */
function SlotButton({ slot, activeId }: { slot: ToolSlot; activeId: string }): ReactNode {
  const named = usePreferences((state) => state.toolNames);
  const [lastUsed, setLastUsed] = useState(slot[0]);
  const active = slot.find((tool) => tool.id === activeId);
  if (active && active !== lastUsed) setLastUsed(active);
  const tool = slot.includes(lastUsed) ? lastUsed : slot[0];
  const { label, icon: Icon, shortcut, run } = describeTool(tool);
  const others = slot.filter((other) => other !== tool).map((other) => t(other.title));

  const openFlyout = (event: { currentTarget: Element; preventDefault(): void }): void => {
    event.preventDefault();
    const { right, top } = event.currentTarget.closest('.tool-slot')!.getBoundingClientRect();
    openContextMenu({ clientX: right + 2, clientY: top - 2 }, slot.map(describeTool));
  };
  return (
    <div className="tool-slot" onContextMenu={others.length > 0 ? openFlyout : undefined}>
      <Tooltip text={label} shortcut={shortcut} detail={t(tool.hint)} side="right">
        <Toolbar.Button className="tool" aria-label={label} aria-pressed={tool === active} onClick={run}>
          {Icon && <Icon size={18} />}
          {named && label}
        </Toolbar.Button>
      </Tooltip>
      {others.length > 0 && (
        <Tooltip text={t('More tools')} detail={others.join(' · ')} side="right">
          <Toolbar.Button
            className="tool-more"
            aria-label={t('More tools: {{names}}', { names: others.join(', ') })}
            aria-haspopup="menu"
            onClick={openFlyout}
          >
            <svg width="4" height="8" aria-hidden>
              <path d="M0.5 1 3.5 4 0.5 7" />
            </svg>
          </Toolbar.Button>
        </Tooltip>
      )}
    </div>
  );
}

function NamesButton({ named }: { named: boolean }): ReactNode {
  const label = t('Tool names');
  const Icon = named ? ChevronsLeft : ChevronsRight;
  return (
    <Tooltip text={label} side="right" quiet={named}>
      <Toolbar.Button
        className="tool-names"
        aria-label={label}
        aria-pressed={named}
        onClick={() => runCommand('view.toolNames')}
      >
        <Icon size={14} />
        {named && label}
      </Toolbar.Button>
    </Tooltip>
  );
}

export function ToolStrip(): ReactNode {
  const activeId = useStore(viewStore, (state) => state.tool);
  const named = usePreferences((state) => state.toolNames);
  const strip = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(innerHeight);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry.contentRect.height));
    observer.observe(strip.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <Toolbar.Root
      data-named={named || undefined}
      className="tool-strip"
      orientation="vertical"
      aria-label={t('Tools')}
      data-region
    >
      <div ref={strip} className="tool-groups" data-names={tools.map(({ title }) => t(title)).join('\n')}>
        {arrangeTools(tools, height).map((slots) => (
          <div key={slots[0][0].id} className="tool-group">
            {slots.map((slot) => (
              <SlotButton key={slot[0].id} slot={slot} activeId={activeId} />
            ))}
          </div>
        ))}
      </div>
      <NamesButton named={named} />
    </Toolbar.Root>
  );
}
