import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayerJoin } from "../../src/protocol/schemas/commands.ts";
import { PROTOCOL_VERSION } from "../../src/protocol/socket.ts";
import { newToken } from "../net/token.ts";
import { codeInAddress } from "../party/address.ts";
import { BandPicker } from "../party/band-picker.tsx";
import { Avatar, Name } from "../party/chip.tsx";
import { GAMES } from "../party/games/registry.ts";
import { Session } from "../party/session.ts";
import { tabToken } from "../party/tab-token.ts";
import { Modal } from "../ui/modal.tsx";
import { focusMainControl } from "./remote.ts";

// A seat on the TV is an ordinary player, on a second socket from the same page.
const code = codeInAddress();
const savedToken = tabToken("tv-seat", code);
const seat = signal<Session | null>(null);

function sit(introduction: Pick<PlayerJoin, "name" | "tier" | "hostKey" | "reclaim">): void {
  // A TV has no second tab to start afresh in, so a seat that has ended gives up its token.
  const token = (!seat.value?.turnedAway.value && savedToken.read()) || newToken();
  savedToken.write(token);
  seat.value?.close();
  seat.value = new Session(code, {
    type: "join",
    v: PROTOCOL_VERSION,
    role: "player",
    token,
    onTv: true,
    ...introduction,
  });
}

if (savedToken.read()) sit({});

function seated(): Session | null {
  return seat.value?.me.value && !seat.value.turnedAway.value ? seat.value : null;
}

function SeatForm({ hostKey, onClose }: { hostKey?: string; onClose(): void }): JSX.Element {
  // A name is there already, since a remote can't easily type one.
  const [name, setName] = useState("Little Elf");
  const [tier, setTier] = useState<PlayerJoin["tier"]>();
  const error = tier && seat.value?.turnedAway.value;
  return (
    <Modal title="Play on this TV" onClose={onClose}>
      <p class="muted">For a child with no phone: Word Scramble and Nag a Ram, by mouse, touch, or arrows and OK.</p>
      <label class="field">
        Name
        <input value={name} dir="auto" autocomplete="off" onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <BandPicker
        onChoose={(chosen) => {
          setTier(chosen);
          sit({ name, tier: chosen, hostKey });
        }}
      />
      {error && (
        <p class="notice error" role="alert">
          {error.message}
        </p>
      )}
      {error?.reclaimable && (
        <button type="button" class="button" onClick={() => sit({ name, tier, hostKey, reclaim: true })}>
          That’s me: take my seat back
        </button>
      )}
    </Modal>
  );
}

export function SeatButton({ hostKey }: { hostKey?: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const session = seated();
  useEffect(() => setAsking(false), [session]);
  return (
    <>
      <button
        type="button"
        class="button small quiet"
        onClick={() => (session ? session.send({ type: "leave" }) : setAsking(true))}
      >
        {session ? "Leave the TV seat" : "Play on this TV"}
      </button>
      {asking && <SeatForm hostKey={hostKey} onClose={() => setAsking(false)} />}
    </>
  );
}

/** Read by the round's screen, so that the stage makes room whenever the strip changes. */
export function useSeatStrip(): JSX.Element | null {
  const session = seated();
  const challenge = session?.state.own.value;
  const me = session?.me.value;
  const isPaused = session?.state.room.value?.paused;
  const turn = challenge && !challenge.finished && `${challenge.roundId} ${isPaused}`;
  // The remote goes to the child for each round, and back to them after a pause, wherever a grown-up left it.
  useEffect(() => {
    if (turn) focusMainControl();
  }, [turn]);
  if (!session || !me || !challenge || challenge.finished) return null;
  const game = GAMES[challenge.gameType];
  return (
    <section class="tv-seat" aria-label={`${me.name}’s tiles`} hidden={isPaused}>
      <Avatar look={me.look} />
      <Name player={me} />
      <game.Play key={challenge.roundId} session={session} challenge={challenge} onTv />
    </section>
  );
}
