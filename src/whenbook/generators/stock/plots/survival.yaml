plots:
  - name: The basket that never empties
    theme: survival
    genres: [war, mystery]
    villain: [invader, warrior, schemer, not beast, not psychic]
    methods: [building, draining, not abducting, not tempting, not impersonating, not searching, not controlling]
    clashes: [meal, food, paid, hired, unwitting]
    setting: [not city]
    titles: [Plenty for Everyone, I Have Already Eaten, The Fortieth Day]
    opening: >-
      For forty days a wall of pale light has cut off <here>. It lets you in, but not out. It rose in the same
      week as another trouble: <sign>. But nobody need starve, you are told, for there is a miracle: one
      basket of <food>, shared out every evening and full again by morning. <leader> assures you that everyone
      is eating well, and then faints.
    cause: >-
      <villain are> <method>, in order <motive>. The work would go faster with <locals> as servants, so
      <they have> raised the wall to starve them into surrender.
    truth: >-
      There is no miracle. The stores ran out last week. The adults creep
      back at night to return their shares, each believing that nobody else does, and rags underneath hide
      what the children eat. <villain think> that people who can make food from nothing may have terrible
      weapons, and so <~dare> not use open force.
    twists:
      - text: >-
          <rogue> has never put a share back, and has stolen more. Sick with shame, and the only adult still
          strong enough to run or climb, <rogue.he> will take any risk that is offered.
        hint: One person's padding doesn't rustle.
      - text: >-
          The wall is fed from <villain>'s own supplies, which are nearly gone. <they are> bluffing too, and
          badly <~want> whatever powers the basket.
        hint: The wall dims a little every evening, at about supper time.
    deadline: >-
      The basket is found empty <due>. <villain see> that there was never anything to fear, and <~fall> on
      people too weak to stand.
    ways:
      - Offer to show <villain> how the basket works, and use the meeting to <weakness>.
      - Fake a feast so wasteful that <villain give> up hope of starving anybody, and <~leave>.
      - Trade the basket for a way out, and get everyone out before morning.
      - >-
        Tell the truth, share one real meal, and spend that strength on pulling down a hidden mast, which
        casts the wall.
    ties:
      goal: >-
        A voice from the wall offers <pc> real help with <goal>, in return for a true account of how
        the basket works.
      bond: >-
        <elder> presses a share on <pc> and says, "I had mine earlier," exactly as <friend> used to.
        <pc> had always believed it.
      thread: >-
        The last outsider to get in before the wall rose left a bundle with <leader>. It holds no
        food, only evidence about <thread>.
    castings:
      - villain: Sontaran
        method: besieging a small place
        weakness: back of the neck
        cause: >-
          <villain are> <method>, in order <motive>. By the textbook, everyone should have given in a
          fortnight ago.
        workings: >-
          A spy post stands here, with a chart on which every inhabitant's weight is entered daily. A furious
          hand has written "IMPOSSIBLE" across it. | The figures can be altered to show everyone getting
          fatter. | Ingenuity + Subterfuge | The chart is sent home, with a note advising against any more
          sieges of this species.
    adventure:
      aim: to learn the secret of the basket before risking an attack
      cast:
        leader: to stay upright for one more day
        healer: to make people eat, without killing their hope
        child: to find out why the grown-ups have stopped picking <child.him> up
        elder: to be one mouth fewer
        trader: to get <trader.his> own family through the wall
        rogue: to be thought no worse than usual
      henchman:
        who: trader
        text: >-
          Has been promised a way out for the secret of the basket, but can't find any machinery.
          Returns <trader.his> own share like everyone else, and changes sides on learning that they
          all do.
      factions:
        The Holdouts: >-
          Say that with the basket they can last for ever, and hope that nobody sees them sway.
        The Gate Party: Would give in tomorrow, but can't explain why while there is plenty to eat.
      clock:
        - The rags begin to show through the <food>. <elder> does not get up.
        - The wall moves inwards, and <well> is left on the far side.
        - <trader> reports that the basket is only a basket. <villain decide> to watch it for one night.
      prologue: >-
        Night. <leader> tiptoes to a basket, takes a small portion of <food> from one sleeve, smells
        it for a long moment and puts it in. <leader.he> leaves by one door. Very softly, another
        door begins to open.
      arrival:
        where: square
        text: >-
          The wall shuts with <ship> on the far side. The travellers are taken for <cover>, and
          given a full share each by smiling people in bulky clothes. Once revived, <leader> asks
          them to find out why such a well-fed community keeps falling ill.
      leads:
        - name: The Wasting Sickness
          where: lodging
          pointer: <healer> has thirty patients, and no name for their disease.
          text: >-
            Under their clothes the patients are padded with rags. Any examination shows plain
            starvation, and no child has it. Each patient, got alone, confesses to putting food
            back, and begs the travellers not to tell the others that the miracle needs help.
          clue: A feverish lookout keeps saying that something watches the basket from <height>.
          test: Awareness + Medicine
        - name: The Same Old Supper
          where: store
          pointer: <child> hid a bead in a grown-up's share of <food>, and was served it next day.
          text: >-
            <child> wants help with a night watch on the basket. Hidden, the travellers see sixty
            people come one at a time, each dodging the last. Then <trader> arrives, measures the
            basket all over, and nearly treads on them.
          clue: <trader> carries the measurements off towards <height>.
          test: Coordination + Subterfuge
        - name: Terms
          where: edge
          pointer: A voice speaks from the wall each noon, <at edge>.
          text: >-
            A hot banquet is laid just beyond the light, for anyone who will come out and serve. The
            travellers must hold back a man who is about to run at the wall. Drawn into talk, the
            voice asks nervously what else the locals' machine can make.
          clue: The wall is a dome, and all its ripples spread from a point above <height>.
          test: Presence + Convince
      herring:
        clue: <elder> has a locked box, and is heard chewing at night.
        truth: >-
          The box is empty. <elder> chews a strap, so that the family will think that <elder.he> has
          a hoard and stop worrying.
      trouble:
        name: Light as Feathers
        where: square
        text: >-
          The wall jumps twenty paces inwards, scorching all that it crosses. People who claim to be
          perfectly well can't get up to run. The travellers have a <vehicle> and one minute to move
          a dozen of them, and find that they weigh almost nothing.
      revelation:
        name: The Arithmetic of Hunger
        where: height
        text: >-
          A mast hidden here casts the wall and spies on the place by day. It is rooted too deep for
          fewer than forty people to shift. Through it the travellers overhear <villain> going over
          the plan, and the sums by which everyone should have given in days ago. The dread is that
          such clever people will think of the obvious move: <weakness>.
      cliffhanger: >-
        The mast swings round and pins the travellers in a beam. "You will explain the basket, or
        the wall will close to a point." (Next time: any bold lie works, and earns a demand for a
        demonstration.)
      finale:
        name: The Feast
        where: hall
        clues:
          - <villain have> marked <hall> as the only place big enough to hide a food machine.
          - <trader> has been told to have the basket brought to <hall>.
          - The mast is set to open a door in the wall, on the side nearest <hall>.
        text: >-
          <villain come> under truce to see the miracle. The locals sit in their padding, trying to
          look full, and the basket holds a single layer of <food> over rags. Then <elder> starts to
          slide off a seat, and <child> asks loudly whether anyone is going to eat that.
      resolution: >-
        Food comes in at last. The children believe in the basket, and some adults still think that
        they alone kept it full. <healer> asks whether everyone should be told, or each left with
        the best thing that they ever did.
      aftermath: >-
        The first real supper goes cold, because nobody will start. Later the travellers find their
        pockets full of <food>.

  - name: The walking circle
    theme: survival
    genres: [hard-boiled, comedy]
    villain: [scientist, invader, schemer, not beast]
    methods: [draining, searching, confining, not tempting, not impersonating, not building, not controlling]
    clashes: [party, frozen]
    setting: [not city]
    titles: [Forty Paces, Close Custody, Keep Up at the Back]
    opening: >-
      A blue fog has swallowed <here>, and whoever it touches freezes like a statue. The first
      warning was that <sign>. Now one clear circle is left, forty paces wide, with all the
      survivors inside, and it moves. They shuffle round you, carrying their beds. <leader> says
      that the circle follows the person most fit to rule, and tugs a roped prisoner along.
    truth: >-
      <villain have> been <method>, in order <motive>, and <~have> released the fog so that nobody can spoil
      the last stage. A small bead keeps it off its owner. <rogue> stole <villain>'s spare, took it for a gem,
      and swallowed it on being arrested. The circle follows the prisoner. <leader> has noticed, and keeps the
      rope short, not daring to tell an ill-used thief who holds the power. The thief talks of nothing but
      escape.
    twists:
      - text: >-
          <rogue> worked it out days ago, and could have slipped the rope at any time. <rogue.he> is waiting
          to hear one person say please, and won't wait much longer.
        hint: The prisoner always develops a limp when the old people fall behind.
      - text: >-
          The bead was digested days ago, and has changed its host for good. <rogue> can now widen
          the circle at will, but only by feeling at ease among these people.
        hint: The circle grew by a pace when <child> shared some <food> with the prisoner.
    deadline: >-
      <rogue> makes a run for it <due>, and the circle goes too. Everyone else is left standing in
      the fog, for good.
    ways:
      - Smuggle the whole circle up to <villain> under cover of the fog, and <weakness>.
      - Tell <rogue> the truth, and get <locals> to ask nicely.
      - Join the escape, and steer it to the fog's spout, which will choke if <rogue> sits on it.
      - Have <rogue>, whose touch thaws the frozen, wake enough people to tear down the fog machine.
    ties:
      goal: >-
        Deep in the fog stands a frozen stranger, who is said to know something that would help <pc> with
        <goal>. The whole circle would have to make the detour.
      bond: >-
        One statue, glimpsed again and again at the rim, is wearing a coat that <pc> last saw on
        <friend>.
      thread: >-
        <rogue> robbed someone else that week, and will trade what was learnt about <thread> for a
        sharp edge and no questions.
    adventure:
      aim: to find the missing bead, and freeze the last witnesses
      cast:
        leader: to keep hold of the rope, and of the story
        rogue: to get as far from these people as possible
        guard: to get <guard.his> frozen family back
        child: to make friends with the prisoner
        healer: to let the old people lie down for one whole night
      henchman:
        who: guard
        text: >-
          Has been promised a thawed family in return for the bead, and searches the sleepers
          nightly. Changes sides on learning that the prisoner's touch thaws anyone.
      factions:
        The Middlers: Have the safe places near <leader>, and think that they have earned them.
        The Rim: Walk with the fog at their elbows, and want turns to be taken.
      clock:
        - The circle shrinks to thirty paces. Beds and baggage are abandoned.
        - The Rim demands that the prisoner be put out, to make room.
        - <guard> learns who stole the bead, and slips <rogue> a blade, hoping to catch the thief alone.
      prologue: >-
        Sixty people lie asleep in a heap, ringed by blue fog. Near the middle, someone rolls over
        twice. At the far rim, a man's outflung hand turns blue, and he stops halfway through a
        snore.
      arrival:
        where: square
        text: >-
          The travellers have strolled well away from <ship> when the fog rolls in behind them. A
          crowd shouts at them to run. Hauled inside, they are taken for <cover> and told the rules:
          keep up, hold hands, and don't touch the blue. The circle must roam all day to find food.
          <healer> says that the old people can't last. Anywhere that the travellers want to go,
          they must talk everybody into going.
      leads:
        - name: The Supply Run
          where: store
          pointer: Supplies are nearly gone, and there is <food> <at store>.
          text: >-
            The way is narrow and the circle must be steered like a barge. When the prisoner trips
            and <leader> walks on, the circle stops dead. Anyone who paces it out finds that its
            centre is a rope's length behind where it should be.
          clue: The fog has a current, and it flows from <depths>.
          test: Ingenuity + Science
        - name: The Arresting Officer
          where: hall
          pointer: The circle first appeared <at hall>, during a trial.
          text: >-
            The court is still here, frozen in mid-uproar. The evidence is laid out, all but one
            "pearl", and the prisoner gulps when asked about it. When the prisoner picks a frozen
            witness's pocket, the witness thaws at the touch, and finishes shouting, "Look in the
            mouth!"
          clue: <rogue> admits to having found the pearl <at depths>.
          test: Presence + Intuition
        - name: The Getaway Kit
          where: lodging
          pointer: The prisoner keeps suggesting a rest <at lodging>.
          text: >-
            <rogue> has a bag hidden here, and offers the travellers a place in the escape. The fog
            can't be as bad as they say, since it has never once come near <rogue.him>. <leader> is
            listening, grey with terror, and can be made to confess.
          clue: In the bag is a burglar's sketch of <depths>, showing a thing like a great kettle.
          test: Awareness + Subterfuge
      herring:
        clue: <leader> clutches <treasure>, and lets people think that it makes the circle.
        truth: It does nothing. <leader> wants any thief to steal the wrong thing.
      trouble:
        name: A Change of Government
        where: edge
        text: >-
          The Rim seize <leader> and run, expecting the circle to come too. The rope snaps. Ten
          people are about to charge into the fog, while the prisoner sidles the other way. The
          travellers have seconds to stop one party or the other.
      revelation:
        name: The Kettle
        where: depths
        text: >-
          The fog is brewed here, then piped away to a spout. The kettle is armoured, but its
          workings show what the bead is and who must have it. They also show why <villain want>
          nobody able to move, since any child could do what is needed: <weakness>. Sixty people are
          trying to tiptoe behind the travellers.
      cliffhanger: >-
        A second circle glides out of the fog and joins theirs, with <villain> at its centre. "Which
        of you has it?" (Next time: <leader> claims to, and is marched off. The rest can slip away.)
      finale:
        name: A Head Start
        where: height
        clues:
          - The kettle's pipe runs up to a spout <at height>.
          - <guard> is to deliver the bead to <height>.
          - <villain keep> watch from <height>, where the fog is thinnest.
        text: >-
          <villain hold> <leader> beside the spout, and <~have> just found that <leader.he> has no
          bead. The rope is off, the way out is clear, and <rogue> has a head start. The way up is
          single file, and longer than the circle is wide.
      resolution: >-
        The fog lifts, and the trial resumes in mid-sentence. <rogue> is certainly guilty, and
        <leader> lied to everyone but kept them alive. The court asks the travellers what either
        deserves.
      aftermath: >-
        With all the room in the world, everyone sleeps in one heap <at square>. <rogue> is in the
        middle, complaining.

  - name: The soft ground
    theme: survival
    genres: [pulp, science fiction]
    villain: [scientist, underground, invader, not beast]
    methods: [searching, draining, not tempting, not impersonating, not building, not controlling]
    setting: [sky, not transient, not cold]
    tags: [drowning]
    titles: [Don't Touch the Ground, The Sinking of Dry Land, Six Feet and Falling]
    opening: >-
      The ground looks just as usual, but <ship> has sunk a hand's breadth into it. "Get off the ground!"
      someone screams. All of <here> is perched on rooftops and makeshift rafts, and everything is slowly
      going down. A week ago their only worry was that <sign>. A rope drops beside you. From under your feet
      comes a polite knock.
    truth: >-
      <villain have> been <method>, in order <motive>. To get about unseen, <they have> now made solid ground
      as soft as water, and <~sail> a craft along underneath. Anything heavy sinks. Thirty people have gone
      under, and hang there alive, needing no breath while the softness lasts. They are the ones knocking.
      <maker> has found the buoy that softens the ground and means to smash it, which would save those above
      and set the rest in stone.
    twists:
      - text: >-
          <leader> knows that the sunken are alive, and has been muffling the knocks. There aren't
          ropes enough to save both halves, and <leader.he> has chosen.
        hint: Bedding has been spread on the ground wherever the knocking is loudest.
      - text: >-
          The craft can no longer surface, and <villain are> trapped down there too. <they> would gather up
          the sunken and leave, if somebody hauled <them> out.
        hint: One set of knocks is metallic, and repeats the same call for help.
    deadline: >-
      The last perch starts to go under <due>, and <maker> smashes the buoy. The ground sets hard,
      with thirty people and <ship> inside it.
    ways:
      - Dive to <villain>'s craft, get aboard from below, and <weakness>.
      - Hold <maker> off, and haul up the sunken on one long line before the ground sets.
      - Turn the buoy down by degrees, so that the thickening ground floats everyone to the top.
      - Seize the buoy, and threaten to set <villain> in rock unless <they help> to raise the sunken.
    ties:
      goal: >-
        One of the sunken knows something that would help <pc> with <goal>. It is hard to put into knocks, and
        that person is the deepest down.
      bond: >-
        The knocking falls into a rhythm that <pc> and <friend> once used as a private signal.
        Someone below was taught it by a passing stranger.
      thread: >-
        Long-buried light things are bobbing to the surface. One is a sealed box, hidden by someone
        mixed up in <thread>.
    adventure:
      aim: to finish the work underground, whatever sinks meanwhile
      cast:
        maker: to save <maker.his> remaining child, having lost the other
        leader: to keep everybody still, and the count from falling
        child: to be believed about the knocking
        worker: to be hauled up, after six days in the dark
        trader: to stay on top
      henchman:
        who: trader
        text: >-
          Owns the only raft that doesn't sink, a gift from <villain> for keeping people away from
          the buoy. Turns on learning that the gift stops working when the job is done.
      factions:
        The Lighteners: Throw everything heavy overboard, and have begun to eye the heavier neighbours.
        The Listeners: >-
          Lie with their ears to the ground, and won't leave the places where they lost someone.
      clock:
        - <store> goes under, with most of the <food>.
        - <ship> sinks out of sight, and the knocking grows fainter.
        - <maker> finishes a great hammer and a pair of wide shoes, and sets out.
      prologue: >-
        <worker> is crossing <square> with a heavy load, and seems to be getting shorter. Knees go,
        then waist. <worker.he> has time to pass the load to a neighbour. The ground closes without
        a mark.
      arrival:
        where: square
        text: >-
          Standing still means sinking, but a runner or a plank stays up for a few seconds. Once the
          travellers reach the rope, <leader> takes them for <cover> and asks what each of them
          weighs. Everyone calls the knocking "the ground settling", except <child>.
      leads:
        - name: One for Yes
          where: shrine
          pointer: <child> lowers a string into the ground <at shrine>, and says that it tugs back.
          text: >-
            The only route is a swaying line of rafts. With yes-or-no knocks the travellers can question
            <worker>, ten feet down. Thirty are alive, nobody needs to breathe, and something huge with lights
            keeps sailing past.
          clue: Asked where the lights come to rest, <worker> knocks yes for <depths>.
          test: Coordination + Athletics
        - name: The Hammer
          where: workshop
          pointer: >-
            <maker> has been working day and night on something heavy, when all else is being thrown
            away.
          text: >-
            <maker> dropped a pebble on a humming buoy, and the ground went hard for a heartbeat.
            One good blow will end this. <maker.he> let go of a small hand six days ago, and can't
            bear to hear that the sunken might be alive. The buoy has since been moved.
          clue: The buoy was towed off from below, towards <depths>.
          test: Presence + Convince
        - name: First Class
          where: store
          pointer: <trader> is selling places on a raft that never sinks.
          text: >-
            The travellers can haggle their way aboard, or swim under. The raft rests on a humming
            plate that nobody here could have made. Prised off, it makes a patch of firm ground six
            feet wide, which can be carried about.
          clue: A fin cuts through the ground, slows by the raft, and heads for <depths>.
          test: Ingenuity + Technology
      herring:
        clue: <leader> says that it is all the fault of whoever dug too near <well>.
        truth: That hole was knee deep. <leader> needs it to be something that people can understand.
      trouble:
        name: Abandon House
        where: lodging
        text: >-
          The wake of something below tips <lodging> like a foundering ship. Eleven people are on
          the low side, and one won't leave without a box of <money>. There is one rope. Whoever
          falls in finds that they needn't breathe, and sees lights.
      revelation:
        name: The Harbour
        where: depths
        text: >-
          Reached by a dive on a rope, this is now <villain>'s dock. The sunken drift past outside, waving.
          Plans in the empty dock show the whole scheme, and that the buoy has a dial that can be turned down
          gently. The craft's belly hatch is never locked, and <worker>, who has listened at the hull for six
          days, mimes what to do inside: <weakness>.
      cliffhanger: >-
        The travellers' rope goes slack, and its cut end drifts down past them. (Next time: thirty
        pairs of hands pass them upwards, each giver sinking a little further.)
      finale:
        name: The Last Perch
        where: height
        clues:
          - The plans show the buoy's new mooring, beside <height>.
          - <trader> has been told to keep everyone off <height>, the only place left to go.
          - The sunken are all being drawn by the current towards <height>.
        text: >-
          Everyone is crowded on the last few yards above ground. <maker> is wading out to the buoy
          with the hammer raised, and the fin of <villain>'s craft is closing to ram. Just below the
          surface, a small hand is knocking.
      resolution: >-
        The ground can be left soft for one more hour, enough to raise either <store> or <shrine>. One holds
        the community's living and the other its past. The travellers have the rope.
      aftermath: >-
        Everyone stamps about for the joy of it, except <child>, who is crossing <square> without touching the
        ground, and has started a game.
