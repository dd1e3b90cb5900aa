plots:
  - name: The dance in three parts
    theme: quest
    genres: [comedy, pulp]
    any-scheme: true
    weight: 2
    villain: [any, not peaceful, not giant]
    methods: [not passing, not looping, not abducting, not confining, not meddling]
    clashes: [silence, deaf, noise, awake, calf, cub, pup, fugitive, battlefield, ten miles, ships, brick]
    setting: [not the eel channels, not the terraced headland]
    titles: [The Seeing-Off, Take Your Partners, With Some Improvements]
    opening: >-
      There is trouble here, and the least of it is that <sign>. Luckily there is a dance for getting rid of things,
      called the Seeing-Off. One household keeps the Steps, one the Tune and one the Words. But they loathe each other,
      and each has made improvements. Yesterday's attempt took five hours, broke a nose and did no good at all. <leader>
      hands you three small presents. "One for each. They have all stopped speaking to me, but you're new."
    cause: >-
      <villain are> <method>, in order <motive>. One of each household got in the way, and lies in a cold trance.
    truth: >-
      A wanderer from the stars left the dance, for use against anything uncanny. The Steps lead to a buried floor, the
      Tune calls the enemy to it, and the Words make it show a cure. The whole dance whirls away anyone whose hand is
      not held. At its only rehearsal, in their grandparents' day, a girl flew out of the ring. The other three dancers
      blamed one another, and took a part each. Their heirs are <guard>, <performer> and <trader>.
    twists:
      - text: >-
          Nobody dropped the lost girl. All three dancers wanted to marry her, and she let go on purpose. She came down
          a long way off, and was very happy there. <healer> is her grandchild.
        hint: <healer>, whose family came from far away, hums five notes while working and stops if anyone notices.
        staging: >-
          Somebody shouts, "Your lot dropped her!" <healer> can bear no more, and produces the other half of the
          ribbon that hangs <at shrine>, with the family story of Grandmother's lucky escape. All three
          households are equally insulted. It is the first thing that they have shared, and earns a reroll.
      - text: >-
          The children of the three households are secretly friends. They have pooled what they overheard, dropped the
          dull bits, and got the true dance back as a game.
        hint: Children from all three households have the same dirt on their knees, and scatter when adults come.
        staging: >-
          As the adults lose their places, <child> and five friends join hands and rattle through it perfectly,
          stopping short of the last step. They expect to be punished. If a traveller speaks up for them, they each
          take a parent's hand and prompt, which earns a reroll.
    deadline: >-
      The households raid one another <due>, and all three homes burn. They scatter, never to speak again. Nothing is
      left to hinder <villain>, and the sleepers never wake.
    ways:
      - >-
        Strip the improvements from all three parts. Call <villain> with the true Tune, and get the households to do
        together what the floor shows: <weakness>.
      - >-
        Get three enemies to trust each other's grip, and dance the true dance to its end. <villain are> whirled away
        for good.
      - >-
        Let every household keep its improvements, but perform them on the floor, where <villain> must feel every
        note. Sooner than bear it again, <they flee> for good, and all three households can claim the triumph.
    ties:
      goal: >-
        <pc> mentions <goal>, and <elder> asks what it was at the very beginning, before the improvements. Could it be
        said in four lines?
      bond: >-
        The dance needs a fourth, who will be swung out over nothing by one hand. Ask whether <pc> or <friend> would
        rather hold or be held, and whether either has ever let go.
      memory: >-
        Each household demands a story as the price of its secret, and repeats it with improvements. By evening there
        are three versions of <pc>'s past (<memory>). Which comes too near the truth?
      thread: >-
        Verse fifty-one was bought from a passing stranger, and is plainly about <thread>. <trader> has changed the
        ending, and must be coaxed into remembering the old one.
    adventure:
      aim: to carry on while the only people who could stop it blame each other
      cast:
        guard: >-
          to keep the Steps, and land one good kick | Drill master | Athletics (Dancing), Conflict, Convince | Pride
        performer: to keep the Tune, and be heard to the end just once
        trader: to keep the Words, and have the last one
        elder: to hear the Words as they were sung at bedtime
        leader: to offend nobody
        healer: to stop setting the same three noses
        child: to be allowed to play with anyone
        rogue: to keep the feud going | Paid go-between | Subterfuge (Gossip), Convince, Athletics | Profit
      henchman:
        who: rogue
        text: >-
          Helps <villain> without meaning to. Is paid by all three households to carry messages, and improves those
          too. Gives up if any two of them compare what was sent with what arrived.
      factions:
        The Loyal Cousins: Belong to the three households, and would rather lose everything than a single flourish.
        The In-Laws: Married into the feud, are sick of it, and know where everything is kept.
      clock:
        - The signs spread. Each household performs its own part all night, outside the others' doors.
        - The keepers' cousins come to blows at <well>. <leader> asks them to think of the children, and is ducked.
        - All three households lay in torches, purely for defence.
      prologue: >-
        Long ago. Four young people spin hand in hand on a shining floor, laughing, faster and faster. Then there are
        three, and half a ribbon. In the silence, all three say, "You let go."
      arrival:
        where: square
        text: >-
          Yesterday's wreckage is being swept up. <guard> keeps the Steps, <performer> the Tune and <trader> the Words,
          each with a dozen relatives. <leader> takes the travellers for <cover>, and explains the feud: a girl vanished
          from the dance when it was new, and somebody let go of her. Half of her ribbon hangs <at shrine>. Nobody
          remembers that the dance had a special place. Outsiders were asked for help, and laughed. Each household sent
          somebody to look into the trouble, and each came back on a door, cold and staring. The bearers can say what
          they glimpsed: <villain are> <method>. The three sleepers lie <at hall>, as far apart as possible. The
          presents are a <keepsake> each, exactly alike. One buys a hearing, so long as the travellers deny visiting the
          others.
      leads:
        - name: The Steps
          where: workshop
          pointer: <guard> drills the family in the Steps every morning, <at workshop>.
          text: >-
            There are now two hundred steps, and most are kicks aimed at where the other households would stand.
            <guard> teaches only those who can last one round. The family has always practised on the same old mat,
            and twelve footprints in it are worn far deeper than the rest. Those are the true Steps. They go out in a
            crooked line, and then round in a ring. <guard> privately has bad knees, and longs for fewer.
          rolls:
            - >-
              Lasting one round. On a failure the traveller is carried off to lie on the mat, bruised, with a good
              view of it. | Coordination + Athletics
          clue: The crooked line is a map. Followed from <square>, it ends <at edge>.
          test: Ingenuity + Survival
        - name: The Tune
          where: hall
          pointer: <performer> is giving the Tune in full <at hall>, to three people who can't leave.
          text: >-
            Each generation has added a movement, and it now lasts five hours. <performer> weeps if anyone stays, and
            will then show them the first keeper's pipe. It has nine holes, and four were bored later. With those
            stopped, what is left is a tune of five notes, some oddly long. It makes the travellers' feet twitch, for
            it calls to anything uncanny, and they have travelled in time.
          rolls:
            - >-
              Staying awake, and finding something kind to say. On a failure the pipe must be borrowed from an in-law,
              and <performer> sulks. | Resolve + Convince
          clue: Whenever the five notes are played, a faint echo comes back from <edge>.
          test: Awareness + Science
        - name: The Words
          where: store
          pointer: <trader> recites the Words to paying customers <at store>.
          text: >-
            There are sixty verses, which praise the family's goods and list the faults of the other households.
            <elder> belongs to this household, and learnt only two as a child. One runs, "Steps to find it, tune to
            call, words to tell the way to all. Hold the hand that you'd have stay. All the rest are danced away." The
            other is a string of nonsense, and <elder.he> says that it needs the tune. <trader> hovers, to stop any
            free samples.
          rolls:
            - >-
              Keeping <trader> busy while <elder> recites. On a failure they must buy all sixty verses, with something
              that they will miss. | Presence + Subterfuge
          clue: <elder> was always told to face <edge> while saying it.
          test: Presence + Intuition
      herring:
        clue: Each household says that another has called the trouble down, and has been seen creeping about at night.
        truth: All three creep about at night, to listen under each other's walls.
      shortcuts:
        - >-
          Dancing it themselves. The floor will turn for any four who know the true dance. But it lights up at the
          first step, and all three households come running with torches to stop the theft. Play the finale now. A
          traveller may take any place that a keeper refuses.
        - >-
          Playing the five notes straight away. Off the floor, they make <villain> pause and turn for as long as they
          last, which is enough to get one person clear. Then the work goes on. The notes echo back from <edge>, and
          can be followed to the floor.
        - >-
          Going after <villain> by force. That saves one family, and the work goes on. The rescued family are In-Laws,
          and will fetch the mat, the pipe or <elder> from any household. The floor will show how to win for good.
      trouble:
        name: Seen With the Others
        where: lodging
        text: >-
          A fourth sleeper is carried in, and <rogue> tells each household that the travellers have sold its part
          to the rest. Thirty people arrive from three sides, kicking, piping and reciting. A <lamp> goes over, and
          bedding catches fire with <elder> behind it. Each household has something to carry water in, and none will
          pass it to another.
        rolls:
          - >-
            Getting them into one chain, which goes best to a beat. On a failure a traveller is scorched fetching
            <elder> out, and each household blames the others. | Presence + Convince
      revelation:
        name: The Floor
        where: edge
        text: >-
          On the nearest firm ground, under a foot of dirt, lies a round floor like black glass. Pictures on its rim
          show the wanderer laying it, a scribble of a monster drawn to it by a piper, and four dancers in a ring, with
          everything loose flying off to the stars. A last picture warns that bad playing hurts the listener. <child>
          has tagged along, has listened at all three doors, and can supply any part that the travellers missed. When
          the nonsense verse is sung here, the glass clears and shows <villain> at work. Then it writes out, in any
          language, what <they want> and what would stop <them>: <weakness>.
      cliffhanger: >-
        <child> skips through the last of the Steps, singing. The floor lights up and starts to turn, and a wind lifts
        everyone off their feet. Nobody is holding hands.
      escape:
        name: Hold the Hand
        where: edge
        text: >-
          Stars show overhead, and they are getting nearer. Anyone whose hand is held grows heavy again. <child> is
          the lightest, and is already out of reach of one person, but not of a chain. With only one dancer, the floor
          runs down in a minute. Its light has been seen from all three homes. If the travellers play the Tune here
          again, everyone comes running, and the finale begins.
        rolls:
          - >-
            Making a chain and catching <child>. On a failure they catch an ankle at the second try, and something
            from a traveller's pocket goes to the stars. | Strength + Athletics
      counterstrike:
        name: Sole Keepers
        where: edge
        text: >-
          There are more sleepers, and tempers are worse. <rogue> has told each household that whoever holds the
          floor can dance the other two away. <guard> arrives to fence it off, and <trader> to claim it. <performer>
          has brought a heavy stone, and would sooner crack it than share. All three are secretly terrified of
          standing on it with the others.
        rolls:
          - >-
            Getting them to compare what <rogue> told them, and agree to meet here on the last night. On a failure the
            floor is chipped, and they mean to come back with torches. | Ingenuity + Convince
      finale:
        name: The Seeing-Off
        where: edge
        clues:
          - Word of the floor gets out, and each household dares the others to meet it there on the last night.
          - <rogue> is selling places with a safe view of <edge>, where the households always go to fight.
          - The half ribbon <at shrine> has begun to stream towards <edge>, in no wind.
        text: >-
          The three households meet round the floor with torches, meaning to go on to each other's homes. They will give
          the travellers one try. Five true notes bring <villain> to the middle, straight from the work, and hold <them>
          for as long as somebody plays or hums. The sleepers come walking too, and must each be taken by the hand, or
          the dance will carry them off. If the weakness needs some other place, <they> will follow the piper there. The
          ring takes four. The keepers insist on their own places, which leaves the lost girl's for a traveller. <guard>
          is wiping both palms. <trader> wants to say a few verses first.
        tactics: >-
          <villain strain> against the Tune, and <~make> for the widest gap between households whenever it falters. If
          <they break> through, <they go> back to the work, and can be called only once more. The Tune falters at
          every flourish, and <performer> can't resist one.
        rolls:
          - >-
            Keeping all three keepers to the plain version, for as long as it takes somebody to use the weakness. On a
            failure a flourish creeps in, and the other two households must close the gap together. | Presence +
            Convince
          - >-
            Dancing the fourth place to the end, as the wind takes <villain>. On a failure the traveller's hand slips,
            and one keeper must lean out to catch it, trusting the grip of the other two. | Coordination + Athletics
          - >-
            Conducting every improvement at once, until <villain flee> for good and each household claims a share in
            the triumph. The travellers feel it too. On a failure it takes all five hours, and they are deaf for a
            day. | Resolve + Craft
      resolution: >-
        The torches are used to light a supper. Somebody must keep the dance, in case it is ever needed again.
        <leader> would teach it to everyone, though any four people could then whirl a neighbour away. The keepers
        would split it as before, and promise to change nothing. The travellers are asked to choose.
      aftermath: >-
        The three households walk home together, humming. "It's very good," says <performer>. "I only wonder whether
        it needs a little something in the middle."
      workings: >-
        An old woman who belongs to none of the three households has come to see off <villain> with a broom. She sent to
        each keeper for help, and has had a kick demonstrated, a movement dedicated to her and a bill. A hush is falling
        round her. It lifts for a moment when she whistles through her teeth. | The travellers can pick up her three
        notes, a scrap of the true Tune, and whistle until she is clear. | Presence + Craft | The signs fade, and all
        three households help to put things right, each in a better way than the others.
      means: >-
        Between them the three households have, or know, whatever and whoever the job calls for. Each will help only if
        the others are said to have been more generous. | Presence + Subterfuge
