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
    prefers: [sky, clockwork, not transient, not moving, not the highlife club, not the rent party, not the film studio,
      not the opal town, not the hillside estate, not the electronics market, not the wildlife conservancy,
      not the fossil quarry, not the foot of the lift, not the green wall, not the museum city, not the ice line,
      not the last resort, not the robots' town, not the crossroads bazaar, not the frost fair]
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
