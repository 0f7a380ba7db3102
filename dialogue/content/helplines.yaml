# `call` and `other_route` each complete "You can ...". Numbers change: confirm yours before you go live.
helplines:
  US:
    name: United States
    synonyms: [US, USA, U.S., America, the States, United States of America]
    call: call or text 988 (free, any hour)
    other_route: text HOME to 741741
    young_line: call or text Childhelp on 1-800-422-4453
    emergency: "911"
  CA:
    name: Canada
    call: call 988 (free, any hour)
    other_route: send a text to 988
    young_line: call Kids Help Phone on 1-800-668-6868
    emergency: "911"
  GB:
    name: United Kingdom
    synonyms: [UK, U.K., Britain, Great Britain, England, Scotland, Wales, Northern Ireland]
    call: call Samaritans on 116 123 (free, any hour)
    other_route: text SHOUT to 85258
    young_line: call Childline on 0800 1111
    emergency: "999"
  IE:
    name: Ireland
    synonyms: [Republic of Ireland, Eire]
    call: call Samaritans on 116 123 or Pieta on 1800 247 247 (free, any hour)
    other_route: text HELP to 51444
    young_line: call Childline on 1800 66 66 66
    emergency: 112 or 999
  AU:
    name: Australia
    synonyms: [Aus, Oz]
    call: call Lifeline on 13 11 14 (any hour)
    other_route: text 0477 13 11 14
    young_line: call Kids Helpline on 1800 55 1800
    emergency: "000"
  NZ:
    name: New Zealand
    synonyms: [Aotearoa]
    call: call 1737 (free, any hour)
    other_route: send a text to 1737
    young_line: call Youthline on 0800 376 633
    emergency: "111"
  DE:
    name: Germany
    synonyms: [Deutschland]
    call: call TelefonSeelsorge on 0800 111 0 111 or 0800 111 0 222 (free, any hour)
    other_route: chat at telefonseelsorge.de
    young_line: call Nummer gegen Kummer on 116 111
    emergency: "112"
  IN:
    name: India
    synonyms: [Bharat]
    call: call Tele-MANAS on 14416 (free, any hour)
    other_route: ring 1-800-891-4416
    young_line: call the Child Helpline on 1098
    emergency: "112"
  elsewhere:
    name: Somewhere else
    synonyms: [other, elsewhere, another country, none of these, rather not say]
    call: find a free crisis line for your country at findahelpline.com
    other_route: go to your nearest emergency department
    emergency: your local emergency number
