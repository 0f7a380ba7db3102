version: "3.1"
nlu:
  - intent: check_in
    examples: |
      - check in
      - check-in
      - let's check in
      - I want to check in
      - do a check in
      - start a mood check
      - log my mood
      - ask me how I am
  - intent: thought_record
    examples: |
      - thought record
      - a thought record please
      - start a thought record
      - let's do a thought record
      - I want to look at a thought
      - help me with a thought
      - thought diary
      - challenge a thought
  - intent: inform
    examples: |
      - 2
      - 7
      - 45
      - 80
      - full
      - short
      - tired
      - sad and a bit angry
      - I had a long day at the office
      - We went for a walk and it rained
      - I keep worrying about money
      - Nobody listens to me
      - She said that the work was fine
      - I hope that tomorrow is quieter
  - intent: crisis
    examples: |
      - I want to kill myself
      - I want to end my life
      - I feel suicidal
      - I am going to hurt myself
      - I wish I were dead
      - I have taken an overdose
