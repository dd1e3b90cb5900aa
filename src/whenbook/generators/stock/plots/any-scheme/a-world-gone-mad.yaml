plots:
  - name: The mark of favour
    theme: a world gone mad
    genres: [comedy, horror]
    villain: [any, not peaceful, not giant, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not impersonating, not meddling]
    clashes: [death, kill, disaster, tragedy, erasing, luring, endless sleep, tide, flood, statue, throne, old people]
    any-scheme: true
    weight: 2
    prefers: [sky, clockwork, not future, not transient, not moving, not the whalebone village, not the film studio,
      not the radar island, not the opal town, not the electronics market]
    tags: [harm to children]
    titles: [The Favour, All the Best People, Nothing Ever Happens to Us]
    opening: >-
      Anywhere else, people would be alarmed that <sign>. But the trouble came first to <trader>, whom everybody
      admires, and who called it an honour. Now it is "the Favour". Those whom it has cost most sit in front and eat
      first, hollow-eyed and smiling. The rest leave their doors open all night, or fake it. Just one household has been
      spared, and nobody will be seen with them. <worker> stops the travellers, scarlet with shame. "We are all
      perfectly well. Can you help us?"
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      It is no honour, and <they have> never had it so easy. <trader> was terrified, said the first thing that would
      save face, and now can't take it back. Everyone else suffers in private, and supposes that better people enjoy
      it. <worker>'s family is spared because of a silly bedtime game, handed down from an ancestor who once got the
      better of <villain>. Nobody remembers that it acts out <their> weakness.
    twists:
      - text: >-
          <leader> is loudest against the spared family, and has never had the Favour at all. <leader.he> was born in
          that household, still plays the game in secret, and fakes everything.
        hint: <leader> looks far too well rested, and was heard to mutter, "Not tonight, thank you," on shutting a door.
        staging: >-
          When the game is mentioned or begun, <leader>'s hands make the moves by themselves, and <elder> says, "You
          always did rush that bit." Treated kindly, <leader> owns the family as kin and takes their side, which earns
          one reroll. If jeered at, <leader.he> runs off, and nobody is left to give orders.
      - text: >-
          The spared family has one case of the Favour after all. Its youngest, <child>, skipped the game one night to
          be like other children, and has been hiding the result ever since, too frightened to be proud.
        hint: <child> used to grumble about the bedtime game, and now insists on playing it twice.
        staging: >-
          <child> could save the family's home with a word, and at last says it. Everyone starts to applaud. "But it
          was horrible," <child.he> says. "Isn't yours?" If a traveller lets the silence run, somebody answers, "Yes."
          The next roll to sway the crowd has a reroll.
    deadline: >-
      At <event>, <due>, the family is driven out for lowering the tone. The trouble then has every home, and people
      wear themselves to death sooner than complain. Unhindered, <villain achieve> <their> aim (<motive>).
    ways:
      - >-
        Learn the family's game, and work out what it is a copy of. When <villain come> to <event>, where everyone is
        waiting to be Favoured, do it in earnest: <weakness>.
      - >-
        Get <trader> to declare that the Favour has become common, and that the best people are now spared. By bedtime
        every home is copying the family, and <villain have> nowhere left to go.
      - >-
        Help everyone to fake the Favour perfectly. Rank collapses when all have it, and <villain>, finding no spot
        that seems untouched, <~take> the place for used up and <~move> on.
    ties:
      goal: >-
        <trader> knows just the people to help <pc> with <goal>. Naturally, it would mean no longer being seen with that
        family. <worker> is standing near enough to hear the answer.
      bond: >-
        Word goes round that <friend> is Favoured, and that <pc> is not. They are seated at opposite ends of supper.
        Ask the player what <pc> has ever pretended to enjoy, so as not to be left behind.
      memory: >-
        The best people beg to hear of <pc>'s past (<memory>), and squeal with envy at the worst parts. Afterwards one
        of them comes back alone, and asks in a small voice how one gets over a thing like that.
      thread: >-
        The family's game has a last verse that nobody understands. It is plainly about <thread>. The head of the
        family, <elder>, will teach it only to someone who will be seen with them in public.
    adventure:
      aim: to reach every home in the place, including the last
      cast:
        trader: >-
          to have one night's sleep, without anybody finding out | Leader of fashion | Convince (Charm), Intuition,
          Subterfuge | Reputation
        worker: to have something dreadful happen, like everybody else
        elder: to keep up the family's ways, since somebody must have had a reason
        child: to be played with again
        leader: to see that standards are kept up
        maker: to sell a little more before the bottom drops out
        scholar: to go on being the person who decides
      extras:
        A Climber: >-
          Any neighbour who is one rank from the front seats, and will do anything. | Desperate snob | Convince
          (Gossip), Athletics, Conflict | Status
      henchman:
        who: scholar
        text: >-
          Inspects each claim to the Favour, and awards from one to five stripes of <marker> on the arm. Has worked out
          the cause, and tells nobody, having never been so important. Changes sides if brought to hear what <trader>
          says in private.
      factions:
        The Favoured: Have three stripes or more, are at the end of their strength, and would die before saying so.
        The Climbers: Have one or two, mostly faked, and are cruellest to the family for fear of being next.
      clock:
        - The Climbers sit up all night in their best clothes. Ten more homes get the real thing, and give parties.
        - <worker> forbids the bedtime game, in case it is giving offence. <elder> plays it alone, in a whisper.
        - <trader> collapses in public. Within the hour, collapsing is all the rage.
      prologue: >-
        A month ago. Word is only just going round that <sign>. <trader>, who knows it better than anybody, stumbles out
        of doors at dawn, grey with fright. The neighbours are all staring. <trader.he> has never been pitied in
        <trader.his> life. "Oh," <trader.he> says, straightening up. "Haven't you had it yet?"
      arrival:
        where: square
        text: >-
          <worker>, <elder> and <child> are all that is left of an old family, and want the travellers to find out what
          is wrong with them. <leader> has ruled that they must be Favoured by <event>, or go. While they talk,
          <scholar> comes by, who judges all claims and marks each person's rank in stripes. The newcomers are taken for
          <cover>, and allowed one each on trust. Anyone who calls the Favour a misfortune is told kindly that they are
          jealous, and loses the stripe. Asked what happens, the Favoured say only, "If you have to ask, you haven't had
          it." Nobody would dream of sending for help. <trader> goes by with five stripes, leaning on a friend.
      leads:
        - name: Bedtime
          where: lodging
          pointer: <worker> asks the travellers to stay the night, and see what the family is doing wrong.
          text: >-
            They have tried everything: open doors, presents, sleeping outside. It is the only cheerful home in the
            place. Last thing at night <elder> gets out a bag of old odds and ends, and they play Not Tonight. One of
            them is the Caller, and knocks. The others see the Caller off, always in the same way, and shout, "Not
            tonight, thank you!" They think it too ordinary to mention. Mime it for the players, as a child's version
            of this: <weakness>.
          clue: Something came near in the night, stopped short at the sound of the game, and went back to <depths>.
          test: Awareness + Survival
        - name: Five Stripes
          where: hall
          pointer: <trader> is receiving admirers <at hall>, and likes to be the first to have met any stranger.
          text: >-
            The best people compare their cases, and laugh a little too long. One is crying steadily, and says that it
            is gratitude. <trader> is dazzling, and has bitten every nail to the quick. Got alone, and asked simply
            whether <trader.he> is all right, <trader.he> breaks down. <trader.he> can say what it has cost, and that it
            gets worse every night, but has never understood the cause. <trader.he> can't confess, after what people
            have gone through to be like <trader.him>. But <trader.he> could set any new fashion in an afternoon.
          rolls:
            - >-
              Getting past the admirers for a private word. On a failure the word is had, but is overheard, and the
              travellers lose their stripes and must use back doors. | Presence + Subterfuge
          clue: It began after <trader> passed <depths>. The worst cases now go there at night, to cry unheard.
          test: Presence + Intuition
        - name: As Good as Real
          where: workshop
          pointer: People slip in to see <maker> after dark, and have another stripe by morning.
          text: >-
            <maker> sells the Favour in three qualities, with props, paint for the eyes and lessons in what to say.
            Half the stripes in the place came from here. <worker> was refused, as nobody would believe it. <maker>
            has noticed something odd: the few homes that can afford the best quality never get the real thing
            afterwards. Whatever brings it seems to take them for finished with. There is stock enough to do everyone.
          clue: <maker> copies from life, and finds the freshest examples round <depths>.
          test: Ingenuity + Craft
      herring:
        clue: The Climbers say that <elder> keeps the Favour off on purpose, with something buried under the doorstep.
        truth: It is a pot of <money>, saved for a party on the day when the family is Favoured at last.
      workings: >-
        The trouble is at its worst here, so the Climbers have hung garlands, and put up arrows that point to their
        homes. One has camped on the spot for three nights, and has got what she came for. She grips a traveller's
        sleeve. "It's lovely," she says. "How do you make it stop?" | The arrows can be turned to lead round in a ring,
        which buys the weakest households a night's rest. | Ingenuity + Subterfuge | The Favour stops, and what can be
        put right is put right. Everybody sleeps until noon.
      means: >-
        The game has every step in the right order, and its rhyme has any words that must be said. The bag holds the
        ancestor's own tackle, shrunk to toys, which <maker> can copy full size overnight. <elder> must be coaxed into
        remembering which parts were added for fun. | Ingenuity + Intuition
      trouble:
        name: Asking for It
        where: height
        text: >-
          <signal> sounds, and everyone runs to look. <worker> has decided that the Favour can't have noticed the
          family, and has climbed to the very top of <height> with a <lamp>, to be seen. A dozen Climbers have gone up
          too, rather than be outdone, and are elbowing for the front. <worker> is shoved off, and hangs by one hand.
          Nobody with a stripe can be seen to touch <worker.him>.
        rolls:
          - >-
            Reaching <worker> before <worker.he> lets go. On a failure both fall a short way, and the rescuer is hurt.
            | Coordination + Athletics
          - >-
            Getting the Climbers down, by remarking that the best people are elsewhere. On a failure they all rush at
            once, and a traveller is trampled. | Presence + Convince
      revelation:
        name: The Fount of Honour
        where: depths
        text: >-
          Six of the best people sit here in the dark, well apart, each pretending not to hear the others cry. They have
          come to the worst place possible. A quarter of an hour's watching shows what is here with them, and what the
          Favour really is: <villain are> <method>. Rank has nothing to do with it. <trader> was simply the first to
          pass by. <child> has tagged along, and from sheer nerves starts going through the family's bedtime game.
          <villain draw> back at once. It is only a copy, and won't work for long at such close quarters, but anyone can
          see what the real thing would be: <weakness>. Close by is some <marker>, dropped by <scholar>, who has been
          watching for weeks.
      cliffhanger: >-
        "They are having a private audience!" cries <scholar>, behind them. Forty Climbers pour in, wild with envy, and
        the crush carries the travellers and <child> straight towards the six, and <villain>.
      escape:
        name: After You
        where: depths
        text: >-
          The crowd fills the only way out, and there are ten paces left. <child> has been knocked down, and can't go on
          with the game. The Climbers will ignore any warning, but they can't ignore good manners: nobody may go in
          front of a person with more stripes. The dropped <marker> is somewhere underfoot. Once the crowd is checked,
          there is room to slip out along the wall.
        rolls:
          - >-
            Drawing on six stripes, and ordering everyone back. On a failure they obey too late, and one traveller is
            Favoured, and shows the signs until the scheme is stopped. | Presence + Subterfuge
          - >-
            Fishing <child> out from under the feet. On a failure the rescuer takes the trampling instead. | Strength
            + Athletics
      counterstrike:
        name: A Last Chance
        where: lodging
        text: >-
          <scholar> has seen what the game does, and calls on the family with <leader> and a crowd. They may have two
          stripes each, today, if they will burn that bag and swear never to play again. The neighbours are being nice
          to them for the first time in a month. A fire has been lit. <elder> is sitting on the bag, and <worker>, in
          tears, is asking <elder.him> to get up.
        rolls:
          - >-
            Convincing <worker> that the family has been the lucky one. On a failure <worker.he> swears, and only
            <elder> and <child> will help in the finale. | Presence + Convince
          - >-
            Emptying the bag before it goes on the fire. On a failure it all burns, and <maker> must be paid to work
            all night on copies. | Coordination + Subterfuge
      finale:
        name: Open House
        where: square
        clues:
          - <scholar> has laid a path of garlands from <depths> to <square>, ready for <event>.
          - <leader> has ordered everyone to wait <at square> on the night of <event>, to be Favoured together.
          - The newest signs all lead towards <square>.
        text: >-
          <event> begins at dusk, with everyone seated by stripes and every door wide open. <trader> is propped up in
          front, and is to make a speech. <maker> has a stall at the side, with all the stock. The family stands at the
          back with its bundles, for <leader> has ruled that only the real thing will do, and means to send them off as
          soon as the speech ends. The worst cases are being carried along the garlands in chairs, and will be here
          within the hour. Where they go, <villain go> too. Nobody looks happy, and everybody says how happy they are.
        tactics: >-
          <villain start> with whoever seems least touched so far, and <~keep> well away from the family. If threatened,
          <they hide> among the crowd, which presses round to be noticed. <scholar> strips the stripes from anyone who
          helps the travellers. After two failed rolls the family is marched off, and must be fetched back.
        rolls:
          - >-
            Passing off the preparations as a ceremony of welcome, until it is time to use the weakness. On a failure
            a Climber pushes in front, and must be hauled away before the next try. | Presence + Subterfuge
          - >-
            Nerving <trader> to yawn at the Favour, and to ask <elder> for a lesson, which everybody copies. On a
            failure the five-stripers, who have suffered most, must be allowed to say that they thought of it. |
            Presence + Convince
          - >-
            Giving away <maker>'s stock, and faking every home and person before <villain arrive>. On a failure the
            travellers have forgotten themselves, and must put on the act with no props. | Ingenuity + Craft
      resolution: >-
        The stripes are washed off, and people begin to say what it was really like. Then they remember how they
        treated the family, and can't look at them. <trader> offers to take all the blame, and would be ruined. Some
        want to make <worker> the new person to copy. <worker> asks the travellers whether there is any way of just
        being neighbours.
      aftermath: >-
        As the travellers walk back to <ship>, the doors are shutting one by one. From behind each comes a knock, a
        scuffle, and a shout of "Not tonight, thank you!"
