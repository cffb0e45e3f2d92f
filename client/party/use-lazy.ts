import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api.ts";

/** After a deploy the old script is gone, and only a reload helps. If it is the connection that is gone, it would not. */
function reloadIfReachable(code: string): void {
  api("GET", `/api/rooms/${code}`).then(
    () => location.reload(),
    () => undefined,
  );
}

/** A module that few players need, fetched when `wanted`, so that it costs the others nothing. */
export function useLazy<Module>(load: () => Promise<Module>, wanted: boolean, code: string): Module | null {
  const [module, setModule] = useState<Module | null>(null);
  useEffect(() => {
    if (wanted) load().then(setModule, () => reloadIfReachable(code));
  }, [wanted]);
  return wanted ? module : null;
}
