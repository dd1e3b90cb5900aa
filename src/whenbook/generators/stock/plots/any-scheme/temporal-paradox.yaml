plots:
  - name: The bill for last week
    theme: temporal paradox
    genres: [comedy, science fiction]
    any-scheme: true
    weight: 2
    villain: [any, not parasite, not time-traveller, not aquatic, not giant, not peaceful]
    methods: [not looping, not meddling]
    clashes: [host, spread, hand to hand, history, last week, noon, midday, calf, cub, pup, fugitive, army, war]
    setting: [writing]
    titles: [All Breakages Must Be Paid For, As We Were Saying, Thank You for Last Week]
    opening: >-
      You have never been here, but a feast is waiting, to thank you for ending the trouble last week. There is also a
      bill, for a roof, a doorstep and a <vehicle>. Halfway through the toasts comes word that it is all starting again,
      and the least of it is that <sign>. The cups go down. "Keep calm," says <leader>. "You said it might, and told us
      exactly what to do." There is a long pause. "Well, somebody must have been listening."
    cause: >-
      <villain are> <method>, in order <motive>. The famous rescue was only a jolt in time, which knocked <them> forward
      to today.
    truth: >-
      Last week's visit is still in the travellers' future. They will break those three things on purpose, and leave a
      glass peg in each, open to the sky. The pegs are filling with light, and when full will make a time trap. The
      farewell speech began, "Don't mend anything." The repairs are going very well.
    twists:
      - text: >-
          One of the travellers never left last week, and has been here ever since, in a hood, joining the menders and
          working as badly as possible.
        hint: One of the menders always wears a hood, drops everything, and has an oddly familiar walk.
        staging: >-
          A hooded mender trips <maker>, and turns to show a traveller's own face, very tired. Let that player play
          both. The older self can work one peg and give one reroll, but must not touch the younger or say how it
          ends. That traveller will have to stay behind last week, unless the loop is broken.
      - text: >-
          The bill is not owed. Last week the travellers quietly paid <leader> for the damage. <leader.he> told nobody,
          spent it all on the feast, and is very glad that they remember nothing.
        hint: The feast cost about as much as the bill, and nobody was asked to give anything towards it.
        staging: >-
          A receipt drops from <leader>'s sleeve, made out to the travellers and dated last week. To keep it quiet,
          <leader.he> will halt the repairs or clear the crowd, which earns a reroll. The travellers must still find
          that much <money> before they go back.
    deadline: >-
      The repairs are finished <due>, and shut the pegs in the dark, which spoils the trap. <worker>, who stood surety
      for the travellers, loses everything to pay the bill. Last week comes undone, the travellers fade away, and nobody
      is left to stop <villain>.
    ways:
      - >-
        Piece the speech together, and stall the repairs. Half a turn of the pegs makes one hour repeat, so you have try
        after try at the cure: <weakness>. The bill is torn up.
      - >-
        Catch <villain> between the full pegs, and give each peg a whole turn, which stops time there for ever.
        The town gains a famous sight.
      - >-
        Pull up the full pegs, which hold power enough for one change to the past. Land <ship> round <villain> on the
        day that the trouble began, and find <them> an empty world. There is no bill, and nobody remembers you.
    ties:
      goal: >-
        Last week <pc> told <worker> something new about <goal>, and seemed very happy. <worker> promised not to
        repeat it, and is bad at secrets. Does <pc> want to know?
      bond: >-
        <healer> is glad to see <pc> and <friend> on speaking terms, after what was said last week. Ask both players
        what they fear it was. They will have to say it, though they needn't mean it.
      memory: >-
        <child> has been braver ever since <pc> told a story from the past (<memory>), and quotes the moral. It is not
        the one that <pc> would have drawn. What will have changed?
      thread: >-
        The last item on the bill is "for looking after one parcel". It is in the travellers' own writing, is marked
        <thread>, and will be handed over when the rest is settled.
    adventure:
      aim: to carry on from where <they> left off, a moment ago
      cast:
        leader: to give the speech that was cut short last week
        maker: to finish on time, for once | Proud mender | Craft (Repairs), Athletics, Convince | Pride
        worker: to be recognised by <worker.his> dear friends
        healer: to get an answer to a proposal of marriage
        trader: to have every item accounted for
        guard: to be proposed to again, somewhere quieter
        child: to be asked, once all the grown-ups have had their turn
      henchman:
        who: maker
        text: >-
          Helps <villain> without knowing it, by leading twelve menders with terrible efficiency. Is paid only when
          the job is done. Can be delayed for an hour by any criticism, but stops only for an order that <leader>
          dares not give.
      factions:
        The Grateful: Are sure that the travellers will do it all again, and so see no need to help.
        The Out of Pocket: Would rather have the trouble than another rescue, and want everything mended.
      clock:
        - The menders put rafters across the hole in <hall>. The signs are as bad as they were last week.
        - <trader> goes round <worker>'s home, putting a price on everything. A new doorstep reaches <workshop>.
        - Ropes are fixed to the <vehicle>. All three jobs will be finished together, at the next sunset.
      prologue: >-
        Last week. The travellers stand <at edge>, covered in dust, before a happy crowd. "Now, this is very
        important," says one. <healer> whispers to <guard>. <trader> starts counting. <leader> unfolds a speech. A
        little later the voice says, "...or it will all have been for nothing. Is that clear?" Everyone cheers.
      arrival:
        where: square
        text: >-
          The tables stand midway between three wrecks. <hall> has a hole in its roof, <workshop> has a pit where its
          doorstep was, and a <vehicle> is jammed upright through the top of <store>. All that anyone saw last week was
          the travellers smashing things, after which the air rang like a glass and the trouble stopped. Four people who
          got in its way still lie in a cold trance. Their families were promised that this would be seen to "next
          time", and are waiting to ask when. The travellers left no note, "because we didn't get one". <worker> hugs
          them, and has pledged home and goods for the bill, which is a year's earnings and must be met in local
          <money>. Nobody will send for outside help with the experts here. <ship> won't go to last week until they have
          seen how this one ends.
      leads:
        - name: What the Chair Heard
          where: hall
          pointer: <leader> stood nearest to the travellers during the speech, and is now <at hall>.
          text: >-
            <leader> was rehearsing a reply, and recalls only "Don't mention it", which seemed very gracious. If
            allowed to give the whole reply, <leader.he> comes to the place where the words broke in, and has them
            exactly: "Don't mend anything. The pegs need the sky." Even so, <leader.he> dares not stop the work, for
            half the place is owed money. Under the hole in the roof a glass peg is stuck fast in the floor until it
            has filled with light. It dims when cut off from the sky, and recovers if quickly uncovered.
          rolls:
            - >-
              Looking interested for the whole reply. On a failure <leader> starts again, and it takes the afternoon.
              | Resolve + Convince
          clue: The peg is a spare from <ship>, where its younger self still lies. Its tag says "Again, from <edge>."
          test: Ingenuity + Technology
        - name: What the Lovers Heard
          where: workshop
          pointer: <healer> and <guard> were in the front row, and are now avoiding each other <at workshop>.
          text: >-
            <healer> proposed during the speech, and <guard> was too startled to answer. One had an ear free for "Turn
            all three at once. Half a turn for", and the other for "another go, and a whole turn for ever." Neither can
            think about it until the proposal is dealt with. <guard> also saw how the trouble began, and can give the
            spot, the hour and what <villain have> been doing: <method>. Nothing that <guard> tried was any use, and
            nobody knows how the travellers managed it. A glass peg glows in the pit, where the menders are about to lay
            a new step.
          rolls:
            - >-
              Getting the question asked again. The answer is yes. On a failure they give their halves in the course
              of a loud quarrel, and everybody hears. | Presence + Intuition
          clue: Both remember more when they stand as they stood then. It would work for everyone, <at edge>.
          test: Awareness + Intuition
        - name: What the Bill Heard
          where: store
          pointer: <trader> was writing all through the speech, and is now checking stock <at store>.
          text: >-
            <trader> was drawing up the bill, and stray words got into the rough copy. "One roof, it will be in the
            middle, one doorstep, at sunset on the day that you finish, one <vehicle>, so keep everyone out, plus
            labour." <trader> agrees that damage which proves to be necessary can't be charged for. The <vehicle>
            props the roof open, and the light falls past it on to a glowing glass peg.
          clue: The rough copy ends, "and the rest when we all stand here again". It was written <at edge>.
          test: Ingenuity + Knowledge
      herring:
        clue: Everyone agrees that the travellers were most insistent about the <animals>.
        truth: A traveller had tripped over one. It has nothing to do with the plan, but it will have to happen.
      shortcuts:
        - >-
          Asking <child>, who heard every word. <child.he> is delighted, and recites the whole speech. Give the
          players all that they would learn <at edge>. No grown-up will take a child's word for it, and the repairs
          must still be stalled until the last sunset. Play the accident with the <vehicle> next.
        - >-
          Stopping the repairs, or paying the bill. Paying saves <worker>, but also pays the menders, who speed up.
          Sabotage holds them for a day and goes on the bill, and they work all night to catch up. Either way the
          last pieces go on at the last sunset, but the effort earns a reroll in the finale.
        - >-
          Going to last week, or straight for <villain>. <ship> won't make that trip until the travellers have seen
          how this week ends. An attack with no trap ready only scatters the trouble, and turns out to be what
          brings <villain> to <square> at the last sunset. It earns a reroll there.
      trouble:
        name: The Same Fall Twice
        where: store
        text: >-
          Someone runs past, shouting the news: <sign>. Two menders think of their families, and let go of a rope. The
          <vehicle> slides, jars a glass peg beneath it, and topples towards <worker>. Then it is back on the roof, and
          sliding again. The same ten seconds will run three times, and only the travellers notice. Afterwards the wreck
          must be wedged in place again, over <maker>'s protests.
        rolls:
          - >-
            Saving <worker> and catching the rope, with three tries. If all fail, <worker> has a broken arm, and says,
            "So that's why you kept apologising." | Coordination + Athletics
      revelation:
        name: Once More, With Listening
        where: edge
        text: >-
          With everyone back in their places, the speech comes together, and any missing piece is remembered. Leave
          the wrecks open. At sunset on the last day <villain> will be <at square>, and the whole of the trouble
          will be between the pegs. Clear the crowd, and turn all three at once: half a turn repeats one hour,
          and a whole turn stops time there for ever. Then <child>, who heard every word and has not been asked,
          gives the end. "Or pull them up, and they'll pay for one change to the past. But what we'd do is
          <weakness>."
      cliffhanger: >-
        Hammering rings out. <maker> has pressed on while everyone was away, and has thrown a cover over the hole in
        <hall>. Last week starts to come undone. <worker> asks who the travellers are, and their hands are turning
        clear.
      escape:
        name: Never Having Been
        where: hall
        text: >-
          The travellers have ten minutes to get here and uncover the peg. They are fading, and can lift nothing
          heavier than a cup. Everyone is forgetting them, except <child>, who paid attention. The cover is held by
          four slip knots, at the top of a ladder. Once light falls on the peg, all is as it was.
        rolls:
          - >-
            Picking the knots with ghostly fingers, or talking <child> through it. On a failure the cover comes down
            with more of the roof, which goes on the bill. | Coordination + Craft
      counterstrike:
        name: Payment in Kind
        where: square
        text: >-
          <villain have> not stopped <method>. The Out of Pocket have had enough. They say that the rescue was a fraud.
          <trader> proposes to dig out the three glass jewels and sell them, and <maker> has brought the tools. <guard>
          has orders to lock up the travellers if they damage anything else. <worker> offers to be sold up today
          instead, and holds out a <keepsake> to start with.
        rolls:
          - >-
            Winning a delay until the last sunset. On a failure it is granted only when <worker> passes over
            everything, to be returned if the travellers prove right. | Presence + Convince
      finale:
        name: The Same Hour
        where: square
        clues:
          - Lines drawn inwards from the three wrecks meet <at square>.
          - Each fresh report of the trouble is a little nearer to <square>.
          - Last week the travellers kept pacing out <square>, and saying, "It was just here."
        text: >-
          The sun is low. The pegs are full, and <villain arrive>, just as the speech said. Fifty of the Grateful
          are in the way. They have brought chairs, having missed the rescue last time. At each wreck, a minute's
          run away, menders are lifting the last piece into place. Each peg needs one person, and <worker>, <healer>
          and <guard> will go if asked. <child> can sound <signal> to time them, and will get it right. Only the
          travellers will remember the repeats.
        tactics: >-
          <villain do> exactly the same in every repeat: <they come> in by the same corner, <~pause> when a chair falls
          over, and <~set> to work. A hush spreads, and the front row drops into a cold trance. <maker> covers one peg
          unless stopped, and <leader> steps into the middle to say a few words.
        rolls:
          - >-
            Using the weakness at just the right moment, in the hour that half a turn repeats. On a failure the time
            starts again, with a reroll for what was learnt. The pegs hold enough for four repeats. | Ingenuity +
            Intuition
          - >-
            Clearing everyone out before the whole turn, which leaves <villain> fixed in a dome of stopped sunset.
            On a failure <leader> is caught at its rim in mid-word, and takes a day to pull free. | Presence +
            Convince
          - >-
            Pulling up the pegs, and landing <ship> round <villain> at the spot and hour of the first sign, which
            <guard> can give. On a failure the extra load throws <ship> about for a lively hour before the empty world
            is reached. | Ingenuity + Transport
      resolution: >-
        If the loop stands, the bill is settled, and the travellers have last week to do. Let the players tell how
        each thing gets broken, and then give the speech. If they broke the loop, nothing was ever damaged, and
        <worker> nods to them as strangers. Either way, nobody ever discovered the weakness: they only heard it from
        themselves. Do they want to look into that?
      aftermath: >-
        As they leave, one of the travellers calls out a last piece of good advice. Everybody waves. "What was that?"
        asks <leader>, and <child> sighs.
      workings: >-
        Here <villain> dropped out of last week and into this one, and carried straight on. <healer> is wandering
        towards <them>, rehearsing a proposal, and a hush is falling. Somebody has left a mattress in a ditch, and drawn
        an arrow in <marker>, in a traveller's own hand. | From the arrow, one good shove lands <healer> on the
        mattress, where everyone can watch in safety. | Coordination + Athletics | The signs stop, and this time nobody
        orders a feast until a full week has gone by.
      means: >-
        Last week the travellers took <worker> through the job, step by step, and left anything that it needs under
        <worker.his> bed. <worker.he> took it for a party game, and must be coaxed into playing it again. | Awareness +
        Intuition

  - name: Sixty years late
    theme: temporal paradox
    genres: [science fiction, mystery]
    tags: [memory loss]
    any-scheme: true
    weight: 3
    villain: [any, not peaceful, not beast, not parasite, not tiny]
    methods: [not looping]
    clashes: [calf, cub, pup, fugitive, noise, bell, loud, silence, book, diary, handwriting, history, rulers]
    titles: [Sixty Years Late, You Weren't Here Last Time, The Way It Went]
    opening: >-
      An old stranger in a patched silver coat is going round <square>, touching things and crying. The stranger knows
      everybody's name, and murmurs what will happen next: a dog, a dropped tray, a sneeze. Each comes true. Then
      somebody remarks that <sign>, and the stranger goes white. "Already? Then it's this week. I came to tell them how
      to stop it, and it was on the tip of my tongue." The old eyes settle on you. "You're new. You weren't here last
      time."
    cause: >-
      <villain are> <method>, in order <motive>. Last time, <they> raised a humming spindle that spread the work over
      the whole town.
    truth: >-
      The stranger is <child>, sixty years on, who alone got away. <child.he> spent a lifetime learning what would have
      worked, and stole a time belt for one trip home. But each change to the past rubs out a memory, and the answer
      went first. It is in <child.his> notebook, in a secret writing that only <child.his> ten-year-old self can now
      read. So is the fate of everyone here, and the stranger would sooner fail than let a child see that.
    twists:
      - text: >-
          The child has peeped at the notebook's worst page, and knows what is coming. <child.he> is being very brave
          and very quiet, and means to face <villain> alone.
        hint: <child> has started being extremely nice to everybody, and has packed a small bag.
        staging: >-
          The child runs out ahead of everyone, with the bag. Anyone may catch <child.him>. It holds sandwiches and a
          catapult. Told that <child.he> needn't do it alone, <child.he> reads on steadily, which earns one reroll.
      - text: >-
          The stranger got away by letting go of <worker>'s hand. The notebook leaves this out, and it is the one memory
          that won't fade.
        hint: The stranger has a kind word for everybody but <worker>, and can't stay in the same room.
        staging: >-
          <worker> stumbles, just as before, and the stranger freezes. With a word of encouragement the stranger goes
          back this time, and clears the way for the travellers, which earns one reroll.
    deadline: >-
      It all happens again <due>. The spindle reaches full speed, the whole town is overtaken, and one
      child gets away. The stranger, who by then remembers nothing, is not so lucky.
    ways:
      - >-
        Persuade the stranger to trust the child, and stay with them both while the notebook is read. Then do as it
        says: <weakness>.
      - >-
        The stranger recalls that on the last night the spindle all but shook itself apart, when <signal> sounded at a
        delicate moment. Find the moment, and have the whole place make a din.
      - >-
        Throw the time belt at the spindle, and send it and <villain> to the dead future. Without
        the belt the stranger will fade at once, instead of living out <child.his> days at home.
    ties:
      goal: >-
        The stranger once met somebody who knew how things turned out for <pc>, and for <goal>. The memory will be gone
        by tonight. Does <pc> ask?
      bond: >-
        The stranger has one evening left of remembering these people, and asks what <pc> would say to <friend>, given
        one more ordinary day.
      memory: >-
        The stranger asks whether <pc> would undo the past (<memory>), if it meant never becoming the person who came
        out of it.
      thread: >-
        The notebook has sixty years of gossip from the spaceways. One entry, which the child can read out, concerns
        <thread>.
    adventure:
      aim: to finish the work, just as before
      cast:
        child: to find out why the stranger has the same scar
        worker: to get the child, whom <worker.he> is bringing up, to bed on time
        healer: to find the poor old soul a bed
        leader: to have no panic before <event>
        maker: to get a look at that belt
      extras:
        The stranger: >-
          <child>, aged seventy. Tough, funny, and losing a memory an hour. Wears the belt, and keeps the notebook in a
          pocket with a hole in it. Wants the child to stay a child. | Old survivor | Survival (Scrounging), Technology,
          Knowledge | Home
      henchman:
        who: guard
        text: >-
          Knows nothing of <villain>, and thinks that anybody who knows so much about the trouble must be causing it.
          Changes sides if one of the stranger's forecasts saves somebody.
      factions:
        The Believers: Follow the stranger about, asking for tips, and change the past with every question.
        The Sensible: Follow <leader>, and want the stranger put somewhere quiet.
      clock:
        - The trouble spreads, just as foretold. The stranger forgets the last twenty years.
        - <guard> locks the stranger up for a night. The stranger forgets how the belt works.
        - The work is nearly done. The stranger remembers only being ten, and frightened.
      prologue: >-
        A cold room, on a world with no name. Somebody old buckles on a stolen belt, while fists pound on the door.
        "Sixty years to find one sentence," says the somebody, and repeats it, to be sure. There is a flash, then
        sunshine and a smell of home. "Now, what was it?"
      arrival:
        where: square
        text: >-
          The stranger says that <child> is about to be knocked down by a <vehicle>, and shows the scar. Here it comes.
          If the child is saved, the scar fades, and the stranger forgets a friend's name. If not, it is only a cut.
          <guard> takes the travellers for <cover>, and asks whether this person is with them. In the fuss the stranger
          slips off.
        rolls:
          - Snatching the child clear. On a failure the cut is just where the scar is. | Coordination + Athletics
      leads:
        - name: Goodbyes
          where: lodging
          pointer: The stranger has been calling at every door, and <healer> is worried.
          text: >-
            The stranger has thanked people for kindnesses that they hardly remember, all done to one child. <healer>
            has examined the old soul, and found the marks of six alien illnesses, and one crooked finger, set by
            <healer.himself>. <healer.he> has only ever set one such finger, and that was last spring, for <child>.
          clue: The stranger asked whether the children's den is still there, <at height>.
          test: Ingenuity + Medicine
        - name: The Burnt Ring
          where: edge
          pointer: <maker> saw the stranger arrive, out of a flash.
          text: >-
            In a ring of scorched grass lies a little of the future, which came too: grey dust, and a weathered piece of
            this year's poster for <event>. Nobody ever took it down. <maker> has picked up a plate from the belt. It
            says that the belt keeps its wearer real, and if unbuckled goes home, with whatever it lands on.
          clue: The belt leaves a trail of tiny sparks, which leads to <height>.
          test: Ingenuity + Technology
        - name: A Loose Page
          where: hall
          pointer: The stranger dropped a page of odd writing, and <leader> has it.
          text: >-
            It is all pin men and little fish. <leader> thinks that it is a spy's code. <child>, passing with a message,
            is outraged: that is <child.his> own secret writing, and nobody else knows it. <child.he> reads out, "Things
            to do. One, stop <villain>. Two, don't let me read this."
          clue: The page ends, "If lost, go to the den." <child> says that it is <at height>.
          test: Presence + Convince
      herring:
        clue: The stranger knew of the latest trouble an hour before it happened, and was seen hurrying there.
        truth: The stranger was trying to prevent it, and had the wrong street.
      shortcuts:
        - >-
          Reading the notebook themselves. It is a private game of drawings, and no translator can help. They could
          learn it from the child in a day, and spare <child.him> the reading. Move the clock on a step, and give a
          reroll on the first way out.
        - >-
          Taking everybody away in <ship>. People won't leave home on a stranger's word until the last night, and the
          work would only go on elsewhere.
      trouble:
        name: Right on Time
        where: workshop
        text: >-
          The stranger hurries up to say that <maker> will be the next to suffer, here, in one minute. A hush falls, and
          <villain come>. Frost runs across the floor towards <maker>, who has begun to stare. <guard> has followed, and
          takes hold of the stranger instead of helping.
        rolls:
          - >-
            Getting <maker> away. Success convinces <guard>. On a failure <maker> is saved, but the rescuer is caught. |
            Coordination + Athletics
      revelation:
        name: The Den
        where: height
        text: >-
          The stranger is squeezed into a child's hiding place, and tells all that is left: what <villain are> doing,
          why, and how it ended. On the last night <signal> sounded, and the spindle faltered. Afterwards a salvage ship
          found one child still awake, and took <child.him> to the stars. The stranger knows what the belt could do, and
          offers it. The notebook is harder to give up. Whenever the child does read it, the last page says what to do:
          <weakness>.
      cliffhanger: >-
        The stranger stops in the middle of a word, and looks round, puzzled. "This isn't how it went. It wasn't until
        Friday." The changes have been noticed, and <villain are> coming for the den. (Next time: the child knows a way
        out that is much too small for grown-ups, but can be widened.)
      workings: >-
        This is where the work is furthest on. A tall, humming spindle has been set up to spread it further, and
        <healer> is walking straight towards it. A chalk cross marks a safe place to watch from, with the words, "You
        hid here last time." | The travellers can get <healer> out of harm's way, and see how the spindle wobbles at a
        sudden noise. | Awareness + Survival | What can be undone is put right within the week, and anybody who was
        taken comes home.
      means: >-
        The stranger has rehearsed the job for years, and can still go through the motions, if kept from thinking about
        it. The Believers will fetch anything or anybody that it calls for. | Presence + Intuition
      finale:
        name: The Way It Went
        where: edge
        clues:
          - Last time, the end began <at edge>.
          - The stranger flinches at any mention of <edge>.
          - So much has changed that the end may come on any evening, but always <at edge>.
        text: >-
          <villain have> set up a tall, humming spindle, which at full speed will spread the work over the whole place.
          The stranger whispers what comes next, and there are three things left: the birds go quiet, <worker> calls the
          child in, and the lamps go out. One happens after each failed try. The child is here, with the notebook.
          <maker> is standing by <signal>, and the Believers have brought pots and pans.
        tactics: >-
          <villain> won easily last time, and <~expect> no trouble. <they turn> only on somebody who comes near the
          spindle. If the lamps go out, the place is lost, though the travellers can save far more than one child.
        rolls:
          - >-
            Steadying the child through the last page, and using the weakness. On a failure the child turns to the wrong
            page, and needs comforting. | Presence + Intuition
          - >-
            Spotting the delicate moment, and giving the sign for the din. The spindle shakes itself to pieces, and
            <villain give> up. On a failure it is a moment too soon. | Awareness + Science
          - >-
            Carrying the unbuckled belt close enough, and throwing it. On a failure it falls short, and must be snatched
            up before it goes. | Coordination + Athletics
      resolution: >-
        If the stranger still has the belt, <child.he> can stay, with no past, among people who were mourned for sixty
        years. If not, there is only a silver coat. Either way, <worker> asks the travellers how much the child should
        be told, and whether to burn the notebook.
      aftermath: >-
        Sixty years on, somebody old and stout, who has never been anywhere, is teaching a grandchild to write in pin
        men and little fish.

  - name: Same again
    theme: temporal paradox
    genres: [mystery, comedy]
    tags: [grief]
    any-scheme: true
    weight: 12
    villain: [any]
    methods: [looping]
    titles: [Same Again, The Four Hundredth Time of Asking, Haven't We Met?]
    opening: >-
      <child> is waiting where your ship lands, bored stiff, and catches a falling <lamp> without looking. "You're new,"
      <child.he> says. "Nothing's ever new." Then <child.he> points about, naming each thing just before it happens.
      "Four hundred times I've done today. Nobody else remembers, and nobody has noticed that <sign>. It's all wearing
      out. Oh, and don't be nice to <healer>. You'll see why at sunset."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      The whole place snaps back each midnight, a little more worn, and only <child> and the travellers seem to
      remember. The loop needs an anchor: one local who wishes with a whole heart that tomorrow would never come. That
      is <healer>, who knows that <elder>, <healer.his> only family, will not last the night. Every sunset <healer.he>
      is offered one more day, and every time, thinking it the first, says yes.
    twists:
      - text: >-
          <elder> remembers every round, and is very tired. <elder.he> has had four hundred last days, and has never had
          the heart to say so.
        hint: <elder> never says quite the same thing twice, and winces at the sunset.
        staging: >-
          <elder> has got out of bed and followed, and says, "I've had a lovely day, dear. I've had it four hundred
          times." That earns one reroll.
      - text: >-
          <child> could have ended it long ago, and has been spoiling every chance. <child.he> is to be sent away
          tomorrow, to relations who don't want <child.him>.
        hint: >-
          There is a packed bag under <child>'s bed, with a label on it, and it is the only thing here that isn't worn.
        staging: >-
          <child> shouts a warning to <villain>, and bursts into tears. That costs one try, unless somebody has a better
          tomorrow to offer, such as a home with <healer>.
    deadline: >-
      The day can stand three more rounds. After that it wears through, and everybody in it is left as a picture that
      moves, for <villain> to keep.
    ways:
      - >-
        Use one round to learn every move that <villain make>, and the next to get ready. Then pick your moment, and
        <weakness>.
      - >-
        Give <healer> and <elder> one perfect day, with everything said, so that at sunset <healer> can answer no.
        Without an anchor, <villain are> swept away down the years.
      - >-
        Get there first, and take the offer yourself. Then step into <ship>, which carries the loop and <villain> off to
        an empty world. It takes a traveller with a day that they truly never wanted to end, and the will to let it go.
    ties:
      goal: >-
        Nothing done here lasts, so <pc> can try anything. <child> offers to help <pc> rehearse for <goal>, as often as
        it takes, and is a merciless critic.
      bond: >-
        The sunset offer is made to <pc> too: one day with <friend>, for ever. Ask the player which day it would be.
      memory: >-
        <child> has heard every story in the place four hundred times, and begs for a new one. In return for <pc>'s
        (<memory>), <child.he> will do anything.
      thread: >-
        A letter arrives here at noon every day, and is dropped down a drain. <child> has it by heart. It is about
        <thread>.
    adventure:
      aim: to get one more yes at every sunset
      cast:
        child: to be surprised
        healer: to have one more day
        elder: to see the sea, or failing that a good pudding, and to stop being fussed over
        maker: to know why new work looks a year old
        guard: to catch whoever drops that thing every morning
      henchman:
        who: rogue
        text: >-
          Is paid each morning to keep strangers away from <healer> at sunset, and thinks that it is a one-day job.
          Changes sides on being shown that the same coin has been paid four hundred times, and is worn smooth.
      factions:
        The Creatures of Habit: >-
          Nearly everybody. They do just what they did last time, unless disturbed, and forget at midnight.
        The Uneasy: >-
          A few, led by <maker>, who feel that they have done this before. A note in their own writing convinces them in
          a minute.
      clock:
        - The day snaps back. Colours have faded, and a stair gives way.
        - It snaps back again. People's voices are worn thin, and the sky has a bald patch.
        - The last round begins. Light shows through everybody.
      prologue: >-
        Sunset. <healer> stands alone, crying quietly. "I could give you one more day," says something close by. "Yes,"
        says <healer>. "Oh, yes." Then it is sunset. <healer> stands alone, crying quietly, in shoes that are worn right
        through.
      arrival:
        where: square
        text: >-
          It is early morning. Three things happen here every day: the <lamp> falls, <guard> blames the wrong person,
          and a <vehicle> loses a wheel. Repeat them at the start of each round. Each scene takes a few hours, and
          midnight comes whenever the clock moves on. The travellers and <ship> keep their memories and belongings.
          <child> knows what everybody does all day, but has never got past <rogue> at sunset.
      leads:
        - name: Wear and Tear
          where: workshop
          pointer: <maker> finished a job this morning, and it is already worn out.
          text: >-
            A new handle has a groove in it, the shape of <maker>'s thumb. Paths are worn into floors. <maker> has been
            finding tally marks under the bench, in <maker.his> own hand, and adds one more. By the state of things, the
            place will stand three more rounds.
          clue: The wear is deepest along one path, which one person takes to <height> each sunset.
          test: Ingenuity + Craft
        - name: A Good Day
          where: lodging
          pointer: <healer> has cancelled every visit, to stay at home with <elder>.
          text: >-
            <elder> is in bed, and cheerful. <healer> fusses with pillows, talks about next summer, and won't let
            anything serious be said. No medicine can help; it is simply old age. Got alone, <elder> has three wishes:
            to go outdoors, to eat something unsuitable, and to be allowed to say goodbye.
          clue: <healer> always goes up to <height> at sunset, so as not to cry indoors.
          test: Presence + Intuition
        - name: A Day's Work
          where: store
          pointer: <rogue> has come into money, and is buying a stout stick.
          text: >-
            <rogue> was hired at dawn by <villain>, and can describe <them> well, having had a bad fright. The job is to
            keep one path clear for ten minutes. <rogue> falls for the same trick every day, so anything that the
            travellers learn in one round will get them past in the next.
          clue: The path is the one to <height>, and the ten minutes are at sunset.
          test: Presence + Subterfuge
      herring:
        clue: <guard> winds a large, strange clock at midnight.
        truth: It was a prize for long service, and has never kept time.
      shortcuts:
        - Keeping <healer> indoors. The offer is made at the window instead. It has to be refused, not avoided.
        - >-
          Telling <healer> the truth. <healer.he> believes it, means to say no, and at sunset says yes. Nothing has been
          said to <elder> yet. It earns a reroll on the second way out.
        - Leaving in <ship>. They can, but the place will wear through without them.
      trouble:
        name: Worn Through
        where: square
        text: >-
          The ground where everybody always walks gives way, and there is nothing under it but white. <guard> is left
          hanging over the edge. Whatever falls in doesn't come back at midnight.
        rolls:
          - >-
            Hauling <guard> out. On a failure <guard.he> is saved, but something of the traveller's is gone for good. |
            Strength + Athletics
      revelation:
        name: One More Day
        where: height
        text: >-
          From hiding, the travellers see <healer> come, and weep. <villain appear>, and the offer is made. Anybody who
          wanted it enough could accept. At the word yes, a bright thread runs from <healer> round the whole horizon.
          Afterwards <villain linger>, and can be overheard gloating over what it is all for. <child>, who has had four
          hundred days to try things, once saw <them> badly frightened, and can say what would work: <weakness>.
      cliffhanger: >-
        <villain turn> round, and <~look> straight at the hiding place. "You weren't there yesterday." Midnight comes
        six hours early, and the travellers wake <at square> with <rogue> and a stick standing over them. (Next time:
        <rogue> still falls for the same trick.)
      workings: >-
        The seam of the day runs through here, as a bright line in the air. On one side it is this morning, and on the
        other tonight. A sparrow has been flying through it since the beginning, and is worn almost to nothing. | The
        sparrow can be caught and let go. With one thing fewer to repeat, the day frays more slowly. | Coordination +
        Athletics | Tomorrow comes. Everything is a year more worn than it should be, and everybody needs new shoes.
      finale:
        name: Sunset
        where: height
        clues:
          - The offer is made at every sunset, and the next is the one to be ready for.
          - Everything is fraying towards <height>, where the knot is tied.
          - <child> can get anything or anybody to <height> by sunset, knowing where it all is.
        text: >-
          It is the last round that the day can bear. The travellers have had since dawn to prepare, and <ship> can be
          standing close by. <rogue> holds the path, unless tricked or won over. <healer> comes, and <villain appear>.
          The sun takes three tries to set, and as it goes <healer> will say yes.
        tactics: >-
          <villain remember> every round, and <~know> any trick that has been tried on <them> before. If pressed, <they
          wind> a traveller back by one minute, to the foot of the path. If the sun sets on a yes, the travellers can
          save only those whom they get into <ship>.
        rolls:
          - >-
            Being in just the right place, and using the weakness. On a failure the traveller is wound back. | Awareness
            + Subterfuge
          - >-
            Standing by <healer>, after a day well spent, while <healer.he> says no. On a failure <healer.he> says, "I
            can't." | Presence + Intuition
          - >-
            Saying yes first, meaning it, and walking into <ship> with the thread. Ask the player which day it is. On a
            failure the traveller stands dreaming, and must be called back. | Resolve + Convince
      resolution: >-
        Midnight passes. <elder> dies before dawn, in no pain, with whoever cares to sit up. <healer> asks the
        travellers whether the four hundred days were wrong. <child>, who is a year older than anybody thinks, has no
        idea what will happen next, and is frightened.
      aftermath: In the morning a <lamp> falls, and <child> misses it, and laughs and laughs.
