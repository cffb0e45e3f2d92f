const RUNTIME_EVENTS = ["webSocketMessage", "webSocketClose", "webSocketError", "alarm"];
const OTHER_WRITES = ["put", "delete", "deleteAlarm", "deleteAll"];

/** By object id. Kept in the module, so that a record outlasts hibernation and reading it wakes nothing. */
const records = new Map();

function recordOf(id) {
  const key = id.toString();
  if (!records.has(key)) records.set(key, { events: [], cursors: [], alarmsSet: 0, otherWrites: 0, storedBytes: 0 });
  return records.get(key);
}

function observe(target, method, onResult) {
  const original = target[method].bind(target);
  target[method] = (...args) => {
    const result = original(...args);
    onResult(result);
    return result;
  };
}

function countWrites(storage, record) {
  observe(storage.sql, "exec", (cursor) => record.cursors.push(cursor));
  observe(storage, "setAlarm", () => record.alarmsSet++);
  for (const method of OTHER_WRITES) observe(storage, method, () => record.otherWrites++);
  for (const method of ["put", "delete"]) observe(storage.kv, method, () => record.otherWrites++);
}

/** A room that records its writes, and each event's time. Local workerd's clock runs in whole milliseconds. */
export function metered(Room) {
  class Metered extends Room {
    constructor(ctx, env) {
      const record = recordOf(ctx.id);
      countWrites(ctx.storage, record);
      const startedAt = performance.now();
      super(ctx, env);
      record.events.push({ kind: "wake", ms: performance.now() - startedAt });
    }
  }
  for (const method of Object.getOwnPropertyNames(Room.prototype).filter((name) => name !== "constructor")) {
    Metered.prototype[method] = function (...args) {
      const startedAt = performance.now();
      const result = Room.prototype[method].apply(this, args);
      const ms = performance.now() - startedAt;
      if (result instanceof Promise && RUNTIME_EVENTS.includes(method))
        throw new TypeError(`${method} is asynchronous, so its time would be misread`);
      const record = recordOf(this.ctx.id);
      record.events.push({ kind: RUNTIME_EVENTS.includes(method) ? method : "request", ms });
      if (method === "webSocketClose") record.storedBytes = this.ctx.storage.sql.databaseSize;
      return result;
    };
  }
  return Metered;
}

export function tallyOf(id) {
  const { cursors, ...record } = recordOf(id);
  const total = (field) => cursors.reduce((rows, cursor) => rows + cursor[field], 0);
  return { ...record, sqlRowsWritten: total("rowsWritten"), rowsRead: total("rowsRead") };
}
