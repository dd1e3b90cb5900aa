# Rows for a table that Whenbook already has are added to it. A new name makes a new table.
tables:
  traits:
    - Has lost something, can't think what, and keeps patting pockets.
    - Asks for a receipt for everything, including advice.
  unclaimed:
    - stuffed pike
    - left-handed trombone
    - urn marked "Not Gerald"
    - wedding cake with one slice gone
    - text: umbrella that is always wet
      weight: 2

plots:
  - name: Handed in early
    theme: temporal paradox
    genres: [mystery]
    villain: [schemer, invader, scientist, time-traveller]
    methods: [building, draining, poisoning, not controlling]
    setting: [writing]
    prefers: [sky, not city]
    titles: [Handed In Early, To Be Called For, Everything They Owned]
    opening: >-
      This morning the belongings of <locals> turned up aboard <ship>, scorched and ticketed as ownerless. They
      have quite buried your <unclaimed>. Yet the same cups and blankets are still here, in daily use. The
      owners are alive and well, and more worried that <sign>.
    cause: <villain are> <method>, in order <motive>. The work is powered by a time engine.
    truth: >-
      That engine is cracked, and when it bursts it will blow the whole place out of history. The belongings
      have simply arrived first. <maker> is forced to tend the engine every night, and <villain> won't hear of
      stopping. In the last hour <maker> will scratch a picture of the crack inside a cup, as a warning. That
      has arrived too.
    twists:
      - text: >-
          Nothing of <child>'s was handed in. Unless things change, <child.he> will be sent away just in time,
          and will spend sixty years writing out the tickets.
        hint: The writing on the tickets begins round and childish, and ends shaky with age.
      - text: >-
          The crack widens whenever a thing touches its scorched twin. The travellers have brought four thousand
          of them.
        hint: When a scorched cup is put near its twin, something far below rings like a bell.
    deadline: The engine bursts <due>, and takes <here> out of history, with everyone who is there.
    ways:
      - Show <villain> <their> own scorched belongings, and use the silence that follows to <weakness>.
      - Get every owner to sign for their things. What is claimed was never lost, so the engine can only fizzle out.
      - Move the people out, and leave the belongings to burn with the engine, so that history gets its delivery.
      - Help <maker> to run the engine down for good, while someone keeps <villain> talking.
    ties:
      goal: >-
        One scorched note is in <pc>'s own writing. It asks whoever finds it to take over <goal>. Ask the player
        whom it is addressed to.
      bond: >-
        Among the scorched things is a reminder of <friend> that <pc> is carrying now. Ask the player what it
        is, and whether <pc> would leave it here to burn.
      memory: >-
        <child> is filling in tickets, and asks which one thing <pc> would want saved from an old adventure
        (<memory>). Whatever the player names turns up in the heap, unburnt.
      thread: >-
        One crate came in the same delivery by mistake. It holds one piece of evidence about <thread>, and
        <guard> will release it only to someone who signs as its owner.
    scheme:
      motive: to call in the rest of an invasion fleet
      method: building a beacon out of whatever can be carried off
      sign: a low hum sets everyone's teeth on edge at dusk
      cause: >-
        <villain are> <method>, in order <motive>. The fleet is centuries away, so the beacon needs a time
        engine.
    castings:
      - villain: Robot Knight
        method: running a hidden forge
        weakness: buy them off
        cause: >-
          <villain are> <method>, in order <motive>. It drove their ship through time, and they know no cure but
          more heat.
        way: Show <villain> their own scorched helmets, prove that gold would seal the crack, and <weakness>.
        workings: >-
          Knights are shovelling fuel into a forge, and a pipe carries its heat away below. | A damper can be
          wedged half shut. | Strength + Craft | The forge goes out, and the stream runs cold and sweet.
      - villain: Skithra
        method: good at mending things
        weakness: booby-trap something worth stealing
        cause: <villain are> <method>, in order <motive>. It has a time engine, which they don't understand.
        way: Rig a shiny spare part to fling a whole ship into empty space, and so <weakness>.
        workings: >-
          A green lamp hovers over a pen of kidnapped tinkers, who have all refused to touch the engine. | The
          pen has a stolen lock, fitted backwards. | Coordination + Subterfuge | The tinkers go home, and are
          appreciated for a week.
      - villain: Professor Quarl
        method: building an enormous apparatus
        weakness: spare brain
        cause: <villain are> <method>, in order <motive>. At its heart is a time engine of his own design.
        way: Show <villain> his own scorched satchel, and in the silence that follows, <weakness>.
      - villain: Scrapjack
        method: stealing one small part
        weakness: who is in charge
        cause: <villain are> <method>, in order <motive>. They have made its time engine out of spoons and hinges.
        workings: >-
          Thousands of small parts are sorted into heaps, and two Scrapjacks are fighting over a pin. | The
          heaps can be mixed up while they argue. | Coordination + Subterfuge | Every part is put back, and most
          in the right place.
    adventure:
      aim: to get a few more days' work out of a failing engine
      cast:
        maker: to tell someone, without the family paying for it
        leader: to have the travellers arrested for theft
        child: to be allowed to help with the tickets
        guard: to keep the extra pay, and not to know what it is for
      henchman:
        who: guard
        text: >-
          Walks <maker> to the engine and back each night. Turns on being shown what is left of <guard.his> own
          boots.
      factions:
        The Claimants: Want their things back, twice if possible.
        The Leavers: Have understood the scorch marks, and are about to start a stampede.
      clock:
        - Everything made of metal grows warm.
        - The oldest inhabitants begin to be forgotten, while still in the room.
        - <villain order> the engine run flat out, and <maker> is chained to it.
      prologue: >-
        <elder> puts down a cup. Far away, on an empty shelf, the same cup arrives, smoking. Then comes a spoon,
        and then a noise like an avalanche.
      arrival:
        where: square
        text: >-
          <leader> finds the travellers holding a burnt copy of <treasure>, and gives them a day to explain it.
          <child> points out that everything is scorched on one side only.
      leads:
        - name: Which Side Is Burnt?
          where: lodging
          pointer: The things from <lodging> are the least damaged, and could be put back in their places.
          text: >-
            The owners must be talked into letting strangers lay a burnt twin beside everything that they have.
            Set out like this, the things show a last, ordinary meal, with nobody but <maker> missing.
          clue: Every scorched side faces <depths>.
          test: Ingenuity + Science
        - name: The Unwritten Warning
          where: workshop
          pointer: One burnt toolbox rattles, and it belongs to <maker>.
          text: >-
            Inside is a cup, with a cracked engine scratched in it. <maker> goes white, and swears truthfully to
            having drawn no such thing. <guard> is listening at the door, so the talk must seem to be about
            repairs.
          clue: <maker> traces the way to <depths> in the dust, and wipes it out.
          test: Presence + Subterfuge
        - name: Not From Round Here
          where: store
          pointer: <guard> has seized one crate of the delivery, and locked it up <at store>.
          text: >-
            The crate holds things that nobody here could have made, as burnt as the rest. Whoever is behind
            this dies of it too. The travellers have until <guard> comes back to work out whose they are.
          clue: They are caked with a dirt found only <at depths>.
          test: Awareness + Knowledge
      herring:
        clue: <trader> has been laying in things that burn, and talking about a fresh start.
        truth: <trader.he> is planning a surprise for <event>, and is hurt to be suspected.
      trouble:
        name: A Small Rehearsal
        where: square
        text: >-
          The engine coughs. A ring of white fire opens, and whatever it touches was never there. The travellers
          must get a dozen people out of its way, and afterwards only they remember that there were thirteen.
      revelation:
        name: The Crack
        where: depths
        text: >-
          <maker> is binding the engine with wet rags, while <villain refuse> to hear a word against it. Weeks
          of being ignored have taught <maker> what would stop <them>, which is to <weakness>.
      cliffhanger: >-
        A new parcel drops out of the air, scorched and ticketed. It is the travellers' own coats. (Next time:
        it proves only that the coats are left here, so they can take them off.)
      finale:
        name: Last Collection
        where: height
        clues:
          - The engine's heart has been carried to <height>, where it can be run hotter.
          - <guard> has orders to let nobody near <height>.
          - A scorched scrap in <maker>'s pouch shows <height>, with a cross on it.
        text: >-
          The heart is white hot, and things below are already vanishing one by one. <villain need> ten more
          minutes, <guard> holds the way up, and everyone else has come out to watch.
      resolution: >-
        The warning has still to be drawn and sent, or the travellers will never have come. That means one real
        blast, however small, and someone must choose what is lost in it.
      aftermath: The shelves are empty again, but for one <unclaimed>. Nobody will admit to owning it.
