import "./base.css";
import type { ComponentChildren, JSX } from "preact";
import { Logo } from "./logo.tsx";
import { StorageNote } from "./notices.tsx";
import styles from "./page.module.css";
import { Footer } from "./page-shell.tsx";

export { mountPage } from "./page-shell.tsx";

interface PageProps {
  title: string;
  wide?: boolean;
  class?: string;
  /** Small buttons at the right of the header. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The header and main part fill the first screen, so a game can lay itself out to fit; the footer waits below. */
export function Page({ title, wide, class: className, actions, children }: PageProps): JSX.Element {
  return (
    <>
      <div class={`${styles.page} ${wide ? styles.wide : ""} ${className ?? ""}`}>
        <header class={styles.header}>
          <a href="/" class={styles.home}>
            <Logo still />
          </a>
          <h1>{title}</h1>
          {actions && <div class={styles.actions}>{actions}</div>}
        </header>
        <main class={styles.main}>
          <StorageNote />
          {children}
        </main>
      </div>
      <Footer />
    </>
  );
}
