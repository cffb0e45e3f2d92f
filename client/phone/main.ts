import { door, showLoadFailure } from "./door.ts";

const UNTOUCHED_MS = 1000;

// The form comes first. The game is fetched while the name is being typed, or at once for a returning player.
const needed = new Promise((resolve) => {
  if (door.form.hidden || door.name.value || document.activeElement !== document.body) resolve(undefined);
  door.root.addEventListener("focusin", resolve);
  setTimeout(resolve, UNTOUCHED_MS);
});

needed.then(() => import("./app.tsx")).catch(showLoadFailure);
