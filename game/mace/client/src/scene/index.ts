import { Fog, MathUtils, Mesh, Scene } from "three";
import arena from "../../../rules/arena.json";
import type { Frame, GameEvent, Seat, Tableau } from "../protocol";
import { BlobShadow } from "./blob";
import { Castle } from "./castle";
import { Crane } from "./crane";
import { Effects } from "./effects";
import { Hand } from "./hand";
import { Knight } from "./knight";
import { EDGE } from "./layout";
import { HAZE, SEAT_COLOURS } from "./palette";
import { createDisplay } from "./renderer";
import { createSky } from "./sky";
import { Viewpoint } from "./viewpoint";
import type { Look } from "./viewpoint";

const LONGEST_STEP_SECONDS = 0.1;
const JOLT = { hit: 0.025, smash: 0.06 };

export interface ArenaScene {
  /** Without a frame it shows the empty arena, as a backdrop for the menus. */
  draw(frame: Frame | null, look: Look, you: Seat, nowMs: number): void;
  /** Both fighters, for a spectator. */
  overlook(tableau: Tableau, nowMs: number): void;
  show(event: GameEvent): void;
  setShadows(on: boolean): void;
  /** Call when the canvas's size on the page has changed. */
  resize(): void;
}

/** Throws where the browser has no WebGL 2. */
export function createScene(canvas: HTMLCanvasElement): ArenaScene {
  const { renderer, software, fit } = createDisplay(canvas);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const viewpoint = new Viewpoint();
  const { camera } = viewpoint;
  const crane = new Crane();
  const castle = new Castle(software);
  const effects = new Effects();
  const knights = SEAT_COLOURS.map((colour) => new Knight(colour));
  const hands = SEAT_COLOURS.map((colour) => new Hand(colour));
  const blobs = SEAT_COLOURS.map(() => new BlobShadow());
  const scene = new Scene().add(createSky(2 * EDGE), castle.root, effects.root, camera);
  scene.add(...knights.map(({ root }) => root), ...blobs.map(({ mesh }) => mesh));
  camera.add(...hands.map(({ root }) => root));
  scene.fog = new Fog(HAZE, 22, 230);
  let seated: Seat = 0;
  let drawnAt = 0;
  let lens = camera;

  function pose(frame: Frame, look: Look, motion: number, nowMs: number, seconds: number): void {
    const { own, opponent } = frame;
    viewpoint.update(frame, look, motion, nowMs, seconds);
    hands[seated].update(own, own.fall >= arena.mace.smashFrom, camera.aspect, motion, nowMs, seconds);
    knights[1 - seated].update(opponent, nowMs, seconds);
    blobs[seated].update(own.body.pos);
    blobs[1 - seated].update(opponent.body.pos);
    effects.update(frame.winds, camera.position, nowMs, seconds);
  }

  /** Returns the seconds since the last picture. */
  function advance(nowMs: number): number {
    const seconds = MathUtils.clamp((nowMs - drawnAt) / 1000, 0, LONGEST_STEP_SECONDS);
    drawnAt = nowMs;
    return seconds;
  }

  function render(through: typeof camera): void {
    lens = through;
    castle.flicker(calm.matches ? 0 : drawnAt);
    renderer.render(scene, lens);
  }

  function draw(frame: Frame | null, look: Look, you: Seat, nowMs: number): void {
    const seconds = advance(nowMs);
    const motion = calm.matches ? 0 : 1;
    const playing = frame !== null;
    seated = you;
    effects.root.visible = playing;
    for (let seat = 0; seat < knights.length; seat++) {
      knights[seat].root.visible = playing && seat !== you;
      hands[seat].root.visible = playing && seat === you;
      blobs[seat].mesh.visible = playing;
    }
    if (frame) pose(frame, look, motion, nowMs, seconds);
    else viewpoint.tour(motion * nowMs);
    render(camera);
  }

  function overlook(tableau: Tableau, nowMs: number): void {
    const seconds = advance(nowMs);
    crane.update(tableau, seconds);
    effects.root.visible = true;
    tableau.fighters.forEach((fighter, seat) => {
      knights[seat].root.visible = blobs[seat].mesh.visible = true;
      hands[seat].root.visible = false;
      knights[seat].update(fighter, nowMs, seconds);
      blobs[seat].update(fighter.body.pos);
    });
    effects.update(tableau.winds, crane.camera.position, nowMs, seconds);
    render(crane.camera);
  }

  function show(event: GameEvent): void {
    const { kind, seat } = event;
    effects.show(event, lens.rotation.y);
    if (kind === "swing") hands[seat].swungAt = knights[seat].swungAt = drawnAt;
    if (kind === "hit" || kind === "smash") {
      if (!calm.matches) knights[1 - seat].hurtAt = drawnAt;
      viewpoint.jolt(JOLT[kind] * (seat === seated ? 0.4 : 1));
    }
  }

  function setShadows(on: boolean): void {
    if (on === renderer.shadowMap.enabled) return;
    renderer.shadowMap.enabled = renderer.shadowMap.needsUpdate = on;
    // Whether it takes shadows is compiled into a material.
    castle.root.traverse((object) => {
      if (object instanceof Mesh && object.receiveShadow) object.material.needsUpdate = true;
    });
  }

  function resize(): void {
    const { clientWidth, clientHeight } = canvas;
    if (!clientWidth || !clientHeight) return;
    fit(clientWidth, clientHeight);
    for (const each of [viewpoint, crane]) each.fit(clientWidth / clientHeight);
  }

  resize();
  return { draw, overlook, show, setShadows, resize };
}
