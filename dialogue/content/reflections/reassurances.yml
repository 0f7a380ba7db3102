# For a message that does not answer the open question.

# After a reflection on something shared at a question that wants a number or a choice. The question follows.
number_can_wait: |
  A number can't hold all of that, so a rough one will do. Or say “stop”, and just tell me more.
  If you'd rather talk than rate things, say “stop” and we will.
  There's no rush with the rating. “Skip” passes it, and “stop” lets us just talk.
choice_can_wait: |
  If you'd rather talk about that, say “stop” and we will. Otherwise, here's where we were.
  We can stay with that if you say “stop”, or carry on when you're ready.
rough_number: |
  It's hard to put a number on. A guess is fine, and so is “skip”.
  It doesn't have to be exact, and you can say “skip”.
which_country: |
  I couldn't place that, and I'd like to give you the right number. If your country isn't listed, pick “Somewhere else”.
apology: |
  There's nothing to apologise for. This is the place for it.
  No need to be sorry. It doesn't have to come out tidy.
  You don't have to apologise here. Say as much as you need to.
cannot: |
  That's all right. It's a hard thing to be asked when you're running low.
  That's okay, and you aren't doing it wrong.
  That's all right. Some days the mind just goes blank.
nothing: |
  It can really feel that way.
  That's an honest answer, and it's allowed.
bleak: |
  It's very hard when everything feels like that, and I won't try to talk you out of it.
  That's a heavy way to feel. You don't have to pretend otherwise here.
  When you're this low, even a small question can be a lot.
way_on: |
  You can also say “skip”, or “stop” to leave this for another day.
  If now isn't the time, say “skip” or “stop”.
passing_over: |
  That's all right. Leave that one.
  No need to force it. Just being here is enough.
  That's okay. Let that one go by.
  That's fine. There's no way to get this wrong.
  Never mind that one. Take a slow breath out.
