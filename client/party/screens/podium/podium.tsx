import type { JSX } from "preact";
import type { FinalStanding, GameResult } from "../../../../src/protocol/messages.ts";
import { Confetti } from "../../../ui/confetti.tsx";
import { ordinal } from "../../../ui/format.ts";
import { t } from "../../../ui/text.ts";
import type { ScreenProps } from "../../session/session.ts";
import { Avatar, Name } from "../players.tsx";
import { Emblem, OwnTeam } from "../teams/team-screens.tsx";
import { winnersLine } from "../wording.ts";
import { awardOf } from "./awards.ts";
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
  const { title, detail } = awardOf(entrant.player);
  return (
    <>
      <span class={styles.award}>{title}</span> <span class={styles.detail}>{detail}</span>
    </>
  );
}

/** How many letters a step must hold on one line. A longer word than this allows for wraps. */
function lettersAcross(name: string): number {
  return Math.min(12, Math.max(8, ...name.split(/[\s-]/).map((word) => word.length)));
}

function Steps({ steps, result }: Pick<Places, "steps"> & { result: GameResult }): JSX.Element | null {
  if (steps.length === 0) return null;
  const isWide = steps.some(({ entrants }) => entrants.length > 2);
  return (
    <ol class={`plain-list ${styles.steps}`} aria-label={t("podium.title")} data-wide={isWide || undefined}>
      {steps.map(({ rank, entrants }) => (
        <li
          key={rank}
          style={{ "--rank": rank, "--count": entrants.length }}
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
  if (result.teamStandings) return count > 0 ? t("podium.youScored", { count }) : "";
  if (!hasPlace(own)) return "";
  const place = ordinal(own.rank);
  if (own.distance === undefined) return t("podium.youCameWithPoints", { place, count });
  return own.distance >= 1
    ? t("podium.youCameAcross", { place })
    : t("podium.youCameThisFar", { place, finish: finishOf(own, result) ?? "" });
}

/** What a phone tells its own player, however large the room. */
function OwnResult({ result, ownId }: { result: GameResult; ownId?: string }): JSX.Element | null {
  const own = result.standings.find(({ playerId }) => playerId === ownId);
  if (!own) return null;
  const { title, detail } = awardOf(own);
  return (
    <section class={styles.own} aria-label={t("podium.yourResult")}>
      <span aria-hidden="true">🏅</span>
      <p class={styles.ownAward}>
        <b>{title}</b> <span class={styles.detail}>{detail}</span>
        {ownFigures(own, result)}
      </p>
      <OwnTeam team={result.teamStandings && own.team} />
    </section>
  );
}

function FinaleNote({ result }: { result: GameResult }): JSX.Element | null {
  return result.byFinale ? (
    <p class={styles.note}>{result.teamStandings ? t("podium.teamsByFinale") : t("podium.byFinale")}</p>
  ) : null;
}

export function Podium({ result, ...props }: ScreenProps & { result: GameResult }): JSX.Element {
  const { steps, rest, teamPlayers, unlistedCount } = placesOf(result);
  const ownId = props.session.me.value?.id;
  return (
    <div class={styles.podium} data-teams={result.teamStandings && ""}>
      {steps.length > 0 && <Confetti />}
      <div class={styles.places}>
        <h1>{winnersLine(result)}</h1>
        <FinaleNote result={result} />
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
      <FinaleNote result={result} />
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
