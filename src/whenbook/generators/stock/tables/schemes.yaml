# Stand-ins for a creature whose entry gives no motives, methods, signs or weaknesses.
# The nth sign betrays the nth method, which serves the nth motive.
tables:
  spare-motives:
    - to have obedient eyes and ears in every room
    - to gather strength for a war elsewhere
    - to find something that was hidden here long ago
    - to make everyone who matters answer to one voice
    - to find a champion for a duel far away
    - to call in the rest of an invasion fleet
    - to be owed a favour by everyone here
    - to make this place fit for a very different kind of life
    - to take over once both sides are exhausted
    - to corner a runaway who knows too much
    - to shake open a vault that no key will fit
  spare-methods:
    - bending sleepers to one will, a few each night
    - draining the warmth and vigour from living things
    - sifting through people's memories and discarding the rest
    - replacing people of importance with obedient copies
    - carrying off the strongest people, one each night
    - building a beacon out of whatever can be carried off
    - giving away charms that grant small wishes
    - changing the air a little more each day
    - goading old neighbours into a feud
    - sealing off the ways out, one by one
    - having a great tuning fork built in secret
  spare-signs:
    - people wake exhausted, with dirt under their nails
    - frost forms in the shape of handprints
    - old friends pass each other like strangers
    - people of importance have stopped casting shadows
    - beds are found empty, still warm and dusted with ash
    - a low hum sets everyone's teeth on edge at dusk
    - everyone's luck has turned, and nobody will say why
    - every flame has started to burn green
    - cruel messages arrive from people who never sent them
    - anyone who sets out to leave comes back the other way
    - still water shivers into rings, all by itself
  spare-weaknesses:
    - smash the humming stone from which all this power comes
    - overload the device that powers the whole scheme
    - fake an urgent summons home
    - snatch the escape charm from its cord, and set it off
    - hold to ransom the black rod that works all the equipment
  beast-motives:
    - to lay in food for a hungry brood
    - to clear a territory in which to nest
  beast-methods:
    - dragging off stragglers and storing them alive
    - picking off whoever strays from the others
  beast-signs:
    - small creatures fall silent all at once
    - deep scratches appear, higher than anyone can reach
  beast-weaknesses:
    - use light and noise to herd the creatures into a trap
    - lay a trail of bait to somewhere empty
  peaceful-motives:
    - to find a companion who was lost on the journey
  peaceful-methods:
    - searching the whole place while it sleeps
  peaceful-signs:
    - things are found each morning a little tidier than they were left
  peaceful-weaknesses:
    - make an offer of help that can't be misunderstood
