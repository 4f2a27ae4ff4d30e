// What a game tells its player, as plain data: the canvas and the terminal each show it in their own way.
import { type Message, message } from '../../scene/message';
import { objectsOfKind } from '../../scene/scene';
import type { FrameView } from '../../sim/frame';
import { EMITTER_BLOCK, OUTCOME, GAME_BLOCK, TYPING_BLOCK } from '../../sim/blocks';
import { formatValue } from '../../sim/kinds/rule/words';
import type { Moment } from '../kind';
import { variableValue } from '../scope';

type Translate = (sentence: Message) => string;

export interface Hud {
  scores: { label: string; value: string }[];
  /** `shown` is less than the whole while it is being typed out. */
  message?: { whole: string; shown: string };
  typing?: { done: string; rest: string; mistaken: boolean };
  ending?: { won: boolean; title: string; words: string; hint: string };
  flash?: { color: string; strength: number };
  notices: string[];
}

/** How long a wrong key shows. */
const MISTAKE_SECONDS = 0.25;

function textAt(frame: FrameView, start: number, end: number): string {
  return Array.from({ length: end - start }, (_, index) => String.fromCharCode(frame.latest(start + index))).join('');
}

function readStage(frame: FrameView, hud: Hud, say: Translate): void {
  const read = (key: keyof typeof GAME_BLOCK): number => frame.latest(GAME_BLOCK[key]);
  const messageEnd = GAME_BLOCK.size + read('messageLength');
  const whole = textAt(frame, GAME_BLOCK.size, messageEnd);
  if (whole) hud.message = { whole, shown: Array.from(whole).slice(0, read('messageShown')).join('') };
  if (read('flash') > 0) {
    hud.flash = { color: `#${read('flashColor').toString(16).padStart(6, '0')}`, strength: read('flash') };
  }
  if (read('outcome') === OUTCOME.playing) return;
  const won = read('outcome') === OUTCOME.won;
  hud.ending = {
    won,
    title: say(won ? message('You win!') : message('Game over')),
    words: textAt(frame, messageEnd, frame.size),
    hint: say(message('Press Enter to play again')),
  };
}

export function hasEnded({ frame }: Moment): boolean {
  return frame?.select('world') === true && frame.latest(GAME_BLOCK.outcome) !== OUTCOME.playing;
}

export function readHud(moment: Moment, say: Translate = ({ text }) => text): Hud {
  const { scene, frame } = moment;
  const hud: Hud = { scores: [], notices: [] };
  for (const object of objectsOfKind(scene, 'variable', 'emitter', 'rule')) {
    const label = object.name || object.id;
    if (object.kind === 'variable' && object.onScreen && !object.hidden) {
      const value = formatValue(variableValue(object, moment));
      hud.scores.push({
        label,
        value: object.unit && object.unit !== '°' ? `${value} ${object.unit}` : value + (object.unit ?? ''),
      });
    } else if (object.kind === 'emitter' && frame?.select(object.id) && frame.latest(EMITTER_BLOCK.dropped) > 0) {
      const values = { name: label, count: frame.latest(EMITTER_BLOCK.dropped) };
      hud.notices.push(say(message('{{name}} has reached its cap, and has dropped its oldest {{count}}.', values)));
    } else if (object.kind === 'rule' && object.when.type === 'typing' && object.enabled && !hud.typing) {
      const inRun = frame?.select(object.id) ? frame : undefined;
      const letters = Array.from(object.when.text);
      const typed = inRun?.latest(TYPING_BLOCK.typed) ?? 0;
      const mistaken = (inRun?.latest(TYPING_BLOCK.sinceMistake) ?? Infinity) < MISTAKE_SECONDS;
      const [done, rest] = [letters.slice(0, typed).join(''), letters.slice(typed).join('')];
      if (rest) hud.typing = { done, rest, mistaken };
    }
  }
  const stage = frame?.select('world') ? frame : undefined;
  if (scene.world.showTime) {
    hud.scores.push({ label: say(message('Time')), value: `${(stage?.latest(GAME_BLOCK.clock) ?? 0).toFixed(1)} s` });
  }
  if (stage) readStage(stage, hud, say);
  return hud;
}
