settings:
  - name: The tide streets
    where: Drowned Rotterdam
    when: 2190
    tech: 6
    tags: [earth, future, europe, netherlands, water, sea, city, writing]
    plots: [Catch and release, The forecaster, The tactful interpreter, The spare room]
    intro: The sea came into Rotterdam a century ago, and the tide quarter has carried on from the sixth floor up.
    people:
      leader: the dyke warden
      guard: the harbour constable
      healer: the district doctor
      scholar: the tide forecaster
      maker: the pump engineer
      trader: the salvage dealer
      worker: the kelp cutter
      performer: the barrel organist
      elder: the old diver
      child: the young crab catcher
      rogue: the silt smuggler
    places:
      square: in the floating market | Forty barges are lashed round a church spire, and decked over to make a square.
      hall: in the dyke office | A brass line on the wall is moved up a finger's width each year.
      workshop: in the pump house | Impellers as tall as a door lie waiting to be scraped.
      store: in the dry loft | Everything that must never get wet hangs from the rafters in nets.
      lodging: in the stilt terrace | Every front door has a mooring ring and a pot of tulips.
      shrine: in the buoy garden | A pontoon winds among bell buoys, each named for the lost street below it.
      height: on the wind turbine | From the hub, the old roads show as pale lines under the sea.
      depths: in the sealed metro station | The adverts are still bright, and fish nose at the skylights.
      edge: at the storm barrier | Two rusting gates stand open on the North Sea.
    things:
      here: in the tide quarter
      locals: the boat dwellers
      guards: the barrier guards
      rivals: the hill-country landlords
      cover: flood assessors
      event: the herring regatta
      hazard: the storm surge
      signal: the flood siren
      treasure: the last Delft vase
      records: the tide ledgers
      well: the desalination plant
      food: kelp bread
      money: salvage credit
      marker: hull paint
      lamp: algae lamp
      vehicle: water taxi
      keepsake: old house key
      animals: otters
    names:
      women: Femke, Samira, Anouk, Priya, Marit, Yasmina, Lieke, Shanti
      men: Joris, Tarik, Bram, Radj, Sietse, Emre, Wout, Kofi
      family: Visser, El Amrani, De Wit, Pinas, Kuiper, Yilmaz, Bakker, Ramdin, Smit, Fortes, Dekker, Tjon
  - name: The foot of the lift
    where: The Gabon coast
    when: 2340
    tech: 6
    tags: [earth, future, africa, gabon, sky, water, sea, city, hot, writing]
    intro: A cable as wide as a street rises from Port Ascension into space, and the whole town hums with its note.
    people:
      leader: the port governor
      guard: the customs officer
      healer: the quarantine doctor
      scholar: the mathematician
      maker: the cable splicer
      trader: the duty-free dealer
      worker: the freight handler
      performer: the cable harpist
      elder: the retired astronaut
      child: the young luggage guide
      rogue: the ticket forger
    places:
      square: in the departure plaza | Mango trees grow round a board of arrivals from the Moon.
      hall: in the control house | One needle shows the strain on forty thousand miles of thread.
      workshop: in the climber shed | A lift car the size of a hotel hangs with its wheels off.
      store: in the customs warehouse | Crates of asteroid metal sweat frost in the heat.
      lodging: in the transit hostel | Some of the guests have been changing flights for years.
      shrine: in the riggers' garden | An empty glove is planted on a stake for each one who fell.
      height: on the first platform | A mile up, the forest and the ocean meet in one white line.
      depths: in the anchor vault | The cable splits into a hundred roots, each bolted to the continent.
      edge: at the mangrove fence | Hippo tracks pass under a sign about falling objects.
    things:
      here: in Port Ascension
      locals: the port families
      guards: the customs officers
      rivals: the Quito lift operators
      cover: safety inspectors from orbit
      event: the Topping-Out Carnival
      hazard: the lightning storm
      signal: the departure chime
      treasure: the first strand
      records: the freight manifests
      well: the rain tower
      food: cassava bread
      money: lift credit
      marker: marker paint
      lamp: clip lamp
      vehicle: cargo trike
      keepsake: moon pebble
      animals: grey parrots
    names:
      women: Ornella, Prudence, Aya, Mireille, Sunita, Grace, Nadege, Lin
      men: Landry, Brice, Aristide, Kenji, Ulrich, Femi, Davy, Paulo
      family: Obame, Ndong, Moussavou, Mba, Koumba, Nzamba, Rapontchombo, Mendes, Ogandaga, Wu, Ella, Boussougou
  - name: The deep farm
    where: The Pacific floor
    when: 2088
    tech: 6
    tags: [earth, future, oceania, pacific, undersea, water, sea, isolated, cold, writing]
    plots: [Catch and release, The new colour, The hired sleeper, The spare room, The country in the doorways]
    intro: Two miles under the Pacific, the six domes of Tonga Deep huddle round a hot spring like campers round a fire.
    people:
      leader: the station chief
      guard: the hull warden
      healer: the pressure doctor
      scholar: the marine biologist
      maker: the submarine fitter
      trader: the supply agent
      worker: the vent farmer
      performer: the whale-song singer
      elder: the first diver
      child: the young shrimp keeper
      rogue: the nodule smuggler
    places:
      square: in the central dome | One breadfruit tree grows under a lamp that is called the sun.
      hall: in the command pod | Every gauge has a red line, and a cup beneath it for the drips.
      workshop: in the submarine dock | A square of black sea lies in the floor, held down by air.
      store: in the oxygen store | Green cylinders stand in ranks, furred with cold.
      lodging: in the family ring | Round steel doors are hung with painted barkcloth.
      shrine: in the quiet blister | Names are scratched on a window that looks at nothing.
      height: in the top cupola | Floodlights show pale flakes falling for ever.
      depths: in the ballast gallery | The walls tick as the ocean leans on them.
      edge: at the trench lock | Ten steps beyond the hatch, the sea floor stops.
    things:
      here: at Tonga Deep
      locals: the dome families
      guards: the hull wardens
      rivals: the seabed miners
      cover: inspectors from the surface
      event: the Sunrise Supper
      hazard: the seaquake
      signal: the leak alarm
      treasure: the black pearl
      records: the dive logs
      well: the desalinator
      food: kelp bread
      money: fresh fruit
      marker: grease pencil
      lamp: diving lamp
      vehicle: pocket submarine
      keepsake: pressed flower
      animals: octopuses
    names:
      women: Mele, Salote, Ana, Keiko, Losa, Ingrid, Sela, Moana
      men: Sione, Tevita, Viliami, Hiroshi, Maka, Anders, Semisi, Ravi
      family: Fonua, Taufa, Vea, Nakamura, Helu, Berg, Moala, Prasad, Latu, Fifita, Clarke, Finau
  - name: The green wall
    where: The Sahara
    when: 2260
    tech: 6
    tags: [earth, future, africa, niger, sahara, sky, isolated, hot, writing]
    intro: Every year the town of Last Tree is unbolted and carried a mile north, and leaves a mile of new forest behind it.
    people:
      leader: the chief forester
      guard: the fire warden
      healer: the clinic doctor
      scholar: the rain engineer
      maker: the robot mender
      trader: the date merchant
      worker: the sapling planter
      performer: the desert guitarist
      elder: the old well digger
      child: the young seed thrower
      rogue: the water thief
    places:
      square: in the shade market | Solar cloth ripples over stalls that all have wheels.
      hall: in the planning tent | A sand-table map is green at one end and gold at the other.
      workshop: in the robot stable | Six-legged diggers kneel in rows, with grit in every joint.
      store: in the seedling house | A million acacias stand a finger high in the mist.
      lodging: in the wagon street | The houses are coupled like a train, and every door is blue.
      shrine: in the founders' grove | Each tree wears the headcloth of the person who asked for it.
      height: on the cloud mast | Forest lies to the south, and to the north nothing at all.
      depths: in the fossil aquifer | Giraffes were carved on this cave wall when it was last green here.
      edge: at the dune fence | Sand hisses through the palm fronds, a grain at a time.
    things:
      here: at Last Tree
      locals: the planters
      guards: the fire wardens
      rivals: the solar farmers
      cover: delegates from Agadez
      event: the Moving Day feast
      hazard: the sandstorm
      signal: the dust siren
      treasure: the rain key
      records: the planting registers
      well: the deep borehole
      food: millet
      money: water credit
      marker: blue dye
      lamp: solar lantern
      vehicle: sand yacht
      keepsake: acacia seed
      animals: camels
    names:
      women: Tanfo, Mariama, Hadiza, Raichatou, Zeinabou, Tala, Amina, Balkissa
      men: Ghissa, Moussa, Ibrahim, Akhmed, Issouf, Boubacar, Elkhaji, Sani
      family: Alhassane, Maiga, Abdou, Seydou, Garba, Ixa, Oumarou, Hamani, Adamou, Yacouba, Amadou, Barka
  - name: The museum city
    where: Old London
    when: 4150
    tech: 7
    tags: [earth, future, europe, britain, sky, water, sea, city, writing]
    intro: London has been lovingly rebuilt as it was in the twentieth century, by experts working from one tea towel and half a film.
    people:
      leader: the chief curator
      guard: the costumed bobby
      healer: the first aider
      scholar: the archaeologist
      maker: the replica maker
      trader: the souvenir seller
      worker: the fog operator
      performer: the pearly monarch
      elder: the oldest guide
      child: the young chimney sweep
      rogue: the relic faker
    places:
      square: in Piccadilly Circus | It has a striped tent and a trapeze, as the name clearly requires.
      hall: in the curators' office | A traffic cone stands in a case, labelled Ceremonial Hat.
      workshop: in the replica workshop | Red telephone boxes await their plumbing.
      store: in the reserve collection | Ten thousand remote controls are filed as objects of worship.
      lodging: in Baker Street | Every door is number 221B, to shorten the queues.
      shrine: in the real ruin | One stump of blackened brick is kept under glass, and nobody jokes here.
      height: on the clock tower | It has thirteen hours on each face, after long scholarly debate.
      depths: in the Underground | The tunnels are genuine, and go further than the plans show.
      edge: at the staff gate | Behind the painted sky of the last street, the reed marsh begins.
    things:
      here: in Old London
      locals: the re-enactors
      guards: the museum attendants
      rivals: the curators of Old Paris
      cover: experts on the twentieth century
      event: the Grand Jubilee
      hazard: the Thames flood
      signal: the great bell
      treasure: the last teapot
      records: the museum catalogues
      well: the drinking fountain
      food: fish pie
      money: replica money
      marker: chalk
      lamp: gas lantern
      vehicle: hovering bus
      keepsake: bottle top
      animals: robot pigeons
    names:
      women: Tracey-Nine, Marmalade, Victoria, Oyin, Waterloo, Xanthe, Biro, Sunniva
      men: Nigel-Four, Wembley, Kelvin, Zhen, Crumpet, Euston, Tarquin, Ade
      family: Mindthegap, Okonedo, Bakerloo, Smith-Smith, Varma, Cuppa, Lindo, Tannoy, Ng, Peckham, Ferreira, Guvnor
  - name: The ice line
    where: Northern France
    when: 5000
    tech: 7
    tags: [earth, future, europe, france, sky, isolated, cold, writing]
    intro: The glaciers have come south again, and the village of Moraine lives by mining the lost towns that they push before them.
    people:
      leader: the mayor
      guard: the ice warden
      healer: the frostbite doctor
      scholar: the relic reader
      maker: the heat engineer
      trader: the fur dealer
      worker: the ice cutter
      performer: the hurdy-gurdy player
      elder: the last vine grower
      child: the young mammoth keeper
      rogue: the fuel thief
    places:
      square: in the glasshouse | The last vine in France is trained over the benches.
      hall: in the town hall | It stands on runners, ready to be dragged south again.
      workshop: in the thawing shed | A block with a bicycle in it drips on a steel table.
      store: in the fuel store | Power cells glow faintly under quilts.
      lodging: in the long burrow | Padded doors line a corridor dug round one hot pipe.
      shrine: in the ice gallery | The dead lie behind clear walls, looking as if they might be woken.
      height: on the cathedral spire | Only the top ten metres stand above the snow.
      depths: in the frozen street | A tunnel runs past shop windows with the goods still in them.
      edge: at the glacier foot | A blue cliff creaks behind a row of crushed marker poles.
    things:
      here: in Moraine
      locals: the villagers
      guards: the ice wardens
      rivals: the southern relic dealers
      cover: evacuation officers
      event: the Feast of the Last Grape
      hazard: the whiteout
      signal: the crevasse horn
      treasure: the bottle of summer wine
      records: the ice surveys
      well: the melt tank
      food: lichen bread
      money: heat credit
      marker: red dye
      lamp: heat lamp
      vehicle: ice yacht
      keepsake: ancient coin
      animals: mammoths
    names:
      women: Neige, Maelle, Ines, Solene, Awa, Brune, Oceane, Yuna
      men: Loic, Bastien, Idriss, Gael, Marius, Tiago, Aurele, Nils
      family: Givre, Lefort, Benali, Serac, Marchand, Diop, Verglas, Roux, Nguyen, Perrin, Congere, Aubry
  - name: The vertical village
    where: Singapore
    when: 2135
    tech: 6
    tags: [earth, future, asia, singapore, city, hot, writing]
    plots: [The empire of the noticeboard, The spare room, The country in the doorways, Thirty of the same detective,
      The hired sleeper]
    intro: Banyan Tower is a mile high, and on the three hundredth floor there are people who have never needed to visit the ground.
    people:
      leader: the floor chairperson
      guard: the lift marshal
      healer: the family doctor
      scholar: the weather programmer
      maker: the robot mender
      trader: the noodle hawker
      worker: the window gardener
      performer: the opera singer
      elder: the retired sea captain
      child: the young drone racer
      rogue: the ration hacker
    places:
      square: in the hawker court | Sixty kitchens share one view of the tops of clouds.
      hall: in the residents' office | A wall of polite notices changes to suit the reader.
      workshop: in the print room | Shoes, spoons and spare knees rise slowly out of trays.
      store: in the rice loft | Paddy fields are stacked forty deep under pink lamps.
      lodging: in the family corridor | Shoes wait outside every gate, beside a potted lime.
      shrine: in the memory room | Each small niche speaks in its owner's voice when dusted.
      height: on the airship mast | The ships in the strait look like spilled rice.
      depths: in the damper chamber | A steel ball as big as a house swings slowly against the wind.
      edge: on the old skybridge | It leads to a tower that was never finished.
    things:
      here: in Banyan Tower
      locals: the residents
      guards: the lift marshals
      rivals: the penthouse families
      cover: housing board officers
      event: the lantern party
      hazard: the monsoon squall
      signal: the public chime
      treasure: the golden orchid
      records: the door logs
      well: the cloud catcher
      food: rice
      money: tower credit
      marker: light paint
      lamp: hover lamp
      vehicle: air scooter
      keepsake: jade token
      animals: mynah birds
    names:
      women: Hui Min, Nurul, Kavitha, Jia En, Siti, Bernice, Meera, Xin Yi
      men: Wei Jie, Hafiz, Arun, Kai, Irfan, Desmond, Vikram, Jun Hao
      family: Tan, Lim, Rahim, Pillay, Goh, De Souza, Ong, Ismail, Chua, Nair, Teo, Pereira
