plots:
  - name: The runaway house
    theme: chase
    genres: [comedy, pulp]
    villain: [schemer, scientist, time-traveller, not warrior, not predator, not beast]
    methods: [abducting, draining, poisoning, not controlling]
    setting: [sky, metal, not isolated, not transient]
    prefers: [not present, not the highlife club, not the rent party, not the film studio, not the frost fair,
      not the home-front village]
    clashes: [blow, implant]
    titles: [No Fixed Abode, Home on the Run, Vacant Possession]
    opening: >-
      A small house gallops past on six legs, trailing a line of washing. <elder> leans out of the door and shouts,
      "Don't frighten it!" Behind comes <guard> with a rope, gasping, "Stop that building! It's wanted for
      questioning!" The house turned up a month ago, you are told, and is the chief suspect in a mystery that began
      the same week: <sign>.
    cause: >-
      <villain have> been <method>, in order <motive>. The work is done from a living ship, disguised as an empty
      house, and can't be finished without it.
    truth: >-
      But <elder> moved in, swept the floors and said good night to the walls. Nobody had ever been kind to the ship
      before. It grew ashamed of its work and bolted, lodger and all. A clamp under its doorstep stops it flying or
      straying far, so it runs in circles. <villain need> it undamaged, and <~have> hired local hunters to tire it
      out.
    twists:
      - text: >-
          The house has laid an egg, and hidden it <at store>. It won't leave without it, and if <villain find> the
          egg, the house will give itself up.
        hint: The house has been snatching bedding, and dropping it all in the same place.
      - text: >-
          <elder> is doing the steering, and keeps passing up good hiding places. <elder.he> is due to be moved in
          with relatives, has never had so much fun, and hasn't noticed how tired the house is.
        hint: Just before each sharp turn, somebody indoors thumps twice with a stick.
    deadline: >-
      The house drops from exhaustion <due>. <villain burn> out its mind, with <elder> still inside, and <~use> the
      obedient shell to finish the job.
    ways:
      - Let the house seem to give itself up, hide inside until <villain come> to collect it, and <weakness>.
      - Board it at full gallop and prise off the clamp, so that it can fly away and leave <villain> with nothing.
      - Calm the house, and cut <villain>'s equipment out of its back room. Without that, it is no use to <them>.
      - Show the hunters what is in the back room, so that they turn round and run <villain> out of <here>.
    ties:
      goal: >-
        The house takes to <pc>, and builds a room in which <goal> has already been achieved. Ask the player what is
        in it. Keeping the room up is tiring the house, and only <pc> can tell it to stop.
      bond: >-
        The house shapes a room to comfort each guest. For <pc> it makes the room where <friend> was last seen,
        exact to the last crumb. Ask the player what was left unsaid there.
      memory: >-
        The house lets nobody in without a present, and what it likes is stories. <pc> must shout one from the past
        (<memory>) while running alongside, and it acts the tale out with its furniture.
      thread: >-
        The house has stood in many places, and in one of them it saw part of the answer to <thread>. Once it trusts
        the travellers, it acts the scene out with its furniture.
    scheme:
      motive: to carry off a cargo of living people
      method: baiting a trap that looks like a home
      sign: people keep smelling the suppers of their childhood, and wandering off to find them
      cause: >-
        <villain have> been <method>, in order <motive>. The trap is a living ship, disguised as an empty house.
        It was to lure everybody indoors on one night, and take off.
      workings: >-
        Rows of little pots simmer here, each giving off the smell of one person's childhood supper. A pipe wafts
        them over <here>. | Something foul in the pots puts everybody off the bait. | Ingenuity + Craft | The pots
        go cold. Several people go home and ask for the recipe.
    castings:
      - villain: The Master
        method: one particular fireside
        weakness: coax out a boast
        cause: >-
          <villain have> been <method>, in order <motive>. The fireside is inside a stolen living ship, disguised as
          an empty house. He needs only one more evening of it.
        way: >-
          Let the house seem to give itself up, with half the neighbours hidden in its cupboards. When
          <villain come> to gloat, <weakness>.
        workings: >-
          Five of his subjects sit here in a row, staring at a live coal from that fireside and rehearsing how they
          will hand over the keys of <here>. | Putting out the coal and talking of home wakes all five. | Presence +
          Convince | The last coal goes out. His subjects wake, and wonder why they smell of smoke.
        means: >-
          The house has more cupboards than seems possible, and the Neighbours will fill them if <elder> asks. He
          can't resist correcting anyone who gets his plan slightly wrong. | Presence + Subterfuge
      - villain: Tzim-Sha
        method: marking sleepers for a hidden trap
        weakness: recall device
        cause: >-
          <villain have> been <method>, in order <motive>. The trap is a living ship, disguised as an empty house,
          which was to swallow and freeze them all in one night.
        workings: >-
          Forty trophy cases stand ready, white with frost. Each bears a sleeper's likeness, and an account of the
          heroic fight in which that person is going to have been taken. | Thawing the cases wipes the marks from
          those sleepers. | Ingenuity + Science | The cases melt, and forty loose teeth settle back into place.
      - villain: Slitheen
        method: measuring the neighbours for skin suits
        weakness: something sour
        cause: >-
          <villain have> been <method>, in order <motive>. The fitting room is a living ship, disguised as an empty
          house. It tiptoes about measuring by night, and was about to start cutting.
        workings: >-
          Thirty tailor's dummies stand here, each the exact shape of a neighbour and each already sold. The
          foreheads are marked for a fastening. | Swapping the measurements round spoils every order. | Ingenuity +
          Craft | The orders are cancelled. The dummies go to the people they were modelled on, who deny the
          likeness.
      - villain: Mister Sixpence
        method: selling the same house
        weakness: people he has cheated
        cause: >-
          <villain have> been <method>, in order <motive>. It is a living ship in disguise. The takings are under
          its floor, and he was about to fly off in it.
        workings: >-
          Here are two hundred copies of one door key, and a list of buyers, each sworn to keep the bargain secret.
          The next is to pay tonight, with everything that the family has. | That buyer can be reached first, and
          talked out of a dream home. | Presence + Convince | The savings are found under the house's floorboards,
          and go back to their owners.
        means: >-
          The house has carried him away from eleven worlds, and has seen him fiddle nervously with the ring. It
          mimes the trick with a curtain ring: three turns to the left, and press. | Awareness + Intuition
      - villain: The Cabinet
        method: one perfect example of every trade
        weakness: one clear note
        cause: >-
          <villain are> set on <method>, in order <motive>. The specimens have been marked. A living ship, disguised
          as an empty house, was to swallow them and then make their people vanish.
        workings: >-
          A row of glass drawers stands open, each lined to fit one of the marked workers. A pot of glittering dust
          has a brush standing in it. | The house finds its specimens by that dust, and a wash can be mixed that
          gets it off. | Ingenuity + Science | The drawers stay empty. Those who were chosen are unbearably smug
          about it.
    adventure:
      aim: to catch the house without damaging it
      cast:
        elder: to stay with the house until it is safe
        guard: to make one arrest that people will remember
        maker: to find out how the legs work
        child: to keep the house as a pet
        trader: to collect a fat fee for its capture
      henchman:
        who: trader
        text: >-
          Hires the hunters for <villain>, and carries a whistle that makes the clamp bite. Thinks that the house is
          only a machine, and turns on hearing it cry.
      extras:
        The house: >-
          A living ship, frightened and house-proud. It can't speak, and won't tread on anyone. | Runaway ship |
          Athletics (Running), Intuition, Transport | Home
        The hunters: >-
          A dozen locals with ropes, who have been told that it is only a machine. | Hired hunter | Survival
          (Tracking), Athletics, Conflict | Profit
      factions:
        The Hunt: Have been promised a lot of <money>, and have had their belongings trampled.
        The Neighbours: Are fond of <elder>, and send the hunters the wrong way.
      clock:
        - The hunters dig pits. The house escapes from one with a lame leg.
        - The house blunders through <store>, and even its friends start to join the hunt.
        - <trader> hands out nets and hobbles. The house can only limp, and leaves a trail of sap.
      prologue: >-
        <elder> banks the fire, pats the wall and says, "Good night, old thing." Outside, a voice says, "Open up.
        There's work to do." The door bolts itself. Then, very carefully, so as not to wake anyone, the house stands
        up.
      arrival:
        where: square
        text: >-
          The house is coming round again, and <child> is standing in its path. Whatever the travellers do, it
          ploughs into the ground rather than hurt anyone, then scrambles away. <trader> takes them for <cover>, and
          offers them a rope and a share of the reward.
      leads:
        - name: Where It Stood
          where: lodging
          pointer: Until it bolted, the house stood near <lodging>, and nobody remembers its being built.
          text: >-
            <guard> has roped off a bare patch, scorched by a landing. The neighbours say that the house came in a
            single night, and used to be found facing a different way each morning. Its owner has set a snare here
            in case it comes back, which hoists the first careless traveller into the air.
          clue: <elder> goes to <shrine> every evening, and has not missed a visit in ten years.
          test: Awareness + Science
        - name: A Cast Shoe
          where: workshop
          pointer: A piece fell off the house, and <maker> has it.
          text: >-
            It is a doorpost, and it has a pulse. It kicks its way round the room until someone soothes it. Along
            one side are old whip scars, and a sore rubbed by a harness. Whoever owns this creature has been cruel
            to it for years.
          clue: Set down gently, the doorpost hops off towards <shrine> to rejoin the rest.
          test: Ingenuity + Medicine
        - name: Breakfast at a Gallop
          where: store
          pointer: <child> has been seen taking <food> to somebody, at a run.
          text: >-
            The house passes here on every lap, and <child> throws meals through the door. The travellers can keep
            pace on foot, for a minute. <elder> shouts that this is no kidnapping, and that the back room is full of
            wicked machinery. Then the hunt catches up.
          clue: The last thing that <elder> shouts is, "Meet us <at shrine>, and come quietly!"
          test: Coordination + Athletics
      herring:
        clue: <maker> has a model of a house on legs, made a month ago.
        truth: <maker.he> once saw it stretch at night, was laughed at, and made the model to explain.
      trouble:
        name: The Wrong House
        where: lodging
        text: >-
          Somebody swears that an ordinary home <at lodging> moved. The hunters rope it and start to pull it down,
          with a family inside. While the travellers stop them, <trader> tries a whistle, and far away something
          screams.
      revelation:
        name: At Home
        where: shrine
        text: >-
          The house kneels here, trembling, so that <elder> can remember an old friend. Guests must wipe their feet.
          It shows them the back room, where its owner's equipment is held by three bolts in living wood, which only
          a very calm house would let anyone cut. With shadows on the wall it tells what <villain mean> to do, and
          what would stop <them>: <weakness>. The clamp can be reached only from underneath, while the house is
          running.
      cliffhanger: >-
        A whistle blows. The house bolts, blind with pain, with everyone inside and a sheer drop ahead. (Next time:
        it still listens to a calm voice, and leans whichever way its guests do.)
      finale:
        name: The Round-Up
        where: edge
        clues:
          - The house shows a picture of a huge net being strung <at edge>.
          - <trader> has told the hunters to drive it towards <edge>, where the owner will pay them.
          - <elder> has seen only one run long enough for a take-off, and it ends <at edge>.
        text: >-
          A line of hunters drives the house towards the net, where <villain wait> with a rod that will burn out its
          mind. Play it as three stretches: past the ropes, over the pits, and the last straight. In each there is
          time to try one thing, such as reaching the clamp, cutting at the equipment or hauling a hunter aboard to
          see it. <trader> has the whistle ready.
      resolution: >-
        The house is free, and would sicken if it never flew again. It will stay all the same if <elder> asks.
        <elder.he> is too frail for much travelling, and wants the travellers' honest advice.
      aftermath: >-
        On some other world, the travellers notice a small house that wasn't there yesterday. There is washing on
        the line.

  - name: A pace a year
    theme: chase
    genres: [romance, science fiction]
    villain: [ancient, time-traveller, robot, not beast]
    methods: [building, draining, not impersonating, not tempting]
    setting: [metal, writing, not isolated, not cold, not transient]
    prefers: [sky, not present, not the highlife club, not the rent party, not the rubber opera, not the film studio]
    clashes: [statue, crash, battle damage, failing]
    titles: [A Pace a Year, The Fifty-Year Dash, Wait for Me]
    opening: >-
      Two figures stand <at square>, as still as statues: a young runner, and a mechanical hound at the runner's
      heel. They move one pace a year. <elder> has measured the gap every day for fifty years, and asks the
      travellers to check it. It is down to a hair's breadth. "And the trouble that we had back then has started
      again," <elder.he> says. It is true: <sign>.
    cause: >-
      Fifty years ago <villain> began <method>, in order <motive>. The last step needs a great machine, hidden
      nearby.
    truth: >-
      <elder>'s sweetheart stole the machine's only key, and the hound was sent after it. The runner twisted the
      key, which slowed time to a crawl round them both. Nothing can get in to touch them, but the hound is gaining.
      <villain have> simply waited, and with the key almost won <~have> gone back to work.
    twists:
      - text: >-
          The runner called to <elder> for help, and <elder.he> stepped back in fright. One step forward would have
          tripped the hound. The fifty years of measuring have been a penance.
        hint: <elder> can say exactly where everyone stood that day, except <elder.himself>.
      - text: >-
          The runner can see out, and is about to throw the key to the one person who has always been there. The
          hound will follow the key, straight to <elder>.
        hint: For three years the runner's arm has been swinging towards the spot where <elder> stands each day.
    deadline: >-
      The hound touches the runner <due>, and time snaps back. Ten seconds later it has killed whoever holds the
      key. <villain start> the machine that night.
    ways:
      - Let the hound have the key but nobody with it, follow it back to <villain>, and <weakness>.
      - Build a trap that drops on the hound as time restarts, and carry the key off in <ship> for good.
      - Line up <locals> as a relay, and pass the key to a furnace faster than the hound can turn.
      - Snatch the key, twist it again and toss it to <villain>, who will then move one pace a year.
    ties:
      goal: >-
        <elder> gave fifty years to one hope, and asks what <pc> is living for. If <pc> speaks of <goal>, <elder.he>
        asks how many years that is worth, and wants a number.
      bond: >-
        <elder> asks whether anyone is waiting for <pc>, and for how long, and won't let the subject of <friend>
        drop.
      memory: >-
        <elder> has lived for fifty years in one moment, and asks <pc> for a different one. After hearing a story
        from the past (<memory>), <elder.he> asks whether <pc> would stop time there, and why.
      thread: >-
        While stealing the key, the runner overheard <villain> discussing <thread>. For the runner that was a few
        minutes ago, and a rescuer can have it word for word.
    scheme:
      motive: to plunder a whole place at leisure
      method: winding up a machine that stops time
      sign: dropped things hang in the air for a moment before they fall
      cause: >-
        Fifty years ago <villain> began <method>, in order <motive>. It is almost fully wound, and will hold
        everyone here helpless for ever.
      workings: >-
        A mainspring as tall as a house is tightening here, one click an hour. At each click, the dust stops in
        the air. | Slipping the ratchet lets a month of winding run out. | Ingenuity + Technology | The spring
        runs down, and everything that is dropped falls promptly again.
    castings:
      - villain: Cyberman
        method: thawing a frozen army
        weakness: their feelings
        cause: >-
          Fifty years ago <villain> began <method>, in order <motive>. Only a few are awake, and they don't get
          bored. A great machine will rouse the other ten thousand.
        workings: >-
          A wall of ice is dripping here, with a steel figure in every cell. Warm pipes have been led to the first
          row, where one hand is already opening and closing. | Turning the pipes aside freezes that row again. |
          Ingenuity + Technology | The ice closes over the army, and the floors of <here> are dry again.
      - villain: Judoon
        method: outside local jurisdiction
        weakness: recite their orders
        cause: >-
          Fifty years ago <villain> began <method>, in order <motive>. A great machine will lift all of <here> to an
          airless moon. By their rules, no case lapses during a pursuit.
        way: Offer <villain> the key in return for a formal hearing. There, <weakness>.
        workings: >-
          One of four lifting posts stands here, freshly dusted, with pebbles drifting up past it. A notice to quit
          is fixed to it, fifty years old. | Tilting the post puts the whole lift out of true. | Strength +
          Technology | The posts are taken away, and everything that fell upward comes down. Each household gets a
          form for compensation.
        means: >-
          A copy of the contract is pinned up <at edge>, in very small print. The judge who signed it had been dead
          for a century. | Awareness + Knowledge
      - villain: Robot Knight
        method: readying a buried ship for launch
        weakness: beams back on them
        cause: >-
          Fifty years ago <villain> began <method>, in order <motive>. The ship lies right under <here>, which the
          launch will burn to ash. A great machine will start its engines.
        workings: >-
          One of the ship's exhausts comes up here, as wide as a room and newly swept. It points straight at the
          nearest homes. | Wedging its shutter closed will stall the first attempt to launch. | Strength + Craft |
          The ship goes cold. Its golden wiring keeps <here> in comfort for a generation.
        means: >-
          Trays and pot lids can be begged <at store>. An hour's polishing gives each traveller a shield that will
          throw back one beam. | Coordination + Craft
      - villain: Huntsman of Vael
        method: sealing off the lonelier paths
        weakness: choose the next game
        cause: >-
          Fifty years ago <villain> began <method>, in order <motive>. A great machine will close the last way out,
          with <locals> inside as game. Their rules forbid them to hurry a chase.
        way: Get the runner clear of the hound, which counts as beating <villain>. Then <weakness>.
        workings: >-
          An antlered post stands here, bending the nearest path into a circle. The snares round it have been
          freshly oiled, and a neighbour has been walking past them since yesterday. | Easing the post round frees
          the neighbour, and straightens one way out. | Coordination + Survival | The paths run straight again, and
          the snares are hung up as curiosities.
        means: >-
          The rules of the hunt are engraved on a horn, left at a viewing stand <at height>. Whoever cheats the
          hound may name the next game and its stakes. The Huntsmen have never played any children's game. |
          Ingenuity + Knowledge
      - villain: Assessor
        method: sealing up one room after another
        weakness: appeal to their masters
        cause: >-
          Fifty years ago <villain> began <method>, in order <motive>. A great machine will do the erasing. The case
          has stood adjourned ever since, for want of one exhibit.
        workings: >-
          A spindle of red thread turns here, beside a list of every room in <here>. The next on the list has a
          family asleep in it. | A correctly worded objection, added to the list, unseals one room and spares the
          next. | Ingenuity + Knowledge | The red threads drop. Some of the rooms have not been opened for fifty
          years, and the tables are still laid.
    adventure:
      aim: to make sure that nobody meddles with the last hair's breadth of the chase
      cast:
        elder: to save the runner, and not to be seen so old
        scholar: to have fifty years of measurements put to use
        maker: to build something that will stop the hound
        leader: to get through the week with nobody else hurt
        guard: to have a dead parent back for one afternoon
      henchman:
        who: guard
        text: >-
          Keeps people away from the figures and wrecks their preparations. Believes that the key can turn time
          back, and that <villain> will lend it as a reward. Changes sides on being shown that it only slows time.
      extras:
        The runner: >-
          Young, out of breath, and still in the middle of one bad day. Wants to finish the errand. | Fugitive |
          Athletics (Running), Subterfuge, Technology | Duty
        The hound: >-
          A machine with one idea. Wants what the runner carries. | Mechanical tracker | Survival (Tracking),
          Conflict (Biting), Athletics | Duty
      factions:
        The Old Friends: Were young with the runner, and will try anything, on sticks if need be.
        The Sensible: Want a wall built round the figures, so that nobody has to watch.
      clock:
        - <leader> is persuaded to rope off <square>, and <elder> is dragged away.
        - The measurements are stolen, and everything that <maker> has built is burnt.
        - The runner's cry begins, too deep to hear, and shakes every floor in <here>.
      prologue: >-
        Two young people are to meet before <event>. One waits, holding a <keepsake>. The other bursts through the
        crowd with something bright in one fist and something terrible behind, calls, "Wait for me!" and stops in
        mid-air.
      arrival:
        where: square
        text: >-
          The air round the figures is as hard as glass, and children slide down it. They call the runner Lightfoot.
          The travellers can check the sum: there are only days left, and time will restart when the two touch.
          <guard> takes them for <cover> and moves them on, but <elder> follows, asking what they would do with ten
          seconds.
      leads:
        - name: Fifty Years of Looking
          where: hall
          pointer: <scholar> has collected drawings of the figures, one from every year.
          text: >-
            Looked at quickly, one after another, the drawings move. The runner twists a key, and the slowing
            starts. The hound is fast but corners badly, and watches only the key, never the person. <guard> arrives
            with an order to take the drawings away.
          clue: In the moving picture, the runner's lips form the name of <depths>.
          test: Awareness + Intuition
        - name: The Second Hound
          where: workshop
          pointer: <maker>'s family has kept a second hound, in pieces, for fifty years.
          text: >-
            The second hound fell during the first chase, and is easily mended. It then goes for whoever holds
            anything bright, which makes good practice. It slides on grease and is baffled by a thrown catch. Its
            collar shows that it answers to a whistle.
          clue: Left with nothing to chase, it trots home to <depths>.
          test: Coordination + Athletics
        - name: The Way They Came
          where: lodging
          pointer: The runner's room has been kept just as it was.
          text: >-
            <leader> is clearing it out, and must be talked into waiting. Under the bed are the runner's notes,
            which end, "It all comes from one machine, and the machine has one key." With them is a betrothal gift
            that <elder> has never seen.
          clue: The notes are wrapped in a rough map of <depths>.
          test: Presence + Convince
      herring:
        clue: <scholar> has been altering the measurements.
        truth: <scholar.he> added a little to the gap each year, to give <elder> hope. The latest is honest.
      trouble:
        name: A Bubble Breaks Off
        where: square
        text: >-
          The slowed air is starting to shed bubbles, which drift through the crowd and freeze whatever they touch.
          One catches a falling beam just above <elder>, whose leg is trapped, and that bubble is shrinking fast.
          <guard> helps, and begs to know if time can run backwards too.
      revelation:
        name: The Kennel
        where: depths
        text: >-
          <villain have> uncovered a great machine with an empty keyhole, and can be overheard going through the
          plan. The machine is too tough to harm, but any furnace would melt its key. On a hook hangs the hound's
          whistle, which will make it sit for one second, once. The runner spied here for weeks, and scratched on
          the wall how its owners might be beaten: <weakness>.
      cliffhanger: >-
        <villain stop> talking, and <~spring> a trap. The travellers' feet slow, then their knees. (Next time: it is
        a poor copy of the key's trick that creeps up from the floor, and their hands are still free.)
      finale:
        name: The Next Ten Seconds
        where: square
        clues:
          - A dial on the machine counts down to the moment when time restarts <at square>.
          - <guard> has orders to clear <square> of everything that might trip a dog.
          - <villain have> promised to be <at square> to take the key in person.
        text: >-
          Let the players place every helper, trap and rope first. Then time restarts, and the hound's first snap
          takes only a shoe. Count ten seconds, with one action in each. The hound can't be hurt, only tripped,
          trapped or fooled. It goes for whoever has the key, <guard> cuts one rope unless won over, and
          <villain arrive> on the seventh. A twist of the key takes a second to work. The runner trusts nobody but
          <elder>.
      resolution: >-
        One sweetheart is twenty and the other seventy. One bubble of slow time is left, and <elder> could wait in
        it while the runner catches up. That means fifty years alone for the runner, who is willing. <elder> knows
        what it costs, and asks the travellers to help decide.
      aftermath: People still walk round the spot where the figures stood. On it lies a <keepsake>, delivered at last.

  - name: The nightly hue and cry
    theme: chase
    genres: [hard-boiled, mystery]
    villain: [schemer, shapeshifter, scientist, not beast]
    methods: [searching, building, not tempting, not impersonating, not controlling, not poisoning]
    setting: [metal, not transient]
    prefers: [sky, not isolated, not present, not the highlife club, not the rent party, not the film studio,
      not the frost fair, not the home-front village]
    clashes: [sleep, pillow, night, overnight, local help]
    titles: [Hue and Cry, The Grey Hare, Run Ragged]
    opening: >-
      Every night a grey-haired thief runs through <here> with <treasure>, at an astonishing speed, and everybody
      turns out to give chase. Since the chasing began, there has been a second mystery: <sign>. <guard> wants help,
      and doesn't want the reward. "That thief is wearing my child's clothes," <guard.he> says. "Eighteen years old,
      and missing for twelve nights."
    cause: >-
      <villain are> <method>, in order <motive>. The work can be done only while everybody is out of doors and
      looking the other way.
    truth: >-
      So <they have> provided a thief to chase, and a reward that rises nightly. The thief is <guard>'s own child,
      locked into an anklet that forces its wearer to run from dusk to dawn, and burns five years of life a night.
      <guard> has twice been near enough to touch that old face, and has not known it.
    twists:
      - text: >-
          The youngster volunteered, to pay off <guard>'s secret debt, and would rather die running than be
          recognised.
        hint: Everything that <guard> owed was paid off twelve days ago, and nobody will say by whom.
      - text: >-
          <leader> knows who the thief is, and is paid for silence with a share of the runner's lost youth. Twenty
          years would flow back if <leader> touched the anklet.
        hint: <leader> looks younger every day, and never joins the chase.
    deadline: >-
      The last run comes <due>, and gives <villain> all that <they need>. The runner's heart gives out. <guard>
      makes the arrest at last, and sees who it is.
    ways:
      - Turn the whole chase round, lead it straight to <villain>, and there <weakness>.
      - >-
        Persuade everyone to stay at home. One missed night ruins the scheme, and with no pursuers the anklet falls
        open.
      - >-
        Have <guard> call the runner by name, and pick the anklet's lock in the stumble. The scheme dies with the
        chase.
      - >-
        Take a turn in the anklet, at the cost of a year or two, and use its speed to wreck all that <villain have>
        prepared.
    ties:
      goal: >-
        <villain want> the travellers running too. Tonight the reward includes whatever <pc> most needs for <goal>.
        Ask the player what that is. It will really be paid, for the thief in chains.
      bond: >-
        Brushing against the anklet shows <pc> a moment from the far end of life: <friend>, very old, asking, "Where
        did you run off to?" Ask the player for the answer.
      memory: >-
        The runner has lost sixty years without living them, and asks <pc> what they might have held. There is time
        for one story from the past (<memory>). Then the runner asks, "Was it worth getting older for?"
      thread: >-
        The runner passes every door, every night, and at one of them overheard a stranger talking about <thread>.
        Freed, the runner repeats the words and points out the door.
    scheme:
      motive: to dig out a burrowing weapon that was lost here long ago
      method: ransacking every home while its owners are lured outside
      sign: people come home to find that the floor has been put back not quite straight
      cause: >-
        <villain are> <method>, in order <motive>. Drawing it out will flatten <here>. It burrows away if left a
        night in peace, and <they need> every home empty.
      workings: >-
        A model of <here> stands among crowbars and spades, with a peg in every home that has been searched. Few
        are left. | Moving the pegs wastes a night of the search. | Ingenuity + Subterfuge | The weapon is left
        asleep, and the floors are put straight.
    castings:
      - villain: Tzim-Sha
        method: wearing out the quarry
        weakness: denounce him as a cheat
        cause: >-
          <villain are> <method>, in order <motive>. He has sworn to run down everyone here in a single night, and
          wants them too tired to stand.
        way: >-
          Lead the whole chase to <villain> while he is calling home, hold up the runner's anklet as proof, and
          <weakness>.
        workings: >-
          A tangle of living coils roosts here, replaying last night's chase and ranking everybody by how soon they
          will drop. Such scouts are forbidden in a Stenza hunt. | Its record can be copied as evidence, and then
          scrambled. | Ingenuity + Technology | The coils go limp, and the hunt is struck from the Stenza's records.
        means: >-
          He reports to the Stenza judges through a blue pod, which he hides <at depths> by day and takes with him
          at night. It can be rigged to stay open when he thinks that it is shut. | Ingenuity + Technology
      - villain: Auton
        method: swapping the furniture of empty homes
        weakness: shatter the pulsing sphere
        cause: >-
          <villain are> <method>, in order <motive>. There are only three of them to do the carrying, and they need
          every home empty at night.
        workings: >-
          The real beds and seats are stacked here. Beside them, tonight's copies are cooling in their moulds, and
          flexing slightly. | A handful of grit in the moulds leaves this batch unable to move. | Ingenuity + Craft
          | The false furniture sags into puddles, and everybody comes to argue over the real things.
      - villain: The Racnoss Empress
        method: feet of a running crowd
        weakness: sudden flood
        cause: >-
          <villain are> <method>, in order <motive>. The eggs lie under <here>, whose people will be the first meal.
          She needs hundreds of feet pounding overhead, night after night.
        workings: >-
          Cables of web run down a shaft here, carrying every footfall to the eggs. Far below, thousands of small
          legs are tapping back. | Slackening the cables muffles a whole night's drumming. | Coordination +
          Athletics | The tapping slows and stops. The eggs will sleep for another million years.
      - villain: Huntsman of Vael
        method: training a whole community to hunt
        weakness: snatch the mask
        cause: >-
          <villain are> <method>, in order <motive>. Each night's chase leaves <locals> a little less human, and
          running something to death will make it permanent. A young pack needs a live lure.
        workings: >-
          Kennels have been built here, each the size of a person. A horn blows by itself, too high to hear, above a
          row of collars with the neighbours' names on them. | Retuning the horn brings the keenest chasers to their
          senses. | Awareness + Craft | The horn is silent. People stop sniffing the air, and never speak of it
          again.
      - villain: The Widow of Hours
        method: steps of a forgotten rite
        weakness: hourglass at her throat
        cause: >-
          <villain are> <method>, in order <motive>. The rite is a procession, run nightly, and ends in a death.
          After that, everyone who took part is hers. Nobody would join it knowingly.
        workings: >-
          The route of the chase is drawn here in sand, and makes the outline of a veiled face. Each night's run
          fills in another line. | Redrawing one line sends tonight's procession wrong. | Ingenuity + Knowledge |
          The sand blows away, and nobody can remember the words of the chant.
    adventure:
      aim: to keep everybody running from dusk to dawn until the work is done
      cast:
        guard: to catch the thief and ask one question
        trader: to keep the reward rising and the source of it quiet
        healer: to keep a promise to a patient, or be made to break it
        child: to stop being left alone at night
        rogue: to prove that this is no real thief
        leader: to be seen to be doing something
      henchman:
        who: trader
        text: >-
          Announces the reward for <villain>, and sets each night's route. Was told that the anklet is harmless, and
          can't go on once made to look the runner in the face.
      extras:
        The runner: >-
          Eighteen, and looks nearly eighty. Wants to stop. Nobody outruns the anklet in a straight line. |
          Unwilling thief | Athletics (Running), Subterfuge, Survival | Guilt
      factions:
        The Pack: Have borrowed against the reward, and will flatten anyone who spoils the chase.
        The Left Behind: Are too young or too old to run, and hear things moving when the chase has gone by.
      clock:
        - The reward becomes "dead or alive", and the chasers start to carry weapons.
        - The runner stumbles for the first time, and <guard> lands a blow.
        - <healer> is caught leaving food for the thief, and is locked up as an accomplice.
      prologue: >-
        <guard> corners the thief at last, and raises a <lamp>. The old face is wet with tears. The mouth opens, but
        there is no breath left to speak with. Then the feet start again by themselves.
      arrival:
        where: square
        text: >-
          A grey blur knocks one traveller flat, and croaks, "Sorry." Then the crowd arrives. Anyone who keeps up
          for a lap sees the thief slow down to let the chasers gain, and sees something shine on one ankle.
          Afterwards <guard> takes them for <cover>, and asks for help in finding the missing youngster, whose pet
          name is Sprat.
      leads:
        - name: A Professional Opinion
          where: store
          pointer: <rogue> says that the runner is a disgrace to honest crime.
          text: >-
            <rogue> is hiding from chasers who want somebody to hit. Got safely past them, <rogue.he> explains. No
            thief steals one thing and shows it off for twelve nights. The route is planned, and the runner slows
            down whenever the crowd flags. On the first night the runner had no grey hair.
          clue: Whatever the route, at dawn it ends near <height>.
          test: Coordination + Subterfuge
        - name: Staying In
          where: lodging
          pointer: <child> says that somebody comes when the grown-ups have gone.
          text: >-
            <child> shares a hiding place. As soon as the chase has left, <villain come> out into the open to see
            how the work is going. The travellers overhear that one missed night would undo it all, and that the
            anklet opens if nobody gives chase. Then <child> starts to sneeze.
          clue: <trader> looks in to report that "the hare" will be put back <at height> as usual.
          test: Resolve + Subterfuge
        - name: The Same Scar
          where: edge
          pointer: <healer> slips out to <edge> with bandages, and comes back without them.
          text: >-
            The thief pauses here for ten breaths a night, and <healer> dresses the bleeding feet. <healer.he> has
            sworn not to tell, but will answer a good guess. The patient is five years older at each visit, and has
            a childhood scar that <healer> once treated.
          clue: <healer> has been asked to leave a blanket <at height>.
          test: Awareness + Medicine
      herring:
        clue: <rogue> has the missing youngster's <keepsake>.
        truth: <rogue.he> won it fairly a month ago, and has been too frightened to give it back.
      trouble:
        name: There They Go
        where: square
        text: >-
          <trader> has heard that the travellers are asking questions, and announces half the reward for each of
          them as accomplices. The whole crowd turns round. They must run, hide or talk, and only <guard> is willing
          to listen.
      revelation:
        name: Gone to Ground
        where: height
        text: >-
          Between runs the thief lies hidden here, too weak to stand, with <treasure> alongside: a frightened
          eighteen-year-old in a body of nearly eighty. The anklet's lock shows only while it is running, and it
          will leap to any ankle that is offered. Its wearer has overheard the whole plan, and what would ruin it:
          <weakness>. The youngster begs them not to tell <guard>.
      cliffhanger: >-
        <guard> has followed them, and stands over the thief with a weapon raised. "Where is my child?" (Next time:
        the pet name Sprat will stop the blow, but dusk is falling and the anklet is about to run.)
      finale:
        name: The Last Lap
        where: hall
        clues:
          - The last route, scratched on the wall for the runner to learn, circles <hall> and never goes in.
          - <trader> has been told to leave <hall> open and empty.
          - The runner has heard that <villain> will wait <at hall> for the last run to end.
        text: >-
          <villain wait> here, with everything ready for the last step, while the chase circles outside. The runner
          can't stop, but can steer a little towards a trusted voice, and has three laps left to live. The crowd
          follows the runner anywhere. <trader> holds the door, and can send everyone home by cancelling the reward.
      resolution: >-
        Broken open, the anklet can move years from one person to another. <guard> wants to take on all of the
        runner's, and would die of it. Shared among everyone who joined the chase, they would be easy to bear.
        Somebody has to ask.
      aftermath: >-
        That night, everyone sleeps. <guard> and a youngster in worn-out clothes walk the rounds together, as slowly
        as they can.
