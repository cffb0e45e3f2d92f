import { isDeepStrictEqual } from "node:util";
import type { Env } from "../env.ts";
import { CLIMB_BOARD, closesAt, isNameRemoved, nameOfBoard } from "../leaderboard/boards.ts";
import type { Result } from "../leaderboard/leaderboard.ts";
import { placesOf } from "../league/places.ts";
import { logFailure } from "../log.ts";
import type { BoardId } from "../protocol/leaderboard.ts";
import { countedWins, NO_HISTORY } from "./history.ts";
import { Leagues } from "./leagues.ts";
import type { Destination, Records } from "./records.ts";

const RETRY_MS = { first: 2000, longest: 60 * 60_000 };

function nameOf(board: Destination): string {
  return "league" in board ? board.league : nameOfBoard(board);
}

/**
 * The boards and leagues that have yet to hear of a change. It holds no results: each try sends the player's result as it then
 * is, so a try that comes late or twice does no harm, and renaming, leaving and erasing need no messages of their own.
 */
export class Outbox {
  readonly #ctx: DurableObjectState;
  readonly #env: Env;
  readonly #records: Records;
  /** One call to a board at a time, since two could overtake each other. */
  readonly #inFlight = new Map<string, Promise<void>>();
  /** Leagues that may not know the player yet, as a call to join is on its way. */
  readonly joining = new Set<string>();

  constructor(ctx: DurableObjectState, env: Env, records: Records) {
    this.#ctx = ctx;
    this.#env = env;
    this.#records = records;
  }

  /** Call it in the same stretch as the change, so that the change, this note and its alarm are stored together. */
  add(boards: readonly Destination[], now: number): void {
    const byName = new Map([...this.waiting(), ...boards].map((board) => [nameOf(board), board]));
    this.#records.put("outbox", { boards: [...byName.values()], since: now });
    void this.#ctx.storage.setAlarm(now + RETRY_MS.first);
  }

  /** Tries every waiting board once. A board that fails stays in the outbox. */
  async deliver(): Promise<void> {
    await Promise.all(this.waiting().map((board) => this.#deliverOnce(board)));
  }

  /**
   * The next try is booked first, in case this one never returns. Waiting as long again doubles the gaps. The runtime
   * retries an alarm that throws only six times, so a failure books its own next try.
   */
  async retry(now: number): Promise<void> {
    try {
      const outbox = this.#records.get("outbox");
      if (!outbox) return;
      const gapMs = Math.min(Math.max(now - outbox.since, RETRY_MS.first), RETRY_MS.longest);
      await this.#ctx.storage.setAlarm(now + gapMs);
      await this.deliver();
    } catch (error) {
      logFailure("alarm-failed", error, { object: "profile" });
      await this.#ctx.storage.setAlarm(now + RETRY_MS.longest);
    }
  }

  /** For when not even that could be stored, and the runtime has given up. */
  async restoreAlarm(): Promise<void> {
    const { storage } = this.#ctx;
    if (storage.kv.get("outbox") && (await storage.getAlarm()) === null)
      await storage.setAlarm(Date.now() + RETRY_MS.first);
  }

  /** Once no board is waiting, cancels the alarm, and drops the whole database of an erased profile. */
  async settle(): Promise<void> {
    if (this.waiting().length > 0) return;
    await (this.#records.get("player") ? this.#ctx.storage.deleteAlarm() : this.#ctx.storage.deleteAll());
  }

  waiting(): Destination[] {
    return this.#records.get("outbox")?.boards ?? [];
  }

  #deliverOnce(board: Destination): Promise<void> {
    const name = nameOf(board);
    // A league's id lets anyone join it, so it is never logged.
    const logged = "league" in board ? "league" : name;
    const delivery =
      this.#inFlight.get(name) ??
      this.#send(board)
        .catch((error: unknown) => logFailure("board-unreachable", error, { board: logged }))
        .finally(() => this.#inFlight.delete(name));
    this.#inFlight.set(name, delivery);
    return delivery;
  }

  async #send(board: Destination): Promise<void> {
    const name = nameOf(board);
    let isUpToDate = false;
    // The player may have played on, or left, while it was answering.
    while (!isUpToDate) isUpToDate = await ("league" in board ? this.#tellLeague(name) : this.#tellBoard(board));

    const outbox = this.#records.get("outbox");
    const boards = this.waiting().filter((other) => nameOf(other) !== name);
    if (outbox && boards.length > 0) this.#records.put("outbox", { ...outbox, boards });
    else this.#records.delete("outbox");
    await this.settle();
  }

  async #tellBoard(board: BoardId): Promise<boolean> {
    const sent = resultOn(board, this.#records, Date.now());
    const shown = sent && (await isNameRemoved(this.#env, sent.name)) ? null : sent;
    await this.#env.LEADERBOARDS.getByName(nameOfBoard(board)).put(board, this.#ctx.id.toString(), shown);
    return isDeepStrictEqual(sent, resultOn(board, this.#records, Date.now()));
  }

  /** Its reply is how a profile learns that it has been removed, or that the league is closed. */
  async #tellLeague(id: string): Promise<boolean> {
    const leagues = new Leagues(this.#records);
    const sent = leagues.resultsFor(id, Date.now());
    const isMember = await this.#env.LEAGUES.getByName(id).put(this.#ctx.id.toString(), sent);
    const isUpToDate = isDeepStrictEqual(sent, leagues.resultsFor(id, Date.now()));
    if (isUpToDate && !isMember && !this.joining.has(id)) leagues.forget(id);
    const [places, settled] = [leagues.all(), leagues.resultsFor(id, Date.now())];
    await placesOf(this.#env, this.#ctx.id.toString()).notePlaces(places.map((league) => league.id));
    return isUpToDate && isDeepStrictEqual([places, settled], [leagues.all(), leagues.resultsFor(id, Date.now())]);
  }
}

interface BoardResult {
  board: BoardId;
  result: Result;
}

/** Where a player belongs on the boards that are open. Nowhere, unless they have registered. */
export function boardResultsOf(records: Records, now: number): BoardResult[] {
  const name = records.get("player")?.name;
  if (!name) return [];
  const results = countedWins(records.get("history") ?? NO_HISTORY).map(
    ({ date, guesses, lastGuessAt }): BoardResult => ({
      board: { game: "ghotidle", date },
      result: { name, value: guesses, at: lastGuessAt },
    }),
  );
  const climb = records.get("run")?.bestClimb;
  if (climb) results.push({ board: CLIMB_BOARD, result: { name, value: climb.score, at: climb.at } });
  return results.filter(({ board }) => now < closesAt(board));
}

function resultOn(board: BoardId, records: Records, now: number): Result | null {
  return boardResultsOf(records, now).find((each) => nameOfBoard(each.board) === nameOfBoard(board))?.result ?? null;
}
