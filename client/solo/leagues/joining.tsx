// The ways into a league: starting one, an invitation, and a room's.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LEAGUE_DAYS_KEPT } from "../../../src/protocol/league.ts";
import { resending } from "../../net/api.ts";
import { newToken } from "../../net/token.ts";
import { useRequest } from "../../net/use-request.ts";
import { myRoom } from "../../party/session/my-rooms.ts";
import { postToProfile } from "../../storage/profile-token.ts";
import { askForLastingStorage } from "../../storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { localDate } from "../../ui/format.ts";
import { Loading, Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { A_NAME } from "../../ui/typing.ts";
import { GamePanel } from "../game-panel.tsx";
import { useLoaded } from "../use-loaded.ts";
import styles from "./leagues.module.css";
import { fetchLeagues, playedLine } from "./summary.ts";

interface JoinFormProps {
  title: ComponentChildren;
  verb: string;
  path: "/api/leagues" | `/api/leagues/${string}/members` | `/api/rooms/${string}/league`;
  /** Further fields to send along with the member's name. */
  fields?: object;
  ownName?: string;
  onJoined(id: string): void;
  children?: ComponentChildren;
}

export function JoinForm({ title, verb, path, fields, ownName, onJoined, children }: JoinFormProps): JSX.Element {
  const [memberName, setMemberName] = useState(ownName ?? "");
  const { busy, error, submit } = useRequest();
  const [isWaiting, setWaiting] = useState(false);

  async function join(): Promise<void> {
    const send = (): Promise<{ id: string }> => postToProfile(path, { ...fields, memberName });
    const { id } = await resending(send, () => setWaiting(true)).finally(() => setWaiting(false));
    askForLastingStorage();
    onJoined(id);
  }

  return (
    <form class="card stack" onSubmit={submit(join)}>
      <h2 class={styles.name}>{title}</h2>
      {children}
      <TextField
        label={t("league.yourNameInIt")}
        required
        dir="auto"
        {...A_NAME}
        value={memberName}
        onValue={setMemberName}
      />
      <Problem message={isWaiting ? t("league.noConnection") : error} />
      <Button label={verb} class="primary" type="submit" aria-disabled={busy} />
      <p class={`muted ${styles.smallPrint}`}>{t("league.membersWillSeeName", { days: LEAGUE_DAYS_KEPT })}</p>
    </form>
  );
}

export function Pitch(): JSX.Element {
  return (
    <GamePanel class={styles.pitch}>
      <Word text={t("league.tiles")} tumble />
      <p>{t("league.oneOddSpellingADay")}</p>
    </GamePanel>
  );
}

export function MyLeagues(): JSX.Element {
  const { value: leagues, problem, retry } = useLoaded((token) => fetchLeagues(token, localDate()));
  const [name, setName] = useState("");
  // With this id, a request whose reply was lost makes no second league when it is sent again.
  const [requestId] = useState(newToken);
  if (!leagues) return <Loading error={problem} onRetry={retry} />;
  return (
    <>
      {leagues.length === 0 ? (
        <Pitch />
      ) : (
        <ul class="plain-list stack" aria-label={t("league.yourLeagues")}>
          {leagues.map((league) => (
            <li key={league.id} class="stack">
              <a class="button two-lines" href={`#${league.id}`}>
                <bdi class={styles.name}>{league.name}</bdi> <small>{playedLine(league)}</small>
              </a>
            </li>
          ))}
        </ul>
      )}
      <JoinForm
        title={t("league.startALeague")}
        verb={t("league.startIt")}
        path="/api/leagues"
        fields={{ name, requestId }}
        onJoined={(id) => location.assign(`#${id}`)}
      >
        <TextField
          label={t("league.leagueName")}
          required
          dir="auto"
          autocapitalize="words"
          value={name}
          onValue={setName}
        />
      </JoinForm>
    </>
  );
}

export function RoomLeague({ code }: { code: string }): JSX.Element {
  const { value: leagues, problem, retry } = useLoaded((token) => fetchLeagues(token, localDate()));
  const joined = leagues?.find(({ room }) => room === code);
  const room = myRoom(code);
  const roomToken = room?.hostKey ?? room?.seats[0]?.token ?? room?.tvSeat?.token;
  // The league replaces this address in the history, so that Back leads to the room.
  const open = (id: string): void => location.replace(`#${id}`);
  useEffect(() => joined && open(joined.id), [joined?.id]);

  if (!leagues || joined) return <Loading error={problem} onRetry={retry} />;
  return (
    <>
      <Pitch />
      {roomToken ? (
        <JoinForm
          title={t("league.roomsLeague", { code })}
          verb={t("league.joinTheLeague")}
          path={`/api/rooms/${code}/league`}
          fields={{ roomToken }}
          ownName={room?.seats[0]?.name}
          onJoined={open}
        >
          <p>{t("league.thoseWhoHavePlayed")}</p>
        </JoinForm>
      ) : (
        <p class="notice">{t("league.roomsLeaguePlayersBrowser", { code })}</p>
      )}
      <a class="button quiet" href={`/r/${code}`}>
        {t("league.goToTheRoom")}
      </a>
    </>
  );
}
