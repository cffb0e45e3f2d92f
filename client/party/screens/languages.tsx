// The language of a device's screens, and that of a player's words. A learner has two different ones.
import type { JSX } from "preact";
import { ENGLISH, LANGUAGES } from "../../../src/protocol/languages.ts";
import type { PlayerView } from "../../../src/protocol/messages.ts";
import { LanguageChoices, LanguagePicker } from "../../ui/language-picker.tsx";
import { LANGUAGE, t } from "../../ui/text.ts";
import type { Session } from "../session/session.ts";

/** A player's own words, or anyone's for a host. */
export function WordsLanguage({ session, player }: { session: Session; player: PlayerView }): JSX.Element {
  const isOwn = player === session.me.value;
  return (
    <>
      <LanguageChoices
        legend={isOwn ? t("language.ofWords") : t("language.ofPlayersWords")}
        tags={LANGUAGES}
        chosen={player.language ?? ENGLISH}
        onChoose={(language) =>
          session.send({ type: "set-language", language, playerId: isOwn ? undefined : player.id })
        }
      />
      <p class="muted centered">{t("language.fromNextRound")}</p>
    </>
  );
}

export function OwnLanguages({ session }: { session: Session }): JSX.Element {
  const me = session.me.value;
  /** Words that were in the screen's language go along with it. */
  function takeWordsAlong(language: string): void {
    if ((me?.language ?? ENGLISH) === LANGUAGE) session.tell({ type: "set-language", language });
  }
  return (
    <div class="stack" style={{ gap: "0.5rem" }}>
      <LanguagePicker legend={t("language.ofScreen")} onLeave={takeWordsAlong} />
      {me && !me.sharesDevice && <WordsLanguage session={session} player={me} />}
    </div>
  );
}
