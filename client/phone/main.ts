import { door, KNOCK, say } from "./door.ts";

const UNTOUCHED_MS = 1000;

// The form comes first. The game is fetched while the name is being typed, or at once for a returning player.
const needed = new Promise((resolve) => {
  if (door.root.hidden || document.activeElement !== document.body) resolve(undefined);
  door.root.addEventListener("focusin", resolve);
  setTimeout(resolve, UNTOUCHED_MS);
});

needed
  .then(() => import("./app.tsx"))
  .catch(() => {
    door.root.hidden = false;
    say("The game didn’t load. Check your connection, then pick a level to try again.");
    door.form.addEventListener(KNOCK, () => location.reload());
  });
