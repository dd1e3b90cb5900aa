name: Silurian
aliases:
  - Silurians
  - Wenley Moor Silurian
summary: Earth's first civilisation, who went to bed early and woke to find the pets running the house.
description: |
  They had cities, opera and a decent theory of everything while our ancestors were still stealing eggs. Then their astronomers saw a small planet coming, and the whole people went underground to sleep through the impact. It missed. The alarms, which were set to go off afterwards, are still waiting.

  Shelters wake one at a time, usually because somebody has drilled into the ceiling. The kind first met at Wenley Moor have a third eye, which serves as key, cutting torch and last word in an argument. The [[Welsh Silurian]] and the [[Sea Devil]] are their cousins.

  ## The trouble with Silurians

  They have a case. They were here first, they gave nothing away, and they have seen what we did to the rivers. Nearly every shelter holds an elder who would share the planet and a youngster who would fumigate it, and nearly every peace has been lost in the ten minutes when the elder was out of the room.

  ## If you meet one

  Don't say "alien". Ask who is in charge, then ask who thinks they ought to be.
tags:
  - ancient
  - scientist
  - psychic
  - underground
  - earthbound
home: Earth
relations:
  - to: Sea Devil
    as: is kin to
    feeling: friendly
    strength: 2
    mutual: true
  - to: Welsh Silurian
    as: is kin to
    feeling: friendly
    strength: 2
    mutual: true
stats:
  system: vortex2e
  concept: The previous owner
  focus: Dominance
  attributes:
    awareness: 4
    coordination: 3
    ingenuity: 3
    presence: 4
    resolve: 4
    strength: 5
  skills:
    athletics: 2
    conflict: 3
    convince: 2
    knowledge: 3
    medicine: 3
    science: 4
    subterfuge: 2
    survival: 3
    technology: 3
  armour: 5
  weapons:
    - name: Third eye
      damage: 4/L/L
  distinctions:
    - name: Scales
      text: The armour is its own skin.
    - name: Cold-blooded
      text: Cold makes it slow, then stupid, then asleep.
  tech_level: 6
  story_points: 3-5
motives:
  - to warm a buried city and wake its sleepers
  - to hatch an army from a nursery that was sealed in prehistory
  - to dig out a buried city and keep it running for ever
methods:
  - using tame animals to calculate where to open a volcanic vent
  - loosening solid rock and netting the eggs that drift out of it
  - coaxing sleepwalkers underground to clear the fallen tunnels
signs:
  - rods of green stone keep appearing in the ground, too hot to pull out
  - scraps of leathery eggshell keep rising through the ground, tangled in green netting
  - three-toed footprints are found each morning, mixed up with a great many bare ones
weaknesses:
  - chill the air until their cold blood slows to a stop
  - demand a hearing from the eldest one present, who secretly wants peace
  - set off the alarm device that sends them all back to sleep
  - offer them passage to a warm, empty age of the Earth, which is all that most of them want
  - offer to guard their sleeping families, whose safety matters more to them than any plan
