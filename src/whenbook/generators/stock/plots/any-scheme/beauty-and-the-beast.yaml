plots:
  - name: The contented prisoner
    theme: beauty and the beast
    genres: [mystery, romance]
    villain: [any, not giant, not parasite, not warrior, not lawkeeper, not invader]
    methods: [not overt, not passing, not looping, not confining, not meddling, not tempting]
    clashes: [wanted poster, doomed, can't prevent, ruler, throne, unpopular]
    any-scheme: true
    weight: 2
    setting: [metal]
    titles: [Guilty as Requested, The Comforter, A Room with a Lock]
    opening: >-
      Everybody here knows whose fault it is that <sign>. <worker> is a surly outsider with a face like a dropped
      pudding, and has confessed to that and more. <worker.he> sits in the lock-up, and has made curtains for it. The
      trouble goes on, from home to home, but at least there is <performer>. <performer.he> is new here, and lovely, and
      always first at the door with comfort. Now <guard> takes the travellers aside. "I've lost the key three times. The
      prisoner keeps handing it in."
    cause: <villain are> <method>, in order <motive>. With a culprit locked up, nobody is looking for <them>.
    truth: >-
      <worker> confessed to get a dry bed and someone to say good night to. <performer> has followed <villain> through
      three towns, and lives on the gifts and love of the afflicted. <performer.he> knows where the trouble will come
      next, and keeps the way clear for it. Only the prisoner has seen this, and can't say so without being found
      innocent.
    twists:
      - text: >-
          <guard> has known from the first night that the confession is false, and has kept quiet for the sake of the
          company. Losing the key was as near as <guard.he> could get to owning up.
        hint: <guard> has brought a second stool to the lock-up, and hasn't taken a night off since the arrest.
        staging: >-
          <guard> is ordered to swear to the confession, and can't. Out it all comes, ending with a mumble about a spare
          bed at home. The prisoner says that it is probably lumpy, and has to look away for a while. The next
          roll that needs the prisoner's help earns a reroll.
      - text: >-
          <performer> has run out of kind things to say, and calls at the lock-up each evening to stock up. Every famous
          word of comfort comes from the prisoner, who isn't fooled, but likes a visitor.
        hint: The prisoner growls, "It needn't be better by morning." So does <performer>, a day later, beautifully.
        staging: >-
          Someone in the crowd breaks down, and begs <performer> for a word. <performer.he> has none ready. The prisoner
          growls the right thing, and everyone knows the style at once. The next roll to sway the crowd earns a reroll.
    deadline: >-
      <worker> is sentenced <due>, and hopes to be kept for life. But <performer> has begged for mercy, so the only
      witness, who is lame, is turned loose far from anywhere, and is never seen again. Nobody is left to stop
      <villain> <method>.
    ways:
      - >-
        Find <worker> a home, so that <worker.he> can afford to be innocent and show you how to get near <villain>. Then
        <weakness>.
      - >-
        Prove that <performer> keeps a list of the homes whose turn is coming. Fill each of them with wakeful
        neighbours, and the prisoner as watchman, until <villain give> the place up.
      - >-
        Offer <performer> something better than thanks: to be a legend. <performer.he> must clear the prisoner, use
        what <performer.he> knows of <villain> to lead <them> off to empty country, and never come back.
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
      aim: to finish <their> round of the homes here undisturbed
      cast:
        worker: >-
          to be found guilty, and kept | Surly good neighbour | Survival (Sleeping Rough), Craft (Repairs), Intuition |
          Home, Kindness
        performer: >-
          to be needed by everyone, always | Professional angel | Convince (Charm), Subterfuge (Covering Tracks),
          Survival | Fame, Comfort
        guard: to get through this without hurting the prisoner
        leader: to pass a sentence that everybody will like
        elder: to know who used to do the chores by night, and why it has stopped
        trader: to make somebody pay for what the family has been through
      henchman:
        who: performer
        text: >-
          Has no bargain with <villain>, and has simply learned <their> habits and been put up with. Opens gates, sweeps
          away traces and talks people out of keeping watch. Has no idea how near the scheme is to its end. If accused
          without proof, weeps and forgives the accuser.
      factions:
        The Comforted: Wear a ribbon for each visit from <performer>, and are jealous of anyone with more.
        The Stone Throwers: Follow <trader>, and say that a lock-up is plainly not enough.
      clock:
        - The trouble reaches the home of <trader>'s mother. The prisoner confesses to that too, and asks for a shelf.
        - <performer> persuades <leader> that visitors only upset the prisoner. From now on they must sneak in.
        - The trouble reaches six homes at once. A <vehicle> is made ready to take the prisoner away.
      prologue: >-
        A foul night. A big, limping figure stands outside a lock-up, looking in at a blanket and a bowl. Somewhere a
        voice wails, "Who could have done this?" The figure looks at the blanket again, and slowly puts up a hand.
      arrival:
        where: square
        text: >-
          People in ribbons are heaping <food> and <money> before <performer>, who begs them not to. <performer.he>
          takes each traveller's hands, and says how tired they look. The trouble is a month old, and the confession
          three weeks. <leader> takes the travellers for <cover>, and asks them to find out how it is done from inside a
          cell. No outside help has been sent for, since the case is solved. The victims were asleep or out, or were too
          upset to be sure of anything. Those who did notice something odd now remember it with the prisoner's face. If
          let out or carried off, the prisoner limps back.
      leads:
        - name: The Confession
          where: store
          pointer: The lock-up is a back room <at store>, and the prisoner is at home to visitors.
          text: >-
            <worker> insults the travellers, gives them the only blanket, and explains how it was all done. The account
            changes each time, and will take in anything that they suggest. Shown that it is nonsense, <worker.he> is
            terrified, and begs them not to tell. <worker.he> slept rough for six years, and in that time nobody used
            <worker.his> name. <worker.he> won't guide or testify while this is the only bed on offer.
          clue: The prisoner used to sleep <at depths>, and lets slip that "it got crowded, about a month ago."
          test: Presence + Intuition
        - name: Too Soon for Sympathy
          where: lodging
          pointer: <performer> came to console <elder> an hour before there was anything to be sorry about.
          text: >-
            <elder> thinks that this shows a feeling heart. The neighbours had meant to sit up and keep watch, but
            <performer> said that they needed their sleep. In the morning the gate was open and the path swept. <elder>
            has another complaint. For six years somebody did the heavy chores and mended things by night, and three
            weeks ago it stopped. It was the prisoner. Once that sinks in, <elder> goes quiet, and mentions an empty
            corner.
          clue: The broom left a trail of its own, which can be followed to <depths>.
          test: Awareness + Survival
        - name: An Angel's Luggage
          where: hall
          pointer: <leader> has given up the best room <at hall> to <performer>, who lets nobody clean it.
          text: >-
            The room is empty during the day's visits. Under the bed are a worn broom, and keepsakes from three other
            towns, all given in thanks for comfort. A string hangs by the mirror, threaded with scraps snipped from
            people's washing. Any local can say whose each one is. Thirty are in the order in which the trouble came.
            Twelve more follow, for homes that it hasn't reached. The travellers can take the string, or copy it.
          rolls:
            - >-
              Getting out unseen. On a failure <performer> forgives them in public, and the Comforted follow them about
              for the rest of the day. | Coordination + Subterfuge
          clue: The broom and a pair of dainty shoes are caked with dirt that is found only <at depths>.
          test: Awareness + Science
      herring:
        clue: The prisoner has a bag of latches, handles and pegs, taken from half the homes here.
        truth: They are all broken. <worker> fitted new ones by night, and hates to throw things away.
      shortcuts:
        - >-
          Offering the prisoner a home at once. <worker> has been promised things before, and will believe only an
          offer made by a neighbour, in front of everybody. But <worker.he> thaws enough to point them to <depths>,
          and the offer earns a reroll at the sentencing.
        - >-
          Denouncing <performer>. <performer.he> weeps, forgives them, and says that the string is only a list of
          people to visit. <leader> will hear the charge at the sentencing, where it can be put to the test. The Stone
          Throwers are enraged, so play the fire at the lock-up next.
        - >-
          Lying in wait at the next home. <villain draw> back from wakeful watchers, and <~go> to the one after. The
          travellers save a family, get a good look, and can follow the trail to <depths>. Guarding every home will
          take the whole neighbourhood, which must be won over at the sentencing.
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
          From the prisoner's old bed of sacks, the travellers see <villain> come back from the night's round.
          <performer> follows at a safe distance, sweeping, and stops by the entrance to practise a speech to be used if
          ever found out. It tells how three towns got rid of the trouble merely by sitting up together, every night,
          wherever it was due. It boasts that <performer.he> can lead <villain> anywhere, by leaving one way open. It
          will never be given while tears and denials serve, as they will if <performer.he> is challenged here. It ends
          with the quick cure: <weakness>.
      cliffhanger: >-
        <performer> sees the travellers, and smiles sadly. <performer.he> steps outside, drags an old door across the
        way out, and screams, "Help! I've found the accomplices!" Behind them, <villain stir>.
      escape:
        name: Accomplices
        where: depths
        text: >-
          The door is wedged, and the Stone Throwers will be here in five minutes. <performer> will keep them outside,
          so that they see nothing. <villain are> between the travellers and the far end, and will treat them like
          anybody else. But the prisoner lived here, and liked to come and go unseen. Behind the sacks, a line of neat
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
          <worker.him> what the sentence is to be.
        rolls:
          - >-
            Convincing the prisoner, through the door, that mercy means being abandoned. On a failure they are named,
            and begin the finale under guard with their pockets emptied. | Presence + Convince
      finale:
        name: The Sentence
        where: square
        clues:
          - <performer> is having the sentencing held at dusk <at square>, and wants everybody there.
          - <leader> will hear anyone who has something to say for the prisoner, at the sentencing <at square>.
          - A way is being cleared for <villain> to <lodging>, and it passes just behind <square>.
        text: >-
          <leader> holds the sentencing on the last evening, or sooner if asked. The prisoner has washed for it.
          <performer> has placed the crowd with its back to <lodging>, a shout away, where the bedridden have been left.
          <villain are> on the way there now. The prisoner knows a crawl between the walls that comes out right beside
          <them>. <performer> rises, in tears, to plead that this poor soul be set free, a long way off. The prisoner
          says, "What?"
        tactics: >-
          <villain keep> to <their> round, and <~draw> back from any crowd that is awake and watching. If cornered,
          <they make> for the bedridden, who start screaming. <performer> faints to draw every eye, and if that fails,
          runs for the gifts.
        rolls:
          - >-
            Getting <elder> or <guard> to offer a home, and the prisoner to believe it, in time to take the crawl and
            use the weakness. On a failure the prisoner guides them anyway, but the bedridden have already taken fright,
            and one has fallen and broken a hip. | Presence + Convince
          - >-
            Foretelling the next home from the string or the swept path, and marching the crowd there to see. Three
            nights of watching end the scheme. On a failure only half will come, and the travellers must fill the gaps
            without sleep. | Ingenuity + Convince
          - >-
            Describing to <performer> the songs that will be sung, until <performer.he> clears the prisoner and leads
            <villain> away. On a failure <performer.he> wants a statue as well, and <leader> must be talked round. |
            Presence + Subterfuge
      workings: >-
        The trouble has just reached a home here, while the prisoner is safely locked up. A man sits on the step with
        his head in his hands. He had meant to keep watch, but was given a soothing drink by a kind visitor, whom he
        won't hear blamed. His gate has been tied open with a ribbon. Through it, the travellers glimpse <villain>
        leaving. | Saving the ribbon and the tracks as proof, before <performer> arrives with a basket and a broom. |
        Awareness + Survival | The signs fade. Whatever was taken is searched for in earnest at last, and people take
        off their ribbons without meeting each other's eyes.
      means: >-
        <worker> has spent six years mending what others throw out, and knows who here owns what and who is good at
        what. Asked as a favour between friends, <worker.he> names the neighbours who have what the plan needs.
        Everybody named has had something mended, and never knew by whom. | Presence + Intuition
      resolution: >-
        <worker> is declared innocent, and takes it badly. Several homes are on offer by morning, mostly out of shame.
        Many people say that <performer> really did get them through the worst night of their lives. <leader> asks the
        travellers whether that counts for anything, and what story the next town should be told.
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
    setting: [metal, writing]
    titles: [A Spoonful Every Morning, The Luck of the Town, Good for What Ails You]
    opening: >-
      Nobody here has been ill for a month. It is all thanks to a silvery tonic, which <trader> sells by the spoonful.
      <child>, who had been given a week to live, turns a cartwheel for you. So people are trying not to mind the other
      novelty, though it grows worse daily: <sign>. Then something cries out, a long way underfoot. <trader> has a loud
      fit of coughing, and is the first to cough in weeks.
    cause: <villain are> <method>, in order <motive>. The lost one is here.
    truth: >-
      <trader> found it trapped, and keeps it so, in a cavern behind a locked door <at depths>. The tonic is its tears.
      A spoonful holds off any illness for one day, and <child>, whom <trader> is bringing up, would die without it. So
      <trader> tells the captive every night that nobody is coming for it, and then goes home and is sick with shame.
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
      The captive dies of misery <due>. <villain hear> its last cry, and in <their> grief <they wreck> the place. The
      tonic runs out next morning.
    ways:
      - >-
        Promise to take the sick to a better doctor in <ship>, and win the key from <trader>. The lost one can then be handed back safely, if you <weakness>.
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
          One of <villain>'s own kind, weak, hoarse and too heavy for fewer than four to move. It has no words, and
          leans towards anyone gentle. Wants its family.
      henchman:
        who: rogue
        text: >-
          Works for <trader>, and knows nothing of <villain>. Minds the door and bottles the tonic, with wool in both
          ears. Changes sides if made to take the wool out and listen.
      factions:
        The Regulars: Take a spoonful a day, mostly for trifles, and will shout down any questions.
        The Sleepless: Live nearest to the trouble, follow <worker>, and want something done.
      clock:
        - The trouble comes closer, and one household has to move out. The price of the tonic doubles.
        - The captive stops eating. There is only enough tonic for the very ill, and the Regulars blame the travellers.
        - The cries stop. The trouble grows frantic, and the first roof falls.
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
            <worker> lays out the marks. The trouble is no attack. It goes to and fro like somebody searching a house,
            and quickens after every cry. While the travellers watch, a cry comes, and they get their first sight of
            <villain>, stopped dead and listening.
          clue: Allowing for echoes, the cries come from <depths>.
          test: Awareness + Survival
        - name: Empty Bottles
          where: store
          pointer: <rogue> collects a great many empty bottles after dark.
          text: >-
            Nothing is brewed here. There are only bottles, pails, and enough fodder for a stable, though <trader> keeps
            no animals. <rogue> comes for a load, and says that it is a family recipe. Under the sacks is a list headed
            Things That Work, which begins, "Mention its mother."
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
          A louder cry than usual brings the trouble right into the queue. People scatter, a wall starts to lean, and
          <trader> runs back under it to save the day's bottles.
        rolls:
          - >-
            Dragging <trader> clear. On a failure <trader.he> is saved, but the bottles are smashed and the rescuer is
            hurt. | Strength + Athletics
      revelation:
        name: Where the Tonic Comes From
        where: depths
        text: >-
          Behind a locked grating is a cavern, and in it is the lost one, with a pail under its face. <trader> is there,
          and tells everything, but keeps the key. "Find me another way, and prove it." A month of watching the captive
          has taught <trader.him> how its family can be handled: <weakness>. A wide old ramp, now blocked by a beam,
          leads up to <edge>.
      cliffhanger: >-
        The captive sees a kind face, and screams for help with all its strength. Far above, something answers. The roof
        cracks, and the passage behind the travellers comes down. (Next time: air is coming in by a crack beside the
        grating, which a child could get through and adults could widen.)
      workings: >-
        <villain have> been over this ground again and again. <they are> at it now, and <worker> is trying to save <worker.his> belongings. There is no malice in it, and at each faint cry everything stops. | A drop of tonic,
        held out, is recognised at once, and marks the travellers as friends. | Presence + Intuition | With the lost one
        back, <villain leave> the same night. The damage takes a week to mend.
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
          <villain attack> nobody, but <~press> nearer at each cry, and something falls down each time. The Regulars
          shove and shout. If all three tries fail, the deadline comes true.
        rolls:
          - >-
            Persuading <trader> to open the gate, and then using the weakness. On a failure <trader.he> wants proof,
            such as a look inside <ship>. | Presence + Convince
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
