import assert from "node:assert/strict";

/** Keeps what each pupil was told of a test's words, and holds the report's marks to it. */
export class Register {
  #tries = new Map();
  #markedWords = new Set();

  noteReply({ game, settings }, playerId, { roundId, answer }, { correct, reason }) {
    const { nameKey } = game.players.find(({ id }) => id === playerId) ?? {};
    const { word } = game.rounds.find(({ id }) => id === roundId).assignments[0].puzzle;
    const key = `${game.modeData.report.id} ${word} ${nameKey}`;
    const own = this.#tries.get(key) ?? { wrong: new Set(), most: settings.tries };
    if (reason === "wrong") own.wrong.add(answer.trim());
    own.isRight ||= correct;
    assert(own.wrong.size + Number(own.isRight) <= own.most, "marking: more tries than the teacher allows");
    this.#tries.set(key, own);
  }

  /** Gives the outcomes that it checked. */
  check({ report, word: { word }, marks }) {
    assert(!this.#markedWords.has(`${report.id} ${word}`), "marking: a word was marked twice");
    this.#markedWords.add(`${report.id} ${word}`);
    assert.equal(new Set(marks.map(({ nameKey }) => nameKey)).size, marks.length, "marking: a pupil has two rows");
    if (report.kind !== "test") return [];
    return marks
      .filter(({ name }) => !name.endsWith("(robot)"))
      .map(({ nameKey, mark: { outcome, typed = [] } }) => {
        const { isRight, wrong = new Set() } = this.#tries.get(`${report.id} ${word} ${nameKey}`) ?? {};
        assert.deepEqual(typed, [...wrong], "marking: what was typed");
        const fitting = isRight
          ? [wrong.size > 0 ? "right-later" : "right-first-time"]
          : ["wrong", ...(wrong.size > 0 ? [] : ["absent", "not-asked"])];
        assert(fitting.includes(outcome), `marking: ${outcome}, not ${fitting}`);
        return outcome;
      });
  }
}
