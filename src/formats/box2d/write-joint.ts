import { distance, toWorld } from '../../math/vec2';
import type { Container } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import type { JointOf, JointType } from '../../scene/kinds/joint';
import { message } from '../../scene/message';
import { createObject } from '../../scene/scene';
import type { Report } from '../report';
import { type ConnectorExport, JOINT_EXPORTS, type Placing, SPRING_EXPORT } from './connector-exports';
import type { Attachment, Connector, LoweredScene } from './lower';
import { mobilityOf } from './softness';
import { customProperties, vector } from './write-body';

type Gear = JointOf<'gear'>;

const isJoint = <Type extends JointType>(connector: Connector, type: Type): connector is JointOf<Type> =>
  connector.kind === 'joint' && connector.type === type;

export function exportOf(connector: Connector): ConnectorExport<Connector> | null {
  return connector.kind === 'joint' ? JOINT_EXPORTS[connector.type] : SPRING_EXPORT;
}

function placingOf(endA: Attachment, endB: Attachment): Placing {
  const [a, b] = [endA, endB].map(({ body, point }) => ({ ...mobilityOf(body), point: toWorld(body, point) }));
  const angleA = endA.body.angle;
  return { a, b, span: distance(a.point, b.point), angleA, refAngle: endB.body.angle - angleA };
}

export class JointWriter {
  readonly records: Container[] = [];
  private readonly written = new Map<string, { joint: Connector; index: number }>();
  private readonly bodyIndices = new Map<Body, number>();

  constructor(
    private readonly lowered: LoweredScene,
    private readonly report: Report,
  ) {
    // Loaders make gears last, since they need the joints that they couple.
    for (const joint of lowered.connectors) if (!isJoint(joint, 'gear')) this.write(joint);
    for (const joint of lowered.connectors) if (isJoint(joint, 'gear')) this.writeGear(joint);
  }

  private indexOf(body: Body): number {
    // The ground joins the list when the first joint needs it.
    const { bodies } = this.lowered;
    for (let index = this.bodyIndices.size; index < bodies.length; index++) this.bodyIndices.set(bodies[index], index);
    return this.bodyIndices.get(body) as number;
  }

  private leaveOut({ id }: Connector): undefined {
    this.report.add((v) => message('Left out: connectors that Box2D cannot make ({{count}}): {{names}}.', v), id);
    return undefined;
  }

  private write(joint: Connector, coupled?: Container): number | undefined {
    const exported = exportOf(joint);
    if (!exported) return undefined;
    const [a, b] = [this.lowered.attachment(joint.a), this.lowered.attachment(joint.b)];
    const fields = exported.fields(joint, placingOf(a, b));
    if (!fields || a.body === b.body) return this.leaveOut(joint);
    this.written.set(joint.id, { joint, index: this.records.length });
    this.records.push({
      name: joint.name ?? joint.id,
      type: fields.type,
      bodyA: this.indexOf(a.body),
      bodyB: this.indexOf(b.body),
      anchorA: vector(a.point),
      anchorB: vector(b.point),
      collideConnected: joint.collide,
      ...coupled,
      ...fields,
      customProperties: customProperties(joint.custom, this.report),
    });
    return this.records.length - 1;
  }

  /** Box2D gears a hinge or a slider. For a body's own angle, that is a hinge from something fixed to the body. */
  private gearedIndex(id: string | undefined, body: Body): number | undefined {
    if (id !== undefined) {
      const index = this.written.get(id)?.index;
      return index !== undefined && this.records[index].type !== 'wheel' ? index : undefined;
    }
    for (const { joint, index } of this.written.values()) {
      if (!isJoint(joint, 'hinge')) continue;
      const [a, b] = [this.lowered.attachment(joint.a), this.lowered.attachment(joint.b)];
      if (b.body === body && a.body.motion === 'static') return index;
      if (a.body !== body || b.body.motion !== 'static') continue;
      const ends = { a: { point: toWorld(body, a.point) }, b: joint.a };
      return this.write(createObject({ id: `${joint.id}_geared`, kind: 'joint', type: 'hinge', ...ends }));
    }
    return undefined;
  }

  private writeGear(gear: Gear): void {
    const joint1 = this.gearedIndex(gear.jointA, this.lowered.attachment(gear.a).body);
    const joint2 = this.gearedIndex(gear.jointB, this.lowered.attachment(gear.b).body);
    if (joint1 === undefined || joint2 === undefined) this.leaveOut(gear);
    else this.write(gear, { joint1, joint2 });
  }
}
