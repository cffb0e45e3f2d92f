import type { JSX } from "preact";
import type { FinalStanding, GameResult } from "../../../../src/protocol/game-result.ts";
import { Confetti } from "../../../ui/confetti.tsx";
import { ordinal } from "../../../ui/format.ts";
import { Picture } from "../../../ui/picture.tsx";
import { t } from "../../../ui/text.ts";
import type { ScreenProps } from "../../session/session.ts";
import { playersHere } from "../../session/shared-device.ts";
import { Avatar, Name } from "../players.tsx";
import { Emblem, OwnTeam } from "../teams/team-screens.tsx";
import { winnersLine } from "../wording.ts";
import { awardOf } from "./awards.ts";
import { useBeats } from "./beats.ts";
import { AwardBeat, Ceremony } from "./ceremony.tsx";
import { KeepsakeButtons, Keepsakes } from "./keepsakes.tsx";
import { type Entrant, finishOf, hasPlace, type Places, placesOf } from "./places.ts";
import styles from "./podium.module.css";

/** The most players on one step whose awards are shown. With more, there is room for names alone. */
const MOST_WITH_AWARDS = 4;

function Face({ entrant }: { entrant: Entrant }): JSX.Element {
  return entrant.player ? <Avatar player={entrant.player} /> : <Emblem team={entrant.team} />;
}

/** A player's award, or who is in a team. */
function About({ entrant }: { entrant: Entrant }): JSX.Element {
  if (!entrant.player) {
    const names = entrant.members.map(({ name }) => `\u2068${name}\u2069`);
    return (
      <span class={styles.detail} translate={false}>
        {names.join(", ")}
      </span>
    );
  }
  return <span class={styles.award}>{awardOf(entrant.player).title}</span>;
}

/** How many letters a step must hold on one line. A longer word than this allows for wraps. */
function lettersAcross(name: string): number {
  return Math.min(12, Math.max(8, ...name.split(/[\s-]/).map((word) => word.length)));
}

interface StepsProps extends Pick<Places, "steps"> {
  result: GameResult;
  /** The best rank that has been told so far. Better steps keep their places, unseen. */
  told?: number;
}

function Steps({ steps, result, told = 1 }: StepsProps): JSX.Element | null {
  if (steps.length === 0) return null;
  const isWide = steps.some(({ entrants }) => entrants.length > 2);
  return (
    <ol class={`plain-list ${styles.steps}`} aria-label={t("podium.title")} data-wide={isWide || undefined}>
      {steps.map(({ rank, entrants }) => (
        <li
          key={rank}
          style={{ "--rank": rank, "--count": entrants.length }}
          data-untold={rank < told || undefined}
          data-crowded={entrants.length > MOST_WITH_AWARDS || undefined}
        >
          <div class={styles.onStep}>
            {entrants.map((entrant) => (
              <p key={entrant.key} style={{ "--letters": lettersAcross(entrant.name) }}>
                <Face entrant={entrant} />
                <Name player={entrant} />
                {entrants.length <= MOST_WITH_AWARDS && <About entrant={entrant} />}
              </p>
            ))}
          </div>
          <p class={styles.block}>
            <b>{ordinal(rank)}</b>{" "}
            {entrants[0] && (finishOf(entrants[0], result) ?? t("amount.points", { count: entrants[0].score }))}
          </p>
        </li>
      ))}
    </ol>
  );
}

interface CardsProps {
  label: string;
  entrants: Entrant[];
  result: GameResult;
  /** For a team's players, whose own places decide nothing. */
  unplaced?: boolean;
}

/** Lists entrants below the steps. One with no points is shown with no place and no score. */
function Cards({ label, entrants, result, unplaced }: CardsProps): JSX.Element | null {
  if (entrants.length === 0) return null;
  return (
    <ul class={`plain-list ${styles.cards}`} aria-label={label}>
      {entrants.map((entrant) => (
        <li key={entrant.key}>
          <Face entrant={entrant} />
          <span class={styles.who}>
            <Name player={entrant} /> <About entrant={entrant} />
          </span>
          {!unplaced && hasPlace(entrant) && (
            <span class={styles.place}>
              <b>{ordinal(entrant.rank)}</b> {finishOf(entrant, result) ?? entrant.score}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

function ownFigures(own: FinalStanding, result: GameResult): string {
  const count = own.score;
  if (result.teamStandings) return count > 0 && !result.byFinale ? t("podium.youScored", { count }) : "";
  if (!hasPlace(own)) return "";
  const place = ordinal(own.rank);
  if (own.distance === undefined) return t("podium.youCameWithPoints", { place, count });
  return own.distance >= 1
    ? t("podium.youCameAcross", { place })
    : t("podium.youCameThisFar", { place, finish: finishOf(own, result) ?? "" });
}

/** What a phone tells its own player, however large the room. */
function OwnResult({ result, ownId }: { result: GameResult; ownId?: string }): JSX.Element {
  const ids = playersHere.value ?? [ownId];
  const owns = result.standings.filter(({ playerId }) => ids.includes(playerId));
  return (
    <>
      {owns.map((own) => (
        <OwnCard key={own.playerId} result={result} own={own} isNamed={ids.length > 1} />
      ))}
    </>
  );
}

function OwnCard({ result, own, isNamed }: { result: GameResult; own: FinalStanding; isNamed: boolean }): JSX.Element {
  const { title, detail } = awardOf(own);
  return (
    <section class={styles.own} aria-label={isNamed ? own.name : t("podium.yourResult")}>
      {isNamed && (
        <h2 class={styles.ownName}>
          <Avatar player={own} /> <Name player={own} />
        </h2>
      )}
      <Picture emoji="🏅" />
      <p class={styles.ownAward}>
        <b>{title}</b> <span class={styles.detail}>{detail}</span>
        {ownFigures(own, result)}
      </p>
      <OwnTeam team={result.teamStandings && own.team} />
    </section>
  );
}

export function Podium({ result, ...props }: ScreenProps & { result: GameResult }): JSX.Element {
  const { steps, rest, teamPlayers, unlistedCount } = placesOf(result);
  const ownId = props.session.me.value?.id;
  const beat = useBeats(props.session.state, result);
  if (beat?.kind === "award") {
    return (
      <Ceremony beat={beat}>
        <AwardBeat player={beat.player} />
      </Ceremony>
    );
  }
  if (beat) {
    const { rank } = beat;
    return (
      <Ceremony beat={beat}>
        <div class={styles.podium} data-teams={result.teamStandings && ""} data-telling>
          {rank === 1 && <Confetti />}
          <div class={styles.places}>
            <h1 key={rank}>
              {rank === 1 ? winnersLine(result) : rank === 2 ? t("podium.inSecond") : t("podium.inThird")}
            </h1>
            <Steps steps={steps} result={result} told={rank} />
          </div>
        </div>
      </Ceremony>
    );
  }
  return (
    <div class={styles.podium} data-teams={result.teamStandings && ""}>
      <div class={styles.places}>
        <h1>{winnersLine(result)}</h1>
        <Steps steps={steps} result={result} />
        <OwnResult result={result} ownId={ownId} />
        <Cards
          result={result}
          label={steps.length > 0 ? t("podium.everyoneElse") : t("podium.finalScores")}
          entrants={rest}
        />
        <Cards result={result} label={t("podium.awards")} entrants={teamPlayers} unplaced />
        {!ownId && (unlistedCount > 0 || (result.teamStandings && teamPlayers.length === 0)) && (
          <p class={styles.note}>{t("podium.lookAtPhone")}</p>
        )}
      </div>
      <Keepsakes {...props} result={result} />
    </div>
  );
}

/** The last podium again, as a list. */
export function FinalStandings({ result, ...props }: ScreenProps & { result: GameResult }): JSX.Element {
  const { steps, rest, teamPlayers } = placesOf(result);
  return (
    <>
      <OwnResult result={result} ownId={props.session.me.value?.id} />
      <Cards
        result={result}
        label={t("podium.finalScores")}
        entrants={[...steps.flatMap(({ entrants }) => entrants), ...rest]}
      />
      <Cards result={result} label={t("podium.awards")} entrants={teamPlayers} unplaced />
      <KeepsakeButtons {...props} result={result} />
    </>
  );
}
