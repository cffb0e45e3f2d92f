// A creation from Spell It Wrong, sent to a friend. The link's fragment names it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreationVerdict, SharedCreation } from "../../src/protocol/spell-it-wrong.ts";
import { callApi } from "../net/api.ts";
import { useReply, useRequest } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import { Confetti } from "../ui/confetti.tsx";
import { TextField } from "../ui/fields.tsx";
import { Explanation } from "../ui/ghotidle/explanation.tsx";
import { Loading, Problem } from "../ui/notices.tsx";
import { mountPage, Page } from "../ui/page.tsx";
import { t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";

const path = `/api/creations/${encodeURIComponent(location.hash.slice(1)) || "-"}` as const;
addEventListener("hashchange", () => location.reload());

function Puzzle({ phonetic, length }: SharedCreation): JSX.Element {
  const [typed, setTyped] = useState("");
  const [verdict, setVerdict] = useState<CreationVerdict>();
  const { busy, error, send, submit } = useRequest();
  const judge = async (guess: string | null): Promise<void> => {
    setVerdict(undefined);
    setVerdict(await callApi("POST", `${path}/guess`, { body: { guess } }));
  };
  return (
    <section
      class="card stack centered"
      style={{ "--tile-max": "3rem", "--row-width": "calc(var(--page-row-width) - 2.5rem)" }}
    >
      <Word text={phonetic} tumble />
      {verdict?.solution ? (
        <>
          <h2 aria-live="polite">{verdict.correct ? t("sharedPuzzle.youGotIt") : t("sharedPuzzle.heresHowItGoes")}</h2>
          <Explanation solution={{ ...verdict.solution, definition: null }} />
          {verdict.correct && <Confetti />}
        </>
      ) : (
        <form class="stack" onSubmit={submit(() => judge(typed))}>
          <p>{t("sharedPuzzle.eachPieceMakesSound", { length })}</p>
          <TextField label={t("sharedPuzzle.yourGuess")} value={typed} onValue={setTyped} maxLength={40} required />
          <Problem message={error ?? (verdict && t("sharedPuzzle.notThatOne"))} />
          <Button label={t("sharedPuzzle.guess")} class="primary" type="submit" aria-disabled={busy} />
          <Button label={t("sharedPuzzle.showMe")} class="quiet" onClick={() => send(() => judge(null))} />
        </form>
      )}
    </section>
  );
}

function SharedPuzzle(): JSX.Element {
  const { value, problem, canRetry, retry } = useReply(path, () => callApi("GET", path));
  return (
    <Page title={t("sharedPuzzle.whatDoesItSpell")}>
      {value ? (
        <Puzzle {...value} />
      ) : problem && !canRetry ? (
        <Problem message={problem} />
      ) : (
        <Loading error={problem} onRetry={retry} />
      )}
      <a class="button" href="/">
        {t("sharedPuzzle.playTinselWithYourFamily")}
      </a>
    </Page>
  );
}

mountPage(<SharedPuzzle />);
