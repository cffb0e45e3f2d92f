// `npm run check:tv`: lists whatever the TV and home pages' built scripts and styles use that Chromium 68 lacks, by MDN's data.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import bcd from "@mdn/browser-compat-data" with { type: "json" };
import type { Identifier as Features } from "@mdn/browser-compat-data/types";
import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import postcss, { type Declaration, type Node, type Root } from "postcss";
import { buildPart } from "./build.ts";
import { CLIENT_OUT } from "./paths.ts";
import { OLDEST_CHROMIUM, TV_PAGES } from "./vite/shared-head.ts";

/** What a page works without. A script tests for each of its own before using it. */
const OPTIONAL = new Set([
  ...["accent-color", "color-scheme", "forced-color-adjust", "scrollbar-color", "scrollbar-gutter", "scrollbar-width"],
  ...[
    "text-decoration-thickness",
    "text-underline-offset",
    "text-wrap",
    "backdrop-filter",
    "::marker",
    "scroll-margin",
    "align-content: start",
    "justify-content: start",
  ],
  ...["@media prefers-color-scheme", "@media prefers-reduced-motion", "@media forced-colors"],
  ...["navigator.wakeLock", "navigator.share", "navigator.canShare"],
  // Preact tests for the first, and its signals only define the second.
  ...[".moveBefore()", "Symbol.dispose"],
  // Supplied by the page's head: see vite/shared-head.ts.
  ...["queueMicrotask", "window.queueMicrotask", ".flatMap()"],
]);

/** The reader of .docx files, which a TV has no way to pick. If it fails to load, the list editor says so. */
const OPTIONAL_FILES = /^word-document-/;

type Feature = Features | undefined;

function child(parent: object | undefined, name: string): Feature {
  return parent && Object.hasOwn(parent, name) ? (parent as Record<string, Features>)[name] : undefined;
}

/** False for a name that the data does not have, which is one of ours. */
function isTooNew(feature: Feature): boolean {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some(({ version_added: added, flags, prefix, alternative_name: otherName }) => {
    return Number(String(added).replace("≤", "")) <= OLDEST_CHROMIUM && !flags && !prefix && !otherName;
  });
}

const { css, api, javascript } = bcd;
const GLOBALS: Record<string, string> = {
  window: "Window",
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
};
/** A built script has no types, so a method counts as too new if it is so on every one of these that has it. */
const COMMON_OBJECTS = [
  ...["Array", "String", "Object", "Promise", "RegExp", "Map", "Set", "Number", "Date"].map((name) =>
    child(javascript.builtins, name),
  ),
  ...["EventTarget", "Event", "Node", "Element", "HTMLElement", "HTMLFormElement", "HTMLInputElement"].map((name) =>
    child(api, name),
  ),
  ...["HTMLDialogElement", "Document", "Response", "History", "AbortSignal", "PointerEvent"].map((name) =>
    child(api, name),
  ),
];

function nameOf(node: AnyNode | undefined): string {
  return node?.type === "Identifier" ? node.name : "";
}

function isNewGlobal(name: string): boolean {
  return isTooNew(child(javascript.builtins, name) ?? child(api, name) ?? child(api.Window, name));
}

function isNewMember(owner: string, name: string): boolean {
  if (owner === "window") return isNewGlobal(name);
  const features = child(javascript.builtins, owner) ?? child(api, GLOBALS[owner] ?? owner);
  return isTooNew(child(features, `${name}_static`) ?? child(features, name));
}

function isNewMethod(name: string): boolean {
  const namesakes = COMMON_OBJECTS.flatMap((object) => child(object, name) ?? []);
  return namesakes.length > 0 && namesakes.every(isTooNew);
}

export function newInScript(code: string): string[] {
  const found: string[] = [];
  let program: AnyNode;
  try {
    // Of ES2020, Chromium 68 has `import()` and `import.meta`. The rest is looked for below.
    program = parse(code, { ecmaVersion: 2020, sourceType: "module" });
  } catch (error) {
    return [`syntax: ${error}`];
  }
  fullAncestor(program, (visited, _state, ancestors) => {
    const node = visited as AnyNode;
    const parent = ancestors.at(-2) as AnyNode | undefined;
    if (parent?.type === "UnaryExpression" && parent.operator === "typeof") return;
    if (node.type === "ChainExpression") found.push("syntax: ?.");
    if (node.type === "LogicalExpression" && node.operator === "??") found.push("syntax: ??");
    if (node.type === "ExportAllDeclaration" && node.exported) found.push("syntax: export * as");
    // The minifier's own names are shorter.
    if (node.type === "Identifier" && node.name.length > 3 && isNewGlobal(node.name)) found.push(node.name);
    if (node.type !== "MemberExpression" || node.computed) return;
    const [owner, name] = [nameOf(node.object), nameOf(node.property)];
    if (owner.length > 2 && isNewMember(owner, name)) found.push(`${owner}.${name}`);
    else if (parent?.type === "CallExpression" && parent.callee === node && isNewMethod(name)) found.push(`.${name}()`);
  });
  // A library that tests for a global has another way.
  return found.filter((name) => !OPTIONAL.has(name) && !code.includes(`typeof ${name}`));
}

const UNITS: [RegExp, string][] = [
  [/\ddv(h|w|min|max)\b/, "viewport_percentage_units_dynamic"],
  [/\dsv(h|w|min|max)\b/, "viewport_percentage_units_small"],
  [/\dlv(h|w|min|max)\b/, "viewport_percentage_units_large"],
  [/\dcq(h|w|i|b|min|max)\b/, "container_query_length_units"],
  [/\dr?lh\b/, "lh"],
];

/** A browser that drops this rule just keeps its focus ring. */
const HIDES_FOCUS_RING = /^:focus:not\(:focus-visible\)$/;

function cssFunction(name: string): Feature {
  const groups = [css.types, ...Object.values(css.types ?? {})];
  return groups.map((group) => child(group, name)).find(Boolean);
}

function newInDeclaration({ prop, value: written }: Declaration): string[] {
  // The data's `rect()` is a newer namesake of `clip`'s.
  if (OPTIONAL.has(prop) || prop.startsWith("-webkit-") || prop === "clip") return [];
  const property = child(css.properties, prop);
  if (isTooNew(property)) return [prop];
  const value = written.replace(/url\(.*?\)|".*?"|--[\w-]+/g, "");
  return [
    ...[...value.matchAll(/([a-z-]+)\(/g)].flatMap(([, name = ""]) => (isTooNew(cssFunction(name)) ? `${name}()` : [])),
    ...value.split(/[\s,]+/).flatMap((word) => (isTooNew(child(property, word)) ? `${prop}: ${word}` : [])),
    ...UNITS.flatMap(([unit, name]) => (unit.test(value) && isTooNew(child(css.types?.length, name)) ? name : [])),
  ];
}

/** A browser keeps the earlier declaration when it can't parse a later one, but with `var()` it finds out too late. */
function hasFallback(declaration: Declaration): boolean {
  const { prop, value, parent } = declaration;
  if (prop.startsWith("--") || value.includes("var(")) return false;
  const earlier = parent?.nodes.slice(0, parent.index(declaration)) ?? [];
  return earlier.some((node) => node.type === "decl" && (node.prop === prop || prop.startsWith(`${node.prop}-`)));
}

function isUnderSupports(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  const isTest = parent instanceof postcss.AtRule && parent.name === "supports" && !parent.params.startsWith("not");
  return isTest || isUnderSupports(parent);
}

/** `gap` is old in a grid and new in a flex box, and one rule may set the display that another rule's `gap` is for. */
function flexGaps(sheet: Root): Declaration[] {
  const subjects = ({ parent }: Declaration): string[] =>
    parent instanceof postcss.Rule
      ? parent.selectors.flatMap((selector) => selector.match(/\.[\w-]+(?=[^ >+~]*$)/g) ?? selector)
      : [];
  const flexBoxes = new Set<string>();
  const gaps: Declaration[] = [];
  sheet.walkDecls((declaration) => {
    const { prop, value, parent } = declaration;
    if (prop === "display" && value.includes("flex")) for (const name of subjects(declaration)) flexBoxes.add(name);
    const isGrid = parent?.some(
      (node) => node.type === "decl" && node.prop === "display" && node.value.includes("grid"),
    );
    if (/^(grid-)?(row-|column-)?gap$/.test(prop) && value !== "0" && !isGrid) gaps.push(declaration);
  });
  return isTooNew(child(css.properties?.gap, "flex_context"))
    ? gaps.filter((gap) => subjects(gap).some((name) => flexBoxes.has(name)))
    : [];
}

export function newInStyles(text: string): string[] {
  const sheet = postcss.parse(text);
  const found: string[] = [];
  const note = (node: Node, names: string[]): void => {
    const rule = node instanceof postcss.Rule ? node : node.parent;
    const place = rule instanceof postcss.Rule ? ` in ${rule.selector}` : "";
    if (!isUnderSupports(node)) found.push(...names.filter((name) => !OPTIONAL.has(name)).map((name) => name + place));
  };
  sheet.walkDecls((declaration) => note(declaration, hasFallback(declaration) ? [] : newInDeclaration(declaration)));
  for (const gap of flexGaps(sheet)) note(gap, ["flex gap"]);
  sheet.walkRules((rule) => {
    const pseudos = [...rule.selector.replace(HIDES_FOCUS_RING, "").matchAll(/::?([a-z][a-z-]*)/g)];
    note(
      rule,
      pseudos.flatMap(([written, name = ""]) => (isTooNew(child(css.selectors, name)) ? written : [])),
    );
    if (/:not\([^()]*[, >]/.test(rule.selector.replace(/\[.*?\]/g, ""))) note(rule, [":not() with a list or a path"]);
    if (rule.parent instanceof postcss.Rule) note(rule, ["nesting"]);
  });
  sheet.walkAtRules((rule) => {
    const feature = child(css["at-rules"], rule.name);
    const queries = rule.name === "media" ? [...rule.params.matchAll(/\((?:min-|max-)?([a-z-]+)/g)] : [];
    note(rule, isTooNew(feature) ? [`@${rule.name}`] : []);
    note(
      rule,
      queries.flatMap(([, name = ""]) => (isTooNew(child(feature, name)) ? `@media ${name}` : [])),
    );
  });
  return found;
}

/** Checks a built page, and every script and style sheet that it can load. */
export function newInPage(page: string): { files: string[]; found: string[] } {
  const texts = new Map([[page, readFileSync(join(CLIENT_OUT, page), "utf8")]]);
  for (const text of texts.values()) {
    for (const [, file = ""] of text.matchAll(/(?:assets|\.)\/([\w.-]+\.(?:js|css))\b/g)) {
      if (!texts.has(file) && !OPTIONAL_FILES.test(file))
        texts.set(file, readFileSync(join(CLIENT_OUT, "assets", file), "utf8"));
    }
  }
  const inlined = [...(texts.get(page) ?? "").matchAll(/<(script|style)>(.*?)<\/\1>/gs)];
  const sources = [
    ...texts,
    ...inlined.map(([, tag, text = ""]) => [tag === "style" ? "inline.css" : "inline.js", text] as const),
  ];
  const ofType = (ending: string): (readonly [string, string])[] => sources.filter(([file]) => file.endsWith(ending));
  const found = [
    ...ofType(".js").flatMap(([file, code]) => newInScript(code).map((name) => `${name} in ${file}`)),
    ...newInStyles(
      ofType(".css")
        .map(([, text]) => text)
        .join("\n"),
    ),
  ];
  return { files: [...texts.keys()], found: [...new Set(found)].sort() };
}

if (import.meta.main) {
  await buildPart("client");
  for (const page of process.argv.length > 2 ? process.argv.slice(2) : TV_PAGES) {
    const { files, found } = newInPage(page);
    const total = `${page}: ${found.length} things in ${files.length} files are too new for Chromium ${OLDEST_CHROMIUM}.`;
    console.log([...found, total].join("\n"));
    if (found.length > 0) process.exitCode = 1;
  }
}
