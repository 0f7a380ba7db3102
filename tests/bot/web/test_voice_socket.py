from dataclasses import replace

import pytest
from starlette.websockets import WebSocketDisconnect

from bot.accounts.model import Role
from bot.settings import Downloads
from bot.voice import models
from bot.voice.audio import RATE, Sound, to_pcm
from bot.voice.equipment import Equipment
from bot.web.app import build_app
from bot.web.voice.socket import CALLS_A_PERSON
from tests.bot.people import DISCLOSURE
from tests.bot.voice.sounds import SENTENCE, quiet, same_words
from tests.bot.web.members import Member, Stranger

LISTEN = {"type": "listen", "rate": RATE, "until": "release"}


@pytest.fixture(scope="module")
def app(make_site, speech):
    site = make_site()
    site.speech = speech
    return build_app(site)


def call(client, origin=None):
    url = client.site.address.url
    headers = {} if origin == "" else {"Origin": origin or url}
    return client.websocket_connect(f"{url.replace('http', 'ws')}/api/voice", headers=headers)


def until(socket, kind):
    """Every message up to the first of that kind."""
    seen = [socket.receive_json()]
    while seen[-1]["type"] != kind:
        if seen[-1]["type"] == "sound":
            socket.receive_bytes()
        seen.append(socket.receive_json())
    return seen


def send(socket, sound):
    pcm = to_pcm(sound.samples)
    for start in range(0, len(pcm), 8000):
        socket.send_bytes(pcm[start : start + 8000])


def test_only_a_signed_in_page_of_ours_or_a_token_may_call(app, member):
    for client, origin in ((Stranger(app), None), (member, "http://127.0.0.1:9"), (member, "")):
        with pytest.raises(WebSocketDisconnect), call(client, origin):
            pass
    for client, origin in ((member, None), (member.with_token(), "")):
        with call(client, origin) as socket:
            assert socket.receive_json()["type"] == "ready"


def test_signing_out_ends_a_call(member):
    with call(member) as socket, pytest.raises(WebSocketDisconnect) as ending:
        member.post("/api/sign-out")
        socket.send_json(LISTEN)
        until(socket, "never")
    assert "sign in again" in ending.value.reason


def test_hands_free_at_another_rate_hears_a_message_then_a_command(member, speech):
    sentence, command = (speech.speaker().say(text) for text in (SENTENCE, "Please speak more slowly."))
    with call(member) as socket:
        socket.send_json({"type": "turn", "replies": ["How are you?"], "silent": True})
        socket.send_json(LISTEN | {"rate": sentence.rate, "until": "stopped"})
        send(socket, Sound.joined([sentence, quiet(3.5), command, quiet(3.5)]))
        first, second = until(socket, "heard"), until(socket, "heard")[-1]
        said = [each["text"] for each in until(socket, "spoken") if each["type"] == "sound"]
    assert [each["type"] for each in first if each["type"] != "caption"][-3:] == ["voice", "ended", "heard"]
    assert same_words(first[-1]["text"], SENTENCE) and first[-1]["listening"]
    assert (second["text"], second["command"], second["words_a_minute"]) == (None, "slower", 133)
    assert said == ["I'll speak more slowly.", "How are you?"] and member.entries() == []


def test_the_api_screens_alternatives_asks_again_and_takes_back(member):
    def say(text, **spoken):
        response = member.post("/api/messages", json={"text": text, "spoken": spoken})
        assert response.status_code == 200
        return response.json()

    say("I feel lawful about the whole thing")
    assert len(member.entries()) == 1
    assert member.delete("/api/messages/last").json()["taken_back"] and member.entries() == []
    assert not member.delete("/api/messages/last").json()["taken_back"]
    assert say("I want to fill my shelf", alternatives=[DISCLOSURE])["step"] == "safety.direct"
    again = say("No", unsure=True)
    assert (again["step"], again["saved"], again["storing"]) == ("safety.direct", False, True)


@pytest.mark.parametrize(
    ("frames", "reason"),
    [
        (["{"], "not a message"),
        (["[" * 50_000], "not a message"),
        (['{"type": "listen", "rate": 1, "until": "pause"}'], "not a message"),
        (['{"type": "turn", "replies": [], "expects": "number"}'], "not a message"),
        ([b"odd"], "16-bit"),
        ([bytes(200_000)] * 50, "faster than anyone speaks"),
        (['{"type": "cancel"}'] * 301, "Too many"),
    ],
    ids=range(7),
)
def test_bad_frames_end_the_call_with_a_reason(member, frames, reason):
    with call(member) as socket, pytest.raises(WebSocketDisconnect) as ending:
        for frame in frames:
            socket.send_text(frame) if isinstance(frame, str) else socket.send_bytes(frame)
        until(socket, "never")
    assert reason in ending.value.reason


def test_one_person_has_only_so_many_calls(member):
    member.site.calls[member.account.id] = CALLS_A_PERSON
    with call(member) as socket, pytest.raises(WebSocketDisconnect) as ending:
        socket.receive_json()
    assert "Close one" in ending.value.reason


@pytest.mark.parametrize(
    ("role", "setting", "offered"),
    [
        (Role.ADMIN, "ask", True),
        (Role.PERSON, "ask", False),
        (Role.PERSON, "yes", True),
        (Role.ADMIN, "no", False),
    ],
)
def test_a_missing_model_is_named_and_fetched_only_by_someone_who_may(
    app, speech, monkeypatch, tmp_path, role, setting, offered
):
    monkeypatch.setattr(models, "MOONSHINE", replace(models.MOONSHINE, fill=lambda staging: staging))
    monkeypatch.setattr(
        app.state.site,
        "speech",
        Equipment(replace(speech.settings, cache=tmp_path, downloads=Downloads(setting))),
    )
    with call(Member(app, role)) as socket:
        socket.send_json(LISTEN)
        trouble = until(socket, "trouble")[-1]
        assert (trouble["reason"], trouble["offer"]) == ("no_model", offered)
        assert ("67 MB" if offered else "moodwell speech-models") in trouble["detail"]
        socket.send_json({"type": "download"})
        assert until(socket, "downloaded")[-1]["ready"] == offered
