plots:
  - name: The thing that comes first
    theme: beauty and the beast
    genres: [horror, romance]
    villain: [predator, parasite, warrior, scientist]
    methods: [abducting, not tempting]
    prefers: [metal, not the summer pasture, not the hillside estate, not the electronics market,
      not the backwater village, not the vertical village, not the highlife club, not the rent party,
      not the film studio, not the holiday camp, not the radar island, not marram sands, not the frost fair,
      not the brass casters' street, not the coral port, not the stone city, not the city of books,
      not the rubber opera, not the wildlife conservancy, not the desert observatory, not the foot of the lift,
      not the first harbour, not the cloud harbour]
    clashes: [return, dawn, dead, aged, community, hot meal, sealed from inside, relic, insulted, reflection,
      flat]
    titles: [The Thing at the Door, The Ragged Sentry, What Knocks Three Times]
    opening: >-
      A hunched thing of rags and tatters, with no face, has been beating on doors after dark. Those who bar the
      door against it are gone by morning. Stranger still, <sign>. They say that the thing took <maker> first.
      Now <guard> has a trap ready, and would like the travellers to be the bait.
    cause: >-
      <villain are> <method>, in order <motive>. <they take> people from their rooms by night, but never <~look>
      twice at rubbish.
    truth: >-
      The ragged thing is <maker>, who escaped by dressing in rubbish, has lost all words from the shock, and
      daren't take the disguise off. Each night <maker.he> watches where <villain are> heading, runs ahead, and
      hammers on that door in warning. The few who fled from the monster are safe. Those who shut themselves in
      were taken.
    twists:
      - text: >-
          <guard> was there when <maker> was taken, and ran away without seeing by what. The hunt is a penance,
          and only <maker>'s forgiveness will end it.
        hint: <guard> carries <maker>'s <keepsake>, and won't say where it was picked up.
      - text: >-
          <performer>, who loves <maker>, recognised that walk on the first night, and has kept quiet for fear
          of seeing what is left under the rags.
        hint: <performer> leaves out <food> each night, prepared the way one person liked it.
    deadline: >-
      <guard> corners and kills the monster <due>. With nobody left to knock, or to show the way to the
      captives, <villain empty> one room after another.
    ways:
      - Win the monster's trust, let it guide you to the lair and the captives, and <weakness>.
      - >-
        Dress everyone in rubbish, and walk into the lair to free the captives. With nobody left to find,
        <villain> will give the place up.
      - Unmask <maker> before the hunters, turn their trap on the real quarry, and follow <maker> to the captives.
      - >-
        Hide everyone for one night, and lay a trail that leads <villain> into <ship> and far away. Then fetch
        the captives home.
    ties:
      goal: >-
        The monster drags <pc> to <workshop>, and shows a life's work left half done for the sake of knocking on
        doors. Ask the player what could make <pc> lay aside <goal> like that.
      bond: >-
        The monster knocks for <pc> next, and by chance in just the rhythm that <friend> uses. Everyone else in
        the room is begging <pc> not to open the door.
      memory: >-
        The monster is calmed by a steady voice, and <pc> has a story from the past (<memory>) to keep it still
        with. It must last until the hunters have gone by. Ask the player at what point the monster takes <pc>'s
        hand.
      thread: >-
        Among the captives is a messenger, who was looking for the travellers with news of <thread>. The
        messenger is the weakest of them all, and must be carried out first if it is ever to be heard.
    scheme:
      motive: to keep a larder of living food
      method: burrowing into one room each night, and dragging off the sleeper
      sign: something is heard scraping behind the walls, low down
      cause: <villain are> <method>, in order <motive>. <they hunt> by smell, and <~take> no notice of rubbish.
      workings: >-
        Fresh burrows branch from here towards every room in the place. The ones that have been used are lined
        with scraps of blanket. | The newest burrows can be brought down. | Strength + Survival | The burrows
        are stopped up, and the walls are quiet.
    castings:
      - villain: Giant spider
        method: breaking into one bedroom a night, and
        weakness: one dark, quiet place
        cause: <villain are> <method>, in order <motive>. They taste with their feet, and won't tread on rubbish.
        way: >-
          Win the monster's trust, and let it guide you to the captives. Then use their empty wrappings to
          <weakness>.
        workings: >-
          Egg sacs hang here in clusters, twitching. From them a signal line runs to each bed that has not been
          visited yet. | The lines can be moved, very gently, to empty rooms. | Coordination + Survival | The
          eggs are carried off to somewhere with nobody to eat, and the ceilings are scrubbed.
        means: >-
          There is a back room <at store> with one stout door. Cleared out and hung with slept-in blankets, it
          will smell like a dozen sleepers. | Ingenuity + Survival
      - villain: Cyberman
        method: collecting sleepers and chilling them until there
        weakness: gold dust
        cause: >-
          <villain are> <method>, in order <motive>. They are too few to attack openly, and their sensors ignore
          rubbish.
        way: Win the monster's trust, copy its disguise, and follow it close enough to <weakness>.
        workings: >-
          Twenty empty silver suits stand in a row, each with a local's height and weight on its chest. The
          smallest is <child>'s. | The coolant can be bled off, so that the captives start to wake. | Ingenuity
          + Technology | The suits are beaten into pans, and the captives are thawed with soup.
        means: >-
          <rogue> has looted enough gold from the emptied rooms, and must be made to give it up. It can be filed
          to dust <at workshop>. | Presence + Convince
      - villain: Kerblam! Man
        method: collecting customers from their bedrooms and packing
        weakness: formal complaint
        setting: [machines]
        cause: <villain are> <method>, in order <motive>. They are not authorised to collect rubbish.
        way: Win the monster's trust, let it guide you to their depot, and on behalf of the captives <weakness>.
        workings: >-
          Person-sized boxes are stacked beside a roll of bubble wrap, each labelled FAULTY. None has air holes.
          The recall notice was meant for a kettle. | The labels can be changed to DO NOT DISPATCH. | Ingenuity
          + Subterfuge | Everyone is unpacked, and given a voucher.
        means: >-
          A complaint needs an order number. It is on the label still stuck to <maker>'s back, under the rags,
          and <maker.he> must be coaxed into showing it. It is 4471-K. | Presence + Intuition
      - villain: Bridle Wasp
        method: creeping in on sleepers and riding them
        weakness: carry their queen
        setting: [not cold]
        cause: >-
          <villain are> <method>, in order <motive>. They steer a person from behind the ear, and can't find the
          ears on a heap of rubbish.
        way: Win the monster's trust, copy its disguise, follow it into the nest, and <weakness>.
        workings: >-
          A wall of grey paper is going up, made of chewed blankets and covered in handprints. Two of the
          missing are at work on it, fast asleep, each with a jewel behind one ear. | The wasps can be lifted
          off with a smear of something sweet. | Coordination + Medicine | The last wasps follow their queen,
          and the sleepers wake with aching jaws.
        means: >-
          The garden room aboard <ship> is warm, and has hollows that need no building. A box lined with
          something sweet from <store> will hold the queen as far as that. | Ingenuity + Survival
      - villain: Kindly Aunt
        method: anyone who so much as coughs
        weakness: ill themselves
        cause: >-
          <villain are> <method>, in order <motive>. Their patients are kept asleep, and never discharged. They
          take no notice of rubbish, which is another department.
        way: Win the monster's trust, let it guide you to the ward, and there <weakness>.
        workings: >-
          A listening trumpet as tall as a tree is turned towards the sleeping quarters. Each cough rings a
          little bell, and a name drops into a tray. | A traveller who can do enough different coughs will fill
          the tray with people who don't exist. | Presence + Subterfuge | The patients are woken and sent home,
          very well rested and furious.
        means: >-
          Their own handbook hangs at the end of every bed. It says that spots, squeaking and a wish to tidy are
          grave symptoms. The spots can be put on with <marker>, by someone dressed as rubbish. | Coordination +
          Subterfuge
    adventure:
      aim: to empty every room in the place
      cast:
        maker: to be understood, just once
        guard: to kill the thing that took <maker>
        performer: to have <maker> back, unchanged
        elder: to be taken seriously
        rogue: to go on robbing the emptied rooms
      henchman:
        who: rogue
        text: >-
          Has seen the real culprit, and loots each room afterwards. Whips up the hunt to keep the trade going,
          and talks at once if left alone in the dark.
      extras:
        The Hunt: >-
          Eight frightened neighbours, with nets and sharp things. | Frightened mob | Conflict (Restraint),
          Athletics (Running), Survival | Duty
      factions:
        The Hunt: Led by <guard>, and past listening.
        The Ones Who Ran: Owe their lives to the monster, and are afraid to say so.
      clock:
        - The monster knocks for <elder>, who is too tired to run a second time.
        - The hunters wound the monster. It is slower now, and two warnings come too late.
        - <performer> goes out alone to meet it, and is taken.
      prologue: >-
        Three knocks. <trader> peers out at a faceless heap of rags, slams the door, drags everything heavy
        against it, and sighs with relief. The knocking grows frantic. Something else is already in the room.
      arrival:
        where: square
        text: >-
          <guard> takes the travellers for <cover>, and shows off a net, a snare and a great many sharp things.
          <performer> asks them quietly to take the creature alive, since it may know where <maker> is. <rogue>
          shouts for blood.
      leads:
        - name: The Barred Room
          where: lodging
          pointer: <trader> vanished last night from a room that is still barred on the inside.
          text: >-
            The door is dented but never gave way, so the monster did not get in. There is blood outside, at
            knuckle height, and it is ordinary blood. Something else got in through a hole hidden behind the
            bed, and <rogue> has just come the same way with a sack.
          clue: The trail from the hole runs towards <depths>.
          test: Awareness + Survival
        - name: Tools in Use
          where: workshop
          pointer: Someone has been showing a light <at workshop>, which should be empty.
          text: >-
            Every tool has been used lately and put back in its proper place, as only its owner would. Somebody
            has been mending a suit of rags and scrap, just the size of <maker>. The monster is hiding overhead,
            and bolts if anyone raises a voice.
          clue: A plan scratched on the floor joins all the attacks to one spot, <depths>.
          test: Ingenuity + Craft
        - name: The One Who Ran
          where: shrine
          pointer: <elder> met the monster face to face, and lived.
          text: >-
            <elder> has not dared go home since. <elder.he> fell while running, and the thing picked <elder.him>
            up, brushed <elder.him> down, and pushed <elder.him> on. Looking back, <elder.he> saw something else
            inside the room. Describe <villain>, badly lit.
          clue: Whatever was in the room went off in the direction of <depths>.
          test: Presence + Convince
      herring:
        clue: <healer> has been smuggling bloody rags out of <lodging>.
        truth: <healer.he> is treating hunters who trod in their own snare and are too proud to say.
      trouble:
        name: Three Knocks
        where: lodging
        text: >-
          The knocking comes at the travellers' own door. If they open it, the monster drags at their sleeves,
          and the hunters set upon all alike. If they don't, they have about a minute before they are not alone.
          Either way it ends in a chase through the dark.
      revelation:
        name: Under the Mask
        where: depths
        text: >-
          The missing lie here in a stupor, too many to carry past <villain> undisguised. The monster moves
          among them with water, lifts its hood for one moment, and is <maker>. With mime and scratched
          pictures, <maker.he> shows a plan that one wordless person could never manage: <weakness>.
      cliffhanger: >-
        The hood goes back on, the monster climbs out first to see that the way is clear, and the net drops.
        (Next time: <guard> wants a public killing, which leaves a little while.)
      finale:
        name: The Trap Is Sprung
        where: square
        clues:
          - >-
            <maker> has scratched a picture of <square>, where everyone is to gather for the hunt and could all
            be taken at once.
          - <rogue> has talked the hunters into gathering everyone <at square>, so as to rob their rooms.
          - The newest tracks from the lair all circle <square>.
        text: >-
          The hunters have the monster at bay, with everyone watching and their backs to the dark. It makes no
          attempt to fight; it is knocking on the ground. The travellers have three rounds to be believed before
          <villain fall> on the crowd.
      resolution: >-
        The sleepers can be woken, but <maker> is afraid to take off the suit, and <guard> can't face having
        hunted a friend. Each will take the first step only if told that the other has.
      aftermath: >-
        The suit is hung up <at shrine>, and it becomes good manners to knock three times. The first word that
        <maker> manages is a traveller's name.

  - name: The dreadful admirer
    theme: beauty and the beast
    genres: [comedy, romance]
    villain: [invader, scientist, warrior, not lawkeeper]
    methods: [building, draining, poisoning, confining]
    setting: [sky]
    prefers: [metal, not city, not the summer pasture, not the radar island, not the castaways' town,
      not the wildlife conservancy, not the first harbour, not the tomb builders' village]
    clashes: [tooth marks, footprint]
    titles: [From an Admirer, Tokens of Affection, With All My Heart]
    opening: >-
      <trader> is the rudest person <at here>, and has an admirer. Each morning there is a present at the door:
      a humming crystal, a coil of cold light, a wheel that turns by itself. Each is tied with a huge, clumsy
      bow. Ever since they began to come, <sign>. Today's present is ticking, and the footprints beside it are a
      yard across.
    cause: <villain are> <method>, in order <motive>, but parts of the equipment keep going missing.
    truth: >-
      The thief is Mollop, a huge, tusked creature in a collar, who hauls and powers <their> machine. One night
      <trader> bumped into it and told it to look where it was going. Nobody had ever spoken to it as a person
      before, and it has brought presents ever since. Now it is running out of things to give, and means to give
      its heart, which is a reactor.
    twists:
      - text: >-
          <trader> has been meeting Mollop every night for a week, to complain, and has never enjoyed anyone's
          company so much. <trader.he> would sooner be blown up than admit it.
        hint: <trader> has been making a belt, eleven yards long, and says that it is for nobody.
      - text: >-
          The presents were not chosen for their looks. Put together, they make a shelter for one person, and
          the heart is meant to power it. Mollop knows what <villain are> planning, and is saving the only one
          that it can.
        hint: Each present has a notch that exactly fits the one before.
    deadline: >-
      Mollop takes out its heart <due>, gives it to <trader>, and dies happy. It has no idea that the heart will
      then explode, and destroy <here>. <villain get> clear just in time, and <~start> again elsewhere.
    ways:
      - >-
        Promise Mollop the whole machine to give instead of its heart. Then ride into the lair among its load,
        and <weakness>.
      - >-
        Coach <trader> to say something kind and true, and to ask that the heart stay where it is. Mollop will
        find the courage to sit on the machine.
      - >-
        Build the presents into a key for the collar, and show Mollop how to make gifts of its own. Without it,
        <villain have> no power, and must go.
      - >-
        Have <trader> haggle with <villain>, and trade the stolen parts for Mollop, heart and all, and a promise
        to leave.
    ties:
      goal: >-
        <pc> mentions <goal>, and Mollop wants to know whether <pc> would give a heart for it. It is listening
        very carefully, and will do as <pc> would.
      bond: >-
        Mollop asks <pc> how one tells somebody that they matter. It wants an example, and it wants to know
        whether <friend> has been told.
      memory: >-
        Mollop thinks that it has nothing to offer but things. <pc> could show it otherwise, by making a present
        of a story from the past (<memory>). Mollop will retell it to <trader> as its own, with additions.
      thread: >-
        Mollop was bought second-hand, from somebody mixed up in <thread>. That owner's name is stamped inside
        the collar, and can be read only if the collar comes off.
    scheme:
      motive: to suck the life out of the land and carry it away
      method: running a great siphon in the dead of night
      sign: everyone's food has withered at midnight, and recovered by breakfast
      cause: <villain are> <method>, in order <motive>. But parts keep vanishing, so it all leaks back.
      workings: >-
        A huge glass tank fills with green light, which dribbles out again through a row of empty sockets.
        Somebody has tried plugging them with rags. | The leaks can be made a great deal worse. | Ingenuity +
        Craft | The tank is tipped out, and things grow there that never did before.
    castings:
      - villain: Sontaran
        method: assembling an enormous gun in a hidden
        weakness: single combat
        cause: <villain are> <method>, in order <motive>. Parts keep vanishing, and every test is a disgrace.
        way: >-
          Tell Mollop that <trader> would rather have a victory than a heart. Name it as your champion, and
          <weakness>.
        workings: >-
          A gun barrel as long as a street points at the sky. Its missing parts have been replaced with string,
          and a trooper stands in the corner in disgrace. | The sights can be set to miss everything in the
          universe. | Ingenuity + Technology | The barrel is laid flat, and makes a very good drain.
        means: >-
          Honour obliges them to switch off a champion's collar for the bout. Mollop has never hit anybody, and
          needs an hour's coaching in how to sit on a Sontaran. | Presence + Conflict
      - villain: Skithra
        method: patching up a wreck that nobody aboard
        weakness: booby-trap something
        cause: >-
          <villain are> <method>, in order <motive>. They are outraged to find that somebody is stealing from
          them.
        way: Help Mollop to make a splendid dummy heart, to give instead of its own, and so <weakness>.
        workings: >-
          The ship is made of six other ships, and scorpions are hitting it. Each gap in the works has a scrap
          of ribbon caught in it. | The main jets can be turned away from the homes. | Ingenuity + Technology |
          The wreck falls into its six parts, and their owners are sent for.
        means: >-
          The ticking present, packed in something red and shiny <at workshop>, makes a fine heart. Fitted to a
          ship, it will float it gently off the planet, with no way of coming back. | Ingenuity + Technology
      - villain: Judoon
        method: moving the scene of the crime
        weakness: quote one of their own rules
        cause: >-
          <villain are> <method>, in order <motive>. The scene is this whole place, and it should be in orbit by
          now, but parts keep vanishing.
        way: >-
          Have Mollop confess to theft, as a grander gesture than any heart. Then <weakness>: a case is void if
          a criminal has worked on it.
        workings: >-
          One of four lifting beacons stands here, with a crime-scene ribbon round it. Most of the ribbon has
          been taken for bows. | The beacon can be detuned, so that it lifts nothing but itself. | Ingenuity +
          Technology | Everything that fell upward comes down again, and there is a brief shower of soup.
        means: >-
          The bows are made of Judoon crime-scene ribbon, which has the regulations printed along it. Untied and
          laid end to end, they give Rule 40: "A case is void if a criminal has worked on it." | Ingenuity +
          Knowledge
      - villain: Scrapjack
        method: building a dismantler that takes homes to
        weakness: puzzle with one piece missing
        cause: <villain are> <method>, in order <motive>. Bits of it keep vanishing, and each blames the others.
        way: >-
          Have <trader> tell Mollop that one present is plenty, and better than any heart. Send the rest back,
          and so <weakness>.
        workings: >-
          Empty bins stand in rows, with pictures to show what goes in each: doors, roofs, spoons, knees. Two
          Scrapjacks are fighting over the instructions. | The instructions can be put back in the wrong order.
          | Coordination + Subterfuge | The walls are turned the right way up, except for one that everybody
          prefers.
        means: >-
          The wheel that turns by itself is the one part that they can't replace. <trader> claims to hate all
          the presents, and must be brought to admit to wanting that one. | Presence + Intuition
      - villain: Drowned Chorister
        method: calling up a flood with a great
        weakness: sing badly enough
        setting: [water, not the gold rush town]
        cause: >-
          <villain are> <method>, in order <motive>. It takes one perfect chord, and the organ is losing a note
          a day.
        way: Persuade Mollop that a serenade is a better present than a heart, and have it <weakness>.
        workings: >-
          Glass pipes rise from a black pool, with gaps among them like missing teeth. Whenever they sound, the
          water stands up to listen. | The longest pipe can be stuffed with weed. | Strength + Athletics | The
          water goes back to its old mark, and stays there.
        means: >-
          Mollop has a tiny speaking voice, and a singing voice that cracks walls. It is far too shy to perform
          unless a traveller sings too, and <performer> must be kept from teaching it the tune. | Presence +
          Craft
    adventure:
      aim: to find out where the missing parts are going, and get them back
      cast:
        trader: to be left alone, or so <trader.he> says
        performer: to have a love song taken seriously
        rogue: to sell the presents back to their owner
        guard: to catch whatever leaves those footprints
        child: to go on giving the monster advice
      henchman:
        who: rogue
        text: >-
          Has been hired by <villain> to trace the parts, and is spinning out the job. Turns on hearing what the
          last present will be, and how far away one would need to stand.
      extras:
        Mollop: >-
          Huge, tusked and bashful. Wants to be spoken to again. | Beast of burden | Athletics (Lifting),
          Conflict (Brawling), Technology | Home
      factions:
        The Matchmakers: Have not seen the admirer, and think that anyone would do.
        The Sensible People: Have seen the footprints, and want <trader> sent away as bait.
      clock:
        - The creature tries a serenade. Two buildings fall down, and <guard> starts digging a pit.
        - <villain punish> it for the losses. The next present is one of its own tusks.
        - >-
          <trader>, teased in public, shouts that not one of the presents came from the heart. Mollop hears, and
          is surer than ever.
      prologue: >-
        In the dark, <trader> walks into something like a warm wall. "Look where you're going! And stand up
        straight. You'd be quite tall if you tried." <trader.he> stumps off. Slowly, for the first time in its
        life, something stands up straight.
      arrival:
        where: square
        text: >-
          <trader> takes the travellers for <cover>, and demands that they do something about the litter. The
          ticking present is a safety valve, and everything near it is starting to float. It must be shut off
          while the whole neighbourhood offers guesses about who sent it.
      leads:
        - name: Waiting Up
          where: lodging
          pointer: The presents always come in the last hour before dawn.
          text: >-
            The admirer is the size of a hut, with tusks, six eyes and an iron collar, and it is on tiptoe.
            Something glows in its chest. Approached politely, it speaks in a tiny voice, and asks whether it is
            doing this right. Then the collar sparks, and drags it away.
          clue: The collar hauls it off in a straight line for <depths>.
          test: Resolve + Convince
        - name: The Unwanted Gifts
          where: store
          pointer: <trader> says that the presents were all thrown away, but has been seen dusting something.
          text: >-
            They are on a shelf, in order, with the bows smoothed flat. They are parts of one machine, which
            must be limping badly by now, and three of them would make a key for a very large collar. <rogue> is
            already inside, pricing them, and <trader> is on the way.
          clue: All the parts still tug towards their machine, which is <at depths>.
          test: Ingenuity + Technology
        - name: Advice on Courtship
          where: edge
          pointer: <child> has been asking everyone what grown-ups like to be given.
          text: >-
            <child> meets the monster here, and has taught it all that a ten-year-old knows about love. Lately
            they overheard a song that <performer> has made up, called "I Give You My Heart". It asked whether
            people really do that, and <child> said yes, all the time.
          clue: It has gone home to <depths> to look for something sharp.
          test: Awareness + Intuition
      herring:
        clue: <guard> blushes whenever <trader> is mentioned, and has been practising bows.
        truth: <guard.he> owes <trader> a lot of <money>, and hopes that a present will buy time.
      trouble:
        name: Repossession
        where: lodging
        text: >-
          <villain come> for the parts, and <trader> refuses to hand over so much as a bow. The creature is
          ordered to flatten the place. It obeys as slowly as it possibly can, one wall at a time, which gives
          the travellers a few minutes to get everybody out.
      revelation:
        name: The Stall
        where: depths
        text: >-
          The creature sleeps chained to the machine, with cables running from its chest. It has scratched
          <trader>'s scowl on the wall, many times. A warning on its ribs shows what the heart will do if
          removed. It can't believe that a present could hurt anyone, but gladly tells how to beat <villain>:
          <weakness>.
      cliffhanger: >-
        The collar flares, and a voice orders it to crush the intruders. It picks them up, whispering, "Sorry."
        (Next time: nobody said how hard, or when.)
      finale:
        name: The Declaration
        where: square
        clues:
          - The creature has been practising a speech, which begins, "Here, <at square>, where we met."
          - <rogue> has told <villain> that the thief can be caught <at square>.
          - The last picture on the wall shows <square>, two figures, and a very large star.
        text: >-
          Mollop kneels before <trader>, in front of everyone, and opens its chest. <villain are> closing in to
          reclaim it, with the machine in tow. A plain refusal will break the heart, with the same result as
          accepting it. <trader> has never said a tender word, and looks to the travellers for a prompt.
      resolution: >-
        The creature has a herd somewhere, and the travellers could take it home. It will do whatever <trader>
        says, which is the trouble. Someone has to get it to make a choice of its own.
      aftermath: >-
        Wherever it has chosen to live, a parcel reaches it, tied with a clumsy bow. The message inside says,
        "Stand up straight."

  - name: The cast-off scars
    theme: beauty and the beast
    genres: [horror, mystery]
    villain: [scientist, trader, shapeshifter, psychic]
    methods: [building, draining, not controlling]
    setting: [sky, not transient]
    prefers: [not city, not the terraced headland, not the eel channels, not the whalebone village,
      not the mammoth-bone camp, not the radar island, not the wildlife conservancy, not the first harbour,
      not the ochre shore]
    clashes: [aged, grey hair, fire]
    titles: [Not a Mark on Them, Laughter Lines, The Patchwork]
    tags: [body horror, grief]
    opening: >-
      Nearly everyone here is beautiful. There is hardly a scar or a wrinkle among them, or a worry either: they
      mention quite happily that <sign>. <maker> reaches into a fire, and seems surprised that it hurts. Their
      only trouble is a hideous thing, all seams and creases, that stands outside their homes at night and calls
      them by pet names that they have forgotten.
    cause: <villain are> <method>, in order <motive>. People with any experience of life would be suspicious.
    truth: >-
      So <they have> supplied <healer> with a balm, which lifts off any scar or line, along with the memory of
      earning it. The peelings were thrown into <depths>, where they grew together into the Patchwork. It holds
      every hard lesson and long marriage in the place, loves everybody, and is trying to warn them.
    twists:
      - text: >-
          The Patchwork does not want to give the memories back. They are all that it is, so it has been careful
          never to mention that they could be returned.
        hint: It says "my wedding" and "my little boy", and then corrects itself.
      - text: >-
          <healer> knew what the balm took, and was the first to use it. <healer.his> own scar came from a
          mistake that killed a patient, and without it <healer.he> is about to make the same mistake again.
        hint: The Patchwork has a cut on one thumb, and moans whenever <healer> mixes a certain remedy.
    deadline: >-
      At a hint from <villain>, a crowd burns the Patchwork <due>, and with it all that anyone here ever learnt
      the hard way. When <villain come> to finish the work, everybody smiles and holds still.
    ways:
      - >-
        Borrow from the Patchwork the scar that <guard> got in fighting <villain>, learn from it how to get
        close, and <weakness>.
      - >-
        Persuade one person to take back a wrinkle in public, and to say what came with it. The rest will
        follow, see the danger, and drive <villain> out.
      - >-
        Have the Patchwork tell each of its hunters the story of one scar, until they turn their torches on
        <villain> instead.
      - Turn the balm on <villain>, since it works on anything that can learn, and then suggest going away for ever.
    ties:
      goal: >-
        <healer> points out a line in <pc>'s face, worn there by <goal>, and offers to lift it. The wanting
        would go too, and <pc> would sleep beautifully.
      bond: >-
        A splash of the balm takes a small mark from <pc>, and with it the worst quarrel that <pc> ever had with
        <friend>. The Patchwork offers it back. Ask the player what it was, and whether <pc> wants it.
      memory: >-
        The Patchwork admires one small mark that goes with a story from <pc>'s past (<memory>). It has nothing
        from so far away, and shyly asks to borrow it for a night. Ask the player where the mark is, and what
        <pc> is like without it.
      thread: >-
        A stranger came a long way to be rid of one scar, which was earned in <thread>. The Patchwork has it
        now. Whoever wears it sees one minute of what happened, and keeps the scar for life.
    scheme:
      motive: to be obeyed by people who never ask why
      method: ridding people of everything that has taught them caution
      sign: people have been handing over their belongings to a voice that asks nicely
      cause: <villain are> <method>, in order <motive>. Belongings are only the first test.
      workings: >-
        Everything that has been handed over is heaped here, beside a list of what to ask for next. It runs
        from spoons to shoes to children. | The list can be altered, so that the next request is for
        everybody's honest opinion. | Ingenuity + Subterfuge | People collect their things, and count them
        twice.
    castings:
      - villain: Auton
        method: smoothing every face until it could pass
        weakness: shatter the pulsing sphere
        setting: [machines]
        cause: <villain are> <method>, in order <motive>. They can't do wrinkles, or shared memories.
        workings: >-
          Rows of perfect dummies wait here, one for everybody. The three people who have been swapped so far
          lie asleep behind them. On a reject heap is a bad attempt at <elder>. | The dummies can be given
          wrinkles with a hot blade, so that they will stand out. | Coordination + Craft | The dummies topple,
          and the sleepers go home.
        means: >-
          The scar remembers that the sphere travels in the chest of the best-looking dummy, and rang like glass
          when <guard> grazed it. There is a heavy hammer <at workshop>, and the blow takes practice. | Strength
          + Conflict
      - villain: Axon
        method: giving away beauty, and putting down roots
        weakness: cut the golden roots
        cause: <villain are> <method>, in order <motive>. Anyone who had ever been cheated would ask the price.
        workings: >-
          Golden roots come in from every bed, and join in one trunk that gulps. Balm oozes from its bark into
          waiting jars. | The roots from the children's beds can be tied off. | Ingenuity + Medicine | The roots
          shrivel, and everyone wakes up hungry.
        means: >-
          The scar remembers that a cut root heals at once, unless the blade has been dipped in the balm, which
          makes it forget how. <healer> has plenty, and counts the jars. | Coordination + Subterfuge
      - villain: Tzim-Sha
        method: taming the quarry in advance, until it
        weakness: recall device
        cause: <villain are> <method>, in order <motive>. The first local that he tried fought back, and it hurt.
        workings: >-
          A trophy rack has a tiny socket ready for one tooth from everybody. Beside it the Stenza rules lie
          open, with "The quarry must be wild" scratched out. | His freezing gauntlet is charging here, and can
          be drained. | Ingenuity + Technology | The rack is chopped up for firewood, with every socket empty.
        means: >-
          The scar remembers that <guard>'s blow cracked the clasp of the device, and that he always turns his
          back to gloat. One good tug will have it off, if the move is rehearsed. | Coordination + Subterfuge
      - villain: Tallyman
        method: lending on dreadful terms to people who
        weakness: present that can't be priced
        cause: >-
          <villain are> <method>, in order <motive>. The bargain can be cancelled by anyone who objects in time,
          so nobody must think of objecting.
        way: Bring <villain> one of <elder>'s laughter lines, fifty years in the making, and so <weakness>.
        workings: >-
          Grey tablets are stacked to the roof, each with a thumbprint. Every one lends a jar of balm, against
          all that the borrower's family will ever have. | The small print can be puzzled out: one objection,
          spoken aloud, freezes the interest. | Ingenuity + Knowledge | The tablets crumble, and everyone's
          thumb comes clean.
        means: >-
          It must be given freely, by someone who knows what it is worth. <elder> has one line from a wedding
          day, and would lose the day with it. Somebody has to ask. | Presence + Convince
      - villain: Doctor Ilvane
        method: wiping living people clean, ready for new
        weakness: ask her what her people
        cause: >-
          <villain are> <method>, in order <motive>. The memories of the dead will not take where a life has
          left its mark.
        way: >-
          Bring <villain> face to face with the Patchwork, let it tell her what she has thrown away, and
          <weakness>.
        workings: >-
          Hundreds of fine scars and wrinkles lie in silver trays, saved from the dead of another world. Each
          tray bears the name of the local who is to wear them. | The trays can be sealed, so that they will
          keep for ever but can't be opened here. | Ingenuity + Medicine | The trays are laid to rest <at
          shrine>, and people answer to their own names.
        means: >-
          She will not listen to a stranger. But the scar remembers that she wept as she treated <guard>, and
          said, "Forgive me, Teshan." The question must be asked in that name. | Presence + Intuition
    adventure:
      aim: to have the Patchwork destroyed before anyone listens to it
      cast:
        healer: to take away everybody's pain
        maker: to know why <maker.he> is no longer any good at the work
        elder: to keep every wrinkle, and be recognised by the person <elder.he> married
        guard: to be rid of the last ugly thing in the place
        child: to show somebody a really good scab
      henchman:
        who: healer
        text: >-
          Gives out the balm, in the belief that it is a kindness, and reports anyone who refuses it. Turns on
          being shown what <villain want> it for.
      extras:
        The Patchwork: >-
          All seams and creases, and speaks in borrowed endearments. Wants to be listened to. | Sum of hard
          lessons | Intuition (Moods), Survival, Medicine | Peace
        The Smooth: >-
          A smiling crowd with pails of balm, who will fall for anything. | Trusting mob | Conflict (Restraint),
          Athletics (Running), Convince | Peace
      factions:
        The Smooth: Lovely, trusting and covered in fresh bruises, which they have removed each evening.
        The Weathered: A few who refused the balm, and are asked to keep their faces covered.
      clock:
        - <guard> wounds the Patchwork. A strip of it dies, and somebody's dead mother is forgotten for good.
        - >-
          <hazard> is expected, and nobody can remember why that matters. The precautions are taken down as
          unsightly.
        - The Weathered are held down and made beautiful. <elder> is the last.
      prologue: >-
        <healer> smooths something on a widow's brow, and peels away a frown like the skin from milk. "Who was
        it you were grieving for?" The widow can't think. In the slop pail, very quietly, the frown says a name.
      arrival:
        where: square
        text: >-
          The travellers are pitied for their faces, and offered the balm. Ask each player about one scar or
          line, and what it taught. <guard> takes them for <cover>, believes anything that they say, and invites
          them to a monster hunt. Nobody has thought to mention that <maker>'s sleeve is still alight.
      leads:
        - name: Fifty Years of Laughter Lines
          where: lodging
          pointer: <elder> won't take the balm, and has been seen talking to the monster.
          text: >-
            The person whom <elder> married looks twenty, and is polite to <elder.him>. The Patchwork has the
            lines from round those eyes, and all the old jokes. It comes to the back door at night, and they
            hold hands. <elder> asks the travellers which of the two is the real one.
          clue: Before dawn the Patchwork goes home to <depths>.
          test: Presence + Intuition
        - name: Beginner's Hands
          where: workshop
          pointer: <maker> was the best in the district, and now ruins everything.
          text: >-
            Thirty years of nicks and burns have gone, and the skill with them. Yet each night someone finishes
            the work, perfectly. Today <maker> has set up a job in a way that will cost <maker.him> a hand, and
            the travellers have moments to notice.
          clue: The night worker leaves prints from a dozen different fingers, on the way to <depths>.
          test: Awareness + Craft
        - name: The Treatment
          where: hall
          pointer: <healer> treats all comers <at hall>, and it is <child>'s turn.
          text: >-
            <child> doesn't want to lose the scab, which was won in a famous climb. A sample of the balm proves
            to be alien. A fresh peeling is alive, and anyone who lays it on their own skin has the memory. So
            it could all be put back.
          clue: Left alone, the peeling crawls off towards <depths>.
          test: Ingenuity + Medicine
      herring:
        clue: <performer> is flawless, yet remembers everything and seems afraid.
        truth: <performer.he> refused the balm, and gets up two hours early to paint on the same effect.
      trouble:
        name: For Your Own Good
        where: store
        text: >-
          On a hint from <villain>, a smiling crowd corners the travellers with pails of balm. Each splash takes
          a mark and its memory, unless the peeling is caught. The attackers have forgotten every trick ever
          played on them, and will fall for the oldest.
      revelation:
        name: Everybody's Face
        where: depths
        text: >-
          The Patchwork makes its guests comfortable, in the manner of forty grandmothers. One of its scars is
          new. <guard> got it fighting <villain>, nearly won, and was given the balm for the wound. Whoever
          touches it lives through that night, and learns what would have worked: <weakness>.
      cliffhanger: >-
        Smoke rolls in. The hunters have lit a fire at the way out, and have sat down, with no sense of danger,
        on the pile of fuel. (Next time: the Patchwork will go through the flames to save them, and be caught.)
      finale:
        name: The Bonfire
        where: square
        clues:
          - The Patchwork has heard the hunters building something tall and dry <at square>.
          - <healer> has been told to bring all the remaining balm to <square>, for a celebration.
          - In the scar's memory, <villain> spoke of gathering everyone <at square> once they were tame.
        text: >-
          The Patchwork stands on the pyre, telling people to wrap up warm. <villain have> come openly, since
          nobody remembers how to distrust anyone. <guard> holds the torch, an arm's length from <guard.his> own
          scar. The crowd believes whoever spoke last.
      resolution: >-
        Each scar that goes home leaves less of the Patchwork. Some people have good reason not to want theirs.
        The travellers must say whether anyone should be made to, and what becomes of a person made only of the
        worst.
      aftermath: >-
        Everyone looks dreadful, and can't stop gazing at each other. <elder> tells a very old joke, and watches
        the lines appear in just the right places.
