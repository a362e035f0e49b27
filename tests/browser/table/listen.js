// Renders what the table's sounds make of a series of frames, in a page that has not loaded them yet.
window.listen = async (load, seconds, frames) => {
  const RATE = 48000, FRAME = 768 / RATE;
  const audio = new OfflineAudioContext(1, seconds * RATE, RATE);
  Object.defineProperty(audio, "state", { value: "running" });
  window.AudioContext = function () {
    return audio;
  };
  load();
  frames(FRAME).forEach((shot, index) => {
    audio.suspend(index * FRAME).then(() => {
      Bande.shotSounds.follow(shot);
      audio.resume();
    });
  });
  const samples = (await audio.startRendering()).getChannelData(0);
  let peak = 0, energy = 0, change = 0;
  samples.forEach((sample, index) => {
    peak = Math.max(peak, Math.abs(sample));
    energy += sample ** 2;
    change += (sample - (samples[index - 1] ?? 0)) ** 2;
  });
  // The root mean square of the spectrum's frequencies, in hertz.
  return { peak, pitch: energy && (Math.sqrt(change / energy) * RATE) / (2 * Math.PI) };
};
