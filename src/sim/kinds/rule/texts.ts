import { splitTemplate } from '../../../scene/formula';
import { nameOf } from '../../../scene/kind';
import { nameAskedFor } from '../../../scene/kinds/rule/names';
import { originalId } from '../../../scene/part-copies';
import { hasObject } from '../../../scene/scene';
import type { RunServices } from '../../services';
import { SimRanking } from '../ranking';
import { type ActingRule, roleCalled } from './acting';
import { formatValue } from './words';

function compileName(
  formula: string,
  rule: ActingRule,
  { assembly, registry }: RunServices,
): (() => string) | undefined {
  const { scene } = assembly;
  const asked = nameAskedFor(formula);
  if (!asked) return undefined;
  if (asked.isWinner) {
    const ranking = assembly.objects.get(asked.of);
    return ranking instanceof SimRanking ? () => ranking.winner() : undefined;
  }
  if (hasObject(scene, asked.of)) return () => nameOf(scene.objects[asked.of]);
  const role = roleCalled(scene, asked.of);
  if (!role) return undefined;
  return () => {
    const id = rule.roles[role] < 0 ? undefined : registry.namesOf(rule.roles[role])?.id;
    return id === undefined ? '' : nameOf(scene.objects[originalId(id)]);
  };
}

/** Of a text with formulas and names in braces. */
export function compileText(text: string, field: string, rule: ActingRule, run: RunServices): () => string {
  const pieces = splitTemplate(text).map((piece, place): (() => string) => {
    if (place % 2 === 0) return () => piece;
    const name = compileName(piece, rule, run);
    if (name) return name;
    const value = rule.compile(field, piece);
    return () => formatValue(value());
  });
  return () => pieces.map((piece) => piece()).join('');
}
