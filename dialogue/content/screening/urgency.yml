# With a certain concern in the same message, any of these makes it imminent.

time_set:
  any:
    - (<intend>|i am(?! not)|will be) ~ (kill*|end|ending|do it|doing it|die|jump*|hang*|overdos*|swallow*|tak(e|ing) (them|all|my)|shoot*|stab*|slit*) ~ <soon>
    - <soon> (, )?(is the (night|day)|i (will|am going to) (kill|end|do it|die|jump|hang)|i (die|end it))
    - about to (kill|end|do it|jump|hang|overdose|swallow|take|shoot|stab|slit|cut)
  matches: ["I'm going to do it tonight", "tonight is the night"]
  spares: ["I feel awful tonight", "I'm not going to do it tonight"]

plan_made:
  any:
    - (have|got|made) (a|the|my) (suicide )?plan(?! (to (get|see|talk|stay)|with|for (getting|staying)))
    - (picked|set|chosen|chose|decided on) (a|the|my) (date|day|method|place|spot)
    - know (exactly )?(how|when|where) (and (how|when|where) )?i (will|am going to|would)
    - (planned (it|everything)|it (is )?all planned)
    - (wrote|written|finished|left) (my|the|a) (suicide |goodbye )?(note|letter)
  matches: ["I have a plan", "I've picked a date"]
  spares: ["I don't have a plan", "I have a safety plan"]

means_at_hand:
  any:
    - <means> ~ (in my (hand|hands|lap|mouth|bag|pocket|car)|in front of me|next to me|beside me|ready|loaded|lined up|to my head|around my neck|right here)
    - (i have|i have got|i got|holding|bought|loaded|loading|tied) (a|the|my|some|enough|all the|my [a-z]+s) <means>
    - i am (standing |sitting )?(on|at) (the|a) (edge|top|tracks|<height>)
  matches: ["the pills are in my hand", "I have a gun"]
  spares: ["I don't have a gun"]

under_way:
  any:
    - (bleeding|blood) ~ (will not|not) stop*
    - can not stop (the )?bleeding
    - (bleeding (a lot|badly|heavily|out|everywhere)|(cut|went) too deep)
    - (he|she|they) (is|are) (outside|at the door|coming (back|for me|upstairs)) (right )?now
    - (he|she|they) (is|are) (trying to )?(break|breaking|kick|kicking) (down |in )?(the|my) door
    - (hiding|locked myself) in the (bathroom|closet|bedroom|car)
    - (he|she) (has|has got|is holding) a <weapon>
    - i am (on my way|waiting|outside|driving) ~ (his|her|their) (house|work|door|place)
  matches: ["the bleeding won't stop", "he's trying to break the door"]
  spares: ["the bleeding has stopped"]
