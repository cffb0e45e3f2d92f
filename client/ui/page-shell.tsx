// What every page outside a room has. It is apart from `Page`, whose styles are too new for the TVs that open the home page.
import { LanguagePicker } from "./language-picker.tsx";
import { t } from "./text.ts";
import "./base.css";
import { type JSX, render } from "preact";
import styles from "./page-shell.module.css";
import { ignoreSecondTaps } from "./second-taps.ts";

const FOOTER_LINKS = [
  ["/", t("footer.home")],
  ["/nag-a-ram", t("footer.nagARam")],
  ["/ghotidle", t("footer.ghotidle")],
  ["/words", t("footer.myWords")],
  ["/leagues", t("footer.leagues")],
  ["/leaderboards", t("footer.leaderboards")],
  ["/me", t("footer.myProfile")],
  ["/about", t("footer.about")],
] as const;

export function mountPage(app: JSX.Element): void {
  ignoreSecondTaps();
  render(app, document.getElementById("app") ?? document.body);
}

export function Footer(): JSX.Element {
  return (
    <footer class={styles.footer}>
      <nav aria-label={t("common.tinsel")}>
        {FOOTER_LINKS.map(([path, label]) => (
          <a key={path} href={path} aria-current={location.pathname === path ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <LanguagePicker />
    </footer>
  );
}
