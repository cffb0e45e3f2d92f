import type { ComponentChild, JSX } from "preact";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import { reachOf, withoutScheme } from "../party/session/address.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { rich, t } from "../ui/text.ts";
import styles from "./home.module.css";

const WAYS = [
  { way: "here", icon: "💻", label: t("bigScreen.here") },
  { way: "browser", icon: "📺", label: t("bigScreen.browser") },
  { way: "cast", icon: "📡", label: t("bigScreen.cast") },
  { way: "none", icon: "📱", label: t("bigScreen.none") },
] as const;

export type Way = (typeof WAYS)[number]["way"];

function stepsFor(way: Way, { code, tvUrl }: CreatedRoom): ComponentChild[] {
  if (way === "here") return [t("bigScreen.hereStep1"), t("bigScreen.hereStep2")];
  if (way === "none") return [t("bigScreen.noneStep1"), t("bigScreen.noneStep2")];
  if (way === "cast") {
    return [t("bigScreen.castStep1"), t("bigScreen.castStep2"), t("bigScreen.castStep3")];
  }
  const reach = reachOf(tvUrl);
  if (reach === "this-computer") return [t("bigScreen.unreachable")];
  return [
    reach === "this-wifi" ? t("bigScreen.browserStep1OnWifi") : t("bigScreen.browserStep1"),
    rich("bigScreen.browserStep2", {
      address: (
        <b>
          {withoutScheme(tvUrl).replace(code, "")}
          <wbr />
          {code}
        </b>
      ),
    }),
    t("bigScreen.browserStep3"),
  ];
}

interface GuideProps {
  room: CreatedRoom;
  chosen: Way;
  onChoose(way: Way): void;
  /** Whether opening the TV here is the page's main action. */
  isMain: boolean;
}

/** The ways to put a room on a big screen, and the steps of the chosen one. */
export function BigScreenGuide({ room, chosen, onChoose, isMain }: GuideProps): JSX.Element {
  return (
    <>
      <fieldset aria-label={t("bigScreen.title")} data-rapid>
        <div class={styles.ways}>
          {WAYS.map(({ way, icon, label }) => (
            <Button
              key={way}
              label={
                <>
                  <span aria-hidden="true">{icon}</span>
                  {label}
                </>
              }
              class="small"
              aria-pressed={way === chosen}
              onClick={() => onChoose(way)}
            />
          ))}
        </div>
      </fieldset>
      <div class={styles.guide} aria-live="polite">
        <ul>
          {stepsFor(chosen, room).map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ul>
      </div>
      {chosen === "browser" && <CopyButton text={room.tvUrl} label={t("bigScreen.copyLink")} />}
      {(chosen === "here" || chosen === "cast") && (
        <a class={`button ${isMain ? "primary" : ""}`} href={`/tv/${room.code}#host=${room.hostKey}`}>
          {t("bigScreen.open")}
        </a>
      )}
    </>
  );
}
