plots:
  - name: The song that nobody heard
    theme: historic adventure
    genres: [comedy, science fiction]
    villain: [any]
    any-scheme: true
    # A third party takes the stage, so this is mostly for creatures that fit nothing else.
    weight: 0.2
    methods: [not looping, not confining, not meddling]
    clashes: [word, voice, silence, deaf, fugitive]
    setting: [earth, past]
    titles: [Off the Record, Ninety Verses, The Cheapest Remedy]
    opening: >-
      There is trouble here, and the least of it is that <sign>. Nobody can stop it, but it shan't be forgotten.
      <performer> has made a song, with a verse for each of ninety witnesses, and every word true. People practise as
      they work, and come to blows over who has the best rhyme. Only one person isn't humming. A tired woman, in a
      raincoat from the wrong century, is knocking grey pegs in all round the place. She looks at your shoes. "Oh good,
      you're not local. I'd leave, if I were you. Hold this string."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      History has no record of this trouble, and Mrs Dunnock of the Office of Continuity must keep it so, by the
      cheapest means. Removing <villain> would cost nine hundred credits. It costs four to file the place: frozen,
      shelved and forgotten, song and all. Her pegs keep the singers in, though not the sound, and will take whatever
      their docket describes exactly. If the trouble were stopped short, she could explain away the damage, and write
      the song off as folklore. She has no budget for trying.
    twists:
      - text: >-
          There is a ninety-first verse, about Mrs Dunnock. It is kind and accurate, so she is now part of the record,
          and must be filed with the rest. She has been on the job for thirty years, and nobody has noticed her before.
        hint: <performer> keeps asking the travellers what rhymes with "raincoat".
        staging: >-
          <performer> sings of a stranger with sore feet, who calls home each night and gets no answer. Her own name
          creeps on to the docket. She ought to object, but asks to hear it again. From now on she looks the other way,
          which earns one reroll.
      - text: >-
          History does have a record. The chorus survives, worn down to nonsense, as a lullaby that Mrs Dunnock's father
          sang to her. If the place is filed, she will never have heard it.
        hint: Mrs Dunnock has "Hush-a-ma-tolly" stitched on her handkerchief. It was her father's lullaby.
        staging: >-
          Half asleep, <child> slurs the chorus, "Hush, and be told it", into "Hush-a-ma-tolly". Mrs Dunnock, who has
          taken care never to listen, pulls the wool from her ears and sings the next line. She can't cancel her order,
          but now she wants to lose, which earns one reroll.
    deadline: >-
      The trouble goes on unchecked until the pegs set, <due>. The place is filed in the middle of a chorus, with
      everyone in it, and <villain> too. Nobody outside remembers that it was ever there.
    ways:
      - >-
        Map the verses, to see where <villain> will turn up next. Be there first, and <weakness>. With nothing
        left to hide, Mrs Dunnock pulls up her pegs.
      - >-
        Sing it across the pegs to <rivals>, who will spread it everywhere. Filing a whole country is dearer than
        removing <villain>, so Mrs Dunnock must send for the removal van.
      - >-
        Borrow Mrs Dunnock's stamp, and change the docket so that the pegs take only <villain>, unhurt. The only exact
        description is in the song, to which she won't listen.
    ties:
      goal: >-
        <pc> has a file at the Office, which tells how <goal> turns out. Mrs Dunnock will allow one look, in return for
        an hour's help with the pegs.
      bond: >-
        <performer> offers <pc> a verse about anyone who deserves remembering. Ask the player for four true things about
        <friend>. The trouble is that one of them must be unflattering.
      memory: >-
        Mrs Dunnock recognises <pc> from an old job (<memory>). She tidied up afterwards. Ask the player what was
        missing when <pc> went back, or who.
      thread: >-
        The next docket on Mrs Dunnock's clipboard concerns <thread>. It is priced at four credits, and she could be
        persuaded to lose it for a month.
    adventure:
      aim: to carry on undisturbed, which suits the Office's budget very well
      cast:
        performer: to get every word right, whoever is offended
        leader: to be given a more dignified verse
        worker: to have somebody do more about verse one than sing it
        child: to stay awake for the whole song, just once
        rogue: to be somewhere else by the end of the week | Odd-job sneak | Subterfuge, Athletics, Convince | Fear
      extras:
        Mrs Dunnock: >-
          A clerk with a clipboard, a rubber stamp and wool in her ears. She never lies to fellow travellers. Wants to
          sit down. | Weary official | Knowledge (Regulations), Technology, Convince | Duty
      henchman:
        who: rogue
        text: >-
          Works for Mrs Dunnock, and helps <villain> only by shooing people off. Carries her mallet, and has been
          promised a lift out. Changes sides on learning that the fare was never approved.
      factions:
        The Chorus: Want every verse sung as it happened, and would follow <performer> anywhere.
        The Improvers: Side with <leader>, and want a version in which nobody ran away.
      clock:
        - Six more people come to <performer> with the trouble to report. They are asked to keep it short.
        - The pegs start to hum. Colours fade near them, and birds that fly over hang still for a moment.
        - <rivals>, waiting outside, begin to forget what they came for, and talk of going home.
      prologue: >-
        A basement with no far wall. A woman in a raincoat walks past shelves of glass jars. Each holds a tiny town,
        with its smoke standing still. She dusts an empty space, checks her clipboard, and sighs.
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and asks them to put a stop to the trouble, since prayers, patrols
          and a reward have failed, and the song lacks an ending. Mrs Dunnock has just finished her ring, which holds
          every place in this story. Asked, she explains filing, and its price. The Office takes no outside money, and
          hears appeals in eleven years. Only she can move the pegs. They keep in <ship> and everyone who knows the
          song, which by now includes the travellers. No letter or signal gets past them, but plain sight and sound do.
          Few locals believe a warning until they have tried to leave.
      leads:
        - name: Ninety Verses
          where: workshop
          pointer: <performer> is holding a rehearsal <at workshop>, and is short of voices.
          text: >-
            It is a masterpiece. Each witness sings where they stood, when, and what they noticed. Ask each player for a
            couplet about the signs. <worker> saw the most, and sings it in verse one, white-faced, with actions:
            <villain are> <method>. No verse says why, or what would stop it. Pebbles laid out for the verses make a
            trail, which is heading towards <height>. <performer> won't change a word, and
            everyone has it by heart anyway.
          clue: The singer of verse sixty has seen Mrs Dunnock take her supper <at depths>.
          test: Awareness + Craft
        - name: The Audience
          where: edge
          pointer: <rivals> were invited to hear the song, and haven't come.
          text: >-
            <rivals> have sent a party, which has stopped three hundred paces beyond the pegs, because Mrs Dunnock told
            them that there was fever here. Anyone who walks out to them is at once walking back in, and anything thrown
            comes back. Sound does cross. One voice is too faint, but ninety might carry, and the best echo is by
            <height>. <performer> won't bring out the whole choir without more rehearsal. <rogue> is patrolling with a
            mallet.
          rolls:
            - >-
              Persuading them by dumb show to stay. On a failure most leave, and only a few slow learners remain for the
              finale. | Presence + Convince
          clue: A string runs from peg to peg, and a loose end of it leads to <depths>.
          test: Awareness + Technology
        - name: A Word About Verse Twelve
          where: hall
          pointer: <leader> wants a private word about verse twelve.
          text: >-
            In verse twelve <leader> hides under a heap of bedding. <leader.he> complained to the stranger, who promised
            that nobody would ever hear it, and <leader.he> gladly put a thumbprint on her form. It is the local consent
            to filing, and can't be withdrawn. Told so, <leader.he> is appalled, and offers any help, even singing.
          clue: The copy says, "Queries to the site office, <at depths>."
          test: Presence + Intuition
      herring:
        clue: <child> has been seen burying things beside the pegs.
        truth: They are seeds. <child.he> thinks that the pegs are for growing beans up.
      shortcuts:
        - >-
          Pulling up the pegs, or overpowering Mrs Dunnock. The pegs won't stir for anyone else, and set on time without
          her. She doesn't struggle. She says that the rules are in her site office, <at depths>, and that anyone may
          read them.
        - >-
          Stealing the stamp early. It can be done, but a docket needs an exact description, and that is scattered
          through ninety verses. They are first sung in order at the performance. Go to the rehearsal, and in the finale
          skip the pocket-picking and take a reroll.
        - >-
          Taking everybody away in <ship>. It lands again where it stood, since the pegs turn back anyone who knows the
          song. The passengers now believe the warning, and <performer> agrees to perform as soon as the travellers
          like. They still need an audience, a docket or a remedy.
      trouble:
        name: No Way Out
        where: edge
        text: >-
          <rogue> is jeered at for spoiling an open-air rehearsal, and pulls out a jar, borrowed from Mrs Dunnock's bag.
          Inside is a tiny market day, stopped dead. "That's you, that is." Sixty people run for it. The pegs turn each
          of them round, straight into those behind, and <worker> goes down in the crush. <performer> stands in the
          thick of it, counting heads for the next verse. Everyone now believes in the pegs.
        rolls:
          - >-
            Reaching <worker>, or halting the crowd by striking up the chorus. On a failure the traveller is trampled,
            and <worker> has a broken arm. | Resolve + Athletics
      revelation:
        name: The Site Office
        where: depths
        text: >-
          Mrs Dunnock has a camp bed, a flask and a file on <villain>, which she lets anyone read. It gives <their>
          purpose: <motive>. There is also a remedy, marked "Too much staff time": <weakness>. She recites the rules
          with her eyes shut. She must always take the cheapest course. A scheme stopped short is folklore. The pegs
          obey any docket that is exact and stamped, but her file has no description of <villain>. The stamp stays in
          her raincoat pocket. On the bed is a request for <rogue>'s fare, marked "Refused".
      cliffhanger: >-
        "I'm afraid that reading it makes you a record," says Mrs Dunnock. Four small pegs stand round the travellers.
        She stamps a slip, and the drip from her flask stops in mid-air.
      escape:
        name: Pending
        where: depths
        text: >-
          Glass is forming round the travellers, and each can say one more sentence. The slip is on the nearest peg, and
          reads "Some visitors, human, of no importance". Any proof that it is inexact makes it void. Mrs Dunnock has no
          spare, and seems relieved.
        rolls:
          - >-
            Finding the error, and making her admit it. On a failure they spend the night in a jar, until <rogue> trips
            over a peg, and the clock moves on a step. | Ingenuity + Knowledge
      counterstrike:
        name: A Place for One
        where: lodging
        text: >-
          Mrs Dunnock has found that the Office museum will take one artist, free of charge. <performer> may live, and
          keep the song, by leaving tonight. Nobody else can lead the singing. <rogue>, who expected to be her only
          passenger, is listening at the door.
        rolls:
          - >-
            Persuading <performer> that the song belongs with its singers. On a failure <performer.he> goes, and a
            traveller must conduct, until <performer.he> begs to be sent back for the last chorus. | Presence + Convince
          - >-
            Winning over <rogue>. On a failure <rogue.he> guards the stamp fiercely, in hope of a second seat. |
            Presence + Intuition
      workings: >-
        <villain are> at work here. <worker> has crept up to check a detail for verse one, and is about to be caught.
        Mrs Dunnock, who never looks, has left a grey label: "Noted. No action." | <worker> can be pulled clear, with a
        verse that fills the last gap in the song. | Coordination + Athletics | The signs cease, and the damage is put
        down to the weather. Mrs Dunnock peels off her label to use again.
      means: >-
        The file has a costed list of what is needed, and a page of instructions. Ninety witnesses will fetch, carry or
        play a part, in return for a mention in the last verse. Anything that can't be had locally is in Mrs Dunnock's
        sack of confiscated goods, and she can be talked into mislaying it. | Presence + Convince
      finale:
        name: The First Performance
        where: height
        clues:
          - Laid out on the ground, the latest verses lead straight towards <height>.
          - Mrs Dunnock's docket hangs on the master peg, just below <height>.
          - <performer> has chosen <height> for the first performance, because sound carries from there.
        text: >-
          It is dusk, and the pegs will set by the end of the song. (If the travellers are ready a day or two early, so
          is the choir, and Mrs Dunnock hurries the pegs on.) Ninety singers gather on the ground below, round the
          master peg, where the docket flutters. <rivals> are just visible beyond the ring. Mrs Dunnock waits with an
          empty jar, and will step out at the last moment. The verses were right. As the first begins, the front row can
          see it happening all over again: <villain are> <method>. The Office's van could come in a minute, if it were
          ever cheapest. If a remedy is working but needs time, she can hold the pegs for a day.
        tactics: >-
          <villain keep> to the work, whoever is in the way, and the singers won't break ranks in the middle of a verse.
          Mrs Dunnock never fights. She sends <rogue> to drown the song with <signal>, and asks anyone who is winning to
          fill in a form.
        rolls:
          - >-
            Following the verses to the very spot, and using the weakness there. On a failure the altos scatter and
            knock the traveller flat, and there is one more try, during the last verse. | Awareness + Survival
          - >-
            Swelling the chorus until <rivals> sing it back, and Mrs Dunnock calls the van for <villain>. On a failure
            the wind takes it, and all must sing again from the very brink. | Presence + Craft
          - >-
            Picking her pocket, and stamping a docket that describes <villain> in the words of the song. On a failure it
            is returned as inexact, and <leader> must sing verse twelve, unimproved. | Coordination + Subterfuge
      resolution: >-
        The pegs come up like carrots. With <villain> out of the story, the song is folklore, but Mrs Dunnock needs one
        plain lie in it to satisfy her auditor. <performer> would rather lose a hand. The travellers must choose the
        lie, or find her something else to show.
      aftermath: >-
        Centuries later, the travellers hear children skipping to the tune. Every fact is wrong, except that somebody
        hid under the bedding.
