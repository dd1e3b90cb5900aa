plots:
  - name: Catch and release
    theme: things from another dimension
    genres: [pulp, horror]
    villain: [trader, schemer, scientist, not beast]
    methods: [building, searching, draining, not tempting]
    prefers: [isolated, metal, not the road station, not the summer pasture, not the radar island, not the opal town,
      not the wildlife conservancy, not the hospital station, not the desert observatory, not the mountain sanatorium,
      not vortex]
    tags: [grief]
    titles: [The One That Got Away, Catch and Release, Don't Take Anything]
    opening: >-
      Lovely things hang in the air <at here>: a hot meal, a heap of treasure, a lost <keepsake>. Each twitches
      a little. They came at the same time as another puzzle: <sign>. Last week <worker> touched one, shot off
      in a direction that hurts to look at, and was dropped back next day, left-handed. Now something that you
      badly want bobs down in front of you.
    cause: <villain are> <method>, in order <motive>. To pay for it all, <they have> sold the right to fish here.
    truth: >-
      The lures belong to the Anglers, vast, placid beings from the fourth dimension. <villain> cut them a hole
      in the world, and promised that people feel nothing. They throw back their catch, often mirrored, and a
      mirrored body can't digest food until it is turned again. <worker> and a dozen others are starving.
    twists:
      - text: >-
          <elder>, caught six times and lucky so far, takes the bait on purpose. From up there one can see
          inside everybody, and <elder.he> has been spotting illnesses for <healer> to cure.
        hint: <healer> has lately been treating people before they feel ill.
      - text: >-
          The smallest Angler is a child, and has already guessed that the catch can think. It dangles odd,
          useless things, in the hope of saying hello.
        hint: One lure is always a copy of whatever the travellers last held up, and has no hook.
    deadline: >-
      The Anglers hold their grand competition <due>, with <villain> giving the prizes. They bring nets, and
      this time the catch is stuffed and mounted.
    ways:
      - >-
        Get <villain> hooked and thrown back, and while <they are> still dazed, <weakness>. Then send the
        victims up to be turned back, and shut the hole.
      - Take the bait, and prove to the Anglers that their catch can think. They will put everything right.
      - Tie every line to <ship>, haul an Angler in to see how it feels, and name your terms for throwing it back.
      - >-
        Send the victims up again until they land the right way round, then break the frame that holds the hole
        open.
    ties:
      goal: >-
        One lure follows <pc> about, and looks like the very thing that is needed for <goal>. Ask the player
        what it is, and how close <pc> goes.
      bond: >-
        A lure calls to <pc> in the voice of <friend>. Ask the player what it gets wrong. Next time, it gets
        that right.
      thread: >-
        Seen from outside the world, nothing is hidden. A traveller who takes the bait may ask one question
        about <thread>, and glimpses the answer before being thrown back.
      memory: >-
        One lure is a perfect little scene from <pc>'s past (<memory>), with room to step in. Ask the player
        whether it is good bait, and why.
    scheme:
      motive: to pay for a warship
      method: charging visitors from another dimension to fish for people
      sign: a locked chest has appeared, and clinks whenever anybody vanishes
      cause: <villain are> <method>, in order <motive>. The biggest payment is still to come.
      workings: >-
        A pipe from the locked chest ends here, over a heap of coins that each have three faces. | The takings
        can be hung on a hook and sent back, which starts a long dispute. | Strength + Athletics | The coins
        roll off in a direction that nobody can follow.
    castings:
      - villain: Mister Sixpence
        method: selling the fishing rights
        weakness: bigger swindle
        cause: <villain are> <method>, in order <motive>. The biggest payment is still to come.
        way: >-
          Pose as agents for a far richer fishery, meet <villain>, and <weakness>. <they> will close this one,
          and hand back the stock in good order.
        workings: >-
          A ticket booth stands here, facing a direction that doesn't exist. The same stretch has been sold
          exclusively to five different customers. | The five receipts can be hung on a hook for them to
          compare. | Coordination + Subterfuge | The notices come down, and five refunds are demanded.
        means: >-
          It takes a glossy prospectus for a place with ten times the stock. The bench that makes the lures, <at
          store>, will turn out just what <villain> most <~want> to see. | Ingenuity + Subterfuge
      - villain: Slitheen
        method: by the pound for live people
        weakness: a better deal
        cause: >-
          <villain are> <method>, in order <motive>. <they> would love to do the hunting <themselves>, but the
          customer comes first.
        way: >-
          Find out which of <villain> is worst paid, then <weakness>. In return, have the victims turned back
          and the hole shut.
        workings: >-
          Wooden plaques are stacked here, each with a local name and a price. The accounts show that the
          youngest partner does all the work for one per cent. | A copy can be left where the youngest will see
          it. | Ingenuity + Subterfuge | The plaques go on the fire, and the business goes to the lawyers.
      - villain: The Master
        method: whole community as bait
        weakness: key that he wears
        cause: >-
          <villain are> <method>, in order <motive>. <they are> posing as the host of a fishing match, and the
          winner will have to lean in for the prize.
        way: >-
          Fish for <villain> with a stolen hook, and <weakness>. The price is the victims turned back and the
          hole shut.
        workings: >-
          The chain is wound on a winch here, beside a silver cup with a tripwire on its handle. | The winch can
          be reversed, so that it hauls in whoever works it. | Ingenuity + Technology | The collar closes on
          nothing, and the cup is given to <worker>.
        means: >-
          An Angler's hook passes through clothes and walls, and could lift a key from a neck. <elder> can show
          how to cut one from its line with a pole. | Coordination + Survival
      - villain: Sontaran
        method: for a right of way
        weakness: single combat
        cause: >-
          <villain are> <method>, in order <motive>. So far only scouts may pass. The army goes through once the
          landowners have had their sport.
        way: >-
          Call <villain> cowards who need a back door, and <weakness>. Choose fishing rods, and fight for the
          hole to be shut and the victims turned back.
        workings: >-
          A staging post stands here, full of returned scouts. Half have come back mirrored, and keep saluting
          with the wrong hand. | A medical report could frighten the commander into a day's delay. | Presence +
          Medicine | The army is sent the long way round, and arrives after the battle.
        means: >-
          The challenged side may name the day, but the challenger names the weapons. <elder> has poles, line
          and a lifetime of tricks, and can coach a champion in an hour. | Coordination + Survival
      - villain: Thin Man
        method: buying thickness from a higher dimension
        weakness: every side at once
        cause: <villain are> <method>, in order <motive>. The rate is a hair's breadth for every catch.
        way: >-
          Wait for <villain> to come for <their> payment, and <weakness>. Then send the victims up to be turned
          back, and shut the hole.
        workings: >-
          Shadows lie here in a row, being measured. The proudest is as thick as a slice of bread. | The measure
          can be shaved, so that they think they are being short-changed and go off to complain. | Coordination
          + Craft | The shadows go flat, and can be walked on again.
    adventure:
      aim: to keep the place well stocked until the competition
      cast:
        worker: to taste food again
        healer: to learn why well-fed patients are starving
        elder: to be believed about what is up there
        rogue: to go on being the one who is never caught
        child: to get back what is hanging outside <child.his> door
        trader: to be offered a reward for something
      henchman:
        who: rogue
        text: >-
          Tells <villain> what each person longs for, and wears a tag that means "too small". Turns on learning
          that the tag doesn't apply to nets.
      extras:
        The Anglers: >-
          Vast and placid, and seen only in slices. Want a quiet day out, and would hate to be cruel. | Patient
          sportsman | Survival (Fishing), Athletics, Craft | Peace
      factions:
        The Blinkered: Have sworn to want nothing, and smash whatever others are fond of.
        The Nibblers: Steal bait from the hooks with long poles, and are doing rather well.
      clock:
        - Delicious crumbs drift down everywhere, drawing people into the open.
        - A lure shaped like a crying baby takes six people in an hour.
        - A mesh of shadows sweeps through <square>, as someone tests a net.
      prologue: >-
        <worker> finds a <keepsake> hanging in the air, the very one that was lost years ago. <worker.he> looks
        round, smiles and takes it. There is a sound like a reel. One shoe is left, slowly turning.
      arrival:
        where: square
        text: >-
          Ask each player what their character would most like to see, and dangle it. <healer> knocks their
          hands away, takes them for <cover>, and begs for help with the returned, who eat and eat and get
          thinner. A hooked person can be held down by three friends.
      leads:
        - name: The Wrong Way Round
          where: lodging
          pointer: The people who came back are nursed <at lodging>, and say that everything tastes of soap.
          text: >-
            Their hearts are on the right, and their scars have changed sides. They have been turned over like
            cut-out figures, and another trip could turn them back. One scrap of <food>, which went up in
            <worker>'s pocket, tastes right to them, and a fight breaks out over it.
          clue: Each of them saw, from outside, a bright ring <at height>.
          test: Ingenuity + Medicine
        - name: You Should Have Seen It
          where: edge
          pointer: <elder> has been caught six times, and will tell anyone.
          text: >-
            <elder> teaches the travellers to strip a hook, with a pole and a live lure. Up there, <elder.he>
            says, you are laid against a measuring stick, and held up while something flashes. It isn't cruel.
            It is exactly how <elder.he> would treat a fish.
          clue: However they wander, all the lines slant towards <height>.
          test: Coordination + Survival
        - name: Bait
          where: store
          pointer: Every lure appears the day after its victim has had a heart-to-heart with <rogue>.
          text: >-
            Hidden here is a bench where wishes are made up into lures, by a machine that the travellers could
            use. <rogue> comes in to order a lure for each traveller. One finished lure is a likeness of
            <child>'s dead mother, and is about to go out.
          clue: The finished lures are put in a basket marked for <height>.
          test: Awareness + Subterfuge
      herring:
        clue: <trader> has a hoard of things that people have lost.
        truth: <trader> found them in the ordinary way, and was waiting for rewards to be offered.
      trouble:
        name: A Bite
        where: hall
        text: >-
          <child> grabs a lure and is dragged through <hall>, passing through walls without breaking them. The
          line is played, slackened and reeled in again. The travellers can hang on, snag it round something
          heavy, or cut it with an edge taken from another hook.
      revelation:
        name: The Bank
        where: height
        text: >-
          A shining frame holds the hole open. Whoever looks through sees the whole community spread out like a
          map, and five shapes sitting peacefully beside it with a hamper. A picture sign from <villain>
          promises that the stock is mindless. From this side nothing can be hidden, so <their> plan lies open
          too, and so does the way to end it: <weakness>.
      cliffhanger: >-
        A traveller is lifted out of the world, measured, and carried towards a jar. (Next time: any plain sign
        of thought, such as counting, makes the Angler drop its catch in shock. Its friends don't believe it.)
      finale:
        name: The Competition
        where: square
        clues:
          - The Anglers have pegged out their places all round <square>.
          - <rogue> has been told to get everyone into <square>, with a free feast.
          - Scales the size of a house are being lowered towards <square>.
        text: >-
          Everything that anyone ever wanted comes down at once, and the crowd begins to walk towards it. Nets
          are closing from a side that can't be guarded. <villain have> come to judge the catch. One Angler has
          not cast, and is watching closely for a pattern.
      resolution: >-
        Sooner or later the Anglers understand, and are appalled. They offer to make amends by leaving the
        lures, without hooks, for ever. <healer> isn't sure that people would survive that either, and asks the
        travellers.
      aftermath: >-
        A last line comes down, holding a copy of <ship> two inches long. Somewhere, someone is holding their
        hands very wide apart.

  - name: The new colour
    theme: things from another dimension
    genres: [romance, science fiction]
    villain: [scientist, invader, trader, not beast]
    methods: [building, draining, searching, tempting]
    prefers: [not city, not vortex, not the radar island, not the holiday camp, not the ocean liner, not marram sands,
      not the eel channels, not the ochre shore, not the terraced headland, not the whalebone village,
      not the mammoth-bone camp, not the summer pasture, not the road station, not the wildlife conservancy,
      not the backwater village, not the opal town, not the hospital station, not the desert observatory,
      not the cloud harbour, not the glass reef, not the hanging town]
    titles: [A Colour Called Ull, The Eighth Stripe, Keep Your Eyes on Me]
    opening: >-
      There is a new colour <at here>. It is not like any other, and the children call it ull. It began as a
      spot on a wall, and now it slides over clothes and faces, wherever people are looking. <leader> has
      ordered it scrubbed out, sure that it is the reason why <sign>. <maker>, who has not slept for days, grabs
      your arm. "Look at this for me. Don't blink."
    cause: >-
      <villain are> <method>, in order <motive>. The power comes from a dimension made of light, which <they
      are> using up, and <they want> no witnesses.
    truth: >-
      The colour is that dimension's people: nine million refugees, who escaped along the beam that is draining
      their home. Here they can live only while somebody is looking at them. <maker> has learnt to talk with
      them, has fallen in love with one, and keeps watch all night. The scrubbing kills thousands at a stroke,
      and <villain supply> the bleach.
    twists:
      - text: >-
          Looking has a price. Ull drives the other colours out of a watcher's eyes, and <maker> has almost none
          left. The refugees don't know.
        hint: <maker> finds tools by touch, and has put on odd clothes.
      - text: >-
          <leader> is colour-blind, has always hidden it, and can't see ull at all. Being the only one left out
          is terrifying, and a kind description would do more than any argument.
        hint: <leader> always waits for someone else to point before ordering a wall scrubbed.
    deadline: >-
      To be rid of the stain, <leader> puts out every light <due>. Nine million people die unseen, and <villain
      drain> the last of their home.
    ways:
      - >-
        Have the colour flood everything that <villain> can see, and use the confusion to <weakness>. Then send
        the refugees home along the beam.
      - >-
        Let the colour tell its story in pictures at a public hearing, so that the scrubbers turn on <villain>
        instead.
      - Turn the beam round, so that the light and the refugees go home, and shut the door behind them.
      - >-
        Draw the whole dimension into <ship>, out of <villain>'s reach, and settle its people on some famous
        view that is never unwatched.
    ties:
      goal: >-
        A family of refugees settles on <pc>'s hand, and asks to stay for life. They would need watching every
        hour, leaving little time for <goal>. What does <pc> tell them?
      bond: >-
        To thank <pc>, the colour draws the person that it sees at the back of <pc>'s eyes. It is <friend>. Ask
        the player what expression the picture wears.
      thread: >-
        Light gets everywhere, and the colour's elders once saw something of <thread>. They draw one true
        picture of it for whoever watches over them for a night.
      memory: >-
        The colour's children are frightened, and want a story to act out in pictures. <pc> has one (<memory>).
        Ask the player which part they get beautifully wrong.
    scheme:
      motive: to refuel a stranded warship
      method: siphoning off a dimension made of light
      sign: a cold glare shines up through the floor at night
      cause: >-
        <villain are> <method>, in order <motive>. That is a crime on every civilised world, so <they want> no
        witnesses.
      workings: >-
        Glass tanks stand here, nearly full of something like sunrise. Now and then a rooftop drifts past
        inside. | A valve can be opened to let a little run home. | Ingenuity + Technology | The tanks drain
        back, and the warship never flies.
    castings:
      - villain: Silent
        method: charging a transmitter
        weakness: mark their arms
        cause: >-
          <villain are> <method>, in order <motive>. Nobody can forget anything that has ull on it, so <they
          dare> not let it spread.
        way: >-
          Have the colour settle on <villain>, so that nobody can miss <them>, and <weakness>. Then send the
          refugees home along the beam.
        workings: >-
          A transmitter stands here, nearly charged, and set to say "You have always obeyed us". The travellers'
          footprints show that this is their third visit. | Someone with ull on one hand can remember the job
          for long enough to loosen the aerial. | Resolve + Technology | The transmitter is broken up, and stays
          remembered.
      - villain: Cyberman
        method: light as fuel
        weakness: their feelings
        cause: >-
          <villain are> <method>, in order <motive>. One of them saw ull and wept, so now <they dare> not go
          near it, and <~need> the locals to destroy it.
        way: >-
          Get the colour in front of <villain>'s eyes, and while <they stand> staring, <weakness>. Then send the
          refugees home along the beam.
        workings: >-
          Rows of frosted cells are thawing here, and the sleepers have begun to knock. In a corner, switched
          off, stands one with a rusty streak under each eye. | The warm pipes can be led away from the cells. |
          Ingenuity + Technology | The frost comes back, and the knocking stops.
        means: >-
          The one that wept has been thrown out, and its chest unit lies <at edge>. It shows where the device
          sits, and that breaking one will break them all. | Ingenuity + Technology
      - villain: Zygon
        method: running a set of disguises
        weakness: their true shape
        cause: >-
          <villain are> <method>, in order <motive>. Ull slides off a false face, so <they> must be rid of it
          before anyone notices.
        way: >-
          Lift the three veils in public, let the colour pick out <villain>, and <weakness>. Then send the
          refugees home along the beam.
        workings: >-
          The three respected people are here, asleep in fleshy alcoves, beside empty ones for everybody else. |
          One can be eased out without raising the alarm, and makes a fine witness. | Coordination + Medicine |
          All three go home, and are annoyed by what has been agreed in their names.
      - villain: The Cabinet
        method: one drop of paint
        weakness: is a fake
        cause: >-
          <villain are> <method>, in order <motive>. The drop will be worthless to <them> while there is any ull
          elsewhere.
        way: >-
          Show <villain> living ull beside the dead drop, and so <weakness>. Then send the light and its people
          home along the beam.
        workings: >-
          A thimble-sized bottle stands here on a velvet stand, under a dripping tube. What is in it is a sort
          of brown. | The tube can be pinched shut, which spares a province. | Coordination + Science | The
          bottle is emptied into the beam, and far away a sky comes back on.
        means: >-
          Ull goes brown when it is boiled, and <villain have> never dared to compare. A volunteer patch will
          ride on a traveller's palm, but must be watched every step of the way. | Resolve + Intuition
      - villain: Doctor Ilvane
        method: draining a dimension made of light
        means: >-
          The colour knows the face of everyone who has been scrubbed away. Drawing them all takes a night, and
          somebody must watch every one without breaking down. | Resolve + Intuition
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. <they> believed it to be empty, can't bear to be wrong, and
          <~have> told <leader> that ull is a disease.
        way: >-
          Have the colour show <villain> its own list of the dead, and then <weakness>. <they> will turn the
          beam round <themselves>.
        workings: >-
          A telescope here points at the red star. Beside it is a microscope with a slide of ull in it, and a
          cloth thrown over the top. | The notes can be pieced together. They stop halfway through the word
          "inhabited". | Ingenuity + Science | The star fades again, and the cloth is taken off the microscope.
    adventure:
      aim: to have the locals wipe out the refugees
      cast:
        maker: to stay awake
        leader: to protect people from something that gets into their heads
        child: to teach the colour to play
        healer: to find the harm in it, if there is any
        guard: to do a thorough job
      henchman:
        who: guard
        text: >-
          Leads the scrubbing, with a bleach supplied by <villain>, and believes that it is only mould. Turns on
          seeing a patch push its smallest spots out of the way of the brush.
      extras:
        The colour: >-
          Nine million people, who talk in pictures and last twenty breaths unwatched. | Living light | Craft
          (Pictures), Intuition, Subterfuge | Home
      factions:
        The Scrubbers: Go about with veiled eyes and buckets, and are truly afraid.
        The Gazers: Think it the loveliest thing that they ever saw, and neglect their work to stare.
      clock:
        - <square> is scrubbed clean. The colour that is left turns dull with grief.
        - <maker> nods off for a minute, and wakes to find a third of it gone.
        - <guard> collects every <lamp> in the place, and starts handing out blindfolds.
      prologue: >-
        <maker> is working late, and sees a speck on the wall, of no colour that has a name. <maker.he> looks
        away, and it dwindles. <maker.he> looks back, and it swells. Very slowly, it makes the shape of
        <maker.his> hand, and waves.
      arrival:
        where: square
        text: >-
          A patch of ull is cowering on <maker>'s sleeve, and <guard> is coming with a bucket. If the travellers
          look at it, it leaps gratefully onto them. <leader> takes them for <cover>, and asks for their opinion
          of the infection.
      leads:
        - name: First Words
          where: workshop
          pointer: A light burns all night <at workshop>.
          text: >-
            Most of the colour is sheltering on one wall here. <maker> sleeps at last if the travellers take
            over, and they must keep watching through every interruption. It talks in pictures, and shows
            cities, a whirlpool and a flight. One small bright patch won't leave the back of <maker>'s hand.
          clue: Its picture of the place where it came through is plainly <depths>.
          test: Resolve + Intuition
        - name: A Closer Look
          where: hall
          pointer: <healer> has been told to prove that the colour is a disease.
          text: >-
            Seen through a drop of water, a speck turns out to be a crowd, carrying bundles. <healer> can't go
            on, and <leader> is waiting for the report. The bleach is no local mixture, and was made to kill
            exactly this.
          clue: The bleach jars are fetched by night from <depths>.
          test: Ingenuity + Science
        - name: Hide and Seek
          where: lodging
          pointer: The children have been passing something from hand to hand, and staring at it in turns.
          text: >-
            <child> is hiding the colour's own children, on a <keepsake>. The Scrubbers are searching room by
            room. The travellers must get it out past them, without ever letting it go unseen or into a pocket.
          clue: The little colours shrink from one direction, which is towards <depths>.
          test: Coordination + Subterfuge
      herring:
        clue: Everyone who admires the colour gets red eyes and a headache.
        truth: They have been trying not to blink.
      trouble:
        name: Lights Out
        where: store
        text: >-
          The Scrubbers corner the travellers <at store> with a great patch of ull, and put out the lights. It
          can last for about twenty breaths. The travellers need any glimmer at all, and the only things to hand
          would burn far too well.
      revelation:
        name: The Prism
        where: depths
        text: >-
          A prism splits open the air, and a country of light is being dragged through it in one thin beam.
          Stragglers are still leaping clear. The prism would work just as well backwards, but turning it takes
          an hour, and <villain> will be back in minutes. The colour has watched its enemy closely, and draws
          what it has learnt: <weakness>.
      cliffhanger: >-
        A shutter drops, the place goes black, and a voice says, "Count to twenty." (Next time: a hard rub of
        the eyes makes sparks behind the lids, and the colour can shelter there.)
      finale:
        name: The Dark Night
        where: shrine
        clues:
          - The colour shows its last refuge, <at shrine>, where people look longest.
          - <guard> has orders to finish <at shrine>.
          - The prism is about to be carried to <shrine>, to suck up whatever the dark leaves.
        text: >-
          The whole nation covers one wall. <maker> stands before it with the last <lamp>, swaying, while
          everyone else ties on blindfolds. <villain have> brought the prism. If enough people can be made to
          look, the colour will be bright enough to do almost anything.
      resolution: >-
        The refugees can go home to rebuild, or be found a safe place here. One wants to stay with <maker>, who
        could never sleep again unless the neighbours take turns. Somebody has to ask them.
      aftermath: >-
        Afterwards nobody can quite remember what ull looked like. But there is a fleck in <maker>'s left eye,
        and people keep finding reasons to look at it.

  - name: The country in the doorways
    theme: things from another dimension
    genres: [mystery, horror]
    villain: [schemer, scientist, invader, trader, not beast]
    methods: [building, searching, draining, not controlling]
    clashes: [labour, aged]
    setting: [metal]
    prefers: [writing, not hot, not transient, not vortex, not the home-front village, not the rent party,
      not the summer pasture, not the radar island, not the hospital station, not the electronics market,
      not the glass reef]
    titles: ["What Did I Come In For?", Mind the Step, The Long Way Through]
    opening: >-
      <trader> walks through a doorway ahead of you, and comes out with longer hair and blistered hands. "Now,
      what did I come in for?" It keeps happening <at here>, and it leaves other traces: <sign>. <trader> and
      <guard>, who loathe each other, have just found that they are wearing matching wedding bands. Then you
      notice a bandage on your own hand.
    cause: >-
      <villain are> <method>, in order <motive>. The next step calls for equipment that would take a lifetime to
      make.
    truth: >-
      <villain have> hired the Ushers, tall, flat, painfully polite beings who run a workhouse between one room
      and the next. Anyone who crosses a threshold may be kept there for a month, then returned to the same
      instant, remembering nothing. Inside, people remember every visit, fall in love and plot revolt. Their
      bandages hide messages to their outside selves.
    twists:
      - text: >-
          The travellers have been through three doors since landing, and have already spent three months
          inside. They lead the revolt, and have been waiting impatiently for themselves to catch up.
        hint: The bandages are all tied with a knot that only one of the travellers uses.
      - text: >-
          Some of the workers don't want it to end. They fear that freedom means forgetting for good, and
          <guard> has betrayed one rising already, in order to stay married.
        hint: >-
          Everyone else comes out with messages hidden on them. <guard> comes out with other people's,
          confiscated.
    deadline: >-
      Everyone files through a new arch <due>, for <event>. They are kept for sixty years to finish the job, and
      come out in the same instant, old or not at all.
    ways:
      - >-
        Have the workers spoil the job, and when <villain come> to complain, <weakness>. With no customer, the
        Ushers close the workhouse.
      - Knock down doorway after doorway, until the Ushers have nowhere to stand and must cancel the order.
      - Go through a door backwards, which keeps the memory, and lead the revolt.
      - Say "After you" to the Ushers, who can't refuse, and so bow them all out of their own workhouse.
    ties:
      goal: >-
        Inside <pc>'s bandage is a message from <pc>, after a month with nothing to think about but <goal>. Ask
        the player what it says.
      bond: >-
        <child>, a stranger, asks after <friend> by name, and can't say why. <pc> told those stories every night
        for a month. Ask the player which was the favourite.
      thread: >-
        The Ushers hear whatever is said in any doorway. For a really good hinge, they will repeat one true
        remark about <thread>.
      memory: >-
        Strangers keep humming a work song, and can't say where they learnt it. It is all about <pc>'s past
        (<memory>). Ask the player what <pc> let slip in the last verse.
    scheme:
      motive: to have a conqueror's arsenal ready by the end of the week
      method: having weapons made in stolen time
      sign: the clumsiest people have become wonderfully good with their hands
      cause: <villain are> <method>, in order <motive>. The job should take sixty years.
      workings: >-
        Racks of strange guns are stored here. Any local who picks one up can take it apart blindfold, and is
        horrified. | With such help, every firing pin can be out in an hour. | Presence + Technology | The
        guns are taken to pieces by the people who made them, in record time.
    castings:
      - villain: Auton
        method: made by hand in stolen time
        weakness: fierce heat
        setting: [clockwork]
        cause: >-
          <villain are> <method>, in order <motive>. A factory would be noticed, so <they use> one that isn't
          anywhere.
        workings: >-
          Finished dummies are stacked here to the roof, not yet awake. Each has a local thumbprint behind one
          ear. | Their knees can be put on backwards, a row at a time. | Coordination + Craft | The dummies
          never wake, and every tailor for miles gets one free.
      - villain: Judoon
        method: serve its time without being told
        weakness: recite their orders
        cause: >-
          <villain are> <method>, in order <motive>. The warrant has one letter wrong, and the sentence is to
          make nine million pairs of handcuffs.
        workings: >-
          Crates of handcuffs are counted here, and each person's share is ticked off. The warrant is nailed to
          the wall, upside down. | A request for a rest day, on the right form, has to be granted. | Ingenuity +
          Knowledge | Everyone is handed one last slip, marked "Compensation".
        means: >-
          <they> must recite the warrant if asked by an officer of the law, such as <guard>. The place that it
          names is one letter out, and <records> prove the true spelling. | Awareness + Knowledge
      - villain: Robot Knight
        method: beaten into circuits
        weakness: snatch a helmet
        setting: [past]
        cause: >-
          <villain are> <method>, in order <motive>. The job needs sixty years, and the ship has less than a
          week.
        workings: >-
          A wrecked ship lies here, half covered in fine gold tracery. Tiny pictures have been worked into the
          pattern, of people at benches. | One strand can be crossed, so that every knight limps. | Ingenuity +
          Technology | The gold is stripped off, and shared out as back pay.
      - villain: Thin Man
        method: an enormous press
        weakness: onto a mat
        cause: <villain are> <method>, in order <motive>. <they> can't lift a tool, so somebody solid must.
        way: >-
          Have the workers spoil the job. When <villain slide> under the door to complain, <weakness>. With no
          customer, the Ushers close the workhouse.
        workings: >-
          A working model of the press stands here, beside what used to be a chair and is now a picture of one.
          | Its screw can be cut the wrong way, and the error will be copied in the real one. | Ingenuity +
          Craft | The press is never finished, and the chair slowly fills out again.
        means: >-
          <they> can't resist a doormat that says "Welcome". There is matting <at store>, and cord to tie it
          with. | Coordination + Craft
      - villain: The Regent
        method: war fleet built in stolen time
        weakness: her own name
        cause: >-
          <villain are> <method>, in order <motive>. The coronation is next week, and a fleet takes sixty years.
        way: >-
          Have the workers down tools, and when <villain come> to soothe them, <weakness>. The oath is to cancel
          the order.
        workings: >-
          The first warship is moored here, folded small. Its figurehead has a hundred faces, and the workers
          have given one of them a moustache. | Its guns can be made to fire nothing but the anthem. | Ingenuity
          + Technology | The fleet is never finished, and the anthem gets rude new words.
        means: >-
          <villain> will gladly swear to stop "when the last ship is finished", unless the wording looks like a
          trap. The workers can then declare that the one already built is the last. | Presence + Subterfuge
    adventure:
      aim: to get a lifetime's work out of everyone in a single week
      cast:
        trader: to find out how <trader.he> came to marry that oaf
        guard: to stop feeling so fond of an enemy
        child: to know why none of <child.his> clothes fit
        elder: never to go through another door
        leader: to have everything ready for <event>
        maker: to finish the last door, and lie down
      henchman:
        who: leader
        text: >-
          Has put up extra doors everywhere for <villain>, in return for never being taken. Thinks that it costs
          people a moment, and turns on being shown how much <child> has grown.
      extras:
        The Ushers: >-
          Tall, flat and punctual. Want the order finished on time. | Workhouse overseer | Conflict (Restraint),
          Subterfuge (Stealth), Intuition | Order
      factions:
        The Outdoor People: Camp in the open, and climb in through any gap but a door.
        The Insiders: Are the same people while inside, and think their outside selves maddeningly slow.
      clock:
        - <child> goes to bed aged ten, by way of three doors, and gets there visibly taller.
        - Doorways appear where there were none, standing by themselves in the open.
        - Everyone comes through with the same message knotted in their hair. It means "last chance".
      prologue: >-
        <maker> carries a steaming bowl towards a doorway. In the thickness of the frame, something very tall
        bows. <maker> steps out on the other side, thin and ragged, with tears on both cheeks. The bowl is still
        steaming.
      arrival:
        where: lodging
        text: >-
          The bandage covers no wound. Drawn inside it is a figure walking backwards through a door. The
          travellers are taken for <cover>, and strangers keep greeting them warmly and then wondering why.
          <trader> and <guard> both demand that the marriage be disproved.
      leads:
        - name: Evidence of a Marriage
          where: store
          pointer: <trader> and <guard> are having it out <at store>.
          text: >-
            Each knows how the other likes to be woken, and they can't stop finishing each other's insults. The
            bands are twisted from a wire unknown here, and show two years' wear. Laid side by side, their
            scratches make a picture of people at benches.
          clue: The picture shows the benches lying behind the way into <hall>.
          test: Awareness + Craft
        - name: The One Who Stays Put
          where: shrine
          pointer: <elder> has not left <shrine> for a week, and has meals thrown in.
          text: >-
            <elder> once stumbled through a door backwards, and remembers everything: the endless narrow hall,
            the benches, the terribly polite overseers. It takes patience to get the story. <elder.he> can't
            spare another month. While they talk, a new doorway is forming just behind <elder.him>.
          clue: <elder> says that the widest way in is the door of <hall>.
          test: Presence + Convince
        - name: The Thickness of a Door
          where: workshop
          pointer: <maker> says that every doorway is deeper than the wall that it is in.
          text: >-
            A string passed through comes out a mile longer, and dusty. With two bright surfaces the travellers
            can look sideways into the frame, where an Usher looks back. It says "After you", and flinches if
            anyone starts to say the same.
          clue: Measured, the doorways grow deeper the nearer they are to <hall>.
          test: Ingenuity + Science
      herring:
        clue: <maker> has been making a great many doors, and won't say for whom.
        truth: <leader> ordered them and asked for discretion. <maker> has aged more than anyone, from testing them.
      trouble:
        name: A Corridor of Doors
        where: lodging
        text: >-
          A frightened toddler runs off through twenty new doorways that stand in a row, and is a month older
          after each. The travellers must get ahead without using a door, while long flat arms reach out to show
          them through.
      revelation:
        name: The Workhouse
        where: hall
        text: >-
          Going backwards through this door, the travellers enter a room one pace wide and miles long, where
          everybody knows them. <villain>'s order is being made at the benches. The Ushers are bound by manners,
          and must go first if asked. <trader> and <guard>, devoted, share a bench, and have overheard how to
          beat the customer: <weakness>.
      cliffhanger: >-
        An Usher bows, and turns the travellers gently round to face forwards. "This way out. You won't remember
        a thing." (Next time: they have a few seconds to hide a message on themselves, and it brings everything
        back.)
      finale:
        name: After You
        where: square
        clues:
          - The workers have just finished a huge door frame, for delivery to <square>.
          - <leader> has planned a procession through a new arch <at square>.
          - The finished order is to be handed over <at square>.
        text: >-
          The arch is hung with decorations, and the procession has started, children first. Ushers line the
          inside of the frame, and <villain wait> beyond it to take delivery. The workers have sworn to rise
          today, but out here they don't know it. Anyone who goes through backwards will remember.
      resolution: >-
        The Ushers can return everyone's memories of the inside, or keep them. That means years of drudgery, and
        also every friendship made there. <trader> and <guard> each ask the travellers, privately, what the
        other wants.
      aftermath: >-
        <trader> and <guard> meet at a doorway, and stand there for some time. "After you," says one. "No, after
        you."
