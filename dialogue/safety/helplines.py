"""Where to turn, by country."""

from pydantic import Field

from dialogue.script.source import OneOrMore, Strict

ELSEWHERE = "elsewhere"


class Helpline(Strict):
    name: str
    synonyms: OneOrMore = OneOrMore()
    # Each of these two completes "You can ...".
    call: str
    other_route: str
    emergency: str


class Helplines(Strict):
    helplines: dict[str, Helpline] = Field(default_factory=dict)

    def of(self, country: str | None) -> Helpline:
        return self.helplines.get(country or ELSEWHERE, self.helplines[ELSEWHERE])
