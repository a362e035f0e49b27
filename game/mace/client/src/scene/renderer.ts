import { BasicShadowMap, WebGLRenderer } from "three";

/** The most pixels that are drawn. The browser stretches them over a larger canvas. */
const PIXELS = 2560 * 1440;
const SOFTWARE_PIXELS = 480 * 270;

export interface Display {
  renderer: WebGLRenderer;
  /** True where no graphics card does the drawing. */
  software: boolean;
  fit(width: number, height: number): void;
}

/** Asks a context of its own, since antialiasing has to be chosen before the real one exists. */
function drawsInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return true;
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** Throws where the browser has no WebGL 2. */
export function createDisplay(canvas: HTMLCanvasElement): Display {
  const software = drawsInSoftware();
  const renderer = new WebGLRenderer({ canvas, antialias: !software, powerPreference: "high-performance" });
  if (software) renderer.shadowMap.type = BasicShadowMap;
  // Only the stone casts into the shadow map, so it is drawn once.
  renderer.shadowMap.autoUpdate = false;
  canvas.addEventListener("webglcontextrestored", () => {
    renderer.shadowMap.needsUpdate = true;
  });
  return {
    renderer,
    software,
    fit(width, height) {
      const affordable = Math.sqrt((software ? SOFTWARE_PIXELS : PIXELS) / (width * height));
      renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2, affordable));
    },
  };
}
