import { Link2 } from 'lucide-react';
import type { Coefficients } from '../../src/math/surface';
import { contactCoefficients } from '../../src/scene/contact';
import type { Pair } from '../../src/scene/kinds/pair';
import { findObject, type Scene } from '../../src/scene/scene';
import { type EditorKind, offCanvas } from './kind';

function mixedCoefficients(pair: Pair, scene: Scene): Coefficients {
  return contactCoefficients(findObject(scene, pair.a, 'body')!, findObject(scene, pair.b, 'body')!, pair);
}

export const pairEditing: EditorKind<Pair> = {
  ...offCanvas,
  icon: () => Link2,
  controls: { color: null },
  fallbacks: {
    friction: (pair, scene) => mixedCoefficients(pair, scene).friction,
    staticFriction: (pair, scene) => mixedCoefficients(pair, scene).staticFriction,
    restitution: (pair, scene) => mixedCoefficients(pair, scene).restitution,
  },
};
