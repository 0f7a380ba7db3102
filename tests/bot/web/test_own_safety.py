import re

from tests.bot.people import DISCLOSURE, UK_LINE
from tests.bot.web.members import Member


def test_a_person_reads_their_own_safety_conversation_and_nobody_else_does(app, member):
    assert "Safety conversations" not in member.get("/history").text
    member.say(f"{DISCLOSURE} <b>", "yes")
    member.post("/api/visits")
    history = member.get("/history").text
    (link,) = re.findall(r'href="(/history/safety/\w+)"', history)
    assert DISCLOSURE not in history
    page = member.get(link).text.split("<h1>")[1].split("<dialog")[0]
    assert "Began with something you wrote" in page and "You wrote" in page
    assert f"{DISCLOSURE} &lt;b&gt;" in page and UK_LINE in page and "as Moodwell understood" in page
    assert Member(app).get(link).status_code == 404
