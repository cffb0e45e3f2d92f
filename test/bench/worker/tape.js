// Runs the built Worker with its objects' replies recorded, or played back so that no object runs at all.
import worker from "./index.js";

export * from "./index.js";

const NAMESPACES = ["ROOMS", "PROFILES", "CATALOG", "LEADERBOARDS", "LEAGUES", "LIST_READERS"];
const LIMITER = { limit: async () => ({ success: true }) };
const COLLECTIONS = { Map, Set };

/** The latest reply of each method, by binding and name. */
let tape = {};

const tagged = (_, value) =>
  value instanceof Map || value instanceof Set ? { $: value.constructor.name, items: [...value] } : value;
const untagged = (_, value) => (value?.$ ? new COLLECTIONS[value.$](value.items) : value);

function namespace(binding, real) {
  const record = async (name, method, args) => {
    const reply = await real.getByName(name)[method](...args);
    tape[`${binding}.${method}`] = structuredClone(reply);
    return reply;
  };
  // The copies stand for the cost of sending a call and reading its reply.
  const playBack = async (_name, method, args) => structuredClone([args, tape[`${binding}.${method}`]])[1];
  const getByName = (name) =>
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) =>
            (real ? record : playBack)(name, method, args),
      },
    );
  return { getByName, idFromName: (name) => real?.idFromName(name) ?? name };
}

const CONTROLS = {
  nothing: async (request) => new Response((await request.arrayBuffer()).byteLength),
  tape: () => Response.json(JSON.stringify(tape, tagged)),
  routes: () => Response.json(worker.routes.map(({ method, path }) => ({ method, path }))),
  async load(request) {
    tape = JSON.parse(await request.text(), untagged);
    // The stand-ins run once, so that compiling them is not counted against the Worker.
    await bindingsFor({}).CATALOG.getByName("").unused();
    return Response.json({});
  },
};

function bindingsFor(env) {
  const standIns = Object.fromEntries(NAMESPACES.map((binding) => [binding, namespace(binding, env[binding])]));
  return new Proxy({ ...env, ...standIns }, { get: (all, name) => (name.endsWith("_LIMIT") ? LIMITER : all[name]) });
}

export default {
  fetch(request, env, ctx) {
    const control = CONTROLS[request.url.split("/api/bench/")[1]];
    return control ? control(request) : worker.fetch(request, bindingsFor(env), ctx);
  },
};
