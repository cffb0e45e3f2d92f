import { type Browser, type BrowserContextOptions, chromium, type Page, type Route } from "playwright-core";
import { afterEach, expect } from "vitest";
import { findBrowser } from "../../scripts/browsers.js";

export { expectAccessible, snap } from "./looks.ts";

const WAIT_MS = 20_000;
const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  tv: { viewport: { width: 1280, height: 720 } },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export interface DeviceOptions extends BrowserContextOptions {
  /** Presses count as made when they are, so one on a control that has only just appeared is ignored. */
  impatient?: boolean;
}

/** Runs in the page. Stamps each click a second late, as if the player had read the screen first. */
export function pressUnhurriedly() {
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => performance.now() + 1000, configurable: true });
}

/** One for all the test files that a process runs. It ends with the process. */
let browser: Promise<Browser> | undefined;

/** A server's address as a phone on the home network meets it: plain HTTP, and not localhost. */
export function gameOrigin(serverUrl: string): string {
  return `http://game.test:${new URL(serverUrl).port}`;
}

/** For `page.route`: the request reaches the server, and the page never hears back. */
export async function loseReply(route: Route) {
  await route.fetch({ url: route.request().url().replace("game.test", "127.0.0.1") });
  await route.abort();
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findBrowser(),
    args: ["--host-resolver-rules=MAP game.test 127.0.0.1", "--no-proxy-server", "--disable-gpu", "--disable-quic"],
  });
}

/**
 * Call at the top of a test file: `const devices = useDevices(() => server.url)`. Each `devices.phone("/path")` is a
 * new device with its own storage, closed when the test ends. The test fails if one of its pages throws, breaks the
 * content security policy or asks another origin for anything. For animation, pass
 * `{ reducedMotion: "no-preference" }`.
 */
export function useDevices(serverUrl: () => string) {
  const faults: string[] = [];

  afterEach(async () => {
    await Promise.all(((await browser)?.contexts() ?? []).map((context) => context.close()));
    expect(faults.splice(0), "faults in the pages").toEqual([]);
  });

  async function open(path: string | undefined, { impatient, ...options }: DeviceOptions): Promise<Page> {
    const baseURL = options.baseURL ?? gameOrigin(serverUrl());
    browser ??= launchChromium();
    // Without a graphics card, animation takes a whole core, and every press waits for it to end.
    const context = await (await browser).newContext({ reducedMotion: "reduce", ...options, baseURL });
    context.setDefaultTimeout(WAIT_MS);
    const checkHost = (url: string) => {
      const { protocol, host } = new URL(url);
      if (/^(http|ws)/.test(protocol) && host !== new URL(baseURL).host) faults.push(`Another origin: ${url}`);
    };
    context.on("request", (request) => checkHost(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
    context.on("weberror", (failure) => faults.push(failure.error().stack || String(failure.error())));
    context.on("console", (message) => {
      if (message.text().startsWith("CSP violation")) faults.push(message.text());
    });
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI} in ${event.sourceFile}`),
      ),
    );
    if (!impatient) await context.addInitScript(pressUnhurriedly);
    const page = await context.newPage();
    if (path !== undefined) await page.goto(path);
    return page;
  }

  /** With no path the page stays blank, for `addInitScript` or `route` before the first `goto`. */
  const device = (kind: keyof typeof DEVICES) => (path?: string, options?: DeviceOptions) =>
    open(path, { ...DEVICES[kind], ...options });

  return {
    phone: device("phone"),
    tv: device("tv"),
    desktop: device("desktop"),
    /** A test that causes a fault on purpose takes it from here. */
    takeFaults: () => faults.splice(0),
  };
}
