// The scene as the kinds see it.
import type { Vec2 } from '../math/vec2';
import { type Anchor, pointMismatch } from './anchor';
import type { Report } from './checks/finding';
import { formatPath } from './field-path';
import { checkFormula } from './formula';
import { inField } from './formula/apply';
import { checkingScope } from './formula/live-names';
import { formulasInTemplate } from './formula/names';
import { groupsAround } from './groups';
import type { AnchorPlace, AnyObject, Lookup } from './kind';
import { type Kind, KIND_NAMES, kindOf, KINDS, type SceneObject } from './kinds';
import type { Message } from './message';
import { formulasOf } from './references';
import { findObject, hasObject, objectsOfKind, type Scene } from './scene';
import { settableFields } from './settable';
import type { World } from './world';

class SceneLookup implements Lookup {
  readonly world: World;

  constructor(private readonly scene: Scene) {
    this.world = scene.world;
  }

  has(id: string): boolean {
    return hasObject(this.scene, id);
  }

  find<Object extends AnyObject>(id: string | undefined, kind: Object['kind']): Object | undefined {
    return findObject(this.scene, id, kind as Kind) as Object | undefined;
  }

  all<Object extends AnyObject>(kind: Object['kind']): Object[] {
    return objectsOfKind(this.scene, kind as Kind) as AnyObject[] as Object[];
  }

  anchorPoint(anchor: Anchor): Vec2 {
    const target = this.targetOf(anchor);
    return (target && kindOf(target).anchors?.point(target, anchor, this)) ?? anchor.point ?? [0, 0];
  }

  anchorMismatch(anchor: Anchor, place: AnchorPlace): Message | undefined {
    if (anchor.object === undefined) return pointMismatch(anchor, place);
    const target = this.targetOf(anchor);
    return target && kindOf(target).anchors?.mismatch(anchor, place);
  }

  anchorCanMove(anchor: Anchor): boolean {
    const target = this.targetOf(anchor);
    return (target && kindOf(target).anchors?.canMove(target)) ?? false;
  }

  groupsAround(id: string): string[] {
    return groupsAround(this.scene, this.scene.objects[id]);
  }

  settableFields(id: string | undefined): string[] {
    return settableFields(id === undefined ? this.world : this.scene.objects[id]);
  }

  gravitatingMass(): number {
    const { scene } = this;
    if (!masses.has(scene)) {
      const objects = objectsOfKind(scene, ...KIND_NAMES.filter((kind) => KINDS[kind].gravitatingMass));
      masses.set(
        scene,
        objects.reduce((sum, object) => sum + kindOf(object).gravitatingMass!(object), 0),
      );
    }
    return masses.get(scene)!;
  }

  checkLiveFormulas(object: SceneObject, report: Report): void {
    for (const { path, source, template } of formulasOf(object)) {
      // A label only shows its formulas, so a wrong one need not stop the run.
      if (path[0] === 'formulas' || path[0] === 'label') continue;
      for (const text of template ? formulasInTemplate(source) : [source]) {
        const mistake = checkFormula(text, checkingScope(this.scene, object, path));
        if (mistake) report('error', path, inField(mistake.problem, object.id, formatPath(path)));
      }
    }
  }

  private targetOf({ object }: Anchor): SceneObject | undefined {
    const target = object === undefined ? undefined : this.scene.objects[object];
    // An id such as `toString` finds something that is no object.
    return target?.kind && target;
  }
}

const masses = new WeakMap<Scene, number>();
const lookups = new WeakMap<Scene, Lookup>();

/** A kind may cache by the lookup. Only a frozen scene is sure not to change, so any other gets a new one each time. */
export function lookupIn(scene: Scene): Lookup {
  if (!Object.isFrozen(scene)) return new SceneLookup(scene);
  if (!lookups.has(scene)) lookups.set(scene, new SceneLookup(scene));
  return lookups.get(scene)!;
}
