settings:
  - name: The terraced headland
    where: Aotearoa
    when: 1650
    tech: 1
    tags: [earth, past, oceania, new zealand, maori, polynesia, sky, water, sea]
    intro: The fortified village climbs an old volcano in terraces, with sweet-potato gardens on one side and the Pacific on three.
    people:
      leader: the chief
      guard: the sentry (he)
      healer: the herbalist
      scholar: the star reader
      maker: the canoe carver (he)
      trader: the greenstone trader
      worker: the net mender
      performer: the flute player
      elder: the old weaver (she)
      child: the young kite flier
      rogue: the storehouse raider
    places:
      square: on the open terrace | Swept earth lies inside a fence of tall, carved posts.
      hall: in the chief's house | Woven panels line the walls behind a very low door.
      workshop: in the canoe shed | A hull cut from one tree lies in a drift of red chips.
      store: in the raised storehouse | Gourds of preserved birds stand behind a richly carved front.
      lodging: on the sleeping terrace | Reed houses are sunk into the ground, each with a sliding wooden door.
      shrine: in the landing grove | Red-flowered trees grip the cliff where the first canoe was tied.
      height: on the lookout stage | A platform of lashed poles leans out over the palisade.
      depths: in the lava cave | Glow-worms make a second night sky on the roof.
      edge: on the sandspit | Driftwood and godwit tracks run out to the harbour bar.
    things:
      here: on the headland
      locals: the villagers
      guards: the sentries
      rivals: the families across the harbour
      cover: guests from the south
      event: the kite-flying contest
      hazard: the easterly gale
      signal: the wooden gong
      treasure: the champion kite
      records: the old chants
      well: the rock spring
      food: sweet potato
      money: greenstone
      marker: red ochre
      lamp: bark torch
      vehicle: fishing canoe
      keepsake: bone fish hook
      animals: dogs
    names:
      women: Hinewai, Marama, Aroha, Kiri, Moana, Rangimarie, Huia, Mahuru, Ngaio, Parehuia, Waimarie
      men: Tama, Rangi, Manaia, Kahu, Takurua, Rua, Hotu, Pou, Nikau, Whetu, Tai
  - name: The eel channels
    where: Gunditjmara Country
    when: 4000 BC
    tech: 1
    tags: [earth, past, oceania, australia, aboriginal, sky, water]
    plots: [The night the fires ran, The stolen weight, Catch and release]
    intro: On an old lava flow beside a lake, families in round stone houses farm eels through channels that their ancestors built.
    people:
      leader: the weir keeper
      guard: the lookout
      healer: the healer
      scholar: the star teacher
      maker: the basket weaver (she)
      trader: the axe trader
      worker: the channel digger
      performer: the dancer
      elder: the grandfather (he)
      child: the young frog catcher
      rogue: the trap robber
    places:
      square: on the gathering ground | Old hearths ring a flat of trodden earth beside the lake.
      hall: in the largest house | A dome of boughs and turf sits on a wall of black stones.
      workshop: in the weaving shelter | Eel traps as long as a person hang from the poles.
      store: in the eel house | Smoked eels hang in rows above a ring of black stones, under a dome of boughs and turf.
      lodging: in the house cluster | Stone homes share their walls, with every doorway turned from the wind.
      shrine: in the red gum grove | The trunks bear the scars of canoes cut long ago.
      height: on the stony rise | Ponds and channels shine below, all the way to the swamp.
      depths: in the lava tunnel | Ferns guard the mouth of a smooth, cold passage.
      edge: at the last weir | Water slides through one gap and away into the reeds.
    things:
      here: in the lakeside village
      locals: the lake families
      guards: the lookouts
      rivals: the coast families
      cover: messengers from the north
      event: the eel-season gathering
      hazard: the winter flood
      signal: the sounding log
      treasure: the greenstone axe
      records: the old songs
      well: the rock spring
      food: smoked eel
      money: possum fur
      marker: white clay
      lamp: firestick
      vehicle: bark canoe
      keepsake: reed necklace
      animals: black swans
    names:
      # No names are recorded from this time; these are invented, and given in English.
      women: Bulrush, Swan, Brolga, Wattle, Grebe, Spoonbill, Dragonfly, Ibis, Sedge, Ripple, Moth
      men: Bittern, Kingfisher, Cormorant, Pelican, Blackwood, Heron, Stringybark, Quoll, Plover, Bandicoot, Thunder
  - name: The opal town
    where: South Australia
    when: 1986
    tech: 4
    tags: [earth, past, oceania, australia, outback, eighties, sky, isolated, hot, writing, electric]
    plots: [The home-made monster, The bones in the museum, The exchange of gifts, The dreadful admirer, The unwanted
      present]
    intro: It is so hot at Mulga Bore that the whole town lives underground, and anyone who wants another room digs for it.
    people:
      leader: the mayor
      guard: the police constable
      healer: the bush nurse
      scholar: the geologist
      maker: the gem cutter
      trader: the opal buyer
      worker: the miner
      performer: the country singer
      elder: the old prospector
      child: the young fossil hunter
      rogue: the claim robber
    places:
      square: in the underground pub | Pick marks cover the walls, between banknotes from forty countries.
      hall: in the mines office | A map of pegged claims curls beside the flying doctor's radio.
      workshop: in the cutting shed | Wet wheels turn grey lumps into green fire.
      store: in the explosives store | It stands well away from everything, and sells ice cream too.
      lodging: in the dugout motel | Doors line a rose-coloured tunnel where it is always midnight.
      shrine: in the cemetery | One headstone is a beer keg, by request.
      height: on the winch tower | White spoil heaps dot the plain like a plague of moles.
      depths: in the old mine | Tunnels wander for miles, past the opal ribs of a sea reptile.
      edge: at the dog fence | Wire runs dead straight to both horizons.
    things:
      here: at Mulga Bore
      locals: the miners
      guards: the mine rescue volunteers
      rivals: the company prospectors
      cover: people from the Mines Department
      event: the race-day barbecue
      hazard: the dust storm
      signal: the rescue siren
      treasure: the great black opal
      records: the claim registers
      well: the water bore
      food: tinned beef
      money: rough opal
      marker: spray paint
      lamp: miner's lamp
      vehicle: pickup truck
      keepsake: opal shell
      animals: goats
    names:
      women: Raelene, Voula, Dragana, Noeline, Kylie, Mei, Gina, Lorna
      men: Bruce, Stavros, Milan, Kev, Gianni, Wally, Laszlo, Darren
      family: Papadakis, Kovac, Brown, Lennon, Rossi, O'Toole, Wong, Szabo, McKenzie, Schultz, Petrovic, Dodd
