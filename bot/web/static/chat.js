// The conversation. The server keeps no transcript, so the lines on screen live in this tab alone.

import { controlsFor } from "./answers.js";
import { announce, call, element, fetchElement, refresh, tab } from "./api.js";
import { askForRating, followStudy } from "./study-chat.js";

const LINES_KEPT = 200;
const NEW_VISIT_AFTER_MS = 30 * 60_000;
const SLOW_AFTER_MS = 300;
const TRIES_WHEN_BUSY = 4;
const [scroll, thread, waiting, answers, trouble, tools, exercise, composer, box] = [
  "scroll", "thread", "waiting", "answers", "trouble", "tools", "exercise", "composer", "message",
].map((id) => document.getElementById(id));

let lines = [];
let current = null;
let heardAt = 0;
// Messages wait their turn here, so that a tap on "Grounding" is not lost behind a slow reply.
let queue = Promise.resolve();
const underWay = new Set();
// A message that got no answer keeps its id, so that sending it again cannot store it twice.
let unanswered = tab.get("unanswered");
// The last message, if it was spoken and can still be taken back, and a transcript that waits in the box.
let fixable = null;
let dictated = null;

function addLine(text, mine, fresh = true) {
  const speaker = element("span", { className: "unseen" }, mine ? "You: " : "Moodwell: ");
  const className = `bubble words${mine ? " mine" : ""}${fresh ? " fresh" : ""}`;
  const bubble = element("p", { className, dir: "auto" }, speaker, ...(mine ? [text] : withCalls(text)));
  thread.append(bubble);
  return bubble;
}

// A help line in a reply can be rung with a tap. Only numbers that the Help panel lists count.
function withCalls(text) {
  const known = new Map([...document.querySelectorAll("#help-lines a[href^='tel:']")].map((it) => [it.text, it]));
  return text.split(/(\d[\d -]*\d\d)/).map((part) => known.get(part)?.cloneNode(true) ?? part);
}

// Show the end, unless that would push the start of the reply off the top.
function reveal(first) {
  scroll.scrollTop = first ? Math.min(scroll.scrollHeight, first.offsetTop - 12) : scroll.scrollHeight;
}

function ask(turn) {
  const module = turn.step.split(".")[0];
  const settingUp = module === "onboarding" || module === "under_18";
  current = turn;
  scroll.dataset.step = turn.step;
  answers.replaceChildren(...controlsFor(turn, send));
  exercise.textContent = turn.exercise ?? "";
  tools.hidden = settingUp || !turn.exercise;
  box.placeholder = turn.expects === "text" ? "Write a message" : "Or in your own words";
  announce("turn", turn);
}

function receive(turn, said) {
  fixable?.button.remove();
  fixable = null;
  const answered = current?.step ?? "";
  const shown = turn.replies.map((text) => addLine(text, false));
  if (answered === "privacy.erase") lines = [];
  lines = [...lines, ...(said ? [[said, true]] : []), ...turn.replies.map((text) => [text, false])].slice(-LINES_KEPT);
  tab.set("chat", turn.storing ? { lines, turn, at: Date.now() } : null);
  if (answered.startsWith("onboarding.") || answered.startsWith("privacy.")) refresh("help-lines", "/help");
  heardAt = Date.now();
  followStudy(turn, answered);
  ask(turn);
  reveal(turn.pace ? null : shown[0]);
}

async function post(url, body, method = "POST") {
  trouble.replaceChildren();
  scroll.setAttribute("data-busy", "");
  const slow = setTimeout(() => {
    waiting.hidden = false;
    reveal();
  }, SLOW_AFTER_MS);
  let result = await call(method, url, body);
  // A busy server has taken nothing, and says when to come back. What it has to say is never kept waiting.
  for (let tries = 1; tries < TRIES_WHEN_BUSY && result.data.retry_after && !result.data.replies?.length; tries++) {
    trouble.replaceChildren("It's busy just now. I'm still trying, so there's no need to send anything again.");
    reveal();
    await new Promise((resolve) => setTimeout(resolve, result.data.retry_after * 1000));
    result = await call(method, url, body);
  }
  trouble.replaceChildren();
  clearTimeout(slow);
  waiting.hidden = true;
  scroll.removeAttribute("data-busy");
  return result;
}

function showTrouble({ status, data }, again) {
  const replies = (data.replies ?? []).filter((text) => text !== data.detail);
  const shown = replies.map((text) => addLine(text, false));
  const offline = "I can't reach Moodwell. What you wrote is still here, and Help works without a connection.";
  const retry = element("button", { type: "button", className: "plain", onclick: again }, "Try again");
  const mend = status === 401 ? element("a", { href: "/sign-in" }, "Sign in") : [413, 422].includes(status) ? "" : retry;
  trouble.replaceChildren(status ? data.detail : offline, " ", mend);
  reveal(shown[0]);
  announce("turn", { step: current?.step, replies: [...replies, status ? data.detail : offline] });
}

async function open() {
  const result = await post("/api/visits");
  if (!result.ok) return showTrouble(result, () => (queue = queue.then(open)));
  // The question is being asked afresh, so the same button now means a new answer.
  if (unanswered?.text !== box.value) tab.set("unanswered", (unanswered = null));
  receive(result.data);
}

function isCurrent(turn, at, marker) {
  return turn?.turn === Number(marker.dataset.turn) && Date.now() - at < NEW_VISIT_AFTER_MS;
}

// While the tab was hidden, the conversation may have moved on another device.
async function catchUp() {
  const marker = await fetchElement("scroll");
  if (marker && !isCurrent(current, heardAt, marker)) await open();
}

function send(text, typed = false, spoken = dictated?.text === text ? dictated.spoken : undefined) {
  if (!text.trim() || underWay.has(text)) return;
  underWay.add(text);
  announce("sending");
  queue = queue.then(() => deliver(text, typed, spoken)).finally(() => underWay.delete(text));
}

async function deliver(text, typed, spoken) {
  const id = unanswered?.text === text ? unanswered.id : crypto.getRandomValues(new Uint32Array(4)).join("-");
  const usedControls = answers.contains(document.activeElement);
  const bubble = addLine(text, true);
  tab.set("unanswered", (unanswered = { id, text }));
  answers.hidden = true;
  reveal();
  const result = await post("/api/messages", { id, text, spoken });
  if (result.data.rate) await askForRating(result.data.rate);
  answers.hidden = false;
  if (result.ok) {
    tab.set("unanswered", (unanswered = null));
    if (typed && box.value.startsWith(text)) setDraft(box.value.slice(text.length).trimStart());
    receive(result.data, text);
    dictated = null;
    if (spoken && result.data.saved && !result.data.concern) offerFix(bubble, text, result.data);
  } else {
    if (!result.data.concern) bubble.remove();
    // Spoken words are kept in the box, as typed ones are.
    const inBox = typed || (spoken && !box.value && dictate(text, spoken));
    showTrouble(result, () => (inBox ? send(box.value, true) : send(text, false, spoken)));
  }
  if (usedControls) moveFocus();
}

function dictate(text, spoken) {
  setDraft(`${box.value} ${text}`.trim());
  return (dictated = { text: box.value, spoken });
}

function offerFix(bubble, text, turn) {
  const onclick = () => (queue = queue.then(() => takeBack(true)));
  const button = element("button", { type: "button", className: "plain fix", onclick }, "Misheard? Fix it");
  fixable = { bubble, button, text, lines: 1 + turn.replies.length };
  bubble.after(button);
  reveal(turn.pace ? null : bubble);
}

async function takeBack(toEdit) {
  const misheard = fixable;
  if (toEdit && !misheard) return;
  const result = await post("/api/messages/last", undefined, "DELETE");
  if (!result.ok) return showTrouble(result, () => (queue = queue.then(() => takeBack(toEdit))));
  if (misheard && result.data.taken_back) {
    while (misheard.bubble.isConnected) thread.lastChild.remove();
    lines = lines.slice(0, -misheard.lines);
  }
  receive(result.data);
  if (!toEdit) return;
  setDraft(`${misheard.text} ${box.value}`.trim());
  box.focus();
}

// The control that had the focus is gone. A phone's keyboard opens only when words are wanted.
function moveFocus() {
  const wantsWords = current.expects === "text" && (current.exercise || !current.options.length);
  const next = wantsWords ? box : answers.querySelector("input, button");
  (next ?? box).focus({ preventScroll: true });
}

function setDraft(text) {
  if (box.value !== text) box.value = text;
  tab.set("draft", text);
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  send(box.value, true);
  box.focus();
});
box.addEventListener("input", () => setDraft(box.value));
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  send(box.value, true);
});
// A held key would answer each new question as it came.
answers.addEventListener("keydown", (event) => event.repeat && ["Enter", " "].includes(event.key) && event.preventDefault());
// So would the second half of a double tap.
answers.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
document.addEventListener("say", ({ detail }) => send(detail));
document.addEventListener("heard", ({ detail: { text, spoken, review } }) => {
  if (!review) return send(text, false, spoken);
  dictate(text, spoken);
  box.focus();
});
document.addEventListener("notice", ({ detail }) => reveal(addLine(detail, false)));
document.addEventListener("take-back", () => (queue = queue.then(() => takeBack(false))));
document.addEventListener("visibilitychange", () => document.hidden || (queue = queue.then(catchUp)));
window.addEventListener("online", () => trouble.querySelector("button")?.click());
window.visualViewport?.addEventListener("resize", () => document.activeElement === box && reveal());

const kept = tab.get("chat");
setDraft(tab.get("draft") ?? "");
if (isCurrent(kept?.turn, kept?.at, scroll)) {
  [lines, heardAt] = [kept.lines, kept.at];
  for (const [text, mine] of lines) addLine(text, mine, false);
  ask(kept.turn);
  reveal();
} else {
  queue = open();
}
const wish = tab.take("wish");
if (wish) send(wish);
