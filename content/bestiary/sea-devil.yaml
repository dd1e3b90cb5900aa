name: Sea Devil
aliases:
  - Sea Devils
summary: The navy of the reptile age, still on station.
description: |
  The name is a sailor's, and they don't care for it. These sea-going cousins of the [[Silurian]] have turtle faces, whispering voices and a view of territorial waters that takes in all of them.

  On land one wades along like a man in wet pyjamas. In the water you will not see it at all. They keep treaties to the letter, and remember each one that we broke.
tags:
  - ancient
  - warrior
  - aquatic
  - earthbound
home: Earth
stats:
  system: vortex2e
  concept: Marine of the old Earth
  focus: Territorial
  attributes:
    awareness: 3
    coordination: 2 (land) / 5 (water)
    ingenuity: 4
    presence: 4
    resolve: 4
    strength: 4
  skills:
    conflict: 4
    science: 2
    survival: 3
    technology: 2
  armour: 5
  weapons:
    - name: Disc gun
      damage: 4/L/L
  distinctions:
    - name: Amphibious
      text: At home at any depth.
    - name: Keen ears
      text: High-pitched sound hurts it.
  tech_level: 6
  story_points: 3-5
motives:
  - to wash a whole settlement into the sea in one night
  - to see a last clutch of eggs safely hatched
  - to refloat a war fleet and take back the coasts
methods:
  - stockpiling storms as ammunition
  - standing watch over a nursery in the shallows
  - melting the dry land that has closed over an ancient anchorage
signs:
  - lines of wet weed appear on the walls, all level and far above head height
  - finned heads rise from the water at dusk, look at the houses and sink again
  - shells of kinds long extinct keep bobbing up through the ground, still wet
weaknesses:
  - drive them off with one piercing note
  - dry out their skins with fierce heat
  - offer them a treaty that will really be kept
