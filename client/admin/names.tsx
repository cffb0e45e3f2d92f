import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardId } from "../../src/protocol/leaderboard.ts";
import { callApi } from "../net/api.ts";
import { useReply } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { localDate } from "../ui/format.ts";
import { Confirm } from "../ui/modal.tsx";
import styles from "./admin.module.css";
import type { Catalog } from "./api.ts";
import { adminApi } from "./api.ts";
import { Awaiting, Choices } from "./fields.tsx";

const GAMES = { ghotidle: "Ghotidle", "nag-a-ram": "Nag a Ram" };

export function Names({ catalog }: { catalog: Catalog }): JSX.Element {
  const [game, setGame] = useState<BoardId["game"]>("ghotidle");
  const [date, setDate] = useState(localDate);
  const [removing, setRemoving] = useState<string>();
  const [removed, setRemoved] = useState<{ name: string; path: string }>();
  const board: BoardId = game === "ghotidle" ? { game, date } : { game };
  const path =
    game === "ghotidle" ? (`/api/leaderboards/ghotidle?date=${date}` as const) : "/api/leaderboards/nag-a-ram";
  const reply = useReply(path, () => callApi("GET", path));
  const entries = reply.isPending || reply.problem ? undefined : reply.value?.entries;

  async function remove(name: string): Promise<void> {
    await adminApi("POST", "/name-removals", { ...board, name });
    setRemoving(undefined);
    setRemoved({ name, path });
    reply.retry();
  }

  return (
    <section class={`stack ${styles.names}`}>
      <h2>Leaderboards</h2>
      <Choices label="Game" options={GAMES} chosen={game} onChoose={setGame} />
      {game === "ghotidle" && (
        <TextField label="Date" type="date" min={catalog.firstDate} value={date} onValue={setDate} />
      )}
      <Awaiting reply={reply} />
      {removed?.path === path && (
        <p class="notice good" role="status">
          <bdi>{removed.name}</bdi> is off the leaderboards.
        </p>
      )}
      {entries?.length === 0 && <p class="empty">Nobody is on this board. Players join it by choosing a name.</p>}
      <ol class="plain-list">
        {entries?.map((entry, index) => (
          <li key={index} class={styles.nameRow}>
            <span class={styles.nameRank}>{entry.rank}</span>
            <span class={styles.grow}>
              <bdi>{entry.name}</bdi>
              <small class="muted">{"score" in entry ? `${entry.score} points` : `Solved in ${entry.guesses}`}</small>
            </span>
            <Button
              label="Remove"
              class="quiet small"
              aria-label={`Remove ${entry.name}`}
              onClick={() => setRemoving(entry.name)}
            />
          </li>
        ))}
      </ol>
      {removing !== undefined && (
        <Confirm
          title={`Remove ${removing}?`}
          verb="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          This name stays off every leaderboard, for good. The player keeps their progress, and can come back under
          another name.
        </Confirm>
      )}
    </section>
  );
}
