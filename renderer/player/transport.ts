import { sliderRange } from '../../src/draw/kinds/variable-slider';
import { findObject, objectsOfKind } from '../../src/scene/scene';
import { durationFor } from '../../src/playback/speeds';
import type { SceneCanvas } from './canvas';
import type { FrameLoop } from './frame-loop';
import { element, settings, t } from './page';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5];
const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  reset: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5',
  step: 'M6 5l9 7-9 7zM19 5v14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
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

/** The sliders are painted on the canvas. These inputs, seen only while focused, serve keyboards and screen readers. */
function sliderInputs(loop: FrameLoop): HTMLElement[] {
  const { player } = loop;
  return objectsOfKind(player.run.scene, 'variableSlider').flatMap((slider) => {
    const variable = findObject(player.run.scene, slider.variable, 'variable');
    if (!variable || slider.hidden) return [];
    const input = element('input', { type: 'range', 'aria-label': slider.name ?? variable.name ?? variable.id });
    Object.assign(input, sliderRange(variable));
    input.addEventListener('input', () => player.setVariable(variable.id, input.valueAsNumber));
    loop.onFrame(({ scene }) => (input.value = String(findObject(scene, variable.id, 'variable')?.value)));
    return [input];
  });
}

export function transport(loop: FrameLoop, view: SceneCanvas): HTMLElement {
  const { player } = loop;
  const play = iconButton('play', t('Play'), () => {
    player.run.togglePlay();
    view.canvas.focus({ preventScroll: true });
  });
  const speed = element('select', { 'aria-label': t('Playback speed') });
  speed.append(...SPEEDS.map((factor) => new Option(`${factor}×`, String(factor), false, factor === 1)));
  speed.addEventListener('change', () => (player.speed = Number(speed.value)));
  const clock = element('span', { role: 'timer' });
  loop.onFrame(({ scene, frame }) => {
    if (player.run.playing) setFace(play, 'pause', t('Pause'));
    else setFace(play, 'play', t('Play'));
    const seconds = frame?.time ?? 0;
    const unit = durationFor(Math.max(scene.world.playbackSpeed, 60 * scene.world.timeStep));
    const time = `${(seconds / unit.seconds).toFixed(2)} ${t(unit.label)}`;
    clock.textContent = `t = ${time}${player.run.pacer.lagging ? ` · ${t('Slowed')}` : ''}`;
  });
  return element(
    'footer',
    {},
    iconButton('reset', t('Reset'), () => player.reset()),
    play,
    iconButton('step', t('Step'), () => player.run.stepBy(1)),
    speed,
    clock,
    ...sliderInputs(loop),
    element('h1', {}, settings.title),
    iconButton('fit', t('Zoom to fit'), () => view.fit()),
  );
}
