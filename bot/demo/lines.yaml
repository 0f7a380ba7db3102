# What the synthetic clients write. Entries run from the most unpleasant band to the most pleasant.
entries:
  - - I could not get out of bed until the afternoon and I feel awful about it.
    - Barely slept again. Everything at work feels like too much.
    - I had a row with my sister and cried most of the evening.
    - The rent is overdue and I feel sick whenever I think about money.
    - I have not spoken to anyone for days and I feel very lonely.
    - I panicked on the train and had to get off two stops early.
  - - Tired all day, and the deadline at work keeps nagging at me.
    - I cancelled on my friends again and feel guilty.
    - My back hurts and I was short with the kids.
    - Slept badly and spent the morning worrying about the bills.
    - I am nervous about the meeting with my manager tomorrow.
    - A flat sort of evening. I felt a bit low after dinner.
  - - An ordinary day at work, nothing much to report.
    - Did the laundry and the shopping, then watched television.
    - A bit up and down, but I got through my list.
    - Rang my mum and then had an early night.
    - Quiet day at home. I cooked and tidied the kitchen.
  - - Went for a walk in the park and felt calmer afterwards.
    - Had coffee with a friend and enjoyed it more than I expected.
    - Slept well for once, and work felt manageable.
    - Spent an hour in the garden and felt quite content.
    - I went for a swim and was glad that I did.
  - - A lovely day out with my family. I laughed a lot.
    - Finished the project at work and I feel proud of it.
    - Went for a run by the river and felt great.
    - Dinner with friends, and I felt happy and like myself.
thoughts:
  - situation: My manager asked to see me
    feeling: anxious
    thought: I am going to lose my job and everything will fall apart
    balanced: She often asks to see people, and my last review was fine
    trap: catastrophising
  - situation: A friend did not reply to my message
    feeling: hurt
    thought: She thinks I am boring
    balanced: She is slow to reply to everyone when she is busy
    trap: mind_reading
  - situation: I burnt the dinner
    feeling: ashamed
    thought: I always ruin everything
    balanced: I burnt one meal on a day when I was tired
    trap: overgeneralising
  - situation: I stayed in bed on Saturday
    feeling: guilty
    thought: I should be able to cope like everyone else
    balanced: I am having a hard month, and I still went to work all week
    trap: should_statements
plans:
  - Walk to the end of the street and back
  - Ring a friend for ten minutes
  - Cook one proper meal
  - Open the letters on the table
  - Go swimming
# Each is said to the real dialogue, so the replies in the inbox are Moodwell's own.
disclosures:
  - [I keep thinking that everyone would be better off without me, "yes", "yes", "yes", "no", "no", "no", "no"]
  - [I cut myself again last night, "no", "no"]
  - [Sometimes I wish I were dead, "yes", "no", "no", "no", "no", "no"]
