import { BackSide, BufferAttribute, Color, ConeGeometry, Group, IcosahedronGeometry, MathUtils } from "three";
import { DirectionalLight, HemisphereLight, Mesh, MeshBasicMaterial, MeshLambertMaterial } from "three";
import { SphereGeometry, Vector3 } from "three";
import { HAZE } from "./palette";
import { copies } from "./shapes";
import type { Placement } from "./shapes";

export const SKY_RADIUS = 260;
/** From the side, so that neither player starts by looking into it. */
const SUN = new Vector3(-0.72, 0.62, 0.3).normalize();

const random = MathUtils.seededRandom;

/** The colours sit on the vertices, which costs a slow renderer least. */
function dome(): Mesh {
  const shape = new SphereGeometry(SKY_RADIUS, 24, 24);
  const { position } = shape.attributes;
  const colours = new Float32Array(3 * position.count);
  for (let i = 0; i < position.count; i++) {
    const towards = new Vector3().fromBufferAttribute(position, i).normalize();
    new Color(HAZE)
      .lerp(new Color(0x8f9fd6), MathUtils.smoothstep(towards.y, 0.05, 0.42))
      .lerp(new Color(0x2c4a94), MathUtils.smoothstep(towards.y, 0.25, 0.85))
      .lerp(new Color(0xffe9c0), 0.7 * Math.max(0, towards.dot(SUN)) ** 12)
      .toArray(colours, 3 * i);
  }
  shape.setAttribute("color", new BufferAttribute(colours, 3));
  const mesh = new Mesh(shape, new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false }));
  mesh.renderOrder = 1; // After the stone, so that only the visible sky is painted.
  return mesh;
}

function mountains(): Mesh {
  const peaks = Array.from({ length: 30 }, (_, i): Placement => {
    const [angle, away] = [(i / 30) * 2 * Math.PI, 120 + 60 * random()];
    const [width, height] = [44 + 30 * random(), 52 + 36 * random()];
    const at = [away * Math.cos(angle), height / 2 - 30, away * Math.sin(angle)] as const;
    return { at, size: [width, height, width], yaw: 6 * random(), colour: 0x464a88 };
  });
  return copies(new ConeGeometry(1, 1, 5, 1, true), new MeshLambertMaterial({ flatShading: true }), peaks);
}

function clouds(): Mesh {
  const puffs: Placement[] = [];
  for (let cloud = 0; cloud < 12; cloud++) {
    const [angle, height] = [(cloud + random()) * (Math.PI / 6), 62 + 60 * random()];
    for (let puff = -1; puff <= 1; puff++) {
      const [bearing, size] = [angle + 0.085 * puff, (puff ? 12 : 18) + 5 * random()];
      const at = [180 * Math.cos(bearing), height + (puff ? 0 : 2), 180 * Math.sin(bearing)] as const;
      puffs.push({ at, size: [size, size / 4, size], yaw: 6 * random() });
    }
  }
  const material = new MeshLambertMaterial({ color: 0x8a8a8a, emissive: 0xd8aca8, fog: false });
  return copies(new IcosahedronGeometry(1, 1), material, puffs);
}

/** An evening in the mountains, with a sun whose shadows cover `reach` metres around the middle. */
export function createSky(reach: number): Group {
  random(11);
  const sun = new DirectionalLight(0xffe2b8, 3.3);
  sun.position.copy(SUN).multiplyScalar(2 * reach);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  sun.shadow.normalBias = 0.06;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
  return new Group().add(sun, new HemisphereLight(0xbccaff, 0xd8b494, 2), dome(), mountains(), clouds());
}
