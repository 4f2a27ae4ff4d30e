import { clamp } from '../../../math/portable';
import type { Random } from '../../../math/random';
import type { Evaluate } from '../../../scene/formula';
import { randomFor } from '../../../scene/formula/apply';
import type { ActionOf } from '../../../scene/kinds/rule/actions';
import { NOTES } from '../../../scene/notes';
import type { Compiler, Compiling } from './acting';

/** In Hz: a tone outside these is not played. The highest is a little over what anyone hears. */
const PITCHES = { least: 1, most: 22_000 };
const LONGEST_SECONDS = 10;

/** Its random numbers are not the rule's, or a sound would change what the rule's other actions draw. */
function soundFormula(key: string, { scoped, rule, run }: Compiling): Evaluate {
  const { scene, engine } = run.context;
  let chances: Random | undefined;
  const random = (): number =>
    (chances ??= randomFor(scene, `${rule.id} ${key} ${engine.steps} ${run.game.jukebox.played.length}`)).next();
  const evaluate = scoped(key, { random, constants: key === 'pitch' ? NOTES : undefined });
  return () => {
    chances = undefined;
    return evaluate();
  };
}

export const tone: Compiler<ActionOf<'tone'>> = ({ waveform }, compiling) => {
  const [pitch, length, loudness] = ['pitch', 'seconds', 'volume'].map((key) => soundFormula(key, compiling));
  return () => {
    const [frequency, seconds, volume] = [pitch(), Math.min(length(), LONGEST_SECONDS), Math.min(loudness(), 1)];
    if (frequency >= PITCHES.least && frequency <= PITCHES.most && seconds > 0 && volume > 0)
      compiling.run.game.jukebox.play({ type: 'tone', frequency, seconds, waveform, volume });
  };
};

export const playSound: Compiler<ActionOf<'sound'>> = ({ sound, loop }, compiling) => {
  const loudness = soundFormula('volume', compiling);
  const { jukebox } = compiling.run.game;
  return () => {
    if (sound === undefined) return;
    const volume = clamp(loudness(), 0, 1);
    if (loop) jukebox.loop(sound, volume);
    else jukebox.play({ type: 'sound', sound, volume });
  };
};

export const stopMusic: Compiler<ActionOf<'stop-music'>> =
  (_, { run }) =>
  () =>
    void (run.game.jukebox.music = undefined);
