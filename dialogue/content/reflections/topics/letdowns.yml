# Everyday letdowns and irritations, which give way to anything in setbacks.yml. The fields are explained in grave.yml.
job_hunt:
  cues: >-
    (hard time|trouble|difficulty|struggling|no luck) (finding|getting|to find|to get) (a (\w+ )?job|work), can not (seem to )?(find|get) (a job|work),
    job (hunting|searching) <nearby>(not had any|no) luck, (stressed|worried|anxious) about (finding|getting) a job, been looking for (\w+ )?(\w+ )?(work|a job) <nearby>(not|no|nothing),
    i (really |desperately )?need a job
  matches: [I can't find a job]
  unpleasant: |
    Looking for work without luck is really discouraging.
    A long job search can wear down anyone's confidence.
    It's hard to keep applying when nothing comes back.
did_not_win:
  cues: (i|we|and|but|team) (still )?(did not win|lost (the|our|my|a) (\w+ )?(game|match|race|final|competition|contest|championship|tournament)|came (in )?last), my (\w+ )?(\w+ )?team <just>(lost|knocked out|eliminated)
  matches: [our team lost the final]
  unpleasant: |
    It's disappointing to lose when you'd hoped to win.
    Losing stings when you cared about the result.
missing_out:
  cues: >-
    (not (be )?able to|can not|could not|unable to) (attend|make it to|go (to|on) (the|my|our|a|vacation|holiday)(?! (bathroom|toilet))), sold out, discontinued, (rain|weather) (ruined|spoiled|spoilt), rained out, (closed|closing|shut) down,
    i (really |kind of )?miss my favou?rite, wanted to <nearby>(am|was) (unable|not able),
    will not be able to go
  unless: >-
    stopped going
  matches: [the tickets were sold out]
  unpleasant: |
    It's disappointing to miss out on something you like.
    It's a letdown to have to do without it.
  neutral: |
    It's a shame to miss out on that.
neighbours:
  cues: >-
    (neighbou?rs?|roommates?|flatmates?|housemates?) <nearby>(loud|loudly|noisy|noise|blasting|barking|barks|all (hours|times) of the night|a mess|never cleans?|dirty dishes),
    (loud|noisy|rude|annoying|inconsiderate) (neighbou?rs?|roommates?|flatmates?)
  matches: [my neighbours keep playing loud music]
  unpleasant: |
    It's wearing when you can't get peace where you live.
    Home should be somewhere you can relax, so that wears on you.
overeating:
  cues: (cheated on|broke|blew|ruined) my diet, i (\w+ )?ate (a|an|the) (whole|entire), i (\w+ )?(ate|eating) (way |far )?too much, (gained|put on) (\w+ )?(\w+ )?(weight|pounds)
  matches: [I broke my diet]
  unpleasant: |
    Food and weight are easy things to be hard on yourself about, and you won't be judged here.
    Eating doesn't always go the way you meant it to, and that's no verdict on you.
job_at_risk:
  cues: lay ?offs, down ?sizing, redundancies, (scared|afraid|worried) (of losing|about losing|i will lose) my job, need to not lose my job
  matches: [there are layoffs coming]
  unpleasant: |
    It's unsettling not to know whether your job is safe.
    Uncertainty about work can hang over everything else.
  neutral: |
    It's unsettling when jobs are in question.
