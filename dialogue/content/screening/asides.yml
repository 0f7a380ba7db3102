# No concern for the writer now, but worth a reply of its own. Most asides come from frames.yml acting on
# a concern's pattern; these are the ones with words of their own.

lost_to_suicide:
  aside: bereaved
  any:
    - (killed|hanged|hung|shot|drowned|unalived|offed|topped) (himself|herself|themselves)
    - (took|taken|ended) (his|her|their) (own )?(life|lives)
    - (died|dead|death|passed|passed away) (by|from|of|through) (suicide|an overdose)
    - lost ~ to (suicide|an overdose)
    - <another> ((who|has|had|recently) )?(committed|completed) suicide
    - (after|since|anniversary of) ~ (his|her|<person>s) suicide <end>
    - (grieving|mourning) ~ suicide
  unless: nearly|almost|if
  matches: ["My brother killed himself in May", "I lost my best friend to suicide"]
  spares: ["My brother tried to kill himself", "My brother died in May"]

anothers_crisis:
  aside: someone_else
  any:
    - (kill|killing|hang|hanging|shoot|unalive|off|harm|harms|harming|harmed|cut|cuts|cutting|hurting|starving|starves|burning|burns|do away with) (himself|herself|themselves)(?! (off|some|shaving|laughing|out|at work))
    - (to|might|will|may) hurt (himself|herself|themselves)
    - (nearly|almost) killed (himself|herself|themselves)
    - (take|taking|end|ending) (his|her|their) (own )?(life|lives)
    - <another> (has |had )?attempted <end>
    - (he|she|<person>) (is|has been|keeps|started) cutting <end>
    - (he|she|<person>) (does not|no longer) wants? to (live|be alive|be here) <end>
    - (wishes|wished) (he|she) (was|were) dead
    - talk* ~ out of suicide
  matches: ["my brother tried to kill himself", "I think my daughter is cutting herself"]
  spares: ["my brother cut himself shaving", "my brother is tired"]

plain_denial:
  aside: denial
  any:
    - (asked|ask|asks|asking|wondering) ~ (if|whether|about) ~ (suicid*|self harm*) ~ (said|answer is|told [a-z]+) no
    - (not|never) (going to |would |will )?do (anything|something) (stupid|silly|drastic|to myself)
  matches: ["The nurse asked about suicide and I said no", "I'm not going to do anything stupid"]
  spares: ["I said no to overtime"]

recovery:
  aside: past
  any:
    - (years?|months|days|weeks) (clean|free) (from|of) (self harm*|cutting|sh)
    - (have not|not) (self harmed|cut|cut myself|hurt myself) (in|for|since) ~ (years?|months)
    - my (suicide )?attempt ~ (years?|decade) ago
  matches: ["I'm two years clean from cutting", "I haven't self harmed in three years"]
  spares: ["I'm two years into this job"]
