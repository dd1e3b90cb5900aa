settings:
  - name: The walking town
    where: The planet Ambulo
    when: 4720
    tech: 7
    tags: [offworld, future, colony, moving, isolated, hot, writing]
    plots: [The sentence served first, The forecaster, The knight who must not find it, The army that surrendered, The
      late leader]
    intro: The town of Howdah rides on the back of a beast a mile long, which has been walking north for ninety years.
    people:
      leader: the mayor
      guard: the rope marshal
      healer: the beast doctor
      scholar: the route reader
      maker: the harness maker
      trader: the ladder merchant
      worker: the stable hand
      performer: the stilt dancer
      elder: the first climber
      child: the young kite flier
      rogue: the stowaway
    places:
      square: on the Saddle | The town square tilts gently left, then gently right.
      hall: in the steering house | Reins as thick as trees run out of the window, and have never once worked.
      workshop: in the harness loft | A buckle the size of a cartwheel lies in pieces on the floor.
      store: in the port pannier | A wicker basket six storeys deep creaks with supplies.
      lodging: in the hanging terrace | Cabins swing along the flank, each door with its safety line.
      shrine: in the moss garden | Name pegs stand in the soft green hollow between the shoulders.
      height: on the crest | One line of footprints, each a pond, runs back to the horizon.
      depths: in the shell hollow | A warm cavern under the armour thuds with one heartbeat a minute.
      edge: at the tail ladder | Nine hundred rungs end just above the moving grass.
    things:
      here: in Howdah
      locals: the riders
      guards: the rope wardens
      rivals: the ground ranchers
      cover: government vets
      event: the Moulting Fair
      hazard: the dust storm
      signal: the lurch bell
      treasure: the founders' compass
      records: the journey books
      well: the dew tank
      food: moss cake
      money: shell scrip
      marker: saddle wax
      lamp: firefly lamp
      vehicle: pedal glider
      keepsake: scale pendant
      animals: tick birds
    names:
      women: Marisol, Tansy, Oriel, Bex, Juno, Adaeze, Wren, Zofia
      men: Hob, Lazlo, Tunde, Perrin, Cosmo, Ansel, Dario, Finch
      family: Cinch, Withers, Okoro, Pommel, Strand, Valdez, Crupper, Highback, Marr, Sato, Tether, Bellamy
  - name: The glass reef
    where: The moon Issilar
    when: 2300
    tech: 3
    tags: [offworld, future, alien, water, sea, writing]
    plots: [Catch and release, The exchange of gifts, The new colour, The tactful interpreter]
    intro: The settlers of Shoalhome swim before they walk, and blow their houses out of glass on a warm, shallow sea.
    people:
      leader: the harbour chief
      guard: the reef warden
      healer: the sting doctor
      scholar: the chart maker
      maker: the glassblower
      trader: the pearl broker
      worker: the kelp farmer
      performer: the glass harpist
      elder: the old deep diver
      child: the young shell gatherer
      rogue: the wreck picker
    places:
      square: in the wading market | Trays of goods float on tethers, all round a broad, dry sandbank.
      hall: in the green dome | Ripples of light climb the walls round a ring of coral seats.
      workshop: at the vent furnace | A tame volcano mutters under racks of cooling bubbles.
      store: in the dry house | Sealed jars stand on high shelves, well above the tide mark.
      lodging: in the bubble cluster | Round doors open into a hundred globes, frosted for modesty.
      shrine: in the chime garden | One glass bell hangs for each of the dead, tuned to the voice.
      height: on the lens tower | A ringed planet fills half the sky and all of the sea.
      depths: in the air grotto | Blue worms light a cavern beneath the roots of the reef.
      edge: at the drop-off | White sand ends, and the water turns black.
    things:
      here: in Shoalhome
      locals: the reef folk
      guards: the trident bearers
      rivals: the outer-atoll pearlers
      cover: envoys from the dry lands
      event: the Festival of Floats
      hazard: the triple tide
      signal: the great gong
      treasure: the first lens
      records: the etched tablets
      well: the sweetwater spring
      food: pickled kelp
      money: pearl shell
      marker: squid ink
      lamp: jelly lamp
      vehicle: glass skiff
      keepsake: sea-glass ring
      animals: lantern crabs
    names:
      women: Issa, Ulume, Sélé, Oolani, Thessaly, Miru, Lull, Nerith, Ashuli, Veyla, Ommi
      men: Sool, Varrish, Ilo, Thrum, Osk, Meruun, Halish, Plim, Dorro, Ushan, Kelu
  - name: The rain city
    where: The planet Corvane
    when: 51st century
    tech: 8
    tags: [offworld, future, colony, city, writing]
    plots: [Thirty of the same detective, The prisoner with every face, The sentence served first, The nightly hue and
      cry, The bottomless tip]
    intro: It has rained on Corvane for three hundred years, and in Gutterside, ninety levels down, even the rain is second-hand.
    people:
      leader: the precinct boss
      guard: the beat sergeant
      healer: the backstreet surgeon
      scholar: the data archivist
      maker: the android repairer
      trader: the umbrella seller
      worker: the drain sweeper
      performer: the lounge singer
      elder: the retired detective
      child: the young courier
      rogue: the memory forger
    places:
      square: in the noodle arcade | Signs in eleven alphabets bleed into the puddles.
      hall: in the precinct house | A slow fan turns above a desk ringed with buckets.
      workshop: in the repair booth | Spare hands hang from the ceiling, sorted by number of fingers.
      store: in the bonded warehouse | Impounded crates from a hundred worlds go soft at the corners.
      lodging: in the capsule hotel | Six hundred hatches line the wall, like a launderette.
      shrine: in the hologram garden | The dead flicker on their plinths, a minute for a coin.
      height: on the advertising mast | Behind a smile forty metres wide, there is a glimpse of cloud.
      depths: in the storm tank | Concrete pillars march away into a roaring dark.
      edge: at the freight lift | The button for the upper city has been worn blank.
    things:
      here: in Gutterside
      locals: the lowsiders
      guards: the patrol officers
      rivals: the upper-level syndicates
      cover: Time Agents
      event: the Dry Day parade
      hazard: the flash flood
      signal: the drain klaxon
      treasure: the bottled sunbeam
      records: the precinct files
      well: the filter plant
      food: noodle cake
      money: hard credit
      marker: glow paint
      lamp: neon torch
      vehicle: air taxi
      keepsake: pawn token
      animals: gutter lizards
    names:
      women: Vesper, Lux, Marlo, Indra, Zelda, Noemi, Sable, Kiko
      men: Dash, Orson, Teo, Jax, Lucan, Rafe, Emeric, Boone
      family: Kessler, Vane, Oduya, Castellan, Rook, Ibarra, Quill, Nakai, Drexel, Moreau, Slate, Zhou
  - name: The canal diggers
    where: Mars
    when: 2210
    tech: 6
    tags: [offworld, future, mars, colony, isolated, cold, writing]
    plots: [The forecaster, Two sets of descendants, The army that surrendered, The tactful interpreter, The walking
      conscience]
    intro: There were never any canals on Mars, so the people of Lowell's Folly are digging one, and expect the water in sixty years.
    people:
      leader: the town manager
      guard: the marshal
      healer: the doctor
      scholar: the soil scientist
      maker: the suit mender
      trader: the storekeeper
      worker: the digger driver
      performer: the fiddler
      elder: the first settler
      child: the young potato picker
      rogue: the oxygen rustler
    places:
      square: in the main dome | A bandstand faces a patch of real grass, with a rope round it.
      hall: in the harbour office | Tide tables have been printed, in a spirit of optimism.
      workshop: in the boatyard | One beautiful rowing boat stands among the broken excavators.
      store: in the potato cellar | Red dust has got into every sack, as it gets into everything.
      lodging: in the cliff terrace | Airtight doors are cut in the rock, each with a boot brush.
      shrine: in the lander garden | Under a small dome, the first robot to reach this valley is kept dusted among the graves.
      height: on the lighthouse | Its airtight gallery looks out over a dry red seabed under a butterscotch sky.
      depths: in the lava tube | The town stores its spare air here, in a cave that could swallow a cathedral.
      edge: at the canal head | Under the diggers' air tent, the great trench stops at a peg and a piece of string.
    things:
      here: in Lowell's Folly
      locals: the settlers
      guards: the deputies
      rivals: the polar ice haulers
      cover: inspectors from Earth
      event: the dry regatta
      hazard: the dust storm
      signal: the pressure siren
      treasure: the bottle of seawater
      records: the dig logs
      well: the ice well
      food: potato bread
      money: water credit
      marker: chalk
      lamp: helmet lamp
      vehicle: rover
      keepsake: seashell
      animals: hens
    names:
      women: Valentina, Aditi, Marsha, Chiamaka, Lian, Hope, Soledad, Freya
      men: Percy, Yuri, Anand, Tomas, Kwesi, Bo, Elias, Hamid
      family: Okafor, Brandt, Rao, Castillo, Zhang, Whitlow, Haddad, Ivanenko, Mokoena, Larsen, Tharsis, Boyd
  - name: The hanging town
    where: The forest of Ouloa
    when: AD 900
    tech: 1
    tags: [offworld, past, alien, isolated, hot]
    plots: [The exchange of gifts, Call no one happy, The home-made monster, Two sets of descendants, The most dangerous
      nobody]
    intro: The Ouloans look like us and get about on gliders, for all of Highbough hangs from one branch of a tree whose foot nobody has seen.
    people:
      leader: the bough mother (she)
      guard: the sentry
      healer: the bone setter
      scholar: the knot reader
      maker: the silk spinner
      trader: the nectar trader
      worker: the sap tapper
      performer: the glow dancer
      elder: the old glider pilot
      child: the young aphid keeper
      rogue: the honey thief
    places:
      square: on the great leaf | It holds three hundred, and dips a little when they all agree.
      hall: in the knothole | The walls are polished by the backs of every council ever held.
      workshop: in the spinning gall | Wet silk crosses the hollow in a thousand lines.
      store: in the nectar comb | Wax jars glow amber from floor to roof.
      lodging: in the hanging street | Woven pods sway in rows, each with a petal for a door.
      shrine: in the wing gallery | The gliders of the dead are spread overhead, and the light comes through them.
      height: on the topmost twig | Three moons rise over a sea of leaves.
      depths: in the beetle tunnel | Something long ago ate a road into the heartwood.
      edge: at the trunk fork | The bark goes down into mist, and so do some old claw marks.
    things:
      here: in Highbough
      locals: the bough folk
      guards: the sentries
      rivals: the next-branch families
      cover: climbers from far below
      event: the Blossom Night
      hazard: the leaf fall
      signal: the seed-pod drum
      treasure: the amber egg
      records: the knotted threads
      well: the rain cup
      food: pollen bread
      money: silk
      marker: pollen
      lamp: glow fruit
      vehicle: leaf glider
      keepsake: carved seed
      animals: giant aphids
    names:
      women: Lunneth, Ilith, Saffa, Ooma, Tissane, Vell, Mirrim, Eyla, Fenneth, Ush, Lilu
      men: Atlo, Hummel, Orrum, Tuss, Velm, Sool, Ithri, Dusk, Murrow, Pheel, Ommo
  - name: The twilight kingdom
    where: The planet Vesperine
    when: 3900
    tech: 2
    weight: 0.5
    tags: [offworld, future, lost colony, sky, water, writing]
    intro: The sun never rises far above Castle Evenfall, where the knights' shields are cut from a starship that nobody remembers.
    people:
      leader: the castellan
      guard: the knight captain
      healer: the physician
      scholar: the star clerk
      maker: the armourer
      trader: the wool merchant
      worker: the ferry hand
      performer: the jester
      elder: the old nurse (she)
      child: the young page
      rogue: the relic pedlar
    places:
      square: in the tiltyard | Banners copied from warning signs hang in the long red light.
      hall: in the great hall | The high seat still has its safety harness.
      workshop: at the forge | Hull plate lies beside the anvil, too hard for anything but patience.
      store: in the tithe barn | Black wheat is heaped under ribs of white metal.
      lodging: in the lower ward | Cottage doors are oval, because doors have always been oval.
      shrine: in the sleepers' crypt | The founders' glass coffins stand open and empty.
      height: on the dish tower | A great stone ear is turned to the sky, and scrubbed every spring.
      depths: in the engine dungeon | The walls are warm, and no moss will grow on them.
      edge: at the lake ferry | A chain runs out across red water towards a forest of black leaves.
    things:
      here: at Castle Evenfall
      locals: the castle folk
      guards: the knights
      rivals: the barons across the lake
      cover: heralds from a far realm
      event: the grand tourney
      hazard: the ice wind
      signal: the curfew bell
      treasure: the First Captain's circlet
      records: the castle rolls
      well: the castle well
      food: black bread
      money: copper wire
      marker: chalk
      lamp: horn lantern
      vehicle: lizard cart
      keepsake: glass button
      animals: riding lizards
    names:
      women: Aldith, Ensigna, Maud, Isolde, Medica, Rohese, Avice, Linnet
      men: Bosun, Gervase, Hamo, Piers, Tancred, Odo, Navigar, Wystan
      family: Helm, Purser, Fitzpilot, Airlock, Comms, Steward, Decksman, Hydropon, Galley, Cryer, Yeoman, Starboard
  - name: The robots' town
    where: The planet Tock
    when: 6200
    tech: 7
    tags: [offworld, future, robots, sky, isolated, writing]
    intro: The colonists never came, so the robots who built Welcome grew human bodies and moved in, and their grandchildren still consult the manual.
    people:
      leader: the acting mayor
      guard: the traffic warden
      healer: the body mechanic
      scholar: the expert on humans
      maker: the toolmaker
      trader: the oil merchant
      worker: the gardener
      performer: the crooner
      elder: the old prototype
      child: the newest child
      rogue: the battery thief
    places:
      square: in the town square | A banner reading WELCOME has been repainted four hundred times.
      hall: in the town hall | The best chair is still in its wrapping.
      workshop: in the assembly shop | Outgrown steel arms hang on pegs, and are still borrowed for heavy jobs.
      store: in the colonists' store | Ten thousand toothbrushes are dusted every week.
      lodging: in Acacia Avenue | Each identical house has been given one deliberate flaw.
      shrine: in the scrap garden | The founders' metal bodies stand among the roses, facing the landing field.
      height: on the control tower | A green light blinks at an empty sky.
      depths: in the old factory | The belts that made the first citizens run back into the hill.
      edge: on the landing field | A red carpet leads out to a perfect, unscorched circle.
    things:
      here: in Welcome
      locals: the townsfolk
      guards: the wardens
      rivals: the mining machines
      cover: long-awaited colonists
      event: the Arrival Day rehearsal
      hazard: the magnetic storm
      signal: the factory hooter
      treasure: the original instruction book
      records: the maintenance logs
      well: the town fountain
      food: regulation cake
      money: solder
      marker: touch-up paint
      lamp: inspection lamp
      vehicle: milk float
      keepsake: polished bolt
      animals: clockwork dogs
    names:
      women: Ada, Dot, Polly, Minnie, Tess, Ethel, Cammie, Una
      men: Mac, Otto, Rusty, Chip, Axel, Ned, Sprocket, Hal
      family: Mark-Two, Lathe, Seventeen, Gasket, Spare, Tolerance, Bevel, Ampere, Grommet, Batch, Flange, Standard
  - name: The cloud harbour
    where: The gas giant Bellows
    when: 3305
    tech: 6
    tags: [offworld, future, colony, isolated, cold, writing]
    plots: [The forecaster, Catch and release, The wrong homecoming, The tactful interpreter, The most dangerous nobody]
    intro: Highmoor hangs from nine balloons in a sky with no ground under it, and everything brought aboard is weighed, including visitors.
    people:
      leader: the weighmaster
      guard: the rigging constable
      healer: the altitude doctor
      scholar: the wind reader
      maker: the sailmaker
      trader: the gas merchant
      worker: the cloud fisher
      performer: the trapeze artist
      elder: the old balloonist
      child: the young rope runner
      rogue: the ballast thief
    places:
      square: on the net deck | The market is laid out on mesh, with lightning far below the shoppers' feet.
      hall: in the trim house | A bubble in a glass tube shows whether the town is level.
      workshop: in the sail loft | Acres of silver cloth lie folded round a single sewing machine.
      store: in the ballast hold | Everything is shelved in the order in which it would be thrown overboard.
      lodging: in the gondola row | Paper-thin cabins have paper-thin doors, and everyone whispers.
      shrine: on the letting-go deck | Ribbons stream from the place where the dead are given to the wind.
      height: on the crown platform | Storms the size of Earth turn slowly on the horizon.
      depths: inside the ninth balloon | A catwalk crosses a vast, dim hollow where every voice squeaks.
      edge: at the mooring boom | A plank with a handrail ends in amber cloud.
    things:
      here: in Highmoor
      locals: the balloon folk
      guards: the riggers
      rivals: the lower-cloud trawlers
      cover: weight inspectors
      event: the Kite Fair
      hazard: the great downdraught
      signal: the trim whistle
      treasure: the lump of real stone
      records: the weight books
      well: the mist net
      food: sky plankton
      money: lift gas
      marker: chalk
      lamp: cold lamp
      vehicle: pedal blimp
      keepsake: paper bird
      animals: sky rays
    names:
      women: Zephyrine, Alize, Mistral, Noor, Skye, Amihan, Brisa, Wynne
      men: Gale, Anil, Boreas, Tuuli, Corin, Samir, Aquilo, Kaze
      family: Gossamer, Tare, Montgolf, Halyard, Osei, Featherby, Lind, Drogue, Vayu, Plumb, Santos, Aloft
  - name: The crossroads bazaar
    where: The planet Qesh
    when: 3750
    tech: 7
    tags: [offworld, future, alien, sky, water, city, hot, writing]
    intro: Ninety species trade in the canal bazaar of Qesh, under two suns and a truce that covers everything except haggling.
    people:
      leader: the market judge
      guard: the truce keeper
      healer: the many-species doctor
      scholar: the interpreter
      maker: the gadget mender
      trader: the spice dealer
      worker: the barge porter
      performer: the colour singer
      elder: the ancient haggler
      child: the young errand runner
      rogue: the tentacled pickpocket
    places:
      square: in the grand bazaar | Stalls sell bottled weather, second-hand dreams and something that sells itself.
      hall: in the house of bargains | There are perches, tanks and slings, and one chair for oddities.
      workshop: in the tinkers' arcade | Engines from a hundred worlds are being made to fit each other.
      store: in the pledge house | Unredeemed crowns and eggs sit on numbered shelves.
      lodging: in the Inn of All Airs | Each door has a porthole, with a different colour of fog behind it.
      shrine: in the garden of far homes | Every species has a tray of its own soil to stand on.
      height: on the landing spire | Ships like seeds, bells and knives are moored all the way up.
      depths: in the undercanal | Old cargoes glimmer in the silt beneath a dripping vault.
      edge: at the truce gate | Weapons hang on pegs outside, some of them growling.
    things:
      here: in the Qesh market quarter
      locals: the stallholders
      guards: the truce keepers
      rivals: the orbital wholesalers
      cover: buyers from a rich planet
      event: the Feast of Fair Prices
      hazard: the double noon
      signal: the closing gong
      treasure: the standard weight
      records: the contract crystals
      well: the public fountain
      food: spiced root
      money: trade crystal
      marker: scent paint
      lamp: glow globe
      vehicle: canal barge
      keepsake: haggling bead
      animals: pack snails
    names:
      women: Ixxi, Oolombe, Tressik, Vaa, Zhenneth, Kikiri, Ambril, Sso, Yalu, Quorra, Nim
      men: Grull, Tchak, Obbolo, Vex, Harrumand, Dzo, Plith, Korrob, Umbo, Skree, Jant
