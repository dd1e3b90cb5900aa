tables:
  # Where the party gets what a weakness calls for | the test.
  # The last row with a tag that is a word of the weakness is used, so the general ones come first.
  # One tagged "scheming" is not used for a beast.
  means:
    - Ask the players what they need. Anything ordinary can be had <at store>, and anything stranger can be improvised <at workshop> in an hour. | Ingenuity + Craft
    - tags: scheming, ask, tell, offer, promise, challenge, convince, persuade, coax, flatter, tempt, provoke, make retreat, trick, start, buy, demand, make them, make him, do something, give them, spare brain
      text: It needs only a hearing and the right words. Anyone who walks up openly and empty-handed is heard out, once. Going over all that <villain have> said and done shows what to say. | Presence + Intuition
    - tags: crowd, witnesses, public, applaud, sing
      text: It needs people who will stand their ground. Either faction can bring twenty, if shown one piece of proof and told exactly what to do. | Presence + Convince
    - tags: scheming, fake, rules, oath, exact words, appeal, orders, proof, names, what became, call up, call in
      text: The words have to be exact. <villain have> mislaid a talking bead, which a search turns up <at edge>. It holds <their> history, rules and ways of calling home, and an hour's coaxing gets out what is needed. | Ingenuity + Technology
    - tags: snatch, ransom, smash, shatter, break the, breaking the, cut, capture, strike, pull out, overload, set off, holding, queen, sphere, device, own weapons, own weapon, beams
      text: The chance will come at the last confrontation, with the target in plain view. Getting within reach takes a diversion, and the makings of one, with poles and cord, are <at store>. | Coordination + Subterfuge
    - tags: break it to him, hearing
      text: A message left <at height> is answered within the hour, by a voice that will talk for as long as the travellers tell it no lies. It gives what they need to know, and will speak for them at the end. | Presence + Convince
    - tags: trap, lure, bait, trail, nest, bundle, blanket, rolled, lid, meal, puzzle, corners, a present, booby-trap, sticky
      text: Bait, cord, covers and glue can all be begged <at store>. An hour's work <at workshop> turns them into whatever the plan calls for, light enough for two to carry. | Ingenuity + Craft
    - tags: note, beat, lullaby, bleeping
      text: Something that makes the right sound can be put together <at workshop>. The travellers find the pitch and pace by trial. When they have it, the hair stands up on their arms. | Awareness + Craft
    - tags: flood
      text: <well> has water enough. A line of helpers can fill everything that will hold it in an hour, and a cord can be rigged to tip them all at once. | Ingenuity + Craft
    - tags: light, reflections, shines, shining, polished, mirror, sunlight
      text: Every spare <lamp> is kept <at store>, with plenty that will take a polish and cloths to cover it. An hour's work gives each traveller a beam to aim and something to reflect it. | Ingenuity + Craft
    - tags: heat, smoke, torches
      text: Plenty that will burn can be found <at store>. Packed into pots <at workshop>, it gives each traveller one blaze, or with damp rubbish on top one cloud of smoke. | Ingenuity + Survival
    - tags: chill, cold
      text: Two harmless powders kept <at store> turn bitterly cold when wetted together. It takes a traveller to see it, and there is enough to freeze one room, once. | Ingenuity + Science
    - tags: crack their stone
      text: There is fuel for a fierce blaze <at store>, and water from <well> will do for the cold. Both must be carried to the spot and used within a minute. | Ingenuity + Survival
    - tags: sour, vinegar, salt, brew, melts, solvent
      text: The makings are kept <at store>, for pickling and cleaning. An hour's boiling down <at workshop> gives each traveller one good potful. | Ingenuity + Science
    - tags: gold
      text: There is a little gold in the travellers' pockets, and more in a forgotten bundle <at store>, whose owner must be talked round. It can be ground or beaten to suit <at workshop>. | Presence + Convince
    - tags: ultraviolet
      text: <ship> has a sun lamp, on a very long lead. An hour's work <at workshop> gives it a reflector and a handle. | Ingenuity + Technology
    - tags: magnet
      text: <villain have> left a broken power cell and a tangle of wire <at edge>. Wound together <at workshop>, they make a magnet that will last one minute. | Ingenuity + Technology
    - tags: loop
      text: A spare part from <ship> makes convincing bait. An hour's tinkering <at workshop> sets it to repeat one minute for ever. | Ingenuity + Technology

  # How many are on the spot, when the plot doesn't say. The last row whose tag it has is used.
  forces:
    - Four. One does all the talking, and hates to be interrupted.
    - {tags: "invader, warrior, lawkeeper", text: "Eight, under a commander who repeats every question before answering it."}
    - {tags: "scientist, trader", text: "Three. The senior one does the talking, and corrects the other two."}
    - {tags: hive, text: "As many as you need. Whichever is nearest speaks for all, as \"we\"."}
    - {tags: parasite, text: "Dozens. Any talking is done through a host, in a flat voice."}
    - {tags: robot, text: "Six. The oldest speaks for them, and sticks on long words."}
    - {tags: peaceful, text: "Three. The boldest answers questions, slowly and much too exactly."}
    - {tags: beast, text: "Five beasts, which keep together. The others copy a scarred old one."}
    - {tags: giant, text: "Two or three of them."}
    - {tags: tiny, text: "Hundreds, which move together. Treat the swarm as one creature."}
    - {tags: individual, text: Alone.}

  # For a villain with no stat block. The last row whose tag it has is used.
  # What it is | its best skills | Focuses that suit it
  villain-archetypes:
    - Patient plotter | Subterfuge (Con), Convince (Threats), Intuition, Knowledge | Ambition, Secrecy
    - {tags: invader, text: "Would-be conqueror | Conflict (Tactics), Technology (Weapons), Convince, Subterfuge | Ambition, Home"}
    - {tags: predator, text: "Tireless hunter | Survival (Tracking), Conflict (Ambush), Subterfuge, Athletics | Daring, Pride"}
    - {tags: ancient, text: "Power from long ago | Knowledge (History), Convince (Command), Intuition, Conflict | Pride, Tradition"}
    - {tags: psychic, text: "Voice in the mind | Convince (Hypnosis), Intuition (Weak Spots), Knowledge, Subterfuge | Ambition, Secrecy"}
    - {tags: scientist, text: "Unchecked genius | Science (Experiments), Technology (Inventions), Medicine, Knowledge | Curiosity, Pride"}
    - {tags: trader, text: "Hard bargainer | Convince (Bargaining), Intuition (Weak Spots), Craft, Subterfuge | Profit"}
    - {tags: lawkeeper, text: "Merciless official | Knowledge (Law), Conflict (Restraint), Intuition, Convince | Order, Duty"}
    - {tags: warrior, text: "Born to battle | Conflict (Duelling), Athletics (Charging), Convince, Survival | Pride, Duty"}
    - {tags: nurse, text: "Relentless nurse | Medicine (Drugs), Conflict (Restraint), Intuition, Convince | Duty"}
    - {tags: shapeshifter, text: "Wearer of faces | Subterfuge (Disguise), Convince (Charm), Knowledge, Intuition | Secrecy, Ambition"}
    - {tags: peaceful, text: "Gentle stranger | Intuition (Moods), Knowledge (Far Places), Subterfuge, Medicine | Peace, Caution"}
    - {tags: beast, text: "Creature of instinct | Survival (Tracking), Conflict (Brawling), Athletics, Subterfuge, Intuition | Home"}

  # It has every one whose tag it has.
  villain-powers:
    - {tags: robot, text: "Needs no air, and takes half harm from fists and hand weapons."}
    - {tags: warrior, text: "Has a weapon that stuns in one hit, and armour that is proof against fists."}
    - {tags: predator, text: "Strikes as hard as a sword, and acts first when striking from hiding."}
    - {tags: shapeshifter, text: "Can pass for someone else, until beaten in a contest of wits."}
    - {tags: psychic, text: "Can put one thought into a mind by winning a contest of wills."}
    - {tags: parasite, text: "Recovers from harm by feeding."}
    - {tags: scientist, text: "Is a genius, and takes the better of two rolls at science or technology."}
    - {tags: hive, text: "What one knows, all know."}
    - {tags: time-traveller, text: "Can slip a minute sideways in time to escape, once, before the finale."}
    - {tags: ancient, text: "Is far easier to drive off than to kill."}
    - {tags: aquatic, text: "Breathes water, and is twice as fast in it."}
    - {tags: underground, text: "Sees in the dark, and can come up through the floor."}
    - {tags: giant, text: "Needs no roll for feats of strength, whatever the figures say."}
    - {tags: tiny, text: "The figures are for a swarm; one alone can be picked up."}
    - {tags: beast, text: "Has no speech, and uses no tools."}

  # For someone whose part in the plot matters more than their job. The last row is used that has
  # a tag among the words said of them. A henchman is also "guard henchman", or the like.
  part-archetypes:
    - {tags: henchman, text: "Willing pair of hands | Subterfuge (Stealth), Athletics (Running), Conflict | Secrecy, Guilt"}
    - {tags: "leader henchman, trader henchman", text: "Smooth go-between | Convince (Bargaining), Subterfuge (Con), Intuition | Profit, Ambition"}
    - {tags: guard henchman, text: "Strong right arm | Conflict (Restraint), Athletics (Running), Intuition | Duty, Guilt"}
    - {tags: healer henchman, text: "Misled healer | Medicine (Drugs), Convince (Reassurance), Subterfuge | Secrecy, Guilt"}
    - {tags: scholar henchman, text: "Flattered expert | Knowledge (Records), Science (Mathematics), Subterfuge | Pride, Curiosity"}
    - {tags: maker henchman, text: "Trusted mechanic | Technology (Mechanics), Craft (Repairs), Subterfuge | Pride, Secrecy"}
    - {tags: performer henchman, text: "Hired voice | Convince (Charm), Craft (Mimicry), Subterfuge | Fame, Secrecy"}
    - {tags: rogue henchman, text: "Doer of dirty work | Subterfuge (Stealth), Conflict (Dirty Tricks), Athletics | Profit, Secrecy"}
    - {tags: "hunts, enforcer", text: "Dogged hunter | Conflict (Ambush), Survival (Tracking), Intuition | Duty, Ambition"}
    - {tags: "notorious killer, a killer, an assassin", text: "Deadly past | Conflict (Knives), Subterfuge (Stealth), Athletics | Guilt, Secrecy"}

  # For an adventure whose scenes weren't written round its scheme. A heading | the rule.
  scheme-rules:
    - When it works | Doing it once, in earnest, is enough. The scheme collapses, <villain leave> for good, and the victims recover. If it calls for a certain hour or place, hold the finale then and there. If it calls for somebody special, give the part to a walk-on.
    - Anyone caught | A hush gives a moment's warning, and time for one roll to get clear or to pull somebody away. A local who is caught suffers whatever the scheme does to people, or else falls into a cold trance until it is ended. That has happened to several already. A traveller breaks free half way, and finds every roll harder until the next scene.
