// The page that a pupil's card opens, at /card/CODE. It leads into the class's room, and to its open homework.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardHolder } from "../../../src/protocol/class.ts";
import { callApi, hasCode } from "../../net/api.ts";
import { useReply } from "../../net/use-request.ts";
import { codeInAddress } from "../../party/session/address.ts";
import { Button } from "../../ui/button.tsx";
import { Loading } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { rich, t } from "../../ui/text.ts";
import { useFirst } from "../use-first.tsx";
import { CardForm, KnownCards } from "./card-form.tsx";
import { cardInUse, reloadForEachVisitor } from "./card-in-use.ts";
import { forgetCard, rememberCard } from "./cards.ts";

const HOMEWORK_SHOWN = 2;

const code = codeInAddress();
const scanned = location.hash.slice(1);
// Off the address bar and the history, where the next child to use this device would find it.
if (scanned && cardInUse.write(scanned)) history.replaceState(null, "", location.pathname);
reloadForEachVisitor();

async function holderOf(card: string): Promise<(CardHolder & { card: string }) | undefined> {
  if (!card) return undefined;
  try {
    const holder = await callApi("POST", `/api/rooms/${encodeURIComponent(code) || "-"}/card`, { body: { card } });
    rememberCard(code, card, holder.name);
    return { ...holder, card };
  } catch (error) {
    if (hasCode(error, "wrong-card")) forgetCard(card);
    throw error;
  }
}

function Screen(): JSX.Element {
  const [card, setCard] = useState(() => scanned || cardInUse.read() || "");
  const { value: holder, problem, canRetry, isPending, retry } = useReply(card, () => holderOf(card));
  const [isAsking, setAsking] = useState(!card);
  const [homework, showAll] = useFirst(holder?.homework ?? [], HOMEWORK_SHOWN);

  function take(next: string): void {
    cardInUse.write(next);
    setCard(next);
    setAsking(true);
    retry();
  }

  if (holder?.card !== card) {
    if (!isAsking && (isPending || canRetry)) return <Loading error={problem} onRetry={retry} />;
    return (
      <section class="card centered">
        <CardForm code={code} onCard={take} problem={isPending ? null : problem} />
      </section>
    );
  }
  return (
    <>
      <section class="card stack centered">
        <h2>{rich("card.hello", { name: <bdi translate={false}>{holder.name}</bdi> })}</h2>
        {holder.className && (
          <p class="muted" dir="auto">
            {holder.className}
          </p>
        )}
        <a class="button primary" href={`/r/${code}#card=${encodeURIComponent(card)}`}>
          {t("card.joinClass")}
        </a>
        {homework.map(({ name, url }) => (
          <a key={url} class="button" href={`/homework/${code}${new URL(url).hash}`}>
            {t("classroom.homeworkFor", { list: name })}
          </a>
        ))}
        {showAll}
        {holder.homework.length === 0 && <p class="muted">{t("card.noHomework")}</p>}
      </section>
      <div class="row centered">
        <KnownCards code={code} except={card} onCard={take} />
        <Button label={t("card.another")} class="small quiet" onClick={() => take("")} />
      </div>
    </>
  );
}

mountPage(
  <Page title={t("card.title")}>
    <Screen />
  </Page>,
);
