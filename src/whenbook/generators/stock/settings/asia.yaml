settings:
  - name: The canal ward
    where: Kaifeng
    when: 1090
    tech: 2
    tags: [earth, past, asia, china, song, sky, water, city, writing]
    intro: A million people live in Kaifeng, and in the canal ward the noodle shops never close.
    people:
      leader: the ward officer (he)
      guard: the patrol sergeant (he)
      healer: the pulse doctor
      scholar: the examination candidate (he)
      maker: the printer
      trader: the tea merchant
      worker: the barge hauler (he)
      performer: the shadow puppeteer
      elder: the old matchmaker (she)
      child: the young noodle runner
      rogue: the dice cheat
    places:
      square: in the bridge market | Stalls crowd up to one red timber arch that leaps the canal.
      hall: in the ward office | Bundled petitions rise behind a desk with one enormous seal.
      workshop: in the print shop | Pearwood blocks fill the racks, and damp pages hang overhead.
      store: in the state granary | Rice from the south lies in drifts under a roof full of sparrows.
      lodging: in the bargemen's inn | Three galleries of thin doors look down on a yard of washing.
      shrine: in the willow cemetery | Swept graves stand in rows, each with its cup.
      height: on the fire tower | Grey tiles stretch away to three rings of city wall.
      depths: in the great drain | Brick tunnels, high enough to stand in, branch away under the streets.
      edge: at the water gate | An iron-bound grating hangs dripping over the canal.
    things:
      here: in the canal ward
      locals: the canal folk
      guards: the patrolmen
      rivals: the Luoyang merchants
      cover: inspectors from the palace
      event: the Lantern Festival
      hazard: the summer flood
      signal: the watch drum
      treasure: the green-glazed bowl
      records: the household registers
      well: the ward well
      food: rice
      money: copper cash
      marker: ink
      lamp: paper lantern
      vehicle: ox cart
      keepsake: boxwood comb
      animals: donkeys
    names:
      women: Yuniang, Shuzhen, Qiaoyun, Lanying, Xiuniang, Chunmei, Jinnu, Yuehua
      men: Wenzhong, Deming, Zian, Shouyi, Boren, Jingxiu, Sanlang, Yuanfu
      family: Zhang, Wang, Li, Zhao, Liu, Chen, Yang, Sun, Zhou, Meng, Shen, Guo
      order: family first
  - name: The brick city
    where: Mohenjo-daro
    when: 2300 BC
    tech: 2
    tags: [earth, past, asia, pakistan, indus, ancient, bronze age, sky, water, city, hot, writing]
    intro: Every brick in this city on the Indus is the same shape, every house has a bathroom, and nobody has built a palace.
    people:
      leader: the ward chief
      guard: the gate watcher
      healer: the herbalist
      scholar: the keeper of weights
      maker: the bead maker
      trader: the cotton merchant
      worker: the drain cleaner
      performer: the dancer
      elder: the old river pilot
      child: the young bird catcher
      rogue: the cart thief
    places:
      square: in the main street | It runs dead straight between blank walls, with a covered drain on each side.
      hall: in the pillared hall | Twenty brick piers divide rows of low seats, all alike.
      workshop: in the bead workshop | Carnelians redden in pots beside drills as fine as thorns.
      store: in the high warehouse | Bales sit on brick blocks, each knot sealed with a one-horned beast.
      lodging: in the courtyard house | Many small rooms share one well, and one stair to the roof.
      shrine: in the burial field | Painted pots stand half sunk in the silt.
      height: on the upper mound | The streets lie below as neat as a gaming board.
      depths: in the great drain | A stepped brick roof rises high enough to walk under.
      edge: at the river landing | Flat boats lie tilted in the mud, among crocodile tracks.
    things:
      here: in the lower town
      locals: the townspeople
      guards: the gate watchers
      rivals: the coast traders
      cover: merchants from Dilmun
      event: the barley harvest feast
      hazard: the river flood
      signal: the conch horn
      treasure: the master weight
      records: the clay tags
      well: the brick well
      food: barley
      money: copper
      marker: red clay
      lamp: oil lamp
      vehicle: bullock cart
      keepsake: toy cart
      animals: buffaloes
    names:
      # The Indus script is unread, so these are invented.
      women: Minnal, Aalu, Neeli, Kanni, Tevi, Ila, Poovi, Aruvi, Malli, Umi, Venni
      men: Velan, Velan, Aran, Muru, Tolan, Kori, Nandu, Pari, Ekku, Maran, Sattu
  - name: The booksellers' street
    where: Baghdad
    when: AD 860
    tech: 2
    tags: [earth, past, asia, iraq, abbasid, middle east, sky, water, city, hot, writing]
    intro: A hundred bookshops stand in one Baghdad street, and some readers rent them overnight to be locked in with the stock.
    people:
      leader: the market inspector (he)
      guard: the night watchman (he)
      healer: the physician
      scholar: the translator
      maker: the automaton maker
      trader: the paper merchant
      worker: the copyist
      performer: the lute player (she)
      elder: the old storyteller
      child: the young pigeon keeper
      rogue: the manuscript forger
    places:
      square: in the book market | Awnings shade trestles of Greek geometry and Persian cookery.
      hall: in the audience room | A wet felt fan cools a carpet and a set of true weights.
      workshop: in the instrument shop | A brass bird waits to sing when its basin fills.
      store: in the paper store | Reams from Samarkand rise to the roof, smelling of starch.
      lodging: in the merchants' inn | Two floors of locked rooms surround a yard with a palm tree.
      shrine: in the walled cemetery | Plain bricks mark the graves under a lote tree.
      height: on the pigeon tower | The Tigris winds through more roofs than anyone has counted.
      depths: in the summer cellar | Shafts bring a cool wind down to vault after vault.
      edge: on the bridge of boats | The planks rise and fall, and the chains creak in the current.
    things:
      here: in the booksellers' quarter
      locals: the townspeople
      guards: the watchmen
      rivals: the scholars of Basra
      cover: envoys from Constantinople
      event: the poetry contest
      hazard: the dust storm
      signal: the watch drum
      treasure: the silver astrolabe
      records: the library catalogues
      well: the public fountain
      food: flatbread
      money: silver
      marker: ink
      lamp: brass lamp
      vehicle: round reed boat
      keepsake: reed pen
      animals: pigeons
    names:
      women: Zaynab, Maryam, Atika, Dananir, Asma, Shirin, Layla, Hind, Rayya, Banan, Salma
      men: Yusuf, Ishaq, Thabit, Hasan, Yahya, Sahl, Dawud, Bishr, Khalid, Amr, Sinan
  - name: The oasis inn
    where: The Taklamakan Desert
    when: AD 750
    tech: 2
    tags: [earth, past, asia, china, silk road, sogdian, central asia, sky, isolated, hot, writing]
    intro: Nine days from any other water, the oasis of White Poplar sells shade and melons in six languages.
    people:
      leader: the innkeeper
      guard: the beacon soldier (he)
      healer: the camel doctor
      scholar: the interpreter
      maker: the saddler
      trader: the silk merchant
      worker: the melon grower
      performer: the whirling dancer
      elder: the old caravan master (he)
      child: the young goatherd
      rogue: the permit forger
    places:
      square: in the caravan yard | Bales and kneeling-marks surround a trough cut from one tree.
      hall: in the customs room | Travel passes hang in bundles, each with a tail of red stamps.
      workshop: in the saddlery | Felt, rawhide and camel bells cover every wall.
      store: in the silk store | Bolts of plain silk are stacked like the money that they are.
      lodging: in the upper gallery | Thirty mud cells have thirty poplar doors, all scoured pale.
      shrine: in the caravan graveyard | Boat-shaped coffins of some far older people poke from the sand nearby.
      height: on the beacon tower | Bundles of reeds lie ready, above dunes like a stopped sea.
      depths: in the buried house | An older inn lies under the dune, with its bowls still on the table.
      edge: at the last poplar | Beyond it, the road is marked with bones.
    things:
      here: at White Poplar
      locals: the oasis folk
      guards: the garrison soldiers
      rivals: the northern-road innkeepers
      cover: envoys from Samarkand
      event: the melon feast
      hazard: the black sandstorm
      signal: the beacon drum
      treasure: the jade cup
      records: the toll registers
      well: the spring pool
      food: millet
      money: silk
      marker: charcoal
      lamp: horn lantern
      vehicle: high-wheeled cart
      keepsake: Persian coin
      animals: camels
    names:
      women: Miwnay, Shayn, Wiyusi, Roxshana, Mahnaz, Meiniang, Yena, Ayana, Lanxiang, Suvarna, Upach
      men: Nanaivandak, Farnkhund, Vakhushu, Kang Yan, Shi Randian, Tuman, Cao Lushan, Bagatur, Zhang Wu, Sudarsana, Takut
  - name: The reservoir city
    where: Angkor
    when: 1295
    tech: 2
    tags: [earth, past, asia, cambodia, khmer, sky, water, city, hot, writing]
    intro: Angkor is a city of stilt houses and lotus ponds, where stone faces smile in four directions from above the trees.
    people:
      leader: the district chief (he)
      guard: the gate guard (he)
      healer: the hospital herbalist
      scholar: the astronomer (he)
      maker: the stone carver (he)
      trader: the market woman (she)
      worker: the sluice keeper
      performer: the court dancer (she)
      elder: the old elephant driver (he)
      child: the young fish catcher
      rogue: the cockfight fixer
    places:
      square: in the mat market | There are no stalls, only mats, heaped with beeswax and kingfisher feathers.
      hall: in the tiled pavilion | Gilded parasols stand furled beside a low seat.
      workshop: in the carvers' yard | Half an elephant has so far come out of a block of sandstone.
      store: in the rice barn | It stands on posts, with a collar on each to stop the rats.
      lodging: in the stilt lane | A ladder climbs to every door, and every third house has a pond.
      shrine: in the fig grove | Roots have closed round the memorial stones like fingers.
      height: on the city wall | The reservoir shines to the horizon, with ruler-straight shores.
      depths: in the wall culvert | Red stone tunnels carry the city's water under the ramparts.
      edge: on the causeway | Two rows of stone giants haul on a stone serpent.
    things:
      here: in the reservoir district
      locals: the townspeople
      guards: the palace spearmen
      rivals: the lakeside fish merchants
      cover: envoys from China
      event: the great boat race
      hazard: the monsoon
      signal: the bronze gong
      treasure: the golden betel box
      records: the palm-leaf books
      well: the bathing tank
      food: rice
      money: cloth
      marker: chalk
      lamp: resin torch
      vehicle: ox cart
      keepsake: bronze ring
      animals: elephants
    names:
      women: Bopha, Tevi, Mealea, Sophea, Romduol, Chanda, Pisey, Rachana, Malis, Sokha, Kesor
      men: Vireak, Sovan, Dara, Kosal, Rith, Narin, Pheakdey, Samnang, Chey, Arun, Kiri
  - name: The theatre quarter
    where: Osaka
    when: 1785
    tech: 3
    tags: [earth, past, asia, japan, edo, sky, water, sea, city, writing]
    intro: Banners line the Dotonbori canal, where the puppets are more famous than the people and take three men each to work.
    people:
      leader: the ward headman (he)
      guard: the fire captain (he)
      healer: the acupuncturist
      scholar: the schoolmaster (he)
      maker: the puppet carver
      trader: the rice broker
      worker: the boatman (he)
      performer: the ballad singer (he)
      elder: the old teahouse keeper (she)
      child: the young sweet seller
      rogue: the gambler
    places:
      square: on the theatre street | Painted signboards lean out over a canal solid with boats.
      hall: in the ward office | A brazier and an abacus sit on spotless matting.
      workshop: in the puppet workshop | Rows of heads hang from pegs, their eyebrows worked by strings.
      store: in the rice storehouse | Plaster walls as thick as an arm is long keep out fire and thieves.
      lodging: in the row house | Twenty paper doors share one alley and no secrets.
      shrine: in the actors' graveyard | Moss covers the stones, and admirers keep it watered.
      height: on the fire tower | A bell and a mallet hang above a sea of wooden roofs.
      depths: in the stage cellar | Capstans and trapdoors fill the dark that the company calls Hell.
      edge: at the river mouth | Reeds hiss round the tall channel markers.
    things:
      here: in the theatre quarter
      locals: the townspeople
      guards: the firemen
      rivals: the Kyoto players
      cover: officials from Edo
      event: the summer fireworks display
      hazard: the typhoon
      signal: the fire bell
      treasure: the clockwork doll
      records: the ward registers
      well: the alley well
      food: rice
      money: silver
      marker: ink
      lamp: paper lantern
      vehicle: palanquin
      keepsake: carved toggle
      animals: cats
    names:
      women: Ohatsu, Okiku, Osan, Oume, Otsuru, Omitsu, Osono, Okane, Oyuki, Oshizu, Otami
      men: Tokubei, Jihei, Chubei, Seijuro, Kichizo, Denbei, Sasuke, Hanshichi, Gonza, Yohei, Manzo
  - name: The film studio
    where: Bombay
    when: 1956
    tech: 4
    tags: [earth, past, asia, india, mumbai, fifties, sky, water, sea, city, hot, writing, electric]
    plots: [The home-made monster, The new colour, Thirty of the same detective, Everybody's secret, The wager on a
      temper]
    intro: Behind the gates of Moonlight Studios, between Bombay and the sea, three films are being shot at once with the same staircase.
    people:
      leader: the producer
      guard: the gateman (he)
      healer: the studio doctor
      scholar: the scriptwriter
      maker: the set painter
      trader: the tea seller
      worker: the electrician
      performer: the playback singer
      elder: the silent-film star
      child: the child actor
      rogue: the ticket tout
    places:
      square: on the main stage | A plaster palace stands ankle-deep in artificial cloud.
      hall: in the front office | Three telephones sit under a poster for the studio's one great hit.
      workshop: in the scenery dock | Kashmir leans against the wall, still wet.
      store: in the prop store | Thrones, tigers and rubber daggers are shelved by size.
      lodging: in the chawl | Forty families' doors open on one long balcony.
      shrine: in the founder's garden | A garlanded bust faces the first camera, kept under glass.
      height: on the lighting gantry | Planks and ropes sway among lamps as hot as ovens.
      depths: in the film vault | Twenty years of reels lie in tins, ready to burn at a spark.
      edge: on the back-lot beach | A canvas fort sags where the mangroves begin.
    things:
      here: at Moonlight Studios
      locals: the studio hands
      guards: the stuntmen
      rivals: the Madras producers
      cover: film censors
      event: the grand premiere
      hazard: the monsoon
      signal: the studio bell
      treasure: the master negative
      records: the continuity books
      well: the water tank
      food: rice
      money: cash
      marker: greasepaint
      lamp: hurricane lamp
      vehicle: black taxi
      keepsake: glass bangle
      animals: trained horses
    names:
      women: Shanta, Zarina, Leela, Ruby, Kamini, Perin, Usha, Mumtaz
      men: Mohan, Yusuf, Homi, Anthony, Prakash, Balwant, Salim, Gopal
      family: Desai, Lakdawala, Fernandes, Sethi, Kulkarni, Ansari, Mistry, Bose, Rao, Ezekiel, Gill, Naik
  - name: The summer pasture
    where: The Orkhon valley
    when: 1254
    tech: 2
    tags: [earth, past, asia, mongolia, mongol, steppe, sky, isolated, writing]
    plots: [The night the fires ran, The calculating livestock, The fevered ground, The closing hand, The stolen weight]
    intro: Sixty felt tents stand in an ocean of grass, beside a post road on which riders pass from Korea to the Volga.
    people:
      leader: the headwoman (she)
      guard: the night guard (he)
      healer: the bone setter
      scholar: the post clerk (he)
      maker: the bow maker
      trader: the cloth merchant
      worker: the mare milker
      performer: the fiddle player
      elder: the old falconer (he)
      child: the young rider
      rogue: the horse thief
    places:
      square: on the wrestling ground | The turf is worn bare inside a ring of carts.
      hall: in the great tent | A wheel of sky shows through the roof, above carpets from Persia.
      workshop: in the forge tent | Arrowheads cool in rows beside goatskin bellows.
      store: in the store tent | Felt-covered chests are stacked to the roof poles, ready for the next move.
      lodging: in the tent circle | Every door faces south, and nobody treads on a threshold.
      shrine: in the ring of stones | Flying stags wind round pillars older than any story.
      height: on the lookout hill | A rider can be seen half a day before arriving.
      depths: in the lava cave | A black tube winds away under the grass.
      edge: at the relay post | Saddled horses stand tied to a line, facing the empty road.
    things:
      here: in the summer camp
      locals: the herders
      guards: the mounted archers
      rivals: the upriver clans
      cover: envoys from the Franks
      event: the midsummer horse race
      hazard: the hailstorm
      signal: the kettledrum
      treasure: the silver drinking bowl
      records: the post registers
      well: the spring
      food: dried curd
      money: silver
      marker: soot
      lamp: tallow lamp
      vehicle: ox wagon
      keepsake: knucklebone
      animals: mares
    names:
      women: Altani, Saran, Checheg, Maral, Chaghan, Tana, Tegulen, Erdeni, Naran, Qoaqchin, Qadaan
      men: Badai, Buqa, Arslan, Bayar, Chuluun, Dorbei, Nayaa, Kishiliq, Bolad, Sorkan, Qara
  - name: The date-palm town
    where: Dilbat, in Babylonia
    when: 500 BC
    tech: 2
    weight: 0.5
    tags: [earth, past, asia, iraq, babylonia, mesopotamia, middle east, ancient, iron age, sky, water, hot, writing]
    intro: Dilbat stands among date palms on a broad canal south of Babylon, and nobody here lends so much as a spade without a clay receipt.
    people:
      leader: the town governor (he)
      guard: the gatekeeper (he)
      healer: the midwife (she)
      scholar: the scribe (he)
      maker: the coppersmith (he)
      trader: the wool merchant
      worker: the date picker
      performer: the lyre player
      elder: the old brewer (she)
      child: the young duck minder
      rogue: the sheep thief
    places:
      square: on the market quay | Onions, wool and baskets of dates are heaped round a stone weight shaped like a duck.
      hall: in the assembly house | Palm trunks hold up the roof, above brick benches and jars of old lawsuits.
      workshop: in the smithy | Dented cauldrons are stacked beside a clay furnace and a pair of goatskin bellows.
      store: in the date store | Baskets rise to the rafters, and syrup creeps along a groove in the floor.
      lodging: in the weavers' lane | Low doors of palm wood are set in blind mud walls, each hiding a courtyard.
      shrine: in the old family court | Generations lie under the paving, and a bowl of fresh water is kept for them.
      height: on the gate tower | Canals divide the palm groves into strips, as far as the smoke of Babylon.
      depths: in the buried house | The town stands on older towns, and a whole set of their rooms survives down here.
      edge: at the last sluice | Beyond a gate of reeds and tar, the fields turn white with salt.
    things:
      here: in Dilbat
      locals: the townspeople
      guards: the town archers
      rivals: the merchants of Borsippa
      cover: inspectors from Susa
      event: the date harvest feast
      hazard: the spring flood
      signal: the watch horn
      treasure: the silver drinking bowl
      records: the clay tablets
      well: the brick well
      food: barley bread
      money: silver
      marker: red clay
      lamp: sesame-oil lamp
      vehicle: donkey cart
      keepsake: stone signet
      animals: sheep
    names:
      women: Amtiya, Busasa, Tabatu, Nupta, Inbaya, Bazitu, Belessunu, Lurindu, Damqaya, Ramua, Hibta
      men: Iddinaya, Nidintu, Rimut, Bulluta, Kalbaya, Shullumu, Ardiya, Guzanu, Liblut, Balatu, Nadin
