import type { JSX } from "preact";
import { mergeBands } from "../party/bands.ts";
import { GAMES } from "../party/games/registry.ts";
import type { ScreenProps } from "../party/session.ts";
import { Standings } from "../party/standings.tsx";
import { Tree } from "../party/tree.tsx";
import { starNews } from "../party/wording.ts";
import { Rail } from "./rail.tsx";
import { CROWD, Stage } from "./stage.tsx";
import "./results.css";

export function Results({ session, room }: ScreenProps): JSX.Element | null {
  const results = session.state.results.value;
  if (!results) return null;
  const game = GAMES[results.gameType];
  const star = results.goldStar ? "gold" : "silver";
  return (
    <>
      <div key={results.roundId} class={room.players.length >= CROWD ? "tv-results crowded" : "tv-results"}>
        <Stage>
          {mergeBands(results.answers, ({ answer }) => answer).map(({ key, item, label }) => (
            <section key={key} class="band">
              <h2 class="band-label">{label}</h2>
              <game.Reveal revealed={item} onTv />
            </section>
          ))}
        </Stage>
        <Stage>
          <Standings players={room.players} results={results} />
        </Stage>
      </div>
      <Rail timing={results} calm>
        <p class={results.teamStar ? "star-news won" : "star-news"}>{starNews(results)}</p>
        <Tree stars={room.stars} goldStars={room.goldStars} arriving={results.teamStar ? star : undefined} />
      </Rail>
    </>
  );
}
