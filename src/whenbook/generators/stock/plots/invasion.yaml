plots:
  - name: The war that nobody remembers
    theme: invasion
    genres: [war, mystery]
    villain: [invader, warrior, not beast, not lawkeeper, not earthbound, not time-traveller]
    methods: [building, draining, searching, abducting, not tempting, not impersonating, not controlling]
    clashes: [brave, dead, paid, community]
    setting: [sky, not city, metal]
    prefers: [not present, not transient, not england, not the summer pasture, not the home-front village,
      not the radar island, not the opal town]
    tags: [grief]
    titles: [The One-Night War, Lest We Remember, The Morning After the War]
    opening: >-
      The war is over, and <here> lost. Homes are scorched, everyone is bandaged, and there are twelve new
      graves. Nobody can remember the fighting; the victors say that shock does that. It is thought an insult to
      the dead to wonder why <sign>. Then <child> pulls the travellers aside, and unwinds a bandage. "I peeped,"
      <child.he> whispers. "There's nothing wrong with my arm."
    cause: >-
      <villain are> <method>, in order <motive>. To finish, <they need> a lawful hold on the place, and <~have>
      no army with which to take it.
    truth: >-
      Not a blow was struck. A week ago <villain> put the place to sleep with a vapour, faked the damage, tied
      on the bandages and hid the twelve likeliest rebels. The sentries on the skyline are empty armour.
      <leader> has been told that <leader.his> own rash orders killed the twelve, and is too ashamed to question
      anything.
    twists:
      - text: >-
          This is the third try. Twice already the locals have seen through it, and been given enough vapour to
          forget. One more dose would kill the oldest, so the flask must be seized first.
        hint: Under the scorch marks are two older coats of the same paint.
      - text: >-
          <guard> knows that it is false, having hidden all night above the vapour and watched. But the official
          story makes <guard.him> a hero, and <guard.he> can't bear to give that up.
        hint: <guard> claims to remember scraps of the battle, and tells them a little differently each time.
    deadline: >-
      <leader> swears surrender before a galactic registrar <due>. That gives <villain> the place for ever, with
      real troops to enforce the claim.
    ways:
      - Walk up to <villain> at the surrender, straight past the empty sentries; then <weakness>.
      - Find and wake the twelve, and march them in before the registrar, who will have <villain> deported for fraud.
      - >-
        Get everyone to take off their bandages at the same moment. Nobody will surrender after that, and
        <villain> can't make them.
      - Steal the vapour and play the trick back, so that <villain wake> in bandages and <~hear> of a crushing defeat.
    ties:
      goal: >-
        <leader> has sworn never to attempt anything again, and asks how many lives <pc> would risk for <goal>.
        <leader.he> will believe whatever <pc> answers, and act on it at the surrender.
      bond: >-
        <elder>'s last words to a daughter, one of the twelve, were about the washing-up. <elder.he> asks what
        <pc> last said to <friend>, and whether it would do.
      memory: >-
        To prove that shock does not wipe out memories, <child> asks <pc> in public for a story from the past
        (<memory>). Ask the player for the small details. The listeners start to wonder why their war has none.
      thread: >-
        The registrar has taken statements in every century, including one about <thread>. It will read that out
        to anyone who saves it from recording a fraud.
    scheme:
      motive: to own a place that would be too costly to conquer
      method: convincing people that they have already lost a war
      sign: every wall is black from the great fire, yet not one blanket is singed
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        Here are stencils in the shapes of flames, and a script of the battle with everyone's part in it. A
        note says, "Next time, do the blankets." | Pages of the script can be left where the heroes will find
        them. | Coordination + Subterfuge | It takes one morning, and a lot of buckets, to wash off the war.
    castings:
      - villain: Slitheen
        method: faking a conquest on the cheap
        weakness: better deal
        cause: <villain are> <method>, in order <motive>. A real one would eat up the profit.
        way: >-
          Only the first of <villain> to confess to the registrar will escape the fine. Catch them apart,
          <weakness>.
        workings: >-
          This is a sales office, with a model of the place as a toxic waste dump. Three buyers have had the
          tour, and bids close at the surrender. | The buyers can be sent a shocking report on the drains. |
          Ingenuity + Subterfuge | The buyers want their deposits back, and are last seen in pursuit.
        means: >-
          The family accounts are kept with the paint. They show that the youngest cousin did all the work, and
          is down for two per cent. | Ingenuity + Knowledge
      - villain: Zygon
        method: playing a whole victorious army with a handful of actors
        weakness: safe place to live
        cause: >-
          <villain are> <method>, in order <motive>. Only three of them are fit to stand. Once the locals have
          surrendered, they are to be moved out.
        way: Let <villain> know that you have counted them. Then bring <leader> to meet their sick, and <weakness>.
        workings: >-
          Here are three stools and a rack of officers' hats. Behind a curtain, forty sick Zygons lie in shallow
          baths. | They can be nursed, which is more than anyone has done for them on nine worlds. | Ingenuity +
          Medicine | The hats are handed in. The three actors sleep for two days, in their own faces.
        means: >-
          There is damp, unwanted room <at depths>, which would suit them well. <leader> must agree to it,
          knowing what they did. | Presence + Convince
      - villain: Auton
        method: dressing a battlefield with moulded ruins
        weakness: wrap the pulsing sphere
        cause: <villain are> <method>, in order <motive>. The mind is so weak that it can move only two dummies.
        way: >-
          Walk straight past the empty sentries to the only two dummies that can move. Using everyone's
          bandages, <weakness>.
        workings: >-
          A mould is turning out broken stones, in three designs. A chart shows the place a year from now, as
          one smooth, pink vat. | The mould can be set to turn out rubble in cheerful colours. | Ingenuity +
          Technology | The rubble is stacked up, and the children build forts with it.
        means: >-
          The sphere will be carried to the surrender on a cushion. A hundred bandages, soaked in the scorch
          paint, would smother it, if people can be got to part with them. | Presence + Convince
      - villain: Marshal Okkra
        method: staging the great battle that never came
        weakness: stand down
        cause: >-
          <villain are> <method>, in order <motive>. His own soldiers died of old age, and he has kept their
          armour polished.
        way: Let <villain> have his parade. Before the oath is sworn, march in with a dispatch, and <weakness>.
        workings: >-
          He has been cutting medals out of his own ration tins. Each has a citation, and call-up papers pinned
          behind it. | The papers can be stamped "Excused, owing to wounds", in his own style. | Ingenuity +
          Subterfuge | The papers are burned, but most people keep the medals.
        means: >-
          His last real order is framed beside the paint pots: "Hold until relieved. Vorr, General." The seal
          can be copied. He has always hoped that the next would say, "Well done." | Ingenuity + Craft
      - villain: Scrapjack
        method: making an undamaged place look like a war zone
        weakness: who is in charge
        cause: <villain are> <method>, in order <motive>. In a real fight they would lose to a broom.
        way: >-
          A surrender must be made to one named commander. Wait until <villain> are all before the registrar,
          and <weakness>.
        workings: >-
          Here is wreckage that they could not resist repairing, and must now break again. A plan divides every
          home into numbered lots. | The lots can be renumbered, so that each machine thinks itself cheated. |
          Ingenuity + Subterfuge | As a penalty they are made to mend everything. Most of it comes back with an
          extra leg.
        means: >-
          Each of them privately believes itself the general. A little flattery beforehand, one machine at a
          time, will make sure that none backs down. | Presence + Convince
    adventure:
      aim: to keep anyone from touching the scenery until the surrender is sworn
      cast:
        leader: to get nobody else killed
        child: to have a grown-up look under a bandage
        healer: to keep the lie going, for the patients' sake
        guard: to live up to being called a hero
        elder: to mourn a daughter properly
      henchman:
        who: healer
        text: >-
          Changes the bandages in private, and adds a drug that makes the limbs ache. <villain> said that the
          alternative was a real war. Turns on learning that there is no army to fight one.
      extras:
        The registrar: >-
          A grey, stooping alien with a stamp. Wants the forms to be right, and can deport anyone who lies on
          one. | Bored official | Knowledge (Law), Intuition, Convince | Order
        The daughter: >-
          The loudest of the twelve, and <elder>'s only child. Her figures serve for any angry local. | Born
          objector | Convince (Arguing), Conflict, Athletics | Home
      factions:
        The Bereaved: Take any doubt about the war as an insult to their dead.
        The Die-Hards: Plan to burn <store> rather than hand it over, without checking who is inside.
      clock:
        - A spilt pot washes the scorching off one wall. Those who saw it are confined as feverish.
        - <child> is caught unbandaged and put to sleep. A thirteenth grave appears.
        - The Die-Hards set their fire, and two people are really hurt.
      prologue: >-
        A peaceful evening. <elder> and a grown-up daughter are bickering over supper, and both yawn. Then it is
        morning, there is smoke everywhere, and <elder> is alone, with a bandaged head. A great voice says, "You
        fought bravely."
      arrival:
        where: shrine
        text: >-
          The travellers walk into the daily ceremony of mourning. Armoured sentries stand far off on the
          skyline, and it is death to go near them. <leader> takes the newcomers for <cover>, come too late to
          help, and begs them to start nothing. <healer> hurries over to tie up <child>'s arm.
      leads:
        - name: The Battlefield
          where: square
          pointer: <guard> shows visitors round the scene of the last stand.
          text: >-
            The scorch marks come off on a wet finger. A wrecked wall has been taken down by hand, and a bird's
            nest moved carefully to one side. Two craters are exactly the same shape. The Bereaved are watching,
            and will throw stones at anyone who is seen to smile.
          clue: A trail of black paint drips leads towards <depths>.
          test: Awareness + Craft
        - name: Twelve Graves
          where: shrine
          pointer: <elder> was never allowed to see the body, and can't rest.
          text: >-
            <elder> will let them dig, by night, if they can give a reason to hope. The grave holds a sack of
            sand. All twelve were people who argue, and <elder>'s daughter had reported seeing strangers with
            measuring rods, the day before the war. A searchlight sweeps past, at exactly regular intervals.
          clue: The sacks are damp, and stained with a mould that grows only <at depths>.
          test: Presence + Convince
        - name: The Sentry
          where: edge
          pointer: The sentry <at edge> has not shifted its feet for a week, and birds sit on it.
          text: >-
            It takes nerve to cross the open ground while it bellows, "Halt or die!" Its only other phrases are
            "You were warned!" and "Move along!" The sentry is a hollow suit on a pole, with one working gun,
            which fires at a fixed spot. A traveller could wear it.
          clue: A cord runs from its heel, and joins others on their way to <depths>.
          test: Resolve + Athletics
      herring:
        clue: <leader> has a real wound, which bleeds.
        truth: <leader.he> fell on something sharp when the sleep came, and takes it as proof of the war.
      trouble:
        name: Delayed Shock
        where: lodging
        text: >-
          <healer> declares that the travellers have war fever, which makes people deny the war. Kind neighbours
          hold them down to be bandaged and dosed. Anyone who swallows the dose feels a real pain in an
          imaginary wound. <healer> whispers, "Stop asking, or they'll do it properly."
      revelation:
        name: Behind the Scenes
        where: depths
        text: >-
          Here are paint pots, spare rubble, a flask of the sleeping vapour, and the twelve glorious dead,
          snoring. They take an hour to wake. A message from the galactic registry says that troops will enforce
          <villain>'s claim once a surrender is sworn, and not before. <elder>'s daughter has been half awake
          all week, listening, and mumbles what to do: <weakness>.
      cliffhanger: >-
        The door shuts, and a sweet smell fills the air. "More graves," <villain say>. (Next time: wet bandages
        make good masks, and the travellers need only pretend to sleep.)
      finale:
        name: The Surrender
        where: hall
        clues:
          - A plan of <hall> shows where to stand the armour so that it looks like hundreds.
          - <healer> must have <leader> <at hall>, and too dazed to think.
          - The message says that a galactic registrar will witness the oath <at hall>.
        text: >-
          Ranks of armour stand in bad light, and a bored galactic registrar waits to record the oath. <villain
          have> one real weapon, and can't use it before a witness without spoiling the claim. <leader> has
          begun to speak, and will stop for any good reason to hope. Knock over one soldier, and the whole row
          will go.
      resolution: >-
        In the week of defeat, people forgave old enemies and said fine things about the twelve, who are as
        annoying as ever. Some ask the travellers whether any of that still counts. <healer> asks the same about
        having meant well.
      aftermath: >-
        The memorial is kept. Once a year the twelve have a picnic on their own graves, and complain about what
        was said of them.

  - name: The army that surrendered
    theme: invasion
    genres: [comedy, war]
    villain: [invader, warrior, not beast, not lawkeeper, not earthbound, not time-traveller]
    methods: [building, searching, confining, meddling, not controlling]
    clashes: [intruders, every way out, crashed]
    setting: [metal, not transient]
    prefers: [not present, not vortex, not space, not moving, not england, not the city of books, not the coral port,
      not the brass casters' street, not the stone city, not the highlife club, not the rent party,
      not the rubber opera, not the film studio, not the frost fair, not the cotton town, not the home-front village,
      not the radar island, not the opal town, not the road station, not the tomb builders' village,
      not the oasis inn, not the summer pasture, not the crossroads bazaar, not the cloud harbour, not the deep farm,
      not the last lit town]
    tags: [mind control]
    titles: [We Surrender, Prisoners of Peace, The Conquering Hero Is Ten]
    opening: >-
      Three days ago a shaggy blue alien soldier surrendered to <child>, who was holding a spoon. Next day forty
      more did the same. Now six hundred are lodged in people's homes, all very polite, and as puzzled as anyone
      by the way that <sign>. As the travellers step out, a sergeant lays a gun at their feet and asks
      hopefully, "Are you anybody's enemy?"
    cause: <villain have> been <method>, in order <motive>, and now <~need> troops to finish the job.
    truth: >-
      The galactic police would stop an army from landing, but treat a prisoners' revolt as a local matter. So
      <villain> got hold of some gentle conscripts, the Hrull, and ordered them to surrender. The Hrull think
      that their war is over. They don't know that the collars they wear can march them like puppets, and
      already send them on errands in their sleep.
    twists:
      - text: >-
          The collars were built to obey whoever commands their wearers, and by the rules of war that is now
          <child>. One shout of "Stop it!" would halt them all for a minute.
        hint: When <child> shouted "Sit down!" at a pet, six hundred soldiers sat, and looked surprised.
      - text: >-
          <guard> has found out about the collars, and means to kill the Hrull first. The law would punish that
          by handing the whole place to their employer, so <villain win> either way.
        hint: <guard> has been asking how soundly the Hrull sleep, and can't look at them.
    deadline: >-
      The last company surrenders <due>, and that night every collar wakes. The Hrull overpower their hosts,
      weeping, and <villain take> over unopposed.
    ways:
      - Invite <villain> to inspect the prisoners, as the law requires, and use the visit to <weakness>.
      - >-
        Find how the collars unlock, and get every household to free its own lodger. <villain> will have no
        troops left.
      - >-
        Have <child> formally release the prisoners. That makes them an illegal army, and the police come for
        <villain>.
      - >-
        Steal the switch that works the collars, and give it to the Hrull, who will politely carry their
        employer away.
    ties:
      goal: >-
        One soldier surrenders to <pc> personally, and begs to be set to work on <goal>. He would be tireless,
        and would never say no. Is it right to let him?
      bond: >-
        A private has nobody to write home to, and asks if he may write to <friend> instead. He wants to know
        what <friend> is like, and what he should say about <pc>.
      memory: >-
        The Hrull have never known anything but war, and ask <pc> for a story from the past (<memory>). Ask the
        player to tell it, and to say what lesson six hundred earnest soldiers draw from it.
      thread: >-
        The sergeant once stood guard at a meeting about <thread>, and heard it all. He believes that prisoners
        are meant to be questioned, and is hurt that nobody has tried.
    scheme:
      motive: to conquer a place that is protected by law
      method: slipping an army in, a few harmless soldiers at a time
      sign: every bolt and bar in the place has been quietly loosened
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        Here is a heap of screws and pegs, brought by sleepwalkers, and a plan with every weakened door ticked
        off. | The most important doors can be made sound again before dark. | Coordination + Craft | The
        Hrull mend every door, and apologise to each.
    castings:
      - villain: The Master
        method: smuggling in an army under a flag of truce
        weakness: coax out a boast
        cause: <villain are> <method>, in order <motive>. He is on parole, and enjoying the challenge.
        way: >-
          Invite <villain> to inspect the prisoners, with a police drone listening. Call the plan a lucky
          accident, and <weakness>.
        workings: >-
          A metronome sends a test beat to every collar, nightly. Beside it lies a ransom note to the galaxy,
          checked by a lawyer. | The beat can be slowed, so that the collars will answer late. | Ingenuity +
          Technology | His parole is cancelled. The ransom note is read aloud at parties.
        means: >-
          The customs drone <at edge> records anything that it is formally asked to. It has a form for the
          purpose, in eleven parts. | Resolve + Knowledge
      - villain: Skithra
        method: planting an unwitting accomplice in every household
        weakness: capture their queen
        cause: <villain are> <method>, in order <motive>. One more open raid would get the whole hive arrested.
        way: >-
          Invite <villain> to inspect the prisoners, and leave something ingenious in a room with one door. Then
          <weakness>.
        workings: >-
          A stolen hold stands ready, with a shelf for everything that has been scratched. The last row is of
          cages, for the people who know how it all works. | The list can be altered to ask for nothing but
          spoons. | Ingenuity + Subterfuge | The hold turns out to be full of other worlds' things, and the
          police spend a year returning them.
        means: >-
          The queen can't resist anything that she doesn't understand. <maker> could build a splendid machine
          that does nothing, with a net above it. | Ingenuity + Craft
      - villain: Cyberman
        method: posting a remote-controlled guard beside every bed
        weakness: powerful magnet
        cause: >-
          <villain are> <method>, in order <motive>. They are too few to hold everyone still, or to risk a
          battle.
        way: >-
          Invite <villain> to inspect the prisoners, lead them past the heap of surrendered guns, and
          <weakness>. It wipes the collars too.
        workings: >-
          Empty steel heads wait on racks, each made to somebody's measure. A note rejects the Hrull as the
          wrong shape. | The measurements can be scrambled, so that nothing will fit. | Ingenuity + Technology |
          The dots wash off, and the heads are melted down for pans.
        means: >-
          Each surrendered gun has a coil and a power cell. Wired together where they lie, they make one
          enormous magnet. | Ingenuity + Technology
      - villain: The Regent
        method: lodging a palace guard in other people's homes
        weakness: startle her
        cause: >-
          <villain are> <method>, in order <motive>. She visits daily, disguised as a kind lady who knits for
          prisoners.
        way: Invite the kind lady to review the prisoners. Have all six hundred roar "Your Majesty!" to <weakness>.
        workings: >-
          The marked route starts here, beside a crown in a knitting bag. The order of the coronation ends with
          a list of locals who will not be needed afterwards. | The markers can be moved, so that the procession
          ends in the rubbish heap. | Coordination + Subterfuge | The route is kept, and used for a children's
          race.
        means: >-
          The kind lady's stitches spell out an imperial monogram, which gives her away. The Hrull have never
          raised their voices, and need coaching. | Presence + Convince
      - villain: Tallyman
        method: getting bailiffs invited indoors as guests
        weakness: can't be priced
        cause: <villain are> <method>, in order <motive>. Paying will take everything that anybody has.
        way: >-
          Invite <villain> to inspect the prisoners. Have <child> bring out the spoon that beat an army, and
          <weakness>.
        workings: >-
          Here are folded crates, one for each home, and a chart of how fast the sleepers stack. The cost of the
          collars has been added to the debt. | Three days' board for six hundred can be entered on the other
          side. | Ingenuity + Knowledge | The debt is written off, and nobody has ever had such tidy homes.
        means: >-
          As a spoon it is worth nothing, and as the weapon that took six hundred prisoners it is worth a fleet.
          But it is <child>'s, and must be freely given. | Presence + Convince
    adventure:
      aim: to get a prisoner into every household before waking the collars
      cast:
        child: to take proper care of <child.his> prisoners
        leader: to go down in history as a great conqueror
        guard: to be rid of the creatures, by any means
        maker: to ease a lodger's sore neck
        trader: to keep the contract for feeding them
      henchman:
        who: trader
        text: >-
          Is paid by <villain> to allot the lodgings, according to a list. Thinks that it is charity, and turns
          on finding that the largest soldier is down for <trader.his> own children's room.
      extras:
        Sergeant Umm: >-
          Speaks for the Hrull, and apologises to furniture. Wants the war to be over. His figures serve for any
          of them. | Gentle conscript | Conflict (Drill), Athletics, Survival | Peace
        The customs drone: >-
          A flying box that serves the galactic police. Believes whatever is on the form. | Flying official |
          Knowledge (Law), Technology, Intuition | Order
      factions:
        The Hosts: Have never had so much help about the house, and compete over whose prisoner is nicest.
        The Short Rations: Follow <guard>, have counted the <food>, and are sharpening things.
      clock:
        - Four hundred more surrender. The <food> is rationed, and the Hrull offer to eat less.
        - The collars are tested. For one minute every prisoner stands over a sleeping host.
        - <guard> pens up a hundred Hrull <at depths>, and will not say what happens next.
      prologue: >-
        <child> is eating alone when a huge shadow falls. There are tusks, armour, and a gun as long as a bench.
        <child.he> holds out the spoon, trembling. The monster puts up all four hands. "Oh, thank goodness," it
        says.
      arrival:
        where: square
        text: >-
          <leader> is holding a victory parade, which the prisoners have organised. The travellers are taken for
          <cover>, and issued with two Hrull each. Then a soldier carrying a baby goes rigid, and marches ten
          paces towards a fire with his collar blinking. Once stopped, he blames cramp, and is mortified.
      leads:
        - name: A Sore Neck
          where: workshop
          pointer: <maker> has broken three tools on a prisoner's collar.
          text: >-
            The Hrull think that the collars are good-conduct medals. Probing one takes over its wearer, who
            wrecks the place while apologising, and must be stopped unhurt. The catch opens only to the bare
            hand of someone who is fond of him. The makers thought that nobody ever would be.
          clue: The collar listens for a signal that comes from <height>.
          test: Ingenuity + Technology
        - name: The Billeting List
          where: hall
          pointer: <trader> decides where each prisoner sleeps, and takes no bribes, which is unlike <trader.him>.
          text: >-
            Laid out as a map, the lodgings are a plan of attack. There are ten Hrull by <well>, ten by
            <signal>, and one beside everyone who can fight. <leader> is posing here on the heap of guns, and
            will hear nothing against the victory unless flattered.
          clue: <trader> fetches each day's list from <height>.
          test: Ingenuity + Conflict
        - name: The Next Batch
          where: edge
          pointer: The new prisoners always turn up <at edge>, at dawn.
          text: >-
            A galactic customs drone counts them off a transport, and asks each, "Soldier or prisoner?" It
            explains to anyone with patience that their employer has only a visitor's permit. If one Hrull here
            stopped being a prisoner, that would be an invasion, and would bring the police in minutes. It is
            about to list the travellers as contraband.
          clue: The owner of the transport has given an address, which is <height>.
          test: Presence + Knowledge
      herring:
        clue: The Hrull creep out at night, and are digging a tunnel.
        truth: They have heard that prisoners are expected to. It goes in a circle, so that nobody gets out.
      trouble:
        name: The Escape
        where: store
        text: >-
          The Short Rations find Hrull <at store>, where they were putting their own dinners back. Somebody
          throws a stone, and the nearest collars wake by reflex. The travellers are between a mob and twelve
          marching puppets who are begging everyone to run. <trader> sees it all.
      revelation:
        name: The General's View
        where: height
        text: >-
          Under a camouflage sheet is a command post, with a peg for every prisoner. Moving a peg moves the
          soldier. <villain have> taken the master switch away. The sergeant has followed, and is sick at the
          sight. He names his employer, and has overheard enough to know what would work: <weakness>.
      cliffhanger: >-
        The sergeant's collar lights. "I'm so sorry," he says, and lifts a traveller over the drop. (Next time:
        his peg is within reach, and so is the catch, for anyone who has grown fond of him.)
      finale:
        name: The Victory Feast
        where: square
        clues:
          - The pegs' grooves all lead to <square>.
          - <trader> has been told to seat everyone <at square>, with a prisoner behind each.
          - A note says that the last company will surrender <at square>, and that <villain> will be there to watch.
        text: >-
          <villain come> with the last company, to inspect the prisoners, and <~have> the master switch under a
          white flag. The Hrull are waiting at table, the guns are piled up as a trophy, and the customs drone
          hovers overhead. <child> is guest of honour, and is expected to make a speech. <guard>'s people have
          brought knives.
      resolution: >-
        If the Hrull are free, they must go home and be conscripted again. If they stay prisoners, they can stay
        for ever, but <here> can't feed them. They ask whether the travellers know of an empty world that they
        could surrender to.
      aftermath: >-
        The sergeant asks for the spoon. On a distant planet it stands in a glass case, and there is a public
        holiday.

  - name: The spare room
    theme: invasion
    genres: [horror, science fiction]
    villain: [invader, not beast, not earthbound, not underground]
    methods: [impersonating, controlling, searching, tempting]
    clashes: [infant, insult, army, trophy]
    setting: [metal, not transient]
    prefers: [not vortex, not moving, not the summer pasture, not the green wall, not the radar island,
      not the film studio, not the frost fair, not the hospital station, not the salvage yard, not the rain city,
      not the cloud harbour, not the glass reef, not the wildlife conservancy, not the oasis inn,
      not the road station, not the opal town, not the comet riders, not the crossroads bazaar,
      not the foot of the lift, not the city of books]
    titles: [The Spare Room, Company Coming, One Door Too Many]
    opening: >-
      Every home here has a narrow grey door, and everybody says that it has always been there. It is the spare
      room. They leave <food> outside it, and never go in. It is perfectly normal, they add, that <sign>. Only
      <elder>, who is blind, keeps walking into things. "My room was six paces long," <elder.he> says. "Today it
      is four."
    cause: >-
      <villain have> been <method>, in order <motive>. That was only the advance work, and now the army is
      arriving.
    truth: >-
      Each grey door is a cabin of <villain>'s ship, which is landing piece by piece and taking its space from
      the rooms around it. In each a new soldier is growing, fed on the family's <food>. Anyone who sees a grey
      door remembers it from childhood, and stops asking questions. <elder> can't be fooled that way, but
      <leader> thinks that the old soul is merely confused.
    twists:
      - text: >-
          Some rooms have been squeezed away altogether, and whoever was in them is forgotten. Several families
          have a child fewer than they should. The children are alive in the ship, and must be fetched before it
          goes.
        hint: <leader> owns a small pair of shoes, and can't think why they make <leader.him> cry.
      - text: >-
          The soldiers' minds are blank, and have been soaking up family life through the doors. They will wake
          wanting to belong, if somebody greets them before their orders come.
        hint: Behind one door, something is humming the household's lullaby.
    deadline: >-
      The ship finishes landing <due>. All the grey doors open at once, and out of each comes a full-grown
      soldier with orders to take the household.
    ways:
      - Go through a grey door, follow the ship's corridors to <villain>, and <weakness>.
      - >-
        Have <elder> lead people round their homes blindfolded. Each room that is truly remembered pushes a
        cabin out of the world.
      - >-
        Cram every spare room with belongings and relatives. The ship can't land in space that is taken, and
        must go back.
      - Find the anchor on which the ship is hauling itself in, and carry it off in <ship> to an empty world.
    ties:
      goal: >-
        The doors quiet the curious with a pleasant memory. <pc> now clearly recalls a happy ending to <goal>.
        Ask the player to describe it. To see the doors truly, <pc> must say aloud that it never happened.
      bond: >-
        There is a grey door inside <ship>. <pc> is quite sure that <friend> is staying in there, and mustn't be
        disturbed. Ask the player what it would take to make <pc> knock.
      memory: >-
        <pc> thinks back to a story from the past (<memory>), and finds that there is now a grey door in it. Ask
        the player to tell it with eyes shut, and to say what really stood there.
      thread: >-
        One cabin has not quite arrived, and its porthole still looks out on the ship's last port. Anyone who
        goes in can watch one minute of what lies behind <thread>.
    scheme:
      motive: to win a war before anyone knows that it has begun
      method: landing a troopship in pieces, where nobody will notice
      sign: the beds are all too long for the bedrooms
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        Here is a model of every home, with a grey block being slowly screwed into each. The little beds have
        buckled. | The screws can be backed off, which gives every room a pace back. | Coordination + Craft |
        The rooms spring out to their old size, and everyone falls over.
    castings:
      - villain: Silent
        method: raising a brood in rooms that nobody thinks about
        weakness: Drive us out
        cause: >-
          <villain are> <method>, in order <motive>. Whoever glimpses a Silent makes a mark, and then forgets
          why.
        way: >-
          <elder> can't see <villain>, and so never forgets them. When they come to address the households, have
          <elder.him> do the talking, and <weakness>.
        workings: >-
          Somebody hid here to write down the truth. The wall says "They are in the spare room" forty times, in
          one hand, and each time as a fresh discovery. | It can be carried to <elder>, who will not forget it,
          by someone who repeats it all the way. | Resolve + Intuition | The marks are washed off, and nobody
          makes any more.
        means: >-
          They love to correct people. Asked, "What is it that we must never do to you?" one will answer, "Drive
          us out." <elder> needs rehearsing, and courage. | Presence + Convince
      - villain: Auton
        method: moulding a soldier inside every home
        weakness: shatter the pulsing sphere
        cause: <villain are> <method>, in order <motive>. Plastic takes a fortnight to set, and must not be disturbed.
        way: Go through a grey door, follow the warm pipes to the heart of <villain>'s ship, and <weakness>.
        workings: >-
          A vat of hot plastic stands half in this world, with a pipe running to every home. Faces float in it,
          and the travellers have met some of them. | The heat can be turned down, so that the soldiers come out
          floppy. | Ingenuity + Technology | The walls cool. For weeks people find little grey puddles, and keep
          them as doorstops.
        means: >-
          The sphere rests on the anchor, and is proof against blows while it is warm. Cold water from <well>
          and a mallet from <maker> would do it, in that order. | Ingenuity + Science
      - villain: Dalek
        method: hiding incubators inside ordinary homes
        weakness: others are impure
        cause: >-
          <villain are> <method>, in order <motive>. One shot would betray the nursery to their enemies, so for
          now they are quiet.
        way: >-
          Go through a grey door, and ask <villain> which of them let the young be fed by lesser beings. Then
          <weakness>.
        workings: >-
          A teaching machine screams lessons in hatred to every cabin, and some of it leaks through to the
          children's beds. | The lessons can be swapped for a recording of a family supper. | Ingenuity +
          Technology | The children sleep quietly, and go back to running about.
        means: >-
          A drop from any cabin's tank shows that the soldier is now one part in ten <food>. Set out as a proper
          test, with names, it would condemn every Dalek who signed for the feeding. | Ingenuity + Science
      - villain: Understudy
        method: growing doubles within earshot of the originals
        weakness: applaud until
        cause: <villain are> <method>, in order <motive>. They learn best by listening at doors.
        way: >-
          Go through a grey door, and tell <villain> that there is an audience waiting. Lead them out before
          everybody, and <weakness>.
        workings: >-
          This is the prompt corner, with a listening tube from every home and a cast list. The originals are
          all marked "Exit". | Nonsense can be fed down the tubes, so that the doubles learn the wrong lines. |
          Presence + Subterfuge | The nights are quiet again. Having heard themselves, several people resolve to
          be nicer at supper.
        means: >-
          They have never had a round of applause, and could not resist one. The Good Hosts will clap for as
          long as they are told that it is manners. | Presence + Convince
      - villain: Thin Man
        method: stealing the depth out of people's homes, a little every night
        weakness: light them from every side
        cause: <villain are> <method>, in order <motive>. Every soldier needs a roomful.
        way: >-
          Take a party through a grey door, each with a <lamp>. Surround <villain>, and <weakness>. Without
          them, the ship slides away.
        workings: >-
          A black bellows is sucking the depth out of the place, and the shadows lean in its draught. Soldiers
          as thin as paper hang beside it, waiting to be filled. | The bellows can be reversed, which gives
          every home a pace back. | Ingenuity + Technology | The shadows swing round to their proper places,
          like a flock of birds.
    adventure:
      aim: to keep everyone from measuring anything until the ship is down
      cast:
        elder: to be believed, and not to be put away
        leader: to have everything nice for the guests, whoever they are
        maker: to know why nothing fits any more
        child: to stop having to sleep next to the door
        healer: to keep everybody calm
      henchman:
        who: healer
        text: >-
          Cures doubters for <villain> by making them stare at a grey door, and believes that this is medicine.
          Turns if made to walk through <healer.his> own home with eyes shut.
      extras:
        A Good Host: >-
          A smiling neighbour with a firm grip. The same figures serve for any of them. | Polite enforcer |
          Conflict (Restraint), Convince, Athletics | Home, Tradition
        A half-grown soldier: >-
          Wakes if its tank is opened, and gropes for whoever is nearest. | Unfinished soldier | Conflict
          (Brawling), Athletics, Survival | Duty
      factions:
        The Good Hosts: Think it shockingly rude to pry into a spare room, and will use force to stop it.
        The Bruised: Get up in the dark, bump into walls, and are nearly ready to wonder why.
      clock:
        - <elder>'s room is two paces long. Families sleep in heaps, and say that they always have.
        - <healer> has <elder> locked up. Behind the doors, things begin to stretch and yawn.
        - A home closes altogether, with someone in it. The neighbours remember only a grey door.
      prologue: >-
        <child> is put to bed, beside a blank wall. The <lamp> is carried out, and then brought back for a
        forgotten kiss. Now there is a door in the wall. <child> stares, and then yawns. "Good night, spare
        room," <child.he> says, as always. Something on the other side turns over.
      arrival:
        where: lodging
        text: >-
          <leader> takes the travellers for <cover>, and is sorry that there is nowhere to put them up. Asked
          about the spare rooms, <leader.he> says that those are taken. Each traveller who looks at a door
          remembers one just like it at home: ask the player for the memory. <elder> asks them to shut their
          eyes and think again.
      leads:
        - name: Measure Twice
          where: workshop
          pointer: <maker> has made three things to measure this week, and none would go through the door.
          text: >-
            Measured blindfold, every room is a third smaller than it was. Yet from outside there is no spare
            room at all. The travellers can chart the loss, while the far wall slides in with a creak and
            threatens to pin <maker> behind the bench.
          clue: The rooms have shrunk most on the side that faces <shrine>.
          test: Ingenuity + Science
        - name: Just a Peep
          where: lodging
          pointer: <child> says that the thing in the spare room has started to turn over.
          text: >-
            The door isn't locked; it just feels unforgivably rude to open it. Inside is a metal cabin, and a
            half-finished soldier asleep in a tank, fed on the family's <food>. If anything of the family's is
            put inside, the cabin shrinks back from it. The Good Hosts are coming.
          clue: A plan on the cabin wall shows a ship lying across <here>, with its bridge <at shrine>.
          test: Resolve + Subterfuge
        - name: The Rest Cure
          where: hall
          pointer: People who complain of feeling cramped are sent to <healer>, and come back smiling.
          text: >-
            The patients sit in a row, staring at a grey door. One is still fighting, and can be talked back.
            She says that the doors came ten days ago, and begs them to tell her whether it is really normal
            that <sign>. <healer> kindly offers the travellers a seat.
          clue: She saw the very first door, standing by itself <at shrine>.
          test: Presence + Medicine
      herring:
        clue: Something creeps into <elder>'s room at night, and breathes in the corner.
        truth: It is <child>, who feels safer with the one grown-up who is frightened too.
      trouble:
        name: Closing In
        where: store
        text: >-
          The Good Hosts shut the travellers in here to learn some manners. A second grey door appears, and a
          third, and with each the walls jump closer. The true way out now looks grey as well, and can be found
          only by touch. <healer> listens outside, and begins to be troubled.
      revelation:
        name: The Bridge
        where: shrine
        text: >-
          A grey door stands alone, and opens on the bridge of a vast ship. A cabin glows on the chart for every
          home. The ship is hauling itself in on an anchor, and can land only in space that nobody claims. The
          log names <villain>, and records how an earlier landing was beaten. The same would work again:
          <weakness>.
      cliffhanger: >-
        Whoever runs back through the door comes out inside <ship>, facing another. Its handle is turning. (Next
        time: "This room is taken", said firmly and meant, holds it shut.)
      finale:
        name: The Guests Arrive
        where: hall
        clues:
          - The chart shows the anchor, a grey stone that two people could lift, hidden <at hall>.
          - <healer> has been told to bring everyone to <hall>, to welcome the guests.
          - The last corridor of the ship runs to <hall>, and <villain have> gone down it.
        text: >-
          The walls are all doors now, and are closing in on a smiling crowd. <villain guard> the anchor, which
          stands in a doorway between this world and the ship. Each person who shuts their eyes and says what
          really stood there pushes one door out of the world. If the anchor is carried off, the whole ship will
          follow it. <elder> knows the way out by heart.
      resolution: >-
        The ship is gone, but one cabin is left behind, with a soldier who has just woken and has had no orders.
        It asks whether this is home. <child>'s family have been feeding it since it came, and ask the
        travellers whether it would be safe to say yes.
      aftermath: >-
        <elder> paces out the room and makes it six. Then, to be sure, <elder.he> does it again, and makes it
        seven.
