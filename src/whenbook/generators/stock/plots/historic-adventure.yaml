plots:
  - name: The falling stars
    weight: 0.4
    theme: historic adventure
    genres: [pulp, science fiction]
    villain: [schemer, invader, trader, not beast, not time-traveller]
    methods: [building, draining, searching, not controlling, not tempting, not abducting]
    clashes: [star]
    setting: [earth, past, sky, not machines, not the eel channels, not the terraced headland,
      not the whalebone village, not the jungle reservoir, not the city of books, not the booksellers' street]
    prefers: [not the canal ward, not the theatre quarter, not the ochre shore, not the date-palm town,
      not the mammoth-bone camp, not the summer pasture, not the stone village, not the grain port,
      not the glass island, not the coral port]
    titles: [The Night the Stars Fell, A Matter of Counting, Right on Time]
    tags: [harm to children]
    opening: >-
      A masked herald has announced that the stars will be torn from the sky, and put back only if every demand is met.
      As proof of power, the herald points to something that nobody can explain: <sign>. <scholar> asks which night it
      is to be, turns pale at the answer, and is seized for interrupting. <scholar.he> has time to shout one thing to
      you: "Sixty-six!"
    cause: >-
      <villain are> <method>, in order <motive>. Finishing the work will take everyone's labour and obedience, and <they
      are> too weak to fight a crowd.
    truth: >-
      The threat is a bluff. Harmless shooting stars swarm every sixty-six years. Nearly everyone slept through the last
      lot, but <scholar>'s family has kept the count. The herald is <performer>, whose baby is held hostage in a basket.
      If the act fails, somebody must reach that basket before <villain do>.
    twists:
      - text: >-
          <villain have> the right night but the wrong hour, and will cue the herald too early. Until the baby is safe,
          the travellers must help to keep the fraud going.
        hint: <scholar> expects the stars at midnight, but the herald has ordered everything ready an hour sooner.
        staging: >-
          The herald cries "Now!" an hour early, and nothing falls. The crowd mutters, <performer> dries up, and
          <villain reach> for the basket. Ask the players how they fill the hour: any prompt, excuse or false marvel
          will do. It draws every eye, and earns a reroll. If the baby is already safe, they can heckle instead, for the
          same reward. The stars still come at midnight.
      - text: >-
          <villain> got the whole idea from <scholar>, who proudly told the date to a hooded stranger, the first who had
          ever listened. <scholar> has just guessed as much, and is too ashamed to admit it. Yet
          that story is the best proof of the bluff.
        hint: The herald's proclamation says "as sure as counting", which is <scholar>'s pet phrase.
        staging: >-
          <villain thank> <scholar> for the date, in a murmur that the travellers overhear. <scholar> sags, and will
          foretell nothing until a traveller offers a kind word. Then <scholar.he> confesses aloud. That shows that the
          date was borrowed, so Hush lowers the stick, and the travellers earn a reroll on any way out. <scholar.he>
          never told the stranger where in the sky to look. Afterwards nobody blames <scholar.him>.
    deadline: >-
      The stars fall <due>. <locals> submit to every demand, and leave <scholar> bound, to starve. The next night the
      sky is whole, and they thank <villain> for it.
    ways:
      - Dare <villain> to stop the stars once they start, and while <they make> excuses, <weakness>.
      - >-
        Learn from <scholar> which patch of sky the stars will pour from. Foretell it, as the herald can't, and snatch
        the basket as the crowd turns on <villain>.
      - >-
        Carry up the tribute, swap the basket, and show the herald that the baby is safe. <performer> will unmask and
        tell all, which finishes <villain>, but must then be saved from the mob.
      - >-
        Steal the herald's spare costumes, and arrive as the true owners of the stars, come to punish a fraud. If the
        act is good, the crowd will seize <villain>, and hand you the basket.
    ties:
      goal: >-
        <scholar> will be pardoned after the great night if <scholar.he> calls a life's work wrong, and asks <pc>
        whether to do it. Would <pc> disown <goal>, to be safe?
      bond: >-
        <child> is saying goodbye to the stars one by one, and asks <pc> to choose one for <friend>. Ask the player
        which, and what <pc> would say if this really were the last night.
      memory: >-
        The children are too frightened to sleep, and beg <pc> for a story from the past (<memory>). Ask the player
        to tell it. By morning they are all repeating it, and the herald wants to know who has been cheering people
        up.
      thread: >-
        One night a light came down beside <scholar>, and its pilot stopped to talk about <thread>. <scholar>
        remembers every word, and will repeat it to the first person who checks the count.
    scheme:
      motive: to rule a whole people without the cost of conquering them
      method: passing off a natural wonder as a show of power
      sign: a great hand of light appears overhead at dusk, and slowly closes
      weakness: pull down the screen that hides the lantern
      cause: >-
        <villain are> <method>, in order <motive>. <they demand> a throne and a yearly tribute, but <~have> no army,
        only a lantern with a toy hand in front of it.
      force: >-
        One lantern, and no guards but a dozen Kneelers. Their spokesman, nicknamed Hush, glances upwards before
        every sentence.
      way: Wait until <villain claim> to be seizing the stars, then <weakness>. Nobody will kneel to a shadow puppet.
      roll: >-
        Carrying tribute up to the screen, and dragging it down. Everyone sees the lantern and the toy hand, and
        <villain are> chased off for good, without the basket. On a failure Hush ties the bearer up beside <scholar>. |
        Coordination + Subterfuge
      workings: >-
        A lantern points upwards, with a jointed toy hand in front of it. There is nothing here that could move a
        pebble, let alone a star. | The hand can be refolded into a rabbit. | Coordination + Craft | The lantern is
        kept, and brought out for children's parties.
      means: >-
        On the night, the lantern will be carried to <height>, and set behind a screen among the tribute. Bearers'
        robes are kept <at store>, and a bearer would be within reach. | Coordination + Subterfuge
    castings:
      - villain: Robot Knight
        method: demanding every scrap of gold as a ransom for the sky
        weakness: snatch a helmet
        setting: [metal, not the road station, not the mound city, not the tomb builders' village]
        cause: <villain are> <method>, in order <motive>. Their gold detector has left them too weak to fight a crowd.
        force: >-
          Five, who creak, and have power for just one blow or one shot each. Sir Ferrous speaks for them, and runs down
          in the middle of long words.
        way: Dare <villain> to stop the stars once they start. While they stand calculating an answer, <weakness>.
        roll: >-
          Hooking the catch under Sir Ferrous's chin while he computes a reply. The crowd gasps at his wires, and all
          five knights stop dead, for good. On a failure he spends his one blow on the traveller. | Coordination +
          Athletics
        workings: >-
          A tall tuning fork makes all gold ring in sympathy, and a map shows every hoard. Beside it are empty
          moulds for a mile of wire. | The fork can be retuned, so that it is the knights' own armour that sings. |
          Ingenuity + Technology | The gold is handed back, and there are some awkward questions about who had so
          much.
        means: >-
          Each helmet is held by one catch under the chin, as a spare one in their lair shows. A hooked pole from
          <store> would reach it. | Coordination + Craft
      - villain: Slitheen
        method: scaring people out of their homes with a false doomsday
        weakness: something sour
        cause: >-
          <villain are> <method>, in order <motive>. Their chief demand is that everybody go, for the buyer won't
          touch land taken by force.
        force: >-
          Three, under Aunt Brel Fotch, who sniffs everything for sourness and giggles behind one claw. They dare not
          let a crowd see them hurt anyone.
        way: >-
          <elder> has the last sour thing here, in a sealed jar. When <villain come> close to be knelt to, open it and
          <weakness>.
        roll: >-
          Kneeling to Aunt Brel Fotch, then flinging the jar's contents over all three. The lords of the sky run
          squealing for their ship, and leave the basket behind. On a failure she smells it coming, and has Hush throw
          the traveller out. | Coordination + Subterfuge
        workings: >-
          Here are a sprayer and six empty drums of sweetener, for the family take no chances with acid. A bill of
          sale promises that the inhabitants will have left of their own free will. | The buyer can be called, and
          asked to come and watch. | Presence + Convince | The sale falls through, and the family are billed for the
          survey.
        means: >-
          <elder> keeps a big sealed jar of something very sour under the bed, where the sweetener never reached. It
          is for aching joints, and will not be given up lightly. | Presence + Convince
      - villain: Tzim-Sha
        method: posing as the lord of the night sky
        weakness: recall device
        setting: [not the coral port, not the glass island]
        cause: >-
          <villain are> <method>, in order <motive>. He is secretly wounded, and freezing one fire has drained his gun.
        force: >-
          Tzim-Sha alone, too badly hurt to brawl or teleport. Unless his gun was drained earlier, it has one weak shot,
          which numbs the arm of whoever first defies him.
        way: >-
          Dare <villain> to stop the stars once they start. While his arms are raised, <weakness>. The price is a
          confession.
        roll: >-
          Stepping in on his wounded left, slipping the strap, and holding the device over a rock. He confesses to the
          crowd, hands over the basket, and is allowed to vanish home. On a failure Hush ties the thief up beside
          <scholar>. | Coordination + Subterfuge
        workings: >-
          Here are a sickbed, a heap of stained dressings, and a freezing gun that is slowly recharging. Rows of
          little bowls wait for teeth. | The charge can be let out, a trickle at a time. | Coordination + Technology |
          The frozen fire thaws, and goes on cooking the dinner.
        means: >-
          The device is held by one strap, and he can't turn quickly to his wounded left. A bearer of tribute would
          be within reach, and bearers' robes are kept <at store>. | Coordination + Subterfuge
      - villain: The Widow of Hours
        method: claiming to be the one who keeps the stars alight
        weakness: laugh at her
        setting: [not the coral port, not the glass island]
        cause: <villain are> <method>, in order <motive>. She can steal an afternoon, but years must be freely given.
        force: Alone, and too frail to fight. She lifts her veil an inch to ask each person's age.
        way: Dare <villain> to stop the stars once they start. As she commands them again and again, <weakness>.
        roll: >-
          Politely asking her to stop just that star, or that one, while <child> mimics her. The laughter spreads until
          there is nothing under the veil, and the basket is left unguarded. On a failure she steals the heckler's next
          ten minutes. | Presence + Convince
        workings: >-
          One stolen afternoon glows in a jar, nearly used up. Hundreds of far bigger jars stand empty, each marked
          with somebody's likeness. | The stopper can be eased out, which leaves her visibly older. | Coordination +
          Subterfuge | Everyone gets back what is left of the afternoon, and spends it lying in the sun.
        means: >-
          Somebody has to laugh first. <child> does a wicked imitation of the herald, and will lead the other
          children if a traveller promises to stand beside them. | Presence + Convince
    adventure:
      aim: to silence everyone who knows that the stars have fallen before
      cast:
        scholar: >-
          to be proved right, even more than to be set free | Stubborn stargazer | Science (Astronomy), Knowledge,
          Intuition | Truth
        leader: to save everyone, at any cost in dignity
        performer: >-
          to get <performer.his> baby back, whoever suffers for it | Unwilling voice | Convince (Oratory), Subterfuge,
          Craft | Family
        elder: to forget a night of terror in childhood
        child: to finish learning the count
      henchman:
        who: performer
        text: >-
          Plays the herald for <villain>, in a mask that makes the voice boom. Has told the neighbours that the baby, a
          girl called Dumpling, is with cousins. Hates every word, and changes sides the moment that the baby is safe.
      extras:
        Hush: >-
          The nickname of a frightened neighbour who leads the dozen Kneelers. He has a big stick, and keeps glancing at
          the sky. The same figures serve for the rest, and for any sentry. | Frightened bully | Conflict (Brawling),
          Athletics, Intuition | Home
      factions:
        The Kneelers: Are handing over all that they own, and will silence anyone who might give offence.
        The Last Nighters: Think that the world is ending, and are eating all the <food>.
      clock:
        - One early star falls. The herald calls it a warning, and <treasure> is handed over.
        - The herald forbids all talk of the old days, and the Kneelers listen at every door.
        - <leader> agrees that <scholar> shall be left to starve, to please the herald.
      prologue: >-
        Long ago. A small child wakes in the night, and goes to the door. The whole sky is pouring down in silent white
        fire. The child hides under a blanket, and never tells a soul. The next night, all the stars are still there.
      arrival:
        where: square
        text: >-
          Frightened neighbours haul <scholar> off, and a string of counting beads breaks and scatters. <child> dives
          among the feet to save them, and needs rescuing. <leader> takes the travellers for <cover>, and implores them
          not to make trouble. Everyone has seen a shooting star, but the herald promises thousands. Nobody will take a
          stranger's word that they are harmless.
        rolls:
          - >-
            Pulling <child> clear. Failure means bruises, and the Kneelers remember the face. | Coordination +
            Athletics
      leads:
        - name: The Last Time
          where: lodging
          pointer: <elder> screamed at the herald's news before the herald had finished giving it.
          text: >-
            <elder> has ignored a summons from the herald and barricaded the door. Hush and three Kneelers are
            trying to break in. Given safety and patience, <elder.he> tells of seeing the stars fall sixty-six years
            ago, when nobody knelt to anyone. What matters is the ending: the next night they were all still there.
          clue: The summons told <elder> to come alone to <depths>.
          test: Presence + Convince
          rolls:
            - >-
              Turning the Kneelers away. On a failure <elder> must be got out by the back, and hidden. | Presence +
              Conflict
        - name: Only Counting
          where: hall
          pointer: <scholar> is shut up <at hall>, and <child> knows a way in.
          text: >-
            Past two sentries, <scholar> is checking the count with crumbs. It is perfectly right. <scholar.he>
            won't run away and look like a liar, but teaches them a rhyme which shows that the stars will pour from
            the east: "Six and sixty, year by year; face the dawn, and they appear. Let them fall and never fear:
            look tomorrow, all still here."
          clue: While stargazing, the night before the arrest, <scholar> heard the herald's voice booming <at depths>.
          test: Coordination + Subterfuge
        - name: The Herald's Feet
          where: store
          pointer: The herald has ordered a first tribute to be brought to <store>.
          text: >-
            Seen from close by, the terrible herald has mended footwear, and a baby's rattle up one sleeve. Asked
            anything about the sky, the herald must go away and come back with an answer. A traveller who joins the
            bearers can get a look under the mask, and recognise <performer>, who whispers, "Say nothing, or I'll never
            get my baby back."
          clue: The tribute is carried as far as the way into <depths>.
          test: Awareness + Intuition
          rolls:
            - >-
              Looking under the mask unnoticed. On a failure they see the face, but the Kneelers throw them out. |
              Coordination + Subterfuge
      herring:
        clue: A small light moves about <at height> after dark, as if signalling to the sky.
        truth: It is <child> with a <lamp>, keeping up the nightly observations for <scholar>.
      shortcuts:
        - >-
          Telling everybody the truth. People ask how the herald's wonder was worked, if it is all a bluff. Only the
          Last Nighters are cheered, and will help on the night. The Kneelers come at once, to tie the travellers to
          stakes. Words alone won't change their minds.
        - >-
          Unmasking the herald early. The Kneelers decide that <performer> was chosen for the honour, and the mask goes
          back on. In private <performer.he> tells of the baby, and of the rehearsals <at depths>.
        - >-
          Attacking <villain>, grabbing at the basket, or wrecking the wonder. <they keep> hold of the basket until the
          great night, so one quiet threat to the baby ends any attack. A wrecked wonder has already done its work, and
          the stars will fall regardless. Play the hunt for unbelievers, then the finale with a reroll.
        - >-
          Posing early as the owners of the stars. The spare costumes are <at depths>. <villain> must come out to
          answer, so make the roll for that way out there and then. On a success the crowd saves the baby, and drives
          <them> out. The stars will still fall, so somebody must talk the Kneelers through the great night, or they
          will turn on <scholar>.
      trouble:
        name: Staked Out
        where: edge
        text: >-
          The herald names the travellers as unbelievers, and a dozen Kneelers come to tie them to stakes where the
          stars can hit them. <villain watch> from a distance, careful not to come within reach. The herald, who
          never meant it to go so far, leaves one knot loose. Anyone who is seen to run is chased.
        rolls:
          - >-
            Working free unnoticed. Failure costs a night at the stake, before the rope gives. | Coordination +
            Subterfuge
          - Losing the Kneelers. Failure means a beating, and going in disguise from then on. | Coordination + Athletics
      revelation:
        name: Behind the Mask
        where: depths
        text: >-
          <villain are> rehearsing <performer>, and <~keep> hold of a lidded basket, in which a baby is crying. There is
          no engine for moving stars, only a mask, a speech and some spare costumes. <performer> spots the travellers,
          edges over in a pause, and begs them to wait for the great night, when the basket will be set down among the
          tribute. <performer.he> also whispers how to beat <villain>: <weakness>.
      cliffhanger: >-
        The travellers are seen. "Falling stars sometimes land," <villain say> from the way out, and <~pull> a cord. A
        rigged prop topples, rubble crashes down, and the roof goes on cracking.
      escape:
        name: Under the Rubble
        where: depths
        look: Half of it is buried, and the air is thick with dust.
        text: >-
          <villain have> gone, with the herald and the basket, and the rest of the roof is following the prop. The
          tribute is heaped all round, and includes rope, poles and grease. A scrap of sky shows through a crack
          overhead, nearly wide enough for shoulders. The herald's spare mask makes any voice boom, and would bring the
          Last Nighters to dig. Once out, the travellers can go where they like, since they are thought dead.
        rolls:
          - >-
            Climbing or digging out in time. Failure means a crushed foot, and a useful belonging left under the
            stones. | Strength + Athletics
      counterstrike:
        name: The Last Witness
        where: lodging
        text: >-
          <villain come> in person, behind a wall of Kneelers, to have <elder> carried off before the old story spreads.
          <elder.he> has been hidden by a neighbour, and the herald, who knows where, is told to pick out the door. Then
          <performer>'s own mother kneels, not knowing who is in the mask, and begs to be taken instead. <performer>
          must choose between pointing truly and pointing at an empty room, but dare not unmask yet. For the delay,
          <villain have> all the <food> seized.
        rolls:
          - >-
            Spiriting <elder> away. On a failure <elder.he> is bound beside <scholar> on the night. | Coordination +
            Subterfuge
          - Reaching <performer> with a whisper. On a failure the herald points truly. | Presence + Intuition
      finale:
        name: The Sky Comes Down
        where: height
        look: It is dark and very clear, and every face is turned upwards.
        clues:
          - The herald's speech summons everyone to <height>, for the best view of their doom.
          - <performer> has been pacing out an entrance <at height>.
          - <villain> will appear in person <at height>, to be knelt to.
        text: >-
          Nothing happens here until the great night. Then everyone waits from dusk beside the latest tribute, with
          <scholar> bound at the front. <villain set> the baby's basket down among a dozen like it, where the tribute
          bearers come and go. <elder> will tell of the last time if asked, which earns a reroll. The stars come at
          midnight, in thousands, from the east, and <villain step> forward to claim them, three paces from the basket.
          The crowd will follow whoever seems least surprised. <leader> will kneel first, unless given a reason to stay
          standing.
        tactics: >-
          <villain let> the herald do the talking, and <~set> the Kneelers on any heckler. If alarmed, <they make> for
          the basket, but any traveller who is near it gets there first.
        rolls:
          - >-
            Daring <villain> to stop the stars, and using <performer>'s secret while <they make> excuses. The crowd gets
            off its knees, and <they flee> for good, without the basket. On a failure Hush ties the speaker up beside
            <scholar>. | Resolve + Subterfuge
          - >-
            Winning a hearing before midnight, to say, "They will come from the east." When they do, the crowd stands up
            and runs <villain> off for good, while a traveller takes the basket. On a failure the speaker is gagged, and
            a friend must shout it instead. | Presence + Convince
          - >-
            Swapping the basket, and letting the herald glimpse the baby. <performer> unmasks and tells all, and the
            crowd runs <villain> off for good. It will spare <performer> on seeing the child. On a failure the baby
            cries, and Hush throws the bearer out. | Coordination + Subterfuge
          - >-
            Striding up in the spare costumes, and asking who has been selling your stars. The Kneelers hand over the
            basket, and drive <villain> out for good. On a failure Hush rips off a mask, and demands proof, which
            <scholar>'s rhyme can supply. | Presence + Subterfuge
      resolution: >-
        The prisoners are untied, and the baby sleeps through the rest of the stars. Word gets round that <scholar> knew
        the night years ago, and now <locals> want to kneel to <scholar.him>. It is tempting: it would mean never being
        laughed at again. If the count is explained, anyone can do it and nobody is a marvel. <scholar.he> asks the
        travellers which way history remembers it. History has never heard of <scholar.him>.
      aftermath: >-
        Sixty-six years later, the travellers look in. The whole place is out on blankets, eating <food> and
        waiting, and somebody very old is leading the rhyme.

  - name: The bones in the museum
    theme: historic adventure
    any-scheme: true
    genres: [mystery, romance]
    villain: [time-traveller, not beast, not warrior]
    methods: [building, searching, tempting, meddling, draining, not controlling]
    clashes: [pupil]
    setting: [earth, sky, writing, not transient, metal]
    prefers: [not phones, not the theatre quarter, not the booksellers' street, not the rubber opera,
      not the glass island, not the coral port, not the summer pasture, not the frost fair, not the oasis inn,
      not the date-palm town, not the spa town, not the home-front village]
    titles: [Case Nineteen, Name Unknown, Please Do Not Touch the Exhibit]
    opening: >-
      This morning, in the far future, you saw a skeleton in a museum, holding a <keepsake> with a notch in it. The
      label said, "Name unknown. Found under rubble." Now <worker> bumps into you, drops that very <keepsake>, and
      beams. <worker.he> is getting married next week, on the wages of a secret new job. Since it began, people have
      noticed that <sign>.
    cause: >-
      <villain are> <method>, in order <motive>. That takes a local to fetch and carry, who might talk, and a murder
      would show in the history books.
    truth: >-
      <villain> searched the museum for a servant who would die anyway before talking. The skeleton was found <at
      depths>, where the roof falls this week. The <keepsake> belongs to <worker>, who sees no harm in the errands. If
      <worker.he> quits, it will be planted on a new servant. But the museum never tested the bones. False ones will do,
      buried with the <keepsake> before or after the fall.
    twists:
      - text: >-
          The next case in the museum holds a traveller's small belonging (ask a player to name one), found in the same
          rubble. <villain have> recognised it, and <~expect> its owner to die there too. In fact only the belonging
          need be left there.
        hint: At the edge of the museum's postcard is something from a traveller's pocket, crusted with age.
        staging: >-
          Before the first fall, <villain point> to the belonging: "That is in Case Twenty. Do go in." Counting on
          fate, <they let> its owner go anywhere unhindered, which is worth a reroll. The museum found no second
          skeleton. Once the thing is dropped under the roof, history is satisfied.
      - text: >-
          <rogue>, who is paid to watch <worker>, has overheard <villain> say that the <keepsake> will be a treasure
          one day. If it is left under the roof without its owner, <rogue> will dash in for it at the last moment.
          There are two lives to save.
        hint: <rogue> is just the height of the skeleton, and keeps asking what the <keepsake> would fetch.
        staging: >-
          The <keepsake> is left under the roof, or else <worker> drops it again and it rolls there. <rogue> darts in
          after it, whichever side <rogue.he> is on. A traveller has one minute to shout that it will be worthless for
          thousands of years, or to drag <rogue.him> down the crawlway. If nobody does, <rogue.he> is dug out alive,
          but lame.
    deadline: >-
      The roof falls <due>, on top of <worker>, who has run the last errand and come to be paid. With the work done and
      the servant dead, <villain get> away with everything.
    ways:
      - >-
        Let <villain> believe the servant dead. Then use all that <worker> has seen to take <them> by surprise, and
        <weakness>.
      - >-
        Have <worker> botch the last errand where it won't show. Then drag <worker.him> out by a back way as the roof
        falls, leaving the false bones. <villain> will leave the century, and find out too late.
      - >-
        Get <worker> to tell all in public, at the risk of being called mad. If the neighbours believe it, they will
        undo the work. <villain dare> not kill them, and must give up.
      - >-
        Forge a museum report that <villain> perished here this week, and have <worker> pretend to find it. <they> will
        flee the century empty-handed, and the work can be undone.
    ties:
      goal: >-
        <worker> has put off everything until after the wedding, and cheerfully asks what <pc> is putting off. If
        this were the last week, what would <pc> do about <goal>?
      bond: >-
        <worker> asks, "If you could find out how somebody's story ends, would you look?" The museum's pocket guide can
        call up almost anyone in history, even <friend>. Does <pc> look? The entry says only, "Spoke often of a
        traveller."
      memory: >-
        <worker> is collecting advice for married life, and asks <pc> for a story from the past (<memory>). Ask the
        player for its moral. <worker> promises to remember it for the next fifty years.
      thread: >-
        <villain> took a bundle of the museum's files, and <worker> has been wrapping lunch in them. One greasy page
        is about <thread>, and can be had for the asking.
    scheme:
      motive: to grow rich on antiques without history noticing
      method: stealing everyday things that will one day be priceless
      sign: worthless odds and ends keep vanishing, while valuables are left alone
      weakness: stamp every stolen piece as a copy, so that no buyer will touch it
      cause: >-
        <villain are> <method>, in order <motive>. That takes a local to do the fetching, who might talk, and a murder
        would be noticed. The last errand is to cart the loot to the way into <depths>.
      force: No guards, only <rogue> and one floating camera, which whispers a price at whatever it sees.
      way: Hide in <worker>'s last load, and <weakness>. With nothing to sell, <villain have> no reason to stay.
      roll: >-
        Stamping piece after piece from inside the cart, while <worker> haggles over the wages. The camera whispers
        "Worthless" four hundred times, and <villain leave> the century empty-handed. On a failure <rogue> hears the
        thumping, and tips out the cart. | Coordination + Subterfuge
      workings: >-
        Old spoons and broken toys lie beside padded crates, each with an enormous price on it. They are to be
        packed on the day of the collapse. | The crates can be filled with stones, and sealed. | Coordination +
        Subterfuge | Everything goes home, to be used, chipped and lost in the proper way.
      means: >-
        The museum's own mark for a copy is on the back of the postcard. <maker> can cut a stamp from it, with a
        steady helper. | Coordination + Craft
    castings:
      - villain: Dalek
        method: planting bombs that are timed to go off in nine thousand years
        weakness: fake an order
        cause: >-
          <villain are> <method>, in order <motive>. Their enemies are watching history for any extermination. So a
          local buries the bombs, thinking them lucky charms. The last errand is to arm them with a twist.
        force: >-
          Three, forbidden to fire. Their leader, Dalek Vor, begins to say "Exterminate" and has to finish with
          "Excavate".
        way: >-
          <villain drop> everything when their Emperor calls. Tamper with the transmitter in their lair, and <weakness>.
          Then disarm the bombs.
        roll: >-
          Setting off the doctored message, and bluffing when Dalek Vor asks who betrayed them. All three shriek "We
          obey!" and vanish, leaving <worker> to stroll out from under the roof. On a failure they ask for the order to
          be repeated, and one blocks the doorway. | Presence + Subterfuge
        workings: >-
          A studded metal ball throbs in a neat hole, with a flower planted on top. A plan shows eleven more. All
          twelve are to be armed just before the collapse. | The ball's core can be drawn out, between one
          pulse and the next. | Coordination + Technology | The bombs are dug up and dropped into a dead sun. The
          water lies still.
        means: >-
          <worker> has seen them drop everything when their Emperor calls. The Emperor's old orders are in the lair's
          transmitter, and can be cut together to say, "The plan is discovered. Return at once." A whistle can be made
          to set it off from afar. | Ingenuity + Technology
      - villain: The Cabinet
        method: swapping family treasures for perfect glass copies
        weakness: thing it prizes most
        setting: [not present]
        cause: >-
          <villain are> <method>, in order <motive>. A local does the swapping, and is told that the originals are being
          cleaned. A murder would spoil the period. The last errand is to fetch <treasure>, which it covets most.
        force: Alone, and twice a person's height. An empty drawer slides open whenever it sees something that it wants.
        way: Have <worker> bring <villain> its own glass copy of <treasure>. Let it gloat, then <weakness>.
        roll: >-
          Leading it on to swear that this is the finest original that it owns, then tapping the copy. The glass rings.
          The Cabinet splits from top to bottom, and every heirloom slides out. On a failure it shuts the flatterer's
          arm in a drawer. | Presence + Convince
        workings: >-
          Glass copies are cooling on a rack, each painted to the last scratch. The finest is of <treasure>, which
          is still to be fetched. | The labels can be swapped, so that it no longer trusts its own catalogue. |
          Ingenuity + Subterfuge | The originals are laid out, and people spend a happy day finding their own.
        means: >-
          <worker> is to swap <treasure> for its copy, and bring the real one to <depths> on the last day. With a little
          grime and warmth the copy would fool its maker, until somebody tapped it. Other copies could fill the crates.
          | Ingenuity + Craft
      - villain: Doctor Ilvane
        method: distilling a medicine out of ten years of everyone's youth
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. A local dabs the neighbours with her ointment, and brings back the
          swabs. The last errand is to seal the flask of stolen years. She tells herself that a death in the history
          books is not her doing.
        force: Alone, and unarmed. She takes the pulse of anyone who argues with her, and never calls <worker> by name.
        way: Steal <villain>'s oath of healing from her lair. Read it to her under the cracking roof, and <weakness>.
        roll: >-
          Standing beside <worker> under the roof, reading out "No life is spare", and asking who taught her that. She
          calls <worker.him> out, by name, unseals the flask, and goes home to mourn. On a failure she stops her ears,
          and a stone hits the reader. | Presence + Convince
        workings: >-
          Used swabs are steeping in a still, and something golden drips into a flask. It is too hot to move or open
          until the day of the collapse, when she will take it away. One pinhole in its seal would let all the years
          leak home. | The flame can be turned down without cracking the glass. | Ingenuity + Medicine | The years go
          back to their owners, and the grey hairs fall out.
        means: >-
          Her people's oath of healing hangs in the lair, and <worker> has seen her turn its face to the wall. Puzzled
          out, it begins, "No life is spare." | Ingenuity + Knowledge
    adventure:
      aim: to have the only witness in the right place when the roof falls
      cast:
        worker: to earn enough for the wedding | Trusting drudge | Athletics (Carrying), Craft, Survival | Love
        maker: >-
          to see a young cousin, <worker>, safely married | Suspicious relation | Craft (Carving), Intuition,
          Convince | Family
        elder: to be of some use to the young, alive or dead
        rogue: >-
          to get a share of whatever is going on | Paid minder | Subterfuge (Pilfering), Convince, Athletics |
          Profit
        guard: to have <depths> closed before somebody is killed
      henchman:
        who: rogue
        text: >-
          Is paid by <villain> to see that <worker> keeps the <keepsake> and is never late. Grew up with <worker>, and
          changes sides on finding out what the punctuality is for.
      extras:
        Big Uncle: >-
          What both families call their most easily offended relation. The same figures serve for any wedding guest.
          | Hearty brawler | Conflict (Brawling), Athletics, Convince | Family
      factions:
        The Wedding Party: Two large families, who will not hear of <worker> giving up such good pay.
        The Prop Setters: Friends of <guard>, who shore up <depths> every night and are running out of timber.
      clock:
        - Stones fall <at depths>. <guard> bars the way in, and is dismissed for it.
        - <worker> is paid half in advance, and spends it all on the wedding, so dare not lose the job.
        - The last prop snaps, and the crack in the roof will take a whole arm.
      prologue: >-
        A museum, at closing time. A shadow moves along the cases, passing over kings and warriors. It stops at a
        small, curled skeleton, and reads the label. "No name, and no future," says a voice. "That one."
      arrival:
        where: square
        text: >-
          <worker> takes the travellers for <cover>, feeds them, and invites them to the wedding. <worker.his>
          sweetheart, whom everyone calls Sparrow, cut the notch in the <keepsake> before going away, and will be back
          for the day. The travellers still have the museum's postcard of the skeleton. Let them decide whether to say
          anything. Then <rogue> comes to fetch <worker> to work.
      leads:
        - name: Good Wages
          where: workshop
          pointer: <maker> thinks that there is something wrong with <worker>'s wages.
          text: >-
            <maker> shows them more <money> than a year's work should bring. The employer lets <worker> see everything,
            and has made no plans for next week. <maker> sees from the travellers' faces that they know something, and
            bars the door until they answer. Told the truth, <maker.he> offers to carve a false skeleton from animal
            bones, overnight.
          clue: The wages are collected <at shrine>, and come wrapped in a museum's paper bag.
          test: Resolve + Convince
        - name: The Roof
          where: depths
          pointer: <guard> says that <depths> is unsafe, and that nobody will listen.
          text: >-
            The roof is cracked right across, and nothing could save it for long. The exact outline of the skeleton
            has been drawn on the floor in <marker>, and <worker> has been told to rest there each day. A slab comes
            down as they look. A crawlway at the back looks sound, and comes out well away from the entrance.
          clue: A thin wire runs from a gauge on the crack, all the way to <shrine>.
          test: Awareness + Craft
          rolls:
            - >-
              Dodging the slab. Failure means a pinned leg, and an hour's digging by <guard>. | Coordination +
              Athletics
        - name: The Day's Errands
          where: store
          pointer: <worker> calls at <store> every morning, for things that nobody could have a use for.
          text: >-
            <worker> is sworn not to name the employer, but is glad of help with the carrying, and chatters. Today's
            errand is like all the others (see the truth), and the travellers may watch it done, near <well>.
            <worker.he> also does a fine imitation of the employer gloating, without understanding a word. It shows that
            somebody is <method>. <rogue> tries to break up the talk by setting loose the <animals>.
          clue: The round ends at a door <at shrine> that only <worker> can see.
          test: Presence + Intuition
      herring:
        clue: <elder> has a <keepsake> just like it, and has been cutting a notch.
        truth: <elder.he> overheard the travellers, and hopes to take <worker>'s place. It is a poor copy.
      shortcuts:
        - >-
          Warning <worker>, or everybody, at once. <worker.he> believes the postcard, but the families call it wedding
          nerves until they see the roof going. If <worker.he> stops work, somebody else will be hired to die, so
          <worker.he> carries on as the travellers' spy. Give them the way to the lair, and skip the supper's last roll.
        - >-
          Taking the <keepsake>, or carrying <worker> off. That saves one life. <villain send> <rogue> to notch another,
          and <~hire> <maker> for the last errand. Use <maker> in the finale, unless <worker> insists on going back.
        - >-
          Propping the roof, or bringing it down early. Props snap overnight, but win <guard>'s friendship. Levering at
          the roof loosens a few stones, but the rest will drop only when its time comes. The errands go on.
      trouble:
        name: The Family Supper
        where: lodging
        text: >-
          <rogue> tells both families that the strangers have ill-wished <worker>, and produces the postcard of the
          skeleton from their belongings. Big Uncle and six cousins start a brawl, with <food> flying. Through the
          doorway a traveller glimpses <villain>, checking that the servant is not damaged too soon. Afterwards
          <worker> has the postcard, has seen the notch, and quietly asks what it means.
        rolls:
          - >-
            Coming through the brawl. Failure means a black eye, and being thrown out of the wedding. | Strength +
            Conflict
          - >-
            Answering <worker>, truly or not. On a failure <worker.he> decides that fate can't be helped, and hides
            from the travellers for a day. | Presence + Convince
      revelation:
        name: The Catalogue
        where: shrine
        text: >-
          A hidden door, found by touch, opens on <villain>'s lair. The museum's report is here, with blank forms on
          which another could be forged. It admits that the bones could have been put there at any time. <villain have>
          noted the minute of the collapse in the margin. <worker> arrives to sweep up, and hears the report.
          <worker.he> has been allowed to see everything for a month, and knows just how to beat <villain>: <weakness>.
      cliffhanger: >-
        <villain appear> in the doorway, and <~call> <worker> out. "The rest of you may stay a week." The door
        seals, a box on the wall hums, and the dust stops falling.
      escape:
        name: Stay a Week
        where: shrine
        text: >-
          Time is setting like jelly, outwards from the box. Anyone caught will stand here until after the collapse.
          <worker>'s broom would reach the switch, if thrust hard enough. A polished tray would reflect the
          stillness back, and stop the box itself. The report's wire binding could be used to short the door.
          Outside, nobody is on watch, and the travellers can go where they like.
        rolls:
          - >-
            Getting out before the stillness reaches the far wall. Failure takes one long breath, and outside half a
            day has gone. | Ingenuity + Technology
      counterstrike:
        name: Any Bones Will Do
        where: workshop
        text: >-
          <worker> has taken refuge with <maker>. <villain come> in person, and <~seal> the door. If <worker> won't
          keep the last appointment, any bones will do. <rogue> is ordered to take the <keepsake>, hang it on
          <maker>, and drag <maker.him> off to <depths>. <rogue> now understands the job, and must choose. However
          that goes, <worker> snatches the <keepsake> back, and promises to be there. Satisfied, <villain withdraw>,
          and <~take> <maker> as a pledge unless prevented.
        rolls:
          - >-
            Shaming <rogue> into refusing. On a failure <rogue> obeys, and will guard the way in at the end. |
            Presence + Convince
          - >-
            Getting <maker> away. On a failure <maker.he> is locked in the lair, but <worker> can open it before the
            finale. | Coordination + Athletics
      finale:
        name: The Making of an Exhibit
        where: depths
        look: Broken props and fallen stones litter the floor.
        clues:
          - >-
            The report has a plan of <depths>, showing where every stone will land, and a crawlway at the back that
            stays open.
          - <rogue> must bring <worker> to <depths> one last time, and then walk away quickly.
          - A note says that <villain> will be <at depths> to see the job done.
        text: >-
          Dust is trickling, and <villain watch> from the way in, beside <rogue>. <worker> has come to be paid, and will
          follow any plan. If the travellers wish, <worker.he> has botched the last errand where it won't show. <guard>
          has brought both families within earshot. First comes a shower of stones, whose dust hides everything, and a
          minute later the whole roof. The crawlway at the back stays open. The <keepsake> and a set of <maker>'s false
          bones can be left now, or dug in later.
        tactics: >-
          <villain call> to <worker> to wait on the outline for the wages. If threatened, <they block> the way in, but
          not the crawlway, and will kill nobody.
        rolls:
          - >-
            Bringing <worker> out by the crawlway, and round behind <villain>, to do what <worker.he> suggested. Taken
            by surprise, <they flee> the century. On a failure a falling stone hurts a traveller. | Coordination +
            Subterfuge
          - >-
            Leaving the <keepsake>, and getting <worker> down the crawlway under cover of the dust. <villain nod> at the
            rubble, and <~leave> the century with the work spoilt. On a failure somebody is pinned, and must be dug out
            in silence. | Coordination + Athletics
          - >-
            Bringing <worker> out to tell both families everything. Big Uncle marches them off to undo the work, and
            <villain leave> the century sooner than harm sixty witnesses. On a failure they call it wedding nerves, and
            push <worker> back to work. | Presence + Convince
          - >-
            Forging the report on a form from the lair, for <worker> to read out as a puzzling scrap. <villain look> up
            at the roof, and <~flee> the century on the spot. On a failure <they send> <rogue> for the real report, and
            <rogue.he> must be headed off. | Ingenuity + Subterfuge
      resolution: >-
        <worker> shows the neighbours how to undo every errand. Sparrow comes home, and the wedding goes ahead. History
        is still owed a skeleton, unless the travellers have supplied one. <elder> offers <elder.his> own, when the time
        comes. But <worker> has heard that thousands will visit, and that the label has no name, and asks whether that
        at least could be put right.
      aftermath: >-
        The museum again. The case is the same, but a second find lies beside it: a scrap of a wedding garland.
        Schoolchildren are arguing about how it got there.

  - name: The hero who never was
    theme: historic adventure
    any-scheme: true
    genres: [pulp, comedy]
    villain: [warrior, not time-traveller, not lawkeeper]
    methods: [building, confining, draining, abducting, not tempting, not impersonating]
    clashes: [brave, challenge, homeless, sleep, sleepers, sleepwalkers, secret, hidden, unseen]
    setting: [earth, past, metal, not transient]
    prefers: [not machines, not the summer pasture, not the grain port, not the canal ward, not the booksellers' street,
      not the theatre quarter, not the glass island, not the reservoir city]
    titles: [The Red Tatter Strikes Again, Nine Feet Tall, The Legend of the Red Tatter]
    opening: >-
      For a month an unearthly enemy has plagued this place, and now <sign>. But the people have a champion. The Red
      Tatter is nine feet tall, walks through walls, and can be in six places at once. Today a voice from the air has
      challenged the Tatter to single combat. The crowd cheers. <performer> turns faint, and slips a red mask to the
      tallest of you.
    cause: >-
      <villain are> <method>, in order <motive>. Sabotage has put the work weeks behind, and pride demands a public
      victory.
    truth: >-
      Ordinary people keep hitting back in small ways: a cut rope here, a jammed machine there. To save them from
      punishment, <performer> invented an outlaw to take the blame. Now each leaves a red rag at the scene, and
      believes that all the other deeds were the real hero's. <villain believe> in the Tatter too, and <~have> sworn a
      binding oath to leave unless <they> can win the duel.
    twists:
      - text: >-
          The boldest deeds were done by <leader>, who preaches surrender in public and is hated for it. If anyone
          guesses, <leader.he> will be the first to stand up at the duel.
        hint: <leader> has rope burns on both hands, and yawns all morning.
        staging: >-
          As the duel begins, <villain order> <leader> to denounce the Tatter. A red rag slips from <leader>'s sleeve.
          Given one word of encouragement, <leader.he> holds it up: "I cut the ropes. Twelve times." The crowd takes
          heart, which earns a reroll on any way out. Afterwards the people who spat at <leader.him> come to apologise.
      - text: >-
          <guard> hopes to end the trouble by getting to the duel first in a red mask, losing, and begging for
          mercy. That would count as the Tatter's defeat.
        hint: <guard> has been seen alone, miserably practising how to fall over.
        staging: >-
          Before the bout, a short Tatter stumbles towards the ring: <guard>, who means to lose, and spare everybody
          worse. A traveller can head <guard.him> off, with no roll. Told that there is a plan, <guard.he> joins it,
          which earns a reroll. If nobody moves, the crowd hauls <guard.him> back, but it counts as a fall.
    deadline: >-
      The duel is <due>, and staying away counts as losing. A neighbour in a home-made mask is beaten, in front of
      everyone. After that nobody dares to resist, and <villain> can do as <they please>.
    ways:
      - Put on the mask, keep <villain> busy with stage tricks, and use the time to <weakness>.
      - >-
        Track down the rebels, show that they did it all themselves, and dare everyone to come masked. Each then counts
        as the Tatter, and <villain> can't beat them all.
      - >-
        Train five helpers, and have the Tatter appear in six places at once, until <villain are> too baffled to fight.
        Then offer an honourable draw. That is not a win, so <they> must go.
      - >-
        Claim the choice of weapons, and pick a children's game, such as five-stones, that <villain have> never
        played. Win before <they get> the knack, and hold <them> to the oath.
    ties:
      goal: >-
        <child> has overheard <pc> talking about <goal>, and has asked the Tatter to see to it, leaving a favourite
        toy as payment. Does <pc> play along, or explain that people must do such things for themselves?
      bond: >-
        <performer> has run out of material, and asks <pc> for the best thing that <friend> ever did. By nightfall
        it is told everywhere, as a deed of the Tatter's. Does <pc> let the credit go?
      memory: >-
        <performer> gets a story from the past (<memory>) out of <pc>, and retells it as the Tatter's, ten times
        larger. Ask the player how it has grown. <villain> will come to the duel dreading just such a trick.
      thread: >-
        One red rag was left by a passing time traveller, who liked the game. <guard> has it among the evidence,
        still knotted round a note about <thread>.
    scheme:
      motive: to feed an army in a distant war
      method: seizing a share of everything, and a larger share each week
      sign: a floating pair of scales visits every home, and takes half of breakfast
      weakness: turn the floating scales upside down, so that they rob their own side
      cause: <villain are> <method>, in order <motive>.
      force: >-
        The floating scales, and four armed drones. The scales do the announcing, and end every threat with "fair's
        fair".
      way: >-
        Put on the mask, and insist on being weighed before the fight. Then <weakness>. With every weapon gone,
        <villain> must yield.
      roll: >-
        Stepping up to be weighed, and flicking the left pan. The scales roll over, and confiscate every weapon and
        drone. <villain yield>, and <~leave> as sworn. On a failure they take the Tatter's stilts, which is a fall. |
        Coordination + Subterfuge
      workings: >-
        The scales roost here, above a month's plunder that is packed and ready to go. Several sacks have been
        refilled with sand, and tied with red rag. | The rest can be treated in the same way. | Coordination +
        Subterfuge | The plunder is shared out, and there is a very large breakfast.
      means: >-
        <maker> once knocked the scales over, and saw them make off with an alien gun. The trick is a sharp flick
        under the left pan, and takes practice. | Coordination + Craft
    castings:
      - villain: Sontaran
        method: turning a peaceful neighbourhood into a firing range
        weakness: back of the neck
        cause: >-
          <villain are> <method>, in order <motive>. The shooting should have started weeks ago, but they are
          thrilled to have found an opponent.
        force: >-
          Six. Commander Strell fights the duel, and congratulates the enemy on each act of sabotage. The rest cheer
          in unison.
        way: >-
          Put on the mask, and keep <villain> facing you. The Tatter can be in six places, so five more in masks may
          fairly <weakness>. Once their champion drops, they have lost.
        roll: >-
          Trading insults with Strell, while another Tatter tiptoes up with the mallet. He topples like a bollard, and
          wakes delighted with the tactic. His troops march off as sworn. On a failure he spins round, and throws the
          nearest Tatter: one fall. | Coordination + Conflict
        workings: >-
          Practice cannon stand in a row, beside a pot of paint and a score sheet. Doors are worth five points, and
          anything that runs is worth ten. | The sights can be bent, so that every gun aims at the next. | Ingenuity
          + Technology | The range is reported unsuitable, owing to giants. The targets come off with scrubbing.
        means: >-
          <performer> has spare masks, and <maker> a long-handled mallet. The hole is the size of a thumbnail, so
          the blow needs practice. | Coordination + Conflict
      - villain: Ice Warrior
        method: putting out every fire and spreading an endless winter
        weakness: raise such a heat
        setting: [not hot, not the glass island, not the stone city, not the canal ward, not the grain port,
          not the brass casters' street, not the theatre quarter]
        cause: >-
          <villain are> <method>, in order <motive>. Honour forbids them to finish the work while a champion defies
          them.
        force: >-
          Five. Lord Issarn fights the duel, and hisses a formal apology before each blow. The rest keep well away
          from any flame.
        way: >-
          Have every household bring fuel and a hidden ember to the ringside. Put on the mask, keep <villain> busy,
          and <weakness>. Their champion can then be pushed over.
        roll: >-
          Dodging Issarn while the neighbours light a ring of bonfires. He sags, steaming, and one finger tips him over.
          The Ice Warriors salute, and leave as sworn. On a failure he catches the Tatter before the fires take: one
          fall. | Coordination + Athletics
        workings: >-
          A machine breathes out frost over a heap of confiscated fuel. Behind it a very old Martian lies in a block
          of ice, awake. She has not been told that anyone lives here. | She can be told, with the proper courtesies.
          She can't undo an oath, but will bid her champion be gentle. | Presence + Convince | The queen accepts a
          lift to a glacier, and everyone has a hot dinner.
        means: >-
          Every household is keeping one ember alive in a pot, and thinks itself the only one. People must be coaxed
          into bringing these, with whatever will burn. | Presence + Convince
      - villain: Tzim-Sha
        method: tormenting a neighbourhood until it produces a hero
        weakness: denounce him as a cheat
        cause: >-
          <villain are> <method>, in order <motive>. His people will watch the fight from afar, and forbid him any
          weapon of his own.
        force: >-
          Alone, watched by his people's floating eye. He taps a gap among the teeth on his face, which is reserved
          for the Tatter.
        way: Put on the mask, and use stage tricks to scare <villain> into drawing a hidden weapon. Then <weakness>.
        roll: >-
          Looming out of the smoke on stilts until he pulls a weapon from his sleeve, then pointing it out to the
          floating eye. His people snatch him home in disgrace. On a failure he keeps his nerve, and kicks the stilts
          away: one fall. | Presence + Subterfuge
        workings: >-
          Here is the machine that freezes the homes, much mended, and a case of forbidden weapons small enough for a
          sleeve. <villain> has been practising on a nine-foot dummy. | The weapons can be set to whistle when drawn.
          | Ingenuity + Technology | The frozen homes thaw, and are aired for a week.
        means: >-
          If stage tricks scare him, <villain> will draw a hidden weapon. His people watch through a floating eye,
          which he has trained to look away at a click of his tongue. It can be found <at height>, and cured of the
          habit. | Ingenuity + Technology
      - villain: Huntsman of Vael
        method: stocking a peaceful neighbourhood with savage game
        weakness: snatch the mask
        cause: >-
          <villain are> <method>, in order <motive>. By their rules, no cage may be opened until the local champion
          has been beaten.
        force: >-
          Four. Their twelve beasts stay caged, far from the ring. Lady Oriel fights the duel, and yawns behind her mask
          whenever she is frightened.
        way: Face <villain> as the Tatter, dazzle them with stage tricks, and <weakness>.
        roll: >-
          Luring Lady Oriel under <performer>'s hook, so that it catches her antlers and whisks off her mask. She hides
          her face, and the hunt goes home with its cages unopened. On a failure she ducks, and trips the Tatter: one
          fall. | Coordination + Subterfuge
        workings: >-
          One lever here opens every cage. Beside it are a stack of gilded invitations, and the feed that the beasts
          are not being given. | The beasts can be fed, quietly, until they are too full to chase anyone. |
          Coordination + Survival | The beasts are shipped home. One small one is hidden by the children.
        means: >-
          The masks are only tied on, and the antlers would catch in anything. <performer> has a line and a hook,
          used for making the Tatter's cloak fly. | Coordination + Craft
      - villain: Marshal Okkra
        method: pulling down people's homes to build a fortress
        weakness: duel of riddles
        cause: >-
          <villain are> <method>, in order <motive>. He is overjoyed to have met some resistance, which proves that
          the war is still on.
        force: >-
          Alone, with a hauling machine. He polishes a tusk while he thinks, and bellows orders to troops who aren't
          there.
        way: >-
          Put on the mask, salute <villain> as a fellow officer, and <weakness>. Ask, "What ended long ago, and still
          has one soldier?" He knows, but can't bear to say it.
        roll: >-
          Answering his riddle, then asking yours, gently, and waiting. He opens his mouth, shuts it, and lays down his
          sword. He will go home, if somebody takes him. On a failure he bellows "Irregular!" and flattens the Tatter:
          one fall. | Presence + Convince
        workings: >-
          <villain>'s plans show which homes are to come down next. His log has said "Enemy not sighted" every day for
          three hundred years, until this month. | The plans can be redrawn to use nothing but rubbish. | Ingenuity +
          Craft | The barricade is taken apart, and it is a week before everyone has the right door.
        means: >-
          <villain> mutters his only riddle on his rounds: "What runs round a fort and never moves?" (The wall.) He
          could never bring himself to answer this one: "What ended long ago, and still has one soldier?" (His war.) |
          Awareness + Intuition
    adventure:
      aim: to destroy the Red Tatter in public, and all hope with it
      cast:
        performer: >-
          to get out of a lie that has grown too big | Runaway storyteller | Convince (Tall tales), Craft,
          Subterfuge | Applause
        leader: >-
          to keep the enemy flattered and everyone alive | Careful flatterer | Convince (Diplomacy), Subterfuge,
          Intuition | Duty
        child: to meet the Red Tatter
        maker: to have nobody find out about one small act of courage
        guard: >-
          to unmask the outlaw, and so buy back a brother | Unhappy hunter | Conflict, Intuition (Searching),
          Athletics | Family
      henchman:
        who: guard
        text: >-
          Hunts the Tatter for <villain>, because a brother is being held hostage. Once left a red rag too, and will
          change sides on hearing anyone else admit to the same.
      extras:
        Beg-Pardon: >-
          The nickname of the apologetic neighbour who leads the Heads Down, and carries the net. The same figures
          serve for the rest. | Reluctant captor | Conflict (Restraint), Athletics, Convince | Caution, Home
        Sprat: >-
          The nickname of <guard>'s brother, who is locked up as a hostage <at store>, and is loudly sure that the
          Tatter will come. | Cheeky hostage | Convince (Taunts), Athletics, Subterfuge | Hope
      factions:
        The Believers: Are sure that the Tatter will win, and so see no need to lift a finger.
        The Heads Down: Would hand the outlaw over for a quiet life, if they could find out who it is.
      clock:
        - Every home is searched for red rags, and the owners of any are listed.
        - <villain wreck> a row of homes, to draw the Tatter out. People begin to doubt.
        - <child> makes a mask, and vows to fight the duel if the Tatter doesn't come.
      prologue: >-
        Night. A stout, frightened person tiptoes up to a humming machine, drops a stone into it, leaves a red rag
        and runs. Round the corner, somebody else tiptoes away from something else. They meet. "Lovely evening,"
        they both say.
      arrival:
        where: square
        text: >-
          <performer> has until the duel to find a hero, and claims that the Tatter has a bad back and needs a
          stand-in. Before the travellers can answer, <guard> sees the mask in their hands. There are awnings, ropes
          and baskets, and a crowd that is eager to get in the way of the pursuit.
        rolls:
          - >-
            Losing <guard>. Failure means an hour's questioning, until <leader> vouches for them. | Coordination +
            Athletics
      leads:
        - name: Only the Once
          where: workshop
          pointer: <maker> nearly fainted when the challenge was given.
          text: >-
            <maker> is trying to bury a red rag, and blurts out a confession. <maker.he> jammed one alien machine,
            just once, and is ashamed of having borrowed a great hero's name. While they talk, two neighbours come
            separately to hint at the same thing. None will tell the others.
          clue: Each has left a private apology to the Tatter <at shrine>.
          test: Presence + Convince
        - name: Six Places at Once
          where: hall
          pointer: <guard> keeps all the evidence against the Tatter <at hall>.
          text: >-
            <leader> looks the other way while they break in. There are ninety rags, cut from ninety different
            garments, and footprints of every size. <villain have> studied them, and <~admire> the outlaw's way with
            false trails. <guard> has hidden one rag, which matches <guard.his> own sleeve, and now comes back early.
          clue: A model of <here> shows the Tatter's trails crossing most often <at shrine>.
          test: Ingenuity + Subterfuge
          rolls:
            - >-
              Hiding from <guard>. On a failure they are caught, but can bargain with what they know about that
              sleeve. | Coordination + Subterfuge
        - name: The Next Instalment
          where: edge
          pointer: <performer>'s latest tale says that the Tatter will strike <at edge> tonight.
          text: >-
            <guard> is escorting a load of supplies to <villain>. Five people have separately come to watch the
            hero, and when nobody appears, each nervously does one small thing: a tripwire, a howl, a thrown stone,
            a cut strap, a puff of dust. The travellers can add a sixth, and must get them all away unseen. Together
            it looks superhuman.
          clue: <performer>, watching in amazement, hurries off towards <shrine>.
          test: Coordination + Athletics
          rolls:
            - >-
              Getting all five away. Failure leaves one in <guard>'s hands, to be talked or stolen back. |
              Coordination + Subterfuge
      herring:
        clue: <child> has found a pair of enormous footprints, and a nine-foot cloak.
        truth: <performer> once went out on stilts, to start the story. The costume is still good enough for a duel.
      shortcuts:
        - >-
          Telling everybody that there is no Tatter. The Believers laugh, and each rebel keeps quiet for fear of being
          the only one. <villain take> it for a ruse. <maker> comes privately to confess, and points to the whispering
          <at shrine>. People will own up together at the duel, if one goes first.
        - >-
          Refusing the mask. <performer> leaves it in their baggage, where the Heads Down find it. Play the night of the
          net. Nobody has to fight: the travellers can coach <child> at five-stones, or bring the whole crowd masked.
        - >-
          Freeing Sprat from <store>, or wrecking the enemy's works. Either is put down to the Tatter. With Sprat safe,
          <guard> changes sides, and the duel has no hostage. But damage can be mended, and <villain want> the fight
          more than ever. The duel must settle it.
        - >-
          Calling the duel early. <villain agree> at once, so play the finale. Nobody will come masked, or help to make
          up six Tatters, until the travellers have got at least one rebel to confess.
      trouble:
        name: Unmasked
        where: lodging
        text: >-
          Beg-Pardon and five more Heads Down decide that a traveller must be the Tatter, and come by night with a
          net and many apologies. <villain wait> outside with <guard>, to look the catch over, and <~are> puzzled to
          find it so short. The surest way to clear the prisoner is for the Tatter to be seen somewhere else, at
          once.
        rolls:
          - Dodging the net. Failure means being carried out and measured. | Coordination + Athletics
          - >-
            Faking a distant Tatter, with a pole and a red cloth. On a failure the prisoner is freed only on a
            promise to fight the duel. | Ingenuity + Craft
      revelation:
        name: The Outlaw's Lair
        where: shrine
        text: >-
          Here people leave tokens for the Tatter, and whisper what they have done. <performer> hides and listens, to
          get material, and now admits everything, but fears that the truth would break everyone's heart. Each rebel
          has found out one small thing. Put together, the scraps show how to beat <villain>: <weakness>.
      cliffhanger: >-
        <child> has heard it all, and runs out crying, "There isn't any Red Tatter!" Just outside, <villain have> heard
        it all too. "Then there need be no duel, and you shall all pay."
      escape:
        name: Enter the Tatter
        where: shrine
        text: >-
          <villain give> the outlaw a count of fifty to appear, and <~take> aim at everyone here. The tokens include
          dozens of red rags, enough for a cloak. A <lamp> set low would throw a nine-foot shadow. Two travellers, one
          on the other's shoulders, would be about the right height. If it works, the confession passes for a ruse, and
          <villain withdraw> until the duel, leaving everyone free to move about.
        rolls:
          - >-
            Putting on a Tatter in fifty seconds. On a failure it convinces, but draws a shot that wounds whoever is
            inside. | Presence + Subterfuge
      counterstrike:
        name: Whose Rag Is This?
        where: workshop
        text: >-
          <villain want> to be sure that the Tatter turns up, and <~come> here for another hostage. One rag has been
          matched to <maker>'s apron. <guard> is ordered to swear to the match, and must choose between lying and
          betraying a neighbour. Whoever is taken or spared, <villain smash> the place, and every spare mask in it.
        rolls:
          - >-
            Muddling the evidence, which is easier if <guard> lies. On a failure <maker> is tied to a post at the duel.
            | Ingenuity + Subterfuge
          - >-
            Getting the neighbours to make new masks overnight. On a failure there are only six, and the rest must
            make do with rags. | Presence + Convince
      finale:
        name: Single Combat
        where: square
        clues:
          - The challenge is repeated, and this time it names <square>.
          - <guard> has been told to mark out a ring <at square>.
          - The whisperers all mean to be <at square>, each with a rag in a sleeve, just in case.
        text: >-
          <villain wait> at the ring, prepared for a giant, with <guard>'s brother Sprat tied to a post, unless he has
          been freed. The Tatter can be in many places, so anyone in a red mask counts, and may choose the weapons. Each
          failed roll is a fall, and three falls lose the duel. <performer> has brought stilts, smoke and masks, and any
          red rag with eyeholes will do. If no Tatter steps up, <child> does, and will gladly hand over to a traveller.
        tactics: >-
          <villain begin> warily, testing the legend with feints. If hurt or mocked, <they charge>. If losing, <they
          threaten> any hostage, but <~stop> when reminded of the oath.
        rolls:
          - >-
            Dazzling <villain> with stilts and smoke, and using what the rebels found out. That wins the duel, and <they
            leave> as sworn. On a failure the Tatter is thrown. | Coordination + Conflict
          - >-
            Getting <maker> to own up, so that the rest follow. Ninety Tatters climb into the ring, and <villain give>
            up and <~leave> as sworn. On a failure <maker> stands alone, and is thrown. | Presence + Convince
          - >-
            Cueing six Tatters to pop up round the ring. Giddy from charging at smoke, <villain accept> the draw, and
            <~leave> as sworn. On a failure one Tatter trips, and is thrown. | Ingenuity + Subterfuge
          - >-
            Playing five-stones: toss five pebbles, and catch them on the back of the hand. <child> will coach. The
            Tatter catches four, and <villain catch> none, and <~leave> as sworn. On a failure the Tatter drops the lot.
            | Coordination + Athletics
      resolution: >-
        Sprat and any other prisoner are untied, and the damage is mended. <rivals> have troubles of their own, and
        send to borrow the Red Tatter. <performer> can give them the legend, which worked, or the truth, which is
        harder to believe. The travellers are asked to carry the answer.
      aftermath: >-
        In a later century the travellers pass a puppet show of the Red Tatter. The hero looks oddly familiar, and
        has a catchphrase. Ask the players what it is.
