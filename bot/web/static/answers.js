// The ways to answer a question without typing.

import { element } from "./api.js";

const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

export function controlsFor(turn, send) {
  const guide = turn.pace ? [breathingGuide(turn.pace)] : [];
  if (turn.expects === "number") return [...guide, slider(turn, send)];
  return turn.options.length ? [...guide, choices(turn, send)] : guide;
}

function choices({ options, details }, send) {
  const buttons = options.map((label, index) => {
    const detail = details[index] ? [" ", element("span", { className: "muted" }, details[index])] : [];
    return element("button", { type: "button", className: "chip", onclick: () => send(label) }, label, ...detail);
  });
  return element("div", { className: `row choices${details.some(Boolean) ? " detailed" : ""}` }, ...buttons);
}

function slider({ options: [low, high], replies }, send) {
  const form = copyOf("slider");
  const range = Object.assign(form.querySelector("input"), { min: low, max: high });
  const show = () => (form.querySelector("output").value = range.value);
  range.value = Math.round((Number(low) + Number(high)) / 2);
  range.setAttribute("aria-description", replies.at(-1));
  range.oninput = show;
  show();
  const ends = form.querySelectorAll("span");
  [ends[0].textContent, ends[1].textContent] = [low, high];
  form.onsubmit = (event) => {
    event.preventDefault();
    send(range.value);
  };
  return form;
}

function breathingGuide({ breathe_in: secondsIn, breathe_out: secondsOut, rounds }) {
  const guide = copyOf("breathing");
  const [breath, cue, count, button] = [".breath", ".cue", ".count", "button"].map((part) => guide.querySelector(part));
  let timer = null;

  function rest(words) {
    clearTimeout(timer);
    timer = null;
    breath.classList.remove("full");
    cue.textContent = words;
    count.textContent = `In for ${secondsIn}, out for ${secondsOut}. Stop if you feel dizzy.`;
    button.textContent = "Start the guide";
  }

  function breathe(half) {
    if (half === 2 * rounds || !guide.isConnected) return rest("Let your breath find its own pace");
    const inward = half % 2 === 0;
    const seconds = inward ? secondsIn : secondsOut;
    breath.style.transitionDuration = `${seconds}s`;
    breath.classList.toggle("full", inward);
    cue.textContent = inward ? "Breathe in" : "Breathe out";
    count.textContent = `${Math.floor(half / 2) + 1} of ${rounds}`;
    button.textContent = "Stop the guide";
    timer = setTimeout(breathe, seconds * 1000, half + 1);
  }

  button.onclick = () => (timer ? rest("Whenever you're ready") : breathe(0));
  // Spoken cues set the pace when there are some.
  guide.addEventListener("pace", () => timer || breathe(0));
  rest("Whenever you're ready");
  return guide;
}
