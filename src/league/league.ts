import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { earliestCurrentDate } from "../games/ghotidle/calendar.ts";
import type { LeagueLabel, LeagueTable, LeagueView } from "../protocol/league.ts";
import { LIMITS } from "../protocol/limits.ts";
import { rowFormat, type Versioned } from "../protocol/migrations.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import type { CheckedName } from "../words/names.ts";
import { named } from "./names.ts";
import {
  entriesOn,
  firstDateOf,
  inLineToFound,
  type Member,
  monthOf,
  wasSeenToday,
  weekOf,
  withResults,
} from "./tables.ts";

export const LEAGUE_NOT_FOUND = refusal(404, "league-not-found", text("refused.leagueNotFound"));
export const NOT_MEMBER = refusal(403, "not-member", text("refused.onlyLeaguesMembersCan"));
const FULL = refusal(403, "league-full", text("refused.thisLeagueIsFull", { leagueMembers: LIMITS.leagueMembers }));
const REMOVED = refusal(403, "removed", text("refused.leaguesFounderRemovedYou"));
const NOT_FOUNDER = refusal(403, "not-founder", text("refused.onlyLeaguesFounderCan"));
const NAME_TAKEN = refusal(409, "name-taken", text("refused.leagueNameTaken"));
const NO_SUCH_MEMBER = refusal(404, "no-such-member", text("refused.memberNotLeague"));
const OWN_PLACE = refusal(409, "own-place", text("refused.founderCanLeaveLeague"));
const MOST_REMOVED = 200;

interface Header {
  label: LeagueLabel;
  lastSerial: number;
  /** Profiles' ids. */
  removed: string[];
}

const HEADER = "league";
const PLACES = "places";
const ROW = rowFormat("league", [
  // Version 2 also has the row of a player's places.
  ({ key, row }: { key: string; row: object }) => ({
    key,
    row: key === HEADER ? row : { ...row, earlierPoints: {}, joinedOn: null, seenAt: null },
  }),
]);
const keyOf = (player: string): string => `member:${player}`;

/** A private table of dailies. A `player` is a profile's id, and only profiles write results to it. */
export class League extends DurableObject<Env> {
  readonly #kv = this.ctx.storage.kv;

  /** With `founding`, it makes the league first. A member who joins again is renamed. */
  join(player: string, { name, key }: CheckedName, founding?: LeagueLabel): LeagueLabel | Refusal {
    const header = this.#get<Header>(HEADER) ?? (founding && { label: founding, lastSerial: 0, removed: [] });
    if (!header) return LEAGUE_NOT_FOUND;
    const members = this.#members();
    const own = members.get(player);
    const barred = own ? undefined : barOf(player, header, members.size);
    if (barred) return barred;
    if ([...members.values()].some((other) => other !== own && other.nameKey === key)) return NAME_TAKEN;
    const serial = header.lastSerial + 1;
    if (!own) this.#put(HEADER, { ...header, lastSerial: serial });
    const now = Date.now();
    const place = {
      memberId: `m${serial}`,
      serial,
      results: {},
      earlierPoints: {},
      joinedOn: earliestCurrentDate(now),
    };
    this.#put(keyOf(player), { ...place, ...own, name, nameKey: key, seenAt: now });
    return header.label;
  }

  /** Hands a place to another profile of the same person. If that has one too, they become one, as old as the older. */
  move(from: string, to: string): LeagueLabel | Refusal {
    const header = this.#get<Header>(HEADER);
    if (!header) return LEAGUE_NOT_FOUND;
    const [moved, own] = [this.#get<Member>(keyOf(from)), this.#get<Member>(keyOf(to))];
    if (!moved) return own ? header.label : NOT_MEMBER;
    if (header.removed.includes(to)) return REMOVED;
    const now = Date.now();
    const { serial, joinedOn } = own && own.serial < moved.serial ? own : moved;
    this.#kv.delete(keyOf(from));
    this.#put(keyOf(to), { ...withResults(own ?? moved, moved, now), serial, joinedOn, seenAt: now });
    return header.label;
  }

  /** Adds to a member's results, or with null takes them out of the league. Gives whether they are still in it. */
  async put(player: string, results: Member["results"] | null): Promise<boolean> {
    if (results) {
      const own = this.#get<Member>(keyOf(player));
      if (own) this.#put(keyOf(player), { ...withResults(own, { results }, Date.now()), seenAt: Date.now() });
      return own !== undefined;
    }
    // Leaving reads no row, so it does not wait for a version that we know.
    const hasLeft = this.#kv.delete(keyOf(player));
    if (hasLeft && [...this.#kv.list({ prefix: keyOf(""), limit: 1 })].length === 0) await this.ctx.storage.deleteAll();
    return false;
  }

  view(player: string, date: string, language: string): LeagueView | Refusal {
    const header = this.#get<Header>(HEADER);
    if (!header) return LEAGUE_NOT_FOUND;
    const byPlayer = this.#membersSeenBy(player);
    const own = byPlayer.get(player);
    // Whoever has the link is invited, and is told to what.
    if (!own)
      return (
        barOf(player, header, byPlayer.size) ?? { ...NOT_MEMBER, details: { name: named(header.label, language).name } }
      );
    const members = [...byPlayer.values()];
    const [founder = own, nextFounder] = inLineToFound(members, Date.now());
    return {
      ...named(header.label, language),
      date,
      you: own.memberId,
      founder: founder.memberId,
      nextFounder: nextFounder?.memberId ?? null,
      firstDate: firstDateOf(members, Date.now()),
      members: members.map(({ memberId, name }) => ({ memberId, name })),
      removedCount: header.removed.length,
      entries: entriesOn(date, members, own),
      week: weekOf(date, members),
      month: monthOf(date, members),
    };
  }

  /** For its room's lobby. */
  week(date: string): LeagueTable | Refusal {
    return this.#get(HEADER) ? weekOf(date, [...this.#members().values()]) : LEAGUE_NOT_FOUND;
  }

  remove(player: string, memberId: string): Refusal | undefined {
    const header = this.#asFounder(player);
    if (isRefusal(header)) return header;
    const [target] = [...this.#members()].find(([, member]) => member.memberId === memberId) ?? [];
    if (!target || target === player) return target ? OWN_PLACE : NO_SUCH_MEMBER;
    this.#kv.delete(keyOf(target));
    this.#put(HEADER, { ...header, removed: [...header.removed, target].slice(-MOST_REMOVED) });
  }

  readmitAll(player: string): Refusal | undefined {
    const header = this.#asFounder(player);
    if (isRefusal(header)) return header;
    this.#put(HEADER, { ...header, removed: [] });
  }

  async close(player: string): Promise<Refusal | undefined> {
    const header = this.#asFounder(player);
    if (isRefusal(header)) return header;
    await this.ctx.storage.deleteAll();
  }

  /** A player's spare list of leagues, on the object that places.ts names for it. */
  places(): string[] {
    return this.#get<string[]>(PLACES) ?? [];
  }

  async notePlaces(ids: string[]): Promise<void> {
    if (ids.join() === this.places().join()) return;
    if (ids.length > 0) this.#put(PLACES, ids);
    else await this.ctx.storage.deleteAll();
  }

  #asFounder(player: string): Header | Refusal {
    const header = this.#get<Header>(HEADER);
    if (!header) return LEAGUE_NOT_FOUND;
    const members = this.#membersSeenBy(player);
    const [founder] = inLineToFound([...members.values()], Date.now());
    return founder && founder === members.get(player) ? header : NOT_FOUNDER;
  }

  /** The members, after noting that this one is still about. That writes a row once a day at most. */
  #membersSeenBy(player: string): Map<string, Member> {
    const now = Date.now();
    const members = this.#members();
    if (!members.has(player)) return members;
    for (const [id, member] of members) {
      if (id === player ? wasSeenToday(member, now) : member.seenAt !== null) continue;
      member.seenAt = now;
      this.#put(keyOf(id), member);
    }
    return members;
  }

  /** By player, in the order in which they joined. */
  #members(): Map<string, Member> {
    const prefix = keyOf("");
    const rows = Array.from(
      this.#kv.list<Versioned>({ prefix }),
      ([key, stored]) => [key.slice(prefix.length), ROW.read<Member>(key, stored)] as const,
    );
    return new Map(rows.sort(([, a], [, b]) => a.serial - b.serial));
  }

  #get<Row>(key: string): Row | undefined {
    const stored = this.#kv.get<Versioned>(key);
    return stored && ROW.read(key, stored);
  }

  #put(key: string, value: Header | Member | string[]): void {
    this.#kv.put(key, { version: ROW.version, value });
  }
}

/** Why someone who is not a member can't become one. */
function barOf(player: string, { removed }: Header, memberCount: number): Refusal | undefined {
  if (removed.includes(player)) return REMOVED;
  return memberCount >= LIMITS.leagueMembers ? FULL : undefined;
}
