/** The pictures of cues and cloths, drawn by the same code as a real table. */
Bande.lookPreviews = (function () {
  "use strict";

  var CLASSIC = Bande.geometry.table(28);
  /** @type {Balls} */
  var BALLS = [
    [560, 340], [770, 215], [690, 455], [235, 175], [865, 395], [395, 135], [620, 150], [150, 300], [795, 330], [445, 470]
  ];
  var AIM = { dx: 0.922, dy: -0.387, power: 0.12, faint: false };

  /** @param {HTMLCanvasElement} canvas @param {string} cloth The table's own. @returns {() => void} Draws it anew. */
  function table(canvas, cloth) {
    var scene = Bande.scene.create(canvas);
    return function () {
      scene.setLook({ cloth: cloth, equipment: "classic", diameter: CLASSIC.diameter });
      scene.fit(/** @type {HTMLElement} */ (canvas.parentElement).clientWidth, Math.max(150, innerHeight * 0.5), false);
      scene.draw({ balls: BALLS, shot: null, cue: AIM, guide: null, hand: null, eightPocket: null });
    };
  }

  /** @param {HTMLCanvasElement} canvas @param {"cue" | "cloth"} part @param {string} name @param {string} cloth The table's own. */
  function swatch(canvas, part, name, cloth) {
    var width = Math.round(canvas.clientWidth * devicePixelRatio), height = Math.round(canvas.clientHeight * devicePixelRatio);
    var pen = Bande.pen.on(canvas, width, height);
    if (part === "cue") {
      // From the shaft's middle to the butt, where they differ.
      var cue = Bande.sceneCue.paint(name, width / 370, 1);
      pen.drawImage(cue, width * 0.96 - cue.width, (height - cue.height * 1.3) / 2, cue.width, cue.height * 1.3);
      return;
    }
    var design = Bande.sceneLooks.CLOTHS[name];
    var view = Bande.sceneView.create(width / 780, false, Bande.sceneView.breadthOf(CLASSIC));
    var whole = Bande.sceneTable.paint(view, Bande.colour.ofCloth(design ? design.colour : cloth), CLASSIC, design);
    pen.drawImage(whole, 0, 0);
  }

  return { table: table, swatch: swatch };
})();
