import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { teamOf } from "../../../client/party/screens/teams/teams.ts";
import { themeName } from "../../../client/themes/registry.ts";
import type { Message } from "../../support/room-socket.ts";

export interface Control {
  name: string;
  kind: "empty field" | "field" | "primary" | "confirming" | "plain";
}

/**
 * Runs in each page before its own scripts. It finds controls by what they are and not by their words, so that a new
 * game's screens are pressed with no change here.
 */
export function equipPage(): void {
  const DESTRUCTIVE = /"type":"(leave|kick|end|remove-tv|clear-away)"/;
  const nameOf = (element) => (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).trim().slice(0, 60);
  // A switch of language reloads the page. It comes back in English, since podiums are compared by their words.
  if (location.host) localStorage.removeItem("tinsel.language");
  let listed = [];
  /** What each press of the present gesture has landed on. */
  let presses = [];

  function kindOf(element) {
    if (element.matches("textarea, input:not([type]), input[type=text]"))
      return element.value ? "field" : "empty field";
    if (element.matches(".danger")) return "confirming";
    return element.matches(".primary") ? "primary" : "plain";
  }

  window.monkey = {
    controls() {
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      listed = [...top.querySelectorAll("button, a[href], summary, input, textarea")].filter(
        (each) =>
          each.checkVisibility({ visibilityProperty: true }) &&
          !each.matches(":disabled, [aria-disabled=true], [type=file], [target]"),
      );
      return listed.map((each) => ({ name: nameOf(each), kind: kindOf(each) }));
    },
    /** Starts a gesture at a listed control, and gives the point to press. */
    aim(index: number) {
      listed[index].scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = listed[index].getBoundingClientRect();
      presses = [];
      return listed[index].isConnected && width > 0 ? { x: x + width / 2, y: y + height / 2 } : null;
    },
  };

  addEventListener(
    "click",
    ({ target }) => {
      const control = target.closest("button, a") ?? target;
      presses.push({ kind: kindOf(control), name: nameOf(control) });
    },
    true,
  );

  function check(action: string) {
    // A gesture that reveals the confirmation has a press on something else.
    if (presses.length > 0 && presses.every(({ kind, name }) => kind === "confirming" && name === presses[0].name))
      return;
    reportError(new Error(`${action} was sent with no separate confirmation, by ${JSON.stringify(presses)}`));
  }
  const { fetch } = window;
  const { send } = WebSocket.prototype;
  window.fetch = (url, options) => {
    if (options?.method === "DELETE" && String(url).includes("/api/rooms/")) check("An erasure");
    return fetch(url, options);
  };
  WebSocket.prototype.send = function (frame) {
    if (DESTRUCTIVE.test(frame)) check(frame);
    send.call(this, frame);
  };
}

/**
 * Chromium never answers a touch or a key that reaches a page as it unloads. A page that has really frozen is found by
 * the next look for a way on.
 */
const unlessLost = (input: Promise<unknown>) => Promise.race([input, sleep(3000)]);

/** A page, and what its room has sent it. */
export class Device {
  readonly messages: Message[] = [];
  /** The latest message of each type, on the present socket. */
  latest: Record<string, Message> = {};
  readonly name: string;
  readonly page: Page;

  constructor(name: string, page: Page) {
    this.name = name;
    this.page = page;
    // No close is reported for the socket of a page that has gone.
    page.on("request", (request) => {
      if (request.isNavigationRequest()) this.latest = {};
    });
    page.on("websocket", (socket) => {
      const latest = {};
      this.latest = latest;
      socket.on("close", () => delete latest.room);
      socket.on("framereceived", ({ payload }) => {
        const message = payload === "pong" ? {} : JSON.parse(payload);
        latest[message.type] = message;
        if (message.type) this.messages.push(message);
      });
    });
  }

  /** Nothing, if the page is on its way elsewhere. */
  async ask(reader, argument?: unknown) {
    return this.page.evaluate(reader, argument).catch((error) => {
      if (
        !/context was destroyed|navigat|not attached|reading 'isConnected'|reading 'scrollIntoView'/i.test(
          error.message,
        )
      )
        throw error;
    });
  }

  /** Every screen has a way on: something to press, now or in a moment. */
  async controls(timeout = 15_000): Promise<Control[]> {
    let controls = [];
    const look = async () => {
      controls = (await this.ask(() => window.monkey?.controls())) ?? [];
      // Back can leave the site, and a page that was loading when the link went is the browser's own error page.
      const hasLeft = !this.page.url().startsWith("http");
      return controls.length > 0 || hasLeft ? "a way on" : this.ask(() => document.body.textContent);
    };
    await expect.poll(look, { timeout, interval: 200, message: `${this.name} has nothing to press` }).toBe("a way on");
    return controls;
  }

  async press(index: number, gapsMs: number[] = []): Promise<void> {
    const point = await this.ask((index) => window.monkey.aim(index), index);
    if (!point) return;
    const pressOnce = () =>
      unlessLost(
        this.name === "TV" ? this.page.mouse.click(point.x, point.y) : this.page.touchscreen.tap(point.x, point.y),
      );
    await pressOnce();
    for (const gapMs of gapsMs) await this.page.waitForTimeout(gapMs).then(pressOnce);
  }

  type(text: string): Promise<unknown> {
    return unlessLost(this.page.keyboard.type(text));
  }

  /** Replaces what the focused field holds, and presses Enter. */
  async enter(text: string): Promise<void> {
    const { keyboard } = this.page;
    await unlessLost(keyboard.press("ControlOrMeta+A"));
    await unlessLost(keyboard.insertText(text));
    await unlessLost(keyboard.press("Enter"));
  }

  /** If it is on a podium: the result that it was sent, and whether its headings name those winners. */
  async podium(): Promise<{ standings: string; untruth?: string } | undefined> {
    const { joined, "game-over": gameOver } = this.latest;
    if (this.latest.room?.phase !== "podium" || !gameOver) return undefined;
    const headings =
      (await this.ask(() => [...document.querySelectorAll("h1, h2")].map((each) => each.textContent))) ?? [];
    themeName.value = this.latest.room?.theme ?? themeName.value;
    const teams = gameOver.teamStandings?.map((each) => ({
      ...each,
      playerId: each.team,
      name: teamOf(each.team).name,
    }));
    const winners = (teams ?? gameOver.standings).filter(({ rank, score }) => rank === 1 && score > 0);
    const named = headings.flatMap((heading) => heading.match(/^(.+) wins?!$/)?.[1].split(/, | and /) ?? []);
    const ids = named.map((name) =>
      /^you$/i.test(name)
        ? joined.playerId
        : (winners.find((each) => each.name === name.replace(/^the /i, ""))?.playerId ?? name),
    );
    // More than two may be counted and not named.
    const expected = winners.length > 2 && named.length === 0 ? [] : winners.map(({ playerId }) => playerId);
    return {
      standings: JSON.stringify((teams ?? gameOver.standings).map(({ name, rank, score }) => [name, rank, score])),
      untruth: `${ids.sort()}` === `${expected.sort()}` ? undefined : `${this.name} shows “${headings.join(" / ")}”`,
    };
  }
}
