import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KINDS } from '../../src/scene/kinds';
import { WORLD_QUANTITIES } from '../../src/scene/quantity';

const page = readFileSync(new URL('../../docs/command-line.md', import.meta.url), 'utf8');
const rows = page
  .split('### Quantities')[1]
  .split('\n#')[0]
  .split('\n')
  .filter((line) => line.startsWith('|'));

test.each([...Object.entries(KINDS), ['world', { quantities: WORLD_QUANTITIES }]])(
  'docs/command-line.md lists the quantities of %s',
  (kind, { quantities }) => {
    const listed = rows.filter((row) => row.split('|')[1].includes(kind)).join();
    expect(Object.keys(quantities).filter((name) => !listed.includes(`\`${name}\``))).toEqual([]);
  },
);
