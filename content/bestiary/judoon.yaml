name: Judoon
summary: Police for hire, with the head of a rhinoceros and the same flexibility.
description: |
  A Judoon platoon will move your building to the Moon sooner than exceed its jurisdiction. Trials take about four seconds. If they break something of yours, you get a voucher.

  They can't be bribed, frightened or hurried, but they can be out-cited. More lives have been saved from the Judoon by subsection twelve than by any weapon.
tags:
  - lawkeeper
  - warrior
stats:
  system: vortex2e
  concept: Contract police
  focus: Law
  attributes:
    awareness: 2
    coordination: 2
    ingenuity: 3
    presence: 4
    resolve: 5
    strength: 8
  skills:
    athletics: 1
    conflict: 3
    convince: 3
    intuition: 2
    knowledge: 3 (Galactic Law)
    survival: 2
    technology: 2
    transport: 3
  armour: 5
  weapons:
    - name: Blaster
      damage: 4/L/L
  distinctions:
    - name: Slow
      text: It gets there in the end.
    - name: By the book
      text: It must obey the law, however inconvenient.
  tech_level: 7
  story_points: 3-5
motives:
  - to recover a stolen jewel the size of a seed
  - to catch a fugitive who is disguised as bad weather
  - to enforce a sentence of hard work that was meant for somewhere else
  - to preserve the evidence for a trial that is nine hundred years away
methods:
  - taking every home to pieces and listing the pieces
  - arresting every storm and holding it for questioning
  - making a whole community serve its time without being told
  - putting every possible witness into storage
signs:
  - homes are being taken apart and laid out in numbered rows
  - a gruff voice is heard at dawn, ordering the mist to stay where it is
  - people keep finding slips in their pockets, stamped "Good conduct"
  - motionless people are found tied off with black tape, each beside a little numbered flag
weaknesses:
  - quote one of their own rules against them, which they can't disobey
  - make them recite their orders, and point out the mistake
  - prove that their rules give them no authority here
