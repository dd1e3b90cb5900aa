plots:
  - name: The worn-out instructions
    theme: temporal paradox
    genres: [comedy, science fiction]
    villain: [time-traveller, scientist, ancient, not beast]
    methods: [building, draining, searching]
    setting: [sky, metal, not hot]
    prefers: [not the stone city, not the road station, not the rent party, not the theatre quarter,
      not the summer pasture, not the desert observatory, not the electronics market, not the fossil quarry,
      not the radar island, not the mountain sanatorium, not the hillside estate, not the cotton town,
      not the frost fair, not the first harbour, not transient, not the canal ward, not the grain port,
      not the trading town, not the glass island, not the ice line, not the last resort, not the robots' town,
      not the twilight kingdom, not the museum city]
    titles: [Lard the Doors, Pass It On, Some Loss in Transmission]
    opening: >-
      A few days ago the air split, and <child> met <child.his> own self from a week ahead, who gasped out how to save
      everyone: "Lard the doors, ride the cauldron, sing the ladder." Something is certainly wrong, for <sign>. So
      people are doing as they were told, and all of <here> is greasy, bruised and hoarse. <leader> asks whether you can
      sing.
    cause: >-
      <villain are> <method>, in order <motive>. That must go perfectly, so <they are> trying the same week over and
      over.
    truth: >-
      <their> time engine is hidden in the roof of <store>. Ten minutes' work would stop it, and fling <them> far away,
      but one touch fetches <them> first. People found this out as the first week ended. While time ran back and they
      all forgot, <child> shouted a plan into the past: "Guard the doors, hide the children, bring the ladder."
      <child.he> has passed it on like that hundreds of times, and each time it is slightly misheard.
    twists:
      - text: >-
          <scholar> guessed the true words days ago, but had already given three lectures on the meaning of lard, and
          can't face saying so.
        hint: >-
          <scholar> has quietly sent <scholar.his> own nieces away, and wipes <scholar.his> door when nobody is looking.
        staging: >-
          <scholar> sees children in danger, shouts, "I told you to hide them!" and claps a hand over <scholar.his>
          mouth. Offered any way to save face, <scholar.he> owns up and helps, which earns a reroll. Mocked,
          <scholar.he> sticks to the lard.
      - text: >-
          <villain know> about the message, and <~have> a gong struck while it is being shouted. The nonsense keeps
          everybody nicely busy. The same gong will be used on anyone who tries to explain.
        hint: <child> remembers a loud clang in the middle of each instruction.
        staging: >-
          As soon as a traveller calls out, a clockwork gong starts to clang in the rafters. <child> cries, "That's why
          I couldn't hear!" Until it is muffled, the players must give all their orders in mime. A well-thrown handful
          of lard does it, with no roll.
    deadline: >-
      This week ends <due>. <villain get> what <they want>, and <~leave>. The untended engine explodes, among people who
      are busy larding.
    ways:
      - Throw something at the engine, to fetch <villain>. Be waiting behind the door to <weakness>.
      - >-
        Work out the true words, and talk everyone into following them. <child> must admit to having misheard, and
        <scholar>, who is famous for explaining the nonsense, will scoff.
      - >-
        Convince <villain> that this week has gone wrong, and must be run once more. Give <child> a drawing to hold up,
        which can't be misheard. People will save themselves, and forget that they ever met you.
      - >-
        Make the nonsense work. While larded doors and a crush of singers hold up <villain>, ride a cauldron into the
        post that holds up the roof, and smash the engine.
    ties:
      goal: >-
        The air splits again, and an older <pc> shouts five words of advice about <goal>. Ask the player what they are,
        and let the player to the left mishear them.
      bond: >-
        <child> asks what <pc> would tell <friend>, given one shout into the past. Let the player answer, and then hear
        it come back from the neighbours, slightly wrong.
      thread: >-
        A traveller who listens where the air split hears their own voice, from years ahead, shouting one true fact
        about <thread>. Give it to the players with one word misheard.
      memory: >-
        <pc> tells one person a story from the past (<memory>), and by evening it has been all round <here>. Let each
        player change one detail. Does <pc> put it right?
    scheme:
      motive: to find a weapon that was hidden here long ago
      method: ransacking one more hiding place each week, then winding the week back
      sign: everyone feels sure that they have been burgled, though nothing is missing
      force: >-
        Two walking searchlights, Rummage and Delve, guard <villain>. Rummage does the talking, and turns out the
        pockets of whoever it is addressing.
      cause: <villain are> <method>, in order <motive>. There is only one place left to look.
      workings: >-
        A model of <here> stands on a table, stuck with hundreds of pins. Only <well> has none. | Pulling out a few
        dozen pins will send the search back over old ground. | Coordination + Subterfuge | The weapon is fished out,
        and proves to have rusted solid long ago.
      weakness: hand over a fake of the weapon, which ends the search
      way: Throw something at the engine, to fetch <villain>. Pretend to give in, and <weakness>. Then stop the engine.
      roll: >-
        Letting Rummage shake the fake out of your coat, and begging to have it back. <villain carry> it off in triumph.
        Ten minutes' work on the ladder then stops the engine, and <they vanish>. On a failure Delve notices wet paint,
        and you must explain it. | Presence + Subterfuge
      means: >-
        <villain have> never seen the weapon, and <~know> only that it is black and ticks. <maker> would love to build
        something of the kind. | Ingenuity + Craft
    castings:
      - villain: Dalek
        method: a very long calculation
        weakness: feeds power to their armour
        force: >-
          Four Daleks. The Reckoner speaks for them, and answers the locals' questions just before they are asked,
          having heard them hundreds of times.
        cause: >-
          <villain are> <method>, in order <motive>. It leaves them too weak to shoot or fly, but they can ram a ladder.
        workings: >-
          A battle computer is wired up here, shielded from the repeating week. It has tried all but a handful of the
          possible answers. | A little lard in the right place makes the computer slow down. | Ingenuity + Technology |
          The code is never broken, and far away a fleet gets home.
        means: >-
          The device is a dish on the leading Dalek's back, and feeds all four. A cauldron dropped on it would do, and
          <maker> has a rope and pulley that can be hung above a door in a moment. | Ingenuity + Craft
        way: >-
          Rig a cauldron over the door, and throw something at the engine to fetch <villain>. Drop the cauldron to
          <weakness>. Then stop the engine.
        roll: >-
          Letting go of the rope as the Reckoner skids in. The cauldron crushes its dish, and all four stop dead. They
          vanish when the engine is stopped. On a failure it clangs off the floor, and must be hauled up again. |
          Coordination + Craft
      - villain: Axon
        method: winding back the week and draining
        weakness: more power than they can swallow
        setting: [not the robots' town]
        force: >-
          Three golden figures, budded from one mass. The tallest, Aurel, speaks for them, and asks everyone tenderly
          whether they slept well.
        cause: >-
          <villain are> <method>, in order <motive>. <they> began as one golden seed, and after one more helping will be
          ready.
        way: >-
          Hook a chain to the engine. When <villain> come to see why, throw the other end over them, and so <weakness>.
        roll: >-
          Flinging the chain over Aurel, and letting go in time. All three swell, blaze and shrivel, and the engine runs
          flat. On a failure you let go late, and are thrown across the room, smoking. | Coordination + Athletics
        workings: >-
          A golden mass fills the place, with a root running to every bed. It has hundreds of rings, like a tree, one
          for each week. | Grease makes the roots lose their grip, and there is plenty about. | Coordination + Survival
          | The mass shrivels to a seed, and everyone wakes up rested.
        means: >-
          It takes a chain long enough to reach the roof, with a hook at one end and a dry rope to hold it by. The
          chains from all the cauldrons will do, scraped clean and joined <at workshop>. The hook can be slung up to the
          engine with no ladder or roll. | Ingenuity + Craft
      - villain: The Master
        method: a different password each time
        weakness: destroy him too
        force: Alone, and so bored with this week that he mouths the locals' words along with them.
        cause: >-
          <villain are> <method>, in order <motive>. It holds a weapon that puts out suns. The last word on his list is
          "Please", and he is putting off saying it.
        way: >-
          Fake a chart which shows that the engine will explode before <villain> can get clear. Rattle the engine to
          fetch him, and <weakness>.
        roll: >-
          Showing him the chart, and wishing him a pleasant last few minutes. He checks your sums, turns pale, and
          climbs up to stop the engine himself. It flings him far away. On a failure he queries a figure, and draws his
          weapon. | Ingenuity + Convince
        workings: >-
          A vault door is set in the floor, beside an armchair and a list with hundreds of words crossed out. A label
          says that it answers only to a Time Lord who means it. | A smudge on one crossing-out will make him wonder
          whether he really tried that word. | Ingenuity + Subterfuge | The vault is buried again, and nobody is polite
          to it.
        means: >-
          He knows that the engine is wearing out, but not how fast. An hour spent timing the stutters gives real
          figures, which can be bent to show that opening the vault would set it off. | Ingenuity + Science
    adventure:
      aim: to keep the locals busy with nonsense for one last week
      cast:
        child: to remember it right, with everyone's life depending on it
        leader: to be seen doing exactly as instructed
        scholar: >-
          to remain the authority on what the instructions mean | Flattered expert | Knowledge (Old texts), Convince,
          Subterfuge | Pride
        elder: to get somebody to speak up
        maker: to have a sensible job to do | Practical soul | Craft (Repairs), Athletics, Technology | Truth
      henchman:
        who: scholar
        text: >-
          Finds learned explanations of the nonsense in unsigned notes from <villain>, and passes them off as
          <scholar.his> own. Changes sides if allowed to take the credit for the true wording.
      extras:
        The Choir: >-
          Thirty hoarse neighbours, who won't let go of the ladder. | Devoted crowd | Craft (Singing), Athletics,
          Conflict | Duty
      factions:
        The Literalists: Lard every door twice daily, and report those who don't.
        The Symbolists: Hold that the real ladder is within us, and refuse to touch a wooden one.
      clock:
        - Moments begin to stutter, and people say things twice. People say things twice.
        - On <scholar>'s advice, <leader> has the ladders broken up. The choir refuses to part with its own.
        - <child>, sick with nerves, starts to recite "Hard the floors" and can't get it back.
      prologue: >-
        The air splits in front of <child>. Out leans the same child, greasy and a week older, and shouts three things
        over a noise like the end of the world. "What?" says <child>. But the air has closed.
      arrival:
        where: square
        text: >-
          A cauldron hurtles past with <leader> in it. The travellers are taken for <cover>, and put in the back row of
          the choir. Afterwards <child> whispers that it was very noisy and <child.he> isn't sure of the words, and has
          been too frightened to say so. People won't hear of leaving, even in <ship>, because leaving isn't in the
          instructions.
      leads:
        - name: Speak Up
          where: lodging
          pointer: <elder> saw the message come, but is hard of hearing and has not been asked.
          text: >-
            <elder> is shut in behind a door too greasy to open. Freed, <elder.he> says that the child in the air had
            the look of someone reciting a lesson. Told the words, <elder.he> mishears "ride the cauldron" as "hide the
            children", and thinks it very sensible.
          clue: <elder> saw a crack run off through the air towards <height>.
          test: Presence + Intuition
        - name: Hundreds of Weeks
          where: edge
          pointer: The spot where the air split, <at edge>, still echoes.
          text: >-
            Anyone who listens through an instrument, or with their head in a cauldron, hears the same child shouting,
            layer upon layer. Halfway down it is "Lard the doors, hide the cauldron, ring the ladder." At the bottom it
            is "Guard the doors, hide the children, bring the ladder." There was no time to say which doors. People who
            are told this say that <scholar> would surely have mentioned it.
          clue: A crack runs from here through the air, like a hair, all the way to <height>.
          test: Ingenuity + Science
        - name: The Doctrine of the Ladder
          where: hall
          pointer: <scholar> lectures daily on the meaning, and has never been so fluent.
          text: >-
            Today's lecture proves that the lard stands for patience. Heckled, <scholar> loses the thread, and has to
            consult notes in somebody else's writing. They turn up each morning, unsigned, and know just what people
            will ask that day. One insists that the ladder is for singing to, and must on no account be climbed.
          clue: The notes send the drills all over the place, but always steer them clear of <height>.
          test: Ingenuity + Convince
      herring:
        clue: <maker> has been seen wiping a door.
        truth: <maker> is no saboteur, and only wanted to get into <maker.his> own home.
      shortcuts:
        - >-
          Announcing the true wording. Most people trust <scholar>, who scoffs. <maker>, <elder> and anyone who hears
          the echoes will believe it, and their help earns a reroll on talking the crowd round. The rest will waver only
          when they see the engine.
        - >-
          Searching <store>. The engine can be spotted, thirty feet up, and the only ladder long enough is the choir's.
          A guard would draw attention, so there is none. As soon as anybody touches the engine, play the finale.
          It would take the whole crowd to hold the doors for ten minutes.
        - >-
          Hunting <villain>, or wrecking the other work. After hundreds of weeks <they know> every hiding place, and
          <~slip> away. Damage earns a reroll in the finale, but the engine is still running, and will still explode.
      trouble:
        name: Cauldron Practice
        where: square
        text: >-
          Time stutters during the daily drill, and one runaway cauldron becomes six, each with <leader> inside. They
          are heading for the choir, and every door to safety is too slippery to open. Five are echoes, with no shadows.
          In one stutter, <villain> can be glimpsed watching.
        rolls:
          - >-
            Picking out the real cauldron. Failure means a dive straight through an echo, and one more guess. |
            Awareness + Science
          - >-
            Turning it aside. Failure flattens the front row, and the travellers are set to larding doors for an hour. |
            Strength + Athletics
      revelation:
        name: The Top of the Crack
        where: height
        text: >-
          The crack is widest here, and shows how every week has ended. The travellers are in none of them. In the
          first, <maker> finds the engine in the roof of <store>, and starts to unscrew it. It shrieks, and <villain>,
          gripping a child as hostage, <~warn> that stopping it would fling <them> across the centuries. <they drive>
          everybody out, and <~wind> the week back, which takes an hour's work at the foot of the post that holds the
          engine. <child> shouts as time turns. In all the rest, people are larding. Watching <villain> so many times
          over suggests another plan: <weakness>.
      cliffhanger: >-
        The crack widens to show this week's ending. The engine explodes, and nothing starts again. Then the crack
        begins to pull, and everyone's shoes are greasy.
      escape:
        name: The Long Slide
        where: height
        text: >-
          In three rounds the travellers will slide through the crack, and into the explosion. A cauldron, left here by
          some enthusiast, is sliding with them, and is just big enough to plug the gap. Its chain would reach a post.
          Anyone who can get their shoes off will have a grip again. Once it has nothing to swallow, the crack narrows.
        rolls:
          - >-
            Plugging the crack, catching the post or going barefoot. Whoever fails is hauled back from the brink,
            singed, and says everything twice until the finale. | Coordination + Athletics
      counterstrike:
        name: Hide the Children
        where: lodging
        text: >-
          <villain have> noticed that this week is going differently, and <~come> for a hostage. Four children are
          hiding here, behind larded doors that slow everybody down. <scholar> knows which door, is asked politely, and
          must choose whether to point at the right one. A child who is taken is brought to the finale, but is so greasy
          that one tug will get them back.
        rolls:
          - Sliding four children out by the back way. Failure loses the smallest. | Coordination + Subterfuge
          - >-
            Promising <scholar> the credit for the true wording. On a failure <scholar.he> points, and one of the four
            is taken. | Presence + Convince
      finale:
        name: All Together Now
        where: store
        clues:
          - The first ending seen in the crack takes place <at store>.
          - <scholar>'s notes have never once set a drill <at store>.
          - The far end of the crack runs down to <store>.
        text: >-
          The engine hums thirty feet up, on top of the post that holds up the roof. Until the week's last moment it can
          be broken without exploding. For once the daily drill has strayed, and followed the travellers in: the choir
          with its ladder, <leader> in a cauldron, <scholar>, <maker>, <child> and a dozen other children. The freshly
          larded doors slam behind them. Any blow or touch makes the engine shriek, and in a minute <villain are>
          slithering at the doors. After the third failed roll <they drive> everybody out, and <~guard> the engine until
          the week is over.
        tactics: >-
          <villain force> the doors, and <~go> for the ladder. If threatened, <they grab> the nearest child, who is
          greasy, and pops free at one tug. <they> can't escape defeat by winding back the week, which takes an hour
          undisturbed. The worn engine will stand it only once more, and <they> will risk that only to redo spoilt work.
        rolls:
          - >-
            Waiting behind the door, and springing the plan as <villain skid> in. Ten minutes' work on the ladder then
            stops the engine, and <they vanish>. On a failure you slip on the lard. | Coordination + Subterfuge
          - >-
            Helping <child> to own up, and shouting down <scholar>. The crowd holds the doors, hides the children and
            raises the ladder. The engine stops, and <villain vanish>. On a failure the Symbolists argue about what a
            ladder is. | Presence + Convince
          - >-
            Boasting that you have spoilt this week's work, while <child> hides the drawing. <villain wind> time back to
            redo it. You are left where you stand, remembering everything. While <they are> far off, checking every
            detail, the locals follow the drawing, bar the doors and stop the engine, and <they vanish>. On a failure
            you are asked exactly what you did. | Presence + Subterfuge
          - >-
            Steering the cauldron into the post, while the choir jams the doorway. The post tips, the engine falls and
            breaks, and <villain vanish>. The roof groans for a minute, and everyone slides out before it follows. On a
            failure you hit the wall, and must be pushed back for another run. | Coordination + Transport
      resolution: >-
        Next week arrives at last. If this one was wound back, <child> is a hero who has never met the travellers, and
        they must decide whether to say hello. Otherwise people have seldom been so happy as when they were all singing
        together, and <leader> asks the travellers whether they would mind saying that the lard helped.
      aftermath: >-
        The story is handed down, and slightly misheard. A century later, people mark the victory by racing cauldrons
        during <event>.

  - name: The sentence served first
    theme: temporal paradox
    genres: [romance, hard-boiled]
    villain: [time-traveller, not lawkeeper, not beast]
    methods: [meddling, searching, impersonating, not controlling]
    clashes: [blow, implant]
    setting: [not past, not present, not transient, not the night train, not the travelling circus,
      not the hospital station]
    prefers: [not the deep farm, not the comet riders, not the green wall, not the sound-effects satellite,
      not the orchard ship, not the glass reef, not the salvage yard, not the cloud harbour, not the last resort,
      not vortex, not moving, not the last lit town, not the canal diggers, not the robots' town,
      not the twilight kingdom]
    titles: [Time Served, One Murder Owing, The Punishment and the Crime]
    opening: >-
      Twenty years ago people here saw a vision of <worker> pushing <healer> over a drop, and locked up the murderer in
      advance. The sentence ends today. The victim, who visited out of curiosity and married the prisoner, is
      waiting with their child and a picnic. But the couple now look just as they did in the vision, and there is a
      new omen: <sign>. "Please," says the murderer, "lock me up again."
    cause: >-
      <villain are> <method>, in order <motive>. <healer> is close to finding out. An open killing would raise the
      alarm, so <villain have> arranged a murder that nobody will look into.
    truth: >-
      <their> time lens will send back whatever it films at one moment this week. That is the vision, and time is
      dragging the couple towards it: a thirty-foot drop <at height>. They met because of it, so unless it is sent,
      <child>, grown from their cells, will never have existed. But it never showed the landing.
    twists:
      - text: >-
          The shove is a rescue. Just outside the picture, a heavy lamp will topple towards <healer>'s head, and
          <worker> will act without thinking. Not even <villain know> this.
        hint: In the vision the killer is looking up, and not at the victim.
        staging: >-
          <guard> has set up a heavy lamp at the brink, and nothing will keep it steady. It topples as the lens starts
          filming, so whoever plays the victim must be shoved clear. If the scene is played elsewhere, it crashes down
          just where <healer> would have stood. Either way the whole crowd sees the lamp fall, and <worker>'s name is
          cleared.
      - text: >-
          <healer> means to go through with it to save their child, and has been picking cruel quarrels so that
          the shove will come more easily.
        hint: <healer> has taught <child> to cook, and has labelled or given away everything.
        staging: >-
          At the brink <healer> says, "I only ever came to stare at you," and bursts into tears. <child> asks why
          everything at home has been labelled, and it all comes out. <healer> resists any rescue until somebody
          explains that the picture needs a fall, and not a death. Then <healer.he> plays any part, and takes back
          every word.
    deadline: >-
      The moment arrives <due>. <worker> shoves, <healer> falls and dies, and nobody looks for another culprit.
    ways:
      - Stage the fall with a hidden net. When <villain come> to inspect the body, take the chance to <weakness>.
      - >-
        Have two travellers play the couple, with masks and a thin rope. Time is satisfied. Then show the crowd the
        lens, and <villain> must flee.
      - >-
        Steal the lens at the last minute, and film the shove on a copy of the brink that is two feet
        high. Nobody dies, and the lens proves who was behind it all.
      - >-
        Let <healer> really fall, but hold a message in a corner of the picture: "Bring a blanket, and look behind you."
        If it has stuck in the witnesses' minds, they catch <healer.him>, and then turn and seize <villain>.
    ties:
      goal: >-
        <worker> offers <pc> twenty years' prison wages towards <goal>, in return for a promise. "If I start to do it,
        stop me. Kill me if you must." Does <pc> promise?
      bond: >-
        <healer> asks <pc> whether it would be better never to have met someone than to lose them, and won't
        accept an answer that leaves out <friend>.
      thread: >-
        The lens can look into the past as well. A traveller who reaches it may watch any six silent heartbeats of the
        truth about <thread>.
      memory: >-
        <worker> has had twenty years of one room, and asks <pc> for a story from outside (<memory>). "If you
        had been shown that beforehand, would you still have gone?"
    scheme:
      motive: to silence the only person who suspects that invaders are hiding here
      method: framing somebody for a murder, twenty years before it happens
      sign: far more food is going from the stores than anyone is eating
      force: Two lookouts serve <villain>. The senior, Quartermaster Brisk, talks with a mouth full of stolen food.
      cause: >-
        <villain are> <method>, in order <motive>. That person is <healer>, who has been checking the figures.
        Any other death would start a search.
      workings: >-
        The missing food is stacked here, to feed an army that has yet to arrive. On top are <healer>'s stolen
        notes. | The notes can be completed and taken to <leader>, who starts to wonder. | Ingenuity + Science |
        The food is carried back, and some of it goes into the picnic.
      weakness: pull off the cloak of bent light, without which no invasion can stay secret
      means: >-
        Only time travellers can see through the cloak. A bag of fine powder from <store>, rigged to burst over
        the landing place, will show the crowd where to pull. | Ingenuity + Craft
      roll: >-
        Slinging the net and the powder bag unseen. <healer> lands safely, and the powder shows <villain> bending over
        the body. The crowd tears off the cloak, and the invaders flee for good. On a failure <guard> finds the net, and
        it must be hidden afresh. | Coordination + Subterfuge
    castings:
      - villain: Krasko
        method: showing it to witnesses in advance
        weakness: provoke him to violence
        force: Alone. He straightens small objects as he talks, and winces whenever he thinks of hitting somebody.
        cause: >-
          <villain are> <method>, in order <motive>. <healer> will discover it next year. An implant stops
          <villain> from killing, so <they> can only set the scene, an inch at a time.
        way: >-
          Stage the fall with a hidden net. When <villain come> to gloat, have the corpse laugh, and so <weakness>. He
          drops senseless, and wakes in a cell.
        roll: >-
          Slinging the net unseen. <healer> falls, lies still until Krasko leans close, and giggles. He lashes out,
          drops senseless, and is given <worker>'s old cell. On a failure he spots the net before the fall, and it must
          be hidden afresh. | Coordination + Subterfuge
        workings: >-
          A chart of tiny nudges is pinned up here. Each starts a chain of accidents, and every chain ends with the
          couple at the brink. | A false step can be added, which will keep its owner busy moving furniture. | Ingenuity
          + Subterfuge | Next year <healer> makes the discovery, and gives it away.
        means: >-
          He can bear anything but being laughed at. <healer> must be taught to fall safely, lie quite still,
          and then get the giggles. | Presence + Craft
      - villain: The Master
        method: the gentlest person alive
        weakness: boast before a crowd
        force: Alone, in evening dress. He watches through opera glasses, even when he is being spoken to.
        cause: >-
          <villain are> <method>, in order <motive>. <they> chose <worker>, sent the invitations, and <~consider> the
          marriage and the child to be <their> finest touches.
        way: Stage the fall with a hidden net. When <villain come> to admire the body, applaud, and <weakness>.
        roll: >-
          Hiding the net, and priming <performer> to take a bow after the fall. "It was my murder!" cries the Master.
          The corpse sits up, and he flees from the crowd. On a failure he spots the net beforehand, and it must be
          hidden afresh. | Presence + Subterfuge
        workings: >-
          Spare invitations lie here, with a second pair of opera glasses and a speech beginning "You see, my dear
          Doctor". | The Doctor has not replied, and a forged note of apology will leave the host fretting. |
          Coordination + Craft | The speech is found in the rubbish, torn very small.
        means: >-
          He can't bear anyone else to get the credit. <performer> can be coached to claim the whole plot as a
          piece of theatre. | Presence + Convince
      - villain: Tallyman
        method: has already been convicted
        weakness: count aloud
        force: Three, under Mr Remainder, who looks everybody up and down and murmurs what they are insured for.
        cause: >-
          <villain are> <method>, in order <motive>. The life is <healer>'s, and the policy is void if <they lay> a
          finger on the victim.
        way: >-
          Stage the fall with a hidden net. When <villain come> to count the broken bones aloud, catch them in a
          mistake, which by their law voids the policy.
        roll: >-
          Hiding the net, and making <healer> up as a corpse. After the fall Mr Remainder counts eleven broken bones,
          and the corpse stands up. The policy is void, and they leave. On a failure they spot the net beforehand, and
          it must be hidden afresh. | Ingenuity + Subterfuge
        workings: >-
          The policy is kept here, with the claim already filled in and a chart of <healer>'s pulse. | The small
          print can be searched for a clause that delays payment, such as the one about picnics. | Ingenuity +
          Knowledge | The policy lapses, and <healer> is sent a very small refund.
        means: >-
          A claim form, dropped <at edge>, lists eleven broken bones. If <healer> is made up to look the part,
          <villain> will count all eleven aloud, and be wrong by eleven. | Ingenuity + Medicine
      - villain: Assessor
        method: supplying the crime
        weakness: their own rules
        force: Three, under the Clerk of Arrears, who stamps a paper at the end of every sentence.
        cause: >-
          <villain are> <method>, in order <motive>. The thread marks where the body will land. Their rules forbid
          them to kill or make evidence, so nobody must learn where the vision comes from.
        way: >-
          Stage the fall with a hidden net. When <villain come> to record the death, prove that <they> made the vision,
          and so <weakness>.
        roll: >-
          Hiding the net, and keeping the lens's seal up your sleeve. After the fall, you hand it to the Clerk and quote
          Rule One. The Assessors arrest one another, and march off. On a failure they spot the net beforehand, and it
          must be hidden afresh. | Ingenuity + Subterfuge
        workings: >-
          One file lies on a desk, with every page stamped but the last. A body's outline has been cut out
          ready. | A request for copies, correctly worded, will tie up the office for a day. | Ingenuity +
          Knowledge | The file is closed with the words "No case to answer", twenty years late.
        means: >-
          Rule One, stamped on every length of red thread, is "The court shall not make the evidence." The
          court's own seal is on the lens, on a plate that can be unscrewed. | Coordination + Technology
    adventure:
      aim: to see <healer> dead, by a murder that has already been solved
      cast:
        worker: to be kept away from high places | Gentle prisoner | Intuition (Moods), Craft, Knowledge | Kindness
        healer: >-
          to keep <child> in the world, at any price | Devoted parent | Medicine (Diagnosis), Science, Convince
          | Home
        child: to have both parents at one table
        guard: >-
          to be sure that those twenty years were deserved | Haunted jailer | Conflict (Restraint), Subterfuge,
          Athletics | Guilt
        leader: to get it over with
        performer: to get the yearly re-enactment exactly right
      henchman:
        who: guard
        text: >-
          Made the arrest, and can't bear to have jailed an innocent. Helps <villain> to bring each detail of the
          vision true, and changes sides if <worker> offers forgiveness.
      factions:
        The Witnesses: Saw it with their own eyes, and feel that they are owed a murder.
        The Well-Wishers: Have grown fond of the prisoner, and plan a kidnapping to keep the couple apart.
      clock:
        - <worker> cuts one cheek by accident, just where the killer had a cut.
        - The couple try to part for ever. <child> turns transparent until they give up.
        - Every scarf that <healer> owns turns red in the wash. The victim in the vision wore a red one.
      prologue: >-
        Twenty years ago. A picture opens in the air above a crowd, and shows one figure shoving another over a drop.
        The faces are older, but there is no mistaking them. Two young strangers, at opposite sides of the crowd, look
        at each other for the first time.
      arrival:
        where: hall
        text: >-
          <leader> refuses to jail anyone twice for one crime, and has ruled that the murder is paid for. Taking the
          travellers for <cover>, <leader.he> asks them to see that it goes smoothly. <child> begs them to save
          <child.his> parents, and for a moment the light shines through <child.his> hand. That happens whenever the
          vision grows less likely. Locking up either parent, or taking one away in <ship>, makes it far worse.
      leads:
        - name: Forty Eyewitnesses
          where: square
          pointer: <performer> acts out the vision every year, and has every detail by heart.
          text: >-
            <performer> has lifelike masks of the couple, a net and a rope, and will stage the vision while the
            witnesses heckle. It lasted six heartbeats, and showed a cut cheek, a red scarf, a shove and a cry.
            Everybody claims to have seen the body land, so nobody thinks that a net would do. Pressed hard, they admit
            that it ended sooner. Some recall a blur in one corner, which may have been writing, and have been oddly
            fond of blankets ever since.
          clue: The picture was cast like a shadow, by a beam from <edge>.
          test: Presence + Convince
        - name: The Red Scarf
          where: lodging
          pointer: The victim wore a red scarf. Neighbours have burnt three that came for <healer>, and more will come.
          text: >-
            Some details are coming true by themselves, but this one is being helped. A watch on the door
            catches <guard> leaving a fourth scarf, and then running. <guard.he> carries a list of details to
            arrange, found on <guard.his> pillow.
          clue: The scarves come from a bundle hidden <at edge>.
          test: Awareness + Subterfuge
          rolls:
            - >-
              Running <guard> down. On a failure <guard.he> gets away, and drops the list. | Coordination +
              Athletics
        - name: The Motive
          where: workshop
          pointer: <healer> has been studying the new omen, and keeps notes <at workshop>.
          text: >-
            <healer> has been looking into why <sign>, but will share the notes only with somebody who promises to put
            <child>'s life first. They show an outsider at work since last month. Among them is a scrap in an alien
            script, which the travellers can read. It says "Send vision back twenty years", and gives the purpose:
            <motive>.
          clue: Put in order, the notes trace the outsider to <edge>.
          test: Ingenuity + Intuition
      herring:
        clue: <worker> has secretly sent out for rope and a heavy weight.
        truth: They are for tying <worker.himself> down until the day has passed.
      shortcuts:
        - >-
          Smashing the lens, or parting the couple. <child> starts to vanish as soon as anyone tries, and comes back
          when they stop. Always give that warning. If the lens is broken anyway, <child> is only a voice until it
          is mended, which moves the clock on a step.
        - >-
          Filming a fake today. The vision can be filmed only at one moment, which can't be changed. But a net, masks
          or a false brink can be got ready and rehearsed, which earns a reroll. Go to the finale when the players
          are ready, with <villain> looking for anything to cut.
        - >-
          Accusing <villain>. The Witnesses say that they saw what they saw, but the couple take heart, which earns a
          reroll. The picture must still be made, or <child> will vanish. Play the finale, with the
          Witnesses clearing away anything soft.
      trouble:
        name: For Their Own Good
        where: depths
        text: >-
          The Well-Wishers snatch <worker>, and wall <worker.him> up <at depths> for safety. Time objects. The roof
          starts to fall, so as to open a way out, and the Well-Wishers are under it. <child> is fading fast.
          Through the dust, <villain> can be glimpsed wedging a prop to keep the murderer alive, and then slipping
          away.
        rolls:
          - >-
            Breaking through to <worker> before the roof does. Failure traps a traveller too, and <child>
            vanishes for a whole minute. | Strength + Athletics
          - >-
            Getting the Well-Wishers to give up and run. On a failure two are hurt, and the rest blame the
            travellers. | Presence + Convince
      revelation:
        name: The Camera
        where: edge
        text: >-
          Hidden here is a lens that two people could carry, tuned to twenty years ago. It is aimed at <height>, and
          sees through anything in between. It has sent nothing yet, and <child> fades if it is harmed. The vision must
          be filmed at one moment, which can't be changed. The lens can be moved, but <villain> will find it and put it
          back, unless that is done in the last quarter of an hour. Its picture takes in two figures and the brink, but
          none of the long drop below. It has also recorded <villain> going over the plan. Until the vision is sent, it
          will show that only to one traveller at the eyepiece, who learns how to beat <them>: <weakness>.
      cliffhanger: >-
        An alarm chimes. The lens swings round, and fixes the travellers in its beam. They are turning flat,
        like a picture that is about to be sent.
      escape:
        name: Hold Still
        where: edge
        text: >-
          In three rounds the lens will be rid of its intruders, by sending them back twenty years as a picture.
          Smashing the lens would undo <child>. But it follows whatever moves fastest, and a bundle of red scarves
          lies ready to throw. Its cap dangles on a cord, and anyone who is flat enough can slide up to it edgeways,
          unseen. Once it loses them, they fill out, and it swings back.
        rolls:
          - >-
            Distracting the lens, or capping it. Failure sends back a belonging, which <leader> turns out to have
            kept for twenty years, but its owner pulls free. | Coordination + Subterfuge
      counterstrike:
        name: Nothing Soft
        where: store
        text: >-
          The day of the murder has come. <leader> has had every net and rope locked up here, even <performer>'s, so
          that the murder may go smoothly. The travellers find <villain> inside, setting fire to the lot. <villain
          slip> out, and <~tell> <guard> to lock the travellers in. <worker> arrives, and tries to forgive <guard> for
          the arrest, if that is still to do. Then a false alarm comes, that <child> is alone <at height>, and both
          parents set off at a run.
        rolls:
          - >-
            Dragging a net and a rope from the flames. On a failure they are scorched, and will bear one person
            once. | Resolve + Athletics
          - >-
            Getting <guard> to hear <worker>'s forgiveness, and leave the door open. On a failure it must be broken
            down, and everyone inside is singed. | Presence + Intuition
      finale:
        name: Six Heartbeats
        where: height
        clues:
          - The lens is aimed at <height>.
          - <guard> has been told to clear away everything soft from below <height>.
          - <villain have> picked a spot below <height>, from which to watch the fall.
        text: >-
          The couple stand at the brink, with the cut cheek and the red scarf. The drop is thirty feet, into a hollow.
          <guard> holds the crowd too far back to see the bottom and, unless won over, checks it for nets. <villain are>
          stuck behind the crowd, and <~get> only glimpses. <performer> will help with masks, net or rope. The lens, two
          minutes' run away, will film in a quarter of an hour. That is time for three tries at getting a plan ready. If
          none is, <child> starts to vanish, and the couple choose to go through with it, with nothing below. Anything
          may be faked, so long as the picture looks right.
        tactics: >-
          <villain> won't touch the victim, but will pull down any net or rope that <they see>. If threatened, <they
          warn> that meddling will undo <child>. If the victim lives and nobody unmasks <them>, <they> will only try
          again.
        rolls:
          - >-
            Slinging the net unseen. <healer> falls and plays dead, which gives the chance to <weakness>. <villain flee>
            for good. On a failure the net is found before the fall, and must be hidden afresh. | Coordination +
            Subterfuge
          - >-
            Getting the masks and the rope just right. The picture is sent, and the faller unmasks and leads the crowd
            to the lens. It shows <villain> plotting, and <they flee> for good. On a failure <child> starts to fade, for
            some detail is still wrong. | Coordination + Craft
          - >-
            Fetching the lens from <edge>, and lining it up on a low step dressed as the brink. The couple play the
            scene unhurt. Then the lens shows everyone <villain> plotting, and <they flee> for good. On a failure it
            won't focus, and <child> flickers. | Ingenuity + Technology
          - >-
            Making a placard that nobody could forget. Suddenly the witnesses have all brought blankets. They run in,
            catch <healer>, turn round, and bundle up <villain> for trial. On a failure no blankets appear, and the
            wording must be changed before the fall. | Ingenuity + Convince
      resolution: >-
        The picture has been sent, and <child> is solid for good. <worker> served twenty years for a murder that never
        was, and <ship> could carry the proof into the past. But then the couple might never marry, or have <child>.
        <worker> asks the travellers' advice, then decides alone.
      aftermath: The family finally has its picnic, on the flattest spot that they can find.

  - name: The rescue that undid itself
    weight: 0.4
    theme: temporal paradox
    genres: [war, horror]
    villain: [time-traveller, scientist, invader, not beast]
    methods: [building, draining, searching]
    setting: [not city, not the eel channels, not the terraced headland, not the whalebone village]
    prefers: [sky, metal, not the road station, not the wildlife conservancy, not the backwater village,
      not the summer pasture, not the first harbour, not the castaways' town, not transient, not isolated,
      not the last resort]
    tags: [grief]
    titles: [The Odd Hours, Tick and Tock, The Only Survivor]
    opening: >-
      You have hardly arrived when the light blinks, and the place is a smoking ruin. A lone survivor, terribly burned,
      begs you for help. An hour later everything is back, and nobody else has noticed. One oddity is there both times:
      <sign>. And here is the survivor's face, without a mark on it. It belongs to <guard>, who is having a nap.
    cause: >-
      <villain have> been <method>, in order <motive>. The last step was to destroy this place, and every witness.
    truth: >-
      A week ago <their> only bomb killed everyone but <guard>, and tore a hole in time <at depths>. The survivor
      crawled through, and smashed the fuse before it could go off. But with no blast there is no survivor, and so no
      rescue. The two histories now take turns, and share the hole, which <villain guard>. If somebody else smashed the
      fuse, the dead would live, and the survivor would fade.
    twists:
      - text: >-
          The unhurt <guard.bare> dreams the survivor's life at every nap, and has told nobody. <guard.he> thinks that
          the survivor is the better of the two, and ought to be the one who stays.
        hint: <guard> talks in <guard.his> sleep, saying good night to every neighbour by name.
        staging: >-
          The unhurt <guard.bare> sees the survivor, and says, "I dream you every day. It should be you that stays." The
          survivor answers, "I'm only you, a week later." If a traveller backs that up, both take heart,
          which earns a reroll.
      - text: >-
          <villain> will ease the survivor's burns, in return for spying on the travellers. Ashamed, the survivor will
          tell <them> everything but a secret way to the hole.
        hint: The survivor has a clean new dressing, of no local make, and pulls a sleeve over it.
        staging: >-
          <villain thank> the survivor for the warning, in front of everyone. The survivor can't look up. Forgiven by a
          traveller, <guard.he> tears off the dressing, and shouts that it was all lies. <villain> no longer <~know>
          what to expect, which earns a reroll.
    deadline: The hole closes <due>. With no way back there was never any rescue, and the ruins become the only history.
    ways:
      - Face <villain> at the hole, and <weakness>. Then go through, and smash the fuse yourselves.
      - >-
        <villain ignore> the unhurt <guard.bare>. Carry the survivor's messages to <guard.him>, until <guard.he> dares
        to smash the fuse. Then the two become one person, who must live with both weeks.
      - >-
        The survivor knows a crawlway to the hole, but is afraid to fade. Offer <guard.him> exile aboard <ship>, where
        <guard.he> would last.
      - >-
        Bring people their own scorched belongings until they believe, then lead them in a rush. <villain> can't stop
        them all, but those in front will be hurt.
    ties:
      goal: >-
        The survivor had always meant to do things tomorrow, and asks what <pc> is waiting for before tackling <goal>.
        Let the player answer.
      bond: >-
        The survivor has a last message for each neighbour, and needs <pc> to carry them across. "What would you send to
        <friend>?" the survivor asks.
      thread: >-
        Scraps of other times blow out of the hole, and lie among the ashes. The survivor has kept one, which tells
        something true about <thread>.
      memory: >-
        The unhurt <guard.bare> has heard a story about <pc> (<memory>), and asks, "Did you know beforehand that you
        could do it?" Much depends on the answer.
    scheme:
      motive: to clear a landing place for an invasion fleet
      method: flattening a whole community with one blast
      sign: tall poles with winking tips stand in two straight rows, leading nowhere
      force: Four ground crew serve <villain>, under Landing Officer Pell, who signals every remark with two bats.
      cause: >-
        <villain are> <method>, in order <motive>. The poles mark the runway, but the fleet can't land on a site that is
        there only half the time.
      workings: >-
        The poles are worked from here, by a beacon that tells the fleet "Clear" and "Not clear" in alternate hours. |
        The beacon can be stuck on "Not clear". | Ingenuity + Technology | The fleet runs short of fuel and goes home.
        The poles make good fence posts.
      weakness: pull up the tallest landing pole, which whisks whoever planted it back to the fleet
      means: >-
        The tallest pole is planted near the hole, and goes deep. <maker> has a block and tackle that would draw it, and
        must be talked into lending them. | Presence + Convince
      roll: >-
        Hooking <maker>'s tackle to the pole, and heaving. <villain> and the crew vanish back to the fleet, and anyone
        can go through and smash the fuse. On a failure the rope slips, and Pell bats you flat. | Strength + Craft
    castings:
      - villain: Dalek
        method: will look like an accident
        way: <villain dread> being caught. Play on that, and <weakness>. Then go through, and smash the fuse yourselves.
        roll: >-
          Playing the Emperor's recall through the stolen transmitter. The Daleks shriek "WITHDRAW!" and vanish, and
          anyone can go through and smash the fuse. On a failure they demand that it be repeated, and start hunting for
          the signal. | Ingenuity + Technology
        weakness: order from their ruler
        force: >-
          Three Daleks, who ram people and shoot at the roof, so that any death will look natural. The Chronologist
          speaks for them, and breaks off to scream the time.
        cause: >-
          <villain are> <method>, in order <motive>. That enemy is <child>, whose home they circle, but whom they dare
          not shoot.
        workings: >-
          A time viewer here shows a battle forty years ahead. In one hour <child> is in command, and the Daleks lose.
          In the next, nobody is. A note warns that the Time Lords would look into that one death, however natural,
          unless it were lost among many. | The viewer can be stuck on a Dalek victory, so that the sentries grow
          careless. | Ingenuity + Technology | The time viewer shows the defeat, and goes on showing it.
        setting: [not transient]
        means: >-
          The bomb's crate has a transmitter in it, which can be prised out unseen. The Emperor's recall is stored
          there: "The Time Lords have detected you. Withdraw! Withdraw!" | Ingenuity + Technology
      - villain: Cyberman
        method: convert the dead
        weakness: gold dust
        force: >-
          Four, patched and scorched. Cyber-Leader Orm addresses the living as "the deceased", and then corrects itself.
        cause: >-
          <villain are> <method>. <they are> too few to take the living, and can't start work on people who keep coming
          back to life.
        workings: >-
          Cables from all the caskets meet here, at a machine that starts up every other hour and then stops, puzzled. |
          The machine can be told that every casket is already full. | Ingenuity + Technology | The caskets are never
          needed, and make excellent water troughs.
        means: >-
          In the ruins, everybody's gold lies melted in the ash, and the survivor knows where. It can be carried over
          the hour, and filed to dust <at workshop>. | Awareness + Survival
        way: >-
          Sift the ruins for gold, and file it fine. Get close to <villain>, and <weakness>. Then go through, and smash
          the fuse yourselves.
        roll: >-
          Darting in, and flinging the dust at their chests. All four choke and topple, and anyone can go through and
          smash the fuse. On a failure half the dust is wasted, and Orm hurls you against the wall. | Coordination +
          Athletics
      - villain: Skithra
        method: looting the ruins
        weakness: booby-trap something
        force: >-
          Five, each the size of a cart, under Queen Skarrix, who asks what everything is worth while she pockets it.
        cause: >-
          <villain are> <method>, in order <motive>. The scratches mark the loot, which keeps going back to its owners.
        way: >-
          <weakness>. While <villain are> off saving that ship, go through and smash the fuse yourselves.
        roll: >-
          Letting Skarrix catch you hiding the false treasure. She rushes it aboard, it goes off, and all five leave to
          nurse their ship home. Anyone can then go through and smash the fuse. On a failure she thinks it cheap, and
          tries to pocket you. | Presence + Subterfuge
        workings: >-
          A patched ship is hidden here. Scorched loot is piled in its hold, and vanishes every other hour. One jealous
          sentry counts it after each blink. | The sentry can be persuaded that the others are stealing it. | Presence +
          Subterfuge | Nothing is stolen after all.
        means: >-
          They have not yet got their claws on <treasure>. A good copy can be made <at workshop>, and packed with one of
          the Skithra's own power cells, which they leave lying about. | Ingenuity + Technology
    adventure:
      aim: to keep everyone away from the hole until the ruins are all that is left
      cast:
        guard: to be left in peace | Amiable idler | Subterfuge (Hiding), Convince, Athletics | Comfort
        child: to get <guard> to come and play
        leader: to stop the strangers frightening people
        maker: >-
          to finish a well-paid job, and not ask what it is for | Incurious builder | Craft (Building), Athletics,
          Technology | Profit
        elder: to know why <elder.he> keeps smelling smoke
      henchman:
        who: maker
        text: >-
          Builds screens round a strange hole for <villain>, believing that they are to keep children safe. Changes
          sides on being handed <maker.his> own tools, melted, from the other history.
      extras:
        The survivor: >-
          <guard>, a week alone. Wants everyone back, and has just realised who will then never have existed. |
          Reluctant hero | Survival (Scavenging), Athletics, Intuition | Guilt
      factions:
        The Contented: Put any oddity down to a prank or a muddled delivery, and want the doom-mongers locked up.
        The Smoke-Smellers: Wake with ash in their hair, and have begun leaving food out for someone.
      clock:
        - Ash starts to fall in the living history, and laughter is heard in the dead one.
        - People glimpse their own graves, in the moment when the hour turns.
        - Scorch marks appear on everyone's clothes, and <child> wakes up coughing smoke.
      prologue: >-
        A burned figure sets out rows of bowls in a wrecked room, and says good evening to each. The light blinks. The
        room is whole and full of people, and somebody says, "Where's <guard.name>? Asleep again?"
      arrival:
        where: square
        text: >-
          So it looks in the living hours. In the others it is ash. Each history waits while the other has its turn. The
          travellers and <villain> live through both, with whatever they are carrying, so locals see them flicker and
          turn sooty. They can't take a person across, and <ship> can't take off until one history wins. <leader> takes
          the party for <cover>, and is annoyed by talk of ruins. When those return, the survivor gives them a scorched
          <keepsake> to carry to <child>, who has the very same one already.
      leads:
        - name: One for Everybody
          where: shrine
          pointer: In the ruins, the survivor keeps going back to <shrine>.
          text: >-
            So it looks in the living hours. In the ruins it is ash, where the survivor has set out a pebble for
            everybody. The story has to be coaxed out. "I was asleep in a ditch. Afterwards I found a hole, and it was
            still that morning on the other side. I broke the thing with a stone, and crawled back, and they were all
            still dead." The survivor starts to mention a crawlway, then stops, and asks, "If it never happened, where
            do I go?"
          clue: The hole is <at depths>.
          test: Presence + Intuition
        - name: The Hero at Home
          where: lodging
          pointer: In the living history, <guard> can always be found lying down <at lodging>.
          text: >-
            <guard> is amiable, idle and sure that they have the wrong person. Last week <guard.he> slept through a
            whole morning in a ditch, and nothing happened. <guard.he> bolts if pushed, but listens to any message from
            the survivor, who knows things that nobody else could: "You only pretend to be asleep when people need
            help", or "You know all their birthdays." In the end <guard.he> sends one back: "Did it hurt?"
          clue: >-
            <guard> naps <at depths> too. Somebody has moved in there, but <guard.he> has never opened an eye to see
            who.
          test: Presence + Convince
        - name: The Locked Room
          where: workshop
          pointer: <maker> keeps one room locked <at workshop>, but in the ruins it has no walls.
          text: >-
            The travellers can walk in during one hour and be inside for the next, if they judge where the furniture
            will be. <maker> is building heavy screens to go round "a hole in the air", for a customer who is just a
            voice in the dark, and needs it kept private for a few more days. In the ruins <maker.his> tools lie here,
            melted. Getting out means hiding until the hour turns.
          clue: The finished screens are packed for carrying to <depths>.
          test: Coordination + Subterfuge
          rolls:
            - >-
              Judging where to stand as the hour turns. Failure means arriving inside a chest, noisily. <maker> throws
              them out, but not before they have seen the screens. | Awareness + Intuition
      herring:
        clue: <elder> was seen burning something a week ago, just before the trouble began.
        truth: It was supper. <elder> has smelt smoke ever since, and fears that it is all <elder.his> fault.
      shortcuts:
        - >-
          Proving it with things from the ruins. <leader> believes the evidence of a scorched belonging, and <maker>
          changes sides. That earns a reroll for leading the rush. But running away is no use. If the ruins win,
          everyone died a week ago.
        - >-
          Going to the hole at once. Play the revelation. <villain> can be spied on safely, and the finale begins
          whenever the players make their attempt.
        - >-
          Hunting for the crawlway. It is an old burrow, there in both histories, which comes out just behind the hole.
          It forks a dozen times, and can't be threaded without the survivor, who isn't ready yet.
        - >-
          Shooting or throwing through the hole. The fuse is on the far side of the bomb, so somebody must go in. The
          noise brings <villain>, and moves the clock on a step.
      trouble:
        name: The Floor That Isn't
        where: height
        text: >-
          <child> takes the travellers up to <height> to see the view, and they lose track of the hour. The light
          blinks. In the ruins the blast has left almost nothing to stand on, and whoever was holding <child>'s hand is
          holding air. They must hang on for an hour, or climb down. <villain> can be seen far off, watching. When the
          hour turns, <child> is still pointing at the view.
        rolls:
          - >-
            Climbing down. Whoever fails falls the last ten feet, and is dug out by the survivor. | Coordination +
            Athletics
          - >-
            Hanging on until the hour turns. Whoever fails must be caught by a friend, or take the same fall. | Resolve
            + Athletics
      revelation:
        name: The Hole
        where: depths
        text: >-
          The hole hangs here in both histories, as wide as a door and slowly shrinking. Through it is the last minute
          before the blast, over and over. A burned figure crawls to the bomb, smashes its one glass fuse, and crawls
          away. Then the fuse is whole again. Any traveller can see that it needs somebody whom the blast didn't make.
          The survivor would then fade, unless taken into <ship>, or unless the unhurt <guard.bare> did the deed, which
          would make the two one. The turn of the hour doesn't touch anyone inside.
          <villain stand> guard, but won't go in beside a live bomb. From behind its empty crate, a little spying shows
          how to beat <them>: <weakness>.
      cliffhanger: >-
        The travellers are seen, and back into a side chamber. A heavy screen slams across it. Then smoke begins to pour
        in underneath.
      escape:
        name: Fifty-Nine Minutes
        where: depths
        text: >-
          <villain have> lit a fire outside, and gone back to the hole. The screen will be ash when the hour turns, but
          the air will last ten minutes. A loose beam would make a ram, and wet clothes would stop the gap. <maker> is
          outside, driving in the last pegs, and has been told that this is to smoke out rats.
        rolls:
          - >-
            Ramming the screen, hammering until <maker> hears, or holding the smoke back for an hour. On a failure they
            black out, and are dragged clear by the survivor, with half a day lost. | Strength + Athletics
      counterstrike:
        name: Somewhere Safe
        where: lodging
        text: >-
          <villain have> noticed the travellers' visits, and <~show> the unhurt <guard.bare> a picture of the survivor's
          face. "This is what comes of being brave." <they offer> a stout, padded box in which to sleep until it is all
          over, and <~leave>, sure that <guard.he> is no danger. <guard> is already climbing in. <maker> built the box,
          holds the only key, and must choose whether to turn it.
        rolls:
          - >-
            Showing <maker> what the job is for. On a failure the box is locked and carried to <depths>, and must be
            forced open there before <guard> can help. | Presence + Convince
      finale:
        name: The Turn of the Hour
        where: depths
        look: The place is whole one moment, and wrecked the next.
        clues:
          - The hole <at depths> is shrinking steadily, which shows just when it will close.
          - <maker> has been told that the screens <at depths> won't be needed much longer.
          - <villain are> counting down the hours, and never <~leave> the hole unguarded.
        text: >-
          The unhurt <guard.bare> is lying ten paces from the hole. <villain stand> before it, and <~think> <guard.him>
          as harmless as the survivor, whose smashing of the fuse never holds. The survivor has followed the travellers,
          and hangs back by the rubble that hides the crawlway. The two have never been so near, and that sets the hole
          closing. The histories flicker so fast that everyone can see both, and the noise brings <leader> and a crowd
          with shovels. Whoever gets through has a minute in which to smash the fuse and climb back, which needs no
          roll. The third failed roll closes the hole.
        tactics: >-
          <villain block> the way, and <~ask> the survivor whether <guard.he> wants to die for people who will never
          know. <they strike> at anyone who runs. When losing, <they topple> one of <maker>'s screens on to the nearest
          traveller.
        rolls:
          - >-
            Getting close, and springing the plan. <villain flee> for good, and anyone can go through and smash the
            fuse. On a failure you are pinned under a screen. | Coordination + Subterfuge
          - >-
            Answering honestly when <guard> asks, "What if I'm not that person?" <guard.he> yawns, ambles past
            <villain>, and dives. Glass breaks, and one <guard.bare> climbs out, with two sets of memories. With no bomb
            left, <they withdraw> for good. On a failure <guard.he> gets halfway, and lies down again. | Presence +
            Convince
          - >-
            Promising the survivor a place aboard <ship>, and a life worth having. <guard.he> leads you
            through the crawlway, and hands you the stone. With no bomb left, <villain withdraw> for good. On a failure
            the survivor begs for one more minute. | Presence + Intuition
          - >-
            Holding up the scorched belongings, and calling the charge. Several people are struck down, but <leader>
            gets through with a shovel. With no bomb left, <villain withdraw> for good. On a failure only three charge,
            and have to be dragged clear. | Resolve + Convince
      resolution: >-
        The ruins never were. If <guard> is now one person, <guard.he> goes round touching every neighbour. Otherwise
        the survivor stands among the living, already fading. There is just time to reach <ship>, and leave for ever. Or
        the last minutes could be spent here, with everybody. The survivor asks the travellers which they would choose.
      aftermath: >-
        <guard> sets out rows of pebbles <at shrine>, one for each neighbour and one over. <guard.he> keeps them tidy,
        and is never late again.
