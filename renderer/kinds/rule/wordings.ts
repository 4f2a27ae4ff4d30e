// A rule reads as a sentence. Each {{slot}} is a field, or else one of the `BODY_SLOTS`, which choose bodies.
import type { Action } from '../../../src/scene/kinds/rule/actions';
import type { Trigger } from '../../../src/scene/kinds/rule/triggers';

export interface Wording {
  /** In the menu that offers it. */
  label: string;
  /** The sentence. */
  title: string;
}

export const TRIGGER_WORDS: Record<Trigger['type'], Wording> = {
  start: { label: 'The scene starts', title: 'the scene starts' },
  timer: { label: 'A timer runs out', title: '{{seconds}} have passed, {{repeat}}' },
  key: { label: 'A key is used', title: '{{key}} is {{on}}' },
  typing: { label: 'A text is typed', title: 'the next letter of {{text}} is typed' },
  click: { label: 'There is a click or a drag', title: 'the player {{phase}} {{who}}' },
  contact: { label: 'Two bodies touch', title: '{{who}} touches {{whom}}' },
  impact: { label: 'There is an impact', title: '{{who}} hits {{whom}} faster than {{speed}} m/s' },
  break: { label: 'A connector breaks', title: '{{connector}} breaks or is cut' },
  shatter: { label: 'A body shatters', title: '{{who}} shatters' },
  enter: { label: 'A region is entered', title: '{{who}} enters {{whom}}' },
  leave: { label: 'A region is left', title: '{{who}} leaves {{whom}}' },
  edge: { label: 'An edge is reached', title: '{{who}} reaches {{side}}' },
  formula: { label: 'A formula becomes true', title: '{{formula}} becomes true' },
  'body-formula': { label: 'A formula becomes true of a body', title: '{{formula}} becomes true of {{who}}' },
};

export const ACTION_WORDS: Record<Action['type'], Wording> = {
  add: { label: 'Add to a variable', title: 'add {{value}} to {{variable}}' },
  set: { label: 'Set a variable', title: 'set {{variable}} to {{value}}' },
  'set-field': { label: 'Set a field', title: 'set {{field}} of {{object}} to {{value}}' },
  'add-field': { label: 'Add to a field', title: 'add {{value}} to {{field}} of {{object}}' },
  impulse: { label: 'Give an impulse', title: 'give {{target}} an impulse of {{x}}, {{y}} N·s' },
  velocity: { label: 'Set a velocity', title: 'set the velocity of {{target}} to {{x}}, {{y}} m/s' },
  launch: { label: 'Launch at an angle', title: 'launch {{target}} at {{speed}} m/s, toward {{degrees}} degrees' },
  teleport: { label: 'Teleport', title: 'teleport {{target}} to {{x}}, {{y}}, {{stop}}' },
  attach: { label: 'Attach to a body', title: 'attach {{target}} to {{holder}}' },
  'attach-point': { label: 'Attach to a point', title: 'attach {{target}} to the point {{x}}, {{y}}' },
  'attach-pointer': { label: 'Attach to the pointer', title: 'attach {{target}} to the pointer, within {{reach}} m' },
  release: { label: 'Release a body', title: 'release {{target}}' },
  cut: { label: 'Cut a connector', title: 'cut {{connector}}' },
  spawn: { label: 'Spawn a copy', title: 'spawn a copy of {{target}} at {{x}}, {{y}}' },
  'spawn-part': {
    label: 'Spawn a whole part',
    title: 'spawn {{part}} at {{x}}, {{y}}, at {{speed}} m/s toward {{degrees}} degrees',
  },
  remove: { label: 'Remove a body', title: 'remove {{target}}' },
  shatter: {
    label: 'Shatter a body',
    title: 'shatter {{target}} into {{pieces}} pieces, flying apart at {{speed}} m/s',
  },
  respawn: { label: 'Respawn a body', title: 'respawn {{target}}' },
  burst: { label: 'Emit a burst', title: 'emit {{count}} from {{emitter}} at {{at}}' },
  glide: { label: 'Glide to a point', title: 'glide {{target}} to {{x}}, {{y}} at {{speed}} m/s' },
  progress: { label: 'Glide along a path', title: 'glide {{target}} along its path to {{value}}' },
  message: { label: 'Show a message', title: 'show {{text}} {{typed}} for {{seconds}}' },
  flash: { label: 'Flash the screen', title: 'flash the screen {{color}}' },
  tone: { label: 'Play a tone', title: 'play {{pitch}} as {{waveform}} for {{seconds}} s, at volume {{volume}}' },
  sound: { label: 'Play a sound', title: 'play {{sound}} {{loop}} at volume {{volume}}' },
  'stop-music': { label: 'Stop the music', title: 'stop the music' },
  win: { label: 'Win', title: 'win, saying {{text}}' },
  lose: { label: 'Lose', title: 'lose, saying {{text}}' },
  restart: { label: 'Restart', title: 'restart the scene' },
  level: { label: 'Go to another level', title: 'go to {{level}} after {{seconds}}' },
  finish: { label: 'Finish the race', title: 'rank {{target}} as finished' },
};

export const CHOICE_WORDS: Record<string, { value: string | boolean; label: string }[] | undefined> = {
  repeat: [
    { value: true, label: 'again and again' },
    { value: false, label: 'just once' },
  ],
  on: [
    { value: 'press', label: 'pressed' },
    { value: 'release', label: 'released' },
    { value: 'hold', label: 'held down' },
  ],
  phase: [
    { value: 'press', label: 'clicks' },
    { value: 'drag', label: 'drags' },
    { value: 'release', label: 'lets go of' },
  ],
  stop: [
    { value: false, label: 'keeping its velocity' },
    { value: true, label: 'at rest' },
  ],
  side: [
    { value: 'any', label: 'any edge' },
    { value: 'left', label: 'the left edge' },
    { value: 'right', label: 'the right edge' },
    { value: 'bottom', label: 'the bottom edge' },
    { value: 'top', label: 'the top edge' },
  ],
  waveform: [
    { value: 'sine', label: 'a sine wave' },
    { value: 'triangle', label: 'a triangle wave' },
    { value: 'square', label: 'a square wave' },
    { value: 'sawtooth', label: 'a sawtooth wave' },
    { value: 'noise', label: 'noise' },
  ],
  loop: [
    { value: false, label: 'once' },
    { value: true, label: 'over and over, as music' },
  ],
  typed: [
    { value: false, label: 'at once' },
    { value: true, label: 'letter by letter' },
  ],
};
