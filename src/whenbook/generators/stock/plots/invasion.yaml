plots:
  - name: The war that nobody remembers
    weight: 2
    theme: invasion
    genres: [war, mystery]
    villain: [invader, warrior, not beast, not lawkeeper, not earthbound, not time-traveller]
    methods: [building, draining, searching, abducting, not tempting, not impersonating, not controlling]
    clashes: [brave, dead, paid, community]
    setting: [sky, not city, metal]
    prefers: [not present, not transient, not england, not the summer pasture, not the home-front village,
      not the radar island, not the opal town, not the first harbour, not the robots' town, not the road station,
      not the oasis inn, not the tomb builders' village, not the castaways' town, not the green wall,
      not the county seat]
    tags: [grief]
    titles: [The One-Night War, Lest We Remember, The Morning After the War]
    opening: >-
      The war is over, and <here> lost. Homes are scorched, everyone is bandaged, and there are twelve new graves.
      People can't recall the fighting, which the alien victors put down to shock. It has been a curious sort of defeat:
      <sign>. Then <child> pulls you aside, and unwinds a bandage. "I peeped," <child.he> whispers. "There's nothing
      wrong with my arm."
    cause: >-
      <villain are> <method>, in order <motive>. To finish, <they need> a lawful hold on the place, and <~have>
      no army with which to take it.
    truth: >-
      Not a blow was struck. <villain carry> a flask of vapour, which brings sleep and forgetfulness wherever it is
      pointed. A week ago <they> uncorked it, faked the damage, tied on the bandages and hid the twelve likeliest
      rebels, who are still asleep. The occupying army is empty armour. <healer> has been scared into making the false
      wounds ache, and forbidding anyone to look. <leader> has been told that <leader.his> own rash orders killed the
      twelve, and is too ashamed to question anything.
    twists:
      - text: >-
          <guard> means to avenge the twelve by setting fire to the army at the surrender. The ashes would hide the
          fraud, and pass for a real battle.
        hint: <guard> has been giving away <guard.his> belongings, and smells of oil.
        staging: >-
          As the oath begins, <guard> walks in among the armour with a jar of oil, names the twelve, and lights a rag.
          There is time to stamp it out, or to tell <guard.him> that nobody died. Told that, <guard.he> smothers it, and
          helps with the next roll, which gets a reroll. If the oil catches, <guard.he> is badly hurt, and it counts as
          a failed roll.
      - text: >-
          <guard> knows that there was no battle, having hidden above the vapour and watched. But the victors'
          story makes <guard.him> a hero, and <guard.he> can't bear to give that up.
        hint: <guard> claims to remember scraps of the battle, and tells them a little differently each time.
        staging: >-
          Quoll calls <guard> as witness to the battle, and warns that liars are deported. <guard.he> stammers, and
          looks at the travellers. Told that owning up would be real courage, <guard.he>
          describes the painting of the ruins, and the next roll succeeds. Otherwise <guard.he> lies, and confesses
          when all is over. Quoll lets it pass.
    deadline: >-
      <leader> swears surrender <due>, before a galactic registrar who heeds proof but not protests. That gives
      <villain> the place for ever, and galactic troops will enforce the claim.
    ways:
      - Nobody really guards <villain>. Walk past the empty armour at the surrender, and <weakness>.
      - >-
        Find the twelve, and beg or steal <healer>'s salts to wake them. March them in before the registrar, who will
        have <villain> deported for fraud.
      - >-
        At the ceremony, talk the grieving crowd out of its bandages, and keep <villain> from uncorking the flask. The
        registrar won't record a war with no wounds.
      - >-
        Fill the empty armour with volunteers, and have it surrender to <leader> first. The registrar will order
        <villain> off the planet.
    ties:
      goal: >-
        <leader> has sworn never to attempt anything again, and asks what <pc> would risk for <goal>. A bold answer
        makes <leader.him> stall at the surrender, which earns a reroll.
      bond: >-
        <elder> brought up one of the twelve, and their last words were a quarrel about the sweeping.
        <elder.he> asks what <pc> last said to <friend>, and whether it would do.
      memory: >-
        <child> asks <pc>, in public, for a story from the past (<memory>), and keeps wanting to know what it smelt and
        sounded like. Ask the player for one small detail. The listeners start to wonder why their war has none.
      thread: >-
        The registrar carries statements from every century, and one is about <thread>. Whoever exposes the fraud is
        allowed to read it.
    scheme:
      motive: to own a place that would be too costly to conquer
      method: convincing people that they have already lost a war
      sign: every wall is black from the great fire, yet not one blanket is singed
      cause: <villain are> <method>, in order <motive>.
      force: >-
        Sixty empty suits, worked by cords, and the script in a black case. A speaking suit, the Herald of Victory,
        sometimes reads out stage directions.
      workings: >-
        Here are stencils in the shapes of flames, and a list of everything that was to be scorched. A note
        says, "Next time, do the blankets." | The stencils can be left where the locals will find them. |
        Coordination + Subterfuge | It takes one morning, and a lot of buckets, to wash off the war.
      weakness: snatch the script of the battle, and read it aloud to the registrar
      way: The whole war was written out beforehand, and <villain keep> the only copy. At the surrender, <weakness>.
      roll: >-
        Bumping into the Herald of Victory, swapping the cases, and reading out page one: "Paint the walls. Bandage
        everybody." Quoll asks to see the rest, and deports <villain> for fraud. On a failure the Bereaved shout the
        reader down, and the script is snatched back. | Coordination + Subterfuge
      means: >-
        A stray page by the paint pots shows that there is a script, which travels in a black case. A double can be made
        from the spare scenery, ready for a swap. | Ingenuity + Craft
    castings:
      - villain: Slitheen
        method: faking a conquest on the cheap
        weakness: better deal
        cause: >-
          <villain are> <method>, in order <motive>. The strangers are buyers, and a real war would eat up the profit.
        force: >-
          Three, and sixty empty suits. Uncle Gorb Fotch plays the general, and winces whenever anything costs
          money. The youngest cousin is Pib.
        way: >-
          Brave the claws, and tell <villain> that the registrar pardons only the first to confess. Then <weakness>.
        roll: >-
          Whispering to young Pib that he is down for two per cent, and could have a pardon instead. He blurts out
          everything, and the family falls on him. Quoll pardons him, and deports the other two. On a failure Uncle Gorb
          overhears, and raises him to three per cent. | Presence + Convince
        workings: >-
          This is a sales office, with a model of the place as a toxic waste dump. Three buyers have had the
          tour, and bids close at the surrender. | The buyers can be sent a shocking report on the drains. |
          Ingenuity + Subterfuge | The buyers want their deposits back, and are last seen in pursuit.
        means: >-
          The family accounts are kept with the paint. They show that the youngest cousin did all the work, and is down
          for two per cent. The registry's small print offers a pardon to the first of any gang to confess. | Ingenuity
          + Knowledge
      - villain: Zygon
        method: playing a whole victorious army with a handful of actors
        weakness: safe place to live
        cause: >-
          <villain are> <method>, in order <motive>. All but three are too sick to stand. The locals are to be
          evicted.
        force: >-
          Three on their feet, and sixty empty suits. Commander Vessik changes face between orders, and keeps the
          same cough in all of them.
        way: >-
          <villain are> desperate, and would take less. Tell <leader> about their sick, and get <leader.him> to
          <weakness>.
        roll: >-
          Showing <leader> the sick Zygon child, so that <leader.he> breaks off the oath and offers a home instead.
          Commander Vessik drops her borrowed face, withdraws the claim, and signs on as a neighbour. On a failure Black
          Ribbon cries, "They killed my son!" | Presence + Convince
        workings: >-
          Here are three stools and a rack of officers' hats. Behind a curtain, forty sick Zygons lie in shallow baths.
          They are too weak to raise the alarm, and beg the travellers not to tell. | They can be nursed, which is more
          than anyone has done for them on nine worlds. | Ingenuity + Medicine | The sick are cared for, here or in a
          galactic hospital. The three actors sleep for two days, in their own faces.
        means: >-
          Wet footprints lead from the paint pots to their forty sick. One, a child called Tessik, can be coaxed into
          coming to the surrender under a blanket. There is unwanted room for them all <at depths>. | Presence +
          Convince
      - villain: Marshal Okkra
        method: staging the great battle that never came
        weakness: stand down
        cause: >-
          <villain are> <method>, in order <motive>. The medals are for his new recruits. His own soldiers died of old
          age, and he has kept their armour polished.
        force: Alone, with sixty empty suits. He addresses each by its dead owner's name, and waits for the answer.
        way: <villain> has never disobeyed a dispatch, but arrests forgers. Before the surrender is sworn, <weakness>.
        roll: >-
          Marching in as a courier from General Vorr, and reading out, "You are relieved. Well done." Okkra salutes,
          dismisses each empty suit by name, and withdraws his claim to go home. On a failure he queries the password,
          and puts the courier under arrest. | Presence + Subterfuge
        workings: >-
          Here are medals, which Okkra has cut out of his own ration tins. Each has a citation, and call-up papers
          pinned behind it. | The papers can be stamped "Excused, owing to wounds", in his own style. | Ingenuity +
          Subterfuge | The papers are burned, but most people keep the medals.
        means: >-
          His last real order is framed beside the paint pots: "Hold until relieved. Vorr, General." The seal
          can be copied. He has always hoped that the next would say, "Well done." | Ingenuity + Craft
      - villain: Scrapjack
        method: making an undamaged place look like a war zone
        weakness: who is in charge
        cause: >-
          <villain are> <method>, in order <motive>. They are too few for a real war, and can't resist tidying their own
          wreckage.
        force: >-
          Nine, all knee-high, and sixty empty suits. Old Ratchet speaks from inside one, and is corrected by the
          other eight.
        way: >-
          A surrender must be made to one named commander. Push through to <villain> at the ceremony, and <weakness>.
          The registrar will throw out the claim.
        roll: >-
          Holding up the splendid hat, and asking which of them is to accept the surrender. All nine dive for it. Quoll
          writes "No commander", and has them deported in a sack. On a failure Old Ratchet gets it on first, and the
          traveller is thrown out. | Presence + Convince
        workings: >-
          Here is wreckage that they could not resist repairing, and must now break again. A plan divides every
          home into numbered lots. | The lots can be renumbered, so that each machine thinks itself cheated. |
          Ingenuity + Subterfuge | Before they go, the Scrapjacks must mend everything. Most of it comes back with an
          extra leg.
        means: >-
          Nine lockers by the paint pots are each marked "General". One splendid hat, made from spare scenery and
          offered to the commander, will make sure that none backs down. | Ingenuity + Craft
    adventure:
      aim: to keep anyone from touching the scenery until the surrender is sworn
      cast:
        leader: to get nobody else killed | Broken leader | Convince, Knowledge, Intuition | Duty
        child: to have a grown-up look under a bandage
        healer: to keep the lie going, for the patients' sake | Misled healer | Medicine, Subterfuge, Convince | Peace
        guard: to live up to being called a hero
        elder: to mourn <worker>, whom <elder.he> brought up
        worker: >-
          to wake up, and give somebody a piece of <worker.his> mind | Born objector | Convince (Arguing),
          Conflict, Athletics | Home
      henchman:
        who: healer
        text: >-
          Changes the bandages in private, adds a drug that makes the limbs ache, and carries the salts that would wake
          the twelve. <villain> said that the alternative was a real war. Changes sides on learning that there is no
          army to fight one.
      extras:
        Registrar Quoll: >-
          A grey, stooping alien with a stamp, who arrives only for the surrender. He wants the forms to be right, and
          can deport anyone who lies on one. | Bored official | Knowledge (Law), Intuition, Convince | Order
        Black Ribbon: >-
          The nickname of the loudest of the twenty Bereaved, who lost a son and dare not hope. The same figures
          serve for any neighbour. | Angry mourner | Convince (Shaming), Conflict, Athletics | Family
      factions:
        The Bereaved: Take any doubt about the war as an insult to their dead.
        The Die-Hards: >-
          Six youngsters, led by a girl called Flint, who talk of burning things. Shown any proof of the fraud, they
          will volunteer for whatever the travellers plan.
      clock:
        - A spilt pot washes the scorching off one wall. Those who saw it are confined as feverish.
        - A neighbour who listened to <child> vanishes in the night. A thirteenth grave appears.
        - A number is found chalked on every home. <leader> rehearses the oath, and weeps.
      prologue: >-
        A peaceful evening. <elder> and <worker> are bickering about whose turn it is to sweep, and both yawn. Then it
        is morning, there is smoke everywhere, and <elder> is alone, with a bandaged head. A great voice says, "You
        fought bravely."
      arrival:
        where: shrine
        look: The place is hung with black, and full of people in bandages.
        text: >-
          The travellers walk into the daily ceremony of mourning, which <villain watch> from a safe distance.
          Armoured sentries ring the place, and neither people nor messages may leave. <leader> takes the
          newcomers for <cover>, come too late to help, and begs them to start nothing. <healer> hurries over to
          tie up <child>'s arm.
      leads:
        - name: The Battlefield
          where: square
          look: Craters and rubble cover the ground, and nobody has had the heart to clear them.
          pointer: <guard> shows visitors round the scene of the last stand.
          text: >-
            The scorch marks come off on a wet finger. A wrecked wall has been taken down by hand, and a bird's nest
            moved carefully to one side. Two craters are exactly the same shape. The victors say that <guard> held off
            fifty of them here. Black Ribbon and the Bereaved are watching, and will throw stones at anyone who is seen
            to smile.
          clue: A trail of black paint drips leads towards <depths>.
          test: Awareness + Craft
          rolls:
            - >-
              Calming the Bereaved. Failure means a shower of stones, and being followed all day. | Presence +
              Convince
        - name: Twelve Graves
          where: shrine
          look: >-
            Just outside, twelve fresh mounds lie in a row.
          pointer: <elder> was never allowed to see <worker>'s body, and can't rest.
          text: >-
            <elder> will let them open the grave, by night, if they can give a reason to hope. It holds a sack of
            sand. All twelve were people who argue, and <worker> had reported finding measurements on the walls,
            the day before the war. A searchlight sweeps past, at exactly regular intervals.
          clue: The sack is damp, and stained with a mould that grows only <at depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Working between the sweeps. Failure brings the Bereaved, who close the grave without looking in. |
              Coordination + Subterfuge
        - name: The Sentry
          where: edge
          pointer: The sentry <at edge> has not shifted its feet for a week, and has a cobweb on its gun.
          text: >-
            The sentry bellows, "Halt or die!" at anyone who crosses the open ground. Its only other phrases are "You
            were warned!" and "Move along!" It is a hollow suit on a pole, and its gun throws firecrackers. A traveller
            could wear it.
          clue: A cord runs from its heel, and joins others on their way to <depths>.
          test: Awareness + Technology
      herring:
        clue: <leader> has a real wound, which bleeds.
        truth: <leader.he> fell on something sharp when the sleep came, and takes it as proof of the war.
      shortcuts:
        - >-
          Showing everybody a hollow sentry, or a sound arm. <villain say> that the real troops are resting, and that
          children heal fast. The Bereaved still have twelve graves, and cry "War fever!" Play the attempt to dose the
          travellers. After that <healer>, if shown the sentry, changes sides.
        - >-
          Waking the twelve early. It takes <healer>'s salts. <worker> warns that parading them now would only make
          <villain> uncork the flask and start again. Hidden near <hall>, the twelve can march in before the registrar
          with no roll.
        - >-
          Showing somebody the sleepers. Even Black Ribbon weeps and is won over, which earns a reroll, but witnesses
          keep quiet for fear of the flask. The registrar will count a sleeper as dead until it can state its name.
        - >-
          Attacking <villain>. No sentry stirs, but <villain hold> up the flask, <~threaten> to put everyone to sleep,
          and <~hide> until the surrender. The travellers now know to watch the flask, and take a reroll in the finale.
        - >-
          Going early to <hall>. It stands unwatched until the ceremony, with a table and some empty armour. Paint drips
          lead from there to <depths>. The registrar is light years away until the day.
      trouble:
        name: Delayed Shock
        where: lodging
        look: The walls are scorched black, and bandaged people lie on every bed.
        text: >-
          <healer> declares that the travellers have war fever, which makes people deny the war. Six kind neighbours
          try to hold them down to be bandaged and dosed. Anyone who swallows the dose feels a real pain in an
          imaginary wound. <healer> whispers, "Stop asking, or they'll do it properly."
        rolls:
          - >-
            Wriggling free without hurting anyone. Failure means a dose, and a limp until morning. |
            Coordination + Athletics
          - >-
            Getting <healer> to explain that <villain> threatened a real war if the pretence failed. Failure means a
            night locked in with the fever cases. | Presence + Convince
      revelation:
        name: Behind the Scenes
        where: depths
        text: >-
          Here are paint pots, spare rubble, and the twelve glorious dead, snoring beside anyone who has vanished since.
          A label says that only <healer>'s salts will wake them. A message from the galactic registry promises troops
          once a surrender is sworn, and not before. A list of stores has sixty suits of armour, no soldiers, and "one
          flask of sleeping vapour, to be carried at all times". Something else here shows how to beat <villain>:
          <weakness>.
      cliffhanger: >-
        The way out slams shut, and sweet vapour creeps along the floor. "More graves," <villain say>, from the
        other side.
      escape:
        name: Sweet Dreams
        where: depths
        text: >-
          The vapour will be head high in two minutes. Bandages soaked in the painters' water butt make good masks.
          The spare rubble can be stacked to reach an air hole. Or the travellers can mask themselves and lie still:
          <healer> will come alone to lay them out, and leave the way open. The sleepers come to no harm. Outside,
          the sentries are hollow, so the travellers can go where they like.
        rolls:
          - >-
            Getting clear, by climbing or by shamming. Failure means one whiff, six hours' sleep, and waking outside in
            a sack with no idea why. | Resolve + Athletics
      counterstrike:
        name: Reprisals
        where: store
        text: >-
          Flint and her Die-Hards set fire to <store> rather than hand it over, not knowing that <child> is hiding
          inside. <villain arrive>, <~blame> the travellers, and <~order> <healer> to certify that they are dangerously
          mad. <healer> must do so before everyone, or refuse and slip them the waking salts. If the fire wins, the
          <food> is lost and the Bereaved turn on the travellers. Either way, the place now has real scorch marks, which
          make the war easier to believe.
        rolls:
          - >-
            Bringing <child> out, and beating down the flames. Failure gets the child clear, but costs a real
            burn and the <food>. | Strength + Athletics
          - Winning <healer> over. Failure means that the salts must be stolen. | Presence + Convince
      finale:
        name: The Surrender
        where: hall
        look: The place has been stripped bare, and hung with the victors' flags.
        clues:
          - A plan of <hall> shows where to stand the armour so that it looks like hundreds.
          - <healer> has orders to see that <leader> is <at hall> for the oath.
          - The message says that a galactic registrar will witness the oath <at hall>.
        text: >-
          Ranks of armour line the walls, and the Bereaved stand between the crowd and Registrar Quoll's table. Toppling
          the armour wins over <healer>, who has the waking salts, but not Quoll. <villain have> signed for these suits
          as the army, and his forms don't ask what is inside, only who is dead or wounded. <villain wait> at the table,
          with the flask. <leader> must say three times, "We fought, we lost, and all that we have is yours." Each
          failed roll lets <leader.him> say it once. Quoll writes so slowly that there is time to fetch the sleepers.
          After the third saying, galactic troops land. The place is lost, and the travellers can only offer its people
          a passage in <ship>.
        tactics: >-
          <villain hurry> the oath along, and <~use> no force before the registrar. If challenged, <they cry> "War
          fever!" and <~leave> it to the Bereaved. If losing, <they tug> at the flask's stiff cork, to send everyone to
          sleep and start again. Any traveller who is watching for that can snatch it.
        rolls:
          - >-
            Bluffing a way past the Bereaved, and springing the plan on <villain> at the table. Quoll sees the conquest
            fall apart, and deports <them>. On a failure the traveller is dragged back as a fever case. | Presence +
            Subterfuge
          - >-
            Rousing the twelve with <healer>'s salts, and marching them in. <worker> demands to know who is supposed to
            be dead, and Quoll deports <villain> for fraud. On a failure the dose is too weak, and they doze off on the
            way. | Ingenuity + Medicine
          - >-
            Talking the whole crowd out of its bandages. Quoll finds not one war wound, asks to have the graves opened,
            and deports <villain> for fraud. On a failure only the children dare, and are scolded. | Presence + Convince
          - >-
            Marching the armour up to surrender first, with volunteers who climbed in beforehand. Whoever is inside,
            this is the army that <villain> signed for, so Quoll orders <them> off the planet, beaten. On a failure a
            helmet slips, and the march must be passed off as drill. | Coordination + Subterfuge
      resolution: >-
        Quoll impounds the flask. Anyone still asleep is woken, and the fever cases are let out. In the week of defeat,
        people forgave old enemies and said fine things about the twelve, who are as annoying as ever. Some ask the
        travellers whether any of that still counts. <healer> asks the same about having meant well.
      aftermath: >-
        The memorial is kept. Once a year the twelve have a picnic on their own graves, and complain about what
        was said of them.

  - name: The army that surrendered
    weight: 2
    theme: invasion
    genres: [comedy, war]
    villain: [invader, warrior, not beast, not lawkeeper, not earthbound, not time-traveller]
    methods: [building, searching, confining, meddling, not controlling]
    clashes: [intruders, every way out, crashed]
    setting: [metal, not transient, not the city of books, not the coral port, not the brass casters' street,
      not the stone city, not the highlife club, not the rent party, not the rubber opera]
    prefers: [not present, not vortex, not space, not moving, not england, not the film studio, not the frost fair,
      not the cotton town, not the home-front village, not the radar island, not the opal town, not the road station,
      not the tomb builders' village, not the oasis inn, not the summer pasture, not the crossroads bazaar,
      not the cloud harbour, not the deep farm, not the last lit town, not the first harbour, not the castaways' town,
      not the robots' town, not the canal ward, not the booksellers' street, not the grain port,
      not the theatre quarter, not the reservoir city, not the tide streets, not the foot of the lift,
      not the green wall, not the vertical village, not the glass reef, not the rain city, not the canal diggers,
      not the museum city, not the county seat]
    tags: [mind control]
    titles: [We Surrender, Prisoners of Peace, The Conquering Hero Is Ten]
    opening: >-
      Three days ago a shaggy blue alien soldier surrendered to <child>, who was holding a spoon. Next day forty more
      did the same. Now six hundred are lodged in people's homes. They are very polite, and swear that it isn't their
      fault that <sign>. As you step out, a new one lays a gun at your feet and asks hopefully, "Are you anybody's
      enemy?"
    cause: <villain have> been <method>, in order <motive>, and now <~need> troops to finish the job.
    truth: >-
      The galactic police stop invaders, but let in soldiers who come to surrender, and treat a prisoners' revolt as a
      local matter. So <villain> got hold of some gentle conscripts, the Hrull, and ordered them to surrender. The Hrull
      think that their war is over. They don't know that <villain carry> a switch that works their collars, and can
      march them like puppets.
    twists:
      - text: >-
          The collars also obey <child>, who as first captor holds all the prisoners. One shout of "Stop it!" would halt
          every puppet for a minute, until <villain> could cancel the order. It would not work again.
        hint: When <child> shouted "Sit down!" at a pet, every Hrull in earshot sat, and looked surprised.
        staging: >-
          Before the speech <child> tells one fidgeting Hrull to sit, and he drops like a sack, collar blinking. Only
          <maker> notices, and whispers what it means. When the collars wake, a traveller has only to call on <child> to
          shout. The still minute undoes one failed roll, or stops the knives. Then <villain cut> <child> out of the
          circuit.
      - text: >-
          <guard> has found out about the collars, and means to kill the Hrull first. The galactic penalty for
          killing prisoners is that their employer is given the whole place, so <villain> would win anyway.
        hint: <guard> has been asking how soundly the Hrull sleep, and can't look at them.
        staging: >-
          As the speech begins, <guard> stands behind Sergeant Umm with a knife. The drone announces, "Penalty for
          killing one peaceful prisoner: this place goes to the employer." Umm offers to hold still. A traveller who
          explains that the Hrull can be freed gets the knife. If nobody speaks up, <guard> wounds Umm, and is too
          sickened to go on.
    deadline: >-
      The last company surrenders <due>. <villain come> to inspect the prisoners, and <~wake> every collar. The Hrull,
      weeping, overpower their hosts and hand over the place.
    ways:
      - Wait until <villain come> to inspect the prisoners, and use the visit to <weakness>.
      - >-
        A collar opens to a host who is fond of the wearer. Get the hosts to admit that they are, and to open every
        collar at once, before the alarm sounds.
      - >-
        As first captor, <child> can release them all at the inspection. With the right words the Hrull become an
        illegal army, and the police arrest whoever landed it.
      - >-
        Steal the switch at the inspection, and give it to the Hrull, who will politely carry their employer away.
    ties:
      goal: >-
        One soldier surrenders to <pc> personally, and begs to be set to work on <goal>. He would be tireless,
        and would never say no. Is it right to let him?
      bond: >-
        A private has nobody to write home to, and asks if he may write to <friend> instead. He wants to know
        what <friend> is like, and what he should say about <pc>.
      memory: >-
        The Hrull have never known anything but war, and ask <pc> for a story from the past (<memory>). Ask the
        player to tell it, and to say what lesson hundreds of earnest soldiers draw from it.
      thread: >-
        A Hrull sergeant once stood guard at a meeting about <thread>, and heard it all. He believes that
        prisoners are meant to be questioned, and is hurt that nobody has tried.
    scheme:
      motive: to conquer a place that is protected by law
      method: slipping an army in, a few harmless soldiers at a time
      sign: every bolt and bar in the place has been quietly loosened
      cause: <villain are> <method>, in order <motive>. Sleepwalking prisoners loosen the bolts.
      force: >-
        No guards but the Hrull, who will number a thousand. Orders come from a flying loudhailer, Adjutant, which
        begins each with "Kindly".
      workings: >-
        Here is a heap of screws and pegs, brought by sleepwalking Hrull, and a plan with every weakened door
        ticked off. | The most important doors can be made sound again before dark. | Coordination + Craft | The
        Hrull mend every door, and apologise to each.
      weakness: show a working collar to the galactic customs drone, which will deport whoever fitted it
      way: Such collars are banned. Wait until <villain come> to inspect the prisoners, and <weakness>.
      roll: >-
        Putting the spare collar on the sack, and marching it up the table under the drone's nose. The drone crosses out
        "medals", jams the switch and deports <villain>. On a failure the sack falls in the soup, and a puppet sits on
        the traveller. | Ingenuity + Technology
      means: >-
        A spare collar lies in a crate <at edge>. With a little tinkering it will march a stuffed sack up and
        down. | Ingenuity + Technology
    castings:
      - villain: The Master
        method: smuggling in an army under a flag of truce
        weakness: coax out a boast
        cause: >-
          <villain are> <method>, in order <motive>. He is on parole. The prisoners drum to his test signal.
        force: >-
          Alone, until he wakes the collars. He shows his parole card to everyone, drums four beats on the
          switch, and keeps his TARDIS close by.
        way: >-
          The revolt must seem to be the Hrull's own idea. At the inspection, call <villain> harmless, and
          <weakness>.
        roll: >-
          Toasting the Master as a harmless old man who could never have planned anything. He snaps, explains it all,
          and hears the drone play it back. He drops the switch and runs for his TARDIS. On a failure he smiles, and has
          a puppet remove the speaker. | Presence + Convince
        workings: >-
          A metronome sends a test beat to every collar, and the sleeping Hrull drum along. Beside it lies a
          ransom note to the galaxy, checked by a lawyer. | The beat can be slowed, so that the collars will
          answer late. | Ingenuity + Technology | The Master's parole is cancelled. The ransom note is read aloud
          at parties.
        means: >-
          The customs drone <at edge> will record his boast for the parole board, if formally asked. It has a
          form for the purpose, in eleven parts. | Resolve + Knowledge
      - villain: Skithra
        method: planting an unwitting accomplice in every household
        weakness: capture their queen
        cause: >-
          <villain are> <method>, in order <motive>. Sleepwalking prisoners mark the loot. The law lets the hive visit,
          but not raid.
        force: >-
          Seven, until they wake the collars. Queen Skrix speaks for them, and pockets the cutlery as she
          talks.
        way: >-
          Build a splendid invention, to draw <villain> under a net. Dodge the stings, and <weakness>.
        roll: >-
          Showing off the useless machine until Queen Skrix comes to poke it, then dropping the net. Her brood trade the
          switch for her, and scuttle off the planet. On a failure the net catches only her tail, and a traveller is
          stung. | Presence + Subterfuge
        workings: >-
          A stolen hold stands ready, with a shelf for everything that the sleepwalking Hrull have marked. The last row
          is of cages, for the people who know how it all works. | The loading list hangs by the hatch, and can be
          altered to ask for nothing but spoons. | Ingenuity + Subterfuge | The hold turns out to be full of other
          worlds' things, and the police spend a year returning them.
        means: >-
          The queen can't resist anything that she doesn't understand. <maker> could build a splendid machine that does
          nothing, and stand it <at square> under a hidden net. She will leave her seat and her guards to poke it. To
          get her back, the hive will give up the switch. | Ingenuity + Craft
      - villain: The Regent
        method: lodging a palace guard in other people's homes
        weakness: startle her
        cause: >-
          <villain are> <method>, in order <motive>. Sleepwalking prisoners sweep the route for her coronation. She will
          inspect them disguised as a kindly old lady.
        force: >-
          Alone, until she wakes the collars. The drone's form names the employer as the Prisoners' Friend, and she
          comes in an old lady's face. She counts stitches when angry.
        way: Coach the timid Hrull to roar "Your Majesty!" at the inspection, and so <weakness>.
        roll: >-
          Getting a thousand timid Hrull to roar on cue. The old lady jumps, and her own face shows, with the drone
          recording. She drops the switch, and flees back into exile. On a failure they only mumble, and she has a
          puppet seize their conductor. | Presence + Convince
        workings: >-
          The route that the sleepwalking Hrull sweep starts here, beside a crown in a knitting bag. The order
          of the coronation ends with a list of locals who will not be needed afterwards. | The markers can be
          moved, so that the procession ends in the rubbish heap. | Coordination + Subterfuge | The route is
          kept, and used for a children's race.
        means: >-
          Here are scarves from "the Prisoners' Friend", with an imperial monogram in the stitches. The Regent will come
          to the feast as that old lady. The Hrull have never raised their voices, and need coaching. | Presence +
          Convince
      - villain: Tallyman
        method: getting bailiffs invited indoors as guests
        weakness: can't be priced
        cause: >-
          <villain are> <method>, in order <motive>. It will take all that anybody has, and the prisoners practise
          packing in their sleep.
        force: >-
          Four, until they wake the collars. Mr Remainder speaks for them, and murmurs the price of whatever
          he touches.
        way: >-
          Meet <villain> at the inspection, and <weakness>. The spoon that beat an army would do, if <child> will part
          with it.
        roll: >-
          Helping <child> to end the speech by presenting the spoon. Mr Remainder murmurs one price after another, and
          turns grey. Now in debt, the Tallymen obey an order to hand over the switch and go. On a failure he calls it
          cutlery, and <child> snatches it back. | Presence + Convince
        workings: >-
          Here are folded crates, one for each home, and a chart of how fast the Hrull can pack in their sleep.
          The bill is for one bucket, lent to the first people here, and with interest it comes to everything. It is too
          old for any court to enforce, and the Tallymen refuse part payment. | The prisoners' board and lodging can be
          slipped into the sums, which keeps the Tallymen up all night recounting. | Ingenuity + Knowledge | The debt is
          written off, and nobody has ever had such tidy homes.
        means: >-
          <child>'s spoon is worth nothing as a spoon, and a fleet as the weapon that beat an army. <child.he> must be
          persuaded to give it up. | Presence + Convince
    adventure:
      aim: to get a prisoner beside everyone who matters before waking the collars
      cast:
        child: to take proper care of <child.his> prisoners
        leader: to go down in history as a great conqueror
        guard: to be rid of the creatures, by any means | Frightened hardliner | Conflict, Intuition, Convince | Home
        maker: to ease a lodger's sore neck | Kindly tinkerer | Craft, Technology, Medicine | Friendship
        trader: to keep the contract for feeding them
      henchman:
        who: trader
        text: >-
          Is paid by <villain> to allot the lodgings, according to a list. Thinks that it is charity, and changes sides
          on being shown what the collars could do to <trader.his> own children.
      extras:
        Sergeant Umm: >-
          Speaks for the Hrull, and folds his four hands when worried. Wants the war to be over. His figures serve
          for any of them. | Burly conscript | Conflict (Drill), Athletics, Survival | Peace
        Customs Drone Six: >-
          A flying box that serves the galactic police. Believes whatever is on the form. | Flying official |
          Knowledge (Law), Technology, Intuition | Order
      factions:
        The Hosts: Have never had so much help about the house, and compete over whose prisoner is nicest.
        The Short Rations: Twenty who follow <guard>, have counted the <food>, and are sharpening things.
      clock:
        - Two hundred more surrender. The <food> is rationed, and the Hrull offer to eat less.
        - The collars are tested. For one minute every prisoner stands over a sleeping host.
        - The Short Rations wound a Hrull, who apologises for the mess. Neighbours come to blows over it.
      prologue: >-
        <child> is eating alone when a huge shadow falls. There are tusks, armour, and a gun as long as a bench.
        <child.he> holds out the spoon, trembling. The monster puts up all four hands. "Oh, thank goodness," it
        says.
      arrival:
        where: square
        text: >-
          <leader> is holding a victory parade, which the prisoners have organised. The travellers are taken for
          <cover>, and issued with two Hrull each. Then Sergeant Umm, who is carrying a baby, goes rigid, and marches
          into the path of the heaviest float with his collar blinking. It is being tested. Once stopped, he blames
          cramp, and is mortified.
        rolls:
          - >-
            Stopping him, or taking the baby. On a failure he halts an inch short, and the crowd turns ugly. |
            Coordination + Athletics
      leads:
        - name: A Sore Neck
          where: workshop
          pointer: <maker> has broken three tools on a prisoner's collar.
          text: >-
            The Hrull think that the collars are good-conduct medals. Probing a collar sets it off, and its wearer
            wrecks the place while apologising, and must be stopped unhurt. Comforting him, <maker> brushes a catch
            hidden under the fur, and the collar falls off. It opens to anyone uncollared who is fond of the wearer, for
            its designer thought that nobody would be. Opening more than a few would raise the alarm, so the rest must
            go all at once.
          clue: The collar's last order was sent from <height>.
          test: Ingenuity + Technology
          rolls:
            - >-
              Holding the soldier still. Failure costs <maker> a bench, and the traveller some bruises. |
              Strength + Conflict
        - name: The Billeting List
          where: hall
          pointer: <trader> decides where each prisoner sleeps, and takes no bribes, which is unlike <trader.him>.
          text: >-
            <trader> is busy with today's list. Laid out as a map, the lodgings are a plan of attack. There are ten
            Hrull by <well>, ten by <signal>, and one beside everyone who can fight. <leader> is posing here on the heap
            of guns, and will hear nothing against the victory. Flatterers are promised seats at the top table of the
            coming feast.
          clue: If followed, <trader> is seen to fetch the next list from <height>.
          test: Awareness + Subterfuge
        - name: The Next Batch
          where: edge
          pointer: New prisoners turn up <at edge> every morning.
          text: >-
            A galactic customs drone counts them off a transport, and asks each, "Soldier or prisoner?" Their employer,
            it explains, has only a visitor's permit, and will inspect them when the last company is in. The collars are
            down on its form as medals. It lists <child>, who took the first, as captor of them all. If <child.he>
            released them at that inspection, they would be an army, and the police would come in minutes. The drone is
            about to list the travellers as contraband.
          clue: The owner of the transport has given an address, which is <height>.
          test: Presence + Knowledge
          rolls:
            - Proving that they are not goods. Failure means an hour in a crate. | Presence + Convince
      herring:
        clue: The Hrull creep out at night, and are digging a tunnel.
        truth: They have heard that prisoners are expected to. It goes in a circle, so that nobody gets out.
      shortcuts:
        - >-
          Opening all the collars early. Six can be opened unnoticed, and those Hrull will help. The seventh sounds an
          alarm, and ten seconds later <villain> would wake the rest. They must all go in one moment, and only the feast
          brings everyone together. Making friends for the Hrull now earns a reroll there.
        - >-
          Telling the customs drone, or releasing the prisoners now. The form says that the collars are medals, and that
          prisoners can be released only with their employer present. The drone offers to hear any complaint at the
          inspection, and gives the address on the form: <height>.
        - >-
          Warning everybody, or sending the Hrull away. The Hosts won't hear a word against their lodgers, and <leader>
          calls any written proof a beaten enemy's daydream. Such proof does win over <trader>. The Short Rations
          believe it all. Play the stone-throwing next. Hrull who are sent away, or locked up, break out in their sleep
          and are back by morning, deeply ashamed.
        - >-
          Hunting for <villain>. <they stay> in orbit with the switch, apart from flying visits, and the trail ends at
          the command post <at height>. A false report sent from there brings the last company and the inspection
          forward. Play the feast that night, with a reroll for stealing the switch.
      trouble:
        name: The First Stone
        where: store
        look: Hundreds of extra mouths have left it more than half empty.
        text: >-
          The Short Rations find Hrull <at store>, where they were putting their own dinners back. Somebody throws a
          stone. Watching from orbit, <villain take> the chance to test a few collars for two minutes. The travellers
          are between a mob and twelve marching puppets who are begging everyone to run. <trader> sees it all, and can
          now be won over.
        rolls:
          - >-
            Tripping or penning the puppets. Failure injures a local, and swells the Short Rations. |
            Coordination + Conflict
          - Getting the mob to back away. Failure draws the next stone. | Presence + Convince
      revelation:
        name: The General's View
        where: height
        text: >-
          Under a camouflage sheet is a command post, with a map of the place and a peg for every prisoner. The switch
          that works the collars is not here, but its manual is. That warns that a fond hand opens a collar, and that
          the captor must not release the prisoners at the inspection. Sergeant Umm has followed, and is sick at the
          sight. He names his employer, and suggests how to beat <villain>: <weakness>.
      cliffhanger: >-
        Sergeant Umm's collar lights. (If he is rid of it, use a comrade who came with him.) "I'm so sorry," he says,
        and lifts a traveller over the drop.
      escape:
        name: At Arm's Length
        where: height
        text: >-
          Umm's fingers are opening one by one, and he counts them aloud to be helpful. The camouflage sheet would catch
          someone, if slung in time. And his collar will open to the bare hand of anyone who has grown fond of him,
          including the traveller in his grip. Afterwards nobody pursues them, for <villain> must seem harmless by day.
        rolls:
          - >-
            Reaching the sheet or the collar in time. Failure means a short fall, a wrenched ankle, and Umm
            marched away weeping until next morning. | Coordination + Athletics
      counterstrike:
        name: Changing the Guard
        where: lodging
        text: >-
          <villain come> quietly by night, having noticed how fond the hosts have grown. <they order> <trader> to
          move every Hrull in with strangers, whose touch won't open a collar. The new list puts the largest soldier
          with <trader>'s own children. <trader> must read it out or lose it, while six puppets start dragging
          lodgers from their beds.
        rolls:
          - >-
            Persuading <trader> to lose the list. Failure parts half the Hrull from their friends, until the hosts
            are got to change seats at the feast. | Presence + Convince
          - >-
            Blocking the puppets until the neighbours wake, when <villain withdraw>. Failure means being tucked
            very firmly into bed. | Strength + Athletics
      finale:
        name: The Victory Feast
        where: square
        clues:
          - Arrows on the map all lead to <square>.
          - <trader> has been told to seat everyone <at square>, with a prisoner behind each.
          - A note says that the last company will surrender <at square>, and that <villain> will be there to watch.
        text: >-
          The last company has surrendered, and <villain have> the place of honour, on a lawful inspection. The customs
          drone hovers overhead. It won't certify the surrender until <child> has made a long speech of welcome, and
          meanwhile the switch must lie under a white flag. <trader>, if won over, seats a traveller beside it. Hrull
          wait behind every host, their guns heaped up unloaded. <guard>'s people have brought knives. They will only
          wound an advancing puppet, and back off if a traveller steps between, which needs no roll.
        tactics: >-
          <villain play> the harmless visitor, meaning to wake the collars when the speech ends. If threatened, <they
          slip> a hand under the flag, and <~wake> a dozen collars. The drone logs a prisoners' revolt. At the third
          failed roll <they wake> the rest. The place is taken, and the travellers must flee or be locked up.
        rolls:
          - >-
            Catching <villain> off guard during the speech, and springing the plan. <they drop> the switch, and the
            drone sees <them> off the planet. Failure puts a wall of puppets in the way. | Ingenuity + Subterfuge
          - >-
            Proposing a toast to the lodgers, so that every host reaches for a collar at once. In the ten seconds that
            the alarm takes, each freed Hrull frees his friends, and <villain flee> with no army. On a failure the hosts
            are too embarrassed, and a puppet seizes the speaker. | Presence + Convince
          - >-
            Coaching <child> to say, "I release you all, and you are soldiers again." The drone jams the switch and
            sounds a siren, and the police land to arrest <villain>. On a failure <child> muddles it, and must be got
            back from a puppet. | Presence + Convince
          - >-
            Whisking the switch from under its flag, and throwing it to Sergeant Umm. He turns it off, and the Hrull
            carry <villain> to the transport, apologising, and send it a very long way off. On a failure it skids under
            the tables, with a dozen puppets after it. | Coordination + Subterfuge
      resolution: >-
        The last collars come off, and even <guard> helps to smash them. Sent home, the Hrull would only be conscripted
        again. They would gladly stay, but <here> can't feed them. They ask whether the travellers know of an empty
        world that they could surrender to.
      aftermath: >-
        Wherever the Hrull settle, they put up a statue of a spoon. Once a year everybody surrenders to it, and then
        there is cake.

  - name: The spare room
    weight: 2
    theme: invasion
    genres: [horror, science fiction]
    villain: [invader, not beast, not earthbound, not underground]
    methods: [impersonating, controlling, searching, tempting]
    clashes: [infant, insult, army, trophy]
    setting: [metal, not transient, not the stone city]
    prefers: [not the lost property office, not moving, not the summer pasture, not the green wall,
      not the radar island, not the film studio, not the frost fair, not the hospital station, not the salvage yard,
      not the rain city, not the cloud harbour, not the glass reef, not the wildlife conservancy, not the oasis inn,
      not the road station, not the opal town, not the comet riders, not the crossroads bazaar,
      not the foot of the lift, not the city of books, not the robots' town, not space, not vortex, not city,
      not the deep farm, not the last lit town, not the first harbour, not the castaways' town, not the canal diggers,
      not the electronics market, not the highlife club, not the rent party, not the trading town]
    titles: [The Spare Room, Company Coming, One Door Too Many]
    opening: >-
      Every home here has a narrow grey door, and people say that it has always been there. It is the spare
      room. They tiptoe past it, never go in, and don't seem to notice that <sign>. But <elder>, who is blind,
      knows better. "My room was six paces long," <elder.he> says. "Today it is four."
    cause: >-
      <villain have> been <method>, in order <motive>. That was only the advance work, and now the army is
      arriving.
    truth: >-
      Behind each grey door is a cabin of <villain>'s ship, where a new soldier is forming. The ship is sliding in from
      another dimension, taking its space from the real rooms, and has fuel for one try. Anyone who sees a grey door
      remembers it from childhood, and in time stops asking questions. Shutting the eyes breaks the spell for a while.
      <leader> thinks that <elder> is merely confused.
    twists:
      - text: >-
          Some bedrooms have been squeezed away, and parents have forgotten the children who slept there. Five lie
          asleep in the ship's hold, and will go wherever it goes, unless fetched out.
        hint: >-
          <elder> keeps asking after five children, of whom nobody else has heard. <leader> owns a small pair of shoes,
          and can't think why they make <leader.him> cry. Any plan of the ship shows five small shapes in the hold,
          which won't arrive until the engines stop.
        staging: >-
          <elder> hears children breathing beyond the beacon, and calls the five by name. <leader> drops a
          small pair of shoes, and remembers. The hold has arrived, just inside the doorway. Whatever the plan, one
          traveller can pass the sleepers out, with no roll, and leap clear before the ship goes. All five wake, and
          when it is over <leader> kneels to put the shoes on one of them.
      - text: >-
          Whatever else they are taught, the soldiers have been soaking up family life through the doors. Any that is
          greeted kindly as it comes out will forget its orders. The ship will still squeeze the families out of their
          homes.
        hint: Behind one door, something is humming the household's lullaby.
        staging: >-
          Number Nine's door opens early. The soldier comes out humming a lullaby, and <child> says good morning. It
          stops, and waits for breakfast. Any soldier greeted by its household does the same, and will hold back the
          walls. The ship must still be sent away. All but Nine go back aboard, and will never take orders.
    deadline: >-
      The ship lands <due>, when <villain guide> it in with a beacon <at hall>. The rooms shrink to cupboards, and
      full-grown soldiers march out to take the place.
    ways:
      - >-
        Face <villain> at the beacon, and <weakness>. With nobody to guide it, the ship slides away.
      - >-
        Have <elder> teach people to do without their eyes. As the ship comes in, lead them blindfold to heave the
        walls back, and push it out of the world. Anyone who peeps will try to stop the rest.
      - >-
        The ship will cast off at the last minute if its soldiers are spoilt. Creep into a dozen cabins, and rig the
        instruments to say so, without waking what is inside.
      - >-
        The ship lands wherever the beacon is. Snatch that, outrun the pursuit, and take it in <ship> to an empty world,
        where the invaders will be marooned.
    ties:
      goal: >-
        The doors quiet the curious with a pleasant memory. <pc> now clearly recalls having achieved <goal>. Ask the
        player to describe the day. The memory lasts until <pc> says aloud that it never happened.
      bond: >-
        <pc> is quite sure that <friend> is staying behind one of the grey doors, and mustn't be disturbed. Ask the
        player what it would take to make <pc> knock.
      memory: >-
        <pc> thinks back to a story from the past (<memory>), and finds that there is now a grey door in it. Ask
        the player to tell it with eyes shut, and to say what really stood there.
      thread: >-
        One cabin has not quite arrived, and its porthole still looks out on the ship's last port. Anyone who
        goes in can watch one minute of the truth about <thread>.
    scheme:
      motive: to win a war before anyone knows that it has begun
      method: landing a troopship in pieces, where nobody will notice
      sign: the beds are all too long for the bedrooms
      cause: <villain are> <method>, in order <motive>.
      force: >-
        A half-grown soldier in each of ninety cabins, six able to walk. The ship's voice, the Steward, whispers and
        says "pardon us".
      workings: >-
        Here is a model of every home, with a grey block being slowly screwed into each. The little beds have
        buckled. | The screws can be backed off, which gives every room a pace back. | Coordination + Craft |
        The rooms spring out to their old size, and everyone falls over.
      weakness: break the grey lamp that makes the doors seem familiar
      way: >-
        Get past <villain> to the beacon, and <weakness>. People come to their senses and smash the beacon, and the ship
        slides away.
      roll: >-
        Swinging the pole blindfold, while <elder> listens for the lamp's hum and calls the aim. It bursts, and everyone
        sees the doors for the first time. They smash the beacon, and the ship takes <villain> away. On a failure
        the Good Hosts grab the pole. | Awareness + Athletics
      means: >-
        The lamp is fixed to the beacon, and nobody who looks at it wants to harm it. A blindfold and a long pole
        from <workshop> will serve, with practice. | Awareness + Athletics
    castings:
      - villain: Silent
        method: raising a brood in rooms that nobody thinks about
        weakness: Drive us out
        cause: >-
          <villain are> <method>, in order <motive>. <elder> has asked people to make a mark for each stranger that they
          see. They do, and forget why.
        force: >-
          Three, and six walking young. Their speaker, the Lodger, tilts its head. Whoever looks away forgets the
          meeting, but obeys what was said. A traveller can shake off an order with a Resolve roll, or at a word from
          <elder>.
        way: >-
          <elder> can't see <villain>, and so never forgets them. With <elder.him> to prompt you, brave their lightning
          at the beacon, and <weakness>. The ship leaves with <villain> aboard.
        roll: >-
          Asking the Lodger, at <elder>'s prompting, what people must never do to it. "Drive us out," it says. The crowd
          blinks, forgets, and shoves the Silents and their beacon back aboard for good. On a failure it answers with
          lightning. | Presence + Convince
        workings: >-
          Somebody hid here to record the truth. The wall says "They are in the spare room" forty times, in one
          hand, and each time as a fresh discovery. | The warning can be carried to <elder>, who will not forget it,
          by someone who repeats it all the way. | Resolve + Intuition | The marks are washed off, and nobody makes
          any more.
        means: >-
          They love to correct people. Asked, "What is it that we must never do to you?" one will answer, "Drive us
          out." <elder> must be talked into coming along, to remind the travellers of the question. | Presence +
          Convince
      - villain: Auton
        method: moulding a soldier inside every home
        weakness: shatter the pulsing sphere
        cause: <villain are> <method>, in order <motive>. The smell is hot plastic, which is slow to set.
        force: >-
          Three dummies, their sphere, and six soft soldiers that can walk. The leading dummy, Mr Welcome, speaks
          through a smile that never moves.
        way: Dodge the dummies' blasters at the beacon, and <weakness>. With nobody to guide it, the ship slides away.
        roll: >-
          Dashing past Mr Welcome with a pail and a mallet, to douse the sphere and strike. It cracks like a hot dish.
          The dummies drop, the soldiers melt, and every door fades. On a failure a blaster shot knocks the traveller
          flat. | Coordination + Athletics
        workings: >-
          A vat of hot plastic stands half in this world, with a pipe running to every home. Faces float in it,
          and the travellers have met some of them. | The heat can be turned down, so that the soldiers come out
          floppy. | Ingenuity + Technology | The walls cool. For weeks people find little grey puddles, and keep
          them as doorstops.
        means: >-
          The sphere rests on the beacon, and is proof against blows while it is warm. Cold water from <well>
          and a mallet from <maker> would do it, in that order. | Ingenuity + Science
      - villain: Understudy
        method: growing doubles within earshot of the originals
        weakness: applaud until
        cause: >-
          <villain are> <method>, in order <motive>. The doubles are their soldiers, still faceless, and rehearse all
          night.
        force: >-
          Five, and six blank doubles that can walk. The five wear the faces of <leader>, <guard>, <healer>, <maker> and
          <worker>, and the spellbound crowd takes them for cousins. The Prompter speaks for them, and finishes other
          people's sentences.
        way: >-
          <villain> will come to the beacon in borrowed faces, and have never had an audience. Bring one, and get it to
          <weakness>. They flee aboard, and the ship slides away.
        roll: >-
          Crying "Bravo!" until the whole crowd is clapping. The Prompter blushes and bows, and all five faces slide
          off. They run aboard with the beacon, mortified, and never come back. On a failure one person claps, and a
          double walks out wearing the traveller's face. | Presence + Convince
        workings: >-
          Listening tubes run here from behind every grey door, and end at a prompter's empty stool. On a cast list, the
          locals are all marked "Exit". Someone has doodled a cheering audience. | Nonsense can be fed down the tubes,
          so that the doubles learn the wrong lines. | Presence + Subterfuge | The nights are quiet again. Having heard
          themselves, several people resolve to be nicer at supper.
        means: >-
          They have never had a round of applause, and could not resist one. The Good Hosts will clap for as
          long as they are told that it is manners. | Presence + Convince
      - villain: Thin Man
        method: stealing the depth out of people's homes, a little every night
        weakness: light them from every side
        cause: >-
          <villain are> <method>, in order <motive>. Their ship sucks it in, and shadows lean after it. The Thin Men
          shrink from light.
        force: >-
          Four, and six half-filled soldiers that can walk. Mr Edgeways speaks for them, and vanishes whenever he
          turns to think.
        way: >-
          Surround <villain> at the beacon, and <weakness>. With nobody to guide it, the ship slides away.
        roll: >-
          Spreading the Bruised in a ring, and calling the moment to uncover their lights. Mr Edgeways turns every way,
          and goes out with all his kind. The flat soldiers flutter down, and the doors fade. On a failure he slips
          through a gap, and flattens a traveller's arm. | Presence + Convince
        workings: >-
          A black bellows is sucking the depth out of the homes and into the ship, and the shadows lean in its draught.
          Soldiers as thin as paper hang beside it, waiting to be filled. | The bellows can be reversed, which gives
          every home a pace back. | Ingenuity + Technology | The shadows swing round to their proper places, like a
          flock of birds.
        means: >-
          There is a <lamp> for everyone <at store>. The Bruised will carry them, if they are drilled to form a
          ring and uncover them together. | Presence + Convince
    adventure:
      aim: to keep everyone from measuring anything until the ship is down
      cast:
        elder: >-
          to be believed, and not to be put away | Unfoolable witness | Intuition (Listening), Convince,
          Knowledge | Truth
        leader: >-
          to have everything nice for the guests, whoever they are | Anxious host | Convince, Knowledge, Craft |
          Tradition
        maker: to know why nothing fits any more
        child: to stop having to sleep next to the door
        healer: to keep everybody calm
        guard: >-
          to see that nobody disturbs the guests | Polite enforcer | Conflict (Restraint), Convince, Athletics |
          Home, Tradition
        worker: to hold on to one true memory of home
      henchman:
        who: healer
        text: >-
          Cures doubters for <villain> by making them stare at a grey door, and believes that this is medicine. Changes
          sides if made to walk through <healer.his> own home with eyes shut.
      extras:
        Number Nine: >-
          The half-grown soldier behind <child>'s door. Gropes for whoever is nearest, if its tank is opened.
          Its figures serve for any of them. | Unfinished soldier | Conflict (Brawling), Athletics, Survival |
          Duty
      factions:
        The Good Hosts: >-
          Eight who follow <guard>, think it shockingly rude to pry into a spare room, and will use force to stop
          it.
        The Bruised: Get up in the dark, bump into walls, and are nearly ready to wonder why.
      clock:
        - <elder>'s room is three paces long, and the bed has snapped.
        - >-
          <leader> agrees that <elder> must be cured, in public, when the guests come. Behind the doors, things begin to
          stir.
        - Whole homes are down to one passage. Families sleep on their doorsteps, and say that they always have.
      prologue: >-
        <child> is put to bed, beside a blank wall. The room goes dark, until somebody comes back with a <lamp> for a
        forgotten kiss. Now there is a door in the wall. <child> stares, and then yawns. "Good night, spare room,"
        <child.he> says, as always. Something on the other side turns over.
      arrival:
        where: lodging
        look: In every home the furniture is crammed together, to leave a clear path to each grey door.
        text: >-
          <leader> takes the travellers for <cover>, and is sorry that there is nowhere to put them up. Asked
          about the spare rooms, <leader.he> says that those are taken. Each traveller who looks at a door
          remembers one just like it at home: ask the player for the memory. <elder> asks them to shut their
          eyes and think again, and the memory falls apart.
      leads:
        - name: Measure Twice
          where: workshop
          look: The walls have crept inwards, and shoved the tools and benches into a huddle.
          pointer: Nothing that <maker> has made this week will fit the place that it was measured for.
          text: >-
            Measured blindfold, every room has lost a third of its length, or more. Yet from outside there is no
            spare room at all. The travellers can chart the loss, while the far wall slides in with a creak and
            threatens to pin <maker> behind the bench.
          clue: The rooms have shrunk most on the side that faces <shrine>.
          test: Ingenuity + Science
          rolls:
            - Hauling <maker> clear. Failure costs a crushed foot, and the chart. | Strength + Athletics
        - name: Just a Peep
          where: lodging
          look: <child>'s home has shrunk so far that the bedding almost touches the grey door.
          pointer: <child> says that the thing in the spare room has started to turn over.
          text: >-
            The door isn't locked; it just feels unforgivably rude to open it. Inside is a metal cabin, where a
            half-finished soldier sleeps in a tank marked Nine. A dial reports its condition to the bridge, and could be
            rigged. A hatch leads to a maze of corridors, and <villain> can be glimpsed passing the far end. Then
            <guard> and the Good Hosts come knocking.
          clue: A plan on the cabin wall shows a ship lying across <here>, with its bridge <at shrine>.
          test: Ingenuity + Knowledge
          rolls:
            - Getting out unseen. On a failure they are marked as rude, and watched. | Coordination + Subterfuge
        - name: The Rest Cure
          where: hall
          pointer: People who complain of feeling cramped are sent to <healer>, and come back smiling.
          text: >-
            The patients sit in a row, staring at a grey door. Only <worker> is still fighting, and can be
            talked back by someone who covers <worker.his> eyes. <worker.he> says that the doors came ten days
            ago, and that until then nobody had a spare room. <healer> kindly offers the travellers a seat.
          clue: <worker> saw the very first door, standing by itself <at shrine>.
          test: Presence + Medicine
          rolls:
            - >-
              Sitting there unchanged. Failure means defending the spare rooms, until someone makes the
              traveller shut both eyes. | Resolve + Intuition
      herring:
        clue: Something creeps into <elder>'s room at night, and breathes in the corner.
        truth: It is <child>, who feels safer with the one grown-up who is frightened too.
      shortcuts:
        - >-
          Going down the corridors after <villain>. <they retreat> to the part of the ship that has not yet arrived,
          where the beacon is kept, and the travellers meet grey nothing. A side passage leads to the bridge: play the
          scene there.
        - >-
          Smashing things, or pushing the walls early. While the engines run, the ship mends what is broken, and the
          walls push back. The noise brings the Good Hosts: play the shrinking room. Dials that are quietly rigged stay
          rigged, and earn a reroll for rigging the rest.
        - >-
          Telling everybody, or leading them all away. People agree while their eyes are shut, and forget at the next
          sight of a grey door. If one is covered or left behind, another appears wherever the family beds down.
          Households that have practised with <elder> help in the finale: take one reroll.
      trouble:
        name: Closing In
        where: store
        text: >-
          <guard> and the Good Hosts shut the travellers in here to learn some manners. A second grey door appears, and
          a third, and with each the walls jump closer. The true way out now looks grey as well, and can be found only
          by touch. <villain look> in at one door, and a voice says, "We shan't need much more room. Only yours."
          <healer> listens outside, and begins to be troubled.
        rolls:
          - >-
            Finding the true way out with eyes shut. Failure means a squeeze that hurts, and another try. |
            Awareness + Intuition
          - >-
            Bracing the walls meanwhile. Failure crushes something that a traveller is carrying. | Strength +
            Athletics
      revelation:
        name: The Bridge
        where: shrine
        text: >-
          A grey door stands alone, and opens on the bridge of a vast ship. The controls are locked. A chart shows a
          cabin for every home, and the landing orders say the rest. For the last few minutes the engines stop, and a
          crowd could push the ship out of the world. It glides in towards a landing beacon, wherever that is, and will
          miss if the signal stops. A last check will cast the ship off if a dozen soldiers seem spoilt. An hour spent
          reading between the lines of the log suggests how to beat <villain>: <weakness>.
      cliffhanger: >-
        The door slams. Hatches open all round the bridge, and six half-grown soldiers crawl in, feeling for the
        intruders.
      escape:
        name: Blind Man's Buff
        where: shrine
        text: >-
          The soldiers have no senses yet but hearing, and will chase any noise. They have dripped all over the floor,
          and anything slid across it will draw them off. The door now looks like the rest of the wall, but anyone whose
          eyes are shut can feel its draught. The soldiers are too raw to follow far, and the travellers may go where
          they like.
        rolls:
          - >-
            Dodging the soldiers until a way is open. Failure means being dragged towards a tank, and leaving
            something precious behind to get free. | Coordination + Subterfuge
      counterstrike:
        name: The Last Doubter
        where: workshop
        look: It is hardly wider than a passage now, and the benches have begun to splinter.
        text: >-
          <elder> has hidden here with <maker>. A grey door opens, and <villain come> through with a lens that will
          show the doors straight to a blind mind. <healer> is told to hold the patient still, and must obey or
          knock it aside. <elder> can be got away under the benches while the walls close. If the lens is used,
          <elder> smiles like the rest, until somebody takes <elder.his> arm and counts six paces aloud, which can
          be done anywhere.
        rolls:
          - >-
            Reaching the lens first. Failure dazzles <elder>, and the room is squeezed away as everyone tumbles
            out. | Coordination + Athletics
          - Making <healer> see that this is no cure. Failure brings the Good Hosts. | Presence + Medicine
      finale:
        name: The Guests Arrive
        where: hall
        look: Grey doors line every wall, and the place is half the size that it was.
        clues:
          - >-
            The chart shows the landing beacon, a grey box as big as a loaf. It will be set up <at hall>.
          - <healer> has been told to bring everyone to <hall>, out of the way, when their homes get too small.
          - The landing orders put <villain> <at hall>, to see the ship in.
        text: >-
          The engines have stopped. Every cabin now has a second door here. At the third failed roll the ship lands, and
          its soldiers take everyone who can't be got to <ship>. Squeezed out of their homes, people have brought their
          bedding here, and smile as the walls close in. <villain work> the beacon, in a doorway between this world and
          the ship. If <they are> beaten, the landing fails. <healer> has brought <elder> for a public cure, but is
          having doubts, and hands <elder.him> over if asked. <worker> and the Bruised will be the first to help. <ship>
          is a short run away.
        tactics: >-
          <villain ask> the Good Hosts to remove these rude people. If threatened, <they open> six doors early, and
          <~set> half-grown soldiers on the travellers. If losing, <they drive> the walls in on the crowd. A traveller
          who stops to wedge them saves everyone from broken bones.
        rolls:
          - >-
            Getting past the Good Hosts, and springing the plan on <villain> in the doorway. <they fall> back aboard
            with the beacon, and the ship slides away for good. Failure lets out a soldier. | Coordination + Subterfuge
          - >-
            Getting the crowd to shut its eyes, and heave at the walls while <elder> calls the time. The doors pop out
            like corks, and the ship falls out of the world with <villain> aboard. On a failure half of them peep, and
            join the Good Hosts. | Presence + Convince
          - >-
            Slipping through the nearest doors, and rigging a dozen dials. A voice announces, "Cargo spoilt", and the
            ship hauls in its beacon and <villain>, and drifts away between the worlds. Failure shuts the traveller in a
            cabin, with its soldier waking. | Ingenuity + Technology
          - >-
            Snatching the beacon and running it to <ship>, with the doors sliding after it. It is left signalling on an
            empty world, where <villain land> with no fuel to leave. On a failure the runner falls, with soldiers close
            behind. | Strength + Athletics
      resolution: >-
        The grey doors are gone, and the rooms spring back. But Number Nine is left behind, unharmed. <child> had said
        good night to it so often that it had come loose from its makers. It asks whether this is home, and the family
        ask the travellers whether it would be safe to say yes.
      aftermath: >-
        <elder> paces out the room and makes it six. Then, to be sure, <elder.he> does it again, and makes it
        seven.
