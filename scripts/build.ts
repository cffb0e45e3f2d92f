// Builds whatever has changed into dist/. Name parts to build only those: `node scripts/build.ts client`.
import { buildPart, PART_NAMES } from "./build/parts.ts";

const asked = process.argv.slice(2);
for (const name of PART_NAMES) {
  if (asked.length === 0 || asked.includes(name)) await buildPart(name);
}
