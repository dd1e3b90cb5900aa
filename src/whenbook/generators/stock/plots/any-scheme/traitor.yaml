plots:
  - name: One of us five
    theme: traitor
    genres: [mystery, hard-boiled]
    villain: [any, not beast, not peaceful, not parasite, not giant, not tiny, not hive, not shapeshifter]
    methods: [not passing, not looping, not confining, not overt, not meddling]
    clashes: [host, history, bargain, awake, tomorrow, disaster, ancestors]
    any-scheme: true
    weight: 2
    titles: [One of Us Five, Nothing That Mattered, The Sixth Seat]
    opening: >-
      There is trouble here, and the least of it is that <sign>. Five trusted people keep laying plans against the
      enemy, and every plan is foiled. They have tried whispering. They have tried meeting under a blanket. Everyone
      else blames <worker>, who brings in their supper, and for whom the enemy has been seen to step aside. <leader>
      bars the door behind you. "It is one of us five. You are strangers, and fond of nobody. Find out which." All five
      nod, and all five mean it.
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      All five are informers: <leader>; <guard>; <healer>; <maker>; and <elder>. <villain> threatened each alone. Each
      signals one scrap of every plan, so that one loved person is spared, with home and family. All five named
      <worker>, who has quietly looked after them for years, and has no family and no idea of being loved. Each is sure
      that one scrap can't matter, and that somebody else is the real informer. <villain keep> the letter of a bargain,
      and this one ends for anyone who owns up in public.
    twists:
      - text: >-
          <worker> has begun to suspect all five, without guessing their reason, and means to confess falsely. The
          place needs the five, and <worker.he> thinks that nobody will miss <worker.him>.
        hint: <worker> has been giving things away, and has shown a neighbour how each of the five likes supper.
        staging: >-
          <worker> steps forward and confesses, getting every detail wrong. One of the five blurts out a correction,
          and another corrects that. Neither has quite owned up, so the bargain stands. If the travellers point out
          the slips, the crowd doubts the confession, which earns one reroll.
      - text: >-
          <trader>, who shouts loudest for the informer's blood, went to <villain> first of all. <trader.he> had no
          secrets to sell, was turned away, and has since seen <trader.his> small son lamed when a trap went wrong.
        hint: <trader> has three times begged for a seat at the meetings, and the last time offered to pay.
        staging: >-
          <trader> cries, "Why should that one be spared, when I offered everything?" and sees what <trader.he> has
          admitted. If the travellers are gentle, <trader.he> asks who else would have done the same. Hands go up all
          through the crowd, and its change of heart earns one reroll.
    deadline: >-
      The informer must be named <due>. The five stay silent a moment too long, and a mob runs <worker> out of town. The
      five never meet again, and <villain finish> the work.
    ways:
      - >-
        Have all five signal the same false plan, so that <villain walk> into the real one. <worker>, who can get close
        unharmed, has worked out what to do: <weakness>.
      - >-
        Bring the five to confess together, in public, and guard <worker> well. With no signals to go by, and
        everybody on watch, <villain are> forestalled at every turn and must give the place up.
      - >-
        Keep the five silent, so that the bargain stands, and have every household adopt <worker>. The whole place is
        then <worker.his> home and family, and <villain have> promised five times over to leave it alone.
    ties:
      goal: >-
        <villain find> <pc> alone, and <~offer> real help with <goal>. All that is wanted in return is one detail of
        the next plan, so small that it couldn't possibly matter.
      bond: >-
        <healer> asks <pc>, in a general way, whether it is wicked to put one person before everybody. Ask the player
        what <pc> would give away to keep <friend> safe, and whether <friend> would ever be told.
      memory: >-
        Before the five will trust <pc>, they want a secret as a pledge (<memory>). Each then privately offers one in
        return, and begins, "Suppose that you were very fond of somebody." Whose does <pc> hear out?
      thread: >-
        The five have had every stranger watched. Among their useless findings is an exact account of
        somebody who came asking about <thread>.
    adventure:
      aim: to read five signals every night, and keep five people from comparing notes
      cast:
        leader: >-
          to find somebody guiltier. Signals the hour with a row of white stones, and was once pulled from a fire by
          <worker>
        guard: to say something to <worker>, after six years in love. Signals the place by where a <lamp> is hung
        healer: to keep the first patient that <healer.he> ever saved. Signals the numbers with rags on a line
        maker: to make up for turning <worker> away as a pupil. Signals the gear by leaving a sample on the roof
        elder: to go on having one visitor a day. Signals the path by the way that a stick is leant
        worker: >-
          to be less of a nuisance to everyone | Overlooked helper | Intuition, Survival, Subterfuge | Kindness
        trader: >-
          to see somebody punished | Voice of the crowd | Convince (Rabble-rousing), Intuition, Conflict | Anger
      henchman:
        who: trader
        text: >-
          Takes no orders from <villain>, but keeps every eye on the wrong person. Has a small son, who was lamed when
          one of the traps was sprung early. Drops the charge on hearing more than one of the five confess.
      factions:
        The Accusers: Follow <trader>, and ask what <worker> has done to deserve such luck.
        The Loyal: Turn out for every plan, however cold the night, and would sooner suspect themselves than the five.
      clock:
        - Another plan is foiled. The five take to speaking in turn, with the other four watching their lips.
        - Nobody will sell <worker> any <food>. Five separate parcels are left at <worker.his> door.
        - The Loyal refuse to turn out. <trader> hands out pans and sticks, for drumming a traitor out of the place.
      prologue: >-
        Five heads are bent under a blanket. A plan is whispered, and five hands are clasped on it. "If it is one of
        you," says <leader>, "may you never sleep again." They all say it. Outside, they part without a word. A little
        later somebody's hand, shaking badly, sets three white stones on a wall.
      arrival:
        where: hall
        text: >-
          The five are <leader>, <guard>, <healer>, <maker> and <elder>. They take the travellers for <cover>. They know
          that <villain are> <method>, but not why, or what would stop it. After each foiled ambush, one of the
          volunteers has been found in a cold trance. Help was sent for once, found nothing, and won't come again. Every
          plan needs all five, since people turn out for nothing less. <worker> brings supper, starts to say something,
          and is hustled out by all of them at once. Each will swear, "I have told nothing that could do harm", and
          believes it. Anyone who is caught signalling admits to one scrap, in private, and begs the travellers to find
          the real informer. None will own up in public, or dare to signal a lie, while there is any other hope for
          <worker>. That hope runs out at the naming. <worker> is too flustered to talk while there are people about.
      leads:
        - name: Five Different Stories
          where: workshop
          pointer: <maker> suggests telling each of the five a different plan, to see which one is foiled.
          text: >-
            Let the players invent five plans, each with an hour, a place, a path, a number of people and some gear.
            The five come in one at a time to be told, and each asks one anxious question. That night <villain foil> a
            plan that nobody made. <they come> to the place that was told to <guard>, just before the hour that was
            told to <leader>, avoiding the path that was told to <elder>. <they are> heard asking where the rest of
            the people and the gear have got to.
          rolls:
            - >-
              Keeping watch on five places in one night. On a failure the travellers find only the traces, and the
              Accusers blame <worker> for the muddle. | Awareness + Survival
          clue: <villain> came down from <height>, and had spoken to nobody on the way.
          test: Ingenuity + Intuition
        - name: Seeing Them Home
          where: square
          pointer: The five part <at square> after each meeting, and each has asked to have the other four followed.
          text: >-
            None of them meets anybody. But <leader> lines up white stones, <guard> moves a <lamp>, <healer> hangs out
            rags, <maker> tosses something on to a roof, and <elder> is very fussy about leaning a stick. Then each
            goes the long way home, past the same door, and stops to listen. It is <worker>'s. Each traveller can
            follow one suspect. Tell each player separately, so that every one comes back sure of the answer.
          rolls:
            - >-
              Following unseen. On a failure the suspect finishes the signal, and then wakes the neighbours by crying
              thief. | Coordination + Subterfuge
          clue: Whoever is followed ends by glancing up at <height>.
          test: Awareness + Intuition
        - name: The Lucky One
          where: lodging
          pointer: <trader> is showing people round <worker>'s home <at lodging>, as proof.
          text: >-
            A neighbour tells every visitor how she saw <worker> meet <villain> in a narrow place, carrying a full pot,
            and how it was not <worker> who gave way. She heard no word pass. <worker> is out. The place is bare, but
            for five good things: a blanket, a knife, a salve, a stool and a <keepsake>. <trader> calls them the wages
            of treachery. They were left on the step over several years, and <worker> has always supposed that they were
            meant for next door.
          rolls:
            - >-
              Tracing the presents, one to each of the five. On a failure only the salve is traced, and <healer> is
              hissed in public. | Ingenuity + Craft
          clue: A neighbour says that <worker> slips off to <height> every evening, and comes back safe.
          test: Presence + Convince
      herring:
        clue: <elder> is said to be deaf, but has been seen to turn round at a whisper.
        truth: <elder> has been shamming for years, so that <worker> will sit closer and stay longer.
      workings: >-
        <villain have> set up a tall, ticking mast, which will spread the work over the whole place. A tally of the
        plans hangs from it, in five columns. <trader>'s small son is limping towards it with a catapult, and a hush is
        falling. | The travellers can snatch the boy, and the tally too. It shows that plans were known on two nights
        when <worker> was ill in bed. | Coordination + Athletics | The trouble stops, and for once a night goes just as
        it was planned.
      means: >-
        The failed plans have left a heap of oddments <at store>, and the Loyal will play any part. Whatever is wanted
        must be settled behind the backs of the five, who would signal it. | Ingenuity + Subterfuge
      shortcuts:
        - >-
          Telling the five that all of them are informers. Done in private, it leaves the bargain whole. They are
          appalled, then relieved, which earns a reroll in the finale. But they won't risk <worker> without a sure way
          to win. They say that their signals are read from <height>.
        - >-
          Changing the signals. <villain walk> into a trap for once, but it is the wrong kind, and <they break> out.
          <they warn> the five that one more lie ends the bargain. The Accusers blame <worker> for the escape: play
          the hoisting by the ankles.
        - >-
          Hiding <worker> aboard <ship>. <worker.he> goes meekly, and, once alone with the travellers, offers to take
          them to <height>. But <worker.he> will come back for the naming, so that nobody else is blamed. The five
          breathe more easily, which earns a reroll on their confession.
      trouble:
        name: Asking Nicely
        where: store
        text: >-
          The Accusers catch <worker> fetching the supper, and hoist <worker.him> by the ankles from the highest point
          <at store>, to shake out a confession. The rope is old, and is parting. All five come running from different
          directions, <elder> among the first, and then stand frozen, each afraid to be seen to care. Once down,
          <worker> apologises, and slips away in the fuss.
        rolls:
          - >-
            Catching <worker> as the rope goes. On a failure the traveller breaks the fall, and is badly bruised. |
            Strength + Athletics
          - >-
            Holding <trader> to the agreed day. On a failure the crowd goes home, but the travellers are to be driven
            out too if they name nobody. | Presence + Convince
      revelation:
        name: The View from Above
        where: height
        text: >-
          <worker> comes here to be out of the way, and tonight stays later than ever before, sharing a hiding place. In
          the last of the light all five signals can be seen, as they can from nowhere else. <villain arrive>, and
          <~read> off the plan. <they go> over the terms aloud, amused at being paid five times to spare one person's
          home and family, and pleased to be so near <their> aim: <motive>. <worker> wonders who that person can be.
          Being always ignored, <worker.he> has often watched <them> from very close, and has seen what <they shy> from.
          <worker.he> keeps trying to tell the five what would work: <weakness>. Nothing is ready tonight.
      cliffhanger: >-
        <worker> sneezes. "That one may not be touched," <villain say>. "Nobody has paid for the rest of you." Below,
        lights are coming up the way that the travellers came. <trader> has followed <worker>, and is about to find them
        all together.
      escape:
        name: Caught with the Enemy
        where: height
        text: >-
          <villain are> on one side, and twenty Accusers are a minute away on the other. <villain> won't touch
          <worker>, or anyone who is holding <worker.his> hand, in case that counts as family. Beyond <them> is a bad
          climb down. Before slipping away, <they mean> to thank <worker> loudly for all the help.
        rolls:
          - >-
            Filing past <villain> hand in hand, and climbing down without letting go. On a failure the last in line
            falls, and is hurt. | Coordination + Athletics
          - >-
            Drowning out the thanks, or arguing that they would break the bargain. On a failure the Accusers hear, and
            half of the Loyal go over to them. | Ingenuity + Convince
      counterstrike:
        name: A Unanimous Vote
        where: hall
        text: >-
          <villain have> had a quiet word with each of the five: the strangers must go, or the bargain is off. A
          meeting is called. Each has come with a different reason for dismissing the travellers, and is astonished to
          find the other four agreeing. They have never agreed so quickly about anything. <worker> is waiting outside
          with the supper.
        rolls:
          - >-
            Making them wonder why they all agree. On a failure the travellers are locked up <at store> until <worker>
            lets them out, just before the naming. | Ingenuity + Convince
          - >-
            Getting one of the five alone, and telling them about the other four. On a failure that one refuses to
            believe it, and will be the last to speak up in the finale. | Presence + Intuition
      finale:
        name: The Naming
        where: square
        clues:
          - <trader> has called everybody to <square> for the naming, which will leave every home unwatched.
          - <villain mean> to wait near <square> during the naming, to be sure that none of the five speaks.
          - The five are to meet <at square> an hour before the naming, to make one last plan.
        text: >-
          It is dusk. The five have an hour for one last plan, and time to set their signals. Then the crowd gathers
          with its pans and sticks, with <worker> in the middle holding a bundle, and <trader> asks the travellers for a
          name. <villain are> just out of sight and well within hearing, and will start a tall, ticking mast when the
          first pan is beaten, to spread the work over the whole place. Someone from every household is here. An
          adoption needs only a bite of <food>, given and eaten before witnesses. After three failed rolls the drumming
          begins, and <worker> starts to walk.
        tactics: >-
          <villain trust> the signals completely, and <~go> early, by another path, to spring whatever trap is
          announced. If one of the five wavers, <they call> out what will become of <worker>. If cornered, <they name>
          one informer, in the hope that the crowd will turn on that one and the other four will keep quiet.
        rolls:
          - >-
            Devising a false plan that steers <villain> to where <worker> is waiting with the weakness. On a failure
            one of the five signals the truth from habit, and it must be changed at a run. | Ingenuity + Subterfuge
          - >-
            Getting the five to speak on a count of three, and turning the crowd's shock into a watch on every door.
            On a failure only <guard> speaks, and must be shielded until the others do. | Presence + Convince
          - >-
            Talking the households into feeding <worker>, and then calling <villain> out to hear the terms repeated.
            On a failure <trader>'s household refuses, and must be won over by itself. | Resolve + Convince
      resolution: >-
        <worker> is cleared, and the five offer to give up their places. The neighbours bore all that trouble so that
        one person should have none, and some want all five sent away. Others ask who is to run things. It is left to
        the travellers, as strangers, to say what is fair, and how much more <worker> should be told.
      aftermath: >-
        <worker> brings in the supper as usual, and turns to go. There is a sixth seat. Nobody is able to say
        anything, so <elder> pats it.
