import { Word } from "../../ui/tile.tsx";
import { Hint } from "./hint.tsx";
import type { GameScreens } from "./screens.ts";
import { SolvingWord } from "./solving-word.tsx";
import { TileAnswer } from "./tile-answer.tsx";

function capitals(word: string): string[] {
  return [...word.toUpperCase()];
}

export const nagARamScreens: GameScreens<"nag-a-ram"> = {
  name: "Nag a Ram",
  tagline: "One word into another",
  example: ["LEMON", "MELON"],
  steps: [
    "You get a real word that suits your age.",
    "Move its letters to make a different word. Use them all.",
    "Be quick! A word that reads the same backwards scores double.",
  ],
  lettersOf: ({ base }) => capitals(base),
  wordsToSave: ({ base, answer, others }) => [base, answer, ...others].map((word) => ({ word })),

  Panel: ({ panel }) => (
    <>
      <Word text={panel.base} tumble />
      <Hint hint="Make a different word" />
    </>
  ),

  Play: ({ session, challenge, onTv }) => (
    <>
      {!onTv && <Hint hint={`Turn “${challenge.base}” into a different word`} aloud />}
      <TileAnswer
        session={session}
        roundId={challenge.roundId}
        letters={capitals(challenge.base)}
        movable
        onTv={onTv}
      />
    </>
  ),

  Reveal: ({ revealed: { base, answer, others } }) => (
    <>
      <SolvingWord from={capitals(base)} to={capitals(answer)} answer={answer} />
      <div class="hint other-answers">
        <p>
          {base} → <b>{[answer, ...others].join(", ")}</b>
        </p>
      </div>
    </>
  ),
};
