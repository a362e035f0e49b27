/** Draws a full-power break at 60 frames a second and returns each frame's milliseconds. */
window.timeBreak = async function ({ balls, equipment, diameter, uncachedEvery }) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const scene = Bande.scene.create(canvas);
  const look = { cloth: "#1f7a4d", equipment, diameter };
  const stroke = { dx: 1, dy: 0.004, power: 1, spin_x: 0, spin_y: 0 };
  const playback = Bande.equipment.of(look).play(balls, stroke);

  async function timeFrame(time) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    const shot = { playback, stroke, time };
    scene.draw({ balls, shot, cue: null, guide: null, hand: null, eightPocket: null });
    // Reading a pixel makes the browser rasterise what it has only recorded so far.
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - began;
  }

  const length = Math.ceil(playback.result.seconds * 60);
  const times = Array.from({ length }, (_, frame) => frame / 60 - Bande.scene.STRIKE_SECONDS);
  scene.setLook(look);
  scene.fit(innerWidth, innerHeight, true);
  const first = await timeFrame(times[0]);
  const cached = [];
  for (const time of times) cached.push(await timeFrame(time));
  const uncached = [];
  for (const time of times.filter((_, index) => index % uncachedEvery === 0)) {
    // Another look and back again empties every cache.
    scene.setLook({ ...look, cloth: "#000000" });
    scene.setLook(look);
    uncached.push(await timeFrame(time));
  }
  return { first, cached, uncached };
};
