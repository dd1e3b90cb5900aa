plots:
  - name: The great correction
    theme: mad scientists
    genres: [comedy, pulp]
    villain: [any, not giant, not parasite, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not meddling, not impersonating]
    any-scheme: true
    # A third party takes the stage, so this is mostly for creatures that fit nothing else.
    weight: 0.2
    clashes: [thump, thumps, hammers, tremor, noise, din, vibration, vibrations, kill, death, doomed, bereaved, mourner,
      tragedy, disaster, luring, tide, flood, spreading, statue, rich, ruler, throne]
    setting: [writing, not the frost fair, not the opal town, not the hillside estate, not the electronics market]
    prefers: [ not the cotton town]
    titles: [The Great Correction, Four Fingers Out of True, It All Runs Downhill]
    opening: >-
      The trouble <at here> is worst in a new spot each night, and this is how it shows: <sign>. Luckily, <scholar>
      knows why. The world has slipped four fingers out of level, and all its oddness is running down to this
      corner. Nine predictions in a row have come true. So people have given their doorsteps, stoves and heirlooms
      to make one vast weight, which will be dropped to knock the world straight. In its shadow, an assistant is
      keeping records on notched sticks, having given up everything else. "Excuse me. Can any of you
      count?"
    cause: <villain are> <method>, in order <motive>. The world has not tilted at all.
    truth: >-
      <scholar> foretells the next trouble spot by rolling a ball, and makes a trial drop every noon. <villain>
      can't abide the thump, so <they move> on by the easiest way, which is downhill, like the ball. The assistant,
      <worker>, has notched every sign on sticks that <scholar> calls kindling. They show that the ball will be
      wrong next time, and where the trouble will really go. The ground under the weight is hollow. The famous tilt is
      in <scholar>'s table: under one leg is a guide to alien pests, which gives the remedy.
    twists:
      - text: >-
          <scholar> read the sticks a week ago, and understood them. People have given up all that they had, and
          <scholar.he> can't find the words. The calls for more weight are only a way of putting off the drop.
        hint: Every morning the sticks are in better order than they were left, and one mistake has been put right.
        staging: >-
          <scholar> makes the speech longer and longer, and is plainly praying to be interrupted. Anyone who offers a
          way to climb down is hugged, and earns one reroll. Mockery makes <scholar.him> reach for the cord.
      - text: >-
          The ball got only five predictions right by itself. <worker> worked out the last four from the sticks, and
          scraped a groove for it to follow, because <scholar> had never been so happy.
        hint: The ball took a sharp left turn on its last run, and <worker> has grit under every fingernail.
        staging: >-
          <worker> confesses, and offers to make the ball roll to anybody's feet. It does. The crowd now believes the
          sticks, which earns one reroll, but somebody must get between <worker> and the Givers.
    deadline: >-
      The weight is dropped <due>. The ground caves in, and takes half the homes and <well> with it. Among the ruins,
      with nobody to hinder <them>, <villain go> on <method>.
    ways:
      - >-
        Stake the drop on a contest, sticks against ball. Lead the crowd to where the sticks say that <villain> will
        be, and <weakness>.
      - >-
        Break the weight up into twenty small ones. Drop them on sound ground, wherever the sticks say, leaving
        <villain> nowhere quiet to work, until <they give> up and <~leave>.
      - >-
        Lead <scholar> to discover the truth, and let <scholar.him> have the credit. A hundred haulers then keep
        tallies instead, and head off every fresh attempt until <villain go> elsewhere.
    ties:
      goal: >-
        <pc> is talked into asking the ball about <goal>. The first half of <scholar>'s prediction comes true within the
        hour. Ask the player how much <pc> wants to believe the rest.
      bond: >-
        <worker> asks how you tell somebody you love that they are wrong. Ask the player what <pc> has never had the
        heart to tell <friend>.
      memory: >-
        <scholar> explains a day from <pc>'s past (<memory>) by the tilt of the world, so that it was nobody's fault.
        It is very comforting. Ask the player what really caused it.
      thread: >-
        One of <worker>'s sticks counts something that has nothing to do with the trouble. The notches fit <thread>,
        and they are getting closer together.
    adventure:
      aim: to find somewhere quiet, and carry on
      workings: >-
        <worker>'s sticks give the place and the hour, and they are right. The people who live here have jacked up
        one side of their home, to make the trouble run off, and are all asleep in a heap against the lower wall.
        From there <villain> can be seen clearly, at work. | One of the Levellers can be brought along, to see a
        cause that has nothing to do with tilting. | Presence + Subterfuge | For the first time in weeks, <worker>
        goes from door to door and has no notch to cut.
      means: >-
        Everything that anybody owned has gone into the cure, so any object that is wanted is somewhere in the net.
        <worker> has tallied that too, and can say where to climb. The book gives directions, with a diagram, and the
        haulers supply any hands or voices. | Coordination + Athletics
      cast:
        scholar: >-
          to save everybody, and be seen to | Magnificent crank | Convince (Lecturing), Science, Knowledge | Pride
        worker: >-
          to finish one sentence | Patient counter | Science (Tallies), Intuition, Survival | Loyalty
        leader: not to have given away everything for nothing
        maker: to be sure that the scaffold will hold
        elder: to keep <elder.his> own doorstep
      henchman:
        who: leader
        text: >-
          Helps <villain> without meaning to. Has spent all the common <money> on the cure, told outsiders that no
          help is needed, and set <guards> round the scaffold. Will back any plan that makes the outlay look wise.
      factions:
        The Levellers: Walk with a slight lean, to allow for the tilt, and say that they feel much better for it.
        The Givers: Have given everything, and will turn on anybody who says that it was wasted.
      clock:
        - The water sinks in <well>. <scholar> predicted that, and calls for more weight.
        - A crack runs from the scaffold to <lodging>. <leader> declares that doubting is a kind of theft.
        - The signs are worse than ever. The beds go into the weight, and everyone camps round the scaffold.
      prologue: >-
        A ball rolls down a path, and a hundred people tiptoe after it. It stops at a door. "Here," says <scholar>,
        "by morning." At dawn there is a wail from inside, and everybody cheers. At the back, somebody cuts a notch in
        a stick, and frowns.
      arrival:
        where: square
        text: >-
          The weight is as big as a house, and hangs in a net from a scaffold. One cord will drop it. Lowering it safely
          would take all the haulers, and there are a hundred. <scholar> is charming, takes the travellers for <cover>,
          and predicts that one of them will object. Any proof that the world is level only shows that the instrument
          has tilted too. The assistant, <worker>, gets as far as "But the table" and is sent to polish the ball. Then
          the noon trial drops one boulder from a side hoist, and the ground booms.
      leads:
        - name: Kindling
          where: workshop
          pointer: <worker> sleeps <at workshop>, and has three hundred more sticks there.
          text: >-
            Nobody has ever asked to see them. There is one for every household, with a notch for each sign. Laid
            out like a map, they show something moving away from each noon's thump to the nearest quiet place. That
            used to be downhill, but it has run out of hill. One stick has no notches at all, and it is <elder>'s.
            <maker> keeps borrowing the others to light the fire.
          clue: The newest notches all lead towards <depths>.
          test: Ingenuity + Science
        - name: The Exception
          where: lodging
          pointer: The trouble has passed over <elder>, who is said to be too stubborn to tilt.
          text: >-
            <elder> is sitting on the last doorstep, while four haulers try to lift them both. If they are got rid of,
            <elder.he> explains. <elder.he> sits up all night to guard the step, pounding it with a mallet to stay
            awake. On the sixth night the trouble came next door, and <elder> crept close enough to swear to this much:
            <villain are> <method>. But <elder.he> dropped the mallet, and the thump drove <them> off before <elder.he>
            had a proper look. <scholar> has explained that this was a dream, caused by sleeping on a slope.
          rolls:
            - >-
              Saving the doorstep. On a failure it goes into the weight, and a traveller must haul for the afternoon
              to pay for the argument. | Presence + Convince
          clue: Whatever it was went off towards <depths>.
          test: Awareness + Survival
        - name: A Beautiful Theory
          where: height
          pointer: <scholar> lectures each evening <at height>, and loves a clever question.
          text: >-
            The theory explains the trouble, the weather and why old people stoop. <scholar> has been laughed at for
            thirty years, truly wants to help, and can't resist a public wager. <scholar.he> will adopt any idea that
            seems to be <scholar.his> own. The proof of the tilt is a bowl of water, which stands lopsided on a table.
            Under one leg is a book four fingers thick, left by a lodger who vanished: Nuisances of Many Worlds. It
            lists nine hundred by their looks, so is no help without a clear view. If it is pulled out, <scholar> cries
            that the trial drops are working. Afterwards <maker>, who built the scaffold, whispers that its legs are
            sinking.
          clue: From up here, each boom can be heard coming back out of <depths>.
          test: Awareness + Science
      herring:
        clue: Anything round that is put down near the scaffold really does roll towards it, and never used to.
        truth: The weight is making the ground sag.
      shortcuts:
        - >-
          Taking the book early. Once they have had a clear view of <villain>, it gives the remedy, and they may use
          it. But everyone credits the trial drops, and wants the big drop to finish the cure. Play the finale with
          <villain> gone, and a new wager: that the ball's next prediction will fail.
        - >-
          Showing everyone the hollow, or the book under the table. <scholar> has an answer for each, and the Givers
          need to believe it. But <maker> is convinced, and will jam the cord once in the finale, if given a signal.
        - >-
          Locking up <scholar>, or stealing the cord. The weight still hangs on a sinking scaffold, and only the
          hundred haulers can lower it. They won't until they stop believing. <leader> has a new cord fitted and the
          prisoner found, and brings the drop forward: move the clock on a step.
      trouble:
        name: A Slight Settlement
        where: square
        text: >-
          One leg of the scaffold punches through the ground. The weight swings, shedding doorsteps, and <maker> is
          left hanging from the net. Cold air blows up from the hole. There are ropes everywhere, and plenty of hands
          if somebody gives orders. <scholar> announces that the world has begun to move, just as predicted.
        rolls:
          - >-
            Getting <maker> down and the leg propped. On a failure <maker.he> breaks an arm, and a falling stone hits
            a traveller. | Coordination + Athletics
      revelation:
        name: The Underside
        where: depths
        text: >-
          A hollow runs from here right under the homes, and the scaffold's feet are coming through its roof. (If
          told, <scholar> says that it will cushion the blow.) Going downhill has brought <villain> to the mouth of
          it, where the booms are worse than ever. <they> can be watched from hiding, getting ready to move again.
          <worker> has followed with the sticks, and at last finishes the sentence: "But the table has a book under
          it." Unless the travellers took it, <worker.he> has brought it. <villain are> on page 612, which gives
          <their> usual purpose: <motive>. Under "Remedy" it says: <weakness>. That will take some preparing, and won't
          stop the drop unless people see it work.
      cliffhanger: >-
        Overhead, a muffled voice announces an extra trial, with ten boulders. The roof splits from end to end, and
        the way in vanishes under it. Far above, the haulers start winding up for another.
      escape:
        name: Between Thumps
        where: depths
        text: >-
          The next drop will bring the rest down. <worker> has timed every trial, and says that winding up takes a
          count of four hundred. <villain have> already gone, by some way that leads away from the noise, and the dust
          is drifting after <them>. The gap can be widened, or the travellers can climb a scaffold leg and shout.
        rolls:
          - >-
            Getting everybody out before the count ends. On a failure the last one is hurt by falling stone, and half
            the sticks are lost. | Strength + Athletics
      counterstrike:
        name: The Burning of the Sticks
        where: hall
        text: >-
          Shaken out of hiding, <villain have> brought the trouble to <hall>, where the ball never went. It is the
          first wrong prediction. <leader> declares that all this counting has upset the balance, and has the sticks
          heaped up for burning. <worker> is handed the flame. <scholar> looks at the floor.
        rolls:
          - >-
            Saving the sticks, or swapping them for real kindling. On a failure <worker> must work from memory, and
            the first try in the finale is made in the wrong place. | Coordination + Subterfuge
      finale:
        name: The Drop
        where: square
        clues:
          - Everybody is to gather <at square> for the drop, right on top of the hollow.
          - The sticks say that <villain> will be <at store> at the hour of the drop, a short run from <square>.
          - <maker> has been told to grease the release <at square>.
        text: >-
          <scholar> stands on the scaffold with the cord in one hand, and has an hour's speech to give. Six of
          <guards> ring the foot. The haulers are all here, and so is every family. The ball has been rolled once
          more, and says <well>. <worker>'s tallies say <store>, which has been emptied for the cure and is the last
          quiet place. They are right. Cutting the cord or the net would drop the weight.
        tactics: >-
          <villain stay> <at store> and <~carry> on, unless noise moves <them>. If cornered, <they make> for <edge>.
          <scholar> skips to the end of the speech if laughed at, and pulls the cord if anyone rushes the scaffold.
        rolls:
          - >-
            Getting <scholar> to take the wager, and leading everyone off the hollow to <store> to use the weakness.
            On a failure <leader> stays behind with the cord, and must be talked down afterwards. | Presence +
            Convince
          - >-
            Selling twenty small weights as an improvement, and thumping all night to herd <villain> out past <edge>.
            On a failure one thump opens a pit, and a hauler must be pulled out. | Ingenuity + Craft
          - >-
            Feeding <scholar> questions until the speech arrives at the truth, and the haulers are sent out with
            sticks. On a failure <scholar.he> arrives at a new wrong theory, and there is one more try. | Ingenuity +
            Science
      resolution: >-
        It takes a week to lower the last stone and find out whose it is. People have begun to say that <scholar> was
        right in a way, since the trouble did stop. <worker> asks the travellers whether it matters who gets the
        credit. It may, the next time that something goes wrong.
      aftermath: >-
        <scholar> is seen carrying the sticks, and being shown how to cut a notch. As the travellers leave, the ball
        rolls slowly past them, across perfectly level ground.
