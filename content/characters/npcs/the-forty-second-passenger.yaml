name: The Forty-Second Passenger
secret: true
pronouns: it/its
species: Dalek
home: The Siding
role: villain
summary: The thing that the Signalman was running from. It is in the fish van.
description: |
  A [[Dalek]] of the Time War, with a time engine where the others keep their self-destruct. It followed [[The Signalman]] into the tunnel, and came out of the Vortex inside the last vehicle of the 6.12, among two tons of herring.

  > [!secret]
  > Everyone else aboard forgets the minute each time that it ends. The Dalek has been awake for all of them, about a million so far, and has spent each one cutting toward the front of the train.
goals:
  short: Get through the wall of the guard's van
  long: Finish the war
relations:
  - to: The Signalman
    as: hunted
    feeling: hostile
    strength: 3
  - to: Alfie Garrity
    as: closes in on
    feeling: hostile
    strength: 2
motives:
  - to break out of one looping minute and finish the Time War
methods:
  - whispering through a hole in time to have an escape machine built
signs:
  - the same few moments keep happening twice, with a strong smell of fish
weaknesses:
  - keep it talking until its minute restarts, then block the hole that it reaches through
  - tell it that the war is over, which will stun it just once, and cut its link to the outside
gm:
  notes: Nobody has told it that the war is over. The news will stop it for one full round, once.
