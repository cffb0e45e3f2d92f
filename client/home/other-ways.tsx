import type { JSX } from "preact";
import { Word } from "../ui/tile.tsx";

const WAYS = [
  {
    path: "/preview",
    tiles: "RACE",
    title: "Try it alone",
    text: "See the TV and a phone side by side, and race two robots.",
  },
  {
    path: "/nag-a-ram",
    tiles: "MELON",
    title: "Nag a Ram",
    text: "Turn one word into another. Five lives, and a streak to keep.",
  },
  {
    path: "/ghotidle",
    tiles: "GHOTI",
    title: "Ghotidle",
    text: "That spells “fish”. Decode a new odd spelling every day.",
  },
];

export function OtherWays(): JSX.Element {
  return (
    <section class="stack">
      <h2>On your own</h2>
      <ul class="other-ways plain-list">
        {WAYS.map(({ path, tiles, title, text }) => (
          <li key={path}>
            <a class="card stack" href={path}>
              <span aria-hidden="true">
                <Word text={tiles} />
              </span>
              <h3>{title}</h3>
              <p class="muted">{text}</p>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
