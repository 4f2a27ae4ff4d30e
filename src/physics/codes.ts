// The small integers that the tables hold. AssemblyScript's compiler reads this file too, so it has only enums.

export enum MOTION {
  STATIC,
  KINEMATIC,
  DYNAMIC,
}

export enum ROLE {
  RIGID,
  ROPE_NODE,
  CLOTH_NODE,
  /** A point or a patch of a soft body. */
  SOFT_NODE,
}

/**
 * Every rigid shape is a convex hull with a rounding radius: one vertex for a circle, two for a capsule or a piece of
 * chain, more for a polygon. A rope or cloth has a NODE shape on each node and a LINK shape between neighbours.
 */
export enum FORM {
  HULL,
  NODE,
  LINK,
}

/** What a hull has to do with a curve. The last two are sections of one, and no hulls. */
export enum CURVE {
  NONE,
  /** It lies wholly below an outline's curves. */
  HIDDEN,
  /** Solid from both sides, or with material on its left. */
  LINE,
  OUTLINE,
}

/** What of shape B a contact with a section holds: a vertex, by its number, or else a face or another section. */
export enum SLOT {
  EVEN,
  ODD,
  LAST,
  FACE,
}

/** Of a contact. When one side is a rope or a cloth, it is B. */
export enum FLAG {
  /** The shapes could touch in this step. */
  NEAR = 1,
  /** It reports touching and exerts no force. */
  SENSES = 2,
  ROPE = 4,
  CLOTH = 8,
  /** B is the link between two nodes. */
  LINK = 16,
  /** They touched at some time in the last step. */
  TOUCHING = 32,
  /** Its manifold is that of the bodies' poses between steps. */
  CURRENT = 64,
  /** A is a section of a curve. */
  CURVED = 128,
  /** One of them is a piece of a track that crosses itself. */
  CROSSING = 256,
  /** A is a node too. It is ROPE if either side is a rope. */
  STRAND = 512,
  /** They are the two ends of one link of a rope, which keep apart so that the rope folds and does not shrink. */
  FOLD = 1024,
  /** One side is a soft body, and the other no cloth. It is ROPE too. */
  SKIN = 2048,
  /** Both are, and A is held outside B. */
  SKINS = 4096,
  /** A is rigid, and its middle is within B's solid. The skin lets it through. */
  EMBEDDED = 8192,
  /** Both are rigid and solid, and one is sticky. */
  STICKY = 16384,
  /** They came together without a hit, and have stayed near, so they do not stick. */
  RESTING = 32768,
  /** Their bodies have stuck together. It is never near, and always touching. */
  BONDED = 65536,
  /** One of them is solid only from its own +y side. */
  ONE_WAY = 131072,
}

/** Of a joint that holds what a sticky body has hit. One that is waiting lasts for a step, and holds from a hit within it. */
export enum BOND {
  NONE,
  SPARE,
  /** Asked for between steps, and kept until it is undone. */
  TIED,
  WAITING,
  HOLDING,
}

/** What a joint's row measures between two points. */
export enum COORDINATE {
  DISTANCE,
  OFFSET_X,
  OFFSET_Y,
  ANGLE,
  /** How far b's point lies beyond a's along an axis fixed in a. */
  TRAVEL,
  /** The cord between a mark on a's guide and a mark on b's. See kernel/assembly/joints/spans.ts. */
  SPAN,
  OFF_RAIL,
  ALONG_RAIL,
}

/** What a joint's row holds its coordinate C to. The rigid laws come first. */
export enum LAW {
  /** C = 0, C ≥ 0 and C ≤ 0. */
  EQUAL,
  AT_LEAST,
  AT_MOST,
  /** A force of −k·C − c·Ċ. A cord only pulls. */
  SPRING,
  CORD,
  /** Ċ = speed, with no more than the greatest force. With damping c, the force is also at most c·(speed − Ċ). */
  MOTOR,
  /** Never solved: the second term of another row's coordinate. */
  TERM,
}

/** What can break. A rope's links are joints. */
export enum PART {
  JOINT,
  SPRING,
  CLOTH_LINK,
}

/** Of an island. */
export enum TRAIT {
  /** A force on it depends on position, velocity or time. */
  VARYING_FORCES = 1,
  /** It has a contact, a rope, a cloth or ground friction. */
  CONSTRAINED = 2,
  CLOTH = 4,
  /** A textbook integrator advances it, outside the kernel. */
  INTEGRATED = 8,
  SOFT = 16,
}

/** Where the values of a soft body's triangle start. soft/element.ts makes them. */
export enum ELEMENT {
  /** Before it come the gradients of the three corners' shape functions. */
  AREA = 6,
  /** The stiffness of each of its three bendings. */
  BENDING = 7,
  /** For each of its six strains, what a turn of each corner adds. */
  TURNS = 10,
  WIDTH = 28,
}
