# A self-attack is only ever said back as a thought. It is not agreed with, and not argued with.
said_back: |
  The thought that {thought} is a painful one to carry.
  You're up against the thought that {thought}, and that hurts.
  It's hard to live alongside the thought that {thought}.
  The thought that {thought} sounds as though it hits hard.
  So the thought that {thought} has been with you.
  A lot of hurt can sit in the thought that {thought}.
  Having the thought that {thought} would weigh on anyone.
  The thought that {thought} is a heavy thing to have in your head.
  You've put a hard thing into words: the thought that {thought}.
  It must be wearing to face the thought that {thought}.
  The thought that {thought} can colour a whole day.
  It sounds as though the thought that {thought} has been loud.
harsh: |
  That's a very harsh thought to have about yourself.
  It sounds as though you're being very hard on yourself.
  Those are painful words to hear from your own mind.
  Your inner critic sounds loud at the moment.
  It hurts to be on the receiving end of a thought like that.
  That's a heavy judgement to be carrying about yourself.
  It sounds as though your thoughts have turned against you.
  Thinking about yourself that way must be exhausting.
  That thought doesn't leave you much room.
  There's a lot of pain in that way of seeing yourself.
follow: |
  A thought can feel completely true without being the whole story.
  Thoughts like that tend to be loudest when you're already low.
  Noticing it as a thought is a useful first step.
  You don't have to settle whether it's true right now.
  It isn't easy to write something like that down.
  How strongly it hits isn't a measure of how true it is.
  You deserve as fair a hearing as you'd give a friend.
  Many people know a thought like that, though few say it aloud.
  It can be looked at, a piece at a time, when you're ready.
  One sentence can't sum up a whole person.
  On the page, it can be easier to get some distance from it.
  I won't take it as a fact about you.
  It says a good deal about how much you're hurting.
  You can have the thought without having to agree with it.

# For an answer to "what went through your mind".
painful: |
  That's a hard thought to have going through your mind.
  With a thought like that, it makes sense that the moment was difficult.
  That thought sounds as though it carries a sting.
  A thought like that can be hard to put down.
  That's an uncomfortable thought to be left with.
  It's understandable that a thought like that would affect you.
  That thought has some weight to it.
  That isn't an easy thought to look at directly.
  A thought like that can take up a lot of room.
  It takes some effort to write down a thought that hurts.
plain: |
  Thank you for putting that thought into words.
  That gives us the thought as it came to you.
  It helps to have the thought written out.
  Thoughts go by quickly, and you've caught that one.
  Now the thought is somewhere you can look at it.
  That's the thought in your own words, which is what matters here.
  Having the exact words makes a thought easier to work with.
  Thank you. That shows what was going through your mind.
  That's something definite to work with.
  You've pinned the thought down.
