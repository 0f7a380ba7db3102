// Talking to the server, and what this tab remembers. Text only ever enters a page as text.

const PATIENCE_MS = 30_000;

// Never rejects. A status of 0 means that no answer came.
export async function call(method, url, body) {
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(url, {
      method,
      body: isFile ? body : JSON.stringify(body),
      signal: isFile ? null : AbortSignal.timeout?.(PATIENCE_MS),
      headers: {
        "Content-Type": isFile ? "text/plain" : "application/json",
        "X-CSRF-Token": document.body.dataset.csrf ?? "",
        "X-UTC-Offset": -new Date().getTimezoneOffset(),
      },
    });
    return { ok: response.ok, status: response.status, data: response.status === 204 ? {} : await response.json() };
  } catch {
    return { ok: false, status: 0, data: { detail: "I can't reach Moodwell. Check your connection and try again." } };
  }
}

// One element as the server would show it now, or null when offline.
export async function fetchElement(id, url = location.href) {
  try {
    return new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html").getElementById(id);
  } catch {
    return null;
  }
}

export async function refresh(id, url) {
  const fresh = await fetchElement(id, url);
  if (fresh) document.getElementById(id).replaceWith(fresh);
  showLocalTimes();
}

export function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  }
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const announce = (kind, detail) => document.dispatchEvent(new CustomEvent(kind, { detail }));

export function tell(form, failed, ...content) {
  const outcome = form.querySelector(".outcome");
  outcome.classList.toggle("failed", failed);
  outcome.replaceChildren(...content);
}

// A browser may forbid storage, or have none left. The chat then works without it.
export function withStorage(use, kind = "sessionStorage") {
  try {
    return use(window[kind]);
  } catch {
    return null;
  }
}

// It lasts as long as the tab, and only for the person who wrote it.
export const tab = {
  get: (key) => withStorage((storage) => JSON.parse(storage.getItem(key))),
  set: (key, value) => withStorage((storage) => storage.setItem(key, JSON.stringify(value))),
  clear: () => withStorage((storage) => storage.clear()),
  take(key) {
    const value = this.get(key);
    this.set(key, null);
    return value;
  },
};

const { owner } = document.body.dataset;
if (owner && tab.get("owner") !== owner) {
  tab.clear();
  tab.set("owner", owner);
}
