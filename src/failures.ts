import { type Text, text } from "./protocol/text.ts";

/** What a caller is told when we could not do what they asked. */
export interface Failure {
  status: 500 | 503;
  code: string;
  message: Text;
  /** How long to leave it before trying again. */
  retryAfterMs: number;
}

const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;
/** The longest that a caller is told to wait, since an owner can end the wait at any time by changing plan. */
const LONGEST_WAIT_MS = 300_000;

function serverError(message: Text, retryAfterMs: number): Failure {
  return { status: 500, code: "server-error", message, retryAfterMs };
}

/** The causes that we can name, by the text of their errors. An error from an object keeps nothing else. */
const CAUSES = {
  "over-quota": /Exceeded allowed .* free tier/i,
  damaged: /SQLITE_(CORRUPT|NOTADB)/,
  "disk-full": /SQLITE_FULL/,
  "newer-version": /NewerVersionError/,
};

/** A word for why a call to an object, or its storage, failed. It quotes nothing, so it is fit to log. */
export function causeOf(error: unknown): keyof typeof CAUSES | "overloaded" | "retryable" | undefined {
  if (!(error instanceof Error)) return undefined;
  for (const [cause, pattern] of Object.entries(CAUSES))
    if (pattern.test(`${error.name}: ${error.message}`)) return cause as keyof typeof CAUSES;
  // An error can be both, and calling again would add to the overload.
  if ("overloaded" in error && error.overloaded) return "overloaded";
  return "retryable" in error && error.retryable ? "retryable" : undefined;
}

/** The failure for a spent free plan, whose allowances start again at midnight UTC. */
function overQuota(now: number): Failure {
  const leftMs = DAY_MS - (now % DAY_MS);
  const hours = Math.round(leftMs / HOUR_MS);
  const message =
    leftMs > HOUR_MS ? text("failure.allowanceBackInHours", { count: hours }) : text("failure.allowanceBackSoon");
  return { status: 503, code: "over-quota", message, retryAfterMs: Math.min(leftMs, LONGEST_WAIT_MS) };
}

export function failureOf(error: unknown): Failure {
  switch (causeOf(error)) {
    case "over-quota":
      return overQuota(Date.now());
    case "overloaded":
      return { status: 503, code: "overloaded", message: text("failure.overloaded"), retryAfterMs: 10_000 };
    case "disk-full":
      return serverError(text("failure.diskFull"), 60_000);
    case "newer-version":
      return serverError(text("failure.newerVersion"), 60_000);
    default:
      return serverError(text("failure.serverError"), 2000);
  }
}
