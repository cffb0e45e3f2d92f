// Stand-ins for objects that are down, as the Worker and the other objects meet them.

/** A call fails at once, fails only after the outage ends, or takes effect and loses its reply. */
export type Outage = "failing" | "silent" | "losing replies";

/** By binding. */
export const outages = new Map<string, Outage>();

async function callDuring(binding: string, call: () => Promise<unknown>) {
  if (outages.get(binding) === "losing replies") await call();
  while (outages.get(binding) === "silent") await scheduler.wait(20);
  throw new Error("Network connection lost.");
}

function standIn(binding: string, stub) {
  return new Proxy(stub, {
    get:
      (real, method) =>
      (...args) =>
        outages.has(binding) ? callDuring(binding, () => real[method](...args)) : real[method](...args),
  });
}

export function withOutages(env) {
  const namespace = (binding: string) => ({
    idFromName: (name) => env[binding].idFromName(name),
    getByName: (name) => standIn(binding, env[binding].getByName(name)),
  });
  return { ...env, LEADERBOARDS: namespace("LEADERBOARDS"), LEAGUES: namespace("LEAGUES") };
}
