plots:
  - name: The contented prisoner
    theme: beauty and the beast
    genres: [mystery, romance]
    villain: [any, not giant, not parasite, not warrior, not lawkeeper, not invader]
    methods: [not overt, not passing, not looping, not confining, not meddling, not tempting]
    clashes: [wanted poster, doomed, can't prevent, ruler, throne, unpopular, fugitive, calf, cub, pup, tomorrow,
      clinic]
    any-scheme: true
    weight: 2
    setting: [metal]
    prefers: [not present]
    titles: [Guilty as Requested, The Comforter, A Room with a Lock]
    opening: >-
      There is trouble here, and the least of it is that <sign>. Luckily <worker>, who has a face like a dropped
      pudding, has confessed to everything. <worker.he> sits in the lock-up, and has made curtains for it. Oddly, the
      trouble goes on, but at least there is <performer>, who is lovely, and always first on the spot with comfort. Now
      <guard> takes you aside. "I've lost the key three times. The prisoner keeps handing it in."
    cause: <villain are> <method>, in order <motive>. With a culprit locked up, nobody is looking for <them>.
    truth: >-
      <worker>, who is out of work and sleeping rough, confessed for the sake of a dry bed and someone to say good night
      to. <performer> has found an alien compass, which points to wherever the trouble will strike next. <performer.he>
      could warn people, but would sooner be adored for consoling them. Only the prisoner has seen this, and can't say
      so without being found innocent.
    twists:
      - text: >-
          <guard> has known from the first night that the confession is false, but likes having somebody to talk to.
          Losing the key was as near as <guard.he> could get to owning up.
        hint: <guard> has brought a second stool to the lock-up, and hasn't taken a night off since the arrest.
        staging: >-
          <guard> is ordered to swear to the confession, and can't. Out it all comes, ending with a mumble about a spare
          bed at home. The prisoner says that it is probably lumpy, and has to look away for a while. The next
          roll that needs the prisoner's help earns a reroll.
      - text: >-
          <performer> has run out of kind things to say, and calls at the lock-up each evening to stock up. Every famous
          word of comfort comes from the prisoner, who isn't fooled, but likes a visitor.
        hint: The prisoner growls, "It needn't be better by morning." <performer> says it a day later, beautifully.
        staging: >-
          Someone in the crowd breaks down, and begs <performer> for a word. <performer.he> has none ready. The prisoner
          growls the right thing, and everyone knows the style at once. The next roll to sway the crowd earns a reroll.
    deadline: >-
      <performer> has kindly found the prisoner a place in a locked hospital, far away. The papers are signed <due>, and
      the only witness is never heard from again. <villain finish> the work, and <performer> has never been so busy.
    ways:
      - >-
        Find <worker> a home, so that <worker.he> can afford to be innocent. <worker.he> knows how to get near
        <villain>. Then <weakness>.
      - >-
        Expose the compass, and hand it to the neighbours. Forewarned of every move, they can spoil each one, until
        <villain give> the place up.
      - >-
        Offer <performer> something better than thanks: to be a legend. Wound right up, the compass drags whatever it
        points at. <performer.he> must clear the prisoner, and tow <villain> after <ship> to an empty world.
    ties:
      goal: >-
        <pc> is soon confiding <goal> to <performer>, who is wonderfully understanding. It can never be done,
        <performer.he> says, and nobody would blame <pc> for stopping. It would be such a relief to agree.
      bond: >-
        <worker> asks <pc>, rudely, how a person goes about getting a friend. Ask the player how it began with <friend>.
        The prisoner will try exactly that on the next visitor.
      memory: >-
        The confession is wearing thin, and <worker> wants better details. <worker.he> borrows them from a story of
        <pc>'s (<memory>), and now <pc> looks like an accomplice.
      thread: >-
        <performer> once comforted somebody who was mixed up in <thread>, and was told everything. The price of passing
        it on is that the travellers stay away from the lock-up.
    adventure:
      aim: to finish the work while somebody else takes the blame
      cast:
        worker: >-
          to be found guilty, and kept | Surly good neighbour | Survival (Sleeping Rough), Craft (Repairs), Intuition |
          Home, Kindness
        performer: >-
          to be needed by everyone, always | Professional angel | Convince (Charm), Subterfuge (Covering Tracks),
          Survival | Fame, Comfort
        guard: to get through this without hurting the prisoner
        leader: to settle the case in a way that everybody will like
        elder: to know who used to do the chores by night, and why it has stopped
        trader: to make somebody pay for all this
      henchman:
        who: performer
        text: >-
          Has no bargain with <villain>. Wears the compass as a locket, and never takes it off. Talks people out of
          taking care. If accused without proof, weeps and forgives the accuser.
      factions:
        The Comforted: Wear a ribbon for each visit from <performer>, and are jealous of anyone with more.
        The Stone Throwers: Follow <trader>, and say that a lock-up is plainly not enough.
      clock:
        - <trader>'s mother is caught up in the trouble. The prisoner confesses to that too, and asks for a shelf.
        - <performer> persuades <leader> that visitors only upset the prisoner. From now on they must sneak in.
        - Six more people are caught. A <vehicle> is made ready to take the prisoner away.
      prologue: >-
        A foul night. A big, wet figure stands outside a lock-up, looking in at a blanket and a bowl. Somewhere a voice
        wails, "Who could have done this?" The figure looks at the blanket again, and slowly puts up a hand.
      arrival:
        where: square
        text: >-
          People in ribbons are heaping <food> and <money> before <performer>, who begs them not to. <performer.he>
          takes each traveller's hands, and says how tired they look. <leader> takes the travellers for <cover>, and
          asks them to find out how it is done from inside a cell. No outside help has been sent for, since the case is
          solved. Anyone who has seen <villain> supposes that the prisoner is behind that too. If let out or carried
          off, the prisoner trudges back.
      leads:
        - name: The Confession
          where: store
          pointer: The lock-up is a back room <at store>, and the prisoner is at home to visitors.
          text: >-
            <worker> insults the travellers, gives them the only blanket, and explains how it was all done. The account
            changes each time, and will take in anything that they suggest. Shown that it is nonsense, <worker.he> is
            terrified, and begs them not to tell. <worker.he> slept rough for a year, and in that time nobody used
            <worker.his> name. <worker.he> won't guide or testify while this is the only bed on offer.
          clue: The prisoner used to sleep <at depths>, and lets slip that "it got crowded."
          test: Presence + Intuition
        - name: Too Soon for Sympathy
          where: lodging
          pointer: <performer> came to console <elder> an hour before there was anything to be sorry about.
          text: >-
            <elder> thinks that this shows a feeling heart. <performer> sat glancing into a locket, and when <elder>'s
            lodger went out, said, "Let him go, dear." He was caught ten minutes later. <elder> has another complaint.
            For a year somebody did the heavy chores and mended things by night, and since the arrest it has stopped. It
            was the prisoner. Once that sinks in, <elder> goes quiet, and mentions a spare room.
          clue: <performer> left dainty, muddy footprints, which can be followed back to <depths>.
          test: Awareness + Survival
        - name: An Angel's Luggage
          where: hall
          pointer: <leader> has given up the best room <at hall> to <performer>, who lets nobody clean it.
          text: >-
            The room is empty during the day's visits. Under the bed is a little case of no known metal. Pictures in the
            lid show a locket with a needle, pointing at a jagged shape. In the last it has been wound up, and is towing
            the shape behind it. Beside the case are black-edged cards of sympathy, ready written, and dated tomorrow.
            The travellers can take them as proof.
          rolls:
            - >-
              Getting out unseen. On a failure <performer> forgives them in public, and the Comforted follow them about
              for the rest of the day. | Coordination + Subterfuge
          clue: A pair of dainty shoes is caked with dirt that is found only <at depths>.
          test: Awareness + Science
      herring:
        clue: The prisoner has a bag of latches, handles and pegs, taken from half the homes here.
        truth: They are all broken. <worker> fitted new ones by night, and hates to throw things away.
      shortcuts:
        - >-
          Offering the prisoner a home at once. <worker> has been promised things before, and will believe only an offer
          made by a neighbour, in front of everybody. But <worker.he> thaws enough to point them to <depths>, and the
          offer earns a reroll in the finale.
        - >-
          Denouncing <performer>, or snatching the locket. <performer.he> weeps and forgives them, and the Comforted
          take it back. <leader> will hear the charge at the signing, where it can be put to the test. The Stone
          Throwers are enraged, so play the fire at the lock-up next.
        - >-
          Following <performer>. The travellers are in time to pull somebody out of harm's way, and see the locket
          consulted. <performer.he> goes on to <depths>. Spoiling every move will take all the neighbours, who must be
          won over at the signing.
      trouble:
        name: Smoked Out
        where: store
        text: >-
          <trader> leads twenty people to the lock-up, and lights damp rubbish at the door to smoke the wickedness out.
          The roof catches. <guard> goes in, and is stunned by a beam. The prisoner pushes <guard.him> out through the
          window, and then stays, beating at the flames with the curtains. <performer> arrives with bandages already
          cut. Whatever is left of the cell, the prisoner moves back into it.
        rolls:
          - >-
            Shaming the mob into fetching water. On a failure the roof is lost, and the travellers are called
            accomplices. | Presence + Convince
          - >-
            Hauling out somebody who doesn't want to be saved. On a failure both get out late, and are burnt. | Strength
            + Athletics
      revelation:
        name: The Rehearsal
        where: depths
        text: >-
          From the prisoner's old bed of sacks, the travellers get a long, safe look at <villain>. It is enough to show
          what the work is for, and what would end it: <weakness>. There is no getting nearer without the prisoner, who
          knows every gap and gutter in town. Then <performer> tiptoes in, opens the locket and checks its needle.
          <performer.he> tries out three sorrowful faces in the lid, and picks one for tomorrow. If challenged,
          <performer.he> says that it is only a keepsake.
      cliffhanger: >-
        <performer> sees the travellers, and smiles sadly. <performer.he> steps outside, drags an old door across the
        way out, and screams, "Help! I've found the accomplices!" Behind them, <villain stir>.
      escape:
        name: Accomplices
        where: depths
        text: >-
          The door is wedged, and the Stone Throwers will be here in five minutes. <performer> will keep them outside,
          so that they see nothing. <villain are> between the travellers and the far end, and anyone who goes that way
          will be caught. But the prisoner lived here, and liked to come and go unseen. Behind the sacks, a line of neat
          handholds leads up to a gap.
        rolls:
          - >-
            Climbing out quietly. On a failure the last traveller is noticed by <villain>, falls in the scramble, and
            leaves a shoe for the Stone Throwers to find. | Coordination + Athletics
      counterstrike:
        name: A Kind Word
        where: store
        text: >-
          <performer> visits the lock-up with a basket, and breaks it gently that the travellers mean to have the
          prisoner turned out. They arrive to find the door barricaded from within. <worker> is about to name them as
          partners in the crime, and thinks that it will be nice for them all to be in together. Nobody has told
          <worker.him> about the hospital.
        rolls:
          - >-
            Convincing the prisoner, through the door, what the hospital is like. On a failure they are named, and begin
            the finale under guard with their pockets emptied. | Presence + Convince
      finale:
        name: The Signing
        where: square
        clues:
          - <performer> is having the papers signed at dusk <at square>, and wants everybody there.
          - <leader> will hear anyone who has something to say for the prisoner, at the signing <at square>.
          - <performer> has ordered a great many black-edged cards, all addressed to <lodging>.
        text: >-
          <leader> will sign the papers on the last evening, or sooner if asked. The prisoner expects a life sentence,
          and has washed for it. The compass points to <lodging>, a shout away, where the bedridden have been left and
          <villain are> at work. The prisoner knows a crawl between the walls that comes out right beside <them>.
          <performer> rises, in tears, to tell of the lovely hospital. The prisoner says, "What?"
        tactics: >-
          <villain carry> on with the work, and one of the bedridden is caught after each failed try. <performer> faints
          to draw every eye, and if that fails, runs for the gifts.
        rolls:
          - >-
            Getting <elder> or <guard> to offer a home, and the prisoner to believe it, in time to take the crawl and
            use the weakness. On a failure the prisoner says that it is only pity. | Presence + Convince
          - >-
            Getting the locket opened, and marching the crowd along its needle to see. After three days of being
            forestalled, <villain give> up. On a failure only half will come. | Ingenuity + Convince
          - >-
            Describing the songs that will be sung, until <performer> clears the prisoner and winds the compass. One
            short flight does the rest. On a failure <performer.he> wants a statue as well. | Presence + Subterfuge
      workings: >-
        <villain are> at work here, while the prisoner is safely locked up. A boy is chasing a ball straight towards
        <them>. <performer> stands behind a wall with an open locket and a basket, watching him go, and already has a
        handkerchief out. | The travellers can head off the boy, who will tell anyone that <performer> never called out.
        | Coordination + Athletics | What can be undone is put right, and people take off their ribbons without meeting
        each other's eyes.
      means: >-
        <worker> has spent a year mending what others throw out, and knows who here owns what and who is good at what.
        Asked as a favour between friends, <worker.he> names the neighbours who have what the plan needs. Everybody
        named has had something mended, and never knew by whom. | Presence + Intuition
      resolution: >-
        <worker> is declared innocent, and takes it badly. Several homes are on offer by morning, mostly out of shame.
        Many people say that <performer> really did get them through the worst night of their lives. <leader> asks the
        travellers whether that counts for anything, and who should keep the compass.
      aftermath: >-
        The curtains, a little scorched, hang at a new window. Somebody passing calls good night, by name. "Is it?" says
        a voice, happily.

  - name: The luck of the town
    theme: beauty and the beast
    genres: [mystery, science fiction]
    tags: [illness, harm to children]
    any-scheme: true
    weight: 12
    villain: [any]
    motives: [calf, cub, pup, chick, foal, hatchling, baby, lost young, lost child, missing young]
    clashes: [feed, fatten, hatch, raise, nest, attract]
    setting: [machines, writing]
    titles: [A Spoonful Every Morning, The Luck of the Town, Good for What Ails You]
    opening: >-
      Nobody here has been ill for a month. It is all thanks to a silvery tonic, which <trader> sells by the spoonful.
      <child>, who had been given a week to live, turns a cartwheel for you. So people are trying not to mind that
      <sign>. Then something cries out, a long way underfoot. <trader> has a loud fit of coughing, and is the first to
      cough in weeks.
    cause: >-
      <villain are> <method>, in order <motive>. The young one is underground, too weak to escape, and its cries seem to
      come from everywhere.
    truth: >-
      <trader> found it trapped <at depths>, left it so, and put up a locked door. The tonic is its tears. A spoonful
      holds off any illness for one day, and <trader> is bringing up <child>, and dares not miss a dose. So <trader>
      tells the captive every night that nobody is coming for it, and then goes home and is sick with shame.
    twists:
      - text: >-
          <child> has found a way in, and visits the captive to cheer it up. That is why the tears are running short.
          <child.he> knows what that will mean, and goes anyway.
        hint: <child> has silver stains on both sleeves, and has been learning jokes.
        staging: >-
          <child> is found hugging the captive goodbye, and tells <trader>, "I knew all along, and I don't want any
          more." <trader> can't argue with that, which earns one reroll.
      - text: >-
          <child> has been truly well for a fortnight. <healer> knows it and says nothing, having six other patients who
          will die when the tonic stops.
        hint: <healer> has torn one page out of the notes on <child>, and can't meet <trader>'s eye.
        staging: >-
          <healer> blurts it out, and begs for the other six. <trader> stops resisting at once, but whatever was planned
          for one patient must now be done for them.
    deadline: >-
      The captive's strength gives out <due>. Its last cry brings down half the town, and <villain> will never leave the
      ruins. The tonic runs out next morning.
    ways:
      - >-
        Promise to take the sick to a better doctor in <ship>, and win the key from <trader>. Then, to end the trouble
        safely, <weakness>.
      - >-
        Break it out, and let it call to <villain>. Its tears of joy will cure for good, but somebody must stand in the
        middle of the reunion with a bucket.
      - >-
        Take the neighbours down to see what they have been drinking. They will carry it to its family themselves, and
        give up their own bottles to the sick until <healer> can copy the stuff.
    ties:
      goal: >-
        <trader> offers <pc> a whole bottle, which would fetch any price anywhere, as a help towards <goal>. All that
        <pc> need do is leave today.
      bond: >-
        <trader> asks what <pc> would do to a stranger, if it were the only way to keep <friend> alive. It doesn't sound
        like idle talk.
      memory: >-
        The captive understands tone of voice. If <pc> tells it of a bad time that ended (<memory>), it stops crying,
        and trusts <pc> from then on.
      thread: >-
        A traveller who came a long way for the tonic knows something about <thread>, and will tell it to whoever gets
        her to the front of the queue.
    adventure:
      aim: to find the lost one, whose cries seem to come from everywhere
      cast:
        trader: to keep one child alive, whatever it costs
        child: to do everything that was forbidden in the sickroom
        healer: to find out what is in the tonic, and make more
        guard: to take some action about the trouble that won't upset anybody
        worker: to know why the ground cries
      extras:
        The lost one: >-
          One of <villain>'s own kind, hoarse, too young to talk and too weak to move unaided. It leans towards anyone
          gentle. Wants its family.
      henchman:
        who: rogue
        text: >-
          Works for <trader>, and knows nothing of <villain>. Minds the door and bottles the tonic, with wool in both
          ears. Changes sides if made to take the wool out and listen.
      factions:
        The Regulars: Take a spoonful a day, mostly for trifles, and will shout down any questions.
        The Sleepless: Live nearest to the trouble, follow <worker>, and want something done.
      clock:
        - The cries crack a wall, and one household has to move out. The price of the tonic doubles.
        - The captive stops eating. There is only enough tonic for the very ill, and the Regulars blame the travellers.
        - The cries come every hour, and the first roof falls.
      prologue: >-
        A lamp goes down a long, wet passage. "Nobody is coming for you," says a voice. "They have forgotten you. I'm
        sorry. Oh, I'm so sorry." There is a huge sob, and then the sound of something dripping into a pail.
      arrival:
        where: square
        text: >-
          The morning queue is forty long. <trader> gives <child> the first spoonful, and watches it go down. Any small
          hurt of the travellers' is cured free. <guard> takes them for <cover>, and asks them to look into the trouble,
          but to leave the tonic alone.
      leads:
        - name: A Spoonful
          where: lodging
          pointer: <healer> has been studying the tonic, and wants a second opinion.
          text: >-
            <healer> is on the morning round, and shows what happens when a dose is late: an old man's fever comes back
            in minutes. The tonic is salt, warm and from something alive. It trembles in the spoon at every cry.
            <healer> could copy it in a month, given help and twenty bottles. One drop, found where <child> had been
            laughing, cured a wart for good.
          clue: The grit in the bottom of each bottle is found only <at depths>.
          test: Ingenuity + Science
        - name: The Crying Ground
          where: height
          pointer: <worker> has been marking where the cries are loudest, and where the trouble has been.
          text: >-
            <worker> lays out the marks. The trouble is no attack, for it follows the echoes. While the travellers
            watch, a cry comes, and they get their first sight of <villain>, stopped dead and listening.
          clue: Allowing for echoes, the cries come from <depths>.
          test: Awareness + Survival
        - name: Empty Bottles
          where: store
          pointer: <rogue> collects a great many empty bottles after dark.
          text: >-
            Nothing is brewed here. There are only bottles, pails, and sacks of odd things that <trader> has tried as
            feed. <rogue> comes for a load, and says that it is a family recipe. Under the sacks is a list headed Things
            That Work, which begins, "Mention its mother."
          rolls:
            - >-
              Searching unseen. On a failure <rogue> tells <trader>, and the clock moves on a step. | Coordination +
              Subterfuge
          clue: The barrow's wheel has worn a rut all the way to <depths>.
          test: Awareness + Subterfuge
      herring:
        clue: <guard> has been seen burying something by night.
        truth: It is <guard.his> own bottle. <guard.he> is saving it against old age.
      shortcuts:
        - >-
          Offering to cure <child> at once. A hospital in the future could do it. <trader> has been cheated by three
          doctors, and won't believe it until confronted beside the captive. The offer then earns a reroll.
        - >-
          Following the cry straight down. It echoes through a dozen drains, and the search takes until night. Move the
          clock on a step, and play the revelation.
      trouble:
        name: Too Close
        where: square
        text: >-
          A louder cry than usual splits the ground under the queue. People scatter, a wall starts to lean, and <trader>
          runs back under it to save the day's bottles.
        rolls:
          - >-
            Dragging <trader> clear. On a failure <trader.he> is saved, but the bottles are smashed and the rescuer is
            hurt. | Strength + Athletics
      revelation:
        name: Where the Tonic Comes From
        where: depths
        text: >-
          Behind a locked grating is a cavern, and in it is the lost one, with a pail under its face. <trader> is there,
          and tells everything, but keeps the key. "Find me another way, and prove it." From the captive, a traveller
          can work out how to end the trouble safely: <weakness>. A wide old ramp, now blocked by a beam, leads up to
          <edge>.
      cliffhanger: >-
        The captive sees a kind face, and screams for help with all its strength. Far above, something answers. The roof
        cracks, and the passage behind the travellers comes down. (Next time: air is coming in by a crack beside the
        grating, which a child could get through and adults could widen.)
      workings: >-
        <villain have> been over this ground again and again. A cry has just cracked <worker>'s shed in two, and
        <worker.he> is about to be caught while saving the tools. There is no malice in it, and at each faint cry
        everything stops. | A drop of tonic, held out, is recognised at once, and marks the travellers and <worker> as
        friends. | Presence + Intuition | With the lost one back, <villain leave> the same night. The damage takes a
        week to mend.
      finale:
        name: The Ramp
        where: edge
        clues:
          - The old ramp comes up <at edge>, where there is room for a reunion.
          - The search is closing in on <edge>.
          - The captive strains towards <edge>, where it can sense its family.
        text: >-
          The captive is failing, and <villain are> close by. The beam across the ramp takes two to lift. Behind it is a
          gate, where <trader> stands with the key and <child>. <rogue> has fetched twenty Regulars, who have been told
          that thieves are after the tonic. There is time for three tries before the captive's strength gives out.
        tactics: >-
          <villain attack> nobody, but <~press> nearer at each cry, and each cry brings something down. The Regulars
          shove and shout. If all three tries fail, the deadline comes true.
        rolls:
          - >-
            Persuading <trader> to open the gate, and then using the weakness, so that the lost one goes home. On a
            failure <trader.he> wants proof, such as a look inside <ship>. | Presence + Convince
          - >-
            Forcing the gate, and catching the tears as the family meets. On a failure the captive is free, but the
            bucket is spilt and somebody must go in again. | Coordination + Athletics
          - >-
            Bringing the Regulars down the ramp to look. On a failure only half will help, and it needs them all. |
            Presence + Intuition
      resolution: >-
        The sick are provided for, and everybody else's aches come back. <trader> asks to be punished. The Regulars, who
        never asked questions, are keen to oblige. <guard> would like to know what the travellers think.
      aftermath: A year later, <child> catches an ordinary cold, and is thrilled.
