import { mountPage, Page } from "../ui/page.tsx";
import { t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";

mountPage(
  <Page title={t("notFound.title")}>
    <section class="card stack centered" style={{ "--tile-max": "3rem" }}>
      <Word text={t("notFound.tiles")} tumble />
      <h2>{t("notFound.heading")}</h2>
      <p class="muted">{t("notFound.advice")}</p>
      <a class="button primary" href="/">
        {t("notFound.goHome")}
      </a>
    </section>
  </Page>,
);
