# Plots for creatures that mean no harm, or that can't mean anything at all.
plots:
  - name: The monster catcher
    weight: 0.4
    theme: mistaken identity
    genres: [mystery, hard-boiled]
    villain: [peaceful, beast, not predator, not parasite]
    setting: [metal, not transient, not the frost fair, not the summer pasture]
    prefers: [sky, not electric, not the road station, not the home-front village, not the rubber opera,
      not the cotton town, not the spa town]
    clashes: [die, cousin, hostage, intruders, breed, whatever stands]
    titles: [Payment on Results, The Expert, Claw Marks by Appointment]
    opening: >-
      People here are sure that they have a monster, because <sign>. Nothing worse happened until they hired <performer>
      as monster catcher. The catcher warned of claws, and that night the doorways were gouged. The catcher said horns,
      and it was seen with horns. Such knowledge is expensive, and the fee has gone up daily. Now the catcher asks which
      of you would like to be the bait.
    cause: <villain are> <method>, in order <motive>, and <~have> never attacked anybody.
    truth: >-
      The catcher needed a worse monster, and dressed a friend, <worker>, in an alien pelt bought from a pedlar. The
      pelt becomes whatever people believe the monster to be. Every tale told to raise the fee has come true, and the
      friend can no longer speak or take it off. The catcher, admired for the first time, is sure that a friend would
      never hurt anyone, and has saved the best tale for last: it eats people.
    twists:
      - text: >-
          <worker> was never noticed before, and dreads being nobody again. <worker.he> will run from any rescue until
          somebody says that <worker.he> has been missed.
        hint: The monster has been seen admiring its own shadow, and taking a small bow.
        staging: >-
          As a way out begins to work, the monster clutches its fur round it, and backs away: <worker> doesn't want to
          be nobody again. If anyone calls <worker.him> by name, and says that <worker.he> has been missed, <worker.he>
          stands still and lets it happen. If nobody thinks of it, <elder> blurts it out, but the delay counts as a
          failure.
      - text: >-
          A child called <child.name> has told all the others that the monster must stop to count anything spilt. Nobody
          believes otherwise, so it is true, and can buy you a minute.
        hint: Every child carries a fistful of pebbles, and none of them is afraid of the dark.
        staging: >-
          <child> throws down a fistful of pebbles, and the monster stops to count them. The children all believe that
          it must. The pause gives Advantage on the next roll, and shows anyone who is watching how the pelt works.
    deadline: >-
      The catcher tells the last tale <due>, and is believed. <worker> kills a dozen neighbours, and the rest hunt down
      <villain> for it.
    ways:
      - >-
        Show everyone <villain>, and <weakness>. Say that the horned thing is just a harmless relation, and it will be.
      - >-
        Get the catcher to confess. If people believe that the monster is only a costume, it is, but they will want
        somebody's blood.
      - >-
        Tell a better tale: the monster is a neighbour under a curse, which a kiss will lift. One of you must do the
        kissing, and the catcher keeps the fee.
      - >-
        Play the bait, and scratch the brute behind the ears. Once the crowd believes that it is tame, it is. Until
        then, the claws are real.
    ties:
      goal: >-
        The catcher offers to tell everyone that <pc> has already succeeded in <goal>, since being believed is the best
        part. Ask the player whether <pc> is tempted.
      bond: >-
        The catcher asks whether <pc> has ever asked too much of a friend. Ask the player what <friend> would say.
      memory: >-
        The catcher coaxes a story from the past (<memory>) out of <pc>, and retells it with the monster added. Ask the
        player for its most frightening detail. By nightfall the monster has that too.
      thread: >-
        The pelt was on its way to somebody mixed up in <thread>. The buyer's name is on its wrapping, which the catcher
        is using as a doormat.
    scheme:
      motive: to rest for a month in the middle of a long journey
      method: hiding by day and coming out at night to drink
      sign: a tall shape is glimpsed near the water at night, and hurries away when seen
      weakness: hold out a bowl of water, and keep still until it is drunk
      way: >-
        Go up to <villain> while everyone is watching. Then <weakness>. Say that the horned thing is just as shy, and it
        will be.
      roll: >-
        Carrying a bowl of water through the cudgels, and standing quite still. <villain creep> up, <~drink>, and
        <~hide> behind the traveller. "They're all like that," says a friend. The horned thing shrinks, and hides too.
        On a failure the bowl is knocked flying. | Resolve + Subterfuge
      workings: >-
        Here is a makeshift bed, a small hoard of food for a journey, and a row of scratches counting off the days.
        One of the catcher's monster pictures has been studied, and wept on. | A friendly token left here will be
        understood. | Presence + Intuition | The journey goes on, after a proper night's sleep.
      means: >-
        The water must be fresh from <well>, where the Subscribers have posted a guard to keep the monster thirsty.
        | Coordination + Subterfuge
      force: >-
        No guards and no weapons. <villain freeze> when looked at, and then <~try> to hide behind something far too
        small.
    castings:
      - villain: Wayfarer
        method: listening at doors by night
        weakness: that they are welcome
        cause: >-
          <villain are> <method>, in order <motive>. They have overheard what is to be done to the monster, and dare not
          knock.
        way: >-
          Lead <villain> out before the crowd, and <weakness>. Introduce the horned thing as one of them. If you can
          outface the stones and be believed, it will be just as meek.
        roll: >-
          Walking out with <healer>, and welcoming the Wayfarers, "and their big cousin there". "Good morning," says Old
          Tikkit. People laugh. The horned thing shrinks, and says good morning too. On a failure stones fly, and the
          Wayfarers huddle behind the travellers. | Presence + Convince
        workings: >-
          A doorway has been built here out of sticks. Small, many-jointed children take turns to knock at it and be
          refused. | One lesson in what to say gives them a greeting that will make a crowd laugh, and lower its
          weapons. | Presence + Convince | The Wayfarers knock at a real door, and get it nearly right.
        force: >-
          Twelve Wayfarers, five of them children, and none armed. Old Tikkit speaks for them, and she begins every
          sentence with "Good morning".
        means: >-
          The welcome must come from somebody who lives here. <healer> will give it, after meeting the Wayfarers'
          children. | Presence + Convince
      - villain: The Last Lamplighter
        method: a spoonful of light
        weakness: keep his watch
        cause: >-
          <villain are> <method>, in order <motive>. When he tried to explain, people threw stones in the dark. Now they
          hide their lights from him, and the beacon is dying.
        way: >-
          Bring <villain> before the crowd, and <weakness>. Say that the horned thing is only his shadow. When he lies
          down at last, so will it. The promise must be kept.
        roll: >-
          Getting <healer> through the cudgels, to take his spoon, and announcing that a tired old man casts a nasty
          shadow. He lies down, and snores. The horned thing sinks flat beside him. On a failure stones fly, and he
          turns to go. | Presence + Convince
        means: >-
          Somebody who lives here must take a turn at the beacon each night. <healer> is always up late, and can be
          talked into it. | Presence + Convince
        workings: >-
          A ladder leads to a small white beacon, which is guttering. A tally shows whose flame each spoonful came from,
          so that it can be paid back. | A light from <ship> will keep it going for a night, and win his trust. |
          Ingenuity + Technology | Each household brings a light to the beacon in turn, and nobody's flame leans any
          more.
        force: >-
          The Lamplighter is alone, with a ladder, a spoon and many bruises. He says, yawning, "Only a spoonful, and I
          always pay it back."
      - villain: Thunder Tortoise
        method: rubbing against the sturdiest walls
        weakness: trail of polished things
        setting: [not city]
        cause: >-
          <villain are> <method>, in order <motive>. By day they pull in their heads and pass for ruins. They will
          follow anything that shines.
        way: >-
          Go to <villain>, and <weakness>, by way of the crowd. Say that the horned thing is only their calf, and it
          will be just as placid.
        roll: >-
          Laying polished pans past the crowd, and out beyond <edge>. The tortoises plod after them, humming. "And
          that's their baby," says a traveller. The horned thing slows down, and starts to graze. On a failure
          they miss a pan, and flatten a wall. | Coordination + Athletics
        workings: >-
          One of the Thunder Tortoises is wedged here, half out of its old shell and humming miserably. Its feet are as
          blunt as tree stumps. | Levering the shell off wins a very large friend. | Strength + Survival | The old
          shells are left behind, and make the best roofs in <here>.
        means: >-
          Pots and pans can be begged from door to door. An hour's polishing makes enough of them for a trail. |
          Coordination + Craft
        force: Four tortoises, each as big as a cottage and slower than a stroll. They hum when they itch.
    adventure:
      aim: to be left in peace
      cast:
        performer: >-
          to go on being the great monster catcher | Plausible fraud | Convince (Patter), Subterfuge, Craft | Applause
        leader: to be seen to be doing something
        worker: >-
          to be noticed, and to hurt nobody | Huge monster, while in the pelt | Conflict (Claws), Athletics, Survival |
          Friendship
        elder: to know where <worker>, <elder.his> lodger, has got to
        scholar: to be listened to | Patient observer | Knowledge, Intuition (Watching), Science | Truth
      henchman:
        who: worker
        text: >-
          Is inside the pelt, which grips for as long as it is feared. Understands speech, and can nod, but has to do
          whatever the monster is believed to do, and is free only in what no tale has covered. So far the tales are of
          roaring, wrecking, and swiping at anyone who comes close (damage 4/8/12). Needs no roll for feats of strength.
      extras:
        A Subscriber: >-
          One of twenty paying customers with cudgels. Their ringleader, known as the Bull, says everything twice, and
          he is louder the second time. | Frightened neighbour | Conflict (Brawling), Athletics, Survival | Home
      factions:
        The Subscribers: Have paid too much to admit that they might have been fooled.
        The Holdouts: Won't pay, don't sleep, and grow fewer every night.
      clock:
        - The catcher says that it can climb. That night it looks in through <elder>'s roof.
        - The catcher says that no weapon can hurt it. The Bull breaks a cudgel on it, and then an arm.
        - The catcher sells the last places at the Grand Capture, and promises to reveal what it eats.
      prologue: >-
        "Horns," says a voice, to a hushed crowd. "Did I not mention the horns?" Far off in the dark, something claps
        both paws to its head, and whimpers.
      arrival:
        where: square
        text: >-
          The catcher, <performer.name>, is lecturing beside a picture of the monster, to which something is added every
          day. Tokens are on sale for a Grand Capture, a few nights off. Whoever offers to be the bait is booked for
          that, and gets in free. <leader> takes the travellers for <cover>, and assures them that everything is in
          hand. <elder> won't pay towards the hunt, and asks them to look for a lodger, <worker>, who has been gone for
          a fortnight.
      leads:
        - name: The Scene of the Crime
          where: lodging
          pointer: The monster's first attack was <at lodging>, and so was its latest.
          text: >-
            The oldest gouges are waist high, and barely scratches. The newest are ten feet up, and go right through.
            <scholar> has kept a list: each new horror appeared just after the catcher described it, and never before.
            Once the catcher said "tail" by mistake for "trail", and it has had one since.
          clue: Footprints, bigger each night, lead towards <depths>.
          test: Awareness + Survival
        - name: Tools of the Trade
          where: workshop
          pointer: The catcher has taken a room <at workshop>, and lets nobody in.
          text: >-
            Two Subscribers guard the front, and there is a way in behind. Here are <worker>'s clothes, and a
            wrapper with an alien label: "Party pelt. Be whatever they think you are! Not for use before large
            audiences." A speech for the Grand Capture ends, "And it EATS PEOPLE. (Collection. Drive it off. Bow.)"
          clue: Under the bench is a supper basket, muddy from <depths>.
          test: Awareness + Subterfuge
          rolls:
            - >-
              Slipping away from the Subscribers. Failure means a ducking, and being watched from then on. |
              Coordination + Subterfuge
        - name: The Real Thing
          where: edge
          pointer: The Holdouts say that something quite different can be seen <at edge>, by anyone who sits still.
          text: >-
            After a long wait the travellers see <villain>, nothing like the catcher's picture, and can follow and watch
            <them> <method>. A traveller who steps out comes to no harm. Just then, screams announce an attack on the
            far side of <here>. So there are two monsters.
          clue: Soon afterwards something horned limps past, sobbing, and makes for <depths>.
          test: Resolve + Subterfuge
      herring:
        clue: <healer> has deep scratches on both arms, and won't explain them.
        truth: <healer.he> has been trying to give medicine to the <animals>.
      shortcuts:
        - >-
          Telling everybody, or showing them the real monster. The catcher calls the travellers jealous rivals, and only
          a few Holdouts listen. A few can't undo what all the rest believe, so the place to speak is the Grand Capture.
          The converts earn a reroll there.
        - >-
          Warning the catcher. <performer.he> knows what the pelt does, and means to get <worker> out of it once the
          fee is in. "<worker.name> wouldn't hurt a fly." Only the sight of a friend about to kill will shake that.
        - >-
          Locking up the catcher or the monster. The Subscribers free the one. The other is believed to break any lock,
          so it does, and goes back to <depths>.
      trouble:
        name: A Visit
        where: lodging
        text: >-
          The catcher has announced that the monster hates strangers, so it comes for the travellers. It tears through a
          wall, and swipes at them, shaking its head all the while. It has a person's eyes. Then a beam falls on
          <elder>. No tale has said what it does about that, so it lifts the beam off, and flees.
        rolls:
          - Dodging the claws. Anyone who fails is thrown across the room, and hurt. | Coordination + Conflict
      revelation:
        name: The Den
        where: depths
        text: >-
          The monster is crouched here, trying to eat a small supper with enormous claws. It nods at <worker>'s name,
          and shows a seam that has healed over. It scratches the story on the wall in pictures, and ends with a crowd,
          the catcher talking, and a mouth full of people. <scholar> has followed, and sums it up: the pelt is whatever
          people believe. <scholar.he> has also watched <villain>, who began the scare, and knows how to show that there
          is nothing to fear: <weakness>.
      cliffhanger: >-
        Outside, the Bull has found the footprints. "Smoke it out!" he shouts. "SMOKE IT OUT!" The first grey coils roll
        in, and somebody adds that smoke drives it mad.
      escape:
        name: Smoked Out
        where: depths
        text: >-
          The monster is starting to twitch. The hunters can hear a shout, and are ready to believe anything: that smoke
          sends it to sleep, say, or that it can dig. There is also a crack at the back, which could be widened. Either
          way the fire burns out, the hunters go home, and the travellers can go where they like.
        rolls:
          - >-
            Starting a rumour through the smoke. On a failure the monster bursts out through the hunters, and a
            traveller is trampled. | Presence + Convince
      counterstrike:
        name: Caught in the Act
        where: lodging
        text: >-
          To outdo the travellers, the catcher says that the monster breathes fire. It hiccups, sets a roof alight, and
          runs. Drawn by the noise, <villain appear> at the edge of the glare, too dim to make out, and the Subscribers
          start throwing stones. <child> is trapped inside. Afterwards half of the Holdouts pay up.
        rolls:
          - Reaching <child>. Failure gets both out, but the rescuer is burnt. | Coordination + Athletics
          - >-
            Covering <villain>'s retreat. Failure means being barred from the Grand Capture, and having to sneak in. |
            Presence + Convince
      finale:
        name: The Grand Capture
        where: square
        clues:
          - A token, dropped in the dirt, admits the bearer to a Grand Capture <at square>.
          - Everyone has been told that the monster will come to <square> for the Grand Capture, so it will.
          - The last picture on the wall is plainly of <square>.
        text: >-
          Everybody is here, behind twenty Subscribers and their ringleader, the Bull. There is a stake for the bait.
          The monster stalks in, because it is expected to, and the catcher begins the last tale. <villain wait> just
          out of sight, drawn by the noise or brought by the travellers. After three failures the catcher reaches the
          words "eats people".
        tactics: >-
          <villain> will never fight. The catcher milks every pause, and sets the Subscribers on any heckler. The
          monster swipes at whoever comes close, and weeps.
        rolls:
          - >-
            Bringing <villain> past the cudgels, and showing everyone how little there is to fear. The horned thing
            shrinks, and sits down. On a failure the travellers are beaten back. | Presence + Convince
          - >-
            Making the catcher look at those eyes, and at those teeth. "It's only <worker.name>," <performer.he> tells
            the crowd, "in a rug." And so it is. The Bull calls for a rope. On a failure the catcher talks louder. |
            Presence + Intuition
          - >-
            Shouting the tale of the curse, and planting the kiss. The crowd sighs, the pelt splits, and the catcher
            claims to have known all along. On a failure nobody is convinced yet, and the kisser is sent flying. |
            Presence + Convince
          - >-
            Standing at the stake without flinching, and scratching it behind the ears. Somebody says, "Aah." It rolls
            over, and shrinks to a hearthrug with <worker> inside. On a failure the traveller is clawed. | Resolve +
            Survival
      resolution: >-
        With nobody afraid of it, the pelt peels off <worker>. If nobody has yet shown people <villain>, <scholar> does,
        and explains the first scare. The hunt is called off. Sooner or later the whole story is known, and <locals>
        want their <money> back and the catcher put in the pelt. <worker> asks for mercy, and for an apology. They leave
        the sentence to the travellers.
      aftermath: >-
        The pelt is brought out every year for <event>. By now everybody believes that it gives rides.

  - name: The exchange of gifts
    weight: 2
    theme: intrigue
    genres: [comedy, science fiction]
    villain: [peaceful, not beast]
    setting: [not transient, not the terraced headland, not the eel channels, not the whalebone village]
    prefers: [sky, not city, not phones, not the road station, not the home-front village, not the summer pasture,
      not the ochre shore, not the mammoth-bone camp, not the robots' town]
    clashes: [cousin, intruders, hostage, doomed]
    titles: [You Shouldn't Have, It's the Thought That Counts, Twice as Much Again]
    opening: >-
      People here have a neighbour whom they know by just one sign: <sign>. To be safe, they left a little
      <food> <at edge>, and got a jewel in return. Afraid to owe a monster anything, they left more, and so it has gone
      on for months. Now they drip with jewels, and their homes are bare. Tonight they part with their greatest
      treasure, <treasure>, and <leader> asks you what they can give next.
    cause: >-
      <villain are> <method>, in order <motive>, and took the first present for a complaint. By <their> custom, a
      gift must be outdone, or it means war.
    truth: >-
      The jewels are parts of the machine that keeps <villain> alive, and it is failing without them. A jewel simply
      given back would count as another gift. Each side thinks that it is being bled dry by a monster. <elder> has
      offered to be the last gift, and the one thing great enough to answer that is the machine's heart.
    twists:
      - text: >-
          <trader> guessed the custom weeks ago, and has been adding to the offerings by night, to keep the jewels
          coming.
        hint: <trader> has been seen going out at midnight with a full sack, and coming home with it empty.
        staging: >-
          <villain thank> everyone for each gift by name, including many that nobody sent. All of those were
          <trader>'s. Exposed, <trader> bolts with a sack of twelve jewels, and no way out is complete without them.
          A quick grab stops that, or a word about their pulse. <trader> is sentenced to carry everything home.
      - text: >-
          <elder> is dying, and has told nobody. <elder.he> would much rather be remembered as a sacrifice than
          nursed as a burden, and will quietly spoil any other plan until somebody notices.
        hint: <elder> has been giving away keepsakes since before any of this began.
        staging: >-
          As soon as a plan seems to be working, <elder> hurries forward to be given, and collapses. Anyone who
          helps can see an old illness, with one year left to run. <elder> stops spoiling things if somebody says
          sincerely that nursing would be no burden. It is a good year, with visitors from both sides.
    deadline: >-
      <elder> walks out to <edge> <due>. In reply <villain tear> out the machine's heart, expecting only to die. It
      bursts, and takes both sides with it.
    ways:
      - >-
        Bring everyone to meet <villain> at the next exchange. Then <weakness>. By custom, that is beyond price and
        needs no answer, so both sides can hand everything back. A wrong word will be taken for a threat.
      - >-
        Challenge <villain> to a game with all the presents as stakes, and rig it so that each side wins back its own.
        Winnings are not gifts, but letting someone win is, so don't get caught.
      - >-
        Get <leader>, who is terrified, to tell the monster, face to face, that everything was only lent. A loan needs
        no answer, but a traveller must stand hostage until the locals have given up every last jewel.
      - >-
        Have both sides hand back all that they have been given, at the very same moment. Neither gift comes first, so
        neither needs an answer. But the locals are jumpy, and must not be a second early.
    ties:
      goal: >-
        <pc> drops a trifle <at edge>, and next morning finds the very thing for <goal>. Ask the player what it is.
        It has cost <villain> dearly, and keeping it means giving something greater.
      bond: >-
        <villain> can accept a memory as a gift, and would need an extra day to find a better one, which buys time.
        <pc>'s best hour with <friend> would do, but would be gone for good. Ask the player which hour it is.
      memory: >-
        With nothing else left, <leader> begs <pc> to go to <edge> and give a story from the past (<memory>).
        <villain> must then tell a greater one. Ask the player whether <pc> makes it sound as dull as possible.
      thread: >-
        Running short of jewels, <villain have> begun to add secrets. Last night's jewel whispers to anyone who holds
        it to an ear. What it says is a clue about <thread>.
    scheme:
      motive: to recover from a long illness without troubling anyone
      method: camping out of sight and keeping very quiet
      sign: a deep cough is heard at night, followed by a whispered apology
      weakness: bring a cure for the cough, since by custom medicine cancels all debts
      way: >-
        Bring everyone to meet <villain> at the next exchange, and <weakness>. Then both sides can hand everything
        back.
      roll: >-
        Halting the ceremony, and getting the patient to swallow the remedy. The cough stops. "Medicine," <villain
        whisper>. "Then nobody owes anything!" Both heaps are handed back. On a failure it is taken for one more
        present. | Presence + Medicine
      workings: >-
        Here is a sickbed, and beside it a heap of practice parcels. Each has been wrapped, weighed and unwrapped
        again as not good enough. | The traces show what is wrong with the patient, and how to ease it. | Ingenuity
        + Medicine | The cough clears up, now that there is nothing to worry about.
      means: >-
        <healer> has hidden one last remedy from the Givers. An hour's work aboard <ship> makes it fit for an alien
        chest. | Ingenuity + Medicine
      force: >-
        No guards and no weapons, only the failing machine. <villain whisper>, and <~apologise> after every cough.
    castings:
      - villain: Thijarian
        method: holding a year-long vigil
        weakness: names of their dead
        cause: >-
          <villain are> <method>, in order <motive>. They were assassins once, and on their world a gift that was
          not outdone began a blood feud. They will do anything to avoid another.
        way: >-
          To settle all debts with <villain>, <weakness>. Then everything can be handed back. The names are on a
          keepsake that <child> picked up.
        roll: >-
          Halting the ceremony, and calling out "Oru, Little Oru and Senn" with proper reverence. The Thijarians kneel,
          declare every debt paid, and ask whether they might have their jewels back. On a failure it sounds like a
          taunt. | Presence + Intuition
        workings: >-
          In a hidden hollow, three faces of light hang in the air. They draw on the same machine as their mourners, and
          are guttering. | They can be steadied in secret, so that it won't count as a gift. | Ingenuity + Technology |
          The vigil is finished, with all of <here> attending.
        means: >-
          The dead are three pilgrims who lost their way here long ago. Their names are scratched on a keepsake that
          <child> picked up, and will gladly lend: Oru, Little Oru and Senn. | Awareness + Knowledge
        force: >-
          Two, unarmed, and too weak now to read minds. Halmeth speaks for both, and thanks people as if reading their
          epitaphs.
      - villain: Ice Warrior
        method: keeping a wounded garrison alive
        weakness: save the life of one
        setting: [sky, not the canal diggers, not the first harbour]
        cause: >-
          <villain are> <method>, in order <motive>. By their code, a warrior who fails to outdo a gift must fight the
          giver, and they are far too weak to fight.
        way: >-
          With both sides watching, return the jewel that <villain> most need, and so <weakness>. Ask that everything
          be handed back. The wrong jewel would be just another gift.
        roll: >-
          Fitting the cold blue jewel into the youngest warrior's litter. Frost spreads, and she breathes. Vossk grants
          one favour, hears "Let us all hand everything back", and sits down at last. On a failure the jewel won't seat,
          and looks like one more present. | Ingenuity + Medicine
        workings: >-
          A hidden pipe drips meltwater here. Up it come the voices of six wounded warriors in beds of ice, each
          volunteering to be unplugged next. | Cold air can be fanned down the pipe in secret, so that it won't count as
          a gift. | Ingenuity + Craft | The ice hardens. The garrison enters <here> in its records as the most
          formidable enemy that it ever faced.
        means: >-
          The youngest warrior gave up the blue jewel that chilled her own bed, and is sinking fast. It is in the heap
          <at store>, and is the only one that is cold. She will be carried to the last exchange on a litter. |
          Awareness + Medicine
        force: >-
          Two on their feet, and six bedridden. Commander Vossk hisses for breath between words, and refuses to sit
          down.
      - villain: Sea Devil
        method: standing watch over a nursery
        weakness: offer them a treaty
        setting: [sea, not the ochre shore, not the red sea port, not the trading town, not the first harbour,
          not the castaways' town, not the fish-sauce town, not the second somerset]
        cause: >-
          <villain are> <method>, in order <motive>. In their navy, a gift is a challenge, and whoever can't better it
          must surrender or fight. They would sooner die than bring either upon their young.
        way: >-
          Bring both sides together, and <weakness>. It gives <villain> the shallows. Allies need not exchange gifts, so
          everything can be handed back.
        roll: >-
          Getting <leader> to swear away the shallows, and Ushara to believe it. She salutes her new allies, has both
          heaps handed back, and returns to her eggs. On a failure she takes the shallows for one more present. |
          Presence + Convince
        workings: >-
          A faint trail leads from here to a hidden tidal pool, far along the shore. Forty eggs lie in it, which their
          keepers are almost too weak to tend. A sentry's own cloak has been spread over the water. | Hot stones,
          slipped in unseen, will keep the pool warm for another night. | Ingenuity + Survival | The eggs hatch. Each
          hatchling is named after one of the presents.
        means: >-
          The treaty must give them the shallows for good. <leader> will agree, after hearing that the monster has
          eggs to guard. | Presence + Convince
        force: >-
          Five, too weak to lift their guns. Captain Ushara speaks in a whisper, and salutes every parcel. She trusts
          that whoever is given the heart must, in honour, raise the young.
      - villain: Wayfarer
        method: siphoning off a little power
        weakness: that they are welcome
        cause: >-
          <villain are> <method>, in order <motive>. Nine worlds have driven them out as bad guests, so they dare not
          let any present go unbettered. Their carvings seemed too poor an answer.
        way: >-
          Coax everybody out, empty-handed, to meet <villain>, and <weakness>. It means taking them in for good.
          Neighbours need not give presents, so both sides can hand everything back.
        roll: >-
          Leading the crowd forward, empty-handed, to say "Stay." Aunt Issik slowly unfolds to her full height. The
          Wayfarers are neighbours now, and both heaps are handed back. On a failure somebody screams, and the crowd
          shrinks away. | Presence + Convince
        workings: >-
          A thin wire runs from here to a half-mended ship, hidden far beyond <edge>. The children's bundles are packed
          and waiting by its door, as they always are. | The ship's heater can be mended in secret, so that it won't
          count as a gift. | Ingenuity + Technology | The ship is mended at last. The Wayfarers unpack anyway.
        means: >-
          It needs a crowd that won't run away. The Givers will stand their ground, once they hear that the monster
          has children. | Presence + Convince
        force: >-
          Nine, four of them children, and none armed. Aunt Issik speaks for them, and folds up smaller with each
          apology.
    adventure:
      aim: to avoid offending these terrifyingly generous people
      cast:
        leader: to find something else to give
        elder: to be of use one last time | Frail and determined | Convince (Dignity), Intuition, Subterfuge | Duty
        trader: >-
          to get the jewels out to where they can be traded | Smooth go-between | Convince (Haggling), Subterfuge,
          Transport | Profit
        child: to show someone a secret friend
      henchman:
        who: trader
        text: >-
          Carries the offerings out and the jewels back, keeps a share, and always reports hearing angry noises.
          Changes sides on finding that a jewel has a pulse.
      extras:
        A Giver: >-
          A hungry neighbour in priceless jewels. The same figures serve for an Enough, or for any hired helper. |
          Desperate neighbour | Conflict (Restraint), Athletics, Craft | Home
      factions:
        The Givers: Would hand over anything sooner than find out what happens if they stop.
        The Enoughs: >-
          Six hotheads, led by a cook known as Vinegar, who spits before she speaks. They have hidden a poisoned spike
          in a parcel, and are waiting for a chance to deliver it.
      clock:
        - <treasure> is handed over. The jewel that comes back is the size of a head, and warm.
        - The last <food> is gone. A thin keening is heard from beyond <edge>.
        - The Enoughs attack the offering party, and <elder> begins to say goodbye.
      prologue: >-
        A procession lays down the last blankets, and backs away, bowing. When it has gone, something comes out,
        looks at the heap, and sits down and weeps.
      arrival:
        where: square
        look: Everything that could be carried off has been given away.
        text: >-
          Hungry people in priceless ornaments take the travellers for <cover>, and eye <ship> hopefully. <leader>
          asks them to find out what the monster wants. <elder> is calmly choosing what to wear.
      leads:
        - name: What the Jewels Are
          where: store
          look: The supplies have nearly all gone, and jewels glitter in their place.
          pointer: Most of the jewels are heaped <at store>, and at night they hum.
          text: >-
            They have sockets, and fit together. With patience they make two thirds of a machine for keeping someone
            alive. <trader> wants them packed up and carried off, now, and has brought three helpers, who give up if
            anyone sends for <leader>.
          clue: Once joined, they tug gently towards <depths>.
          test: Ingenuity + Technology
        - name: The Night Collection
          where: edge
          pointer: Nobody has ever dared to stay and watch <at edge>.
          text: >-
            From hiding, the travellers see <villain> come for the offering, weak and limping, count it with dismay,
            and unscrew something vital to leave in its place. Any sudden move is taken for yet another gift.
          clue: The offering is dragged away, with many rests, to <depths>.
          test: Coordination + Subterfuge
          rolls:
            - >-
              Keeping quite still. Failure is taken for a dance, and costs <villain> another jewel. | Resolve +
              Subterfuge
        - name: Swaps
          where: shrine
          look: Even here, every ornament has been taken for the monster.
          pointer: <child> has a toy that nobody here could have made, and came to no harm by it.
          text: >-
            <child> has been swapping toys with the monster for weeks, unseen, and the swaps have never grown. The
            secret is to call "Only lending!" into the dark first. <child.he> tells this only to someone who offers
            a fair swap.
          clue: <child> knows a small way into <depths>.
          test: Presence + Convince
      herring:
        clue: <performer> says that the monster is an old tyrant of legend, who always ends by asking for children.
        truth: <performer.he> made the legend up last week, and it has been going down very well.
      shortcuts:
        - >-
          Stopping the gifts. If <leader> can be talked into missing a night, no jewel comes, and the clock stands
          still for a day. But <villain are> still dying for want of the jewels, and the Givers take the silence for
          anger. <elder> is more set on going than ever.
        - >-
          Carrying the jewels back. <villain take> them for the greatest gift yet, and <~reach> for the machine's
          heart. Snatching them up again prevents that, and so does a cry of "Only lending!" To settle the matter,
          <leader> must declare the loan before both sides, so play the last exchange next.
        - >-
          Offering <villain> a lift, or spare parts. That would be the greatest gift yet, and <they beg> the travellers
          not to say it aloud. Once nobody owes anything, the offer is welcome.
        - >-
          Telling both sides the truth. Each thinks that the other has sent the travellers to angle for more. But both
          agree to come to <edge> and see, and <leader> half believes it. Play the last exchange that evening, with a
          reroll for persuading <leader>.
      trouble:
        name: The Very Thing
        where: hall
        look: The place has been stripped of its furnishings, and every voice echoes.
        text: >-
          The Givers decide that <ship> would do nicely, and so would its owners. Ten come with ropes and garlands,
          apologising, and <trader> has already fetched a <vehicle>. <ship> proves too heavy, but anyone caught is left
          <at edge>. A living present would be answered with the machine's heart, but <child> creeps out and unties the
          captives just before <villain come>. The Givers are too ashamed to try again.
        rolls:
          - >-
            Talking the Givers out of it, or into something smaller. On a failure they start tying. | Presence +
            Convince
          - Running for it. Failure means an hour gift-wrapped. | Coordination + Athletics
      revelation:
        name: Unwanted Gifts
        where: depths
        text: >-
          Every offering is here, sorted, dusted and untouched. <villain lie> among them, failing, and <~beg> to be
          told what these people want. Any explanation is taken for good manners, and a jewel simply given back would be
          one more gift. A traveller can see that the machine's heart would burst if taken out, but <villain> won't
          believe it. Nothing is settled unless both sides see it done. A little talk with <villain> shows what would
          serve: <weakness>.
      cliffhanger: >-
        It dawns on <villain> that the travellers must be the next present, delivered to the door. In despair <they
        wrench> at the machine's heart. Its clamp snaps, and it begins to whine and glow.
      escape:
        name: Not a Present
        where: depths
        text: >-
          The heart is half out, too hot to touch, and will burst within minutes. The offerings include bedding, cord
          and poles, enough to lever it home and lash it there. <villain> will cling to it until sure that the
          travellers are no present, and a really good insult would prove that. Afterwards <they blame> the scare on the
          clamp, and the travellers are free to go.
        rolls:
          - >-
            Forcing the heart back into its socket. Failure does it with burnt hands, and cracks another jewel. |
            Strength + Technology
      counterstrike:
        name: A Small Token
        where: lodging
        look: Not a blanket is left, and people sleep on the bare floor in their jewels.
        text: >-
          The repair was a gift too. By night <villain stagger> from door to door, looking for the travellers with a
          jewel that can't be spared, and <~collapse>. The Enoughs close in with clubs. <trader> snatches up the
          jewel, feels its pulse, and must choose between running and giving it back. <villain crawl> home, sure
          that the clubs mean war. <elder> announces that there can be no more delay.
        rolls:
          - >-
            Holding off the Enoughs. Failure leaves <villain> wounded, and slow to trust any offer. | Presence +
            Conflict
          - >-
            Reviving the patient without its counting as a favour. Failure costs <villain> the last jewel but one. |
            Ingenuity + Medicine
      finale:
        name: The Last Present
        where: edge
        clues:
          - Straps have been fitted to the machine, for dragging it to <edge>.
          - <trader> has been told to clear a space <at edge>, about the length of a person.
          - <villain have> rehearsed a speech of farewell, to be made <at edge>.
        text: >-
          The two sides meet, each sure that the end has come. The locals have brought every jewel for show. <villain
          wait> beside the machine and the offerings, hauled here by sledge, since custom says that a last gift is made
          beside all the rest. <child> has a bag of counters, enough for any game. Vinegar, of the Enoughs, edges
          forward with a poisoned spike in a parcel, and can be relieved of it without a roll. If she isn't, it falls
          out at <villain>'s feet, which counts as a failure. <elder> walks slowly out, whatever <leader> may say. Each
          failure makes <villain> loosen the machine's heart, and at the third it comes out.
        tactics: >-
          <villain begin> with a long, terrified speech of thanks, and <~seize> on any excuse that custom allows. <they>
          will never strike a blow.
        rolls:
          - >-
            Halting the ceremony, and offering the one thing that is beyond price. <villain let> go of the heart, and
            both heaps are handed back. On a failure it is taken for a threat. | Presence + Intuition
          - >-
            Playing odds and evens with <child>'s counters, and palming one whenever it is needed. Each side wins back
            its own, and <villain are> faint with relief. On a failure a kindly cheat is spotted, and taken for a gift.
            | Ingenuity + Subterfuge
          - >-
            Persuading <leader> to say "Only lending!" A traveller stands hostage while the jewels are counted back, and
            <villain return> every blanket with joy. On a failure <leader> squeaks "Do keep it" instead. | Presence +
            Convince
          - >-
            Lining up both sides, and pushing the two heaps across on one beat. <villain search> all custom, and <~find>
            that nobody owes anything. On a failure the locals are early, and must snatch their heap back. |
            Coordination + Transport
      resolution: >-
        The jewels go back into the machine, <villain recover>, and <elder> goes home behind <treasure> and the
        blankets. Both sides are mortified, and would like to go on believing that they were very brave. The
        travellers must decide how much to explain, and whether to mention the spike.
      aftermath: >-
        A treaty limits all presents to the size of a thumb. On the step of <ship> is a very small parcel, and then,
        a moment later, a slightly larger one.

  - name: The foundling
    weight: 0.4
    theme: chase
    genres: [pulp, horror]
    villain: [beast, not robot, not hive, not tiny]
    methods: [not abducting]
    setting: [not the eel channels, not the terraced headland, not the whalebone village]
    prefers: [sky, not machines, not the summer pasture, not the stone village, not the mammoth-bone camp,
      not the ochre shore, not the road station, not the mound city, not the jungle reservoir]
    clashes: [every way out, depends, every wall]
    titles: [The Night Feed, "Can We Keep It?", Mother Is Coming]
    opening: >-
      <child> found a baby last week, and the neighbours take turns to house its basket. Wherever it sleeps, something
      breaks in, bends over it in the dark, and goes away howling. There is one other clue: <sign>. <guard> is arming
      hunters, and begs you for help. "It hasn't hurt the baby yet. How long can that last?"
    cause: >-
      <villain are> <method>, in order <motive>. <they> kept well out of sight until one of <their> young went
      missing.
    truth: >-
      Their young turn into babies of whatever kind feeds them. <child>, an orphan, gave the lost one a titbit, and
      suddenly had a brother. <child.he> has kept the change secret. Each night the mother tracks it down with a morsel,
      finds a human baby, and carries the morsel away. One mouthful from her would change it back. But she doesn't know
      her own child, and who would hand a baby to a monster?
    twists:
      - text: >-
          <child> was found in a basket too, and is an older one that the same mother lost. Neither knows it. One
          mouthful would give <child.him> a whole family, and cost <child.him> everything else.
        hint: <child> was a foundling too, and people say that there was howling that year as well.
        staging: >-
          In despair the mother tries an old, low call, which she keeps for her bigger young. Without thinking, <child>
          answers it. Here is another of hers, lost years ago. She stands still, which gives Advantage on the next roll.
          When a way out has worked, but just before she sleeps or goes, she offers a morsel, and <child.name> asks a
          traveller whether to take it. If told yes, <child.he> changes (for good, at that age), and goes wherever the
          mother goes. If told no, <child.he> stays human, and is given a home by <healer>.
      - text: >-
          <guard> buried a baby last year, and secretly saw this one change. <guard.he> means to kill the mother so that
          it can never be claimed, and won't call off the hunters until that grief is spoken of.
        hint: <guard> takes more turns with the basket than anyone, and calls the baby by the wrong name.
        staging: >-
          <guard> levels a weapon at the mother, and says, "You lost yours. You don't get another." <guard.he> saw the
          baby change, and has known all along. Asked gently about <guard.his> own dead child, <guard.he> lowers it, and
          the next roll has Advantage.
    deadline: >-
      The hunters spring their ambush <due>. The cornered mother goes wild, and brings the walls down on the crowd.
    ways:
      - >-
        Keep the baby human, and be rid of <villain>: <weakness>. <child> keeps a brother, and the mother never knows.
      - >-
        Snatch the baby, dodge the hunters, and hold it up to its mother's morsel. The family leaves with its own, but
        <child> may never forgive you.
      - >-
        Get <child> to own up, and talk everyone into sharing: its mother feeds it by night, and the locals by day. It
        means having monsters for neighbours, for good.
    ties:
      goal: >-
        <child> asks whether <pc> would give up <goal>, if it were hurting people. The answer will be taken as advice.
      bond: >-
        <child> asks whether it is wrong to want to keep somebody, and can spot a comforting lie. Ask the player how
        <pc> answers, with <friend> in mind.
      memory: >-
        <child> is hiding under a table while something breaks in next door. <pc> must whisper a story from the past
        (<memory>), and keep it soothing.
      thread: >-
        The baby won't let go of something that it picked up on its wanderings: a piece of evidence about <thread>.
    scheme:
      motive: to have the whole litter home before the long sleep
      method: tracking a lost cub by its scent, through anything in the way
      sign: a long, questioning cry is heard at dusk, followed by a listening silence
      weakness: copy the cub's answering cry, which the whole family will follow anywhere
      cause: <villain are> <method>, in order <motive>. <they> had denned nearby for years, and never been seen.
      way: >-
        Keep the baby human, and <weakness>. Lead them aboard <ship>, and leave them on an empty world. The mother will
        never stop listening.
      roll: >-
        Running ahead of the family with the horn, and sounding two squeaks and a sneeze. They swerve from the basket,
        and follow aboard <ship>, to be let out on an empty world. On a failure the call cracks, and the mother bowls
        the caller over. | Awareness + Craft
      workings: >-
        The family comes here each dusk to call, and has worn a hollow with waiting. Scraps of the baby's bedding lie in
        it, licked to rags. | Dragging the scraps about lays a false trail for tonight. | Ingenuity + Survival | The
        evenings are quiet again.
      means: >-
        <child> heard the cub's cry before it changed: two squeaks and a sneeze. It takes practice, and a home-made horn
        to make it carry. | Awareness + Craft
      force: >-
        A frantic mother and her family, with no tools or guards. Any grown one can go through a wall in a minute.
    castings:
      - villain: Pting
        method: between a mother and a missing pup
        weakness: trail of tastier bait
        cause: >-
          <villain are> <method>, in order <motive>. They eat nothing living, but go through a wall in seconds.
        way: >-
          Keep the baby human. Meet <villain>, and <weakness>. Scoop them up as they doze, and tip them out in deep
          space. The mother will never know.
        roll: >-
          Dropping scraps just ahead of four sets of teeth, all the way to a heap of more. They gorge, and doze for long
          enough to be carried aboard <ship> and tipped out among the stars. On a failure they take a short cut, through
          somebody's home. | Coordination + Athletics
        workings: >-
          The tastiest scraps of metal in <here> have been piled round a hollow the size of a kitten. The adults are
          getting thin. | Laid in a line, the scraps will lead tonight's search away from the sleepers. | Ingenuity +
          Survival | People get their tools back, with small bites out of them.
        means: >-
          They like anything with a charge in it, and doze after a big meal. Odds and ends from <ship>, cut up small,
          make a trail that they can't resist, with a heap left over. | Ingenuity + Technology
        force: >-
          Four grown ones, knee-high and very hard to hurt. Their skin is poisonous only when they are enraged. The
          mother growls with her mouth full.
      - villain: Hoardwyrm
        method: feeling through bedrooms
        weakness: warmer nest
        setting: [not the trading town]
        cause: >-
          <villain are> <method>, in order <motive>. They are blind, as thick as tree trunks, and find things by the
          love that has rubbed off on them.
        way: >-
          Keep the baby human. Give <villain> something else to love: <weakness>. Every child must give up a doll to
          fill it, and the mother will brood them for ever.
        roll: >-
          Trailing the baby's blanket in front of the wyrms, all the way to the nest. They pour in, coil round the
          dolls, and never come searching again. On a failure the mother finds the traveller first, and squeezes. |
          Resolve + Survival
        workings: >-
          The dolls that came nearest to feeling right have been kept here, and tucked in. A long whisker lies
          across them, waiting for one to move. | A well-loved thing of a traveller's will draw tonight's search
          wherever it is left. | Presence + Intuition | No more dolls go missing.
        means: >-
          The nest can be built of any bedding, out beyond <edge>. It must hold more love than the basket does, so every
          child must be talked into parting with a doll. | Presence + Convince
        force: Three grown ones, each thirty feet long. The mother has a bent whisker, and pats everything twice.
      - villain: Glimmerhound
        method: reflected a lost pup
        weakness: cover every shining thing
        cause: >-
          <villain are> <method>, in order <motive>. They follow its image like a scent, and any shine is a door.
        way: >-
          Keep the baby human. When <villain come>, <weakness>. Smashing it will fling them too far away to find the
          trail again. The mother will never know.
        roll: >-
          Smothering the last buckles and blades, and driving the pack towards one basin of water. They pour in, the
          mother last, and the basin is smashed. The splash flings them to the far side of the light, for good. On a
          failure one gleam is missed, and a hound bursts out of it. | Awareness + Athletics
        workings: >-
          A still puddle here shows a den that isn't there, with a row of pups in it and a gap. | Stirring the puddle at
          the right moment sends tonight's search to an empty room. | Coordination + Survival | The last wet paw prints
          are mopped up.
        means: >-
          Rags and soot can be begged from door to door, enough to dull everything <at square>. A clay basin of water
          will do for the one shining thing that is left. <child> saw one hound dive into a full jug, which broke, and
          it has never come back. | Awareness + Craft
        force: >-
          Six grown ones, each as tall as a calf, and solid once they are out. The mother has a torn ear, and whines
          like a wet finger on glass.
    adventure:
      aim: to get the little one back
      cast:
        child: >-
          to keep the only family that <child.he> ever had | Small and stubborn | Subterfuge (Hiding), Athletics,
          Intuition | Loyalty
        guard: >-
          to kill the things before they take the baby | Worried protector | Conflict, Survival (Tracking), Athletics |
          Duty
        healer: to be told that there is nothing odd about the baby
        worker: to have a roof again
      henchman:
        who: worker
        text: >-
          Serves <guard>, not the creatures. Lost the first home to be wrecked, and is the loudest of the hunters.
          Changes sides on being shown where the mother waits by day, which earns a reroll in the finale.
      extras:
        Tishoo: >-
          The baby, who is named for its sneeze. It bites when frightened, and opens its mouth for anything. Whoever
          feeds it, it becomes a baby of that kind. | Tiny beast | Subterfuge (Stealth), Survival | Home
        A Wall-Mender: >-
          A neighbour with a wrecked home and a sharp pole. The same figures serve for any hunter. | Angry neighbour |
          Conflict, Craft, Athletics | Home
      factions:
        The Wall-Menders: Twelve hunters from the wrecked homes, who want blood. They follow <guard>.
        The Basket Club: The neighbours who take turns with the baby. Each is sure that it has the family nose.
      clock:
        - Another home is torn open, and a sleeper is hurt by the falling roof.
        - Nobody else dares to house the basket. <child> sits up with it out of doors.
        - <guard> has stakes sharpened for an ambush, with the baby as bait.
      prologue: >-
        A long, splintering crash. Something leans over a basket in the dark, breathing hard. The baby gurgles, and
        reaches up. The thing backs away, and begins to howl.
      arrival:
        where: square
        text: >-
          <guard> takes the travellers for <cover>, and shows them what is left of a home. Nobody has been killed yet,
          by pure luck. The baby, Tishoo, is handed round to be admired. <child> never lets go of the basket, and tells
          the story of finding it in exactly the same words each time.
      leads:
        - name: Last Night's Lodging
          where: lodging
          look: Holes gape in the walls, and bedding is strewn among the wreckage.
          pointer: The baby slept <at lodging> last night, and the family saw what came.
          text: >-
            Everything between the way in and the basket is wrecked, but the blanket has only been nuzzled. The family
            say that the thing shielded the baby from the rubble, and had food in its mouth already. It held this over
            the basket, touched the baby's face, and snatched the food away as if it had made a mistake.
          clue: While everyone else screamed, <child> said "Sorry" to it, and ran off to <store>.
          test: Awareness + Intuition
        - name: The Family Nose
          where: shrine
          pointer: <healer> has examined the baby, and has been sitting <at shrine> ever since.
          text: >-
            The baby is perfectly healthy, and has no navel. On the day that it was found, it was the image of <child>.
            Since then it has had a different nose after every meal, and always that of whoever held the spoon. If a
            traveller feeds it, it gets that traveller's looks.
          clue: <child> had a secret <at store>, and begged a bandage for it, an hour before the baby turned up.
          test: Ingenuity + Medicine
        - name: The Empty Place
          where: edge
          pointer: Each night's howling dies away towards <edge>.
          text: >-
            Well beyond here is a hidden place where <villain> can be seen by day, lying in a ring with a small gap in
            the middle. Beside the gap is a row of untouched morsels, one for each night. The travellers have just time
            to count them before the mother stirs.
          clue: One small creature's tracks stray from here, and meet a child's footprints, which lead to <store>.
          test: Awareness + Survival
          rolls:
            - >-
              Backing away softly. Failure means being bowled over, searched and thrown aside. | Coordination +
              Subterfuge
      herring:
        clue: Every wrecked home belongs to someone who owes <money> to <rogue>.
        truth: So does every other home.
      shortcuts:
        - >-
          Handing the baby over. Set down before the mother, it is sniffed and left. Somebody must hold it right up to
          her morsel, and the hunters, who trail the basket everywhere, will stop anyone who tries. They march it back
          to <square> as bait: play the finale.
        - >-
          Feeding it one of her old morsels, or telling the adults. It takes after whoever holds the food, so it stays
          human. Nobody will believe a stranger's word against a baby, and <child> runs off to <store>.
        - >-
          Letting one of the <animals> feed it in public. It changes, until the next human hand feeds it. The hunters
          call this the monsters' curse, and set the ambush for tonight. But the Basket Club starts to wonder, which
          earns a reroll on sharing the baby.
        - >-
          Taking the baby away in <ship>. The family goes on searching every place where it has been, and the ambush
          goes ahead with an empty basket.
      trouble:
        name: Hold This
        where: square
        text: >-
          At dusk a terrified neighbour pushes the basket at a traveller, says, "Your turn," and runs. <villain arrive>
          moments later, and <~follow> it through everything breakable. When the mother catches up, she touches the
          baby's face, howls, and leads the rest away. <child> takes the basket back, and won't meet anybody's eye.
        rolls:
          - >-
            Leading the chase away from the crowd. Failure means a bad fall, and one more home wrecked. |
            Coordination + Athletics
      revelation:
        name: One Mouthful
        where: store
        text: >-
          <child> is here with Tishoo, beside a nest of rags that was never made for a human. Promised a hearing,
          <child.he> tells it all: the hurt cub, the titbit, and the face that turned into <child.his> own. It takes
          after whoever feeds it. "She's got others. I've only got him." <child.he> has spied on <villain>, and begs
          the travellers to get rid of <them> instead: <weakness>. Then <guard> calls for the basket, and posts hunters
          round it until the ambush.
      cliffhanger: >-
        Tishoo sneezes as it is carried off. Its mother answers from the far side of the building, and starts to come
        through. The roof begins to sag.
      escape:
        name: Mother
        where: store
        look: Everything is toppling, and the air is thick with dust.
        text: >-
          The baby has gone, but the mother is making for its old nest, and <child> is pinned beside that. Fallen stores
          block the door. A shelf would prop the roof for a minute, and the mother will go wherever the rags are thrown,
          leaving a hole big enough for everyone. Then the travellers can go where they like.
        rolls:
          - >-
            Getting <child> out. On a failure <child.he> is saved by a traveller who takes the falling weight, and is
            hurt. | Strength + Athletics
      counterstrike:
        name: The Safest Place
        where: hall
        text: >-
          The basket is lodged here for the night, among the people from the wrecked homes. <villain burst> in before
          the hunters are ready. One of them swings a pole at the mother as she bends over the baby. She leaves as
          always, but the place is ruined, and <guard> swears that next time they will kill.
        rolls:
          - Getting the sleepers clear. On a failure somebody is badly hurt. | Awareness + Athletics
          - Catching the pole. Failure leaves the mother angry, and quicker to charge. | Coordination + Conflict
      finale:
        name: The Night Feed
        where: square
        clues:
          - <child> has overheard that the ambush will be <at square>.
          - Sharpened stakes are being carried to <square>.
          - <guard> has told the Basket Club to bring the baby to <square> at dusk.
        text: >-
          The basket stands in the open, and <child> refuses to leave it. <guard> has twelve hunters hidden all round,
          and everybody else has come to watch. <villain are> on the way, the mother in front with her morsel. The
          hunters are waiting for a clear throw, and will take it after three failures.
        tactics: >-
          <villain make> for the basket, through anything between. The mother lingers over the baby, and harms nobody
          unless she is attacked.
        rolls:
          - >-
            Getting between <villain> and the basket, and using <their> weakness. <they go> for good, and the baby stays
            a baby. On a failure <they charge> through the crowd. | Resolve + Survival
          - >-
            Snatching up the baby, ducking the hunters, and getting it to the morsel before the mother draws back. It
            gulps, and is suddenly her own. The family carries it off for good. On a failure a hunter tackles the
            traveller, and <child> catches the baby. | Coordination + Athletics
          - >-
            Backing up <child>'s confession until the hunters agree to a trial. <child.he> lifts Tishoo to the morsel,
            and then offers a titbit. Both families witness both changes, and the mother lies down by the basket. On a
            failure the hunters shout <child.him> down. | Presence + Convince
      resolution: >-
        The hunters put down their poles. Wherever Tishoo grows up, it may one day come asking what it is. <healer> asks
        the travellers to leave a message for that day, saying what was decided, and why.
      aftermath: >-
        The walls are mended. Somebody has left a titbit on the step of <ship>, and the travellers may think twice
        before offering it to anything.
