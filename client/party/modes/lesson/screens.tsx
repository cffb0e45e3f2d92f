import type { JSX } from "preact";
import { t } from "../../../ui/text.ts";
import { gameOf } from "../../games/registry.ts";
import type { ScreenProps } from "../../session/session.ts";
import { Loaded } from "../../session/updates.tsx";
import type { ModeScreens } from "../mode.ts";
import { single } from "../single/screens.ts";

/** A round on the teacher's phone, which has no puzzle. */
function TeachersRound({ session, room }: ScreenProps): JSX.Element | null {
  const {
    challenge: { value: challenge },
    progress: { value: progress },
    dictation,
  } = session.state;
  if (!challenge || progress?.roundId !== challenge.roundId) return null;
  const game = gameOf(challenge.gameType);
  const props = {
    room,
    challenge,
    progress: progress.players ?? [],
    dictation: dictation.value?.roundId === challenge.roundId ? dictation.value : undefined,
  };
  return (
    <>
      <h1 class="visually-hidden">{game.name}</h1>
      <Loaded part={game.screens}>
        {({ Hosting }) =>
          Hosting ? <Hosting key={challenge.roundId} {...props} /> : <p class="card centered">{t("lesson.running")}</p>
        }
      </Loaded>
      <p class="muted centered">{t("round.playersAnswered", { tally: `${progress.answered}/${progress.total}` })}</p>
    </>
  );
}

export const practice: ModeScreens = { ...single, roundFor: (me) => (me?.teacher ? TeachersRound : undefined) };

/** A test has no stars, standings or podium. Its game draws the last screen. */
export const test: ModeScreens = {
  LeadIn: practice.LeadIn,
  roundFor: practice.roundFor,
  Ending: (props) => (
    <Loaded part={gameOf("spelling-test").screens}>{({ Ending }) => (Ending ? <Ending {...props} /> : null)}</Loaded>
  ),
};
