// Runs before the table page's own scripts: records what is drawn, and lets a test pace the animation.
(() => {
  const realNow = performance.now.bind(performance);
  let base = 0, since = 0, speed = 1;
  performance.now = () => base + (realNow() - since) * speed;

  const spy = (window.spy = {
    scene: null,
    frame: null,
    draws: 0,
    /** For each shot drawn, the moment at which it was first seen. */
    joined: [],
    pace(next) {
      [base, since, speed] = [performance.now(), realNow(), next];
    },
    skip(seconds) {
      base += seconds * 1000;
    },
  });

  // These two never rest, and without a graphics card drawing them takes half a core.
  const still = new CSSStyleSheet();
  still.replaceSync(".avatar::after { animation: none !important; } #time-bar { transition: none !important; }");
  document.adoptedStyleSheets = [still];

  function watch(scene) {
    const draw = scene.draw;
    scene.draw = (frame) => {
      if (frame.shot && frame.shot.playback !== spy.frame?.shot?.playback) spy.joined.push(frame.shot.time);
      spy.frame = frame;
      spy.draws++;
      draw(frame);
    };
    return (spy.scene = scene);
  }

  const hall = new Proxy({}, {
    set(members, name, member) {
      const create = (canvas) => watch(member.create(canvas));
      // Only the animation is paced, not the countdowns.
      const changes = { scene: { create }, page: { elapsed: realNow } }[name];
      members[name] = changes ? { ...member, ...changes } : member;
      return true;
    },
  });
  Object.defineProperty(window, "Bande", { get: () => hall, set() {} });
})();
