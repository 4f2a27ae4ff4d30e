// Bodies and meshes for a program that reads all of them at every frame, and so in records that are used again.
import { UNSET_FLOAT as UNSET } from '../math/unboxed';
import { meshOf } from '../scene/kinds/soft/mesh';
import { lookupIn } from '../scene/lookup';
import { originalId } from '../scene/part-copies';
import { BODY_BLOCK, CLOTH_NODE, ROPE_NODE, SOFT_POINT } from '../sim/blocks';
import type { SimObject } from '../sim/object';
import type { HostedRun } from './hosted-run';
import { type BodyIds, checkId } from './ids';
import type { BodyState, Mesh } from './plumb';

type State = { -readonly [Key in keyof BodyState]: BodyState[Key] };

const NO_SHAPES = Object.freeze([]);
const block = new Float64Array(BODY_BLOCK.size);

export class BodyReader {
  /** By the engine's index. */
  private readonly states: State[] = [];
  private readonly owners: string[] = [];
  private readonly present: State[] = [];

  constructor(
    private readonly hosted: HostedRun,
    private readonly ids: BodyIds,
  ) {}

  all(): readonly BodyState[] {
    const { assembly, registry } = this.hosted.simulation.run;
    const { bodies } = assembly.engine;
    let count = 0;
    for (let index = 0; index < bodies.count; index++)
      if (bodies.isPresent(index) && registry.prototypeOf(index)) this.present[count++] = this.at(index);
    this.present.length = count;
    return this.present;
  }

  at(index: number): State {
    const { assembly, registry } = this.hosted.simulation.run;
    while (this.states.length <= index) {
      const numbers = { x: UNSET, y: UNSET, angle: UNSET, vx: UNSET, vy: UNSET, omega: UNSET };
      this.states.push({ id: '', source: '', ...numbers, asleep: false, shapes: NO_SHAPES });
      this.owners.push('');
    }
    const state = this.states[index];
    assembly.engine.bodies.write(index, block, 0, BODY_BLOCK);
    const id = assembly.idOfBody(index)!;
    if (this.owners[index] !== id) state.source = originalId((this.owners[index] = id));
    state.id = this.ids.idOf(index, id);
    state.asleep = block[BODY_BLOCK.asleep] === 1;
    const soft = registry.softs.get(index)?.built;
    state.shapes = registry.bodyOf(index)?.shapes ?? NO_SHAPES;
    if (soft) {
      const motion = soft.motion();
      block[BODY_BLOCK.x] = motion.x;
      block[BODY_BLOCK.y] = motion.y;
      block[BODY_BLOCK.vx] = motion.vx;
      block[BODY_BLOCK.vy] = motion.vy;
      block[BODY_BLOCK.omega] = motion.omega;
      const heading = soft.heading();
      // The portable atan2 allocates its result. Nothing in the run reads this one.
      block[BODY_BLOCK.angle] = Math.atan2(heading[1], heading[0]);
    }
    state.x = block[BODY_BLOCK.x];
    state.y = block[BODY_BLOCK.y];
    state.angle = block[BODY_BLOCK.angle];
    state.vx = block[BODY_BLOCK.vx];
    state.vy = block[BODY_BLOCK.vy];
    state.omega = block[BODY_BLOCK.omega];
    return state;
  }
}

/** Two points, and the place in the object's frame that says whether the link between them is whole, if it can break. */
type Link = [from: number, to: number, flag?: number];

interface MeshSource {
  mesh: Mesh;
  /** The object's values in a frame, which start with `stride` for each point, x and y first. */
  values: Float64Array;
  stride: number;
  flags: Int32Array;
}

function meshSource(
  values: Float64Array,
  stride: number,
  count: number,
  links: Link[],
  triangles: number[] = [],
): MeshSource {
  const mesh = {
    points: new Float64Array(2 * count),
    links: Uint32Array.from(links.flatMap(([from, to]) => [from, to])),
    whole: new Uint8Array(links.length),
    triangles: Uint32Array.from(triangles),
  };
  return { mesh, values, stride, flags: Int32Array.from(links, ([, , flag = -1]) => flag) };
}

export class MeshReader {
  private readonly sources = new WeakMap<SimObject, MeshSource>();

  constructor(private readonly hosted: HostedRun) {}

  read(id: string): Mesh {
    const object = this.hosted.simulation.assembly.objects.get(id);
    const { mesh, values, stride, flags } = (object && this.sources.get(object)) ?? this.open(id);
    const { points, whole } = mesh;
    object!.writeFrame!(values, 0);
    for (let point = 0; 2 * point < points.length; point++) {
      points[2 * point] = values[stride * point];
      points[2 * point + 1] = values[stride * point + 1];
    }
    for (let link = 0; link < flags.length; link++) whole[link] = flags[link] < 0 ? 1 : values[flags[link]];
    return mesh;
  }

  private open(id: string): MeshSource {
    const { scene, objects } = this.hosted.simulation.assembly;
    checkId(scene, id, 'rope, cloth or soft body', 'rope', 'cloth', 'softBody');
    const [design, object] = [scene.objects[id], objects.get(id)!];
    const values = new Float64Array(object.frameSize!());
    let source: MeshSource;
    if (design.kind === 'softBody') {
      const { points, skins, triangles } = meshOf(design, lookupIn(scene));
      const links = skins.flatMap((skin) => skin.map((point, place): Link => [point, skin[(place + 1) % skin.length]]));
      source = meshSource(values, SOFT_POINT.size, points.length, links, triangles.flat());
    } else if (design.kind === 'cloth') {
      const { columns, rows } = design;
      const links: Link[] = [];
      for (let node = 0, at = 0; node < columns * rows; node++, at += CLOTH_NODE.size) {
        if ((node + 1) % columns > 0) links.push([node, node + 1, at + CLOTH_NODE.right]);
        if (node + columns < columns * rows) links.push([node, node + columns, at + CLOTH_NODE.down]);
      }
      source = meshSource(values, CLOTH_NODE.size, columns * rows, links);
    } else {
      const count = values.length / ROPE_NODE.size;
      const linkFrom = (_: unknown, node: number): Link => [node, node + 1, node * ROPE_NODE.size + ROPE_NODE.linked];
      source = meshSource(values, ROPE_NODE.size, count, Array.from({ length: count - 1 }, linkFrom));
    }
    this.sources.set(object, source);
    return source;
  }
}
