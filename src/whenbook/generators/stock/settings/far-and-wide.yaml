settings:
  - name: The first harbour
    where: The planet Aum
    when: 9 billion BC
    tech: 2
    tags: [offworld, past, alien, early universe, sky, water, sea, writing]
    intro: >-
      Under young blue stars, the people of Firstwater, who look just like us, have built the first harbour anywhere,
      beside a time rift that lets in visitors from later ages.
    people:
      leader: the harbour chief
      guard: the quay warden
      healer: the bone setter
      scholar: the star namer
      maker: the inventor
      trader: the salt trader
      worker: the net hauler
      performer: the chime singer
      elder: the oldest sailor
      child: the young pebble diver
      rogue: the fibber
    places:
      square: in the naming court | Things that have no word yet are set out on trestles.
      hall: in the round house | One stool stands under the dome, worn smooth by people trying out the idea of a throne.
      workshop: in the trying shed | Wheels hang from the rafters, each with fewer corners than the last.
      store: in the salt barn | White blocks are stacked to the slates, with dried seaweed between them.
      lodging: in the long house | Forty doors line one passage, and no two open in the same way.
      shrine: in the prism house | A crystal for each of the dead stands under the skylights, throwing rainbows on the floor.
      height: on the star tower | The parapet is scratched all over with names, and the young stars look close enough to touch.
      depths: in the lava tunnel | The black walls are ribbed like a throat, and have not finished cooling.
      edge: on the cinder road | It runs out across land where nothing has ever left a footprint.
    things:
      here: in Firstwater
      locals: the harbour folk
      guards: the quay wardens
      rivals: the far-shore families
      cover: voyagers from over the sea
      event: the New Words Fair
      hazard: the meteor storm
      signal: the harbour gong
      treasure: the iron sky stone
      records: the naming slates
      well: the warm spring
      food: seaweed cake
      money: copper
      marker: chalk
      lamp: oil lamp
      vehicle: handcart
      keepsake: glass bead
      animals: shore crawlers
    names:
      women: Aia, Issil, Oriel, Thessa, Lirra, Eo, Sheen, Ansa, Ylla, Tirin, Onna
      men: Ur, Tann, Ollo, Kirrin, Essim, Aldo, Vitren, Soom, Ketal, Irro, Brill
  - name: The castaways' town
    where: The shore of the Tethys Sea
    when: 65 million BC
    tech: 2
    # Not tagged "earth": that would bring in plots and villains that expect human history round about.
    tags: [past, prehistoric, cretaceous, dinosaurs, sky, water, sea, hot, writing]
    intro: >-
      Warmstone's wall is just higher than the local dinosaurs, and the time rift that wrecked its founders here still
      lets in visitors from later ages.
    people:
      leader: the terrace chief
      guard: the wall warden
      healer: the bite doctor
      scholar: the sky reader
      maker: the bronze caster
      trader: the amber trader
      worker: the duckbill herder
      performer: the ballad singer
      elder: the old wall builder
      child: the young fern gatherer
      rogue: the fish thief
    places:
      square: on the market terrace | Black slabs tilt towards the south, spread with drying fish.
      hall: in the rib hall | The roof of palm thatch rests on the bones of a single animal.
      workshop: in the harness shop | A half-stitched collar takes up the whole of one wall.
      store: in the fern barn | Bales rise to the rafters, and small furry things have been at the corners.
      lodging: in the warm gallery | Round doors line a passage with a hot spring running under its floor.
      shrine: in the shell house | Each of the dead has a great coiled shell here, with a name cut into it.
      height: on the wall tower | Long necks move above the forest, and leather wings above the sea.
      depths: in the nesting cave | Rows of old hollows dimple the warm sand, far back into the hill.
      edge: at the forest gate | Rainwater stands in a three-toed footprint big enough to bathe in.
    things:
      here: in Warmstone
      locals: the terrace folk
      guards: the wall wardens
      rivals: the upriver folk
      cover: newly wrecked castaways
      event: the Landfall Fair
      hazard: the great stampede
      signal: the crest horn
      treasure: the amber dragonfly
      records: the clay tablets
      well: the cistern
      food: dried fish
      money: amber
      marker: chalk
      lamp: resin lamp
      vehicle: duckbill cart
      keepsake: polished ammonite
      animals: dwarf duckbills
    names:
      women: Sethra, Ikkala, Vashti, Ossira, Tessik, Halka, Zirrin, Meshka, Issa, Korrith, Ulesh
      men: Hask, Torrek, Sorrn, Ekkor, Vosk, Ghalen, Tark, Oshet, Rezzik, Dask, Orvek
  - name: The ochre shore
    weight: 0.5
    where: The southern Cape
    when: 100000 BC
    tech: 1
    tags: [earth, past, africa, south africa, prehistoric, stone age, palaeolithic, sky, water, sea, isolated]
    plots: [The night the fires ran, The falling stars, The closing hand, The worst messenger]
    intro: A hundred people have made their camp among the sea caves, and nearly everything that they own is painted red.
    people:
      leader: the camp leader
      guard: the leopard watcher
      healer: the herb finder
      scholar: the tide reader
      maker: the paint maker
      trader: the shell trader
      worker: the mussel gatherer
      performer: the animal mimic
      elder: the grandmother (she)
      child: the young crab catcher
      rogue: the honey thief
    places:
      square: at the great hearth | The ash is knee deep, and ringed with the shells of countless suppers.
      hall: in the wide cave | Smoke has blackened the roof, and the driest ledge is spread with skins.
      workshop: in the paint cave | Grindstones lie beside sea shells brimming with red.
      store: in the dry cleft | Strips of meat hang from the rock roof, above ostrich eggs full of water.
      lodging: in the long shelter | Brushwood walls and hide doors divide one family's home from the next, all along the overhang.
      shrine: in the quiet hollow | Each heap of stones under the rock has one red pebble on top.
      height: on the clifftop | Whales blow on one side, and eland graze on the other.
      depths: in the bat cave | The floor is soft, the roof rustles, and the sea thuds somewhere below.
      edge: on the dune trail | Hyena prints cross it, and then turn to follow it.
    things:
      here: in the camp
      locals: the shore people
      guards: the spear carriers
      rivals: the river-mouth families
      cover: wanderers from beyond the mountains
      event: the whale feast
      hazard: the winter storm
      signal: the kelp horn
      treasure: the patterned red stone
      records: the remembering songs
      well: the cliff spring
      food: dried meat
      money: fine stone
      marker: red ochre
      lamp: torch
      vehicle: driftwood raft
      keepsake: pierced shell
      animals: baboons
    names:
      # Nobody knows the names of this time, so these are invented.
      women: Enu, Tsia, Omke, Kaixa, Nuu, Sabe, Ilo, Hanu, Dzee, Mawa, Teke
      men: Kao, Bwo, Tuma, Gau, Hesh, Noko, Dabe, Oru, Sem, Kwe, Taan
  - name: The fish-sauce town
    where: Baelo, in Roman Spain
    when: 44 BC
    tech: 2
    weight: 0.5
    tags: [earth, past, europe, spain, roman, ancient, sky, water, sea, hot, writing]
    intro: The little port of Baelo makes fish sauce for half of Rome, and sailors can find it in the dark by the smell.
    people:
      leader: the magistrate (he)
      guard: the harbour watchman (he)
      healer: the midwife (she)
      scholar: the scribe (he)
      maker: the potter
      trader: the sauce merchant
      worker: the fish salter
      performer: the castanet dancer (she)
      elder: the old tuna spotter (he)
      child: the young net mender
      rogue: the dice cheat
    places:
      square: in the market place | Awnings crack in the east wind, and sand gathers against every step.
      hall: in the council house | Under the red tiles, Caesar's new calendar is painted over the old one.
      workshop: in the pottery | Wet jars as tall as a child stand in ranks beside the kiln.
      store: in the salting house | Square vats are sunk in the floor, under a roof lined with gulls.
      lodging: in the harbour inn | Twenty narrow doors face a yard hung with nets.
      shrine: in the seaside tomb | Small blunt stone heads are set along the wall, all facing the water.
      height: on the tuna tower | Africa lies across the water, close enough to count its hills.
      depths: in the old quarry tunnel | Half-cut blocks hang from the walls, and drip.
      edge: on the Gades road | A white dune is slowly crossing it, and has swallowed a pine tree.
    things:
      here: in Baelo
      locals: the townsfolk
      guards: the watchmen
      rivals: the Gades merchants
      cover: buyers from Rome
      event: the first-catch feast
      hazard: the great east wind
      signal: the lookout horn
      treasure: the silver tuna cup
      records: the harbour accounts
      well: the town cistern
      food: salt fish
      money: silver
      marker: charcoal
      lamp: oil lamp
      vehicle: mule cart
      keepsake: bronze fish hook
      animals: mules
    names:
      women: Baebia, Fabia Prisca, Annia, Amotbal, Junia Rufa, Manlia, Aelia, Sempronia, Arisat, Vibia, Cornelia Maura
      men: Lucius Baebius, Quintus Manlius, Bodo, Marcus Annius, Hanno, Gaius Vibius, Attenes, Titus Fabius, Mago, Felix, Sextus Aelius
  - name: The home-front village
    where: Herefordshire
    when: September 1916
    tech: 4
    tags: [earth, past, europe, britain, england, wartime, first world war, great war, home front, sky, writing, familiar]
    intro: With so many men away in the trenches, the women of Much Orley bring in the apples, and the whole village listens for the post.
    people:
      leader: the estate owner (she)
      guard: the special constable (he)
      healer: the district nurse (she)
      scholar: the schoolmistress (she)
      maker: the blacksmith (he)
      trader: the shopkeeper
      worker: the apple picker (she)
      performer: the concert-party singer
      elder: the old cider maker (he)
      child: the young bird scarer
      rogue: the poacher (he)
    places:
      square: on the village green | The cricket pitch has not been mown for two summers.
      hall: in the manor house | Rolled bandages and khaki socks cover the billiard table.
      workshop: in the forge | Horseshoes hang on named nails, for horses that have gone to France.
      store: in the cider barn | Casks stand taller than the door, under rafters humming with wasps.
      lodging: on the cottage row | Twelve low doors share one long porch, with a pair of boots beside each.
      shrine: under the lychgate | A list of those who are away is pinned under the roof, above a jam jar of asters.
      height: on the church tower | Orchards and hop yards run all the way to the Welsh hills.
      depths: in the old canal tunnel | No boat has passed for thirty years, and roots hang through the brick.
      edge: at the railway halt | It has one bench, two milk churns and a poster fading in the rain.
    things:
      here: in Much Orley
      locals: the villagers
      guards: the special constables
      rivals: the Little Orley farmers
      cover: inspectors from the War Office
      event: the harvest supper
      hazard: the autumn gale
      signal: the school bell
      treasure: the silver ploughing cup
      records: the parish registers
      well: the village pump
      food: bread
      money: silver
      marker: chalk
      lamp: hurricane lamp
      vehicle: pony trap
      keepsake: tunic button
      animals: sheepdogs
    names:
      women: Edith, Elsie, Winifred, Gladys, Ada, Olive, Mabel, Constance, Ivy
      men: Albert, Percy, Walter, Ernest, Herbert, Sidney, Alf, Cecil, Tom
      family: Preece, Gwilliam, Pugh, Skyrme, Bufton, Powles, Tranter, Lambert, Hodnett, Beavan, Jauncey, Maddox
  - name: The sound-effects satellite
    where: Satellite Ninety
    when: "200,100"
    tech: 8
    weight: 2
    tags: [space, future, far future, solar system, isolated, writing]
    plots: [The late leader, The empire of the noticeboard, The hired sleeper, The country in the doorways, The spare
      room]
    intro: Satellite Ninety makes the sound effects for all the Empire's television, and its families have been slamming doors professionally for nine generations.
    people:
      leader: the controller
      guard: the floor marshal
      healer: the ear doctor
      scholar: the sound archivist
      maker: the thunder maker
      trader: the noodle seller
      worker: the footstep walker
      performer: the champion screamer
      elder: the retired announcer
      child: the young studio runner
      rogue: the applause pedlar
    places:
      square: on the canteen floor | The tables are topped with felt, under a sign that asks for quiet.
      hall: in the control room | Ten thousand faders surround one very worn chair.
      workshop: in the weather studio | Tin sheets, drums of dried peas and a real cloud hang from the ceiling.
      store: in the prop hold | The shelves hold every kind of shoe, and the last coconut shells in existence.
      lodging: in the padded corridor | Each cabin door has its own creak, handed down in the family.
      shrine: in the laughter room | The dead are kept as one recorded laugh apiece, in small labelled drawers.
      height: in the aerial dome | The Earth turns below, built over from pole to pole.
      depths: in the echo chamber | Something said in this great tiled tank last week has not quite died away.
      edge: at the delivery lock | Beyond the quilted hatch is the only perfect silence that they have ever found.
    things:
      here: aboard Satellite Ninety
      locals: the studio folk
      guards: the floor marshals
      rivals: the Satellite Eighty producers
      cover: executives from head office
      event: the awards night
      hazard: the solar storm
      signal: the cue buzzer
      treasure: the golden microphone
      records: the studio logs
      well: the water recycler
      food: noodle cake
      money: credit
      marker: grease pencil
      lamp: cue lamp
      vehicle: hover trolley
      keepsake: tuning fork
      animals: studio parrots
    names:
      women: Wilhelmina, Sable, Odessa, Juno, Mirai, Tansy, Ebele, Cadence
      men: Davit, Corvin, Lazlo, Tomo, Ikenna, Benedek, Rafe, Sunil
      family: Foley, Reverb, Okafor, Tannoy, Sato, Hush, Marangwe, Decibel, Ferreira, Boom, Lindqvist, Rao-Nine
  - name: The fossil quarry
    where: The Mediterranean Mountains
    when: AD 50 million
    tech: 7
    tags: [earth, future, far future, sky, isolated, cold, writing]
    intro: Africa has run into Europe, and the village of Old Seabed stands five miles up, quarrying the ruins that the mountains lifted with them.
    people:
      leader: the quarry boss
      guard: the pass warden
      healer: the altitude doctor
      scholar: the geologist
      maker: the drill smith
      trader: the fossil dealer
      worker: the stonecutter
      performer: the echo singer
      elder: the old guide
      child: the young fossil hunter
      rogue: the relic forger
    places:
      square: in the anchor yard | The print of a ship's anchor, ten paces long, runs across the paving.
      hall: in the moot house | Its roof beams sit on springs, because the mountain is still rising.
      workshop: in the splitting shed | Slabs lie open like books, showing forks, fish and bottle tops.
      store: in the snow cellar | Cheeses fill the vault, beside crates of things that nobody can identify.
      lodging: in the cliff house | Six floors of double doors keep the thick air in.
      shrine: in the handprint gallery | Each of the dead has left a palm in clay, for whoever digs here next.
      height: on the summit | There are seashells underfoot, and clouds a long way down.
      depths: in the deep gallery | One thin bright stripe runs along the wall, and that is the whole age of plastic.
      edge: at the southern pass | A line of poles leads off through the snow towards Africa.
    things:
      here: in Old Seabed
      locals: the quarry folk
      guards: the pass wardens
      rivals: the north-face diggers
      cover: buyers from an offworld museum
      event: the Measuring Day fair
      hazard: the great blizzard
      signal: the avalanche horn
      treasure: the fossil teaspoon
      records: the quarry books
      well: the snow melter
      food: cheese
      money: gold
      marker: chalk
      lamp: helmet lamp
      vehicle: hover sledge
      keepsake: sea-glass bead
      animals: giant pack rabbits
    names:
      women: Malta, Ione, Sefira, Calabra, Tunis, Marl, Oriane, Zohra
      men: Corso, Tarik, Egeo, Flint, Sardo, Nilo, Ander, Jebel
      family: Highwater, Strand, Benali, Overthrust, Shale, Marenostro, Keel, Upfold, Kritis, Scree, Tidemark, Levant
  - name: The last resort
    where: The moon Titan
    when: AD 5 billion
    tech: 8
    tags: [offworld, future, far future, solar system, saturn, sky, water, sea, writing]
    intro: The swollen red Sun has thawed Titan at last, and humanity's distant descendants have built a seaside town there, called Latterly.
    people:
      leader: the mayor
      guard: the beach warden
      healer: the sunburn doctor
      scholar: the Earth historian
      maker: the wing maker
      trader: the antique dealer
      worker: the deckchair stacker
      performer: the pier comedian
      elder: the oldest resident
      child: the young kite flyer
      rogue: the ticket tout
    places:
      square: on the promenade | Waves as tall as houses roll in at a walking pace.
      hall: in the town pavilion | Portraits of past mayors, some furred and some in leaf, hang under a glass dome.
      workshop: in the wing shop | Strap-on wings hang from the rafters, for hire by the hour.
      store: in the winter shed | Deckchairs for eleven kinds of body are stacked to the roof.
      lodging: in the grand hotel | The doors come in all sizes, and one is a tap.
      shrine: in the Earth room | A blue globe turns under a skylight, with the continents put in from memory.
      height: on the lighthouse | Saturn hangs over the bay, long since stripped of its rings.
      depths: in the ice cellar | The last of the old moon drips here, around a very small, very ancient space probe.
      edge: at the pier head | Warm red fog hides a sea with no bottom that anyone has found.
    things:
      here: in Latterly
      locals: the townsfolk
      guards: the beach wardens
      rivals: the south-bay hoteliers
      cover: guidebook writers
      event: the end-of-season ball
      hazard: the solar gale
      signal: the pier hooter
      treasure: the lucky pebble
      records: the visitors' books
      well: the sweet-water plant
      food: fried seaweed
      money: credit
      marker: chalk
      lamp: paper lantern
      vehicle: pedal glider
      keepsake: snow globe
      animals: winged donkeys
    names:
      women: Vespera, Larch, Omega, Tabitha, Ondine, Sorrel, Ixa, Marigold
      men: Ultimo, Alder, Barnabus, Quill, Osric, Teal, Zed, Fennimore
      family: Evenfall, Nearly-Human, Redsun, Shallows, Tenthclone, Afterby, Longwhisker, Huygens, Evergreen, Lateborn, Okoro-Vane, Gloam
  - name: The last lit town
    where: The planet Ember
    when: AD 100 trillion
    tech: 6
    tags: [offworld, future, far future, end of the universe, isolated, cold, writing]
    plots: [The exchange of gifts, The game that must not end, The new colour, The previous management, The tyrant with
      a broom]
    intro: The stars have all gone out, but the town of Stillhere keeps one great lamp, and turns it up every morning.
    people:
      leader: the lamp warden
      guard: the gatekeeper
      healer: the frost doctor
      scholar: the star rememberer
      maker: the mender
      trader: the scrap swapper
      worker: the mushroom grower
      performer: the shadow puppeteer
      elder: the old listener
      child: the young mirror polisher
      rogue: the warmth thief
    places:
      square: in the lamp court | One small tree stands in the best of the light, with a rail round it.
      hall: in the counting room | Under a low iron roof, a single dial shows how much of everything is left.
      workshop: in the mending shop | There are patches on the tools, and patches on the patches.
      store: in the long larder | The full shelves are near the door, and the empty ones go back for a mile.
      lodging: in the huddle house | Quilted doors ring the one warm pipe, as close as they can get.
      shrine: in the star room | A pinhole is made in the ceiling for each of the dead, with a light behind it.
      height: in the listening tower | A great dish points at a sky with nothing in it at all.
      depths: in the heat mine | Ladders go down to rock that is still, very faintly, warm.
      edge: at the outer gate | A porch light is left on, in case there is anybody else.
    things:
      here: in Stillhere
      locals: the lamp folk
      guards: the gatekeepers
      rivals: the lower-tunnel families
      cover: walkers from another shelter
      event: the Another Year supper
      hazard: the deep frost
      signal: the waking bell
      treasure: the star photograph
      records: the lamp logs
      well: the ice melter
      food: mushroom bread
      money: copper wire
      marker: soot
      lamp: wind-up torch
      vehicle: pedal sledge
      keepsake: tin star
      animals: woolly hens
    names:
      women: Dawn, Vega, Morrow, Lyra, Summer, Capella, Noon, Mira, Aurora, Shaula, Maia
      men: Rigel, Sol, Altair, Daybreak, Castor, Orion, Ray, Deneb, Antares, Mizar, Arcturus
