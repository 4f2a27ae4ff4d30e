// After a change to a schema, `npm run docs` rewrites what these compare.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { parseScene } from '../../src/scene/file';
import { fileData } from '../scene/arbitrary';
import { fieldTables } from './field-tables';
import { jsonSchema } from './json-schema';

const PAGE = '../../docs/file-format.md';
const MARK = '<!-- The rest of this page is generated from the schemas by `npm run docs`. -->\n';
const page = readFileSync(new URL(PAGE, import.meta.url), 'utf8');

test('the field tables match the schemas (npm run docs updates them)', async () => {
  await expect(`${page.split(MARK)[0]}${MARK}\n${fieldTables()}`).toMatchFileSnapshot(PAGE);
});

test('the published JSON Schema matches the schemas (npm run docs updates it)', async () => {
  const text = await format(JSON.stringify(jsonSchema()), { parser: 'json', printWidth: 120 });
  await expect(text).toMatchFileSnapshot('../../docs/plumb.schema.json');
});

test('an independent validator takes valid scenes by the JSON Schema, and refuses others', () => {
  const validate = new Ajv({ strict: false, code: { optimize: false } }).compile(jsonSchema());
  for (const data of fc.sample(fileData(), { seed: 4, numRuns: 10 }))
    expect(validate(data) || validate.errors).toBe(true);
  const accepts = (fields) =>
    validate({ format: 'plumb', version: 1, objects: [{ id: '小球_1', kind: 'body', ...fields }] });
  expect(accepts({})).toBe(true);
  const faults = [{ mass: 0 }, { masss: 1 }, { id: 'a b' }, { id: '1a' }, { position: [1] }, { position: [1, 2, 3] }];
  expect(faults.filter(accepts)).toEqual([]);
});

test("the page's example opens with nothing to report", () => {
  const findings = [];
  expect(parseScene(/```json\n([^]*?)```/.exec(page)[1], (finding) => findings.push(finding)).order).toContain('bob');
  expect(findings).toEqual([]);
});
