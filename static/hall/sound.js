/** Synthesised sound, for every game. It stays silent until the browser allows it. */
Bande.sound = (function () {
  "use strict";

  /** A partial is rendered for this many of its decay times, by when it is inaudible. */
  var DECAYS = 7;
  /** How far above full scale the sum of all sounds is still rounded off rather than cut. */
  var HEADROOM = 4;

  /** @type {AudioContext | undefined} */
  var context;
  /** @type {AudioNode} */
  var output;
  var silent = Bande.memory.recall("muted") === "1";

  /** @param {AudioContext} audio */
  function limiter(audio) {
    var input = audio.createGain(), shaper = audio.createWaveShaper();
    var curve = audio.createBuffer(1, 1025, audio.sampleRate).getChannelData(0);
    for (var i = 0; i < curve.length; i++) curve[i] = 1 - 2 / (Math.exp(2 * HEADROOM * (i / 512 - 1)) + 1);
    shaper.curve = curve;
    input.gain.value = 1 / HEADROOM;
    input.connect(shaper).connect(audio.destination);
    return input;
  }

  /** Browsers complain about audio that starts before a gesture. @param {Event} [event] */
  function wake(event) {
    var activation = navigator.userActivation;
    if (silent || !window.AudioContext || !(activation ? activation.hasBeenActive : event)) return;
    if (!context) output = limiter((context = new AudioContext()));
    if (context.state !== "running") context.resume();
  }

  /** @param {AudioContext} audio @param {SoundPartial[]} partials */
  function render(audio, partials) {
    var rate = audio.sampleRate;
    var seconds = Math.max.apply(null, partials.map(function (partial) {
      return partial[1] * DECAYS + (partial[3] || 0);
    }));
    var buffer = audio.createBuffer(1, Math.ceil(seconds * rate), rate), samples = buffer.getChannelData(0);
    partials.forEach(function (partial) {
      var start = Math.floor((partial[3] || 0) * rate), length = partial[1] * rate;
      var level = partial[2], fade = Math.exp(-1 / length), phase = 0;
      for (var i = 0; i < length * DECAYS; i++) {
        samples[start + i] += Math.sin(phase) * (level *= fade);
        phase += 2 * Math.PI * partial[0] / rate + (partial[4] ? partial[4] * (Math.random() - 0.5) : 0);
      }
    });
    return buffer;
  }

  /** @param {SoundPartial[]} partials @returns {Voice} */
  function voice(partials) {
    /** @type {AudioBuffer} */
    var buffer;
    return function (force, delay) {
      // What is scheduled on a sleeping context would all sound at once when it wakes.
      if (silent || !context || context.state !== "running") return;
      var source = context.createBufferSource(), filter = context.createBiquadFilter();
      var volume = context.createGain();
      source.buffer = buffer = buffer || render(context, partials);
      source.playbackRate.value = 0.85 + 0.15 * force + 0.03 * Math.random();
      filter.frequency.value = 1800 + 8000 * force;
      volume.gain.value = force;
      source.connect(filter).connect(volume).connect(output);
      source.start(context.currentTime + (delay || 0));
    };
  }

  /** Bell notes, one after another. @param {number[]} pitches In hertz. @param {number} gap In seconds. */
  function tune(pitches, gap) {
    /** @type {SoundPartial[]} */
    var partials = [];
    pitches.forEach(function (pitch, i) {
      partials.push([pitch, 0.22, 0.16, i * gap], [pitch * 3, 0.06, 0.03, i * gap]);
    });
    return voice(partials);
  }

  /** @param {boolean} value */
  function setMuted(value) {
    silent = value;
    wake();
    Bande.memory.keep("muted", value ? "1" : "0");
  }

  /** Makes a button the switch. @param {HTMLElement} button */
  function muteWith(button) {
    button.setAttribute("aria-pressed", String(silent));
    button.addEventListener("click", function () {
      setMuted(!silent);
      button.setAttribute("aria-pressed", String(silent));
    });
  }

  ["click", "touchend", "keydown"].forEach(function (gesture) {
    addEventListener(gesture, wake, true);
  });
  wake();

  return {
    voice: voice,
    tune: tune,
    setMuted: setMuted,
    muteWith: muteWith,
    muted: function () {
      return silent;
    }
  };
})();
