// A traced outline zigzags about its true line, by the rounding of its pixels or its digits. Each zigzag would be a
// convex piece of its own, to be collided with every piece of its neighbours.
import { polylineLength, type Ring, signedArea, turn } from './polygon';
import { simplifyLine } from './regions';

const FEWEST_POINTS = 64;
/** The least share of the corners that turn the other way from the one before. */
const ZIGZAG_SHARE = 0.2;
/** What is smoothed away is under both these shares: of the polygon's mean thickness, and of the ring's mean edge. */
const OF_THICKNESS = 0.01;
const OF_EDGE = 0.3;

const perimeterOf = (ring: Ring): number => polylineLength([...ring, ring[0]]);

function zigzags(ring: Ring): boolean {
  const turns = ring.map((point, place) => turn(ring.at(place - 1)!, point, ring[(place + 1) % ring.length]));
  return turns.filter((own, place) => own * turns.at(place - 1)! < 0).length > ZIGZAG_SHARE * ring.length;
}

/** An outline and its holes. A ring that is smooth, or whose teeth are real, is returned as it is. */
export function withoutJitter(rings: readonly Ring[]): Ring[] {
  const area = rings.reduce((sum, ring, index) => sum + (index === 0 ? 1 : -1) * Math.abs(signedArea(ring)), 0);
  const thickness = (2 * area) / rings.reduce((sum, ring) => sum + perimeterOf(ring), 0);
  return rings.map((ring) => {
    if (ring.length < FEWEST_POINTS || !zigzags(ring)) return ring;
    const tolerance = Math.min(OF_THICKNESS * thickness, (OF_EDGE * perimeterOf(ring)) / ring.length);
    return simplifyLine([...ring, ring[0]], tolerance).slice(0, -1);
  });
}
