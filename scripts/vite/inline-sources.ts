import { dirname, resolve } from "node:path";
import { build, type Plugin, type ResolvedConfig, type Rolldown } from "vite";
import { inlineMessages } from "./messages.ts";

const MARKED_TAG = /<script\b[^>]*\bdata-inline\b[^>]*>\s*<\/script>|<link\b[^>]*\bdata-inline\b[^>]*>/g;
const PLACEHOLDER = /<!--inline:(.+?)-->/g;
const STYLESHEET_TAG = /<link rel="stylesheet"[^>]*>/g;

async function bundle(file: string, config: ResolvedConfig): Promise<Rolldown.RolldownOutput["output"]> {
  const { target, cssTarget, assetsInlineLimit } = config.build;
  const output = file.endsWith(".css") ? {} : { format: "iife" as const };
  const result = await build({
    configFile: false,
    root: config.root,
    logLevel: "warn",
    plugins: [inlineMessages()],
    build: {
      write: false,
      modulePreload: false,
      target,
      cssTarget,
      assetsInlineLimit,
      rolldownOptions: { input: file, output },
    },
  });
  return (result as Rolldown.RolldownOutput).output;
}

/** A stylesheet before the inlined page would hold up its first paint. Modules hold up nothing, and are fetched first. */
function stylesheetsLast(html: string): string {
  const tags = html.match(STYLESHEET_TAG) ?? [];
  return html.replace(STYLESHEET_TAG, "").replace("</body>", () => `${tags.join("")}</body>`);
}

/**
 * Bundles `<script data-inline src>` and `<link data-inline rel="stylesheet" href>` into the page itself, so that it
 * works after one round trip. Their paths are relative to the page.
 */
export function inlineSources(): Plugin[] {
  let config: ResolvedConfig;
  const inlineTags: string[] = [];
  const referencedAssets = new Map<string, string | Uint8Array>();

  async function inlineTag(file: string): Promise<string> {
    const output = await bundle(file, config);
    let tag = "";
    for (const item of output) {
      if (item.type === "chunk") {
        if (item.code.trim()) tag += `<script>${item.code.trim().replaceAll("</script", "<\\/script")}</script>`;
      } else if (item.fileName.endsWith(".css")) tag = `<style>${String(item.source).trim()}</style>${tag}`;
      else referencedAssets.set(item.fileName, item.source);
    }
    return tag;
  }

  const setAside: Plugin = {
    name: "inline-sources:set-aside",
    configResolved(resolved) {
      config = resolved;
    },
    transformIndexHtml: {
      order: "pre",
      async handler(html, { filename }) {
        if (config.command === "serve") {
          // From the root, since a room's page is served under /r/.
          return html.replace(/<script(?=[^>]*\bdata-inline)/g, '<script type="module"').replaceAll('="./', '="/');
        }
        let page = html;
        for (const tag of html.match(MARKED_TAG) ?? []) {
          const source = tag.match(/\b(?:src|href)="(.+?)"/)?.[1];
          if (!source) throw new Error(`${filename}: ${tag} names no file.`);
          const inlined = await inlineTag(resolve(dirname(filename), source));
          page = page.replace(tag, `<!--inline:${inlineTags.push(inlined) - 1}-->`);
        }
        return page;
      },
    },
  };

  const putBack: Plugin = {
    name: "inline-sources:put-back",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(html) {
        if (html.search(PLACEHOLDER) < 0) return html;
        return stylesheetsLast(html).replace(PLACEHOLDER, (_, index) => inlineTags[Number(index)] ?? "");
      },
    },
    generateBundle(_, files) {
      for (const [fileName, source] of referencedAssets) {
        if (!(fileName in files)) this.emitFile({ type: "asset", fileName, source });
      }
    },
  };

  return [setAside, putBack];
}
