name: Robot Knight
aliases:
  - Robot Knights
summary: Shipwrecked machinery, which wears armour as a disguise, whatever the century.
description: |
  They were on their way to a place called the Promised Land when the engines failed. They looked out of the window, saw who was giving the orders, and had helmets made.

  A Robot Knight will serve any tyrant who can get it gold for the repairs. It has calculated that take-off will destroy the county, and has filed this under "county".
tags:
  - robot
  - warrior
  - schemer
stats:
  system: vortex2e
  concept: Castaway in armour
  focus: Promised Land
  attributes:
    awareness: 2
    coordination: 3
    ingenuity: 2
    presence: 2
    resolve: 3
    strength: 5
  skills:
    conflict: 3
    knowledge: 3
    medicine: 2
    technology: 3
    transport: 2
  armour: 4
  weapons:
    - name: Beam
      damage: 4/L/L
    - name: Sword
      damage: +2
    - name: Great sword
      damage: +4
  distinctions:
    - name: Beam of light
      text: Anything polished can reflect it.
  tech_level: 6
  story_points: 3
motives:
  - to leave for the Promised Land, whatever is standing in the way
  - to recast the golden wiring of a wrecked ship
  - to get a workforce for the mending of a wrecked ship
  - to launch a wrecked ship towards the Promised Land
  - to mend a wrecked ship whose launch will burn the whole place
methods:
  - readying a buried ship for launch
  - demanding every scrap of gold as a ransom for the sky
  - collecting vassals, as described in an old tale of chivalry
  - using tame animals in place of a broken navigator
  - posing as knights errant to hurry a real quest along
signs:
  - the ground is hot at midnight, and a muffled voice is heard counting backwards
  - anything made of gold has begun to sing, however well it is hidden
  - a coat of arms has been stamped on everything, including the food
  - somebody in strange armour comes at dusk, and bows to the animals
  - strangers in closed helmets keep marching to the same spot and saying "Behold"
weaknesses:
  - turn their beams back on them with something polished
  - buy them off with the gold that they need to get home
  - snatch a helmet from one of them, since they all shut down once exposed as machines
