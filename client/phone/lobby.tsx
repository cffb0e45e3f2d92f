import type { JSX } from "preact";
import { choiceOf } from "../party/games/registry.ts";
import { GamePicker, StartButton } from "../party/host/controls.tsx";
import { SetUpButtons } from "../party/host/set-up-buttons.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { FamilyHistory, LastGameButton } from "../party/screens/history.tsx";
import { HowTo } from "../party/screens/how-to.tsx";
import { PlayerChips } from "../party/screens/players.tsx";
import { isPreview } from "../party/session/address.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { Loaded, lazy } from "../party/session/updates.tsx";
import { StorageNote } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import { AidsFold, InviteFold, OwnLevelPicker } from "./menu.tsx";
import styles from "./phone.module.css";

const teams = lazy(() => import("../party/screens/teams/team-screens.tsx"));
const scenery = lazy(() => import("../party/screens/scenery.tsx"));
const league = lazy(() => import("../party/screens/league-week.tsx"));

export function Lobby(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const me = session.me.value;
  const canRun = session.canRun.value;
  const { gameType, tier } = room.settings;
  const { summary, Plan } = modeOf(room);
  return (
    <>
      <h1 class="centered">{t("lobby.youAreIn")}</h1>
      <StorageNote />
      {me?.standIn && <p class="notice">{t("lobby.standingIn")}</p>}
      {room.teams ? (
        <Loaded part={teams}>
          {({ TeamLobby, MovePlayersButton }) => (
            <>
              <TeamLobby {...props} />
              <MovePlayersButton {...props} />
            </>
          )}
        </Loaded>
      ) : (
        <PlayerChips players={room.players} />
      )}
      {tier ? (
        <p class="muted centered">{t("lobby.everyoneOnLevel", { level: t(`level.${tier}.name`) })}</p>
      ) : (
        <OwnLevelPicker session={session} />
      )}
      <AidsFold session={session} />
      <section class="card stack">
        <h2 class="centered">{summary(room)}</h2>
        {Plan && <Plan room={room} />}
        {canRun && <GamePicker {...props} />}
        {canRun && (
          <div class="choices">
            <SetUpButtons {...props} />
          </div>
        )}
        {!Plan && choiceOf(gameType).games.map((game) => <HowTo key={game} gameType={game} />)}
      </section>
      <InviteFold room={room} />
      <LastGameButton {...props} />
      <FamilyHistory session={session}>
        <Loaded part={scenery}>{({ Keepsake }) => <Keepsake {...room.tree} />}</Loaded>
      </FamilyHistory>
      {room.hasLeague && <Loaded part={league}>{({ LeagueWeek }) => <LeagueWeek code={session.code} />}</Loaded>}
      {!isPreview() && (
        <a class="button small quiet" href={`/leagues#room=${session.code}`}>
          {t("lobby.league")}
        </a>
      )}
      <div class={styles.action}>
        {canRun ? <StartButton {...props} /> : <p class={styles.waiting}>{t("lobby.waiting")}</p>}
      </div>
    </>
  );
}
