const realNow = Date.now;
let startedAt;

/** Runs an object's clock, alarms and ping times faster, so that a ten-minute game can be counted in one. */
export function speedUp(ctx, speed) {
  startedAt ??= realNow();
  const toFast = (realMs) => startedAt + (realMs - startedAt) * speed;
  const toReal = (fastMs) => startedAt + Math.ceil((fastMs - startedAt) / speed);
  const { storage } = ctx;
  const setAlarm = storage.setAlarm.bind(storage);
  const getAlarm = storage.getAlarm.bind(storage);
  const lastPingAt = ctx.getWebSocketAutoResponseTimestamp.bind(ctx);

  Date.now = () => toFast(realNow());
  storage.setAlarm = (time) => setAlarm(toReal(Number(time)));
  storage.getAlarm = () => getAlarm().then((time) => time && toFast(time));
  ctx.getWebSocketAutoResponseTimestamp = (socket) => {
    const time = lastPingAt(socket);
    return time && new Date(toFast(time.getTime()));
  };
}
