// How this browser speaks and listens. The choices are kept on the device, and hold nothing of anyone's words.

import { announce, withStorage } from "./api.js";

const KEY = "voice";
const fields = document.getElementById("voice-fields").elements;
let kept = withStorage((storage) => JSON.parse(storage.getItem(KEY)), "localStorage") ?? {};

export const choices = {
  get speech() {
    const { aloud = true, words_a_minute, pause_seconds } = kept;
    return { aloud, words_a_minute, pause_seconds };
  },
  get review() {
    return Boolean(kept.review);
  },
};

export function choose(changes) {
  kept = { ...kept, ...changes };
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(kept)), "localStorage");
  showDefaults({});
}

// The server's settings stand wherever the person has chosen nothing.
export function showDefaults(defaults) {
  for (const field of fields) {
    const value = kept[field.name] ?? defaults[field.name];
    if (value !== undefined) field[field.type === "checkbox" ? "checked" : "value"] = value;
    if (field.type === "range") document.getElementById(`${field.name}-shown`).textContent = field.value;
  }
}

document.getElementById("voice-fields").addEventListener("input", ({ target }) => {
  choose({ [target.name]: target.type === "checkbox" ? target.checked : Number(target.value) });
  announce("voice-options");
});
showDefaults({});
