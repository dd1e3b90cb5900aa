name: Ice Warrior
aliases:
  - Ice Warriors
summary: "A Martian knight: slow to arrive, slower to forgive."
description: |
  You hear the breathing first. Then comes seven feet of green armour, at the pace of a glacier and with much the same attitude to obstacles.

  When Mars died, its soldiers kept the only thing that they could carry, which was their word. In some centuries they are conquerors and in others the galaxy's most trusted peacekeepers, so check the date before you run.
tags:
  - warrior
  - ancient
  - invader
home: Mars
stats:
  system: vortex2e
  concept: Knight of a dead world
  focus: Honour
  attributes:
    awareness: 2
    coordination: 1
    ingenuity: 2
    presence: 2
    resolve: 3
    strength: 7
  skills:
    conflict: 4
    survival: 3
    technology: 3
  armour: 10
  weapons:
    - name: Sonic gun
      damage: 4/L/L
  distinctions:
    - name: Bred for cold
      text: Takes -2 above 32 °C.
  tech_level: 6
  story_points: 3-4
motives:
  - to make a new Mars for a homeless people
  - to bring back the age of ice
  - to wait with honour for a rescue that is centuries late
  - to make one place cold enough for a dying queen to live in
  - to give a homeless clan somewhere cold to live
  - to make Mars heavy enough to hold its air again
  - to move a nation out of a universe whose sun is failing
  - to freeze a new homeland without the dishonour of stealing it
  - to avenge an ancient defeat with a borrowed fleet
methods:
  - sowing spores that thin and chill the air
  - growing a glacier from a buried spacecraft
  - keeping a wounded garrison alive in hiding
  - putting out every fire and spreading an endless winter
  - claiming a fief by ancient custom, and slowly freezing it
  - carrying off weight from one small settlement at a time
  - paroling captives from a parallel world to mark out a crossing
  - pressing an ancient claim by strictly lawful means
  - canvassing from door to door for solemn oaths of support
signs:
  - frost spreads outward from one spot, even in the noon sun
  - a wall of blue ice is a little nearer every morning
  - a slow, laboured hissing is heard at night, and frost lies where it has been
  - frost lies thick indoors, and cooking has been made a crime
  - frost has begun to creep out from the guest room, a pace further every day
  - huge frosty footprints go from home to home each night, and pause wherever anyone is asleep
  - frost has begun to form in the outlines of fences that are not there
  - boundary posts of green ice are appearing, and will not melt
  - somebody heavy goes from door to door after dark, hissing, and leaves frost on the mats
weaknesses:
  - raise such a heat that they wilt in their armour
  - save the life of one of them, which binds them all to grant a favour
  - fake an order from someone who outranks them
