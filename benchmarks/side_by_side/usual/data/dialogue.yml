version: "3.1"
rules:
  - rule: answer a crisis
    steps: [{intent: crisis}, {action: utter_crisis}]
  - rule: start a check in
    steps: [{intent: check_in}, {action: check_in_form}, {active_loop: check_in_form}]
  - rule: finish a check in
    condition: [{active_loop: check_in_form}]
    steps: [{action: check_in_form}, {active_loop: null}, {action: action_save}]
  - rule: start a thought record
    steps: [{intent: thought_record}, {action: thought_record_form}, {active_loop: thought_record_form}]
  - rule: finish a thought record
    condition: [{active_loop: thought_record_form}]
    steps: [{action: thought_record_form}, {active_loop: null}, {action: action_save}]

# TED learns from stories alone.
stories:
  - story: a visit
    steps:
      - intent: check_in
      - action: check_in_form
      - active_loop: check_in_form
      - active_loop: null
      - action: action_save
      - intent: thought_record
      - action: thought_record_form
      - active_loop: thought_record_form
      - active_loop: null
      - action: action_save
