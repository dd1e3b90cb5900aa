name: Thijarian
aliases:
  - Thijarians
summary: If you see one, somebody is about to die. It is only there to keep them company.
description: |
  They were the finest assassins in the universe, and they were away on business when their world was destroyed. Nobody was there to see it go. They have given up the trade, and now travel through history to stand beside those who would otherwise die alone.

  They have kept the tusks, the black armour and the habit of appearing over bodies, and are often misunderstood.
tags:
  - psychic
  - peaceful
  - ancient
  - time-traveller
home: Thijar
stats:
  system: vortex2e
  concept: Witness to the lonely dead
  focus: Honour the Dead
  attributes:
    awareness: 4
    coordination: 3
    ingenuity: 3
    presence: 2
    resolve: 3
    strength: 4
  skills:
    athletics: 2
    conflict: 3
    knowledge: 3
    medicine: 2
    technology: 3
    transport: 2
  distinctions:
    - name: Telepathic
      text: Speaks straight into the mind, and it aches.
  tech_level: 6
  story_points: 6
motives:
  - to mourn some pilgrims who died here and were never found
methods:
  - holding a year-long vigil just out of sight
signs:
  - a low, sad singing is heard at dusk, and leaves everyone thinking of their dead
weaknesses:
  - ask them plainly whom they are mourning
  - offer to keep watch over the dying with them
  - learn the names of their dead, and speak them aloud
