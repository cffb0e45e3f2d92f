import type { JSX } from "preact";
import type { Aid } from "../../../src/protocol/levels.ts";
import { AIDS } from "../../../src/protocol/levels.ts";
import type { PlayerView } from "../../../src/protocol/messages.ts";
import { t } from "../../ui/text.ts";
import { Switch, useWanted } from "../host/switch.tsx";
import type { Session } from "../session/session.ts";

const LABELS: Record<Aid, { label: string; detail: string }> = {
  notReading: { label: t("aid.notReading"), detail: t("aid.notReadingDetail") },
  largePrint: { label: t("aid.largePrint"), detail: t("aid.largePrintDetail") },
  readToMe: { label: t("aid.readToMe"), detail: t("aid.readToMeDetail") },
};

export function AidSwitches({ aids, onChange }: { aids: readonly Aid[]; onChange(aids: Aid[]): void }): JSX.Element {
  const set = (aid: Aid, on: boolean): void =>
    onChange(AIDS.filter((each) => (each === aid ? on : aids.includes(each))));
  return (
    <div class="stack" style={{ gap: "0.4rem" }}>
      {AIDS.map((aid) => (
        <Switch key={aid} {...LABELS[aid]} on={aids.includes(aid)} onChange={(on) => set(aid, on)} />
      ))}
    </div>
  );
}

/** A player's own aids, or anyone's for a host. */
export function PlayerAids({ session, player }: { session: Session; player: PlayerView }): JSX.Element {
  const [wanted, setWanted] = useWanted<Aid[]>(session);
  function onChange(aids: Aid[]): void {
    setWanted(aids);
    session.send({ type: "set-aids", aids, playerId: player === session.me.value ? undefined : player.id });
  }
  return <AidSwitches aids={wanted ?? player.aids ?? []} onChange={onChange} />;
}
