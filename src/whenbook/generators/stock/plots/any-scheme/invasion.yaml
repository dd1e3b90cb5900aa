plots:
  - name: The trial run
    theme: invasion
    genres: [comedy, science fiction]
    villain: [any, not peaceful, not parasite, not giant]
    methods: [not passing, not looping, not confining, not impersonating]
    clashes: [endless, history, contentment, happy, quarrelling, sedative, tomorrow, catastrophe, ignite, calf, cub,
      pup, fugitive]
    any-scheme: true
    weight: 2
    setting: [not the whalebone village, not the eel channels]
    titles: [Just Act Naturally, A Representative Sample, "Easy, Hard or Worthless"]
    opening: >-
      There is trouble here, and the least of it is that <sign>. A polite grey Examiner has come from the stars to see
      how people bear it. If it breaks them, her employers will try it on other towns. People hope to put her off by
      seeming too feeble, too fierce or too poor. They can't agree which, so they act all three, by turns. As you
      arrive, a crowd is grovelling. Then <signal> sounds, and everyone jumps up and roars. <performer> thrusts a stick
      at you. "Look fierce! We're starving at noon."
    cause: <villain are> <method>, in order <motive>. <they have> no part in the Examiner's trial.
    truth: >-
      Her employers, the Subscribers, want a cheap way to wear worlds down. A salesman, Mr Tout, spotted this trouble
      and is selling them the idea. But people only grumbled and carried on. So he posed as a well-wisher, and suggested
      the show to <performer>. Now sensible people grovel, rage and beg, and the Examiner marks it all as the effect of
      the trouble. It is the best result that she has ever recorded.
    twists:
      - text: >-
          The Examiner is sick at heart. Her own village was a trial once, and tried the same three things. She must
          record what she is shown, and is forbidden to give advice.
        hint: The Examiner hums a lullaby, and says that it comes from a place that did very well in its trial.
        staging: >-
          The Examiner looks at the costumes and says, "We used goatskins." If anybody asks what her people should
          have done, she says that she can't advise, and then drops her beads and takes a long time to find them. One
          failed roll goes unrecorded, and may be made again.
      - text: >-
          The place is being marked against <rivals>, who have been left alone for comparison. They think that the
          Examiner is judging a prize, and have been on their best behaviour for weeks. A brawl among them would make
          the trial look far less impressive.
        hint: The Examiner goes off to visit <rivals> every third day, and comes back wearing a garland.
        staging: >-
          Six of <rivals> march up, scrubbed and singing, to ask who has won. If told what the prize is, they start
          blaming each other, and are soon brawling. The Examiner notes that people are like this with no trial at
          all, which earns one reroll.
    deadline: >-
      The trial ends <due>. For a grand finish, the locals burn all their stores and charge at each other. The trouble
      gets full marks, and the Subscribers set about copying it all over the world.
    ways:
      - >-
        Show that the trouble can be beaten by anybody. At the last inspection, put a local forward with one thing to
        do: <weakness>.
      - >-
        Stop the show, and get everyone through one ordinary day of grumbling and coping. The trial fails, and the
        Examiner tidies the site, which includes removing <villain>.
      - >-
        Get <performer> to admit whose idea the show was. Coaching is cheating, so the Examiner voids the trial, and
        impounds both Mr Tout and <villain>.
    ties:
      goal: >-
        <pc> could have backing for <goal>. The Examiner says that the Subscribers would supply everything. They would
        only need to try it out on somewhere small first.
      bond: >-
        The Examiner asks <pc> to name one typical person, by whom a whole people could be judged. Ask the player to
        describe <friend> on an ordinary day. She listens closely, and takes off a mark.
      memory: >-
        <performer> needs fresh material, and has the whole place act out something that <pc> once lived through
        (<memory>). Which of the three ways is it played, and what do they get painfully right?
      thread: >-
        The Examiner has other calls to make after this one, and is happy to chat about them. One is a proposal that
        concerns <thread>.
    adventure:
      aim: to carry on with the work, whoever may be keeping score
      cast:
        performer: >-
          to keep the only full house of <performer.his> life | Flattered director | Convince (Acting), Craft,
          Subterfuge | Applause
        leader: to surrender so completely that it doesn't count
        guard: to frighten the Examiner just once
        trader: to be seen to own nothing, and get it all back afterwards
        elder: to get on with the washing
      extras:
        The Examiner: >-
          Long, grey and considerate. She keeps the score on a string of beads, white when the trial is working and
          black when it isn't, and never lies. If she is harmed or the beads are meddled with, the trial counts as a
          success. | Scrupulous official | Knowledge (Rules), Science, Intuition | Fairness
        Mr Tout: >-
          Plump and sorrowful, with one finger too many. Passes for a commercial traveller. Wants his ten per cent. |
          Salesman from the stars | Convince (Flattery), Subterfuge, Knowledge | Profit
      henchman:
        who: performer
        text: >-
          Takes advice every night from Mr Tout, who claims to want the trial to fail. Believes this, since it comes
          with so much praise. Knows what people would do if they found out, and will own up only if shown the score and
          promised protection.
      factions:
        The Doormats: Follow <leader>, and take the mornings. Hold that a trial proves nothing if nobody resists.
        The Terrors: Follow <guard>, and have the hours before noon and dusk. Have forty real weapons, and many sticks.
        The Paupers: Follow <trader>, and take the afternoons. Have hidden everything of value <at store>.
      clock:
        - No work has been done for days, and the <food> is running short. The Paupers are delighted.
        - The turns break down. Terrors trample a row of Doormats, and both sides start looking for heavier sticks.
        - The Paupers pile all the stores <at square>, ready to burn. The Examiner sends out for more white beads.
      prologue: >-
        A long grey person is eating breakfast. Outside, fifty people lie on their faces. There is a signal, and they
        leap up, howling. Another, and they put on sacks and chew bark. The grey person moves three white beads along
        a string. "Oh dear," she says. "And they seemed so well when I came."
      arrival:
        where: square
        text: >-
          The travellers are taken for <cover>, and given parts. The Examiner has announced that the trial will count as
          a success if anyone sends for help. She strolls by now with a folding stool. Travellers don't come with the
          world, she explains, so they may advise, but only what locals do is marked. She can't be bribed or frightened,
          and the Subscribers are too far off to appeal to. <leader>, face down, begs the travellers to find out which
          act is working. Each party will take bad news as proof that the other two are spoiling it.
      leads:
        - name: Supper with the Examiner
          where: lodging
          pointer: The Examiner lodges <at lodging>, and nobody has ever simply asked her how it is going.
          text: >-
            She gladly shows the beads. They are nearly all black until the show began, and all white since. Grovelling
            is marked as despair, roaring as frenzy, and rags as ruin. Told that it is an act, she asks whether they did
            it before the trial, and moves another bead. She gives the three rules to anyone who asks. The trial fails
            if a local defeats it, or if life goes on as usual on the last day. It is void if a local proves to have
            been coached by the seller. If it fails or is void, she clears the site, trouble and all. She decides at the
            last inspection, and may not advise.
          clue: She must leave early, to meet the seller <at depths>, as she does each night.
          test: Presence + Convince
        - name: Behind the Scenes
          where: workshop
          pointer: <performer> is rehearsing the grand finish <at workshop>, and is short of corpses.
          text: >-
            A hundred sacks hang beside a hundred sets of wooden fangs. The travellers are made to cringe, snarl and
            starve, and are given notes. For the last day, the Paupers will burn the real stores while the Terrors
            charge the Doormats with real weapons. <performer> could never hold an audience before, and says that the
            ideas just come in the night. <performer.he> keeps calling the neighbours "the subjects".
          rolls:
            - >-
              Acting well enough to be taken into <performer>'s confidence, and hear of "an admirer". On a failure the
              traveller is cast as the first to be charged at. | Presence + Subterfuge
          clue: <performer> goes alone to <depths> each night, and comes back glowing with praise.
          test: Awareness + Intuition
        - name: The One Who Won't Join In
          where: store
          pointer: <elder> has refused to take part, and is being kept out of sight <at store>.
          text: >-
            <elder> is doing the washing among everybody's hidden valuables, and has a low opinion of the trouble.
            Anyone who helps to wring hears all about it: <villain are> <method>. At first people looked in on each
            other, carried soup about, and made up rude names for the trouble. All that has been dropped for rehearsals.
            <elder> knows how to put up with it, but not how to stop it. The Examiner once watched <elder> for an hour,
            and used nothing but black beads.
          clue: <elder> has seen a plump stranger going to <depths> at night, and doesn't care for his fingers.
          test: Resolve + Craft
      herring:
        clue: <trader> has been seen giving the Examiner a heavy bag, and is said to have bought a private escape.
        truth: It was a bribe. The Examiner carried it back next day with thanks, and marked it as panic.
      shortcuts:
        - >-
          Telling everybody the score, or the rules. Each party blames the other two, and acts harder. Play the runaway
          monster. Afterwards <leader> is shaken enough to listen, and promises to get up off the ground on the last day
          if somebody else does first. That earns a reroll.
        - >-
          Beating <villain> early. If the travellers do it, the trouble ends but the marks stand, and the trial must
          still be spoilt in one of the other ways. The Examiner warns them of this first.
        - >-
          Exposing <performer>, or taking the beads. A traveller's word about the coaching is not evidence. <performer>
          must say it at the last inspection, and will need hiding from the Terrors until then. Before anyone touches
          the beads, the Examiner warns that meddling would make the trial a success.
      workings: >-
        The Examiner has marked off one patch with grey string, as a sample, and <villain are> at work in it. A Doormat
        has been told to lie there, and is about to be caught. His wife has stopped howling, and is telling him not to
        be such a fool. The Examiner moves a black bead. | He can be hauled out, and shown which bead moved and why. |
        Ingenuity + Convince | The Subscribers put back whatever can be put back, as the terms require, and take away
        the string.
      means: >-
        The Paupers' hoard <at store> has one of everything, if <trader> will admit to owning it, and the prop makers
        can run up the rest. <elder> is willing to do the deed, and anything slow can be begun early and passed off as a
        rehearsal. | Presence + Convince
      trouble:
        name: A Mistake in the Signals
        where: edge
        text: >-
          The Examiner is taking her walk when <signal> sounds out of turn. Half the people lie down. The other half
          charge, pushing a wooden monster three times the height of a man, which gets away from them. It is lurching
          towards thirty Doormats, who are too well rehearsed to look up. Just beyond them the Examiner has unfolded her
          stool, and if she is hurt the trial counts as a success.
        rolls:
          - >-
            Tipping the monster over in time. On a failure it stops on top of the traveller, who is hurt. | Strength +
            Athletics
          - >-
            Getting the Doormats to break character and run. On a failure <leader>'s leg is broken, and the Doormats
            swear revenge on the Terrors. | Presence + Convince
      revelation:
        name: The Nightly Report
        where: depths
        text: >-
          From hiding, the travellers hear Mr Tout boast to the Examiner of the day's madness. He shows moving pictures
          of <villain> at work, and explains what it is for. She checks the one flaw that he was obliged to declare,
          which is that somebody might <weakness>. When she has gone, <performer> creeps in to be called a genius, and
          Mr Tout suggests that real fire would be more moving.
      cliffhanger: >-
        "We have critics," says Mr Tout, turning to the hiding place. <performer> runs to the entrance and shouts that
        the strangers are spies for the enemy. Forty Terrors have been longing for someone whom they are allowed to hit.
      escape:
        name: Exit, Pursued
        where: depths
        text: >-
          Mr Tout slips away, not wishing to be seen with <performer>. The Terrors fill the only way out, and some of
          the weapons are real. But they have been well drilled. At the sound of <signal>, or a cry that the Examiner is
          coming, they will change to the next act before they can think.
        rolls:
          - >-
            Imitating the signal, and leaving over forty grovelling backs. On a failure <guard> stays upright, and
            lands one blow. | Ingenuity + Subterfuge
          - >-
            Shouting to ask what <performer> was doing here. On a failure <performer.he> has a good answer, and the
            travellers must go about in sacks to avoid notice. | Presence + Convince
      counterstrike:
        name: An Unrepresentative Person
        where: hall
        text: >-
          On Mr Tout's advice, <performer> tells the three parties that <elder> is ruining everything. For once they
          agree. <elder> is carried in, still holding the washing, to be sent away to <rivals> until it is all over.
          Nobody else remembers clearly how an ordinary day goes. The Examiner is next door, and will lend her beads to
          any local who asks.
        rolls:
          - >-
            Getting <leader> to borrow the beads, and count where the white ones start. On a failure <elder> is sent
            away, and must be fetched back by a traveller as the finale begins. | Ingenuity + Convince
          - >-
            Smuggling <elder> out in the washing, if argument fails. On a failure it works, but <guard> sets two
            Terrors to follow the travellers. | Coordination + Subterfuge
      finale:
        name: The Last Inspection
        where: square
        clues:
          - The Examiner has asked for her stool to be set <at square> on the last day.
          - Mr Tout must appear <at square> on the last day, to be given the result.
          - <performer> has marked out <square> for a bonfire and a charge.
        text: >-
          It is dawn, and the Examiner will sit here until dusk, with Mr Tout beside her. <villain are> at work a short
          run away, and she will walk over if asked. The stores are heaped up, and <trader> holds the torch. The
          Doormats are lying in rows, and the Terrors are taking a long run-up. <performer> waits to give the signal.
          The travellers may plan, prompt and fetch, but the deed must be a local's. The first failed roll lights the
          heap, and the second starts the charge. Either can be stopped by one traveller who does nothing else. After
          the third, there is time for one last try.
        tactics: >-
          <villain carry> on with the work. Mr Tout objects that the strangers are interfering, and goads each party
          with what the others have said. If losing, he offers to have this one place spared, in return for a good last
          day.
        rolls:
          - >-
            Getting <elder>, or any local, through the crowd and near enough to use the weakness. On a failure a
            traveller has to lend a hand, so it doesn't count, and another local must try. | Coordination + Subterfuge
          - >-
            Coaxing a hundred actors back to their chores and quarrels. On a failure they act being ordinary,
            horribly, until somebody starts a real argument about the washing. | Presence + Intuition
          - >-
            Persuading <performer> that a confession is the part of a lifetime. On a failure Mr Tout denies it, and must
            be stung into claiming the credit for the show. | Presence + Convince
      resolution: >-
        The trouble is over. The Examiner pays for her lodgings, and gives Mr Tout the bill for the trial. She has one
        space left in her report, for the reason why this world should not be tried again, and asks the travellers to
        word it. Meanwhile all three parties are claiming the victory, and somebody has to decide what becomes of
        <performer>.
      aftermath: >-
        As the travellers walk back to <ship>, <signal> sounds for some everyday reason. Everybody in sight drops
        flat, and then pretends to have been looking for something.

  - name: The perfect collaborator
    theme: invasion
    genres: [war, comedy]
    any-scheme: true
    weight: 4
    villain: [warrior, invader, lawkeeper, robot, not giant, not tiny, not parasite, not shapeshifter]
    methods: [not impersonating, not tempting, not looping, not meddling]
    clashes: [secret, secretly, unseen, hidden, fugitive, posing, sedative, quarrelling, contentment, tomorrow]
    titles: [Only Too Glad to Help, The Perfect Collaborator, With the Compliments of the Town]
    opening: >-
      <villain have> thrown an unseen wall round the town, and the least of the trouble is that <sign>. Yet <leader>
      couldn't be more obliging. <leader.he> has put up a banner that says WELCOME, and trots about with maps and
      refreshments. Somebody has chalked TRAITOR on <leader.his> back. <worker> pulls you into a doorway. "We can't
      touch the enemy," <worker.he> whispers, "but we can get that one. Are you in?"
    cause: <villain are> <method>, in order <motive>. It is going very slowly.
    truth: >-
      That is all <leader>'s doing. The maps are wrong, the advice is worse, and three public holidays have been
      invented. <villain have> only a few power cells left, and <~rely> on <leader> for everything. <they trust>
      <leader.him> because the neighbours' hatred is so plainly real, so <leader.he> can't tell a soul. <worker>, who
      leads the plot to kill <leader.him>, was <leader.his> closest friend.
    twists:
      - text: >-
          Nearly everybody has guessed, one by one. Each goes on spitting at <leader>, to keep up the cover, and thinks
          that all the others mean it. Only <worker> really does.
        hint: The rotten vegetables that are thrown at <leader> are all perfectly fresh, and add up to a good dinner.
        staging: >-
          As <worker> takes aim, a dozen people get in the way by accident, and stare at each other. They will join in
          anything now, which earns one reroll.
      - text: >-
          <leader> knows of the plot, and has been helping it along. <leader.he> has run out of delays, and reckons that
          a murder inquiry and a funeral are good for three more days.
        hint: The plotters' weapon was left on their doorstep, wrapped in the best notepaper from <hall>.
        staging: >-
          <leader> steps away from all cover, turns to face <worker>'s hiding place and shuts <leader.his> eyes.
          Somebody must pull <leader.him> down, or tell <leader.him> that there is a better plan.
    deadline: >-
      <worker> kills <leader> <due>. Left to <their> own judgement, <villain finish> the work by morning. The truth is
      found in a diary, too late.
    ways:
      - >-
        Win <leader>'s trust, and be taken along as waiters to a dinner in honour of <villain>, who will be off guard.
        Then <weakness>.
      - >-
        Let everybody into the secret, and have the whole place turn helpful. So many people, all getting it wrong, will
        use up <villain>'s power in a day, and <they> must leave or be stranded.
      - >-
        Persuade <worker> to fake the murder. <leader>'s dying words can then direct <villain> to a store of power <at
        depths>, where there is only a roof that is ready to fall.
    ties:
      goal: >-
        <leader> can get anything out of <villain> by calling it a local custom, even something that would help <pc>
        with <goal>. But each request uses up trust that the town may need.
      bond: >-
        <worker> asks what <pc> would do if <friend> went over to the enemy, and whether <pc> would wait to hear the
        reason.
      memory: >-
        <leader> asks whether <pc> has ever been thought the worst of, and had to bear it. <leader.he> badly needs to
        hear how it ended (<memory>).
      thread: >-
        <villain have> records of many worlds, and <leader> does the filing. One item concerns <thread>, and could be
        mislaid in the travellers' direction.
    adventure:
      aim: to finish before the power runs out, with the help of one invaluable local
      cast:
        leader: >-
          to waste a few more days, and to be forgiven some day | Smiling saboteur | Subterfuge (Con), Convince (Charm),
          Knowledge | Duty
        worker: to stop feeling like a fool for having loved a traitor
        scholar: to find out who has been altering the maps
        child: to be told that <leader>, who is family, isn't wicked
        maker: to see the enemy's equipment up close
        trader: to have <leader>'s job, whoever is giving it out
      henchman:
        who: trader
        text: >-
          A real collaborator, who wants <leader>'s place and has begun to check the maps. Changes sides on learning
          that <villain> will soon be gone, and that the neighbours won't.
      factions:
        The Cellar Committee: Six plotters, with one old gun, who follow <worker>.
        The Heads Down: Everybody else. They do as they are told, and are ashamed of it.
      clock:
        - <villain announce> that there will be no more holidays. The Committee draws lots, and <worker> wins.
        - <trader> finds one wrong map. <leader> blames the damp, and is given a last chance.
        - <leader> announces a dinner in honour of <villain>. <worker> asks where <leader.he> will be sitting.
      prologue: >-
        <leader> bows low. "Today? Oh, what a pity. Today is the Feast of Saint Ethelbert's Other Foot. Nobody may touch
        a tool." There is a long silence, and then a heavy tread, going away. <leader> shuts the door, slides down it,
        and shakes.
      arrival:
        where: square
        text: >-
          Outsiders who come near the wall forget why. <ship> got in, and can't get out while it stands. <leader>
          hurries up, tells <villain> that the travellers are <cover> and quite harmless, and gives them passes. The
          passes are upside down, and allow the bearer to go anywhere. <worker> wants an answer by tonight.
      leads:
        - name: The Committee
          where: store
          pointer: <worker>'s plotters meet tonight, and need somebody who can get close.
          text: >-
            Six people sit round one gun. They list <leader>'s crimes. <leader.he> lent the enemy the big cart, whose
            axle then broke. <leader.he> showed them the short cut, which turned out to be a bog. <leader.he> betrayed
            the Committee's last hiding place, an hour after they had left it. Nobody has noticed a pattern. <worker>
            has to stop and blow <worker.his> nose.
          clue: They have watched <leader>, who goes alone to <shrine> every midnight.
          test: Presence + Subterfuge
        - name: Corrections
          where: hall
          pointer: <scholar> says that somebody has been tampering with <records>.
          text: >-
            Every map has been redrawn, beautifully and wrongly. The calendar has grown three saints. One new plan marks
            a great store of power <at depths>, where <scholar> knows of nothing but rotten props. <trader> is here too,
            with a ruler, and asks the travellers whether they have noticed anything odd.
          rolls:
            - Putting <trader> off the scent. On a failure the clock moves on a step. | Presence + Subterfuge
          clue: The new ink is mixed with candle soot from <shrine>, and is always dry by morning.
          test: Ingenuity + Knowledge
        - name: The Gauge
          where: workshop
          pointer: <maker> has been made to mend something for the enemy, and has seen inside it.
          text: >-
            It is a power cell, one of twenty, and only six are still full. The wall uses one a day, and more go
            whenever a job has to be done twice. <maker> heard <villain> say that with none left there would be no
            getting home. <child> sits under the bench, hiding from other children.
          clue: <child> says that <leader> asks about the cells daily, and creeps off to <shrine> at midnight.
          test: Awareness + Intuition
      herring:
        clue: <leader> has accepted a box of treasure from <villain>.
        truth: It is all labelled with the names of those who have suffered, to be handed out afterwards.
      shortcuts:
        - >-
          Asking <leader> outright. In public <leader.he> calls them fools, loudly, and presses a note into one hand. It
          says midnight, <at shrine>.
        - >-
          Telling <worker> the truth. <worker.he> wants it too much to trust it, and must hear it from <leader>'s own
          mouth. Arranging that earns a reroll in the finale.
        - >-
          Attacking <villain>. Anyone caught is locked up. <leader> gets them out by morning, as a local custom, and the
          clock moves on a step.
      trouble:
        name: An Example
        where: square
        text: >-
          <child> throws a stone at <villain>, and is seized. <leader> strolls up, and suggests a far crueller
          punishment: being sent to bed, with a story. It isn't quite working. <leader.he> looks at the travellers, and
          asks whether they, as experts, have ever seen anything so dreadful.
        rolls:
          - >-
            Backing up the lie. On a failure <child> is let go, but a traveller is beaten instead. | Presence +
            Subterfuge
      revelation:
        name: Tomorrow's Lies
        where: shrine
        text: >-
          <leader> is here at midnight, forging a map, and at the first kind word bursts into tears. <leader.he> tells
          everything, and has no ideas left. Life at the enemy's elbow has shown <leader.him> what would end it, if only
          there were helpers: <weakness>. <leader.he> also has a trap ready <at depths>, but <villain> would believe in
          it only as a secret given up with the last breath. <leader.he> asks how <worker> is.
      cliffhanger: >-
        A lamp is uncovered. <trader> has heard every word, and has brought <villain>. <leader> turns, points at the
        travellers and says smoothly, "There you are. I have kept the spies talking for you." (Next time: the cell is
        one that <leader> recommended, and its back wall is painted canvas. <trader> is not believed.)
      workings: >-
        <villain are> putting up a mast, to spread the work over the whole district. <maker> is made to hold a rope. It
        is the fourth attempt, and is sinking like the others, for the site came from a map with <leader>'s compliments
        on it. | The mast can be helped to fall, away from <maker>, which wastes another power cell. | Ingenuity +
        Subterfuge | The wall fades, and help arrives with a great many questions. What can be undone is put right, and
        anybody who was taken comes home.
      finale:
        name: A Dinner in Their Honour
        where: square
        clues:
          - <leader>'s last delay is a public dinner <at square>, which can be held on any evening.
          - <worker> has been trying the view from a window above <square>.
          - <villain> will be at the dinner in full strength, with nobody left on watch.
        text: >-
          Long tables are laid, and everybody has been ordered to come. <villain have> the place of honour, beside a
          mast that will finish the work straight after the speeches. <leader> has three toasts to propose, and one is
          used up by each failed try. <worker> is at an upper window with the gun, and will fire after the last, unless
          won over. <trader> is edging up the table with a wrong map.
        tactics: >-
          <villain sit> through anything that is called a custom. Once alarmed, <they seize> the nearest local as a
          shield. If the toasts run out, the deadline comes true.
        rolls:
          - >-
            Serving at the top table, and using the weakness, announced as a local custom. On a failure <leader> passes
            it off as a traditional dance. | Coordination + Subterfuge
          - >-
            Passing the secret down the tables, until everybody jumps up to help. By dawn the last cell but one is
            empty, and <villain leave>. On a failure somebody winks. | Presence + Convince
          - >-
            Getting <worker> to fire wide, and <leader> to die well. <villain hurry> off to <depths>, where the roof
            buries the last cells and ends the scheme. On a failure <worker> needs more persuading. | Presence +
            Intuition
      resolution: >-
        The banner comes down. Some people still say that <leader> enjoyed it, and everybody wants <trader> punished.
        <worker> can't look <leader> in the face, and asks the travellers what one says to a friend whom one was going
        to shoot.
      aftermath: >-
        A year later, all work stops for the Feast of Saint Ethelbert's Other Foot. Two old friends share a bench.
