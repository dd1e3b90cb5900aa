plots:
  - name: The basket that never empties
    weight: 0.4
    theme: survival
    genres: [war, mystery]
    villain: [invader, warrior, schemer, not beast, not psychic]
    methods: [building, draining, not abducting, not tempting, not impersonating, not searching, not controlling,
      not meddling]
    setting: [not city, not the eel channels, not the summer pasture]
    prefers: [sky, not transient, not present, not the radar island, not the home-front village, not the trading town,
      not the road station, not the last resort, not the opal town, not the red sea port, not the date-palm town,
      not phones, not the castaways' town, not the tomb builders' village, not the ochre shore,
      not the mammoth-bone camp, not the fish-sauce town]
    clashes: [meal, food, paid, hired, unwitting]
    titles: [Plenty for Everyone, I Have Already Eaten, The Fortieth Day]
    opening: >-
      For forty days a wall of burning light has stood round <here>. You walked in easily enough, but it won't let you
      back to <ship>, and the food in your pockets is ash. The enemy is not far off, for <sign>. But nobody need
      starve, you are told. There is a miracle: one great basket of <food>, shared out every evening and full again by
      morning. <leader> assures you that everyone is eating well, and then faints.
    cause: >-
      <villain are> <method>, in order <motive>. The work can't be finished until <locals> surrender, and hunger is
      cheaper than a fight.
    truth: >-
      There is no miracle. Since the stores ran out last week, the adults have been creeping back by night to return
      their shares, for the children's sake. Each thinks that nobody else does it, and that heaven supplies the rest. So
      there is no talk of surrender. <elder>, who keeps the basket, pads it with rags as it dwindles, and says
      nothing, because <villain have> begun to believe in it too. A siege is useless against a bottomless basket.
    twists:
      - text: >-
          One adult has never put a share back. <rogue> has eaten every night, and has just found out what the
          others do. Sick with shame, and still strong enough to run and climb, <rogue.he> will take any risk that
          is offered.
        hint: Everyone's clothes rustle with padding, except those of <rogue>.
        staging: >-
          <rogue> shoves a first uneaten share at the nearest traveller, whispers a confession, and begs for the
          worst job. Being fed, <rogue.he> can swagger or sprint as nobody else can, which earns one reroll. Afterwards
          <elder> says that somebody had to stay strong, and the matter is dropped.
      - text: >-
          The children have found out. Led by <child>, they have begun to go hungry too, and are hiding their shares to
          give to their parents. Their hoard would make one real meal, or one very good bluff.
        hint: The children's dolls have grown fat, and leave crumbs.
        staging: >-
          <child> tugs a traveller's sleeve, and unpicks a doll. It is full of <food>, and so are all the others. "We're
          not stupid." Eaten or put on show, the hoard earns a reroll on any way out.
    deadline: >-
      The basket is down to its rags <due>. To save the children, the people accept whatever terms <villain name>.
    ways:
      - Offer to show <villain> how the basket works, which brings <them> within reach. Then <weakness>.
      - >-
        Spread the last of the food over heaps of stones, and fake a feast so wasteful that <villain despair>, and
        <~lift> the siege. If it fails, nothing is left for the children.
      - >-
        Sell <villain> the basket, as a thing that could feed millions, in return for peace. Warn that it must stay
        sealed for a century after a move. One peep under the lid will undo the bargain.
      - >-
        Invite <villain> in, and dive out through the gap before it burns shut. <ship> can land inside the wall, so
        ferry in food, and make the miracle come true until <they give> up.
    ties:
      goal: >-
        A voice from the wall offers <pc> alone a way out, in return for the truth about the basket. It asks
        about <goal>, and points out that nobody who starves here will ever achieve that.
      bond: >-
        <elder> presses a share on <pc> and says, "I had mine earlier." Ask the player what <friend> once went
        without for <pc>'s sake, and how long it took to notice.
      memory: >-
        The children beg <pc> for a story from the past (<memory>). <villain are> listening at the wall, and will
        believe every word. How much more alarming can it be made?
      thread: >-
        A wanderer who strayed in through the wall knows something about <thread>, but is now too weak to talk. One
        full share would bring out the story, and it would have to be somebody's.
    scheme:
      motive: to gain a foothold with its buildings and workers undamaged
      method: starving a small community into surrender
      sign: a smell of hot dinners is wafted over the place at every mealtime
      weakness: snatch the rod that steers the wall, and turn the siege inside out
      cause: <villain are> <method>, in order <motive>. It should have worked days ago.
      force: >-
        Two guards, and a floating brass mouth called the Herald, which smacks its lips between the terms of
        surrender.
      workings: >-
        A row of bellows puffs out the smell of roasting, from a pot with nothing in it but scent. | The bellows can
        be turned round, so that the besiegers smell a feast going on inside. | Ingenuity + Craft | The bellows
        stop, and the next smell of cooking is real.
      means: >-
        <villain need> the rod to open a door in the wall, and can be watched using it at dawn <at edge>. One twist
        opens a gap. Two would shrink the wall round its owner, who must then sue for peace. | Awareness +
        Technology
      roll: >-
        Inviting <villain> to feel inside the basket, plucking the rod away and twisting it twice. The wall shrinks to a
        cage round its owner, who swears to leave for good. On a failure one twist is all that there is time for, and
        the traveller is scorched. | Coordination + Subterfuge
    castings:
      - villain: Sontaran
        method: besieging a small place
        weakness: glorious manoeuvre
        cause: >-
          <villain are> <method>, in order <motive>. An assault would spoil the result, which is days overdue. Whoever
          surrenders will be kept for further tests.
        force: Six, under Field Assessor Drenk, who times every answer and announces the result.
        way: Call the basket a new weapon, which <villain> must hurry home to report, and so <weakness>.
        roll: >-
          Presenting the basket as a weapon that makes sieges useless, and quoting Rule Ninety. Drenk sees a medal in
          it, drops the wall, and advances homewards at full speed. On a failure he demands a demonstration, and a rag
          shows. | Presence + Convince
        workings: >-
          The flying ball roosts here, and projects a chart of how many people should have collapsed by each day. Pride
          has kept far too many upright, and the chart is flashing "IMPOSSIBLE". | The ball can be set to count
          everyone twice, so that the besieged seem to be multiplying. | Ingenuity + Technology | The chart is sent
          home, with a note advising against any more sieges of this species.
        means: >-
          Each dawn Drenk reads the field manual to his troops, within earshot of <edge>. By Rule Ninety, an officer
          who discovers a new weapon must "advance homewards with the news at once", and earns a medal. | Ingenuity
          + Knowledge
      - villain: Tallyman
        method: cutting off a community's food
        weakness: present that can't be priced
        cause: <villain are> <method>, in order <motive>. Nobody will pay that price while the basket lasts.
        force: Three, led by Senior Reckoner Thrupp, who counts each listener's ribs on his fingers.
        way: Have a starving person offer <villain> a last meal, and so <weakness>. Then order them to lift the siege.
        roll: >-
          Helping <elder> to stand, hold out one share and say, "You look hungry." Thrupp counts and counts, but finds
          no price. The Tallymen must obey an order to drop the wall and go. On a failure he calls it a bribe, and the
          share is spilt. | Presence + Convince
        workings: >-
          Forty grey cords hang here, tied by <trader> to orders called through the wall. Each day's knots are fatter
          than the last, for they show what one meal will cost each person's descendants. | Retied, the cords show that
          the locals are growing richer, which causes panic. | Coordination + Craft | The cords come undone by
          themselves, and are used to mend nets and shoes.
        means: >-
          A last meal, freely given to an enemy, has no price. It must be the giver's own, and be meant. <elder> won't
          do it as a trick, but can be brought to pity creatures who have never been given anything. | Presence +
          Convince
      - villain: Marshal Okkra
        method: laying siege to a harmless
        setting: [not the whalebone village]
        weakness: fake an order
        cause: <villain are> <method>, in order <motive>. He has no army left to storm it with.
        force: >-
          Alone. He bellows orders to regiments that aren't there, and waits for them to be obeyed. He won't believe
          that his war is over without sealed orders.
        way: Make the basket produce a sealed dispatch before <villain>'s eyes, and so <weakness>.
        roll: >-
          Palming the forged dispatch into the basket, and letting Okkra find it. He reads it twice, salutes the
          garrison, drops the wall and marches home. On a failure he digs in the wrong side, and pulls out a rag that
          must be explained. | Coordination + Subterfuge
        workings: >-
          In a hide that he used before the wall rose, a bugle lies on a map of some other world, where a fortress
          stands just here. Orders for forty regiments are pinned up, and have never been collected. | The map can be
          touched up to show huge reserves inside the fortress. | Ingenuity + Subterfuge | The bugle sounds once more,
          and is left at the gate as a mark of respect.
        means: >-
          A dispatch case has rolled in through the wall <at edge>. Every order in it is centuries old, ends "Hold fast
          and keep your tusks clean", and bears a seal that can be copied. | Ingenuity + Craft
      - villain: Welsh Silurian
        method: whole village hostage
        weakness: send her home unharmed
        setting: [britain, not scotland]
        cause: >-
          <villain are> <method>, in order <motive>. Their law forbids them to kill until one of them has been killed,
          but hunger doesn't count.
        way: >-
          Lure <villain> in to see the basket. Then <weakness>. She will do her best to be martyred instead.
        roll: >-
          Dropping a cold, wet blanket over Sethra, holding off the neighbours while she taunts them, and walking her
          politely to the wall. Captain Tarsk must call a truce, drop the wall and wake the diplomats. On a failure her
          tongue lashes out, and she wriggles free. | Strength + Conflict
        force: >-
          Six, masked, with heat guns that they may not fire first. Captain Tarsk calls everybody "ape", quite
          courteously. Her young sister, Sethra, stands well in front with her armour undone, hoping to be stabbed. So
          nobody defends her, even with the wall, and custom forbids a rescue once she is held.
        workings: >-
          An air shaft, too narrow to enter, looks down through the burning wall into a guardroom. Twelve diplomats
          sleep behind glass, and their waking clock has been wedged with a spearhead. | Any good chime, rung down the
          shaft, has the soldiers running home in a panic all night. | Ingenuity + Craft | The diplomats wake at last,
          are appalled, and send up forty days' worth of mushrooms.
        means: >-
          Beyond the wall, Captain Tarsk warns her sister Sethra never to be taken alive: a captive sent home unhurt
          means a truce. A blanket soaked in cold water will slow her. The hard part is getting sixty starving people to
          swear not to touch her. | Presence + Convince
    adventure:
      aim: to learn the secret of the basket, and put a stop to it
      cast:
        leader: to stay upright for one more day
        healer: to make people eat, without killing their hope
        child: to find out why the grown-ups have stopped picking <child.him> up
        elder: to keep the miracle going until the enemy loses heart
        trader: >-
          to get <trader.his> own family through the wall | Reluctant spy | Subterfuge, Convince (Bargaining),
          Intuition | Loyalty
        rogue: to be thought no worse than usual | Wiry scrounger | Athletics (Climbing), Subterfuge, Survival | Guilt
      henchman:
        who: trader
        text: >-
          Has been promised a way out in return for the secret of the basket, and measures it nightly. Has found the
          rags, but can't bear to report them. Returns <trader.his> own share like everyone else, and changes sides on
          learning that others do too.
      factions:
        The Holdouts: Say that with the basket they can last for ever, and hope that nobody sees them sway.
        The Doubters: Would give in tomorrow, but can't explain why while there is plenty to eat.
      clock:
        - The rags begin to show through the <food>. <elder> can no longer walk without help.
        - The wall moves inwards, and burns a row of homes. Their owners are too weak to save anything.
        - <villain grow> suspicious, and <~demand> to see the basket for <themselves>.
      prologue: >-
        Night. <leader> tiptoes to a basket, takes a small portion of <food> from one sleeve, smells it for a long
        moment and puts it in. <leader.he> creeps away. Very softly, from the other side, somebody else is coming.
      arrival:
        where: square
        look: Nothing is cooking, and the burning wall gives everything a yellow glare.
        text: >-
          <ship> is just outside the wall, and every place in this story is inside. Most people fled before it rose. The
          sixty adults and ten children who were caught smile in their bulky clothes, take the travellers for <cover>,
          and give them a share each. It is rather small, and very stale. Once revived, <leader> asks them to find out
          why such well-fed people keep falling ill.
      leads:
        - name: The Wasting Sickness
          where: lodging
          look: Every bed is taken, and it is very quiet.
          pointer: <healer> has ten patients, and won't say what is wrong with them.
          text: >-
            Under their clothes the patients are padded with rags. Any examination shows plain starvation. Each patient,
            got alone, confesses to putting food back for the children, and begs the travellers not to tell the others.
            <healer> has been doing the same.
          clue: A feverish lookout keeps saying that there are voices at night <at height>.
          test: Awareness + Medicine
        - name: The Same Old Supper
          where: store
          look: Nothing is left here but the one great basket.
          pointer: <child> hid a bead in a grown-up's share of <food>, and was served it next day.
          text: >-
            Anyone who hides here by night sees one adult after another put a share back, each dodging the last. Then
            <elder> tucks rags underneath. If challenged, <elder.he> explains everything, and begs them to keep the
            enemy believing. Stones and old wrappings lie about, which could be got up as a feast in a poor light. When
            all is quiet, <trader> arrives, measures the basket all over, sadly tucks in a stray rag, and nearly treads
            on them.
          clue: <trader> carries the measurements off towards <height>.
          test: Coordination + Subterfuge
        - name: Terms
          where: edge
          look: The wall of light cuts off the way, and the air shakes with its heat.
          pointer: Terms of surrender are called through the wall each noon, <at edge>.
          text: >-
            A banquet is laid just beyond the light, and the terms are "Give in, obey, and eat." <villain> can be
            dimly seen. <rogue> can't bear another supper, and is about to run at the wall, which burns and throws
            back anyone who tries to leave. Drawn into conversation, <villain ask> hopefully whether the shares
            are getting smaller.
          rolls:
            - >-
              Talking <rogue> down. On a failure <rogue.he> is thrown back with scorched hands, and <villain wonder>
              why anyone so well fed would try. | Presence + Convince
          clue: <villain let> slip that somebody brings news of the basket to <height> each night.
          test: Awareness + Intuition
      herring:
        clue: <leader> is heard chewing at night, and is said to have a hoard.
        truth: >-
          <leader.he> chews a strap, so that the family will stop worrying.
      shortcuts:
        - >-
          Telling everybody the truth. The adults weep, and agree to keep up the act, since it is all that worries
          <villain>. Their help earns a reroll in the finale. But the Doubters now have their reason, so move the
          clock on a step. <trader> owns up to meeting the enemy <at height>.
        - >-
          Going over or under the wall. It arches overhead and goes on underground, and throws back anyone who tries to
          leave. Only <villain> can open a gap. Whoever walks right round it finds <trader>'s tracks <at height>.
        - >-
          Inviting <villain> in at once. <they have> been longing to be asked. Play the feast that evening, with
          whatever the travellers have learnt.
      trouble:
        name: Light as Feathers
        where: workshop
        look: No work has been done here for weeks, and people have crept in to lie down.
        text: >-
          After dark, as a warning, a fold of the wall creeps across <workshop>, scorching all that it touches. <villain
          suppose> that everyone can stroll out of its way, but eight people who claim to be perfectly well can't get
          up. Smoke hides them from the enemy. The travellers have some matting and one minute, and find that these
          people weigh almost nothing.
        rolls:
          - >-
            Dragging all eight clear before the wall springs back. On a failure the last of them is burnt, and so is the
            traveller who went back. | Strength + Athletics
      revelation:
        name: The Arithmetic of Hunger
        where: height
        text: >-
          The wall passes close by, and <villain come> to the far side of it each night. <trader> reports that the
          basket is full again, and is sent away. Then the travellers can hear <villain> fretting: the siege may never
          end, and what would one not give for such a basket? <they let> slip the whole scheme, and enough to suggest
          how to end it: <weakness>.
      cliffhanger: >-
        The travellers are seen. A fold of the burning wall whips out, and closes round them in a ring. "You will
        explain the basket," <villain say>, and the ring starts to shrink.
      escape:
        name: A Very Small Siege
        where: height
        text: >-
          The ring is six paces wide, and loses one with every silence. This offshoot is only head high, so one
          traveller could boost another over, and a pole lies just outside. Any bold lie about the basket halts it,
          while <villain think>. Once out, they can go anywhere inside the great wall.
        rolls:
          - >-
            Getting everyone over, while somebody keeps talking. On a failure they all get out, but the last is burnt. |
            Coordination + Athletics
      counterstrike:
        name: A Visit to the Sick
        where: lodging
        look: The sick lie in rows, with their coats fastened to the chin.
        text: >-
          Without warning, <villain walk> in among the sickbeds with a steaming dish, having shut the wall behind
          <them>. It is for the first child to say what the grown-ups had for supper. <child> is thinking about it.
          <trader> is ordered to unfasten <elder>'s padded coat and report what is underneath, with a way out for the
          whole family as the reward. <villain leave> after one answer from each.
        rolls:
          - >-
            Convincing <trader>, in a whisper, to lie. On a failure <villain learn> that one person is starving, and
            will see through the first trick that is tried in the finale. | Presence + Convince
          - >-
            Turning the question into a boasting game for <child>. On a failure <child.he> says "Nothing", and
            <villain have> the wall scorch the empty beds as a warning to liars. | Ingenuity + Subterfuge
      finale:
        name: The Feast
        where: hall
        look: Every dish in the place has been set out, and the wall burns a few paces from the door.
        clues:
          - <villain have> asked to be shown the miracle <at hall>, at dusk on any day that <leader> cares to name.
          - <trader> has been told to have the basket brought to <hall>.
          - <villain mean> to come in by a gap beside <hall>. Such gaps take a count of five to close.
        text: >-
          The travellers have the afternoon to prepare, and to heap the dishes with stones if they wish. At dusk
          <villain open> a gap in the wall, and <~come> in to see the miracle. The gap takes a count of five to close,
          and opens again whenever <they send> for anything. The basket holds one last layer of <food> over rags. The
          locals sit in their padding, trying to look full. <elder> is sliding off a seat and must be propped up, and a
          toddler asks loudly whether anyone is going to eat that.
        tactics: >-
          <villain ask> the thinnest person present to eat something, and <~edge> nearer to the rags. If threatened,
          <they call> in a fold of the wall, which burns whoever strikes. At the third failed roll the rags are tipped
          out and <leader> gives in. The wall drops, and the travellers can run for <ship> with as many as they can
          carry.
        rolls:
          - >-
            Playing host until <villain lean> over the basket, and springing the plan. Beaten, <they drop> the wall and
            <~go>. On a failure a rag shows, and must be explained away. | Presence + Convince
          - >-
            Showing off the dishes, where the last real <food> hides the stones, and having everyone groan that they
            can't manage another bite. <villain despair>, <~drop> the wall and <~go>. On a failure a stone rolls out,
            and somebody must seem to eat it. | Ingenuity + Craft
          - >-
            Haggling as if the basket were priceless, showing the top layer, and sealing it. Trusting <trader>'s nightly
            reports, <villain drop> the wall, and <~carry> off the prize to wait a hundred years. On a failure <they
            want> a hostage as well, and <elder> volunteers. | Presence + Convince
          - >-
            Diving through the closing gap, and running for <ship>. It lands out of sight <at store>, crammed with
            <food>, and the basket is secretly filled each night. After three days of real feasting, <villain drop> the
            wall and <~go>. On a failure the runner is thrown back, scorched. | Coordination + Athletics
      resolution: >-
        With the wall down, food comes in time even for <elder>. Those who fled come home, and ask how anyone survived.
        <elder> would let them believe in the miracle, and <healer> wants them told what really filled the basket. The
        travellers are asked to speak first.
      aftermath: >-
        The first real supper goes cold, because nobody will start. Later the travellers find their pockets full of
        <food>.

  - name: The walking circle
    weight: 0.4
    theme: survival
    genres: [hard-boiled, comedy]
    villain: [scientist, invader, schemer, not beast]
    methods: [draining, searching, confining, not tempting, not impersonating, not building, not controlling,
      not poisoning, not abducting]
    setting: [not city, not the eel channels, not the wildlife conservancy, not the backwater village]
    prefers: [sky, metal, not the opal town, not the road station, not the mountain sanatorium, not the holiday camp,
      not the radar island, not the desert observatory, not phones, not the summer pasture, not the first harbour,
      not the castaways' town]
    clashes: [party, frozen, frighten, frightening, studying]
    titles: [Forty Paces, Close Custody, Keep Up at the Back]
    opening: >-
      But now a blue fog has swallowed <here>, and whoever it touches stops like a statue. Something is at work out
      there, for <sign>. You are standing in a clear circle, forty paces round, and it moves. Sixty survivors shuffle
      along inside it, and have found no end to the fog. <leader>, who has a prisoner on a very short rope, tells you
      that the circle follows the person most fit to lead.
    cause: <villain are> <method>, in order <motive>. <they have> released the fog so that nobody can interfere.
    truth: >-
      <villain> had two beads that hold off the fog, and now <~stay> very close to one. <rogue> stole the other,
      thinking it a gem, and swallowed it on being arrested. So the circle follows the prisoner, whose touch would
      also thaw the frozen. <leader> has noticed who is always at the centre, and dares not hand a thief such power.
      The prisoner scoffs at the fog, and talks of escape.
    twists:
      - text: >-
          <rogue> worked it out days ago, and has been playing the fool. <rogue.he> is waiting to hear one person say
          please, and won't wait much longer.
        hint: The prisoner always develops a limp when the old people fall behind.
        staging: >-
          <rogue> takes one step sideways so that the circle follows, sits down and says, "I've known for days. Well?"
          <rogue.he> won't get up until somebody says please. A traveller will do, but from <leader> it earns a reroll
          on any way out. Then <rogue> stays, grumbling, to the end.
      - text: >-
          The bead has dissolved, and changed its host for good. The circle now grows whenever <rogue> feels liked,
          and shrinks with every insult.
        hint: The circle grew by a pace when <child> shared some <food> with the prisoner.
        staging: >-
          <leader> calls the prisoner worthless, and the circle shrinks. <child> objects, and it swells. The
          prisoner is the bead now, and will still burst the kettle by sitting on the spout. Honest praise from the
          crowd earns a reroll on any way out. Afterwards the gift only keeps off drizzle.
    deadline: >-
      <rogue> makes a run for it <due>, and the circle goes too. The last sixty freeze, and are left to <villain>.
    ways:
      - Steer the whole circle up to <villain>, and <weakness>. Then shut off the fog.
      - >-
        Risk a frank talk with <rogue>, and ask nicely for the theft of the second bead. Left in the fog, <villain> will
        freeze, and can be chained before it is shut off.
      - >-
        Find the spout that the fog comes from, rush <rogue> past <villain>, and sit <rogue.him> on it. The fog backs
        up and bursts the works. Everyone wakes, and <villain have> no other way to hold so many.
      - >-
        Let <rogue> run, though you and everyone else will freeze. <villain> will chase the circle, and leave the fog's
        spout unguarded. You must trust a thief to double back and shut it off.
    ties:
      goal: >-
        <rogue> asks what <pc> lives for, hears about <goal>, and offers a place in the escape. "You'll never get
        that done if you stop here with this lot."
      bond: >-
        The circle keeps passing a stranger frozen in the middle of a fall, and in a gesture that is <friend>'s
        exactly. <pc> could stop to help, but sixty hungry people would have to stop too.
      memory: >-
        <rogue> will put off escaping for one night, in return for a true story that does <pc> no credit. One from
        the past (<memory>) would do, with the part put back that usually gets left out.
      thread: >-
        <rogue> once robbed a passing stranger, and overheard part of the truth about <thread>. The price of it is a
        pardon, which somebody must wring from <leader>.
    scheme:
      motive: to stock an empty colony with ready-made inhabitants
      method: stilling everyone in a place so that they can be packed
      sign: motionless people have been wrapped in straw and corded, like pots for a journey
      weakness: plant a cargo tag on the enemy, who will be crated and shipped instead
      cause: <villain are> <method>, in order <motive>. The fog saves a struggle.
      force: >-
        Two packing machines, as tall as doors. The one called Stevedore does the talking, and addresses everybody
        as "item".
      workings: >-
        Crates are stacked here, each cut to fit one person. Sixty are open and waiting, and new ones have been
        started in the travellers' sizes. | Filled with rubbish and closed, the sixty will pass for packed, and the
        search slackens. | Ingenuity + Subterfuge | Everyone is unwrapped, and the crates make a splendid bonfire.
      means: >-
        Each wrapped person wears a tag, which calls a flying crate when it is pinched. One can be eased off a bundle
        <at square>, by somebody with steady fingers. | Coordination + Subterfuge
      roll: >-
        Stumbling into <villain> as the circles meet, hooking on the tag and pinching it. A crate swoops down, packs
        <them> in straw and flies off to the colony, with the machines trundling after. On a failure the tag drops, and
        a traveller is pushed into the fog. | Coordination + Subterfuge
    castings:
      - villain: Auton
        method: holding people motionless while
        weakness: shatter the pulsing sphere
        cause: <villain are> <method>, in order <motive>. Only a few are built yet, so the fog does the holding.
        force: >-
          Four, one carrying the sphere. A half-finished face called the Sample speaks, a moment after its lips
          move.
        way: >-
          Steer the circle into <villain>'s own, and get behind them by posing as one of the frozen. Then
          <weakness>, and shut off the fog.
        roll: >-
          Standing like a statue until the Autons have walked past, then bringing the hammer down on the sphere. All
          four clatter to the ground, and the Sample's lips stop. On a failure the traveller blinks, and is thrown into
          the fog. | Resolve + Subterfuge
        workings: >-
          Hollow moulds of the frozen stand in rows, still sticky with the film that was peeled from them. The first
          copy is cooling, and has no eyes yet. | A thumb pressed into each mould gives every copy a dent that
          anyone could spot. | Coordination + Craft | The copies sag into puddles, and their originals spend a week
          picking film out of their ears.
        means: >-
          The sphere would freeze too, so it is carried beside the second bead. A heavy hammer can be had <at
          workshop>, and anyone who has practised standing still is ignored when the two circles overlap. | Resolve
          + Subterfuge
      - villain: Judoon
        method: every possible witness into
        weakness: recite their orders
        setting: [not the first harbour, not the castaways' town]
        cause: >-
          <villain are> <method>, in order <motive>. The fog is standard issue, and the crime was a parking offence.
        force: Five, under Sergeant Kro Bo Tho, who stamps a form after every sentence.
        way: >-
          March the circle up to <villain>. Then <weakness>. The orders say that witnesses must be kept able to answer
          questions, so the fog must go.
        roll: >-
          Asking Sergeant Kro Bo Tho to read his orders to the end, and then to question a frozen witness. He tries
          twice, fines himself, pulls the lever and marches his squad away. On a failure the speaker is charged with
          obstruction, and stood in the fog. | Presence + Convince
        workings: >-
          Spare tape and flags are stacked round a model of <here>, with a peg for every witness. Sixty holes are
          empty, and have been circled angrily. | Sixty pegs, whittled and put in, call off the search for a night.
          | Coordination + Craft | The tape is wound up, and every witness is handed a voucher for the
          inconvenience.
        means: >-
          A copy of the orders is stuck up <at square>, and speaks when pressed. Heard to the end, it says that
          witnesses must be kept "able to answer questions at all times". | Awareness + Knowledge
      - villain: Cyberman
        method: keeping people fresh and
        weakness: give them back their feelings
        cause: <villain are> <method>, in order <motive>. Only three survived the landing, so the fog does the guarding.
        force: >-
          Three. The landing drained their guns, and a fresh crowd could pull them down. Unit Nine speaks, and tells
          each person their place in the queue.
        workings: >-
          The queue of frozen people ends at a silver booth, which is still warming up. First in line is the brother
          of <guard>. | One part can be reversed, so that the booth must start warming up all over again. |
          Ingenuity + Technology | The booth is broken up, and the queue wakes and asks what it is queueing for.
        means: >-
          A fourth Cyberman lies wrecked beside the kettle. Its open chest shows the device, which is linked to all the
          others. Carried close to them and broken, it will break theirs too. | Ingenuity + Technology
        roll: >-
          Carrying the wreck's device to within arm's length of Unit Nine, and shorting it out. All three Cybermen look
          at their hands, ask what has been done to them, and lie down for good. On a failure it only sparks, and the
          traveller is thrown into the fog. | Ingenuity + Technology
      - villain: Kindly Aunt
        method: stopping everyone from moving
        weakness: ill themselves
        cause: >-
          <villain are> <method>, in order <motive>. Since they released the fog, there has not been one grazed
          knee.
        force: Four, led by Aunt Lavender, who says "There, there" and wipes the chin of anyone who argues.
        workings: >-
          Cushions are heaped here, beside a chart of days without an accident. Sixty more pairs of mittens lie
          ready. | The chart can be altered to show that keeping still is bad for people, which causes a long
          consultation. | Ingenuity + Medicine | Everyone wakes, and several fall over. The cushions turn out to be
          useful.
        means: >-
          The damp has brought out spots of rust on the nurses, and flakes of it lie wherever they have been.
          <healer> can help to work these up into a grave diagnosis. | Ingenuity + Medicine
        roll: >-
          Pointing out Aunt Lavender's rust spots, sucking one's teeth, and prescribing a century of complete rest. The
          Aunts tuck each other in, and switch off. On a failure she decides that the traveller is feverish, and pops
          the patient into the fog. | Presence + Medicine
      - villain: Huntsman of Vael
        method: laying down a whole community
        weakness: choose the next game
        cause: >-
          <villain are> <method>, in order <motive>. Until then their rules forbid bloodshed, so the fog does the
          catching.
        force: Five, under Lord Sevrane, who yawns behind a glove and awards marks for running.
        way: >-
          March up to <villain> as quarry that has never been caught, and <weakness>. Choose thieving, with the prisoner
          as champion and everyone's freedom as the stake.
        roll: >-
          Blowing the horn, naming the game, and keeping Lord Sevrane talking while <rogue> works. He lifts a hand to
          yawn, and his glove is gone. The Huntsmen pay up, and ride away for ever. On a failure the bout is drawn, and
          a traveller is frozen as a forfeit. | Presence + Subterfuge
        workings: >-
          A silk pavilion holds ribbons, spears and a likeness of each frozen person, sorted by how long a chase
          they should give. | With the ribbons changed to black, the whole stock is marked as unfit to hunt, and
          must be inspected again. | Ingenuity + Subterfuge | The pavilion is struck, and the children keep the
          ribbons.
        means: >-
          A hunting horn hangs <at square>, engraved with the rules in pictures. Quarry that stays free for three days
          may blow it and name the next game, such as being first to steal the other's glove. The losers must undo all
          harm and leave for ever. | Ingenuity + Knowledge
      - villain: Yeti
        method: webbing their heads together
        weakness: bleeping call
        setting: [earth]
        cause: >-
          <villain are> <method>, in order <motive>. That bodiless thing steers them by a signal. Its fog empties
          minds, but blocks the signal too.
        way: >-
          <villain> obey the loudest signal. With all sixty survivors whistling together, <weakness>. Then shut off the
          fog.
        roll: >-
          Conducting sixty dry mouths in two short notes and a long one, until the Intelligence is drowned out. The Yeti
          drop their bead, march into the fog, and freeze. Their control spheres are pulled out as it lifts. On a
          failure the note wobbles, and one whistler is flung out. | Presence + Craft
        force: >-
          Three, each eight feet tall. The shaggiest carries the second bead on one open paw. The Great Intelligence
          does their talking, in a whisper, and thinks with the frozen. Once those wake, it has barely wit enough
          to walk the Yeti away.
        workings: >-
          Every strand ends here, at a glass pyramid that mutters in the voices of the frozen. It is using <guard>'s
          children for arithmetic. | A riddle with no answer, whispered into the web, keeps the Intelligence busy for a
          night. | Ingenuity + Convince | The pyramid cracks, the cobweb blows away, and everyone wakes knowing one very
          large number.
        means: >-
          <rogue> also heard the bleeps that steer them. Two short and one long mean "Drop that, and march". One
          whistle would be too faint, but <child> can help to teach it to all sixty, very softly. | Awareness + Craft
    adventure:
      aim: to find the missing bead, and freeze the last witnesses
      cast:
        leader: >-
          to keep hold of the rope, and of the story | Desperate bluffer | Convince (Command), Subterfuge, Intuition
          | Order
        rogue: >-
          to get as far from these people as possible | Light-fingered grumbler | Subterfuge (Pickpocketing),
          Athletics, Intuition | Freedom
        guard: to get <guard.his> frozen family back
        child: to make friends with the prisoner
        healer: to let the old people lie down for one whole night
      henchman:
        who: guard
        text: >-
          While on watch, heard a far-off voice, calling blindly through the fog. It offered to thaw the family of
          whoever brings it a lost bead, so <guard.he> searches the sleepers nightly. Changes sides on being shown that
          the prisoner could do it for nothing.
      factions:
        The Middlers: Have the safe places near <leader>, and think that they have earned them.
        The Rim: Walk with the fog at their elbows, and want turns to be taken.
      clock:
        - <villain thicken> the fog, and the circle shrinks by a pace. All baggage but blankets is abandoned.
        - >-
          The Rim demand that the prisoner be put out, to make room. <leader> pleads that the hearing must be finished
          first. If anyone does shove, the circle moves, and the secret is out.
        - <child> loosens the rope, out of pity. The prisoner starts saving food for a journey.
      prologue: >-
        Sixty people lie asleep in a heap, ringed by blue fog. Near the middle, someone rolls over twice. At the far
        rim, a man's outflung hand turns blue, and he stops halfway through a snore.
      arrival:
        where: square
        look: Blue fog hides everything beyond the circle, but for the outstretched arms of the frozen.
        text: >-
          <ship> lands inside the circle, which moves on, and the fog seals its door. The travellers are hauled along,
          taken for <cover> and told the rules: keep up, and don't touch the blue. The frozen stay frozen when the
          circle passes over them. For four days the circle has dodged whatever is out there, which can't see far in
          the fog either. <healer> begs them to find the fog's source before the old people drop. Wherever they want
          to go, <leader> must be talked into it, and everybody comes.
      leads:
        - name: The Supply Run
          where: store
          look: The stores loom out of the fog a few paces at a time.
          pointer: Supplies are nearly gone, and there is <food> <at store>.
          text: >-
            The way is narrow, and <healer> needs help with the old people. A second clear circle glides past, with
            <villain> dimly seen inside, and everyone holds their breath. While they all stare, the prisoner trips, and
            the rope is jerked from <leader>'s hand. The travellers see the circle lurch with the prisoner, who proves
            to be at its exact centre.
          rolls:
            - >-
              Keeping sixty people quiet. On a failure they must run, and leave half the food behind. | Presence +
              Subterfuge
          clue: A new pipe crosses the way, with fog gurgling in it. The flow comes from <depths>.
          test: Awareness + Science
        - name: The Interrupted Hearing
          where: hall
          look: Fog fills the place, and nothing in it moves.
          pointer: The fog came during the prisoner's hearing for theft <at hall>, and the circle began there.
          text: >-
            Half the hearing is still here, frozen in mid-uproar. The stolen goods are laid out, all but one "gem", and
            the prisoner gulps when asked about it. A frozen witness thaws, and croaks the end of his sentence: "And
            then swallowed it!" Only the travellers catch the words, and only they saw the prisoner brush against him.
            <leader> loudly claims the credit, and swears him to silence. Whoever is thawed must stay in the circle, or
            freeze again.
          clue: <rogue> admits to having found the gem <at depths>.
          test: Presence + Intuition
        - name: The Getaway Kit
          where: lodging
          look: The fog draws back from beds whose sleepers have not stirred for days.
          pointer: The prisoner keeps suggesting a rest <at lodging>.
          text: >-
            <rogue> has a bag hidden here, and edges along until <child> can pull it from under a bed. The fog can't be
            as bad as they say, <rogue.he> remarks, since it has never once come near <rogue.him>. <leader> is
            listening, grey with terror, and if taken aside will confess whom the circle really follows.
          clue: In the bag is a burglar's sketch of <depths>, showing a thing like a great kettle.
          test: Awareness + Subterfuge
      herring:
        clue: <leader> clutches a lumpy bundle, and some whisper that this is what really makes the circle.
        truth: It holds spare shoes. <leader> lets them whisper, since it keeps their eyes off the prisoner.
      shortcuts:
        - >-
          Telling everybody, and thawing people. The Rim cheer the prisoner, who names a price for every touch. The
          circle is crowded, so only a few can be added. Their help earns a reroll in the finale. One of them saw the
          fog pour from a spout <at edge>.
        - >-
          Going back for <ship>. The prisoner's touch frees the door, and the old people can rest inside, which
          earns a reroll in the finale. But <rogue> won't enter anything so like a cell, and the frozen will stay
          frozen until the fog is stopped. The rest walk on.
        - >-
          Chasing the other circle, or following the pipe to its spout. Sixty tired people are easily heard and
          outpaced, and the pipe can't be broken. Move the clock on a step. <villain get> to the spout first, <at
          edge>. Play the finale there, with whatever the travellers have learnt.
      trouble:
        name: A Change of Government
        where: square
        look: There is nothing to see but blue fog, and the tracks of earlier laps.
        text: >-
          Ten of the Rim seize <leader>, who drops the rope, and charge at the fog, expecting the circle to come too.
          The prisoner sidles the other way, dragging the circle off <healer> and the old people. The travellers have
          seconds to deal with both. If both rolls succeed, <leader> says that mutiny upsets the circle, and is
          believed. If anyone has to be thawed, the secret is out, as if the travellers had told everybody. <guard> is
          caught rifling the dropped bedding, and admits to hunting a bead for a voice in the fog.
        rolls:
          - >-
            Halting the runners. On a failure they freeze in mid-stride, with <leader>, until the prisoner is bribed
            to touch them. | Presence + Convince
          - >-
            Catching the end of the rope. On a failure <healer> and six old people freeze, and must be gone back
            for. | Coordination + Athletics
      revelation:
        name: The Kettle
        where: depths
        look: The fog is so thick here that it stands round the circle like a wall.
        text: >-
          The fog is brewed here in a kettle that nothing can dent, and piped away to a spout. A stand has hollows for
          two beads. <rogue> hid behind it for an hour during the burglary, and if flattered parrots all that was said.
          The talk calls the beads "nullifiers", and never mentions a gem. It explains the scheme, warns that a bead in
          the spout would burst the kettle, and suggests a way to win: <weakness>. If told what was swallowed, <rogue>
          goes quiet, and then asks what it pays. Sixty people are trying to tiptoe behind the travellers.
      cliffhanger: >-
        A second circle glides out of the fog and joins theirs, with <villain> at its centre, blocking the way out.
        "Which of you has it? You will be put into the fog one by one, until the circle moves."
      escape:
        name: Which of You Has It?
        where: depths
        look: Two rings of clear air overlap, and all the rest is blue.
        text: >-
          <villain reach> for <child> first. There are sixty people's blankets to throw. <leader>'s lumpy bundle might
          be passed off as the bead's hiding place, and rolled into a corner. The kettle's pipe leaves by a low
          tunnel, six people wide. Once the two circles part, <villain> can't see where the other has gone, and the
          crowd will trudge wherever the travellers suggest.
        rolls:
          - >-
            Getting everyone out during a diversion, with the prisoner in the middle of the crowd. On a failure the
            last ten freeze, and are carried off by <villain>. | Ingenuity + Subterfuge
      counterstrike:
        name: Family Group
        where: square
        look: Frozen neighbours slide into the circle and out again as it passes.
        text: >-
          <villain have> brought <guard>'s three frozen children here, and <~wait> until the two circles touch.
          <guard>, who has just guessed who has the bead, must point or never see them again. One touch from the
          prisoner would thaw each child, but they stand in the other circle, under <villain>'s gaze. After a count of
          twenty, <villain withdraw> to defend the fog's spout, taking any child who is still frozen.
        rolls:
          - >-
            Persuading <guard> to trust the prisoner. On a failure <guard> points, and will try to drag <rogue> to
            <villain> in the finale. | Presence + Convince
          - >-
            Making a commotion while the prisoner reaches all three. On a failure the youngest is carried off, and
            stands beside the spout in the finale. | Presence + Subterfuge
      finale:
        name: A Head Start
        where: edge
        look: Fog rolls outwards in waves, and hides every landmark.
        clues:
          - The kettle's pipe runs to a spout <at edge>.
          - <guard> was told to bring the bead to <edge>.
          - Fresh tracks lead from the kettle towards <edge>.
        text: >-
          The spout is knee high, on level ground. <villain wait> beside it in the other circle, with the second bead
          in plain view. The survivors are too worn out to fight, but scores of frozen people stand near by, including
          any traveller who has been lost. <rogue> has worked the rope loose, and may bolt. Once <villain are> beaten,
          a lever on the spout shuts off the fog.
        tactics: >-
          <villain> won't fight, for fear of harming the lost bead. Unless won over, <guard> has by now noticed who is
          always at the centre, and points out the prisoner, whom <villain offer> to let go free, alone. That is a lie,
          to part the bead from the crowd. If threatened, <they open> the spout wide, which shrinks both circles. At the
          third failed roll <they drag> the prisoner away, and the sixty freeze.
        rolls:
          - >-
            Keeping cool until the two circles meet, and springing the plan. <villain are> driven off, and the lever is
            left unguarded. On a failure one traveller is pushed out, and freezes. | Resolve + Subterfuge
          - >-
            Talking <rogue> into stealing the second bead, with a reroll if <leader> apologises. <villain freeze> as the
            thief steps back, and can be disarmed and chained. On a failure <rogue> sulks, and demands a pardon and
            <leader>'s own bed. | Presence + Convince
          - >-
            Rushing <rogue> past <villain> and on to the spout, which bursts the kettle. With no more fog and everyone
            waking, <villain are> driven out. On a failure the prisoner is caught by one ankle, and it becomes a tug
            of war. | Coordination + Athletics
          - >-
            Winning <rogue>'s promise, and letting the fog come. A blink later the air is clear, and the thief sits
            panting on the spout, holding the snapped-off lever. With no fog left to hold the hundreds who are waking,
            <villain give> up and <~go>. On a failure <rogue> won't promise, and edges towards the enemy. | Presence +
            Intuition
      resolution: >-
        The fog lifts, and the kettle is scrapped. If <villain are> still here, <ship> can drop <them> somewhere far
        away. <guard>'s family thaws with the rest, and the hearing resumes in mid-sentence. <rogue> is certainly
        guilty, and <leader> lied to everyone but kept them alive. The travellers are asked what either deserves.
      aftermath: >-
        With all the room in the world, everyone sleeps in one heap <at square>. <rogue> is in the middle,
        complaining.

  - name: The soft ground
    theme: survival
    genres: [pulp, science fiction]
    villain: [scientist, underground, invader, not beast]
    methods: [searching, draining, not tempting, not impersonating, not building, not controlling]
    setting: [sky, not transient, not the eel channels]
    prefers: [not city, not present, not the summer pasture, not the ochre shore, not the mammoth-bone camp,
      not the whalebone village, not the opal town, not the radar island, not the home-front village, not the ice line,
      not the fossil quarry, not the stone village, not phones, not the terraced headland, not the road station,
      not the first harbour, not the castaways' town, not the oasis inn, not the trading town]
    titles: [Don't Touch the Ground, The Sinking of Dry Land, Six Feet and Falling]
    tags: [drowning]
    opening: >-
      The ground looks just as usual, but <ship> has sunk a hand's breadth into it. "Get off the ground!" someone
      screams. Everyone <at here> is perched on roofs and makeshift rafts, which have been going down for six
      days. Something is busy below, for <sign>. A rope drops beside you. From under your feet comes a polite knock.
    cause: <villain are> <method>, in order <motive>. The work goes faster from underneath.
    truth: >-
      <villain sail> about underground in a craft. <their> humming buoy turns the ground to liquid, and draws every raft
      and boat inwards. Thirty people have sunk and are given up for dead, but in the soft ground nobody needs air or
      food. They are the ones knocking. <maker> dares not hope, and is building a hammer to smash the buoy. That would
      harden the ground too fast for the sunken to float up.
    twists:
      - text: >-
          <leader> knows that the sunken are alive, but blames the knocks on the ground settling. Reaching them would
          take every rope that holds the rafts together, and <leader.he> has chosen not to risk it.
        hint: Bedding has been spread on the ground wherever the knocking is loudest.
        staging: >-
          <leader> throws bedding over Sprat's knocking, and <child> drags it off in front of everyone. <leader>
          confesses, and still guards the ropes. Once the travellers point out that <trader>'s raft would keep the
          children safe meanwhile, <leader.he> unties the first knot, which earns a reroll. The families forgive,
          slowly.
      - text: >-
          <maker> was tricked into starting the buoy, which had to be done from above, by a voice that promised easy
          digging. <maker.he> will listen to nobody until that has been confessed and forgiven.
        hint: People say that <maker> was out digging just before the ground went soft, and has met nobody's eye since.
        staging: >-
          At the buoy <maker> shouts, "I started it, and I'll stop it!" and the story comes out. Not even Sprat's
          knocking gets through until somebody offers forgiveness, which needs no roll. Then <maker> hands over the
          hammer and offers to help, which earns a reroll. Nobody bears a grudge.
    deadline: >-
      The last roofs are awash <due>, and <maker> smashes the buoy. That saves those on top, but sets the thirty and
      <ship> in stone. <villain have> just finished the work, and sailed clear.
    ways:
      - >-
        Dive in by the craft's belly hatch to reach <villain>, and <weakness>. Without the craft, the buoy slowly
        fades, and the sunken float up.
      - >-
        Untie the rafts, and use every rope to haul up the sunken and <ship> before the haulers go under. Then let
        <maker> strike, which seals the craft in rock.
      - >-
        Dodge the craft, and turn the buoy down slowly. The thickening ground floats the sunken and <ship> up, and
        traps the heavier craft for good. You must get there before <maker>.
      - >-
        Stand on the buoy with the hammer, in the craft's path. Threaten to set <villain> in rock unless <they raise>
        the sunken, <~give> up the buoy and <~go>. It is a bluff, with thirty people below.
    ties:
      goal: >-
        Somebody must dive into the ground, and may not come up again. <leader> asks what <pc> would be leaving
        undone, hears about <goal>, and says that nobody with that still to do should go. Does <pc> agree?
      bond: >-
        One of the sunken keeps knocking the same pattern, which means "I'm still here" to somebody on a roof.
        <child> asks what <pc> would knock to <friend>, and why it hasn't been said already.
      memory: >-
        The sunken are losing heart, but can hear anyone who speaks with lips to the ground. <pc> is asked for a
        story from the past (<memory>). Which part do they knock to hear again?
      thread: >-
        A long-buried box bobs up, just out of reach. It holds one piece of the truth about <thread>. Fetching it means
        a swim on a rope.
    scheme:
      motive: to plunder a vault of weapons that was buried a mile deep
      method: making the ground soft enough to dive through
      sign: great slow bubbles rise through the ground, and burst with a smell of old air
      weakness: pull the craft's recall lever, which sends it home for good in one minute
      cause: <villain are> <method>, in order <motive>. What happens on top is of no interest.
      force: >-
        One craft as big as a house, with two guards. Its pilot, Fathom, speaks through a horn and calls people
        "ballast".
      workings: >-
        The bubbles come up here, round a chain that runs straight down to the leaking vault. A winch is slowly
        drawing it in. | The winch can be jammed, so that the load slips back. | Ingenuity + Technology | The vault
        stays shut, under a mile of solid rock.
      means: >-
        The plans show three levers just inside the hatch. One sounds the alarm, one floods the cabin, and one is
        the recall. Tracing the wires shows that it is the middle one. | Ingenuity + Technology
      roll: >-
        Diving in at the belly hatch, pulling the middle lever, and rolling out past the guards. The craft bursts from
        the ground, and carries <villain> home for good. On a failure the diver is thrown out, and must be fished up
        from among the sunken. | Coordination + Athletics
    castings:
      - villain: Sea Devil
        method: melting the dry land that
        weakness: one piercing note
        setting: [not the castaways' town]
        cause: <villain are> <method>, in order <motive>. All this was once their harbour.
        force: Six in the craft, under Captain Hesk, who whispers, and calls the dry land "silt".
        way: >-
          Dive to <villain>'s craft, strike its hull like a bell, and <weakness>. Without the craft, the buoy slowly
          fades, and the sunken float up.
        roll: >-
          Diving on a rope, catching hold of the hull, and swinging the mallet at the rim of a plate. The whole craft
          screams. Captain Hesk turns for the deep sea, and never comes back. On a failure it only clunks, and the diver
          is scraped off. | Strength + Athletics
        workings: >-
          The prow of a coral warship has risen here, shedding ancient shells. A towline runs down from it, and its
          guns are beginning to glow. | With the towline cast off, it sinks again and must be fetched. | Strength +
          Athletics | The fleet stays in the rock. One prow is left sticking out, and children climb on it.
        means: >-
          A plate from the hull lies at the dock. Tools have sunk here from <workshop>, and trying them all shows that a
          mallet makes it scream, if it is struck on the rim. | Awareness + Craft
      - villain: Silurian
        method: loosening solid rock and
        weakness: eldest one present
        setting: [not the castaways' town]
        cause: >-
          <villain are> <method>, in order <motive>. Their commander has not told the eldest of the crew that anyone
          lives overhead.
        force: >-
          Five in the craft. Commander Issaka hisses over the word "ape". Old Tolok, the navigator, thinks with
          closed eyes.
        way: >-
          Dive in by the craft's belly hatch, and <weakness>. Once he orders the craft away, the buoy slowly fades,
          and the sunken float up.
        workings: >-
          A green net is moored here, full of warm eggs. It has torn on a sunken wall, and they are slipping out and
          breaking one by one. | The travellers can mend the net, and something below sees them do it. |
          Coordination + Craft | The eggs are taken somewhere deep and empty, to be raised as anything but soldiers.
        means: >-
          The eldest is the craft's navigator, who steers by ear, and can overrule the commander. Back on the rafts,
          <child> can be coaxed to part with a home-made doll, which will prove that there are people above. |
          Presence + Convince
        roll: >-
          Dropping in with <child>'s doll, shouting for the eldest, and putting it in Old Tolok's hands. He opens his
          eyes, relieves Commander Issaka, and takes the craft far away. On a failure she talks over the traveller, who
          is put out through the hatch. | Presence + Convince
      - villain: Dalek
        method: trawling through solid rock
        weakness: something sticky
        cause: >-
          <villain are> <method>, in order <motive>. They don't trouble to exterminate people who are sinking
          anyway.
        force: Three, all in the craft. The Salvage Commander speaks, and screams the depth between sentences.
        workings: >-
          The eye on its stalk rises here to take its bearings from a marker. A glowing chart shows the strips
          already searched, and only three are left. | Shifting the marker sends the craft back over old ground. |
          Coordination + Subterfuge | The bomb stays a mile down, sealed in rock, and the chart is wiped.
        means: >-
          The craft is shielded from the buoy, so liquid ground that is carried inside turns to glue, and then to
          stone. Lidded pots from <store> will keep it runny until it is thrown. There are three Daleks aboard. |
          Ingenuity + Craft
        roll: >-
          Coming up through the hatch, and flinging a pot of wet ground at each eyestalk. It sets. The Daleks fire
          wildly, and the craft sinks with nobody left alive to steer. On a failure one pot misses, and the traveller
          must dive out under fire. | Coordination + Conflict
      - villain: Scrapjack
        method: sinking buildings on purpose
        weakness: who is in charge
        cause: <villain are> <method>, in order <motive>. People have no useful parts, and are left to sink.
        force: Twenty in the craft, each knee high. Old Hinge speaks first, squeaking, and is contradicted by the rest.
        workings: >-
          The hooked lines all lead to a floating heap of pots, doors and tools. Each thing has been claimed with a
          tiny flag, and some with several. | Swapping the flags about starts a dispute that stops all work for
          hours. | Coordination + Subterfuge | The heap is left behind, and everything in it has been mended, with
          one extra leg.
        means: >-
          The flags on their salvage show that three of them claim to be captain: Kettle, Old Hinge and Mostly Spoons.
          Greeting each by that title, in front of the others, will ensure a brawl. | Awareness + Intuition
        roll: >-
          Climbing aboard, and saluting Kettle, Old Hinge and Mostly Spoons as captain, each in turn. All three grab the
          wheel. It comes off, and the craft spirals down for good, ringing with blows. On a failure they agree on one
          thing, and throw the traveller out. | Presence + Convince
      - villain: Professor Quarl
        method: ground-melting weapon on
        weakness: spare brain
        cause: >-
          <villain are> <method>, in order <motive>. He times the sinking roofs, while the spare brain in his
          satchel steers, under protest.
        force: Alone in the craft, but for the brain in his satchel. He says "As I predicted" whenever he is surprised.
        workings: >-
          The striped poles surround a float, where a model of a many-towered academy is sinking in a tub. A ticker tape
          prints the results from below, and keeps adding, "But there are people up there." | With the poles reset, the
          weapon seems to be making things rise. | Ingenuity + Science | The results are never published, and the tub is
          given to the children.
        means: >-
          The brain does all the steering, and has never thought of refusing. It has been tapping on the hull, and
          anyone who taps back learns that it would stop, if somebody opened the satchel and asked what it wanted. |
          Awareness + Intuition
        roll: >-
          Slipping aboard, flipping the satchel open, and asking the brain what it wants. "To stop," it says, and steers
          for the nearest police planet with Quarl shouting that he predicted this. On a failure he slams the flap, and
          tips the traveller out. | Presence + Convince
    adventure:
      aim: to finish the work underground, whatever sinks meanwhile
      cast:
        maker: >-
          to save those who are left, having lost a child to the ground | Grieving crafter | Craft (Building),
          Technology, Athletics | Guilt
        leader: >-
          to keep everybody still, and the count from falling | Sleepless organiser | Convince (Command), Survival,
          Subterfuge | Duty
        child: to be believed about the knocking
        worker: >-
          to be hauled up, after six days in the dark | Steady pair of hands | Athletics, Survival, Intuition |
          Loyalty
        trader: to stay on top
      henchman:
        who: trader
        text: >-
          Owns the only raft that doesn't sink, a gift from <villain> for reporting any threat to the buoy. Changes
          sides on learning that the gift stops working when the job is done.
      extras:
        Sprat: >-
          <maker>'s daughter, aged six, who is among the sunken and does the most polite knocking. Wants to be
          picked up. | Patient child | Athletics, Intuition, Subterfuge (Hiding) | Home
      factions:
        The Lighteners: Throw everything heavy overboard, and have begun to eye the heavier neighbours.
        The Listeners: Lie with their ears to the ground, and won't leave the places where they lost someone.
      clock:
        - The lowest roofs go under, with most of the <food>.
        - <ship> sinks out of sight, and the knocking grows fainter.
        - <maker> finishes the great hammer, and starts on a pair of wide shoes.
      prologue: >-
        Six days ago. <worker> is crossing <square> with a heavy load, and seems to be getting shorter. Knees go,
        then waist. <worker.he> has time to pass the load to a neighbour. The ground closes without a mark.
      arrival:
        where: square
        look: Only the tops of things still show, with rafts roped between them.
        text: >-
          Standing still means sinking, but a runner stays up for a few seconds and a raft for days, so people get
          about by paddling. Every place in this story is partly sunk, and is entered from a raft. The softness
          stretches for a mile, drags back anything that is paddled outwards, and has jammed the door of <ship>. Up
          on the rafts, <leader> takes the travellers for <cover> and asks what each of them weighs. Everyone calls
          the knocking "the ground settling", except <child>.
        rolls:
          - >-
            Climbing the rope. Anyone who fails sinks to the armpits, and is hauled out without shoes. | Strength +
            Athletics
      leads:
        - name: One for Yes
          where: shrine
          look: Most of it has gone under, and the rest leans badly.
          pointer: <child> lowers a string into the ground <at shrine>, and says that it tugs back.
          text: >-
            The string is too thin to lift anyone, but with one tug for yes the travellers can question <worker>, far
            below. Thirty are alive, and have linked arms so as not to be swept apart. Only the two at the ends have a
            hand free to knock. They dare not break the chain in that current, so must be hauled up all together, which
            would take every rope in the place. Something huge with lights keeps sailing past.
          clue: Asked where the lights come to rest, <worker> tugs yes for <depths>.
          test: Ingenuity + Intuition
        - name: The Hammer
          where: workshop
          look: The floor has sunk, and the tools hang from whatever still sticks out.
          pointer: <maker> has been working day and night on something heavy, when all else is being thrown away.
          text: >-
            <maker> threw a pebble at a humming buoy, and the ground went hard for a heartbeat. One good blow will
            end this, but the buoy has since been moved. <maker.he> let go of a small daughter, Sprat, six days ago,
            and can't bear to hear that the sunken might be alive.
          clue: The buoy was towed off from below, towards <depths>.
          test: Presence + Convince
        - name: First Class
          where: store
          look: The stores have gone under, but for what is piled on one raft.
          pointer: <trader> is selling places on a raft that never sinks.
          text: >-
            <trader> charges a traveller's coat for a place, and puts it all down to good workmanship. Anyone who
            looks underneath finds a humming plate that nobody here could have made. It keeps a patch of ground firm,
            and two people could carry it off, though the passengers would need another perch.
          clue: A fin cuts through the ground, slows by the raft, and heads for <depths>.
          test: Awareness + Survival
      herring:
        clue: <leader> says that it is all the fault of whoever dug too near <well>.
        truth: That hole was knee deep. <leader> needs it to be something that people can understand.
      shortcuts:
        - >-
          Hauling up the sunken at once. They are too deep until the current lifts them, under <square>. Plaiting a line
          meanwhile takes a day, by when the buoy has surfaced there and <maker> has a hammer. Play the finale, with a
          reroll on the haul.
        - >-
          Proving to <maker> that Sprat is alive. <maker.he> calls it a cruel trick, and goes on building. If the
          hammer is taken away, the Lighteners make another, since the roofs are still sinking. But the doubt stays,
          and earns a reroll in the finale.
        - >-
          Going straight for the buoy. It is under tow, deep in the ground, until the finale. A diver on a rope can
          follow its hum as far as <depths>. Play the scene at the dock, where the plans show when and where it will
          come up.
      trouble:
        name: Abandon House
        where: lodging
        look: It has sunk almost to the top, and people are camping on what is left.
        text: >-
          The wake of something below tips <lodging> like a foundering ship. Eleven people are on the low side, and
          one won't leave without a hoard of <money>. There is one rope. Whoever falls in finds that they needn't
          breathe, and sees lights.
        rolls:
          - >-
            Swinging all eleven across to the next perch. On a failure the traveller goes under, and is fished out a
            long minute later, having seen a craft as big as a house. | Coordination + Athletics
      revelation:
        name: The Harbour
        where: depths
        look: Liquid ground ripples across every opening, lit from outside by a moving glow.
        text: >-
          This place has sunk whole, with its air, and is now <villain>'s dock. It is reached by a dive on a rope.
          <villain> can be seen through a window of the craft as it pulls away. Plans show the whole scheme, and a dial
          under the buoy that turns it down gently. They also show that <trader>'s raft will sink when the job is done.
          The chain of the sunken drifts by, far below the end of the rope, but from here <worker>'s shouts can just
          be heard. Listening at the hull has taught <worker.him> that its belly hatch opens on the one cabin, and can
          be reached when it surfaces. <worker.he> also knows how to beat <villain>: <weakness>.
      cliffhanger: >-
        The travellers' rope goes slack, and its cut end drifts down past them. The craft's lights swing round, and
        the walls of the dock begin to melt.
      escape:
        name: Sixty Feet Under
        where: depths
        look: Everything is sagging and running like wax.
        text: >-
          The dock will be gone in a minute. Nobody can drown, but nobody can swim upwards either, and there is no
          bottom. Three sealed, empty tanks are chained to the wall, straining to rise. The craft will pass close by,
          with a fin that breaks the surface. The wreckage is sliding down towards the sunken, who won't break their
          chain, but offer it as a springboard, though that would push them deeper. On top, <child> waits with a raft
          that will take the travellers anywhere.
        rolls:
          - >-
            Riding a tank or the fin to the surface. Anyone who fails must kick off from the sunken, and try again,
            which drives them so deep that the knocking stops for a whole night. | Coordination + Athletics
      counterstrike:
        name: Cut Adrift
        where: square
        look: Nothing is left of it but a huddle of rafts on bare ground.
        text: >-
          The craft surfaces among the rafts, and <villain appear> on top, having noticed the travellers. <trader>
          is told to cut the great rope that holds the rafts together, or lose the gift that keeps <trader.him>
          afloat. If asked, <villain admit> carelessly that the gift will stop anyway when the job is done. Then the
          craft dives, and its wake heads for the raft where <child> sits.
        rolls:
          - >-
            Talking <trader> out of it. On a failure the great rope sinks, and any line for the sunken must be
            knotted out of clothes. | Presence + Convince
          - >-
            Sprinting over open ground to steady the raft. On a failure everyone is pulled clear, but the last of
            the food and water is lost. | Coordination + Athletics
      finale:
        name: The Last Raft
        where: square
        look: Nothing shows of it now but a ring of rafts on bare ground.
        clues:
          - The plans show the buoy's new mooring, in the middle of <square>.
          - <trader> has been warned to keep well clear of the middle of <square>.
          - The current is lifting the sunken, and drawing them towards <square>.
        text: >-
          Everyone has been drawn here, and the rafts are awash but for <trader>'s. The buoy has surfaced thirty paces
          out, as the last of the work requires, and <maker> is plodding towards it in wide shoes, with the hammer
          raised. <villain are> aboard the craft, whose fin circles the buoy. The chain of the sunken has caught hold of
          <ship>, and at its top end Sprat is knocking, six feet down. A diver can lift her out with no roll, but there
          is no time to fetch the rest singly. If <maker> gives up the hammer for her, the Lighteners go for it, since
          the rafts are still sinking. If the craft is beaten, the buoy fades, and the ground thickens slowly enough
          to float the sunken up. No blow is needed.
        tactics: >-
          No weapon can be fired from the craft, so <villain steer> its wake at anyone who nears the buoy. <they> won't
          leave until the work is done, so a blow now would trap <them>. If threatened, <they ram> the rafts, and
          someone must be fished out. At the third failed roll <they finish> and <~sail> clear, and the hammer falls
          with the sunken still below.
        rolls:
          - >-
            Diving in at the belly hatch as the craft passes, and springing the plan. The fin wobbles, and <villain
            turn> away for good. On a failure the diver is swept down among the sunken, and must be fished out. |
            Coordination + Athletics
          - >-
            Hauling up the sunken and <ship>, with a reroll for standing on the plate from <trader>'s raft. At the sight
            of living hands, the blow is held until all are up. Then it falls, and the craft is stuck for good. On a
            failure the line parts, and somebody must dive for its end. | Strength + Athletics
          - >-
            Beating <maker> to the buoy, and easing its dial down. The sunken float up, and the craft is trapped for
            good. On a failure the dial spins back, and the wake throws the traveller off. | Ingenuity + Technology
          - >-
            Snatching the hammer, standing on the buoy and bluffing until <villain nudge> the sunken and <ship> up,
            <~switch> off the buoy and <~leave> for good. On a failure <they ram> the buoy, and the traveller is left
            hanging on by one hand. | Resolve + Convince
      resolution: >-
        <maker> will not put Sprat down. <store> and <shrine> have both gone under by now. What is left of the buoy
        would soften enough ground to raise one of them. <leader> can't choose what to save, and the travellers have the
        rope.
      aftermath: >-
        Everyone stamps about for the joy of it, except <child>, who is crossing <square> without touching the
        ground, and has started a game.
