import { test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { layersDiagram } from './diagrams/layers';
import { stepDiagram } from './diagrams/step';
import { imageFile } from './support/figure';

test('layers', () => writeFileSync(imageFile('layers.svg'), layersDiagram()));
test('step', () => writeFileSync(imageFile('step.svg'), stepDiagram()));
