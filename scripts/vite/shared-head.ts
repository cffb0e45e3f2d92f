import type { HtmlTagDescriptor, IndexHtmlTransformContext, Plugin } from "vite";
import { standInFor } from "./messages.ts";

const DESCRIPTION = "{{page.description}}";

// Safari before 15.4 does not count a same-origin socket as 'self', and a static header can't name the host. So the
// header allows the sockets' path on any host, and this second policy narrows that to the page's own.
const NARROW_SOCKETS =
  '{const m=document.createElement("meta");m.httpEquiv="Content-Security-Policy";' +
  'm.content="connect-src \'self\' "+location.origin.replace("http","ws");document.head.append(m)}';

/** TVs keep the browser that they were sold with. This is LG's of 2020; Samsung's of that year is 69. */
export const OLDEST_CHROMIUM = 68;

/** The pages that a TV opens. */
export const TV_PAGES = ["tv.html", "index.html"];
const TOO_OLD = `<h1>'+${standInFor("page.tooOld")}+'</h1><p>'+${standInFor("page.tooOldAdvice")}+'</p>`;
// In ES5, for browsers that can't parse the rest. `<plaintext>` turns the rest of the page into hidden text.
const REFUSE_OLD_BROWSERS = `(function(d){var v=/Chrome\\/(\\d+)/.exec(navigator.userAgent);
if("noModule" in d.createElement("script")&&!(v&&v[1]<${OLDEST_CHROMIUM}))return;
d.write('<body><main>${TOO_OLD}</main><plaintext hidden>');
d.body.style.cssText="margin:8vh 8vw;background:#0d1c36;color:#fff;font:32px/1.4 sans-serif"})(document)`;

/**
 * What Chromium 68 lacks: `queueMicrotask` (71), which Preact needs, `flatMap` (69), and a `sort` that keeps ties in
 * their order (70). Without the last, players with equal scores would change places in a list of more than ten.
 */
const POLYFILLS = `window.queueMicrotask||(window.queueMicrotask=function(f){Promise.resolve().then(f)});
[].flatMap||Object.defineProperty(Array.prototype,"flatMap",{value:function(f){return[].concat.apply([],this.map(f))}});
(function(p,s){if("abcdefghijkl".split("").sort(function(){return 0}).join("")!="abcdefghijkl")p.sort=function(f){
if(!f)return s.call(this);var a=this;s.call(p.map.call(a,function(v,i){return[v,i]}),function(x,y){return f(x[0],y[0])||x[1]-y[1]})
.forEach(function(x,i){a[i]=x[0]});return a}})(Array.prototype,[].sort)`;

function meta(attrs: Record<string, string>): HtmlTagDescriptor {
  return { tag: "meta", attrs, injectTo: "head" };
}

function link(attrs: Record<string, string>): HtmlTagDescriptor {
  return { tag: "link", attrs, injectTo: "head" };
}

function tagsFor(html: string, { path }: IndexHtmlTransformContext): HtmlTagDescriptor[] {
  const title = html.match(/<title>(.*?)<\/title>/s)?.[1] ?? "Tinsel";
  const ownDescription = html.match(/<meta\s+name="description"\s+content="(.*?)"/s)?.[1];
  // Some chat apps show a preview image only if its address is absolute.
  const origin = process.env.PUBLIC_ORIGIN ? new URL(process.env.PUBLIC_ORIGIN).origin : "";
  const tags = [
    meta({ name: "viewport", content: "width=device-width,initial-scale=1,viewport-fit=cover" }),
    meta({ name: "theme-color", content: "#0d1c36" }),
    meta({ name: "description", content: DESCRIPTION }),
    meta({ property: "og:title", content: title }),
    meta({ property: "og:description", content: ownDescription ?? DESCRIPTION }),
    meta({ property: "og:image", content: `${origin}/link-preview.png` }),
    meta({ name: "twitter:card", content: "summary_large_image" }),
    link({ rel: "icon", href: "/favicon.svg", type: "image/svg+xml" }),
    link({ rel: "apple-touch-icon", href: "/apple-touch-icon.png" }),
    // It has no `start_url`, so Add to Home Screen keeps the page's own address, such as a room's or a homework's.
    link({ rel: "manifest", href: "/manifest.webmanifest" }),
  ];
  const isOverridden = ({ attrs }: HtmlTagDescriptor): boolean =>
    new RegExp(`<meta\\s+(name|property)="${attrs?.name ?? attrs?.property}"`).test(html);
  return [
    { tag: "meta", attrs: { charset: "utf-8" }, injectTo: "head-prepend" },
    ...(TV_PAGES.includes(path.slice(1))
      ? [{ tag: "script", children: `${REFUSE_OLD_BROWSERS};${POLYFILLS}`, injectTo: "head-prepend" as const }]
      : []),
    { tag: "script", children: NARROW_SOCKETS, injectTo: "head-prepend" },
    ...tags.filter((tag) => !isOverridden(tag)),
  ];
}

/** Adds what every page's head needs. A page's own meta tag of the same name wins. */
export function sharedHead(): Plugin {
  return { name: "shared-head", transformIndexHtml: tagsFor };
}
