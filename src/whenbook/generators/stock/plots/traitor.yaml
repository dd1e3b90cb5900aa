plots:
  - name: The marked doors
    theme: traitor
    genres: [mystery, horror]
    villain: [schemer, invader, trader, shapeshifter]
    methods: [abducting, impersonating, building, not confining, not controlling]
    clashes: [blow]
    prefers: [isolated, metal, not the summer pasture, not the oasis inn, not the walking town,
      not the desert observatory, not the wildlife conservancy, not the end of the road, not the opal town,
      not the radar island, not the gold rush town, not the ocean liner]
    titles: [Nine Safe Doors, Passed Over, A Small Price for Sleep]
    opening: >-
      Some doors here bear a small ring, drawn afresh each night in <marker>, and those who sleep behind them are
      safe. From the other rooms, people vanish. Everyone knows that <sign>. They are all very careful not to wonder
      why. Each day there are fewer rings. Today there are nine, and the newest is on <ship>.
    cause: <villain are> <method>, in order <motive>. Until that is done, a crowd could still stop it.
    truth: >-
      So whoever starts to guess is carried off in the night. <healer> guessed first, and made a bargain.
      <healer.he> reports which patients are growing suspicious, and in return may mark a few doors to be passed
      over. Sick of it, <healer> has spent a ring on <ship>, hoping that the strangers will live long enough to find
      out.
    twists:
      - text: >-
          <leader> has known from the start, and leans on <healer> over which doors to mark. Those left out are the
          people whom <leader> could do without.
        hint: Nobody who has ever crossed <leader> has kept a ring for long.
      - text: >-
          <healer> has hidden a small blade in the dressings of everyone betrayed. The captives are a little army in
          the enemy's midst, and need only someone to give the word.
        hint: Each of the missing was given a far bigger bandage than the hurt needed.
    deadline: >-
      <villain are> ready <due>, and <~have> no more use for an informer. No rings are drawn, and everyone is taken.
    ways:
      - Have <healer> call <villain> to a meeting, keep the appointment yourselves, and <weakness>.
      - Feed <villain> a false report through <healer>, of a force on its way that is too strong to face.
      - Wonder aloud, get carried off, and lead the other captives in wrecking the work from inside.
      - Persuade <healer> to confess in public, and lead everyone against <villain> while a crowd is still enough.
    ties:
      goal: >-
        <healer> gets <pc> talking about <goal>, and quietly asks how many strangers it would be worth. "I used to
        think that my answer was none."
      bond: >-
        <healer> confesses to <pc>, hands over the <marker> and says, "You choose tonight." There is one ring left
        for two doors. Behind one is a family, and behind the other somebody very like <friend>.
      memory: >-
        <healer> gets <pc> talking, very kindly, about a story from the past (<memory>). That night it is repeated
        to <villain>. Ask the player what weak spot it gives away.
      thread: >-
        A feverish stranger once told <healer> part of the truth about <thread>. <healer.he> will pass it on, in
        return for a promise never to say who draws the rings.
    scheme:
      motive: to let in an army that will carry off everyone here
      method: building a gateway in secret, a few pieces each night
      sign: a cold draught blows from the same direction in every room, even with the doors shut
      workings: >-
        The draught blows towards an arch of black struts, with a gap at the top. Through it, very small and far
        away, ranks of figures are waiting. | One strut, turned back to front, will take a night to find. |
        Ingenuity + Technology | The arch is pulled down, and the air is still at last.
    castings:
      - villain: Auton
        method: running a hidden workshop
        weakness: wrap the pulsing sphere
        cause: <villain are> <method>, in order <motive>. Until the body sets, anyone with a stick could ruin it.
        way: Have <healer> ask to report to the Nestene itself, go along as prisoners, and <weakness>.
        workings: >-
          The smell comes from a vat of hot plastic, in which one huge tentacle is taking shape. Blank-faced dummies
          stir it, and never look up. | A bucket of grit will spoil the batch. | Coordination + Subterfuge | The vat
          cools into one great lump, and the smell is gone in a week.
        means: >-
          The sphere is carried to every meeting, to hear the names. <healer> knows that the dummies falter when
          anything thick comes between, and there are hides and bedding enough <at store> to sew a heavy sack. |
          Ingenuity + Craft
      - villain: Cyberman
        method: row of conversion booths
        weakness: powerful magnet
        cause: >-
          <villain are> <method>, in order <motive>. There are only three of them, and the booths are easily broken.
        workings: >-
          The footsteps end at a row of silver booths, nearly finished. There is one for each inhabitant, and some
          are very small. | One crossed wire will make the whole row test itself again. | Ingenuity + Technology |
          The booths are broken up without ever having been used.
        way: Have <healer> call all three to a meeting, and <weakness>. Then wreck the booths that recharge them.
        means: >-
          A discarded power cell and a tangle of wire lie <at edge>. Wound round an iron bar <at workshop>, they
          make a magnet that will hold for an hour. | Ingenuity + Technology
      - villain: The Racnoss Empress
        method: digging a hidden shaft
        weakness: cut the lines of web
        cause: >-
          <villain are> <method>, in order <motive>. Until they hatch she is alone, and a crowd could fill in the
          hole.
        workings: >-
          The widest crack opens into a shaft, whose sides crawl with tiny digging machines. From very far down
          comes a sound of tapping on shells. | A load of rubble, tipped in at the right spot, undoes a night's
          digging. | Strength + Craft | The shaft is filled in, and the tapping dies away as the brood goes back to
          sleep.
        means: >-
          The web turns any cold blade, but parts at the touch of a hot one. A scrap left <at edge> can be tested,
          and knives and a fire pot can be had <at workshop>. | Ingenuity + Science
      - villain: Sallow
        method: growing unseen through the inside
        weakness: lay salt across
        cause: >-
          <villain are> <method>, in order <motive>. They have grown only one body that can walk, talk or hear, and
          scrubbing could still kill them.
        way: Have <healer> call a meeting with the walking body, which trails threads from every wall, and <weakness>.
        workings: >-
          A wall has split here, and is packed with white threads. Buds as big as fists hang from them, one pointing
          at each bed. | The ripest buds can be bagged and cut away without bursting. | Coordination + Medicine |
          The threads dry to dust, and every wall is opened and scrubbed.
      - villain: Thin Man
        method: draining the depth out
        weakness: light them from every side
        cause: >-
          <villain are> <method>, in order <motive>. Their flat ears can't catch a plotter's whisper, and a crowd
          with lights could still stop them.
        workings: >-
          A whole room has been finished here, and is no deeper than a picture. Its depth is stored in a black jar,
          which takes a long time to reach across. | Uncorked with care, the jar gives the room back, and a night's
          work is lost. | Coordination + Science | The rooms fill out with a thump, and people miss their cups for
          days.
    adventure:
      aim: to learn who might resist, and remove them one door at a time
      cast:
        healer: to be found out and stopped, without having to confess
        leader: to keep order, and the ring on <leader.his> own door
        elder: to know what became of <elder.his> neighbour
        child: to get a ring for <child.his> family
        rogue: to be on the winning side
        worker: to get home, and to ask <healer> why
      henchman:
        who: rogue
        text: >-
          Carries messages for <villain> and rubs out forged rings. Has been promised the very last ring, and
          changes sides on learning that there won't be one.
      factions:
        The Ringed: Believe that they are spared because they deserve it, and want nothing changed.
        The Passed Over: Mean to take the safe rooms by force.
      clock:
        - Five rings are drawn. <elder>, who has been asking questions, is taken.
        - Two rings are drawn, and people fight over them with whatever comes to hand.
        - <healer> refuses to give <child>'s name, and is allowed only one ring.
      prologue: >-
        Night. <worker> hurries home, sees that the ring on the door has been wiped away, and tries to draw another
        with a shaking hand. Behind <worker.him>, someone says, "That isn't how it works."
      arrival:
        where: square
        text: >-
          By the time the travellers have looked round, a crowd is gazing at the ring on <ship>. Nobody will flee
          while there is hope for the missing. <leader> takes the travellers for <cover>, and asks them to calm
          things before there is a riot. <healer> tends a man hurt in the crush, and won't meet their eyes.
      leads:
        - name: The Empty Bed
          where: lodging
          pointer: <worker> lost a ring last night, and has not been seen since.
          text: >-
            <elder> heard it all through the wall and is ashamed of having lain still. Treated gently, <elder.he>
            says that <worker> had guessed why <sign>. <worker> told only one person, while having a burn dressed.
          clue: A dropped bandage and two lines of drag marks lead towards <depths>.
          test: Awareness + Survival
        - name: The Forger
          where: store
          pointer: <child> has been selling rings at a mouthful of <food> each.
          text: >-
            <child> is hiding from angry customers: the forgeries never work. The true rings smell of medicine,
            <child.he> says, and the false ones are rubbed out before midnight by <rogue>, who is searching the
            place now.
          clue: <child> once followed <rogue> as far as the way into <depths>.
          test: Presence + Convince
        - name: A List of Patients
          where: hall
          pointer: <leader> has kept count of who has vanished, and when.
          text: >-
            <leader> shares the count unwillingly. Laid out in order, it shows that everyone who has vanished was
            treated for some small complaint the day before. Meanwhile the unmarked are gathering outside, and
            someone has to talk them down.
          clue: Everyone has been told, on medical advice, to keep away from <depths>.
          test: Ingenuity + Knowledge
      herring:
        clue: <trader> has bought up all the <marker> to be had.
        truth: <trader.he> saw a shortage coming and means to profit by it, nothing more.
      trouble:
        name: A Run on the Doors
        where: lodging
        text: >-
          At dusk the unmarked storm a marked room, and the family inside bars the door. In the struggle a <lamp> is
          smashed and fire takes hold. While the travellers get people out, <rogue> slips off to wipe the ring from
          <ship>.
      revelation:
        name: The Evening Report
        where: depths
        text: >-
          From hiding, the travellers watch <healer> give the day's names to <villain> and plead for one more ring.
          The missing are tied up here, alive, to be dealt with when the work is done. <worker> has overheard the
          whole plan, and knows how to fight back: <weakness>.
      cliffhanger: >-
        <healer> looks straight at the hiding place and says, "There is one more thing to report." (Next time: it is
        something trivial, spun out to cover the travellers' escape.)
      finale:
        name: The Night of No Rings
        where: square
        clues:
          - <healer> has been told to gather everyone <at square> "for their own safety".
          - <rogue> has been blocking every way out of <square> but one.
          - The captives heard <villain> say that doors won't matter once everyone is <at square>.
        text: >-
          Everyone is huddled inside one huge ring, which <healer> knows is worthless. <rogue> closes the last way
          out. The work needs one more hour, and <villain come> to keep them all there until then. The crowd will
          stampede unless someone holds it, and <healer> will do one brave thing if asked by name.
      resolution: >-
        The captives come home, and each knows who named them. <locals> want <healer> cast out, yet the bargain did
        buy them time, and they have no other healer. They ask the travellers to judge.
      aftermath: >-
        Doors are scrubbed all morning. As the travellers leave they find a fresh ring on <ship>, low down and
        lopsided, at about the height of <child>.

  - name: The sleepers' treaty
    theme: traitor
    genres: [horror, science fiction]
    villain: [psychic, invader, not beast]
    methods: [building, draining, confining, searching, not tempting, not impersonating, not controlling]
    clashes: [sleep, asleep, wake, dream, sleepwalker, pillow]
    setting: [sky]
    prefers: [not city, not transient, not present, not the radar island, not the eel channels,
      not the terraced headland, not the twilight kingdom, not the opal town, not the ochre shore,
      not the whalebone village, not the summer pasture, not the mammoth-bone camp]
    titles: [The Other Half of the Night, While You Were Asleep, A Separate Peace]
    opening: >-
      The locals are sure that something creeps in at night, because <sign>. Every day they build a barricade, and
      every morning it has been taken down and neatly stacked. There must be a traitor. <guard> has sat up six
      nights to catch one, and dropped off every time. This morning <leader> woke with splinters in both hands, and
      wearing somebody's love token.
    cause: >-
      <villain are> <method>, in order <motive>. <they want> devoted servants for the work, and nobody awake would
      do.
    truth: >-
      With a humming horn, <villain> woke the part of each person that dreams. The locals take down the barricade
      themselves, asleep, on their way out to serve. In a month these Sleepers have become people, with names,
      sweethearts and a speaker called Vesper, who by day is <worker>. They have never opened their eyes. If they
      will swear loyalty, they are promised the bodies for good, and daylight.
    twists:
      - text: >-
          The Sleepers have a traitor too. <leader>'s night self has fallen in love, can't bear to be happy in a
          stolen life, and leaves the splinters in on purpose, as a warning.
        hint: Every other pair of hands has been carefully washed and tended before morning.
      - text: >-
          One traveller has a newborn Sleeper too, from the first doze here, and it is eager to please. Whatever
          that traveller is told, <villain know> by dawn.
        hint: After the first rest here, one traveller's shoes have moved, and are still warm.
    deadline: >-
      The Sleepers swear <due>, and the horn sounds a note after which nobody wakes. They get the bodies, but are
      masked and kept in <villain>'s service, without one sunrise.
    ways:
      - Walk among the Sleepers with your eyes shut, as far as their meeting with <villain>, and <weakness>.
      - Outbid <villain> by offering the Sleepers one day in every seven, and get the waking to agree.
      - >-
        Keep everyone awake for one whole night, and lead them to seize the horn, without which <villain have> no
        hold here.
      - Coax Vesper into opening both eyes, to see the masks that <villain have> ready, and tear up the treaty.
    ties:
      goal: >-
        Vesper asks whether <pc> would give up every seventh day of working towards <goal>, so that somebody else
        could live. The Sleepers will judge all waking people by the answer.
      bond: >-
        A Sleeper who has never missed anyone asks <pc> what it is like, and wants to hear all about <friend>. Would
        it be as good, the Sleeper asks, if somebody else came home in that body?
      memory: >-
        The Sleepers have no past, and beg <pc> for a story (<memory>). By the next night one of them is telling it
        as her own, with a better ending, and asks whether she may keep it.
      thread: >-
        Sleepers remember all that the waking have forgotten. Vesper can repeat a stranger's remark that answers
        part of <thread>, and will trade it for an honest description of the sunrise.
    scheme:
      motive: to own a workforce that never rests or asks questions
      method: coaxing sleepwalkers away each night to build a fortress
      sign: tools are found blunted each morning, and caked with a clay that nobody knows
      cause: <villain are> <method>, in order <motive>. Nobody awake would agree to it.
      workings: >-
        A trail of clay leads to the first walls of a fortress, beautifully made by touch. The workers' quarters
        have no windows. | One of the Sleepers can be led round by the hand, to feel for a window and find none. |
        Presence + Convince | The walls are pulled down, and make a fine place for dancing.
    castings:
      - villain: Silent
        method: training sleepwalkers, who never
        weakness: Drive us out
        cause: <villain are> <method>, in order <motive>. A planted order gets one job done, but they want devotion.
        way: Slip in among the Sleepers at their meeting with <villain>, get all their eyes open, and <weakness>.
        workings: >-
          Mats are set out here as for a school, under a roof where something tall has been hanging. A watchman's
          dropped marking stick lies among them. | With eyes shut, a traveller can listen to a whole lesson and
          remember it. | Resolve + Subterfuge | The tally marks wash off, and no new ones come.
        means: >-
          The Silents love to correct a pupil. <child>'s night self, Moth, can be coached to ask, "What is the one
          thing that we must never do to you?" | Presence + Convince
      - villain: The Master
        method: having sleepwalkers assemble a weapon
        weakness: destroy him too
        cause: <villain are> <method>, in order <motive>. Hypnotised hands are too clumsy.
        workings: >-
          Borrowed tools lie round a shape under a sheet, which ticks in fours. Even its shadow makes the eyes
          water. | Working by touch, a traveller can take out one part and pocket it. | Coordination + Technology |
          The thing is taken apart by the only people who can do it safely, in their sleep.
        means: >-
          Any Sleeper can describe the weapon by touch. It becomes plain that it can't be aimed without being looked
          at, which its designer has been too vain to notice. | Ingenuity + Science
      - villain: Silurian
        method: coaxing sleepwalkers underground
        weakness: warm, empty age
        cause: <villain are> <method>, in order <motive>. Waking humans panic at the sight of them.
        workings: >-
          Both kinds of footprint lead to a fresh tunnel, with a row of baskets at its mouth. A scaled sentry lies
          inside, pinned by a fallen prop. | Freed, the sentry admits that the city is past saving, and will say so
          again when it matters. | Strength + Medicine | The tunnel is closed, and the baskets are given back.
        setting: [not the castaways' town]
      - villain: The Widow of Hours
        method: teaching sleepwalkers to worship
        weakness: laugh at her
        cause: <villain are> <method>, in order <motive>. The last people who saw her giggled.
        way: >-
          Go with the Sleepers to their meeting with <villain>, describe her aloud exactly as she is, and
          <weakness>.
        workings: >-
          Rows of knee marks face a throne, which the Sleepers believe to be made of jewels. It is a heap of
          rubbish, hung with a moulting veil. | One leg can be loosened, to give way when she next sits in state. |
          Ingenuity + Craft | The throne goes back on the rubbish heap, and everybody's knees get better.
        means: >-
          The Sleepers are a month old, and have never heard a joke. Once somebody teaches them, they find nearly
          everything funny. | Presence + Convince
      - villain: Sallow
        method: vast fruiting body
        weakness: start an argument
        cause: <villain are> <method>, in order <motive>. It must be nursed by hand, and in the dark.
        way: >-
          Go with the Sleepers to meet <villain>, ask whether a promise to a servant must be kept, and so
          <weakness>.
        workings: >-
          A pale dome as big as a house swells here, covered in loving handprints. Smaller growths, shaped like
          people, stand round it and do the talking. | A hole made in its covering lets in the light, and sets the
          ripening back. | Strength + Athletics | The dome sinks in on itself, and the white threads wash out.
        means: >-
          The newer threads have grown through the Sleepers' bedding, and become fond of them. Anyone who listens at
          a pillow can hear that half of the mould already has doubts. | Awareness + Intuition
    adventure:
      aim: to have the Sleepers freely swear loyalty, so that nobody wakes again
      cast:
        worker: to be left alone by day, and by night, as Vesper, to lead a people into the sun
        leader: to find the traitor, and for it not to be <leader.himself>
        guard: to stay awake
        healer: to finish the draught that will stop everyone dreaming
        child: to keep a secret friend
        rogue: to go on robbing empty rooms in peace
      henchman:
        who: worker
        text: >-
          Is timid by day, and by night is Vesper, the Sleepers' proud and eloquent speaker, who made the treaty
          with <villain>. Vesper turns on being treated as an equal by one of the waking, or on being shown the
          masks.
      factions:
        The Vigilant: Have sworn off sleep, and are getting strange and dangerous.
        The Sleepers: Gentle, curious and one month old. They think that the waking have had a long enough turn.
      clock:
        - >-
          The Vigilant accuse <leader>, and tie <leader.him> to a post. In the night they untie <leader.him>
          themselves.
        - Anyone who nods for a moment changes over. <guard> does not change back.
        - <healer> finishes a draught that would kill every night self, and the Sleepers hear of it.
      prologue: >-
        <guard> sits by the barricade, pinching <guard.his> own arm. "I'll get you tonight, whoever you are." The
        head nods, and drops. Then <guard.he> stands up, with both eyes shut, and lifts down the first piece. All
        over <here>, doors are opening.
      arrival:
        where: edge
        text: >-
          Hollow-eyed people are putting the barricade up for the seventh time, and accusing each other as they
          work. <leader> takes the travellers for <cover>, the only people who can't be guilty, and privately shows
          them the love token, a ring of plaited hair. <worker> drops things and apologises. The travellers can stay
          awake at night, if they work at it.
      leads:
        - name: Night Life
          where: square
          pointer: Every morning the ground <at square> is covered with the marks of bare feet, dancing.
          text: >-
            At midnight everyone comes out, with closed eyes, and greets each other by different names. Enemies are
            sweethearts here, and <leader> is a nobody, shyly wearing a ring. They ask a visitor what blue is like.
            Anyone who is seen to have open eyes is surrounded, in silence.
          clue: When the dance is over, Vesper leads them to <height>, to hear from their benefactor.
          test: Coordination + Subterfuge
        - name: The Secret Friend
          where: lodging
          pointer: <child> is the only one who wakes up cheerful.
          text: >-
            <child> found out weeks ago, and swaps little clay models with a night self called Moth. They have a
            treaty of their own, and Moth gets the afternoon nap. If trusted, <child.he> dozes off to introduce
            them. Moth explains the promise, and has only just understood that it would mean no more <child.name>.
          clue: Moth has modelled a great horn, and says that the real one stands <at height>.
          test: Presence + Intuition
        - name: Two Hands at One Bench
          where: workshop
          pointer: <healer> is brewing a cure for bad nights, and somebody keeps spoiling it.
          text: >-
            The room is barred from inside, so <healer> has had to face who the spoiler is. Tests show a second
            mind, growing daily. The draught would end it, and <healer> wants help. Halfway through, <healer.he>
            yawns, and a different voice asks the travellers please not to murder it.
          clue: The second mind is kept going by a hum that comes from <height>.
          test: Ingenuity + Medicine
      herring:
        clue: <rogue> is seen creeping about at night, with open eyes.
        truth: <rogue.he> has never been able to sleep, saw it all, and has been robbing the empty rooms.
      trouble:
        name: Lullaby
        where: store
        text: >-
          The travellers are shut in with the Vigilant when a soft singing starts outside. One by one their allies
          nod, stand up again, and turn round with closed eyes. The Sleepers only want to hold them still until they
          drop off too, and every blow lands on a friend.
      revelation:
        name: The Benefactor
        where: height
        text: >-
          Beside a humming horn, <villain describe> the sunrise to Vesper, and <~promise> it soon. Stacked in plain
          view are masks for all the Sleepers, with no eyeholes and no way to take them off. The horn carries dreams
          both ways, and whoever leans close shares <villain>'s own nightmare, in which someone thinks to
          <weakness>.
      cliffhanger: >-
        The horn sounds, and one traveller's eyes close. In a new voice, they call out, "Vesper! They're over here."
        (Next time: the night self is very young, and can be talked round. Let the same player play it.)
      finale:
        name: The Hour Before Dawn
        where: edge
        clues:
          - The horn is being lashed to poles, for carrying to <edge>.
          - Vesper has told the Sleepers to gather <at edge>, facing the way that the light will come.
          - The masks have been counted, and half are already on their way to <edge>.
        text: >-
          The barricade is down, and the Sleepers stand in rows with their faces lifted. <villain come> through the
          gap with the horn and the masks. If the Sleepers opened their eyes they would see the truth, but they
          believe that it would kill them. Moth is willing to try first.
      resolution: >-
        The Sleepers will fade in a week, unless the travellers keep the horn humming. The waking would have to
        share their lives with the people who nearly took them. <leader> has not taken off the ring, and would like
        to know who gave it.
      aftermath: >-
        People have taken to leaving things by the bed: a flower, a bit of supper, something blue. In the morning
        <worker> stands a little straighter, and doesn't apologise.

  - name: The elected traitor
    theme: traitor
    genres: [war, hard-boiled]
    villain: [invader, warrior, not beast]
    methods: [abducting, confining, building, draining, not tempting, not impersonating, not controlling]
    clashes: [forget, secret, hidden]
    prefers: [isolated, metal, not the ocean liner, not the radar island, not the gold rush town, not the opal town,
      not the road station, not the desert observatory, not the wildlife conservancy, not the end of the road,
      not the summer pasture, not the mountain sanatorium]
    titles: [The Blue Thumb, By Popular Demand, The Best-Hated Person Here]
    opening: >-
      For a month <here> has been under enemy rule. Life is hard and strange: <sign>. <guard> has changed sides, and
      betrayed one hiding place after another. People spit as the traitor goes by. Each of them has a blue stain on
      one thumb, and can't think why. Wiping <guard.his> face, the traitor murmurs to you, "They're doing
      wonderfully, aren't they?"
    cause: <villain have> seized the place, and <~are> <method>, in order <motive>.
    truth: >-
      Only a trusted traitor can get near <villain>, whose mood-reading globe shows whether a traitor is truly
      hated. So the locals elected <guard>, the best loved of them, to get close and strike. They put their
      thumbprints to a pardon, and drank a draught to forget it. <healer> was to restore their memories, but has
      been locked up. Now <maker> is planning to kill the traitor.
    twists:
      - text: >-
          The whole plan was <maker>'s. Before drinking, <maker.he> guessed what <maker.he> would try to do, and hid
          a message inside <maker.his> own secret weapon: "You chose this. Trust your friend."
        hint: <maker> has two blue thumbs, and owns a dart-thrower that rattles.
      - text: >-
          After a month of being spat on, <guard> is no longer sure that these people are worth saving. Unless
          somebody shows a little kindness, well away from the globe, the next betrayal will be real.
        hint: <guard> has begun to say "we" of the enemy, and "those people" of the rest.
    deadline: >-
      <guard> is to be rewarded <due>, within arm's reach of <villain> at last, and is shot by <maker> three steps
      short. Nobody ever gets so close again.
    ways:
      - Keep <guard> alive and hated until the reward is given, and use that one unguarded moment to <weakness>.
      - >-
        Free <healer>, and restore every memory at the ceremony. The rush of feeling will burst the globe and stun
        <villain>, and the crowd can do the rest.
      - >-
        Show <maker> the pardon, and turn the murder into a decoy. While <villain watch> it, seize the enemy's
        weapons.
      - >-
        Let <guard> betray the travellers, so as to be marched into <villain>'s quarters and wreck the occupation
        from inside.
    ties:
      goal: >-
        <guard> needs something fresh to betray, and asks to tell <villain> all about <pc> and <goal>. It will only
        convince if it is true, and really hurts.
      bond: >-
        Thinking of <friend> makes <pc> so hopeful that it shows on the globe. A sip of the draught would hide every
        such memory until the cure is given. Will <pc> drink?
      memory: >-
        To pass the globe, <pc> must feel bitter. <guard> advises taking a story from the past (<memory>) and
        dwelling on whoever came out of it worst. Ask the player who that was.
      thread: >-
        Among the things that <guard> has confiscated is a stranger's bundle, which holds one piece of the answer to
        <thread>. Handing it over would be a kindness, so it will have to be stolen.
    scheme:
      motive: to keep a distant army supplied for ever
      method: occupying a small place and taking most of all that it makes
      sign: two thirds of every meal must be left in a heap, which is gone by morning
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        The food is brought here and pressed into grey bricks, ready for sending. There is a month's worth. | A
        week's meals can be smuggled back, if it is made to look like theft and cheers nobody up. | Coordination +
        Subterfuge | The bricks are soaked and shared out, and everyone has a whole dinner.
    castings:
      - villain: Dalek
        method: polish and assemble armour
        weakness: feeds power to their armour
        cause: >-
          <villain are> <method>, in order <motive>. They need hands, and hatred is the only reference that they
          trust.
        workings: >-
          The half-globes are brought here and fitted to empty casings, which stand in rows with their lids open. |
          A pinch of grit in each joint will leave them able to turn only left. | Coordination + Technology | The
          casings are never filled. The half-globes make excellent bowls.
        means: >-
          The device goes wherever the Daleks do, and will stand behind them at the ceremony. A short iron bar from
          <workshop> would break it, if it can be made to pass for a staff of office. | Ingenuity + Craft
      - villain: Sontaran
        method: dressing it up as a headquarters
        weakness: back of the neck
        cause: >-
          <villain are> <method>, in order <motive>. They stay in a bunker, and have ordered the locals to die
          gloriously.
        way: >-
          Keep <guard> alive and hated until the ceremony. When the officers turn to salute their flag, help the
          traitor to <weakness>.
        workings: >-
          Spare helmets and dummies are stacked round a transmitter, which bawls false orders for the Rutans to
          overhear. | It can be made to mention that the headquarters has moved. | Ingenuity + Technology | The
          transmitter is switched off, the Rutan fleet passes by, and the helmets are used as buckets.
      - villain: Tzim-Sha
        method: coaching it to look ferocious
        weakness: recall device on his chest
        cause: <villain are> <method>, in order <motive>. Once his judges have seen them, he will take the teeth.
        workings: >-
          Blunt spears and fearsome costumes are stored here, with a recording of a great battle that never
          happened. A tray has a hollow ready for each marked tooth. | The rehearsals can be spliced into the
          recording. | Ingenuity + Technology | The judges see the rehearsals, and the marks wear off everybody's
          teeth.
      - villain: Huntsman of Vael
        method: community as a game preserve
        weakness: snatch the mask
        cause: <villain are> <method>, in order <motive>. They want a gamekeeper whom the game will never befriend.
        workings: >-
          The horn is mounted here, beside a tally of everyone's speed and wind. The three fastest are marked for
          the first day of the season. | With the figures altered, nobody is fit to chase for another month. |
          Ingenuity + Subterfuge | The horn is stuffed with rags, and everybody has a lie-in.
        means: >-
          A new gamekeeper kneels, and a Huntsman bends to bestow a whistle. The mask has a hidden catch, which can
          be learnt by practising on a cracked one that was thrown away <at edge>. | Coordination + Subterfuge
      - villain: The Regent
        method: drilling it in adoration
        weakness: swearing by her own name
        cause: >-
          <villain are> <method>, in order <motive>. She was deposed by a popular servant, and will never have
          another.
        way: >-
          Keep <guard> alive and hated until the ceremony. Have the traitor beg one unnamed favour of <villain>, and
          <weakness>. The favour is to leave.
        workings: >-
          Spare likenesses are stacked here, with a hundred faces, beside jars in which the best cheers are being
          saved for her visitors. | One jar can be refilled with what people really think. | Presence + Subterfuge |
          The jars are opened, and the cheering goes to someone who has earned it.
        means: >-
          She swears by her name only when her word is doubted in public. <guard> has seen it once, and can be
          coached in just the right degree of insolence. | Presence + Subterfuge
    adventure:
      aim: to break the last resistance, with the help of the one local who can be trusted
      cast:
        guard: to finish the job, and to hear one kind word before then
        maker: to kill the friend whom <maker.he> trusted most
        healer: to get out, and undo the forgetting
        child: to manage to hate <guard>, as everybody else does
        rogue: to be the favourite traitor again
        elder: to remember what is making <elder.him> so ashamed
      henchman:
        who: rogue
        text: >-
          Is a real collaborator, but is only despised, which isn't enough for the globe. Carries it about for
          <villain>, and has started to wonder about the thumbs. Turns on learning that the pardon has a space left
          for <rogue.him>.
      factions:
        The Reckoning: Led by <maker>. They would rather kill the traitor than beat the enemy.
        The Heads Down: Fear reprisals, and will report anyone who seems to be plotting, or hopeful.
      clock:
        - >-
          <child> is seen leaving <food> for <guard>. The globe flickers, and <villain ask> for fresh proof of
          loyalty.
        - As proof, <guard> has to wreck <guard.his> own family's home.
        - <rogue> finds the blue dye, and <healer> is to be questioned about it.
      prologue: >-
        A crowded room, by the light of one <lamp>. Somebody says, "We'll be horrible to you." Somebody else says,
        "I know." There is a long embrace, and a cup goes round. Then one voice says, in a different tone, "What are
        you doing here?"
      arrival:
        where: square
        text: >-
          <guard> arrests the travellers as <cover>, roughly, and lets them go round the first corner. <guard.he>
          dares say only, "Look at their thumbs, and whatever you find, don't let them like me." <rogue> strolls by
          with the globe, which burns red near hatred and pales near hope. It reads the moods of those round the
          traitor, and nobody's thoughts.
      leads:
        - name: The Reckoning Meets
          where: workshop
          pointer: <maker> is looking for strangers who could get near the traitor.
          text: >-
            <maker> shows them a hidden dart-thrower, and lists <guard>'s crimes. A careful listener notices that
            nobody has died of any of them, and that each hiding place had just been emptied. Saying so is
            dangerous, for if these people start to hope, the globe will show it.
          clue: <maker> has watched <guard> go to <depths> each night, carrying <food>.
          test: Awareness + Intuition
        - name: All Those Thumbs
          where: shrine
          pointer: <child> has found something blue hidden <at shrine>, and daren't tell anyone.
          text: >-
            It is the pardon: a cloth with a picture of <guard> walking into a beast's mouth, and everyone's
            thumbprint round it. On understanding it <child> lights up with joy, and has told three friends before
            anyone can think. <rogue> is coming with the globe, and somebody has to make those children miserable,
            fast.
          clue: Pinned to the cloth is <healer>'s token, and <healer> was last seen being marched to <depths>.
          test: Presence + Subterfuge
        - name: The Missing Evening
          where: lodging
          pointer: Nobody can remember the night before <guard> turned, and <healer> was taken the next day.
          text: >-
            <healer>'s room holds a vast pot with the dregs of a forgetting draught, and a small jar of its cure,
            which works by being burnt and smelt. Testing a pinch brings back the whole meeting to <elder>, who
            starts to howl with remorse. The rest of the cure has been hidden.
          clue: Only <healer> knows where the rest is, and <healer.he> is being held <at depths>.
          test: Ingenuity + Medicine
      herring:
        clue: <leader> slips out every night, and comes back with wet sleeves.
        truth: <leader.he> thinks that the stain is a disease, and has been scrubbing it in private.
      trouble:
        name: Rough Justice
        where: edge
        text: >-
          A mob has caught <guard> alone, and has picked up whatever is heavy. <guard.he> could stop them with the
          truth, and sneers at them instead. <rogue> is watching, globe in hand. The travellers must get <guard.him>
          out alive without giving anybody a reason to think better of <guard.him>.
      revelation:
        name: The Traitor's Supper
        where: depths
        text: >-
          <guard> sits outside <healer>'s cage, the one place where <guard.he> can stop acting, and shakes. Between
          them they tell it all. The cure is sewn into the prisoner's mattress, and only <healer> can judge the
          dose. A month of fawning has taught <guard> just what to do, once close enough to <villain>: <weakness>.
      cliffhanger: >-
        <rogue> walks in with the globe and a gun. <guard> jumps up, says, "I caught them," and is handed the gun to
        prove it. (Next time: <guard.he> winks, and fires just wide. They had better fall down.)
      finale:
        name: The Reward
        where: square
        clues:
          - <guard> has been told to kneel <at square> and be honoured, in front of everyone.
          - <rogue> has seen <maker> pacing out distances <at square>, and has not reported it.
          - <healer> says that the cure must be burnt where all can smell it, and the only such place is <square>.
        text: >-
          <guard> has forty paces to walk through the crowd, to where <villain wait> beside the globe. <maker> is
          taking aim from above. A ceremonial flame is burning, and the cure could go on it at any moment. Too soon,
          and the globe gives warning; too late, and the dart flies.
      resolution: >-
        Everyone remembers the vote, and also everything that they did afterwards. They can't look at <guard>, who
        can't look at them. There is enough of the draught left to forget this month instead, and they ask the
        travellers whether to drink it.
      aftermath: >-
        The dye has begun to wear off, and people are quietly putting it back on. <guard>, who never had a blue
        thumb, wakes to find that <child> has seen to it.
