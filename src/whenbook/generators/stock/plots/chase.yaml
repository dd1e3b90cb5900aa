plots:
  - name: The runaway house
    weight: 2
    theme: chase
    genres: [comedy, pulp]
    villain: [schemer, scientist, time-traveller, not warrior, not predator, not underground, not beast]
    methods: [abducting, draining, poisoning, not controlling]
    setting: [sky, not isolated, not transient, not the rent party, not the eel channels, not the terraced headland]
    prefers: [not present, not the highlife club, not the frost fair, not the home-front village, not the film studio,
      metal, not phones, not the glass island, not the crossroads bazaar, not the first harbour,
      not the castaways' town]
    clashes: [blow, implant]
    titles: [No Fixed Abode, Home on the Run, Vacant Possession]
    opening: >-
      A small house gallops past on six legs, trailing smoke. <elder> leans out of the door and shouts,
      "Don't frighten it!" Behind comes <guard> with a rope, gasping, "Stop that building! It's wanted for
      questioning!" The house turned up a month ago, you are told, and is the chief suspect in a mystery that began
      the same week: <sign>.
    cause: >-
      <villain have> been <method>, in order <motive>. It is all done with one machine, built into a living ship that
      passes for an empty house.
    truth: >-
      But <elder> moved in, swept the floors and said good night to the walls. Nobody had been kind to the ship before.
      Two days ago it bolted in shame, lodger and all. A clamp under its doorstep stops it flying or straying far, so it
      runs in circles. <villain need> the machinery in its back room, and <~have> paid some locals to hunt it till it
      drops.
    twists:
      - text: >-
          The house has laid an egg, and hidden it just outside <store>. It will surrender if <villain get> the egg.
        hint: The house has been snatching bedding, and dropping it outside <store>. Anyone who digs finds a warm
          egg with a tiny chimney.
        staging: >-
          As the run begins, the house wails. <guard> has come up with its egg, found under a heap of bedding and
          impounded as evidence. One traveller may beg or snatch it (Presence + Convince, or Coordination + Subterfuge).
          Otherwise <villain take> it, and the house runs straight for the net to give itself up: only the last stretch
          is played. If the travellers found the egg first and kept it safe, they have a reroll instead. Any win saves
          the egg. It hatches into a very small shed, which follows <child> home.
      - text: >-
          <elder> is doing the steering, and keeps passing up good hiding places. <elder.he> is due to be moved in
          with relatives, has never had so much fun, and hasn't noticed how tired the house is.
        hint: Just before each sharp turn, somebody indoors thumps twice with a stick.
        staging: >-
          In the first stretch the house makes for a gap. A stick thumps twice, and it swerves back, with <elder>
          whooping at the door. Until that stops, rolls have Disadvantage. Shown its raw feet, <elder.he> drops the
          stick, admits to dreading the move to relatives, and helps. Afterwards the Neighbours offer a room.
    deadline: >-
      The house drops from exhaustion <due>. <villain burn> out its mind, and <~use> the obedient shell to finish the
      job. <elder>, who won't leave it, is still inside.
    ways:
      - Let the house pretend to surrender, and hide inside. Surprise <villain> at the door, and <weakness>.
      - >-
        The clamp works loose when the house runs flat out. Hang under the doorstep, and prise it off. The house can
        then fly, and <villain> will never catch it.
      - >-
        Cut out the machinery while the house runs flat out, and soothe it meanwhile, or be thrown off. <villain have>
        no spare, so the scheme is over.
      - >-
        Haul the chief hunter, Longshanks, aboard the terrified house. Shown what the back room was to do to his family,
        he will turn the hunters on <villain>.
    ties:
      goal: >-
        The house takes to <pc>, and builds a room in which <goal> has already been achieved. Ask the player what is
        in it. Keeping the room up is tiring the house, and only <pc> can tell it to stop.
      bond: >-
        When <pc> first gets aboard, the house offers a comfort: the room where <friend> was last seen, exact to the
        last crumb. Ask the player what was left unsaid there.
      memory: >-
        The house is shy of <pc>, but loves stories. If <pc> shouts one from the past (<memory>) while running
        alongside, it acts the tale out with its furniture.
      thread: >-
        A visitor on another world scratched one fact about <thread> inside a cupboard. The house will open it for any
        guest who does the dusting.
    scheme:
      motive: to carry off a cargo of living people
      method: baiting a trap that looks like a home
      sign: people keep smelling the suppers of their childhood, and wandering off to find them
      weakness: set off the trap in the back room, and catch whoever built it
      cause: >-
        <villain have> been <method>, in order <motive>. The trap is a living ship, disguised as an empty house. It
        was to lure everybody indoors on one night, and take off.
      way: Let the house pretend to surrender, and hide inside. When <villain come> aboard to inspect it, <weakness>.
      roll: >-
        Hiding while the house shams a collapse, and pulling the lever as <villain step> into the back room. The cage
        drops, and <guard> makes the arrest of a lifetime. On a failure it drops on a traveller, and the house bolts
        again. | Resolve + Subterfuge
      workings: >-
        Rows of little pots simmer here, each giving off the smell of one person's childhood supper. A pipe wafts
        them over <here>. | Something foul in the pots puts everybody off the bait. | Ingenuity + Craft | The pots go
        cold. Several people go home and ask for the recipe.
      means: >-
        The dolls are chained together in a crate. The house shows a lever behind the hearth, which drops a cage over
        the back room. It jammed the lever itself, and freeing it takes an hour. | Strength + Craft
      force: >-
        Besides the dozen hunters, two walking cages guard the rod. Longshanks speaks for the hunt, and spits on both
        hands first.
    castings:
      - villain: Tzim-Sha
        method: marking sleepers for a hidden trap
        weakness: denounce him as a cheat
        cause: >-
          <villain have> been <method>, in order <motive>. The trap is a living ship, disguised as an empty house,
          which was to swallow and freeze them all in one night. The frost and the tooth are his mark.
        way: >-
          Let the house pretend to surrender, and hide inside. When <villain> calls his judges to boast, step out and
          <weakness>.
        roll: >-
          Hiding while the house shams a collapse, then showing his judges the trap as he calls them to boast. They
          snatch him home in mid-sentence. On a failure he cuts the call and freezes the speaker's arm, and the house
          bolts again. | Presence + Convince
        setting: [not future]
        workings: >-
          Forty trophy cases stand ready, white with frost. Each bears a sleeper's likeness, and an account of the
          heroic fight in which that person is going to have been taken. | Thawing the cases wipes the marks from
          those sleepers. | Ingenuity + Science | The cases melt, and forty loose teeth settle back into place.
        means: >-
          The machinery is a freezer, and each doll is iced over and lacks a tooth. He reports every catch to the Stenza
          judges at once, and their rules forbid traps. The house can mime the words that open a complaint, until the
          travellers guess them. | Awareness + Intuition
        force: >-
          Alone, behind the dozen hired hunters. He taps the teeth in his face whenever he is kept waiting. The house is
          proof against his teleport.
      - villain: Slitheen
        method: measuring the neighbours for skin suits
        weakness: something sour
        cause: >-
          <villain have> been <method>, in order <motive>. The fitting room is a living ship, disguised as an empty
          house. It tiptoed about by night, marking foreheads, and was about to start cutting.
        workings: >-
          Thirty tailor's dummies stand here, each the exact shape of a neighbour and each already sold. The
          foreheads are marked for a fastening. | Swapping the measurements round spoils every order. | Ingenuity +
          Craft | The orders are cancelled. The dummies go to the people they were modelled on, who deny the
          likeness.
        force: >-
          Three, under Aunt Blorra Fel Fotch, who sizes up everyone she talks to with a tape. They have hired a dozen
          hunters.
        means: >-
          The machinery is all knives, and the dolls have been slit and emptied. The house's larder holds a crock of
          <elder>'s pickles. The vinegar will fill a pail, to be balanced over the door. | Ingenuity + Craft
        roll: >-
          Hiding while the house shams a collapse, and tipping the vinegar over all three as they squeeze through the
          door. They teleport away, shrieking and smoking, and never come back. On a failure the pail misses, a claw
          does not, and the house bolts again. | Coordination + Subterfuge
      - villain: Mister Sixpence
        method: selling the same house
        weakness: people he has cheated
        setting: [metal]
        cause: >-
          <villain have> been <method>, in order <motive>. The house is a living ship in disguise, with a machine that
          makes visitors long to own it. A dozen families have yet to pay.
        way: >-
          Let the house pretend to surrender, and hide inside. Grab <villain> at the door, and <weakness>. They come
          from eleven worlds to take him away.
        roll: >-
          Hiding while the house shams a collapse, then grabbing his hand at the door and working the ring. Buyers from
          eleven worlds appear, all holding the same key, and march him off. On a failure he wriggles out of his coat,
          and the house bolts again. | Coordination + Conflict
        workings: >-
          Here are two hundred copies of one door key, and a list of buyers, beside a sack of their savings. Read the
          list aloud, and each buyer pities the others for dupes. <maker> is next, longs for the house, legs and all,
          and is to pay tonight. | <maker.he> can be reached first, and talked out of a dream home. | Presence +
          Convince | The longing wears off, and the savings go back to their owners.
        means: >-
          The machinery is a rosy lamp, and the dolls gaze at it in rags, with their pockets turned out. He keeps the
          ring because it throbs when his victims are near. The house mimes how to call them: three turns to the left,
          and press. | Awareness + Intuition
        force: >-
          Alone, behind the dozen hunters, whom he doesn't mean to pay. He calls every disaster "a charming original
          feature".
      - villain: The Cabinet
        method: one perfect example of every trade
        weakness: one clear note
        cause: >-
          <villain are> set on <method>, in order <motive>. A living ship, disguised as an empty house, was to
          swallow the marked workers and then wipe out everyone else.
        workings: >-
          A row of glass drawers stands open, each lined to fit one of the marked workers, <maker> among them. A pot of
          glittering dust has a brush standing in it. | The house finds its specimens by that dust, and a wash can be
          mixed that gets it off. | Ingenuity + Science | The drawers stay empty. Those who were chosen are unbearably
          smug about it.
        force: >-
          Alone, twice a person's height, behind the dozen hired hunters. It writes a label for everyone that it
          meets.
        means: >-
          The machinery is a rack of gas flasks. A few dolls sit under glass, and the rest lie choked in a bin. The
          house has seen the Cabinet flinch when the kettle sings. With practice, a traveller can hit the very note, and
          the chimney will make it huge. | Awareness + Craft
        roll: >-
          Hiding while the house shams a collapse, then singing the kettle's note up the chimney as the Cabinet stoops
          to the door. It cracks from top to bottom, and falls in pieces. On a failure it shuts the singer in a drawer,
          and the house bolts again. | Presence + Craft
    adventure:
      aim: to catch the house without damaging it
      cast:
        elder: to stay with the house until it is safe
        guard: >-
          to make one arrest that people will remember | Dogged local officer | Athletics (Ropes), Conflict,
          Intuition | Duty
        maker: to find out how the legs work
        child: to keep the house as a pet
        trader: >-
          to collect a fat fee for its capture | Smooth go-between | Convince (Bargaining), Subterfuge, Intuition |
          Profit
      henchman:
        who: trader
        text: >-
          Hires the hunters for <villain>, and carries a whistle that makes the clamp bite, though that only makes the
          house bolt. Thinks that the house is only a machine, and changes sides on being shown that the whistle hurts
          it.
      extras:
        Old Thing: >-
          The house, as <elder> calls it. A living ship, frightened and house-proud, which can't speak and won't
          willingly tread on anyone. | Giant on six legs | Athletics (Running), Intuition, Transport | Home
        Longshanks and the hunters: >-
          A dozen locals with ropes, led by the tallest, who goes by that nickname. They have been told that it is only
          a machine. | Hired hunter | Survival (Tracking), Athletics, Conflict | Profit
      factions:
        The Hunt: Have been promised a lot of <money>, and have had their belongings trampled.
        The Neighbours: Are fond of <elder>, and send the hunters the wrong way.
      clock:
        - The hunters dig pits. The house escapes from one with a lame leg.
        - The house blunders into somebody's wall, and even its friends start to join the hunt.
        - <trader> hands out nets and hobbles. The house gallops on, leaving a trail of sap.
      prologue: >-
        <elder> banks the fire, pats the wall and says, "Good night, old thing." Outside, a voice says, "Open up.
        There's work to do." The door bolts itself. Then, very carefully, so as not to wake anyone, the house stands
        up.
      arrival:
        where: square
        text: >-
          The house is coming round again, and <child> is standing in its path. It is plainly trying to stop, and would
          rather crash than hurt anyone. Then it scrambles away. A dozen hunters pound after it, behind a very tall man
          called Longshanks. <trader> takes the travellers for <cover>, and offers them a rope and a share of the
          reward.
        rolls:
          - >-
            Snatching <child> clear. On a failure the house throws itself over to miss <child.him>, and is hurt. |
            Coordination + Athletics
      leads:
        - name: Where It Stood
          where: lodging
          pointer: Until it bolted, the house stood near <lodging>, and nobody remembers its being built.
          text: >-
            <guard> has roped off a bare patch, scorched by a landing. The neighbours say that the house came in a
            single night, and faced a different way each morning. <villain have> hidden a huge snare here. When the
            snare is sprung, <villain appear> at a distance, <~see> that the catch is no house, and <~leave> in disgust.
          clue: The neighbours say that <elder> visits <shrine> every evening, and will get there somehow.
          test: Presence + Convince
          rolls:
            - >-
              Spotting the snare, and springing it with a stick. Failure hoists a traveller by one foot. | Awareness
              + Survival
        - name: A Cast Shoe
          where: workshop
          pointer: A piece fell off the house, and <maker> has it.
          text: >-
            It is a doorpost, and it has a pulse. It kicks its way round the room until someone soothes it. Along one
            side are old whip scars, and a sore rubbed by a harness. Whoever owns this creature has been cruel to it
            for years.
          clue: Set down gently, the doorpost hops off towards <shrine> to rejoin the rest.
          test: Ingenuity + Medicine
        - name: Breakfast at a Gallop
          where: store
          pointer: <child> has been seen taking <food> to somebody, at a run.
          text: >-
            The house passes outside on every lap, and <child> darts out to throw meals through its door. The travellers
            can keep pace on foot, for a minute. <elder> shouts that this is no kidnapping, and that the back room is
            full of wicked machinery. Then the hunters come in sight, and the house puts on a spurt.
          clue: The last thing that <elder> shouts is, "Meet us <at shrine>, and come quietly!"
          test: Coordination + Athletics
      herring:
        clue: <maker> has a model of a house on legs, made a month ago.
        truth: <maker.he> once saw it stretch at night, was laughed at, and made the model to explain.
      shortcuts:
        - >-
          Jumping aboard at once. A good leap reaches the door, and <elder> shows them the back room. But strangers with
          tools terrify the house, and it tips them out at the next corner. <elder> refuses to be rescued, and asks them
          to come quietly to <shrine>. Play that meeting next.
        - >-
          Telling the hunters the truth. Longshanks won't give up the reward without seeing the back room, and the
          house won't let a hunter near. He does agree to look if anyone can get him aboard, which earns a reroll when
          they try it in the round-up.
        - >-
          Attacking <villain>, at the snare or in <their> lair <at depths>. The hunters come running to protect their
          pay. If the travellers win even so, the hunt goes on, for Longshanks now means to tame the house and sell it.
          He holds the mind-burning rod in the round-up, and only two ways out still work: freeing it to fly, or showing
          him the back room, which it refused to use on his family.
      trouble:
        name: The Wrong House
        where: lodging
        text: >-
          Somebody swears that a wall moved <at lodging>. The hunters rope the building and start to pull it down,
          with a family inside, while <guard> orders it to come quietly. <trader> tests it with a whistle. This
          building does nothing, but far away something screams.
        rolls:
          - >-
            Shouting the hunters down. On a failure the front wall goes, and the roof starts to follow. | Presence +
            Convince
          - Holding up a beam while the family crawls out. Failure hurts whoever held it. | Strength + Athletics
      revelation:
        name: At Home
        where: shrine
        text: >-
          The house has shaken off the hunt for an hour, and kneels close by, so that <elder> can visit an old friend's
          memorial. Guests must wipe their feet. Any lame leg can be splinted now. In the back room is the machinery,
          which the house keeps switched off, and a doll of each neighbour, on which it has been tested. The machinery's
          three bolts, and the clamp under the doorstep, are sunk deep in living wood. They can be got at when the
          timbers stretch, which takes a far longer and faster run than these laps allow. With shadows on the wall, the
          house tells what <villain mean> to do, and what would stop <them>: <weakness>.
      cliffhanger: >-
        A whistle blows, and the clamp bites. The house bolts with everyone inside, blind with pain, straight for the
        crowd <at square>.
      escape:
        name: Everybody Lean
        where: square
        text: >-
          The crowd is a hundred paces off, and the furniture is sliding. The house still leans whichever way its guests
          do, and listens to a calm voice at its hearth. A hunter's rope trails from the roof, and would hold as a brake
          if it were looped round something solid. Once stopped, it tips its visitors out and runs on with <elder>. They
          are free to go anywhere, and it will slow down for them on any lap.
        rolls:
          - >-
            Steering or slowing the house. On a failure it misses the people by falling over, and everyone inside is
            hurt. | Coordination + Transport
      counterstrike:
        name: A Cry for Help
        where: workshop
        text: >-
          <villain seize> <child> as bait, and <~wait> outside, by a covered pit. The house hears the shouting, and
          comes. <trader> is ordered to blow the whistle as it reaches the brink, but can hear it sobbing, and looks
          to the travellers. (If <trader> has already turned, Longshanks has the whistle and the doubts.) However
          this ends, the house gets away with <elder>, and <villain withdraw>, promising the hunters double pay for
          one last drive.
        rolls:
          - >-
            Talking <trader> into dropping the whistle. On a failure the house falls, and climbs out with a second
            lame leg. | Presence + Convince
          - >-
            Getting <child> away round the pit. On a failure <child.he> is left in the pit, and breaks an arm before
            <guard> brings a rope. | Coordination + Subterfuge
      finale:
        name: The Round-Up
        where: edge
        clues:
          - The house shows a picture of a huge net being strung <at edge>.
          - <trader> has told the hunters to drive it towards <edge>, where the owner will pay them.
          - >-
            <elder> knows only one straight where the house can run flat out, and it ends <at edge>. The hunters are
            ready there, so running it starts the round-up, on whatever day.
        text: >-
          A line of hunters drives the house towards a net, beside which <villain wait> with a rod that will burn out
          its mind. The travellers may start aboard, if they wish. It is running flat out at last, too frightened to
          limp. There are three stretches: past the ropes, over the pits and up to the net. In each, everybody acts
          once, and there is one try at a way out. A sham collapse, in any stretch, brings <villain> running. Longshanks
          keeps close beside the door. <trader>, unless won over, blows the whistle after each failure. The clamp bites,
          and the next try has Disadvantage unless somebody spends a turn soothing the house.
        tactics: >-
          <villain let> the hunters do the work. If threatened, <they vow> to kill <elder>, but the house shields its
          lodger. If losing, <they rush> the door, rod first. <they keep> a pocket teleport, good for one trip home, in
          case all is lost.
        rolls:
          - >-
            Hiding while the house shams a collapse, then springing out to <weakness>. <villain drop> the rod and
            <~flee>. On a failure the rod scorches the house, and it bolts again. | Resolve + Subterfuge
          - >-
            Hanging under the doorstep and prising off the clamp. The house soars, and circles until <villain give> up
            and <~teleport> away. Failure means a hard fall, and somebody else's turn. | Strength + Athletics
          - >-
            Soothing the house while cutting the three bolts. The machinery falls out and smashes. The house is no use
            without it, so <villain teleport> away. On a failure the house flinches, and throws the surgeon against a
            wall. | Coordination + Medicine
          - >-
            Hauling Longshanks aboard to see the back room. He roars to the others, and they run <villain> off
            for good. On a failure he jumps off again, and takes a traveller with him. | Presence + Convince
      resolution: >-
        <maker> breaks up what is left of the clamp and machinery. The house is free, and would sicken if it gave up
        flying, but will stay if <elder> asks. <elder.he> is too frail for much travelling, and wants the travellers'
        honest advice.
      aftermath: >-
        Long after, on another world, the travellers notice a small house that wasn't there yesterday. Its doorstep has
        just been swept.

  - name: A pace a year
    weight: 0.4
    theme: chase
    any-scheme: true
    genres: [romance, science fiction]
    villain: [ancient, time-traveller, robot, not beast]
    methods: [building, draining, not impersonating, not tempting]
    setting: [metal, writing, not isolated, not cold, not transient]
    prefers: [sky, not phones, not the rubber opera, not the first harbour, not the castaways' town,
      not the red sea port, not the home-front village, not the crossroads bazaar, not the last resort]
    clashes: [statue, crash, battle damage, failing]
    titles: [A Pace a Year, The Fifty-Year Dash, Wait for Me]
    opening: >-
      Two figures stand <at square>, as still as statues: a young runner, and a mechanical hound at his heel. They move
      about a pace a year, and the hound is gaining. <elder> has watched them for fifty years, and catches your sleeve.
      "It ends this week. And the trouble that we had back then has started again." It is true: <sign>.
    cause: <villain are> <method>, in order <motive>. The last step, which will be the end of <here>, needs a key.
    truth: >-
      <elder>'s sweetheart, nicknamed Lightfoot, stole it, and the hound hunts whoever holds it. Twisting the key seals
      everything near it in slow time for fifty years. He did so once, and means to again when time restarts, though the
      hound will have him. Only one voice could stop him. So <villain have> made an offer, which <elder> longs to
      believe: call "Drop it!" and have him back, with nobody hurt.
    twists:
      - text: >-
          It was <elder> who gave Lightfoot away that day, in terror. The long watch has been a penance, and <villain
          threaten> to tell Lightfoot the truth.
        hint: <elder> can say exactly where everyone stood that day, except <elder.himself>.
        staging: >-
          With a minute to go, <villain say> aloud who betrayed the runner. Seized and threatened that morning, <elder>
          told where the two were to meet, and the hound was waiting on the way. Now <elder.he> will obey in shame,
          unless a traveller says that it can be forgiven. That takes no roll, and earns a reroll. Afterwards Lightfoot
          says, "I know. I was praying that you'd save yourself."
      - text: >-
          <elder> has lived by three words, read from the runner's lips over many years: "Wait for me." But <elder.he>
          couldn't bear to look at first, and missed the word "Don't". <scholar> knows, and has never dared to say.
        hint: <scholar> has a drawing of the runner's face for every year, and keeps the first few locked away.
        staging: >-
          With a minute to go, <scholar> blurts out the missing word. <elder> sits down, and won't call out anything
          until a traveller gives one reason why the years weren't wasted. That takes no roll, and earns a reroll.
          Afterwards Lightfoot says, "You never did listen."
    deadline: >-
      Time restarts <due>. <elder> calls out, and Lightfoot drops the key. <villain use> it that night, and <~spare>
      nobody.
    ways:
      - Have <elder> pretend to take the offer. When <villain step> up to collect the key, <weakness>.
      - >-
        Win <elder> over to call "Throw it!" Line up <locals> to pass the key from hand to hand, just ahead of the
        hound, and into a furnace. Whoever fumbles will be bitten.
      - >-
        Net the hound as time restarts, and let Lightfoot twist the key with <elder> in his arms. The two lose everyone
        that they know, but <here> has fifty years to get ready.
    ties:
      goal: >-
        <elder> gave fifty years to one hope, and asks what <pc> is living for. If <pc> speaks of <goal>, <elder.he>
        asks how many years that is worth, and wants a number.
      bond: >-
        <elder> asks whether anyone is waiting for <pc>, and for how long, and won't let the subject of <friend>
        drop.
      memory: >-
        <elder> has lived for fifty years in one moment, and asks <pc> for a different one. After hearing a story
        from the past (<memory>), <elder.he> asks whether <pc> would stop time there, and why.
      thread: >-
        While stealing the key, the runner overheard <villain> talking about <thread>. For him that was a few minutes
        ago, and a rescuer can have it word for word.
    scheme:
      motive: to plunder a whole place at leisure
      method: winding up a machine that stops time
      sign: dropped things hang in the air for a moment before they fall
      weakness: smash the ticking pendant that lets a thief move about in stopped time
      cause: >-
        <villain are> <method>, in order <motive>. It leaks a little as it is wound, and lacks only the key that sets
        it off.
      way: >-
        Have <elder> pretend to take the offer. When <villain come> for the key, <weakness>. The machine is then no use
        to <them>.
      roll: >-
        Stepping out from behind <elder>, and smashing the pendant as <villain stoop> for the key. Starting the machine
        would now freeze <them> too, so <they leave> for good. On a failure the blow misses, and Lightfoot snatches the
        key up again. | Coordination + Conflict
      workings: >-
        A mainspring as tall as a house is tightening here, one click an hour. At each click, the dust stops in the
        air. | A pendant hangs beside it for a moment, being wound, and its chain can be weakened. | Ingenuity +
        Technology | The spring runs down, and everything that is dropped falls promptly again.
      means: >-
        A cracked spare pendant lies in a corner. It shows that the case is hard but the face is thin, and that its
        owner would not dare to stop time without one. | Ingenuity + Technology
      force: >-
        The hound, and two clockwork sentries that flank the ticking pendant's wearer. Both click their heels at each
        tick.
    castings:
      - villain: Cyberman
        method: thawing a frozen army
        weakness: their feelings
        cause: >-
          <villain are> <method>, in order <motive>. Only four are awake. The rest can't be roused without the key to
          their tomb.
        workings: >-
          A wall of ice is dripping here, with a steel figure in every cell. Warm pipes have been led to the first
          row, so that it will be ready for the key. | Turning the pipes aside keeps one of the four busy with
          repairs. | Ingenuity + Technology | The ice closes over the army, and the floors of <here> are dry again.
        means: >-
          A Cyberman that fell in the first chase lies rusting here. Its own device is long dead, but shows where to
          strike, and that the four share one circuit. The Leader's chest plate gapes when it stoops. | Ingenuity +
          Technology
        force: >-
          Four, with the hound. Their guns are drained, and they can convert nobody until the army wakes. Cyber-Leader
          Nine speaks, and gives every length of time in seconds.
        roll: >-
          Stepping out from behind <elder>, and striking the Leader's chest as it stoops for the key. All four feel
          fifty years of cold at once, and fall, never to rise. On a failure it swats the attacker aside, and Lightfoot
          snatches the key up again. | Coordination + Conflict
      - villain: Robot Knight
        method: readying a buried ship for launch
        weakness: beams back on them
        cause: >-
          <villain are> <method>, in order <motive>. The launch will burn <here> to ash. They can warm the ship and
          rehearse the countdown, but can't take off without the ship's key.
        workings: >-
          One of the ship's exhausts comes up here, as wide as a room and newly swept. It points straight at the
          nearest homes. | Wedging its shutter closed keeps one of the knights busy with repairs. | Strength + Craft |
          The countdown stops, and people dry their washing over the cooling exhaust.
        means: >-
          Trays and pot lids can be begged from any kitchen. An hour's polishing gives each traveller a shield that will
          throw back a beam. | Coordination + Craft
        force: >-
          Five, with the hound. Sir Gimbal speaks, and says "forsooth" in all the wrong places.
        roll: >-
          Standing over the dropped key with polished shields. The knights fire, and their own beams knock their heads
          off. On a failure a shield is blasted away, and Lightfoot snatches the key up again. | Coordination + Conflict
      - villain: Assessor
        method: sealing up one room after another
        weakness: appeal to their masters
        cause: >-
          <villain are> <method>, in order <motive>. Their last order needs the great seal, and the key that winds it.
        way: >-
          Have <elder> pretend to take the offer. Giving up the key earns a right of reply. Before <villain> can use it,
          <weakness>.
        workings: >-
          A spindle of red thread turns here, beside a list of every room in <here>. The next on the list has a
          family asleep in it. | A correctly worded objection, added to the list, spares that room. | Ingenuity +
          Knowledge | The red threads drop. Some of the rooms have not been opened for fifty years, and supper is
          still set out.
        means: >-
          The rules of court are engraved on the great seal, in tiny script. The last line allows an appeal as soon as
          the key is given up, and no sooner, with the words, "I ask for a higher court". | Awareness + Knowledge
        force: >-
          Three, with the hound. The Clerk of Arrears speaks, and begins each remark with "Without prejudice".
        roll: >-
          Barring the Clerk's way to the dropped key, and asking for a higher court. The Assessors bow, and withdraw to
          await an answer for ever. On a failure red thread seals the speaker's lips, and Lightfoot snatches the key up
          again. | Resolve + Convince
    adventure:
      aim: to have the key dropped before it can be twisted again
      cast:
        elder: >-
          to have the runner back, and not to be seen so old | Faithful sweetheart | Intuition, Knowledge, Craft
          (Measuring) | Devotion
        scholar: to have fifty years of drawings put to use
        maker: >-
          to build something that will stop the hound | Patient tinkerer | Craft (Traps), Technology, Athletics |
          Pride
        leader: to put the whole thing off for another fifty years
        guard: to have a dead mother back for one afternoon
      henchman:
        who: guard
        text: >-
          Carries messages from <villain> to <elder>, and keeps meddlers away from the figures. Has been told that the
          key can turn time back, and will be lent as a reward. Changes sides on being shown that it only slows time.
      extras:
        Lightfoot: >-
          The runner, so called by the children. He is twenty, out of breath, and still in the middle of one bad day. |
          Fugitive | Athletics (Running), Subterfuge, Technology | Duty
        Old Patience: >-
          The hound. It attacks whoever holds the key, and sits down when nobody does. | Tracking machine | Survival
          (Tracking), Conflict (Biting), Athletics | Duty
      factions:
        The Old Friends: Were young with the runner, and will try anything to save him, on sticks if need be.
        The Sensible: Follow <leader>. They want the key twisted again, and a wall built so that nobody has to watch.
      clock:
        - >-
          <leader> orders a wall round the figures. <elder> sits down in the builders' way, and it stops at knee
          height.
        - <elder> is heard behind a shut door, practising two words over and over.
        - The runner's last footfall lands, too deep to hear, and shakes every floor in <here>.
      prologue: >-
        Two young people are to meet before <event>. One waits, holding a <keepsake>. The other bursts through the
        crowd with something bright in his fists and something terrible behind. He wrenches at it, opens his mouth to
        shout, and stops in mid-air.
      arrival:
        where: square
        text: >-
          The air round the figures is as hard as glass, and children slide down it. They call the runner Lightfoot and
          the hound Old Patience. He holds a key with a twisted shank, which has been unwinding for fifty years and is
          nearly straight. <elder> takes the travellers for <cover>. Once <guard> is out of earshot, <elder> begs them
          to find "some other way", but won't yet explain.
      leads:
        - name: Fifty Years of Looking
          where: hall
          pointer: <scholar> has collected drawings of the figures, one from every year.
          text: >-
            Looked at quickly, one after another, the drawings move. The hound is fast but corners badly, and watches
            only the key. The runner glances back, shuts his eyes, and takes a fresh grip: he is going to twist it
            again. Time only crawls, and never goes back, as <guard> can be shown on arriving to confiscate the
            drawings.
          clue: The runner's feet are caked with dirt that is found only <at depths>.
          test: Awareness + Intuition
        - name: A Dress Rehearsal
          where: workshop
          pointer: <maker> has spent years on ways to stop the hound.
          text: >-
            <maker> has a weighted net, a small furnace on a barrow, and a wooden hound on a rope. The Old Friends haul
            it about for practice, and the travellers are asked to be the runner. Every plan fails in the same way:
            Lightfoot won't know about it. There will be time to shout two or three words, and he will trust only
            <elder>.
          clue: >-
            The practice run follows the real hound's claw marks backwards. Whoever stays ahead to the end sees that
            they come from <depths>.
          test: Coordination + Athletics
        - name: A Caller by Night
          where: lodging
          pointer: <elder> has had a visitor, and has since laid the table for two.
          text: >-
            Asked kindly, <elder> tells of the offer, and asks what the travellers would do. The runner's things are
            kept here, and <elder> has never had the heart to go through them. Among them is a note: "If they get the
            key, everyone here is finished." It is wrapped round a ring. After reading it, <elder.he> agrees to hear a
            better plan, but wavers to the last, since only the offer seems sure to save Lightfoot.
          clue: <elder>'s answer is to be sent to <depths>.
          test: Presence + Convince
      herring:
        clue: <maker> has been seen by night, creeping up to the figures with a hammer.
        truth: <maker.he> has tried a new one every year, and is ashamed of never having made a scratch.
      shortcuts:
        - >-
          Going for <villain> early, <at depths>. The long wait has left <them> weak, and a crowd can drive <them> off
          (Presence + Convince; a failure moves the clock on a step). But Lightfoot won't know that he is safe. Play the
          finale with only the hound to beat.
        - >-
          Reaching the runner now. Tools skid off the slowed air, and <ship> can't land in it, or on the day when it
          began. It can skip to the last hour, so they may start the finale whenever they are ready.
        - >-
          Holding up a message for the runner. A week for them is an instant for him, and he can't read it. Only a shout
          will do, once time restarts.
        - >-
          Wrecking the works. That puts a stop to the signs, and earns a reroll in the finale. But <villain have> waited
          fifty years, and can mend anything but the loss of the key.
      trouble:
        name: For Everybody's Good
        where: lodging
        text: >-
          The Sensible have heard that <elder> has been offered a bargain. They come with <leader> and a gag, to lock
          <elder.him> away until the key is safely twisted. That would leave Lightfoot to the hound. The Old Friends bar
          the door with their sticks, and somebody throws a stone.
        rolls:
          - >-
            Promising <leader> a better plan. On a failure <elder> is locked up <at store>, until <maker> forces the
            door. Move the clock on a step. | Presence + Convince
          - Getting between the two sides. Failure means a cracked head. | Strength + Athletics
      revelation:
        name: The Kennel
        where: depths
        text: >-
          <villain have> waited here in a walled-off chamber, beside an empty iron kennel, and can be overheard going
          through the plan. The promise to <elder> is worthless: nobody will be spared. The key can't be replaced, and
          any furnace would melt it. On a hook hangs the hound's whistle, which will make it pause, and so earns one
          reroll. Behind the kennel, where neither its owners nor the runner ever looked, some old prisoner has
          scratched how <villain> might be beaten: <weakness>.
        rolls:
          - >-
            Lifting the whistle off its hook. On a failure it is dropped and cracks, and has only an even chance of
            working. | Coordination + Subterfuge
      cliffhanger: >-
        <villain turn> round. The travellers are driven into the iron kennel, and the bolt slams. It was built for a
        hound that doesn't breathe.
      escape:
        name: In the Doghouse
        where: depths
        text: >-
          <villain leave> them to it. The air will last for three actions each. The hound's long chain runs out under
          the door, and could be flicked up to catch the bolt. Its claws have worn one corner of the floor thin. Once
          they are out, the way is unguarded.
        rolls:
          - >-
            Hooking the bolt, or kicking through the floor. On a failure they black out, and wake to find that <maker>
            has traced them. Move the clock on a step. | Coordination + Craft
      counterstrike:
        name: One Afternoon
        where: workshop
        text: >-
          <villain come> in person to burn <maker>'s gear, with <maker.him> shut in among it. <guard> is handed the
          torch, and reminded of the promised afternoon with <guard.his> mother. Asked outright whether the key can do
          that, <villain avoid> the question. If <guard> refuses, or has already turned, <they start> the fire anyway,
          and <~go>.
        rolls:
          - Making <guard> see the lie. On a failure <guard.he> lights the fire, and stays loyal. | Presence + Convince
          - >-
            Bringing out <maker> and the net. On a failure the rescuer is burnt, and the Old Friends sit up all night
            knotting another. | Strength + Athletics
      finale:
        name: The Next Ten Seconds
        where: square
        clues:
          - A dial on the kennel counts down to the moment when time restarts <at square>.
          - <guard> has orders to bring <elder> to <square>, in good voice.
          - <villain are> overheard planning to be <at square>, to take the key in person.
        text: >-
          Let the players place their helpers first, with <maker>'s net, and a furnace on a barrow forty paces off.
          <villain watch> from the far side, with <guard>. <elder> will call whatever the travellers ask, once convinced
          that it gives Lightfoot a chance. The voice has aged, but nobody else calls him "Slowcoach", and he will obey
          at once. Then time restarts. Play ten seconds in slow motion, as three tries. After the third failure <elder>
          screams "Drop it!" and <villain have> the key. The hound attacks whoever holds it, and sits down when nobody
          does. Anyone who twists it is sealed up for fifty years, with everything within three paces, and must be
          fetched in <ship>.
        tactics: >-
          <villain hold> back while Lightfoot has the key, for fear of making him twist it. <they close> in as soon as
          it leaves his hands, but the long wait has left <them> slow, and too weak to do much without it. <guard>,
          unless won over, grabs at the nearest helper.
        rolls:
          - >-
            Stepping out from behind <elder> as <villain reach> for the key, and using <their> weakness. <they flee>
            without it. On a failure Lightfoot snatches it up again. | Resolve + Athletics
          - >-
            Calling the throws all the way to the furnace. The key melts, the hound sits, and <villain leave> for good.
            On a failure a helper is bitten, and flings the key back to Lightfoot. | Presence + Athletics
          - >-
            Netting the hound and hauling it clear, while <elder> calls "Hold me!" The pair stop in mid-embrace, and
            <villain withdraw> to wait again. On a failure the hound tears loose, and Lightfoot dodges away, with the
            key still untwisted. | Coordination + Craft
      resolution: >-
        If the pair are sealed up, <ship> can skip fifty years to meet them, by when <locals> have driven out <villain>.
        Either way, one sweetheart is twenty and the other seventy. Lightfoot means to stay. <elder> privately begs the
        travellers to take him off to see the stars, and not to let him waste his life on waiting. Whose wish do they
        grant?
      aftermath: People still walk round the spot where the hound stood. On it lies a <keepsake>, delivered at last.

  - name: The nightly hue and cry
    weight: 0.4
    theme: chase
    genres: [hard-boiled, mystery]
    villain: [schemer, shapeshifter, scientist, not beast]
    methods: [searching, building, not tempting, not impersonating, not controlling, not poisoning]
    setting: [not transient, not the rent party, not the coral port, not the brass casters' street,
      not the eel channels, not the ochre shore, not the terraced headland, not the whalebone village,
      not the stone village, not the mammoth-bone camp]
    prefers: [sky, not isolated, not phones, not the frost fair, not the home-front village, metal,
      not the first harbour, not the castaways' town, not the crossroads bazaar]
    clashes: [sleep, pillow, night, overnight, local help]
    titles: [Hue and Cry, The Grey Hare, Run Ragged]
    opening: >-
      A hooded thief hurtles past you, and after him comes nearly everybody <at here>. He has stolen <treasure>, and
      this is the twelfth night that they have chased him. The reward would keep a family for life, and he is always
      just about to be caught. Meanwhile, <sign>. <guard> stops beside you, wheezing. "He waits for us at the corners.
      What kind of thief wants to be chased?"
    cause: >-
      <villain are> <method>, in order <motive>. The work needs people out of doors and looking the other way.
    truth: >-
      So <they have> provided a thief, and a reward. The thief is <guard>'s missing son, Sprat, who is eighteen. An
      anklet makes him run, and ages him five years a night, so that he looks nearly eighty. By day it keeps him
      hidden. It will leap to an offered ankle, so he won't say who he is, for fear that <guard> would take it. Once it
      is off, volunteers can share out his extra years.
    twists:
      - text: >-
          Sprat agreed to play the thief, to pay off <guard>'s secret debt, and was not told the price. On learning
          that, <guard> will do anything to take his place.
        hint: Everything that <guard> owed was paid off twelve days ago, and nobody will say by whom.
        staging: >-
          On the first lap <trader> blurts out that the runner is Sprat, who took the job to pay <guard>'s gambling
          debt. <guard> lunges to offer an ankle, and one traveller must hold <guard.him> back. Talked round, <guard.he>
          owns up before the whole crowd, which earns a reroll on any way out.
      - text: >-
          <leader> knows who the thief is, and is paid for silence with a share of the lost youth. Twenty years would
          flow back to the runner if <leader> touched the anklet.
        hint: <leader> looks younger every day, and never joins the chase.
        staging: >-
          On the first lap <leader> appears on a safe seat by the door, looking twenty years younger, and the runner
          gasps, "Those are mine!" One traveller can shame or shove <leader> into touching the anklet, which returns the
          years. Sprat's new strength earns a reroll on any way out. Afterwards <guard> arrests <leader>, who is grey
          again.
    deadline: >-
      The last run comes <due>, and the runner's heart gives out. <guard> kneels to make the arrest, and finds a scar
      from childhood. By dawn it is too late to stop <villain>.
    ways:
      - >-
        Steer the runner straight to <villain>, with the whole angry chase behind, and <weakness>.
      - >-
        Talk the chasers into stopping, though they have borrowed against the reward and will trample a spoilsport. One
        lost night ruins the scheme, and the anklet opens if they give up mid-run.
      - >-
        Have <guard> call Sprat by name, and pick the anklet's lock as he stumbles, before <guard> can offer an ankle.
        That ends the chase, and the scheme.
      - >-
        Offer an ankle, and wear the anklet for a lap, which costs a year. The crowd stops round the fallen runner, and
        hears the truth. With the chase abandoned, the anklet opens and the scheme is ruined.
    ties:
      goal: >-
        <villain want> the travellers running too. Tonight the reward includes whatever <pc> most needs for <goal>.
        Ask the player what that is. Is that worth joining the hunt for?
      bond: >-
        Brushing against the anklet shows <pc> a moment from the far end of life: <friend>, very old, asking, "Where
        did you run off to?" Ask the player for the answer.
      memory: >-
        Once found, the runner mourns sixty unlived years, and asks <pc> what they might have held. There is time
        for one story from the past (<memory>). Then the runner asks, "Was it worth getting older for?"
      thread: >-
        The runner passes every door, every night, and at one of them overheard a stranger talking about <thread>.
        Freed, the runner repeats the words and points out the door.
    scheme:
      motive: to dig out a burrowing weapon that was lost here long ago
      method: ransacking every home while its owners are lured outside
      sign: people come home to find that the floor has been put back not quite straight
      weakness: snap the divining rod that alone can track the weapon
      cause: >-
        <villain are> <method>, in order <motive>. Drawing it out will flatten <here>. It burrows out of reach if
        left for one night, and <they need> the householders out of the way.
      workings: >-
        A model of <here> stands among crowbars and spades, with a peg in every home that has been searched. Few are
        left. | Moving the pegs slows the search. | Ingenuity + Subterfuge | The weapon is left asleep,
        and the floors are put straight.
      means: >-
        A splinter of the rod is caught in a floor <at lodging>. It won't bend or burn, but tests show that it snaps
        like a reed when wet. | Ingenuity + Science
      force: >-
        Four digging machines on spindly legs, which freeze whenever anyone coughs. Their owner never puts down the
        divining rod.
      roll: >-
        Leading the chase in through the door, drenching the rod from a fire bucket, and snapping it. The diggers fold
        up, <villain flee>, and the anklet opens as the crowd stops to stare. On a failure a digger pins that traveller,
        and the chase sweeps out again. | Coordination + Athletics
    castings:
      - villain: Auton
        method: swapping the furniture of empty homes
        weakness: shatter the pulsing sphere
        cause: >-
          <villain are> <method>, in order <motive>. The chase hides the swaps, and the din of recharging the copies.
          One night without a charge would melt them all.
        workings: >-
          The real beds and seats are stacked here, each with the print of a mould on it. The copies are made somewhere
          far underground. | Shown their own beds, some chasers drop out, though those in debt run on. | Presence +
          Convince | The false furniture sags into puddles, and everybody comes to argue over the real things.
        means: >-
          A stool from <lodging>, once it stops struggling, always creeps towards the sphere that steers it. It leads to
          <hall>, and scrabbles at the floor. The sphere is sealed deep below, and will rise only for the last run. Any
          heavy hammer will do the rest. | Ingenuity + Technology
        force: >-
          Six dummies and a herd of creeping stools guard the sphere. Mr Veneer speaks, and smiles a second after
          each joke.
        roll: >-
          Leading the chase in through the door, and taking a hammer to the sphere while the crowd tramples the stools.
          Every dummy drops, and the anklet opens as people stop to stare. On a failure a stool trips the attacker, and
          the chase sweeps out again. | Strength + Conflict
      - villain: The Racnoss Empress
        method: feet of a running crowd
        weakness: cut the lines of web
        cause: >-
          <villain are> <method>, in order <motive>. The eggs lie under <here>, and are drumming back. The people will
          be their first meal. She needs hundreds of feet pounding overhead, night after night.
        way: >-
          Steer the runner straight to <villain>, with the whole chase behind. One look at her ends the hunt. Dodge her
          bite, and <weakness>.
        roll: >-
          Leading the chase indoors, handing out hot blades, and ducking her bite to cut the lines. She drops down her
          shaft, too deep to climb out. The crowd stops, and the anklet opens. On a failure she bites, and everyone
          stampedes out after the runner. | Coordination + Conflict
        workings: >-
          Cables of web run down a shaft here, carrying every footfall to the eggs. Far below, thousands of small legs
          are tapping back. | Slackening the cables muffles the drumming, and slows the hatching. | Coordination +
          Athletics | The tapping slows and stops. The eggs will sleep for another million years.
        means: >-
          Her web turns any cold blade, but a sample parts at the touch of a hot one. A dozen blades can be fixed to
          poles <at workshop>, with a pot of embers to heat them. | Ingenuity + Craft
        force: >-
          Alone, as big as a hay cart. She has come up a shaft under the floor, and hangs from the roof on eight lines.
      - villain: Huntsman of Vael
        method: training a whole community to hunt
        weakness: snatch the mask
        setting: [unhistorical]
        cause: >-
          <villain are> <method>, in order <motive>. Each night's chase leaves <locals> more like hounds, and running
          something to death will make it permanent. A young pack needs a live lure.
        workings: >-
          Kennels have been built here, each the size of a person. A horn blows by itself, too high to hear, above a
          row of collars with the neighbours' names on them. | Retuning the horn brings the keenest chasers to their
          senses. | Awareness + Craft | The horn is silent. People stop sniffing the air, and never speak of it
          again.
        means: >-
          A cast-off mask hangs <at edge>. It is held on by one ribbon, which a hooked pole will pull loose, with
          practice. | Coordination + Subterfuge
        force: >-
          Five, under Lord Tantivy, Master of Hounds, who says "Good dog" to anyone who answers a question.
        roll: >-
          Leading the chase in through the door, and hooking off Lord Tantivy's mask. The Huntsmen cover their faces and
          go home in disgrace. The pack stops, and the anklet opens. On a failure his whip takes the pole, and the chase
          sweeps out again. | Coordination + Subterfuge
      - villain: The Widow of Hours
        method: steps of a forgotten rite
        weakness: hourglass at her throat
        cause: >-
          <villain are> <method>, in order <motive>. The rite is a nightly procession, and the gasped words are its
          chant. It ends in a death, after which everyone who took part is hers. Nobody would join it knowingly.
        workings: >-
          The route of the chase is drawn here in sand, and makes the outline of a veiled face. Each night's run fills
          in another line. | Smudging the eyes loosens her hold on the keenest chasers. | Ingenuity + Knowledge | The
          sand blows away, and nobody can remember the words of the chant.
        means: >-
          She lifts her veil to turn the hourglass only when the runner passes close, as he has seen. A sling and an
          hour's practice will be enough for that moment. | Coordination + Conflict
        force: >-
          Alone and veiled. She counts the runner's heartbeats aloud, backwards, and will not be interrupted.
        roll: >-
          Leading the chase in through the door, and slinging a stone as she turns the hourglass. She blows away as
          sand, the crowd stops dead, and the anklet opens. On a failure her glance costs the slinger a year, and the
          chase sweeps out again. | Coordination + Conflict
    adventure:
      aim: to keep everybody running from dusk to dawn until the work is done
      cast:
        guard: >-
          to catch the thief and ask one question | Desperate parent | Conflict, Athletics (Running), Survival |
          Family
        trader: to keep the reward rising and the source of it quiet
        healer: >-
          to keep a promise to a patient, or be made to break it | Keeper of confidences | Medicine (First Aid),
          Subterfuge, Intuition | Compassion
        child: to stop being left alone at night
        rogue: >-
          to prove that this is no real thief | Proud professional | Subterfuge (Sleight of hand), Athletics, Convince |
          Pride
        leader: to be seen to be doing something
      henchman:
        who: trader
        text: >-
          Announces the reward for <villain>, and sets each night's route. Was told that the ageing is a disguise, and
          can't go on once made to look the runner in the face.
      extras:
        Sprat: >-
          The runner, <guard>'s son, by his pet name. He is eighteen, looks nearly eighty, and wants to stop. Nobody
          outruns the anklet in a straight line. | Unwilling thief | Athletics (Running), Subterfuge, Survival | Guilt
      factions:
        The Pack: Have borrowed against the reward, and will flatten anyone who spoils the chase.
        The Left Behind: Are too young or too old to run, and hear things moving when the chase has gone by.
      clock:
        - The reward becomes "dead or alive", and the chasers start to carry weapons.
        - <guard> tells of having landed a blow on the thief, and can't think why the cry was so hard to bear.
        - The runner collapses twice in one night, and is dragged upright by the anklet.
      prologue: >-
        <guard> gets ahead of the thief for once, and raises a <lamp>. The old face is wet with tears. The mouth
        opens, but no word comes. Then the feet swerve by themselves, and carry the thief away.
      arrival:
        where: square
        text: >-
          The thief knocks one traveller flat, and croaks, "Sorry." Then the crowd arrives, with <leader> urging it on
          from a safe seat, and <trader> crying the reward. Afterwards <guard> takes them for <cover>, and confides in
          them. The thief is an old man, and wears the coat of <guard>'s son Sprat, who left home a fortnight ago.
          <guard> fears murder.
        rolls:
          - >-
            Keeping up for a lap shows that the thief is weeping, and has something shining on one ankle. Failure means
            being trodden on. | Strength + Athletics
      leads:
        - name: A Professional Opinion
          where: store
          pointer: <rogue> says that the runner is a disgrace to honest crime.
          text: >-
            <rogue> is hiding from chasers who want somebody to hit. Smuggled safely past them, <rogue.he> explains. No
            thief steals one thing and shows it off for twelve nights. The route is planned, and the runner slows down
            whenever the crowd flags. On the first night he had a young man's hands. <rogue> will lend a thin, sharp
            pick, and give a lesson in nimble fingers.
          clue: Whatever the route, at dawn the runner shakes off the crowd near <height>.
          test: Coordination + Subterfuge
        - name: Staying In
          where: lodging
          pointer: <child> says that somebody comes when the grown-ups have gone.
          text: >-
            <child> shares a hiding place. As soon as the chase has left, <trader> slips in, and takes orders from
            <villain> through a talking box. The travellers overhear that one lost night would undo it all, and that the
            anklet opens if the whole crowd gives up in the middle of a run. Then <child> starts to sneeze.
          clue: <trader> reports that "the hare" will be put back <at height> as usual.
          test: Resolve + Subterfuge
          rolls:
            - >-
              Stifling the sneeze, or passing it off as an animal's. On a failure they are seen, and one of them is
              hurt in getting <child> away. | Coordination + Subterfuge
        - name: The Same Scar
          where: edge
          pointer: <healer> slips out to <edge> with bandages, and comes back without them.
          text: >-
            The crowd is slow to get round here. The anklet waits ten breaths for it to catch up, while <healer> binds
            the runner's feet in haste. He hides his face, and is dragged on before he can be questioned. <healer> stays
            behind, and has sworn not to tell, but will answer a good guess. The patient is
            five years older every night, and has a childhood scar that <healer> once treated.
          clue: <healer> has been asked to leave a blanket <at height>.
          test: Awareness + Medicine
      herring:
        clue: <rogue> has the missing youngster's <keepsake>.
        truth: <rogue.he> won it fairly a month ago, and has been too frightened to give it back.
      shortcuts:
        - >-
          Keeping everybody at home, or telling them who the thief is. <guard> believes it on hearing of the scar, and
          must be talked out of taking on the anklet. The rest have borrowed against the reward, call it a trick to keep
          the prize, and turn out as usual. Play the last run tonight, with <guard> helping.
        - >-
          Catching or shutting up the runner. The anklet swerves round nets and burns through ropes and doors, but the
          runner gasps, "Find me by day, <at height>." If a traveller offers an ankle instead, it leaps across. Play the
          last run there and then, from the roll for taking on the anklet.
        - >-
          Hiding the reward, or silencing <trader>. Half of the chasers go home, and a roll to stop the rest earns a
          reroll. But <villain have> a bigger reward cried before dusk. Play the last run that night.
      trouble:
        name: There They Go
        where: square
        text: >-
          It is daytime, with no thief to chase. <trader> has heard that the travellers are asking questions, and
          offers half the reward for each of them as accomplices. <leader> hastily agrees. The whole crowd turns
          round. They must run, hide or talk, and only <guard> is willing to listen.
        rolls:
          - >-
            Losing the crowd. Anyone who fails is shut up <at store> for an hour, until <rogue> opens the door. |
            Coordination + Athletics
          - >-
            Getting <guard> to vouch for them, which ends the hunt. On a failure they must go about in disguise. |
            Presence + Convince
      revelation:
        name: Gone to Ground
        where: height
        text: >-
          By day the thief lies here with <treasure>, in a covered hollow that the searchers have missed. He is Sprat, a
          frightened eighteen-year-old in a body of nearly eighty. The anklet has no lock to be seen, and burns if
          anyone tries to cut it or to carry its wearer off. During a run it will leap to any ankle that is offered, and
          would show its lock if a loved voice made the runner falter. "Don't tell anyone at home. They'd take it on for
          me." He can bend his route by a few yards when somebody kind calls to him. The youngster has overheard the
          whole plan, and knows how to beat <villain>: <weakness>.
      cliffhanger: >-
        <guard> has followed them, and stands over the thief with a weapon raised. "What have you done with my
        child?"
      escape:
        name: The Wrong Question
        where: height
        text: >-
          The runner won't speak, and the blow is coming. The travellers have the pet name Sprat, a childhood scar under
          the sleeve, and the youngster's blanket to throw over the weapon. They must choose how much to tell. Then dusk
          falls, and the anklet whisks its wearer away before anyone can touch it. <guard> sinks down, and will do as
          they ask. The last run is still to come, and they are free to go anywhere.
        rolls:
          - Stopping the blow, by word or hand. On a failure it falls on a traveller instead. | Resolve + Convince
      counterstrike:
        name: A Fresh Hare
        where: lodging
        text: >-
          Fearing that the runner won't last, <villain come> here while the chase is out, with a second anklet,
          unfinished and still unlocked. <trader> is told to call <child> from hiding and hold <child.him> still, and
          hesitates, or refuses if already won over. <child> makes a dash for the travellers. The spare anklet
          shatters under any good blow. Win or lose, <villain leave> with a promise to double the pace of the last
          run.
        rolls:
          - >-
            Reaching <child> first. On a failure the anklet takes a year from <child.him> before it is torn off. |
            Coordination + Athletics
          - >-
            Making <trader> face what the anklet does. On a failure <trader.he> looks away, and stays loyal. |
            Presence + Convince
      finale:
        name: The Last Lap
        where: hall
        clues:
          - The last route, scratched on the wall for the runner to learn, circles <hall> and never goes in.
          - <trader> has been told to clear <hall> for the last run, and to let nobody in.
          - The runner has heard that <villain> will wait <at hall> for the last run to end.
        text: >-
          If the travellers force matters early, <villain settle> for what is ready, and <~hurry> the anklet to finish
          that night. Out of reach until now, <they wait> inside, while two hundred chasers circle the place. Sprat has
          three laps left to live, which is one try a lap. He can't choose to stop, but can steer towards a trusted
          voice, and the crowd will follow anywhere. If it gives up, the anklet falls open. <guard> heads the chasers,
          to arrest the thief or, if told the truth, to help. <trader> stands at the barred door, which it takes a crowd
          to force.
        tactics: >-
          <villain stay> indoors, and <~have> the reward doubled on every lap. If threatened, <they promise> to free
          Sprat after one more lap, which is a lie. If losing, <they appear> in the doorway, to scare the crowd into
          running on.
        rolls:
          - >-
            Leading the chase in through the door, and using the uproar to <weakness>. <villain flee>, the crowd stops,
            and the anklet opens. On a failure that traveller is trampled, and the chase sweeps out again. | Presence +
            Athletics
          - >-
            Talking the crowd to a standstill. The anklet opens, the night's work is lost, and <villain give> up before
            the crowd can turn on <them>. On a failure the diehards run on, over the speaker. | Presence + Convince
          - >-
            Picking the lock as Sprat stumbles at his name. The anklet drops, his hood falls back, and nobody has the
            heart to run. With the night lost, <villain give> up. Failure costs the picker a year of life. |
            Coordination + Subterfuge
          - >-
            Taking on the anklet, which bites off a year, and steering away while the crowd stops round Sprat. With
            nobody chasing, it opens, and <villain give> up. On a failure some give chase, and it leaps back to Sprat
            after that lap. | Resolve + Athletics
      resolution: >-
        <treasure> goes back. Broken open, the anklet can make Sprat eighteen again, but others must take on the years.
        <guard> wants to take them all, and would die of it. Shared among the chasers, they would come to a few months
        each. Most will agree, if somebody dares to ask.
      aftermath: That night, everyone sleeps. <guard> and Sprat walk the rounds together, as slowly as they can.
