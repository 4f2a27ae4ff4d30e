import { z } from 'zod';
import { fieldInfo, identifier } from '../../src/scene/fields';
import { FORMAT_VERSION } from '../../src/scene/file/migrate';
import { KINDS } from '../../src/scene/kinds';
import { MAX_LEVELS } from '../../src/scene/levels';
import { LIMITS } from '../../src/scene/limits';
import { worldSchema } from '../../src/scene/world';

const objectSchema = z.union(Object.values(KINDS).map(({ schema }) => schema));

const levelSchema = z.strictObject({
  id: identifier,
  name: z.string().optional(),
  world: worldSchema.optional(),
  objects: z
    .array(z.union([identifier, objectSchema]))
    .max(LIMITS.objects)
    .optional(),
});

const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal('plumb'),
  version: z.literal(FORMAT_VERSION).default(FORMAT_VERSION),
  world: worldSchema.optional(),
  objects: z.array(objectSchema).max(LIMITS.objects).optional(),
  levels: z.array(levelSchema).min(1).max(MAX_LEVELS).optional(),
});

/** Many validators lack \p{L}. This refuses the same ASCII, and lets all other characters pass. */
const PORTABLE_IDENTIFIER = String.raw`^[^\x00-@\[-^\x60{-\x7f][^\x00-,./:-@\[-^\x60{-\x7f]*$`;

export function jsonSchema() {
  const identifierPattern = z.toJSONSchema(identifier).pattern;
  const schema = z.toJSONSchema(fileSchema, {
    target: 'draft-07',
    io: 'input',
    reused: 'ref',
    override({ zodSchema, jsonSchema: node }) {
      const { label, unit, help } = fieldInfo.get(zodSchema) ?? {};
      if (label) node.title = unit ? `${label} (${unit})` : label;
      if (help) node.description = help;
      if (node.pattern === identifierPattern) node.pattern = PORTABLE_IDENTIFIER;
    },
  });
  return { $schema: schema.$schema, title: 'Plumb scene', ...schema };
}
