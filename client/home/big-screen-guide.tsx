import type { JSX } from "preact";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import { reachOf, withoutScheme } from "../party/session/address.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import styles from "./home.module.css";

const WAYS = [
  { way: "here", icon: "💻", label: "This screen" },
  { way: "browser", icon: "📺", label: "A TV’s browser" },
  { way: "cast", icon: "📡", label: "Casting" },
  { way: "none", icon: "📱", label: "No TV" },
] as const;

export type Way = (typeof WAYS)[number]["way"];

function stepsFor(way: Way, { code, tvUrl }: CreatedRoom): (string | JSX.Element)[] {
  if (way === "here") return ["Put this screen where everyone can see it.", "Or plug it into the TV with a cable."];
  if (way === "none") return ["Phones alone will do: each shows its own puzzle and the scores.", "Join in below."];
  if (way === "cast") {
    return [
      "Open the TV here, with the button below.",
      "In Chrome’s menu, choose Cast. On a Mac or iPad, choose Screen Mirroring.",
      "That device is then the TV, so play on another.",
    ];
  }
  const reach = reachOf(tvUrl);
  if (reach === "this-computer") return ["A TV can’t reach this address. Start Tinsel without --host, on the wifi."];
  return [
    `Open the web browser on the TV${reach === "this-wifi" ? ", on the same wifi" : ""}.`,
    <>
      Go to{" "}
      <b>
        {withoutScheme(tvUrl).replace(code, "")}
        <wbr />
        {code}
      </b>
    </>,
    "Start the game from this device.",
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
      <fieldset aria-label="Your big screen" data-rapid>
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
      {chosen === "browser" && <CopyButton text={room.tvUrl} label="Copy the TV link" />}
      {(chosen === "here" || chosen === "cast") && (
        <a class={`button ${isMain ? "primary" : ""}`} href={`/tv/${room.code}#host=${room.hostKey}`}>
          Open the TV here
        </a>
      )}
    </>
  );
}
