plots:
  - name: The thirty pegs
    theme: rightful rulers
    genres: [comedy, hard-boiled]
    villain: [any, not giant, not parasite, not predator, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not meddling, not impersonating,
      not poisoning, not tempting]
    clashes: [kill, die, doomed, tragedy, disaster, massacre, experimenting, organs, endless, child, tomorrow, fugitive,
      calf, cub, pup]
    any-scheme: true
    weight: 2
    setting: [metal, not present, not transient, not the highlife club, not the rent party, not the film studio,
      not the radar island, not the opal town]
    prefers: [not the cotton town, not the home-front village]
    titles: [The Thirty Pegs, Null and Void, Whoever Ends It]
    opening: >-
      There is trouble here, and the least of it is that <sign>. An old trust owns the whole town, and by its deed,
      whoever ends a trouble gets the Warden's seat and hat. Thirty pegs count off the time allowed. <leader> wears the
      hat now, but if they run out, <leader.his> twenty years of rulings are void: every debt and lease, and any wedding
      in the trust's chapel. So half the town is cheering the trouble on. Several wives have packed. The Warden looks
      you over, and asks wearily what size you take in hats.
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      <trader> has bought the answer from Mrs Vane, a troubleshooter from the stars, and could take the seat today. But
      <trader> has a son, whom <leader> barred from every house and job in town. That stands until its giver unsays it,
      or all the rulings fall. So <trader> is sitting on the answer until the last peg, and doesn't know that by then
      the trouble will be past curing.
    twists:
      - text: >-
          The son asked to be barred. He couldn't face the family business, and <leader> has borne the blame for six
          years to keep his secret.
        hint: <leader> gets a present from far away each year, and hides it whenever <trader> calls.
        staging: >-
          <leader> hands the travellers a small, well-made clay bird, and says that the son is a potter, and happy. They
          may tell or not. If told, <trader> turns it over for a long time and asks whether he is eating properly. The
          next roll to persuade <trader.him> earns a reroll.
      - text: >-
          <leader> won the seat by a fraud. The trouble of twenty years ago stopped by itself, while <leader.he>
          happened to be standing near it with a stick.
        hint: <leader> has told the tale of winning the seat in three ways, and leaves the room when others tell it.
        staging: >-
          <leader> blurts it out. In the hush <scholar> admits that, by <records>, nearly every Warden won the seat in
          that way, and the trust has always let it pass. People begin to say that the rulings were mostly fair, whoever
          made them. The next roll to sway the crowd earns a reroll.
    deadline: >-
      The last peg is pulled <due>. Every ruling falls, and neighbours come to blows over each wall and roof. The answer
      is tried too late, and <villain finish> the work.
    ways:
      - Show <trader> that it can't wait, and get the answer, which is to <weakness>. Whoever does it will be Warden.
      - >-
        Have <leader> unsay the worst rulings, so that the town pulls together. The pegs are alien, and will evict
        <villain> from this world if thirty neighbours, all on speaking terms, plant them in a ring.
      - >-
        Hire Mrs Vane, whose ship can lift <villain> clean away. Do it in <leader>'s name, with <treasure> for wages, or
        she will win the seat, and sell the town.
    ties:
      goal: >-
        <pc> mentions <goal>, and <scholar> points out that a Warden could spend the trust's whole fortune on it. <pc>
        need only end the trouble, and stay for life. A cushion is already being embroidered.
      bond: >-
        An old couple, whose marriage is about to be void, ask <pc> whether they should bother to do it again. Ask the
        player whether <pc> would choose <friend> afresh, knowing everything.
      memory: >-
        Word gets out about <pc>'s past (<memory>), and <pc> becomes the favourite in the betting. People start bringing
        their quarrels early. One of them can't wait, and has no fair answer.
      thread: >-
        One of the rulings sealed up a box that has to do with <thread>. It may be opened only if the rulings fall, or
        <leader> unsays that one.
    adventure:
      aim: to finish <their> work while nobody wants it stopped
      cast:
        leader: to see the trouble ended by anyone but Mrs Vane, without admitting to one mistake
        trader: >-
          to have <trader.his> son home | Patient rival | Convince (Bargaining), Subterfuge (Bribes), Knowledge | Home,
          Justice
        scholar: to see the deed kept exactly, however silly
        rogue: to be on the winning side, and owed for it
        maker: to be Warden, by means of a very large trap
        child: to stay with the family that <leader> placed <child.him> with
      extras:
        Mrs Vane: >-
          A troubleshooter from the stars, with a ship overhead that passes for a cloud. Dry, patient and in no hurry.
          Wants the seat, or its price. | Old campaigner | Convince (Bargaining), Survival (Tracking),
          Conflict | Duty, Profit
      henchman:
        who: rogue
        text: >-
          Is paid by <trader> to spoil every attempt at a cure, and to warn people away from wherever <villain are> at
          work. Has seen how far that work has got, and is starting to be frightened.
      factions:
        The Voiders: Each lost a case once. They drink the trouble's health, and try not to look at it.
        The Standers: Each won a case once, and are barricading whatever they won.
      clock:
        - The Voiders hold a party <at square>, a little nervously.
        - Nobody will pay for anything, since all debts are about to lapse. The sale of <food> stops.
        - Both sides hand out cudgels. <trader>'s own sister is caught. <trader.he> sets <trader.his> jaw and waits.
      prologue: >-
        Dusk. A post with thirty holes, and only a few pegs left. A hand draws one out, and half a crowd cheers. At the
        back, somebody who isn't cheering goes home, checks the lock on a chest, and lays a second place for supper.
      arrival:
        where: square
        text: >-
          <scholar> pulls a peg from the post at dawn, noon and dusk, takes the travellers for <cover>, and explains the
          deed. Any person who ends the trouble becomes Warden, stranger or not, and can't refuse. That is why no
          outside help has been called in. If it ends in time, the old rulings stand, and only their giver can unsay
          them. <leader> may keep the seat by ending it in person, and has tried eleven times. The pegs are warm, and of
          no earthly wood. Tiny writing on them, which only the travellers can read, says that thirty neighbours at
          peace may plant them round any nuisance, and evict it. At present there aren't thirty on speaking terms.
          <child> asks whether being void will hurt.
      leads:
        - name: The Hopefuls
          where: workshop
          pointer: <maker> is the latest to try for the seat, and is repairing a trap <at workshop>.
          text: >-
            Several people have tried, with smoke, gongs, nets and a stern speech. Each attempt went wrong the night
            before. Ropes frayed, and helpers were suddenly given paid work elsewhere. <maker>'s trap has never been
            near <villain>, since <rogue> always knows of a better place to put it. The only person of any ambition who
            hasn't tried is <trader>.
          clue: The ropes were cut, and the helpers were all hired to guard one chest <at store>.
          test: Awareness + Craft
        - name: Twenty Years of Rulings
          where: hall
          pointer: <leader> is sitting up <at hall>, going through every ruling that is about to fall.
          text: >-
            Most were wise. One placed <child>, an orphan in the trust's care, with a kind family, when a grasping uncle
            had a claim. About a dozen were bad, and those losers lead the Voiders. <leader> could reopen them with a
            word, but thinks that a leader who admits one mistake is false already. The harshest barred the son of
            <trader> six years ago, for giving short measure. <leader> won't discuss it.
          clue: >-
            <trader> begged for a pardon daily until the trouble came. Now <trader.he> just sits <at store>, smiling.
          test: Ingenuity + Intuition
        - name: The Professional
          where: edge
          pointer: A lady in odd clothes has camped <at edge>, under a cloud that never moves.
          text: >-
            Mrs Vane ends troubles for a living. She has studied this one through her instruments, and her ship could
            lift <villain> away in a minute. But the deed requires an outside firm to be invited by the Warden. She
            would then take the seat, and knows a collector who would like a town. She found a cheap answer too, but has
            sold it. She has always admired <treasure>.
          clue: She delivered the answer, in a locked chest, to <store>.
          test: Presence + Convince
      herring:
        clue: <scholar> goes out to the post at midnight with a knife and a pocketful of pegs.
        truth: People keep adding pegs of their own. <scholar> prises them out, and puts the count right.
      shortcuts:
        - >-
          Asking <leader> to pardon the son. <leader.he> fears that one admitted mistake will bring down all the rest,
          and will risk it only when they are about to fall anyway. Pressing the case kindly earns a reroll on that
          way out. Word gets round, and the Voiders start early: play the falling wall.
        - >-
          Hiring Mrs Vane. Only <leader> can, and won't without a contract about the seat. She will discuss one, but
          signs nothing until the last evening, when her price is highest. A draft agreed now earns a reroll on that way
          out.
        - >-
          Seizing the chest. Let it work. <villain> will next be within reach <at square>, at dusk: play the finale
          then. <trader> brings the Voiders, to stop anybody from trying it.
      trouble:
        name: Taking Possession
        where: lodging
        text: >-
          Some Voiders have started early. They have ropes round a wall that was built on the wrong side of a ruling,
          and don't know that it holds up the roof. Their leader is the uncle of <child>, and has also come to collect a
          pair of working hands. <child> is hiding from him in the rafters. The Standers arrive with pans and cudgels,
          and the wall begins to lean.
        rolls:
          - >-
            Getting <child> down before the roof goes. On a failure both fall with it, and the traveller is hurt. |
            Coordination + Athletics
          - >-
            Stopping the brawl with a ruling of their own. If it works, people start bowing. On a failure the uncle
            carries <child> off, until the trouble is ended. | Presence + Convince
      revelation:
        name: The Chest
        where: store
        text: >-
          The two hired guards are bored, and <trader> is longing to tell somebody. The chest holds a card and a brass
          dial. The card says what to do: <weakness>. <trader> will do it once the last peg is out, and asks what the
          travellers would put up with for a child. The dial measures the trouble, and its needle is creeping towards a
          red mark. The travellers can read the alien words there: TOO LATE. It will arrive with the last peg. <trader>
          says that it must be running fast.
      cliffhanger: >-
        "Only a few more days," says <trader>, and has the chest carried out. The door is barred behind it. Then
        <rogue>, outside, knocks away the prop that holds up the back wall. The stacked goods begin to topple.
      escape:
        name: Friends in High Places
        where: store
        text: >-
          Bales are crashing down, and the roof will follow in a few minutes. The fallen goods can be piled up to reach
          a hatch in the roof. Or there are the two guards at the door, who have just realised that they may be locking
          up their next landlord. The chest has gone to <trader>'s house, and will be brought to the post at dusk.
        rolls:
          - >-
            Promising the guards high office, through the door. They will hold the travellers to it. On a failure it
            must be the hatch, and the last one up is hurt by a falling beam. | Presence + Convince
      counterstrike:
        name: The Candidates
        where: hall
        text: >-
          <trader> names the travellers as candidates for the seat, and demands the old examination. They must sit in
          borrowed robes, and hear every quarrel that anyone brings. <rogue> has lined up two hundred, beginning with
          the ownership of a smell. <scholar> confirms that they may leave only when nobody is waiting, or when a ruling
          makes both sides equally cross.
        rolls:
          - >-
            Giving a judgement that annoys everyone alike. On a failure they are kept until the last evening, and reach
            the finale in robes too long to run in. | Ingenuity + Knowledge
      finale:
        name: The Last Peg
        where: square
        clues:
          - The trouble is closing in on <square>, and <villain> will be there by the last peg.
          - Both sides mean to be <at square> for every peg from now on, and to come armed.
          - <trader> has hired porters to bring the chest to <square> each dusk, to be ready.
        text: >-
          Voiders and Standers face each other across the post. <trader> sits on the chest, with two guards. <leader>
          has brought the seat out, and a small bundle. Mrs Vane is in earshot of <signal>, which <leader> need only
          sound to invite her in. Now <villain are> in plain view at the far side, and everybody sees what they have
          been cheering. The Voiders' cheer dies away. <scholar> reaches for the peg, and will pull it when the sun is
          gone, in ten minutes. If the travellers force matters a day or two early, play it just the same: the cudgels
          are already out.
        tactics: >-
          <villain ignore> the politics, and after each failed try a Voider is caught. <rogue> trips anyone who goes for
          the chest, but changes sides if offered a pardon.
        rolls:
          - >-
            Making <trader> believe the dial, and call off the Voiders. Whoever then uses the weakness is Warden, and it
            could be <leader>. On a failure a brawl blocks the way. | Presence + Convince
          - >-
            Bringing <leader> to say "I was wrong" a dozen times, and getting both sides to plant the pegs. The ring
            flashes, and is empty. On a failure one pair still won't speak. | Resolve + Convince
          - >-
            Wording a contract by which Mrs Vane acts as <leader>'s hired hand, for <treasure>. Her cloud comes down,
            and lifts <villain> away. On a failure she wants a year's rents too. | Ingenuity + Knowledge
      workings: >-
        Voiders have screened off the work with matting, and hung it with garlands. One of them, a widow with a debt
        that she can never pay, has gone inside to leave <villain> a thank-you cake. She is about to be caught. | She
        can be pulled clear, and the screens torn down, so that her friends see what they are cheering. | Strength +
        Athletics | What can be undone is put right, and all thirty pegs go back in the post.
      means: >-
        The Standers will lend whatever and whoever the plan needs, to keep their rulings. They pass it all over their
        barricades, even a grandmother. It must be kept from <rogue>. | Ingenuity + Subterfuge
      resolution: >-
        <scholar> proclaims whoever ended it. If that is a traveller, the hat fits, and there is a queue of quarrels by
        morning. The only way off the seat is for somebody else to end a trouble, though the deed doesn't say how big. A
        wasp would do. The travellers must choose who deals with it, and what to ask of <leader> about <trader>'s son.
      aftermath: >-
        The wives unpack, all but one. She waves to the travellers from the road, having realised that she could simply
        go.
