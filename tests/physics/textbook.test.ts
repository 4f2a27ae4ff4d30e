import { describe, expect, test } from 'vitest';
import { start } from './run';
import { TEXTBOOK } from './textbook';
import { drawing } from './textbook/parts';

const VARIATIONS = 3;

describe.each(Object.entries(TEXTBOOK))('%s', (_, laws) => {
  for (const [name, law] of Object.entries(laws)) {
    test(name, () => {
      for (let variation = 0; variation < VARIATIONS; variation++) {
        const draw = drawing(name, variation);
        const results = law(start, draw);
        expect(results.length).toBeGreaterThan(0);
        for (const { label, exact, measured, allowed } of results) {
          const context = `${label}: ${measured} for ${exact}, in variation ${variation}, which drew ${JSON.stringify(draw.drawn)}`;
          expect.soft(Math.abs(measured - exact), context).toBeLessThanOrEqual(allowed);
        }
      }
    });
  }
});
