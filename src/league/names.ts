import { say } from "../messages/say.ts";
import type { LeagueLabel } from "../protocol/league.ts";
import { text } from "../protocol/text.ts";

/** A league with its name as a reader sees it. Only a name that a player typed is stored: any other is a message. */
export function named<Label extends Omit<LeagueLabel, "id">>(label: Label, language: string): Label {
  const name = label.room ? text("league.roomName", { code: label.room }) : label.name || text("league.unnamed");
  return { ...label, name: say(name, language) };
}
