import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LeagueView } from "../../../src/protocol/league.ts";
import { ApiError, callApi, hasCode } from "../../net/api.ts";
import { newToken } from "../../net/token.ts";
import { useRequest } from "../../net/use-request.ts";
import { Invite } from "../../party/screens/invite.tsx";
import { myRoom } from "../../party/session/my-rooms.ts";
import { postToProfile, profileToken } from "../../storage/profile-token.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Confirm, Modal } from "../../ui/modal.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { rich, t } from "../../ui/text.ts";
import { A_NAME } from "../../ui/typing.ts";
import { today } from "../ghotidle/today.tsx";
import { RecoveryOffer } from "../recovery.tsx";
import { useShareableOrigin } from "../shareable-origin.ts";
import { useLoaded } from "../use-loaded.ts";
import { JoinForm, Pitch } from "./joining.tsx";
import styles from "./leagues.module.css";
import { Day, Tables } from "./results.tsx";

const REFRESH_MS = 60_000;

/** A league, or the refusal that says whether the visitor may join. */
async function fetchLeague(id: string, token: string | null): Promise<LeagueView | ApiError> {
  try {
    return await callApi("GET", `/api/leagues/${id}?date=${today.value}`, { token: token ?? newToken() });
  } catch (error) {
    if (hasCode(error, "not-member", "league-not-found", "league-full", "removed")) return error as ApiError;
    throw error;
  }
}

interface Question {
  title: string;
  verb: string;
  text: string;
  /** What to delete, under the league's own path. */
  path: "" | "/removed" | `/members/${string}`;
  /** The league is then no longer this player's to see. */
  isExit?: true;
}

interface RenameProps {
  id: string;
  name: string;
  onChanged(): void;
  onClose(): void;
}

function Rename({ id, name, onChanged, onClose }: RenameProps): JSX.Element {
  const [memberName, setMemberName] = useState(name);
  const { busy, error, submit } = useRequest();

  async function rename(): Promise<void> {
    await postToProfile(`/api/leagues/${id}/members`, { memberName });
    onChanged();
    onClose();
  }

  return (
    <Modal title={t("league.changeYourName")} onClose={onClose}>
      <form class="stack" onSubmit={submit(rename)}>
        <TextField
          label={t("league.yourNameInThisLeague")}
          required
          dir="auto"
          {...A_NAME}
          value={memberName}
          onValue={setMemberName}
        />
        <Problem message={error} />
        <Button label={t("league.saveTheName")} class="primary" type="submit" aria-disabled={busy} />
      </form>
    </Modal>
  );
}

function Members({ league, onChanged }: { league: LeagueView; onChanged(): void }): JSX.Element {
  const [question, ask] = useState<Question | null>(null);
  const [isRenaming, setRenaming] = useState(false);
  const { id, members, you, founder, nextFounder, removedCount } = league;
  const isFounder = you === founder;
  const nameOf = (wanted: string | null): string | undefined =>
    members.find(({ memberId }) => memberId === wanted)?.name;
  const handOver = nextFounder
    ? t("league.nameBecomesItsFounder", { name: nameOf(nextFounder) ?? "" })
    : t("league.nobodyElseSoCloses");

  async function confirm({ path, isExit }: Question): Promise<void> {
    await callApi("DELETE", `/api/leagues/${id}${path}`, { token: profileToken() });
    ask(null);
    if (isExit) location.replace("/leagues");
    else onChanged();
  }

  const asking = (label: string, asked: Question, name?: string): JSX.Element => (
    <Button label={label} class="small quiet" aria-label={name} onClick={() => ask(asked)} />
  );

  return (
    <details class={`card ${styles.fold}`}>
      <summary>{t("league.memberCount", { count: members.length })}</summary>
      <div class="stack">
        <ul class={`plain-list ${styles.members}`} aria-label={t("league.members")}>
          {members.map(({ memberId, name }) => (
            <li key={memberId}>
              <span>
                <bdi>{name}</bdi> {memberId === founder && <small class="muted">{t("league.founder")}</small>}
              </span>
              {isFounder &&
                memberId !== you &&
                asking(
                  t("league.remove"),
                  {
                    title: t("league.removeMemberQuestion", { name }),
                    verb: t("league.remove"),
                    text: t("league.theirResultsLeaveLeague"),
                    path: `/members/${memberId}`,
                  },
                  t("league.removeMember", { name }),
                )}
            </li>
          ))}
        </ul>
        <Button label={t("league.changeYourName")} class="small quiet" onClick={() => setRenaming(true)} />
        {isFounder &&
          removedCount > 0 &&
          asking(t("league.letCountRemovedMembers", { count: removedCount }), {
            title: t("league.letThemBackIn"),
            verb: t("league.letThemIn"),
            text: t("league.everyoneWhoWasRemoved"),
            path: "/removed",
          })}
        {asking(t("league.leaveTheLeague"), {
          title: t("league.leaveTheLeagueQuestion"),
          verb: t("league.leave"),
          text: `${t("league.yourNameResultsLeave")} ${isFounder ? handOver : ""}`,
          path: "/members/me",
          isExit: true,
        })}
        {isFounder &&
          asking(t("league.closeTheLeague"), {
            title: t("league.closeTheLeagueQuestion"),
            verb: t("league.closeItForEveryone"),
            text: t("league.tablesErasedLinkStops"),
            path: "",
            isExit: true,
          })}
      </div>
      {isRenaming && (
        <Rename id={id} name={nameOf(you) ?? ""} onChanged={onChanged} onClose={() => setRenaming(false)} />
      )}
      {question && (
        <Confirm {...question} keep={t("league.cancel")} onConfirm={() => confirm(question)} onClose={() => ask(null)}>
          {question.text}
        </Confirm>
      )}
    </details>
  );
}

function Invitation({ id, members }: LeagueView): JSX.Element {
  const origin = useShareableOrigin() ?? location.origin;
  return (
    <details class={`card ${styles.fold}`} open={members.length === 1}>
      <summary>{t("league.inviteSomeone")}</summary>
      <p class="muted centered">{t("league.whoeverLinkCanJoin")}</p>
      <Invite joinUrl={`${origin}/leagues#${id}`} />
    </details>
  );
}

export function League({ id }: { id: string }): JSX.Element {
  const { value: league, problem, retry } = useLoaded((token) => fetchLeague(id, token), today.value);
  useEffect(() => {
    const refresh = (): void => void (document.hidden || retry());
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);

  if (!league) return <Loading error={problem} onRetry={retry} />;
  const allLeagues = (
    <a class="button quiet" href="/leagues">
      {t("league.yourLeagues")}
    </a>
  );
  if (league instanceof ApiError) {
    return league.code === "not-member" ? (
      <>
        <Pitch />
        <JoinForm
          title={rich("league.youreInvitedToLeague", {
            league: <bdi translate={false}>{(league.details as { name?: string }).name}</bdi>,
          })}
          verb={t("league.joinTheLeague")}
          path={`/api/leagues/${id}/members`}
          onJoined={retry}
        />
      </>
    ) : (
      <>
        <Problem message={league.message} />
        {allLeagues}
      </>
    );
  }
  return (
    <>
      <h2 class={`centered ${styles.title}`} dir="auto" translate={false}>
        {league.name}
      </h2>
      <Problem message={problem && t("league.mayOutDateProblem", { problem })} />
      <RecoveryOffer heading={t("league.keepYourPlaceLeague")} />
      {league.room && myRoom(league.room) && (
        <a class="button" href={`/r/${league.room}`}>
          {t("league.goToTheRoom")}
        </a>
      )}
      {league.members.length === 1 && <Invitation {...league} />}
      <Day league={league} />
      <Tables league={league} />
      {league.members.length > 1 && <Invitation {...league} />}
      <Members league={league} onChanged={retry} />
      {league.room && <p class="muted centered">{t("league.thoseWhoHavePlayedRoom", { room: league.room })}</p>}
      {allLeagues}
    </>
  );
}
