import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";

// Its input ends when this process does, however that happens. The last line is the running workerd's id, if any.
const REAPER = `
  process.on("SIGINT", () => {});
  let lines = "";
  process.stdin.on("data", (text) => (lines += text)).on("end", () => {
    const pid = Number(lines.split("\\n").at(-2));
    if (pid > 0) process.kill(pid, "SIGKILL");
  });`;

/**
 * If this process is killed outright, the workerd that Miniflare starts next would live on, and keep writing to the
 * data folder beside the next server. A small process stands by to end it. Returns a function that dismisses it.
 */
export function reapRuntimeOnDeath(): () => void {
  const reaper = spawn(process.execPath, ["--eval", REAPER], { stdio: ["pipe", "ignore", "ignore"] });
  // Without its reaper the server still works.
  reaper.stdin.on("error", () => {});

  function watch(message: unknown): void {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!/workerd(\.exe)?$/.test(child.spawnfile)) return;
      reaper.stdin.write(`${child.pid}\n`);
      child.once("exit", () => reaper.stdin.write("none\n"));
    });
  }

  subscribe("child_process", watch);
  return () => {
    unsubscribe("child_process", watch);
    reaper.kill("SIGKILL");
  };
}
