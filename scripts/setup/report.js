/** Something that the user can put right. It is shown as one message, with no stack trace. */
export class UserError extends Error {}

/**
 * Runs a command's work, and ends the process if it fails.
 * @param {() => unknown} work
 * @returns {Promise<void>}
 */
export async function reportingErrors(work) {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof UserError ? error.message : error);
    process.exit(1);
  }
}

/**
 * @param {unknown} error
 * @returns {string | undefined} A system error's code, such as "ENOENT".
 */
export function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
