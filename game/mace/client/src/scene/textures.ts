import { CanvasTexture, MathUtils, RepeatWrapping, SRGBColorSpace } from "three";

type Painter = (pen: CanvasRenderingContext2D) => void;

const random = MathUtils.seededRandom;

function paint(width: number, height: number, painter: Painter): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen) painter(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

/** Four courses of four stones, which tile. */
export function masonry(): CanvasTexture {
  const side = 128;
  const texture = paint(4 * side, 4 * side, (pen) => {
    const fill = (style: string, x: number, y: number, width: number, height: number): void => {
      pen.fillStyle = style;
      pen.fillRect(x, y, width, height);
      pen.fillRect(x - 4 * side, y, width, height);
    };
    random(7);
    fill("#756c66", 0, 0, 4 * side, 4 * side);
    for (let stone = 0; stone < 16; stone++) {
      const row = stone >> 2;
      const x = ((stone % 4) + (row % 2) / 2) * side + 2;
      const y = row * side + 2;
      const face = side - 4;
      fill(`hsl(${28 + 16 * random()}, ${6 + 10 * random()}%, ${72 + 13 * random()}%)`, x, y, face, face);
      fill("#ffffff48", x, y, face, 4);
      fill("#ffffff28", x, y, 3, face);
      fill("#00000028", x, y + face - 5, face, 5);
      fill("#0000001c", x + face - 3, y, 3, face);
      for (let fleck = 0; fleck < 160; fleck++) {
        const size = 2 + 16 * random() ** 4;
        const style = fleck % 3 ? "#2a1c100b" : "#ffffff16";
        fill(style, x + (face - size) * random(), y + (face - size) * random(), size, size * 0.7);
      }
    }
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

/** White in the middle and clear at the rim, for glows and shadows. */
export function blot(core: number): CanvasTexture {
  return paint(64, 64, (pen) => {
    const fade = pen.createRadialGradient(32, 32, 32 * core, 32, 32, 32);
    fade.addColorStop(0, "#fff");
    fade.addColorStop(0.4, "#fff6");
    fade.addColorStop(1, "#fff0");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  });
}

/** A swallow-tailed banner with a mace on it, in greys that a seat's colour tints. */
export function banner(): CanvasTexture {
  return paint(128, 256, (pen) => {
    pen.fillStyle = "#b4b4b4";
    pen.fill(new Path2D("M0 0H128V256L64 212 0 256Z"));
    pen.fillStyle = pen.strokeStyle = "#fff";
    pen.lineWidth = 5;
    pen.stroke(new Path2D("M11 18H117V234L64 198 11 234Z"));
    pen.fillStyle = "#303030";
    pen.fillRect(0, 0, 128, 9);
    pen.fill(new Path2D("M64 36l9 18h14v13l13 11-13 11v13H70v62l5 12H53l5-12V102H41V89L28 78l13-11V54h14Z"));
  });
}
