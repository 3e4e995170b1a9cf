import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  build: {
    outDir: "../dist/studio",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
  },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: [".", "../dist/js"] } },
  preview: { host: "127.0.0.1" },
});
