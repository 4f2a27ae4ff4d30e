// The gestures that make the examples with tracks or soft bodies, from an empty scene. No key is pressed.
import { edit, select } from '../../renderer/editor/document';
import { currentCamera, setCamera, setTool } from '../../renderer/editor/view';
import { allEditorKinds, editorKindOf } from '../../renderer/kinds';
import { click, doubleClick, drag, draw, start, state } from '../editor/driver';

const command = (id) =>
  allEditorKinds
    .flatMap(({ commands = [] }) => commands)
    .find((candidate) => candidate.id === id)
    .run();

/** Four numbers are a drag, and two a click. */
function filledTrack(...steps) {
  start();
  setTool('track');
  for (const step of steps.slice(0, -1)) {
    if (step.length === 4) drag([step.slice(0, 2), step.slice(2)]);
    else click(step);
  }
  doubleClick(steps.at(-1));
  command('shape.fillBelow');
}

// prettier-ignore
export const BY_POINTER = {
  loop() {
    filledTrack([-6.5, 4.7, -5.5, 3.7], [-3.8, 2], [-0.62, 0.68], [0.9, 0.68], [0.9, 3.1], [0.9, 0.68], [3, 0.68], [5.6, 2.2], [7, 4.6]);
    return state().scene;
  },
  'soft-tyres'() {
    filledTrack([-7.5, 0.5], [-3, 0.5], [-1.2, 1, -0.2, 1], [0.6, 0.5, 1.6, 0.5], [6.5, 0.5], [8.5, 2.8]);
    for (const x of [2, 2.9]) draw('box', [[x, 0.5], [x + 0.3, 0.7]]);
    draw('box', [[5.2, 0.5], [6.2, 1.9]]);
    command('shape.soften');
    setTool('polygon');
    for (const point of [[-7.1, 1], [-3.9, 1], [-3.9, 1.6], [-4.8, 1.8], [-5.2, 2.3], [-6.5, 2.3], [-7.1, 1.7], [-7.1, 1]]) click(point);
    for (const [x, soften] of [[-6.4, 'shape.soften'], [-4.6, 'shape.inflate']]) {
      draw('circle', [[x, 1.1], [x + 0.5, 1.1]]);
      command(soften);
      const axle = draw('wheel', [[x, 1.1]]);
      // What the inspector's Motor switch does.
      edit('Motor', (draft) => void (draft.objects[axle.id].motor = editorKindOf(axle).suited(axle, 'motor', state().scene)));
    }
    return state().scene;
  },
  'skate-park'() {
    filledTrack([-6.5, 4.1, -6, 3.23], [-5.75, 2.8], [-1.93, 0.6], [0.4, 1.1, 1.4, 1.1], [2.6, 0.6, 3.6, 0.6], [6.1, 2.6], [6.9, 4]);
    setCamera({ ...currentCamera(), center: [-5, 3.5], zoom: 240 });
    const board = draw('capsule', [[-6.1, 4.2], [-5.5, 3.15]]);
    for (const [x, y] of [[-6.1, 3.9], [-5.75, 3.3]]) {
      draw('circle', [[x, y], [x - 0.15, y]]);
      draw('wheel', [[x, y], [x + 0.43, y + 0.25]]);
    }
    select([board.id]);
    command('object.drop');
    return state().scene;
  },
};
