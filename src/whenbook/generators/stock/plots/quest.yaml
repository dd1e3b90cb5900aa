plots:
  - name: The longest room
    weight: 0.4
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
      Ten days ago a small black box appeared <at hall>, standing open six paces from the door, and now <sign>. A week
      ago <leader> set out with six others to fetch the box, and they grew smaller with every step. <child> lies on the
      threshold, squinting, and shows you a speck. "That's their camp. They haven't lit the fire today."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      The box is a trap, winding itself up to swallow <here>. While it is open, whatever crosses the floor towards it
      shrinks, and whatever moves away grows. So the six paces are a day's march, among mites as big as bulls.
      <leader>'s party got there, but lost its food, and is too weak to return. Its last fuel could burn the cord that
      holds the lid up. But the lid would lock, leaving anyone on the floor tiny for good. <villain are> sure that
      nobody will dare.
    twists:
      - text: >-
          <villain have> made <leader> an offer: leave the cord alone, and the party will be fetched out and spared,
          though nobody else will. <leader.he> has not yet said no.
        hint: Two nights ago a spark flew in over the floor, stopped beside one speck for an hour, and flew out again.
        staging: >-
          <leader> sits down on the fuel, and blurts out the bargain that <villain> offered. "I brought them here. I
          said that I'd get them home." Shown a plan that saves the party, <leader.he> throws <leader.himself> into it,
          which gives one reroll. Brushed off, <leader.he> shouts a warning to <villain>.
      - text: >-
          <child> means to follow the travellers in secret, with food for the camp, and will be lost somewhere on the
          floor just when they want to drop the lid.
        hint: <child> has been saving <food> in a bag, and asking how far a day's march is.
        staging: >-
          The great face has been missing from the doorway since they set out. Now a thin shout comes from the Fluff,
          just beside the camp. <child> has followed them, and is stuck fast. One traveller must go to the rescue, with
          no roll, while the rest carry on. The bag of food puts heart into the camp, which gives one reroll.
    deadline: >-
      The trap springs <due>. All of <here> slides into the box, the lid drops, and <villain come> to pick it up.
    ways:
      - >-
        Strangers at the box will bring <villain> flying in, as tiny as you. Then <weakness>, and take the key that
        unwinds it.
      - >-
        Leave the cord smouldering, and gallop everyone out on mites, which will grow as you do. Anyone left behind
        stays tiny.
      - >-
        Get the rest home first, and let <leader> stay behind to burn the cord. That is safer, for everyone but
        <leader.him>.
      - >-
        When <villain fly> in to stop you, wreck <their> flying disc. Stranded, <they> must unwind the box or be
        swallowed too. It will be a test of nerve.
    ties:
      goal: >-
        <leader> saw the party shrinking, and would not turn back. <child> can't understand it, and asks what
        would make <pc> give up <goal>.
      bond: >-
        A watcher at the door gives <pc> a message for someone in the camp, six paces away, and asks what <pc>
        has left unsaid to <friend>.
      memory: >-
        The camp has lost heart, but can hear a whisper from the door. If <pc> tells the right story from the past
        (<memory>), a tiny flag is waved.
      thread: >-
        A scrap that <villain> dropped lies on the floor, as big as a field. Anyone who walks along its lines can read
        one true fact about <thread>.
    scheme:
      motive: to carry home a living souvenir
      method: shrinking a whole place to fit in a box
      sign: a thin, straight cut is creeping round the outside of the whole place
      force: >-
        Two walking tweezers attend <villain>. The one called Pinch does the talking, and labels whatever it picks up.
      weakness: lasso the key that unwinds the box, which hangs from its owner's neck
      cause: <villain are> <method>, in order <motive>. The cut shows how much is to be taken.
      way: Strangers at the box will bring <villain> flying in, as tiny as you. Then <weakness>.
      roll: >-
        Dropping the noose over the key from the rim of the box, and hauling. Turned backwards, it unwinds the trap for
        good, and <villain fly> off with nothing. On a failure Pinch picks up the rope's holder, and labels
        them. | Coordination + Athletics
      workings: >-
        A crawling blade has almost finished its circuit. It is towing a length of gift ribbon. | The blade can be
        turned to wander off into the distance. | Ingenuity + Technology | The cut fills with rain, and makes a useful
        drain.
      means: A strand of fluff, plaited, makes a rope with a running noose. | Coordination + Craft
    castings:
      - villain: The Master
        method: fit in one pocket
        weakness: scheme will destroy him too
        force: The Master is alone. He studies visitors through a magnifying glass, although they are his own size.
        cause: >-
          <villain are> <method>, in order <motive>. The tiny furniture is his joke: samples for everyone's new homes.
        way: >-
          Strangers at the box will bring <villain> flying in. Forge sums showing that it won't stop swallowing, and
          <weakness>. He will unwind it himself.
        roll: >-
          Handing him the altered page, and asking where he means to stand when it has swallowed the world. He reads it
          twice, unwinds the box, and flies off for good. On a failure he wants to check one figure, and must be
          hurried. | Presence + Convince
        workings: >-
          A jeweller's bench is covered in tiny chairs, with one full-sized throne beside them. His notebook lies open
          on it. | A blot in the right place will make him doubt his own figures. | Coordination + Subterfuge | The tiny
          furniture is given to <child>, who keeps beetles in it.
        means: >-
          <leader> has copied the sums that are engraved inside the lid. They are right, but one altered figure would
          make it seem that the box will go on swallowing for ever. | Ingenuity + Science
      - villain: Tzim-Sha
        method: fit in a locket
        weakness: denounce him as a cheat
        setting: [not cold]
        force: Tzim-Sha is alone, with a beacon on his belt. He strokes the teeth in his face while he boasts.
        cause: >-
          <villain are> <method>, in order <motive>. The box is the locket. He will say that he beat them all by hand,
          and practises on beetles.
        way: >-
          Strangers at the box will bring <villain> flying in. Set off the victory beacon on his belt, and <weakness>.
          Then unwind the box with his key.
        roll: >-
          Slapping the beacon, and showing the Stenza judges how his trophy is being won. They beam him home in
          disgrace, and leave you his key, which unwinds the box. On a failure he switches it off, and his touch numbs
          the speaker's arm. | Presence + Convince
        workings: >-
          A chain for a locket lies among the frozen beetles, with a crystal that keeps rehearsing a speech about a fair
          fight against thousands. | The speech can be copied, as proof that it was composed beforehand. | Ingenuity +
          Technology | The beetles thaw, and walk away.
        means: >-
          The beacon on his belt calls the Stenza judges, who allow no traps. <leader> has seen him polish it, and can
          draw it well enough to show which stud to press. | Ingenuity + Technology
      - villain: The Cabinet
        method: to fit a drawer
        weakness: one clear note
        force: The Cabinet is alone. It hums as it works, and reads out a label for each visitor.
        cause: <villain are> <method>, in order <motive>. It has tagged the doors so as to check them off afterwards.
        way: >-
          Reach the box, where a lost pin makes a great chime. When <villain fly> in to stop you, <weakness>. Then
          unwind the box with the Cabinet's key.
        roll: >-
          Striking the pin on the very note that the Cabinet is humming. It shivers into glittering sand, leaving its
          key, which unwinds the box. On a failure the note is flat, and it tries to file the striker in a
          drawer. | Awareness + Craft
        workings: >-
          A shallow drawer lies ready, lined with velvet, beside a list of every door. | If the tags are
          swapped about, the whole list must be checked again. | Coordination + Subterfuge | The tags drop off
          the doors, and are made into wind chimes.
        means: >-
          A lost pin lies by the camp, as long as a street. It gives a different note wherever it is struck, and one of
          them matches the Cabinet's hum. | Awareness + Craft
    adventure:
      aim: to keep everyone off the floor until the trap is wound
      cast:
        leader: >-
          to save <here> without dooming the people who followed <leader.him> | Stubborn explorer | Survival,
          Athletics, Convince | Duty
        child: to be a useful giant
        healer: to get food to the camp
        guard: never to go near that floor again
        scholar: to have the only map of the floor taken seriously
        trader: to sell one more jar before anybody looks closely
      henchman:
        who: guard
        text: >-
          Ran away from the expedition, and scares off every rescuer, because <villain> threatened to tell. Says that
          the others are dead, and changes sides if promised that they will forgive <guard.him>.
      extras:
        Old Eightlegs: >-
          A dust mite, blind, hungry and as big as a bull. It gallops after any smell of skin. The same figures serve
          for the rest. | Huge beast | Conflict (Claws), Athletics, Survival | Hunger
      factions:
        The Door Watch: Families who camp at the threshold, breathing carefully, and fight anyone who makes a draught.
        The Boarders-Up: Believe <guard>, and want the room sealed before anybody else is lost.
      clock:
        - The box can be heard ticking from the street.
        - Pots and pebbles begin to roll towards <hall>.
        - Every building leans towards <hall>, and the specks have stopped moving about.
      prologue: >-
        Ragged figures struggle over a plain of boulders. One looks back. Filling half the sky, blue with distance, is
        the face of a child. "How far have we come?" <leader> checks the tally. "Five paces."
      arrival:
        where: hall
        look: The floor is bare and dusty, and every way in but one has been blocked.
        text: >-
          The travellers are taken for <cover>, and told to breathe gently. <child> shows them the rule. A pole pushed
          in tapers to nothing, and comes back whole. Thrown <food> dwindles in the air and falls miles short, and so
          does water. A hair drawn out from the first pace is as thick as string. Three paces are a stroll, the fourth
          is a mile, the fifth three miles and the sixth ten. Nobody has dared to follow since <guard> came back.
      leads:
        - name: The One Who Came Back
          where: lodging
          pointer: <guard> set out with the expedition, came home alone, and now sleeps in a hammock.
          text: >-
            <guard> says that the rest are dead, whatever that child sees, and that nobody must follow. Pressed,
            <guard.he> describes the Crack, the Fluff and the things that live in it. In fact <guard.he> ran from a
            mite, while carrying all the food.
          clue: <guard> lets slip where the Crack can be crossed, on the floor of <hall>.
          test: Awareness + Intuition
        - name: Mapping the Floor
          where: workshop
          pointer: <scholar> has been studying the floor from the doorway, and has built a model.
          text: >-
            The model shows each grain of grit as a mountain. <scholar> has measured the box's ticking, which quickens
            daily, and has made out a single cord that holds up its lid. <scholar.he> points out that food would shrink
            no faster than whoever carried it, and has packed some, but is afraid to go.
          clue: The model shows a pass through the grit, across the floor of <hall>.
          test: Ingenuity + Craft
        - name: The Runaway
          where: store
          pointer: Something with eight legs burst out of <hall> this morning, and somebody is shouting <at store>.
          text: >-
            <healer> fell on to a mite while foraging far from the camp. It bolted for the door, and both grew all
            the way. Now it has <healer.him> trapped on a high shelf. Rescued, <healer.he> says that five are alive and
            starving. A mite can cross the floor in an hour, and will follow a sweaty rag on a stick. <leader> has
            looked into the box, and has hardly spoken since.
          clue: <healer> knows a safe way over the floor of <hall>, as far as the camp.
          test: Presence + Medicine
          rolls:
            - >-
              Luring the mite into a pen. On a failure it is done, but the bait is clawed. | Coordination + Athletics
      herring:
        clue: <trader> is selling tiny people in a jar, and says that they are the expedition.
        truth: They are seeds with faces painted on, and three families have been feeding them.
      shortcuts:
        - >-
          Marching straight in. Let them. Play the trouble as they reach the door, then the crossing. <leader> can tell
          them anything that they have missed. The camp knows how to steer a mite, but is too weak to catch one.
        - >-
          Riding in on the mite that ran away. It shrinks as they do, and runs straight down and up the walls of the
          Crack, so skip that roll.
        - >-
          Snatching the key. <villain keep> it out of reach until the finale, and a bare-handed grab then has
          Disadvantage (Coordination + Subterfuge). Turned backwards, it unwinds the trap for good, and <they fly> off
          with nothing.
        - >-
          Going by <ship>, or attacking from afar. <ship> won't land where its front would be smaller than its back.
          Anything thrown, poured or dropped at the box dwindles to nothing. Somebody has to walk.
        - >-
          Moving everyone out, or hunting <villain>. Half of <locals> will go, but the rest won't leave their homes or
          the expedition. <villain keep> out of reach on a flying disc. Either effort earns a reroll in the finale.
      trouble:
        name: A Trial Breath
        where: hall
        look: Dust is creeping over the floor, towards the box.
        text: >-
          The box draws one breath, for practice. Bedding, pots and the whole Door Watch start to slide over the
          threshold, and <child> is hanging on to the doorpost, with feet that are already tiny. Outside, <villain
          hover> on a flying disc, with a key on a chain, and <~advise> everyone to keep off the floor. Then the breath
          ends, and <they are> gone.
        rolls:
          - >-
            Making a chain, and hauling everyone back. On a failure a traveller is swept to the fourth pace, and has a
            bruising walk home. | Strength + Athletics
      revelation:
        name: Across the Floor
        where: hall
        look: The floor stretches away like a desert, and the walls are lost in haze.
        text: >-
          There are two hazards: the Crack, a canyon with a hair for a bridge, and the Fluff, a grey forest full of
          mites, which can scuttle through the Crack with riders aboard. The camp lies at the forest's edge, under a
          black cliff, which is the box. <leader> has climbed it, and seen a hollow inside in the exact shape of <here>.
          <villain> flew in once to gloat, and explained the trap, the key that unwinds it, and the price of burning the
          cord. <leader> would pay that alone, but the others are too weak to walk, or to catch a mite. <leader.he> has
          also thought of a way to beat <villain>: <weakness>.
        rolls:
          - Crossing the hair. On a failure somebody dangles, and half the food is lost. | Coordination + Athletics
          - >-
            Creeping through the Fluff, and roping some mites to ride. On a failure they are caught, but a traveller is
            clawed. | Awareness + Survival
      cliffhanger: >-
        Thunder comes from the door. The Boarders-Up have started hammering, and every boulder on the plain leaps into
        the air.
      escape:
        name: Dustquake
        where: hall
        look: The floor is a plain, and every speck of grit on it is a boulder.
        text: >-
          Each blow brings down a rain of rocks, and the starving can't run. There is shelter under the edge of the box.
          The Door Watch will stop the hammering if signalled, and a flake of grit would flash like a mirror. Afterwards
          anyone fit can ride out and back by mite, while the starving eat and rest.
        rolls:
          - >-
            Dragging everyone under cover, and signalling. On a failure the hammering stops only after a traveller has
            been pinned and hurt. | Strength + Athletics
      counterstrike:
        name: The Relief Party
        where: hall
        look: One set of tiny footprints is coming over the plain.
        text: >-
          <guard> staggers into the camp, set down nearby by <villain>, with orders to steal the fuel and loose the
          mites. <guard.he> says that <guard.he> has come to help. The people whom <guard.he> left to starve turn their
          backs. If they can be brought to forgive, <guard.he> confesses and stays.
        rolls:
          - >-
            Making peace. On a failure <guard> is caught in the act that night, but half the mites are gone, and
            everyone must ride double. | Presence + Convince
      finale:
        name: Under the Lid
        where: hall
        look: The box towers over a plain of dust, and the door of the room is miles away.
        clues:
          - <leader> is sure that <villain> will come the moment that a stranger goes near the cord.
          - <guard> has been told to signal to <villain> if any stranger gets as far as the box.
          - A spark circles high over the box, watching the newcomers. It is <villain>'s flying disc.
        text: >-
          <villain land> by the box, as tiny as anyone, and <~force> the key round. Such haste may chip the prize, but
          now the trap will spring in two hours, or at the third failed roll. Guns and pocket teleports fail at this
          size, and mites bolt from <them>, so <their> one way out is the disc, which obeys nobody else. The mites are
          tethered close by, and need an hour to reach the door. The camp's last fuel has been made into torches. The
          cord is as thick as a tree, and a torch thrust into it sets the core smouldering, beyond all quenching.
          <leader> has timed a strand: it would last about as long as the ride, or a minute if fanned.
        tactics: >-
          <villain stand> between the travellers and the cord, and <~ask> which of them would like to be a speck for
          life. If threatened, <they stampede> a mite through the camp. Once the cord is alight, <they> can't put it out
          or tell when it will part, and <~fly> for the door sooner than stay tiny.
        rolls:
          - >-
            Trying <leader>'s plan. <villain drop> the key and <~fly> off for good. The box unwinds, and everyone can
            ride home. On a failure a mite is driven at the traveller. | Ingenuity + Convince
          - >-
            Dodging past with a flame, then riding for the door. The lid booms shut as the last mite clears the
            threshold, and <villain leave> with nothing. On a failure a rider falls, and somebody must turn
            back. | Coordination + Athletics
          - >-
            Hiding <leader> with the flame, and riding off as though beaten, so that <villain fly> clear. Once they are
            out, the lid falls on nothing, and one speck waves. <villain> will get no prize. On a failure <villain
            count> heads, and <leader> needs a better hiding place. | Presence + Subterfuge
          - >-
            Smashing the disc with a boulder of grit, then sitting down to wait. With moments left, <villain unwind> the
            box for good, and must walk to the door. On a failure <they start> to mend the disc, and it must be hit
            again. | Resolve + Conflict
      resolution: >-
        An unwound box stays open until everyone is off the floor. The riders come out at full size, and so do their
        mites, which are still as big as bulls. The Door Watch want to keep them as beasts of burden, and the
        Boarders-Up want them killed. The travellers are asked to decide. If anyone has stayed tiny, <child> takes
        charge of the meals.
      aftermath: >-
        <scholar>'s model is given a place of honour. Everybody who crosses <hall> now takes a long step over
        one particular crack.

  - name: The hero puts it all back
    weight: 2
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
      The prison had three locks: a Giant to watch it, a Stone to raise the alarm, and a sleeper, who dreamt the door
      shut. Through an air hole, <villain> flattered the young <elder.name> into breaking all three, and the door has
      been creeping open ever since. The blind Giant now grabs at all comers. The Stone is gagged, and has fifty years
      of screaming saved up. The sleeper was <healer>, who hoped that the prison was empty by then, and has lived
      happily with the hero.
    twists:
      - text: >-
          <healer> woke as the hero came in, and could have refused to go. Sick of the long watch,
          <healer.he> kept both eyes shut, and has been ashamed for fifty years.
        hint: <healer> supposedly slept through the rescue, yet can describe just what <elder> was wearing.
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
      - >-
        Give the Giant its Eye. With no sleeper to help, it will die holding the door ajar, while you reach <villain>
        and <weakness>.
      - >-
        Undo all three deeds, so that the door slams. The couple must decide which of them sleeps, and both are too old
        to wake from it.
      - >-
        Put back the Eye and unstop the Stone. Then have the hero confess, and ask <locals> to take turns as the
        sleeper. Missed turns would let the door slip.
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
      way: >-
        Give the Giant its Eye. With no sleeper to help, it will die holding <villain> back, while you <weakness>.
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
        way: >-
          Give the Giant its Eye. With no sleeper to help, it will die holding the door ajar. As <villain squeeze>
          through, <weakness>.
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
        way: >-
          Give the Giant its Eye. With no sleeper to help, it will die holding the door. As <villain begin> the last
          chord, <weakness>.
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
          Hears the whisper now, and believes that the old hero is bewitched and must be stopped. Follows behind to undo
          the mending, but the retuned Stone spits out any gag, and the sighted Giant sets <guard.him> gently aside.
          Changes sides if <elder> recites the whisper's flattery, word for word: "You are not like the others. I have
          waited so long for you."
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
          <elder> takes the travellers for <cover>, and loads them with a crystal eye as big as a head. The Admirers are
          in pursuit, with a blanket. On the run, <elder.he> gives the true version of the song: the Giant never fought
          back, the Stone was trying to say something, and <elder.he> would rather not discuss the third verse. A voice
          on the wind put <elder.him> up to it, and <elder.he> never found its source. The Giant is <at edge> and the
          Stone <at height>: play either lead whenever the travellers go there. The House of Sleep sank into the ground
          long ago, and <elder.he> can't yet bear to say where.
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
            must be retuned, by turning the rings in its throat, before it deafens everyone. Slowed, the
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
            they mean. <healer> knows that the bed takes any willing dreamer, and that the young could take turns in it.
            Neither of the couple would now survive being woken.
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
          Taking the couple away in <ship>. <elder> is tempted, and <healer> refuses for both: the door would still open
          on all their neighbours. The offer starts the quarrel that they need to have. Play the talk with <healer> now.
        - >-
          Volunteering for the bed. With two locks mended, one young sleeper, even <guard>, can shut the door, but it
          starts to open again when the sleeper wakes. That buys a day, and a reroll on calling for others to take
          turns.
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
          and offering the couple fifty more years if they will only go home. It is a lie. Plugging the hole only
          muffles the voice, which now seeps through the ground as well. The builders carved the wall with pictures of
          the three locks, and of a last resort against <villain>: <weakness>.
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
          won over, stands above it with a hammer. The Admirers have followed with garlands. A skipped lock can be
          mended now, but each counts as a failed roll: the Giant crawls up to beg for its Eye, and the Doubters run to
          ungag the Stone. With a sleeper as well, the door slams. Or the Giant can hold it ajar while the travellers
          face <villain>, but the strain will kill it. It is willing, though it would have liked to dream.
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
            Calling for volunteers after the hero's confession. The first Admirer lies down, a queue forms for a day and
            a night each, and the door slams on <villain>. On a failure only <child> steps forward, and the hero is
            booed. | Presence + Convince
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
      Morning. It glows in the very middle of the place, <at square>, and can't be moved or covered. So whenever he
      comes by, people stand in front of it. But lately <sign>. Last night somebody drew an enormous arrow pointing at
      the Cup, and <child> begs you to help scrub it off before the knight wakes.
    cause: >-
      <villain are> <method>, in order <motive>. <their> equipment is worn out, and all that can save it is the
      Cup.
    truth: >-
      The Cup holds one draught, which makes anyone or anything new, but can't be lifted or tasted until the knight says
      "Found". Ten heartbeats later he will be dust, for only his unfinished vow has kept him alive for nine centuries.
      <locals> love him too much to gamble on his drinking in time. The vow makes him deaf when people say where the Cup
      is, but bids him obey omens. So <villain supply> omens, which the neighbours keep spoiling.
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
        Keeping the knight behind the banner while two friends in his spare armour cry "Found" and collapse, then
        handing over the drugged copy. <villain drink>, and <~begin> a thousand years of snoring. On a failure the suit
        of armour sneezes, and the real knight walks on. | Presence + Subterfuge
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
          Keeping Sir Ombrel behind the banner while two friends in his spare armour cry "Found" and collapse, then
          pulling Sir Second's pin as it stoops. The crowd sees wires, and all six stop dead for good. On a failure it
          straightens too soon, and Sir Ombrel walks on. | Coordination + Subterfuge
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
          Having two friends in the spare armour cry "Found" and collapse, letting Tzim-Sha boast to the judges, then
          calling the real knight from behind the banner. They beam the cheat home in disgrace. On a failure he kicks
          the heap first, and the knight walks on. | Presence + Subterfuge
        workings: >-
          A freezing machine is laying tomorrow's slide. Beside it is a picture of <villain> beating the knight
          in fair combat, made in advance. | The picture can be prised loose and kept as evidence. |
          Coordination + Subterfuge | The slides melt, to the sorrow of every child.
        means: >-
          The papers are the Stenza rules of the hunt, which forbid tricks. <villain have> hidden a beacon <at edge>,
          ready to call the Stenza judges. It can be set to stay open, so that they see and hear everything. | Ingenuity
          + Technology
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
          Alone, with a cane and a pocketful of stage thunder. He hides his ring whenever buyers are mentioned.
        cause: >-
          <villain are> <method>, in order <motive>. The choir is one of his omens. He sold those buyers the Cup, and
          stole a beacon ring from one.
        roll: >-
          Hiding the knight while two friends in his spare armour cry "Found" and collapse, then shaking Sixpence's hand
          before he tries the Cup. His ring comes away: unscrew its stone. Eleven buyers appear, and carry him off. On a
          failure he counts his fingers, and the knight walks on. | Coordination + Subterfuge
        workings: >-
          A dented box marked HEAVENLY CHOIR, SLIGHT FAULT is wired to a horn. Eleven receipts for one Cup are
          propping it level. | The choir can be taught to sing "Try somewhere else". | Ingenuity + Technology |
          The choir is kept, and brought out for <event>.
        means: >-
          He can't give up the ring, which powers all his effects, but unscrewing its stone would call all eleven
          buyers. He can't resist a handshake. The knack of drawing it off can be practised on <child>. | Coordination +
          Subterfuge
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
          Courteous, creaking and nine centuries old. Knows that finding the Cup will end him, and follows each omen
          with a brave face. Wants to keep his vow with honour. | Huge unbeaten warrior | Conflict (Duelling), Survival,
          Convince | Duty
        Blanchard: >-
          The guiding beast, a shining white machine shaped like a deer. | Mechanical beast | Athletics
          (Running), Conflict, Survival | Obedience
      factions:
        The Rota: Take turns to block the view, and will do anything at all to distract him.
        The Worn Out: Have been doing this for eleven years, and nobody has ever thanked them.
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
            With the travellers' help the decoy could be perfect. <maker> has tried levers on the real one, and it won't
            stir; lately someone else has tried too, and left a melted tool of no local make. Just as the copy lights
            up, Sir Ombrel knocks, wanting a dent seen to. He leaves his spare armour to be polished. Shown the fake, he
            sighs that it is not the one: his vow knows the difference. It would distract <villain> for a moment,
            though, which earns one reroll in the finale.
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
        - >-
          Asking him to keep quiet, or shut his eyes. He could ignore a chance glimpse. But once an omen has brought him
          to the Cup, his vow makes him look, and forces out the word within a few breaths.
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
          dust. Any shout would bring the knight and his sword, so <they slip> away if disturbed. There is no time to
          pack <their> papers, from which the travellers can work out how to beat <them>: <weakness>.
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
          shines from a lamp behind him, which is locked on its swivel and tended by <scholar>. The Rota are standing in
          front of the Cup, and <villain are> driving them aside. The Worn Out have left a gap, but will fill it if
          anybody thanks them, which earns a reroll. The knight has thirty paces to go, and walks ten at each failed
          roll. All but the last five run behind a long banner, where he can be spoken to unseen.
        tactics: >-
          <villain clear> the crowd first, and <~keep> well away from the knight's sword. If hindered, <they seize>
          <child>, and <~order> the knight to walk on. If the lamp is put out, <they relight> it. Any win frees <child>,
          and then <scholar> douses the lamp, which ends the omen.
        rolls:
          - >-
            Keeping the knight behind the banner while two friends in his spare armour cry "Found" and collapse. When
            <villain come> for the Cup, what the papers gave away drives <them> off for good. On a failure the armour
            sneezes, and the real knight walks on. | Presence + Subterfuge
          - >-
            Unlocking the lamp, and swinging the path on to <villain>. The knight follows it with a glad cry, and routs
            <them> for good. <scholar>, if turned, gives a reroll. On a failure the lamp swings back. | Ingenuity +
            Technology
          - >-
            Persuading him that his friends need a guardian. He swears, says "Found", and stays solid. Then he draws his
            sword, and <villain flee> for good. On a failure he thanks the speaker, and walks on. | Presence + Convince
          - >-
            Getting a hand on the Cup, ready to tip it into his visor at the word. He stands up young, and <villain
            flee> for good. On a failure the traveller is dragged off, and the knight walks on. |
            Coordination + Athletics
      resolution: >-
        Sir Ombrel has the whole story at last, and sits down heavily. He asks the travellers whether the eleven years
        were a kindness, and what he should do now. If the Cup is still full, others will come for it, and somebody
        somewhere needs it.
      aftermath: >-
        As <ship> leaves, <child> is solemnly asking Sir Ombrel to swear that he will find a lost <keepsake>, and is
        standing on it. People still drift together whenever something clanks.
