import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { mountPage, Page } from "../../ui/page.tsx";
import { t } from "../../ui/text.ts";
import { MyLeagues, RoomLeague } from "./joining.tsx";
import { League } from "./league.tsx";

/** A league's id, or `room=CODE`. A fragment is never sent to a server, so the id reaches no log or link preview. */
const fragment = signal(location.hash);
addEventListener("hashchange", () => {
  fragment.value = location.hash;
  scrollTo(0, 0);
});

function Leagues(): JSX.Element {
  // A message's full stop or bracket often comes along with its link.
  const [, room, name] = /^#(room=)?([\w-]*)/.exec(fragment.value) ?? [];
  if (!name) return <MyLeagues />;
  return room ? <RoomLeague key={name} code={name} /> : <League key={name} id={name} />;
}

mountPage(
  <Page title={t("league.leagues")}>
    <Leagues />
  </Page>,
);
