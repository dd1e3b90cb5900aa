name: Yeti
aliases:
  - Yeti (Mark I)
summary: A robot in a fur coat, worked by something with no body of its own.
description: |
  The real yeti is shy and eats lichen. This one has a steel frame and a hollow in its chest, and into the hollow goes a silver sphere through which the Great Intelligence does its thinking.

  It looks cuddly and can fold a rifle in half. If you get the sphere out, put it in a box and sit on the box: it will try to roll home.
tags:
  - beast
  - robot
  - earthbound
home: Earth
stats:
  system: vortex2e
  concept: Furry puppet
  focus: Obey
  attributes:
    awareness: 2
    coordination: 3
    ingenuity: 1
    presence: 2
    resolve: 4
    strength: 7
  skills:
    athletics: 4
    conflict: 4
  armour: 8
  weapons:
    - name: Claws
      damage: 4/9/13
  distinctions:
    - name: Control sphere
      text: It stops dead without it.
  story_points: 3-4
motives:
  - to give the Great Intelligence more minds to think with
methods:
  - stilling people and webbing their heads together
signs:
  - huge footprints go from one statue to the next, and so does a whispering cobweb
weaknesses:
  - pull out the silver sphere that each has in its chest
  - trap them in a corner, since they can only walk forwards
  - copy the bleeping call that steers them, and march them away
