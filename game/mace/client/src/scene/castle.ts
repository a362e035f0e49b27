import { AdditiveBlending, BoxGeometry, BufferGeometry, ConeGeometry, CylinderGeometry, Group, Mesh } from "three";
import { MeshBasicMaterial, MeshLambertMaterial, Object3D, OctahedronGeometry, PlaneGeometry } from "three";
import { LinearMipmapNearestFilter, Points, PointsMaterial, RingGeometry, Vector3 } from "three";
import arena from "../../../rules/arena.json";
import { banners, roofs, stones, torches } from "./layout";
import { FIRE, GOLD, IRON, SEAT_COLOURS } from "./palette";
import { copies, model, part, pool, publish } from "./shapes";
import { banner, blot, masonry } from "./textures";

const FLAME_HEIGHT = 0.85;

/** Lays the texture by position in the world, so that stones keep their size on a box of any shape. */
const WORLD_UV = `
  #include <uv_vertex>
  vec3 world = (instanceMatrix * vec4(position, 1.0)).xyz;
  vMapUv = abs(normal.y) > 0.5 ? world.xz / 5.0 : vec2((world.x + world.z) / 4.0, world.y / 2.0);`;

function stonework(software: boolean): Mesh {
  const filter = software ? { minFilter: LinearMipmapNearestFilter } : { anisotropy: 8 };
  const material = new MeshLambertMaterial({ map: Object.assign(masonry(), filter) });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace("#include <uv_vertex>", WORLD_UV);
  };
  return Object.assign(copies(new BoxGeometry(), material, stones), { castShadow: true, receiveShadow: true });
}

function floorMarks(): Mesh {
  const ring = (inner: number, outer: number, sides: number, colour: number, [x, y, z]: number[]) =>
    part(new RingGeometry(inner, outer, sides).rotateX(-Math.PI / 2), colour, [x, y + 0.015, z]);
  const middle = [0, 0, 0];
  const shape = model(
    ring(3.7, 4, 48, GOLD, middle),
    ring(3.4, 3.48, 48, GOLD, middle),
    ring(3.15, 3.4, 4, GOLD, middle),
    ring(0, 0.8, 4, GOLD, middle),
    ...arena.spawns.map(({ pos }, seat) => ring(1, 1.25, 32, SEAT_COLOURS[seat], pos)),
  );
  const material = new MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: 0.6, depthWrite: false });
  return Object.assign(new Mesh(shape, material), { receiveShadow: true, renderOrder: -2 });
}

function braziers(): Mesh {
  const shape = model(
    part(new CylinderGeometry(0.06, 0.16, 0.5, 6), IRON, [0, 0.25, 0]),
    part(new CylinderGeometry(0.32, 0.12, 0.22, 6), IRON, [0, 0.58, 0]),
  );
  const places = torches.map((at) => ({ at }));
  return copies(shape, new MeshLambertMaterial({ vertexColors: true }), places);
}

function glows(): Points {
  const places = torches.map(([x, y, z]) => new Vector3(x, y + FLAME_HEIGHT + 0.15, z));
  const light = { blending: AdditiveBlending, transparent: true, depthWrite: false, fog: false };
  const material = new PointsMaterial({ ...light, map: blot(0), color: 0xd0621a, size: 3 });
  return new Points(new BufferGeometry().setFromPoints(places), material);
}

/** Everything that is built: stone, roofs, banners and torches. */
export class Castle {
  readonly root = new Group();

  private readonly flames = pool(
    model(
      part(new OctahedronGeometry(0.2).scale(1, 2.2, 1), FIRE),
      part(new OctahedronGeometry(0.24), 0xffe9a0, [0, -0.08, 0]),
    ),
    new MeshBasicMaterial({ vertexColors: true, fog: false }),
    torches.length,
  );
  private readonly place = new Object3D();

  constructor(software: boolean) {
    const pyramid = new ConeGeometry(Math.SQRT1_2, 1, 4).rotateY(Math.PI / 4);
    const tiles = copies(pyramid, new MeshLambertMaterial({ color: 0xb0b0b0, flatShading: true }), roofs);
    tiles.castShadow = true;
    const cloth = copies(new PlaneGeometry(), new MeshBasicMaterial({ map: banner(), alphaTest: 0.5 }), banners);
    this.root.add(stonework(software), floorMarks(), tiles, cloth, braziers(), this.flames, glows());
  }

  flicker(nowMs: number): void {
    const { place } = this;
    for (let i = 0; i < torches.length; i++) {
      place.position.fromArray(torches[i]).y += FLAME_HEIGHT;
      place.rotation.set(0.12 * Math.sin(nowMs / 170 + i), nowMs / 300 + i, 0);
      place.scale.y = 1 + 0.14 * Math.sin(nowMs / 90 + 2 * i) + 0.1 * Math.sin(nowMs / 53 + 5 * i);
      place.updateMatrix();
      this.flames.setMatrixAt(i, place.matrix);
    }
    publish(this.flames, torches.length);
  }
}
