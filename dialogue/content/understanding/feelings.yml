# Feeling words by family.
#   words      adjectives that fit after "you feel"
#   ambiguous  the same, but counted only after "I feel", "I am" or in a bare list
#   spellings  other ways to write an adjective
#   forms      nouns and verbs, under the adjective that is said back
#   vad        where a person's correction puts the reading (model-labelled)
sad:
  {label: sadness, tone: unpleasant, vad: [0.2, 0.35, 0.3],
   words: "sad, unhappy, miserable, tearful, gloomy, saddened, glum, sorrowful, melancholy, bummed out, weepy",
   spellings: {bummed out: bummed},
   forms: {sad: "sadness, sorrow, saddens me"}}
upset:
  {label: sadness, tone: unpleasant, vad: [0.2, 0.6, 0.3],
   words: "upset, distressed, troubled, rattled",
   forms: {upset: "upsetting, upset me, upsets me"}}
low:
  {label: sadness, tone: unpleasant, vad: [0.18, 0.25, 0.25],
   words: "depressed, dejected, deflated, downhearted, moody",
   ambiguous: "low, down, blue, awful, terrible, horrible, bad, rubbish, lousy, rotten, crappy, rough, dreadful",
   spellings: {rubbish: like rubbish, awful: "like crap, like shit, shitty"}}
heartbroken:
  {label: grief, tone: unpleasant, vad: [0.08, 0.5, 0.2],
   words: "heartbroken, devastated, distraught, bereft, grief-stricken",
   ambiguous: "crushed",
   spellings: {heartbroken: heart broken, devastated: "devestated, devasted"},
   forms: {heartbroken: "heartbreak, broke my heart, breaks my heart, heartbreaking", grief-stricken: grief, devastated: devastating}}
hopeless:
  {label: sadness, tone: unpleasant, vad: [0.1, 0.3, 0.1],
   words: "helpless, powerless, defeated, despairing, discouraged, disheartened, demoralised, pessimistic",
   ambiguous: "hopeless, stuck, trapped, lost, desperate",
   forms: {hopeless: "hopelessness, despair"}}
lonely:
  {label: loneliness, tone: unpleasant, vad: [0.2, 0.3, 0.3],
   words: "lonely, isolated, homesick, lonesome, unloved, unwanted, disconnected",
   ambiguous: "alone, left out, invisible, excluded, abandoned",
   spellings: {lonely: "lonley, lonly"},
   forms: {lonely: loneliness}}
hurt:
  {label: sadness, tone: unpleasant, vad: [0.18, 0.55, 0.3],
   words: "betrayed, offended, unappreciated, disrespected, undervalued, misunderstood",
   ambiguous: "hurt, rejected, ignored, insulted, used, unheard, judged",
   forms: {hurt: "hurt my feelings, hurts my feelings"}}
anxious:
  {label: nervousness, tone: unpleasant, vad: [0.25, 0.72, 0.3],
   words: "anxious, worried, nervous, uneasy, apprehensive, on edge, jittery, restless, insecure, tense, concerned, unsettled, antsy, agitated, paranoid, self-conscious",
   spellings: {anxious: "anxios, anxous, axious"},
   forms: {anxious: anxiety, worried: "worry, worrying, worries, worries me", nervous: "nervousness, nerve racking, nerve wracking"}}
afraid:
  {label: fear, tone: unpleasant, vad: [0.15, 0.82, 0.2],
   words: "afraid, scared, frightened, terrified, fearful, petrified, panicky, freaked out, spooked, creeped out, startled",
   ambiguous: "unsafe, shaken, shaken up, threatened",
   forms: {afraid: fear, scared: "scary, scared me, scares me", freaked out: "freaks me out, freaked me out", creeped out: "creeps me out, creeped me out", terrified: "terrifying, terrifies me, terrified me", frightened: "frightening, frightened me", panicky: "panic, panicking, panicked, freaking out"}}
stressed:
  {label: nervousness, tone: unpleasant, vad: [0.25, 0.75, 0.3],
   words: "stressed, overwhelmed, swamped, frazzled, overworked, under pressure, pressured, overloaded, overstimulated",
   ambiguous: "rushed",
   spellings: {stressed: stressed out},
   forms: {stressed: "stress, stressing, stressing out, stressful, stressing me out, stresses me out"}}
angry:
  {label: anger, tone: unpleasant, vad: [0.17, 0.82, 0.55],
   words: "angry, furious, livid, enraged, outraged, resentful, fuming, irate, infuriated, seething",
   ambiguous: "bitter, cross",
   spellings: {angry: "mad, pissed, pissed off, angered"},
   forms: {angry: "anger, rage, pisses me off", resentful: resentment, furious: infuriating}}
annoyed:
  {label: annoyance, tone: unpleasant, vad: [0.3, 0.65, 0.48],
   words: "annoyed, frustrated, irritated, irritable, fed up, grumpy, cranky, aggravated, peeved, irked, miffed, impatient, exasperated",
   spellings: {fed up: "tired of, sick of, sick and tired of", frustrated: "frusterated, fustrated"},
   forms: {frustrated: "frustration, frustrating", annoyed: "annoyance, annoying, annoys me, annoyed me, drives me crazy, drives me nuts, drives me mad, driving me crazy, driving me nuts, driving me mad, bugs me", irritated: "irritation, irritating"}}
guilty:
  {label: remorse, tone: unpleasant, vad: [0.22, 0.5, 0.32],
   words: "guilty, remorseful, regretful",
   forms: {guilty: guilt, regretful: "regret, regretted"}}
ashamed:
  {label: shame, tone: unpleasant, vad: [0.15, 0.52, 0.2],
   words: "ashamed, humiliated",
   forms: {ashamed: shame, humiliated: humiliating}}
embarrassed:
  {label: embarrassment, tone: unpleasant, vad: [0.27, 0.62, 0.28],
   words: "embarrassed, mortified",
   ambiguous: "awkward, uncomfortable, silly, foolish",
   spellings: {embarrassed: "embarassed, embarrased, embarased"},
   forms: {embarrassed: "embarrassment, embarrassing, embarassing"}}
disappointed:
  {label: disappointment, tone: unpleasant, vad: [0.25, 0.4, 0.35],
   words: "disappointed, let down, gutted, dissatisfied",
   spellings: {disappointed: "dissapointed, disapointed, dissappointed"},
   forms: {disappointed: "disappointing, let me down"}}
jealous:
  {label: jealousy, tone: unpleasant, vad: [0.28, 0.62, 0.35],
   words: "jealous, envious",
   forms: {jealous: jealousy, envious: "envy, envied"}}
disgusted:
  {label: disgust, tone: unpleasant, vad: [0.2, 0.62, 0.48],
   words: "disgusted, appalled, revolted, repulsed, sickened, grossed out, horrified",
   forms: {disgusted: "disgust, disgusting, gross, grossed me out, grosses me out, disgusts me"}}
tired:
  {label: sadness, tone: unpleasant, vad: [0.35, 0.15, 0.35],
   words: "tired, exhausted, drained, worn out, burnt out, burned out, weary, fatigued, sluggish, knackered, lethargic, groggy, wiped out, sleep-deprived",
   ambiguous: "shattered, run down, spent, weak",
   forms: {exhausted: "exhaustion, exhausting", burnt out: burnout, tired: "tiredness, fatigue, tiring"}}
flat:
  {label: sadness, tone: unpleasant, vad: [0.32, 0.18, 0.35],
   words: "unmotivated, apathetic, listless, bored, out of sorts, uninspired, unproductive",
   ambiguous: "numb, flat, empty, blank, hollow, meh, blah, dull, detached",
   forms: {bored: boredom, numb: numbness}}
unwell:
  {label: sadness, tone: unpleasant, vad: [0.28, 0.3, 0.3],
   words: "unwell, nauseous, achy, dizzy, under the weather, congested",
   ambiguous: "sick, ill, sore, poorly"}
confused:
  {label: confusion, tone: unpleasant, vad: [0.38, 0.55, 0.3],
   words: "confused, conflicted, uncertain, distracted, unfocused",
   ambiguous: "torn, unsure, foggy, scattered",
   forms: {confused: confusion}}
happy:
  {label: joy, tone: pleasant, vad: [0.87, 0.62, 0.68],
   words: "happy, glad, pleased, cheerful, joyful, delighted, elated, overjoyed, ecstatic, upbeat, amused, jovial, joyous",
   ambiguous: "good, great, wonderful, amazing, fantastic, awesome",
   forms: {happy: happiness, joyful: joy}}
calm:
  {label: contentment, tone: pleasant, vad: [0.75, 0.22, 0.65],
   words: "relaxed, peaceful, at peace, at ease, rested, serene, tranquil, satisfied, fulfilled, contented",
   ambiguous: "calm, content, comfortable, settled, safe, cosy, cozy, mellow, chilled, comfy, calmer, chill",
   spellings: {rested: well rested},
   forms: {content: contentment}}
excited:
  {label: excitement, tone: pleasant, vad: [0.85, 0.82, 0.68],
   words: "excited, thrilled, eager, enthusiastic, stoked, psyched",
   ambiguous: "pumped",
   forms: {excited: "excitement, exciting"}}
energetic:
  {label: excitement, tone: pleasant, vad: [0.78, 0.75, 0.72],
   words: "energetic, energised, energized, motivated, refreshed, inspired, lively",
   ambiguous: "productive, focused, active, strong, determined"}
proud:
  {label: pride, tone: pleasant, vad: [0.87, 0.62, 0.82],
   words: "proud",
   ambiguous: "accomplished",
   forms: {proud: "pride, proudest"}}
grateful:
  {label: gratitude, tone: pleasant, vad: [0.85, 0.45, 0.6],
   words: "grateful, thankful, appreciative",
   ambiguous: "blessed, lucky, fortunate",
   spellings: {grateful: greatful},
   forms: {grateful: gratitude}}
hopeful:
  {label: optimism, tone: pleasant, vad: [0.75, 0.52, 0.65],
   words: "hopeful, optimistic, encouraged",
   ambiguous: "positive"}
confident:
  {label: optimism, tone: pleasant, vad: [0.78, 0.55, 0.85],
   words: "confident, self-assured, empowered",
   ambiguous: "prepared, ready, capable"}
relieved:
  {label: relief, tone: pleasant, vad: [0.75, 0.32, 0.6],
   words: "relieved, reassured",
   forms: {relieved: relief}}
loved:
  {label: love, tone: pleasant, vad: [0.88, 0.45, 0.62],
   ambiguous: "loved, supported, appreciated, cared for, connected, valued, understood"}
impressed:
  {label: admiration, tone: pleasant, vad: [0.78, 0.6, 0.58],
   words: "impressed, amazed",
   forms: {impressed: "impressive, impressed me"}}
surprised:
  {label: surprise, tone: neutral, vad: [0.5, 0.75, 0.42],
   words: "surprised, shocked, stunned, astonished",
   spellings: {surprised: suprised},
   forms: {surprised: "surprising, surprised me", shocked: "shocking, shocked me"}}
nostalgic:
  {label: realization, tone: neutral, vad: [0.55, 0.35, 0.48],
   words: "nostalgic, sentimental, wistful",
   forms: {nostalgic: nostalgia}}
quiet:
  {label: neutral, tone: neutral, vad: [0.5, 0.25, 0.5],
   words: "sleepy, drowsy, indifferent",
   ambiguous: "okay, fine, alright, neutral, so-so, quiet"}
