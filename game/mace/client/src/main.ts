/** Starts the duel's page and draws its frames. */

import figures from "../../rules/arena.json";
import { attachControls } from "./controls";
import { Intent } from "./controls/intent";
import { attachCards, showTrouble } from "./display/cards";
import { showBlow, showGear } from "./display/hud";
import { dom, page, say, type Watched } from "./hall";
import { type ArenaScene, createScene } from "./scene";
import { attachSettings } from "./settings";
import { createSound, type Sound } from "./sound";
import { Visit } from "./visit";
import { Feed } from "./watching/feed";
import { Spectator } from "./watching/spectator";
import { attachWayBack } from "./way-back";

function play(canvas: HTMLCanvasElement, scene: ArenaScene, sound: Sound, intent: Intent): void {
  const steering = (): boolean => visit.fighting && !document.querySelector("dialog[open]");
  const visit: Visit = new Visit(intent, attachControls(intent, canvas, steering));

  function draw(): void {
    requestAnimationFrame(draw);
    const now = performance.now();
    visit.steer(now);
    const { duel, room } = visit;
    const frame = duel?.frame(now);
    if (!duel || !room || !frame) {
      // The picture stands still while the line is down; behind the menus it tours the arena.
      if (!visit.fighting) scene.draw(null, intent, 0, now);
      return;
    }
    for (const event of duel.takeEvents()) {
      scene.show(event);
      sound.play(event, room.you);
      showBlow(event, room.you);
    }
    showGear(frame.own);
    scene.draw(frame, intent, room.you, now);
  }

  attachCards(visit);
  // What happened while the page was hidden would otherwise all sound at once.
  document.addEventListener("visibilitychange", () => visit.duel?.takeEvents());
  // Inputs keep their pace where the picture cannot.
  setInterval(() => visit.steer(performance.now()), 1000 / figures.tickRate);
  requestAnimationFrame(draw);
  visit.begin();
}

function watch(duel: Watched, scene: ArenaScene, sound: Sound, intent: Intent): void {
  const spectator = new Spectator();

  function draw(): void {
    requestAnimationFrame(draw);
    const now = performance.now();
    const { spectacle } = spectator;
    if (!spectacle) return scene.draw(null, intent, 0, now);
    for (const event of spectacle.takeEvents()) {
      scene.show(event);
      sound.play(event, event.seat);
    }
    scene.overlook(spectacle.tableau(now), now);
  }

  attachWayBack();
  new Feed(duel, spectator);
  requestAnimationFrame(draw);
}

function start(canvas: HTMLCanvasElement, scene: ArenaScene): void {
  const sound = createSound();
  const intent = new Intent();
  attachSettings((chosen) => {
    scene.setShadows(chosen.shadows);
    sound.setMuted(!chosen.sound);
    intent.sensitivity = chosen.sensitivity;
  });
  addEventListener("resize", () => scene.resize());
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => sound.unlock());
  if (page.watch) watch(page.watch, scene, sound, intent);
  else play(canvas, scene, sound, intent);
}

function hasWebGl(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

const arena = dom.byId<HTMLCanvasElement>("arena");
if (hasWebGl()) start(arena, createScene(arena));
else showTrouble(say("noWebGl"));
