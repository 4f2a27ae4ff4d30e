import type { Scene } from '../../scene/scene';
import type { StepEvent } from '../../sim/events';
import type { Simulation } from '../../sim/simulation';
import type { StepListener } from '../../sim/timeline/experiment';
import type { Cue, Heard, Impact, Listening, Struck } from './cues';
import { loudnessOf, pitchOf, type SoundScale, soundScaleOf } from './scale';

/** Of the impacts of one picture, no more than the loudest few could be told apart. */
const MOST_IMPACTS = 16;
/** Nor need a picture that many steps go into bring more of the rules' sounds. */
const MOST_PLAYED = 32;
/**
 * What rolls or slides along a bend meets each of its facets at a slight angle. So a blow counts only by what its
 * closing speed has over this share of the speed along the surface, which is that of a 6° corner.
 */
const GLANCING = 0.1;
const LOUDNESS = { snap: 0.6, shatter: 0.9 };

const scales = new WeakMap<Scene, SoundScale>();

function scaleOf(scene: Scene): SoundScale {
  if (!scales.has(scene)) scales.set(scene, soundScaleOf(scene));
  return scales.get(scene)!;
}

function loudnessOfEvent({ assembly }: Simulation, event: StepEvent, scale: SoundScale): number {
  if (event.type === 'break') return LOUDNESS.snap;
  if (event.type === 'shatter') return LOUDNESS.shatter;
  if (!(event.impulse > 0 && event.speed > 0)) return 0;
  const { bodies } = assembly.engine;
  // A soft body that rolls, or spreads as it lands, puts down one node after another.
  if (event.type === 'impact' && (bodies.isNode(event.a) || bodies.isNode(event.b))) return 0;
  const along = (body: number): number => {
    const { vx, vy } = bodies.motionOf(body);
    return vx * event.normalY - vy * event.normalX;
  };
  const speed = event.speed - GLANCING * Math.abs(along(event.a) - along(event.b));
  return loudnessOf(speed, event.impulse / event.speed, scale);
}

function struck({ assembly }: Simulation, body: number, id: string, scale: SoundScale): Struck {
  const { bodies } = assembly.engine;
  const { size, swing } = bodies.bulkOf(body);
  const across = bodies.isNode(body) ? scale.size : Math.max(size, 2 * swing);
  return { id, pitch: pitchOf(across || Infinity, scale), isFixed: !bodies.isDynamic(body) };
}

/** Gathers what there is to hear from the steps that it is told of. It only reads the run. */
export class Ear implements StepListener {
  private readonly played: Cue[] = [];
  /** From the loudest. */
  private readonly impacts: Impact[] = [];

  /** Left out, each run's own scene says whether impacts are heard. A host's design may be newer than that. */
  constructor(private readonly listening?: Listening) {}

  beforeStep(run: Simulation): void {
    if (this.hearsImpacts(run)) run.events.listen();
  }

  afterStep(run: Simulation): void {
    for (const sound of run.jukebox.played)
      if (this.played.length < MOST_PLAYED) this.played.push({ ...sound, time: run.time });
    if (!this.hearsImpacts(run)) return;
    for (let index = 0; index < run.events.count; index++) this.hear(run, run.events.at(index));
  }

  /** What it has gathered since this was last asked. `run` is the one that goes on. */
  take(run: Simulation): Heard {
    return { cues: [...this.impacts.splice(0), ...this.played.splice(0)], music: run.jukebox.music };
  }

  private hearsImpacts({ scene }: Simulation): boolean {
    return this.listening?.impacts ?? scene.world.impactSounds !== undefined;
  }

  private hear(run: Simulation, event: StepEvent): void {
    const { impacts } = this;
    const scale = scaleOf(run.scene);
    const loudness = loudnessOfEvent(run, event, scale);
    if (!(loudness > (impacts[MOST_IMPACTS - 1]?.loudness ?? 0))) return;
    const { time, x, y } = event;
    const type = event.type === 'break' ? 'snap' : event.type === 'shatter' ? 'shatter' : 'blow';
    const bodies = type === 'snap' ? [] : [struck(run, event.a, event.idA, scale)];
    if (type === 'blow') bodies.push(struck(run, event.b, event.idB, scale));
    impacts.push({ type, time, x, y, loudness, bodies });
    impacts.sort((a, b) => b.loudness - a.loudness).splice(MOST_IMPACTS);
  }
}
