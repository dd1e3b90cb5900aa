plots:
  - name: The last milk tooth
    weight: 2
    theme: alien menace
    any-scheme: true
    genres: [war, science fiction]
    villain: [invader, scientist]
    methods: [building, draining, poisoning, not tempting, not impersonating, not controlling]
    setting: [not offworld, not transient, not the eel channels]
    prefers: [sky, metal, not computers, not isolated, not the highlife club, not the frost fair, not the film studio,
      not the summer pasture, not the castaways' town, not the rent party, not the rubber opera]
    clashes: [paid, hired, figures, darting]
    titles: [The Oldest Soldier, Milk Teeth, Not in Front of the Grown-Ups]
    tags: [harm to children]
    opening: >-
      The children <at here> have played the same game for a month. They post sentries, sleep in shifts, and drag their
      parents out of the way of nothing at all. The grown-ups won't join in, having a real worry: <sign>. <child> looks
      you over, wobbling a loose tooth. "You'll have to do. Hold my hand, say that you're playing, and look behind you.
      Don't scream."
    cause: >-
      <villain are> <method>, in order <motive>. Discovery would ruin everything, so <they work> behind a veil
      of invisibility.
    truth: >-
      The veil fails on anyone who still has a milk tooth, or who holds the hand of such a person and plays along. No
      parent has tried. So the children fight alone, with tripwires and thefts, and <villain put> up with it sooner than
      rouse the parents. Whoever loses the last milk tooth forgets it all. <child> is in command, and has one left.
    twists:
      - text: >-
          <elder> has one milk tooth that never fell out, and has seen everything. <elder.he> is afraid of being
          thought mad, and ashamed to have left the fighting to children.
        hint: <elder> always happens to doze off, or drop something, just as the enemy goes by.
        staging: >-
          As the first child's mouth is opened, <elder> stands, points straight at <villain>, and says, "I have seen
          it too, all month." Holding <elder.his> hand works like holding a child's, and a grown-up witness gives
          Advantage on the next roll for a way out. Afterwards <child> hands <elder.him> the command, as one who
          will never forget.
      - text: >-
          The first commander was <leader>'s daughter, Crow, who forgot the war last week. Her great map of all the
          enemy's habits survives, because <leader> thinks it a pretty pattern.
        hint: <leader> eats off a platter on which a child has scratched <here>, covered in arrows.
        staging: >-
          <leader> has brought the scratched platter from home, to hold the teeth. Crow frowns at it, and asks, "Why did
          I put a monster here?" Its arrows show which way <villain> will dodge. Read now or earlier, they give
          Advantage on one roll for a way out. Asked to play along for one minute, <leader> does. Afterwards the army
          salutes its puzzled first commander.
    deadline: >-
      <child> loses that last tooth <due>, and forgets the war. Leaderless, the little ones give up, and
      <villain finish> the work that night.
    ways:
      - Stroll up to <villain> as if seeing nothing, with a child to steer you. Then <weakness>.
      - >-
        Talk the scornful grown-ups into a ring game with the children, and keep them from panicking at what they
        see. Together they can drive <villain> out.
      - >-
        Steal the veil's device, which could also save <child>'s memory. <villain> can't go on in full view, and must
        flee.
      - Creep up and retune the veil, so that it is <villain> who can't see. The children can then tie up their enemy.
    ties:
      goal: >-
        Every recruit must swear on the thing that they want most, and promise to put the war first. The
        children make <pc> explain <goal> in words that a six-year-old will accept.
      bond: >-
        The smallest sentry has <friend>'s way of pretending not to be frightened, and volunteers to crawl right up to
        <villain> with a tripwire. <child> leaves the decision to <pc>.
      memory: >-
        <child> is about to forget the most important month of <child.his> life, and asks whether forgotten things
        count. Ask the player what <pc> would be without one memory (<memory>).
      thread: >-
        At first <villain> spoke freely in front of children. A six-year-old can recite what was said about
        <thread>, without understanding a word, for anyone who loses a race convincingly.
    scheme:
      motive: to call in the rest of an invasion fleet
      method: building a beacon out of whatever can be carried off
      sign: a low hum sets everyone's teeth on edge at dusk
      weakness: use the whistle that works the beacon to send the fleet home
      cause: <villain are> <method>, in order <motive>. The beacon hums, but a veil of invisibility hides the work.
      way: >-
        Stroll up to <villain> as if seeing nothing, with a child to steer you. Then make a grab, and <weakness>.
        <villain> won't stay on alone.
      roll: >-
        Letting a child steer you past the veil's device, to snatch the whistle and blow three falling notes. The fleet
        turns for home, and <villain run> to catch it. On a failure you are knocked flat by nothing, and the parents
        laugh. | Coordination + Subterfuge
      force: >-
        <villain have> three carrying machines, as big as calves, which tiptoe. They are veiled too, and have no
        weapons.
      workings: >-
        A spire of pots, poles and stolen odds and ends hums here. It has been pulled down and rebuilt many
        times, and there are small handprints all over it. | The part that the children can't reach can be
        taken out. | Coordination + Athletics | The hum stops, the fleet passes by, and people come to claim
        their pots.
      means: >-
        The whistle is kept tied to the device that casts the veil. Midge has overheard all its calls, and sings
        them as a skipping rhyme. The one for retreat, three falling notes, has to be picked out. | Awareness + Craft
    castings:
      - villain: Skithra
        method: rigging snares above the beds of anyone
        weakness: capture their queen
        force: >-
          Seven, each as big as a pony, under Queen Vessix, who clicks her claws at anything well made. Their stings are
          spent, and they dread a crowd.
        cause: >-
          <villain are> <method>, in order <motive>. They work behind a stolen veil of invisibility, and think that it
          also hides the green marks on their prey.
        way: Steal one of <villain>'s nets, hang it over a doorway, and <weakness>.
        roll: >-
          Pulling the cord when a child squeezes your hand. The net drops on Queen Vessix in the doorway, and the rest
          scatter for good. She will swear to anything, to be let out. On a failure it drops on a parent, and must be
          hoisted again. | Awareness + Craft
        workings: >-
          Nets and winding gear are piled here, all stolen, with a pot of green paint. Many of the nets have
          been cut with very small blades. | The rest can be rigged to drop on whoever hauls them. | Ingenuity +
          Craft | The snares are taken down, and make excellent swings.
        means: >-
          Wherever she goes, the queen stands in the doorway. The children have stolen one net big enough for her, but
          need someone tall to mend it and hang it over the door of <hall>, with a cord to pull. | Coordination + Craft
      - villain: Dalek
        method: drawing the heat out of every
        weakness: feeds power to their armour
        force: >-
          Four. Their guns and shields are dead, but they can just hover up a stair. The children call the black one
          Shouty, since it grates "BE QUI-ET!" at the rest.
        cause: >-
          <villain are> <method>, in order <motive>. Until the guns are charged, a crowd could tip them over, so they
          hide behind a veil of invisibility.
        way: >-
          Let the children steer you round behind <villain>, and <weakness>. A miss will give you away, but a hit
          stops them all dead.
        roll: >-
          Wandering round behind the Dalek with the dish, and swinging the children's mallet. All four stop dead, and
          can be wheeled away. On a failure you hit the casing, and are rammed against the wall. | Strength + Conflict
        workings: >-
          Unseen cables from every cooking place meet at a rack of gunsticks, which are locked in and useless until
          fully charged. Someone small has been tying knots in the cables. | The charge can be leaked away. | Ingenuity
          + Technology | The heat comes back all at once, and everybody's supper is burnt.
        means: >-
          The power comes from a dish, which one of them carries on its back. The children know that it can't
          see behind itself, and have stolen a mallet that none of them can swing. | Coordination + Subterfuge
      - villain: Ice Warrior
        method: sowing spores that thin
        weakness: raise such a heat
        force: >-
          Five, under Lord Azzadyr, who hisses before each sentence, and bows to the children's sentries. Honour forbids
          them to fire where there are children.
        setting: [sky, not cold]
        cause: >-
          <villain are> <method>, in order <motive>. The frost spreads from their seed bed. Too few for a battle,
          they work behind a veil of invisibility.
        way: >-
          Have the children lure <villain> into a ring of hidden firepots, and <weakness>. They will trade their
          spores for their lives.
        roll: >-
          Lighting the firepots once the children have teased all five into the ring. They sink to their knees, and
          Azzadyr gives up the spores and swears to leave. On a failure half the pots fizzle, and he throws you aside. |
          Coordination + Survival
        workings: >-
          White pods swell on racks here, in bitter cold. A heap of spoilt ones shows where the children have
          been at them with warm water. | The rest of this batch can be scalded. | Ingenuity + Science | The
          frost draws back, and everyone takes a deep breath.
        means: >-
          Pots and fuel can be begged from <maker>. They must be packed so that they all flare at once, and left round
          the door of <hall> like toys. | Ingenuity + Survival
      - villain: Marshal Okkra
        method: building weapons in secret
        weakness: duel of riddles
        force: >-
          He is alone, and salutes every tripwire that catches him. Told that his war is over, he calls it enemy
          propaganda, proof and all, but is rattled enough to give a reroll on the riddles.
        setting: [sky]
        cause: >-
          <villain are> <method>, in order <motive>. He imagines enemy spies everywhere, so he hammers away
          behind a veil of invisibility.
        way: >-
          Call a parley with <villain>, and <weakness>. The loser must surrender.
        roll: >-
          Answering his riddle, then asking the children's, with a straight face. He can't guess "Bedtime", so he
          surrenders to <child> and switches off the veil. On a failure you lose the round, and he confiscates your
          boots before the next. | Ingenuity + Convince
        workings: >-
          A cannon the size of a tree points straight up, at an enemy who made peace centuries ago, as any time
          traveller knows. One shot would wake their old robot guns, which are still in orbit. Its firing pin has been
          stolen eleven times, and a twelfth is cooling. | This one can be swapped for something that will snap. |
          Coordination + Subterfuge | The cannon is never fired, so the guns in orbit sleep on. It becomes a thing to
          slide down.
        means: >-
          <villain> always asks, "What grows when it is fed, and dies when it drinks?" (Fire.) The children must be
          coaxed to give up their best: "What ends every battle, and is hated by both sides?" (Bedtime, which he takes
          for the name of a general.) | Presence + Convince
      - villain: Kindly Aunt
        method: getting ready to carry off all
        weakness: ill themselves
        force: Four, each eight feet tall. Aunt Camomile speaks for them, in a whisper, with one finger to her lips.
        cause: >-
          <villain are> <method>, in order <motive>. The bedgowns are for the journey. Patients do make such a
          fuss, so the Aunts go their rounds behind a veil of invisibility.
        way: >-
          Have the children creep up and paint spots on <villain>, then look grave and <weakness>. They will wait
          for a doctor for ever.
        roll: >-
          Staring in horror at the spots that the children have dabbed on, and whispering, "Rust fever." All four Aunts
          lie down in a row, and stay there. On a failure Aunt Camomile finds you feverish, and swaddles you. | Presence
          + Medicine
        workings: >-
          Stretchers are stacked here, one for every parent. The children have been stealing the wheels. |
          The name tags can be swapped about, and will all have to be checked. | Ingenuity + Subterfuge | The
          bedgowns are cut up for play, and the parents are sent to bed early, just once.
        means: >-
          The children have <marker> for the spots, and a stolen medical chart. Read properly, it lists what
          <villain dread> most: rust fever, which begins with spots and a feeling of being perfectly well. |
          Ingenuity + Medicine
    adventure:
      aim: to be rid of the children who keep wrecking the work, without alarming their parents
      cast:
        child: >-
          to hand over the command to someone who will keep the little ones safe | Child commander | Subterfuge
          (Sabotage), Convince, Athletics | Duty
        leader: to put a stop to this silly game
        healer: to cure the children of seeing things
        elder: to see the children get some sleep
        maker: to get <maker.his> tools back
      henchman:
        who: healer
        text: >-
          Has been hearing a helpful voice, and takes it for inspiration. It says that the children's fancies come
          from bad teeth, which should all be pulled. Changes sides if talked into holding a patient's hand, playing
          along, and seeing where the voice comes from.
      extras:
        Midge: >-
          The nickname of the smallest sentry, aged five. Wants not to be the one who screams. | Very small child |
          Subterfuge (Hiding), Intuition | Daring
        Crow: >-
          The nickname of <leader>'s daughter, aged twelve, who has lost her last milk tooth. She wants to know what she
          has forgotten. | Puzzled child | Intuition, Craft (Drawing), Athletics | Duty
      factions:
        The Army: Eleven children, very tired, with a password ("Not sleepy") and a rule that nobody cries on watch.
        The Parents: Loving, worried and certain that what is needed is an early night.
      clock:
        - >-
          The children are sent to bed early. With no sentry to steer <maker.him>, <maker> walks into <villain> and
          breaks an arm.
        - <healer> pulls the last milk teeth of the two best scouts, who go home and can't remember the password.
        - <villain clear> away the last of the tripwires, and the work goes twice as fast.
      prologue: >-
        A family is at supper. <child> goes on chewing, keeps <child.his> eyes down, and says, "Please don't
        lean back, Mother." Everyone laughs. Behind the mother's head, something that has been listening moves
        on to the next home.
      arrival:
        where: square
        text: >-
          Whoever takes the offered hand sees and hears <villain> passing through the crowd, an arm's length away.
          The sight lasts only while hands are held, so each traveller is issued with a child. <child> gives the
          first rule: never let the enemy see you looking. Then <leader> arrives, takes the travellers for <cover>,
          and wants a long chat right in the enemy's path.
        rolls:
          - >-
            Moving <leader> aside without a glance at the reason. Failure gets the travellers noticed, and followed.
            | Presence + Subterfuge
      leads:
        - name: Headquarters
          where: store
          pointer: <maker> has traced a month of stolen tools to <store>.
          text: >-
            The children's den is at the very back, full of tools that they have turned against the enemy. The
            travellers must turn out their pockets and swear the oath: "I saw it, I see it, I won't say I didn't." They
            meet the veterans too: big children who have lost their last tooth, remember nothing, and still turn up
            because they feel that they should. The latest is <leader>'s daughter, Crow.
          clue: On the children's map, made of crumbs and string, every enemy patrol starts from <height>.
          test: Presence + Convince
        - name: Open Wide
          where: lodging
          pointer: <healer> is offering a cure for the children's nightmares.
          text: >-
            Midge, aged five, is the next patient, and the tools for pulling teeth are laid out. <healer> keeps
            pausing as though to listen. Anyone who holds a child's hand sees a whispering bead that hovers by
            <healer>'s ear. The travellers must get Midge away, without showing that they have noticed the bead.
          clue: The bead takes its orders, by a thread of light, from <height>.
          test: Awareness + Technology
          rolls:
            - >-
              Inventing a reason to take Midge away. On a failure Midge loses one tooth of twenty, and the bead
              follows the travellers. | Presence + Subterfuge
        - name: The Empty Corner
          where: workshop
          pointer: <maker> keeps getting bruises from an empty corner.
          text: >-
            <maker> has tripped over the same patch of nothing nine times, and is getting cross. A child's hand shows it
            to be a relay for the veil. Studying it teaches how to retune the veil, and how to see through it unaided
            for a minute, at the price of a raging toothache. The device that casts the veil could also stop the
            children from forgetting.
          clue: The relay's log shows that the device is wound up each night <at height>.
          test: Ingenuity + Science
      herring:
        clue: <worker> talks to someone who isn't there, and leaves out food.
        truth: It is <worker.his> late sister, and has been for twenty years.
      shortcuts:
        - >-
          Getting one parent to play along. It works, and the travellers gain a horrified ally. The other parents
          decide that the fancy is catching, and send for <healer>. It would take a crowd to drive <villain> out.
          Gathering the parents brings the tooth-pulling forward: play the finale, with a reroll.
        - >-
          Smashing the works. The children have done as much a dozen times, and <villain rebuild> behind the veil. It
          wins a day, and shows that a grown-up has joined the war: play the test of who flinches.
        - >-
          Going straight for the veil. Its device floats along behind <villain>, on a short tether. Allow the finale's
          roll to snatch it, with Disadvantage for having no crowd to dodge through. Success ends the war early. On a
          failure the tooth-pulling begins that evening.
        - >-
          Throwing flour or paint. The veil swallows whatever sticks, and the parents see only a mess. Footprints in it
          last just long enough to follow.
      trouble:
        name: The Flinch Test
        where: square
        text: >-
          <villain suspect> that the strangers can see, and <~go> from face to face, making sudden moves. The children
          are too scared to let go of their hands, so the travellers see it all, and must keep chatting. Little Midge is
          next in line, and is plainly going to scream. A frightened child would surprise nobody, but Midge will run to
          a traveller for help, and that will give them away.
        rolls:
          - >-
            Chatting on without a flinch. Failure means being knocked flat by nothing, and watched from then on. |
            Resolve + Subterfuge
          - >-
            Giving Midge something else to scream about. On a failure the parents take Midge off to <healer>. |
            Ingenuity + Convince
      revelation:
        name: Behind the Lines
        where: height
        text: >-
          This is the enemy's camp. <villain are> winding up the veil's device, a spinning top that floats after <them>
          everywhere on a short tether. One dial sets who is hidden from whom. A tally shows that <they have> counted
          every milk tooth in the place. <child> has spied here for weeks, and whispers a plan for beating <villain>,
          which needs a grown-up: <weakness>.
        rolls:
          - >-
            Creeping close enough to read the tally. Failure means leaving at a run, with the tally in hand. |
            Coordination + Subterfuge
      cliffhanger: >-
        <villain turn> round, and the children bolt. The small hands are gone. The place looks quite empty, the only
        way out is narrow, and the enemy is somewhere in it.
      escape:
        name: Warmer, Colder
        where: height
        text: >-
          <villain grope> for the strangers, who are backing towards a drop. The children have reached cover, and
          can see everything. They shout directions, all at once, and Midge muddles left and right. Within reach are
          a bag of the children's tracking dust and one end of an old tripwire, which can be pulled tight or
          followed out. Once back among the grown-ups, they are safe to go anywhere.
        rolls:
          - >-
            Getting past an enemy who can't be seen. Failure means a tumble, a sprained ankle and a dropped
            belonging. | Awareness + Athletics
      counterstrike:
        name: The Raid on Headquarters
        where: store
        text: >-
          <villain lead> the parents to the den, by whispering the way to <healer>, and <~stand> by while it is
          pulled apart. <leader> has the children marched off one by one for treatment. <healer> corners <child>,
          and must choose between the voice and the small hand that is held out. The travellers can save their
          preparations, and the commander's tooth, but the army is captured.
        rolls:
          - >-
            Getting <healer> to play along. On a failure <child> wriggles free, but the tooth now hangs by a thread.
            | Presence + Convince
          - >-
            Smuggling three children out, so as to have hands to hold. Failure saves only Midge. | Coordination +
            Subterfuge
      finale:
        name: Ring Games
        where: hall
        clues:
          - The tally ends with a plan of <hall>, and a cross for each child.
          - <healer> has asked for every child to be brought to <hall> for treatment.
          - <villain> must go to <hall> too, since the beads can't sway a crowd unless the device is near.
        text: >-
          The parents gather here on the last evening, or sooner if called. Whispering beads tell them that the milk
          teeth must all come out, and <leader> has the children lined up. If <healer> won't do it, <worker> will. Crow
          and <elder> are among the onlookers. The travellers have had an hour to set any trap. <villain come> in last,
          and <~stop> in the doorway. The veil's device, which the beads need close by, bobs on its tether at shoulder
          height. The army looks to <child>, who looks to them.
        tactics: >-
          <villain keep> quite still while the parents do the work. If threatened, <they notice> the held hands at last,
          and <~barge> through to part them. When losing, <they snatch> up Midge, who seems to the parents to be flying,
          and is put down unhurt when any way out succeeds.
        rolls:
          - >-
            Letting a child steer you up to <villain>, without seeming to look, in order to <weakness>. The veil drops,
            and <they flee>. On a failure you lose hold of the child's hand, and are knocked flat. | Coordination +
            Subterfuge
          - >-
            Talking twenty worried parents into a ring game. They see what has been standing over their children, and
            chase <villain> out for good. On a failure a child loses a tooth before they will listen again. | Presence +
            Convince
          - >-
            Snatching the veil's device, and passing it from child to child until it stops spinning. Everyone turns to
            stare, and <villain flee> for good. Failure gets the thief thrown across the room. | Coordination +
            Athletics
          - >-
            Turning the dial on the veil's device. <villain blunder> about in what seems an empty room, and <~end> up
            wound in tripwires, begging to be sent home. Failure hides the children from their parents for a frantic
            minute. | Ingenuity + Technology
      resolution: >-
        The war is over, and the veil's device is left lying on the floor. A touch of it would let a child remember,
        teeth or no teeth. <child> wants that badly, but some of the little ones wake screaming. Their parents ask who
        should choose.
      aftermath: >-
        The tooth comes out at last. <child> gives it to the travellers, salutes, and goes off to play something with no
        sentries in it.

  - name: The home-made monster
    weight: 0.4
    theme: alien menace
    any-scheme: true
    genres: [comedy, horror]
    villain: [predator, warrior, parasite, not lawkeeper]
    methods: [abducting, not tempting, not impersonating]
    setting: [not vortex, not the eel channels, not the ocean liner, not the ochre shore, not the mammoth-bone camp,
      not the whalebone village]
    prefers: [sky, metal, not city, not computers, not transient, not the radar island, not the oasis inn,
      not the summer pasture, not the opal town, not the first harbour, not the castaways' town,
      not the home-front village, not marram sands]
    clashes: [dead, aged, community, insulted, insult, hostages, pyramid]
    titles: [The Howler, A Very Convincing Performance, "Who Is Wearing the Feet?"]
    opening: >-
      Beware the Howler, everyone says, with great enjoyment. They show off its footprints, which are all left feet, and
      boast of its latest trick: <sign>. Something dreadful passes in the shadows, and <leader> murmurs, "Oh, that's
      very good." But you have already found the Howler. It is a costume, it is wedged down a hole, and something has
      ripped it to shreds.
    cause: <villain are> <method>, in order <motive>. <they> could not have found a safer place for it.
    truth: >-
      The Howler is a hoax, put on by forty of <locals> to scare off <rivals>, who want their land. So real horrors are
      admired as a neighbour's handiwork, and anyone missing is assumed to be helping. Five nights ago <worker> went out
      in the costume and met <villain>. <worker.he> wriggled out of it and ran, and is now stuck in a cranny <at
      depths>, beside <villain>'s lair. <worker.he> has eked out a flask and a packed supper, and dares not shout.
    twists:
      - text: >-
          One of <rivals>, a joker called Lummox, has made his own monster suit. He means to show up the Howler by
          fighting it in public.
        hint: Quibble's luggage includes a large, hairy bundle, with two right feet.
        staging: >-
          Lummox, who came with Quibble, lurches on in his monster suit, and squares up to <villain>. Then he screams,
          and Quibble knows that he can't act. If a traveller pulls him clear, she backs any plan, which gives Advantage
          on the next roll for a way out. Afterwards he asks to join the committee.
      - text: >-
          <leader> realised on the second night, and goes on applauding. The hoax was <leader.his> idea, and to
          admit the truth is to admit to having sent <worker> out alone.
        hint: <leader> praises each new effect loudly, and sleeps behind a barricade.
        staging: >-
          As <villain turn> towards <child>, <leader> stops clapping and blurts out, "Not the children!" Challenged,
          <leader.he> admits to knowing since the second night. Forgiven or shamed, <leader.he> tells the whole crowd,
          which gives Advantage on winning over the hoaxers or Quibble. Afterwards <leader.he> resigns from the
          committee, and begs <worker>'s pardon.
    deadline: >-
      A grand haunting is staged <due>, for doubting visitors sent by <rivals>. The hoaxers agree to ignore all
      screams, and fall to <villain> one by one.
    ways:
      - Take <villain> by surprise with the hoaxers' ropes and hiding places. Then <weakness>.
      - >-
        Follow the footprints to <worker>, and let the hoaxers see their actor and <villain> at once. Forty angry
        people can drive <them> out.
      - >-
        <villain> attacked one Howler, and will attack another. Build a giant one that is really a trap, and be the
        bait inside it.
      - >-
        Get <leader> to confess the hoax to the visitors, who have thirty hefty friends nearby, and join forces to drive
        <villain> out. That may lose the hoaxers their land.
    ties:
      goal: >-
        <maker> can fake anything, and offers to fake <pc> a triumph in <goal>, good enough to fool anyone. The
        price is a promise not to spoil the Howler.
      bond: >-
        <child> is openly worried about <worker>, and asks <pc>, "If your best friend was gone five days, would you
        believe it was a joke?" Ask the player how long <friend> would wait.
      memory: >-
        The hoaxers are running short of ideas, and press <pc> for a story from the past (<memory>). That night it
        is acted out with fangs added. Ask the player what they get wrong, and how <pc> spots the real monster
        slipping away from the audience.
      thread: >-
        Lying in wait one night, <performer> overheard two strangers talking about <thread>, and will do both
        voices in return for a promise to keep the hoax secret.
    scheme:
      motive: to lay in food for a hungry brood
      method: dragging off stragglers and storing them alive
      sign: small creatures fall silent all at once
      weakness: bait the hoaxers' great net with a dummy straggler
      cause: <villain are> <method>, in order <motive>. Small creatures fall silent when <villain are> near.
      force: Only one attacker is seen at a time. It has no guards or devices, and sniffs twice before it springs.
      way: >-
        Make the capture of <villain> part of the show: <weakness>.
      roll: >-
        Making the dummy limp under the net, and calling the drop. The crew haul <villain> into the air, to be caged and
        shipped somewhere empty. On a failure the strings show, and a stagehand is carried off instead. | Coordination +
        Craft
      workings: >-
        Three missing locals are wedged in a larder here, alive and very cold. Each had thought that it was a
        rehearsal. | They can be worked loose before anything comes back. | Strength + Athletics | The larder
        is emptied, and the hoaxers take to counting heads.
      means: >-
        The net hangs ready for the grand haunting, and <maker> has stuffing and strings. The dummy must wear
        somebody's unwashed clothes, and be made to limp. | Ingenuity + Craft
    castings:
      - villain: Giant spider
        method: wrapping up sleepers and storing
        weakness: one dark, quiet place
        force: Five, each as big as a calf. The largest, which the hoaxers call Legs, taps twice before she pounces.
        cause: <villain are> <method>, in order <motive>. They web up the door of each home that they raid.
        way: >-
          <villain rush> at anything that shakes their web. Tie the hoaxers' ropes to it, and play the fly, to
          <weakness>.
        roll: >-
          Twitching the ropes like a dying fly. All five spiders rush into the shed, fall asleep as the door
          shuts, and can be shipped somewhere empty. On a failure Legs follows the rope to you, and you must be cut out
          of her silk. | Coordination + Survival
        workings: >-
          Three missing locals hang here in silk, alive and drowsy. One mumbles that it is a lovely effect, but
          a bit tight. | They can be cut down without twitching the lines. | Coordination + Survival | The last
          sleepers are unwrapped, and <maker> asks to keep the web.
        means: >-
          <worker> has seen that dark and silence put them to sleep at once. The hoaxers change in a windowless shed
          beside <square>, which can be muffled with costumes. A strand of web from here, strung inside it and tied to
          <maker>'s ropes, will call them off any other prey. | Ingenuity + Craft
      - villain: Tzim-Sha
        method: ambushing people who won't run away
        weakness: recall device
        force: >-
          He is alone, with no charge for his rifle or his short teleport. Anyone whom he hits bare-handed is frozen
          stiff until the scene ends. He knows all about the hoax, and can't help posing for any applause.
        setting: [not cold]
        cause: >-
          <villain are> <method>, in order <motive>. The frost marks each ambush.
        way: >-
          While <villain pose> for the crowd, swing past on a rope and rob him. Then <weakness>. He will thaw his
          trophies and leave.
        roll: >-
          Swinging past as he takes a bow, and plucking the device from his chest. To get it back he thaws every trophy,
          and goes home with nothing. On a failure he swats you, and you swing back frozen stiff. | Coordination +
          Athletics
        workings: >-
          Three missing locals stand in cases of ice, alive, each with a gap in a broad smile. | The cases can
          be set to thaw gently. | Ingenuity + Technology | The last trophies thaw out, and finish saying how
          good the costume is.
        means: >-
          <maker> has rigged a rope for making ghosts fly. With a heavier counterweight it will swing a traveller past
          at chest height. | Ingenuity + Craft
      - villain: Hush Moth
        method: cocooning the loudest people
        weakness: hold one note
        force: >-
          One swarm, which always clings together in a shaggy shape nine feet tall, and tilts its head to listen. It
          ate through the costume to get at the voice.
        cause: >-
          <villain are> <method>, in order <motive>. They came for the nightly howling, and have already drunk the
          echoes.
        way: >-
          Draw <villain> close with one last, enormous howl, and <weakness>. It can then be swept into sacks.
        roll: >-
          Conducting forty hoaxers in one unbroken howl. The swarm drinks until it drops like grey snow, and is swept
          into sacks. On a failure the note cracks, and the loudest singer is cocooned. | Presence + Craft
        workings: >-
          Three missing locals hang in grey felt, alive, mouthing without a sound. A larger cocoon stands empty,
          in <performer>'s size. | They can be cut out, in perfect silence. | Coordination + Subterfuge | The
          voices come home, though not all to the right people at first.
        means: >-
          Forty hoaxers will howl gladly, if told that it is for the show. They must be taught to breathe in
          turns, so that the note never breaks. | Presence + Craft
      - villain: Glimmerhound
        method: dragging people into their own reflections
        weakness: cover every shining thing
        force: >-
          Four, each as big as a wolf, or a person on all fours. Until the grand haunting only one is seen at a time.
          They make no sound, and their reflections arrive just before they do.
        setting: [metal]
        cause: >-
          <villain are> <method>, in order <motive>. Reflections lag wherever they have been. They come and go by a
          shining puddle in their lair.
        way: Corner <villain> with the hoaxers' black cloths, <weakness>. Then smash it.
        roll: >-
          Spotting every last gleam, and having the crew black out all but one plate. The pack bolts into it. Smashing
          it shuts them out of this world, and spills their captives back. On a failure they spring from an overlooked
          buckle, and take a stagehand. | Awareness + Survival
        workings: >-
          The hoaxers make eyes gleam with polished plates, and the spares are stacked here. Three missing locals are
          inside the top one, hammering on the shine, and something is circling behind them. | A rope can be lowered
          into the reflection. | Strength + Athletics | All who were taken are left-handed for a week.
        means: >-
          <maker> has black cloth and soot by the sackful, and knows where every plate is hung. The hard part is
          noticing all the other things that shine. | Awareness + Survival
      - villain: Bridle Wasp
        method: riding down stragglers
        weakness: thick smoke
        setting: [not cold]
        cause: >-
          <villain are> <method>, in order <motive>. They are thumb-sized, and steer a creature from behind its ear.
          Their mounts are big dogs, padded until they look like costumes.
        way: >-
          Let <villain> ride in among the hoaxers' fog pots. Then <weakness>, and sweep them up.
        roll: >-
          Holding the cue until all three mounts are among the pots, then calling "Fog!" The wasps patter down asleep,
          and are sealed in jars. The dogs shake off their paper, and trot home. On a failure the smoke drifts wide,
          and a stagehand is carried off. | Awareness + Survival
        force: >-
          Three stolen dogs, each as big as a bull in its paper, with a hundred wasps packed inside. They drag people
          off in their teeth. The queen rides the one that the hoaxers call Lumpy. The wasps are feeble fliers, and go
          wherever their mounts are driven.
        workings: >-
          Three missing locals are building a grey paper comb here, in their sleep, each with a bright wasp behind one
          ear. It holds a grub for every ear in <here>. | A puff of smoke loosens each wasp, and the builders can be led
          home. | Coordination + Medicine | The comb is pulled down, and <maker> begs the paper for next year's monster.
        means: >-
          <worker> saw the mounts shy from a dropped torch, and a wasp fall off snoring. <maker> has a dozen pots for
          making ghostly fog. Stuffed with damp leaves and set round <square>, they will smoke in earnest. | Ingenuity +
          Craft
    adventure:
      aim: to pick people off unnoticed, until everyone can be taken at once
      cast:
        leader: to keep <rivals> away for one more year
        worker: to be rescued, and never to wear the feet again
        maker: >-
          to find out who has been improving on <maker.his> effects | Master of effects | Craft (Fakery),
          Subterfuge, Technology | Pride
        performer: to give the howl of a lifetime | Shameless ham | Craft (Mimicry), Convince, Subterfuge | Pride
        child: to be told why nobody is looking for <worker>
      henchman:
        who: performer
        text: >-
          Does the howling, and helps <villain> without knowing it, by drowning out every cry for help and
          leading inquirers astray. Changes sides on learning that last night's splendid second voice was somebody
          screaming.
      extras:
        Quibble: >-
          The chief visitor, so nicknamed by <rivals>. She has a long stick, two friends at her side, and thirty more
          within call of <edge>. Wants to pull off the monster's mask. | Professional doubter | Intuition (Frauds),
          Convince, Athletics | Pride
        Lummox: >-
          One of Quibble's friends. He is large, and laughs at his own jokes. | Practical joker | Athletics, Craft,
          Subterfuge | Mischief
      factions:
        The Committee: Sworn to secrecy, and so careful that none knows what the others are doing.
        The Visitors: >-
          Sent to poke the monster by <rivals>, who have an old claim to this land, and will press it if the place is
          safe.
      clock:
        - >-
          Quibble's other friend goes to pull off the monster's mask, and is not seen again. The committee is
          delighted, and Quibble calls it a cheap trick.
        - Two hoaxers set out to congratulate the unknown artist. Only a <lamp> is found.
        - >-
          The committee has every door unbarred and every light put out, for the sake of atmosphere. A whole family
          is taken.
      prologue: >-
        A shaggy horror lurches through the night, stops, and takes off one foot to shake something out of it.
        There is a noise behind it. "Not yet," it says crossly, "I haven't had my cue." Then it turns round.
      arrival:
        where: square
        text: >-
          Taken for <cover>, the travellers get the full treatment: a warning from a quavering elder, a rattling door, a
          howl. It is all easy to see through, as a visitor called Quibble says loudly. If they produce the torn
          costume, <leader> says that <worker> must have made a better one, and begs them not to spoil it. The hole
          where they found it is <at edge>, and footprints lead away from it.
      leads:
        - name: Special Effects
          where: workshop
          pointer: <maker> has been sulking ever since the monster got better.
          text: >-
            Flattered, <maker> shows every trick, and then a door that was gouged right through by some other artist.
            Tests show that no tool here could have done it. <maker> takes this as an insult, and wants to go and
            confront the artist.
          clue: More of the same gouges lie on the way to <depths>.
          test: Ingenuity + Science
          rolls:
            - >-
              Talking <maker> out of it. On a failure <maker.he> comes back mauled, and full of professional envy. |
              Presence + Convince
        - name: The Committee Meets
          where: hall
          pointer: Several respectable people slip into <hall> each dusk, by separate ways.
          text: >-
            The travellers can eavesdrop or bluff their way in. Each member is congratulating the others on the new
            effects. Questioned, the members admit that none of them made those, that nobody has seen <worker> for five
            days, and that three others have stopped coming to rehearsals. They conclude that those four are preparing a
            surprise.
          clue: The last that anyone saw of <worker>, <worker.he> was off to lay footprints near <depths>.
          test: Presence + Subterfuge
        - name: Five Cold Suppers
          where: edge
          pointer: <child> leaves the monster's supper <at edge>, and says that it isn't being eaten.
          text: >-
            Five helpings of <food> sit untouched. Near by is the hole where the costume was wedged. The false
            footprints leave it at a run, and soon lose one of their feet. While the travellers are following them,
            <villain begin> to follow the travellers.
          clue: The prints of one bare foot lead towards <depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Shaking off the pursuit. On a failure one traveller is dragged ten yards, and gets free minus a shoe.
              | Coordination + Subterfuge
      herring:
        clue: Green slime drips from the doors <at lodging>.
        truth: It is <maker>'s own recipe, and quite good to eat.
      shortcuts:
        - >-
          Telling everybody that the monster is real. That is what everybody is supposed to say. The travellers are
          thanked, and given parts, which lets them into the committee's meeting. Everyone thinks that <worker> is in a
          better costume, and must see the two together at the grand haunting to believe otherwise.
        - >-
          Producing a rescued victim. The hoaxers admire the make-up, and applaud the story. But <child> believes it,
          and <maker> is shaken enough to lend any ropes, nets or props. Robbed of a catch, <villain come> for the
          travellers: play the attack in front of the winking locals.
        - >-
          Telling Quibble about the hoax. She knew it, and now won't believe in a real monster either. She wants
          <leader>'s confession, or to poke the thing herself, before she calls her thirty friends. She sets off for the
          lair <at depths>, hears <worker> whispering for help, and tells <worker.him> not to overact. Anyone who
          follows her finds <worker.him> there.
        - >-
          Sealing or burning the lair. It has a back way, so <villain get> out, and a fire would spread to people's
          homes. The travellers learn that the back way comes out <at square>.
      trouble:
        name: Everyone's a Critic
        where: lodging
        text: >-
          <villain come> for the travellers in full view of a dozen locals, who scream unconvincingly and wink.
          <performer> steps up to adjust the costume, and must be saved. Any real resistance makes <villain> withdraw,
          and the travellers are told afterwards that they overacted.
        rolls:
          - Hauling <performer> clear. On a failure a bystander is carried off instead, waving. | Strength + Athletics
      revelation:
        name: The Understage
        where: depths
        text: >-
          <villain have> made a lair where the hoaxers once dumped their broken props, and <~are> out hunting. <worker>
          is wedged in a gap, so far unnoticed, and has just run out of <food>. <worker.he> has seen captives taken
          past, alive. Their tracks lead to the hiding place where the first three are kept, with anyone taken since.
          Five days of watching have given <worker.him> an idea for stopping <villain>: <weakness>.
        rolls:
          - >-
            Easing <worker> out, with an old pot of slime. Failure does it with a yell that carries a long way. |
            Strength + Medicine
      cliffhanger: >-
        The travellers reach the way out with <villain> behind them. Somebody has barred it from the other side.
        "Lovely screaming!" calls a stagehand. "Keep it up!"
      escape:
        name: Exit, Pursued
        where: depths
        text: >-
          <villain close> in through the props. There is a spare Howler head on a pole, which will draw the
          attack, and a ghost's hoist that goes up to a hatch and lifts two at a time. <worker> can hardly stand,
          but remembers the hoaxers' signal for stopping a scene: three knocks and "Supper!" The stagehand will
          unbar the way for that. Once out, they are not followed, and can go anywhere.
        rolls:
          - >-
            Holding the monster off until everyone is out. On a failure the last to leave is hurt, and will be
            attacked first in the finale. | Presence + Subterfuge
      counterstrike:
        name: The Dress Rehearsal
        where: workshop
        text: >-
          The committee is trying out its effects when <villain burst> in and <~seize> <maker>, who for once is not
          acting. <performer> has been told to cover any odd noises with a howl, and must decide whether to howl or
          to shout for help. Whatever happens, the workshop is wrecked. <leader> tells the rest that it was the best
          rehearsal yet, and that the show goes on.
        rolls:
          - >-
            Making <performer> hear that the screams are real. On a failure the howl drowns them, and nobody comes.
            | Presence + Convince
          - >-
            Winning the tug of war for <maker>. On a failure <maker.he> is stored with the other captives, and the
            travellers must work the effects themselves. | Strength + Athletics
      finale:
        name: The Grand Haunting
        where: square
        clues:
          - <worker> has noticed that <villain go> out whenever the din of a rehearsal starts <at square>.
          - <performer> says that everyone is to be <at square> for the big night, and to take no notice of screams.
          - A well-used back way leads from the lair, and comes out <at square>.
        text: >-
          The show waits for its night, though <leader> will bring it forward if asked. Quibble sits in front with her
          stick, the lights are low, and forty hoaxers stand by their ropes and rattles. <leader> and <child> are in the
          crowd, and <worker> can be carried on whenever wanted. A giant Howler lies nearly finished, hollow and with
          jaws that lock, and a great net hangs overhead. <villain arrive> at the back, exactly on cue, to applause. The
          crew will obey anyone who sounds like a director.
        tactics: >-
          <villain pick> off the outermost hoaxers first. If threatened, <they plunge> into the audience, where nobody
          runs. When losing, <they grab> Quibble, who is dropped if any way out succeeds.
        rolls:
          - >-
            Springing the hoaxers' tricks on <villain>, cue by cue, so as to <weakness>. <they flee> for good, to loud
            applause. On a failure a stagehand is carried off. | Presence + Craft
          - >-
            Bringing <worker> on, to prove that the monster is no costume. The crew count heads, snatch up torches, and
            chase <villain> away for good. On a failure they take it for part of the act, and two more vanish. |
            Presence + Convince
          - >-
            Luring <villain> in at the giant Howler's jaws, and slipping out by the tail. It locks tight, and can be
            shipped somewhere empty. On a failure the jaws stick open, and the bait is mauled. | Ingenuity + Craft
          - >-
            Bringing <leader> to confess. Quibble whistles up her thirty friends, who drive <villain> out for good. On a
            failure she thinks it one more trick, and goes to poke the monster. | Resolve + Convince
      resolution: >-
        Any remaining captives are easily found and freed, alive. Quibble has now seen a real monster, and asks what to
        tell <rivals>. <leader> begs her to say that it is still here. <worker> wants the lying to stop. Quibble will
        report whatever the travellers advise.
      aftermath: >-
        As the travellers leave, a long, mournful howl rises behind them. <performer> is standing beside them,
        waving goodbye.

  - name: The unwanted present
    weight: 2
    theme: alien menace
    genres: [hard-boiled, horror]
    villain: [invader, trader, predator, not beast]
    methods: [building, poisoning, not tempting]
    setting: [not transient, not the eel channels, not the ochre shore]
    prefers: [not city, not vortex, not moving, not phones, not the hospital station, not the sound-effects satellite,
      not the last lit town, not the robots' town, not the oasis inn, not the home-front village, not the salvage yard,
      not the comet riders, not the fish-sauce town, not the mammoth-bone camp, not the whalebone village,
      not the summer pasture, not the cloud harbour, not the hanging town, sky, not the last resort,
      not the first harbour]
    clashes: [spore, plague, here, taming, dosing]
    titles: [With Our Compliments, Pass the Parcel, It Is Better to Give]
    opening: >-
      You have never been made so welcome. <leader> offers you a covered bowl of <food>, asks how soon you are leaving,
      and waits. The whole crowd stops breathing. Then <child> knocks the bowl flying. Out rolls a black stone, beating
      like a heart. "Don't take anything," <child.he> says. The stone is not the only worry here: <sign>.
    cause: >-
      <villain are> <method>, in order <motive>. That takes a great many lives, and the black stone is how <they
      gather> them.
    truth: >-
      When ripe, the stone swallows its owner and everyone within a mile. Six full ones sit in a machine <at depths>,
      and will give up their captives if this one fails. Thrown away, the stone returns; it changes owner only when
      somebody accepts it, knowingly or not. One of <rivals> had it last, and made a present of it to <leader>. It is
      nearly ripe, and <villain turn> back runaways. People hope to slip it to the travellers, who got in and so may
      get out.
    twists:
      - text: >-
          <trader> has delivered all seven stones to their first owners. The earliest swallowed <trader.his> own
          family, and <villain have> promised to let them out after just one more.
        hint: <trader> knows the stone's habits rather well, and keeps a child's shoe on a string.
        staging: >-
          Even if won over before, <trader> cracks and grabs the stone's owner, crying, "One more, and I get my family
          back!" Asked to confirm it, <villain admit> that no full stone will ever be given up. <trader> then changes
          sides for good, and knows the enemy's habits and a short cut to <depths>, which gives Advantage on the next
          roll for a way out. The family is in the first stone, alive.
      - text: >-
          <leader> was not tricked. <leader.he> took the stone knowingly, to save a little sister who lives among
          <rivals>, and has never dared to say so.
        hint: The stone came in a wrapping that had been opened, wept on and tied up again.
        staging: >-
          Swift swore to keep <leader>'s secret, but with minutes to live she shouts, "I told you what it was, and you
          still took it!" The crowd turns on <leader>, who admits that it was to save a sister. If the travellers ask
          who would have done otherwise, people bring their hands forward, and accepting the stone together has
          Advantage. Afterwards the sister comes to give thanks, and will take the travellers' side with <rivals>.
    deadline: >-
      The stone ripens <due>, and swallows every soul <at here>. <villain add> it to the other six, and <~have> all
      that <they need>.
    ways:
      - When <villain come> to inspect the stone, <weakness>. Once beaten, <they> can be made to stop it.
      - >-
        Steal a full stone. When <villain demand> it back, have the live one's owner give <them> that instead. <they>
        must stop it or be swallowed.
      - >-
        Take the stone and its owner to the machine, and fit it in just before it is ripe. All seven crack open. A
        moment late, and everyone is swallowed.
      - >-
        Persuade a terrified crowd, in which nobody dares be first, to accept the stone together. With so many
        owners, it cracks and dies.
    ties:
      goal: >-
        <leader> offers <pc> a closed basket, with bait supplied by <villain>: a real clue to <goal>. Ask the player
        what it is. The stone is inside too, unless a traveller already owns it.
      bond: >-
        A bundle is waiting for <pc>, said to come from <friend>. Somebody here has been listening carefully, and
        has wrapped up the stone, unless a traveller already owns it. Ask the player whether <pc> can leave it
        unopened.
      memory: >-
        <maker>, who was to have built the next trick, asks <pc> for a story from the past (<memory>), and
        then says, "There. Now I know you, and I can't do it." Any local who is told it will feel the same.
      thread: >-
        The stone shows the face of everyone who has passed it on, to whoever owns it. One of them knows something
        about <thread>, and the only way to look is to accept it.
    scheme:
      motive: to fuel a weapon for a war far away
      method: harvesting whole communities, one after another
      sign: every small creature is leaving, in long and orderly lines
      weakness: snatch the amulet that is the only protection from the stone
      force: >-
        <villain have> four iron watchers, as big as mastiffs, which patrol <edge> and click in time with the stone.
      cause: >-
        <villain are> <method>, in order <motive>. The small creatures can smell what is coming. The black stone
        does the harvesting.
      way: Keep <villain> talking until it is too late to run, then <weakness>. <they> must stop it or be swallowed.
      roll: >-
        Lifting off the amulet with the hooked staff, in the last minute. <villain scream> the word that kills the
        stone, and <~flee> with nothing. On a failure an iron watcher bites the staff in two, and you must use your
        fingers. | Coordination + Subterfuge
      workings: >-
        The creatures' trail passes a ring of humming stakes, stacked ready to mark out a mile. They are there
        to keep the harvest from straying. | They can be made to leave a gap. | Ingenuity + Technology | The
        small creatures come back, in the same order.
      means: >-
        The amulet is carried openly, on a thin chain. <maker> can make a hooked pole to lift it off, disguised as a
        walking staff. | Ingenuity + Craft
    castings:
      - villain: Axon
        method: giving away seeds that swallow whole
        weakness: overload them
        force: >-
          Four golden figures, who turn to tendrils when crossed. The Giver speaks for them, always with both palms
          open.
        cause: >-
          <villain are> <method>, in order <motive>. The black stone is one of these seeds, and the roots are their
          way of tasting the crop.
        way: The stone will die with <villain>. Offer them a power cell from <ship>, and <weakness>.
        roll: >-
          Holding out the power cell as a humble ransom. The Giver swallows it, all four blaze and crumble, and the
          stone stops beating. On a failure he suspects a trick, and a tendril flings you across the room. | Presence +
          Subterfuge
        workings: >-
          All the golden roots meet here, in a knot as big as a bull. It is tasting the place, and has a bud for
          every person. | The thickest can be pinched off. | Strength + Survival | The roots go brown, and are
          swept out with the dust.
        means: >-
          A spare power cell can be charged from <ship> until it is far too full. <villain> can't resist swallowing
          anything of the kind that is held out to them. | Ingenuity + Technology
      - villain: The Master
        method: bottling whole communities by means of a cruel
        weakness: destroy him too
        force: He is alone, with a weapon that shrinks. He applauds softly whenever somebody tells a lie.
        cause: >-
          <villain are> <method>, in order <motive>. His bottle is the black stone, which sets every pulse to the
          beat of his own two hearts.
        way: >-
          Trick <villain> into taking some trifle, then make the stone seem to follow him as its new owner. That will
          <weakness>.
        roll: >-
          Having the owner hand him a cup, then towing the stone after him on the thread. Sure that he has accepted it,
          he shouts the word that kills it, and flees the laughter. On a failure he declines politely, and shrinks the
          cup. | Coordination + Subterfuge
        workings: >-
          Here are an armchair, a glass for spying on the locals, and a score card. Marks are given for ingenuity
          and for tears. | The glass can be turned on its owner, to learn his habits. | Ingenuity + Technology |
          Every pulse goes back to its own pace.
        means: >-
          <maker> has a thread too fine to see, which will tow the stone after him. Since it already beats in time
          with his hearts, he can't feel whether he owns it. | Ingenuity + Craft
      - villain: The Racnoss Empress
        method: filling a larder with whole communities
        weakness: cut the lines of web
        force: >-
          She is alone, and as big as a wagon. Her lines hang from her ship, far overhead, which can whisk her a mile
          clear. She hisses with laughter at her own jokes about dinner.
        cause: >-
          <villain are> <method>, in order <motive>. The strands tell her where everyone is, and the black stone
          does the packing.
        way: >-
          When <villain come> to check that the stone is nearly ripe, <weakness>. Unable to get clear, she must stop it.
        roll: >-
          Reaching over her with a greased blade, and cutting her lines. She crashes down, hisses the word that kills
          the stone, and is later winched away by her ship, hungry. On a failure she webs you to the doorpost. |
          Coordination + Conflict
        workings: >-
          Every strand ends here, at a web that twitches whenever anybody moves. This is how <villain know> who is
          leaving. | The strands can be tied to some <animals> instead. | Coordination + Survival | The strands
          fall slack, and the eggs sleep on unfed.
        means: >-
          <villain>'s lines blunt any ordinary edge. <maker> can set blades on long poles, and a smear of hot fat
          keeps them from sticking. | Ingenuity + Craft
      - villain: Tallyman
        method: circulating a debt that is payable
        weakness: can't be priced
        force: Five, under Reckoner Vetch, who counts everyone present on his fingers before he speaks.
        cause: >-
          <villain are> <method>, in order <motive>. The tapping is their nightly count of heads. The black stone is
          the debt.
        way: Sing <elder>'s secret lullaby to <villain>, and so <weakness>. Then order the stone stopped.
        roll: >-
          Singing <elder>'s lullaby to Vetch, as a gift. He runs out of fingers, and admits the debt. At your order they
          kill the stone, and leave for ever. On a failure it sounds like a performance, and he tosses you a coin. |
          Presence + Craft
        workings: >-
          A grey counting frame stands here, with a bead for every local. It has lately gained one for each
          traveller. | Some beads can be slipped off, so that the total won't come right. | Coordination +
          Subterfuge | The debt is written off, and the tapping stops.
        means: >-
          Anything bought or made can be priced. <elder> has a lullaby that was never sung to anyone but a child
          who died, and can be brought to give it away. | Presence + Intuition
      - villain: Underking
        method: ripening hearts of stone on the lives
        weakness: refuse them three times
        force: Three, each twelve feet tall. King Orrum speaks for them, one word to a breath, shedding grit.
        setting: [sky]
        cause: >-
          <villain are> <method>, in order <motive>. The black stone is the last heart that he needs, and it has
          begun to turn people's flesh to grit.
        way: >-
          Accept the stone, and start to carry it out of town. When <villain> order you back, <weakness>. The stone dies
          with their power.
        roll: >-
          Saying no to King Orrum three times, while the witnesses link arms behind you. The crowns crack, the stone
          stops beating, and all three kings sink into the earth. On a failure your knees give way, and somebody else
          must begin again. | Resolve + Convince
        workings: >-
          A stone hand as big as a hut sticks out of the ground here. One finger stirs whenever the black stone
          beats. | It can be wedged and chilled back to sleep. | Strength + Craft | The hand sinks out of sight,
          and everyone's fingers soften.
        means: >-
          The voices of <villain> bend the knees of all who hear, and the witnesses must be on their feet. Either
          faction can bring twenty, who will stay upright if they are taught to link arms. | Resolve + Convince
    adventure:
      aim: to keep the stone in the middle of a crowd until it is ripe
      cast:
        leader: to save <locals>, and be able to live with how
        child: to have nobody tricked, even strangers
        trader: >-
          to be a long way off when it happens | Hooded courier | Subterfuge (Sabotage), Convince, Transport |
          Survival
        elder: to be given the stone, and to walk away alone with it
        guard: to return the present to <rivals>, by force if need be
        maker: to find one tool that will mark the stone
      henchman:
        who: trader
        text: >-
          Brought the stone to <rivals> for <villain>, under a hood, and spoils every plan to move it away from people.
          Lives on <their> promises, such as a warning in time to get clear, and changes sides on being shown that any
          of them is false.
      extras:
        Swift: >-
          Speaks for <rivals>, who live well outside the stone's mile. She brought the present, was shut in with
          everyone else, and wants to be shouted at, or forgiven. | Sleepless go-between | Convince, Survival,
          Intuition | Duty
      factions:
        The Givers: Decent people with children, who have decided that it had better be strangers.
        The Senders Back: Follow <guard>, and mean to bully Swift into accepting the stone and carrying it home.
      clock:
        - The stone beats faster, and can be heard through walls. Nobody sleeps.
        - Families try to leave, and are driven back by <villain>. Nobody will now take food from anybody.
        - The Givers and the Senders Back come to blows, and a child is hurt.
      prologue: >-
        <leader> ties a black stone to a weight, drops it down the deepest hole that <leader.he> knows, and walks
        home. <leader.he> bars the door and lies down. Under the bedding, something is beating.
      arrival:
        where: square
        text: >-
          The crowd is ashamed. <leader> picks up the stone, calls it a local joke, and hails the travellers as
          <cover>. From now on, note everything that a player accepts. <leader> tries twice more, with a warm wrap
          and a doll that needs mending, and the stone is in the doll. Whoever comes to own it feels it in their
          pulse.
        rolls:
          - >-
            Telling which gift holds the stone. On a failure both seem harmless, and the player must choose. |
            Awareness + Intuition
      leads:
        - name: The Previous Owners
          where: edge
          pointer: A messenger from <rivals> is hiding <at edge>, ashamed to show her face.
          text: >-
            Swift brought the present, and has not slept since. She tells the rules of the stone to anyone who hears
            her out. Her own people had it from a hooded pedlar. Beyond her, <villain> can be seen turning back a
            family with bundles. Then <guard> arrives to take her prisoner.
          clue: She has seen the same hooded pedlar here, going into <depths>.
          test: Presence + Convince
          rolls:
            - >-
              Talking <guard> out of it. On a failure Swift is kept tied up <at hall>, where she can be visited. |
              Resolve + Convince
        - name: Everything We Tried
          where: workshop
          look: Work has stopped, and the floor is littered with broken tools.
          pointer: Every heavy tool <at workshop> has been broken in the same week.
          text: >-
            <maker> has broken everything on the stone, and its owner can be persuaded to bring it for one more
            test. It is a store for living things, made to fit some machine. Put in unripe, it would crack itself
            and any others there. It also has a flaw, which would split if it had many owners at once.
          clue: The stone tugs faintly towards the machine that it fits, which is <at depths>.
          test: Ingenuity + Science
        - name: The Volunteer
          where: shrine
          pointer: <elder> has been saying goodbye to people.
          text: >-
            <elder> wants to take the stone, slip past the enemy and die alone with it. <leader> won't yet give it to a
            neighbour, and somebody has twice slashed the bundle that <elder.he> packed for the walk. A third is hidden
            here, and <elder.he> asks the travellers to guard it. Before long <trader> creeps up, in a hood, to slash
            this one too. If seen, <trader.he> drops the knife and runs.
          clue: Followed or questioned, <trader> leads the way to <depths>.
          test: Awareness + Subterfuge
      herring:
        clue: <healer> keeps pressing a small, heavy packet on the travellers.
        truth: It is a remedy for travel sickness. <healer> is simply being kind.
      shortcuts:
        - >-
          Flying the stone somewhere empty. It follows its owner, and ripens on time in any century, so the owner must
          stay and be swallowed. <elder> volunteers. That would save the place, but <villain> would keep six peoples
          captive, and start a new stone elsewhere. Let <child> beg for another way.
        - >-
          Ferrying everyone away in <ship>. A few children can be slipped aboard, and are safe whatever happens. As soon
          as a queue forms, <villain arrive> and <~drive> it off. The travellers may still come and go, since <they
          want> only the crowd.
        - >-
          Sharing the stone at once. It takes a crowd of willing owners, and at first only <child> and <elder> dare.
          The rest still hope to pass it on, and will listen only when it is minutes from ripe. Each kindness until
          then, as at the fire, brings more hands forward.
        - >-
          Robbing or smashing the machine. Its voices beg the travellers not to break it, which would leave them shut in
          and the live stone ripening. A full stone is easily taken. <villain> won't miss it until the last half hour,
          and will demand it back in the finale.
      trouble:
        name: Catch
        where: lodging
        text: >-
          Someone cries fire, and there really is one. A mother is cut off by the flames, and begs a traveller to
          catch her baby. There is no stone in the blanket, but the players can't know that. If they hang back,
          <guard> makes the catch. The Givers set the fire, so that <leader> could pass the stone in a bucket or, if
          a traveller owns it, to scare the party into leaving. The blaze has got out of hand, and people are
          trapped.
        rolls:
          - >-
            Spotting the stone in <leader>'s bucket, if no traveller owns it yet. On a failure whoever takes the bucket
            becomes its owner. | Awareness + Intuition
          - >-
            Catching the baby, which shames the Givers, and earns a reroll on sharing the stone. On a failure the
            baby is safe, but the catcher sprains a wrist. | Coordination + Athletics
          - >-
            Bringing out those who are trapped. On a failure they live, but the rescuer is burnt and a dozen homes
            are lost. | Strength + Athletics
      revelation:
        name: The Empty Socket
        where: depths
        text: >-
          <villain keep> a machine here, but <~are> busy turning back runaways. Six full stones sit in it, which lift
          out easily but can't be opened.
          A seventh socket is shut, and will open only in the last minutes before the stone is ripe. The
          stones murmur with the voices of whole communities. Touched, they tell what has happened to them, and what
          they learnt too late about beating <villain>: <weakness>.
      cliffhanger: >-
        <villain return>, and <~open> a pit under the travellers, who are left clinging to its edge. <leader> has
        followed them, and reaches down. The hand has a cloth in it, and there may be something in the cloth. "I'm
        sorry," says <leader>. "Take it or fall."
      escape:
        name: A Helping Hand
        where: depths
        text: >-
          The cloth holds the stone, unless a traveller owns it already. Taking the hand is safe, and makes a new
          owner. A cable from the machine dangles just out of reach, a ledge runs round to the way out, and <leader>
          can be shamed into offering the other hand. <villain> won't give chase, since <they want> the owner back
          among the crowd. The travellers are free to go anywhere <at here>.
        rolls:
          - >-
            Getting up without accepting anything. Failure means a fall, an injury and a long crawl out by a drain.
            | Strength + Athletics
      counterstrike:
        name: Closing the Ring
        where: edge
        text: >-
          <guard> leads a rush to break out, with half the families behind. <villain meet> it in person, and
          <~bring> down a wall of black glass across the way, trapping <child> under its rim. Shut in with the rest,
          <trader> begs to be let out, and is ignored. <trader.he> must choose between helping to lift the wall and
          buying favour by betraying the travellers' plan. The families straggle home.
        rolls:
          - >-
            Lifting the rim off <child>. On a failure <elder> takes the weight, and is badly hurt. | Strength +
            Athletics
          - >-
            Winning <trader> over. On a failure the enemy learns one of the travellers' preparations. | Presence +
            Convince
      finale:
        name: The Giving of Gifts
        where: hall
        clues:
          - The machine shows where the harvest would be richest, in a circle centred on <hall>.
          - <trader> has been told to get everyone into <hall>, and the stone's owner with them.
          - The voices say that <villain come> early to see the stone placed, and this time it will be <at hall>.
        text: >-
          The stone is half an hour from ripe. A tale of a cure has brought everyone, Swift included, and they stand
          with their hands behind their backs. <leader> owns the stone, unless a traveller does, and by now will give it
          to anyone who asks. <villain come> to the door to inspect it, and <~mean> to be safe before it ripens. <they>
          can kill it with a word, and would sooner do that than be swallowed. Accepted by <them>, it would ripen in
          seconds. A back door leads in two minutes to the machine <at depths>, where a full stone can be fetched. It is
          unguarded, for <they have> no idea what an unripe stone would do to it.
        tactics: >-
          <villain begin> by promising to spare whoever keeps the owner in the room. If threatened, <they seize>
          <child>, who is let go when the stone dies. When losing, <they offer> the six full stones for this one
          harvest, which is a lie.
        rolls:
          - >-
            Getting through the crowd to <villain>, in order to <weakness>. <they kill> the stone, and <~flee>. On a
            failure the frightened crowd drags you back. | Resolve + Subterfuge
          - >-
            Showing a full stone, then switching it under a cloth, so that the owner hands over the live one. <villain
            feel> it beat, <~scream> the word, and <~flee>. On a failure the gift is refused, and must be disguised some
            other way. | Coordination + Subterfuge
          - >-
            Racing to <depths> with the owner, and ramming the stone home as the seventh socket opens. All seven crack,
            and <villain flee> from the people who pour out. On a failure the way is blocked, and the runner is hurt. |
            Coordination + Athletics
          - >-
            Getting everyone to lay a hand on the stone and say "Mine". It falls into gravel, and <villain flee> from a
            crowd with nothing left to fear. On a failure only <elder> steps up. | Presence + Convince
      resolution: >-
        With the seventh stone dead, the other six give up six hundred people, who need homes. <leader> says that
        <rivals> should take them in, to make amends. Swift will agree for her people if half stay here, and if <guard>
        forgives her. The travellers must broker it, or find room elsewhere.
      aftermath: >-
        <child> holds out a <keepsake> as a parting present, and waits to see whether the travellers will take
        it.
