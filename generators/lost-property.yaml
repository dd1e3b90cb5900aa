# Rows for a table that Whenbook already has are added to it. A new name makes a new table.
tables:
  traits:
    - text: Has lost something, can't think what, and keeps patting pockets.
      setting: clockwork
    - text: Asks for a receipt for everything, including advice.
      setting: writing
  unclaimed:
    - stuffed pike
    - left-handed trombone
    - urn marked "Not Gerald"
    - odd wellington
    - text: ever-dripping umbrella
      weight: 2

plots:
  - name: Handed in early
    theme: temporal paradox
    genres:
      - mystery
    villain:
      - schemer
      - invader
      - scientist
      - time-traveller
    methods:
      - building
      - draining
      - poisoning
      - not controlling
    setting:
      - writing
    prefers:
      - sky
      - not city
      - not present
      - not the holiday camp
      - not the summer pasture
      - not the mountain sanatorium
      - not the radar island
      - not the wildlife conservancy
      - not the trading town
      - not the oasis inn
      - not the first harbour
      - not the castaways' town
      - not the opal town
      - not the desert observatory
      - not the green wall
      - not the gold rush town
      - not the tomb builders' village
    titles:
      - Handed In Early
      - To Be Called For
      - Two of Everything
    opening: >-
      This morning <ship> filled up with ticketed household goods, and tipped them out here. They belong to <locals>,
      who haven't lost a thing, and are so pleased to have two of everything that they no longer care why <sign>. But
      <elder> shows you two identical cups, with sparks crawling between them. "The ticket says 'Owner no longer
      exists'. I should like that explained."
    cause: <villain are> <method>, in order <motive>. The work needs a time engine, which lacks only fuel.
    truth: >-
      Starting it will wipe the people here from history, so their ownerless things have washed up aboard <ship>, days
      early. <villain> counted on that, for those things are the fuel. Anything near its twin gives off sparks of time,
      which the engine drinks. The disaster is paying for itself. <leader>, whose people have had a ruinous year, has
      been told that the engine made this windfall and will make another. <leader.he> keeps it hidden and guarded.
    twists:
      - text: >-
          The twin of <scholar>'s diary runs on to the last day, when the travellers walk into an ambush. <scholar> is
          hiding it, because it also says who gave their plan away: <scholar.he> did.
        hint: >-
          <scholar> has read the twin of <scholar.his> diary, and can't look the travellers in the eye. It ends, "I told
          on them, and they were caught."
        staging: >-
          <scholar> overhears their plan, starts towards <leader>, stops, and hands the travellers the diary. "This is
          where I tell on you. I was afraid of being poor again." It says that <leader>, forewarned, had them seized as
          the counting began. Nobody is forewarned now, and the diary shows where every guard will stand, which earns a
          reroll in the finale.
      - text: >-
          The travellers' own things came with the rest, so they will be wiped out too. The twin of their key to <ship>
          sparks more than anything else, and <child> has found it and won't part with it.
        hint: A traveller's key to <ship> spits sparks whenever <child> runs past.
        staging: >-
          <child> runs up, wearing the second key on a string, and lightning leaps from it to a traveller's pocket.
          <child.he> had nothing to be doubled, and only wanted a share. Any real gift will buy the key. Thrown aboard
          <ship>, it stops sparking, and the engine falters, which earns a reroll.
    deadline: >-
      The engine is full <due>, and <leader> proudly starts it. Everyone here vanishes, and their things drop into
      <ship>, on the morning that you came.
    ways:
      - Get past <leader>'s guards to <villain>, and <weakness>. Then take the engine apart.
      - >-
        Persuade people to be poor again, and carry their windfall back aboard <ship>. With no sparks to drink, the
        engine dies.
      - >-
        Have all the twins piled in one place to be counted, then land <ship> round them and steal the lot. The engine
        dies, and you will leave as thieves.
      - >-
        Crash all the pairs together at once. The flash will burst the engine, and burn everything that anybody owns.
    ties:
      goal: >-
        Among the lost property is a note that <pc> has not yet written. It asks somebody to take over <goal>. Ask the
        player whom it is addressed to.
      bond: >-
        A grateful neighbour offers <pc> one spare twin, which is just what <friend> always wanted. Ask the player what
        it is, and whether <pc> takes it.
      memory: >-
        <elder> can't see the use of two of everything, and asks what one thing <pc> has kept from an old adventure
        (<memory>), and why. Let the player answer.
      thread: >-
        One parcel has no twin, and was tipped out by mistake. It holds a piece of evidence about <thread>, and <trader>
        has already claimed it.
    scheme:
      motive: to call in the rest of an invasion fleet
      method: building a beacon that can be heard across centuries
      sign: a low hum sets everyone's teeth on edge at dusk
      weakness: use the beacon to warn the fleet away
      cause: <villain are> <method>, in order <motive>. It hums already, but its time engine lacks fuel.
      force: >-
        Three walking cranes fetch and carry. The tallest, Foreman, gives the orders, and whistles before each
        one.
      way: >-
        Get past <leader>'s guards, and <weakness>. Its scouts are near enough to hear the hum. With nobody to call,
        <villain> will give up.
      roll: >-
        Dodging the cranes, and tapping three long hums on the engine. A scout answers, "Understood. Goodbye." <villain
        rush> off after it, and <maker> takes the engine apart. On a failure Foreman hoists the traveller by the
        collar. | Coordination + Technology
      workings: >-
        The beacon's mast stands here, humming. A buried cable runs from it towards the engine. | One strut, turned
        upside down, will put it out of tune. | Ingenuity + Technology | The humming stops, and everybody's teeth feel
        better.
      means: >-
        A signal book lies by the engine. Three long hums mean "Keep away for ever", and can be tapped out on its
        casing. | Ingenuity + Knowledge
    castings:
      - villain: Professor Quarl
        method: building an enormous apparatus
        weakness: spare brain
        cause: >-
          <villain are> <method>, in order <motive>. His helpers sleepwalk. It will run off his only time engine, which
          has no fuel left.
        force: >-
          Quarl has only the brain in his satchel. He asks it for figures, and shuts the flap before it can look round.
        way: >-
          <villain> has told his satchel that nobody will be hurt. Show it a ticket, and <weakness>.
        roll: >-
          Unbuckling the satchel, and holding up a ticket for it to read. The brain says "No", and tells <maker> how to
          take the engine apart. Quarl stalks off for good. On a failure the buckle sticks, and he shoves the traveller
          into the sparks. | Coordination + Subterfuge
        workings: >-
          The apparatus stands here, made of a hundred homely parts, with a cable that runs off towards the engine. A
          sleeping neighbour walks in, fits one more, and walks out. | One part can be swapped for a dud. | Ingenuity +
          Technology | People wake with rested hands, for the first time in weeks.
        means: >-
          Quarl keeps the brain buckled in, and has told it that the engine is harmless. The buckle has a trick to it,
          which can be learnt by watching him. | Awareness + Subterfuge
      - villain: Scrapjack
        method: stealing one small part
        weakness: who is in charge
        cause: >-
          <villain are> <method>, in order <motive>. Their maker lived long ago, so the ship is a time engine. It keeps
          needing spares, and has no fuel.
        force: >-
          There are twelve, all knee-high. Sprocket speaks for them, and is contradicted by the other eleven. Offered a
          lift to their maker, they trust only their own engine. Once that is dead, they accept gladly.
        way: >-
          Bring <villain> one badge of office, and <weakness>. Pull the engine apart while they fight, before <leader>'s
          guards can stop you.
        roll: >-
          Holding up the badge, and asking which of them should wear it. All twelve roll away in one clanking ball,
          bowling over the guards, and <maker> takes the engine apart. On a failure Sprocket has the traveller
          tripped. | Presence + Convince
        workings: >-
          Thousands of small parts are sorted into heaps, and two Scrapjacks are fighting over a pin. | The
          heaps can be mixed up while they argue. | Coordination + Subterfuge | Every stolen part is put back, and most
          in the right place.
        means: >-
          Each of them thinks that it is the foreman. A badge of office, made from scraps <at workshop>, will
          give the question a point. | Ingenuity + Craft
      - villain: The Forty-Second Passenger
        method: whispering through a hole in time
        weakness: war is over
        cause: >-
          <villain are> <method>, in order <motive>. It is a Dalek, trapped in a lost train's fish van. <maker> has
          built a time engine round the hole, but has no fuel.
        force: >-
          The Dalek is a quiet voice and a gun, behind a plate-sized hole that is clamped to the engine. The hole will
          snap shut for good if the engine dies. The Dalek is being polite, and the effort shows.
        way: >-
          Face <villain>'s gun, <weakness> by sealing the hole. Then take the engine apart.
        roll: >-
          Showing the Dalek the page that says how its war ended, and slamming the lid on the silence. It is shut in its
          minute again, and <maker> takes the engine apart. On a failure it fires before reading, and the traveller must
          dive. | Resolve + Convince
        workings: >-
          The hole first opened here, and left an echo that shows one minute over and over: a van full of herring, and a
          Dalek cutting at the wall. | Whoever watches closely can learn how far its gun will turn. | Awareness +
          Conflict | The echo stops, and the smell of fish fades.
        means: >-
          The Dalek keeps asking for news of the war, which ended long ago. It takes any answer for a trick, but would
          believe a page from a history book aboard <ship>. A lid that will seal its hole can be cut from the engine's
          spare casing. | Ingenuity + Craft
    adventure:
      aim: to keep every thing near its twin until the engine is full
      cast:
        leader: >-
          never again to tell people that there isn't enough | Desperate provider | Convince (Speeches), Intuition,
          Knowledge | Home
        elder: to go on existing
        maker: >-
          to be sure that the engine does what <leader> says | Uneasy mender | Craft (Repairs), Technology,
          Subterfuge | Home
        child: to have two of something
        guard: to keep the windfall, and get out of debt
      henchman:
        who: guard
        text: >-
          Guards the engine with four friends, believing that it will make everyone rich. Changes sides on being asked
          why a machine for copying things would say that their owners no longer exist, and made to read <guard.his>
          own ticket aloud.
      factions:
        The Claimants: Have two of everything, and would like four.
        The Ticket Readers: Number four, led by <elder>, and are thought to be spoiling it for everybody.
      clock:
        - Sparks stream over the roofs, all drifting the same way.
        - The oldest people begin to be forgotten, while still in the room.
        - <leader> orders everything to be brought out and counted, ready for a second windfall.
      prologue: >-
        <elder> puts down a cup. Far away, on an empty shelf, the same cup arrives, with a ticket on it. Then comes a
        spoon, and then a noise like an avalanche.
      arrival:
        where: square
        text: >-
          The last of the lost property is being carried home, and the travellers are cheered as the carriers. They know
          that <ship> collects only what has fallen out of history. <leader> calls the tickets a misprint, and seems
          oddly unsurprised. <elder> shows that the nearer two twins are, the more they spark, and then lets the cups
          touch. Both burn up in a flash. So whatever the tickets foretell can still be changed.
      leads:
        - name: The Chipped Bowl
          where: lodging
          pointer: <worker> complains that one of the twins delivered to <lodging> is damaged.
          text: >-
            The ticketed bowl has a chip that its twin lacks, until <worker> drops the other as the travellers watch.
            So these are not copies, but the same things, a few days older. <worker> has three children, who now have a
            blanket each, and asks whether the travellers have come to take them back.
          clue: The sparks from every shelf drift out of the door, and away towards <depths>.
          test: Ingenuity + Science
        - name: A Job on the Side
          where: workshop
          pointer: <maker> has been doing secret work for <leader>, and has not smiled at the windfall.
          text: >-
            <maker> helped to finish an engine, and is told that it doubles things. But it has never yet been started,
            so how can it have doubled anything? <maker.he> is sworn to silence, and <guard> is listening at the door,
            so the talk must seem to be about repairs.
          clue: <maker> traces the way to <depths> in the dust, and wipes it out.
          test: Presence + Subterfuge
        - name: Counting Chickens
          where: store
          pointer: <leader> had <store> swept out yesterday, before there was anything to put in it.
          text: >-
            <leader> is here, measuring for more shelves, while <scholar> notes the figures. <records> show how bad the
            year has been, and that <leader> has been paying the neighbours' debts in secret. Treated kindly,
            <leader.he> admits that a benefactor foretold the windfall, and has promised another. "It came true, didn't
            it?"
          clue: <leader> lets slip that the benefactor is lodged <at depths>.
          test: Presence + Intuition
      herring:
        clue: <trader> is the only person who has been seen weeping over the windfall.
        truth: Nobody needs to buy anything now.
      shortcuts:
        - >-
          Taking the twins back at once. They are in hundreds of homes, and only the Ticket Readers will give theirs up,
          even for a price. That earns a reroll on persuading the rest, who will all be together at the counting.
        - >-
          Moving everyone out, or leaving. Nobody will walk away from a fortune on a stranger's word, and the sparks go
          on whether <ship> is here or not. Play the trouble next: it is the first thing to shake anyone.
        - >-
          Following the sparks, or attacking the engine. The sparks lead to the revelation. An attack brings <guard>,
          then a crowd of Claimants, who carry the engine off to <square> and hold the counting at once: play the
          finale.
      trouble:
        name: A Small Rehearsal
        where: square
        text: >-
          The hidden engine coughs, and a ring of white light spreads over the ground. A bird that it touches was never
          there. A dozen people are in its way, too laden to run, and <elder> is trying to make them drop their things.
          It fades after twenty paces. <leader> says that it was lightning.
        rolls:
          - >-
            Dragging everyone clear. On a failure <elder> is gone until the engine is dealt with, and only the
            travellers remember. | Strength + Athletics
      revelation:
        name: The Benefactor
        where: depths
        text: >-
          <guard> admits the travellers, since <villain want> to know whether <ship> has more to deliver. Sparks stream
          into an engine as big as a cart, which <they call> a doubler. But <maker> has just seen the plans, and
          whispers the truth while showing the travellers out: the engine runs on the sparks, and starting it will wipe
          out everyone here. It will die without sparks, or burst if it gets them all at once, and can't be built again.
          <maker.he> also has an idea for beating <villain>: <weakness>.
      cliffhanger: >-
        "You have been so helpful," <villain call> after them. "Have a free sample." The engine coughs, and a ring of
        white light closes round the travellers.
      escape:
        name: A Free Sample
        where: depths
        text: >-
          The ring shrinks by a pace with every breath, and whoever it touches will never have existed. It is only waist
          high. There is a beam overhead from which to swing, and <maker> can push a plank across. Afterwards the
          travellers are taken for gone, and can slip away.
        rolls:
          - >-
            Getting over the ring. On a failure the traveller is out, but it has brushed a heel, and one old friend will
            never have met them until the engine is dealt with. | Coordination + Athletics
      counterstrike:
        name: Stop, Thief
        where: lodging
        text: >-
          <villain have> told <leader> that the travellers want the windfall for themselves. The Claimants corner them
          here, with the Ticket Readers, and <guard> is ordered to lock them all up until the counting. <elder> pushes a
          ticket into <guard>'s hand.
        rolls:
          - >-
            Getting <guard> to read it aloud, and think. On a failure they are locked up, and <child> lets them out
            just as the counting begins. | Presence + Convince
      finale:
        name: The Counting
        where: square
        clues:
          - <leader> means to have every pair brought to <square> and counted, before the second windfall.
          - <guard> has been told to clear a space <at square>, for something as big as a cart.
          - <maker> has been asked to put wheels on the engine, and a ribbon, for its unveiling <at square>.
        text: >-
          Everything that anyone owns stands in two tottering stacks, with the ticketed twins on the left, and sparks
          roar across the gap. <ship> is close by. The engine has been wheeled out in front, with <villain> on show as
          the benefactor, and <guard> and four friends round it. <leader> is making a speech, with one hand on the
          lever. <maker> stands ready to help. The engine is full at the third failed roll.
        tactics: >-
          <villain promise> the crowd four of everything, and <~call> the travellers thieves. If threatened, <they set>
          the guards on them, though <guard> can be turned.
        rolls:
          - >-
            Slipping through the guards, and trying <maker>'s idea. <villain give> up, and <maker> takes the engine
            apart. On a failure the guards throw the traveller back into the crowd. | Ingenuity + Convince
          - >-
            Getting <leader> to admit that the tickets are no misprint, and carry the first twin aboard. Everyone
            follows, the engine dies, and <villain are> beaten for good. On a failure somebody shouts, "Four of
            everything!", and is cheered. | Presence + Convince
          - >-
            Landing <ship> neatly round the left-hand stack. The engine dies, and <villain are> beaten for good. The
            crowd hammers on the door. On a failure <ship> comes down ten paces off, with one spoon. | Coordination +
            Transport
          - >-
            Shouting everyone clear, and toppling one stack into the other. Both go up in a flash, the engine bursts,
            and <villain are> beaten for good. On a failure the Claimants prop it up, and sit on the traveller. |
            Strength + Athletics
      resolution: >-
        The engine is past mending, <villain are> gone by morning, and whatever the light took is back. If the twins are
        still here, neighbours swap them to stop the sparks. If they went aboard <ship>, they have faded away. If they
        were burnt, nobody has so much as a blanket. <leader> still has a ruinous year to get people through, and has
        heard how much else is on the shelves of <ship>. Any of it might yet be claimed. Do the travellers hand any of
        it out?
      aftermath: As <ship> leaves, one more thing is handed in. Nobody will admit to owning the <unclaimed>.
