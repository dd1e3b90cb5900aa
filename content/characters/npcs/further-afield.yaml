- name: Underwriter Sable
  since: 5
  pronouns: they/them
  species: Human
  home: The Department of Losses
  role: opponent
  factions:
    - The Time Agency
  summary: Decides which parts of history are worth repairing.
  description: |
    Sable has never raised their voice or visited the past. They have worked out that forty-one people on a branch line come to slightly less than the cost of the forms, and they are sincerely sorry.
  quirk: Tells you what you are worth, to two decimal places.
  goals:
    short: Write off the Siding and all that is in it
    long: Retire with the books balanced
  relations:
    - to: The Porter
      as: blames
      feeling: hostile
      strength: 2
    - to: Judoon
      as: hires
    - to: Mr Ramset
      as: tipped off
      feeling: friendly
      strength: 2
      secret: sable-sold-the-file

- name: The Auctioneer
  since: 6
  pronouns: he/him
  home: The Last Saleroom
  role: bystander
  summary: The last man in the universe with a job.
  description: |
    He keeps a tenth of every memory bid, as commission, and so has had eleven thousand first kisses and no childhood of his own. When the final lot is sold he intends to knock himself down to the highest bidder.
  quirk: Ends every conversation with "Going, going."
  relations:
    - to: The Lost Property Office
      as: covets
    - to: Mr Ramset
      as: has barred
      feeling: hostile
  stats:
    system: custom
    secret: false
    Game: Going, Going (our saleroom card game)
    Hand size: 7
    Tricks:
      Phantom bidder: Twice a sale
      Fair warning: Ends the round after one more bid
    Tell: Polishes the gavel when a lot is under its reserve

- name: Major Strag
  pronouns: he/him
  species: Sontaran
  home: The Lost Property Office
  role: ally
  factions:
    - The Night Staff
  summary: Lost in action, handed in, and never claimed.
  description: |
    Strag turned up on shelf 9,004 with a ticket round his neck. The Sontaran Empire says that it does not lose soldiers and so he can't be one of theirs. Until this is cleared up he regards himself as a prisoner of war, and does the dusting.
  quirk: Declares war on individual moths.
  goals:
    long: Be collected, or failing that, killed gloriously
  relations:
    - to: The Porter
      as: is the devoted prisoner of
      feeling: friendly
      strength: 2
    - to: Ishkar
      as: vows to destroy
      feeling: hostile
  stats:
    system: risus
    secret: false
    cliches:
      Sontaran Field Major: 4
      Ruthless Housekeeper: 3
      Expert on Human Girls (Mistaken): 2
      Unclaimed Parcel: 1
