import { BoxGeometry, BufferAttribute, Color, InstancedMesh, Matrix4, Quaternion, Vector3 } from "three";
import type { BufferGeometry, Material } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export type Triple = readonly [number, number, number];

/** A shape in one colour, moved to its place in a model. */
export function part(shape: BufferGeometry, colour: number, at: Triple = [0, 0, 0]): BufferGeometry {
  const faces = (shape.index ? shape.toNonIndexed() : shape).translate(...at);
  const { count } = faces.attributes.position;
  const colours = new Float32Array(3 * count);
  const tint = new Color(colour);
  for (let i = 0; i < count; i++) tint.toArray(colours, 3 * i);
  faces.computeVertexNormals();
  return faces.setAttribute("color", new BufferAttribute(colours, 3));
}

export function block(size: Triple, colour: number, at: Triple): BufferGeometry {
  return part(new BoxGeometry(...size), colour, at);
}

/** Parts as one geometry, which takes one draw call. */
export function model(...parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts);
}

export interface Placement {
  at: Triple;
  size?: Triple;
  yaw?: number;
  colour?: number;
}

/** Copies of a shape that never move. */
export function copies(shape: BufferGeometry, material: Material, places: Placement[]): InstancedMesh {
  const mesh = new InstancedMesh(shape, material, places.length);
  const up = new Vector3(0, 1, 0);
  places.forEach(({ at, size = [1, 1, 1] as const, yaw = 0, colour = 0xffffff }, i) => {
    const turn = new Quaternion().setFromAxisAngle(up, yaw);
    mesh.setMatrixAt(i, new Matrix4().compose(new Vector3(...at), turn, new Vector3(...size)));
    mesh.setColorAt(i, new Color(colour));
  });
  return mesh;
}

/** Copies of a shape that are placed anew in each frame. */
export function pool(shape: BufferGeometry, material: Material, size: number): InstancedMesh {
  const mesh = new InstancedMesh(shape, material, size);
  mesh.setColorAt(0, new Color());
  mesh.count = 0;
  mesh.frustumCulled = false;
  return mesh;
}

export function publish(mesh: InstancedMesh, count: number): void {
  mesh.count = count;
  if (count === 0) return;
  mesh.instanceMatrix.needsUpdate = true;
  if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
}
