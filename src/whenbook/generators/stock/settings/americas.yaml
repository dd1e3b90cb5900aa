settings:
  - name: The gold rush town
    where: Dawson City
    when: November 1898
    tech: 4
    tags: [earth, past, americas, north america, canada, yukon, klondike, transient, sky, water, isolated, cold, writing]
    plots: [Thirty of the same detective, The calculating livestock, The late inhabitants, The dreadful admirer]
    intro: The last steamer has gone, the Yukon is frozen, and Dawson City has far more gold than potatoes.
    people:
      leader: the mining inspector (he)
      guard: the Mountie (he)
      healer: the nurse (she)
      scholar: the geologist
      maker: the blacksmith
      trader: the storekeeper
      worker: the woodcutter
      performer: the dance-hall singer
      elder: the old prospector
      child: the young paper seller
      rogue: the claim jumper
    places:
      square: on Front Street | Grand painted shopfronts hide buildings made of logs and canvas.
      hall: in the claims office | Maps of the creeks are pinned three deep behind a pair of scales.
      workshop: in the sawmill | A boiler hauled over the mountains ticks among drifts of sawdust.
      store: in the company warehouse | Padlocks guard the last forty crates of tinned tomatoes.
      lodging: in the Eldorado Hotel | The doors are real, but the walls are wallpaper pasted on cloth.
      shrine: in the hillside cemetery | The markers are sledge boards, lettered with a hot poker.
      height: on the bare summit | Far below, the town huddles where two frozen rivers meet.
      depths: in the abandoned mine | Frost furs the props, and a mammoth tusk juts from the gravel.
      edge: on the river trail | Spruce boughs mark a way across the heaped ice.
    things:
      here: in Dawson
      locals: the townspeople
      guards: the Mounties
      rivals: the Bonanza Creek miners
      cover: reporters from Seattle
      event: the miners' ball
      hazard: the cold snap
      signal: the sawmill whistle
      treasure: the great nugget
      records: the claim books
      well: the water hole
      food: sourdough bread
      money: gold dust
      marker: lampblack
      lamp: candle lantern
      vehicle: dog sledge
      keepsake: tin locket
      animals: huskies
    names:
      women: Belle, Nellie, Ethel, Augusta, Mae, Signe, Lucille, Hattie
      men: Amos, Nils, Gus, Ovide, Eli, Angus, Walt, Anton
      family: Tremblay, Halvorsen, Doyle, McRae, Kowalski, Tuttle, Gagnon, Burke, Lindgren, Whitlock, Pruitt, Stroud
  - name: The road station
    where: The high Andes
    when: 1490
    tech: 2
    tags: [earth, past, americas, south america, peru, inca, sky, isolated, cold]
    intro: The Inca's road climbs above the clouds to a lonely station, where runners change and the storehouses are never empty.
    people:
      leader: the station keeper (he)
      guard: the bridge warden (he)
      healer: the herbalist
      scholar: the cord reader (he)
      maker: the weaver (she)
      trader: the salt trader
      worker: the llama driver
      performer: the panpipe player
      elder: the old runner (he)
      child: the young bird scarer
      rogue: the tax dodger
    places:
      square: on the plaza | Walls fitted without mortar enclose a square of frosted grass.
      hall: in the long hall | A dozen tapering doorways let light in under a mountain of thatch.
      workshop: in the weaving yard | Looms are pegged out beside pots of scarlet dye.
      store: in the great storehouse | Dried potatoes, sandals and blankets are stacked to last ten years.
      lodging: in the walled compound | Stone huts face inwards, with guinea pigs under every bed.
      shrine: in the field of cairns | Everyone who ever crossed the pass has added a stone.
      height: on the beacon crag | The next station is a speck, two valleys away.
      depths: in the old copper mine | Green stains run down a gallery cut by people nobody remembers.
      edge: at the grass bridge | Cables as thick as a body sag across the gorge.
    things:
      here: at the road station
      locals: the highlanders
      guards: the road guards
      rivals: the valley farmers
      cover: inspectors from Cusco
      event: the shearing feast
      hazard: the hailstorm
      signal: the conch trumpet
      treasure: the feathered mantle
      records: the knotted cords
      well: the stone fountain
      food: maize
      money: fine cloth
      marker: red clay
      lamp: torch
      vehicle: carrying litter
      keepsake: shawl pin
      animals: llamas
    names:
      women: Sisa, Quyllur, Chaska, Urpi, Killa, Nina, Qori, Tika, Sumaq, Illari, Chimpu
      men: Waman, Kusi, Amaru, Rumi, Kuntur, Wayra, Puma, Anka, Yuraq, Atuq, Qispi
  - name: The mound city
    where: Cahokia
    when: 1100
    tech: 1
    tags: [earth, past, americas, north america, usa, mississippian, sky, water, city]
    intro: Beside the Mississippi stands a city as big as London, whose hills were all built by hand, a basketful at a time.
    people:
      leader: the clan mother (she)
      guard: the plaza warden
      healer: the herbalist
      scholar: the sun watcher
      maker: the copper worker
      trader: the shell trader
      worker: the earth carrier
      performer: the champion spear thrower
      elder: the old canoe builder
      child: the young crow scarer
      rogue: the gambler
    places:
      square: on the grand plaza | Fifty acres of sand have been levelled as flat as a pond.
      hall: in the council house | Cedar posts hold up a thatch as steep as a hill.
      workshop: in the copper workshop | Anvil stones stand in a row, with falcons beaten thin as leaves.
      store: in the maize store | Cribs on greased stilts hold the harvest of a hundred farms.
      lodging: in the east neighbourhood | Thatched houses stand in ruled lines, each with a mat for a door.
      shrine: in the burial ground | Low mounds of black clay are kept smooth and free of weeds.
      height: on the great mound | Ten storeys of earth look down on cooking fires without number.
      depths: in the bluff cave | Painted figures with bird wings go back beyond the daylight.
      edge: at the canoe landing | Dugouts from a dozen rivers lie among the cattails.
    things:
      here: in the mound city
      locals: the townspeople
      guards: the plaza wardens
      rivals: the upland farmers
      cover: traders from the Gulf
      event: the great spear-throwing match
      hazard: the spring flood
      signal: the log drum
      treasure: the quartz game stone
      records: the bead strings
      well: the creek spring
      food: maize
      money: shell money
      marker: red ochre
      lamp: cane torch
      vehicle: dugout canoe
      keepsake: shell bead
      animals: dogs
    names:
      # No names are recorded from Cahokia; these are invented, and given in English.
      women: Redbird, Bulrush, Mussel, Firefly, Sunfish, Sumac, Otter, Pawpaw, Heron, Persimmon, Cattail
      men: Falcon, Flint, Gar, Cedar, Elk, Hickory, Crane, Badger, Sturgeon, Turtle, Bobcat
  - name: The jungle reservoir
    where: Tikal
    when: AD 750
    tech: 1
    tags: [earth, past, americas, central america, guatemala, maya, sky, city, hot, writing]
    intro: Red pyramids rise above the forest at Tikal, a city with no river that lives all year on its stored rain.
    people:
      leader: the ward chief
      guard: the causeway guard (he)
      healer: the bone setter
      scholar: the calendar scribe
      maker: the vase painter
      trader: the cacao merchant
      worker: the lime burner
      performer: the ballplayer (he)
      elder: the old beekeeper
      child: the young turkey minder
      rogue: the jade thief
    places:
      square: in the market arcade | Salt, feathers and black glass blades lie along a shaded stone gallery.
      hall: in the council house | A jaguar skin covers a bench beneath a steep stone vault.
      workshop: in the painters' court | Shell inkpots stand beside a vase with a rabbit half drawn.
      store: in the cacao store | Sacks are marked with bars and dots, eight thousand beans to each.
      lodging: in the household court | Curtained doorways face a patio shaded by an avocado tree.
      shrine: in the avenue of stones | Carved rulers stand in line, each with the exact date.
      height: on the palace roof | Painted towers stand out of green gardens as far as the haze.
      depths: in the old quarry tunnel | A plaster face the height of a house has been buried here by later building.
      edge: at the boundary ditch | The white road ends at a plank bridge and a wall of trees.
    things:
      here: in the reservoir ward
      locals: the townspeople
      guards: the spearmen
      rivals: the lakeside traders
      cover: envoys from Copan
      event: the great ball game
      hazard: the hurricane
      signal: the wooden trumpet
      treasure: the jade mosaic cup
      records: the bark-paper books
      well: the palace reservoir
      food: maize
      money: cacao
      marker: blue paint
      lamp: pine torch
      vehicle: carrying litter
      keepsake: clay whistle
      animals: turkeys
    names:
      women: Ix Sak, Ix Nik, Ix Muwan, Ix Ek, Ix Tzunun, Ix Kan, Ix Yax, Ix Mut, Ix Chak, Ix Ha, Ix Kab
      men: Balam, Chan, Ahk, Kuy, Kutz, Sotz, Chitam, Tok, Tzul, Kinich, Ayin
  - name: The rent party
    where: Harlem
    when: 1927
    tech: 4
    tags: [earth, past, americas, north america, usa, new york, twenties, jazz, sky, city, writing, electric]
    plots: [The spare room, The last milk tooth, The long joke, The empire of the noticeboard]
    intro: On one block of 133rd Street, every other cellar has a piano and every other lodger is writing a novel.
    people:
      leader: the block captain
      guard: the patrolman (he)
      healer: the family doctor
      scholar: the librarian
      maker: the piano tuner
      trader: the beauty-shop owner (she)
      worker: the Pullman porter (he)
      performer: the jazz singer
      elder: the old cavalryman (he)
      child: the young shoe shiner
      rogue: the bootlegger
    places:
      square: in the ballroom | Two bandstands face a maple floor that wears out every three years.
      hall: in the lodge room | Sashes and plumed hats hang behind the chairman's table.
      workshop: in the print shop | A little magazine is drying on lines above the press.
      store: in the ice house | Blocks sweat in sawdust, with some interesting bottles behind them.
      lodging: in the brownstone | A house built for one family has nineteen names by the bell.
      shrine: in the memorial room | The regiment's photographs from France hang under a folded flag.
      height: on the tar roof | Pigeon lofts and washing stretch away towards the towers downtown.
      depths: in the subway spur | A tiled tunnel that never opened shakes with every passing train.
      edge: at the rail yard | Empty sleeping cars stand beyond a gap in the fence.
    things:
      here: on the block
      locals: the neighbours
      guards: the patrolmen
      rivals: the downtown club owners
      cover: reporters from Chicago
      event: the dance marathon
      hazard: the heatwave
      signal: the firehouse bell
      treasure: the gold-plated cornet
      records: the newspaper files
      well: the roof tank
      food: cornbread
      money: cash
      marker: chalk
      lamp: flashlight
      vehicle: taxicab
      keepsake: lucky dime
      animals: pigeons
    names:
      women: Odessa, Lucille, Geneva, Alberta, Pearl, Vivian, Inez, Cora
      men: Clarence, Otis, Lucius, Wendell, Roscoe, Cyril, Booker, Alonzo
      family: Freeman, Whitfield, Gaines, Braithwaite, Tolliver, Dupree, Mayfield, Pettiford, Greenidge, Coles, Battle, Sims
  - name: The rubber opera
    where: Manaus
    when: 1902
    tech: 4
    tags: [earth, past, americas, south america, brazil, amazon, sky, water, city, hot, writing]
    intro: Nine hundred miles up the Amazon, Manaus has built itself an opera house, and the forest starts at the end of the street.
    people:
      leader: the theatre manager
      guard: the police corporal (he)
      healer: the fever doctor
      scholar: the botanist
      maker: the stage carpenter
      trader: the river trader
      worker: the laundress (she)
      performer: the soprano (she)
      elder: the old river pilot (he)
      child: the young programme seller
      rogue: the jewel thief
    places:
      square: in the opera square | Black and white paving ripples like the meeting of two rivers.
      hall: in the grand salon | Italian mirrors are going green at the edges.
      workshop: in the scenery loft | A painted Alpine forest is being eaten by real ants.
      store: in the customs shed | Smoked balls of rubber are piled beside six crated pianos.
      lodging: in the Hotel Europa | Every shuttered room has a brass bed, and a hammock for actually sleeping in.
      shrine: in the foreigners' cemetery | Orchids grow from the tomb of a tenor.
      height: on the tiled dome | Green and gold scales curve down towards a river with no far bank.
      depths: in the storm gallery | Brick tunnels hold a creek that the city has tried to forget.
      edge: at the last landing | Canoes nudge the steps where the flooded forest begins.
    things:
      here: in the opera quarter
      locals: the townspeople
      guards: the river police
      rivals: the merchants of Belem
      cover: singers from Milan
      event: the gala opening
      hazard: the river flood
      signal: the steamer whistle
      treasure: the diamond tiara
      records: the shipping ledgers
      well: the iron fountain
      food: manioc bread
      money: gold
      marker: charcoal
      lamp: kerosene lamp
      vehicle: steam launch
      keepsake: mother-of-pearl fan
      animals: parrots
    names:
      women: Iracema, Amelia, Benedita, Luzia, Carlota, Jandira, Rosa, Esther
      men: Raimundo, Joaquim, Severino, Otavio, Bento, Isaac, Ubirajara, Enrico
      family: Nogueira, Pinheiro, Azulay, Tavares, Bentes, Souza, Cavalcante, Marinho, Bellini, Farias, Queiroz, Batista
