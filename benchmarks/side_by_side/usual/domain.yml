version: "3.1"
intents: [check_in, thought_record, inform, crisis]
actions: [validate_check_in_form, validate_thought_record_form, action_save]

forms:
  check_in_form:
    required_slots: [pleasantness, energy, control, past, present, future]
  thought_record_form:
    required_slots: [situation, feeling, thought, strength, form, deeper_thought, behaviour, facts_for, facts_against, balanced, strength_after]

slots:
  pleasantness:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: check_in_form, requested_slot: pleasantness}]}]
  energy:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: check_in_form, requested_slot: energy}]}]
  control:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: check_in_form, requested_slot: control}]}]
  past:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: check_in_form, requested_slot: past}]}]
  present:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: check_in_form, requested_slot: present}]}]
  future:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: check_in_form, requested_slot: future}]}]
  situation:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: situation}]}]
  feeling:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: feeling}]}]
  thought:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: thought}]}]
  strength:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: strength}]}]
  form:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: form}]}]
  deeper_thought:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: deeper_thought}]}]
  behaviour:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: behaviour}]}]
  facts_for:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: facts_for}]}]
  facts_against:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: facts_against}]}]
  balanced:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: balanced}]}]
  strength_after:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: thought_record_form, requested_slot: strength_after}]}]

# Each question names its step, so that the benchmark can check the path.
responses:
  utter_crisis: [{text: Please call a help line now.}]
  utter_ask_pleasantness: [{text: "How do you feel, from 0 to 10?", custom: {step: check_in.pleasantness}}]
  utter_ask_energy: [{text: "And your energy, from 0 to 10?", custom: {step: check_in.energy}}]
  utter_ask_control: [{text: "How much in control do you feel, from 0 to 10?", custom: {step: check_in.control}}]
  utter_ask_past: [{text: "What has the last day been like?", custom: {step: check_in.past}}]
  utter_ask_present: [{text: "How are you feeling now?", custom: {step: check_in.present}}]
  utter_ask_future: [{text: "How does tomorrow look?", custom: {step: check_in.future}}]
  utter_ask_situation: [{text: "What was happening?", custom: {step: thought_record.situation}}]
  utter_ask_feeling: [{text: "What did you feel?", custom: {step: thought_record.feeling}}]
  utter_ask_thought: [{text: "What went through your mind?", custom: {step: thought_record.thought}}]
  utter_ask_strength: [{text: "How strong is the feeling, from 0 to 100?", custom: {step: thought_record.strength}}]
  utter_ask_form: [{text: "Shall we look at it fully, or keep it short?", custom: {step: thought_record.form}}]
  utter_ask_deeper_thought: [{text: "If it were true, what would it mean?", custom: {step: thought_record.deeper_thought}}]
  utter_ask_behaviour: [{text: "What did you do next?", custom: {step: thought_record.behaviour}}]
  utter_ask_facts_for: [{text: "What backs the thought up?", custom: {step: thought_record.facts_for}}]
  utter_ask_facts_against: [{text: "What does not fit it?", custom: {step: thought_record.facts_against}}]
  utter_ask_balanced: [{text: "What is a fairer way to put it?", custom: {step: thought_record.balanced}}]
  utter_ask_strength_after: [{text: "How strong is the feeling now?", custom: {step: thought_record.strength_after}}]
