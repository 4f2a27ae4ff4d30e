// A scene as b2dJson, which R.U.B.E. and the loaders of most Box2D ports read.
import type { Finding } from '../../scene/checks';
import { formatJson } from '../../scene/file/format-json';
import { lookupIn } from '../../scene/lookup';
import { message } from '../../scene/message';
import type { Scene } from '../../scene/scene';
import { Report } from '../report';
import { MAX_FLOAT, MAX_ROTATION, MAX_TRANSLATION, stepsForBody } from './engine';
import { keptIn, withKept, WORLD_DEFAULTS } from './kept';
import { type Connector, LoweredScene } from './lower';
import { reportOmissions } from './omissions';
import { beyondFloats, bodyRecord } from './write-body';
import { customProperties, vector } from './write-custom';
import { ImageWriter, type PictureFile, type Still } from './write-images';
import { JointWriter } from './write-joint';

/** A step is cut into no more parts than this, as no game could take them. */
const MOST_PARTS = 100;

function stepsForMotor(connector: Connector): number {
  if (!('motor' in connector) || !connector.motor) return 0;
  return Math.abs(connector.motor.speed) / (connector.type === 'slider' ? MAX_TRANSLATION : MAX_ROTATION);
}

/** Box2D limits how far a body moves in a step, so the scene's step is divided until its speeds fit. */
function stepsPerSecond({ bodies, connectors }: LoweredScene, timeStep: number, report: Report): number {
  const needs = [
    ...bodies.map((body) => ({ id: body.id, parts: Math.ceil(stepsForBody(body) * timeStep) })),
    ...connectors.map((connector) => ({ id: connector.id, parts: Math.ceil(stepsForMotor(connector) * timeStep) })),
  ].filter(({ parts }) => parts > 1);
  const most = needs.reduce((so, { parts }) => (parts > MOST_PARTS ? so : Math.max(so, parts)), 1);
  const rate = Number((most / timeStep).toPrecision(12));
  for (const { id, parts } of needs) {
    report.add(
      (v) =>
        parts > MOST_PARTS
          ? message('Box2D will slow these to its limit of 2 m or a quarter turn a step ({{count}}): {{names}}.', v)
          : message(
              'The file asks for {{rate}} steps a second, as with fewer Box2D would limit these speeds ({{count}}): {{names}}.',
              { ...v, rate },
            ),
      id,
    );
  }
  return rate;
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/g;

/**
 * b2dJson's parser takes a number without a point for an integer, throws on one below −2³¹ and wraps some above 2⁶⁴.
 * It also refuses half of a surrogate pair.
 */
function loadable(json: string, report: Report): string {
  return json.replace(STRING_OR_NUMBER, (token) => {
    if (token.startsWith('"'))
      return token.includes('\\ud') ? JSON.stringify(JSON.parse(token).replace(/\p{Surrogate}/gu, '\uFFFD')) : token;
    const value = Number(token);
    if (Math.abs(value) <= MAX_FLOAT) return value !== (value | 0) && /^-?\d+$/.test(token) ? `${token}.0` : token;
    report.add(beyondFloats, token);
    return String(Math.sign(value) * MAX_FLOAT);
  });
}

export function exportBox2d(scene: Scene, still?: Still): { text: string; report: Finding[]; files: PictureFile[] } {
  const { world } = scene;
  const report = new Report();
  const lowered = new LoweredScene(scene);
  const { records: image, files, filed } = new ImageWriter(scene, lowered.bodies, report, still);
  reportOmissions(scene, filed, report);
  const rate = stepsPerSecond(lowered, world.timeStep, report);
  const joint = new JointWriter(lowered, lookupIn(scene), 1 / rate, report).records;
  const settings = {
    gravity: vector(world.gravity),
    stepsPerSecond: rate,
    allowSleep: world.sleep,
    customProperties: customProperties(world.custom, report),
  };
  const text = formatJson({
    ...withKept(withKept(settings, keptIn(world.custom)), WORLD_DEFAULTS),
    body: lowered.bodies.map((body) => bodyRecord(body, world, 1 / rate, report)),
    joint,
    image: image.length > 0 ? image : undefined,
  });
  return { text: loadable(text, report), report: report.findings(), files };
}
