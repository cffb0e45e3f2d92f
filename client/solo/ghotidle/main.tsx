import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { mountPage, Page } from "../../ui/page.tsx";
import { choice } from "./choice.ts";
import { ChosenGame } from "./chosen-game.tsx";
import { Panel, PanelButtons, type PanelName } from "./panels.tsx";
import "./main.css";

function Ghotidle(): JSX.Element {
  const [panel, setPanel] = useState<PanelName | null>(null);
  useLayoutEffect(() => setPanel(null), [choice.value]);
  return (
    <Page title="Ghotidle" actions={<PanelButtons onOpen={setPanel} />}>
      <ChosenGame choice={choice.value} />
      {panel && <Panel name={panel} onOpen={setPanel} />}
    </Page>
  );
}

mountPage(<Ghotidle />);
