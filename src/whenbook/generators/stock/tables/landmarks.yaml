# What a GM's own scheme may take for granted. A row is added to the opening when the method or
# sign has one of its tags, and the setting's own description has none.
tables:
  scheme-landmarks:
    - {tags: "mine, miner, colliery", setting: sky, text: A deep mine is worked just outside.}
    - {tags: quarry, setting: sky, text: A quarry has taken a bite out of the nearest hill.}
    - {tags: "marsh, bog, swamp, causeway", setting: sky, text: One road comes in by a causeway across the marsh.}
    - {tags: "forest, woods, woodland", setting: sky, text: Old woods come down almost to the last houses.}
    - {tags: "valley, hill, high ground", setting: hills, text: Behind it a valley winds up between low hills.}
    - {tags: "moor, heath", setting: sky, text: The open moor is an hour's walk away.}
    - {tags: "lake, reservoir, dam", setting: sky, text: A mile off lies a deep lake with a dam at one end.}
    - {tags: canal, setting: "sky, metal", text: A canal runs along the backs of the houses.}
    - {tags: "battlefield, battle", setting: sky, text: Two battles were once fought in the fields near by.}
    - tags: garrison, soldier, officer, barracks, regiment, sentry
      setting: metal
      text: There are soldiers in a camp down the road.
    - {tags: "both armies, both sides, feud", text: "Its two chief families are at feud, and each has hired a gang of toughs."}
    - {tags: "standing stone, stone circle", setting: "sky, earth", text: Tall old stones stand in a field close by.}
    - {tags: "barrow, burial mound", setting: "sky, europe", text: An ancient barrow rises from one of the fields.}
    - {tags: "tomb, crypt", setting: "europe, metal", text: A forgotten king and two saints have their tombs here.}
    - {tags: "castle, stronghold", setting: "earth, metal", text: A ruined castle keeps an eye on things.}
    - {tags: lighthouse, setting: "sea, metal", text: A lighthouse stands on the point.}
    - {tags: "mill, miller", setting: "sky, metal", text: The old mill is still at work.}
    - {tags: "furnace, foundry, factory", setting: machines, text: An ironworks glows on the outskirts.}
    - {tags: "clinic, hospital, patient", setting: machines, text: A new clinic has lately opened its doors.}
    - {tags: "museum, gallery, exhibit", setting: machines, text: It is proud of its little museum.}
    - {tags: "theatre, actor", setting: clockwork, text: The playhouse is in the middle of its season.}
    - {tags: "carnival, circus, funfair, fairground", setting: metal, text: A travelling fair has pitched its tents here.}
    - {tags: "university, professor, student, laboratory", setting: machines, text: It has a small and learned college.}
    - {tags: "observatory, astronomer, telescope", setting: "sky, clockwork", text: An observatory stands on the skyline.}
    - {tags: "prison, prisoner, gaol, jail", setting: machines, text: The county gaol is on the outskirts.}
    - {tags: "zoo, menagerie", setting: machines, text: It has a small zoo.}
    - tags: kingdom, court, courtier, chamberlain, coronation, royal, palace
      text: An exiled royal court has taken the biggest house, and calls the place its kingdom.
    - {tags: "ambassador, treaty, negotiator, diplomat", setting: machines, text: A peace conference is being held here.}
