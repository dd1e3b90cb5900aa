name: Ishkar
player: Player 4
pronouns: she/her
species: Silurian
home: The Cold Shelf
summary: A Silurian geologist who lay down for a short nap and is now part of her own subject.
description: |
  Ishkar surveyed the site for her people's shelter, and certified the rock as good for ten thousand years. It lasted sixty-five million, and she would like that noted.

  She finds mammals damp and excitable, and has grown fond of three of them, counting the Porter as a courtesy. In public she wears a headscarf and dark glasses. In [[Marram Sands]] it is generally understood that she is from Norfolk.
quirk: Licks a rock before giving an opinion of it.
tags:
  - crew
facts:
  Overslept by: 65 million years
  Never without: A hot-water bottle
goals:
  short: Keep the truce between the shelter and the town
  long: Find a home where her clutch can hatch in the sun
factions:
  - The Night Staff
relations:
  - to: Warden Ossuk
    as: is the sister of
    feeling: hostile
    strength: 2
  - to: Mrs Pell
    as: borrows from
    feeling: friendly
    strength: 1
gm:
  secret: ishkars-egg
  known_by:
    - Ishkar
  notes: You are not ill. You took one egg from the hatchery, and it is inside the hot-water bottle, getting all the warmth that you can spare. Last week it knocked.
stats:
  - system: vortex2e
    concept: Geologist out of her era
    focus:
      name: Curiosity
      level: normal
      bonus: When working out how a thing came to be there
      flaw: Stops to take samples while being chased
    attributes:
      awareness: 4
      coordination: 3
      ingenuity: 4
      presence: 2
      resolve: 4
      strength: 5
    skills:
      athletics: 2
      conflict: 2
      convince: 1
      craft: 2
      knowledge: 3
      medicine: 1
      science: 5 (Geology)
      survival: 3
      technology: 3
    distinctions:
      - name: Silurian
        text: Scales, and a third eye that opens her people's doors.
        downside: Cold slows her down, and she lives in England.
      - name: Experienced
        text: Forty seasons in the field.
        downside: All her maps are of continents that have moved.
    weapons:
      - name: Rock hammer
        damage: 3/7/10
    equipment:
      - Hot-water bottle
      - Headscarf and dark glasses
      - text: One egg
        secret: ishkars-egg
        known_by:
          - Ishkar
    tech_level: 6
    experiences:
      - Sealed the shelter door with her own family inside
      - text: Was taught the foxtrot, under protest
        shared_with: Dot Garrity
    xp: 10
    advances:
      - skill: convince
  - system: fasa
    attributes:
      str: V
      end: IV
      dex: III
      cha: II
      mnt: V
      int: IV
    ap: 7
    skills:
      Physical Sciences: VI
      Life Sciences: III
      Technology: III
      Unarmed Combat: II
