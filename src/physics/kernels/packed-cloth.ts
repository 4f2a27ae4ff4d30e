import { AIR_WIDTH, NODE_WIDTH, THREAD_WIDTH } from '../particles/layout';
import type { Weave } from '../particles/weave';
import { MIN_PACKED_THREADS } from '../tuning';
import type { Kernels } from './load';
import { Mirror } from './mirror';

const nodeMirror = new Mirror();
const threadMirror = new Mirror();
const endMirror = new Mirror();

/** Takes a lone cloth through the first `substeps` of a step. Returns false, having done nothing, if that would not pay. */
export function advancePackedCloth(
  kernels: Kernels | null,
  weave: Weave,
  air: Float64Array,
  substeps: number,
): boolean {
  const { nodes, threads, rigidCount } = weave;
  // In floats. The air comes first.
  const nodesAt = AIR_WIDTH;
  const threadsAt = nodesAt + nodes.count * NODE_WIDTH;
  const endsAt = threadsAt + threads.count * THREAD_WIDTH;
  if (threads.count < MIN_PACKED_THREADS || !kernels?.reserve(endsAt + threads.count)) return false;
  nodeMirror.connect(nodes.values, nodes.count * NODE_WIDTH, kernels.floats, nodesAt);
  threadMirror.connect(threads.values, threads.count * THREAD_WIDTH, kernels.floats, threadsAt);
  endMirror.connect(threads.ends, 2 * threads.count, kernels.integers, 2 * endsAt);
  kernels.floats.set(air);
  nodeMirror.send();
  threadMirror.send();
  endMirror.send();
  for (let substep = 0; substep < substeps; substep++) {
    kernels.run.moveNodes(0, 8 * nodesAt, nodes.count, substep === 0 ? 1 : 0);
    kernels.run.solveThreads(8 * nodesAt, 8 * endsAt, 8 * threadsAt, threads.count, rigidCount);
  }
  nodeMirror.receive();
  threadMirror.receive();
  return true;
}
