import { expect, onTestFinished, test, vi } from "vitest";
import { experimental_readRawConfig } from "wrangler";
import { fromRoot } from "../../scripts/paths.ts";
import { answerErrors } from "../../src/routes/http/errors.ts";
import { router } from "../../src/routes/http/router.ts";

test("a failure is logged as one structured line, with no name, code or secret in it", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const app = router().get("/api/rooms/:code", () => {
    throw new TypeError("Grandma broke it");
  });
  app.onError(answerErrors(app));
  const reply = await app.request("/api/rooms/BCDFGH?word=winter", { headers: { Authorization: "Bearer hush" } }, {});
  const [[line]] = log.mock.calls;
  expect(JSON.parse(line)).toMatchObject({ event: "request-failed", route: "/api/rooms/:code", kind: "TypeError" });
  expect(line + (await reply.text())).not.toMatch(/Grandma|BCDFGH|winter|hush/);
});

test("Cloudflare stores no logs, and a deploy reaches every object at once", () => {
  const { rawConfig } = experimental_readRawConfig({ config: fromRoot("wrangler.toml") });
  expect(rawConfig.observability).toEqual({ enabled: false });
  expect(rawConfig.durable_objects.code_update_strategy).toEqual({ mode: "immediate" });
});
