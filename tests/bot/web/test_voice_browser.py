"""Chromium with a fake microphone, which plays a file from its start each time that it is opened."""

import json
import re
import shutil

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from bot.voice.audio import Sound, from_pcm
from bot.voice.listening import transcribe
from bot.voice.recording import read_sound
from dialogue.understanding.words import plain
from tests.bot.people import bytes_on_disk
from tests.bot.voice.sounds import CLIP, CLIP_WORDS, SENTENCE, quiet, same_words
from tests.bot.web.browsing import PHONE, Tab
from tests.bot.web.conftest import AXE
from tests.bot.web.members import Member, serving

PATIENCE = {"timeout": 60_000}


class Caller(Tab):
    def __init__(self, context, member, microphone, speaker):
        super().__init__(context, member.site.address.url, AXE.read_text(encoding="utf-8"))
        self.member, self.microphone, self.speaker = member, microphone, speaker
        self.frames, self.failures = [], []
        member.site.companion.on_voice_failure[:] = [lambda _name, reason, _now: self.failures.append(reason)]
        self.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda it: self.frames.append(it))
        )

    def load(self, *parts):
        sounds = (self.speaker.say(part) if isinstance(part, str) else part for part in parts)
        sound = Sound.joined([quiet(0.3).at(48_000), *sounds])
        self.microphone.write_bytes(sound.wav())
        return sound.seconds

    def tap_and_say(self, words, then):
        self.load(words)
        self.press("button", "Speak")
        self.reaches(then)

    def hold_and_say(self, words, then):
        seconds = self.load(words)
        self.page.locator("#talk").hover()
        self.page.mouse.down()
        self.status("Listening…")
        self.page.wait_for_timeout(seconds * 1000)
        self.page.mouse.up()
        self.reaches(then)

    def rate(self, speak, words, then):
        """Piper never says a thing the same way twice, and a misheard number is asked for again."""
        for _ in range(3):
            said = self.page.get_by_role("log").get_by_text("You:")
            before = said.count()
            speak(words, "check_in")
            expect(said).to_have_count(before + 1, **PATIENCE)
            self.reaches("check_in")
            if self.page.locator("#scroll").get_attribute("data-step") == then:
                break
        self.reaches(then)

    def reaches(self, step):
        expect(self.page.locator(f"#scroll[data-step^='{step}']:not([data-busy])")).to_be_visible(**PATIENCE)

    def status(self, text):
        expect(self.page.locator("#voice-status")).to_have_text(text, **PATIENCE)

    def last_reply(self):
        """Each line that was sent to be played, with its sound."""
        while json.loads(next(it for it in reversed(self.frames) if isinstance(it, str)))["type"] != "spoken":
            self.page.wait_for_timeout(100)
        frames = self.frames[
            max(at for at, it in enumerate(self.frames) if it == '{"type":"speaking"}') + 1 : -1
        ]
        lines = zip(map(json.loads, frames[::2]), frames[1::2], strict=True)
        return [(about["text"], Sound(from_pcm(pcm), about["rate"])) for about, pcm in lines]


@pytest.fixture(scope="module")
def microphone(tmp_path_factory):
    return tmp_path_factory.mktemp("microphone") / "sound.wav"


@pytest.fixture(scope="module")
def browser(absent, companion, microphone):
    program = shutil.which("chromium") or absent("Chromium is not on PATH")
    if not AXE.exists():
        absent("axe is missing: npm install --prefix .axe_cache axe-core")
    fake = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={microphone}%noloop"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", *fake])


@pytest.fixture(scope="module")
def served(make_site, speech):
    with serving(make_site) as app:
        app.state.site.speech = speech
        yield app


@pytest.fixture
def new_caller(browser, served, microphone, piper):
    def make(*typed, allowed=True, script=""):
        member = Member(served).onboard()
        if typed:
            member.say(*typed)
        context = browser.new_context(**PHONE, reduced_motion="reduce")
        context.grant_permissions(["microphone"] if allowed else [])
        context.add_cookies([{"name": "moodwell", "value": member.secret, "url": member.site.address.url}])
        context.add_init_script(script)
        caller = Caller(context, member, microphone, piper)
        caller.go("/")
        caller.reaches("check_in" if typed else "talk")
        return caller

    yield make
    for context in browser.contexts:
        context.close()


def test_a_spoken_check_in_appears_in_history_and_its_replies_can_be_heard(new_caller, speech, corpora):
    with (corpora / CLIP).open("rb") as file:
        real_voice = read_sound(file, CLIP)
    caller = new_caller()
    caller.hold_and_say("I would like to check in.", "check_in.pleasantness")
    caller.rate(caller.tap_and_say, "I would say three out of ten.", "check_in.energy")
    caller.rate(caller.hold_and_say, "I would say about seven.", "check_in.control")
    caller.status("Speaking…")
    (number, _), (question, sound) = caller.last_reply()
    assert number == "7." and "control" in question
    wanted, got = (set(plain(it).split()) for it in (question, transcribe(speech.engines(), sound).text))
    assert "control" in got and len(wanted & got) >= 0.75 * len(wanted)
    caller.rate(caller.hold_and_say, "I would say seven out of ten.", "check_in.past")
    caller.hold_and_say(real_voice, "check_in.present")
    caller.hold_and_say(SENTENCE, "check_in.future")
    caller.audit()
    caller.hold_and_say("I am worried about work tomorrow.", "suggestion")
    entries = caller.member.entries()
    rating = next(each for each in entries if not each["text"])
    assert np.allclose([rating[name] for name in ("valence", "arousal", "dominance")], [0.3, 0.7, 0.7])
    assert any(CLIP_WORDS in plain(each["text"] or "") for each in entries)
    caller.go(f"/history/days/{entries[0]['at'][:10]}")
    caller.sees("lonely since my friend moved away")
    database = caller.member.site.database
    assert {path.name.partition("-")[0] for path in database.path.parent.iterdir()} == {database.path.name}
    # Four letters such as RIFF turn up in a seal by chance.
    assert b"WAVEfmt" not in bytes_on_disk(database)
    assert caller.problems == caller.failures == []


def test_hands_free_is_interrupted_by_a_voice_and_what_it_heard_can_be_fixed(new_caller):
    caller = new_caller("check in", "3", "4", "5")
    caller.load(quiet(2), SENTENCE, quiet(60))
    caller.press("button", "Hands-free")
    caller.status("Speaking…")
    expect(caller.page.locator("#caption")).to_contain_text("lonely", **PATIENCE)
    expect(caller.page.locator("#hush")).to_be_hidden()
    caller.reaches("check_in.present")
    caller.press("button", "Hands-free")
    caller.press("button", "Misheard? Fix it")
    caller.reaches("check_in.past")
    assert same_words(caller.page.input_value("#message"), SENTENCE)
    caller.page.fill("#message", "")
    caller.say("I feel lovely since my friend moved here", "check_in.present")
    texts = [each["text"] for each in caller.member.entries() if each["text"]]
    assert texts == ["I feel lovely since my friend moved here"] and caller.failures == ["corrected"]
    assert caller.problems == []


def test_words_can_be_checked_before_they_are_sent_and_silence_sends_nothing(new_caller):
    caller = new_caller("check in", "3", "4", "5")
    caller.press("button", "Voice options")
    caller.audit()
    caller.press("checkbox", "Let me check my words", exact=False)
    caller.press("button", "Close")
    caller.hold_and_say(quiet(1), "check_in.past")
    caller.sees("I didn't catch that")
    caller.hold_and_say("It was a long day at work.", "check_in.past")
    expect(caller.page.locator("#message")).to_have_value(re.compile("long day at work"), **PATIENCE)
    assert [each["text"] for each in caller.member.entries()] == [None]


@pytest.mark.parametrize(
    ("options", "mend", "failure"),
    [
        ({"allowed": False}, "Allow it from the icon", "microphone_denied"),
        ({"script": "delete Navigator.prototype.mediaDevices"}, "Voice needs HTTPS", "insecure_page"),
    ],
    ids=["denied", "plain HTTP"],
)
def test_without_a_microphone_the_mend_is_named_and_typing_works(new_caller, options, mend, failure):
    caller = new_caller(**options)
    caller.press("button", "Speak")
    caller.sees(mend)
    caller.say("check in", "check_in.pleasantness")
    caller.status("Speaking…")
    assert caller.failures == [failure]
