plots:
  - name: The thing that comes first
    weight: 0.4
    theme: beauty and the beast
    genres: [horror, romance]
    villain: [predator, parasite, warrior, scientist]
    methods: [abducting, not tempting]
    setting: [not the rent party, not the brass casters' street]
    prefers: [metal, not phones, not the summer pasture, not the hillside estate, not the electronics market,
      not the backwater village, not the vertical village, not the highlife club, not the film studio,
      not the holiday camp, not the frost fair, not the coral port, not the stone city, not the city of books,
      not the rubber opera, not the wildlife conservancy, not the desert observatory, not the foot of the lift,
      not the first harbour, not the cloud harbour, not the night train, not the road station, not space, not vortex,
      not moving, not the last lit town, not the canal diggers, not the glass reef, not the walking town,
      not the rain city, not the crossroads bazaar, not the castaways' town]
    clashes: [return, dawn, dead, aged, community, hot meal, sealed from inside, relic, insulted, reflection,
      flat]
    titles: [The Thing at the Door, The Ragged Sentry, What Knocks Three Times]
    opening: >-
      First <maker> vanished. Then came a hunched thing of rags, with no face, which knocks three times for its victims.
      Barring the door is no use, and a dozen have gone. Stranger still, <sign>. Now <guard> has twenty hunters and a
      weighted net, and would like you to be the bait.
    cause: >-
      <villain are> <method>, in order <motive>. <they take> people from their rooms by night, but never <~look>
      twice at rubbish.
    truth: >-
      The ragged thing is <maker>, who got away by dressing in rubbish. Shock has left <maker.him> without words, and
      too frightened to undress. Each night <maker.he> watches <villain> choose a room, and knocks to warn the
      sleeper. Those who run from the monster are safe. Those who bar the door are shut in with the real one. The
      captives are alive, and <maker> knows the way to them.
    twists:
      - text: >-
          <guard> heard <maker> being attacked, and ran away without looking. The hunt is a penance, and <guard.he>
          would give anything to be forgiven.
        hint: <guard> carries <maker>'s <keepsake>, and won't say where it was picked up.
        staging: >-
          The monster sees its own <keepsake> at <guard>'s belt, and reaches for it. <guard> blurts out, "I ran, and
          left <maker.him> to you!" If a traveller asks the monster to forgive <guard>, it closes <guard>'s hand over
          the <keepsake>. <guard> begins to understand, which earns a reroll on any way out.
      - text: >-
          <performer>, who loves <maker>, knows that walk, but is afraid to see what is left under the rags. If
          <performer.he> asked, the monster would lift its hood.
        hint: <performer> leaves out <food> each night, prepared the way one person liked it.
        staging: >-
          <performer> reaches the monster, whispers <maker>'s name, and can't go on. "I knew. I was afraid to look." If
          a traveller offers to look too, the two peep under the hood, which earns a reroll on any way out. The face is
          only thin, dirty and very glad. Nobody else sees it, and the hunters think that they are bewitched.
    deadline: >-
      <guard> corners and kills the monster <due>. After that nobody is warned, and the captives are never found.
    ways:
      - >-
        Win the monster's trust, and copy its disguise. Creep up on <villain>, and <weakness>. The monster knows
        where the captives are.
      - >-
        Talk everybody, young and old, into wearing rubbish. While <villain search> in vain, the monster can lead you to
        the captives. With nobody left to take, <they> will move on, perhaps to trouble somebody else.
      - >-
        Coax the monster out of its rags in front of the hunters. That will draw <villain>, so net <them> as <they
        pounce>, or lose the only guide to the captives.
    ties:
      goal: >-
        The monster shows <pc> a piece of <maker>'s best work, left half done for the sake of knocking on
        doors. Ask the player what could make <pc> lay aside <goal> like that.
      bond: >-
        The monster knocks for <pc> next, and by chance in just the rhythm that <friend> uses. Everyone else in
        the room is begging <pc> not to open the door.
      memory: >-
        The monster is calmed by a steady voice, and <pc> has a story from the past (<memory>) to keep it still
        with. It must last until the hunters have gone by. Ask the player at what point the monster takes <pc>'s
        hand.
      thread: >-
        Among the captives is a messenger, who was looking for the travellers with news about <thread>. The messenger
        is the weakest of them all, and must be carried out first if it is ever to be heard.
    scheme:
      motive: to keep a larder of living food
      method: burrowing into one room each night, and dragging off the sleeper
      sign: something is heard scraping behind the walls, low down
      setting: [sky]
      cause: <villain are> <method>, in order <motive>. <they hunt> by smell, and <~take> no notice of rubbish.
      workings: >-
        Fresh burrows branch from here towards every room in the place. The ones that have been used are lined
        with scraps of blanket. | The newest burrows can be brought down. | Strength + Survival | The burrows
        are stopped up, and the walls are quiet.
      weakness: fill the burrows with the smoke of burning rubbish, which no keen nose can bear
      force: >-
        <villain>, with five burrows and no guards. A snuffling is heard just before each attack.
      way: >-
        Win the monster's trust, and let it show you the burrow mouths and the captives. Then <weakness>.
      roll: >-
        Creeping in rags to the fifth burrow, lighting the heap and fanning it. Smoke fills the burrows and rolls over
        the crowd, and <villain flee> the district for good, sneezing. On a failure it barely smoulders, and a traveller
        is dragged in to the waist. | Coordination + Survival
      means: >-
        The monster knows all five burrow mouths. Four must be stopped up, and the foulest sweepings from <store>
        heaped at the fifth, which opens <at square>. The captives lie too low for smoke to reach. | Strength +
        Survival
    castings:
      - villain: Giant spider
        method: breaking into one bedroom a night, and
        weakness: sour and stinking
        force: >-
          Five spiders, as big as ponies until they fold their legs to get through a gap. The mother taps twice with
          one foot before she springs.
        cause: <villain are> <method>, in order <motive>. A fallen star made them huge. They won't tread on rubbish.
        way: >-
          Copy the monster's disguise, creep round <villain>, and <weakness>. Then fetch the captives.
        roll: >-
          Shuffling round the spiders in rags, pouring slop from the pails. When the ring closes they huddle in the
          middle, legs drawn in, and can be netted one by one. On a failure the mother springs through the gap, and webs
          a traveller. | Coordination + Subterfuge
        workings: >-
          Egg sacs hang twitching round a blue stone that fell from the sky. Harming them would only bring the spiders
          in a rage. A signal line runs to each bed that has not been visited yet. | The lines can be moved, very
          gently, to empty rooms. | Coordination + Survival | The eggs and the stone are carried off to somewhere with
          nobody to eat, and the ceilings are scrubbed.
        means: >-
          Sour kitchen scraps can be stewed into a slop. Six pails will pour a ring that no spider will
          cross. | Ingenuity + Survival
      - villain: Cyberman
        method: collecting sleepers and chilling them until there
        weakness: gold dust
        force: >-
          Four Cybermen, under Unit Six, which tells each captive, "You will be kept fresh." They have no power to spare
          for guns.
        setting: [not moving]
        cause: >-
          <villain are> <method>, in order <motive>. They are too few to attack openly, and their sensors ignore
          rubbish.
        way: >-
          Win the monster's trust, and copy its disguise. Walk up to <villain> unseen, <weakness>, and thaw the
          captives.
        roll: >-
          Shuffling up to the Cybermen in rags, and flinging a handful of gold into each chest. They wheeze, claw at the
          grilles and fall dead. On a failure the dust goes wide, and Unit Six seizes the thrower by the arm. |
          Coordination + Subterfuge
        workings: >-
          Twenty empty silver suits stand in a row, each with a local's height and weight on its chest. The
          smallest is <child>'s. | The suits' wiring can be pulled out, and will take days to mend. | Ingenuity
          + Technology | The suits are beaten into pans, and the captives are thawed with soup.
        means: >-
          <rogue> has looted enough gold from the emptied rooms, and must be made to give it up. It can be filed
          to dust <at workshop>. | Presence + Convince
      - villain: Kerblam! Man
        method: collecting customers from their bedrooms and packing
        weakness: formal complaint
        force: >-
          Six Kerblam! Men, under Returns Supervisor Twelve, which asks each victim to rate the service.
        setting: [machines]
        cause: >-
          <villain are> <method>, in order <motive>. Out of teleport range, they open walls like parcels. They are not
          authorised to collect rubbish.
        way: >-
          Win the monster's trust, and let it show you the captives. Then, on their behalf, <weakness>.
        roll: >-
          Stepping in front of Supervisor Twelve, quoting order 4471-K, and insisting that none of these people is a
          kettle. The robots apologise, cancel the recall and march off to unpack everyone. On a failure the traveller
          is put on hold, and bubble-wrapped. | Presence + Convince
        workings: >-
          Empty person-sized boxes are stacked beside a roll of bubble wrap, each labelled FAULTY. The recall notice
          was meant for a kettle. | The labels can be changed to DO NOT DISPATCH. | Ingenuity + Subterfuge | Everyone
          is unpacked, and given a voucher.
        means: >-
          A complaint needs an order number. It is on the label still stuck to <maker>'s back, under the rags, and
          <maker.he> must be coaxed into showing it. It reads, "Order 4471-K: one kettle, faulty." | Presence +
          Intuition
      - villain: Kindly Aunt
        method: anyone who so much as coughs
        weakness: ill themselves
        force: >-
          Four Aunts, each eight feet tall, under Aunt Verity, who says "There, there" as she pounces. They puff pepper
          at anyone whom they want, and wait for the cough.
        cause: >-
          <villain are> <method>, in order <motive>. Their patients are kept asleep, and never discharged. They
          take no notice of rubbish, which is another department.
        way: >-
          Win the monster's trust, and copy its disguise. Creep up on <villain> and paint spots on them, to
          <weakness>.
        roll: >-
          Dabbing spots on the Aunts from under a heap of rags, then asking whether they feel quite well. They check the
          handbook, put each other to bed and switch off until further notice. On a failure a puff of pepper finds the
          traveller, who is swaddled. | Coordination + Subterfuge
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
      aim: >-
        to go on taking people, while the monster gets the blame
      cast:
        maker: >-
          to be understood, just once (<maker.he> is silent, so mime any mannerism) | Wordless sentry | Subterfuge
          (Hiding), Craft, Athletics | Duty
        guard: >-
          to kill the thing that took <maker> | Grim hunter | Conflict (Restraint), Survival (Tracking),
          Convince | Justice
        performer: to have <maker> back, unchanged
        elder: to be taken seriously
        rogue: to go on robbing the emptied rooms | Looter | Subterfuge (Burglary), Convince, Athletics | Profit
        trader: to wake up at home
      henchman:
        who: rogue
        text: >-
          Has seen the real culprit, and loots each room afterwards. Whips up the hunt to keep the trade going,
          and talks at once if left alone in the dark.
      extras:
        The Hunt: >-
          Twenty frightened neighbours, with nets and sharp things. | Frightened mob | Conflict (Restraint),
          Athletics (Running), Survival | Duty
      factions:
        The Hunt: Led by <guard>, and past listening.
        The Ones Who Ran: Owe their lives to the monster, and are shouted down when they say so.
      clock:
        - Shortly before dawn, the monster knocks for a family of four. They bar the door, and are taken.
        - The hunters chase the monster for an hour, and its next warning comes too late.
        - >-
          <guard> orders everyone to stay behind barred doors until the last great hunt. Nobody runs any more.
      prologue: >-
        Three knocks. <trader> peers out at a faceless heap of rags, slams the door, drags everything heavy
        against it, and sighs with relief. The knocking grows frantic. Something else is already in the room.
      arrival:
        where: square
        text: >-
          <guard> takes the travellers for <cover>, and shows off a net, a snare and a great many sharp things. As
          bait, they need only sleep <at lodging>, with hunters hidden nearby. <performer> asks them quietly to take
          the creature alive, since it may know where <maker> is. <rogue> shouts for blood.
      leads:
        - name: The Barred Room
          where: lodging
          pointer: <trader> vanished last night from a room that is still barred on the inside.
          text: >-
            The door is dented but never gave way, so the monster did not get in. There is ordinary blood outside, at
            knuckle height. The hunters looked no further. But behind the bed, a piece of wall has been taken out and
            neatly stuck back. <rogue> has just come in that way with a sack, and bolts.
          clue: The trail from the gap runs towards <depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Catching <rogue>, who admits to having seen <villain>, but denies it to the hunters. Failure leaves only
              the sack. | Coordination + Athletics
        - name: Tools in Use
          where: workshop
          look: The usual work has stopped, and scraps of rag litter the floor.
          pointer: Someone has been showing a light <at workshop>, which should be empty.
          text: >-
            Somebody has been working here by night, on a spare suit of rags and scrap. It is just the size of
            <maker>, and tied with a knot that only <maker.he> uses, as any neighbour can say. The monster is hiding
            overhead, and bolts if anyone raises a voice.
          clue: A plan scratched on the floor joins all the attacks to one spot, <depths>.
          test: Ingenuity + Craft
          rolls:
            - >-
              Coaxing the monster down. It won't unmask here, but mimes knocking and then running. On a failure
              it flees. | Presence + Intuition
        - name: The One Who Ran
          where: shrine
          pointer: <elder> met the monster face to face, and lived.
          text: >-
            <elder> comes here daily to give thanks. <elder.he> fell while running, and the thing picked <elder.him>
            up, brushed <elder.him> down, and pushed <elder.him> on. Looking back, <elder.he> saw <villain>
            inside the room, already bending over the bed. Nobody has believed a word.
          clue: Whatever was in the room went off in the direction of <depths>.
          test: Presence + Convince
      herring:
        clue: <healer> has been smuggling bloody rags out of <lodging>.
        truth: <healer.he> is treating hunters who trod in their own snare and are too proud to say.
      shortcuts:
        - >-
          Unmasking the monster, or naming it to the hunters. Grabbed, it fights in terror and runs. Asked gently, it
          beckons them towards the lair. The hunters won't take a stranger's word, for <rogue> says that the thing
          wears its victims' faces. They must see <maker> step out of the rags, in front of them all.
        - >-
          Telling everyone to run at the knock, or to sleep in rubbish. The Ones Who Ran agree, and are safe. The rest
          think that this is just what the monster wants. It earns a reroll with the crowd in the finale. <villain
          come> for the travellers next, so play the knock at their door.
        - >-
          Raiding the lair. They can't find the way in without the monster. With it, and in rags, they can each carry
          out one captive, who wakes and remembers nothing. After that <villain keep> watch over the rest. The hunters
          take heart, and call the great hunt for that night. Play the finale, with a reroll.
      trouble:
        name: Three Knocks
        where: lodging
        text: >-
          The knocking comes at the travellers' own door. If they open it, the monster drags at their sleeves. Either
          way the hunters pounce, miss, and blunder off into the dark. A minute later <villain come> in from behind
          the bed, and <~give> chase. The monster doubles back, drops in a heap in <their> path, and is passed by.
        rolls:
          - >-
            Outrunning <villain> in the dark. Whoever fails is caught, and must be pulled free by a
            friend. | Coordination + Athletics
          - Lying still under rubbish, as the monster does. Failure means running again. | Resolve + Subterfuge
      revelation:
        name: Under the Mask
        where: depths
        text: >-
          The trail gives out, and the monster is waiting. It lets them feel the face under its hood, and nods at
          <maker>'s name. Then it drapes them in rags, and leads them through a hole behind a rubbish heap to the lair,
          a long, low, cold chamber. The captives, <trader> among them, lie in a row at the far end, tightly wrapped,
          and will wake only when taken outside and unwrapped. <villain rest> halfway along. The travellers could carry
          out one each, but it would take a crowd in disguise to save them all. <maker> has watched for many nights, and
          scratches pictures until the travellers see what to do: <weakness>.
      cliffhanger: >-
        The monster goes out first, to see that the way is clear, and the hunters' net drops on it. Behind the
        travellers, <villain are> stirring.
      escape:
        name: The Net
        where: depths
        text: >-
          Eight hunters block the way out, too frightened to come in or to listen, and are hoisting the monster for
          the kill. <villain are> a minute behind. The net hangs by one rope. The hunters have a single <lamp>, and
          will run if it goes out. The monster's spare rags lie in a corner, and would hide everyone. Once clear,
          the travellers can go where they like until dark.
        rolls:
          - >-
            Freeing the monster and getting clear. On a failure it escapes lamed, and a traveller is named as
            its accomplice. | Coordination + Subterfuge
      counterstrike:
        name: Not Enough Rags
        where: workshop
        text: >-
          <elder> has brought six of the Ones Who Ran here, to make more ragged suits. Only three are finished
          when <villain break> in. <rogue>, who followed them, is nearest the door, and must choose between
          holding it open and barring it from outside. Anyone left undisguised is carried off to the lair. The
          hunters arrive in time to see the monster leaving, and blame it.
        rolls:
          - >-
            Disguising four more people with whatever is on the floor. On a failure <elder> joins the captives. |
            Ingenuity + Craft
          - >-
            Shaming <rogue> into holding the door. Failure means breaking it down, and losing the suits. |
            Presence + Convince
      finale:
        name: The Trap Is Sprung
        where: square
        clues:
          - >-
            <maker> has scratched a picture of <square>, where everyone is to gather for the hunt and could be picked
            off in the dark.
          - <rogue> has talked the hunters into gathering everyone <at square>, so as to rob their rooms.
          - The newest tracks from the lair all circle <square>.
        text: >-
          The monster has come to warn the crowd, and <guard> has it at bay beside the trap, a close-woven net with
          weights enough to pin anything. The monster kneels, and knocks three times at its own feet. <performer> is
          trying to push through. A week's rubbish is piled to one side, and <villain wait> in the dark behind
          everyone. The party has three tries in all, and any success wins. After the third failure, <guard> kills the
          monster.
        tactics: >-
          <villain snatch> one person from the back of the crowd after each failure, and <~ignore> anyone in rubbish. If
          threatened, <they put> out the lights.
        rolls:
          - >-
            Creeping up on <villain> in rags, and springing the plan in front of the hunters. <they are> beaten, and
            <guard> lets the monster up. On a failure the rags slip, and a traveller must be pulled free. | Coordination
            + Subterfuge
          - >-
            Pointing out what is behind the crowd, and getting everyone to dive into the rubbish. <villain lose> track
            of them all, and <~go> to try every room, while the monster leads a stinking procession to fetch the
            captives. At dawn <villain give> up, and <~leave> for good. On a failure nobody will be first. | Presence +
            Convince
          - >-
            Coaxing the monster out of its rags. <villain rush> to silence the one who knows the lair, and <guard> drops
            the net and pins <them>. On a failure the monster flinches, a hunter lashes out, and a traveller must take
            the blow. | Presence + Intuition
      resolution: >-
        The captives come home, and wake. If <villain are> still here, <ship> can leave <them> somewhere empty. By
        morning everyone knows who the monster is. But <maker> is afraid to live without the suit, and <guard> can't
        face having hunted a friend. Each will stand before the neighbours only if told that the other has agreed.
      aftermath: >-
        The suit is hung up <at shrine>, and it becomes good manners to knock three times. The first word that
        <maker> manages is a traveller's name.

  - name: The dreadful admirer
    weight: 2
    theme: beauty and the beast
    genres: [comedy, romance]
    villain: [invader, scientist, warrior, not lawkeeper]
    methods: [building, draining, poisoning, confining]
    setting: [sky]
    prefers: [metal, not city, not the summer pasture, not the castaways' town, not the wildlife conservancy,
      not the first harbour, not the tomb builders' village, not the mountain sanatorium, not the desert observatory,
      not present, not the radar island, not the holiday camp, not the opal town, not the road station,
      not the green wall, not the oasis inn]
    clashes: [tooth marks, footprint]
    titles: [From an Admirer, Tokens of Affection, With All My Heart]
    opening: >-
      <trader> is the rudest person <at here>, and has an admirer. Each morning there is a present at the door:
      a humming crystal, a coil of cold light, a wheel that turns by itself. Each is tied with a huge, clumsy
      bow. Stranger still, <sign>. Today's present is ticking, and the footprints beside it are a
      yard across.
    cause: >-
      <villain are> <method>, in order <motive>. It all depends on one machine, and parts keep going missing.
    truth: >-
      The thief is Mollop, a huge, tusked creature in a collar, who hauls and powers <their> machine. One night
      <trader> bumped into it and told it to look where it was going. Nobody had ever spoken to it as a person before,
      and it has brought a piece of the machine every day since, which only slows the work. The ticking piece is a
      harmless motor. But Mollop is running out of parts that it can reach, and means to give its heart. That is a
      reactor, which will explode if it is taken out, or broken by a refusal.
    twists:
      - text: >-
          <trader> has waited up all week to scold Mollop through the door, and has never enjoyed anyone's company so
          much. <trader.he> keeps quiet if anyone is watching, and would sooner be blown up than admit it.
        hint: <trader> yawns all day, has been making a belt eleven yards long, and says that it is for nobody.
        staging: >-
          Mollop begins its speech with, "Like you said through the door," and the crowd gasps. <trader> denies
          everything, while an enormous home-made belt unrolls from behind <trader.his> back. Handing it over counts
          as a kind word, and gives a reroll on the prompting. The other ways out are unchanged. The belt fits, and
          Mollop never takes it off.
      - text: >-
          The heart is more than a love token. Mollop knows what the machine is for, and will die to cut off its power,
          unless shown a better way.
        hint: Each present is the very part that its machine could least spare.
        staging: >-
          Mollop whispers, "No heart, no machine. Then you're safe." It has been stealing the most vital parts on
          purpose. Kindness alone won't close its chest now: someone must also tell it how else the machine can be
          stopped, and any way out will do. Then it helps eagerly, and is thanked afterwards as a hero.
    deadline: >-
      Mollop can't believe that a present could do harm. It takes out its heart <due>, gives it to <trader>, and dies
      happy. A minute later the heart explodes, and destroys <here>.
    ways:
      - >-
        Persuade Mollop that a rescue is a better present than a heart. With its help you can <weakness>.
      - >-
        Coach <trader> to say something kind and true, and to ask that the heart stay where it is. It mustn't sound
        like a no. If all goes well, Mollop will defy the collar, and go and sit on the machine.
      - >-
        Build the presents into a key, and brave the collar's shocks to unlock it. The machine will have no power, and
        Mollop will be free to make presents of its own.
      - >-
        Show <villain> that <their> machine is about to lose its power anyway, and have <trader> buy Mollop's freedom.
        It costs all that <trader.he> owns, and leaves Mollop with nothing to prove.
    ties:
      goal: >-
        <pc> mentions <goal>, and Mollop wants to know whether <pc> would give a heart for it. It is listening
        very carefully, and will quote the answer to <trader>.
      bond: >-
        Mollop asks <pc> how one tells somebody that they matter. It wants an example, and it wants to know
        whether <friend> has been told.
      memory: >-
        Mollop thinks that it has nothing to offer but things. <pc> could show it otherwise, by making a present
        of a story from the past (<memory>). Mollop will retell it to <trader> as its own, with additions.
      thread: >-
        Mollop was bought second-hand, from somebody who knows all about <thread>. That owner's name is stamped inside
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
      weakness: turn the great siphon's nozzle round, so that it bottles whoever is at the controls
      force: >-
        <villain>, with Mollop to do all the heavy work, and a rod that crackles before every order.
      way: Persuade Mollop that a rescue is a better present than a heart. It alone is strong enough to <weakness>.
      roll: >-
        Convincing Mollop that <trader> would rather be rescued. It shuts its chest and heaves the hose round, just as
        <villain press> the button on the rod. One gulp, and <they are> in the tank. On a failure the collar brings
        Mollop to its knees. | Presence + Convince
      means: >-
        The nozzle is on a hose that reaches <square>, and is locked to point downward. It is switched on by the same
        button that works the collar. The wheel that turns by itself would undo the lock, if <trader> can be brought to
        part with it. | Presence + Convince
    castings:
      - villain: Sontaran
        method: assembling an enormous gun in a hidden
        weakness: single combat
        force: >-
          Six Sontarans, under Major Strakk, who promotes or demotes somebody in every sentence.
        cause: <villain are> <method>, in order <motive>. Parts keep vanishing, and every test is a disgrace.
        way: >-
          Tell Mollop that <trader> would prefer a victory. Champions fight with collars off, so name it as yours, and
          <weakness>.
        roll: >-
          Calling Major Strakk a coward until he agrees to fight Mollop. It shuts its chest, apologises, and sits on
          him. He yields, sets it free, and takes his troops home. On a failure he scorns to fight livestock, and
          has the challenger knocked down. | Presence + Convince
        workings: >-
          A gun barrel as long as a street lies in a covered pit, and a cable runs from it towards <depths>. Its missing
          parts have been replaced with string, and a trooper stands in the corner in disgrace. | The sights can be set
          to miss everything in the universe. | Ingenuity + Technology | The barrel is laid flat, and makes a very good
          drain.
        means: >-
          Honour obliges them to take off a champion's collar for the bout. Mollop has never hit anybody, and
          needs an hour's coaching in how to sit on a Sontaran. | Presence + Conflict
      - villain: Skithra
        method: patching up a wreck that nobody aboard
        weakness: booby-trap something
        force: >-
          Eight Skithra, under Queen Vessk, who calls everything that she sees "mine", including people.
        cause: >-
          <villain are> <method>, in order <motive>. So far it can only hop, for parts keep vanishing.
        way: >-
          Help Mollop to make a splendid dummy heart, to give instead of its own. <villain> will want it, so
          here is the chance to <weakness>.
        roll: >-
          Talking Mollop into presenting the dummy, and loudly calling it priceless. Queen Vessk cries "Mine!", and her
          whole brood rushes it home. Their ship floats away for ever, without Mollop. On a failure she sniffs at it,
          and has a traveller stung. | Presence + Subterfuge
        workings: >-
          The ship is made of six other ships, and scorpions are hitting it. Each gap in the works has a scrap
          of ribbon caught in it. | The main jets can be turned away from the homes. | Ingenuity + Technology |
          The owners of six missing ships are told where to look.
        means: >-
          The Skithra had the ticking motor in upside down. Rebuilt <at workshop> to start by itself, and packed in
          something red and shiny, it makes a fine heart. Once aboard, it will float their ship away for good, with no
          need of Mollop's power. | Ingenuity + Technology
      - villain: Scrapjack
        method: building a dismantler that takes homes to
        weakness: puzzle with one piece missing
        force: >-
          Twenty knee-high Scrapjacks. Old Kettle speaks for them, and boils over when contradicted.
        cause: <villain are> <method>, in order <motive>. Bits of it keep vanishing, and each blames the others.
        way: >-
          Coax <trader> to call the wheel the perfect present, so that Mollop need give no more. Hand <villain> all the
          other parts of their machine, and so <weakness>.
        roll: >-
          Getting <trader> to hug the wheel, and tipping the other presents at Old Kettle's feet. Mollop shuts its
          chest, beaming. The Scrapjacks drop the rod and start rebuilding, and will be at it for ever. On a failure
          <trader> calls the wheel rubbish, and Mollop sobs. | Presence + Convince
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
        force: >-
          Seven Choristers, dripping, under the Precentor, who hums a note before anyone may speak.
        setting: [water, not the gold rush town]
        cause: >-
          <villain are> <method>, in order <motive>. The organ is nearly loud enough, though its parts keep vanishing.
        way: Persuade Mollop to give a serenade instead. Beside <villain>, it will <weakness>.
        roll: >-
          Starting a love song, so that Mollop dares to join in. It shuts its chest to take a breath. The Choristers
          lose their note, the organ shatters far off, and they drain away for good. On a failure Mollop only whispers,
          and the water rises knee deep. | Presence + Craft
        workings: >-
          Glass pipes rise from a black pool, with gaps among them like missing teeth. Whenever they sound, the
          water stands up to listen. | The longest pipe can be stuffed with weed. | Strength + Athletics | The
          water goes back to its old mark, and stays there.
        means: >-
          Mollop has a tiny speaking voice, and a singing voice that cracks walls. It is too ashamed of that to sing in
          public unless a traveller sings too, and <performer> must be kept from teaching it the tune. | Presence +
          Craft
    adventure:
      aim: to find out where the missing parts are going, and get them back
      cast:
        trader: >-
          to be left alone, or so <trader.he> says | Holy terror | Convince (Haggling), Intuition, Craft | Pride
        performer: to have a love song taken seriously
        rogue: >-
          to sell the presents back to their owner | Finder of lost goods | Subterfuge (Burglary), Convince,
          Intuition | Profit
        guard: to catch whatever leaves those footprints
        child: to go on giving the monster advice
      henchman:
        who: rogue
        text: >-
          Has been hired by <villain> to trace the parts, and is spinning out the job. Changes sides on hearing what the
          last present will be, and how far away one would need to stand.
      extras:
        Mollop: >-
          Huge, tusked and bashful. Wants to be worth speaking to. | Huge lovesick beast | Athletics (Lifting),
          Conflict (Brawling), Technology | Loyalty
      factions:
        The Matchmakers: Have not seen the admirer, and think that anyone would do.
        The Sensible People: Have seen the footprints, and want <trader> sent away as bait.
      clock:
        - >-
          Mollop hums one note to itself. A wall falls down, and <guard> starts building a very large snare <at square>.
        - >-
          <villain punish> Mollop for letting the parts go missing. The next present is one of its own tusks, which
          will take a year to grow back.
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
          <trader> has dragged the ticking present here, takes the travellers for <cover>, and demands that they do
          something about the litter. It is a lifting motor, and everything near it is starting to float, including
          <guard>. It must be shut off while the whole neighbourhood offers guesses about who sent it.
        rolls:
          - >-
            Shutting off the motor. On a failure it stops by itself, and drops <guard> on a traveller. |
            Ingenuity + Technology
      leads:
        - name: Waiting Up
          where: lodging
          pointer: The presents always come in the last hour before dawn.
          text: >-
            <trader> has a room here. The admirer has tusks, six eyes and an iron collar. It is bent double, and on
            tiptoe. Something glows in its chest. It leaves its present, and lingers with an ear to the door, but
            <trader> has seen the watchers and makes no sound. Approached politely, it says in a tiny voice that it is
            Mollop, that it gets one hour off, and is it doing this right? Then the collar sparks, and drags it away.
          clue: The collar hauls it off in a straight line for <depths>.
          test: Awareness + Survival
        - name: The Unwanted Gifts
          where: store
          pointer: <trader> says that the presents were all thrown away, but has been seen dusting something.
          text: >-
            <trader> keeps a locked cupboard at the back. The presents are on a shelf inside, in order, with the bows
            smoothed flat. They are parts of one machine, which must be limping badly by now, and the crystal, coil and
            wheel would make a key for a very large collar. <rogue> has picked the lock, is pricing them, and admits to
            having a client. <trader> arrives with a duster, and throws everyone out.
          clue: All the parts tug gently towards whatever used to power them, <at depths>.
          test: Ingenuity + Technology
        - name: Advice on Courtship
          where: edge
          pointer: <child> has been asking everyone what grown-ups like to be given.
          text: >-
            <child> meets Mollop here on its way home each dawn, and has taught it all that a ten-year-old knows about
            love. Lately they overheard <performer> practising a new song, "I Give You My Heart". Mollop asked whether
            people really do that, and <child> said yes, all the time.
          clue: Mollop has gone home to <depths> to look for something sharp.
          test: Awareness + Intuition
      herring:
        clue: <guard> blushes whenever <trader> is mentioned, and has been practising tying bows.
        truth: >-
          <guard.he> is deep in debt to <trader>, and hopes that a present will buy time.
      shortcuts:
        - >-
          Telling Mollop not to. It listens politely, but won't believe that a present could hurt. <trader> refuses to
          say anything soft in cold blood, and <child> warns that a plain no would break its heart, and set it off.
          Taking <trader> away only means a heart left on the doorstep.
        - >-
          Unlocking the collar early. The key fits, which earns a reroll later. But at a touch the collar drags Mollop
          away, and it will bear that pain only when <trader> is watching. <villain notice> the tampering, so play the
          raid on <trader>'s home next.
        - >-
          Wrecking the works. The damage earns the reroll, and sets the scheme back by a month. But the heart is the
          nearer danger. <villain blame> Mollop and <~punish> it, and it decides not to wait. Move the clock on a step.
          The machine's cable leads to <depths>.
        - >-
          Snatching the rod. It takes Coordination + Subterfuge at Difficulty 15, and a failure stuns the thief. Mollop
          is spared the shocks for a scene, which earns a reroll, and then <villain produce> a spare. No rod can unlock
          the collar, or make Mollop keep its heart.
      trouble:
        name: Repossession
        where: lodging
        text: >-
          <villain have> traced the parts to <trader>, and <~come> in person, with the rod that works the collar. "Hand
          over what is mine!" <trader> won't say where they are, or who brought them, so Mollop is ordered to knock the
          walls in. It obeys as slowly as it can, while <guard> tries to arrest its foot. Five neighbours are inside.
          Later it creeps back, and mends everything.
        rolls:
          - >-
            Getting the neighbours and <trader> clear. Failure buries a traveller, whom Mollop secretly digs
            out. | Strength + Athletics
          - >-
            Sending <villain> to search somewhere else. On a failure <they take> <guard> along to answer
            questions until morning. | Presence + Subterfuge
      revelation:
        name: The Stall
        where: depths
        text: >-
          This is Mollop's stall. A cable plugs into its chest, and runs for a quarter of a mile to charge the machine
          (see Behind the Signs). Mollop has scratched <trader>'s scowl on the wall many times. A picture on its ribs
          shows that the heart will explode a minute after removal. Mollop won't believe that a present could hurt
          anyone. It chatters about <villain>, and the travellers can see an answer that it has missed: <weakness>.
      cliffhanger: >-
        The collar flares, and a voice orders Mollop to crush the intruders. It picks them up, whispering,
        "Sorry."
      escape:
        name: Nobody Said How Hard
        where: depths
        text: >-
          Mollop's grip tightens a little each round, for three rounds. It must obey the exact words, and would love
          a loophole: nobody said how hard, or whether guests count as intruders. The cable in its chest is within
          kicking distance, and the collar goes dead for a minute if that comes out. <villain are> only listening,
          and would be content with a good crunch. After that nobody watches the travellers, and they can go
          anywhere.
        rolls:
          - >-
            Finding a loophole, or faking the crunch. Failure cracks a rib, and Mollop is punished for dropping
            them. | Ingenuity + Convince
      counterstrike:
        name: The Shelf
        where: store
        text: >-
          <villain have> found where the presents are kept, and <~arrive> with a sack. <trader> stands in front of
          the shelf, being magnificently rude. <rogue> is ordered to do the packing, and must choose whether to palm
          the pieces that the travellers need. The rest go in the sack. Mollop sees the shelf bare, thinks that its
          gifts were thrown out, and hurries to give the one that can't be.
        rolls:
          - >-
            Getting away with the crystal, coil, wheel and motor. On a failure they are in the sack, which <villain
            bring> to the finale. | Coordination + Subterfuge
      finale:
        name: The Declaration
        where: square
        clues:
          - Mollop has been practising a speech, which begins, "Here, <at square>, where we met."
          - <rogue> has told <villain> that the thief can be caught <at square>.
          - The last picture on the wall shows <square>, two figures, and a very large star.
        text: >-
          Mollop kneels before <trader>, in front of everyone, and opens its chest, while <performer> strikes up a love
          song. <villain are> ten paces off, with the rod that works the collar, and one step from a snare of <guard>'s
          that would hold for a round. <trader> has brought any presents that are left, has never said a tender word,
          and looks to the travellers for a prompt. The travellers have three rounds, of one roll each. If all three
          fail, the heart comes out. Nobody must tell Mollop a plain no, and <child> says so.
        tactics: >-
          <villain order> Mollop to heel. For once it bears the pain, and disobeys. If threatened, <they seize>
          <trader>, who can still talk, and is freed by any win. <they> won't shoot near the heart.
        rolls:
          - >-
            Persuading Mollop that its help is a better present than its heart. It shuts its chest and shields the
            travellers while they spring their plan, and <villain are> driven off. On a failure the collar brings it to
            its knees. | Presence + Convince
          - >-
            Prompting <trader>, one kind word at a time. Mollop shuts its chest, strides off through the collar's
            shocks, and sits on the machine. <villain look> at what is left, and <~give> up. On a failure <trader> says
            "You great lump", and the heart flares. | Presence + Intuition
          - >-
            Making a key of the crystal, coil and wheel, and climbing up to unlock the collar. Free to make presents,
            Mollop shuts its chest. It stands up straight, and <villain surrender>. Failure
            stuns the climber. | Coordination + Technology
          - >-
            Convincing <villain> that Mollop will explode unless it is sold, and egging <trader> on to bid everything.
            Any price is better than being blown up, so <they hand> over the rod, and <~give> up the scheme. Sold and
            set free, Mollop shuts its chest. On a failure <trader> haggles from habit, and the price goes up. | Resolve
            + Convince
      resolution: >-
        The machine will trouble nobody again. If <villain are> still here, <they are> disarmed, and <ship> can leave
        <them> somewhere empty. With nobody working the rod, the collar is only iron, and can be sawn up. Mollop has a
        herd somewhere, and the travellers could take it home. But it will do whatever <trader> says, and must be got to
        choose for itself.
      aftermath: >-
        Wherever Mollop has chosen to live, a parcel reaches it, tied with a clumsy bow. The message inside says,
        "Stand up straight."

  - name: The cast-off scars
    theme: beauty and the beast
    genres: [horror, mystery]
    villain: [scientist, trader, shapeshifter, psychic]
    methods: [building, draining, not controlling]
    setting: [sky, not transient, not the terraced headland, not the eel channels, not the whalebone village,
      not the wildlife conservancy, not the brass casters' street, not the opal town]
    prefers: [not city, not phones, not the mammoth-bone camp, not the first harbour, not the ochre shore,
      not the stone village, not the summer pasture, not the road station, not the castaways' town]
    clashes: [aged, grey hair, fire]
    titles: [Not a Mark on Them, Laughter Lines, The Patchwork]
    tags: [body horror, grief]
    opening: >-
      Nearly everyone here is beautiful, with hardly a scar or a wrinkle. <maker> reaches into a fire, and seems
      surprised that it hurts. Few find it suspicious that <sign>. The great worry is a hideous figure of seams and
      creases, which comes by night and calls people by pet names that they have forgotten. <guard> asks you to help
      hunt it.
    cause: <villain are> <method>, in order <motive>. People with any experience of life would be suspicious.
    truth: >-
      <villain have> supplied <healer> with a balm, which lifts off any scar or line, along with the memory of earning
      it. Its users believe anything. The peelings can be pressed back on, but were thrown away, and grew into the
      Patchwork. That figure holds people's hard lessons and long marriages, and loves everybody. Its hunters are
      told not to listen to its warning.
    twists:
      - text: >-
          The Patchwork dreads giving the memories back, since they are all that it is. It has never mentioned
          that they could be returned, and must be coaxed to part with old ones.
        hint: >-
          The Patchwork has been heard to say "my wedding" and "my little boy", and then correct itself.
        staging: >-
          Someone reaches for a scar, and the Patchwork shrinks away. "If they all go home, who will I be?" So far it
          has returned only fresh peelings, and changed the subject if asked for more. It will tell stories, but keeps
          the old scars until it is promised something of its own. A name will do, or one new scratch, earned tonight.
          Whatever else goes home, that much of it stays alive.
      - text: >-
          <healer> was the first to use the balm, to forget killing a patient with too strong a sleeping draught.
          With that lesson gone, <healer.he> will give the same dose to the next child who can't sleep.
        hint: The Patchwork has been heard moaning, "Three drops, not ten," in <healer>'s voice.
        staging: >-
          <child> is crying and won't go to bed, so <healer> starts counting drops into a cup. The Patchwork screams,
          "Three, not ten!" One traveller must spend a round taking the cup away, or else keep <child> walking all
          night. Every way out still works. Afterwards <healer> asks for that memory back, and weeps.
    deadline: >-
      At a hint from <villain>, a crowd burns the Patchwork <due>, and with it every lesson that it
      holds. Then <villain have> <their> way, and everybody smiles and holds still.
    ways:
      - >-
        The Patchwork has a scar from <guard>'s forgotten fight with <villain>. Touch it, and suffer every blow, to find
        <their> weak spot. Then <weakness>.
      - >-
        Persuade one person to take back a scar in public, though it will hurt as much as when it was new. The rest will
        follow, see the danger, and drive <villain> out.
      - >-
        Hold off the hunters while the Patchwork tells each a story from his or her own life. They will remember
        enough to turn on <villain> instead.
      - >-
        A tubful of balm will soak through anything to the mind inside, and leave it as trusting as a baby. Steal one,
        drench <villain>, and suggest going away for ever.
    ties:
      goal: >-
        <healer> points out a mark of care, worn into <pc> by <goal>, and offers to lift it. The wanting would go
        too, and <pc> would sleep beautifully.
      bond: >-
        A splash of the balm takes a small mark from <pc>, and with it the worst quarrel that <pc> ever had with
        <friend>. The Patchwork has it now. Ask the player what it was, and whether <pc> wants it back.
      memory: >-
        The Patchwork admires one small mark that goes with a story from <pc>'s past (<memory>). It has nothing
        from so far away, and shyly asks to borrow it for a night. Ask the player where the mark is, and what
        <pc> is like without it.
      thread: >-
        A stranger who knew something about <thread> came a long way to forget it. The Patchwork has the scar now.
        Whoever touches it lives through the worst minute of what happened.
    scheme:
      motive: to be obeyed by people who never ask why
      method: ridding people of everything that has taught them caution
      sign: people have been handing over their belongings to a voice that asks nicely
      cause: <villain are> <method>, in order <motive>. Asking for belongings is only the first test.
      workings: >-
        Everything that has been handed over is heaped here, beside a list of what to ask for next. It runs from
        spoons to shoes to children. | The list can be altered, so that the next request is for everybody's
        honest opinion. | Ingenuity + Subterfuge | People collect their things, and count them twice.
      weakness: open the black jar that holds a cast-off conscience, and let it crawl home
      force: >-
        <villain>, never without a small black jar, and thirty smiling locals with pails, who do whatever they are
        nicely asked.
      way: >-
        <villain have> used the balm too, to be rid of all shame, and <~keep> the peelings close. Get near
        enough to <weakness>.
      roll: >-
        Sidling up on the left, and slitting the jar's wax with the warm blade. Something small and grey crawls home.
        <villain look> round at the smiling faces, <~weep>, and <~leave> for good. On a failure the blade skids, and the
        traveller is splashed with balm. | Coordination + Subterfuge
      means: >-
        The scar remembers that the jar is always carried on the left, and is sealed with wax. A hooked blade, made
        <at workshop> and warmed, will open it at a stroke. Its owner will then be too ashamed to go on. | Ingenuity
        + Craft
    castings:
      - villain: Auton
        method: smoothing every face until it could pass
        weakness: shatter the pulsing sphere
        force: >-
          Six walking dummies, led by the handsomest, Mr Fairley, whose smile never moves. The sphere in his chest
          thinks for them all, and balm soaks through to it. Thirty smiling locals carry pails.
        setting: [machines]
        cause: <villain are> <method>, in order <motive>. They can't copy wrinkles, or shared memories.
        workings: >-
          Rows of perfect dummies wait here, one for everybody. The three people who have been swapped so far
          lie asleep behind them. On a reject heap is a bad attempt at <elder>. | The dummies can be given
          wrinkles with a hot blade, so that they will stand out. | Coordination + Craft | The dummies topple,
          and the sleepers go home.
        means: >-
          The scar remembers that the sphere travels in the chest of the best-looking dummy, and rang like glass
          when <guard> grazed it. A club can be made <at workshop>, and the blow takes practice. | Strength
          + Conflict
        roll: >-
          Ducking Mr Fairley's blaster, and swinging the club at his chest. The sphere breaks like a window, and every
          dummy topples, still smiling. On a failure the blow only dents his waistcoat, and he throws the traveller into
          the crowd. | Strength + Conflict
      - villain: Axon
        method: giving away beauty, and putting down roots
        weakness: cut the golden roots
        force: >-
          Five golden Axons, led by the Giver, who holds out both hands and calls everyone "dear friend". Thirty
          smiling locals carry pails.
        cause: <villain are> <method>, in order <motive>. Anyone who had ever been cheated would ask the price.
        workings: >-
          Golden roots come in from every bed, and join in one trunk that gulps. Any cut in it heals at once. | The
          roots from the children's beds can be tied off. | Ingenuity + Medicine | The roots shrivel, and everyone
          wakes up hungry.
        means: >-
          The scar remembers that only the taproot matters. It lies deep under <square>, and will surface to feed when
          everyone gathers there. A cut heals at once, unless the blade has been dipped in the balm, which makes it
          forget how. <healer> has plenty, and counts the jars. | Coordination + Subterfuge
        roll: >-
          Dipping a blade in the tub, and hacking through the taproot where it runs past the bonfire. The cut forgets to
          heal. The golden figures wither, and blow away like leaves. On a failure the root whips round the traveller's
          leg, and drinks. | Strength + Conflict
      - villain: Tzim-Sha
        method: taming the quarry in advance, until it
        weakness: recall device
        force: >-
          Tzim-Sha alone, looking at people's teeth while they talk. Thirty smiling locals carry pails.
        cause: <villain are> <method>, in order <motive>. Experienced quarry fights back, and he hates that.
        workings: >-
          A trophy rack has a tiny socket ready for one tooth from everybody. Beside it the Stenza rules lie
          open, with "The quarry must be wild" scratched out. | Left open at that page, where he will see that
          it has been read, the book rattles him badly. | Ingenuity + Subterfuge | The rack is chopped up for firewood,
          with every socket empty.
        means: >-
          The scar remembers that <guard>'s blow cracked the clasp of the device, and that <villain> always
          stops to gloat. One good tug will have it off, if the move is rehearsed. | Coordination + Subterfuge
        roll: >-
          Getting Tzim-Sha to gloat, tugging the device off its cracked clasp, and holding it over the torch. He calls
          off the hunt, and is sent home with no trophy. On a failure he hurls the traveller into the crowd.
          | Coordination + Subterfuge
      - villain: Tallyman
        method: lending on dreadful terms to people who
        weakness: present that can't be priced
        setting: [writing, not the tomb builders' village]
        force: >-
          Three Tallymen, under Old Remainder, who counts each word on spare fingers. Thirty smiling locals carry
          pails.
        cause: >-
          <villain are> <method>, in order <motive>. Each thumbprint pledges all that a family owns, and will soon be
          past disputing.
        way: >-
          <elder> has refused the balm, but might give up one laughter line, fifty years in the making. Offer it to
          <villain> at the burning, and so <weakness>.
        roll: >-
          Steadying <elder>, who peels off the line and lays it in Old Remainder's hand. He runs out of fingers. Deep in
          debt, the Tallymen obey an order to cancel every loan and go. On a failure <elder> can't bear to, and is
          splashed by a helpful neighbour. | Presence + Convince
        workings: >-
          A shed is stacked to the roof with grey tablets, each with a thumbprint. Every one lends a jar of balm,
          against all that the borrower's family will ever have. They can't be lifted or broken while the debt stands. |
          The small print can be puzzled out, and has a slip in it that lets the children off. | Ingenuity + Knowledge |
          The tablets crumble, and everyone's thumb comes clean.
        means: >-
          It must be given freely, by someone who knows what it is worth. <elder> has had that line since a wedding
          day, and would lose the day with it. Somebody has to ask. | Presence + Convince
      - villain: Doctor Ilvane
        method: wiping living people clean, ready for new
        weakness: ask her what her people
        force: >-
          Doctor Ilvane alone, calling people by the names that they are going to have. Thirty smiling locals carry
          pails.
        cause: >-
          <villain are> <method>, in order <motive>. The memories of the dead will not take where a life has
          left its mark.
        way: >-
          Bring <villain> face to face with the Patchwork, let it tell her what she has thrown away, and
          <weakness>.
        roll: >-
          Hushing the crowd while the Patchwork speaks, then asking, "Would Teshan want to live like this?" Doctor
          Ilvane takes the torch from <guard>, puts it out, and gives up the work for good. On a failure she has the
          traveller splashed with balm. | Presence + Convince
        workings: >-
          Hundreds of fine scars and wrinkles lie in silver trays, saved from the dead of another world. Each tray pairs
          a local with a new name: Oru, Vesh, Ilka, Daro, Senn, Teshan. | The trays can be sealed, so that they will
          keep for ever but can't be opened here. | Ingenuity + Medicine | The trays are laid to rest <at shrine>, and
          people answer to their own names.
        means: >-
          <villain> will not listen to a stranger. But the scar remembers that she wept as she treated <guard>, and
          said, "Forgive me, Teshan." That is her dead brother, and the question must be asked in his name. | Presence
          + Intuition
    adventure:
      aim: to have the Patchwork destroyed before anyone listens to it
      cast:
        healer: to take away everybody's pain | Misled healer | Medicine (Remedies), Convince, Intuition | Kindness
        maker: >-
          to know why <maker.he> is no longer any good at the work | Master turned beginner | Athletics,
          Convince, Intuition | Pride
        elder: to keep every wrinkle, and be recognised by Sparrow
        guard: >-
          to be rid of the last ugly thing in the place | Fearless innocent | Conflict (Brawling), Athletics,
          Survival | Duty
        child: to show somebody a really good scab
      henchman:
        who: healer
        text: >-
          Gives out the balm, in the belief that it is a kindness, and reports anyone who refuses it. Believes any
          warning until somebody else speaks, and changes sides for good on touching the scar that came off <guard>.
      extras:
        The Patchwork: >-
          All seams and creases, and speaks in borrowed endearments. Wants to be listened to. | Sum of hard
          lessons | Intuition (Moods), Survival, Medicine | Peace
        Sparrow: >-
          <elder>'s other half for fifty years, who no longer answers to this pet name. Wants to know why that nice old
          person keeps crying. | Smooth stranger | Convince (Charm), Craft, Athletics | Peace
        The Smooth: >-
          Thirty smiling locals with pails of balm, who will fall for anything. | Trusting mob | Conflict
          (Restraint), Athletics (Running), Convince | Peace
      factions:
        The Smooth: Lovely, trusting and covered in fresh bruises, which they have removed each evening.
        The Weathered: A few who refused the balm, and are asked to keep their faces covered.
      clock:
        - <guard> wounds the Patchwork. A strip of it dies, and somebody's dead mother is forgotten for good.
        - >-
          Every rail, lid and fence is taken away as unsightly. Three people fall, have the bruises removed, and
          fall again.
        - The Weathered are held down and made beautiful. <elder> is overlooked, thanks to a thick veil.
      prologue: >-
        <healer> smooths something on a widow's brow, and peels away a frown like the skin from milk. "Who was
        it you were grieving for?" The widow can't think. In the slop pail, very quietly, the frown says a name.
      arrival:
        where: square
        text: >-
          The travellers are pitied for their faces, and offered the balm. Ask each player about one scar, dent or
          line, and what it taught. <guard> takes them for <cover>, believes anything that they say, and invites
          them to a monster hunt. Nobody has thought to mention that <maker>'s sleeve is still alight.
        rolls:
          - >-
            Putting out the sleeve. Failure leaves a burn, which <healer> peels off in front of everyone. |
            Coordination + Medicine
      leads:
        - name: Fifty Years of Laughter Lines
          where: lodging
          pointer: <elder> won't take the balm, and has been seen talking to the monster.
          text: >-
            Sparrow, whom <elder> married, looks twenty, and is polite to <elder.him>. The Patchwork has the lines
            from round those eyes, and all the old jokes. It visits <elder> at night, and they hold hands. It frets
            about one new scar, which <elder> daren't touch. <elder> asks the travellers which of the two is the real
            one.
          clue: Before dawn the Patchwork goes home to <depths>.
          test: Presence + Intuition
        - name: Beginner's Hands
          where: workshop
          look: <maker> has a bench in one corner, heaped with spoilt work.
          pointer: <maker> was the best in the district, and now ruins everything.
          text: >-
            Thirty years of nicks and burns have gone, and the skill with them. Yet each night someone finishes
            the work, perfectly. Today <maker> is about to lean on a blade that points straight at
            <maker.his> own wrist, and the travellers have moments to notice.
          clue: The night worker leaves prints from a dozen different fingers, on the way to <depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Spotting the danger in time. On a failure a traveller must step in, and earns a new scar. |
              Awareness + Craft
        - name: The Treatment
          where: hall
          pointer: <healer> treats all comers <at hall>, and it is <child>'s turn.
          text: >-
            <child> doesn't want to lose the scab, which was won in a famous climb. A sample of the balm proves to
            be alien, and would work on any being that can learn. A fresh peeling is alive, and anyone who lays it
            on their own skin has the memory. So it could all be put back.
          clue: Left alone, the peeling crawls off towards <depths>.
          test: Ingenuity + Medicine
      herring:
        clue: <performer> is flawless, yet remembers everything and seems afraid.
        truth: <performer.he> refused the balm, and gets up two hours early to paint on the same effect.
      shortcuts:
        - >-
          Telling everyone the truth. They believe every word, until the next person speaks. The travellers can call
          off one hunt this way, or send a crowd on any errand. Then <villain have> a word, and the crowd comes back
          with pails. Only a memory of their own will make a warning stick.
        - >-
          Calling on <villain>. <they spend> the day in a back room <at hall>, with the Smooth packed round the door,
          and <~have> never dreamt that the balm might be turned on <them>. Anybody who starts trouble is chased to
          <store> with pails. The bonfire is the best chance to get within reach.
        - >-
          Putting fresh peelings back, or spilling the balm. Anyone restored becomes an ally, which earns a reroll in
          the finale, but must hide or be treated again. An example lasts only if everyone sees it together, as they
          will at the bonfire. Spilt balm is replaced overnight, and the delivery's tracks pass close to <depths>.
        - >-
          Hiding the Patchwork, even in <ship>. It comes gladly, and shows them <guard>'s scar, so play the revelation
          there. But it loves these people, and at dusk it slips out to see that they are all tucked in. The hunters
          catch it. Play the bonfire.
      trouble:
        name: For Your Own Good
        where: store
        text: >-
          A smiling crowd corners the travellers with pails of balm, while <villain watch> from the shadows.
          Each splash takes a mark and its memory, unless the peeling is caught and pressed back. The attackers
          have forgotten every trick ever played on them, and will fall for the oldest.
        rolls:
          - >-
            Dodging the pails. Whoever fails loses one Experience, until the Patchwork gives it back. |
            Coordination + Athletics
          - >-
            Trying "Look behind you!", or any trick as old. On a failure they look, but throw the pails first. |
            Presence + Subterfuge
      revelation:
        name: Everybody's Face
        where: depths
        text: >-
          The Patchwork makes its guests comfortable, in the manner of forty grandmothers. One of its scars is new.
          <guard> caught <villain> delivering the balm, started a fight, lost, and was the next to be treated. Whoever
          touches the scar lives through that night, overhears the plan, and sees how to beat <villain>: <weakness>.
          The Patchwork won't stay hidden, whatever they say. It goes out each dusk to tuck people in.
      cliffhanger: >-
        Smoke rolls in. The hunters have lit a fire across the way out, and have sat down, with no sense of
        danger, on the spare fuel.
      escape:
        name: Smoked Out
        where: depths
        text: >-
          The air will last three rounds, and the hunters' seat about as long. The Patchwork would burn like paper.
          It has a skinned knee from a child who once found another way out, and whoever touches that knows the
          crawl. There are slop pails to throw on the fire. The hunters will do whatever they are told, if they can
          hear. Afterwards they wander home, and the Patchwork hides.
        rolls:
          - >-
            Getting everyone clear, hunters included. Failure scorches the Patchwork, and somebody's wedding day
            is gone for good. | Resolve + Survival
      counterstrike:
        name: House Call
        where: lodging
        text: >-
          <villain come> in person for <elder>, the last witness who matters, with a crowd to hold <elder.him>
          still. <healer> is handed the balm, hears <elder> beg to keep a marriage, and must choose whether to use
          it. It is all bait. The Patchwork can't bear the cries, and steps out of the dark to give itself up in
          exchange. As it is led off, it asks the travellers not to be cross with anyone.
        rolls:
          - >-
            Talking <healer> into putting down the balm. On a failure one splash lands, and <elder> forgets the
            travellers until the peeling is pressed back. | Presence + Convince
      finale:
        name: The Bonfire
        where: square
        clues:
          - The Patchwork has heard the hunters building something tall and dry <at square>.
          - The Smooth have been told to bring all the remaining balm to <square>, for a celebration.
          - In the scar's memory, <villain> spoke of gathering everyone <at square> once they were tame.
        text: >-
          The Patchwork came out to its people, and let them take it. It sits on top of the bonfire, telling everyone to
          wrap up warm. <villain stand> openly at the front, beside a tub of balm that the Smooth have brought. <guard>
          holds the torch, with <maker> and <healer> close by. <elder> has crept up in a veil. The crowd believes
          whoever spoke last, so argument alone holds it for only a round. The fire is lit at the first failed roll, and
          the Patchwork is lost at the third. After any success, the crowd pulls it clear.
        tactics: >-
          <villain thank> everyone for coming, and <~ask> nicely for more wood. If threatened, <they have> the crowd
          throw balm. When losing, <they snatch> at the torch.
        rolls:
          - >-
            Pushing through the crowd, and striking at the weak spot that the scar remembered. <villain flee>, and
            nobody is left to give the orders. On a failure the traveller is splashed with balm. | Resolve + Athletics
          - >-
            Persuading <maker> to take back one burn, and to tell its story: "Somebody with a nice smile told me that it
            was cold." The rest follow, and chase <villain> out for good. On a failure it hurts too much, and another
            volunteer is needed. | Presence + Convince
          - >-
            Matching three hunters to their scars, and telling them to listen, so that the Patchwork can tell of a
            pretty thing that bit, a loan never repaid, and <guard>'s lost fight. The three lead the crowd, and chase
            <villain> out for good. A mistake gives away a secret, and starts a brawl. | Awareness + Intuition
          - >-
            Tipping the tub over <villain>, who will beam, take any advice, and go away for ever if asked. Failure soaks
            a traveller, who believes anything until the peelings are put back. | Strength + Athletics
      resolution: >-
        The last of the balm is burnt. Each scar that goes home leaves less of the Patchwork, and some people have good
        reason not to want theirs. Should they be made to? And what becomes of a person made only of the worst?
      aftermath: >-
        Those who have their faces back look dreadful, and can't stop gazing at each other. Sparrow has taken back all
        fifty years. <elder> tells a very old joke, and watches the lines appear in just the right places.
