import { LANGUAGE, t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import { screensByLevel } from "../shared/by-level.tsx";
import { Clue, Hint, SolvingWord } from "../shared/parts.tsx";
import { TileAnswer } from "../shared/tile-answer.tsx";

function capitals(word: string): string[] {
  return [...word.toUpperCase()];
}

function palindromeNote(words: string[]): string | null {
  const palindrome = words.find((word) => word === [...word].reverse().join(""));
  return palindrome ? t("nagRound.palindrome", { word: palindrome }) : null;
}

export const screens = screensByLevel<"nag-a-ram">({
  lettersOf: ({ base }) => capitals(base),
  wordsToSave: ({ base, answer, others }) => [base, answer, ...others].map((word) => ({ word })),

  Puzzle: ({ puzzle }) => (
    <>
      <Word text={puzzle.base} tumble />
      <Hint hint={t("nagRound.makeAnother")} language={LANGUAGE} />
    </>
  ),

  Play: ({ session, challenge, onTv }) => (
    <>
      <Clue session={session} hint={t("nagRound.turnInto", { word: challenge.base })} language={LANGUAGE} onTv={onTv} />
      <TileAnswer
        session={session}
        roundId={challenge.roundId}
        letters={challenge.tiles ?? capitals(challenge.base)}
        fixedCount={challenge.fixedCount}
        movable
        onTv={onTv}
      />
    </>
  ),

  Answer: ({ revealed: { base, answer, others }, ownAnswer }) => (
    <>
      <SolvingWord from={capitals(base)} to={capitals(answer)} answer={answer} />
      <p class="centered" translate={false} style={{ fontSize: "var(--hint-size)", lineHeight: 1.25 }}>
        {base} → <b style={{ color: "var(--good)" }}>{[answer, ...others].join(", ")}</b>
      </p>
      <Hint hint={palindromeNote([ownAnswer ?? answer, answer, ...others])} language={LANGUAGE} />
    </>
  ),
});
