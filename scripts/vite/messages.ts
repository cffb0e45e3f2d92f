// The pages are bundled once, with a stand-in for each message. Their scripts are then written out for each language.
import { createHash } from "node:crypto";
import { normalizePath, type Plugin } from "vite";
import { ENGLISH_MESSAGES } from "../../src/messages/english.ts";
import { ENGLISH } from "../../src/protocol/languages.ts";
import type { MessageId } from "../../src/protocol/text.ts";
import { fromRoot } from "../paths.ts";
import { CATALOGUES } from "./catalogues.ts";
import { choosingLanguage, TEXT_IN_HTML } from "./language-choice.ts";

const CLIENT = normalizePath(fromRoot("client/"));
const IDS = Object.keys(ENGLISH_MESSAGES) as MessageId[];
/** A call's opening, and then its id: a string, a template that starts with a family's prefix, or anything else. */
const CALL = /(?<![\w.$])((?:t|rich)\(\s*)(?:"([\w.-]+)"|`([\w.-]+\.)(\$\{[^`]+)`|)/g;
/** A stand-in is a variable that nothing declares, since a minifier could fold a string into its neighbours. */
const STAND_IN = /\bTINSEL_(MESSAGE_\d+|LANGUAGES?)\b/g;

/** The name that stands for a message in a script, until the script is written out. */
export function standInFor(id: MessageId): string {
  return `TINSEL_MESSAGE_${IDS.indexOf(id)}`;
}

function valueIn(language: string, standIn: string): unknown {
  if (standIn === "LANGUAGE") return language;
  if (standIn === "LANGUAGES")
    return Object.entries(CATALOGUES).map(([tag, catalogue]) => ({ tag, name: catalogue["common.thisLanguage"] }));
  const id = IDS[Number(standIn.slice("MESSAGE_".length))] as MessageId;
  return CATALOGUES[language]?.[id] ?? ENGLISH_MESSAGES[id];
}

function inLanguage(code: string, language: string): string {
  return code.replace(STAND_IN, (_, standIn) => JSON.stringify(valueIn(language, standIn)));
}

/** A script inside a page runs before any other can be fetched, so it holds its few messages in every language. */
function inEveryLanguage(html: string): string {
  return html.replace(STAND_IN, (_, standIn) => {
    if (standIn === "LANGUAGE") return "document.documentElement.lang";
    const values = Object.fromEntries(Object.keys(CATALOGUES).map((tag) => [tag, valueIn(tag, standIn)]));
    return `${JSON.stringify(values).replaceAll("<", "\\u003c")}[document.documentElement.lang]`;
  });
}

/** Browsers keep scripts for a year, so a script's address must change with its messages. */
function hashOf(language: string): string {
  const messages = JSON.stringify({ ...ENGLISH_MESSAGES, ...CATALOGUES[language] });
  return createHash("sha256").update(messages).digest("hex").slice(0, 8);
}

function folderOf(language: string): string {
  return language === ENGLISH ? "assets/" : `assets/${language}-${hashOf(language)}/`;
}

/** Puts a stand-in in place of the id in every call of `t` and `rich`. Outside a build, it puts the English there. */
export function inlineMessages(): Plugin {
  return {
    name: "inline-messages",
    enforce: "pre",
    transform(code, file) {
      if (!file.startsWith(CLIENT) || !/\.tsx?$/.test(file)) return;
      const marked = code.replace(CALL, (_, opening, id, prefix, rest) => {
        if (IDS.includes(id)) return opening + standInFor(id);
        // The end of the template narrows the family: `game.${type}.name` takes no game's rules along.
        const suffix = rest?.slice(rest.lastIndexOf("}") + 1);
        const family = IDS.filter((other) => prefix && other.startsWith(prefix) && other.endsWith(suffix));
        if (family.length === 0) this.error(`${opening}${id ?? prefix ?? "…"}) names no message of the catalogue.`);
        const members = family.map((other) => `"${other.slice(prefix.length)}":${standInFor(other)}`);
        return `${opening}{${members}}[\`${rest}\`]`;
      });
      return this.environment.mode === "build" ? marked : inLanguage(marked, ENGLISH);
    },
  };
}

/** Writes each script once for each language, and has each page fetch the right ones. */
export function emitLanguages(): Plugin {
  return {
    name: "emit-languages",
    transformIndexHtml: {
      order: "post",
      handler: (html, { server }) =>
        server && inLanguage(html, ENGLISH).replace(TEXT_IN_HTML, (_, id: MessageId) => String(ENGLISH_MESSAGES[id])),
    },
    augmentChunkHash: () => hashOf(ENGLISH),
    generateBundle: {
      order: "post",
      handler(_, files) {
        const folders = Object.fromEntries(Object.keys(CATALOGUES).map((tag) => [tag, folderOf(tag)]));
        for (const file of Object.values(files)) {
          if (file.type === "asset") {
            if (file.fileName.endsWith(".html"))
              file.source = inEveryLanguage(choosingLanguage(String(file.source), folders));
            continue;
          }
          for (const [language, folder] of Object.entries(folders).filter(([tag]) => tag !== ENGLISH)) {
            // Imports are relative, but the lists of scripts to fetch ahead are not.
            const source = inLanguage(file.code, language).replace(/\bassets\/(?=[\w.-]+\.js\b)/g, folder);
            this.emitFile({ type: "asset", fileName: file.fileName.replace(/^(assets\/)?/, folder), source });
          }
          file.code = inLanguage(file.code, ENGLISH);
        }
      },
    },
  };
}
