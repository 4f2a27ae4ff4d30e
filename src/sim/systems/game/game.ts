import { exp } from '../../../math/portable';
import { originX, originY } from '../../kinds/body';
import { OUTCOME, STAGE_BLOCK } from '../blocks';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../context';

// In seconds as the player sees them, whatever the scene's playback speed.
const FLASH_SECONDS = 0.35;
const LETTERS_PER_SECOND = 30;

const NEW_GAME = {
  outcome: OUTCOME.playing as number,
  closingWords: '',
  endedAt: 0,
  message: '',
  messageFrom: 0,
  messageSeconds: 0,
  typed: false,
  flashColor: 0,
  flashAt: -1,
  cameraX: 0,
  cameraY: 0,
  cameraJumps: 0,
};

export type StageState = typeof NEW_GAME;

/** What the player is shown of the game as a whole: its message, its end, and where the camera looks. */
export class Stage {
  state: StageState = { ...NEW_GAME };

  constructor(
    private readonly context: Context,
    private readonly registry: InstanceRegistry,
  ) {}

  get hasEnded(): boolean {
    return this.state.outcome !== OUTCOME.playing;
  }

  show(message: string, messageSeconds: number, typed: boolean): void {
    Object.assign(this.state, { message, messageSeconds, typed, messageFrom: this.context.engine.time });
  }

  flash(color: string): void {
    Object.assign(this.state, { flashColor: parseInt(color.slice(1, 7), 16), flashAt: this.context.engine.time });
  }

  /** The first ending stands. */
  end(outcome: number, closingWords: string): void {
    if (this.hasEnded) return;
    Object.assign(this.state, { outcome, closingWords, endedAt: this.context.clock });
  }

  /** Closes 1 − 1/e of the gap to its body in each smoothing time. With `snap`, all of it. */
  moveCamera(snap = false): void {
    const { scene, engine } = this.context;
    const { camera } = scene.world;
    if (!camera) return;
    const prototype = this.registry.prototypeCalled(camera.follow);
    const { bodies } = engine;
    const index = bodies.present[prototype.model] || snap ? prototype.model : this.registry.membersOf(prototype).at(-1);
    if (index === undefined) return;
    const { state } = this;
    const remaining = snap || camera.smoothing === 0 ? 0 : exp(-engine.settings.timeStep / camera.smoothing);
    state.cameraX = originX(engine, index) + remaining * (state.cameraX - originX(engine, index));
    state.cameraY = originY(engine, index) + remaining * (state.cameraY - originY(engine, index));
    if (remaining === 0) state.cameraJumps = bodies.jumps[index];
  }

  block(): Float64Array {
    const { state } = this;
    const { engine, scene } = this.context;
    const since = (time: number): number => (engine.time - time) / scene.world.playbackSpeed;
    const letters = Array.from(state.message).length;
    const typing = state.typed ? letters / LETTERS_PER_SECOND : 0;
    const message = since(state.messageFrom) < typing + state.messageSeconds ? state.message : '';
    const text = message + state.closingWords;
    const head: Omit<Record<keyof typeof STAGE_BLOCK, number>, 'size'> = {
      clock: this.hasEnded ? state.endedAt : this.context.clock,
      outcome: state.outcome,
      flash: state.flashAt < 0 ? 0 : Math.max(0, 1 - since(state.flashAt) / FLASH_SECONDS),
      flashColor: state.flashColor,
      cameraX: state.cameraX,
      cameraY: state.cameraY,
      cameraJumps: state.cameraJumps,
      messageShown: state.typed
        ? Math.min(letters, Math.floor(since(state.messageFrom) * LETTERS_PER_SECOND))
        : letters,
      messageLength: message.length,
    };
    const block = new Float64Array(STAGE_BLOCK.size + text.length);
    for (const [key, value] of Object.entries(head)) block[STAGE_BLOCK[key as keyof typeof head]] = value;
    for (let place = 0; place < text.length; place++) block[STAGE_BLOCK.size + place] = text.charCodeAt(place);
    return block;
  }
}
