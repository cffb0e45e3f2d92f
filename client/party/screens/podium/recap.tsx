import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameResult } from "../../../../src/protocol/game-result.ts";
import type { FavouriteEntry } from "../../../../src/protocol/stands-for.ts";
import { themeArt } from "../../../themes/drawing.tsx";
import { theme } from "../../../themes/registry.ts";
import { Button } from "../../../ui/button.tsx";
import { download } from "../../../ui/download.ts";
import { formatDate, localDate } from "../../../ui/format.ts";
import { t } from "../../../ui/text.ts";
import { promptIn } from "../../games/stands-for/lines.ts";
import type { ScreenProps } from "../../session/session.ts";
import { namesOf, winnersLine } from "../wording.ts";
import { placesOf } from "./places.ts";
import { CARD, drawRecap, type RecapFacts } from "./recap-card.ts";

const MOST_NAMES = 12;

function entryLine(favourite: FavouriteEntry, standings: GameResult["standings"]): string {
  const { text: entry, authorId } = favourite;
  const author = standings.filter(({ playerId }) => playerId === authorId);
  const words = { prompt: promptIn(favourite).replace(/[:.]$/, ""), entry };
  return author.length > 0 ? t("recap.entryBy", { ...words, author: namesOf(author) }) : t("recap.entry", words);
}

/** Gathers all that the picture shows. Nothing else reaches it, so it can't hold the room's code or key. */
function factsOf(result: GameResult, tree: RecapFacts["tree"], date: string): RecapFacts {
  const { favourite, favouriteEntry, standings } = result;
  const firsts = placesOf(result).steps.find(({ rank }) => rank === 1)?.entrants ?? [];
  const winners = firsts.flatMap((first) => (first.player ? [first.player] : first.members));
  const isNamedAlready = !result.teamStandings && winners.length <= 2;
  const author = standings.filter(({ playerId }) => playerId === favourite?.authorId);
  const stars = t("amount.stars", { count: tree.stars });
  return {
    date: formatDate(date, { day: "numeric", month: "long", year: "numeric" }),
    headline: winnersLine(result),
    names: isNamedAlready ? "" : namesOf(winners, MOST_NAMES),
    tree,
    treeCaption: t("recap.stars", { stars }),
    favourite: favourite && {
      letters: favourite.phonetic.toUpperCase(),
      caption:
        author.length > 0
          ? t("recap.favouriteBy", { word: favourite.word, author: namesOf(author) })
          : t("recap.favourite", { word: favourite.word }),
    },
    entry: favouriteEntry && entryLine(favouriteEntry, standings),
  };
}

export function Recap({ session, room, result }: ScreenProps & { result: GameResult }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File>();
  const date = localDate(new Date(session.state.history.value?.games[0]?.endedAt ?? Date.now()));
  const art = themeArt();
  const facts = factsOf(result, room.tree, date);
  const words = [facts.date, facts.headline, facts.names, facts.treeCaption, facts.entry, facts.favourite?.caption];
  const description = words.filter(Boolean).join(". ");

  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    drawRecap(context, facts, theme.value.tint, art);
    // Made before any press, since a share sheet opens only straight after one.
    context.canvas.toBlob((blob) => blob && setFile(new File([blob], `tinsel-${date}.png`, { type: blob.type })));
  }, [description, art]);

  const shared = { files: file ? [file] : [] };
  return (
    <>
      <canvas
        ref={canvas}
        {...CARD}
        role="img"
        aria-label={description}
        style={{ maxWidth: "100%", maxHeight: "56vh", margin: "0 auto", borderRadius: "0.6rem" }}
      />
      <div class="choices">
        <Button
          label={t("recap.save")}
          class="primary"
          disabled={!file}
          onClick={() => file && download(file.name, file)}
        />
        {navigator.canShare?.(shared) && (
          // Closing the share sheet counts as a failure, and needs no message.
          <Button label={t("recap.share")} onClick={() => navigator.share(shared).catch(() => undefined)} />
        )}
      </div>
    </>
  );
}
