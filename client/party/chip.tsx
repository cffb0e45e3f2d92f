import type { ComponentChildren, JSX } from "preact";
import type { PlayerView } from "../../src/protocol/messages.ts";
import "./chip.css";

const ANIMALS = [..."🦊🐧🐻🦉🐰🦌🐼🐸🦁🐙🐨🐯🦄🐢🐝🐳🐶🐱🐭🦋🐬🐞🐘🦀🐿"];
const COLORS = ["#a9e2ff", "#ffb59e", "#b4e8ae", "#dcc2ff", "#ffc2d9", "#ffe699", "#9be8dc", "#b9c6ff"];

export function Avatar({ look }: { look: number }): JSX.Element {
  return (
    <span class="avatar" style={{ background: COLORS[look % COLORS.length] }} aria-hidden="true">
      {ANIMALS[look % ANIMALS.length]}
    </span>
  );
}

/** Isolated, so that a right-to-left name can't rearrange the text around it. */
export function Name({ player }: { player: { name: string } }): JSX.Element {
  return <bdi class="name">{player.name}</bdi>;
}

interface ChipProps {
  player: PlayerView;
  lit?: boolean;
  above?: ComponentChildren;
  /** A badge after the name. */
  children?: ComponentChildren;
}

export function Chip({ player, lit, above, children }: ChipProps): JSX.Element {
  const badge = children ?? (player.online ? null : "away");
  return (
    <li class={`chip ${lit ? "lit" : ""} ${player.online ? "" : "away"}`}>
      {above && <span class="chip-above">{above}</span>}
      <Avatar look={player.look} />
      <Name player={player} />
      {badge && <span class="chip-badge">{badge}</span>}
    </li>
  );
}

export function PlayerChips({ players }: { players: readonly PlayerView[] }): JSX.Element {
  return (
    <ul class="chips" aria-label="Players">
      {players.map((player) => (
        <Chip key={player.id} player={player}>
          {player.online && player.host ? "host" : undefined}
        </Chip>
      ))}
    </ul>
  );
}
