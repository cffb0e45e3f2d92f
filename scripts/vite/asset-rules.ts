import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** Path prefixes whose last part is a room code, and the page that serves each. */
const ROOM_PAGES = {
  "/r/": "/phone",
  "/tv/": "/tv",
  "/class/": "/classroom",
  "/card/": "/pupil",
  "/homework/": "/practice",
};

/** Cloudflare ignores a longer line of `_headers`, and would serve the pages without it. */
const LONGEST_HEADER_LINE = 2000;

function hashSources(pages: string[], tag: "script" | "style"): string[] {
  const inlined = pages.flatMap((html) => [
    ...html.matchAll(new RegExp(`<${tag}(?: data-json="[^"]*")?>(.*?)</${tag}>`, "gs")),
  ]);
  const hashes = inlined.map(([, text = ""]) => createHash("sha256").update(text).digest("base64"));
  return [...new Set(hashes)].sort().map((hash) => `'sha256-${hash}'`);
}

function contentSecurityPolicy(pages: string[]): string {
  return [
    ["default-src 'none'"],
    ["script-src 'self'", ...hashSources(pages, "script")],
    ["style-src 'self'", ...hashSources(pages, "style")],
    ["img-src 'self' data:"],
    ["font-src 'self'"],
    ["manifest-src 'self'"],
    // For old Safari. Each page narrows this to its own host: see shared-head.ts.
    ["connect-src 'self' ws://*:*/api/rooms/ wss://*:*/api/rooms/"],
    // /preview frames the TV and phone pages.
    ["frame-src 'self'"],
    ["frame-ancestors 'self'"],
    ["base-uri 'none'"],
    ["form-action 'self'"],
  ]
    .map((directive) => directive.join(" "))
    .join("; ");
}

function headersFile(pages: string[]): string {
  return `/*
  Content-Security-Policy: ${contentSecurityPolicy(pages)}
  Permissions-Policy: camera=(), geolocation=(), microphone=(), payment=(), usb=()
  Referrer-Policy: same-origin
  Strict-Transport-Security: max-age=31536000
  X-Content-Type-Options: nosniff
  X-Frame-Options: SAMEORIGIN

/assets/*
  Cache-Control: public, max-age=31536000, immutable

/pictures/*
  Cache-Control: public, max-age=604800

/r/*
  X-Robots-Tag: noindex

/tv/*
  X-Robots-Tag: noindex

/class/*
  X-Robots-Tag: noindex

/card/*
  X-Robots-Tag: noindex

/homework/*
  X-Robots-Tag: noindex
`;
}

/** Writes `_headers` and `_redirects` for Cloudflare's asset server, and follows the same rewrites in development. */
export function assetRules(): Plugin {
  const rewrites = Object.entries(ROOM_PAGES);
  return {
    name: "asset-rules",
    configureServer(server) {
      server.middlewares.use((request, _response, next) => {
        request.url = rewrites.find(([prefix]) => request.url?.startsWith(prefix))?.[1] ?? request.url;
        next();
      });
    },
    generateBundle: {
      order: "post",
      handler(_, files) {
        const pages = Object.values(files).flatMap((file) =>
          file.type === "asset" && file.fileName.endsWith(".html") ? [String(file.source)] : [],
        );
        const redirects = rewrites.map(([prefix, page]) => `${prefix}* ${page} 200\n`).join("");
        const headers = headersFile(pages);
        if (headers.split("\n").some((line) => line.length > LONGEST_HEADER_LINE))
          this.error("The content security policy is too long. The pages have too many different inline scripts.");
        this.emitFile({ type: "asset", fileName: "_headers", source: headers });
        this.emitFile({ type: "asset", fileName: "_redirects", source: redirects });
      },
    },
  };
}
