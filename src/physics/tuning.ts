// Every threshold and tuning constant of the engine. Changing one that is not marked "speed only" changes simulated bits.
//
// A "size" is the width of a body's thickest shape, or of the smaller moving body of a contact, so that beads and suns
// are solved alike. A row's "scale" is a typical value of its coordinate. h is the substep, and dt the step.
//
// AssemblyScript's compiler reads this file too, so it may hold nothing but plain numbers.

// --- Choosing substeps ---

/** The target for ω·h. Verlet's energy error is about (ωh)²/8. */
export const VERLET_ACCURATE = 0.01;
/** ω·h at which explicit forces are resolved, and at which a spring is refused. The limit of stability is 2. */
export const FORCE_RESOLVED = 0.3;
export const FORCE_STABLE = 1.5;
/** ω·h for the sideways vibration of loaded rows, with a margin below SWAY_UNSTABLE. */
export const SWAY_STABLE = 1.3;
/** Decay rate times h to which drag is limited. Above 1 it would overshoot the speed of the air. */
export const MAX_DRAG_DECAY = 0.8;
/** In substeps times work: what a step may spend on accuracy, shared by all islands, and what one may spend to be stable. */
export const ACCURACY_BUDGET = 12_000;
export const STABILITY_BUDGET = 32_000;
/** The fewest substeps of an island with constraints: in general, in a crowd, and with cloth. */
export const MIN_SUBSTEPS = 8;
export const CROWD_SUBSTEPS = 4;
export const CLOTH_SUBSTEPS = 16;
/** A crowd with this many joint rows takes the general minimum, since joints need more than a pile does. */
export const MAX_CROWD_ROWS = 8;
/** The most substeps, with constraints and without. They bound the time that one step can take. */
export const MAX_CONSTRAINED_SUBSTEPS = 128;
export const MAX_SUBSTEPS = 16_384;
/** A factor on VERLET_ACCURATE for a linkage that friction is slowing, whose energy need not be kept to five digits. */
export const FRICTION_LENIENCY = 10;
/** Changing the substep disturbs a symplectic method's energy, so it is lowered only after this many calm steps. */
export const CALM_STEPS = 120;
/** An island with more contacts than this is a crowd, as is every plain one in a scene with more than the second. */
export const CROWDED_ISLAND = 150;
export const CROWDED_SCENE = 1000;
/** A batch with this many contacts takes no more islands, so that all of its substeps find it in the processor's cache. */
export const FULL_BATCH = 2000;
/** In sizes: how far a resting contact should sink at most. */
export const MAX_SINKING = 1e-3;
/** In radians for each substep. A manifold is linear in the angles, which holds up to here. */
export const MAX_MANIFOLD_TURN = 0.1;
/** An island with more contacts than this cannot afford more substeps, so what they would like is not worked out. */
export const MAX_ASSESSED_CONTACTS = 1500;
/** The strain of inextensible cloth under its own weight, and the strain at which it asks for more substeps. */
export const CLOTH_STRETCH = 0.015;
export const CLOTH_OVERSTRETCH = 0.025;
/** An elastic link's compliance over the solver's own, h²/m, which should be small beside it. */
export const CLOTH_COMPLIANCE_RATIO = 20;

// --- The cost of a substep, in contacts ---

/** A body or a spring, a joint's row, and a rope's contact. */
export const BODY_WORK = 0.5;
export const SPRING_WORK = 0.5;
export const ROW_WORK = 3;
export const ROPE_CONTACT_WORK = 6;
/** The n equations on one body form a dense block, whose factorisation costs n³ over this. */
export const DENSE_BLOCK_DIVISOR = 120;

// --- Finding contacts ---

/** In sizes: shapes nearer than this are treated as about to touch. */
export const NEAR_MARGIN = 0.02;
/** In sizes: a new box is this much roomier than needed, so that it serves for many steps. */
export const SPARE_ROOM = 0.08;
/** In sizes: a manifold is reused until the bodies have moved this far. */
export const REUSE_DISTANCE = 2e-3;
/** In sizes for each step: faster pairs are collided every substep, even in a crowd. */
export const FAST_TRAVEL = 0.25;
/** With more moving bodies than this, only very fast ones are expected to change direction within a step. */
export const MAX_ROAMING_BODIES = 600;
/** The reach of an impact is followed through this many bodies in a row, and this many in all, to bound its cost. */
export const MAX_KNOCK_ROUNDS = 8;
export const MAX_KNOCKED_BODIES = 128;
/** In sizes: corners that overlap by less only graze. Substeps keep resting bodies from sinking even half as far. */
export const GRAZE = 2e-3;
/** In sizes: conservative advancement is close enough to take the normal from. It gives up after so many rounds. */
export const ADVANCE_TOLERANCE = 1e-5;
export const MAX_ADVANCES = 8;
/**
 * A cosine. A normal that has turned by more than about a degree starts from no impulse. Otherwise the solver could take
 * back along the new normal what it gave along the old, and a ball would be slowed by the edge of each tile that it leaves.
 */
export const SAME_NORMAL = 0.9998;
/** Speed only. Shapes added since a tree's last build are searched one by one until there are this many. */
export const TREE_MAX_LOOSE = 16;
/** Speed only. Refitting loosens a tree. It is rebuilt when its boxes have grown by this factor. */
export const TREE_MAX_GROWTH = 1.25;
/** Speed only. Past this depth, splits halve the count, which bounds the recursion for any layout. */
export const TREE_MAX_SPATIAL_DEPTH = 40;
/** Contacts are sorted once in so many steps, if there are so many. Fewer fit the processor's cache in any order. */
export const SORT_INTERVAL = 24;
export const SORT_MIN_CONTACTS = 1000;

// --- Solving contacts ---

/** ω·h and ζ of the spring that an overlapping contact is: as stiff as a substep resolves, and too damped to bounce. */
export const CONTACT_STIFFNESS: number = 1;
export const CONTACT_DAMPING: number = 5;
/** In sizes for each step: the fastest that overlap is pushed out, so that it does not become a throw. */
export const PUSH_OUT = 0.15;
/**
 * A pile gathers its weight into a few chains of contacts, which would sink several times as far as the rest. So past an
 * overlap of KNEE sizes a crowd's cached contacts are stiffer by the factor 1 + HARDENING, and may push out faster.
 * Other contacts are not: one whose normal turns within a substep keeps the speed that pushing out gave it.
 */
export const KNEE = 0.1;
export const HARDENING: number = 3;
export const CACHED_PUSH_OUT = 0.25;
/** In half a substep. A crowd gets one. */
export const MAX_CONTACT_ITERATIONS = 12;
/** Iterating stops when no impulse changes by more than this fraction of its contact's, or of ground friction's limit. */
export const CONTACT_TOLERANCE = 1e-5;
/** Contacts and joints take turns, each of which solves every row. They get this many over the rows, and at least two. */
export const TURN_TAKING_ROWS = 64;
/** Static friction gives way once it falls short by this fraction of the normal force, which is above solver noise. */
export const BREAKAWAY = 2e-3;
/** In sizes: shapes this close count as touching even if they do not press. */
export const TOUCHING_GAP = 1e-3;

// --- Bounces ---

/** An impact can pass along this many touching bodies in one substep; in a crowd, fewer. */
export const IMPACT_ROUNDS = 128;
export const IMPACT_ROUNDS_IN_CROWD = 8;
/** A round iterates at most so often, until no impulse changes by this fraction of itself. */
export const IMPACT_ITERATIONS = 64;
export const IMPACT_TOLERANCE = 1e-10;
/**
 * The work that a step may spend on impacts, in impulses times the rows that relay each, beyond a few impulses for each
 * contact. A bouncy body crushed between two others would bounce without end; past this its contacts turn inelastic.
 */
export const IMPACT_WORK_PER_STEP = 40_000;
export const IMPACT_WORK_PER_CONTACT = 16;
/** In sizes: points due to strike within this distance of each other strike together, which keeps symmetry. */
export const IMPACT_TOGETHER = 5e-4;
/** In sizes for each step: slower approaches are rounding. */
export const IMPACT_MIN_SPEED = 1e-9;
/** A fraction of the incoming energy: a gain this small is rounding. */
export const IMPACT_ENERGY_SLACK = 1e-9;
/** A point that joints let move by less than this fraction of what it would alone has nothing to bounce. */
export const IMPACT_MIN_MOBILITY = 1e-7;

// --- Shocks: inelastic impacts through a row or stack ---

/** A contact is in a shock if its impulse has grown this many times in one substep... */
export const SHOCK_GROWTH = 4;
/** ...and it still lacks this share of that impulse... */
export const SHOCK_SHORTFALL = 0.01;
/** ...and closes by more than this many sizes in a step. */
export const SHOCK_CLOSING = 1e-5;
/** In sizes for each step. Without it, the many slight impacts in a tumbling pile would each be solved to no purpose. */
export const SHOCK_NEGLIGIBLE = 2e-6;
/** An impulse that has grown by more than this many times its island's weight will not be needed again. */
export const SHOCK_PASSING = 2;
/** In one pass. A row of n bodies takes about n. */
export const SHOCK_ITERATIONS_PER_BODY = 4;
/** In supports times iterations, for a batch. It is enough for a stack of 50 boxes to land. */
export const SHOCK_WORK_PER_STEP = 400_000;
/** The solve stops when the worst error is down to this share of the first. */
export const SHOCK_REDUCTION = 1e-4;
/** A step that is cut back, and then pays for less than this share of its length, was in a poor direction. */
export const SHOCK_STILL_CONJUGATE = 0.5;
/** Friction's limits follow the normal impulses, which follow friction, so the two are brought to agree in passes. */
export const SHOCK_PASSES = 4;

// --- Joints ---

/** Positions are solved to this fraction of a row's scale; in an island of many rows, for speed, to the second. */
export const JOINT_TOLERANCE = 1e-9;
export const JOINT_LOOSE_TOLERANCE = 1e-6;
export const MANY_ROWS = 16;
/** What a coordinate's own rounding adds to a tolerance, as a fraction of it. */
export const JOINT_ROUNDING = 4e-15;
/** Of SHAKE, before the implicit step takes over. */
export const SHAKE_ITERATIONS = 8;
/** In tolerances: an error this small is left for the next substep when the iterations run out. */
export const SHAKE_ACCEPTABLE = 100;
/** (ω·h)² above which sideways vibration of a loaded row would grow. The limit of stability is 4. */
export const SWAY_UNSTABLE = 3.2;
/**
 * Redundant rows make J·M⁻¹·Jᵀ singular. This much compliance, relative to the row's own, makes them share their load
 * as equal springs would, and yields less than 10⁻⁸ of what a free body would move in a substep.
 */
export const REGULARISATION = 1e-8;
/** A small body on a long arm turns so easily that only this share of its turning counts towards that compliance. */
export const TURNING_SHARE = 1e-4;
/**
 * Rows that are redundant but for a millimetre's inaccuracy would multiply any load a thousandfold among themselves. In
 * loops they yield this much more than usual, which is still at most 10⁻⁴ of a link's length under any stable load.
 */
export const LOOP_SOFTENING = 1e4;
/**
 * For this many passes rows may both reach and leave their bounds; for as many again they may only leave them. Every
 * pass ends with an exact solve, so stopping early leaves a row a little past its bound, which is harmless; clamping it
 * without solving again would hand a heavy load's impulse to one light node.
 */
export const SWITCHING_PASSES = 6;
/** In multiplications, about a hundredth of a second: an island that has spent this in a step cuts every loop short. */
export const JOINT_MAX_EFFORT = 4e6;
/** Past this many multiplications for one factorisation, the rows are solved by conjugate gradients instead. */
export const MAX_FACTOR_WORK = 2e6;
/** Those stop after so many iterations, fewer past JOINT_MAX_EFFORT, or at this share of the squared residual. */
export const CG_ITERATIONS = 60;
export const CG_HURRIED_ITERATIONS = 8;
export const CG_REDUCTION = 1e-16;
/** In radians for each substep: up to here the series in the solver for chains of hinges are exact to 10⁻¹⁰. */
export const CHAIN_MAX_TURN = 0.2;
/**
 * A motor with no limit can lift the whole scene this many times over, under at least this gravity, in m/s². Without some
 * limit, a jammed one would have no solution.
 */
export const UNLIMITED_MOTOR = 1000;
export const UNLIMITED_MOTOR_GRAVITY = 9.81;
/** In radians: a rail's tangent this far from where the bend was taking it has passed a corner. */
export const RAIL_CORNER = 0.01;

// --- The implicit step, for rows that SHAKE cannot solve ---

/** Of Newton's method: from the guess that the motion goes on, and then from rest, which always satisfies the rows. */
export const IMPLICIT_COASTING_ITERATIONS = 3;
export const IMPLICIT_ITERATIONS = 12;
/** Of a row's scale. */
export const IMPLICIT_TOLERANCE = 1e-4;
/** Of twice the kinetic energy: stiffness rows that do more work than this are feeding the motion. */
export const IMPLICIT_MAX_WORK = 1e-5;
/** Stiffness times mobility below which a stiffness row changes nothing, and is left out. */
export const IMPLICIT_MIN_STIFFNESS = 1e-6;
/** Of a row's scale: the shortest length that a sideways stiffness, force over length, is worked out with. */
export const IMPLICIT_MIN_LENGTH = 1e-3;
/** Relative softness of rows that a kinematic body or a motor is forcing too far. Rigid, they would fling their bodies. */
export const IMPLICIT_YIELDING = 0.05;

// --- Position projection, for joints that start apart ---

/** Of a row's scale: a smaller error at the start, or after a teleport, is rounding. */
export const PROJECTION_THRESHOLD = 1e-9;
/** Of a row's scale: after an edit, a joint this far out is projected. Less is only what its load and the solver left. */
export const CARRIED_ERROR = 1e-4;
/** The fraction of the error that one step removes. */
export const PROJECTION_RATE = 0.15;
/** Of a row's scale: so little is left to the solver. */
export const PROJECTION_NEGLIGIBLE = 1e-7;
/** Levenberg-Marquardt damping, relative to a row's mobility. It keeps moves short where rows contradict each other. */
export const PROJECTION_DAMPING = 1e-4;
/** A move is halved at most so often, until it removes this share of the squared error. Failing that, the rows contradict. */
export const PROJECTION_HALVINGS = 12;
export const PROJECTION_MIN_PROGRESS = 2e-3;
/** Before the first step. Each removes a seventh of the error, so this many leave about 10⁻⁸ of it. */
export const ASSEMBLY_ROUNDS = 120;

// --- Ropes and cloth ---

/**
 * An "inextensible" rope carries waves at this speed, in m/s: twenty times steel's. It stretches by 10⁻⁵ under 2,000
 * times the weight of five metres of itself. The little give keeps the tension finite when it is pinned quite straight.
 */
export const ROPE_WAVE_SPEED = 1e5;
/** Of the cloth's shorter spacing. */
export const CLOTH_NODE_RADIUS = 0.1;
/** In steps: the time in which a rope's link gives up its slight stretch. Its damping makes a snap inelastic. */
export const LINK_RELAXATION = 0.5;
/** In substeps. A spring acts at the drift's midpoint, which keeps energy. A cord acts a little later, to calm ringing. */
export const CORD_LATENESS = 0.52;
/** A rope's contacts yield this much, relative to a node, so that a rope caught between two walls meets finite forces. */
export const ROPE_CONTACT_SOFTNESS = 1e-4;
/** In sizes: a rope's contact found this much deeper than before keeps its depth, and is eased out at so much a step. */
export const ROPE_SUDDEN_DEPTH = 2e-3;
export const ROPE_EASE_OUT = 0.04;
/** In sizes for each step: the fastest that cloth is pushed out of a body. */
export const CLOTH_PUSH_OUT = 0.25;

// --- The energy clamp ---

/** In sizes: an overlap deep enough to fling its island. */
export const DEEP_OVERLAP = 0.05;
/** A factor on what applied forces may add. They change within a step, and are only known at its end. */
export const CLAMP_MARGIN = 1.25;
/** In sizes, summed over an island: less overlap than this is too little to throw anything. */
export const SLIGHT_OVERLAP = 1e-3;
/** (ω·dt)² up to which a force at the end of a step tells its work over the step to within CLAMP_MARGIN. */
export const SLOW_FORCE = 0.5;

// --- Sleep ---

/** An island sleeps when all its bodies have been still for this many steps. */
export const STILL_STEPS = 30;
/**
 * In sizes for each step. Where friction is at work, so slow a body is about to stop anyway. Where it is not, a slow
 * glide or a small swing would go on for ever, and only rounding counts as stillness.
 */
export const STILL_WITH_FRICTION = 5e-5;
export const STILL_WITHOUT_FRICTION = 1e-9;
/** A factor on those for the velocity at the end of a step, which is noisier than the move over it. */
export const STILL_SPEED_SLACK = 4;

// --- Moving bodies ---

/** Below this turn, in radians, the series for its cosine and sine are exact to the last bit. */
export const SMALL_TURN = 0.1;
/** A driven body has jumped if it moves farther than its speed explains, by so many sizes plus metres, or radians. */
export const JUMP_SIZES = 0.01;
export const JUMP_METRES = 1e-12;
export const JUMP_RADIANS = 0.01;

// --- The pointer's hold ---

/** The hand closes this fraction of the distance to the pointer in a step. */
export const GRAB_EAGERNESS = 0.4;
/** It can accelerate what it holds by this many g, or by the pointer's radius in each step, whichever is more. */
export const GRAB_STRENGTH = 10;
/** A factor on that for cloth, which is held by one light node that a full pull would drag far out of its weave. */
export const GRAB_CLOTH_STRENGTH = 0.2;
/** Friction in the fingers, as a share of the body's weight at its own size: enough to stop it whirling. */
export const GRAB_WRIST = 0.03;
/** In node spacings: a node answers for the links around it. */
export const GRAB_NODE_REACH = 0.75;

// --- Mutual gravity ---

/** Up to this many bodies every pair is summed exactly, which is also about where the tree becomes quicker. */
export const ATTRACTION_MAX_EXACT = 600;
/** How many pairs a step may evaluate for the sake of close encounters. */
export const ATTRACTION_PAIR_BUDGET = 300_000;
/** ω·h, just under FORCE_RESOLVED. It turns that budget into the fastest rate that gravity may ask for. */
export const RESOLVED_PHASE = 0.29;
/** A generator's work is counted in springs, and a spring costs about this many pairs. */
export const PAIRS_PER_SPRING = 4;
/** With more pairs than this, meetings are not foreseen, and only contacts find them. */
export const MAX_FORESEEN_PAIRS = 1e6;
/** In following a pair: the share of their distance, or of their time of free fall, that one of so many strides may take. */
export const ENCOUNTER_STRIDE = 0.05;
export const MAX_ENCOUNTER_STRIDES = 2000;
/** A cell with no more masses than this is not split. */
export const ATTRACTION_LEAF_SIZE = 16;
/** Two cells with no more pairs than this between them cost less exactly than by expansion. */
export const ATTRACTION_FEW_PAIRS = 16;
/** A mass with more than this share of the total would spoil the expansion of its cell's field, so it stays exact. */
export const ATTRACTION_HEAVY_SHARE = 0.01;
/** The greatest ratio of a cell's radius to its distance from another, for a massless cell and for the root. */
export const OPENING_LIGHT = 0.45;
export const OPENING_HEAVY = 0.25;

// --- The kernels ---

/** Speed only. Lanes are dealt from this many contacts at a time, so that they stay in the processor's cache. */
export const LANE_WINDOW = 2048;
/** Speed only. Below this many links, copying a cloth costs more than the kernels save. */
export const MIN_PACKED_THREADS = 200;
