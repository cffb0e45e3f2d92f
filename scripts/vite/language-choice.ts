// How a built page picks its language. It does so itself, so that it stays a free, static file and needs no redirect.
// These scripts are in ES5, since they also run in a browser that is only told that it is too old.

import { ENGLISH } from "../../src/protocol/languages.ts";
import type { MessageId } from "../../src/protocol/text.ts";
import { CATALOGUES } from "./catalogues.ts";

/** A message in a page's HTML, such as `{{join.yourName}}`. It is an attribute's value, or an element's first text. */
export const TEXT_IN_HTML = /\{\{([\w.-]+)\}\}/g;
const FIRST_TEXT = new RegExp(`>\\s*${TEXT_IN_HTML.source}`, "g");
const SCRIPT_TAG = /<link rel="modulepreload"[^>]*>|<script type="module"[^>]*><\/script>/g;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * A script whose data, `d`, is in an attribute. Its code is then the same in every page, and takes only one hash in the
 * content security policy, whose length is limited.
 */
function scriptWith(data: unknown, code: string): string {
  const call = `(function(d){${code}})(JSON.parse(document.currentScript.getAttribute("data-json")))`;
  return `<script data-json="${escaped(JSON.stringify(data))}">${call}</script>`;
}

function messageIn(language: string, id: string): string {
  const message = CATALOGUES[language]?.[id as MessageId];
  if (typeof message !== "string") throw new Error(`{{${id}}} names no plain message of the catalogue.`);
  return message;
}

/** Sets `<html lang>` to the choice that client/ui/language-picker.tsx stored, or else to the browser's, or to English. */
function chooser(): string {
  return `<script>(function(n){var w=[].concat(n.languages||n.language);
try{w.unshift(JSON.parse(localStorage.getItem("tinsel.language")).value)}catch(e){}
document.documentElement.lang=w.map(function(t){return String(t).toLowerCase().split("-")[0]})
.filter(function(t){return ${JSON.stringify(Object.keys(CATALOGUES))}.indexOf(t)>=0})[0]||"${ENGLISH}"})(navigator)</script>`;
}

/** Replaces the English of the elements that are marked `data-text`, in their order. */
function translator(ids: string[]): string {
  const others = Object.keys(CATALOGUES).filter((tag) => tag !== ENGLISH);
  const texts = Object.fromEntries(others.map((tag) => [tag, ids.map((id) => messageIn(tag, id))]));
  return scriptWith(
    texts,
    `(d[document.documentElement.lang]||[]).forEach(function(t,i){
document.querySelectorAll("[data-text]")[i].firstChild.data=t})`,
  );
}

/** Writes the page's script tags for its language. Unlike appended scripts, written ones wait for the page's body. */
function scriptWriter(tags: string[], folders: Record<string, string>): string {
  return scriptWith(
    { tags: tags.join(""), folders },
    'document.write(d.tags.split("assets/").join(d.folders[document.documentElement.lang]))',
  );
}

/** A built page, in English, with the scripts that turn it to its language. A page with no message stays in English. */
export function choosingLanguage(html: string, folders: Record<string, string>): string {
  const ids = Array.from(html.matchAll(FIRST_TEXT), ([, id = ""]) => id);
  if (ids.length === 0) return html;
  const tags = html.match(SCRIPT_TAG) ?? [];
  return html
    .replace(FIRST_TEXT, " data-text>{{$1}}")
    .replace(TEXT_IN_HTML, (_, id) => escaped(messageIn(ENGLISH, id)))
    .replace(SCRIPT_TAG, (tag) => (tag === tags[0] ? scriptWriter(tags, folders) : ""))
    .replace(/<meta charset[^>]*>/, (tag) => tag + chooser())
    .replace('<div id="app">', (tag) => translator(ids) + tag);
}
