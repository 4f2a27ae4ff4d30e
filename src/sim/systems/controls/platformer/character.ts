import { cos, hypot } from '../../../../math/portable';
import { List } from '../../../../math/table';
import { UNSET_FLOAT as UNSET } from '../../../../math/unboxed';
import { Cast, type Engine } from '../../../../physics';
import { type ControlOf, STEP_SHARE } from '../../../../scene/kinds/body/control';

export type Platformer = ControlOf<'platformer'>;

/** In its sizes: ground that is no farther below it is under its feet. */
const TOUCH = 2e-3;
/** A cast down or up passes what it meets at a smaller sine than this, as the corners of a tiled wall. */
const GLANCING = 0.1;
/** So that a slope of exactly the steepest angle is ground. */
const SLOPE_ROUNDING = 1e-6;

/** The platformer in hand, measured along its own axes: y is against its weight, and x is the way of its Right key. */
class Character {
  index = -1;
  readonly contacts = new List();
  readonly cast = new Cast();
  gravity = UNSET;
  /** The least y of a normal that is ground. */
  flatEnough = UNSET;
  /** From its centre down to its feet, and half its width. */
  feet = UNSET;
  halfWidth = UNSET;
  touch = UNSET;
  stepHeight = UNSET;
  snap = UNSET;
  jumpSpeed = UNSET;
  /** √(gravity · height), against which its speeds are large or small. */
  usualSpeed = UNSET;
  vx = UNSET;
  vy = UNSET;
  /** For `shift`. */
  shiftX = UNSET;
  shiftY = UNSET;

  measure({ bodies, contacts, settings }: Engine, index: number, control: Platformer): void {
    const { cast } = this;
    const { gravityScale, size } = bodies.bulkOf(index);
    const gravity = hypot(settings.gravityX, settings.gravityY) * Math.abs(gravityScale);
    const upX = (cast.upX = gravity > 0 ? (-settings.gravityX * gravityScale) / gravity : 0);
    const upY = (cast.upY = gravity > 0 ? (-settings.gravityY * gravityScale) / gravity : 1);
    // On a ceiling, Right still goes right.
    cast.rightX = upY < 0 ? -upY : upY;
    cast.rightY = upY < 0 ? upX : -upX;
    this.index = index;
    this.gravity = gravity;
    this.flatEnough = cos(control.steepestSlope) - SLOPE_ROUNDING;
    this.feet = bodies.extentOf(index, -upX, -upY);
    const height = this.feet + bodies.extentOf(index, upX, upY);
    this.halfWidth = (bodies.extentOf(index, upY, -upX) + bodies.extentOf(index, -upY, upX)) / 2;
    this.touch = TOUCH * size;
    this.stepHeight = control.stepHeight ?? STEP_SHARE * height;
    this.snap = control.snapDistance ?? Math.max(this.stepHeight, STEP_SHARE * height);
    this.jumpSpeed = Math.sqrt(2 * gravity * control.jumpHeight);
    this.usualSpeed = Math.sqrt(gravity * height);
    const { vx, vy } = bodies.motionOf(index);
    this.vx = vx * cast.rightX + vy * cast.rightY;
    this.vy = vx * upX + vy * upY;
    contacts.listOf(index, this.contacts);
  }

  /** Readies a cast from where it is, which meets anything as it stands. */
  aim(): Cast {
    const { cast } = this;
    cast.fromX = cast.fromY = cast.x = cast.y = cast.duration = 0;
    cast.leastUp = -Infinity;
    cast.mostUp = Infinity;
    cast.leastClosing = GLANCING;
    cast.skipsOneWay = false;
    return cast;
  }

  meets({ contacts }: Engine): boolean {
    return contacts.cast(this.index, this.contacts, this.cast);
  }

  /** Whether there is ground under its feet. `cast` then has it. */
  stands(engine: Engine): boolean {
    const cast = this.aim();
    cast.y = -this.touch;
    cast.leastUp = this.flatEnough;
    return this.meets(engine);
  }

  /** How far it is to the right of another body. */
  offsetFrom({ bodies }: Engine, other: number): number {
    const { centerX, centerY } = bodies.motionOf(other);
    const own = bodies.motionOf(this.index);
    return (own.centerX - centerX) * this.cast.rightX + (own.centerY - centerY) * this.cast.rightY;
  }

  shift({ bodies }: Engine): void {
    const { cast, shiftX, shiftY } = this;
    bodies.nudge(this.index, shiftX * cast.rightX + shiftY * cast.upX, shiftX * cast.rightY + shiftY * cast.upY);
  }

  /** A change that is only the solver's error is not made, so that it can fall asleep. */
  writeVelocity({ bodies }: Engine): void {
    const { cast, index } = this;
    const x = this.vx * cast.rightX + this.vy * cast.upX;
    const y = this.vx * cast.rightY + this.vy * cast.upY;
    const { vx, vy } = bodies.motionOf(index);
    if (Math.abs(x - vx) + Math.abs(y - vy) > 1e-5 * this.usualSpeed) bodies.setVelocity(index, x, y);
  }
}

export const character = new Character();
