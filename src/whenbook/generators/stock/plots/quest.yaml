plots:
  - name: The longest room
    theme: quest
    genres: [pulp, science fiction]
    villain: [scientist, time-traveller, ancient, not beast]
    methods: [building, draining, poisoning, not tempting, not impersonating, not controlling]
    prefers: [sky, metal, not the summer pasture, not the radar island, not the holiday camp, not the film studio,
      not the rent party, not the highlife club, not the hillside estate, not the electronics market,
      not the foot of the lift, not the museum city, not the robots' town, not the wildlife conservancy,
      not the desert observatory, not the home-front village]
    titles: [Six Paces, The Crossing of the Floor, Expedition to the Middle of the Room]
    opening: >-
      Ten days ago a humming black box appeared <at hall>, six paces from the door, and now <sign>. A week ago
      <leader> set out with six others to fetch the box, and they grew smaller with every step. <child> lies on
      the threshold, squinting, and points to a speck. "That's their camp. They haven't lit the fire today."
    cause: <villain are> <method>, in order <motive>. The next step is to make <locals> too small to interfere.
    truth: >-
      The box is <their> fortress, and holds a shrinking engine. Whatever approaches it dwindles, until the last
      pace is ten miles long and the dust is full of monsters. Walking away reverses this. If the engine stops,
      everyone outside the box is restored, and anyone inside stays tiny. <leader> is camped near the gate with
      an injured party, too proud to turn back.
    twists:
      - text: >-
          <leader> has been to the gate, and was offered a bargain: turn any rescuers back, and be left full
          size when everyone else is shrunk. <leader.he> has not yet said no.
        hint: Two nights ago one speck was seen to leave the camp, go up to the box, and come back.
      - text: >-
          The engine is worked by forty captives, on whom it was first tried. They will help anyone who promises
          to get them out of the box before it stops.
        hint: A crumb near the box has been carved, very finely, into the shape of someone begging.
    deadline: >-
      The engine reaches full power <due>, and shrinks <here> for good, with everyone in it. <villain step> out,
      full size, and <~pick> it up.
    ways:
      - Cross the floor, creep into the box by a crack under its gate, find <villain>, and <weakness>.
      - >-
        Running water doesn't shrink. Ride a trickle to the camp, get everyone clear, and signal for a flood to
        drown the engine.
      - Get inside, jam the engine, and run for the gate, leaving <villain> tiny for good.
      - Light doesn't shrink. Have <child> aim a beam from the door, and steer it through the gate to melt the engine.
    ties:
      goal: >-
        <leader> won't turn back, having come so far, and asks whether <pc> would ever give up <goal>.
        <leader.he> will do whatever the answer suggests.
      bond: >-
        One of the injured gives <pc> a last message for someone at the door, five paces off, and asks what <pc>
        has left unsaid to <friend>.
      memory: >-
        The expedition is too dispirited to light its fire. A story from the past (<memory>) would get them on
        their feet, if <pc> tells it to suit them.
      thread: >-
        <villain keep> prisoners very cheaply at this size. One, in a cage by the gate, is a wanderer who saw
        part of <thread>, and will tell it once freed.
    scheme:
      motive: to carry off a whole people in one small ship
      method: shrinking a community for ease of packing
      sign: a thin, straight cut is creeping round the outside of the whole place
      cause: <villain are> <method>, in order <motive>. The cut shows how much is to be taken.
      workings: >-
        A crawling blade has almost finished its circuit. Behind it comes a small padded crate. | The blade
        can be turned to wander off into the distance. | Ingenuity + Technology | The cut fills with rain, and
        makes a useful drain.
    castings:
      - villain: The Master
        method: fit in one pocket
        weakness: scheme will destroy him too
        cause: <villain are> <method>, in order <motive>. He is enjoying the expedition enormously.
        way: >-
          Creep into the box, show <villain> that at full power it will shrink itself to nothing, and so
          <weakness>.
        workings: >-
          A jeweller's bench holds hundreds of tiny shackles, and a model palace with one full-sized chair
          beside it. | The shackles share one lock, and its pattern can be copied. | Coordination + Craft | The
          model palace is given to <child>, who keeps beetles in it.
        means: >-
          A page of <villain>'s sums has blown out under the gate. Checked, it shows that he has forgotten to
          leave the box itself out of the field. | Ingenuity + Science
      - villain: Tzim-Sha
        method: hang on a chain
        weakness: denounce him as a cheat
        cause: >-
          <villain are> <method>, in order <motive>. He will say that he beat them all by hand. Meanwhile he
          hunts beetles.
        way: Creep into the box, find the beacon with which <villain> means to announce his victory, and <weakness>.
        workings: >-
          A crystal locket lies ready among the frozen beetles. It keeps rehearsing a speech about a fair fight
          against thousands. | The speech can be copied, as proof that it was composed beforehand. | Ingenuity +
          Technology | The locket stays empty, and the beetles thaw and walk away.
        means: >-
          The beacon stands just inside the gate, and calls the Stenza judges. They will want to see the engine,
          so it must be turned to face the right way, unnoticed. | Coordination + Subterfuge
      - villain: Sontaran
        method: makes the other side shorter
        weakness: single combat
        cause: <villain are> <method>, in order <motive>. They insist that the reasons are purely strategic.
        way: March up to the gate of the box, where everyone is the same size as <villain>, and <weakness>.
        workings: >-
          A flying measuring rod docks here, beside a picture of everyone who is over five feet tall. Each has
          been crossed out. | The rod can be bent to report that the locals are growing. | Ingenuity +
          Technology | The weapon is reported a failure, and five feet is declared to be the ideal height.
      - villain: The Cabinet
        method: to fit a drawer
        weakness: one clear note
        cause: <villain are> <method>, in order <motive>. It has tagged the doors so as to check them off afterwards.
        way: Cross the floor, creep into the box by a crack under its gate, find <villain>, and <weakness>.
        workings: >-
          A shallow drawer lies ready, lined with velvet, with a hollow for every building. | If the tags are
          swapped about, the whole list must be checked again. | Coordination + Subterfuge | The tags drop off
          the doors, and are made into wind chimes.
      - villain: Professor Quarl
        method: one crumb will feed
        weakness: spare brain
        cause: <villain are> <method>, in order <motive>. He has asked nobody, and has not thought about birds.
        way: Creep into the box, describe the monsters in the dust to <villain> and his satchel, and <weakness>.
        workings: >-
          A machine is slicing one loaf into a year's rations. A small voice in it repeats a memorandum, "What
          about birds?" | The memorandum comes from the brain in the satchel, and an answer can be sent. |
          Presence + Convince | The rest of the loaf is eaten, at one sitting, by <child>.
        means: >-
          The brain has been objecting for weeks, and its satchel has been buckled shut. It will refuse to go on
          if someone undoes the strap and shows it a wound from the floor. | Coordination + Subterfuge
    adventure:
      aim: to stay out of reach until the box is at full power
      cast:
        leader: to reach the box, and make the journey worth what it has cost
        child: to be a useful giant
        healer: to get the injured home
        guard: never to go near that floor again
        scholar: to have the expedition's only map taken seriously
      henchman:
        who: guard
        text: >-
          Was captured on the floor, and let go on condition of stopping any rescue. Sweeps the threshold daily,
          which sends dust storms over the camp. Turns on learning that the friends whom <guard.he> left for
          dead are alive under them.
      extras:
        The mite: >-
          Blind, hungry and, at this scale, as big as a bull. | Hungry beast | Conflict (Claws), Athletics,
          Survival | Hunger
      factions:
        The Door Watch: Families who camp at the threshold, breathing carefully, and fight anyone who makes a draught.
        The Sluicers: Want to flood the room at once, and are sorry about the expedition.
      clock:
        - The field spreads past the door. The Door Watch wake up knee high.
        - <leader> goes on alone. The Sluicers start filling tubs.
        - The field reaches <square>, and the <animals> begin to look at people in a new way.
      prologue: >-
        Seven ragged figures struggle over a plain of boulders. One looks back. Filling half the sky, blue with
        distance, is the face of a child. "How far have we come?" <leader> checks the tally. "Five paces."
      arrival:
        where: hall
        text: >-
          The travellers are taken for <cover>, and told to breathe gently. <child> shows them the rules: a pole
          pushed in tapers to nothing, and thrown <food> dwindles in the air, but light, breath and running
          water go in full size, and whatever lay there before has not shrunk. The first two paces are an easy
          stroll. It would be wise to ask about the rest.
      leads:
        - name: The One Who Came Back
          where: lodging
          pointer: <guard> set out with the expedition, came home alone, and now sleeps in a hammock.
          text: >-
            <guard> says that the rest are dead, and that nobody must follow. <guard.he> wears a claw as long as
            a hand, which came from a mite and grew on the way out. Pressed, <guard.he> describes the Crack, the
            Fluff and the thing that lives in it, but can't explain the marks of fetters on <guard.his> wrists.
          clue: <guard> lets slip that there is a gate in the box, and that it faces the door of <hall>.
          test: Awareness + Intuition
        - name: Mapping the Floor
          where: workshop
          pointer: <scholar> has been studying the floor from the doorway, and has built a model.
          text: >-
            The model shows every splinter, as a mountain. Working out the scale proves that the last three
            paces take days on foot, but that a trickle of water would carry them there in an hour, in a seed
            husk that lies by the second pace. They can agree signals with their giants at the door. Whatever
            they think of now, they have later.
          clue: The model marks a channel in the floor of <hall> that runs right up to the box.
          test: Ingenuity + Craft
        - name: A Very Small Messenger
          where: store
          pointer: A moth flew out of <hall> this morning, and something is shouting <at store>.
          text: >-
            <healer> rode out on it, too fast to grow properly, and is three inches high and besieged on a shelf
            by something hungry. Rescued, <healer.he> reports five alive at the camp, two unable to walk, and
            <leader> talking of going on alone. <healer.he> will be full size by morning, but would rather go
            back as their guide.
          clue: <healer> knows a safe way over the floor of <hall>, as far as the camp.
          test: Coordination + Athletics
      herring:
        clue: <trader> is selling tiny people in a jar, and says that they are the expedition.
        truth: They are seeds with faces painted on, and three families have been feeding them.
      trouble:
        name: Something from the Floor
        where: square
        text: >-
          <villain run> the engine backwards on one mite, and <~let> it out of the room. It reaches <square> the
          size of a bull, blind and ravenous, and makes for the smell of skin. It can be trapped, or led back
          towards the box to dwindle. <guard> freezes, and whispers, "That wasn't the bargain."
      revelation:
        name: Across the Floor
        where: hall
        text: >-
          Play the crossing as three hazards: the Crack, a canyon with a hair for a bridge; the Fluff, a grey
          forest with a mite in it; and a sneeze from the door. The camp is in the shelter of a lost bead.
          <leader> has spent days listening at the fortress gate, has overheard the whole plan, and has worked
          out what would stop <villain>: <weakness>.
      cliffhanger: >-
        The fortress rises into the air, with the travellers clinging to its doorstep. <guard>, a mile high, has
        been let through the field to pick it up. (Next time: it is only being moved, and there is a crack under
        the gate.)
      finale:
        name: The Fortress on the Ledge
        where: height
        clues:
          - <leader> has heard that the box must be taken to <height> before it can cover everyone.
          - <guard> has been told to clear a ledge <at height>, about the size of a loaf.
          - A picture on the fortress gate shows rings spreading out from <height>.
        text: >-
          The box sits on a ledge in a gale of ordinary air, and its gate has a crack under it. Inside are
          <villain> and the engine, with its great lever almost home. <child> and the Door Watch have climbed as
          near as they dare, with a <lamp>, something polished and a jar of water. Once the engine is damaged,
          anyone in the box has a count of twenty to get out.
      resolution: >-
        The engine could be mended, and <scholar> points out that a shrunken load is very cheap to carry.
        <leader> wants it broken up, and the pieces thrown a long way apart. The travellers are asked to decide.
      aftermath: >-
        <scholar>'s model is given a place of honour. Everybody who crosses <hall> now takes a long step over
        one particular crack.
  - name: The hero puts it all back
    theme: quest
    genres: [romance, mystery]
    villain: [ancient, underground, not beast, not warrior, not lawkeeper]
    methods: [controlling, draining, poisoning, not tempting, not impersonating, not abducting]
    clashes: [footprint, prison, entombed, hired]
    setting: [sky, not transient]
    prefers: [not machines, not the canal ward, not the booksellers' street, not the theatre quarter,
      not the grain port, not the glass island, not the first harbour, not the mammoth-bone camp, not the ochre shore,
      not the eel channels, not the summer pasture]
    titles: [Three Great Deeds, The Way Back from Glory, A Hero in Reverse]
    opening: >-
      Every child here can recite the three great deeds of <elder>, who fifty years ago took the Giant's Eye,
      silenced the Wailing Stone and carried <healer> home from the House of Sleep. Today, on hearing that
      <sign>, the old hero turned pale and stole the Eye from its stand. "I need some young legs," <elder.he>
      tells the travellers. "I have to put it all back."
    cause: Through a crack in an ancient prison door, <villain are> <method>, in order <motive>.
    truth: >-
      The prison had three locks: the Giant kept watch, the Stone was the alarm, and <healer>'s ageless dream
      held the door. The whisper of <villain> flattered <elder>, then young and vain, into breaking all three,
      and the door has been creeping open ever since. Two deeds are easily undone. The third needs a sleeper
      again, for ever, and the pair have had fifty happy years together.
    twists:
      - text: >-
          <healer> woke as the hero came in, and could have explained everything. Sick of the long watch,
          <healer.he> kept both eyes shut, and has been ashamed for fifty years.
        hint: <healer> can describe just what the hero was wearing that day, despite having slept through it.
      - text: >-
          <elder> has no intention of putting <healer> back, and means to slip away and become the sleeper
          <elder.himself>.
        hint: <elder> has given away everything that <elder.he> owns, and has packed nothing for the way home.
    deadline: >-
      The door swings wide <due>, and <villain come> out in full strength, too strong ever to be shut in again.
    ways:
      - Give the Giant back its Eye, have it hold <villain> in the doorway, and <weakness>.
      - Undo all three deeds, and let <elder> and <healer> decide between them who sleeps.
      - >-
        Put back the Eye and unstop the Stone. Then have the hero confess, and ask <locals> to share the sleep,
        a night each.
      - Mend the first two locks. Then teach the Giant, which is a tireless machine, to do the dreaming as well.
    ties:
      goal: >-
        The whisper starts on <pc>. It praises <goal>, and promises every help in return for one small deed,
        which is to drop the Eye. It is lying, but very well.
      bond: <elder> asks what <pc> would let the world suffer for the sake of <friend>, and wants an honest answer.
      memory: >-
        <performer> turns a story from <pc>'s past (<memory>) into a heroic song, and improves it. <elder> asks
        quietly what the song leaves out.
      thread: >-
        The Eye sees very far, and has had nothing else to do. Once it is back in its socket, the Giant will
        repay the favour by describing one thing that it saw of <thread>.
    scheme:
      motive: to finish a conquest that was interrupted long ago
      method: flattering the young and vain into forming an army
      sign: young people keep stopping to listen to nothing, and blushing
      cause: Through a crack in an ancient prison door, <villain are> <method>, in order <motive>.
      workings: >-
        A dozen young people are drilling here with sticks. Each has been told in private that he or she is
        the chosen one. | They can be brought to compare what they were told. | Presence + Convince | The
        recruits go home, and agree never to mention it.
    castings:
      - villain: Morax monarch
        method: choose the best bodies
        weakness: how small they can get
        cause: <villain are> <method>, in order <motive>. So far only a trickle of mud can get past their prison door.
        way: Meet <villain> at the door, admire how they squeeze through the crack, <weakness>.
        workings: >-
          A trickle of mud is modelling the strongest locals in a row, and trying a crown on each. | The models
          can be dried out, so that the choosing must start again. | Ingenuity + Survival | The thumbprints wash
          off at last.
      - villain: The Racnoss Empress
        method: for reeling in later
        weakness: cut the lines of web
        cause: Reaching one leg round her prison door, <villain are> <method>, in order <motive>.
        workings: >-
          Hundreds of threads meet on one great spindle, and each twitches as somebody walks about. | They can
          be untied, very gently, and fastened to rocks. | Coordination + Craft | The threads go slack, and make
          the best nets that anybody has ever had.
      - villain: Axon
        method: spreading hungry roots
        weakness: cut the golden roots
        cause: >-
          Through a crack in their prison door, <villain are> <method>, in order <motive>. So far they can only
          sip.
        setting: [not cold]
        workings: >-
          A golden root as thick as a leg is pulsing here. It grows a beautiful face, and asks to be watered. |
          It can be tied off, while somebody keeps the face talking. | Strength + Survival | The golden hairs
          turn to dust, and green shoots come up through it.
      - villain: Drowned Chorister
        method: deep waters up
        weakness: sing badly enough
        cause: Through a crack in their prison door, <villain are> <method>, in order <motive>.
        setting: [water, not cold]
        way: Wait at the door until <villain begin> the last great chord, and then <weakness>.
        workings: >-
          A new spring stands straight up out of the floor, quivering in time to a distant song. | Stones wedged
          in its throat put it out of tune. | Awareness + Craft | The puddles fall silent, and dry up.
      - villain: The Widow of Hours
        method: stealing an hour a day
        weakness: break the hourglass
        cause: >-
          From behind a prison door, <villain are> <method>, in order <motive>. Once out, she will take whole
          lifetimes.
        workings: >-
          The stolen hours collect here as fine sand, which trickles away through the floor. Each grain shows a
          moment of somebody's day. | The trickle can be dammed, by someone who doesn't stop to watch. | Resolve
          + Craft | Everybody gets the hours back at once, as one very long, fine evening.
    adventure:
      aim: to keep the three locks broken for a few days more
      cast:
        elder: to put it right without anybody finding out, least of all <healer>
        healer: to be asked, this time
        guard: to do a great deed, like the hero whom <guard.he> grew up on
        performer: to keep the song of the three deeds as it is
        child: to go on believing in <elder>
      henchman:
        who: guard
        text: >-
          Hears the whisper now, and believes that the old hero is bewitched and must be stopped. Follows
          behind, trying to break whatever is mended. Turns if <elder> recites the whisper's flattery, word for
          word: "You are not like the others. I have waited so long for you."
      extras:
        The Giant: >-
          The blinded watchman of the prison. Wants its Eye, and then an apology. | Ancient sentry | Conflict
          (Restraint), Athletics, Intuition | Duty
      factions:
        The Admirers: >-
          Are preparing the fiftieth celebration of the deeds, and want the Eye back and the hero put to bed.
        The Doubters: Have always said that the luck turned fifty years ago, and would enjoy being right too much.
      clock:
        - The whisper can be heard by everyone, and tells each that they are special.
        - <elder> collapses, and has to be carried. <guard> is hailed as the new hero.
        - <healer> leaves the house in good order, and sets off alone to go back to sleep.
      prologue: >-
        <performer> is singing the three deeds, and the children are doing the actions. In the seat of honour
        <elder> has stopped smiling. A small voice, not heard for fifty years, has just said in <elder.his> ear,
        "I never thanked you."
      arrival:
        where: square
        text: >-
          <elder> takes the travellers for <cover>, and loads them with a crystal eye as big as a head. The
          Admirers are in pursuit, with a blanket. On the run, <elder.he> gives the true version of the song:
          the Giant never fought back, the Stone was trying to say something, and <elder.he> would rather not
          discuss the third verse.
      leads:
        - name: The Giant's Eye
          where: edge
          pointer: The Giant still sits <at edge>, and people take it for a rock.
          text: >-
            It is a machine, overgrown, and still groping slowly for its Eye. Someone must climb it while the
            hands search. With its sight back it seizes <elder>, and only an apology will open its fist. It was
            the sentry, and can still walk. It has always wondered what dreaming is like, and could be taught
            with one good story and an hour's tinkering.
          clue: The Giant turns its head to watch <depths>, as it was built to.
          test: Coordination + Athletics
        - name: The Wailing Stone
          where: height
          pointer: The Stone stands <at height>, with the hero's cloak still stuffed in its mouth.
          text: >-
            Lovers have tied tokens to the cloak. Unstopped, the Stone gives fifty years of alarm at once, and
            must be retuned before it shakes the place down. Slowed, the wail is words: who is behind the door,
            and that the three locks work only together.
          clue: The Stone repeats, "The door is opening <at depths>."
          test: Ingenuity + Technology
        - name: The Third Verse
          where: lodging
          pointer: <elder> has forbidden anyone to tell <healer>, who has already started packing.
          text: >-
            <healer> volunteered for the long sleep centuries ago, and has always let <elder> think that ending
            it was a rescue. <healer.he> is frightened, and furious at being protected. The two have a quarrel
            about a blanket which is really about everything, and someone must get them to say so. The bed takes
            any willing dreamer, and sleepers can change places safely.
          clue: <healer> remembers the door that <healer.he> dreamed shut. It is <at depths>.
          test: Presence + Intuition
      herring:
        clue: The song has a fourth verse, about a dragon, which <performer> never sings.
        truth: <performer> made it up, and could not find a rhyme.
      trouble:
        name: The New Hero
        where: square
        text: >-
          <guard> challenges the travellers before a cheering crowd, as the wicked enchanters who have stolen
          the old hero's wits. The whisper tells <guard.him> each move that they are about to make. It can't
          foresee anything undignified. <child> is in front, and asks <elder> to say that the song is true.
      revelation:
        name: The Door Ajar
        where: depths
        text: >-
          The door stands open by a hand's breadth, and <villain speak> through the gap, thanking <elder> warmly
          and offering the couple fifty more years if they will only go home. Those who built the door carved a
          picture above it, showing what to do if all three locks should fail: <weakness>.
      cliffhanger: >-
        <elder> says, "Fifty more?" and puts a hand on the door. (Next time: <elder.he> is feeling for the
        hinge, and wants someone to hand over a wedge.)
      finale:
        name: The House of Sleep
        where: shrine
        clues:
          - The carving shows a line from the door to a bed, which lies hidden <at shrine>.
          - <guard> has been promised a last great deed, the smashing of a bed <at shrine>.
          - A passage runs from the door to <shrine>, and is the only way out for anything large.
        text: >-
          The bed is of glass, and still has the dent in it. <elder> and <healer> each try to get there first,
          at the best speed that they can manage. <guard> stands over it with a hammer, the prison door is
          groaning open at the end of a short passage, and the Admirers have followed with garlands, and are all
          in earshot of anything that the hero cares to say.
      resolution: >-
        <performer> needs to know what to sing. The truth would warn the next young fool, and would take from
        <locals> the one thing that they are proud of. <elder> leaves it to the travellers.
      aftermath: >-
        The children have a new game, in which the hero walks backwards, handing things to people and saying
        sorry. It is thought to be much the harder part.
  - name: The knight who must not find it
    theme: quest
    genres: [comedy, pulp]
    villain: [schemer, trader, invader, not beast]
    methods: [building, searching, tempting, draining, not controlling]
    setting: [not transient]
    prefers: [metal, sky, not city, not the summer pasture, not the radar island, not the home-front village,
      not the wildlife conservancy, not the road station]
    titles: [Getting Warmer, The Last Place You Look, Sir Ombrel Seeks On]
    opening: >-
      Sir Ombrel is a huge knight from the stars, who has spent eleven years here seeking the Cup of Morning.
      The Cup is <at square>, glowing. Whenever he comes by, people stand in front of it. But lately <sign>.
      Last night somebody drew an enormous arrow pointing at the Cup, and <child> begs the travellers to help
      scrub it off before the knight wakes.
    cause: >-
      <villain are> <method>, in order <motive>. <their> equipment is worn out, and all that can save it is the
      Cup.
    truth: >-
      Its one draught makes anything new, but nobody can lift it until the knight declares it found. His vow has
      kept him alive for nine centuries, and once it is fulfilled he will fall to dust. <locals> love him, and
      he is too polite to ask them to move. The vow forbids him to be told outright, but binds him to follow
      omens, so <villain supply> plainer ones every day.
    twists:
      - text: >-
          Sir Ombrel saw the Cup on his first day. It doesn't count until he says so, and he had never had
          friends before. Now he thinks that he is endangering them, and has decided to be brave.
        hint: He has searched every inch of <here> but one, and can walk round that one with his eyes shut.
      - text: >-
          The draught was sought for a dying queen, who is still waiting, asleep, on a far world. Sir Ombrel has
          not mentioned her for years, and is ashamed of how happy he has been.
        hint: Inside the knight's shield is a picture of a sleeping woman, which he has turned to face the other way.
    deadline: >-
      The last omen leads the knight to the Cup <due>. He falls to dust, and <villain pick> it out of the heap.
    ways:
      - Fake the finding, with spare armour and a heap of dust, and when <villain come> for the Cup, <weakness>.
      - Lay better omens, and lead the knight, who has never lost a fight, straight to <villain>.
      - Have the knight swear a second vow before he fulfils the first, to guard the Cup for ever.
      - Let him find the Cup, snatch it first, and make him drink before he crumbles. Empty, it is no use to anyone.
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
      cause: <villain are> <method>, in order <motive>. The prize is the Cup.
      workings: >-
        A cauldron is puffing out clouds through a hole shaped like a hand. | The hole can be recut, so that
        the hands wave goodbye. | Coordination + Craft | The last cloud drifts off, pointing at nothing in
        particular.
    castings:
      - villain: Robot Knight
        method: posing as knights errant
        weakness: snatch a helmet
        cause: <villain are> <method>, in order <motive>. For that they need the Cup.
        workings: >-
          Spare knights stand in a row, learning the word "Behold" from a picture book of chivalry. | A page can
          be added, which says that true knights always point the other way. | Ingenuity + Craft | The ship
          stays a wreck, and the spare knights are put to scaring birds.
      - villain: Tzim-Sha
        method: death that needs no fighting
        weakness: denounce him as a cheat
        cause: <villain are> <method>, in order <motive>. His proof will be the Cup.
        setting: [not cold]
        way: >-
          Fake the finding, with spare armour and dust. When <villain call> home to claim the kill, step in and
          <weakness>.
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
        cause: <villain are> <method>, in order <motive>. All that they lack is the Cup.
        workings: >-
          Three hermit skins hang on pegs, beside a list of bids and a riddle: "My first is in CUP, and so is
          the rest." | The list shows that each of the family is cheating the others, to anyone who adds it up.
          | Ingenuity + Knowledge | The auction is called off, and the bidders come looking for their deposits.
      - villain: Tallyman
        method: very old debtor
        weakness: can't be priced
        cause: <villain are> <method>, in order <motive>. Sir Ombrel bought his armour on credit, and pledged the Cup.
        way: >-
          Have <locals> each tell one memory of the knight, offer the whole collection to <villain>, and so
          <weakness>.
        workings: >-
          Signposts are stacked beside a bill for one suit of armour, with nine centuries of interest. | The
          distances can be altered, and every one will have to be measured again. | Ingenuity + Subterfuge | The
          bill is marked "Deferred", and the signposts are used for beans.
        means: >-
          Everybody has a story of some kindness that the knight did while looking in the wrong place. They are
          shy of telling them, and twenty are needed. | Presence + Convince
      - villain: Mister Sixpence
        method: second-hand stage effects
        weakness: people he has cheated
        cause: <villain are> <method>, in order <motive>. What he sold them was the Cup.
        workings: >-
          A dented box marked HEAVENLY CHOIR, SLIGHT FAULT is wired to a horn. Eleven receipts for one Cup are
          propping it level. | The choir can be taught to sing "Try somewhere else". | Ingenuity + Technology |
          The choir is kept, and brought out for <event>.
        means: >-
          He shakes hands with anyone who seems to be a twelfth buyer, and the ring is loose. One twist of its
          stone calls the other eleven. | Coordination + Subterfuge
    adventure:
      aim: to make one knight look in one direction
      cast:
        child: to be a squire, and to keep Sir Ombrel for ever
        leader: to organise the standing in front, by rota
        scholar: to see a great quest properly finished
        maker: to make a cup good enough to fool anybody
        elder: to have somebody ask the knight what he wants
      henchman:
        who: scholar
        text: >-
          Composes the omens for <villain>, believing that it is cruel to keep a hero from his goal. Has been
          told that the knight will simply go home in glory, and thinks the dust an old wives' tale. Turns on
          being shown proof.
      extras:
        Sir Ombrel: >-
          Courteous, creaking and nine centuries old. Wants to keep his vow with honour. | Questing knight |
          Conflict (Duelling), Survival, Convince | Duty
        The guiding beast: >-
          A shining white machine, shaped like a deer. | Mechanical beast | Athletics (Running), Conflict,
          Survival | Obedience
      factions:
        The Rota: Take turns to block the view, and will do anything at all to distract him.
        The Worn Out: Have been doing this for eleven years, and think that the Cup might be worth something.
      clock:
        - An omen of trumpets sounds all night. The Rota drown it out with pans, and nobody gets any sleep.
        - The Cup is lit from above, so that people must stand on each other's shoulders to hide it.
        - The Worn Out walk off the rota, and leave a gap that <child> is too short to fill.
      prologue: >-
        A huge armoured figure clanks towards a golden glow. Without breaking off their talk, three neighbours
        drift together in front of it. "Any luck, Sir Ombrel?" "Alas, no." "Have you tried <store>?" "Not since
        yesterday," he says, brightening, and clanks away.
      arrival:
        where: square
        text: >-
          The arrow is barely smudged when the ground starts to shake. <leader> takes the travellers for
          <cover>, and hisses at them to lie on the rest of it. Sir Ombrel greets them nobly, and asks whether
          they have seen a cup. He is gentle, slow and short-sighted, and believes whatever he is told. The
          whole crowd holds its breath.
      leads:
        - name: The Perilous Climb
          where: height
          pointer: A riddle has sent Sir Ombrel to <height>, and he wants companions.
          text: >-
            From the top he can't fail to see the Cup, and a spyglass has been left there, ready aimed. The
            travellers have the length of the climb to think of something. On the way he recites his vow, "to
            live until my sworn work be done", and says that he has never been told a lie. Then the ledge gives
            way under his weight.
          clue: The spyglass was wrapped in a sack that came from <store>.
          test: Ingenuity + Subterfuge
        - name: Those Who Succeeded
          where: shrine
          pointer: <elder> looks after the knight's luggage, which is mostly small jars.
          text: >-
            The seven jars hold his brother knights, who each found what they sought. <elder> has seen the last
            one's helmet, which plays back the moment. That knight had sworn two vows, and lived until both were
            done. <elder> thinks that it is shameful to fool a friend, even kindly, and must be talked out of
            saying so to him today.
          clue: Somebody offered <elder> a fortune for the knight's daily route, to be left <at store>.
          test: Presence + Convince
        - name: Twelve Bad Cups
          where: workshop
          pointer: <maker> has been working on a decoy for years, and has nearly got the glow.
          text: >-
            With the travellers' help the decoy could be perfect. <maker> has tried levers on the real one, and
            it won't stir; lately someone else has tried too, and left a melted tool of no local make. Just as
            the copy lights up, Sir Ombrel knocks, wanting a dent seen to. He leaves his spare armour to be
            polished. A fake Cup can't harm him, since his vow would know the difference.
          clue: The melted tool is crusted with <food> from <store>.
          test: Coordination + Craft
      herring:
        clue: <trader> has been seen measuring the Cup, by night.
        truth: <trader.he> is having a cosy made for it.
      trouble:
        name: The Guiding Beast
        where: lodging
        text: >-
          A shining white beast appears, seizes the knight's cloak and drags him towards the Cup, through any
          walls that are in the way. It is a machine, and people are asleep behind those walls. He calls out
          that he is bound to follow, and that he would be most obliged if anything happened to it.
      revelation:
        name: The Department of Omens
        where: store
        text: >-
          Behind the <food> are spare arrows, a list of omens, and a padded case with a cup-shaped hollow.
          <villain are> raging at <scholar> that no one can be this stupid, and <~have> a small jar ready. Among
          the rejected omens is one that <scholar> was ordered to destroy, because it gave away what would stop
          <villain>: <weakness>.
      cliffhanger: >-
        The far wall falls flat, leaving a clear view all the way to the Cup. In the doorway behind them, Sir
        Ombrel says, "What is that light?" (Next time: his visor is on a hinge, and sticks if it is hit hard
        enough.)
      finale:
        name: The Achieving of the Cup
        where: square
        clues:
          - The last omen is a path of light, which ends <at square>.
          - <scholar> has been told to prepare a speech of congratulation, to be given <at square>.
          - A brush and a small pan have been sent ahead to <square>.
        text: >-
          Sir Ombrel walks down a path of light, saying goodbye to people by name. Everyone he knows is standing
          in front of the Cup, and <villain are> flinging them aside by twos and threes. He has thirty paces to
          go, and takes small ones. He will stop for any challenge, any plea for help, or anyone who proposes a
          new vow. Once he says "Found", he has ten heartbeats left.
      resolution: >-
        If the Cup is still full, others will come for it, and somebody somewhere needs it. Sir Ombrel asks the
        travellers to tell him truthfully what has been going on all these years, and what he should do now.
      aftermath: >-
        As <ship> leaves, <child> is solemnly asking Sir Ombrel to swear that he will find a lost <keepsake>.
        <child> is standing on it.
