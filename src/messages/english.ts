// The catalogue: all that a player or a teacher reads, in English. Its ids and parameters are the types of every use.

import { classroom } from "./en/classroom.ts";
import { common } from "./en/common.ts";
import { devices } from "./en/devices.ts";
import { games } from "./en/games.ts";
import { home } from "./en/home.ts";
import { hosting } from "./en/hosting.ts";
import { lists } from "./en/lists.ts";
import { pages } from "./en/pages.ts";
import { party } from "./en/party.ts";
import { room } from "./en/room.ts";
import { solo } from "./en/solo.ts";

export const ENGLISH_MESSAGES = {
  ...classroom,
  ...common,
  ...devices,
  ...games,
  ...home,
  ...hosting,
  ...lists,
  ...party,
  ...room,
  ...solo,
  ...pages,
};
