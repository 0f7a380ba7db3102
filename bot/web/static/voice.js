// Speaking and listening in the chat. What is heard goes through chat.js, as a typed message does.

import { announce, element } from "./api.js";
import { Line } from "./voice-line.js";
import { choose, choices, showDefaults } from "./voice-options.js";
import { failure, openMicrophone, Player, wake } from "./voice-sound.js";

// A shorter press is a tap, which listens until the person pauses.
const HOLD_MS = 450;
// People let go on their last syllable.
const RELEASE_MS = 200;
const [talk, handsFree, hushButton, status, caption, trouble] = [
  "talk", "hands-free", "hush", "voice-status", "caption", "voice-trouble",
].map((id) => document.getElementById(id));

let turn = null;
// What ends the listening: "release", "pause" or "stopped". Null when not listening.
let until = null;
let microphone = null;
let opening = null;
let pressedAt = null;
let thinking = false;
// The microphone hears the loudspeaker, so it is held shut while that plays.
let hearsItself = false;
let midSentence = false;
let lostTurn = false;

const preferences = () => ({ type: "prefer", ...choices.speech, utc_offset: -new Date().getTimezoneOffset() });

const player = new Player((line) => {
  if (line?.paced) document.querySelector("#answers .breathing")?.dispatchEvent(new Event("pace"));
  show();
});

const line = new Line({
  ready: showDefaults,
  speaking() {
    player.clear();
    // The person has begun again while the reply was on its way.
    if (midSentence && until === "stopped") giveWay();
  },
  sound: (about, bytes) => player.add(about, bytes),
  caption: ({ text }) => showCaption(text),
  voice() {
    midSentence = true;
    if (player.playing) giveWay();
  },
  ended({ listening }) {
    thinking = true;
    listening ? show() : closeMicrophone();
  },
  heard({ text, spoken, command, notice, echo, listening, words_a_minute }) {
    thinking = midSentence = false;
    hearsItself ||= echo;
    showCaption("");
    if (!listening && until === "stopped") closeMicrophone();
    if (["slower", "faster"].includes(command)) choose({ words_a_minute });
    text || command || notice ? player.clear() : player.resume();
    if (notice) announce("notice", notice);
    if (text) announce("heard", { text, spoken, review: choices.review && !listening });
    if (command === "take_back") announce("take-back");
    show();
  },
  trouble({ detail, offer, listening }) {
    if (!listening) closeMicrophone();
    const download = element("button", { type: "button", className: "plain", onclick: startDownload }, "Download");
    showTrouble(detail, offer ? download : "");
  },
  progress({ title, done }) {
    const bar = trouble.querySelector("progress");
    if (bar) Object.assign(bar, { value: done, ariaLabel: title });
  },
  downloaded({ ready, problems }) {
    trouble.replaceChildren([ready ? "Voice is ready. Tap the microphone to speak." : "", ...problems].join(" "));
  },
  closed(reason) {
    const midTurn = Boolean(until) || thinking;
    lostTurn ||= midTurn;
    closeMicrophone();
    if (midTurn || reason) showTrouble(reason || "The voice connection dropped, so I didn't get that. Try again, or reload the page.");
  },
}, function* greeting() {
  yield preferences();
  if (turn) yield { ...turn, type: "turn", silent: true };
  if (lostTurn) yield { type: "failed", reason: "connection_lost" };
  lostTurn = false;
});

function giveWay() {
  player.pause();
  line.send({ type: "interrupted" });
}

function show() {
  const listening = until && (microphone ? "Listening…" : "Starting…");
  const words = thinking ? "One moment…" : player.playing ? "Speaking…" : listening || "";
  if (status.textContent !== words) status.textContent = words;
  talk.setAttribute("aria-pressed", Boolean(until));
  handsFree.setAttribute("aria-pressed", until === "stopped");
  hushButton.hidden = !player.playing;
}

function showCaption(text) {
  Object.assign(caption, { textContent: text, hidden: !text });
  if (text) caption.scrollIntoView({ block: "nearest" });
}

function showTrouble(detail, mend = "") {
  thinking = false;
  showCaption("");
  trouble.replaceChildren(`${detail.replaceAll("`", "")} You can always type. `, mend);
  show();
}

function fail({ reason, detail }) {
  stop();
  line.send({ type: "failed", reason });
  showTrouble(detail);
}

function startDownload() {
  trouble.replaceChildren("Downloading… ", element("progress", { value: 0, ariaLabel: "Download" }));
  line.open();
  line.send({ type: "download" });
}

function forward(block) {
  const level = block.reduce((most, sample) => Math.max(most, sample), 0) / 32768;
  talk.style.setProperty("--level", Math.sqrt(level).toFixed(2));
  if (!(hearsItself && player.playing)) line.send(block);
}

async function listen(how) {
  wake();
  line.open();
  trouble.replaceChildren();
  until = how;
  show();
  try {
    microphone ??= await (opening ??= openMicrophone(forward, () => fail(failure("no_microphone"))));
  } catch (error) {
    return until && fail(error.reason ? error : failure("unsupported_browser"));
  } finally {
    opening = null;
  }
  if (!until) return closeMicrophone();
  line.send({ type: "listen", rate: microphone.rate, until });
  show();
}

function closeMicrophone() {
  microphone?.close();
  microphone = until = pressedAt = null;
  midSentence = false;
  show();
}

// With `type` "end" what was said is used, and with "cancel" it is dropped.
function stop(type = "cancel") {
  if (microphone) line.send({ type });
  thinking = type === "end" && Boolean(microphone);
  if (!thinking) showCaption("");
  player.resume();
  closeMicrophone();
}

function hush() {
  player.clear();
  line.send({ type: "hush" });
}

function sayTurn() {
  wake();
  line.open();
  if (turn) line.send({ ...turn, type: "turn" });
}

function press(how) {
  if (until) return stop("end");
  hush();
  listen(how);
  pressedAt = how === "release" ? performance.now() : null;
}

function release() {
  if (pressedAt === null || until !== "release") return;
  // A press that only answered the browser's question about the microphone counts as a tap.
  if (!microphone || performance.now() - pressedAt < HOLD_MS) listen("pause");
  else setTimeout(() => until === "release" && stop("end"), RELEASE_MS);
  pressedAt = null;
}

talk.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  talk.setPointerCapture(event.pointerId);
  press("release");
});
for (const kind of ["pointerup", "pointercancel"]) talk.addEventListener(kind, () => (wake(), release()));
talk.addEventListener("contextmenu", (event) => event.preventDefault());
// A keyboard or a screen reader clicks without a pointer.
talk.addEventListener("click", ({ detail }) => detail || press("pause"));
handsFree.addEventListener("click", () => {
  if (until === "stopped") return stop(caption.hidden ? "cancel" : "end");
  hearsItself = false;
  listen("stopped").then(() => until && sayTurn());
});
hushButton.addEventListener("click", () => (hush(), talk.focus()));
document.addEventListener("keydown", ({ key }) => key === "Escape" && (stop(), hush()));
document.getElementById("message").addEventListener("input", () => player.playing && hush());
document.getElementById("read-now").addEventListener("click", () => {
  choose({ aloud: true });
  line.send(preferences());
  sayTurn();
});
document.addEventListener("voice-options", () => {
  line.send(preferences());
  if (!choices.speech.aloud) hush();
});
document.addEventListener("sending", () => {
  if (player.playing) hush();
  if (!trouble.children.length) trouble.replaceChildren();
});
document.addEventListener("turn", ({ detail }) => {
  turn = detail;
  line.send({ ...turn, type: "turn" });
});
