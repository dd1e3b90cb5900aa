plots:
  - name: The famous nobody
    theme: altering history
    genres: [comedy, science fiction]
    villain: [any, not peaceful, not parasite]
    methods: [not looping]
    any-scheme: true
    # A third party takes the stage, so this is mostly for creatures that fit nothing else.
    weight: 0.2
    prefers: [not future]
    titles: [Wish You Were Here, Please Do Not Touch the Hero, The Commemorative Mug]
    opening: >-
      There is trouble here, and the least of it is that <sign>. Twelve strangers are thrilled about it. They wear the
      clothes of several wrong centuries, and have come to watch <worker> save everybody. <worker.he> has never done
      anything remarkable, has lost a good deal of hair to collectors, and is now hiding. Everyone else is waiting to be
      saved. One stranger shows off her souvenir mug, which says A DAY TO REMEMBER. As you look, the words change to
      LEST WE FORGET.
    cause: <villain are> <method>, in order <motive>. History says that <worker> put a stop to it.
    truth: >-
      The strangers are sightseers from a thousand years ahead, and have spoilt what they came to see. <worker> should
      have hit on the answer during a quiet evening walk, but is mobbed on every one. Worse, <worker.he> has seen a
      souvenir plate of <worker.his> glorious death, which the tour company made up. The locals won't lift a finger,
      since the brochure promises that all will be put right.
    twists:
      - text: >-
          History left somebody out. <worker> only found the courage because <child> had tagged along, and needed
          protecting. The sightseers keep shooing the child out of their pictures.
        hint: At the very rim of the souvenir plate, a small hand is holding the hero's sleeve.
        staging: >-
          <child> ducks under the rope, and for a moment every mug says A DAY TO REMEMBER. Miss Quillon hauls
          <child.him> back, and the words fade. If <child.he> is allowed to stand by <worker>, the hero stops shaking,
          which earns one reroll.
      - text: >-
          <worker> is no coward. Believing that it will be fatal, <worker.he> has still got up every night to practise
          with a home-made flaming sword, like the one on the plate.
        hint: <worker> smells of smoke, and won't let anybody see <worker.his> hands.
        staging: >-
          <worker> pulls out a stick wrapped in greasy rags, says a small goodbye, and lights it beside the wooden
          stand. It will do nothing to <villain>. Anyone who tells <worker.him> that being willing was enough can take
          it away, and earns one reroll.
    deadline: >-
      The great moment comes <due>. <worker> is dragged out and freezes, and a packed viewing stand falls in the panic,
      killing the sightseers' own ancestors. Nobody is left to interfere, and <villain achieve> <their> aim (<motive>).
    ways:
      - >-
        Draw off the gawpers with a false hero, tell <worker> the truth about the plate, and help <worker.him> to beat
        <villain> after all: <weakness>.
      - >-
        Make <villain> the star of the tour. Given enough applause, the company will carry off the whole attraction to
        its park, and <worker> is thanked for the idea.
      - >-
        Have <worker> walk the tour's mile of safety rope round <villain> and the sightseers. Then make the guide press
        the recall, which whisks everyone inside it, except locals, to the company's quarantine.
    ties:
      goal: >-
        A sightseer recognises <pc> from another tour, and knows what becomes of <goal>. His price for telling is five
        minutes alone with <worker>.
      bond: >-
        <worker> asks <pc> whether anybody ever liked <pc> before there was a reason to. Ask the player what <friend>
        saw that nobody else did.
      memory: >-
        The company also runs a tour of a day from <pc>'s past (<memory>). The brochure has it all wrong. Ask the
        player what really happened, and let <worker> overhear how frightened a hero can be.
      thread: >-
        The brochure of the guide, Miss Quillon, lists an excursion to see <thread>. It is stamped CANCELLED, and she
        will say why only to somebody who has saved her job.
    adventure:
      aim: to carry on unhindered, while everybody looks the other way
      workings: >-
        A family sits politely in the path of <villain>, under a sign that says TYPICAL VICTIMS. They have been asked
        not to move, and are about to be caught. | They can be talked into running, and will then shame others into
        helping themselves. | Presence + Convince | What can be put right is put right, and the spot gets a small plaque
        with the wrong name on it.
      means: >-
        History left everything needful along <worker>'s walk, and Mrs Obb has collected it. The small things are in her
        trunk, and the big ones under sheets behind <lodging>. Her recordings have the stray remarks that would have
        told <worker> how to set about it. She will trade, or can be burgled. If it takes numbers, the neighbours can be
        shamed into it. | Ingenuity + Subterfuge
      cast:
        worker: to be ignored again | Born bystander | Survival, Craft, Intuition (Noticing Things) | Humility
        leader: to be standing next to the hero when it happens
        trader: to sell every seat twice
        child: to have <child.his> quiet friend back
        performer: to be stared at, just once, like that
      extras:
        Miss Quillon: >-
          The guide, who carries a yellow umbrella and has never had a complaint. | Frayed tour guide | Convince,
          Knowledge (History), Technology | Duty
        Mrs Obb: >-
          The sightseer with the mug, who takes home anything loose. | Ruthless collector | Subterfuge, Convince
          (Bargaining), Knowledge | Greed
      henchman:
        who: trader
        text: >-
          Helps <villain> without meaning to, by selling each of <worker>'s hiding places to the sightseers. Has built
          the viewing stand, cheaply. Changes sides on finding <trader.his> own face on a memorial tea towel.
      factions:
        The Ticket Holders: Have paid to see a hero, and think that a little prodding can do no harm.
        The Neighbours: Never had a word for <worker> before, and now say that <worker.he> owes it to them.
      clock:
        - The tea towels now show a row of graves. <leader> stands down <guards>, who might get in the hero's way.
        - The signs grow worse. <leader> offers a reward for <worker>, who is to be delivered in good condition.
        - The souvenirs go blank, and the sightseers can't remember their addresses. They join the hunt in earnest.
      prologue: >-
        Dusk. <worker> sits down alone with some <food>, notices something odd in the distance, and leans forward to
        look. A bush coughs. "This is the bit where <worker.he> notices," it whispers. Twelve lights flash, and
        <worker> can see nothing at all.
      arrival:
        where: square
        text: >-
          The locals take the travellers for <cover>, but the sightseers take them for a rival tour, and admire their
          costumes. Everyone knows by now where the strangers are from, and that the rescue is due <at edge>. The enemy
          is no secret either, being on page one of the brochure: <villain are> <method>. The mystery is how <worker>
          won. The legend says a flaming sword, and nobody else may try anything, for fear of spoiling it. The tour's
          guide, Miss Quillon, insists that nothing has been touched. Then she quietly asks the travellers whether they
          could find her hero.
      leads:
        - name: The Hero at Home
          where: store
          pointer: <child> has been seen carrying two suppers towards <store>.
          text: >-
            <worker> is wedged behind the stores, with a ragged haircut and a plate that shows <worker.him> dying
            beautifully. <worker.he> has no idea how to stop <villain>, and misses <worker.his> evening walk, on which
            only <child> ever said hello. <worker.he> will go anywhere with people who ask for nothing. Then <trader> is
            heard outside, selling the address.
          rolls:
            - >-
              Smuggling <worker> out. On a failure the sightseers get a sleeve and a shoe, and <worker.he> limps from
              now on. | Coordination + Subterfuge
          clue: The walk always ended <at height>, where <worker> had just begun to notice something.
          test: Presence + Intuition
        - name: Genuine Relics
          where: lodging
          pointer: Mrs Obb, who owns the mug, has a trunk that takes four people to lift.
          text: >-
            The trunk holds everything that <worker> would have come across this week, each piece labelled. Mrs Obb
            has also recorded every remark that <worker.he> should have overheard. She will swap any of it for
            something that the hero has touched. The tour, she says, rates its sights by applause, and always follows
            the loudest. <performer> is hanging about in a copy of <worker>'s clothes, hoping to be mistaken.
          clue: Laid out in order, the labels trace a walk that ends <at height>.
          test: Ingenuity + Knowledge
        - name: Terms and Conditions
          where: edge
          pointer: Miss Quillon is roping off a viewing stand <at edge>, and crying a little.
          text: >-
            The stand holds two hundred, and sways. If pressed, Miss Quillon admits that <worker> really lived to be
            ninety, but that sold no plates. Her mile of yellow rope shields paying guests. Her umbrella can have any
            much-applauded sight collected for the company's park, or recall all but locals from inside the rope, to a
            quarantine that has held worse than this. The recall works once, and means refunds and the sack. It won't
            work while history is still wrong, so <villain> must be inside the rope too.
          clue: Her route map has one stop crossed out as too dull. It is <height>.
          test: Presence + Convince
      herring:
        clue: One sightseer slips away each night with a long black case, just before the signs get worse.
        truth: It holds a replica flaming sword. He poses with it where his wife can't see.
      shortcuts:
        - >-
          Beating <villain> without the hero. Let them try, once they have seen the answer from <height>. It saves the
          place, but the souvenirs go blank and the sightseers start to fade. History mends only if <worker> is given
          some real part, however small, before the day is out.
        - >-
          Telling <worker> the truth, or offering refuge in <ship>. <worker.he> sleeps at last, and will gladly help,
          but still has no idea how to win. That takes one quiet evening walk, ending <at height>, and so the
          sightseers must be led somewhere else first.
        - >-
          Sending the tour home, or wrecking the stand. The recall won't work while history is wrong, unless <villain
          are> inside the rope. The stand can be propped or pulled down, and then nobody dies in its fall. But the
          locals still wait to be saved, and <villain> must still be stopped.
      trouble:
        name: A Lock of Hair
        where: workshop
        text: >-
          Word goes round that the hero is <at workshop>. Sightseers push in from one side with scissors, and
          neighbours from the other with complaints. It is only <performer>, dressed as <worker> and delighted for
          about five seconds. Then <performer.he> goes down under the crush, and so does <child>. Nobody has looked
          twice at the face.
        rolls:
          - >-
            Hauling both of them out. On a failure a traveller is trampled, and loses a pocketful of belongings to Mrs
            Obb. | Strength + Athletics
      revelation:
        name: What the Hero Would Have Seen
        where: height
        text: >-
          The walk ends at a seat worn smooth by one person, with a view of the whole place. A cracked spyglass is
          tucked underneath, with a tally of sunsets. Anybody who sits quietly for an hour can see <villain> at work.
          From this one angle, the flaw in the scheme is plain. If <worker> has been brought, <worker.he> sees it first,
          as history intended. Somebody need only <weakness>.
      cliffhanger: >-
        "There they are!" Twelve lights flash, and the sightseers crowd in behind the travellers, blocking the only way
        down. Far below, <villain turn> towards the lights. Mrs Obb backs a traveller over the brink, to give the
        picture some scale.
      escape:
        name: This Way, Please
        where: height
        text: >-
          The traveller hangs by a strap of Mrs Obb's bag, and she won't have it stretched. <villain are> heading this
          way, and in five minutes it will be too late to get clear. The sightseers have left their rope behind, but
          think that they are perfectly safe. They ignore warnings, but will follow any raised umbrella, or any rumour
          of a gift shop. Another volley of flashes would cover the retreat.
        rolls:
          - >-
            Getting Mrs Obb to pull, and marching all twelve down in good order. On a failure one is left behind, and
            the traveller who goes back is hurt in the scramble. | Presence + Convince
      counterstrike:
        name: For the Hero's Own Good
        where: hall
        text: >-
          The signs reach <hall>, and <leader> panics. <trader> has sold one last address, and <guards> bring in
          <worker>, rolled in a mat. <worker.he> is to be kept tied up until the great moment, and then put down in
          front of <villain> with a sharp stick. The sightseers are queuing to say goodbye.
        rolls:
          - >-
            Getting <worker> released, by argument or by swapping <worker.him> for <performer>. On a failure
            <worker.he> starts the finale tied to a pole, and must be cut free in full view. | Ingenuity + Subterfuge
      finale:
        name: The Great Moment
        where: edge
        clues:
          - Every ticket gives the same place and time, which is <edge> at dusk on the last day.
          - The signs are spreading towards <edge>, just as history says.
          - <trader> has sold four hundred seats <at edge>, on a stand built for half as many.
        text: >-
          The whole neighbourhood is on the stand, with the sightseers in front behind their yellow rope. Mrs Obb sits
          on her trunk. <villain are> within sight and nearly finished, and the crowd has its back to <them>, chanting
          for <worker>. <guards> will fetch <worker.him> if the travellers don't. <performer> waits hopefully, in
          costume. History will settle for any ending that <worker> has a part in.
        tactics: >-
          Left alone, <villain go> on <method>. If cornered, <they make> for the stand, and everybody on it tries to
          leave at once. Each failed roll brings the crowd to its feet, and the third brings the stand down, unless it
          has been emptied or propped.
        rolls:
          - >-
            Leading the crowd off after a false hero, while <worker> uses the weakness with a few friends. On a
            failure Mrs Obb doubles back, and must be silenced before <worker.he> can try again. | Presence +
            Subterfuge
          - >-
            Raising such applause for <villain> that Miss Quillon has <them> collected for the park, with <worker> to
            point the way. On a failure the collectors try to crate a traveller instead. | Presence + Convince
          - >-
            Talking Miss Quillon into the recall, while <worker> strolls round with the rope, muffled up and
            unnoticed. On a failure she presses it late, and a traveller must dive clear or go too. | Resolve +
            Convince
      resolution: >-
        The mugs say A DAY TO REMEMBER again, and the last sightseer is gone by morning. Miss Quillon has left a form
        on which to correct the record. <worker> asks the travellers to put down the wrong day, so that nobody will
        ever come again. <leader>, who has had a taste of visitors' money, begs them not to.
      aftermath: >-
        <worker> takes an evening walk, and one or two people say hello. Aboard <ship> there is a mug that nobody
        bought. The travellers are on it, very small, and labelled "Passers-by".
