plots:
  - name: The tyrant with a broom
    theme: rightful rulers
    genres: [mystery, hard-boiled]
    villain: [psychic, schemer, invader, not beast, not robot]
    methods: [building, draining, tempting, not controlling]
    clashes: [shadow, throne, memory]
    setting: [not transient, not machines, metal]
    prefers: [sky, not the summer pasture, not the brass casters' street, not the brick city, not the road station]
    titles: [The Crowned Shadow, Long Live Nobody, A Change for the Better]
    opening: >-
      <worker> is the humblest, kindest soul <at here>, so it is odd that <worker.his> shadow wears a crown. It
      is odder that people flinch when <worker.he> waves, and can't say why. Nor can they say why <sign>.
      <leader> has always been in charge, everyone agrees, and would like the travellers to leave today.
    cause: <villain are> <method>, in order <motive>. Only one thing stands in the way.
    truth: >-
      A buried stone guardian would stop <them> at a word from the rightful ruler, whom it marks with a crowned
      shadow. That is <worker>, once the local tyrant. Death would only pass the crown on, so last year
      <villain> offered to wipe the reign from people's minds, even the tyrant's. <leader> gratefully agreed,
      and still remembers. <worker> can't command the guardian without remembering too, and is now happy and
      good.
    twists:
      - text: >-
          <worker> remembers nothing, but worked it out months ago from the flinching. The kindness is not a new
          nature. It is a choice, made every morning, and it might survive the remembering.
        hint: <worker> does small favours, unasked, for exactly those people who flinch the most.
      - text: >-
          The cruelty was <villain>'s work too. For years <they> fed fears into a decent ruler's sleep, so that
          someone would be glad to make the bargain.
        hint: >-
          The oldest rules here are wise and gentle. The later ones all seem to have been made by someone
          terrified.
    deadline: >-
      After a year and a day with no command, the guardian dies. That is <due>, and then nothing is left that
      can stop <villain>.
    ways:
      - Give <worker> back just enough memory to wake the guardian, and while it holds <villain> fast, <weakness>.
      - >-
        Restore the whole memory, with new friends standing by, and trust <worker> to turn the guardian on
        <villain> and nobody else.
      - >-
        Have <worker> remember for one minute, and spend it on passing the crown to someone fit to command the
        guardian.
      - >-
        Get <leader> to confess, and <locals> to acclaim a new ruler, so that the crown moves and the guardian
        can be woken.
    ties:
      goal: >-
        <worker> has no ambitions and has never been happier. <worker.he> asks whether <pc> would be better off
        forgetting <goal>, and really wants to know.
      bond: >-
        If <pc> will stay out of this, <villain> will take away one painful memory of <friend>. Ask the player
        which it would be, and whether it is worth keeping.
      memory: >-
        <worker> asks for a story from <pc>'s past (<memory>), and then whether <pc> would be the same person
        without it. The answer decides how willing <worker.he> is to remember.
      thread: >-
        The tyrant once questioned a passing stranger about <thread>. The answers are among the lost memories,
        and <worker> offers to go looking, whatever else comes back.
    scheme:
      motive: to seize a place that has forgotten how to defend itself
      method: taking away bad memories as a favour
      sign: everybody tells the same three happy stories about the past, word for word
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        A whispering shell tells three happy stories over and over, down a pipe that leads to <lodging>. | It
        can be given a fourth, which ends "But is that really how it was?" | Ingenuity + Craft | People begin
        to disagree about the past again, and enjoy it.
    castings:
      - villain: The Master
        method: out of their past
        weakness: hold to ransom the key
        cause: <villain are> <method>, in order <motive>.
        way: Give <worker> just enough memory to wake the guardian. While it pins <villain>'s arms, <weakness>.
        workings: >-
          A spinning disc purrs "You have always been happy" down a bundle of speaking tubes. Beside it is a
          wish list of ancient weapons. | The disc can be stopped, by someone who can look at it and stay cross.
          | Resolve + Technology | People begin to say "Mustn't grumble" again, in their own voices.
      - villain: Cyberman
        method: as a first instalment
        weakness: give them back their feelings
        cause: <villain are> <method>, in order <motive>. They will remove everything else as soon as it is safe.
        workings: >-
          Trays of silver studs stand beside a row of new steel bodies, one in each local's size. | A stud can
          be taken out safely, and the knack taught to others. | Coordination + Medicine | The studs drop out,
          and the empty bodies are beaten into pots.
        way: Let <worker> remember just enough to wake the guardian. While it holds <villain> fast, <weakness>.
      - villain: Silurian
        method: in a forgetful trance
        weakness: hearing from the eldest
        cause: <villain are> <method>, in order <motive>. The ferns are their own memories, leaking in.
        way: >-
          Give <worker> just enough memory to wake the guardian. With <villain> at its mercy, hold it back, and
          <weakness>.
        workings: >-
          One old Silurian sits in a trance, with the third eye glowing, homesick and very tired. | She can be
          woken gently, and will admit to hating the work. | Presence + Intuition | The swamps fade from
          people's minds, and a few rather miss them.
        means: >-
          The eldest walks alone <at edge> each dawn, looking at the land. She will listen to anyone who comes
          unarmed, and teaches the words: "I claim the hearing of the nest." | Presence + Convince
      - villain: Kindly Aunt
        method: draws off bad memories
        weakness: everyone is cured
        cause: <villain are> <method>, in order <motive>. They are only waiting until it is safe to insist.
        workings: >-
          A vat of syrup simmers beside hundreds of beds, each with straps and a hot brick. | The next dose can
          be watered down to nothing. | Ingenuity + Medicine | The spoons are washed, and the beds are shared
          out, without the straps.
        means: >-
          A talking chart has been left on a bed <at lodging>. Coaxed through all its pages, it gives the words:
          "The ward is clear, and Matron thanks you." | Ingenuity + Technology
      - villain: Doctor Ilvane
        method: planting the memories of the dead
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. She has cleared a little room in every head, and wants the
          rest.
        workings: >-
          Red beads lie in rows, each holding one dead stranger's life, and each paired with a token for a
          local. | One bead can be woken and told the plan. It is horrified. | Presence + Convince | The red
          shore fades, and the beads are laid to rest <at shrine>.
        means: >-
          Everyone here carries a scrap of one of her dead. Asked gently about the red shore, <elder> speaks in
          the voice of her sister, who is ashamed, and will say so to her face. | Presence + Intuition
    adventure:
      aim: to keep the rightful ruler contented and ignorant until the guardian dies
      cast:
        worker: to be useful, and to know why people flinch
        leader: never to let those days come back, at any price
        guard: to keep an eye on <worker>, and not to be fond of <worker.him>
        elder: to know how <elder.he> lost an eye
        child: to go on being <worker>'s best friend
      henchman:
        who: guard
        text: >-
          Was the tyrant's enforcer, and has been left with the memory as a leash. Has orders from <villain> to
          knock out <worker> at the first sign of recall, and hide <worker.him> until the guardian is dead.
          Turns if offered the same second chance that <worker> had.
      extras:
        The guardian: >-
          A stone giant, close to death. Obeys only a crowned ruler who knows who he or she is. | Ancient sentry
          | Conflict (Restraint), Athletics, Intuition | Duty
      factions:
        The Contented: Have never been so well governed, and resent questions.
        The Scarred: Have old injuries and empty chairs that nobody can explain, and have begun to compare them.
      clock:
        - >-
          The crown on the shadow begins to crumble. <worker> gives an order in <worker.his> sleep, and six
          people obey.
        - The Scarred work out that one person caused all their hurts, and start testing footsteps.
        - <leader> protests to <villain> at last, and comes back unable to remember <leader.his> own name.
      prologue: >-
        <worker> bumps into <elder>, and some <food> is spilt. Without knowing why, <elder> drops to the ground
        and begs for mercy. They stare at each other. Then both laugh, and <worker> helps <elder.him> up. On the
        wall behind them, the shadow has not stooped.
      arrival:
        where: square
        text: >-
          <worker> carries the travellers' things, finds them somewhere to sleep, and shyly asks whether they
          know anything about shadows. <leader> takes them for <cover>, and offers to pay for their journey.
          There is a plinth here with nothing on it, which everybody walks round with lowered eyes.
      leads:
        - name: The Seat That Doesn't Fit
          where: hall
          pointer: <leader> has ruled for twenty years, people say, yet can't find anything <at hall>.
          text: >-
            The seat of office is worn to someone else's shape. Behind a hanging are a whip, a list of
            punishments in tally marks, and a likeness of <worker>, sneering. If caught there, they find
            <leader> more frightened than angry: "You never saw what it was like. I would do it again."
          clue: <leader> goes to <depths> each week to check that the memories are safely shut away.
          test: Awareness + Subterfuge
        - name: Old Wounds
          where: lodging
          pointer: <elder> is collecting people who have scars that they can't account for.
          text: >-
            There are nineteen. Examined, the injuries prove to be punishments, and none is less than a year
            old. Their bodies remember: a certain footstep makes them all stand up. The step is heard now, and
            <worker> comes in with a gift of <food>. <elder> is very close to understanding.
          clue: All nineteen dream of queueing to go into <depths>, and coming out light-hearted.
          test: Ingenuity + Medicine
        - name: Where the Shadow Points
          where: shrine
          pointer: At dusk the crowned shadow points to <shrine>, wherever the light is.
          text: >-
            Just underfoot lies a stone giant, with a heartbeat that is slowing. Carvings show it rising at a
            ruler's word, and show the crown passing by death, by gift or by the shout of a whole people. It
            opens one eye at <worker>, and says, "Command me, when you know who you are." Its stirring opens a
            crack under the travellers.
          clue: The giant says that its ruler's past is being kept <at depths>.
          test: Ingenuity + Knowledge
      herring:
        clue: <trader> has a crown hidden under the bed.
        truth: <trader.he> found it on a rubbish heap a year ago, and tries it on sometimes.
      trouble:
        name: The Old Voice
        where: workshop
        text: >-
          A fire breaks out, with <child> behind it, and everyone panics. <worker> roars an order in a voice
          that nobody has heard for a year, and they form a chain, weeping with terror. While the travellers go
          in for <child>, <guard> takes out a cudgel and moves up behind <worker>.
      revelation:
        name: Twenty Years in Jars
        where: depths
        text: >-
          The reign is stored here in stoppered jars, and a sniff gives a moment of it. The tyrant's own is
          black, and a whole breath of it would bring back everything. It shows real cruelty, and constant fear.
          It also holds what the tyrant had found out about <villain>, and was about to do: <weakness>.
      cliffhanger: >-
        <worker> has followed them with a <lamp>, to be helpful, and has picked up the black jar. <worker.he>
        sniffs, straightens, and says, "Kneel." (Next time: one sniff lasts a minute, and afterwards <worker.he>
        is sick with shame.)
      finale:
        name: A Year and a Day
        where: shrine
        clues:
          - <villain have> been counting off the days beside a plan of <shrine>.
          - <guard> has been told to keep <worker> away from <shrine> for just a little longer.
          - In the black jar is the memory of a crowning, and of where the word must be spoken, <at shrine>.
        text: >-
          The giant's heart beats once a minute. <villain come> to watch it stop, and <~smash> the people's
          jars, so that the crowd remembers everything and turns on <worker>. <worker.he> has the black jar, and
          asks the travellers to promise to stop <worker.him> afterwards. <child> has not let go of <worker.his>
          hand.
      resolution: >-
        <elder> wants the tyrant tried. <child> says that the tyrant is gone, and that this is somebody else.
        <leader> governed well, and sold them all to do it. The travellers are asked who should be punished, and
        who should rule.
      aftermath: >-
        Someone is sweeping <square> as the travellers leave. People go by, and one or two say good morning. The
        shadow on the wall is holding a broom.
  - name: The previous management
    theme: rightful rulers
    genres: [comedy, science fiction]
    villain: [time-traveller, not beast, not warrior, not lawkeeper]
    methods: [meddling, building, draining, confining, not controlling]
    setting: [not transient, not machines, writing, metal]
    prefers: [sky, not the summer pasture, not the coral port, not the city of books]
    titles: [Order of Precedence, In My Day, The Old Guard]
    opening: >-
      Three days ago the previous <leader.bare> walked in, though long dead, and took back the job. Next day
      came the one before that. Each outranks the last, and abolishes everything done since. Today's has banned
      <lamp.s>, and blames modern manners for the fact that <sign>. <leader>, who now fetches the <food>, asks
      the travellers how far back they think this can go.
    cause: <villain are> <method>, in order <motive>. To finish undisturbed, <they need> to own the place lawfully.
    truth: >-
      Only the ruler of the day can sell, and only the first, the Founder, ever agreed to, but died before
      sealing the bargain. Nobody now would obey that stranger. So <villain are> fetching the old rulers through
      a time door, newest first, and each vouches for the one before. Each comes from a last hour, can be
      fetched only once, and dreads going back.
    twists:
      - text: >-
          The Founder was pushed, by neighbours who had found out about the sale. Every old ruler was told the
          secret, and knows where all this is leading. They are too afraid of dying to say so.
        hint: All the old rulers touch the same stone <at edge> in passing, and none will say why.
      - text: >-
          The Founder is a swindler, and had already agreed to sell to two other powers from the stars. If they
          are told of a third buyer, they will keep the sale in court for ever.
        hint: >-
          Two very old stones stand <at edge>. Each says "Reserved" in a different alien script, and hums if
          knocked on.
    deadline: >-
      The Founder arrives <due>, outranks everybody, and signs <here> over to <villain> in return for a longer
      life.
    ways:
      - Pose as an even earlier ruler, with a better offer, and when <villain come> to bargain, <weakness>.
      - Persuade one old ruler to go back and face the end, which breaks the chain of vouching for good.
      - >-
        Get the old rulers all to agree that the living outrank the dead. Not even the Founder can undo what
        they all decree.
      - Meet the Founder first, and show off what the place has become, until it is too dear to sell.
    ties:
      goal: >-
        <pc> mentions <goal>, and today's ruler bans it. An appeal goes to all the old rulers, who have each
        left something unfinished, and will listen hard to why it matters.
      bond: >-
        The time door could be turned to any day. <villain offer> <pc> one day with <friend> over again, in
        return for staying out of this. Ask the player which day it would be.
      memory: >-
        An old ruler asks what makes a life enough. <pc> has a story to offer (<memory>), and if it is told
        honestly, that ruler will be the first who is ready to go back.
      thread: >-
        The time door shows any moment that is asked for, for one breath. A traveller can use it to glimpse how
        <thread> began, but the flash will bring <villain> at once.
    scheme:
      motive: to turn a whole people out of their homes without breaking any law
      method: reviving a sale that was agreed centuries ago
      sign: pegs and string keep appearing, marking out new buildings straight through the old ones
      cause: <villain are> <method>, in order <motive>. Anything less would bring down the galactic police.
      workings: >-
        A model shows the place rebuilt for its new owners, with no door that a local could use. | Shown
        round, it shocks even the Good Old Days into asking questions. | Presence + Convince | The pegs are
        pulled up, and the string lasts for years.
    castings:
      - villain: Ice Warrior
        method: pressing an ancient claim
        weakness: save the life of one
        cause: <villain are> <method>, in order <motive>. They will take nothing until it has been sold to them.
        way: >-
          <villain> must step into each ruler's fatal accident to do the fetching. Be there when it goes wrong,
          and <weakness>.
        workings: >-
          A cold engine is casting boundary posts. A model beside it shows the whole place under a glacier. |
          One post can be shown to stand outside the claim, and honour demands a new survey. | Awareness +
          Knowledge | The posts are pulled up, and keep food fresh for generations.
        means: >-
          The next ruler to be fetched died in a fire, and the warrior who goes in will collapse from the heat.
          Wet blankets and a rope from <store> would get him out. | Strength + Athletics
      - villain: Krasko
        method: perfectly legal eviction
        weakness: smash the bracelet
        cause: <villain are> <method>, in order <motive>. An implant stops him using force, so he must buy the place.
        workings: >-
          A chart traces six local families down to people who will one day end a war. Each family has been
          given a different, distant destination. | The families can be shown it, and made to swear to stay
          together. | Presence + Convince | The six families unpack, and have one another to supper.
      - villain: Slitheen
        method: buying the freehold
        weakness: a better deal
        cause: <villain are> <method>, in order <motive>. Their last venture ended in court.
        workings: >-
          Bitten pieces of every building are graded by how well they burn. Three spare skins hang on a peg. |
          The samples can be soaked, so that the family falls out over the price. | Ingenuity + Subterfuge | The
          bitten corners are patched, and pointed out to visitors.
        way: Pose as agents for a far richer site. When <villain come> to hear about it, <weakness>.
      - villain: Tallyman
        method: lacks only a thumbprint
        weakness: count aloud
        cause: <villain are> <method>, in order <motive>. The notches show what each household will owe.
        way: >-
          <villain>'s sums leave out the extra days that the old rulers are now reigning. Ask for the total,
          <weakness>.
        workings: >-
          A grey counting frame as long as a wall is adding up the rent, and cutting each notch by itself. | One
          bead can be slipped off without stopping it. | Coordination + Subterfuge | The notches close up, and
          leave the doorposts smooth.
        means: >-
          <records> give the length of every reign. Adding the extra days gives a total that is higher than
          <villain>'s, and proves it. | Ingenuity + Knowledge
      - villain: The Cabinet
        method: full set of dead rulers
        weakness: prizes most is a fake
        cause: >-
          <villain are> <method>, in order <motive>. It never steals, and prizes a good bill of sale above
          everything.
        way: The Founder gave a false name on the bill of sale. Ask <villain> to show it off, and <weakness>.
        workings: >-
          A row of glass cases waits, one for each ruler, beside a folded dome big enough for everyone else. |
          The old rulers can be brought to see their cases, which cools their loyalty. | Presence + Convince |
          The tombs are closed again, and the cases are used for seedlings.
        means: >-
          The bill says "Noble Firstcomer". The oldest of <records> give the Founder's real name, which was
          Weasel, along with a list of unpaid debts. | Ingenuity + Knowledge
    adventure:
      aim: to get back to the one ruler who will say yes
      cast:
        leader: to be thought good enough by the ruler who raised <leader.him>
        scholar: to hear history from the people who made it
        guard: to be told, finally, whose orders count
        healer: to do something for patients who are all an hour from death
        child: not to be abolished
      henchman:
        who: scholar
        text: >-
          Tells <villain> where and when each ruler died, for the joy of meeting them. Knows the Founder only
          from legend, as the wisest of all, and turns on hearing what the Founder was really like.
      extras:
        The Founder: >-
          The first ruler, fetched from a last hour. Wants not to go back to it. The same figures serve for the
          other old rulers. | Old ruler | Convince (Command), Knowledge (History), Survival | Pride
      factions:
        The Good Old Days: Cheer each arrival, and are starting to miss a few small comforts.
        The Deposed: The ex-rulers, who share one bench, criticise everything, and plot against each other.
      clock:
        - Old Thunder arrives, revives a feud with <rivals>, and calls up everyone over ten.
        - The Lawgiver arrives, and rules that nobody born since can own anything, since they don't exist yet.
        - The Founder's heir arrives, abolishes doors, and forbids <leader> to speak.
      prologue: >-
        <leader> comes in to start the day, and finds someone in the chair. "You've moved my things," says the
        someone. <leader> drops a cup. "But I was with you when you died." "Yes, you were fidgeting. Stand up
        straight."
      arrival:
        where: hall
        text: >-
          Four rulers are shouting at once: the Stickler, who raised <leader>; the Builder; the Spendthrift; and
          the Miser, who is in charge today. <guard> arrests the travellers as <cover>, who have just been
          banned, then releases them because so has the lock-up. Each ruler privately offers them a post.
      leads:
        - name: An Hour to Live
          where: lodging
          pointer: <healer> has examined the old rulers, and has been very quiet since.
          text: >-
            One has a fever, one a fishbone, and one is soaking wet and never dries. Each is held at the edge of
            death by a collar, which comes off if the wearer wishes. The Stickler admits to being afraid, and to
            having meant to say something kind to <leader>, last time, and not managing it.
          clue: Each of them remembers a bright door, and then being <at shrine>.
          test: Ingenuity + Medicine
        - name: The Ceremony of Vouching
          where: square
          pointer: Each new arrival is sworn to in public, and there is one about to start.
          text: >-
            The oldest ruler present peers at the newcomer and says, "That is who I had it from." Without those
            words nobody would obey. A traveller who argues well can win a point of law: any decree stands if
            every ruler present agrees to it. They have never yet agreed on lunch. <scholar> had the right robes
            ready beforehand.
          clue: The newcomer's feet have left a trail of frost from <shrine>.
          test: Presence + Convince
        - name: The Founder's Bundle
          where: store
          pointer: The Miser is having everything counted, and something very old has turned up.
          text: >-
            It holds what the Founder was carrying on the last day: a packed bag, and the bill of sale, a tally
            of alien metal, which speaks its terms when it is warmed. It is a copy, and like the buyer's it
            lacks only a thumbprint. The Miser's counters are working their way along the shelf, and anyone
            found touching things is to be fined an ear.
          clue: The tally names the place for completing the sale, which is now <shrine>.
          test: Awareness + Knowledge
      herring:
        clue: <elder> claims to be a former ruler too, and has joined the bench.
        truth: <elder.he> noticed that they get fed first.
      trouble:
        name: The War of the Bench
        where: workshop
        text: >-
          The Builder and the Spendthrift each stage a coup, and meet here with a dozen followers apiece. In the
          scuffle a collar is cracked. The Builder's last hour starts to run, and brings its surroundings with
          it: a falling wall, from sixty years ago, now coming slowly down on everybody.
      revelation:
        name: The Bright Door
        where: shrine
        text: >-
          A door stands open on a row of deathbeds, going back and back, and <villain are> working along it. At
          the far end is a shifty figure with a packed bag. Seeing the travellers, the Founder offers to sell
          them the place as well, and throws in for nothing the way to deal with the other buyer: <weakness>.
      cliffhanger: >-
        The Miser and <guard> burst in, and the travellers are sentenced to be thrown through the door, into
        somebody else's last hour. (Next time: any earlier ruler can overrule that, and there is a row of them
        within shouting distance.)
      finale:
        name: The Full Council
        where: square
        clues:
          - The Founder insists on being paid in the open, <at square>.
          - <scholar> has been setting out a seat for every ruler <at square>, in order of age.
          - A collar that will never run down lies ready by the door, tagged for <square>.
        text: >-
          The rulers sit in a row, and the vouching passes along it, from the Stickler towards the Founder, who
          has a thumb ready. <villain hold> out the tally. Any old ruler could stop it by taking off a collar,
          or all of them by agreeing. <leader> is handing round the <food>, and is not allowed to speak.
      resolution: >-
        The door is closing, and the old rulers must go back to their last hours. <healer> could save one or two
        with what is known now, and change all the history since. The Stickler is one of them, and <leader>
        looks at the travellers.
      aftermath: >-
        <leader> finds that a memory has changed. At the very end, the Stickler now opens one eye and says,
        "You'll do."
  - name: The two pretenders
    theme: rightful rulers
    genres: [romance, war]
    villain: [schemer, invader, ancient, not beast]
    methods: [draining, poisoning, confining, not controlling]
    clashes: [birthmark, throne, heir]
    setting: [sky, not transient, not machines, metal]
    prefers: [not the canal ward, not the theatre quarter, not the grain port, not the booksellers' street,
      not the glass island, not the brass casters' street]
    titles: [The Hollow Chair, After Me, My Dearest Enemy]
    opening: >-
      There is panic here, because <sign>. Now a crystal chair has risen out of the ground, and they say that
      its true heir will save them. <maker> and <performer> both claim it. Neither ever cared for power before,
      yet they call each other frauds, and their followers are arming. That night the travellers see the two of
      them in a doorway, holding hands and crying.
    cause: <villain are> <method>, in order <motive>. It is more than <they> can manage unaided.
    truth: >-
      <they> raised the chair for the power that is locked in it, which was meant for a crowd to share. An heir
      who willingly sits alone burns up, and releases it all. <maker> and <performer> both bear the heir's
      birthmark, and are secretly in love. <villain have> told them, falsely, that one must burn or everyone
      will die. Each is fighting for the chair to save the other.
    twists:
      - text: >-
          There is a third heir. <child> has the mark too, and <elder> has always kept it covered. If the lovers
          simply run away, <villain> will start looking.
        hint: The chair hums whenever <child> runs past, and <elder> always calls <child.him> away.
      - text: >-
          After so many centuries, everybody here has the old blood. The mark is only a birthmark, and <villain>
          picked two people who could be relied on to volunteer.
        hint: The chair brightens a little for anyone at all who leans on it, except the travellers.
    deadline: The two sides fight it out <due>. The winner sits and burns, and <villain collect> the power.
    ways:
      - Fake the burning, with a flash and a heap of ash, and when <villain come> to collect, <weakness>.
      - >-
        Get both to sit at once, with all their followers holding on, so that the power is shared out harmlessly
        and gone.
      - Prove to the lovers that nobody need die. With no willing heir and both sides united, <villain> must give up.
      - Learn from <elder> the cradle song that shuts the chair down for ever, and have both heirs sing it.
    ties:
      goal: >-
        <performer> asks <pc> to help fix the contest, and admits what winning means. Is there nobody for whom
        <pc> would give up everything, even <goal>?
      bond: >-
        <maker> asks whether <pc> would rather die for <friend> or be the one left behind, and which of those is
        really the generous choice.
      memory: >-
        Each claimant asks <pc> in secret for a story (<memory>), to be told to the other afterwards as a
        comfort. Neither knows that the other has asked, unless <pc> tells.
      thread: >-
        The chair has been listening under the ground for centuries. It will answer one question about <thread>
        for anyone who touches it, but so loudly that both armies come running.
    scheme:
      motive: to refuel a warship that has been stranded for years
      method: faking a blight to frighten people into a sacrifice
      sign: a ring of dead grey ground is closing in on them from every side
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        A crawling machine sprays the ground with grey dye. Underneath, everything is perfectly healthy. | A
        patch can be washed clean, where both sides will see it. | Ingenuity + Science | The next rain takes
        the blight away.
    castings:
      - villain: Welsh Silurian
        method: faking earthquakes to frighten
        weakness: hearing from their elders
        cause: >-
          <villain are> <method>, in order <motive>. Their city lies far below, and they are only its night
          guard.
        workings: >-
          A great padded ram thumps the bedrock once a day. It has been set to do no damage, in case the elders
          wake. | It can be turned to knock downwards, on the elders' ceiling. | Strength + Technology | The ram
          is taken below, and the army sleeps on.
        means: >-
          The chair remembers the Silurians' law. The words are "I call the sleepers to judge", said three times
          with a hand on the ground, and they must be got out of it quietly. | Ingenuity + Knowledge
      - villain: Morax monarch
        method: can't yet fight
        weakness: bake their muddy bodies
        cause: <villain are> <method>, in order <motive>. So far the figures are only statues.
        workings: >-
          Mud is heaving itself into a mould, one soldier at a time. They are hollow, and a finger goes straight
          through. | One can be carried back whole, to show how little there is to fear. | Strength + Athletics
          | The army slumps in the next rain, and does the soil good.
      - villain: The Racnoss Empress
        method: dangling a false star
        weakness: passage to an empty world
        cause: <villain are> <method>, in order <motive>. The star is only web.
        way: Talk both heirs out of sitting. When <villain come> out in a rage, with her eggs still cold, <weakness>.
        workings: >-
          A thread runs up to the star from a winch, which lets it down a little each night. Frosted eggs are
          stacked behind. | The star can be wound back up, in front of everybody. | Strength + Athletics | The
          star drifts down, and is no heavier than a blanket.
        means: >-
          The charts aboard <ship> show a hot, empty world where the eggs would hatch by themselves. She will
          want to feel a stone from it, which means one quick trip. | Ingenuity + Transport
      - villain: Drowned Chorister
        method: the same nightmare
        weakness: sing badly enough
        cause: <villain are> <method>, in order <motive>. At present they can barely wet a pillow.
        setting: [water]
        way: Fake the burning, with a flash and a heap of ash. When <villain rise> to sing the power in, <weakness>.
        workings: >-
          A huge shell stands in a pool, breathing a song and a fine spray towards the sleepers. | It can be
          taught a different dream, by someone who can stay awake beside it. | Resolve + Craft | Everyone sleeps
          late, and wakes with dry hair.
      - villain: The Regent
        method: foretelling doom in a different face
        weakness: swearing by her own name
        cause: <villain are> <method>, in order <motive>. Frightened people volunteer.
        way: >-
          <villain have> told the crowd that the chair is safe. Ask her to promise that no heir will burn, and
          <weakness>.
        workings: >-
          Nine prophets' costumes hang in a row, all the same size, beside a slim weapon with an empty socket. |
          Paraded in public, the costumes would show up the prophets as one fraud. | Presence + Convince | The
          costumes go to <performer>, who gets a comedy out of them.
        means: >-
          Her name, Ysolde Ixarra, is engraved on the chair's new cable. She can't bear to hear it said wrongly,
          and will correct anyone who muddles it while reading out an oath. | Presence + Subterfuge
    adventure:
      aim: to get somebody of the old blood into the chair, willingly
      cast:
        maker: to win, even if it means being hated by <performer>
        performer: to win, and to leave <maker> something to remember
        guard: to serve a real monarch, and fight one real battle
        elder: not to outlive either of those two young fools
        child: to stop carrying messages that make people cry
        leader: to be remembered as being in charge
      henchman:
        who: guard
        text: >-
          Arms both sides for <villain>, believing that a war will bring out the worthier ruler. Dreams of a
          golden age, and has not been told about the burning. Turns on seeing what is in the seat's cracks.
      factions:
        The Hammers: Follow <maker>, and expect honest work and low prices under the new reign.
        The Ribbons: Follow <performer>, and expect holidays. They have old scores to settle with the Hammers.
      clock:
        - A line is drawn through <here> in <marker>. Families are split by it, and <well> is on one side.
        - <performer> tries to reach the chair by night, and is dragged off it with a burnt hand.
        - <maker> has <performer> kidnapped, for safety. The Ribbons swear to burn the Hammers out.
      prologue: >-
        Two people sit in the dark, with their heads together. "So we agree. Neither of us does it." "Neither of
        us. I promise." They part. A minute later each comes creeping back from a different side, and they meet
        in front of the chair.
      arrival:
        where: square
        text: >-
          The claimants are trading insults across the chair, and each knows a surprising amount about the
          other's habits. <guard> takes the travellers for <cover>, and asks them to judge the claims. Before
          long each claimant has taken them aside and begged, with real terror, to be the one chosen.
      leads:
        - name: The Go-Between
          where: edge
          pointer: <child> crosses between the two camps every night, with a bundle.
          text: >-
            <child> is carrying a warm wrap one way and a favourite supper the other, each with a message: "Give
            up, you idiot." Hotheads from both sides have lain in wait for the spy, and the travellers must get
            <child.him> clear. <child.he> knows that both claimants have been giving away their things.
          clue: It all began when both were summoned by a voice to <height>.
          test: Coordination + Subterfuge
        - name: The Cradle Song
          where: lodging
          pointer: <elder> was at the birth of both claimants, and refuses to back either.
          text: >-
            <elder> has known about the pair for years, and sang them both a cradle song, which comes back a
            line at a time with help: "A hundred hands, and all were warm. One sat alone, and he was ash. Sleep,
            old chair, we want no more; let the last heirs shut the door." Sung by heirs who are touching the
            chair, the last line ends it.
          clue: <elder> has seen a light <at height> each night since the chair rose.
          test: Ingenuity + Knowledge
        - name: A Close Look at the Chair
          where: square
          pointer: >-
            Both sides guard the chair, so that neither claimant can sit first, but they mostly watch each
            other.
          text: >-
            The cracks of the seat are full of fine ash, and a melted ring. It is a machine, and carries enough
            power to kill one person, or to warm a hundred. All round the base are handholds, worn smooth, which
            someone has lately plastered over. Touching it makes it announce the visitor, loudly.
          clue: A new cable runs from under the chair to <height>.
          test: Ingenuity + Technology
      herring:
        clue: <trader> has turned up with the royal mark too.
        truth: It comes off in the wash. <trader.he> was hoping to be paid to withdraw.
      trouble:
        name: First Blood
        where: store
        text: >-
          Both sides raid the <food> at once, with weapons that are far better than they realise. The first shot
          takes off the roof. <maker> is pinned under a beam, and <performer>, in front of everybody, must
          either gloat or run to help, unless the travellers can provide an excuse.
      revelation:
        name: The Kingmaker
        where: height
        text: >-
          <villain receive> the claimants one after the other, and <~promise> each that the other will be
          spared. Afterwards <they admit>, thinking <themselves> alone, that the doom is a sham. The chair
          whispers up the cable to anyone who touches it. It hates what it is used for, and will repeat all this
          to the lovers. It also knows what would stop <villain>: <weakness>.
      cliffhanger: >-
        Far below, the chair begins to glow. <performer> has slipped past the sentries, and is climbing onto it.
        (Next time: it takes a minute to kindle, and a tug on the cable from here will tip it over.)
      finale:
        name: The Race for the Throne
        where: hall
        clues:
          - <villain have> ordered the chair to be dragged to <hall>, where a crowd is easier to keep back.
          - <guard> has been hanging <hall> with banners for a crowning, in both colours.
          - A second cable has been laid, and it ends <at hall>.
        text: >-
          The two armies are jammed in the doorways, and <villain wait> behind the chair. The claimants are
          wrestling on the floor, each trying to throw the other clear. The plaster on the handholds would come
          off with one good blow, and there are just about a hundred people here.
      resolution: >-
        The Hammers and the Ribbons still want a monarch, and would now accept two. The pair want only to be
        left alone, and <leader> would like the old job back. Everyone asks the travellers what should be done
        with the chair.
      aftermath: >-
        <maker> and <performer> are having their first real quarrel, about which of them was the more stupid.
        There is one stool between them, and neither will take it.
  - name: The empire of the noticeboard
    theme: rightful rulers
    genres: [comedy, science fiction]
    villain: [invader, warrior, not beast]
    methods: [building, searching, impersonating, meddling, tempting, not controlling]
    clashes: [escape, lives]
    setting: [electric, writing, not transient, not vortex]
    prefers: [not the radar island, not the film studio, not the foot of the lift, not the deep farm,
      not the museum city, not the hospital station, not the travelling circus, not the robots' town,
      not the crossroads bazaar, not the rain city, not the wildlife conservancy, not the last lit town,
      not the sound-effects satellite, not the green wall]
    titles: [By Order, Would Whoever Left This Here, Polite Notice]
    opening: >-
      For thirty years <elder> has pinned up cross little notices about noise and litter, and nobody here has
      heeded one. Today's complains that <sign>. But this morning three jewelled ambassadors, like herons in
      cloaks, are kneeling before the noticeboard. One turns to the travellers with tears in its eyes. "Is it
      true," it whispers, "that somebody else is standing for Notices Secretary?"
    cause: <villain are> <method>, in order <motive>. <they want> a war fleet to guard the result.
    truth: >-
      A probe lost behind the noticeboard sends every notice to the heron-like Oolu, whose ninety worlds and
      mighty fleet obey every word, and have never been so well governed. <elder> has no idea. The Oolu heed
      only an elected Secretary, and would avenge any harm to a voter. So <villain have> put up <trader> for the
      post, and will be supplying the wording.
    twists:
      - text: >-
          The Oolu have always known what the notices are. Their own rulers were monsters, and they prefer
          someone who is far away and mostly worried about litter. They won't admit it while <elder> is
          listening.
        hint: The youngest ambassador knows exactly what a dustbin is, and is hushed by the others.
      - text: >-
          Nine years ago, after a funeral, <elder> pinned up "Will everybody please just go away." One whole
          world did, and is still drifting in the dark, waiting to be told that it may come home.
        hint: The ambassadors speak of ninety worlds, but their chains of office have ninety-one links.
    deadline: >-
      <trader> wins the vote <due>, and pins up "Kindly do whatever <villain say>." Ten thousand warships set
      out, with heavy hearts.
    ways:
      - Have <elder> pin up "Would <villain> please come and see me", let the Oolu do the fetching, and <weakness>.
      - Get <elder> elected for life, by showing the voters how many of those cross notices were really kindnesses.
      - Help <elder> to word one last notice, which tells ninety worlds to make up their own minds.
      - >-
        Show <trader> what the wording would do, and have the winner pin up "Kindly see <villain> off the
        premises" instead.
    ties:
      goal: >-
        <pc> could have ninety worlds at work on <goal>, whatever it cost them. It would take one line on the
        noticeboard, which <elder> would pin up as a favour and think no more about.
      bond: >-
        <elder> hears <pc> speak of <friend>, and pins up "Some people might visit." The Oolu prepare to fetch
        that person from any time or place, by force and with full honours, unless <pc> can word a correction.
      thread: >-
        An old notice began "Would whoever is responsible", and the Oolu have been investigating everything ever
        since. The ambassadors will read out their one finding on <thread>, if it is asked for as a complaint.
      memory: >-
        <elder> overhears a story from <pc>'s past (<memory>), and draws a moral from it for the noticeboard.
        Ask the player what it says. Ninety worlds will live by it.
    scheme:
      motive: to get a war fleet without the trouble of building one
      method: buying up the votes in a very small election
      sign: gift hampers are being left outside doors, where anyone could trip over them
      cause: <villain are> <method>, in order <motive>.
      workings: >-
        A machine is packing hampers, and ticking off voters with the price of each. Some were very cheap. |
        The price list can be put into every hamper. | Coordination + Subterfuge | The hampers are pooled for
        a party, which <elder> complains about and attends.
    castings:
      - villain: Dalek
        method: local election campaign
        weakness: others are impure
        cause: <villain are> <method>, in order <motive>. They once fought that fleet, and lost.
        way: >-
          Get into <villain>'s headquarters, point out that every one of them has said "please" to a voter, and
          <weakness>.
        workings: >-
          A leaflet cannon stands beside a practice doorstep and a scorched dummy baby. A recording grates, "HOW
          IS YOUR FAMILY? ANSWER!" | The leaflets can be reset to say what is really planned. | Ingenuity +
          Technology | <elder> has every leaflet picked up, and counts them.
        means: >-
          <rogue> has recordings of the Daleks practising politeness, each made without the others knowing, and
          will part with them for a price. | Presence + Convince
      - villain: Ice Warrior
        method: solemn oaths of support
        weakness: raise such a heat
        cause: <villain are> <method>, in order <motive>. They regard an election as a kind of duel.
        way: Have <elder> pin up "Would <villain> please come and see me", and "Keep this door shut". Then <weakness>.
        workings: >-
          Slabs of ice are stacked here, each with the handprint of a voter who swore an oath to get back to
          bed. | By Martian law an oath lasts as long as its slab, and the cooling can be turned off. |
          Ingenuity + Technology | The oaths melt, and <elder> pins up a notice about the puddle.
      - villain: Zygon
        method: swinging an election
        weakness: in their true shape
        cause: <villain are> <method>, in order <motive>. They can copy the Secretary's face, but not the tone.
        way: >-
          Have <elder> pin up "No disguises at the meeting", let the Oolu enforce it on <villain>, and so
          <weakness>.
        workings: >-
          The three best gossips in the place doze in fleshy alcoves for an hour a day, while their faces are
          out canvassing. | Woken and told what they have been saying, they will put it right by teatime. |
          Ingenuity + Medicine | The gossips have something true to tell, and nobody believes it.
      - villain: Marshal Okkra
        method: as a military campaign
        weakness: fake an order
        cause: >-
          <villain are> <method>, in order <motive>. He has not had a victory for a long time, and is enjoying
          this.
        workings: >-
          A sand table shows every home, with arrows for a pincer movement on the undecided. | The flags can be
          moved, so that he spends a day besieging his own supporters. | Ingenuity + Subterfuge | The little
          flags are collected, and used for <event>.
      - villain: Huntsman of Vael
        method: buying votes with trophies
        weakness: choose the next game
        cause: <villain are> <method>, in order <motive>. They can't imagine a present that anyone would like better.
        way: <villain call> <elder> their quarry. Have <elder.him> face them at the meeting, and <weakness>.
        workings: >-
          Stuffed heads are stacked in gift wrapping. One empty mount for each voter stands behind, already
          engraved. | The mounts can be slipped into tomorrow's presents. | Coordination + Subterfuge | The
          heads are given a decent funeral by the Oolu, who knew some of them.
        means: >-
          The rules of the hunt are engraved on the back of every trophy. Rule nine lets a quarry who turns and
          stands choose the game, and the loser must leave for ever. <elder> is unbeaten at dominoes. |
          Awareness + Knowledge
    adventure:
      aim: to have a puppet elected Notices Secretary, and so command the Oolu fleet
      cast:
        elder: to be taken notice of, just once
        trader: to be liked, and to clear a debt
        leader: to get through the annual meeting in under an hour
        child: to keep an ambassador as a friend
        rogue: to sell the same votes twice
      henchman:
        who: rogue
        text: >-
          Runs <trader>'s campaign with <villain>'s <money>, and tears down <elder>'s notices. Turns on finding
          the old one that says "Whoever took it may keep it, if he or she was hungry", and remembering the day.
      extras:
        The Oolu ambassadors: >-
          Three jewelled herons, who weep easily. Want to go on being well governed. The same figures serve for
          their guard of honour. | Devoted envoy | Convince (Charm), Knowledge (Law), Transport | Duty
      factions:
        The Fed-Up: Have all been named in a notice, and would vote for anybody else.
        The Embassy: Must obey whatever is pinned up, by anyone in office, and may not tell a voter why.
      clock:
        - >-
          Every household gets a present from <trader>. <elder> pins up "I don't know why I bother", and ninety
          worlds stop work.
        - The fleet arrives to await the result, and every loudspeaker here gives out its anthem.
        - <elder> overhears what the neighbours really think, and decides not to stand.
      prologue: >-
        Under three suns, a million soldiers wait to charge. A herald runs between the armies, unrolls a golden
        scroll, and cries, "Some of us are trying to sleep!" There is a long silence. Both armies go home on
        tiptoe.
      arrival:
        where: square
        text: >-
          <leader> takes the ambassadors for eccentric tourists and the travellers for <cover>, and asks them to
          oversee the vote. <elder> pins up "No loitering", and the ambassadors break into a run, in circles,
          until someone talks <elder.him> into taking it down. <trader> is handing out free <food>.
      leads:
        - name: The Collected Wisdom
          where: lodging
          pointer: <child> is hiding the ambassadors <at lodging>, and doing their shopping.
          text: >-
            They have every notice by heart. "Shut the gate" ended an invasion, and "Other people live here too"
            emptied the dungeons. They may not meddle in the succession, but will answer any question that is
            put as a complaint. They have brought the keys of the fleet, to give to the winner.
          clue: Somebody has already asked them how many guns it has, and had the answer sent to <depths>.
          test: Presence + Convince
        - name: Behind the Board
          where: workshop
          pointer: The noticeboard was taken to <workshop> last month, for repairs that nobody ordered.
          text: >-
            Its old backing is still here, with a dent the shape of a small probe. The repairer was paid to move
            the probe to the new board and ask no questions. Coaxed into life, a chip from the probe shows
            ninety peaceful worlds, and a stranger's fruitless tries at forging a notice. Only the Secretary's
            hand will do.
          clue: The forgeries were all sent from <depths>.
          test: Ingenuity + Technology
        - name: The Candidate
          where: store
          pointer: <trader> was ruined a month ago, and is now giving things away.
          text: >-
            <trader> is rehearsing a speech among crates of presents, and thinks that a rich well-wisher just
            dislikes <elder>. The only condition is to copy out one sealed notice after winning. Steamed open,
            it is an order of battle, beginning "Polite reminder". <rogue> comes back while they are reading it.
          clue: The presents are collected each night from <depths>.
          test: Coordination + Subterfuge
      herring:
        clue: <leader> has the ballot box at home, and has been seen putting things in it.
        truth: It is the only thing with a lock, and <leader.he> hides sweets there.
      trouble:
        name: Strangers Will Be Removed
        where: edge
        text: >-
          <rogue> tells <elder> that the travellers have been dropping litter, and up goes a notice. Apologising
          deeply, an Oolu guard of honour hunts them through <here> and carries its catch to <edge>, to be fired
          into a sun. It obeys the exact words, so a loophole will do, or an apology to <elder>.
      revelation:
        name: Campaign Headquarters
        where: depths
        text: >-
          <villain have> a chart of the voters on one wall, and of the fleet's first targets on the other. Here
          too are all the notices that <rogue> tore down, and half are kindnesses in disguise: "Somebody's
          mother is ill, so kindly be quiet." <elder> has been watching the newcomers as closely as any
          neighbour, and one notice, thick with underlining, threatens the very thing that would work:
          <weakness>.
      cliffhanger: >-
        <elder> walks in to complain about the noise, sees the chart, and understands. "Ninety worlds,"
        <elder.he> says, uncapping a pen. "And they'll do anything I say?" (Next time: <elder.he> has a list of
        grudges, and can be asked to read it aloud first.)
      finale:
        name: Any Other Business
        where: hall
        clues:
          - The chart shows where each bought voter is to sit <at hall>.
          - <rogue> has orders to carry the noticeboard to <hall>, so that not a minute is lost.
          - <villain have> a way in to <hall> marked out, to be at the winner's elbow.
        text: >-
          <leader> calls the meeting to order, with the fleet overhead. Each candidate has two minutes, and
          anyone may speak from the floor. The promises stand at thirty to nine for <trader>. <villain wait>
          just outside, and until the count is declared <elder> is still Secretary, with one pin left.
      resolution: >-
        The Oolu beg <elder> to come and reign in person, and would be lost if set free overnight. The
        neighbours have just found that they would miss the notices. <elder> asks the travellers whether anybody
        ought to be obeyed like that.
      aftermath: >-
        There is one new notice, which says "Thank you." Somebody has stopped to read it. Far away, bells are
        ringing on ninety worlds.
