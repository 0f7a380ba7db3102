"""The synthetic conversations. A visit is a check-in and then a full thought record."""

from dataclasses import dataclass

DONE = "done"

_QUESTIONS = {
    "check in": ("check_in", ("pleasantness", "energy", "control", "past", "present", "future")),
    "thought record": (
        "thought_record",
        (
            *("situation", "feeling", "thought", "strength", "form", "deeper_thought", "behaviour"),
            *("facts_for", "facts_against", "balanced", "strength_after"),
        ),
    ),
}
_ANSWERS = (
    {
        "check in": (
            *("3", "4", "5"),
            "Work was hectic and I snapped at a colleague, which I have been going over ever since.",
            "I feel tired, and a bit guilty about it.",
            "I am hoping that the weekend will be quieter.",
        ),
        "thought record": (
            "My manager asked in front of everyone why the report was late.",
            "Ashamed and anxious",
            "Everyone thinks that I am bad at my job",
            *("80", "full"),
            "It would mean that I have fooled them for years and will be found out.",
            "I said nothing for the rest of the meeting and ate lunch alone.",
            "The report was two days late, and it is the second time this year.",
            "My last review was good, and the figures only reached me on Monday.",
            "One late report in a hard month does not make me bad at my job.",
            "45",
        ),
    },
    {
        "check in": (
            *("7", "6", "7"),
            "I met my sister for lunch and we walked by the river for an hour afterwards.",
            "Calmer than I have been all week.",
            "There is a dentist's appointment on Thursday that I am a little nervous about.",
        ),
        "thought record": (
            "I sent a message to an old friend on Sunday and she has not answered.",
            "Hurt and lonely",
            "She has got bored of me like people always do",
            *("65", "full"),
            "That I am dull, and that friends only put up with me.",
            "I kept checking my phone, and then deleted the message I had drafted.",
            "It has been four days, and she cancelled the last time we had plans.",
            "She has a new baby, and she rang me twice last month just to chat.",
            "She is probably worn out, and a slow reply says little about me.",
            "30",
        ),
    },
    {
        "check in": (
            *("4", "2", "3"),
            "I slept badly again, and spent most of the morning putting off a call to the bank.",
            "Flat, with a knot in my stomach.",
            "I have to make that call tomorrow, and then pick the children up early.",
        ),
        "thought record": (
            "The card was declined at the supermarket with a queue behind me.",
            "Embarrassed and scared",
            "I will never get on top of the money",
            *("90", "full"),
            "It would mean that I am letting my family down.",
            "I left the shopping there and have not opened the banking app since.",
            "We have been overdrawn for three months in a row.",
            "We cleared a bigger debt two years ago, and I get more hours from March.",
            "Money is tight now, and I have sorted out worse by taking one bill at a time.",
            "60",
        ),
    },
)


@dataclass(frozen=True)
class Turn:
    message: str
    # The question that must be open afterwards.
    step: str

    @property
    def is_short(self) -> bool:
        """A number, a choice or an exercise's name."""
        return len(self.message.split()) < 3


def visit(number: int) -> list[Turn]:
    turns = []
    for name, answers in _ANSWERS[number % len(_ANSWERS)].items():
        module, questions = _QUESTIONS[name]
        steps = [*(f"{module}.{question}" for question in questions), DONE]
        turns += [Turn(message, step) for message, step in zip((name, *answers), steps, strict=True)]
    return turns


def step_in_visit(step: str) -> str:
    """After an exercise, Moodwell may suggest another or ask if there is more."""
    return step if step.partition(".")[0] in {module for module, _ in _QUESTIONS.values()} else DONE
