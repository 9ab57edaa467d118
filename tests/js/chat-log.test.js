import assert from "node:assert/strict";
import { test } from "node:test";
import { ChatLog, MOST_LINES } from "../../static/room/chat/chat-log.js";
import { Store } from "../../static/storage.js";
import { fakeStorage } from "./fake-storage.js";

test("a reload finds the latest lines, whether they were read, and the draft", () => {
  const storage = fakeStorage();
  const load = (key = "room") => new ChatLog(new Store(() => storage), key);
  const log = load();
  for (let n = 0; n < MOST_LINES; n++) log.add({ text: `old ${n}`, isUnread: true });
  log.markRead();
  log.add({ text: "new", isUnread: true });
  log.keepDraft("half a");

  const { lines, draft } = load();
  assert.equal(lines.length, MOST_LINES);
  assert.equal(lines[0].text, "old 1");
  assert.deepEqual(
    lines.filter(({ isUnread }) => isUnread),
    [{ text: "new", isUnread: true }],
  );
  assert.equal(draft, "half a");
  assert.deepEqual(load("another room").lines, []);
});
