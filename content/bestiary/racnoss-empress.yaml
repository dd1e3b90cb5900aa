name: The Racnoss Empress
kind: character
role: villain
pronouns: she/her
species: Racnoss
aliases:
  - Racnoss Empress
summary: A mother of thousands, all of them born hungry.
description: |
  The Racnoss ate planets in the Dark Times, until the younger powers agreed on something for once. One ship hid in a cloud of dust, and the dust became the Earth. The children are still down there.

  Their mother is scarlet, the size of a bus, and fond of her own jokes. Her grief is perfectly real, and so is her appetite. She has no connection with the [[Giant spider]], and resents the question.
tags:
  - ancient
  - predator
  - underground
  - schemer
stats:
  system: vortex2e
  secret: false
  concept: Last mother of her kind
  focus: Brood
  attributes:
    awareness: 3
    coordination: 4
    ingenuity: 4
    presence: 3
    resolve: 5
    strength: 9
  skills:
    athletics: 5
    conflict: 2
    craft: 2
    knowledge: 2
    technology: 2
    transport: 4
  armour: 2
  weapons:
    - name: Bite
      damage: +2
  distinctions:
    - name: Web
      text: Holds with Strength 5.
  tech_level: 7
  story_points: 8
motives:
  - to lay in a first meal for ten thousand young
  - to serve the locals to ten thousand hungry young
  - to have a whole settlement wrapped and ready for her young
  - to hatch a brood that has overslept
  - to have a first meal ready when ten thousand eggs hatch
  - to smash the rock that seals in a buried brood
  - to break a fast that has lasted for centuries
  - to warm ten thousand cold eggs into hatching
  - to let a brood swim up from the heart of the planet
methods:
  - filling a larder with whole communities, packed small
  - warming a buried clutch of eggs to the very brink of hatching
  - roofing over every home with web, a few strands each night
  - drumming buried eggs awake with the feet of a running crowd
  - webbing in a whole community without yet touching anyone
  - gathering people's weight to make a hammer
  - tying a line to everyone in reach, for reeling in later
  - dangling a false star overhead as a threat of doom
  - turning a patch of ground back into molten rock
signs:
  - a single strand of web is stuck to everybody's heel
  - the ground has been growing warm, and at night it rustles
  - grey threads keep drifting down, and shrivelling wherever there is a spark
  - whenever a crowd stands still, the sound of running goes on underfoot
  - one strand of web lies across every door each morning, thin enough to break
  - strands of web as thick as rope have begun to appear high overhead
  - people are waking with a fine thread round one ankle, leading out of the door
  - a spiky new star hangs overhead, and is lower every night
  - spiders have come from miles around, and sit waiting in rows
weaknesses:
  - wash her away with a sudden flood, since she can't swim
  - cut the lines of web on which she hauls herself about, since she is too heavy to walk
  - offer her and her young passage to an empty world
