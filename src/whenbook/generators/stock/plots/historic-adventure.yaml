plots:
  - name: The falling stars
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
    opening: >-
      A masked herald is telling a crowd that the stars will be torn from the sky, and put back only if every demand is
      met. There has been one wonder already: <sign>. "It is no idle threat," says <elder>. "Pay, as we did before."
      <scholar> asks which night it is to be, fingers a knotted cord, and is dragged away for laughing.
    cause: <villain are> <method>, in order <motive>. <they are> too weak to take anything by force.
    truth: >-
      The threat is a bluff, and the herald a local dupe. Harmless shooting stars swarm every sixty-six years, and
      <villain know> the date. So does <scholar>, whose family counts the years in knots, but people prefer a witness.
      Last time, everyone hid while <elder>, then six, was sent out with an offering of <food>. <elder.he> ate it, and
      the sky mended itself for nothing. Honoured ever since for saving the stars, <elder.he> can't bear to confess.
    twists:
      - text: >-
          <leader> believes the count, but means to pay anyway, sooner than bet the sky on string. <leader.he> will
          change sides for anyone who is sure enough to bet a life on it.
        hint: <leader> has been going over a row of sixty-six pebbles, again and again.
        staging: >-
          With one knee bent, <leader> whispers, "I make it sixty-six too. But would you die if it were wrong?" If a
          traveller swears aloud to do so, <leader.he> stands up again, which earns a reroll on any way out.
      - text: >-
          <villain> got the whole idea from <scholar>, who proudly told the date to a hooded stranger, the first who had
          ever listened. <scholar> is too ashamed to own up, though the story would help.
        hint: The herald's proclamation says "as sure as counting", which is <scholar>'s pet phrase.
        staging: >-
          <villain thank> <scholar> for the date, in a murmur that the travellers overhear. Given a kind word,
          <scholar.he> tells the crowd who had to ask when the stars would fall. That earns a reroll on any way out.
    deadline: >-
      The stars fall <due>, and <locals> hide their faces and give all that is asked. The next night the sky is whole.
      They thank <villain> for it, and drive <scholar> out to starve.
    ways:
      - Dare <villain> to stop the stars once they start, and while <they make> excuses, <weakness>.
      - >-
        Give each person one star to watch, and the nerve to keep looking up. When none goes missing, the crowd will
        turn on <villain>.
      - >-
        Coax <elder> into telling everyone what became of the offering. Then nobody will pay, but <elder.he> will lose
        the honour of a lifetime.
      - >-
        Dress up as the true owners of the stars, who were paid last time, and have <villain> thrown out for fraud. That
        leaves the people kneeling to you.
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
      force: One lantern behind a screen, and no guards but Hush and the Kneelers.
      way: Wait until <villain claim> to be seizing the stars, then <weakness>. Nobody will kneel to a shadow puppet.
      roll: >-
        Carrying tribute up to the screen, and dragging it down. Everyone sees the lantern and the toy hand, and
        <villain are> chased off for good. On a failure Hush ties the bearer up beside <scholar>. | Coordination +
        Subterfuge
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
        setting: [metal, not the road station, not the mound city, not the tomb builders' village, not the brick city]
        cause: >-
          <villain are> <method>, in order <motive>. They are too run down to take it by force. Their tuning fork makes
          hidden gold sing.
        force: >-
          Five, who creak, and have power for just one blow each. Sir Ferrous speaks for them, and runs down in the
          middle of long words.
        way: Dare <villain> to stop the stars once they start. While they stand calculating an answer, <weakness>.
        roll: >-
          Hooking the catch under Sir Ferrous's chin while he computes a reply. The crowd gasps at his wires, and all
          five knights stop dead, for good. On a failure he spends his one blow on the traveller. | Coordination +
          Athletics
        workings: >-
          A tall tuning fork makes all gold ring in sympathy. Beside it are empty moulds for a mile of wire. | The fork
          can be retuned, so that it is the knights' own armour that sings. | Ingenuity + Technology | The gold is
          handed back, and there are some awkward questions about who had so much.
        means: >-
          Unseen, the herald once heard them recite their orders: "If a crowd sees our wires, shut down." Each helmet is
          held by one catch under the chin. A hooked pole from <store> would reach it. | Coordination + Craft
      - villain: Tzim-Sha
        method: posing as the lord of the night sky
        weakness: recall device
        setting: [not the coral port, not the glass island]
        cause: >-
          <villain are> <method>, in order <motive>. He is secretly wounded, and freezing one fire has drained his gun.
        force: >-
          Too badly hurt to brawl or teleport, he relies on the Kneelers. He stands very straight behind the bowls for
          the teeth, and never turns to his left. If the crowd takes up a dare, he raises his arms and mimes, to play
          for time.
        way: >-
          Dare <villain> to stop the stars once they start. While his arms are raised, <weakness>. The price is a
          public confession.
        roll: >-
          Stepping in on his wounded left, slipping the strap, and holding the device over a rock. He confesses to the
          crowd, and is allowed to vanish home. On a failure Hush ties the thief up beside <scholar>. | Coordination +
          Subterfuge
        workings: >-
          Frost runs from the frozen fire to a hidden shelter, with stained dressings and an empty freezing gun. Rows of
          bowls wait for the tribute that the herald cries each noon: a tooth from every mouth. | The dressings can be
          read, to learn just where he is hurt. | Ingenuity + Medicine | The frozen fire thaws, and goes on cooking the
          dinner.
        means: >-
          The device is held by one strap, on his wounded left. A bearer of tribute would be within reach, and bearers'
          robes are kept <at store>. | Coordination + Subterfuge
      - villain: The Widow of Hours
        method: claiming to be the one who keeps the stars alight
        weakness: laugh at her
        setting: [not the coral port, not the glass island]
        cause: <villain are> <method>, in order <motive>. She can steal an afternoon, but years must be freely given.
        force: Too frail to fight, she relies on the Kneelers. She lifts her veil an inch to ask each person's age.
        way: Dare <villain> to stop the stars once they start. As she commands them again and again, <weakness>.
        roll: >-
          Politely asking her to stop just that star, or that one, while <child> mimics her. The laughter spreads until
          there is nothing under the veil. On a failure she steals the heckler's next ten minutes. | Presence + Convince
        workings: >-
          One stolen afternoon glows in a jar, nearly used up. Hundreds of far bigger jars stand empty, each marked
          with somebody's likeness. | The stopper can be eased out, which leaves her visibly older. | Coordination +
          Subterfuge | Everyone gets back what is left of the afternoon, and spends it lying in the sun.
        means: >-
          Somebody has to laugh first. <child> is a wicked mimic, and will lead the other children if a traveller
          promises to stand beside them. | Presence + Convince
    adventure:
      aim: to keep everyone frightened until the stars fall
      cast:
        scholar: >-
          to be proved right, even more than to be set free | Stubborn stargazer | Science (Astronomy), Knowledge,
          Intuition | Truth
        leader: to save everyone, at any cost in dignity
        performer: >-
          to be on the winning side, in a speaking part | Hired voice | Convince (Oratory), Subterfuge, Craft | Applause
        elder: to die without being found out
        child: to learn the name of every star
      henchman:
        who: performer
        text: >-
          Plays the herald for <villain>, in a mask that makes the voice boom. Believes the threat, and has been
          promised that <performer.his> family need not pay. Changes sides on being shown that it is a bluff.
      extras:
        Hush: >-
          The nickname of a frightened neighbour who leads the dozen Kneelers. He has a big stick, and keeps glancing at
          the sky. The same figures serve for the rest, and for any sentry. | Frightened bully | Conflict (Brawling),
          Athletics, Intuition | Home
      factions:
        The Kneelers: Are eager to pay, and will silence anyone who might give offence.
        The Last Nighters: Think that the world is ending, and are eating all the <food>.
      clock:
        - One early star falls. The herald calls it a warning, and <leader> has more tribute piled <at store>.
        - The herald forbids all counting, and the Kneelers listen at every door.
        - <leader> agrees that <scholar> shall be driven out after the great night, to please the herald.
      prologue: >-
        Long ago. The whole sky is pouring down in silent white fire, and grown men lie with their faces in the dirt. A
        small child is pushed out into the dark, carrying a dish. At dawn the child comes back with it empty, and is
        carried home shoulder high.
      arrival:
        where: square
        text: >-
          Frightened neighbours haul <scholar> off, and the knotted counting cord is trampled. <child> dives among the
          feet to save it, and needs rescuing. <leader> takes the travellers for <cover>, and implores them not to make
          trouble. Everyone has seen a shooting star, but the herald promises thousands. Nobody will take a stranger's
          word against <elder>'s.
        rolls:
          - >-
            Pulling <child> clear. Failure means bruises, and the Kneelers remember the face. | Coordination +
            Athletics
      leads:
        - name: The Child Who Saved the Stars
          where: lodging
          pointer: <elder> has shut the door on a crowd of admirers, and has stopped eating.
          text: >-
            <elder> recites the famous story: the falling sky, the walk in the dark, the dish of <food>, and the great
            hand that took it. But the hand changes with each telling, and <elder.he> can say just how the offering
            tasted. Pressed gently, <elder.he> admits to eating it. <elder.he> won't yet say so in public: "It's the
            only thing I ever did."
          clue: The herald has had <elder> brought to <depths>, to be coached in the story.
          test: Presence + Intuition
        - name: Only Counting
          where: hall
          pointer: <scholar> is shut up <at hall>, and <child> knows a way in.
          text: >-
            Past two sentries, <scholar> is checking the count with crumbs. The family's cord records four swarms,
            sixty-six years apart to the night. <scholar.he> won't run away and look like a liar, but teaches them a
            rhyme: "Six and sixty, year by year: pick a star, and never fear. When the rest have fallen clear, look
            again, and yours is here."
          clue: While stargazing, the night before the arrest, <scholar> heard the herald's voice booming <at depths>.
          test: Coordination + Subterfuge
        - name: The Herald's Feet
          where: store
          pointer: The herald has ordered a first tribute to be brought to <store>.
          text: >-
            Seen from close by, the terrible herald has mended footwear and a cold. Asked to have just one star put out
            tonight, as a sample, the herald goes away to inquire, and comes back to say that the date can't be changed.
            A traveller who joins the bearers can get a look under the mask, and recognise <performer>.
          clue: The herald goes to <depths> for answers.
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
          Telling everybody the truth. People ask <elder>, who loses heart and denies it. Only the Last Nighters are
          cheered, and their help earns a reroll on the night. The Kneelers come at once, to tie the travellers to
          stakes.
        - >-
          Unmasking the herald early. The Kneelers decide that <performer> was chosen for the honour, and the mask goes
          back on. In private <performer.he> tells of the rehearsals <at depths>.
        - >-
          Attacking <villain>, or wrecking the wonder. The Kneelers throw themselves in the way, for who else can put
          the stars back? Play the scene at the stakes. Having seen <villain> flinch earns a reroll in the finale. Only
          exposure before the whole crowd will end it.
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
          <villain are> rehearsing <performer> at the far end, beyond Hush and a dozen Kneelers, who sit with their eyes
          covered and would spring up at any attack. There is no engine for moving stars, only a tally of the nights and
          some spare robes and masks. The speech orders everyone to look at the ground once the stars begin. In a break
          <performer> stumbles on the travellers. Shown the tally, or asked where the engine is, <performer.he> sees the
          trick, and whispers how to beat <villain>: <weakness>.
      cliffhanger: >-
        The travellers are seen. "Falling stars sometimes land," <villain say> from the way out, and <~pull> a cord. A
        rigged prop topples, rubble crashes down, and the roof goes on cracking.
      escape:
        name: Under the Rubble
        where: depths
        look: Half of it is buried, and the air is thick with dust.
        text: >-
          <villain have> gone, with the herald, and the rest of the roof is following the prop. A heap of tribute
          includes rope, poles and grease. A scrap of sky shows through a crack overhead, nearly wide enough for
          shoulders. A spare mask makes any voice boom, and would bring the Last Nighters to dig. Once out, the
          travellers can go where they like, since they are thought dead.
        rolls:
          - >-
            Climbing or digging out in time. Failure means a crushed foot, and a useful belonging left under the
            stones. | Strength + Athletics
      counterstrike:
        name: The Last Witness
        where: lodging
        text: >-
          <villain have> noticed <elder> wavering, and <~come> behind a wall of Kneelers to have <elder.him> carried off
          "as an honoured guest". <elder.he> is hiding with a neighbour. The herald, who knows where, is told to pick
          out the door, and must choose between the right one and an empty room. For the delay, <villain have> all the
          <food> seized.
        rolls:
          - Reaching <performer> with a whisper. On a failure the herald points truly. | Presence + Convince
          - >-
            Spiriting <elder> away. On a failure Hush stands over <elder.him> on the night, and must be drawn off. |
            Coordination + Subterfuge
      finale:
        name: The Sky Comes Down
        where: height
        look: It is dark and very clear.
        clues:
          - The herald's speech summons everyone to <height>, to pay when the stars fall.
          - <performer> has been pacing out an entrance <at height>.
          - <villain> will appear in person <at height>, to be knelt to.
        text: >-
          On the great night everyone waits here from dusk, and the travellers can move freely in the crowd. <scholar>
          is bound at the front, and <elder> has the seat of honour. <child> knows every bright star by name. At
          midnight the shooting stars come in thousands, and <villain step> forward to claim them. The herald orders all
          eyes down, and <leader> begins to kneel.
        tactics: >-
          <villain let> the herald do the talking, and <~set> the Kneelers on any heckler. If challenged, <they
          threaten> to keep the moon as well.
        rolls:
          - >-
            Daring <villain> to stop the stars, and using <performer>'s secret while <they make> excuses. The crowd gets
            off its knees, and <they flee> for good. On a failure Hush ties the speaker up beside <scholar>. | Resolve +
            Subterfuge
          - >-
            Sharing out the stars with <child>, and keeping heads up. "Mine's still there!" calls one voice after
            another, and the crowd runs <villain> off for good. On a failure a cloud hides somebody's star, and there is
            a panic to calm. | Resolve + Convince
          - >-
            Standing by <elder> until <elder.he> can say, "I ate it." Somebody giggles. Then the crowd takes back its
            tribute, and runs <villain> off for good. On a failure <elder.he> tells the old story, and Hush comes for
            the traveller. | Presence + Convince
          - >-
            Striding up in spare masks from <depths>, and asking who has been selling your stars. <elder> gratefully
            recognises you, and the Kneelers drive <villain> out for good. On a failure Hush demands a wonder, and one
            must be improvised. | Presence + Subterfuge
      resolution: >-
        Any prisoners are untied, and the next night every star is in its place. If the travellers posed as the stars'
        owners, they must unmask or be worshipped for ever, and <child> begs them to say who was right. Once word gets
        round that <scholar> knew the date years ago, <locals> want to kneel to <scholar.him>. It is tempting: it would
        mean never being laughed at again. If the count is explained, anyone can do it and nobody is a marvel.
        <scholar.he> asks the travellers which way history remembers it. History has never heard of <scholar.him>.
      aftermath: >-
        Sixty-six years later, the travellers look in. The whole place is out on blankets, waiting. A small child is
        solemnly handed a dish of <food>, and eats it.

  - name: The bones in the museum
    weight: 0.4
    theme: historic adventure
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
      Among the clutter aboard <ship> is a postcard from a museum of the far future. It shows a skeleton, holding a
      <keepsake> with a notch in it: "Name unknown. Found under rubble." Now <worker> bumps into you, drops that very
      <keepsake>, and beams. <worker.he> is getting married next week, on the wages of a secret new job. Something odd
      began with it: <sign>.
    cause: <villain are> <method>, in order <motive>. The results are packed in crates.
    truth: >-
      The crates must lie undisturbed for nine thousand years. So <villain have> hired <worker>, whom everybody loves,
      to stack them <at depths>, and will then bring the roof down on <worker.him>. Grief will keep the place holy for
      long enough. If <worker.he> quits, another favourite will do. The postcard, from later still, dooms nobody:
      whatever happens, false bones can be buried with the <keepsake>.
    twists:
      - text: >-
          <worker> has guessed, and means to go through with it. <worker.his> sweetheart, Sparrow, is ruinously in debt,
          and the last day's wages will clear it. <worker.he> must be talked into living.
        hint: <worker> has been giving away belongings, and has ordered no wedding clothes.
        staging: >-
          <worker> hands a traveller the wages, for Sparrow's debts, and says, "I know about the roof. A bargain's a
          bargain." Any honest plea, or a word from Sparrow, changes <worker.his> mind. Both families vow to share the
          debt, and <worker>'s new will to live earns a reroll.
      - text: >-
          <elder> has overheard the plan, and means to steal the <keepsake> and die in <worker>'s place. That would suit
          <villain> just as well, so there are two lives to save.
        hint: <elder> has been practising with a heavy crate, and asking to hold the <keepsake>.
        staging: >-
          <elder> snatches the <keepsake>, hobbles in under the roof, and sits down. "I've had my wedding." Given any
          part in a better plan, <elder.he> hands it back and comes out, and that help earns a reroll.
    deadline: >-
      The last crate is stacked <due>, and the roof comes down on <worker>. The wedding flowers are laid on the rubble,
      and <villain go> home to the future, where the plan has just come off.
    ways:
      - When <villain come> to see the last crate in, <weakness>. Then dig out the rest.
      - >-
        Leave a carved skeleton holding the <keepsake>, and whisk <worker> out by a back way as the roof falls. The
        families must grieve in earnest until <villain have> used the last of <their> fuel to go home. Then dig out the
        crates.
      - >-
        Get the neighbours to swear that they will dig up the place, whoever dies there. They think it sacrilege, but
        once they have sworn, <villain> must give up.
      - >-
        Lure <villain> in to count the crates, and bring the roof down yourselves. Nobody will think that grave holy,
        but one of you must be last out.
    ties:
      goal: >-
        <worker> has put off everything until after the wedding, and cheerfully asks what <pc> is putting off. If
        this were the last week, what would <pc> do about <goal>?
      bond: >-
        <worker> asks, "If you could find out how somebody's story ends, would you look?" The postcard can call up the
        museum's file on almost anyone, even <friend>. Does <pc> look? The entry says only, "Spoke often of a
        traveller."
      memory: >-
        <worker> is collecting advice for married life, and asks <pc> for a story from the past (<memory>). Ask the
        player for its moral. <worker> promises to remember it for the next fifty years.
      thread: >-
        The crates are padded with waste paper from the future, and <worker> has been wrapping lunch in it. One greasy
        page is about <thread>, and can be had for the asking.
    scheme:
      motive: to grow rich on antiques
      method: stealing everyday things that will one day be priceless
      sign: worthless odds and ends keep vanishing, while valuables are left alone
      weakness: stamp every stolen piece as a copy, so that no buyer will touch it
      cause: >-
        <villain are> <method>, in order <motive>. Buyers test for age, so the loot is crated up to reach the future the
        slow way.
      force: No guards, only <rogue> and one floating camera, which whispers a price at whatever it sees.
      way: Hide among the crates, and <weakness>. With nothing to sell, <villain have> no use for a grave.
      roll: >-
        Creeping in by the crawlway, and stamping piece after piece while <worker> haggles over the wages. The camera
        whispers "Worthless" four hundred times, and <villain leave> the century empty-handed. On a failure <rogue>
        hears the thumping, and comes to look. | Coordination + Subterfuge
      workings: >-
        Old spoons and broken toys lie waiting to be packed, each with an enormous price on it. | The price tags can be
        muddled, so that everything must be valued again. | Coordination + Subterfuge | Everything goes home, to be
        used, chipped and lost in the proper way.
      means: >-
        The museum's own mark for a copy is on the back of the postcard. With a steady helper, <maker> can cut a stamp
        thin enough for the slots through which the camera checks each crate. | Coordination + Craft
    castings:
      - villain: Dalek
        method: planting bombs that are timed to go off in nine thousand years
        weakness: fake an order
        cause: >-
          <villain are> <method>, in order <motive>. The bombs are in plain crates. One shot would put the Daleks in the
          history books, and warn the city.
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
          A studded metal ball throbs here, beside the crate in which it is to go. A plan shows eleven more, under the
          streets of an enormous city. | The ball's core can be drawn out, between one pulse and the next. |
          Coordination + Technology | The bombs are dropped into a dead sun. The water lies still.
        means: >-
          The Emperor's old orders are in the lair's transmitter, and can be cut together to say, "The plan is
          discovered. Return at once." A whistle can be made to set it off from afar. | Ingenuity + Technology
      - villain: The Cabinet
        method: swapping family treasures for perfect glass copies
        weakness: thing it prizes most
        setting: [not present]
        cause: >-
          <villain are> <method>, in order <motive>. It has crated up the originals, for it likes its pieces aged in
          their native soil.
        force: Alone, and twice a person's height. An empty drawer slides open whenever it sees something that it wants.
        way: >-
          The best of the haul is <treasure>. Swap it for its glass copy. Let <villain> gloat, then <weakness>.
        roll: >-
          Leading it on to swear that this is the finest original that it owns, then tapping the copy. The glass rings,
          and the Cabinet splits from top to bottom. On a failure it shuts the flatterer's arm in a drawer. | Presence +
          Convince
        workings: >-
          Glass copies are cooling on a rack, each painted to the last scratch. | The labels can be swapped, so that it
          no longer trusts its own catalogue. | Ingenuity + Subterfuge | The originals are laid out, and people spend a
          happy day finding their own.
        means: >-
          The last crate is here, and holds <treasure>, the pride of <here>. The glass copy is on show <at hall>, and
          can be borrowed. With a little grime it would fool its maker, until somebody tapped it. | Ingenuity + Craft
      - villain: Doctor Ilvane
        method: distilling a medicine out of ten years of everyone's youth
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. The flasks are locked in crates, to mature in their native soil.
          The years can still be returned.
        force: >-
          Alone, and unarmed. She takes the pulse of anyone who argues with her, and never calls <worker> by name. She
          tells herself that the cure will wake her dead, and knows that it won't.
        way: Steal <villain>'s oath of healing from her lair. Read it to her from under the roof, and <weakness>.
        roll: >-
          Standing beside <worker> under the roof, reading out "No life is spare", and asking who taught her that. She
          calls <worker.him> out, by name, unlocks the crates, and goes home to mourn. On a failure she stops her ears,
          and a loose stone hits the reader. | Presence + Convince
        workings: >-
          Swabs of ointment are steeping in a still, and something golden drips into a flask. A label says, "Ready in
          nine thousand years." | This one flask is not yet locked away, and can be tipped out, which gives one
          neighbour ten years back. | Ingenuity + Medicine | The flasks are uncorked, the years go back to their owners,
          and the grey hairs fall out.
        means: >-
          Her people's oath of healing hangs in the lair, and <worker> has seen her turn its face to the wall. Puzzled
          out, it begins, "No life is spare." | Ingenuity + Knowledge
    adventure:
      aim: to have somebody well loved under the roof when it falls
      cast:
        worker: to do right by Sparrow | Everybody's favourite | Athletics (Carrying), Craft, Survival | Love
        maker: >-
          to see a young cousin, <worker>, safely married | Suspicious relation | Craft (Carving), Intuition,
          Convince | Family
        elder: to be of some use to the young
        rogue: >-
          to get a share of whatever is going on | Paid minder | Subterfuge (Pilfering), Convince, Athletics |
          Profit
        guard: to have <depths> closed before somebody is killed
      henchman:
        who: rogue
        text: >-
          Was paid by <villain> to find out who would be missed the most, and now sees that <worker> is never late. Grew
          up with <worker>, and changes sides on learning what the question was for.
      extras:
        Sparrow: >-
          The pet name of <worker>'s sweetheart, who would sooner be poor than bereaved. | Anxious lover | Intuition,
          Convince, Craft | Love
        Big Uncle: >-
          What both families call their most easily offended relation. The same figures serve for any wedding guest.
          | Hearty brawler | Conflict (Brawling), Athletics, Convince | Family
      factions:
        The Wedding Party: Two large families, who will not hear of <worker> giving up such good pay.
        The Prop Setters: Friends of <guard>, who shore up <depths> every night and find their timber gone by morning.
      clock:
        - Stones fall <at depths>. <guard> bars the way in, and is dismissed for it.
        - The families run up a huge bill for the wedding, on the strength of <worker>'s wages.
        - >-
          A memorial with <worker>'s face on it, secretly ordered for next week, is delivered too soon. Sparrow is
          horrified. Showing it earns a reroll on persuading the families.
      prologue: >-
        A museum, at closing time. A cleaner dusts Case Nineteen, where a skeleton lies curled round a <keepsake>.
        "Somebody must have been fond of you," she says, and puts out the light.
      arrival:
        where: square
        text: >-
          <worker> takes the travellers for <cover>, feeds them, and invites them to the wedding. Everyone who passes
          has a kind word for <worker.him>. The notch in the <keepsake> was cut for luck by <worker.his> sweetheart,
          Sparrow. Let the players decide whether to show the postcard. Then <rogue> comes to fetch <worker> to work.
      leads:
        - name: Good Wages
          where: workshop
          pointer: <maker> thinks that there is something wrong with <worker>'s wages.
          text: >-
            <maker> shows them a year's pay in <money>, given for a week's carrying. Before hiring anyone, the employer
            had <rogue> ask at every door, "Whom would you miss the most?" <maker> sees from the travellers' faces that
            they know something, and bars the door until they answer. Shown the postcard, <maker.he> says that a
            skeleton like that could be carved from animal bones, overnight.
          clue: The wages are collected <at shrine>.
          test: Resolve + Convince
        - name: The Roof
          where: depths
          pointer: <guard> says that <depths> is unsafe, and that nobody will listen.
          text: >-
            Crates are stacked at the far end, locked so well that it would take all the neighbours a day to force one.
            The roof was sound last month, but has been neatly cut, and now rests on one prop. A hidden rope runs from
            the prop into a dark side passage. A slab comes down as they look. Behind the crates is a forgotten
            crawlway, which comes out well away from the entrance.
          clue: The drag marks of the crates lead back to <shrine>.
          test: Awareness + Craft
          rolls:
            - >-
              Dodging the slab. Failure means a pinned leg, and an hour's digging by <guard>. | Coordination +
              Athletics
        - name: The Day's Load
          where: store
          pointer: <worker> calls at <store> every morning, for an empty crate.
          text: >-
            <worker> is sworn not to name the employer, but is glad of help with the carrying, and chatters. The
            employer keeps asking about funerals, and was delighted to hear that people here never dig where somebody
            dear to them has died. <rogue> tries to break up the talk by setting loose the <animals>.
          clue: The crates are filled behind a hidden door <at shrine>.
          test: Presence + Intuition
      herring:
        clue: <guard> has been seen creeping into <depths> at night, with an axe.
        truth: <guard.he> is making props, to hold the roof up.
      shortcuts:
        - >-
          Warning <worker>, or everybody, at once. The families call it jealousy of a good job. <worker> won't quit and
          leave the job to somebody else, but will show the travellers the lair.
        - >-
          Taking the <keepsake>, or carrying <worker> off. <villain hire> Sparrow, who is nearly as well loved, and has
          a <keepsake> to match. <worker> insists on having the job back.
        - >-
          Opening the crates, cutting the rope or adding props. The locks defeat the travellers' tools, and the
          neighbours won't help to spoil so good a job. <villain put> the rope and the roof back as they were each
          night, and again just before the end.
        - >-
          Stealing the time machine, or offering a lift. The machine is fixed to the floor, and opens only for its
          owner. A lift is refused, since the crates must go the slow way.
        - >-
          Moving the crates, or dropping the roof on nobody. <villain fetch> back the crates and <~rig> the next stretch
          of roof, which takes a day. Having watched how it is done earns a reroll in the finale.
      trouble:
        name: The Family Supper
        where: lodging
        text: >-
          <rogue> tells both families that the strangers have ill-wished <worker>, and produces the postcard of the
          skeleton from their belongings. Big Uncle and six cousins start a brawl, with <food> flying. Through the
          doorway a traveller glimpses <villain>, counting how many people rush to shield <worker>. Afterwards Sparrow
          has the postcard, has seen the notch, and quietly asks what it means.
        rolls:
          - >-
            Coming through the brawl. Failure means a black eye, and being thrown out of the wedding. | Strength +
            Conflict
          - >-
            Answering Sparrow, truly or not. On a failure the travellers are blamed, and kept away from <worker>
            for a day. | Presence + Convince
      revelation:
        name: The Packing Room
        where: shrine
        text: >-
          A hidden door, found by touch, opens on a lair. <villain are> out until dawn, seeing to the roof. An open
          crate and its packing list give away the scheme. A chart shows nine thousand years of digging, all round one
          untouched spot, marked "Grave". The time machine, a sealed copper booth, shows fuel for one trip home. A
          search of the rest suggests how to beat <villain>: <weakness>. Then <worker> comes in to sweep up.
      cliffhanger: >-
        <villain return> early, and <~call> <worker> out. "The rest of you will not be missed." The door is sealed, and
        packing foam begins to pour from the ceiling.
      escape:
        name: This Way Up
        where: shrine
        text: >-
          The foam is knee deep, and sets hard from the bottom. An empty crate would float up to the hatch from which it
          pours. <worker>'s broom would jam the nozzle, and a crate lid would lever the door. Outside, nobody is on
          watch, and the travellers can go where they like.
        rolls:
          - >-
            Getting out before the foam sets. On a failure <worker> chips them free, half a day later. | Coordination +
            Athletics
      counterstrike:
        name: Any Bones Will Do
        where: workshop
        text: >-
          Sparrow has shut <worker> up with <maker>, for safety. <villain come> in person: if <worker> won't finish the
          job, Sparrow shall. <rogue> is ordered to drag Sparrow to <depths>, now understands everything, and must
          choose. However that goes, <worker> steps out and promises to be there. Satisfied, <villain withdraw>, and
          <~take> <maker>'s tools as a pledge unless prevented.
        rolls:
          - >-
            Shaming <rogue> into refusing. On a failure <rogue> obeys, and will guard the way in at the end. |
            Presence + Convince
          - >-
            Hiding the tools. On a failure any false bones must be begged from a cook, and wired together. |
            Coordination + Subterfuge
      finale:
        name: The Making of an Exhibit
        where: depths
        look: The roof sags on one prop, above a stack of crates.
        clues:
          - The chart's untouched spot is <depths>, and its plan leaves out the crawlway at the back.
          - <rogue> must bring both families to <depths>, to see <worker> finish the job.
          - A note says that <villain> will be <at depths> to pull the rope.
        text: >-
          <worker> has been paid, and is carrying in the last crate. Both families have been invited to watch, so that
          they will see the accident, and stand outside with Sparrow and <elder>. <villain lurk> in a dark side passage,
          at the end of a rope that runs to the prop. Once it is pulled, dust hides everything, and the roof takes ten
          seconds to fall. <they> never found the crawlway behind the crates, where <maker> waits with any false bones.
        tactics: >-
          <villain wait> for the crate to be set down, and <worker> can dawdle. If threatened, <they twitch> the
          rope, and stones fall. <they dare> not be seen to kill, which would spoil the accident.
        rolls:
          - >-
            Creeping up on <villain> before the rope is pulled, and springing the plan. Taken by surprise, <they
            flee> the century. On a failure a falling stone hurts a traveller. | Coordination + Subterfuge
          - >-
            Laying out the bones and the <keepsake>, ready to pull <worker> down the crawlway. The roof falls, the
            families wail, and <villain leave> for home, content. On a failure the prop creaks too soon, and a stone
            hurts a traveller. | Coordination + Athletics
          - >-
            Calling <worker> out, telling both families everything, and handing round spades. Sparrow swears first: "I'd
            dig you up myself." The rest follow, and <villain leave> the century without the crates. On a failure Big
            Uncle hits the speaker for blasphemy. | Presence + Convince
          - >-
            Having <worker> call out that a crate is missing, and slip away. When <villain go> in to count, a traveller
            kicks out the prop and dives for the crawlway. That is the end of <them>. On a failure the prop sticks, and
            the kicker is seen. | Strength + Athletics
      resolution: >-
        The neighbours get the crates out and open, and the wedding goes ahead. History is still owed a skeleton and a
        <keepsake>, unless the travellers have supplied them. <elder> offers <elder.his> own bones, when the time comes.
        But <worker> has heard that thousands will visit, and that the label has no name, and asks whether that at least
        could be put right.
      aftermath: >-
        The museum again. A second find lies beside the skeleton: a scrap of a wedding garland.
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
      For a month an unearthly enemy has plagued <here>, and now <sign>. But the people have a champion. The Red
      Tatter is nine feet tall, walks through walls, and can be in six places at once. Today a voice from the air has
      challenged the Tatter to single combat. The crowd cheers. <performer> turns faint, and slips a red mask to the
      tallest of you.
    cause: >-
      <villain are> <method>, in order <motive>. Sabotage has put the work weeks behind, and pride demands a public
      victory.
    truth: >-
      Ordinary people keep hitting back in small ways: a cut rope here, a thrown stone there. To save them from
      punishment, <performer> invented an outlaw to take the blame. Now each leaves a red rag at the scene, and believes
      that all the other deeds were the real hero's. <villain believe> in the Tatter too, and <~have> sworn a binding
      oath to leave empty-handed unless <they> can win the duel.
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
          <guard>'s brother is a hostage, to be freed once the Tatter is beaten. So <guard> means to put on a red mask,
          and lose.
        hint: <guard> has been seen alone, miserably practising how to fall over.
        staging: >-
          Before the bout, a short Tatter stumbles towards the ring: <guard>, who means to lose, for the sake of Sprat
          and of whoever might be taken next. A traveller can head <guard.him> off, with no roll. Told that there is a
          plan, <guard.he> joins it, which earns a reroll. If nobody moves, the crowd hauls <guard.him> back, but it
          counts as a fall.
    deadline: >-
      The duel is <due>, and staying away counts as losing. A neighbour in a home-made mask is beaten, in front of
      everyone. After that nobody dares to resist, and <villain get> all that <they> came for.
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
          <villain are> <method>, in order <motive>. He will take the loser home as a trophy. His people are watching,
          and forbid him any weapon.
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
          sleeve. <villain> has been practising on a nine-foot dummy. He always has one weapon on him, and his people
          punish only drawing it in the ring. | Through the case, even that one can be set to whistle when drawn. |
          Ingenuity + Technology | The frozen homes thaw, and are aired for a week.
        means: >-
          If stage tricks scare him, <villain> will draw a hidden weapon. His people watch through a floating eye,
          which he has trained to look away at a click of his tongue. It can be found <at height>, and cured of the
          habit. | Ingenuity + Technology
      - villain: Huntsman of Vael
        method: stocking a peaceful neighbourhood with savage game
        weakness: snatch the mask
        cause: >-
          <villain are> <method>, in order <motive>. The Tatter appeared before the last cage was in, and their rules
          forbid a hunt while a champion defies them.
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
          there. Told that the war is over, he calls it enemy propaganda, proof and all, but is rattled enough to give a
          reroll on the riddles.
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
          The voice swears to its terms. Anyone in a red mask counts as the Tatter, and may choose the weapons.
          <villain> must beat every Tatter in the ring by sunset on the day of the duel, or leave empty-handed.
          <performer> has until the duel to find a hero, and claims that the Tatter has a bad back and needs a stand-in.
          Before the travellers can answer, <guard> sees the mask in their hands. There are awnings, ropes and baskets,
          and a crowd that is eager to get in the way of the pursuit.
        rolls:
          - >-
            Losing <guard>. Failure means an hour's questioning, until <leader> points out that they came today, and the
            Tatter has been busy for a month. | Coordination + Athletics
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
          Freeing Sprat, or wrecking the enemy's works. He can be heard singing <at store>, behind a door that is simply
          barred on the outside. Either deed is put down to the Tatter. With Sprat safe, <guard>
          changes sides, and the duel has no hostage. But damage can be mended, and <villain want> the fight more than
          ever. The duel must settle it.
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
          get material, and now admits everything, but fears that the truth would break everyone's heart. One rebel has
          seen the enemy's camp, one has overheard a quarrel, and <maker> has watched <villain> practise. From their
          whispers <performer> has pieced together how to win: <weakness>.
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
          been freed. Sunset is half an hour off, and <they> must beat every Tatter in the ring by then. Each failed
          roll is a fall. After three, nobody else dares to step up, and the duel is lost. <performer> has brought
          stilts, smoke and masks, and any red rag with eyeholes will do. If no Tatter steps up, <child> does, and will
          gladly hand over to a traveller.
        tactics: >-
          <villain begin> warily, testing the legend with feints. If hurt or mocked, <they charge>. If losing, <they
          threaten> any hostage, but <~stop> when reminded of the oath.
        rolls:
          - >-
            Dazzling <villain> with stilts and smoke, and using what the rebels found out. That wins the duel, and <they
            leave> as sworn. On a failure the Tatter is thrown. | Coordination + Conflict
          - >-
            Getting <maker> to own up, so that the rest follow. Ninety Tatters climb into the ring, far too many to beat
            by sunset, and <villain give> up and <~leave> as sworn. On a failure <maker> stands alone, and is thrown. |
            Presence + Convince
          - >-
            Cueing six Tatters to pop up round the ring. Giddy from charging at smoke, with the sun almost down,
            <villain take> a draw sooner than a defeat, and <~leave> as sworn. On a failure one Tatter trips, and is
            thrown. | Ingenuity + Subterfuge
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
