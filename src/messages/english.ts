// The catalogue: all that a player or a teacher reads, in English. Its ids and parameters are the types of every use.

import { about } from "./en/about.ts";
import { classroom } from "./en/classroom.ts";
import { common } from "./en/common.ts";
import { compere } from "./en/compere.ts";
import { devices } from "./en/devices.ts";
import { failures } from "./en/failures.ts";
import { games } from "./en/games.ts";
import { ghotidle } from "./en/ghotidle.ts";
import { home } from "./en/home.ts";
import { hosting } from "./en/hosting.ts";
import { languages } from "./en/languages.ts";
import { leagues } from "./en/leagues.ts";
import { lists } from "./en/lists.ts";
import { pages } from "./en/pages.ts";
import { party } from "./en/party.ts";
import { room } from "./en/room.ts";
import { sharing } from "./en/sharing.ts";
import { show } from "./en/show.ts";
import { solo } from "./en/solo.ts";
import { soloWords } from "./en/solo-words.ts";
import { talkGames } from "./en/talk-games.ts";
import { teach } from "./en/teach.ts";
import { term } from "./en/term.ts";

export const ENGLISH_MESSAGES = {
  ...classroom,
  ...term,
  ...teach,
  ...common,
  ...devices,
  ...languages,
  ...games,
  ...talkGames,
  ...compere,
  ...home,
  ...hosting,
  ...lists,
  ...party,
  ...room,
  ...sharing,
  ...show,
  ...failures,
  ...about,
  ...leagues,
  ...ghotidle,
  ...soloWords,
  ...solo,
  ...pages,
};
