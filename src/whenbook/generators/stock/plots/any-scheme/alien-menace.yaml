plots:
  - name: The pest controller
    theme: alien menace
    genres: [comedy, hard-boiled]
    any-scheme: true
    # A third party takes the stage, so this is mostly for creatures that fit nothing else.
    weight: 0.2
    villain: [any]
    methods: [not passing, not looping, not meddling]
    clashes: [descendants, ancestors, birthplace, homeland, rematch, repossess, reclaim]
    setting: [not the eel channels, not the whalebone village, not the terraced headland]
    prefers: [not future]
    titles: [No Further Trouble, Satisfied Customers, The Ground You Aren't Using]
    opening: >-
      People have noticed that <sign>. By great luck, dear Mr Lovage has dropped out of the sky to explain what it will
      lead to, and now they are terrified. He removes pests, and all that he asks is the ground that nobody is using,
      from ten feet down. Every household must agree, and all have but one. The neighbours are taking <elder>'s roof
      off, to help <elder.him> think. Mr Lovage hands round a talking shell. "No trouble since!" say the happy people of
      Fairwater. You have seen Fairwater. It is a hole.
    cause: >-
      <villain are> <method>, in order <motive>. Mr Lovage knows, for he has caught <them> on nine worlds already, in a
      hamper that will hold anything.
    truth: >-
      Each time he collects a testimonial, then his fee, and the place falls in. The hamper wipes its captive's
      memory, so he tips <villain> out somewhere new, and waits for <them> to start again. Mr Lovage never starts work
      until everyone has agreed, and this time he is cutting it too fine. There is a simple remedy, which he keeps in
      a locked box, since it would end his living.
    twists:
      - text: >-
          Minnow, his apprentice, comes from the first place that he saved. She plays its shell every night, and is
          saving up to go home. Nobody has told her that it is a hole.
        hint: One shell is worn smooth, and the woman in it has Minnow's accent.
        staging: >-
          Minnow plays her mother's testimonial to the crowd, and asks the travellers whether they have ever been there.
          Told gently, she hands over her keys, which earns one reroll. Told harshly, she runs at the Bailiff with a
          mallet, and must be pulled clear.
      - text: >-
          Mr Lovage has grown fond of <villain>, after twenty years of travelling together. He goes on chiefly because
          he can't bear to say goodbye.
        hint: The hamper has been lined with Mr Lovage's own best quilt.
        staging: >-
          <leader> calls for the pest to be burned once it is caught, hamper and all. Mr Lovage puts both arms round the
          hamper, and for once has nothing to say. Any promise that <villain> will come to no harm now earns one reroll.
    deadline: >-
      <elder> agrees <due>, just as <villain achieve> <their> aim (<motive>). Mr Lovage takes his fee anyway, for the
      call-out, and the whole place drops a mile.
    ways:
      - >-
        Raid Mr Lovage's locked box, and cancel his contract by beating <villain> first: <weakness>.
      - >-
        Prove that it has been the same pest every time. His own guarantee then binds him to refund nine places, and
        take <villain> away for good.
      - >-
        Fake a plea from a far richer customer, on an empty world. He won't leave his pest behind, so he makes the
        catch for nothing and hurries off, with no fuel to come back.
      - >-
        Let him make the catch, then seize his hamper and hold a party at the bottom of his own test shaft. His terms
        are void if anybody is using that shaft.
    ties:
      goal: >-
        Mr Lovage really does know someone who could help <pc> with <goal>. All that he wants is a few warm words,
        spoken into a shell.
      bond: >-
        Mr Lovage takes <pc> aside, and says kindly that <friend> will be the next to suffer. It is a lie. Ask the
        player what <pc> would sign away, just in case.
      memory: >-
        <elder> is close to giving in, and asks whether <pc> has ever been the only one to say no. The story (<memory>)
        will be all that <elder.he> has to keep warm with tonight.
      thread: >-
        One of the shells mentions <thread>, and breaks off. Mr Lovage knows where that customer's survivors went, and
        will trade the address for a day's silence.
    adventure:
      aim: to carry on undisturbed, knowing nothing of the man who follows behind
      cast:
        elder: to keep the ground where <elder.his> family has always lain
        leader: to be remembered for a wonderful bargain
        trader: >-
          to earn a seat in the flying wagon | Eager agent | Convince (Bargaining), Subterfuge, Intuition | Profit
        scholar: to hear the whole contract, just once
        child: to get a shell to keep
        worker: to be told that the roof was the right thing to do
      extras:
        Mr Lovage: >-
          Plum-coloured, rumpled and a wonderful listener. He never threatens, and has never stayed to watch a place
          fall. Wants one more job. | Charming swindler | Convince (Charm), Survival (Trapping), Technology, Subterfuge
          | Profit
        Minnow: >-
          His apprentice, aged nineteen, who has the keys. She is always sent to bed before the fee is taken and the
          hamper opened, and thinks that this is simply a common kind of pest. | Honest apprentice | Technology,
          Transport, Survival | Home
        The Bailiff: >-
          A hired digging engine, which enforces the contract to the letter, on either side. It hears any claim, can't
          be harmed, and protects Mr Lovage from violence. | Huge legal machine | Knowledge (Law), Conflict (Restraint),
          Technology | Order
      henchman:
        who: trader
        text: >-
          Works for Mr Lovage, and so shields <villain> until the contract is complete. Collects the thumbprints, and
          thought of the roof. Has been promised a ride on the day, and changes sides on working out why one would be
          needed.
      factions:
        The Satisfied: Have given their thumbprints, and will hear nothing against a man who remembers all their names.
        The Uneasy: Have given theirs too, but leave <food> for <elder> after dark.
      clock:
        - The trouble spreads. Mr Lovage sighs that his hands are tied, and <elder> loses a wall.
        - The Bailiff sinks test holes all round the place. <well> runs dry.
        - <elder> is carried to <square>, bed and all, and the neighbours take turns at pleading.
      prologue: >-
        Under a violet sky, a cheering crowd waves off a flying wagon. The driver waves back until he is above the
        clouds, then pulls a lever and hums loudly, to cover a long rumble. Much later he lands in the dark, and
        unbuckles a hamper. "Off you go," he says. "Somewhere nice."
      arrival:
        where: square
        text: >-
          The travellers once passed Fairwater, on another world, and saw people camped round the rim. Mr Lovage is
          shocked to hear it, and blames an earthquake. Nobody will believe strangers over him. He shows off his hamper,
          which sucks in a pest of any size or number, out of anywhere or anybody, and keeps it asleep. He freely names
          the pest, and what is going on: <villain are> <method>. His forecast is pure invention, and ends with
          everybody's bones. He claims not to know how the pest got here. <leader> takes the travellers for <cover>, and
          asks them to talk sense into <elder>. Meanwhile the Bailiff, his digging engine, clamps <ship> as surety for
          the fee. It turns back any help that is sent for, as a rival firm. No thumbprint can be taken back, and the
          last must be freely given.
      leads:
        - name: The Last Thumb
          where: lodging
          pointer: <elder> is at home, under the open sky, and is receiving nobody.
          text: >-
            <worker> is stacking the roof neatly, and apologising. <elder> sits on both hands, and asks what is supposed
            to hold up the top ten feet. <elder.he> was awake on the night before the trouble began, and saw the wagon
            go over, days before Mr Lovage says that he came. <trader> arrives with the contract, and a crowd that means
            to take the bed.
          rolls:
            - >-
              Sending the crowd home. On a failure the bed goes, and the travellers are known as friends of the pest. |
              Presence + Convince
          clue: That night, the wagon hovered for a while over <height>.
          test: Presence + Intuition
        - name: The Small Print
          where: hall
          pointer: <scholar> has asked to hear the whole contract, and the Bailiff has been reciting since yesterday.
          text: >-
            Four clauses matter. Once the last thumb is down, the fee is due even if he fails. But nothing is owed if
            somebody else ends the trouble first. No ground may be taken if a crowd of customers is down there, using
            any of it, when the fee falls due. And if a pest that Mr Lovage has caught is ever found loose, he must
            refund every fee, and remove it for ever. Only a customer may claim, with proof, and with the pest in
            view.
          clue: The Bailiff's bill for mileage includes an unexplained stop <at height>.
          test: Ingenuity + Knowledge
        - name: Nine Happy Customers
          where: edge
          pointer: The flying wagon is parked <at edge>, and <child> has been invited to hear the shells.
          text: >-
            Minnow, the apprentice, plays all nine. Each describes a trouble very like this one, and each was made
            before the fee was paid. A blank shell will take any voice, and new customers call on a big one by the
            driver's seat. Mr Lovage can't resist a rich one. The wagon has fuel for one trip, and a chart that marks
            several worlds as empty. There is a locked box under the seat, which Minnow may never open.
          clue: The hamper has lost a buckle, and there is fresh dirt on it from <height>.
          test: Awareness + Survival
      herring:
        clue: Mr Lovage goes round at night, puffing a yellow powder over the doorsteps.
        truth: It is mustard, and does nothing. Customers like to see something being done.
      shortcuts:
        - >-
          Telling everyone about Fairwater. Mr Lovage weeps for it, and blames an earthquake. The Uneasy believe the
          travellers, but their thumbprints can't be taken back, and the pest is real. One of them offers to put a
          claim to the Bailiff, given proof: his notes are hidden <at height>.
        - >-
          Stealing the hamper, or seizing Mr Lovage. The Bailiff lifts any attacker gently away. The hamper can be
          taken, but makes a catch only for its owner, so the neighbours soon demand it back. It has lost a buckle,
          and the dirt on it comes from <height>.
        - >-
          Opening the locked box at once. Allow the roll to prepare the weakness. The travellers then have the remedy,
          but must still find <villain>, which takes the spyglass hidden <at height>. Mr Lovage sees the scratched
          lock, and presses for the last thumbprint that evening.
      trouble:
        name: A Small Sample
        where: store
        text: >-
          The Bailiff draws a sample from under <store>, as the contract allows. The floor tilts, and begins to slide
          into a neat round shaft, with <child> and <worker> on it. There is rope by the door. Mr Lovage is first on the
          scene with blankets, and says how bold the pest is getting.
        rolls:
          - >-
            Swinging out to catch them both. On a failure they are saved, but the rescuer is hurt, and Mr Lovage gets
            the credit. | Strength + Athletics
      revelation:
        name: Catch and Release
        where: height
        text: >-
          Here are the wagon's mooring rope, a lost buckle, and the first traces of the trouble, leading away. Mr Lovage
          has hidden a spyglass here, which shows <villain> wherever <they are>. Beside it is the working shell in which
          he keeps his notes. It counts nine catches and nine fees, and ends each entry, "Same pest, released in good
          health." Played to the Bailiff by a customer, it would be proof. Last comes a reminder to keep the box locked,
          since nobody must ever learn to do this: <weakness>.
      cliffhanger: >-
        "Oh, what a pity," says Mr Lovage, behind them. "I'm afraid that you count as pests." He opens the hamper, and
        the whole world tips towards it.
      escape:
        name: The Hamper
        where: edge
        text: >-
          The travellers are in a wicker room as big as a field, in the back of the wagon. Its warm air brings sleep in
          five minutes, and a night's sleep wipes out the memory of being caught. Nine luggage labels hang from the
          wall, all for the same passenger. The lid gapes where the buckle is missing, a long climb up, and Minnow is
          working within earshot. The working shell has fallen in with them.
        rolls:
          - >-
            Climbing to the gap while staying awake. On a failure Minnow hears the snores and tips them out, hours
            later, and the clock moves on a step. | Resolve + Athletics
      counterstrike:
        name: Carriers
        where: square
        text: >-
          The trouble reaches <leader>'s own family, and a frightened crowd gathers. Mr Lovage sadly explains that the
          strangers are making it worse, and that a clever pest can even fake his voice. He offers to drop the whole job
          and go. People cling to his coat. <trader> is sent to search the travellers for the working shell, before any
          customer can take it to the Bailiff.
        rolls:
          - >-
            Slipping the shell to <child> or <scholar>. On a failure it is cracked, and any claim in the finale will
            need Minnow or <elder> as a witness too. | Coordination + Subterfuge
      workings: >-
        Mr Lovage has roped the spot off as unsafe, to keep his pest from being disturbed. A family that lived inside
        the rope is camped outside it, and he has told them that nothing can be done yet. Behind their home are a
        folding stool, a week's crumbs, and a tally of the damage, marked "Coming along nicely". | The travellers can
        bring one of the Satisfied to see the stool. | Presence + Subterfuge | The signs stop, what can be put right
        is put right, and nobody is sent a bill.
      means: >-
        The locked box under the wagon seat is as roomy as the hamper. It holds Mr Lovage's emergency kit, packed in
        case the hamper should ever fail, and a shell that talks the listener through the job. The lid says LAST RESORT,
        and under that: <weakness>. The lock can be picked, or Minnow's keys borrowed. | Coordination + Subterfuge
      finale:
        name: Satisfaction Guaranteed
        where: shrine
        clues:
          - The spyglass shows <villain> drawing nearer to <shrine>.
          - <trader> is inviting everyone to <shrine>, to see the last thumbprint given.
          - The Bailiff has marked the centre of its dig <at shrine>.
        text: >-
          Everyone has come to watch <elder> give in. <trader> holds the contract, and Minnow a blank shell for the
          testimonial. The wagon stands by, ready to leave, and the Bailiff has its drill to the ground. <villain are>
          close by, and within minutes of succeeding. Mr Lovage thinks that he has hours. Shown otherwise, he only
          hurries the thumb. The catch would take him a moment, and the fee falls due a quarter of an hour later.
          The Bailiff's test shaft <at store> is a five-minute run, and has ladders.
        tactics: >-
          <villain take> no interest in the ceremony, and will go on <method>. Mr Lovage steps charmingly into the way
          of anyone who goes near. If accused, he looks hurt and starts to pack. If losing, he offers to settle for half
          of the ground, and opens the hamper at whoever refuses.
        rolls:
          - >-
            Dodging Mr Lovage, and reaching <villain> to use the weakness. Once it is begun, the Bailiff declares the
            contract void. On a failure one traveller goes into the hamper, and another must finish the job. |
            Coordination + Athletics
          - >-
            Helping a customer to put the claim. The Bailiff makes Mr Lovage catch <villain>, and marches him off with
            the hamper. On a failure it wants a second customer, and <leader> must admit to having been a fool. |
            Ingenuity + Knowledge
          - >-
            Calling the big shell in the voice of a desperate emperor. Mr Lovage drops this job, makes the catch for
            free, and leaves Minnow behind to save weight. On a failure he wants a deposit, and a traveller must give
            up a prized belonging. | Presence + Subterfuge
          - >-
            Hurrying on the catch, then rushing the crowd and the hamper down the test shaft. The Bailiff cancels the
            fee, and seals the hamper for good as unpaid work. On a failure an empty corner of the place falls in
            first. | Presence + Convince
      resolution: >-
        The Bailiff's clamp drops off <ship>. Nine lots of people are still camped round nine holes, and the shells say
        where. <leader> asks what should be done for them, and Minnow asks what she is to do now. Nobody has yet found
        the courage to speak to <elder>.
      aftermath: >-
        The whole place turns out to put the roof back. <elder> sits underneath, and tells them that it is crooked.

  - name: The going-away party
    theme: alien menace
    genres: [horror, mystery]
    tags: [grief, suicide, bombs]
    any-scheme: true
    weight: 5
    villain: [any, not peaceful, not giant, not tiny]
    methods: [abducting, not overt, not looping]
    clashes: [kill, digest, devour, heart, fugitive, crews, history, world, whoever, each farm, vortex, double,
      fishermen, sailors]
    titles: [The Going-Away Party, Seventh, Everything Must Go]
    opening: >-
      Six people have gone in a month, and all that anybody can tell you is that <sign>. Doors are barred by dusk. Yet
      <elder>, whose grandchild was the first to go, is giving a party. There is a lucky dip, and the prizes are
      everything that <elder.he> owns. You win a <keepsake>, a good saucepan and an elderly dog. "No, keep them," says
      <elder>, who is wearing a very thick coat for indoors. "He likes his ears done about six."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      <elder> has spent a month of nights finding out how the victims are chosen, and has arranged to be next.
      <elder.he> has lined the coat from a keg of old quarry explosive, to set off in the lair, and is sure that the six
      are dead. They aren't. They are being kept in a deep sleep until there are seven, and a blast would kill them all.
    twists:
      - text: >-
          <child>, the lost grandchild's best friend, has read <elder>'s notes, and means to get there first. <child.he>
          thinks that being taken is the only way to find out where they are.
        hint: <child> has been asking how long a ball of string is, and has borrowed four.
        staging: >-
          <child> steps out ahead of <elder>, and is taken, trailing string. Now there are seven, and no time to lose.
          But the string shows the way, which earns one reroll.
      - text: >-
          <maker>, who supplied the powder, guessed what it was for and filled the keg with sand. <maker.he> thinks
          that this has saved <elder>'s life, and doesn't know that it leaves <elder.him> walking in unarmed.
        hint: <elder>'s coat leaves a fine trickle behind it, and <maker> seems oddly cheerful.
        staging: >-
          <elder> pulls the cord, or somebody else does, and sand runs out. <maker> owns up, and has brought the real
          powder, if the travellers have a use for it.
    deadline: >-
      <elder> is taken <due>, and pulls the cord. Whatever the coat does, none of the seven comes home, and <villain
      start> again in the next town.
    ways:
      - >-
        Convince <elder> that the six are alive, and use <elder.his> notes to lay an ambush, with <elder.him> as bait.
        When <villain come>, <weakness>. The dog can then find the sleepers.
      - >-
        Take <elder>'s place, and be carried to the lair with the dog following. Wake the six, get them out, and bring
        down the way in, with <villain> on the far side.
      - >-
        Turn the party into a vigil. With the whole place together and awake, there is no seventh to be had. At dawn the
        sleep wears off, the six call for help, and <villain> must give up and go.
    ties:
      goal: >-
        <elder> asks what <pc> is living for, and hears about <goal>. "That's good," <elder.he> says. "I had one of
        those." What does <pc> say next?
      bond: >-
        The dog has chosen <pc>, and brings a letter that was meant to be found next week. It is the sort of letter that
        <pc> might one day get from <friend>.
      memory: >-
        <elder> can tell that <pc> has lost people too, and asks how one gets up in the morning. Only the truth
        (<memory>) will do.
      thread: >-
        <elder> has noted every stranger who passed in a month of nights. One of them had nothing to do with this, and a
        great deal to do with <thread>.
    adventure:
      aim: to take a seventh
      cast:
        elder: to make sure that it never happens to anybody else's grandchild
        maker: not to be asked about the powder
        child: to have a best friend back
        healer: to get <elder> to talk about it
        worker: to be believed about the snoring
      extras:
        Admiral: >-
          <elder>'s dog, who is stiff, deaf and has a wonderful nose. He was the grandchild's dog first. Wants everybody
          in one room.
        The six: >-
          Wynn, who is <elder>'s grandchild, and five grown-up neighbours. All are asleep and unhurt, and a good shake
          will wake them.
      henchman:
        who: guard
        text: >-
          Knows nothing of <villain>, and enforces a curfew that keeps everybody apart and easy to take. Changes sides
          if shown that all six were alone at the time.
      factions:
        The Bereaved: Five families, who have given up hope, and half know what <elder> means to do.
        The Barred Doors: Everybody else. They would come out if they thought that all the others would.
      clock:
        - Somebody has a narrow escape. <elder> pays every bill.
        - <guard> brings the curfew forward. <elder> has a name carved on a stone, with room for one more.
        - <elder> calls on the travellers to see that the dog has settled.
      prologue: >-
        <elder> sits up late, sewing. It is slow work, because each pocket must be filled with a spoon. On the table are
        a map with six pins in it, and a small pair of shoes. The dog whines at the door. "I know," says <elder>. "Not
        long now."
      arrival:
        where: hall
        text: >-
          It is a dreadful party. People clutch their prizes and watch the windows. <guard> takes the travellers for
          <cover>, and sends everybody home an hour before dusk. <elder> is charming, answers no questions, and won't be
          hugged. Admiral follows the travellers out. He keeps pulling away to one side, and wagging.
      leads:
        - name: Six Pins
          where: lodging
          pointer: <healer> has a key to <elder>'s home, and is worried enough to lend it.
          text: >-
            The rooms are bare, but for a map and a month of notes. They describe <villain>, and how each victim was
            taken. All six were alone, and the places make a spiral, which has one point left. There is also a spoon, a
            reel of strong thread, and an empty keg.
          clue: The notes say that <elder> goes to <shrine> every evening, to report to Wynn.
          test: Awareness + Knowledge
        - name: Somebody Snoring
          where: depths
          pointer: <worker> has heard something underground, and the dog wants to go the same way.
          text: >-
            <worker> leads them to a crack, too narrow for a hand. Admiral goes wild with joy. Warm air comes out, and
            the sound of six people breathing slowly. One is humming in its sleep, a tune that <child> knows for Wynn's.
            The lair is somewhere beyond, but this is not the way in, and digging would take a week.
          clue: <child> says that <elder> must be told, and will be <at shrine> this evening.
          test: Awareness + Survival
        - name: For Tree Stumps
          where: workshop
          pointer: <maker> won nothing at the party, and left in tears.
          text: >-
            <maker> let <elder> have an old keg of quarry powder, for tree stumps. <elder> has no trees. <elder.he> also
            asked for a cord that could be pulled with the hands tied. A keg of that size would bring down any cave or
            cellar, and kill everybody in it. <maker> is hiding something more, and changes the subject.
          clue: <maker> delivered it to <shrine>, where <elder> sits every evening.
          test: Presence + Intuition
      herring:
        clue: <elder> was seen near the last three disappearances.
        truth: <elder.he> was trying to get there first.
      shortcuts:
        - >-
          Taking the coat away. <elder> gives it up meekly, and will go without it. Only hope will stop <elder.him>:
          play the lead with the breathing, and then the revelation.
        - >-
          Following the dog. He leads them to the crack <at depths>. He can find the real way in only from a fresh
          trail.
      trouble:
        name: Nearly Seven
        where: store
        text: >-
          <healer>, out alone after curfew on a call, is very nearly taken. A hush falls, a bag drops, and <healer.he>
          goes limp and begins to slide away, heels dragging. The travellers are in time to interfere, and <villain
          withdraw> as soon as there are three people together. <elder> arrives, out of breath and furious. "That was my
          turn."
        rolls:
          - >-
            Pulling <healer> free. On a failure <healer> is saved, but the rescuer sleeps for six hours. | Strength +
            Athletics
      revelation:
        name: Reporting to Wynn
        where: shrine
        text: >-
          <elder> is telling a small memorial about the day, and hardly minds being overheard. <elder.he> explains the
          plan, the spiral, and what <villain want>. Admiral has dropped something on the step: Wynn's sock, still warm,
          pushed out of some crack. <elder> doesn't dare believe it. But <elder.he> shares what a month of watching has
          shown. <villain need> seven before the moon changes, and never <~take> anybody in company. <elder> has also
          guessed at a weakness, but wanted something more final: <weakness>.
      cliffhanger: >-
        <elder> asks to be left alone for a minute, to think. When the travellers look round, the sock is lying on the
        step, and <elder.he> is a long way down the road, walking fast. (Next time: Admiral knows a short cut, and
        <guard> can be got to arrest <elder> for breaking the curfew.)
      workings: >-
        This is where the last victim was taken, and <villain are> back, looking for another. <worker> has come alone to
        leave flowers. A hush is falling, and <worker.he> has begun to yawn. | Making a show of numbers drives <them>
        off for tonight, and proves that company is a defence. | Presence + Survival | The six come home, stiff and
        hungry, and think that it is still last month.
      finale:
        name: The Seventh Pin
        where: edge
        clues:
          - The spiral ends <at edge>.
          - Since the failed attempt, every sign has been near <edge>.
          - <elder> has promised to wait, but has left a flask and a stool <at edge>.
        text: >-
          It is the last night before the moon changes, or <villain have> grown impatient. <elder> sits on a stool in
          the open, in the coat, and can be talked out of it by anybody who has heard the breathing or brought the sock.
          There is cover ten paces off. The lair is five minutes away, behind a hidden opening, which one push on a
          loose rock would close. The neighbours are behind their doors, listening.
        tactics: >-
          <villain come> only for somebody who seems to be alone, and <~make> three attempts, one after each failed try.
          If <elder> is still in the coat at the third, the deadline comes true.
        rolls:
          - >-
            Lying hidden until the last moment, and using the weakness. On a failure <villain draw> back, and <~come>
            again from another side. | Resolve + Subterfuge
          - >-
            Staying awake when taken, and getting the six out while the others follow the dog. On a failure one sleeper
            is left, and somebody must go back. | Resolve + Survival
          - >-
            Calling the neighbours out, past <guard>, and keeping them together until dawn. On a failure somebody
            wanders off, and must be fetched. | Presence + Convince
      resolution: >-
        Wynn is home, to a house with no furniture. <elder> is too proud to ask for anything back, and is ashamed of the
        coat. The Bereaved guessed, and let <elder.him> go on. The travellers may have something to say to them, and
        must decide about the dog.
      aftermath: >-
        All next day, people are seen crossing the street with chairs, clocks and a good saucepan. It is about six, and
        somebody is doing Admiral's ears.
