plots:
  - name: A complaint from next door
    theme: things from another dimension
    genres: [comedy, horror]
    villain: [any, not giant, not parasite, not predator, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining]
    clashes: [host, spread, hand to hand, ruler, disaster, tragedy, kill, murder, massacre, doomed, noon, tomorrow]
    any-scheme: true
    weight: 2
    titles: [The People Next Door, We Have Brought It Back, Face to Face]
    opening: >-
      There is trouble here, and the least of it is that <sign>. To stop a panic, <leader> has announced that it is all
      part of a plan. Today three strangers in dusty shawls have come to complain. They stand with their backs to you,
      and however you walk round them, they still do. They are stacking stone jars <at square>, hundreds of them. "We
      live next door," says one. "We hear that you are doing it on purpose. So we have brought it back."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      Unknown to <them>, this is wearing away the wall between two worlds. The dust falls in the world next door, as a
      grey grit that has buried whole homes. The people there, the Neighbours, overheard <leader> claim the trouble as a
      plan, and have brought the grit back in jars. They see only our backs too, and think that we are snubbing them.
      Faces show only in still water. <leader> has no plan, and dares not say so.
    twists:
      - text: >-
          The Neighbours have a boaster too. Their spokesman, Orrow, promised that one firm word would settle it. He
          never meant the jars to be opened, and can't think how to back down.
        hint: Orrow keeps asking, very quietly, whether anybody has given in yet.
        staging: >-
          A puddle shows Orrow's face as he makes his fiercest threat. He is crying, and mouthing "Please". Any way out
          that he can call his own plan earns one reroll. Offered one, he and <leader> recognise each other at once.
      - text: >-
          The Neighbours are too proud to say that they need help. Hundreds of their people are trapped under the
          grit. The jars must be emptied somewhere, because the diggers have no others.
        hint: The Neighbours' hands are bandaged, and they ask whether they may have the jars back afterwards.
        staging: >-
          Knocking comes through the wall, from hundreds of buried rooms. Tace drops her lever and answers it, name by
          name. If anyone offers to dig, the whole crowd runs for baskets, and all three Neighbours help with any way
          out, which earns one reroll.
    deadline: >-
      Nobody looks into the trouble, for fear of spoiling the plan, so <villain carry> on. The Neighbours open all the
      jars <due>, and the place is buried to the rooftops.
    ways:
      - >-
        Float a pinch of grit on water, where it drifts towards its maker. Follow it to <villain>, and <weakness>. The
        grit then turns light as chaff, and the Neighbours go home.
      - >-
        Have <leader> confess, face to face in still water. Then both peoples can haul the thin wall round <villain>
        like a curtain, and tip <them> out, unhurt, on some empty world.
      - >-
        Show the Neighbours who really makes the grit, and help to empty the jars there. <villain> can't bear <their>
        own grit, and will leave for good.
    ties:
      goal: >-
        <pc> has been overheard through the wall, talking about <goal>. Somebody next door wanted the very same thing,
        and got it. The Neighbours know how it turned out, but will only tell a person who looks them in the face.
      bond: >-
        From behind, one of the Neighbours is exactly like <friend>. Ask the player what <pc> could say to that back,
        and has never managed to say to the face.
      memory: >-
        The Neighbours have one very small jar with <pc>'s name on it. Something that <pc> once did came through the
        wall too (<memory>). Ask the player who else paid for it.
      thread: >-
        The Neighbours hear everything through the wall, and have been kept awake by <thread>. They will repeat it word
        for word, once they have had an apology.
    adventure:
      aim: to finish the work, whatever it does to the wall
      cast:
        leader: to think of a plan before anyone asks what it is
        guard: to go on believing in <leader> | Loyal sentry | Conflict, Athletics, Survival | Loyalty
        maker: to have one wall that stays solid
        child: to see a new friend's face
        elder: to stop being blamed for everything
      extras:
        Orrow: >-
          Speaks for the Neighbours, stiffly. Turn your back on the players to play any of the three. Wants it to stop.
          | Aggrieved householder | Convince (Complaining), Knowledge, Intuition | Pride
        Tace: >-
          A Neighbour who carries the lever that opens the jars. Wants somebody to be sorry. | Exhausted digger |
          Athletics (Digging), Survival, Craft | Anger
        Lull: >-
          The youngest Neighbour, who keeps the count. Wants to play. | Curious child | Subterfuge, Intuition, Science |
          Curiosity
      henchman:
        who: guard
        text: >-
          Believes that the trouble really is <leader>'s plan, and so proudly keeps everyone from interfering with it.
          Has seen <villain> at work, and saluted. Changes sides only on hearing the truth from <leader>.
      factions:
        The Faithful: Are sure that the Neighbours are part of the plan too, and keep thanking them.
        The Shovers: Want the strangers and their jars pushed back through the wall, and never mind what breaks.
      clock:
        - The Neighbours open one jar over <well>, as a sample. Water must be strained through cloth.
        - The wall is so thin that buried homes show through it. The stack of jars is higher than any roof.
        - The Shovers throw stones at the stack. The Neighbours stop speaking, and loosen every lid.
      prologue: >-
        A family sits at supper, all with their backs to us, on every side of the table. Grey grit trickles from the
        ceiling. Through the wall comes a muffled voice, saying that everything is going to plan. One of them slowly
        puts down a spoon.
      arrival:
        where: square
        text: >-
          Orrow states the terms: stop it by dusk on the last day, or have it all back. Each jar holds a houseful of
          grit. Denials are no use, since he heard the speech, and will accept a retraction only from <leader>, face
          to face. Neighbours are solid, but step through the wall if seized. <leader> greets the travellers as
          <cover>, and announces that they are the next part of the plan. Those who have suffered most believe the
          hardest, having been promised that it will all be put right. Nobody will leave home or send for help while
          there is a plan.
      leads:
        - name: The Plan
          where: hall
          pointer: <leader> would like to see the travellers alone, at once.
          text: >-
            The plan is kept in a covered basket, guarded by <guard>. The basket is empty. On the night of the speech, a
            mob was about to blame <elder>, and <leader> said the first thing that would stop them. <leader.he> will
            confess only if there is a real culprit to show, or <elder> is made safe. Anyone who claims to be in on the
            plan gets a wink from <guard>, who has watched <villain> <method>. <guard> has never reported it, since
            <leader> must know already, and won't say where, since that is a secret.
          clue: People keep reporting fresh signs near <depths>, and congratulating <leader> on them.
          test: Presence + Intuition
        - name: The Face in the Water
          where: lodging
          pointer: <child> says that the smallest stranger has freckles.
          text: >-
            <child> and Lull are sitting back to back over a bowl of water, pulling faces. Mirrors are no use, but still
            water shows both peoples from the front. Lull is amazed that the locals have faces, and asks why they always
            turn away. She drops in a pinch of grit, which swims to one side. Grit always does that, she says, towards
            whoever made it. The grown-ups haven't thought it worth checking. It ignores <leader>.
          clue: Tried from two places, the grit points to <depths>.
        - name: Next Door
          where: workshop
          pointer: The strangers came in through <maker>'s wall, which has gone as soft as cloth.
          text: >-
            Anyone can push through, cross ten paces of mild, empty dusk, and come out next door. It is this same
            place, with grit up to the eaves. A woman is lowering soup through a hole in a roof to her mother, and
            asks the travellers' backs whether they are proud of themselves. <maker> has found that the wall can be
            gathered in folds, if someone pulls from each side. A stool that was folded in fell out on an empty
            hillside under a green sky, and the wall healed behind it.
          rolls:
            - >-
              Crossing the drifts. On a failure a traveller sinks, and is dug out by Tace, who adds it to the bill. |
              Coordination + Survival
          clue: The grit falls thickest on the spot that matches <depths>.
          test: Awareness + Science
      herring:
        clue: <elder> was seen muttering at a wall, on the night before the trouble began.
        truth: <elder.he> has heard snoring through it for years, and was asking somebody to turn over.
      shortcuts:
        - >-
          Getting an early confession. Orrow accepts it and offers to help, which earns a reroll in the finale. But
          the grit is still falling, so Tace holds to the terms. The wall won't be slack enough to haul round
          <villain> until the last dusk.
        - >-
          Following the grit at once. It leads to <depths>, so play that scene now. Anyone who rushes <villain> is
          tangled in the folds of the wall. Orrow, if he is brought to see, agrees that there is a culprit. He still
          wants the grit stopped, and an apology.
        - >-
          Carting the jars off in <ship>. The Neighbours have a whole buried town to fetch more from, in sacks if need
          be, and the stack is back by morning. But it is the first help with the digging that they have had. Tace
          will overlook one lie or threat in the finale.
      trouble:
        name: One Jar
        where: lodging
        text: >-
          A Shover steals a jar and drops it at <elder>'s door. A houseful of grit pours out, runs uphill, and goes in
          at every opening. <elder> is inside, and the room will be full in a minute. Tace knows how to dig in it, and
          will help if she is asked politely.
        rolls:
          - >-
            Tunnelling in and dragging <elder> out. On a failure both come out choking and hurt, and the Shovers blame
            the Neighbours. | Strength + Athletics
      revelation:
        name: The Thin Place
        where: depths
        text: >-
          <guard> has roped this off as part of the plan, but can be talked or slipped past. Here <villain have> rubbed
          the wall as thin as breath, and grit falls beyond it. A little blows back, and <villain recoil> and <~move>
          off. Lull has tagged along, and lifts a fold. From behind, the whole scheme shows like the back of a tapestry,
          with every knot and loose end. A traveller can see what would unpick it: <weakness>.
      cliffhanger: >-
        The worn floor tears like wet paper. The travellers drop into a buried room next door, where six people sit with
        their backs turned. "It's them," says one, and the ceiling starts to give.
      escape:
        name: The Buried Room
        where: depths
        text: >-
          The family has been here for days, and the grit is at their knees. The tear flaps overhead, out of reach
          unless people stand on each other's shoulders. The family won't help anyone who refuses to face them. There is
          one bowl of drinking water left.
        rolls:
          - >-
            Building a human ladder with people who seem to face the wrong way. Using the bowl first earns a reroll. On
            a failure all get out, but the one at the bottom is half crushed. | Coordination + Athletics
      counterstrike:
        name: Doing It Back
        where: square
        text: >-
          Hearing of the fallen ceiling, the Neighbours decide to show how it feels. They go from door to door, putting
          a spoonful of grit in every bed and cooking pot, and ask each household whether it is sorry yet. <guard> forms
          up <guards> to charge them, straight past the stack of jars. <leader> opens <leader.his> mouth to confess, and
          is cheered too loudly to go on.
        rolls:
          - >-
            Stopping the charge. On a failure three jars break, the place is knee deep, and Tace will open another as
            the finale begins. | Presence + Conflict
      workings: >-
        <villain have> been busy here, and the wall is worn as thin as an onion skin. Beyond it, grit falls on a cradle,
        in time with the work. | The travellers can reach through and move the cradle. A piece of wall comes away,
        printed with the true culprit, to show to Orrow. | Coordination + Science | No more grit falls. What can be
        undone is put right, and anybody who was taken comes home.
      means: >-
        The Faithful will fetch anything and rehearse anything, if told that the next part of the plan is this:
        <weakness>. <guard> asks to hear it from <leader>, who must be got to nod. | Presence + Subterfuge
      finale:
        name: Return to Sender
        where: square
        clues:
          - The floating grit has begun to swing towards <square>.
          - The fall next door is moving, and will be over <square> by the last dusk.
          - Orrow summons everyone to <square>, to be present when the jars are opened.
        text: >-
          It is the last dusk. Tace stands on the stack with her lever, and Orrow asks whether it has stopped. It has
          not. <villain are> at work somewhere close, hidden by the wall of the world, which hangs in slack grey folds
          all round. <child> has brought a wide basin of water, but stamping feet keep it rippling. The Faithful are
          chanting for <leader> to reveal the plan.
        tactics: >-
          <villain keep> working, and <~shrink> from any spilt grit. Tace opens one jar each time that she is lied to or
          threatened. <guard> arrests whoever contradicts <leader>.
        rolls:
          - >-
            Following the floating grit to <villain>, and using the weakness while Orrow watches. On a failure the basin
            spills, Tace opens a jar, and there is one more try. | Awareness + Science
          - >-
            Hushing the crowd so that <leader> can confess into the basin, and then calling the haul on both sides. On a
            failure a traveller is folded in with <villain>, and must be pulled out by rope. | Presence + Convince
          - >-
            Showing Orrow where the grit points, and passing jars hand to hand to tip out beside <villain>. On a failure
            it takes a dozen before <they go>, and <hall> is buried. | Strength + Athletics
      resolution: >-
        With the trouble over, the grit turns light as chaff, and both places can be dug out. The wall will heal in a
        week. <child> and Lull want one hatch kept open, and Tace wants never to hear these people again. <leader> asks
        the travellers whether to resign, or to say that this was the plan.
      aftermath: >-
        A bowl of water is left standing by <maker>'s wall. As the travellers go, a freckled face appears in it, and
        asks whether they could possibly leave more quietly.

  - name: The long-distance call
    theme: things from another dimension
    genres: [mystery, romance]
    tags: [grief]
    any-scheme: true
    weight: 2
    villain: [any, not peaceful, not giant]
    methods: [not looping, not overt, not passing]
    clashes: [calf, cub, pup, fugitive, contentment, quarrelling, sedative, orbit, happy, century, tomorrow]
    prefers: [not present]
    titles: [Long Distance, Please Hold, Is Anybody There?]
    opening: >-
      There is trouble here, and the least of it is that <sign>. People blame <rogue>, whom they already suspect of
      doing away with poor Robin Vane last year. As you arrive, a stone is being weighed in somebody's hand. Only <scholar>
      speaks up, very pale: "You can't be sure. It might have been anybody." Meanwhile your teeth have begun to ache.
      Something here is sending a signal, so strong that it pulled your ship off course.
    cause: >-
      <villain are> <method>, in order <motive>. A stray signal is making <them> stronger every night, and pulls at
      <them> like a magnet.
    truth: >-
      Robin, who was <scholar>'s sweetheart, walked into a shimmer in the air. <scholar> has built a machine <at
      height>, from plans that came in dreams, to call into the gap between worlds. <scholar.he> knows that it is
      feeding the trouble, and means to switch off and confess. But every night a faint voice says, "Keep calling. I'm
      nearly there."
    twists:
      - text: >-
          The voice is only <scholar>'s own hope, echoed by the gap. Robin came out safely on another world, long ago,
          and has left a real message under the noise: "I'm well. Stop waiting."
        hint: A voice has been heard in the drainpipes, saying "Keep calling". It has <scholar>'s own slight stammer.
        staging: >-
          As the dial is first turned up, the real message comes through, in a different voice. <scholar> hears it out,
          and stops defending the machine. Nobody is coming through the gap, but <ship> could pay a visit.
      - text: >-
          Robin really is near, and can be pulled through once <villain> no longer <~soak> up the call. <rogue> dared
          Robin to touch the shimmer, and is taking the blame on purpose, to buy the last few nights.
        hint: <rogue> has never once denied it, and keeps asking how <scholar> is getting on.
        staging: >-
          A hand shows in the shimmer, too faint to hold, and <rogue> blurts out the story of the dare. Whichever way
          the trouble is ended, the hand turns solid, and anyone may haul Robin home.
    deadline: >-
      <scholar> turns the machine up to full power <due>. That makes <villain> a hundred times stronger, and the place
      is lost. The mob spends its last hour taking it out on <rogue>.
    ways:
      - >-
        Borrow the machine, and use its call to bring <villain> to ground of your choosing. Be ready there, and
        <weakness>.
      - >-
        Carry the machine into <ship>, still calling, and tow <villain> away to an empty world. <scholar> will insist on
        going with it, and somebody must tell the mob why.
      - >-
        Help <scholar> to confess, and to risk losing Robin. If <scholar.he> can send "Go away" and mean it, the call
        will fling <villain> far from this world.
    ties:
      goal: >-
        The machine calls to whatever its user wants most. If <pc> takes the handles, something to do with <goal>
        answers, faintly. How long does <pc> hold on?
      bond: >-
        <scholar> asks how long <pc> would go on calling, if it were <friend> out there, and how much harm to the
        neighbours would be too much.
      memory: >-
        Near the machine, old moments play aloud. Everybody hears a few seconds of <pc>'s past (<memory>). Ask the
        player what is said, and who else is speaking.
      thread: >-
        The machine picks up crossed lines. One of them is a scrap of talk about <thread>, in a voice that the
        travellers know.
    adventure:
      aim: to press on with the work, wherever the call is strongest
      cast:
        scholar: to have one more night, and then one more
        rogue: to be left alone, and not asked why
        guard: to get through the week without a killing
        child: to know who the voice in the kettle is
        healer: to stop <scholar> wasting away
      extras:
        Robin: <scholar>'s lost sweetheart, cheerful and too curious, who is known here only as a voice.
      henchman:
        who: worker
        text: >-
          Knows nothing of <villain>, and leads the mob. <worker.he> is Robin's cousin. Changes sides if shown the real
          cause and given something to do about it.
      factions:
        The Stone Throwers: Thirty frightened people, who would sooner have a culprit than a mystery.
        The Curtain Drawers: Think that <rogue> is innocent, and will say so once somebody else has.
      clock:
        - The signal cracks every window on one street. <rogue> is refused food in the shops.
        - <guard> is knocked down, defending <rogue>'s door.
        - <worker> tells <rogue> to be gone by the next night. <scholar> is seen carrying a great deal of wire.
      prologue: >-
        Night, in a high place. Somebody grips two brass handles and whispers, "It's me again. Can you hear me?" The
        words go out past the moon, and out past everything. A long way off, something that was not being spoken to
        turns round.
      arrival:
        where: square
        text: >-
          <worker> throws the stone, and <rogue> doesn't duck. <guard> takes the travellers for <cover>, and begs them
          to find the real cause before somebody is killed. The signal rings in every piece of metal, so it can't simply
          be followed. <scholar> slips away at the first question.
        rolls:
          - >-
            Stopping a second stone. On a failure it hits a traveller, and the crowd goes home ashamed for now. |
            Presence + Convince
      leads:
        - name: The Culprit
          where: lodging
          pointer: <rogue> was the last to see Robin, and has been seen prowling by night.
          text: >-
            <rogue> is sweeping up glass, and is too tired to be rude. <rogue.he> goes out at night to look for Robin.
            <rogue.he> saw it happen: a shimmer like heat, one step, and nobody there. People called it murder, but
            there was no body. Only <scholar>, who was to have married Robin, believed the truth.
          clue: On these walks, <rogue> has seen a blue light <at height>.
          test: Presence + Intuition
        - name: The Voice in the Kettle
          where: workshop
          pointer: <child> says that pots and pans talk after dark.
          text: >-
            <child> has hung up a row of pans. At dusk they buzz with two voices. One says, "It's me again." The other,
            very faint, says, "Keep calling." <child> has kept a chart: the louder the pans, the worse the trouble next
            day.
          clue: Turned this way and that, the pans are loudest when they face <height>.
          test: Ingenuity + Science
        - name: Forty Yards of Wire
          where: store
          pointer: Odd things have been going missing, and <healer> has a list.
          text: >-
            Wire, magnets and two brass door handles have gone, and the right money was left each time. <healer> saw who
            left it, and is worried. <scholar> has stopped eating, has burns on both palms, and talks of plans that come
            in dreams.
          clue: <healer> leaves soup every night <at height>, and the bowl comes back full.
          test: Presence + Convince
      herring:
        clue: <rogue> has a sack hidden, which clinks.
        truth: >-
          It holds the stones that have come through the windows. <rogue.he> has labelled each with the thrower's name.
      shortcuts:
        - Following <scholar>. It works, after dark. Play the trouble on the way, and then the revelation.
        - >-
          Smashing the machine. <villain are> here now, and will carry on without it. <scholar> can mend it in a day,
          and the travellers will need it, but the first roll to win <scholar.him> over is harder.
        - Hiding <rogue> in <ship>. That saves one life. The mob picks <healer> next, for having spoken up.
      trouble:
        name: The Door
        where: lodging
        text: >-
          The signal brings down a chimney, and the Stone Throwers come for <rogue> with a beam. <guard> is alone on the
          step. <scholar> stands at the back, opens <scholar.his> mouth, shuts it again, and runs.
        rolls:
          - >-
            Getting <rogue> out by the roof. On a failure both get away, but bruised, and the travellers are counted as
            accomplices. | Coordination + Athletics
          - Facing down <worker>. On a failure the door goes in. | Resolve + Convince
      revelation:
        name: It's Me Again
        where: height
        text: >-
          The machine would fit in a wheelbarrow, and runs on the feelings of whoever holds its handles. <scholar>
          confesses at once, and begs for a few more nights. It hears as well as calls. Whoever listens feels what
          <villain want>, and what would undo <them>: <weakness>. The call drags <them> after it, wherever it is moved.
          Once, when <scholar> lost <scholar.his> temper at the handles, it threw <them> back a mile.
      cliffhanger: >-
        The voice cries, "I'm slipping!" and <scholar> throws the machine wide open. Every pan in the place rings.
        <villain turn> towards the sound, and so does the mob. (Next time: the machine can be turned down if <scholar>
        is prised off it, and there is a back way down, by a rope.)
      workings: >-
        Blue sparks crawl over <villain> at each throb of the signal, and for a moment the work stops. <healer>, out
        with a can of soup, has walked right into it, and is about to be caught. | The travellers can get <healer> out
        of harm's way during a pause, and so gain a witness who will clear <rogue>. | Coordination + Athletics | What
        can be undone is put right within the week, and anybody who was taken comes home.
      finale:
        name: Full Power
        where: edge
        clues:
          - <scholar> means to make the last call from <edge>, where Robin vanished.
          - The mob means to march <rogue> to <edge>, and have it out.
          - There is open ground <at edge>, and room to land <ship>.
        text: >-
          <scholar> has wheeled the machine to the spot where Robin vanished, and the air is beginning to shimmer.
          <ship> can be standing twenty paces off. The call is bringing <villain> from one side. From the other come
          <worker> and the mob, pushing <rogue> ahead of them. The dial has three marks left, and <scholar> turns it up
          by one after each failed try.
        tactics: >-
          <villain are> drawn straight to the call, and anybody in between is caught. The mob stops dead at the sight,
          and will follow any firm order. If the dial reaches the top, <villain are> too strong to stop, and the
          travellers can only get people away.
        rolls:
          - >-
            Holding your ground beside the machine until <villain are> close, and using the weakness. On a failure the
            traveller acts too soon, and is hurt. | Resolve + Survival
          - >-
            Running the machine into <ship>, with <scholar> still at the handles. One short flight does the rest. On a
            failure it overturns, and must be righted. | Strength + Athletics
          - >-
            Bringing <scholar> to tell the crowd, and then to send the words. On a failure <scholar.he> says them, but
            doesn't mean them. | Presence + Intuition
      resolution: >-
        Thirty people owe <rogue> an apology, and would much sooner be angry with <scholar>. The machine still works,
        and could find anybody who was ever lost. <guard> asks the travellers what should be done with it, and with its
        maker.
      aftermath: Next morning there is a queue outside <rogue>'s home. Each person in it is carrying one pane of glass.
