import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const LICENCE = readFileSync(new URL("node_modules/three/LICENSE", import.meta.url), "utf8");

export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  // The plugin adds the whole licence after minification, in place of the short notices.
  esbuild: { legalComments: "none" },
  plugins: [
    {
      name: "three-licence",
      generateBundle(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk") file.code = `/*! Includes Three.js.\n\n${LICENCE}*/\n${file.code}`;
        }
      },
    },
  ],
  build: {
    outDir: "../../../static/mace/build",
    emptyOutDir: true,
    target: "es2020",
    chunkSizeWarningLimit: 800,
    modulePreload: false,
    rollupOptions: {
      input: "src/main.ts",
      output: { format: "iife", entryFileNames: "main.js" },
    },
  },
});
