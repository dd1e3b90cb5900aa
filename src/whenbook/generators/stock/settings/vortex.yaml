settings:
  - name: The lost property office
    where: The Time Vortex
    tech: 9
    tags: [vortex, isolated, writing]
    plots: [The queue, The knight who must not find it, The bequest, Thirty of the same detective, The unwanted present]
    intro: Everything that history mislays washes up at the Depot, adrift in the Vortex, where mislaid people have settled down to label it.
    people:
      leader: the chief clerk
      guard: the doorkeeper
      healer: the matron (she)
      scholar: the cataloguer
      maker: the clock mender
      trader: the swap broker
      worker: the shelf stacker
      performer: the music-hall comic
      elder: the oldest claimant
      child: the young foundling
      rogue: the label switcher
    places:
      square: in the claims hall | Benches from every age face a board that reads NOW SERVING 4.
      hall: in the head office | The in-tray goes up through a hole in the ceiling.
      workshop: in the mending room | The missing arms of famous statues wait in a rack.
      store: in the umbrella gallery | The racks run on until they meet at the horizon.
      lodging: in the sleeper train | A lost express stands in a corridor, with curtains at every compartment.
      shrine: in the unclaimed room | One shelf holds the things that nobody ever missed.
      height: on the receiving mast | Nets trail out into the burning colours of the Vortex.
      depths: in the bottom basement | The crates here hold things that have not been lost yet.
      edge: on the arrivals platform | The edge is painted white, and beyond it is no time at all.
    things:
      here: at the Depot
      locals: the mislaid folk
      guards: the attendants
      rivals: the Vortex beachcombers
      cover: auditors
      event: the annual stocktaking dance
      hazard: the time squall
      signal: the counter bell
      treasure: the master key
      records: the claim ledgers
      well: the water tank
      food: seed cake
      money: loose change
      marker: chalk
      lamp: bicycle lamp
      vehicle: luggage trolley
      keepsake: odd glove
      animals: homing pigeons
    names:
      women: Edith, Livia, Nefret, Xiulan, Astrid, Zuri, Mabel, Itzel
      men: Albert, Gaius, Kwame, Leif, Hiro, Percival, Tariq, Zeno
      family: Tuesday, Platform, Sundry, Pending, Overleaf, Ditto, Docket, Lately, Fragile, Thisway, Perhaps, Carriage
  - name: The wreckers' reef
    where: The Time Vortex
    tech: 8
    tags: [vortex, isolated, writing]
    plots: [The long joke, The sentence served first, Thirty of the same detective, The wager on a
      temper]
    intro: Crashed time machines have piled up into a reef in the Vortex, and their crews have built the village of Meanwhile on top.
    people:
      leader: the harbour master
      guard: the paradox warden
      healer: the age doctor
      scholar: the stranded professor
      maker: the engine tinker
      trader: the hour dealer
      worker: the wreck diver
      performer: the ballad singer
      elder: the first castaway
      child: the young beachcomber
      rogue: the yesterday thief
    places:
      square: on the village green | A sundial with four shadows stands on turf from somebody's lawn.
      hall: in the brass wheelhouse | Its dials show every date but the one you want.
      workshop: in the stripping yard | Booths, sleds and armchairs with levers lie gutted in rows.
      store: in the hour cellar | Spare time is kept in bottles, with the wet afternoons at the back.
      lodging: in the street of hatches | No two front doors were invented in the same century.
      shrine: in the waiting garden | Some of the stones are for people who have not arrived yet.
      height: on the warning beacon | A lamp turns, and its beam arrives slightly before it.
      depths: in the oldest wreck | It is much bigger inside, and most of it has gone dark.
      edge: at the fraying edge | The ground thins into colours, and dropped stones land last week.
    things:
      here: in Meanwhile
      locals: the castaways
      guards: the paradox wardens
      rivals: the deep-Vortex salvagers
      cover: rescuers
      event: the feast of Everybody's Birthday
      hazard: the time storm
      signal: the wreck bell
      treasure: the working compass
      records: the ships' logs
      well: the condenser
      food: ration biscuit
      money: bottled time
      marker: chalk
      lamp: storm lantern
      vehicle: salvage raft
      keepsake: stopped watch
      animals: dodos
    names:
      women: Hypatia, Winifred, Zenobia, Kestrel, Amara, Lise, Tomoko, Orla
      men: Erasmus, Barnaby, Quill, Idris, Nikolai, Jun, Osric, Mateo
      family: Early, Thackeray, Voss, Anon, Okoro, Latimer, Erstwhile, Sato, Penhallow, Morrow, Ferrante, Yore
  - name: The night train
    where: The Time Vortex
    tech: 9
    tags: [vortex, moving, isolated, writing]
    plots: [Thirty of the same detective, The country in the doorways, The last milk tooth, The spare room, The endless
      eve]
    intro: The Perpetual Express runs through the Vortex from the first morning to the last night, and some families have been aboard for generations.
    people:
      leader: the chief conductor
      guard: the ticket inspector
      healer: the travelling doctor
      scholar: the timetable scholar
      maker: the mechanic
      trader: the trolley keeper
      worker: the stoker
      performer: the dining-car pianist
      elder: the oldest commuter
      child: the young boot polisher
      rogue: the fare dodger
    places:
      square: in the dining car | Pink lamps tremble on the tables, and a different century goes by each window.
      hall: in the conductor's saloon | The timetable fills forty volumes, and corrects itself with a rustle.
      workshop: in the engine cab | The firebox burns days that nobody was using.
      store: in the luggage van | A sarcophagus and a space helmet share a rack with some racing pigeons.
      lodging: in the sleeping car | Compartments have been handed down so long that they have window boxes.
      shrine: in the quiet carriage | A reserved ticket stays on the seat of everyone who has got off.
      height: in the observation dome | The train curves ahead through the blaze until it passes its own tail.
      depths: in the sealed carriage | The blinds are down, and it is on nobody's list.
      edge: on the rear platform | The rails fade out behind the wheels, and a mailbag hangs ready for the next passing century.
    things:
      here: aboard the Perpetual Express
      locals: the passengers
      guards: the ticket inspectors
      rivals: the first-class families
      cover: directors of the railway
      event: the Millennium Crossing dinner
      hazard: the time turbulence
      signal: the train whistle
      treasure: the golden season ticket
      records: the passenger lists
      well: the water tank
      food: fruit cake
      money: small change
      marker: chalk
      lamp: signal lamp
      vehicle: pump trolley
      keepsake: clipped ticket
      animals: carriage cats
    names:
      women: Agatha, Henut, Oriane, Bao, Philippa, Sunniva, Zainab, Clio
      men: Bradshaw, Hector, Anselm, Kofi, Ptolemy, Ivor, Ren, Casimir
      family: Pullman, Sleeper, Junction, Adeyemi, Coupling, Marchbanks, Halt, Tanaka, Buffer, Outbound, Lascaris, Return
