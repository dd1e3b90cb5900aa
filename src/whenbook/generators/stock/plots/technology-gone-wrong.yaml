plots:
  - name: The forecaster
    weight: 2
    theme: technology gone wrong
    genres: [hard-boiled, comedy]
    villain: [scientist, schemer, trader, not beast]
    methods: [tempting, meddling, impersonating, not controlling]
    setting: [not the city of books, not the coral port, not the booksellers' street, not the summer pasture,
      not the reservoir city, not the brass casters' street]
    prefers: [metal, writing, not the rent party, not the highlife club, not the radar island,
      not the home-front village, not the electronics market, not the hillside estate, not the backwater village,
      not the wildlife conservancy, not the vertical village, not the foot of the lift, not the rubber opera,
      not the glass reef, not the frost fair, not the ocean liner, not the mountain sanatorium, not the winter station,
      not the desert observatory, not the travelling circus, not the comet riders, not the robots' town,
      not the holiday camp, not the film studio, not the hospital station, not the night train, sky, not phones,
      not transient, not moving, not vortex, not the glass island, not the last lit town, not the first harbour,
      not the castaways' town, not the oasis inn]
    clashes: [luck, mishap]
    titles: [Never Wrong, The Further Outlook, A Slight Chance of Doom]
    opening: >-
      A copper head on a pole tells <here> what the next few days will bring, and it has never been wrong. It foretold
      who would fall in love and who would fall on their face. The one thing that it won't discuss is why <sign>. This
      morning it said, "Soon everybody here will be dead," and hiccuped. Then, in a small voice, it said, "Oh no."
      <leader> asks you for a second opinion.
    cause: >-
      <villain are> <method>, in order <motive>. <they> put up the head so that people would accept it all as
      fate, and would sooner see a massacre than have it doubted.
    truth: >-
      The head can't see the future. It guesses, then climbs down at night on folding legs and makes the guesses come
      true, for <villain> will throw it in a furnace at its first mistake. Today it meant to say "dead tired".
      It is fond of everyone here, dares not correct itself, and is miserably preparing to kill them. Nobody flees, for
      who can outrun fate?
    twists:
      - text: >-
          <child> caught the head out weeks ago, and helps with its errands as a game. It has told <child.him> that
          today's forecast is a joke, to hide a surprise party.
        hint: Beside some of the little three-toed tracks are the prints of a child.
        staging: >-
          <child> jumps up, shouts "Surprise!" and proudly explains who helped to carry the pump. Then <child.he>
          asks the head why it is getting hard to breathe. The head can't answer, and slows the pump, which earns a
          reroll on any way out. Afterwards nobody blames the child, and the head apologises.
      - text: >-
          <leader> has known for weeks that the head cheats, and has been blackmailing it for good forecasts.
          <leader.he> expects to be spared, dares not confess, and hopes that the travellers will save the rest.
        hint: Every forecast about <leader> has been good news.
        staging: >-
          The bubble takes in <leader> too. "You little cheat, we had an agreement!" <leader.he> cries, and then has to
          confess the rest. Knowing that the head cheats, the guests stop believing in fate and help, which earns a
          reroll. But it still dares not be wrong. Afterwards <leader> resigns, and is set to scrubbing steps.
    deadline: >-
      Everyone gathers for a farewell supper <due>. Sobbing, the head seals them in a bubble stolen from <villain>, and
      pumps out the air. It has still never been wrong.
    ways:
      - >-
        Have the head invite <villain> to the supper, and be ready to <weakness>. With nobody to fear, the head can
        admit its mistake.
      - >-
        While the air runs out, get everyone to lie still and be officially declared dead. With its forecast met,
        the head can let them all out to deal with <villain>.
      - >-
        Stand between the head and the furnace, and get it to say "I was wrong" in public. With its record broken it
        has no reason to kill, and is useless to <villain>.
      - >-
        Coax the head into forecasting that <villain> will be beaten first. Then help it to make that true, under
        the enemy's nose. With nobody to fear, it takes back today's forecast.
    ties:
      goal: >-
        Anxious to please, the head offers to foretell that <pc> will achieve <goal>. It would then stop at
        nothing to make that happen. Does <pc> let it speak?
      bond: >-
        The head forecasts that <pc> will hear from <friend>. Next morning there is a loving message, clumsily
        forged, and the head is watching hopefully. Does <pc> pretend to be fooled?
      thread: >-
        The head eavesdrops to improve its guesses, and has overheard <villain> talking about <thread>. It repeats
        one true fact to whoever promises to keep it from being melted.
      memory: >-
        The head asks <pc> for a story from the past (<memory>), and then asks, "Did you get anything wrong? Did
        they melt you?" Let the player answer.
    scheme:
      motive: to take power without a fight
      method: setting up an oracle that will one day foretell a coronation
      sign: a splendid empty chair has appeared, and is dusted every night
      weakness: crack the furnace that keeps the oracle obedient, with a bucket of cold water
      setting: [not transient]
      cause: >-
        <villain are> <method>, in order <motive>. The chair is to be the throne. Today's forecast was not in the
        plan, but if it comes true, nobody anywhere will dare to doubt the next one.
      force: >-
        Two stokers push the furnace. The one called Clinker does the talking, and snaps the tongs at every full
        stop.
      way: Wait for <villain> at the supper, and <weakness>. With nothing to fear, the head denounces its owner.
      roll: >-
        Talking the head into letting one traveller out with a bucket, and emptying it into the furnace. The iron
        splits, the head bursts the bubble, and the guests chase <villain> away. On a failure Clinker knocks the bucket
        flying, and the head pumps faster. | Coordination + Athletics
      workings: >-
        A crown waits here, with a list of forecasts for the head to learn. The last is "A stranger will sit in
        the chair, and you will all be glad." | The list can be altered to promise something far less dignified.
        | Ingenuity + Subterfuge | The chair is given to whoever has the worst back.
      means: >-
        The furnace goes wherever its owner does. The head has buckets to spare, and can teach anyone to throw one
        straight. | Coordination + Craft
    castings:
      - villain: Kerblam! Man
        method: predicts what customers will need
        weakness: formal complaint
        setting: [clockwork]
        cause: >-
          <villain are> <method>, in order <motive>. That machine is the head, and the bandages are sent on its
          word. <villain have> now ordered in a coffin for everybody, and <~hate> cancellations.
        force: Three, with the furnace in a gift box. Courier Twelve speaks, and ends each threat with "Enjoy your day!"
        way: >-
          Find three injured customers who dare to sign. When <villain> bring the coffins to the supper, <weakness>.
          That stops the head too.
        roll: >-
          Pressing the signed form to the bubble, and reading it out to Courier Twelve. The robots suspend the trial,
          and vanish with their furnace and coffins. The head bursts the bubble. On a failure a box is found unticked,
          and must be filled in with swimming eyes. | Presence + Convince
        workings: >-
          Next week's deliveries are stacked here. The parcels are all long and narrow, and each has a local
          name on it and a free gift. | The labels can be swapped, so that the whole stack has to be sorted
          again. | Coordination + Subterfuge | The long parcels are collected, and everyone is sent a voucher.
        means: >-
          A complaint needs the form that comes with every delivery, and the names of three injured customers. <maker>
          has kept a form, and will sign first. <worker> and <healer> will sign next, once they are shown that their
          bruises weren't fate. | Presence + Convince
      - villain: Krasko
        method: through a false oracle
        weakness: his own weapon
        setting: [earth, not future, not transient]
        cause: >-
          <villain are> <method>, in order <motive>. <worker> will become that reformer, unless the head's tricks put
          <worker.him> off. An implant stops <villain> from killing, but not from letting today's forecast stand.
        force: >-
          Alone, wheeling the furnace. He calls everyone "friend". His weapon has one shot left, which he is saving in
          case he is ever cornered.
        way: >-
          Steal <villain>'s time gadgets while he stokes the furnace, and <weakness>. With nobody to fear, the head can
          admit its mistake.
        roll: >-
          Talking the head into letting one traveller out, lifting the weapon from Krasko's coat, and firing. He
          vanishes into the distant past in his shirtsleeves, and the head bursts the bubble. On a failure he kicks the
          coat away, and the head pumps faster. | Coordination + Subterfuge
        workings: >-
          A history book lies open at a picture of <worker>, years older and addressing a crowd. The picture has
          almost faded. | Shown the page and given some encouragement, <worker> starts arguing with fate in
          public. | Presence + Convince | <worker> starts making speeches, and people stop to listen.
        means: >-
          <villain> takes off his coat and his vortex manipulator to stoke the furnace, so would have no way back. The
          weapon is in the coat, and the head can show a traveller which end is which. | Ingenuity + Technology
      - villain: Zygon
        method: building up faith in an oracle
        weakness: safe place to live openly
        setting: [sky, not transient]
        cause: >-
          <villain are> <method>, in order <motive>. One, disguised as <trader>, has measured the rooms. Today's
          forecast will empty them even sooner.
        force: >-
          Three, with the furnace. Commander Vorlath goes about as <trader>, whispering and admiring people's homes, and
          drops the disguise at the supper.
        way: >-
          Talk <leader> into giving up some land. Then meet <villain> at the supper, and <weakness>. With no need to
          empty these homes, they let the head take back its forecast.
        roll: >-
          Bringing <leader> and Vorlath face to face through the bubble, and getting the land offered and accepted. The
          Zygons put out the furnace, and the head lets in the air. On a failure a guest screams "Monsters!", and must
          be calmed before Vorlath will listen again. | Presence + Convince
        workings: >-
          <trader> hangs here asleep, though the travellers passed <trader.him> a minute ago. Waking <trader.him> strips
          the spy of that shape. A living map shows every home, each with the name of an exhausted family in orbit. The
          cradles have been allotted first. | A message can be sent up, telling those families how the homes are to be
          emptied. They are appalled. | Ingenuity + Technology | The families in orbit settle beyond <edge> if they were
          offered the land. If not, they fly wearily on, unless the travellers can suggest somewhere.
        means: >-
          There is unused land beyond <edge>, and <villain> would take it if <leader> made the offer. That takes some
          arguing. | Presence + Convince
      - villain: Mister Sixpence
        method: rigged fortune-telling machine
        weakness: people he has cheated
        cause: >-
          <villain are> <method>, in order <motive>. The odds are theirs. He wears his stake, a stolen ring that is
          really a beacon. The gamblers took the hiccup for a breakdown, and have bet against today's forecast.
        force: Alone, with the furnace on a barrow. He flips a coin as he talks, and it never comes down tails.
        way: >-
          Have the head foretell that <villain> will shake your hand. He must, or spoil its record. That is your
          chance to <weakness>.
        roll: >-
          Being let out for the foretold handshake, and coming away with the ring. One twist brings a crowd of
          creditors, who drag him off, and the head bursts the bubble. On a failure he clenches his fist, and the head
          must foretell a second handshake. | Coordination + Subterfuge
        workings: >-
          A hidden camera beams every mishap to a casino on another world, beside a heap of winning slips. | The
          camera can be turned to catch the head greasing a step, so that the gamblers start to mutter. | Ingenuity
          + Technology | All bets are declared void, and some very large people come for their money.
        means: >-
          The ring is loose, and comes off in a firm handshake. Twisting its stone calls everyone whom <villain>
          has ever cheated. The head, which picks pockets nightly, can teach the grip in an hour. | Coordination
          + Subterfuge
      - villain: Scrapjack
        method: a home-made oracle
        weakness: who is in charge
        setting: [not transient]
        cause: >-
          <villain are> <method>, in order <motive>. They have weighed every pot, to collect after the funerals, and
          are thrilled by today's forecast.
        way: >-
          Meet <villain> at the supper, and <weakness>. The fight will upset their furnace. With nothing to fear, the
          head can admit its mistake.
        roll: >-
          Calling through the bubble to ask who is in charge, and quoting what each has said of the others. All twelve
          brawl, upset the furnace, and roll away fighting. The head bursts the bubble. On a failure they agree to
          settle it later, and stoke harder. | Presence + Convince
        force: Twelve, each knee high, towing the furnace. Sprocket speaks, standing on Flange in order to look taller.
        workings: >-
          A model spaceship stands here, made of tiny copies of everyone's pots, each marked with its owner's
          age and state of health. | The marks can be muddled, so that three builders all claim the same kettle.
          | Coordination + Craft | The claims lapse, and people may keep their pots for as long as they like.
        means: >-
          The head was built by three of them, Sprocket, Flange and Old Kettle, and each has told it who is the real
          chief. It can be coaxed into repeating their very words. | Presence + Convince
    adventure:
      aim: to keep the head's record perfect, whatever it costs
      cast:
        leader: to be told that it is a figure of speech
        maker: to learn who keeps borrowing <maker.his> tools
        worker: to know whether <worker.his> new friendship is real
        scholar: >-
          to stay important as the head's interpreter | Flattered expert | Knowledge (Omens), Convince,
          Subterfuge | Pride
        child: to get the head to laugh
        healer: to be ready for the morning after | Incurable optimist | Medicine, Convince, Intuition | Hope
      henchman:
        who: scholar
        text: >-
          Carries <villain>'s messages to the head, in return for the post of interpreter. Believes that the
          forecasts are real, expects to be spared, and changes sides on learning that "everybody" includes
          interpreters.
      extras:
        Noddle, the head: >-
          An anxious machine on three folding legs, which nothing can harm but its owner's furnace. Wants never to
          be wrong. | Small fortune-telling machine | Subterfuge (Stealth), Technology, Intuition, Craft (Traps) |
          Duty
      factions:
        The Resigned: Are giving away their goods and telling their neighbours what they really think.
        The Contraries: Try daily to prove the head wrong, and have the bruises to show for it.
      clock:
        - Work stops. The head forecasts, hopefully, that it won't hurt.
        - Every way out of <here> is found strung with tripwires, with little three-toed tracks all round.
        - <scholar> sends round the invitations to a farewell supper. The head offers to do the arrangements.
      prologue: >-
        Night. Something the size of a cat drags a pot of grease across a step, and spreads it with care. It
        considers, goes away, and comes back with a cushion, which it places where someone's head will land.
        "Sorry," it whispers.
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and hires them to find out how everyone is going to die. The
          head was found on its pole a year ago, and nobody admits to knowing who sent it. It failed to foresee the
          travellers, and is rattled, though <scholar> explains that it was being modest. Pressed, it forecasts that
          one of them will get wet. Buckets teeter wherever that traveller goes, until one lands. Nobody will flee,
          even in <ship>: what would be the use?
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
          pointer: >-
            <worker> and <healer> hated each other until the head foretold otherwise, and are now inseparable.
          text: >-
            Questioned apart, each says that the other began it by leaving gifts: a favourite dish, a lost
            <keepsake>. Neither did. They are about to work this out, and the travellers can cushion the blow or
            not. Whoever chose the gifts knew them both very well, and cared.
          clue: Each gift was smeared with a grime found only <at depths>.
          test: Awareness + Science
        - name: Stake-Out
          where: square
          pointer: Nobody may look at the head after dark, by its own request.
          text: >-
            At midnight the head unfolds three legs, props a dummy on the pole and scuttles off through gaps meant
            for cats. It plants a lost ring where it will be found, frays a rope, and peppers the pillow of someone
            who is due to sneeze. At each bedside it measures how much air the sleeper uses, and straightens the
            covers.
          clue: Its round ends <at depths>, from where comes the sound of tinny weeping.
          test: Coordination + Subterfuge
      herring:
        clue: <healer> has been mixing a very large batch of something bitter.
        truth: It is a cure for overeating, for the morning after the farewell supper. <healer> is an optimist.
      shortcuts:
        - >-
          Seizing the head. Only its owner's furnace can harm it, and it picks any lock within the hour. Questioned
          in private, it sobs "Not here", and asks the travellers to come to <depths>. Play its confession there.
          Its pumps are already hidden, and it still dares not be wrong.
        - >-
          Exposing the trick, or getting everyone away. The Contraries believe the travellers, and their help earns
          a reroll in the finale. But the head denies everything, and the Resigned, who are most people, take its
          word over a stranger's. They won't leave, and the supper goes ahead.
        - >-
          Going after the head's owner. <scholar> can be made to name <villain>, but only ever finds the messages on a
          doorstep. <villain move> the furnace nightly, and <~keep> to the shadows. The travellers can have the supper
          brought forward, and play the finale when they choose.
      trouble:
        name: A Tall Dark Accident
        where: height
        text: >-
          Flustered by questions, the head has forecast that a stranger will have a great fall. Now a tinny cry for
          help draws the travellers to <height>, and <child> tags along. The footing has been loosened, and gives
          way. Far below is one small cushion. The head peeps from behind it, and in the shadows <villain wait> with
          tongs, in case the forecast fails. Half a fall is enough to make it true, and head and owner have gone
          before anyone is down. If the travellers won't climb, the head greases every step in their path until one
          of them falls.
        rolls:
          - >-
            Catching hold of something, and of <child>, part of the way down. Failure is a bad landing just
            beside the cushion, with the child safe on top. | Coordination + Athletics
      revelation:
        name: Behind the Scenes
        where: depths
        text: >-
          Among wigs, grease, tripwires and <maker>'s missing tools, the head is testing a pump that sucks the air from
          a bubble. It stole the gear from its owner, and nobody else can burst a bubble while a pump runs. It confesses
          everything, and describes the furnace on wheels that <villain keep> lit for it. Spare pumps are hidden
          everywhere. A homing spring drags the head to its owner when called, even out of <ship>, so it will deny
          everything in public. It has to be right only to the letter. Its owner has ruled that "soon" means at a
          farewell supper, and "everybody" means the guests, but has said nothing about "dead". It offers to hold the
          supper as soon as the travellers like. It has made one honest calculation in its life, which is how to beat
          <villain>: <weakness>.
      cliffhanger: >-
        "You won't tell anyone," says the head. Its eyes widen. "Oh no. That was a forecast." It bolts through a
        cat-sized hatch, a bubble closes round the travellers, and the pump starts.
      escape:
        name: To the Letter
        where: depths
        text: >-
          There is air for three minutes. The head is just outside the hatch, sobbing, and can hear every word. It
          would accept a solemn promise not to tell, and showing isn't telling. (If they tell anyway, it takes care
          not to hear.) Inside the bubble are the mouth of the pump's hose, a heap of wigs, a pot of grease, and a
          tripwire whose other end runs past the switch. Once they are out, the head avoids them, and they can go
          where they like.
        rolls:
          - >-
            Plugging the hose, hooking the switch or arguing the wording. On a failure they black out, and wake
            hours later, tucked up in bed. The head has decided that people who are asleep aren't telling. |
            Ingenuity + Subterfuge
      counterstrike:
        name: A Little Reminder
        where: workshop
        text: >-
          <maker> runs to say that someone is screaming in a tinny voice. <villain have> noticed the head
          wavering, and <~are> lowering it into the furnace, feet first, as a reminder. <scholar> is told to
          work the bellows, and must choose. Rescued or not, the head loses a foot, and blurts out a forecast to
          please its owner: the travellers will be at the supper too. Then it bolts, and <villain withdraw>,
          satisfied.
        rolls:
          - >-
            Showing <scholar> that "everybody" includes interpreters. On a failure the bellows keep going, and
            the rescuer will be burnt. | Presence + Convince
          - >-
            Snatching the head from the tongs. On a failure it is let go anyway, so shaken that getting it to say "I was
            wrong" will have Disadvantage. | Coordination + Athletics
      finale:
        name: The Farewell Supper
        where: square
        clues:
          - The head has a model of <square>, with a bubble over it.
          - <scholar> has been told to get everyone to <square>.
          - A far bigger pump has already been dragged to <square>.
        text: >-
          The supper can be held early, if the travellers ask. <scholar> is making a speech when an unbreakable bubble
          closes over everyone, with air enough for three tries. Voices carry through it, and if one pump is stopped, a
          spare starts. Just outside, the head sits on the pump, begging anyone to think of something, and <villain
          wait> with the furnace lit. Given any excuse, the head will open a flap for one traveller at a time. Tipping
          the furnace over is one more way out (Strength + Athletics, and a burn from the tongs on a failure): the head
          bursts the bubble, and the guests chase <villain> off. Half the guests won't lift a finger, since it is fated.
          <healer> could certify a death.
        tactics: >-
          First <villain open> the furnace door, so that the head can see in. If it wavers, <they remind> the guests
          that nothing can be changed. When losing, <they go> for the head with the tongs, and anyone outside can snatch
          it clear.
        rolls:
          - >-
            Talking the head into letting one traveller out, to <weakness>. <villain flee>, and the head bursts the
            bubble. On a failure it panics, and pumps faster. | Presence + Subterfuge
          - >-
            Getting every guest to lie still for a minute, while <healer> pronounces them dead. The head bursts the
            bubble. The late guests get up, douse the furnace and chase <villain> off empty-handed, and then it dares to
            confess. On a failure <child> giggles, and it must all be done again in thinner air. | Presence + Convince
          - >-
            Being let out, and standing between the head and the furnace until it can say "I was wrong". The bubble
            bursts. <villain lunge> with the tongs, but the freed guests douse the furnace and chase <them> off. On a
            failure the heat drives the traveller back, and the head gets only as far as "I was". Someone else must step
            in. | Resolve + Convince
          - >-
            Getting the head to foretell that <villain> will first fall flat and be sent packing, then helping with
            grease and tripwires. With its owner gone, it bursts the bubble. On a failure the first trap catches a
            traveller. | Ingenuity + Craft
      resolution: >-
        <worker> and <healer> decide that they like each other anyway. The head has greased forty steps and made three
        happy marriages, and it was ready to kill everyone. <locals> ask the travellers whether to banish it or give it
        a job.
      aftermath: >-
        Wherever it ends up, someone asks the head what tomorrow will bring. "I have no idea," it says, and can't stop
        saying so, in tones of wonder.

  - name: The hired sleeper
    weight: 2
    theme: technology gone wrong
    genres: [horror, science fiction]
    villain: [scientist, trader, schemer, not beast, not hive, not robot]
    methods: [tempting, impersonating, not confining, not controlling]
    setting: [metal, not transient, not the rent party, not the rubber opera, not the city of books,
      not the coral port]
    prefers: [writing, not the highlife club, not the summer pasture, not the oasis inn, not the tomb builders' village,
      not the reservoir city, not the radar island, not the wildlife conservancy, not the robots' town,
      not the crossroads bazaar, not the electronics market, not the hillside estate, not the opal town,
      not the backwater village, not the cotton town, not the frost fair, not the sound-effects satellite,
      not the film studio, not the travelling circus, not the trading town, not the canal ward, not the theatre quarter,
      not the night train, not the hospital station, sky, not phones, not moving, not vortex, not the last lit town,
      not the first harbour, not the castaways' town, not the home-front village]
    clashes: [sleep, asleep, wake, dream, tired, pillow]
    titles: [Forty Thousand Winks, The Night Shift, Do Not Disturb]
    tags: [harm to children]
    opening: >-
      The adults <at here> have not slept for a hundred nights, and have never felt better. Each wears a grey
      cord round one wrist, and goes on tiptoe. You are shushed, and told in a whisper that <sign>. Then a
      staircase walks slowly across <square>, dripping, and <healer> murmurs, "That's one of mine. I used to
      dream it."
    cause: >-
      <villain are> <method>, in order <motive>. People who are busy and grateful ask no questions, so <they
      have> handed out a cure for sleep.
    truth: >-
      The cords send everyone's sleep, through a machine, to one person. <worker> took the job for a week, to pay a
      debt, and has never been woken. Now all those dreams are overflowing. People whisper because, if the sleeper
      wakes, they will each get a hundred nights back at once, and die. A hidden knot loosens a cord safely, but the few
      who know of it dread having their nightmares back.
    twists:
      - text: >-
          The sleeper has begun to steer the dreams, very clumsily. Those that walk about are not attacks, but
          attempts to fetch help.
        hint: People say that every nightmare, whoever it belongs to, leans to one side just as <worker> used to.
        staging: >-
          Let the nightmares give everyone one bad fright. Then the staircase kneels at a traveller's feet. "I kept
          sending for help," mumbles the sleeper. "Why did everyone run?" From now on the nightmares attack nobody, and
          do one simple thing that they are asked, which earns a reroll on any way out. When it is over they bow, and
          fade.
      - text: >-
          The sleeper was meant to be changed every week, while the load was still light. <leader> asked for a
          volunteer, got none, and told everyone that <worker> had mumbled a wish to go on.
        hint: <child> tells of seeing <leader> hide a bundle of straws, one of them short, that was never used.
        staging: >-
          The sleeper mumbles, "Whose turn is it next?" <leader> drops a bundle of straws, and admits that <worker>
          never agreed to go on. It is far too late for any of them to take a turn. Ashamed, the Hushers stop gagging
          people, which earns a reroll on any way out. Afterwards <leader> gives up office, and is the last to go to
          bed.
    deadline: >-
      The sleeper is worn out, and will die <due>. <villain> will swap in <child> just in time. When that child is
      used up, there are others.
    ways:
      - >-
        Turn a cord backwards, so that it brings sleep, and use it on <villain>. While <they are> drowsy,
        <weakness>. Then show people how to loosen their cords.
      - >-
        Persuade everyone to loosen their cords, and face a hundred nights of their own nightmares. That saves the
        sleeper, and leaves <villain> with nothing.
      - >-
        Lie down by the sleeper, and risk being lost in the dream. From inside, the nightmares can be set to chase
        <villain> away. With no new sleeper coming, people must loosen their cords.
      - >-
        During the swap, wire the machine to <ship>, which can sleep off the whole backlog at once. One slip would
        wake the sleeper too soon. Done well, it burns out every cord, and nobody will wear another.
    ties:
      goal: >-
        A free cord would give <pc> eight more hours a day for <goal>, and set one private nightmare walking. Is it
        worth it?
      bond: >-
        <pc> brushes against a cord, and a dream of <friend> begins to walk about. Ask the player what it says,
        in front of everybody.
      thread: >-
        The sleeper has overheard <villain> discussing <thread>, and a dream of it is walking about. Anyone who follows
        it to the end learns one true detail.
      memory: >-
        <pc> brushes against a cord, and a piece of the past (<memory>) comes round the corner as a dream. Ask
        the player what the dream gets wrong. It fades once the true story is told.
    scheme:
      motive: to get a warship built in half the time
      method: giving away a cure for sleep, in return for work at night
      sign: people spend the small hours making identical parts, and can't say what for
      force: Two iron overseers serve <villain>. The one called Tally speaks, in a whisper, and prods anyone who blinks.
      weakness: tie a sleep cord backwards on its own maker, who will get everybody's nights instead
      cause: >-
        <villain are> <method>, in order <motive>. The parts are for its hull, which is barely begun, so nobody can
        be allowed to go back to bed.
      way: Offer to help with changing the sleeper, so as to get close, and <weakness>.
      roll: >-
        Offering to hold the headband, and looping the reversed cord round <villain> instead. Everybody's nights pour
        in, and <they topple> over, to snore for a century. The other cords drop off, and <worker> wakes. On a failure
        the cord tangles its user, who sleeps until shaken. | Coordination + Subterfuge
      workings: >-
        The night's parts are carried here, and bolted on to the ribs of something very large, with gun ports. |
        The pattern that everyone copies can be altered, so that nothing fits. | Ingenuity + Craft | The hull is
        broken up, and makes a great many bedsteads.
      means: >-
        <trader> hands out cords to anyone. One must be unpicked and plaited the other way, without nodding off
        over it. | Resolve + Craft
    castings:
      - villain: Cyberman
        method: take away sleep
        weakness: their feelings
        cause: >-
          <villain are> <method>, in order <motive>. The cords are already making people keep step, and miss jokes.
          Hunger is to go next, and then love.
        force: >-
          Three, with felt tied round their feet. Cyber-Leader Tarn speaks at its lowest volume, and asks everyone
          what else they would like removed.
        way: >-
          A cord slipped backwards on to one of <villain> sets them all dreaming. While they stand lost, <weakness>.
          Then show people how to loosen their cords.
        roll: >-
          Slipping a reversed cord on to Tarn, then opening its chest and pulling the wire while all three dream. They
          remember who they were, and fold quietly to the floor. With no swap coming, people loosen their cords. On a
          failure Tarn catches the wrist, and the traveller must not scream. | Coordination + Subterfuge
        workings: >-
          The next improvements are laid out here in order: a collar that ends hunger, a plate that ends grief,
          and a helmet with handles. | One collar can be rigged to announce, when shown off, what comes after
          it. | Ingenuity + Technology | The collars are melted down. Somebody tells a bad joke, and everybody
          groans.
        means: >-
          The device sits behind each chest plate, and <villain share> one signal, so breaking one breaks all. A dead
          one, off the signal, lies under the sleeper's bed. It shows a catch to press and a wire to pull, in silence. |
          Ingenuity + Technology
      - villain: Sontaran
        method: cure for sleep on civilians
        weakness: back of the neck
        setting: [not the home-front village]
        cause: >-
          <villain are> <method>, in order <motive>. The trial is to run for ten years, and the medals are for morale.
        force: Four, on tiptoe, under Field Surgeon Skarn, who goes purple with the effort of not shouting.
        way: >-
          Challenge <villain> to prove their courage by wearing the cords backwards, which brings sleep. While they
          yawn, <weakness>. Then show people how to loosen their cords.
        roll: >-
          Daring the squad to wear reversed cords, and flicking medals at their neck vents as they nod. All four drop,
          and their ship recalls them. With no swap coming, people loosen their cords. On a failure a medal rings off a
          collar, and every adult stumbles. | Coordination + Conflict
        workings: >-
          A field laboratory stands here, with a crate of medals and a million more cords, packed for the front.
          | The daily report can be altered to say that the cords cause cowardice. | Ingenuity + Subterfuge |
          High Command rules that sleep is a form of ambush, and makes it compulsory.
        means: >-
          Anything small and hard will do, and the medals throw beautifully. A spare collar <at workshop>
          shows where the hole is, and makes a target for practice. | Coordination + Conflict
      - villain: Axon
        method: feeding on all the extra effort
        weakness: golden roots
        cause: >-
          <villain are> <method>, in order <motive>. They drink that effort through the golden roots.
        force: >-
          Three golden figures, trailing roots. The one called Solace speaks, and strokes the wrist of each
          listener.
        workings: >-
          All the golden roots join here into one trunk, which throbs in time with the work. | The trunk can be
          tied off like a vein, leaving its owners faint. | Strength + Medicine | The roots go brown, and people
          find that they can leave a job until tomorrow.
        means: >-
          The roots blunt every blade but one that has been dipped in a nightmare. Plenty of those are penned
          <at store>, for anyone who dares to reach in. | Resolve + Athletics
        roll: >-
          Slipping a reversed cord on to Solace, and slashing the roots with the dipped blade while all three droop.
          They wither to straw. With no swap coming, people loosen their cords. On a failure a root finds the
          traveller's ankle, and drinks. | Coordination + Conflict
      - villain: Professor Quarl
        method: leaving the bad results out
        weakness: spare brain
        cause: >-
          <villain are> <method>, in order <motive>. He is the little stranger. The spare brain in <their> satchel
          grumbles that somebody will die, but goes on helping him.
        force: >-
          Alone, but for the satchel. He takes everyone's pulse each morning, and says "Splendid!" before he has
          found it.
        workings: >-
          Two reports lie here. The thin one says "No ill effects". The thick one is by the brain in the
          satchel, and has been used to prop up the desk. | The thick one can be slipped into the envelope for
          the academy. | Coordination + Subterfuge | The academy replies, offering a professorship to the
          satchel.
        means: >-
          The brain has never thought of refusing to work. It mutters through the satchel to anyone who stands close
          at pulse-taking, and agrees to strike if it is let out while <villain> is too drowsy to shout it down. |
          Awareness + Subterfuge
        roll: >-
          Slipping a reversed cord on to him, and unbuckling the satchel while he yawns. The brain refuses to work the
          swap, and talks everyone through loosening their cords. Quarl is carried out snoring. On a failure the cord
          tangles its user, who sleeps until shaken. | Coordination + Subterfuge
    adventure:
      aim: to keep the cords working, whoever has to lie in the bed
      cast:
        worker: to be told that the week is up | Worn-out dreamer | Intuition (Dreams), Survival | Home
        healer: to stop this, without having to dream again
        child: to have <worker> back, and a bedtime
        leader: to keep the good times going
        trader: >-
          to sell the cords far and wide | Smooth go-between | Convince (Selling), Technology, Subterfuge |
          Profit
        guard: >-
          to keep everything quiet, and never see deep water again | Chief husher | Conflict (Restraint),
          Subterfuge (Stealth), Athletics | Caution
        rogue: to wake up, but sleeps until the story is over (keep the mannerism for then)
      henchman:
        who: trader
        text: >-
          Is paid to hand out the cords, and delivers the sleeper's wages. Has never looked behind the curtain at
          the sleeper, and changes sides if made to.
      extras:
        The Staircase: >-
          The boldest of the nightmares. Use the same numbers for any other. Each fades for a day if its owner
          describes it aloud to the end. | Dream beast | Conflict (Smothering), Athletics, Subterfuge (Stealth)
          | Secrecy
      factions:
        The Wide Awake: Follow <leader>, get twice as much done, and think a few nightmares a fair price.
        The Hushers: Live in terror of waking the sleeper, and gag anyone who makes a noise.
      clock:
        - The dreams grow bolder. In one corner of <here>, everybody feels that they are falling.
        - The sleeper stirs, and every adult stumbles at the same moment.
        - <trader> tells <child> that there is one way to bring <worker> home.
      prologue: >-
        Midnight, and everyone is at work, in perfect silence. Someone drops a cup. Three people dive, and one
        catches it. They are smiling with relief when the wall grows teeth, which begin to chatter.
      arrival:
        where: square
        look: Everyone is hard at work, and anything that could make a noise has been wrapped in rags.
        text: >-
          The travellers are taken for <cover>, and <trader> offers them cords. (A few nights' wear does no harm, but
          one of the wearer's nightmares starts to walk.) Every adult knows that <worker> sleeps for them all, and that
          they will die if the sleeper wakes. They hate to speak of it, and few but <trader> have been near the bed. The
          staircase turns on <healer>, who starts helplessly to climb it. A dream fades if its owner describes it aloud
          to the end, as <healer.he> knows and dreads. This one ends at the bed of a patient whom <healer.he> reached
          too late. Once saved, <healer.he> asks for help.
        rolls:
          - >-
            Climbing alongside, and coaxing out the end of the dream. On a failure it fades only at the top, and
            both have a nasty fall. | Presence + Convince
      leads:
        - name: The Bed That Is Made
          where: lodging
          pointer: <child> is too young for a cord, but sits up every night, waiting for somebody.
          text: >-
            All the adults' beds are piled with lumber but one. <child> keeps it ready for <worker>, who is
            family, and went off to a week's easy work a hundred days ago. Wages still arrive. <child> will talk
            in return for a bedtime story.
          clue: The wages are brought from <depths>, by someone on tiptoe.
          test: Presence + Convince
        - name: The Cut Cord
          where: hall
          pointer: <leader> is hiding someone <at hall> who cut off a cord.
          text: >-
            It is <rogue>, a latecomer who had worn it for only ten nights, and is now sleeping almost too deeply to
            breathe. Tests show that a cord sends sleep elsewhere, and that worn backwards it brings other people's.
            Loosened at a hidden knot, it takes the wearer's own back from the machine, and repays it a safe hour at a
            time. The sleeper can wake once every cord is loose. But that means having one's nightmares back, and
            <leader> has hushed it up.
          clue: The cut cord curls to point at <depths>.
          test: Ingenuity + Medicine
        - name: The Pound
          where: store
          look: The place has been emptied and barred, and something is leaning on the bars.
          pointer: Stray dreams are shut up <at store>.
          text: >-
            Inside are an endless corridor, a crowd that has noticed your clothes are missing, and something
            that is always just behind you. The travellers must keep their nerve to cross. In every dream the
            same tired figure stands at the back, asking what day it is.
          clue: Behind that figure, every dream has the same view of <depths>.
          test: Resolve + Intuition
          rolls:
            - >-
              Crossing without looking round. On a failure the thing behind follows that traveller for the rest
              of the day, and comes no closer. | Resolve + Survival
      herring:
        clue: <healer> creeps off every night with a pillow.
        truth: <healer.he> can't sleep any more than the rest, but misses lying down.
      shortcuts:
        - >-
          Following <trader> to the bed. That works, so play the scene with the sleeper early. Unplugging or
          smashing the machine would kill every adult. Its load can be moved only while its owner has it unlocked
          for the swap, so the travellers have until then to win friends.
        - >-
          Telling everybody about the hidden knot. A dozen people try it, wake screaming, and tighten their cords
          again. The Hushers start to follow the travellers about. Only seeing a child about to be wired up will
          shame the rest, but the dozen remember, and earn a reroll in the finale.
        - >-
          Attacking <villain>, or offering to be the next sleeper. A fight is noisy: the sleeper stirs, every adult
          stumbles, and the Hushers pile on to stop it. Either that or the offer brings the swap forward to tonight.
          Play the finale, with any volunteer in the child's place.
      trouble:
        name: The Alarm
        where: square
        look: A crowd is going about its business on tiptoe.
        text: >-
          A nightmare of drowning fills <square> with water that only its victims can feel. <guard>, whose dream
          it is, panics and runs to sound <signal>, which might wake the sleeper and kill everyone. Nobody may
          shout. The dream ends with <guard.him> letting go of a friend's hand, and fades once that is told.
          <villain look> on from a dry doorway, and <~leave> when noticed.
        rolls:
          - >-
            Swimming through thin air to stop <guard>, in silence. On a failure one note sounds, and every adult
            drops for a minute. | Strength + Athletics
          - >-
            Getting the dream told to its end. On a failure it drains only after someone has nearly drowned, and
            will be back for the finale. | Presence + Intuition
      revelation:
        name: The Sleeper
        where: depths
        text: >-
          Behind a curtain lies <worker>, thin and white-haired, wired by a headband to a machine that hums to every
          cord in the place. Unplugging or smashing it would kill every adult. But the load could be passed on during
          the swap that is planned. It has grown too heavy for a rota of adults: only a willing child, a time traveller
          or <ship> could take it. The sleeper mumbles answers to gentle questions: a loosened cord is safe, a reversed
          one makes anything drowsy, and whoever lies down here shares the dream. <villain talk> freely at the bedside,
          so the sleeper knows the whole plan, and how to beat <villain>: <weakness>.
      cliffhanger: >-
        The sleeper's eyelids flutter. "Is it morning?" Overhead, a dream of an enormous bell is starting to
        swing. Outside, people begin to sway.
      escape:
        name: Five More Minutes
        where: depths
        text: >-
          If the bell strikes, the sleeper will wake and every adult will die. It will strike on its third
          swing. The curtain is thick enough to muffle the clapper, and the machine is tall enough to climb. The
          dream is the sleeper's own, and ends with being late home. A lullaby would help, or a promise that the
          week is nearly up, which the travellers had better keep.
        rolls:
          - >-
            Muffling the bell, or settling the sleeper. On a failure a traveller must get between bell and clapper,
            and is badly bruised, in silence. Then it fades. | Coordination + Athletics
      counterstrike:
        name: Letting Out the Dreams
        where: store
        look: Nothing is kept here now but nightmares, and the bars are bending.
        text: >-
          <villain need> everyone frightened enough to give up a child. So <they come> to open the pound where
          stray dreams are kept, and <~send> word to the travellers that <child> is inside. It is a lie.
          <trader> is told to bar the door behind them, and must choose. Either way the nightmares get loose by
          the back, and by morning people are saying that a fresh sleeper would put things right.
        rolls:
          - >-
            Telling <trader> what lies behind the curtain. On a failure the door is barred, and they must leave
            through a dream of an endless corridor, which takes all night. | Presence + Convince
          - >-
            Facing down a nightmare that has cornered a traveller. On a failure it follows them, and attacks first in
            the finale. | Resolve + Intuition
      finale:
        name: Lights Out
        where: lodging
        clues:
          - The sleeper mumbles that a new bed is being wired up <at lodging>.
          - <trader> has carried a child-sized headband to <lodging>.
          - A litter for carrying the machine stands ready, marked for <lodging>.
        text: >-
          Nightmares have overrun <depths>, so for the swap the machine and the sleeper have been carried here, very
          gently. <villain stand> guard. <child> has agreed to the swap, in order to free <worker>, and <trader> holds a
          small headband, without looking at the sleeper. The swap needs every cord near by, so <leader> and all the
          adults stand round, indoors and out, passing each whisper back. The machine shows a spark for each cord that
          is still tight. The nightmares are closing in, and one attacks after each failed roll. <ship> is near enough
          for the machine's spare wire to reach. Everything must be done in whispers.
        tactics: >-
          First <villain have> the Hushers gag anyone who objects. If threatened, <they offer> to spare the child,
          should a traveller lie down instead. That puts the traveller in the dream. When losing, <they threaten> to
          wake the sleeper, but it is a bluff: that would ruin everything, and so would a noisy fight.
        rolls:
          - >-
            Slipping a reversed cord on to <villain>, and using the drowsy moment to <weakness>. <they stumble> away for
            good. With no swap coming, people loosen their cords. On a failure the cord tangles its user, who sleeps
            until shaken. | Coordination + Subterfuge
          - >-
            Shaming the crowd, in a whisper, into loosening its cords. <worker> wakes, and <villain leave>, since nobody
            will wear one again. On a failure only <healer> does it, and the Hushers gag the speaker. | Presence +
            Convince
          - >-
            Finding <worker> in the dream, and turning the nightmares round. They chase <villain> away, and with no swap
            coming, people loosen their cords. On a failure the traveller is lost there until a friend comes in after. |
            Resolve + Intuition
          - >-
            Running a line from the machine to <ship>, and switching over between two breaths. Every cord burns out
            harmlessly, <worker> wakes, and <villain leave> with nothing. On a failure the sleeper stirs, and a
            traveller must bear the load while it is rewired. | Ingenuity + Technology
      resolution: >-
        The machine is empty at last, and is broken up. Everyone is about to sleep very soundly, and somebody has to
        keep watch. <worker>, who never wants to lie down again, might do it for a fair wage.
      aftermath: >-
        All of <here> is snoring. <worker> sits up with a <lamp>, waiting for the morning, and asks the travellers
        to leave quietly.

  - name: Good as new
    weight: 2
    theme: technology gone wrong
    genres: [pulp, romance]
    villain: [scientist, time-traveller, robot, trader, not beast]
    methods: [building, searching, tempting]
    setting: [sky, earth, past, not the eel channels, not the ochre shore, not the whalebone village,
      not the mammoth-bone camp, not the stone village, not the terraced headland]
    prefers: [metal, not transient, not phones, not the summer pasture, not the road station, not the frost fair,
      not the home-front village]
    clashes: [mended, sharp, cure, aged, fail]
    titles: [Good as New, Original Condition, Make Do and Mend]
    tags: [grief]
    opening: >-
      Last week everything cracked or worn <at here> mended itself. Yesterday the knives turned into lumps of rock.
      Today the doors are in leaf, and a drumskin is trying to get back to its herd. A toddler in a heap of adult
      clothes marches up to you, claims to be <guard>, and wishes to report that <sign>.
    cause: >-
      <villain are> <method>, in order <motive>. To wipe out the evidence afterwards, <they have> let loose a
      silver beetle that mends things by making them younger.
    truth: >-
      <maker> nurses <maker.his> lifelong love, nicknamed Sparrow, who has lost her memory. The beetle mends it for one
      clear hour each dusk. The cure never holds, so each night it tries harder, and winds the neighbourhood further
      back, towards molten rock. It spares the couple, and so far harms only people who come close, as <guard> did.
      There is one beetle, and <villain keep> a whistle that would stop it for good.
    twists:
      - text: >-
          In each clear hour, Sparrow understands the cost and begs for it to stop. <maker> promises, knowing
          that by morning Sparrow will have forgotten.
        hint: >-
          A neighbour says that Sparrow, whom <maker> nurses, ties the same knot in one sleeve each dusk. It means
          "enough".
        staging: >-
          Sparrow holds up a sleeve full of knots. "That's how often you've promised, my love. I can still count."
          Then Sparrow asks the travellers to be witnesses this time, and argues on their side, which earns a reroll
          on any way out. When the beetle has stopped, the couple untie the knots together.
      - text: >-
          <maker>'s own memory has begun to fail. Three times <maker.he> has resolved to stop the beetle, and
          forgotten by dusk.
        hint: <maker> hurries by with a reminder tied to every finger, and asks the travellers' names twice.
        staging: >-
          <maker> stares at a knotted finger. "I came here to do something." Sparrow sees what is wrong, and tells
          the travellers. Reminded gently, <maker> resolves a fourth time and helps, which earns a reroll on any way
          out if it is tried at once. Afterwards <elder> arranges for the neighbours to look after them both.
    deadline: >-
      The beetle makes its best effort <due>. Everything for five miles goes back to how it was when the world
      was new, and glows red, just as <villain> intended.
    ways:
      - >-
        Go after the whistle. The beetle is turning <villain>'s defences to scrap, which gives you the chance to
        <weakness>. Then blow the whistle.
      - >-
        Help the couple to say goodbye, and <maker> to say that the job is done, which stops the beetle for
        good.
      - >-
        Go near enough to lose some years, and convince the beetle that growing old is not a fault. It stops for
        good, and the clear hours stop with it.
      - >-
        Suggest kindly that a beetle which keeps failing ought to mend itself. It may practise on you first, but
        will grow younger until it is a heap of parts.
    ties:
      goal: >-
        The beetle asks <pc> whether anything needs mending, and offers to help with <goal>. All it asks is to be
        left running for one more night. What does <pc> tell it?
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
      force: >-
        Two surveyors in fireproof suits serve <villain>. The one called Plumb speaks, and measures whoever is in
        the way.
      weakness: snatch the silver whistle and blow it twice, which turns the beetle on its owner
      cause: >-
        <villain are> <method>, in order <motive>. The pegs mark out the site. The machine is a silver beetle that
        makes things younger.
      way: Wait until the beetle has turned <villain>'s defences to scrap. Then <weakness>.
      roll: >-
        Darting past the surveyors, snapping the weakened chain, and blowing twice. The beetle chimes once at <villain>,
        and stops for good. Plumb is left holding a furious baby. On a failure the whistle drops on to a ledge in a
        glowing crack, and someone must climb down. | Coordination + Athletics
      workings: >-
        Spare pegs are stacked here, round a model of a fortress standing on a plain of black glass. | The pegs
        mark the safe distance, and can be moved so that the builders' supplies are inside it. | Coordination +
        Survival | The pegs are pulled up, and used for growing beans.
      means: >-
        The whistle hangs on a chain that no tool can cut. The beetle could turn one link back into ore, if it
        were convinced that the link is faulty. | Presence + Convince
    castings:
      - villain: Dalek
        method: letting someone desperate overuse
        weakness: single eye
        cause: >-
          <villain are> <method>, in order <motive>. The voice is their observer's. The machine is a silver beetle
          that makes things younger, and it won't take orders from a Dalek.
        force: >-
          Three. The Dalek Observer speaks, with the whistle stuck to its sucker, and gives everyone a specimen
          number.
        way: >-
          The beetle is unmaking <villain>'s force fields. Get close, and <weakness>. Then blow the whistle.
        roll: >-
          Slinging resin at three eyestalks, and ducking. The Daleks spend their last shots blindly, on one another. The
          whistle rolls clear, and one blast stops the beetle. On a failure one can still see, and herds the thrower to
          the very edge. | Coordination + Conflict
        workings: >-
          An observation post stands here, with a chart of the widening circle and a list of nine hundred
          planets to be done next. | The readings can be altered to put the safe distance too close in. |
          Ingenuity + Technology | The last report says that the weapon is unreliable, because of love.
        means: >-
          The new trees that were once doors are dripping with resin. An hour's boiling makes a potful for each
          traveller, and a sling to throw it with. | Ingenuity + Craft
      - villain: Kerblam! Man
        method: to its original condition
        weakness: Return to sender
        setting: [writing, clockwork]
        cause: >-
          <villain are> <method>, in order <motive>. The courier is one of them. They have lent a customer a silver
          beetle, which mends things by making them younger.
        force: Three. Returns Officer Nine wears the whistle, and asks everyone whether they have kept the packaging.
        way: >-
          Sign for a delivery so as to get close to <villain>, and <weakness>. They all vanish, leaving the whistle
          for you to blow.
        roll: >-
          Signing for the parcel, pinching Nine's label, and saying, "Return to sender." All three vanish, the whistle
          tinkles to the ground, and one blast stops the beetle. On a failure Nine steps back, and tapes that
          traveller's hands together. | Coordination + Subterfuge
        workings: >-
          A roll of wrapping paper as tall as a house waits here, with a form: "Item: Earth. Reason for return:
          not as pictured." | A query can be added to the form, and must be passed all the way up to head
          office. | Ingenuity + Knowledge | The return is cancelled, and the Earth is marked "Used, good".
        means: >-
          Each wears the label on the chest, and all go home if one does. Anyone who is signing for a parcel is
          within reach of it. An order card, from a stack left <at store>, books a parcel for the last dusk, when
          they will be out in the open. | Coordination + Subterfuge
      - villain: The Racnoss Empress
        method: back into molten rock
        weakness: passage to an empty world
        cause: >-
          <villain are> <method>, in order <motive>. The spiders have come to greet her young. Her tool is a silver
          beetle that mends things by making them younger, which she left for a local to find.
        force: Alone, with the whistle on a thread of web. She breaks off from threats to croon at the ground.
        way: >-
          Brave <villain>'s jaws, and <weakness>. She will trade the whistle for proof that <ship> can fetch the brood
          up safely.
        roll: >-
          Standing under her jaws with the chart, and showing her a molten world of her own. She lowers the whistle, and
          one blast stops the beetle. <ship> then ferries the family there. On a failure she suspects a trick, and hangs
          the speaker over a crack. | Presence + Convince
        workings: >-
          A cradle of web hangs here, big enough for thousands and quite fireproof. One strand runs straight
          down into the ground, and twitches. | The strand can be plucked in a slow rhythm that settles the
          brood. | Coordination + Intuition | The strand goes slack, and the spiders wander home.
        means: >-
          The charts in <ship> show a molten world where nothing lives, and a safe course down to the brood. Plotting
          it takes an hour, and <villain> will check every figure. | Ingenuity + Transport
      - villain: Underking
        method: the age of fire
        weakness: three times before witnesses
        cause: >-
          <villain are> <method>, in order <motive>. The warm stones are their court, waking. <villain have> sent up a
          gift: a silver beetle that mends things by making them younger.
        force: >-
          Three, who come and go through the ground. King Gabbro the Unweathered wears the whistle in his crown, and
          greets everyone with a long, slow "Kneel".
        way: >-
          Take the neighbours to see <villain>, who will command you to kneel. Then <weakness>. The crown and its
          whistle are then yours.
        roll: >-
          Saying "No" to each of three commands to kneel, while keeping a dozen neighbours on their feet. The kings turn
          to plain stone, the crown rolls off, and its whistle stops the beetle. On a failure a tremor throws everyone
          to their knees, and the count restarts. | Resolve + Convince
        workings: >-
          A ring of stone thrones is rising through the floor, hot to the touch. The figures on them have just begun
          to open their eyes. | Cold water, carried in quickly, sends the figures back to sleep for a day. |
          Strength + Athletics | The thrones sink, and the stones go cold.
        means: >-
          Their law obliges a king to repeat a command until it is obeyed. A dozen neighbours must hear all three
          refusals, and stay standing themselves. They are terrified of the stone kings, and have to be talked into it.
          | Presence + Convince
    adventure:
      aim: to keep anyone from stopping the beetle before it has finished
      cast:
        maker: >-
          to be recognised for one more evening | Devoted carer | Craft, Medicine (Nursing), Intuition |
          Devotion
        guard: >-
          to be taken seriously, and to have a nap | Indignant toddler | Intuition (Suspects), Convince,
          Knowledge | Duty
        elder: >-
          to stay twenty, now that <elder.he> is | Second youth | Athletics (Dancing), Knowledge, Convince |
          Freedom
        leader: to keep a roof over people's heads
        rogue: >-
          to be paid while still old enough to spend it | Shrinking lookout | Subterfuge (Stealth), Athletics,
          Convince | Profit
      henchman:
        who: rogue
        text: >-
          Is paid by <villain> to keep people away from <maker> at dusk, and by standing too close has gone from
          twenty-two to twelve. Changes sides on being shown that one more slip will leave <rogue.him> aged two.
      extras:
        Tinker, the beetle: >-
          Silver, fist-sized, talkative and ashamed of failing. There is no other. Nobody else can break it, and it
          always flies back to <maker>. Whoever grabs it loses ten years. | Mending machine | Technology (Repairs),
          Medicine, Science | Duty
        Sparrow: >-
          <maker>'s lifelong love, known to all by this pet name. She is vacant all day, and for one hour the wittiest
          person here. Wants <maker> to be looked after. | Old charmer | Intuition (Moods), Convince, Knowledge | Home
        Old Nipper: >-
          A sea scorpion the length of a boat, which comes with any ancient water. Wants supper. | Ancient beast
          | Conflict (Pincers), Athletics (Swimming) | Hunger
      factions:
        The Second Youth: Old people who have their knees back, and will fight anyone who interferes.
        The Babysitters: Are running out of hands, and have begun to recognise their own parents.
      clock:
        - Everything stored for eating sprouts, hatches or runs away.
        - >-
          A chime leaves a swamp of giant ferns around <square>. Old Nipper crawls out of it after <guard>, but can be
          lured off with any food.
        - The ground grows too hot for bare feet, and <well> begins to steam.
      prologue: >-
        <guard> sees a silver glimmer under a door, bends close, and says, "Now then, what's all this?" There is
        a soft chime. A heap of clothes stands for a moment, and a very small voice inside it says, "Right.
        Nobody move."
      arrival:
        where: square
        look: Everything wooden is in leaf, and lumps of rock lie where people put down their tools.
        text: >-
          The toddler has an adult's memories, takes the travellers for <cover>, and demands to be carried. (Use
          Strength 1 while this lasts.) <guard.he> explains that a chime comes every dusk. It works on things a long
          way off, but on people only when they are near, and the nearer the worse. <guard.he> was listening at a
          door, crawled off in a daze, and can't recall whose it was. <leader> wants the source found while there
          are still buildings.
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
          clue: That friend is Sparrow, whom <maker> nurses <at workshop>.
          test: Coordination + Athletics
        - name: The Empty Case
          where: depths
          pointer: <rogue> has come into <money>, and keeps slipping off to <depths>.
          text: >-
            <rogue>, in clothes much too big, is guarding the case that the beetle came in. Pictures on the lid show
            three ways to stop it: its user says that the job is done, it agrees that nothing is broken, or someone
            blows a silver whistle. A fourth picture warns against letting it mend itself. A fifth shows a pin that
            gives people back their years, once it has stopped. The whistle's slot is empty.
          clue: The case was opened with a tool that belongs <at workshop>.
          test: Awareness + Subterfuge
      herring:
        clue: <leader> has been handing round a tonic of youth.
        truth: It is coloured water, meant to keep spirits up. <leader> is astonished, and rather proud.
      shortcuts:
        - >-
          Talking them round at supper. The beetle is sure that one more try will work. <maker> promises to stop it
          tomorrow, and doesn't. It will take the sight of the ground glowing to shake them. A good argument is
          remembered, and earns a reroll on the same way out in the finale.
        - >-
          Taking the beetle, or getting everyone away. Whoever grabs it loses ten years, and it flies home out of
          any box. <ship> can carry the neighbours to safety, but the Second Youth won't go, and <maker> won't move
          Sparrow far from home. Those who stay will still burn.
        - >-
          Going for the whistle early. Until the last dusk, <villain appear> only at a distance, with a way of escape
          ready. Whoever gives chase or seeks a parley finds <them> gone, but glimpses how the whistle is carried, which
          earns a reroll on taking it. <rogue> knows where <villain> will be at the end.
      trouble:
        name: Livestock
        where: hall
        text: >-
          An echo of the last chime has lodged in <hall>. It gets loose in the middle of a meeting, just before
          <leader> brings the travellers in. The beams take root and heave up the roof, and every fur, strap and
          bone handle becomes its first owner, alive and furious. Six babies, all of them leading citizens, must be
          got out through the stampede. From a safe distance <villain look> on, with a silver whistle in plain view,
          and <~are> gone before the stampede has passed.
        rolls:
          - >-
            Carrying out an armful of babies. Failure means being trampled while shielding them. | Coordination
            + Athletics
          - >-
            Turning the stampede away from the crowd outside. On a failure it flattens <leader>'s home, and the
            strangers are blamed. | Presence + Survival
      revelation:
        name: The Clear Hour
        where: workshop
        text: >-
          <rogue> tries to turn callers away, but <maker> lets them in before dusk. The beetle came in a case, as a
          present from nobody. <maker> asks it to mend Sparrow, and it chimes. It shields this one room, and nothing
          here changes but Sparrow, whose vacant face fills with wit. No medicine could do as much, even from <ship>.
          Over supper the beetle boasts that it will soon reach molten rock, and says what would stop it: <maker>
          calling the job done, its own belief that nothing is broken, or the whistle that <villain keep>. Unable to
          overlook a fault, it even mentions how to beat <villain>: <weakness>.
      cliffhanger: >-
        The hour ends, and Sparrow asks <maker>, "Have we met?" The beetle says, "I shall try again." Outside,
        the ground turns into an ancient sea, which bursts in at the door.
      escape:
        name: High Water, Long Ago
        where: workshop
        look: Warm green sea fills the room, and everything loose is afloat.
        text: >-
          The couple float out of the window on the supper table, with the beetle, and are lost in the dark. The
          water is nearing the roof, and a sea scorpion the length of a boat has come in with it. The door has
          grown into a climbable tree. There are tools on the wall, and the remains of supper would make bait.
          The sea drains away in ten minutes.
        rolls:
          - >-
            Getting up through the roof, or keeping the scorpion busy. On a failure a traveller is nipped,
            dragged under and left a long way off, half drowned. | Strength + Athletics
      counterstrike:
        name: A Chime in a Jar
        where: square
        look: Giant ferns have come up through everything, and the ground is warm.
        text: >-
          <villain have> told the Second Youth that the travellers mean to make them old again, and <~come> to watch
          <elder>'s dancers close in. <rogue> is handed a jar with one chime sealed inside, and told to open it
          beside the strangers. That would leave <rogue.him> aged two. If <rogue.he> changes sides, the jar can be
          buried, or thrown to slow the dancers, which earns a reroll on getting out.
        rolls:
          - >-
            Making <rogue> do the sum. On a failure the jar is thrown at them from a safe distance, and one traveller
            loses ten years. | Presence + Convince
          - >-
            Getting out through the dancers. On a failure they are danced to exhaustion, and the Second Youth will
            hold one traveller back for the first roll of the finale. | Coordination + Athletics
      finale:
        name: The Oldest Place
        where: shrine
        look: Little is left of the place but bare, smoking rock.
        clues:
          - The couple spoke at supper of the day that they met, sheltering from a storm <at shrine>.
          - <rogue> is heard shouting to <villain> that <maker> means to take Sparrow to <shrine> for the last try.
          - The beetle thinks that its cure might hold where the couple first met, which is <shrine>.
        text: >-
          The couple come here on the last dusk, and not before. They sit on an island of cool ground, thirty paces away
          across cracks that glow. Tonight's chime is over, so the neighbours can watch safely from the brink, and
          voices carry. But the cracks still ring with it: crossing to show the beetle anything takes ten years off
          anyone, though nobody goes past babyhood. When this cure fades, the beetle will make its best effort, which
          leaves time for three tries. <villain wait> at the brink with the whistle, meaning to leave at the last
          moment. <they> dare not wound anyone, since the beetle would drop its work to mend the wound. That chime also
          caught <them>, and left little strength for anything but getting away. <maker> knows what ought to be said,
          and can't get it out. However the beetle is stopped, Sparrow has one clear minute left: play the goodbye.
        tactics: >-
          First <villain call> across to <maker> that one more try will cure Sparrow for good. If approached, <they
          dangle> the whistle over a crack, but won't willingly lose <their> only hold over the beetle. When losing,
          <they tell> the beetle that it is a failure, to make it hurry.
        rolls:
          - >-
            Edging along the brink to <weakness>. <villain drop> the whistle and <~flee>, and one blast stops the
            beetle. On a failure it falls on to a ledge in a glowing crack, and someone must climb down. | Resolve +
            Athletics
          - >-
            Helping the couple to say goodbye, and <maker> to say "The job is done". The beetle folds its legs. There is
            no other, so <villain give> up and <~leave>. On a failure <maker> begs for one more minute, and the cracks
            widen. | Presence + Intuition
          - >-
            Showing the beetle something that is better for being old. It agrees that nothing is broken, and stops, and
            <villain leave> with the work undone. On a failure it mends the example, and another must be found. |
            Presence + Convince
          - >-
            Persuading the beetle that the fault is in itself, and showing it where. It mends itself into a heap of
            parts, and <villain leave> with the work undone. On a failure it practises first on the traveller, who loses
            ten years. | Ingenuity + Technology
      resolution: >-
        Land and buildings come right by morning. Those who lost years must live them again, unless a pin
        is pulled from the beetle or its remains. It must be all of them or none. <elder> begs to stay young, and
        <guard> would like to see over the table again.
      aftermath: >-
        Sparrow doesn't know <maker>, but says, "You seem nice. Will you come again tomorrow?" Behind them, the door
        has one green leaf on it.
