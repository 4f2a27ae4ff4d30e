// The engine's tables, which lie in the kernel's memory. Each class lists the columns that the kernel uses, by the
// names that they have in TypeScript, where they are explained. ../residence.ts fills in their addresses.
import { Bytes, Floats, Ints } from './memory';
import { Contact, ContactKey, Exchange } from './records';

@unmanaged
class Bodies {
  count: i32;
  x!: Floats;
  y!: Floats;
  angle!: Floats;
  cos!: Floats;
  sin!: Floats;
  vx!: Floats;
  vy!: Floats;
  omega!: Floats;
  ax!: Floats;
  ay!: Floats;
  alpha!: Floats;
  present!: Bytes;
  motion!: Bytes;
  role!: Bytes;
  mass!: Floats;
  inertia!: Floats;
  inverseMass!: Floats;
  inverseInertia!: Floats;
  size!: Floats;
  swing!: Floats;
  firstShape!: Ints;
  track!: Ints;
  strand!: Ints;
  fold!: Floats;
  meetsItself!: Bytes;
  isUnbent!: Bytes;
  drums!: Ints;
  hinges!: Ints;
  forceX!: Floats;
  forceY!: Floats;
  torque!: Floats;
  linearDrag!: Floats;
  quadraticDrag!: Floats;
  groundFriction!: Floats;
  groundDrag!: Floats;
  clothKick!: Floats;
  asleep!: Bytes;
  restless!: Bytes;
  stillFor!: Floats;
  unsolvedFor!: Floats;
  lastSubsteps!: Ints;
  calmSteps!: Ints;
  debt!: Floats;
  residual!: Floats;
  give!: Floats;
  isCorrecting!: Bytes;
  isSaving!: Bytes;
  stray!: Floats;
  moved!: Bytes;
  jumps!: Ints;
  named!: Bytes;
}

@unmanaged
class Scratch {
  count: i32;
  squaredRate!: Floats;
  varies!: Bytes;
  pulled!: Bytes;
  couples!: Bytes;
  heatRate!: Floats;
  workRate!: Floats;
  heat!: Floats;
  work!: Floats;
  sorted!: Ints;
  members!: Ints;
}

@unmanaged
class Shapes {
  count: i32;
  body!: Ints;
  otherBody!: Ints;
  next!: Ints;
  form!: Bytes;
  fixed!: Bytes;
  blunt!: Bytes;
  seamed!: Bytes;
  oneWay!: Bytes;
  edge!: Bytes;
  enabled!: Bytes;
  firstVertex!: Ints;
  vertexCount!: Ints;
  radius!: Floats;
  inset!: Floats;
  curve!: Bytes;
  sagitta!: Floats;
  before!: Ints;
  after!: Ints;
  branch!: Floats;
  layers!: Ints;
  collidesWith!: Ints;
  group!: Ints;
  box!: Floats;
}

@unmanaged
class Vertices {
  count: i32;
  values!: Floats;
  seams!: Floats;
  curvature!: Floats;
}

@unmanaged
class Contacts {
  count: i32;
  keys!: Ints;
  values!: Floats;
}

@unmanaged
class Joints {
  count: i32;
  intact!: Bytes;
  isBreaking!: Bytes;
  bond!: Bytes;
  breakForce!: Floats;
  load!: Floats;
  toothFactor!: Floats;
}

@unmanaged
class Rows {
  count: i32;
  joint!: Ints;
  coordinate!: Bytes;
  law!: Bytes;
  a!: Ints;
  b!: Ints;
  armAX!: Floats;
  armAY!: Floats;
  armBX!: Floats;
  armBY!: Floats;
  axisX!: Floats;
  axisY!: Floats;
  rest!: Floats;
  term!: Ints;
  ratio!: Floats;
  along!: Floats;
  bend!: Floats;
  guide!: Ints;
  speed!: Floats;
  greatestForce!: Floats;
  stiffness!: Floats;
  damping!: Floats;
  scale!: Floats;
  error!: Floats;
  stuck!: Bytes;
  force!: Floats;
  curvature!: Floats;
  sorted!: Ints;
}

@unmanaged
class Guides {
  count: i32;
  armX!: Floats;
  armY!: Floats;
  radius!: Floats;
  knot!: Floats;
  next!: Ints;
  heading!: Floats;
  span!: Floats;
  startX!: Floats;
  startY!: Floats;
}

@unmanaged
class Springs {
  count: i32;
  a!: Ints;
  b!: Ints;
  intact!: Bytes;
  sorted!: Ints;
}

@unmanaged
class Cloths {
  count: i32;
  firstNode!: Ints;
  columns!: Ints;
  rows!: Ints;
  firstLink!: Ints;
  linkCount!: Ints;
  damping!: Floats;
  stretch!: Floats;
  strain!: Floats;
  substeps!: Floats;
  taken!: Floats;
  wanted!: Floats;
  calmFor!: Floats;
}

@unmanaged
class Links {
  count: i32;
  a!: Ints;
  b!: Ints;
  length!: Floats;
  yielded!: Floats;
  yielding!: Floats;
  compliance!: Floats;
  intact!: Bytes;
  tension!: Floats;
}

@unmanaged
class Softs {
  count: i32;
  firstBody!: Ints;
  bodyCount!: Ints;
  firstPoint!: Ints;
  pointCount!: Ints;
  firstElement!: Ints;
  elementCount!: Ints;
  restArea!: Floats;
  density!: Floats;
  thickness!: Floats;
  bulkModulus!: Floats;
  shearModulus!: Floats;
  pressure!: Floats;
  skinStiffness!: Floats;
  frequency!: Floats;
  retardation!: Floats;
}

@unmanaged
class Points {
  count: i32;
  body!: Ints;
  armX!: Floats;
  armY!: Floats;
  restX!: Floats;
  restY!: Floats;
  node!: Ints;
  after!: Ints;
  stress!: Floats;
}

@unmanaged
class Elements {
  count: i32;
  corners!: Ints;
  values!: Floats;
}

@unmanaged
class Islands {
  count: i32;
  firstBody!: Ints;
  firstContact!: Ints;
  firstRow!: Ints;
  firstSpring!: Ints;
  traits!: Ints;
  forceRate!: Floats;
  forceSubsteps!: Ints;
}

export const bodies = changetype<Bodies>(memory.data(offsetof<Bodies>()));
export const scratch = changetype<Scratch>(memory.data(offsetof<Scratch>()));
export const shapes = changetype<Shapes>(memory.data(offsetof<Shapes>()));
export const vertices = changetype<Vertices>(memory.data(offsetof<Vertices>()));
export const contacts = changetype<Contacts>(memory.data(offsetof<Contacts>()));
export const joints = changetype<Joints>(memory.data(offsetof<Joints>()));
export const rows = changetype<Rows>(memory.data(offsetof<Rows>()));
export const guides = changetype<Guides>(memory.data(offsetof<Guides>()));
export const springs = changetype<Springs>(memory.data(offsetof<Springs>()));
export const cloths = changetype<Cloths>(memory.data(offsetof<Cloths>()));
export const links = changetype<Links>(memory.data(offsetof<Links>()));
export const softs = changetype<Softs>(memory.data(offsetof<Softs>()));
export const points = changetype<Points>(memory.data(offsetof<Points>()));
export const elements = changetype<Elements>(memory.data(offsetof<Elements>()));
export const islands = changetype<Islands>(memory.data(offsetof<Islands>()));
export const exchange = changetype<Exchange>(memory.data(offsetof<Exchange>()));

export function keyAt(contact: i32): ContactKey {
  return changetype<ContactKey>(changetype<usize>(contacts.keys) + <usize>contact * offsetof<ContactKey>());
}

export function contactAt(contact: i32): Contact {
  return changetype<Contact>(changetype<usize>(contacts.values) + <usize>contact * offsetof<Contact>());
}
