plots:
  - name: The game that must not end
    theme: ancient powers
    genres: [mystery, pulp]
    villain: [ancient]
    methods: [building, draining, confining, poisoning, not impersonating, not controlling]
    setting: [metal, not transient]
    prefers: [sky, not the rent party, not the film studio, not the opal town, not the green wall,
      not the electronics market, not the hillside estate, not the rubber opera, not the first harbour,
      not the robots' town, not the highlife club, not the foot of the lift, not the castaways' town,
      not the radar island, not the frost fair]
    titles: [Three Moves to Win, The Absent Opponent, Beginner's Luck]
    opening: >-
      <elder> has inherited a board on which one game has been going on for generations. The black pieces move
      by themselves. Now <child> has taken over the white side, and is winning. The crowds are too busy cheering
      to care that, ever since black began to lose, <sign>. Only the old player is not smiling, and catches a
      traveller's sleeve. "Don't let that child win. Or lose. And don't say why."
    cause: <villain are> <method>, in order <motive>. Only the last step is left.
    truth: >-
      But generations ago <they were> tricked into swearing not to finish until this game was over. Each white
      player has guessed as much, and taken care never to win or lose. Now <villain are> playing to lose,
      against someone too young to refuse a win, and the oath is loosening. <they> may not resign, or tell any
      local the stakes. If anybody tells the child, white forfeits.
    twists:
      - text: >-
          <child> guessed the stakes on the first day, and daren't say so. The rush to victory is a bluff,
          leading to a position in which the game can never end. It needs one black piece, which <rogue> has
          pocketed. Without that, the win is forced.
        hint: <child> keeps counting the captured pieces, and has bitten every fingernail to the quick.
      - text: >-
          It was one of the travellers who began the game, on a journey still to come, and who scratched an
          extra rule under the board: a child may take back any number of moves. But the child must want to.
        hint: The oldest white piece, worn almost smooth, is a tiny model of <ship>.
    deadline: >-
      <child> makes the winning move <due>, to loud applause. Freed from the oath, <villain finish> the work
      within the hour, and nobody <at here> is spared.
    ways:
      - >-
        Have <elder> claim a player's right to meet <villain>, well out of <child>'s hearing, and use the
        meeting to <weakness>.
      - Help <child> to reach a position that can never end, without saying one word about why.
      - >-
        Prove that black has been hiding its own best pieces. The penalty for cheating is to start again, with
        one move a century.
      - >-
        When black loses, crow over <villain> until <they swear> the same oath for the best of three, at one
        move a century.
    ties:
      goal: >-
        The black pieces spell out a bargain for <pc>. Tell <child> the stakes, and <villain> will swear a new
        oath, to work for <goal> until it is won. That oath would be kept too.
      bond: >-
        <child> has named one white piece after <friend>, having heard <pc> mention the name. The only move that
        prolongs the game gives up that piece, and <child> asks whether <pc> would.
      memory: >-
        To put off the next move, <pc> must hold <child> spellbound with a story from the past (<memory>).
        Afterwards <child> asks whether <pc> has ever lost at anything on purpose, and why.
      thread: >-
        <villain have> had ages in which to listen to the world. For each black piece that the travellers let
        <child> take, <they> will truthfully answer one question about <thread>, with a yes or a no.
    scheme:
      motive: to carry off a whole people at one haul
      method: spreading an unseen net under every home
      sign: faint lines have been appearing on every floor, dividing it into squares
      cause: <villain are> <method>, in order <motive>. It has only to be drawn tight.
      workings: >-
        Cords as fine as hair come in from all sides, and meet at a great black winch. It creaks round by one
        notch whenever a piece is taken. | The winch can be wedged, so that it will slip under a load. |
        Ingenuity + Craft | The cords rot, and the squares fade from the floors.
    castings:
      - villain: Morax monarch
        method: rotting through the roots that lock an
        weakness: flatter them
        setting: [earth, not cold]
        cause: <villain are> <method>, in order <motive>. Their queen could snap the last root with one finger.
        way: Have <elder> claim a player's right to meet <villain>, admire their play, and go on to <weakness>.
        workings: >-
          One living root, as thin as a wrist, runs down into the ground among hundreds of dead ones. Muddy
          faces press up all round it, waiting. | Cuttings from it can be grafted on to the dead stumps. |
          Ingenuity + Survival | The roots thicken and knit, and the ground lies flat again.
        means: >-
          The box in which the pieces are kept was cut from the prison's own roots, and no mud can get out of
          it. <elder> will lend it, once persuaded that the plan can work. | Presence + Convince
      - villain: The Racnoss Empress
        method: warming a buried clutch of eggs to
        weakness: passage to an empty world
        setting: [earth]
        cause: <villain are> <method>, in order <motive>. One word from her would crack the shells.
        way: >-
          Have <elder> claim a player's right to meet <villain>. Point out that her oath binds her only here,
          threaten to spin the game out for ever, and <weakness>.
        workings: >-
          A crack looks down on eggs as big as barrels, rank below rank. Glowing threads carry warmth to them,
          and every shell has been worn thin from inside. | The threads can be unhooked without waking anything.
          | Coordination + Subterfuge | The eggs cool, and the rustling stops.
        means: >-
          The charts aboard <ship> show a warm world with plenty to eat and nobody to mind. She will want to see
          a picture, and to hear how the eggs are to be carried. | Ingenuity + Transport
      - villain: Ice Warrior
        method: burying a ring of crystals that will
        weakness: fake an order
        setting: [earth, not cold]
        cause: <villain are> <method>, in order <motive>. The last crystal is ready, and they are desperate.
        way: >-
          Have <elder> claim a player's right to meet <villain>, learn whom they answer to, and <weakness>,
          recalling them to a new colony.
        workings: >-
          A blue crystal stands in a pit, with a line of frost running from it to left and right. Round it lie
          warriors in caskets, many of which have gone dark. | The crystal can be turned to cool the caskets
          instead, which breaks the ring. | Ingenuity + Technology | The frost draws back, and the crystals melt
          into clean water.
        means: >-
          The last message from their Grand Marshal is kept like a relic beside the twin board. Borrowed for an
          hour, it gives the voice, and the closing words, "Cold comfort to you all." | Ingenuity + Technology
      - villain: Underking
        method: steeping the ground in a power that
        weakness: refuse them three times
        cause: <villain are> <method>, in order <motive>. One royal command would complete it.
        way: >-
          Have <elder> claim a player's right to meet <villain>. Bring a crowd, but not <child>, wait for the
          royal commands to start, and <weakness>.
        workings: >-
          Grey sap wells from a stone sceptre that has been driven into the floor. The mice round it are
          statues, and all are bowing. | The sceptre can be levered halfway out, by someone who takes care not
          to touch it. | Strength + Athletics | The grey drains out of everyone's feet, and the mice run off.
        means: >-
          The Old Players will stand witness, if shamed into it. The commands will be "Kneel", "Be silent" and
          "Be still", and each is harder to refuse than the last. | Resolve + Convince
      - villain: The Widow of Hours
        method: tying a thread to every life, ready
        weakness: break the hourglass
        cause: <villain are> <method>, in order <motive>. One pull would do it.
        way: >-
          Have <elder> claim a player's right to meet <villain>, and when she leans over her board to gloat,
          <weakness>.
        workings: >-
          Hundreds of white threads run together on to one spindle. Each hums with somebody's pulse, and the
          children's are the longest. | The children's threads can be slipped off and tied to a stone. |
          Coordination + Craft | The threads go slack, and the white hairs fall out.
        means: >-
          Nothing made lately will scratch the glass, since she simply ages it to dust. The white king is as old
          as her oath, and she may not harm it. It has to be borrowed from under the champion's nose. |
          Coordination + Subterfuge
    adventure:
      aim: to lose a board game
      cast:
        child: to be the best at something, and make <elder> proud
        elder: to save the game, now that <elder.his> eyes have failed, without breaking a pupil's heart
        rogue: to collect on a very large bet
        scholar: to understand the rules, and explain them to everyone
        leader: to have a famous victory to announce
      henchman:
        who: rogue
        text: >-
          Was tipped off by <villain>, has bet everything on a win, and keeps bad advice away from the champion.
          Turns on realising that there will be nobody left to pay up.
      extras:
        The black pieces: >-
          Three of them, grown as tall as doors. They move in straight lines, and only in their turn. | Living
          game piece | Conflict (Restraint), Athletics (Charging), Intuition | Order
      factions:
        The Supporters: Wear white, chant the champion's name, and are rough with spoilsports.
        The Old Players: >-
          Three former pupils of <elder>, who each guessed the truth and now can't bear to look at a board.
      clock:
        - >-
          <child> takes the black tower. The oath loosens, and <villain are> glimpsed in the open for the first
          time.
        - <elder> tries to break the board, is shut away as a jealous old fool, and is disowned by <child>.
        - <scholar> works out the stakes, and sets off in great excitement to tell <child>.
      prologue: >-
        An old hand hovers over a board, passes by a splendid move, and makes a feeble one. Somewhere below,
        something sighs. The hand gropes for a cup, and misses. "I can't see the pieces," says <elder>. A young
        voice says, "I can."
      arrival:
        where: square
        text: >-
          A black piece slides into danger, <child> snaps it up, and the whole place shivers. Any traveller can
          see that black is throwing the game. Whoever takes over the white side keeps it for life, or until
          giving it up freely. <elder> dares say no more with so many ears about, and <rogue> has the travellers
          moved to the back for frowning.
      leads:
        - name: Nine Thousand Bad Moves
          where: hall
          pointer: <scholar> has collected every move of the game that anyone remembers.
          text: >-
            Played through, the moves show that each white player began well, and then one day turned timid for
            life. They were all groping towards one position, in which two pieces chase each other round the
            board for ever. <scholar> is one step behind the travellers, can't keep a secret, and needs to be
            misled.
          clue: Each player turned timid after peeping into <depths>, and guessing something.
          test: Ingenuity + Knowledge
        - name: The Sure Thing
          where: store
          pointer: <rogue> bet on a win before the new player had touched a piece.
          text: >-
            The wagers are heaped here under guard. Hidden among them is a black piece that <rogue> has
            pocketed, and that whispers tips. Black has been walking its own best pieces off the board to weaken
            its side, and this one is proof, if it can be got out.
          clue: Set down, the black piece slides steadily towards <depths>.
          test: Coordination + Subterfuge
        - name: The Players' Names
          where: shrine
          pointer: <elder> goes to <shrine> after every move, to apologise to someone.
          text: >-
            Here <elder> keeps a token for each past player. Once sure that no child is listening, <elder.he>
            explains the oath, and that each player must guess it alone. <elder.he> did so at forty. Then there
            is a small sneeze nearby, and the talk must be turned into something harmless, fast.
          clue: Anyone who has played white has the right to meet the opponent, who is to be found <at depths>.
          test: Presence + Subterfuge
      herring:
        clue: <healer> gives <child> a strange drink before each move.
        truth: It is for hiccups. The talent is entirely real.
      trouble:
        name: Capture
        where: lodging
        text: >-
          The oath lets <villain> remove anyone who meddles with the game, provided that it is done by the
          rules. Three black pieces as tall as doors come for the travellers. They move only in straight lines,
          and only after a traveller has moved, so they can be out-thought. Anyone taken is shut in a box until
          morning.
      revelation:
        name: The Other Side of the Board
        where: depths
        text: >-
          <villain wait> here at a twin of the board, with everything ready for the moment after. The travellers
          are not locals, so <they explain> it all, in the hope that they will blurt it out to <child>. The oath
          is cut into the table, and under its edge the first white player has scratched a last resort:
          <weakness>.
      cliffhanger: >-
        <child> walks in, having followed them. "Do ask your friends," <villain say> sweetly, "why they look so
        worried." (Next time: a lie is allowed, and so is a question in return.)
      finale:
        name: Endgame
        where: square
        clues:
          - The oath says that the last move must be made before witnesses, which means <at square>.
          - <rogue> has been selling the best places <at square> for the final move.
          - A way has been cleared from the twin board to <square>, so that black can lose in person.
        text: >-
          Everyone has come, and <villain take> the empty place opposite. One move wins, one loses, and one
          dull, shameful one keeps the game alive for now. The crowd is chanting for the first. The travellers
          may say anything to <child> except the truth, and <scholar> is pushing to the front.
      resolution: >-
        Someone should keep the board, in case. That means a lifetime of being thought second-rate. <child> has
        guessed everything by now, and is willing, and is ten. <elder> asks the travellers to find any other
        way.
      aftermath: >-
        <child> and <elder> sit down to a different game, with pebbles, for nothing. <elder> plays to win for
        the first time in forty years, and is terrifying.

  - name: The closing hand
    theme: ancient powers
    genres: [pulp, horror]
    villain: [invader, warrior, scientist, not ancient, not lawkeeper]
    methods: [building, draining, poisoning, not controlling, not impersonating, not tempting]
    setting: [sky]
    prefers: [not city, not present, not the first harbour, not the eel channels, not the holiday camp,
      not the radar island, not the home-front village, not the opal town, not marram sands,
      not the mountain sanatorium]
    titles: [The Five Towers, Safe Keeping, Until the Danger Has Passed]
    opening: >-
      Five towers of warm stone have risen in a ring around <here>. One is shorter and thicker than the rest.
      They came up when the scares began, and nobody sleeps much now, because <sign>. The towers lean further in
      every day, and anyone who runs is gently nudged back. <maker> has been to the top of one, and wants a
      second opinion. "It has a fingernail."
    cause: >-
      The towers are a buried giant's fingers. <villain are> <method>, in order <motive>, and <~want> the giant
      and <locals> out of the way.
    truth: >-
      A vanished race left the giant to protect whoever lives here. It swats anyone who does them real harm. But
      when they are merely frightened, it closes its hand over them, freezes them in time, and goes to sleep. So
      <villain stage> a harmless scare every night, and each one tightens the fingers.
    twists:
      - text: >-
          The giant is lonely, and is half glad of the scares. Even when they stop, it will not open its hand
          until somebody promises it company.
        hint: The towers lean in a little whenever somebody talks of leaving, however cheerfully.
      - text: >-
          <healer> wants the hand to close, and has been spreading the worst of the rumours. <healer.his>
          daughter is dying, and might one day wake in an age that has a cure.
        hint: <healer> has packed for a long journey, and dressed a sick child in her best clothes.
    deadline: >-
      The fingers meet <due>. Everyone inside is frozen for good, the giant falls asleep, and <villain have> won
      without striking a blow.
    ways:
      - Follow <villain> home from a night's scaring, and <weakness>.
      - >-
        Keep everyone laughing until the hand lies flat. <villain> will lose patience, attack in earnest, and be
        swatted.
      - Climb down to the giant's ear, and persuade it to close its hand on the danger instead.
      - >-
        Get everyone to stroll out calmly between the fingers. Then lure <villain> on to the palm, and give
        <them> such a fright that it closes on <them>.
    ties:
      goal: >-
        The giant feels how much <pc> dreads failing in <goal>. It offers to hold <pc> safe, where nothing can
        ever go wrong, and will not open a finger until it has heard a good reason why not.
      bond: >-
        Whenever <pc> worries about <friend>, the nearest finger bends a little. The neighbours have noticed,
        and want <pc> to talk the worry out, now, in front of them.
      memory: >-
        A roomful of children is about to scream, and <pc> has only a story from the past (<memory>) to stop
        them with. Ask the player how it goes when it is told for laughs, and what gets left out.
      thread: >-
        The giant hears everything through the ground, and once overheard two people discussing <thread>. It
        will repeat one sentence to anyone who can listen without a tremor.
    scheme:
      motive: to take over a land with nobody left to defend it
      method: putting on a nightly show of horrors
      sign: something screams outside a different door each night, and never comes in
      cause: The towers are a buried giant's fingers. <villain are> <method>, in order <motive>.
      workings: >-
        Masks, drums and screaming pipes hang in rows, with a tally of how far each has moved the fingers. |
        The pipes can be bored out to make a very rude noise. | Ingenuity + Craft | The masks are handed
        round, and worn at <event> ever afterwards.
    castings:
      - villain: Dalek
        method: terrorising a settlement without firing a shot
        weakness: others are impure
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. The first of them
          to take aim at anybody is now a thin metal disc.
        way: Follow <villain> home, ask what sort of Dalek only pretends to kill, and so <weakness>.
        workings: >-
          A loudhailer is wired to a Dalek's voice. Behind it waits a drill, aimed at the place where the
          giant's heart must be. A flattened Dalek leans against the wall. | The voice can be speeded up until
          it squeaks. | Ingenuity + Technology | The drill topples into its own hole, and the nights are quiet.
        means: >-
          Each Dalek has been secretly recording the others, as evidence of softness. The recordings are stored
          in the lair, and need only be fetched and played aloud. | Coordination + Subterfuge
      - villain: Tzim-Sha
        method: stalking a settlement by night, and keeping
        weakness: denounce him as a cheat
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. He will carry the
          closed fist home, and say that he froze them all himself.
        way: Follow <villain> home, record him practising his growl, and <weakness>.
        workings: >-
          Here are a sack of teeth, a huge saw, and a plinth. The inscription tells how Tzim-Sha fought all
          these people at once, unarmed. | The teeth can be swapped for scraps of <food>, which will frighten
          nobody. | Coordination + Subterfuge | The plinth is dragged into the open, and makes a good bench.
        means: >-
          He keeps a beacon in the lair, ready to call the Stenza judges to see his trophy. It can be made to
          call them early. | Ingenuity + Technology
      - villain: Zygon
        method: haunting people with copies of their own
        weakness: safe place to live openly
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. They tell each
          other that nobody will actually be hurt.
        way: >-
          Follow <villain> home, point out that the giant would guard them too if they were neighbours, and
          <weakness>.
        workings: >-
          A fleshy console holds a likeness of everyone here. Beside it three Zygon children are pulling
          horrible faces for practice, and scaring each other. | The children can be taught funny faces instead,
          and will pass them on. | Presence + Craft | The console withers, and everyone is down to one face
          each.
        means: >-
          There is empty land beyond <edge>, and it is for <leader> to give. <leader.he> has met <leader.his>
          own double twice, and will take some talking round. | Presence + Convince
      - villain: Professor Quarl
        method: frightening a whole settlement to a strict
        weakness: spare brain
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. He has not given a
          thought to getting anybody out afterwards.
        way: Follow <villain> home, wait until he puts down his satchel, and <weakness>.
        workings: >-
          A huge horn stands beside a stool and a packet of throat sweets. A graph plots screams against inches.
          | A reed can be fitted in the horn, so that the next howl comes out as a quack. | Ingenuity + Craft |
          The horn is given to the children, who are much worse with it.
        means: >-
          The satchel is left in the lair while he goes out howling. The brain inside has been against this from
          the start, but nobody has ever asked it nicely. | Presence + Convince
      - villain: Mister Sixpence
        method: faking a haunting with cheap tricks from
        weakness: call in the people
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. His brochure calls
          the fist a striking natural feature.
        way: Follow <villain> home, catch him changing out of his shroud, and <weakness>.
        workings: >-
          A second-hand projector stands on a heap of brochures, which show this very spot with nobody in it. It
          has two settings, SPECTRE and BIRTHDAY. | The switch can be jammed at BIRTHDAY. | Ingenuity +
          Technology | The spectre takes one last walk, in a paper hat, and goes out.
        means: >-
          He takes off the ring to put on his skeleton gloves, and leaves it in the lair under a snapping trap.
          Three twists will call eleven furious owners of the same moon. | Coordination + Subterfuge
    adventure:
      aim: to frighten <locals> until the hand closes on them
      cast:
        maker: to prop the fingers open with something
        leader: to seem unafraid, which is getting harder
        guard: to make everyone understand how much danger they are in
        healer: to keep <healer.his> sick daughter alive
        child: to make friends with the giant
      henchman:
        who: guard
        text: >-
          Is allowed glimpses of <villain>, and sounds <signal> every time, just as intended. Believes that fear
          keeps people alive, and stops on being shown the towers moving at each alarm.
      extras:
        The giant: >-
          Kind, slow and not at all clever. Speaks by humming, and wants everyone to be safe. | Buried guardian
          | Conflict (Restraint), Athletics (Lifting), Intuition | Duty
      factions:
        The Breakers: Attack the towers with every tool they have, which the giant takes for panic.
        The Held: >-
          Have slept well for the first time in their lives, leaning on the warm stone, and want it to close.
      clock:
        - >-
          <signal> sounds three times in a night. By morning the gaps are too narrow for anything but people on
          foot.
        - <maker>'s great prop snaps. The fingertips shut out the noon sun.
        - Time thickens. Dropped things take a minute to fall, and the old and sick can't be woken.
      prologue: >-
        <child> wakes from a nightmare, and lies whimpering in the dark. Far below, something hears. Beyond the
        last homes the ground splits in five places, as gently as it can.
      arrival:
        where: edge
        text: >-
          The travellers are just inside the ring when <signal> sounds, someone screams, and the nearest tower
          bends at a joint. A family with a <vehicle> is caught in the narrowing gap. Anyone who tries to leave
          in fear is gently nudged back. Afterwards <leader> takes the travellers for <cover> and asks how to
          knock the things down.
      leads:
        - name: Up the Finger
          where: height
          pointer: <maker> has slung a rope from <height> to the nearest of the five.
          text: >-
            From the top, the paths below are plainly the lines of a palm. There is a pulse, once an hour. If a
            climber slips and is truly afraid, the finger moves to catch them, and all five close by a yard.
          clue: The wrist must run towards <depths>, and beside that is a mound like a second fist.
          test: Strength + Athletics
        - name: The Ticklish Spot
          where: square
          pointer: <child> says that the towers moved backwards once, and nobody believes it.
          text: >-
            It happened when <leader> fell over and everyone laughed. The travellers can try it again, on a grim
            and sleepless crowd. A real laugh opens the hand by a yard, and within minutes there is a fresh
            scare to close it.
          clue: <child> has heard the giant humming a lullaby, down <at depths>.
          test: Presence + Craft
        - name: The Nightly Scare
          where: lodging
          pointer: Something terrifies the sleepers <at lodging> every night, yet never hurts anyone.
          text: >-
            Whoever keeps watch sees <villain> set up the night's scare, wait for <guard> to notice, and
            withdraw to watch the towers. It is a performance. The travellers can follow, or try to reach
            <guard> before <guard.he> reaches <signal>.
          clue: The tracks go to and from <depths>, where something has been dug open.
          test: Awareness + Subterfuge
      herring:
        clue: <scholar> has found an old tale of a giant who eats whole settlements.
        truth: It was made up to keep children away from <depths>. This giant has no mouth, and speaks by humming.
      trouble:
        name: A Crease in the Palm
        where: store
        text: >-
          A panic makes the hand flinch, and the ground folds up along a line that runs through <store>. Six
          people are inside, and the walls close in each time one of them screams. They have to be calmed before
          they can be dug out.
      revelation:
        name: The Other Hand
        where: depths
        text: >-
          <villain have> made a lair here, beside the giant's other fist. Between its fingers stands a whole
          camp of small, feathered people, frozen in mid-step for millions of years. They had been frightened by
          a thunderstorm. The giant's ear is here too. It has overheard everything without understanding, and
          hums back the one thing that <villain dread>: that somebody will <weakness>.
      cliffhanger: >-
        <villain appear> behind the travellers, and the most timid traveller feels a jolt of fear. The giant
        opens its old fist a crack, and gathers that one in. (Next time: it lets go of anyone who can laugh.)
      finale:
        name: The Last Gap
        where: edge
        clues:
          - The giant says that the last gap to close will be the one <at edge>.
          - <guard> has been allowed to overhear that the great attack will come <at edge>.
          - <villain have> been hauling everything that roars or flashes towards <edge>.
        text: >-
          One strip of sky is left. <villain stand> just outside the last gap, being as dreadful as possible,
          and everyone is crowded just within. Each scream closes it by a foot, and each laugh or act of courage
          opens it by one. It is ten feet wide.
      resolution: >-
        The giant will open its other hand if asked. Sixty feathered people would step out millions of years
        late, still worried about the thunder. They could stay here, or be taken home to face it.
      aftermath: >-
        The towers sink, all but the tip of one. People take their babies to sit against it when they won't
        sleep, because it is always warm.

  - name: The night the fires ran
    theme: ancient powers
    genres: [pulp, war]
    villain: [ancient]
    methods: [abducting, controlling, searching, building, tempting]
    setting: [past, not machines]
    prefers: [earth, not the canal ward, not the booksellers' street, not the theatre quarter, not the grain port,
      not the eel channels, not the reservoir city]
    clashes: [heat, hot, burning, flame, fire]
    titles: [The Last Flame, An Old Friend of the Family, Keep It Burning]
    tags: [grief]
    opening: >-
      For days the fires have been flinching, as if they knew why <sign>. Now, at dusk, every flame gets down
      from its hearth and runs. They stream past the travellers like mice, scorching nothing, and one after
      another they are snuffed out in the dark. No new fire will light. The smallest flame scrambles up a
      traveller's sleeve and hides there, trembling.
    cause: <villain are> <method>, in order <motive>, and <~dare> not finish while an old enemy is alive.
    truth: >-
      In the flames lives a creature older than the sun, which wanders from hearth to hearth because it likes
      the stories. It beat <villain> once before. Now <they have> trapped it here, under a pall of black dust in
      which no fire can be lit, and <~are> hunting it down flame by flame. With each flame, it loses some of its
      memories.
    twists:
      - text: >-
          The creature won last time by burning everything for a day's walk around, people included. It has
          sworn never to grow large again, and would rather go out.
        hint: The little flame refuses any fuel bigger than a twig, and hides from children.
      - text: >-
          Another flame has escaped, as a coal that <elder> carries in a covered bowl. It holds the creature's
          happiest memories, and the little flame would give itself up to save it.
        hint: <elder> has warm hands, and keeps murmuring old tales to a covered bowl.
    deadline: >-
      The last flame is cornered <due>, and the creature dies. In the cold and the dark, with nothing left to
      fear, <villain finish> the work.
    ways:
      - Feed the flame on stories until it remembers where <villain are> weak, and then <weakness>.
      - >-
        Carry the flame out from under the pall. Once it is free to call on every fire in the world, <villain>
        will not dare to stay.
      - >-
        Share the flame among a hundred hands, and keep it moving until the dust runs out and <villain have> to
        flee.
      - >-
        Let <villain> see a false last flame go out. When <they lift> the pall, light every hearth at once, and
        watch <them> run.
    ties:
      goal: >-
        The flame is fading, and the richest fuel is a hope spoken aloud. It asks <pc> to tell the story of
        <goal> as if it had already come true, right to the end.
      bond: >-
        The flame borrows a voice from whoever carries it, and speaks to <pc> just as <friend> does. Each time
        that it dwindles, it is that voice which says, "Leave me, and save yourself."
      memory: >-
        A story from <pc>'s past (<memory>) would keep the flame alive all night. But the flame would burn it
        right up, and <pc> would know it afterwards only from what the others overheard.
      thread: >-
        Someone once talked of <thread> beside a fire. The flame can show the speaker's face in its smoke, but
        the effort will shrink it by half.
    scheme:
      motive: to rule a people who are too cold and frightened to resist
      method: smothering a settlement in a night that will never end
      sign: dusk has been coming an hour earlier every day
      cause: <villain are> <method>, in order <motive>. Firelight would spoil everything.
      workings: >-
        A pair of bellows works by itself, puffing darkness up at the sky. The sun looks brown from here. |
        The bellows can be slit, which wins back an hour of daylight. | Coordination + Craft | The sun comes
        up on time, and everyone goes out to look at it.
    castings:
      - villain: Morax monarch
        method: seeping up through the floor of every
        weakness: flatter them
        setting: [not cold, not the oasis inn, not the tomb builders' village]
        cause: <villain are> <method>, in order <motive>. One lit hearth would bake them hard.
        way: Feed the flame on stories until it remembers how vain <villain are>, and then <weakness>.
        workings: >-
          A pool of mud heaves here, and sends out a feeler towards every home. Round its rim stand the baked
          shapes of those who went too near a hearth. | The feelers can be dammed with cold ashes, which they
          loathe. | Strength + Survival | The floors dry, and the mud is swept out of doors.
        means: >-
          The flame remembers that their queen once hid in a nutshell, to win an argument. <maker> can make a
          small jar with a tight lid, but must be helped to do it by touch. | Coordination + Craft
      - villain: Ice Warrior
        method: growing a glacier from a buried spacecraft
        weakness: save the life
        setting: [not hot, not the mammoth-bone camp, not the whalebone village]
        cause: <villain are> <method>, in order <motive>. Their last glacier was melted in a single night.
        way: >-
          Feed the flame on stories until it remembers their code of honour. A sentry is trapped under the new
          ice, so there is a chance to <weakness>. Ask them to leave.
        workings: >-
          Ice pours like slow water from a vent in a green hull. Scratched beside it is a warning picture of a
          flame with a face. | The vent can be turned, so that the ice piles up on top of the ship. | Strength +
          Technology | The ice stops, drips, and leaves a pond.
        means: >-
          The ice has rolled over a sentry <at edge>, and the others have given him up. The little flame could
          melt a way to him, if somebody crawls in with it and keeps a story going. | Resolve + Survival
      - villain: The Racnoss Empress
        method: roofing over every home with web, a
        weakness: cut the lines
        cause: <villain are> <method>, in order <motive>. Her web burns like dry grass.
        way: Feed the flame on stories until it remembers how she moves. Then climb by its light, and <weakness>.
        workings: >-
          A cable of web as thick as a leg is anchored here. It holds up one corner of a vast grey sheet, which
          is ready to drop over everybody. | The corner can be tied off, so that it will not fall with the rest.
          | Coordination + Athletics | The web comes down in harmless tatters, and makes excellent rope.
        means: >-
          Three lines bear her whole weight, and all are made fast <at height>. An ordinary edge sticks to them,
          but one that the flame has licked goes straight through. | Coordination + Athletics
      - villain: Underking
        method: calling up a court of stone from
        weakness: refuse them three times
        cause: <villain are> <method>, in order <motive>. Fire cracked their last throne.
        way: >-
          Feed the flame on stories until it remembers their law. When they order the people to hand it over,
          <weakness>.
        workings: >-
          A stone throne is pushing up through the floor like a tooth. An old black crack runs across its seat,
          and has been packed with gravel. | The gravel can be raked out, so that it will not bear a king. |
          Strength + Craft | The throne sinks, and the boulders are only boulders.
        means: >-
          They will say "Give us the flame" three times, and each time the ground will shake harder. The Hearth
          Keepers will stand witness, if somebody else does the refusing. | Resolve + Convince
      - villain: The Widow of Hours
        method: whispering in dark corners until people beg
        weakness: crowd to laugh
        cause: <villain are> <method>, in order <motive>. Nobody needs her beside a good fire.
        way: Feed the flame on stories until it remembers the funny one about her. Tell it well, and <weakness>.
        workings: >-
          A veil hangs in the dark, with a little heap of offerings beneath it. Whatever is whispered into it
          comes out in every unlit corner of the place. | A traveller can use it to tell everyone a bedtime
          story. | Presence + Craft | The veil drops, and the dark corners are merely dark.
        means: >-
          The flame has the story in scraps, which must be put in order. A goddess demanded all the time in the
          world. Her people saved it up for a thousand years, and held a great feast to present it. She was
          late. | Ingenuity + Knowledge
    adventure:
      aim: to put out one small flame
      cast:
        guard: to see that no fire ever takes another child
        maker: to get <maker.his> fire back, having always talked to it
        elder: to finish the story that the fire ran out on
        healer: to have light and hot water for a patient who can't wait
        child: to stop being afraid of the dark
        trader: to turn a profit from the dark
      henchman:
        who: guard
        text: >-
          Lost a son in a blaze, and carries a black snuffer for <villain> with a glad heart. Turns if the flame
          is allowed to speak. That fire was an ordinary one, and the creature went into it to keep the boy
          company. It has his last words, which were, "Tell them I was not frightened."
      extras:
        The flame: >-
          Small, brave and forgetful. Talks in scraps of old tales, and wants to hear how they end. | Living
          fire | Athletics (Jumping), Knowledge (Stories), Subterfuge | Curiosity
        The Snuffers: >-
          A dozen frightened neighbours with wet hides. | Frightened mob | Conflict (Restraint), Athletics
          (Running), Survival | Caution
      factions:
        The Snuffers: Have seen fire get up and run, and want it dead before it turns on them.
        The Hearth Keepers: Cooks and grandparents, who always knew, and will hide a spark in anything.
      clock:
        - Nearly every flame in hiding is found. Food is eaten raw, and the nights grow darker than they should.
        - The snuffers search every sleeve and pot. The flame forgets how to make words.
        - The pall stops the sun from warming anything. The flame is the size of a grain, and blue.
      prologue: >-
        <elder> is telling a story, and the fire leans closer, as it always does at the good part. Then it
        stiffens and looks at the door. It steps out of the hearth, pats <elder.him> once on the foot, and runs
        for its life.
      arrival:
        where: square
        text: >-
          In the dark, <guard> is calling for every stray flame to be handed in. The one in the sleeve does not
          burn, and talks in scraps of old fireside tales. Give it a size of 3. It loses one in any scene
          without a story, and gains one for each that a player really tells. At 6 it remembers the old war, and
          at 0 it is a spark that can't speak.
      leads:
        - name: The Cold Hearth
          where: workshop
          pointer: <maker> says that the fire tried to tell <maker.him> something before it ran.
          text: >-
            It left a picture in soot, of <villain> fleeing from a blaze, long ago. Experiment shows that sparks
            die because of a fine black dust in the air, and that only the living flame can bear it. The dust
            thins with distance, so it has an edge.
          clue: The dust is drifting down from <height>.
          test: Ingenuity + Science
        - name: A Light to Work By
          where: lodging
          pointer: <healer> has a patient who will die tonight without light and hot water.
          text: >-
            The flame is willing, but it will show through every crack, and the snuffers are going from door to
            door. Someone must help <healer>, someone must stall the search, and someone must keep a story
            going. The patient was struck down for seeing who began all this.
          clue: The patient saw <villain> carrying a great black jar up to <height>.
          test: Resolve + Medicine
        - name: The One Who Hates Fire
          where: shrine
          pointer: <guard> was seen with that black snuffer the day before the fires ran.
          text: >-
            <guard> sits by a small memorial, with a sack of dead flames like dry leaves. Asked about the boy,
            <guard.he> talks, and admits to having been promised a world where nothing burns. The flame keeps
            trying to climb out and say something.
          clue: <guard> has been told to bring the sack to <height>, to be counted.
          test: Presence + Intuition
      herring:
        clue: There is a glow under <trader>'s door.
        truth: It is a heap of something rotten, which shines, and which <trader> hopes to sell as lamps.
      trouble:
        name: Bucket Chain
        where: store
        text: >-
          The snuffers corner the travellers, with wet hides and all the water that they can carry. The flame
          can jump about three paces, from hand to hand or to anything that burns. Play it as a ball game in the
          dark, in which <child> is unmarked and has both hands out.
      revelation:
        name: The Count
        where: height
        text: >-
          The pall pours from a black jar that nothing can break, though it holds only a few days' dust. Here
          <villain have> laid out the dead flames in rows, and <~know> that the count is short. The living one
          touches them and gets back a little of the old war, including a way to win it without burning
          anything: <weakness>.
      cliffhanger: >-
        The snuffer comes down on the traveller's open hand, and there is no light anywhere. (Next time: there
        is one red speck under a fingernail. Somebody had better say "Once upon a time".)
      finale:
        name: The Relay
        where: edge
        clues:
          - From up here the pall can be seen to end, just beyond <edge>.
          - >-
            <guard> has been told to put every Snuffer <at edge>, the only place where the pall is thin enough
            to cross.
          - Far off, past <edge>, somebody else's fire is burning, and the little flame strains towards it.
        text: >-
          Two hundred paces of darkness lie between the flame and the open world, with <villain> and the
          Snuffers across them. The Hearth Keepers have come with a scrap of tinder apiece, and <trader> with
          something that glows enough to pass for a flame. The real one is as strong as the last story that it
          heard, and <elder> has the ending of one.
      resolution: >-
        The creature has forgotten nearly everything, and offers to leave, now that people know they have been
        listened to. Some want their firesides private. The travellers are asked to speak for or against it.
      aftermath: >-
        Ages away, the next time that the travellers sit by a fire and one of them starts a story, the flames
        lean in.
