// The engine's only door. Nothing outside src/physics may import any other of its modules, and nothing exported here
// exposes a table, so the solver can be rebuilt behind it. Start at `Engine`.
//
// - Bodies, joints and springs are integers, counted from 0 in the order of adding. Ropes, cloths and soft bodies
//   are handles.
// - Units are SI, angles are counter-clockwise, and y points up.
// - Edits are made between steps. Drivers and fields, which are called within one, may only read.
// - What is called at every step allocates nothing. So a method that returns a `Readonly` record reuses it: destructure
//   the record at once, and do not keep it.
export { Engine } from './api/engine';
export type { Cloth } from './api/cloth';
export type { Meeting } from './api/events';
export type { PotentialSource } from './api/ledger';
export type { Rope } from './api/rope';
export type { SoftBody } from './api/soft-body';
export type { Misfit } from './api/troubles';
export { Cast } from './contacts/cast';
export type { CordGuide } from './cords/table';
export type { GravityLaw } from './forces/attraction/generator';
export type { Field, FieldProbe } from './forces/field';
export { ForceList, type SourcedForce } from './forces/list';
export type { Attachment, Coordinate, Ends } from './joints/create';
export type { SoftBodyMaterial } from './soft/create';
export type { EngineSnapshot } from './solver';
export { GROUND, type Resistance } from './world/create';
export type { DrivenMotion, Driver, Fault, Stage } from './world/state';
