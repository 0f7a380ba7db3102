// What a study adds to the chat. For everyone else these elements are absent, and nothing here runs.

import { call, refresh } from "./api.js";

// The reply waits for the rating, so that it cannot sway it.
export async function askForRating(turnId) {
  const dialog = document.getElementById("study-rating");
  if (!dialog) return;
  const form = dialog.querySelector("form");
  form.reset();
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue !== "send") return;
  const rating = [...new FormData(form)].map(([name, value]) => [name, value / 10]);
  await call("PUT", `/api/study/ratings/${turnId}`, Object.fromEntries(rating));
}

export function followStudy(turn, answered) {
  const note = document.getElementById("study-note");
  if (!note) return;
  const [now, before] = [turn.step, answered].map((step) => step.split(".")[0]);
  // Nobody is called away to a questionnaire from questions about their safety.
  note.hidden = now === "safety";
  if (now !== before) refresh("study-next");
}
