# Towns with the everyday things that a GM's own creatures tend to be written round.
settings:
  - name: The market town
    where: Shropshire
    when: October 1958
    tech: 4
    tags: [earth, past, europe, britain, england, fifties, water, electric, television, sky, writing, familiar]
    intro: Clunbridge has one river, eleven pubs and a market on Thursdays, when the farms come in to town.
    people:
      leader: the mayor
      guard: the police sergeant (he)
      healer: the family doctor
      scholar: the librarian
      maker: the garage mechanic (he)
      trader: the ironmonger
      worker: the milk roundsman (he)
      performer: the cinema organist
      elder: the old drover (he)
      child: the young newspaper seller
      rogue: the poacher (he)
    places:
      square: in the market square | Sheep hurdles are stacked round a statue that nobody can name.
      hall: in the town hall | The council chamber smells of floor polish and wet tweed.
      workshop: in the garage | Half a tractor hangs from a chain, over a pit full of shadow.
      store: in the corn exchange | Sacks are piled under a glass roof, where sparrows live all year.
      lodging: on the riverside terrace | Every step is scrubbed, and every net curtain is slightly ajar.
      shrine: in the churchyard | A yew tree older than the church is held up by crutches.
      height: on the church tower | Hedges and wet fields run away towards Wales.
      depths: in the brewery cellars | Brick arches go on much further than the brewery does.
      edge: at the toll bridge | The toll is a penny, and is left in a jam jar.
    things:
      here: in Clunbridge
      locals: the townspeople
      guards: the constables
      rivals: the Marsh Aston farmers
      cover: people from the Ministry
      event: the autumn fair
      hazard: the river flood
      signal: the fire siren
      treasure: the mayor's chain
      records: the borough records
      well: the waterworks
      food: bread
      money: cash
      marker: chalk
      lamp: bicycle lamp
      vehicle: baker's van
      keepsake: coronation spoon
      animals: sheep
    names:
      women: Jean, Doreen, Marjorie, Sheila, Brenda, Peggy, Audrey, Maureen, Hilda
      men: Dennis, Norman, Cyril, Roy, Stanley, Leslie, Gordon, Keith, Wilf
      family: Bebb, Corfield, Gittins, Wozniak, Tudge, Morris, Cadwallader, Hotchkiss, Lello, Wainwright, Bright, Oakes
  - name: The fishing town
    where: Cornwall
    when: September 1974
    tech: 4
    tags: [earth, past, europe, britain, england, seventies, water, sea, electric, television, sky, writing, familiar]
    intro: The last visitors have left Polwenna, a town so steep that each doorstep looks down the next chimney to the sea.
    people:
      leader: the council chairman (he)
      guard: the constable
      healer: the district nurse (she)
      scholar: the head teacher
      maker: the boatbuilder
      trader: the pasty baker
      worker: the crab fisherman (he)
      performer: the folk singer
      elder: the old lifeboatman (he)
      child: the young deckchair minder
      rogue: the cigarette smuggler
    places:
      square: on the fish quay | Gulls patrol a row of scales, under a list of boats and what they owe.
      hall: in the guildhall | One upstairs room holds the council, the museum and the table tennis.
      workshop: in the boatyard | Fresh ribs stand on the slip, and a transistor plays among the shavings.
      store: in the pilchard cellars | Nets and deckchairs fill a yard that still smells of its old trade.
      lodging: on the hillside steps | Whitewashed cottages lean together, sharing one washing line.
      shrine: in the Methodist chapel | Varnished pews face a board with the names of every boat lost.
      height: at the coastguard lookout | There is sea on three sides, and small stone fields on the fourth.
      depths: in the smugglers' cave | The guidebook says that it ends after forty yards, and is wrong.
      edge: at the moor gate | The lane climbs past the last farm, into gorse and mist.
    things:
      here: in Polwenna
      locals: the townspeople
      guards: the lifeboat crew
      rivals: the St Orran trawlermen
      cover: late holidaymakers
      event: the harbour carnival
      hazard: the equinoctial gale
      signal: the lifeboat rocket
      treasure: the silver oar
      records: the harbour books
      well: the town reservoir
      food: bread
      money: cash
      marker: boat paint
      lamp: torch
      vehicle: fish lorry
      keepsake: lucky sixpence
      animals: cats
    names:
      women: Morwenna, Jenifer, Sandra, Loveday, Carol, Tamsin, Pauline, Gwen, Linda
      men: Denzil, Jack, Trevor, Perran, Colin, Barry, Jory, Malcolm, Hedley
      family: Trewin, Penrose, Chenoweth, Hocking, Jago, Nance, Rowe, Curnow, Angove, Tonkin, Pascoe, Ferrari
  - name: The choir valley
    where: South Wales
    when: May 1908
    tech: 4
    weight: 0.7
    tags: [earth, past, europe, britain, wales, edwardian, water, sky, writing, familiar]
    intro: Cwm Eithin is three long streets between a coal mine and the sheep, and has more choirs than it has shops.
    people:
      leader: the colliery manager (he)
      guard: the police sergeant (he)
      healer: the midwife (she)
      scholar: the pupil teacher
      maker: the blacksmith (he)
      trader: the ice-cream seller
      worker: the collier (he)
      performer: the prize contralto (she)
      elder: the old shepherd (he)
      child: the young pigeon keeper
      rogue: the bookmaker's runner (he)
    places:
      square: on the station square | Three chapels and one public house glare at each other across the tramlines.
      hall: in the Workmen's Institute | A thousand books, bought at a penny a week, surround a billiard table.
      workshop: in the colliery forge | Picks wait in numbered racks beside a row of very small horseshoes.
      store: in the Co-operative store | Hams and boots hang from the ceiling, above the flour bins.
      lodging: on the top terrace | Ninety front doors stand open, with a tin bath on a nail behind each house.
      shrine: in Bethel chapel | A gallery runs round three sides, and the whole room hums if you cough.
      height: on the mountain | Larks go up from clean grass, ten minutes above the smoke.
      depths: in the old drift mine | Rusty rails run into the hill, under props furred with white.
      edge: at the viaduct | Nine arches carry the only railway out over the river.
    things:
      here: in Cwm Eithin
      locals: the valley people
      guards: the constables
      rivals: the Aberlas choir
      cover: visiting adjudicators
      event: the eisteddfod
      hazard: the river flood
      signal: the pit hooter
      treasure: the bardic chair
      records: the chapel registers
      well: the mountain spring
      food: bread
      money: silver
      marker: chalk
      lamp: safety lamp
      vehicle: coal cart
      keepsake: brass lamp check
      animals: sheep
    names:
      women: Blodwen, Myfanwy, Gwen, Ceinwen, Sarah, Olwen, Megan, Nesta, Lizzie
      men: Idris, Emlyn, Dai, Gwilym, Ivor, Evan, Trefor, Huw, Owen
      family: Pritchard, Bevan, Howells, Probert, Rees, Vaughan, Sidoli, Jenkins, Morgan, Llewellyn, Protheroe, Daly
  - name: The spa town
    where: Yorkshire
    when: December 1888
    tech: 4
    tags: [earth, past, europe, britain, england, victorian, water, city, cold, sky, writing, familiar]
    intro: Half of England comes to the stone crescents of Harrowell, to drink water that tastes of eggs.
    people:
      leader: the alderman (he)
      guard: the police inspector (he)
      healer: the bath doctor (he)
      scholar: the governess (she)
      maker: the gas fitter (he)
      trader: the toffee maker
      worker: the laundress (she)
      performer: the conjuror
      elder: the old bath-chair man (he)
      child: the young bootblack
      rogue: the sham medium
    places:
      square: outside the Pump Room | An iron bandstand faces a long colonnade, which smells of the waters.
      hall: in the Assembly Rooms | Gas chandeliers hiss above a floor sprung for four hundred dancers.
      workshop: in the gasworks | Retorts glow along one wall, and the snow never lies on the roof.
      store: in the bottling store | Straw and green glass are stacked to the beams, labelled for India.
      lodging: in the back mews | The people who wait on the crescents live here, over the horses.
      shrine: in the cemetery | Marble angels commemorate those whom the waters didn't suit.
      height: on the observatory tower | Slate roofs give way to white farms, and then to the moor.
      depths: in the spring vault | Yellow water steams along a brick vault beneath the baths.
      edge: at the moor toll house | Beyond the last gas lamp, poles mark where the road should be.
    things:
      here: in Harrowell
      locals: the townspeople
      guards: the constables
      rivals: the Ilkby hoteliers
      cover: invalids taking the cure
      event: the Christmas ball
      hazard: the blizzard
      signal: the Pump Room bell
      treasure: the Queen's drinking cup
      records: the visitors' lists
      well: the town conduit
      food: bread
      money: silver
      marker: chalk
      lamp: lantern
      vehicle: hansom cab
      keepsake: jet brooch
      animals: horses
    names:
      women: Harriet, Ellen, Louisa, Maud, Clara, Emmeline, Annie, Beatrice, Florence
      men: Alfred, Joseph, Edwin, Horace, Arthur, Septimus, George, Fred, Titus
      family: Ackroyd, Thackray, Illingworth, Hebden, Moss, Sugden, Oldroyd, Lascelles, Barraclough, Firth, Kitching, Rosen
  - name: The cathedral city
    where: The Fens
    when: April 2016
    tech: 5
    weight: 2
    tags: [earth, present, europe, britain, england, water, city, flat, sky, writing, familiar]
    intro: Saint Etheld is a very small city round a very large cathedral, and the flat black farms begin at the end of the high street.
    people:
      leader: the council leader
      guard: the police sergeant
      healer: the paramedic
      scholar: the archivist
      maker: the stonemason
      trader: the café owner
      worker: the celery packer
      performer: the busker
      elder: the old eel catcher
      child: the young chorister
      rogue: the metal detectorist
    places:
      square: in the market place | Striped awnings flap between the bank and the charity shops.
      hall: in the council offices | A model of a bypass has been gathering dust since 1994.
      workshop: in the masons' yard | New gargoyles wait on pallets, with the faces of the present staff.
      store: in the packing shed | Crates of vegetables rise ten high beside a sleeping forklift.
      lodging: on the riverside estate | Every garden has a trampoline, and a line on the wall from the last flood.
      shrine: in the Lady Chapel | Hundreds of stone figures stand in white light, all without heads.
      height: on the west tower | Drains run dead straight to a horizon twenty miles away.
      depths: in the monks' culvert | A stone passage, five feet high, slopes towards the river.
      edge: at the pumping station | The road runs out along a bank, well above the fields.
    things:
      here: in Saint Etheld
      locals: the residents
      guards: the community officers
      rivals: the developers from Cambridge
      cover: a television crew
      event: the eel festival
      hazard: the flood
      signal: the cathedral bell
      treasure: the abbess's ring
      records: the diocesan archives
      well: the water tower
      food: bread
      money: cash
      marker: spray paint
      lamp: torch
      vehicle: delivery van
      keepsake: pilgrim badge
      animals: dogs
    names:
      women: Gemma, Ruta, Helen, Priya, Chloe, Agnieszka, Denise, Beth, Inês
      men: Darren, Tomas, Martin, Callum, Rui, Graham, Imran, Josh, Neil
      family: Feary, Gotobed, Setchell, Kazlauskas, Thurlow, Leaford, Nowicki, Pereira, Harlock, Mistry, Cross, Peacock
  - name: The county seat
    where: Maine
    when: January 1955
    tech: 4
    tags: [earth, past, americas, north america, usa, new england, fifties, water, sea, cold, electric, television, sky, writing, familiar]
    intro: Port Amity lies between the pine woods and a cold sea, and everybody shares one telephone line.
    people:
      leader: the first selectman (he)
      guard: the sheriff (he)
      healer: the country doctor
      scholar: the newspaper editor
      maker: the radio repairman (he)
      trader: the diner owner
      worker: the clam digger
      performer: the square-dance caller
      elder: the old lighthouse keeper (he)
      child: the young snow shoveller
      rogue: the card sharp
    places:
      square: on the town common | A path has been dug to the bandstand, and another to the cannon.
      hall: in the courthouse | A stove ticks beneath a stuffed moose and the flag.
      workshop: in the repair shop | Television sets with their backs off all show the same blizzard.
      store: in the sardine cannery | A million empty tins are waiting for the summer.
      lodging: on the captains' row | White wooden houses stand banked to the sills with spruce boughs.
      shrine: in the meeting house | Each pew has its own door, and its own foot warmer.
      height: on the fire lookout | Dairy farms and black forest run down to a smoking sea.
      depths: in the granite quarry | Icicles as long as masts hang over the mouth of a tunnel.
      edge: at the covered bridge | The snowplough turns round here, and so do most people.
    things:
      here: in Port Amity
      locals: the townspeople
      guards: the deputies
      rivals: the Bucks Harbor lobstermen
      cover: people from the government
      event: the winter carnival
      hazard: the blizzard
      signal: the cannery whistle
      treasure: the gold-headed cane
      records: the town records
      well: the standpipe
      food: beans
      money: cash
      marker: buoy paint
      lamp: flashlight
      vehicle: pickup truck
      keepsake: silver dollar
      animals: dogs
    names:
      women: Arlene, Thelma, Lois, Bernice, Jeannette, Ruth, Priscilla, Wanda, June
      men: Elwood, Vernon, Merle, Lucien, Chester, Everett, Carl, Amos, Russ
      family: Alley, Beal, Thibodeau, Coombs, Haskell, Pinkham, Michaud, Eaton, Sprague, Leighton, Maki, Dunbar
  - name: The apple port
    where: Tasmania
    when: March 1932
    tech: 4
    tags: [earth, past, oceania, australia, thirties, water, sea, electric, sky, writing, familiar]
    intro: Port Huxley has hills behind it, orchards all round it, and nothing in front until the Antarctic.
    people:
      leader: the council warden (he)
      guard: the police trooper (he)
      healer: the bush nurse (she)
      scholar: the schoolteacher
      maker: the sawmill engineer (he)
      trader: the storekeeper
      worker: the apple packer
      performer: the picture-house pianist
      elder: the old ketch skipper (he)
      child: the young rabbit trapper
      rogue: the sly-grog seller
    places:
      square: on the steamer jetty | Cases of apples are stacked as high as a house, all labelled for London.
      hall: in the council chambers | The King's portrait has faded to the colour of the wall.
      workshop: in the sawmill | A belt slaps overhead, and the air tastes of gum leaves.
      store: in the cool store | Cork walls a foot thick keep in the dark and the smell of fruit.
      lodging: on the pickers' row | Weatherboard cottages share one long tin veranda.
      shrine: in the wooden church | Swallows nest above a harmonium that came round the Horn.
      height: on the signal hill | Rows of fruit trees stop dead at a wall of forest.
      depths: in the limestone cave | Glow-worms hang over a stream that nobody has followed to its end.
      edge: at the river punt | A wire and a winch are the only way to the Hobart road.
    things:
      here: in Port Huxley
      locals: the townspeople
      guards: the volunteer firemen
      rivals: the upriver growers
      cover: fruit inspectors
      event: the apple festival
      hazard: the bushfire
      signal: the sawmill whistle
      treasure: the regatta cup
      records: the council minutes
      well: the town tank
      food: bread
      money: silver
      marker: stencil ink
      lamp: hurricane lamp
      vehicle: motor lorry
      keepsake: cricket medal
      animals: horses
    names:
      women: Thelma, Mavis, Beryl, Dulcie, Nancy, Eileen, Una, Lorna, Joyce
      men: Clarrie, Athol, Reg, Keith, Merv, Les, Harold, Viv, Col
      family: Geeves, Direen, Lovell, Oates, Cuthbert, Woolley, Burgess, Chung, Dance, Helm, Riseley, Schultz
  - name: The ferry town
    where: Argyll
    when: June 2019
    tech: 5
    weight: 2
    tags: [earth, present, europe, britain, scotland, water, sea, summer, sky, writing, familiar]
    intro: Inverlarig is one curve of painted houses between the hills and a sea loch, and sets its clocks by the ferry.
    people:
      leader: the council chair
      guard: the police constable
      healer: the doctor
      scholar: the head teacher
      maker: the ferry engineer
      trader: the hotel keeper
      worker: the salmon farmer
      performer: the fiddler
      elder: the old crofter
      child: the young shinty player
      rogue: the deer poacher
    places:
      square: on the seafront | Cars queue for the ferry between a chip van and the war memorial.
      hall: in the burgh hall | Stacked chairs face a mural of herring that are long gone.
      workshop: in the pier workshop | A propeller taller than the door leans against the tea urn.
      store: in the distillery warehouse | Casks sleep in rows on an earth floor, under black cobwebs.
      lodging: on the back brae | Wet suits and school jumpers drip on every line.
      shrine: in the ruined kirk | Carved knights lie in the grass, with rain in their eyes.
      height: at the hilltop folly | Crofts, forest and islands come and go between showers.
      depths: in the hydro tunnel | A wet road runs half a mile into the mountain, towards a hum.
      edge: at the cattle grid | The only road goes up the glen, one lane wide.
    things:
      here: in Inverlarig
      locals: the townspeople
      guards: the coastguard volunteers
      rivals: the islanders
      cover: tourists off the ferry
      event: the Highland games
      hazard: the gale
      signal: the ferry's horn
      treasure: the clan's drinking horn
      records: the burgh records
      well: the hill reservoir
      food: bread
      money: cash
      marker: sheep dye
      lamp: head torch
      vehicle: post van
      keepsake: silver kilt pin
      animals: sheep
    names:
      women: Morag, Eilidh, Catriona, Shona, Rasha, Kirsty, Isla, Fiona, Marta
      men: Calum, Ruaridh, Dougie, Iain, Hamish, Tariq, Euan, Alasdair, Piotr
      family: MacPhail, Campbell, McCallum, Sinclair, Lamont, Darroch, Haddad, McVicar, Galbraith, Munro, Kowal, Black
  - name: The second Somerset
    where: The planet Harvest Home
    when: 2790
    tech: 6
    weight: 0.7
    tags: [offworld, future, colony, water, sea, sky, writing, familiar]
    intro: The settlers of New Wells crossed forty light years to build an English country town, and have it exactly right but for the second moon.
    people:
      leader: the mayor
      guard: the constable
      healer: the doctor
      scholar: the schoolteacher
      maker: the tractor mechanic
      trader: the grocer
      worker: the cowherd
      performer: the bell ringer
      elder: the old starship pilot
      child: the young conker champion
      rogue: the seed smuggler
    places:
      square: on the green | The ducks on the pond were thawed out only last spring.
      hall: in the moot hall | The oak beams are painted on, over the ribs of a cargo hold.
      workshop: in the smithy | A horseshoe is cooling beside a machine that could have printed it.
      store: in the tithe barn | Hay is stacked round freezers full of animals not yet needed.
      lodging: on the cottage row | Roses climb over airlock doors that nobody has shut for years.
      shrine: in the parish church | The windows show the voyage, with the captain in a halo.
      height: on the landing tower | Hedged fields run down to the estuary, and stop at a purple forest.
      depths: in the buried starship | Corridors slope away under the turf, with their arrows still glowing.
      edge: at the last stile | Grass gives way to native moss, which flinches.
    things:
      here: in New Wells
      locals: the settlers
      guards: the special constables
      rivals: the New Glastonbury settlers
      cover: inspectors from Earth
      event: the Landing Day fête
      hazard: the double tide
      signal: the church bell
      treasure: the jar of Earth soil
      records: the parish databank
      well: the mill pond
      food: bread
      money: credit
      marker: chalk
      lamp: lantern
      vehicle: electric tractor
      keepsake: Earth penny
      animals: cows
    names:
      women: Hazel, Amara, Tansy, Mei, Bryony, Noor, Clover, Ines, Rowena
      men: Barnaby, Kofi, Alder, Jun, Tobias, Ravi, Wystan, Mateo, Robin
      family: Appleby, Okafor, Quantock, Tanaka, Mendip, Varga, Cheddar, Singh, Yeo, Lindqvist, Parrett, Duarte
  - name: The reopened town
    where: Northumberland
    when: 2260
    tech: 6
    tags: [earth, future, europe, britain, england, water, sea, city, sky, writing, familiar]
    intro: Alnhaven stood empty for sixty years, and the families who came back have mended it street by street, from the harbour up to the farms.
    people:
      leader: the mayor
      guard: the town warden
      healer: the clinic doctor
      scholar: the schoolteacher
      maker: the turbine fitter
      trader: the market trader
      worker: the roofer
      performer: the smallpipes player
      elder: the old evacuee
      child: the young goat minder
      rogue: the salvage thief
    places:
      square: in the market square | Stalls stand round an ash tree that came up through the bus shelter.
      hall: in the old library | The council meets among books that are still being dried, a page at a time.
      workshop: in the turbine shed | A blade as long as the street lies on trestles, half patched.
      store: in the salvage hall | Doors, taps and piano keys are sorted by size in an old supermarket.
      lodging: on the mended terrace | Every house has new glass, and its old number.
      shrine: in the priory | Each family has hung up the key that it took away.
      height: on the castle keep | Windmills and young barley run down to a long, bright beach.
      depths: in the flood tunnels | Concrete halls as high as a church boom with the tide.
      edge: at the ivy line | Past this corner, the streets still belong to the foxes.
    things:
      here: in Alnhaven
      locals: the townspeople
      guards: the street wardens
      rivals: the Tyne salvage crews
      cover: resettlement officers
      event: the Homecoming supper
      hazard: the storm surge
      signal: the harbour siren
      treasure: the town charter
      records: the resettlement rolls
      well: the rain cistern
      food: bread
      money: credit
      marker: chalk
      lamp: solar lamp
      vehicle: cargo tricycle
      keepsake: old door key
      animals: goats
    names:
      women: Ailsa, Nkechi, Bryde, Samira, Wren, Hild, Yasmin, Tess, Oona
      men: Cuthbert, Idris, Joss, Emeka, Aidan, Ren, Osric, Davy, Farid
      family: Charlton, Robson, Adeyemi, Milburn, Rahman, Fenwick, Dodds, Costa, Heslop, Armstrong, Liu, Tweddle
