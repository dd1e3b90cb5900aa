plots:
  - name: The terrible boast
    theme: mistaken identity
    genres: [comedy, romance]
    villain: [any, not giant, not parasite, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not confining, not meddling]
    clashes: [ruler, armies, massacre, contentment, sedative, tomorrow, fugitive, calf, cub, pup]
    any-scheme: true
    weight: 2
    prefers: [not phones]
    titles: [All My Own Work, The Great and Terrible, I Only Said It Once]
    opening: >-
      There is trouble here, and the least of it is that <sign>. Everybody knows that <performer> did it, for
      <performer.he> said so, to impress <maker>. Now people cover their eyes when <performer.he> passes, and the heap
      of tribute has reached the roof. <leader> has ordered <performer.him>, from a safe distance, to put things right
      by <event>, or else. The great one sends for you, clears the room with a glare, and bursts into tears. "I only
      said it once. Please find out who it really is."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      Since the boast, hardly anybody has looked for another culprit. Anyone who meets <villain> supposes that the great
      one sent <them>, and looks away. <rogue> knows better, but has become the great one's herald, and is selling
      protection. Those who won't pay have their sheds burnt and their doors marked with a black hand, so the terror
      grows nightly.
    twists:
      - text: >-
          <leader> has known all along that the boast was empty. People who have somebody to blame don't panic, and
          don't ask why their leader has done nothing.
        hint: <leader> trembles beautifully before <performer>, but is seen to yawn in the middle of it.
        staging: >-
          <leader> mutters to a traveller, "Of course that fool didn't do it. Have you anything better for me?" Shown
          a plan, or threatened with exposure, <leader.he> orders the crowd to go along with it, which earns one
          reroll. Afterwards <leader.he> will claim to have set the whole thing up as a trap.
      - text: >-
          <performer> has been using the terror to do good. Three bullies have reformed, a cruel debt has been
          cancelled, and <elder> is eating properly at last. A confession will undo it all.
        hint: Someone leaves <food> at <elder>'s door each night, still in the wrappings of the tribute.
        staging: >-
          <elder> walks out of the crowd, looks <performer> full in the face, and says thank you. A dozen others
          follow, and stand between <performer.him> and the Stick Party, which earns one reroll. If the boast is
          ever withdrawn, the travellers must find some other way to keep the bullies polite.
    deadline: >-
      <event> is <due>. With nothing put right, a mob beats <performer> half to death. Everyone says that it is over,
      and <villain finish> the work in peace.
    ways:
      - >-
        Stage a Grand Undoing, for which nobody dares refuse <performer> anything. Lead the procession to <villain>, and
        <weakness>.
      - >-
        Have everyone uncover their eyes, and watch <villain> ignore the great one's orders. Then a confession will be
        believed, and the whole furious town will turn out and wreck the work.
      - >-
        Get back the one real wonder in the tribute, which <rogue> has pocketed. It is an alien escape pod, the size of
        an egg, and will whisk <villain> to an empty world. If <performer> throws it, the boast will be believed for
        ever.
    ties:
      goal: >-
        <pc> mentions <goal>, and <performer> offers to command the whole neighbourhood to help with it. They would,
        too, with shaking hands. Of course, the truth would have to wait until they had finished.
      bond: >-
        <performer> asks how <pc> ever got <friend> to take any notice. Ask the player what <pc> once exaggerated to
        impress <friend>, and whether it has ever been put straight.
      memory: >-
        <performer> has run out of dreadful deeds to hint at, and borrows a piece of <pc>'s past (<memory>). By
        evening it is being told to frighten children. Will <pc> claim it back?
      thread: >-
        Somebody has added a stranger's belongings to the tribute, and among them is a clue to <thread>. To ask openly
        who gave it would be to admit that the great one doesn't know everything.
    adventure:
      aim: to go on undisturbed, in the one place where nobody dares to look
      cast:
        performer: >-
          to be nobody again, preferably without <maker> finding out | Hopeless show-off | Convince (Bluffing), Craft,
          Athletics | Admiration
        maker: to hear <performer> say one true thing
        leader: to have somebody punished by the end of <event>
        guard: to stop being frightened, by whatever means
        elder: to see nobody hurt over a piece of silliness
        rogue: to keep the best job that <rogue.he> has ever had
      extras:
        A Masked Bruiser: >-
          Any of the kidnappers, or of the Stick Party. Fights with both eyes shut if <performer> is near. | Nervous
          tough | Conflict (Brawling), Athletics, Transport | Safety
      henchman:
        who: rogue
        text: >-
          Has no understanding with <villain>, but keeps people away from <them> for the sake of the takings. Carries
          matches, black paint and a silver egg. Changes sides if threatened with being named to the customers.
      factions:
        The Givers: Believe that the right present has not been found yet, and are down to their bedding.
        The Stick Party: Twenty who follow <guard>, and think that the trouble will end when <performer> does.
      clock:
        - Three more doors are marked with the black hand. Their owners give away the last of their <food>.
        - <performer> begins to believe that <performer.he> really is doing it, and asks to be tied up.
        - <guard> hands out sticks, and has the Stick Party practise hitting a dummy with their eyes shut.
      prologue: >-
        Worried neighbours are asking each other why <sign>. <performer> has been trying all evening to make <maker>
        look up. "Oh, that," <performer.he> says. "That was me." <maker> looks up. So does everyone else, and somebody
        drops a bowl.
      arrival:
        where: hall
        text: >-
          <performer> has been given <hall> to live in, and sits among the tribute in three borrowed cloaks.
          <performer.he> takes the travellers for <cover>, and proclaims them Dread Assistants, whom everyone will obey
          and nobody will chat to. <performer.he> tried confessing once, but it was taken for a test of loyalty, and the
          tribute doubled. Only the real culprit will be believed, caught in the act and paying <performer.him> no heed.
          Witnesses will describe <villain>, in a whisper, as "your colleague". They have never told <performer>, who
          must surely know. If <performer.he> slips away without leave, or misses the evening walk, the Stick Party has
          sworn to make <maker> pay instead. <rogue>, the herald, listens at the door.
      leads:
        - name: The Evening Walk
          where: square
          pointer: Wherever <performer> pauses on the evening walk, a black hand is found by morning.
          text: >-
            <rogue> goes first, crying, "Eyes!" Everyone turns to the wall. <performer> follows, chin up, with the
            travellers in attendance, and pauses wherever <rogue> does. One woman won't turn. Her hen house was burnt,
            and she asks what she ever did to deserve it. <performer> has no answer. Anyone who drops back and hides
            will see <rogue> return with a pot of paint.
          rolls:
            - >-
              Slipping out of the procession unnoticed. On a failure <rogue> sees, and tells <guard> that the Assistants
              are the source of the power. | Coordination + Subterfuge
          clue: The walk goes everywhere but <depths>, which <rogue> has declared forbidden.
          test: Awareness + Survival
        - name: The Price of a Quiet Night
          where: store
          pointer: People queue <at store> each morning, to have a private word with <rogue>.
          text: >-
            For a little <money>, the great one will walk down some other way. <rogue> plans the route with pebbles, and
            it always passes those who can't pay. <performer> knows nothing of this. Today <elder> is short, and is
            offering a <keepsake>. If cornered, <rogue> says, "The real thing's nothing to do with me. I only do the
            doors," and offers the travellers a third. <rogue.he> keeps fingering a silver egg from the tribute, with an
            alien label: ESCAPE POD. THROW AT PASSENGERS.
          clue: <rogue> has seen the real thing, and will not let a pebble go near <depths>.
          test: Ingenuity + Intuition
        - name: Not Impressed
          where: workshop
          pointer: <maker> is the one person who has sent no tribute, and has been going out at night.
          text: >-
            <maker> never believed a word. When the trouble began, <performer> was outside this very place, falling
            off a wall while doing a handstand. <maker> has said so, and is pitied as a dupe. So <maker.he> has been
            hunting the real culprit alone, and is furious, and has not slept. <maker.he> rather liked the handstand.
            <performer> is not to be told that.
          clue: <maker> has tracked the culprit to <depths>, and will meet the travellers there.
          test: Presence + Convince
      herring:
        clue: <guard> creeps out to <shrine> at night with a bundle, and comes back without it.
        truth: It is tribute. <guard> is paying like everyone else, and would die if the Stick Party knew.
      workings: >-
        <villain are> at work here. A man is shuffling towards <them> with his eyes covered, holding out his last
        blanket and begging in the great one's name. It makes no difference at all, and he is about to be caught. | He
        can be pulled back and got to look, and will speak up when it matters. | Presence + Convince | The trouble ends,
        and what can be mended is mended. People walk about in the evening, looking at things.
      means: >-
        <performer> need only demand it, and twenty helpers come at a run. Any props are in the tribute, under eleven
        baskets of <food>, or <maker> can rig them from it in an hour. But the order must sound dreadful, and
        <performer> keeps saying please. | Presence + Subterfuge
      shortcuts:
        - >-
          Exposing <rogue>. The burning stops, which holds the clock for a night, but people suppose that the herald was
          acting on orders. <rogue> hides the egg in a boot, and keeps the job, since nobody else dares to take it.
        - >-
          Ordering everyone to look. People obey the Dread Assistants in all but this, which they think is death.
          One or two peep, and see the great one's "colleague". It will take the whole crowd, seeing <performer>'s
          orders ignored, and they are gathered only at <event>. Those who peeped give a reroll then.
        - Taking <performer> away in <ship>. The Stick Party seizes <maker>, and <performer> insists on going back.
      trouble:
        name: A Weapon Worth Having
        where: edge
        text: >-
          <rivals> have heard of the great one, and have enemies of their own. Four masked bruisers in their pay
          bundle <performer> into a sack, apologising, and make off with a <vehicle>. The travellers catch up <at
          edge>, where the load has stuck. If the sack is not back for the evening walk, <maker> will suffer for it.
          From inside, <performer> is threatening everyone with boils.
        rolls:
          - >-
            Making one of the threats seem to come true, so that the bruisers flee. On a failure they laugh, and it
            comes to a tussle. | Ingenuity + Subterfuge
          - >-
            Wresting the sack away. On a failure it is won, but a traveller is clubbed, and <guard> arrives in time to
            hear the great one whimper. | Strength + Conflict
      revelation:
        name: The Real Thing
        where: depths
        text: >-
          <maker> is here already, behind a screen of rubbish, and makes room. From here <villain> can be safely
          watched, and an hour shows what it is all for: <motive>. <maker> has filled a book with sketches. The last is
          of <performer>, and is snatched back. From the rest the travellers can work out the answer: <weakness>.
          <maker> begs them to do it at <event>, in front of everybody, or the mob will never let <performer> alone. One
          sketch shows a silver egg that <rogue> took from the tribute. Its alien label says that it is an escape pod.
      cliffhanger: >-
        Something heavy thuds across the way out. <rogue> has told the Stick Party that the great one's power is kept
        in here. "Light it," says the voice of <guard>, and smoke comes rolling in.
      escape:
        name: Smoked Out
        where: depths
        text: >-
          The way in is blocked with stones, and wet rubbish is burning against them. There are five minutes of air. The
          smoke is drifting towards some other way out. Or there is a gap in the stones, just right for a terrible
          voice. <maker> won't leave without the sketches, and has dropped them.
        rolls:
          - >-
            Following the drift to another way out, with <maker> in tow. On a failure everyone gets out, but the guide
            is left coughing and hoarse for a day. | Awareness + Survival
          - >-
            Cursing the Stick Party through the gap until they clear it. On a failure they run away instead, and hands
            are burnt in shifting the stones. | Presence + Convince
      counterstrike:
        name: The Perfect Present
        where: hall
        text: >-
          <rogue> needs <maker> silenced, and has told the Givers what the great one really wants. They deliver
          <maker> in a garland, tied to a pole, to be kept indoors for ever. Fifty of them wait outside to hear
          whether the present is liked. If it is refused, they will despair and join the Stick Party. <performer>
          opens and shuts <performer.his> mouth. "Go on," says <maker>. "Impress me."
        rolls:
          - >-
            Helping <performer> to tell <maker> the plain truth. On a failure out comes another boast, and <maker>
            will help in the finale only if a traveller asks. | Presence + Intuition
          - >-
            Finding a grand reason to set the present free. On a failure the Givers take up sticks, and can't be won
            as allies. | Ingenuity + Convince
      finale:
        name: The Grand Undoing
        where: square
        clues:
          - <leader> has had a platform built <at square>, where the last walk is to end.
          - <guard> has been stacking sticks <at square>, ready for <event>.
          - <maker>'s sketches show the work moving towards <square>.
        text: >-
          It is dusk, and <event> can't begin until <performer> has put things right. The walk ends at a platform, with
          the tribute stacked beside it. The whole neighbourhood stands with its eyes covered, the Stick Party in front.
          <leader> begins to count to a hundred. <villain are> at work just beyond, in plain view of anyone who would
          look.
        tactics: >-
          <villain carry> on with the work. After each failed try somebody at the back is caught, and still nobody
          looks. <rogue>, unless won over, shouts that anyone who peeps will be next. At a hundred, or after two failed
          rolls, <guard> rushes the platform, and must be held off before anyone tries again.
        rolls:
          - >-
            Keeping up the ceremony until everything is in place for the weakness. On a failure <performer> dries up,
            and a traveller must take over the speech while another tries again. | Presence + Subterfuge
          - >-
            Getting the crowd to see <performer> ignored by <villain>, and hear the confession. Hundreds of angry people
            then pull the work to pieces. On a failure only <elder> looks, and must be lifted on to the platform to tell
            the rest. | Presence + Convince
          - >-
            Getting the egg from <rogue>, and giving <performer> a clear throw. There is a flash, and <villain are>
            gone. On a failure it rolls away among the feet of the crowd. | Coordination + Subterfuge
      resolution: >-
        Some people want their tribute back, and some want revenge. Some still believe, and would be happier to go on.
        <rogue> is found with all the takings, enough to repay the poorest. <performer> is ready to live anywhere and
        own up to anything, and asks the travellers what the story had better be.
      aftermath: >-
        There is a glorious sunset, and a child asks who did it. <performer> takes a breath, catches <maker>'s eye,
        and says, "I have no idea." <maker> looks rather impressed.

  - name: The auditors
    theme: mistaken identity
    genres: [comedy, pulp]
    any-scheme: true
    weight: 3
    villain: [schemer, trader, scientist, invader, shapeshifter, time-traveller, not giant, not tiny, not parasite, not
      lawkeeper]
    methods: [not looping, not passing]
    clashes: [fugitive, debt, creditors, employer, duel, tomorrow, catastrophe]
    titles: [Would You Like to See the Figures?, A Going Concern, The Auditors]
    opening: >-
      There is trouble here, and the least of it is that <sign>. But <trader> has seen your ship arrive, and hurries up
      with a bunch of flowers. <trader.he> looks both ways, and whispers, "You're early! We weren't expecting the
      auditors until the end of the week. It is all going beautifully, and the locals have no idea what it's for. Now,
      would you like to see the figures first, or the work?"
    cause: <villain are> <method>, in order <motive>. To speed things up, <they have> hired a power plant on credit.
    truth: >-
      It belongs to the Bank of Ormolu, which was told that it was for a bird sanctuary, and is sending somebody to
      look. <villain mean> to bribe the auditors, or else lose them, and <~take> the travellers for those auditors.
      <trader> runs <their> errands in return for <trader.his> family's safety, and has made the introductions. The real
      auditor, a small, damp person called Mr Pell, came yesterday. <guard> has shut him in a shed as a suspicious
      character, and taken away his official seal.
    twists:
      - text: >-
          <trader> knows perfectly well that the travellers aren't auditors. <trader.he> had Mr Pell arrested, and
          picked the first strangers who looked as if they might do something.
        hint: >-
          <trader> keeps telling the travellers what an auditor would ask next, and where not on any account to look.
        staging: >-
          When the travellers are challenged, <trader> swears to having checked their papers, and is seized for it. That
          gives them one extra try.
      - text: >-
          Mr Pell has found a fault in every audit for thirty years, and has always been too frightened to report it. He
          could have left the shed at any time, and is hiding there.
        hint: The shed door has been mended from the inside, and Mr Pell has asked for a longer sentence.
        staging: >-
          Mr Pell takes one look at <villain>, and says that it seems a very nice bird sanctuary. A few words of
          encouragement, from somebody who has been kind to him, bring him round.
    deadline: >-
      The Bank's ship calls <due>, and <villain learn> that the travellers are frauds. Mr Pell is made to sign, and is
      never seen again. With the loan safe, the work goes on to its end.
    ways:
      - Keep up the act. Auditors may go anywhere and ask for anything, so use that to set the stage. Then <weakness>.
      - >-
        Steal the true accounts, get back Mr Pell's seal, and bring him to the work. One stamp from him recalls the
        plant to the Bank, with the borrower attached.
      - >-
        Take the bribe, and as friends suggest a few savings. If the safety catch is among them, the plant will shake
        itself to bits, and <villain> must run from the Bank for ever.
    ties:
      goal: >-
        The bribe is chosen with care. <villain have> found out about <goal>, and can offer <pc> real help with it.
        Taking it would even be good for the act.
      bond: >-
        To show that there are no hard feelings, <villain ask> for the name of <pc>'s next of kin. Does <pc> name
        <friend>, or lie?
      memory: >-
        <villain ask> about the worst case that <pc> ever audited. Let the player retell a real adventure (<memory>) as
        if it were a matter of bookkeeping.
      thread: >-
        Mr Pell has audited everybody. He once saw a payment that bears on <thread>, and will talk if somebody dries his
        socks.
    adventure:
      aim: to get the auditors' signature, by charm if possible
      cast:
        trader: to keep <trader.his> family out of it, and to sleep again
        guard: to get one straight answer from the prisoner
        worker: to find out who is to blame for what happened at home
        child: to go on using the pretty stamp
      extras:
        Mr Pell: >-
          The real auditor. Looks human, apart from the gills, and is always slightly wet. Can't lie about a number.
          Wants to go home. | Timid official | Knowledge (Law), Science (Mathematics), Intuition | Order
      henchman:
        who: rogue
        text: >-
          Hired by <villain> to look after the visitors, and to arrange an accident if they won't sign. Has not been
          paid. Changes sides on seeing in the accounts that <rogue.he> never will be.
      factions:
        The Sufferers: Follow <worker>, and have noticed how friendly the travellers are with whoever is behind it.
        The Bank: Far away, slow and merciless. It believes nothing that isn't stamped.
      clock:
        - A hamper arrives for the travellers, with a form to sign. The ground begins to hum.
        - <villain ask> a technical question about compound interest. <rogue> starts to saw through a railing.
        - The Bank sends word that its auditor is one person, and damp. <trader> can mislay the message for a day.
      prologue: >-
        A small, damp man with a briefcase looks about him, and consults a paper. "Excuse me," he says to <guard>.
        "Could you direct me to the bird sanctuary?" There isn't one. He asks eleven more questions, and writes down the
        answers. <guard> takes him by the collar.
      arrival:
        where: square
        text: >-
          Any denial is taken for a test, and <trader> winks. <trader.he> gives them badges, which will get them past
          any guard, and says that <villain> will receive them whenever they like. <trader.he> assumes that they know
          all about the loan, and lets slip that the birds are being painted now. Across the way, <worker> is watching.
      leads:
        - name: The Sanctuary
          where: edge
          pointer: <trader> is anxious to show them the birds.
          text: >-
            There is a fence, a sign, and nine hens painted blue. <rogue> is making bird noises behind a bush. A thick
            cable runs under the hen house and away. <trader> says that this is only for the report, and that of course
            they will be shown the real thing, once they have been properly thanked.
          rolls:
            - >-
              Behaving like auditors. On a failure <rogue> grows suspicious, and the clock moves on a step. | Presence +
              Subterfuge
          clue: The cable leads to the real office, <at depths>.
          test: Awareness + Technology
        - name: The Prisoner
          where: hall
          pointer: <guard> has locked up another stranger, who also talked about an audit.
          text: >-
            Mr Pell sits in a puddle in the shed at the back. He explains the loan. If the equipment is being misused,
            he can recall it, but he must have the true accounts, his seal, and the thing in front of him. <guard> will
            release him to anybody who signs for him. The seal was given to <child>, who has been stamping cats with it,
            and will swap it for anything better.
          clue: Mr Pell's papers give a delivery address, <at depths>.
          test: Ingenuity + Knowledge
        - name: The Other Side of the Ledger
          where: lodging
          pointer: <worker> wants a word with anybody who is so friendly with <trader>.
          text: >-
            <worker> and four others shut the door, and show them <worker>'s brother. He trod on a strange cable, and
            has lain cold and staring ever since. His boots are still by the fire, and it isn't funny. If told the truth
            they will help with anything, and can act the part of junior clerks.
          clue: They have followed <trader> as far as <depths>, where a badge is needed.
          test: Presence + Convince
      herring:
        clue: A tall stranger in black has been taking notes all week.
        truth: She is a real birdwatcher, who heard about the sanctuary, and is very excited about the hens.
      shortcuts:
        - >-
          Refusing the part. <villain decide> that these are very hard auditors, and <~double> the bribe. Only the
          Bank's own word will change <their> mind.
        - >-
          Failing the audit on the spot. It counts for nothing without the seal and the true accounts, and <rogue>
          arranges the accident at once: play the trouble.
        - >-
          Going straight to the reception. Play the revelation. They will still need Mr Pell and his seal for the second
          way out.
      trouble:
        name: A Regrettable Accident
        where: height
        text: >-
          The travellers have not yet signed, so <rogue> takes them up to admire the view, as a hint. The railing has
          been sawn through. But it is <trader> who leans on it, while pointing out the sights, and is left hanging by
          one sleeve.
        rolls:
          - >-
            Hauling <trader> up. On a failure both land in a heap below, bruised, and a badge is lost. | Strength +
            Athletics
      revelation:
        name: Between Ourselves
        where: depths
        text: >-
          <villain receive> them handsomely, <~drop> the pretence about birds, and proudly <~explain> the whole scheme.
          A tenth share is theirs if they will sign, at a demonstration. The plant is a humming cabinet, on which the
          whole scheme now depends, and its safety catch is a great expense. The true accounts lie on the desk, and can
          be pocketed while somebody else asks a question. Under Risks, they list the one thing to be feared, which is
          that somebody might <weakness>.
      cliffhanger: >-
        <rogue> comes in, dragging Mr Pell. "This one says that he's the auditor." <villain look> from him to the
        travellers, and <~say> that there is an easy way to settle it. Each shall do a sum, and the loser shall be shot.
        (Next time: Mr Pell will whisper the answer, and would much sooner be taken for the travellers' clerk.)
      workings: >-
        A thick, humming cable feeds the work here, with a brass label: PROPERTY OF THE BANK. <worker>'s sister is about
        to take an axe to it, and <villain have> noticed her. | An auditor can order this part stopped for stocktaking,
        and claim her as a clerk. | Presence + Subterfuge | What can be undone is put right within the week, and anybody
        who was taken comes home.
      finale:
        name: The Demonstration
        where: workshop
        clues:
          - The signing is to be at a demonstration <at workshop>, whenever the auditors are ready.
          - <rogue> lets slip that the equipment is being moved to <workshop>, to be shown off.
          - The Bank's ship will call at the demonstration, to collect the signed form.
        text: >-
          The cabinet has been polished, and the form lies on top of it. <villain stand> by, with <trader> and <rogue>.
          A light in the sky is the Bank's ship, come early. Its voice asks for the auditor's name, and asks again after
          each failed try. At the third asking it reads out his description. Mr Pell and the Sufferers can be brought in
          as clerks.
        tactics: >-
          <villain agree> to almost anything while the form is unsigned. Once the fraud is out, <they have> the doors
          barred and <~fight>. If all three tries fail, the deadline comes true, and the travellers must run for it.
        rolls:
          - >-
            Passing off the preparations as part of the audit, and using the weakness. On a failure <villain ask> to see
            the regulation. | Presence + Subterfuge
          - >-
            Getting Mr Pell, the accounts and the seal to the cabinet. One stamp, and it vanishes with its borrower. On
            a failure the seal is knocked across the floor. | Coordination + Athletics
          - >-
            Proving that the safety catch is a waste of money, and then asking to see full power. On a failure the sums
            are queried. | Ingenuity + Technology
      resolution: >-
        The Sufferers want <trader> to answer for the errands. Mr Pell says that the loan must be spent on something, or
        there will be paperwork, and asks the travellers what the place needs most.
      aftermath: There is now a small bird sanctuary <at edge>. It has nine hens, and the blue is growing out.
