import type * as Source from "../../src/messages/catalogues.ts";

// Vite bundles its config, and can't follow the catalogues' imports by tag. Given a URL, it leaves them to Node.
const url = new URL("../../src/messages/catalogues.ts", import.meta.url);

export const { CATALOGUES }: typeof Source = await import(url.href);
