"""The way in: a reflection on a message, or a repair when the last one missed."""

from collections.abc import Sequence
from dataclasses import replace

from dialogue.reflections.composer import Composer
from dialogue.reflections.corrected import family_of
from dialogue.reflections.hearing import hear
from dialogue.reflections.reflection import Frame, Reflection, Style
from dialogue.reflections.stock import Picker, pools
from dialogue.reflections.tone_tree import tone_tree
from dialogue.understanding import Intent
from dialogue.understanding.feelings import Tone
from emotion_model.reading import Reading


class Reflector:
    """In every method, `used` holds the ids of the lines said in the last 30 days, oldest first."""

    def __init__(self, style: Style = Style.FULL) -> None:
        self._style = style

    def reflect(
        self,
        text: str,
        reading: Reading | None,
        frame: Frame = Frame.OPEN,
        used: Sequence[str] = (),
        low_mood: bool = False,
        cause: str | None = None,
    ) -> Reflection:
        """`low_mood` says that the person has just rated their mood low, which rules out a bright reply.
        `cause` holds their own words for what may have set the feeling off."""
        picker = Picker(text, used)
        if self._style is Style.TONE:
            if low_mood and reading:
                reading = replace(reading, valence=min(reading.valence, 0.5))
            leaf = tone_tree().leaf_for(reading)
            said = picker.any([leaf.lines])
            return Reflection(said.text, (said.id,), leaf.tone.value)
        return Composer(hear(text, reading, low_mood), frame, picker).reflection(cause)

    def accept_correction(self, feeling: str, used: Sequence[str] = ()) -> Reflection:
        said = Picker(feeling, used).any(pools("repairs.correction"), {"feeling": feeling})
        return Reflection(said.text, (said.id,), family_of(feeling).tone.value, feeling=feeling)

    def reassure(self, occasion: str, used: Sequence[str] = ()) -> Reflection:
        """A line of reassurances.yml, for a message that did not answer the question."""
        said = Picker(occasion, used).any(pools(f"reassurances.{occasion}"))
        return Reflection(said.text, (said.id,), Tone.NEUTRAL.value)

    def repair(self, intent: Intent, used: Sequence[str] = ()) -> Reflection:
        """The answer to MISHEARD or REPETITIVE."""
        said = Picker(intent.value, used).any(pools(f"repairs.{intent.value}"))
        return Reflection(said.text, (said.id,), Tone.NEUTRAL.value)
