// What every page outside a room has. It is apart from `Page`, whose styles are too new for the TVs that open the home page.
import { LanguagePicker } from "./language-picker.tsx";
import { t } from "./text.ts";
import "./base.css";
import { type JSX, render } from "preact";
import { paint, theme, themeName } from "../themes/registry.ts";
import styles from "./page-shell.module.css";
import { ignoreSecondTaps } from "./second-taps.ts";

const FOOTER_LINKS: [path: string, label: string][] = [
  ["/", t("footer.home")],
  ["/nag-a-ram", t("footer.nagARam")],
  ["/ghotidle", t("footer.ghotidle")],
  ["/words", t("footer.myWords")],
  ["/leagues", t("footer.leagues")],
  ["/leaderboards", t("footer.leaderboards")],
  ["/me", t("footer.myProfile")],
  ["/about", t("footer.about")],
];

export function mountPage(app: JSX.Element): void {
  if (document.documentElement.hasAttribute("data-lesson")) themeName.value = "lesson";
  paint(theme.value.tint);
  ignoreSecondTaps();
  render(app, document.getElementById("app") ?? document.body);
}

export function Footer({ links = FOOTER_LINKS }: { links?: [path: string, label: string][] }): JSX.Element {
  return (
    <footer class={styles.footer}>
      <nav aria-label={t("common.tinsel")}>
        {links.map(([path, label]) => (
          <a key={path} href={path} aria-current={location.pathname === path ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <LanguagePicker />
    </footer>
  );
}
