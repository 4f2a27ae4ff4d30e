// What the controls work on, and what they ask of a kind. The kinds are built from these controls, so their answers are
// handed down in the subject.
import type { ComponentType } from 'react';
import type { Vec2 } from '../../src/math/vec2';
import type { Anchor } from '../../src/scene/anchor';
import type { Field, ValueType } from '../../src/scene/describe';
import type { FieldPath } from '../../src/scene/field-path';
import type { Kind, SceneObject } from '../../src/scene/kinds';
import type { Owner } from '../../src/scene/references';
import type { Scene } from '../../src/scene/scene';
import type { World } from '../../src/scene/world';
import type { Icon } from '../ui/icon';

/** What is being inspected: the world, or one or more objects. */
export interface Subject {
  scene: Scene;
  owners: readonly Owner[];
  kinds: InspectedKinds;
  /** Calls `apply` with the draft of each owner. */
  change(draft: Scene, apply: (owner: Owner) => void): void;
}

/** One place in each of a subject's owners. */
export interface Binding {
  subject: Subject;
  path: FieldPath;
  type: ValueType;
  /** For an item of a list or a vector, the field that holds it. */
  field: Field;
  /** Translated. */
  label: string;
}

export interface ControlProps {
  binding: Binding;
}

export type Control = ComponentType<ControlProps>;

/** It wraps itself in a `Section` or an `inspector-block`. */
export type InspectorSection = ComponentType<{ subject: Subject }>;

/** How one end of a connector may be attached. */
export interface EndRules {
  /** It holds an object of this kind and nothing else, not even the world. */
  track?: Kind;
  /** It stays where it is when it is put on another body, even if that is outside the body. */
  isPivot?: boolean;
  /** In the world, it can be let go of. */
  mayBeFree?: boolean;
}

/** How an end says where it holds an object. */
export interface Grip<Object> {
  field: 'point' | 'at';
  /** Which of the field's alternative types it takes. */
  option?: number;
  /** Where an end that was at this world point first takes hold. */
  start(object: Object, point: Vec2, isPivot: boolean): Omit<Anchor, 'object'>;
}

/** What the inspector shows and does beyond what the schema says. */
export interface Inspected<Object> {
  /**
   * Above the basic fields, between them and the folded ones, and under those, where one belongs that changes height in a
   * run. Shown while all that is selected is of this kind.
   */
  sections?: { top?: InspectorSection[]; middle?: InspectorSection[]; bottom?: InspectorSection[] };
  /** The fields that most people change, in the order shown. Any other that has no section is folded away. Left out, the schema's order. */
  leads?(object: Object): readonly string[];
  /** By path, such as `sprite.image`. Null hides the field. */
  controls?: Record<string, Control | null>;
  /** By field: the value in effect while it is left out. */
  fallbacks?: Record<string, (object: Object, scene: Scene) => unknown>;
  /** The path whose value is in effect while the one at `path` is left out. */
  inheritsFrom?(path: FieldPath): FieldPath | undefined;
  /** The start of a block that has just been switched on, if one suits this object better than the plain one. */
  suited?(object: Object, key: string, scene: Scene): unknown;
  /** Makes the change that the user would otherwise have to know to make next. */
  afterWrite?(draft: Object, key: string, scene: Scene): void;
  /** The same for a field within a block or a list, by its path. */
  afterInnerWrite?(draft: Object, key: string, scene: Scene): void;
  /** An item was added to the list in this field, or taken from it, at `index`. */
  afterSplice?(draft: Object, key: string, index: number, change: 'added' | 'removed'): void;
  /** For a connector: the rules of its end in this field. */
  end?(object: Object, key: string): EndRules;
  /** For a kind that ends can be attached to. */
  grip?: Grip<Object>;
}

export interface InspectedKind<Object> extends Inspected<Object> {
  icon(object: Object): Icon;
}

export type InspectedKinds = Record<Kind, InspectedKind<SceneObject>> & { world: Inspected<World> };

/** With no ids, the world. */
export function subjectIn({ scene, kinds }: Pick<Subject, 'scene' | 'kinds'>, ids: readonly string[]): Subject {
  const ownersIn = (of: Scene): Owner[] => (ids.length === 0 ? [of.world] : ids.flatMap((id) => of.objects[id] ?? []));
  return { scene, kinds, owners: ownersIn(scene), change: (draft, apply) => ownersIn(draft).forEach(apply) };
}

export const kindNameOf = (owner: Owner): Kind | 'world' => ('kind' in owner ? owner.kind : 'world');

export const inspectedAs = ({ kinds }: Subject, owner: Owner): Inspected<Owner> =>
  kinds[kindNameOf(owner)] as Inspected<Owner>;

export const iconIn = ({ kinds }: Subject, object: SceneObject): Icon => kinds[object.kind].icon(object);
