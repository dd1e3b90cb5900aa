plots:
  - name: The second opinion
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
      You are expected. The talk here is that <sign>. When you look for somewhere to rest, the only seat bears a note
      addressed to one of you: "You were about to sit here." Then <worker> hurries past. <worker.he> is a stranger, yet
      has that same person's walk, and is muttering their favourite saying.
    cause: <villain are> <method>, in order <motive>, and <~have> been warned who will come to stop it.
    truth: >-
      So <villain have> built a copy of one traveller's mind, from traces left all over history, and put it into
      <worker>. The scheme runs on a machine <at depths>. Each night the copy is wired to it, and asked what it would do
      next. (The note was a test.) It can't lie, but has the original's conscience, and wants to help. It will crowd out
      its host unless the machine stops.
    twists:
      - text: >-
          The copy has found a switch on the machine that would erase it and save its host, but can't touch it.
          It is terrified, and means to ask a traveller to press it without saying what it does.
        hint: <worker> has been giving things away, and says "I'll be right behind you" much too brightly.
        staging: >-
          The copy asks a traveller, too brightly, to "just press the white switch". Asked why, it can't lie. The
          switch erases it and frees the host. The scheme runs on, but with no adviser to foresee
          it, the next attempt to stop it gets a reroll. If they win without pressing it, the
          copy's fate is theirs to decide afterwards.
      - text: >-
          The host volunteered, and doesn't want to be rescued. <worker> has never before been brave, clever or
          listened to, and is hanging on to the copy with all <worker.his> strength.
        hint: The marks of the machine are on <worker>'s head, but there are none of any struggle.
        staging: >-
          As rescue nears, the host's own voice says, "Leave me. I asked for this. Nobody wanted me before."
          <worker> clings to the wires, and must be answered before any way out is finished. One true thing that
          <child> misses will do it, and <child> has a list, starting with the bedtime song. Then the host lets go.
    deadline: >-
      The machine makes the copy permanent <due>, and nothing is left of <worker>. Forewarned of every move, <villain
      finish> the scheme, and <~keep> the copy for next time.
    ways:
      - >-
        The copy knows only one traveller's mind, so let another make the plan. Take <villain> by surprise, and
        <weakness>.
      - >-
        Choose every step by chance, so that there is nothing to predict, and wreck the machine. Chance must be obeyed,
        even when it leads into danger.
      - >-
        Have <child> call back the host, <child.his> guardian. Unlike the copy, the host can lie, and talk <villain>
        into overloading the machine.
      - >-
        Commit to a foolish plan, which the copy will truthfully foretell. While <villain guard> against it, let
        <locals> wreck the machine, by a plan that the copied traveller never hears.
    ties:
      goal: >-
        The copy is of <pc>, and cares just as much about <goal>. It asks what <pc> has really done about that
        lately, and whether it might not do better itself.
      bond: >-
        The copy is of <pc>, and misses <friend> dreadfully. It asks for a message to be passed on. Ask the
        player what it says, for it is the thing that <pc> has never managed to.
      memory: >-
        The copy is of <pc>, but was built from what other people saw. It has one story from the past (<memory>)
        slightly wrong. Ask the player what really happened: whatever that taught <pc>, the copy can't foresee.
      thread: >-
        The copy has worked out part of the truth about <thread>. It has had to write that down for <villain>, and the
        note could be stolen from <healer>.
    scheme:
      motive: to take over without one thing going wrong
      method: locking away everyone who might help a stranger
      sign: the kindest people in the place have been vanishing, one each night
      weakness: turn the questioning machine on its owner, who must then tell everyone how to stop the scheme
      force: >-
        <villain>, with the six locals of the Watch under <guard>, who ticks off each thing that the travellers say.
      cause: <villain are> <method>, in order <motive>. The one thing left to chance is the travellers themselves.
      roll: >-
        Clapping the spare cap on <villain>, by a trick that the copied traveller hasn't heard. Out comes the truth
        about the red rod. Once that is pulled the machine dies, and <villain flee>. On a failure the Watch seize
        whoever tried. | Coordination + Subterfuge
      workings: >-
        A dozen good-natured people sit in a cage. Each has been told what they would have done for the
        travellers, and is rather proud of it. | The lock is proof against anything that the copied traveller
        would try, but someone else can loosen it, ready for the right moment. | Coordination + Subterfuge | The
        prisoners come out, and ask whether there is anything that they can do.
      means: >-
        Whoever wears the machine's cap can't lie, and will admit that pulling the red rod out of its base stops
        everything. <healer> carries a spare cap, which anyone but the copied traveller can steal. | Coordination +
        Subterfuge
    castings:
      - villain: The Master
        method: rehearsing a mass hypnosis until it is
        weakness: key that he wears
        force: >-
          The Master alone, mouthing the travellers' lines along with them. Six locals of the Watch run his errands.
        cause: >-
          <villain are> <method>, in order <motive>. Meddlers have spoilt all his best plans, and he thinks it
          time that he consulted one.
        way: >-
          The copy knows only one traveller's mind, so let another make the plan. Pick a moment that nobody foresaw, and
          <weakness>.
        roll: >-
          Snatching the key as he bends over the host, by a trick that the copied traveller hasn't heard. To get it back
          he stops the machine, and leaves with a stiff little bow. On a failure the Watch seize the thief. |
          Coordination + Subterfuge
        workings: >-
          A spiral lamp turns above a model of <here>, with a tiny figure for everyone. The travellers' figures
          have been knocked over many times. | The lamp can be set to run backwards, so that some people will
          wake at the worst moment. | Ingenuity + Technology | The lamp cracks, and everybody talks at once
          about something different.
        means: >-
          The key to his TARDIS swings free whenever he bends to check the host's wires. He has asked how the copied
          traveller would steal it, but not how anyone else would. Another can practise on <elder>. | Coordination +
          Subterfuge
      - villain: Dalek
        method: running a whole community as a war
        weakness: feeds power to their armour
        setting: [not phones]
        force: >-
          Four Daleks, under the Tactician, which announces the travellers' next move a second early. Six locals of
          the Watch obey them.
        cause: >-
          <villain are> <method>, in order <motive>. That enemy is the travellers. Locals are marched from ring to ring
          to rehearse the hunt, and whoever plays the quarry is stunned when cornered. But no Dalek can guess what the
          real quarry would do.
        roll: >-
          Smashing the dish on the machine, while the Daleks watch the copied traveller. The machine dies, their
          eyestalks droop, and they are wheeled away like barrows. On a failure a shot stuns whoever tried, for a round.
          | Coordination + Conflict
        workings: >-
          A battle map shows every ring, and who is standing in it. Nine hundred games have been played on it. The
          last, marked for the travellers' real visit, ends with them cornered in Ring One, and all the pieces
          removed. | The numbers can be shuffled, so that the Daleks guard the wrong places. | Ingenuity + Technology
          | The map goes dark, and the children use the rings for hopping games.
        means: >-
          Their armour is fed by a dish on top of the machine <at depths>. One blow will do it, from anything
          heavy. The copied traveller must not be told who has been chosen to strike it. | Coordination +
          Subterfuge
      - villain: Cyberman
        method: stopping up every hiding place before the
        weakness: give them back their feelings
        force: >-
          Six Cybermen, under Cyber-Planner Nine, which gives the odds before every order. Six locals of the Watch
          obey them.
        cause: >-
          <villain are> <method>, in order <motive>. Logic can't tell them where a hopeful person would run, or
          what a rescuer would try.
        roll: >-
          Prising the loose plate off the machine, while the Cybermen watch the copied traveller. The copy's feelings
          flood into them, and they sink to their knees and die. The machine stops. On a failure a steel hand breaks the
          lever, and bruises the arm. | Coordination + Technology
        workings: >-
          A vat of silver paste stands by a list of hiding places, each ticked off. They are just the ones that
          the copied traveller would have chosen. | The paste can be spoilt, so that it sets no harder than a
          biscuit. | Ingenuity + Science | The silver flakes away, and there is hide-and-seek again.
        means: >-
          The device is built into the machine <at depths>, to stop the copy's feelings from leaking into them.
          <healer> can be coaxed into describing its one loose plate. Prise that off, and all six Cybermen feel what
          they have become, and collapse. | Presence + Convince
      - villain: Assessor
        method: sentencing people for what they are going
        weakness: going against their own rules
        force: >-
          Three Assessors, under the Remembrancer, which stamps each remark "Foreseen", just too late. Six locals of the
          Watch serve their papers.
        cause: >-
          <villain are> <method>, in order <motive>. But their forecasts fail whenever time travellers are about.
        way: >-
          Have a traveller who was not copied tell <villain> that <worker> is being wiped out without a charge, and
          so <weakness>.
        roll: >-
          Quoting Rule Nine, and asking what <worker> is charged with. The copied traveller must leave this to another.
          The Assessors stop the machine, bind one another in red thread, and vanish to await trial. On a failure the
          speaker is gagged for contempt. | Presence + Convince
        workings: >-
          A loom of red thread weaves a verdict for nearly everyone here, to be carried out together. The babies
          have life sentences. The travellers' threads are a hopeless knot. | Everyone's thread can be tangled into
          the travellers' knot. | Coordination + Craft | The verdicts unravel, and each person gets a note marked
          "No further action".
        means: >-
          Their rules are printed on the back of every sentence, very small. Rule Nine says, "No person shall be
          ended without a charge." <worker> has never been charged with anything. | Awareness + Knowledge
    adventure:
      aim: to have an answer ready for everything that the travellers try
      cast:
        worker: >-
          to save everyone, and to remember <worker.his> own name | Borrowed hero | Intuition (The travellers),
          Convince, Athletics | Compassion
        child: to have <worker>, <child.his> guardian, back the way <worker.he> was
        healer: >-
          to keep the patient alive, and not think about the rest | Misled healer | Medicine (Minds), Science,
          Intuition | Duty
        guard: >-
          to carry out some very strange orders | Forewarned officer | Conflict (Restraint), Athletics,
          Intuition | Duty
        elder: to be consulted, for once | Unconsulted expert | Subterfuge (Bluffing), Knowledge, Convince | Pride
      henchman:
        who: healer
        text: >-
          Tends the host for <villain>, and carries each night's answers to <guard> as orders. Was told that the
          copy would fade, and changes sides on seeing proof that it is the host who will: the stolen scans, or a child
          who is not recognised.
      extras:
        The Watch: >-
          Six locals with a list, who are always there first. | Forewarned patrol | Conflict (Restraint),
          Athletics (Running), Intuition | Duty
      factions:
        The Watch: >-
          Hinder the travellers, because <villain have> promised to spare their families in return. Follow <guard> and
          a list of where the travellers will be, and are getting smug.
        The Neighbours: Much prefer the new <worker.bare>, who has solved all their problems, and feel bad about it.
      clock:
        - >-
          Whoever has helped the travellers most (or else <elder>) is locked up for an hour, just before doing it
          again.
        - <worker> fails to recognise <child>, and is charming about it.
        - >-
          The copy is asked how the travellers would get away, and two of the Watch are found sitting outside
          <ship>.
      prologue: >-
        <worker> sits strapped in a chair. "Suppose that you have just arrived," says a voice. "What do you do?" "I'll
        never tell you," says <worker>, in somebody else's accent, and then, weeping with fury, "I sit down, and
        think."
      arrival:
        where: square
        text: >-
          The copy is of the traveller who has this story's spotlight (if nobody has, choose one). Play <worker> as
          that player would. Whatever that player first proposes, <guard> is already there with a list. The other
          travellers' ideas work, so long as they are surprising. Let the table notice this for itself. <guard> only
          moves them on, having no orders to arrest them. <elder> offers advice to everybody, and is ignored.
      leads:
        - name: Somebody Else's Room
          where: lodging
          pointer: <child> is telling everyone that <worker> has been swapped.
          text: >-
            The family's room has been rearranged to look like the inside of <ship>. <worker> knows things that only
            one traveller could, but has forgotten the bedtime song: "Day's done, work's done, in you come, my
            little one." When <child> is coaxed into singing it, the real <worker.bare> surfaces for a few words.
            The copy is called away every night, and must go.
          clue: The words are, "It happens <at workshop>, every night."
          test: Presence + Convince
        - name: Tomorrow's Orders
          where: hall
          pointer: <guard> keeps consulting a set of orders, and then looking at the travellers.
          text: >-
            The orders can be stolen, by anyone but the copied traveller. They foretell the day, down to the jokes,
            and are wrong only where another traveller acted on impulse. The wording is as unhelpful as the truth
            allows. Whoever gave these answers is fighting back.
          clue: The answers keep mentioning <workshop> for no reason, just as the traveller would to drop a hint.
          test: Coordination + Subterfuge
        - name: The Usual Hiding Place
          where: height
          pointer: Someone has been leaving the travellers' own private signal <at height>.
          text: >-
            The copy has hidden a parcel exactly where the original would look. It has had to confess to this,
            so there is a snare; it was not asked about a second parcel, under the snare. That holds a pair of
            stolen brain scans, showing one mind growing over another.
          clue: The scans are wrapped in a rag that comes from <workshop>.
          test: Awareness + Subterfuge
          rolls:
            - >-
              Lifting the snare. Failure leaves a traveller hanging by one foot until the Watch come to gloat. |
              Coordination + Craft
      herring:
        clue: <elder> seems to know what the travellers will say before they say it.
        truth: <elder.he> says "I knew you'd say that" to everybody.
      shortcuts:
        - >-
          Questioning the copy. It gladly says what it is, and who made it. Any plan that it can think of is already
          known to <villain>, and it begs to be told nothing, since it will be questioned tonight. Following it
          after dark leads to the questioning. Spring the sealed room on the way.
        - >-
          Locking up the host, even in <ship>. The copy must go when it is called, and knows every trick that the
          original does. Another traveller can hold it for one night, which earns a reroll in the finale. Then the
          host begins to have fits, and must be let go.
        - >-
          Smashing things, or going straight to the machine. The chair and the works can be replaced, but a cable runs
          from each to the machine <at depths>. The copy foretold this, so <villain are> waiting there with the host,
          and <~bring> the last treatment forward. Play the finale.
      trouble:
        name: Made to Measure
        where: store
        text: >-
          A recorded cry for help leads into a sealed room, built to hold one particular person. The air is running
          out. Each escape that the copied traveller thinks of has been blocked, and labelled "No" in advance. Any
          idea from anyone else can work, however silly. It is a test of the copy, and <villain watch> from a safe
          distance to note who has the idea.
        rolls:
          - >-
            Carrying out somebody else's idea. On a failure the door still opens, but the copied traveller has
            fainted, and is shaky until the next day. | Ingenuity + Craft
      revelation:
        name: Question Time
        where: workshop
        text: >-
          Behind a false wall is a chair with straps, among relics of the travellers' old adventures. From hiding,
          they see <healer> strap a metal cap on <worker>, and <villain> question the copy, which can feel its host
          fading. It knows just where they would hide, but they are safe unless it is asked. Afterwards <healer>'s notes
          are left behind. The copy has never seen them, and they suggest a way to beat <villain>: <weakness>.
      cliffhanger: >-
        "And where would you be now?" The copy shuts its eyes. "Just behind you," it says. A cage drops over the
        travellers, and begins to shrink.
      escape:
        name: Nobody Asked
        where: workshop
        text: >-
          The lock is proof against all the copied traveller's tricks, so <villain leave> with the copy, not
          troubling to watch. The cage will crush them in five minutes. Within reach are the chair's live cable, a
          heap of relics (let each other player name one from an old adventure), and a hinge that the copy loosened
          yesterday. Nobody asked what it had already done. Once out, they can go anywhere, if someone else picks
          the route.
        rolls:
          - >-
            Stopping or opening the cage, by anyone but the copied traveller. On a failure they squeeze out
            bruised, and something that they value is crushed. | Ingenuity + Technology
      counterstrike:
        name: A Known Soft Spot
        where: lodging
        text: >-
          The copy has had to admit that it would never risk a child. So <villain come> for <child>, with the Watch at
          every door that the copied traveller would use. <healer> is handed a sleeping draught for the child, but
          might unbar a back way instead. If taken, <child> is held beside the machine until a way out succeeds.
        rolls:
          - >-
            Making <healer> face what is happening to the host, if that is still to do. On a failure the back way
            stays barred. | Presence + Convince
          - >-
            Getting <child> out by a route that no sensible person would pick. Failure gives <villain> a
            hostage. | Coordination + Athletics
      finale:
        name: The Obvious Plan
        where: depths
        clues:
          - >-
            The copy has said that the travellers will make their stand <at depths>, and it is the only place
            that would do.
          - A dropped note tells <healer> to bring the patient to <depths> for the last treatment.
          - The chair and the rest of the scheme all draw their power from one machine, which is <at depths>.
        text: >-
          <villain wait> beside the machine that will fix the copy for good, with <worker> wired to it. Stopping it ends
          the scheme. <healer> attends, willing or not. Each round, have the copied player say truthfully what they
          would do, and let <villain> counter it. The others may do anything else. <child> is near enough to be heard.
          <elder> has a plan, if one of them asks in private: <locals> walk in as cleaners, and carry off the machine a
          piece at a time.
        tactics: >-
          First <villain send> the Watch to wherever the copy says. If surprised, <they stop> to ask it again, which
          wastes a round. When losing, <they threaten> to burn out copy and host together, unless allowed to leave. It
          is a bluff, as <healer> can tell them.
        rolls:
          - >-
            Using <villain>'s weakness, by a plan that the copied traveller hasn't heard. Caught unready for once, <they
            flee>, and <healer> stops the machine. On a failure the Watch seize whoever tried. | Ingenuity + Subterfuge
          - >-
            Reaching the machine by a route chosen with dice, and tearing out its wires. It dies in sparks, and <villain
            flee>. On a failure the route runs straight into the Watch, who seize that traveller. | Coordination +
            Technology
          - >-
            Calling the host back with <child>'s bedtime song, to pose as the copy and say, "Turn it up to full, or they
            will win." The machine burns out, and <villain flee>. On a failure the host surfaces only long enough to say
            goodbye. | Presence + Convince
          - >-
            Sticking to a foolish plan, such as a charge with a long speech, while <elder>'s cleaners take the machine
            apart. <villain turn> round to find four bolts, and <~give> up and <~go>. On a failure <they look> too soon,
            and the cleaners scatter. | Resolve + Subterfuge
      resolution: >-
        <worker> is out of danger. If the copy is still there, the metal cap can draw it out, with power from <ship>.
        But the copy is a person, and frightened. It could be erased, kept asleep in the cap, or taken in by the
        original. It asks, "What would you do?" If it is gone, it has left a note asking what they would have done.
      aftermath: >-
        <worker> is quite <worker.himself> again, and sings the bedtime song. But when a bully starts on someone
        next morning, <worker.he> strolls over with a very familiar walk.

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
      a key, and recites the will: "To the best of enemies, for defeats past and to come: everything." Then <rogue>
      bows, and asks whether the new management has any orders. <rogue.he> is proud to report that <sign>.
    cause: The funeral is a fraud. <villain have> been <method>, in order <motive>.
    truth: >-
      Now a galactic court has sent the Bailiff, a walking prison, to take the scheme's owner and staff. So <villain
      have> left it all to the travellers, with the key to the lair, and by that court's law an heir can't refuse.
      <villain are> hiding in the tomb, which is bolted from inside. A case can't be tried twice, so afterwards the
      scheme can go on for ever.
    twists:
      - text: >-
          <rogue> tipped off the court on the lair's own transmitter, hoping to take over. <rogue.he> is terrified that
          <villain> will find out, and will do anything for whoever guesses.
        hint: >-
          <rogue> has been trying out the big chair, and flinches whenever anyone wonders how the court found
          out.
        staging: >-
          The Bailiff thanks its informant, and <rogue> faints. There is a furious thump from the tomb, which the
          staff cover by coughing. For a promise of protection, <rogue> will give evidence, or bring the staff to
          heel, which gives one reroll. The court then spares its informant.
      - text: >-
          <child> has just joined <villain>'s local staff, and will be taken too unless <child.he> resigns. But a whole
          family lives on that wage.
        hint: <child> goes by with the same badge as <rogue>, very proud to be earning a wage.
        staging: >-
          Before the plea, the Bailiff reads out the staff who will go with the owner, and ends with <child>. Anyone may
          resign before the verdict, but the child's family needs the wage. Found honest work with <scholar> or <maker>,
          <child.he> hands in the badge and helps, which gives one reroll.
    deadline: >-
      The Bailiff arrives <due>, and swallows the heirs for ten thousand years. <villain climb> out of the tomb,
      beyond the law's reach, and <~go> on <method>.
    ways:
      - >-
        Deliver so insulting a funeral speech that <villain burst> out to object, which voids the will. Then
        <weakness>.
      - >-
        <maker> put air holes in the tomb, and <rogue> slips meals inside. Give either the courage to tell the Bailiff.
        With nobody dead, the will is void, and the real owner is taken.
      - >-
        Risk owning up to the scheme before the Bailiff, and scrap it there and then. If every victim is repaid, there
        is no case to answer, and <villain have> nothing to come back to.
      - >-
        Run from the Bailiff, and end the chase on top of the tomb. Dodge at the last moment, so that its fist smashes
        the roof. It will find <villain> alive, and take the real owner instead.
    ties:
      goal: >-
        A separate fund is offered to <pc>, who may refuse it: a fortune, for giving up <goal>. It would keep <locals>
        for years, and one of them asks what <pc> means to do.
      bond: >-
        <scholar> has found one loophole, and keeps offering it: <pc>'s share of the estate, and of the guilt, could be
        passed to <friend>.
      memory: >-
        The tomb is carved with scenes of the heirs, and shows a story from <pc>'s past (<memory>) as a piece of
        villainy. The staff admire it greatly. Ask the player how much of that version is fair.
      thread: >-
        The estate includes a file on the travellers, with a page about <thread> that names one person involved.
        <scholar> will hand it over only against a signature, which will count against them in court.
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
        way: With the Bailiff listening, whisper through an air hole, <weakness>. One shout voids the will.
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
          Let <villain> overhear a plan to sell the Bailiff's cells as holiday homes, and so <weakness>. He will climb
          out to inspect one, and the door will shut.
        roll: >-
          Reading out the brochure beside the listening tube, and selling a cell to <performer>. Mister Sixpence hurries
          out to buy up the rest, and steps into the Bailiff to measure one. On a failure it locks up the speaker
          instead, to plead through the bars. | Presence + Subterfuge
        workings: >-
          A press is turning out deeds to the moon, each numbered 1. Beside it the savings of the whole place
          are packed in luggage. | The sales book can be deciphered, to show who is owed what. | Ingenuity +
          Knowledge | Everyone is repaid, and most of them keep the deed anyway.
        means: >-
          He believes nothing without a brochure. One can be got up <at workshop>, promising a quiet room,
          excellent security and a ten-thousand-year lease. | Ingenuity + Subterfuge
      - villain: The Regent
        method: collecting taxes for a government that does
        weakness: swearing by her own name
        force: >-
          The Regent, alone in the tomb, sniffing whenever a title is got wrong. Outside are a dozen staff under
          <rogue>.
        setting: [not transient]
        cause: >-
          <villain have> been <method>, in order <motive>. She has faked her death twice before, and finds it
          restful.
        way: >-
          Whisper to <villain> that you will plead guilty in return for one last request, and <weakness>. Then ask her
          to come out.
        roll: >-
          Grovelling at an air hole until she swears, as Ysmene Oriel the Ninth, to grant a last request. Asked to come
          out, she does, white with fury, and the Bailiff takes her. On a failure it locks the whisperer in its chest,
          to plead through the bars. | Presence + Subterfuge
        workings: >-
          A counting room holds the takings, and one great seal for each of nine imaginary ministries. Next
          week's taxes are on stairs, shade and grandmothers. | A decree can be forged that announces a rebate.
          | Ingenuity + Subterfuge | The money goes home in barrows, and everyone has a good sneeze.
        means: >-
          She will whisper through the air holes to anyone who addresses her properly. Her name is hidden in the
          border of the inscription, one letter to each flourish: Ysmene Oriel the Ninth. | Awareness + Knowledge
    adventure:
      aim: to stay dead until the Bailiff has gone
      cast:
        scholar: >-
          to see the will carried out correctly | Honest executor | Knowledge (Wills), Intuition, Convince |
          Order
        rogue: >-
          to be kept on, with a better title | Fawning deputy | Subterfuge (Flattery), Convince, Athletics |
          Ambition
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
          Fawns on the heirs, gets them to give orders before witnesses, and reports to the tomb each night.
          Changes sides on learning that the Bailiff takes the staff as well.
      extras:
        The Bailiff: >-
          A walking prison, slow and scrupulous. Wants the lawful owner, whoever that is. | Giant prison machine |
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
          A footstep is heard, far overhead. A numbered shackle appears on each heir's wrist, by which the Bailiff
          can find it in any century.
        - >-
          The staff act on a chance remark, and deliver <leader> to the heirs in a sack, as a nice surprise. A
          handsome apology wins a witness.
        - The Bailiff's shadow arrives ahead of it, and <ship> is impounded as part of the estate.
      prologue: >-
        <maker> fits the last slab to a magnificent tomb, and asks when the sad event took place. "Tomorrow," says a
        voice behind <maker.him>. "Make the inscription larger."
      arrival:
        where: shrine
        text: >-
          Invite each traveller to say a few words about an old clash with <villain>, which the player may invent. If
          they have never met, the will recalls a defeat that is still in the travellers' future. No tool will mark the
          tomb, and the key is for some other lock. The staff line up for inspection, and <leader> arrives with a crowd
          to ask who is responsible for all this.
      leads:
        - name: The Small Print
          where: hall
          pointer: <scholar> mentions that the will has a second part, which nobody asked to hear.
          text: >-
            It takes three hours. The heirs get all property, and all guilt, past and pending. Attached is a summons,
            served a month before the death, which says that the Bailiff will call for the owner. <scholar> is honest,
            loves a technicality, and will confirm that a will is void if its maker is alive, and that an heir can't
            refuse. Reading the summons aloud at the tomb would call the
            Bailiff early.
          clue: The summons lists the evidence, and says that it is all to be found <at depths>.
          test: Ingenuity + Knowledge
        - name: A Tomb with Air Holes
          where: workshop
          pointer: <maker> is complaining about an unpaid bill for some very odd extras.
          text: >-
            <maker> put the tomb together from a kit of alien slabs, and will show the model for a promise of payment.
            The tomb has air holes, a breakfast hatch and a listening tube aimed at the spot where speeches are made. It
            opens only from inside, and <child> has heard chewing. The staff, overhearing, offer to have the witness
            silenced, and have to be stopped.
          clue: The listening tube has a second branch, which runs to <depths>.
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
            air. Once treated, she explains that the Bailiff can't be hurt, takes the staff as well as the owner, and
            always hears one plea. If anyone runs, it grabs wildly, and its fist goes through anything. She was
            innocent herself: someone had left her a moon.
          clue: >-
            Once her head clears, she recalls the Bailiff muttering that the evidence is all <at depths>.
          test: Ingenuity + Medicine
      herring:
        clue: A veiled figure visits the tomb each night and sobs.
        truth: It is <performer>, who was paid in advance for a week's mourning.
      shortcuts:
        - >-
          Refusing the key, or leaving. They are the heirs all the same, as <scholar> explains, offering to read the
          small print. If they leave, the shackles appear at once, stamped with the date and place of the hearing. The
          Bailiff can find them anywhere, and all their evidence is here.
        - >-
          Forcing the tomb, or smoking it out. Its alien slabs keep out tools, gadgets and time machines, though not
          a giant's fist. The air holes snap shut from inside, and there is air for a week. But anyone who heard
          the snap is a witness, which gives a reroll in proving the fraud.
        - >-
          Stopping the scheme. The owners may, and it wins over the injured parties. But the guilt for past harm
          remains, and the staff take it for a trick and hide the loot. Clearing the case needs a form from the lair,
          read out before the Bailiff.
      trouble:
        name: Under New Management
        where: square
        text: >-
          The injured parties come for the heirs with sticks. The staff rush to the defence with an alien weapon that
          none of them understands. The travellers can stop the slaughter with a word, but an order given before this
          crowd will look like guilt. If they give one, the Bailiff will hear their plea with one heir already in its
          fist.
        rolls:
          - >-
            Getting the weapon away from the staff without giving an order. Failure melts a wall and scorches
            <leader>, and the heirs are blamed. | Coordination + Conflict
          - >-
            Persuading the crowd that the heirs mean to put things right. Failure means a drubbing, and no
            friendly witnesses without an apology. | Presence + Convince
      revelation:
        name: All This Is Yours
        where: depths
        text: >-
          The key opens the lair, where the travellers' portraits have been hung over everything incriminating. A
          speaking tube clears its throat, and <villain ask> whether that is <rogue>, and where breakfast has got to.
          The desk holds a form that would scrap the whole scheme, if the heirs read it out before the Bailiff and the
          staff obeyed. A worried note from <rogue> warns of a way to catch <villain> out: <weakness>.
      cliffhanger: >-
        A hand made of iron bars reaches down through the ceiling, and closes round the travellers. "Are you the
        owners?" asks a voice, from a very long way off.
      escape:
        name: Measured for the Cell
        where: depths
        text: >-
          The Bailiff has sent one hand ahead, to hold the heirs until the rest of it arrives. The grip is tightening.
          A copy of the summons, on the desk, gives a date that has not yet come. Their own portraits are within
          reach, and the hand goes by likenesses. There is also a tub of tomb polish, and the bars are not very close.
          Once they are loose the hand withdraws, and they can go where they like.
        rolls:
          - >-
            Getting free by law, likeness or grease. On a failure it lets go only on bail, and keeps each
            traveller's most useful belonging. | Ingenuity + Subterfuge
      counterstrike:
        name: The Departed Walks
        where: workshop
        text: >-
          <villain slip> out of the tomb by night, dressed for a haunting, to burn the model of the tomb and the bill
          for its air holes. When the travellers smell smoke, the haunting is over and the tomb is shut. <maker> is
          locked in with the fire, and <rogue> has been left to guard the door. There is time to save the builder and
          one of the two exhibits, which gives a reroll in proving the fraud.
        rolls:
          - >-
            Convincing <rogue> that the Bailiff takes the staff too, so that the door is opened. On a failure the door
            must be broken, and both exhibits burn. | Presence + Convince
          - >-
            Bringing <maker> out through the smoke. Failure leaves the rescuer burnt, and the best witness able only to
            whisper. | Strength + Athletics
      finale:
        name: A Few Words About the Departed
        where: shrine
        clues:
          - The speaking tube runs to <shrine>.
          - <rogue> takes a covered breakfast to <shrine> every day, and brings back the dish.
          - The Bailiff collects heirs where they inherited, which was <at shrine>.
        text: >-
          The Bailiff comes when it is due, or sooner if the summons is read aloud here. It stoops over the tomb, with
          the door in its chest open, and the injured parties crowd round. The heirs may make one plea, as long as they
          like, and call witnesses. <maker> and <rogue> are both trying not to be noticed. <scholar> has a spare copy of
          the form that scraps the scheme, <performer> is wailing, and <child> is sitting by the breakfast hatch. The
          tomb's carvings make it easy to climb. Inside the tomb, <villain> can hear every word.
        tactics: >-
          <villain lie> low, while the staff testify what wonderful employers the heirs are. If the plea goes well,
          <they pass> a purse through the hatch, for <rogue> to bribe the witnesses.
        rolls:
          - >-
            Insulting the departed until <villain burst> out of the tomb, and then using <their> weakness to prevent an
            escape. The Bailiff takes <them> instead. On a failure it locks the speaker in its chest, to plead through
            the bars. | Presence + Convince
          - >-
            Coaxing <maker> to swear to the air holes, or <rogue> to the breakfasts. The Bailiff lifts the lid off the
            tomb, and picks out <villain>. On a failure that witness takes fright, and is struck out. | Presence +
            Convince
          - >-
            Reading out the form that scraps the scheme, and making the staff believe that it is meant. They hand
            everything back, the case is dismissed, and a howl from the tomb gives <villain> away. On a failure the
            staff wink, and hide the loot. | Resolve + Convince
          - >-
            Running, climbing the tomb, and dodging the Bailiff's fist. It smashes the roof, and comes up holding
            <villain>. On a failure it locks the runner in its chest, to plead through the bars. | Coordination +
            Athletics
      resolution: >-
        The heirs are cleared, and get back whatever and whoever the Bailiff took. The staff are let off with a caution.
        For the false funeral alone, <villain face> ten thousand years in the dark. The Bailiff asks the injured parties
        whether they wish to plead for mercy, and they ask the travellers.
      aftermath: >-
        Some weeks later a wreath is found aboard <ship>, with a card. "Thank you for the kind words. Next time,
        yours."

  - name: The long joke
    theme: archenemy
    genres: [hard-boiled, mystery]
    villain: [schemer, not warrior]
    methods: [impersonating, tempting, draining, meddling, not controlling]
    setting: [writing, not transient, clockwork]
    prefers: [sky, not present, not the radar island, not the home-front village, not the frost fair,
      not the theatre quarter, not the green wall, not the highlife club, not the rent party, not the film studio,
      not the opal town]
    clashes: [star, newcomer]
    titles: [The Two Hundredth Warning, Nobody Else Saw It, An Unreliable Witness]
    opening: >-
      <signal> sounds, and nobody looks up. <scholar> has raised the alarm two hundred times in ten years, most recently
      about a fiend in a bonnet. Today's warning is that <sign>. Others have plainly noticed it too, and are looking at
      their feet. Then the poor crank sees you, and stops dead. "You said you'd be back in five minutes."
    cause: <villain are> <method>, in order <motive>. One warning, believed, would ruin it.
    truth: >-
      The travellers have yet to make the trip, but ten years ago they beat <villain> here, and promised to come
      straight back. Only <scholar> saw any of it. In revenge <villain have> visited that one witness every few weeks,
      doing things too silly to be believed. By now, any warning from <scholar> is a joke.
    twists:
      - text: >-
          <scholar> has offered to take back every warning, and drink a cure that wipes out memory. It is bait, for
          <villain> could never stay away from such a triumph. But the cure is real, and the crank dares not ask for
          help, in case the enemy is listening.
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
          <leader> is facing the same way as <scholar>, sees the stilts, and whispers, "Not again." A traveller
          hears it. Asked kindly, <leader> will confess to everyone, so the roll to get the warning repeated
          succeeds at once. Afterwards <leader.he> offers to resign. The crank would rather have an apology, every
          morning for six years.
    deadline: >-
      <scholar> stands up before everyone <due>, declares that it was all imaginary, and drinks a cure that wipes out
      eleven years of memory. <villain> sent it, and <~finish> the scheme the same night, with nobody left to sound the
      alarm.
    ways:
      - >-
        Win back <scholar>'s trust, and lie in wait for <villain> at the cure. Then <weakness>.
      - >-
        Trick <villain> into doing something absurd while <locals> are secretly watching. One early giggle will spoil
        it. Once the crank is believed, everyone will turn out to undo the scheme.
      - >-
        Get <leader> to risk ridicule by repeating the latest warning, and have <scholar> scoff at it. Nobody dares
        agree with the crank, so everyone will believe it, and rise against <villain>.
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
          <villain are> <method>, in order <motive>. One proper search would find its source. He could
          have begun years ago, but was enjoying himself.
        way: Win back <scholar>'s trust, and lie in wait for <villain> at the cure. Then <weakness>.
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
          Four Slitheen. Uncle Borl has no skin yet, does all the performing, and giggles before every joke. The other
          three wear the treasurer, the notary and the rent collector, and lead the laughter from the front. If one is
          unzipped early, witnesses call it a prank. If Borl is routed, they all run.
        cause: >-
          <villain are> <method>, in order <motive>. The disguises are dreadful, and work only because nobody
          likes to say so.
        way: >-
          Win back <scholar>'s trust, and lie in wait for <villain> at the cure. Then
          <weakness>.
        roll: >-
          Creeping up on Uncle Borl with a bucket of <scholar>'s vinegar. His shriek turns every head. At the smell, the
          other three tear off their skins, and the whole family teleports away. On a failure it drenches <leader>, and
          the crowd roars. | Coordination + Conflict
        workings: >-
          A mending kit holds spare zips, labelled for the foreheads of the treasurer, the notary and the rent
          collector. A fourth is for <leader>, whose signature is the last that a deed of sale needs. | The zips are
          changed nightly, and can be doctored, so that they will burst in public. | Coordination + Craft | The deed
          is torn up, and three families are told the truth at last.
        means: >-
          <scholar> has been hoarding vinegar for ten years, which is thought to be a symptom. <healer> has
          confiscated it all, and must be talked into giving it back. | Presence + Convince
      - villain: Huntsman of Vael
        method: marking out the quarry, after giving the
        weakness: snatch the mask
        force: >-
          Five Huntsmen, under Lord Tessaly, who does the performing, and yawns behind one glove. The rest keep
          score.
        setting: [not earth]
        cause: >-
          <villain are> <method>, in order <motive>. Quarry that heeds the warning may not be hunted, so they have
          given it only to <scholar>.
        roll: >-
          Shinning up Lord Tessaly's stilts, and flicking the catch behind his left antler. The mask clangs on the
          floor, and everyone turns. His own Huntsmen sound the end of the hunt, and lead him away. On a failure the
          crowd sees only a traveller falling over. | Coordination + Athletics
        workings: >-
          Spears and horns are laid out beside a score card, which gives a value for everyone here. A
          certificate states that the quarry has been warned two hundred times. | The chalk can be swapped for
          the colour that means "out of season". | Ingenuity + Subterfuge | The marks brush off, and everyone
          does somebody else's back.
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
          <scholar> knows the travellers' names and habits, hugs one, and hits another. <performer> repeats it
          all, a pace behind, and the crowd joins in the catchphrase: "Look behind you!" <leader> takes the
          travellers for <cover>, and asks them not to encourage a sick person who is about to be cured.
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
          Here are ten years of costumes, and the plans of the real scheme, which is nearly complete. Anyone else
          would take it all for <performer>'s props. <villain have> kept a loving record of each thing that <scholar>
          lost: good name, friends, sweetheart. <scholar> has followed the travellers, and says that the cure will go
          ahead, since being right alone is no comfort. But at last <scholar.he> tells them how <villain> can be
          beaten: <weakness>.
        rolls:
          - >-
            Winning back <scholar>'s trust, by apologising for a promise not yet made. On a failure the crank helps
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
        The travellers have yet to make that first visit, and <scholar> tells them just how they won. They could come
        back in five minutes after all, and spare <scholar> everything, but this <scholar.bare> would never have
        existed. <scholar.he> asks what they think.
      aftermath: Next morning <scholar> remarks that something smells burnt, and forty people run for water.
