plots:
  - name: The second opinion
    weight: 0.4
    theme: archenemy
    any-scheme: true
    genres: [science fiction, horror]
    villain: [psychic, scientist, time-traveller]
    methods: [building, draining, searching, impersonating, meddling]
    setting: [writing]
    prefers: [sky, not transient, not present, not the first harbour, not the summer pasture, not the brick city,
      not the tomb builders' village, not the frost fair, not the jungle reservoir, not the oasis inn,
      not the castaways' town, not the radar island, not the green wall, not the film studio, not the highlife club,
      not the rent party, not the opal town]
    clashes: [pupil]
    titles: ["What Would You Do?", Know Your Enemy, One Step Ahead]
    tags: [mind control]
    opening: >-
      You are expected. The talk here is that <sign>. The first seat that you come to bears a note, addressed to one of
      you: "You were about to sit here." Far off, <worker> is being hurried away under guard, in a silver headband. You
      have never seen <worker.him> before, but you would know that walk anywhere. It belongs to the one whose name is on
      the note.
    cause: <villain are> <method>, in order <motive>, and <~have> been warned who will come to stop it.
    truth: >-
      So <villain have> copied one traveller's mind, from traces left all over history. The copy lives in the headband,
      and has the use of <worker>'s body. Asked what it would do, it must answer truthfully, and it hates every word.
      The note was a test, for <villain> won't risk a fight until the copy has proved itself. Pulling off the band would
      free the host, and kill the copy.
    twists:
      - text: >-
          The copy secretly believes that it is the real mind, moved into the band, and that an impostor has its body.
        hint: >-
          A scrap is found in the copied traveller's writing, addressed to the others: "Count your friends."
        staging: >-
          The copy has never believed what its captors call it. Now it begs the others to get away from the impostor.
          Let them ask it about anything that the original did with nobody watching. It finds a blank, and says, "Oh."
          If somebody is kind to it then, it answers <villain> as slowly as it can, which earns one reroll.
      - text: >-
          <worker> volunteered, never having been brave, clever or listened to, and has left a letter begging not to be
          rescued. It says that <child>, <worker.his> ward, deserves somebody better.
        hint: A neighbour saw <worker> on the night of the kidnapping, walking off quite freely with a packed bag.
        staging: >-
          <healer> reads the letter aloud. Under the band, the host can hear everything. If a traveller helps <child> to
          answer, with one thing that no hero could do better, the host weeps and the copy loses its voice for a moment.
          That earns one reroll.
    deadline: >-
      The tests end <due>. Forewarned of every move, <villain finish> the scheme, and <~keep> the copy for next time.
      <worker> never comes home.
    ways:
      - >-
        The copy knows only one traveller's mind, so let another make the plan. Take <villain> by surprise, and
        <weakness>.
      - >-
        Toss a coin for every move, so that nothing can be foretold, and lead <villain> into a trap that was meant for
        you. The coin must be obeyed, even when it leads into danger.
      - >-
        Pull off the band, if you can bear to. The host has overheard every plan, and knows enough to turn <villain>'s
        own traps against <them>.
      - >-
        Vow that unless <villain leave>, you will hunt <them> down and ram <them> with <ship>, though it kills you. If
        the copy says that you would, <they> will run. So you must truly mean it.
    ties:
      goal: >-
        The note is for <pc>, whose copy cares just as much about <goal>. It smuggles out another, asking what has
        really been done about that lately. What does <pc> write back?
      bond: >-
        The note is for <pc>, whose copy misses <friend> dreadfully. It smuggles out a message to be passed on. Ask the
        player what it says, for it is the thing that <pc> has never managed to.
      memory: >-
        The note is for <pc>, whose copy was built from what other people saw. It has a story from the past (<memory>)
        slightly wrong. Ask the player what really happened: whatever that taught <pc>, the copy can't foresee.
      thread: >-
        The copy has worked out one fact about <thread>. <healer>, who nurses the host, has heard it talking in its
        sleep.
    scheme:
      motive: to take over without one thing going wrong
      method: locking away everyone who might help a stranger
      sign: the kindest people in the place have been vanishing, one each night
      weakness: free the hostages, without whom no local will obey
      force: >-
        <villain>, with the six locals of the Watch under <guard>, who ticks off each thing that the travellers say. A
        dozen hostages look on from a cell.
      cause: <villain are> <method>, in order <motive>. The one thing left to chance is the travellers themselves.
      roll: >-
        Unlocking the cell, while every eye is on the copied traveller. The Watch see their families safe, tear up their
        list, and chase <villain> away for good. On a failure they seize whoever tried. | Coordination + Subterfuge
      workings: >-
        The belongings of a dozen missing people are laid out here. Each is labelled with the kindness that its owner
        would have done the travellers. | A loaf is waiting to go to the prisoners, and a message can be hidden in it. |
        Coordination + Subterfuge | The prisoners come out, and ask whether there is anything that they can do.
      means: >-
        The hostages are in a cell <at depths>. Its spare key hangs here, in a box that is proof against every trick of
        the copied traveller's, and nobody else's. | Coordination + Subterfuge
    castings:
      - villain: The Master
        method: rehearsing a mass hypnosis until it is
        weakness: key that he wears
        force: >-
          The Master, mouthing the copied traveller's lines along with them. He carries a spiral lamp, with which he
          means to hypnotise everyone once the travellers are caught. Six locals of the Watch run his errands.
        cause: >-
          <villain are> <method>, in order <motive>. Meddlers have spoilt all his best plans, and he thinks it time that
          he consulted one.
        roll: >-
          Snatching the key as he bends to question the copy. To get it back he gives up his lamp and his prisoner, and
          leaves with a stiff little bow. On a failure the Watch seize the thief. | Coordination + Subterfuge
        workings: >-
          A spiral lamp turns above a model of <here>, with a tiny figure for everyone. The travellers' figures have
          been knocked over many times. | The lamp can be set to run backwards, so that some people will wake at the
          worst moment. | Ingenuity + Technology | The lamp cracks, and everybody talks at once about something
          different.
        means: >-
          The key to his TARDIS swings free whenever he bends over the copy. He has asked how the copied traveller would
          steal it, but not how anyone else would. Another can practise on a friend. | Coordination + Subterfuge
      - villain: Dalek
        method: running a whole community as a war
        weakness: feeds power to their armour
        setting: [not phones]
        force: >-
          Four Daleks, under the Tactician, which announces the copied traveller's next move a second early. Six locals
          of the Watch obey them.
        cause: >-
          <villain are> <method>, in order <motive>. That enemy is the travellers. Locals are marched from ring to ring
          to rehearse the hunt, but no Dalek can guess what the real quarry would do.
        roll: >-
          Smashing the dish on the Tactician's back, while every eyestalk follows the copied traveller. The Daleks
          droop, and are wheeled away like barrows. On a failure the Watch seize whoever tried. | Coordination +
          Conflict
        workings: >-
          A battle map shows every ring, and who is standing in it. Nine hundred games have been played on it. The last
          ends with the travellers cornered, and all the pieces removed. | The numbers can be shuffled, so that the
          Daleks guard the wrong places. | Ingenuity + Technology | The map goes dark, and the children use the rings
          for hopping games.
        means: >-
          All their armour is fed by a dish on the Tactician's back. One blow will do it, from anything heavy that can
          be smuggled in. The copied traveller must not be told who will strike. | Coordination + Subterfuge
      - villain: Cyberman
        method: stopping up every hiding place before the
        weakness: give them back their feelings
        force: >-
          Six Cybermen, under Cyber-Planner Nine, which gives the odds before every order. Six locals of the Watch obey
          them.
        cause: >-
          <villain are> <method>, in order <motive>. Logic can't tell them where a kind person would hide a family, or
          what a rescuer would try.
        roll: >-
          Prising the plate off the Planner's chest, while the Cybermen watch the copied traveller. They all feel
          what they have become, sink to their knees and die. On a failure a steel hand throws the traveller to the
          Watch. | Coordination + Technology
        workings: >-
          A vat of silver paste stands by a list of hiding places, each ticked off. They are just the ones that the
          copied traveller would have chosen. | The paste can be spoilt, so that it sets no harder than a biscuit. |
          Ingenuity + Science | The silver flakes away, and there is hide-and-seek again.
        means: >-
          One device serves them all, behind a plate on the Planner's chest. A tool to prise it off can be made
          from the scraps here. | Ingenuity + Craft
    adventure:
      aim: to have an answer ready for everything that the travellers try
      cast:
        worker: >-
          to matter to somebody, while the copy wants to save everyone | Borrowed hero | Intuition (The travellers),
          Convince, Athletics | Compassion
        child: to have <worker>, <child.his> guardian, back the way <worker.he> was
        healer: >-
          to keep the patient well, and not think about the rest | Misled healer | Medicine (Minds), Science, Intuition
          | Duty
        guard: >-
          to carry out some very strange orders | Forewarned officer | Conflict (Restraint), Athletics, Intuition | Duty
        elder: to be thought wise
      henchman:
        who: healer
        text: >-
          Nurses the host for <villain>, and will carry a harmless note. Was told that the band would come off after the
          tests, and changes sides on learning that it is meant to stay on for life.
      extras:
        The Watch: >-
          Six locals with a list, who are always there first. | Forewarned patrol | Conflict (Restraint), Athletics
          (Running), Intuition | Duty
      factions:
        The Watch: >-
          Obey <villain> for fear of what will happen to their families. Follow <guard> and a list of where the
          travellers will be.
        The Neighbours: Never took much notice of <worker>, and are beginning to feel bad about it.
      clock:
        - Whoever has helped the copied traveller most is locked up for an hour, just before doing it again.
        - The copied traveller is handed a sealed note, makes a remark, and finds that remark inside.
        - Two of the Watch are found sitting outside <ship>, with a note that says, "No, you wouldn't run."
      prologue: >-
        <worker> sits strapped in a chair. "Suppose that you have just arrived," says a voice. "What do you do?" "I'll
        never tell you," says <worker>, in somebody else's accent, and then, weeping with fury, "I sit down, and think."
      arrival:
        where: square
        text: >-
          The note names the traveller who has this story's spotlight (if nobody has, choose one). That traveller's copy
          was brought out to choose the seat, and is gone before anyone can reach it. Whatever that player first
          proposes, <guard> is already there with a list, and ticks it off. The other travellers' ideas work, since
          there were traces enough to copy only one, and <villain scorn> its guesses about its friends. Let the table
          notice this for itself.
      leads:
        - name: Somebody Else's Voice
          where: lodging
          pointer: <child> is telling everyone that <worker>, <child.his> guardian, has been swapped.
          text: >-
            <worker> vanished a week ago. <child> has found the prison, and sung their bedtime song through a crack:
            "Day's done, work's done, in you come, my little one." The prisoner didn't know it, but was terribly kind,
            and promised to think of something. <child> does the voice. It is the copied traveller's.
          clue: Once <child> trusts somebody who talks like that, <child.he> says that the crack is <at workshop>.
          test: Presence + Convince
        - name: Tomorrow's Orders
          where: hall
          pointer: <guard> keeps consulting a list, and then looking at the travellers.
          text: >-
            The list can be stolen, by anyone but the copied traveller. It is a set of questions and answers that
            foretell that traveller's day, down to the jokes. The answers begin with "I", and are as unhelpful as the
            truth allows. Whoever gave them is fighting back.
          clue: The answers keep mentioning <workshop> for no reason, just as the traveller would to drop a hint.
          test: Coordination + Subterfuge
        - name: The Usual Hiding Place
          where: height
          pointer: The travellers' own private signal has been scratched <at height>.
          text: >-
            The copy was brought here to show where it would lay a snare for itself, and dropped a parcel beside the
            snare. Inside is a stolen drawing of the band, marked "Wearer to be kept for life. If removed, wearer wakes
            and second mind is lost." Under that, in the traveller's own writing, is "That's me. I'd rather you didn't."
          clue: The parcel is wrapped in a rag that comes from <workshop>.
          test: Awareness + Subterfuge
          rolls:
            - >-
              Getting past the snare. Failure leaves a traveller hanging by one foot until the Watch come to tick it
              off. | Coordination + Craft
      herring:
        clue: <elder> seems to know what the travellers will say before they say it.
        truth: <elder.he> says "I knew you'd say that" to everybody.
      shortcuts:
        - >-
          Whispering to the copy through a crack <at workshop>. It says who holds it, and that it can't live without the
          band. Any plan that it can think of is already known to <villain>, and it begs to be told nothing. It will be
          questioned tonight, if they care to watch.
        - >-
          A rescue, or an attack. The copy foretold that there would be one, though not how. At the first alarm it is
          hurried down a back way to <depths>, where <villain are> waiting. Play the finale. If another traveller made
          the plan, the traps are not quite ready, which earns a reroll.
      trouble:
        name: Made to Measure
        where: store
        text: >-
          A recorded cry for help leads all the travellers into a room that seals behind them. The air is running out.
          There is a barred door, a plugged vent, and a shelf of pots, rope and lard. The lock, the vent and whatever
          else the copied traveller thinks of have been made proof against that very trick, and labelled "No". Any idea
          from anyone else can work, however silly. It is another test, and the Watch report only that the copied
          traveller failed.
        rolls:
          - >-
            Carrying out somebody else's idea. On a failure the door still opens, but the copied traveller has fainted,
            and is shaky until the next day. | Ingenuity + Craft
      revelation:
        name: Question Time
        where: workshop
        text: >-
          Ask who picks the hiding place. Among relics of the travellers' old adventures, <villain question> the copy,
          ending with "Where would you hide?" It has to point. If the copied traveller chose, the test is a success: the
          Watch hold them for an hour, and the clock moves on a step. Otherwise the Watch find nothing. Either way the
          copy is marched off under heavy guard, but manages to kick a list of questions under a bench. One has been
          asked nine times, and shows what <villain fear> that somebody will do: <weakness>.
      cliffhanger: >-
        The last question on the list is "What would you be doing now?" The answer is "Reading this." A cage drops over
        the travellers, and begins to shrink.
      escape:
        name: Nobody Asked
        where: workshop
        text: >-
          The lock is proof against all the copied traveller's tricks, so nobody has stayed to watch. The cage will
          crush them in five minutes. Within reach are a heap of relics (let each other player name one from an old
          adventure), and a hinge that the copy loosened yesterday. Nobody asked what it had already done. Once out,
          they can go anywhere, if someone else picks the route.
        rolls:
          - >-
            Stopping or opening the cage, by anyone but the copied traveller. On a failure they squeeze out bruised, and
            something that they value is crushed. | Ingenuity + Technology
      counterstrike:
        name: A Known Soft Spot
        where: lodging
        text: >-
          The copy has had to admit that it would never risk a child. So <villain send> for <child>, with the Watch at
          every door that the copied traveller would use. <healer> is handed a sleeping draught for the child, but might
          unbar a back way instead. If taken, <child> is tied up beside the copy, and must be freed before any threat
          will be believed.
        rolls:
          - >-
            Making <healer> face what is to become of the host, if that is still to do. On a failure the back way stays
            barred. | Presence + Convince
          - >-
            Getting <child> out by a route that no sensible person would pick. Failure gives <villain> a hostage. |
            Coordination + Athletics
      finale:
        name: The Obvious Plan
        where: depths
        clues:
          - The copy has said that it would make its stand <at depths>.
          - A dropped note tells <healer> to bring the patient to <depths>.
          - The Watch have been seen carrying spades and trapdoors to <depths>.
        text: >-
          <villain wait> with the copy, which is strapped to a chair. Wherever the copied traveller would step, the
          Watch have hidden a steel-lined pit, whose lid snaps shut before anything can climb or fly out. Only the
          diggers know exactly where they all are. A row of levers opens them. <healer> attends, willing or not, and
          <child> has crept in. Each round the copy is asked what comes next. Have the copied player answer truthfully,
          and let <villain> counter it. The others may do as they like.
        tactics: >-
          <villain want> the travellers alive in the pits, to prove the forecasts, and <~try> to kill nobody before the
          third failure. First <they send> the Watch to wherever the copy says. If surprised, <they stop> to ask it
          again, which wastes a round. When losing, <they threaten> to pull off the band, but never <~dare>.
        rolls:
          - >-
            Using <villain>'s weakness, by a plan that the copied traveller hasn't heard. Caught unready for once, <they
            flee>, leaving the copy behind. On a failure the Watch seize whoever tried. | Ingenuity + Subterfuge
          - >-
            Dodging left or right as a real coin falls. The copy can only say "I don't know", so <villain come> forward
            to make the catch in person. A friend pulls a lever, and down <they go>. The Watch gladly bolt the lid. On a
            failure it is the traveller who falls, and must be hauled out. | Coordination + Athletics
          - >-
            Reaching the chair, and pulling off the band. The copy says, "Good," and is gone. The host wakes, and shouts
            which lever opens the floor under <villain>. Down <they go>, and the Watch gladly bolt the lid. On a failure
            the hand falters, and the Watch seize it. | Resolve + Athletics
          - >-
            Making the vow, which only the copied traveller can do. The copy is asked whether it would. "Oh, yes," it
            says, and <villain flee> for good, leaving it behind. On a failure it has to say, "Not yet", and the Watch
            close in. | Resolve + Convince
      resolution: >-
        If the band is still on, it can be loosened so that host and copy take turns, a day each, for life. Both are
        willing. But <child> wants <child.his> guardian every day, and the copy asks, "What would you do?" If it is
        dead, it has left a note: "I'd have done the same. Obviously."
      aftermath: >-
        That night <worker> sings <child> the bedtime song. Long afterwards, when a bully starts on someone, <worker.he>
        strolls over with a very familiar walk.

  - name: The bequest
    theme: archenemy
    any-scheme: true
    genres: [comedy, hard-boiled]
    villain: [schemer, not lawkeeper, not warrior]
    methods: [building, draining, poisoning, confining, not impersonating, meddling, tempting]
    setting: [writing, metal, not the summer pasture, not the home-front village]
    prefers: [sky, not present, not transient, not the first harbour, not the brick city, not the rent party,
      not the radar island, not the tomb builders' village, not the frost fair, not the castaways' town,
      not the oasis inn, not the green wall, not the film studio, not the highlife club, not the opal town]
    clashes: [forget, host]
    titles: [To the Best of Enemies, Sole Heirs, No Flowers]
    opening: >-
      You have the front row to yourselves at the funeral of <villain>. The tomb is already sealed. <scholar> hands you
      the key to a lair, and reads the will's first line: "To the best of enemies, for defeats past and to come:
      everything." Then <rogue> bows, and asks whether the new management has any orders. <rogue.he> is proud to report
      that <sign>.
    cause: The funeral is a fraud. <villain have> been <method>, in order <motive>.
    truth: >-
      A galactic court has condemned the scheme, and sent the Bailiff, a walking prison that follows anyone anywhere,
      except into a grave. By its law, a dead criminal's sentence passes to the heirs, like it or not. So <villain have>
      left everything to the travellers, and <~are> bolted inside the tomb until the arrest is over. <rogue>, whom
      nobody else ever trusted, slips meals through a hatch.
    twists:
      - text: >-
          <villain have> no more use for <rogue>. A sealed last page of the will makes <rogue.him> an heir too, and
          <rogue.he> has not been told.
        hint: The will has a last page, sealed until the hearing. <rogue> hopes that it is a few words of thanks.
        staging: >-
          The Bailiff breaks the seal on the will's last page, and adds <rogue> to the heirs. <rogue.he> says that it
          must be a mistake, and looks at the tomb, which says nothing. Any attempt to win <rogue.him> over now gets a
          reroll. If the other heirs play dead, <rogue.he> signs a will too, and lies down beside them.
      - text: >-
          <leader> will swear to having seen the body, in return for a promise to undo all the harm. A few
          strangers seem a small price, but the promise is a lie.
        hint: <leader> describes the deathbed a little differently each time, and can't meet the heirs' eyes.
        staging: >-
          <leader> swears to having seen the body, and the Bailiff starts to hurry the plea. Told of next month's plans,
          which lie on the desk in the lair, <leader.he> takes it all back. (If told earlier, <leader.he> confesses the
          bargain then, and refuses to swear.) Either way the Bailiff is puzzled enough to allow one reroll.
    deadline: >-
      The Bailiff comes for the heirs <due>, with a sentence of ten thousand years. Once they are caught,
      <villain climb> out with a clean record, and <~get> away with it all.
    ways:
      - >-
        With the Bailiff listening, give so insulting a funeral speech that <villain burst> out to object. Then
        <weakness>.
      - >-
        Persuade <rogue> to betray the only trust that <rogue.he> was ever shown, and call "Breakfast!" while the
        Bailiff is watching the hatch.
      - >-
        Will everything back to <villain>, and all play dead. The Bailiff jails the buried by sitting on them, which
        blocks the tomb's air. Whoever stirs first serves the sentence.
      - >-
        Run from the Bailiff, and end the chase on top of the tomb. Dodge at the last moment, so that its fist smashes
        the roof and finds <villain> alive.
    ties:
      goal: >-
        The estate holds a fortune that would be a great help with <goal>. It was all wrung out of <locals>, and one of
        them asks what <pc> means to do with it.
      bond: >-
        <scholar> insists that every heir should make a will, and has put down <friend> for <pc>'s share. If <pc> died,
        the sentence would go with it. Whom would <pc> name instead?
      memory: >-
        The tomb is carved with scenes of the heirs, and shows a story from <pc>'s past (<memory>) as a piece of
        villainy. The staff admire it greatly. Ask the player how much of that version is fair.
      thread: >-
        The estate includes a file on the travellers, with a page about <thread> that names one person involved.
        <scholar> will hand it over to anyone who sits through the whole will.
    scheme:
      motive: to grow rich enough to buy a planet
      method: bottling people's good luck and shipping it away
      sign: nobody here has had a stroke of luck for eleven weeks
      weakness: uncork all the stolen luck at once, so that everything goes the victims' way
      force: >-
        <villain> in the tomb. Outside are a dozen staff under <rogue>, who bows at every full stop.
      way: Wait for the Bailiff, and then <weakness>. The door of the tomb will happen to fall off.
      roll: >-
        Getting the crates past the staff, and pulling every cork. The luck goes home, the tomb's bolts happen to snap,
        and <villain roll> out at the Bailiff's feet. On a failure it locks that heir in its chest, to plead through the
        bars. | Coordination + Athletics
      workings: >-
        Golden drops run down a funnel into crates of little bottles. Each is labelled with what it would have
        been: a fine day, a found ring, a near miss. | One crate can be carried off and shared out, though
        everything goes wrong on the way. | Coordination + Athletics | The bottles are uncorked, and for a week
        nobody can drop anything without finding something better.
      means: >-
        This week's bottles are crated <at store>, and belong to the heirs. The staff will carry them anywhere,
        if the order sounds wicked enough. | Presence + Subterfuge
    castings:
      - villain: The Master
        method: hypnotising people into signing away their lives
        weakness: triumphs down to luck
        setting: [not the date-palm town]
        force: >-
          The Master, alone in the tomb, taking a silent bow whenever he is praised. Outside are a dozen staff under
          <rogue>.
        cause: <villain have> been <method>, in order <motive>. The funeral is a fraud, and far from his first.
        way: >-
          With the Bailiff listening, make a speech about <villain>, and <weakness>. One word from the tomb voids the
          will.
        roll: >-
          Telling the mourners that the poor man was never clever, only lucky. "Lucky?" roars the tomb, and the Master
          flings it open to list his triumphs. The Bailiff picks him up. On a failure it locks the speaker in its chest,
          to plead through the bars. | Presence + Convince
        workings: >-
          A queue of blank-faced people shuffles past a desk, where a portrait with remarkable eyes tells each
          where to sign. The contracts now name the travellers as commanders. | The portrait can be given
          spectacles, by someone who can bear to look at it. | Resolve + Craft | The signatures fade, and
          everyone wonders what the queue was for.
        means: >-
          He will hold his tongue unless there is an audience, so the injured parties must be talked into
          coming. His memoirs are in the estate, with his proudest feat underlined: dying convincingly. |
          Presence + Convince
      - villain: Slitheen
        method: quarrying away the ground from under people's
        weakness: better deal
        force: >-
          Four Slitheen, wedged in the tomb. They are led by Aunt Gorla, who shushes louder than any noise. Outside
          are a dozen staff under <rogue>.
        setting: [sky, not transient, not the film studio]
        cause: >-
          <villain have> been <method>, in order <motive>. The whole family is supposed to have died of
          something that it ate.
        way: >-
          Wait for the Bailiff, and whisper to <villain> through an air hole. Then <weakness>. One shout voids the will.
        roll: >-
          Offering Cousin Blet the whole estate, just loudly enough for her aunt to hear. The tomb rocks, and four
          brawling Slitheen burst out into the Bailiff's hand. On a failure it locks the whisperer in its chest, to
          plead through the bars. | Presence + Convince
        workings: >-
          A chute swallows rock by the cartload, and sends it into orbit. What is left overhead is held up by
          three props and a price list. | The chute can be reversed for long enough to shore up the worst place.
          | Ingenuity + Technology | The ground is returned as stolen goods, and the sunken homes rise with a
          jolt.
        means: >-
          The accounts show that Cousin Blet does all the work, for one share in a hundred. She has the place
          nearest the air holes. | Ingenuity + Knowledge
      - villain: Mister Sixpence
        method: selling the moon to one household after
        weakness: bigger swindle
        force: >-
          Mister Sixpence, alone in the tomb, flipping a coin that can just be heard. Outside are a dozen staff
          under <rogue>.
        setting: [earth, sky, machines, not transient, not the film studio]
        cause: The funeral is a fraud, like everything else. <villain have> been <method>, in order <motive>.
        way: >-
          Pretend to sell the sun within earshot of <villain>, and so <weakness>. He will creep out to ask for a share,
          under the Bailiff's nose.
        roll: >-
          Selling the sun to <performer>, for a sum that keeps going up. Mister Sixpence sidles out in a false beard to
          offer his services, and the Bailiff picks him up by it. On a failure it locks the seller in its chest, to
          plead through the bars. | Presence + Subterfuge
        workings: >-
          A press is turning out deeds to the moon, each numbered 1. Beside it the savings of the whole place
          are packed in luggage. | The sales book can be deciphered, to show who is owed what. | Ingenuity +
          Knowledge | Everyone is repaid, and most of them keep the deed anyway.
        means: >-
          He believes nothing without a brochure. One can be got up <at workshop>, offering the sun, with heating
          included. <performer> will gladly play a rich buyer. | Ingenuity + Subterfuge
    adventure:
      aim: to stay dead until the Bailiff has gone
      cast:
        scholar: >-
          to see the will carried out correctly | Honest executor | Knowledge (Wills), Intuition, Convince |
          Order
        rogue: >-
          to be worthy of somebody's trust | Fawning deputy | Subterfuge (Flattery), Convince, Athletics | Loyalty
        leader: to make somebody pay for what <locals> have suffered
        maker: >-
          to be paid for fitting the tomb together, from a kit of alien slabs | Unpaid builder | Craft (Tombs),
          Athletics, Convince | Fairness
        child: to know why a tomb needs breakfast
        performer: >-
          to give value for money as a hired mourner | Hired mourner | Convince (Weeping), Subterfuge, Craft |
          Pride
      henchman:
        who: rogue
        text: >-
          Fawns on the heirs, and is the only one of the staff who knows the secret. The hatch opens only to <rogue.his>
          voice. Wavers if treated as a friend, but won't change sides before the hearing.
      extras:
        The Bailiff: >-
          A walking prison, slow and scrupulous. Wants the criminal, or else the heirs. | Giant prison machine |
          Conflict (Restraint), Knowledge (Law), Intuition | Order
        The Staff: >-
          A dozen hired underlings, with one alien weapon between them, which melts whatever it hits. | Eager
          underling | Conflict (Brawling), Subterfuge (Stealth), Craft | Profit
        Issa Venn: >-
          The Bailiff's last prisoner, pale and blinking. Wants to sit somewhere with a view. | Old lag |
          Knowledge (Law), Survival, Intuition | Caution
      factions:
        The Staff: A dozen hired underlings, eager to please, who hear every remark as a sinister command.
        The Injured Parties: Follow <leader>, and at last have someone to blame who answers the door.
      clock:
        - >-
          A footstep is heard, far overhead. A prisoner's number appears on each heir's back.
        - >-
          The staff act on a chance remark, and deliver <leader> to the heirs in a sack, as a nice surprise. Freed
          kindly, <leader.he> is ashamed and calls off the crowd for a day, but still insists that the death was real.
        - The Bailiff's shadow arrives ahead of it, and lies across <ship>.
      prologue: >-
        <maker> fits the last slab to a magnificent tomb, and asks when the sad event took place. "Tomorrow," says a
        voice behind <maker.him>. "Make the inscription larger."
      arrival:
        where: shrine
        text: >-
          Invite each traveller to say a few words about an old clash with <villain>, which the player may invent. If
          they have never met, the will recalls a defeat that is still in the travellers' future. No tool will mark the
          tomb. The staff coyly refuse to say where the lair is, taking the question for a test. They line up for
          inspection, and <leader> arrives with a crowd to ask who is responsible for all this.
      leads:
        - name: The Small Print
          where: hall
          pointer: <scholar> mentions that the will has a second part, which nobody asked to hear.
          text: >-
            It takes three hours. The heirs get all property, and a sentence of ten thousand years, passed a month
            before the death. The Bailiff is on its way to collect. <scholar> is honest, and loves a technicality. The
            will is void if its maker is alive, and if the heirs died the sentence would go to their own heirs, whoever
            those might be. The Bailiff may not dig up an heir who is already buried, so makes the grave a cell by
            sitting on it.
          clue: The lair's address is in an alien legal code that baffles <scholar>. It is <at depths>.
          test: Ingenuity + Knowledge
        - name: A Tomb with Air Holes
          where: workshop
          pointer: <maker> is complaining about an unpaid bill for some very odd extras.
          text: >-
            <maker> put the tomb together from a kit of alien slabs, and will show the model for a promise of payment.
            The tomb has air holes, a breakfast hatch and a speaking tube. It opens only from inside, and <child> has
            heard chewing. The staff, overhearing, offer to have the witness silenced, and have to be stopped.
          clue: The speaking tube runs all the way to <depths>.
          test: Presence + Convince
          rolls:
            - >-
              Calling off the staff, who take any hint for a wink. On a failure <maker> is locked up <at store>, and
              must be fetched out. | Presence + Convince
        - name: The Previous Defendant
          where: edge
          pointer: A ragged stranger has fallen out of thin air <at edge>, and is asking what year it is.
          text: >-
            She is Issa Venn, the Bailiff's last prisoner, let out early to make room, and she is half dead of fresh
            air. Once treated, she explains that the Bailiff can't be hurt, won't open a grave, and always lets the
            heirs speak first. If anyone runs, it grabs wildly, and its fist goes through anything. She was innocent
            herself: someone had left her a moon.
          clue: >-
            Once her head clears, she recalls the Bailiff muttering that the evidence is all <at depths>.
          test: Ingenuity + Medicine
      herring:
        clue: A veiled figure visits the tomb each night and sobs.
        truth: It is <performer>, who was paid in advance for a week's mourning.
      shortcuts:
        - >-
          Refusing the key, or leaving. They are the heirs all the same, as <scholar> explains. The Bailiff can follow
          them to any century, and the only person who can clear them is here.
        - >-
          Forcing the tomb, or starving it out. Its alien slabs keep out tools, smoke and time machines, and there are
          biscuits for a month. But a missed breakfast leaves <villain> short-tempered, which earns a reroll in the
          finale.
        - >-
          Stopping the scheme, and repaying the victims. The owners may, and the injured parties become firm friends,
          which earns a reroll in the finale. The sentence still stands.
        - >-
          Telling the Bailiff, or showing it evidence. Every heir says that the deceased is alive. It must see or hear
          that for itself.
      trouble:
        name: Under New Management
        where: square
        text: >-
          The injured parties come for the heirs with sticks. The staff rush to the defence with an alien weapon that
          none of them understands. They take "Stop!" for a wink, and "Don't hurt anyone" for a very good joke.
        rolls:
          - >-
            Getting the weapon away from the staff. Failure melts a wall and scorches <leader>, and the heirs are
            blamed. | Coordination + Conflict
          - >-
            Persuading the crowd that the heirs mean to put things right. Failure means a drubbing, and moves the clock
            on a step. | Presence + Convince
      revelation:
        name: All This Is Yours
        where: depths
        text: >-
          The law required that the key be handed over, and <rogue> was told to clear the lair first, but has only hung
          the travellers' portraits over everything incriminating. On the desk are a copy of the sentence, and next
          month's plans, which are to keep every gain and put nothing right. A speaking tube clears its throat, and
          <villain ask> whether that is <rogue>, and where breakfast has got to. Then it is hastily plugged. <rogue>'s
          diary lies open, and frets over one danger to <villain>: that somebody might <weakness>.
      cliffhanger: >-
        A hand made of iron bars reaches down through the ceiling, and closes round the travellers. "Are you the heirs?"
        asks a voice, from a very long way off.
      escape:
        name: Measured for the Cell
        where: depths
        text: >-
          The Bailiff has sent one hand ahead, to hold the heirs until the rest of it arrives. The grip is tightening.
          The copy of the sentence, on the desk, gives a date that has not yet come. Their own portraits are within
          reach, and the hand goes by likenesses. There is also a tub of tomb polish, and the bars are not very close.
          Once they are loose the hand withdraws, and they can go where they like.
        rolls:
          - >-
            Getting free by law, likeness or grease. On a failure it lets go only on bail, and keeps each
            traveller's most useful belonging. | Ingenuity + Subterfuge
      counterstrike:
        name: Tidying the Estate
        where: workshop
        text: >-
          <villain have> sent out an order with the dirty dishes: burn the model of the tomb, and its builder. When the
          travellers smell smoke, <maker> is locked in with the fire. <rogue> stands at the door with the key, looking
          sick. The model shows where the tomb's roof is thinnest, and saving it earns a reroll on that way out.
        rolls:
          - >-
            Convincing <rogue> that a friend would never have asked this, so that the door is opened. On a failure the
            door must be broken, and the model burns. | Presence + Convince
          - >-
            Bringing <maker> out through the smoke. On a failure both get out, but the rescuer is burnt. | Strength +
            Athletics
      finale:
        name: A Few Words About the Departed
        where: shrine
        clues:
          - The speaking tube runs to <shrine>.
          - <rogue> takes a covered breakfast to <shrine> every day, and brings back the dish.
          - The Bailiff collects heirs where they inherited, which was <at shrine>.
        text: >-
          The Bailiff stoops over the tomb, with the door in its chest open, and the injured parties crowd round. The
          heirs may first say a few words about the departed, for as long as they like. <rogue> is hiding a breakfast
          behind <rogue.his> back, <scholar> has blank wills for anyone who wants one, and <performer> is wailing. The
          tomb's carvings make it easy to climb. Inside, <villain> can hear every word.
        tactics: >-
          <villain lie> low, while the staff loyally tell the Bailiff what wicked employers the heirs are. If the heirs
          are doing well, <rogue> pays <performer> to wail louder.
        rolls:
          - >-
            Insulting the departed until <villain burst> out of the tomb, and then using <their> weakness to prevent an
            escape. The Bailiff takes <them> instead. On a failure it locks the speaker in its chest, to plead through
            the bars. | Presence + Convince
          - >-
            Offering <rogue> a better friendship, until <rogue.he> calls "Breakfast!" The hatch opens, and a voice says,
            "About time." The Bailiff smashes the roof, and picks out <villain>. On a failure <rogue> eats the evidence,
            and must be talked into fetching more. | Presence + Convince
          - >-
            Signing the wills, dropping dead, and lying still while <performer> wails. The Bailiff sits down on the
            tomb, blocking the air holes and the hatch, and crushing the speaking tube. Within the hour <villain knock>,
            and <~are> taken. On a failure somebody sneezes, is locked in its chest, and must die again in there. |
            Resolve + Subterfuge
          - >-
            Running, climbing the tomb, and dodging the Bailiff's fist. It smashes the roof, and comes up holding
            <villain>. On a failure it locks the runner in its chest, to plead through the bars. | Coordination +
            Athletics
      resolution: >-
        The will is void, and the Bailiff gives back whatever and whoever it took from the heirs. <villain face> ten
        thousand years in the dark, and only <rogue> asks for mercy. The Bailiff will shorten the sentence if the
        injured parties agree, and they ask the travellers.
      aftermath: >-
        Some weeks later a wreath is found aboard <ship>, with a card. "Thank you for the kind words. Next time,
        yours."

  - name: The long joke
    weight: 2
    theme: archenemy
    genres: [hard-boiled, mystery]
    villain: [schemer, not warrior]
    methods: [impersonating, tempting, draining, meddling, not controlling]
    setting: [writing, not transient, clockwork]
    prefers: [sky, not present, not the radar island, not the home-front village, not the frost fair,
      not the theatre quarter, not the green wall, not the highlife club, not the rent party, not the film studio,
      not the opal town, not the choir valley]
    clashes: [star, newcomer]
    titles: [The Two Hundredth Warning, Nobody Else Saw It, An Unreliable Witness]
    opening: >-
      <signal> sounds, and nobody looks up. <scholar> has raised the alarm two hundred times in ten years, most recently
      about a fiend in a bonnet. Today's warning is that <sign>. Others have plainly noticed it too, and are looking at
      their feet. Then the poor crank sees you, and stops dead. "You said you'd be back in five minutes."
    cause: <villain are> <method>, in order <motive>. One warning, believed, would ruin it.
    truth: >-
      The travellers have yet to make the trip, but ten years ago they beat <villain> here, and promised to come
      straight back. <scholar> was the one witness. In revenge <villain have> visited <scholar.him> every few weeks,
      doing things too silly to be believed. By now, any warning from <scholar> is a joke.
    twists:
      - text: >-
          <scholar> has been sent a cure that wipes out memory, and knows who by. The crank has agreed to drink it only
          to lure <villain> into a crowd, and has told nobody, for fear of being stopped.
        hint: For a broken person, <scholar> has been very particular about where everyone is to sit.
        staging: >-
          Taking the flask, <scholar> holds up one hand to the travellers, with "Five minutes. Be on time" written
          on it. The seats have been placed to leave them a clear run at the enemy, which gives one reroll. If their
          last try fails, the crank really drinks.
      - text: >-
          <leader> saw one of the visits, six years ago, and said nothing for fear of being laughed at too. One
          word from <leader.him> would have ended it.
        hint: <leader> secretly pays for the crank's meals, and never stays to hear the jokes.
        staging: >-
          <leader> is facing the same way as <scholar>, sees the stilts, and whispers, "Not again." A traveller hears
          it. Asked kindly, <leader> admits to the old silence, and the roll to get the warning repeated has a reroll.
          Afterwards <leader.he> offers to resign. The crank would rather have an apology, every morning for six years.
    deadline: >-
      <scholar> stands up before everyone <due>, declares that it was all imaginary, and drinks a cure that wipes out
      eleven years of memory. <villain> sent it, and <~are> then free <motive>.
    ways:
      - >-
        Win back the trust of <scholar>, and lie in wait for <villain>, who will come to watch the crank drink. Then
        <weakness>.
      - >-
        Trick <villain> into doing something absurd while <locals> are secretly watching. One early giggle will spoil
        it. Once the crank is believed, everyone will turn out to undo the scheme.
      - >-
        Get <leader> to risk ridicule by repeating the latest warning, and have <scholar> scoff at it. Nobody dares side
        with the crank, so they will all admit what they have seen, and rise against <villain>.
      - >-
        Travel back to the silliest visits, and bring away solid proof without being seen. Nobody will dare to believe
        it alone, so show it to everyone at once, and rouse the whole place against <villain>.
    ties:
      goal: >-
        <scholar> has met a later <pc>, and offers to tell how <goal> turns out. Ask the player whether <pc> would
        listen, and what <pc> is afraid of hearing. All that the later <pc> said was, "Not the way I expected."
      bond: >-
        <scholar> asks <pc> a simple question. If <friend> swore to something ridiculous, two hundred times
        running, at which number would <pc> have stopped believing?
      memory: >-
        Ten years ago a later <pc> told <scholar> a story from the past (<memory>), and repeating it got the
        crank's first big laugh. Now <pc> is asked, before a grinning crowd, whether it is true.
      thread: >-
        Warning number ninety, which got the biggest laugh of all, was a true piece of gossip about <thread>
        that <villain> let slip. <performer> does it word for word on request, while <scholar> has to listen.
    scheme:
      motive: to carry off a whole population in a single night
      method: fitting a hidden trapdoor under every bed
      sign: the floor under every bed has started to sound hollow
      weakness: open a trapdoor under its own maker, who will slide into the waiting cage
      force: >-
        <villain>, with no guards. There are two hundred costumes, and a musical box that plays a lullaby before
        each appearance.
      cause: <villain are> <method>, in order <motive>. Anyone who took a warning seriously would only have to look.
      roll: >-
        Backing <villain> on to the trapdoor behind the crowd, and pulling the bolt. There is a long, dwindling yell,
        and everyone turns in time to see the stilts go. The cage below locks itself. On a failure a traveller goes down
        instead, and must climb back. | Coordination + Subterfuge
      workings: >-
        Hundreds of polished chutes come down into one cage. A single lever works them all. | The lever can be
        rigged to open just one trapdoor, under <leader>, who will then have to believe it. | Ingenuity + Craft
        | The trapdoors are nailed shut, except for one that the children keep as a slide.
      means: >-
        <scholar> has kept the trapdoor that worked last time, and uses it as a table. It can be fitted <at
        hall>, over a spare chute, just where anyone would stand to watch the cure. | Ingenuity + Craft
    castings:
      - villain: The Master
        method: hiding a hypnotic beat in everyday sounds
        weakness: key that he wears
        force: >-
          The Master alone, who keeps a perfectly straight face in any costume, and bows before he vanishes.
        cause: >-
          <villain are> <method>, in order <motive>. People who were on their guard could shake it off. He could have
          begun years ago, but was enjoying himself.
        roll: >-
          Creeping round the crowd with <scholar>'s pole, and hooking the key off his neck. He topples with a crash that
          turns every head. To get the key back, he stops the beat and goes. On a failure the pole hooks <leader>, and
          the crowd roars. | Coordination + Subterfuge
        workings: >-
          A black metronome ticks in fours, with wires running to every pipe and floor in the place. Someone has
          put a tiny bonnet on it. | It can be made to drop a beat, by anyone who can keep from marching to it.
          | Resolve + Technology | Everyone falls out of step, and the taps drip as they please.
        means: >-
          The key hangs outside his costume, since he likes to be recognised. <scholar> has kept the long hooked pole
          that got it last time, and will coach a traveller in using it. | Coordination + Subterfuge
      - villain: Slitheen
        method: moving into the skins of respectable people
        weakness: something sour
        force: >-
          Four Slitheen. Uncle Borl has no skin yet, does all the performing, and giggles before every joke. Gribb, Sool
          and Mott wear the treasurer, the notary and the rent collector, and lead the laughter from the front. If Borl
          is routed, they all run.
        cause: >-
          <villain are> <method>, in order <motive>. The disguises are dreadful, and work only because nobody
          likes to say so.
        roll: >-
          Creeping up on Uncle Borl with a bucket of <scholar>'s vinegar. His shriek turns every head. At the smell, the
          other three tear off their skins, and the whole family teleports away. On a failure it drenches <leader>, and
          the crowd roars. | Coordination + Conflict
        workings: >-
          A mending kit holds spare zips, labelled for the foreheads of the treasurer, the notary and the rent
          collector. Those three sit all day <at hall>, and can be followed here at dusk. If one is splashed or unzipped
          early, it runs off to be mended, and witnesses call it a prank. A fourth zip is for <leader>, who is to be
          killed after the cure, so that a Slitheen can sign the deed of sale in the notary's pocket. If warned,
          <leader> laughs, but sleeps badly. | The zips are changed nightly, and can be doctored, so that they will
          burst in public. | Coordination + Craft | The deed is torn up, and three families are told the truth at last.
        means: >-
          <scholar> has been hoarding vinegar for ten years, which is thought to be a symptom. <healer> takes each
          bottle before it can be thrown, and must be talked into giving them back, for the treasurer has bought up all
          the rest. | Presence + Convince
      - villain: Huntsman of Vael
        method: marking out the quarry, after giving the
        weakness: snatch the mask
        force: >-
          Five Huntsmen, under Lord Tessaly, who does the performing, and ends each visit by yawning the lawful warning:
          "You are all to be hunted. Do tell the others." The rest keep score. A crowd that turns to look has heeded the
          warning, and their law then obliges them to go.
        setting: [not earth]
        cause: >-
          <villain are> <method>, in order <motive>. Quarry that heeds the warning may not be hunted, so they have given
          it only to <scholar>, who gets the blame for the chalk.
        roll: >-
          Shinning up Lord Tessaly's stilts, and flicking the catch behind his left antler. The mask clangs on the
          floor, and everyone turns. His own Huntsmen sound the end of the hunt, and lead him away. On a failure the
          crowd sees only a traveller falling over. | Coordination + Athletics
        workings: >-
          Spears and horns are laid out beside a score card, which gives a value for everyone here. A certificate states
          that the quarry has been warned two hundred times, and that the hunt is off for ever if a crowd once heeds the
          warning. | The chalk can be swapped for the colour that means "out of season". | Ingenuity + Subterfuge | The
          marks brush off, and everyone does somebody else's back.
        means: >-
          A mask comes off by one catch, behind the left antler, as the travellers found last time. <scholar> has
          carved a copy from memory, and will let a traveller practise on it. | Coordination + Subterfuge
    adventure:
      aim: to hear an old enemy say in public that none of it ever happened
      cast:
        scholar: >-
          to have it over, one way or the other | Discredited witness | Knowledge (The enemy), Intuition,
          Science | Truth
        healer: to end a patient's suffering | Kindly healer | Medicine (Nerves), Intuition, Convince | Compassion
        leader: to have no more scenes
        performer: >-
          to keep the best comic material that anyone ever had | Cruel mimic | Convince (Mimicry), Subterfuge,
          Athletics | Fame
        child: to be allowed to visit <scholar>, <child.his> disgraced relation
        guard: to let the poor crank be right just once
      henchman:
        who: performer
        text: >-
          Is famous for an impression of <scholar>, and gets each new absurdity in advance from an unknown admirer.
          Clears up afterwards, thinking it all a prank. Changes sides on meeting the admirer, or on being shown the
          record of what the joke has cost.
      factions:
        The Audience: Are fond of their crank, and would have to face what they have done if it were all true.
        The Quiet Ones: Have each noticed something wrong, and each would die rather than sound like <scholar>.
      clock:
        - <performer> adds the travellers to the act, and from now on nobody believes them either.
        - <child> speaks up for <scholar>, and <healer> wonders aloud whether it runs in the family.
        - <scholar> rehearses the speech of surrender, and thanks the travellers politely for being imaginary.
      prologue: >-
        <scholar> wakes in the night. At the foot of the bed, an old and deadly enemy is solemnly balancing a
        fish. "Go on," says a voice. "Call someone." <scholar.he> holds out for nearly a minute, and then begins
        to shout.
      arrival:
        where: square
        text: >-
          <scholar> knows the travellers' names and habits, hugs one, and hits another. <performer> repeats it all, a
          pace behind, and the crowd joins in the catchphrase: "Look behind you!" <leader> takes the travellers for
          <cover>, and asks them not to encourage a sick person who is about to be cured. Asked about last time,
          <scholar> tells it bitterly. Ten years ago <villain> tried the same scheme, and the travellers stopped it at
          midnight, <at hall>, while <scholar> held the light. Nobody else woke, and with no crowd to see it, the defeat
          did not stick. The travellers went off "to make sure that the coast is clear", and never came back.
      leads:
        - name: Two Hundred Exhibits
          where: lodging
          pointer: <scholar> has kept something from every sighting, and <child> knows how to get in.
          text: >-
            <scholar> has a room here, full of rubbish, all numbered and dated. Twelve is the spine of a fish that the
            enemy balanced, fifty a spoon that was proposed to, and two hundred the bonnet. There are pictures too,
            which people take for <performer> in costume. Tested, the bonnet proves to be made of a thread that nobody
            here could have spun. Being told so makes <scholar> cry. <scholar.he> will not yet say how the enemy can be
            beaten, having trusted these people once before.
          clue: Nearly every exhibit has a trace of the same dirt, which comes from <depths>.
          test: Ingenuity + Science
        - name: Tomorrow's Jokes
          where: workshop
          pointer: <performer> had a bonnet made for the act on the day before the bonnet was seen.
          text: >-
            <performer> is here, ordering stilts to mock a sighting that has not happened yet. Flattered or
            frightened, <performer.he> admits to getting hints. The latest says, "Stilts, during the cure. No more
            visits to the crank until then."
          clue: The hints are left for collection at the way into <depths>.
          test: Presence + Subterfuge
        - name: The Cure
          where: store
          pointer: <healer> has been sent a wonderful new remedy by a well-wisher.
          text: >-
            <healer> is kind, and guards the flask closely. One drop makes a tester forget breakfast; the whole dose
            would take eleven years. If it is stolen or spilt, another flask arrives. Pressed gently, <healer> admits
            to having seen odd things lately, and to being afraid that it is catching.
          clue: The empty flask is to be returned to <depths>.
          test: Ingenuity + Medicine
      herring:
        clue: <guard> has been seen creeping about in a monster's mask.
        truth: <guard.he> meant to be caught and unmasked, so that the poor crank could be right just once.
      shortcuts:
        - >-
          Showing people proof. Whether it is the lair or a picture from the past, each witness turns pale and calls it
          one of <performer>'s pranks. Nobody dares to be first. Only the cure will gather everyone together, and there
          these witnesses speak up second, which gives a reroll.
        - >-
          Going back to keep the promise. Arriving in five minutes would unmake the <scholar.bare> whom they have met,
          who asks to be allowed a say first, once the enemy is beaten. Watching an old visit from hiding is safe, and
          shows the enemy leaving towards <depths>.
        - >-
          Wrecking part of the scheme, or spilling the cure. Another flask arrives by morning. Sabotage earns a reroll
          in the finale, but <villain have> had ten years to lay in spares. <they invite> the wreckers to a private
          performance, so play that next.
      trouble:
        name: A Private Performance
        where: height
        text: >-
          A forged note from <scholar> lures the travellers here. <villain appear>, wearing false ears and singing a
          lullaby, while the footing, which has been loosened, starts to give way. By the time that anyone has a hand
          free, the show is over. <guard> and a crowd come just too late to see, and ask what happened. Anyone who
          tells the truth is a laughing stock; anyone who lies does it in front of <scholar>.
        rolls:
          - >-
            Getting everyone on to something solid. Failure means a painful fall, and being found in the false
            ears. | Coordination + Athletics
      revelation:
        name: The Dressing Room
        where: depths
        text: >-
          <villain are> out. Here are ten years of costumes, and the plans of the real scheme,
          which is nearly complete. Anyone else would take it all for <performer>'s props. <villain have> kept a loving
          record of each thing that <scholar> lost: good name, friends, sweetheart. <scholar> has followed the
          travellers, and says that the cure will go ahead, since being right alone is no comfort. But at last
          <scholar.he> tells them how <villain> can be beaten: <weakness>.
        rolls:
          - >-
            Winning back the trust of <scholar>, by apologising for a promise not yet made. On a failure the crank helps
            coldly, and hits one of them again. | Presence + Convince
      cliffhanger: >-
        The door slams, and a lullaby begins to play. The floor tilts. All the evidence starts sliding towards a
        furnace, and so do the travellers.
      escape:
        name: Striking the Set
        where: depths
        text: >-
          The lair has been rigged to burn itself bare, and the floor grows steeper every round. <scholar> is
          clinging to a costume rail. Sliding past are a spare pair of stilts, forty yards of knotted handkerchiefs
          and an enormous rubber fish, about the size of the furnace door. The gears that tilt the floor are in
          plain view. Once they are out, nobody hinders them, but the evidence is ash.
        rolls:
          - >-
            Jamming the gears, plugging the furnace or roping everyone to the door. On a failure they get out
            scorched, in front of a crowd, wearing whatever they landed in. | Coordination + Athletics
      counterstrike:
        name: The Next Generation
        where: edge
        text: >-
          The joke will soon need a new victim. <guard> mentions that <child> has gone off alone, and the travellers
          find <villain> tap-dancing for the child, and promising to spare <child.him>, and to call every few weeks
          for life. <performer>, invited to take notes, meets the admirer at last, and must choose between the act and
          a child. Then the enemy is gone. <leader> blames the travellers for the child's terror, and bars them from
          the cure.
        rolls:
          - >-
            Shaming <performer>, who will not be believed either, but can smuggle them into the cure. On a
            failure they must break in. | Presence + Convince
          - >-
            Calming <child> before the story gets out. On a failure <child> is to drink a second flask, straight
            after <scholar>. Any way out saves both. | Presence + Intuition
      finale:
        name: The Recantation
        where: hall
        clues:
          - The last entry in the record is still to come, and is headed with a picture of <hall>.
          - <performer> has been told to leave a hiding place clear <at hall>, with a good view.
          - One stand is empty. Its label says that a toy crown has been sent to <hall>.
        text: >-
          The cure is held when it is due, or sooner if <scholar> asks. Everyone has come to be kind. <healer> hands
          over the flask, and <scholar> faces the crowd, with <leader> alongside, staring at the floor. Behind the
          crowd <villain> can't resist appearing one last time, on stilts, in a toy crown. People have only to turn
          round, but "Look behind you!" is the oldest joke in the act.
        tactics: >-
          <villain caper> in silence, and <~duck> behind a curtain whenever a head turns. If approached, <they let> the
          travellers look mad by chasing nothing. With each failed roll <scholar> lifts the flask higher, and after the
          third <scholar.he> drinks.
        rolls:
          - >-
            Creeping round the crowd, and using <villain>'s weakness. The stilts go over with a crash that turns every
            head, and <they flee> for good. On a failure the crowd sees only a traveller falling over. | Coordination +
            Subterfuge
          - >-
            Passing round a mirror and a whisper, while <villain are> kept capering. One by one, everybody sees. Then
            they all turn round together, and chase <them> out for good. On a failure somebody giggles, and <villain
            duck> out of sight. | Ingenuity + Subterfuge
          - >-
            Talking <leader> into shouting "Look behind you!", while <scholar> yawns, "Nonsense." Everyone turns round,
            and then chases <villain> out for good. On a failure it gets <leader> a big laugh. | Presence + Convince
          - >-
            Slipping off in <ship>, to a date on one of the crank's exhibits, and returning with a recording of the
            whole visit. The crowd watches in silence, turns round, and chases <villain> out for good. On a failure they
            record the wrong night, and show an hour of snoring. | Ingenuity + Transport
      resolution: >-
        The travellers have yet to make that first visit, and <scholar> writes down the date, and the trick that won.
        They could come back in five minutes after all, and spare <scholar> everything, but this <scholar.bare> would
        never have existed. <scholar.he> asks what they think.
      aftermath: Next morning <scholar> remarks that something smells burnt, and forty people run for water.
