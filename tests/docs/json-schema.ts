import { z } from 'zod';
import { fieldInfo, identifier } from '../../src/scene/fields';
import { FORMAT_VERSION } from '../../src/scene/file/migrate';
import { KINDS } from '../../src/scene/kinds';
import { LIMITS } from '../../src/scene/limits';
import { worldSchema } from '../../src/scene/world';

const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal('plumb'),
  version: z.literal(FORMAT_VERSION).default(FORMAT_VERSION),
  world: worldSchema.optional(),
  objects: z
    .array(z.union(Object.values(KINDS).map(({ schema }) => schema)))
    .max(LIMITS.objects)
    .optional(),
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
