"""A browser tab that notes anything a page should never do."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=15_000)


class Tab:
    def __init__(self, context, url, axe, keyboard_only=False):
        self.page, self.url, self.keyboard_only, self._axe = context.new_page(), url, keyboard_only, axe
        self.problems = []
        self.page.on("console", lambda note: note.type == "error" and self.problems.append(note.text))
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        context.on("request", lambda sent: sent.url.startswith(f"{url}/") or self.problems.append(sent.url))

    def go(self, path):
        self.page.goto(self.url + path)

    def reach(self, target):
        """By the Tab key alone."""
        expect(target).to_be_visible()
        self.page.wait_for_load_state()
        handle = target.element_handle()
        for _ in range(80):
            if handle.evaluate("it => it === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"{target} cannot be reached by keyboard")

    def press(self, role, name, exact=True):
        target = self.page.get_by_role(role, name=name, exact=exact).first
        if self.keyboard_only:
            self.reach(target)
            self.page.keyboard.press("Space" if role == "switch" else "Enter")
        else:
            self.page.wait_for_load_state()
            target.click()

    def write(self, selector, text):
        field = self.page.locator(selector)
        self.reach(field) if self.keyboard_only else field.focus()
        self.page.keyboard.insert_text(text)

    def choose(self, label, then):
        self.press("button", label)
        self.at(then)

    def say(self, text, then):
        self.write("#message", text)
        self.page.keyboard.press("Enter") if self.keyboard_only else self.press("button", "Send")
        expect(self.page.locator("#message")).to_have_value("")
        self.at(then)

    def rate(self, steps, then):
        slider = self.page.get_by_role("slider")
        self.reach(slider) if self.keyboard_only else slider.focus()
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        self.choose("Send rating", then)

    def at(self, step):
        expect(self.page.locator(f"#scroll[data-step^='{step}']:not([data-busy])")).to_be_visible()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def audit(self):
        self.page.wait_for_load_state()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(self._axe)
        found = self.page.evaluate("tags => axe.run({runOnly: tags, resultTypes: ['violations']})", _WCAG)
        assert found["passes"]
        assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found["violations"]] == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
