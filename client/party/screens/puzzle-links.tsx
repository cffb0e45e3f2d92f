import type { JSX } from "preact";
import type { KeptCreation } from "../../../src/protocol/game-result.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { t } from "../../ui/text.ts";
import { reachNote } from "../session/address.ts";

/** A button for each creation, which shares a link to it as a puzzle. */
export function PuzzleLinks({ creations }: { creations: readonly KeptCreation[] }): JSX.Element {
  const note = reachNote(location.origin);
  return (
    <div class="stack">
      {creations.map(({ id, phonetic }) => (
        <CopyButton
          key={id}
          label={phonetic}
          text={t("podium.puzzleShareText", { spelling: phonetic, site: location.origin, id })}
          share
        />
      ))}
      {note && <p class="muted">{note}</p>}
    </div>
  );
}
