plots:
  - name: The longest room
    theme: quest
    genres: [pulp, science fiction]
    villain: [scientist, time-traveller, ancient, not beast]
    methods: [building, draining, poisoning, not tempting, not impersonating, not controlling]
    prefers: [sky, not phones, not television, not transient, not the summer pasture, not the radar island,
      not the rent party, not the highlife club, not the robots' town, not the home-front village,
      not the stone village, not the mammoth-bone camp, not the ochre shore, not the eel channels,
      not the terraced headland, not the whalebone village, not the frost fair, not the film studio, not the opal town,
      not marram sands, not the apple port, not the first harbour, not the castaways' town, not the rubber opera]
    titles: [Six Paces, The Crossing of the Floor, Expedition to the Middle of the Room]
    opening: >-
      Ten days ago a small black box appeared <at hall>, six paces from the door, and now <sign>. A week ago <leader>
      set out with six others to fetch the box, and they grew smaller with every step. <child> lies on the threshold,
      squinting, and shows you a speck. "That's their camp. They haven't lit the fire today."
    cause: <villain are> <method>, in order <motive>. The next step is to make <locals> too small to interfere.
    truth: >-
      The box is <their> fortress, and holds a shrinking engine. Anything solid that nears it dwindles, so the six paces
      are a day's march. Walking away reverses this, as does stopping or wrecking the engine. But a minute after a
      wreck, anyone still in the box stays tiny. The gate opens only for cooling: in the last hour, or sooner if the
      fins on the roof are smothered. <leader> is camped outside, too proud to turn back.
    twists:
      - text: >-
          <leader> has been called to the gate, and offered a bargain: turn any rescuers back, and be left full
          size when everyone else is shrunk. <leader.he> has not yet said no.
        hint: Two nights ago one speck was seen to leave the camp, stand for an hour at the box, and creep back.
        staging: >-
          <leader> blocks the gate, begs the travellers to go home, and blurts out the bargain: somebody full-sized
          must be left to keep the birds off. Promised a better plan, <leader.he> stands aside and draws the inside
          of the box, which gives one reroll. Brushed off, <leader.he> shouts a warning. Afterwards <leader.he>
          confesses to everyone.
      - text: >-
          Forty captives, on whom the engine was first tried, are caged in the box. They must be got out before anyone
          floods, burns or wrecks it.
        hint: <child>'s sharp eyes have spotted a crumb by the box, carved into the shape of someone begging.
        staging: >-
          A captive named Tolly calls through the gate. She says that forty are inside, in a cage that is shut by a
          single pin. A traveller can slip in and draw it, with no roll. They run out, help with any way (one reroll),
          and grow back with the rest.
    deadline: >-
      The engine reaches full power <due>, and shrinks <here> for good, with everyone in it. Then <villain step> out
      at full size, to admire the result.
    ways:
      - Cross the floor, and creep into the box when its gate opens. Then find <villain>, and <weakness>.
      - >-
        Running water doesn't shrink. When the gate opens, have a jugful sent across the floor, drowning the engine and
        leaving <villain> tiny. Anyone who hasn't climbed on to the roof will be swept away.
      - >-
        Smother the fins with fluff, slip in, wreck the engine, and run. <villain> won't leave the controls, and will
        be tiny for good. So will you, if you are slow.
      - >-
        Light doesn't shrink. Have <child> reflect the sun at the box, and steer the beam in at the open gate to melt
        the engine, leaving <villain> tiny. Bad aim will burn the camp.
    ties:
      goal: >-
        <leader> would sooner starve than turn back. <child> can't understand it, and asks what would make <pc> give up
        <goal>.
      bond: >-
        A watcher at the door gives <pc> a message for someone in the camp, six paces away, and asks what <pc>
        has left unsaid to <friend>.
      memory: >-
        The camp has lost heart, but can hear a whisper from the door. If <pc> tells the right story from the past
        (<memory>), the fire is lit again.
      thread: >-
        <villain keep> prisoners very cheaply at this size. One, in a cage by the gate, is a wanderer who knows
        something about <thread>, and will tell it once freed.
    scheme:
      motive: to carry home a living souvenir
      method: shrinking a whole place to fit in a bottle
      sign: a thin, straight cut is creeping round the outside of the whole place
      force: >-
        One chained mite, and two walking tweezers. The one called Pinch does the talking, and labels whatever it
        picks up.
      weakness: turn the shrinking ray on its owner, at full strength
      cause: <villain are> <method>, in order <motive>. The cut shows how much is to be taken.
      way: >-
        Cross the floor, and creep into the box when its gate opens. Lure <villain> close to the engine,
        and <weakness>.
      roll: >-
        Taunting <villain> until <they step> in front of the nozzle, then hauling it round with the rope. <they dwindle>
        to nothing that anyone can find, and the lever can be pulled back. On a failure Pinch picks up the rope's
        holder, and labels them. | Strength + Athletics
      workings: >-
        A crawling blade has almost finished its circuit. Behind it comes a small bottle, with a label already
        tied on. | The blade can be turned to wander off into the distance. | Ingenuity + Technology | The cut
        fills with rain, and makes a useful drain.
      means: >-
        The ray comes from a nozzle, which turns on a stiff pivot. A strand of fluff, plaited, makes a rope that
        will pull it from a safe distance. | Coordination + Craft
    castings:
      - villain: The Master
        method: fit in one pocket
        weakness: scheme will destroy him too
        force: >-
          Alone at the controls, with one chained mite. He studies visitors through a magnifying glass, although
          they are his own size.
        cause: >-
          <villain are> <method>, in order <motive>. The tiny furniture is his joke: samples for everyone's new homes.
        way: >-
          Forge a page of <villain>'s sums, showing that the box will crush itself at full power. Take it inside, and
          <weakness>. He will stop the engine himself.
        roll: >-
          Handing him the altered page, and edging towards the gate. He reads it twice, slams back the lever, and
          teleports away for good before the box can crush him. On a failure he recognises the handwriting, and looses
          the mite. | Presence + Convince
        workings: >-
          A jeweller's bench holds a model of every home, fully furnished, with one full-sized throne beside
          them. Each little door locks from outside. | The locks can be filed through, which will cost him a
          night's work. | Coordination + Craft | The models are given to <child>, who keeps beetles in them.
        means: >-
          A page of <villain>'s sums lies on the rubbish heap by the fortress gate. The sums are right, but one
          altered figure would make it seem that the box will crush itself. | Ingenuity + Science
      - villain: Tzim-Sha
        method: fit in a locket
        weakness: denounce him as a cheat
        setting: [not cold]
        force: >-
          Alone at the controls, with one chained mite. He strokes the teeth in his face while he boasts.
        cause: >-
          <villain are> <method>, in order <motive>. He will say that he beat them all by hand. Meanwhile he
          hunts beetles with his freezing touch, and keeps their jaws.
        way: >-
          <villain> has a victory beacon by the box's gate. Switch it on when that opens, and <weakness>. Then stop the
          engine.
        roll: >-
          Lighting the beacon, and showing the Stenza judges how his trophy is being won. They beam him home in
          disgrace, and the lever can be pulled back. On a failure he shouts the speaker down, and looses the mite. |
          Presence + Convince
        workings: >-
          A crystal locket lies ready among the frozen beetles. It keeps rehearsing a speech about a fair fight
          against thousands. | The speech can be copied, as proof that it was composed beforehand. | Ingenuity +
          Technology | The locket stays empty, and the beetles thaw and walk away.
        means: >-
          The beacon stands beside the fortress gate, and calls the Stenza judges. They will want to see the
          engine, so it must be turned to face the gate, unnoticed. | Coordination + Subterfuge
      - villain: Sontaran
        method: makes the other side shorter
        weakness: single combat
        force: >-
          Six, with one chained mite, under Commander Brakk, their champion, who stands on a step to speak.
        cause: >-
          <villain are> <method>, in order <motive>. They have marked everyone who is taller than they are, for purely
          strategic reasons.
        way: >-
          March in as the gate opens, call <villain> short, and <weakness>. Tap their champion's neck from behind, and
          they must stop the engine.
        roll: >-
          Duelling Brakk with a splinter, and tapping his vent when he turns to salute his troops. They stop the engine,
          as honour demands, and carry him home. On a failure his staff sends the challenger skidding out of the gate. |
          Coordination + Conflict
        workings: >-
          A flying measuring rod docks here, beside a picture of everyone who is over five feet tall. Each has
          been crossed out. | The rod can be bent to report that the locals are growing. | Ingenuity +
          Technology | The weapon is reported a failure, and five feet is declared to be the ideal height.
        means: >-
          Their champion fights with a staff, and has a vent in the back of his neck that one tap will stun. He can be
          watched at his drill through a spyhole, and always turns to salute. A challenger who knows this need only
          get close. | Awareness + Conflict
      - villain: The Cabinet
        method: to fit a drawer
        weakness: one clear note
        force: >-
          Alone at the controls, with one chained mite. It hums as it works, and reads out a label for each visitor.
        cause: <villain are> <method>, in order <motive>. It has tagged the doors so as to check them off afterwards.
        way: >-
          When the gate opens, creep in with a chip of shell that rings like a gong. Find <villain>, and <weakness>.
          Then stop the engine.
        roll: >-
          Striking the chip of shell on the very note that the Cabinet is humming. It shivers into glittering sand, and
          the lever can be pulled back. On a failure the note is flat, and brings the mite. | Awareness + Craft
        workings: >-
          A shallow drawer lies ready, lined with velvet, with a hollow for every building. | If the tags are
          swapped about, the whole list must be checked again. | Coordination + Subterfuge | The tags drop off
          the doors, and are made into wind chimes.
        means: >-
          At this size a chip of shell is as big as a gong, and several lie near the camp. <villain> hums as it
          works, and that is the note to match. | Awareness + Craft
      - villain: Professor Quarl
        method: one crumb will feed
        weakness: spare brain
        force: >-
          Alone at the controls, with one chained mite. He asks his satchel for each figure, and buckles it shut
          before anyone else can speak.
        cause: >-
          <villain are> <method>, in order <motive>. The crumbs are free samples. He has asked nobody, and has not
          thought about birds.
        way: <villain> has told his satchel that everyone volunteered. Take <leader> in to deny it, and <weakness>.
        roll: >-
          Keeping Quarl talking while <leader> unbuckles the satchel and tells it the truth. The brain refuses the next
          sum, the engine stalls, and Quarl goes home in a huff. On a failure he sits on the satchel, and looses the
          mite. | Presence + Convince
        workings: >-
          A machine is slicing one loaf into a year's rations. A small voice in it repeats a memorandum, "What
          about birds?" | The memorandum comes from the brain in the satchel, and an answer can be sent. |
          Presence + Convince | The rest of the loaf is eaten, at one sitting, by <child>.
        means: >-
          The brain does all his sums, and will stop if it hears from a victim. <leader> will speak to it, once brought
          to admit that the expedition has been a misery. | Presence + Convince
    adventure:
      aim: to stay out of reach until the box is at full power
      cast:
        leader: >-
          to reach the box, and make the journey worth what it has cost | Stubborn explorer | Survival,
          Athletics, Convince | Pride
        child: to be a useful giant
        healer: to get the injured home
        guard: never to go near that floor again
        scholar: to have the expedition's only map taken seriously
        trader: to sell one more jar before anybody looks closely
      henchman:
        who: guard
        text: >-
          Was captured on the floor, and let go on condition of stopping any rescue. Keeps well away from the room,
          but warns off every volunteer, and eggs on the Sluicers. Was told that the others are dead and their fire is
          a lure, and changes sides on learning that they are alive.
      extras:
        Old Eightlegs: >-
          A dust mite, blind, hungry and, at this scale, as big as a bull. The same figures serve for any other
          monster. | Huge beast | Conflict (Claws), Athletics, Survival | Hunger
      factions:
        The Door Watch: Families who camp at the threshold, breathing carefully, and fight anyone who makes a draught.
        The Sluicers: Want to flood the room at once, and are sorry about the expedition.
      clock:
        - The engine is tested. For a count of ten, everyone is knee high.
        - The camp runs out of food. The Sluicers start filling tubs.
        - A second test lasts an hour, and the <animals> begin to look at people in a new way.
      prologue: >-
        Seven ragged figures struggle over a plain of boulders. One looks back. Filling half the sky, blue with
        distance, is the face of a child. "How far have we come?" <leader> checks the tally. "Five paces."
      arrival:
        where: hall
        text: >-
          The travellers are taken for <cover>, and told to breathe gently. <child> shows them the rules. A pole
          pushed in tapers to nothing, and thrown <food> dwindles in the air. Light, breath and running water go in
          full size, and the dust and mites that were there before have not shrunk. Three paces are a stroll, the
          fourth is a mile, the fifth three miles and the sixth ten. It is a hard day's march.
      leads:
        - name: The One Who Came Back
          where: lodging
          pointer: <guard> set out with the expedition, came home alone, and now sleeps in a hammock.
          text: >-
            <guard> says that the rest are dead, and that nobody must follow. <guard.he> has a scar as long as
            an arm, and says that a mite did it. Pressed, <guard.he> describes the Crack, the
            Fluff and the thing that lives in it, but can't explain how <guard.he> got away.
          clue: >-
            <guard> lets slip that there is a gate in the box, and that the expedition was making for it, across the
            floor of <hall>.
          test: Awareness + Intuition
        - name: Mapping the Floor
          where: workshop
          pointer: <scholar> has been studying the floor from the doorway, and has built a model.
          text: >-
            The model shows every splinter, as a mountain. An old seed husk lies at the fourth pace, where it is as big
            as a boat. Working out the slopes proves that a trickle of water from the door would carry it to the camp in
            an hour, with passengers. A thread could tow it back, though too roughly for the injured. Water and light
            could both be weapons, too. <scholar> suggests signals from the camp to the door: one smoke for water, two
            for light.
          clue: The model marks a channel in the floor of <hall> that runs right up to the box.
          test: Ingenuity + Craft
        - name: A Very Small Messenger
          where: store
          pointer: A moth flew out of <hall> this morning, and something is shouting <at store>.
          text: >-
            The moth hatched beside the box. <healer> rode out on it, too fast to grow properly, and is three inches
            high and besieged on a shelf by a hungry beetle. Rescued, <healer.he> reports five alive at the camp, two
            unable to walk, and <leader> talking of going on alone. <healer.he> will be full size by morning, but would
            rather go back as their guide.
          clue: <healer> knows a safe way over the floor of <hall>, as far as the camp.
          test: Presence + Medicine
          rolls:
            - >-
              Catching the beetle. On a failure <healer> has to jump, and lands unhurt in a pocket. | Coordination +
              Athletics
      herring:
        clue: <trader> is selling tiny people in a jar, and says that they are the expedition.
        truth: They are seeds with faces painted on, and three families have been feeding them.
      shortcuts:
        - >-
          Smashing or flooding the box. Anything swung or dropped at it dwindles to a speck, and the box is proof
          against water and heat while its gate is shut. A flood would drown only the expedition. <scholar> points out
          that water would work if the box ever opened: play the visit to the model.
        - >-
          Marching straight in. Let them: play the crossing now. The injured can't walk, <leader> won't leave, and
          smothered fins take a day to overheat. Meanwhile a bull-sized mite is loosed on <locals>, and <scholar> tows
          the travellers back in a seed husk, for that scene and any leads.
        - >-
          Going by <ship>. It can't get inside the box, but lands at the camp, as tiny as everyone else. Play that
          scene without its hazards. It can carry the injured home, which earns a reroll in the finale. <leader>
          stays, and the gate is still shut.
        - >-
          Moving everyone out. <locals> will go, all but the Door Watch, who won't leave the expedition. That saves most
          lives whatever happens, and earns a reroll in the finale. The place will still be shrunk, and somebody must
          still cross the floor.
      trouble:
        name: Something from the Floor
        where: square
        text: >-
          <villain run> the engine backwards on one mite, and <~let> it out of the room. It reaches <square> the
          size of a bull, blind and ravenous, and makes for the smell of skin. It can be trapped, or led back
          towards the box to dwindle. An image of <villain> hangs over it, advising everyone to keep off the
          floor. <guard> freezes, and whispers, "That wasn't the bargain."
        rolls:
          - >-
            Leading the mite back, as live bait. On a failure it goes through a wall on the way, and the bait is clawed.
            | Coordination + Athletics
      revelation:
        name: Across the Floor
        where: hall
        look: The floor stretches away like a desert, and the walls are lost in haze.
        text: >-
          On foot there are two hazards: the Crack, a canyon with a hair for a bridge, and the Fluff, a grey forest with
          a mite in it. Riding a trickle of water skips the first. The camp is at the gate of a black fortress, and is
          too weak to be feared. The engine beams <villain> in and out. The gate will lift only for cooling: in the last
          hour, or a day after the fins on the roof are smothered with fluff. <leader> has listened at its spyhole for
          days, and knows the whole plan, and one way to beat <villain>: <weakness>.
        rolls:
          - Crossing the hair. On a failure somebody dangles, and the supplies are lost. | Coordination + Athletics
          - >-
            Creeping through the Fluff. On a failure the mite chases them all the way to the camp. | Awareness +
            Survival
          - >-
            Hauling fluff up a cobweb to smother the fins, if they choose to. On a failure it is done, but somebody is
            scorched, and the clock moves on a step. | Strength + Craft
      cliffhanger: >-
        There is a roar from the direction of the door. The Sluicers are trying one cupful, and it is coming
        over the plain like a cliff.
      escape:
        name: One Cupful
        where: hall
        look: The floor is a plain, and every speck of grit on it is a boulder.
        text: >-
          The wave will sweep the camp in a minute, and two of the expedition can't walk. The sill of the spyhole is
          above the flood, and there is a hair to haul them up by. <scholar> can then tow the haulers back to the door
          in a seed husk, but the ride is too rough for the injured, so the expedition stays. The husk can return to the
          camp in an hour.
        rolls:
          - >-
            Hoisting the injured in time. On a failure they are safe, but a traveller is half drowned and loses
            a belonging. | Strength + Athletics
      counterstrike:
        name: No More Giants
        where: workshop
        text: >-
          The engine beams <villain> out of the box, at full size, to be rid of the expedition's one useful
          giant. <they corner> <child> here, and <~knock> over <scholar>'s model. <they have> a rod with one charge,
          which shrinks a person for an hour, and <~order> <guard> to hold the child still and fetch a jar. <guard>
          will refuse if given proof that the expedition lives. Then <villain hurry> back to the box.
        rolls:
          - >-
            Knocking the rod aside. On a failure <child> is an inch high, and must be found among all the feet.
            | Coordination + Conflict
      finale:
        name: The Last Hour
        where: hall
        look: The box towers over a plain of dust, and the door of the room is miles away.
        clues:
          - <leader> has heard that the engine runs so hot in its last hour that the gate must be lifted.
          - <guard> has been told to get everyone away from <hall> for the last hour, when the box must open.
          - A dial on the fortress gate counts down to the last hour, which is marked with an open gate.
        text: >-
          Skip to the hour when the gate lifts, which is in daylight. Begin at the camp, beside the box. Anyone who is
          not there yet can sail in by seed husk. A strand of cobweb leads up to the roof. Inside, <villain stand> by
          the engine, with its great lever almost home. <child> waits at the door of the room with a jug and something
          polished: one smoke from the camp calls for water, and two for sunlight.
        tactics: >-
          First <villain invite> the travellers to admire the view. If threatened, <they let> the mite off its chain.
          <they> will cling to the controls even of a wrecked engine. Each failed roll lets <them> haul the lever on a
          notch, and there are three to go.
        rolls:
          - >-
            Ducking under the gate, and doing what <leader> learnt at the spyhole. <villain leave> for good, and the
            lever can be pulled back. On a failure the mite chases the traveller out. | Ingenuity + Convince
          - >-
            Hauling the whole camp up the cobweb, then signalling for the jug. A wave goes in at the gate, the engine
            drowns, and <villain are> left as small and harmless as dust. On a failure the cobweb snaps, and the water
            must wait. | Strength + Athletics
          - >-
            Ramming a splinter into the engine, and running. It shakes itself to bits, and <villain are> left as small
            and harmless as dust. On a failure the splinter is spat out, and knocks its bearer flat. | Coordination +
            Technology
          - >-
            Angling <child>'s sunbeam under the gate with a shining flake of grit. The engine melts, and <villain are>
            left as small and harmless as dust. On a failure it sets the camp alight. | Ingenuity + Science
      resolution: >-
        The expedition grows back, and its injured are carried to bed. The engine, or what is left of it, could be
        rebuilt safely, and <scholar> points out that a shrunken load is very cheap to carry. <leader> wants it
        broken up, and the pieces thrown a long way apart. The travellers are asked to decide.
      aftermath: >-
        <scholar>'s model is given a place of honour. Everybody who crosses <hall> now takes a long step over
        one particular crack.

  - name: The hero puts it all back
    theme: quest
    genres: [romance, mystery]
    villain: [ancient, underground, not beast, not warrior, not lawkeeper]
    methods: [controlling, draining, poisoning, not tempting, not impersonating, not abducting]
    clashes: [footprint, prison, entombed, hired]
    setting: [sky, not transient, not the ochre shore, not the eel channels]
    prefers: [not machines, not the canal ward, not the booksellers' street, not the theatre quarter,
      not the grain port, not the glass island, not the first harbour, not the mammoth-bone camp,
      not the summer pasture, not the whalebone village, not the terraced headland, not the stone village,
      not the castaways' town, not the oasis inn]
    titles: [Three Great Deeds, The Way Back from Glory, A Hero in Reverse]
    opening: >-
      Every child here can recite the three great deeds of <elder>, who fifty years ago took the Giant's Eye, silenced
      the Wailing Stone and carried <healer> home from the House of Sleep. Lately <sign>. Today the old hero heard of
      it, turned pale, and snatched the Eye from its place of honour. "I need some young legs," <elder.he> tells you. "I
      have to put it all back."
    cause: Through a crack in an ancient prison door, <villain are> <method>, in order <motive>.
    truth: >-
      The prison had three locks: a Giant to watch it, a Stone to raise the alarm, and an ageless sleeper, who dreamt
      the door shut. <villain> flattered <elder>, then young and vain, into breaking all three, and the door has been
      creeping open ever since. The blind Giant now grabs at all comers. The Stone is gagged with a cloak, and has fifty
      years of screaming saved up. The sleeper was <healer>, who hoped that the prison was empty by then, and has lived
      happily with the hero.
    twists:
      - text: >-
          <healer> woke as the hero came in, and could have refused to go. Sick of the long watch,
          <healer.he> kept both eyes shut, and has been ashamed for fifty years.
        hint: <elder> boasts that <healer> can describe just what the hero wore that day, despite sleeping through it.
        staging: >-
          At the bedside <healer> shouts it: "I was awake! I wanted to be stolen." So <healer.he> claims the bed as
          a debt, and will hear of no other way until forgiven. Nudged by a traveller, <elder> admits to having
          heard no snoring, and laughs. The pair then back any plan together, which gives one reroll.
      - text: >-
          <elder> has no intention of putting <healer> back, and means to slip away and become the sleeper
          <elder.himself>.
        hint: <elder> has given away everything that <elder.he> owns, and has packed nothing for the way home.
        staging: >-
          <elder> trips <healer>, says goodbye and lies down. Nothing happens, for <healer> is shouting, and nobody
          could sleep through it. The hero can stay there only with <healer>'s blessing, which the travellers may help
          to win. Offered any other way out, <healer> hauls the hero up, and gets the apology of a lifetime.
    deadline: >-
      The door swings wide <due>. <villain come> out in full strength, and nobody here is spared.
    ways:
      - Give the Giant back its Eye. It will die holding the door, while you face <villain> and <weakness>.
      - >-
        Undo all three deeds, so that the door slams. The couple must decide which of them sleeps for ever.
      - >-
        Put back the Eye and unstop the Stone. Then have the hero confess, and ask <locals> to take turns as the
        sleeper. The door will hold for as long as nobody misses a turn.
      - >-
        Mend the first two locks. Then teach the Giant, which is a machine, to dream the door shut as well as watch it.
        Stand clear, for its first dream may be a nightmare.
    ties:
      goal: >-
        <villain whisper> to <pc>, praising <goal>, and promising every help in return for one small deed: sending the
        hero home. It is a lie, but very well told.
      bond: <elder> asks what <pc> would let the world suffer for the sake of <friend>, and wants an honest answer.
      memory: >-
        <performer> turns a story from <pc>'s past (<memory>) into a heroic song, and improves it. <elder> asks
        quietly what the song leaves out.
      thread: >-
        The Eye sees very far, and has had nothing else to do. Once it is back in its socket, the Giant will
        repay the favour by telling one thing that it knows about <thread>.
    scheme:
      motive: to finish a conquest that was interrupted long ago
      method: flattering the young and vain into forming an army
      sign: young people keep stopping to listen to nothing, and blushing
      force: >-
        Twelve flattered youths with sticks, led by Perrin, who keeps tossing his hair. They scatter if the Giant looks
        at them.
      weakness: pull out the keystone just inside the door, and bury the prison for good
      cause: Through a crack in an ancient prison door, <villain are> <method>, in order <motive>.
      way: Give the Giant back its Eye. It will die holding <villain> back, while you <weakness>.
      roll: >-
        Ducking between the Giant's arms, hooking the chain round the keystone, and heaving. The prison falls in on
        <villain> for good, and the Giant's light goes out. On a failure the hook slips, and a traveller is dragged half
        inside. | Strength + Athletics
      workings: >-
        A dozen young people are drilling here with sticks. Each has been told in private that he or she is the
        chosen one. | They can be brought to compare what they were told. | Presence + Convince | The recruits
        go home, and agree never to mention it.
      means: >-
        The builders left a hook and a long chain under their carving. The links have seized, and must be worked
        free. | Strength + Craft
    castings:
      - villain: Morax monarch
        method: choose the best bodies
        weakness: how small they can get
        force: >-
          Two monarchs, as heaps of mud, with a sleeping army behind. Queen Ulmara speaks, and drips when she is
          flattered.
        cause: >-
          <villain are> <method>, in order <motive>. They have a second prison here, and only a trickle of mud can get
          past its door.
        way: The Giant will give its life to hold the door ajar. As <villain squeeze> through, <weakness>.
        roll: >-
          Showing the two monarchs the tiny throne room, and regretting that they are too big for it. They pour in, the
          lid goes on, and their army never wakes. The Giant's light goes out. On a failure mud swallows the speaker to
          the waist. | Presence + Convince
        workings: >-
          A trickle of mud is modelling the strongest locals in a row, and trying a crown on each. | The models
          can be dried out, so that the choosing must start again. | Ingenuity + Survival | The thumbprints wash
          off at last.
        means: >-
          <healer> has a stout jar with a lid that seals. It must be dressed up as a tiny throne room. The army
          can do nothing without its monarchs. | Ingenuity + Craft
      - villain: The Racnoss Empress
        method: for reeling in later
        weakness: cut the lines of web
        force: >-
          Alone, and as big as a hut. She calls everyone "morsel", fondly, and hisses between compliments.
        cause: >-
          <villain are> <method>, in order <motive>. Her threads creep out by themselves, through a crack in her
          prison door.
        roll: >-
          Ducking between the Giant's arms with the great shears, and snipping her lines. She drops to the bottom of her
          prison, and can never climb out. The Giant's light goes out. On a failure a thread whips the cutter half
          inside. | Coordination + Athletics
        workings: >-
          Hundreds of threads meet on one great spindle, and each twitches as somebody walks about. | They can
          be untied, very gently, and fastened to rocks. | Coordination + Craft | The threads go slack, and make
          the best nets that anybody has ever had.
        means: >-
          The builders left a pair of shears as long as a leg under their carving. Nothing else will cut her
          web, and they need sharpening. | Coordination + Craft
      - villain: Axon
        method: spreading hungry roots
        weakness: cut the golden roots
        force: >-
          Three golden figures on one trunk of roots. The one called Aurel speaks, and never stops smiling.
        setting: [not cold]
        cause: >-
          Through a crack in their prison door, <villain are> <method>, in order <motive>. So far they can only
          sip.
        roll: >-
          Ducking between the Giant's arms, and sawing through the trunk while Aurel offers presents. The three figures
          wither to gold dust, still smiling. The Giant's light goes out. On a failure a root drinks from the sawyer,
          who faints. | Strength + Craft
        workings: >-
          A golden root as thick as a leg is pulsing here. It grows a beautiful face, and asks to be watered. |
          It can be tied off, while somebody keeps the face talking. | Strength + Survival | The golden hairs
          turn to dust, and green shoots come up through it.
        means: >-
          All the roots join in one trunk, just inside the door. The builders left a saw for it under their
          carving, and it needs a new handle. | Coordination + Craft
      - villain: Drowned Chorister
        method: deep waters up
        weakness: sing badly enough
        force: >-
          Seven, led by Precentor Ysolde, who hums a note for the others before every sentence.
        setting: [water, not cold]
        cause: Through a crack in their prison door, <villain are> <method>, in order <motive>.
        way: The Giant will give its life to hold the door. As <villain begin> the last chord, <weakness>.
        roll: >-
          Conducting the twenty worst singers for miles, straight across the last chord. The Choristers lose their note,
          collapse into plain water, and drain away. The Giant's light goes out. On a failure the twenty fall into tune,
          and the flood rises to their knees. | Presence + Craft
        workings: >-
          A new spring stands straight up out of the floor, quivering in time to a distant song. | Stones wedged
          in its throat put it out of tune. | Awareness + Craft | The puddles fall silent, and dry up.
        means: >-
          <performer> knows the twenty worst singers for miles. They have been told all their lives to keep
          quiet, and need coaxing. | Presence + Convince
      - villain: The Widow of Hours
        method: stealing an hour a day
        weakness: break the hourglass
        force: >-
          Alone, thin and veiled. She calls everyone "my favourite", and taps her hourglass while they answer.
        cause: >-
          From behind a prison door, <villain are> <method>, in order <motive>. Once out, she will take whole
          lifetimes.
        roll: >-
          Slinging a crystal pellet between the Giant's arms, at her hourglass. It bursts, and she blows away with the
          sand. The Giant's light goes out. On a failure one of the three pellets is gone, and so is the slinger's next
          birthday. | Coordination + Conflict
        workings: >-
          The stolen hours collect here as fine sand, which trickles away through the floor. Each grain shows a
          moment of somebody's day. | The trickle can be dammed, by someone who doesn't stop to watch. | Resolve
          + Craft | Everybody gets the hours back at once, as one very long, fine evening.
        means: >-
          The builders left a sling and three crystal pellets under their carving. Any other missile would
          crumble with age before it reached her. It takes practice. | Coordination + Conflict
    adventure:
      aim: to keep the three locks broken for a few days more
      cast:
        elder: >-
          to put it right without anybody finding out, least of all <healer> | Hero past it | Convince (Tall
          Tales), Survival, Conflict | Love
        healer: to be asked, this time
        guard: >-
          to do a great deed, like the hero whom <guard.he> grew up on | Would-be hero | Conflict (Duelling),
          Athletics, Convince | Glory
        performer: to keep the song of the three deeds as it is
        child: to go on believing in <elder>
      henchman:
        who: guard
        text: >-
          Hears the whisper now, and believes that the old hero is bewitched and must be stopped. Follows behind,
          and tries in vain to undo the mending. Changes sides if <elder> recites the whisper's flattery, word for word:
          "You are not like the others. I have waited so long for you."
      extras:
        The Giant: >-
          Its name is Vigil. A machine five times a person's height, and the prison's blinded sentry. Wants its Eye,
          and then an apology. | Giant sentry | Conflict (Restraint), Athletics, Intuition | Duty
      factions:
        The Admirers: >-
          Are preparing the fiftieth celebration of the deeds, and want the Eye back and the hero put to bed.
        The Doubters: Have always said that the luck turned fifty years ago, and would enjoy being right too much.
      clock:
        - The whisper can be heard by everyone, and tells each that they are special.
        - <elder>'s knees begin to give out, and <guard> is hailed as the new hero.
        - <healer> leaves the house in good order, and starts looking for the way back to the House of Sleep.
      prologue: >-
        <performer> is singing, and the children are doing the actions. "One for the Eye, and the Giant blind.
        Two for the Stone, with its mouth well lined. Three for the sleeper, carried away, and nothing's gone
        wrong from that good day." In the seat of honour <elder> has stopped smiling. A small voice, not heard
        for fifty years, has just said, "I never thanked you."
      arrival:
        where: square
        text: >-
          <elder> takes the travellers for <cover>, and loads them with a crystal eye as big as a head. The Admirers
          are in pursuit, with a blanket. On the run, <elder.he> gives the true version of the song: the Giant never
          fought back, the Stone was trying to say something, and <elder.he> would rather not discuss the third verse.
          The House of Sleep sank into the ground long ago, and <elder.he> can't yet bear to say where.
        rolls:
          - >-
            Outrunning the Admirers. On a failure the hero is tucked into bed, and must be smuggled out. |
            Coordination + Athletics
      leads:
        - name: The Giant's Eye
          where: edge
          pointer: The Giant still sits <at edge>, where the hero left it.
          text: >-
            The Giant is a machine, sunk to the waist in the ground, and still groping slowly for its Eye. Someone must
            climb it while the hands search. With its sight back it seizes <elder>, and only an apology will open its
            fist. It was the sentry, and can soon dig itself free. It has always wondered what dreaming is like, and
            could be taught with one good story and a little tinkering.
          clue: The Giant says that the prisoner's whisper gets out by an air hole <at depths>.
          test: Presence + Convince
          rolls:
            - Climbing up with the Eye. A fall means bruises, and another try. | Coordination + Athletics
        - name: The Wailing Stone
          where: height
          pointer: The Stone stands <at height>, with the hero's cloak still stuffed in its mouth.
          text: >-
            Lovers have tied tokens to the cloak. Unstopped, the Stone gives fifty years of alarm at once, and
            must be retuned, by turning the rings in its throat, before it shakes the place down. Slowed, the
            wail is words: that the door is opening on <villain>, and that the three locks work only together.
          clue: The Stone repeats, "In case of escape, see the instructions <at depths>."
          test: Awareness + Knowledge
          rolls:
            - >-
              Retuning the Stone. On a failure it is done, but every pot for a mile has cracked. | Ingenuity +
              Technology
        - name: The Third Verse
          where: lodging
          pointer: <elder> has forbidden anyone to tell <healer>, who has already started packing.
          text: >-
            <healer> volunteered for the long sleep centuries ago, and has always let <elder> think that ending it was
            a rescue, hoping that nothing could still be alive behind the door. <healer.he> is frightened, and furious
            at being protected. The two quarrel about who gets the good blanket, and someone must get them to say what
            they mean. <healer> knows that the bed takes any willing dreamer, and that sleepers can change places
            safely.
          clue: <healer> remembers that the prison's builders left instructions <at depths>.
          test: Presence + Intuition
      herring:
        clue: The song has a fourth verse, about a two-headed serpent, which <performer> never sings.
        truth: <performer> made it up, and could not find a rhyme.
      shortcuts:
        - >-
          Going straight to the House of Sleep. The Giant, or the hero if pressed, can show the spot, near <edge>. It
          lies under solid rock, until the opening door splits the ground. They will be there first, which earns a
          reroll. Meanwhile there are locks to mend, and a sleeper to find.
        - >-
          Telling everyone the truth. The Doubters believe it at once, and offer to help. The Admirers will believe
          only the hero, who can't yet face them, and <guard> cries witchcraft: play the challenge now. If the hero is
          coaxed into confessing early, the finale's call for volunteers gets a reroll.
        - >-
          Taking the couple away in <ship>. <elder> is tempted, and <healer> refuses for both: the door would still
          open on all their neighbours. The offer starts the quarrel that they need to have. Play the talk with
          <healer> now.
      trouble:
        name: The New Hero
        where: square
        text: >-
          <guard> challenges the travellers before a cheering crowd, as the wicked enchanters who have stolen the old
          hero's wits. "I am not like the others," <guard.he> cries, and <elder> winces at words that were once
          whispered to <elder.him>. The whisper warns <guard> of each move, but can't foresee anything undignified. The
          crowd is on the side of whoever makes it laugh or cheer. <child> is in front, and asks <elder> to say that the
          song is true. The hero can't answer.
        rolls:
          - >-
            Beating <guard> with something silly, such as tickling. On a failure a traveller is knocked flat, and
            the Admirers carry the hero off for an hour. | Ingenuity + Conflict
      revelation:
        name: The Air Hole
        where: depths
        text: >-
          A hole no wider than a straw leads down to the prison. <villain speak> through it, thanking <elder> warmly,
          and offering the couple fifty more years if they will only go home. It is a lie. The builders carved the
          wall beside it with pictures of the three locks, and of a last resort against <villain>: <weakness>.
      cliffhanger: >-
        "No? Then stay," says the voice. Something heaves against the prison wall, and the roof comes down
        across the way out.
      escape:
        name: Young Legs
        where: depths
        text: >-
          <elder> is pinned by a slab, and the rest of the roof is sagging. The whisper tells each traveller that a
          really clever person would leave the others. The fallen rubble includes a long bar that would serve as a
          lever. A draught shows where the heap is thinnest. The Admirers are searching outside, and would dig like
          mad if they heard the hero's song. Once out, everyone is free to come and go.
        rolls:
          - >-
            Freeing <elder>, and breaking out. On a failure it takes all night, and a traveller is hurt. |
            Strength + Survival
      counterstrike:
        name: A Fourth Great Deed
        where: lodging
        text: >-
          The door is now wide enough for <villain> to send out a phantom, thin as smoke, for a few minutes. <they
          appear> at the couple's home with <guard>, and <~explain> that a true hero would carry <healer> far away
          from all these dangerous people. <guard> has a rope, but will drop it on learning that the old hero was
          flattered in the very same words. Then a <lamp> is knocked over. <villain fade>, and fifty years of
          keepsakes start to burn.
        rolls:
          - >-
            Getting <elder> to repeat the flattery aloud. On a failure <healer> is carried off, but bites <guard>
            and walks home by dawn. | Presence + Convince
          - Fighting the fire. On a failure the couple have no home left to go back to. | Resolve + Survival
      finale:
        name: The House of Sleep
        where: edge
        clues:
          - The carving shows the prison door and the sleeper's bed, buried near <edge>.
          - >-
            <guard> has been promised a last great deed: to wait near <edge>, and smash a glass bed.
          - <villain let> slip that the ground is already cracking above the door, near <edge>.
        text: >-
          The ground has split open, showing a stone room with a glass bed. Behind it the prison door is grinding open,
          with <villain> pressed to the gap. <elder> and <healer> each hobble to reach the bed first. <guard>, unless
          won over, stands above it with a hammer. The Admirers have followed with garlands. Any lock that the
          travellers skipped is mended now: the Giant crawls up to beg for its Eye, and the Doubters ungag the Stone,
          whose wail cracks every pot for a mile. With a sleeper as well, the door slams. Or the Giant can hold it ajar
          while the travellers face <villain>, but the strain will kill it. It is willing, though it would have liked to
          dream.
        tactics: >-
          <villain begin> by urging each of the couple to hold the other back. If opposed, <they tell> <guard> to smash
          the bed. Hearing <elder> recite the old flattery stops that, and so does taking the hammer. The door opens
          further at each failed roll, and is wide after three.
        rolls:
          - >-
            Using the builders' last resort while the Giant holds the door. <villain> can never come out again, and the
            Giant's light goes out. On a failure a traveller is dragged half inside. | Resolve + Conflict
          - >-
            Helping the couple to choose, and say goodbye. One holds the other's hand until it goes slack, and the door
            slams on <villain>. On a failure they quarrel, and both cling to the bed. | Presence + Intuition
          - >-
            Calling for volunteers after the hero's confession. The first Admirer lies down, a queue forms for a night
            each, and the door slams on <villain>. On a failure only <child> steps forward, and the hero is booed. |
            Presence + Convince
          - >-
            Tinkering with the Giant, and telling it a story, with its head on the bed. It dreams with its Eye open, and
            the door slams on <villain>. On a failure it has a nightmare, and thrashes until soothed. | Ingenuity +
            Technology
      resolution: >-
        If one of the couple sleeps, the other moves a chair to the bedside. If the Giant has died, the Admirers hang
        their garlands on it. <performer> needs to know what to sing from now on, and <child> hopes that it will be the
        old song. A true one would warn the next young fool, but would take from <locals> the one thing that they are
        proud of. What do the travellers advise?
      aftermath: >-
        The children have a new game, in which the hero walks backwards, handing things to people and saying
        sorry. It is thought to be much the harder part.

  - name: The knight who must not find it
    theme: quest
    genres: [comedy, pulp]
    villain: [schemer, trader, invader, not beast]
    methods: [building, searching, tempting, draining, not controlling]
    setting: [not transient, not the green wall]
    prefers: [metal, sky, not city, not phones, not the summer pasture, not the radar island,
      not the home-front village, not the road station, not the first harbour, not the robots' town,
      not the castaways' town]
    titles: [Getting Warmer, The Last Place You Look, Sir Ombrel Seeks On]
    opening: >-
      Sir Ombrel is a huge, short-sighted knight from the stars, who has spent eleven years here seeking the Cup of
      Morning. It is <at square>, glowing, and can't be moved or covered. So whenever he comes by, people stand in front
      of it. But lately <sign>. Last night somebody drew an enormous arrow pointing at the Cup, and <child> begs you to
      help scrub it off before the knight wakes.
    cause: >-
      <villain are> <method>, in order <motive>. <their> equipment is worn out, and all that can save it is the
      Cup.
    truth: >-
      The Cup holds one draught, which makes anyone or anything new, but can't be lifted or tasted until the knight says
      "Found". Ten heartbeats later he will be dust, for only his unfinished vow has kept him alive for nine centuries.
      <locals> love him too much to gamble on his drinking in time. The vow makes him deaf when people say where the Cup
      is, but bids him obey omens. So <villain supply> plainer ones daily.
    twists:
      - text: >-
          Sir Ombrel saw the Cup on his first day, and kept quiet because he had never had friends before. Now he
          thinks that he is endangering them, so he means to follow the last omen, and say the word.
        hint: Sir Ombrel has searched every inch of <here> but one, and can walk round that one with his eyes shut.
        staging: >-
          Halfway along, Sir Ombrel murmurs to a traveller, "Third neighbour from the left, is it not? I have always
          known." Knowing is not finding, until he says the word. He is walking only to keep his friends safe. Told that
          they would rather have him and the danger, he plays along with any plan, giving one reroll. Afterwards he
          thanks the Rota, each by name.
      - text: >-
          Last night's arrow was drawn by <elder>, who thinks that the knight is weary and longs to finish. In fact
          Sir Ombrel wants to stay, but nobody has asked him.
        hint: <elder> has <marker> under the fingernails, and did not come to help with the scrubbing.
        staging: >-
          <elder> steps on to the path, owns up to the arrow, and says, "You can rest now." "But I should like to
          stay," says Sir Ombrel. Appalled, <elder> throws <elder.himself> into any plan, giving one reroll.
          Afterwards the Rota forgive the arrow.
    deadline: >-
      The last omen leads the knight to the Cup <due>. He falls to dust, and <villain pick> it out of the heap.
    ways:
      - >-
        Fake the finding, with the knight's spare armour and a heap of dust. When <villain come> for the Cup,
        <weakness>.
      - >-
        Turn the last omen aside, and lead the knight, who has never lost a fight, straight to <villain>. He will pass
        within a few paces of the Cup.
      - >-
        Persuade the knight, who thinks it cheating, to swear a second vow: to guard the Cup for ever. Then he can find
        it and live, and nobody will get past him.
      - >-
        Let the knight find the Cup, snatch it first, and make him drink before he crumbles. <villain> will not stay to
        face a knight in his prime.
    ties:
      goal: >-
        Sir Ombrel knows a fellow seeker when he sees one. He hears all about <pc> and <goal>, and asks gently,
        "Have you thought about the day after?"
      bond: >-
        Sir Ombrel offers to carry <friend>'s name on his shield, and asks <pc> what deed would please that
        person most. He will go off and try it, which buys half a day.
      memory: >-
        The knight is ten paces from the Cup, and only <pc> is in the way. He can't resist a story (<memory>),
        and will stand still for as long as the player can spin it out.
      thread: >-
        In nine centuries of looking for one thing, Sir Ombrel has noticed a great many others. Asked about
        <thread>, he gives one true fact, and sets off to find more by way of <square>.
    scheme:
      motive: to be young and strong enough to go conquering again
      method: faking omens to steer a seeker to a prize
      sign: the clouds keep forming pointing hands
      force: >-
        Four walking signposts do the shoving. Their foreman, Yonder, points at everything that it mentions.
      weakness: serve a thousand-year sleeping draught in a false Cup
      cause: <villain are> <method>, in order <motive>. The prize is the Cup.
      way: >-
        Fake the finding, with the knight's spare armour and a heap of dust. When <villain come> to drink,
        <weakness>.
      roll: >-
        Playing out the false finding, and handing over the drugged copy with a sob. <villain drink>, and <~begin> a
        thousand years of snoring. On a failure the suit of armour sneezes, and the real knight walks on. | Presence +
        Subterfuge
      workings: >-
        A cauldron is puffing out clouds through a hole shaped like a hand. | The hole can be recut, so that the
        hands wave goodbye. | Coordination + Craft | The last cloud drifts off, pointing at nothing in
        particular.
      means: >-
        The knight's luggage holds a flask of the sleep that he took between stars. One of <maker>'s copies of
        the Cup needs only a better glow. | Ingenuity + Craft
    castings:
      - villain: Robot Knight
        method: posing as knights errant
        weakness: snatch a helmet
        force: >-
          Six, under Sir Second, who says "Behold" whenever it is at a loss for words.
        setting: [not the robots' town]
        cause: <villain are> <method>, in order <motive>. That needs the Cup. They took Sir Ombrel for a typical local.
        way: >-
          Fake the finding, with spare armour and a heap of dust. When <villain stoop> for the Cup, <weakness>.
        roll: >-
          Playing out the false finding, and pulling Sir Second's pin as it stoops. The crowd sees its wires, and all
          six knights stop dead, for good. On a failure it straightens too soon, and the real knight walks on. |
          Coordination + Subterfuge
        workings: >-
          A machine is turning the pages of a picture book of chivalry, and sending each lesson to the false knights. |
          A page can be added, which says that true knights always point the other way. | Ingenuity + Craft | The ship
          stays a wreck, and <child> gets the picture book.
        means: >-
          Each helmet is held on by one pin, behind the left ear. It is out of reach until they stoop. |
          Awareness + Technology
      - villain: Tzim-Sha
        method: death that needs no fighting
        weakness: denounce him as a cheat
        force: >-
          Alone. He keeps rehearsing his victory speech, and falls silent whenever the knight clanks.
        setting: [not cold]
        cause: <villain are> <method>, in order <motive>. His proof will be the Cup.
        way: >-
          Fake the finding, with spare armour and a heap of dust. <villain> will call home to boast before he checks.
          Then <weakness>.
        roll: >-
          Playing out the false finding, letting him boast to the judges, then calling the real knight out from behind
          the banner. They beam Tzim-Sha home in disgrace. On a failure he kicks the heap first, and the real knight
          walks on. | Presence + Subterfuge
        workings: >-
          A freezing machine is laying tomorrow's slide. Beside it is a picture of <villain> beating the knight
          in fair combat, made in advance. | The picture can be prised loose and kept as evidence. |
          Coordination + Subterfuge | The slides melt, to the sorrow of every child.
        means: >-
          <villain have> hidden a beacon <at edge>, ready to call the Stenza judges. It can be set to stay open,
          so that they see and hear everything. | Ingenuity + Technology
      - villain: Slitheen
        method: posing as wise hermits
        weakness: a better deal
        force: >-
          Three: Uncle Gorl, who giggles at his own riddles, Cousin Fenn, and sulky young Blim.
        setting: [not the backwater village, not the robots' town]
        cause: <villain are> <method>, in order <motive>. All that they lack is the Cup.
        way: >-
          Each of <villain> has secretly promised the Cup to a different bidder. Expose this, <weakness>.
        roll: >-
          Offering Blim his ride in front of the others, so that he blurts out who has sold the Cup to whom. Claws come
          out, and the family chase one another off the planet. On a failure Uncle Gorl outbids you, and the knight
          walks on. | Presence + Convince
        workings: >-
          Three hermit skins hang on pegs, beside a list of bids and a riddle: "My first is in CUP, and so is
          the rest." | The list shows that each of the family is cheating the others, to anyone who adds it up.
          | Ingenuity + Knowledge | The auction is called off, and the bidders come looking for their deposits.
        means: >-
          The youngest, Blim, does all the walking and gets the smallest share. He sulks <at edge> at dusk, and
          would sell the others for the promise of a ride to anywhere else. | Presence + Intuition
      - villain: Tallyman
        method: very old debtor
        weakness: can't be priced
        force: >-
          Five, under Senior Collector Groat, who counts off the knight's remaining paces on far too many fingers.
        cause: <villain are> <method>, in order <motive>. Sir Ombrel bought his armour on credit, and pledged the Cup.
        way: >-
          Recite everyone's fondest memories of the knight to <villain>, and so <weakness>. Then order the
          bill torn up.
        roll: >-
          Leading twenty neighbours through their memories, and calling it a gift. Groat runs out of fingers, admits the
          debt, and tears up the bill. The Tallymen leave for good. On a failure he offers a price for the first story,
          and the knight walks on. | Presence + Convince
        workings: >-
          Signposts are stacked beside a bill for one suit of armour, with nine centuries of interest. | The
          distances can be altered, and every one will have to be measured again. | Ingenuity + Subterfuge | The
          bill is never presented, and the signposts are used for beans.
        means: >-
          Everybody has a story of some kindness that the knight did while looking in the wrong place. They are
          shy of telling them, and twenty are needed. | Presence + Convince
      - villain: Mister Sixpence
        method: second-hand stage effects
        weakness: people he has cheated
        force: >-
          Alone, with a cane and a pocketful of stage thunder. He twiddles his ring whenever buyers are mentioned.
        cause: <villain are> <method>, in order <motive>. What he sold them was the Cup.
        roll: >-
          Playing out the false finding, shaking his hand in congratulation, and twisting the ring that comes away.
          Eleven buyers appear, and carry him off between them. On a failure he counts his fingers, and the real knight
          walks on. | Coordination + Subterfuge
        workings: >-
          A dented box marked HEAVENLY CHOIR, SLIGHT FAULT is wired to a horn. Eleven receipts for one Cup are
          propping it level. | The choir can be taught to sing "Try somewhere else". | Ingenuity + Technology |
          The choir is kept, and brought out for <event>.
        means: >-
          One twist of his ring calls all eleven buyers. It is loose, and he can't resist a handshake. The knack of
          drawing it off can be practised on <child>. | Coordination + Subterfuge
    adventure:
      aim: to make one knight look in one direction
      cast:
        child: to be a squire, and to keep Sir Ombrel for ever
        leader: >-
          to organise the standing in front, by rota | Tireless organiser | Convince (Organising), Subterfuge,
          Intuition | Home
        scholar: to see a great quest properly finished
        maker: >-
          to make a cup good enough to fool anybody | Patient forger | Craft (Forgery), Technology, Subterfuge |
          Pride
        elder: to do right by an old friend
      henchman:
        who: scholar
        text: >-
          Composes the omens for <villain>, believing that it is cruel to keep a hero from his goal. Has been told
          that the knight will simply go home in glory, and thinks the dust an old wives' tale. Changes sides on being
          shown proof, such as the helmet that <elder> keeps.
      extras:
        Sir Ombrel: >-
          Courteous, creaking and nine centuries old. Wants to keep his vow with honour. | Huge unbeaten warrior |
          Conflict (Duelling), Survival, Convince | Duty
        Blanchard: >-
          The guiding beast, a shining white machine shaped like a deer. | Mechanical beast | Athletics
          (Running), Conflict, Survival | Obedience
      factions:
        The Rota: Take turns to block the view, and will do anything at all to distract him.
        The Worn Out: Have been doing this for eleven years, and think that the Cup might be worth something.
      clock:
        - An omen of trumpets sounds all night. The Rota drown it out with pans, and nobody gets any sleep.
        - The Cup is lit from above, so that people must stand on each other's shoulders to hide it.
        - The Worn Out walk off the rota, and leave a gap that <child> is too short to fill.
      prologue: >-
        A huge armoured figure clanks towards a golden glow. Without breaking off their talk, three neighbours
        drift together in front of it. "Any luck, Sir Ombrel?" "Alas, no." "Have you tried <edge>?" "Not since
        yesterday," he says, brightening, and clanks away.
      arrival:
        where: square
        text: >-
          The arrow is barely smudged when the ground starts to shake. <leader> takes the travellers for
          <cover>, and hisses at them to lie on the rest of it. Sir Ombrel greets them nobly, and asks whether
          they have seen a cup. He is gentle, slow and short-sighted, and too polite to ask anyone to move. The
          whole crowd holds its breath.
        rolls:
          - >-
            Explaining why they are lying on the ground. On a failure he kindly lifts one of them up, and the
            crowd must shuffle fast. | Presence + Subterfuge
      leads:
        - name: The Perilous Climb
          where: height
          pointer: >-
            Sir Ombrel has found a riddle ("Go up high and look down low, and what you seek will be aglow"), and
            wants company <at height>.
          text: >-
            A seeing glass of no local make glints at the top, plainly aimed at the Cup. The travellers have the length
            of the climb to think of something, such as turning it or smearing it. On the way Sir Ombrel recites his
            vow, "to live until all my sworn work be done". Then the edge gives way under his weight.
          clue: The glass was wrapped in a sack that came from <store>.
          test: Awareness + Intuition
          rolls:
            - >-
              Spoiling the view unnoticed. On a failure he is just stooping to look when the edge goes. | Ingenuity +
              Subterfuge
            - >-
              Hauling him back, all together. On a failure he lands unhurt on somebody's roof, and takes a traveller
              with him. | Strength + Athletics
        - name: Those Who Succeeded
          where: shrine
          pointer: <elder> looks after the knight's luggage, which is mostly small jars.
          text: >-
            Seven jars hold the dust of Sir Ombrel's brother knights, who each found what they sought. <elder> keeps the
            last one's helmet, which plays back the moment and would convince any doubter. That knight had sworn two
            vows, and lived until both were done. Sir Ombrel has always called that cheating. <elder> wonders aloud
            whether it is kind to keep him going.
          clue: Somebody offered <elder> a fortune for the knight's daily route, to be left <at store>.
          test: Presence + Convince
        - name: Twelve Bad Cups
          where: workshop
          pointer: <maker> has been working on a decoy for years, and has nearly got the glow.
          text: >-
            With the travellers' help the decoy could be perfect. <maker> has tried levers on the real one, and it
            won't stir; lately someone else has tried too, and left a melted tool of no local make. Just as the copy
            lights up, Sir Ombrel knocks, wanting a dent seen to. He leaves his spare armour to be polished. Shown
            the fake, he sighs that it is not the one: his vow knows the difference.
          clue: The melted tool has left a trail of drips, which leads to <store>.
          test: Coordination + Craft
      herring:
        clue: <leader> has been seen measuring the Cup, by night.
        truth: <leader.he> is having a cover made for it. It will slide off like all the others.
      shortcuts:
        - >-
          Proposing a second vow. Sir Ombrel says that a vow sworn only to save his own skin would not bind. He must
          believe that others need it, and will think it over until his last walk. That way out then gets a reroll.
          The omens go on: play the guiding beast.
        - >-
          Exposing the omens, or laying others. His vow says omens, not true ones, so he follows all of them in turn.
          He would gladly thrash the faker, who bolts at the first clank until the last day. Finding where the omens
          are made is the next step, and any lead points there.
        - >-
          Taking him away in <ship>. He will come for an outing if an omen points aboard, which holds the clock for a
          day. But the Cup can't be moved, and word reaches him that <villain are> threatening his friends. He asks to
          be taken home.
      trouble:
        name: The Guiding Beast
        where: lodging
        text: >-
          By night <villain send> Blanchard, a shining white beast. It seizes the knight's cloak and drags him towards
          the Cup, through any walls that are in the way. It is a machine, and people are asleep behind those walls.
          The knight calls out that he is bound to follow, and that he would be most obliged if anything happened to
          it. There is a stud between its antlers that switches it off.
        rolls:
          - >-
            Riding the beast long enough to reach the stud. On a failure it goes through one more wall, with the
            rider. | Coordination + Athletics
          - >-
            Clearing the sleepers out of its path. On a failure two of the Rota are hurt, and the travellers
            must take their turns. | Presence + Convince
      revelation:
        name: The Department of Omens
        where: store
        text: >-
          Hidden here are spare trumpets, a list of omens, and a padded case with a cup-shaped hollow. <villain are>
          here, telling <scholar> that nobody can be this stupid, and hiding the jar that is meant for the knight's
          dust. The knight's sword has kept <them> from using force, and <they bolt> if disturbed. <they have> left
          <scholar> a list of things that must on no account happen. The first shows how to beat <them>: <weakness>.
      cliffhanger: >-
        <villain pull> a cord, and <~are> gone. The far wall falls flat, and a chain of mirrors shows the Cup,
        ten feet high. In the doorway Sir Ombrel says, "What is that light?"
      escape:
        name: What Is That Light?
        where: store
        look: One wall lies flat, and everything is bathed in gold.
        text: >-
          It will take him three breaths to peer, and one more to say "Found". His visor is loose, and sticks shut
          if it is slammed. The nearest mirror turns on a pole, ten paces off. A torn sack would fill the air with
          dust. He will also drop everything for a cry of distress, however badly acted. <scholar> has slipped away.
          Afterwards the knight blames his eyes, and the travellers are free to roam.
        rolls:
          - >-
            Stopping him in time. On a failure he gets as far as "Fou", sneezes, and loses one finger to dust. |
            Coordination + Athletics
      counterstrike:
        name: The Rota Is Read
        where: workshop
        text: >-
          <villain wait> until the knight is having a dent seen to, with his sword off, and then <~produce> the stolen
          rota. <they
          order> <scholar> to read it out: eleven years of his friends, taking turns to fool him. It doesn't say
          where they stood. <scholar> will refuse if shown proof of the dust, and then <villain read> it
          instead. The knight is quiet for a long time. Then he thanks everyone, and promises to follow the next
          omen to its end.
        rolls:
          - >-
            Winning <scholar> over. On a failure the last omen is a masterpiece, and the clock moves on a step. |
            Presence + Convince
          - >-
            Making the knight see why his friends did it. On a failure he will not speak to <child> until it is all
            over. | Presence + Intuition
      finale:
        name: The Achieving of the Cup
        where: square
        clues:
          - The last omen is a path of light, which ends <at square>.
          - <scholar> has been told to prepare a speech of congratulation, to be given <at square>.
          - A brush and a small pan have been sent ahead to <square>.
        text: >-
          Sir Ombrel walks a path of light, saying his goodbyes. He may pause, but can't leave it, even to fight. It
          shines from a lamp behind him, which is locked on its swivel and tended by <scholar>. Everyone he knows is
          standing in front of the Cup, and <villain are> driving them aside. He has thirty paces to go, and walks ten
          at each failed roll. Near the start, the path runs behind a long banner, where <maker> has hidden the spare
          armour and a sack of ash. To fake the finding, keep him talking there, while two friends walk on in the
          armour, cry "Found", and collapse in a cloud.
        tactics: >-
          <villain clear> the crowd first, and <~keep> well away from the knight's sword. If hindered, <they seize>
          <child>, and <~order> the knight to walk on. Any win frees <child>.
        rolls:
          - >-
            Playing out the false finding, and doing the first thing on the list when <villain come> for the Cup. <they
            leave> for good. On a failure the suit of armour sneezes, and the real knight walks on. | Presence +
            Subterfuge
          - >-
            Unlocking the lamp, and swinging the path on to <villain>. The knight follows it with a glad cry, and routs
            <them> for good. <scholar>, if turned, gives a reroll. On a failure the lamp swings back. | Ingenuity +
            Technology
          - >-
            Persuading him that his friends need a guardian. He swears, says "Found", and stays solid. Then he draws his
            sword, and <villain flee> for good. On a failure he thanks the speaker, and walks on. | Presence + Convince
          - >-
            Getting a hand on the Cup, ready to tip it into his visor at the word. He stands up young, and <villain
            flee> for good. On a failure the traveller is dragged off, and a friend's shout stops him at "Fou". |
            Coordination + Athletics
      resolution: >-
        Sir Ombrel has the whole story at last, and sits down heavily. He asks the travellers whether the eleven years
        were a kindness, and what he should do now. If the Cup is still full, others will come for it, and somebody
        somewhere needs it.
      aftermath: >-
        As <ship> leaves, <child> is solemnly asking Sir Ombrel to swear that he will find a lost <keepsake>, and is
        standing on it. People still drift together whenever something clanks.
