import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { PictureChallengeMessage, PlayerChallengeMessage, RoomMessage } from "../../src/protocol/messages.ts";
import { REACTIONS, type Reaction } from "../../src/protocol/socket.ts";
import { hasAid, useSpoken } from "../party/games/shared/parts.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { giftNews, REACTION_EMOJI } from "../party/screens/kindness.ts";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { showToast } from "../ui/announce.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/modal.tsx";
import { usePane } from "../ui/pane.ts";
import { t } from "../ui/text.ts";
import styles from "./round.module.css";

export type OwnChallenge = PlayerChallengeMessage | PictureChallengeMessage;

const REACTION_GAP_MS = 1000 / LIMITS.reactionsPerSecond;
/** How many reactions may go at once. It is under the room's own limit, so that an eager child is never told off. */
const SPARE_REACTIONS = LIMITS.reactionBurst - 2;
let nextReactionAt = -Infinity;

/** Whether a player is offered reactions, which show only on a TV. */
function canReact(room: RoomMessage): boolean {
  const { settings, tvs, phase } = room;
  return settings.reactions && tvs.length > 0 && (phase === "podium" || !modeOf(room).isCalm);
}

export function Reactions({ session, room }: ScreenProps): JSX.Element | null {
  // Two panes would give the page two landmarks of one name.
  const pane = usePane();
  function react(reaction: Reaction): void {
    const now = performance.now();
    if (now < nextReactionAt) return;
    nextReactionAt = Math.max(nextReactionAt, now - SPARE_REACTIONS * REACTION_GAP_MS) + REACTION_GAP_MS;
    session.send({ type: "react", reaction });
  }
  if (!canReact(room)) return null;
  return (
    <section class={styles.reactions} aria-label={pane ? undefined : t("option.reactions")} data-rapid>
      {REACTIONS.map((reaction) => (
        <button key={reaction} type="button" aria-label={t(`reaction.${reaction}`)} onClick={() => react(reaction)}>
          {REACTION_EMOJI[reaction]}
        </button>
      ))}
    </section>
  );
}

function ConfirmPass({
  session,
  roundId,
  onClose,
}: {
  session: Session;
  roundId: string;
  onClose(): void;
}): JSX.Element {
  useSpoken(session, t("round.passSpoken"));
  function pass(): void {
    session.send({ type: "pass", roundId });
    onClose();
  }
  return (
    <Confirm
      title={t("round.passTitle")}
      verb={t("round.confirmPass")}
      keep={t("round.keepTrying")}
      onConfirm={pass}
      onClose={onClose}
    >
      {t("round.passDetail")}
    </Confirm>
  );
}

/** Says who each letter came from, as it arrives. */
function useGiftNews({ session, room }: ScreenProps): void {
  const gifts = session.state.progress.value?.gifts ?? [];
  const pane = usePane();
  const told = useRef(gifts.length);
  useEffect(() => {
    const gift = gifts[gifts.length - 1];
    if (gift && gifts.length > told.current) showToast(`🎁 ${giftNews(room, gift.fromId)}`, pane?.current);
    told.current = gifts.length;
  }, [gifts.length]);
}

/** Help me, reactions and Pass. They sit above the puzzle, out of the way of a thumb that is after Submit. */
export function RoundTools({ challenge, ...props }: ScreenProps & { challenge: OwnChallenge }): JSX.Element {
  const { session, room } = props;
  const { roundId, help } = challenge;
  const [opened, setOpened] = useState<"reactions" | "pass">();
  const isWordless = hasAid(session, "notReading");
  const helpName = help === "asked" ? t("round.askingForHelp") : t("round.helpMe");
  useGiftNews(props);
  return (
    <div class={styles.tools} data-wordless={isWordless || undefined}>
      {help && (
        <Button
          label={`${help === "asked" ? "⏳" : "🙋"} ${isWordless ? "" : helpName}`}
          class="small"
          aria-label={helpName}
          aria-disabled={help === "asked"}
          onClick={() => help === "offered" && session.send({ type: "ask-help", roundId })}
        />
      )}
      <span class={styles.spacer} />
      {canReact(room) && (
        <Button
          label="😀"
          class="small quiet"
          aria-label={t("round.react")}
          aria-expanded={opened === "reactions"}
          data-rapid
          onClick={() => setOpened(opened ? undefined : "reactions")}
        />
      )}
      {opened === "reactions" && <Reactions {...props} />}
      <Button
        label={isWordless ? "💤" : t("round.pass")}
        class="small quiet"
        aria-label={t("round.pass")}
        onClick={() => setOpened("pass")}
      />
      {opened === "pass" && <ConfirmPass session={session} roundId={roundId} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
