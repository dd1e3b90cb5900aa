name: Zygon
aliases:
  - Zygons
summary: Orange, covered in suckers, and at present your aunt.
description: |
  Their world burned, and the lifeboats are still coming in. A Zygon can wear anyone whom it keeps alive in the larder, down to the handwriting and the opinions about parking.

  They grow their ships, and operate them by squeezing. Most want only a quiet life in a borrowed face. It is the rest who keep a monster in the loch.
tags:
  - shapeshifter
  - invader
  - schemer
  - aquatic
  - scientist
home: Zygor
stats:
  system: vortex2e
  concept: Refugee in a borrowed face
  focus: Colonisation
  attributes:
    awareness: 3
    coordination: 3
    ingenuity: 3
    presence: 3
    resolve: 4
    strength: 5
  skills:
    athletics: 3
    conflict: 3
    convince: 2
    craft: 2
    knowledge: 3
    medicine: 4
    science: 6
    subterfuge: 4
    survival: 5
    technology: 4 (Crystallography)
    transport: 3
  weapons:
    - name: Barbs
      damage: 4/L/L
  distinctions:
    - name: Body print
      text: Copies anyone whom it holds captive and alive.
  tech_level: 6
  story_points: 7-9
motives:
  - to land a shipload of refugees with nobody left to give them away
  - to empty enough homes for a refugee fleet
  - to win a homeland for refugees without losing one more life
  - to take over a settlement one sickbed at a time
  - to make a home for a refugee fleet
  - to have a body ready for every Zygon in the fleet
  - to have empty homes waiting for a refugee fleet
methods:
  - haunting people with copies of their own faces
  - using borrowed faces to make innocent people look guilty
  - playing a whole victorious army with a handful of actors
  - hiding the sick away and taking their places
  - growing a weapon that will dissolve a whole district into warm swamp
  - running a set of disguises on power from a dimension of light
  - building up faith in an oracle that will tell everyone to move out
signs:
  - people keep meeting themselves in the dark, and the other one smiles
  - people are seen creeping about at night while they are sound asleep in bed
  - the enemy has hundreds of officers, but only three are ever seen at once
  - hopeless invalids keep getting well overnight, and going off their favourite food
  - some of the neighbours are in two places at once, and jumpy in one of them
  - three respected people have taken to wearing veils and staying indoors
  - somebody has been measuring the bedrooms, and leaving sucker marks
weaknesses:
  - show them to a crowd in their true shape, since they are too few to fight openly
  - hold to ransom the flask of milk that they take everywhere and can't live without
  - offer them a safe place to live openly
