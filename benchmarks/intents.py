"""Intent macro-F1 on held-out phrasings, and how often real answers are mistaken for something else.

python benchmarks/intents.py [--corpora FOLDER] [--split dev] [--errors]
"""

import argparse
from collections import Counter
from pathlib import Path

from ruamel.yaml import YAML
from sklearn.metrics import classification_report

from data_merge.corpora import load_corpora
from dialogue.understanding import Expecting, Intent, Understander
from dialogue.understanding.content import read_content

HELD_OUT = Path(__file__).parent.parent / "tests/dialogue/understanding/held_out.yml"
ANSWER_CORPORA = ("situations", "diaries", "stressors", "thought-records")
# These leave the message to be stored as the answer.
STILL_ANSWERS = {Intent.SHARE, Intent.YES, Intent.NO, Intent.DONT_KNOW, Intent.THANK, Intent.GREET}


def score_phrasings(understander: Understander, file: Path, show_errors: bool) -> None:
    """Each phrasing is read as if typed at an open question, unless it is marked as typed at the menu."""
    wanted, got, listed = [], [], 0
    for label, phrasings in YAML(typ="safe").load(file.read_text(encoding="utf-8")).items():
        for phrasing in phrasings.strip().split(" | "):
            text = phrasing.removeprefix("menu> ")
            if understander.knows(text):
                listed += 1
                continue
            understood = understander.understand(
                text, Expecting.TEXT if text == phrasing else Expecting.ANYTHING
            )
            wanted.append(label)
            got.append(understood.module or understood.intent.value)
            if show_errors and got[-1] != label:
                print(f"{label} read as {got[-1]}: {phrasing}")
    print(classification_report(wanted, got, digits=3, zero_division=0))
    print(f"{listed} more phrasings were left out, because the content lists them word for word.")


def count_mistaken_answers(understander: Understander, folder: Path, split: str, show_errors: bool) -> None:
    corpora = load_corpora(folder)
    for name in ANSWER_CORPORA:
        texts = [row.text for row in corpora[name] if row.split == split]
        intents = [(understander.understand(text).intent, text) for text in texts]
        mistaken = [(intent.value, text) for intent, text in intents if intent not in STILL_ANSWERS]
        kinds = dict(Counter(intent for intent, _ in mistaken))
        print(f"{name} ({split}): {len(mistaken)} of {len(texts)} not read as answers {kinds or ''}")
        for intent, text in mistaken if show_errors else ():
            print(f"  {intent}: {text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phrasings", type=Path, default=HELD_OUT)
    parser.add_argument("--corpora", type=Path)
    parser.add_argument("--split", default="dev", choices=("train", "dev", "test"))
    parser.add_argument("--errors", action="store_true", help="print each mistake")
    arguments = parser.parse_args()
    understander = Understander(dict.fromkeys(read_content("understanding/exercises")["aliases"], ()))
    score_phrasings(understander, arguments.phrasings, arguments.errors)
    if arguments.corpora:
        count_mistaken_answers(understander, arguments.corpora, arguments.split, arguments.errors)


if __name__ == "__main__":
    main()
