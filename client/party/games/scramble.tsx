import { Word } from "../../ui/tile.tsx";
import { Hint } from "./hint.tsx";
import type { GameScreens } from "./screens.ts";
import { SolvingWord } from "./solving-word.tsx";
import { TileAnswer } from "./tile-answer.tsx";

export const scrambleScreens: GameScreens<"word-scramble"> = {
  name: "Word Scramble",
  tagline: "Unjumble the word",
  example: ["EMAG", "GAME"],
  steps: [
    "You get a jumbled word that suits your age.",
    "Tap the tiles into order, or type it. Wrong tries are free.",
    "First gets 30 points, second 20, everyone else 10.",
  ],
  lettersOf: ({ tiles }) => tiles,
  wordsToSave: ({ answer, hint }) => [{ word: answer, hint }],

  Panel: ({ panel }) => (
    <>
      <Word key={panel.scrambled} text={panel.tiles} fixedCount={panel.fixedCount} tumble />
      <Hint hint={panel.hint} picture={panel.picture} />
    </>
  ),

  Play: ({ session, challenge, onTv }) => (
    <>
      {!onTv && <Hint hint={challenge.hint} picture={challenge.picture} aloud />}
      <TileAnswer
        session={session}
        roundId={challenge.roundId}
        letters={challenge.tiles}
        fixedCount={challenge.fixedCount}
        shuffles={challenge.shuffles}
        movable={onTv || session.state.room.value?.settings.tiles === true}
        onTv={onTv}
      />
    </>
  ),

  Reveal: ({ revealed: { answer, tiles, solvedTiles, hint, picture } }) => (
    <>
      <SolvingWord from={tiles} to={solvedTiles} answer={answer} />
      {/* Tiles have no spaces or hyphens, so a phrase is also written out. */}
      <Hint hint={/[\s-]/.test(answer) ? [answer, hint].filter(Boolean).join(": ") : hint} picture={picture} />
    </>
  ),
};
