name: Krasko
kind: character
role: villain
pronouns: he/him
species: Human
summary: A murderer who can no longer hurt anyone, and has found a way round it.
description: |
  Stormcage let him out with a device in his head that stops him from harming any living thing. It has no opinion about timetables.

  Krasko is a bigot who has noticed that history's great moments rest on small ones: a shift swapped, a seat taken, a letter that catches the post. He is neither grand nor mad, only a petty man with a good watch, and he should be beaten by ordinary people turning up.
tags:
  - time-traveller
  - schemer
stats:
  system: vortex2e
  concept: Saboteur of small moments
  focus: Killing
  attributes:
    awareness: 4
    coordination: 3
    ingenuity: 4
    presence: 3
    resolve: 3
    strength: 4
  skills:
    athletics: 2
    conflict: 3
    knowledge: 3
    science: 2
    subterfuge: 4
    technology: 4
    transport: 2
  distinctions:
    - name: Neural restrictor
      text: He cannot harm anyone directly.
  gadgets:
    - name: Vortex manipulator
      distinctions:
        - Scan
        - Teleport
        - Transmit
        - Vortex
  tech_level: 8
  story_points: 6
motives:
  - to stop a fairer future from beginning
  - to ruin a generation that is going to make a famous peace
  - to wreck a community whose example will one day inspire millions
  - to stop a great reformer from ever trying
  - to prevent a cure that will be given free to everyone
  - to be rid of a people whose descendants will make the future fairer
  - to be free of his implant and able to kill again
  - to be rid of a great reformer without striking a blow
methods:
  - nudging small events so that neighbours never learn to stand together
  - paying other people to poison the future
  - turning good neighbours into informers
  - teaching people, through a false oracle, that nothing can be changed
  - bringing about a murder by showing it to witnesses in advance
  - arranging strokes of good luck that are really traps
  - nudging a gentle person towards violence, for a bet
  - flinging one possible ancestor after another into the distant past
signs:
  - every friendly meeting is spoilt by some tiny, well-timed mishap
  - a smiling stranger tips handsomely for every small job, and will never lift anything himself
  - unsigned notes accuse people of small misdeeds, a day before they commit them
  - everyone who suggests an improvement has an accident next day
  - somebody goes round at night, moving ordinary things an inch to the left
  - a stranger with a heavy bracelet keeps doing people good turns, and watching with cold eyes
  - a stranger with a heavy bracelet is seen timing things, shortly before they go wrong
  - people keep digging up their own lost toys, from under walls that are centuries old
weaknesses:
  - provoke him to violence, which something in his head will punish
  - smash the bracelet that tells him what to change, without which he is lost
  - turn his own weapon on him, which flings its target into the distant past
