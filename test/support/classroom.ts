import { randomUUID } from "node:crypto";
import type { TestRoom } from "./room-client.ts";

/** Calls a route of the room with its key. */
export function asTeacher({ site, path, hostKey }: TestRoom, method: string, route: string, body?: unknown) {
  return site.api(method, path + route, { token: hostKey, body });
}

/** Adds a list and opens its homework. `link` is the secret in the link. */
export async function setHomework(room: TestRoom, list: object) {
  const { id: listId } = (await asTeacher(room, "POST", "/lists", { name: "Week 1", ...list })).body;
  const { id: reportId, homeworkUrl } = (await asTeacher(room, "PUT", `/lists/${listId}/homework`)).body;
  return { listId, reportId, url: homeworkUrl, link: new URL(homeworkUrl).hash.slice(1) };
}

/** A pupil's device at its homework. */
export class HomeworkPupil {
  /** The last reply's `pupil`. */
  progress;

  constructor(room: TestRoom, link: string, who: string | { card: string }, token: string = randomUUID()) {
    Object.assign(this, { room, link, pupil: typeof who === "string" ? { name: who, token } : { card: who.card } });
  }

  async send(type: string, fields = {}) {
    const body = { type, pupil: this.pupil, step: this.progress?.step, ...fields };
    const reply = await this.room.site.api("POST", `${this.room.path}/homework`, { token: this.link, body });
    this.progress = reply.body.pupil ?? this.progress;
    return reply;
  }

  answer(answer: string = this.progress.task.word, fields = {}) {
    return this.send("answer", { answer, ...fields });
  }

  /** Gives each task as "stage word". `slips` has what to type in place of a task's word, the first time. */
  async finish(slips: Record<string, string> = {}) {
    const tasks = [];
    if (!this.progress) await this.send("begin");
    while (this.progress.task) {
      const task = `${this.progress.task.stage} ${this.progress.task.word}`;
      const { status, body } = await this.answer(tasks.includes(task) ? undefined : slips[task]);
      if (status !== 200) throw new Error(JSON.stringify(body));
      tasks.push(task);
    }
    return tasks;
  }
}

/** Each pupil's cells, such as "wrong: frend". */
export function cellsOf({ pupils }) {
  const cellOf = ({ outcome, typed }) => (typed ? `${outcome}: ${typed.join(" ")}` : outcome);
  return Object.fromEntries(pupils.map(({ name, marks }) => [name, marks.map(cellOf)]));
}
