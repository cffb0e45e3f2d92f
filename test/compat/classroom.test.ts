import { expect, test } from "vitest";
import { asTeacher, cellsOf, HomeworkPupil } from "../support/classroom.ts";
import { expectCompatible } from "../support/compat.ts";
import { useRooms } from "../support/room-family.ts";
import { openSampleRoom } from "../support/sample-room.ts";

const { server } = useRooms();

test("version 1 reports open, and their test and homework, both stored half done, carry on", async () => {
  const { room, link, reports, answer } = await openSampleRoom(server(), "spelling-test", "classroom-v1.json");
  const read = async () => (await asTeacher(room, "GET", "/reports")).body.reports;
  expectCompatible(await read(), reports);

  const teacher = await room.hostTv();
  await (await room.player("Ignored", { token: "sample-seat-token-for-ann" })).submit(answer);
  await teacher.command("end");
  await new HomeworkPupil(room, link, "Zoë", "sample-homework-token-for-zoe").finish();
  const [sat, homework] = (await read()).map(cellsOf);
  expect(sat.Ann.toSorted()).toEqual(["right-later: oops", "right-later: slip"]);
  expect(homework).toEqual({ Zoë: ["right-later: Febuary", "right-first-time"] });
});

test("a class list and its version 2 reports open, and its cards carry on with their homework", async () => {
  const { room, link, replies } = await openSampleRoom(server(), "class", "classroom-v2.json");
  for (const [route, reply] of Object.entries(replies))
    expectCompatible((await asTeacher(room, "GET", route)).body, reply);

  await new HomeworkPupil(room, link, replies["/pupils"].pupils[2]).finish();
  const [homework] = (await asTeacher(room, "GET", "/reports")).body.reports;
  expect(cellsOf(homework).Zoë).toEqual(["right-first-time", "right-first-time"]);
});
