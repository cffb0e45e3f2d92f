// What players send each other across the TV: calls for help, letters and reactions.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayerView, ProgressMessage, ReactionMessage, RoomMessage } from "../../src/protocol/messages.ts";
import { giftNews, REACTION_EMOJI } from "../party/screens/kindness.ts";
import { Avatar, Name } from "../party/screens/players.tsx";
import { namesOf } from "../party/screens/wording.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { Picture } from "../ui/picture.tsx";
import { t } from "../ui/text.ts";
import { Tile } from "../ui/tile.tsx";
import { useAfter } from "../ui/timing.ts";
import styles from "./kindness.module.css";

/** How long a reaction or a gift stays. It matches the animations in the style sheet. */
const SHOWN_MS = 3000;
const MOST_REACTIONS = 20;
const MOST_GIFTS = 3;

function playerIn({ players }: RoomMessage, playerId: string | undefined): PlayerView | undefined {
  return players.find(({ id }) => id === playerId);
}

export function FloatingReactions({ session, room }: ScreenProps): JSX.Element {
  const [floating, setFloating] = useState<(ReactionMessage & { key: number })[]>([]);
  useEffect(() => {
    const stale = session.reaction.peek();
    let count = 0;
    return session.reaction.subscribe((message) => {
      if (!message || message === stale) return;
      const key = count++;
      setFloating((before) => [...before, { ...message, key }].slice(-MOST_REACTIONS));
      setTimeout(() => setFloating((before) => before.filter((each) => each.key !== key)), SHOWN_MS);
    });
  }, [session]);
  return (
    <div class={styles.layer} aria-hidden="true">
      {floating.map(({ key, playerId, reaction }) => {
        const player = playerIn(room, playerId);
        // Up the edges, by turns, so that none hides a puzzle.
        const style = {
          [key % 2 ? "left" : "right"]: `${1 + ((key * 3) % 5)}vw`,
          bottom: `${10 + ((key * 17) % 30)}vh`,
        };
        return (
          <span key={key} class={styles.reaction} style={style}>
            <span class={styles.emoji}>
              <Picture emoji={REACTION_EMOJI[reaction]} />
            </span>
            {player && <Name player={player} />}
          </span>
        );
      })}
    </div>
  );
}

/** Shows a letter on its way. The tile is blank, since the letter itself is for its player alone. */
function Gift({ room, fromId, toId }: { room: RoomMessage; fromId?: string; toId: string }): JSX.Element | null {
  const hasLanded = useAfter(SHOWN_MS);
  const [giver, taker] = [playerIn(room, fromId), playerIn(room, toId)];
  if (hasLanded || !taker) return null;
  return (
    <p class={styles.banner}>
      {giver && <Avatar player={giver} />}
      <span class={styles.words}>{giftNews(room, fromId, taker.name)}</span>
      <Avatar player={taker} />
      <span class={styles.flying} aria-hidden="true">
        <Tile letter="?" tone="gold" />
      </span>
    </p>
  );
}

/** Shows who wants a letter, and each gift. Give it the round as its key. Letters that were given before it appeared don't fly again. */
export function HelpNews({ room, progress }: { room: RoomMessage; progress: ProgressMessage }): JSX.Element {
  const { gifts = [], helpWanted = [] } = progress;
  const [earlier] = useState(gifts.length);
  const first = Math.max(earlier, gifts.length - MOST_GIFTS);
  const askers = room.players.filter(({ id }) => helpWanted.includes(id));
  const names = namesOf(askers, 2);
  return (
    <div class={styles.news} role="status" hidden={room.paused}>
      {names && (
        <p class={styles.banner}>
          <span class={styles.words}>{t("gift.wanted", { names, count: askers.length })}</span>
        </p>
      )}
      {gifts.slice(first).map((gift, index) => (
        <Gift key={first + index} room={room} {...gift} />
      ))}
    </div>
  );
}
