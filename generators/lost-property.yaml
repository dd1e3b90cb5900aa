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
    - half-eaten wedding cake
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
      - Everything They Owned
    opening: >-
      This morning the belongings of <locals> turned up aboard <ship>, scorched and ticketed as ownerless. They have
      quite buried your <unclaimed>. Yet when you come to return them, the same cups and blankets are still here, in
      daily use. <leader> wants that explained, and also why <sign>.
    cause: <villain are> <method>, in order <motive>. The work is powered by a time engine.
    truth: >-
      That engine, hidden <at depths>, is cracked. If it bursts it will wipe everyone here from history, and leave only
      their scorched things. The heap has come from that future, which can still be changed. <villain> won't hear of
      stopping, and <~force> <maker> to tend the engine every night. One cup in the heap bears a warning that <maker>
      has yet to scratch: "The engine bursts. Get everyone out."
    twists:
      - text: >-
          Nothing in the heap belongs to <child>. Unless things change, <child.he> will run off with a bundle, be the
          only survivor, and spend sixty years ticketing the rest and sending it to <ship>.
        hint: The tickets are all in one person's writing, which begins round and childish, and ends shaky with age.
        staging: >-
          <child> recognises the writing on the tickets, and turns over the shakiest. It says, "I took my things
          and ran. Ask me to stay." <child.he> has a bundle packed already. Asked to stay, <child.he> rounds up
          every owner, which gives a reroll on signing or on moving out. After any win, the tickets go blank.
      - text: >-
          The crack widens whenever a thing touches its scorched twin. The travellers have brought four thousand
          of them.
        hint: Somebody clinks a scorched cup against its twin, and something far off rings like a bell.
        staging: >-
          The Claimants start carrying scorched things home. Two pots touch, the heart rings like a bell, and everyone
          sees the crack jump. Unless a traveller tells them why, and has them put everything down, it counts as a
          failed roll. Once the engine is dealt with, the twins are harmless.
    deadline: The engine bursts <due>. Everyone here is erased, and their things lie smoking in empty homes.
    ways:
      - >-
        Show <villain> <their> own scorched belongings. While <they are> shaken, <weakness>. Then shut the
        engine down.
      - >-
        Whoever signs a ticket is fixed in history. Get every household to sign, and the blast will erase only
        <villain>. But <leader> suspects a swindle, and forbids it.
      - >-
        Talk the people into leaving, and let the blast erase <villain> and gut the empty homes. The heap will be all
        that anyone owns.
      - >-
        Steal the engine's white-hot heart, and fly it off in <ship> to burst in empty space. A hard blow will set it
        off.
    ties:
      goal: >-
        One scorched note is in <pc>'s own writing. It asks somebody to take over <goal>. Ask the player
        whom it is addressed to.
      bond: >-
        Among the scorched things is a reminder of <friend> that <pc> is carrying now. Ask the player what it
        is, and whether <pc> would leave it here to burn.
      memory: >-
        <child> is helping to sort the heap, and asks which one thing <pc> would want saved from an old
        adventure (<memory>). Whatever the player names turns up there, unburnt.
      thread: >-
        One parcel in the heap came by mistake. It holds one piece of evidence about <thread>, and will open only for
        someone who signs as its owner.
    scheme:
      motive: to call in the rest of an invasion fleet
      method: building a beacon out of whatever can be carried off
      sign: a low hum sets everyone's teeth on edge at dusk
      weakness: use the beacon to warn the fleet away
      cause: >-
        <villain are> <method>, in order <motive>. The fleet is centuries away, so the humming beacon needs a time
        engine.
      force: >-
        Three walking cranes fetch and carry. The tallest, Foreman, gives the orders, and whistles before each
        one.
      way: >-
        Some of the scorched things are <villain>'s. Show <them>, and while <they are> shaken, <weakness>. With nobody
        to call, <they> will let the engine stop.
      roll: >-
        Dodging the cranes, and tapping three long hums on the heart. The fleet answers, "Understood. Goodbye." <villain
        slump>, and <~leave> to chase it, while <maker> closes the valves. On a failure Foreman hoists the traveller by
        the collar. | Coordination + Technology
      workings: >-
        A mast of stolen pots and tools stands here, humming. A cable runs from it towards the engine. | One
        pot, turned upside down, will put it out of tune. | Ingenuity + Technology | The mast comes down, and
        everybody gets a pot back.
      means: >-
        Among the scorched things is a signal book. Three long hums mean "Keep away for ever", and can be tapped
        out on the engine's heart. | Ingenuity + Knowledge
    castings:
      - villain: Robot Knight
        method: running a hidden forge
        weakness: buy them off
        setting: [water, not the Red Sea port, not the date-palm town, not the first harbour, not the castaways' town,
          not the fish-sauce town]
        cause: >-
          <villain are> <method>, in order <motive>. It is their ship's time engine, and they know no cure but
          more heat.
        force: Six, under Sir Ferrous, who says "Forsooth" in the wrong places and clanks when he bows.
        way: >-
          Gold would seal the crack. Beg some from <locals>, show <villain> their own scorched helmets, and <weakness>.
        roll: >-
          Handing Sir Ferrous his own burnt helmet, and then the gold, on condition that he goes. The Knights pour it
          into the crack, and the heart cools. They bow, and carry it off to fly home. On a failure he cries "Sorcery,
          forsooth!", and draws. | Presence + Convince
        workings: >-
          Knights are shovelling fuel into a forge, and a pipe carries its heat away below. | A damper can be
          wedged half shut. | Strength + Craft | The forge goes out, and the stream runs cold and sweet.
        means: >-
          The Claimants own some gold, and now own it twice. The scorched half would seal the crack, if they
          can be talked out of it. | Presence + Convince
      - villain: Professor Quarl
        method: building an enormous apparatus
        weakness: spare brain
        cause: <villain are> <method>, in order <motive>. His helpers sleepwalk. It all runs on a time engine.
        force: >-
          Alone, but for the brain in his satchel. He asks it for figures, and shuts the flap before it can look round.
          The brain is dry and fair-minded, and wants to check his work.
        way: >-
          <villain>'s satchel is in the heap, scorched. Use it to <weakness>. Without the sums, he must shut the
          engine down.
        roll: >-
          Handing Quarl the burnt satchel, and unbuckling the real one while he stares. The brain sees the crack, says
          "No", and falls silent. Quarl lets <maker> close the valves, and stalks off for good. On a failure the buckle
          sticks, and he shoves the traveller at the heat. | Coordination + Subterfuge
        workings: >-
          A wing of the apparatus stands here, made of a hundred homely parts. A neighbour walks in, fits one
          more, and walks out without seeing it. | One part can be swapped for a dud. | Ingenuity + Technology |
          People take back the parts that they made, and wonder at their own skill.
        means: >-
          The brain is in his satchel, and he has buckled the flap so that it can't see the engine. The buckle is stiff,
          but its scorched twin in the heap can be practised on. One look at the crack, and the brain will refuse to do
          another sum. | Coordination + Subterfuge
      - villain: Scrapjack
        method: stealing one small part
        weakness: who is in charge
        cause: <villain are> <method>, in order <motive>. They have made its time engine out of spoons and hinges.
        force: Twelve, all knee-high. Sprocket speaks for them, and is contradicted by the other eleven.
        way: Bring <villain> one badge of office, and <weakness>. Stop the scalding engine while they fight.
        roll: >-
          Holding up the badge, and asking which of them should wear it. All twelve roll away in one clanking ball, and
          are still fighting when they are swept into a crate. <maker> closes the valves. On a failure Sprocket pockets
          it, and has the traveller tripped. | Presence + Convince
        workings: >-
          Thousands of small parts are sorted into heaps, and two Scrapjacks are fighting over a pin. | The
          heaps can be mixed up while they argue. | Coordination + Subterfuge | Every part is put back, and most
          in the right place.
        means: >-
          Each of them thinks that it is the foreman. A badge of office, made from scraps <at workshop>, will
          give the question a point. | Ingenuity + Craft
      - villain: The Forty-Second Passenger
        method: whispering through a hole in time
        weakness: keep it talking
        cause: >-
          <villain are> <method>, in order <motive>. It is a Dalek, stuck in a lost train's fish van, with its gun at
          the hole. The machine is a time engine, and already makes moments repeat.
        force: >-
          Alone: a voice and a gun behind a hole the size of a plate, which drifts along with the engine. Once a minute
          it repeats its last word. The blast will rip the hole open, so its own scorched eyestalk has been handed in
          with the rest.
        way: Pick a quarrel with <villain>, and <weakness>. It stays trapped, and the engine can be shut down.
        roll: >-
          Trading insults with the Dalek until the whistle blows, then slamming the lid on the hole. It is shut in its
          minute for ever, and <maker> closes the valves. On a failure the lid comes a breath late, and a shot sends it
          spinning. | Presence + Convince
        workings: >-
          Plans for the engine are burnt into a wall, where the hole first opened. An echo of it still shows the same
          minute over and over: a railway van full of herring, and a Dalek sunk to its middle in the floor, cutting at
          the wall. | One line of the plans can be changed, so that the next part won't fit. | Ingenuity + Science | The
          echo stops, and the smell of fish fades.
        means: >-
          A train whistles in the hole once a minute, as the Dalek's loop restarts, and for one breath it can't
          fire. The whistle can be timed, and a lid cut from the engine's spare casing. Any insult will keep it
          talking. | Awareness + Craft
    adventure:
      aim: to get a few more days' work out of a failing engine
      cast:
        maker: >-
          to tell someone, without the family paying for it | Exhausted mender | Craft (Repairs), Technology,
          Subterfuge | Home
        leader: to have the travellers arrested for theft
        child: to be allowed to help with the sorting
        guard: to keep the extra pay, and not to know what it is for
      henchman:
        who: guard
        text: >-
          Walks <maker> to work and back each night, and asks no questions. Changes sides on being shown what is left of
          <guard.his> own belt, which is at the bottom of the crate that <guard.he> has seized.
      factions:
        The Claimants: Want their things back, twice if possible.
        The Leavers: Have understood the scorch marks, and are about to start a stampede.
      clock:
        - Everything made of metal grows warm.
        - The oldest people begin to be forgotten, while still in the room.
        - <villain order> the engine run flat out, and every shadow starts to flicker.
      prologue: >-
        <elder> puts down a cup. Far away, on an empty shelf, the same cup arrives, smoking. Then comes a spoon,
        and then a noise like an avalanche.
      arrival:
        where: square
        text: >-
          <leader> finds the travellers holding a burnt copy of <treasure>, the pride of the place, and lets them go
          only if they promise to explain it. <guard> holds back the Claimants. Each ticket says "Sign here to be kept
          in history", but <leader> calls the heap evidence, and forbids all signing. <child> offers to help with the
          sorting, and points out that everything is scorched on one side only.
      leads:
        - name: Two of Everything
          where: lodging
          pointer: The things from <lodging> are the least damaged, and could be put back in their places.
          text: >-
            The owners let the travellers set out the burnt twins, a little apart from the
            originals. One burnt bowl has a chip that its twin lacks, until somebody drops the unburnt one as the
            travellers watch. So these things come from the future. A blanket that is being darned is only a few days'
            work behind its burnt twin.
          clue: Left alone, every scorched thing creeps slowly towards <depths>.
          test: Ingenuity + Science
        - name: The Unwritten Warning
          where: workshop
          pointer: One burnt toolbox rattles, and it belongs to <maker>.
          text: >-
            Inside is a cup, scratched with the words "The engine bursts. Get everyone out." The writing is <maker>'s,
            yet <maker.he> swears truthfully to having written no such thing. <maker.his> family has been threatened,
            and <maker.he> will talk freely if they are sheltered aboard <ship>. <guard> is listening at the door, so
            the talk must seem to be about repairs.
          clue: <maker> traces the way to <depths> in the dust, and wipes it out.
          test: Presence + Subterfuge
        - name: Not From Round Here
          where: store
          pointer: <guard> has seized one crate of the delivery, and locked it up <at store>.
          text: >-
            The crate holds pieces of <villain>'s own equipment, as burnt as the rest. So the blast will destroy <them>
            as well. Underneath is what is left of <guard>'s belt. There is time to pocket both proofs before <guard>
            comes back.
          clue: A charred scrap among them can be recognised as a plan of <depths>.
          test: Awareness + Knowledge
      herring:
        clue: <trader> has been laying in things that burn, and talking about a fresh start.
        truth: <trader.he> is planning a surprise for <event>, and is hurt to be suspected.
      shortcuts:
        - >-
          Collecting signatures at once. About half sign, behind <leader>'s back, and their things lose their scorch
          marks. The rest obey the ban, or take the tickets for a trick, until they see the engine for themselves. It
          takes every household. The head start earns a reroll on that way out.
        - >-
          Moving everyone out now. The Leavers go gladly, and are safe. The rest won't abandon their homes on a
          stranger's word, and <maker> daren't. That earns a reroll on moving the others in the finale. The ring of
          white fire is the first thing to shake them: play it next.
        - >-
          Following <maker> at night. That leads past <guard> to the engine: play the revelation now. Smashing it
          would set it off, as anyone can see, and the valves are watched. Proof that <villain> will burn too is in
          <guard>'s crate.
      trouble:
        name: A Small Rehearsal
        where: square
        text: >-
          The engine coughs. A ring of white fire opens, and whoever it touches was never there. It spares anyone who
          has signed a ticket, but a dozen in its way have not, and <elder> is the slowest. Through the ring, the
          travellers glimpse <villain> beside something that glows.
        rolls:
          - >-
            Dragging everyone clear. On a failure <elder> is gone until the engine is dealt with, and only the
            travellers remember. | Strength + Athletics
      revelation:
        name: The Crack
        where: depths
        text: >-
          The travellers can slip in as carriers of wet rags. <maker> is binding the engine with them, while <villain
          refuse> to hear a word against it. A blow would set it off. Two people could carry its heart, or run it down
          by closing three valves, but it is closely watched. <maker> whispers how to beat <villain>: <weakness>.
      cliffhanger: >-
        A new parcel drops out of the air, scorched and ticketed. It is the travellers' own coats. Then the
        engine coughs, and a ring of white fire closes round them.
      escape:
        name: One Coat, Burnt
        where: depths
        text: >-
          The ring shrinks by a pace with every breath. The parcel proves only that the coats burn, and the flames
          lean hungrily towards the ones that the travellers are wearing. Thrown aside, those will draw the fire.
          There is also a tub of wet rags, which can hold a gap open for a moment, and a beam overhead from which to
          swing. Afterwards the travellers are taken for dead, and can go where they like.
        rolls:
          - >-
            Getting through the ring. On a failure the traveller gets out, but one treasured possession is left
            to burn. | Coordination + Athletics
      counterstrike:
        name: Heavy Goods
        where: square
        text: >-
          <villain have> the engine's heart carried through the crowd towards <height>, and <~keep> close beside it.
          Any struggle near it might set it off. <maker> is chained to the load. The Leavers stampede, and <child>
          falls in front of them. <guard>, who has the key to the chain, must either clear the way or throw the key to
          the travellers. The heart gets through, whatever they do.
        rolls:
          - >-
            Turning the stampede. On a failure <child> is hurt, and must be carried in the finale. | Presence +
            Convince
          - >-
            Freeing <maker> on the move, with the key or without. On a failure the chain must be cut in the
            finale, before <maker.he> can help with the valves. | Coordination + Subterfuge
      finale:
        name: Last Collection
        where: height
        clues:
          - For the final run, <villain say>, the heart will be moved to <height> to cool. Nothing is there yet.
          - <guard> shouts at people to run anywhere but <height>, which is to be kept clear, by order.
          - >-
            <maker> has seen what the scorch marks mean. With everything in its usual place, they all face
            <height>.
        text: >-
          The heart is white hot, and has minutes left. It bursts at the third failed roll, ready or not. The blast
          erases all who have neither signed nor boarded <ship>. That includes <villain>, unless somebody is kind enough
          to offer <them> a ticket. <villain are> close beside the heart, and <maker> is within reach of the valves.
          <guard> bars the way up until shown the burnt belt, but can't stop two people at once. Everyone else is
          watching from below, a short run from <ship> and the heap.
        tactics: >-
          <villain order> more power, and <~dismiss> the scorched things as a trick. A piece from <guard>'s crate is
          another matter. <they stare> at that, which earns a reroll on dealing with <them>, or on taking the heart. If
          threatened, <they vent> steam, which scalds whoever next fails a roll.
        rolls:
          - >-
            Showing <villain> the burnt proof, and springing the plan while <they stare>. <they give> up and <~leave>,
            and <maker> closes the valves. On a failure <they throw> the proof at the traveller's head. | Presence +
            Convince
          - >-
            Talking <leader> into signing first, so that every household follows. The white fire passes through them and
            their homes like a warm wind, and takes the engine and <villain>. On a failure <leader> tears up a fistful
            of tickets. | Presence + Convince
          - >-
            Herding everyone aboard <ship>, with no time to pack. When the door opens again, the homes are gutted, and
            the engine and <villain> are gone. On a failure <leader> runs back for <treasure>, and must be fetched. |
            Resolve + Convince
          - >-
            Rushing the heart to <ship> in wet rags, and dropping it in empty space, where it makes a brief star. With
            no engine, <villain> can do no more harm. On a failure the rags catch fire, and the carrier is badly burnt.
            | Coordination + Athletics
      resolution: >-
        Whoever was forgotten is back. One last spark hangs in the air, big enough to carry a cup into the past, and
        <maker> sends one, scratched with the warning that has already arrived. If people fled, the heap is all that
        they own, and they ask the travellers to choose them a new home. If not, it is left over from a lost future, and
        <leader> asks whether people should be told how close it was.
      aftermath: The shelves of <ship> are clear again, but for one <unclaimed>. Nobody will admit to owning it.
