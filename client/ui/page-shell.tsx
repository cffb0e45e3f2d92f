// What every page outside a room has. It is apart from `Page`, whose styles are too new for the TVs that open the home page.
import "./base.css";
import { type JSX, render } from "preact";
import styles from "./page-shell.module.css";
import { ignoreSecondTaps } from "./second-taps.ts";

const FOOTER_LINKS = [
  ["/", "Home"],
  ["/nag-a-ram", "Nag a Ram"],
  ["/ghotidle", "Ghotidle"],
  ["/words", "My words"],
  ["/leagues", "Leagues"],
  ["/leaderboards", "Leaderboards"],
  ["/me", "My profile"],
  ["/about", "About"],
] as const;

export function mountPage(app: JSX.Element): void {
  ignoreSecondTaps();
  render(app, document.getElementById("app") ?? document.body);
}

export function Footer(): JSX.Element {
  return (
    <footer class={styles.footer}>
      <nav aria-label="Tinsel">
        {FOOTER_LINKS.map(([path, label]) => (
          <a key={path} href={path} aria-current={location.pathname === path ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </footer>
  );
}
