import { Flag, RotateCcw, StepBack, StepForward } from 'lucide-react';
import { speedChoices } from '../../src/playback/speeds';
import type { Message } from '../../src/scene/message';
import { replacedFormulas, startFromMoment } from '../kinds/start-from';
import type { Command } from '../commands/command';
import { currentScene, edit, showLevel } from '../editor/document';
import { reset, setSpeed, stepBy, togglePlay } from '../playback/controls';
import { currentFrame, usePlayback } from '../playback/store';
import { translateMessage } from '../ui/i18n';
import { toast } from '../ui/toast';
import { levelOf } from '../../src/scene/levels';

const START_HERE = { label: 'Use this moment as the start' };

const hasRun = (): boolean => usePlayback.getState().status !== 'design';

function nextSpeed(direction: 1 | -1): number | undefined {
  const { speed } = usePlayback.getState();
  const choices = speedChoices(currentScene().world.playbackSpeed);
  return direction > 0 ? choices.find((choice) => choice > speed) : choices.findLast((choice) => choice < speed);
}

function changeSpeed(direction: 1 | -1): Pick<Command, 'menu' | 'group' | 'enabled' | 'run'> {
  return {
    menu: 'run',
    group: 'speed',
    enabled: () => nextSpeed(direction) !== undefined,
    run: () => setSpeed(nextSpeed(direction) as number),
  };
}

function startHere(): void {
  const frame = currentFrame();
  if (!frame) return;
  const before = currentScene();
  const caveats: Message[] = [];
  reset();
  showLevel(levelOf(before));
  edit(START_HERE.label, (draft) => void caveats.push(...startFromMoment(draft, frame)));
  caveats.unshift(...replacedFormulas(before, currentScene()));
  if (caveats.length > 0) toast(caveats.map((caveat) => translateMessage(caveat)).join(' '), { lasting: true });
}

const transport = { menu: 'run', group: 'transport' } as const;

export const playbackCommands: Command[] = [
  { id: 'playback.toggle', title: 'Play or pause', keys: ['Space'], ...transport, run: togglePlay },
  {
    id: 'playback.reset',
    title: 'Reset',
    icon: RotateCcw,
    keys: ['Shift+Space'],
    ...transport,
    enabled: hasRun,
    run: reset,
  },
  {
    id: 'playback.step',
    title: 'Step forward',
    icon: StepForward,
    keys: ['.'],
    repeats: true,
    ...transport,
    run: () => stepBy(1),
  },
  {
    id: 'playback.stepBack',
    title: 'Step back',
    icon: StepBack,
    keys: [','],
    repeats: true,
    ...transport,
    enabled: hasRun,
    run: () => stepBy(-1),
  },
  { id: 'playback.faster', title: 'Faster', keys: ['Shift+.'], ...changeSpeed(1) },
  { id: 'playback.slower', title: 'Slower', keys: ['Shift+,'], ...changeSpeed(-1) },
  {
    id: 'playback.startHere',
    editingOnly: true,
    title: START_HERE.label,
    icon: Flag,
    menu: 'run',
    group: 'keep',
    context: 'canvas',
    enabled: hasRun,
    run: startHere,
  },
];
