import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import styles from "./stage.module.css";

/** From this many players, their names need most of the screen. */
export const CROWD = 17;
const DENSEST_ROOMY = 2;
const DENSEST = 5;
/** The stage packs itself more tightly to show a name of up to this many letters. A longer name gives way itself. */
const USUAL_NAME_LENGTH = 10;
/** A word of up to this many letters is never broken across two lines. */
const LONGEST_WHOLE_WORD = 12;

function fit(stage: HTMLElement | null): void {
  const content = stage?.firstElementChild;
  if (!stage || !(content instanceof HTMLElement)) return;
  const isCut = (name: Element): boolean => name.scrollWidth > name.clientWidth;
  const names = [...content.querySelectorAll<HTMLElement>("li bdi")];
  const isLong = (name: Element): boolean => name.textContent.length > USUAL_NAME_LENGTH;
  const mayBreak = (name: Element): boolean =>
    name.textContent.split(/[ -]/).some(({ length }) => length > LONGEST_WHOLE_WORD);
  for (let density = 0; density <= DENSEST; density++) {
    stage.dataset.density = String(density);
    const isRoomy = density <= DENSEST_ROOMY;
    if (isRoomy) stage.dataset.roomy = "";
    else delete stage.dataset.roomy;
    for (const name of names) delete name.dataset.squeezed;
    const cut = isRoomy ? names.filter(isCut) : [];
    for (const name of cut.filter(isLong)) name.dataset.squeezed = mayBreak(name) ? "anywhere" : "words";
    const cutsNames = cut.some((name) => !isLong(name) || isCut(name));
    if (content.offsetHeight <= stage.clientHeight && !cutsNames) return;
  }
}

/** A TV can't scroll. The stage packs its content ever more tightly, by the steps in stage.module.css, until it fits. */
export function Stage({ children }: { children: ComponentChildren }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(stage.current));
  useEffect(() => {
    const refit = (): void => fit(stage.current);
    document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    // For content that arrives by itself, with no render of the stage.
    const changes = new MutationObserver(refit);
    if (stage.current?.firstChild) changes.observe(stage.current.firstChild, { childList: true });
    return () => {
      removeEventListener("resize", refit);
      changes.disconnect();
    };
  }, []);
  return (
    <div ref={stage} class={styles.stage}>
      <div class={`stack ${styles.content}`}>{children}</div>
    </div>
  );
}
