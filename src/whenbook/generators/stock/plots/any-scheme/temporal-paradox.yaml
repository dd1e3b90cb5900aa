plots:
  - name: The bill for last week
    theme: temporal paradox
    genres: [comedy, science fiction]
    any-scheme: true
    weight: 2
    villain: [any, not parasite, not time-traveller, not aquatic]
    methods: [not looping]
    clashes: [host, spread, hand to hand, history, last week, noon, midday]
    setting: [writing]
    prefers:
      [sky, clockwork, not transient, not moving, not the opal town, not the electronics market, not the film studio,
      not the rent party, not the radar island, not the Frost Fair, not the green wall, not the fossil quarry,
      not the ice line]
    titles: [All Breakages Must Be Paid For, As We Were Saying, Thank You for Last Week]
    opening: >-
      You have never been here, but a feast is waiting, to thank you for ending the trouble last week. There is also
      a bill, for two roofs, a doorstep and a <vehicle>. Halfway through the toasts comes word that it is all
      starting again: <sign>. The cups go down. "Keep calm," says <leader>. "You said it might, and told us exactly
      what to do." There is a long pause. "Well, somebody must have been listening."
    cause: >-
      <villain are> <method>, in order <motive>. The famous rescue was only a jolt in time, which knocked <them> forward
      to today.
    truth: >-
      Last week's visit is still in the travellers' future, and they will do the damage on purpose. Each of three
      wrecks hides a glass peg from <ship>, which fills with light from the sky, and drains if covered. Together the
      full pegs make a time trap. The farewell speech began, "Don't mend anything." The repairs are going very well.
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
          Last week the travellers quietly paid <leader> for the damage. <leader.he> told nobody, spent it all on
          the feast, and is very glad that they remember nothing.
        hint: The feast cost about as much as the bill, and nobody was asked to give anything towards it.
        staging: >-
          A receipt drops from <leader>'s sleeve, made out to the travellers and dated last week. To keep it quiet,
          <leader.he> will halt the repairs or clear the crowd, which earns a reroll. The travellers must still find
          that much <money> before they go back.
    deadline: >-
      The repairs are finished <due>, and shut the pegs in the dark, which spoils the trap. <worker>, who stood
      surety for the travellers, loses everything to pay the bill. Nothing is left to stop <villain>, and the
      trouble goes on unchecked.
    ways:
      - >-
        Piece the speech together, and stall the repairs. Half a turn of the pegs makes five minutes repeat, which
        gives you try after try to <weakness>. The bill is torn up.
      - >-
        Catch <villain> between the full pegs, and give each peg a whole turn, which stops time there for ever.
        Sightseers will soon pay off the bill.
      - >-
        Pull up the full pegs, which hold power enough for one change to the past. Land <ship> round <villain> on
        the night that the trouble began, and find <them> an empty world. There is no bill, and nobody remembers
        you.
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
          The tables stand midway between three wrecks. <hall> has a hole in its roof, <workshop> has a pit where
          its doorstep was, and a <vehicle> is jammed upright through the top of <store>. All that anyone saw last
          week was the travellers smashing things, after which the air rang like a glass and the trouble stopped.
          Those who had suffered by it were promised that the rest would be seen to "next time", and are waiting to
          ask when. The travellers left no note, "because we didn't get one". <worker> hugs them, and has pledged
          home and goods for the bill, which is a year's earnings and must be met in local <money>. Nobody will send
          for outside help with the experts here. <ship> won't go to last week until they have seen how this one
          ends.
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
            <healer> proposed during the speech, and <guard> was too startled to answer. One had an ear free for
            "Turn all three at once. Half a turn for", and the other for "another go, and a whole turn for ever."
            Neither can think about it until the proposal is dealt with. <guard> also saw <villain> arrive, a
            fortnight ago, and can give the spot, the hour and what <they have> been doing: <method>. Nothing that
            <guard> tried was any use, and nobody knows how the travellers managed it. A glass peg glows in the pit,
            where the menders are about to lay a new step.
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
            <trader> was drawing up the bill, and stray words got into the rough copy. "Two roofs, it will be in the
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
          will be between the pegs. Clear the crowd, and turn all three at once: half a turn repeats five minutes,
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
            Winning a delay until the last sunset. On a failure it is granted only when <worker> hands over
            everything, to be returned if the travellers prove right. | Presence + Convince
      finale:
        name: The Same Five Minutes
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
          over, and <~are> out at the far side in five minutes. <maker> covers one peg unless stopped, and <leader>
          steps into the middle to say a few words.
        rolls:
          - >-
            Using the weakness, or setting it going, in the five minutes that half a turn repeats. On a failure the
            time starts again, with a reroll for what was learnt. The pegs hold enough for four repeats. | Ingenuity +
            Athletics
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
        Here <villain> dropped out of last week and into this one, and carried straight on. The best place to spy from
        has already been swept, and somebody has left the travellers' favourite snack there. | Arrows in their own hand,
        drawn in <marker>, show where the work can best be hindered, but half have worn away. | Awareness + Subterfuge |
        The signs stop, and this time nobody orders a feast until a full week has gone by.
      means: >-
        Last week the travellers packed a sack for one job: <weakness>. They left it with <worker>, who was told to keep
        it safe and wasn't listening. One neighbour has borrowed it for a doorstop, and lent it to another, whose baby
        is now asleep on it. | Awareness + Intuition
