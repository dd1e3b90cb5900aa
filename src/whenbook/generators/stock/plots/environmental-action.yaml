plots:
  - name: The bottled storms
    weight: 0.4
    theme: environmental action
    genres: [pulp, science fiction]
    villain: [scientist, trader, schemer, ancient, not beast, not aquatic]
    methods: [building, draining, searching, not controlling, not tempting]
    setting: [sky, not cold, not isolated]
    prefers: [not electric, not the city of books, not the booksellers' street, not the rubber opera,
      not the eel channels, not the home-front village, not the twilight kingdom, not the brick city,
      not the date-palm town, not the glass island, not the reservoir city, not the mound city, not the canal ward,
      not the theatre quarter, not the coral port, not the trading town, not the cotton town,
      not the castaways' town, not the grain port]
    clashes: [rain, wet, stream, swell]
    titles: [A Year of Fine Days, Set Fair, The Storm Cellar]
    opening: >-
      It has not rained here for a year. Every cloud that comes near vanishes, and the drought has brought another
      oddity: <sign>. Now <well> is nearly dry, and families are trudging in from the parched country round about.
      <child> tugs at your sleeve and holds up a clear, stoppered jar. Inside it, very small, there is a thunderstorm.
    cause: <villain are> <method>, in order <motive>. The work needs a clear sky.
    truth: >-
      <villain reel> in clouds from far and wide with a glass spindle, and won't let one go. But a bottled storm keeps
      growing. Ninety are stacked <at depths>, and the jars are cracking. <leader> helped to hide them, having lost a
      small son to a whirlwind, and dares not tell the thirsty. With <villain> gone, the jars could be eased open for
      gentle rain.
    twists:
      - text: >-
          The storms have grown minds. The one in <child>'s jar is their scout. If it sees more kindness than
          quarrelling, they will help whoever comes to free them.
        hint: The little storm rumbles when people quarrel, and makes a rainbow when they are kind.
        staging: >-
          <child>'s little storm thunders, "We have been watching you," and every jar rumbles. Ask the players what
          kindness it has seen. If they can name two, ninety storms flash at once and dazzle <villain>, so that one
          failed roll succeeds. Otherwise the storms sulk, and give no help.
      - text: >-
          The first storm bottled was that whirlwind, with little Pebble still in it. The jar keeps him alive, but he
          would come out high in the air. <leader> will fight to keep the jars shut until somebody plans a soft landing.
        hint: <leader> keeps something wrapped up at home, and has been heard singing it a lullaby.
        staging: >-
          <leader> unwraps a jar brought from home, and begs them to stop. (If they find it sooner, play this then.) A
          tiny boy is whirling inside. Any sensible plan will catch him, such as a net held by both crowds. Pebble
          thinks that a minute has passed. With him safe, <leader> is eager to help, which earns a reroll on any way
          out.
    deadline: The jars burst <due>, each setting off the next. A year's weather falls on <here> in one hour.
    ways:
      - Let a fog out of its jar, creep up on <villain>, and <weakness>.
      - >-
        Get <leader> to confess, and turn the thirsty crowd from revenge. They are too many to bottle, and can smash the
        spindle and run <villain> out.
      - Snatch the spindle, and shut <villain> in a jar. Whoever fumbles will be bottled instead.
      - >-
        Point a gale at <villain>, and pull the stopper right out. That will blow <them> over the horizon, along with
        half the roofs <at here>.
    ties:
      goal: >-
        <child> has found a second jar, marked as a lucky wind. It would give <pc> one perfect day's work on <goal>. It
        also holds the rain that was meant for one family's land.
      bond: >-
        One jar came with the spindle, from another time. It holds the weather of the day when <pc> last saw
        <friend>, and two voices can be heard in it. Ask the player what they say, and whether to let it go.
      memory: >-
        <child> is starting to forget what weather is like, and demands a story from <pc>'s past (<memory>). Ask the
        player what the sky was doing that day. The little storm listens, and does its best to copy it.
      thread: >-
        One storm was caught with all that it had blown from far away. Whirling round inside is a voice. Anyone who
        puts an ear to that jar learns something about <thread>.
    scheme:
      motive: to sell vintage rain to desert worlds
      method: bottling storms, and leaving them to ripen
      sign: somebody can be heard at dawn, sipping the dew and spitting it out
      weakness: salt the tasting cup, so that the whole stock seems to have gone bad
      cause: <villain are> <method>, in order <motive>. The older the storm, the higher the price.
      way: Pose as a buyer, ask <villain> for a tasting, and <weakness>. <they> will abandon the lot.
      roll: >-
        Salting the cup while praising the bouquet. <villain sip> from three jars, <~spit> three times, and <~leave> for
        good in disgust. On a failure a porter sees the salt, and the buyer is bottled. | Coordination + Subterfuge
      workings: >-
        Crates of straw stand ready here, each with a picture of a different desert. | The order book can be muddled,
        which wastes a day of <villain>'s time. | Ingenuity + Subterfuge | The crates are set out to catch the rain.
      means: >-
        <villain taste> everything from one silver cup, and can't resist a buyer. <worker> has heard the patter, and can
        teach it. There is salt <at store>. | Presence + Subterfuge
      force: >-
        Three copper porters, taller than a door, dust the jars. Each crackles just before it moves.
    castings:
      - villain: Judoon
        method: arresting every storm
        weakness: no authority here
        setting: [not the first harbour, not the castaways' town]
        cause: >-
          <villain are> <method>, in order <motive>. The gruff voice is their sergeant's. The fugitive left this world
          months ago, but no suspect can be released until a witness says so.
        way: >-
          <elder> saw the fugitive go, but risks arrest for not reporting it. Get that story sworn before <villain>,
          and so <weakness>.
        roll: >-
          Leading <elder> through the sworn statement, then citing clause 212. The sergeant stamps the case closed,
          hands over the spindle and marches his squad away. On a failure the witness is arrested, and must testify from
          inside a jar. | Ingenuity + Convince
        workings: >-
          An interview room has been set up here. A small shower sits in a jar, under a bright light, and has been
          asked its name four thousand times. | Whoever can pass for its lawyer is shown the case notes. |
          Presence + Convince | The storms are released without charge, and each has its lightning handed back.
        means: >-
          Every jar is sealed with a copy of the warrant, which speaks when touched. By clause 212, it lapses once the
          fugitive leaves this world. <elder> will admit to seeing one small cloud do so, if promised a defence, and can
          be helped to put that in the proper form. | Ingenuity + Knowledge
        force: >-
          Six, under Sergeant Ko Sho Blo, who cautions every gust of wind that anything it says may be taken down.
      - villain: Sea Devil
        method: stockpiling storms as ammunition
        weakness: offer them a treaty
        cause: >-
          <villain are> <method>, in order <motive>. Rubbish from <here> has driven their families out of the shallows.
          The lines of weed mark how deep the torrents will run.
        way: >-
          Shame <locals> into dredging up their rubbish. Then go unarmed to <villain>, and <weakness>.
        roll: >-
          Laying the dredged rubbish before Issuk, and swearing with <leader> to keep the shallows clean. He gives up
          the jars, and his people go back to the sea. On a failure he sets down one more piece, thrown in this morning,
          and waits. | Presence + Convince
        workings: >-
          A wet model of <here> is laid out, half buried in mud. Shells mark where the flood will run. Beside it is a
          heap of local rubbish from the shallows, with a dead hatchling tangled in it. | The model shows where to dig a
          drain, and there is just time. | Ingenuity + Craft | The model is left to dry out. The rubbish of <here> is
          carried inland from now on.
        means: >-
          Issuk whispers it at every count: "Their rubbish choked our young. Let them have our storms." He has been lied
          to before, and will believe only deeds. <locals> must be talked into hauling a year's rubbish out of the
          shallows, with <leader> wading in first. | Presence + Convince
        force: >-
          Eight, under Tide-Marshal Issuk, who whispers, and sets down a piece of dredged-up rubbish after each
          point.
      - villain: Kindly Aunt
        method: confiscating bad weather
        weakness: everyone is cured
        cause: >-
          <villain are> <method>, in order <motive>. The scarves are their work too. They can't believe that anything
          is dangerous once it has been tidied away.
        way: >-
          Play the invalid until <villain> read you their nursing manual. Then <weakness>: "All better now."
        roll: >-
          Letting Aunt Camphor feel your forehead, and saying the words like a doctor. The Aunts put down the spindle,
          pack their knitting and leave. On a failure you cough, and are wrapped in scarves to the eyes. | Presence +
          Medicine
        workings: >-
          Hundreds of knitted scarves are folded here, beside a chart of every sneeze <at here>. It has no column
          for thirst. | Adding that column sets the Aunts arguing about whether water might be good for people. |
          Ingenuity + Medicine | The scarves are handed round, and for once everybody needs one.
        means: >-
          Aunt Camphor comes to anyone who sneezes, and reads the manual aloud at the bedside. A patient who can stay
          awake through an hour of warnings hears the words that end a case: "All better now." | Resolve + Medicine
        force: >-
          Four, under Aunt Camphor, who feels the forehead of anyone who argues.
      - villain: The Cabinet
        method: collecting every storm
        weakness: prizes most is a fake
        cause: >-
          <villain are> <method>, in order <motive>. Each tag marks a reject. It keeps even those, in case they improve
          with age.
        way: >-
          Brew a splendid storm from three stolen jars, and pass it off as the perfect one. Then face <villain>, and
          <weakness>.
        roll: >-
          Presenting the mixed storm, waiting for a mark of ten, and then pointing out the thumbprint. The Cabinet
          cracks from top to bottom, drops the spindle, and limps away for good. On a failure it awards a
          six, and bottles you. | Presence + Subterfuge
        workings: >-
          Slivers of lightning are pinned out here like butterflies, each with a note of its faults. A velvet stand
          in the middle is empty. | The notes show just what the collector is hoping for, and can be altered. |
          Ingenuity + Science | The pins are pulled, and the lightning goes home one flash at a time.
        means: >-
          <worker> can borrow three of the small jars that <trader> keeps <at store>. Hail, a gale and a sunset
          shower can be mixed into a masterpiece, with the maker's thumbprint hidden in its eye. | Ingenuity + Craft
        force: >-
          Alone, twice a person's height. It holds each speaker up to the light, and announces a mark out of ten.
    adventure:
      aim: to keep every storm in its jar
      cast:
        leader: >-
          to put things right without anybody finding out | Guilty official | Convince (Excuses), Knowledge,
          Subterfuge | Pride
        child: to keep the little storm, and to splash in a puddle again
        elder: >-
          to be believed about what is coming | Weather prophet | Survival (Weather), Intuition, Knowledge | Truth
        trader: to go on selling water | Drought profiteer | Convince (Haggling), Subterfuge, Intuition | Greed
        worker: to stop hauling jars before one goes off | Strong back | Athletics (Lifting), Survival, Craft | Home
      henchman:
        who: trader
        text: >-
          Guards the secret for <villain>, and is paid in small showers, which <trader.he> trades by the cup. Will lie
          and bully to keep the business going. Has never been let near the big jars, and changes sides on hearing of
          the cracks.
      factions:
        The Sun Lovers: Have had the best year of their lives, and think that the country people exaggerate.
        The Thirsty: Have walked in from dead fields. They will take <well> by force before they go home dry.
      clock:
        - A small jar bursts. It snows for an hour <at hall>, and nowhere else.
        - <well> fails, and <locals> blame the newcomers. Both sides arm.
        - A hailstorm gets loose and flattens three homes. Steam starts to pour from <depths>.
      prologue: >-
        One small cloud comes over the horizon. A thirsty family watches it, hardly daring to breathe. It
        stops, stretches like wool on a spindle, and is wound down out of the sky. Somewhere, a stopper squeaks.
      arrival:
        where: square
        look: Dust lies on everything, and people keep to the shade with cracked lips.
        text: >-
          <leader> takes the travellers for <cover>, and is showing off the preparations for <event> when the
          newcomers are turned away from <well>. In the scuffle <child>'s jar is jolted, and a bolt of lightning as
          long as a finger sets a bundle alight. <child> found the jar rolling down a path. <leader> offers far too
          much for it.
        rolls:
          - >-
            Beating out the fire and parting the two crowds. Failure leaves both sides blaming the travellers. |
            Presence + Convince
      leads:
        - name: Wet Feet
          where: lodging
          pointer: <worker> comes home soaked every night, and has frostbite in this heat.
          text: >-
            <worker> is in bed with hair on end, sparking at every touch. Once the charge has been safely drawn off,
            <worker.he> admits to carrying jars for <leader>. The first ones weighed nothing. Now they need both
            arms, and they growl.
          clue: <worker>'s frosty footprints have not melted, and lead back to <depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Drawing off the charge. Failure knocks a traveller across the room, and <worker> talks anyway. |
              Ingenuity + Science
        - name: Water by the Cup
          where: store
          look: The drought has left little here, and the queue is all for water.
          pointer: <trader> never runs out of water, and it tastes of rain.
          text: >-
            Behind a screen, <trader> is milking a small cloud over a tub. It escapes when the travellers come in,
            and must be caught before the customers see. They learn that a jar opened by a hair gives gentle rain,
            and that a jar opened wide gives all it has.
          clue: The empty jars are packed ready to go back to <depths>.
          test: Awareness + Subterfuge
          rolls:
            - >-
              Catching the cloud. On a failure it rains on the customers, and <trader> blames the travellers. |
              Coordination + Athletics
        - name: The Weather-Wise
          where: edge
          look: The ground is cracked and brown, and the newcomers' shelters are dotted over it.
          pointer: <elder> has foretold rain ninety times this year, and is a laughing stock.
          text: >-
            <elder> is sharing water with the newcomers, and was right every time: those storms were due. <elder.he>
            remembers every cloud of the year, even one that went straight up. As they talk, a cloud forms and is reeled
            in towards <height>. The draught drags a newcomer's shelter after it, with a baby inside.
          clue: <elder>'s bad knee aches more with every step towards <depths>.
          test: Awareness + Intuition
          rolls:
            - >-
              Holding the shelter down. On a failure the baby is snatched clear, but the family loses all that it
              owns. | Strength + Athletics
      herring:
        clue: The newcomers have been digging secretly near <well>.
        truth: They are desperate, and hoped to find a trickle that nobody would miss.
      shortcuts:
        - >-
          Following a cloud. It leads to <height>, which <leader> has put out of bounds. The spindle's shimmer hides
          <villain> from anyone below. A worn path goes on to <depths>. If the travellers attack, play the finale
          without the crowds or the jars. If they win, ninety jars are still cracking, and <locals> must be talked into
          carrying them out.
        - >-
          Opening the jars. A small one fills a tub, and the Thirsty cheer. A big one brings <villain>, to wind it back
          into the same jar, which is now more cracked than ever.
        - >-
          Pressing <leader> for the truth. Shown any evidence, <leader.he> takes them to see the jars, so play that
          scene now. <leader.he> still won't confess in public, for fear of what the Thirsty would do.
      trouble:
        name: Indoor Weather
        where: store
        look: The back room is small and stout, and has been sealed to keep water in.
        text: >-
          <trader> invites the travellers in for a drink, then bars the door and apologises through it. On the floor is
          a jar with its stopper working loose. It was a drizzle when <trader> put it by, and is meant only to scare
          them. It has grown into a cloudburst, and will fill the room in five minutes.
        rolls:
          - >-
            Diving for the stopper and forcing it home. Failure leaves a hand's breadth of air. | Coordination +
            Athletics
          - >-
            Breaking the door. On a failure the water bursts it, and washes everyone out bruised. | Strength +
            Athletics
      revelation:
        name: The Storm Cellar
        where: depths
        look: Everything has been cleared out to make room for shelves.
        text: >-
          Ninety jars flicker in the dark: gales, hail, and one black monster with a crack down its side. Any loud
          noise widens the crack. <leader> is binding it with rags, and whispers the bargain: a hiding place and
          porters, in return for no more whirlwinds. <leader.he> did not ask what the storms were for. Everyone must
          hide while <villain come> to count the stock. A year of such visits has shown <leader> how to deal with
          <villain>: <weakness>.
        rolls:
          - >-
            Keeping still during the count. On a failure <villain see> them, but won't risk a fight among the jars.
            | Coordination + Subterfuge
      cliffhanger: The top shelf gives way, and the black jar starts to slide off the end.
      escape:
        name: Handle with Care
        where: depths
        look: Lightning flickers along the rattling shelves.
        text: >-
          The black jar holds a hurricane, and is too heavy for one person to catch. Within reach are <leader>'s heap
          of rags, a carrying net, and a small jar of steady breeze that would hold up anything above it. Three
          lesser jars are rolling after it, and nobody must shout. Afterwards the way out is clear.
        rolls:
          - >-
            Bringing the black jar down softly. On a failure the jar survives, but one gust escapes and flings
            everyone outside, hurt. | Coordination + Athletics
      counterstrike:
        name: One Jar Short
        where: square
        look: The dust lies thick, and the air is very still.
        text: >-
          One jar is unaccounted for. <villain arrive> in person with the glass spindle, and <~start> reeling in
          everything loose, to find the missing jar. Dust goes first, then awnings, then baskets. <child> is hiding
          under the biggest basket with the little storm. <trader> knows where, and is ordered to point. The
          travellers have a minute to win <trader> round, get <child> away, or foul the spindle with a cloak. Then
          a cloud shows on the horizon, and <villain go>.
        rolls:
          - Winning <trader> round with news of the cracks. On a failure <trader.he> points. | Presence + Convince
          - >-
            Getting <child> away, or fouling the spindle. On a failure <child> and the jar are carried off to
            <height>, and left there, unharmed. | Coordination + Subterfuge
      finale:
        name: Rain at Last
        where: height
        look: The land below is parched brown, and the jars flicker in rows under a blue sky.
        clues:
          - <villain have> ordered every jar to be moved to <height>, before the rumbling causes a cave-in.
          - <trader> has been hiring porters to carry something fragile to <height>.
          - <leader> has closed <height> because <villain fish> for clouds there, hidden by the spindle's shimmer.
        text: >-
          The jars had begun to shake the roof down on themselves, so all have been carried up here and bedded in straw,
          where noise won't shake them. The travellers arrive beside them. <villain stand> well clear of them, on the
          brink, watching the sky. The spindle is as long as an arm, and bottles whatever it is pointed at. Anyone can
          tell a fog from a gale by looking. <elder> and <child> have followed the porters, and so have <locals> and the
          newcomers, who are squaring up to fight over the water. <leader> stands between them, and nobody else is
          keeping order. <trader> shouts a warning to <villain> unless won over, which gives the first try Disadvantage.
          After three failed rolls the jars burst.
        tactics: >-
          <villain order> everyone back. If threatened, <they point> the spindle, and one traveller is shut in a jar
          until a friend pulls the stopper.
        rolls:
          - >-
            Crossing the fog unheard, to use <villain>'s weakness. <they drop> the spindle, and <~flee> for good. On a
            failure the traveller trips over a jar, and is bottled. | Coordination + Subterfuge
          - >-
            Standing beside <leader> through the confession, then pointing out who holds the spindle. Both crowds file
            past the jars, rush the brink, snap the spindle and chase <villain> away for good. On a failure they turn on
            <leader>, who must be pulled clear. | Presence + Convince
          - >-
            Snatching the spindle, and turning it round. <villain are> wound up like wool, and can be let out on any
            world that the travellers like. On a failure it is the snatcher who is bottled. | Coordination + Athletics
          - >-
            Stepping in front of the other jars, and holding the gale steady. Its first gust knocks the spindle to the
            ground. <villain sail> over the horizon for good, followed by half the roofs. Nobody is hurt, but forty
            families are homeless. On a failure the jar kicks, and the roofs go alone. | Strength + Athletics
      resolution: >-
        The storms are let out a shower at a time, and <well> fills. The spindle has been left behind, and even in
        pieces could be made to work. <leader> wants it kept for the worst storms, so that no child is ever carried off
        again. The newcomers ask on whose land those would be let out. Both look to the travellers.
      aftermath: Rain ruins <event>. Everybody goes anyway, and stands there getting wet.

  - name: The bottomless tip
    weight: 2
    theme: environmental action
    genres: [comedy, science fiction]
    villain: [time-traveller, scientist, trader, not beast]
    methods: [building, poisoning, not confining]
    setting: [writing, metal, not vortex, not isolated, not transient, not the choir valley]
    prefers: [not the highlife club, not the rent party, not the film studio, not the frost fair,
      not the home-front village, not the glass reef, not the booksellers' street, sky, not the brick city,
      not the first harbour, not the castaways' town, not the last resort, not the foot of the lift,
      not the museum city, not the hillside estate, not the electronics market, not the crossroads bazaar,
      not the cathedral city, not the backwater village]
    clashes: [dropped, lost things]
    titles: [Return to Sender, No Such Place as Away, Dear Ancestors]
    opening: >-
      There is not a scrap of rubbish anywhere. It all goes down a wonderful hole, which appeared last year. People
      are too pleased to mind the other novelty: <sign>. Then a rotten basket drops out of thin air, and hits <trader>
      on the head. <trader.he> threw it away yesterday. Somebody has tied a label to it: "Yours, I think."
    cause: <villain are> <method>, in order <motive>. The work makes forty barrels of poisonous sludge a night.
    truth: >-
      <villain have> staked open a hole in time, and <~pay> <worker> to tip the sludge down it. <trader> found the
      hole, and charges the neighbours to use it too. The hole comes out here sixty years from now, where the
      survivors are knee deep in filth. They have just learnt to throw things back, and are working up to the
      sludge.
    twists:
      - text: >-
          The labels are written by <child>, who in sixty years leads the survivors. That bitter old leader will stop
          throwing things back if the ten-year-old is brought to ask.
        hint: Every label is tied on with a lopsided knot that <child> invented.
        staging: >-
          <child> leans over the hole and shouts, "Why don't you ever write back?" Below, the Labeller unmasks: it is
          the same face, sixty years older. If the travellers let <child> ask for peace, the Labeller promises to fire
          only when asked, which earns a reroll. In the Labeller's own past no travellers came, and the letters were too
          shaming to answer. <villain> must still be stopped.
      - text: >-
          The survivors have a hole of their own, and have been passing the worst on to their grandchildren. Anyone
          who finds that out can shame them into a truce.
        hint: Under one label is another, in a different hand, addressed to the people who wrote the first.
        staging: >-
          A boot lands with a second label under the first, dated sixty years later still: "Yours, Grandad." Asked about
          it, the Labeller unmasks as <trader>'s heir, and admits that the survivors tip the worst into a hole of their
          own. Shamed, they close it, and will fire only when asked, which earns a reroll. <villain> must still be
          stopped.
    deadline: >-
      The biggest load of all goes down <due>. The survivors send back a whole year's sludge, and swamp <here>. They
      know that most of them will then never be born, and are past caring.
    ways:
      - Have the survivors pelt <villain>, and use the confusion to <weakness>. Then shut the hole.
      - >-
        Climb down the hole, and win over the furious survivors. Lead them back up, to throw <villain> out and
        close the hole.
      - >-
        Show the neighbours, who don't want to know, where their rubbish goes. Then lead them past <villain> to pull the
        hole shut. It can't be opened again.
      - >-
        Mark <villain> with the survivors' ink, which never comes off. The sludge can then be sent after <them>
        anywhere, unless <they agree> to go.
    ties:
      goal: >-
        The survivors want a pledge that the travellers will come back. They ask <pc> to swear to do nothing about
        <goal> until the last of the sludge is cleared, and it would be easy to lie.
      bond: >-
        The hole leaks into other times. Out of it falls something that <friend> meant to give <pc>, and threw away
        instead. Ask the player what it is. The label says, "Somebody should have this."
      memory: >-
        The hole leaks into other times. Something left over from <pc>'s past (<memory>) lands at <pc>'s feet,
        labelled "Yours too." Ask the player what it is, and who had to clear up afterwards.
      thread: >-
        A stranger paid <trader> to put a bundle down the hole. It has just come back, with a label describing the
        owner, and holds evidence about <thread>.
    scheme:
      motive: to grow rich on what nobody else will touch
      method: taking in the poisonous waste of other worlds for a fee
      sign: something heavy is rolled past every night, and leaves a track that glows
      weakness: send one barrel back to its makers with a label from the future, which voids every contract
      cause: >-
        <villain are> <method>, in order <motive>. It arrives by night as barrels of glowing sludge, and the contracts
        promise that it will harm nobody.
      way: >-
        Get the survivors' story in writing. Raid the stack that <villain guard>, and <weakness>. Then shut the hole.
      roll: >-
        Tying the Labeller's reply to a barrel, and tripping its return catch. It vanishes. A minute later so do all the
        rest, and <villain flee> from a thousand angry clients. On a failure a loader stamps you PAID, hard. |
        Coordination + Technology
      workings: >-
        Barrels appear here out of the air, each with its fee tied to the lid. A notice promises disposal "with no
        harm to any living person". | Scuffing out the delivery mark holds up tonight's load. | Ingenuity +
        Technology | The customers are told where their waste went, and are made to fetch it.
      means: >-
        The barrels promise "no harm to any living person", and the Labeller will gladly write a reply. Each has a
        return catch under its rim, which can be worked out from an empty one <at edge>. | Ingenuity + Technology
      force: >-
        Two iron barrel-loaders, each as strong as four people, guard the stack. Both stamp PAID on whatever they
        hit.
    castings:
      - villain: Krasko
        method: paying other people to poison
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. He is the stranger. An implant stops him hurting anyone himself,
          so he merely supplies barrels of sludge.
        way: >-
          Have the survivors drop slops on <villain> before a laughing crowd, and so <weakness>. Once he is down, arrest
          him and shut the hole.
        roll: >-
          Calling down the slops, then leading the queue in the rhyme. Krasko swings a fist and drops senseless, and the
          survivors lower him away for trial. His toughs go home. On a failure nobody laughs, and Big Dob dangles you
          over the hole. | Presence + Convince
        workings: >-
          Barrels are stacked here beside a history book from the far future. Its chapter on the great peacemakers
          of <here> is fading, a line for each barrel. | Reading the names aloud to their future grandparents wins
          the travellers a dozen allies. | Presence + Convince | The chapter comes back, with a new footnote about a
          basket.
        means: >-
          He can bear anything but laughter. The survivors have a skipping rhyme about him, and a crowd can be
          taught it: "Krasko, Krasko, ever so grand, can't swat a fly with his own right hand." | Presence +
          Convince
        force: >-
          Krasko keeps his hands in his pockets, behind three hired toughs. Their leader, Big Dob, asks for the money
          first, and will desert sooner than fight a crowd.
      - villain: Kerblam! Man
        method: melting down a galaxy's unwanted goods
        weakness: formal complaint
        cause: >-
          <villain are> <method>, in order <motive>. They thank each item as it melts. What is left is a poisonous
          sludge, and company policy forbids dumping it anywhere this year.
        way: Have a survivor buy a trifle from <villain> and, as a customer, <weakness>. Then shut the hole.
        roll: >-
          Helping Tag to buy a label, then quoting the order number and her cough. Every Kerblam! Man stops, apologises,
          and begins closing the depot. On a failure she is put on hold, while a hundred barrels go down. | Ingenuity +
          Convince
        workings: >-
          A chute delivers unwanted presents from ten thousand worlds into a melting pot. A smiling figure thanks
          each one as it goes in. | Marking a crate "Wrong address" sends the whole night's delivery back up the
          chute. | Ingenuity + Subterfuge | The company collects every untipped barrel, and asks
          everyone to rate the experience.
        means: >-
          A complaint needs an order number and an injured party. The number, 60-40-1, is printed under every barrel <at
          edge>. Tag will be the injured party, and has a button to spend. | Awareness + Subterfuge
        force: >-
          Six, under Team Leader 12, who ends every threat with "Is there anything else I can help you with?"
      - villain: Sontaran
        method: brewing clone soldiers
        weakness: glorious manoeuvre
        setting: [not the trading town, not the first harbour, not the castaways' town]
        cause: >-
          <villain are> <method>, in order <motive>. The vats leak broth into the drains. They also make a poisonous
          sludge, which enemy scouts would spot from orbit.
        way: >-
          Have the survivors pelt <villain>, who have orders not to shoot. Then <weakness>, and shut the hole.
        roll: >-
          Reading out the Labeller's dispatch, under a hail of peel. Strunk asks to hear it again, then orders a bold
          advance off the planet. On a failure he hears the word "retreat", and has you put in a barrel. | Presence +
          Convince
        workings: >-
          Six green vats bubble here, while a recorded voice teaches them to salute. A tap at the bottom of each
          drips into a barrel. | Turning down the warmth puts the whole batch back by a month. | Ingenuity + Science
          | The vats are shipped out unhatched, with the untipped barrels, reclassified as weapons.
        means: >-
          They need something to tell their high command. The Labeller will sign a dispatch, if it is worded with
          care: "Attacked from the future, they advanced boldly in another direction." | Ingenuity + Convince
        force: >-
          Six, under Quartermaster Strunk, who salutes each barrel as it goes down. The scouts would notice shooting or
          a riot, so he will leave sooner than fight a crowd, and call it a manoeuvre.
      - villain: Scrapjack
        method: fouling a place until
        weakness: who is in charge
        cause: >-
          <villain are> <method>, in order <motive>. Salvage law lets them claim anywhere that is proved to have no
          future, so they have numbered the lots, and are brewing a poisonous sludge.
        way: >-
          Have the survivors demand the manager, and <weakness>. The claim lapses while <villain fight>. Then shut the
          hole.
        roll: >-
          Holding out the complaint, and asking which of them is the manager. Sprocket and Left Bracket both grab it,
          and all twenty brawl until the claim lapses and they must leave. On a failure they agree that it is you, and
          hand you a barrel. | Ingenuity + Convince
        workings: >-
          A still made of old kettles drips sludge into barrels. Pinned above it is a salvage claim to <here>,
          complete but for a picture of the ruins. | One misplaced kettle turns tonight's batch into soup. |
          Ingenuity + Technology | The claim is thrown out, and the lot numbers wash off the walls.
        means: >-
          Salvage law gives the manager one hour to answer a complaint, or lose the claim. The rule is stamped on
          every barrel, and the Labeller will sign a complaint in the proper form. | Ingenuity + Knowledge
        force: >-
          Twenty, all knee high. Sprocket and Left Bracket both speak for them, and each corrects the other.
      - villain: Doctor Ilvane
        method: brewing a thousand failed remedies
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. The plague that killed her people still beats her, and the
          failures make a poisonous sludge. She takes care not to wonder where it ends up.
        way: >-
          Nurse a child of the future whom the sludge has made ill. Face <villain> together, and <weakness>. Then shut
          the hole.
        roll: >-
          Letting her listen to Tag's chest, naming the poison, and asking what her own dead would say. She stops the
          tipping, and stays to nurse the survivors. On a failure she washes her hands, and her lancet puts the speaker
          to sleep. | Presence + Intuition
        workings: >-
          A thousand flasks are bubbling here, each named after one of her dead. One by one they turn black, and tip
          themselves into a barrel. | Her notes can be used to brew something that makes tonight's sludge harmless. |
          Ingenuity + Medicine | Failure number 9,004 turns out to cure the survivors' cough.
        means: >-
          She will see anybody who is ill. Tag, the girl who fell from the future, is willing to go, if she can be
          got fit enough to walk. | Ingenuity + Medicine
        force: >-
          Alone, with a lancet that puts people to sleep until a friend shakes them. She washes her hands whenever the
          sludge is mentioned.
    adventure:
      aim: to keep the hole open, and to let the locals take the blame for what goes down it
      cast:
        trader: >-
          to keep the business, or at least to avoid giving refunds | Cheerful profiteer | Convince (Haggling),
          Subterfuge, Intuition | Greed
        leader: to get one particular parcel back before anybody opens it
        child: to get an answer from whoever lives down the hole
        healer: to get Tag well, and to find out who poisoned her
        worker: to keep a well-paid night job | Night labourer | Athletics (Lifting), Subterfuge, Transport | Family
      henchman:
        who: worker
        text: >-
          Tips the sludge for <villain> after dark, and believes that it goes nowhere. Has a new baby, and changes
          sides on working out that the baby will be sixty when the sludge lands.
      extras:
        The Labeller: >-
          The survivors' masked leader, aged seventy. Wants the tipping stopped, and somebody to be sorry. | Bitter
          survivor | Convince (Command), Survival, Craft | Home
        Tag: >-
          A girl from sixty years on, with a bad cough. Wants to go home. | Child scavenger | Survival (Scrounging),
          Athletics, Subterfuge | Home
        Clinker: >-
          A young survivor who is tired of warnings, and stands too near the catapult. | Hothead | Conflict
          (Brawling), Athletics, Craft | Pride
      factions:
        The Tidy: Will not go back to the smell, and say that the future can look after itself.
        The Downstream: Live sixty years on, in masks. Half want an apology and half want revenge.
      clock:
        - Everyone's kitchen slops come back, each to the right bed.
        - Thrown-away secrets land <at square>, labelled, and old friends stop speaking.
        - One barrel of sludge arrives as a warning, and eats through the door of <hall>.
      prologue: >-
        A child drops a broken <keepsake> down a hole, and listens. There is no sound. Somewhere else, under a
        yellow haze, it bounces off the head of an old figure in a mask, who says, "Right. That does it."
      arrival:
        where: square
        text: >-
          More things fall, each on its owner. It began a week ago, by night, and <leader> can hush it up no longer.
          <leader.he> takes the travellers for <cover>, and demands that they find the prankster. <trader> proudly shows
          them the hole, which is <at edge> and as wide as a door. Anyone who leans over feels a warm, foul wind, and
          hears coughing.
      leads:
        - name: Lost Property
          where: hall
          pointer: <leader> is having all the fallen rubbish locked up, unread.
          text: >-
            The labels are dated sixty years from now. Put in order, they go from "Please stop" to "We have children
            here" to "Next time, it will be the barrels." <leader> hovers, trying to spirit away a bundle of
            dreadful love poems, and will trade any favour for silence.
          clue: One label says, "If you want to talk, come through the crack <at shrine>."
          test: Awareness + Knowledge
        - name: The Night Load
          where: edge
          pointer: Somebody uses the hole after dark, and doesn't pay.
          text: >-
            <worker> rolls up forty barrels of glowing sludge, far more than all the rubbish of <here>.
            <villain watch> from a distance, and <~leave> when the count is right. The last barrel slips, and bowls
            towards the travellers' hiding place, leaking.
          clue: A masked figure is counting the barrels, and slips away towards <shrine>.
          test: Awareness + Subterfuge
          rolls:
            - Dodging the barrel. Failure burns through a boot, and <worker> sees them. | Coordination + Athletics
        - name: A Patient from Nowhere
          where: lodging
          pointer: <healer> is nursing a stranger who fell out of the air with the rubbish.
          text: >-
            The girl, Tag, was tying on labels when the catapult went off. She is choking, and has not tasted clean
            water for a year. Once helped to breathe, she says that she lives right here, where it rains rubbish. She
            points out <healer>'s small niece as her own grandmother.
          clue: She begs to be taken home, by way of a crack in the air <at shrine>.
          test: Presence + Convince
          rolls:
            - Easing her breathing. On a failure she can manage only a few words at a time. | Ingenuity + Medicine
      herring:
        clue: <child> has a bag of blank labels and a ball of string.
        truth: <child.he> has been posting friendly replies down the hole, and is hurt to get no answer.
      shortcuts:
        - >-
          Going down the hole. A long rope lets them down beside the survivors' catapult, so play that meeting now.
          The Labeller sends them home through the crack <at shrine>. They have won a little time, but <villain are>
          still tipping.
        - >-
          Blocking the hole. Any lid falls in, and it takes twenty people to pull the rim shut. The Tidy won't hear of
          it until they have met a survivor. If the travellers do raise twenty, <villain rush> out the whole stock of
          barrels. Play the finale at once.
        - >-
          Wrecking the works, or winning over <worker>. That stops the nightly load, and the survivors hold fire for a
          day. But a thousand barrels are already filled, and <villain decide> to tip them all at once. Play the
          finale when the travellers have met the survivors.
        - >-
          Labelling a barrel for <villain>. It would miss, for <they keep> away from the rim, and clear of anyone with
          ink, until the last load. The Labeller has tried, and now means to flood the whole place instead.
      trouble:
        name: Bulky Items
        where: square
        text: >-
          Shadows appear underfoot, and grow. The senders have moved on to large objects, starting with the pieces of
          a wrecked <vehicle>. Everything is aimed at whoever threw it away, so the owners must be got clear of the
          crowd. The shadow of an empty barrel follows <worker> wherever <worker.he> runs. From a safe distance,
          <villain take> note and <~slip> away.
        rolls:
          - >-
            Matching each shadow to its owner in time. Failure leaves <trader> with a broken arm. | Awareness +
            Intuition
          - >-
            Pulling <worker> aside at the last moment. On a failure the barrel hits the rescuer. | Coordination +
            Athletics
      revelation:
        name: Sixty Years Downstream
        where: shrine
        text: >-
          A crack in the air leads to the same place sixty years on, deep in refuse. A short wade away, the hole hangs
          in the sky. The survivors have built a giant catapult beneath it, and are loading it with sludge. Whatever it
          throws up the hole comes down where its label says. But a label can't find a stranger, unless he or she stands
          at the rim or is marked with the same ink. The survivors blame their grandparents, and are too proud to take
          refuge with them, but an apology will hold their fire until the next big load. Their leader, the Labeller, has
          sent a spy through the crack, and sees one way to beat <villain>: <weakness>.
        rolls:
          - >-
            Apologising for a whole generation. On a failure they wait, but keep a traveller's belonging as a
            pledge. | Presence + Convince
      cliffhanger: >-
        Clinker has heard enough, and hacks at the catapult's rope. Ten barrels are aimed at the travellers' own
        day, and one strand is left.
      escape:
        name: The Last Strand
        where: shrine
        look: Sixty years of refuse have buried all but the top of it.
        text: >-
          The strand will last for one action each, and Clinker is raising the blade again. The refuse offers a long
          beam that would jam the arm, and any amount of old cord. One wedge holds the barrels in the cup, and could
          be knocked out. Clinker has never been asked what he lost: it was a sister. Afterwards the Labeller sees
          them home through the crack, which stays open.
        rolls:
          - Stopping the shot. On a failure one barrel flies, and ruins <trader>'s empty home. | Coordination + Craft
      counterstrike:
        name: Taking Out the Rubbish
        where: hall
        text: >-
          <villain call> on <leader> in person, before a crowd, and <~offer> free tipping for ever. All that is
          asked in return is the strangers, who are said to have started the falling rubbish. The Tidy cheer, and
          roll up one empty barrel for each traveller. <worker> is handed the lids and a hammer, and must decide
          whether to use them. Tag, or any label, would be evidence.
        rolls:
          - >-
            Turning the crowd, or <worker>. On a failure the travellers are barrelled and carted to <edge>. |
            Presence + Convince
          - >-
            Bursting out, if barrelled. On a failure that traveller misses the first roll of the finale. | Strength +
            Athletics
      finale:
        name: Collection Day
        where: edge
        clues:
          - The Labeller's spy has seen a thousand barrels being stacked <at edge>.
          - <worker> has been told to bring every remaining barrel to <edge>.
          - The survivors have found that the hole can be shut only from its top, <at edge>.
        text: >-
          <villain stand> at the hole, which has been widened to take a thousand barrels. Three stakes hold the rim.
          Twenty people could pull it shut, which would burn out the stakes, and there are no more. <worker> has the
          first barrel on the brink, and if won over will dawdle, which earns a reroll. <trader> and the neighbours are
          queuing with their rubbish, and <healer> has brought Tag. Shouts now carry both ways. The Labeller and sixty
          survivors wait below, too proud to come unasked. A rope would bring them straight to the spot. Young Clinker
          stands by the catapult, itching to fire. He can send slops, or a pot of ink, but sludge would splash the whole
          queue.
        tactics: >-
          <villain hurry> the tipping, and <~tell> the queue that the hole goes nowhere. If threatened, <they have> a
          leaking barrel rolled at the travellers. When losing, <they offer> the queue a fortune to throw the travellers
          in.
        rolls:
          - >-
            Calling down a load of rubbish on <villain>, and wading in to <weakness>. The tipping stops, and <they
            flee>. Failure lets a hundred barrels go down. | Coordination + Athletics
          - >-
            Talking the survivors up a rope. Sixty masked figures climb out, chase <villain> away for good, and haul the
            hole shut. On a failure only a dozen come, and are thrown back. | Resolve + Convince
          - >-
            Making the neighbours look down the hole. They drop their rubbish and haul it shut. With no hole, and nobody
            left who will work for <them>, <villain leave> for good. On a failure too few pull, and one falls in, on to
            something soft. | Presence + Convince
          - >-
            Catching the pot of ink, and splashing <villain>. Wherever <they dodge>, a barrel's shadow follows, until
            <they agree> to go for good. On a failure <trader> is inked, and another pot must be sent. | Coordination +
            Conflict
      resolution: >-
        If the hole is still open, neighbours and survivors haul it shut together. The catapult is unloaded, and both
        ages set to work on the sludge, coming and going by the crack. The job will take twenty years. The survivors ask
        for their children to be brought up here meanwhile, by their own great-grandparents. The Tidy say that there is
        no room, and <leader> asks the travellers to decide.
      aftermath: >-
        The place smells a bit again. One last thing rolls out of the crack: a ripe, perfect fruit, with a
        label. "Ours. Have one."

  - name: The fevered ground
    weight: 2
    theme: environmental action
    genres: [horror, science fiction]
    villain: [underground, parasite, scientist, invader, not beast]
    methods: [building, poisoning, draining]
    setting: [sky, not cold, not machines, not the terraced headland, not the eel channels]
    prefers: [not the tomb builders' village, not the coral port, not the booksellers' street, not the glass island,
      not the ochre shore, not the summer pasture, not the canal ward, not the theatre quarter, not the grain port,
      not the first harbour, not the castaways' town, not the oasis inn]
    tags: [body horror]
    clashes: [frost, flame, heat, shaft, mine, soil]
    titles: [Foreign Bodies, The Ground Runs a Fever, Proud Flesh]
    opening: >-
      The ground is as warm as a forehead, and it shivers. The paths have come out in a rash. For a month there has
      been another oddity: <sign>. Now soft white things, waist high, are oozing up from the soil and swallowing
      tools, baskets and people. <healer> kneels with one ear to the earth, and whispers, "Count with me. That's a
      pulse."
    cause: >-
      <villain are> <method>, in order <motive>. All the power for it is sucked out of the ground, through a long
      spike.
    truth: >-
      The land is one huge, gentle creature, and the spike <at edge> has given it a fever. The white things are a
      reflex, and swallow everything in search of the cause, but grease hides the spike and <villain> from them. A cure
      would free the swallowed. <leader> has lost a son, and means to burn the things, which will raise the fever.
    twists:
      - text: >-
          The swallowed are the lucky ones. Their cocoons will keep out the heat to come, and only those left outside
          will be scalded. A white thing would shield anyone who dared to wear it near the spike.
        hint: Wherever somebody has been swallowed, there is a patch of cool ground.
        staging: >-
          Steam bursts from the mound. A white thing engulfs <elder>, takes the scalding, and leaves <elder.him> cool
          and smiling inside. Whoever wears one is spared all scalding, even in the front rank on the ropes. A splash of
          water stops it at the shoulders. The sight also shakes <leader>, which earns a reroll on any way out.
      - text: >-
          The creature could shatter the spike with one great heave. It lies still because that would flatten the
          people who live on it. If they were all led away for an hour, it could save itself, but they would lose
          their homes.
        hint: The shivering stops dead whenever a child falls over.
        staging: >-
          The mound heaves, and the spike cracks. Then <child> stumbles, and all shaking stops. <healer> cries, "It's
          holding still for us!" That gives a fifth way out: talking the Burners into leading everyone away (Presence +
          Convince, at the same Difficulty). On a failure they run home for their belongings. Once it feels them going,
          the creature can hold on for an hour. One heave then shatters the spike, hurls <villain> over the horizon, and
          flattens every empty home. The sleepers are unharmed.
    deadline: >-
      The fever peaks <due>. The creature's mind burns out, and steam scalds <here>.
    ways:
      - >-
        Shake the spike until <villain come> to protect it. That is the moment to <weakness>. Then the spike can be
        drawn in peace.
      - >-
        Have quick runners draw <villain> off, while everyone else pulls out the spike and breaks it. There is no spare.
        The front rank will be scalded, and you must choose them.
      - >-
        Steal some grease, and push it by hand into a white thing near the spike. It will learn the taste and teach
        the rest, which will swallow both the spike and <villain>.
      - >-
        Face down <leader>, and get the crowd to swap its fire for water. Soaked and cooled, the wound will clench and
        snap the spike for good.
    ties:
      goal: >-
        <pc> dozes on the bare earth, and talks in a dream about <goal>. The creature, which has never hurried in its
        life, asks what the hurry is. <healer> is listening, and would like to know too.
      bond: >-
        The white things calm their catch with a voice that it trusts. One follows <pc> about, murmuring like
        <friend>. Ask the player what it would have to say to make <pc> stand still.
      memory: >-
        The creature needs something to think about besides the pain. With one hand on the earth, <pc> can lend it a
        day from the past (<memory>). The fever eases for an hour, but ask the player which detail never comes back.
      thread: >-
        The fever is working old splinters to the surface. One is a box that a stranger buried on purpose, and it
        holds evidence about <thread>.
    scheme:
      motive: to bottle a tonic that gives a thousand years of life
      method: tapping the warm sap that runs under the land
      sign: a slow sucking noise comes up through the ground at night
      weakness: turn the tap on the spike backwards, which sucks home every stolen drop and bursts the pump
      cause: >-
        <villain are> <method>, in order <motive>. <they draw> it through a long hollow spike, and <~mean> to have
        every drop.
      way: Creep up while the ground is shivering, and <weakness>. Then the spike can be drawn in peace.
      roll: >-
        Fitting the forked handle to the tap, and heaving it backwards. The pump bursts, both machines collapse, and
        <villain flee> with nothing. The spike slides out easily. On a failure a machine butts you in among the white
        things. | Strength + Craft
      workings: >-
        Tall jars are filling here with something clear and warm. Each still has a faint pulse. | Poured back into the
        ground, one jar gives the creature a day's strength. | Strength + Medicine | The stolen sap is poured back
        into the earth, which sighs.
      means: >-
        The tap is scalding hot, and too stiff for fingers. The creature can show its shape in a dream, and a long
        forked handle can be made to fit <at workshop>. | Ingenuity + Craft
      force: >-
        Two greased pumping machines, each as big as an ox, stand guard on jointed legs. They slurp before they
        charge.
    castings:
      - villain: Axon
        method: sinking a feeding spike
        weakness: golden roots
        cause: >-
          <villain are> <method>, in order <motive>. The gold threads are their roots. Their smiling Envoy has
          <leader>'s ear, and advises fire.
        way: >-
          Show <leader> what joins the Envoy to the spike, and get <leader.him> to <weakness>. The Envoy will offer the
          lost son as a bribe.
        roll: >-
          Baring the Envoy's roots, handing <leader> a hot blade, and talking down its promises. <leader.he> cuts. The
          Axons wither to gold leaf, and the spike comes out like a loose tooth. On a failure <leader.he> wavers, and a
          root pins your arm. | Presence + Convince
        workings: >-
          A golden bladder as big as a room is swelling here, in time with the pulse in the ground. Roots run to it
          from the direction of the spike. | Tying off the inlet sends a day's strength back where it came from. |
          Strength + Medicine | All that <villain> drank drains back into the soil, and everything flowers out of
          season.
        means: >-
          Roots join the spike to the Envoy's heels, too deep to reach except at the mound. The Burners let only
          <leader> close to their honoured guest. It will take a blade heated <at workshop>, and carried in a pot of
          embers. | Ingenuity + Craft
        force: >-
          Four, golden, smiling, and still too starved to shoot or change form. Three guard the spike. The Envoy poses
          as a foreign physician, and goes everywhere with <leader>. It answers each question with a small gift, and
          promises that fire will bring the swallowed back.
      - villain: Cyberman
        method: injecting the land itself
        weakness: their feelings
        cause: >-
          <villain are> <method>, in order <motive>. Their needle is a spike as long as a tree, and they regard any pain
          as a reason for more treatment.
        way: >-
          Lure <villain> on to the wound, and <weakness>. They feel what the land feels, and draw the spike themselves.
        roll: >-
          Asking the Cyber-Surgeon to examine the wound, and hooking out the device as it bends. All five cry out, draw
          the spike very gently, and never move again. On a failure it takes you by the throat, and notes your
          temperature. | Coordination + Technology
        workings: >-
          A patch of earth has been finished here, as a trial. It is flat, grey and cold, and a drum of silver fluid
          stands ready for the next dose. | Watering the fluid makes that dose harmless. | Ingenuity + Science | The
          silver works its way out like a splinter, and the roots grow crooked again.
        means: >-
          One device, behind the leader's chest plate, holds down the feelings of all five. The creature has felt it
          buzz, and knows the spot. A long hook, made <at workshop>, would reach it. | Ingenuity + Craft
        force: >-
          Five, under Cyber-Surgeon Four, who announces the patient's temperature before every sentence. They run on the
          spike's power, and have none to spare for their guns.
      - villain: Underking
        method: raising a fever in the land
        weakness: refuse them three times
        cause: >-
          <villain are> <method>, in order <motive>. The wandering boulders are their eggs. To warm them, they have
          driven a dirty stone spike into the ground.
        way: >-
          Bring a crowd to the spike, where <villain> will bid you kneel, hush and go. Risk being crushed, and
          <weakness>. Then draw the spike.
        roll: >-
          Refusing to kneel, to be silent and to go, while the Burners watch. The queen's crown splits, all three sink
          into the earth, and the spike crumbles. On a failure her voice flattens you, and somebody else must begin
          again. | Resolve + Convince
        workings: >-
          Twelve crowned boulders lie here in a trench of hot mud. The nearest has begun to breathe. | Turning cold
          water into the trench sends them back to sleep. | Strength + Craft | The boulders cool, and moss grows
          over their crowns.
        means: >-
          Their law is carved on a stone <at shrine>, in pictures. One person must say no to three commands, with forty
          people watching. Queen Gneiss will give them as soon as a crowd comes near the spike: "Kneel. Be silent. Go."
          | Ingenuity + Knowledge
        force: >-
          Three, each as big as a haystack. Queen Gneiss the Ninth speaks, and takes a full breath between words.
      - villain: Doctor Ilvane
        method: infecting the largest living thing
        weakness: locket of her people's voices
        cause: >-
          <villain are> <method>, in order <motive>. She takes her samples with a spoon, but her needle is a spike as
          long as a tree. The serum will be strongest just as the donor dies, and she is very sorry.
        way: >-
          Bring <villain> a patient, and rob her as she bends to look. Then <weakness>. The price is that she draws
          the spike.
        roll: >-
          Undoing the locket as she stoops over <elder>, and holding it above the steam. She draws the spike herself,
          takes back her voices, and leaves. On a failure she feels your hand, and her lancet puts you to sleep. |
          Coordination + Subterfuge
        workings: >-
          A flask has been buried here, and is filling drop by drop from a tube in the earth. It is wrapped in a fever
          chart, with the last day already filled in. | A spoonful from the flask, poured on the ground, brings the
          fever down for a night. | Ingenuity + Medicine | The serum that <villain> has brewed so far is poured into the
          wound, and heals it.
        means: >-
          She can't pass a sick person without stooping, and then the locket swings clear. <elder> will play the
          invalid, and <healer> can teach a traveller to undo a clasp unfelt. | Coordination + Subterfuge
        force: >-
          Alone, with a lancet that puts people to sleep until a friend shakes them. She pats the ground and apologises
          each time that she hurts it.
    adventure:
      aim: to keep the spike hidden from the creature's defences until the fever peaks
      cast:
        healer: >-
          to treat the biggest patient in the world | Devoted healer | Medicine (Fevers), Intuition, Survival |
          Compassion
        leader: >-
          to burn the things out, and get <leader.his> son back | Frightened protector | Convince (Command), Conflict,
          Survival | Duty
        elder: to have the old courtesies to the ground kept up
        child: to get <child.his> mother back
        maker: >-
          to keep a family safe, and to hide the price | Unwilling accomplice | Craft, Subterfuge (Sneaking),
          Athletics | Family
      henchman:
        who: maker
        text: >-
          Pours grease on the spike daily, through a crack in its scab, because a voice in the night promised that
          <maker.his> family would be spared. Changes sides on learning that no grease will keep off the steam, and
          hands over the pot.
      extras:
        The white things: >-
          Blind, slow and waist high, they hunt in sixes. Blows divide them, fire draws more, and cool water makes
          them let go. | Blind beast | Conflict (Restraint), Survival, Athletics | Duty
      factions:
        The Burners: Have lost people, and are stacking fuel in a ring round <here>.
        The Barefoot: Can feel that the ground is in pain, but can't say what would help.
      clock:
        - <well> turns scalding. The <animals> flee, and a whole family is swallowed.
        - <leader> lights the first fires. The ground flinches, and a dozen homes fall down.
        - Blisters of steam rise in every path, and nobody can walk without wrapping their feet.
      prologue: >-
        A woman drives in a peg, and the ground flinches. She pulls it out, and the hole wells up with something
        clear and warm. "Sorry," she says, feeling foolish. Behind her, a white shape rises without a sound.
      arrival:
        where: square
        text: >-
          A white thing has <child> by the leg. Blows only make it divide, and fire brings more, but cool water
          makes it let go, and a full jar stands nearby. <leader> takes the travellers for <cover>, and wants their
          help with the burning. <healer> begs for time to examine the patient first.
        rolls:
          - >-
            Getting <child> free. On a failure there are two of the things by the time that it lets go. | Ingenuity
            + Survival
      leads:
        - name: Under the Skin
          where: workshop
          pointer: <healer> has trapped one of the white things in a tub.
          text: >-
            It has no eyes, and hunts by taste. It is searching for whatever hurts the ground, and attacks people
            because it can find nothing else. Fed a smear of anything, it hunts that instead, and teaches any other
            that it touches, but all forget within minutes. <maker> tries to tip it out "by accident", and it takes
            no notice of <maker.his> greasy hands.
          clue: Once it has swallowed something, it strains towards <depths>, where all the others take their catch.
          test: Ingenuity + Medicine
        - name: The Red Lines
          where: height
          pointer: Red streaks on the land can be seen from <height>.
          text: >-
            From above, the country looks like an infected hand, with red lines too tangled to trace to their source.
            <elder> has climbed up to tell it a bedtime story, as <elder.his> family always has, and says that it has
            always been kind. Then a shivering fit nearly throws everyone off.
          clue: The ground rises and falls with each pulse, and most of all round <depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Catching <elder> as the ground shakes. Failure means a bad fall for the catcher. | Coordination +
              Athletics
        - name: Still Breathing
          where: lodging
          pointer: <child> says that <child.his> mother is singing under the floor.
          text: >-
            The mother lies an arm's length down in a white cocoon, alive and dreaming the creature's dream. She
            murmurs, "It's sharp, take it out." The Burners are about to set light to the place, and must be
            stopped. As they argue, she sinks out of reach.
          clue: The singing moves away underground, towards <depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Talking the Burners down. On a failure a fire is lit, and three more white things rise. | Presence +
              Convince
      herring:
        clue: <elder> has been pouring something into the ground at night.
        truth: It is broth. <elder.he> thought that the poor thing should keep its strength up.
      shortcuts:
        - >-
          Finding the spike early. It is under a scab <at edge>, with <villain> close by, and is far too deep for a
          few people to pull. Any meddling bursts the scab and brings on the fever's peak. Play the finale as <leader>
          and the Burners come running.
        - >-
          Teaching the white things early. <maker>'s grease will do it, but they forget within minutes, and the spike
          is too far off. For that short while they ignore people, and all crawl towards <edge>. That shows the way to
          the spike, and earns a reroll for trying it there.
        - >-
          Stopping the grease. A month of it has soaked in, and would take longer to wear off than the creature has
          left. But <maker> can lead them to the spike, and the pot will be useful there.
        - >-
          Questioning <villain>. <they claim> to be treating the fever, and <~advise> fire. At any mention of a spike
          <they break> off, and can be followed towards <edge>.
        - >-
          Taking everybody away. The old and the young will go, in <ship> or on foot. <leader> and forty Burners won't
          leave while their kin lie swallowed, and the creature is still dying. Play the finale with only those forty
          left to save.
      trouble:
        name: The Floor Gives Way
        where: hall
        text: >-
          During a meeting the floor turns soft, and white things come up through it. Twelve people scramble for
          something to stand on, and must be got out without touching the ground. <maker> walks across unharmed, on
          feet that shine with grease. Outside, far off, <villain stand> among the white things, just as shiny and
          just as safe.
        rolls:
          - Bridging the floor with whatever is to hand. On a failure two people are swallowed. | Ingenuity + Craft
          - >-
            Crossing last. Failure means being dragged waist deep before the others can pull. | Coordination +
            Athletics
      revelation:
        name: The Heart of the Country
        where: depths
        text: >-
          The walls are warm, and beat. The swallowed hang here asleep, and can't be woken until the fever breaks.
          Anyone who touches the wall feels what the creature feels, sees the spike, and knows that the steam will
          spare nobody left outside, greased or not. The creature can no more steer the white things than a person can
          steer blood. But it has had a month to study <villain>, and knows what a friend could do: <weakness>.
      cliffhanger: The creature has a spasm. The way out squeezes shut, and the walls begin to close.
      escape:
        name: Say Ah
        where: depths
        text: >-
          The sleepers are safe in their cocoons, but the travellers have three minutes. A fringe of fine roots by
          the way out flinches when brushed, for the creature is ticklish and could be made to cough. Cool water
          drips into a hollow, and would ease the cramp. A hand on the wall can still reach its mind, and calm it.
          Once out, they can go anywhere, for the white things are easily outwalked.
        rolls:
          - >-
            Getting the walls to open. On a failure they are coughed out at the last moment, hurt, and lose
            something that they carried. | Ingenuity + Medicine
      counterstrike:
        name: Feed a Fever
        where: store
        text: >-
          <villain want> the fever higher. <they come> in person, <~set> light to the fuel that the Burners keep
          here, and <~leave>. White things rise towards the heat. <healer> is trapped behind the stack with <maker>'s
          two children, and with half the cool water in <here>. <maker> has enough grease to get all three past the
          things. It is meant for the spike, and using it will break the bargain, if that still stands.
        rolls:
          - >-
            Smothering the fire. On a failure the fever leaps, and the first try in the finale has Disadvantage. |
            Strength + Survival
          - >-
            Bringing the three out. On a failure the children are swallowed, to sleep with the rest, and <maker> will
            not part with the grease willingly. | Coordination + Athletics
      finale:
        name: Drawing the Splinter
        where: edge
        clues:
          - A red swelling runs along the wall, in the direction of <edge>.
          - <maker> carries a pot of grease to <edge> every morning.
          - The sleepers all mutter that it hurts <at edge>.
        text: >-
          A great scab has burst, and the head of the spike stands clear of a swollen mound. <villain stand> guard
          beside it. The grease has soaked in too far to wipe away, but <maker> is here with the pot, and a smear can be
          begged or snatched. Six white things grope about. <leader> is advancing with forty people, who carry torches,
          ropes, and water for stray sparks. They are enough to pull the spike, or to soak the mound. <healer>, <elder>
          and <child> have followed them. The fever is close to its peak.
        tactics: >-
          <villain jab> the wound, so that the ground bucks and white things rise. If threatened, <they tip> the nearest
          traveller off the mound and in among the things. When losing, <they drive> the spike deeper, and the whole
          land groans.
        rolls:
          - >-
            Standing up to <villain> on the heaving mound for long enough to <weakness>. <they flee>, and the spike can
            be drawn. On a failure one traveller is half swallowed. | Resolve + Athletics
          - >-
            Calling three heaves on the ropes, while somebody draws <villain> off. Ask who goes in front, nearest the
            steam. The spike comes out and snaps. Without its power <villain are> helpless, and can be driven off for
            good. On a failure the front rank is scalded for nothing. | Presence + Athletics
          - >-
            Feeding grease to a white thing, and loosing it among the rest, which swallow the spike and <villain> for
            good. On a failure it holds the feeder by the arm until somebody brings water. | Coordination + Medicine
          - >-
            Talking the Burners into dropping their torches and soaking the mound, until it clenches and snaps the
            spike. Without its power <villain are> helpless, and can be driven off for good. On a failure half of them
            light their fires, and those must be put out first. | Presence + Convince
      resolution: >-
        With the spike gone, the fever breaks, and the sleepers wake in the open air, <child>'s mother and <leader>'s
        son first. Now everyone knows what they have been digging, burning and burying things in. Some can't bear to
        stay. The travellers are sent back to <depths> alone, to touch the wall and ask what the creature minds. It
        admits to only one thing: the site of <hall> is a nerve, and any building there hurts. It begs the travellers
        not to tell. Will they?
      aftermath: >-
        By morning the wound is a long stripe of flowers. <healer> calls daily, and tells the patient not to
        scratch.
