plots:
  - name: The thirty pegs
    theme: rightful rulers
    genres: [comedy, hard-boiled]
    villain: [any, not giant, not parasite, not predator, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not meddling, not impersonating,
      not poisoning, not tempting]
    clashes: [kill, die, doomed, tragedy, disaster, experimenting, organs, endless, child]
    any-scheme: true
    weight: 2
    setting: [metal, not present, not transient, not the highlife club, not the rent party, not the film studio,
      not the radar island, not the opal town]
    prefers: [not the cotton town, not the home-front village]
    titles: [The Thirty Pegs, Null and Void, Whoever Ends It]
    opening: >-
      For nearly a month there has been one topic here: <sign>. By old law, whoever ends a trouble takes the leader's
      seat and hat. And if it lasts thirty days, counted off on pegs, <leader> was never the true leader, and twenty
      years of rulings are void: every debt, boundary and marriage. Those whom it has hurt want it stopped, but far more
      owe money, and are cheering it on. Several wives have packed. The leader looks the travellers over, and asks
      wearily what size they take in hats.
    cause: >-
      <villain are> <method>, in order <motive>. The law never reckoned on a trouble that so many people would want to
      keep.
    truth: >-
      <trader> has bought a cure from <rivals>, and could take the seat tomorrow. But <leader> once banished
      <trader.his> son, and no new ruler can undo that. It stands until its giver unsays it, or all the rulings fall.
      So <trader> is sitting on the cure until the last day is out, and spoiling all other attempts. <trader.he>
      doesn't know that by then the trouble will be past curing.
    twists:
      - text: >-
          The son asked to be banished. He couldn't face the family business, and <leader> has borne the blame for six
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
          <leader> blurts it out. In the hush <scholar> admits that, by <records>, nearly every ruler won the seat in
          that way, and the law has always let it pass. People begin to say that the rulings were mostly fair, whoever
          made them. The next roll to sway the crowd earns a reroll.
    deadline: >-
      The last peg is pulled <due>. Every ruling falls, and neighbours come to blows over each wall and child. The
      cure is tried too late, and <villain go> on <method>.
    ways:
      - >-
        Show <trader> that the cure can't wait, and borrow it. Then find <villain>, and <weakness>. Whoever does it
        will rule.
      - >-
        Have <leader> unsay the banishment and reopen the worst rulings and debts. With nothing to wait for, everyone
        turns out in one long line to drive <villain> away, and so they all share the seat.
      - >-
        Call in <rivals>, who have seen <villain> off before, and can again. Hire them in <leader>'s name, with
        <treasure> for wages, or they will win the seat.
    ties:
      goal: >-
        <pc> mentions <goal>, and <scholar> points out that a ruler could put everyone here to work on it. <pc> need
        only end the trouble, and stay for life. A cushion is already being embroidered.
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
        leader: to see the trouble ended by anyone but <rivals>, without admitting to one mistake
        trader: >-
          to have <trader.his> son home | Patient rival | Convince (Bargaining), Subterfuge (Bribes), Knowledge | Home,
          Justice
        scholar: to see the law kept exactly, however silly
        rogue: to be on the winning side, and owed for it
        maker: to rule, by means of a very large trap
        child: to stay with the family that <leader> placed <child.him> with
      extras:
        The Envoy: >-
          Speaks for <rivals>, and has thirty veterans with her. Dry, patient and in no hurry. Would like the seat, but
          knows that it would mean years of quarrels. | Old campaigner | Convince (Bargaining), Survival (Tracking),
          Conflict | Duty, Profit
      henchman:
        who: rogue
        text: >-
          Is paid by <trader> to spoil every attempt at a cure, and to warn people away from wherever <villain are> at
          work. Has seen how far that work has got, and is starting to be frightened.
      factions:
        The Voiders: Each lost a case once. They take soup to the sufferers, and beg them to hold on a little longer.
        The Standers: Each won a case once, and are barricading whatever they won.
      clock:
        - The trouble spreads to <square>. The Voiders hold a party there, a little nervously.
        - Nobody will pay for anything, since all debts are about to lapse. The sale of <food> stops.
        - Both sides hand out cudgels. The trouble reaches the home of <trader>, who sets <trader.his> jaw and waits.
      prologue: >-
        Dusk. A post with thirty holes, and only a few pegs left. A hand draws one out, and half a crowd cheers. At the
        back, somebody who isn't cheering goes home, checks the lock on a chest, and lays a second place for supper.
      arrival:
        where: square
        text: >-
          <scholar> pulls a peg from the post each dusk, takes the travellers for <cover>, and explains the law.
          Whoever ends the trouble gets the seat and the hat of office, stranger or not, and can't refuse. That is why
          <rivals>, who know about such things, have not been called in. If it ends in time, the old rulings stand,
          and only their giver can unsay them. <leader> may keep the seat by ending it in person, and has tried eleven
          times. Every child here is counting the days, so meddling with the pegs is no use. The sufferers have told
          everyone that <villain are> <method>. But nobody knows a cure, and every search party arrives just too late.
          <child> asks whether being void will hurt.
      leads:
        - name: The Hopefuls
          where: workshop
          pointer: <maker> is the latest to try for the seat, and is repairing a trap <at workshop>.
          text: >-
            Nine people have tried, with smoke, gongs, nets and a stern speech. Each attempt went wrong the night
            before. Ropes frayed, and helpers were suddenly given paid work elsewhere. <maker>'s trap has never been
            near <villain>, since <rogue> always knows of a better place to put it. The only person of any ambition
            who hasn't tried is <trader>.
          clue: The ropes were cut, and the helpers were all hired to guard one chest <at store>.
          test: Awareness + Craft
        - name: Twenty Years of Rulings
          where: hall
          pointer: <leader> is sitting up <at hall>, going through every ruling that is about to fall.
          text: >-
            Most were wise. One gave <child> to a kind family, when a grasping uncle had a claim. About a dozen were
            bad, and those losers lead the Voiders. <leader> could reopen them with a word, but thinks that a leader who
            admits one mistake is false already. The harshest banished the son of <trader> six years ago, for giving
            short measure. <leader> won't discuss it.
          clue: <trader> begged for a pardon daily until three weeks ago. Now <trader.he> just sits <at store>, smiling.
          test: Ingenuity + Intuition
        - name: The Neighbours
          where: edge
          pointer: An envoy from <rivals> has camped <at edge>, and seems to be waiting for something.
          text: >-
            Their Envoy says that her people had the same trouble two years ago. They drove it out with a line of
            beaters, every soul that they had, and afterwards learned a quicker way. Her thirty veterans could do it
            alone now. But they may not come in unless <leader> invites them, and then she would rule. She won't give
            away the quick way, having sold it. She has always admired <treasure>.
          clue: She sold it three weeks ago, with all that it needs, and delivered a chest to <store>.
          test: Presence + Convince
      herring:
        clue: <scholar> goes out to the post at midnight with a knife and a pocketful of pegs.
        truth: People keep stealing pegs, or adding them. <scholar> whittles spares, and puts the count right.
      shortcuts:
        - >-
          Asking <leader> to pardon the son. <leader.he> fears that one admitted mistake will bring down all the rest,
          and will risk it only when they are about to fall anyway. Pressing the case kindly earns a reroll on that
          way out. Word gets round, and the Voiders start early: play the falling wall.
        - >-
          Inviting the Envoy in. Only <leader> can, and won't without an oath about the seat. The Envoy will discuss
          one, but signs nothing until the last evening, when her price is highest. A draft agreed now earns a reroll
          on that way out.
        - >-
          Seizing the chest, or rushing <villain>. The guards hurry the chest away, and <villain slip> off at the
          noise, to lie low somewhere new. The directions in the lid can still be used. The next sure sighting is <at
          square>, at dusk: play the finale then.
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
          The two hired guards are bored, and <trader> is longing to tell somebody. The chest holds the makings of a
          cure, and the Envoy's directions are inside the lid: <weakness>. <trader> will do it once the last peg is
          out, and asks what the travellers would put up with for a child. At any grab for the chest, the guards hurry
          it away. <villain lie> low in the yard behind between outings, and <trader.he> has been keeping a daily
          tally through a gap in the boards. Anyone else who reads it can see that the trouble doubles every week, and
          will outgrow the cure as the last peg is pulled. <trader> says that it must be a slip in the adding.
      cliffhanger: >-
        "Only a few more days," says <trader>, and has the chest carried out. The door is barred behind it. Then
        <rogue>, outside, knocks away the prop that holds up the back wall. The stacked goods begin to topple, and
        beyond them, roused by the din, <villain stir>.
      escape:
        name: Friends in High Places
        where: store
        text: >-
          Bales are crashing down, and the roof will follow in a few minutes. The yard is choked with wreckage, and
          <villain are> coming in over it. The fallen goods can be piled up to reach a hatch in the roof. Or there are
          the two guards at the door, who have just realised that they may be locking up their next ruler. The chest
          has gone to <trader>'s house, and will be brought to the post at dusk.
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
          has brought the seat out, and a small bundle. The Envoy is in earshot of <signal>, which <leader> need
          only sound to invite her in. Now <villain come> into the open at last, at the far side, and everybody sees
          what they have been putting up with. The Voiders' cheer dies away. <scholar> reaches for the peg, and will
          pull it when the sun is gone, in ten minutes. If the travellers force matters a day or two early, play it
          just the same: the cudgels are already out.
        tactics: >-
          <villain ignore> the politics, and <~slip> past anyone who comes at <them> alone. <they give> ground before
          an unbroken line. <rogue> trips anyone who goes for the chest, but changes sides if offered a pardon.
        rolls:
          - >-
            Making <trader> look at how far the work has got, and give up the chest. Whoever then uses the weakness
            rules, and it could be <leader>. On a failure the chest is burst in a scuffle, and a traveller must do it in
            person. | Presence + Convince
          - >-
            Bringing <leader> to say "I was wrong" a dozen times, and linking both sides into one line of beaters. On a
            failure only the banishment is unsaid, and the travellers must fill the gaps in the line, nearest to
            <villain>. | Resolve + Convince
          - >-
            Wording an oath by which the Envoy acts as <leader>'s hired hand, so that her veterans end the trouble,
            and she takes <treasure> in place of the seat. On a failure she wants a year's <food> too. | Ingenuity +
            Knowledge
      workings: >-
        One family here has had the worst of it. Voiders have screened the home with matting, and left a garland and a
        note of the days to go. Inside, the mother tells the travellers what <villain> did, night by night. She is a
        Voider herself, with a debt that she can never pay, and asks whether she is wicked to have kept quiet. | The
        screens can be pulled down, and her friends brought to see what they are cheering. | Presence + Convince | The
        signs fade, and all thirty pegs are put back in the post.
      means: >-
        The lid lists every thing and helper that the cure takes, and can be learned in one look. The travellers can
        gather a second set from the Standers, who will pass anything over their barricades to keep their rulings,
        even a grandmother. That will do as well as the chest, if it is kept from <rogue>. | Ingenuity + Subterfuge
      resolution: >-
        <scholar> proclaims whoever ended it. If that is a traveller, the hat fits, and there is a queue of quarrels by
        morning. The only way off the seat is for somebody else to end a trouble, though the law doesn't say how big. A
        wasp would do. The travellers must choose who deals with it, and what to ask of <leader> about the banished son.
      aftermath: >-
        The wives unpack, all but one. She waves to the travellers from the road, having realised that she could simply
        go.
