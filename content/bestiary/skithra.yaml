name: Skithra
summary: Scorpions who have never made anything that they could steal instead.
description: |
  Everything aboard a Skithra ship is stolen, the ship included, and none of it has been serviced. When something breaks they steal an engineer.

  They can throw on the look of a person whom they have killed, although they tend to forget the eyes. In a chase they corner badly and pile up. All the thinking is done by the queen, and she is not a patient woman.
tags:
  - hive
  - predator
  - shapeshifter
  - invader
stats:
  system: vortex2e
  concept: Scavenger of the hive
  focus: Technology
  attributes:
    awareness: 2
    coordination: 3
    ingenuity: 3
    presence: 3
    resolve: 5
    strength: 6
  skills:
    athletics: 3
    conflict: 3
    intuition: 1
    knowledge: 3
    subterfuge: 4
    technology: 1
    transport: 2
  armour: 4
  weapons:
    - name: Sting
      damage: 4/L/L
  distinctions:
    - name: Mimic
      text: Takes on the look of a victim.
    - name: Hive
      text: Dies when its queen dies.
  tech_level: 6
  story_points: 4
motives:
  - to carry off every skilled worker in a single raid
  - to launch a stolen ship, though the blast will scorch everything for miles
  - to carry off every tool and invention in a single night
  - to strip a place bare without the bother of a fight
methods:
  - rigging snares above the beds of anyone who can make things
  - patching up a wreck that nobody aboard understands
  - planting an unwitting accomplice in every household
  - setting off a stolen bomb, and looting the ruins
signs:
  - everyone who is clever with tools has woken with a green smear on the forehead
  - a huge shape has risen into the sky each night, coughed, and dropped back
  - a small scratch appears overnight on anything that is cleverly made
  - everything that is valuable and fireproof bears the same three scratches
weaknesses:
  - capture their queen, who leads every raid, and without whom they scatter
  - booby-trap something worth stealing, since a Skithra takes all loot straight to its ship
  - lead them round tight corners until they pile up in a heap
