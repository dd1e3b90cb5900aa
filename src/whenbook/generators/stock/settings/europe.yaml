settings:
  - name: The Frost Fair
    where: London
    when: February 1814
    tech: 4
    tags: [earth, past, europe, britain, sky, water, sea, city, cold, writing]
    plots: [The last milk tooth, The dreadful admirer, The nightly hue and cry, The hero who never was]
    intro: The Thames has frozen solid, and the people of the riverside streets are holding a fair on the ice.
    people:
      leader: the alderman (he)
      guard: the constable (he)
      healer: the apothecary (he)
      scholar: the printer
      maker: the waxwork modeller
      trader: the gingerbread seller
      worker: the coal heaver (he)
      performer: the ballad singer
      elder: the old waterman (he)
      child: the young mudlark
      rogue: the pickpocket
    places:
      square: on the fairground | Sailcloth booths, swings and a skittle alley on the ice.
      hall: in Watermen's Hall | Painted oars, wet coats and a bitter draught from the river.
      workshop: in the boatyard | Upturned wherries, a tar kettle and shavings frozen into curls.
      store: in the sugar warehouse | Five floors of barrels, with every stair sticky underfoot.
      lodging: in the riverside tenement | Sixty doors round one yard, and rags in every window.
      shrine: in the sailors' chapel | Model ships hang above pews too cold to sit on.
      height: on the shot tower | A spiral stair climbs to a view of ten thousand smoking chimneys.
      depths: in the Fleet sewer | A brick vault hung with brown icicles, and warmer than it should be.
      edge: under Blackfriars Bridge | The ice is thin and black here, and groans against the piers.
    things:
      here: in the riverside parish
      locals: the river folk
      guards: the watchmen
      rivals: the Southwark traders
      cover: officers from Bow Street
      event: the grand ice ball
      hazard: the thaw
      signal: the parish bell
      treasure: the watermen's silver badge
      records: the parish registers
      well: the parish pump
      food: bread
      money: silver
      marker: chalk
      lamp: lantern
      vehicle: sledge
      keepsake: brass thimble
      animals: dogs
    names:
      women: Martha, Susannah, Kitty, Hester, Phoebe, Dorcas, Nan, Lydia
      men: Josiah, Ned, Barnaby, Samuel, Caleb, Tobias, Will, Ezra
      family: Pike, Garrod, Tibbs, Mudge, Lovell, Okey, Sancho, Fenn, Crake, Dunnage, Levy, Sallow
  - name: The stone village
    where: Orkney
    when: 2900 BC
    tech: 1
    tags: [earth, past, europe, britain, scotland, neolithic, sky, water, sea, isolated, cold]
    intro: The village lies snug under turf beside a grey sea, and even its beds and cupboards are made of stone.
    people:
      leader: the headwoman (she)
      guard: the doorkeeper
      healer: the bone setter
      scholar: the moon watcher
      maker: the potter
      trader: the axe trader
      worker: the limpet gatherer
      performer: the tale singer
      elder: the old seal hunter
      child: the young calf minder
      rogue: the egg thief
    places:
      square: on the paved yard | Flagstones fill the one spot that the wind can't reach.
      hall: in the great house | A stone dresser faces the door, with the best pots on show.
      workshop: in the toolmakers' house | Chips of chert glitter round a hearth of burnt stones.
      store: in the barley store | Grooved pots as high as a hip stand under slate lids.
      lodging: in the covered passage | Low doorways open off a crawlway, each with its slab and whalebone bar.
      shrine: in the chambered tomb | Upright slabs divide the dark into stalls, where twenty generations lie.
      height: on the headland | Seabirds hang level with the eye above a sheer red drop.
      depths: in the sea cave | The swell booms somewhere ahead, and the walls run with wet.
      edge: on the dune path | Blown sand fills every footprint in a few breaths.
    things:
      here: in the village
      locals: the shore folk
      guards: the spear carriers
      rivals: the lochside families
      cover: voyagers from the southern isles
      event: the midwinter feast
      hazard: the great gale
      signal: the cattle horn
      treasure: the carved stone ball
      records: the tally bones
      well: the spring
      food: barley cake
      money: flint
      marker: red ochre
      lamp: blubber lamp
      vehicle: hide boat
      keepsake: bone pin
      animals: cattle
    names:
      # Nobody knows the names of this time, so these are invented.
      women: Ama, Sefa, Orra, Nethu, Isk, Teva, Ruva, Eshe, Wenna, Luth, Marru
      men: Garo, Tahm, Orrek, Bek, Hurn, Duv, Skar, Ketto, Anu, Varr, Ulo
  - name: The mammoth-bone camp
    weight: 0.5
    where: The Dnieper steppe
    when: 13000 BC
    tech: 1
    tags: [earth, past, europe, ukraine, ice age, palaeolithic, sky, water, isolated, cold]
    plots: [The night the fires ran, The falling stars, The shrinking rescue, The closing hand, The exchange of gifts]
    intro: No tree grows within a month's walk of the winter camp, so its houses are built from the bones of mammoths.
    people:
      leader: the hunt leader
      guard: the fire keeper
      healer: the wound binder
      scholar: the moon watcher
      maker: the ivory carver
      trader: the amber trader
      worker: the hide worker
      performer: the drummer
      elder: the grandmother (she)
      child: the young hare trapper
      rogue: the meat thief
    places:
      square: in the hearth circle | Bones burn with a low, greasy flame inside a ring of skulls.
      hall: in the tusk house | Ninety jawbones lock together under a doorway of two curved tusks.
      workshop: on the knapping floor | Flint flakes and broken needles lie trodden into the frost.
      store: in the meat lodge | Half a year's food lies in frozen pits, under a roof of tusks and hides.
      lodging: in the ring of huts | Hide door flaps, stiff with rime, all face away from the wind.
      shrine: in the burial hollow | The earth is stained red, and strings of shells lie on it.
      height: on the river bluff | Yellow grass runs to the edge of the world, dotted with distant herds.
      depths: in the ice hollow | A stream has tunnelled into frozen ground, and old fur hangs from the roof.
      edge: at the ford | Tracks as wide as a drum go down into the grey water.
    things:
      here: in the winter camp
      locals: the hearth folk
      guards: the spear carriers
      rivals: the downriver hunters
      cover: kin from the far south
      event: the spring gathering
      hazard: the blizzard
      signal: the skull drum
      treasure: the amber horse
      records: the notched tusks
      well: the ice hole
      food: dried meat
      money: amber
      marker: red ochre
      lamp: stone lamp
      vehicle: drag sledge
      keepsake: ivory bead
      animals: tame wolves
    names:
      # Nobody knows the names of this time, so these are invented.
      women: Ahna, Ilu, Senn, Oya, Teshu, Mura, Ehli, Vash, Nuna, Kirru, Dezha
      men: Rhun, Tor, Okko, Bahr, Jum, Kael, Hano, Urri, Dagh, Sev, Mok
  - name: The grain port
    where: Ostia
    when: AD 150
    tech: 2
    tags: [earth, past, europe, italy, roman, ancient, sky, water, sea, city, writing]
    intro: Everything that Rome eats comes through Ostia, where the houses are five storeys high and the streets smell of bread and fish sauce.
    people:
      leader: the harbour prefect (he)
      guard: the fire watchman (he)
      healer: the midwife (she)
      scholar: the Greek tutor (he)
      maker: the mosaic layer
      trader: the oil merchant
      worker: the sack carrier (he)
      performer: the mime
      elder: the old bargeman (he)
      child: the young errand runner
      rogue: the curse seller
    places:
      square: in the forum | White steps rise above a pavement scratched with gaming boards.
      hall: in the shippers' guildhall | A mosaic elephant and two mosaic ships show what the members deal in.
      workshop: in the great bakery | Lava millstones stand in rows, each in its ring of hoofprints.
      store: in the grain warehouse | Egyptian wheat fills sixty rooms on raised floors.
      lodging: in the apartment block | The rent drops and the stairs narrow with every storey.
      shrine: in the street of tombs | Each little brick house shows its owner's trade over the door.
      height: on the lighthouse | Four stages climb to a fire that can be seen far out at sea.
      depths: in the bathhouse cellar | Furnace mouths glow along a passage black with soot.
      edge: at the marsh gate | The paving runs out among reeds and salt pans.
    things:
      here: in the harbour district
      locals: the dockside families
      guards: the night watchmen
      rivals: the shippers of Puteoli
      cover: inspectors from Rome
      event: the bargemen's games
      hazard: the Tiber flood
      signal: the harbour trumpet
      treasure: the silver wine jug
      records: the cargo lists
      well: the street fountain
      food: bread
      money: silver
      marker: red paint
      lamp: clay lamp
      vehicle: mule cart
      keepsake: gaming counter
      animals: mules
    names:
      women: Julia Tyche, Claudia Prima, Flavia Daphne, Aelia Sabina, Valeria Chloe, Egrilia Fausta, Naevia Helpis, Caecilia Rufa, Ulpia Restituta, Annia Zosime, Livia Secunda
      men: Aulus Felix, Gaius Hermes, Lucius Celer, Marcus Afer, Titus Eros, Publius Vitalis, Sextus Fortunatus, Quintus Syrus, Gnaeus Rufus, Decimus Primus, Aulus Onesimus
  - name: The trading town
    where: Hedeby
    when: AD 950
    tech: 2
    weight: 0.5
    tags: [earth, past, europe, denmark, germany, viking, norse, sky, water, sea, writing]
    intro: Hedeby sits inside its great earth rampart at the head of a fjord, and silver from Baghdad is weighed on its jetties.
    people:
      leader: the town chieftain (he)
      guard: the gate warden (he)
      healer: the herb wife (she)
      scholar: the rune carver
      maker: the comb maker
      trader: the fur trader
      worker: the dock hand
      performer: the poet
      elder: the old steersman (he)
      child: the young goose minder
      rogue: the coin forger
    places:
      square: on the great jetty | Soapstone, furs and folding scales are set out over the water.
      hall: in the feasting hall | Smoke hangs under rafters carved with gripping beasts.
      workshop: in the shipyard | A half-planked hull curves up out of a bed of oak chips.
      store: in the toll house | Walrus tusks and Rhineland wine wait under the king's mark.
      lodging: in the plank street | Wattle houses stand gable to gable along a wooden walk.
      shrine: in the mound field | A whole boat lies under the turf, its outline showing in the weeds.
      height: on the rampart | On one side are a thousand roofs, and on the other only heath.
      depths: in the stream tunnel | The brook runs under the rampart through a throat of dripping oak.
      edge: on the ox road | Ruts lead away south between old grave mounds.
    things:
      here: in Hedeby
      locals: the townsfolk
      guards: the spearmen
      rivals: the traders of Ribe
      cover: envoys from the emperor
      event: the midsummer fair
      hazard: the autumn storm
      signal: the war horn
      treasure: the blue glass cup
      records: the rune sticks
      well: the barrel well
      food: dried herring
      money: silver
      marker: pine tar
      lamp: tallow lamp
      vehicle: rowing boat
      keepsake: antler comb
      animals: geese
    names:
      women: Asa, Thora, Gudrun, Ragna, Sigrid, Tove, Ingrid, Estrid, Helga, Yrsa, Bodil
      men: Toke, Ulf, Asbjorn, Ketil, Sven, Orm, Halfdan, Thorkel, Eskil, Bjarni, Frodi
  - name: The glass island
    where: Murano
    when: 1590
    tech: 3
    tags: [earth, past, europe, italy, venice, renaissance, sky, water, sea, city, writing]
    intro: The furnaces of Murano never cool all winter, and Venice forbids the people who know their secrets ever to leave.
    people:
      leader: the guild warden (he)
      guard: the constable (he)
      healer: the apothecary
      scholar: the lens grinder
      maker: the mirror maker (he)
      trader: the bead seller (she)
      worker: the furnace stoker (he)
      performer: the masked comedian
      elder: the old gondolier (he)
      child: the young apprentice
      rogue: the recipe thief
    places:
      square: in the market square | Crates of goblets stand in straw round a marble wellhead.
      hall: in the guild palace | Twelve mirrors turn one small council into a multitude.
      workshop: in the furnace house | Orange mouths glow in a brick dome, above a floor that crunches.
      store: in the packing loft | Hanging lamps bound for Constantinople wait in muslin bags.
      lodging: in the canal-side tenement | Green doors open straight on to the water.
      shrine: in the cypress cloister | Glass flowers lie on the slabs, and never fade.
      height: on the bell tower | Venice floats in the haze, a mile and a lifetime away.
      depths: in the flooded crypt | Columns stand knee-deep in their own reflections.
      edge: at the ferry stage | Black poles mark a channel out into the fog.
    things:
      here: on Murano
      locals: the glassworkers
      guards: the constables
      rivals: the Antwerp glass dealers
      cover: agents of the Council of Ten
      event: the Carnival ball
      hazard: the high water
      signal: the furnace bell
      treasure: the crystal ship
      records: the guild books
      well: the rainwater cistern
      food: polenta
      money: gold
      marker: soot
      lamp: glass lantern
      vehicle: gondola
      keepsake: striped bead
      animals: cats
    names:
      women: Marietta, Lucia, Zanetta, Orsola, Cattarina, Isabetta, Paolina, Franceschina
      men: Zuane, Alvise, Piero, Marco, Iseppo, Nicolo, Battista, Anzolo
      family: Ballarin, Serena, Bortolussi, Dal Gallo, Seguso, Mazzola, Toso, Zanchi, Motta, Bigaglia, Rosso, Darduin
  - name: The cotton town
    where: Lancashire
    when: 1851
    tech: 4
    tags: [earth, past, europe, britain, england, victorian, sky, city, writing, familiar]
    intro: Everyone in Ashenclough lives by one mill, whose looms are so loud that the whole town has learnt to read lips.
    people:
      leader: the mill owner
      guard: the foreman (he)
      healer: the surgeon (he)
      scholar: the schoolteacher
      maker: the mechanic (he)
      trader: the pawnbroker
      worker: the weaver
      performer: the cornet player (he)
      elder: the old radical
      child: the young bobbin carrier
      rogue: the poacher
    places:
      square: in the market place | Black puddings steam beneath a statue of the founder.
      hall: in the counting house | High stools face a clock that runs five minutes fast.
      workshop: in the engine house | A flywheel three storeys high turns behind polished brass rails.
      store: in the cotton warehouse | White fluff lies on every beam like snow.
      lodging: in the long terrace | Eighty doorsteps have been scoured the same shade of cream.
      shrine: in the chapel yard | The newest headstones are already black.
      height: on the mill tower | Forty chimneys poke through a lid of smoke.
      depths: in the mill culvert | Warm water runs blue or crimson, according to the dye.
      edge: on the moor road | The cobbles stop at a stile, and the curlews begin.
    things:
      here: in Ashenclough
      locals: the mill hands
      guards: the special constables
      rivals: the Oldham spinners
      cover: factory inspectors
      event: the Wakes Week fair
      hazard: the great fog
      signal: the mill whistle
      treasure: the band's silver cup
      records: the wage books
      well: the street pump
      food: oatcake
      money: silver
      marker: chalk
      lamp: oil lantern
      vehicle: carrier's cart
      keepsake: wooden bobbin
      animals: terriers
    names:
      women: Alice, Betty, Ellen, Nancy, Bridget, Hannah, Sarah, Peggy
      men: Seth, Enoch, Jabez, Tom, Michael, Abel, Joe, Reuben
      family: Entwistle, Ramsbottom, Holroyd, Clegg, Duckworth, Gallagher, Pickup, Ogden, Hargreave, Tattersall, Nuttall, Birtle
  - name: The mountain sanatorium
    where: The Swiss Alps
    when: January 1926
    tech: 4
    tags: [earth, past, europe, switzerland, twenties, transient, sky, isolated, cold, writing, electric]
    plots: [The endless eve, The bequest, The walking conscience, The most dangerous nobody, The thing that comes first]
    intro: At the Bellavista sanatorium, patients from twenty countries lie on balconies above the clouds, under orders to do nothing.
    people:
      leader: the director
      guard: the night porter
      healer: the ward sister (she)
      scholar: the radiographer
      maker: the cable mechanic
      trader: the kiosk keeper
      worker: the chambermaid (she)
      performer: the pianist
      elder: the old countess (she)
      child: the youngest patient
      rogue: the card sharp
    places:
      square: in the dining room | Seven long tables stand in white linen, under the head of a chamois.
      hall: in the consulting room | Pictures of ribs glow along one wall.
      workshop: in the winding house | A greased cable creeps round a wheel and out into the air.
      store: in the trunk room | Some of the luggage has been waiting since before the war.
      lodging: in the south wing | Padded white doors stand along a corridor of silent linoleum.
      shrine: in the pine cemetery | No two neighbouring stones are in the same language.
      height: on the sun terrace | Empty couches face a row of blinding peaks.
      depths: in the ice cellar | Sawn blocks line a tunnel that runs back into the mountain.
      edge: at the funicular halt | The rails drop into cloud at the angle of a ladder.
    things:
      here: at the Bellavista
      locals: the residents
      guards: the orderlies
      rivals: the Davos hoteliers
      cover: visiting specialists
      event: the fancy-dress ball
      hazard: the avalanche
      signal: the dinner gong
      treasure: the radium needle
      records: the temperature charts
      well: the mineral spring
      food: cheese
      money: Swiss money
      marker: blue pencil
      lamp: electric torch
      vehicle: horse sleigh
      keepsake: pressed gentian
      animals: rescue dogs
    names:
      women: Greta, Ottilie, Vera, Madeleine, Ilona, Cecily, Annina, Sofia
      men: Anton, Florian, Dmitri, Lucien, Reto, Aubrey, Emil, Stavros
      family: Caduff, Brunner, Orlik, Delacroix, Farkas, Ashby, Zwicky, Lindt, Moretti, Novotny, Camenisch, Weil
  - name: The radar island
    where: Shetland
    when: November 1941
    tech: 4
    tags: [earth, past, europe, britain, scotland, wartime, sky, water, sea, isolated, cold, writing, electric]
    plots: [The rescue that undid itself, The second opinion, The calculating livestock, The worn-out instructions, The
      dreadful admirer]
    intro: On Hallasay, forty crofters and sixty people from the air force share one shop, one boat and a mast that nobody may mention.
    people:
      leader: the station commander (he)
      guard: the Home Guard sergeant (he)
      healer: the district nurse (she)
      scholar: the boffin
      maker: the radio mechanic
      trader: the postmistress (she)
      worker: the peat cutter
      performer: the fiddler
      elder: the old whaler (he)
      child: the young egg gatherer
      rogue: the black marketeer
    places:
      square: in the shop yard | A tea urn steams in the lee of a wall of sandbags.
      hall: in the operations hut | A green line trembles on a screen the size of a saucer.
      workshop: in the generator shed | Spare valves nest in hand-knitted socks.
      store: in the ration store | Corned beef and salt fish are stacked under the high rafters of an old herring shed.
      lodging: in the billets | Crofters and airmen share a row of cottages, each roof roped down against the wind.
      shrine: in the kirkyard | Half the stones are for men the sea never gave back.
      height: on the radar tower | Beyond the rail of the broad top platform, there is nothing but weather until Norway.
      depths: in the old earth house | A stone passage, two thousand years old, leads down into a great dry cave.
      edge: at the slipway | Barbed wire rusts among the lobster pots.
    things:
      here: on Hallasay
      locals: the islanders
      guards: the sentries
      rivals: the Lerwick trawlermen
      cover: people from the Air Ministry
      event: the Saturday dance
      hazard: the northerly gale
      signal: the air-raid siren
      treasure: the code book
      records: the watch logs
      well: the peat spring
      food: salt fish
      money: tobacco
      marker: chalk
      lamp: hooded lamp
      vehicle: fishing boat
      keepsake: tunic button
      animals: ponies
    names:
      women: Baabie, Joan, Ina, Peggy, Osla, Doreen, Jessie, Muriel
      men: Magnus, Lowrie, Dennis, Erlend, Stanley, Geordie, Alec, Cyril
      family: Isbister, Mouat, Jamieson, Leask, Pritchard, Goudie, Hobbs, Tulloch, Inkster, Parry, Cheyne, Whitaker
  - name: The holiday camp
    where: The Lincolnshire coast
    when: August 1963
    tech: 4
    tags: [earth, past, europe, britain, england, sixties, transient, sky, water, sea, writing, electric]
    plots: [The most dangerous nobody, The forecaster, The dreadful admirer, The country in the doorways, Catch and
      release]
    intro: At Sunnisands Holiday Camp, two thousand people are woken by loudspeaker and told how much fun they are about to have.
    people:
      leader: the camp manager
      guard: the security man (he)
      healer: the camp nurse (she)
      scholar: the quizmaster
      maker: the ride mechanic
      trader: the rock seller
      worker: the chalet maid (she)
      performer: the ventriloquist
      elder: the oldest camper
      child: the young tap dancer
      rogue: the con artist
    places:
      square: on the dance terrace | Plastic parrots perch in plastic palms round an open-air dance floor.
      hall: in the radio room | A microphone and a xylophone command every loudspeaker in the camp.
      workshop: in the paint shed | Roundabout horses queue for new smiles.
      store: in the costume store | Giant carnival heads stare from the shelves.
      lodging: in the chalet line | Two hundred yellow doors differ only in their numbers.
      shrine: in the rose garden | A small plaque recalls the sailors who trained here in the war.
      height: on the big wheel | The top car looks over the fence to miles of cabbages.
      depths: in the pump room | Thick windows look into the deep end of the swimming pool.
      edge: at the beach gate | A turnstile opens on a mile of mud and a line that may be the sea.
    things:
      here: at Sunnisands
      locals: the campers
      guards: the camp stewards
      rivals: the Skegness landladies
      cover: talent scouts
      event: the grand talent final
      hazard: the storm tide
      signal: the breakfast chime
      treasure: the silver challenge cup
      records: the booking cards
      well: the water tower
      food: jam sponge
      money: loose change
      marker: lipstick
      lamp: bicycle lamp
      vehicle: pedal car
      keepsake: enamel badge
      animals: donkeys
    names:
      women: Maureen, Sandra, Beryl, Pauline, Gloria, Rita, Janet, Hyacinth
      men: Derek, Keith, Ron, Barry, Winston, Len, Trevor, Norman
      family: Bagshaw, Tuttle, Pratley, Higgins, Cope, Wainwright, Gittens, Plumb, Doyle, Sugden, Marks, Spooner
  - name: The ocean liner
    where: The North Atlantic
    when: April 1934
    tech: 4
    tags: [earth, past, transient, atlantic, ship, thirties, water, sea, moving, isolated, writing, electric]
    plots: [Thirty of the same detective, The most dangerous nobody, The walking conscience, The new colour]
    intro: The liner Hesperia is in mid-ocean, with two thousand people aboard and a locked gate between the classes.
    people:
      leader: the captain (he)
      guard: the master-at-arms (he)
      healer: the surgeon (he)
      scholar: the wireless officer (he)
      maker: the second engineer (he)
      trader: the purser (he)
      worker: the cabin steward
      performer: the band singer
      elder: the dowager (she)
      child: the young emigrant
      rogue: the card sharp
    places:
      square: in the grand saloon | A marble fireplace with an electric fire tilts very slowly.
      hall: on the bridge | Brass telegraphs stand at Full Ahead.
      workshop: in the engineers' workshop | Lathes and benches tremble above five storeys of hot, oily thunder.
      store: in the baggage hold | A motor car sits among trunks labelled Not Wanted on Voyage.
      lodging: on the cabin deck | The corridor is so long that it curves upwards at both ends.
      shrine: in the memorial lounge | A bronze plate lists the crew lost when she was a troopship.
      height: on the observation deck | Empty deckchairs look out, from between the funnels, on a perfect circle of sea.
      depths: in the shaft tunnel | A shining column spins away into the dark, below the waterline.
      edge: at the stern rail | The wake runs back towards Europe.
    things:
      here: aboard the Hesperia
      locals: the passengers
      guards: the deckhands
      rivals: the rival line's agents
      cover: directors of the line
      event: the farewell ball
      hazard: the Atlantic gale
      signal: the foghorn
      treasure: the emerald necklace
      records: the passenger lists
      well: the freshwater tank
      food: fruit cake
      money: sterling
      marker: chalk
      lamp: electric torch
      vehicle: motor launch
      keepsake: cabin key
      animals: lapdogs
    names:
      women: Constance, Marguerite, Rivka, Nora, Tallulah, Ilse, Daphne, Concetta
      men: Aubrey, Lionel, Moishe, Declan, Chester, Lars, Hugh, Salvatore
      family: Fanshawe, Vandeleur, Adler, Costigan, Whitney, Nyberg, Pryce, Esposito, Lomax, Duquesne, Kaminski, Tring
