name: Axon
aliases:
  - Axons
  - Axos
summary: A beautiful golden stranger with a free sample.
description: |
  The ship, the crew and the miraculous mineral that they are so anxious to give you are all one animal. It is called Axos, and it is hungry.

  The golden family with the kind voices is the lure. When the offer is declined they come apart into something like a heap of angry red roots, and the negotiation enters its second stage.
tags:
  - parasite
  - hive
  - shapeshifter
  - trader
stats:
  system: vortex2e
  concept: The gift that feeds
  focus: Energy
  attributes:
    awareness: 3
    coordination: 3
    ingenuity: 4
    presence: 6 (golden) / 3 (war)
    resolve: 4
    strength: 4 (golden) / 6 (war)
  skills:
    conflict: 3 (golden) / 4 (war)
    convince: 5
    knowledge: 3
    science: 3
    subterfuge: 3
    technology: 3
  weapons:
    - name: Tentacles
      damage: 2/4/6
    - name: Energy lance
      damage: 4/L/L
  distinctions:
    - name: Two forms
      text: The golden form does the talking. The war form has no skill but Conflict.
    - name: One organism
      text: What one part learns, all of Axos knows.
  tech_level: 7
  story_points: 8
motives:
  - to heal after a hard landing
  - to store up food for a long voyage
  - to feed on people who will lie still for it
  - to regain the strength to devour a planet
  - to feed for ever on a meal that grows back
  - to swallow every scrap of life for a hundred miles
  - to grow strong enough to swallow a whole people
  - to grow big enough to swallow a planet
methods:
  - posing as stranded travellers in need of shelter
  - giving away seeds that swallow whole communities
  - giving away beauty, and putting down roots in the grateful
  - sinking a feeding spike into the living land
  - giving away perfect luck and eating the worlds in which it fails
  - spreading hungry roots under everything that grows
  - giving away freedom from sleep, and feeding on all the extra effort
  - draining one small place, then winding back the week and draining it again
signs:
  - the most hospitable people are always tired, and faintly golden
  - fine golden roots have crept under every door
  - golden roots have grown into every bed, and everyone is tired by noon
  - threads of gold are turning up in the soil, and whatever grows near them withers
  - fat golden roots have been pushing up through the floors
  - plants are withering, and have golden hairs wound round their roots
  - fine golden roots sprout wherever people work hardest
  - even the babies look as though they have been up for years
weaknesses:
  - overload them with more power than they can swallow
  - cut the golden roots through which they feed
  - tempt them with a way to travel in time, and make it a loop
