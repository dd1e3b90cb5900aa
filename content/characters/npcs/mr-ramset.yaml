name: Mr Ramset
since: 4
pronouns: he/him
home: Sunnyside Holiday Camp
role: villain
factions:
  - Sunnyside Leisure
summary: The proprietor of Sunnyside, who wants only to see people enjoying themselves.
description: |
  A neat beard, a cream blazer, and a voice like warm treacle over the loudspeakers at seven each morning. He gave a free fortnight to every family that lost somebody on the 6.12, and asked only that they bring a keepsake.

  > [!secret|ramset-unmasked]
  > He is [[The Master]]. Femi got the anagram from a stick of rock, about a minute too late.
quirk: Wins every game that he referees.
tags:
  - schemer
  - time-traveller
goals:
  short: Have the Porter unlock the Siding for him
  long: Take the last working time engine of the war
motives:
  - to get the last working time engine of the Time War
methods:
  - goading one unwitting entrant through a rigged Good Sport contest
signs:
  - after each disaster, a man in a cream blazer turns up with a consolation prize
weaknesses:
  - let the gloating run on until help arrives
  - give the mourners something to hope for
  - offer a prize that cannot be carried out in time
relations:
  - to: The Master
    as: is really
    strength: 3
    secret: ramset-unmasked
  - to: The Porter
    as: needs
    feeling: hostile
    strength: 3
    secret: true
  - to: Alderman Crake
    as: flatters
    feeling: friendly
  - to: Sandra Tibbs
    as: manufactured
    feeling: hostile
    strength: 2
    secret: sandra-is-plastic
  - to: Beach Hut 13
    as: hides in
