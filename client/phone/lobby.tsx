import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { choiceOf } from "../party/games/registry.ts";
import { StartButton } from "../party/host/controls.tsx";
import { SetUpButtons } from "../party/host/set-up-buttons.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { RoomDialog } from "../party/screens/alerts.tsx";
import { FamilyHistory, LastGameButton } from "../party/screens/history.tsx";
import { HowTo } from "../party/screens/how-to.tsx";
import { Avatar, PlayerChips } from "../party/screens/players.tsx";
import { isPreview } from "../party/session/address.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { Loaded, lazy } from "../party/session/updates.tsx";
import { Button } from "../ui/button.tsx";
import { StorageNote } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import { AidsFold, InviteFold, LanguageFold, OtherPupils, OwnLevelPicker } from "./menu.tsx";
import styles from "./phone.module.css";
import { companions } from "./seat.ts";
import { PlayersHere } from "./sharing/entry.tsx";
import { SpeakerSwitch } from "./speaker.tsx";

const teams = lazy(() => import("../party/screens/teams/team-screens.tsx"));
const scenery = lazy(() => import("../party/screens/scenery.tsx"));
const picker = lazy(() => import("../party/host/game-picker.tsx"));
const animals = lazy(() => import("./animal-picker.tsx"));
const league = lazy(() => import("../party/screens/league-week.tsx"));

/** The player's own animal, large, and the way to change it. */
function Welcome(props: ScreenProps): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const me = props.session.me.value;
  const close = (): void => setPicking(false);
  return (
    <div class={styles.welcome}>
      {me && <Avatar key={me.look} player={me} />}
      <div>
        <h1>{t("lobby.youAreIn")}</h1>
        <Button label={t("lobby.pickAnimal")} class="small" onClick={() => setPicking(true)} />
      </div>
      {isPicking && (
        <RoomDialog {...props} title={t("lobby.pickAnimal")} onClose={close}>
          <Loaded part={animals}>{({ AnimalPicker }) => <AnimalPicker {...props} onPicked={close} />}</Loaded>
        </RoomDialog>
      )}
    </div>
  );
}

export function Lobby(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const me = session.me.value;
  const canRun = session.canRun.value;
  const { gameType, tier } = room.settings;
  const offersLeague = !isPreview() && !room.needsCard;
  const isAlone = companions.value.length === 0;
  const { summary, Plan } = modeOf(room);
  return (
    <>
      {isAlone ? <Welcome {...props} /> : <h1 class="centered">{t("lobby.youAreIn")}</h1>}
      <OtherPupils room={room} />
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
        isAlone && <OwnLevelPicker session={session} />
      )}
      <PlayersHere room={room} />
      {isAlone && <AidsFold session={session} />}
      <LanguageFold session={session} />
      <section class="card stack">
        <h2 class="centered">{summary(room)}</h2>
        {Plan && <Plan room={room} />}
        {canRun && <Loaded part={picker}>{({ GamePicker }) => <GamePicker {...props} />}</Loaded>}
        {canRun && (
          <div class="choices">
            <SetUpButtons {...props} />
          </div>
        )}
        {!Plan && choiceOf(gameType).games.map((game) => <HowTo key={game} gameType={game} />)}
      </section>
      <SpeakerSwitch session={session} />
      <InviteFold room={room} />
      <LastGameButton {...props} />
      <FamilyHistory session={session}>
        <Loaded part={scenery}>{({ Keepsake }) => <Keepsake {...room.tree} />}</Loaded>
      </FamilyHistory>
      {offersLeague && room.hasLeague && (
        <Loaded part={league}>{({ LeagueWeek }) => <LeagueWeek code={session.code} />}</Loaded>
      )}
      {offersLeague && (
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
