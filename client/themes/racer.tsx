import type { JSX } from "preact";
import { Avatar } from "../party/screens/players.tsx";
import { Picture } from "../ui/picture.tsx";
import { theme } from "./registry.ts";

/** A player riding the theme's racer, facing right. It is 3em wide and 2.2em high. */
export function Racer({ player }: { player: { look: number } }): JSX.Element {
  return (
    <span>
      <Picture emoji={theme.value.racer} />
      <Avatar player={player} />
    </span>
  );
}
