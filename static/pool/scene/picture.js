/** From a table's own units to the picture's, in which every table is as long as the classic one. */
Bande.scenePicture = (function () {
  "use strict";

  /** How far a real table's diamonds lie behind the cushions' noses, in metres. */
  var DIAMONDS = 0.0935;

  /** @param {TableGeometry} table */
  function of(table) {
    var unit = table.unit, nose = Bande.sceneView.BORDER - Bande.sceneView.MARGIN;
    var shiftX = nose - table.left / unit, shiftY = nose - table.top / unit;

    /** @param {Point} at @returns {Point} */
    function point(at) {
      return [at[0] / unit + shiftX, at[1] / unit + shiftY];
    }

    /** @param {[Point, Point]} points @returns {[Point, Point]} */
    function pair(points) {
      return [point(points[0]), point(points[1])];
    }

    var far = point([table.right, table.bottom]);
    return {
      point: point,
      /** @param {Point} at @returns {Point} */
      back: function (at) {
        return [(at[0] - shiftX) * unit, (at[1] - shiftY) * unit];
      },
      /** @param {AimPreview} line @returns {AimPreview} */
      preview: function (line) {
        return {
          approach: line.approach.map(point), ghost: point(line.ghost), target: line.target,
          cueRebound: line.cueRebound.map(point), targetPath: line.targetPath.map(point)
        };
      },
      /** @type {TableGeometry} */
      table: {
        diameter: table.diameter / unit, unit: 1, diamonds: unit === 1 ? undefined : DIAMONDS / unit,
        left: nose, top: nose, right: far[0], bottom: far[1],
        head_spot: point(table.head_spot), foot_spot: point(table.foot_spot),
        pockets: table.pockets.map(function (pocket) {
          return {
            axis: pocket.axis, mouth: pair(pocket.mouth), throat: pair(pocket.throat), back: pair(pocket.back),
            hole: point(pocket.hole), radius: pocket.radius / unit
          };
        }),
        cushions: table.cushions.map(function (cushion) {
          return { rail: cushion.rail, pockets: cushion.pockets, outline: cushion.outline.map(point) };
        })
      }
    };
  }

  return { of: of };
})();
