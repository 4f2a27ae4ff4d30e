import type { Player } from '../../src/playback/player';
import { asksForSound } from '../../src/playback/sound/cues';
import { clockUnit, SPEEDS, speedText } from '../../src/playback/speeds';
import { offersFrames } from '../../src/scene/reference-frame';
import { readAnswer } from '../../src/sim/measure/answers';
import { element } from '../dom/element';
import { TimelineTrack } from '../dom/timeline';
import type { SceneCanvas } from './canvas';
import type { FrameLoop } from './frame-loop';
import { framePicker } from './frame-picker';
import { allows, contents, setText, t } from './page';
import { PageSound } from './sound';

const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  reset: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5',
  back: 'M18 5l-9 7 9 7zM5 5v14',
  step: 'M6 5l9 7-9 7zM19 5v14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8.5 8.5 0 0 1 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
};

function setFace(button: HTMLElement, icon: keyof typeof ICONS, label: string): void {
  if (button.title === label) return;
  button.title = label;
  button.setAttribute('aria-label', label);
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
}

function iconButton(icon: keyof typeof ICONS, label: string, act: () => void): HTMLElement {
  const button = element('button', { type: 'button', class: icon });
  setFace(button, icon, label);
  button.addEventListener('click', act);
  return button;
}

function muteButton(loop: FrameLoop, view: SceneCanvas): HTMLElement {
  const sound = new PageSound(loop, () => view.shown);
  const button = iconButton('sound', t('Mute'), () => sound.toggleMute());
  loop.onFrame(() => {
    if (sound.isMuted) setFace(button, 'muted', t('Unmute'));
    else setFace(button, 'sound', t('Mute'));
  });
  return button;
}

function timeline(loop: FrameLoop): HTMLElement {
  const { player } = loop;
  const box = element('div', { class: 'timeline-track' });
  const track = new TimelineTrack(box, {
    t,
    goToTime: (time) => player.run.goToTime(time),
    stepBy: (count) => player.run.stepBy(count),
  });
  loop.onFrame(({ frame }) => {
    const { seeking, latest } = player.run;
    const { endTime = 0, marks = [] } = latest ?? {};
    track.show({ time: seeking ?? frame?.time ?? 0, endTime, marks, disabled: false });
  });
  return box;
}

/** The clock. Where the run may be rewound, a time that is typed into it is run to exactly. */
function clock(loop: FrameLoop): HTMLElement {
  const unit = clockUnit(contents.scene.world);
  const field = element('input', { 'aria-label': t('Time'), inputmode: 'decimal', autocomplete: 'off' });
  const slowed = element('span');
  let isTyping = false;
  field.readOnly = !allows('timeline');
  field.addEventListener('focus', () => {
    isTyping = !field.readOnly;
    field.select();
  });
  field.addEventListener('blur', () => {
    isTyping = false;
    field.setCustomValidity('');
    loop.wake();
  });
  field.addEventListener('input', () => field.setCustomValidity(''));
  field.addEventListener('keydown', ({ key }) => key === 'Escape' && field.blur());
  loop.onFrame(({ frame }) => {
    const { playing, pacer } = loop.player.run;
    if (!isTyping) field.value = ((frame?.time ?? 0) / unit.seconds).toFixed(playing ? 2 : 3);
    setText(slowed, pacer.lagging ? t('Slowed') : '');
  });
  const form = element('form', { class: 'clock' }, element('label', {}, 't =', field, t(unit.label)), slowed);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const time = readAnswer(field.value, unit.label) * unit.seconds;
    if (!isTyping) return;
    if (time >= 0) {
      loop.player.run.goToTime(time);
      return field.blur();
    }
    field.setCustomValidity(time < 0 ? t('Must be at least {{limit}}.', { limit: 0 }) : t('Enter a number.'));
    field.reportValidity();
  });
  return form;
}

function speedPicker(player: Player): HTMLElement {
  const { playbackSpeed } = contents.scene.world;
  const picker = element('select', { 'aria-label': t('Playback speed') });
  for (const factor of SPEEDS)
    picker.append(new Option(speedText(factor * playbackSpeed, t), String(factor), false, factor === 1));
  picker.addEventListener('change', () => (player.speed = Number(picker.value)));
  return picker;
}

export function transport(loop: FrameLoop, view: SceneCanvas): HTMLElement {
  const { player } = loop;
  const play = iconButton('play', t('Play'), () => {
    player.run.togglePlay();
    view.canvas.focus({ preventScroll: true });
  });
  loop.onFrame(() => {
    if (player.run.playing || player.run.seeking !== null) setFace(play, 'pause', t('Pause'));
    else setFace(play, 'play', t('Play'));
  });
  const rewinds = allows('timeline');
  const buttons = element(
    'div',
    { class: 'buttons', role: 'group', 'aria-label': t('Playback') },
    iconButton('reset', t('Reset'), () => player.reset()),
    rewinds ? iconButton('back', t('Step back'), () => player.run.stepBy(-1)) : '',
    play,
    iconButton('step', t('Step'), () => player.run.stepBy(1)),
    speedPicker(player),
    asksForSound(contents.scene) ? muteButton(loop, view) : '',
    allows('pan') ? iconButton('fit', t('Zoom to fit'), () => view.fit()) : '',
  );
  const time = element('div', { class: 'time' }, rewinds ? timeline(loop) : '', clock(loop));
  const frames = offersFrames(contents.scene) ? framePicker(player, () => view.fit()) : '';
  return element('footer', {}, buttons, time, frames);
}
