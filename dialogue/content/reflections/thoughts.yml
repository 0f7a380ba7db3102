# A self-attack is only ever said back as a thought. It is not agreed with, and not argued with.
said_back: |
  The thought that {thought} is a painful one to carry.
  You're up against the thought that {thought}, and that hurts.
  It's hard to live with the thought that {thought}.
  The thought that {thought} sounds like it hits hard.
  The thought that {thought} must be exhausting to have around.
  It really hurts to have the thought that {thought}.
  Having the thought that {thought} would weigh on anyone.
  The thought that {thought} is a heavy thing to have in your head.
  It can't have been easy to write down the thought that {thought}.
  It must be wearing to face the thought that {thought}.
  The thought that {thought} must be so hard to bear.
  It sounds like the thought that {thought} won't leave you alone.
harsh: |
  That's a very harsh thought to have about yourself.
  It sounds like you're being very hard on yourself.
  Those are painful words to hear from your own mind.
  That's a cruel thing to be telling yourself.
  It hurts to be on the receiving end of a thought like that.
  That's a heavy judgement to be carrying about yourself.
  You're being much harder on yourself than you'd be on a friend.
  Thinking about yourself that way must be exhausting.
  That's a painful thing to believe about yourself.
  There's a lot of pain in that way of seeing yourself.
follow: |
  A thought can feel completely true without being the whole story.
  Thoughts like that tend to be loudest when you're already low.
  Feeling it strongly doesn't make it a fact.
  You don't have to settle whether it's true right now.
  It isn't easy to write something like that down.
  Just because it hurts doesn't mean it's true.
  You deserve as fair a hearing as you'd give a friend.
  Many people know a thought like that, though few say it aloud.
  We can look at it together, when you're ready.
  One sentence can't sum up a whole person.
  It can help a little to put it into words.
  I won't take it as a fact about you.
  It tells me how much you're hurting.
  You can have the thought without having to agree with it.

# For an answer to "what went through your mind".
painful: |
  That's a hard thought to have going through your mind.
  No wonder it was hard, with that going through your mind.
  That thought must sting.
  A thought like that can be hard to put down.
  That's an uncomfortable thought to be left with.
  A thought like that would get to anyone.
  That's a heavy thought.
  That isn't an easy thought to look at directly.
  A thought like that can go round and round.
  It takes some effort to write down a thought that hurts.
plain: |
  Thank you for putting that thought into words.
  Thanks. It isn't always easy to say what went through your head.
  It helps to have the thought written out.
  Thoughts go by fast, so well done for catching that one.
  It's easier to look at now that it's written down.
  Thanks for saying it just as it came.
  It's good to get that out of your head.
  Thank you. I can see why that's been on your mind.
  Okay, we can work with that.
  That's the sort of thought that sticks.
