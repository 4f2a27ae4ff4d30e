// Loaded ahead of the app. Presses Space once the scene is open, then prints a line of JSON every two seconds.
const { app } = require('electron');
const { setTimeout: sleep } = require('node:timers/promises');

const countFrames = `void (async () => {
  for (window.framesDrawn = 0; ; window.framesDrawn++) await new Promise(requestAnimationFrame);
})()`;
const countVoices = `{
  const { start } = AudioBufferSourceNode.prototype;
  window.voices = 0;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.voices++;
    start.apply(this, times);
  };
  undefined;
}`;
const readPage = `({
  simulated: Number(/t = (\\S+) s/.exec(document.querySelector('.status-bar').innerText)[1]),
  frames: window.framesDrawn,
  voices: window.voices,
  clock: performance.now() / 1000,
})`;

app.once('browser-window-created', async (_, window) => {
  const inPage = (code) => window.webContents.executeJavaScript(code);
  do await sleep(500);
  while (!window.getTitle().startsWith('scene'));
  await inPage(countFrames);
  await inPage(countVoices);
  window.webContents.sendInputEvent({ type: 'keyDown', keyCode: 'Space' });
  if (process.env.PROBE_SPEED === 'fastest') {
    // Through 2, 5 and 10 times.
    for (let press = 0; press < 4; press++) {
      window.webContents.sendInputEvent({ type: 'keyDown', keyCode: '.', modifiers: ['shift'] });
    }
  }
  for (;;) {
    await sleep(2000);
    console.log(JSON.stringify({ ...(await inPage(readPage)), metrics: app.getAppMetrics() }));
  }
});
