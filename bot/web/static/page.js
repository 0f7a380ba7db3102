// What every page has: dialogs, and forms that go to the JSON API.

import { call, element, refresh, showLocalTimes, tab, tell } from "./api.js";

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-opens], [data-closes], [data-say], [data-reveals]");
  if (!control) return;
  const { opens, say, reveals } = control.dataset;
  if (opens) {
    const dialog = document.getElementById(opens);
    if (!dialog?.showModal) return;
    event.preventDefault();
    dialog.showModal();
  } else if (reveals !== undefined) {
    control.form.querySelector("[autocomplete=new-password]").type = control.checked ? "text" : "password";
  } else {
    control.closest("dialog")?.close();
    if (say) sayInChat(say);
  }
});

function sayInChat(text) {
  if (document.body.classList.contains("chat")) {
    document.dispatchEvent(new CustomEvent("say", { detail: text }));
  } else {
    tab.set("wish", text);
    location.assign("/");
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  const { method, url, then, shows, refreshes, forgets } = form.dataset;
  if (!url) return;
  event.preventDefault();
  if (form.getAttribute("aria-busy") === "true") return;
  form.setAttribute("aria-busy", "true");
  const { ok, data } = await call(method, url, fieldsOf(form));
  form.setAttribute("aria-busy", "false");
  if (!ok) return tell(form, true, data.detail);
  if (forgets !== undefined) tab.clear();
  const done = form.querySelector("[data-done]")?.dataset.done;
  if (then === "stay") {
    tell(form, false, ...(shows ? shownOnce(data[shows]) : [done]));
    if (refreshes) refresh(refreshes);
  } else if (then === "reload") {
    tab.set("done", done && { url, done });
    location.reload();
  } else {
    location.replace(data.home ?? then);
  }
});

// Such a form has no button: each switch is saved as it is flipped, in order, and flips back if that fails.
let saving = Promise.resolve();
document.addEventListener("change", ({ target }) => {
  const form = target.closest("form[data-on-change]");
  if (!form) return;
  const wanted = target.checked;
  saving = saving.then(async () => {
    const { ok, data } = await call(form.dataset.method, form.dataset.url, { [target.name]: wanted });
    if (!ok) target.checked = !wanted;
    tell(form, !ok, ok ? "Saved. It applies from now." : data.detail);
    if (ok) await refresh(form.dataset.refreshes);
  });
});

function fieldsOf(form) {
  const fields = [...form.querySelectorAll("[name]")];
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}

function valueOf({ type, checked, value, dataset: { outOf } }) {
  if (type === "checkbox") return checked;
  if (!outOf) return value;
  return value === "" ? null : value / outOf;
}

function shownOnce(secret) {
  const box = element("input", { className: "secret", readOnly: true, value: secret, onfocus: () => box.select() });
  const copy = element("button", { type: "button", className: "quiet" }, "Copy");
  copy.onclick = async () => {
    box.select();
    await navigator.clipboard.writeText(secret);
    copy.textContent = "Copied";
  };
  return [element("label", {}, "Copy this now. It is shown only once.", box), copy];
}

const last = tab.take("done");
const sender = last && [...document.forms].find((form) => form.dataset.url === last.url);
if (sender) tell(sender, false, last.done);
showLocalTimes();
