"""Lists every line that a reflection can hold, for review."""

from dialogue.reflections.routes import rules
from dialogue.reflections.stock import stock
from dialogue.reflections.tone_tree import tone_tree
from dialogue.reflections.topics import topics


def everything_sayable() -> dict[str, list[str]]:
    """Lines by heading. A word in braces is filled from what the person wrote."""
    pools = {name.replace(".", " / "): pool for name, pool in stock().items()}
    pools |= {
        f"topics / {it.name} / {tone.value}": pool for it in topics() for tone, pool in it.lines.items()
    }
    pools |= {f"tone only / {leaf.name}": leaf.lines for leaf in tone_tree().leaves()}
    sayable = {heading.replace("_", " "): [line.text for line in pool] for heading, pool in pools.items()}
    return sayable | {"reasons for a suggestion": [rule.route.reason for rule in rules()]}
