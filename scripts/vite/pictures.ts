// Draws every emoji that our own sources use as an SVG file, so that a picture is the same on every device.
import { globSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { picturePath } from "../../src/protocol/pictures.ts";
import { fromRoot } from "../paths.ts";

/** The folders that hold packs, cards and words. The pages are built again when one changes. */
export const WORD_SOURCES = ["src/games", "src/words"];
/** A pictograph or a keycap, with whatever is joined to it. */
const EMOJI =
  /\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*|[\d#*]\ufe0f?\u20e3/gu;

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

function readSet<Content>(file: string): Content {
  return JSON.parse(readFileSync(fromRoot("node_modules/@iconify-json/fluent-emoji-flat", file), "utf8"));
}

/** Each picture's SVG, by its path on the site. An emoji that Fluent Emoji lacks has none. */
export function drawPictures(): Map<string, string> {
  const patterns = [...WORD_SOURCES, "src/protocol", "client"].map((folder) => `${folder}/**/*.{ts,tsx,txt,tsv,json}`);
  const files = globSync(patterns, { cwd: fromRoot() });
  const used = new Set(
    files.flatMap((file) => readFileSync(fromRoot(file), "utf8").match(EMOJI) ?? []).map(picturePath),
  );
  const { icons, aliases } = readSet<IconSet>("icons.json");
  const pictures = new Map<string, string>();
  for (const [points, name] of Object.entries(readSet<Record<string, string>>("chars.json"))) {
    const path = picturePath(String.fromCodePoint(...points.split("-").map((hex) => Number.parseInt(hex, 16))));
    const icon = icons[aliases?.[name]?.parent ?? name];
    if (icon && used.has(path))
      pictures.set(
        path,
        `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32">${icon.body}</svg>`,
      );
  }
  return pictures;
}

/** Writes the pictures into a build, and serves them in development. */
export function emitPictures(): Plugin {
  return {
    name: "emit-pictures",
    configureServer(server) {
      const pictures = drawPictures();
      server.middlewares.use((request, response, next) => {
        const picture = pictures.get(request.url ?? "");
        if (picture) response.setHeader("Content-Type", "image/svg+xml").end(picture);
        else next();
      });
    },
    generateBundle() {
      for (const [path, source] of drawPictures()) this.emitFile({ type: "asset", fileName: path.slice(1), source });
    },
  };
}
