// Fails if the built Worker, with all its word data, would be too large for Cloudflare's free plan.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LIMIT_BYTES = 3_000_000;

const folder = new URL("../../dist/worker/", import.meta.url);
const modules = readdirSync(folder).filter((file) => /\.(js|txt)$/.test(file));
const bytes = gzipSync(Buffer.concat(modules.map((file) => readFileSync(new URL(file, folder))))).length;
console.log(`The Worker is ${Math.round(bytes / 1000)} kB gzipped, of ${LIMIT_BYTES / 1000} kB allowed.`);
if (!modules.includes("index.js") || bytes >= LIMIT_BYTES) process.exit(1);
