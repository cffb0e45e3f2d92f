import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps --box-width and --box-height on an element, since Safari 14 has no container queries. */
export function useBoxSize<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const measure = (): void => {
      box.style.setProperty("--box-width", `${box.clientWidth}px`);
      box.style.setProperty("--box-height", `${box.clientHeight}px`);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return ref;
}
