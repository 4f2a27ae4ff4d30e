// Each picture is drawn once, in a square of this many pixels, and is then scaled to its body.
const SIZE = 96;

const PICTURES = {
  hero(pen) {
    pen.fillStyle(0xd96a22).fillTriangle(12, 34, 18, 0, 44, 14).fillTriangle(84, 34, 78, 0, 52, 14);
    pen.fillStyle(0xf08a3c).fillCircle(48, 51, 45);
    pen.fillStyle(0xfff1dc).fillEllipse(56, 70, 56, 38);
    pen.fillStyle(0x2b2320).fillCircle(44, 42, 6).fillCircle(72, 42, 6).fillEllipse(60, 60, 14, 10);
  },
  acorn(pen) {
    pen.fillStyle(0xb9793f).fillCircle(48, 52, 44);
    pen.fillStyle(0x6b4423).fillEllipse(48, 28, 94, 46);
  },
  crate(pen) {
    pen.fillStyle(0xdcb072).fillRect(0, 0, SIZE, SIZE);
    pen.lineStyle(10, 0xa87538).strokeRect(5, 5, 86, 86).lineBetween(8, 88, 88, 8);
  },
  berry(pen) {
    pen.fillStyle(0xd8345f).fillCircle(48, 54, 42);
    pen.fillStyle(0xffb3c6).fillCircle(33, 42, 9);
    pen.fillStyle(0x2f7d3b).fillEllipse(60, 13, 44, 22);
  },
  lantern(pen) {
    pen.fillStyle(0xffd45e).fillCircle(48, 48, 46);
    pen.lineStyle(4, 0xe8a02a).strokeEllipse(48, 48, 48, 90).lineBetween(48, 4, 48, 92);
    pen.fillStyle(0x6b4423).fillRect(30, 0, 36, 10).fillRect(30, 86, 36, 10);
  },
};

export function makePictures(scene) {
  for (const [name, draw] of Object.entries(PICTURES)) {
    const pen = scene.make.graphics();
    draw(pen);
    pen.generateTexture(name, SIZE, SIZE).destroy();
  }
}

/** `ground` is the hill's top, as points in pixels from left to right. */
export function paintLandscape(scene, ground) {
  const { width, height } = scene.scale;
  const pen = scene.add.graphics();
  pen.fillStyle(0xfff6d6).fillCircle(170, 150, 44);
  pen.fillStyle(0xffffff).fillEllipse(380, 130, 150, 36).fillEllipse(410, 112, 90, 40).fillEllipse(850, 190, 130, 30);
  pen.fillStyle(0xb2dcc8).fillEllipse(200, 520, 760, 440, 128).fillEllipse(800, 540, 700, 400, 128);
  pen.fillStyle(0x8a6242).fillPoints([...ground, { x: width, y: height }, { x: 0, y: height }], true);
  const turf = ground.map(({ x, y }) => ({ x, y: y + 8 }));
  pen.lineStyle(16, 0x5fae57).strokePoints(turf);
}
