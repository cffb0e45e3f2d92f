import type { JSX } from "preact";
import { myRooms } from "../party/session/my-rooms.ts";
import { dateLocale } from "../ui/format.ts";
import { t } from "../ui/text.ts";
import styles from "./home.module.css";

export function YourRooms(): JSX.Element | null {
  if (myRooms.value.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t("yourRooms.title")}</h2>
      <ul class={`plain-list ${styles.yourRooms}`}>
        {myRooms.value.map(({ code, hostKey, usedAt }) => (
          <li key={code} class="card row">
            <p>
              <b>{code}</b>
              <span class="muted">
                {hostKey ? t("yourRooms.youHost") : t("yourRooms.visited")} ·{" "}
                {new Date(usedAt).toLocaleDateString(dateLocale(), { dateStyle: "medium" })}
              </span>
            </p>
            <a class="button small" href={`/tv/${code}`} aria-label={t("yourRooms.tvFor", { code })}>
              {t("tv.screen")}
            </a>
            <a class="button small" href={`/r/${code}`} aria-label={t("yourRooms.playIn", { code })}>
              {t("yourRooms.play")}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
