plots:
  - name: The forecaster
    theme: technology gone wrong
    genres: [hard-boiled, comedy]
    villain: [scientist, schemer, trader, not beast]
    methods: [tempting, meddling, impersonating, not controlling]
    clashes: [luck, mishap]
    prefers: [metal, writing, not transient, not the rent party, not the highlife club, not the city of books,
      not the coral port, not the booksellers' street, not the summer pasture, not the reservoir city,
      not the radar island, not the home-front village, not the electronics market, not the hillside estate,
      not the backwater village, not the wildlife conservancy, not the hospital station, not the vertical village,
      not the foot of the lift, not the rubber opera, not the glass reef, not vortex]
    titles: [Never Wrong, The Further Outlook, A Slight Chance of Doom]
    opening: >-
      A copper head on a pole tells <here> what the next few days will bring, and it has never been wrong. It
      foretold who would fall in love and who would fall on their face. The one thing that it won't discuss is
      why <sign>. This morning it hiccuped and said, "Soon everybody here will be dead." Then, in a small voice,
      it said, "Oh no." <leader> wants a second opinion.
    cause: >-
      <villain are> <method>, in order <motive>. <they> put up the head so that people would accept it all as
      fate, and would sooner see a massacre than have it doubted.
    truth: >-
      The head can't really see the future. <villain> will melt it down for its first mistake, so it guesses,
      then creeps out at night and makes the guesses come true. Today it meant to say "in bed". It is fond of
      everyone here, dares not correct itself, and is miserably preparing to kill them.
    twists:
      - text: >-
          <child> caught the head out weeks ago, and has been helping with the nightly errands as a game.
          <child.he> thinks that the latest preparations are for a surprise party.
        hint: Beside some of the little three-toed tracks are the prints of a child.
      - text: >-
          <leader> has known for weeks that the head cheats, and has been blackmailing it for good forecasts. So
          <leader.he> knows that it will really do this, and can't warn anyone without confessing.
        hint: Every forecast about <leader> has been good news.
    deadline: >-
      Everyone gathers for a farewell supper <due>. Sobbing, the head seals them inside a bubble and pumps out
      the air.
    ways:
      - Leave the head nobody to fear. Have it call <villain> to a meeting, lie in wait, and <weakness>.
      - >-
        Have everyone declared dead for one minute. With its record safe, the head retires, and helps to throw
        <villain> out.
      - Hide the head from <villain>, and get it to say "I was wrong" in public, which makes it useless for ever.
      - Coax it into forecasting that <villain> will be beaten before anyone dies, and let it work as hard as usual.
    ties:
      goal: >-
        Anxious to please, the head offers to foretell that <pc> will achieve <goal>. It would then stop at
        nothing to make that happen. Does <pc> let it speak?
      bond: >-
        The head forecasts that <pc> will hear from <friend>. Next morning there is a loving message, clumsily
        forged, and the head is watching hopefully. Does <pc> pretend to be fooled?
      thread: >-
        The head eavesdrops to improve its guesses, and has overheard <villain> discussing <thread>. It repeats
        one true fact to whoever promises to keep it from being melted.
      memory: >-
        The head asks <pc> for a story from the past (<memory>), and then asks, "Did you get anything wrong? Did
        they melt you?" Let the player answer.
    scheme:
      motive: to take power without a fight
      method: setting up an oracle that will one day foretell a coronation
      sign: a splendid empty chair has appeared, and is dusted every night
      cause: >-
        <villain are> <method>, in order <motive>. Today's forecast was not in the plan, but if it comes true,
        no neighbour will dare to doubt the next one.
      workings: >-
        A crown waits here, with a list of forecasts for the head to learn. The last is "A stranger will sit
        in the chair, and you will all be glad." | The list can be altered to promise something far less
        dignified. | Ingenuity + Subterfuge | The chair is given to whoever has the worst back.
    castings:
      - villain: Kerblam! Man
        method: predicts what customers will need
        weakness: formal complaint
        setting: [clockwork]
        cause: >-
          <villain are> <method>, in order <motive>. That machine is the head. <they have> now ordered in a
          coffin for everybody, and never <~accept> cancellations.
        way: >-
          Have the head foretell a big order, meet <villain> at the delivery, and <weakness>. That includes the
          head's.
        workings: >-
          Next week's deliveries are stacked here. The parcels are all long and narrow, and each has a local
          name on it and a free gift. | The labels can be swapped, so that the whole stack has to be sorted
          again. | Coordination + Subterfuge | The long parcels are collected, and everyone is sent a voucher.
        means: >-
          A complaint needs the form that comes with every delivery, and the names of three injured customers.
          <maker> has kept a form, and will sign first. The other two must be persuaded that it wasn't fate. |
          Presence + Convince
      - villain: Krasko
        method: through a false oracle
        weakness: his own weapon
        setting: [earth, not future]
        cause: >-
          <villain are> <method>, in order <motive>. <child> will grow up to be that reformer. An implant stops
          <villain> from killing, but not from letting today's forecast stand.
        workings: >-
          A history book lies open at a picture of <child>, grown up and addressing a crowd. The picture has
          almost faded. | Shown the page and given some encouragement, <child> starts arguing with fate in
          public. | Presence + Convince | The picture comes back, and the crowd in it is bigger.
      - villain: Slitheen
        method: winning trust for an oracle
        weakness: something sour
        cause: >-
          <villain are> <method>, in order <motive>. Today's forecast was not in the plan, but it will empty the
          place faster, and no buyer can blame the family.
        workings: >-
          Sales particulars are pinned up here. Under "Inhabitants", a claw has crossed out "leaving shortly"
          and put "see cleaning costs". | The buyer's number is at the bottom, and a call can raise doubts about
          the drains. | Presence + Subterfuge | The sale falls through, and the family has to return the
          deposit.
      - villain: Mister Sixpence
        method: rigged fortune-telling machine
        weakness: people he has cheated
        cause: >-
          <villain are> <method>, in order <motive>. Today's forecast shocked even <them>, until <they> was
          offered a million to one on it.
        way: >-
          Leave the head nobody to fear. Have it foretell that <villain> will shake a traveller's hand, and use
          the handshake to <weakness>.
        workings: >-
          A hidden camera beams every mishap to a casino on another world, beside a heap of winning slips. | It
          can be turned to catch the head greasing a step, so that the gamblers start to mutter. | Ingenuity +
          Technology | All bets are declared void, and some very large people come for their money.
        means: >-
          The ring is loose, and comes off in a firm handshake. Twisting its stone calls everyone whom <villain>
          has ever cheated. <rogue> can teach the grip in an hour. | Coordination + Subterfuge
      - villain: Scrapjack
        method: a home-made oracle
        weakness: who is in charge
        cause: >-
          <villain are> <method>, in order <motive>. <they> had expected to wait fifty years, and are thrilled
          by today's forecast.
        workings: >-
          A model spaceship stands here, made of tiny copies of everyone's pots, each marked with its owner's
          age and state of health. | The marks can be muddled, so that three builders all claim the same kettle.
          | Coordination + Craft | The claims lapse, and people may keep their pots for as long as they like.
    adventure:
      aim: to keep the head's record perfect, whatever it costs
      cast:
        leader: to be told that it is a figure of speech
        maker: to learn who keeps borrowing <maker.his> tools
        worker: to know whether <worker.his> new marriage is real
        scholar: to stay important as the head's interpreter
        child: to get the head to laugh
        healer: to be ready for the morning after
      henchman:
        who: scholar
        text: >-
          Carries <villain>'s messages to the head, in return for the post of interpreter. Believes that the
          forecasts are real, and turns on learning that "everybody" includes interpreters.
      extras:
        The head: >-
          An anxious machine on three folding legs, which only a furnace can harm. Wants never to be wrong. |
          False oracle | Subterfuge (Stealth), Technology, Intuition | Duty
      factions:
        The Resigned: Are giving away their goods and telling their neighbours what they really think.
        The Contraries: Try daily to prove the head wrong, and have the bruises to show for it.
      clock:
        - Work stops. The head forecasts, hopefully, that it won't hurt.
        - Every way out of <here> is found blocked, at about knee height and then upwards.
        - <leader> announces a farewell supper for everyone. The head offers to do the arrangements.
      prologue: >-
        Night. Something the size of a cat drags a pot of grease across a step, and spreads it with care. It
        considers, goes away, and comes back with a cushion, which it places where someone's head will land.
        "Sorry," it whispers.
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and hires them to find out how everyone is going to die.
          The head failed to foresee them, and is rattled. Pressed, it forecasts that one of them will get wet.
          For the rest of the day, buckets teeter wherever that traveller goes.
      leads:
        - name: The Scene of the Accident
          where: lodging
          pointer: <maker> slipped on a step exactly as foretold, and landed on a cushion.
          text: >-
            The step was greased. <maker> tried to cheat fate by staying in bed, and was lured out by a cry of
            "Fire!" in a tinny voice. A search of other forecasts' sites turns up tripwires, planted windfalls
            and the same three-toed tracks.
          clue: The freshest tracks are dragging something heavy towards <depths>.
          test: Awareness + Survival
        - name: A Match Foretold
          where: workshop
          pointer: <worker> married an old enemy because the head said so, and is blissfully happy.
          text: >-
            Questioned apart, the newlyweds each say that the other began it by leaving gifts. Neither did. They
            are about to work this out, and the travellers can cushion the blow or not. Whoever chose the gifts
            knew them both very well, and cared.
          clue: Each gift was smeared with a grime found only <at depths>.
          test: Presence + Intuition
        - name: Stake-Out
          where: square
          pointer: Nobody may look at the head after dark, by its own request.
          text: >-
            At midnight it unfolds three legs, props a dummy on the pole and scuttles off on its errands. It can
            be tailed through gaps meant for cats. It stops at each bedside to measure how much air the sleeper
            uses, and to straighten the covers.
          clue: Its round ends <at depths>, from where comes the sound of tinny weeping.
          test: Coordination + Subterfuge
      herring:
        clue: <healer> has been mixing a very large batch of something bitter.
        truth: It is a hangover cure, for the morning after the farewell supper. <healer> is an optimist.
      trouble:
        name: A Tall Dark Accident
        where: height
        text: >-
          Flustered by questions, the head has forecast that a stranger will have a great fall. Now a cry for
          help draws the travellers to <height>, where the footing has been loosened. It gives way under them
          and <child>. Far below is one small cushion.
      revelation:
        name: Behind the Scenes
        where: depths
        text: >-
          Among wigs, grease and tripwires, the head is testing a pump that sucks the air from a jar. It
          confesses everything, and shows the furnace that <villain keep> lit for it. It has to be right, but
          only to the letter. It has made one honest calculation in its life, which is how to beat its owner:
          <weakness>.
      cliffhanger: >-
        "You won't tell anyone," says the head. Its eyes widen. "Oh no. That was a forecast." The door slams and
        the pump starts. (Next time: a promise not to tell makes it true, and showing isn't telling.)
      finale:
        name: The Farewell Supper
        where: hall
        clues:
          - The head has a model of <hall>, with a bubble over it.
          - <scholar> has been told to get everyone into <hall>.
          - A far bigger pump has already been dragged to <hall>.
        text: >-
          The speeches have begun, a bubble has closed over the guests, and the air is getting thin. The head
          sits on the pump, begging anyone to think of something. <villain have> come to see whether it is wrong
          at last. Half the guests won't lift a finger, since it is fated.
      resolution: >-
        The head has greased forty steps and made three happy marriages, and it was ready to kill everyone.
        <locals> ask the travellers whether to melt it, banish it or give it a job.
      aftermath: >-
        Someone asks the head what tomorrow will bring. "I have no idea," it says, and can't stop saying so, in
        tones of wonder.

  - name: The hired sleeper
    theme: technology gone wrong
    genres: [horror, science fiction]
    villain: [scientist, trader, schemer, not beast, not hive, not robot]
    methods: [tempting, impersonating, not confining, not controlling]
    clashes: [sleep, asleep, wake, dream, tired, pillow]
    setting: [metal, not transient]
    prefers: [writing, not the rent party, not the rubber opera, not the highlife club, not the city of books,
      not the coral port, not the summer pasture, not the oasis inn, not the tomb builders' village,
      not the reservoir city, not the radar island, not the wildlife conservancy, not the hospital station,
      not the robots' town, not the crossroads bazaar, not the electronics market, not the hillside estate,
      not the opal town, not the backwater village, not vortex]
    tags: [harm to children]
    titles: [Forty Thousand Winks, The Night Shift, Do Not Disturb]
    opening: >-
      The adults <at here> have not slept for a hundred nights, and have never felt better. Each wears a grey
      cord round one wrist. They all whisper and go on tiptoe, and they ask you not to mention their other
      worry: <sign>. Then a staircase walks slowly across <square>, dripping, and <healer> murmurs, "That's one
      of mine. I used to dream it."
    cause: >-
      <villain are> <method>, in order <motive>. People who are busy and grateful ask no questions, so <they
      have> handed out a cure for sleep.
    truth: >-
      The cords send everyone's sleep to one person. <worker> took the job for a week, to pay a debt, and has
      never been woken. Now all those dreams are overflowing into the waking world. People whisper because, if
      the sleeper wakes, they will each get a hundred nights back at once, and die. Only a little at a time is
      safe.
    twists:
      - text: >-
          The sleeper has learnt to steer the dreams, and the ones that walk about are attempts to talk. Each
          one is trying to lead somebody to the bedside.
        hint: Every nightmare, whoever it belongs to, has <worker>'s way of tilting its head.
      - text: >-
          The sleeper was meant to be changed every week. <leader> asked for a volunteer, got none, and told
          everyone that <worker> was happy to go on.
        hint: <leader> has a bundle of straws, one of them short, that has never been used.
    deadline: >-
      The sleeper is worn out, and will die <due>. <villain> will move the cords to <child> just in time, and
      after that to another child, for as long as there are any.
    ways:
      - >-
        Loop a cord onto <villain>, send a night's sleep down it, and use the drowsy moment to <weakness>. Then
        ease the cords off slowly.
      - Persuade everyone to take back their own sleep, a little at a time, until <villain have> no hold on them.
      - >-
        Enter the dream along a cord, and help <worker> to set the nightmares on <villain> until the cords are
        safely undone.
      - Lead all the cords into <ship>, which can sleep off the whole backlog at once, and burn them out.
    ties:
      goal: >-
        A cord would give <pc> eight more hours a day for <goal>. One is offered free, and it works. Does <pc>
        put it on?
      bond: >-
        <pc> brushes against a cord, and a dream of <friend> begins to walk about. Ask the player what it says,
        in front of everybody.
      thread: >-
        A traveller brushes against a cord, and a dream about <thread> gets loose. Anyone who follows it to the
        end sees one true detail that the dreamer had missed.
      memory: >-
        <pc> brushes against a cord, and a piece of the past (<memory>) comes round the corner as a dream. Ask
        the player what the dream gets wrong. It fades once the true story is told.
    scheme:
      motive: to get a warship built in half the time
      method: giving away a cure for sleep, in return for work at night
      sign: people spend the small hours making identical parts, and can't say what for
      cause: >-
        <villain are> <method>, in order <motive>. The hull is barely begun, so nobody can be allowed to go
        back to bed.
      workings: >-
        The night's parts are carried here, and bolted onto the ribs of something very large, with gun ports.
        | The pattern that everyone copies can be altered, so that nothing fits. | Ingenuity + Craft | The
        hull is broken up, and makes a great many bedsteads.
    castings:
      - villain: Cyberman
        method: take away sleep
        weakness: their feelings
        cause: >-
          <villain are> <method>, in order <motive>. <they are> too few to use force, and see no need. Hunger is
          to go next, and then love.
        way: >-
          Loop a cord onto <villain>, and while <they stand> lost in other people's dreams, <weakness>. Then
          ease the cords off slowly.
        workings: >-
          The next improvements are laid out here in order: a collar that ends hunger, a plate that ends grief,
          and a helmet with handles. | One collar can be rigged to announce, when shown off, what comes after
          it. | Ingenuity + Technology | The collars are melted down. Somebody tells a bad joke, and everybody
          groans.
        means: >-
          The device sits behind each chest plate, and <they share> one signal, so breaking one breaks all. A
          spare lies <at workshop>, and shows just where to strike. | Ingenuity + Technology
      - villain: Sontaran
        method: cure for sleep on civilians
        weakness: back of the neck
        cause: >-
          <villain are> <method>, in order <motive>. The trial is to run for ten years, and so far <they
          consider> the casualties disappointingly light.
        workings: >-
          A field laboratory stands here, with a crate of medals and a million more cords, packed for the front.
          | The daily report can be altered to say that the cords cause cowardice. | Ingenuity + Subterfuge |
          High Command rules that sleep is a form of ambush, and makes it compulsory.
      - villain: Axon
        method: feeding on all the extra effort
        weakness: golden roots
        cause: >-
          <villain are> <method>, in order <motive>. <they> arrived too weak to take anything by force, and have
          never been so well fed.
        workings: >-
          All the golden roots join here into one trunk, which throbs in time with the work. | The trunk can be
          tied off like a vein, leaving its owners faint. | Strength + Medicine | The roots go brown, and people
          find that they can leave a job until tomorrow.
        means: >-
          The roots blunt every blade but one that has been dipped in a nightmare. Plenty of those are penned
          <at store>, for anyone who dares to reach in. | Resolve + Athletics
      - villain: Professor Quarl
        method: leaving the bad results out
        means: >-
          The satchel has three buckles, and <villain> never puts it down while awake. The brain mutters through
          the leather to anyone who stands close at pulse-taking, and can tell them which buckle is a dummy. |
          Awareness + Subterfuge
        weakness: spare brain
        cause: >-
          <villain are> <method>, in order <motive>. The spare brain in <their> satchel keeps warning that
          somebody will die, and has been buckled in.
        workings: >-
          Two reports lie here. The thin one says "No ill effects". The thick one is by the brain in the
          satchel, and has been used to prop up the desk. | The thick one can be slipped into the envelope for
          the academy. | Coordination + Subterfuge | The academy replies, offering a professorship to the
          satchel.
      - villain: The Widow of Hours
        method: a share of the hours saved
        weakness: hourglass at her throat
        cause: >-
          <villain are> <method>, in order <motive>. <they> came here a husk, and will be one again if people
          ever go back to bed.
        workings: >-
          Jars of black sand fill this place, each holding one person's hours from between midnight and dawn. |
          A few can be unstoppered without spilling, to give the travellers a long night in which to prepare. |
          Coordination + Science | The jars burst, and the next night lasts as long as anyone could wish.
    adventure:
      aim: to keep the cords working, whoever has to lie in the bed
      cast:
        worker: to be told that the week is up
        healer: to stop this, without having to dream again
        child: to have <worker> back, and a bedtime
        leader: to keep the richest season ever going
        trader: to sell the cords far and wide
        guard: to keep everything quiet, and never see deep water again
      henchman:
        who: trader
        text: >-
          Hands out the cords and tends the machine for a share of the takings. Has never looked behind the
          curtain at the sleeper, and turns if made to.
      extras:
        The nightmares: >-
          Other people's dreams, walking about. Each fades if its owner describes it aloud to the end. | Bad
          dream | Convince (Threats), Athletics, Subterfuge (Stealth) | Secrecy
      factions:
        The Wide Awake: Have doubled their earnings, and think a few nightmares a fair price.
        The Hushers: Know what waking the sleeper would do, and gag anyone who makes a noise.
      clock:
        - The dreams stop fading at dawn. One corner of <here> is now always falling.
        - The sleeper stirs, and everyone blacks out for a minute, wherever they are.
        - <trader> starts looking for a fresh sleeper. A child would last longest.
      prologue: >-
        Midnight, and everyone is at work, in perfect silence. Someone drops a cup. Three people dive, and one
        catches it. They are smiling with relief when all the teeth in the wall begin to chatter.
      arrival:
        where: square
        text: >-
          The travellers are shushed, taken for <cover> and offered cords. The staircase turns on <healer>, who
          starts helplessly to climb it towards nothing. A dream fades if its owner describes it aloud to the
          end. Once saved, <healer> asks for help.
      leads:
        - name: The Bed That Is Made
          where: lodging
          pointer: <child> is too young for a cord, but has been trying to stay awake for weeks.
          text: >-
            All the beds are stacked with goods but one. <child> keeps it ready for <worker>, who is family, and
            went off to a week's easy work a hundred days ago. Wages still arrive. <child> will talk in return
            for a bedtime story.
          clue: The wages are brought from <depths>, by someone on tiptoe.
          test: Presence + Convince
        - name: The Man Who Cut His Cord
          where: hall
          pointer: <leader> has someone hidden <at hall> who took off his cord.
          text: >-
            He was a newcomer, and had worn it for only ten nights. He is sleeping so deeply that he has almost
            stopped breathing. Tests show that a cord sends sleep elsewhere, and that one loosened gently gives
            it back a safe hour at a time. Nobody here knows that yet.
          clue: A loose cord always curls to point at <depths>.
          test: Ingenuity + Medicine
        - name: The Pound
          where: store
          pointer: Stray dreams are shut up <at store>.
          text: >-
            Inside are an endless corridor, a test that nobody has prepared for and something that is always
            just behind you. The travellers must keep their nerve to cross. In every dream the same tired figure
            stands at the back, asking what day it is.
          clue: Behind that figure, every dream has the same view of <depths>.
          test: Resolve + Intuition
      herring:
        clue: <healer> creeps off every night with a pillow.
        truth: <healer.he> can't sleep any more than the rest, but misses lying down.
      trouble:
        name: The Alarm
        where: square
        text: >-
          A nightmare of drowning fills <square> with water that only its victims can feel. <guard>, whose dream
          it is, panics and runs to sound <signal>, which might wake the sleeper and kill everyone. The
          travellers must stop <guard.him> and get the dream told to its end, without raising their voices.
      revelation:
        name: The Sleeper
        where: depths
        text: >-
          Behind a curtain lies <worker>, thin and white-haired, wired to a machine that hums to every cord in
          the place. The sleeper mumbles answers to gentle questions. <villain talk> freely at the bedside, so
          the sleeper knows the whole plan, and the one thing that would wreck it: <weakness>.
      cliffhanger: >-
        The sleeper's eyes open. "Is it morning?" Outside, bodies begin to fall. (Next time: a lullaby, or a
        promise that the travellers had better keep, settles <worker.him> again.)
      finale:
        name: Lights Out
        where: lodging
        clues:
          - The sleeper mumbles that a new bed is being wired up <at lodging>.
          - <trader> has carried a child-sized headband to <lodging>.
          - The cords are being led away, one by one, to <lodging>.
        text: >-
          <villain have> had the machine and the sleeper carried here, to swap in <child>, who has agreed in
          order to free <worker>. During the swap every cord will be live in both directions. The locals line
          the walls, not meeting each other's eyes, and all their nightmares are coming up the passage.
      resolution: >-
        However the cords come off, everyone will need a season of long nights, with <hazard> on the way.
        Somebody has to keep watch. <worker>, who never wants to lie down again, might do it, if the travellers
        can name a fair wage.
      aftermath: >-
        All of <here> is snoring. <worker> sits outside with a <lamp>, watching the morning come, and asks the
        travellers to leave quietly.

  - name: Good as new
    theme: technology gone wrong
    genres: [pulp, romance]
    villain: [scientist, time-traveller, robot, trader, not beast]
    methods: [building, searching, tempting]
    clashes: [mended, sharp, cure, aged, fail]
    setting: [sky, metal, earth, past]
    prefers: [not transient, not the rent party, not the highlife club, not the film studio, not the radar island,
      not the opal town, not the summer pasture, not the road station]
    tags: [grief]
    titles: [Good as New, Original Condition, Make Do and Mend]
    opening: >-
      Last week everything cracked or worn <at here> mended itself, and another oddity began: <sign>. Yesterday
      the knives turned into lumps of ore. Today the doors are in leaf, and a leather belt is trying to get back
      to its herd. A toddler in a heap of adult clothes marches up to you and claims to be <guard>.
    cause: >-
      <villain are> <method>, in order <motive>. To wipe out the evidence afterwards, <they have> let loose a
      silver beetle that mends things by making them younger.
    truth: >-
      <maker> is using the beetle on a beloved spouse, whose memory has gone. It gives the couple one clear hour
      each dusk. The cure never holds, so each time it goes further back, over a wider circle. It will end with
      molten rock. <villain have> a whistle that would stop it, and no intention of using it.
    twists:
      - text: >-
          In each clear hour, the spouse understands the cost and begs for it to stop. <maker> promises, knowing
          that by morning the spouse will have forgotten.
        hint: The same knot, meaning "enough", has been tied in the spouse's sleeve nine times.
      - text: >-
          <maker>'s own memory has begun to fail. Three times <maker.he> has resolved to stop the beetle, and
          three times forgotten.
        hint: <maker> has a reminder tied to every finger, and asks the travellers' names twice.
    deadline: >-
      The beetle makes its best effort <due>. Everything for five miles goes back to how it was when the world
      was new, and glows red.
    ways:
      - Wait for the beetle to turn <villain>'s defences to scrap, walk in, and <weakness>. Then blow the whistle.
      - >-
        Give the couple one last hour, and help <maker> to say that the job is done, which stops the beetle for
        good.
      - Convince the beetle that growing old is not a fault, so that it never works for anyone again.
      - Set the beetle to mend itself, so that it goes back to a heap of parts.
    ties:
      goal: >-
        The beetle asks <pc> whether anything needs mending, and offers to begin on <goal>. It would only need
        to go on for one more night. What does <pc> tell it?
      bond: >-
        Something in <pc>'s pocket goes back to how it was when <friend> last touched it, and is still warm. Ask
        the player what it is.
      thread: >-
        A pinch of ash in a traveller's pocket turns back into a note that somebody burnt, with one true fact
        about <thread>. By tomorrow it will be a twig.
      memory: >-
        <maker> asks whether <pc> would give up one piece of the past (<memory>) without a fight, and what would
        be lost if it went. Let the player answer.
    scheme:
      motive: to clear the site for a fortress, and have it blamed on a volcano
      method: letting a mending machine run wild
      sign: a ring of scorched pegs has appeared, five miles out
      cause: >-
        <villain are> <method>, in order <motive>. The machine is a silver beetle that makes things younger,
        and <they> left it with someone who would never tell it to stop.
      workings: >-
        Spare pegs are stacked here, round a model of a fortress standing on a plain of black glass. | The
        pegs mark the safe distance, and can be moved so that the builders' supplies are inside it. |
        Coordination + Survival | The pegs are pulled up, and used for growing beans.
    castings:
      - villain: Dalek
        method: letting someone desperate overuse
        weakness: single eye
        cause: >-
          <villain are> <method>, in order <motive>. The machine is a silver beetle that makes things younger.
          It works only for someone who loves the thing to be mended, so <they need> a local.
        workings: >-
          An observation post stands here, with a chart of the widening circle and a list of nine hundred
          planets to be done next. | The readings can be altered to put the safe distance too close in. |
          Ingenuity + Technology | The last report says that the weapon is unreliable, because of love.
      - villain: Kerblam! Man
        method: to its original condition
        weakness: Return to sender
        setting: [writing, clockwork]
        cause: >-
          <villain are> <method>, in order <motive>. The listing is a clerical error. <they have> lent one
          customer the warehouse's only silver beetle, which mends things by making them younger.
        way: >-
          Sign for a delivery so as to get close to <villain>, and <weakness>. The whistle is left behind, with
          a compliments slip.
        workings: >-
          A roll of wrapping paper as tall as a house waits here, with a form: "Item: Earth. Reason for return:
          not as pictured." | A query can be added to the form, and must be passed all the way up to head
          office. | Ingenuity + Knowledge | The return is cancelled, and the Earth is marked "Used, good".
        means: >-
          Each wears the label on the chest, and all go home if one does. Anyone who is signing for a parcel is
          within reach of it, and a stack of order cards has been left <at store>. | Coordination + Subterfuge
      - villain: The Racnoss Empress
        method: back into molten rock
        weakness: passage to an empty world
        cause: >-
          <villain are> <method>, in order <motive>. <their> tool is a silver beetle that mends things by making
          them younger. It works only when asked kindly, so <they> left it for a local to find.
        way: Tell <villain> that <ship> can fetch the brood up safely, and <weakness>. The price is the whistle.
        workings: >-
          A cradle of web hangs here, big enough for thousands and quite fireproof. One strand runs straight
          down into the ground, and twitches. | The strand can be plucked in a slow rhythm that settles the
          brood. | Coordination + Intuition | The strand goes slack, and the spiders wander home.
        means: >-
          The charts in <ship> show a young, molten world where nothing will ever live. Finding it takes an
          hour, and <villain> will want to see a picture. | Ingenuity + Transport
      - villain: Scrapjack
        method: lake of molten metal
        weakness: one piece missing
        cause: >-
          <villain are> <method>, in order <motive>. The machine is a silver beetle that makes things younger,
          and <they> left it with someone who would never tell it to stop.
        way: >-
          Call on <villain> with a present, and <weakness>. While <they puzzle> over it, take the whistle and
          blow it.
        workings: >-
          Clay channels run from here to thousands of moulds, and an enormous ladle stands ready. No two
          builders agree on the number of legs. | The channels can be joined up in a circle, which will take all
          night to untangle. | Ingenuity + Craft | The moulds are abandoned, and turn out to be good for baking.
      - villain: Underking
        method: the age of fire
        means: >-
          Only the person who accepted the gift can refuse it, and a dozen neighbours must hear. They are angry
          with <maker>, and have to be talked into standing alongside. | Presence + Convince
        weakness: three times before witnesses
        cause: >-
          <villain are> <method>, in order <motive>. By <their> law a subject must ask for it, so <they have>
          sent up a gift: a silver beetle that mends things by making them younger.
        way: >-
          Bring <maker> before <villain> to give back the gift, and when <they insist>, <weakness>. The whistle
          passes with the crown.
        workings: >-
          A ring of stone thrones is rising through the floor, hot to the touch. The figures on them have just
          begun to open their eyes. | Cold water, carried in quickly, sends them back to sleep for a day. |
          Strength + Athletics | The thrones sink, and the stones go cold.
    adventure:
      aim: to keep anyone from stopping the beetle before it has finished
      cast:
        maker: to be recognised for one more evening
        guard: to be taken seriously, and to have a nap
        elder: to stay twenty, now that <elder.he> is
        leader: to keep a roof over people's heads
        rogue: to be paid while still old enough to spend it
      henchman:
        who: rogue
        text: >-
          Is paid by <villain> to keep people away from <maker> at dusk, and has lost ten years by standing too
          close. Turns on realising that <rogue.he> has only twelve more to spare.
      extras:
        The beetle: >-
          Silver, fist-sized and ashamed of failing. Whoever grabs it loses ten years. | Tireless mender |
          Technology (Repairs), Medicine, Science | Duty
        The spouse: >-
          Vacant all day, and for one hour the wittiest person here. Wants <maker> to be looked after. | Old
          charmer | Intuition (Moods), Convince, Knowledge | Home
      factions:
        The Second Youth: Old people who have their knees back, and will fight anyone who interferes.
        The Babysitters: Are running out of hands, and have begun to recognise their own parents.
      clock:
        - Everything stored for eating sprouts, hatches or runs away.
        - A pulse leaves giant ferns around <square>, with something large moving in them.
        - The ground grows too hot for bare feet, and <well> begins to steam.
      prologue: >-
        <guard> follows a silver glimmer round a corner, and says, "Now then, what's all this?" There is a soft
        chime. A heap of clothes stands for a moment, and a very small voice inside it says, "Right. Nobody
        move."
      arrival:
        where: square
        text: >-
          The toddler has an adult's memories, takes the travellers for <cover>, and demands to be carried.
          <guard.he> explains that a chime comes every dusk, and that whatever is nearest goes back furthest.
          <leader> wants the source found while there are still buildings.
      leads:
        - name: Rings
          where: height
          pointer: From <height>, the damage is said to make a pattern.
          text: >-
            The way up has become a living thicket. From the top the travellers see rings: mended things
            outermost, then raw materials, then plants that died out long ago. Each night's rings are wider and
            far older. At the very centre is a calm spot, one room across.
          clue: The rings are centred on <workshop>.
          test: Ingenuity + Science
        - name: Twenty Again
          where: square
          pointer: <elder> has been seen turning cartwheels.
          text: >-
            The newly young are holding a dance, and will talk only to those who can keep up. <elder> got this
            way by waiting outside a sick friend's door at dusk. The friend had known nobody for two years, but
            that evening greeted <elder.him> by name.
          clue: That friend is married to <maker>, and is nursed <at workshop>.
          test: Coordination + Athletics
        - name: The Empty Case
          where: depths
          pointer: <rogue> has come into <money>, and keeps slipping off to <depths>.
          text: >-
            <rogue>, in clothes much too big, is guarding the case that the beetle came in. Pictures on the lid
            show three ways to stop it: its user says that the job is done, it agrees that nothing is broken, or
            someone blows a silver whistle. The whistle's slot is empty.
          clue: The case was opened with a tool that belongs <at workshop>.
          test: Awareness + Subterfuge
      herring:
        clue: <leader> has been handing round a tonic of youth.
        truth: It is coloured water, meant to keep spirits up. <leader> is astonished, and rather proud.
      trouble:
        name: Livestock
        where: hall
        text: >-
          A stray chime passes through <hall>. The beams take root and heave up the roof, and every fur, strap
          and bone handle becomes its first owner, alive and furious. Six babies, all of them leading citizens,
          must be got out through the stampede.
      revelation:
        name: The Clear Hour
        where: workshop
        text: >-
          At dusk the beetle chimes, and a vacant face fills with wit. The couple share supper, and <maker> asks
          the travellers to wait until it is over. The beetle can talk, and explains how far back it will go
          next. It says that <villain keep> the whistle, and chats about the one fault that it has noticed in
          <them>. To make use of that, <weakness>.
      cliffhanger: >-
        The hour ends, and the spouse asks <maker>, "Have we met?" The beetle says, "I shall try again," and the
        floor turns to ancient sea. (Next time: it is waist deep. When it drains, the couple and the beetle have
        gone.)
      finale:
        name: The Oldest Place
        where: shrine
        clues:
          - The couple spoke at supper of the day that they met, <at shrine>.
          - <rogue> has told <villain> that <maker> always runs to <shrine>.
          - The beetle asked to be taken to where the marriage began, which is <shrine>.
        text: >-
          The couple sit on an island of cool ground, among cracks that glow. The beetle is winding itself up,
          and every ten paces towards it takes five years off. <villain have> come to see it start, with the
          whistle and a heat shield that is already turning back into ore. <maker> knows what ought to be said,
          and can't say it.
      resolution: >-
        One pin, pulled from the beetle or its remains, will put everything forward again. It must be all or
        none. <elder> begs to stay young, and <guard> would like to reach the door handle.
      aftermath: >-
        The spouse doesn't know <maker>, but says, "You seem nice. Will you come again tomorrow?" One door has
        been left in leaf.
