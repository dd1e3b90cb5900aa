name: Silent
aliases:
  - Silents
  - The Silence
summary: You have read this page before.
description: |
  It is tall, wears a dark suit and has a face like a melted candle. You forget it the moment that you look away, but you go on doing whatever it told you. They were bred as confessors, so that people could unburden themselves and not be embarrassed afterwards.

  Keep a pen on you, and mark your arm each time you see one. Keep a pen on you, and mark your arm each time you see one.
tags:
  - psychic
  - schemer
  - ancient
stats:
  system: vortex2e
  concept: The forgotten confessor
  focus: Silence
  attributes:
    awareness: 4
    coordination: 2
    ingenuity: 3
    presence: 4
    resolve: 5
    strength: 6
  skills:
    athletics: 1
    conflict: 2
    convince: 5
    intuition: 2
    knowledge: 2
    science: 3
    subterfuge: 5
    technology: 5
  weapons:
    - name: Lightning
      damage: 4/L/L
  distinctions:
    - name: Forgotten
      text: Nobody remembers it once it is out of sight.
  tech_level: 8
  story_points: 5
motives:
  - to have an unseen master in every home
  - to have servants who can remember their masters from one moment to the next
methods:
  - raising a brood in rooms that nobody thinks about
  - training sleepwalkers, who never see their masters and so never forget them
signs:
  - everyone's arms are covered in tally marks
  - whoever keeps watch finds tally marks on one arm, and can't say what was being counted
weaknesses:
  - get a crowd to mark their arms at each sighting, and so remember to drive them out
  - trick one into saying "Drive us out" before a crowd, who must obey
  - pin them down with a ring of witnesses who never look away
  - mark them with something that nobody can forget, so that a crowd stays angry long enough to drive them out
