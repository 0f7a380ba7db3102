// The forms of a study, whose bodies have more shape than page.js gives them.

import { call, element, tab, tell } from "./api.js";

const isYes = (value) => value === "yes";

function named(data, prefix, convert) {
  const pairs = [...data].filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(pairs.map(([name, value]) => [name.slice(prefix.length), convert(value)]));
}

const agreement = (data) => ({
  version: data.get("version"),
  inference: data.has("inference"),
  free_text: data.has("free_text"),
});

// Each makes a body from a form, or nothing if the form is not to be sent yet.
const bodies = {
  fields: (data) => Object.fromEntries(data),
  codes: (data) => Object.fromEntries(data),
  agreement,
  sharing: (data) => ({ free_text: data.has("free_text") }),
  withdrawal: () => ({ erase: false }),
  erasure: () => ({ erase: true }),
  enrolment(data, { dataset: { key, panel } }, button) {
    if (button?.value === "decline") return { key, consent: null };
    return {
      key,
      consent: agreement(data),
      adult: isYes(data.get("adult")),
      country: data.get("country") || null,
      eligibility: named(data, "eligibility.", isYes),
      strata: named(data, "strata.", Number),
      panel_id: panel || null,
    };
  },
  answers(_data, form) {
    const items = [...form.querySelectorAll("fieldset")];
    const chosen = items.map((item) => item.querySelector(":checked"));
    const blanks = chosen.filter((answer) => !answer).length;
    items.forEach((item, at) => item.classList.toggle("blank", !chosen[at]));
    if (blanks && form.dataset.blanks !== String(blanks)) {
      form.dataset.blanks = blanks;
      const which = blanks === 1 ? "One question is" : `${blanks} questions are`;
      return tell(form, false, `${which} blank, and marked above. If you meant that, press Continue again.`);
    }
    const { timepoint, instrument } = form.dataset;
    return { timepoint, instrument, answers: chosen.map((answer) => (answer ? Number(answer.value) : null)) };
  },
};

const afterwards = {
  sharing: (_data, form) => tell(form, false, "Saved."),
  answers: ({ concern }) => (concern ? location.assign("/") : location.replace("/study")),
  erasure() {
    tab.clear();
    location.replace("/study/left");
  },
  codes({ csv }, form) {
    const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
    element("a", { href, download: "participant-codes.csv" }).click();
    tell(form, false, "The codes are in your downloads. Keep that file, since they can't be shown again.");
  },
  enrolment({ page }, form, body) {
    if (page) return location.replace(page);
    const thanks = document.getElementById("turned-away");
    thanks.querySelector("[data-if]").hidden = !body.consent;
    [form.hidden, thanks.hidden] = [true, false];
    thanks.focus();
  },
};

// A text box shows no line numbers, so the first line that is named gets selected.
function pointAtMistake(box, detail) {
  const number = Number(/Line (\d+)/.exec(detail)?.[1]);
  if (!box || !number) return;
  const lines = box.value.split("\n");
  const end = lines.slice(0, number).join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
  box.scrollTop = ((number - 3) / lines.length) * box.scrollHeight;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  const { sends, to, method } = form.dataset;
  if (!sends) return;
  event.preventDefault();
  const body = form.getAttribute("aria-busy") !== "true" && bodies[sends](new FormData(form), form, event.submitter);
  if (!body) return;
  form.setAttribute("aria-busy", "true");
  const { ok, data } = await call(method, to, body);
  form.setAttribute("aria-busy", "false");
  if (!ok) {
    if (sends === "sharing") form.elements.free_text.checked = !body.free_text;
    pointAtMistake(form.querySelector("textarea"), data.detail);
    return tell(form, true, [data.detail, ...(data.replies ?? [])].join("\n"));
  }
  if (afterwards[sends]) afterwards[sends](data, form, body);
  else if (data.page) location.assign(data.page);
  else location.reload();
});

document.addEventListener("change", async ({ target }) => {
  const { form } = target;
  if (form?.dataset.sends === "sharing") form.requestSubmit();
  const item = target.closest("fieldset");
  item?.classList.remove("blank");
  if (item?.classList.contains("safety")) item.querySelector(".notice").hidden = target === item.querySelector("input");
  if (target.dataset.fills && target.files[0]) form.elements[target.dataset.fills].value = await target.files[0].text();
});

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copies]")) return;
  const box = target.parentElement.querySelector("input");
  box.select();
  await navigator.clipboard.writeText(box.value);
  target.textContent = "Copied";
});
