import { normalizePath, type Plugin } from "vite";
import { ENGLISH_MESSAGES } from "../../src/messages/english.ts";
import type { Message } from "../../src/protocol/text.ts";
import { fromRoot } from "../paths.ts";

const CLIENT = normalizePath(fromRoot("client/"));
/** A call's opening, and then its id: a string, a template that starts with a family's prefix, or anything else. */
const CALL = /(?<![\w.$])((?:t|rich)\(\s*)(?:"([\w.-]+)"|`([\w.-]+\.)(\$\{[^`]+)`|)/g;

/** Puts each message in place of its id, in every call of `t` and `rich`. */
export function inlineMessages(): Plugin {
  const catalogue: Record<string, Message> = ENGLISH_MESSAGES;
  return {
    name: "inline-messages",
    enforce: "pre",
    transform(code, file) {
      if (!file.startsWith(CLIENT) || !/\.tsx?$/.test(file)) return;
      return code.replace('"§language§"', '"en"').replace(CALL, (_, opening, id, prefix, rest) => {
        if (id && catalogue[id]) return opening + JSON.stringify(catalogue[id]);
        // The end of the template narrows the family: `game.${type}.name` takes no game's rules along.
        const suffix = rest?.slice(rest.lastIndexOf("}") + 1);
        const family = Object.entries(catalogue).filter(
          ([other]) => prefix && other.startsWith(prefix) && other.endsWith(suffix),
        );
        if (family.length === 0) this.error(`${opening}${id ?? prefix ?? "…"}) names no message of the catalogue.`);
        const members = Object.fromEntries(family.map(([other, message]) => [other.slice(prefix.length), message]));
        return `${opening}${JSON.stringify(members)}[\`${rest}\`]`;
      });
    },
  };
}
