import { LESSONS } from './lessons';
import type { Listing, Topic } from './lessons/lesson';

export const SHELVES = {
  lessons: { title: 'Lessons' },
  basics: { title: 'First steps' },
  machines: { title: 'Joints and machines' },
  motion: { title: 'Motion and space' },
  games: { title: 'Games' },
};

export interface Example extends Listing {
  shelf: keyof typeof SHELVES;
  topic?: Topic;
}

// prettier-ignore
export const EXAMPLES: readonly Example[] = [
  ...LESSONS.map((lesson): Example => ({ ...lesson, shelf: 'lessons' })),
  { file: 'bodies', shelf: 'basics', title: 'Bodies', hint: 'Press Play, then grab a crate and throw it.' },
  { file: 'springs', shelf: 'basics', title: 'Springs', hint: 'Four times the mass takes twice as long to bounce. Squash the jelly.' },
  { file: 'ropes', shelf: 'basics', title: 'Ropes', hint: 'Swing the wrecking ball, and tug at the lanterns.' },
  { file: 'cloth', shelf: 'basics', title: 'Cloth', hint: 'Draw the curtain aside, and bounce the balls in the hammock.' },
  { file: 'paths', shelf: 'basics', title: 'Paths', hint: 'Select a path and drag its points. Can the bead still loop the loop?' },
  { file: 'newtons-cradle', shelf: 'machines', title: 'Newton’s cradle', hint: 'One in, one out. Pull two aside and let go.' },
  { file: 'double-pendulum', shelf: 'machines', title: 'Double pendulum', hint: 'Two start a millimetre apart. How long do they stay together?', previewSteps: 330 },
  { file: 'car-on-a-rope-bridge', shelf: 'machines', title: 'Car on a rope bridge', hint: 'Make the car heavier, or give the cable a breaking force.' },
  { file: 'soft-tyres', shelf: 'machines', title: 'Car on soft tyres', hint: 'One tyre is solid and one holds gas. Show their stress, or let some air out.' },
  { file: 'skate-park', shelf: 'machines', title: 'Skate park', hint: 'Select the park and raise its hump, or give a ramp another radius.' },
  { file: 'geared-machine', shelf: 'machines', title: 'Geared machine', hint: 'Change the speed of the red gear’s motor until the weight resonates.' },
  { file: 'block-and-tackle', shelf: 'machines', title: 'Block and tackle', hint: 'A small weight lifts a heavy crate. Make the sheaves heavier.', previewSteps: 120 },
  { file: 'yo-yo', shelf: 'machines', title: 'Yo-yo', hint: 'Select a string, and drag its winding to a thinner axle.', previewSteps: 70 },
  { file: 'tearing-flag', shelf: 'machines', title: 'Tearing flag', hint: 'The wind keeps rising. Wait, or tear the flag yourself.', previewSteps: 90 },
  { file: 'edge-bounce', shelf: 'motion', title: 'Edge bounce', hint: 'Click the empty canvas, open Game, and make a side wrap or stop.', previewSteps: 100 },
  { file: 'fountains', shelf: 'motion', title: 'Two fountains', hint: 'Uniform beside normal. Select one and widen its spread.', previewSteps: 100 },
  { file: 'circular-motion', shelf: 'motion', title: 'Circular motion', hint: 'By angle and by force. Nudge each one: only one minds.', previewSteps: 130 },
  { file: 'air-drag', shelf: 'motion', title: 'Air drag', hint: 'The same throw, three ways. Add a headwind with the slider.', previewSteps: 140 },
  { file: 'fields', shelf: 'motion', title: 'Fields', hint: 'Edit the formula of the waves, or make the vortex stronger.', previewSteps: 330 },
  { file: 'floating', shelf: 'motion', title: 'Floating', hint: 'Push the cork under. How much of the ice shows?', previewSteps: 200 },
  { file: 'marble-curtain', shelf: 'motion', title: 'Marble curtain', hint: 'Make the marbles heavier until they tear the curtain.', previewSteps: 330 },
  { file: 'three-suns', shelf: 'motion', title: 'Three suns', hint: 'They merge when they meet. Move one a little, and play again.', previewSteps: 190 },
  { file: 'solar-system', shelf: 'motion', title: 'Solar system', hint: 'Real masses and distances. Zoom out to find Neptune.', previewSteps: 2200 },
  { file: 'five-integrators', shelf: 'motion', title: 'Five integrators', hint: 'Halve the step, and watch each error shrink by its order.' },
  { file: 'slingshot', shelf: 'games', title: 'Slingshot', hint: 'Pull back and let go. Smash wood, stone and glass through three levels.', previewSteps: 250 },
  { file: 'feed-the-owlet', shelf: 'games', title: 'Feed the owlet', hint: 'Swipe to cut the ropes, and swing the peach through the stars.', previewSteps: 190 },
  { file: 'hill-climb', shelf: 'games', title: 'Hill climb', hint: 'Drive to the flag with the arrows. Mind your fuel, and your head.', previewSteps: 250 },
  { file: 'marble-race', shelf: 'games', title: 'Marble race', hint: 'Pick a marble and cheer. Change one spinner, and all of them follow.', previewSteps: 205 },
  { file: 'keyboard-movement', shelf: 'games', title: 'Keyboard movement', hint: 'Two players, one keyboard: the arrows against W, A, S and D.' },
  { file: 'cannon', shelf: 'games', title: 'Cannon', hint: 'Aim with the arrows, fire with Space, and clear the towers.' },
  { file: 'paddle-game', shelf: 'games', title: 'Paddle game', hint: 'Serve and steer with the arrows. Eight rules make the whole game.' },
  { file: 'typing-race', shelf: 'games', title: 'Typing race', hint: 'Each right key sends the fox farther along the road.' },
  { file: 'platformer', shelf: 'games', title: 'Platformer', hint: 'Run, jump and reach the flag. Then build more of the level.' },
  { file: 'space-rocks', shelf: 'games', title: 'Space rocks', hint: 'Turn, thrust and fire. What leaves one side comes back at the other.' },
];
