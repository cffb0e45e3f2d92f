import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { defineConfig, normalizePath, type Rolldown } from "vite";
import { buildId } from "./scripts/build-id.ts";
import { CLIENT_OUT, fromRoot } from "./scripts/paths.ts";
import { assetRules } from "./scripts/vite/asset-rules.ts";
import { clientBoundary } from "./scripts/vite/client-boundary.ts";
import { inlineSources } from "./scripts/vite/inline-sources.ts";
import { emitLanguages, inlineMessages } from "./scripts/vite/messages.ts";
import { emitPictures } from "./scripts/vite/pictures.ts";
import { OLDEST_CHROMIUM, sharedHead } from "./scripts/vite/shared-head.ts";

const root = fromRoot("client");
const pages = readdirSync(root).filter((file) => file.endsWith(".html"));

const PHONE_SCRIPT = normalizePath(join(root, "phone/main.tsx"));

/**
 * Each file costs a phone a round trip, so all that its lobby imports comes in two: `party`, which the TV shares, and
 * `core`, which every page does. The small controls that are left make a third, and the rest is split by use.
 */
function chunkOf(id: string, modules: Rolldown.ChunkingContext): string | null {
  const inLobby = new Set([PHONE_SCRIPT]);
  for (const each of inLobby)
    for (const imported of modules.getModuleInfo(each)?.importedIds ?? []) inLobby.add(imported);
  if (!inLobby.has(id)) return /client\/(net|ui)\/(?!qr|csv|page)[\w.-]+$/.test(id) ? "ui" : null;
  if (id.includes("client/phone/")) return null;
  return /client\/(party\/|classroom\/|net\/\w+-socket)/.test(id) ? "party" : "core";
}

export default defineConfig({
  root,
  appType: "mpa",
  define: { TINSEL_BUILD: JSON.stringify(buildId()) },
  plugins: [
    inlineMessages(),
    sharedHead(),
    inlineSources(),
    emitLanguages(),
    emitPictures(),
    assetRules(),
    clientBoundary(),
  ],
  css: {
    modules: {
      // `.code` in tv/lobby.module.css is `tv-lobby_code`: readable in a browser's inspector, and the same in every build.
      generateScopedName: (name, file) =>
        `${relative(root, file)
          .replace(/\.module\.css.*/, "")
          .replace(/[\\/]/g, "-")}_${name}`,
    },
  },
  // The dependency scan does not read tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  build: {
    outDir: CLIENT_OUT,
    emptyOutDir: true,
    // TVs run old browsers. On Apple's devices, the styles need `gap` in a flex box.
    target: [`chrome${OLDEST_CHROMIUM}`, "safari14.1", "ios14.5"],
    modulePreload: { polyfill: false },
    // The content security policy takes fonts and sounds from this site only, not from data: URLs.
    assetsInlineLimit: (file) => (/\.(svg|png)$/.test(file) ? undefined : false),
    license: { fileName: "licenses.md" },
    reportCompressedSize: false,
    rolldownOptions: {
      // On a slow computer, `npm start` would open with a table of timings.
      checks: { bundlerTimings: false },
      input: pages.map((page) => join(root, page)),
      output: {
        codeSplitting: { groups: [{ name: chunkOf, debugName: "lobby", includeDependenciesRecursively: false }] },
      },
    },
  },
});
