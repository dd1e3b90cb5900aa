plots:
  - name: A day ahead
    theme: chase
    genres: [pulp, mystery]
    villain: [any, not peaceful, not giant, not parasite, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not confining, not meddling]
    clashes: [spreading, tide, flood, ruler, throne]
    any-scheme: true
    weight: 2
    prefers: [sky, clockwork, not transient, not moving, not the highlife club, not the rent party,
      not the radar island, not the opal town, not the hillside estate, not the electronics market,
      not the wildlife conservancy, not the end of the road, not the fossil quarry, not the foot of the lift,
      not the green wall, not the museum city, not the ice line, not the last resort, not the robots' town]
    titles: [Tatters, Bad News Travels Fast, The Sixth Place]
    opening: >-
      Five places have come to grief, one after another, and it always starts the same way: <sign>. Each time, a ragged
      stranger came just before, and drew the coming trouble on a wall. They call the wretch Tatters, and a man known as
      the Huntsman has sworn revenge. Now this place has had its picture, and the trouble has followed. Every way out is
      guarded, and a hundred people are out with nets and sticks. Something drops among the travellers, all rags and
      bleeding feet. It gasps, "How many days have I—", sees their faces, and bolts. Round the corner comes the hunt.
    cause: >-
      <villain are> <method>, in order <motive>. Anyone who has noticed <them> thinks that the pictures are a summons.
    truth: >-
      Tatters is a young woman who has been racing ahead of <villain> to give warning. She has had nothing but stones
      for it, and now can't face anyone without bolting, so she draws. In each place she has hidden, watched and
      learnt one thing more. She knows at last what would stop it, but it needs help, and she can speak only to
      somebody who is running beside her. She could slip past the guards, but won't leave until she has been heard.
    twists:
      - text: >-
          The first Tatters was an old pedlar, who died on the road. The one girl who had believed him took his coat
          and ran on. Her father is the Huntsman, who leads the hunt because he thinks that Tatters took her.
        hint: The Huntsman lost a daughter, and remembers Tatters as tall. The coat now trails on the ground.
        staging: >-
          The Huntsman gets a hand to the rags round her face, and they come away. He has thrown stones at her in four
          places. He sits down in the road. If a traveller can get either of them to speak, he gives her his shoes and
          runs beside her, which earns one reroll.
      - text: >-
          The Huntsman, who leads the hunt, knows that she is innocent. He was on watch in the first of the five places,
          heard her whole warning, and went back to sleep. He can't let her be heard again.
        hint: The Huntsman carries a gag, and says that on no account must Tatters be allowed to speak.
        staging: >-
          The Huntsman shouts, "Stop your ears! She'll say that it comes at night!" Anyone may ask how he knows. The
          other four hunters slow to a walk, and wait for the answer. That earns one reroll, and he will help if he is
          offered a way to make amends.
    deadline: >-
      The last great drive is <due>. Tatters is run to death, and all that she knows dies with her. This place goes the
      way of the other five, and <villain move> on to a seventh, still <method>.
    ways:
      - >-
        Run with Tatters, who knows just where <villain> will be, and be the help that she has never had: <weakness>.
      - >-
        Keep her just ahead of the hunt, and lead it headlong into the real cause. A hundred beaters, in line already,
        can put <villain> to flight, and the hunters will see that there is no seventh place.
      - >-
        Draw off the hunt with decoys in rags, while she gives her warning at last. She knows every move to come, and
        a place that is ready leaves <villain> nothing to work on. The hunters carry the word on.
    ties:
      goal: >-
        <pc> mentions <goal> to a hunter, who has been a long way and knows something useful. The price is one word
        about where Tatters sleeps.
      bond: >-
        Tatters asks <pc>, between breaths, what it is like to be believed. Ask the player when <friend> took <pc>'s
        word against everybody else's.
      memory: >-
        A hunter points out that <pc> also turns up just before disasters, and has heard of one (<memory>). How does
        <pc> explain it, and how much of a start does that buy?
      thread: >-
        Tatters draws everything that frightens her. One picture, from somewhere along the road, has nothing to do
        with the trouble, and is clearly of <thread>.
    adventure:
      aim: to do here what was done in five other places, while everybody is looking the other way
      cast:
        leader: to have something caught, so that people will calm down
        guard: >-
          to be thought as good as the famous hunters | Eager beater | Athletics (Running), Conflict, Survival | Pride
        healer: to get a look at those feet
        child: to be as fast as Tatters, and to go on leaving out <food> for her
      extras:
        Tatters: >-
          About twenty, in a huge torn coat, with her face wrapped. She bolts from anyone in front or behind, but not
          from someone alongside. If held, she can't speak, and slips out of any bonds by morning. | Worn-out runner |
          Athletics (Running), Survival, Subterfuge | Warning
        The Huntsman: >-
          From the first place, and has lost everything. He never runs, and is always at the next corner. One hunter
          from each of the other four follows him. | Tireless tracker | Survival (Tracking), Conflict, Athletics |
          Revenge
      henchman:
        who: guard
        text: >-
          Cares nothing for <villain>, and has taken every watcher off duty to join the hunt, and knows all the short
          cuts. Changes sides on being shown that a household which heeded her pictures was spared.
      factions:
        The Hunt: Are sure that the trouble will stop when Tatters does, and have no breath left for argument.
        The Stay-at-Homes: Thirty people, round <healer>, who wonder why anyone would draw a curse so carefully.
      clock:
        - The trouble spreads. Tatters draws all night, and each new picture is taken for a new curse.
        - Nets are strung across every path, and <well> is guarded so that she can't drink. She is limping.
        - Every hiding place is pulled open or smoked out. The beaters are given their places for the last drive.
      prologue: >-
        Night. Somebody in rags comes running out of the dark, and stops at the edge of a sleeping place. She looks
        behind her, and listens. She goes down to the first door, and lifts a hand to knock. The hand shakes, and won't
        do it. She takes out a lump of <marker>, and starts to draw.
      arrival:
        where: square
        text: >-
          Start running at once. Tatters goes under a load of <food>, through the <animals> and over a wall, and is
          gone. The Huntsman stops to ask what she said. <leader> takes the travellers for <cover>, and begs them to
          catch her, since they have fresh legs. The authorities have been told five times, and are looking into it. A
          few people have come across <villain> and can give a description, but all agree that Tatters is the one to
          stop: no picture, no trouble. Tatters won't stop for a kind voice, and <ship> can't follow her. Keep a count
          of the Gap between her and the hunt. It starts at six lengths, and each failed roll that says so takes one
          off. It never falls below two before the finale.
        rolls:
          - >-
            Staying on her heels as far as the wall, and so blocking the hunt. On a failure the traveller is trampled
            by beaters, and the Gap closes by one. | Coordination + Athletics
      leads:
        - name: In at the Window
          where: lodging
          pointer: <child> has been leaving <food> for Tatters <at lodging>, and knows when she comes for it.
          text: >-
            She sees the travellers, and goes straight through the nearest home. The chase runs across a family's
            dinner, over a sleeping grandfather and out through the washing, with <guard> going round to cut her off.
            She loses ground by stopping to move a baby out of the hunt's way. Anyone who grabs gets a handful of
            rags. Anyone who draws level, and just runs, hears her say, "Not me. Behind me. It's always behind me."
          rolls:
            - >-
              Drawing level, through other people's homes. On a failure the traveller is wrapped in washing, and
              <child> hears the words instead. The Gap closes by one. | Coordination + Athletics
          clue: She doubles back three times, but always works her way towards <height>.
          test: Awareness + Survival
        - name: Five Curses
          where: hall
          pointer: The hunters have brought copies of her five pictures as evidence, and keep them <at hall>.
          text: >-
            Each picture has more in it than the last. The first shows only the signs, the second adds <villain>, and
            the third shows <them> <method>. The fourth is a map of the six places, and the fifth has tiny people
            running the right way. The hunters take it all for boasting. Then an arm comes down from above, and
            snatches the map. She is off along the top of the wall, with the hunt below throwing whatever it can lift.
          rolls:
            - >-
              Going after her along the wall, in the way of the throwers. On a failure the traveller is knocked off
              and bruised, and the Gap closes by one. | Resolve + Athletics
          clue: She drops the map. This place is drawn as it looks from <height>.
          test: Ingenuity + Knowledge
        - name: The Open Road
          where: edge
          pointer: The Huntsman has left one way out unguarded, <at edge>, with a net hidden beyond it.
          text: >-
            The beaters flush her, and she comes at full tilt. She jumps the net, and is free, with nobody between her
            and the wide world. She stops. Then she turns round, and runs back in, straight at a hundred people. The
            travellers have a count of ten to open a hole in the line, with a false cry, a tripped beater or the net
            itself. Meanwhile word comes of fresh signs, on the far side of the place, where she hasn't been all day.
          rolls:
            - >-
              Making a hole for her. On a failure she gets through with a cut head, and the Gap closes by one. |
              Ingenuity + Subterfuge
          clue: Her footprints, old and new, all start from <height>.
          test: Awareness + Survival
      herring:
        clue: Tatters carries a bag that rattles, and is thought to keep the trouble in it.
        truth: It holds stones. She has kept the first that was thrown at her in each place.
      workings: >-
        Tatters drew the same picture on two doors here: <villain> coming, and little people leaving. One family
        scrubbed it off and joined the hunt, and the trouble is in their empty home now. The other had a grandmother who
        took it for advice, and moved everyone and everything to her sister's just in time. | Dragging one beater away
        from the hunt, to compare the two homes. | Presence + Convince | There is no seventh place. Word goes back along
        the road, and the other five begin to put themselves right.
      means: >-
        Since the fifth place, Tatters has been getting ready to <weakness>. Her bundle, with every step drawn on the
        wrapping, is hidden <at workshop>, under the Huntsman's bed. The Stay-at-Homes will supply the hands, and what
        she couldn't carry. Anything slow can be begun early, and finished at the end of the run. | Coordination +
        Subterfuge
      trouble:
        name: The Wrong Quarry
        where: store
        text: >-
          <child> has dressed up in rags, to play at being Tatters, and the hunt has seen. <child.he> flees up the
          stacked goods <at store>, too frightened to call out, while forty people rock the stack. The real Tatters
          steps into plain view and whistles, and half of them go after her. The rest haven't noticed, and the stack
          is going over.
        rolls:
          - >-
            Racing up the stack, and jumping clear with <child>. On a failure the child is safe, and the traveller
            lands badly. | Coordination + Athletics
          - >-
            Misdirecting those who went after Tatters. They will follow anything in rags. On a failure the Gap closes
            by one. | Presence + Subterfuge
      revelation:
        name: Side by Side
        where: height
        text: >-
          She sleeps here, and is off as soon as she sees them. But she takes the long way, round and round, and leaves
          room beside her. To whoever keeps pace she tells one lesson on each lap. It comes at night. It is <villain>,
          and she never called <them>. It shifts about until the last night, and then can be cornered in the lowest
          spot, which here is <depths>. She has worked out what it is all for: <motive>. And in the fifth place she saw,
          by accident and too late, what must be done: <weakness>. Then she asks, "Did I say it right?"
        rolls:
          - >-
            Keeping pace for five laps, alone or in relays. On a failure she slows down to finish, and the Gap closes
            by one. | Resolve + Athletics
      cliffhanger: >-
        For the first time in months, Tatters stands still. That is when the net comes over all of them. "Now there
        are more of them," says the Huntsman, and lights spring up on every side.
      escape:
        name: The Quick Way Down
        where: height
        text: >-
          The five hunters hold the net's ropes, and the beaters are coming up the only path. Tatters has gone rigid,
          and won't move until somebody says, "Run." One rope is long enough to reach the bottom on the steep side.
          From now on the travellers are hunted too, and only the Stay-at-Homes will open a door to them.
        rolls:
          - >-
            All running the same way at once, to drag the ropes out of the hunters' hands. On a failure they must cut
            themselves out, and the Gap closes by one. | Strength + Athletics
          - >-
            Going down the rope before it is cut. On a failure the last traveller drops, and is hurt. | Coordination +
            Athletics
      counterstrike:
        name: A Willing Ear
        where: shrine
        text: >-
          The Huntsman has it cried that <leader> will listen to Tatters, alone, <at shrine>. <leader> means it, and
          doesn't know that twenty beaters are hidden there. Tatters knows that it is a trap, and is going anyway, in
          case it isn't. She has a start of fifty paces. The travellers can take the short way, through the <animals>
          and <guard>'s patrol.
        rolls:
          - >-
            Getting there first, and springing the trap. On a failure she tears herself out of it with a twisted
            ankle, and the Gap closes by one. | Coordination + Athletics
          - >-
            Getting a promise from <leader>, in the confusion, to listen on the last night. On a failure <leader.he>
            will have to be carried to the spot by the Stay-at-Homes. | Presence + Convince
      finale:
        name: The Last Drive
        where: depths
        clues:
          - The newest picture shows <villain> <at depths>, on the night of the last drive.
          - The fresh signs lie nearer to <depths> each night, and the hunt has never looked there.
          - The last drive will sweep the whole place, and is to stop just short of <depths>.
        text: >-
          <villain have> gone to ground here, and will be out again at dark. The run starts at dusk <at square>, where
          <leader> waits, with a hundred beaters in line. It has three legs: through the nets <at lodging>, over the
          stacks <at store>, and down to this spot. For each leg a different traveller says how it is crossed, and rolls
          whatever suits. Then roll for the plan. Every failure closes the Gap by one. At none, the Huntsman has her,
          and somebody must take the blows while she is pulled free. The Stay-at-Homes have plenty of rags.
        tactics: >-
          <villain lie> low, and <~turn> only on someone who comes close. <they have> never been the quarry before, and
          will flee from a whole line of beaters. The Huntsman cuts corners, and has <guard> waiting with a net at the
          end of the second leg. Tatters will stop dead if she finds nobody beside her.
        rolls:
          - >-
            Reaching <villain> with her, far enough ahead to use the weakness. On a failure the first beaters blunder
            in, and must be held off for another try. | Coordination + Athletics
          - >-
            Staying just in sight of the hunt all the way, and then turning its line on <villain>. On a failure it
            halts at the entrance, and somebody must go back and be chased in. | Resolve + Athletics
          - >-
            Sending decoys along all three legs, while <leader> trots round <square> beside Tatters and calls out what
            every household must hide, guard or refuse. On a failure a decoy is caught, and the hunt turns back. |
            Ingenuity + Subterfuge
      resolution: >-
        The hunt stands about, holding its sticks. The five hunters have spent months hounding the only person who
        tried to help, and ask the travellers what they can possibly do now. Tatters is at the edge of the crowd, on
        her toes. She could stay, go home or be taken somewhere far away, but somebody will have to walk beside her to
        ask.
      aftermath: >-
        Tatters sleeps for two days, with her feet in <healer>'s bandages, still twitching. On the side of <ship> the
        travellers find a small picture in <marker>. It shows some people running, all in a row.
