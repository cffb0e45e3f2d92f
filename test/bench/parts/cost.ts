import { GAME_TYPES } from "../../../src/protocol/settings.ts";
import { PACES, playEvening } from "../support/family.ts";
import { HABITS, IDLE_SECONDS, leaveIdle } from "../support/idle.ts";
import { billFor } from "../support/prices.ts";
import { atMost, check, report, rounded, sum } from "../support/report.ts";
import { startRuntime } from "../support/runtime.ts";

const SPEED = 10;
const MOST_ROWS = { "word-scramble": 150, "sleigh-race": 500, "game-night": 1200 };

function reportGame({ gameType, pace, tally }): void {
  const count = (kind: string) => tally.events.filter((event) => event.kind === kind).length;
  const counts = {
    rowsWritten: tally.sqlRowsWritten + tally.alarmsSet + tally.otherWrites,
    rowsRead: tally.rowsRead,
    requests: count("request"),
    messages: count("webSocketMessage"),
    alarms: count("alarm"),
    closes: count("webSocketClose") + count("webSocketError"),
  };
  const name = `${gameType}, ${pace} (${rounded(tally.seconds / 60)} min): rows written`;
  const detail = `${tally.alarmsSet} of them alarms`;
  if (gameType in MOST_ROWS) atMost(name, counts.rowsWritten, MOST_ROWS[gameType], "", detail);
  else report(name, `${counts.rowsWritten} (${detail})`);
  const { requests, messages, alarms, closes, rowsRead } = counts;
  report("  requests, messages, alarms fired, closes", [requests, messages, alarms, closes].join(", "));
  report("  rows read, wakes, KB stored", [rowsRead, count("wake"), rounded(tally.storedBytes / 1000)].join(", "));
  if (pace !== "family") return;

  const { freeGamesADay, limitedBy, freeGamesIfMessagesCountWhole, dollarsAMillion } = billFor(counts);
  const stricter = `${rounded(freeGamesIfMessagesCountWhole)} if each message counts as a request`;
  report("  games a day on the free plan", `${rounded(freeGamesADay)} (${limitedBy}); ${stricter}`);
  const items = dollarsAMillion.map(({ name, dollars }) => `${name} ${dollars.toFixed(2)}`).join(", ");
  report("  dollars a million games", `${rounded(sum(dollarsAMillion.map(({ dollars }) => dollars)))} (${items})`);
}

function reportIdle([pingsOnly, neverQuiet]): void {
  const described = ({ hibernations, rows, pongs, stillOnline }) =>
    `hibernated ${hibernations}×, ${rows} rows, ${pongs} pongs, ${stillOnline} of 8 online`;
  const slept = (room) => room.hibernations > 0 && room.stillOnline === 8 && neverQuiet.hibernations === 0;
  check(`a lobby idle for ${IDLE_SECONDS} s, pinging`, described(pingsOnly), "hibernates", slept(pingsOnly));
  report("  control, with a message every 4 s", described(neverQuiet));
}

export async function measure({ realTime }: { realTime: boolean }): Promise<void> {
  await using playing = await startRuntime({ metered: true, speed: realTime ? 1 : SPEED });
  await using idling = await startRuntime({ metered: true });
  // The simulated family can't hear a test's words.
  const games = [...GAME_TYPES.filter((type) => type !== "spelling-test"), "game-night"].flatMap((gameType) =>
    Object.keys(PACES).map(async (pace) => ({
      gameType,
      pace,
      tally: await playEvening(playing, gameType, PACES[pace]),
    })),
  );
  const lobbies = Object.values(HABITS).map((habit) => leaveIdle(idling, habit));
  for (const game of await Promise.all(games)) reportGame(game);
  reportIdle(await Promise.all(lobbies));
}
