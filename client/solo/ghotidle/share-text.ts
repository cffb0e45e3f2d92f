import { type LetterColor, MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";
import type { RecordedGame } from "../../../src/protocol/profile.ts";

const SQUARES: Record<LetterColor, string> = { green: "🟩", yellow: "🟨", gray: "⬜" };
const COLOR_BLIND_SQUARES: Record<LetterColor, string> = { green: "🟦", yellow: "🟧", gray: "⬜" };

interface Sharing {
  /** A daily's day number. */
  number?: number;
  link: string;
  colorBlind: boolean;
}

/** Colours, and a note for each shared sound. No letters, so it spoils nothing. */
export function shareText({ rows, status }: RecordedGame, { number, link, colorBlind }: Sharing): string {
  const squares = colorBlind ? COLOR_BLIND_SQUARES : SQUARES;
  const grid = rows.map(({ letters, sounds, correct }) => {
    const notes = correct ? "" : "♪".repeat(sounds.length);
    return `${letters.map((color) => squares[color]).join("")} ${notes}`.trim();
  });
  const score = `${status === "won" ? rows.length : "X"}/${MAX_GUESSES}`;
  return [`Ghotidle ${number ? `No. ${number}` : "practice"} ${score}`, ...grid, link].join("\n");
}
