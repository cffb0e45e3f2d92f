function request(): void {
  // Plain http has no wake lock, and a phone low on battery refuses one. The game goes on either way.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => undefined);
}

/** The browser lets go of the lock whenever the tab is hidden. */
export function keepScreenAwake(): void {
  request();
  document.addEventListener("visibilitychange", request);
}
