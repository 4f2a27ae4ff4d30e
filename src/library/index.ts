import { freeze } from 'immer';
import { checkScene, type Finding } from '../scene/checks';
import { withOverrides } from '../scene/edit/override';
import { parseScene } from '../scene/file';
import { PlumbError } from '../scene/message';
import type { Scene } from '../scene/scene';
import { withoutUserData, withPlainNumbers } from '../scene/user-data';
import { type SimInput, Simulation } from '../sim/simulation';
import { WarningLog } from '../sim/warnings';
import type * as Public from './plumb';

/** Callers get a view, so that the scene's layout in memory is no part of the promise. */
const scenes = new WeakMap<Public.Scene, Scene>();

function refuseIfFaulty(finding: Finding): void {
  if (finding.severity !== 'warning') throw new PlumbError(finding);
}

/** Our own errors carry the editor's templates and places, which are no part of the promise. */
function withPlainErrors<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof PlumbError ? new Error(error.message) : error;
  }
}

/** A name, a promise or a response, where the contents of the file were meant. */
function isMistakenSource(source: unknown): boolean {
  if (typeof source === 'string') return /^[^{\n]*\.(plumb|json)$/i.test(source);
  return typeof source !== 'object' || source === null || ['then', 'arrayBuffer', 'href'].some((key) => key in source);
}

function toSource(source: string | object): string | Uint8Array {
  if (isMistakenSource(source)) {
    throw new TypeError('loadScene takes the text, the bytes or the parsed JSON of a file. Read the file first.');
  }
  if (typeof source === 'string') return source;
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return source instanceof ArrayBuffer ? new Uint8Array(source) : (JSON.stringify(source) ?? '');
}

function readScene(source: string | object, { set, onWarning }: Public.LoadOptions): Scene {
  let scene = parseScene(toSource(source), (finding) => {
    refuseIfFaulty(finding);
    onWarning?.(finding.text);
  });
  if (set) {
    scene = withOverrides(scene, Object.entries(set));
    checkScene(scene).forEach(refuseIfFaulty);
  }
  return scene;
}

export const loadScene: typeof Public.loadScene = (source, options) => {
  const scene = withPlainErrors(() => readScene(source, options ?? {}));
  const objects = scene.order.map((id) => withoutUserData(scene.objects[id], withPlainNumbers));
  const view = freeze({ objects, timeStep: scene.world.timeStep }, true);
  scenes.set(view, scene);
  return view;
};

/** The same run at the same moment, with the work that has been asked of it counted from its start. */
function playedAgain(run: Simulation, inputs: readonly [step: number, input: SimInput][]): Simulation {
  const again = new Simulation(run.scene).audit(run.audited);
  const goTo = (step: number): void => {
    while (again.steps < step && !again.problem) again.step();
  };
  for (const [step, input] of inputs) {
    goTo(step);
    again.input(input);
  }
  goTo(run.steps);
  return again;
}

export const createSimulation: typeof Public.createSimulation = (view) => {
  const scene = scenes.get(view);
  if (!scene) throw new TypeError('createSimulation takes a scene that loadScene has returned.');
  let simulation = withPlainErrors(() => new Simulation(scene));
  const inputs: [step: number, input: SimInput][] = [];
  const readers = new Map<string, () => number>();
  const warnings = new WarningLog();
  let counted = simulation.audited.size;
  const compile = (formula: string): (() => number) => {
    const read = simulation.formula(formula);
    const lacksPast = simulation.audited.size > counted && simulation.steps > 0;
    counted = simulation.audited.size;
    if (!lacksPast) return read;
    simulation = playedAgain(simulation, inputs);
    readers.clear();
    return simulation.formula(formula);
  };
  return {
    get time() {
      return simulation.time;
    },
    get warnings() {
      warnings.add(simulation.warnings());
      return warnings.all.map(({ text }) => text);
    },
    step() {
      warnings.follow(simulation);
      simulation.step();
      if (simulation.problem) throw new Error(simulation.problem.text);
    },
    measure(quantity) {
      if (typeof quantity !== 'string') throw new TypeError("measure takes the name of a quantity, such as 'ball.x'.");
      const read = readers.get(quantity) ?? withPlainErrors(() => compile(quantity));
      readers.set(quantity, read);
      return read();
    },
    setKey(code, down) {
      if (typeof code !== 'string' || typeof down !== 'boolean') {
        throw new TypeError("setKey takes a KeyboardEvent.code, such as 'KeyA', and true or false.");
      }
      const input: SimInput = { type: 'key', code, down };
      inputs.push([simulation.steps, input]);
      simulation.input(input);
    },
  };
};
