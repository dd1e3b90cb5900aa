plots:
  - name: The bottled storms
    theme: environmental action
    genres: [pulp, science fiction]
    villain: [scientist, trader, schemer, ancient, not beast, not aquatic]
    methods: [building, draining, searching, not controlling, not tempting]
    setting: [sky, not cold, not isolated]
    prefers: [not electric, not the city of books, not the booksellers' street, not the rubber opera,
      not the eel channels, not the home-front village, not the twilight kingdom, not the brick city]
    clashes: [rain, wet, stream, swell]
    titles: [A Year of Fine Days, Set Fair, The Storm Cellar]
    opening: >-
      There has not been a cloud here for a year. At first people enjoyed the sunshine, and had only one oddity to
      complain of: <sign>. Now <well> is nearly dry, and thirsty families are trudging in from the country round
      about. <child> tugs at a traveller's sleeve and holds up a clear, stoppered jar. Inside it, very small, there
      is a thunderstorm.
    cause: >-
      <villain are> <method>, in order <motive>. Thunder upsets <their> instruments, so <they are> keeping the sky
      clear until the work is done.
    truth: >-
      A machine reels in each storm as it forms, and shuts it in a jar. <leader> agreed to store the jars in return
      for fine weather, and is now too ashamed to confess. Storms keep growing in captivity. Ninety are stacked
      <at depths>, and the oldest jars are cracking.
    twists:
      - text: >-
          The storms have been shut up for so long that they have learned to think. The one that <child> carries is
          their scout, and will tell the rest whether people deserve mercy.
        hint: The little storm rumbles when people quarrel, and makes a rainbow when they are kind.
      - text: >-
          <leader> has another reason to keep the jars shut. One storm was caught just as it had swept up
          <leader.his> brother. The brother is still whirling in there, alive, and will fall unless somebody catches
          him.
        hint: <leader> still sets out meals for a brother who was lost in the last bad weather.
    deadline: >-
      The last and greatest storm is caught <due>, and <villain have> what <they> wanted. That night the jars burst,
      and a year's weather falls on <here> in one hour.
    ways:
      - >-
        Uncork one storm beside the machine, and when <villain come> to save it, <weakness>. Then ease the other
        jars open.
      - Get <leader> to confess, and lead <locals> to smash the machine and carry each jar to a place that needs rain.
      - Jam the machine in reverse, so that it lets the weather out a little at a time and can never catch any more.
      - >-
        Carry the worst jar to <villain>, keep one hand on the stopper, and demand that <they free> the rest gently
        and go.
    ties:
      goal: >-
        One jar holds a fair wind, which would give <pc> one day of perfect luck with <goal>. It is small enough to
        pocket. It also holds the only rain that one family's land will get.
      bond: >-
        One jar came with the machine, from another time. It holds the weather of the day when <pc> last saw
        <friend>, and two voices can be heard in it. Ask the player what they say, and whether to let it go.
      memory: >-
        <child> is starting to forget what weather is like, and demands a story from <pc>'s past (<memory>). Ask the
        player what the sky was doing that day. The little storm listens, and does its best to copy it.
      thread: >-
        One storm was caught with all that it had blown from far away. Whirling round inside is a voice, talking
        about <thread>. Anyone who puts an ear to that jar hears a piece of the answer.
    scheme:
      motive: to refuel a stranded warship
      method: catching storms and milking them of their lightning
      sign: a thread of blue sparks runs along the ground every night, always the same way
      cause: >-
        <villain are> <method>, in order <motive>. One more big storm will fill the tanks, and <they don't> care
        what happens after take-off.
      workings: >-
        A row of tanks hums here, nearly full of lightning. A bright thread runs into them from the direction of
        the jars. | Leading the thread into the earth drains off a month of it. | Ingenuity + Technology | The
        tanks leak away in a week of harmless summer lightning.
    castings:
      - villain: Judoon
        method: arresting every storm
        weakness: no authority here
        cause: >-
          <villain are> <method>, in order <motive>. They have not found the right one yet, and no suspect may be
          released until they do. Drought is not their department.
        way: >-
          Uncork one suspect beside the machine, and when <villain come> to stop the escape, <weakness>. They must
          then release every storm in good order.
        workings: >-
          An interview room has been set up here. A small shower sits in a jar, under a bright light, and has been
          asked its name four thousand times. | Standing bail for the shower gets it released, and sets a precedent.
          | Presence + Convince | The storms are released without charge. Each is given a token for compensation.
        means: >-
          The warrant is posted <at edge>, and speaks when touched. It covers the sky only, so every suspect has
          been held unlawfully since the moment when it was brought indoors. | Ingenuity + Knowledge
      - villain: Sea Devil
        method: stockpiling storms as ammunition
        weakness: offer them a treaty
        cause: >-
          <villain are> <method>, in order <motive>. Rubbish from <here> is choking their sleepers offshore. They
          have tricked their target into looking after the ammunition.
        workings: >-
          A wet model of the coast is laid out here, with <here> under a hand's depth of water. Shells mark where
          each sea wall and bank will give way. | The model shows which bank to strengthen, and there is just time.
          | Ingenuity + Craft | The model is left to dry out. The rubbish of <here> is carried inland from now on.
        means: >-
          They will hear anyone who wades out waist deep at dusk. They want no more rubbish tipped in the sea, and
          will believe it only from <leader>, who must be talked into the water. | Presence + Convince
      - villain: Slitheen
        method: causing a drought
        weakness: a better deal
        setting: [metal]
        cause: >-
          <villain are> <method>, in order <motive>. The drought has got them the farms. A flood will get them
          <here>, so they have bought the cheapest jars that they could find.
        workings: >-
          Tokens of sale for two hundred farms are heaped here, beside a spare skin and a picture of the whole
          country as a mine. | The tokens can be smuggled back to the families who sold. | Coordination + Subterfuge
          | The sales are declared void, and the families go home to plant in the mud.
      - villain: Kindly Aunt
        method: confiscating bad weather
        weakness: everyone is cured
        cause: >-
          <villain are> <method>, in order <motive>. They have nearly got it all. They can't believe that anything
          is dangerous once it has been tidied away.
        way: >-
          Dance in the rain from one small jar until <villain come> running, and then <weakness>. They let the
          weather out gently before they go.
        workings: >-
          Hundreds of knitted scarves are folded here, beside a chart of every sneeze in <here>. It has no column
          for thirst. | Adding that column sets the Aunts arguing about whether water might be good for people. |
          Ingenuity + Medicine | The scarves are handed round, and for once everybody needs one.
        means: >-
          A nursing manual has been dropped <at edge>, and reads itself aloud in a soothing voice. After an hour of
          warnings it reaches the words: "All better now, and fit to play outside." | Resolve + Medicine
      - villain: The Cabinet
        method: collecting every storm
        weakness: prizes most is a fake
        cause: >-
          <villain are> <method>, in order <motive>. The perfect one is nearly due. It will take that away, and
          leave the rejects where they are.
        way: >-
          Brew a splendid storm from three small jars, let <villain> seize it as the prize, and <weakness>. Then
          ease the other jars open.
        workings: >-
          Slivers of lightning are pinned out here like butterflies, each with a note of its faults. A velvet stand
          in the middle is empty. | The notes show just what the collector is hoping for, and can be altered. |
          Ingenuity + Science | The pins are pulled, and the lightning goes home one flash at a time.
        means: >-
          <trader> keeps small jars <at store>. Hail, a gale and a sunset shower can be mixed into a masterpiece,
          with the maker's thumbprint hidden in its eye. | Ingenuity + Craft
    adventure:
      aim: to keep the machine running until the last storm is caught
      cast:
        leader: to put it right without anybody finding out
        child: to keep the little storm, and to splash in a puddle again
        elder: to be believed about what is coming
        trader: to go on selling water
        worker: to stop hauling jars before one goes off
      henchman:
        who: trader
        text: >-
          Guards the secret for <villain>, and is paid in small showers, which <trader.he> trades by the cup. Bars
          doors and tells lies to keep the business going, but turns on seeing the cracks in the jars.
      factions:
        The Sun Lovers: Have had the best year of their lives, and think that the country people exaggerate.
        The Thirsty: Have walked in from dead fields. They will take <well> by force before they go home dry.
      clock:
        - A small jar bursts. It snows for an hour <at hall>, and nowhere else.
        - <well> fails, and <locals> blame the newcomers. Both sides arm.
        - A whirlwind gets loose and flattens <store>. The ground above the jars starts to steam.
      prologue: >-
        One small cloud comes over the horizon. A family with empty pots watches it, hardly daring to breathe. It
        stops, stretches like wool on a spindle, and is wound down out of the sky. Somewhere, a stopper squeaks.
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and is showing off the preparations for <event> when the
          thirsty families are turned away from <well>. In the scuffle <child>'s jar is jolted, and a bolt of
          lightning as long as a finger sets a bundle alight. <child> found the jar rolling down a path. <leader>
          offers far too much for it.
      leads:
        - name: Wet Feet
          where: lodging
          pointer: <worker> comes home soaked every night, and has frostbite in this heat.
          text: >-
            <worker> is in bed with hair on end, sparking at every touch. Once the charge has been safely drawn off,
            <worker.he> admits to carrying jars for <leader>. The first ones weighed nothing. Now they need both
            arms, and they growl.
          clue: <worker>'s wet footprints can be followed all the way back to <depths>.
          test: Ingenuity + Medicine
        - name: Water by the Cup
          where: store
          pointer: <trader> never runs out of water, and it tastes of rain.
          text: >-
            Behind a screen, <trader> is milking a small cloud over a tub. It escapes when the travellers come in,
            and must be caught before the customers see. They learn that a jar opened by a hair gives gentle rain,
            and that a jar opened wide gives all it has.
          clue: The empty jars are packed ready to go back to <depths>.
          test: Coordination + Subterfuge
        - name: The Weather-Wise
          where: edge
          pointer: <elder> has foretold rain ninety times this year, and is a laughing stock.
          text: >-
            <elder> is sharing water with the newcomers, and was right every time: those storms were due. As they
            talk, a cloud forms and is reeled in towards <height>. The draught drags a tent after it, with somebody
            inside.
          clue: <elder>'s bad knee aches more with every step towards <depths>.
          test: Strength + Athletics
      herring:
        clue: The newcomers have been digging secretly near <well>.
        truth: They are desperate, and hoped to find a trickle that nobody would miss.
      trouble:
        name: Indoor Weather
        where: hall
        text: >-
          The travellers are invited to a meal in a small back room, and find the door barred and a jar on the floor
          with its stopper working loose. It is a cloudburst, and the room fills fast. <leader> has been shut in
          too, for wavering. Through the wall they hear <trader> apologise.
      revelation:
        name: The Storm Cellar
        where: depths
        text: >-
          Ninety jars flicker in the dark: gales, hail, and one black monster with a crack down its side. Any loud
          noise widens the crack, so everyone must whisper. <leader> is here, binding it with rags, and tells them
          everything. A year of dealings has shown how <villain> can be beaten: <weakness>.
      cliffhanger: >-
        A shelf gives way, and the black jar tumbles towards the floor. (Next time: the wind from a small jar,
        opened underneath it in time, will set it down like a feather.)
      finale:
        name: Rain at Last
        where: height
        clues:
          - A crate of empty jars stands by the door, ready to be carried to <height>.
          - <trader> collects each new jar from a machine <at height>.
          - <leader> says that a storm let out <at height> would blow away over empty country.
        text: >-
          <villain stand> by the machine, a great glass spindle with one lever, reeling in the last storm. A jar
          eased open up here will spread harmlessly, but the jars are heavy, the climb is long, and <trader> bars
          the way. <locals> and the newcomers could form a chain, if they stopped fighting. Let each player carry
          one jar, and say what weather is in it.
      resolution: >-
        A dozen gentle jars are left. <leader> would keep them for emergencies. The country people ask who will
        decide what counts as one, and want the travellers to open them all.
      aftermath: <event> is completely rained off. Everybody goes anyway, and stands with face turned up.

  - name: The bottomless tip
    theme: environmental action
    genres: [comedy, science fiction]
    villain: [time-traveller, scientist, trader, not beast]
    methods: [building, poisoning, not confining]
    setting: [writing, metal, not vortex, not isolated, not transient]
    prefers: [not the highlife club, not the rent party, not the film studio, not the frost fair,
      not the home-front village, not the glass reef, not the booksellers' street]
    clashes: [dropped, lost things]
    titles: [Return to Sender, No Such Place as Away, Dear Ancestors]
    opening: >-
      There is not a scrap of rubbish anywhere. It all goes down a wonderful hole, which appeared last year along
      with one other novelty: <sign>. Then a rotten shoe drops out of thin air, and hits <trader> on the head.
      <trader.he> threw it away yesterday. Somebody has tied a label to it: "Yours, I think."
    cause: <villain are> <method>, in order <motive>. The work makes forty barrels of poisonous sludge a night.
    truth: >-
      <they have> opened a hole in time, and a hired hand tips the stuff in. <trader> found the hole, and charges
      the neighbours to use it too. It comes out on the same spot sixty years from now, where people are being
      buried in filth. They have just learned to throw things back, and are working up from shoes to sludge.
    twists:
      - text: >-
          The labels are written by <child>, who in sixty years leads the survivors. The one person who might talk
          that bitter old leader round is ten years old.
        hint: The labels misspell "rubbish" in exactly the way that <child> does.
      - text: >-
          The future has a hole of its own, and has been passing the worst on to its grandchildren. They have just
          begun to send it back as well.
        hint: Under one label is another, in a different hand, addressed to the people who wrote the first.
    deadline: >-
      The last and biggest load goes down <due>, and <villain have> what <they> wanted. The future sends it all
      back, and buries <here>. The senders know that they may never be born, and are past caring.
    ways:
      - Ask the future to drop its next load on <villain>, and in the confusion <weakness>.
      - Go down the hole, win a truce, and bring back an army of angry grandchildren to throw <villain> out.
      - >-
        Take <trader> to see the future, and then the customers. Together they can pull the hole shut, and it won't
        open twice.
      - Bend the hole round to come out in <villain>'s own quarters, until <they agree> to clear up and go.
    ties:
      goal: >-
        The survivors want a pledge that the travellers will come back. They ask <pc> to swear to do nothing about
        <goal> until the last barrel is cleared, and it would be easy to lie.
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
      sign: barrel lids keep turning up, stamped with the skulls of unknown animals
      cause: >-
        <villain are> <method>, in order <motive>. It arrives as barrels of sludge, with a promise that it will
        never be seen again.
      workings: >-
        Barrels appear here out of the air, each with its fee tied to the lid. A notice promises disposal "with no
        harm to any living person". | Changing the delivery mark sends tonight's load back to its makers. |
        Ingenuity + Technology | The customers are told where their waste went, and are made to fetch it.
    castings:
      - villain: Krasko
        method: paying other people to poison
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. An implant stops him hurting anyone himself, so he merely
          supplies barrels of sludge.
        way: >-
          Have the future drop its slops on <villain> in front of everybody, and <weakness>. Once he is down, he can
          be handed to the survivors for trial.
        workings: >-
          Barrels are stacked here beside a history book from the far future. Its chapter on the great peacemakers
          of <here> is fading, a line for each barrel. | Reading the names aloud to their future grandparents wins
          the travellers a dozen allies. | Presence + Convince | The chapter comes back, with a new footnote about a
          shoe.
        means: >-
          The survivors have kept the stories of his visit. He could bear any insult except being laughed at by
          people he thought beneath him, and they can suggest some jokes. | Presence + Intuition
      - villain: Kerblam! Man
        method: melting down a galaxy's unwanted goods
        weakness: formal complaint
        cause: >-
          <villain are> <method>, in order <motive>. That leaves a poisonous sludge, and company policy forbids
          dumping it on any existing customer.
        way: >-
          Bring one of the survivors back to face <villain>, buy that survivor something small so as to count as a
          customer, and <weakness>.
        workings: >-
          A chute delivers unwanted presents from ten thousand worlds into a melting pot. A smiling figure thanks
          each one as it goes in. | Marking a crate "Wrong address" sends the whole night's delivery back up the
          chute. | Ingenuity + Subterfuge | The company collects every barrel from both ends of the hole, and asks
          everyone to rate the experience.
        means: >-
          A complaint needs an order number and an injured party. The number, 60-40-1, is printed under every barrel
          <at edge>. Any survivor will gladly be the injured party. | Awareness + Subterfuge
      - villain: Sontaran
        method: brewing clone soldiers
        weakness: glorious manoeuvre
        cause: >-
          <villain are> <method>, in order <motive>. The vats give off a poisonous sludge, which enemy scouts would
          spot from orbit. It must not be found in this decade.
        way: >-
          Have the future pelt <villain> with old shoes. Point out that they can't shoot back at an enemy who isn't
          born, and <weakness>.
        workings: >-
          Six green vats bubble here, while a recorded voice teaches them to salute. A tap at the bottom of each
          drips into a barrel. | Turning down the warmth puts the whole batch back by a month. | Ingenuity + Science
          | The vats are shipped out unhatched, and the sludge goes with them, reclassified as a weapon.
      - villain: Scrapjack
        method: fouling a place until
        weakness: who is in charge
        cause: >-
          <villain are> <method>, in order <motive>. Salvage law lets them claim anywhere that is proved to have no
          future, so they brew a poisonous sludge to make sure.
        way: >-
          Have the future send up a demand to see the manager, and take it to <villain>. Then <weakness>. Their
          claim lapses while they fight.
        workings: >-
          A still made of old kettles drips sludge into barrels. Pinned above it is a salvage claim to <here>,
          complete but for a picture of the ruins. | One misplaced kettle turns tonight's batch into soup. |
          Ingenuity + Technology | The claim is thrown out, and the lot numbers wash off the walls.
      - villain: Doctor Ilvane
        method: brewing a thousand failed remedies
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. The failures make a poisonous sludge. She has taken care never
          to wonder where it ends up.
        way: Bring a sick child from the future to <villain>, and <weakness>.
        workings: >-
          A thousand flasks are bubbling here, each named after one of her dead. One by one they turn black, and tip
          themselves into a barrel. | Her notes can be used to brew something that makes the sludge harmless. |
          Ingenuity + Medicine | Failure number 9,004 turns out to cure the survivors' cough.
        means: >-
          She will see anybody who is ill. Tag, the girl who fell from the future, is willing to go, if she can be
          got fit enough to walk. | Ingenuity + Medicine
    adventure:
      aim: to keep the hole open, and to let the locals take the blame for what goes down it
      cast:
        trader: to keep the business, or at least to avoid giving refunds
        leader: to get one particular parcel back before anybody opens it
        child: to get an answer from whoever lives down the hole
        healer: to know what is burning people's hands
        worker: to keep a well-paid night job
      henchman:
        who: worker
        text: >-
          Tips the sludge for <villain> after dark, and believes that it goes nowhere. Has a new baby, and changes
          sides on working out who will be sixty when it lands.
      extras:
        The Labeller: >-
          The survivors' masked leader, aged seventy. Wants the tipping stopped, and somebody to be sorry. | Bitter
          survivor | Convince (Command), Survival, Craft | Home
        Tag: >-
          A girl from sixty years on, with a bad cough. Wants to go home. | Young scavenger | Survival (Scrounging),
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
        - One barrel of sludge arrives as a warning, and eats through the floor of <hall>.
      prologue: >-
        A child drops a broken <keepsake> down a hole, and listens. There is no sound. Somewhere else, under a
        yellow haze, it bounces off the head of an old figure in a mask, who says, "Right. That does it."
      arrival:
        where: square
        text: >-
          More things fall, each on its owner. <leader> takes the travellers for <cover>, and demands that they find
          the prankster. <trader> proudly shows them the hole, which is <at edge> and as wide as a door. Anyone who
          leans over feels a warm, foul wind, and hears coughing.
      leads:
        - name: Lost Property
          where: hall
          pointer: <leader> is having all the fallen rubbish locked up, unread.
          text: >-
            The labels are dated sixty years from now. Put in order, they go from "Please stop" to "We have children
            here" to "Next time, it will be the barrels." <leader> hovers, trying to spirit away a bundle of
            dreadful love poems, and will trade any favour for silence.
          clue: One label says, "If you want to talk, come through the crack <at shrine>."
          test: Ingenuity + Science
        - name: The Night Load
          where: edge
          pointer: Somebody uses the hole after dark, and doesn't pay.
          text: >-
            <worker> rolls up forty barrels of glowing sludge, far more than all the rubbish of <here>.
            <villain watch> from a distance. One barrel comes straight back out, and bowls towards the travellers'
            hiding place, leaking.
          clue: A masked figure is counting the barrels, and slips away towards <shrine>.
          test: Coordination + Athletics
        - name: A Patient from Nowhere
          where: lodging
          pointer: <healer> is nursing a stranger who fell out of the air with the rubbish.
          text: >-
            The girl, Tag, was tying on labels, and slipped. She is choking, and has not tasted clean water for a
            year. Once helped to breathe, she says that she lives right here, where it rains rubbish. She points out
            <healer>'s small niece as her own grandmother.
          clue: She begs to be taken home, by way of a crack in the air <at shrine>.
          test: Ingenuity + Medicine
      herring:
        clue: <child> has a bag of blank labels and a ball of string.
        truth: <child.he> has been posting friendly replies down the hole, and is hurt to get no answer.
      trouble:
        name: Bulky Items
        where: square
        text: >-
          Shadows appear underfoot, and grow. The future has moved on to large objects, starting with a wrecked
          <vehicle>. Everything is aimed at whoever threw it away, so the owners must be found and got clear of the
          crowd. The shadow of a barrel follows <worker> wherever <worker.he> runs.
      revelation:
        name: Sixty Years Downstream
        where: shrine
        text: >-
          A crack leads to the same place sixty years on, deep in refuse, where the memorials bear names that the
          travellers know. The survivors have built a giant catapult beneath the hole, and are loading it with
          sludge. Their leader, the Labeller, remembers <villain>, and has had a lifetime to work out what should
          have been done: <weakness>. They will hold fire for an apology, but only until the next big load.
      cliffhanger: >-
        The crack closes, and a hothead called Clinker cuts the catapult's rope early. (Next time: the arm rises
        slowly enough to be jammed, and the unloaded catapult is the travellers' way home.)
      finale:
        name: Collection Day
        where: edge
        clues:
          - The survivors' history says that the biggest load of all was tipped <at edge> this week.
          - <worker> has been told to bring every remaining barrel to <edge>.
          - The survivors have found that the hole can be moved or shut only from its top, <at edge>.
        text: >-
          <villain have> had the hole widened to take a thousand barrels. If they go down, the future fires. Three
          stakes hold the rim: one person can shift them to aim the hole, but it takes twenty to pull it shut.
          <worker> has the first barrel on the brink, <trader>'s customers are queuing with their rubbish, and
          shouts carry both ways.
      resolution: >-
        If the mess is cleared up now, the people downstream will become other, happier people, and will not
        remember themselves. Most are willing. One family asks to come through and stay as they are, and <leader>
        asks the travellers where they could possibly be put.
      aftermath: >-
        The place smells a bit again. One last thing drops out of the air: a ripe, perfect fruit, with a label.
        "Ours. Have one."

  - name: The fevered ground
    theme: environmental action
    genres: [horror, science fiction]
    villain: [underground, parasite, scientist, invader, not beast]
    methods: [building, poisoning, draining]
    setting: [sky, not cold, not machines]
    prefers: [not the tomb builders' village, not the coral port, not the booksellers' street, not the glass island,
      not the ochre shore, not the terraced headland, not the eel channels]
    tags: [body horror]
    clashes: [frost, flame, heat, shaft, mine, soil]
    titles: [Foreign Bodies, The Ground Runs a Fever, Proud Flesh]
    opening: >-
      The ground is as warm as a forehead, and it shivers. A hole dug yesterday has grown a scab. The first symptom,
      a month ago, was smaller: <sign>. Now soft white things, waist high, are oozing up from the soil and
      swallowing tools, baskets and sleepers. <healer> kneels with one ear to the earth, and whispers, "Count with
      me. That's a pulse."
    cause: >-
      <villain are> <method>, in order <motive>. To power the work, <they have> driven a long spike into the ground.
    truth: >-
      The land here is one huge, gentle creature, which has kept the water sweet for ten thousand years. The wound
      from the spike has festered. The white things are the creature's defences, but a coat of grease hides the
      spike from them, so they attack everything else. <leader> means to fight them with fire, which will only raise
      the fever.
    twists:
      - text: >-
          The swallowed are the lucky ones. The creature can't call off its defences, but it is wrapping their catch
          against the heat, and only those left outside will be scalded.
        hint: Wherever somebody has been swallowed, there is a patch of cool ground.
      - text: >-
          The creature could throw out the spike with one great heave. It lies still because that would flatten the
          people who live on it. If everybody left for an hour, it could save itself.
        hint: The shivering stops dead whenever a child falls over.
    deadline: >-
      The fever peaks <due>. The creature's mind burns out, the steam scalds <here>, and <villain have> what <they>
      came for.
    ways:
      - Shake the spike until <villain come> to protect it, and <weakness>. Then pull it out in peace.
      - Rope everyone together, pull the spike like a splinter, and break it. There isn't another.
      - >-
        Catch one of the white things and teach it the taste of the grease. The rest will swallow the spike, and
        <villain> with it.
      - Stop the burning, and cool the ground with water until the creature has the strength to crush the spike.
    ties:
      goal: >-
        Dozing on the bare earth, <pc> dreams of <goal>. The creature shares the dream, and asks what the hurry is.
        It has never wanted anything, and will trust whoever can explain.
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
      cause: >-
        <villain are> <method>, in order <motive>. <they draw> it through a long hollow spike, and <~mean> to have
        every drop.
      workings: >-
        Tall jars are filling here with something clear and warm. Each still has a faint pulse. | Poured back into
        the ground, one jar gives the creature a day's strength. | Strength + Medicine | The jars are emptied into
        the earth, which sighs.
    castings:
      - villain: Yeti
        method: guarding a spike
        weakness: bleeping call
        cause: >-
          <villain are> <method>, in order <motive>. The Intelligence is their bodiless master, and is waiting for
          its new home to fall vacant.
        workings: >-
          A pyramid of silver spheres whispers here, and a strand of web carries the whisper off towards the spike.
          It is saying, "Sleep, and let me in." | Parting the web gives the land an hour's peace. | Resolve +
          Technology | The whisper thins and goes out, and the spheres roll apart.
      - villain: Axon
        method: sinking a feeding spike
        weakness: golden roots
        cause: >-
          <villain are> <method>, in order <motive>. They came down starving, and have found the biggest meal in the
          world right under their feet.
        way: >-
          Dig down beside the spike while somebody keeps <villain> talking, and <weakness>. Then the spike can be
          drawn in peace.
        workings: >-
          A golden bladder as big as a room is swelling here, in time with the pulse in the ground. Roots run to it
          from the direction of the spike. | Tying off the inlet sends a day's strength back where it came from. |
          Strength + Medicine | The bladder empties into the soil, and everything flowers out of season.
        means: >-
          The roots spread from the spike, an arm's length down, and turn any cold blade. Blades heated
          <at workshop> will go through them, and can be carried in a pot of embers. | Ingenuity + Craft
      - villain: Cyberman
        method: injecting the land itself
        weakness: their feelings
        cause: >-
          <villain are> <method>, in order <motive>. Their needle is a spike as long as a tree. They regard any pain
          as a reason for more treatment.
        way: >-
          Shake the spike until <villain come> to protect it, and <weakness>. They feel what the land feels, and
          draw the spike themselves.
        workings: >-
          A patch of earth has been finished here, as a trial. It is flat, grey and cold, and a drum of silver fluid
          stands ready for the next dose. | Watering the fluid makes that dose harmless. | Ingenuity + Science | The
          silver works its way out like a splinter, and the roots grow crooked again.
      - villain: Underking
        method: raising a fever in the land
        weakness: refuse them three times
        cause: >-
          <villain are> <method>, in order <motive>. They have driven in a dirty stone spike on purpose, and lie
          against the swelling as if it were a hearth.
        way: >-
          Gather at the spike, where <villain> will order everyone to kneel, and <weakness>. Then the spike can be
          drawn in peace.
        workings: >-
          Twelve crowned boulders lie here in a trench of hot mud. The nearest has begun to breathe. | Turning cold
          water into the trench sends them back to sleep. | Strength + Craft | The boulders cool, and moss grows
          over their crowns.
        means: >-
          Their law is carved on a stone <at shrine>, in pictures. The same person must say no to three commands,
          with forty people watching, and must still be standing afterwards. | Ingenuity + Knowledge
      - villain: Doctor Ilvane
        method: infecting the largest living thing
        weakness: locket of her people's voices
        cause: >-
          <villain are> <method>, in order <motive>. Her needle is a spike as long as a tree. The serum will be
          strongest just as the donor dies, and she is very sorry.
        workings: >-
          A dozen of the white things hang here in muslin, dripping into a flask. A fever chart is kept beside them,
          with the last day already filled in. | A spoonful from the flask, poured on the ground, brings the fever
          down for a night. | Ingenuity + Medicine | The flask is emptied into the wound, and heals it. One drop is
          left for her.
    adventure:
      aim: to keep the spike hidden from the creature's defences until the fever peaks
      cast:
        healer: to treat the biggest patient in the world
        leader: to burn the things out before they take anyone else
        elder: to have the old courtesies to the ground kept up
        child: to get <child.his> mother back
        maker: to keep a family safe, and to hide the price
      henchman:
        who: maker
        text: >-
          Smears the spike daily with the grease that hides it, because a voice in the night promised that
          <maker.his> family would be spared. Turns when one of them is swallowed, and hands over the pot.
      extras:
        The white things: >-
          Blind and slow. Blows divide them, fire draws more, and cool water makes them let go. | Living defence |
          Conflict (Restraint), Survival, Athletics | Duty
      factions:
        The Burners: Have lost people, and are stacking fuel in a ring round <here>.
        The Barefoot: Can feel that the ground is in pain, but can't say what would help.
      clock:
        - <well> runs hot. The <animals> flee, and a whole family is swallowed.
        - <leader> lights the first fires. The ground heaves, and <store> falls in.
        - Blisters of steam rise in every path, and nobody can walk without wrapping their feet.
      prologue: >-
        A woman drives in a peg, and the ground flinches. She pulls it out, and the hole wells up with something
        clear and warm. "Sorry," she says, feeling foolish. Behind her, a white shape rises without a sound.
      arrival:
        where: square
        text: >-
          A white thing has <child> by the leg. Blows only make it divide, and fire brings more, but cool water
          makes it let go. <leader> takes the travellers for <cover>, and wants their help with the burning.
          <healer> begs for time to examine the patient first.
      leads:
        - name: Under the Skin
          where: workshop
          pointer: <healer> has trapped one of the white things in a tub.
          text: >-
            It has no eyes and no brain, and attacks whatever it last tasted. Inside it is a splinter of something
            alien, with a scrap of somebody's clothing caught on it. That is why it hunts people. The travellers can
            teach it a new taste, and it will teach the rest. <maker> tries to tip it out "by accident".
          clue: Set free, it crawls towards <depths>, like all the others that have caught something.
          test: Ingenuity + Medicine
        - name: The Red Lines
          where: height
          pointer: From <height> you can see streaks on the land.
          text: >-
            From above, the country looks like an infected hand, with red lines spreading. <elder> has climbed up to
            tell it a bedtime story, as <elder.his> family always has, and says that it has always been kind. Then a
            shivering fit nearly throws everyone off.
          clue: The ground rises and falls with each pulse, and most of all round <depths>.
          test: Awareness + Survival
        - name: Still Breathing
          where: lodging
          pointer: <child> says that <child.his> mother is singing under the floor.
          text: >-
            She lies an arm's length down in a white cocoon, alive and dreaming the creature's dream. She murmurs,
            "It's sharp, take it out." The Burners are about to set light to the place, and must be stopped. As they
            argue, she sinks out of reach.
          clue: The singing moves away underground, towards <depths>.
          test: Presence + Convince
      herring:
        clue: <elder> has been pouring something into the ground at night.
        truth: It is broth. <elder.he> thought that the poor thing should keep its strength up.
      trouble:
        name: The Floor Gives Way
        where: hall
        text: >-
          During a meeting the floor turns soft, and white things come up through it. Everyone scrambles for
          something to stand on, and must be got to the door without touching the ground. <maker> walks across
          unharmed, on feet that shine with grease.
      revelation:
        name: The Heart of the Country
        where: depths
        text: >-
          The walls are warm, and beat. The swallowed hang here asleep, and the tip of the spike has come through
          the roof. Anyone who touches the wall feels what the creature feels. It has felt every step that <villain>
          took on it, and though it can't reach <them>, it has worked out what a person could do: <weakness>.
      cliffhanger: >-
        The creature has a spasm, the way out squeezes shut, and the walls begin to close. (Next time: it is
        ticklish, and can be made to cough them up.)
      finale:
        name: Drawing the Splinter
        where: edge
        clues:
          - The spike slants up through the roof in the direction of <edge>.
          - <maker> carries a pot of grease to <edge> every morning.
          - The sleepers all mutter that it hurts <at edge>.
        text: >-
          The head of the spike stands in a swollen mound, and <villain are> never far from it. Pulling it will take
          forty people and three good heaves, timed between the shivers. Wipe off <maker>'s grease, and every white
          thing for miles will come. <leader> is advancing with torches, leading just the forty people who are
          needed.
      resolution: >-
        The fever breaks, and the sleepers are set down in the open air. Now everyone knows what they have been
        digging, burning and burying things in. Some can't bear to stay. The travellers can ask the creature what it
        minds, but must report the answer truthfully.
      aftermath: >-
        By morning the wound is a long stripe of flowers. <healer> calls daily, and tells the patient not to
        scratch.
