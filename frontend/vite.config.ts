import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const server = process.env.PLAYGROUND_URL ?? "http://127.0.0.1:8000";

export default defineConfig(({ command }) => ({
  base: command === "build" ? "/static/app/" : "/",
  plugins: [react()],
  build: {
    outDir: process.env.PLAYGROUND_FRONTEND_DIR ?? "../playground/web/static/app",
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { "/api": { target: server }, "/ws": { target: server, ws: true } },
    fs: { allow: [".", "../playground/scenarios"] },
  },
}));
