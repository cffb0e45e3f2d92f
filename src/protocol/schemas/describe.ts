import * as v from "valibot";

/** Names the field at fault. A schema that passes its own message, such as "must be from 1 to 20", is quoted. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue)?.slice(0, 60);
  const field = path ? `“${path}”` : "The message";
  if (issue.expected === "never") return `${field} is not a known field.`;
  if (issue.received === "undefined") return `${field} is missing.`;
  // Valibot's own messages all start this way, and quote the input, which may be long or secret.
  if (!issue.message.startsWith("Invalid ")) return `${field} ${issue.message}.`;
  return issue.kind === "schema" ? `${field} must be ${issue.expected}.` : `${field} is out of range or badly formed.`;
}
