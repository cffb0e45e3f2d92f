// A spare list of each profile's leagues, kept outside the profile. With it, erasing a profile that is too damaged to
// read still takes its name out of every league.
import type { Env } from "../env.ts";
import type { League } from "./league.ts";

/** The object that holds a player's list. No league has such a name, since an id has no colon. */
export function placesOf(env: Env, player: string): Pick<DurableObjectStub<League>, "places" | "notePlaces"> {
  return env.LEAGUES.getByName(`places:${player}`);
}

export async function leaveEveryLeague(env: Env, player: string): Promise<void> {
  const ids = await placesOf(env, player).places();
  await Promise.all(ids.map((id) => env.LEAGUES.getByName(id).put(player, null)));
  await placesOf(env, player).notePlaces([]);
}
