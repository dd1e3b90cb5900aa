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
    weight: 0.4
    titles: [Lard the Doors, Pass It On, Some Loss in Transmission]
    opening: >-
      A few days ago the air split, and <child> met <child.his> own self from a week ahead, who gasped out how
      to save everyone: "Lard the doors, ride the cauldron, sing the ladder." Something is certainly wrong, for
      <sign>. So people are doing as they were told, and all of <here> is greasy, bruised and hoarse. <leader>
      asks whether you can sing.
    cause: >-
      <villain are> <method>, in order <motive>. That must go perfectly, and leave no witnesses, so <they are>
      trying the same week over and over.
    truth: >-
      Each week ends with a deadly blast from <their> time engine, and everyone wakes seven days earlier, remembering
      nothing. But each time <child> shouts the message back through a crack in time, and is slightly misheard. It began
      as "Guard the doors, hide the children, bring the ladder." The doors are those of <store>, where the engine
      appears on a tall prop. The ladder is for the off switch, which would fling <villain> far away in time. The
      children are <their> hostages, to keep people from it.
    twists:
      - text: >-
          The very first message had a fourth instruction, which the blast cut off. It was not to trust <scholar>,
          who has been promised shelter by <villain>, and has sawn half through the ladder.
        hint: >-
          <child> remembers that the child in the crack counted the instructions on four fingers, but spoke only
          three.
        staging: >-
          As the engine appears, <scholar> runs to the shelter, finds it locked, and wails, "You promised me a place!"
          (If <scholar.he> has changed sides, <scholar.he> confesses instead.) <child> cries, "That's the fourth finger!
          Don't trust <scholar.name>!" Pressed, <scholar> owns up to sawing the ladder. It will bear nobody until it is
          lashed, or the choir makes a human pyramid instead. Afterwards <scholar.he> is made to scrub every door.
      - text: >-
          The mishearing is no accident. <villain have> fitted the engine with a gong, which drowns one word of anything
          said near it. The travellers must muffle it, or save the day in mime.
        hint: <child> remembers a loud clang in the middle of each instruction.
        staging: >-
          Whenever anyone shouts, a gong on the engine strikes and drowns one word. <child> knows that clang, and cries,
          "That's why I couldn't hear! It's on purpose!" Any plan that needs words now fails, though pictures and mime
          still work. A well-thrown handful of lard muffles the gong, and <child> is at last heard perfectly.
    deadline: >-
      The blast comes again <due>, among people who are busy larding. This time the week is not wound back. Everybody
      stays dead, and <villain get> what <they want>.
    ways:
      - >-
        The crack shows where <villain> will stand at the end of the week. Be waiting there to <weakness>. Then
        switch off the engine.
      - >-
        Work out the original instructions, and talk everyone into following them. <scholar> has made a name by
        explaining the nonsense, and will turn the crowd on a doubter.
      - >-
        Prise the crack open just before the blast, and send back a drawing, which can't be misheard. A few sensible
        people will then have been ready all week.
      - >-
        Make the nonsense work. While larded doors and a crush of singers hold up <villain>, ride a cauldron into the
        prop, and bring the engine down.
    ties:
      goal: >-
        The crack has a branch that runs years ahead. Down it an older <pc> shouts five words of advice about <goal>.
        Ask the player what they are, and let the player to the left mishear them.
      bond: >-
        <child> asks what <pc> would tell <friend>, given one shout into the past. The answer is repeated here for
        centuries, slightly wrong.
      thread: >-
        A traveller who listens at the crack hears their own voice, from years ahead, shouting one true fact about
        <thread>. Give it to the players with one word misheard.
      memory: >-
        <pc> tells one person a story from the past (<memory>), and by evening it has been all round <here>. Let
        each player change one detail. Does <pc> put it right?
    scheme:
      motive: to find a weapon that was hidden here long ago
      method: ransacking one more hiding place each week, then winding the week back
      sign: everyone feels sure that they have been burgled, though nothing is missing
      force: >-
        Two walking searchlights, Rummage and Delve, guard <villain>. Rummage does the talking, and turns out the
        pockets of whoever it is addressing.
      cause: <villain are> <method>, in order <motive>. There is only one place left to look.
      workings: >-
        A model of <here> stands on a table, stuck with hundreds of pins. Only <well> has none. | Pulling out a
        few dozen pins will send the search back over old ground. | Coordination + Subterfuge | The weapon is
        fished out, and proves to have rusted solid long ago.
      weakness: wreck the blast shelter, so that nobody dares to set off the engine
      way: >-
        Look through the crack to see where <villain hide> from each blast. Get there first, and <weakness>. Then switch
        it off.
      roll: >-
        Sliding to the shelter first, and driving <maker>'s wedge into its hinges. The door falls off. <villain> won't
        fire the blast now, and anyone can climb to the switch. On a failure Rummage turns you upside down, and shakes
        you. | Strength + Craft
      means: >-
        The shelter is a glassy booth that appears with the engine, and the crack shows it to be weak at the
        hinges. <maker> would love to make a proper wedge for them. | Ingenuity + Craft
    castings:
      - villain: Dalek
        method: a very long calculation
        weakness: feeds power to their armour
        force: >-
          Four Daleks. The Reckoner speaks for them, and answers the locals' questions just before they are asked,
          having heard them hundreds of times.
        cause: >-
          <villain are> <method>, in order <motive>. The work takes so much of their power that they can neither
          shoot nor fly.
        workings: >-
          A battle computer is wired up here, shielded from the repeating week. It has tried all but a handful of
          the possible answers. | A little lard in the right place makes the computer lose count. | Ingenuity +
          Technology | The code is never broken, and far away a fleet gets home.
        means: >-
          The device is a dish on the leading Dalek's back, and feeds all four. A cauldron dropped over it would do,
          and <maker> can rig one above the door. | Ingenuity + Craft
        way: >-
          Rig a cauldron over the door that <villain> will use, and drop it to <weakness>. Then switch off the engine.
        roll: >-
          Letting go of the rope as the Reckoner skids in. The cauldron crushes its dish, all four stop dead, and anyone
          can climb to the switch. On a failure it clangs off the floor, and must be hauled up again. | Coordination +
          Craft
      - villain: Axon
        method: winding back the week and draining
        weakness: more power than they can swallow
        setting: [not the robots' town]
        force: >-
          Three golden figures, budded from one mass. The tallest, Aurel, speaks for them, and asks everyone
          tenderly whether they slept well.
        cause: >-
          <villain are> <method>, in order <motive>. <they> began as one golden seed, and after one more helping
          will be ready.
        way: Hook a chain to the engine. Throw the other end over <villain> as they pass, and so <weakness>.
        roll: >-
          Flinging the chain over Aurel, and letting go in time. All three swell, blaze and shrivel, and the engine runs
          flat. On a failure you let go late, and are thrown across the room, smoking. | Coordination + Athletics
        workings: >-
          A golden mass fills the place, with a root running to every bed. It has hundreds of rings, like a
          tree, one for each week. | Grease makes the roots lose their grip, and there is plenty about. |
          Coordination + Survival | The mass shrivels to a seed, and everyone wakes up rested.
        means: >-
          It takes a conductor with a hook at one end, and long enough to throw. The chains from all the cauldrons will
          do, scraped clean and joined <at workshop>. | Ingenuity + Craft
      - villain: The Master
        method: a different password each time
        weakness: destroy him too
        force: Alone, and so bored with this week that he mouths the locals' words along with them.
        cause: >-
          <villain are> <method>, in order <motive>. It holds a weapon that puts out suns, and <they are> down
          to the last word on <their> list.
        way: >-
          Fake measurements which show that the next blast will crack <villain>'s shelter. Stand in his way with them,
          and <weakness>. Then switch off the engine.
        roll: >-
          Showing him the chart, and wishing him luck in the shelter. While he checks your sums, anyone can climb to the
          switch, which flings him far away in time. On a failure he queries a figure, and shoves past. | Ingenuity +
          Convince
        workings: >-
          A vault door is set in the floor, beside an armchair and a list with hundreds of words crossed out. The one
          that is left is "Please". The door listens only to him, and he won't say that word while a witness is alive. |
          A few cracks, painted on the door, will make him fear that the blasts are growing. | Ingenuity + Subterfuge |
          The vault is buried again, and nobody is polite to it.
        means: >-
          <villain> shuts his eyes for every blast, so has never measured one. An hour's work <at height> will fake a
          chart on which each is bigger than the last, and the next too big for his shelter. | Ingenuity + Science
      - villain: Understudy
        method: rehearsing the same week
        weakness: out of character
        force: >-
          Six, with borrowed faces. Their speaker, First Reserve, says, "Again, from the top," whenever anything
          surprises it.
        cause: >-
          <villain are> <method>, in order <motive>. The whisper is their prompter's. This is the dress rehearsal, after
          which the original cast won't be needed.
        workings: >-
          A copy of <square> has been built here, where blank-faced figures are larding a door with great feeling,
          and checking a prompt book. | The prompt book can be rewritten, so that they all learn the wrong lines. |
          Ingenuity + Craft | The whispering stops, and people have to finish their own sentences.
        means: >-
          <they know> everything that the locals have ever done, so it must be something new. <scholar> saying
          "I don't know" would do it, and will take a lot of coaching. | Presence + Convince
        way: >-
          <villain> know every line that <scholar> has ever spoken. Coach <scholar.him> to <weakness>. Then switch off
          the engine.
        roll: >-
          Asking <scholar> what the ladder means, and drawing out the words "I don't know." The Understudies dry up, and
          slump like empty coats. Anyone can climb to the switch. On a failure <scholar.he> gives a lecture, and they
          mouth along. | Presence + Convince
      - villain: The Cabinet
        method: removing a blemish each time
        weakness: one clear note
        force: Alone, and so tall that it stoops at every door. It dusts whoever it is talking to.
        cause: >-
          <villain are> <method>, in order <motive>. <they are> supplying the doom <themselves>, and <~think>
          the larding picturesque.
        way: >-
          Find the one singer who is not yet hoarse. Wait for <villain> at the end of the week, and <weakness>. Then
          switch off the engine.
        roll: >-
          Hushing the choir, and giving <maker> the note. The Cabinet cracks, and dares not move while somebody climbs
          to the switch. That flings it far away in time. On a failure the choir joins in, flat. | Presence + Craft
        workings: >-
          Hundreds of rejected weeks are stacked here in glass drawers, each with a note such as "Someone
          sneezed". | The blemishes are in a bin, and can be smuggled back into place. | Coordination +
          Subterfuge | Everything chipped and ugly comes home, and is greeted like family.
        means: >-
          The choir is hoarse, but <maker> has been only pretending to sing and has a voice left. A sliver of
          glass, shed <at edge>, rings at the note that is needed. | Awareness + Craft
    adventure:
      aim: to keep the locals busy with nonsense for one last week
      cast:
        child: to remember it right, with everyone's life depending on it
        leader: to be seen doing exactly as instructed
        scholar: >-
          to remain the authority on what the instructions mean | Flattered expert | Knowledge (Old texts),
          Convince, Subterfuge | Pride
        elder: to get somebody to speak up
        maker: to have a sensible job to do | Practical soul | Craft (Repairs), Athletics, Technology | Truth
      henchman:
        who: scholar
        text: >-
          Gets learned explanations of the nonsense from <villain>, and in return keeps the grown-ups away from <store>.
          Changes sides if allowed to take the credit for the true wording.
      extras:
        The Choir: >-
          Thirty hoarse neighbours, who won't let go of the ladder. | Devoted crowd | Craft (Singing),
          Athletics, Conflict | Duty
      factions:
        The Literalists: Lard every door twice daily, and report those who don't.
        The Symbolists: Hold that the real ladder is within us, and refuse to touch a wooden one.
      clock:
        - Moments begin to stutter, and people say things twice. People say things twice.
        - <leader> has every ladder but one broken up, so that all can sing to the same one.
        - <child>, sick with nerves, starts to recite "Hard the floors" and can't get it back.
      prologue: >-
        The air splits in front of <child>. Out leans the same child, singed and a week older, and shouts three
        things over a noise like the end of the world. "What?" says <child>. But the air has closed.
      arrival:
        where: square
        text: >-
          A cauldron hurtles past with <leader> in it. The travellers are taken for <cover>, and put in the back row
          of the choir. Afterwards <child> whispers that it was very noisy and <child.he> isn't sure of the words, and
          has been too frightened to say so. People won't hear of leaving, even in <ship>, because leaving isn't in
          the instructions.
      leads:
        - name: Speak Up
          where: lodging
          pointer: <elder> saw the message come, but is hard of hearing and has not been asked.
          text: >-
            <elder> is shut in behind a door too greasy to open. Freed, <elder.he> says that the child in the
            crack had the look of someone reciting a lesson. Told the words, <elder.he> mishears "ride the
            cauldron" as "hide the children", and thinks it very sensible.
          clue: <elder> saw the crack run off through the air towards <height>.
          test: Presence + Intuition
        - name: Hundreds of Weeks
          where: edge
          pointer: The spot where the air split, <at edge>, still echoes.
          text: >-
            Anyone who listens through an instrument, or with their head in a cauldron, hears the same child
            shouting, layer upon layer. Halfway down it is "Lard the doors, ride the children, ring the ladder." At
            the bottom, under hundreds of explosions, it is "Guard the doors, hide the children, bring the ladder,"
            and there the first blast cuts it off. People who are told this say that <scholar> would surely have
            mentioned it.
          clue: The crack runs through the air like a hair, all the way to <height>.
          test: Ingenuity + Science
        - name: The Doctrine of the Ladder
          where: hall
          pointer: <scholar> lectures daily on the meaning, and has never been so fluent.
          text: >-
            Today's lecture proves that the lard stands for patience. Heckled, <scholar> loses the thread, and has to
            consult notes in somebody else's writing. They come from <villain>, and all their advice has one effect,
            which is to leave <store> unwatched. A search there finds nothing yet.
          clue: The last note says that nobody must go near <height>.
          test: Ingenuity + Convince
      herring:
        clue: <maker> has been seen wiping a door.
        truth: <maker> is no saboteur, and only wanted to get into <maker.his> own home.
      shortcuts:
        - >-
          Announcing the true wording. Most people trust <scholar>, who has built a reputation on the nonsense and
          scoffs. <maker>, <elder> and anyone who hears the echoes will believe it, and their help earns a reroll on
          talking the crowd round. The rest will waver only when they see the engine.
        - >-
          Guarding <store>, or attacking early. The engine is outside time until the week's last five minutes. If
          hunted, <villain hide> there with it. A guard, a spare ladder or a hiding place for the children can be got
          ready. Each earns one reroll in the finale.
        - >-
          Wrecking <villain>'s other work, or taking everyone away. Only <maker> will leave, since leaving isn't in the
          instructions. Wrecked work earns a reroll, but the engine is still charged. <villain> will settle for killing
          the witnesses, so play the finale.
      trouble:
        name: Cauldron Practice
        where: square
        text: >-
          Time stutters during the daily drill, and one runaway cauldron becomes six, each with <leader> inside.
          They are heading for the choir, and every door to safety is too slippery to open. Five are echoes,
          with no shadows. In one stutter, <villain> can be glimpsed watching.
        rolls:
          - >-
            Picking out the real cauldron. Failure means a dive straight through an echo, and one more guess. |
            Awareness + Science
          - >-
            Turning it aside. Failure flattens the front row, and the travellers are set to larding doors for an hour.
            | Strength + Athletics
      revelation:
        name: The Top of the Crack
        where: height
        text: >-
          The crack is widest here, and shows how every week has ended. The travellers are in none of them. The engine
          and a blast shelter appear <at store>, for the last five minutes only. Until then they are outside time,
          where even <ship> can't land, and no message can be sent back. <villain walk> in unchallenged, <~use> the
          children to keep everyone back, and <~fire> the blast from the shelter. Only in the oldest endings do people
          hold the door of <store>, hide the children and bring a ladder, and they fail for want of a few more hands.
          In the latest, <maker> sees a moment too late how to beat <villain>, and shouts it: <weakness>.
      cliffhanger: >-
        The crack widens to show this week's ending. The blast is the biggest yet, and nothing starts again.
        Then the crack begins to pull, and everyone's shoes are greasy.
      escape:
        name: The Long Slide
        where: height
        text: >-
          In three rounds the travellers will slide through the crack, and into the blast. A cauldron, left here by
          some enthusiast, is sliding with them, and is just big enough to plug the gap. Its chain would reach a post.
          Anyone who can get their shoes off will have a grip again. Once it has nothing to swallow, the crack
          narrows.
        rolls:
          - >-
            Plugging the crack, catching the post or going barefoot. Whoever fails is hauled back from the brink,
            singed, and says everything twice until the finale. | Coordination + Athletics
      counterstrike:
        name: Hide the Children
        where: lodging
        text: >-
          <villain have> noticed that this week is going differently, and <~come> early for the hostages. Most of
          the children are already being marched to <store>. <child> and three others are hiding here, behind
          larded doors that slow everybody down. <scholar> knows which door, is asked politely, and must choose
          whether to point at the right one. Any who are taken join the hostages, and are there in the finale.
        rolls:
          - Sliding four children out by the back way. Failure loses <child>. | Coordination + Subterfuge
          - >-
            Promising <scholar> the credit for the true wording. On a failure <scholar.he> points, and two of the
            four are taken at once. | Presence + Convince
      finale:
        name: All Together Now
        where: store
        clues:
          - Every ending seen in the crack takes place <at store>.
          - <scholar> has ruled that the children should wait <at store>.
          - The far end of the crack runs down to <store>.
        text: >-
          Time stutters, and it is the week's last five minutes. The cauldron drill has strayed in here, with a crowd in
          tow. The engine appears on a tall prop, between the shelter and the glowing crack. A dozen children have been
          told to wait here. <villain are> slithering at the larded door, and there is time for three tries before <they
          reach> the shelter and its trigger. <leader> sits ready in a cauldron, with <scholar> and <maker> close by.
          The choir has the last ladder, and will give it up to whoever seems to be winning. Stopping or breaking the
          engine flings any remaining enemy far away in time.
        tactics: >-
          <villain make> straight for the shelter. If threatened, <they grab> the nearest child, who is greasy, and pops
          free at one tug. When losing, <they call> for more singing, and the choir closes ranks.
        rolls:
          - >-
            Waiting at the door, in order to <weakness>. Anyone can then climb to the switch, and <villain vanish>. On a
            failure you slip on the lard. | Coordination + Subterfuge
          - >-
            Shouting down <scholar> with the true words. The crowd holds the door, hides the children and raises the
            ladder. At the click of the switch, <villain vanish>. On a failure the Symbolists argue about what a ladder
            is. | Presence + Convince
          - >-
            Prising the crack open, and holding up the drawing. Suddenly <maker> has had a spare ladder all along, and
            is at the switch. <villain vanish>. On a failure it is seen upside down, and <maker> has dug a hole. |
            Ingenuity + Science
          - >-
            Steering the cauldron into the prop, while the choir gets in <villain>'s way. The engine falls and breaks,
            and <they vanish>. On a failure you hit the wall, and must be pushed back for another run. | Coordination +
            Transport
      resolution: >-
        The crack is closing, and there is time for one last message to the start of the week. Plain words would
        spare everyone a ridiculous few days. But it was the nonsense that made the travellers stop and ask
        questions. <child> asks what to say.
      aftermath: >-
        Whatever is said, it is slightly misheard. A century later, people still race cauldrons during <event>. Nobody
        knows why, though <scholar> left several theories.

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
      Twenty years ago everyone here saw a vision of <worker> murdering <healer>, and locked up the murderer in
      advance. The sentence ends today. The victim, who visited out of curiosity and married the prisoner, is
      waiting with their child and a picnic. But the couple now look just as they did in the vision, and there is a
      new omen: <sign>. "Please," says the murderer, "lock me up again."
    cause: >-
      <villain are> <method>, in order <motive>. <healer> is close to finding out. An open killing would raise the
      alarm, so <villain have> arranged a murder that nobody will look into.
    truth: >-
      <their> time lens will film the murder this week, and send it back as the vision. Time is dragging the couple
      towards what the vision showed, a shove from <height>. The two met only because of that picture, so unless it is
      sent, the child grown from their cells will never have existed. But it showed only the brink, and not the landing.
    twists:
      - text: >-
          The shove is a rescue. Just outside the picture, a heavy lamp will topple towards <healer>'s head, and
          <worker> will act without thinking. Not even <villain know> this.
        hint: In the vision the killer is looking up, and not at the victim.
        staging: >-
          <guard> has set up a heavy lamp on a rickety pole, to light the scene wherever it is played. It topples as
          the lens starts filming, so whoever plays the victim must be shoved clear. Every way out still works. The
          whole crowd sees the lamp fall, and <worker>'s name is cleared.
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
          Stage the fall with a hidden net. When <villain come> to list the broken bones for the claim,
          <weakness>.
        roll: >-
          Hiding the net, and making <healer> up as a corpse. After the fall Mr Remainder counts eleven broken bones,
          and <healer.he> stands up. The policy is void, and they leave. On a failure they spot the net beforehand, and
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
            Pressed hard, everybody admits that it ended before the victim landed. Nobody can recall what was in
            the corners.
          clue: The picture was cast like a shadow, by a beam from <edge>.
          test: Presence + Convince
        - name: The Red Scarf
          where: lodging
          pointer: The victim wore a red scarf. <healer> has burnt three, and another has just arrived.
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
            <healer> has been looking into why <sign>. The notes show an outsider at work since last month. Among them
            is a scrap in an alien script, which the travellers can read. It says "Send vision back twenty years", and
            gives the aim: <motive>.
          clue: Put in order, the notes trace the outsider to <edge>.
          test: Ingenuity + Intuition
      herring:
        clue: <worker> has been secretly buying rope and a heavy weight.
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
          reroll. The picture must still be made, and time will bring about the shove. Play the finale, with the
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
          Hidden here is a lens that two people could carry, aimed at <height> and tuned to twenty years ago. It has
          sent nothing yet, and <child> fades if it is harmed. The vision must be filmed at one moment, which can't be
          changed. The lens can be moved, but <villain> will find it and put it back, unless that is done in the last
          quarter of an hour. Its picture takes in two figures and the brink, but none of the long drop below. It has
          also recorded <villain> going over the plan, and that shows how to beat <them>: <weakness>.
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
          The couple stand at the brink, with the cut cheek and the red scarf. The drop is thirty feet, to a level place
          where <guard> holds back the crowd and, unless won over, watches for nets. <villain lurk> at the back, and
          can't see the ground for people. <performer> will help with masks, net or rope. The lens, five minutes' run
          away, will film in a quarter of an hour. That is time for three tries at getting a plan ready. If none is,
          time makes the shove happen, with nothing below. Anything may be faked, so long as the picture looks right.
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
            Making a placard that nobody could forget. Suddenly the witnesses have all brought blankets. They catch
            <healer>, turn round, and bundle up <villain> for trial. On a failure no blankets appear, and the wording
            must be changed before the fall. | Ingenuity + Convince
      resolution: >-
        The picture has been sent, and <child> is solid for good. <worker> served twenty years for a murder that never
        was, and <ship> could carry the proof into the past. But then the couple might never marry, or have <child>.
        <worker> asks the travellers' advice, then decides alone.
      aftermath: The family finally has its picnic, on the flattest spot that they can find.

  - name: The rescue that undid itself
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
      It is an ordinary day. Then the light blinks, and the place is a smoking ruin. A
      lone survivor, terribly scarred, begs you for help. An hour later everything is back, and nobody else has
      noticed. One oddity is there both times: <sign>. And here is the survivor's face, without a mark on it. It
      belongs to <guard>, who is having a nap.
    cause: >-
      <villain have> been <method>, in order <motive>. The last step was to destroy this place, and every
      witness.
    truth: >-
      A week ago <they> set off <their> only bomb, <at depths>. It is a kind that burns time. <guard> pulled its stop
      lever halfway, and ran. So it has both exploded and not, and stands in frozen flames, with <villain> on guard. The
      two histories take turns, an hour each, and only the travellers and <villain> live through both. One more pull
      would undo the ruins, and the survivor too.
    twists:
      - text: >-
          The unhurt <guard.bare> only pretends to nap, for fear of dreaming about the fire. The dreams show a gap in
          the flames, which <guard.he> will share with anyone who admits to being afraid too.
        hint: <guard> naps with one eye open, and has been heard counting paces.
        staging: >-
          The unhurt <guard.bare> cries, "I dream this every night. Aren't any of you frightened?" If a traveller says
          yes, <guard.he> calls out the way to the gap, pace by pace. Nobody need be burnt, and it earns a reroll.
          Nobody calls <guard> lazy again.
      - text: >-
          Once it thaws, the fire round the bomb will be only light. The survivor's scars came from trying to carry
          <child> out of a blazing home. Ashamed of having failed, the survivor blames the bomb, and tells the
          travellers that whoever goes for the lever will be maimed.
        hint: The survivor blames the bomb for the scars, but they are in the shape of someone carried.
        staging: >-
          The survivor hears <child> coughing, and owns up. "It won't hurt. I got these going back for that one, and I
          was too slow." A hand put into the fire proves it. Now the whole crowd will go in, which earns a reroll.
          <child> says, "But you did come," and the survivor can bear it at last.
    deadline: The flames thaw <due>. Minutes later the lever springs back, and the ruins become the only history.
    ways:
      - >-
        Each blink of the light dazzles <villain>. As the flames thaw, use that moment to <weakness>. Then run for the
        lever.
      - >-
        <villain> never saw who pulled the lever, and <~ignore> the unhurt <guard.bare>. Win <guard.him> over with the
        survivor's messages, and cover <guard.his> dash at the thaw.
      - >-
        The survivor knows a crawlway to the lever, but is afraid of being undone. Give <guard.him> a reason to show
        you.
      - >-
        Bring people their own scorched belongings until they believe, then lead them to smother the bomb. The histories
        merge: everyone lives, the survivor too, but the place stays in ruins.
    ties:
      goal: >-
        The survivor had always meant to do things tomorrow, and asks what <pc> is waiting for before tackling
        <goal>. Let the player answer.
      bond: >-
        The survivor has a last message for each neighbour, and needs <pc> to carry them across. "What would you send
        to <friend>?" the survivor asks.
      thread: >-
        The frozen fire shows scraps of other times. A traveller who dares to put an eye to it glimpses something true
        about <thread>.
      memory: >-
        The unhurt <guard.bare> has heard a story about <pc> (<memory>), and asks, "Did you know beforehand that
        you could do it?" Much depends on the answer.
    scheme:
      motive: to clear a landing place for an invasion fleet
      method: flattening a whole community with one blast
      sign: tall poles with winking tips stand in two straight rows, leading nowhere
      force: Four ground crew serve <villain>, under Landing Officer Pell, who signals every remark with two bats.
      cause: >-
        <villain are> <method>, in order <motive>. The poles mark the runway, but the fleet can't land on a site that is
        there only half the time.
      workings: >-
        The poles are worked from here, by a beacon that tells the fleet "Clear" and "Not clear" in alternate hours.
        | The beacon can be stuck on "Not clear". | Ingenuity + Technology | The fleet runs short of fuel and goes
        home. The poles make good fence posts.
      weakness: pull up the tallest landing pole, which whisks whoever planted it back to the fleet
      means: >-
        The tallest pole is planted beside the bomb, and goes deep. <maker> has a block and tackle that
        would draw it, and must be talked into lending them. | Presence + Convince
      roll: >-
        Hooking <maker>'s tackle to the pole during a blink, and heaving. <villain> and the crew shoot up into the sky,
        and anyone can go and pull the lever. On a failure the rope slips, and Pell bats you flat. | Strength + Craft
    castings:
      - villain: Dalek
        method: will look like an accident
        way: <villain dread> being caught. Play on that, and <weakness>. At the thaw, run for the lever.
        roll: >-
          Playing the Emperor's recall through the stolen transmitter, just as the light blinks. The Daleks shriek
          "WITHDRAW!" and vanish, and anyone can go and pull the lever. On a failure they demand that it be repeated,
          and blast your cover. | Ingenuity + Technology
        weakness: order from their ruler
        force: Three Daleks. The Chronologist speaks for them, and breaks off to scream the minutes left in the hour.
        cause: >-
          <villain are> <method>, in order <motive>. That enemy is <child>, whose home they circle, but whom they dare
          not shoot.
        workings: >-
          A time viewer here shows a battle forty years ahead, with <child> in command. Every hour it changes from a
          Dalek defeat to a victory, and back. | The viewer can be stuck on victory, so that the sentries grow
          careless. | Ingenuity + Technology | The time viewer shows the defeat, and goes on showing it.
        setting: [not transient]
        means: >-
          The bomb's crate has a transmitter in it, which can be prised out unseen. The Emperor's recall is stored
          there: "The Time Lords have detected you. Withdraw! Withdraw!" | Ingenuity + Technology
      - villain: Cyberman
        method: convert the dead
        weakness: gold dust
        force: >-
          Four, patched and scorched. Cyber-Leader Orm addresses the living as "the deceased", and then corrects
          itself.
        cause: >-
          <villain are> <method>. <they are> too few to take the living, and can't start work
          on people who keep coming back to life.
        workings: >-
          Cables from all the caskets meet here, at a machine that starts up every other hour and then stops,
          puzzled. | The machine can be told that every casket is already full. | Ingenuity + Technology | The
          caskets are never needed, and make excellent water troughs.
        means: >-
          In the ruins, everybody's gold lies melted in the ash, and the survivor knows where. It can be carried
          over the hour, and filed to dust <at workshop>. | Awareness + Survival
        way: >-
          Sift the ruins for gold, and file it fine. Wait for a blink to dazzle <villain>, and <weakness>. At the thaw,
          pull the lever.
        roll: >-
          Darting in during a blink, and flinging the dust at their chests. All four choke and topple, and anyone can go
          and pull the lever. On a failure half the dust is wasted, and Orm hurls you against the wall. | Coordination +
          Athletics
      - villain: Skithra
        method: looting the ruins
        weakness: booby-trap something
        force: >-
          Five, each the size of a cart, under Queen Skarrix, who asks what everything is worth while she pockets
          it.
        cause: >-
          <villain are> <method>, in order <motive>. The scratches mark the loot, which they will lose if the blast is
          undone.
        way: >-
          <weakness>. Time it for the thaw, and pull the lever while <villain are> off saving that ship.
        roll: >-
          Letting Skarrix catch you hiding the false treasure. She rushes it aboard, it goes off, and all five leave to
          nurse their ship home. Anyone can then pull the lever. On a failure she thinks it cheap, and tries to pocket
          you. | Presence + Subterfuge
        workings: >-
          Scorched loot is piled here, on its way to their ship. One jealous sentry counts it after every blink. | The
          sentry can be persuaded that the others are stealing it. | Presence + Subterfuge | Nothing is stolen after
          all.
        means: >-
          They have not yet got their claws on <treasure>. A good copy can be made <at workshop>, and packed with a
          spare detonator from the bomb's crate. | Ingenuity + Technology
      - villain: Marshal Okkra
        method: an army might find useful
        way: >-
          Report to <villain> as dispatch riders, and <weakness>. <they> will march away, leaving you to pull the
          lever as soon as the fire thaws.
        roll: >-
          Saluting, and reading out Field Marshal Grool's order. Okkra weeps, folds his stool and marches home, and
          anyone can go and pull the lever. On a failure he finds your salute sloppy, and puts you under arrest. |
          Presence + Subterfuge
        weakness: his old commander
        force: >-
          Alone, with a flask and a camp stool. He calls everyone "Corporal", and polishes a tusk when he is in
          doubt.
        cause: >-
          <villain are> <method>, in order <motive>. The horn is his call to evacuate, and he takes everyone who ignores
          it for an enemy soldier.
        workings: >-
          A war horn blows by itself here, beside a map on which forty places have been crossed off, and this one
          circled. | The horn has its calls engraved on it, and can be reset to play "Await further orders". |
          Ingenuity + Knowledge | The horn plays one new call, which means "All clear".
        means: >-
          His last orders are pasted inside the bomb's crate, signed "Field Marshal Grool". The seal can be
          copied, and the proper ending is "The field is ours. Come home." | Ingenuity + Subterfuge
      - villain: The Widow of Hours
        method: the years left unused
        weakness: hourglass at her throat
        force: >-
          Alone. In the ruins she is a girl, and stamps her foot. Among the living she is a husk, and whispers. Both
          keep touching the hourglass.
        cause: >-
          <villain are> <method>, in order <motive>. The sand is those years. As it comes and goes, <they are> a girl
          for one hour and a husk for the next.
        workings: >-
          The sand falls here into a great glass, one grain for each day that somebody would have lived. Every other
          hour it empties again. | The neck of the great glass can be plugged, so that no sand reaches <villain>. |
          Coordination + Craft | The sand flies home, and everybody sneezes.
        means: >-
          The hourglass is unguarded only in the moment when she changes from girl to husk. A sling can be made
          <at workshop>, and the timing takes practice. | Coordination + Conflict
        roll: >-
          Slinging a stone just as she changes from girl to husk. The hourglass bursts, she crumbles, and anyone can go
          and pull the lever. On a failure she touches your hand, and it is ninety years old until morning. |
          Coordination + Conflict
    adventure:
      aim: to keep everyone away from the lever until the ruins are all that is left
      cast:
        guard: to be left in peace | Amiable idler | Subterfuge (Hiding), Convince, Athletics | Comfort
        child: to get <guard> to come and play
        leader: to stop the strangers frightening people
        maker: >-
          to finish a well-paid job, and not ask what it is for | Incurious builder | Craft (Building),
          Athletics, Technology | Profit
        elder: to know why <elder.he> keeps smelling smoke
      henchman:
        who: maker
        text: >-
          Builds screens round a strange fire for <villain>, believing that they are to keep children safe. Changes
          sides on being handed <maker.his> own tools, melted, from the other history.
      extras:
        The survivor: >-
          <guard>, a week alone, with hands too scarred to pull a lever. Wants everyone back, and has just realised who
          will then never have existed. | Reluctant hero | Survival (Scavenging), Athletics, Intuition | Guilt
      factions:
        The Contented: Can see that nothing is wrong, and want the doom-mongers locked up.
        The Smoke-Smellers: Wake with ash in their hair, and have begun leaving food out for someone.
      clock:
        - Ash starts to fall in the living history, and laughter is heard in the dead one.
        - People glimpse their own graves, in the moment when the hour turns.
        - Scorch marks appear on everyone's clothes, and <child> wakes up coughing smoke.
      prologue: >-
        A scarred figure sets out rows of bowls in a wrecked room, and says good evening to each. The light blinks.
        The room is whole and full of people, and somebody says, "Where's <guard.name>? Asleep again?"
      arrival:
        where: square
        text: >-
          So it looks in the living hours. In the others it is ash.
          At each blink the travellers stay where they are, with whatever they are carrying, and the place changes
          round them. They can't take a person across. <ship> is in both histories, and can't take off until one wins.
          <leader> takes the party for <cover>, and is annoyed by talk of ruins. <elder> asks them quietly whether
          they can smell smoke. When the ruins return, the survivor gives them a scorched <keepsake> to carry to
          <child>, who has the very same one already.
      leads:
        - name: One for Everybody
          where: shrine
          pointer: In the ruins, the survivor keeps going back to <shrine>.
          text: >-
            So it looks in the living hours. In the ruins it is ash, where the survivor has set out a pebble for
            everybody. The story has to be coaxed out. There was a humming thing with a lever, and then a white flash.
            "I pulled it. I felt it start to work. And then I let go. Whoever goes back for it will end up like me." The
            survivor has found a crawlway behind the thing, but falls silent, and then asks, "If it never happened,
            where do I go?"
          clue: The thing with the lever was <at depths>.
          test: Presence + Intuition
        - name: The Hero at Home
          where: lodging
          pointer: In the living history, <guard> can always be found lying down <at lodging>.
          text: >-
            <guard> is amiable, idle and sure that they have the wrong person. Last week, looking for somewhere to
            nap, <guard.he> found a humming thing, tugged its lever, and ran from the flash. <guard.he> has told
            nobody, and will bolt if pushed. But <guard.he> listens to any message from the survivor, who knows things
            that nobody else could, and in the end sends one back.
          clue: <guard> has not been near <depths> since.
          test: Presence + Convince
        - name: The Locked Room
          where: workshop
          pointer: <maker> keeps one room locked <at workshop>, but in the ruins it has no walls.
          text: >-
            The travellers can walk in during one hour and be inside for the next, if they judge where the
            furniture will be. <maker> is building heavy screens to go round "a fire that keeps still", for a customer
            who needs it kept private for only a few more days. In the ruins <maker.his> tools lie here, melted.
            Getting out means hiding until the hour turns.
          clue: The finished screens are packed for carrying to <depths>.
          test: Coordination + Subterfuge
          rolls:
            - >-
              Judging where to stand as the hour turns. Failure means arriving inside a chest, noisily. <maker>
              throws them out, but not before they have seen the screens. | Awareness + Intuition
      herring:
        clue: <elder> was seen burning something a week ago, just before the trouble began.
        truth: It was supper. <elder> has smelt smoke ever since, and fears that it is all <elder.his> fault.
      shortcuts:
        - >-
          Proving it with things from the ruins. <leader> believes the evidence of a scorched belonging, and <maker>
          changes sides. That earns a reroll for smothering the bomb. But running away is no use. If the ruins win,
          everyone died a week ago.
        - >-
          Going to the bomb at once. Play the finding of the lever. Hammering at the frozen fire only brings <villain>,
          and moves the clock on a step. But a spark from <ship>, carried in a pot and thrown, thaws it at once. Play
          the finale whenever the players choose to do that.
        - >-
          Beating <villain> early. It is a deadly fight, but the blink gives a moment's advantage. Even if the
          travellers win, the lever must still be pulled when the fire thaws. Play the finale with nobody blocking the
          way, and give each player a reroll.
      trouble:
        name: The Floor That Isn't
        where: height
        text: >-
          <child> takes the travellers up to <height> to see the view, and they lose track of the hour. The light
          blinks. In the ruins the blast has left almost nothing to stand on, and whoever was holding <child>'s hand
          is holding ash. They must hang on for an hour, or climb down. <villain watch> from below, and <~leave> them
          to fall. When the hour turns, <child> is back unharmed, and asks where they went.
        rolls:
          - >-
            Climbing down. Whoever fails falls the last ten feet, and is dug out by the survivor. | Coordination
            + Athletics
          - >-
            Hanging on until the hour turns. Whoever fails must be caught by a friend, or take the same fall. |
            Resolve + Athletics
      revelation:
        name: The Lever
        where: depths
        text: >-
          The bomb stands here in both histories, with its lever halfway down and its empty crate nearby. Round it are
          ten paces of motionless flame, as hard as glass, but starting to drip. A spark from <ship>'s engines would
          thaw it early. Where earth has fallen on a drip, the histories have run together, and a live beetle walks on a
          burnt twig. Smothering the whole bomb would do the same for everyone. <villain keep> watch in front, and
          <~flinch> at each blink. A little spying shows how to beat <them>: <weakness>.
      cliffhanger: >-
        The living hour begins, and <villain are> standing at the only way out. A heavy screen slams across it.
        Then the frozen fire cracks, and starts to pour smoke.
      escape:
        name: Fifty-Nine Minutes
        where: depths
        text: >-
          <villain leave> the travellers to choke. The screen will be ash in an hour, but the air will last ten
          minutes. The bomb's empty crate would make a ram, or a cover for the crack. <maker> is outside, driving in
          the last pegs, and has been told that nobody is in there.
        rolls:
          - >-
            Ramming the screen, hammering until <maker> hears, or holding the smoke back for an hour. On a failure
            they black out, and wake in the ruins with half a day lost. | Strength + Athletics
      counterstrike:
        name: Somewhere Safe
        where: lodging
        text: >-
          The travellers' interest in the unhurt <guard.bare> has been noticed. A murder would rouse the whole place,
          so <villain come> with a picture of the survivor's face and an offer: a stout, padded box in which to sleep
          until it is all over. <guard> is already climbing in. <maker> built the box, holds the only key, and must
          choose whether to turn it. Either way, <guard> has now seen the scars, and takes back any promise. <villain
          decide> that <guard.he> is no danger after all.
        rolls:
          - >-
            Showing <maker> what the job is for. On a failure the box is locked and carried to <depths>, and must be
            forced open there before <guard> can help. | Presence + Convince
      finale:
        name: The Turn of the Hour
        where: depths
        look: Firelight fills the place, which is whole one moment and wrecked the next.
        clues:
          - The drips from the frozen fire are quickening, and show just when it will thaw.
          - <maker> has been told that the screens must be up <at depths> before "the thaw".
          - <villain are> counting down the hours until the thaw.
        text: >-
          The flames thaw, by themselves or at the travellers' spark. Their roar brings <leader> and a crowd with
          shovels, who sweep <guard> and <child> along with them. In the ruins, it brings the survivor. <villain stand>
          before the bomb. The histories now change every few breaths, and each can hear the other. The lever works in
          either, and is ten paces into the flames. A runner can expect to be burnt, but to live. There is time for
          three tries before it springs back.
        tactics: >-
          <villain block> the way, and <~describe> the burns to whoever steps forward. <they strike> at anyone who runs,
          but each blink spoils <their> aim. When losing, <they topple> one of <maker>'s screens, which pins somebody
          until the next blink.
        rolls:
          - >-
            Waiting for a blink, in order to <weakness>. <villain flee>, and anyone can go and pull the lever. On a
            failure you are pinned under a screen. | Coordination + Subterfuge
          - >-
            Answering honestly when <guard> asks, "Will it hurt?" <guard.he> runs past <villain>, and this time holds
            on. The flames go out, and with no bomb left, <villain withdraw> for good. On a failure <guard.he> stops
            halfway, and must be dragged back. | Presence + Convince
          - >-
            Giving the survivor a neighbour's thanks, or a promise to try a rescue. <guard.he> leads you behind the
            flames, and you pull the lever together. With no bomb left, <villain withdraw> for good. On a failure the
            survivor blocks the crawlway, and begs for one more minute. | Presence + Intuition
          - >-
            Talking the crowd into giving up their homes to keep the survivor. Earth flies from too many shovels to
            stop, the bomb goes out, and <villain withdraw> for good. On a failure only <leader> starts digging, and is
            struck down. | Presence + Convince
      resolution: >-
        Everyone is alive. If the lever was pulled, the survivor stands for a moment among them, already fading. There
        is just time to bring that one person away in <ship>, never to come home. If the bomb was smothered, there is a
        place to rebuild, and one <guard.bare> too many. Either way, the survivor would like to be asked.
      aftermath: >-
        The survivor's pebbles still lie in rows <at shrine>, one for everybody who is still alive. <guard> keeps them
        tidy, and is never late.
