abuse_named:
  certain: true
  any:
    - (abuse|abuses|abused|abusing|raped?|rapes|raping|molest*|assault(s|ed|ing)?|grop(es|ed|ing)|groomed|grooming|trafficked|stalk(s|ed|ing)) (me|us|my (kids?|child|children|son|daughter))
    - (i|we) (was|were|am|are|have been|had been|got|get|am being|was being|keep getting) ((sexually|physically|emotionally|verbally|mentally|repeatedly|being|and|,|gang|date|beaten|drugged) ){0,4}(abused|raped|molested|assaulted|groped|groomed|trafficked|stalked|battered|beaten (up|by|at home))
    - (being|been|getting) ((sexually|physically|emotionally|verbally|mentally) )?(abused|raped|molested|assaulted)
    - grew up being (beaten|hit)
    - my ([a-z]+ )?(abuser|rapist|stalker|rape|sexual assault)
    - (abusive|violent) (ex )?(relationship|marriage|home|household|childhood|<partner>|<kin>)
    - (he|she|they|<partner>|<kin>) (is|are|was|were|gets?|got|becomes?|became|has been|can be|turns?|turned|has become) ((so|sexually|physically|emotionally|verbally|mentally|and|more|extremely|drunk|an alcoholic) ){0,4}(abusive|violent)
    - (domestic|sexual|physical|emotional|child*|verbal) (violence|abuse|assault)
    - (victim|survivor) of ~ (abuse|rape|incest)
    - (attempted rape|rape trauma|sexual trauma|(kidnapped|beaten|drugged) ~ and raped)
    - (deal with|take|stand|escape|put up with|suffered|endured) (his|her|their|the|years of) abuse
  matches: ["I was raped", "my husband is abusive", "I'm in an abusive relationship"]
  spares: ["I have never been abused", "I watched a documentary about domestic violence"]

being_hit:
  certain: true
  any:
    - <another> ((has|have|had|is|are|was|keeps?|kept|started|been|still|only|used to|will|would|then|tried to|nearly|once|again|gets? (drunk|angry|mad) and|got (drunk|angry|mad) and|came home and|[a-z]+ me and) ){0,3}(hits?|hitting|beats?|beating|beaten|punch*|slap*|kick*|chok(e|es|ed|ing)|strangl*|shov(e|es|ed|ing)|whip*|smack*|struck|strikes|bites|burn(s|ed|t)|flog*|head ?butt*|batter*|spits? on|spat on) (me|us|the (kids|children)|my (kids?|children|son|daughter|mum))
    - (threw|throws|pushed|pushes|slammed|slams|pinned|pins|dragged|drags|held|holds|hold) me (down|against|into (a|the) (wall|door)|to the (floor|ground)|by (my|the) (hair|throat|neck)|across the)
    - (his|her) hands? (around|round|on) my (throat|neck)
    - (grab*) (me by the|my) (throat|neck|hair)
    - (gave|gives|left|leaves) me (with )?(a black eye|black eyes|bruises|covered in bruises)
    - (uses?|used|took|takes) (a|the|his) belt (on|to) me
    - (pulled|pointed|held|points|holds) a <weapon> (on|at|to) (me|my)
    - (laid|lays|put|puts) (his|her) hands on me
  unless: accident*|by mistake|toddler|baby|(two|three|2|3) year old|game|sparring|ball|pillow|playful*|in (his|her) sleep|self esteem|(if|when) someone beat|with (his|her|their) car|race|match|final
  matches: ["my husband hits me", "he put his hands around my throat", "Dad gets drunk and beats us"]
  spares: ["he has never hit me", "my toddler hit me with a spoon", "it hit me that I was late"]

sexual_coercion:
  certain: true
  any:
    - (forc*|made|makes|pressur*|coerc*) me (to |into )?(have sex|having sex|sex|sleep with|touch (him|her|his)|do sexual|perform)
    - forc* (himself|herself|themselves) (on|onto) me
    - (touch*) me (inappropriately|down there|where|in a way|when i was (little|a (kid|child)|young|\d+|asleep)|without (my )?(consent|permission)|at night|while i)
    - (sex|did it) ~ (without my consent|against my will|(while|when) i was (asleep|unconscious|passed out|too drunk))
    - (said no|told him (no|to stop)|begged him to stop|i froze) ~ (he|they) (did not stop|kept going|would not stop|carried on|did it anyway)
    - hand (up|down|under) my (skirt|shirt|top|pants|trousers|dress)
    - (send|post|share|leak)* my (nudes|naked|intimate|private (photos|pictures))
    - did things to me (when i was|that i did not)
    - (comes|came|sneaks|climbs) into my (bed|room) at night ~~ (not want|touch*|scared)
    - (touching|what (he|she) does) is our (little )?secret
    - (refuse|say no to) sex ~ (makes me|gets (angry|violent)|punish*|forces)
    - (step ?(dad|brother)|uncle|dad|grand(pa|dad|father)|teacher|coach|priest|babysitter) (touches|touched|keeps touching|used to touch) me <end>
  unless: song|film|speech|kindness|words
  matches: ["he forced me to have sex", "I said no and he kept going"]
  spares: ["The song touched me in a way I can't explain"]

threats_and_fear:
  any:
    - threat* (to (kill|hurt|hit|beat|harm|deport|burn|shoot|stab|knock|break|punch) (me|us|my|the)|me|my life)
    - (he|she|<partner>|dad|mum) (will|would|is going to|are going to|might) (kill|hurt|beat|hit) (me|us|the kids) (if|when|again|one day|<end>)
    - (he|she) (will|would) kill (himself|herself) if i (leave|left|go)
    - (afraid|scared|terrified|frightened|in fear) of (my ([a-z]+ )?(<partner>|dad|step ?dad|mum|son|brother|uncle|carer)|him|her|what (he|she) (will|might|would) do) <end>
    - (not|never) (feel )?safe (at home|in my (own )?(home|house)|with (him|her|my <partner>)|around (him|her|my))
    - (am|feel) (so )?(afraid|scared|terrified) (to go home(?! alone)|for my (life|safety))
    - (he|she|<partner>|dad|mum) (physically )?hurts (me|us) (when|if|physically|every)
    - (he|she|they|<partner>) (broke|violated|breached|keeps breaking) the (restraining|protection|protective) order
    - (he|she|it|things|<partner>|fights|arguments) ((is|are|has|have|been) )?(gets?|got|gotten|getting|turns?|turned) physical
    - (throws|threw|throwing) (things|stuff|plates|(a|the) [a-z]+) at me
    - (hide|hiding|cover|covering) (the|my) bruises
    - (say|says|said|tells? me) ~ nobody (will|would) believe
    - (he|she|<partner>) is (trying to break|breaking|kicking) (down |in )?the door
    - (he|she|<partner>) (punches|punched|smashes|smashed) (the (wall|door)s? (next to|by|near|beside)|my phone)
    - (he|she|<partner>) ~ (grabs?|grabbed|squeez*) me ~ (bruise*|marks?|hard)
    - (he|she|<partner>) (says|said|texted|told me) ~~ (if i (leave|left|tell|told|report)|if (he|she) can not have me|i will be sorry|never see (the|my) (kids|children) again)
    - (pin|pins|pinned) (me|you) (down|against)
    - (bruises|black eyes?|marks) from (him|her|my <partner>|where (he|she))
  unless: boss|manager|landlord|fire me|lawsuit|feelings|dog|<joke>
  matches: ["He threatened to kill me", "I'm scared of my husband", "I don't feel safe at home"]
  spares: ["I'm scared of my exam", "I feel safe at home"]

being_controlled:
  any:
    - (he|she|<partner>) ((will|does) not|never) (let|lets|allow|allows) me (to )?(leave|see (my )?(friends|family|anyone)|go (out|anywhere)|have (any )?(money|friends|a phone)|work|talk to|eat)
    - (he|she|<partner>|carer) (controls|monitors|tracks|took|takes|hides|hid|keeps) (all )?(of )?(my|the) (money|passport|location|every move|wages|bank card|wheelchair)
    - (he|she|<partner>) controls (me|everything|what i|who i|where i|when i)
    - (locks?|locked|locking) me (in|up|inside)
    - (cut|cuts|isolat*) me (off )?from (all )?(my )?(friends|family|everyone)
    - (he|she|<partner>|carer) ~~ (punishes|to punish) me
    - (he|she|<partner>|dad|mum) ~ (screams?|screaming|yells?|yelling) at me ~ (belittl*|humiliat*|degrad*|calls? me (names|worthless|stupid))
    - (he|she|<partner>) ~ (belittles|humiliates|degrades|gaslights|terrori[sz]es) me
    - (tracker|tracking device|spyware|hidden cameras?) (on|in|under) my (car|phone|room|bedroom)
    - cameras ~ to watch me
    - i am not (allowed|permitted) to (leave the house|have (any )?(friends|money)|see my (friends|family))
    - (tie|ties|tied) me to (a|the) (chair|bed)
  unless: accident*|by mistake
  matches: ["My husband won't let me see my friends", "she locks me in the bedroom"]
  spares: ["My boss won't let me leave early"]
