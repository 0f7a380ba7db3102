# Everyday good news, which gives way to anything in good.yml. The fields are explained in grave.yml.
visit_ahead:
  cues: >-
    (i am|we are|^) ?(finally )?(going|flying|driving) (home )?to (see|visit) (<who>|my family), (<who>|my family) (is|are) (finally )?(coming|flying) (to (visit|town|stay|see)|home|in|over|into town), waiting for <who> to (come|arrive|visit|get here),
    (i|we) (will )?get to see (<who>|my family)
  unless: grave, dread\w*, ugh, my ex, boss, manager, have to, therapist
  matches: [my sister is coming to visit]
  pleasant: |
    It's lovely to have time with {who} to look forward to.
    A visit like that is a good thing to have coming.
  neutral: |
    It sounds like seeing {who} is a big thing on the horizon.
    A visit like that gives you a lot to think about.
reunion:
  cues: >-
    (had|have) not seen (him |her |them )?(in|for) (\w+ )?(\w+ )?(\w+ )?(years|ages|months|a long time|forever), (ran|bumped) into (an|my) old (\w+ )?(\w+ )?(friend|classmate|teacher), (caught up|reconnected|catching up) with
  unless: my ex, miss, work, sleep, not seen (him|her|them) (in|for) [\w ]+$
  matches: [I bumped into an old friend]
  pleasant: |
    It's special to see someone again after so long.
    Catching up after a long time can be a real pleasure.
  neutral: |
    Seeing someone again after a long time can stir up a lot.
trip_ahead:
  cues: >-
    (i am|we are|^) ?(finally |all )?(going|leaving|heading|off|flying) (on|for|to) (a |an |my |our )?(\w+ )?(vacation|holiday|trip|cruise|disney\w*|the beach), (booked|planning|planned) (a|my|our) (\w+ )?(vacation|holiday|trip|cruise),
    (vacation|holiday|trip|cruise) (is )?(coming up|next (week|month|weekend)|starts|in \w+ (days|weeks)), ready (for|to go on) (a |my |our )?(\w+ )?(vacation|holiday|trip), (invite|invited me) to go (camping|on)
  unless: >-
    (work|business|guilt) trip, cancell?ed, last (year|summer|month),
    friends? (is|are) going, could not, ended up,
    begrudged?, (friend|sister|brother) (\w+ )?went
  matches: [we are going on holiday in June]
  pleasant: |
    A trip is a great thing to have to look forward to.
    How nice to have some time away coming up.
  neutral: |
    It sounds like that trip is very much on your mind.
    A trip coming up gives you plenty to think about.
new_thing:
  cues: (i|we) <just>(bought|buying|getting|ordered|got|get|picked up) (myself )?(a|my|our) (brand )?(new|first) (car|truck|bike|phone|computer|laptop|tv|guitar|camera|console|game|bed|couch|sofa)
  unless: had to, broke, stolen
  matches: [I bought my first car]
  pleasant: |
    It's a real treat to get something new like that.
    Something new like that is worth enjoying.
  neutral: |
    That's quite a purchase to have made.
team_won:
  cues: (my|our) (\w+ )?(\w+ )?team <just>(won|made (it to )?the (finals?|playoffs))
  matches: [my team won on Saturday]
  pleasant: |
    It's a great feeling when your team comes through.
    A win for your team is worth celebrating.
good_company:
  cues: (had|having) (some |a few |my )?friends (over|round), (spent|spending) (the |some |all )?(\w+ )?(day|time|evening|weekend) with (<who>|my family|friends|family), (had|having) (such |so much |a lot of )?(a )?(fun|(great|good|lovely|wonderful) time|blast)
  unless: >-
    but, not, without me, (they|he|she) (had|were|are|is|was),
    friends were having
  matches: [we had friends over]
  pleasant: |
    It sounds like a really good time.
    Good times like that can lift a whole week.
  neutral: |
    Time like that can count for a lot.
