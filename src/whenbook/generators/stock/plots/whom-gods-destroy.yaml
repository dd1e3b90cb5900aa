plots:
  - name: Call no one happy
    theme: whom gods destroy
    genres: [comedy, romance]
    villain: [schemer, ancient, invader, not robot, not beast]
    methods: [building, searching, confining, abducting, impersonating, not controlling]
    clashes: [party, giggle, smile, wonderful, statue, gold]
    prefers: [metal, not city, not transient, not present, not the radar island, not the home-front village,
      not the road station, not the opal town, not the summer pasture, not the hospital station, not the walking town]
    titles: [Mustn't Grumble, The Happiest Day of Your Life, Could Be Worse]
    opening: >-
      Golden statues stand all over <here>, every one of them beaming. The living are the rudest people that you
      have ever met. They burn their food on purpose, and share out worries like sweets. Today's worry is that
      <sign>. In case you should smile, <elder> stamps on the nearest foot and whispers, "You're welcome." Close by,
      somebody invisible sighs with disappointment.
    cause: <villain are> <method>, in order <motive>. Nobody will fight back who is afraid of winning.
    truth: >-
      <villain have> invited in the Laureate, an immortal who adores mortals and can't bear to see their joys fade.
      As a kindness, it turns to gold anyone whom it sees perfectly happy. So the locals keep each other miserable,
      out of love. But <worker> has a sister who is about to have a baby, after fifteen years of hoping, and nobody
      can spoil that.
    twists:
      - text: >-
          The statues are awake, and even a perfect moment is unbearable after a month. The Laureate has never
          thought to ask them.
        hint: There is a wet streak under the eye of the oldest statue.
      - text: >-
          <elder> has been perfectly happy for weeks, being needed and rude all day. The Laureate can't recognise
          joy unless it smiles.
        hint: <elder> hums while insulting people, and has never looked so well.
    deadline: >-
      The baby comes <due>. The parents turn to gold, and then everyone who hears the news. <villain have> won, and
      a newborn is left crying among statues.
    ways:
      - Keep each other thoroughly annoyed, so that it is safe to win. Then <weakness>.
      - >-
        Persuade the Laureate that a happier moment is always still to come, so that it wakes the statues and sends
        <villain> packing.
      - Let <villain> believe that <they have> won, and enjoy it where the Laureate can see and gild <them>.
      - >-
        Talk the Laureate into living one mortal day. Once it learns why moments must end, it will undo its work and
        turn on <villain>.
    ties:
      goal: >-
        The Laureate offers <pc> a perfect vision of having achieved <goal>, to be enjoyed for ever in gold. If the
        answer is no, it sincerely wants to know why the real thing would be better.
      bond: >-
        The Laureate, meaning well, starts to talk to <pc> in the voice of <friend>. To stay flesh, <pc> must say
        aloud the most annoying thing about that friend.
      memory: >-
        The Laureate has heard a story from <pc>'s past (<memory>), and asks whether life has been all downhill
        since. It will spare anyone who can name something better that is still to come.
      thread: >-
        One statue is of a visitor who had just solved part of <thread>, and has its mouth open to tell. The
        Laureate will wake it for one sentence, if somebody happy takes its place meanwhile.
    scheme:
      motive: to take over a whole place without a fight
      method: using people's own happiness as a trap for them
      sign: lovely presents keep turning up, each exactly what somebody has always wanted
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        Presents are stacked here, one for everyone who is still flesh. There is one for each traveller, and it is
        exactly right. | They can be swapped about so that everybody is disappointed, by anyone who can resist a
        peep. | Resolve + Subterfuge | The presents are safe to open now, and most people do.
    castings:
      - villain: Slitheen
        method: turned into precious metal
        weakness: better deal
        cause: <villain are> <method>, in order <motive>. The melting starts when they have the lot.
        workings: >-
          A huge pair of scales stands beside a cold furnace. Every statue has been weighed, and the living are
          listed too, with estimates. | The accounts can be altered to show that one cousin is skimming. | Ingenuity
          + Subterfuge | The furnace is never lit, and the buyers want their deposits back.
        means: >-
          The youngest cousin does all the lifting for a fiftieth share, and sulks <at edge> each evening. Almost
          any offer would be better. | Presence + Convince
      - villain: Krasko
        method: strokes of good luck that
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. His implant stops him hurting anyone, but has no objection to
          joy.
        way: >-
          Thank <villain> in public, warmly and at length, for all his kindness, and so <weakness>. The Laureate
          will see what he is.
        workings: >-
          A plan of good turns covers one wall: a lost ring to be found, two old friends to be reconciled. Each ends
          in a name, crossed out. The next is set for this evening. | The travellers can get there first, and ruin
          it. | Presence + Subterfuge | The plan is torn down, though people carry out the best of its ideas.
      - villain: The Master
        method: dreadful example of one
        weakness: coax out a boast
        cause: <villain are> <method>, in order <motive>. His victims will pay once they have seen it finished.
        way: Look thoroughly beaten, make sure that the Laureate is listening, and <weakness>.
        workings: >-
          Three envoys from happy worlds are waiting here, beside a list of terms and a model of each world in gold.
          They are trying not to like the refreshments. | They can be talked into putting off their answer, and
          refusing together. | Presence + Convince | The envoys go home without paying, and send a rude message of
          thanks.
      - villain: The Cabinet
        method: preserved at the best moment
        weakness: prizes most is a fake
        cause: <villain are> <method>, in order <motive>. It has every kind but a new parent's.
        way: Keep each other annoyed enough to win safely, get <villain> to show off its best statue, and <weakness>.
        workings: >-
          Spare tags lie beside a row of velvet-lined drawers, each as long as a person and marked with a kind of
          joy. The last has room for two. | With the tags muddled, the whole collection must be checked again. |
          Ingenuity + Subterfuge | The tags melt like ice, and the drawers go away empty.
        means: >-
          Its prize piece is "Joy at a Friend's Wedding", a statue of a cousin of <elder>. Pressed, <elder> admits
          that the cousin loathed the friend, and had just seen the bride's mother fall over. | Presence + Intuition
      - villain: Understudy
        method: happiest people out of the way
        weakness: applaud until
        cause: >-
          <villain are> <method>, in order <motive>. They will move in when nobody is left to tell the difference.
        way: Ask <villain> to perform the lost friends for their families, keep a straight face, and <weakness>.
        workings: >-
          Blank figures stand before sketches of the statues, trying on their smiles. They take care never to mean
          it. | Posing as a director, a traveller can tell them that it is all wrong and must be learnt again. |
          Presence + Subterfuge | The borrowed laughs go back to their owners, who are self-conscious about them for
          weeks.
    adventure:
      aim: to have the birth gild everyone who is left
      cast:
        elder: to keep everybody alive and cross
        worker: to dread the baby enough to survive it
        child: to be allowed to laugh
        performer: to be forgiven for the joke that took six people
        healer: to deliver a baby without anyone being pleased
      henchman:
        who: performer
        text: >-
          Tells <villain> who is plotting, and is then sent to cheer them up. Was promised the six back, and turns
          on learning that only the Laureate can restore them.
      extras:
        The Laureate: >-
          An immortal who sighs a great deal, and can be argued with but not hurt. Wants no joy ever to fade. |
          Doting immortal | Intuition (Moods), Craft (Sculpture), Convince | Pride
        The mother: >-
          Sister of <worker>, gold to the elbows and trying hard to dread it. Wants to hold her baby. | Expectant
          mother | Intuition (Moods), Craft, Convince | Home
      factions:
        The Wet Blankets: Patrol in pairs with bad news and cold water.
        The Gilded Youth: Would sooner have one perfect night than a life like this, and are planning a party.
      clock:
        - The Laureate starts helping. The food tastes wonderful, however it is burnt.
        - The Gilded Youth hold their party. There are eleven new statues, dancing.
        - The Laureate lowers its standards, and takes someone who had only sat down after a long day.
      prologue: >-
        Two old friends make up a quarrel, and one begins to laugh. "Stop," says the other. "Think of your knees.
        Think of what I called you." But the laugh goes on, and then rings like a bell, and a gentle voice says,
        "There. Now you'll always have it."
      arrival:
        where: square
        text: >-
          The travellers are taken for <cover>, and insulted by a welcoming committee. Nobody can leave, for those
          who tried were gilded by sheer relief. Whenever a traveller succeeds at anything, their fingertips turn
          gold until somebody spoils the moment. <worker> begs them to think of something wrong with babies.
      leads:
        - name: The Last People Who Won
          where: edge
          pointer: <guards> once went out to deal with the trouble, and are still <at edge>.
          text: >-
            Five statues are cheering round a piece of <villain>'s equipment, which they had just captured. It is
            clear that they were allowed to. Anyone who works this out feels a dangerous glow of cleverness, and
            needs to be insulted at once.
          clue: A trail of golden footprints, each a yard long, leads to <height>.
          test: Awareness + Intuition
        - name: A Difficult Patient
          where: lodging
          pointer: <healer> needs help in keeping the expectant mother's spirits down.
          text: >-
            She is gold to the elbows, and the baby has just kicked. The travellers must bring her down without
            being so cruel that it lasts. What works best is wondering what the child will be like later, since the
            gold retreats whenever she looks forward to something better.
          clue: A cradle of gold has arrived as a present, from <height>.
          test: Presence + Convince
        - name: The Joke
          where: depths
          pointer: <child> sneaks off to <depths> to giggle where it is safe.
          text: >-
            <performer> hides here too, and is rehearsing a routine made to suit each of the travellers exactly.
            Caught out, <performer.he> admits to being sent after anyone who asks questions, and then tries it on
            them. Ask each player what always makes their character laugh. They must keep straight faces.
          clue: <performer> gets the names at meetings <at height>.
          test: Resolve + Subterfuge
      herring:
        clue: <trader> has been seen scraping at the statues by night.
        truth: <trader> is cleaning them. One is <trader.his> brother.
      trouble:
        name: A Perfect Afternoon
        where: store
        text: >-
          The Laureate lays on a treat, with soft light, music and each traveller's favourite smell from childhood.
          <child> wanders in, and finds a puppy. The gold is at <child.his> knees and climbing, and somebody will
          have to be horrible.
      revelation:
        name: The Admirer
        where: height
        text: >-
          The Laureate lets itself be seen. It is twelve feet tall, shy and delighted to meet them. It can't be
          hurt, and could undo its work with a word, but <villain> told it that mortals find endings agony. It takes
          only a person's best moment, and would hate to be early. It chats about all that it has overheard, without
          understanding it, even the way to beat <villain>: <weakness>.
      cliffhanger: >-
        "You love this, don't you? Finding things out," it says, and a traveller turns to gold from head to foot.
        (Next time: it will let the victim go if the others can name a better moment that is yet to come.)
      finale:
        name: The Happy Event
        where: hall
        clues:
          - The Laureate has set out pedestals for everyone <at hall>.
          - <performer> has been told to have the birth moved to <hall>, where all can hear.
          - <villain mean> to watch the last of the opposition turn to gold <at hall>.
        text: >-
          The whole community waits outside a curtain, grumbling for dear life. The Laureate has its hands clasped.
          <villain have> come to gloat, and <~are> being careful not to enjoy it yet. There is a small cry, and the
          gold starts across the floor.
      resolution: >-
        The statues can be woken, but one is a very old man, gilded on a good day in his last illness. His daughter
        asks whether to leave him. The Laureate, humbled, will do as the travellers say.
      aftermath: >-
        Everyone is free to be kind, and finds it embarrassing. "I hope you have a rotten journey," says <elder>,
        hugging each of them hard.

  - name: The true tongue
    theme: whom gods destroy
    genres: [horror, mystery]
    villain: [schemer, ancient, psychic, not beast, not time-traveller]
    methods: [tempting, meddling, searching, building, not controlling]
    clashes: [god, cult, wish]
    setting: [not transient]
    prefers: [writing, not city, not present, not the radar island, not the home-front village, not the opal town,
      not the summer pasture, not the oasis inn, not the sound-effects satellite]
    tags: [grief]
    titles: [Least Said, A Figure of Speech, Take It Back]
    opening: >-
      <worker> sits <at square>, wearing a gag by choice. Last week <worker.he> said that supper was old rope, and
      it was. Then <worker.he> called a neighbour a worm. People tiptoe up with presents and requests. Many want a
      stop put to the latest trouble: <sign>. Nobody but you seems to see the child who is tugging at the gagged
      figure's sleeve.
    cause: >-
      <villain are> <method>, in order <motive>. One sentence would finish the job: "<villain have> won."
    truth: >-
      <villain> stole a dead god's tongue, which makes heartfelt words come true but kills its user in a fortnight,
      and slipped it to <worker> in a sweet. In a temper, <worker> told <child>, whom <worker.he> has raised,
      "You're no child of mine. You're nobody." Now <worker> remembers only that someone is missing. <villain
      promise>, falsely, to bring that someone back in return for the sentence.
    twists:
      - text: >-
          The temper was arranged. <villain> had <worker>'s work spoilt all day, and the blame left on <child>, in
          order to have something to sell.
        hint: <child> was blamed for six things that day, and did only one.
      - text: >-
          Before the gag, <worker> also snapped, "I'm sick of the sight of you lot." Twenty more people are
          wandering about unseen and forgotten, and only <child> can see them.
        hint: There are far more beds than people, and <child> keeps stepping round nothing.
    deadline: <worker>, desperate enough to mean anything, speaks <villain>'s sentence <due>. It is true from then on.
    ways:
      - Have <child>, who goes unnoticed, spy out a way to <villain>, then follow it and <weakness>.
      - Help <worker> to remember <child> well enough to say "You are mine", and then to tell <villain> to go away.
      - Help <worker> to want an ordinary life enough to say, "Let it all be as it was before the sweet."
      - Get at the script, and add a word or two that turn the sentence against <villain>.
    ties:
      goal: >-
        <pc> could have <goal> granted in one heartfelt sentence, by making <worker> care about it. It would cost
        the speaker one of very few remaining days.
      bond: <child> asks <pc> for the worst thing that <pc> ever said to <friend>, and whether it was taken back.
      memory: >-
        <worker> hears a story from <pc>'s past (<memory>), is moved, and offers in mime to make it turn out
        differently. Would <pc> change anything?
      thread: >-
        A petitioner has come a long way to beg for a sentence that would bury the truth of <thread> for ever. The
        request is written down, and gives away one piece of that truth to anyone who can get a look.
    scheme:
      motive: to be obeyed by every living thing
      method: planting a deadly power in an innocent, and bargaining for the use of it
      sign: a trail of grey stone dust winds through the place, and whispers when it is trodden on
      cause: >-
        <villain are> <method>, in order <motive>. One sentence would do it: "Everyone must obey <villain>."
      workings: >-
        The dust leads to a sledge and a chisel, left from the theft of the tongue. A chip of it lies there,
        muttering. | Held in the mouth, the chip makes one very small thing true, and then crumbles. | Resolve +
        Convince | The dust falls silent, and is swept up.
    castings:
      - villain: The Master
        method: posing as a comforter
        weakness: destroy him too
        cause: >-
          <villain are> <method>, in order <motive>. Hypnotised speech is useless, so he must bargain for one
          sentence: "The Master will outlive everything."
        workings: >-
          A comfortable chair stands here, with a pair of black gloves and notes on what makes <worker> cry. | The
          notes can be altered, so that tonight's visit strikes quite the wrong note. | Ingenuity + Subterfuge | The
          chair is empty, and people remember with a shudder how much they liked him.
        means: >-
          The stone head once said much the same thing about itself, and is still here, unable to die or move. It
          can be coaxed into telling him what that is like. | Presence + Convince
      - villain: Cyberman
        method: trigger of a reality weapon
        weakness: give them back their feelings
        cause: >-
          <villain are> <method>, in order <motive>. They need someone with a heart to say one sentence: "Nobody
          will ever feel anything again."
        workings: >-
          The silver things empty their tears into a gauge, which measures how near <worker> is to wanting never to
          feel again. It is almost full. | Topped up with tears of laughter, it gives nonsense, and the plan is
          delayed. | Presence + Science | The gauge cracks, and the silver things curl up and stop.
        means: >-
          One Cyberman tried the tongue first, to no effect, and lies burnt out <at edge>. Its device is linked to
          all the others. Carried close to them and broken, it will break theirs too. | Ingenuity + Technology
      - villain: Silent
        method: steering a miracle worker
        weakness: ring of witnesses
        cause: >-
          <villain are> <method>, in order <motive>. Planted orders are useless, so they must bargain for the
          sentence: "The Silents have always ruled."
        way: Have <child>, whom even <villain> forget, track them to their roost, and then <weakness>.
        workings: >-
          Tall shapes hang asleep from the roof. Below lie dozens of copies of the same offer to <worker>, left in
          writing because every meeting is forgotten. | One traveller can steal a copy, while another keeps looking
          up. | Resolve + Subterfuge | The corners are really empty now, though people go on checking.
      - villain: The Widow of Hours
        method: bargaining with a mourner
        weakness: break the hourglass
        cause: >-
          <villain are> <method>, in order <motive>. She needs someone stronger than herself to say one sentence:
          "Every heart belongs to the Widow."
        workings: >-
          The missing hours are kept here in little heaps of sand, each barely enough to get her through a day. A
          new veil is laid out, fit for a god. | Scattering the sand gives everyone their hours back, and leaves her
          slow. | Coordination + Subterfuge | The new veil falls to dust, and everybody has one very long afternoon.
      - villain: Doctor Ilvane
        method: grafting a wish-granting relic
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. She needs the patient to say one sentence: "The people of
          Ilvane live here instead of us."
        workings: >-
          A pot of red ink stands by a list that matches each local to one of her dead. One line has been rubbed out
          and rewritten many times. It is her own daughter's. | The rubbed line shows which bed she can't bear to
          take, and why. | Awareness + Intuition | The names are washed from the beds, and copied onto a memorial.
    adventure:
      aim: to have one sentence spoken with feeling, before the speaker burns out
      cast:
        worker: to learn who is missing, and never to hurt anyone again
        child: to be seen, and to say sorry too
        leader: to get a few useful things said
        healer: to bring down <worker>'s fever
        scholar: to compose the perfect sentence
      henchman:
        who: scholar
        text: >-
          Is writing out the sentence for <villain>, with a speech to put <worker> in the mood, in return for a
          clause of <scholar.his> own. Turns on learning that the clause has been cut.
      extras:
        The stone head: >-
          All that is left of a god. It speaks in the mind, and can't move or be hurt. Wants company. | Lonely god |
          Knowledge (History), Intuition, Convince | Guilt
      factions:
        The Petitioners: Bring sad stories all day, hoping to move <worker> to speech.
        The Silencers: Love their neighbour, but have been sharpening something.
      clock:
        - <worker> mutters "It's so cold" through the gag, and frost covers everything.
        - The travellers begin to forget <child> too, unless they keep repeating the name.
        - Light shows through <worker>'s skin. The Silencers draw lots.
      prologue: >-
        A bowl smashes. <worker>, worn out, rounds on <child> and shouts something. Then <worker.he> stands alone in
        the room, wondering who broke the bowl, and why there are two beds. "I'm here," says <child>. "I'm right
        here."
      arrival:
        where: square
        text: >-
          Time travellers can still notice <child>, who bursts into tears on being looked at. <leader> takes them
          for <cover>, and explains the rules: don't startle <worker>, don't annoy <worker.him>, and don't step on
          the worm. <worker> mimes a question, holding one hand at the height of a child's head.
      leads:
        - name: The Second Bed
          where: lodging
          pointer: <worker> goes home each night, and stares at a small bed that belongs to no one.
          text: >-
            <child> shows the travellers the proofs of a life: a height mark, a mended toy, a hidden present. Each
            one put into <worker>'s hands brings back a scrap of feeling, and makes speech more dangerous. <child>
            saw it all start with a grey sweet, which was left on the pillow.
          clue: The sweet's wrapping is a scrap of shroud, and <child> has seen more of it <at depths>.
          test: Awareness + Intuition
        - name: Say Ah
          where: store
          pointer: <healer> treats <worker> in private, <at store>, and has come out shaking.
          text: >-
            The tongue is grey stone, and far older than the mouth. <worker> has days to live. Careful trials show
            that only feeling counts: "I take it back" has failed because the speaker is too frightened to feel
            anything else. The examination hurts, and the patient must be kept from swearing.
          clue: The tongue pulls like a lodestone towards <depths>.
          test: Ingenuity + Medicine
        - name: The Drafting Committee
          where: hall
          pointer: <leader> and <scholar> are deciding what <worker> should say next.
          text: >-
            The list includes "Nobody will be hungry" and "We shall never grow old", and the travellers can point
            out how horribly each might come true. <scholar> keeps one sentence covered with a sleeve, and can be
            trapped into reading it out and saying who ordered it.
          clue: <scholar> takes each day's draft to <depths>.
          test: Ingenuity + Convince
      herring:
        clue: The worm has gone from its box, and <leader> had a grudge against that neighbour.
        truth: <child> has moved him somewhere damper, and is feeding him leaves.
      trouble:
        name: Get Away from Me
        where: workshop
        text: >-
          A Silencer lunges, the gag slips, and <worker> cries, "Get away from me!" Everything does. People, tools
          and walls slide outwards, faster and faster. Someone must climb back against the flow, and give <worker> a
          reason to say "Stop".
      revelation:
        name: The Dead God
        where: depths
        text: >-
          <villain have> brought in a stone head as tall as a door, with its mouth prised open. This is all that is
          left of the god, and it still speaks in the mind. <villain> can't restore anybody, it says, for only the
          speaker can. It knows the whole plan, and how to beat the thief: <weakness>.
      cliffhanger: >-
        <worker> is at the door, ungagged, having been told that the travellers took the missing someone. "I wish
        you had never..." (Next time: they have until the end of the sentence. The child's name will do.)
      finale:
        name: One Sentence
        where: shrine
        clues:
          - The stone head has heard that the sentence will be spoken <at shrine>.
          - <scholar> has been told to bring the final draft to <shrine>.
          - <villain have> had a child-sized doll carried to <shrine>, under a cloth.
        text: >-
          <villain show> a small veiled shape, and <scholar> holds up the script. <worker>, blazing with fever,
          unties the gag. The Silencers are creeping up, and the real child stands between them all, shouting and
          unheard. The speaker has strength for three more sentences.
      resolution: >-
        The tongue is crumbling, and has one sentence left in it. Whatever has not been put right has a claim: the
        child, the worm, <worker>'s own health. Everybody has a suggestion, and a well-made sentence might cover
        them all.
      aftermath: >-
        <worker> says, "You are the best child in the world," and nothing happens at all. <child> says that it must
        have been true already.

  - name: The wager on a temper
    theme: whom gods destroy
    genres: [pulp, hard-boiled]
    villain: [schemer, trader, time-traveller, not beast, not lawkeeper]
    methods: [tempting, meddling, impersonating, searching, not controlling]
    clashes: [luck, mishap, bet, god, celebration]
    setting: [metal, not transient]
    prefers: [not hot, not the rain city, not the glass reef, not the radar island, not the home-front village,
      not the road station, not the summer pasture, not the deep farm, not the stone city, not the rent party,
      not the hospital station]
    titles: [The Last Straw, House Rules, A Very Patient Person]
    opening: >-
      A small black cloud follows <trader> about, raining. In ten days <trader.he> has lost home, stock and savings,
      and been struck by lightning twice. "Can't complain," <trader.he> says, with one eye twitching. It may not all
      be luck: <sign>. Then everything stops, even the raindrops, and two tall figures in evening dress stroll up to
      ask whether you would care to place a bet.
    cause: <villain are> <method>, in order <motive>. One wish from a god would finish the job.
    truth: >-
      <villain have> bet Lady Odds and Lord Evens, two bored immortals, that <trader>, the mildest person here, can
      be made to hit someone. Only the immortals' dice may deal the misfortunes, but <villain are> secretly adding
      more. If the blow falls in time, <villain win> a wish, and everyone here is packed away as ivory game pieces.
      The victim has not been told.
    twists:
      - text: >-
          <trader> once nearly killed a friend in a rage, and came here under a new name, sworn never to raise a
          hand again. <villain know> it, and the immortals would be furious to learn that it was kept from them.
        hint: Startled, <trader> catches a falling knife by the handle without looking.
      - text: >-
          The immortals are pieces too. Something far larger has bet that those two can be made to feel shame, and
          the dice fall kindly for anyone who tries.
        hint: A very small black cloud has begun to follow Lord Evens.
    deadline: >-
      The bet runs out <due>, and the last misfortune falls on <child>, whom <trader> has raised. The blow is struck
      with a minute to spare, and <villain get> the wish.
    ways:
      - Join the game, raise the stakes until <villain> must face you in person, and then <weakness>.
      - Prove that <villain have> cheated. The immortals will cancel the bet, and keep the cheat as a game piece.
      - Help <trader> to be furious in words, aimed at the immortals, until the time runs out and <villain lose>.
      - >-
        Bet the immortals that they can't bear one hour of the same treatment. If they can't, they must call off the
        game.
    ties:
      goal: >-
        Lady Odds offers <pc> one throw of the dice. A win makes the next attempt at <goal> a lucky one. A loss
        takes away ever having wanted it, until the game is over.
      bond: >-
        Lord Evens has a little ivory figure of <friend>, whom he is considering for the next game. He will give it
        up if <pc> suggests somebody else.
      memory: >-
        Lord Evens claims that an episode from <pc>'s past (<memory>) was only a throw of his dice. If <pc> can name
        one part of it that was a choice, he owes a forfeit: one misfortune cancelled.
      thread: >-
        The immortals once had a bet on <thread>, and watched it all. They will answer one question about it, yes or
        no, for each of <trader>'s misfortunes that a traveller takes over.
    scheme:
      motive: to win a power that no mortal should have
      method: tormenting one blameless person for a bet
      sign: ropes are found half cut and steps greased, always by someone who leaves the same odd tracks
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        The tracks end at a store of saws and grease, with a model of <trader>'s daily round. Tomorrow's accidents
        are marked on it. | The travellers can go round first, and make each one safe. | Awareness + Craft | Every
        rope and step is checked, and <trader> has a whole day on which nothing happens.
    castings:
      - villain: Krasko
        method: gentle person towards violence
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. He can hurt nobody himself, but he can leave a bucket on a
          step.
        way: >-
          Bet the immortals that <villain> will lose his temper first, with the whole game as the stake, and
          <weakness>.
        workings: >-
          A timetable of <trader>'s day is pinned up here, to the second, above a box of loose pegs and frayed
          cords. None of it comes from any dice. | Making the victim five minutes late spoils a whole day of
          accidents. | Presence + Convince | The timetable is torn up, and <trader> takes a different way home.
      - villain: Tzim-Sha
        method: goading the feeblest opponent
        weakness: denounce him as a cheat
        cause: <villain are> <method>, in order <motive>. Even so, he is afraid of losing.
        way: Have the immortals summon the Stenza to watch the last throw, and <weakness>.
        workings: >-
          A coil of living cable is hidden here, white with frost. It has been sent out each night to break things,
          and has recorded every order in its owner's voice. | Its record can be pulled out without waking it. |
          Coordination + Technology | The coil is taken away as evidence, and the frost melts.
        means: >-
          The immortals love an audience, and will fetch the elders of the Stenza for anyone who bets that they
          can't. Any one proof of meddling will then be enough. | Presence + Convince
      - villain: Axon
        method: ruining one person with generous
        weakness: make it a loop
        cause: >-
          <villain are> <method>, in order <motive>. They have found that nothing enrages like having to say thank
          you.
        way: Offer <villain> a surer prize if they will quit the game. <weakness>.
        workings: >-
          The next presents are growing here on a golden vine: a blanket that will shrink, a pot that will swell and
          burst. | One can be picked alive, as proof that it came from no dice. | Coordination + Science | The vine
          withers, and <trader> is excused from thanking anybody.
      - villain: Mister Sixpence
        method: rigging a bet on how
        weakness: call in the people he has cheated
        cause: <villain are> <method>, in order <motive>. He had nothing of his own to stake, so he staked the locals.
        way: Join the game, get <villain> to stake his jewellery, win it, and <weakness>.
        workings: >-
          A tray of lucky charms is hidden here, each with a tiny motor for tripping, spilling or setting alight.
          Under it is a stack of final demands. | The charms can be reset to go off near the seller. | Ingenuity +
          Technology | All the charms are refunded, out of whatever was in his pockets.
        means: >-
          He will stake the ring on any game that he has rigged, and favours three cups and a pea. <rogue> can show
          a traveller how to palm the pea first. | Coordination + Subterfuge
      - villain: The Regent
        method: provoking one mild person
        weakness: changing her face
        cause: >-
          <villain are> <method>, in order <motive>. She has broken ministers in an afternoon, and is getting
          annoyed.
        way: Catch <villain> in a borrowed face, bring in its owner while the immortals are watching, and <weakness>.
        workings: >-
          Clothes like those of all <trader>'s friends hang here, each with a note of the cruellest thing that
          friend could say. | The notes can be shown to the real friends, who must be talked into going round to
          deny it all. | Presence + Convince | The clothes are burnt, and each friend says something kind instead.
    adventure:
      aim: to make one gentle person strike one blow
      cast:
        trader: to get through the day without making a fuss
        child: to see <trader> stand up to somebody
        rogue: to clean up on the side bets
        leader: to move the bad luck somewhere else
        healer: to get the patient to admit that it hurts
      henchman:
        who: rogue
        text: >-
          Runs the betting among the neighbours, and does <villain>'s rougher work. Turns on learning that the
          immortals' box of ivory pieces has a slot for <rogue.him> too.
      extras:
        Lady Odds and Lord Evens: >-
          Bored immortals who finish each other's insults, and can be argued with but not hurt. Want a fair game. |
          Immortal gambler | Intuition (Weak Spots), Convince (Bargaining), Knowledge | Daring
      factions:
        The Punters: Have bet on the day when <trader> will snap, and are giving little pushes.
        The Umbrella Party: Take turns to stand in the rain with their friend, and are getting the same luck.
      clock:
        - <trader>'s oldest friend is made to forget that they ever met.
        - >-
          <leader> sends <trader> to live <at edge>, for the public good. <trader> thanks <leader.him>, and slowly
          crushes a cup.
        - A small black cloud appears over <child>.
      prologue: >-
        <trader> stands before the ashes of a home, holding the one cup that was saved. The handle comes off.
        "Well," <trader.he> says, "it was an old cup." Somewhere overhead, there is a rattle of dice.
      arrival:
        where: square
        text: >-
          The immortals explain only that there is a game, that it ends if the subject hits anybody, and that every
          misfortune must come from their dice. They are too idle to check, and won't name the other player. Time
          restarts. <leader> takes the travellers for <cover>, and asks them to find out who is to blame.
      leads:
        - name: Can't Complain
          where: edge
          pointer: <trader> walks out to <edge> each evening, alone, carrying a sack.
          text: >-
            The sack is for screaming into. Anyone who sits in the rain and shares the next three mishaps hears the
            truth: <trader> is boiling with rage, and believes that one cross word would let it all out. Nobody has
            ever said that it is fair to be angry.
          clue: The cloud goes off each midnight for fresh orders, to <height>.
          test: Resolve + Intuition
        - name: An Act of God
          where: store
          pointer: The fire that ruined <trader> began <at store>, and smelt different from the other disasters.
          text: >-
            The immortals' work leaves a scent of violets and no trace. This left footprints and a jar of oil. It
            was done by hand, which is against the rules, and <rogue> arrives to remove the evidence while the
            travellers are holding it.
          clue: The jar is one of a set, and the rest were delivered to <height>.
          test: Awareness + Science
        - name: The Book
          where: depths
          pointer: <rogue> takes bets <at depths>, and often knows tomorrow's disaster.
          text: >-
            The travellers can bluff their way into the back room, where half the neighbours are ashamed to be seen.
            The coming misfortunes are laid out as little carvings. The last is a child, and beside it is a picture
            of a box with a slot for every person here.
          clue: Each carving comes wrapped in a token of admission to <height>.
          test: Presence + Subterfuge
      herring:
        clue: <healer> has been slipping something into <trader>'s drink.
        truth: It is a calming draught. <healer> has used a year's supply.
      trouble:
        name: Handicap
        where: lodging
        text: >-
          The immortals decide that the travellers are too helpful, and give them a cloud of their own. For ten
          minutes everything that can go wrong does, while the roof starts to come down with <child> under it. Only
          plans that are meant to fail succeed.
      revelation:
        name: The Table
        where: height
        text: >-
          A door opens here onto a gaming room among the stars. The community is laid out on a table, alive, and
          <villain have> the third place. The immortals gladly recite the terms. They never refuse a new bet, and
          they cancel any game with a cheat in it. Each player has had to lay one weakness on the table, face down,
          and a quick hand can turn up <villain>'s: <weakness>.
      cliffhanger: >-
        Lord Evens picks a tiny figure off the table, and a traveller rises into the air. "This one is in the way."
        He drops it. (Next time: anyone who shouts "Bet you I can catch it" gets the chance.)
      finale:
        name: The Last Throw
        where: hall
        clues:
          - On the table, the piece for <child> has been moved to <hall>.
          - <rogue> is selling seats <at hall>.
          - The immortals have ordered two thrones to be set up <at hall>.
        text: >-
          The dice have turned <child> to ivory until the game ends. <rogue>, or another of the Punters, is tossing
          the figure from hand to hand. <trader> has gone very quiet, and has picked up something heavy. The
          immortals lean forward beside <villain>. There are five minutes left on the bet.
      resolution: >-
        The immortals pay their debts, and offer to put everything back so that none of it happened. <trader> would
        lose the memory, and go back to never complaining. The neighbours who placed bets are very keen on this.
      aftermath: Someone jumps the queue in front of <trader>, who says, "Excuse me, I was first." Everybody cheers.
