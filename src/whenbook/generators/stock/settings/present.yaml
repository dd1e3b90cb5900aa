settings:
  - name: The winter station
    where: Antarctica
    when: June 2019
    tech: 5
    weight: 2
    tags: [earth, present, antarctica, transient, isolated, cold, writing]
    plots: [The late inhabitants, The marked doors, The second opinion, The discarded world, Catch and release]
    intro: The sun set five weeks ago on Larsen Deep, a polar station whose staff winter with their families, and dawn and dusk now come from a timer.
    people:
      leader: the base commander
      guard: the safety officer
      healer: the doctor
      scholar: the glaciologist
      maker: the mechanic
      trader: the quartermaster
      worker: the kitchen hand
      performer: the resident artist
      elder: the veteran pilot
      child: the youngest pupil
      rogue: the disgraced driller
    places:
      square: in the canteen | Flags of nine nations hang over a plastic palm tree.
      hall: in the operations room | Weather maps glow above a radio that mostly hisses.
      workshop: in the vehicle shed | A gutted tractor drips under the heat lamps.
      store: in the supply tunnel | A year of meals is stacked along a quilted tube, deep under the snow.
      lodging: in the sleeping block | A corridor of thin doors, each with its photographs of somewhere green.
      shrine: in the memorial hut | The first expedition's boots still stand by the stove.
      height: on the radar tower | An iced ladder climbs towards the aurora.
      depths: in the ice-core vault | Half a million winters lie on numbered shelves.
      edge: at the airstrip | A line of black flags leads out to a buried windsock.
    things:
      here: at Larsen Deep
      locals: the winterers
      guards: the fire wardens
      rivals: the mining surveyors
      cover: treaty inspectors
      event: the midwinter dinner
      hazard: the blizzard
      signal: the muster siren
      treasure: the station's meteorite
      records: the station logs
      well: the snow melter
      food: tinned stew
      money: chocolate
      marker: grease pencil
      lamp: storm lantern
      vehicle: snow tractor
      keepsake: enamel badge
      animals: penguins
    names:
      women: Ingrid, Paloma, Mei, Ruth, Anjali, Thandi, Camille, Noor
      men: Mateo, Callum, Jun, Henrik, Tomasz, Wiremu, Dev, Emeka
      family: Soto, Lindqvist, Okafor, Baird, Tanaka, Novak, Reyes, Marchetti, Naidoo, Kerr, Duval, Chen
  - name: The hillside estate
    where: Sheffield
    when: October 2023
    tech: 5
    weight: 2
    tags: [earth, present, europe, britain, england, sky, city, writing]
    intro: Cutlers Court is nine hundred flats on a Sheffield hillside, joined by walkways, gossip and one working lift.
    people:
      leader: the estate manager
      guard: the community officer
      healer: the district nurse
      scholar: the science teacher
      maker: the bike mechanic
      trader: the corner shopkeeper
      worker: the caretaker
      performer: the bingo caller
      elder: the retired steelworker
      child: the young footballer
      rogue: the phone thief
    places:
      square: in the precinct | A chip shop and a launderette face a concrete sculpture that nobody can explain.
      hall: in the community centre | Stacked chairs stand under the bunting from three celebrations ago.
      workshop: in the lock-up garage | Half a motorbike sits among jam jars of screws.
      store: in the food bank | Tins are sorted by date on what used to be library shelves.
      lodging: in the long block | Front doors in five colours run along a street in the sky.
      shrine: in the memorial garden | A steel bench faces roses planted for the old works.
      height: on the tower roof | Dead aerials lean towards seven hills.
      depths: in the boiler house | Lagged pipes knock and sigh into tunnels under every block.
      edge: in the underpass | One strip light buzzes over forty years of graffiti.
    things:
      here: on the estate
      locals: the residents
      guards: the neighbourhood watch volunteers
      rivals: the property developers
      cover: people from the council
      event: the Hallowe'en party
      hazard: the gale
      signal: the fire alarm
      treasure: the five-a-side cup
      records: the tenancy files
      well: the rooftop water tank
      food: bread
      money: cash
      marker: spray paint
      lamp: torch
      vehicle: delivery van
      keepsake: key ring
      animals: pigeons
    names:
      women: Shannon, Aaliyah, Maureen, Nasreen, Kasia, Jade, Blessing, Donna
      men: Kyle, Imran, Terry, Marek, Jordan, Yusuf, Clive, Lewis
      family: Hirst, Akhtar, Staniforth, Campbell, Nowak, Oldfield, Hussain, Marsden, Warsame, Crookes, Booth, Osei
  - name: The backwater village
    where: Kerala
    when: August 2022
    tech: 5
    weight: 2
    tags: [earth, present, asia, india, sky, water, sea, hot, writing]
    intro: The village of Kaithakari lies lower than the water round it, and the school bus, the shop and the ambulance are all boats.
    people:
      leader: the council president
      guard: the police inspector
      healer: the health worker
      scholar: the mathematics teacher
      maker: the boat builder
      trader: the houseboat owner
      worker: the duck herder
      performer: the drummer
      elder: the retired nurse (she)
      child: the young swimmer
      rogue: the sand smuggler
    places:
      square: at the ferry jetty | A tea stall and three parties' flags lean over the water.
      hall: in the council office | Files are kept on the top shelves, above the flood line.
      workshop: in the boat shed | A racing boat with a hundred seats gleams with sardine oil.
      store: in the rice mill | Sacks stand on trestles under a roof full of geckos.
      lodging: on the canal bank | Every house has its own steps down to the water.
      shrine: in the memorial library | The founder's spectacles lie in a case among the damp novels.
      height: on the water tower | Green fields lie below the level of the silver canals.
      depths: in the old pump house | A great belt-driven wheel stands in a pit under the dyke.
      edge: on the outer dyke | A broad bank of clay is all that divides the rice from the lake.
    things:
      here: in Kaithakari
      locals: the villagers
      guards: the water police
      rivals: the rowers from upriver
      cover: television researchers
      event: the snake-boat race
      hazard: the monsoon flood
      signal: the ferry horn
      treasure: the silver racing trophy
      records: the land records
      well: the rainwater tank
      food: rice
      money: cash
      marker: chalk
      lamp: solar lantern
      vehicle: motor canoe
      keepsake: gold earring
      animals: ducks
    names:
      women: Lakshmi, Mariamma, Anju, Fathima, Bindu, Sosamma, Divya, Remya
      men: Biju, Thomas, Unni, Shaji, Faisal, Jomon, Anil, Kuttan
      family: Nair, Varghese, Kurian, Pillai, Menon, Chacko, Rahman, Panicker, Mathew, Kurup, Joseph, Das
  - name: The desert observatory
    where: The Atacama Desert
    when: March 2024
    tech: 5
    weight: 2
    tags: [earth, present, americas, south america, chile, transient, sky, isolated, writing]
    plots: [The new colour, The walking conscience, The most dangerous nobody, The country in the doorways, The second
      opinion]
    intro: It has not rained on Cerro Mudo for eleven years, and the observatory's families live behind shutters so as not to dim the stars.
    people:
      leader: the site director
      guard: the security chief
      healer: the paramedic
      scholar: the astronomer
      maker: the mirror technician
      trader: the supply driver
      worker: the cook
      performer: the guitarist
      elder: the retired nitrate miner
      child: the young stargazer
      rogue: the meteorite smuggler
    places:
      square: in the garden dome | Palm trees and a small blue pool hide under a blackout curtain.
      hall: in the control room | Forty screens surround a jar of biscuits and a toy alien.
      workshop: in the mirror shop | Eight metres of perfect glass wait for a new coat of aluminium.
      store: in the supply shed | Everything, including the water, has come up by lorry.
      lodging: in the residence | Rust-red corridors are sunk into the hill, with DAY SLEEPER on half the doors.
      shrine: in the miners' cemetery | Tin flowers rattle on crosses that will never rot.
      height: on the telescope platform | Four silver domes stand above a floor of cloud.
      depths: in the light tunnel | Starlight travels underground here, from mirror to mirror.
      edge: at the lower gate | A sign says to switch off headlamps, in a landscape like Mars.
    things:
      here: at Cerro Mudo
      locals: the observatory families
      guards: the site guards
      rivals: the copper company's surveyors
      cover: visiting astronomers
      event: the first-light party
      hazard: the high wind
      signal: the earthquake alarm
      treasure: the master lens
      records: the observing logs
      well: the water tank
      food: bread
      money: coffee
      marker: marker pen
      lamp: pocket torch
      vehicle: pickup truck
      keepsake: meteorite chip
      animals: desert foxes
    names:
      women: Catalina, Javiera, Ximena, Annika, Fernanda, Yuki, Millaray, Paz
      men: Matias, Rodrigo, Ignacio, Pieter, Cristobal, Arjun, Nahuel, Hernan
      family: Rojas, Mamani, Contreras, Fuentes, Vogel, Araya, Quispe, Sepulveda, Ito, Muñoz, Carrasco, Leclerc
  - name: The electronics market
    where: Seoul
    when: November 2021
    tech: 5
    weight: 2
    tags: [earth, present, asia, korea, sky, city, writing]
    plots: [The dreadful admirer, Everybody's secret, The empire of the noticeboard, The most dangerous nobody, The new
      colour]
    intro: The Sewoon Arcade is half a mile of concrete in the middle of Seoul, where they say you could buy a whole satellite in pieces.
    people:
      leader: the market manager
      guard: the security guard
      healer: the pharmacist
      scholar: the robotics student
      maker: the amplifier repairer
      trader: the parts dealer
      worker: the delivery rider
      performer: the street dancer
      elder: the old tea seller (she)
      child: the young gamer
      rogue: the phone cloner
    places:
      square: on the market deck | Security cameras, all for sale, watch from every stall.
      hall: in the management office | A wall of keys hangs beside a plan that stopped being true in 1980.
      workshop: in the repair alley | Oscilloscopes glow in booths no wider than a door.
      store: in the parts warehouse | A million tiny drawers are labelled in one person's handwriting.
      lodging: in the upstairs block | Steel doors with musical locks face a skylit well.
      shrine: in the founders' room | The first radio built here sits among photographs with black ribbons.
      height: in the roof garden | Chillies dry on mats, between glass towers and an old palace wood.
      depths: in the civil defence shelter | Gas masks in cabinets line a passage to a forgotten platform.
      edge: at the loading ramp | Beyond it, the demolition hoardings come a little closer each month.
    things:
      here: in the Sewoon Arcade
      locals: the stallholders
      guards: the security guards
      rivals: the Yongsan dealers
      cover: city inspectors
      event: the robot tournament
      hazard: the cold wave
      signal: the emergency siren
      treasure: the prototype chip
      records: the camera recordings
      well: the roof tank
      food: dried squid
      money: cash
      marker: marker pen
      lamp: work lamp
      vehicle: delivery scooter
      keepsake: phone charm
      animals: stray cats
    names:
      women: Ji-woo, Min-seo, Eun-ji, Hye-jin, Eun-bi, Mi-kyung, Seo-yeon, Young-hee
      men: Min-jun, Sang-chul, Do-yun, Byung-ho, Tae-yang, Jae-won, Dong-su, Hyun-woo
      family: Kim, Lee, Park, Choi, Jung, Kang, Cho, Yoon, Jang, Lim, Han, Oh
      order: family first
  - name: The wildlife conservancy
    where: Northern Kenya
    when: September 2018
    tech: 5
    weight: 2
    tags: [earth, present, africa, kenya, sky, isolated, hot, writing]
    plots: [The dreadful admirer, The empire of the noticeboard, The long joke, The most dangerous nobody, Thirty of the
      same detective]
    intro: The village of Sere Wells runs its own elephant orphanage, and everybody's night is divided by the three-hourly bottle feed.
    people:
      leader: the conservancy manager
      guard: the head ranger
      healer: the vet
      scholar: the elephant researcher
      maker: the drone mechanic
      trader: the bead seller
      worker: the elephant keeper
      performer: the radio presenter
      elder: the old tracker
      child: the young goatherd
      rogue: the charcoal smuggler
    places:
      square: on the meeting ground | One flat-topped acacia shades the benches and the only phone signal.
      hall: in the radio room | Benches for village meetings face a screen, where collared elephants creep about as coloured dots.
      workshop: in the vehicle yard | A truck with a tusk hole in its door stands on blocks.
      store: in the milk store | Tins of baby formula are stacked beside bottles the size of buckets.
      lodging: in the staff compound | Blue doors face a yard inside a fence of thorn.
      shrine: in the memorial garden | Each stone carries a name and a call sign.
      height: on the lookout rock | Red plains run out to a mountain shaped like a loaf.
      depths: in the salt cave | Generations of tusks have dug it deep into the hill.
      edge: at the dry river | The road goes down into white sand, and may not come out.
    things:
      here: at Sere Wells
      locals: the villagers
      guards: the rangers
      rivals: the safari-lodge owners
      cover: donors from Nairobi
      event: the camel derby
      hazard: the flash flood
      signal: the camp siren
      treasure: the silver derby cup
      records: the patrol logs
      well: the borehole
      food: maize meal
      money: cash
      marker: red ochre
      lamp: solar lamp
      vehicle: patrol truck
      keepsake: bead bracelet
      animals: elephant calves
    names:
      women: Naserian, Mary, Nasieku, Wanjiru, Halima, Dorothy, Naomi, Akinyi
      men: Lemayian, Joseph, Saitoti, Kamau, Abdi, Peter, Loiyan, Otieno
      family: Lekupe, Lenkai, Leshore, Mwangi, Lolkipi, Galgalo, Lemasian, Odhiambo, Letoiye, Wario, Lesiamito, Mutua
  - name: The end of the road
    where: Newfoundland
    when: May 2017
    tech: 5
    weight: 2
    tags: [earth, present, americas, north america, canada, sky, water, sea, isolated, cold, writing]
    intro: Little Heart's Cove has two hundred people, no road, and an iceberg taller than the church aground in the harbour mouth.
    people:
      leader: the mayor
      guard: the fisheries officer
      healer: the nurse
      scholar: the schoolteacher
      maker: the boat mechanic
      trader: the shopkeeper
      worker: the crab fisher
      performer: the accordion player
      elder: the old skipper
      child: the young berry picker
      rogue: the smuggler
    places:
      square: on the government wharf | Crab pots are stacked round a bench called the Senate.
      hall: in the town office | The mayor's chain hangs on a nail beside the photocopier.
      workshop: in the twine loft | Outboard motors lie in bits under curtains of green net.
      store: in the fish plant | The freezers still hum, though the cod went years ago.
      lodging: on the harbour lane | Houses the colours of jelly beans cling to the rock, none of them locked.
      shrine: in the old graveyard | White stones lean among the blueberry bushes.
      height: at the lighthouse | Ice from Greenland dots the sea to the horizon.
      depths: in the old cable station | Telegraph wires as thick as a wrist come up through the cellar floor.
      edge: on the barrens path | The boardwalk ends in bog, boulders and fog.
    things:
      here: in Little Heart's Cove
      locals: the cove folk
      guards: the volunteer firefighters
      rivals: the crews from up the shore
      cover: people from the government
      event: the Come Home dance
      hazard: the nor'easter
      signal: the foghorn
      treasure: the shipwreck bell
      records: the harbour logs
      well: the town pond
      food: salt cod
      money: cash
      marker: boat paint
      lamp: flashlight
      vehicle: open boat
      keepsake: glass float
      animals: sheep
    names:
      women: Bridget, Loretta, Marie, Krista, Effie, Joanne, Marisol, Shauna
      men: Cyril, Ambrose, Winston, Darryl, Eli, Gus, Liam, Clarence
      family: Pardy, Hynes, Keeping, Snook, Power, Durnford, Tizzard, Walsh, Benoit, Rideout, Fudge, Noseworthy
