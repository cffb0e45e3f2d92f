import type { JSX } from "preact";
import type { PlayerChallengeMessage, ResultsMessage, RoomMessage } from "../../../../src/protocol/messages.ts";
import type { RevealedCreation } from "../../../../src/protocol/spell-it-wrong.ts";
import { spelled } from "../../../ui/announce.ts";
import { Button } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Picture } from "../../../ui/picture.tsx";
import { t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import common from "../../screens/common.module.css";
import { PuzzleLinks } from "../../screens/puzzle-links.tsx";
import { everyoneIn } from "../../session/room-state.ts";
import { useDraft } from "../../session/use-draft.ts";
import type { GameScreens, PlayProps } from "../game.ts";
import { useSpoken } from "../shared/parts.tsx";
import { personIn } from "../shared/person.tsx";
import styles from "./phone.module.css";
import { CreationReveal, GuessBubbles, turnedCount } from "./reveal.tsx";
import { Creations, TvRound } from "./tv.tsx";
import { Write } from "./write.tsx";

type Challenge = PlayerChallengeMessage<"spell-it-wrong">;

function Waiting({ title, children }: { title: string; children?: JSX.Element | string | false }): JSX.Element {
  return (
    <section class={`stack centered ${styles.waiting}`} role="status">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ReadProps extends Pick<Challenge, "choices"> {
  phonetic: string;
  typed: string;
  onType(typed: string): void;
  send(answer: string): void;
}

function Read({ phonetic, choices, typed, onType, send }: ReadProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim()) send(typed);
  };
  return (
    <div class={styles.stage}>
      <h2 class="centered">{t("spellWrong.whatDoesItSay")}</h2>
      <div class={styles.creation}>
        <Word text={phonetic} tumble />
      </div>
      {choices ? (
        <div class={styles.grid} translate={false}>
          {choices.map(({ word, picture }) => (
            <button key={word} type="button" class="button two-lines" onClick={() => send(word)}>
              <span class={styles.picture}>
                <Picture emoji={picture} />
              </span>
              {word}
            </button>
          ))}
        </div>
      ) : (
        <form class={`stack ${styles.guess}`} onSubmit={submit}>
          <TextField
            label={t("spellWrong.yourGuess")}
            value={typed}
            onValue={onType}
            maxLength={40}
            enterKeyHint="send"
          />
          <Button label={t("spellWrong.guess")} class="primary" type="submit" />
        </form>
      )}
    </div>
  );
}

function Vote({ creations, send }: { creations: RevealedCreation[]; send(answer: string): void }): JSX.Element {
  return (
    <div class={styles.stage}>
      <h2 class="centered">{t("spellWrong.pickFavourite")}</h2>
      <div class={`stack ${styles.votes}`} translate={false}>
        {creations.map(({ id, phonetic, word, picture }) => (
          <button key={id} type="button" class="button" onClick={() => send(id)}>
            <span class={styles.picture}>
              <Picture emoji={picture} />
            </span>
            <span>
              {phonetic} <small>{word}</small>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

/** Shows a reader who has finished how little is left to wait for. It names nobody, as that would point to the author. */
function StillReading({ session, challenge }: PlayProps<"spell-it-wrong">): JSX.Element | null {
  const { answered = 0, total = 0 } = session.state.progress.value ?? {};
  if (challenge.stage !== "read" || answered >= total) return null;
  return (
    <p class={styles.stillReading}>
      <b key={answered}>{t("spellWrong.stillReading", { count: total - answered })}</b>
      {t("spellWrong.spellingOf", { number: challenge.creationNumber, total: challenge.creationCount })}
    </p>
  );
}

function Stage({ session, challenge }: PlayProps<"spell-it-wrong">): JSX.Element {
  const { roundId, wordNumber, finished, passed, isAuthor, written, sounds, candidates = [] } = challenge;
  const room = session.state.room.value;
  const players = room ? everyoneIn(room) : [];
  const [draft, setDraft] = useDraft(session, { roundId, stageNumber: challenge.stageNumber });
  const send = (answer: string): void => {
    if (session.pending.value?.wordNumber !== wordNumber) session.submit({ roundId, wordNumber, answer });
  };
  const build = (pieces: string): void => {
    session.verdict.value = null;
    setDraft(pieces);
  };

  if (challenge.stage === "reveal")
    return <CreationReveal creation={challenge.creation} timing={challenge} players={players} isOwn={isAuthor} />;
  if (challenge.stage === "write") {
    if (sounds && !finished) return <Write {...challenge} sounds={sounds} draft={draft} send={send} onChange={build} />;
    return (
      <Waiting title={written ? t("spellWrong.ready") : t("spellWrong.pickedForYou")}>
        {written && <Word text={written} tumble />}
      </Waiting>
    );
  }
  if (challenge.stage === "vote") {
    if (finished) return <Waiting title={passed ? t("spellWrong.awaitingVotes") : t("spellWrong.voted")} />;
    return <Vote creations={challenge.creations.filter(({ id }) => candidates.includes(id))} send={send} />;
  }
  if (!finished)
    return (
      <Read phonetic={challenge.phonetic} choices={challenge.choices} typed={draft} onType={setDraft} send={send} />
    );
  // Right or wrong is kept for the reveal.
  return (
    <Waiting
      title={isAuthor ? t("spellWrong.yours") : passed ? t("spellWrong.awaitingGuesses") : t("spellWrong.guessed")}
    >
      <div class="stack">
        <Word text={challenge.phonetic} />
        <StillReading session={session} challenge={challenge} />
        {challenge.guesses && <GuessBubbles guesses={challenge.guesses} players={players} />}
      </div>
    </Waiting>
  );
}

/** What to do, for a player who listens. The spelling itself is never said, as that would answer it. */
function spokenFor(challenge: Challenge): string | null {
  if (challenge.stage === "write") return t("spellWrong.spokenWrite");
  if (challenge.stage === "vote") return t("spellWrong.spokenVote");
  if (challenge.stage !== "read") return null;
  const [first = "", ...rest] = challenge.choices?.map(({ word }) => word) ?? [];
  const choices = rest.reduce((others, next) => t("spellWrong.spokenOr", { others, next }), first);
  return t("spellWrong.spokenRead", { clue: choices });
}

function Play({ session, challenge }: PlayProps<"spell-it-wrong">): JSX.Element {
  const { roundId, wordNumber, finished } = challenge;
  const isNow = (sent: { roundId: string; wordNumber?: number } | null): boolean =>
    sent?.roundId === roundId && sent.wordNumber === wordNumber;
  useSpoken(session, finished ? null : spokenFor(challenge));
  const sending = session.connected.value ? t("spellWrong.sending") : t("spellWrong.sendWaits");
  const verdict = isNow(session.verdict.value) ? session.verdict.value?.message : undefined;
  return (
    <>
      <Stage key={wordNumber} session={session} challenge={challenge} />
      <p class={styles.status} role="status">
        {!finished && (isNow(session.pending.value) ? sending : verdict)}
      </p>
    </>
  );
}

function Outcome({ room, results }: { room: RoomMessage; results: ResultsMessage<"spell-it-wrong"> }): JSX.Element {
  const { creations, waitingCount } = results;
  return (
    <>
      <Creations creations={creations} players={everyoneIn(room)} />
      {waitingCount > 0 && <p class="muted centered">{t("spellWrong.notShown", { count: waitingCount })}</p>}
    </>
  );
}

export const screens: GameScreens<"spell-it-wrong"> = {
  describe(challenge) {
    if (challenge.stage === "write")
      return challenge.word ? t("spellWrong.describeWrite", { word: challenge.word }) : t("spellWrong.describeWaiting");
    if (challenge.stage === "read") return t("spellWrong.spokenRead", { clue: spelled(challenge.phonetic) });
    return challenge.stage === "vote" ? t("spellWrong.describeVote") : t("spellWrong.describeReveal");
  },
  Play,
  resultsHeading: ({ points }, playerId) =>
    points[playerId] ? t("spellWrong.pointsThisRound", { points: points[playerId] }) : t("spellWrong.roundsSpellings"),
  Reveal: ({ room, results }) => (
    <>
      <Outcome room={room} results={results} />
      {results.creations.length > 0 && (
        <details class={common.fold}>
          <summary>{t("spellWrong.sendAsPuzzle")}</summary>
          <PuzzleLinks creations={results.creations} />
        </details>
      )}
    </>
  ),
  TvRound,
  TvReveal: Outcome,
  remark({ creations }, room, take) {
    const [favourite, ...tied] = creations.filter((creation) => creation.favourite);
    if (!favourite || tied.length > 0) return undefined;
    return t(`spellWrong.remarkFavourite.${take}`, { name: personIn(room, favourite.authorId).name });
  },
  isShowing: ({ stage }) => stage === "reveal",
  stepsIn: (_, challenge, leftMs) =>
    challenge.stage === "reveal" ? turnedCount(challenge.creation, challenge.durationMs, leftMs) : 0,
};
