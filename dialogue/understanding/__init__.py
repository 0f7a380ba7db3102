"""What a person meant: a number, a yes or no, a choice, a command or a feeling."""

from dialogue.understanding.choices import Option, parse_choice, parse_choices
from dialogue.understanding.intents import Expecting, Intent, Understood
from dialogue.understanding.numbers import parse_number
from dialogue.understanding.understander import Understander
from dialogue.understanding.yes_no import parse_yes_no

__all__ = [
    "Expecting",
    "Intent",
    "Option",
    "Understander",
    "Understood",
    "parse_choice",
    "parse_choices",
    "parse_number",
    "parse_yes_no",
]
