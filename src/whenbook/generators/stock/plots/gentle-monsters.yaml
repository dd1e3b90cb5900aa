# Plots for creatures that mean no harm, or that can't mean anything at all.
plots:
  - name: The monster catcher
    theme: mistaken identity
    weight: 0.4
    genres: [mystery, hard-boiled]
    villain: [peaceful, beast, not predator, not parasite]
    setting: [metal, not transient, not the frost fair, not the summer pasture]
    prefers: [sky, not electric, not the road station, not the home-front village, not the rubber opera,
      not the cotton town, not the spa town]
    clashes: [die, cousin, hostage, intruders, breed, whatever stands]
    titles: [Payment on Results, The Expert, Claw Marks by Appointment]
    opening: >-
      For a month there has been a monster about: <sign>. <leader> hired <performer> to catch it, and started a
      collection for the fee. Then it turned nasty. Doorways have been scored by claws, and six people have been dragged
      from their beds. The catcher shows you a strange box that should do for a trap, and asks which of you would like
      to be the bait.
    cause: <villain are> <method>, in order <motive>, and <~have> never attacked anybody.
    truth: >-
      The attacks are faked by <performer>, who sees a living in people's fear. <worker>, in a costume, carries off
      those who won't pay, and locks them up <at depths>. Now the customers want a carcass. The catcher's box is an
      alien pest trap, stolen from a passing stranger. It kills everything within a hundred paces, but the catcher
      thinks that it kills only monsters, and takes any warning for a rival's trick.
    twists:
      - text: >-
          <leader> is the catcher's secret partner, and is using the monster to be rid of critics. Frightened people
          are easy to govern.
        hint: Every victim had lately complained about <leader>.
        staging: >-
          Cornered or laughed at, <performer> shouts, "You chose them!" at <leader>, who orders the lever pulled to
          drown it out. The prisoners can confirm it: each had just complained. Every way out still works, but a
          bargain must include <leader>. Once the crowd believes it, <leader> is deposed, and is sentenced beside
          <performer>.
      - text: >-
          The catcher's foster child, <child>, has run off to warn the real monster. Finding only a shoe, the catcher
          now hunts in earnest, and won't bargain until the child is seen alive.
        hint: <performer> has been heard at night <at edge>, calling for a foster child who is "away on a visit".
        staging: >-
          The catcher's foster child, <child>, has been trailing <villain> in secret, and now steps out to shield
          <them>. <performer> can't see for the crowd, and hisses, "It took my child." Clearing the view, or fetching
          <child>, makes a bargain possible, and earns a reroll on any way out. <child> won't come home until
          <performer> has owned up.
    deadline: >-
      The trap is sprung on <villain> <due>, and kills everyone who has crowded round to watch.
    ways:
      - >-
        Take witnesses to <villain>. Then <weakness>. Once people have seen that there is nothing to fear, nobody
        wants the trap.
      - >-
        Play the bait, and unmask <worker> in front of the customers, who will then want refunds and not a carcass. If
        it goes wrong, there is a seventh prisoner.
      - >-
        Fake a carcass, and trade it to <performer> for the trap and the prisoners. The hunt is over, but the
        swindler takes the bow.
      - >-
        Free the prisoners, and have them walk in on the crowd that has gathered to avenge them. That ends the hunt,
        if somebody can keep the panicking catcher away from the trap.
    ties:
      goal: >-
        The stranger was also robbed of the very thing that <pc> needs for <goal>. Ask the player what it is.
        <performer> will hand it over, if <pc> will vouch for <performer.him> in public.
      bond: >-
        <performer> steals a keepsake of <friend> from <pc>, and leaves it at the next attack. Claiming it back means
        being taken for the monster's accomplice.
      memory: >-
        <performer> coaxes a story from the past (<memory>) out of <pc>. An hour later <performer.he> is telling it to a
        crowd, with a monster added and <performer.himself> as the hero, and calls on <pc> to confirm it.
      thread: >-
        The stolen device was on its way to somebody mixed up in <thread>. The buyer's name and order are on its
        wrapping, which <performer> is using as a doormat.
    scheme:
      motive: to rest for a month in the middle of a long journey
      method: hiding by day and coming out at night to drink
      sign: a tall shape is glimpsed near the water at night, and hurries away when seen
      weakness: hold out a bowl of water, and keep still until it is drunk
      way: >-
        Go up to <villain> while everyone is watching. Then <weakness>. Nobody will spring a trap on anything so
        shy.
      roll: >-
        Carrying a bowl of water through the cudgels, and standing quite still. <villain creep> up, <~drink>, and
        <~hide> behind the traveller. The crowd melts, and the Bull switches off the trap. On a failure the bowl is
        knocked flying, and must be refilled. | Resolve + Subterfuge
      workings: >-
        Here is a makeshift bed, a small hoard of food for a journey, and a row of scratches counting off the days.
        One of <performer>'s monster pictures has been studied, and wept on. | A friendly token left here will be
        understood. | Presence + Intuition | The journey goes on, after a proper night's sleep.
      means: >-
        The water must be fresh from <well>, where the Subscribers have posted a guard to keep the monster thirsty.
        | Coordination + Subterfuge
      force: >-
        No guards and no weapons. <villain freeze> when looked at, and then <~try> to hide behind something far too
        small.
    castings:
      - villain: Thijarian
        method: paying silent respects
        weakness: whom they are mourning
        cause: >-
          <villain are> <method>, in order <motive>. They have foreseen what the catcher's trap will do, and are sworn
          to say nothing unless asked.
        way: >-
          Face <villain> in public, and <weakness>. "All of you," they say. Then show the angry crowd that this is no
          threat, but a warning.
        roll: >-
          Asking the question aloud, then holding back the cudgels while the Thijarians show their vision. The crowd
          sees itself lying dead round the trap, and drags <performer> from the lever. The Thijarians bow, with nobody
          left to mourn. On a failure it is taken for a curse, and stones fly. | Presence + Convince
        workings: >-
          Faces of light hang here in the air, one for everybody who will die. They are all looking the same way and
          cheering. The travellers' faces are just starting to form. | Reflected in their eyes is a box with a
          lever, and <performer> pulling it. | Awareness + Intuition | The faces go out one by one. The Thijarians have
          never been wrong before, and ask to stay and enjoy it.
        means: >-
          Their answer will sound like a threat, unless the crowd is shown the cause. Coaxed, they will bring their
          vision of <performer> pulling the lever, and hang it in the air for all to see. | Presence + Convince
        force: >-
          Three, unarmed. Ossuveth speaks for them, and bows to each listener before answering, as if at a funeral.
      - villain: Wayfarer
        method: listening at doors by night
        weakness: that they are welcome
        cause: >-
          <villain are> <method>, in order <motive>. They are refugees, hunted off nine worlds. They have overheard the
          catcher's whole plan, and practise bits of it as small talk.
        way: >-
          Stand beside <villain> with one respected neighbour, and <weakness>. There will be stones to face first, but
          nobody will spring a trap on guests.
        roll: >-
          Walking out with <healer>, and bidding the Wayfarers welcome. "Good morning," says Old Tikkit. "Hide the
          prisoners. Mind the rake." The voice is <performer>'s. The trap is switched off, and the Wayfarers are asked
          to supper. On a failure stones fly, and they huddle behind the travellers. | Presence + Convince
        workings: >-
          A doorway has been built here out of sticks. Small, many-jointed children take turns to knock at it and be
          refused. | One lesson in what to say gives them a greeting that will make a crowd laugh, and lower its
          weapons. | Presence + Convince | The Wayfarers knock at a real door, and get it nearly right.
        force: >-
          Twelve, five of them children, and none armed. Old Tikkit speaks for them, and she begins every sentence with
          "Good morning".
        means: >-
          It needs a neighbour whom people respect. <healer> will do it, after meeting the Wayfarers' children. |
          Presence + Convince
      - villain: The Last Lamplighter
        method: a spoonful of light
        weakness: keep his watch
        cause: >-
          <villain are> <method>, in order <motive>. He is twelve feet tall, and casts a dreadful shadow. He knows where
          the missing people are, but his rounds leave him no time to talk.
        means: >-
          Somebody who lives here must take a turn at the beacon each night. <healer> is always up late, and can be
          talked into it. | Presence + Convince
        way: >-
          Go to <villain>, and <weakness>. The promise must be kept. Then he can stop, and tell the crowd what he has
          seen.
        roll: >-
          Getting <healer> through the cudgels, to take his spoon and promise. He sits down at last, shows his soft old
          hands, and says whom he saw with the rake. The trap is switched off, and he falls asleep. On a failure he
          doubts them, and plods on towards it. | Presence + Convince
        workings: >-
          A ladder leads to a small white beacon, with a spoon beside it. A tally shows whose flame each spoonful
          came from, so that it can be paid back. | The tally also shows where he was during every attack. |
          Ingenuity + Knowledge | Each household brings a light to the beacon in turn, and nobody's flame leans any
          more.
        force: >-
          Alone, with a ladder and a spoon. He says, yawning, "Only a spoonful, and I always pay it back." Asked to
          stop and clear his name, he says, "Gladly, but who would mind the beacon?"
      - villain: Thunder Tortoise
        method: rubbing against the sturdiest walls
        weakness: trail of polished things
        setting: [not city]
        cause: >-
          <villain are> <method>, in order <motive>. They are as big as cottages, and by day they pull in their heads
          and pass for ruins. The catcher's trap hums just like one of them, and will fetch them into the crowd.
        way: >-
          Head off <villain>, and <weakness>. Anyone who watches them go can see that they never got through a doorway.
        roll: >-
          Running ahead of the tortoises, laying polished pans. They turn, and plod away past <edge>, blunt-footed and
          far too wide for any door. The Bull switches off the trap, and asks who did the clawing. On a failure they
          miss a pan, and flatten a wall. | Coordination + Athletics
        workings: >-
          One of them is wedged here, half out of its old shell and humming miserably. Its feet are as round and
          blunt as tree stumps. | Levering the shell off wins a very large friend. | Strength + Survival | The old
          shells are left behind, and make the best roofs in <here>.
        means: >-
          Pots and pans can be begged <at store>. An hour's polishing makes enough of them for a trail out past
          <edge>. | Coordination + Craft
        force: Four, each as big as a cottage and slower than a stroll. They hum when they itch.
    adventure:
      aim: to be left in peace
      cast:
        performer: to matter, for the first time | Plausible fraud | Convince (Patter), Subterfuge, Craft | Applause
        leader: to be seen to be doing something
        worker: >-
          to pay off a debt and stop lying | Reluctant monster | Athletics (Running), Subterfuge, Craft | Conscience
        elder: to keep a door, and not pay a swindler for it
        scholar: to be let out, and be listened to | Patient observer | Knowledge, Intuition (Watching), Science | Truth
      henchman:
        who: worker
        text: >-
          Wears the costume for <performer>, and feeds the prisoners. Changes sides on learning what the trap will do to
          a crowd, and will then agree to be caught in public.
      extras:
        The prisoners: >-
          Five more who wouldn't pay, and anyone taken since. They are stiff, furious and very willing to give
          evidence. | Stubborn neighbour | Convince (Command), Craft, Athletics | Pride
        A Subscriber: >-
          One of twenty paying customers with cudgels. Their ringleader, known as the Bull, says everything twice, and
          he is louder the second time. | Frightened neighbour | Conflict (Brawling), Athletics, Survival | Home
      factions:
        The Subscribers: Have paid too much to admit that they might have been fooled.
        The Holdouts: Won't pay, don't sleep, and grow fewer every night.
      clock:
        - <elder>'s doorway is clawed, and <elder> is dragged away.
        - >-
          <performer> tests the trap with one touch of the lever. Everyone nearby feels faint, and puts it down to
          excitement.
        - <performer> announces a Grand Capture, and sells places at the front.
      prologue: >-
        Something shaggy rips at a doorway while a family screams inside. It lopes away with a kicking sack. Far off,
        something quite different lifts its head at the noise, and hides.
      arrival:
        where: square
        text: >-
          <performer> is giving a demonstration, and picks a traveller to play the monster. <leader> takes them for
          <cover>, and assures them that everything is in hand. <elder> won't pay towards the hunt, and begs them to
          find the missing six instead.
      leads:
        - name: The Scene of the Crime
          where: lodging
          pointer: Last night's damage has not been mended yet.
          text: >-
            The gouges are as evenly spaced as the teeth of a rake. The monster wiped its feet. The
            neighbours will talk only if they are sure that <performer> won't hear of it. One saw it stop to get its
            breath back, and another has noticed that none of the victims had paid the catcher.
          clue: Tufts of dyed fur mark a trail towards <depths>.
          test: Awareness + Survival
        - name: Tools of the Trade
          where: workshop
          pointer: <performer> lets nobody touch the trap, which is kept <at workshop> between shows.
          text: >-
            The Subscribers on guard are at the front door, and there is a way in behind. Under its bells and string
            the box is an alien pest trap, as its label says, with the dial jammed at the top. A switch starts a hum
            that lures strange creatures, and the lever then kills everything within a hundred paces. No tool will
            open it, and it shrieks if tampered with, which brings the Subscribers running. <performer> takes any
            warning for a rival's trick.
          clue: Under the bench are meals for six, in a basket muddy from <depths>.
          test: Awareness + Subterfuge
          rolls:
            - >-
              Slipping away from the Subscribers. Failure means a ducking, and being watched from then on. |
              Coordination + Subterfuge
        - name: The Real Thing
          where: edge
          pointer: The Holdouts say that the real creature can be seen <at edge>, by anyone who sits still.
          text: >-
            After a long wait the travellers see <villain>, nothing like the drawings that <performer>
            sells, and can follow and watch <them> <method>. A traveller who steps out comes to no harm. Any accusation
            meets with honest bewilderment, and just then screams announce an attack on the far side of <here>.
          clue: Soon afterwards a shaggy figure pants past with a rake, making for <depths>.
          test: Resolve + Subterfuge
      herring:
        clue: <healer> has deep scratches on both arms, and won't explain them.
        truth: <healer.he> has been trying to give medicine to the <animals>.
      shortcuts:
        - >-
          Stealing the trap. It shrieks all the way, with the Subscribers close behind, but it is safe once aboard
          <ship>. The customers still want a carcass. Play the Grand Capture with beaters driving <villain> in, and a
          fire pit in place of the trap.
        - >-
          Going up to the real monster. It is safe, and watching or asking shows what to do. Doing it before a
          crowd has gathered changes no minds, for the false monster's attacks go on. Play its visit next. At the
          Grand Capture, <performer> will pull the lever even if nothing comes.
        - >-
          Marching the prisoners home early. They can be talked into it, and the Holdouts cheer. <performer> blames
          <worker>, points out that there is still a real monster, and runs to prove it with the trap. Play the Grand
          Capture at once, with the prisoners already at the front.
      trouble:
        name: A Visit
        where: lodging
        text: >-
          The monster comes for the travellers, with smoke, a rake and a sack. It is a poor fighter, and knocks over
          a <lamp> in getting away. Its fur catches, and <worker> screams inside it. If rescued, <worker> is
          grateful, and whispers where the prisoners are. <performer> calls the costume a training aid, and the
          Subscribers will believe that unless they see an unmasking themselves.
        rolls:
          - >-
            Dodging the sack. Failure means being dragged a hundred yards before the seam splits. | Coordination +
            Conflict
          - >-
            Smothering the flames. Failure leaves <worker> burnt, and the travellers blamed for the fire. | Resolve
            + Survival
      revelation:
        name: The Eaten
        where: depths
        text: >-
          Everyone who was dragged off is here, furious, behind a barred grating. A spare costume and rake hang outside
          it. If freed, they insist on staying dead until the Grand Capture, where <performer> can't hush them up. One
          of them is <scholar>, who watched <villain> for weeks, and knows how to end the matter without a trap:
          <weakness>.
      cliffhanger: >-
        <performer> blocks the way out, meaning only to keep them in, and tells the hunt that this is the monster's den.
        "Then smoke it out!" somebody shouts, and the first grey coils roll in.
      escape:
        name: Smoked Out
        where: depths
        text: >-
          The hunt takes every shout for roaring, and heaps on more fuel. The smoke is drawing towards a crack at the
          back, which the spare rake could widen. The prisoners' drinking water would soak the costume enough to plug
          the way in, and the grating would make a ladder. Once out, the prisoners hide with the Holdouts, and the
          travellers can go where they like.
        rolls:
          - >-
            Getting everyone out by the back before the air goes. Failure leaves a traveller coughing and voiceless
            for a day. | Strength + Athletics
      counterstrike:
        name: Caught in the Act
        where: lodging
        text: >-
          <performer> stages the worst attack yet, with a real fire, and it spreads. Drawn by the noise, <villain
          appear> in the glare, just where the blame will fall. <child> is trapped inside. <worker> is nearest, in
          costume, and must choose between running away and being seen to rescue somebody. Either way <villain retreat>
          under a hail of stones, and half of the Holdouts pay up.
        rolls:
          - >-
            Reaching <child>, which is easier with <worker>'s help. Failure gets both out, but the rescuer is burnt.
            | Coordination + Athletics
          - >-
            Standing between the mob and <villain>. Failure means being barred from the Grand Capture, and having to
            sneak in. | Presence + Convince
      finale:
        name: The Grand Capture
        where: square
        clues:
          - A stack of tokens admits the bearer to a Grand Capture <at square>.
          - <worker> has been told to wait near <square> in costume, on the night of the Grand Capture.
          - The prisoners heard the trap being promised a place of honour <at square>.
        text: >-
          <leader> is ending a speech for the lost when <performer> switches on the hum. <villain are> drawn towards it,
          and can just be seen. Twenty Subscribers ring the trap, under their ringleader, the Bull, and everyone presses
          close. <worker> lurks nearby in costume, to pounce on whoever plays the bait. Any freed prisoners wait at the
          back, beside a net and enough old hides and bones to make a carcass. After three failures, <performer> pulls
          the lever.
        tactics: >-
          <villain come> slowly closer, and never <~fight>. <performer> milks the applause, and sets the Subscribers on
          any heckler.
        rolls:
          - >-
            Getting past the cudgels to <villain>, and showing everyone how little there is to fear. The Bull switches
            off the trap, and <they go> in peace. On a failure the travellers are beaten back. | Presence + Convince
          - >-
            Playing the bait, netting the false monster, and pulling off its head. The Subscribers haul <performer> from
            the trap and switch it off, and <villain wander> away. On a failure <worker> bolts, with a traveller in the
            sack. | Coordination + Conflict
          - >-
            Dragging in a carcass of hides and bones, and whispering the terms. <performer> stops the hum, hands over
            the trap and bows, while <villain wander> away unnoticed. On a failure a leg drops off, and the crowd turns
            ugly. | Ingenuity + Craft
          - >-
            Smuggling the prisoners to the front. <scholar> asks who is being avenged, and sits on the trap until it is
            switched off. <villain wander> away. On a failure they are taken for ghosts, and the stampede must be
            calmed. | Coordination + Subterfuge
      resolution: >-
        The trap can be carried off in <ship>, and nobody hunts <villain> again. The prisoners go home, and sooner or
        later they talk. Then <locals> want their <money> back, and <performer> fed to something. Yet nobody else has
        ever got them all to pull together, and <performer> might learn to do it honestly. They ask the travellers to
        pass sentence.
      aftermath: >-
        The costume is brought out every year for <event>. It is generally agreed to be more convincing than the
        real thing.

  - name: The exchange of gifts
    theme: intrigue
    genres: [comedy, science fiction]
    villain: [peaceful, not beast]
    setting: [not transient, not the terraced headland, not the eel channels, not the whalebone village]
    prefers: [sky, not city, not phones, not the road station, not the home-front village, not the summer pasture,
      not the ochre shore, not the mammoth-bone camp, not the robots' town]
    clashes: [cousin, intruders, hostage, doomed]
    titles: [You Shouldn't Have, It's the Thought That Counts, Twice as Much Again]
    opening: >-
      People here have found that they have a neighbour, whom nobody has met. They know only that <sign>. To be safe,
      they left a little <food> <at edge>. Next morning there was a jewel in its place. Afraid to owe a monster
      anything, they left more, and so it has gone on for months. Now their homes are bare, everyone is dripping with
      jewels, and nobody dares to stop. Tonight they part with their greatest treasure, <treasure>, and <leader> asks
      you what they can give next.
    cause: >-
      <villain are> <method>, in order <motive>, and took the first present for a complaint. By <their> custom, a
      gift must be outdone, or it means war.
    truth: >-
      The jewels are parts of the machine that keeps <villain> alive, and it is failing without them. A jewel simply
      given back would count as another gift. Each side thinks that it is being bled dry by a monster. <elder> has
      offered to be the last gift. The only thing great enough to answer that is the machine's heart.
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
          One thing settles all debts with <villain>: <weakness>. Then everything can be handed back. The names, half
          worn away, are on a keepsake <at shrine>.
        roll: >-
          Halting the ceremony, and calling out "Oru, Little Oru and Senn" with proper reverence. The Thijarians kneel,
          declare every debt paid, and ask whether they might have their jewels back. On a failure it sounds like a
          taunt. | Presence + Intuition
        workings: >-
          In a hidden hollow, three faces of light hang above old bones. They draw on the same machine as their
          mourners, and are guttering. | They can be steadied in secret, so that it won't count as a gift. | Ingenuity +
          Technology | The vigil is finished, with all of <here> attending.
        means: >-
          The dead are three strangers who lost their way here long ago. Their names are scratched on a keepsake that
          turned up years ago, and is kept <at shrine>: Oru, Little Oru and Senn. | Awareness + Knowledge
        force: >-
          Two, unarmed, and too weak now to read minds. Halmeth speaks for both, and thanks people as if reading their
          epitaphs.
      - villain: Ice Warrior
        method: keeping a wounded garrison alive
        weakness: save the life of one
        setting: [sky, not the canal diggers, not the first harbour]
        cause: >-
          <villain are> <method>, in order <motive>. By their code, whoever fails to outdo a gift must fight the
          giver, and they are far too weak to fight.
        way: >-
          With both sides watching, return the jewel that <villain> most need, and so <weakness>. Ask that everything
          be handed back. The wrong jewel would be just another gift.
        roll: >-
          Fitting the cold blue jewel into the youngest warrior's litter. Frost spreads, and she breathes. Vossk grants
          one favour, hears "Let us all hand everything back", and sits down at last. On a failure the jewel won't seat,
          and looks like one more present. | Ingenuity + Medicine
        workings: >-
          Six warriors lie here in beds of melting ice. Cables run off to the failing machine, and each warrior has
          volunteered to be unplugged next. | The beds can be lagged while they doze, so that it won't count as a
          gift. | Ingenuity + Medicine | The ice hardens. The garrison enters <here> in its records as the most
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
        setting: [sea, not the ochre shore]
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
          Forty eggs lie here in a warm, shallow pool, which their keepers are now too weak to tend. A sentry's own
          cloak has been spread over the water. | Hot stones, slipped in unseen, will keep the pool warm for another
          night. | Ingenuity + Survival | The eggs hatch. Each hatchling is named after one of the presents.
        means: >-
          The treaty must give them the shallows for good. <leader> will agree, after hearing that the monster has
          eggs to guard. | Presence + Convince
        force: Five, too weak to lift their guns. Captain Ushara speaks in a whisper, and salutes every parcel.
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
          A half-mended ship lies here, with a thin wire running off towards <here>. The children's bundles are packed
          and waiting by the door, as they always are. | The ship's heater can be mended in secret, so that it won't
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
          Six hotheads, led by a cook known as Vinegar, who spits before she speaks. They mean to put a poisoned spike
          in the next parcel.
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
          Telling both sides the truth. Each thinks that the other has sent the travellers to angle for more. But both
          agree to come to <edge> and see, and <leader> half believes it. Play the last exchange that evening, with a
          reroll for persuading <leader>.
      trouble:
        name: The Very Thing
        where: hall
        look: The place has been stripped of its furnishings, and every voice echoes.
        text: >-
          The Givers decide that <ship> would do nicely, and so would its owners. Ten come with ropes and garlands,
          apologising, and <trader> has already fetched a <vehicle>. Anyone caught is left <at edge> overnight. <villain
          come>, <~groan> at the size of the present, and <~go> home for more rope. Before <they return>, the Givers
          shamefacedly take it all back.
        rolls:
          - >-
            Talking the Givers out of it, or into something smaller. On a failure they start tying. | Presence +
            Convince
          - Running for it. Failure means a night gift-wrapped. | Coordination + Athletics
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
          The two sides meet, each sure that the end has come. <trader> has hauled out the jewels for show, and <villain
          wait> beside the machine, with every offering stacked behind. <child> has brought a bag of counters, enough
          for any game. Vinegar, of the Enoughs, edges forward with a poisoned spike in a parcel, and can be relieved of
          it without a roll. <leader> leads <elder> slowly out. Each failure makes <villain> loosen the machine's heart,
          and at the third it comes out.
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
    theme: chase
    genres: [pulp, horror]
    villain: [beast, not robot, not hive, not tiny]
    methods: [not abducting]
    setting: [not the eel channels, not the terraced headland, not the whalebone village]
    prefers: [sky, not machines, not the summer pasture, not the stone village, not the mammoth-bone camp,
      not the ochre shore, not the road station, not the mound city, not the jungle reservoir]
    clashes: [every way out, depends, every wall]
    titles: [It Followed Me Home, "Can We Keep It?", Mother Is Coming]
    opening: >-
      Something is working its way through <here>, and smashes through to one child's bed every night. It comes and goes
      in the dark, and there is one other clue: <sign>. <guard> is sure that the thing is hunting children, and begs you
      for help. "It has missed every time so far. How long can that last?"
    cause: >-
      <villain are> <method>, in order <motive>. <they> kept well out of sight until one of <their> young went
      missing.
    truth: >-
      <child> found the little one with a broken leg, has nursed it in a basket, and can't bear to give it up. A club of
      children hides it in a new home every day, and hushes it with a lullaby, believing that the grown ones want to eat
      it. Those are always a night behind, and break into the home that it has just left. They are too frantic to see
      who is in the way, and <guard> is arming hunters.
    twists:
      - text: >-
          The little one has adopted <child>. When the grown ones come, it will hang on tight, and they will be glad to
          take both unless somebody stops them.
        hint: >-
          People have noticed tiny tooth marks on the back of <child>'s neck, as if something keeps trying to lift
          <child.him> by the scruff.
        staging: >-
          As soon as the mother has it, Tishoo leaps back and clings to <child>, and she starts to tow both away by the
          child's clothes. Singing loosens Tishoo's grip. Or somebody can call for <child> as a parent would: the mother
          understands that cry, and lets go.
      - text: >-
          It was <trader>'s snare that broke the leg. <trader.he> has a buyer waiting, and is egging on the hunters,
          since an orphan will be easier to keep.
        hint: <trader> has bitten fingers, and had them before the first wall came down.
        staging: >-
          Tishoo sees <trader>, and screams. The mother turns, and <trader> drops a snare, covered in tiny tooth marks.
          If a traveller shows it to the hunters, they begin to doubt, which earns a reroll on any way out. <trader>
          pays for the walls.
    deadline: >-
      The little one cries out <due>, in the middle of <event>, and <villain come> straight for it. The hunters attack,
      and the mother goes wild in the crowd. <child> is in the thick of it, and won't let go of the basket.
    ways:
      - >-
        Carry the basket well away from everyone, and open it when <villain come>. To be sure that <they stay> away,
        <weakness>.
      - >-
        Snatch the basket, race it out to open ground with the grown ones on your heels, and open it. They will leave
        with what they came for, but <child> may never forgive you.
      - >-
        Talk <child> into carrying the little one back. Wrapped in its bedding, <child.he> will pass for one of the
        family, unless <child.he> panics and runs.
      - >-
        Get everyone to sing the lullaby, hunters and all, which tames the grown ones. They will stay as neighbours
        until the leg has healed, and <child> can go on nursing it.
    ties:
      goal: >-
        <child> asks whether <pc> would give up <goal>, if it were hurting people. The answer will be taken as advice.
      bond: >-
        <child> asks whether it is wrong to want to keep somebody, and can spot a comforting lie. Ask the player how
        <pc> answers, with <friend> in mind.
      memory: >-
        A small girl hid the basket last night, and now cowers next door. <pc> must whisper her a story from the past
        (<memory>), and keep it soothing, while something wrecks her room.
      thread: >-
        The little one hoards things, and has left a heap of them under a wrecked bed. Among them is something that a
        passing stranger dropped: a piece of evidence about <thread>.
    scheme:
      motive: to have the whole litter home before the long sleep
      method: tracking a lost cub by its scent, through anything in the way
      sign: a long, questioning cry is heard at dusk, followed by a listening silence
      weakness: copy the cub's answering cry, which the whole family will follow anywhere
      cause: <villain are> <method>, in order <motive>. <they> had denned nearby for years, and never been seen.
      way: >-
        Set the basket down far from anybody. When <villain come>, <weakness>. Lead the way to it, and stand well
        back.
      roll: >-
        Running ahead of the grown ones with the horn, and sounding two squeaks and a sneeze. They swerve from the
        crowd, follow to the basket, and settle round their cub. On a failure the call cracks, and the mother bowls the
        caller over. | Awareness + Craft
      workings: >-
        The grown ones come here each dusk to call, and have worn a hollow with waiting. Scraps of children's
        bedding lie in it, licked to rags. | Dragging the scraps about lays a false trail for tonight. | Ingenuity +
        Survival | The cry is heard once more, and this time a small one joins in.
      means: >-
        The children can all do the cub's answer, which is two squeaks and a sneeze. It takes practice, and a
        home-made horn to make it carry. | Awareness + Craft
      force: >-
        A frantic mother and her family, with no tools or guards. Any grown one can go through a wall in a minute.
    castings:
      - villain: Giant spider
        method: following the silk
        weakness: steady beat
        cause: >-
          <villain are> <method>, in order <motive>. They have eaten nothing but rats so far. The thread is badly
          tangled, and following it is slow work.
        means: >-
          Spiders feel a beat through their feet. A drum can be had <at store>, and Tishoo will show which rhythm they
          follow, by dancing to it. | Awareness + Craft
        way: >-
          Coax the basket from <child>, and leave it far from anybody. Then meet <villain>, and <weakness>. They will
          go once they reach their spiderling, but may take a slow drummer for supper.
        roll: >-
          Walking backwards from the crowd to the basket, drumming without a slip. The spiders follow in step, and the
          mother lifts her spiderling on to her back. On a failure the beat falters, and the drummer must be cut out of
          the silk. | Resolve + Craft
        workings: >-
          One way, the thread is lost in a hopeless tangle among the bedrooms. The other end is at a nursery web of
          two hundred silk cradles, not all full. | Splicing the thread to a new line leads tonight's search to an
          empty room. | Coordination + Craft | The whole brood lets out silk, and sails away on the wind.
        force: >-
          Five grown ones, each as big as a pony. The mother has a white foreleg, and plucks the thread to listen.
      - villain: Pting
        method: between a mother and a missing pup
        weakness: trail of tastier bait
        cause: >-
          <villain are> <method>, in order <motive>. They eat nothing living, but go through a wall in seconds, and
          the roof follows. The pup has only milk teeth, and no venom.
        way: >-
          Coax the basket from <child>, and leave it far from anybody. Then meet <villain>, and <weakness>. They will
          wreck whatever the trail crosses, but go once they reach their pup.
        roll: >-
          Running from the crowd to the basket, dropping scraps from <ship> just ahead of four sets of teeth. The last
          scrap is beside the pup, and the mother forgets to eat it. On a failure they take a short cut, through
          somebody's home. | Coordination + Athletics
        workings: >-
          The tastiest scraps of metal in <here> have been piled up in a hollow the size of a kitten. None has been
          touched, though the adults are getting thin. | Laid in a line, the scraps will lead tonight's search away
          from the sleepers. | Ingenuity + Survival | The litter floats off into the sky, holding on to one
          another's feet.
        means: >-
          They like anything with a charge in it. A few spent odds and ends from <ship>, cut up small, make a trail
          that they can't resist. | Ingenuity + Technology
        force: >-
          Four grown ones, knee-high and too tough to hurt. Their skin is toxic, but not through cloth. The mother
          growls with her mouth full.
      - villain: Hoardwyrm
        method: feeling through bedrooms
        weakness: warmer nest
        cause: >-
          <villain are> <method>, in order <motive>. They are blind, as thick as tree trunks, and find things by the
          love that has rubbed off on them.
        way: >-
          Give <villain> a reason to stay away: <weakness>. The children must give up their best-loved blankets to
          line it, and <child> must leave the hatchling there.
        roll: >-
          Leading <child> and the basket to the nest, trailing one loved blanket for the wyrms to feel. They pour in
          after it, coil round their hatchling, and lose all interest in bedrooms. On a failure the mother finds the
          traveller first, and squeezes. | Resolve + Survival
        workings: >-
          The dolls that came nearest to feeling right have been kept here, and tucked in. A long whisker lies
          across them, waiting for one to move. | A well-loved thing of a traveller's will draw tonight's search
          wherever it is left. | Presence + Intuition | The dolls are returned, rather damp.
        means: >-
          The nest can be built on open ground, in sight of <height>. Any bedding will do for the walls, but the lining
          must be something loved. Each of the children has an old blanket, and must be talked into parting with it. |
          Presence + Convince
        force: Three grown ones, each thirty feet long. The mother has a bent whisker, and pats everything twice.
      - villain: Glimmerhound
        method: reflected a lost pup
        weakness: cover every shining thing
        cause: >-
          <villain are> <method>, in order <motive>. The pup is theirs, and they want it home. They live in reflections,
          where its image reaches them a day late.
        way: >-
          Coax the pup from <child>, and let its cries bring <villain> to it. To see them all safely home, <weakness>.
        roll: >-
          Smothering the last buckles and blades as the pack closes in, then setting the pup beside one bucket of water.
          The hounds pour into the reflection, and the mother leans out for her pup. On a failure one gleam is missed,
          and a hound bursts out of it. | Awareness + Athletics
        workings: >-
          A still puddle here shows a den that isn't there, with a row of pups in it and a gap. Yesterday's
          reflections are sinking slowly towards it. | Stirring the puddle at the right moment sends tonight's
          search to an empty room. | Coordination + Survival | The puddle shows a full den, and then only the sky.
        means: >-
          Rags and soot can be begged from door to door, enough to dull everything <at height>. The children know where
          every shiny thing is, and can do it in an hour. A bucket of water will do for the one that is left. |
          Awareness + Craft
        force: >-
          Six grown ones, each as tall as a calf. The mother has a torn ear, and whines like a wet finger on glass.
    adventure:
      aim: to get the little one back
      cast:
        child: >-
          to keep the best friend that <child.he> ever had | Small and stubborn | Subterfuge (Hiding), Athletics,
          Intuition | Loyalty
        guard: >-
          to kill the things before somebody dies | Worried protector | Conflict, Survival (Tracking), Athletics |
          Duty
        healer: not to be asked about the missing bandages
        trader: >-
          to get hold of the one in the basket, and sell it | Dealer in rare animals | Subterfuge (Snares), Convince,
          Survival | Profit
      henchman:
        who: trader
        text: >-
          Serves nobody but <trader.himself>. Has guessed the secret, and lays false trails until the basket can be
          stolen. Changes sides after one close look at a grown one.
      extras:
        Tishoo: >-
          The little one, as the children call it. It fits in a small basket, bites when frightened, and is quiet
          when sung to: "Hush, Tishoo, nobody knows." | Tiny beast | Subterfuge (Stealth), Survival | Home
        A Wall-Mender: >-
          A parent with a wrecked home and a sharp pole. The same figures serve for any hunter. | Angry neighbour |
          Conflict, Craft, Athletics | Home
      factions:
        The Wall-Menders: Twelve parents from the wrecked homes, who want blood. They hunt under <guard>.
        The Basket Club: >-
          Ten children, sworn to secrecy, who take turns to hide the basket. Each can call on a brother or sister.
      clock:
        - Another room is torn open, a minute after the sleepers leave it.
        - The little one needs a bigger basket, and bites one of the children while being moved.
        - <guard>'s hunters attack a grown one, and after that the search goes on by day as well.
      prologue: >-
        A child whispers, "Good night," and pushes a basket under a bed. Across the way, in the room where the
        basket spent last night, there is a long, splintering crash.
      arrival:
        where: square
        text: >-
          <guard> takes the travellers for <cover>, and shows them what is left of a bedroom. Nobody has been killed
          yet, by pure luck. <child> goes by with a covered basket, and is very polite. Anyone who follows runs into
          several more polite children, and by then the basket holds only washing. <trader> asks, idly, what such a
          creature might fetch.
      leads:
        - name: The Pattern
          where: lodging
          look: Holes gape in the walls, and bedding is strewn among the wreckage.
          pointer: Room after room has been wrecked <at lodging>, and nobody in them was touched.
          text: >-
            A child lives in each, and has made a nest of rags under the bed. The rags have been nuzzled, not torn.
            One undamaged room has a nest that was used last night, so it is next. The family there is just going to
            bed, and doesn't care to be moved.
          clue: Small footprints go from every one of the rooms to <store>.
          test: Awareness + Intuition
          rolls:
            - >-
              Getting the sleepers out before the wall comes in. On a failure they must be dug out, bruised and
              vengeful. | Presence + Convince
        - name: A Sick Doll
          where: shrine
          pointer: <healer> has been asked for bandages of a very odd shape.
          text: >-
            <healer> comes here to hand them over in private, was told that they were for a doll, and chose to
            believe it. Each has had to be longer than the last. <healer.he> will break a promise to a child only
            for a very good reason.
          clue: The last bandage was to be left in a dark corner <at store>.
          test: Presence + Medicine
        - name: The Empty Place
          where: edge
          pointer: Each night's disturbance begins <at edge>.
          text: >-
            Tracks lead well beyond here, to a hidden place where <villain lie> up by day in a ring, with a small gap
            left in the middle. These are not hunters: they are parents. The travellers have just time to understand
            this before one of the grown ones stirs.
          clue: A child has left <food> on the way, to spoil their appetite. Small footprints lead back to <store>.
          test: Awareness + Survival
          rolls:
            - >-
              Backing away softly. Failure means being bowled over, searched and thrown aside. | Coordination +
              Subterfuge
      herring:
        clue: Every wrecked room belongs to someone who owes <money> to <rogue>.
        truth: So does every other room.
      shortcuts:
        - >-
          Looking in the basket. Quick travellers get one look at Tishoo, who bites. In the fuss the children pass it
          over a wall. One small girl stays behind to ask them not to tell, and leads anyone who promises to <store>.
          Play the meeting with the club next.
        - >-
          Taking the little one by force. It screams for <child>, and the grown ones come straight through whatever is
          in the way, with the hunters close behind. Play the finale there and then, with the neighbours for a crowd.
          Tishoo bites whoever holds it, until <child> is fetched and won over.
        - >-
          Telling the adults. The parents clear the next bedroom, so nobody is hurt tonight. But <guard> wants the
          little one as bait for an ambush. The children overhear, and <child> bolts with the basket to <height>. Play
          the finale there.
        - >-
          Going early to <height>. The basket isn't there yet. A child is laying in rags for a last hiding place, and
          runs off to <store>. Travellers who stay can learn the ground, for a reroll in the finale.
      trouble:
        name: Hold This
        where: square
        text: >-
          At dusk a terrified child pushes an armful of bedding at a traveller, says, "Hold this," and runs. The
          little one slept in it last night, and <villain arrive> moments later. They follow it through everything
          breakable, until someone thinks to drop it. <trader> watches from a safe corner, and is heard muttering
          about nets.
        rolls:
          - >-
            Keeping ahead, and away from the crowd. Failure means a bad fall, and one more home wrecked. |
            Coordination + Athletics
      revelation:
        name: The Basket Club
        where: store
        text: >-
          Nine children bar the way with brooms. Behind them Tishoo, the little one, is asleep on <child>. They will
          listen to anyone who has seen the nuzzled rags or the waiting parents, or who swears to keep it safe. Their
          tales of its habits show how to handle <villain>: <weakness>. But <child> won't hear of giving it back, and
          bolts with it through a gap too small for adults. <child.he> lies low until the travellers are ready for the
          finale.
      cliffhanger: >-
        Tishoo wakes and screams, as <child> wriggles away with it through a gap in the wall. Its mother answers from
        the far side of the building, and starts to come through.
      escape:
        name: Mother
        where: store
        look: Everything is toppling, and the air is thick with dust.
        text: >-
          Tishoo has been sung quiet and carried off, but the mother is still breaking in. The roof sags over nine
          children, and fallen stores block the door. The brooms, lashed together, would prop the roof for a minute. The
          gap that <child> used could be kicked wider. Tishoo's blanket is still warm, and the mother will go wherever
          it is thrown. Then she leaves, and the travellers can go where they like.
        rolls:
          - >-
            Getting all nine out. On a failure the last is saved by a traveller who takes the falling weight, and is
            hurt. | Strength + Athletics
      counterstrike:
        name: The False Trail
        where: hall
        text: >-
          To keep the grown ones off while hunting for <child>, <trader> has hidden a scrap of Tishoo's bedding here.
          But this is where the people from the wrecked rooms now sleep. <villain burst> in among them. Face to face
          with a grown one, <trader> must choose between saying where the scrap is (under the doorstep) and running. The
          place is ruined, and <guard> swears that next time the hunters will kill.
        rolls:
          - >-
            Finding the scrap, and flinging it clear. Failure brings down a wall, and somebody is badly hurt. |
            Awareness + Survival
          - >-
            Stopping the Wall-Menders from striking. Failure leaves a grown one wounded, and quicker to charge. |
            Presence + Convince
      finale:
        name: Handing Back
        where: height
        clues:
          - The last hiding place on the children's list is <height>.
          - <trader> has rigged a net and a hoist <at height>.
          - If ever they are found out, <child> has sworn to run with it to <height>.
        text: >-
          Everyone has gathered nearby, to get ready for <event>. <child> is at the very top with Tishoo, who has begun
          to cry, and <villain are> closing in below, with the crowd in the way. <guard> has twelve hunters ready, who
          will attack after three failures. <trader> waits with a net. There is one clear way down, towards open ground.
          <child> gives up the basket and bedding to anyone who admits that parting will hurt.
        tactics: >-
          <villain make> straight for the little one's cries, through anything between. If attacked, the mother turns on
          the hunters while the rest press on. They calm down once they have it.
        rolls:
          - >-
            Getting the basket clear of the crowd, and standing firm as <villain come>. They gather round their little
            one, and keep away from the houses. On a failure they charge through the crowd. | Resolve + Survival
          - >-
            Snatching the basket, and racing it down to open ground. The grown ones thunder after it, and stop dead when
            the lid comes off. On a failure it is dropped among the crowd, and must be snatched up again. | Coordination
            + Athletics
          - >-
            Giving <child> the courage to put on the bedding, and walk down. The mother searches <child.him> all over,
            and takes Tishoo very gently. On a failure <child.he> freezes, and a traveller must share the bedding and go
            too. | Presence + Convince
          - >-
            Leading hunters and crowd in the lullaby. One by one the grown ones lie down, and the mother lets <child>
            show her the bandage. They den beyond <edge> for a month. On a failure one hunter strikes, and must be
            disarmed. | Presence + Craft
      resolution: >-
        The hunters go home. When the time comes for the grown ones to move on, Tishoo keeps running back. It won't stay
        with them unless it is sent, and <child> would have to pretend not to love it. The travellers can help with the
        lie, or find a way for the two to go on meeting.
      aftermath: >-
        The walls are mended. Once a year, something leaves a baffling present outside <child>'s door, very tidily.
