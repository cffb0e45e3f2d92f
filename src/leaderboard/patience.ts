const PATIENCE_MS = 1000;

/** A slow board must not hold up a player. Gives undefined if the call has not answered in time; it still runs on. */
export function withinPatience<T>(call: Promise<T>): Promise<T | undefined> {
  return Promise.race([call, scheduler.wait(PATIENCE_MS).then(() => undefined)]);
}
