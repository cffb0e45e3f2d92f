import { withTimeout } from "../leaderboard/boards.ts";
import { LEAGUE_NOT_FOUND, type League, NOT_MEMBER } from "../league/league.ts";
import { named } from "../league/names.ts";
import { playerIdOf, profileOf } from "../profile/profile.ts";
import type { LeagueLabel, LeagueSummary, LeagueView } from "../protocol/league.ts";
import { LIMITS, TOKEN_PATTERN } from "../protocol/limits.ts";
import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import { memberSchema, moveLeaguesSchema, newLeagueSchema, roomLeagueSchema } from "../protocol/schemas/solo.ts";
import { text } from "../protocol/text.ts";
import { hashSecret, newSecret } from "../secrets.ts";
import { checkName } from "../words/names.ts";
import { callerDate, languageOf, readJson, requiredToken } from "./http/request.ts";
import { keyHashOf, roomOf } from "./http/room.ts";
import { accepted, Refused, type RouteContext, router } from "./http/router.ts";
import { callerProfile, mustExist } from "./profile.ts";

function callerId(c: RouteContext): string {
  return playerIdOf(c.env, requiredToken(c));
}

function leagueId(c: RouteContext): string {
  const id = c.req.param("id") ?? "";
  if (!TOKEN_PATTERN.test(id)) throw new Refused(LEAGUE_NOT_FOUND);
  return id;
}

function leagueOf(c: RouteContext, id = leagueId(c)): DurableObjectStub<League> {
  return c.env.LEAGUES.getByName(id);
}

function join(c: RouteContext, id: string, memberName: string, founding?: LeagueLabel): Promise<Refusal | undefined> {
  return callerProfile(c).joinLeague(id, accepted(checkName(memberName)), { founding, mustExist: mustExist(c) });
}

async function found(
  c: RouteContext,
  label: Omit<LeagueLabel, "id">,
  memberName: string,
  id = newSecret(),
): Promise<string> {
  accepted(await join(c, id, memberName, { id, ...label }));
  return id;
}

/** A league as the caller's list shows it, or null if they are no longer in it. One that is slow or down has no counts. */
async function summaryOf(c: RouteContext, label: LeagueLabel, date: string): Promise<LeagueSummary | null> {
  const reading: Promise<LeagueView | Refusal> = leagueOf(c, label.id).view(callerId(c), date, languageOf(c));
  const view = await withTimeout(reading.catch(() => undefined));
  if (isRefusal(view)) return null;
  return {
    ...named(label, languageOf(c)),
    ...(view && { name: view.name, memberCount: view.members.length, playedCount: view.entries.length }),
  };
}

export const leagueRoutes = router()
  .get("/", async (c) => {
    const [profile, date] = [callerProfile(c), callerDate(c)];
    const leagues = await Promise.all((await profile.leagues()).map((label) => summaryOf(c, label, date)));
    if (leagues.includes(null)) await profile.checkLeagues();
    return c.json({ leagues: leagues.filter((league) => league !== null) });
  })
  .post("/", async (c) => {
    const token = requiredToken(c);
    const request = await readJson(c, newLeagueSchema);
    const { name } = accepted(checkName(request.name, LIMITS.leagueNameLength));
    // The same request names the same league, so one that is sent again makes no second.
    const id = request.requestId && hashSecret(`league ${token} ${request.requestId}`);
    return c.json({ id: await found(c, { name }, request.memberName, id) }, 201);
  })
  .post("/move", async (c) => {
    const [from, fromId] = [callerProfile(c), callerId(c)];
    const { toToken } = await readJson(c, moveLeaguesSchema);
    for (const label of toToken === requiredToken(c) ? [] : await from.leagues()) {
      const refused = await profileOf(c.env, toToken).takeLeaguePlace(label, fromId);
      const hasNoPlace = refused?.code === LEAGUE_NOT_FOUND.code || refused?.code === NOT_MEMBER.code;
      if (refused && !hasNoPlace) {
        const league = named(label, languageOf(c)).name;
        throw new Refused({ ...refused, message: text("league.placeCannotMove", { league, reason: refused.message }) });
      }
      await from.leaveLeague(label.id);
    }
    return c.body(null, 204);
  })
  .get("/:id", async (c) => {
    const player = callerId(c);
    return c.json(accepted(await leagueOf(c).view(player, callerDate(c), languageOf(c))));
  })
  .delete("/:id", async (c) => {
    accepted(await leagueOf(c).close(callerId(c)));
    return c.body(null, 204);
  })
  .post("/:id/members", async (c) => {
    requiredToken(c);
    const id = leagueId(c);
    accepted(await join(c, id, (await readJson(c, memberSchema)).memberName));
    return c.json({ id }, 201);
  })
  .delete("/:id/members/me", async (c) => {
    await callerProfile(c).leaveLeague(leagueId(c));
    return c.body(null, 204);
  })
  .delete("/:id/members/:memberId", async (c) => {
    accepted(await leagueOf(c).remove(callerId(c), c.req.param("memberId")));
    return c.body(null, 204);
  })
  .delete("/:id/removed", async (c) => {
    accepted(await leagueOf(c).readmitAll(callerId(c)));
    return c.body(null, 204);
  });

export const roomLeagueRoutes = router()
  .get("/:code/league", async (c) => {
    const id = accepted(await roomOf(c).room.leagueId(keyHashOf(c)));
    if (!id) throw new Refused(LEAGUE_NOT_FOUND);
    return c.json({ week: accepted(await leagueOf(c, id).week(callerDate(c))) });
  })
  .post("/:code/league", async (c) => {
    const { code, room } = roomOf(c);
    const profile = callerProfile(c);
    const { roomToken, memberName } = await readJson(c, roomLeagueSchema);
    let id = accepted(await room.leagueId(hashSecret(roomToken)));
    for (;;) {
      if (id) {
        const refused = await join(c, id, memberName);
        if (refused?.code !== LEAGUE_NOT_FOUND.code) return c.json(accepted(refused ?? { id }), 201);
      }
      const fresh = await found(c, { name: "", room: code }, memberName);
      id = accepted(await room.replaceLeague(id, fresh));
      if (id === fresh) return c.json({ id }, 201);
      // Someone else opened the room's league at the same moment.
      await profile.leaveLeague(fresh);
    }
  });
