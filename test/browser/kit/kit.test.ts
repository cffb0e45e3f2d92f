import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.ts";
import { emitLanguages, inlineMessages } from "../../../scripts/vite/messages.ts";
import { useDevices } from "../../support/browser.ts";

// The page is handed to the browser whole, and asks no server for anything.
const devices = useDevices(() => "http://127.0.0.1");
let body: string;

beforeAll(async () => {
  const lib = { entry: fromRoot("test/browser/kit/fixture.ts"), formats: ["iife"], name: "kit" };
  const [{ output }] = await build({
    configFile: false,
    plugins: [inlineMessages(), emitLanguages()],
    logLevel: "error",
    build: { write: false, lib },
  });
  const script = output.find((file) => file.type === "chunk").code;
  const styles = output.find((file) => file.fileName.endsWith(".css")).source;
  body = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <style>${styles}</style><body><script>${script}</script>`;
});

/** The page's clock stands still but for `wait`, so that a busy machine changes nothing. */
async function open(scene, { device = devices.phone, prepare = () => {}, ...options } = {}) {
  const page = await device(undefined, { impatient: true, ...options });
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.addInitScript(() => {
    window.time = 0;
    performance.now = () => window.time;
    Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => window.time });
  });
  await page.addInitScript(prepare);
  await page.goto("/before");
  await page.goto("/page");
  await page.evaluate(scene);
  await wait(page, 600);
  return page;
}

const wait = (page, ms) => page.evaluate((ms) => (window.time += ms), ms);
const pressed = (page) => page.evaluate(() => window.pressed);
const named = (page, name) => page.getByRole("button", { name, exact: true });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describe("a second press", () => {
  const PRESSES = {
    touch: (page, point) => page.touchscreen.tap(...point),
    mouse: (page, point) => page.mouse.click(...point),
    Enter: (page) => page.keyboard.press("Enter"),
  };
  const SCENES = {
    "a new control": () => {
      const next = () => [show(button("Second")), document.querySelector("button").focus()];
      show(button("First", next));
    },
    "a changed label": () => show(button("First", () => show(button("Second", undefined, { key: "First" })))),
    "a control that moved there": () => {
      const next = () => [show(button("Second")), document.querySelector("button").focus()];
      show(button("First", next), button("Second"));
    },
  };

  test.each(Object.keys(SCENES))("on %s is ignored for a moment, by touch, mouse or Enter", async (scene) => {
    const page = await open(() => {});
    for (const [way, press] of Object.entries(PRESSES)) {
      await page.evaluate(() => [show(), window.pressed.splice(0)]);
      await page.evaluate(SCENES[scene]);
      await named(page, "First").focus();
      const point = await centreOf(named(page, "First"));
      for (const ms of [600, 150, 250]) {
        await wait(page, ms);
        await press(page, point);
      }
      expect(await pressed(page), way).toEqual(["First"]);
      await wait(page, 150);
      await press(page, point);
      expect(await pressed(page), way).toEqual(["First", "Second"]);
    }
  });

  test("counts on a steady control, a countdown, one reached by Tab and one marked rapid, but a held Enter does not", async () => {
    const page = await open(() => show(button("Steady"), button("Next in 9", undefined, { key: "next" })));
    await named(page, "Steady").tap();
    await named(page, "Steady").tap();
    await page.evaluate(() =>
      show(
        button("Steady"),
        button("Next in 8", undefined, { key: "next" }),
        button("Key", undefined, { "data-rapid": true }),
      ),
    );
    await page.keyboard.press("Tab");
    for (const _ of [1, 2, 3]) await page.keyboard.down("Enter");
    await named(page, "Key").dblclick();
    expect(await pressed(page)).toEqual(["Steady", "Steady", "Next in 8", "Key", "Key"]);
  });

  test("does not fall through a closed dialog", async () => {
    const page = await open(() => {
      const behind = button("Behind", undefined, { style: "height: 100vh" });
      show(behind, h(Modal, { title: "Over", onClose: () => show(behind) }));
    });
    await page.keyboard.press("Escape");
    await wait(page, 200);
    await named(page, "Behind").tap();
    expect(await pressed(page)).toEqual([]);
  });

  test("never meets a confirmation where the first was, however late it comes", async () => {
    const page = await open(() => {
      const opener = button("Erase", () => show(opener, confirm), { style: "height: 100vh" });
      const onConfirm = () => window.pressed.push("erased");
      const confirm = h(Confirm, { title: "Sure?", verb: "Yes", onConfirm, onClose: () => show(opener) }, "For good.");
      show(opener);
    });
    await named(page, "Erase").tap({ position: { x: 9, y: 9 } });
    const [x, y] = await centreOf(named(page, "Yes"));
    for (const offset of [-23, 0, 23]) {
      await page.keyboard.press("Escape");
      for (const _ of [1, 2]) {
        await wait(page, 600);
        await page.touchscreen.tap(x, y + offset);
      }
    }
    expect(await pressed(page)).toEqual(["Erase", "Erase", "Erase", "Erase"]);
    await wait(page, 600);
    await named(page, "Erase").tap();
    await wait(page, 600);
    await named(page, "Yes").tap();
    expect(await pressed(page)).toContain("erased");
  });
});

describe("a dialog", () => {
  const scene = () => {
    const dialog = (title, onClose, ...children) => h(Modal, { key: title, title, onClose }, ...children);
    const opener = button("Open", () => show(opener, outer()));
    const more = button("More", () => show(opener, outer(dialog("Inner", () => show(opener, outer())))));
    const outer = (inner) => dialog("Outer", () => show(opener), more, inner);
    show(opener);
  };
  const openCount = (page) => page.locator("dialog").count();
  async function press(page, name) {
    await wait(page, 600);
    await named(page, name).tap();
  }

  test("leaves the page behind it inert, and hands the focus back", async () => {
    const page = await open(scene);
    await press(page, "Open");
    const focusOpener = () =>
      page.evaluate(() => [document.querySelector("button").focus(), document.activeElement.tagName][1]);
    expect(await focusOpener()).toBe("DIALOG");
    await press(page, "Close");
    expect(await page.locator(":focus").textContent()).toBe("Open");
  });

  test.each([461, 10009])(
    "closes on a remote's key %i, even if the TV goes back too",
    async (windowsVirtualKeyCode) => {
      const page = await open(scene);
      await press(page, "Open");
      const cdp = await page.context().newCDPSession(page);
      await cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", windowsVirtualKeyCode });
      expect(await openCount(page)).toBe(0);
      await page.goBack();
      await press(page, "Open");
      expect([await openCount(page), page.url()]).toEqual([1, expect.stringMatching(/page$/)]);
    },
  );

  test("closes on a phone's Back, one at a time, and with none open one Back leaves", async () => {
    const page = await open(scene);
    await press(page, "Open");
    await press(page, "More");
    for (const left of [1, 0]) {
      await page.evaluate(() => history.back());
      await expect.poll(() => openCount(page)).toBe(left);
    }
    await press(page, "Open");
    await press(page, "Close");
    await page.evaluate(() => history.back());
    await page.waitForURL("**/before");
  });

  test("opens and closes in a browser with no <dialog>", async () => {
    const page = await open(scene, { prepare: () => delete HTMLDialogElement.prototype.showModal });
    await press(page, "Open");
    await press(page, "Close");
    expect(await openCount(page)).toBe(0);
  });
});

describe("reading aloud", () => {
  const prepare = () => {
    window.voices = [];
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = (utterance) => {
      if (window.voices.length === 0) utterance.onerror?.({ error: "synthesis-failed" });
      else window.pressed.push(utterance.voice?.name);
    };
  };
  const scene = () => show(h(ReadAloud, { text: "melon" }));
  async function voiceAmong(page, voices) {
    await page.evaluate((voices) => (window.voices = voices), voices);
    await named(page, "Read aloud").tap();
    return (await pressed(page)).pop();
  }

  test("says so when there is no voice, and uses one that arrives late, on the device", async () => {
    const page = await open(scene, { prepare });
    await named(page, "Read aloud").tap();
    await page.getByRole("alert").getByText("no voice").waitFor();
    const voice = (name, more) => ({
      name,
      voiceURI: name,
      lang: "en-US",
      localService: true,
      default: false,
      ...more,
    });
    const voices = [voice("Cloud", { localService: false }), voice("Anna", { lang: "de-DE" }), voice("Zira")];
    expect(await voiceAmong(page, voices)).toBe("Zira");
    expect(await voiceAmong(page, [...voices, voice("Chosen", { default: true })])).toBe("Chosen");
  });

  test.each([
    ["en-GB", "Daniel"],
    ["fr-FR", "Samantha"],
  ])("in Safari, where every voice is the default, %s gets %s", async (locale, name) => {
    const list = [
      ["Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"],
      ["Grandma", "en-GB", "com.apple.eloquence.en-GB.Grandma"],
      ["Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"],
      ["Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"],
      ["Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"],
    ].map(([name, lang, voiceURI]) => ({ name, lang, voiceURI, localService: true, default: true }));
    expect(await voiceAmong(await open(scene, { prepare, locale }), list)).toBe(name);
  });
});

describe("speech, with a stand-in for iOS", () => {
  /** As in WebKit, speech is dropped with no event until `speak()` has once been called during a press. */
  const prepare = () => {
    let isUnlocked = false;
    window.voices = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = (utterance) => {
      isUnlocked ||= ["touchend", "click", "keydown"].includes(window.event?.type);
      if (!isUnlocked || !utterance.text) return;
      window.pressed.push(utterance.voice?.name ?? utterance.text);
      utterance.onstart();
    };
  };
  const scene = () => show(button("Join", undefined, { onClick: null }));
  async function unlocked() {
    const page = await open(scene, { prepare });
    await named(page, "Join").tap();
    return page;
  }

  test("any first press unlocks it, and blanks and capitals are said as a person would", async () => {
    const page = await unlocked();
    await page.evaluate(() => {
      speak("I saw a ___ on TV.");
      speak("LET’S GO");
      speak("Kürzel\u00adquatsch");
      dictate({ word: "LET", sentence: "Will you LET me in?", language: "en" });
      dictate({ word: "CAT", sentence: "THE CAT SAT", language: "en" });
    });
    expect(await pressed(page)).toEqual([
      "I saw a, on TV.",
      "let’s go",
      "Kürzelquatsch",
      "let. Will you let me in? let.",
      "cat. the cat sat. cat.",
    ]);
  });

  test("with no press yet, the page asks for a tap, which says what was dropped, once", async () => {
    const page = await open(scene, { prepare });
    await page.evaluate(() => speak("melon"));
    await page.getByRole("alert").getByText("Tap the screen").waitFor();
    expect(await pressed(page)).toEqual([]);
    for (const _ of ["once", "again"]) await page.touchscreen.tap(200, 600);
    expect([await pressed(page), await page.getByRole("alert").count()]).toEqual([["melon"], 0]);
  });

  test("Mandarin and Cantonese each get their own voice, however the device tags them", async () => {
    const page = await unlocked();
    const chosen = (tags) =>
      page.evaluate((tags) => {
        window.voices = tags.map((lang) => ({ name: lang, voiceURI: lang, lang, localService: true, default: true }));
        return ["zh", "yue"].map((language) => hasVoice(language) && [speak("河", language), window.pressed.pop()][1]);
      }, tags);
    expect(await chosen(["zh-HK", "zh-TW", "zh-CN"])).toEqual(["zh-CN", "zh-HK"]);
    expect(await chosen(["yue_HK", "cmn_CN"])).toEqual(["cmn_CN", "yue_HK"]);
    expect(await chosen(["zh_HK_#Hant", "zh_CN_#Hans"])).toEqual(["zh_CN_#Hans", "zh_HK_#Hant"]);
    expect(await chosen(["zh-HK", "en-US"])).toEqual([false, "zh-HK"]);
  });
});

test("Share hands the text to the share sheet, and copies it only if the sheet will not open", async () => {
  const page = await open(
    () => {
      navigator.clipboard.writeText = async (text) => window.pressed.push(`copied ${text}`);
      navigator.share = async ({ text }) => {
        if (window.failure) throw new DOMException("", window.failure);
        window.pressed.push(`shared ${text}`);
      };
      show(h(CopyButton, { text: "🟩", label: "Share", share: true }));
    },
    { baseURL: "http://localhost" },
  );
  for (const failure of [null, "AbortError", "NotAllowedError"]) {
    await page.evaluate((name) => (window.failure = name), failure);
    await named(page, "Share").tap();
  }
  await named(page, "Copied ✓").waitFor();
  expect(await pressed(page)).toEqual(["shared 🟩", "copied 🟩"]);
});
