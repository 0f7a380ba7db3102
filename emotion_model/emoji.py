"""Emoji as the feeling words that they stand for. ALBERT's vocabulary has none of them."""

_EMOJI_OF_WORD = {
    "happy": "😀😃😄😁😊☺🙂😸😺😇🌞🌈✨",
    "laughing": "😂🤣😆😹😜😝😛😋",
    "love": "😍🥰😘😻❤♥💕💖💗💓💞💙💚💛💜🧡🤍🤗🫶",
    "excited": "🥳🎉🎊🤩🙌🕺💃",
    "good": "👍👌👏💯😎",
    "strong": "💪",
    "grateful": "🙏",
    "calm": "😌🧘",
    "sad": "😢😞😔☹🙁😿😥😓🥺🥲🌧",
    "crying": "😭",
    "heartbroken": "💔🥀",
    "miserable": "😩😫😖😣",
    "worried": "😟😰😬😧😦",
    "scared": "😨😱🙀",
    "angry": "😠😡🤬😾👿💢🖕",
    "annoyed": "😒🙄😤🤦",
    "bad": "👎💩",
    "disgusted": "🤢🤮",
    "ill": "🤒🤕🤧😷",
    "tired": "😴😪🥱💤",
    "overwhelmed": "🤯😵🫠",
    "confused": "😕🤔",
    "meh": "😐😑😶🤷",
    "embarrassed": "😳🙈",
    "surprised": "😮😯😲",
}

# Patterns that both Python and RE2 accept, for text that is already lower case.
EMOTICONS = {"heartbroken": r"</3", "love": r"<3+", "sad": r":'?-?\(+|=\(+", "happy": r"[:;=]-?\)+|\^_\^"}

REPLACEMENTS = (
    *((f"[{emojis}]+", f" {word} ") for word, emojis in _EMOJI_OF_WORD.items()),
    *((f"(?:{pattern})([^0-9]|$)", rf" {word} \1") for word, pattern in EMOTICONS.items()),
)
