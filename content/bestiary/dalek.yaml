name: Dalek
aliases:
  - Daleks
summary: A small, frightened thing in a tank, which has concluded that everyone else is the problem.
description: |
  People laugh the first time. It is about as tall as a pillar box, it seems to have been finished with whatever was under the sink, and it shouts. Nobody has been known to laugh twice.

  Inside the casing is what a thousand years of war left of the Kaleds of Skaro. Their chief scientist, Davros, looked at the survivors and removed everything that he thought was holding them back. What remains has never been touched, never been warm, and never had a doubt that it could admit to.

  ## How they think

  A Dalek is a genius with one idea. It will learn your language, study your customs and serve you tea for a year, if the year ends with you dead. An army of them is a weather system. One alone, damaged and without orders, is worse, because it starts to improvise.

  ## If you meet one

  Stairs will not help. Bullets melt before they arrive. Keep it talking: it can't leave an insult unanswered, and it can't resist explaining why it has already won.
tags:
  - invader
  - warrior
  - scientist
  - time-traveller
  - schemer
home: Skaro
relations:
  - to: Cyberman
    as: despises
    feeling: hostile
    strength: 2
stats:
  system: vortex2e
  concept: Hatred in a tank
  focus: Superiority
  attributes:
    awareness: 3
    coordination: 2
    ingenuity: 4
    presence: 4
    resolve: 4
    strength: 7
  skills:
    conflict: 4
    convince: 3
    medicine: 3
    science: 8
    survival: 4
    technology: 8
  armour: 10 (forcefield against projectiles)
  weapons:
    - name: Gunstick
      damage: 4/L/L
    - name: Self-destruct
      damage: 3/6/9
  distinctions:
    - name: Forcefield
      text: Projectiles lose two steps before they reach the casing.
    - name: Flight
      text: It rises without hurry, so that you can watch.
  tech_level: 9
  story_points: 5-8
motives:
  - to recharge a set of dead guns and exterminate everyone
  - to be sure of an obedient workforce in centuries to come
  - to cut the power source out of an ancient guardian while it sleeps
  - to destroy a great city that will one day stand here
  - to undo a defeat with reinforcements that never lost
  - to recharge a crippled time ship and rejoin the war
  - to make an unbeaten fleet burn its own worlds
  - to learn whether it is possible to unmake a world
  - to crack an enemy's code before a battle that is only days away
  - to kill a future enemy without alerting history's guardians
  - to recover a lost bomb that can crack a planet
  - to beat an old enemy just once, and then exterminate the pieces
  - to have ten thousand casings ready for a new army
methods:
  - drawing the heat out of every hearth and oven
  - arranging a marriage out of a captured book of love poetry
  - terrorising a settlement without firing a shot
  - planting bombs that are timed to go off in nine thousand years
  - using prisoners from a parallel world to prepare an invasion
  - splitting off spare universes and burning them for fuel
  - running a local election campaign, with great difficulty
  - letting someone desperate overuse a captured mending machine
  - repeating one week until a very long calculation is done
  - destroying a whole community in what will look like an accident
  - trawling through solid rock, one strip at a time
  - running a whole community as a war game, with living pieces
  - making a captive community polish and assemble armour
signs:
  - nothing will cook through, however long it is left
  - the word ADORE has been burnt into a wall, a yard high
  - a grating voice counts down from ten every night, and stops at one
  - the water in every cup shivers, as regularly as a pulse
  - broad, smooth tracks have appeared on the ground, starting and ending nowhere
  - a grating voice has been counting down, very far away
  - leaflets are being fired through people's doors, saying only YOU WILL VOTE
  - a grating voice is heard each dawn, counting the repairs
  - a harsh voice is heard counting at night, and has reached nine billion
  - a smooth, heavy track goes round and round one family's home
  - a stalk with one blue eye rises from the ground, looks round, and slides under again
  - numbered rings have been burnt into the floors, and everyone has been assigned to one
  - everyone must polish forty metal bumps a day, and is screamed at about the finish
weaknesses:
  - blind each one's single eye with something sticky, so that they panic and shoot one another
  - convince each that the others are impure, so that they destroy one another
  - turn their own weapons on them
  - break the device that feeds power to their armour
  - fake an order from their ruler, calling them home
