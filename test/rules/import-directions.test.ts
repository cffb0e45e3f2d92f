import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { toolScript } from "../../scripts/build.ts";
import { fromRoot } from "../../scripts/paths.ts";
import { clientBoundary } from "../../scripts/vite/client-boundary.ts";

const FORBIDDEN = [
  ["src/routes", 'import { a } from "../../client/net/api.ts";'],
  ["src/room", 'import { a } from "../routes/rooms.ts";'],
  ["src/room/rules", 'import { a } from "../../games/scramble/deal.ts";'],
  ["src/room", 'import { a } from "../modes/night/night.ts";'],
  ["src/room", 'const a = globalThis.game === "spelling-test";'],
  ["src/room", "const a = globalThis.rules.night?.isFinale;"],
  ["src/games/kit", 'import { a } from "../../modes/registry.ts";'],
  ["src/profile/deep", 'import { a } from "../../routes/http/router.ts";'],
  ["src/games/scramble", 'import { a } from "../../room/game-room.ts";'],
  ["src/games", 'import { a } from "cloudflare:workers";'],
  ["src/words", 'import { a } from "../games/random.ts";'],
  ["src/protocol", 'import { a } from "../words/dictionary.ts";'],
  ["client/phone", 'import { a } from "../../src/words/dictionary.ts";'],
  ["client/phone", 'import { a } from "../../src/secrets.ts";'],
  ["client/phone", 'import { a } from "../../src/protocol/schemas/pack.ts";'],
  ["client/phone", 'import { a } from "valibot";'],
];
const ALLOWED = [
  ["src/routes", 'import { a } from "../room/game-room.ts";'],
  ["src/room", 'import { a } from "../games/random.ts";'],
  ["src/room", 'import { a } from "../modes/registry.ts";'],
  ["src/games", 'import { a } from "../words/dictionary.ts";'],
  ["src/words", 'import { a } from "../protocol/refusal.ts";'],
  ["client/phone", 'import { a } from "../../src/protocol/limits.ts";'],
  ["client/phone", 'import type { a } from "../../src/protocol/schemas/pack.ts";'],
];

function refusedAmong(imports: string[][], rule = "lint/style/noRestrictedImports|plugin") {
  const project = mkdtempSync(join(tmpdir(), "tinsel-lint-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const path of ["biome.json", "scripts/lint"]) cpSync(fromRoot(path), join(project, path), { recursive: true });
  for (const [index, [folder, line]] of imports.entries()) {
    const file = join(project, folder, `case-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${line}\nexport type B = typeof a;\n`);
  }
  const args = ["lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none", "src", "client"];
  const { stdout } = spawnSync(process.execPath, [toolScript("@biomejs/biome"), ...args], { cwd: project });
  const errors = String(stdout).match(new RegExp(`^::error title=(${rule}),.*$`, "gm")) ?? [];
  return imports.filter((_, index) => errors.some((error) => error.includes(`case-${index}.ts`)));
}

test("the linter refuses an import against the layers' direction, and a room that names a game or a mode", () => {
  expect(refusedAmong([...FORBIDDEN, ...ALLOWED])).toEqual(FORBIDDEN);
});

test("the linter refuses a circle of imports", () => {
  const circle = [1, 0].map((other) => ["src/room", `import { a } from "./case-${other}.ts";`]);
  expect(refusedAmong([...circle, ALLOWED[0]], "lint/suspicious/noImportCycles")).toEqual(circle);
});

test("the client's build fails if it reaches the Worker's code", async () => {
  const bundle = (entry: string) =>
    build({
      configFile: false,
      logLevel: "silent",
      plugins: [clientBoundary()],
      build: { write: false, rolldownOptions: { input: fromRoot(entry) } },
    });
  await expect(bundle("src/protocol/limits.ts")).resolves.toBeDefined();
  await expect(bundle("src/protocol/schemas/pack.ts")).rejects.toThrow("may load only");
  await expect(bundle("src/games/random.ts")).rejects.toThrow("may load only");
});
