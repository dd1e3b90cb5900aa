plots:
  - name: The game that must not end
    weight: 0.4
    theme: ancient powers
    any-scheme: true
    genres: [mystery, pulp]
    villain: [ancient]
    methods: [building, confining, searching, not draining, not poisoning, not impersonating, not controlling]
    setting: [not transient]
    prefers: [sky, writing, not phones, not the rent party, not the film studio, not the opal town,
      not the rubber opera, not the first harbour, not the robots' town, not the highlife club, not the castaways' town,
      not the radar island, not the frost fair, not the summer pasture, not the fishing town, not marram sands,
      not the date-palm town, not the brick city, not the jungle reservoir]
    titles: [Three Moves to Win, The Absent Opponent, Beginner's Luck]
    opening: >-
      <elder> spent forty years failing to win one unearthly board game, at a move a day, against a lone black king that
      moves by itself. Last month <elder.he> announced that <elder.he> had gone blind. <child> took over, and is about
      to win. People are too excited to care that <sign>. The old player catches your sleeve. "Have you any idea
      how hard it was," <elder.he> whispers, "to play as badly as that?"
    cause: <villain are> <method>, in order <motive>. Only the last step is left.
    truth: >-
      Long ago <they were> tricked into swearing to harm nobody until this game was played out. A lone king can't
      win, so each white player has kept going, badly, for life. But <elder>'s chosen pupil, Dawdle, couldn't face that,
      and the seat went to a child who longs to be good at something. <villain are> secretly coaching the child,
      through a captured piece that whispers. People take <elder>'s warnings for an old loser's excuses.
    twists:
      - text: >-
          <child> is hurrying to win for <elder>'s sake. The whispering piece has promised that the prize is a cure for
          blindness. There is no prize.
        hint: <child> has promised to show <elder> all sorts of fine sights, as soon as the game is won.
        staging: >-
          <child> turns to <elder>, and says, "This is for your eyes. The winner gets a cure." The Weasel sniggers.
          Getting it to boast of the lie, or promising to treat the old player aboard <ship>, earns a reroll.
      - text: >-
          <elder> can see perfectly well. After forty years of being laughed at, <elder.he> only wanted to be let off,
          and was sure that Dawdle would take the seat. <elder.he> is too ashamed to own up.
        hint: <elder> steps neatly round a puddle, and then remembers to stumble.
        staging: >-
          <child> reaches for a piece, and <elder> cries, "Not that one!" from ten paces away. Everyone stares. If a
          traveller speaks up for the old player, <elder.he> confesses, and offers to take the seat again if it falls
          empty. The crowd begins to listen, which earns a reroll.
    deadline: >-
      <child> traps the black king <due>, to loud applause. Freed from the oath, <villain finish> the work that same
      hour, and nobody <at here> is spared.
    ways:
      - <villain> will come out of hiding to watch the last move. Be ready to <weakness>.
      - >-
        Show <child> what the whispering friend is planning. Then ask a gifted ten-year-old to play badly, and be
        laughed at, for life.
      - >-
        Prove to the umpire, <leader>, that black has been choosing white's moves. They will all be taken back, and
        <child> will lose the seat in disgrace.
      - >-
        <child> is too proud to refuse a challenge. Talk Dawdle into playing <child.him> for the seat, on another board,
        and keep the whispering piece quiet. Dawdle's prize would be a lifetime of bad moves.
    ties:
      goal: >-
        <at shrine>, as Dawdle eavesdrops, the whispering piece offers <pc> one truth about <goal>. The price is to tell
        <child> that the old player is only jealous.
      bond: >-
        <child> has named a white piece after <friend>, having heard <pc> mention the name, and is about to sacrifice
        it. <child> asks whether <pc> has ever given anybody up in order to win.
      memory: >-
        To take <child>'s mind off the game, <pc> must hold <child.him> spellbound with a story from the past
        (<memory>). Afterwards <child> asks whether <pc> has ever lost at anything on purpose, and why.
      thread: >-
        <villain have> had ages in which to listen to the world. For each good move that the travellers suggest to
        <child>, <they> will truthfully answer one question about <thread>, with a yes or a no.
    scheme:
      motive: to carry off a whole people at one haul
      method: spreading an unseen net under every home
      sign: faint lines have been appearing on every floor, dividing it into squares
      weakness: cut the drawstring that holds the whole net together
      cause: <villain are> <method>, in order <motive>. It has only to be drawn tight.
      way: <villain> will come out of hiding to watch the last move, with a cord in hand. Be ready to <weakness>.
      roll: >-
        Diving between the black pieces, and sawing at the drawstring with the old knife. The net falls slack under
        every floor, and <villain slink> away for good, with nothing to haul. On a failure the Crow boxes the cutter. |
        Coordination + Athletics
      workings: >-
        Cords as fine as hair come in from all sides, and meet at a great black winch. It creaks round by one notch
        after every move. | The winch can be wedged, so that it will slip under a load. | Ingenuity + Craft | The cords
        rot, and the squares fade from the floors.
      means: >-
        <villain> never <~let> go of the drawstring, which blunts any ordinary blade. <elder> has the knife that carved
        the pieces, and must be persuaded to risk it. | Presence + Convince
      force: Three black pieces as tall as doors attend <villain>. The Crow says "Your move" after every threat.
    castings:
      - villain: Morax monarch
        method: rotting through the roots that lock an
        weakness: flatter them
        setting: [earth, sky, not cold]
        cause: >-
          <villain are> <method>, in order <motive>. Their queen has oozed out already, and could snap the last root
          with one finger.
        way: >-
          The queen will come to watch the last move. Flatter her into showing how small she can get, and have a lid
          ready. Without her, the army stays buried.
        roll: >-
          Doubting aloud that so great a queen could fit into the case for the white pieces. She pours herself in, the
          lid snaps shut, and her courtiers slump into puddles. On a failure the Crow boxes the speaker for impudence. |
          Presence + Convince
        workings: >-
          One living root, as thin as a wrist, runs down into the ground among hundreds of dead ones. Muddy faces press
          up all round it, waiting. | Cuttings from it can be grafted on to the dead stumps. | Ingenuity + Survival |
          The roots thicken and knit, and the ground lies flat again.
        means: >-
          The case in which the white pieces are kept was cut from the prison's own roots, and no mud can get out of it.
          <elder> will lend it, once persuaded that the plan can work. | Presence + Convince
        force: >-
          Queen Ulgra and two courtiers, all mud, with the three black pieces. She leaves a thumbprint on whatever she
          means to own.
      - villain: The Racnoss Empress
        method: warming a buried clutch of eggs to
        weakness: cut the lines of web
        setting: [earth, sky]
        cause: <villain are> <method>, in order <motive>. Her tap would hatch them.
        way: >-
          <villain> will leave her lair to hang over the last move. Climb up, and <weakness>. She can then never reach
          her eggs.
        roll: >-
          Climbing to her lines, and slashing them with the old knife. She crashes down, helpless, and every black piece
          drops with her. She begs to be shipped to an empty world with her eggs. On a failure the Crow boxes the
          climber. | Coordination + Athletics
        workings: >-
          A crack, too narrow to enter, looks far down on eggs as big as barrels. Glowing threads carry warmth to them.
          The shells are proof against anything but their mother's tap. | The threads can be unhooked without waking
          anything. | Coordination + Subterfuge | The eggs cool, and the rustling stops.
        means: >-
          Her lines bear her weight, and work all the black pieces. They can't be reached in the lair, and would clog
          any ordinary blade. <elder> has the knife that carved the pieces, and must be persuaded to risk it. | Presence
          + Convince
        force: >-
          The Empress and the three black pieces. She holds four legs over the board at once, and hisses "Your move".
      - villain: The Widow of Hours
        method: tying a thread to every life, ready
        weakness: break the hourglass
        cause: <villain are> <method>, in order <motive>. The white hairs are threads, harmless until pulled.
        way: <villain> will come to watch the last move, and lean low over the board. Be ready to <weakness>.
        roll: >-
          Swinging the stone lid at her hourglass as she leans over the board. The glass bursts, every thread snaps, and
          she blows away with the sand. On a failure she draws back, and the Crow boxes the striker. | Coordination +
          Conflict
        workings: >-
          Hundreds of white threads run together on to one spindle. Each hums with somebody's pulse, and the children's
          are the longest. | The children's threads can be slipped off and tied to a stone. | Coordination + Craft | The
          threads go slack, and the white hairs fall out.
        means: >-
          She would age an ordinary weapon to dust, but the case for the pieces has a lid of ancient stone. <elder> will
          lend it, once persuaded that the plan can work. | Presence + Convince
        force: The Widow and the three black pieces. She drums her nails on her hourglass while white is thinking.
    adventure:
      aim: to lose a board game
      cast:
        child: >-
          to be the best at something, and make <elder> proud | Child prodigy | Knowledge (Games), Intuition, Science |
          Ambition
        elder: >-
          to save the game without breaking a child's heart | Secret champion | Knowledge (Games), Subterfuge, Intuition
          | Duty
        rogue: >-
          to collect on a very large bet | Crooked gambler | Subterfuge (Sleight of Hand), Convince, Conflict | Greed
        scholar: to have a complete record of the game
        leader: to umpire fairly, and have a famous victory to announce
      henchman:
        who: rogue
        text: >-
          Slipped the Weasel to <child> for <villain>, has bet everything on a win, and keeps doubters away from the
          champion. Changes sides on realising that there will be nobody left to pay up.
      extras:
        The Weasel: >-
          A captured black piece, the size of a thumb, which lives in <child>'s collar and whispers its owner's advice.
          It is vain, and boasts if anyone doubts its cleverness. | Tiny talking machine | Knowledge (Games), Convince |
          Pride
        The black pieces: >-
          The Hound, the Ram and the Crow, captured long ago, who can grow as tall as doors. They hurt nobody, but shut
          meddlers in a box until a friend lifts the lid. | Game-playing machine | Conflict (Restraint), Athletics
          (Charging) | Order
        Dawdle: >-
          The nickname of <elder>'s best pupil. She is thirty, bites her nails, and has not touched a piece since she
          was told what the seat is for. | Runaway prodigy | Knowledge (Games), Intuition, Subterfuge | Shame
      factions:
        The Supporters: Wear white, chant the champion's name, and are rough with spoilsports.
        The Old Pupils: >-
          Were taught by <elder>, half believe the warnings, and all found reasons not to take the seat. They are
          ashamed that it went to a child.
      clock:
        - The black king is driven to the edge of the board, and <villain are> glimpsed in the open.
        - <elder> shouts a warning during the day's move, and is jeered at as a jealous old fool.
        - The black king scurries into a corner, and waits. It seems to be humming.
      prologue: >-
        An old hand hovers over a board, passes by a splendid move, and makes a feeble one. Somewhere below, something
        sighs. The crowd sniggers, as it does every day. "I can't see the pieces any more," says <elder>. "Somebody else
        must play." There is a long silence. Then a young voice says, "I will."
      arrival:
        where: square
        text: >-
          Treat the game as chess with stranger pieces. It is time for the day's move. <child> tilts <child.his> head as
          if listening, and pounces, and the whole place shivers. Any traveller can see that the black king is trying to
          be caught. <elder> tells them that something dreadful has sworn to wait until the game ends, but doesn't know
          what or where it is. Its oath makes it move daily, and forbids it to resign or to keep white's player from the
          board. But if white gives up, it is free. <leader>, the umpire, calls all this an old loser's excuse. <rogue>
          has the travellers moved to the back for frowning.
      leads:
        - name: A Century of Bad Moves
          where: hall
          pointer: <scholar> has a record of every move in the game.
          text: >-
            Played through, the moves show that each white player dodged a win every day for life, with enormous skill.
            <child>'s first few are a clever beginner's. Then the style changes overnight, to the one in which black
            opened the game. <scholar> will lend the record, and mentions that a player who takes the opponent's advice
            loses the seat, and has those moves taken back.
          clue: The first page says that black's player withdrew to <depths>, to wait.
          test: Ingenuity + Knowledge
        - name: The Sure Thing
          where: store
          pointer: <rogue> bet on a win before the new player had shown any promise.
          text: >-
            The wagers are heaped here, and <rogue> has brought <child> to practise in private. An eavesdropper sees a
            little black piece climb out of the champion's collar, and dictate tomorrow's move. This is the Weasel. "You
            would have thought of it yourself," it says. <child> calls it <child.his> only friend, and asks where it
            goes at night.
          clue: When the champion dozes, the Weasel slides off to <depths> for orders, and back.
          test: Coordination + Subterfuge
        - name: The One Who Ran
          where: shrine
          pointer: <elder> trained a successor, called Dawdle, who now hides <at shrine>.
          text: >-
            Dawdle dusts a row of tokens, one for each past player, and can't meet anyone's eye. She believes every word
            about the oath. She could have been the best player alive, and was asked to be a laughing stock until she
            died. She could still beat <child> in a fair game, and asks whether the travellers would take the seat in
            her place.
          clue: Dawdle once followed the sound of sighing to <depths>, and dared not go in.
          test: Presence + Intuition
      herring:
        clue: <healer> gives <child> a strange drink before each move.
        truth: It is for hiccups.
      shortcuts:
        - >-
          Carrying off the child, or the board. If white misses a day's move, black is free, as <elder> frantically
          points out. Any stand-in whom the Supporters chose would win, since the hard part is done. The travellers have
          until dusk to put things back. Then play the attack of the black pieces.
        - >-
          Stealing the Weasel, or telling the child. <child> can now see the way to win unaided, and calls the
          travellers jealous. A stolen Weasel will boast to the umpire, but <leader> hears complaints only with black
          present, at the last move. Bringing it there earns a reroll.
        - >-
          Wrecking the works, or attacking <villain>. <they withdraw> deep underground until the last move, and can mend
          any damage in an hour. The delay earns a reroll in the finale. The black pieces come for the travellers that
          night.
      trouble:
        name: Capture
        where: lodging
        text: >-
          <villain> may harm nobody, but can have meddlers put away. Three black pieces as tall as doors come for the
          travellers, with a box. They move only in straight lines, and only after a traveller has moved, so they can be
          out-thought. Anyone taken is shut in until a friend lifts the lid.
        rolls:
          - Stepping aside so that two pieces collide. Failure puts one traveller in the box. | Ingenuity + Athletics
      revelation:
        name: The Other Side of the Board
        where: depths
        text: >-
          Beyond a chasm, far out of reach, <villain wait> at a twin of the board. <they are> happy to boast about the
          oath, the coaching and what comes after, since nobody will believe it. On the near side is a model of <here>,
          as it will look when <they have> finished. It is small enough to carry, and has a tiny <child.name> in it. On
          the wall the first white player has scratched pictures of a last resort, if ever <villain> should come out:
          <weakness>.
      cliffhanger: >-
        The travellers turn to go. Three huge black pieces have slid across the way out, and the floor is marked in
        squares. "Your move," says the Crow.
      escape:
        name: Three Against the Rest
        where: depths
        text: >-
          The pieces mean to pen the travellers here until the game is over. Each moves in a straight line at whoever
          moved last, and can't stop short. A decoy could draw them away from the door, or over the edge of the chasm,
          from which they take an hour to climb. Outside, the travellers can go where they like.
        rolls:
          - >-
            Luring the pieces out of position. On a failure everyone gets out, but it takes all night, and the clock
            moves on a step. | Ingenuity + Athletics
      counterstrike:
        name: White Loses a Piece
        where: shrine
        text: >-
          <villain have> heard that Dawdle is practising again, and <~send> the three black pieces with their box. She
          is hiding here, among the tokens of past players, and <rogue> knows exactly where. Asked to point, <rogue.he>
          first asks when the bets will be paid, and gets no answer. If she is boxed, she is carried to the finale,
          where somebody must lift the lid.
        rolls:
          - >-
            Talking <rogue> into pointing the wrong way. On a failure <rogue.he> points truly, and the next roll is
            needed. | Presence + Convince
          - Leading Dawdle out between the pieces. On a failure she is boxed. | Coordination + Athletics
      finale:
        name: Endgame
        where: square
        clues:
          - <leader> has announced that black will appear in person for the last move, <at square>.
          - <rogue> has been selling the best places <at square> for the final move.
          - A way has been cleared to <square>, so that black can lose in person.
        text: >-
          Everyone has come to see black at last, and there are screams as <villain take> the empty place. The umpire
          rules that a player may be any shape, and the crowd decides that beating a monster is better still. <child>
          has the Weasel in <child.his> collar, unless it has been stolen. <elder> is at the front, <scholar> has the
          record of moves, and Dawdle hangs back with a pocket board. After the third failed roll, <child> makes the
          winning move.
        tactics: >-
          <villain play> the gracious loser, and <~promise> to go quietly once beaten. If threatened, <they send> the
          black pieces to box the meddler. <they> can harm nobody while the game lasts.
        rolls:
          - >-
            Slipping between the black pieces, and springing the first player's last resort. Beaten, <villain abandon>
            the game and the work for good. On a failure the Crow boxes whoever tried. | Coordination + Subterfuge
          - >-
            Showing <child> the model from the lair, or getting the Weasel to boast of the plan. <child.he> finds a
            magnificently feeble move. The crowd boos, and <villain trudge> back below, still bound. On a failure the
            Weasel whispers, "They're only jealous." | Presence + Convince
          - >-
            Proving the coaching from <scholar>'s record, or from the Weasel's own mouth. <leader> takes back a month of
            moves, and returns the seat to <elder>, ruling at last that a blind player may have the board called out.
            <villain trudge> back below, still bound. On a failure the Supporters shout the accuser down. | Ingenuity +
            Convince
          - >-
            Getting Dawdle to make her challenge, while somebody muffles the Weasel. She beats <child> in nine moves,
            takes the seat, and plays a dreadful one. <villain trudge> back below, still bound. On a failure she bolts,
            and must be fetched. | Resolve + Convince
      resolution: >-
        Having seen black, people begin to believe <elder>. If the game goes on, they ask whether it must be one
        person's whole life, or whether they might all learn to play badly, and take turns. <child> has a different
        question for the travellers. "Was I ever any good?"
      aftermath: >-
        <child> and <elder> sit down to a different game, with pebbles, for nothing. <elder> plays to win for the first
        time in forty years, and is terrifying.

  - name: The closing hand
    theme: ancient powers
    genres: [pulp, horror]
    villain: [invader, warrior, scientist, not ancient, not lawkeeper]
    methods: [building, searching, not poisoning, not draining, not abducting, not controlling, not impersonating,
      not tempting]
    setting: [sky, not the eel channels]
    prefers: [not city, not phones, not the first harbour, not the home-front village, not the robots' town,
      not the ochre shore, not the mammoth-bone camp, not the stone village, not the whalebone village,
      not the summer pasture, not the gold rush town, not the castaways' town]
    titles: [The Five Towers, Safe Keeping, Until the Danger Has Passed]
    opening: >-
      People here have been frightened for a week, because <sign>. On the second night, five towers of warm stone rose
      in a ring around <here>. One is shorter and thicker than the rest. They lean further in each day, and anyone who
      runs away is gently nudged back. <maker> has been to the top of one, and wants your opinion. "It has a
      fingernail."
    cause: >-
      The towers are a buried giant's fingers. <villain are> <method>, in order <motive>, but <~dare> not finish while
      the giant is awake.
    truth: >-
      A vanished race left the giant to guard the people on its palm. Anyone who really harms them is flicked over the
      horizon. But when they are only frightened, it closes its hand, and freezes them in time. With both fists shut it
      will sleep, and one is shut already. So <villain stage> harmless scares every night. Fear tightens the fingers,
      and laughter or relief loosens them.
    twists:
      - text: >-
          The giant is lonely, and is half glad of the scares. However the danger ends, it will keep hold of somebody
          until it is promised company.
        hint: The towers lean in a little whenever somebody talks of leaving, however cheerfully.
        staging: >-
          The moment that <villain are> beaten, the fingers curl again round whoever is nearest, and the giant hums,
          "If nobody is frightened, nobody needs me." Jokes and force do nothing now. It wants a promise of company,
          and takes the first honest one, with no roll. <child> offers to visit daily.
      - text: >-
          <healer> has seen a moth hang frozen in time beside a tower, and spreads rumours to make the hand close.
          <healer.his> sick daughter could not die while she was frozen.
        hint: <healer> keeps a sick child beside a tower, dressed in her best, and is spreading a tale of plague.
        staging: >-
          <healer> holds up the sick girl, Button, and shouts that everyone is doomed. Button says, "You're only saying
          that so I won't die." That silences <healer>, who is at last ready to believe in a cure aboard <ship>. Offered
          one, <healer.he> takes back every rumour, which earns a reroll.
    deadline: >-
      The fingers meet <due>. Everyone inside is frozen for a million years, and the giant falls asleep, leaving
      <villain> a clear field.
    ways:
      - Creep up on <villain> in the middle of a scare. Then <weakness>.
      - >-
        Keep everyone laughing through the worst scare yet. Once the hand lies flat, <villain> must give up, or attack
        in earnest and be flicked away.
      - >-
        Find the giant's ear, and persuade it that frightening people is real harm. It will flick <villain>
        away, but if it misunderstands, it will only hug tighter.
      - >-
        Keep everybody so calm that <villain> must come on to the palm. Then frighten <them>, but not the crowd. The
        giant will open its other fist a crack, and tuck <them> safely in.
    ties:
      goal: >-
        The giant feels how much <pc> dreads failing in <goal>. It hums an offer to hold <pc> safe, where
        nothing can ever go wrong. The nearest finger bends lower until <pc> says aloud why not.
      bond: >-
        Whenever <pc> worries about <friend>, the nearest finger bends a little. The neighbours have noticed, and
        want <pc> to talk the worry out, now, in front of them.
      memory: >-
        A huddle of children is about to scream, and <pc> has only a story from the past (<memory>) to stop them
        with. Ask the player which part of it might make a child feel braver, and what gets left out.
      thread: >-
        The giant hears everything through the ground, and once overheard two people talking about <thread>. It will
        repeat one sentence to anyone who can listen without a tremor.
    scheme:
      motive: to take over a land with nobody left to defend it
      method: putting on a nightly show of horrors
      sign: something screams outside a different door each night, and never comes in
      weakness: snatch the great mask that makes the horrors, and show everyone how the trick is done
      cause: The towers are a buried giant's fingers. <villain are> <method>, in order <motive>.
      way: Creep up on <villain> in the middle of a scare. Then <weakness>.
      roll: >-
        Strolling out through the gap, and hooking the great mask off its pole. The crowd sees who is underneath, and
        laughs until the hand lies flat. <villain slink> away for good. On a failure the mask roars in the traveller's
        face. | Coordination + Athletics
      workings: >-
        Spare masks, drums and screaming pipes hang in rows, with a tally of how far each has moved the fingers. |
        The pipes can be bored out to make a very rude noise. | Ingenuity + Craft | The masks are handed round,
        and worn at <event> ever afterwards.
      means: >-
        The great mask is worked on a tall pole, and nothing else has ever raised a real scream. <maker> can help
        to make a hook that will reach it. | Ingenuity + Craft
      force: No guards. The great mask is three times a person's height, and its jaw sticks whenever it has roared.
    castings:
      - villain: Dalek
        method: terrorising a settlement without firing a shot
        weakness: others are impure
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. They dare not touch it
          while it is awake.
        way: >-
          Ask <villain> what sort of Dalek only pretends to kill. Use their answers to <weakness>. Keep out of the
          crossfire.
        roll: >-
          Playing each Dalek's secret recordings to the other two, and asking which has gone softest. They scream
          "Impure!", and fire together, leaving three smoking shells. On a failure they drown the speaker out with a
          countdown. | Presence + Convince
        workings: >-
          A loudhailer plays a recording of a Dalek's voice. Beside it is a plan for drilling down to the giant's heart.
          An eyestalk is all that is left of a fourth Dalek, which took aim at somebody and was flicked away. | The
          voice can be speeded up until it squeaks. | Ingenuity + Technology | The countdown stops, and the nights are
          quiet.
        means: >-
          Each Dalek has been secretly recording the others, as evidence of softness. The recordings are stored in
          the lair, and need only be fetched and played aloud. | Coordination + Subterfuge
        force: Three. The Dalek Commander begins every threat with "EXTERM", and then has to stop.
      - villain: Zygon
        method: haunting people with copies of their own
        weakness: safe place to live openly
        setting: [earth, writing]
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. They tell each other
          that nobody will actually be hurt.
        way: >-
          Talk the terrified locals into sharing the palm. Then go to <villain>, and <weakness>. With a giant to guard
          them, they will have no need to hide.
        roll: >-
          Bringing <leader> to the gap, and persuading Commander Vorra that the invitation is real. The Zygons drop
          their borrowed faces, fetch their children, and walk in as neighbours. On a failure she suspects a trap, and
          screams with <leader>'s face. | Presence + Convince
        workings: >-
          A fleshy console holds a likeness of everyone here. Beside it three Zygon children are pulling horrible
          faces for practice, and scaring each other. | The children can be taught funny faces instead, and will
          pass them on. | Presence + Craft | The console withers, and everyone is down to one face each.
        means: >-
          There is room for them on the palm, but they have never dared to ask <leader>, who has met <leader.his> own
          double twice and will take some talking round. | Presence + Convince
        force: Four adults, under Commander Vorra, who whispers "Sorry" after each scare. Three children stay in hiding.
      - villain: Professor Quarl
        method: frightening a whole settlement to a strict
        weakness: spare brain
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. He will watch from
          outside, and has no plan for letting anybody out.
        way: >-
          <villain put> down his satchel in order to howl. The spare brain inside does all his sums. Steal it, and get
          it to refuse, which ends the experiment.
        roll: >-
          Walking off with the satchel in mid-howl, and unbuckling it. The brain announces that it will not do one more
          sum. Quarl can't even read his results without it, and goes home. On a failure he grabs the strap, and howls
          in earnest. | Coordination + Subterfuge
        workings: >-
          A huge horn stands beside a stool and a packet of throat sweets. A graph plots screams against inches. |
          A reed can be fitted in the horn, so that the next howl comes out as a quack. | Ingenuity + Craft | The
          horn is given to the children, who are much worse with it.
        means: >-
          The brain does his sums, and has only now worked out that nobody will be let out again. A kind word
          whispered through the flap wins its promise to say so, and to stop work. | Presence + Convince
        force: >-
          Professor Quarl is alone but for his satchel. He consults a stopwatch, and clears his throat before howling.
      - villain: Mister Sixpence
        method: faking a haunting with cheap tricks from
        weakness: call in the people
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. His brochure calls
          the fist a striking natural feature.
        way: >-
          <villain> has stolen the ring that calls the people he has cheated. He takes it off for the last scare, to
          play the spectre in person. Twist it, and they will drag him away.
        roll: >-
          Creeping behind him while he is tangled in the shroud, and twisting the ring that he has put down. Eleven
          furious customers appear, and march him off by the ankles. On a failure he treads on the traveller's hand, and
          both shriek. | Coordination + Subterfuge
        workings: >-
          A second-hand projector stands on a heap of brochures, which show this very spot with nobody in it. It
          has two settings, SPECTRE and BIRTHDAY. | The switch can be jammed at BIRTHDAY. | Ingenuity + Technology
          | The spectre takes one last walk, in a paper hat, and goes out.
        means: >-
          He can be watched rehearsing, and pockets the ring to pull on his skeleton gloves. But the shroud that he is
          saving for the last scare has no pocket. Three twists of the ring will call eleven furious owners of the same
          moon. | Awareness + Subterfuge
        force: >-
          Mister Sixpence is alone. For the last scare he plays the spectre himself, in a shroud and skeleton gloves,
          and says "Woo" in the voice of a man selling carpets.
      - villain: Lantern Whale
        method: scaring people into a standstill
        weakness: line of lights
        cause: >-
          The towers are a buried giant's fingers. <villain are> <method>, in order <motive>. They graze on time that
          nobody is using, have lost the rift that leads to their own pastures, and can't see that stopping does anyone
          harm.
        way: >-
          The giant can hum the way to the rift. Lead twenty calm people out past <villain>, and <weakness>.
        roll: >-
          Walking twenty neighbours out through the groaning glow, to line the ridge with lights as far as the rift. The
          whales fall silent, nudge their calves into line, and swim home. On a failure one bearer screams, and a finger
          sweeps them all back. | Presence + Convince
        force: >-
          Three grown ones, each a glow as long as a street, and two dim calves. They speak by pushing one thought at a
          time into a head, and the golden mother's "Doom" has an apology in it. Her only attack is a shove of air. Only
          the giant, which handles time, is solid to them.
        workings: >-
          Two calves drift here, guttering. They have been living on the stopped time in the giant's other fist, and
          have grazed it bare. | An hour of real boredom, sat out beside them, is a meal. Their mother makes no scare
          that night. | Resolve + Intuition | Wherever the herd has ended up, <ship> can light it home to pasture, and
          the calves brighten by the hour.
        means: >-
          The giant felt them arrive. Its rising fingers have pushed up a dry ridge, which runs four
          hundred paces from <edge> to a rift into the empty ages before life. The whales will take a row of lights for
          their herd, but only if there is a calm mind behind each. Twenty neighbours must learn to carry <lamp.s>
          without trembling. | Presence + Intuition
    adventure:
      aim: to frighten <locals> until the hand closes on them
      cast:
        maker: to prop the fingers open with something
        leader: to seem unafraid, which is getting harder
        guard: >-
          to make everyone understand how much danger they are in | Tireless alarmist | Athletics (Running),
          Convince, Conflict | Caution
        healer: to keep <healer.his> sick daughter alive
        child: to make friends with the giant
      henchman:
        who: guard
        text: >-
          Is allowed glimpses of <villain>, and sounds <signal> every time, just as intended. Believes that fear
          keeps people alive, and stops on being shown the towers moving at each alarm.
      extras:
        The giant: >-
          Kind, slow and not at all clever. Speaks by humming, and wants everyone to be safe. | Huge buried machine |
          Conflict (Restraint), Athletics (Lifting), Intuition | Duty
        The sick girl: >-
          <healer>'s daughter, known as Button, who is six, very ill with a weak heart, and not in the least afraid. |
          Small sick child | Intuition, Convince (Charm) | Curiosity
      factions:
        The Breakers: Attack the towers with every tool they have, which the giant takes for panic.
        The Held: Have slept well for the first time in their lives, leaning on the warm stone, and want it to close.
      clock:
        - <signal> sounds three times before dawn, and the gaps between the towers are halved.
        - <maker>'s great prop snaps. The fingertips shut out half the sky.
        - Time thickens. Dropped things take a minute to fall, and sleepers are very hard to wake.
      prologue: >-
        Something dreadful passes in the night, and <child> lies whimpering in the dark. Far below, something else
        hears. Beyond the last homes the ground splits in five places, as gently as it can.
      arrival:
        where: edge
        text: >-
          The travellers are just inside the ring when <signal> sounds, someone screams, and the nearest tower
          bends at a joint. It is herding a fleeing family back in, and they are about to trample their own
          grandfather. Only somebody quite calm can walk out. Afterwards <leader> takes the travellers for
          <cover>, and asks how to knock the things down. Every local landmark is inside the ring.
        rolls:
          - >-
            Stopping the stampede. On a failure the old man is bruised, and all five towers lean in. | Presence +
            Convince
      leads:
        - name: Up the Finger
          where: height
          pointer: <maker> has slung a rope from <height> to the nearest of the five.
          text: >-
            <maker> leads the climb. From the top, the paths below are plainly the lines of a palm, and there is a
            pulse. If a climber slips, the finger catches them, but the watchers scream and all five close by a yard.
          clue: The wrist must run past <depths>, and well beyond that is a mound like a second fist.
          test: Strength + Athletics
        - name: The Ticklish Spot
          where: square
          pointer: <child> says that the towers moved backwards once, and nobody believes it.
          text: >-
            It happened when <leader> fell over and everyone laughed. The travellers can try it again, on a grim
            and sleepless crowd, with a pratfall or an impression of <guard>. A real laugh opens the hand by a
            yard, and within minutes <signal> sounds to close it.
          clue: <child> has heard the giant humming a lullaby, down <at depths>.
          test: Presence + Craft
        - name: The Nightly Scare
          where: lodging
          pointer: Something terrifies the sleepers <at lodging> every night, yet never hurts anyone.
          text: >-
            Whoever keeps watch sees <villain> set up the night's scare, wait for <guard> to notice, and withdraw
            to watch the towers. It is a performance. The travellers can follow, or try to reach <guard> before
            <guard.he> reaches <signal>.
          clue: The trail goes to and from <depths>, where a tunnel has opened.
          test: Awareness + Subterfuge
          rolls:
            - Heading off <guard>. On a failure the alarm is given, and the towers lean in. | Coordination + Athletics
      herring:
        clue: <scholar> has found an old tale of a giant who eats whole settlements.
        truth: It was made up to keep children away from <depths>. This giant has no mouth, and speaks by humming.
      shortcuts:
        - >-
          Telling everyone, or spoiling the act. The next scare falls flat, which earns a reroll in the finale. But
          <villain are> still out there, and people now dread being frozen, so the hand goes on closing. Play the
          ground folding up. One great scare is being saved for the last gap.
        - >-
          Leading everybody out, on foot or in <ship>. The giant lets only the calm leave its palm, and nudges the
          rest back. A dozen get away, and each frightened neighbour who sees them go feels worse. The rest need a
          laugh, so bring on <child>, who once saw the towers move backwards.
        - >-
          Attacking <villain>. The giant can't abide a fight, and puts a finger between the two sides. A second
          try gets the attacker flicked into something soft, an hour's walk away. <villain retreat> to the lair,
          leaving a plain trail.
      trouble:
        name: A Crease in the Palm
        where: store
        look: The floor has buckled, and everything is sliding towards the middle.
        text: >-
          A panic makes the hand flinch, and the ground folds up along a line that runs through <store>. Six people are
          inside, among them <healer> and <healer.his> sick daughter, Button, and the fold tightens each time anyone
          screams. They have to be calmed before they can be dug out. The girl thinks that it is funny, which helps.
          Once out, she turns blue and faints, and <healer> admits that she won't see another year.
        rolls:
          - Calming the six. On a failure the rescuer is shut in with them. | Presence + Convince
          - Digging them out. Failure takes hours, and loses everything that was stored here. | Strength + Survival
          - >-
            Bringing the girl round. A day aboard <ship> would mend her heart, but <healer> has been cheated by cures
            before, and won't even look inside while the towers stand. On a failure she wakes by herself, too weak to
            stand. | Ingenuity + Medicine
      revelation:
        name: The Other Hand
        where: depths
        text: >-
          The giant lets the calm through a tunnel here, to <villain>'s lair outside the ring. <they are> out
          rehearsing. Beside the lair is the giant's other fist. In it stands a whole camp of small, feathered people,
          frozen in mid-step since a thunderstorm frightened them, ages ago. The giant's ear is here too. Told that the
          storm is over, the giant hums that it won't let them go while its own people are afraid. It adds that it tucks
          any badly frightened stranger in with them, through a crack too small to wake the rest. It thinks very slowly,
          so an argument begun now can be finished only at the last gap, but earns a reroll there. It has overheard
          everything, and hums, without understanding, of one way to stop <villain>: <weakness>.
      cliffhanger: >-
        <villain appear> behind the travellers, and the most timid of them feels a jolt of fear. The giant opens
        its old fist a crack, and gathers that one in.
      escape:
        name: Safe and Sound
        where: depths
        text: >-
          The captive is freezing from the feet up, and has a minute left. The fist lets go of anyone who laughs. Long
          feathers lie all about, the giant's wrist is ticklish, and one of the frozen people has been caught in
          mid-sneeze. <villain loom> and <~threaten>, but <~dare> not touch anybody, so the travellers can simply walk
          out afterwards, and go where they like.
        rolls:
          - >-
            Getting a laugh out of the captive, or the giant. On a failure it takes until morning, and the captive
            moves slowly all through the next scene. | Presence + Craft
      counterstrike:
        name: The Party
        where: hall
        text: >-
          <leader> has got up a party for the children, and the towers are easing back. Then the lights go out, and
          <villain rise> up among them with the worst scare yet. <child> is trying hard not to scream. <guard> is ready
          to run for <signal>, which would panic everyone else, but can see the towers from here and hesitates. A scream
          or an alarm moves the clock on a step.
        rolls:
          - Turning the scare into a party game. On a failure the children scream. | Presence + Craft
          - Making <guard> watch the towers instead of running. On a failure the alarm is given. | Resolve + Convince
      finale:
        name: The Last Gap
        where: edge
        look: The great fingers have shut out nearly all the sky.
        clues:
          - The giant hums that the last gap to close will be the one <at edge>.
          - <guard> has been allowed to overhear that the great attack will come <at edge>.
          - <villain have> been rehearsing something enormous, out beyond <edge>.
        text: >-
          One gap is left, three paces wide, and everyone is crowded just inside it. <villain stay> just outside, for
          fear of being shut in, and <~are> as dreadful as possible. Anyone calm can walk through. A crack by the thumb
          carries voices down to the giant's distant ear. Each failed roll closes the gap by a pace, and the third shuts
          it. After any win the fingers slowly open.
        tactics: >-
          <villain begin> by scaring the children, and calling to <guard> that the attack has come. If threatened, <they
          back> away and <~get> louder, not daring to strike.
        rolls:
          - >-
            Strolling out through the gap, and doing what the giant overheard. <villain have> no answer but noise, and
            <~leave> for good. On a failure the nearest finger nudges the traveller back. | Resolve + Subterfuge
          - >-
            Heckling <villain> until the whole crowd is laughing, and the hand lies flat. Stung, <they attack> in
            earnest, and <~are> flicked over the horizon. On a failure the joke dies, and somebody screams. | Presence +
            Craft
          - >-
            Explaining to the giant, in very short words, that fear hurts. It hums "Oh", and flicks <villain> over the
            horizon. On a failure it hugs tighter. | Ingenuity + Convince
          - >-
            Keeping the crowd so calm that <villain> must come in through the gap, then shouting "Boo!" from behind. A
            finger passes <them> to the other fist, which opens a crack and takes <them> in. On a failure it is the
            crowd that jumps. | Presence + Subterfuge
      resolution: >-
        Button has her day aboard <ship>, and walks out cured. The giant will also let go of the feathered people, if
        asked. Sixty of them would step out a whole age late, still worried about the thunder. They could stay here, or
        be taken home to face it.
      aftermath: >-
        The towers sink, all but the tip of one. People take their babies to sit against it when they won't sleep,
        because it is always warm.

  - name: The night the fires ran
    weight: 0.4
    theme: ancient powers
    genres: [pulp, war]
    villain: [ancient]
    methods: [abducting, controlling, searching, building, tempting]
    setting: [past, not machines]
    prefers: [not the canal ward, not the booksellers' street, not the theatre quarter, not the grain port,
      not the reservoir city, not the first harbour, not the castaways' town, not the ochre shore,
      not the mammoth-bone camp, not the eel channels, not the hanging town, not the glass island,
      not the summer pasture, not the whalebone village, not the stone village]
    clashes: [heat, hot, burning, flame, fire]
    titles: [The Last Flame, An Old Friend of the Family, Keep It Burning]
    tags: [grief]
    opening: >-
      People have been sitting close to their fires lately, because <sign>. Now, at dusk, the flames all get down,
      and run. They stream past you like mice, scorching nothing, and one after another they are snuffed out in
      the dark. No new fire will light. The smallest flame scrambles up your sleeve and hides there, trembling, as
      <guard> comes round the corner with a black cup. "Did you see which way it went?"
    cause: <villain are> <method>, in order <motive>, and <~dare> not finish while an old enemy is alive.
    truth: >-
      A creature older than the sun lives in the fires, and feeds on the stories told round them. Long ago it drove
      <villain> off with a wall of fire. Now <they are> back, with a pall of dust from a jar, which chokes any blaze
      while it lasts. The creature has split into little flames, and loses memories as each is snuffed. <guard>, who
      lost a son in a fire, leads the hunters, with a cup for a snuffer.
    twists:
      - text: >-
          The wall of fire burned a village too, and the creature has sworn never to grow large again. It will
          bluff, but would rather go out than hurt anyone. <villain> must not learn this.
        hint: The little flame refuses any fuel bigger than a twig, and weeps at any story with a village in it.
        staging: >-
          The Hearth Keepers call for a wall of fire, and the flame whispers to its bearer, "I did that once. There
          was a village. Never again." Every way out still works, but any that scares <villain> off is a bluff. The
          bearer must make the threat aloud, and keep the Hearth Keepers from asking for a demonstration.
      - text: >-
          A second flame is hiding behind <elder>'s ear. It holds the creature's
          happiest memories, and the little flame would give itself up to keep <villain> away from it.
        hint: <elder> keeps one hand over one ear, and murmurs old tales to nobody.
        staging: >-
          <elder>'s hand slips, and shows a red glow. As the Snuffers turn, the little flame leaps out to draw them
          off. A traveller who dives after it saves it, and takes a beating. Otherwise it is snuffed, and the second
          carries on at size 3, for any way out. If that one lives, the creature keeps its happiest memories.
    deadline: >-
      The hunt ends <due>, and the creature dies. No fire will ever light here again, and nothing is left to hold
      <villain> back.
    ways:
      - Feed the flame on stories until it remembers how else <villain> can be beaten. Then <weakness>.
      - >-
        The pall has one thin place, where the hunters are waiting. Run the flame out past them. Once the creature can
        call on every fire in the world, <villain> will not dare to stay.
      - >-
        Breaking the jar would smother everything, but its dust is running low. Share the flame among many hands, and
        dodge the hunters until the jar is empty. Then <villain> must flee, or face a blaze.
      - >-
        Let <villain> mistake some glowing rot for the last flame, and snuff it. When <they call> off the dust, bring
        out the real one, and threaten a blaze. One early glimmer will ruin the trick.
    ties:
      goal: >-
        The flame is fading, and the richest fuel is a hope spoken aloud. It asks <pc> to tell the story of <goal>
        as if it had already come true, right to the end.
      bond: >-
        The flame borrows a voice from whoever carries it, and speaks to <pc> just as <friend> does. Each time
        that it dwindles, it is that voice which says, "Leave me, and save yourself."
      memory: >-
        A story from <pc>'s past (<memory>) would double the flame's size. But the flame would burn it
        right up, and <pc> would know it afterwards only from what the others overheard.
      thread: >-
        Someone once talked about <thread> beside a fire. The flame can show the speaker's face in its smoke, but the
        effort will halve its size.
    scheme:
      motive: to rule a people who are too cold and frightened to resist
      method: smothering a settlement in a night that will never end
      sign: dusk has been coming an hour earlier every day
      weakness: set the living flame to the black torch that sheds the darkness, which turns it to daylight
      cause: <villain are> <method>, in order <motive>. Firelight would spoil everything.
      roll: >-
        Holding up the pole, so that the flame can run along it and leap for the black torch. Noon bursts out of it, and
        <villain flee> for good, smoking. On a failure the Snuffers knock the pole down, and the flame loses a size. |
        Coordination + Athletics
      workings: >-
        A row of black tapers burns here, giving off darkness as others give light. All were lit from one great
        torch, whose socket is empty. | The tapers can be pinched out, which wins back an hour of daylight. |
        Resolve + Craft | The sun comes up on time, and everyone goes out to look at it.
      means: >-
        <villain carry> the black torch everywhere, higher than the flame can jump. <maker> can lash together a
        pole for it to run up, but needs help to work in the dark. | Coordination + Craft
      force: A dozen Snuffers, under <guard>, who pinches the air at every glimmer. There are two black cups.
    castings:
      - villain: Morax monarch
        method: seeping up through the floor of every
        weakness: flatter them
        setting: [earth, not cold, not the oasis inn, not the tomb builders' village]
        cause: <villain are> <method>, in order <motive>. One good blaze would bake them.
        way: >-
          Feed the flame on stories until it remembers how vain <villain are>. Then <weakness>. Without their queen, the
          rest sink away.
        roll: >-
          Swearing that nobody believes the old tale of the nutshell. Queen Ulgra pours herself into <maker>'s tiny pot
          to prove it, and the lid goes on. The rest sink away. On a failure she spits mud, and the flame loses a size.
          | Presence + Convince
        workings: >-
          A pool of mud heaves here, and sends out a feeler towards every home. Round its rim stand the baked
          shapes of those whom the wall of fire caught. | The feelers can be dammed with cold ashes, which they
          loathe. | Strength + Survival | The floors dry, and the mud is swept out of doors.
        means: >-
          The flame remembers that their queen once hid in a nutshell, to win an argument. <maker> can fit a tight
          lid to something just as small, but needs help to work in the dark. | Coordination + Craft
        force: Queen Ulgra and six heaps of mud, with the dozen Snuffers. She spits at the word "fire".
      - villain: Ice Warrior
        method: growing a glacier from a buried spacecraft
        weakness: save the life
        setting: [earth, not hot, not the mammoth-bone camp, not the whalebone village]
        cause: <villain are> <method>, in order <motive>. They dread nothing but heat.
        way: >-
          The new ice is crushing an Ice Warrior scout. Risk the flame to free him, and so <weakness>. Ask them to
          leave.
        roll: >-
          Crawling to the pinned scout, and holding the flame to the ice until he is free. Lord Ssarn kneels, grants
          the favour, and flies his ship away to an empty, frozen world. On a failure meltwater gushes out, and the
          flame loses a size. | Resolve + Survival
        workings: >-
          Ice pours like slow water from a vent in a green hull. Scratched beside it is a warning picture of a
          flame with a face. | The vent can be turned, so that the ice piles up on top of the ship. | Strength +
          Technology | The ice stops, drips, and leaves a pond.
        means: >-
          The ice has rolled over a scout <at edge>, and is crushing his armour. The others have given him up. Somebody
          must find a crack that leads to him. No dust gets down there, so the little flame could burn freely. |
          Awareness + Survival
        force: >-
          Five, under Lord Ssarn, who wipes his visor whenever he feels warmth, and the dozen Snuffers. A sixth lies
          under the ice.
      - villain: The Racnoss Empress
        method: roofing over every home with web, a
        weakness: cut the lines
        setting: [earth]
        cause: <villain are> <method>, in order <motive>. Her web burns like dry grass.
        way: >-
          Feed the flame on stories until it can heat a blade, for cold ones stick. Then climb to <villain>, and
          <weakness>.
        roll: >-
          Climbing by the flame's light, and slicing her three lines with the hot blade. She lands on her back,
          stranded, and begs to be shipped to an empty world. On a failure she blows the climber off, and the flame
          loses a size. | Coordination + Athletics
        workings: >-
          A cable of web as thick as a leg is anchored here. It holds up one corner of a vast grey sheet, which is
          ready to drop over everybody. | The corner can be tied off, so that it will not fall with the rest. |
          Coordination + Athletics | The web comes down in harmless tatters, and makes excellent rope.
        means: >-
          Wherever she goes, three lines bear her whole weight. They are too thick to catch light before the dust chokes
          the flare, and a cold edge sticks to them. At size 4 the flame can heat a blade that will melt straight
          through. It needs a handle that won't burn. | Coordination + Craft
        force: >-
          The Empress, slung overhead on three lines of web, and the dozen Snuffers. She blows at anything that
          glimmers. After the second failed roll she drops her sheet of web, and everyone must crawl, unless a corner
          has been tied off.
      - villain: Underking
        method: calling up a court of stone from
        weakness: refuse them three times
        setting: [earth, not the glass island, not the date-palm town, not the brick city, not the mound city]
        cause: <villain are> <method>, in order <motive>. Fire cracked their last throne.
        way: >-
          <villain> will command the people to hand over the flame, and make the ground shake. Stand up and
          <weakness>.
        roll: >-
          Holding the flame high before the Hearth Keepers, and saying "No" three times while the ground bucks. Queen
          Scarp's old crack runs from crown to heel, and all three Underkings fall to gravel. On a failure the speaker
          is thrown down, and the flame loses a size. | Resolve + Convince
        workings: >-
          A stone throne is pushing up through the floor like a tooth. An old black crack runs across its seat,
          and has been packed with gravel. | The gravel can be raked out, so that it will not bear a king. |
          Strength + Craft | The throne sinks, and the boulders are only boulders.
        means: >-
          They will say "Give us the flame" three times, and each time the ground will shake harder. The Hearth
          Keepers will stand witness, if somebody else does the refusing. | Resolve + Convince
        force: Three, under Queen Scarp, who fingers an old black crack in her cheek, and the dozen Snuffers.
      - villain: The Widow of Hours
        method: whispering in dark corners until people beg
        weakness: crowd to laugh
        cause: <villain are> <method>, in order <motive>. Nobody needs her beside a good fire.
        way: >-
          Feed the flame on stories until it remembers the funny one about <villain>. Tell it in front of the hunters,
          and <weakness>.
        roll: >-
          Telling the Snuffers how the goddess was late for all the time in the world. One snorts, then all howl, and
          she dwindles to an empty veil. On a failure she says "Hush, now", and the flame loses a size. | Presence +
          Craft
        workings: >-
          A veil hangs in the dark, with a little heap of offerings beneath it. Whatever is whispered into it
          comes out in every unlit corner of the place. | A traveller can use it to tell everyone a bedtime story.
          | Presence + Craft | The veil drops, and the dark corners are merely dark.
        means: >-
          The flame has the story in scraps, which must be put in order. A goddess demanded all the time in the
          world. Her people saved it up for a thousand years, and held a great feast to present it. She was late.
          | Ingenuity + Knowledge
        force: The Widow and the dozen Snuffers. She licks a finger and thumb, and says "Hush, now" to each flame.
    adventure:
      aim: to put out one small flame
      cast:
        guard: >-
          to see that no fire ever takes another child | Grieving hunter | Conflict (Restraint), Survival
          (Tracking), Athletics | Grief
        maker: to get <maker.his> fire back, having always talked to it
        elder: >-
          to finish the story that the fire ran out on | Fireside storyteller | Craft (Storytelling), Knowledge,
          Convince | Tradition
        healer: to have light and hot water for a patient who can't wait
        child: to stop being afraid of the dark
        trader: to turn a profit from the dark
      henchman:
        who: guard
        text: >-
          Lost a son, Cricket, in a blaze, and gladly hunts flames for <villain>, with a black cup that puts them out.
          Changes sides on hearing the flame's message, once it remembers. The creature did not start that fire, but
          went into it to keep the boy company. It has his last words, which were, "Tell them I was not frightened."
      extras:
        The flame: >-
          Small, brave and forgetful. Talks in scraps of old tales, and wants to hear how they end. | Tiny living fire
          | Athletics (Jumping), Knowledge (Stories), Subterfuge | Curiosity
        The Snuffers: >-
          A dozen frightened neighbours with wet hides. | Frightened mob | Conflict (Restraint), Athletics
          (Running), Survival | Caution
      factions:
        The Snuffers: Have seen fire get up and run, and want it dead before it turns on them.
        The Hearth Keepers: The cooks and grandparents, who always knew, and will hide a spark in anything.
      clock:
        - Nearly every flame in hiding is found. Food is eaten raw, and <villain are> glimpsed in the dark, counting.
        - The Snuffers search every sleeve and bundle. The little flame loses one size from sheer fright.
        - The pall stops the sun from warming anything. The little flame turns blue, and loses another size.
      prologue: >-
        <elder> is telling of the girl who borrowed the moon, and the fire leans closer, as it always does at the
        good part. Then it stiffens and looks behind it. It steps out of the hearth, pats <elder.him> once on the
        foot, and runs for its life.
      arrival:
        where: square
        look: The last daylight is going, and not one flame is left in sight.
        text: >-
          From now on every hearth is dark. <guard> believes any answer, and hurries on, calling for stray flames to be
          handed in. Give the one in the sleeve a size of 3. It loses one in any scene without a story, and gains one
          for each that a player really tells. At 0, the least, it can't talk or jump until it is fed. At 6 it earns a
          reroll in the finale. It burns only what it chooses to, and gutters in the thick dust that rings the place and
          has drifted round <ship>. Any covering that lets it breathe lets that dust in. The flame can split into sparks
          for an hour without harm. It can heat a pot, but the dust chokes anything bigger in seconds, which costs one
          size.
      leads:
        - name: The Cold Hearth
          where: workshop
          look: The tools lie where they were dropped, under a film of black dust.
          pointer: <maker> says that the fire tried to tell <maker.him> something before it ran.
          text: >-
            <maker> shows a picture that it left in soot, of <villain> fleeing from a wall of fire. Experiment shows
            that sparks die because of a fine black dust in the air, and that only the living flame can bear it. The
            dust lies unevenly, so there may be a thin place to cross.
          clue: The dust is drifting down from <height>.
          test: Ingenuity + Science
        - name: A Light to Work By
          where: lodging
          look: It is pitch dark, and somebody is breathing badly.
          pointer: <healer> has a patient who won't last much longer without light and hot water.
          text: >-
            The patient is <worker>, who was struck down for seeing who began all this. The flame is willing, but it
            will show through every crack, and the Snuffers are going from home to home. Someone must help <healer>,
            someone must stall the search, and someone must keep a story going. Given light, the patient lives.
          clue: The patient saw <villain> having a great black jar hauled up to <height>.
          test: Resolve + Medicine
          rolls:
            - >-
              Stalling the search. On a failure the flame hides in the hot water's steam, and loses one size. |
              Presence + Subterfuge
        - name: The One Who Hates Fire
          where: shrine
          look: Nothing burns here now, and the way must be found by touch.
          pointer: <guard> was seen with that black cup the day before the fires ran.
          text: >-
            <guard> sits mourning a son, Cricket, who died in a blaze, beside a sack of dead flames like dry leaves.
            Asked about the boy, <guard.he> admits to having been promised a world where nothing burns. The flame had a
            message for <guard.him>, but can't yet remember it.
          clue: <guard> has been told to bring the sack to <height>, to be counted.
          test: Presence + Intuition
      herring:
        clue: Something is glowing among <trader>'s goods.
        truth: It is a heap of something rotten, which shines, and which <trader> hopes to sell as night lights.
      shortcuts:
        - >-
          Running for it at once. The dust round <ship> and the borders would smother the flame, which shrinks by one
          size and begs to turn back. The Snuffers see the glimmer, so play their ambush. Their sentries give away the
          one thin place, and the travellers may start the finale there when they choose.
        - >-
          Breaking the jar. That would loose all the dust at once and smother every flame, as the little one warns.
          The jet blows out any stopper. But tilting it wastes dust, which earns a reroll in the finale, and makes
          <villain> begin the last hunt at once.
        - >-
          Setting the flame on <villain>, or on the works. The dust chokes its flare before any harm is done, which
          costs one size. But <they flinch> and <~draw> back, and the travellers see that fire is feared. The Snuffers
          come running, so play their ambush next.
      trouble:
        name: Catch!
        where: store
        look: The stores are only shapes in the dark.
        text: >-
          The Snuffers corner the travellers, with wet hides and all the water that they can carry. The flame can
          jump about three paces, from hand to hand or to anything that burns. Play it as a ball game in the dark,
          in which <child> is unmarked and has both hands out.
        rolls:
          - >-
            Passing the flame from hand to hand, and out. On a failure it is splashed, and loses two sizes. |
            Coordination + Athletics
      revelation:
        name: The Count
        where: height
        look: Black dust hides the view on every side but one.
        text: >-
          The pall shoots high overhead from a black jar, which is too heavy to carry off, and stops only at its owner's
          word, spoken anywhere. All the dust would then drop dead at once. The jar will be empty soon after the last
          hunt, but that will leave nowhere to hide. <villain have> laid out the dead flames here in rows, and <~are>
          away hunting for the rest. The living one touches them, and gains a size. It remembers the last words of
          <guard>'s son, and a way to beat <villain> without a blaze: <weakness>.
      cliffhanger: >-
        <villain come> out of the dark, and a black cup is clapped over the hand that holds the flame. There is no
        light anywhere.
      escape:
        name: Once upon a Time
        where: height
        look: Nothing at all can be seen.
        text: >-
          One red speck is left under a fingernail, and will die in a minute without a story. <villain are> searching
          the ground for the body, to add it to the count. A dead flame from the rows could be dropped there as a
          decoy. The jar's hiss will cover a whisper, and its dust will hide the way down. Below, the travellers can
          go where they like.
        rolls:
          - >-
            Creeping away while whispering a story. The flame lives, at size 2, or at size 1 on a failure. Either
            way, the count is soon found to be short. | Coordination + Subterfuge
      counterstrike:
        name: Open Hands
        where: hall
        look: It is cold and unlit, and full of whispering.
        text: >-
          Everyone has huddled here for warmth, and the travellers are swept in too. <villain bar> the way out, and
          <~make> them all file past with open hands. The flame slips down the line to <child>. <guard> does the
          searching, sees light between the small fingers, and stops. The flame has something to say about <guard.his>
          son, if anyone can win it a moment. Discovered, it escapes through a crack, and rejoins the travellers
          outside, two sizes smaller.
        rolls:
          - >-
            Drawing <villain> aside while the flame speaks. On a failure <guard> cries out before hearing it. |
            Presence + Subterfuge
      finale:
        name: The Relay
        where: edge
        look: The pall hangs low here, with a thin grey line beyond it.
        clues:
          - From up here the pall can be seen to end, just beyond <edge>.
          - >-
            <guard> has been told to put every Snuffer <at edge>, the only place where the pall is thin enough to
            cross.
          - Far off, past <edge>, somebody else's fire is burning, and the little flame strains towards it.
        text: >-
          The last hunt has turned out every hiding place and driven everybody here, and the jar has an hour's dust
          left. Two hundred paces of darkness lie between the flame and the open world, with <villain> and the Snuffers
          across them. <guard>, unless already won over, leads the Snuffers, but changes sides if the flame repeats
          <guard.his> son's last words. Half of them follow, which earns a reroll. <child> has brought the Hearth
          Keepers, with tinder, and <trader> has some rotten stuff that glows like a flame. <elder> adds one size by
          finishing the tale of the girl who borrowed the moon: she pays it back a slice a night, and then borrows it
          again.
        tactics: >-
          <villain begin> by sending the Snuffers at any glimmer, and <~wait> behind them with a black cup. If
          threatened, <they seize> <child> and <~offer> a trade, but <~let> go if the flame jumps at <them>. The third
          failed roll snuffs the last flame.
        rolls:
          - >-
            Slipping past the Snuffers, and doing what the flame remembered. <villain leave> for good, beaten without a
            blaze. On a failure a wet hide comes down, and the flame loses a size. | Resolve + Subterfuge
          - >-
            Running the flame out from under the pall. Every fire on the horizon stands up to look, and <villain flee>
            for good. On a failure the runner is brought down, and must throw it to somebody else. | Coordination +
            Athletics
          - >-
            Passing dozens of sparks among the Hearth Keepers until the jar coughs and is empty. The sparks rush
            together, and <villain flee> the blaze for good. On a failure the Snuffers get some, and the flame loses a
            size. | Presence + Survival
          - >-
            Letting <trader>'s glow be snuffed, and mourning it until <villain call> off the dust. Then the real flame
            leaps into the tinder, and <they flee> for good. On a failure it peeps out too soon, and loses a size in
            getting away. | Presence + Subterfuge
      resolution: >-
        The dust settles, and the hearths light one by one. The creature has forgotten a great deal, and offers to
        leave, now that people know it listens. Some want their firesides private. The travellers are asked to speak for
        or against it.
      aftermath: >-
        Ages away, the next time that the travellers sit by a fire and one of them starts a story, the flames lean
        in.
