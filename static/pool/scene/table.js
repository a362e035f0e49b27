/** Everything that never moves: cloth, cushions and pockets, from the same outlines that the balls hit. */
Bande.sceneTable = (function () {
  "use strict";

  /** The lamp's light, from the middle of the table to beyond its corners. */
  var FALLOFF = [1.26, 1.21, 1.1, 0.95, 0.76, 0.56];

  /** Adds a pocket's outline, from jaw to jaw round the hole. @param {Pen} pen @param {Pocket} pocket */
  function gutter(pen, pocket) {
    var angle = Math.atan2(pocket.axis[1], pocket.axis[0]);
    Bande.pen.trace(pen, [pocket.mouth[0], pocket.throat[0]]);
    pen.arc(pocket.hole[0], pocket.hole[1], pocket.radius, angle - Math.PI / 2, angle + Math.PI / 2);
    pen.lineTo(pocket.throat[1][0], pocket.throat[1][1]);
    pen.lineTo(pocket.mouth[1][0], pocket.mouth[1][1]);
  }

  /** Fills the path with specks of light and shade, one to a pixel. @param {Pen} pen @param {Pen} tile */
  function nap(pen, tile) {
    pen.save();
    pen.setTransform(1, 0, 0, 1, 0, 0);
    Bande.pen.flood(pen, pen.createPattern(tile.canvas, "repeat") || "");
    pen.restore();
  }

  /** @param {Rgb} cloth */
  function napTile(cloth) {
    var size = 160;
    var tile = Bande.pen.sheet(size, size);
    var image = tile.createImageData(size, size);
    var dice = Bande.pen.dice(77);
    for (var at = 0; at < image.data.length; at += 4) {
      var bright = dice() < 0.5;
      for (var rgb = 0; rgb < 3; rgb++) {
        image.data[at + rgb] = bright ? cloth[rgb] * 1.4 + 30 : cloth[rgb] / 2;
      }
      image.data[at + 3] = dice() * 19;
    }
    tile.putImageData(image, 0, 0);
    return tile;
  }

  /** Fills the path with cloth under the lamp. @type {(pen: Pen, view: SceneView, cloth: Rgb, light: number) => void} */
  function lamplit(pen, view, cloth, light) {
    pen.save();
    pen.translate(Bande.sceneView.LENGTH / 2 - Bande.sceneView.MARGIN, view.breadth / 2 - Bande.sceneView.MARGIN);
    pen.scale(1, 0.66);
    Bande.pen.flood(pen, Bande.pen.radial(pen, [0, 0], 640, FALLOFF.map(function (level, index) {
      return /** @type {[number, string]} */ ([index / 5, Bande.colour.lit(cloth, level * light)]);
    })));
    pen.restore();
  }

  /** @param {Pen} pen @param {Rgb} cloth @param {TableGeometry} table */
  function markings(pen, cloth, table) {
    var chalk = Bande.colour.chalk(cloth);
    pen.beginPath();
    Bande.pen.trace(pen, [[table.head_spot[0], table.top], [table.head_spot[0], table.bottom]]);
    if (table.pockets.length) Bande.pen.stroke(pen, Bande.colour.lit(chalk, 1, 0.2), 1.3);
    var middle = table.pockets.length ? [] : [Bande.pen.between(table.head_spot, table.foot_spot, 0.5)];
    middle.concat([table.head_spot, table.foot_spot]).forEach(function (spot) {
      Bande.pen.circle(pen, spot, 2.6);
      Bande.pen.flood(pen, Bande.colour.lit(chalk, 1, 0.36));
    });
  }

  /** @param {Pen} pen @param {ClothDesign} design @param {TableGeometry} table */
  function printed(pen, design, table) {
    pen.save();
    pen.translate((table.left + table.right) / 2, (table.top + table.bottom) / 2);
    pen.beginPath();
    design.print(pen, (table.right - table.left) / 2, (table.bottom - table.top) / 2);
    pen.fillStyle = design.ink;
    pen.fill("evenodd");
    pen.restore();
  }

  /** @param {Pen} pen @param {SceneView} view @param {Rgb} cloth @param {Pocket} pocket */
  function pit(pen, view, cloth, pocket) {
    var hole = pocket.hole, radius = pocket.radius;
    var mouth = Bande.pen.between(pocket.mouth[0], pocket.mouth[1], 0.5);
    pen.beginPath();
    gutter(pen, pocket);
    Bande.pen.flood(pen, Bande.pen.linear(pen, mouth, hole, [
      [0, Bande.colour.lit(cloth, 0.2, 0)], [1, Bande.colour.lit(cloth, 0.2, 0.85)]
    ]));
    // The cloth rolls over the edge of the slate.
    Bande.pen.circle(pen, hole, radius + 4);
    Bande.pen.flood(pen, Bande.pen.radial(pen, hole, radius + 4, [
      [0.82, Bande.colour.lit(cloth, 0.25, 0.8)], [1, Bande.colour.lit(cloth, 0.25, 0)]
    ]));
    // The lamp reaches only the far wall of the hole.
    Bande.pen.circle(pen, hole, radius);
    var darkest = Bande.pen.along(hole, view.shade, -radius * 0.22);
    Bande.pen.flood(pen, Bande.pen.radial(pen, darkest, radius * 1.22, [
      [0.55, "#010101"], [0.78, "#0a0908"], [1, "#2b2622"]
    ]));
  }

  /** @type {(pen: Pen, view: SceneView, cloth: Rgb, outline: Point[], tile: Pen) => void} */
  function cushion(pen, view, cloth, outline, tile) {
    var length = Bande.pen.distance(outline[2], outline[3]);
    /** @type {Point} */
    var inward = [(outline[2][1] - outline[3][1]) / length, (outline[3][0] - outline[2][0]) / length];
    var lit = -inward[0] * view.shade[0] - inward[1] * view.shade[1];
    pen.save();
    pen.beginPath();
    Bande.pen.trace(pen, outline);
    pen.save();
    pen.shadowColor = Bande.colour.lit(cloth, 0.08, 0.85);
    pen.shadowBlur = 9 * view.scale;
    pen.shadowOffsetX = 1.4 * view.scale;
    pen.shadowOffsetY = 2.2 * view.scale;
    Bande.pen.flood(pen, Bande.colour.lit(cloth, 1));
    pen.restore();
    lamplit(pen, view, cloth, 1.12);
    var back = Bande.pen.along(outline[2], inward, -Bande.sceneRails.CUSHION);
    Bande.pen.flood(pen, Bande.pen.linear(pen, back, outline[2], [
      [0, Bande.colour.lit(cloth, 0.15, 0.75)], [0.22, Bande.colour.lit(cloth, 0.5, 0.3 - lit * 0.12)],
      [0.6, Bande.colour.lit(cloth, 1.2, 0.15)], [0.8, Bande.colour.lit(cloth, 1.6, 0.45 + lit * 0.15)],
      [1, Bande.colour.lit(cloth, 0.75, 0.6)]
    ]));
    nap(pen, tile);
    pen.clip();
    pen.beginPath();
    Bande.pen.trace(pen, outline.slice(0, 3));
    Bande.pen.trace(pen, outline.slice(3));
    Bande.pen.stroke(pen, Bande.colour.lit(cloth, 0.4, 0.25), 6);
    Bande.pen.stroke(pen, Bande.colour.lit(cloth, 0.3, 0.4), 2.5);
    pen.restore();
  }

  /** @param {SceneView} view @param {Rgb} cloth @param {TableGeometry} table @param {ClothDesign} [design] */
  function paint(view, cloth, table, design) {
    var pen = Bande.pen.sheet(view.width, view.height);
    var tile = napTile(cloth);
    view.enter(pen);
    Bande.sceneRails.paint(pen, view, table);

    // The leather liners: the cloth will cover their inner half.
    pen.beginPath();
    table.pockets.forEach(gutter.bind(null, pen));
    Bande.pen.stroke(pen, "rgba(255,240,200,.4)", 8);
    Bande.pen.stroke(pen, "#15110e", 6.8);
    Bande.pen.stroke(pen, "#3a322b", 3.6);
    Bande.sceneRails.well(pen, view);
    Bande.pen.stroke(pen, "rgba(12,4,0,.7)", 1.4);
    table.pockets.forEach(gutter.bind(null, pen));
    pen.save();
    pen.clip();
    lamplit(pen, view, cloth, 1);
    nap(pen, tile);
    if (design) printed(pen, design, table);
    markings(pen, cloth, table);
    table.pockets.forEach(pit.bind(null, pen, view, cloth));
    pen.restore();

    Bande.sceneRails.well(pen, view);
    pen.clip();
    table.cushions.forEach(function (each) {
      cushion(pen, view, cloth, each.outline, tile);
    });
    return pen.canvas;
  }

  return { paint: paint };
})();
