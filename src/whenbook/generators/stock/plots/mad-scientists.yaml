plots:
  - name: The walking conscience
    theme: mad scientists
    genres: [horror, science fiction]
    villain: [scientist, schemer, not beast]
    methods: [poisoning, building, not controlling]
    clashes: [unwitting, sleepwalkers, swarm]
    prefers: [writing, metal, not transient, not vortex, not moving, not the rent party, not the home-front village,
      not the radar island, not the robots' town, not the summer pasture, not the frost fair, not the film studio,
      not the electronics market, not the hospital station, not the sound-effects satellite]
    titles: [Sorry in Advance, A Small Voice, The Scruple]
    opening: >-
      A small grey creature is going from door to door, apologising. It has the face of <scholar>, who is
      alive, well and has never looked happier. Last week it was the size of a thumb; now it is knee high. It
      is so very sorry, it says, that <sign>. It helped with that. Then it sees the travellers, and bursts
      into tears.
    cause: >-
      <villain are> <method>, in order <motive>. The next stage needs many local helpers, and nobody with a
      conscience would do it.
    truth: >-
      <scholar> was recruited to help, but kept having qualms, and was given a painless operation. The grey
      creature is the conscience that was taken out. It grows with every wrong that its owner does or plans,
      and is too ashamed to say what is coming. Its owner has since invented a vapour that will drive out
      everybody else's, and means to test it on the travellers.
    twists:
      - text: >-
          <scholar> begged for the operation. Years ago <scholar.his> mistake killed <healer>'s brother, and
          taking the conscience back means feeling that again, and owning up.
        hint: The creature apologises at every door but <healer>'s, where it stands for an hour and can't knock.
      - text: >-
          The creature is desperate. It has decided that the only way to stop <scholar> is murder, and it will
          try unless it is shown a better plan.
        hint: A knife is missing, and the creature has twice said sorry to its own owner.
    deadline: >-
      The vapour is released at <event>, <due>. Every conscience <at here> crawls away, and there is nothing
      that <locals> won't do for <villain>, or to each other.
    ways:
      - >-
        Pretend to have lost your consciences, and get taken on as helpers. Spoil the vapour, get close to
        <villain>, and <weakness>.
      - >-
        Talk <scholar> into picking the creature up. It goes back in, and <scholar.he> destroys the vapour,
        which nobody else can make.
      - >-
        Get people to forgive the creature until it is small enough to slip back in by itself. Its horrified
        owner will wreck the whole scheme.
      - >-
        Prove that people with no conscience will turn on <villain> first, so that <they destroy> the vapour
        and <~leave>.
    ties:
      goal: >-
        <scholar> asks what <pc> has refused to do for the sake of <goal>, and offers an operation that would
        make it easy. Let the player answer.
      bond: >-
        One whiff of the vapour, and <pc> coughs up a grey crumb of conscience. It wants to talk about
        <friend>. Ask the player what it is sorry for.
      memory: >-
        The creature can smell regret, and asks <pc> for a story from the past (<memory>). Was anyone owed an
        apology that day? An honest answer makes it trust <pc>.
      thread: >-
        <scholar> has been through <villain>'s records, and found one fact about <thread>. <scholar.he> will
        trade it for a volunteer, but the creature will tell it for a hug.
    scheme:
      motive: to have servants who will do anything at all
      method: looking for a way to rid people of their scruples
      sign: the gentlest animals have turned sly and spiteful
      cause: >-
        <villain are> <method>, in order <motive>. The first trials were made on animals.
      workings: >-
        The first trials were made here. A row of baskets holds the consciences of local animals, each the
        size of a pea and whimpering. | Carried back and offered gently, each is swallowed by its owner,
        which proves that the thing can be undone. | Presence + Survival | The last baskets are emptied, and
        every animal <at here> spends a day looking guilty.
    castings:
      - villain: Cyberman
        method: removing consciences as the first
        weakness: give them back their feelings
        cause: >-
          <villain are> <method>, in order <motive>. They are too few, and too damaged, to use force.
        workings: >-
          Six conversion booths stand ready, beside a tray of numbered silver tags. A list shows which
          relative is expected to bring in each wearer. | Swapping the tags for blanks makes the booths refuse
          their first batch. | Coordination + Technology | The booths are broken up. Families cut off the
          tags, and are very attentive for weeks.
        means: >-
          A damaged Cyberman lies <at edge>. Opened up, it shows where the device sits, behind the chest
          plate, and that one sharp blow will break it in all of them. | Ingenuity + Technology
      - villain: The Master
        method: whole community to lose its conscience
        weakness: the one job
        cause: >-
          <villain are> <method>, in order <motive>. Hypnotism would be cheating: people must do their worst
          because they want to.
        way: >-
          Pretend to have lost your consciences, and let <villain> gloat over you. Whoever carries the vapour
          can spoil it, so <weakness>.
        workings: >-
          Black flowers grow here, beside a comfortable chair with a spyhole. Everyone who was sent one is on
          a list, with a forecast of the crime that each will commit. | Shown their forecasts, the kindest
          people agree to keep watch on one another. | Presence + Convince | Every forecast proves wrong. One
          of the flowers is planted out, and comes up yellow.
        means: >-
          He can't resist a fallen hero. A grey rag puppet made <at workshop>, and kicked in public, will
          convince him that a traveller's conscience is out. | Presence + Subterfuge
      - villain: Krasko
        method: raising a mob that has
        weakness: smash the bracelet
        setting: [not past]
        cause: >-
          <villain are> <method>, in order <motive>. An implant stops him from hurting anyone, even a baby.
        workings: >-
          A pot of <marker> stands beside a history book from the far future. It is open at a great
          peacemaker, who was born behind the marked door, six weeks ago. | The family can be talked into
          sleeping somewhere else. | Presence + Convince | The door is scrubbed clean, and the baby sleeps
          through the whole thing.
      - villain: Doctor Ilvane
        method: cure for conscience on strangers
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. She won't take it herself until it has worked on
          hundreds.
        way: >-
          Pretend to have lost your consciences, and report to <villain> as her first cures. Show her how vile
          that makes you, and then <weakness>.
        workings: >-
          A machine here plays back the confessions that sleepers have murmured, so that each can be asked
          again after the cure. The oldest recording is her own: "I was a day late." | The confessions can be
          wiped, which sets the trial back, and hers can be kept to show her. | Ingenuity + Technology | The
          confessions are destroyed unheard. She keeps her own.
        means: >-
          The question bites hardest with a name in it. The grey creature heard her murmur one during the
          operation, and can be coaxed to repeat it: Sefa, her daughter. | Presence + Intuition
      - villain: The Regent
        method: pity taken out of likely
        weakness: swearing by her own name
        cause: >-
          <villain are> <method>, in order <motive>. She lost her throne when her last army refused to fire on
          a crowd.
        way: >-
          Pretend to have lost your consciences, and offer <villain> better soldiers elsewhere if she will
          spare these. To seal the bargain, <weakness>.
        workings: >-
          Spare black uniforms hang here, beside everyone's measurements and a plan of the recruits' first
          exercise. It is to burn their own homes. | Shown the plan, the young people will hand back their
          uniforms and help. | Presence + Convince | The uniforms are cut up, and make excellent blankets.
        means: >-
          Her old seal of office has been dropped <at edge>. Her true name, Ysolde Varr, runs round the rim in
          mirror writing. | Awareness + Knowledge
    adventure:
      aim: to have the vapour finished, and breathed by everybody
      cast:
        scholar: to share this wonderful lightness with everyone
        healer: to get an old friend back, qualms and all
        guard: to stay rid of the thing in the box
        child: to keep the grey creature safe and fed
        trader: to find out what the apology was for
      henchman:
        who: guard
        text: >-
          Was the vapour's first success, and now fetches subjects without a pang. Keeps <guard.his> own
          conscience in a box, with air holes. Changes sides if the box is opened and put into <guard.his>
          hands.
      extras:
        The grey creature: >-
          A conscience with no owner, too ashamed to speak plainly. Wants to go home. | Stray conscience |
          Intuition (Empathy), Convince, Subterfuge | Guilt
      factions:
        The Offended: Have been apologised to, fear the worst, and want the creature destroyed.
        The Volunteers: Have seen how well <scholar> sleeps, and would like some of that.
      clock:
        - The creature is waist high. <trader> is dosed, and turns an aged mother out of doors.
        - It is as tall as a door. <scholar> locks up <healer> as a subject, chatting pleasantly.
        - It is too big to stand, and drags itself along, saying sorry to the children.
      prologue: >-
        A knock, very low down. <trader> opens the door, sees nobody, and looks at the floor. "I am so sorry
        about your mother," says a tiny voice. "There's nothing wrong with my mother," says <trader>. "No," it
        says. "Not yet."
      arrival:
        where: square
        text: >-
          People are pelting the creature, and <child> is shielding it. <scholar> strolls up, greets the
          travellers as <cover>, and invites them to supper, while taking care never to touch the thing. As
          the invitation is given, it grows an inch.
      leads:
        - name: Twenty Questions
          where: lodging
          pointer: <child> lets the creature sleep under the bed.
          text: >-
            The creature can't bear to say what <scholar> is planning, but it flinches at a right guess, so
            let the players guess. It remembers being cut out, and wants to go home. When <child> forgives it
            for a small unkindness, it shrinks by a finger's width.
          clue: Asked where it was born, it hides its face and points towards <depths>.
          test: Awareness + Intuition
        - name: Supper with a Happy Host
          where: workshop
          pointer: <scholar> has stopped locking up, and will show anyone round.
          text: >-
            <scholar> is charming, feels no need to lie, and explains the vapour over the <food>. Jars line
            the wall, each with a tiny grey animal weeping in it. Only on being asked does <scholar.he>
            mention that the open flask on the table has been giving off a weak dose since they sat down.
          clue: This is only a sample, <scholar> says. The main batch was brewed <at depths>.
          test: Resolve + Science
        - name: The Friend Who Stitched It
          where: shrine
          pointer: <healer> and <scholar> were inseparable until last week.
          text: >-
            <healer> found <scholar> laughing, with a neat hole under the ribs, and it still won't close. It
            is the creature's shape, and will stretch, but not without limit. <healer> has a sleeping draught
            and means to force the thing back in. Good medicine shows that force would kill owner and creature
            alike: it must be picked up, or be small enough to climb in.
          clue: <healer> followed the drops of blood back as far as <depths>.
          test: Ingenuity + Medicine
      herring:
        clue: <leader> has been cold, greedy and quite without remorse all week.
        truth: <leader.he> has not been dosed, and has always been like that.
      trouble:
        name: Field Trial
        where: store
        text: >-
          <guard> shuts the travellers in with six neighbours and a leaking flask, while <scholar> watches
          through a crack. There is one wet cloth to breathe through, and a gap that one person could reach on
          the others' shoulders. Small grey things start dropping to the floor, and the sharing stops.
      revelation:
        name: The Operating Table
        where: depths
        text: >-
          Beside an empty vat, <villain go> over the plan, and <scholar> cheerfully agrees to everything. Left
          alone, <scholar.he> spots the travellers and boasts that <villain> will be got rid of afterwards.
          <scholar.he> has even worked out how: <weakness>.
      cliffhanger: >-
        The creature crawls in, twice its last size, and says to one traveller, "I am sorry that it hurt so
        much." <scholar> picks up the knife. (Next time: it can't stop its owner, but it can lie down in the
        way.)
      finale:
        name: A Weight off Every Mind
        where: square
        clues:
          - The vat has been drained into jars, all marked for <square>.
          - <guard> has been setting out jars <at square>, and says that they are a surprise.
          - The creature begs the travellers to keep the children away from <square>.
        text: >-
          Forty jars of vapour stand among the decorations, and <scholar> is about to unstop them while
          <villain look> on. The creature hauls itself after its owner, holding up its arms. Everyone it ever
          apologised to is here, and each who forgives it aloud takes a hand's breadth off its height.
      resolution: >-
        With a conscience inside, <scholar> must feel all of it at once, and may never work again. The
        creature offers to live outside instead, and just follow <scholar.him> about, giving advice. Both ask
        the travellers which is right.
      aftermath: >-
        <scholar> goes from door to door, apologising in person. It takes all day. <child> walks alongside,
        from habit, and holds <scholar.his> hand.
  - name: The calculating livestock
    theme: mad scientists
    genres: [comedy, science fiction]
    villain: [scientist, time-traveller, not beast]
    methods: [building, not controlling]
    setting: [earth, sky]
    prefers: [not city, not the mammoth-bone camp, not the ochre shore, not the mountain sanatorium,
      not the terraced headland, not the eel channels, not the desert observatory, not the wildlife conservancy,
      not the whalebone village, not marram sands]
    titles: [Carry the One, Dumb Animals, A Deliberate Mistake]
    opening: >-
      All the <animals> <at here> have lined up in rows. Every few seconds one of them turns round, and then
      some of its neighbours do. This has gone on for nine days, and <worker> has a second complaint: <sign>.
      As the travellers pass, the back row breaks ranks, forms an arrow pointing to a quiet corner, and
      hurries back into place.
    cause: >-
      <villain are> <method>, in order <motive>. The last stage needs a machine, whose setting is an enormous
      sum, so <they are> using the <animals> as a computer.
    truth: >-
      <healer> was given a brain tonic to feed to the <animals>, and it has worked too well. Together they
      make one mind, which finished the sum on the first morning, saw that using the answer would destroy
      <here>, and has been getting it wrong on purpose ever since. It is running out of believable mistakes.
    twists:
      - text: >-
          The mind has been using the time for a sum of its own, about which species should be in charge here.
          It has nearly finished, but will hear arguments.
        hint: Everything meant to keep the <animals> in has been loosened, and carefully left looking shut.
      - text: >-
          <healer> knows, and has been helping to think up the mistakes. The mind is the best friend that
          <healer.he> has ever had, and <healer.he> will wreck any plan that would make it ordinary again.
        hint: <healer> always muddles sevens and nines, and now the <animals> do it too.
    deadline: >-
      <villain lose> patience <due>, and <~feed> the <animals> a truth drug. The answer comes out, and <here>
      is destroyed when it is used.
    ways:
      - Have the <animals> promise the answer, but only face to face. When <villain come> for it, <weakness>.
      - Help the mind to invent a wrong answer that passes every check, and wrecks only <villain>'s machinery.
      - Smuggle the <animals> away by night, and pour out the tonic. Without them, the sum can never be done.
      - Take the tonic, join the rows, and find an answer that satisfies <villain> and hurts nobody.
    ties:
      goal: >-
        The mind offers to tell <pc> the odds on <goal>. It would take an hour, and <villain> might notice the
        pause. Does <pc> want to know?
      bond: >-
        From the way that <pc> stands, the mind has deduced the existence of <friend>. It is new to
        friendship, and asks <pc> what the other one is for.
      memory: >-
        The mind is nine days old, and has no past. It begs <pc> for a true story (<memory>), acts it out in
        rows, and asks what should be learned from it.
      thread: >-
        Told all that the travellers know about <thread>, the mind deduces one fact more, and acts it out as a
        charade. It costs an hour that was needed for faking mistakes.
    scheme:
      motive: to tear open a short cut home
      method: using tame animals to do an enormous sum
      sign: rows of glowing marks hang in the air at dusk, and are crossed out by morning
      cause: >-
        <villain are> <method>, in order <motive>. The machine that will do the tearing lacks only one exact
        setting.
      workings: >-
        A lens here copies each day's answer into the air, tests it and crosses it out. Beside it is a trial
        tear, an inch long, which is sucking in everything loose. | Smearing the lens makes the next answer
        unreadable, which buys the mind a day. | Coordination + Subterfuge | The trial tear heals up, and
        the marks fade from the air.
    castings:
      - villain: Silurian
        method: calculate where to open
        weakness: passage to a warm
        cause: >-
          <villain are> <method>, in order <motive>. Their own computers have rotted, and one mammal seems to
          them as bright as another.
        workings: >-
          Spare green rods are racked here. They take the temperature of the rock, and a crystal map shows the
          result: a lake of lava, with <here> on its lid. | Cooling one rod spoils the readings, and gives the
          mind an honest excuse for its next mistake. | Ingenuity + Science | The rods are drawn out, and one
          is left to warm the <animals> in winter.
        means: >-
          The charts in <ship> show a warm age with nobody in it. Plotting a safe course to it, for them to
          check, will prove that the offer is real. | Ingenuity + Transport
      - villain: Robot Knight
        method: place of a broken navigator
        weakness: snatch a helmet
        cause: >-
          <villain are> <method>, in order <motive>. The launching engine needs one enormous sum done, and
          will fire straight down.
        workings: >-
          The old navigator sits here with its head burnt out. A sentry is taking off its badges of rank, to
          present to the <animals>, whom it now salutes as its officer. | Anyone who claims to speak for the
          <animals> can order this sentry to stay where it is. | Presence + Subterfuge | The launch is called
          off. The <animals> keep the badges.
      - villain: Sontaran
        method: conscripting tame animals to work
        weakness: single combat
        cause: >-
          <villain are> <method>, in order <motive>. Their gunnery computer fell in battle, and they regard
          the recoil as a civilian matter.
        workings: >-
          A shell as big as a hut is stored here, beside a box of medals for Arithmetic Under Fire. The
          <animals> are on the muster roll, as the Ninth Calculating Regiment. | A forged entry grants the
          regiment a day's leave, which must be honoured. | Ingenuity + Subterfuge | The gun is spiked, and
          the regiment is discharged with full honours.
        means: >-
          The challenger picks the contest. Watching the soldiers drill <at edge> shows that they can't jump,
          or look behind them. | Awareness + Conflict
      - villain: Professor Quarl
        method: into a calculating machine
        weakness: explain his work to a crowd
        cause: >-
          <villain are> <method>, in order <motive>. The spare brain in his satchel has refused to do the sum,
          and he won't listen to why.
        workings: >-
          His camp is here, papered with workings. The satchel has been hung on a nail in disgrace, and the
          brain inside is still finishing last night's argument. | Asked politely, it names the line where he
          goes wrong: he has left out the ground that he is standing on. | Presence + Science | The Professor
          and his satchel leave together, not speaking.
      - villain: Scrapjack
        method: tuning of a giant horn
        weakness: puzzle with one piece missing
        cause: >-
          <villain are> <method>, in order <motive>. They have never got through a sum themselves without a
          fight.
        way: >-
          Have the <animals> design something more interesting than the answer. When <villain come> for their
          number, <weakness>.
        workings: >-
          A line of walking bowls leads to a heap of stolen fodder. Beside it is a model horn the size of a
          thumb, in the middle of a wide ring of shattered rock. | One toot on the model, before witnesses,
          shows everybody what the real one would do. | Ingenuity + Technology | The horn is laid on its side,
          and makes a fine shelter. The bowls stay on.
        means: >-
          Given an hour's peace, the mind designs a puzzle of forty pieces that needs forty-one. It can be cut
          out <at workshop>. | Coordination + Craft
    adventure:
      aim: to get one number out of the <animals>
      cast:
        healer: to be known as the parent of a new kind of mind
        worker: to have the <animals> back as they were
        child: to keep one particular pet out of it
        scholar: to catch the <animals> in another error
        leader: to get the nuisance cleared before <event>
      henchman:
        who: scholar
        text: >-
          Checks the working for <villain>, and is hurt at being outshone by <animals>. Has begun to suspect
          that the errors are deliberate. Turns if the mind asks, sincerely, for <scholar.his> help with
          something.
      extras:
        The mind: >-
          All the <animals> at once. It turns left for yes and right for no, and mimes the rest. Wants to
          live. | Newborn genius | Science (Mathematics), Subterfuge, Intuition | Curiosity
      factions:
        The Owners: Have had no good of their <animals> for nine days, and mean to drag them home.
        The Enquirers: Bring the rows questions about love and money, and will fight to keep them there.
      clock:
        - The owners take two rows home. The mind loses its tact, and tells <leader> some home truths.
        - <scholar> proves that the errors are too clever to be accidents, and wonders whether to tell.
        - <villain send> for a truth drug. The mind starts saying its goodbyes.
      prologue: >-
        <worker> counts the <animals>, as on every evening, and makes it one short. The <animals> look at each
        other. Then they sort themselves into groups of ten, and wait patiently while <worker.he> tries again.
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and wants the rows shifted. <healer> is going along them
          with a bucket, murmuring, "Who's a genius?" Whoever follows the arrow finds three of the <animals>
          waiting round a corner. They turn left for yes and right for no, and are in a hurry.
      leads:
        - name: Just a Drop More
          where: workshop
          pointer: <healer> has been brewing something all night, every night, and laughing.
          text: >-
            <healer> was given the recipe by a patron, has improved it, and longs to show off. Without a daily
            dose the <animals> will be ordinary again. The newest batch boils over during the tour, and
            whoever is splashed has one minute of genius (one true answer from the GM) and ten of being unable
            to work a door.
          clue: The patron leaves the ingredients <at height>, and collects the results there.
          test: Ingenuity + Science
        - name: A Gap in the Rows
          where: lodging
          pointer: <child> has been hiding a pet, and the rows have a gap in them.
          text: >-
            The pet is the smallest of the <animals>, and was slipped out by the others to find help. Alone it
            is only fairly bright, and it is terrified. It acts out with household objects what the answer
            would do to <here>. Then <scholar> knocks, going from door to door in search of it.
          clue: The pet builds a little model of <height>, and hides from it.
          test: Presence + Subterfuge
        - name: Show Your Working
          where: hall
          pointer: <scholar> has kept a record of every move that the <animals> have made.
          text: >-
            The record covers the floor, and <scholar> is jealous of it. It is one sum, done nine times, with
            one slip in each. Put in order, the slips make a picture: a row of <animals>, standing between a
            huge shadow and some very small people. <scholar> has not noticed yet, and is coming back.
          clue: A copy of each attempt is carried to <height> at dusk.
          test: Ingenuity + Knowledge
      herring:
        clue: One of the <animals> stands apart and stares at the rest, like an overseer.
        truth: It spat out the tonic, and has no idea what is going on.
      trouble:
        name: Long Division
        where: store
        text: >-
          The owners drive half the <animals> into <store> and bar the door. The mind is cut in two. The half
          outside has all the nerve, and attacks; the half inside has all the honesty, and starts laying out
          the true answer on the floor. Someone must reunite them before <scholar> arrives.
      revelation:
        name: The View from Above
        where: height
        text: >-
          From here <villain read> the rows, beside the controls of a machine that lacks only one setting. The
          travellers overhear what the number is for, and that a truth drug will be tried if it is wrong
          again. The moment that the lookout is empty, the rows far below re-form into a diagram of what to
          do: <weakness>.
      cliffhanger: >-
        <villain come> back for something, and <~see> the diagram. "So," <they say>. "You can think." (Next
        time: the rows dissolve into a superb impression of stupid animals, and the travellers had better back
        it up.)
      finale:
        name: The Final Answer
        where: edge
        clues:
          - The controls are on rollers, and a track has been cleared for them as far as <edge>.
          - <scholar> has been told to hold the last test <at edge>, where there is nowhere to scatter.
          - A great heap of fencing can be seen <at edge>.
        text: >-
          The <animals> are penned in their rows, and give the number a digit at a time while <villain enter>
          it on the controls. There are twelve digits, and the mind is going as slowly as it dares. If this
          answer fails its check, <healer> is to take round the truth drug. The last bucket of tonic stands
          by, and the owners are gathering at the fence.
      resolution: >-
        There is tonic for one more day, unless <healer> brews more. The mind would like to live, but <locals>
        can't do without their <animals>, and can hardly own a person. The travellers are asked to draw up
        terms.
      aftermath: >-
        <worker> counts the <animals> that evening, and makes it one short. There is a long pause. One of
        them, without looking up, moves to where it can be seen.
  - name: The stolen weight
    theme: mad scientists
    genres: [pulp, science fiction]
    villain: [scientist, schemer, trader, not beast]
    methods: [building, not controlling]
    clashes: [fall, mine, marching, unwitting]
    setting: [sky]
    prefers: [not city, not present, not transient, not the radar island, not the opal town, not the ochre shore,
      not the home-front village, not the last resort, not the robots' town, not marram sands]
    titles: [Hold On to Something, The Heaviest Pebble, What Goes Up]
    opening: >-
      People here walk with stones in their clothes, and the children are kept on strings. Everyone is a
      little lighter each morning. They would like to know where the weight is going, and why <sign>. As the
      travellers are being told this, a knot slips. <child> rises gently past their faces, says, "Excuse me,"
      and carries on up.
    cause: >-
      <villain are> <method>, in order <motive>. The last stage needs an engine driven by a huge falling
      weight, and <locals> are supplying it.
    truth: >-
      <maker> runs the apparatus, which draws the weight out of sleepers and packs it into one pebble.
      <maker.he> lost most of <maker.his> family when the ground gave way, and believes that people who float
      can never be hurt again. <villain> promised that everyone would stop rising at a safe height. Nobody
      will stop at all, unless the pebble is cracked and the weight flies home.
    twists:
      - text: >-
          The first subject was <maker>'s one surviving child, who is said to be away visiting but is really
          far overhead, on a thread too thin to haul in. <maker> has to believe that it is safe up there.
        hint: A taut thread runs straight up from <workshop>. Every day <maker> sends lightened food up it.
      - text: >-
          <maker> is right to fear the ground. The pebble has cracked the rock under <here>, and people must
          be towed to somewhere firmer before they get their weight back.
        hint: The <animals> are all trying to leave, as they did on the day that the ground gave way.
    deadline: >-
      The pebble is filled <due>, and <villain put> it to use. Ropes and roofs give way, and <locals> fall
      into the sky.
    ways:
      - Go weightless, drift down on <villain> from above, where no watch is kept, and <weakness>.
      - >-
        Take <maker> up on a long rope, to see that the rising never stops. <maker.he> will run the apparatus
        backwards, and then smash it.
      - Haul everyone down low, and crack the pebble. Their weight flies home, and the shock wrecks the apparatus.
      - Turn the apparatus on <villain>, let <them> float away, and then empty the pebble at leisure.
    ties:
      goal: >-
        Other burdens are drawn off with the weight. After one night here, <pc> can hardly feel the pull of
        <goal>. Ask the player whether that is a loss or a relief.
      bond: >-
        Anything given with love keeps its weight. Ask the player what <pc> carries that came from <friend>:
        soon it is the only thing holding <pc> down.
      memory: >-
        <maker> asks <pc> for a story from the past (<memory>), and then whether it could have happened to
        somebody who was kept perfectly safe. The answer matters to <maker.him>.
      thread: >-
        <maker> first tried the apparatus on a bag that a stranger left behind. It is still up there, on a
        forgotten string, and whoever climbs to it finds one clue to <thread>.
    scheme:
      motive: to wind up a stranded ship and fly home
      method: collecting people's weight to drive a great machine
      sign: a slow ticking comes up through the ground, louder every morning
      cause: >-
        <villain are> <method>, in order <motive>. It works like a clock, and needs something enormously
        heavy to pull the chain.
      workings: >-
        A toothed wheel as tall as a house ticks here, on test. A chain runs from it over a deep shaft, and
        ends in a tiny, empty cup. | One tooth can be filed so that the wheel will slip. | Coordination +
        Craft | The ticking stops, and for a few nights nobody can sleep without it.
    castings:
      - villain: Kerblam! Man
        method: packing it for dispatch
        weakness: formal complaint
        cause: >-
          <villain are> <method>, in order <motive>. The customer is always right.
        way: >-
          Go weightless, drift over <villain>'s barriers to the head of the queue, and <weakness>.
        workings: >-
          A smiling robot sits here, writing thank-you cards. Beside it is a gift box two inches wide, with an
          order slip on which the noughts run off the edge. | Querying the slip gets it sent upstairs, which
          halts collections for a night. | Presence + Convince | The order is cancelled. Everybody is refunded
          in full, and asked to rate the experience.
        means: >-
          A complaint must quote the order number, and be made in person. The number, 4471-B, is on the back
          of every card, in print too small for the naked eye. | Awareness + Technology
      - villain: The Racnoss Empress
        method: weight to make a hammer
        weakness: cut the lines of web
        setting: [earth]
        cause: >-
          <villain are> <method>, in order <motive>. A net overhead will catch a few of the floaters, for the
          first meal.
        way: >-
          Go weightless, and take blades up above <villain>, where she never looks. Strand her far from the
          pebble: <weakness>.
        workings: >-
          The overhead strands are all anchored here, beside a shaft no wider than a fist. From very far down
          comes the sound of scratching. | Plugging the shaft with rubble means that it must be bored again. |
          Strength + Craft | The shaft is filled in, and the scratching settles back to sleep. The web makes
          very good rope.
        means: >-
          Ordinary blades stick to the web. Greased and heated <at workshop>, they go through it at a stroke.
          | Ingenuity + Craft
      - villain: Ice Warrior
        method: carrying off weight from one
        weakness: save the life of one
        cause: >-
          <villain are> <method>, in order <motive>. They think it honourable, since nobody is struck.
        way: >-
          Go weightless, and watch from above until a warrior is pinned by the pebble's pull. To get
          everybody's weight back, <weakness>.
        workings: >-
          The footprints belong to a bearer, who collects each night's takings and is resting here with
          cracked armour. A globe of Mars beside him shows seas, and a list names ninety more settlements. |
          Patching his armour earns his respect, and he will speak up for a parley. | Ingenuity + Craft | The
          list is ceremonially broken, and ninety settlements never know.
        means: >-
          Whoever tends the pebble must go closer each day, and at the last filling one of them will be
          dragged down. Ropes and pulleys from <store> could haul him clear. | Strength + Craft
      - villain: Thin Man
        method: share out among shadows
        weakness: light them from every side
        cause: >-
          <villain are> <method>, in order <motive>. They can't lift so much as a tool, so they needed a local
          to help.
        way: >-
          Go weightless, and hang in a ring above <villain> with every <lamp> that you can find. Then
          <weakness>.
        workings: >-
          A shadow that has been given a taste of weight is learning to walk here. It is an inch thick, and
          falls over a great deal, leaving dents. | Helped up, it tells where the others gather, and that it
          had never thought of the weight as anybody's. | Presence + Intuition | The shadows go flat again.
          The dents stay, and trip people up for years.
      - villain: Professor Quarl
        method: squeezing the weight of a whole
        weakness: get the spare brain
        cause: >-
          <villain are> <method>, in order <motive>. He has put what becomes of the donors in a footnote.
        way: >-
          Go weightless, drift over <villain> with a hook and line, and fish for his satchel. Then <weakness>.
        workings: >-
          A row of flames burns here, each leaning at a carefully measured angle. Beside them is his lecture,
          already written. Footnote 40 reads, "The donors are not expected to come down." | The footnote can
          be found among six hundred others, and shown to <maker>. | Ingenuity + Knowledge | The flames stand
          up straight, and the lecture is used to light one.
        means: >-
          A hook and line can be made <at workshop>. The brain thinks that the experiment will swallow the
          planet, and will say so, and go on strike, as soon as anybody unbuckles the flap. | Coordination +
          Craft
    adventure:
      aim: to fill the pebble, whatever becomes of the people
      cast:
        maker: to lift everyone out of harm's way for ever
        child: to go higher than anyone, and then to be fetched
        elder: to keep this freedom from aching joints
        worker: to go on being the one whom everybody needs
        leader: to govern with dignity from the ceiling
      henchman:
        who: worker
        text: >-
          Hides black stones under people's beds, which draw off their weight for the pebble, and in return is
          left heavy. Was nobody before, and is now begged for help all day. Turns on finding a stone under
          <worker.his> own bed.
      factions:
        The Anchors: Sleep tied down, ration the rope, and want someone punished.
        The Larks: The old, the sore and the young, who have never had such fun and don't want a cure.
      clock:
        - Grown people now bump against ceilings. Any traveller who has slept here can jump a house.
        - The upward pull is so strong that <elder> goes through a roof, and hangs by one ankle.
        - The last loose stones are fought over. <maker> goes about with a knife, eyeing the ropes.
      prologue: >-
        <elder> wakes from the best sleep in years. Nothing aches. <elder.he> stretches, rolls over, and looks
        down at the bed.
      arrival:
        where: edge
        text: >-
          <child> is ten feet up and rising, and there are ropes, poles and a <vehicle> to hand. After the
          rescue <leader>, towed by <worker>, takes the travellers for <cover> and begs for help. One onlooker
          never moved: <maker>, who was counting seconds, and looks cross at the interruption.
      leads:
        - name: Life on the Ceiling
          where: lodging
          pointer: <elder> is the lightest of all, and has not come down for two days.
          text: >-
            <elder> is dancing on the ceiling, free of pain, and begs them not to meddle. Under every bed is a
            humming black stone; a hand held over one goes light. <elder> has seen <worker> putting them
            there, and will say so in return for one dance.
          clue: Set loose on the floor, each stone slides slowly towards <depths>.
          test: Coordination + Athletics
        - name: Wings for Everyone
          where: workshop
          pointer: <maker> began making harnesses a month before anybody floated.
          text: >-
            There is a pair of wings for every soul here, and three pairs more, for <maker>'s dead. <maker>
            admits everything, with shining eyes, and shows a model of the whole community hovering safely.
            The figures came from a benefactor, and are false: the model hangs on hairs. Shown this, <maker>
            says that it is only a model.
          clue: The benefactor asked for nothing but the unwanted weight, delivered to <depths>.
          test: Ingenuity + Science
        - name: The Long Rope
          where: height
          pointer: Everything that has floated away has gone up past <height>.
          text: >-
            A traveller lashed to a bundle of lightened bedding can be let up on a rope. The pull grows
            stronger with every yard, and far above is a dwindling line of lost things, white with frost. Then
            the rope starts to fray, and a Lark who followed for fun needs catching.
          clue: From above, the ground can be seen sagging like a cloth, and the dip is deepest <at depths>.
          test: Strength + Athletics
      herring:
        clue: <trader> is as heavy as ever, and is selling rope.
        truth: <trader.he> is wearing <trader.his> entire savings, and dares not undress.
      trouble:
        name: A Breath of Wind
        where: store
        text: >-
          A gust plucks up a line of nine people who are queuing outside, roped together, and drags them
          towards <edge> with the travellers in their path. The anchor post is working loose. <maker> runs
          alongside with a knife, calling, "Let go! You'll see! It's perfectly safe!"
      revelation:
        name: The Pebble
        where: depths
        text: >-
          The floor slopes from all sides to a pebble, which sits in the apparatus: a walking cradle, with
          legs as thick as trees and a funnel that can be aimed. Close to it, a step is like lifting an ox.
          <villain talk> openly to <worker> of the day when the place will be empty. A hard blow on the pebble
          would send every ounce home. The talk also shows how <villain> could be stopped: <weakness>.
      cliffhanger: >-
        A stone hums under the travellers' feet. A hatch opens overhead, and they fall up through it. (Next
        time: <child> is out on the longest string <at here>, directly in their way.)
      finale:
        name: The Great Ascent
        where: square
        clues:
          - A road wide enough for the cradle has been cleared as far as <square>.
          - <worker> has been told to fix a single great mooring pin <at square>.
          - The cradle is set to walk to <square> for the last filling.
        text: >-
          Everyone is moored to one pin, bobbing like a bunch of balloons, in the belief that this is the
          cure. The cradle has brought the pebble for its last filling, and <villain wait> beside it. <maker>
          has a hand on the pin, and is making a speech. If the weight comes back all at once, they have forty
          feet to fall.
      resolution: >-
        The weight must be shared out again. <elder> does not want it back, but whatever one person refuses,
        another must carry. <maker> asks to be given all that is left over. The travellers hold the pebble.
      aftermath: >-
        For weeks people put cups down on the air, and swear. <child> is back to normal, everyone agrees, but
        leaves no footprints.
