settings:
  - name: The whalebone village
    where: North-west Greenland
    when: 1300
    tech: 1
    tags: [earth, past, arctic, americas, greenland, inuit, thule, sky, water, sea, isolated, cold]
    plots: [The shrinking rescue, The night the fires ran, The basket that never empties, Catch and release]
    intro: The winter village is dug into the shore of a frozen sea, roofed with whale jaws and warm enough inside to go barefoot.
    people:
      leader: the boat captain (he)
      guard: the bear watcher
      healer: the midwife (she)
      scholar: the weather reader
      maker: the harpoon maker
      trader: the iron trader
      worker: the seamstress (she)
      performer: the drum dancer
      elder: the grandmother (she)
      child: the young puppy trainer
      rogue: the meat thief
    places:
      square: in the feast house | A dome of snow, big enough for everybody, glows from inside.
      hall: in the captain's house | Whale ribs arch over a sleeping bench deep in bearskins.
      workshop: in the boat shelter | Kayak frames rest on stone pillars, out of reach of the dogs.
      store: in the meat house | Slabs too heavy for a bear make a roof over the autumn's walrus.
      lodging: in the row of houses | Each is entered by a low tunnel that traps the cold outside.
      shrine: in the burial place | Small tools lie beside each cairn, ready for use.
      height: on the bird cliff | Icebergs stand frozen into the sound like a range of hills.
      depths: in the glacier cave | Blue walls tick and groan, with old pebbles hanging inside them.
      edge: at the floe edge | Black water smokes where the ice ends.
    things:
      here: in the winter village
      locals: the villagers
      guards: the hunters
      rivals: the families across the sound
      cover: visitors from the south
      event: the feast of the returning sun
      hazard: the great blizzard
      signal: the bone whistle
      treasure: the sky-iron knife
      records: the old songs
      well: the meltwater hole
      food: seal meat
      money: ivory
      marker: soot
      lamp: soapstone lamp
      vehicle: dog sledge
      keepsake: ivory bird
      animals: sledge dogs
    names:
      women: Navarana, Arnaq, Ivalu, Aleqa, Pipaluk, Tukummeq, Naduk, Sauninnguaq, Inaluk, Qillaq, Atangana
      men: Qaavigaq, Uutaaq, Inuk, Maassannguaq, Sakku, Ukkujaaq, Taliilannguaq, Miteq, Ajako, Nukappi, Ittu
