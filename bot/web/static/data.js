// The consent switches, and importing a file.

import { call, element, tab, tell } from "./api.js";

const LEVELS = ["1, awful", "2, bad", "3, meh", "4, good", "5, rad"];
const consents = document.getElementById("consents");
const importing = document.getElementById("import");
const levels = document.getElementById("levels");

consents.addEventListener("change", async ({ target }) => {
  const wanted = target.checked;
  const { ok, data } = await call("PATCH", "/api/consents", { [target.name]: wanted });
  for (const [name, given] of Object.entries(ok ? data : { [target.name]: !wanted })) {
    consents.elements[name].checked = given;
  }
  if (ok && !data.storage) tab.set("chat", null);
  tell(consents, !ok, ok ? "Saved." : data.detail);
});

importing.elements.file.addEventListener("change", () => levels.replaceChildren());

importing.addEventListener("submit", async (event) => {
  event.preventDefault();
  const query = new URLSearchParams({ timezone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  for (const select of levels.querySelectorAll("select")) query.append("mood", select.value);
  tell(importing, false, "Importing…");
  const { ok, data } = await call("POST", `/api/import?${query}`, importing.elements.file.files[0]);
  tell(importing, !ok, data.detail);
  if (ok) levels.replaceChildren();
  levels.append(...(data.unknown_moods ?? []).map(levelQuestion));
  if (data.unknown_moods) levels.querySelector("select:invalid").focus();
});

function levelQuestion(mood) {
  const options = LEVELS.map((label, index) => new Option(label, `${mood}=${index + 1}`));
  const select = element("select", { required: true }, new Option("Choose a level", ""), ...options);
  return element("label", { className: "field" }, `Which level is “${mood}”?`, select);
}
