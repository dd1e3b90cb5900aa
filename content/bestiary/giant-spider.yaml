name: Giant spider
aliases:
  - Giant spiders
summary: An ordinary spider that never got the message to stop growing.
description: |
  Take one laboratory with a careless bin, and one landlord who builds on a tip. The result is as big as a van and much more frightened than you are, although this is hard to credit at the time.

  It means no harm beyond lunch. The largest can barely breathe under their own weight, and what they need is less a hero than a vet.
tags:
  - beast
  - predator
  - earthbound
home: Earth
stats:
  system: vortex2e
  concept: Somebody else's mistake
  focus: Survive
  attributes:
    awareness: 3
    coordination: 4
    ingenuity: 2
    presence: 3
    resolve: 5
    strength: 8
  skills:
    athletics: 5
    conflict: 2
    craft: 2
    survival: 3
  armour: 2
  weapons:
    - name: Bite
      damage: +2
  distinctions:
    - name: Web
      text: Holds with Strength 4.
  tech_level: 1
  story_points: 5
motives:
  - to feed bodies that will not stop growing
  - to stock a larder before the eggs hatch
methods:
  - wrapping up sleepers and storing them for later
  - breaking into one bedroom a night, and hauling away the sleeper
signs:
  - a neighbour's door is sealed from inside with web
  - the emptied beds are sprinkled with dust from the ceiling
weaknesses:
  - draw them away with a steady beat
  - fence them in with something sour and stinking, which they taste through their feet
  - lure them into one dark, quiet place, and shut them in
