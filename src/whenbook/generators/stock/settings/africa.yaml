settings:
  - name: The city of books
    where: Timbuktu
    when: 1510
    tech: 2
    tags: [earth, past, africa, mali, songhai, sky, city, hot, writing]
    intro: Timbuktu stands between the desert and the river, and books here fetch more than salt.
    people:
      leader: the judge (he)
      guard: the gatekeeper (he)
      healer: the eye doctor
      scholar: the astronomer (he)
      maker: the bookbinder
      trader: the salt merchant
      worker: the water carrier
      performer: the praise singer
      elder: the old caravan guide (he)
      child: the young copyist
      rogue: the horse thief (he)
    places:
      square: in the great market | Slabs of salt, kola nuts and paper change hands under reed awnings.
      hall: in the house of judgement | Mats line a cool wall, where petitioners have worn the plaster smooth.
      workshop: in the bindery | Goatskins dry over pots of ink, and the air tastes of gum.
      store: in the salt store | Grey slabs stand in ranks like doors to nowhere.
      lodging: in the students' quarter | Studded doors line a lane of sand, each with a voice reciting behind it.
      shrine: in the burial ground | Clay jars mark the graves, and the wind keeps them half covered.
      height: on the watchtower | Beams jut from the mud walls, and the dunes run to the edge of sight.
      depths: in the dry cistern | Steps go down into a darkness that still smells of rain.
      edge: at the caravan halt | Thorn fences, cold hearths and the tracks of a thousand camels.
    things:
      here: in the scholars' quarter
      locals: the townspeople
      guards: the governor's horsemen
      rivals: the merchants of Djenne
      cover: scholars from Cairo
      event: the feast for the salt caravan
      hazard: the sandstorm
      signal: the great drum
      treasure: the brass astrolabe
      records: the town chronicles
      well: the old well
      food: millet
      money: gold dust
      marker: charcoal
      lamp: oil lamp
      vehicle: camel litter
      keepsake: amber bead
      animals: camels
    names:
      women: Aisha, Fatima, Nana, Khadija, Mariam, Hawa, Zaynab, Safiya
      men: Mahmud, Ahmad, Umar, Yahya, Bukar, Sulayman, Idris, Musa
      family: Sylla, Ture, Maiga, Cisse, Wangari, Kabari, Haidara, Diallo, Tunkara, Sanogo, Darame, Konate
  - name: The tomb builders' village
    where: Western Thebes
    when: 1200 BC
    tech: 2
    tags: [earth, past, africa, egypt, ancient, sky, isolated, hot, writing]
    intro: Behind one wall in a desert valley live the families who cut and paint the tombs of Egypt's kings.
    people:
      leader: the foreman (he)
      guard: the doorkeeper (he)
      healer: the scorpion charmer
      scholar: the scribe (he)
      maker: the tomb painter (he)
      trader: the linen seller (she)
      worker: the water carrier
      performer: the harpist
      elder: the wise woman (she)
      child: the young paint grinder
      rogue: the tomb robber
    places:
      square: in the gate yard | Water jars stand in the only shade, beside a heap of scribbled potsherds.
      hall: in the village courtroom | Stone benches face a wall worn smooth by backs.
      workshop: in the paint shop | Cakes of blue and yellow dry beside a sketch of a cat herding geese.
      store: in the ration store | Sealed jars of grain line the wall, and each copper chisel has its weight written down.
      lodging: in the covered street | Seventy red doors face each other, almost close enough to touch.
      shrine: in the family cemetery | Small white pyramids climb the hillside.
      height: on the cliff path | The Nile is a green thread on the far side of the glare.
      depths: in the unfinished tomb | Bright paintings give way to red outlines, and then to bare rock.
      edge: at the guard post | A stone hut watches the one track down to the fields.
    things:
      here: in the village
      locals: the villagers
      guards: the valley guards
      rivals: the riverbank stonecutters
      cover: inspectors from the vizier
      event: the new year feast
      hazard: the sandstorm
      signal: the copper trumpet
      treasure: the gilded measuring rod
      records: the work journals
      well: the village cistern
      food: barley bread
      money: copper
      marker: red ochre
      lamp: wick lamp
      vehicle: hauling sledge
      keepsake: blue scarab
      animals: donkeys
    names:
      women: Merit, Iset, Henut, Tamit, Wabet, Iyneferti, Nodjmet, Baket, Sheritre, Hunero, Tanehesy
      men: Hori, Nakht, Pashedu, Khons, Ipuy, Userhat, Nebnefer, Huy, Qaha, Anuy, Penbuy
  - name: The coral port
    where: Kilwa
    when: 1331
    tech: 2
    tags: [earth, past, africa, tanzania, swahili, sky, water, sea, city, hot, writing]
    intro: Kilwa is built of white coral on an island, and the monsoon brings it ships from Arabia, India and beyond.
    people:
      leader: the harbour master (he)
      guard: the palace guard (he)
      healer: the herbalist
      scholar: the navigator (he)
      maker: the boat builder (he)
      trader: the gold merchant
      worker: the coconut picker
      performer: the poet
      elder: the old pearl diver
      child: the young crab catcher
      rogue: the coin forger
    places:
      square: on the waterfront | Chinese bowls and Indian cottons are spread in the shade of a baobab.
      hall: in the audience hall | Coral-stone benches rise in tiers, with a niche for a lamp in each.
      workshop: in the boatyard | Planks are sewn together with coconut cord, without one nail.
      store: in the customs store | Tusks lie in ranks beside small, very heavy bags.
      lodging: in the stone quarter | Carved doors face each other across a lane two shoulders wide.
      shrine: in the tomb garden | Green porcelain plates are set into a column of coral.
      height: on the palace roof | An eight-sided pool glints below, and beyond it the reef.
      depths: in the great cistern | Plastered arches stand in cool, black water.
      edge: on the mangrove causeway | The path exists only at low tide.
    things:
      here: in Kilwa
      locals: the townspeople
      guards: the harbour guards
      rivals: the merchants of Mombasa
      cover: traders from Gujarat
      event: the new year bonfire
      hazard: the monsoon storm
      signal: the harbour drum
      treasure: the porcelain jar
      records: the harbour accounts
      well: the sweet well
      food: rice
      money: gold
      marker: charcoal
      lamp: coconut-oil lamp
      vehicle: outrigger canoe
      keepsake: cowrie shell
      animals: goats
    names:
      women: Mwanaisha, Fatuma, Zuhura, Amina, Hawa, Rukia, Halima, Asha, Zawadi, Saada, Tatu
      men: Musa, Rajabu, Bakari, Juma, Sulaimani, Ali, Hamisi, Yusufu, Faki, Omari, Athumani
  - name: The stone city
    where: Great Zimbabwe
    when: 1400
    tech: 2
    tags: [earth, past, africa, zimbabwe, shona, sky, city]
    intro: Curving granite walls rise over the valley without a speck of mortar, and the smoke of a thousand hearths drifts between them.
    people:
      leader: the ward headman (he)
      guard: the passage guard (he)
      healer: the herbalist
      scholar: the keeper of lineages
      maker: the goldsmith (he)
      trader: the bead trader
      worker: the stone splitter
      performer: the mbira player
      elder: the oldest neighbour (she)
      child: the young herder
      rogue: the gold thief
    places:
      square: on the meeting ground | Logs polished by long arguments lie under a spreading tree.
      hall: in the council house | Its thatch rises inside a stone wall five people high, crowned with zigzags.
      workshop: at the smithy | Gold wire as fine as hair is wound on a peg beside the bellows.
      store: in the great granary | Clay bins stand on stones under one enormous thatched hat.
      lodging: in the valley homestead | Round houses crowd so close that their eaves touch.
      shrine: in the old homestead | The first families' floors still show in the grass, and no axe is ever brought here.
      height: on the hilltop | Walls flow between boulders that balance above the whole plateau.
      depths: in the boulder cave | A word spoken here can be heard down in the valley.
      edge: on the traders' road | A thread of red earth sets off on a month's walk to the sea.
    things:
      here: in the valley town
      locals: the townspeople
      guards: the ward spearmen
      rivals: the northern salt traders
      cover: merchants from Sofala
      event: the harvest dance
      hazard: the great thunderstorm
      signal: the iron gong
      treasure: the green Chinese dish
      records: the lineage songs
      well: the hill spring
      food: sorghum
      money: gold
      marker: white clay
      lamp: grass torch
      vehicle: carrying litter
      keepsake: blue glass bead
      animals: cattle
    names:
      women: Chipo, Rudo, Tsitsi, Nyasha, Ruvimbo, Shamiso, Rufaro, Vimbai, Chenai, Tariro
      men: Tendai, Farai, Tawanda, Garikai, Tapiwa, Tichaona, Chenjerai, Tonderai
      family: Moyo, Shumba, Soko, Nzou, Dziva, Gumbo, Shava, Tembo, Hungwe, Mbizi, Ngara, Humba
  - name: The brass casters' street
    where: Benin City
    when: 1602
    tech: 3
    tags: [earth, past, africa, nigeria, edo, benin, sky, city, hot]
    intro: Benin's streets run broad and straight between polished red walls, and in the casters' ward history is written in brass.
    people:
      leader: the guild chief (he)
      guard: the gate warden (he)
      healer: the herbalist
      scholar: the court historian (he)
      maker: the brass caster (he)
      trader: the cloth trader (she)
      worker: the bellows worker
      performer: the acrobat
      elder: the old leopard keeper (he)
      child: the young wax roller
      rogue: the market thief
    places:
      square: in the great market | Pepper, yams and Dutch linen each have a row to themselves.
      hall: in the guild house | A steep roof shades red walls that have been polished until they shine like mirrors.
      workshop: in the casting yard | Wax faces wait in the shade for their coats of clay.
      store: in the metal store | Brass bracelets from the ships hang in hundreds, ready for melting.
      lodging: in the family compound | Door after door opens off a chain of small courtyards.
      shrine: in the founders' court | Each master caster's tongs hang on the wall, above a swept floor.
      height: on the great rampart | Banks and ditches run on into the forest for days.
      depths: in the old moat | Trees have roofed over a ditch as deep as a palm is tall.
      edge: at the river gate | One slab of timber closes the road to the port.
    things:
      here: in the casters' ward
      locals: the townspeople
      guards: the gate wardens
      rivals: the ivory carvers
      cover: envoys from Portugal
      event: the guild feast
      hazard: the great rainstorm
      signal: the ivory horn
      treasure: the brass casket
      records: the court recitals
      well: the courtyard cistern
      food: pounded yam
      money: cowrie money
      marker: camwood paste
      lamp: palm-oil lamp
      vehicle: carrying hammock
      keepsake: glass bead
      animals: goats
    names:
      women: Adesuwa, Ivie, Itohan, Osarugue, Efe, Isoken, Omosede, Eki, Imade, Iyobosa, Esohe
      men: Osaro, Igbinosa, Ehigie, Osagie, Nosa, Odion, Akhere, Omoruyi, Aigbe, Idemudia, Uyi
  - name: The highlife club
    where: Lagos
    when: 1975
    tech: 4
    tags: [earth, past, africa, nigeria, seventies, sky, water, sea, city, hot, writing, electric]
    plots: [The dreadful admirer, The long joke, The most dangerous nobody, The wager on a temper, The queue]
    intro: Lagos has oil money, a traffic jam ten miles long, and a street in Ebute Metta where the bands play until dawn.
    people:
      leader: the market chairwoman (she)
      guard: the police sergeant
      healer: the pharmacist
      scholar: the newspaper columnist
      maker: the radio repairer
      trader: the record seller
      worker: the bus conductor
      performer: the bandleader
      elder: the retired engine driver
      child: the young orange seller
      rogue: the record bootlegger
    places:
      square: in the club yard | Coloured bulbs hang over a yard of tin tables and enormous loudspeakers.
      hall: in the union hall | A ceiling fan stirs twenty years of minutes.
      workshop: in the recording studio | Egg boxes line the walls round a four-track machine.
      store: in the cement warehouse | Far more was ordered than anyone can use, and it is setting in the bags.
      lodging: in the rooming house | Sixteen doors face one another down a passage full of stoves.
      shrine: in the old cemetery | Stone angels with Brazilian surnames lean in the heat.
      height: on the unfinished flyover | Six lanes stop in mid-air above the lagoon.
      depths: in the storm drain | A concrete tunnel carries the bass line for half a mile.
      edge: at the sawmill jetty | Rafts of logs stretch out into the haze.
    things:
      here: in Ebute Metta
      locals: the neighbours
      guards: the police constables
      rivals: the Surulere club owners
      cover: record company scouts
      event: the battle of the bands
      hazard: the rainy-season flood
      signal: the railway hooter
      treasure: the master tape
      records: the newspaper files
      well: the standpipe
      food: jollof rice
      money: cash
      marker: chalk
      lamp: kerosene lamp
      vehicle: yellow minibus
      keepsake: guitar pick
      animals: chickens
    names:
      women: Funke, Ngozi, Bisi, Comfort, Yetunde, Amaka, Sade, Hauwa
      men: Tunde, Emeka, Segun, Sunday, Dele, Chidi, Bayo, Garba
      family: Adeyemi, Okonkwo, Coker, Da Silva, Balogun, Eze, Williams, Ogunleye, Bassey, Lawal, Pereira, Akande
  - name: The Red Sea port
    where: Adulis, in the kingdom of Aksum
    when: AD 450
    tech: 2
    weight: 0.5
    tags: [earth, past, africa, eritrea, aksum, red sea, ancient, sky, water, sea, hot, writing]
    intro: Adulis is built of black stone between the mountains and the Red Sea, and ships from Egypt and India meet here to swap cargoes.
    people:
      leader: the town governor (he)
      guard: the customs guard (he)
      healer: the herbalist
      scholar: the interpreter
      maker: the goldsmith (he)
      trader: the spice merchant
      worker: the porter
      performer: the lyre player
      elder: the old sea captain (he)
      child: the young goatherd
      rogue: the coin forger
    places:
      square: in the market place | Pepper, tortoiseshell and Egyptian glass are laid out under awnings of old sailcloth.
      hall: in the governor's house | A broad stair climbs a stepped black platform to a room of square pillars.
      workshop: in the metal yard | Clay crucibles no bigger than eggs stand in a row beside the charcoal.
      store: in the customs store | Ribbed wine jars lean together, each stopped with plaster and marked in red.
      lodging: in the merchants' inn | Twenty doors face a courtyard, with names scratched on them in three alphabets.
      shrine: in the old burial ground | Plain stone slabs stand among the thorn trees, with potsherds at their feet.
      height: on the harbour hill | Islands lie low in the haze on one side, and mountains rise like a wall on the other.
      depths: in the old cistern | Steps lead down to a plastered vault, ringed with the marks of wetter years.
      edge: on the highland road | It follows a dry riverbed inland, eight days' climb to Aksum.
    things:
      here: in Adulis
      locals: the townspeople
      guards: the harbour spearmen
      rivals: the merchants of Aden
      cover: traders from Alexandria
      event: the feast for the India fleet
      hazard: the flash flood
      signal: the harbour drum
      treasure: the alabaster vase
      records: the customs registers
      well: the town well
      food: flatbread
      money: gold
      marker: charcoal
      lamp: clay lamp
      vehicle: ox cart
      keepsake: copper coin
      animals: goats
    names:
      # Few commoners' names survive from Aksum; these are biblical names in their Ge'ez forms.
      women: Maryam, Sara, Rebqa, Aster, Hanna, Marta, Elsabet, Rahel, Sosenna, Liya, Tabita
      men: Yohannes, Petros, Dawit, Yaqob, Tomas, Marqos, Yosef, Elyas, Matewos, Yeshaq, Estifanos
