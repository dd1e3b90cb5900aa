# Our home town, so that "whenbook generate hook --where Marram" knows its way about.
settings:
  - name: Marram Sands
    where: Marram Sands
    when: August 1964
    weight: 2
    tech: 4
    tags: [earth, past, europe, britain, england, yorkshire, sky, water, sea, writing, electric]
    intro: It is high season at Marram Sands, and the wind is blowing the candyfloss inland.
    people:
      leader: the town clerk (he)
      guard: the beach inspector (he)
      healer: the district nurse (she)
      scholar: the librarian
      maker: the pier mechanic (he)
      trader: the rock seller
      worker: the deckchair attendant
      performer: the ventriloquist
      elder: the retired coxswain (he)
      child: the young donkey minder (she)
      rogue: the ticket tout
    places:
      square: on the promenade | Coloured bulbs swing over a mile of shelters, all facing away from the sea.
      hall: in the town hall | The mayors on the stairs get gloomier as you climb.
      workshop: in the illuminations shed | A ten-foot swan lies on its side with its wiring out.
      store: in the ice house | Fish boxes are stacked to the roof, and your breath hangs about.
      lodging: in the Bella Vista guest house | Thirty rooms, one bath, and a notice on everything.
      shrine: in the lifeboat memorial garden | The names are repainted every spring, and the roses never take.
      height: on the helter-skelter | From the top you can see the railway go into Gannet Head.
      depths: in the smugglers' cave | Past the plaster pirates, the real passage goes on into the cliff.
      edge: at the bus terminus | One bench, one timetable, and the moor.
    things:
      here: in Marram Sands
      locals: the townspeople
      guards: the special constables
      rivals: the Filey landladies
      cover: guidebook inspectors
      event: the switching-on of the lights
      hazard: the storm tide
      signal: the lifeboat siren
      treasure: the regatta cup
      records: the council minutes
      well: the water tower
      food: fish
      money: cash
      marker: chalk
      lamp: bicycle lamp
      vehicle: ice-cream van
      keepsake: souvenir spoon
      animals: donkeys
    names:
      women: Maureen, Edna, Brenda, Hilda, Jean, Sheila, Norah, Pauline
      men: Stanley, Harold, Derek, Wilf, Norman, Clive, Arnold, Keith
      family: Ackroyd, Cammish, Jenkinson, Storr, Pickering, Theaker, Duck, Pacitto, Verrill, Oxtoby, Leng, Marr
