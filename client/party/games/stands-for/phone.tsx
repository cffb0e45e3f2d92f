import type { JSX } from "preact";
import type { PlayerChallengeMessage } from "../../../../src/protocol/messages.ts";
import type { Entry } from "../../../../src/protocol/stands-for.ts";
import { ReadAloud } from "../../../ui/read-aloud.tsx";
import { t } from "../../../ui/text.ts";
import { useDraft } from "../../session/use-draft.ts";
import { isSpeaker } from "../../sound/switches.ts";
import type { PlayProps } from "../game.ts";
import { hasAid, useSpoken, useSpokenToAll } from "../shared/parts.tsx";
import { lineOf, promptIn } from "./lines.ts";
import { Pictures, Placard, Prompt } from "./parts.tsx";
import styles from "./phone.module.css";
import { Write } from "./write.tsx";

function Vote({ entries, onVote }: { entries: Entry[]; onVote(id: string): void }): JSX.Element {
  return (
    <ul class={`plain-list stack ${styles.votes}`} aria-label={t("standsFor.pickFavourite")}>
      {entries.map(({ id, text, pictures, language }) => (
        <li key={id}>
          <button type="button" class="button" translate={false} dir="auto" onClick={() => onVote(id)}>
            <Pictures pictures={pictures} />
            <b>{text}</b>
          </button>
          <ReadAloud text={text} language={language} label={t("standsFor.hear", { entry: text })} />
        </li>
      ))}
    </ul>
  );
}

function Stage({ session, challenge }: PlayProps<"stands-for">): JSX.Element {
  const { roundId, stageNumber, finished, offered, written, candidates = [] } = challenge;
  const [draft, setDraft] = useDraft(session, { roundId, stageNumber });
  const send = (answer: string): void => {
    if (!session.pending.value) session.submit({ roundId, wordNumber: stageNumber, answer });
  };
  const change = (next: string): void => {
    session.verdict.value = null;
    setDraft(next);
  };

  if (challenge.stage === "show") {
    const { entry, entryNumber, entryCount } = challenge;
    return (
      <div class={styles.middle}>
        <Placard key={entry.id} {...entry} />
        <p class="muted">
          {t("standsFor.entryOf", { number: entryNumber, total: entryCount })} <ReadAloud {...lineOf(entry)} />
        </p>
      </div>
    );
  }
  if (challenge.stage === "vote" && !finished) {
    return (
      <>
        <h3 class="centered">{t("standsFor.pickFavourite")}</h3>
        <Vote entries={challenge.entries.filter(({ id }) => candidates.includes(id))} onVote={send} />
      </>
    );
  }
  if (challenge.stage === "write" && offered && !finished) {
    const isWordless = hasAid(session, "notReading");
    return (
      <Write
        letters={challenge.letters}
        offered={offered}
        language={challenge.language}
        mayType={!challenge.pickedWordsOnly && !isWordless}
        isSpoken={isWordless || hasAid(session, "readToMe")}
        draft={draft}
        onChange={change}
        onSend={() => send(draft)}
      />
    );
  }
  const isWriting = challenge.stage === "write";
  return (
    <div class={styles.middle} role="status">
      {isWriting && written && <Placard text={written} language={challenge.language} pictures={[]} />}
      <h3>{isWriting && written ? t("standsFor.written") : t("standsFor.awaitingOthers")}</h3>
    </div>
  );
}

/** What a player who listens is asked to do. */
function taskOf(challenge: PlayerChallengeMessage<"stands-for">): string | null {
  if (challenge.stage === "show" || challenge.finished) return null;
  return challenge.stage === "write"
    ? t("standsFor.spokenWrite", { prompt: promptIn(challenge) })
    : t("standsFor.spokenVote");
}

export function Play({ session, challenge }: PlayProps<"stands-for">): JSX.Element {
  const { roundId, stageNumber, finished } = challenge;
  const isNow = (sent: { roundId: string; wordNumber?: number } | null): boolean =>
    sent?.roundId === roundId && sent.wordNumber === stageNumber;
  // An entry is left to the room's speaker, if it has one.
  const hasSpeaker = !!session.state.room.value?.tvs.length || isSpeaker(session);
  const entry = challenge.stage === "show" && !hasSpeaker ? lineOf(challenge.entry) : null;
  useSpoken(session, taskOf(challenge));
  useSpokenToAll(session, entry?.text ?? null, entry?.language);
  const sending = session.connected.value ? t("round.checking") : t("round.answerWaits");
  const verdict = isNow(session.verdict.value) ? session.verdict.value?.message : undefined;
  return (
    <div class={styles.screen}>
      <Prompt prompt={promptIn(challenge)} />
      <p class={styles.status} role="status">
        {!finished && (isNow(session.pending.value) ? sending : verdict)}
      </p>
      <Stage key={stageNumber} session={session} challenge={challenge} />
    </div>
  );
}
