/** The bundler replaces this name with a string: see scripts/build-id.ts. */
declare const TINSEL_BUILD: string | undefined;

/**
 * Names the build of the pages that this Worker was deployed with. A page of another build reloads itself.
 * It is empty where nothing was built, as under `npm run dev`, and then no page reloads.
 */
export const BUILD: string = typeof TINSEL_BUILD === "string" ? TINSEL_BUILD : "";
