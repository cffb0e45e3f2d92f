import { expect, test } from "vitest";
import { useRooms } from "../support/room-family.ts";
import { PARTY_STAGES, takePart } from "../support/room-stages.ts";

const { family } = useRooms();

test.each(["say-it", "stands-for"])(
  "%s plays to the podium, evicted before every message, and tells no secret",
  async (gameType) => {
    const { room, tv, players } = await family({ gameType, totalQuestions: 1, resultsSeconds: null });
    await room.start(tv);
    room.beforeCommand = () => room.object.evict();
    const stages = new Set();
    for (await room.flush(); tv.room.phase === "round"; await room.flush()) {
      const { roundId, stage, stageNumber, got } = tv.challenge;
      stages.add(stage);
      const player = players.find(({ challenge }) => !challenge.finished);
      const secret = player.challenge.word ? `"word":"${player.challenge.word}"` : "authorId";
      for (const other of [tv, ...players].filter((one) => one !== player))
        expect(other.frames.join()).not.toContain(secret);
      expect(
        await (got?.length ? tv.command("skip", { roundId, stageNumber, stageOnly: true }) : takePart(player)),
      ).toBeUndefined();
    }
    expect([...stages]).toEqual(PARTY_STAGES.filter(([game]) => game === gameType).map(([, stage]) => stage));
    await tv.command("end");
    const total = tv.last("game-over").standings.reduce((sum, { score }) => sum + score, 0);
    expect(total).toBe(gameType === "say-it" ? 3 * 10 : 3 * 10 + 3 * 10 + 20);
  },
);
