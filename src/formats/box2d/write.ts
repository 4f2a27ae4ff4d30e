// A scene as b2dJson, which R.U.B.E. and the loaders of most Box2D ports read.
import type { Finding } from '../../scene/checks';
import { formatJson } from '../../scene/file/format-json';
import type { Scene } from '../../scene/scene';
import { Report } from '../report';
import { LoweredScene } from './lower';
import { reportOmissions } from './omissions';
import { bodyRecord, customProperties, vector } from './write-body';
import { JointWriter } from './write-joint';

export function exportBox2d(scene: Scene): { text: string; report: Finding[] } {
  const { world } = scene;
  const report = new Report();
  reportOmissions(scene, report);
  const lowered = new LoweredScene(scene);
  const joint = new JointWriter(lowered, report).records;
  const text = formatJson({
    gravity: vector(world.gravity),
    stepsPerSecond: 1 / world.timeStep,
    // Box2D's usual settings.
    velocityIterations: 8,
    positionIterations: 3,
    allowSleep: world.sleep,
    autoClearForces: true,
    warmStarting: true,
    continuousPhysics: true,
    subStepping: false,
    customProperties: customProperties(world.custom, report),
    body: lowered.bodies.map((body) => bodyRecord(body, world, report)),
    joint,
  });
  return { text, report: report.findings() };
}
