# Who or what a message mentions. A mention doesn't show that they are the trouble, so these lines assume nothing,
# never follow a hard feeling, and are left out of long messages. The fields are explained in grave.yml.
children:
  cues: <my> <child>(?! s\b), my \d+ (year|yr|month) old
  matches: [my daughter started nursery]
  unpleasant: |
    That sounds like a hard situation with {who}.
    That can't be easy, especially when it involves {who}.
    That sounds hard, all the more so as a parent.
  pleasant: |
    Moments like that with {who} are special.
    It's lovely to hear about {who}.
    Children can really make your day.
    That's one of the good parts of family life.
  neutral: |
    Thanks for telling me about {who}.
    Thanks for sharing that about {who}.
    Children give you a lot to think about.
partner:
  cues: <my> <partner>(?! s\b), my (marriage|relationship)(?! with)
  matches: [my wife and I went out]
  unpleasant: |
    That sounds like a hard situation with {who}.
    That can't be easy, especially when it involves {who}.
    That sounds hard, and it's close to home.
  pleasant: |
    It's lovely to hear that about {who}.
    It sounds like {who} means a lot to you.
    Good moments with someone close are worth a great deal.
    That kind of closeness adds a lot to life.
  neutral: |
    Thanks for telling me that about {who}.
    Thanks for sharing that about {who}.
    It sounds like your relationship is on your mind.
family:
  cues: <my> <kin>(?! s\b), (my|our|with) family(?! s\b), in laws
  matches: [I rang my mum]
  unpleasant: |
    That sounds like a hard situation with {who}.
    That can't be easy, especially when it involves {who}.
    That sounds hard, all the more so when it involves family.
  pleasant: |
    It's lovely to hear about {who}.
    It sounds like you care a lot about {who}.
    Good moments with family can stay with you a long time.
    It's good when family is part of what's going well.
  neutral: |
    Thanks for telling me about {who}.
    Thanks for sharing that about {who}.
    Thanks for telling me about your family.
friends:
  cues: >-
    <my> (friends?|buddy|mates?)(?! s\b), (with|a|an old|some|old) friends?(?! s\b), friendship, old buddies
  matches: [I met a friend for coffee]
  unpleasant: |
    That sounds like a hard situation with {who}.
    That can't be easy, especially when it involves a friend.
  pleasant: |
    Good friends make a real difference.
    It's lovely to hear about {who}.
    Friendship like that is worth looking after.
    There's nothing like a good friend.
  neutral: |
    Thanks for telling me about {who}.
    Thanks for sharing that about {who}.
    Thanks for telling me. Friends are a big part of life.
pets:
  cues: <pet>, the (dog|cat|dogs|cats|puppy)
  matches: [I took my dog out]
  unpleasant: |
    That sounds like an upsetting situation with {who}.
    That can't be easy, especially when there's an animal involved.
  pleasant: |
    It sounds like {who} can be very good company.
    Animals have a way of making things better.
    There's a simple comfort in having an animal around.
    A pet can add a lot to an ordinary day.
  neutral: |
    Thanks for telling me about {who}. Pets are a big part of life.
    Animals have a way of keeping you on your toes.
at_work:
  cues: at work, at my job, (my|a|the) (new )?<colleague>, at the office
  hints: work(?! out)(?<!not work)(?<!from work)(?<!to work)(?<!at work)(?<!hard work), working(?! out)(?<!not working), meetings?, clients?, customers?, shifts?
  model_topic: work
  unless: >-
    out of work, (looking|searching) for (\w+ )?(\w+ )?work, off (of )?work, (worked|working) on,
    work clothes
  matches: [we had cake at work]
  pleasant: |
    It's nice when something good comes out of work.
    That's a good thing to have happen at work.
  unpleasant: |
    That sounds like a difficult situation at work.
    That sounds like a hard thing to deal with at work.
  neutral: |
    Thanks for telling me what's been happening at work.
at_school:
  cues: (at|in) (school|college|uni|university|class)
  hints: (?<!high )(?<!old )school(?! supplies| bus), (?<!spin )(?<!yoga )(?<!gym )(?<!the )class, classes, college, university, lectures?, studying
  model_topic: school
  unless: >-
    <my> (\w+ )?(<child>|<kin>|<partner>|friend), (spin|yoga|gym|dance|exercise|therapy) class\w*,
    when i was,
    had a dream, dreamt, dreamed
  matches: [something happened in class]
  unpleasant: |
    That sounds like a difficult time with school or study.
    It's hard when things go that way with school or study.
  pleasant: |
    It's good when school or college brings something like that.
