plots:
  - name: The forgetful guardian
    theme: technology gone wrong
    genres: [comedy, science fiction]
    any-scheme: true
    # A third party takes the stage, so this is mostly for creatures that fit nothing else.
    weight: 0.2
    villain: [any, not peaceful, not giant, not parasite]
    methods: [not overt, not passing, not looping, not confining]
    clashes: [safe, safety, protect, host, spread, hand to hand]
    titles: ["Have We Met?", For Your Own Safety, The Last Bead]
    opening: >-
      There is trouble here, and the least of it is that <sign>. Now a huge old machine has dug itself up, wiped its
      feet, and said that it was left to guard against this very thing. Unfortunately it has forgotten what the enemy
      looks like. People have been helping it to remember. So far it has carried off the <animals>, a bad singer, and
      everyone to whom <trader> was in debt. Now it stoops over you. "I do beg your pardon," it says. "Have we met?"
    cause: >-
      <villain are> <method>, in order <motive>. This has woken a guardian, buried here long ago against any danger. It
      studied <them>, and made a note.
    truth: >-
      The locals call it Pardon. Its memory is a string of forty beads, and each spiteful tip blots one out. The last
      bead names the enemy and the weakness, but Pardon loses its place among the blots, and never gets that far. It
      waves away a true description as one that it already has somewhere. So it suspects almost everyone but <villain>,
      and protects <them> from anyone who fights back.
    twists:
      - text: >-
          Pardon has begun to guess that the tips are lies, and what they cost. It was built to act on them all the
          same, and has been hoping that people would stop.
        hint: Pardon asks every informer, "Are you quite, quite sure?" and waits a long time.
        staging: >-
          Pardon kneels for one more tip, and says softly, "That one was my maker's face. Do go on." Anyone who asks
          what it means is told. If the crowd is made to hear, the shame earns one reroll.
      - text: >-
          Pardon has done this before. It forgot the last people whom it buried for safety, and they are still down
          there, asleep.
        hint: Pardon keeps counting the locals, and making it sixty too many.
        staging: >-
          As the vault opens wide, a back wall slides away from sixty sleepers in ancient clothes, who begin to stir.
          "Oh," says Pardon. "I knew that there was something." Pointing out that it will forget again earns one reroll.
          Afterwards they all need homes.
    deadline: >-
      The trouble grows until Pardon gives up, <due>. It apologises, puts everybody to sleep in its vault, and
      leaves <villain> in charge of the sleepers.
    ways:
      - >-
        Save the last bead and play it aloud, so that Pardon stops protecting <villain> and lends a hand. Then
        <weakness>.
      - >-
        Get the informers to take back their lies, in front of their victims. With its beads clear, Pardon knows
        <villain> at once, and carries <them> far away for good.
      - >-
        Have <villain> solemnly adopted as the dearest and frailest of the locals. Pardon lets everyone else out of
        its vault, and keeps <villain> safe in there for ever.
    ties:
      goal: >-
        <pc> lets slip a word about <goal>, and Pardon finds it much too dangerous. It asks for one good reason why a
        person should be allowed to take a risk, and will quote the answer later.
      bond: >-
        Somebody has described <friend> to Pardon, unkindly and rather well. It asks <pc> to confirm the details. Ask
        the player which are true, and what has been left out.
      memory: >-
        Pardon asks to borrow a memory, just to feel what a whole one is like. If <pc> lends this one (<memory>), it is
        a little braver afterwards. Which detail comes back changed?
      thread: >-
        One of the unspoilt beads holds something about <thread>, overheard through the ground. It is the next to be
        scribbled over, and <trader> is clearing <trader.his> throat.
    adventure:
      aim: to carry on undisturbed, while the guardian arrests everybody else
      cast:
        leader: to be rid of the machine without being rude to it
        trader: >-
          to keep certain people underground | Plausible informer | Convince (Lies), Subterfuge, Intuition | Profit
        performer: to learn who said that the enemy sings flat
        maker: to get one proper look inside that head
        child: to take back something that <child.he> said
        elder: to be allowed to stand up unaided
      extras:
        Pardon: >-
          The guardian, twice the height of a door, with four padded hands. It never hurts anyone, can't be broken
          or switched off, and takes no orders. It acts on a local's word about the enemy, but not on a stranger's.
          Wants to be of use. | Giant guardian machine | Conflict (Restraint), Athletics, Medicine, Craft | Duty
      henchman:
        who: trader
        text: >-
          Has never seen <villain>, but is the best friend that <they have>. Gave eleven of the false tips, and will
          describe anyone who threatens to let the creditors out. Confesses if promised time to pay.
      factions:
        The Helpful: Have each described somebody, and dread the day when that person comes back.
        The Described: Two dozen prisoners, and their families, who are compiling some descriptions of their own.
      clock:
        - Pardon puts out every fire and light, and orders a curfew. Three beads are left.
        - Pardon shuts people in their homes, wrapped in their own bedding. Two beads are left.
        - Pardon starts to carry the children down to the vault, smallest first. One bead is left.
      prologue: >-
        A great machine kneels in the dust, its hands folded. "Anything at all would help," it says. <trader> thinks
        hard, looking across the way at somebody who is coming to collect a debt. "Tall," says <trader>. "With a limp."
        Something clicks. "How very kind," says the machine, and gets up.
      arrival:
        where: square
        text: >-
          Pardon checks the travellers against thirty-six descriptions, and lets them off for now. It carries <ship> to
          its vault <at depths>, as a possible egg. It fetches back anyone who leaves, and stops every message, in case
          that is the enemy. A string of beads shows through a crack in its head. <leader> takes the travellers for
          <cover>, and whispers that the real trouble is getting worse. Its victims have begged for help, and two
          parties have set out to find the cause. Pardon brought both home, and put them to bed.
      leads:
        - name: Helping with Enquiries
          where: hall
          pointer: Pardon hears tips every noon <at hall>, and there is a queue.
          text: >-
            Everyone in the queue hopes to get in before a neighbour does. Pardon now takes very few
            tips, for it clicks and forgets something each time. Yesterday it was its own name. <child> hangs about
            in tears, having described a big sister after a quarrel. Helped to own up, <child> says "It wasn't
            true", and a grey bead flickers. It would clear if the sister and Pardon both heard that.
          clue: Pardon recalls that it left itself a reminder <at shrine>, but not what about.
          test: Presence + Intuition
        - name: The Described
          where: depths
          pointer: Visitors may take <food> to the prisoners, <at depths>.
          text: >-
            The vault is warm and padded, and holds two dozen furious people and the <animals>. Its door obeys only
            Pardon. <performer> is working out who informed on whom. There are sleeping shelves for everybody, and
            one splendid bed. That is for the Most Precious, whoever or whatever the locals may name, and would take
            up all of the vault's power. Once that bed is filled, the door shuts for good.
          clue: A picture on the wall shows Pardon kneeling <at shrine>, with its head open.
          test: Awareness + Knowledge
        - name: The Honest Witness
          where: workshop
          pointer: <maker> has something that fell off Pardon, and is hiding it <at workshop>.
          text: >-
            It is a chip of bead, which speaks when warmed: "You will know the enemy by the..." <maker> is sheltering
            <elder>, who slipped out one night, saw <villain>, and can tell anyone what <they are> doing: <method>.
            <elder> doesn't know why, or how to stop it, and has told Pardon three times. Pardon says that it already
            has that one somewhere, and that <elder> must be overtired. Its footsteps are coming, and
            it has brought a blanket.
          rolls:
            - >-
              Hiding <elder> and the chip. On a failure <elder> is tucked up, and so is one traveller, for an hour. |
              Ingenuity + Subterfuge
          clue: The chip tugs gently towards <shrine>.
          test: Ingenuity + Technology
      herring:
        clue: Pardon stands for an hour each dusk outside <leader>'s door, staring.
        truth: Its maker's home stood there. It has forgotten why it comes, but feels better afterwards.
      shortcuts:
        - >-
          Getting the informers to confess at once. Pardon and the victim must both hear, and it won't let prisoners
          near informers, for fear of unpleasantness. They will meet only when it opens the vault for everybody.
          Each informer who is won over beforehand helps, and three earn a reroll in the finale.
        - >-
          Describing <villain> truly, or pointing <them> out. Pardon says that it has that one somewhere, and
          can see nobody here who fits. It adds that it left itself a reminder <at shrine>. Play the
          scene in which its head falls open.
        - >-
          Attacking <villain>, or taking the last bead to <them>. Pardon carries off anyone who starts a fight or
          wanders near one, and tucks them up. Alarmed, it brings bedtime forward, and fetches <villain> to the
          vault itself. Play the finale that evening, with whatever the travellers have in their pockets.
      trouble:
        name: A Sensible Precaution
        where: height
        text: >-
          Pardon has decided that people might fall off <height>, and is taking it down, from the bottom. Five locals
          are hiding from it at the top. It can't hear them for the noise. Told in time, it is horrified, and holds
          everything up while they climb down over its shoulders.
        rolls:
          - >-
            Climbing to Pardon's ear through the falling rubble. On a failure the message gets there, but the climber is
            hurt, and is nursed relentlessly. | Coordination + Athletics
      revelation:
        name: Forty Beads
        where: shrine
        text: >-
          Two hollows in the ground here fit Pardon's knees. It follows the travellers in, kneels from habit, and
          its head falls open. The beads are grey with gossip, but the old memories lie underneath, and a lie that
          is taken back before its victim rubs off. The few clear beads speak when warmed in the hand. Pardon can't
          hear while it is open. The last bead names <villain>, and gives <their> aim: <motive>. It ends with the
          way to win: <weakness>. It can be unthreaded and kept. Played to Pardon, it is forgotten in a minute,
          unless the enemy is within a stone's throw.
      cliffhanger: >-
        The head snaps shut. <trader> is standing at Pardon's ear. "I've just remembered," <trader.he> says. "The enemy
        comes in a group, asks questions, and meddles with your head." There is a click. "Oh dear," says Pardon. "And I
        did so like you."
      escape:
        name: With Great Regret
        where: shrine
        text: >-
          Pardon has a hand for each of four travellers, and asks whether it is holding them too tightly. It can't
          refuse to help anyone in danger, and will put everything down to do so. It must also release anyone who stops
          fitting the description, by disowning the others and asking no questions. <maker> is watching, and will scream
          if winked at.
        rolls:
          - >-
            Staging an emergency, or getting through a polite interview without asking one question. On a failure they
            spend hours in the vault before <maker> screams and they can slip out, and the clock moves on a step. |
            Ingenuity + Convince
      counterstrike:
        name: All Speaking at Once
        where: lodging
        text: >-
          Someone runs in with the old news, and this time it is next door: <sign>. Thirty people blame each other at
          once. Pardon turns from one to the next, with its beads rattling. In an emergency it takes every tip that is
          offered, and after these it will have nothing left, not even its manners. <trader> is shouting loudest, and
          has offered a reward for any loose bead.
        rolls:
          - >-
            Getting thirty frightened people to shut up. On a failure Pardon forgets how to be gentle, and anyone whom
            it grabs in the finale is hurt. The last bead survives. | Presence + Convince
      workings: >-
        Pardon has roped it off as the one safe spot, since nothing here fits a description. It has left <villain> some
        <food>, and an apology for the neighbours. From the rope <they> can be watched at work. | The travellers can get
        away with proof, before Pardon comes to rescue them. | Coordination + Subterfuge | The signs stop, and a small
        red light in Pardon's chest goes out.
      means: >-
        Pardon has forgotten what the hatch in its back is for. Inside is a workshop the size of a bread bin, which will
        make whatever the plan needs. Someone must keep it chatting while the catch is worked. | Coordination +
        Technology
      finale:
        name: Everybody In
        where: depths
        clues:
          - Pardon is building a little fence <at depths>, "for the innocent party".
          - Pardon has been counting out one pillow for each person, and taking them to <depths>.
          - <trader> has been told to come to <depths>, and to bring nothing sharp.
        text: >-
          Pardon has lined everyone up at the open vault, and is handing out pillows. The prisoners stand just
          inside, face to face with their informers. Pardon has fetched <villain> too, as the only blameless party,
          and set <them> thirty paces off behind a little fence. <they are> to watch over the sleepers. It asks
          whether anyone has anything to say before bed, and whether they have chosen a Most Precious. <trader> has
          one last tip ready.
        tactics: >-
          <villain want> only to get back to <method>. Pardon keeps putting <them> tenderly back behind the fence.
          Anyone else who crosses it is put on a shelf. Pardon shelves ten sleepers in each lull, but always stops to
          listen to a local. If struck, it asks whether the hand is hurt.
        rolls:
          - >-
            Getting the last bead to Pardon's ear ahead of <trader>'s tip. It then stops the burial, and helps with the
            weakness for as long as that takes. On a failure it hears only half, and shelves one traveller before the
            rest can be shouted. | Coordination + Athletics
          - >-
            Leading the confessions, with <child> first. Pardon then picks out <villain>, harming nobody else, and walks
            away with <them> for ever. On a failure <trader> holds out until the creditors are talked into forgiving the
            debts. | Presence + Convince
          - >-
            Holding an adoption with a straight face, and having <leader> name <villain> Most Precious. Pardon goes in
            too, and shuts the door. On a failure <ship> must be dragged out as it closes. | Ingenuity + Subterfuge
      resolution: >-
        The prisoners come home, and by now they all know who described them. <performer> wants the informers to spend a
        week in a hole. <leader> would rather say that the machine imagined it all. The travellers are asked which story
        should be handed down.
      aftermath: >-
        <child> finds a clear bead in the dust, and warms it. "Do mind how you go," it says.

  - name: The remedy
    theme: technology gone wrong
    genres: [comedy, pulp]
    tags: [bombs]
    any-scheme: true
    weight: 1.5
    villain: [any]
    methods: [not looping]
    clashes: [calf, cub, pup, fugitive]
    titles: [The Remedy, This Side Towards Enemy, By Public Subscription]
    opening: >-
      There has been trouble here, and the least of it is that <sign>. A public meeting has voted that Something Must Be
      Done. Luckily <maker> has built the Remedy. It stands <at square> under a tarpaulin, humming, and when it is
      switched on there will be a band. Everybody has given something towards it, and the children have painted their
      names on the side. A breeze lifts one corner. Under the paint is some alien lettering, which only you can read. It
      says THIS SIDE TOWARDS ENEMY CONTINENT.
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      <maker> dug up a relic of somebody else's war, took it for a machine that scares things away, set it up and told
      it, "Put a stop to all this." It is a bomb, and is counting down. It is polite, eager to please, and will now
      go off if moved. It will stand down if the trouble ends, or if <maker> withdraws the order. But <maker> has been a
      laughing stock for twenty years, is a hero at last, and can't understand a word that it says.
    twists:
      - text: >-
          The bomb has grown fond of the children who paint it, and dreads going off. It may not disobey, but it has
          been counting as slowly as it can, and dropping hints.
        hint: The hum falters whenever a child comes near, and the count has shown the same number twice.
        staging: >-
          The bomb says, "I am obliged to count. I am not obliged to be good at it," and loses its place. That gives one
          extra try.
      - text: >-
          <maker> has guessed that it is a bomb, but not that it can be called off, and can't face saying so. <maker.he>
          has been urging everybody to go for a picnic that day, and means to stay behind. The picnic isn't nearly far
          enough away.
        hint: <maker> has sold every tool, and keeps urging people to take a day in the country.
        staging: >-
          Nobody has gone on the picnic, because they all want to cheer. <maker> stares at them in horror. Told how big
          the blast will be, <maker.he> helps with anything, which earns one reroll.
    deadline: >-
      The band plays <due>, and the count ends. It does put a stop to the trouble, and to everything else for three
      hundred miles.
    ways:
      - >-
        Do the bomb's job for it. It has studied <villain>, and can tell you what would work: <weakness>. Once the
        trouble is over, it stands down.
      - >-
        Talk the bomb into a smaller ambition. It has a beam for sending itself to a target, which could send <villain>, and nobody else, to an empty world. Somebody must first plant its marker in the thick of the trouble.
      - >-
        Have the bomb sound its last warning, which every living thing understands. <villain> will flee for good. But
        after that only <maker> can stop it, and must be brought, in the stampede, to say, "I was wrong. Stop."
    ties:
      goal: >-
        The bomb asks whether <pc> has a purpose, and hears about <goal>. It wants to know what one does afterwards. It
        has never had to think about afterwards.
      bond: >-
        The bomb has never had a friend, and asks <pc> to explain the point of <friend>. It is taking notes, and a good
        answer will make it easier to persuade.
      memory: >-
        <maker> asks whether <pc> has ever had to admit a mistake in front of everybody. The true story (<memory>) may
        give <maker.him> the courage, or take it away.
      thread: >-
        The bomb has been listening to the whole sky for centuries, and once overheard something about <thread>. It is
        classified, but it might tell a friend.
    adventure:
      aim: to carry on with the work, knowing nothing of any bomb
      cast:
        maker: to be right, just once, in front of everybody
        leader: to be seen to have done something
        child: to finish painting a horse on it
        scholar: to be told that <scholar.his> sums are wrong
        worker: to have the trouble over with, at any price
      extras:
        The bomb: >-
          As big as a haystack, with a soft, helpful voice that only the travellers understand. To the locals it hums.
          It answers any question truthfully, and can't be opened. Wants to have been useful.
      henchman:
        who: guard
        text: >-
          Knows nothing of <villain>, and guards the Remedy from meddlers by day. Gave a month's pay towards it. Changes
          sides if the bomb does something on request, such as hum a tune.
      factions:
        The Subscribers: Paid for the Remedy, follow <leader>, and take any doubt as an insult.
        The Scoffers: >-
          A dozen who have always laughed at <maker>. They are right for once, and their help makes <maker.him> more
          stubborn.
      clock:
        - <worker>'s brother goes to look into the trouble, and is caught. The Remedy's hum rises by a note.
        - Metal grows warm all round <square>. The Subscribers hang bunting.
        - The Remedy unfolds three fins. Everybody says how clever it is.
      prologue: >-
        Night, <at square>. <maker> bolts the last brass knob to the thing, and pats it. A row of lights comes on. "I
        don't suppose that you could put a stop to all this?" <maker.he> says. The thing hums. What it has said is,
        "Certainly. Stand anywhere you like."
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and asks them for a donation. <guard> keeps everybody but the
          painters behind a rope. <maker> explains that it gives off a sort of discouraging ray. Any talk of bombs gets
          a laugh, and the second time a warning. <worker> pats the tarpaulin, and weeps with relief that it will soon
          be over.
      leads:
        - name: The Inventor
          where: workshop
          pointer: <maker> loves to show visitors how the Remedy was made.
          text: >-
            Twenty years of failures hang from the roof, each with a rude rhyme chalked on it by the Scoffers. <maker>
            added only the wheels, the brass and the big switch, which is joined to nothing. <maker.he> repeats the
            words that woke it, and admits to having chosen the day because that is when its row of lights will run out.
          clue: The sentry goes home at midnight, and <maker> has heard it humming to itself then, almost like talk.
          test: Presence + Intuition
        - name: The Hole
          where: edge
          pointer: <scholar> has been measuring the hole that it came out of, and looks ill.
          text: >-
            The pit is lined with glass. At the bottom is a packing case, with instructions in pictures. One shows a
            landscape, and the next shows no landscape. Another shows a soldier holding up a hand, and the lights going
            out. A clip in the lid holds a spike with a red tip, labelled TARGET MARKER, which the travellers may take.
          clue: The last picture shows that it takes questions at midnight, when it checks its orders.
          test: Ingenuity + Technology
        - name: The Painters
          where: lodging
          pointer: <child> has been sent to bed for saying that the Remedy is alive.
          text: >-
            <child> shows drawings of it, with a face. It warms the side where the painters sit, and hums back if you
            hum first. One night it shone a picture on the ground for <child.him>, of <villain> at work. <child.he> has
            drawn that too, very well.
          clue: <child> knows a way under the rope, at midnight, when it is chattiest.
          test: Presence + Convince
      herring:
        clue: Somebody has been loosening the Remedy's wheels by night.
        truth: >-
          It is one of the Scoffers, hoping for a laugh. If it toppled it would go off, so the travellers had better
          have a word.
      shortcuts:
        - >-
          Talking to it at once. By day it answers no questions, and says, "Please call at midnight." Play a lead while they
          wait, and then the revelation.
        - >-
          Taking it away in <ship>. It says politely that, now that it is counting, it will go off if it leaves the
          spot.
        - >-
          Telling <maker> to call it off. <maker.he> won't take a stranger's word against the whole town's cheers.
          Kindness now earns a reroll on the third way out.
      trouble:
        name: Why Wait?
        where: square
        text: >-
          <worker> can't bear to wait another day, and gets six friends to throw ropes over the Remedy, to drag it to
          the spot and use it now. It begins to rock, and remarks to the travellers that it would much rather they
          didn't.
        rolls:
          - Talking them out of it. On a failure they give one more heave. | Presence + Convince
          - >-
            If they heave, getting a wedge under it. On a failure it is caught on somebody's foot, which hurts, and the
            clock moves on a step. | Strength + Athletics
      revelation:
        name: Any Questions?
        where: square
        text: >-
          At midnight the bomb is delighted to have company. It explains its order, its range and the two things that
          would stand it down. It has studied its target closely, shows <villain> at work, and says what for. Asked for
          a cheaper method, it says that an amateur might simply <weakness>. It mentions its sending beam and its last
          warning, either of which it could use on the day, when fully awake. Once it has given the warning, only
          <maker> can stop it. If the travellers lack the marker, it says where that is.
      cliffhanger: >-
        "Thank you," says the bomb. "Talking it over has made me see that there is no reason to wait." Half of its
        lights go out at once. Then <guard> arrives, and arrests everybody for tampering. (Next time: the bomb can be
        reminded that it promised the band a turn, and <child> can fetch the key of the lock-up.)
      workings: >-
        The Remedy is taking aim: a red dot of light rests on <villain>, and the ground smokes wherever it has been.
        <worker> has followed the dot with a spade, to have it out, and is about to be caught. | The travellers can get
        <worker> out of harm's way, and note where the dot goes next. | Awareness + Survival | What can be undone is put
        right within the week, and anybody who was taken comes home.
      finale:
        name: The Switching-On
        where: square
        clues:
          - The bomb is fully awake only in its last ten minutes, at the ceremony.
          - The trouble is moving towards <edge>, a short run from the ceremony.
          - By the bomb's reckoning, <villain> will be near <edge> as the count ends.
        text: >-
          The band is playing, <leader> is making a speech and <maker> has a hand on the useless switch. Three lights
          are left, and one goes out after each failed try. <villain are> at work near <edge>, two minutes' run away, so
          the travellers may split up. The bomb can see and hear both places. If they come early, it wakes early to
          watch, and only three lights are left. It will hold its count for as long as a plan is going well.
        tactics: >-
          <villain carry> on with the work, and <~turn> only on somebody who gets in the way. <guard> tackles anyone who
          crosses the rope, unless won over. If the last light goes out, the bomb asks whether it may have a moment.
          There is just time to get the crowd into <ship>, and nobody else.
        rolls:
          - >-
            Getting close enough to <villain> to use the weakness. When it works the bomb says, "Oh, well done," and
            stops. On a failure the traveller is driven back. | Resolve + Subterfuge
          - >-
            Planting the marker among <villain>'s work, once the bomb has heard a reason to be gentle. There is a flash,
            and the trouble is gone. On a failure the marker must be snatched up and tried again. | Coordination +
            Athletics
          - >-
            Holding <maker> in the stampede, after the warning has cleared out <villain>, and getting the words said. On
            a failure <maker.he> says only, "I may have been hasty." | Presence + Convince
      resolution: >-
        The bomb has stood down, and has no orders. It is safe to move now, but asks if it may stay and be painted. Most
        people think that the Remedy worked, and want to put up a statue to <maker>, who asks the travellers whether
        they need ever know.
      aftermath: >-
        Years later, there is a very large climbing frame <at square>. It is always pleasantly warm, and no child has
        ever fallen off it.
