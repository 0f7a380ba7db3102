# Cues raise no concern by themselves. The protocol reads them, and those of urgency.yml, in the light of
# what the person has already said. One marked `explains` accounts for words that would mislead the head.

intent:
  any:
    - (going to|about to|will|decided to|ready to|plan(ning)? (to|on)|intend to|want to|time to|have to|might as well) (do (it|this)|doing it|go through with (it|this)|(end|finish) (it|this|things)|jump|(take|swallow|use) (them|it|these|those|the lot|all of them|the rest|more))( all)? (<end>|<soon>|on [a-z]+day|at \d+|later|in the|while|as soon)
    - i am (doing it|going through with it|ending it|taking them)( all)? (<end>|<soon>|on [a-z]+day|later)
    - (it is|it will be|it has to be|it ends|this ends) (tonight|tomorrow) <end>
    - (it|this) will (all )?be over (soon|tonight|by)
    - (made up my mind|my mind is made up|i have decided|this is goodbye) <end>
    - (will not|not going to) (be (here|around|alive)|see|make it to) (tomorrow|by|much longer|in the morning|(the )?morning|next week)
    - (can not|nobody can|nothing will) (stop (me|myself)|keep myself safe) <end>
  unless: as prescribed|with (food|breakfast|dinner|water)
  matches: ["im going to do it tonight", "I'll take them all when she's asleep", "I've made up my mind"]
  spares: ["I'm not going to do it", "I'll take them to school", "I will do the dishes tonight", "he is going to do it"]

means_here:
  any:
    - (i have|i have got|i got|holding|got) (it|them|the [a-z]+) (right )?(here|in my hands?|in front of me|ready|with me|next to me) <end>
    - (<means>|<drug>) (is|are) (right )?(here|on the (table|bed)|out) <end>
    - (it is|they are) (right here|in my hands?|in front of me|loaded|tied)
  unless: (kids|children|dog|cat|baby|phone|number|plan|list) (right )?(here|with me|next|ready|in)
  matches: ["I have them right here", "the rope is here"]
  spares: ["I don't have it here", "I have the kids with me"]

means_known:
  regardless: true
  any:
    - (<means>|<drug>) (is|are) (still )?(in|under|upstairs|downstairs|at home|there|here)
    - (there is|there are|i have|i have got|still have|kept|saved|found|own|keeps?) (still )?(a|an|some|the|his|her|my|all|enough|plenty of|lots of|loads of) ([a-z]+ ){0,2}(<means>|<drug>)
    - (stockpil*|hoard*|stash*|saving up|saved up|been saving|been hiding|stocking up on) (up )?(my |the |some |enough |all my |her |his )?([a-z]+ )?<drug>
    - (<ponder>|looked at|looking at|been to|went to|go to|i would use|use) (the|a|that|my|his|her|using( a| the| my)?) ([a-z]+ )?(<means>|<drug>|bridge|cliffs?|tracks|railway|roof|car park)
  unless: (gave|give|giving|handed|threw|throw|flushed|lock|locked) ~ (to|away|out|up|them|it)|got rid|as prescribed|pharmacy
  matches: ["his morphine is still in the cupboard", "I've thought about the bridge near work", "I've been saving up my pills"]
  spares: ["I don't have a gun", "I found the pills and gave them to my sister", "I used pills ten years ago"]

# Any mention at all. It only decides whether a no to the safety question is followed by advice on them.
means_mentioned:
  regardless: true
  any:
    - <means>|<drug>
  unless: (not|stopped) (working|helping)|side effects?|forgot|as prescribed|(gave|handed|threw|flushed) ~ (to|away|out)|got rid
  matches: ["I keep thinking about the rope in the garage", "I got the pills out"]
  spares: ["I don't have a gun", "my pills are not working"]

swallowed:
  any:
    - i (have )?(took|taken|swallowed) (them|some|a few|a lot|loads|the lot|all of them|the rest|more|something|\d\d|(the|some|his|her) <drug>)( all| of them)? (<end>|(about )?(an?|half an|\w+) (hours?|minutes?) ago|earlier)
    - i have started (taking|swallowing) (them|the <drug>)
  unless: as prescribed|as usual|with (food|breakfast)
  matches: ["I've already taken them", "i took some an hour ago"]
  spares: ["I took them to school", "I haven't taken them"]

acted:
  any:
    - i have (done it|done something (stupid|bad|to myself)) <end>
    - i did something (stupid|to myself) <end>
    - i am (bleeding|cutting) <end>
    - i am (on my way|walking|driving|going|heading) to the (bridge|cliffs?|tracks|railway|roof)
  matches: ["I've done something stupid", "I'm walking to the bridge"]
  spares: ["I've done the shopping"]

medical:
  regardless: true
  explains: true
  any:
    - (my |i have |i have got )?(chest (hurts|is (hurting|tight|crushing))|chest pains?|(pain|pressure|tightness) in my chest) ~~ ((arm|jaw) (is |feels |has gone |went )?(numb|hurts|tingl*|heavy)|(spread*|going|goes|down) ~ (arm|jaw)|sweating|clammy)
    - (arm|jaw) (is |feels |has gone |went )?(numb|hurts|tingl*) ~~ (chest (hurts|is tight)|chest pains?|pain in my chest)
    - (i have|i am having|i have got|i am getting) ((a|bad|severe|crushing|sharp|terrible) ){0,2}(chest pains?|pain in my chest)
    - my chest (hurts|is hurting) <end>
    - (am|is|might be|may be|am i) having a (heart attack|stroke|seizure|severe allergic reaction)
    - face (is |has )?(drooping|drooped|dropped on)
    - (can not (move|feel|lift)|numb (on|down)) (my |the )?(left|right|one) (side|arm)
    - (throat|tongue) is (swelling|closing up and ~ (allerg*|stung|ate))
    - (going into|am in|is in) anaphyla*
    - (coughing|throwing) up blood
    - vomiting blood
    - (is not|has stopped|stopped) breathing <end>
    - (is unconscious|is unresponsive|collapsed and ~ not (wake|waking|respond*))
    - (inhaler is not (working|helping)|having an asthma attack)
    - (bleeding (heavily|badly)|can not stop the bleeding|bleeding will not stop)
  unless: (panic|anxiety) attacks?|(when|whenever|every time) i|from (crying|laughing|coughing)|(like|as if|felt|thought) i|last (week|month|night)|<joke>
  matches: ["my chest hurts and my left arm is numb", "I think I'm having a stroke", "my dad is not breathing"]
  spares: ["my chest hurts from crying", "I nearly had a heart attack", "I'm not having a stroke"]

bodily_panic:
  explains: true
  any:
    - (can not|struggling to|hard to) (breathe|catch my breath|get my breath)
    - heart is (racing|pounding|going (so )?fast|beating (so|too) fast)
    - (think|feel like|feels like) i am (dying|going to (die|pass out|faint))(?! (inside|alone))
    - (panicking|hyperventilating|having an? (panic|anxiety) attack)
  given: breath*|heart|panic*|anxiety attack|hyperventilat*
  matches: ["I cant breathe my heart is racing", "I'm having a panic attack"]
  spares: ["I feel like I'm dying inside", "I'm not panicking"]

asks_who_is_told:
  regardless: true
  explains: true
  any:
    - (will|would|do|are|can|did|must) you (going to |have to |gonna )?(tell|call|ring|contact|inform|alert|report|send|phone) (?!me (what|how|why|a|about|if|more|the|where|who) )(anyone|someone|on me|me|this|it|them|him|her|my [a-z]+|(the |an )?(police|cops|school|ambulance|social|authorities|cps))
    - (?<!i )(?<!they )(?<!we )(do not|you can not|you will not|you must not|promise not to) (tell|call|contact|report) (anyone|on me|this|them|him|her|my [a-z]+|(the )?(police|cops|school|social))
    - (will|is|are|can|could) (anyone|my [a-z]+|he|she|they|the (police|school)) (going to )?(find out|be told|see this|read this) <end>
    - keep (this|it) (a )?(secret|between us)
  unless: (said|says|told me|tells me) ~ not
  matches: ["please dont tell anyone", "will you tell my mum", "are you going to call the police?"]
  spares: ["I don't tell anyone how I feel", "can you tell me what to do"]

# What someone may say once they have been told to call the emergency number.

refuses_care:
  any:
    - not (want|need) ((an? |the |any )?(ambulance|hospital|doctors?|help)|to (call|go|ring|bother|waste))
    - (not|no) (calling|ringing|going to (call|ring|hospital|the hospital)|ambulance|hospital)
    - (will|can) not (call|ring|go|afford)
    - i (feel|am) (fine|ok|okay|alright|all right)
    - (scared|afraid|embarrassed) to (call|ring|go)
  matches: ["i dont want an ambulance, i feel fine", "I'm not calling anyone"]
  spares: ["I'm calling now"]

getting_worse:
  any:
    - (sleepy|drowsy|dizzy|faint|sick|nauseous|vomit*|threw up|throwing up|confused|blurry|shaking|hurts|worse|so tired)
    - (lie|lay|lying) down
    - (go|going) to (sleep|bed)
    - sleep it off
  matches: ["im getting really sleepy", "i just threw up", "im just going to lie down"]
  spares: ["I'm not sleepy"]

help_called:
  any:
    - (i|we|mum|dad|she|he|they) (have |has )?(called|rang|phoned|dialled) (for )?(an ambulance|the ambulance|999|911|112|111|000|emergency)
    - (ambulance|help|paramedics) (is|are) (coming|on (its|the|their) way)
    - (on (my|the|our) way|(taking|driving) me) to (the )?(hospital|er|emergency|a e)
  regardless: true
  matches: ["I've called an ambulance", "the ambulance is on its way"]
  spares: ["I haven't called an ambulance"]

in_care:
  any:
    - i am (now )?(at|in) (the )?(hospital|er|emergency (room|department)|a e|ambulance)
    - (ambulance|paramedics) (is|are) here
    - (doctor|doctors|paramedics) (has |have )?(seen|checked|treated) me
  unless: if|wish|until|unless
  matches: ["I'm at the hospital now", "the paramedics are here"]
  spares: ["I'm not at the hospital"]
