import type { Assembly } from '../../assembly';
import { SimJoint } from '../../kinds/joint';
import type { System } from '../../system';

/** The motors that the player's keys run. */
export class KeyedMotors implements System {
  readonly stopsWithGame = true;
  private readonly joints: SimJoint[];

  constructor(assembly: Assembly) {
    this.joints = assembly.objectsOf(SimJoint).filter(({ joint }) => 'motor' in joint && joint.motor?.keys);
  }

  connect(): void {
    this.beforeStep();
  }

  beforeStep(): void {
    for (let index = 0; index < this.joints.length; index++) this.joints[index].runMotor();
  }
}
