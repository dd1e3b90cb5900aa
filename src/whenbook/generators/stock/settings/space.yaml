settings:
  - name: The orchard ship
    where: The starship Perennial
    when: 3412
    tech: 6
    weight: 2
    tags: [space, future, moving, isolated, writing]
    plots: [The previous management, The late inhabitants, The thing that comes first, The walking conscience, The
      sentence served first]
    intro: The Perennial is two centuries out from Earth, and its apple trees have grown through the decks.
    people:
      leader: the captain
      guard: the bulkhead warden
      healer: the medic
      scholar: the navigator
      maker: the air engineer
      trader: the seed broker
      worker: the orchard hand
      performer: the storyteller
      elder: the oldest passenger
      child: the young apple picker
      rogue: the cider smuggler
    places:
      square: on the orchard deck | Blossom drifts upwards where the gravity is weak.
      hall: on the bridge | Nine captains have worn a hollow in the same chair.
      workshop: in the repair bay | Every part here has been three other things.
      store: in the seed bank | Frosted drawers hold forests that nobody aboard will see.
      lodging: on the cabin deck | Each door carries the heights of seven generations of children.
      shrine: in the remembrance grove | There is one tree for each of the dead, with a name on a ribbon.
      height: in the observation dome | Seen from its high gallery, the stars have hardly moved in living memory.
      depths: in the root hold | Pale roots as thick as a waist hang down between wide decks and warm black pools.
      edge: at the aft airlock | Nobody has opened it since the launch, but somebody keeps it oiled.
    things:
      here: aboard the Perennial
      locals: the shipborn
      guards: the wardens
      rivals: the engine-deck families
      cover: officers woken from cold sleep
      event: the Halfway Festival
      hazard: the radiation storm
      signal: the watch chime
      treasure: the jar of Earth soil
      records: the voyage logs
      well: the water recycler
      food: apple bread
      money: ration credit
      marker: grafting wax
      lamp: glow jar
      vehicle: cargo buggy
      keepsake: carved pip
      animals: bees
    names:
      women: Pomona, Isaura, Linnet, Odile, Suri, Tamsin, Yewande, Calla
      men: Bramley, Anselm, Kito, Rowan, Joaquin, Pell, Idris, Corin
      family: Foredeck, Ninefold, Achebe, Russet, Varga, Keelson, Oyama, Lathe, Quill, Amari, Sternway, Holt
  - name: The salvage yard
    where: The Trojan asteroids
    when: 2680
    tech: 6
    weight: 2
    tags: [space, future, solar system, isolated, cold, writing]
    intro: Breaker's Rest is built from two hundred dead spaceships, and no two of its corridors agree which way is down.
    people:
      leader: the yard boss
      guard: the dock marshal
      healer: the medic
      scholar: the wreck historian
      maker: the welder
      trader: the scrap dealer
      worker: the salvage hand
      performer: the junk drummer
      elder: the old tug pilot
      child: the young duct sweeper
      rogue: the parts thief
    places:
      square: in the liner ballroom | Market stalls are bolted to the dance floor under a cracked chandelier.
      hall: on the flagship bridge | An admiral's chair has been patched with tape.
      workshop: in the cutting bay | Half a freighter hangs in chains, its decks open like a doll's house.
      store: in the spares hold | Ten thousand labelled valves drift in nets.
      lodging: in the lifeboat stack | Each family has an escape pod, with a doormat.
      shrine: in the nameplate gallery | The name of every broken ship is kept here, and polished.
      height: in the crane cab | Wrecks turn slowly in the light of a very small sun.
      depths: in the empty fuel tank | A whisper takes four seconds to come back.
      edge: at the far docking arm | Frost grows on a hatch marked in a language nobody reads.
    things:
      here: at Breaker's Rest
      locals: the breakers
      guards: the dock marshals
      rivals: the Ceres scrap barons
      cover: insurance assessors
      event: the Launch Day supper
      hazard: the meteor shower
      signal: the pressure alarm
      treasure: the gold ship's bell
      records: the salvage logs
      well: the ice melter
      food: yeast loaf
      money: platinum
      marker: marker paint
      lamp: helmet lamp
      vehicle: space tug
      keepsake: lucky rivet
      animals: ship's cats
    names:
      women: Rivka, Tally, Oksana, Mbali, Dot, Ximena, Haru, Greer
      men: Brannock, Yusuf, Cog, Ilya, Tavita, Mungo, Ravi, Otto
      family: Torque, Adeyemi, Kovac, Sprague, Huang, Gantry, Moss, Petrakis, Dunn, Salazar, Bulk, Iqbal
  - name: The hospital station
    where: The Lantern Nebula
    when: 4400
    tech: 7
    weight: 2
    tags: [space, future, isolated, writing]
    plots: [The walking conscience, The hired sleeper, The empire of the noticeboard, The marked doors, The late leader]
    intro: Mercy Wheel turns in the glow of a nebula, and has never refused a patient, whatever its shape.
    people:
      leader: the chief administrator
      guard: the head doorkeeper
      healer: the surgeon
      scholar: the germ scientist
      maker: the limb maker
      trader: the flower seller
      worker: the laundry hand
      performer: the ward clown
      elder: the retired matron (she)
      child: the young patient
      rogue: the pill pedlar
    places:
      square: in the waiting hall | Seats of forty shapes face a fish tank, whose occupant is also waiting.
      hall: in the duty office | A board of small lights shows which beds are ringing for a nurse.
      workshop: in the limb shop | Wings, fins and feelers hang in pairs and sevens.
      store: in the dispensary | One species' cure is shelved well away from the species that it dissolves.
      lodging: in the long ward | The floor curves up ahead, door after door, until it is the ceiling.
      shrine: in the quiet room | It has a window, a box of tissues and a tub of warm mud.
      height: in the hub gallery | Nothing weighs anything here, and the nebula wheels past the glass.
      depths: in the old isolation wing | The beds are made, and the seals on the doors have yellowed.
      edge: at the ambulance lock | Scorch marks show how fast some people arrive.
    things:
      here: aboard Mercy Wheel
      locals: the ward folk
      guards: the doorkeepers
      rivals: the private clinic agents
      cover: visiting consultants
      event: the Founders' Day concert
      hazard: the ion storm
      signal: the crash alarm
      treasure: the universal antidote
      records: the case notes
      well: the sterile water plant
      food: jelly
      money: medical credit
      marker: skin pencil
      lamp: pen torch
      vehicle: hover trolley
      keepsake: name bracelet
      animals: therapy cats
    names:
      women: Imara, Florence, Tsering, Oona, Xochi, Bel, Sarai, Nkechi
      men: Galen, Teodor, Amadi, Ru, Joss, Ishaan, Lorcan, Vey
      family: Okonjo, Lister, Halloran, Ssith, Marchetti, Pell, Adair, Quoll, Tamura, Zeb, Navarro, Orrin
  - name: The comet riders
    where: Halley's Comet
    when: 2365
    tech: 6
    weight: 2
    tags: [space, future, solar system, isolated, cold, writing]
    plots: [The new colour, The hired sleeper, The late inhabitants, The tactful interpreter, The endless eve]
    intro: Three hundred people live in the Burrow, inside Halley's Comet, where summer comes once in a lifetime and is expected shortly.
    people:
      leader: the burrow chief
      guard: the tunnel warden
      healer: the medic
      scholar: the orbit keeper
      maker: the heater mechanic
      trader: the ice broker
      worker: the ice miner
      performer: the ice-organ player
      elder: the oldest settler
      child: the young tunnel racer
      rogue: the heat thief
    places:
      square: in the round cavern | The Burrow's gravity plates hum under a dome of black ice, set with lamps like stars.
      hall: in the chart room | One long oval is painted on the wall, with a pin moved daily.
      workshop: in the boiler cave | The only warm wall in town is covered with drying socks.
      store: in the deep larder | There are no shelves, for supplies are simply pushed into the walls.
      lodging: in the sleeping warren | Quilted hatches line a tunnel polished by elbows.
      shrine: in the tail chamber | The dead wait here in the ice, to become part of the tail.
      height: in the sunward blister | One star is noticeably bigger than it was last month.
      depths: in the old geyser shaft | Frost feathers as long as an arm line a throat that last blew a lifetime ago.
      edge: at the surface hatch | Outside lies a plain blacker than coal, where one good jump is for ever.
    things:
      here: in the Burrow
      locals: the comet folk
      guards: the tunnel wardens
      rivals: the belt ice traders
      cover: visitors from Earth
      event: the First Thaw party
      hazard: the great outgassing
      signal: the quake alarm
      treasure: the Earth pine cone
      records: the orbit diaries
      well: the melt tank
      food: mushroom pie
      money: heat credit
      marker: soot
      lamp: chest lamp
      vehicle: rocket sledge
      keepsake: ice marble
      animals: rabbits
    names:
      women: Maribel, Caroline, Suki, Perihelia, Anouk, Thandeka, Lumi, Rosetta
      men: Edmond, Giotto, Kepler, Ansu, Mikkel, Tycho, Jiro, Oort
      family: Farside, Whipple, Nakata, Sunward, Eze, Lindgren, Coma, Baptiste, Longyear, Rahimi, Frost, Vega
  - name: The travelling circus
    where: The showboat Tarantella
    when: 2950
    tech: 6
    weight: 2
    tags: [space, future, moving, isolated, writing]
    plots: [The endless eve, The late leader, The country in the doorways, The walking conscience]
    intro: The circus ship Tarantella is six weeks from its next audience, with two hundred performers aboard and nobody to show off to.
    people:
      leader: the ringmaster
      guard: the strongman (he)
      healer: the troupe doctor
      scholar: the memory artist
      maker: the illusion builder
      trader: the ticket seller
      worker: the rigger
      performer: the weightless acrobat
      elder: the old clown
      child: the young juggler
      rogue: the card sharp
    places:
      square: in the big top | The ring is a sphere, with seats all the way round and sawdust adrift.
      hall: in the ringmaster's saloon | The whole company can gather here, round a real wooden wagon bolted down where the bridge should be.
      workshop: in the trick shop | Half a dozen cabinets stand open, showing their false backs.
      store: in the wardrobe hold | Sequinned spacesuits sway on rails by the hundred.
      lodging: in the wagon corridor | Every cabin door carries its owner's name, in the largest letters that fit.
      shrine: in the poster gallery | Each act that has ended keeps one spotlight burning.
      height: on the high-wire mast | A glass perch stands out from the hull, with stars above and below.
      depths: in the old menagerie | The cages have been empty for years, but still smell of something.
      edge: at the cannon lock | A muzzle painted with stars points into real ones.
    things:
      here: aboard the Tarantella
      locals: the show folk
      guards: the roustabouts
      rivals: the hologram showmen
      cover: booking agents
      event: the dress rehearsal
      hazard: the meteor swarm
      signal: the overture trumpet
      treasure: the founder's top hat
      records: the route books
      well: the water tank
      food: popcorn
      money: ticket money
      marker: greasepaint
      lamp: hand spotlight
      vehicle: clown car
      keepsake: brass sequin
      animals: performing dogs
    names:
      women: Zaza, Colombine, Mirabel, Oksana, Fifi, Lotus, Estrella, Dilys
      men: Beppo, Orlando, Django, Mingus, Casimir, Tito, Rollo, Wen
      family: Zampano, Volante, Fratelli, Okoye, Starling, Kazan, Tumbler, Delmar, Chau, Moonbeam, Petrov, Bright
