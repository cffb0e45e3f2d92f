let offsetMs = 0;

/** Call with each `now` from the server, so that a wrong device clock changes nothing. */
export function syncClock(now: number): void {
  offsetMs = now - Date.now();
}

export function serverNow(): number {
  return Date.now() + offsetMs;
}
