import { spawnSync } from "node:child_process";
import {
  chmodSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../../scripts/paths.ts";
import { clearEmptyFiles } from "../../server/data-files.ts";
import { runStart } from "../support/process.ts";
import { createRoom } from "../support/room-client.ts";
import { startProcess } from "../support/server.ts";
import { soloPlayer } from "../support/solo.ts";

const TODAY = new Date().toISOString().slice(0, 10);

/** A server with a room, and a profile that is on today's board. */
async function usedServer({ onTestFinished }) {
  const server = await startProcess({ vars: { RATE_LIMITS: "on" } });
  onTestFinished(() => server.close());
  const room = await createRoom(server);
  const player = soloPlayer(server);
  await player.register("Robin");
  await player.winDaily(TODAY);
  const files = (pattern: string) => globSync(join(server.dataFolder, "v1", `${pattern}.sqlite`));
  return { server, room, player, files, objectFiles: (name: string) => files(`do/tinsel-${name}/!(metadata)`) };
}

function overwrite(file: string) {
  for (const ending of ["-wal", "-shm"]) rmSync(file + ending, { force: true });
  writeFileSync(file, "not a database ".repeat(500));
}

test.concurrent("a damaged file gives a logged server error, and opens again once it is restored", async (context) => {
  const { expect } = context;
  const { server, room, player, files, objectFiles } = await usedServer(context);
  const profileFile = objectFiles("Profile");
  const friend = soloPlayer(server);
  const { id } = await friend.ok("POST", "/leagues", { name: "Us", memberName: "Ann" });
  await player.ok("POST", `/leagues/${id}/members`, { memberName: "Robin" });
  await server.kill("SIGTERM");
  const damaged = [...objectFiles("GameRoom"), ...objectFiles("Catalog"), ...profileFile];
  expect(damaged).toHaveLength(3);
  const limiterFiles = files("ratelimit/*/*");
  expect(limiterFiles).not.toEqual([]);
  const backup = readFileSync(damaged[0]);
  for (const file of [...damaged, ...limiterFiles]) overwrite(file);
  await server.restart();

  for (const path of [room.path, "/api/user/profile", "/api/word/daily"]) {
    const { status, body } = await server.api("GET", path, { token: player.token });
    expect([status, body.error.code]).toEqual([500, "server-error"]);
  }
  await expect.poll(server.output).toContain("request-failed");

  const board = async () => (await player.get(`/leaderboards/ghotidle?date=${TODAY}`)).entries;
  expect(await board()).toMatchObject([{ name: "Robin" }]);
  // The profile can't erase itself, but its name still leaves the boards and its leagues.
  expect(await player.refusalOf("DELETE", "/user")).toBe("500 server-error");
  expect(await board()).toEqual([]);
  expect((await friend.get(`/leagues/${id}`)).members).toMatchObject([{ name: "Ann" }]);

  await server.kill("SIGTERM");
  writeFileSync(damaged[0], backup);
  await server.restart();
  expect((await server.api("GET", room.path)).status).toBe(200);
});

test.concurrent("once the server has stopped, an erased name is in none of its files", async (context) => {
  const { server, player } = await usedServer(context);
  const other = soloPlayer(server);
  await other.register("Bartholomew Quince");
  await Promise.all([other.winDaily(TODAY), other.solveWord("climb"), player.solveWord("climb")]);
  const { id } = await player.ok("POST", "/leagues", { name: "Us", memberName: "Robin" });
  await other.ok("POST", `/leagues/${id}/members`, { memberName: "Bartholomew Quince" });
  await other.ok("DELETE", "/user");
  await server.kill("SIGTERM");
  const holding = (text: string) =>
    globSync(join(server.dataFolder, "v1/do/*/*")).filter((file) => readFileSync(file).includes(text));
  context.expect(holding("Robin")).not.toEqual([]);
  context.expect(holding("Quince")).toEqual([]);
});

test.concurrent("the files of unknown codes and tokens are cleared away, and no other", async (context) => {
  const { expect } = context;
  const { server, room, player, objectFiles } = await usedServer(context);
  await room.tv();
  const real = objectFiles("{GameRoom,Profile,Catalog}");
  for (const letter of "BCDFG") {
    await server.api("GET", `/api/rooms/BCDFG${letter}`);
    await soloPlayer(server).get("/user/profile");
  }
  // While workerd runs, a file that it has open must stay.
  clearEmptyFiles(server.dataFolder, "running");
  expect(objectFiles("{GameRoom,Profile,Catalog}")).toHaveLength(real.length + 10);
  await expect.poll(() => objectFiles("{GameRoom,Profile,Catalog}"), { timeout: 60_000, interval: 250 }).toEqual(real);

  await server.api("GET", "/api/rooms/BCDFGB");
  await server.kill("SIGKILL");
  await server.restart();
  expect(objectFiles("{GameRoom,Profile,Catalog}")).toEqual(real);
  expect((await server.api("GET", room.path)).status).toBe(200);
  expect(await player.get("/user/profile")).toMatchObject({ name: "Robin" });
  expect((await player.get(`/leaderboards/ghotidle?date=${TODAY}`)).entries).toMatchObject([{ name: "Robin" }]);
});

test.concurrent("with its list of wake-up times cut short, it says what to do in one line, and that works", async (context) => {
  const { expect } = context;
  const { server, room, files } = await usedServer(context);
  await server.kill("SIGTERM");
  const [file] = files("do/tinsel-GameRoom/metadata");
  rmSync(`${file}-wal`, { force: true });
  truncateSync(file, 1000);
  const run = runStart(["--host", "127.0.0.1", "--port", "0", "--data", server.dataFolder]);
  context.onTestFinished(() => run.child.kill());
  expect(await run.exitCode).toBe(1);
  expect(run.output()).toMatch(/^[^\n]*metadata.sqlite is damaged.*delete it.*\n$/);
  rmSync(file);
  await server.restart();
  expect((await server.api("GET", room.path)).status).toBe(200);
});

test.skipIf(process.platform === "win32").for([
  ["v1", 0o555, /can't write to .*v1 .*--data/],
  ["admin-key.txt", 0o000, /can't use .*admin-key.txt .*Delete it/],
])("with no access to %s, it says what to do in one line", ([name, mode, advice]) => {
  const folder = mkdtempSync(join(tmpdir(), "tinsel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "v1"));
  writeFileSync(join(folder, "admin-key.txt"), "key");
  for (const path of ["", "v1", "admin-key.txt"]) chmodSync(join(folder, path), path === name ? mode : 0o777);
  const from = (file: string) => JSON.stringify(pathToFileURL(fromRoot("server", file)));
  // Root has access to everything, so the server's process gives that up once it has loaded.
  const script = `import { serve } from ${from("local-server.ts")}; import { reportingErrors } from ${from("errors.js")};
    if (process.getuid() === 0) process.setuid(65534);
    await reportingErrors(() => serve({ host: "127.0.0.1", port: 0, dataFolder: ${JSON.stringify(folder)}, distFolder: "" }));`;
  const env = { ...process.env, ADMIN_KEY: undefined };
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
    encoding: "utf8",
    env,
  });
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(advice)]]);
});
