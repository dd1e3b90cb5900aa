name: Welsh Silurian
aliases:
  - Welsh Silurians
summary: The branch of the family that posted guards.
description: |
  Far below the Welsh valleys lies a [[Silurian]] city that took security seriously. Its people have two eyes, expressive faces and silver masks to hide them behind. The soldiers wake first, and are in no hurry to wake the diplomats.

  They take hostages as other people take notes. Treat a captured one well: she is hoping that you won't, because a martyr would be so useful.
tags:
  - ancient
  - warrior
  - underground
  - earthbound
home: Earth
facts:
  Plural: Silurians
stats:
  system: vortex2e
  concept: Sentry of a sleeping city
  focus: Dominance
  attributes:
    awareness: 4
    coordination: 3
    ingenuity: 3
    presence: 4
    resolve: 4
    strength: 5
  skills:
    athletics: 3
    conflict: 3
    convince: 1
    intuition: 2
    knowledge: 3
    medicine: 2
    science: 2
    subterfuge: 1
    survival: 3
    technology: 1
  armour: 5
  weapons:
    - name: Heat gun
      damage: 4/L/L
  distinctions:
    - name: Venomous tongue
      text: It reaches across a room, and the wound turns green.
    - name: Cold-blooded
      text: Cold makes it sluggish.
  tech_level: 6
  story_points: 3-5
motives:
  - to start winning back Britain before their diplomats wake
methods:
  - holding a whole village hostage until it signs itself away
signs:
  - figures in silver masks are seen rising out of the ground each dawn
weaknesses:
  - demand a hearing from their elders, who would forbid the whole plan
  - capture one of them and send her home unharmed, which by their custom begins a truce
  - chill the air until their cold blood slows to a stop
