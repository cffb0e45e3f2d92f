import { onTestClock } from "./clock.ts";
import { withOutages } from "./outages.ts";

/** All that an object has stored, as JSON. */
export interface StoredData {
  kv: Record<string, unknown>;
  /** The statements that made its tables and indexes. */
  schema: string[];
  tables: Record<string, Record<string, unknown>[]>;
}

const OWN_SCHEMA = `SELECT type, name, sql FROM sqlite_master
  WHERE sql IS NOT NULL AND name NOT GLOB '_cf_*' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '__miniflare*'`;

/** The binding of each object that has run, by its id. */
export const startedObjects = new Map<string, string>();

/** Adds the methods that tests call to an object's class. */
export function inspectable(Base, binding: string) {
  return class extends Base {
    constructor(ctx, env) {
      startedObjects.set(ctx.id.toString(), binding);
      super(onTestClock(ctx), withOutages(env));
    }

    testSql(query: string, ...values: unknown[]) {
      return this.ctx.storage.sql.exec(query, ...values).toArray();
    }

    testStored(): StoredData {
      const schema = this.testSql(OWN_SCHEMA);
      const tables = schema.filter(({ type }) => type === "table");
      return {
        kv: Object.fromEntries(this.ctx.storage.kv.list()),
        schema: schema.map(({ sql }) => sql),
        tables: Object.fromEntries(tables.map(({ name }) => [name, this.testSql(`SELECT * FROM "${name}"`)])),
      };
    }

    async testSeed({ kv = {}, schema = [], tables = {} }: Partial<StoredData>) {
      await this.ctx.storage.deleteAll();
      for (const [key, value] of Object.entries(kv)) this.ctx.storage.kv.put(key, value);
      for (const statement of schema) this.testSql(statement);
      for (const [table, rows] of Object.entries(tables)) {
        for (const row of rows) {
          const columns = Object.keys(row).map((column) => `"${column}"`);
          this.testSql(`INSERT INTO "${table}" (${columns}) VALUES (${columns.map(() => "?")})`, ...Object.values(row));
        }
      }
    }

    /** By player id. */
    testSetAttachmentVersions(versions) {
      for (const socket of this.ctx.getWebSockets()) {
        const attachment = socket.deserializeAttachment();
        socket.serializeAttachment({ ...attachment, version: versions[attachment.identity.playerId] });
      }
    }

    /** The next call of this method of its storage throws. */
    testFailOnce(method: string) {
      const { storage } = this.ctx;
      const working = storage[method];
      storage[method] = () => {
        storage[method] = working;
        throw new Error("Storage failed");
      };
    }

    testAlarmAt() {
      return this.ctx.storage.getAlarm();
    }

    async testFireAlarm() {
      // The runtime clears an alarm as it fires.
      await this.ctx.storage.deleteAlarm();
      await this.alarm({ isRetry: false, retryCount: 0, scheduledTime: Date.now() });
    }
  };
}
