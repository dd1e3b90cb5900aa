- name: Alfie Garrity
  aliases:
    - Alfie
  pronouns: he/him
  species: Human
  home: Marram Sands
  status: Overdue
  role: ally
  factions:
    - The Passengers
  summary: Guard of the 6.12, and Dot's little brother.
  description: |
    Nineteen, with ears. He had been a guard for five weeks, and had a girl to meet at the junction at seven. He was last seen leaning out of the van, pretending to be seasick to make his sister laugh.

    > [!secret|alfie-is-signalling]
    > The luggage isn't leaking out. Alfie is throwing it. He is alive, he is on duty, and he is trying to attract his sister's attention.
  quirk: Writes everything down, on whatever is nearest.
  goals:
    short: Get a message to the signal box
    long: Hand over his train with nobody missing

- name: Ivy Garrity
  pronouns: she/her
  species: Human
  home: Marram Sands
  role: bystander
  factions:
    - The Waiting Room Committee
  summary: Dot's mother, who still lays three places.
  description: |
    Landlady of Sea View, which has none. She has been told that Dot now works for Head Office and travels a good deal, and has said only that Head Office might feed her better.
  facts:
    Terms: Bed and breakfast, 17s 6d
    Secret: Sleeps in Alfie's room on Fridays
  quirk: Has never been heard to enjoy anything.
  relations:
    - to: Alfie Garrity
      as: waits up for
      feeling: friendly
      strength: 3
    - to: The Porter
      as: disapproves of
      feeling: hostile

- name: Sergeant Hobb
  pronouns: he/him
  species: Human
  home: Marram Sands
  role: ally
  summary: The whole of the town's police force, since the other one got married.
  description: |
    Slow, kind and much harder to fool than he looks. He has walked the tunnel every morning since the train vanished, in case.

    > [!secret|the-town-is-saved]
    > In the history that the crew undid, he drowned holding the school door shut against the sea. He doesn't know this, but he has gone off baths.
  quirk: Licks his pencil before delivering bad news.
  relations:
    - to: Warden Ossuk
      as: plays draughts with
      feeling: friendly
      mutual: true
      since: 3
    - to: Mr Ramset
      as: suspects
      feeling: hostile

- name: Alderman Crake
  pronouns: she/her
  species: Human
  home: Marram Sands
  role: opponent
  summary: Chairs the council, and will not have anything happen during the season.
  description: |
    Enid Crake has kept a vanished train out of the brochure, and is confident that she can do the same for anything else. She is not a coward. She simply believes that four thousand people eat because the town looks cheerful, and she is right.
  quirk: Calls every catastrophe "the recent weather".
  goals:
    short: Have the tunnel bricked up
    long: Get the railway reopened
  relations:
    - to: The Waiting Room Committee
      as: would disband
      feeling: hostile
      strength: 2
    - to: Sergeant Hobb
      as: overrules
  gm:
    notes: Her son Peter was on the 6.12, running away from her. She has never put his name on the list; the town thinks that the unnamed man in the second coach was a commercial traveller.
    relations:
      - to: The Passengers
        as: secretly mourns
        feeling: friendly
        strength: 3

- name: Comfort Adeyemi
  pronouns: she/her
  species: Human
  status: Overdue
  role: ally
  factions:
    - The Passengers
  summary: A nurse, on her way to a new post in Leeds. Passenger 41.
  description: |
    Nobody in the town knew her. She had come off the coast bus that afternoon, and the booking clerk remembers only a blue cape, and a big basket that she wouldn't let him carry.
  quirk: Takes the pulse of anyone who shakes her hand.
  gm:
    secret: femis-ticket
    known_by:
      - The Porter
    notes: Her son was in the basket. Babies travel free, so nobody counted him. When the wall of the van began to glow, she asked the guard where the luggage was going, and he said that it must be somewhere better than here.
    relations:
      - to: Femi Balogun
        as: is the mother of
        feeling: friendly
        strength: 3

- name: Sandra Tibbs
  since: 4
  pronouns: she/her
  home: Sunnyside Holiday Camp
  role: ally
  factions:
    - Sunnyside Leisure
  summary: Yellowcoat of the Month, four months running.
  description: |
    Sandra can call bingo, judge a sandcastle and find a lost child all at once. She comes from Kettering, and has exactly three memories of it.

    > [!secret|sandra-is-plastic]
    > She is an [[Auton]], made so well that she went on when the signal stopped. She now runs the camp herself, and is saving up to go and see Kettering.
  quirk: Remembers to blink, in batches.
  gm:
    secret: sandra-is-plastic
    species: Auton
