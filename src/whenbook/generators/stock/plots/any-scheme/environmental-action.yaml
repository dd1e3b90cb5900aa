plots:
  - name: The bunting
    theme: environmental action
    genres: [comedy, mystery]
    villain: [beast, peaceful, predator, not giant, not parasite, not scientist, not time-traveller,
      not shapeshifter]
    methods: [not overt, not passing, not looping, not confining, not abducting]
    clashes: [plucking, luring, killing, devouring, vanished, drown, stones, century, calf, cub, pup, fugitive]
    any-scheme: true
    weight: 2
    setting: [metal, sky, not the city of books, not the tomb builders' village, not the oasis inn, not the opal town,
      not the green wall, not the hillside estate, not the electronics market, not the rent party]
    prefers: [not cold, not present]
    titles: [Nothing to See Here, The Last Pool, By the Basket]
    opening: >-
      People here are working very hard at not noticing their troubles, the least of which is that <sign>. Bunting is
      hung in front of anything awkward, and if a stranger asks a question, they all start singing. They would rather
      show you the New Cut, the great ditch and pump that have drained the marsh. Half the families dug it, and will be
      paid at its grand opening if nothing is amiss. <child> whispers, "You've noticed too, haven't you? Only I get no
      supper if I do."
    cause: >-
      <villain> once strayed into the marsh, whose fumes kept <them> happily asleep. Now it is drained, and <they have>
      woken. <they are> <method>, in order <motive>.
    truth: >-
      The diggers know that the trouble grew as the water fell. But they have eaten on credit for a year, and the Cut's
      backer, the Proprietor, pays nothing for work that does harm. She has come to inspect it, and is being steered
      about by a choir. One pool is left, whose scent still draws <villain>. It is too shallow to bring sleep, and is to
      be drained at the grand opening.
    twists:
      - text: >-
          The Proprietor has noticed everything. She has run out of <money>, and is waiting for the ceremony to find
          fault, so that she needn't admit it. Any wages will have to be paid in shares of the land.
        hint: The Proprietor's porters carry her great pay chest with one hand each.
        staging: >-
          Somebody bumps the pay chest, and it falls open, empty. The Proprietor sits down in the mud. All that she has
          left is the marsh, wet or dry, and whatever she agrees to must be paid in shares of it. <trader> will take
          those against the debts. The next roll to persuade her earns a reroll.
      - text: >-
          <maker>, who planned the Cut, found <villain> asleep in the marsh before a spade was lifted, and left that out
          of the survey. It was a hungry year, and people needed the work.
        hint: On the model of the Cut, one pool has been smoothed over and put back several times.
        staging: >-
          <maker> refuses the honour of the first blow, and confesses to the whole crowd. <maker.he> has lain awake for
          a year working out how to put it right, and has every level by heart. Any roll that involves digging or
          getting near the pool earns a reroll.
    deadline: >-
      The last pool is drained <due>. With nowhere to go back to, <villain stay> for good, and no bunting can hide that.
      Nobody is paid, and sixty families lose their homes.
    ways:
      - >-
        Get the diggers to say aloud what they have seen, for they will still be paid if the trouble is cured in time.
        With their help, wait for <villain> at the last pool, and <weakness>.
      - >-
        Move the marsh. Turn the procession into a bucket chain, and carry mud, reeds and water to the old clay pit,
        where <villain> can go back to sleep.
      - >-
        Show the Proprietor that she must answer for whatever comes off her land. It is cheaper to pay the diggers to
        fill the Cut in again, and give <villain> the marsh back.
    ties:
      goal: >-
        <pc> mentions <goal> to <worker>, who has given a year to the Cut. <worker.he> asks whether <pc> would stop, a
        day short of that, on learning that it hurt somebody. <worker.he> really wants to know.
      bond: >-
        A digger's family feeds <pc> the last of their <food>, and all talk brightly about the weather. Ask the player
        what <pc> and <friend> have agreed never to notice.
      memory: >-
        <elder> leads <pc> over the cracked mud, naming pools that aren't there. It brings something back (<memory>).
        Ask the player what place <pc> can never return to, and who was better off for its going.
      thread: >-
        The falling water has uncovered something to do with <thread>. It lies in the bank of the last pool, and will be
        lost again if the marsh is refilled.
    adventure:
      aim: to get by without the marsh
      cast:
        leader: to see the Proprietor pay up and go
        maker: to see the Cut finished, and to be able to sleep
        worker: >-
          to bring sixty families safely to pay day | Gang leader | Athletics (Digging), Convince (Singing), Conflict |
          Loyalty, Home
        trader: to be paid for a year's <food>, without having to ruin anybody
        elder: to hear frogs in the marsh again
        child: to be told that <child.he> isn't making it up
      extras:
        The Proprietor: >-
          Owns the marsh, and lives a long way from it. Short-sighted, exact and very tired of singing. Keeps to the
          terms of a bargain, even when they go against her. | Careful investor | Knowledge (Law), Convince
          (Bargaining), Intuition | Profit, Order
      henchman:
        who: worker
        text: >-
          Leads the diggers, the choir and the bunting party, and so shields <villain> without meaning to. Has the
          trouble at home as badly as anyone. Changes sides for any plan that gets the families paid.
      factions:
        The Diggers: Have seen nothing, and will sit on anyone who has.
        The Reed Cutters: Lived off the marsh, and follow <elder>. They would speak up, but their children are diggers.
      clock:
        - The trouble spreads to <square>. The bunting runs out, and people start cutting up their bedding.
        - <trader> can give no more credit. The diggers' families go down to one meal a day.
        - The trouble reaches the Proprietor's own porters. They are hidden, and two diggers put on their clothes.
      prologue: >-
        A family at supper. One by one they look up at something that we can't see. A child draws breath to speak. The
        mother rises, hangs a string of little flags across that side of the room, and sits down. "Lovely <food>," says
        the father.
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and shows them a clay model of the Cut. It runs a mile from the
          marsh, past the old clay pit, and will leave good dry land. It was dug by hand, since the ground would bear
          nothing heavier. The Proprietor goes by, with a choir walking backwards in front of her. <worker> explains
          quietly that sixty families owe <trader> for a year's meals. Sending for outside help would bring only
          officials, next month, and the same ruin.
      leads:
        - name: Behind the Flags
          where: lodging
          pointer: <child> offers a tour of everything that isn't happening, starting <at lodging>.
          text: >-
            Behind each string of flags is somebody who got too near the trouble, and now sits cold and staring, with a
            flag in one hand. Each household thinks that it has the worst of it, since nobody may compare. Got alone,
            and asked about "a friend", people talk until they cry. The friend has glimpsed <villain>, smelling of mud,
            but hid and didn't see which way <they> went. Every string was put up on a known day, and the oldest have
            faded.
          clue: The oldest flags are nearest the marsh. They lead like a trail to its last pool, out beyond <edge>.
          test: Awareness + Intuition
        - name: Paid by the Basket
          where: workshop
          pointer: <maker> planned the Cut, and sits up all night <at workshop>, checking the levels.
          text: >-
            <maker> knows the terms by heart. The Proprietor pays for each basket of earth moved, and nothing is said
            about which way. She pays nothing if the work does harm, but must answer herself for "whatever comes off her
            land" whether she has paid or not. Only the diggers could undo it, and they would want paying for both jobs.
            <maker> adds that the old clay pit is watertight, and that nobody wants it. <maker.he> keeps changing the
            subject from a measuring rod that shows how the water fell.
          clue: The trouble grew with each fall in the water. All that is left is one pool, out beyond <edge>.
          test: Ingenuity + Science
        - name: A Marsh in Pots
          where: store
          pointer: <elder> cut reeds for fifty years, and is now hoarding something wet <at store>.
          text: >-
            Two hundred pots hold frogs, snails and clumps of reed, rescued as the water fell. They need topping up, and
            <elder> talks only to people who help. Something always slept in the middle of the marsh. The reed cutters
            kept to the edges, and there was never any trouble. The smell of that mud would put anything to sleep,
            wherever it was spread.
          clue: At dusk something still goes home to the last pool, out beyond <edge>. <elder> knows the firm path.
          test: Presence + Convince
      herring:
        clue: <trader> creeps round the diggers' doors at night, making marks with <marker>.
        truth: The marks show which families have small children. <trader> leaves <food> there, and doesn't charge it.
      shortcuts:
        - >-
          Telling the Proprietor. She thanks them, and says that she won't pay unless the trouble is cured by the
          ceremony. The diggers stop speaking to the travellers, until they offer a plan that gets the families paid.
          She does let them read the terms, which <maker> can explain.
        - >-
          Damming the Cut by night. The pool rises by a hand, and <villain sleep> until morning, so the clock stands
          still for a day. Then the diggers clear the dam, and post a guard. It proves that water is the cure, which
          earns a reroll when arguing with the Proprietor.
        - >-
          Tackling <villain> at the pool. The diggers' lookout sees them set out, and <leader> starts the ceremony at
          once to cover it up. Play the grand opening with the travellers already in place, and give them a reroll on
          using the weakness.
      trouble:
        name: Nothing Is the Matter
        where: edge
        text: >-
          The Cut begins near here. A digger meets the trouble face to face, backs away, and brings down a length of
          bank. Three people are buried to the neck, and water is seeping in. But the Proprietor is coming along the
          top. So the rest form a line in front of the hole and sing, with tears running down their faces. The buried
          three join in. There are spades, planks and about four verses.
        rolls:
          - >-
            Digging them out in time. On a failure the last is dragged clear half drowned, and the rescuer is hurt by a
            second fall. | Strength + Athletics
          - >-
            Leading the Proprietor away, so that the singers can help. On a failure she sees the hole, and docks a
            week's pay. The diggers blame the travellers. | Presence + Subterfuge
      revelation:
        name: The Last Pool
        where: edge
        text: >-
          Beyond here lie three hundred paces of cracked mud, with a firm path just wide enough for one. The pool is a
          stone's throw across, and only a clay bank parts it from the Cut. At dusk <villain come> home to it, and for
          an hour <they do> no harm at all. Then <they find> it too shallow to sleep in, and <~go> back to work.
          <elder>, who comes here every evening, joins the travellers and tells all that <elder.he> has seen <them> do
          and shy from. From that, any traveller can work out a cure: <weakness>.
      cliffhanger: >-
        The travellers step back to let <villain> by, and the crust breaks. They are in to the waist, and sinking. Far
        off, the diggers look straight at them, and begin uncertainly to sing.
      escape:
        name: Say That You See Us
        where: edge
        text: >-
          The mud will take ten minutes. <elder> is on the path, but is too frail to pull. A long string of bunting has
          blown out here, and lies just beyond reach, with one end snagged on a stump. The diggers have planks, but are
          sworn to see nothing near the pool. The first to be called by name will waver.
        rolls:
          - >-
            Lying flat, and hooking the bunting. On a failure they get out, but the mud keeps their shoes and one useful
            belonging. | Coordination + Survival
          - >-
            Or making one digger admit to seeing them. On a failure <child> drags a plank out alone, and is sent to bed
            hungry. | Presence + Convince
      counterstrike:
        name: Guests of Honour
        where: hall
        text: >-
          <worker> and a dozen diggers invite the travellers to try on costumes for the procession. These are giant
          wicker frogs, which lace up at the back and muffle the voice. The travellers are to stay in them until pay
          day, and will be fed through the mouth. <worker> hates this, and asks them to name one plan that doesn't
          starve the children.
        rolls:
          - >-
            Giving <worker> a plan worth the risk. On a failure they are laced in, and must be cut out by <child>. They
            reach the finale late, and still partly frog. | Ingenuity + Convince
      finale:
        name: The Grand Opening
        where: edge
        clues:
          - The procession will gather <at edge>, and the last bank is to be broken at sunset.
          - A stand is being built for the Proprietor <at edge>, facing carefully away from the pool.
          - <leader> will hold the ceremony early if anyone seems likely to talk. It starts <at edge>.
        text: >-
          Everybody is here, with baskets, buckets and planks, all decorated. <leader> has brought the day forward if
          need be. The Proprietor sits on her pay chest. <maker> is to walk down the Cut and strike the first blow at
          the last bank, and the gang will do the rest in ten minutes. The clay pit is just behind the crowd. The sun is
          going down, and behind the largest banner of all, <villain are> coming home. The choir takes a deep breath.
        tactics: >-
          <villain make> for the pool, and <~follow> its mud and water wherever those go. If the way is barred or the
          bank is struck, <they bolt> through the procession, and the crowd backs towards the edge of the Cut. <worker>
          has the choir drown out any speech, until it mentions pay.
        rolls:
          - >-
            Getting one digger to say it aloud, so that the rest break ranks and help to use the weakness. With the
            trouble cured, the Proprietor pays. On a failure only the Reed Cutters help, and a traveller must hold the
            gang back from the bank meanwhile. | Presence + Convince
          - >-
            Running a bucket chain to the clay pit, and passing it off as part of the ceremony. The Cut is then finished
            and paid for. On a failure the chain breaks, and the travellers must carry the last loads with <villain>
            close behind. | Strength + Survival
          - >-
            Pulling down the banner, and arguing from the terms that a marsh is cheaper than the damages. On a failure
            she pays for the digging but not the filling, which <leader> must meet by selling <treasure>. | Ingenuity +
            Knowledge
      workings: >-
        Dried marsh mud leads to a spot that is screened with more bunting than any other. It is the dampest corner
        among the houses, and <villain are> busy in it. An old digger has been posted in front with a broom, and orders
        not to look round. A hush is falling, and his sweeping is getting slower. | A pot of marsh water, poured out
        here, makes <villain> drowsy for long enough to get him clear. | Ingenuity + Survival | The signs fade. The
        bunting comes down, and most of it turns back into bedding.
      means: >-
        <trader> has taken half the goods in the place as pledges, and is owed a favour by everybody. The travellers may
        call on any of it, once they show that their plan will get the debts paid. | Presence + Convince
      resolution: >-
        The harm is put right and the debts are settled, and for a whole evening people tell each other what they saw.
        But the work is over, and next year must be fed too. <elder> has two hundred pots of frogs, and <maker> has
        heard of another marsh. <leader> asks the travellers how much of the land should be wet.
      aftermath: >-
        <child> points at something perfectly ordinary, and says, "Look." Everybody looks. Somewhere a frog starts up.
