plots:
  - name: The basket that never empties
    theme: survival
    genres: [war, mystery]
    villain: [invader, warrior, schemer, not beast, not psychic]
    methods: [building, draining, not abducting, not tempting, not impersonating, not searching, not controlling]
    clashes: [meal, food, paid, hired, unwitting]
    setting: [not city]
    prefers: [sky, not transient, not present, not the radar island, not the home-front village, not the trading town,
      not the road station, not the last resort, not the eel channels, not the opal town]
    titles: [Plenty for Everyone, I Have Already Eaten, The Fortieth Day]
    opening: >-
      For forty days a wall of pale light has cut off <here>. It lets people in, but no food, and it lets nobody
      out. Whoever raised it is still out there: <sign>. But nobody need starve, you are told. There is a miracle:
      one basket of <food>, shared out every evening and full again by morning. <leader> assures you that everyone
      is eating well, and then faints.
    cause: >-
      <villain are> <method>, in order <motive>. <locals> are in the way, so <villain have> raised the wall to
      starve them into surrender.
    truth: >-
      There is no miracle. The stores ran out last week, and only the children are eating. The adults creep back at
      night to return their shares, each believing that nobody else does. <elder> has guessed, and pads the basket
      with rags. <villain hold> back from using force, reasoning that people who can make food from nothing may have
      terrible weapons too.
    twists:
      - text: >-
          One adult has never put a share back. <rogue> has eaten every night, and has just found out what the
          others do. Sick with shame, and still strong enough to run and climb, <rogue.he> will take any risk that
          is offered.
        hint: Everyone's clothes rustle with padding, except those of <rogue>.
      - text: >-
          The wall is fed from <villain>'s own supplies, which will be gone in a week. <they are> going short too,
          and badly <~want> whatever powers the basket.
        hint: The wall dims a little every evening, at about supper time.
    deadline: >-
      The basket is found empty <due>. <villain see> that there was never anything to fear, and people too weak to
      stand give in to every demand.
    ways:
      - Offer to show <villain> how the basket works, and use the meeting to <weakness>.
      - Fake a feast so wasteful that <villain give> up hope of starving anybody, and <~leave>.
      - >-
        Let <villain> have the basket if <they go> for good, and warn that it takes a century to settle into a new
        home.
      - >-
        Share one real meal, and spend that strength on toppling the hidden mast that casts the wall. Claim that a
        secret weapon did it, and <villain> will flee.
    ties:
      goal: >-
        The only way out is offered to <pc> alone, by a voice from the wall, in return for the truth about the
        basket. It points out that nobody who starves here will ever achieve <goal>.
      bond: >-
        <elder> presses a share on <pc> and says, "I had mine earlier." Ask the player what <friend> once went
        without for <pc>'s sake, and how long it took to notice.
      memory: >-
        The children beg <pc> for a story from the past (<memory>). <villain are> listening too, and will believe
        every word. How much more alarming can it be made?
      thread: >-
        A wanderer who strayed in through the wall saw something of <thread>, and is now too weak to talk. One full
        share would bring out the story, and it would have to be somebody's.
    scheme:
      motive: to gain a foothold with its buildings and workers undamaged
      method: starving a small community into surrender
      sign: a smell of hot dinners is wafted over the place at every mealtime
      cause: <villain are> <method>, in order <motive>. It should have worked days ago.
      workings: >-
        A row of bellows puffs out the smell of roasting, from a pot with nothing in it but scent. | The bellows
        can be turned round, so that the besiegers smell a feast going on inside. | Ingenuity + Craft | The
        bellows stop, and the next smell of cooking is real.
    castings:
      - villain: Sontaran
        method: besieging a small place
        weakness: glorious manoeuvre
        cause: <villain are> <method>, in order <motive>. By the textbook, everyone should have given in days ago.
        way: Invite <villain> to inspect the basket, hint at what else it can do, and <weakness>.
        workings: >-
          The flying ball docks here, beside a chart of how many people should have collapsed by each day. A furious
          hand has scrawled "IMPOSSIBLE" across it. | The ball can be set to count everyone twice, so that the
          besieged seem to be multiplying. | Ingenuity + Technology | The chart is sent home, with a note advising
          against any more sieges of this species.
      - villain: Sea Devil
        method: blockading a settlement by
        weakness: treaty that will really
        setting: [sea, not the whalebone village]
        cause: <villain are> <method>, in order <motive>. Their code demands a formal surrender.
        way: Invite <villain> to see the basket, mark out a beach that the locals can do without, and <weakness>.
        workings: >-
          A flooded burrow holds a rack of coral spears, one for each day's offer of terms. Behind it lie two
          hundred eggs, and one has been crushed by a careless local foot. | The travellers can bury the broken egg
          with honour, where the besiegers will see. | Presence + Intuition | The spears are pulled up, and set in a
          fence round the nests. The first catch of fish is left outside it.
      - villain: Axon
        method: causing a famine, and then
        weakness: more power than they can
        cause: <villain are> <method>, in order <motive>. Nobody trusts it, or will touch it while the basket lasts.
        way: >-
          Let <villain> plug into the basket to taste its secret, lead a hidden line from it to the wall, and
          <weakness>.
        workings: >-
          The golden faces hang here by day, on stalks, above a heap of golden loaves. A beetle has nibbled one, and
          is now a husk with a root through it. | Lifted out without touching the loaves, the beetle will cure
          anyone of being tempted. | Coordination + Science | The loaves turn to grey slime, and the faces fold up
          like flowers.
        means: >-
          The wall holds more power than anything could swallow. A wet cord will carry it, if one end is thrown into
          the light and the other is woven through the basket. | Ingenuity + Technology
      - villain: Tallyman
        method: cutting off a community's food
        weakness: present that can't be priced
        cause: <villain are> <method>, in order <motive>. Nobody will pay that price while the basket lasts.
        way: Invite <villain> to supper, have a starving person hand over a whole share, and so <weakness>.
        workings: >-
          Grey cords hang here in hundreds. Each day's is longer than the last, for the knots show what one meal
          will cost each person's descendants. | Retied, the cords show that the locals are growing richer, which
          causes panic. | Coordination + Craft | The cords come undone by themselves, and are used to mend nets and
          shoes.
        means: >-
          A last meal, freely given to an enemy, has no price. It must be the giver's own, and be meant. <elder>
          will do it, if someone explains why. | Presence + Convince
      - villain: Marshal Okkra
        method: laying siege to a harmless
        weakness: fake an order
        cause: <villain are> <method>, in order <motive>. He has never met such gallant defenders.
        way: Invite <villain> to inspect the basket under truce, hide a dispatch in it, and so <weakness>.
        workings: >-
          A camp bed and a bugle lie beside a map of some other world, on which a fortress stands just here. Bedding
          is laid out for an army, and has never been slept in. | The map can be touched up to show huge reserves
          inside the fortress. | Ingenuity + Subterfuge | The bugle sounds once more, and is left at the gate as a
          mark of respect.
        means: >-
          A dispatch case has been dropped <at edge>. Every order in it is centuries old, ends "Hold fast and keep
          your tusks clean", and bears a seal that can be copied. | Ingenuity + Craft
    adventure:
      aim: to learn the secret of the basket before risking an attack
      cast:
        leader: to stay upright for one more day
        healer: to make people eat, without killing their hope
        child: to find out why the grown-ups have stopped picking <child.him> up
        elder: to be one mouth fewer
        trader: to get <trader.his> own family through the wall
        rogue: to be thought no worse than usual
      henchman:
        who: trader
        text: >-
          Has been promised a way out in return for the secret of the basket, but can't find one. Returns
          <trader.his> own share like everyone else, and changes sides on learning that they all do.
      factions:
        The Holdouts: Say that with the basket they can last for ever, and hope that nobody sees them sway.
        The Gate Party: Would give in tomorrow, but can't explain why while there is plenty to eat.
      clock:
        - The rags begin to show through the <food>. <elder> does not get up.
        - The wall moves inwards, and <well> is left on the far side.
        - <trader> reports that the basket is only a basket. <villain decide> to watch it for one night.
      prologue: >-
        Night. <leader> tiptoes to a basket, takes a small portion of <food> from one sleeve, smells it for a long
        moment and puts it in. <leader.he> leaves by one door. Very softly, another door begins to open.
      arrival:
        where: square
        text: >-
          The wall shuts with <ship> on the far side, and any food in the travellers' pockets turns to ash. They are
          taken for <cover>, and given a full share each by smiling people in bulky clothes. Once revived, <leader>
          asks them to find out why such a well-fed community keeps falling ill.
      leads:
        - name: The Wasting Sickness
          where: lodging
          pointer: <healer> has thirty patients, and no name for their disease.
          text: >-
            Under their clothes the patients are padded with rags. Any examination shows plain starvation, and no
            child has it. Each patient, got alone, confesses to putting food back, and begs the travellers not to
            tell the others that the miracle needs help.
          clue: A feverish lookout keeps saying that something watches the basket from <height>.
          test: Awareness + Medicine
        - name: The Same Old Supper
          where: store
          pointer: <child> hid a bead in a grown-up's share of <food>, and was served it next day.
          text: >-
            <child> wants help with a night watch on the basket. Hidden, the travellers see sixty people come one at
            a time, each dodging the last. Then <trader> arrives, measures the basket all over, and nearly treads on
            them.
          clue: <trader> carries the measurements off towards <height>.
          test: Coordination + Subterfuge
        - name: Terms
          where: edge
          pointer: A voice speaks from the wall each noon, <at edge>.
          text: >-
            A banquet is laid just beyond the light, to be served when everyone gives in. The travellers must talk
            down a man who is about to run at the wall, which burns. Drawn into conversation, the voice asks
            uneasily what else the basket can make.
          clue: The wall is a dome, and all its ripples spread from a point above <height>.
          test: Presence + Convince
      herring:
        clue: <elder> has a locked box, and is heard chewing at night.
        truth: >-
          The box is empty. <elder> chews a strap, so that the family will think that <elder.he> has a hoard and
          stop worrying.
      trouble:
        name: Light as Feathers
        where: square
        text: >-
          The wall jumps twenty paces inwards, scorching all that it crosses. People who claim to be perfectly well
          can't get up to run. The travellers have a <vehicle> and one minute to move a dozen of them, and find that
          they weigh almost nothing.
      revelation:
        name: The Arithmetic of Hunger
        where: height
        text: >-
          A mast hidden here casts the wall and spies on the place, though it is blind at night. It would take forty
          people to topple it. Through it the travellers overhear <villain> going over the plan, and fretting about
          the basket. They hear enough to see what would end the siege: <weakness>.
      cliffhanger: >-
        The mast swings round and pins the travellers in a beam. "You will explain the basket, or the wall will
        close to a point." (Next time: any bold lie works, and earns a demand for a demonstration.)
      finale:
        name: The Feast
        where: hall
        clues:
          - <villain have> marked <hall> as the place where the basket's secret must be kept.
          - <trader> has been told to have the basket brought to <hall>.
          - The mast is set to open a door in the wall, on the side nearest <hall>.
        text: >-
          <villain come> under truce to see the miracle. The locals sit in their padding, trying to look full, and
          the basket holds one last meal of <food> over rags. Then <elder> starts to slide off a seat, and <child>
          asks loudly whether anyone is going to eat that.
      resolution: >-
        Food comes in at last. The children believe in the basket, and some adults still think that they alone kept
        it full. <healer> asks whether everyone should be told, or each left with the best thing that they ever did.
      aftermath: >-
        The first real supper goes cold, because nobody will start. Later the travellers find their pockets full of
        <food>.

  - name: The walking circle
    theme: survival
    genres: [hard-boiled, comedy]
    villain: [scientist, invader, schemer, not beast]
    methods: [draining, searching, confining, not tempting, not impersonating, not building, not controlling]
    clashes: [party, frozen]
    setting: [not city]
    prefers: [sky, metal, not the radar island, not the opal town, not the backwater village,
      not the wildlife conservancy, not the road station, not the mountain sanatorium]
    titles: [Forty Paces, Close Custody, Keep Up at the Back]
    opening: >-
      A blue fog has swallowed <here>, and whoever it touches stops like a statue. Something is at work out there:
      <sign>. One clear circle is left, forty paces wide, and it moves. Sixty survivors shuffle along inside it,
      carrying their bedding. <leader> tells you that the circle follows the person most fit to lead, and tugs at a
      prisoner on a very short rope.
    cause: <villain are> <method>, in order <motive>. A crowd could still spoil it, so <they have> released the fog.
    truth: >-
      <villain> had two beads that hold off the fog. <rogue> stole one, took it for a pearl, and swallowed it on
      being arrested. Now the circle follows the prisoner, whose touch would thaw the frozen. <leader> has noticed
      who is at the centre, and dares not tell an ill-used thief who holds the power. The thief talks of nothing but
      escape.
    twists:
      - text: >-
          <rogue> worked it out days ago, and could have slipped the rope at any time. <rogue.he> is waiting to hear
          one person say please, and won't wait much longer.
        hint: The prisoner always develops a limp when the old people fall behind.
      - text: >-
          The bead has dissolved, and changed its host for good. The circle now grows whenever <rogue> feels liked,
          and shrinks with every insult.
        hint: The circle grew by a pace when <child> shared some <food> with the prisoner.
    deadline: >-
      <rogue> makes a run for it <due>, and the circle goes too. The last sixty freeze, and <villain have> all the
      time in the world.
    ways:
      - Steer the whole circle up to <villain> under cover of the fog, and <weakness>.
      - Tell <rogue> the truth, and ask nicely for one more theft. Without the second bead, <villain> will freeze too.
      - >-
        Join the escape, and steer it to the spout that the fog comes from. If <rogue> sits on that, the works
        burst, everyone wakes, and <villain> must give up.
      - Untie <rogue>'s hands, and thaw people one by one until there are enough to drive <villain> out.
    ties:
      goal: >-
        <rogue> asks what <pc> lives for, hears about <goal>, and offers a place in the escape. "You'll never get
        that done if you stop here with this lot."
      bond: >-
        The circle keeps passing a frozen stranger who looks very like <friend>, caught in the middle of a fall.
        <pc> could stop to help, but sixty hungry people would have to stop too.
      memory: >-
        <rogue> will put off escaping for one night, in return for a true story that does <pc> no credit. One from
        the past (<memory>) would do, with the part put back that usually gets left out.
      thread: >-
        <rogue> once robbed a passing stranger, and overheard part of the truth about <thread>. The price of it is a
        sharp edge and no questions.
    scheme:
      motive: to stock an empty colony with ready-made inhabitants
      method: stilling everyone in a place so that they can be packed
      sign: motionless people are found wrapped in straw and corded, like pots for a journey
      cause: >-
        <villain are> <method>, in order <motive>. The fog saves a struggle, and nothing can be shipped until the
        set is complete.
      workings: >-
        Crates are stacked here, each cut to fit one person. Sixty are open and waiting, and new ones have been
        started in the travellers' sizes. | Filled with rubbish and closed, the sixty will pass for packed, and
        the search slackens. | Ingenuity + Subterfuge | Everyone is unwrapped, and the crates make a splendid
        bonfire.
    castings:
      - villain: Auton
        method: holding people motionless while
        weakness: shatter the pulsing sphere
        cause: <villain are> <method>, in order <motive>. Only a few are built yet, so the fog does the holding.
        workings: >-
          Hollow moulds of the frozen stand in rows, still sticky with the film that was peeled from them. The first
          copy is cooling, and has no eyes yet. | A thumb pressed into each mould gives every copy a dent that
          anyone could spot. | Coordination + Craft | The copies sag into puddles, and their originals spend a week
          picking film out of their ears.
        means: >-
          The sphere would freeze too, so it is carried at the centre of the enemy's circle. A heavy hammer can be
          had <at workshop>, and anyone who stands still enough at the rim is taken for one of the frozen. | Resolve
          + Subterfuge
      - villain: Judoon
        method: every possible witness into
        weakness: recite their orders
        cause: >-
          <villain are> <method>, in order <motive>. The fog is standard issue, and the crime was a parking offence.
        workings: >-
          Spare tape and flags are stacked round a model of <here>, with a peg for every witness. Sixty holes are
          empty, and have been circled angrily. | Sixty pegs, whittled and put in, call off the search for a night.
          | Coordination + Craft | The tape is wound up, and every witness is handed a voucher for the
          inconvenience.
        means: >-
          A copy of the orders is stuck up <at edge>, and speaks when pressed. Heard to the end, it says that
          witnesses must be kept "able to answer questions at all times". | Awareness + Knowledge
      - villain: Cyberman
        method: keeping people fresh and
        weakness: give them back their feelings
        cause: >-
          <villain are> <method>, in order <motive>. Only three survived the landing, so the fog does the guarding.
        workings: >-
          The queue of frozen people ends at a silver booth, which is still warming up. First in line is the brother
          of <guard>. | One part can be reversed, so that the booth must start warming up all over again. |
          Ingenuity + Technology | The booth is broken up, and the queue wakes and asks what it is queueing for.
        means: >-
          A fourth Cyberman lies wrecked <at edge>. Its open chest shows the device, which is linked to all the
          others. Carried close to them and broken, it will break theirs too. | Ingenuity + Technology
      - villain: Kindly Aunt
        method: stopping everyone from moving
        weakness: ill themselves
        cause: >-
          <villain are> <method>, in order <motive>. Since they released the fog, there has not been one grazed
          knee.
        workings: >-
          Cushions are heaped here, beside a chart of days without an accident. Two arms on a stand are knitting
          sixty more pairs of mittens. | The chart can be altered to show that keeping still is bad for people,
          which causes a long consultation. | Ingenuity + Medicine | Everyone wakes, and several fall over. The
          cushions turn out to be useful.
        means: >-
          The damp has brought out spots of rust on the nurses, and flakes of it lie wherever they have been.
          <healer> can help to work these up into a grave diagnosis. | Ingenuity + Medicine
      - villain: Huntsman of Vael
        method: laying down a whole community
        weakness: choose the next game
        cause: >-
          <villain are> <method>, in order <motive>. Until then their rules forbid bloodshed, so the fog does the
          catching.
        way: >-
          March the circle up to <villain>, as quarry that has never been caught, and <weakness>. Hide-and-seek in
          the fog would suit a thief.
        workings: >-
          A silk pavilion holds ribbons, spears and a likeness of each frozen person, sorted by how long a chase
          they should give. | With the ribbons changed to black, the whole stock is marked as unfit to hunt, and
          must be inspected again. | Ingenuity + Subterfuge | The pavilion is struck, and the children keep the
          ribbons.
        means: >-
          A hunting horn hangs <at edge>, engraved with the rules in pictures. Quarry that stays free for three days
          may blow it and name the next game, and the losers must leave for ever. | Ingenuity + Knowledge
    adventure:
      aim: to find the missing bead, and freeze the last witnesses
      cast:
        leader: to keep hold of the rope, and of the story
        rogue: to get as far from these people as possible
        guard: to get <guard.his> frozen family back
        child: to make friends with the prisoner
        healer: to let the old people lie down for one whole night
      henchman:
        who: guard
        text: >-
          Has been promised a thawed family in return for the bead, and searches the sleepers nightly. Changes sides
          on learning that the prisoner's touch thaws anyone.
      factions:
        The Middlers: Have the safe places near <leader>, and think that they have earned them.
        The Rim: Walk with the fog at their elbows, and want turns to be taken.
      clock:
        - <villain thicken> the fog, and the circle shrinks to thirty paces. Bedding and baggage are abandoned.
        - The Rim demand that the prisoner be put out, to make room.
        - <guard> learns who stole the bead, and slips <rogue> a blade, hoping to catch the thief alone.
      prologue: >-
        Sixty people lie asleep in a heap, ringed by blue fog. Near the middle, someone rolls over twice. At the far
        rim, a man's outflung hand turns blue, and he stops halfway through a snore.
      arrival:
        where: square
        text: >-
          <ship> lands inside the circle, which moves on and leaves it in the fog. The travellers are hauled along,
          taken for <cover> and told the rules: keep up, and don't touch the blue. The circle has roamed for four
          days, finding food and dodging whatever is out there, which can see no further in the fog than they can.
          Anywhere that the travellers want to go, they must talk everybody into going.
      leads:
        - name: The Supply Run
          where: store
          pointer: Supplies are nearly gone, and there is <food> <at store>.
          text: >-
            The way is narrow and the circle must be steered like a barge. When the prisoner trips and <leader>
            walks on, the circle stops dead. Anyone who paces it out finds that its centre is a rope's length behind
            where it should be.
          clue: The fog has a current, and it flows from <depths>.
          test: Ingenuity + Science
        - name: The Arresting Officer
          where: hall
          pointer: The fog came during the prisoner's hearing <at hall>, and the circle began there.
          text: >-
            Half the hearing is still here, frozen in mid-uproar. The stolen goods are laid out, all but one
            "pearl", and the prisoner gulps when asked about it. Working a hand free, the prisoner picks a frozen
            witness's pocket. The witness thaws at the touch, and finishes shouting, "Look in the mouth!"
          clue: <rogue> admits to having found the pearl <at depths>.
          test: Presence + Intuition
        - name: The Getaway Kit
          where: lodging
          pointer: The prisoner keeps suggesting a rest <at lodging>.
          text: >-
            <rogue> has a bag hidden here, and hints at escape. The fog can't be as bad as they say, since it has
            never once come near <rogue.him>. <leader> is listening, grey with terror, and can be made to confess.
          clue: In the bag is a burglar's sketch of <depths>, showing a thing like a great kettle.
          test: Awareness + Subterfuge
      herring:
        clue: <leader> clutches <treasure>, and lets people think that it makes the circle.
        truth: It does nothing. <leader> wants any thief to steal the wrong thing.
      trouble:
        name: A Change of Government
        where: edge
        text: >-
          The Rim seize <leader> and run, expecting the circle to come too. The rope snaps. Ten people are about to
          charge into the fog, while the prisoner sidles the other way. The travellers have seconds to stop one
          party or the other.
      revelation:
        name: The Kettle
        where: depths
        text: >-
          The fog is brewed here in an armoured kettle, and piped away to a spout. A stand has hollows for two
          beads, and pictures that show what they do. Touched, it repeats <villain>'s plans aloud, with a warning to
          let nobody near who might <weakness>. Sixty people are trying to tiptoe behind the travellers.
      cliffhanger: >-
        A second circle glides out of the fog and joins theirs, with <villain> at its centre. "Which of you has it?"
        (Next time: <leader> claims to, and is marched off. The rest can slip away.)
      finale:
        name: A Head Start
        where: height
        clues:
          - The kettle's pipe runs up to a spout <at height>.
          - <guard> is to deliver the bead to <height>.
          - <villain keep> watch from <height>, where the fog is thinnest.
        text: >-
          <villain have> <leader> beside the spout, and <~have> just found out who really has the bead. The second
          one hangs in plain view. Nobody is holding the rope, and <rogue> can see a clear way out. The way up is
          single file, and longer than the circle is wide.
      resolution: >-
        The fog lifts, and the hearing resumes in mid-sentence. <rogue> is certainly guilty, and <leader> lied to
        everyone but kept them alive. The travellers are asked what either deserves.
      aftermath: >-
        With all the room in the world, everyone sleeps in one heap <at square>. <rogue> is in the middle,
        complaining.

  - name: The soft ground
    theme: survival
    genres: [pulp, science fiction]
    villain: [scientist, underground, invader, not beast]
    methods: [searching, draining, not tempting, not impersonating, not building, not controlling]
    setting: [sky, not transient]
    prefers: [not city, not present, not the summer pasture, not the ochre shore, not the mammoth-bone camp,
      not the whalebone village, not the opal town, not the radar island, not the home-front village,
      not the eel channels]
    tags: [drowning]
    titles: [Don't Touch the Ground, The Sinking of Dry Land, Six Feet and Falling]
    opening: >-
      The ground looks just as usual, but <ship> has sunk a hand's breadth into it. "Get off the ground!" someone
      screams. All of <here> is perched on roofs and makeshift rafts, and has been slowly going down for six days.
      Something is busy down there: <sign>. A rope drops beside you. From under your feet comes a polite knock.
    cause: <villain are> <method>, in order <motive>, and <~want> to come and go where nobody can follow.
    truth: >-
      <villain have> set a humming buoy that makes the ground as soft as water, and <~sail> about below in a sealed
      craft. Thirty people have sunk and are given up for dead, but nobody needs breath in the soft ground. They are
      the ones knocking. <maker> is building a hammer to smash the buoy, which would save those above and set the
      sunken in stone.
    twists:
      - text: >-
          <leader> knows that the sunken are alive, and has been muffling the knocks. Reaching them would take every
          rope that holds the rafts together, and <leader.he> has chosen not to risk it.
        hint: Bedding has been spread on the ground wherever the knocking is loudest.
      - text: >-
          It was <maker> who started the buoy, having been told by a voice in the night that it would make digging
          easy. <maker.he> will listen to nobody until that has been confessed and forgiven.
        hint: <maker> knew just what the buoy looked like before anybody had found it.
    deadline: >-
      <villain finish> the work <due> and <~sail> away, leaving the buoy running. As the last roof goes under,
      <maker> smashes it. The ground sets hard, with thirty people and <ship> inside.
    ways:
      - Dive to <villain>'s craft, get in by the hatch in its belly, and <weakness>.
      - Haul up the sunken on one long line, and then let <maker> strike while the craft is still below.
      - >-
        Turn the buoy down by degrees, so that the thickening ground floats everyone up and leaves the craft a
        stranded wreck.
      - Seize the buoy, and threaten to set <villain> in rock unless <they raise> the sunken and <~go>.
    ties:
      goal: >-
        The last dive needs someone who may not come up again. <maker> asks what <pc> would be leaving undone, hears
        about <goal>, and says that nobody with that still to do should go. Does <pc> agree?
      bond: >-
        One of the sunken keeps knocking the same pattern, which means "I'm still here" to somebody on a roof.
        <child> asks what <pc> would knock to <friend>, and why it hasn't been said already.
      memory: >-
        The sunken are losing heart, but can hear anyone who speaks with lips to the ground. <pc> is asked for a
        story from the past (<memory>). Which part do they knock to hear again?
      thread: >-
        A long-buried box bobs up, just out of reach. It was hidden by someone mixed up in <thread>, and holds one
        piece of the answer. Fetching it means a run across open ground.
    scheme:
      motive: to plunder a vault of weapons that was buried a mile deep
      method: making the ground soft enough to dive through
      sign: great slow bubbles rise through the ground, and burst with a smell of old air
      cause: <villain are> <method>, in order <motive>. What happens on top is of no interest.
      workings: >-
        The bubbles come up here, round a chain that runs straight down to the leaking vault. A winch is slowly
        drawing it in. | The winch can be jammed, so that the load slips back. | Ingenuity + Technology | The
        vault stays shut, under a mile of solid rock.
    castings:
      - villain: Sea Devil
        method: melting the dry land that
        weakness: one piercing note
        cause: <villain are> <method>, in order <motive>. All this was once their harbour.
        way: Dive to <villain>'s craft, whose hull will ring like a bell, and <weakness>.
        workings: >-
          The prow of a coral warship has risen here, shedding ancient shells. A towline runs down from it, and its
          guns are beginning to glow. | With the towline cast off, it sinks again and must be fetched. | Strength +
          Athletics | The fleet stays in the rock. One prow is left sticking out, and children climb on it.
      - villain: Silurian
        method: loosening solid rock and
        weakness: eldest one present
        cause: >-
          <villain are> <method>, in order <motive>. Their commander has not told the elders that anyone lives
          overhead.
        workings: >-
          A green net is moored here, full of warm eggs. It has torn on a sunken wall, and they are slipping out and
          breaking one by one. | The travellers can mend the net, and something below sees them do it. |
          Coordination + Craft | The eggs are taken somewhere deep and empty, to be raised as anything but soldiers.
        setting: [not the castaways' town]
        means: >-
          The eldest is the craft's navigator, and has been told that the surface is empty. One thing made by a
          local child, carried down whole, will prove otherwise. | Presence + Convince
      - villain: Dalek
        method: trawling through solid rock
        weakness: blind the single eye
        cause: >-
          <villain are> <method>, in order <motive>. One shot might set it off, so for now they are holding their
          fire.
        way: Dive to <villain>'s craft, get into its blast-proof cabin by the belly hatch, and <weakness>.
        workings: >-
          The eye on its stalk rises here to take its bearings from a marker. A glowing chart shows the strips
          already searched, and only three are left. | Shifting the marker sends the craft back over old ground. |
          Coordination + Subterfuge | The bomb stays a mile down, sealed in rock, and the chart is wiped.
      - villain: Scrapjack
        method: sinking buildings on purpose
        weakness: who is in charge
        cause: <villain are> <method>, in order <motive>. They ignore the people, who have no useful parts.
        workings: >-
          The hooked lines all lead to a floating heap of pots, doors and tools. Each thing has been claimed with a
          tiny flag, and some with several. | Swapping the flags about starts a dispute that stops all work for
          hours. | Coordination + Subterfuge | The heap is left behind, and everything in it has been mended, with
          one extra leg.
      - villain: Professor Quarl
        method: ground-melting weapon on
        weakness: spare brain
        cause: <villain are> <method>, in order <motive>. He needs to know how long the last roof takes.
        workings: >-
          The striped poles surround a model of a many-towered academy, which is sinking in a tub. The notes are in
          two hands, and the second keeps writing, "But there are people up there." | With the poles reset, the
          weapon seems to be making things rise. | Ingenuity + Science | The results are never published, and the
          tub is given to the children.
        means: >-
          The brain rides in a satchel, which is buckled shut whenever it objects. It has been tapping on the hull,
          and anyone who taps back learns that it only needs the buckle undone and a direct question. | Awareness +
          Intuition
    adventure:
      aim: to finish the work underground, whatever sinks meanwhile
      cast:
        maker: to save those who are left, having lost a child to the ground
        leader: to keep everybody still, and the count from falling
        child: to be believed about the knocking
        worker: to be hauled up, after six days in the dark
        trader: to stay on top
      henchman:
        who: trader
        text: >-
          Owns the only raft that doesn't sink, a gift from <villain> for keeping people away from the buoy. Turns
          on learning that the gift stops working when the job is done.
      factions:
        The Lighteners: Throw everything heavy overboard, and have begun to eye the heavier neighbours.
        The Listeners: Lie with their ears to the ground, and won't leave the places where they lost someone.
      clock:
        - <store> goes under, with most of the <food>.
        - <ship> sinks out of sight, and the knocking grows fainter.
        - <maker> finishes a great hammer and a pair of wide shoes, and sets out.
      prologue: >-
        <worker> is crossing <square> with a heavy load, and seems to be getting shorter. Knees go, then waist.
        <worker.he> has time to pass the load to a neighbour. The ground closes without a mark.
      arrival:
        where: square
        text: >-
          Standing still means sinking, but a runner stays up for a few seconds and a raft for days. The softness
          stretches for a mile, and drags at anything that is paddled outwards. Once the travellers reach the rope,
          <leader> takes them for <cover> and asks what each of them weighs. Everyone calls the knocking "the ground
          settling", except <child>.
      leads:
        - name: One for Yes
          where: shrine
          pointer: <child> lowers a string into the ground <at shrine>, and says that it tugs back.
          text: >-
            The only route is a swaying line of rafts. The string is too thin to lift anyone, but with one tug for
            yes the travellers can question <worker>, far below. Thirty are alive, nobody needs to breathe, and
            something huge with lights keeps sailing past.
          clue: Asked where the lights come to rest, <worker> tugs yes for <depths>.
          test: Coordination + Athletics
        - name: The Hammer
          where: workshop
          pointer: <maker> has been working day and night on something heavy, when all else is being thrown away.
          text: >-
            <maker> threw a pebble at a humming buoy, and the ground went hard for a heartbeat. One good blow will
            end this. <maker.he> let go of a small hand six days ago, and can't bear to hear that the sunken might
            be alive. The buoy has since been moved.
          clue: The buoy was towed off from below, towards <depths>.
          test: Presence + Convince
        - name: First Class
          where: store
          pointer: <trader> is selling places on a raft that never sinks.
          text: >-
            The travellers can haggle their way aboard, or swim under. The raft rests on a humming plate that nobody
            here could have made. Prised off, it makes a patch of firm ground six feet wide, which can be carried
            about.
          clue: A fin cuts through the ground, slows by the raft, and heads for <depths>.
          test: Ingenuity + Technology
      herring:
        clue: <leader> says that it is all the fault of whoever dug too near <well>.
        truth: That hole was knee deep. <leader> needs it to be something that people can understand.
      trouble:
        name: Abandon House
        where: lodging
        text: >-
          The wake of something below tips <lodging> like a foundering ship. Eleven people are on the low side, and
          one won't leave without a box of <money>. There is one rope. Whoever falls in finds that they needn't
          breathe, and sees lights.
      revelation:
        name: The Harbour
        where: depths
        text: >-
          Reached by a dive on a rope, this is now <villain>'s dock, and has air in it. Plans show the whole scheme,
          and that the buoy has a dial that can be turned down gently. The sunken drift outside, and <worker> can
          lean in far enough to talk. Six days of listening at the craft's hull have taught <worker.him> that its
          belly hatch is never locked, and what would work: <weakness>.
      cliffhanger: >-
        The travellers' rope goes slack, and its cut end drifts down past them. (Next time: thirty pairs of hands
        pass them upwards, each giver sinking a little further.)
      finale:
        name: The Last Perch
        where: height
        clues:
          - The plans show the buoy's new mooring, beside <height>.
          - <trader> has been told to keep everyone away from <height>, the only place left to go.
          - The sunken are all being drawn by the current towards <height>.
        text: >-
          Everyone is crowded onto the last few yards above ground. <maker> is wading out to the buoy with the
          hammer raised. The work below is not quite done, and the fin of <villain>'s craft is closing to ram. Just
          under the surface, a small hand is knocking.
      resolution: >-
        The ground stays soft in patches for one more hour, enough to raise either <store> or <shrine>. One holds
        the community's living and the other its past. The travellers have the rope.
      aftermath: >-
        Everyone stamps about for the joy of it, except <child>, who is crossing <square> without touching the
        ground, and has started a game.
