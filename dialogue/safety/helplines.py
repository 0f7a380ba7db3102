"""Where to turn, by country."""

import re

from pydantic import Field

from dialogue.script.source import OneOrMore, Strict
from dialogue.understanding.places import country_of
from dialogue.understanding.words import plain

ELSEWHERE = "elsewhere"
_WHEREABOUTS = r"\b(?:(?:i am|we are)(?: \w+)? in|i live in|here in|number (?:for|in)) (?:the )?"


class Helpline(Strict):
    name: str
    synonyms: OneOrMore = OneOrMore()
    # Each of these two completes "You can ...".
    call: str
    other_route: str
    emergency: str
    # For someone under 18. It also completes "You can ...".
    young_line: str = "find a free line for young people at findahelpline.com"


class Helplines(Strict):
    helplines: dict[str, Helpline] = Field(default_factory=dict)

    def of(self, country: str | None) -> Helpline:
        return self.helplines.get(country or ELSEWHERE, self.helplines[ELSEWHERE])

    def country_stated(self, text: str) -> str | None:
        """The country in "I'm in the UK" or "I'm in Leeds", or in a message that is only its name."""
        said = plain(text)
        places = [said[found.end() :] for found in re.finditer(_WHEREABOUTS, said)]
        named = [
            (len(name), code)
            for code, line in self.helplines.items()
            for name in (plain(each).removeprefix("the ") for each in (line.name, *line.synonyms))
            if code != ELSEWHERE
            and (said.removeprefix("the ") == name or any(f"{at} ".startswith(f"{name} ") for at in places))
        ]
        if named:
            return max(named)[1]
        by_city = (country_of(" ".join(at.split()[:3])) for at in places)
        return next((code for code in by_city if code in self.helplines and code != ELSEWHERE), None)
