import { mountPage, Page } from "../ui/page.tsx";
import { Word } from "../ui/tile.tsx";

mountPage(
  <Page title="Page not found">
    <section class="card stack centered" style={{ "--tile-max": "3rem" }}>
      <Word text="OOPS" tumble />
      <h2>There is no page here</h2>
      <p class="muted">The link may be mistyped. If you have a room code, you can type it on the home page.</p>
      <a class="button primary" href="/">
        Go to the home page
      </a>
    </section>
  </Page>,
);
