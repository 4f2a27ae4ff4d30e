import { afterEach, describe, expect, it, vi } from 'vitest';
import { keyPressOf, listenForReleases } from '../../renderer/dom/game-keys';
import { InputDecoder } from '../../src/cli/terminal/input';
import { Run } from '../../src/playback/run';
import { createScene } from '../../src/scene/scene';

const onKey = (key) => ({ id: `on${key}`, kind: 'rule', when: { type: 'key', key } });
const TYPING = { id: 'race', kind: 'rule', when: { type: 'typing', text: 'go' } };
const CLICKING = { id: 'shoot', kind: 'rule', when: { type: 'click' } };
const FOLLOWING = { id: 'cat', kind: 'body', shapes: [{ type: 'circle', radius: 1 }], control: { type: 'pointer' } };

/** `sent` gives what the session would hear since it was last called. */
function playing(...objects) {
  const run = new Run({ design: createScene(objects), events: [] }, () => {});
  run.play();
  return { run, input: run.input, sent: () => run.nextRequest().events };
}

const down = (code, text?) => ({ type: 'key', code, down: true, text });
const up = (code) => ({ type: 'key', code, down: false });
const RELEASE_ALL = { type: 'release-keys' };

const inBrowser = (code, key, ...held) =>
  keyPressOf({ code, key, repeat: false, getModifierState: (name) => held.includes(name) });

/** As a terminal with the kitty protocol, or without it, reports a key. */
const inTerminal = (bytes) => new InputDecoder().decode(bytes)[0];

afterEach(() => vi.unstubAllGlobals());

describe.each([
  {
    host: 'a browser',
    control: inBrowser('ControlLeft', 'Control', 'Control'),
    controlS: inBrowser('KeyS', 's', 'Control'),
    controlLeft: inBrowser('ArrowLeft', 'ArrowLeft', 'Control'),
    metaS: inBrowser('KeyS', 's', 'Meta'),
    tab: inBrowser('Tab', 'Tab'),
    escape: inBrowser('Escape', 'Escape'),
  },
  {
    host: 'a terminal',
    control: inTerminal('\x1b[57442;5u'),
    controlS: inTerminal('\x13'),
    controlLeft: inTerminal('\x1b[1;5D'),
    metaS: inTerminal('\x1b[115;9u'),
    tab: inTerminal('\t'),
    escape: inTerminal('\x1b[27u'),
  },
])('in $host', ({ control, controlS, controlLeft, metaS, tab, escape }) => {
  it('Ctrl can be a game key, and the others work while it is down', () => {
    const { input, sent } = playing(onKey('ControlLeft'), onKey('ArrowLeft'), onKey('KeyS'));
    for (const press of [control, controlLeft, controlS]) input.keyDown(press);
    expect(sent()).toEqual([down('ControlLeft'), down('ArrowLeft'), down('KeyS')]);
    expect(input.keyDown(metaS)).toBe(false);
  });

  it.each([onKey('KeyS'), onKey('any'), TYPING])('a shortcut is not for the rule $id', (rule) => {
    const { input, sent } = playing(rule);
    expect([input.keyDown(controlS), input.keyDown(metaS), sent()]).toEqual([false, false, []]);
  });

  it('Tab goes only to a scene that names it, and Escape to none', () => {
    expect(playing(onKey('any')).input.keyDown(tab)).toBe(false);
    expect(playing(onKey('Tab')).input.keyDown(tab)).toBe(true);
    expect(playing(onKey('any'), onKey('Escape')).input.keyDown(escape)).toBe(false);
  });
});

describe('keys', () => {
  it('type the characters of AltGr', () => {
    const { input, sent } = playing(TYPING);
    input.keyDown(inBrowser('KeyQ', '@', 'Control', 'Alt', 'AltGraph'));
    expect(sent()).toEqual([down('KeyQ', '@')]);
  });

  it('are released only if they were pressed', () => {
    const { input, sent } = playing(onKey('KeyA'));
    input.keyUp('KeyA');
    input.releaseAll();
    expect(sent()).toEqual([]);
  });

  it('keep their repeats from the host, and from the scene', () => {
    const { input, sent } = playing(TYPING);
    const taken = [false, true].map((repeat) => input.keyDown({ code: 'KeyG', text: 'g', repeat }));
    expect([taken, sent()]).toEqual([[true, true], [down('KeyG', 'g')]]);
  });

  it('are released by a pause, ignored in it, and take hold again if they stayed down', () => {
    const { run, input, sent } = playing(TYPING);
    input.keyDown({ code: 'KeyG', text: 'g' });
    run.pause();
    expect(input.keyDown({ code: 'KeyO', text: 'o' })).toBe(false);
    run.play();
    input.keyDown({ code: 'KeyG', text: 'g', repeat: true });
    input.keyUp('KeyG');
    expect(sent()).toEqual([down('KeyG', 'g'), RELEASE_ALL, down('KeyG'), up('KeyG')]);
  });

  it('are released by the window, one by one or all with the focus', () => {
    const listeners = {};
    vi.stubGlobal('addEventListener', (type, listener) => (listeners[type] = listener));
    const { input, sent } = playing(onKey('any'));
    listenForReleases(() => input);
    for (const code of ['KeyA', 'KeyB']) input.keyDown({ code });
    listeners.keyup({ code: 'KeyA' });
    listeners.blur();
    listeners.keyup({ code: 'KeyB' });
    expect(sent().slice(2)).toEqual([up('KeyA'), RELEASE_ALL]);
  });

  it('of the record give way to the first press after a seek', () => {
    const { input, sent } = playing(onKey('any'));
    input.noteSeek();
    for (const code of ['KeyA', 'KeyB']) input.keyDown({ code });
    expect(sent()).toEqual([RELEASE_ALL, down('KeyA'), down('KeyB')]);
  });
});

describe('the pointer', () => {
  it('is sent when it has moved, to a scene that follows it', () => {
    const [follows, shoots] = [playing(FOLLOWING), playing(CLICKING)];
    for (const { input } of [follows, shoots]) input.movePointer([1, 2]);
    expect([follows.sent(), shoots.sent()]).toEqual([[{ type: 'pointer', point: [1, 2] }], []]);
    follows.input.movePointer([1, 2]);
    expect(follows.sent()).toEqual([]);
  });

  it.each([FOLLOWING, CLICKING])('clicks in the game of $id, but not in a pause', (object) => {
    const { run, input, sent } = playing(object);
    expect(input.click([1, 2])).toBe(true);
    run.pause();
    input.movePointer([3, 4]);
    expect([input.click([3, 4]), sent()]).toEqual([false, [{ type: 'click', point: [1, 2] }, { type: 'lift' }]]);
  });

  it('is left to the host by any other scene', () => {
    expect(playing(onKey('KeyA')).input.click([0, 0])).toBe(false);
  });
});
