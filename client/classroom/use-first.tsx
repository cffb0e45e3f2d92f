import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";

/** The start of a list that grows all year, and a button that shows the rest, so that what follows it stays in reach. */
export function useFirst<Item>(items: readonly Item[], count: number): [readonly Item[], JSX.Element | null] {
  const [showsAll, setShowsAll] = useState(false);
  if (showsAll || items.length <= count) return [items, null];
  return [
    items.slice(0, count),
    <Button key="all" label={t("editor.showAll")} class="small quiet" onClick={() => setShowsAll(true)} />,
  ];
}
