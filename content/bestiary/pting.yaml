name: Pting
summary: Knee-high, adorable, and eating the engine.
description: |
  A Pting has no interest in eating you. It wants the thing that is keeping you alive: the hull, the reactor, the bolt on which everything else depends. It needs no air, can't be wounded, and is poisonous to stroke, which everyone wants to do.

  Whole fleets have been lost to a single one. It looked very pleased afterwards.
tags:
  - beast
  - tiny
stats:
  system: vortex2e
  concept: An appetite with a face
  focus: Food
  attributes:
    awareness: 4
    coordination: 3
    ingenuity: 2
    presence: 2
    resolve: 4
    strength: 5
  skills:
    conflict: 1
    subterfuge: 3
    survival: 5
  armour: immune
  weapons:
    - name: Toxic skin
      damage: 2/4/6
  distinctions:
    - name: Immune
      text: It can be stunned, briefly, and nothing more.
  story_points: 6
motives:
  - to round up the whole litter before drifting back into space
methods:
  - chewing through everything between a mother and a missing pup
signs:
  - half-eaten tools and ornaments are left in little heaps, as if saved for somebody
weaknesses:
  - lead them off with a trail of tastier bait
  - bundle them up, stunned, in a very thick blanket
  - give them one meal of fuel so rich that they sleep for a year
