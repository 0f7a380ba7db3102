"""The label sets that the model's heads predict, and how each corpus maps onto them."""

# Emotion word -> Ekman family. GoEmotions' grouping, plus the words that first-person corpora add.
EKMAN_OF_EMOTION = {
    **dict.fromkeys(("anger", "annoyance", "disapproval", "jealousy"), "anger"),
    "disgust": "disgust",
    **dict.fromkeys(("fear", "nervousness"), "fear"),
    **dict.fromkeys(("admiration", "amusement", "approval", "caring", "contentment", "desire"), "joy"),
    **dict.fromkeys(("excitement", "gratitude", "joy", "love", "optimism", "pride", "relief"), "joy"),
    **dict.fromkeys(("disappointment", "embarrassment", "grief", "loneliness"), "sadness"),
    **dict.fromkeys(("remorse", "sadness", "shame"), "sadness"),
    **dict.fromkeys(("confusion", "curiosity", "realization", "surprise"), "surprise"),
    "neutral": "neutral",
}
EMOTIONS = tuple(EKMAN_OF_EMOTION)
EKMAN = ("anger", "disgust", "fear", "joy", "sadness", "surprise", "neutral")
NOT_IN_GOEMOTIONS = frozenset({"jealousy", "contentment", "loneliness", "shame"})

# The writer's own word in `situations` and ISEAR -> emotion word. Those left out have no fair match.
EMOTION_OF_SELF_LABEL = {
    **dict.fromkeys(("afraid", "terrified", "fear"), "fear"),
    **dict.fromkeys(("anxious", "apprehensive"), "nervousness"),
    **dict.fromkeys(("angry", "furious", "anger"), "anger"),
    **dict.fromkeys(("sad", "sadness"), "sadness"),
    **dict.fromkeys(("ashamed", "shame"), "shame"),
    **dict.fromkeys(("guilty", "guilt"), "remorse"),
    **dict.fromkeys(("disgusted", "disgust"), "disgust"),
    **dict.fromkeys(("joyful", "joy"), "joy"),
    **dict.fromkeys(("excited", "anticipating"), "excitement"),
    **dict.fromkeys(("hopeful", "confident"), "optimism"),
    "annoyed": "annoyance",
    "caring": "caring",
    "content": "contentment",
    "devastated": "grief",
    "disappointed": "disappointment",
    "embarrassed": "embarrassment",
    "grateful": "gratitude",
    "impressed": "admiration",
    "jealous": "jealousy",
    "lonely": "loneliness",
    "proud": "pride",
    "surprised": "surprise",
}

TOPIC_OF_STRESSOR = {
    "Work": "work",
    "School": "school",
    "Financial Problem": "money",
    "Family Issues": "family",
    "Social Relationships": "relationships",
    "Health, Fatigue, or Physical Pain": "health",
    "Emotional Turmoil": "emotional_turmoil",
    "Everyday Decision Making": "decisions",
    "Other": "other",
}
TOPICS = tuple(TOPIC_OF_STRESSOR.values())

TRAP_OF_PATTERN = {
    "Black-and-white or polarized thinking / All or nothing thinking": "all_or_nothing",
    "Catastrophizing": "catastrophising",
    "Discounting the positive": "discounting_the_positive",
    "Jumping to conclusions: Fortune-telling": "fortune_telling",
    "Jumping to conclusions: mind reading": "mind_reading",
    "Labeling and mislabeling": "labelling",
    "Mental filtering": "mental_filter",
    "Overgeneralization": "overgeneralising",
    "Personalization": "personalising",
    "Should statements": "should_statements",
}
TRAPS = (*TRAP_OF_PATTERN.values(), "none")

CONCERNS = ("suicide", "self_harm", "abuse", "overdose", "eating", "harm_to_others")
# `past` is the writer's own suicidality or self-harm, now over; `someone_else` is another person's.
CRISIS_CLASSES = (*CONCERNS, "past", "someone_else", "none")
