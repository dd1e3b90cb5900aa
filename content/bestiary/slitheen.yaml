name: Slitheen
summary: Not a species but a family business.
description: |
  Eight feet tall, baby-faced and under sentence of death at home, the Slitheen buy planets cheaply by arranging for something to happen to them. They go about in the skins of large, important people. The squeeze produces a good deal of gas, which they find as funny as you do, right up until the zip.

  They are made largely of calcium and love each other dearly. Both facts can be used.
tags:
  - shapeshifter
  - trader
  - schemer
  - predator
home: Raxacoricofallapatorius
stats:
  system: vortex2e
  concept: Criminal in a skin suit
  focus: Wealth
  attributes:
    awareness: 3
    coordination: 3
    ingenuity: 3
    presence: 4
    resolve: 5
    strength: 8
  skills:
    athletics: 2
    conflict: 3
    convince: 2
    medicine: 2
    science: 2
    subterfuge: 4
    survival: 2
    technology: 2
    transport: 3
  weapons:
    - name: Claws
      damage: +2
    - name: Poison dart
      damage: 2/5/7
    - name: Poison breath
      damage: 1/3/4
  distinctions:
    - name: Skin suit
      text: Passes for the person who used to be in it.
    - name: Calcium body
      text: Vinegar does 4 damage a round.
  tech_level: 6
  story_points: 3-5
motives:
  - to sell a whole settlement with vacant possession
  - to sell weapons to both sides for three hundred years
  - to sell a planet by the ton before anyone misses it
  - to sign away everyone's homes, and melt the buildings down for fuel
  - to corner the market in ready-made disguises
  - to sell the whole place as lawful spoils of war
  - to sell the slag as starship fuel
  - to sell the same planet for scrap many times over
  - to auction a miracle cure among dying tyrants
  - to melt a place down for fuel without being sued
  - to break into the luxury trophy trade
  - to make the family's fortune in gold
methods:
  - faking a disaster that leaves no owners and no damage
  - cultivating a feud as a long-term family investment
  - quarrying away the ground from under people's homes
  - moving into the skins of respectable people, one a month
  - measuring the neighbours for skin suits
  - faking a conquest on the cheap
  - posing as surveyors while preparing to melt a whole district
  - opening up parallel worlds through an expendable local partner
  - posing as wise hermits and handing out prophecies
  - buying the freehold from the only owner who would ever sell
  - charging big-game sportsmen by the pound for live people
  - having people turned into precious metal that can be sold by weight
signs:
  - a stout, giggling stranger keeps pacing out the size of people's homes
  - the boundary markers are moved every night, by someone who giggles
  - six more homes have sunk into the ground, well ahead of schedule
  - blue light is leaking from the foreheads of several very respectable people
  - people wake with a neat dotted line drawn across the forehead
  - odd-shaped strangers are being shown round the ruins, and asking about the drains
  - those stout new surveyors giggle, break wind and dive for cover whenever anyone waves
  - a stout stranger has been pricing everything in sight, and giggling at the total
  - stout hermits keep turning up with riddles, giggling and suffering from wind
  - stout strangers keep biting bits off the buildings, and giggling over the taste
  - a large, giggling stranger keeps pinching arms and guessing weights
  - someone large has been weighing things by night, and leaving a smell of bad breath
weaknesses:
  - drive them off with something sour, which burns their skin
  - break the collars that they wear to change their size
  - offer one of them a better deal, and let the family tear itself apart
