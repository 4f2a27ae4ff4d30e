// Taylor expansions of the potential between two cells, to fourth order in their sizes, after Dehnen (2002).
//
// With g(r) = 1/√(r² + ε²), a mass at α in cell A and one at β in cell B, whose centres of mass are R apart:
//   g(R + α − β) = Σ αⁿ/n! · (−β)ᵏ/k! · ∂ⁿ⁺ᵏg(R),  over |n| + |k| ≤ 4, n and k counting powers of x and y.
// A cell's moments are Mᵏ = Σ m·βᵏ/k!, and its field terms are Lⁿ = Σ (−1)ᵏ·Mᵏ·∂ⁿ⁺ᵏg over the cells that it has met.
// The first moments vanish about a centre of mass. Both cells get the same terms, so momentum is kept to rounding.

/** The numbers of one cell. `radius` reaches its farthest mass, and `opening` limits how near another cell may come. */
// prettier-ignore
export const CELL = {
  x: 0, y: 1, radius: 2, opening: 3, mass: 4,
  mxx: 5, mxy: 6, myy: 7, mxxx: 8, mxxy: 9, mxyy: 10, myyy: 11,
  lx: 12, ly: 13, lxx: 14, lxy: 15, lyy: 16, lxxx: 17, lxxy: 18, lxyy: 19, lyyy: 20,
  lxxxx: 21, lxxxy: 22, lxxyy: 23, lxyyy: 24, lyyyy: 25,
  size: 26,
} as const;

/** Adds the field of each cell to the other's terms. `a` and `b` are offsets into `cells`. */
export function meet(cells: Float64Array, a: number, b: number, softeningSquared: number): void {
  const x = cells[a + CELL.x] - cells[b + CELL.x];
  const y = cells[a + CELL.y] - cells[b + CELL.y];
  const xx = x * x;
  const yy = y * y;
  const xy = x * y;
  // dn = (1/r · d/dr)ⁿ g
  const inverse = 1 / (xx + yy + softeningSquared);
  const d1 = -Math.sqrt(inverse) * inverse;
  const d2 = -3 * d1 * inverse;
  const d3 = -5 * d2 * inverse;
  const d4 = -7 * d3 * inverse;
  const gxx = d1 + xx * d2;
  const gxy = xy * d2;
  const gyy = d1 + yy * d2;
  const gxxx = x * (3 * d2 + xx * d3);
  const gxxy = y * (d2 + xx * d3);
  const gxyy = x * (d2 + yy * d3);
  const gyyy = y * (3 * d2 + yy * d3);
  const gxxxx = 3 * d2 + xx * (6 * d3 + xx * d4);
  const gxxxy = xy * (3 * d3 + xx * d4);
  const gxxyy = d2 + (xx + yy) * d3 + xx * yy * d4;
  const gxyyy = xy * (3 * d3 + yy * d4);
  const gyyyy = 3 * d2 + yy * (6 * d3 + yy * d4);

  // Seen from the other cell R is reversed, and with it every odd derivative.
  for (let sign = 1; sign >= -1; sign -= 2) {
    const to = sign > 0 ? a : b;
    const from = sign > 0 ? b : a;
    const m = cells[from + CELL.mass];
    const mxx = cells[from + CELL.mxx];
    const mxy = cells[from + CELL.mxy];
    const myy = cells[from + CELL.myy];
    const mxxx = cells[from + CELL.mxxx];
    const mxxy = cells[from + CELL.mxxy];
    const mxyy = cells[from + CELL.mxyy];
    const myyy = cells[from + CELL.myyy];
    cells[to + CELL.lx] +=
      sign * (m * x * d1 + mxx * gxxx + mxy * gxxy + myy * gxyy) -
      (mxxx * gxxxx + mxxy * gxxxy + mxyy * gxxyy + myyy * gxyyy);
    cells[to + CELL.ly] +=
      sign * (m * y * d1 + mxx * gxxy + mxy * gxyy + myy * gyyy) -
      (mxxx * gxxxy + mxxy * gxxyy + mxyy * gxyyy + myyy * gyyyy);
    cells[to + CELL.lxx] += m * gxx + mxx * gxxxx + mxy * gxxxy + myy * gxxyy;
    cells[to + CELL.lxy] += m * gxy + mxx * gxxxy + mxy * gxxyy + myy * gxyyy;
    cells[to + CELL.lyy] += m * gyy + mxx * gxxyy + mxy * gxyyy + myy * gyyyy;
    cells[to + CELL.lxxx] += sign * m * gxxx;
    cells[to + CELL.lxxy] += sign * m * gxxy;
    cells[to + CELL.lxyy] += sign * m * gxyy;
    cells[to + CELL.lyyy] += sign * m * gyyy;
    cells[to + CELL.lxxxx] += m * gxxxx;
    cells[to + CELL.lxxxy] += m * gxxxy;
    cells[to + CELL.lxxyy] += m * gxxyy;
    cells[to + CELL.lxyyy] += m * gxyyy;
    cells[to + CELL.lyyyy] += m * gyyyy;
  }
}

/** Adds a child's moments to its parent's, moved to the parent's centre. */
export function gatherMoments(cells: Float64Array, parent: number, child: number): void {
  const x = cells[child + CELL.x] - cells[parent + CELL.x];
  const y = cells[child + CELL.y] - cells[parent + CELL.y];
  const m = cells[child + CELL.mass];
  const mxx = cells[child + CELL.mxx];
  const mxy = cells[child + CELL.mxy];
  const myy = cells[child + CELL.myy];
  cells[parent + CELL.mxx] += mxx + (m * x * x) / 2;
  cells[parent + CELL.mxy] += mxy + m * x * y;
  cells[parent + CELL.myy] += myy + (m * y * y) / 2;
  cells[parent + CELL.mxxx] += cells[child + CELL.mxxx] + mxx * x + (m * x * x * x) / 6;
  cells[parent + CELL.mxxy] += cells[child + CELL.mxxy] + mxx * y + mxy * x + (m * x * x * y) / 2;
  cells[parent + CELL.mxyy] += cells[child + CELL.mxyy] + myy * x + mxy * y + (m * x * y * y) / 2;
  cells[parent + CELL.myyy] += cells[child + CELL.myyy] + myy * y + (m * y * y * y) / 6;
  const reached = Math.sqrt(x * x + y * y) + cells[child + CELL.radius];
  if (reached > cells[parent + CELL.radius]) cells[parent + CELL.radius] = reached;
}

/** Adds a parent's field terms to its child's, moved to the child's centre. */
export function passDownField(cells: Float64Array, parent: number, child: number): void {
  const x = cells[child + CELL.x] - cells[parent + CELL.x];
  const y = cells[child + CELL.y] - cells[parent + CELL.y];
  // Terms of one order lie in a row, by their power j of y. Each gains Σ xᵃ·yᵇ/(a!·b!) times the higher terms.
  const second = parent + CELL.lxx;
  const third = parent + CELL.lxxx;
  const fourth = parent + CELL.lxxxx;
  const xx = (x * x) / 2;
  const yy = (y * y) / 2;
  for (let j = 0; j < 2; j++) {
    cells[child + CELL.lx + j] +=
      cells[parent + CELL.lx + j] +
      (x * cells[second + j] + y * cells[second + j + 1]) +
      (xx * cells[third + j] + x * y * cells[third + j + 1] + yy * cells[third + j + 2]) +
      xx * ((x / 3) * cells[fourth + j] + y * cells[fourth + j + 1]) +
      yy * (x * cells[fourth + j + 2] + (y / 3) * cells[fourth + j + 3]);
  }
  for (let j = 0; j < 3; j++) {
    cells[child + CELL.lxx + j] +=
      cells[second + j] +
      (x * cells[third + j] + y * cells[third + j + 1]) +
      (xx * cells[fourth + j] + x * y * cells[fourth + j + 1] + yy * cells[fourth + j + 2]);
  }
  for (let j = 0; j < 4; j++) {
    cells[child + CELL.lxxx + j] += cells[third + j] + x * cells[fourth + j] + y * cells[fourth + j + 1];
  }
  for (let j = 0; j < 5; j++) cells[child + CELL.lxxxx + j] += cells[fourth + j];
}
