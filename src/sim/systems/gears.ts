import type { Assembly } from '../assembly';
import { SimJoint } from '../kinds/joint';
import type { System } from '../system';

/** A gear ties the coordinates of two other joints, and lets go once either has broken. */
export class Gears implements System {
  private readonly meshes: { gear: SimJoint; geared: SimJoint }[] = [];

  constructor(private readonly assembly: Assembly) {
    for (const gear of assembly.objectsOf(SimJoint)) {
      for (const id of gear.joint.type === 'gear' ? [gear.joint.jointA, gear.joint.jointB] : []) {
        const geared = id === undefined ? undefined : assembly.objects.get(id);
        if (geared instanceof SimJoint) this.meshes.push({ gear, geared });
      }
    }
  }

  /** An edit may have put a gear on a joint that is already broken. */
  resume(): void {
    this.afterStep();
  }

  afterStep(): void {
    const { joints } = this.assembly.engine;
    for (let index = 0; index < this.meshes.length; index++) {
      const { gear, geared } = this.meshes[index];
      if (!joints.isIntact(geared.index)) joints.letGo(gear.index);
    }
  }
}
