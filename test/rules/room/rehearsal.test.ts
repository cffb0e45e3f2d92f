import { expect, test } from "vitest";
import { GAME_TYPES } from "../../../src/protocol/settings.ts";
import { rehearse } from "../../../src/room/rehearsal.ts";

test("the rehearsal at start-up solves a round of every game, and reaches the podium", () => {
  const { phase, rounds } = rehearse().game;
  expect(phase).toBe("podium");
  expect(rounds.filter(({ solves }) => solves.length > 0).map(({ gameType }) => gameType)).toEqual(GAME_TYPES);
});
