import type { JSX } from "preact";
import type { PlayerChallengeMessage } from "../../src/protocol/messages.ts";
import { GAMES } from "../party/games/registry.ts";
import { PauseButton, SkipButton } from "../party/host/controls.tsx";
import type { ScreenProps } from "../party/session.ts";
import { Tree } from "../party/tree.tsx";
import { ordinal } from "../party/wording.ts";
import { Tile } from "../ui/tile.tsx";

export function PausedCard({ session, room }: ScreenProps): JSX.Element {
  return (
    <section class="card stack centered paused-card">
      <h2>Paused</h2>
      {session.canRun.value ? (
        <PauseButton session={session} room={room} />
      ) : (
        <p class="muted">The clock is stopped until a host resumes.</p>
      )}
    </section>
  );
}

function Finished({ challenge: { solved, place, points } }: { challenge: PlayerChallengeMessage }): JSX.Element {
  return (
    <section class="finished stack centered" role="status">
      <span class="finished-tile" aria-hidden="true">
        <Tile letter={solved ? "✓" : "…"} tone={solved ? "green" : undefined} />
      </span>
      <h2>{solved ? "Your answer is in!" : "No guesses left"}</h2>
      {place !== undefined && (
        <p class="finished-place">
          {ordinal(place)} place, +{points}
        </p>
      )}
      <p class="muted">{solved ? "Shh, don’t tell." : "Good try."} Waiting for the others…</p>
    </section>
  );
}

export function Round({ session, room }: ScreenProps): JSX.Element | null {
  const challenge = session.state.own.value;
  const progress = session.state.progress.value;
  if (!challenge) return null;
  const game = GAMES[challenge.gameType];
  return (
    <>
      <h1 class="visually-hidden">{game.name}</h1>
      {challenge.finished ? (
        <Finished challenge={challenge} />
      ) : (
        // Hidden, not removed, so that a pause loses nothing that was typed.
        <div class="phone-play" hidden={room.paused}>
          <game.Play key={challenge.roundId} session={session} challenge={challenge} />
          <Tree stars={room.stars} goldStars={room.goldStars} />
        </div>
      )}
      {progress && (
        <p class={challenge.finished ? "phone-progress" : "phone-progress while-playing"}>
          Players answered: {progress.answered}/{progress.total}
        </p>
      )}
      {challenge.finished && session.canRun.value && !room.paused && (
        <div class="choices">
          <PauseButton session={session} room={room} />
          <SkipButton session={session} room={room} />
        </div>
      )}
    </>
  );
}
