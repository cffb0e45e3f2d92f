import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromRoot } from "../../scripts/paths.ts";
import { runStart } from "../support/process.ts";

const tinsel = (...args: string[]) =>
  spawnSync(process.execPath, [fromRoot("bin/tinsel.js"), ...args], { encoding: "utf8" });

test("--version gives the package's version", () => {
  const { version } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
  expect(tinsel("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test("--help names every flag, and a data folder outside the package", () => {
  const { status, stdout } = tinsel("--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/--port N.*--host ADDRESS.*--data DIR.*default: .*tinsel/s);
  expect(stdout).not.toContain(fromRoot());
});

test.for([
  [["--port", "eighty"], '--port takes a number from 0 to 65535, not "eighty"'],
  [["--port", "65536"], "--port takes a number"],
  [["--port"], "tinsel --help"],
  [["--prot", "80"], "--prot"],
  [["--data", ""], "--data takes a folder"],
  [["play"], "tinsel --help"],
])("%j is explained with no stack trace", ([args, explanation]) => {
  const { status, stderr } = tinsel(...args);
  expect(status).toBe(1);
  expect(stderr).toContain(explanation);
  expect(stderr).not.toMatch(/^ +at /m);
});

test.for([
  [{}, "can't keep its data in"],
  [{ LAN_ORIGIN: "my-laptop" }, "LAN_ORIGIN takes an address"],
])("a server that can't start says why, and exits (%j)", async ([vars, explanation]) => {
  const run = runStart(["--host", "127.0.0.1", "--port", "0", "--data", fromRoot("package.json")], vars);
  expect(await run.exitCode).toBe(1);
  expect(run.output()).toContain(explanation);
});
